//! Choosing a piece and where it goes, by two taps or by dragging.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_art::Sound;
use halma_rules::{Cell, Move};

use super::{gestures::Gesture, routing::BoardGesture};
use crate::{
    Screen, Step,
    announcer::Note,
    audio::Play,
    board::BoardView,
    game::{Request, Revision, Session, Stage, words},
    learning::Attempt,
    storage::Settings,
};

/// How far from a useful cell, in cells, a tap still means it. Under 1, so that the next cell never does.
const FINGER_REACH: f32 = 0.85;
const MOUSE_REACH: f32 = 0.65;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_message::<Refused>();
    app.add_systems(Update, handle_board.in_set(Step::Act).run_if(in_state(Screen::Board)));
    app.add_systems(Update, forget_stale.after(Step::Game).before(Step::React));
    app.add_systems(OnExit(Screen::Board), |mut selection: ResMut<Selection>| *selection = default());
}

#[derive(Resource, Default)]
pub(crate) struct Selection {
    pub(crate) piece: Option<Cell>,
    /// The destination whose route is shown.
    pub(crate) aim: Option<Cell>,
    pub(crate) awaits_second_tap: bool,
    /// Where the piece is being dragged, in cells.
    pub(crate) carried_to: Option<Vec2>,
    /// The piece or destination that a click would choose.
    pub(super) under_mouse: Option<Cell>,
    grip: Option<Grip>,
}

/// The press is on the chosen piece.
#[derive(Clone, Copy)]
struct Grip {
    finger: bool,
    /// It was chosen already, so a tap puts it down.
    again: bool,
}

/// The piece on this cell cannot do what was asked.
#[derive(Message)]
pub(crate) struct Refused(pub(crate) Cell);

/// What a point on the board means to the person to move.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Piece(Cell),
    Destination(Cell),
    Forbidden(Cell, &'static str),
    Foreign(Cell),
    Nothing,
}

#[derive(SystemParam)]
pub(super) struct Hand<'w> {
    pub(super) session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    pub(super) view: ResMut<'w, BoardView>,
    pub(super) selection: ResMut<'w, Selection>,
    note: ResMut<'w, Note>,
    requests: MessageWriter<'w, Request>,
    attempts: MessageWriter<'w, Attempt>,
    refusals: MessageWriter<'w, Refused>,
    sounds: MessageWriter<'w, Play>,
}

