//! Android and iOS: a window that fills the screen, and the margins that the system keeps.

#[cfg(target_os = "android")]
pub(super) mod android;
#[cfg(target_os = "ios")]
pub(super) mod ios;
mod screen_reader;

use std::time::Duration;

use bevy::{prelude::*, window::WindowMode};

#[cfg(target_os = "android")]
pub(super) use self::android as system;
#[cfg(target_os = "android")]
pub(crate) use self::android::leave_app;
#[cfg(target_os = "ios")]
pub(super) use self::ios as system;
#[cfg(target_os = "ios")]
pub(crate) use self::ios::local_date;
use super::{graphics_failure, permission::Permission};

/// How long to watch for new margins. The system reports new margins some time after a rotation or a resume,
/// and wakes nobody for them.
pub(crate) const MARGINS_SETTLE_IN: Duration = Duration::from_secs(1);

pub(crate) fn plugin(app: &mut App) {
    #[cfg(target_os = "ios")]
    app.add_plugins(ios::plugin);
    app.add_plugins(screen_reader::plugin);
    graphics_failure::end_on_failure(app, system::end_without_graphics);
}

pub(crate) fn window() -> Window {
    Window {
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        resizable: false,
        ..default()
    }
}

/// The margins that the system keeps on the left, right, top and bottom, in logical pixels. Only the main
/// thread may ask.
pub(crate) fn safe_margins(entity: Entity, window: &Window) -> Option<[f32; 4]> {
    let whole = IRect::from_corners(IVec2::ZERO, window.physical_size().as_ivec2());
    // In the middle of a rotation the rectangle may still be that of the other orientation.
    let safe = system::safe_rect(entity).filter(|&safe| !safe.is_empty() && whole.union(safe) == whole)?;
    let [before, after] =
        [safe.min, whole.max - safe.max].map(|margin| margin.as_vec2() / window.scale_factor());
    Some([before.x, after.x, before.y, after.y])
}

/// A phone stops the app in the background, and the server pushes only to browsers.
pub(crate) fn notification_permission() -> Permission {
    Permission::Impossible
}

pub(crate) async fn show_notification(_title: String, _body: String) -> bool {
    false
}

/// Every phone is taken to vibrate. A device that cannot, such as most tablets, ignores the request.
pub(crate) fn can_vibrate() -> bool {
    true
}

/// Gives a short tick. Only the main thread may call this.
pub(crate) fn vibrate() {
    system::vibrate();
}
