//! The position of a ranked or online game under way gets no help from the engine, however it arrives.

use std::sync::{Arc, LazyLock};

use halma::{GameOptions, Launch};
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Game, Player, Position, Record, Variant};
use tempfile::TempDir;

use crate::{
    best_moves::finish,
    club::{Club, await_turns, has},
    coach::{lacks, show_hint, watch},
    device::{Device, options},
    position::{editor, paste},
    samples::{self, folder_with},
};

const QUESTION: &str = "Unrank the original?";

static WIN: LazyLock<Record> = LazyLock::new(|| samples::win(0));

fn after(turns: usize) -> Record {
    let mut record = WIN.clone();
    while record.game.turns().len() > turns {
        record.game.undo();
    }
    record
}

fn with_ranked(record: &Record) -> Arc<TempDir> {
    folder_with(&[("game-ranked.ron", &samples::saved_ranked_game(record))])
}

fn rows(position: &Position) -> String {
    position.to_string().split(' ').next().unwrap().to_owned()
}

fn set_up(text: &str) -> Record {
    Record::new(Game::new(Position::parse(Variant::Halma8, text).unwrap()), vec![Player::Person; 2])
}

/// A game between two people, who have made the last two of so many turns.
fn played_into(folder: Arc<TempDir>, turns: usize) -> Device {
    let earlier = set_up(&after(turns - 2).game.position().to_string());
    let mut device = Device::launch(folder, Launch { game: Some(earlier), ..Default::default() });
    for turn in &WIN.game.turns()[turns - 2..turns] {
        device.click_move(turn.mv);
        device.wait_for_turn();
    }
    device
}

/// Gives the first seat to Expert.
fn hand_over_first_seat(device: &mut Device) {
    device.push("menu players_title");
    let experts = device.look().buttons.into_iter().filter(|button| button.id.contains("expert"));
    let first = experts.min_by_key(|button| button.centre[1] as u32).unwrap();
    device.push(&format!("{} close", first.id));
}

/// Whether the computer does not search, and the screen says why.
fn is_waiting(device: &mut Device) -> bool {
    device.rest();
    !device.board().thinking && !device.shows("is thinking") && device.shows("This position is from your")
}

fn asks(device: &mut Device) -> bool {
    device.rest();
    device.shows(QUESTION)
}

fn await_coach(device: &mut Device) {
    device.await_news("the coach", |screen| {
        screen.idle && !screen.texts.iter().any(|text| text.contains("Analysing"))
    });
}

#[test]
fn a_link_to_a_ranked_game_as_it_stands_asks_first_even_in_its_first_rounds() {
    let link = GameLink::new(Purpose::Review, after(2));
    let launch = Launch { link: Some(link.into()), ..Default::default() };
    assert!(asks(&mut Device::launch(with_ranked(&after(2)), launch)));
}

#[test]
fn a_ranked_games_position_asks_first_in_any_round_mirrored_or_a_move_on() {
    let now = after(16).game.position().clone();
    let mut moved = now.clone();
    moved.play(now.moves().last().unwrap()).unwrap();
    let swap = |symbol| match symbol {
        'A' => 'B',
        'B' => 'A',
        other => other,
    };
    let turned: String = rows(&now).chars().rev().map(swap).collect();
    let mut device = editor(Device::open(with_ranked(&after(16)), &GameOptions::default()));
    for text in [format!("{} A 1", rows(&now)), moved.to_string(), format!("{turned} B 30")] {
        paste(&mut device, &text);
        for way in ["position_analyse", "play level_easy"] {
            device.push(way);
            assert!(asks(&mut device), "{text} {way}");
            device.push("cancel");
        }
    }
    paste(&mut device, &after(10).game.position().to_string());
    device.push("position_analyse");
    assert!(!asks(&mut device));

    device.push("menu set_up_position");
    paste(&mut device, &now.to_string());
    device.push("position_analyse open_copy");
    device.rest();
    assert!(device.find("eraser").is_none() && !device.shows("keeps quiet"));
    device.push("menu games");
    assert!(device.shows("Unranked") && !device.shows("Ranked"));
}

