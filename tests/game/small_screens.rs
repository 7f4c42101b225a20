//! Notes, notices, lists and a zoomed board fit every window too, and cover nothing.

use halma::{GameOptions, Launch};

use crate::{
    device::{Device, options},
    fingers::{tap_cells, zoom_in},
    layout::{busy_table, check_every_window},
    navigation::{lost_game, summary_of},
    samples::folder_with,
};

#[test]
fn the_longest_notes_fit() {
    let star = "B/AA/AAA/1AAA/4A3A4/12/11/10/BBBBBBBBB/10/11/12/13/4/3/2/1 A 25";
    let full = "B/AA/AAA/AAAA/4A8/12/11/10/BBBBBBBBB/10/11/12/13/4/3/2/1 A 26";
    for (variant, seats, position, words, controls) in [
        (
            "halma8",
            "easy,human",
            "3AAAAB/5AAA/6AA/7A/B7/BB6/BBB5/BBB5 B 40",
            "is blocking",
            &["Menu", "End game"][..],
        ),
        ("star2", "human,easy", star, "From round 30", &["Menu"]),
        ("star2", "human,easy", full, "That wins only from round 30", &["Menu"]),
    ] {
        let mut device =
            busy_table(&GameOptions { position: Some(position.into()), ..options(variant, seats) }, &[]);
        device.assert_shows(words);
        check_every_window(&mut device, controls);
    }
}

#[test]
fn a_notice_leaves_the_screen_under_it_in_reach() {
    let mut device = busy_table(
        &GameOptions::default(),
        &[("game-1.ron", include_str!("../fixtures/v1/game-00000000000000a1.ron"))],
    );
    device.push("games");
    let file = device.folder().path().join("a file with a rather long name.halma");
    std::fs::write(&file, "[Variant \"star2\"] 1. o1-k5").unwrap();
    device.drop_file(&file);
    device.await_words("cannot be opened");
    check_every_window(&mut device, &["OK", "Back", "Open a file"]);
    device.push("open");
    check_every_window(&mut device, &["OK", "Hint"]);
}

#[test]
fn the_lists_and_questions_over_the_board_fit() {
    let mut device = busy_table(&options("star3", "human,human,easy"), &[]);
    device.click("n1 m5");
    for (opener, control) in
        [("seat_chooser", "Close"), ("close level_chooser", "Close"), ("level_expert", "Start again")]
    {
        device.push(opener);
        check_every_window(&mut device, &[control]);
    }
}

#[test]
fn a_review_lists_all_its_mistakes_in_every_window() {
    let settings = include_str!("../fixtures/v1/settings.ron");
    let launch = Launch { game: Some(lost_game()), ..Default::default() };
    let mut device = summary_of(Device::launch(folder_with(&[("settings.ron", settings)]), launch));
    let listed = device.look().buttons.into_iter().filter(|button| button.id.starts_with("mistake/"));
    let rounds: Vec<_> = listed.map(|button| button.label).collect();
    assert_eq!(rounds.len(), 5);
    check_every_window(&mut device, &rounds.iter().map(String::as_str).collect::<Vec<_>>());
    device.press(&rounds[0]);
    check_every_window(&mut device, &["Menu", "Turns"]);
    zoom_in(&mut device, "e1", 3.0);
    device.push("step_on");
    device.assert_shows("out of view.");
    check_every_window(&mut device, &["Whole board"]);
}

#[test]
fn a_zoomed_board_has_nothing_on_it_and_tells_of_a_reply_out_of_view() {
    let mut device = busy_table(&options("halma16", "human,easy"), &[]);
    zoom_in(&mut device, "c4", 2.5);
    check_every_window(&mut device, &["Whole board", "Hint"]);
    device.push("whole_board");
    zoom_in(&mut device, "c4", 2.5);
    tap_cells(&mut device, "c4 d5 d5");
    device.wait_for_turn();
    device.assert_shows("out of view.");
    device.push("whole_board");
    assert!(!device.shows("out of view."));
}
