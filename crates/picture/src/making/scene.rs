//! What is on the board at one moment, and the sprites that show it.

use std::cmp::Ordering;

use glam::{Vec2, Vec4, vec2};
use halma_art::{Artwork, Level, Mark, Perspective, SWIRLS, Set, Stage, Still};
use halma_rules::Colour;

/// A piece on the board or over it. Lengths are in cells.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) colour: Colour,
    pub(super) at: Vec2,
    pub(super) height: f32,
    pub(super) opacity: f32,
}

impl Piece {
    pub(super) fn resting(colour: Colour, at: Vec2) -> Self {
        Self { colour, at, height: 0.0, opacity: 1.0 }
    }
}

/// An artwork, laid down in the board's picture.
#[derive(Clone, PartialEq)]
pub(super) struct Sprite {
    pub(super) centre: Vec2,
    /// Its size in the middle of the board, for which it is painted.
    pub(super) size: Vec2,
    /// What the perspective makes of that size.
    pub(super) scale: Vec2,
    /// The sRGB colour and the opacity by which it is multiplied.
    pub(super) tint: Vec4,
    pub(super) artwork: Artwork,
}

impl Sprite {
    /// The sprite of an artwork that is drawn about the point `at`.
    fn about(artwork: Artwork, at: Vec2, scale: Vec2, opacity: f32) -> Self {
        let frame = artwork.frame();
        Self {
            centre: at + frame.centre * scale,
            size: frame.size,
            scale,
            tint: Vec4::ONE.with_w(opacity),
            artwork,
        }
    }
}

pub(super) struct Scene {
    pub(super) pieces: Vec<Piece>,
    pub(super) marks: Vec<Mark>,
}

impl Scene {
    pub(super) fn of(still: &Still) -> Self {
        let layout = still.perspective.layout;
        let pieces = still.pieces.iter().map(|&(cell, colour)| Piece::resting(colour, layout.centre(cell)));
        Self { pieces: pieces.collect(), marks: still.marks.clone() }
    }

    /// The sprites, from the bottom up.
    pub(super) fn sprites(&self, perspective: Perspective, set: Set) -> Vec<Sprite> {
        // No mark of a shared picture makes way for pieces.
        let (stage, figure) = (Stage { perspective, set, pieces: &[] }, perspective.figure());
        let mut sprites = Vec::new();
        for stamp in self.marks.iter().flat_map(|mark| stage.stamps(mark)) {
            let (size, scale, tint) = (stamp.size, stamp.scale, stamp.tint);
            let artwork = Artwork::Sign(stamp.sign);
            sprites.push((stamp.level, Sprite { centre: stamp.at, size, scale, tint, artwork }));
        }
        for &Piece { colour, at, height, opacity } in &self.pieces {
            let cast = perspective.place(at + vec2(0.3, 0.2) * height, 0.0);
            let (spread, strength) =
                (cast.flat_scale * (1.0 + 0.15 * height), opacity / (1.0 + 0.35 * height));
            let shadow = Sprite::about(Artwork::Shadow(figure, colour), cast.at, spread, strength);
            // How a marble lies follows from where it is, so it rolls as it goes.
            let rolled = at.dot(vec2(3.1, 1.9)).rem_euclid(SWIRLS.into()) as u8 % SWIRLS;
            let artwork = Artwork::Piece(figure, colour, if figure.is_marble() { rolled } else { 0 });
            let spot = perspective.place(at, height);
            let level = if height > Perspective::LIFT { Level::Over } else { Level::Upright(at.y) };
            let body = Sprite::about(artwork, spot.at, Vec2::splat(spot.scale), opacity);
            sprites.extend([(Level::UnderShadows, shadow), (level, body)]);
        }
        // The sort keeps the order within a level, so a piece stays in front of its halo.
        sprites.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
        sprites.into_iter().map(|(_, sprite)| sprite).collect()
    }
}
