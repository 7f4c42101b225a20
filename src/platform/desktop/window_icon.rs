//! Windows shows a program's icon in Explorer by itself, but not in its title bar.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::{platform::windows::IconExtWindows, window::Icon};

/// The number under which `build.rs` stores the icon.
const ICON: u16 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, set_icon);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in created.read().filter_map(|created| windows.get_window(created.window)) {
            window.set_window_icon(Icon::from_resource(ICON, None).ok());
        }
    });
}
