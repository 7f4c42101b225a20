//! QR codes, for a phone's camera to read off the screen.

use glam::{Vec2, Vec4, vec4};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::painting::Layer;

/// The blank border that readers need, in modules.
const BORDER: f32 = 4.0;
const PAPER: Vec4 = vec4(0.99, 0.97, 0.93, 1.0);
const INK: Vec4 = vec4(0.1, 0.06, 0.04, 1.0);

/// The code of a text. It is blank if the text is too long for any code.
pub(crate) fn layer(text: &str) -> Layer {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok();
    Layer::stamp(Vec2::ZERO, 1.0, move |point, pixel| {
        let Some(code) = &code else { return PAPER };
        // Every module gets the same whole number of pixels, and the border what is left over.
        let size = code.size() as f32;
        let module = (2.0 / pixel / (size + 2.0 * BORDER - 2.0)).floor().max(1.0) * pixel;
        let place = ((point + 0.25 * pixel) / module + size / 2.0).floor();
        if code.get_module(place.x as i32, place.y as i32) { INK } else { PAPER }
    })
}
