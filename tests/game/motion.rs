//! How pieces move. The game's clock here counts frames of 50 ms, whatever the machine's speed.

use bevy::prelude::*;
use halma_art::{Artwork, Sign};

use crate::{device::Device, fingers::tap, glance::signs};

/// The seconds from the person's first move until the next turn. Frames spent waiting for a search do not
/// count.
fn seconds_for_five_computers(hurries: bool) -> f32 {
    let mut device = Device::game("star6", "human,normal,normal,normal,normal,normal");
    device.rest();
    device.click("n1 m5");
    let mut frames = 0;
    while device.turns() < 6 || !device.board().settled {
        let board = device.board();
        frames += usize::from(device.turns() > 1 && !board.settled);
        if hurries && frames == 1 {
            let middle = device.cell("i5");
            tap(&mut device, middle);
        }
        device.frames(1);
    }
    device.assert_marbles_match_game();
    frames as f32 * 0.05
}

#[test]
fn five_computer_turns_take_about_four_seconds_and_a_tap_hurries_them() {
    let [calm, hurried] = [false, true].map(seconds_for_five_computers);
    assert!((3.0..5.0).contains(&calm) && hurried < calm * 0.6, "{calm} s, and {hurried} s after a tap");
}

/// Everywhere that a piece is drawn until the game rests.
fn places(device: &mut Device) -> Vec<Vec2> {
    let mut places = Vec::new();
    loop {
        for at in device.pieces().into_iter().map(|piece| piece.bounds.center()) {
            places.extend(places.iter().all(|&known| at.distance(known) > 0.1).then_some(at));
        }
        if device.look().idle {
            return places;
        }
        device.painted_frame();
    }
}

#[test]
fn pieces_roll_in_and_glide_back_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut device = Device::title();
        if reduced {
            device.change_settings("setting_reduced_motion");
        }
        device.push("game_star play");
        let count = places(&mut device).len();
        assert_eq!(count > device.pieces().len(), !reduced, "{count} places at the start");

        device.click("n1 m5");
        device.wait_for_turn();
        device.rest();
        let (pieces, turns) = (device.pieces().len(), device.turns());
        device.push("undo");
        device.rest();
        let confirm = device.control("undo");
        device.click_at(confirm);
        assert_eq!(places(&mut device).len() > pieces + turns, !reduced);
        assert_eq!(device.turns(), 0);
    }
}

#[test]
fn a_hop_arcs_over_its_shadow() {
    let mut device = Device::game("star2", "human,human");
    device.click("o1");
    device.rest();
    let (from, to, pitch) =
        (device.cell("o1"), device.cell("m7"), device.cell("m7").distance(device.cell("m8")));
    device.click("m7");
    let mut greatest_gap: f32 = 0.0;
    while !device.look().idle {
        device.painted_frame();
        let is_between = |at: &Vec2| (at.x - from.midpoint(to).x).abs() < 0.4 * pitch && at.y < from.y;
        let front = device.pieces().pop().map(|piece| piece.bounds.center()).filter(is_between);
        let shadows = device.drawn(|artwork| matches!(artwork, Artwork::Shadow(..)));
        if let Some(piece) = front.filter(|_| device.board().airborne == 1) {
            let own = shadows.iter().max_by(|a, b| a.bounds.width().total_cmp(&b.bounds.width())).unwrap();
            greatest_gap = greatest_gap.max(own.bounds.center().y - piece.y);
        }
    }
    assert!(greatest_gap > 0.7 * pitch, "{greatest_gap} at a pitch of {pitch}");
}

#[test]
fn a_long_chain_sparks_and_a_homecoming_ripples_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut device = Device::position("halma8", "human,human", "B7/8/5A2/8/3A4/8/2A5/AA6 A 1");
        if reduced {
            device.change_settings("setting_reduced_motion");
        }
        device.click("a1 g7");
        let (mut sparks, mut rings) = (0, 0);
        while !device.look().idle {
            device.painted_frame();
            sparks = sparks.max(device.drawn(|artwork| *artwork == Artwork::Sign(Sign::Spark)).len());
            rings = rings.max(device.drawn(|artwork| *artwork == Artwork::Sign(Sign::Ripple)).len());
        }
        assert_eq!((sparks > 0, rings), (!reduced, usize::from(!reduced)));
        assert!(device.drawn(|artwork| *artwork == Artwork::Sign(Sign::Spark)).is_empty());
    }
}

#[test]
fn a_win_has_fireworks_unless_motion_is_reduced_and_leaves_its_target_lit() {
    for reduced in [false, true] {
        let mut device = Device::position("halma8", "human,easy", "4AAAA/5AAA/6AA/8/7A/8/1B6/8 A 20");
        if reduced {
            device.change_settings("setting_reduced_motion");
        }
        device.click("h4 h5");
        let (mut bursts, mut frames) = (0, 0);
        while !device.look().idle {
            device.painted_frame();
            bursts = bursts.max(device.drawn(|artwork| *artwork == Artwork::Sign(Sign::Burst)).len());
            frames += 1;
        }
        assert!((bursts > 0) != reduced && frames < 80, "{bursts} fireworks in {frames} frames");
        assert_eq!(signs(&mut device), vec![Sign::Glow; 10]);
        device.push("rematch");
        assert!(signs(&mut device).iter().filter(|&sign| *sign == Sign::Glow).count() < 10);
    }
}
