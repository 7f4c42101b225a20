//! Puts a position before the board, and answers what the board reports that is not a move.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_match::Match;
use halma_rules::{Cell, Move, Position, Seat};
use halma_text::{Phrase, names, say};

use super::words;
use crate::{
    board::{Attempt, BoardModel, Cue, Mover, Route},
    services::speech::Note,
};

/// The pieces of `position`, which is one of the match's, with nothing marked and nobody to move.
pub(crate) fn still(game: &Match, position: &Position) -> BoardModel {
    let own = game.seats().here().next();
    BoardModel { own: own.unwrap_or(Seat::A), target: own, ..BoardModel::of(position) }
}

/// The match as it stands, ready for the move of a person here.
pub(crate) fn playable(game: &Match) -> BoardModel {
    let mover = game.person_here_to_move().map(|seat| mover(game.position(), seat));
    BoardModel {
        mover,
        turn: game.to_move(),
        target: game.next_person_here(),
        ..still(game, game.position())
    }
}

fn mover(position: &Position, seat: Seat) -> Mover {
    let camp = position.variant().board().home(seat);
    let into_camp = position.pieces(seat).flat_map(|from| camp.iter().map(move |&to| Move { from, to }));
    let has_explanation = |&mv: &Move| position.check(mv).err().and_then(words::refusal).is_some();
    Mover {
        seat,
        routes: position.moves().filter_map(|mv| position.route(mv)).collect(),
        forbidden: into_camp.filter(has_explanation).collect(),
        to_try: Vec::new(),
    }
}

/// Each seat's latest move, of turns that are given latest first.
pub(crate) fn trails(turns: impl Iterator<Item = (Seat, Route)>) -> Vec<(Seat, Route)> {
    turns.fold(Vec::new(), |mut trails, turn| {
        trails.extend(trails.iter().all(|(seat, _)| *seat != turn.0).then_some(turn));
        trails
    })
}

#[derive(SystemParam)]
pub(crate) struct Attempts<'w, 's> {
    attempts: MessageReader<'w, 's, Attempt>,
    note: ResMut<'w, Note>,
    pub(crate) cues: MessageWriter<'w, Cue>,
}

impl Attempts<'_, '_> {
    /// The first move that was tried. Picking up the wrong piece is explained here.
    pub(crate) fn tried_move(&mut self, position: &Position) -> Option<Move> {
        let (game, colour) =
            (names::game_key(position.variant()), position.variant().colour(position.turn()));
        let mut tried = None;
        for attempt in Vec::from_iter(self.attempts.read().copied()) {
            match attempt {
                Attempt::Move(mv) => tried = tried.or(Some(mv)),
                Attempt::Stuck(cell) => self.refuse(cell, say!(piece_stuck, game)),
                Attempt::Foreign(cell) => {
                    self.refuse(cell, say!(piece_foreign, game, colour = names::colour(colour)))
                }
            }
        }
        tried
    }

    pub(crate) fn clear_note(&mut self) {
        self.note.set_if_neq(Note(None));
    }

    pub(crate) fn refuse(&mut self, piece: Cell, why: Phrase) {
        self.note.0 = Some(why);
        self.cues.write(Cue::Shake(piece));
    }
}
