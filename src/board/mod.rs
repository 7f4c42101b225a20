//! The board on screen: the wood, where it lies in the window, and the marks on it.

mod decals;
mod marks;
mod view;

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*};
use halma_art::Picture;

pub(crate) use self::view::{BoardArea, BoardView};
use crate::{
    Screen, Step,
    frames::Wake,
    gallery::Painted,
    game::{Seating, Session},
};

const FADE_IN_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, decals::plugin, marks::plugin));
    app.add_systems(OnEnter(Screen::Board), lay_out_board.in_set(BoardSpawned).after(Seating));
    app.add_systems(Update, show_wood.in_set(Step::Show).run_if(in_state(Screen::Board)));
}

/// On entering the board, the [`Board`] and the [`BoardView`] exist after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoardSpawned;

/// The parent of all that lies on the board, scaled so that a cell is one unit.
#[derive(Component)]
pub(crate) struct Board;

#[derive(Component)]
pub(crate) struct Wood;

/// From the bottom up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Wood,
    Trail,
    Shadow,
    Destination,
    Piece,
    Route,
    Airborne,
}

impl Depth {
    /// The art's y points down, and the world's up.
    pub(crate) fn at(self, point: Vec2) -> Vec3 {
        vec3(point.x, -point.y, self as u8 as f32)
    }
}

/// A run condition: nothing is put on the board until it can be seen.
pub(crate) fn wood_is_painted(wood: Query<&Sprite, With<Wood>>) -> bool {
    wood.iter().any(|wood| wood.image != TRANSPARENT_IMAGE_HANDLE)
}

fn lay_out_board(mut commands: Commands, session: Res<Session>) {
    let view = BoardView::new(session.variant());
    let wood = (
        Wood,
        Sprite { color: Color::WHITE.with_alpha(0.0), ..default() },
        Painted(Picture::Board(view.layout)),
        Transform::from_translation(Depth::Wood.at(Vec2::ZERO)),
    );
    commands.spawn((
        Board,
        Transform::default(),
        Visibility::default(),
        DespawnOnExit(Screen::Board),
        children![wood],
    ));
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
