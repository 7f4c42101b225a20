//! The computer player behind one function of plain text, for `web/src/worker` to call.

use std::sync::atomic::AtomicBool;

use halma_rules::{Level, Record};

/// The move that `level` plays next in a `.halma` record, or none if the game is over.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = chooseMove))]
pub fn choose_move(record: &str, level: &str) -> Result<Option<String>, String> {
    let record = Record::parse(record).map_err(|why| why.to_string())?;
    let level = level.parse::<Level>().map_err(|why| why.to_string())?;
    // The page cancels a search by ending the whole worker.
    let never = AtomicBool::new(false);
    let chosen = halma_engine::choose_move(&record.game, level, record.seed.unwrap_or_default(), &never);
    Ok(chosen.map(|mv| record.game.position().move_text(mv)))
}
