//! The optional names of the cells: on a square board's frame, and in each of the star's holes.

use bevy::prelude::*;
use halma_art::Layout;

use super::{
    root::{Board, Depth, wood_is_painted},
    view::BoardView,
};
use crate::{
    services::{frames::Step, preferences::Preferences},
    ui::theme::{Face, Fonts},
};

const CREAM: Color = Color::srgb_u8(255, 244, 222);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, label_cells.in_set(Step::Show).run_if(wood_is_painted));
}

/// Holds the labels made for this layout at this pitch.
#[derive(Component, PartialEq)]
struct Labels(Layout, f32);

fn label_cells(
    mut commands: Commands,
    board: Single<Entity, With<Board>>,
    shown: Query<(Entity, &Labels)>,
    view: Res<BoardView>,
    preferences: Res<Preferences>,
    fonts: Res<Fonts>,
) {
    let (layout, pitch) = (view.layout, view.steady_pitch());
    let wanted = preferences.coordinates.then_some(Labels(layout, pitch));
    if shown.iter().next().map(|(_, labels)| labels) == wanted.as_ref() {
        return;
    }
    shown.iter().for_each(|(stale, _)| commands.entity(stale).despawn());
    let Some(labels) = wanted else { return };
    let cells = layout.variant.board();
    let (names, size) = if layout.variant.is_star() {
        (
            cells.cells().map(|cell| (layout.centre(cell), cells.name(cell).to_owned())).collect(),
            (pitch * 0.26).max(9.0),
        )
    } else {
        (layout.frame_labels(), (pitch * layout.size().x / 44.0).max(10.0))
    };
    let parent = commands.spawn((labels, Transform::default(), Visibility::default(), ChildOf(*board))).id();
    for (at, name) in names {
        let place = Transform::from_translation(Depth::Coordinates.at(at))
            .with_scale(Vec2::splat(1.0 / pitch).extend(1.0));
        commands.spawn((
            Text2d(name),
            fonts.font(Face::Regular, size.round()),
            TextColor(CREAM),
            place,
            ChildOf(parent),
        ));
    }
}
