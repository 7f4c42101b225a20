//! TalkBack, through AccessKit's adapter.

use accesskit::{ActionHandler, ActivationHandler, TreeUpdate};
use accesskit_android::{InjectingAdapter, jni as their_jni};
use bevy::android::ANDROID_APP;
use jni::{jni_sig, jni_str};

use super::activity::with_activity;

pub(in crate::platform) struct Reader(InjectingAdapter);

impl Reader {
    pub(in crate::platform) fn if_running(
        handlers: impl ActivationHandler + ActionHandler + Clone + Send + 'static,
    ) -> Option<Self> {
        let app = ANDROID_APP.get()?;
        // SAFETY: the pointer is to the process's one virtual machine. The adapter has an older `jni` than ours.
        let machine = unsafe { their_jni::JavaVM::from_raw(app.vm_as_ptr().cast()) }.ok()?;
        // The adapter expects the thread to stay attached.
        let mut their_env = machine.attach_current_thread_permanently().ok()?;
        let made = with_activity(|env, activity| {
            let view = env
                .call_method(activity, jni_str!("viewToRead"), jni_sig!("()Landroid/view/View;"), &[])?
                .l()?;
            // SAFETY: the reference is this thread's and outlives the call, in which the adapter takes its own.
            let host = unsafe { their_jni::objects::JObject::from_raw(view.as_raw().cast()) };
            Ok((!host.is_null())
                .then(|| InjectingAdapter::new(&mut their_env, &host, handlers.clone(), handlers)))
        });
        made.ok()?.map(Self)
    }

    pub(in crate::platform) fn show(&mut self, update: TreeUpdate) {
        self.0.update_if_active(|| update);
    }
}
