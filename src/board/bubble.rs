//! Shows a tip's words on the board, on a slip of paper that takes no taps.

use bevy::{
    prelude::*,
    text::{TextBounds, TextLayoutInfo},
};
use halma_art::{Artwork, Bubble, Sign};
use halma_rules::Lattice;

use super::{
    model::{BoardModel, Tip},
    root::{BoardRoot, Depth, sprite_of},
    selection::Selection,
    view::BoardView,
};
use crate::{
    services::{
        frames::{Step, Wake},
        pictures::Painted,
        preferences::Preferences,
    },
    ui::{fonts::Fonts, theme::Face, wrapping::with_whole_words},
};

pub(super) const PRINT: Color = Color::srgb_u8(42, 28, 16);
const PADDING: Vec2 = vec2(14.0, 10.0);

pub(super) fn plugin(app: &mut App) {
    let systems = (write_words, fit_paper).chain().in_set(Step::Show);
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<BoardView>));
}

/// A tip's words, and the size of their letters.
#[derive(Component, PartialEq)]
pub(crate) struct TipWords(pub(crate) String, f32);

#[derive(Component)]
struct Paper;

type Parts = Or<(With<TipWords>, With<Paper>)>;

fn write_words(
    mut commands: Commands,
    board: Single<Entity, With<BoardRoot>>,
    (shown, parts): (Query<&TipWords>, Query<Entity, Parts>),
    (model, selection): (Res<BoardModel>, Res<Selection>),
    (fonts, preferences): (Res<Fonts>, Res<Preferences>),
) {
    // It would hide a chosen piece's destinations.
    let tip = model.tip.as_ref().filter(|_| selection.piece.is_none());
    let size = if preferences.has_large_text() { 20.0 } else { 15.0 };
    let wanted = tip.map(|tip| TipWords(preferences.language.text(&tip.words), size));
    if shown.iter().next() == wanted.as_ref() {
        return;
    }
    parts.iter().for_each(|stale| commands.entity(stale).despawn());
    let Some(words) = wanted else { return };
    // Beside a corner of a square board, there is little room before the seat's own camp.
    let is_by_corner =
        model.layout.lattice() == Lattice::Square && tip.is_some_and(|tip| tip.first_move.is_some());
    let width = if is_by_corner { 9.5 * size } else { (15.5 * size).min(270.0) };
    commands.spawn((
        Text2d(with_whole_words(words.0.clone(), preferences.language)),
        fonts.font(Face::Bold, size),
        TextColor(Color::NONE),
        TextLayout { justify: Justify::Center, ..default() },
        TextBounds::new_horizontal(width),
        words,
        ChildOf(*board),
    ));
    commands.spawn((Paper, sprite_of(Artwork::Dot, Color::NONE), ChildOf(*board)));
}

/// Where the paper's middle goes in the board's picture, and the paper for words of this size.
fn arrange(tip: &Tip, view: &BoardView, words: Vec2) -> (Vec2, Bubble) {
    let (perspective, pitch, paper) = (view.perspective(), view.pitch(), (words + 2.0 * PADDING).round());
    let size = paper.to_array().map(|side| side as u16);
    let Some((seat, _)) = tip.first_move else {
        return (Vec2::ZERO, Bubble { size, tip: None });
    };
    // It lies on the side of the target that faces the board's middle, and points at the nearest row.
    let layout = view.layout();
    let inwards = -layout.target_middle(seat).y.signum();
    let cells = || layout.board().target(seat).iter().map(|&cell| perspective.cell(cell).at);
    let edge = cells().map(|at| at.y * inwards).fold(f32::MIN, f32::max);
    let row: Vec<Vec2> = cells().filter(|at| at.y * inwards > edge - 0.1).collect();
    let point = row.iter().sum::<Vec2>() / row.len() as f32 + Vec2::Y * inwards * 0.55;
    let room = (perspective.essentials().size.x / 2.0 - (paper.x / 2.0 + 12.0) / pitch).max(0.0);
    let reach = vec2((paper.x / 2.0 - Bubble::CORNER - Bubble::TAIL).max(0.0), paper.y / 2.0 + Bubble::TAIL);
    let middle = vec2(point.x.clamp(-room, room), point.y + inwards * reach.y / pitch);
    let tip = ((point - middle) * pitch).clamp(-reach, reach);
    (middle, Bubble { size, tip: Some(tip.to_array().map(|to| to as i16)) })
}

type Words<'w, 's> =
    Single<'w, 's, (&'static TextLayoutInfo, &'static mut TextColor, &'static mut Transform), With<TipWords>>;
type Slip<'w, 's> = Single<
    'w,
    's,
    (&'static mut Sprite, &'static mut Painted, &'static mut Transform),
    (With<Paper>, Without<TipWords>),
>;

/// Places the words and their paper, and fades them in.
fn fit_paper(
    words: Words,
    paper: Slip,
    (model, view): (Res<BoardModel>, Res<BoardView>),
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    let ((laid_out, mut print, mut line), (mut sprite, mut painted, mut slip)) =
        (words.into_inner(), paper.into_inner());
    let Some(tip) = &model.tip else { return };
    let (middle, bubble) = arrange(tip, &view, laid_out.size);
    let artwork = Artwork::Sign(Sign::Bubble(bubble));
    sprite.custom_size = Some(artwork.frame().size / view.pitch());
    slip.set_if_neq(Depth::Paper.place(middle, Vec2::ONE));
    line.set_if_neq(Depth::Words.place(middle, Vec2::splat(1.0 / view.pitch())));
    // The words are measured a frame after they are written, and the paper is painted after that.
    let opacity = if painted.set_if_neq(Painted(artwork)) {
        sprite.color.alpha()
    } else {
        sprite.color.alpha() + time.delta_secs() / 0.25
    };
    if sprite.color.alpha() < 1.0 {
        (sprite.color, print.0) =
            (Color::WHITE.with_alpha(opacity.min(1.0)), PRINT.with_alpha(opacity.min(1.0)));
        wake.keep();
    }
}
