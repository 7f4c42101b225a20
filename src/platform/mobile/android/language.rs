//! The language that Android has chosen for the app.

use jni::{jni_sig, jni_str, objects::JString};

use super::activity::with_activity;

/// The tag of the app's language. Unlike the property that `sys-locale` reads, it follows the app's own page
/// in the system's settings.
pub(in crate::platform) fn chosen() -> Option<String> {
    let tag = with_activity(|env, activity| {
        let tag = env.call_method(activity, jni_str!("language"), jni_sig!("()Ljava/lang/String;"), &[])?;
        env.cast_local::<JString>(tag.l()?)?.try_to_string(env)
    });
    tag.ok()
}
