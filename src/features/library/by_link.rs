//! Finds the saved game that a link goes on from, so that each game by link has one entry.

use halma_match::{Comparison, Match, Mode};
use halma_rules::Record;
use halma_text::say;

use super::saved::Library;
use crate::game::{CatchUp, StartPlay, fresh_name};

pub(super) fn receive(library: &Library, record: Record) -> StartPlay {
    let copies = library.games().filter(|saved| !saved.game.is_ranked());
    let nearest = copies.filter_map(|saved| Some((saved.game.compare(&record)?, saved)));
    // Of two that it fits, the one that is played by link.
    let nearest = nearest.min_by_key(|&(comparison, saved)| {
        let is_by_link = matches!(Mode::of(&saved.game), Mode::ByLink { .. });
        (comparison == Comparison::Diverged, !is_by_link, comparison)
    });
    let (name, game, words) = match nearest {
        None => (fresh_name(), Match::received(record), None),
        Some((Comparison::Ahead, saved)) => (saved.name.clone(), saved.game.taking_up(record), None),
        Some((Comparison::Diverged, saved)) => {
            (fresh_name(), saved.game.taking_up(record), Some(say!(link_disagrees)))
        }
        Some((comparison, saved)) => {
            let catch_up = CatchUp {
                turns: 0,
                words: Some(say!(link_known, is_old = comparison == Comparison::Behind)),
            };
            return StartPlay { name: saved.name.clone(), game: saved.game.clone(), catch_up, table: None };
        }
    };
    StartPlay { name, catch_up: CatchUp { turns: CatchUp::unseen_turns(&game), words }, game, table: None }
}
