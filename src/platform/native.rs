//! Platforms with threads and files.

use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    render::pipelined_rendering::PipelinedRenderingPlugin,
};
use halma_engine::Appraisal;
use halma_rules::{Level, Move, Record};

use super::{folder::Folder, store::Store};

pub(crate) fn adjust_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // Rendering a frame behind would make a dragged piece trail the pointer.
    let plugins = plugins.disable::<PipelinedRenderingPlugin>();
    // It acts only on the next frame, so Ctrl+C would do nothing while the game sleeps.
    plugins.disable::<TerminalCtrlCHandlerPlugin>()
}

pub(crate) fn store(data_dir: Option<PathBuf>) -> Box<dyn Store> {
    let usual = || Some(directories::ProjectDirs::from("", "", "halma")?.data_dir().to_owned());
    Box::new(Folder(data_dir.or_else(usual).unwrap_or_else(|| "halma-data".into())))
}

/// The move that `level` plays in the record's game, or none once `stop` is set.
pub(crate) async fn search(record: Record, level: Level, stop: Arc<AtomicBool>) -> Option<Move> {
    halma_engine::choose_move(&record.game, level, record.seed.unwrap_or_default(), &stop)
}

/// Judges the record's last turn, or gives none once `stop` is set.
pub(crate) async fn appraise(record: Record, stop: Arc<AtomicBool>) -> Option<Appraisal> {
    halma_engine::appraise(&record.game, &stop)
}

/// Lets other work run in the middle of a long task.
pub(crate) async fn breathe() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

pub(crate) fn may_play_sound() -> bool {
    true
}

/// Only a page can be loaded again in the middle of play.
pub(crate) fn remember(_key: &str, _value: &str) {}

pub(crate) fn recall(_key: &str) -> Option<String> {
    None
}
