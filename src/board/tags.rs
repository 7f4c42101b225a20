//! Little labels on the cells that the words beside the board name.

use bevy::prelude::*;
use halma_art::{Artwork, Perspective};
use halma_rules::Cell;

use super::{
    model::BoardModel,
    root::{BoardRoot, Depth, Wood, wood_is_painted},
    selection::Selection,
    view::BoardView,
};
use crate::{
    services::{frames::Step, pictures::Painted},
    ui::{
        fonts::Fonts,
        theme::{Face, INK, WELL},
    },
};

/// How far a label is from the middle of its cell, in cells. Any further, it could be taken for a neighbour's.
const OFFSET: Vec2 = vec2(0.0, 0.1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tag_cells.in_set(Step::Show).run_if(resource_exists::<BoardView>));
}

/// The parent of the labels, with the view, the pitch and the cells that they were made for.
#[derive(Component, PartialEq)]
struct Tags(Perspective, f32, Vec<Cell>);

fn tag_cells(
    mut commands: Commands,
    board: Single<Entity, With<BoardRoot>>,
    shown: Query<(Entity, &Tags)>,
    wood: Query<&Sprite, With<Wood>>,
    (model, view, selection): (Res<BoardModel>, Res<BoardView>, Res<Selection>),
    fonts: Res<Fonts>,
) {
    let (named, pitch) = (&model.annotations.named, view.steady_pitch());
    // They would hide a chosen piece's destinations.
    let wanted = (!named.is_empty() && selection.piece.is_none() && wood_is_painted(wood))
        .then(|| Tags(view.perspective(), pitch, named.clone()));
    if shown.iter().next().map(|(_, tags)| tags) == wanted.as_ref() {
        return;
    }
    shown.iter().for_each(|(stale, _)| commands.entity(stale).despawn());
    let Some(tags) = wanted else { return };
    let parent = commands.spawn((tags, Transform::default(), Visibility::default(), ChildOf(*board))).id();
    let size = (pitch * 0.24).clamp(10.0, 14.0).round();
    for &cell in named {
        let (name, spot) = (view.layout().board().name(cell), view.perspective().cell(cell));
        let at = spot.at + OFFSET * spot.scale;
        let plate = vec2(0.9 + 0.6 * name.len() as f32, 1.7) * size / pitch;
        commands.spawn((
            Sprite { color: WELL, custom_size: Some(plate), ..default() },
            Painted(Artwork::Dot),
            Depth::Plate.place(at, Vec2::ONE),
            ChildOf(parent),
        ));
        commands.spawn((
            Text2d(name.to_owned()),
            fonts.font(Face::Bold, size),
            TextColor(INK),
            Depth::Tag.place(at, Vec2::splat(1.0 / pitch)),
            ChildOf(parent),
        ));
    }
}
