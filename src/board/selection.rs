//! Choosing a piece and where it goes, by two taps or by dragging.

use bevy::{ecs::system::SystemParam, prelude::*, window::SystemCursorIcon};
use halma_art::Effect;
use halma_rules::{Cell, Move, Seat};

use super::{
    model::{Attempt, BoardModel, Cue, Handling},
    picking::{self, Meaning},
    spawning::BoardSpawned,
    view::BoardView,
};
use crate::{
    services::{
        audio::PlaySound,
        frames::{Step, Wake},
        preferences::Preferences,
        vibration::Vibrate,
    },
    ui::input::{CanvasCursor, CanvasGesture, Gesture, ReadInput},
};

/// A press that rests this long on a piece picks it up, even on a zoomed board.
const HOLD_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().init_resource::<Pointer>();
    let read = follow_gestures.in_set(Step::Input).after(ReadInput).run_if(resource_exists::<BoardView>);
    app.add_systems(Update, (read, forget_stale.in_set(Step::Animate).before(BoardSpawned)));
}

/// The piece that the player has chosen, and where they aim it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Selection {
    pub(crate) piece: Option<Cell>,
    /// The destination whose route is shown.
    pub(crate) aim: Option<Cell>,
    pub(crate) awaits_second_tap: bool,
}

/// What the pointer is doing. It changes with every movement, so screens do not read it.
#[derive(Resource, Default)]
pub(super) struct Pointer {
    /// Where the chosen piece is being dragged, in cells.
    pub(super) carried_to: Option<Vec2>,
    /// Whether a click would choose a piece or a destination.
    on_something: bool,
    pressed_on: Option<Meaning>,
    grip: Option<Grip>,
    undecided: Option<Undecided>,
}

/// A press on a piece of a zoomed board, which may yet turn out to be a swipe that pans.
#[derive(Clone, Copy)]
struct Undecided {
    piece: Cell,
    finger: bool,
    seconds: f32,
}

/// A press on the chosen piece.
#[derive(Clone, Copy)]
struct Grip {
    finger: bool,
    /// Whether the piece was chosen already, so that a tap puts it down.
    again: bool,
}

/// What the systems that turn gestures and keys into moves have in common.
#[derive(SystemParam)]
pub(super) struct BoardInput<'w> {
    pub(super) model: Res<'w, BoardModel>,
    pub(super) view: ResMut<'w, BoardView>,
    pub(super) selection: ResMut<'w, Selection>,
    pointer: ResMut<'w, Pointer>,
    preferences: Res<'w, Preferences>,
    attempts: MessageWriter<'w, Attempt>,
    handlings: MessageWriter<'w, Handling>,
    cues: MessageWriter<'w, Cue>,
    sounds: MessageWriter<'w, PlaySound>,
    ticks: MessageWriter<'w, Vibrate>,
}

