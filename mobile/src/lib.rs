//! The entry points that Android and iOS call.

#[cfg(target_os = "android")]
#[bevy::prelude::bevy_main]
fn main() {
    let data_dir = bevy::android::ANDROID_APP.get().and_then(|app| app.internal_data_path());
    // This returns only if the graphics fail. Android then finishes the activity, which ends the process.
    halma::run(halma::Launch { data_dir, ..Default::default() });
}

/// Called by `ios/Halma/main.m`. Games are kept in the sandbox's `Library/Application Support`.
#[cfg(target_os = "ios")]
#[unsafe(no_mangle)]
extern "C" fn halma_main() {
    halma::run(halma::Launch::default());
}
