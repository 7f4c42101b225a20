//! Asks Android for the safe area, for a tick, and to take the app off the screen.

use bevy::{android::ANDROID_APP, prelude::*};
use jni::{jni_sig, jni_str};

use super::activity::with_activity;

/// The safe area, in physical pixels. `MainActivity` keeps its content view clear of the system's bars and
/// cut-outs.
pub(in crate::platform) fn safe_rect(_window: Entity) -> Option<IRect> {
    let content = ANDROID_APP.get()?.content_rect();
    Some(IRect::new(content.left, content.top, content.right, content.bottom))
}

/// Gives a short tick. One that fails is not missed.
pub(in crate::platform) fn vibrate() {
    _ = with_activity(|env, activity| env.call_method(activity, jni_str!("tick"), jni_sig!("()V"), &[])?.v());
}

/// Sends the game to the background, where it lives on. If this fails it stays in front, and Home still
/// leaves it.
pub(crate) fn leave_app() {
    _ = with_activity(|env, activity| {
        env.call_method(activity, jni_str!("leave"), jni_sig!("()V"), &[])?.v()
    });
}

pub(in crate::platform) fn end_without_graphics(world: &mut World) {
    world.write_message(AppExit::error());
}
