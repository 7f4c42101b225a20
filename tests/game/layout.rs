//! Every screen fits every window.

use bevy::prelude::*;

use crate::table::Table;

const WINDOWS: [Vec2; 8] = [
    vec2(360.0, 640.0),
    vec2(640.0, 360.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
    vec2(768.0, 1024.0),
    vec2(800.0, 600.0),
    vec2(1280.0, 800.0),
    vec2(3840.0, 2160.0),
];

fn check_every_window(table: &mut Table, must_reach: &[&str]) {
    for window in WINDOWS {
        table.resize(window.x, window.y);
        let screen = table.look();
        let mut controls = Vec::new();
        for button in screen.buttons.iter().filter(|button| !button.label.is_empty()) {
            let bounds = Rect::from_center_size(button.centre.into(), button.size.into());
            assert!(bounds.size().min_element() >= 43.5, "{button:?} is too small at {window}");
            assert!(bounds.min.x >= 0.0 && bounds.max.x <= window.x, "{button:?} is cut off at {window}");
            controls.push(bounds);
        }
        for label in must_reach {
            let centre = table.button(label);
            assert!(centre.y >= 22.0 && centre.y <= window.y - 22.0, "{label} is cut off at {window}");
        }
        for (name, point) in
            screen.board.into_iter().flat_map(|board| board.cells).filter(|_| must_reach.contains(&"Menu"))
        {
            assert!(
                Rect::from_corners(Vec2::ZERO, window).inflate(-8.0).contains(point.into()),
                "{name} at {window}"
            );
            assert!(
                !controls.iter().any(|control| control.contains(point.into())),
                "{name} is covered at {window}"
            );
        }
    }
}

#[test]
fn the_title_and_the_set_up_fit() {
    let mut table = Table::title();
    check_every_window(&mut table, &["Halma", "Chinese Checkers", "How to play", "Settings"]);
    table.press("Chinese Checkers");
    table.press("Board: 6 players");
    check_every_window(&mut table, &["Back", "Board: 2 players", "Play"]);
}

#[test]
fn the_board_and_its_menu_fit() {
    for (variant, seats) in [("halma8", "human,easy"), ("star6", "human,easy,easy,easy,easy,easy")] {
        let mut table = Table::game(variant, seats);
        check_every_window(&mut table, &["Menu"]);
        table.press("Menu");
        check_every_window(&mut table, &["Close", "New game", "Title screen"]);
    }
}

#[test]
fn the_star_fills_a_phones_width() {
    let mut table = Table::game("star6", "human,easy,easy,easy,easy,easy");
    for (width, height) in [(360.0, 640.0), (390.0, 844.0)] {
        table.resize(width, height);
        let across = (table.cell("e13").x - table.cell("e1").x) * 13.0 / 12.0;
        assert!(across > 0.92 * width, "the star is {across} of {width} wide");
    }
}
