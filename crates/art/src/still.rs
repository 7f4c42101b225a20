//! A board with things on it, as one picture.

use std::cmp::Ordering;

use glam::Vec2;
use halma_rules::{Cell, Colour, Palette, Position};

use crate::{
    board,
    frame::Frame,
    layout::Layout,
    marks::{Level, Mark, Stage},
    painting::Layer,
    perspective::Perspective,
    piece::SWIRLS,
    style::Style,
    tilt::Tilt,
};

/// The least that a card shows, in cells.
const LEAST_CARD: Vec2 = Vec2::new(5.4, 3.6);

/// A board with pieces and marks on it, for previews and diagrams.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Still {
    pub perspective: Perspective,
    pub pieces: Vec<(Cell, Colour)>,
    pub marks: Vec<Mark>,
    /// The picture shows only the rectangle around these cells. With none, it shows the whole board.
    pub close_up: Vec<Cell>,
    /// Whether a close-up is widened or heightened to the shape of a card, so that several look alike.
    pub is_card: bool,
}

impl Still {
    pub fn empty(perspective: Perspective) -> Self {
        Self { perspective, pieces: Vec::new(), marks: Vec::new(), close_up: Vec::new(), is_card: false }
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
        let frame =
            Frame::around(self.close_up.iter().map(|&cell| self.perspective.cell(cell).at)).grown(margin);
        if !self.is_card {
            return frame;
        }
        Frame { size: LEAST_CARD * (frame.size / LEAST_CARD).max_element().max(1.0), ..frame }
    }

    pub(crate) fn layers(&self, style: Style) -> Vec<Layer> {
        let (perspective, figure) = (self.perspective, self.perspective.figure());
        let cells: Vec<Cell> = self.pieces.iter().map(|&(cell, _)| cell).collect();
        let stage = Stage { perspective, set: style.set, pieces: &cells };
        let mut layers = vec![(Level::UnderShadows, board::layer(perspective, style.set))];
        for stamp in self.marks.iter().flat_map(|mark| stage.stamps(mark)) {
            let frame = stamp.sign.frame();
            let scale = stamp.scale * stamp.size / frame.size;
            let layer = stamp.sign.layer(style).placed(stamp.at - frame.centre * scale, scale);
            layers.push((stamp.level, layer.tinted(stamp.tint)));
        }
        for (&(cell, colour), swirl) in self.pieces.iter().zip((0..SWIRLS).cycle()) {
            let (spot, level) = (perspective.cell(cell), Level::Upright(perspective.layout.centre(cell).y));
            layers.push((
                Level::UnderShadows,
                figure.shadow(colour, style.set).placed(spot.at, spot.flat_scale),
            ));
            layers.push((level, figure.layer(colour, swirl, style).placed(spot.at, Vec2::splat(spot.scale))));
        }
        // The sort keeps the order within a level, so a piece stays in front of its halo.
        layers.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
        layers.into_iter().map(|(_, layer)| layer).collect()
    }
}
