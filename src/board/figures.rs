//! Shows the figure of each of the best moves, on a small plate by the head of its arrow.

use bevy::prelude::*;
use halma_art::{Artwork, MEDALS, Sign, Stage};

use super::{
    bubble::PRINT,
    flight::Flight,
    model::BoardModel,
    root::{BoardRoot, Depth, Wood, sprite_of, wood_is_painted},
    selection::Selection,
    view::BoardView,
};
use crate::{
    services::{frames::Step, preferences::Preferences},
    ui::{fonts::Fonts, glyphs, theme::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_figures.in_set(Step::Show).run_if(resource_exists::<BoardView>));
}

/// The words on a plate.
#[derive(Component)]
pub(crate) struct MoveFigure;

#[derive(PartialEq)]
struct Plate {
    words: String,
    /// The size of the letters, and that of the plate, in points of the screen.
    letters: f32,
    size: Vec2,
    /// Where its middle is in the board's picture.
    at: Vec2,
}

/// The parent of the plates, with the pitch that they were made for.
#[derive(Component, PartialEq)]
struct Plates(Vec<Plate>, f32);

fn plates(model: &BoardModel, view: &BoardView, preferences: &Preferences) -> Plates {
    let (pitch, least) = (view.steady_pitch(), if preferences.has_large_text() { 16.0 } else { 12.0 });
    let letters = (0.32 * pitch).clamp(least, 17.0).round();
    let words = model.ranked.iter().flatten().map(|(_, figure)| preferences.language.text(figure));
    let size = |words: &str| (letters * vec2(glyphs::width(Face::Bold, words.chars()) + 0.9, 1.5)).round();
    let sizes: Vec<Vec2> = words.clone().map(|words| size(&words) / pitch).collect();
    let pieces: Vec<_> = model.pieces.iter().map(|&(cell, _)| cell).collect();
    let stage = Stage { perspective: view.perspective(), set: preferences.shown_set(), pieces: &pieces };
    let places = stage.label_places(&model.ranked_routes(), &sizes);
    Plates(
        words.zip(places).map(|(words, at)| Plate { size: size(&words), words, letters, at }).collect(),
        pitch,
    )
}

fn show_figures(
    mut commands: Commands,
    board: Single<Entity, With<BoardRoot>>,
    shown: Query<(Entity, &Plates)>,
    wood: Query<&Sprite, With<Wood>>,
    flights: Query<&Flight>,
    (model, view, selection): (Res<BoardModel>, Res<BoardView>, Res<Selection>),
    (fonts, preferences): (Res<Fonts>, Res<Preferences>),
) {
    // They would hide a chosen piece's destinations, and their arrows wait for a move to land.
    let is_clear = selection.piece.is_none() && !flights.iter().any(|flight| flight.is_move);
    let is_wanted = model.ranked.is_some() && is_clear && wood_is_painted(wood);
    let wanted = is_wanted.then(|| plates(&model, &view, &preferences));
    if shown.iter().next().map(|(_, plates)| plates) == wanted.as_ref() {
        return;
    }
    shown.iter().for_each(|(stale, _)| commands.entity(stale).despawn());
    let Some(wanted) = wanted else { return };
    let parent = commands.spawn((Transform::default(), Visibility::default(), ChildOf(*board))).id();
    let scale = Vec2::splat(1.0 / wanted.1);
    for (plate, medal) in wanted.0.iter().zip(MEDALS) {
        let pill = Artwork::Sign(Sign::Pill(plate.size.to_array().map(|side| side as u16)));
        let (mut sprite, painted) = sprite_of(pill, Srgba::from_vec3(medal).into());
        sprite.custom_size = sprite.custom_size.map(|size| size * scale);
        commands.spawn((sprite, painted, Depth::Paper.place(plate.at, Vec2::ONE), ChildOf(parent)));
        commands.spawn((
            MoveFigure,
            Text2d(plate.words.clone()),
            fonts.font(Face::Bold, plate.letters),
            TextColor(PRINT),
            Depth::Words.place(plate.at, scale),
            ChildOf(parent),
        ));
    }
    commands.entity(parent).insert(wanted);
}
