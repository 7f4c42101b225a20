//! The coach's word on a move: why it is good, in a sentence and on the board.

use bevy::prelude::*;
use halma_coach::Reason;
use halma_match::Match;
use halma_rules::{Board, Cell, Move, Position};
use halma_text::{Phrase, names, say};

use super::words;
use crate::board::{Annotations, BoardModel, Route};

/// A good move, and the coach's reason for it.
#[derive(Clone, PartialEq)]
pub(crate) struct Advice {
    pub(crate) good: Move,
    /// The worse move that was made in its place. A hint has none.
    pub(crate) played: Option<Move>,
    pub(crate) reason: Option<Reason>,
}

/// A reason as the player sees it: a sentence, and marks on the board.
struct Explanation {
    words: Phrase,
    annotations: Annotations,
}

impl Advice {
    pub(crate) fn hint(position: &Position, good: Move) -> Self {
        Self { good, played: None, reason: halma_coach::why_good(position, good) }
    }

    pub(crate) fn correction(position: &Position, played: Move, good: Move) -> Self {
        Self { good, played: Some(played), reason: halma_coach::why_better(position, played, good) }
    }

    /// The reason as a sentence, in which "it" is the good move.
    pub(crate) fn why(&self, game: &Match) -> Option<Phrase> {
        self.explanation(game).map(|explanation| explanation.words)
    }

    /// The marks that explain the advice, apart from the good move's own route.
    pub(crate) fn annotations(&self, game: &Match, position: &Position) -> Annotations {
        let mut annotations =
            self.explanation(game).map(|explanation| explanation.annotations).unwrap_or_default();
        annotations.played = self.played.and_then(|mv| position.route(mv));
        annotations.named.extend(self.played.into_iter().chain([self.good]).flat_map(|mv| [mv.from, mv.to]));
        annotations.named.sort();
        annotations.named.dedup();
        annotations
    }

    /// Draws the good move and its explanation. `position` is the one before either move.
    pub(crate) fn draw_on(&self, model: &mut BoardModel, game: &Match, position: &Position) {
        (model.suggestion, model.annotations) = (position.route(self.good), self.annotations(game, position));
        model.trails.clear();
    }

    fn explanation(&self, game: &Match) -> Option<Explanation> {
        let (variant, is_hint) = (game.variant(), self.played.is_none());
        let name = |cell: &Cell| Board::of(variant).name(*cell);
        let ends = |chain: &Route| [chain[0], chain[chain.len() - 1]];
        let span = |chain: &Route| words::route(variant, &ends(chain));
        let plain = |words| Explanation { words, annotations: default() };
        let with_chain = |words, chain: &Route, rival| {
            let annotations =
                Annotations { chain: Some(chain.clone()), rival, named: ends(chain).into(), ..default() };
            Explanation { words, annotations }
        };
        let with_ring = |words, cell: &Cell| Explanation {
            words,
            annotations: Annotations { ringed: Some(*cell), ..default() },
        };
        Some(match self.reason.as_ref()? {
            Reason::Finishes => plain(say!(why_finishes)),
            Reason::SetsUpFinish { route } => {
                with_chain(say!(why_sets_up_finish, span = span(route)), route, None)
            }
            Reason::SetsUpHop { hop } => with_chain(say!(why_sets_up_hop, span = span(hop)), hop, None),
            Reason::BringsUpRear { piece } => with_ring(say!(why_brings_up_rear, cell = name(piece)), piece),
            Reason::LongerChain { chain } => plain(say!(why_longer_chain, is_hint, hops = chain.len() - 1)),
            Reason::GoesFurther => plain(say!(why_goes_further, is_hint)),
            Reason::BuildsLadder { chain } => {
                with_chain(say!(why_builds_ladder, span = span(chain)), chain, None)
            }
            Reason::OpensLadder { chain } => {
                with_chain(say!(why_opens_ladder, span = span(chain)), chain, None)
            }
            Reason::ReachesLadder { chain } => {
                with_chain(say!(why_reaches_ladder, span = span(chain)), chain, None)
            }
            Reason::BreaksLadder { chain } => {
                with_chain(say!(why_breaks_ladder, span = span(chain)), chain, None)
            }
            Reason::HandsLadder { rival, chain } => {
                let words =
                    say!(why_hands_ladder, rival = words::full_name(game, *rival), span = span(chain));
                with_chain(words, chain, Some(*rival))
            }
            Reason::SpoilsLadder { rival, chain } => {
                let words =
                    say!(why_spoils_ladder, rival = words::full_name(game, *rival), span = span(chain));
                with_chain(words, chain, Some(*rival))
            }
            Reason::Straggler { piece } => with_ring(say!(why_straggler, cell = name(piece)), piece),
            Reason::TargetOrder { deep } => with_ring(say!(why_target_order, cell = name(deep)), deep),
            Reason::EntersTarget { .. } => plain(say!(why_enters_target, game = names::game_key(variant))),
        })
    }
}
