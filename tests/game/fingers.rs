//! Taps, drags and pinches.

use bevy::{
    input::touch::TouchPhase::{Ended, Moved, Started},
    prelude::*,
};

use crate::table::Table;

/// Puts a finger down and lifts it between two frames, as a quick tap is at a low frame rate.
pub fn tap(table: &mut Table, point: Vec2) {
    table.finger(0, Started, point);
    table.finger(0, Ended, point);
}

pub fn tap_cells(table: &mut Table, cells: &str) {
    for name in cells.split(' ') {
        let point = table.cell(name);
        tap(table, point);
    }
    table.frames(2);
}

pub fn swipe(table: &mut Table, from: Vec2, by: Vec2) {
    table.finger(0, Started, from);
    for step in 1..=4 {
        table.finger(0, Moved, from + by * step as f32 / 4.0);
        table.frames(1);
    }
    table.finger(0, Ended, from + by);
    table.frames(2);
}

/// Pinches outwards about the middle of a cell.
pub fn zoom_in(table: &mut Table, cell: &str, factor: f32) {
    let (middle, half) = (table.cell(cell), vec2(4.0, 0.0));
    for (phase, spread) in [(Started, 1.0), (Moved, factor), (Ended, factor)] {
        table.finger(0, phase, middle - half * spread);
        table.finger(1, phase, middle + half * spread);
    }
    table.frames(3);
}

#[test]
fn taps_that_all_fall_within_one_frame_are_not_lost() {
    let mut table = Table::game("star2", "human,human");
    tap_cells(&mut table, "o1 m5");
    assert_eq!(table.turns(), 1);
    let undo = table.button("Undo");
    tap(&mut table, undo);
    table.frames(1);
    assert_eq!(table.turns(), 0);
}

#[test]
fn a_tap_that_is_a_little_off_picks_the_cell_that_makes_sense() {
    let mut table = Table::game("star2", "human,human");
    tap_cells(&mut table, "o1");
    let nearer_to_l4 = table.cell("m5").lerp(table.cell("l4"), 0.65);
    tap(&mut table, nearer_to_l4);
    table.frames(1);
    assert!(table.board().record.contains("o1:m5"));
}

#[test]
fn with_confirmation_the_first_tap_only_shows_the_route() {
    let mut table = Table::game("star2", "human,human");
    for label in ["Menu", "Settings", "Taps: Show route first", "Close"] {
        table.press(label);
    }
    tap_cells(&mut table, "o1 m7");
    assert_eq!((table.turns(), table.board().aim.as_deref()), (0, Some("m7")));
    tap_cells(&mut table, "m5");
    assert_eq!((table.turns(), table.board().aim.as_deref()), (0, Some("m5")));
    tap_cells(&mut table, "m5");
    assert!(table.board().record.contains("o1:m5"));
}

#[test]
fn a_pinch_that_begins_on_a_destination_zooms_and_makes_no_move() {
    let mut table = Table::game("star2", "human,human");
    tap_cells(&mut table, "o1");
    let (one, other) = (table.cell("m5"), table.cell("m7"));
    table.finger(0, Started, one);
    table.finger(1, Started, other);
    table.finger(1, Moved, other + (other - one));
    table.finger(1, Ended, other + (other - one));
    table.finger(0, Ended, one);
    table.frames(3);
    assert_eq!((table.turns(), table.board().chosen.as_deref()), (0, Some("o1")));
    assert!((table.board().zoom - 2.0).abs() < 0.01);

    let middle = table.cell("j5");
    swipe(&mut table, middle, vec2(-40.0, 0.0));
    assert!(table.cell("j5").distance(middle + vec2(-40.0, 0.0)) < 1.0);

    tap_cells(&mut table, "m7");
    assert_eq!(table.turns(), 1);
    table.press("Whole board");
    assert_eq!(table.board().zoom, 1.0);
}

#[test]
fn dragging_a_long_page_scrolls_it_and_presses_nothing() {
    let mut table = Table::title();
    table.resize(640.0, 360.0);
    table.press("Chinese Checkers");
    table.press("Board: 6 players");
    assert!(!table.offers("Violet: Expert"));
    let on_a_button = table.button("Jade: Person");
    swipe(&mut table, on_a_button, vec2(0.0, -200.0));
    table.rest();
    table.press("Violet: Expert");
    table.press("Play");
    let seats: Vec<_> = table.record().players.iter().map(ToString::to_string).collect();
    assert_eq!(seats, ["human", "easy", "easy", "easy", "easy", "expert"]);
}