#[test]
fn it_asks_by_link_by_file_and_by_option() {
    let text = format!("{} A 1", rows(after(16).game.position()));
    let link =
        |purpose| Launch { link: Some(GameLink::new(purpose, set_up(&text)).into()), ..Default::default() };
    let file = Launch { game: Some(set_up(&text)), from_file: true, ..Default::default() };
    let option =
        GameOptions { position: Some(text.clone()), seed: None, ..options("halma8", "expert,human") };
    let option = Launch { game: option.record().unwrap(), ..Default::default() };
    for launch in [link(Purpose::Review), link(Purpose::Move), file, option] {
        let mut device = Device::launch(with_ranked(&after(16)), launch);
        assert!(asks(&mut device) && device.look().board.is_none());
    }
}

#[test]
fn the_first_moves_that_many_games_share_do_not_ask() {
    let mut device = editor(Device::open(with_ranked(&after(6)), &GameOptions::default()));
    paste(&mut device, &after(6).game.position().to_string());
    device.push("play level_easy");
    assert!(!asks(&mut device) && device.find("hint").is_some());
}

#[test]
fn a_hint_asks_in_a_game_that_has_been_played_into_the_position() {
    let mut device = played_into(with_ranked(&after(16)), 16);
    device.push("hint");
    assert!(asks(&mut device));
    device.push("open_copy");
    device.await_news("the hint", |screen| has(screen, "hint_move"));
}

#[test]
fn the_computer_waits_in_a_seat_that_is_handed_over_in_the_position() {
    let mut device = played_into(with_ranked(&after(16)), 16);
    hand_over_first_seat(&mut device);
    assert!(is_waiting(&mut device) && device.turns() == 2);
    device.push("show_me");
    assert!(asks(&mut device));
    device.push("open_copy");
    await_turns(&mut device, 3);
    assert!(!device.shows("keeps quiet"));
}

#[test]
fn the_computer_waits_too_where_an_undo_leads_back_to_the_position() {
    let mut device = played_into(with_ranked(&after(16)), 16);
    for turn in &WIN.game.turns()[16..19] {
        device.click_move(turn.mv);
        device.wait_for_turn();
    }
    hand_over_first_seat(&mut device);
    device.push("undo undo");
    assert_eq!(device.turns(), 1);
    device.click_move(WIN.game.turns()[15].mv);
    assert!(is_waiting(&mut device) && device.turns() == 2);
}

#[test]
fn the_computer_waits_in_a_seat_that_is_left_to_it_in_place_of_resigning() {
    let mut ranked = Record::parse(include_str!("../fixtures/records/star3-engine-2.halma")).unwrap();
    (0..60).for_each(|_| _ = ranked.game.undo());
    let mut earlier = ranked.game.clone();
    let last = [(); 2].map(|()| earlier.undo().unwrap().mv);
    let game = Some(Record::new(Game::new(earlier.position().clone()), vec![Player::Person; 3]));
    let mut device = Device::launch(with_ranked(&ranked), Launch { game, ..Default::default() });
    for mv in last.into_iter().rev() {
        device.click_move(mv);
        device.wait_for_turn();
    }
    device.push("menu resign let_computer_play");
    assert!(is_waiting(&mut device) && device.turns() == 2);
    device.push("show_me open_copy");
    await_turns(&mut device, 3);
    assert!(device.find("let_computer_play").is_none());
}

