//! The pictures that marks and effects are made of.

use glam::{Vec2, Vec4};
use halma_rules::Colour;

use crate::{
    bubble::Bubble, frame::Frame, guides::Guide, painting::Layer, perspective::Perspective, piece::Figure,
    shapes, style::Style, target::Target,
};

/// A picture that lies on the board or over it. All but a destination, a ghost and a bubble are white, to be tinted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// The yellow light in a cell that the chosen piece can reach.
    Destination,
    Guide(Perspective, Guide),
    Target(Target),
    /// The outline and glow behind a piece that is chosen, or is to be.
    Halo(Figure),
    /// The pointer over the piece that moved last.
    Pointer,
    /// A piece where it might stand.
    Ghost(Figure, Colour),
    Bubble(Bubble),
    /// The plate behind a figure, with its size in points of the screen.
    Pill([u16; 2]),
    Ring,
    Star,
    /// The four corners of the keyboard's cursor.
    Brackets,
    Glow,
    Ripple,
    Spark,
    Burst,
}

impl Sign {
    /// Whether it is painted for its own place in the board's picture, and not about a cell.
    pub fn is_in_place(&self) -> bool {
        matches!(self, Self::Guide(..) | Self::Target(_))
    }

    /// The rectangle that it covers. A simple shape has a radius of 1.
    pub fn frame(&self) -> Frame {
        match self {
            Self::Guide(perspective, guide) => guide.frame(*perspective),
            Self::Target(target) => target.frame(),
            Self::Bubble(bubble) => bubble.frame(),
            Self::Pill(size) => Frame { centre: Vec2::ZERO, size: size.map(f32::from).into() }.grown(5.0),
            Self::Halo(figure) | Self::Ghost(figure, _) => figure.halo_frame(),
            Self::Destination => {
                Frame::square(Vec2::ZERO, Perspective::DESTINATION_RADIUS / shapes::DESTINATION_CORE)
            }
            _ => Frame::square(Vec2::ZERO, 1.0),
        }
    }

    pub(crate) fn layer(&self, style: Style) -> Layer {
        let shape: fn(Vec2, f32) -> Vec4 = match self {
            Self::Guide(perspective, guide) => return guide.layer(*perspective),
            Self::Target(target) => return target.layer(),
            Self::Bubble(bubble) => return bubble.layer(),
            Self::Pill(size) => {
                let size = size.map(f32::from).into();
                return Layer::within(self.frame(), move |p, pixel| shapes::pill(p, size, pixel));
            }
            Self::Halo(figure) => return figure.halo(),
            Self::Ghost(figure, colour) => return figure.ghost(*colour, style),
            Self::Destination => shapes::destination,
            Self::Pointer => shapes::pointer,
            Self::Ring => shapes::ring,
            Self::Star => shapes::star,
            Self::Brackets => shapes::brackets,
            Self::Glow => shapes::glow,
            Self::Ripple => shapes::ripple,
            Self::Spark => shapes::spark,
            Self::Burst => shapes::burst,
        };
        Layer::stamp(Vec2::ZERO, self.frame().size.x / 2.0, shape)
    }
}
