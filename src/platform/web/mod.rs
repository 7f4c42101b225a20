//! The browser.

mod language;
mod music;
pub(crate) mod page;
mod storage;
pub(super) mod worker;

use std::{path::PathBuf, time::Duration};

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

pub(crate) use self::{
    language::*,
    music::{play_music, stop_music},
    page::{can_vibrate, is_hidden, play_sound, recall, remember, show_in_tab, stop_sounds, vibrate},
    storage::{fetch_older_files, finish_writing},
};
use super::store::Store;

/// The game need not watch for new margins, as the page says when they change.
pub(crate) const MARGINS_SETTLE_IN: Duration = Duration::ZERO;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::report_crash(&format!("{:?} error in the renderer. {}", error.ty, error.description));
        RenderErrorPolicy::StopRendering
    }));
}

pub(crate) fn window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page sets the real size. The default one exceeds some phones' texture limit.
        resolution: (320, 320).into(),
        // Leaves the browser its own keys, such as reload and zoom.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(crate) fn adjust_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // It would replace the hook that tells the player.
    plugins.disable::<PanicHandlerPlugin>()
}

pub(crate) fn store(_data_dir: Option<PathBuf>) -> Box<dyn Store> {
    Box::new(storage::BrowserStore)
}

/// Gives the browser a turn, which merely yielding to the executor does not.
pub(crate) async fn yield_to_others() {
    page::next_turn().await;
}

pub(crate) fn safe_margins(_entity: Entity, _window: &Window) -> Option<[f32; 4]> {
    page::safe_area().try_into().ok()
}
