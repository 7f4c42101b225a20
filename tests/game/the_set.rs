//! The board and its pieces: the three sets, the views, and painting them.

use bevy::prelude::*;
use halma::{GameOptions, inspect::Drawn};
use halma_art::{Artwork, Perspective, Set, Tilt};

use crate::{
    fingers::tap,
    samples::folder_with,
    table::{Table, options},
};

pub fn wood(table: &mut Table) -> (Perspective, Drawn) {
    let drawn = table.drawn(|artwork| matches!(artwork, Artwork::Board(_))).pop().expect("a board is drawn");
    let Artwork::Board(perspective) = drawn.artwork else { unreachable!() };
    (perspective, drawn)
}

#[test]
fn nearer_pieces_are_larger_and_stand_in_front() {
    let mut table = Table::game("halma8", "human,human");
    table.resize(1280.0, 800.0);
    table.rest();
    let pieces: Vec<_> = table.pieces().into_iter().map(|piece| piece.bounds).collect();
    assert_eq!(pieces.len(), 20);
    assert!(pieces.windows(2).all(|pair| pair[0].max.y <= pair[1].max.y + 0.01));
    assert!(pieces[19].width() > 1.15 * pieces[0].width());
}

#[test]
fn a_finger_on_a_mans_head_chooses_him_and_not_the_one_behind() {
    let mut table = Table::game("halma8", "human,human");
    table.resize(1280.0, 800.0);
    table.rest();
    let foot = table.cell("c1");
    let man = table.pieces().into_iter().find(|piece| piece.bounds.contains(foot)).unwrap().bounds;
    tap(&mut table, vec2(foot.x, man.min.y + 0.06 * man.height()));
    table.frames(1);
    table.rest();
    assert_eq!(table.board().chosen.as_deref(), Some("c1"));
    assert_eq!(table.drawn(|artwork| matches!(artwork, Artwork::Halo(_))).len(), 1);
}

#[test]
fn the_chosen_set_and_view_are_shown_at_once_and_after_a_restart() {
    let mut table = Table::game("star2", "human,human");
    table.click("o1 m5");
    table.change_settings("option/set/set_plain setting_from_above");
    let look = |table: &mut Table| {
        assert!(table.pieces().iter().all(|piece| piece.style.set == Set::Plain));
        let (perspective, drawn) = wood(table);
        assert_eq!((perspective.tilt, drawn.style.set), (Tilt::Above, Set::Plain));
    };
    look(&mut table);
    let mut table = table.restart();
    table.push("continue_game");
    table.rest();
    look(&mut table);
}

#[test]
fn settings_that_name_a_set_open_whole_and_lose_nothing_when_saved_again() {
    let stored = include_str!("../fixtures/v1/settings-with-set.ron");
    let mut table = Table::open(folder_with(&[("settings.ron", stored)]), &options("star2", "human,human"));
    table.rest();
    let (perspective, drawn) = wood(&mut table);
    assert_eq!((perspective.tilt, drawn.style.set), (Tilt::Above, Set::Porcelain));

    let mut table = Table::open(table.folder(), &GameOptions::default());
    table.change_settings("setting_symbols");
    let saved = std::fs::read_to_string(table.folder().path().join("data/settings.ron")).unwrap();
    let tight = |text: &str| text.replace(char::is_whitespace, "").replace(",]", "]");
    let changed = stored.replace("symbols: true", "symbols: false");
    assert_eq!(
        tight(&saved),
        tight(&changed.replace("halma: (", "chosen_defaults: [\"symbols\"], halma: ("))
    );
}

#[test]
fn the_board_is_painted_coarsely_first_and_then_at_the_size_that_it_covers() {
    let mut table = Table::title();
    halma::inspect::paint_roughly(table.app.world_mut(), false);
    table.resize(1280.0, 800.0);
    table.push("game_star play");
    let mut widths = Vec::new();
    while table.look().painting {
        table.frames(1);
        widths.extend(table.drawn(|artwork| matches!(artwork, Artwork::Board(_))).pop().map(|it| it.pixels));
    }
    widths.dedup();
    let covered = wood(&mut table).1.bounds.width();
    assert!(widths.len() == 2 && widths[0] <= 301, "{widths:?}");
    assert!((widths[1] as f32 - covered).abs() <= 1.0, "{widths:?} for {covered}");
}
