//! How far the work has come, and why it may end without a picture.

use std::ops::{ControlFlow, Range};

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("the picture was called off")]
    CalledOff,
    #[error("the PNG could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the GIF could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// Turns the shares of the work's stages into percentages of the whole, and reports each once.
pub(super) struct Progress<'a> {
    report: &'a mut dyn FnMut(u8) -> ControlFlow<()>,
    stage: Range<u8>,
    reported: Option<u8>,
}

impl<'a> Progress<'a> {
    pub(super) fn new(report: &'a mut dyn FnMut(u8) -> ControlFlow<()>) -> Self {
        Self { report, stage: 0..0, reported: None }
    }

    /// Begins the next stage, which ends at this percentage.
    pub(super) fn until(&mut self, percent: u8) -> &mut Self {
        self.stage = self.stage.end..percent;
        self
    }

    /// Notes that this share of the stage is done.
    pub(super) fn reach(&mut self, share: f32) -> Result<(), PictureError> {
        let percent = self.stage.start + (share * self.stage.len() as f32) as u8;
        if self.reported.replace(percent) != Some(percent) && (self.report)(percent).is_break() {
            return Err(PictureError::CalledOff);
        }
        Ok(())
    }
}
