//! What the board shows to somebody who has never played.

use std::fs;

use bevy::prelude::*;
use halma_art::{Artwork, Guide, Sign};

use crate::{
    device::{Device, options},
    glance::signs,
    samples::folder_with,
};

const TIPS: &str = include_str!("../fixtures/v1/tips.ron");

fn tip(device: &mut Device) -> String {
    device.wait_for_turn();
    device.frames(2);
    device.rest();
    device.board().tip.unwrap_or_default()
}

#[test]
fn the_first_game_shows_the_goal_and_a_piece_to_begin_with_and_then_the_zoom() {
    let mut device = Device::game("star2", "human,easy");
    assert!(tip(&mut device).starts_with("Bring all your marbles here."));
    let lit = device.drawn(|artwork| matches!(artwork, Artwork::Sign(Sign::Halo(_))))[0].bounds.center();

    let mut device = Device::open(device.restart().folder(), &options("star2", "human,easy"));
    assert!(tip(&mut device).starts_with("Bring"), "no move has been made yet");
    device.click_at(lit);
    assert_eq!(tip(&mut device), "", "the words make way for the destinations");
    let shown = signs(&mut device);
    assert!(shown.iter().any(|sign| matches!(sign, Sign::Guide(_, Guide::Arrow(..)))), "{shown:?}");
    let (from, to) = (device.board().chosen.unwrap(), device.board().marked[0].clone());
    assert!(from.starts_with('o') && to.starts_with('m'), "{from} hops to {to}");
    device.click(&to);
    device.wait_for("the answer", |screen| screen.board.as_ref().is_some_and(|board| board.tip.is_some()));
    assert!(tip(&mut device).contains("two fingers"));
    device.click("q1 p1 p1");
    assert_eq!(tip(&mut device), "");

    let folder = device.restart().folder();
    assert_eq!(fs::read_to_string(folder.path().join("data/tips.ron")).unwrap(), TIPS);
}

#[test]
fn version_1_of_the_seen_tips_keeps_each_from_being_shown_again() {
    let only_goal = TIPS.replace(", \"zoom\"", "");
    for (stored, variant, width, is_told) in [
        (TIPS, "halma16", 390.0, false),
        (&only_goal, "halma16", 390.0, true),
        (&only_goal, "halma16", 1280.0, false),
        (&only_goal, "halma8", 390.0, false),
    ] {
        let mut device = Device::open(folder_with(&[("tips.ron", stored)]), &options(variant, "human,easy"));
        device.resize(width, 800.0);
        let words = tip(&mut device);
        assert_eq!((!words.is_empty(), words.contains("zoom")), (is_told, is_told), "{variant} at {width}");
    }
}

#[test]
fn a_tap_out_of_reach_keeps_the_piece_and_shows_where_it_can_go() {
    for reduced in [false, true] {
        let mut device = Device::open(folder_with(&[("tips.ron", TIPS)]), &options("star2", "human,human"));
        if reduced {
            device.change_settings("setting_reduced_motion");
        }
        device.click("o1");
        for out_of_reach in ["i5", "d1"] {
            device.rest();
            device.click(out_of_reach);
            (0..4).for_each(|_| device.painted_frame());
            let ripples = device.drawn(|artwork| *artwork == Artwork::Sign(Sign::Ripple));
            let is_shown = |to: Vec2| ripples.iter().any(|ripple| ripple.bounds.center().distance(to) < 1.0);
            assert!(is_shown(device.cell("m5")) && is_shown(device.cell("m7")) && ripples.len() == 2);
            assert_eq!(device.board().chosen.as_deref(), Some("o1"));
        }
        let rim = vec2(device.cell("m1").x, device.cell("o1").y);
        device.click_at(rim);
        device.rest();
        assert_eq!(device.board().chosen, None, "a tap beside the holes puts it down");
    }
}
