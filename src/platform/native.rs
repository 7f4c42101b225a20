//! Platforms with threads and files.

use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::{DEFAULT_FILTER, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};
use halma_picture::Order;
use halma_text::say;
use halma_worker::{Answer, Question};

use super::{folder::Folder, outside::FileError, renderer::renderer, store::Store};

/// The parts of Bevy that the game runs on.
pub(crate) fn bevy_plugins() -> PluginGroupBuilder {
    // Bevy takes any generic family for a system font, and `ui::fonts` fills those itself.
    let log = LogPlugin { filter: format!("{DEFAULT_FILTER}bevy_text::pipeline=off"), ..default() };
    let plugins = DefaultPlugins.set(log).set(renderer());
    // Rendering a frame behind would make a dragged piece trail the pointer.
    let plugins = plugins.disable::<PipelinedRenderingPlugin>();
    // It acts only on the next frame, so Ctrl+C would do nothing while the game sleeps.
    plugins.disable::<TerminalCtrlCHandlerPlugin>()
}

pub(crate) fn data_folder(asked_for: Option<PathBuf>) -> PathBuf {
    let usual = || Some(directories::ProjectDirs::from("", "", "halma")?.data_dir().to_owned());
    asked_for.or_else(usual).unwrap_or_else(|| "halma-data".into())
}

pub(crate) fn store(data_dir: Option<PathBuf>) -> Box<dyn Store> {
    let is_phone = cfg!(any(target_os = "android", target_os = "ios"));
    let open = if is_phone { Folder::with_secrets_apart } else { Folder::new };
    Box::new(open(data_folder(data_dir)))
}

/// Answers on the task's own thread.
pub(super) async fn ask_engine(question: Question, stop: &AtomicBool) -> Option<Answer> {
    halma_worker::answer(question, stop)
}

/// Makes a picture, and reports each percentage on the way. It has a thread of its own, so that the computer's
/// move and the board's pictures do not wait for it.
pub(crate) async fn make_picture(
    order: Order,
    report: impl Fn(u8) + Send + 'static,
    stop: Arc<AtomicBool>,
) -> Result<Vec<u8>, FileError> {
    let mut report = move |percent| {
        report(percent);
        if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let made = blocking::unblock(move || halma_picture::make(&order, &mut report)).await;
    made.map_err(|_| FileError(say!(picture_failed)))
}

/// Does nothing, as a folder has all its files at hand.
pub(crate) async fn fetch_older_files() -> std::io::Result<()> {
    Ok(())
}

/// Does nothing, as a folder's write is on the disk when it returns.
pub(crate) async fn finish_writing() -> std::io::Result<()> {
    Ok(())
}

/// Lets other work run in the middle of a long task.
pub(crate) async fn yield_to_others() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

/// Does nothing, as only a page can be loaded again in the middle of play.
pub(crate) fn remember(_key: &str, _value: &str) {}

pub(crate) fn recall(_key: &str) -> Option<String> {
    None
}

/// Whether the game is in a hidden tab and draws no frames, which only a page can be.
pub(crate) fn is_hidden() -> bool {
    false
}

pub(crate) fn show_in_tab(_title: Option<&str>, _waiting: usize) {}

/// Does nothing, as only a browser asks for the player's consent.
pub(crate) async fn ask_for_notifications() {}

/// Gives none, as only a browser has Web Push.
pub(crate) async fn push_subscription(_key: Option<String>) -> Option<String> {
    None
}

pub(crate) async fn end_push_subscription() {}

pub(crate) fn close_pushed(_table: &str) {}

/// Does nothing, as painting has threads of its own here and is soon done.
pub(crate) fn keep_picture(_key: &str, _pixels: &[u8]) {}

pub(crate) async fn recall_picture(_key: &str, _bytes: usize) -> Option<Vec<u8>> {
    None
}
