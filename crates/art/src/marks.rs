//! What each mark looks like. The board in play and the diagrams both draw from here.

use glam::{Vec2, Vec3, Vec4};
use halma_rules::{Cell, Colour, Lattice, Seat};

use crate::{
    guides::Guide,
    perspective::Perspective,
    piece::Kind,
    shading::rgb,
    sign::Sign,
    style::{Set, paint},
    target::Target,
};

/// The sRGB colour of light on the board.
pub const GOLD: Vec3 = rgb(255, 214, 92);
/// The sRGB colour of the move that was played. It is dull, so that a better move stands out beside it.
pub const SMOKE: Vec3 = rgb(176, 176, 184);

/// Something that the board shows. A list of cells is a move's start and each of its landings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The dashed ring around a seat's target.
    Target(Seat),
    /// Light on a seat's target, and arrows that lead there.
    Way(Seat),
    Destination(Cell),
    /// The way that the chosen piece would take.
    Route(Vec<Cell>),
    /// A piece that is spoken of.
    Lit(Cell),
    /// A piece that a helper suggests.
    Glowing(Cell),
    /// The destination that a helper suggests.
    Starred(Cell),
    /// A cell that is spoken of.
    Ringed(Cell),
    /// The route of a move that is advised, and a ghost of the piece at its end.
    Advised(Vec<Cell>, Colour),
    /// Arrows for up to three moves, from the best down.
    Ranked(Vec<Vec<Cell>>),
    /// The move that was made in place of the advised one.
    Played(Vec<Cell>),
    /// A chain for a later turn. It is dotted, so that it does not vie with the advised move.
    Ladder(Vec<Cell>, Colour),
    /// The prints that the last move has left.
    Footprints(Vec<Cell>, Colour),
    /// The piece that made the last move.
    Moved(Cell, Colour),
    /// The light on the winner's target.
    Won(Seat),
    Cursor(Cell),
}

/// Where a stamp lies among the others, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    UnderShadows,
    OverShadows,
    UnderPieces,
    /// Just behind a piece that stands at this y of the board.
    Upright(f32),
    /// Over the pieces, and under what is `Over`.
    Beside,
    Over,
}

/// One picture of a mark, and how it is laid down.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub sign: Sign,
    /// Where the middle of the sign's frame is in the board's picture.
    pub at: Vec2,
    /// The size of the sign, as it would be in the middle of the board.
    pub size: Vec2,
    /// What the perspective makes of that size.
    pub scale: Vec2,
    /// The sRGB colour and the opacity by which the sign is multiplied.
    pub tint: Vec4,
    pub level: Level,
    /// The stamps of a route appear one after another, in this order.
    pub order: usize,
}

/// A board that is to be marked.
pub struct Stage<'a> {
    pub perspective: Perspective,
    pub set: Set,
    /// The cells that have a piece.
    pub pieces: &'a [Cell],
}

