//! Taking moves back, and leaving a game, at awkward moments.

use bevy::input::keyboard::Key;

use crate::table::Table;

const LONG_CHAIN: &str = "c1 g5";

fn mid_hop() -> Table {
    let mut table = Table::position("halma8", "human,easy", "B7/1B6/8/8/5A2/8/3A4/2A5 A 1");
    table.click(LONG_CHAIN);
    table.frames(2);
    assert_eq!((table.turns(), table.board().airborne, table.board().settled), (1, 1, false));
    table
}

#[test]
fn against_the_computer_undo_goes_back_to_your_own_turn() {
    let mut table = Table::game("star3", "human,easy,easy");
    table.play_a_good_move();
    let after_one_round = table.board().position;
    table.play_a_good_move();
    let after_two_rounds = table.board().record;

    table.press("Undo");
    assert_eq!(table.board().position, after_one_round);
    table.assert_marbles_match_game();
    table.press("Redo");
    assert_eq!(table.board().record, after_two_rounds);
    table.assert_marbles_match_game();
    assert!(!table.offers("Redo"));
}

#[test]
fn between_friends_undo_takes_one_move_and_a_new_move_ends_redo() {
    let mut table = Table::game("halma8", "human,human");
    table.click("b3 c4 g6 f5");
    table.keys(&[Key::Control, Key::Character("z".into())]);
    assert_eq!(table.turns(), 1);
    table.keys(&[Key::Control, Key::Character("y".into())]);
    assert_eq!(table.turns(), 2);
    table.press("Undo");
    table.click("f7 e6");
    assert_eq!((table.turns(), table.offers("Redo")), (2, false));
    table.assert_marbles_match_game();
}

#[test]
fn undo_while_the_computer_thinks_drops_its_answer() {
    let mut table = Table::game("halma16", "human,expert");
    table.click("c4 d5");
    assert!(table.board().thinking);
    table.press("Undo");
    assert!(!table.board().thinking);
    table.assert_marbles_match_game();
    assert_eq!(table.turns(), 0);

    table.play_a_good_move();
    assert_eq!(table.turns(), 2);
}

#[test]
fn leaving_the_board_stops_the_search_and_coming_back_resumes_it() {
    let mut table = Table::game("star2", "human,expert");
    table.click("o1 m5");
    table.keys(&[Key::Escape]);
    table.press("Title screen");
    table.rest();
    table.press("Continue");
    assert_eq!(table.turns(), 1);
    table.wait_for_turn();
    assert_eq!(table.turns(), 2);
}

#[test]
fn undo_in_the_middle_of_a_hop_brings_the_marble_home() {
    let mut table = mid_hop();
    table.press("Undo");
    table.assert_marbles_match_game();
    assert_eq!(table.turns(), 0);
}

#[test]
fn a_restart_in_the_middle_of_a_hop_leaves_nothing_behind() {
    let mut table = mid_hop();
    table.keys(&[Key::Escape]);
    table.press("Restart");
    table.press("Start again");
    table.assert_marbles_match_game();
    assert_eq!((table.turns(), table.board().person_to_move), (0, true));
}

#[test]
fn hammering_undo_and_redo_keeps_the_marbles_true() {
    let mut table = Table::game("halma8", "human,human");
    table.click("b2 d2 g7 e7");
    let played = table.turns();
    for label in ["Undo", "Undo", "Redo", "Undo", "Redo", "Redo"] {
        let point = table.button(label);
        table.click_at(point);
    }
    table.assert_marbles_match_game();
    assert_eq!((played, table.turns()), (2, 2));
}

#[test]
fn undo_after_the_end_lets_play_go_on() {
    let mut table = Table::position("halma8", "human,easy", "B3AAAA/BB3AAA/1BB3AA/3B4/4B2A/5B2/6B1/7B A 20");
    table.click("h4 h5");
    table.rest();
    table.press("See the board");
    table.press("Undo");
    table.assert_marbles_match_game();
    assert!(table.board().person_to_move && !table.shows("You win!"));
    table.press("Redo");
    table.rest();
    assert!(table.offers("Rematch"));
}
