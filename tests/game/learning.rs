//! Hints, lessons, review and the solo crossing.

use bevy::{input::keyboard::Key, prelude::*};
use halma_rules::{Move, Player, Position, Record, Variant};
use halma_text::{Language, Phrase};
use serde::Deserialize;

use crate::{
    device::Device,
    samples::{self, BLUNDER},
};

#[test]
fn a_hint_can_be_cancelled() {
    let mut device = Device::game("halma16", "human,easy");
    let hint = device.button("Hint");
    device.click_at(hint);
    device.assert_shows("finding a hint");
    device.keys(&[Key::Escape]);
    device.rest();
    assert!(device.offers("Hint") && !device.shows("finding a hint") && device.board().suggestion.is_none());
}

#[derive(Deserialize)]
struct Lesson {
    title: String,
    variant: String,
    position: String,
    tasks: Vec<Task>,
    moral: String,
}

#[derive(Deserialize)]
struct Task {
    say: String,
    moves: Vec<String>,
}

fn lessons() -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> = ron::from_str(include_str!("../../assets/lessons.ron")).unwrap();
    for Lesson { title, tasks, moral, .. } in &mut lessons {
        for id in tasks.iter_mut().map(|task| &mut task.say).chain([title, moral]) {
            *id = Language::ENGLISH.text(&Phrase::named(id).unwrap());
        }
    }
    lessons
}

fn answers(position: &Position, task: &Task) -> Vec<Move> {
    let cell = |name| position.board().cell(name).unwrap();
    let moves = task
        .moves
        .iter()
        .map(|text| text.split_once('-').unwrap())
        .map(|(from, to)| Move { from: cell(from), to: cell(to) });
    moves.filter(|mv| position.at(mv.from).is_some()).collect()
}

#[test]
fn every_lesson_is_solved_by_clicking_what_it_asks_for() {
    let mut device = Device::title();
    device.press("Start the lessons");
    for lesson in lessons() {
        device.assert_shows(&lesson.title);
        for task in &lesson.tasks {
            device.wait_for_turn();
            device.assert_shows(&task.say);
            let answer = *answers(device.record().game.position(), task).last().unwrap();
            device.click_move(answer);
        }
        device.assert_marbles_match_game();
        device.assert_shows(&lesson.moral);
        let onward = if device.offers("Next lesson") { "Next lesson" } else { "Play a game" };
        device.press(onward);
    }
    let mut device = device.restart();
    assert!(!device.offers("Start the lessons") && !device.offers("Continue"));
    device.press("Practise");
    assert_eq!(device.look().texts.iter().filter(|text| text.ends_with("· done")).count(), lessons().len());
}

#[test]
fn no_answer_in_a_lesson_leads_to_a_dead_end() {
    fn explore(position: &Position, tasks: &[Task]) {
        let Some((task, later)) = tasks.split_first() else { return };
        assert!(!answers(position, task).is_empty(), "nothing answers {:?}", task.say);
        for mv in answers(position, task) {
            let mut next = position.clone();
            let played = next.play(mv);
            assert_eq!(played.is_err(), task.say.contains("try to"), "{mv:?} for {:?}", task.say);
            explore(&next, later);
        }
    }
    for lesson in lessons() {
        let (variant, text) = (lesson.variant.parse::<Variant>().unwrap(), &lesson.position);
        explore(
            &Position::parse_solo(variant, text).or(Position::parse(variant, text)).unwrap(),
            &lesson.tasks,
        );
    }
}

#[test]
fn a_wrong_move_in_a_lesson_is_refused_and_the_right_one_drawn() {
    let mut device = Device::title();
    device.press_all(&["Practise", "Chain"]);
    device.click("m7 k5");
    device.assert_shows("Not that one.");
    assert_eq!((device.turns(), device.board().suggestion.as_deref()), (0, Some("m7-e7")));
    device.press("Show me");
    assert_eq!((device.turns(), device.board().suggestion), (1, None));
}

