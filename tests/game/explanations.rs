//! The screen says why, whenever the rules do something unexpected.

use crate::device::Device;

#[test]
fn both_halves_of_the_camp_rule_are_explained() {
    let mut device = Device::position("halma8", "human,human", "7B/8/8/8/8/2A5/1A6/8 A 1");
    device.click("b2 b1");
    device.assert_shows("its move must end outside");
    device.click("c3 c2");
    device.assert_shows("has left its starting corner may not end a move in it");
    assert_eq!(device.turns(), 0);
    device.click("d3");
    device.frames(1);
    assert_eq!((device.turns(), device.shows("Corner rule")), (1, false));
}

#[test]
fn a_skipped_turn_is_explained() {
    let mut device =
        Device::position("star3", "human,human,human", "1/2/3/4/12C/12/11/10/4A4/10/11/12/13/4/A1A/AA/B A 1");
    device.click("i5 i6");
    device.rest();
    device.assert_shows("Orange has no legal move, so the turn is skipped.");
    device.assert_shows("Pearl to move");
}

#[test]
fn the_anti_block_rule_is_announced_and_named_when_it_wins() {
    let mut device = Device::position(
        "star2",
        "human,human",
        "B/AA/AAA/1AAA/4A3A4/12/11/10/BBBBBBBBB/10/11/12/13/4/3/2/1 B 29",
    );
    assert!(!device.shows("anti-block"));
    device.click("i1 j1");
    device.rest();
    device.assert_shows("From round 30 the anti-block rule applies");
    device.click("e5 d1");
    device.rest();
    device.assert_shows("Pink wins");
    device.assert_shows("Under the anti-block rule");
}

#[test]
fn a_block_on_the_small_board_is_explained_with_an_offer_to_end_the_game() {
    let mut device = Device::position("halma8", "easy,human", "3AAAAB/5AAA/6AA/7A/B7/BB6/BBB5/BBB5 B 40");
    device.assert_shows("Your piece is blocking Blue’s target.");
    device.press_all(&["End game", "Resign"]);
    device.rest();
    device.assert_shows("Blue wins");
}

#[test]
fn having_no_move_and_running_out_of_rounds_are_given_as_reasons() {
    let mut device = Device::position("halma8", "human,easy", "BAA5/AA6/A7/3A4/8/8/8/8 A 1");
    device.click("d5 c6");
    device.rest();
    device.assert_shows("Amber has no legal move.");

    let mut device = Device::position(
        "star2",
        "human,human",
        "B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A B 300",
    );
    device.click("d1 e5");
    device.rest();
    device.assert_shows("Round 300 ended with no winner.");
}

#[test]
fn how_to_play_opens_on_the_game_in_hand_and_leads_back_to_it() {
    let mut device = Device::game("star2", "human,human");
    device.click("o1 m5");
    device.press("Menu");
    device.press("How to play");
    device.assert_shows("Neither Chinese nor checkers");
    device.press("Game: Halma");
    device.assert_shows("George Howard Monks");
    device.press("Back");
    assert_eq!(device.turns(), 1);
    device.assert_marbles_match_game();
}
