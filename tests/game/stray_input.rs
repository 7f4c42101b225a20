//! No move is made, and nothing is lost, by a tap or a key that did not mean it.

use bevy::{input::keyboard::Key, prelude::*};
use halma::GameOptions;

use crate::{
    fingers::{swipe, tap, tap_cells, zoom_in},
    samples::{self, folder_with},
    table::Table,
};

fn double_tap(table: &mut Table, point: Vec2) {
    for nudge in [Vec2::ZERO, vec2(6.0, 4.0)] {
        tap(table, point + nudge);
        table.frames(4);
    }
}

#[test]
fn on_a_zoomed_board_a_drag_from_an_empty_cell_pans() {
    let mut table = Table::game("halma16", "human,human");
    table.resize(390.0, 720.0);
    zoom_in(&mut table, "f2", 2.5);
    let (before, by) = (table.cell("f2"), table.cell("f3") - table.cell("f2"));
    swipe(&mut table, before - vec2(11.0, 0.0), by + vec2(11.0, 0.0));
    assert_eq!((table.turns(), table.board().chosen), (0, None));
    assert!(table.cell("f2").distance(before) > 10.0);
}

#[test]
fn a_tap_plainly_inside_an_unmarked_cell_makes_no_move() {
    for (variant, piece, marked, unmarked, share) in
        [("halma8", "b3", "c4", "d4", 0.35), ("halma16", "c4", "d5", "e5", 0.25)]
    {
        let mut table = Table::game(variant, "human,human");
        table.resize(390.0, 720.0);
        tap_cells(&mut table, piece);
        let inside = table.cell(unmarked).lerp(table.cell(marked), share);
        tap(&mut table, inside);
        table.frames(2);
        assert_eq!((table.turns(), table.board().chosen), (0, None), "on {variant}");
    }
}

#[test]
fn a_double_tap_does_not_press_what_its_first_half_brings_up() {
    let mut table = Table::game("star2", "human,easy");
    table.play_a_good_move();
    table.push("level_chooser level_normal");
    let start_again = table.control("start_again");
    table.push("cancel level_chooser");
    table.rest();
    double_tap(&mut table, start_again);
    assert_eq!((table.turns(), table.find("start_again")), (2, Some(start_again)));
    // The same tap counts once it is no longer part of a double one.
    table.rest();
    tap(&mut table, start_again);
    table.frames(3);
    assert_eq!(table.turns(), 0);
}

#[test]
fn a_double_tap_goes_on_by_one_lesson_and_changes_nothing_in_set_up() {
    let mut table = Table::title();
    table.push("start_lessons show_me show_me");
    for (id, lesson) in [("next_lesson", "Lesson 2 of 8"), ("skip", "Lesson 3 of 8")] {
        table.rest();
        let point = table.control(id);
        double_tap(&mut table, point);
        table.assert_shows(lesson);
    }
    table.push("leave back");
    let card = table.look().buttons.into_iter().find(|button| button.id == "game_star").unwrap();
    let card = Rect::from_center_size(card.centre.into(), card.size.into()).inflate(-7.0);
    table.push("game_star");
    let (untouched, mut controls) = (table.look().read_out, table.look().buttons.into_iter());
    let under_card = controls.find(|control| card.contains(control.centre.into())).unwrap();
    table.push("back");
    double_tap(&mut table, under_card.centre.into());
    assert_eq!(table.look().read_out, untouched);
}

#[test]
fn two_quick_taps_on_one_button_both_count() {
    let mut table = Table::game("halma8", "human,human");
    table.click("b3 c4 g6 f5 c4 c5");
    let undo = table.control("undo");
    double_tap(&mut table, undo);
    assert_eq!(table.turns(), 1);
}

#[test]
fn an_ending_that_has_only_just_appeared_takes_no_tap() {
    let mut table = Table::position("halma8", "human,easy", "B3AAAA/BB3AAA/1BB3AA/3B4/4B2A/5B2/6B1/7B A 20");
    table.click("h4 h5");
    table.wait_for("the ending", |screen| screen.buttons.iter().any(|button| button.id == "rematch"));
    table.push("rematch");
    assert!(table.board().over);
    table.rest();
    table.push("rematch");
    assert!(!table.board().over);
}

#[test]
fn a_restarted_game_is_still_in_games() {
    let mut table = Table::game("halma8", "human,easy");
    table.play_a_good_move();
    let before = table.board().record;
    table.push("menu restart start_again");
    assert_eq!(table.turns(), 0);
    let mut table = table.restart();
    table.push("games");
    table.assert_shows("Easy · 1 move");
    table.push("back continue_game");
    assert_eq!(table.board().record, before);
}

#[test]
fn ending_a_blocked_game_asks_first() {
    let mut table = Table::position("halma8", "easy,human", "3AAAAB/5AAA/6AA/7A/B7/BB6/BBB5/BBB5 B 40");
    table.push("end_game");
    table.assert_shows("Resign?");
    table.push("cancel");
    assert!(!table.board().over);
}

#[test]
fn undo_after_a_ranked_win_asks_and_plays_on_in_a_copy() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let mut table = Table::open(folder_with(&[("game-1.ron", &saved)]), &GameOptions::default());
    table.push("continue_game");
    table.click_move(last_move);
    table.rest();
    table.push("see_the_board undo cancel");
    assert!(table.board().over && table.shows("Ranked"));
    table.push("undo undo redo");
    table.rest();
    assert!(table.shows("Unranked") && table.shows("earns no points") && !table.shows("+10 points"));
    table.push("title_screen games");
    assert!(table.shows("Ranked") && table.shows("Unranked"));
}

#[test]
fn keys_do_not_reach_the_game_behind_a_dialog() {
    let mut table = Table::game("halma8", "human,human");
    table.click("b3 c4");
    table.push("menu");
    table.keys(&[Key::Control, Key::Character("z".into())]);
    table.keys(&[Key::Character("h".into())]);
    assert_eq!(
        (table.turns(), table.shows("finding a hint"), table.find("resign").is_some()),
        (1, false, true)
    );
}

#[test]
fn a_finger_that_scrolls_from_the_slider_leaves_the_volume_alone() {
    let mut table = Table::title();
    table.resize(640.0, 360.0);
    table.push("settings");
    let slider = table.control("volume");
    swipe(&mut table, slider, vec2(60.0, 3.0));
    table.assert_shows("Volume: 65%");
    swipe(&mut table, slider, vec2(5.0, -60.0));
    table.assert_shows("Volume: 65%");
    assert_ne!(table.find("volume"), Some(slider));
}
