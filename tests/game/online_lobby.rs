//! A lobby whose people do not all stay.

use serde_json::json;

use crate::{
    club::{Club, await_turns, has, push_when_there},
    layout::check_every_window,
    leaderboard::open,
};

#[test]
fn when_the_host_has_vanished_the_next_player_arranges_the_seats_and_whoever_is_removed_is_told() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star4", "seats": ["human", "human", "easy", "human"]}));
    let (ada, mut bo) = (club.guest(&id, "Ada"), club.guest(&id, "Bo"));
    assert!(bo.find("change_computer").is_none() && bo.find("remove_guest").is_none());
    let folder = ada.folder();
    drop(ada);
    // A restart ends the request that Ada's game has left waiting.
    let club = club.later(0);
    bo.await_news("Ada's absence", |_| !club.look(&id).seats[0].connected);
    let club = club.later(60);
    bo.await_news("the host's buttons", |screen| has(screen, "remove_guest/A"));
    check_every_window(&mut bo, &["Back"]);

    bo.push("change_computer/C");
    check_every_window(&mut bo, &["Close"]);
    bo.push("level_expert");
    bo.await_words("Expert");
    bo.push("change_computer/C free_for_person");
    push_when_there(&mut bo, "remove_guest/A");
    bo.assert_shows("Remove Ada from the game?");
    push_when_there(&mut bo, "remove_guest");
    bo.await_words("Waiting for 3 more players");
    for name in ["Ada", "Cy", "Di"] {
        club.bot(&id, name);
    }
    await_turns(&mut bo, 0);

    // Her seat and her name are now somebody else's.
    let mut ada = open(folder, &club.server.address);
    ada.await_words("This device no longer has a place in this game");
    push_when_there(&mut ada, "ok");
    ada.push("games");
    assert!(ada.find("table").is_none());
}
