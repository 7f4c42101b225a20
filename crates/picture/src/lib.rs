//! Pictures to share: a position as a PNG, or a game as a GIF.
//!
//! The native game and the command line call `make`. The web game sends the [`Order`] as JSON to a Web Worker, which
//! runs this crate as a wasm module of its own.

#[cfg(feature = "encoders")]
mod making;
mod order;

#[cfg(feature = "encoders")]
pub use making::{GIF_LIMIT, PictureError, make};
pub use order::{Format, Look, Order};

#[cfg(feature = "export")]
mod export {
    use std::ops::ControlFlow;

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = postMessage)]
        fn tell_page(percent: u8);
    }

    /// Makes the picture of an order in JSON, for `web/src/worker/encoders.ts`.
    #[wasm_bindgen(js_name = makePicture)]
    pub fn make_picture(order: &str) -> Result<Vec<u8>, JsError> {
        Ok(crate::make(&serde_json::from_str(order)?, &mut |percent| {
            tell_page(percent);
            // The page cancels by ending the whole worker.
            ControlFlow::Continue(())
        })?)
    }
}
