//! Awaits the engine's answers from a Web Worker, as tasks in a browser share the page's only thread.
//!
//! `crates/worker` describes their text. A worker cannot see `stop`: dropping the future ends it.

use std::sync::{Arc, atomic::AtomicBool};

use chrono::{Datelike, NaiveDate};
use halma_engine::Appraisal;
use halma_puzzles::Puzzle;
use halma_rules::{Board, Level, Move, Record, Seat};
use wasm_bindgen_futures::JsFuture;

use super::page::Search;

type Stop = Arc<AtomicBool>;

struct CancelOnDrop(Search);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn ask(record: String, question: String) -> Option<String> {
    let search = CancelOnDrop(Search::new(&record, &question));
    JsFuture::from(search.0.answer()).await.ok()?.as_string()
}

async fn ask_for_move(record: Record, question: String) -> Option<Move> {
    record.game.position().parse_move(&ask(record.to_string(), question).await?).ok()
}

pub(crate) async fn search(record: Record, level: Level, _stop: Stop) -> Option<Move> {
    ask_for_move(record, level.to_string()).await
}

pub(crate) async fn hint(record: Record, _stop: Stop) -> Option<Move> {
    ask_for_move(record, "hint".to_owned()).await
}

pub(crate) async fn continuation(record: Record, first: Move, _stop: Stop) -> Option<Vec<Move>> {
    let board = record.game.board();
    let answer = ask(record.to_string(), format!("line {}", board.ends(first))).await?;
    answer.split(' ').map(|ends| board.parse_ends(ends)).collect()
}

pub(crate) async fn appraise(
    record: Record,
    first: usize,
    judged: Vec<Seat>,
    _stop: Stop,
) -> Option<Vec<Appraisal>> {
    let question = judged.iter().fold(format!("review {first}"), |words, seat| format!("{words} {seat}"));
    let answer = ask(record.to_string(), question).await?;
    answer.lines().map(|line| read_appraisal(record.game.board(), line)).collect()
}

fn read_appraisal(board: &Board, line: &str) -> Option<Appraisal> {
    let words: Vec<&str> = line.split(' ').collect();
    let (&[loss, from, to], to_go) = words.split_first_chunk()?;
    Some(Appraisal {
        to_go: to_go.iter().map(|moves| moves.parse().ok()).collect::<Option<_>>()?,
        better: board.cell(from).zip(board.cell(to)).map(|(from, to)| Move { from, to }),
        loss: loss.parse().ok()?,
    })
}

pub(crate) async fn daily_puzzle(day: NaiveDate) -> Option<Puzzle> {
    ask(String::new(), format!("daily {}", day.num_days_from_ce())).await?.parse().ok()
}
