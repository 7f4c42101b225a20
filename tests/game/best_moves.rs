//! The engine's three best moves, on the analysis board.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use halma_art::{Artwork, Sign};
use halma_engine::{BestMoves, best_moves};

use crate::{
    access::{latest_news, with_screen_reader},
    device::Device,
    layout::check_every_window,
    studies::{PLAYED, key, linked, short_game, stored_moves},
};

/// The ends of the three moves after the engine's last pass in the position shown.
fn deepest(device: &mut Device) -> Vec<String> {
    let (mut game, mut found) = (device.record().game, BestMoves::default());
    game.withdraw_resignation();
    while !found.is_final() {
        found = best_moves(&game, &found, &false.into()).unwrap();
    }
    found.top().iter().map(|one| game.board().ends(one.mv)).collect()
}

fn await_best_moves(device: &mut Device) {
    device.await_news("the best moves", |screen| screen.board.as_ref().unwrap().best_moves.len() == 3);
}

/// Gives the engine all the time that it takes, and more frames than it has passes.
pub fn finish(device: &mut Device) {
    for _ in 0..12 {
        halma::inspect::finish_work(device.app.world());
        device.frames(1);
    }
}

fn plates(device: &mut Device) -> usize {
    device.rest();
    device.drawn(|artwork| matches!(artwork, Artwork::Sign(Sign::Pill(_)))).len()
}

#[test]
fn they_deepen_and_stop_by_themselves_and_a_tap_plays_one() {
    let mut device = with_screen_reader(linked(short_game(PLAYED), PLAYED));
    assert_eq!(plates(&mut device), 0);
    device.push("best_moves");
    let last = deepest(&mut device);
    finish(&mut device);
    assert_eq!((device.board().best_moves, plates(&mut device)), (last.clone(), 3));
    assert!(latest_news(&mut device).contains(&format!("{}: Best.", last[0].replace('-', " to "))));
    device.frames(5);
    assert!(device.look().idle);

    device.push("best_move/0");
    device.await_words("That is a good move.");
    assert!(stored_moves(&mut device).contains(&format!("(f7-e6 {}", &last[0][..2])));
    let game = device.record().game;
    assert_eq!(game.board().ends(game.turns()[4].mv), last[0]);
    device.push("best_moves");
    assert_eq!((plates(&mut device), device.find("best_move/0")), (0, None));
}

#[test]
fn they_follow_the_position_by_keys_and_are_never_stale() {
    let mut device = linked(short_game(PLAYED), "b3-c4");
    key(&mut device, "e");
    for step in [".", ".", ",", "2"] {
        await_best_moves(&mut device);
        key(&mut device, step);
        let position = device.record().game.position().clone();
        for _ in 0..5 {
            assert!(device.board().best_moves.iter().all(|mv| position.parse_move(mv).is_ok()));
            device.frames(1);
        }
    }
    assert_eq!(device.turns(), 3);
    key(&mut device, "e");
    assert!(device.board().best_moves.is_empty());
}

#[test]
fn a_finished_game_has_none() {
    let record = "[Variant \"halma8\"] [Position \"4AAAA/5AAA/6AA/6A1/8/8/3B4/8 A 20\"] g5-h5";
    let mut device = linked(halma_rules::Record::parse(record).unwrap(), "g5-h5");
    device.push("best_moves");
    assert_eq!((plates(&mut device), device.find("best_move/0")), (0, None));
    device.push("step_back");
    await_best_moves(&mut device);
    assert_eq!(device.board().best_moves[0], "g5-h5");
}

#[test]
fn their_list_fits_every_window() {
    let mut device = linked(short_game(PLAYED), "b3-c4 g6-f5");
    device.push("best_moves");
    finish(&mut device);
    check_every_window(&mut device, &["Best moves"]);
}

#[test]
fn their_key_is_in_the_same_place_on_a_russian_keyboard() {
    let mut device = linked(short_game(PLAYED), PLAYED);
    device.send(KeyboardInput {
        key_code: KeyCode::KeyE,
        logical_key: Key::Character("у".into()),
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    });
    finish(&mut device);
    assert_eq!(device.board().best_moves.len(), 3);
}
