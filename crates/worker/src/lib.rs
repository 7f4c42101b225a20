//! The computer player behind one function of plain text, for `web/src/worker` to call.

use std::sync::atomic::AtomicBool;

use halma_rules::{Level, Record};

/// The move that `level` plays next in a `.halma` record, or none if the game is over.
///
/// For the level `appraise`, it judges the last turn instead: the loss, the better move's two cells, and each seat's
/// moves to go, as in `120 o1 m5 2410 2290`. With no better move, its cells are `- -`.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = chooseMove))]
pub fn choose_move(record: &str, level: &str) -> Result<Option<String>, String> {
    let record = Record::parse(record).map_err(|why| why.to_string())?;
    if level == "appraise" {
        return Ok(appraise(&record));
    }
    let level = level.parse::<Level>().map_err(|why| why.to_string())?;
    // The page cancels a search by ending the whole worker.
    let never = AtomicBool::new(false);
    let chosen = halma_engine::choose_move(&record.game, level, record.seed.unwrap_or_default(), &never);
    Ok(chosen.map(|mv| record.game.position().move_text(mv)))
}

fn appraise(record: &Record) -> Option<String> {
    let appraisal = halma_engine::appraise(&record.game, &AtomicBool::new(false))?;
    let board = record.game.variant().board();
    let [from, to] = appraisal.better.map_or(["-"; 2], |mv| [board.name(mv.from), board.name(mv.to)]);
    let to_go: Vec<String> = appraisal.to_go.iter().map(u32::to_string).collect();
    Some(format!("{} {from} {to} {}", appraisal.loss, to_go.join(" ")))
}
