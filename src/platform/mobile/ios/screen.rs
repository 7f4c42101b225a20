//! Asks iOS for the safe area, and for a tick.

use bevy::{prelude::*, winit::WINIT_WINDOWS};
use objc2_foundation::MainThreadMarker;
use objc2_ui_kit::UISelectionFeedbackGenerator;

/// The safe area, in physical pixels. On iOS that is winit's inner rectangle.
pub(in crate::platform) fn safe_rect(window: Entity) -> Option<IRect> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(window)?;
        let (inner, outer) = (window.inner_position().ok()?, window.outer_position().ok()?);
        let (corner, size) = (ivec2(inner.x - outer.x, inner.y - outer.y), window.inner_size());
        Some(IRect::from_corners(corner, corner + uvec2(size.width, size.height).as_ivec2()))
    })
}

pub(in crate::platform) fn vibrate() {
    if let Some(main_thread) = MainThreadMarker::new() {
        // SAFETY: neither call takes a pointer, and both are made on the main thread.
        unsafe { UISelectionFeedbackGenerator::new(main_thread).selectionChanged() };
    }
}
