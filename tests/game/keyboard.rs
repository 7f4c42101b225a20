//! No mouse and no fingers.

use std::sync::atomic::AtomicBool;

use bevy::input::keyboard::Key;
use halma_rules::{Level, Player};

use crate::table::Table;

pub fn focus(table: &mut Table) -> String {
    table.look().focus.unwrap_or_default()
}

#[track_caller]
fn tab_to(table: &mut Table, name: &str) {
    for _ in 0..60 {
        if focus(table).starts_with(name) {
            return;
        }
        table.keys(&[Key::Tab]);
    }
    panic!("Tab never reaches {name}");
}

#[track_caller]
pub fn choose(table: &mut Table, name: &str) {
    tab_to(table, name);
    table.keys(&[Key::Enter]);
    table.frames(2);
}

#[track_caller]
pub fn choose_cell(table: &mut Table, name: &str) {
    for _ in 0..60 {
        if table.board().cursor.as_deref() == Some(name) {
            return table.keys(&[Key::Enter]);
        }
        table.keys(&[Key::ArrowRight]);
    }
    panic!("the arrows never reach {name}");
}

#[test]
fn a_whole_game_from_the_title_to_a_rematch() {
    let mut table = Table::title();
    for name in ["Halma", "Amber: Normal", "Play"] {
        choose(&mut table, name);
    }
    assert_eq!(table.record().players[1], Player::Computer(Level::NORMAL));
    while !table.board().over {
        let game = table.record().game;
        let mv = halma_engine::choose_move(&game, Level::NORMAL, 1, &AtomicBool::new(false)).unwrap();
        for cell in [mv.from, mv.to] {
            choose_cell(&mut table, game.board().name(cell));
        }
        assert_eq!(table.record().game.turns()[game.turns().len()].mv, mv);
        table.wait_for_turn();
    }
    table.rest();
    assert_eq!(focus(&mut table), "Rematch, button.");
    table.keys(&[Key::Enter]);
    assert_eq!(table.turns(), 0);
}

#[test]
fn escape_puts_the_piece_down_then_opens_the_menu_then_closes_it() {
    let mut table = Table::game("star2", "human,human");
    choose_cell(&mut table, "o1");
    assert_eq!(table.board().chosen.as_deref(), Some("o1"));
    assert!(table.board().aim.is_some() && table.board().aim == table.board().cursor);
    table.keys(&[Key::Escape]);
    assert_eq!((table.board().chosen, table.board().cursor.as_deref()), (None, Some("o1")));
    table.keys(&[Key::ArrowUp]);
    assert!(table.board().cursor.unwrap().starts_with('n'));
    table.keys(&[Key::Escape]);
    assert!(table.offers("Resign") && table.board().cursor.is_none());
    table.keys(&[Key::Escape]);
    assert!(focus(&mut table).starts_with("Board"));
}

#[test]
fn the_focus_scrolls_into_sight_and_works_switches_and_sliders() {
    let mut table = Table::title();
    table.resize(640.0, 360.0);
    choose(&mut table, "Settings");
    tab_to(&mut table, "Volume");
    table.keys(&[Key::ArrowLeft]);
    assert_eq!(focus(&mut table), "Volume, slider, 75 of 100.");
    assert!(!table.offers("Reduced motion"));
    choose(&mut table, "Reduced motion");
    assert!(table.offers("Reduced motion"));
    assert_eq!(focus(&mut table), "Reduced motion, on.");
    table.keys(&[Key::ArrowUp]);
    assert_eq!(focus(&mut table), "Larger text, off.");
    table.keys(&[Key::Shift, Key::Tab]);
    assert_eq!(focus(&mut table), "Turn the board to whoever moves, off.");
}

#[test]
fn a_question_mark_lists_the_keys_and_a_click_hides_the_focus() {
    let mut table = Table::title();
    table.keys(&[Key::Tab]);
    table.keys(&[Key::Character("?".into())]);
    table.assert_shows("Undo and redo");
    table.press("Close");
    assert_eq!(table.look().focus, None);
}
