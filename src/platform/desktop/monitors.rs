//! The window among the system's monitors: filling one, fitting on one, and outliving one.

use bevy::{
    ecs::system::NonSendMarker,
    input::keyboard::Key,
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryWindow, WindowEvent, WindowMode},
    winit::WINIT_WINDOWS,
};

/// How much of a monitor a window gets if it was too large, leaving room for the system's bars.
const SHARE_OF_MONITOR: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (fit_at_start, toggle_full_screen)).add_observer(outlive_monitor);
}

/// Unlinks the window from its monitor, as Bevy despawns a window along with the monitor that it is on.
fn outlive_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

/// Shrinks a window that fits no monitor, as its size may be remembered from a larger monitor.
fn fit_at_start(
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    let sizes = || monitors.iter().map(Monitor::physical_size).filter(|size| size.min_element() > 0);
    let Some(largest) = sizes().max_by_key(|size| size.element_product()).filter(|_| !*is_done) else {
        return;
    };
    *is_done = true;
    let size = window.physical_size();
    if !sizes().any(|monitor| size.cmple(monitor).all()) {
        let fitted = size.min((largest.as_vec2() * SHARE_OF_MONITOR).as_uvec2());
        window.resolution.set_physical_resolution(fitted.x, fitted.y);
    }
}

fn toggle_full_screen(
    mut events: MessageReader<WindowEvent>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    for event in events.read() {
        let WindowEvent::KeyboardInput(key) = event else { continue };
        if key.logical_key == Key::F11 && key.state.is_pressed() && !key.repeat {
            window.mode = match window.mode {
                WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
                _ => WindowMode::Windowed,
            };
        }
    }
}

/// How a window is shown.
pub(crate) enum WindowState {
    /// The window has a size of the player's choosing.
    Free,
    Maximised,
    FullScreen,
    Minimised,
}

/// Asks winit how the window is shown, as Bevy is not told what the player does with the system's own buttons.
pub(crate) fn window_state(entity: Entity, window: &Window, _main_thread: &NonSendMarker) -> WindowState {
    WINIT_WINDOWS.with_borrow(|windows| {
        let real = windows.get_window(entity);
        // Windows gives a minimised window a size of nothing.
        if window.physical_size().min_element() == 0 {
            WindowState::Minimised
        } else if window.mode != WindowMode::Windowed || real.is_some_and(|real| real.fullscreen().is_some())
        {
            WindowState::FullScreen
        } else if real.is_some_and(|real| real.is_maximized()) {
            WindowState::Maximised
        } else {
            WindowState::Free
        }
    })
}
