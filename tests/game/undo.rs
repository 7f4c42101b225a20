//! Taking moves back, and leaving a game, at awkward moments.

use bevy::input::keyboard::Key;

use crate::device::Device;

const LONG_CHAIN: &str = "c1 g5";

fn mid_hop() -> Device {
    let mut device = Device::position("halma8", "human,easy", "B7/1B6/8/8/5A2/8/3A4/2A5 A 1");
    device.click(LONG_CHAIN);
    device.frames(2);
    assert_eq!((device.turns(), device.board().airborne, device.board().settled), (1, 1, false));
    device
}

#[test]
fn against_the_computer_undo_goes_back_to_your_own_turn() {
    let mut device = Device::game("star3", "human,easy,easy");
    device.play_a_good_move();
    let after_one_round = device.board().position;
    device.play_a_good_move();
    let after_two_rounds = device.board().record;

    device.press("Undo");
    assert_eq!(device.board().position, after_one_round);
    device.assert_marbles_match_game();
    device.press("Redo");
    assert_eq!(device.board().record, after_two_rounds);
    device.assert_marbles_match_game();
    assert!(!device.offers("Redo"));
}

#[test]
fn between_friends_undo_takes_one_move_and_a_new_move_ends_redo() {
    let mut device = Device::game("halma8", "human,human");
    device.click("b3 c4 g6 f5");
    device.keys(&[Key::Control, Key::Character("z".into())]);
    assert_eq!(device.turns(), 1);
    device.keys(&[Key::Control, Key::Character("y".into())]);
    assert_eq!(device.turns(), 2);
    device.press("Undo");
    device.click("f7 e6");
    assert_eq!((device.turns(), device.offers("Redo")), (2, false));
    device.assert_marbles_match_game();
}

#[test]
fn undo_while_the_computer_thinks_drops_its_answer() {
    let mut device = Device::game("halma16", "human,expert");
    device.click("c4 d5");
    assert!(device.board().thinking);
    device.press("Undo");
    assert!(!device.board().thinking);
    device.assert_marbles_match_game();
    assert_eq!(device.turns(), 0);

    device.play_a_good_move();
    assert_eq!(device.turns(), 2);
}

#[test]
fn leaving_the_board_stops_the_search_and_coming_back_resumes_it() {
    let mut device = Device::game("star2", "human,expert");
    device.click("o1 m5");
    device.keys(&[Key::Escape]);
    device.press("Title screen");
    device.rest();
    device.press("Continue");
    assert_eq!(device.turns(), 1);
    device.wait_for_turn();
    assert_eq!(device.turns(), 2);
}

#[test]
fn undo_in_the_middle_of_a_hop_brings_the_marble_home() {
    let mut device = mid_hop();
    device.press("Undo");
    device.assert_marbles_match_game();
    assert_eq!(device.turns(), 0);
}

#[test]
fn a_restart_in_the_middle_of_a_hop_leaves_nothing_behind() {
    let mut device = mid_hop();
    device.keys(&[Key::Escape]);
    device.press("Restart");
    device.press("Start again");
    device.assert_marbles_match_game();
    assert_eq!((device.turns(), device.board().person_to_move), (0, true));
}

#[test]
fn hammering_undo_and_redo_keeps_the_marbles_true() {
    let mut device = Device::game("halma8", "human,human");
    device.click("b2 d2 g7 e7");
    let played = device.turns();
    for label in ["Undo", "Undo", "Redo", "Undo", "Redo", "Redo"] {
        let point = device.button(label);
        device.click_at(point);
    }
    device.assert_marbles_match_game();
    assert_eq!((played, device.turns()), (2, 2));
}

#[test]
fn undo_after_the_end_lets_play_go_on() {
    let mut device =
        Device::position("halma8", "human,easy", "B3AAAA/BB3AAA/1BB3AA/3B4/4B2A/5B2/6B1/7B A 20");
    device.click("h4 h5");
    device.rest();
    device.press("See the board");
    device.press("Undo");
    device.assert_marbles_match_game();
    assert!(device.board().person_to_move && !device.shows("You win!"));
    device.press("Redo");
    device.rest();
    assert!(device.offers("Rematch"));
}
