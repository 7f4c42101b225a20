//! Choosing house rules, being told of them, and playing on for places.

use halma_art::{Artwork, Sign};

use crate::{
    device::{Device, options},
    layout::{busy_table, check_every_window},
};

/// Pink goes home with e8-d4, and then Orange with j9-j10.
pub const TWO_NEARLY_HOME: &str = "A/AA/AAA/AAA1/7A5/12/11/10/4C4/8B1/9BB/9BBB/9BBBB/4/3/2/1 A 25";

#[test]
fn set_up_offers_the_rules_that_suit_the_board_and_remembers_them() {
    let mut device = Device::title();
    device.press("Chinese Checkers");
    device.push("house_rules rule_long rule_fifteen");
    assert!(device.find("rule_places").is_none() && device.shows("For three players or more."));
    device.push("close play");
    device.rest();
    assert_eq!(device.record().game.ruleset().to_string(), "star2+long+fifteen");
    assert_eq!(device.pieces().len(), 30);
    device.assert_shows("Long hops, 15 marbles");
    device.assert_shows("Unranked");

    let mut device = device.restart();
    device.press_all(&["Chinese Checkers", "Board: 4 players", "Play"]);
    assert_eq!(device.record().game.ruleset().to_string(), "star4+long");
}

#[test]
fn a_switch_for_friends_goes_off_when_it_goes_away() {
    let mut device = Device::title();
    device.press_all(&["Chinese Checkers", "Board: 3 players", "Orange: Person", "Pearl: Person"]);
    device.push("rule_places play_by_link");
    device.press_all(&["Pearl: Easy", "Orange: Easy", "Play"]);
    assert_eq!(device.record().game.ruleset().to_string(), "star3");
    device.assert_shows("Ranked");

    device.push("menu new_game");
    device.press_all(&["Orange: Person", "Play"]);
    device.click("o1 m5");
    device.rest();
    assert!(!device.shows("link"));
}

#[test]
fn places_chosen_among_the_house_rules_outlast_a_change_of_players() {
    let mut device = Device::title();
    device.press_all(&["Chinese Checkers", "Board: 3 players"]);
    device.push("house_rules rule_places close");
    device.press_all(&["Orange: Person", "Orange: Normal", "Play"]);
    assert_eq!(device.record().game.ruleset().to_string(), "star3+places");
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
        let mut device = Device::position(variant, "human,human", position);
        device.click(taps);
        device.frames(3);
        device.assert_shows(why);
        assert_eq!(device.turns(), 0);
    }
}

#[test]
fn the_note_about_a_parked_piece_offers_a_game_without_blocking() {
    let mut device = Device::position("halma8", "human,human", "4AAAB/5AAA/6AA/7A/6A1/8/B7/8 B 20");
    device.push("next_game_unblocked");
    assert_eq!(device.record().game.ruleset().to_string(), "halma8+noblock");
}

#[test]
fn a_finished_army_leaves_comes_back_on_undo_and_the_ending_is_a_podium() {
    let mut device = Device::position("star3+places", "human,human,human", TWO_NEARLY_HOME);
    device.click("e8 d4");
    device.assert_marbles_match_game();
    device.assert_shows("Pink finished 1st.");
    assert_eq!(device.pieces().len(), 11);
    device.push("undo");
    device.assert_marbles_match_game();
    assert_eq!(device.pieces().len(), 21);

    device.click("e8 d4 j9 j10");
    device.rest();
    let texts = device.look().read_out.join("|");
    assert!(texts.contains("Orange|2nd|Pink|1st|Pearl|3rd|Pink wins"), "{texts}");
}

#[test]
fn a_person_who_has_finished_can_skip_the_rest_of_the_race() {
    let position = "A/AA/AAA/AAA1/7A5/12/11/10/2BC5/10/11/12/13/4/3/2/1 A 296";
    let mut device = Device::position("star3+places", "human,easy,easy", position);
    assert!(device.find("skip_to_end").is_none());
    device.click("e8 d4");
    device.frames(3);
    device.push("skip_to_end");
    device.await_words("You win!");
    assert_eq!(device.record().game.position().round(), 301);
    device.assert_marbles_match_game();
}

#[test]
fn partners_win_together() {
    let position = "1/2/3/4/13/12/4D6/10/9/10/4B6/12/8C4/CCC1/CCC/CC/C C 25 A";
    let mut device = Device::position("star4+teams", "human,human,human,human", position);
    device.click("m9 n4");
    device.rest();
    device.assert_shows("Pink and Blue are both home.");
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
        let mut device = Device::position(variant, "human,human", position);
        device.click(taps);
        device.rest();
        device.assert_shows(words);
        assert_eq!(
            device.drawn(|artwork| *artwork == Artwork::Sign(Sign::Ring)).len(),
            if variant == "star2" { 1 } else { 5 }
        );
    }
}

#[test]
fn hints_and_review_work_under_house_rules() {
    let mut device = Device::game("star3+long+fifteen+closed+lock+places", "human,easy,easy");
    let hint = crate::coach::show_hint(&mut device);
    device.click(&hint.replace('-', " "));
    device.wait_for_turn();
    device.push("menu resign");
    device.rest();
    device.push("resign");
    device.rest();
    device.push("review close");
    device.await_news("the analysis", |screen| screen.texts.iter().any(|text| text == "Review"));
    device.assert_shows("turn 0 of 3");
}

#[test]
fn the_rules_fit_beside_the_board_and_in_their_list() {
    let mut device = busy_table(
        &options("star6+long+closed+lock+noblock+places", "human,human,human,human,human,human"),
        &[],
    );
    check_every_window(&mut device, &["Menu", "Hint"]);
    device.push("menu players_title");
    check_every_window(&mut device, &["Close"]);
    device.push("close menu new_game house_rules");
    check_every_window(&mut device, &["Close"]);
}
