//! The engine and the daily puzzle behind one function of plain text, for `web/src/worker` to call.

use std::sync::atomic::AtomicBool;

use halma_engine::{Appraisal, appraise, appraise_from, choose_move, continuation, hint};
use halma_rules::{Game, Level, Move, Record, Seat};

/// Answers a `question` about a `.halma` record. There is no answer if it asks for a move and the game is over.
///
/// | Question | Answer |
/// |---|---|
/// | A level | The move that it plays next |
/// | `hint` | The move to advise |
/// | `line MOVE` | That move and the next few, by their ends, with spaces between them |
/// | `appraise` | For the last turn: the loss, the better move's cells or `- -`, and each seat's moves to go, as in `120 o1 m5 2410 2290` |
/// | `review TURNS SEAT…` | Such a line for the game after so many turns, and after each later one. Only those seats' turns are judged. |
/// | `daily DAY` | The puzzle of that day, counted from 1 January of the year 1. The record is not read. |
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = chooseMove))]
pub fn answer(record: &str, question: &str) -> Result<Option<String>, String> {
    let not_understood = || format!("\"{question}\" is not a question for the engine");
    let words = Vec::from_iter(question.split(' '));
    if let ["daily", day] = words[..] {
        let day = day.parse().ok().and_then(chrono::NaiveDate::from_num_days_from_ce_opt);
        return Ok(Some(halma_puzzles::daily(day.ok_or_else(not_understood)?).to_string()));
    }
    let Record { game, seed, .. } = &Record::parse(record).map_err(|why| why.to_string())?;
    // The page cancels a search by ending the whole worker.
    let (seed, never, board) = (seed.unwrap_or_default(), &AtomicBool::new(false), game.board());
    let move_text = |mv: Move| game.position().move_text(mv);
    Ok(match words[..] {
        ["hint"] => hint(game, seed, never).map(move_text),
        ["line", first] => {
            let line = continuation(game, board.parse_ends(first).ok_or_else(not_understood)?, never);
            Some(Vec::from_iter(line.into_iter().map(|mv| board.ends(mv))).join(" "))
        }
        ["appraise"] => appraise(game, never).map(|appraisal| in_words(game, &appraisal)),
        ["review", first, ref seats @ ..] => {
            let seats: Vec<Seat> = seats.iter().flat_map(|seat| seat.parse()).collect();
            let appraisals = appraise_from(game, first.parse().map_err(|_| not_understood())?, &seats, never);
            appraisals
                .map(|all| Vec::from_iter(all.iter().map(|appraisal| in_words(game, appraisal))).join("\n"))
        }
        _ => {
            let level = question.parse::<Level>().map_err(|why| why.to_string())?;
            choose_move(game, level, seed, never).map(move_text)
        }
    })
}

fn in_words(game: &Game, appraisal: &Appraisal) -> String {
    let board = game.board();
    let [from, to] = appraisal.better.map_or(["-"; 2], |mv| [board.name(mv.from), board.name(mv.to)]);
    let to_go: Vec<String> = appraisal.to_go.iter().map(u32::to_string).collect();
    format!("{} {from} {to} {}", appraisal.loss, to_go.join(" "))
}
