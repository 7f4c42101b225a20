//! Taps, drags and pinches.

use bevy::{
    input::touch::TouchPhase::{Ended, Moved, Started},
    prelude::*,
};

use crate::device::Device;

/// Puts a finger down and lifts it between two frames, as a quick tap is at a low frame rate.
pub fn tap(device: &mut Device, point: Vec2) {
    device.finger(0, Started, point);
    device.finger(0, Ended, point);
}

pub fn tap_cells(device: &mut Device, cells: &str) {
    for name in cells.split(' ') {
        let point = device.cell(name);
        tap(device, point);
    }
    device.frames(2);
}

pub fn swipe(device: &mut Device, from: Vec2, by: Vec2) {
    device.finger(0, Started, from);
    for step in 1..=4 {
        device.finger(0, Moved, from + by * step as f32 / 4.0);
        device.frames(1);
    }
    device.finger(0, Ended, from + by);
    device.frames(2);
}

/// Pinches outwards about the middle of a cell.
pub fn zoom_in(device: &mut Device, cell: &str, factor: f32) {
    let (middle, half) = (device.cell(cell), vec2(4.0, 0.0));
    for (phase, spread) in [(Started, 1.0), (Moved, factor), (Ended, factor)] {
        device.finger(0, phase, middle - half * spread);
        device.finger(1, phase, middle + half * spread);
    }
    device.frames(3);
}

#[test]
fn taps_that_all_fall_within_one_frame_are_not_lost() {
    let mut device = Device::game("star2", "human,human");
    tap_cells(&mut device, "o1 m5");
    assert_eq!(device.turns(), 1);
    let undo = device.button("Undo");
    tap(&mut device, undo);
    device.frames(1);
    assert_eq!(device.turns(), 0);
}

#[test]
fn a_tap_that_is_a_little_off_picks_the_cell_that_makes_sense() {
    let mut device = Device::game("star2", "human,human");
    tap_cells(&mut device, "o1");
    let nearer_to_l4 = device.cell("m5").lerp(device.cell("l4"), 0.65);
    tap(&mut device, nearer_to_l4);
    device.frames(1);
    assert!(device.board().record.contains("o1:m5"));
}

#[test]
fn with_confirmation_the_first_tap_only_shows_the_route() {
    let mut device = Device::game("star2", "human,human");
    for label in ["Menu", "Settings", "Taps: Show route first", "Close"] {
        device.press(label);
    }
    tap_cells(&mut device, "o1 m7");
    assert_eq!((device.turns(), device.board().aim.as_deref()), (0, Some("m7")));
    tap_cells(&mut device, "m5");
    assert_eq!((device.turns(), device.board().aim.as_deref()), (0, Some("m5")));
    tap_cells(&mut device, "m5");
    assert!(device.board().record.contains("o1:m5"));
}

#[test]
fn a_pinch_that_begins_on_a_destination_zooms_and_makes_no_move() {
    let mut device = Device::game("star2", "human,human");
    tap_cells(&mut device, "o1");
    let (one, other) = (device.cell("m5"), device.cell("m7"));
    device.finger(0, Started, one);
    device.finger(1, Started, other);
    device.finger(1, Moved, other + (other - one));
    device.finger(1, Ended, other + (other - one));
    device.finger(0, Ended, one);
    device.frames(3);
    assert_eq!((device.turns(), device.board().chosen.as_deref()), (0, Some("o1")));
    assert!((device.board().zoom - 2.0).abs() < 0.01);

    let middle = device.cell("j5");
    swipe(&mut device, middle, vec2(-40.0, 0.0));
    assert!(device.cell("j5").distance(middle + vec2(-40.0, 0.0)) < 1.0);

    tap_cells(&mut device, "m7");
    assert_eq!(device.turns(), 1);
    device.press("Whole board");
    assert_eq!(device.board().zoom, 1.0);
}

#[test]
fn on_a_zoomed_board_a_swipe_pans_and_only_a_chosen_or_held_piece_drags() {
    let zoomed = || {
        let mut device = Device::game("star2", "human,human");
        zoom_in(&mut device, "m7", 2.0);
        device.rest();
        let (from, to) = (device.cell("n2"), device.cell("m6"));
        (device, from, to)
    };
    let (mut device, from, to) = zoomed();
    swipe(&mut device, from, to - from);
    device.rest();
    assert_eq!((device.turns(), device.board().chosen), (0, None));
    assert!((device.cell("n2").x - to.x).abs() < 1.0, "the board has followed the finger");

    let (mut device, from, to) = zoomed();
    tap_cells(&mut device, "n2");
    swipe(&mut device, from, to - from);
    assert!(device.board().record.contains("n2-m6"));

    let (mut device, from, to) = zoomed();
    device.finger(0, Started, from);
    device.frames(1);
    device.wait_for("the piece to rise", |screen| screen.board.as_ref().unwrap().chosen.is_some());
    device.finger(0, Moved, to);
    device.finger(0, Ended, to);
    device.frames(2);
    assert!(device.board().record.contains("n2-m6"));
}

#[test]
fn dragging_a_long_page_scrolls_it_and_presses_nothing() {
    let mut device = Device::title();
    device.resize(640.0, 360.0);
    device.press("Chinese Checkers");
    device.press("Board: 6 players");
    assert!(!device.offers("Violet: Expert"));
    let on_a_button = device.button("Jade: Person");
    swipe(&mut device, on_a_button, vec2(0.0, -200.0));
    device.rest();
    device.press("Violet: Expert");
    device.press("Play");
    let seats: Vec<_> = device.record().players.iter().map(ToString::to_string).collect();
    assert_eq!(seats, ["human", "easy", "easy", "easy", "easy", "expert"]);
}
