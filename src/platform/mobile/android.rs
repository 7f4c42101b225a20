//! Asks Android for the safe area.

use bevy::{android::ANDROID_APP, prelude::*};

/// In physical pixels. `MainActivity` keeps its content view clear of the system's bars and cut-outs.
pub(super) fn safe_rect(_window: Entity) -> Option<IRect> {
    let content = ANDROID_APP.get()?.content_rect();
    Some(IRect::new(content.left, content.top, content.right, content.bottom))
}
