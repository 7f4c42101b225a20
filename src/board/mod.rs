//! The board on screen: the wood, where it lies in the window, and the marks on it.

mod coordinates;
mod decals;
mod marks;
mod view;

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*};
use halma_art::{Layout, Picture};
use halma_rules::Seat;

pub(crate) use self::view::{BoardArea, BoardView};
use crate::{
    Screen, Step,
    frames::Wake,
    gallery::Painted,
    game::{Seating, Session},
    storage::{Settings, Switch},
};

const FADE_IN_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, decals::plugin, marks::plugin, coordinates::plugin));
    app.add_systems(OnEnter(Screen::Board), lay_out_board.in_set(BoardSpawned).after(Seating));
    app.add_systems(Update, (show_wood, turn_board).in_set(Step::Show).run_if(in_state(Screen::Board)));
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
    Coordinates,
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

fn nearest_seat(session: &Session, settings: &Settings) -> Seat {
    session.people().next().filter(|_| settings.is_on(Switch::CampNearest)).unwrap_or(Seat::A)
}

/// A board that has to face another way is set up anew.
fn turn_board(
    session: Res<Session>,
    settings: Res<Settings>,
    view: Res<BoardView>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if settings.is_changed() && view.layout.facing(nearest_seat(&session, &settings)) != view.layout {
        screen.set(Screen::Board);
    }
}

fn lay_out_board(mut commands: Commands, session: Res<Session>, settings: Res<Settings>) {
    let view = BoardView::new(Layout::new(session.variant()).facing(nearest_seat(&session, &settings)));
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
