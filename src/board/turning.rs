//! Turns the board towards another seat.
//!
//! A picture has one perspective, so the old one turns away while the new one turns in over it.

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*};
use halma_art::{Layout, Perspective};

use super::{
    flight::Flight,
    model::BoardModel,
    pose::{Piece, Pose},
    root::{Board, Wood},
    spawning::wood,
    view::BoardView,
};
use crate::services::{pictures::Painted, preferences::Preferences};

/// On the [`Board`], from when it is wanted to face another way until it does.
#[derive(Component)]
pub(super) struct Turning {
    to: Layout,
    angle: f32,
    /// The sprites of the old picture and of the new.
    woods: [Entity; 2],
    /// From 0 to 1, once the new picture is there and the pieces have landed.
    progress: Option<f32>,
}

impl Turning {
    fn is_under_way(&self) -> bool {
        self.progress.is_some()
    }

    fn share_left(&self) -> f32 {
        self.progress.map_or(0.0, |progress| 1.0 - EaseFunction::SineInOut.sample_clamped(progress))
    }

    /// Where a pose, which is of the turned board, is seen at this moment.
    pub(super) fn swing(&self, pose: Pose) -> Pose {
        let left = self.share_left();
        let at = Vec2::from_angle(-self.angle * left).rotate(pose.at);
        Pose { at, height: pose.height + 1.2 * left * (1.0 - left), ..pose }
    }
}

pub(super) fn prepare(
    mut commands: Commands,
    board: Single<Entity, (With<Board>, Without<Turning>)>,
    old: Single<Entity, With<Wood>>,
    (model, view): (Res<BoardModel>, Res<BoardView>),
    preferences: Res<Preferences>,
) {
    if !model.is_changed() && !preferences.is_changed() && !view.is_changed() {
        return;
    }
    let (from, to) = (view.layout(), view.layout().facing(model.nearest(&preferences)));
    if from != to {
        let cell = model.variant.board().home(model.own)[0];
        let angle = from.centre(cell).angle_to(to.centre(cell));
        let new = commands.spawn((wood(Perspective::new(to, view.perspective().tilt)), ChildOf(*board))).id();
        commands.entity(*board).insert(Turning { to, angle, woods: [*old, new], progress: None });
    }
}

pub(super) fn turn(
    mut commands: Commands,
    board: Single<(Entity, &mut Turning)>,
    mut sprites: Query<&mut Sprite>,
    mut pieces: Query<(&Piece, &mut Pose, Has<Flight>)>,
    mut view: ResMut<BoardView>,
    (preferences, time): (Res<Preferences>, Res<Time>),
) {
    let (board, mut turning) = board.into_inner();
    let [old, new] = turning.woods;
    let Ok(mut sprite) = sprites.get_mut(new) else { return };
    if !turning.is_under_way() {
        if sprite.image == TRANSPARENT_IMAGE_HANDLE || pieces.iter().any(|(.., flying)| flying) {
            return;
        }
        view.turn_to(turning.to);
        pieces.iter_mut().for_each(|(piece, mut pose, _)| pose.at = turning.to.centre(piece.cell));
        commands.entity(old).remove::<Wood>();
    }
    let seconds = (0.4 + 0.13 * turning.angle.abs()) * preferences.speed.stretch();
    let step = if preferences.reduces_motion() { 1.0 } else { time.delta_secs() / seconds };
    let progress = turning.progress.unwrap_or(0.0) + step;
    turning.progress = Some(progress);
    sprite.color.set_alpha((2.0 - 3.0 * turning.share_left()).clamp(0.0, 1.0));
    if let Ok(mut sprite) = sprites.get_mut(old) {
        sprite.color.set_alpha((3.0 * turning.share_left()).min(1.0));
    }
    if progress >= 1.0 {
        commands.entity(old).despawn();
        commands.entity(new).insert(Wood);
        commands.entity(board).remove::<Turning>();
        // The pieces are put down, and the board may be wanted another way by now.
        view.set_changed();
    }
}

/// A turn within the tilted plane is a shear, which no `Transform` can hold.
pub(super) fn twist_woods(
    board: Single<(&Turning, &GlobalTransform)>,
    mut woods: Query<(&mut Transform, &mut GlobalTransform), (With<Painted>, Without<Turning>)>,
    view: Res<BoardView>,
) {
    let (turning, board) = *board;
    let (left, squash) =
        (turning.share_left(), view.perspective().place(Vec2::ZERO, 0.0).flat_scale.extend(1.0));
    for (wood, share) in turning.woods.into_iter().zip([1.0 - left, -left]).filter(|_| turning.is_under_way())
    {
        if let Ok((mut place, mut shown)) = woods.get_mut(wood) {
            let twist = Transform::from_rotation(Quat::from_rotation_z(-turning.angle * share));
            let lifted = Transform::from_xyz(0.0, 0.0, -0.1 - 0.1 * share);
            *shown =
                *board * Transform::from_scale(squash) * twist * lifted.with_scale(squash.recip()) * *place;
            // So that it is put right on the next frame, if that is the first after the turn.
            place.set_changed();
        }
    }
}