impl BoardInput<'_> {
    fn meaning_at(&self, point: Vec2, finger: bool) -> Meaning {
        picking::meaning_at(&self.model, &self.view, self.selection.piece, point, finger)
    }

    pub(super) fn aim_at(&mut self, aim: Option<Cell>) {
        let selection = Selection { aim, ..*self.selection };
        self.selection.set_if_neq(selection);
    }

    fn aim_if_destination(&mut self, meaning: Meaning) {
        self.aim_at(if let Meaning::Destination(cell) = meaning { Some(cell) } else { None });
    }

    fn hover(&mut self, at: Option<Vec2>) {
        let meaning = at.map_or(Meaning::Nothing, |at| self.meaning_at(at, false));
        self.pointer.on_something = matches!(meaning, Meaning::Piece(_) | Meaning::Destination(_));
        self.aim_if_destination(meaning);
    }

    fn press(&mut self, at: Vec2, finger: bool) {
        let meaning = self.meaning_at(at, finger);
        self.pointer.pressed_on = Some(meaning);
        if let Meaning::Piece(piece) = meaning {
            self.pointer.undecided = Some(Undecided { piece, finger, seconds: 0.0 });
            if !self.view.is_zoomed() || self.selection.piece == Some(piece) {
                self.grasp();
            }
        }
    }

    /// Picks up the piece that is being pressed.
    fn grasp(&mut self) {
        if let Some(Undecided { piece, finger, .. }) = self.pointer.undecided.take() {
            let again = self.selection.piece == Some(piece);
            self.pointer.grip = self.lift(piece).then_some(Grip { finger, again });
        }
    }

    /// Reports a move. A piece that tries a forbidden move stays chosen.
    fn attempt(&mut self, mv: Move) {
        self.attempts.write(Attempt::Move(mv));
        if self.model.route(mv).is_some() {
            *self.selection = default();
        }
    }

    /// Does what a tap on `cell` would. Enter does this at the cursor, and a screen reader anywhere.
    pub(super) fn choose(&mut self, cell: Cell) {
        self.handlings.write_batch(self.model.is_editable.then_some(Handling::Tap(cell)));
        let Some(mover) = &self.model.mover else { return };
        let is_known = |mv: &Move| self.model.route(*mv).is_some() || mover.forbidden.contains(mv);
        let mv = self.selection.piece.map(|from| Move { from, to: cell }).filter(is_known);
        match (mv, self.model.at(cell).map(|seat| seat == mover.seat)) {
            (Some(mv), _) => self.attempt(mv),
            _ if self.selection.piece == Some(cell) => *self.selection = default(),
            (_, Some(true)) if self.lift(cell) => {}
            (_, Some(true)) => _ = self.attempts.write(Attempt::Stuck(cell)),
            (_, Some(false)) => _ = self.attempts.write(Attempt::Foreign(cell)),
            (_, None) => {}
        }
    }

    fn lift(&mut self, cell: Cell) -> bool {
        let can_move = self.model.destinations(cell).next().is_some();
        if can_move {
            *self.selection = Selection { piece: Some(cell), ..default() };
            self.sounds.write(Effect::Lift(self.view.perspective().figure()).into());
            self.ticks.write(Vibrate);
        }
        can_move
    }

    fn drag(&mut self, at: Vec2, by: Vec2) {
        self.pointer.undecided = None;
        let Some(grip) = self.pointer.grip else { return self.view.pinch(at, 1.0, by) };
        self.pointer.carried_to = Some(self.view.on_board(at));
        self.aim_if_destination(self.meaning_at(at, grip.finger));
    }

    /// Moves are made on release, so that a finger which turns out to begin a pinch makes none.
    fn release(&mut self, at: Vec2, finger: bool, dragged: bool) {
        self.grasp();
        let Pointer { grip, pressed_on, .. } = std::mem::take(&mut *self.pointer);
        let meaning = self.meaning_at(at, finger);
        let is_shaky_click = !finger && !self.view.is_zoomed() && pressed_on == Some(meaning);
        if dragged && grip.is_none() && !is_shaky_click {
            return;
        }
        let needs_second_tap = finger && self.preferences.confirm_taps;
        match (meaning, self.selection.piece) {
            (Meaning::Destination(to), Some(_)) if needs_second_tap && self.selection.aim != Some(to) => {
                (self.selection.aim, self.selection.awaits_second_tap) = (Some(to), true);
            }
            (Meaning::Destination(to) | Meaning::Forbidden(to), Some(from)) => {
                self.attempt(Move { from, to })
            }
            _ if dragged => self.aim_at(None),
            _ if grip.is_some_and(|grip| !grip.again) => {}
            (Meaning::Piece(cell), _) if grip.is_none() => _ = self.attempts.write(Attempt::Stuck(cell)),
            (Meaning::Foreign(cell), None) => _ = self.attempts.write(Attempt::Foreign(cell)),
            (Meaning::Foreign(_) | Meaning::Nothing, Some(from))
                if picking::cell_at(&self.view, at).is_some() =>
            {
                *self.selection = Selection { piece: Some(from), ..default() };
                self.cues.write(Cue::ShowReach(from));
            }
            _ => *self.selection = default(),
        }
    }

    fn cancel(&mut self) {
        let chosen_before = std::mem::take(&mut *self.pointer).grip.is_none_or(|grip| grip.again);
        *self.selection = Selection { piece: self.selection.piece.filter(|_| chosen_before), ..default() };
    }
}

pub(super) fn follow_gestures(
    mut gestures: MessageReader<CanvasGesture>,
    mut input: BoardInput,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    let is_played_on = !input.model.is_scenery && !input.model.is_editable;
    for &CanvasGesture(gesture) in gestures.read().filter(|_| is_played_on) {
        match gesture {
            Gesture::Hover(at) => input.hover(at),
            Gesture::Press { at, finger } => input.press(at, finger),
            Gesture::Drag { at, by } => input.drag(at, by),
            Gesture::Release { at, finger, dragged } => input.release(at, finger, dragged),
            Gesture::Pinch { focus, factor, shift } => input.view.pinch(focus, factor, shift),
            Gesture::Cancel => input.cancel(),
            Gesture::Wheel { .. } => {}
        }
    }
    // After the gestures, so that a slow frame does not make a hold of a swipe.
    if let Some(press) = &mut input.pointer.undecided {
        wake.keep();
        press.seconds += time.delta_secs();
        if press.seconds >= HOLD_SECONDS {
            input.grasp();
        }
    }
}

fn forget_stale(
    model: Option<Res<BoardModel>>,
    mut cues: MessageReader<Cue>,
    mut seen: Local<Vec<(Cell, Seat)>>,
    mut selection: ResMut<Selection>,
    mut pointer: ResMut<Pointer>,
    mut cursor: ResMut<CanvasCursor>,
) {
    let put_down = cues.read().filter(|cue| matches!(cue, Cue::PutDown | Cue::Replay(_))).count() > 0;
    let playable =
        model.as_ref().filter(|model| (model.mover.is_some() || model.is_editable) && !model.is_added());
    if put_down || playable.is_none_or(|model| model.pieces != *seen) {
        selection.set_if_neq(default());
        *pointer = default();
        *seen = model.map(|model| model.pieces.clone()).unwrap_or_default();
    }
    cursor.set_if_neq(CanvasCursor(match *pointer {
        Pointer { carried_to: Some(_), .. } => SystemCursorIcon::Grabbing,
        Pointer { on_something: true, .. } => SystemCursorIcon::Pointer,
        _ => SystemCursorIcon::Default,
    }));
}
