//! Everything that can be painted, and the layers that each is made of.

use glam::{Vec2, Vec4, vec2};
use halma_rules::{Colour, Position, Variant};

use crate::{
    board,
    chart::Chart,
    cloth::cloth,
    frame::Frame,
    light::shown,
    painting::{Layer, Painting},
    perspective::Perspective,
    piece::Figure,
    qr,
    shading::ramp,
    shapes,
    sign::Sign,
    stars,
    still::Still,
    style::{Set, Style},
    wood::MAPLE,
};

/// A picture that can be painted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Artwork {
    /// The baize that the board lies on.
    Cloth,
    /// An empty board and its shadow.
    Board(Perspective),
    /// A board with pieces and marks on it.
    Still(Still),
    /// A corner of this set, whichever the style names.
    Sample(Set),
    /// A piece. A marble lies in one of the [`SWIRLS`](crate::SWIRLS).
    Piece(Figure, Colour, u8),
    /// A piece's shadow, with the spot of light that a marble throws into it.
    Shadow(Figure, Colour),
    /// A part of a mark or of an effect.
    Sign(Sign),
    /// A white disc of radius 1, to be tinted.
    Dot,
    /// Three marbles on wood, filling the square: the app's icon.
    Icon,
    Chart(Chart),
    /// Three stars in a row, of which so many are won.
    Stars(u8),
    /// The QR code of a text.
    QrCode(String),
}

impl Artwork {
    /// The rectangle that the artwork covers. It is placed in the board's picture if the artwork has a
    /// perspective, and otherwise about its cell.
    pub fn frame(&self) -> Frame {
        match self {
            Self::Board(perspective) => board::frame(*perspective),
            Self::Still(still) => still.frame(),
            Self::Chart(chart) => chart.frame(),
            Self::Stars(_) => Frame { centre: Vec2::ZERO, size: vec2(6.0, 2.0) },
            Self::Sample(_) => Frame { centre: vec2(0.0, 5.75), size: vec2(7.0, 5.6) },
            Self::Piece(figure, ..) => figure.frame(),
            Self::Shadow(figure, _) => figure.shadow_frame(),
            Self::Sign(sign) => sign.frame(),
            Self::Cloth | Self::Dot | Self::Icon | Self::QrCode(_) => Frame::square(Vec2::ZERO, 1.0),
        }
    }

    /// The artwork's width divided by its height.
    pub fn aspect_ratio(&self) -> f32 {
        let size = self.frame().size;
        size.x / size.y
    }

    /// Starts to paint the artwork, stretched over `width` by `height` pixels.
    pub fn painting(&self, style: Style, width: u32, height: u32) -> Painting {
        Painting::new(self.layers(style), self.frame(), width, height)
    }

    fn layers(&self, style: Style) -> Vec<Layer> {
        let whole = |shade: fn(Vec2, f32) -> Vec4| Layer::stamp(Vec2::ZERO, self.frame().size.x / 2.0, shade);
        vec![match self {
            Self::Still(still) => return still.layers(style),
            Self::Sample(set) => return sample().layers(Style { set: *set, ..style }),
            Self::Icon => return icon(),
            Self::Stars(won) => return stars::layers(*won),
            Self::Chart(chart) => chart.layer(),
            Self::QrCode(text) => qr::layer(text),
            Self::Cloth => whole(cloth),
            Self::Board(perspective) => board::layer(*perspective, style.set),
            Self::Piece(figure, colour, swirl) => figure.layer(*colour, *swirl, style),
            Self::Shadow(figure, colour) => figure.shadow(*colour, style.set).for_gpu(),
            Self::Sign(sign) => sign.layer(style).for_gpu(),
            Self::Dot => whole(shapes::dot),
        }]
    }
}

/// The nearest point of the star, with a few marbles of three colours.
fn sample() -> Still {
    let mut still = Still::of(&Position::start(Variant::Star3));
    let (layout, places) =
        (still.perspective.layout, [vec2(-1.5, 4.33), vec2(0.0, 5.2), vec2(0.5, 6.06), vec2(1.5, 4.33)]);
    let cell_at = |at: Vec2| layout.board().cells().find(|&cell| layout.centre(cell).distance(at) < 0.1);
    let colours = [Colour::Jade, Colour::Pink, Colour::Pink, Colour::Blue];
    still.pieces = places.into_iter().filter_map(cell_at).zip(colours).collect();
    still
}

fn icon() -> Vec<Layer> {
    let wood = |p: Vec2, pixel: f32| {
        let pool = 0.42 + 0.66 * ramp(1.9, 0.0, p.distance(vec2(-0.3, -0.35)));
        shown(MAPLE.at(p.perp() * 1.8, pixel * 1.8) * pool).extend(1.0)
    };
    // Inside the circle that Android may crop an icon to.
    let trio = [
        (vec2(0.0, -0.24), Colour::Pink),
        (vec2(-0.37, 0.34), Colour::Blue),
        (vec2(0.37, 0.34), Colour::Jade),
    ];
    let (marble, scale) = (Figure::MARBLE, 0.86);
    let shadows =
        trio.map(|(at, colour)| marble.shadow(colour, Set::Walnut).placed(at, vec2(1.0, 0.85) * scale));
    let glass = trio.into_iter().zip(0..).map(|((at, colour), swirl)| {
        marble.layer(colour, swirl, Style::default()).placed(at, Vec2::splat(scale))
    });
    [Layer::stamp(Vec2::ZERO, 1.0, wood)].into_iter().chain(shadows).chain(glass).collect()
}
