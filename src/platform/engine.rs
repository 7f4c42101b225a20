//! What the game asks of the engine. [`Question`] describes each function. A search gives `None` once it is stopped.

use std::sync::{Arc, atomic::AtomicBool};

use chrono::NaiveDate;
use halma_engine::{Appraisal, BestMoves, Guidance};
use halma_puzzles::{Hint, Puzzle};
use halma_rules::{Level, Move, Record, Seat};
use halma_worker::{Answer, Question};

#[cfg(not(target_arch = "wasm32"))]
use super::native::ask_engine;
#[cfg(target_arch = "wasm32")]
use super::web::worker::ask_engine;

type Stop = Arc<AtomicBool>;

pub(crate) async fn search(record: Record, level: Level, stop: Stop) -> Option<Move> {
    let Answer::Move(mv) = ask_engine(Question::Move { record, level }, &stop).await? else { return None };
    Some(mv)
}

pub(crate) async fn hint(record: Record, stop: Stop) -> Option<Move> {
    let Answer::Move(mv) = ask_engine(Question::Hint { record }, &stop).await? else { return None };
    Some(mv)
}

pub(crate) async fn guidance(record: Record, stop: Stop) -> Option<Guidance> {
    let Answer::Guidance(guidance) = ask_engine(Question::Guidance { record }, &stop).await? else {
        return None;
    };
    Some(guidance)
}

pub(crate) async fn continuation(record: Record, first: Move, stop: Stop) -> Option<Vec<Move>> {
    let question = Question::Continuation { record, first };
    let Answer::Continuation(moves) = ask_engine(question, &stop).await? else { return None };
    Some(moves)
}

pub(crate) async fn appraise(
    record: Record,
    first: usize,
    judged: Vec<Seat>,
    stop: Stop,
) -> Option<Vec<Appraisal>> {
    let question = Question::Appraisals { record, first, judged };
    let Answer::Appraisals(appraisals) = ask_engine(question, &stop).await? else { return None };
    Some(appraisals)
}

pub(crate) async fn best_moves(record: Record, earlier: BestMoves, stop: Stop) -> Option<BestMoves> {
    let question = Question::BestMoves { record, earlier };
    let Answer::BestMoves(found) = ask_engine(question, &stop).await? else { return None };
    Some(found)
}

pub(crate) async fn daily_puzzle(day: NaiveDate) -> Option<Puzzle> {
    let question = Question::DailyPuzzle { day };
    let Answer::Puzzle(puzzle) = ask_engine(question, &Stop::default()).await? else { return None };
    Some(*puzzle)
}

pub(crate) async fn rush_puzzles(seed: u64) -> Option<Vec<Puzzle>> {
    let Answer::Rush(puzzles) = ask_engine(Question::Rush { seed }, &Stop::default()).await? else {
        return None;
    };
    Some(puzzles)
}

pub(crate) async fn puzzle_hint(puzzle: Puzzle, moves: Vec<Move>) -> Option<Hint> {
    let question = Question::PuzzleHint { puzzle: Box::new(puzzle), moves };
    let Answer::PuzzleHint(hint) = ask_engine(question, &Stop::default()).await? else { return None };
    Some(hint)
}
