//! Moving with a mouse.

use bevy::{input::ButtonState, prelude::*};

use crate::table::Table;

const LADDER: &str = "B7/8/8/8/5A2/8/3A4/2A5 A 1";

#[test]
fn a_chosen_piece_marks_every_stop_and_hovering_shows_the_route() {
    let mut table = Table::position("halma8", "human,human", LADDER);
    table.click("c1");
    table.rest();
    let mut marked = table.board().marked;
    marked.sort();
    assert_eq!(marked, ["e3", "g5"]);

    let far_end = table.cell("g5");
    table.point_at(far_end);
    table.frames(1);
    assert_eq!((table.board().aim.as_deref(), table.turns()), (Some("g5"), 0));

    table.click("c1");
    table.rest();
    assert_eq!((table.board().chosen, table.board().marked), (None, vec![]));
}

#[test]
fn a_chain_lands_on_each_stop_in_turn() {
    let mut table = Table::position("halma8", "human,human", LADDER);
    table.click("c1 g5");
    let mut in_the_air = Vec::new();
    while !table.board().settled {
        in_the_air.push(table.board().airborne);
        table.frames(1);
    }
    in_the_air.dedup();
    assert_eq!(in_the_air, [1, 0, 1, 0]);
    assert!(table.board().record.contains("c1:e3:g5"));
}

#[test]
fn dragging_moves_a_piece_and_a_bad_drop_puts_it_back() {
    let mut table = Table::game("star2", "human,human");
    for (to, turns) in [("i5", 0), ("m5", 1)] {
        let (from, to) = (table.cell("o1"), table.cell(to));
        table.point_at(from);
        table.mouse_button(ButtonState::Pressed);
        table.point_at(from.midpoint(to));
        table.frames(2);
        assert_eq!(table.board().airborne, 1);
        table.point_at(to);
        table.mouse_button(ButtonState::Released);
        table.frames(1);
        assert_eq!(table.turns(), turns);
    }
    table.assert_marbles_match_game();
}

#[test]
fn the_computers_pieces_and_turn_are_out_of_reach() {
    let mut table = Table::game("halma8", "human,easy");
    table.click("g6 f5");
    assert_eq!(table.turns(), 0);
    table.assert_shows("Choose one of");
    table.click("b3 c4 g6 f5");
    assert_eq!((table.turns(), table.board().chosen), (1, None));
}

#[test]
fn an_idle_game_asks_for_no_frames_until_something_happens() {
    let mut table = Table::game("star6", "human,easy,easy,easy,easy,easy");
    table.play_a_good_move();
    table.rest();
    table.frames(100);
    assert!(table.look().asleep);
    table.point_at(Vec2::ONE);
    table.frames(1);
    assert!(!table.look().asleep);
}