#[test]
fn the_offer_of_lessons_ends_when_declined_or_passed_by() {
    for way_past in [&["No lessons, thanks"][..], &["Halma", "Play", "Menu", "Resign", "Resign"]] {
        let mut device = Device::title();
        assert!(device.offers("Start the lessons"));
        device.press_all(way_past);
        assert!(!device.restart().offers("Start the lessons"));
    }
}

fn analysed_review() -> Device {
    let folder = samples::folder_with(&[("game-1.ron", &samples::saved_ranked_game(&samples::win(0)))]);
    let mut device = Device::open(folder, &halma::GameOptions::default());
    device.push("games open/game-1");
    device.assert_shows("Analysing, ");
    device.await_news("the analysis", |screen| !screen.texts.iter().any(|text| text.contains("Analysing")));
    device.push("step_through");
    device
}

#[test]
fn a_review_is_stepped_through_by_buttons_keys_and_the_slider() {
    let (mut device, all) = (analysed_review(), samples::win(0).game.turns().len());
    device.press_all(&["Next", "Next", "Back"]);
    assert_eq!(device.turns(), 1);
    device.keys(&[Key::ArrowRight]);
    assert_eq!(device.turns(), 2);
    device.keys(&[Key::End]);
    device.assert_shows("You filled the target");
    device.keys(&[Key::ArrowLeft]);
    device.assert_shows("You lead by");
    assert_eq!(device.turns(), all - 1);
    device.press("Turns");
    assert!(device.turns().abs_diff(all / 2) <= 1);
    device.assert_marbles_match_game();
}

#[test]
fn a_review_marks_the_blunder_and_it_can_be_tried_again_unranked() {
    let mut device = analysed_review();
    for _ in 0..5 {
        if device.turns() != BLUNDER {
            device.press("Mistake");
        }
    }
    let whole = samples::win(0).game;
    let played = whole.board().ends(whole.turns()[BLUNDER].mv);
    assert_eq!((device.turns(), device.shows("golden")), (BLUNDER, true));
    let better = device.board().suggestion.unwrap();
    assert_ne!(better, played);

    device.press("Try it from here");
    device.assert_shows("Unranked");
    device.click(&better.replace('-', " "));
    device.wait_for_turn();
    assert_eq!(device.turns(), BLUNDER + 2);

    let mut device = device.restart();
    device.press("Games");
    let buttons = device.look().buttons;
    let lowest =
        buttons.iter().filter(|button| button.label == "Halma, 8×8").map(|button| Vec2::from(button.centre));
    device.click_at(lowest.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap());
    device.rest();
    device.push("close");
    device.await_words(&format!("turn 0 of {}", whole.turns().len()));
}

#[test]
fn a_solo_crossing_keeps_your_best() {
    let mut device = Device::title();
    device.resize(390.0, 1100.0);
    device.press_all(&["Practise", "Solo crossing: Halma"]);
    device.assert_shows("Par 18");
    let cross = |device: &mut Device, detour: &str| {
        assert_eq!(*device.record().game.start(), Position::solo(Variant::Halma8));
        device.click(detour);
        while !device.board().over {
            device.play_a_good_move();
        }
        device.rest();
        device.assert_shows("Across!");
        device.turns()
    };
    let best = cross(&mut device, "b3 c4");
    device.press("Try again");
    assert!(cross(&mut device, &format!("b3 c4{}", " c4 c5 c5 c4".repeat(6))) > best);
    device.assert_shows(&format!("Your best: {best}"));
    let mut device = device.restart();
    device.press("Practise");
    device.assert_shows(&format!("Par 18 · your best {best}"));
}

#[test]
fn a_crossing_by_the_computer_or_from_a_file_is_not_your_best() {
    let mut watched = Device::game("halma8", "normal");
    watched.rest();
    let mut opened = Device::with_record(Record { players: vec![Player::Person], ..watched.record() });
    opened.rest();
    for mut device in [watched, opened] {
        device.assert_shows("Across!");
        device.press_all(&["Title screen", "Practise"]);
        device.assert_shows("Par 18 · not crossed yet");
    }
}
