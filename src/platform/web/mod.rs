//! The browser.

mod drawing;
mod encoders;
mod language;
mod music;
mod notifications;
pub(crate) mod page;
mod storage;
pub(super) mod worker;

use std::{path::PathBuf, time::Duration};

use bevy::{app::PluginGroupBuilder, prelude::*};
use wasm_bindgen::JsCast;

pub(crate) use self::{
    drawing::plugin as rendering,
    encoders::make_picture,
    language::*,
    music::{play_music, stop_music},
    notifications::*,
    page::{
        can_vibrate, is_hidden, keep_picture, play_sound, recall, remember, show_in_tab, stop_sounds, vibrate,
    },
    storage::{fetch_older_files, finish_writing},
};
use super::store::Store;

/// The game need not watch for new margins, as the page says when they change.
pub(crate) const MARGINS_SETTLE_IN: Duration = Duration::ZERO;

/// Adds nothing, as the launcher keeps the page in step.
pub(crate) fn plugin(_app: &mut App) {}

pub(crate) fn window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // winit learns the size only after the first frame, which would lay out and paint for nothing.
        resolution: <[u32; 2]>::try_from(page::canvas_room()).unwrap_or([320; 2]).into(),
        // Leaves the browser its own keys, such as reload and zoom.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// The parts of Bevy that the game runs on. One of `DefaultPlugins` is downloaded even if it is disabled.
pub(crate) fn bevy_plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::state::app::StatesPlugin)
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

/// The pixels that an earlier visit has kept under this key, if they are so many bytes.
pub(crate) async fn recall_picture(key: &str, bytes: usize) -> Option<Vec<u8>> {
    Some(page::recall_picture(key, bytes).await.ok()?.dyn_ref::<js_sys::Uint8Array>()?.to_vec())
}
