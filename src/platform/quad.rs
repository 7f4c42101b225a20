//! The one shape that the web's renderer draws, and the parts of the canvas in which two frames differ.

use bevy::{platform::collections::HashMap, prelude::*};

/// Changes that lie nearer together than this many pixels are drawn as one.
const NEAR: f32 = 24.0;
/// With more parts than this, going over the quads for each costs more than it saves.
const MOST_PARTS: usize = 8;

/// A rectangle with round corners, whose radii go clockwise from the top left.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Rounded(pub(super) Rect, pub(super) [f32; 4]);

/// A tinted part of a texture, placed in the canvas's pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Quad {
    /// The texture's number. Number 0 is plain white.
    pub(super) texture: u32,
    /// Clockwise from the part's top left.
    pub(super) corners: [Vec2; 4],
    /// The part, as shares of the texture's size.
    pub(super) part: Rect,
    pub(super) tint: LinearRgba,
    /// Only what is inside this is drawn, unless it is empty.
    pub(super) shape: Rounded,
    /// Nothing inside this is drawn.
    pub(super) hole: Rounded,
}

pub(super) fn corners_of(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

impl Quad {
    pub(super) fn bounds(&self) -> Rect {
        self.corners.into_iter().fold(Rect::EMPTY, |bounds, corner| bounds.union_point(corner))
    }

    /// Cuts an upright quad down to `clip`.
    pub(super) fn clipped(self, clip: Rect) -> Option<Self> {
        let whole = self.bounds();
        let left = Some(whole.intersect(clip)).filter(|left| !left.is_empty())?;
        let in_texture = |at: Vec2| self.part.min + (at - whole.min) / whole.size() * self.part.size();
        let part = Rect { min: in_texture(left.min), max: in_texture(left.max) };
        Some(Self { corners: corners_of(left), part, ..self })
    }

    /// The numbers that `web/src/drawing.ts` takes for each corner.
    pub(super) fn vertices(&self) -> [[[f32; 4]; 6]; 4] {
        let edges = |Rect { min, max }: Rect| [min.x, min.y, max.x, max.y];
        let (Rounded(shape, radii), Rounded(hole, hole_radii)) = (self.shape, self.hole);
        let in_texture = corners_of(self.part);
        std::array::from_fn(|corner| {
            let place = edges(Rect { min: self.corners[corner], max: in_texture[corner] });
            [place, self.tint.to_f32_array(), edges(shape), radii, edges(hole), hole_radii]
        })
    }

    /// Equal for two quads that draw the same.
    fn key(&self) -> impl std::hash::Hash + Eq {
        let [first, others @ ..] = self.vertices();
        let bits = |numbers: [f32; 4]| numbers.map(f32::to_bits);
        (self.texture, first.map(bits), others.map(|vertex| bits(vertex[0])))
    }
}

/// Rectangles of whole pixels in `canvas`, outside which `old` and `new` draw the same. None overlaps another.
pub(super) fn differences(old: &[Quad], new: &[Quad], canvas: Rect) -> Vec<Rect> {
    // The places of each quad in the old frame, from the last to the first.
    let mut places: HashMap<_, Vec<usize>> = HashMap::with_capacity(old.len());
    old.iter().enumerate().rev().for_each(|(place, quad)| places.entry(quad.key()).or_default().push(place));
    let (mut changed, mut next) = (Vec::new(), 0);
    for quad in new {
        // A quad that now lies over one which used to cover it has changed too.
        match places.get_mut(&quad.key()).and_then(Vec::pop).filter(|&place| place >= next) {
            Some(place) => next = place + 1,
            None => changed.push(quad),
        }
    }
    changed.extend(places.into_values().flatten().map(|place| &old[place]));
    let mut parts: Vec<Rect> = Vec::new();
    for Rect { min, max } in changed.into_iter().map(Quad::bounds) {
        let mut part = Rect { min: min.floor(), max: max.ceil() }.intersect(canvas);
        if part.is_empty() {
            continue;
        }
        while let Some(near) = parts.iter().position(|other| !other.inflate(NEAR).intersect(part).is_empty())
        {
            part = part.union(parts.swap_remove(near));
        }
        parts.push(part);
    }
    if parts.len() > MOST_PARTS {
        return vec![parts.iter().fold(Rect::EMPTY, |all, &part| all.union(part))];
    }
    parts
}

#[cfg(test)]
mod tests {
    use halma_rules::random::Random;

    use super::*;

    const CANVAS: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(400.0) };

    fn square(texture: u32, x: f32, y: f32) -> Quad {
        Quad { texture, corners: corners_of(Rect::new(x, y, x + 40.0, y + 40.0)), ..default() }
    }

    #[test]
    fn a_piece_that_moves_is_drawn_again_where_it_was_and_where_it_is() {
        let board = Quad { corners: corners_of(CANVAS), ..default() };
        let [before, after] = [10.5, 380.0].map(|x| [board, square(1, x, 0.0), square(2, 200.0, 200.0)]);
        assert_eq!(differences(&before, &before, CANVAS), []);
        assert_eq!(
            differences(&before, &after, CANVAS),
            [Rect::new(380.0, 0.0, 400.0, 40.0), Rect::new(10.0, 0.0, 51.0, 40.0)]
        );
    }

    #[test]
    fn outside_the_differences_the_same_quads_lie_in_the_same_order() {
        let mut random = Random::new(1);
        let mut below = |limit: u32| random.below(limit) as usize;
        for _ in 0..300 {
            let mut any = || square(below(3) as u32, below(9) as f32 * 30.0, below(3) as f32 * 30.0);
            let old: Vec<_> = (0..20).map(|_| any()).collect();
            let (mut new, added) = (old.clone(), any());
            match below(3) {
                0 => new.swap(below(20), below(20)),
                1 => _ = new.remove(below(20)),
                _ => new.insert(below(20), added),
            }
            let parts = differences(&old, &new, CANVAS);
            let points = (0..300).map(|index| vec2((index % 30) as f32, (index / 30) as f32) * 10.0 + 5.0);
            for point in points.filter(|&point| !parts.iter().any(|part| part.contains(point))) {
                let stack = |quads: &[Quad]| -> Vec<_> {
                    let over = quads.iter().filter(|quad| quad.bounds().contains(point));
                    over.map(|quad| (quad.texture, quad.corners)).collect()
                };
                assert_eq!(stack(&old), stack(&new));
            }
        }
    }

    #[test]
    fn clipping_keeps_the_texture_in_its_place() {
        let quad = Quad { part: Rect::new(0.0, 0.0, 1.0, 1.0), ..square(1, 0.0, 380.0) };
        assert_eq!(quad.clipped(CANVAS).unwrap().part, Rect::new(0.0, 0.0, 1.0, 0.5));
        assert!(square(1, 0.0, 400.0).clipped(CANVAS).is_none());
    }
}
