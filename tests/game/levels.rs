//! The ten levels on screen, the rating, and the level that it suggests.

use std::sync::atomic::AtomicBool;

use halma::GameOptions;
use halma_ranking::{Finish, Rating, margin};
use halma_rules::{Level, Player, Seat, Variant};
use halma_text::{Language, names};

use crate::{
    device::Device,
    layout::{busy_table, check_every_window},
    samples::{self, folder_with},
};

fn computers(device: &mut Device) -> Vec<u8> {
    device.record().players.into_iter().filter_map(Player::level).map(Level::number).collect()
}

fn loss(index: usize, variant: &str, level: &str) -> (String, String) {
    let fields = format!("finished_at: {index}, variant: \"{variant}\", level: \"{level}\", win: None");
    (format!("result-game-lost{index}.ron"), format!("(version: 1, {fields}, receipts: {{}})"))
}

fn as_files(files: &[(String, String)]) -> Vec<(&str, &str)> {
    files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect()
}

#[test]
fn any_level_is_one_tap_from_set_up_plays_as_itself_and_is_remembered() {
    let mut device = Device::title();
    device.press("Halma");
    assert!(["Easy", "Normal", "Expert"].iter().all(|name| device.offers(&format!("Amber: {name}"))));
    assert!(!device.shows("Suggested"), "there is no rating yet");
    device.press_all(&["All ten levels", "Level 3"]);
    assert!(device.offers("Amber: 3") && device.offers("Amber: Easy"));
    device.press("Play");
    device.assert_shows("Ranked");
    (0..6).for_each(|_| device.play_a_good_move());
    let (mut record, never) = (device.record(), AtomicBool::new(false));
    while let Some(reply) = record.game.undo() {
        let level = Level::new(3).unwrap();
        assert_eq!(
            halma_engine::choose_move(&record.game, level, record.seed.unwrap(), &never),
            Some(reply.mv)
        );
        record.game.undo();
    }

    let mut device = device.restart();
    device.press("Continue");
    device.assert_shows("Level 3");
    device.push("menu new_game play");
    assert_eq!((computers(&mut device), device.turns()), (vec![3], 0));
}

#[test]
fn each_computer_can_have_its_own_level_and_the_board_can_change_them_all() {
    let mut device = Device::title();
    device.press_all(&["Chinese Checkers", "Board: 3 players"]);
    device.push("edit_seat/C");
    device.press_all(&["Level: 4", "Close", "Play"]);
    assert_eq!(computers(&mut device), [2, 4]);
    device.assert_shows("Unranked");
    device.push("level_chooser all_levels level_number/6");
    assert_eq!(computers(&mut device), [6, 6]);
    device.assert_shows("Ranked");
}

#[test]
fn a_win_moves_the_rating_and_the_ending_and_set_up_suggest_the_even_match() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let files = [loss(1, "halma10", "7"), loss(2, "star2", "easy"), ("game-1.ron".to_owned(), saved)];
    let mut device = Device::open(folder_with(&as_files(&files)), &GameOptions::default());
    device.press("Continue");
    device.click_move(last_move);
    device.rest();
    let margin = margin(&samples::win(0).game, Seat::A);
    let after = Rating::default()
        .after(Finish { variant: Variant::Halma10, level: Level::new(7).unwrap(), won: false, margin: None })
        .after(Finish { variant: Variant::Halma8, level: Level::EASY, won: true, margin });
    let value = after.value(Variant::Halma8).to_string();
    let level = after.even_match(Variant::Halma8);
    let name = Language::ENGLISH.text(&names::level(level));
    device.assert_shows(&format!("The lead was about {} moves.", margin.unwrap()));
    assert!(device.shows(&value.to_string()) && device.shows("Rating, still a guess"));
    device.press(&format!("Try {name}"));
    assert_eq!((computers(&mut device), device.turns()), (vec![level.number()], 0));

    let mut device = device.restart();
    device.press("Scores");
    for words in ["Halma rating", &value, "from 2 ranked games", "Chinese Checkers rating"] {
        device.assert_shows(words);
    }
    device.press_all(&["Back", "Chinese Checkers", "Suggested: Easy", "Play"]);
    assert_eq!(computers(&mut device), [2]);
}

#[test]
fn a_settled_rating_shows_its_change() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let narrow = include_str!("../fixtures/v1/result-with-margin.ron")
        .replace("star2", "halma8")
        .replace("\"6\"", "\"3\"");
    let mut files: Vec<_> =
        (0..8).map(|index| (format!("result-game-lost{index}.ron"), narrow.clone())).collect();
    files.push(("game-1.ron".to_owned(), saved));
    let mut device = Device::open(folder_with(&as_files(&files)), &GameOptions::default());
    device.press("Continue");
    device.click_move(last_move);
    device.rest();
    assert!(device.shows(" (+") && !device.shows("guess"), "{:?}", device.look().texts);
}

#[test]
fn a_stored_narrow_loss_suggests_a_level_nearby() {
    let files = [("result-game-1.ron", include_str!("../fixtures/v1/result-with-margin.ron"))];
    let mut device = Device::open(folder_with(&files), &GameOptions::default());
    device.press("Chinese Checkers");
    device.await_words("Suggested: Normal");
}

#[test]
fn the_ending_says_how_far_you_were_behind() {
    let mut device = Device::position("halma8", "easy,human", "4AAAA/4A1AA/6AA/7A/8/8/8/6BB A 20");
    device.await_words("You were about 3 moves behind.");
}

#[test]
fn an_unranked_game_is_not_rated() {
    let mut device = Device::game("halma8", "human,4");
    device.push("menu resign resign");
    device.rest();
    assert!(!device.shows("Rating"));
    device.press_all(&["Title screen", "Scores"]);
    assert!(!device.shows("rating"));
}

#[test]
fn the_ladder_the_suggestion_and_the_graph_fit() {
    let mut files = samples::saved_wins(&[samples::win(0), samples::win(1)]);
    files.extend(
        (2..60).map(|index| loss(index, ["halma8", "star6"][index % 2], ["9", "expert", "1"][index % 3])),
    );
    let mut device = busy_table(&GameOptions::default(), &as_files(&files));
    device.press("Scores");
    check_every_window(&mut device, &["Back"]);
    device.press_all(&["Back", "Halma", "All ten levels"]);
    check_every_window(&mut device, &[]);
    device.press("Level 6");
    check_every_window(&mut device, &["Back", "Play"]);
    device.push("edit_seat/B");
    check_every_window(&mut device, &["Close"]);
}
