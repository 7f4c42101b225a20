//! Several games at one table of the real server.

use bevy::input::keyboard::Key;
use halma_text::Language;
use serde_json::json;

use crate::{
    club::{Club, answer, await_turns, has, push_when_there, sit, stored_key, title},
    device::Device,
    layout::check_every_window,
    samples::folder_with,
};

#[test]
fn a_host_invites_by_code_and_gives_the_last_seat_to_a_computer() {
    let club = Club::public();
    let mut host = club.device();
    host.push("play_online");
    check_every_window(&mut host, &["Back"]);
    host.push("new_table/star");
    host.press("Board: 3 players");
    check_every_window(&mut host, &["Back", "Invite"]);
    host.push("invite");
    answer(&mut host, "<b>\"Ада\"");
    host.await_words("Waiting for 2 more players");
    host.await_words("Scan the square");
    check_every_window(&mut host, &["Back"]);
    let is_code = |text: &&String| text.len() > 5 && text.chars().all(|c| c.is_ascii_uppercase() || c == '-');
    let code = host.look().texts.iter().find(is_code).unwrap().to_lowercase();

    let mut guest = club.device();
    guest.push("play_online type_code");
    answer(&mut guest, "bbbb bbbb");
    guest.await_words("No game has that code");
    guest.push("try_again");
    answer(&mut guest, &code);
    guest.await_words("<b>\"Ада\"");
    sit(&mut guest, "Bo");
    assert!(guest.find("seat_computer").is_none());

    host.await_words("Waiting for one more player");
    host.push("seat_computer/C");
    check_every_window(&mut host, &["Close"]);
    host.push("level_easy");
    await_turns(&mut host, 0);
    await_turns(&mut guest, 0);
    assert!(host.find("hint").is_none() && title(&mut host).contains("Your move"));
    host.click("o1 m5");
    assert_eq!(host.turns(), 1, "a move shows at once for its maker");
    guest.await_news("a piece in the air", |screen| {
        screen.board.as_ref().is_some_and(|board| board.airborne > 0)
    });
    await_turns(&mut guest, 1);
    let reply = guest.record().game.position().moves().next().unwrap();
    guest.click_move(reply);
    await_turns(&mut host, 3);
    await_turns(&mut guest, 3);
    host.assert_marbles_match_game();
    assert_eq!(host.record(), guest.record());
    assert!(!title(&mut guest).contains("Your move"));
    check_every_window(&mut host, &["Menu", "Take back", "React", "Invite"]);
    host.push("invite");
    check_every_window(&mut host, &["Close"]);
    host.push("close menu");
    assert!(host.find("resign").is_none(), "that would end Bo's game too");
    check_every_window(&mut host, &["Close", "Leave the game"]);
}

#[test]
fn a_move_goes_back_only_with_consent_and_keys_do_not_get_round_that() {
    let club = Club::new();
    let (_, mut ada, mut bo) = club.ada_and_bo(None);
    ada.keys(&[Key::Character("h".into())]);
    ada.click("o1 m5");
    ada.keys(&[Key::Control, Key::Character("z".into())]);
    assert_eq!((ada.turns(), ada.board().suggestion), (1, None));
    await_turns(&mut bo, 1);
    assert!(bo.cell("a1").y > bo.cell("q1").y, "each has their own camp nearest");
    bo.click("m5");
    assert!(bo.find("dismiss").is_some(), "a note is in the way");
    push_when_there(&mut ada, "take_back");
    ada.await_words("Waiting to be allowed");
    bo.await_words("Ada asks to take a move back");
    check_every_window(&mut bo, &["Menu"]);
    bo.push("refuse");
    [&mut ada, &mut bo].into_iter().for_each(|device| device.await_words("The move stands"));
    assert!(ada.find("take_back").is_none(), "no means no at this position");
    bo.click("c1 e5");
    await_turns(&mut ada, 2);
    push_when_there(&mut ada, "take_back");
    push_when_there(&mut bo, "allow");
    for device in [&mut ada, &mut bo] {
        await_turns(device, 0);
        device.assert_marbles_match_game();
    }
    ada.click("n1 m5");
    await_turns(&mut bo, 1);
    assert_eq!(bo.record(), ada.record());
}

