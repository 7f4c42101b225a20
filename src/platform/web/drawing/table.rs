//! The quads of all that lies under the interface: sprites, the words among them, and a turning board.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{TextBounds, TextLayoutInfo},
};

use super::textures::Textures;
use crate::platform::{
    quad::{Quad, corners_of},
    warped::Warped,
};

type Placed<'w, 's, D> = Query<'w, 's, (Entity, &'static GlobalTransform, &'static InheritedVisibility, D)>;

/// Everything is drawn about its middle, as nothing in the game has another anchor.
#[derive(SystemParam)]
pub(super) struct Table<'w, 's> {
    sprites: Placed<'w, 's, &'static Sprite>,
    texts: Placed<'w, 's, (&'static TextLayoutInfo, &'static TextBounds, &'static TextColor)>,
    warped: Placed<'w, 's, &'static Warped>,
}

impl Table<'_, '_> {
    /// The quads from the back to the front.
    pub(super) fn quads(&self, window: &Window, textures: &mut Textures) -> Vec<Quad> {
        const FLIP: Vec2 = vec2(1.0, -1.0);
        let (middle, scale) = (window.physical_size().as_vec2() / 2.0, window.scale_factor());
        let on_canvas = |place: &GlobalTransform, at: Vec2| {
            middle + place.transform_point((at * FLIP).extend(0.0)).xy() * FLIP * scale
        };
        let mut all = Vec::new();
        let mut add = |entity: Entity, place: &GlobalTransform, quad: Option<Quad>| {
            all.extend(quad.map(|quad| (place.translation().z, entity, quad)))
        };
        for (entity, place, _, sprite) in self.sprites.iter().filter(|one| one.2.get()) {
            let bounds = Rect::from_center_size(Vec2::ZERO, sprite.custom_size.unwrap_or_default());
            let corners = corners_of(bounds).map(|at| on_canvas(place, at));
            add(entity, place, textures.picture(&sprite.image, sprite.color, corners));
        }
        for (entity, place, _, (text, bounds, ink)) in self.texts.iter().filter(|one| one.2.get()) {
            let half = vec2(bounds.width.unwrap_or(text.size.x), bounds.height.unwrap_or(text.size.y)) / 2.0;
            let in_text = |at: Vec2| on_canvas(place, at / text.scale_factor - half);
            for glyph in &text.glyphs {
                add(entity, place, textures.glyph(glyph, ink.to_linear(), in_text));
            }
        }
        for (entity, place, _, warped) in self.warped.iter().filter(|one| one.2.get()) {
            let (knots, tint): (Vec<_>, _) =
                (Warped::knots().collect(), Color::WHITE.with_alpha(warped.opacity));
            for square in Warped::squares().map(|square| square.map(usize::from)) {
                let corners = square.map(|knot| on_canvas(place, warped.places[knot] * FLIP));
                let part = Rect { min: knots[square[0]], max: knots[square[2]] };
                let quad = textures.picture(&warped.image, tint, corners);
                add(entity, place, quad.map(|quad| Quad { part, ..quad }));
            }
        }
        // A query's order changes by itself, which must not pass for a change in the picture.
        all.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        all.into_iter().map(|(.., quad)| quad).collect()
    }
}
