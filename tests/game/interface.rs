//! Sheets, plates, badges, the list of moves, and the two switches for a newcomer.

use bevy::{input::keyboard::Key, prelude::*};
use halma::{GameOptions, inspect::letter_sizes};
use halma_art::{Artwork, Set};
use halma_rules::Record;

use crate::{
    device::Device,
    fingers::swipe,
    layout::check_every_window,
    navigation::{lost_game, summary_of},
    samples::{self, folder_with},
};

/// A game of Halma after `turns` turns, which two people go on with.
fn game_after(turns: usize) -> Device {
    let whole = samples::win(0).game;
    let mut game = halma_rules::Game::new(halma_rules::Position::start(whole.variant()));
    whole.turns()[..turns].iter().for_each(|turn| game.play(turn.mv).unwrap());
    let record = Record::parse("[Variant \"halma8\"] [A \"human\"] [B \"human\"]").unwrap();
    Device::with_record(record.with_game(game))
}

fn pieces_shown(device: &mut Device) -> Vec<String> {
    device.rest();
    let mut cells: Vec<_> = device.board().resting.into_iter().map(|(_, cell)| cell).collect();
    cells.sort();
    cells
}

#[test]
fn a_sheet_goes_when_it_is_swiped_far_and_comes_back_from_a_nudge() {
    let mut device = Device::game("star2", "human,easy");
    device.push("menu");
    device.rest();
    let close = device.control("close");
    let header = close - vec2(150.0, 0.0);
    swipe(&mut device, header, vec2(0.0, 24.0));
    device.rest();
    assert_eq!(device.find("close"), Some(close));
    swipe(&mut device, header, vec2(0.0, 220.0));
    device.rest();
    assert!(device.find("close").is_none() && device.offers("Menu"));
}

#[test]
fn a_sheets_closing_button_stays_while_its_body_scrolls() {
    let mut device = Device::title();
    device.resize(360.0, 640.0);
    device.push("settings");
    device.rest();
    let close = device.find("close");
    assert!(device.find("privacy").is_none() && close.is_some());
    device.control("privacy");
    assert_eq!(device.find("close"), close);
}

#[test]
fn the_ending_leaves_every_cell_in_sight_on_a_phone() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let mut device = Device::open(folder_with(&[("game-1.ron", &saved)]), &GameOptions::default());
    device.press("Continue");
    device.click_move(last_move);
    for (width, height) in [(360.0, 640.0), (390.0, 844.0)] {
        device.resize(width, height);
        device.rest();
        let screen = device.look();
        let is_sheet = |button: &&halma::inspect::Button| button.size[0] == width && button.size[1] < height;
        let sheet = screen.buttons.iter().filter(is_sheet).map(|sheet| sheet.centre[1] - sheet.size[1] / 2.0);
        let top = sheet.fold(height, f32::min);
        assert!(top < height - 200.0 && device.offers("Rematch"));
        assert!(screen.board.unwrap().cells.iter().all(|(_, [_, y])| (10.0..top - 10.0).contains(y)));
    }
}

#[test]
fn the_board_takes_a_phones_width() {
    let star = ("star6", "human,easy,easy,easy,easy,easy", ["m1", "m13"], 13.0, 0.92);
    for (variant, seats, [left, right], cells, share) in
        [star, ("halma8", "human,easy", ["a1", "h1"], 8.0, 0.9)]
    {
        let mut device = Device::game(variant, seats);
        for (width, height) in [(360.0, 640.0), (390.0, 844.0)] {
            device.resize(width, height);
            let across = (device.cell(right).x - device.cell(left).x) * cells / (cells - 1.0);
            assert!(across > share * width, "{variant} is {across} of {width} wide");
        }
    }
}

#[test]
fn the_table_glides_from_the_title_unless_motion_is_reduced() {
    let (saved, _) = samples::one_move_from_a_ranked_win(0);
    for is_reduced in [false, true] {
        let mut device = Device::open(folder_with(&[("game-1.ron", &saved)]), &GameOptions::default());
        if is_reduced {
            device.change_settings("setting_reduced_motion");
        }
        device.resize(1280.0, 800.0);
        device.painted_frame();
        device.frames(2);
        let button = device.button("Continue");
        device.click_at(button);
        let mut places: Vec<_> = (0..14)
            .map(|_| {
                device.painted_frame();
                let woods = device.drawn(|artwork| matches!(artwork, Artwork::Board(_)));
                woods.last().map(|wood| wood.bounds.center().x as i32)
            })
            .collect();
        places.dedup();
        assert_eq!(places.len() > 4, !is_reduced, "{places:?}");
    }
}

