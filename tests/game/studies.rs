//! The analysis board: variations, the coach's word on them, marks and comments, by pointer and by keys.

use bevy::input::keyboard::Key;
use halma::Launch;
use halma_protocol::{GameLink, Link, Purpose};
use halma_rules::Record;

use crate::{
    access::{latest_news, with_screen_reader},
    device::Device,
    keyboard::{choose_cell, focus},
    layout::check_every_window,
    navigation::{lost_game, summary_of},
    samples::folder_with,
};

/// A game that the first seat has resigned.
pub fn short_game(moves: &str) -> Record {
    let tags = "[Variant \"halma8\"] [Seats \"human easy\"] [Seed \"3\"] [Resigned \"A\"]";
    Record::parse(&format!("{tags} {moves}")).unwrap()
}

pub const PLAYED: &str = "b3-c4 g6-f5 c2-d3 f7-e6";

/// Opens a link to the place after these moves, as it comes out of its text.
pub fn linked(record: Record, moves: &str) -> Device {
    let shown = moves.split_whitespace().map(|text| record.game.board().parse_ends(text).unwrap()).collect();
    let fragment = GameLink { shown, ..GameLink::new(Purpose::Review, record) }.fragment();
    let launch = Launch { link: Link::find(&format!("#{fragment}")).ok(), ..Default::default() };
    Device::launch(folder_with(&[]), launch)
}

/// The text of each stored game's file.
pub fn game_files(device: &mut Device) -> Vec<String> {
    device.frames(2);
    let files = std::fs::read_dir(device.folder().path().join("data")).unwrap().flatten();
    let games = files.filter(|file| file.file_name().to_string_lossy().starts_with("game-"));
    games.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
}

/// The moves of the only stored game, on one line and without round numbers.
#[track_caller]
pub fn stored_moves(device: &mut Device) -> String {
    #[derive(serde::Deserialize)]
    struct File {
        record: String,
    }
    let [file] = &game_files(device)[..] else { panic!("{:#?}", game_files(device)) };
    let record = ron::from_str::<File>(file).unwrap().record;
    let moves = record.lines().filter(|line| !line.starts_with('[')).flat_map(str::split_whitespace);
    let is_number = |word: &str| word.ends_with('.') && word.contains(char::is_numeric);
    let words = moves.map(|word| match is_number(word) {
        true => word.trim_end_matches(|symbol| symbol != '(').to_owned(),
        false => format!("{word} "),
    });
    words.collect::<String>().trim_end().to_owned()
}

pub fn key(device: &mut Device, text: &str) {
    device.keys(&[Key::Character(text.into())]);
    device.frames(2);
}

/// Answers the open question for a text.
pub fn write(device: &mut Device, text: &str) {
    device.keys(&[Key::Control, Key::Character("a".into())]);
    device.keys(&[Key::Character(text.into()), Key::Enter]);
    device.frames(4);
}

pub fn play(device: &mut Device, moves: &str) {
    for mv in moves.split(' ') {
        device.click(&mv.replace('-', " "));
        device.frames(2);
    }
}

fn last_move(device: &mut Device) -> String {
    let game = device.record().game;
    game.turns().last().map(|turn| game.board().ends(turn.mv)).unwrap_or_default()
}

#[test]
fn a_move_of_any_seat_follows_its_line_or_becomes_a_variation() {
    let mut device = linked(short_game(PLAYED), "b3-c4");
    play(&mut device, "g6-f5");
    device.assert_shows("turn 2 of 4");
    assert!(game_files(&mut device).is_empty(), "following the game is no edit");
    device.push("step_back");
    play(&mut device, "h5-h4 a4-a5");
    device.assert_shows("Variation");
    device.assert_marbles_match_game();
    device.push("to_game_in_full");
    device.assert_shows("turn 1 of 4");
    device.push("next_move/h5-h4 step_on");
    assert_eq!(last_move(&mut device), "a4-a5");
    device.push("to_game_in_full");
    device.keys(&[Key::End]);
    play(&mut device, "a4-a5");
    assert_eq!(stored_moves(&mut device), "b3-c4 g6-f5 (h5-h4 a4-a5) c2-d3 f7-e6 (f7-e6 a4-a5)");
    device.push("try_it_from_here");
    assert_eq!((device.shows("Unranked"), device.record().game.turns()[4].seat.index()), (true, 0));
}

