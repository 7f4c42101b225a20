//! Linux, Windows and macOS.

use bevy::prelude::*;

pub(crate) fn plugin(_app: &mut App) {}

pub(crate) fn window() -> Window {
    Window {
        title: super::TITLE.to_owned(),
        name: Some("halma".to_owned()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() },
        ..default()
    }
}
