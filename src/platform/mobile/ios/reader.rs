//! VoiceOver, through AccessKit's adapter.

use accesskit::{ActionHandler, ActivationHandler, DeactivationHandler, TreeUpdate};
use accesskit_ios::SubclassingAdapter;
use objc2::rc::Retained;
use objc2_foundation::MainThreadMarker;
use objc2_ui_kit::{UIAccessibilityIsVoiceOverRunning, UIApplication};

pub(in crate::platform) struct Reader(SubclassingAdapter);

impl Reader {
    pub(in crate::platform) fn if_running(
        handlers: impl ActivationHandler + ActionHandler + DeactivationHandler + Clone + 'static,
    ) -> Option<Self> {
        let main_thread = MainThreadMarker::new()?;
        // SAFETY: the getters take nothing, and this is the main thread. The adapter retains the view.
        unsafe {
            #[expect(deprecated, reason = "winit 0.30 has no scenes")]
            let window = UIApplication::sharedApplication(main_thread).keyWindow()?;
            let view = window
                .rootViewController()?
                .view()
                .filter(|_| UIAccessibilityIsVoiceOverRunning().as_bool())?;
            let view = Retained::as_ptr(&view).cast_mut().cast();
            Some(Self(SubclassingAdapter::new(view, handlers.clone(), handlers.clone(), handlers)))
        }
    }

    pub(in crate::platform) fn show(&mut self, update: TreeUpdate) {
        self.0.update_if_active(|| update).into_iter().for_each(|events| events.raise());
    }
}
