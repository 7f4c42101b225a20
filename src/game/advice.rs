//! The coach's word on a move: why it is good, in a sentence and on the board.

use bevy::prelude::*;
use halma_coach::Reason;
use halma_match::Match;
use halma_rules::{Move, Position, Seat};
use halma_text::{Phrase, say};

use super::words;
use crate::board::{Annotations, BoardModel, notes::Idea};

/// A good move, and the coach's reason for it.
#[derive(Clone, PartialEq)]
pub(crate) struct Advice {
    pub(crate) good: Move,
    /// The worse move that was made in its place. A hint has none.
    pub(crate) played: Option<Move>,
    pub(crate) reason: Option<Reason>,
}

impl Advice {
    pub(crate) fn hint(position: &Position, good: Move) -> Self {
        Self { good, played: None, reason: halma_coach::why_good(position, good) }
    }

    pub(crate) fn correction(position: &Position, played: Move, good: Move) -> Self {
        Self { good, played: Some(played), reason: halma_coach::why_better(position, played, good) }
    }

    /// The reason for a screen reader: a sentence that names the cells, in which "it" is the good move.
    pub(crate) fn why(&self, game: &Match) -> Option<Phrase> {
        let name = |rival| words::full_name(game, rival);
        Some(self.reason.as_ref()?.sentence(game.variant(), self.played.is_none(), name))
    }

    /// The marks that explain the advice, apart from the good move's own route. They show only what
    /// [`Self::idea`] speaks of.
    pub(crate) fn annotations(&self, position: &Position) -> Annotations {
        let marks = self.reason.as_ref().map(marks).unwrap_or_default();
        let played = self.played.filter(|_| {
            matches!(
                self.reason,
                Some(
                    Reason::LongerChain { .. }
                        | Reason::GoesFurther
                        | Reason::BreaksLadder { .. }
                        | Reason::HandsLadder { .. }
                )
            )
        });
        Annotations { played: played.and_then(|mv| position.route(mv)), ..marks }
    }

    /// The reason for the eye: a headline, and a sentence about what is drawn on the board.
    pub(crate) fn idea(&self, game: &Match) -> Idea {
        let (is_hint, name) = (self.played.is_none(), |rival: &Seat| words::full_name(game, *rival));
        let (headline, words) = match &self.reason {
            None => (say!(idea_plain, is_hint), say!(idea_plain_text)),
            Some(Reason::Finishes) => (say!(idea_finishes), say!(idea_finishes_text)),
            Some(Reason::SetsUpFinish { .. }) => (say!(idea_near_finish), say!(idea_near_finish_text)),
            Some(Reason::SetsUpHop { .. }) => (say!(idea_hop), say!(idea_hop_text)),
            Some(Reason::BringsUpRear { .. }) => (say!(idea_rear), say!(idea_rear_text)),
            Some(Reason::LongerChain { chain }) => {
                (say!(idea_chain, hops = chain.len() - 1), say!(idea_further_text, is_hint))
            }
            Some(Reason::GoesFurther) => (say!(idea_further), say!(idea_further_text, is_hint)),
            Some(Reason::BuildsLadder { .. }) => (say!(idea_builds), say!(idea_ladder_text)),
            Some(Reason::OpensLadder { .. }) => (say!(idea_opens), say!(idea_ladder_text)),
            Some(Reason::ReachesLadder { .. }) => (say!(idea_reaches), say!(idea_reaches_text)),
            Some(Reason::BreaksLadder { .. }) => (say!(idea_breaks), say!(idea_breaks_text)),
            Some(Reason::HandsLadder { rival, .. }) => {
                (say!(idea_gift), say!(idea_gift_text, rival = name(rival)))
            }
            Some(Reason::SpoilsLadder { rival, .. }) => {
                (say!(idea_spoils), say!(idea_spoils_text, rival = name(rival)))
            }
            Some(Reason::LeavesCamp { .. }) => (say!(idea_leaves_camp), say!(idea_leaves_camp_text)),
            Some(Reason::Straggler { .. }) => (say!(idea_straggler), say!(idea_straggler_text)),
            Some(Reason::TargetOrder { .. }) => (say!(idea_deep), say!(idea_deep_text)),
            Some(Reason::EntersTarget { .. }) => (say!(idea_enters), say!(idea_enters_text)),
        };
        Idea { occasion: None, headline, words }
    }

    /// Draws the good move and its explanation. `position` is the one before either move.
    pub(crate) fn draw_on(&self, model: &mut BoardModel, position: &Position) {
        (model.suggestion, model.annotations) = (position.route(self.good), self.annotations(position));
        model.trails.clear();
    }
}

/// The chain or the cell that a reason speaks of.
fn marks(reason: &Reason) -> Annotations {
    match reason {
        Reason::Finishes | Reason::LongerChain { .. } | Reason::GoesFurther | Reason::EntersTarget { .. } => {
            default()
        }
        Reason::SetsUpFinish { route: chain }
        | Reason::SetsUpHop { hop: chain }
        | Reason::BuildsLadder { chain }
        | Reason::OpensLadder { chain }
        | Reason::ReachesLadder { chain }
        | Reason::BreaksLadder { chain } => Annotations { chain: Some(chain.clone()), ..default() },
        Reason::HandsLadder { rival, chain } | Reason::SpoilsLadder { rival, chain } => {
            Annotations { chain: Some(chain.clone()), rival: Some(*rival), ..default() }
        }
        Reason::BringsUpRear { piece: cell }
        | Reason::LeavesCamp { piece: cell }
        | Reason::Straggler { piece: cell }
        | Reason::TargetOrder { deep: cell } => Annotations { ringed: Some(*cell), ..default() },
    }
}
