//! Names, colours and places, handing a seat over, and one game after another.

use bevy::input::keyboard::Key;
use halma::GameOptions;
use halma_art::Artwork;
use halma_rules::{Colour, Level, Player, Record, Seat};

use crate::{
    house_rules::TWO_NEARLY_HOME,
    layout::{busy_table, check_every_window},
    samples::{self, folder_with},
    table::Table,
};

pub fn type_in(table: &mut Table, text: &str) {
    for symbol in text.chars() {
        table.keys(&[Key::Character(symbol.to_string().into())]);
    }
}

fn with_names(variant: &str, position: &str, names: &[&str]) -> String {
    let names: String =
        names.iter().zip('A'..).map(|(name, seat)| format!("[Name{seat} \"{name}\"]")).collect();
    format!("[Variant \"{variant}\"] [Position \"{position}\"] [Seed \"1\"] {names}")
}

#[test]
fn a_name_is_typed_shown_recorded_and_remembered() {
    let mut table = Table::title();
    table.press_all(&["Halma", "Amber: Person"]);
    table.push("edit_seat/A type_name");
    type_in(&mut table, " Жанна?x");
    table.keys(&[Key::Backspace, Key::Backspace, Key::Enter]);
    table.rest();
    table.push("close play");
    table.assert_shows("Жанна to move");
    let notes = table.record().notes;
    assert!(notes.name(Seat::A) == Some("Жанна") && notes.date().is_some());

    let mut table = table.restart();
    table.press("Chinese Checkers");
    table.push("edit_seat/A name/Жанна close play");
    assert_eq!(table.record().notes.name(Seat::A), Some("Жанна"));
}

#[test]
fn a_name_that_cannot_be_drawn_is_refused_with_its_character() {
    let mut table = Table::title();
    table.press("Halma");
    table.push("edit_seat/A type_name");
    type_in(&mut table, "Li김");
    table.keys(&[Key::Enter]);
    table.assert_shows("cannot draw character 3 of the name, U+AE40");

    let text = with_names("star3", TWO_NEARLY_HOME, &["김", "Bo"]);
    let mut table = Table::with_record(Record::parse(&text).unwrap());
    table.assert_shows("Pink to move");
    table.assert_shows("Pink goes by that colour, and not by the name in the record.");
}

#[test]
fn people_take_their_colour_to_the_place_that_they_choose() {
    let mut table = Table::title();
    table.press("Chinese Checkers");
    table.push("edit_seat/A option/colour/colour_violet option/place/verbatim/2 close play");
    table.wait_for_turn();
    table.rest();
    let (record, second) = (table.record(), Seat::new(1).unwrap());
    assert_eq!(record.players, [Player::Computer(Level::EASY), Player::Person]);
    assert_eq!([Seat::A, second].map(|seat| record.palette().of(seat)), [Colour::Blue, Colour::Violet]);
    assert_eq!(table.drawn(|artwork| matches!(artwork, Artwork::Piece(_, Colour::Violet, _))).len(), 10);
    table.assert_shows("Ranked");
}

#[test]
fn resigning_among_three_offers_the_computer_and_the_seat_can_be_taken_back() {
    let mut table = Table::game("star3", "human,human,human");
    table.push("menu resign");
    table.rest();
    table.push("let_computer_play");
    table.wait_for_turn();
    assert_eq!((table.turns(), table.record().players[0]), (1, Player::Computer(Level::NORMAL)));
    table.push("menu players_title");
    table.rest();
    table.push("option/colour_pink/player_person close");
    let mut table = table.restart();
    table.push("continue_game");
    assert_eq!(table.record().players, [Player::Person; 3]);
}

#[test]
fn a_ranked_game_asks_before_a_seat_changes_hands() {
    let mut table = Table::title();
    table.press_all(&["Halma", "Play"]);
    table.push("menu players_title");
    table.rest();
    table.push("option/colour_amber/player_person");
    table.assert_shows("The game becomes unranked");
    table.rest();
    table.push("hand_over");
    table.assert_shows("Unranked");
    assert_eq!(table.record().players, [Player::Person; 2]);
}

