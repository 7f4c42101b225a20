//! Awaits the computer's move from a Web Worker, as tasks in a browser share the page's only thread.

use std::sync::{Arc, atomic::AtomicBool};

use halma_rules::{Level, Move, Record};
use wasm_bindgen_futures::JsFuture;

use super::page::Search;

struct CancelOnDrop(Search);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// The move that `level` plays in the record's game. A worker cannot see `stop`: dropping the future ends it.
pub(crate) async fn search(record: Record, level: Level, _stop: Arc<AtomicBool>) -> Option<Move> {
    let search = CancelOnDrop(Search::new(&record.to_string(), &level.to_string()));
    let answer = JsFuture::from(search.0.answer()).await.ok()?.as_string()?;
    record.game.position().parse_move(&answer).ok()
}
