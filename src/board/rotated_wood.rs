//! Shows a board's picture turned in its own plane. In perspective that bends it.

use bevy::prelude::*;
use halma_art::{Artwork, Perspective};

use crate::{platform::Warped, services::pictures::Painted};

/// Shows a board's sprite at an angle. The sprite is hidden, and a child shows the picture in its place.
#[derive(Component)]
pub(super) struct RotatedWood {
    pub(super) angle: f32,
    pub(super) opacity: f32,
    pub(super) depth: f32,
}

pub(super) fn show(
    mut commands: Commands,
    mut woods: Query<(Entity, &RotatedWood, &Painted, &mut Sprite, &Transform)>,
) {
    for (wood, rotated, painted, mut sprite, place) in &mut woods {
        let Artwork::Board(perspective) = painted.0 else { continue };
        sprite.color.set_alpha(0.0);
        commands.entity(wood).despawn_children().with_child((
            Warped {
                image: sprite.image.clone(),
                opacity: rotated.opacity,
                places: places(perspective, rotated.angle),
            },
            Transform::from_translation(Vec3::Z * rotated.depth - place.translation),
        ));
    }
}

fn places(perspective: Perspective, angle: f32) -> Vec<Vec2> {
    let frame = Artwork::Board(perspective).frame();
    let place = |knot: Vec2| {
        let on_board = perspective.on_board(frame.centre + (knot - 0.5) * frame.size);
        perspective.place(Vec2::from_angle(angle).rotate(on_board), 0.0).at * vec2(1.0, -1.0)
    };
    Warped::knots().map(place).collect()
}

#[cfg(test)]
mod tests {
    use halma_art::{Layout, Tilt};
    use halma_rules::Variant;

    use super::*;

    #[test]
    fn half_a_turn_takes_the_near_edge_to_the_far_side_where_it_is_shorter() {
        let perspective = Perspective { layout: Layout::new(Variant::Halma8), tilt: Tilt::Full };
        let near_edge = |angle| {
            let places = places(perspective, angle);
            let last = places.len() - 1;
            (places[last - usize::from(Warped::SQUARES)], places[last])
        };
        let ((left, right), (far_right, far_left)) = (near_edge(0.0), near_edge(std::f32::consts::PI));
        assert!((right.x - left.x - Artwork::Board(perspective).frame().size.x).abs() < 0.01);
        assert!(left.y < 0.0 && far_left.y > 0.0 && far_left.x < 0.0);
        assert!(far_right.x - far_left.x < 0.85 * (right.x - left.x));
    }
}
