//! What the title, Games and the chooser say of a game is true.

use halma::GameOptions;
use halma_rules::{Player, Variant};

use crate::{
    device::Device,
    samples::{self, folder_with},
};

#[test]
fn a_finished_game_is_listed_with_its_moves_its_date_and_its_badge() {
    let win = samples::win(0);
    // Noon, so that it is June in every time zone.
    let saved = samples::saved_ranked_game(&win).replace("saved_at: 1", "saved_at: 1781524800000");
    let mut device = Device::open(folder_with(&[("game-1.ron", &saved)]), &GameOptions::default());
    device.push("games");
    let moves = win.game.turns().len().div_ceil(2);
    for words in [&format!("You win · Easy · {moves} moves"), " Jun 2026, ", "Ranked"] {
        device.assert_shows(words);
    }
    device.push("open close");
    device.keys(&[bevy::input::keyboard::Key::End]);
    device.assert_shows(&format!("Round {moves} ·"));
}

#[test]
fn continue_prefers_a_game_under_way_to_an_untouched_one() {
    let mut device = Device::game("star2", "human,easy");
    device.play_a_good_move();
    device.push("menu title_screen game_halma play menu title_screen continue_game");
    assert_eq!((device.record().game.variant(), device.turns()), (Variant::Star2, 2));
}

#[test]
fn friends_choose_a_number_of_players_and_the_computer_leaves_first() {
    let mut device = Device::game("star3", "human,easy,human");
    device.push("seat_chooser");
    assert!(device.offers("3 players") && !device.shows("opponent"));
    device.push("board_players/2");
    assert_eq!(device.record().players, [Player::Person; 2]);
}

#[test]
fn a_second_window_sees_the_first_ones_points_games_and_settings() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let folder = folder_with(&[("game-1.ron", &saved)]);
    let [mut first, mut second] = [(); 2].map(|()| Device::open(folder.clone(), &GameOptions::default()));
    first.push("settings volume close continue_game");
    first.click_move(last_move);
    first.rest();

    second.come_back();
    assert_eq!(second.find("continue_game"), None);
    second.push("settings");
    second.assert_shows("Sounds: 50%");
    second.push("close scores");
    assert!(second.look().texts.contains(&"10 points".to_owned()));
}

#[test]
fn a_game_that_another_window_has_played_on_in_is_continued_from_there() {
    let mut first = Device::game("halma8", "human,human");
    first.click("b3 c4");
    first.push("menu how_to_play");
    first.rest();
    let mut second = Device::open(first.folder(), &GameOptions::default());
    second.push("continue_game");
    second.click("g6 f5");
    second.rest();

    first.come_back();
    first.push("back menu title_screen continue_game");
    assert_eq!(first.turns(), 2);
}
