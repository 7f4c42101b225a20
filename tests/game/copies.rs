//! Files and copies earn nothing, and give no help in a game that does.

use bevy::input::keyboard::Key;
use halma::{GameOptions, Launch};
use halma_rules::{Player, Record};

use crate::{
    device::Device,
    samples::{self, folder_with, folder_with_wins},
};

fn drop_record(device: &mut Device, text: &str) {
    let path = device.folder().path().join("copy.halma");
    std::fs::write(&path, text).unwrap();
    device.drop_file(&path);
}

#[test]
fn a_file_of_tags_alone_is_unranked() {
    let tags = "[Variant \"halma8\"] [Seats \"human easy\"]";
    let mut dropped = Device::title();
    drop_record(&mut dropped, tags);
    dropped.await_words("Your move");
    let launch = Launch { game: Some(Record::parse(tags).unwrap()), from_file: true, ..Default::default() };
    for mut device in [dropped, Device::launch(folder_with(&[]), launch)] {
        device.assert_shows("Unranked");
    }
}

#[test]
fn playing_on_in_a_copy_of_a_ranked_game_asks_and_unranks_the_original() {
    let mut device = Device::title();
    device.push("game_halma play");
    device.play_a_good_move();
    let copy = device.board().record;
    device.play_a_good_move();
    drop_record(&mut device, &copy);
    device.await_words("Unrank the original?");
    device.rest();
    device.push("cancel");
    assert_eq!((device.turns(), device.shows("Ranked")), (4, true));

    drop_record(&mut device, &copy);
    device.await_words("Unrank the original?");
    device.rest();
    device.push("open_copy");
    assert_eq!(device.turns(), 2);
    let mut device = device.restart();
    device.push("games");
    assert!(device.shows("Easy · 2 moves") && !device.shows("Ranked"));
}

#[test]
fn finishing_somebody_elses_crossing_is_not_your_best() {
    let mut watched = Device::game("halma8", "normal");
    watched.rest();
    let crossing = Record { players: vec![Player::Person], ..watched.record() };
    let mut device = Device::with_record(crossing.clone());
    device.rest();
    device.push("review close");
    device.keys(&[Key::End]);
    device.push("step_back try_it_from_here");
    device.click_move(crossing.game.turns().last().unwrap().mv);
    device.rest();
    device.assert_shows("Only a whole crossing of your own");
    device.push("leave");
    device.assert_shows(&format!("turn {} of", crossing.game.turns().len() - 1));
    device.push("menu title_screen practise");
    device.assert_shows("Par 18 · not crossed yet");
}

#[test]
fn a_best_is_cleared_after_a_question() {
    let folder = folder_with(&[("progress.ron", include_str!("../fixtures/v1/progress.ron"))]);
    let mut device = Device::open(folder, &GameOptions::default());
    device.push("practise clear_best cancel");
    device.assert_shows("your best 41");
    device.push("clear_best clear");
    let mut device = device.restart();
    device.push("practise");
    assert!(device.shows("Par 27 · not crossed yet") && device.shows("Over any neighbour · done"));
}

#[test]
fn wins_that_share_their_opening_count_once_but_points_already_given_stay() {
    let [first, reordered] = [
        include_str!("../../crates/server/tests/fixtures/expert-win.halma"),
        include_str!("../../crates/server/tests/fixtures/expert-win-reordered.halma"),
    ]
    .map(|text| Record::parse(text).unwrap());
    let mut released =
        Device::open(folder_with_wins(&[first.clone(), reordered.clone()]), &GameOptions::default());
    released.push("scores");
    assert!(released.look().texts.contains(&"200 points".to_owned()));

    let (folder, mut nearly) = (folder_with_wins(&[first]), reordered);
    let last = nearly.game.undo().unwrap();
    std::fs::write(folder.path().join("data/game-x.ron"), samples::saved_ranked_game(&nearly)).unwrap();
    let mut device = Device::open(folder, &GameOptions::default());
    device.push("continue_game");
    device.click_move(last.mv);
    device.rest();
    device.assert_shows("Its first 12 rounds are those of an earlier win");
    device.push("title_screen scores");
    assert!(device.look().texts.contains(&"100 points".to_owned()));
}

#[test]
fn a_copy_in_a_second_window_unranks_the_original_in_the_first() {
    let mut first = Device::title();
    first.push("game_halma play");
    first.play_a_good_move();
    first.rest();
    let mut second = Device::open(first.folder(), &GameOptions::default());
    drop_record(&mut second, &first.board().record.replace("easy", "normal"));
    second.await_words("Unrank the original?");
    second.rest();
    second.push("open_copy");
    second.rest();

    first.come_back();
    first.assert_shows("Unranked");
}
