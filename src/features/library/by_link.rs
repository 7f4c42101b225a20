//! Finds the saved game that a link goes on from, so that each game by link has one entry.

use halma_match::{Comparison, Match, Mode};
use halma_rules::Record;
use halma_text::say;

use super::{saved::Library, studies};
use crate::game::{CatchUp, StartPlay, fresh_name, is_trial};

pub(super) fn is_by_link(game: &Match) -> bool {
    matches!(Mode::of(game), Mode::ByLink { .. })
}

/// A game that is over when it first comes to this device was played elsewhere. One that is not, is taken over.
pub(super) fn from_outside(game: Match) -> Match {
    if game.outcome().is_some() { game.played_by_others() } else { game }
}

/// Goes to the new game by link, or to its copy if it has begun already. If that is over, its rematch is next.
pub(super) fn begin(library: &Library, game: Match) -> StartPlay {
    let copies = library
        .games()
        .filter(|saved| is_by_link(&saved.game))
        .filter(|saved| saved.game.compare(game.record()).is_some());
    match copies.min_by_key(|saved| saved.game.outcome().is_some()) {
        None => StartPlay::new(fresh_name(), game),
        Some(saved) if saved.game.outcome().is_some() => {
            let next = game.next_game_by_link(None);
            let mut notes = next.notes().clone();
            game.notes().date().into_iter().for_each(|date| notes.set_date(date));
            begin(library, next.with_notes(notes))
        }
        Some(saved) => StartPlay::new(saved.name.clone(), saved.game.clone()),
    }
}

pub(super) fn receive(library: &Library, record: Record) -> StartPlay {
    let copies = library
        .games()
        .filter(|saved| !saved.game.is_ranked() && !is_trial(&saved.name) && !saved.filing.is_study);
    let nearest = copies.filter_map(|saved| Some((saved.game.compare(&record)?, saved)));
    // Of two that it fits, the one that is played by link.
    let nearest = nearest.min_by_key(|&(comparison, saved)| {
        (comparison == Comparison::Diverged, !is_by_link(&saved.game), comparison)
    });
    let (name, game, words) = match nearest {
        None => (fresh_name(), from_outside(Match::received(record)), None),
        Some((Comparison::Ahead, saved)) => {
            let game = saved.game.taking_up(record);
            match studies::joined(&game, saved.game.record()) {
                Some(joined) => (saved.name.clone(), joined, None),
                None => (fresh_name(), game, None),
            }
        }
        Some((Comparison::Diverged, saved)) => {
            (fresh_name(), from_outside(saved.game.taking_up(record)), Some(say!(link_disagrees)))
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
