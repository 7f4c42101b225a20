//! Android and iOS: a window that fills the screen, and the margins that the system keeps.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "ios")]
mod ios;

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::error_handler::{ErrorType, RenderErrorHandler, RenderErrorPolicy},
    window::{PrimaryWindow, WindowEvent, WindowMode},
};

#[cfg(target_os = "android")]
use self::android::safe_rect;
#[cfg(target_os = "ios")]
use self::ios::safe_rect;
use crate::{frames::Wake, viewport::SafeArea};

/// The system reports new margins some time after a rotation or a resume, and wakes nobody for them.
const MARGINS_SETTLE_IN: Duration = Duration::from_secs(1);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        // A surface that is being rotated or taken away can spoil a frame.
        if matches!(error.ty, ErrorType::Validation) {
            return RenderErrorPolicy::Ignore;
        }
        // The game is saved after every move, so the next start finds it.
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(PreUpdate, (await_margins, follow_safe_area));
}

pub(crate) fn window() -> Window {
    Window {
        title: super::TITLE.to_owned(),
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        resizable: false,
        ..default()
    }
}

fn await_margins(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut changed_at: Local<Duration>,
    mut wake: ResMut<Wake>,
) {
    use WindowEvent::{AppLifecycle, WindowFocused, WindowResized, WindowScaleFactorChanged};
    for event in events.read() {
        if matches!(
            event,
            AppLifecycle(_) | WindowFocused(_) | WindowResized(_) | WindowScaleFactorChanged(_)
        ) {
            *changed_at = time.elapsed();
        }
    }
    if time.elapsed() < *changed_at + MARGINS_SETTLE_IN {
        wake.keep();
    }
}

fn follow_safe_area(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut safe_area: ResMut<SafeArea>,
    mut wake: ResMut<Wake>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let whole = IRect::from_corners(IVec2::ZERO, window.physical_size().as_ivec2());
    // In the middle of a rotation the rectangle may still be that of the other orientation.
    let Some(safe) = safe_rect(entity).filter(|&safe| !safe.is_empty() && whole.union(safe) == whole) else {
        return;
    };
    let [before, after] =
        [safe.min, whole.max - safe.max].map(|margin| margin.as_vec2() / window.scale_factor());
    if safe_area.set_if_neq(SafeArea { left: before.x, right: after.x, top: before.y, bottom: after.y }) {
        wake.keep();
    }
}
