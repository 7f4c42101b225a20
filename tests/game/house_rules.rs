//! Choosing house rules, being told of them, and playing on for places.

use halma_art::Artwork;

use crate::{
    layout::{busy_table, check_every_window},
    table::{Table, options},
};

/// Pink goes home with e8-d4, and then Orange with j9-j10.
pub const TWO_NEARLY_HOME: &str = "A/AA/AAA/AAA1/7A5/12/11/10/4C4/8B1/9BB/9BBB/9BBBB/4/3/2/1 A 25";

#[test]
fn set_up_offers_the_rules_that_suit_the_board_and_remembers_them() {
    let mut table = Table::title();
    table.press("Chinese Checkers");
    table.push("house_rules rule_long rule_fifteen");
    assert!(table.find("rule_places").is_none() && table.shows("For three players or more."));
    table.push("close play");
    table.rest();
    assert_eq!(table.record().game.ruleset().to_string(), "star2+long+fifteen");
    assert_eq!(table.pieces().len(), 30);
    table.assert_shows("Long hops, 15 marbles");
    table.assert_shows("Unranked");

    let mut table = table.restart();
    table.press_all(&["Chinese Checkers", "Board: 4 players", "Play"]);
    assert_eq!(table.record().game.ruleset().to_string(), "star4+long");
}

#[test]
fn a_move_that_a_rule_refuses_says_which_and_why() {
    for (variant, position, taps, why) in [
        (
            "star2+closed",
            "B/2/3/4/13/12/11/10/9/10/11/3A8/13/4/3/2/1 A 1",
            "l4 l3",
            "Closed points: a move may",
        ),
        ("halma8+lock", "8/5A2/8/8/8/8/8/B7 A 1", "f7 e6", "Home to stay: a piece in its target"),
    ] {
        let mut table = Table::position(variant, "human,human", position);
        table.click(taps);
        table.frames(3);
        table.assert_shows(why);
        assert_eq!(table.turns(), 0);
    }
}

#[test]
fn the_note_about_a_parked_piece_offers_a_game_without_blocking() {
    let mut table = Table::position("halma8", "human,human", "4AAAB/5AAA/6AA/7A/6A1/8/B7/8 B 20");
    table.push("next_game_unblocked");
    assert_eq!(table.record().game.ruleset().to_string(), "halma8+noblock");
}

#[test]
fn a_finished_army_leaves_comes_back_on_undo_and_the_ending_is_a_podium() {
    let mut table = Table::position("star3+places", "human,human,human", TWO_NEARLY_HOME);
    table.click("e8 d4");
    table.assert_marbles_match_game();
    table.assert_shows("Pink finished 1st.");
    assert_eq!(table.pieces().len(), 11);
    table.push("undo");
    table.assert_marbles_match_game();
    assert_eq!(table.pieces().len(), 21);

    table.click("e8 d4 j9 j10");
    table.rest();
    let texts = table.look().texts.join("|");
    assert!(texts.contains("Orange|2nd|Pink|1st|Pearl|3rd|Pink wins"), "{texts}");
}

#[test]
fn a_person_who_has_finished_can_skip_the_rest_of_the_race() {
    let position = "A/AA/AAA/AAA1/7A5/12/11/10/2BC5/10/11/12/13/4/3/2/1 A 296";
    let mut table = Table::position("star3+places", "human,easy,easy", position);
    assert!(table.find("skip_to_end").is_none());
    table.click("e8 d4");
    table.frames(3);
    table.push("skip_to_end");
    table.await_words("You win!");
    assert_eq!(table.record().game.position().round(), 301);
    table.assert_marbles_match_game();
}

#[test]
fn partners_win_together() {
    let position = "1/2/3/4/13/12/4D6/10/9/10/4B6/12/8C4/CCC1/CCC/CC/C C 25 A";
    let mut table = Table::position("star4+teams", "human,human,human,human", position);
    table.click("m9 n4");
    table.rest();
    table.assert_shows("Pink and Blue are both home.");
}

#[test]
fn the_ending_rings_what_the_anti_block_rule_counted() {
    for (variant, position, taps, words) in [
        (
            "star2",
            "B/AA/AAA/AAA1/7A5/12/11/10/4B4/10/11/12/13/4/3/2/1 A 30",
            "e8 d4",
            "ringed marble on a1 counted",
        ),
        (
            "star2+noblock",
            "1/BB/BAB/AAA1/7A5/12/11/10/9/10/11/12/13/4/3/2/1 A 30",
            "e8 d4",
            "hole a1 is sealed off",
        ),
    ] {
        let mut table = Table::position(variant, "human,human", position);
        table.click(taps);
        table.rest();
        table.assert_shows(words);
        assert_eq!(
            table.drawn(|artwork| *artwork == Artwork::Ring).len(),
            if variant == "star2" { 1 } else { 5 }
        );
    }
}

#[test]
fn hints_and_review_work_under_house_rules() {
    let mut table = Table::game("star3+long+fifteen+closed+lock+places", "human,easy,easy");
    let hint = crate::coach::show_hint(&mut table);
    table.click(&hint.replace('-', " "));
    table.wait_for_turn();
    table.push("menu resign");
    table.rest();
    table.push("resign");
    table.rest();
    table.push("review close");
    table.await_news("the analysis", |screen| screen.texts.iter().any(|text| text == "Review"));
    table.assert_shows("turn 0 of 3");
}

#[test]
fn the_rules_fit_beside_the_board_and_in_their_list() {
    let mut table = busy_table(
        &options("star6+long+closed+lock+noblock+places", "human,human,human,human,human,human"),
        &[],
    );
    check_every_window(&mut table, &["Menu", "Hint"]);
    table.push("menu players_title");
    check_every_window(&mut table, &["Close"]);
    table.push("close menu new_game house_rules");
    check_every_window(&mut table, &["Close"]);
}
