//! How pieces move. The game's clock here counts frames of 50 ms, whatever the machine's speed.

use bevy::prelude::*;
use halma_art::Artwork;

use crate::{fingers::tap, table::Table};

/// The seconds from the person's first move until the next turn. Frames spent waiting for a search do not
/// count.
fn seconds_for_five_computers(hurries: bool) -> f32 {
    let mut table = Table::game("star6", "human,normal,normal,normal,normal,normal");
    table.rest();
    table.click("n1 m5");
    let mut frames = 0;
    while table.turns() < 6 || !table.board().settled {
        let board = table.board();
        frames += usize::from(table.turns() > 1 && !board.settled);
        if hurries && frames == 1 {
            let middle = table.cell("i5");
            tap(&mut table, middle);
        }
        table.frames(1);
    }
    table.assert_marbles_match_game();
    frames as f32 * 0.05
}

#[test]
fn five_computer_turns_take_about_four_seconds_and_a_tap_hurries_them() {
    let [calm, hurried] = [false, true].map(seconds_for_five_computers);
    assert!((3.0..5.0).contains(&calm) && hurried < calm * 0.6, "{calm} s, and {hurried} s after a tap");
}

/// Everywhere that a piece is drawn until the game rests.
fn places(table: &mut Table) -> Vec<Vec2> {
    let mut places = Vec::new();
    loop {
        for at in table.pieces().into_iter().map(|piece| piece.bounds.center()) {
            places.extend(places.iter().all(|&known| at.distance(known) > 0.1).then_some(at));
        }
        if table.look().asleep {
            return places;
        }
        table.painted_frame();
    }
}

#[test]
fn pieces_roll_in_and_glide_back_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut table = Table::title();
        if reduced {
            table.change_settings("setting_reduced_motion");
        }
        table.push("game_star play");
        let count = places(&mut table).len();
        assert_eq!(count > table.pieces().len(), !reduced, "{count} places at the start");

        table.click("n1 m5");
        table.wait_for_turn();
        table.rest();
        let (pieces, turns) = (table.pieces().len(), table.turns());
        table.push("undo");
        table.rest();
        let confirm = table.control("undo");
        table.click_at(confirm);
        assert_eq!(places(&mut table).len() > pieces + turns, !reduced);
        assert_eq!(table.turns(), 0);
    }
}

#[test]
fn a_hop_arcs_over_its_shadow() {
    let mut table = Table::game("star2", "human,human");
    table.click("o1");
    table.rest();
    let (from, to, pitch) = (table.cell("o1"), table.cell("m7"), table.cell("m7").distance(table.cell("m8")));
    table.click("m7");
    let mut greatest_gap: f32 = 0.0;
    while !table.look().asleep {
        table.painted_frame();
        let is_between = |at: &Vec2| (at.x - from.midpoint(to).x).abs() < 0.4 * pitch && at.y < from.y;
        let front = table.pieces().pop().map(|piece| piece.bounds.center()).filter(is_between);
        let shadows = table.drawn(|artwork| matches!(artwork, Artwork::Shadow(..)));
        if let Some(piece) = front.filter(|_| table.board().airborne == 1) {
            let own = shadows.iter().max_by(|a, b| a.bounds.width().total_cmp(&b.bounds.width())).unwrap();
            greatest_gap = greatest_gap.max(own.bounds.center().y - piece.y);
        }
    }
    assert!(greatest_gap > 0.7 * pitch, "{greatest_gap} at a pitch of {pitch}");
}

#[test]
fn a_long_chain_sparks_and_a_homecoming_ripples_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut table = Table::position("halma8", "human,human", "B7/8/5A2/8/3A4/8/2A5/AA6 A 1");
        if reduced {
            table.change_settings("setting_reduced_motion");
        }
        table.click("a1 g7");
        let (mut sparks, mut rings) = (0, 0);
        while !table.look().asleep {
            table.painted_frame();
            sparks = sparks.max(table.drawn(|artwork| *artwork == Artwork::Spark).len());
            rings = rings.max(table.drawn(|artwork| *artwork == Artwork::Ring).len());
        }
        assert_eq!((sparks > 0, rings), (!reduced, usize::from(!reduced)));
        assert!(table.drawn(|artwork| *artwork == Artwork::Spark).is_empty());
    }
}