impl Stage<'_> {
    /// The pictures that make a mark on this board.
    pub fn stamps(&self, mark: &Mark) -> Vec<Stamp> {
        let (layout, figure) = (self.perspective.layout, self.perspective.figure());
        let (white, gold) = (Vec4::ONE, GOLD.extend(1.0));
        match *mark {
            Mark::Target(seat) => {
                let ring = Sign::Target(Target::new(self.perspective, seat, self.pieces.iter().copied()));
                let colour = layout.colour(seat);
                let tint = match layout.lattice() {
                    // Most of it lies on the dark body around the star.
                    Lattice::Hex => paint(colour).lerp(Vec3::ONE, 0.4).extend(1.0),
                    Lattice::Square => self.light(colour, 0.4),
                };
                vec![stamp(ring, tint, Level::OverShadows)]
            }
            Mark::Way(seat) => self.way(seat),
            Mark::Destination(cell) => {
                vec![self.flat(Sign::Destination, layout.centre(cell), 1.0, white, Level::UnderPieces)]
            }
            Mark::Route(ref route) => self.strokes(route, self.ink(), Level::Over).collect(),
            Mark::Lit(cell) => vec![
                self.underfoot(Sign::Glow, cell, 1.3, gold, Level::OverShadows),
                self.upright(Sign::Halo(figure), cell, self.gilt()),
            ],
            Mark::Glowing(cell) => vec![
                self.underfoot(Sign::Glow, cell, 1.2, gold, Level::OverShadows),
                self.upright(Sign::Halo(figure), cell, self.gilt().with_w(0.75)),
            ],
            Mark::Starred(cell) => {
                vec![self.flat(Sign::Star, layout.centre(cell), 0.76, gold, Level::Beside)]
            }
            Mark::Ringed(cell) => vec![self.underfoot(Sign::Ring, cell, 0.67, gold, Level::UnderPieces)],
            Mark::Advised(ref route, colour) => {
                let end = route.last().into_iter().flat_map(|&end| {
                    let light = self.underfoot(Sign::Ripple, end, 0.62, gold, Level::OverShadows);
                    [light, self.upright(Sign::Ghost(figure, colour), end, white)]
                });
                let end = end.map(|stamp| Stamp { order: route.len(), ..stamp });
                let landings =
                    route.iter().enumerate().take(route.len() - 1).skip(1).map(|(order, &cell)| Stamp {
                        order,
                        ..self.flat(Sign::Ring, layout.centre(cell), 0.36, self.gilt(), Level::UnderPieces)
                    });
                self.strokes(route, self.gilt(), Level::Over).chain(landings).chain(end).collect()
            }
            Mark::Ranked(ref routes) => self.ranked(routes),
            Mark::Played(ref route) => {
                let smoke = SMOKE.extend(1.0);
                let end =
                    |&end: &Cell| self.flat(Sign::Ring, layout.centre(end), 0.4, smoke, Level::UnderPieces);
                let piece = route.first().filter(|cell| self.pieces.contains(cell));
                let halo = piece.map(|&cell| self.upright(Sign::Halo(figure), cell, smoke));
                self.strokes(route, smoke, Level::Beside).chain(route.last().map(end)).chain(halo).collect()
            }
            Mark::Ladder(ref route, colour) => {
                self.legs(route, [Guide::Trace; 2], self.light(colour, 0.7), Level::Beside).collect()
            }
            Mark::Footprints(ref route, colour) => {
                let prints = [Guide::Origin, Guide::Footprint];
                self.legs(route, prints, self.light(colour, 0.4), Level::OverShadows).collect()
            }
            Mark::Moved(cell, colour) => self.moved(cell, colour),
            Mark::Won(seat) => {
                let glow = |&cell: &Cell| self.underfoot(Sign::Glow, cell, 0.95, gold, Level::OverShadows);
                layout.board().target(seat).iter().map(glow).collect()
            }
            Mark::Cursor(cell) => {
                vec![self.flat(Sign::Brackets, layout.centre(cell), 0.7, white, Level::Over)]
            }
        }
    }

    /// The colour of a seat's marks. It is paler than the seat's pieces, except on a white board.
    fn light(&self, colour: Colour, paleness: f32) -> Vec4 {
        match (self.set, colour) {
            (Set::Porcelain, Colour::Pearl) => rgb(112, 122, 146),
            (Set::Porcelain, _) => paint(colour) * 0.9,
            _ => paint(colour).lerp(Vec3::ONE, paleness),
        }
        .extend(1.0)
    }

    /// The colour of bright light, which on a white board has to be deeper.
    fn warmth(&self) -> Vec4 {
        if self.set == Set::Porcelain { rgb(255, 190, 40) } else { GOLD.lerp(Vec3::ONE, 0.72) }.extend(1.0)
    }

    /// The colour of a route that may be taken. No light would show on a white board.
    fn ink(&self) -> Vec4 {
        if self.set == Set::Porcelain { rgb(26, 44, 112).extend(1.0) } else { self.warmth() }
    }

    /// The colour of an advised route, which the coach calls golden.
    fn gilt(&self) -> Vec4 {
        if self.set == Set::Porcelain { rgb(214, 150, 16) } else { GOLD.lerp(Vec3::ONE, 0.3) }.extend(1.0)
    }

    fn way(&self, seat: Seat) -> Vec<Stamp> {
        let (perspective, layout) = (self.perspective, self.perspective.layout);
        let arrows = (0..Guide::ARROWS).map(|index| {
            let arrow = Sign::Guide(perspective, Guide::Arrow(seat, index));
            Stamp {
                order: index.into(),
                ..stamp(arrow, self.light(layout.colour(seat), 0.3), Level::UnderShadows)
            }
        });
        // What shows of an arrow between pieces is clutter.
        let is_in_the_open = |arrow: &Stamp| {
            self.pieces.iter().all(|&cell| layout.centre(cell).distance(perspective.on_board(arrow.at)) > 0.9)
        };
        let light =
            Stamp { order: Guide::ARROWS.into(), ..self.on_target(Sign::Glow, seat, 1.0, GOLD.extend(0.3)) };
        arrows.filter(is_in_the_open).chain([light]).collect()
    }

    fn moved(&self, cell: Cell, colour: Colour) -> Vec<Stamp> {
        let (figure, spot) = (self.perspective.figure(), self.perspective.cell(cell));
        let (body, size) = (figure.frame(), 0.66 * self.perspective.layout.mark_scale());
        let top = body.centre - Vec2::Y * (body.size.y / 2.0 + 0.12 * size);
        let pointer = Stamp {
            at: spot.at + top * spot.scale,
            size: Vec2::splat(size),
            scale: Vec2::splat(spot.scale),
            ..stamp(Sign::Pointer, Vec4::ONE, Level::Beside)
        };
        vec![self.upright(Sign::Halo(figure), cell, self.light(colour, 0.45)), pointer]
    }

    fn strokes(&self, route: &[Cell], tint: Vec4, level: Level) -> impl Iterator<Item = Stamp> {
        self.legs(route, [Guide::TakeOff, Guide::Arc], tint, level)
    }

    /// A guide for each leg of a route: one kind for the first, and one for the rest.
    fn legs(
        &self,
        route: &[Cell],
        kinds: [fn(Cell, Cell) -> Guide; 2],
        tint: Vec4,
        level: Level,
    ) -> impl Iterator<Item = Stamp> {
        route.windows(2).enumerate().map(move |(order, leg)| Stamp {
            order,
            ..stamp(Sign::Guide(self.perspective, kinds[order.min(1)](leg[0], leg[1])), tint, level)
        })
    }

    pub(crate) fn flat(&self, sign: Sign, at: Vec2, radius: f32, tint: Vec4, level: Level) -> Stamp {
        let (spot, whole) = (self.perspective.place(at, 0.0), stamp(sign, tint, level));
        Stamp { at: spot.at, size: whole.size * radius, scale: spot.flat_scale, ..whole }
    }

    /// Lies around a piece's base, which for a man is smaller, and not in the middle of his square.
    fn underfoot(&self, sign: Sign, cell: Cell, radius: f32, tint: Vec4, level: Level) -> Stamp {
        let figure = self.perspective.figure();
        let radius = radius * if figure.kind == Kind::Man { 0.85 } else { 1.0 };
        let flat = self.flat(sign, self.perspective.layout.centre(cell), radius, tint, level);
        Stamp { at: flat.at + figure.foot() * flat.scale.x, ..flat }
    }

    /// Lies in the middle of a target. `reach` is a multiple of the distance to its furthest cell.
    fn on_target(&self, sign: Sign, seat: Seat, reach: f32, tint: Vec4) -> Stamp {
        let layout = self.perspective.layout;
        let middle = layout.target_middle(seat);
        let distances = layout.board().target(seat).iter().map(|&cell| layout.centre(cell).distance(middle));
        self.flat(sign, middle, reach * (distances.fold(0.0, f32::max) + 1.0), tint, Level::UnderShadows)
    }

    pub(crate) fn upright(&self, sign: Sign, cell: Cell, tint: Vec4) -> Stamp {
        let spot = self.perspective.cell(cell);
        let whole = stamp(sign, tint, Level::Upright(self.perspective.layout.centre(cell).y));
        Stamp { at: spot.at + whole.at * spot.scale, scale: Vec2::splat(spot.scale), ..whole }
    }
}

/// A sign just where its frame is.
pub(crate) fn stamp(sign: Sign, tint: Vec4, level: Level) -> Stamp {
    let frame = sign.frame();
    Stamp { sign, at: frame.centre, size: frame.size, scale: Vec2::ONE, tint, level, order: 0 }
}
