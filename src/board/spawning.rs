//! Sets the board up for a model, and clears it away.

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*};
use halma_art::{Layout, Picture};
use halma_rules::Seat;

use super::{
    model::{AtRest, Attempt, BoardModel},
    root::{Board, Depth, Wood},
    view::BoardView,
};
use crate::services::{
    frames::{Step, Wake},
    pictures::Painted,
    preferences::Preferences,
};

const FADE_IN_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out.in_set(BoardSpawned).run_if(resource_exists::<BoardModel>));
    app.configure_sets(Update, BoardSpawned.in_set(Step::Animate));
    app.add_systems(Update, show_wood.in_set(Step::Show).run_if(resource_exists::<BoardView>));
}

/// With a model, the [`Board`] and the [`BoardView`] exist after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardSpawned;

/// A system for leaving a screen that has a board. The next model gets a fresh one.
pub(crate) fn clear(world: &mut World) {
    world.remove_resource::<BoardModel>();
    world.remove_resource::<BoardView>();
    world.insert_resource(AtRest(false));
    world.resource_mut::<Messages<Attempt>>().clear();
    if let Ok(board) = world.query_filtered::<Entity, With<Board>>().single(world) {
        world.despawn(board);
    }
}

/// A board that has to face another way is set up anew.
fn lay_out(
    mut commands: Commands,
    model: Res<BoardModel>,
    preferences: Res<Preferences>,
    view: Option<Res<BoardView>>,
    boards: Query<Entity, With<Board>>,
) {
    let nearest = if preferences.camp_nearest { model.own } else { Seat::A };
    if view.is_some_and(|view| !preferences.is_changed() || view.layout.facing(nearest) == view.layout) {
        return;
    }
    boards.iter().for_each(|board| commands.entity(board).despawn());
    let view = BoardView::new(Layout::new(model.variant).facing(nearest));
    let wood = (
        Wood,
        Sprite { color: Color::WHITE.with_alpha(0.0), ..default() },
        Painted(Picture::Board(view.layout)),
        Transform::from_translation(Depth::Wood.at(Vec2::ZERO)),
    );
    commands.spawn((Board, Transform::default(), Visibility::default(), children![wood]));
    commands.insert_resource(view);
}

fn show_wood(
    wood: Single<(&mut Sprite, &mut Painted), With<Wood>>,
    view: Res<BoardView>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    let (mut sprite, mut painted) = wood.into_inner();
    painted.set_if_neq(Painted(Picture::Board(view.layout)));
    sprite.custom_size = Some(view.layout.size_with_shadow());
    let opacity = sprite.color.alpha();
    if opacity < 1.0 && sprite.image != TRANSPARENT_IMAGE_HANDLE {
        sprite.color.set_alpha((opacity + time.delta_secs() / FADE_IN_SECONDS).min(1.0));
        wake.keep();
    }
}