#[test]
fn a_rematch_lets_the_next_person_begin_and_wins_are_counted_by_name() {
    let text = with_names("halma8", "4AAAA/5AAA/6AA/8/6A1/8/8/B7 A 9", &["Ada", "Bo"]);
    let mut table = Table::with_record(Record::parse(&text).unwrap());
    table.click("g4 h5");
    table.rest();
    assert!(table.shows("Ada 1") && table.shows("Bo 0"));
    let folder = table.folder();
    drop(table);

    let mut launch = halma::Launch::default();
    launch.game = Record::parse("[Variant \"star2\"] [NameA \"Bo\"] [NameB \"Ada\"]").ok();
    let mut table = Table::launch(folder, launch);
    for (first, tally) in [("Bo", ["Ada 2", "Bo 0"]), ("Ada", ["Ada 2", "Bo 1"])] {
        table.assert_shows(&format!("{first} to move"));
        table.push("menu resign");
        table.rest();
        table.push("resign");
        table.rest();
        assert!(tally.iter().all(|score| table.shows(score)), "{:?}", table.look().texts);
        table.push("rematch");
    }
}

#[test]
fn a_record_that_somebody_else_won_is_not_your_win_and_shows_its_names_and_date() {
    let text = samples::win(0).to_string().replacen('\n', "\n[NameA \"Ada\"]\n[Date \"2020.02.29\"]\n", 1);
    let mut table = Table::title();
    let path = table.folder().path().join("hers.halma");
    std::fs::write(&path, text + "{well played}").unwrap();
    table.drop_file(&path);
    table.await_words("Ada wins");
    table.rest();
    table.push("review close");
    table.assert_shows("Ada and Amber · 29 Feb 2020");

    let mut table = table.restart();
    table.push("games");
    assert!(table.shows("Ada wins") && table.shows("29 Feb 2020") && !table.shows("You win"));
    let saved = std::fs::read_dir(table.folder().path().join("data")).unwrap();
    assert!(
        saved.flatten().any(|file| std::fs::read_to_string(file.path()).unwrap().contains("{well played}"))
    );
}

#[test]
fn version_1_with_names_colours_rules_and_a_game_by_link_opens_whole() {
    let folder = folder_with(&[
        ("settings.ron", include_str!("../fixtures/v1/settings-with-names.ron")),
        ("game-a4.ron", include_str!("../fixtures/v1/game-00000000000000a4.ron")),
    ]);
    let mut table = Table::open(folder, &GameOptions::default());
    table.push("continue_game");
    assert!(table.shows("Bo to move") && !table.board().person_to_move);
    table.push("menu new_game edit_seat/A");
    assert!(table.find("name/Cy").is_some());
    table.push("close play");
    let record = table.board().record;
    for tag in ["star3+long+places", "[NameA \"Zoë\"]", "[ColourA \"Violet\"]", "[NameC \"Bo\"]"] {
        assert!(record.contains(tag), "{record}");
    }
    assert!(table.find("paste_link").is_some());
}

#[test]
fn the_widest_names_fit_every_screen() {
    let names = ["WWWWWWWWWWWWWWWWWWWW", "Щщщщщщщщщщщщщщщщщщщщ", "Great-Grandmother Wu"];
    let record = Record::parse(&with_names("star3+places", TWO_NEARLY_HOME, &names)).unwrap();
    let saved = samples::saved_ranked_game(&record);
    let mut table = busy_table(&GameOptions::default(), &[("game-1.ron", &saved)]);
    table.push("games");
    check_every_window(&mut table, &["Back"]);
    table.push("open/game-1");
    table.rest();
    check_every_window(&mut table, &["Menu"]);
    table.click("e8 d4 j9 j10");
    table.rest();
    check_every_window(&mut table, &[]);
    table.push("review");
    check_every_window(&mut table, &["Close"]);
    table.push("close");
    check_every_window(&mut table, &["Menu"]);
    table.push("menu new_game edit_seat/A type_name");
    type_in(&mut table, names[0]);
    check_every_window(&mut table, &["OK"]);
    table.push("ok");
    check_every_window(&mut table, &["Close"]);
    table.push("close");
    check_every_window(&mut table, &["Play"]);
}
