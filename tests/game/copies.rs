//! Files and copies earn nothing, and give no help in a game that does.

use bevy::input::keyboard::Key;
use halma::{GameOptions, Launch};
use halma_rules::{Player, Record};

use crate::{
    samples::{self, folder_with, folder_with_wins},
    table::Table,
};

fn drop_record(table: &mut Table, text: &str) {
    let path = table.folder().path().join("copy.halma");
    std::fs::write(&path, text).unwrap();
    table.drop_file(&path);
}

#[test]
fn a_file_of_tags_alone_is_unranked() {
    let tags = "[Variant \"halma8\"] [Seats \"human easy\"]";
    let mut dropped = Table::title();
    drop_record(&mut dropped, tags);
    dropped.await_words("Your move");
    let mut launch = Launch::default();
    (launch.game, launch.from_file) = (Some(Record::parse(tags).unwrap()), true);
    for mut table in [dropped, Table::launch(folder_with(&[]), launch)] {
        table.assert_shows("Unranked");
    }
}

#[test]
fn playing_on_in_a_copy_of_a_ranked_game_asks_and_unranks_the_original() {
    let mut table = Table::title();
    table.push("game_halma play");
    table.play_a_good_move();
    let copy = table.board().record;
    table.play_a_good_move();
    drop_record(&mut table, &copy);
    table.await_words("Unrank the original?");
    table.rest();
    table.push("cancel");
    assert_eq!((table.turns(), table.shows("Ranked")), (4, true));

    drop_record(&mut table, &copy);
    table.await_words("Unrank the original?");
    table.rest();
    table.push("open_copy");
    assert_eq!(table.turns(), 2);
    let mut table = table.restart();
    table.push("games");
    assert!(table.shows("Easy · 2 moves") && !table.shows("Ranked"));
}

#[test]
fn finishing_somebody_elses_crossing_is_not_your_best() {
    let mut watched = Table::game("halma8", "normal");
    watched.rest();
    let crossing = Record { players: vec![Player::Person], ..watched.record() };
    let mut table = Table::with_record(crossing.clone());
    table.rest();
    table.push("review close");
    table.keys(&[Key::End]);
    table.push("step_back try_it_from_here");
    table.click_move(crossing.game.turns().last().unwrap().mv);
    table.rest();
    table.assert_shows("Only a whole crossing of your own");
    table.push("title_screen practise");
    table.assert_shows("Par 18 · not crossed yet");
}

#[test]
fn a_best_is_cleared_after_a_question() {
    let folder = folder_with(&[("progress.ron", include_str!("../fixtures/v1/progress.ron"))]);
    let mut table = Table::open(folder, &GameOptions::default());
    table.push("practise clear_best cancel");
    table.assert_shows("your best 41");
    table.push("clear_best clear");
    let mut table = table.restart();
    table.push("practise");
    assert!(table.shows("Par 27 · not crossed yet") && table.shows("Over any neighbour · done"));
}

#[test]
fn wins_that_share_their_opening_count_once_but_points_already_given_stay() {
    let [first, reordered] = [
        include_str!("../../crates/server/tests/fixtures/expert-win.halma"),
        include_str!("../../crates/server/tests/fixtures/expert-win-reordered.halma"),
    ]
    .map(|text| Record::parse(text).unwrap());
    let mut released =
        Table::open(folder_with_wins(&[first.clone(), reordered.clone()]), &GameOptions::default());
    released.push("scores");
    assert!(released.look().texts.contains(&"200 points".to_owned()));

    let (folder, mut nearly) = (folder_with_wins(&[first]), reordered);
    let last = nearly.game.undo().unwrap();
    std::fs::write(folder.path().join("data/game-x.ron"), samples::saved_ranked_game(&nearly)).unwrap();
    let mut table = Table::open(folder, &GameOptions::default());
    table.push("continue_game");
    table.click_move(last.mv);
    table.rest();
    table.assert_shows("Its first 12 rounds are those of an earlier win");
    table.push("title_screen scores");
    assert!(table.look().texts.contains(&"100 points".to_owned()));
}

#[test]
fn a_copy_in_a_second_window_unranks_the_original_in_the_first() {
    let mut first = Table::title();
    first.push("game_halma play");
    first.play_a_good_move();
    first.rest();
    let mut second = Table::open(first.folder(), &GameOptions::default());
    drop_record(&mut second, &first.board().record.replace("easy", "normal"));
    second.await_words("Unrank the original?");
    second.rest();
    second.push("open_copy");
    second.rest();

    first.come_back();
    first.assert_shows("Unranked");
}
