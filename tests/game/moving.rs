//! Moving with a mouse.

use bevy::{input::ButtonState, prelude::*};

use crate::device::Device;

const LADDER: &str = "B7/8/8/8/5A2/8/3A4/2A5 A 1";

#[test]
fn a_chosen_piece_marks_every_stop_and_hovering_shows_the_route() {
    let mut device = Device::position("halma8", "human,human", LADDER);
    device.click("c1");
    device.rest();
    let mut marked = device.board().marked;
    marked.sort();
    assert_eq!(marked, ["e3", "g5"]);

    let far_end = device.cell("g5");
    device.point_at(far_end);
    device.frames(1);
    assert_eq!((device.board().aim.as_deref(), device.turns()), (Some("g5"), 0));

    device.click("c1");
    device.rest();
    assert_eq!((device.board().chosen, device.board().marked), (None, vec![]));
}

#[test]
fn a_chain_lands_on_each_stop_in_turn() {
    let mut device = Device::position("halma8", "human,human", LADDER);
    device.click("c1 g5");
    let mut in_the_air = Vec::new();
    while !device.board().settled {
        in_the_air.push(device.board().airborne);
        device.frames(1);
    }
    in_the_air.dedup();
    assert_eq!(in_the_air, [1, 0, 1, 0]);
    assert!(device.board().record.contains("c1:e3:g5"));
}

#[test]
fn dragging_moves_a_piece_and_a_bad_drop_puts_it_back() {
    let mut device = Device::game("star2", "human,human");
    for (to, turns) in [("i5", 0), ("m5", 1)] {
        let (from, to) = (device.cell("o1"), device.cell(to));
        device.point_at(from);
        device.mouse_button(ButtonState::Pressed);
        device.point_at(from.midpoint(to));
        device.frames(2);
        assert_eq!(device.board().airborne, 1);
        device.point_at(to);
        device.mouse_button(ButtonState::Released);
        device.frames(1);
        assert_eq!(device.turns(), turns);
    }
    device.assert_marbles_match_game();
}

#[test]
fn the_computers_pieces_and_turn_are_out_of_reach() {
    let mut device = Device::game("halma8", "human,easy");
    device.click("g6 f5");
    assert_eq!(device.turns(), 0);
    device.assert_shows("Choose one of");
    device.click("b3 c4 g6 f5");
    assert_eq!((device.turns(), device.board().chosen), (1, None));
}

#[test]
fn an_idle_game_asks_for_no_frames_until_something_happens() {
    let mut device = Device::game("star6", "human,easy,easy,easy,easy,easy");
    device.play_a_good_move();
    device.rest();
    device.frames(100);
    assert!(device.look().idle);
    device.point_at(Vec2::ONE);
    device.frames(1);
    assert!(!device.look().idle);
}
