//! The walnut set from straight above, and its sounds, under names whose lists are closed.
//! Each is a view of an [`Artwork`] or an [`Effect`].

use glam::Vec2;
use halma_rules::{Cell, Colour};

use crate::{
    Artwork, Effect, Figure, Layout, Painting, Perspective, Set, Still, Style, Tilt, marks, painting::Layer,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Table,
    /// An empty board, over [`Layout::size_with_shadow`].
    Board(Layout),
    Scene(Scene),
    /// A marble with one of the [`SWIRLS`].
    Marble(Colour, u8),
    /// A marble with its colour's symbol on it.
    Badge(Colour),
    Shadow(Colour),
    Destination,
    /// This and the next three are white, to be tinted.
    Dot,
    Ring,
    Dash,
    Brackets,
    /// Three marbles on wood, filling the square: the app's icon.
    Icon,
}

/// A board with things on it, for previews and diagrams.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    pub layout: Layout,
    pub pieces: Vec<(Cell, Colour)>,
    pub destinations: Vec<Cell>,
    pub route: Vec<Cell>,
    /// Puts each colour's symbol on its marbles.
    pub symbols: bool,
    /// Shows only the rectangle around these cells; with none, the whole board.
    pub close_up: Vec<Cell>,
}

impl Picture {
    /// Width over height.
    pub fn aspect_ratio(&self) -> f32 {
        if matches!(self, Self::Shadow(_)) { 1.0 } else { self.artwork().aspect_ratio() }
    }

    fn artwork(&self) -> Artwork {
        let marble = Figure::MARBLE.seen_from_above(true);
        match self.clone() {
            Self::Table => Artwork::Cloth,
            Self::Board(layout) => Artwork::Board(Perspective::new(layout, Tilt::Above)),
            Self::Scene(Scene { layout, pieces, destinations, route, close_up, .. }) => {
                let perspective = Perspective::new(layout, Tilt::Above);
                Artwork::Still(Still {
                    perspective,
                    pieces,
                    destinations,
                    route,
                    close_up,
                    ..Still::empty(perspective)
                })
            }
            Self::Marble(colour, swirl) => Artwork::Piece(marble, colour, swirl),
            Self::Badge(colour) => Artwork::Piece(marble, colour, 0),
            Self::Shadow(colour) => Artwork::Shadow(marble, colour),
            Self::Destination => Artwork::Destination,
            Self::Dot | Self::Dash => Artwork::Dot,
            Self::Ring => Artwork::Ring,
            Self::Brackets => Artwork::Brackets,
            Self::Icon => Artwork::Icon,
        }
    }
}

impl Painting {
    /// Stretches `picture` over `width` by `height` pixels.
    pub fn new(picture: &Picture, width: u32, height: u32) -> Self {
        let artwork = picture.artwork();
        if *picture == Picture::Dash {
            let dash = Layer::stamp(Vec2::ZERO, 1.0, marks::dash);
            return Self::of_layers(vec![dash], artwork.frame(), width, height);
        }
        let symbols = matches!(picture, Picture::Badge(_) | Picture::Scene(Scene { symbols: true, .. }));
        artwork.painting(Style::new(Set::Walnut, symbols), width, height)
    }
}

/// Dots along a route through `stops`. A hop bows upwards, as the marble will.
pub fn route_dots(stops: &[Vec2]) -> Vec<Vec2> {
    let mut dots = Vec::new();
    for leg in stops.windows(2) {
        let length = leg[0].distance(leg[1]);
        let across = (leg[1] - leg[0]).perp() / length;
        let upwards = if across.y + 0.01 * across.x > 0.0 { -across } else { across };
        let bow = if length > 1.5 { upwards * 1.5 } else { Vec2::ZERO };
        let gaps = (length / 0.22).round();
        let along = (1..gaps as u32).map(|i| i as f32 / gaps).filter(|t| t.min(1.0 - t) * length > 0.3);
        dots.extend(along.map(|t| leg[0].lerp(leg[1], t) + bow * t * (1.0 - t)));
    }
    dots
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Lift,
    Step,
    Hop,
    Refusal,
    Win,
    Loss,
}

impl Sound {
    pub const ALL: [Self; 6] = [Self::Lift, Self::Step, Self::Hop, Self::Refusal, Self::Win, Self::Loss];

    /// Mono samples at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    pub fn samples(self) -> Vec<f32> {
        let effect = match self {
            Self::Lift => Effect::Lift(Figure::MAN),
            Self::Step => Effect::Step(Figure::MAN),
            Self::Hop => Effect::Hop(Figure::MAN),
            Self::Refusal => Effect::Refusal,
            Self::Win => Effect::Win,
            Self::Loss => Effect::Loss,
        };
        effect.samples()
    }
}
