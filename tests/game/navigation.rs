//! Back, and where the keyboard's focus goes.

use bevy::input::keyboard::Key;
use halma_rules::Record;

use crate::{
    device::Device,
    keyboard::{choose, choose_cell, focus},
};

#[test]
fn the_systems_back_closes_the_top_thing_each_time() {
    let mut device = Device::game("halma8", "human,human");
    device.click("b3 c4");
    device.push("menu how_to_play");
    device.keys(&[Key::BrowserBack]);
    device.resize(390.0, 1000.0);
    device.push("menu settings keys");
    for (screen, uncovered) in [("Board", "volume"), ("Board", "undo"), ("Title", "continue_game")] {
        device.keys(&[Key::BrowserBack]);
        assert_eq!((device.look().screen.as_str(), device.find(uncovered).is_some()), (screen, true));
    }
}

#[test]
fn closing_a_dialog_returns_the_focus_to_what_opened_it() {
    let mut device = Device::title();
    for name in ["Settings", "Keys"] {
        choose(&mut device, name);
    }
    for opener in ["Keys, button.", "Settings, button."] {
        device.keys(&[Key::Escape]);
        assert_eq!(focus(&mut device), opener);
    }
    for name in ["Halma", "Play", "Menu", "Resign", "Cancel"] {
        choose(&mut device, name);
    }
    assert_eq!(focus(&mut device), "Menu, button.");
}

#[test]
fn the_camp_rule_lesson_is_done_by_keyboard() {
    let mut device = Device::title();
    for name in ["Practise", "The camp rule"] {
        choose(&mut device, name);
    }
    for cell in ["b2", "b3", "b2", "c3", "c3", "b2"] {
        choose_cell(&mut device, cell);
    }
    device.assert_shows("Lesson 7 of 8 · done");
}

/// The review of the game that has just ended, once it is analysed.
pub fn summary_of(mut device: Device) -> Device {
    device.rest();
    device.push("review");
    device.await_news("the analysis", |screen| !screen.texts.iter().any(|text| text.contains("Analysing")));
    device
}

pub fn lost_game() -> Record {
    Record::parse(include_str!("../fixtures/records/lost-star.halma")).unwrap()
}

#[test]
fn in_a_review_the_arrows_step_whatever_has_the_focus() {
    let mut device = summary_of(Device::with_record(lost_game()));
    device.keys(&[Key::Escape]);
    choose(&mut device, "Mistake");
    let mistake = device.turns();
    device.keys(&[Key::ArrowRight]);
    assert_eq!((mistake > 0, device.turns()), (true, mistake + 1));
}
