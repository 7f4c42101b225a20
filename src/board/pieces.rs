//! The pieces' sprites, with their shadows and the chosen one's halo. They show the model and never hold it.

use bevy::prelude::*;
use bevy_tweening::AnimationSystem;
use halma_art::{Artwork, Effect, Perspective, SWIRLS, Sign};
use halma_rules::Seat;

use super::{
    model::BoardModel,
    pose::{Hold, Leaving, Piece, Pose},
    root::{BoardRoot, Depth, sprite_of},
    spawning::BoardSpawned,
    turning::Turning,
    view::BoardView,
};
use crate::services::{audio::PlaySound, frames::Step, pictures::Painted};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, PiecesSpawned.in_set(Step::Animate).after(BoardSpawned));
    app.add_systems(Update, spawn_pieces.in_set(PiecesSpawned).run_if(resource_exists::<BoardView>));
    let show = (show_poses, show_halo).chain().in_set(Step::Show).after(AnimationSystem::AnimationUpdate);
    app.add_systems(Update, show.distributive_run_if(resource_exists::<BoardView>));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PiecesSpawned;

/// The entity that shows a piece's shadow.
#[derive(Component)]
pub(super) struct Shadow(pub(super) Entity);

#[derive(Component)]
struct Halo;

/// Gives each army as many pieces as the model has. That includes one that had left, when its finish is taken back.
fn spawn_pieces(
    mut commands: Commands,
    model: Res<BoardModel>,
    view: Res<BoardView>,
    board: Single<(Entity, Ref<BoardRoot>)>,
    standing: Query<(Entity, &Piece, &Shadow), Without<Leaving>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (board, is_new) = (board.0, board.1.is_added());
    if !is_new && !model.is_changed() {
        return;
    }
    let figure = view.perspective().figure();
    let unseen = |artwork| (sprite_of(artwork, Color::WHITE.with_alpha(0.0)), ChildOf(board));
    if is_new {
        commands.spawn((Halo, unseen(Artwork::Sign(Sign::Halo(figure)))));
    }
    let mut lacking = [0; Seat::MAX];
    model.pieces.iter().for_each(|(_, seat)| lacking[seat.index()] += 1);
    standing.iter().for_each(|(_, piece, _)| lacking[piece.seat.index()] -= 1);
    let mut is_lighter = false;
    for (entity, piece, shadow) in standing.iter().filter(|_| model.is_editable) {
        if lacking[piece.seat.index()] < 0 && model.at(piece.cell) != Some(piece.seat) {
            lacking[piece.seat.index()] += 1;
            commands.entity(entity).despawn();
            commands.entity(shadow.0).despawn();
            is_lighter = true;
        }
    }
    sounds.write_batch(is_lighter.then(|| Effect::Lift(figure).into()));
    for &(cell, seat) in &model.pieces {
        if lacking[seat.index()] <= 0
            || standing.iter().any(|(_, piece, _)| (piece.cell, piece.seat) == (cell, seat))
        {
            continue;
        }
        lacking[seat.index()] -= 1;
        let colour = model.layout.colour(seat);
        let shadow = Shadow(commands.spawn(unseen(Artwork::Shadow(figure, colour))).id());
        let pose = Pose { opacity: 0.0, ..Pose::resting(view.layout().centre(cell)) };
        commands.spawn((
            Piece { seat, cell },
            pose,
            Hold::None,
            shadow,
            unseen(Artwork::Piece(figure, colour, 0)),
        ));
    }
}

type SpriteParts = (&'static mut Painted, &'static mut Sprite, &'static mut Transform);

/// Updates a sprite. `place` is that of the cell which the artwork is drawn about.
fn draw(
    drawn: (Mut<Painted>, Mut<Sprite>, Mut<Transform>),
    artwork: Artwork,
    place: Transform,
    opacity: f32,
) {
    let ((mut painted, mut sprite, mut transform), frame) = (drawn, artwork.frame());
    painted.set_if_neq(Painted(artwork));
    (sprite.custom_size, sprite.color) = (Some(frame.size), Color::WHITE.with_alpha(opacity));
    *transform = place * Transform::from_xyz(frame.centre.x, -frame.centre.y, 0.0);
}

fn standing(perspective: Perspective, Pose { at, height, .. }: Pose) -> Transform {
    let spot = perspective.place(at, height);
    let depth = if height > 1.5 * Perspective::LIFT { Depth::Airborne } else { Depth::Piece };
    let mut place = depth.place(spot.at, Vec2::splat(spot.scale));
    place.translation.z += Depth::among_pieces(at.y);
    place
}

fn show_poses(
    pieces: Query<(Entity, &Piece, Ref<Pose>, &Shadow)>,
    mut sprites: Query<SpriteParts>,
    turning: Option<Single<&Turning>>,
    view: Res<BoardView>,
) {
    let (perspective, all_move) = (view.perspective(), view.is_changed() || turning.is_some());
    let figure = perspective.figure();
    for (entity, piece, pose, shadow) in pieces.iter().filter(|(_, _, pose, _)| all_move || pose.is_changed())
    {
        let Ok([body, shadow]) = sprites.get_many_mut([entity, shadow.0]) else { continue };
        let colour = perspective.layout.colour(piece.seat);
        // How a marble lies follows from where it is, so it rolls as it goes.
        let rolled = pose.at.dot(vec2(3.1, 1.9)).rem_euclid(SWIRLS.into()) as u8 % SWIRLS;
        let swirl = if figure.is_marble() { rolled } else { 0 };
        let pose = turning.as_ref().map_or(*pose, |turning| turning.swing(*pose));
        draw(body, Artwork::Piece(figure, colour, swirl), standing(perspective, pose), pose.opacity);
        let cast = perspective.place(pose.at + vec2(0.3, 0.2) * pose.height, 0.0);
        let place = Depth::Shadow.place(cast.at, cast.flat_scale * (1.0 + 0.15 * pose.height));
        draw(shadow, Artwork::Shadow(figure, colour), place, pose.opacity / (1.0 + 0.35 * pose.height));
    }
}

fn show_halo(
    halo: Single<SpriteParts, With<Halo>>,
    pieces: Query<(&Pose, &Hold)>,
    turning: Option<Single<&Turning>>,
    view: Res<BoardView>,
) {
    let lifted = pieces.iter().find(|&(_, &hold)| hold == Hold::Lifted).map(|(&pose, _)| pose);
    let pose = lifted.unwrap_or(Pose::resting(Vec2::ZERO));
    let pose = turning.map_or(pose, |turning| turning.swing(pose));
    let mut place = standing(view.perspective(), pose);
    place.translation.z -= 0.005;
    let opacity = if lifted.is_some() { (pose.height / Perspective::LIFT).min(1.0) } else { 0.0 };
    draw(halo.into_inner(), Artwork::Sign(Sign::Halo(view.perspective().figure())), place, opacity);
}
