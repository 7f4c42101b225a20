//! The marbles and their shadows. They show the model and never hold it.

use bevy::prelude::*;
use bevy_tweening::AnimationSystem;
use halma_art::{Picture, SWIRLS};
use halma_rules::{Cell, Seat};

use super::{
    model::BoardModel,
    root::{Board, Depth},
    spawning::BoardSpawned,
    view::BoardView,
};
use crate::services::{frames::Step, pictures::Painted};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, PiecesSpawned.in_set(Step::Animate).after(BoardSpawned));
    app.add_systems(Update, spawn_pieces.in_set(PiecesSpawned).run_if(resource_exists::<BoardView>));
    app.add_systems(
        Update,
        show_poses
            .in_set(Step::Show)
            .after(AnimationSystem::AnimationUpdate)
            .run_if(resource_exists::<BoardView>),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PiecesSpawned;

#[derive(Component)]
pub(crate) struct Piece {
    pub(crate) seat: Seat,
    /// Where it stands, or is on its way to.
    pub(crate) cell: Cell,
    shadow: Entity,
}

/// Where a piece is at this moment, in cells.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) at: Vec2,
    pub(crate) height: f32,
    pub(crate) opacity: f32,
}

impl Pose {
    pub(crate) fn above(at: Vec2, height: f32) -> Self {
        Self { at, height, opacity: 1.0 }
    }

    pub(crate) fn resting(at: Vec2) -> Self {
        Self::above(at, 0.0)
    }
}

fn spawn_pieces(
    mut commands: Commands,
    model: Res<BoardModel>,
    view: Res<BoardView>,
    board: Single<Entity, Added<Board>>,
) {
    let sprite = |radii: f32| Sprite::sized(Vec2::splat(2.0 * radii * view.layout.marble_radius()));
    for seat in model.variant.seats() {
        let colour = model.variant.colour(seat);
        let army = model.pieces.iter().filter(|&&(_, owner)| owner == seat);
        for (&(cell, _), swirl) in army.zip((0..SWIRLS).cycle()) {
            let shadow =
                commands.spawn((sprite(1.22), Painted(Picture::Shadow(colour)), ChildOf(*board))).id();
            let in_the_hand = Pose { opacity: 0.0, ..Pose::above(view.layout.centre(cell), 1.3) };
            let marble = (sprite(1.0), Painted(Picture::Marble(colour, swirl)));
            commands.spawn((Piece { seat, cell, shadow }, in_the_hand, marble, ChildOf(*board)));
        }
    }
}

fn show_poses(
    pieces: Query<(Entity, &Piece, &Pose), Changed<Pose>>,
    mut sprites: Query<(&mut Transform, &mut Sprite)>,
    view: Res<BoardView>,
) {
    let mut place = |entity, at: Vec3, scale: f32, opacity| {
        if let Ok((mut transform, mut sprite)) = sprites.get_mut(entity) {
            *transform = Transform::from_translation(at).with_scale(vec3(scale, scale, 1.0));
            sprite.color.set_alpha(opacity);
        }
    };
    for (entity, piece, &Pose { at, height, opacity }) in &pieces {
        let depth = if height > 0.1 { Depth::Airborne } else { Depth::Piece };
        let raised = depth.at(at - Vec2::Y * 0.42 * height) + Vec3::Z * height * 0.1;
        place(entity, raised, 1.0 + 0.3 * height, opacity);
        let cast = vec2(0.2, 0.32) * view.layout.marble_radius() + vec2(0.16, 0.12) * height;
        place(piece.shadow, Depth::Shadow.at(at + cast), 1.0 + 0.2 * height, opacity / (1.0 + 0.8 * height));
    }
}
