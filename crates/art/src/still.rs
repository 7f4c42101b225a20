//! A board with things on it, as one picture.

use glam::{Vec2, Vec4, vec4};
use halma_rules::{Cell, Colour, Palette, Position};

use crate::{
    board, frame::Frame, guides::Guide, layout::Layout, marks, painting::Layer, perspective::Perspective,
    piece::SWIRLS, style::Style, tilt::Tilt,
};

const CHALK: Vec4 = vec4(1.0, 0.98, 0.89, 1.0);
const CYAN: Vec4 = vec4(0.24, 0.94, 1.0, 1.0);

/// A board with pieces and marks on it, for previews and diagrams.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Still {
    pub perspective: Perspective,
    pub pieces: Vec<(Cell, Colour)>,
    pub destinations: Vec<Cell>,
    pub route: Vec<Cell>,
    pub ringed: Vec<Cell>,
    /// The picture shows only the rectangle around these cells. With none, it shows the whole board.
    pub close_up: Vec<Cell>,
}

impl Still {
    pub fn empty(perspective: Perspective) -> Self {
        Self {
            perspective,
            pieces: Vec::new(),
            destinations: Vec::new(),
            route: Vec::new(),
            ringed: Vec::new(),
            close_up: Vec::new(),
        }
    }

    /// A position in its usual colours, at the full tilt.
    pub fn of(position: &Position) -> Self {
        Self::coloured(position, Palette::usual(position.variant()))
    }

    /// A position in the given colours, at the full tilt.
    pub fn coloured(position: &Position, palette: Palette) -> Self {
        let army = |seat| position.pieces(seat).map(move |cell| (cell, palette.of(seat)));
        let empty =
            Self::empty(Perspective { layout: Layout::of(position.ruleset(), palette), tilt: Tilt::Full });
        Self { pieces: position.variant().seats().flat_map(army).collect(), ..empty }
    }

    pub(crate) fn frame(&self) -> Frame {
        if self.close_up.is_empty() {
            return board::frame(self.perspective);
        }
        let margin = if self.perspective.figure().is_marble() { 0.6 } else { 0.5 };
        Frame::around(self.close_up.iter().map(|&cell| self.perspective.cell(cell).at)).grown(margin)
    }

    pub(crate) fn layers(&self, style: Style) -> Vec<Layer> {
        let (perspective, figure) = (self.perspective, self.perspective.figure());
        let flat =
            |layer: Layer, cell| layer.placed(perspective.cell(cell).at, perspective.cell(cell).flat_scale);
        let mut pieces: Vec<_> = self.pieces.iter().zip((0..SWIRLS).cycle()).collect();
        pieces.sort_by_key(|((cell, _), _)| (perspective.cell(*cell).at.y * 64.0) as i32);
        let radius = Perspective::DESTINATION_RADIUS / marks::DESTINATION_CORE;
        let mut layers = vec![board::layer(perspective, style.set)];
        layers.extend(self.pieces.iter().map(|&(cell, colour)| flat(figure.shadow(colour, style.set), cell)));
        layers.extend(
            self.destinations
                .iter()
                .map(|&cell| flat(Layer::stamp(Vec2::ZERO, radius, marks::destination), cell)),
        );
        layers.extend(self.route.last().map(|&end| flat(Layer::stamp(Vec2::ZERO, 0.46, marks::ring), end)));
        layers.extend(pieces.into_iter().map(|(&(cell, colour), swirl)| {
            let spot = perspective.cell(cell);
            figure.layer(colour, swirl, style).placed(spot.at, Vec2::splat(spot.scale))
        }));
        layers.extend(Guide::arcs(&self.route).map(|arc| arc.layer(perspective).tinted(CHALK)));
        let ring = |&cell| flat(Layer::stamp(Vec2::ZERO, 0.58, marks::ring).tinted(CYAN), cell);
        layers.extend(self.ringed.iter().map(ring));
        layers
    }
}
