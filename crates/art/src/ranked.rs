//! The best moves, as arrows of gold, silver and bronze, and the places for their figures.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use halma_rules::Cell;

use crate::{
    bow::{Bow, RankedLeg},
    guides::Guide,
    marks::{GOLD, Level, Stage, Stamp, stamp},
    shading::rgb,
    sign::Sign,
};

/// The sRGB colours of the best move, the second and the third. Their dark edges show them on any board.
pub const MEDALS: [Vec3; 3] = [GOLD, rgb(214, 228, 244), rgb(240, 160, 112)];

fn legs(routes: &[Vec<Cell>]) -> Vec<RankedLeg> {
    let mut legs: Vec<RankedLeg> = Vec::new();
    for (route, rank) in routes.iter().zip(0..MEDALS.len() as u8) {
        for (index, pair) in route.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let shared = legs.iter().filter(|leg| [(from, to), (to, from)].contains(&(leg.from, leg.to)));
            let (lane, is_first, is_last) = (shared.count() as u8, index == 0, index + 2 == route.len());
            legs.push(RankedLeg { from, to, rank, lane, is_first, is_last });
        }
    }
    legs
}

impl Stage<'_> {
    pub(crate) fn ranked(&self, routes: &[Vec<Cell>]) -> Vec<Stamp> {
        let (legs, mut stamps) = (legs(routes), Vec::new());
        for (index, &leg) in legs.iter().enumerate() {
            let tint = MEDALS[usize::from(leg.rank)].extend(1.0);
            let level = if leg.rank == 0 { Level::Over } else { Level::Beside };
            stamps.push(stamp(Sign::Guide(self.perspective, Guide::Ranked(leg)), tint, level));
            // A piece or a cell that several arrows share has the colour of the best.
            let better = &legs[..index];
            if leg.is_first && !better.iter().any(|other| other.is_first && other.from == leg.from) {
                stamps.push(self.upright(Sign::Halo(self.perspective.figure()), leg.from, tint));
            }
            if leg.is_last && !better.iter().any(|other| other.is_last && other.to == leg.to) {
                let end = self.perspective.layout.centre(leg.to);
                stamps.push(self.flat(Sign::Ring, end, 0.5, tint, Level::UnderPieces));
            }
        }
        stamps
    }

    /// Where in the picture a label of each size goes: by the end of its route, and where it hides least.
    pub fn label_places(&self, routes: &[Vec<Cell>], sizes: &[Vec2]) -> Vec<Vec2> {
        const DIRECTIONS: u8 = 16;
        let at = |cell: Cell| self.perspective.cell(cell).at;
        // Each thing not to hide has a middle, half a size and a weight.
        let mut things: Vec<_> = self.pieces.iter().map(|&cell| (at(cell), Vec2::splat(0.38), 1.0)).collect();
        for leg in legs(routes) {
            let bow = Bow::new(self.perspective, leg.from, leg.to, leg.lane);
            things.extend((0..=8_u8).map(|i| (bow.point(f32::from(i) / 8.0), Vec2::splat(0.15), 8.0)));
            things.extend(leg.is_last.then_some((at(leg.to), Vec2::splat(0.4), 12.0)));
        }
        let (sight, mut places) = (self.perspective.essentials(), Vec::new());
        for (end, &size) in routes.iter().filter_map(|route| route.last()).zip(sizes) {
            let (half, room) = (size / 2.0, ((sight.size - size) / 2.0).max(Vec2::ZERO));
            let around = (0..2 * DIRECTIONS).map(|step| {
                let way = Vec2::from_angle(f32::from(step) / f32::from(DIRECTIONS) * TAU);
                let gap = 0.42 + f32::from(step / DIRECTIONS) * half.y;
                let place = at(*end) + way * (half.y + gap) + Vec2::X * way.x * (half.x - half.y);
                let place = place.clamp(sight.centre - room, sight.centre + room);
                let hidden = things.iter().map(|&(middle, reach, weight): &(Vec2, Vec2, f32)| {
                    let common = (place + half).min(middle + reach) - (place - half).max(middle - reach);
                    weight * common.max(Vec2::ZERO).element_product()
                });
                (hidden.sum::<f32>() + 1.5 * gap, place)
            });
            let place = around.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(at(*end), |(_, place)| place);
            things.push((place, half + 0.04, 100.0));
            places.push(place);
        }
        places
    }
}
