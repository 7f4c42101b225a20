//! Every screen fits every window.

use bevy::prelude::*;
use halma::{GameOptions, inspect::covered};

use crate::{
    samples::{self, folder_with},
    table::{Table, options},
};

const WINDOWS: [Vec2; 13] = [
    vec2(320.0, 480.0),
    vec2(480.0, 320.0),
    vec2(360.0, 512.0),
    vec2(375.0, 553.0),
    vec2(1100.0, 620.0),
    vec2(360.0, 640.0),
    vec2(640.0, 360.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
    vec2(768.0, 1024.0),
    vec2(800.0, 600.0),
    vec2(1280.0, 800.0),
    vec2(3840.0, 2160.0),
];

pub fn check_every_window(table: &mut Table, must_reach: &[&str]) {
    for window in WINDOWS {
        table.resize(window.x, window.y);
        let screen = table.look();
        assert!(screen.overflowing.is_empty(), "{:?} do not fit at {window}", screen.overflowing);
        assert_eq!(covered(table.app.world_mut()), [""; 0], "at {window}");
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
    for window in [
        vec2(0.0, 0.0),
        vec2(1.0, 1.0),
        vec2(0.0, 700.0),
        vec2(900.0, 3.0),
        vec2(150.0, 600.0),
        vec2(199.0, 90.0),
    ] {
        table.resize(window.x, window.y);
        assert!(
            table.look().buttons.iter().all(|button| Vec2::from(button.centre).is_finite()),
            "at {window}"
        );
    }
    // Where everything is within reach without scrolling.
    table.resize(390.0, 844.0);
}

/// With ordinary text, and with larger.
pub fn tables(options: &GameOptions, files: &[(&str, &str)]) -> impl Iterator<Item = Table> {
    [false, true].into_iter().map(move |large| {
        let settings = include_str!("../fixtures/v1/settings.ron")
            .replace("large_text: true", &format!("large_text: {large}"));
        Table::open(folder_with(&[files, &[("settings.ron", &settings)]].concat()), options)
    })
}

#[test]
fn the_title_and_the_screens_behind_it_fit() {
    let result = ("result-game-b1.ron", include_str!("../fixtures/v1/result-game-00000000000000b1.ron"));
    for mut table in tables(&GameOptions::default(), &[result]) {
        check_every_window(&mut table, &["Halma", "Chinese Checkers", "How to play"]);
        for screen in ["How to play", "Practise", "Games", "Scores"] {
            table.press(screen);
            check_every_window(&mut table, &["Back"]);
            table.press("Back");
        }
        table.press_all(&["Chinese Checkers", "Board: 6 players"]);
        check_every_window(&mut table, &["Back", "Board: 2 players", "Play"]);
        table.press_all(&["Back", "Settings"]);
        check_every_window(&mut table, &["Close"]);
        table.press("Keys");
        check_every_window(&mut table, &["Close"]);
    }
}

#[test]
fn the_board_and_its_menu_fit() {
    for (variant, seats) in
        [("halma8", "human,normal"), ("star6", "human,normal,normal,normal,normal,normal")]
    {
        for mut table in tables(&options(variant, seats), &[]) {
            check_every_window(&mut table, &["Menu", "Hint"]);
            table.press("Menu");
            check_every_window(&mut table, &["Close", "New game", "Title screen"]);
        }
    }
}

#[test]
fn the_ending_the_review_and_the_longest_lesson_fit() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    for mut table in tables(&GameOptions::default(), &[("game-1.ron", &saved)]) {
        table.press("Continue");
        table.click_move(last_move);
        table.rest();
        check_every_window(&mut table, &["Rematch", "Review", "Title screen"]);
        table.press("Review");
        table
            .await_news("the analysis", |screen| !screen.texts.iter().any(|text| text.contains("Analysing")));
        check_every_window(&mut table, &["Close"]);
        table.press_all(&["Close", "Mistake"]);
        check_every_window(&mut table, &["Menu", "Turns", "Try it from here"]);
        table.press_all(&["Menu", "Title screen", "Practise", "Fill from the back"]);
        table.click("e5 e6");
        check_every_window(&mut table, &["Leave", "Show me"]);
    }
}

#[test]
fn the_star_fills_a_phones_width() {
    let mut table = Table::game("star6", "human,easy,easy,easy,easy,easy");
    for (width, height) in [(360.0, 640.0), (390.0, 844.0)] {
        table.resize(width, height);
        let across = (table.cell("m13").x - table.cell("m1").x) * 13.0 / 12.0;
        assert!(across > 0.92 * width, "the star is {across} of {width} wide");
    }
}
