//! From an order to the bytes of a file.

mod canvas;
mod colours;
mod film;
mod pace;
mod progress;
mod reel;
mod scene;

use std::ops::ControlFlow;

use self::{canvas::Canvas, progress::Progress, scene::Scene};
pub use self::{progress::PictureError, reel::GIF_LIMIT};
use crate::order::{Format, Order};

/// The longer side of a PNG, in pixels.
const PNG_SIDE: f32 = 1440.0;

/// Makes the picture. `report` is told each new percentage that is done, and can call the work off.
pub fn make(order: &Order, report: &mut dyn FnMut(u8) -> ControlFlow<()>) -> Result<Vec<u8>, PictureError> {
    let progress = &mut Progress::new(report);
    match order.format {
        Format::Png => png(order, progress),
        Format::Gif => film::gif(order, progress),
    }
}

fn png(order: &Order, progress: &mut Progress) -> Result<Vec<u8>, PictureError> {
    let still = order.still();
    let mut canvas = Canvas::new(still.perspective, order.look.style(), PNG_SIDE, progress.until(60))?;
    let whole = canvas.whole();
    let pixels = canvas.paint(&Scene::of(&still).sprites(still.perspective, order.look.set), whole);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, whole.width(), whole.height());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    progress.until(100).reach(0.25)?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}