#[test]
fn show_me_stops_where_its_line_comes_to_the_position() {
    let start = after(14).game.position().clone();
    let line = |folder| {
        let game = Some(Record { seed: Some(1), ..set_up(&start.to_string()) });
        let mut device = Device::launch(folder, Launch { game, ..Default::default() });
        let hint = start.parse_move(&show_hint(&mut device)).unwrap();
        device.push("show_me");
        (hint, watch(&mut device, lacks("Stop")).len() - 1)
    };
    let (hint, whole) = line(folder_with(&[]));
    let (mut ranked, game) = (after(14), Game::new(start.clone()));
    let moves = halma_engine::continuation(&game, hint, &false.into());
    moves[..3].iter().for_each(|&mv| ranked.game.play(mv).unwrap());
    assert_eq!((whole, line(with_ranked(&ranked))), (5, (hint, 2)));
}

#[test]
fn the_coach_keeps_quiet_where_a_variation_or_a_longer_copy_comes_to_the_position() {
    let link = GameLink::new(Purpose::Review, set_up(&after(12).game.position().to_string()));
    let mut device =
        Device::launch(with_ranked(&after(16)), Launch { link: Some(link.into()), ..Default::default() });
    let mut quiet = Vec::new();
    for turn in &WIN.game.turns()[12..17] {
        device.click_move(turn.mv);
        device.rest();
        quiet.push(device.shows("keeps quiet"));
    }
    assert_eq!(quiet, [false, false, true, true, true]);
    device.push("show_me open_copy");
    await_coach(&mut device);
    assert!(!device.shows("keeps quiet"));

    let blunder = format!("mistake/{}", samples::BLUNDER);
    for (ranked, is_told) in [(samples::BLUNDER, false), (samples::BLUNDER + 4, true)] {
        let link = GameLink::new(Purpose::Review, Record { seed: Some(999), ..after(samples::BLUNDER + 1) });
        let launch = Launch { link: Some(link.into()), ..Default::default() };
        let mut device = Device::launch(with_ranked(&after(ranked)), launch);
        await_coach(&mut device);
        assert_eq!(device.find(&blunder).is_some(), is_told);
    }
}

#[test]
fn the_best_moves_are_kept_back_until_the_game_is_unranked() {
    let link = GameLink::new(Purpose::Review, set_up(&after(14).game.position().to_string()));
    let mut device =
        Device::launch(with_ranked(&after(16)), Launch { link: Some(link.into()), ..Default::default() });
    device.push("best_moves");
    for turn in &WIN.game.turns()[14..16] {
        device.click_move(turn.mv);
        device.rest();
    }
    finish(&mut device);
    assert!(device.board().best_moves.is_empty() && device.find("best_move/0").is_none());
    device.push("show_me open_copy");
    finish(&mut device);
    assert_eq!(device.board().best_moves.len(), 3);
}

#[test]
fn an_online_games_position_is_not_played_or_judged_until_that_game_is_over() {
    let club = Club::new();
    let id = club.table(serde_json::json!({"variant": "halma8", "seats": ["human", "human"]}));
    let (mut ada, bo) = (club.guest(&id, "Ada"), club.bot(&id, "Bo"));
    for (ply, turn) in WIN.game.turns()[..10].iter().enumerate() {
        await_turns(&mut ada, ply);
        if ply % 2 == 0 {
            ada.click_move(turn.mv);
            ada.await_news("the move's arrival", |_| club.look(&id).ply as usize > ply);
        } else {
            club.play(&id, &bo, ply, &WIN.game.board().ends(turn.mv));
        }
    }
    await_turns(&mut ada, 10);
    let mut copy = played_into(ada.folder(), 10);
    hand_over_first_seat(&mut copy);
    assert!(is_waiting(&mut copy) && copy.find("show_me").is_none());
    drop(copy);

    ada.push("menu title_screen practise set_up_position");
    halma::inspect::paste_position(ada.app.world_mut(), &after(10).game.position().to_string());
    ada.await_words("Pasted");
    ada.push("play level_easy");
    ada.await_words("This position is from your online game.");
    ada.push("ok close position_analyse");
    ada.await_words("This position is from your online game.");

    club.act(&id, &bo, serde_json::json!({"action": "resign"}));
    ada.await_news("the coach", |screen| {
        !screen.texts.iter().any(|text| text.contains("from your online game"))
    });
}
