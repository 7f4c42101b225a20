//! Awaits the computer's move from a Web Worker, as tasks in a browser share the page's only thread.

use std::sync::{Arc, atomic::AtomicBool};

use halma_engine::Appraisal;
use halma_rules::{Level, Move, Record};
use wasm_bindgen_futures::JsFuture;

use super::page::Search;

struct CancelOnDrop(Search);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn ask(record: &Record, question: &str) -> Option<String> {
    let search = CancelOnDrop(Search::new(&record.to_string(), question));
    JsFuture::from(search.0.answer()).await.ok()?.as_string()
}

/// The move that `level` plays in the record's game. A worker cannot see `stop`: dropping the future ends it.
pub(crate) async fn search(record: Record, level: Level, _stop: Arc<AtomicBool>) -> Option<Move> {
    let answer = ask(&record, &level.to_string()).await?;
    record.game.position().parse_move(&answer).ok()
}

/// Judges the record's last turn. `crates/worker` describes the answer's text.
pub(crate) async fn appraise(record: Record, _stop: Arc<AtomicBool>) -> Option<Appraisal> {
    let answer = ask(&record, "appraise").await?;
    let words: Vec<&str> = answer.split(' ').collect();
    let (&[loss, from, to], to_go) = words.split_first_chunk()?;
    let board = record.game.variant().board();
    Some(Appraisal {
        to_go: to_go.iter().map(|moves| moves.parse().ok()).collect::<Option<_>>()?,
        better: board.cell(from).zip(board.cell(to)).map(|(from, to)| Move { from, to }),
        loss: loss.parse().ok()?,
    })
}
