//! A picture that is stretched over a net of points, which no sprite can be.

use bevy::prelude::*;

/// Each platform's renderer draws this in the entity's own units.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct Warped {
    pub(crate) image: Handle<Image>,
    pub(crate) opacity: f32,
    /// Where each of the net's [`knots`](Self::knots) lies.
    pub(crate) places: Vec<Vec2>,
}

impl Warped {
    /// The number of the net's squares along each side.
    pub(crate) const SQUARES: u16 = 24;
    const SIDE: u16 = Self::SQUARES + 1;

    /// The net's knots in reading order, as shares of the picture's width and height.
    pub(crate) fn knots() -> impl Iterator<Item = Vec2> {
        let knot = |index: u16| vec2((index % Self::SIDE).into(), (index / Self::SIDE).into());
        (0..Self::SIDE * Self::SIDE).map(move |index| knot(index) / f32::from(Self::SQUARES))
    }

    /// The numbers of each square's knots, clockwise from the top left.
    pub(super) fn squares() -> impl Iterator<Item = [u16; 4]> {
        let firsts = (0..Self::SIDE * Self::SQUARES).filter(|knot| knot % Self::SIDE < Self::SQUARES);
        firsts.map(|knot| [0, 1, Self::SIDE + 1, Self::SIDE].map(|step| knot + step))
    }
}
