//! Everything that can be painted, and the layers that each is made of.

use glam::{Vec2, Vec4, vec2};
use halma_rules::{Cell, Colour};

use crate::{Layout, SWIRLS, board, marble, marks, painting::Layer, shading::for_gpu, wood};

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
        let size = self.frame().1;
        size.x / size.y
    }

    /// The centre and the size of what is shown.
    pub(crate) fn frame(&self) -> (Vec2, Vec2) {
        match self {
            Self::Board(layout) => (Vec2::ZERO, layout.size_with_shadow()),
            Self::Scene(scene) => scene.frame(),
            _ => (Vec2::ZERO, Vec2::splat(2.0)),
        }
    }

    pub(crate) fn layers(&self) -> Vec<Layer> {
        fn whole(shade: impl Fn(Vec2, f32) -> Vec4 + Send + 'static) -> Vec<Layer> {
            vec![Layer::stamp(Vec2::ZERO, 1.0, shade)]
        }
        match self {
            Self::Table => whole(wood::table),
            Self::Board(layout) => board::layers(*layout),
            Self::Scene(scene) => scene.layers(),
            Self::Marble(colour, swirl) => whole(marble::marble(*colour, *swirl)),
            Self::Badge(colour) => whole(marble::badge(*colour)),
            Self::Shadow(colour) => {
                let shadow = marble::shadow(*colour);
                whole(move |p, pixel| for_gpu(shadow(p, pixel)))
            }
            Self::Destination => whole(marks::destination),
            Self::Dot => whole(marks::dot),
            Self::Ring => whole(marks::ring),
            Self::Dash => whole(marks::dash),
            Self::Brackets => whole(marks::brackets),
            Self::Icon => {
                let mut layers = whole(|p, pixel| wood::CHERRY.at(p * 2.2, pixel * 2.2).extend(1.0));
                // Inside the circle that Android may crop an icon to.
                let places = [vec2(0.0, -0.4), vec2(-0.37, 0.24), vec2(0.37, 0.24)];
                let trio: Vec<_> =
                    places.into_iter().zip([Colour::Pink, Colour::Blue, Colour::Jade]).collect();
                layers.extend(marbles(&trio, 0.345));
                layers
            }
        }
    }
}

fn marbles(pieces: &[(Vec2, Colour)], radius: f32) -> impl Iterator<Item = Layer> {
    let shadows = pieces.iter().map(move |&(at, colour)| {
        Layer::stamp(at + vec2(0.2, 0.32) * radius, radius * 1.22, marble::shadow(colour))
    });
    let swirls = (0..SWIRLS).cycle();
    let glass = pieces
        .iter()
        .zip(swirls)
        .map(move |(&(at, colour), swirl)| Layer::stamp(at, radius, marble::marble(colour, swirl)));
    shadows.chain(glass)
}

impl Scene {
    fn centres(&self, cells: &[Cell]) -> Vec<Vec2> {
        cells.iter().map(|&cell| self.layout.centre(cell)).collect()
    }

    fn frame(&self) -> (Vec2, Vec2) {
        let shown = self.centres(&self.close_up).into_iter();
        match shown.clone().reduce(Vec2::min).zip(shown.reduce(Vec2::max)) {
            Some((min, max)) => {
                (min.midpoint(max), max - min + if self.layout.variant.is_star() { 1.2 } else { 1.0 })
            }
            None => (Vec2::ZERO, self.layout.size_with_shadow()),
        }
    }

    fn layers(&self) -> Vec<Layer> {
        let pieces: Vec<_> =
            self.pieces.iter().map(|&(cell, colour)| (self.layout.centre(cell), colour)).collect();
        let route = self.centres(&self.route);
        let mut layers = board::layers(self.layout);
        layers.extend(
            self.centres(&self.destinations).into_iter().map(|at| Layer::stamp(at, 0.44, marks::destination)),
        );
        layers.extend(marbles(&pieces, self.layout.marble_radius()));
        let badge = |&(at, colour)| Layer::stamp(at, self.layout.marble_radius(), marble::badge(colour));
        layers.extend(pieces.iter().filter(|_| self.symbols).map(badge));
        layers.extend(marks::route_dots(&route).into_iter().map(|at| Layer::stamp(at, 0.085, marks::dot)));
        layers.extend(route.last().map(|&end| Layer::stamp(end, 0.47, marks::ring)));
        layers
    }
}
