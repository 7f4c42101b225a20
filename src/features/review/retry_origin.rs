//! The game whose mistakes are retried: that of the open review, or the one move of a kept mistake.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::{Player, Seat};

use super::{
    analysis::{Analysis, Mistake},
    bookmark::{self, StoredMistake},
    progress::{file::KeptMistake, reviews::Reviews},
    stepping::Review,
};

/// Where the mistakes come from.
#[derive(Clone)]
pub(super) struct Origin {
    /// The key of the bookmark. For a kept mistake that is its record, so a reload needs nothing else.
    pub(super) key: String,
    /// Whether it is a kept mistake, and not the open review.
    pub(super) is_kept: bool,
    pub(super) game: Match,
    pub(super) seat: Seat,
}

impl Origin {
    pub(super) fn named(key: &str, world: &World) -> Option<Self> {
        let (game, seat, is_kept) = match world.get_resource::<Review>() {
            Some(review) if bookmark::key(review) == key => {
                (review.whole.clone(), review.reviewed_seat, false)
            }
            _ => KeptMistake::game(key).and_then(|game| Some((game.clone(), game.you()?, true)))?,
        };
        Some(Self { key: key.to_owned(), is_kept, game, seat })
    }

    pub(super) fn mistakes(&self, world: &World) -> Option<Vec<Mistake>> {
        if !self.is_kept {
            return Some(world.resource::<Analysis>().findings(world.resource()).mistakes.clone());
        }
        let kept =
            world.get_resource::<Reviews>()?.mistakes().into_iter().find(|kept| kept.record == self.key)?;
        Some(vec![StoredMistake::first_of(kept).in_game(self.game.game(), self.seat)?])
    }

    /// The game after this number of turns, with the player in the seat.
    pub(super) fn game_after(&self, turns: usize) -> Match {
        let mut record = self.game.record().with_game(self.game.game().clone());
        while record.game.turns().len() > turns {
            record.game.undo();
        }
        record.players[self.seat.index()] = Player::Person;
        let elsewhere = self.game.seats().elsewhere().filter(|&seat| seat != self.seat);
        elsewhere.fold(Match::restore(record, [], None), Match::with_seat_elsewhere)
    }
}
