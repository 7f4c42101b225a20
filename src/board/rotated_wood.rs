//! Shows a board's picture turned in its own plane. In perspective that bends it, which takes a mesh.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use halma_art::{Artwork, Perspective};

use crate::services::pictures::Painted;

/// The number of the mesh's squares along each side.
const SQUARES: u16 = 24;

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
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
) {
    for (wood, rotated, painted, mut sprite, place) in &mut woods {
        let Artwork::Board(perspective) = painted.0 else { continue };
        let color = Color::WHITE.with_alpha(rotated.opacity);
        sprite.color.set_alpha(0.0);
        commands.entity(wood).despawn_children().with_child((
            Mesh2d(meshes.add(mesh(perspective, rotated.angle))),
            MeshMaterial2d(materials.add(ColorMaterial { color, ..sprite.image.clone().into() })),
            Transform::from_translation(Vec3::Z * rotated.depth - place.translation),
            NoFrustumCulling,
        ));
    }
}

fn mesh(perspective: Perspective, angle: f32) -> Mesh {
    let (frame, side) = (Artwork::Board(perspective).frame(), SQUARES + 1);
    let share = |corner: u16| vec2((corner % side).into(), (corner / side).into()) / f32::from(SQUARES);
    let place = |corner| {
        let on_board = perspective.on_board(frame.centre + (share(corner) - 0.5) * frame.size);
        let at = perspective.place(Vec2::from_angle(angle).rotate(on_board), 0.0).at;
        vec3(at.x, -at.y, 0.0)
    };
    let corners = 0..side * side;
    let squares = (0..side * SQUARES).filter(|corner| corner % side < SQUARES);
    let triangles = squares.flat_map(|corner| [0, side, 1, 1, side, side + 1].map(|step| corner + step));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners.clone().map(place).collect::<Vec<_>>())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners.map(share).collect::<Vec<_>>())
        .with_inserted_indices(Indices::U16(triangles.collect()))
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
            let mesh = mesh(perspective, angle);
            let places = mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|all| all.as_float3()).unwrap();
            let last_row = &places[usize::from(SQUARES * (SQUARES + 1))..];
            (Vec3::from(last_row[0]), Vec3::from(last_row[last_row.len() - 1]))
        };
        let ((left, right), (far_right, far_left)) = (near_edge(0.0), near_edge(std::f32::consts::PI));
        assert!((right.x - left.x - Artwork::Board(perspective).frame().size.x).abs() < 0.01);
        assert!(left.y < 0.0 && far_left.y > 0.0 && far_left.x < 0.0);
        assert!(far_right.x - far_left.x < 0.85 * (right.x - left.x));
    }
}