impl Hand<'_> {
    fn meaning_of(&self, cell: Cell) -> Meaning {
        let (position, Some(seat)) = (self.session.position(), self.session.person_to_move()) else {
            return Meaning::Nothing;
        };
        match (position.at(cell), self.selection.piece) {
            (Some(owner), _) if owner == seat => Meaning::Piece(cell),
            (Some(_), _) => Meaning::Foreign(cell),
            (None, None) => Meaning::Nothing,
            (None, Some(from)) => match position.check(Move { from, to: cell }) {
                Ok(()) => Meaning::Destination(cell),
                Err(illegal) => {
                    words::refusal(illegal).map_or(Meaning::Nothing, |why| Meaning::Forbidden(cell, why))
                }
            },
        }
    }

    /// The nearest cell within reach that does something, or else the one under the pointer.
    fn meaning_at(&self, point: Vec2, finger: bool) -> Meaning {
        let (point, layout) = (self.view.on_board(point), self.view.layout);
        let distance = |cell: &Cell| layout.centre(*cell).distance(point);
        let reach = if finger { FINGER_REACH } else { MOUSE_REACH };
        // A square's corners are further from its centre than a mouse reaches.
        let mut near: Vec<Cell> =
            layout.variant.board().cells().filter(|cell| distance(cell) < reach.max(0.71)).collect();
        near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let nearest = near.first().map_or(Meaning::Nothing, |&cell| self.meaning_of(cell));
        let useful = |meaning: &Meaning| matches!(meaning, Meaning::Piece(_) | Meaning::Destination(_));
        if useful(&nearest) || matches!(nearest, Meaning::Forbidden(..)) {
            return nearest;
        }
        near.iter()
            .filter(|cell| distance(cell) < reach)
            .map(|&cell| self.meaning_of(cell))
            .find(useful)
            .unwrap_or(nearest)
    }

    fn refuse(&mut self, piece: Cell, why: String) {
        self.note.0 = Some(why);
        self.refusals.write(Refused(piece));
        self.sounds.write(Sound::Refusal.into());
    }

    fn hover(&mut self, at: Option<Vec2>) {
        (self.selection.under_mouse, self.selection.aim) = match at.map(|at| self.meaning_at(at, false)) {
            Some(Meaning::Destination(cell)) => (Some(cell), Some(cell)),
            Some(Meaning::Piece(cell)) => (Some(cell), None),
            _ => (None, None),
        };
    }

    fn press(&mut self, at: Vec2, finger: bool) {
        if let Meaning::Piece(cell) = self.meaning_at(at, finger) {
            self.lift(cell, finger);
        }
    }

    /// In a lesson, the tutor decides what becomes of it.
    fn play(&mut self, mv: Move) {
        if self.session.is_play() {
            self.requests.write(Request::Move(mv));
        } else {
            self.attempts.write(Attempt(mv));
        }
        *self.selection = default();
    }

    /// What Enter does with the cursor on `cell`.
    pub(super) fn choose(&mut self, cell: Cell) {
        match self.selection.piece {
            Some(from) => self.play(Move { from, to: cell }),
            None => self.lift(cell, false),
        }
        self.selection.grip = None;
    }

    fn lift(&mut self, cell: Cell, finger: bool) {
        if self.session.position().destinations(cell).next().is_some() {
            let again = self.selection.piece == Some(cell);
            *self.selection =
                Selection { piece: Some(cell), grip: Some(Grip { finger, again }), ..default() };
            self.sounds.write(Sound::Lift.into());
        }
    }

    fn drag(&mut self, at: Vec2, by: Vec2) {
        let Some(grip) = self.selection.grip else { return self.view.pinch(at, 1.0, by) };
        self.selection.carried_to = Some(self.view.on_board(at));
        self.selection.aim = match self.meaning_at(at, grip.finger) {
            Meaning::Destination(cell) => Some(cell),
            _ => None,
        };
    }

    /// Moves are made on release, so that a finger which turns out to begin a pinch makes none.
    fn release(&mut self, at: Vec2, finger: bool, dragged: bool) {
        let (grip, chosen) = (self.selection.grip.take(), self.selection.piece);
        self.selection.carried_to = None;
        if dragged && grip.is_none() && (finger || self.view.zoom() > 1.0) {
            return;
        }
        let noun = words::piece_noun(self.session.variant());
        match (self.meaning_at(at, finger), chosen) {
            (Meaning::Destination(to), Some(from)) => {
                if finger && self.settings.confirm_taps && self.selection.aim != Some(to) {
                    (self.selection.aim, self.selection.awaits_second_tap) = (Some(to), true);
                } else {
                    self.play(Move { from, to });
                }
            }
            (Meaning::Forbidden(to, _), Some(from)) if !self.session.is_play() => {
                self.play(Move { from, to })
            }
            (Meaning::Forbidden(_, why), Some(from)) => self.refuse(from, why.to_owned()),
            _ if dragged => self.selection.aim = None,
            _ if grip.is_some_and(|grip| !grip.again) => {}
            (Meaning::Piece(cell), _) if grip.is_none() => {
                self.refuse(cell, format!("That {noun} has nowhere to go."))
            }
            (Meaning::Foreign(cell), None) => {
                let colour = self.session.colour(self.session.position().turn());
                self.refuse(cell, format!("It is {colour}’s turn. Choose one of {colour}’s {noun}s."));
            }
            _ => *self.selection = default(),
        }
    }
}

pub(super) fn handle_board(mut gestures: MessageReader<BoardGesture>, mut hand: Hand) {
    for &BoardGesture(gesture) in gestures.read() {
        match gesture {
            Gesture::Hover(at) => hand.hover(at),
            Gesture::Press { at, finger } => hand.press(at, finger),
            Gesture::Drag { at, by } => hand.drag(at, by),
            Gesture::Release { at, finger, dragged } => hand.release(at, finger, dragged),
            Gesture::Pinch { focus, factor, shift } => hand.view.pinch(focus, factor, shift),
            Gesture::Cancel => {
                let chosen_before = hand.selection.grip.is_none_or(|grip| grip.again);
                *hand.selection =
                    Selection { piece: hand.selection.piece.filter(|_| chosen_before), ..default() };
            }
            Gesture::Wheel { .. } => {}
        }
    }
}

fn forget_stale(stage: Res<Stage>, mut selection: ResMut<Selection>, mut seen: Local<Revision>) {
    if std::mem::replace(&mut *seen, stage.revision) != stage.revision {
        *selection = default();
    }
}