#[test]
fn every_plate_gives_its_level_on_the_narrowest_phone() {
    let mut device = Device::game("star6", "human,easy,normal,expert,easy,normal");
    device.resize(320.0, 480.0);
    device.rest();
    let texts = device.look().texts;
    let count = |level: &str| texts.iter().filter(|text| *text == level).count();
    assert_eq!(["2", "5", "10"].map(count), [2, 2, 1], "{texts:?}");
    assert_eq!(device.look().read_out.iter().filter(|words| *words == "Normal").count(), 2);
}

#[test]
fn the_list_goes_back_to_the_first_move_and_a_tap_shows_its_position() {
    let mut device = game_after(44);
    device.resize(1280.0, 800.0);
    let (present, first) = (pieces_shown(&mut device), device.record().game.turns()[0].mv);
    let words = device.record().game.board().ends(first).replace('-', " to ");
    assert!(!device.shows(&words));
    let list = vec2(1080.0, 300.0);
    for _ in 0..4 {
        swipe(&mut device, list, vec2(0.0, 380.0));
    }
    device.rest();
    device.assert_shows(&words);
    let rows = device.look().buttons.into_iter().filter(|row| row.reachable && row.size[1] == 34.0);
    device
        .click_at(rows.min_by_key(|row| (row.centre[1] as u32, row.centre[0] as u32)).unwrap().centre.into());
    assert_eq!(pieces_shown(&mut device), pieces_shown(&mut game_after(1)));
    check_every_window(&mut device, &["Back to now"]);
    device.keys(&[Key::Escape]);
    assert_eq!((pieces_shown(&mut device), device.turns()), (present, 44));
}

#[test]
fn a_phone_lists_a_reviews_moves_on_a_sheet() {
    let mut device = summary_of(Device::with_record(lost_game()));
    device.push("close menu all_moves");
    device.rest();
    let mut rows: Vec<_> = device.look().buttons.into_iter().filter(|row| row.size[1] == 34.0).collect();
    rows.sort_by_key(|row| row.centre[1] as u32);
    device.click_at(rows[1].centre.into());
    device.rest();
    assert_eq!((device.turns(), device.find("close")), (2, None));
}

#[test]
fn a_badge_explains_itself() {
    let mut device = Device::game("star2", "human,human");
    device.push("badge");
    device.assert_shows("earns no points");
    check_every_window(&mut device, &["OK"]);
    device.press("OK");
    assert!(!device.shows("earns no points"));
}

#[test]
fn with_points_off_nothing_warns_of_undo_or_hint() {
    let mut device = Device::title();
    device.push("game_halma");
    device.assert_shows("You play against the computer (Easy), for points.");
    device.push("play_for_points");
    device.assert_shows("You play against the computer (Easy), just for fun.");
    let mut device = device.restart();
    device.push("game_halma play");
    device.play_a_good_move();
    device.push("undo");
    assert_eq!((device.turns(), device.find("cancel")), (0, None));
    device.push("hint");
    device.await_words("press Hint again");
}

fn is_plain(device: &mut Device) -> bool {
    device.rest();
    let pieces = device.pieces();
    pieces.iter().all(|piece| piece.style.set == Set::Plain) && !pieces.is_empty()
}

#[test]
fn large_and_clear_is_offered_on_a_first_visit_and_makes_text_half_as_large_again() {
    let mut device = Device::title();
    device.resize(412.0, 915.0);
    let size = |device: &mut Device| letter_sizes(device.app.world_mut())["New here?"];
    let before = size(&mut device);
    assert!(!is_plain(&mut device));
    device.push("large_and_clear");
    assert!(is_plain(&mut device));
    assert_eq!(size(&mut device), 1.5 * before);
}

#[test]
fn stored_settings_may_be_large_and_clear_and_without_points() {
    let settings = include_str!("../fixtures/v1/settings-large-without-points.ron");
    let mut device = Device::open(folder_with(&[("settings.ron", settings)]), &GameOptions::default());
    device.push("game_star");
    device.assert_shows("just for fun");
    device.push("play");
    assert!(is_plain(&mut device));
    check_every_window(&mut device, &["Menu", "Hint"]);
}
