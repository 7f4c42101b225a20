//! People who are not at their online table, and the computer that may play for them.

use serde_json::json;

use crate::{
    club::{Club, await_turns, push_when_there},
    device::Device,
    layout::check_every_window,
    samples::folder_with,
};

const DAY: u64 = 24 * 60 * 60;

#[test]
fn the_computer_plays_for_whoever_is_out_of_time() {
    let club = Club::new();
    let (_, mut ada, mut bo) = club.ada_and_bo(Some(2));
    ada.await_words("The computer is playing for you");
    bo.await_news("the computer's move", |screen| {
        screen.board.as_ref().is_some_and(|board| board.record.contains("1. "))
    });
}

#[test]
fn a_rematch_waits_for_somebody_who_only_ran_out_of_time() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "human"], "seconds_a_move": 1}));
    let (mut ada, bo) = (club.guest(&id, "Ada"), club.bot(&id, "Bo"));
    ada.await_words("The computer is playing for you");
    club.act(&id, &bo, json!({"action": "resign"}));
    club.act(&id, &bo, json!({"action": "rematch"}));
    ada.await_words("Bo would like a rematch");
    let mut bo = club.follow(folder_with(&[]), &format!("{id}.{bo}"));
    bo.await_words("Waiting for Ada to agree to a rematch");
}

#[test]
fn a_friend_who_closes_the_game_has_three_days_and_keeps_the_moves_that_they_made() {
    let club = Club::new();
    let (id, mut ada, mut bo) = club.ada_and_bo(None);
    ada.click("o1 m5");
    await_turns(&mut bo, 1);
    bo.click("c1 e5");
    await_turns(&mut ada, 2);
    let folder = bo.folder();
    drop(bo);
    ada.click("n4 m9");
    ada.await_words("Bo is not here just now. You can close the game");
    assert!(ada.shows("last move") && !ada.shows("not connected") && ada.find("stand_in").is_none());
    check_every_window(&mut ada, &["Menu"]);

    let club = club.later(3 * DAY);
    ada.await_words("last move 3 days ago");
    check_every_window(&mut ada, &["Menu"]);
    push_when_there(&mut ada, "stand_in");
    ada.assert_shows("Let the computer play for Bo?");
    check_every_window(&mut ada, &["Cancel"]);
    assert!(!club.look(&id).seats[1].away);
    push_when_there(&mut ada, "stand_in");
    await_turns(&mut ada, 4);

    push_when_there(&mut ada, "take_back");
    await_turns(&mut ada, 2);
    push_when_there(&mut ada, "take_back");
    ada.await_words("Waiting to be allowed");
    let mut bo = club.follow(folder, &id);
    push_when_there(&mut bo, "refuse");
    ada.await_words("The move stands");
    push_when_there(&mut bo, "come_back");
    ada.await_words("Bo is back");
    assert_eq!(ada.turns(), 2);
}

#[test]
fn among_three_a_stand_in_takes_two_minutes_and_both_the_others() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star3", "seats": ["human", "human", "human"]}));
    let [ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| club.guest(&id, name));
    drop(ada);
    let ask = |bo: &mut Device, cy: &mut Device| {
        push_when_there(bo, "stand_in");
        bo.assert_shows("All the others must agree");
        push_when_there(bo, "stand_in");
        bo.await_words("Waiting for the others to agree");
        cy.await_words("Should the computer play until Ada returns?");
    };

    let club = club.later(120);
    ask(&mut bo, &mut cy);
    check_every_window(&mut cy, &["Menu"]);
    cy.push("refuse");
    bo.await_words("The computer does not step in");

    let club = club.later(120);
    ask(&mut bo, &mut cy);
    assert!(!club.look(&id).seats[0].away);
    cy.push("allow");
    await_turns(&mut bo, 1);
}
