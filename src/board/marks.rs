//! Decides what is marked: whose turn it is, the target, the last move, destinations, routes and the cursor.

use bevy::prelude::*;
use halma_art::{Artwork, Guide, Perspective, Set};
use halma_rules::{Cell, Colour, Lattice, Move, Seat};

use super::{
    cursor::Cursor,
    decals::{Decal, Decals},
    diagram::seat_colour,
    flight::Flight,
    model::{Annotations, BoardModel, Cue, Route},
    pose::Piece,
    root::{Depth, Wood, wood_is_painted},
    selection::Selection,
    view::BoardView,
};
use crate::services::{frames::Step, preferences::Preferences};

const CHALK: Color = Color::srgb_u8(255, 250, 226);
/// The colour of a route in place of chalk, on a white board.
const INK: Color = Color::srgb_u8(24, 46, 120);
/// The colour of Pearl's marks in place of its own, on a white board.
const SLATE: Color = Color::srgb_u8(112, 122, 146);
/// The colour of a suggested move, which no seat has.
pub(crate) const SUGGESTION: Color = Color::srgb_u8(60, 240, 255);
/// The colour of the move that was played. It is dull, so that a better move stands out beside it.
pub(crate) const PLAYED: Color = Color::srgb_u8(150, 150, 156);
pub(crate) const OWN_LADDER: Color = Color::srgb_u8(170, 255, 110);
pub(crate) const RIVAL_LADDER: Color = Color::srgb_u8(255, 84, 64);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>();
    let systems = (aim_spotlight, mark_board).chain().in_set(Step::Show);
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<BoardView>));
}

/// Whose turn the marks show. It stays with the mover until their piece has landed.
#[derive(Resource, Default, PartialEq)]
struct Spotlight {
    /// The seat whose piece is on its way, or else whose turn it is.
    turn: Option<Seat>,
    /// Where that piece will land.
    landing: Option<Cell>,
    /// A piece has been chosen or suggested, so the seat's pieces and way need no light until it has moved.
    is_decided: bool,
    /// The seat whose last move has been asked for, in place of the latest.
    replayed: Option<Seat>,
    /// Whether the board is there to be marked, and is not turning.
    is_steady: bool,
}

fn aim_spotlight(
    mut cues: MessageReader<Cue>,
    flights: Query<(&Piece, &Flight)>,
    wood: Query<&Sprite, With<Wood>>,
    (model, selection): (Res<BoardModel>, Res<Selection>),
    mut spotlight: ResMut<Spotlight>,
) {
    let replayed =
        cues.read().fold(spotlight.replayed.filter(|_| !model.is_changed()), |last, cue| match cue {
            &Cue::Replay(seat) => Some(seat),
            _ => last,
        });
    let moving = flights.iter().find(|(_, flight)| flight.is_move && selection.piece.is_none());
    let turn = model.turn.map(|turn| moving.map_or(turn, |(piece, _)| piece.seat));
    let landing = moving.map(|(piece, _)| piece.cell);
    let goes_on = spotlight.is_decided && spotlight.turn == turn && landing.is_some();
    let is_advised = model.suggestion.is_some() || model.annotations != Annotations::default();
    let is_decided = goes_on || selection.piece.is_some() || is_advised;
    spotlight.set_if_neq(Spotlight { turn, landing, is_decided, replayed, is_steady: wood_is_painted(wood) });
}

