//! The game that plays on the title's table.

use std::time::Duration;

use bevy::prelude::*;

use crate::{device::Device, fingers::tap};

/// Twice the pause between two of its turns, which is on the real clock.
const LONG_PAUSE: Duration = Duration::from_millis(1600);

fn marbles(device: &mut Device) -> Vec<Vec2> {
    device.rest();
    device.pieces().into_iter().map(|piece| piece.bounds.center()).collect()
}

fn plays_on(device: &mut Device) -> bool {
    let before = marbles(device);
    for _ in 0..3 {
        std::thread::sleep(LONG_PAUSE / 2);
        device.frames(2);
        if marbles(device) != before {
            return true;
        }
    }
    false
}

#[test]
fn it_stops_when_left_alone_and_goes_on_at_a_sign_of_life() {
    let mut device = Device::title();
    assert_eq!(marbles(&mut device).len(), 30);
    let turns = (0..30).take_while(|_| plays_on(&mut device)).count();
    assert!((6..=12).contains(&turns), "{turns} turns");
    tap(&mut device, vec2(195.0, 300.0));
    device.frames(1);
    assert!(plays_on(&mut device));
    assert!(device.folder().path().join("data").read_dir().into_iter().flatten().count() == 0);
}

#[test]
fn it_waits_behind_a_dialog_and_stands_still_with_reduced_motion() {
    let mut device = Device::title();
    device.push("settings");
    assert!(!plays_on(&mut device));
    device.push("close");
    device.change_settings("setting_reduced_motion");
    assert!(!plays_on(&mut device));
}

#[test]
fn it_gives_way_in_a_small_window_and_on_other_screens() {
    let mut device = Device::title();
    device.resize(320.0, 480.0);
    assert!(marbles(&mut device).is_empty());
    device.resize(844.0, 390.0);
    assert_eq!(marbles(&mut device).len(), 30);
    device.push("scores");
    assert!(marbles(&mut device).is_empty());
}
