//! Asks iOS for the safe area.

use bevy::{prelude::*, winit::WINIT_WINDOWS};

/// In physical pixels. On iOS, winit's inner rectangle is the safe area.
pub(super) fn safe_rect(window: Entity) -> Option<IRect> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(window)?;
        let (inner, outer) = (window.inner_position().ok()?, window.outer_position().ok()?);
        let (corner, size) = (ivec2(inner.x - outer.x, inner.y - outer.y), window.inner_size());
        Some(IRect::from_corners(corner, corner + uvec2(size.width, size.height).as_ivec2()))
    })
}
