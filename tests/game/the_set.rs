//! The board and its pieces: the three sets, the views, and painting them.

use bevy::prelude::*;
use halma::{GameOptions, inspect::Drawn};
use halma_art::{Artwork, Perspective, Set, Sign, Tilt};

use crate::{
    device::{Device, options},
    fingers::tap,
    samples::folder_with,
};

pub fn wood(device: &mut Device) -> (Perspective, Drawn) {
    let drawn = device.drawn(|artwork| matches!(artwork, Artwork::Board(_))).pop().expect("a board is drawn");
    let Artwork::Board(perspective) = drawn.artwork else { unreachable!() };
    (perspective, drawn)
}

#[test]
fn nearer_pieces_are_larger_and_stand_in_front() {
    let mut device = Device::game("halma8", "human,human");
    device.resize(1280.0, 800.0);
    device.rest();
    let pieces: Vec<_> = device.pieces().into_iter().map(|piece| piece.bounds).collect();
    assert_eq!(pieces.len(), 20);
    assert!(pieces.windows(2).all(|pair| pair[0].max.y <= pair[1].max.y + 0.01));
    assert!(pieces[19].width() > 1.15 * pieces[0].width());
}

#[test]
fn a_finger_on_a_mans_head_chooses_him_and_not_the_one_behind() {
    let mut device = Device::game("halma8", "human,human");
    device.resize(1280.0, 800.0);
    device.rest();
    let foot = device.cell("c1");
    let man = device.pieces().into_iter().find(|piece| piece.bounds.contains(foot)).unwrap().bounds;
    tap(&mut device, vec2(foot.x, man.min.y + 0.06 * man.height()));
    device.frames(1);
    device.rest();
    assert_eq!(device.board().chosen.as_deref(), Some("c1"));
    assert_eq!(device.drawn(|artwork| matches!(artwork, Artwork::Sign(Sign::Halo(_)))).len(), 1);
}

#[test]
fn the_chosen_set_and_view_are_shown_at_once_and_after_a_restart() {
    let mut device = Device::game("star2", "human,human");
    device.click("o1 m5");
    device.change_settings("option/set/set_plain setting_from_above");
    let look = |device: &mut Device| {
        assert!(device.pieces().iter().all(|piece| piece.style.set == Set::Plain));
        let (perspective, drawn) = wood(device);
        assert_eq!((perspective.tilt, drawn.style.set), (Tilt::Above, Set::Plain));
    };
    look(&mut device);
    let mut device = device.restart();
    device.push("continue_game");
    device.rest();
    look(&mut device);
}

#[test]
fn settings_that_name_a_set_open_whole_and_lose_nothing_when_saved_again() {
    let stored = include_str!("../fixtures/v1/settings-with-set.ron");
    let mut device = Device::open(folder_with(&[("settings.ron", stored)]), &options("star2", "human,human"));
    device.rest();
    let (perspective, drawn) = wood(&mut device);
    assert_eq!((perspective.tilt, drawn.style.set), (Tilt::Above, Set::Porcelain));

    let mut device = Device::open(device.folder(), &GameOptions::default());
    device.change_settings("setting_symbols");
    let saved = std::fs::read_to_string(device.folder().path().join("data/settings.ron")).unwrap();
    let tight = |text: &str| text.replace(char::is_whitespace, "").replace(",]", "]");
    let changed = stored.replace("symbols: true", "symbols: false");
    assert_eq!(
        tight(&saved),
        tight(&changed.replace("halma: (", "chosen_defaults: [\"symbols\"], halma: ("))
    );
}

#[test]
fn the_board_is_painted_coarsely_first_and_then_at_the_size_that_it_covers() {
    let mut device = Device::title();
    halma::inspect::paint_roughly(device.app.world_mut(), false);
    device.resize(1280.0, 800.0);
    device.push("game_star play");
    let mut widths = Vec::new();
    while device.look().painting {
        device.frames(1);
        widths.extend(device.drawn(|artwork| matches!(artwork, Artwork::Board(_))).pop().map(|it| it.pixels));
    }
    widths.dedup();
    let covered = wood(&mut device).1.bounds.width();
    assert!(widths.len() == 2 && widths[0] <= 301, "{widths:?}");
    assert!((widths[1] as f32 - covered).abs() <= 1.0, "{widths:?} for {covered}");
}
