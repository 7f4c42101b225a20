//! The game that plays on the title's table.

use std::time::Duration;

use bevy::prelude::*;

use crate::{fingers::tap, table::Table};

/// Twice the pause between two of its turns, which is on the real clock.
const LONG_PAUSE: Duration = Duration::from_millis(1600);

fn marbles(table: &mut Table) -> Vec<Vec2> {
    table.rest();
    table.pieces().into_iter().map(|piece| piece.bounds.center()).collect()
}

fn plays_on(table: &mut Table) -> bool {
    let before = marbles(table);
    for _ in 0..3 {
        std::thread::sleep(LONG_PAUSE / 2);
        table.frames(2);
        if marbles(table) != before {
            return true;
        }
    }
    false
}

#[test]
fn it_stops_when_left_alone_and_goes_on_at_a_sign_of_life() {
    let mut table = Table::title();
    assert_eq!(marbles(&mut table).len(), 30);
    let turns = (0..30).take_while(|_| plays_on(&mut table)).count();
    assert!((6..=12).contains(&turns), "{turns} turns");
    tap(&mut table, vec2(195.0, 300.0));
    table.frames(1);
    assert!(plays_on(&mut table));
    assert!(table.folder().path().join("data").read_dir().into_iter().flatten().count() == 0);
}

#[test]
fn it_waits_behind_a_dialog_and_stands_still_with_reduced_motion() {
    let mut table = Table::title();
    table.push("settings");
    assert!(!plays_on(&mut table));
    table.push("close");
    table.change_settings("setting_reduced_motion");
    assert!(!plays_on(&mut table));
}

#[test]
fn it_gives_way_in_a_small_window_and_on_other_screens() {
    let mut table = Table::title();
    table.resize(320.0, 480.0);
    assert!(marbles(&mut table).is_empty());
    table.resize(844.0, 390.0);
    assert_eq!(marbles(&mut table).len(), 30);
    table.push("scores");
    assert!(marbles(&mut table).is_empty());
}