fn mark_board(
    (model, selection, cursor): (Res<BoardModel>, Res<Selection>, Res<Cursor>),
    (view, spotlight): (Res<BoardView>, Res<Spotlight>),
    preferences: Res<Preferences>,
    mut decals: Decals,
) {
    let is_stale = model.is_changed() || selection.is_changed() || cursor.is_changed();
    if !(is_stale || preferences.is_changed() || view.is_changed() || spotlight.is_changed()) {
        return;
    }
    if !spotlight.is_steady {
        return decals.show_only(Vec::new());
    }
    let mut marks = Marks { perspective: view.perspective(), set: preferences.set, wanted: Vec::new() };
    if let Some(seat) = spotlight.turn {
        marks.goal(seat, model.target == Some(seat));
        if !spotlight.is_decided {
            marks.glow(seat, model.pieces.iter().filter(|&&(cell, _)| Some(cell) != spotlight.landing));
            marks.arrows(seat, &model);
        }
    }
    if let Some(seat) = model.target {
        marks.guide(
            Guide::Target(seat),
            marks.light(seat, if model.layout.lattice() == Lattice::Hex { 0.0 } else { 0.3 }),
            Depth::Target,
            0.0,
        );
    }
    let latest = spotlight.replayed.or(model.trails.first().map(|&(seat, _)| seat));
    // It makes way for the chosen piece's own routes.
    if let Some(seat) = latest.filter(|&seat| selection.piece.is_none() && model.has_seat(seat))
        && let Some(route) = model.trail(seat)
    {
        marks.trail(seat, route, spotlight.landing == route.last().copied());
    }
    for &cell in &model.decisive {
        marks.underfoot(Artwork::Ring, cell, 0.6, SUGGESTION, Depth::Route, 0.0);
    }
    marks.annotations(&model.annotations);
    if let Some(route) = &model.suggestion {
        marks.route(route, SUGGESTION);
        marks.underfoot(Artwork::Ring, route[0], 0.55, SUGGESTION, Depth::Destination, 0.0);
    }
    if let Some(from) = selection.piece {
        let layout = view.layout();
        for to in model.destinations(from) {
            let delay = 0.025 * layout.centre(to).distance(layout.centre(from));
            marks.on_cell(Artwork::Destination, to, 1.0, Color::WHITE, Depth::Destination, delay);
        }
        let aimed = selection.aim.and_then(|to| model.route(Move { from, to }));
        if let Some(route) = aimed.filter(|&route| Some(route) != model.suggestion.as_ref()) {
            marks.route(route, if marks.set == Set::Porcelain { INK } else { CHALK });
        }
    }
    if let Some(cell) = cursor.at {
        marks.on_cell(Artwork::Brackets, cell, 0.66, Color::WHITE, Depth::Route, 0.0);
    }
    marks.wanted.iter_mut().for_each(|(_, delay)| *delay *= preferences.speed.stretch());
    decals.show_only(marks.wanted);
}

/// Collects the decals that are wanted.
struct Marks {
    perspective: Perspective,
    set: Set,
    /// The decals, each with the seconds after which it appears.
    wanted: Vec<(Decal, f32)>,
}

impl Marks {
    fn colour(&self, seat: Seat, paleness: f32) -> Color {
        seat_colour(self.perspective.layout.colour(seat)).mix(&Color::WHITE, paleness)
    }

    /// The colour of a seat's marks. It is paler than the seat's pieces, so as not to be lost among them. On
    /// a white board it is their own colour.
    fn light(&self, seat: Seat, paleness: f32) -> Color {
        match (self.set, self.perspective.layout.colour(seat)) {
            (Set::Porcelain, Colour::Pearl) => SLATE,
            (Set::Porcelain, _) => self.colour(seat, 0.05),
            _ => self.colour(seat, paleness),
        }
    }

    fn on_cell(&mut self, artwork: Artwork, cell: Cell, scale: f32, tint: Color, depth: Depth, delay: f32) {
        let spot = self.perspective.cell(cell);
        let (size, place) = (artwork.frame().size * scale, depth.place(spot.at, spot.flat_scale));
        self.wanted.push((Decal { artwork, size, place, tint }, delay));
    }

    /// Marks the board around a piece's base, which for a man is smaller, and not in the middle of his square.
    fn underfoot(&mut self, artwork: Artwork, cell: Cell, scale: f32, tint: Color, depth: Depth, delay: f32) {
        let (spot, figure) = (self.perspective.cell(cell), self.perspective.figure());
        let (at, scale) =
            (spot.at + figure.foot() * spot.scale, scale * if figure.is_marble() { 1.0 } else { 0.8 });
        let (size, place) = (artwork.frame().size * scale, depth.place(at, spot.flat_scale));
        self.wanted.push((Decal { artwork, size, place, tint }, delay));
    }

    fn guide(&mut self, guide: Guide, tint: Color, depth: Depth, delay: f32) {
        let artwork = Artwork::Guide(self.perspective, guide);
        let frame = artwork.frame();
        self.wanted.push((
            Decal { artwork, size: frame.size, place: depth.place(frame.centre, Vec2::ONE), tint },
            delay,
        ));
    }