#[test]
fn a_resigned_game_is_kept_and_the_rematch_takes_the_same_people_along() {
    let club = Club::new();
    let (id, mut ada, mut bo) = club.ada_and_bo(None);
    let mut watcher = club.follow(folder_with(&[]), &id);
    watcher.await_words("Watching");
    ada.click("o1 m5");
    await_turns(&mut watcher, 1);
    assert!(!watcher.board().person_to_move && watcher.find("react").is_none());
    await_turns(&mut bo, 1);
    bo.push("react reaction_good_move");
    ada.await_words("Good move!");
    bo.push("menu resign resign");
    ada.await_words("You win");
    watcher.await_words("Ada wins");
    push_when_there(&mut ada, "rematch");
    bo.await_words("Ada would like a rematch");
    bo.await_news("the ending", |screen| has(screen, "rematch"));
    check_every_window(&mut bo, &["Rematch", "Title screen"]);
    bo.push("rematch");
    await_turns(&mut ada, 0);
    await_turns(&mut bo, 0);
    assert!(bo.board().person_to_move && !ada.board().person_to_move, "the other seat begins");
    push_when_there(&mut watcher, "rematch");
    await_turns(&mut watcher, 0);

    ada.push("menu title_screen games");
    let count = |device: &mut Device, id| {
        device.look().buttons.iter().filter(|button| button.id.starts_with(id)).count()
    };
    assert_eq!((count(&mut ada, "table/"), count(&mut ada, "open/")), (1, 1));
    ada.push("open");
    ada.await_words("Summary");
}

#[test]
fn games_shows_the_time_left_and_then_a_finished_table_once_with_the_wish_for_a_rematch() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "human"], "seconds_a_move": 86_400}));
    let (mut ada, bo) = (club.guest(&id, "Ada"), club.bot(&id, "Bo"));
    await_turns(&mut ada, 0);
    ada.push("menu title_screen");
    let mut ada = ada.restart();
    ada.push("games");
    ada.await_words("Your move · 23 h 5");

    club.act(&id, &bo, json!({"action": "resign"}));
    ada.push("back games");
    ada.await_words("You win");
    club.act(&id, &bo, json!({"action": "rematch"}));
    ada.push("back games");
    ada.await_words("Bo would like a rematch");
    assert!(ada.find("table").is_some() && ada.find("open/").is_none());
    check_every_window(&mut ada, &["Back"]);
    ada.push("leave_table");
    assert!(ada.find("table").is_none() && ada.find(&format!("open/game-table-{id}")).is_some());
}

#[test]
fn every_reaction_fits_the_narrow_plates_of_six_players() {
    let club = Club::new();
    let reactions = [
        ("hello", "Hello!"),
        ("good_move", "Good move!"),
        ("oops", "Oops!"),
        ("thinking", "Let me think…"),
        ("thanks", "Thank you!"),
        ("good_game", "Good game!"),
    ];
    let id = club.table(json!({"variant": "star6", "seats": vec!["human"; 6]}));
    let bots = reactions.map(|(name, _)| club.bot(&id, name));
    let mut watcher = club.follow(folder_with(&[]), &id);
    watcher.await_words("Watching");
    for (bot, (reaction, words)) in bots.iter().zip(reactions) {
        club.act(&id, bot, json!({"action": "react", "reaction": reaction}));
        watcher.await_words(words);
        check_every_window(&mut watcher, &[]);
    }
}

#[test]
fn too_many_reactions_and_a_cut_private_link_are_called_what_they_are() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "easy"]}));
    let mut ada = club.guest(&id, "Ada");
    let key = stored_key(&ada, &id);
    // They wait, and then reach the server at once.
    let club = club.while_down(|| {
        for reaction in ["hello", "oops"].repeat(6) {
            ada.push(&format!("react reaction_{reaction}"));
        }
    });
    ada.await_words("a lot of reactions at once");

    let mut phone = club.follow(folder_with(&[]), &format!("{id}.{}", &key[..40]));
    phone.await_words("This link was cut short on its way. It shows the game");
}

#[test]
fn without_a_server_it_says_so_and_offers_the_game_by_link() {
    let mut device = Device::title();
    device.push("play_online");
    device.assert_shows("has no server for online play");
    assert!(device.find("new_table").is_none());
    device.push("by_link/star play");
    device.click("o1 m5");
    device.rest();
    device.assert_shows("send the link");
}

#[test]
fn each_person_at_a_table_sees_their_own_language() {
    let club = Club::new();
    let (_, mut ada, mut bo) = club.ada_and_bo(None);
    ada.speak(Language::best_of(["de"]));
    bo.speak(Language::best_of(["ru"]));
    ada.push("react reaction_thanks");
    ada.await_words("Danke");
    bo.await_words("Спасибо");
    bo.assert_shows("Ходит Ada");
}
