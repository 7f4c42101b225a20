//! Linux, Windows and macOS.

use std::time::Duration;

use bevy::prelude::*;

pub(crate) const MARGINS_SETTLE_IN: Duration = Duration::ZERO;

pub(crate) fn plugin(_app: &mut App) {}

pub(crate) fn window() -> Window {
    Window {
        name: Some("halma".to_owned()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() },
        ..default()
    }
}

pub(crate) fn safe_margins(_entity: Entity, _window: &Window) -> Option<[f32; 4]> {
    None
}

pub(crate) fn can_vibrate() -> bool {
    false
}

pub(crate) fn vibrate() {}
