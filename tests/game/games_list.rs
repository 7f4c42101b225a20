//! What the title, Games and the chooser say of a game is true.

use halma::GameOptions;
use halma_rules::{Player, Variant};

use crate::{
    samples::{self, folder_with},
    table::Table,
};

#[test]
fn a_finished_game_is_listed_with_its_moves_its_date_and_its_badge() {
    let win = samples::win(0);
    // Noon, so that it is June in every time zone.
    let saved = samples::saved_ranked_game(&win).replace("saved_at: 1", "saved_at: 1781524800000");
    let mut table = Table::open(folder_with(&[("game-1.ron", &saved)]), &GameOptions::default());
    table.push("games");
    let moves = win.game.turns().len().div_ceil(2);
    for words in [&format!("You win · Easy · {moves} moves"), " Jun 2026, ", "Ranked"] {
        table.assert_shows(words);
    }
    table.push("open close");
    table.keys(&[bevy::input::keyboard::Key::End]);
    table.assert_shows(&format!("Round {moves} ·"));
}

#[test]
fn continue_prefers_a_game_under_way_to_an_untouched_one() {
    let mut table = Table::game("star2", "human,easy");
    table.play_a_good_move();
    table.push("menu title_screen game_halma play menu title_screen continue_game");
    assert_eq!((table.record().game.variant(), table.turns()), (Variant::Star2, 2));
}

#[test]
fn friends_choose_a_number_of_players_and_the_computer_leaves_first() {
    let mut table = Table::game("star3", "human,easy,human");
    table.push("seat_chooser");
    assert!(table.offers("3 players") && !table.shows("opponent"));
    table.push("board_players/2");
    assert_eq!(table.record().players, [Player::Person; 2]);
}

#[test]
fn a_second_window_sees_the_first_ones_points_games_and_settings() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let folder = folder_with(&[("game-1.ron", &saved)]);
    let [mut first, mut second] = [(); 2].map(|()| Table::open(folder.clone(), &GameOptions::default()));
    first.push("settings volume close continue_game");
    first.click_move(last_move);
    first.rest();

    second.come_back();
    assert_eq!(second.find("continue_game"), None);
    second.push("settings");
    second.assert_shows("Volume: 50%");
    second.push("close scores");
    assert!(second.look().texts.contains(&"10 points".to_owned()));
}

#[test]
fn a_game_that_another_window_has_played_on_in_is_continued_from_there() {
    let mut first = Table::game("halma8", "human,human");
    first.click("b3 c4");
    first.push("menu how_to_play");
    first.rest();
    let mut second = Table::open(first.folder(), &GameOptions::default());
    second.push("continue_game");
    second.click("g6 f5");
    second.rest();

    first.come_back();
    first.push("back menu title_screen continue_game");
    assert_eq!(first.turns(), 2);
}
