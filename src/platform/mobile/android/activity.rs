//! Calls `MainActivity`, from any thread. `scripts/check-android` holds each call against the Java.

use bevy::android::ANDROID_APP;
use jni::{
    Env, JavaVM,
    errors::{Error, Result},
    objects::JObject,
    refs::Global,
};

use crate::platform::outside::mailbox::{self, Ticket, UnavailableError};

/// Runs `call` with the activity. A Java exception comes back as an error.
pub(super) fn with_activity<T>(call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    let app = ANDROID_APP.get().ok_or(Error::UninitializedJavaVM)?;
    JavaVM::singleton()?.attach_current_thread(|env| {
        let raw: jni::sys::jobject = app.activity_as_ptr().cast();
        // SAFETY: this global reference lives as long as `app`, and the cast does not take it over.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
        call(env, &activity)
    })
}

/// Makes a call that Java answers later. If the call fails, the ticket is answered at once.
pub(super) fn request(ticket: Ticket, call: impl FnOnce(&mut Env, &JObject) -> Result<()>) {
    if with_activity(call).is_err() {
        mailbox::answer(ticket, Err(UnavailableError));
    }
}
