//! The optional names of the cells: on a square board's frame, and in each of the star's holes.

use bevy::prelude::*;
use halma_art::{Perspective, Set};
use halma_rules::Lattice;

use super::{
    root::{BoardRoot, Depth, Wood, wood_is_painted},
    view::BoardView,
};
use crate::{
    services::{frames::Step, preferences::Preferences},
    ui::{fonts::Fonts, theme::Face},
};

const CREAM: Color = Color::srgb_u8(255, 244, 222);
/// The ink for the pale holes of the porcelain star.
const COBALT: Color = Color::srgb_u8(12, 24, 70);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, label_cells.in_set(Step::Show).run_if(resource_exists::<BoardView>));
}

/// The parent of the labels, with the view, the pitch and the ink that they were made for.
#[derive(Component, PartialEq)]
struct Labels(Perspective, f32, Color);

fn label_cells(
    mut commands: Commands,
    board: Single<Entity, With<BoardRoot>>,
    shown: Query<(Entity, &Labels)>,
    wood: Query<&Sprite, With<Wood>>,
    view: Res<BoardView>,
    preferences: Res<Preferences>,
    fonts: Res<Fonts>,
) {
    let (layout, pitch) = (view.layout(), view.steady_pitch());
    let ink = if layout.lattice() == Lattice::Hex && preferences.shown_set() == Set::Porcelain {
        COBALT
    } else {
        CREAM
    };
    let wanted =
        (preferences.coordinates && wood_is_painted(wood)).then_some(Labels(view.perspective(), pitch, ink));
    if shown.iter().next().map(|(_, labels)| labels) == wanted.as_ref() {
        return;
    }
    shown.iter().for_each(|(stale, _)| commands.entity(stale).despawn());
    let Some(labels) = wanted else { return };
    let cells = layout.board();
    let (names, size) = if layout.lattice() == Lattice::Hex {
        (
            cells.cells().map(|cell| (layout.centre(cell), cells.name(cell).to_owned())).collect(),
            (pitch * 0.26).max(9.0),
        )
    } else {
        (layout.frame_labels(), (pitch * layout.size().x / 44.0).max(10.0))
    };
    let parent = commands.spawn((labels, Transform::default(), Visibility::default(), ChildOf(*board))).id();
    for (at, name) in names {
        let place = Depth::Coordinates.place(view.perspective().place(at, 0.0).at, Vec2::splat(1.0 / pitch));
        commands.spawn((
            Text2d(name),
            fonts.font(Face::Regular, size.round()),
            TextColor(ink),
            place,
            ChildOf(parent),
        ));
    }
}
