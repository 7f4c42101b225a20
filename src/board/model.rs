//! All that the board is given, and all that it reports.

use bevy::prelude::*;
use halma_art::Layout;
use halma_rules::{Cell, Move, Palette, Position, Seat};
use halma_text::Phrase;

use crate::services::preferences::Preferences;

/// A move's start and each of its landings.
pub(crate) type Route = Vec<Cell>;

/// What the board shows. There is a board on screen while this exists. Pieces that are not where it says
/// glide there, and an army that it lacks leaves.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct BoardModel {
    /// The board's layout, before it is turned or fitted.
    pub(crate) layout: Layout,
    /// The seat whose camp is turned towards the player, if they want that.
    pub(crate) own: Seat,
    /// Whether the `own` camp is nearest whatever the settings say, as the other players have screens of their own.
    pub(crate) faces_own: bool,
    pub(crate) pieces: Vec<(Cell, Seat)>,
    /// Who may move on this board now, if anyone may.
    pub(crate) mover: Option<Mover>,
    /// The seat whose turn it is.
    pub(crate) turn: Option<Seat>,
    /// The seat of whoever here moves next. Its target has the dashed ring.
    pub(crate) target: Option<Seat>,
    /// Each seat's last move, the latest first.
    pub(crate) trails: Vec<(Seat, Route)>,
    /// The move that a hint or a review advises.
    pub(crate) suggestion: Option<Route>,
    pub(crate) annotations: Annotations,
    /// The best moves in order, each with its figure. Even while it has none yet, this hides the suggestion.
    pub(crate) ranked: Option<Vec<(Route, Phrase)>>,
    pub(crate) tip: Option<Tip>,
    /// The pieces that a helper suggests.
    pub(crate) glowing: Vec<Cell>,
    /// The moves whose ends have a star while their piece is chosen.
    pub(crate) starred: Vec<Move>,
    /// Whether a head start is being played out, which goes briskly.
    pub(crate) is_opening: bool,
    /// The cells that are ringed because they decided the game, or soon may.
    pub(crate) decisive: Vec<Cell>,
    /// Whether the board is only a backdrop, which makes no sound and does not zoom.
    pub(crate) is_scenery: bool,
    /// Whether a position is being set up. The board then reports each [`Handling`], and pieces come and go singly.
    pub(crate) is_editable: bool,
}

/// What is drawn beside a suggestion, to explain it.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Annotations {
    /// The move that was made in place of the suggested one.
    pub(crate) played: Option<Route>,
    /// A chain for a later turn, which is the mover's own unless it has a `rival`.
    pub(crate) chain: Option<Route>,
    pub(crate) rival: Option<Seat>,
    /// A cell that is spoken of. Without a suggestion, the piece on it is lit.
    pub(crate) ringed: Option<Cell>,
}

/// Words on the board for a newcomer.
#[derive(Clone, PartialEq)]
pub(crate) struct Tip {
    pub(crate) words: Phrase,
    /// The seat whose target the words point at, and the piece that is lit for it to begin with.
    pub(crate) first_move: Option<(Seat, Cell)>,
}

/// Whose pieces can be picked up, and where they may go.
#[derive(Clone, PartialEq)]
pub(crate) struct Mover {
    pub(crate) seat: Seat,
    pub(crate) routes: Vec<Route>,
    /// The moves that a rule forbids. They are not marked, but are reported if they are tried.
    pub(crate) forbidden: Vec<Move>,
    /// The forbidden moves that the keyboard's cursor stops at.
    pub(crate) to_try: Vec<Move>,
}

/// What a person has tried on the board.
#[derive(Message, Clone, Copy)]
pub(crate) enum Attempt {
    /// The person tried one of the mover's routes, or one of the forbidden moves.
    Move(Move),
    /// The person tried to pick up a piece that has nowhere to go.
    Stuck(Cell),
    /// The person tried to pick up another seat's piece.
    Foreign(Cell),
}

/// What a person has done on a board that is editable.
#[derive(Message, Clone, Copy)]
pub(crate) enum Handling {
    Tap(Cell),
    /// A piece was dragged to a cell, which may be taken.
    Carry(Move),
    /// The piece on this cell was dragged off the board.
    Discard(Cell),
}

/// Something that the board is told to do once.
#[derive(Message, Clone)]
pub(crate) enum Cue {
    /// The piece takes this way to where the model now has it.
    Travel(Route),
    /// The piece on this cell cannot do what was asked.
    Shake(Cell),
    /// The seat's last move is made again, and marked in place of the latest.
    Replay(Seat),
    /// The seat's pieces leap, and its target stays lit.
    Celebrate(Seat),
    /// Fireworks go up in the seat's colour.
    Fireworks(Seat),
    /// Ripples draw the eye to this cell.
    Nudge(Cell),
    /// A ripple runs from each cell that the piece on this one can reach.
    ShowReach(Cell),
    /// The chosen piece is no longer chosen.
    PutDown,
    /// A zoomed board zooms out.
    ShowWholeBoard,
}

/// Whether every piece stands where the model has it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct AtRest(pub(crate) bool);

impl BoardModel {
    /// The model of a position, with nothing marked and nobody to move.
    pub(crate) fn of(position: &Position) -> Self {
        let army = |seat| position.pieces(seat).map(move |cell| (cell, seat));
        Self {
            layout: Layout::of(position.ruleset(), Palette::usual(position.variant())),
            own: Seat::A,
            faces_own: false,
            pieces: position.variant().seats().flat_map(army).collect(),
            mover: None,
            turn: None,
            target: None,
            trails: Vec::new(),
            suggestion: None,
            annotations: default(),
            ranked: None,
            tip: None,
            glowing: Vec::new(),
            starred: Vec::new(),
            is_opening: false,
            decisive: Vec::new(),
            is_scenery: false,
            is_editable: false,
        }
    }

    /// The seat whose camp is to be nearest to the player.
    pub(crate) fn nearest(&self, preferences: &Preferences) -> Seat {
        match self.target {
            Some(seat) if preferences.face_mover => seat,
            _ if self.faces_own || preferences.face_mover || preferences.camp_nearest => self.own,
            _ => Seat::A,
        }
    }

    pub(super) fn ranked_routes(&self) -> Vec<Route> {
        self.ranked.iter().flatten().map(|(route, _)| route.clone()).collect()
    }

    pub(super) fn trail(&self, seat: Seat) -> Option<&Route> {
        self.trails.iter().find(|&&(other, _)| other == seat).map(|(_, route)| route)
    }

    pub(super) fn has_seat(&self, seat: Seat) -> bool {
        self.pieces.iter().any(|&(_, owner)| owner == seat)
    }

    pub(super) fn at(&self, cell: Cell) -> Option<Seat> {
        self.pieces.iter().find(|&&(other, _)| other == cell).map(|&(_, seat)| seat)
    }

    pub(super) fn routes_from(&self, from: Cell) -> impl Iterator<Item = &Route> {
        self.mover.iter().flat_map(|mover| &mover.routes).filter(move |route| route[0] == from)
    }

    pub(super) fn destinations(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.routes_from(from).filter_map(|route| route.last().copied())
    }

    pub(super) fn route(&self, Move { from, to }: Move) -> Option<&Route> {
        self.routes_from(from).find(|route| route.last() == Some(&to))
    }
}