#[test]
fn the_coach_judges_a_variation_and_shows_the_better_move() {
    let mut device = with_screen_reader(linked(short_game(PLAYED), "b3-c4 g6-f5"));
    let game = device.record().game;
    play(&mut device, "c4-c3");
    device.await_words("That loses");
    assert!(latest_news(&mut device).contains("Better is") && device.shows("Better is"));
    device.push("show_me");
    device.await_words("As played");
    device.push("to_game_in_full");
    device.assert_marbles_match_game();
    device.click_move(halma_engine::hint(&game, 3, &false.into()).unwrap());
    device.await_words("That is a good move.");
}

#[test]
fn a_variation_leaves_the_games_mistakes_and_their_retry_alone() {
    let mut device = summary_of(Device::with_record(lost_game()));
    let summary = device.look().read_out;
    device.push("close mistake");
    let better = device.board().suggestion.unwrap();
    play(&mut device, &better);
    assert_eq!(device.board().suggestion, None);
    device.push("summary");
    assert_eq!(device.look().read_out, summary);
    device.push("retry_mistakes");
    device.assert_shows("Mistake 1 of 5");
}

#[test]
fn notes_are_made_by_touch_and_a_deletion_is_undone() {
    let mut device = linked(short_game("b3-c4 (a4-a5 h5-h4) (d1-e1) g6-f5"), "d1-e1");
    device.push("notes mark_doubtful comment");
    write(&mut device, "Путь {a} 山 🙂");
    device.push("promote_variation");
    device.assert_shows("Путь {a} 山 ?");
    let whole = "b3-c4 (d1-e1?! ; Путь {a} 山 🙂 ) (a4-a5 h5-h4) g6-f5";
    assert_eq!(stored_moves(&mut device), whole);
    device.push("notes delete_variation");
    assert_eq!(stored_moves(&mut device), "b3-c4 (a4-a5 h5-h4) g6-f5");
    device.push("undo");
    assert_eq!((stored_moves(&mut device), last_move(&mut device)), (whole.into(), "d1-e1".into()));
    device.push("to_game_in_full step_on notes");
    assert!(device.find("delete_variation").is_none() && device.find("promote_variation").is_none());
}

#[test]
fn a_study_is_made_by_keys_alone() {
    let mut device = linked(short_game(PLAYED), "b3-c4");
    device.keys(&[Key::ArrowLeft]);
    while !focus(&mut device).starts_with("Board") {
        device.keys(&[Key::Tab]);
    }
    for cell in ["a4", "a5"] {
        choose_cell(&mut device, cell);
    }
    for sign in ["?", "?", ",", ".", "!", "!", "!", "c"] {
        key(&mut device, sign);
    }
    write(&mut device, "as played");
    device.keys(&[Key::Delete]);
    assert_eq!(stored_moves(&mut device), "b3-c4!? {as played} (a4-a5??) g6-f5 c2-d3 f7-e6");
    device.keys(&[Key::Tab]);
    device.keys(&[Key::ArrowDown]);
    assert_eq!(last_move(&mut device), "a4-a5");
    key(&mut device, "g");
    device.assert_shows("turn 0 of 4");
    device.keys(&[Key::ArrowRight]);
    device.keys(&[Key::ArrowUp]);
    device.keys(&[Key::Backspace]);
    assert!(!stored_moves(&mut device).contains("a4-a5"));
    for (letter, is_there) in [("z", true), ("y", false)] {
        device.keys(&[Key::Control, Key::Character(letter.into())]);
        assert_eq!(stored_moves(&mut device).contains("a4-a5??"), is_there);
    }
}

#[test]
fn a_comment_has_a_limit_but_a_longer_one_from_a_file_stays_whole() {
    let long = "word ".repeat(500) + "end";
    let mut device = linked(short_game(&format!("b3-c4 {{{long}}} g6-f5")), "b3-c4");
    key(&mut device, "c");
    device.keys(&[Key::Backspace, Key::Enter]);
    device.frames(4);
    assert!(stored_moves(&mut device).contains(&format!("{{{}}}", long.trim_end_matches('d'))));
    device.push("step_on");
    key(&mut device, "c");
    write(&mut device, &long);
    device.assert_shows("There is room for 2000 characters, and this has 2503.");
}

