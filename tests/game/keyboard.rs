//! No mouse and no fingers.

use std::sync::atomic::AtomicBool;

use bevy::input::keyboard::Key;
use halma_rules::{Level, Player};

use crate::device::Device;

pub fn focus(device: &mut Device) -> String {
    device.look().focus.unwrap_or_default()
}

#[track_caller]
fn tab_to(device: &mut Device, name: &str) {
    for _ in 0..60 {
        if focus(device).starts_with(name) {
            return;
        }
        device.keys(&[Key::Tab]);
    }
    panic!("Tab never reaches {name}");
}

#[track_caller]
pub fn choose(device: &mut Device, name: &str) {
    tab_to(device, name);
    device.keys(&[Key::Enter]);
    device.frames(2);
}

#[track_caller]
pub fn choose_cell(device: &mut Device, name: &str) {
    for _ in 0..60 {
        if device.board().cursor.as_deref() == Some(name) {
            return device.keys(&[Key::Enter]);
        }
        device.keys(&[Key::ArrowRight]);
    }
    panic!("the arrows never reach {name}");
}

#[test]
fn a_whole_game_from_the_title_to_a_rematch() {
    let mut device = Device::title();
    for name in ["Halma", "Amber: Normal", "Play,"] {
        choose(&mut device, name);
    }
    assert_eq!(device.record().players[1], Player::Computer(Level::NORMAL));
    while !device.board().over {
        let game = device.record().game;
        let mv = halma_engine::choose_move(&game, Level::NORMAL, 1, &AtomicBool::new(false)).unwrap();
        for cell in [mv.from, mv.to] {
            choose_cell(&mut device, game.board().name(cell));
        }
        assert_eq!(device.record().game.turns()[game.turns().len()].mv, mv);
        device.wait_for_turn();
    }
    device.rest();
    // Which it is depends on the margin, and so on the game's seed.
    let first = focus(&mut device);
    assert!(first == "Rematch, button." || first.starts_with("Try "), "{first}");
    choose(&mut device, "Rematch");
    assert_eq!(device.turns(), 0);
}

#[test]
fn escape_puts_the_piece_down_then_opens_the_menu_then_closes_it() {
    let mut device = Device::game("star2", "human,human");
    choose_cell(&mut device, "o1");
    assert_eq!(device.board().chosen.as_deref(), Some("o1"));
    assert!(device.board().aim.is_some() && device.board().aim == device.board().cursor);
    device.keys(&[Key::Escape]);
    assert_eq!((device.board().chosen, device.board().cursor.as_deref()), (None, Some("o1")));
    device.keys(&[Key::ArrowUp]);
    assert!(device.board().cursor.unwrap().starts_with('n'));
    device.keys(&[Key::Escape]);
    assert!(device.offers("Resign") && device.board().cursor.is_none());
    device.keys(&[Key::Escape]);
    assert!(focus(&mut device).starts_with("Board"));
}

#[test]
fn the_focus_scrolls_into_sight_and_works_switches_and_sliders() {
    let mut device = Device::title();
    device.resize(640.0, 360.0);
    choose(&mut device, "Settings");
    tab_to(&mut device, "Sounds");
    device.keys(&[Key::ArrowLeft]);
    assert_eq!(focus(&mut device), "Sounds, slider, 75 of 100.");
    assert!(!device.offers("Reduced motion"));
    choose(&mut device, "Reduced motion");
    assert!(device.offers("Reduced motion"));
    assert_eq!(focus(&mut device), "Reduced motion, on.");
    device.keys(&[Key::ArrowUp]);
    assert_eq!(focus(&mut device), "Taps: Move at once, on.");
    device.keys(&[Key::Shift, Key::Tab]);
    assert_eq!(focus(&mut device), "Speed: Fast, off.");
}

#[test]
fn a_question_mark_lists_the_keys_and_a_click_hides_the_focus() {
    let mut device = Device::title();
    device.keys(&[Key::Tab]);
    device.keys(&[Key::Character("?".into())]);
    device.assert_shows("Undo and redo");
    device.press("Close");
    assert_eq!(device.look().focus, None);
}