    fn goal(&mut self, seat: Seat, is_dashed: bool) {
        // On squares the light would lie under the dashed ring, which is lost on more of its own colour.
        if self.perspective.layout.lattice() == Lattice::Hex || !is_dashed {
            self.guide(Guide::Goal(seat), self.colour(seat, 0.25).with_alpha(0.75), Depth::Goal, 0.0);
        }
    }

    fn glow<'a>(&mut self, seat: Seat, pieces: impl Iterator<Item = &'a (Cell, Seat)>) {
        let light = self.light(seat, if self.perspective.figure().is_marble() { 0.7 } else { 0.4 });
        for &(cell, _) in pieces.filter(|&&(_, owner)| owner == seat) {
            self.underfoot(Artwork::Glow, cell, 0.72, light, Depth::Glow, 0.0);
        }
    }

    /// Marks the way to the target with the arrows that lie in the open. What shows of one between pieces is
    /// clutter.
    fn arrows(&mut self, seat: Seat, model: &BoardModel) {
        let perspective = self.perspective;
        for index in 0..Guide::ARROWS {
            let arrow = Guide::Arrow(seat, index);
            let middle = perspective.on_board(Artwork::Guide(perspective, arrow).frame().centre);
            if model.pieces.iter().all(|&(cell, _)| perspective.layout.centre(cell).distance(middle) > 0.8) {
                self.guide(
                    arrow,
                    self.light(seat, 0.1).with_alpha(0.85),
                    Depth::Goal,
                    0.07 * f32::from(index),
                );
            }
        }
    }

    /// Marks a move that was made. It lies over the pieces, as a hop goes right across them. While its piece
    /// flies, it is laid behind that piece.
    fn trail(&mut self, seat: Seat, route: &Route, is_flying: bool) {
        let (tint, hops) = (self.light(seat, 0.5), route.len() - 1);
        let seconds = |legs: usize| 0.18 + (0.56 / hops as f32).clamp(0.14, 0.3) * legs as f32;
        let arrival = |legs| if is_flying { seconds(legs) } else { 0.0 };
        for (index, leg) in route.windows(2).enumerate() {
            let guide = if index + 1 == hops { Guide::Landing } else { Guide::Arc };
            self.guide(guide(leg[0], leg[1]), tint, Depth::Route, arrival(index + 1));
            // A step has room only for its arrow.
            if self.perspective.layout.board().distance(leg[0], leg[1]) > 1 {
                self.stop(leg[0], if index == 0 { 0.24 } else { 0.15 }, tint, arrival(index + 1));
            }
        }
    }

    fn annotations(&mut self, annotations: &Annotations) {
        let first = self.wanted.len();
        let ladder = if annotations.rival.is_some() { RIVAL_LADDER } else { OWN_LADDER };
        for (route, tint) in [(&annotations.played, PLAYED), (&annotations.chain, ladder)] {
            route.iter().for_each(|route| self.route(route, tint));
            // Each lies under what is drawn after it, and all of them under the suggestion.
            self.wanted[first..].iter_mut().for_each(|(decal, _)| decal.place.translation.z -= 0.002);
        }
        if let Some(cell) = annotations.ringed {
            self.underfoot(Artwork::Glow, cell, 0.9, SUGGESTION, Depth::Glow, 0.0);
            self.underfoot(Artwork::Ring, cell, 0.62, SUGGESTION, Depth::Destination, 0.0);
        }
    }

    fn route(&mut self, route: &Route, tint: Color) {
        for (index, arc) in Guide::arcs(route).enumerate() {
            self.guide(arc, tint, Depth::Route, 0.04 * index as f32);
            self.stop(route[index + 1], 0.15, tint, 0.04 * index as f32);
        }
        self.on_cell(Artwork::Ring, route[route.len() - 1], 0.48, tint, Depth::Route, 0.0);
    }

    /// Marks where a route touches the board. The dot covers the joint of two legs.
    fn stop(&mut self, cell: Cell, radius: f32, tint: Color, delay: f32) {
        let radius = radius * self.perspective.layout.mark_scale();
        self.on_cell(Artwork::Dot, cell, radius, tint, Depth::Stop, delay);
    }
}
