//! Which games earn points, and that each earns them once.

use halma::GameOptions;

use crate::{
    samples::{self, folder_with},
    table::{Table, options},
};

fn win_saved_game(table: &mut Table, last_move: halma_rules::Move) {
    table.press("Continue");
    table.click_move(last_move);
    table.rest();
}

/// The games, wins, streak and fewest moves against Easy.
fn figures(table: &mut Table) -> Vec<String> {
    table.press("Scores");
    let items = table.look().read_out;
    let row = items.iter().rposition(|words| words == "Easy").expect("a row for Easy");
    table.press("Back");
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
        Table::open(folder_with(&[]), &options).assert_shows(badge);
    }
}

#[test]
fn undo_or_a_hint_asks_once_and_unranks_the_game_for_good() {
    for (aid, consent) in [("Undo", "Undo"), ("Hint", "Show hint")] {
        let mut table = Table::title();
        table.press_all(&["Halma", "Play"]);
        table.play_a_good_move();
        table.play_a_good_move();
        table.press_all(&[aid, "Cancel"]);
        table.assert_shows("Ranked");
        assert_eq!(table.turns(), 4);

        table.press_all(&[aid, consent]);
        let mut table = table.restart();
        table.press("Continue");
        table.assert_shows("Unranked");
        table.press("Undo");
        assert!(table.turns() < 4 && !table.shows("becomes unranked"));
    }
}

#[test]
fn a_win_is_counted_up_once_whatever_happens_next() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let mut table =
        Table::open(folder_with(&[("game-1.ron", &saved), ("game-2.ron", &saved)]), &GameOptions::default());
    table.press("Continue");
    table.click_move(last_move);
    table.wait_for("the count", |screen| screen.texts.iter().any(|text| text == "+5 points"));
    table.rest();
    table.assert_shows("+10 points");

    table.press_all(&["See the board", "Undo", "Undo", "Redo"]);
    let mut table = table.restart();
    win_saved_game(&mut table, last_move);
    table.assert_shows("You have won with these very moves before");
    let file = table.folder().path().join("win.halma");
    std::fs::write(&file, table.board().record.replace("[Seed \"", "[Seed \"1")).unwrap();
    table.drop_file(&file);
    table.await_words("The game was unranked");

    let mut table = table.restart();
    let moves = samples::win(0).game.turns().len().div_ceil(2).to_string();
    assert_eq!(figures(&mut table), ["1", "1", "1", &moves]);
    table.press("Scores");
    assert!(table.look().texts.contains(&"10 points".to_owned()));
}

#[test]
fn a_loss_ends_the_streak_and_keeps_the_fewest_moves() {
    let [(first, first_move), (second, second_move)] = [0, 1].map(samples::one_move_from_a_ranked_win);
    let first = first.replace("saved_at: 1", "saved_at: 2");
    let mut table =
        Table::open(folder_with(&[("game-1.ron", &first), ("game-2.ron", &second)]), &GameOptions::default());
    for last_move in [first_move, second_move] {
        win_saved_game(&mut table, last_move);
        table.press("Title screen");
    }
    let fewest = [0, 1]
        .map(|nth| samples::win(nth).game.turns().len().div_ceil(2))
        .into_iter()
        .min()
        .unwrap()
        .to_string();
    assert_eq!(figures(&mut table), ["2", "2", "2", &fewest]);

    table.press_all(&["Halma", "Play", "Menu", "Resign", "Resign"]);
    table.rest();
    assert_eq!(figures(&mut table.restart()), ["3", "2", "0", &fewest]);
}

#[test]
fn a_game_resumed_across_an_update_names_both_engines() {
    let mut record = samples::win(0);
    (0..9).for_each(|_| _ = record.game.undo());
    record.engine = Some("0".to_owned());
    let mut table = Table::open(
        folder_with(&[("game-1.ron", &samples::saved_ranked_game(&record))]),
        &GameOptions::default(),
    );
    table.press("Continue");
    table.play_a_good_move();
    table.play_a_good_move();
    assert_eq!(table.record().engine, Some(format!("0+{}", halma_engine::VERSION)));
    table.assert_shows("Ranked");
}
