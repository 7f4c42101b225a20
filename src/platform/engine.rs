//! What the game asks of the engine, where a task has a thread of its own. Each gives none once `stop` is set.

use std::sync::{Arc, atomic::AtomicBool};

use chrono::NaiveDate;
use halma_engine::Appraisal;
use halma_puzzles::Puzzle;
use halma_rules::{Level, Move, Record, Seat};

type Stop = Arc<AtomicBool>;

/// The move that `level` plays in the record's game.
pub(crate) async fn search(record: Record, level: Level, stop: Stop) -> Option<Move> {
    halma_engine::choose_move(&record.game, level, record.seed.unwrap_or_default(), &stop)
}

pub(crate) async fn hint(record: Record, stop: Stop) -> Option<Move> {
    halma_engine::hint(&record.game, record.seed.unwrap_or_default(), &stop)
}

/// `first`, and the next few moves of every seat.
pub(crate) async fn continuation(record: Record, first: Move, stop: Stop) -> Option<Vec<Move>> {
    Some(halma_engine::continuation(&record.game, first, &stop)).filter(|line| !line.is_empty())
}

/// The game after `first` turns and after each later one, with a word on the turns of the `judged` seats.
pub(crate) async fn appraise(
    record: Record,
    first: usize,
    judged: Vec<Seat>,
    stop: Stop,
) -> Option<Vec<Appraisal>> {
    halma_engine::appraise_from(&record.game, first, &judged, &stop)
}

pub(crate) async fn daily_puzzle(day: NaiveDate) -> Option<Puzzle> {
    Some(halma_puzzles::daily(day))
}
