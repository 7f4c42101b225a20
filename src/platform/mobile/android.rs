//! Asks Android for the safe area, and for a tick.

use bevy::{android::ANDROID_APP, prelude::*};
use jni::{JavaVM, jni_sig, jni_str, objects::JObject, refs::Global};

/// In physical pixels. `MainActivity` keeps its content view clear of the system's bars and cut-outs.
pub(super) fn safe_rect(_window: Entity) -> Option<IRect> {
    let content = ANDROID_APP.get()?.content_rect();
    Some(IRect::new(content.left, content.top, content.right, content.bottom))
}

/// Calls `MainActivity.tick`. A tick that fails is not missed.
pub(super) fn vibrate() {
    let (Some(app), Ok(machine)) = (ANDROID_APP.get(), JavaVM::singleton()) else { return };
    _ = machine.attach_current_thread(|env| -> jni::errors::Result<()> {
        let raw: jni::sys::jobject = app.activity_as_ptr().cast();
        // SAFETY: this global reference lives as long as `app`, and the cast does not take it over.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
        env.call_method(&*activity, jni_str!("tick"), jni_sig!("()V"), &[]).map(drop)
    });
}
