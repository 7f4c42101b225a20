//! Puts a position before the board, and answers what the board reports that is not a move.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_art::Layout;
use halma_match::Match;
use halma_rules::{Cell, HouseRule, Move, Position, Seat};
use halma_text::{Phrase, names, say};

use super::{deadlines, race, words};
use crate::{
    board::{Attempt, BoardModel, Cue, Mover, Route},
    services::speech::Note,
};

/// The pieces of `position`, which is one of the match's, with nothing marked and nobody to move.
pub(crate) fn still(game: &Match, position: &Position) -> BoardModel {
    let own = game.seats().here().next();
    BoardModel {
        layout: Layout::of_record(game.record()),
        own: own.unwrap_or(Seat::A),
        target: own.filter(|&seat| !position.has_finished(seat)),
        decisive: race::counted_for_winner(position)
            .into_iter()
            .chain(deadlines::pieces_to_leave(position))
            .collect(),
        ..BoardModel::of(position)
    }
}

/// The match as it stands, ready for the move of a person here.
pub(crate) fn playable(game: &Match) -> BoardModel {
    let mover = game.person_here_to_move().map(|seat| mover(game.position(), seat));
    BoardModel {
        mover,
        turn: game.to_move(),
        target: game.next_person_here().filter(|&seat| !game.position().has_finished(seat)),
        ..still(game, game.position())
    }
}

pub(crate) fn mover(position: &Position, seat: Seat) -> Mover {
    let (board, ruleset) = (position.board(), position.ruleset());
    // Only moves into the camp can be refused, unless a house rule bars other cells.
    let anywhere = ruleset.has(HouseRule::Closed) || ruleset.has(HouseRule::Lock);
    let ends = if anywhere { board.cells().collect() } else { board.home(seat).to_vec() };
    let tries = position.pieces(seat).flat_map(|from| ends.iter().map(move |&to| Move { from, to }));
    let has_explanation = |&mv: &Move| words::refusal(position, mv).is_some();
    Mover {
        seat,
        routes: position.moves().filter_map(|mv| position.route(mv)).collect(),
        forbidden: tries.filter(has_explanation).collect(),
        to_try: Vec::new(),
    }
}

/// Picks each seat's latest move from `turns`, which come latest first.
pub(crate) fn trails(turns: impl Iterator<Item = (Seat, Route)>) -> Vec<(Seat, Route)> {
    turns.fold(Vec::new(), |mut trails, turn| {
        trails.extend(trails.iter().all(|(seat, _)| *seat != turn.0).then_some(turn));
        trails
    })
}

/// Reads what the player tries on the board, and explains what cannot be done.
#[derive(SystemParam)]
pub(crate) struct Attempts<'w, 's> {
    attempts: MessageReader<'w, 's, Attempt>,
    note: ResMut<'w, Note>,
    cues: MessageWriter<'w, Cue>,
}

impl Attempts<'_, '_> {
    /// The first move that was tried. Picking up the wrong piece is explained here.
    pub(crate) fn tried_move(&mut self, open: &Match) -> Option<Move> {
        let (game, position) = (names::game_key(open.variant()), open.position());
        let mut tried = None;
        let attempts: Vec<_> = self.attempts.read().copied().collect();
        for attempt in attempts {
            match attempt {
                Attempt::Move(mv) => tried = tried.or(Some(mv)),
                Attempt::Stuck(from) => {
                    let forbidding = |to| position.forbidding_rule(Move { from, to });
                    let rule = position.board().cells().find_map(forbidding);
                    self.refuse_in(
                        open,
                        from,
                        rule.map_or(say!(piece_stuck, game), |rule| words::forbidden(open.variant(), rule)),
                    )
                }
                Attempt::Foreign(cell) => self.refuse_in(
                    open,
                    cell,
                    say!(piece_foreign, game, colour = words::full_name(open, position.turn())),
                ),
            }
        }
        tried
    }

    /// Works like [`tried_move`](Self::tried_move), but also explains and drops a move that the rules refuse.
    pub(crate) fn allowed_move(&mut self, open: &Match) -> Option<Move> {
        let mv = self.tried_move(open)?;
        let Some(why) = words::refusal(open.position(), mv) else { return Some(mv) };
        self.refuse_in(open, mv.from, why);
        None
    }

    /// Somebody with a helper may not be able to read, so for them the piece only shakes.
    fn refuse_in(&mut self, open: &Match, piece: Cell, why: Phrase) {
        match open.is_helped(open.position().turn()) {
            true => _ = self.cues.write(Cue::Shake(piece)),
            false => self.refuse(piece, why),
        }
    }

    pub(crate) fn clear_note(&mut self) {
        self.note.set_if_neq(Note(None));
    }

    pub(crate) fn refuse(&mut self, piece: Cell, why: Phrase) {
        self.note.0 = Some(why);
        self.cues.write(Cue::Shake(piece));
    }
}
