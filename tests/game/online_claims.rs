//! Somebody opens their invitation on another device.

use serde_json::json;

use crate::{
    club::{Club, await_delivery, await_turns, has, push_when_there},
    device::Device,
    layout::check_every_window,
    samples::folder_with,
};

/// Claims seat A from the menu, and returns the number that the device shows.
fn claim(club: &Club, id: &str, device: &mut Device) -> String {
    device.push("menu claim_seat claim/A");
    device.await_words("Your number is");
    let number = club.look(id).claim.unwrap().number.to_string();
    device.assert_shows(&number);
    number
}

#[test]
fn another_player_lets_the_new_device_in_and_the_old_one_can_shut_it_out() {
    let club = Club::new();
    let (id, mut ada, mut bo) = club.ada_and_bo(None);
    let mut phone = club.follow(folder_with(&[]), &id);
    phone.await_words("All places are taken, so you are watching");
    check_every_window(&mut phone, &["Menu"]);
    phone.push("claim_yes");
    check_every_window(&mut phone, &["Close"]);
    phone.push("close");
    let number = claim(&club, &id, &mut phone);
    check_every_window(&mut phone, &["Menu"]);

    bo.await_words("Another device asks to play as Ada");
    check_every_window(&mut bo, &["Menu"]);
    bo.push("allow");
    bo.assert_shows(&format!("only if Ada sees the number {number}"));
    check_every_window(&mut bo, &["Cancel"]);
    push_when_there(&mut bo, "claim_let_in");
    bo.await_news("the claim's end", |screen| !has(screen, "allow"));
    phone.await_news("the seat", |screen| screen.board.as_ref().is_some_and(|board| board.person_to_move));
    await_delivery(&mut phone, &id);
    phone.click("o1 m5");
    await_turns(&mut bo, 1);

    await_turns(&mut ada, 1);
    ada.push("menu");
    check_every_window(&mut ada, &["Close"]);
    ada.push("shut_out");
    push_when_there(&mut ada, "shut_out");
    ada.await_news("the shutting out", |_| !club.look(&id).seats[0].shared);
    phone.await_words("This device no longer has a place");
    push_when_there(&mut phone, "ok");
    phone.push("menu claim_seat");
    phone.assert_shows("Nobody else can let you in as Ada");
}

#[test]
fn after_a_refusal_a_claim_is_only_in_the_menu_and_it_waits_while_its_device_is_off() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "easy"]}));
    let mut mia = club.guest(&id, "Mia");
    let mut phone = club.follow(folder_with(&[]), &id);
    phone.await_words("Are you Mia?");
    phone.push("claim_no");
    assert!(!phone.shows("Are you Mia?"));
    claim(&club, &id, &mut phone);
    phone.assert_shows("On your other device");
    push_when_there(&mut mia, "refuse");
    mia.await_news("the claim's end", |screen| !has(screen, "refuse"));
    phone.await_words("You were not let in");
    push_when_there(&mut phone, "ok");

    claim(&club, &id, &mut phone);
    phone.push("menu title_screen");
    let mut phone = phone.restart();
    phone.push("games");
    phone.assert_shows("Your number is");
    mia.push("menu");
    push_when_there(&mut mia, "claim_let_in");
    mia.push("cancel");
    assert!(!mia.shows("Another device asks"));
    mia.push("menu claim_let_in");
    push_when_there(&mut mia, "claim_let_in");
    mia.await_words("Another device can now play for you");
    phone.await_words("Your move");
}
