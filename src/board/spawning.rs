//! Sets the board up for a model, and clears it away.

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*, window::PrimaryWindow};
use halma_art::{Artwork, Perspective, Tilt};

use super::{
    model::{AtRest, Attempt, BoardModel},
    root::{BoardRoot, Depth, Wood, sprite_of},
    view::BoardView,
};
use crate::services::{
    frames::{Step, Wake},
    pictures::Painted,
    preferences::Preferences,
};

const FADE_IN_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists::<BoardModel>.and_then(not(resource_exists::<BoardView>));
    app.add_systems(Update, lay_out.in_set(BoardSpawned).run_if(is_due));
    app.configure_sets(Update, BoardSpawned.in_set(Step::Animate));
    app.add_systems(Update, show_wood.in_set(Step::Show).run_if(resource_exists::<BoardView>));
}

/// The systems after which the [`BoardRoot`] and the [`BoardView`] exist, if there is a model.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardSpawned;

/// A system for leaving a screen that has a board. The next model gets a fresh one.
pub(crate) fn clear(world: &mut World) {
    world.remove_resource::<BoardModel>();
    world.remove_resource::<BoardView>();
    world.insert_resource(AtRest(false));
    world.resource_mut::<Messages<Attempt>>().clear();
    if let Ok(board) = world.query_filtered::<Entity, With<BoardRoot>>().single(world) {
        world.despawn(board);
    }
}

/// The sprite of an empty board, which is transparent at first.
pub(super) fn wood(perspective: Perspective) -> (Sprite, Painted, Transform) {
    let (sprite, painted) = sprite_of(Artwork::Board(perspective), Color::WHITE.with_alpha(0.0));
    let place = Depth::Wood.place(painted.0.frame().centre, Vec2::ONE);
    (sprite, painted, place)
}

fn lay_out(mut commands: Commands, model: Res<BoardModel>, preferences: Res<Preferences>) {
    let layout = model.layout.facing(model.nearest(&preferences));
    let perspective = Perspective { layout, tilt: Tilt::Full };
    commands.spawn((
        BoardRoot,
        Transform::default(),
        Visibility::default(),
        children![(Wood, wood(perspective))],
    ));
    commands.insert_resource(BoardView::new(perspective, Rect::default()));
}

fn show_wood(
    shown: Single<(&mut Sprite, &mut Painted, &mut Transform), With<Wood>>,
    view: Res<BoardView>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    let (mut sprite, mut painted, mut place) = shown.into_inner();
    if view.is_changed() {
        painted.set_if_neq(Painted(Artwork::Board(view.perspective())));
        let frame = view.on_pixel_grid(painted.0.frame(), window.scale_factor());
        (sprite.custom_size, *place) = (Some(frame.size), Depth::Wood.place(frame.centre, Vec2::ONE));
    }
    let opacity = sprite.color.alpha();
    if opacity < 1.0 && sprite.image != TRANSPARENT_IMAGE_HANDLE {
        sprite.color.set_alpha((opacity + time.delta_secs() / FADE_IN_SECONDS).min(1.0));
        wake.keep();
    }
}
