//! Has a Web Worker make a picture. `web/src/encoding.ts` is the other side.

use std::sync::{Arc, atomic::AtomicBool};

use halma_picture::Order;
use halma_text::say;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::platform::outside::FileError;

#[wasm_bindgen(raw_module = "../src/encoding")]
extern "C" {
    type Encoding;
    #[wasm_bindgen(constructor)]
    fn new(order: &str) -> Encoding;
    #[wasm_bindgen(method)]
    async fn next(this: &Encoding) -> JsValue;
    #[wasm_bindgen(method)]
    fn cancel(this: &Encoding);
}

/// Makes a picture, and reports each percentage on the way. Dropping the future ends the worker.
pub(crate) async fn make_picture(
    order: Order,
    report: impl Fn(u8),
    _stop: Arc<AtomicBool>,
) -> Result<Vec<u8>, FileError> {
    let failed = || FileError(say!(picture_failed));
    let encoding =
        scopeguard::guard(Encoding::new(&serde_json::to_string(&order).map_err(|_| failed())?), |encoding| {
            encoding.cancel()
        });
    loop {
        let news = encoding.next().await;
        match (news.as_f64(), news.dyn_ref::<Uint8Array>()) {
            (Some(percent), _) => report(percent as u8),
            (_, Some(file)) => return Ok(file.to_vec()),
            _ if news == "unfetched" => return Err(FileError(say!(picture_needs_network))),
            _ if news == "outdated" => return Err(FileError(say!(picture_needs_reload))),
            _ => return Err(failed()),
        }
    }
}
