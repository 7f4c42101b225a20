//! Which games earn points, and that each earns them once.

use halma::GameOptions;
use halma_rules::{Move, Record, Variant};

use crate::{
    device::{Device, options},
    samples::{self, folder_with},
};

fn win_saved_game(device: &mut Device, last_move: Move) {
    device.press("Continue");
    device.click_move(last_move);
    device.rest();
}

/// The games, wins, streak and fewest moves against Easy.
fn figures(device: &mut Device) -> Vec<String> {
    device.press("Scores");
    let items = device.look().read_out;
    let row = items.iter().rposition(|words| words == "Easy").expect("a row for Easy");
    device.press("Back");
    items[row + 1..row + 5].to_vec()
}

#[test]
fn only_one_person_against_one_level_with_the_games_own_seed_is_ranked() {
    let start = |seats: &str| GameOptions { seed: None, ..options("star3", seats) };
    let position = Some("1/2/3/4/12C/12/11/10/4A4/10/11/12/B12/4/3/2/1 A 1".to_owned());
    let cases = [
        (start("human,expert,expert"), "Ranked"),
        (start("human,easy,normal"), "Unranked"),
        (start("human,human,easy"), "Unranked"),
        (options("star3", "human,easy,easy"), "Unranked"),
        (GameOptions { position, ..start("human,easy,easy") }, "Unranked"),
    ];
    for (options, badge) in cases {
        Device::open(folder_with(&[]), &options).assert_shows(badge);
    }
}

#[test]
fn undo_or_a_hint_asks_once_and_unranks_the_game_for_good() {
    for (aid, consent) in [("Undo", "Undo"), ("Hint", "Show hint")] {
        let mut device = Device::title();
        device.press_all(&["Halma", "Play"]);
        device.play_a_good_move();
        device.play_a_good_move();
        device.press_all(&[aid, "Cancel"]);
        device.assert_shows("Ranked");
        assert_eq!(device.turns(), 4);

        device.press_all(&[aid, consent]);
        let mut device = device.restart();
        device.press("Continue");
        device.assert_shows("Unranked");
        device.press("Undo");
        assert!(device.turns() < 4 && !device.shows("becomes unranked"));
    }
}

#[test]
fn a_win_is_counted_up_once_whatever_happens_next() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let mut device =
        Device::open(folder_with(&[("game-1.ron", &saved), ("game-2.ron", &saved)]), &GameOptions::default());
    device.press("Continue");
    device.click_move(last_move);
    device.wait_for("the count", |screen| screen.texts.iter().any(|text| text == "+5 points"));
    device.rest();
    device.assert_shows("+10 points");

    device.press_all(&["See the board", "Undo", "Undo", "Redo"]);
    let mut device = device.restart();
    win_saved_game(&mut device, last_move);
    device.assert_shows("You have won with these very moves before");
    let file = device.folder().path().join("win.halma");
    std::fs::write(&file, device.board().record.replace("[Seed \"", "[Seed \"1")).unwrap();
    device.drop_file(&file);
    device.await_words("The game was unranked");

    let mut device = device.restart();
    let moves = samples::win(0).game.turns().len().div_ceil(2).to_string();
    assert_eq!(figures(&mut device), ["1", "1", "1", &moves]);
    device.press("Scores");
    assert!(device.look().texts.contains(&"10 points".to_owned()));
}

#[test]
fn a_loss_ends_the_streak_and_keeps_the_fewest_moves() {
    let [(first, first_move), (second, second_move)] = [0, 1].map(samples::one_move_from_a_ranked_win);
    let first = first.replace("saved_at: 1", "saved_at: 2");
    let mut device = Device::open(
        folder_with(&[("game-1.ron", &first), ("game-2.ron", &second)]),
        &GameOptions::default(),
    );
    for last_move in [first_move, second_move] {
        win_saved_game(&mut device, last_move);
        device.press("Title screen");
    }
    let fewest = [0, 1]
        .map(|nth| samples::win(nth).game.turns().len().div_ceil(2))
        .into_iter()
        .min()
        .unwrap()
        .to_string();
    assert_eq!(figures(&mut device), ["2", "2", "2", &fewest]);

    device.press_all(&["Halma", "Play", "Menu", "Resign", "Resign"]);
    device.rest();
    assert_eq!(figures(&mut device.restart()), ["3", "2", "0", &fewest]);
}

#[test]
fn a_game_resumed_across_an_update_names_both_engines() {
    let mut record = samples::win(0);
    (0..9).for_each(|_| _ = record.game.undo());
    record.engine = Some("0".to_owned());
    let mut device = Device::open(
        folder_with(&[("game-1.ron", &samples::saved_ranked_game(&record))]),
        &GameOptions::default(),
    );
    device.press("Continue");
    device.play_a_good_move();
    device.play_a_good_move();
    assert_eq!(device.record().engine, Some(format!("0+{}", halma_engine::VERSION)));
    device.assert_shows("Ranked");
}

#[test]
fn a_win_at_a_full_table_counts_though_its_rivals_now_play_otherwise() {
    let mut record = Record::parse(include_str!("../fixtures/records/star3-engine-2.halma")).unwrap();
    assert!(!halma_engine::plays_like("2", Variant::Star3, record.players[1].level().unwrap()));
    let last_round: Vec<_> = (0..4).filter_map(|_| record.game.undo()).collect();
    let saved = samples::saved_ranked_game(&record);
    let mut device = Device::open(folder_with(&[("game-1.ron", &saved)]), &GameOptions::default());
    device.press("Continue");
    device.click_move(last_round[3].mv);
    device.wait_for_turn();
    device.click_move(last_round[0].mv);
    device.rest();
    assert_eq!(device.record().engine, Some(format!("2+{}", halma_engine::VERSION)));
    device.assert_shows("+40 points");
    let mut device = device.restart();
    device.press("Scores");
    assert!(device.look().texts.contains(&"40 points".to_owned()));
}