#[test]
fn the_arrows_move_between_the_lines_of_a_comment() {
    let long = "word ".repeat(12) + "end";
    let mut device = linked(short_game(&format!("b3-c4 {{{long}}} g6-f5")), "b3-c4");
    key(&mut device, "c");
    device.frames(4);
    let [up, down] = ["A ", "!"].map(|text| Key::Character(text.into()));
    device.keys(&[Key::ArrowUp, Key::Home, up, Key::ArrowDown, Key::End, down, Key::Enter]);
    device.frames(4);
    assert!(stored_moves(&mut device).contains(&format!("{{A {long}!}}")), "{}", stored_moves(&mut device));
}

#[test]
fn a_click_beside_a_comment_keeps_it() {
    let mut device = linked(short_game(PLAYED), "b3-c4");
    key(&mut device, "c");
    key(&mut device, "solid");
    device.click_at([195.0, 20.0].into());
    device.frames(4);
    assert!(stored_moves(&mut device).contains("{solid}") && device.find("ok").is_none());
}

#[test]
fn the_list_shows_the_tree_and_a_tap_goes_to_a_variation() {
    let mut device = linked(short_game("b3-c4! {solid} (a4-a5 h5-h4?? (g6-f5)) g6-f5"), "");
    device.resize(1280.0, 800.0);
    device.await_news("the analysis", |screen| !screen.texts.iter().any(|text| text.contains("Analysing")));
    let listed = ["b3 to c4", "!", "solid", "a4 to a5", "h5 to h4", "??", "g6 to f5", "g6 to f5"];
    let shown: Vec<_> =
        device.look().read_out.into_iter().filter(|text| listed.contains(&text.as_str())).collect();
    assert_eq!(shown, listed);
    let mut cells: Vec<_> = device.look().buttons.into_iter().filter(|cell| cell.size[1] == 34.0).collect();
    cells.sort_by_key(|cell| cell.centre.map(|along| along as u32).into_iter().rev().collect::<Vec<_>>());
    device.click_at(cells[4].centre.into());
    device.frames(3);
    assert_eq!(device.record().game, Record::parse("[Variant \"halma8\"] a4-a5 g6-f5").unwrap().game);
}

#[test]
fn the_longest_and_deepest_study_is_listed_and_takes_no_deeper_variation() {
    let shuffle = ["c4-d4", "f5-f6", "d4-c4", "f6-f5"].into_iter().cycle().take(Record::MAX_MOVES - 2);
    let moves: Vec<_> = ["b3-c4", "g6-f5"].into_iter().chain(shuffle).collect();
    let mut record = Record::parse(&format!("[Variant \"halma8\"] {}", moves.join(" "))).unwrap();
    let (mut study, board) = (record.study(), record.game.board());
    let mv = |text| board.parse_ends(text).unwrap();
    let mut node = study.follow(&[mv("b3-c4"), mv("g6-f5")]);
    let aside = ["c4-c5", "f5-f4", "c5-c4", "f4-f5"].into_iter().cycle();
    let other = ["d1-e1", "h5-h4"].into_iter().cycle();
    for (aside, other) in aside.zip(other).take(Record::MAX_DEPTH) {
        if study.children(node).is_empty() {
            study.play(node, mv(other)).unwrap();
        }
        node = study.play(node, mv(aside)).unwrap();
    }
    study.play(node, mv("d1-e1")).unwrap();
    record.set_study(&study).unwrap();
    let way: Vec<_> = study.moves_to(node).into_iter().map(|mv| board.ends(mv)).collect();
    let mut device = linked(record, &way.join(" "));
    device.resize(1280.0, 800.0);
    assert!(device.shows("f4 to f5") && device.look().texts.len() < 150);
    play(&mut device, "c4-c5");
    device.assert_shows("no room for more");
    assert_eq!(device.turns(), way.len());
}

#[test]
fn a_study_and_its_sheets_fit() {
    let moves = "b3-c4!? {Solid, as the other ways leave the pieces at the back without any ladder at all.} \
        (a4-a5) (d1-e1) (c2-d3) g6-f5 (h5-h4 c4-c3?? {Back again, which loses two whole moves.} (a4-a5))";
    let mut device = linked(short_game(moves), "b3-c4 h5-h4 c4-c3");
    device.await_words("That loses");
    check_every_window(&mut device, &["Menu", "Back to the game", "Notes"]);
    device.push("notes");
    check_every_window(&mut device, &["Close"]);
    device.push("delete_variation");
    device.keys(&[Key::Home]);
    device.await_news("the analysis", |screen| !screen.texts.iter().any(|text| text.contains("Analysing")));
    check_every_window(&mut device, &["Menu"]);
}
