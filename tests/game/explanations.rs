//! The screen says why, whenever the rules do something unexpected.

use crate::table::Table;

#[test]
fn both_halves_of_the_camp_rule_are_explained() {
    let mut table = Table::position("halma8", "human,human", "7B/8/8/8/8/2A5/1A6/8 A 1");
    table.click("b2 b1");
    table.assert_shows("its move must end outside");
    table.click("c3 c2");
    table.assert_shows("has left its camp may not end a move in it");
    assert_eq!(table.turns(), 0);
    table.click("d3");
    table.frames(1);
    assert_eq!((table.turns(), table.shows("Camp rule")), (1, false));
}

#[test]
fn a_skipped_turn_is_explained() {
    let mut table =
        Table::position("star3", "human,human,human", "1/2/3/4/12C/12/11/10/4A4/10/11/12/13/4/A1A/AA/B A 1");
    table.click("i5 i6");
    table.rest();
    table.assert_shows("Orange has no legal move, so the turn is skipped.");
    table.assert_shows("Pearl to move");
}

#[test]
fn the_anti_block_rule_is_announced_and_named_when_it_wins() {
    let mut table = Table::position(
        "star2",
        "human,human",
        "B/AA/AAA/1AAA/4A3A4/12/11/10/BBBBBBBBB/10/11/12/13/4/3/2/1 B 29",
    );
    assert!(!table.shows("anti-block"));
    table.click("i1 j1");
    table.rest();
    table.assert_shows("From round 30 the anti-block rule applies");
    table.click("e5 d1");
    table.rest();
    table.assert_shows("Pink wins");
    table.assert_shows("Under the anti-block rule");
}

#[test]
fn a_block_on_the_small_board_is_explained_with_an_offer_to_end_the_game() {
    let mut table = Table::position("halma8", "easy,human", "3AAAAB/5AAA/6AA/7A/B7/BB6/BBB5/BBB5 B 40");
    table.assert_shows("Your piece is blocking Blue’s target.");
    table.press_all(&["End game", "Resign"]);
    table.rest();
    table.assert_shows("Blue wins");
}

#[test]
fn having_no_move_and_running_out_of_rounds_are_given_as_reasons() {
    let mut table = Table::position("halma8", "human,easy", "BAA5/AA6/A7/3A4/8/8/8/8 A 1");
    table.click("d5 c6");
    table.rest();
    table.assert_shows("Amber has no legal move.");

    let mut table = Table::position(
        "star2",
        "human,human",
        "B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A B 300",
    );
    table.click("d1 e5");
    table.rest();
    table.assert_shows("Round 300 ended with no winner.");
}

#[test]
fn how_to_play_opens_on_the_game_in_hand_and_leads_back_to_it() {
    let mut table = Table::game("star2", "human,human");
    table.click("o1 m5");
    table.press("Menu");
    table.press("How to play");
    table.assert_shows("Neither Chinese nor checkers");
    table.press("Game: Halma");
    table.assert_shows("George Howard Monks");
    table.press("Back");
    assert_eq!(table.turns(), 1);
    table.assert_marbles_match_game();
}
