//! Hints, lessons, review and the solo crossing.

use bevy::{input::keyboard::Key, prelude::*};
use halma_rules::{Move, Player, Position, Record, Variant};
use halma_text::{Language, Phrase};
use serde::Deserialize;

use crate::{
    samples::{self, BLUNDER},
    table::Table,
};

#[test]
fn a_hint_can_be_cancelled() {
    let mut table = Table::game("halma16", "human,easy");
    let hint = table.button("Hint");
    table.click_at(hint);
    table.assert_shows("finding a hint");
    table.keys(&[Key::Escape]);
    table.rest();
    assert!(table.offers("Hint") && !table.shows("finding a hint") && table.board().suggestion.is_none());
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
    let mut table = Table::title();
    table.press("Start the lessons");
    for lesson in lessons() {
        table.assert_shows(&lesson.title);
        for task in &lesson.tasks {
            table.wait_for_turn();
            table.assert_shows(&task.say);
            let answer = *answers(table.record().game.position(), task).last().unwrap();
            table.click_move(answer);
        }
        table.assert_marbles_match_game();
        table.assert_shows(&lesson.moral);
        let onward = if table.offers("Next lesson") { "Next lesson" } else { "Play a game" };
        table.press(onward);
    }
    let mut table = table.restart();
    assert!(!table.offers("Start the lessons") && !table.offers("Continue"));
    table.press("Practise");
    assert_eq!(table.look().texts.iter().filter(|text| text.ends_with("· done")).count(), lessons().len());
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
    let mut table = Table::title();
    table.press_all(&["Practise", "Chain"]);
    table.click("m7 k5");
    table.assert_shows("Not that one.");
    assert_eq!((table.turns(), table.board().suggestion.as_deref()), (0, Some("m7-e7")));
    table.press("Show me");
    assert_eq!((table.turns(), table.board().suggestion), (1, None));
}

#[test]
fn the_offer_of_lessons_ends_when_declined_or_passed_by() {
    for way_past in [&["No lessons, thanks"][..], &["Halma", "Play", "Menu", "Resign", "Resign"]] {
        let mut table = Table::title();
        assert!(table.offers("Start the lessons"));
        table.press_all(way_past);
        assert!(!table.restart().offers("Start the lessons"));
    }
}

fn analysed_review() -> Table {
    let folder = samples::folder_with(&[("game-1.ron", &samples::saved_ranked_game(&samples::win(0)))]);
    let mut table = Table::open(folder, &halma::GameOptions::default());
    table.push("games open/game-1");
    table.assert_shows("Analysing, ");
    table.await_news("the analysis", |screen| !screen.texts.iter().any(|text| text.contains("Analysing")));
    table.push("step_through");
    table
}

#[test]
fn a_review_is_stepped_through_by_buttons_keys_and_the_slider() {
    let (mut table, all) = (analysed_review(), samples::win(0).game.turns().len());
    table.press_all(&["Next", "Next", "Back"]);
    assert_eq!(table.turns(), 1);
    table.keys(&[Key::ArrowRight]);
    assert_eq!(table.turns(), 2);
    table.keys(&[Key::End]);
    table.assert_shows("You filled the target");
    table.keys(&[Key::ArrowLeft]);
    table.assert_shows("You lead by");
    assert_eq!(table.turns(), all - 1);
    table.press("Turns");
    assert!(table.turns().abs_diff(all / 2) <= 1);
    table.assert_marbles_match_game();

    let (before, game) = (table.turns(), table.record().game);
    table.click_move(game.position().moves().next().unwrap());
    assert_eq!(table.turns(), before);
}

#[test]
fn a_review_marks_the_blunder_and_it_can_be_tried_again_unranked() {
    let mut table = analysed_review();
    for _ in 0..5 {
        if table.turns() != BLUNDER {
            table.press("Mistake");
        }
    }
    let whole = samples::win(0).game;
    let played = whole.board().ends(whole.turns()[BLUNDER].mv);
    table.assert_shows(&format!("You played {} here, and lost", played.replace('-', " to ")));
    let better = table.board().suggestion.unwrap();
    assert_ne!(better, played);

    table.press("Try it from here");
    table.assert_shows("Unranked");
    table.click(&better.replace('-', " "));
    table.wait_for_turn();
    assert_eq!(table.turns(), BLUNDER + 2);

    let mut table = table.restart();
    table.press("Games");
    let buttons = table.look().buttons;
    let lowest =
        buttons.iter().filter(|button| button.label == "Halma, 8×8").map(|button| Vec2::from(button.centre));
    table.click_at(lowest.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap());
    table.rest();
    table.push("close");
    table.await_words(&format!("turn 0 of {}", whole.turns().len()));
}

#[test]
fn a_solo_crossing_keeps_your_best() {
    let mut table = Table::title();
    table.resize(390.0, 1100.0);
    table.press_all(&["Practise", "Solo crossing: Halma"]);
    table.assert_shows("Par 18");
    let cross = |table: &mut Table, detour: &str| {
        assert_eq!(*table.record().game.start(), Position::solo(Variant::Halma8));
        table.click(detour);
        while !table.board().over {
            table.play_a_good_move();
        }
        table.rest();
        table.assert_shows("Across!");
        table.turns()
    };
    let best = cross(&mut table, "b3 c4");
    table.press("Try again");
    assert!(cross(&mut table, &format!("b3 c4{}", " c4 c5 c5 c4".repeat(6))) > best);
    table.assert_shows(&format!("Your best: {best}"));
    let mut table = table.restart();
    table.press("Practise");
    table.assert_shows(&format!("Par 18 · your best {best}"));
}

#[test]
fn a_crossing_by_the_computer_or_from_a_file_is_not_your_best() {
    let mut watched = Table::game("halma8", "normal");
    watched.rest();
    let mut opened = Table::with_record(Record { players: vec![Player::Person], ..watched.record() });
    opened.rest();
    for mut table in [watched, opened] {
        table.assert_shows("Across!");
        table.press_all(&["Title screen", "Practise"]);
        table.assert_shows("Par 18 · not crossed yet");
    }
}
