//! *Share as a picture*, up to the system's own dialog. `halma-picture` tests the files.

use halma_art::{Artwork, Layout, Mark, Still, Tilt};
use halma_rules::Record;

use crate::{device::Device, layout::check_every_window, who_won::BLUE_NEARLY_HOME};

const READY: &str = "Your picture is ready.";
const WHOLE_GAME: &str = "Share as a picture: Whole game";

/// The board that the sheet shows.
fn preview(device: &mut Device) -> Still {
    let stills =
        halma::inspect::pictures(device.app.world_mut()).into_iter().filter_map(|artwork| match artwork {
            Artwork::Still(still) => Some(still),
            _ => None,
        });
    let [still] = <[Still; 1]>::try_from(stills.collect::<Vec<_>>()).unwrap();
    still
}

fn record(text: &str) -> Record {
    Record::parse(text).unwrap()
}

#[test]
fn the_sheet_shows_the_board_as_the_player_sees_it_and_makes_both_kinds() {
    let record = record("[Variant \"star2\"] [Seats \"easy human\"] [ColourB \"Jade\"] o1:m5");
    let mut device = Device::with_record(record.clone());
    device.change_settings("setting_camp_nearest setting_from_above");
    device.push("menu share_picture");
    device.await_words(READY);
    let still = preview(&mut device);
    assert_eq!(still.pieces, Still::coloured(record.game.position(), record.palette()).pieces);
    assert_eq!(still.perspective.layout, Layout::of_record(&record).facing("B".parse().unwrap()));
    assert_eq!(still.perspective.tilt, Tilt::Above);
    assert!(matches!(still.marks[..], [Mark::Footprints(..), Mark::Moved(..)]));

    device.press(WHOLE_GAME);
    device.await_words(READY);
    // What is made already is not made again.
    device.press(WHOLE_GAME);
    device.assert_shows(READY);
    check_every_window(&mut device, &[WHOLE_GAME, "Save as a file", "Close"]);
}

#[test]
fn a_game_without_moves_has_only_its_position_and_closing_the_sheet_leaves_it_to_play() {
    let mut device = Device::game("halma8", "human,human");
    device.push("menu share_picture");
    assert!(device.shows("Share as a picture") && !device.offers(WHOLE_GAME));
    device.push("close");
    device.rest();
    assert!(!device.shows(READY) && !device.shows("Making the picture"));
    device.click("a4 a5");
    device.wait_for_turn();
    device.push("menu share_picture");
    assert!(device.offers(WHOLE_GAME));
}

#[test]
fn an_ending_leads_to_the_picture_and_back_and_review_shares_the_position_shown() {
    let mut device = Device::position("halma8", "human,human", BLUE_NEARLY_HOME);
    device.click("g4 h5");
    device.rest();
    let game = device.record().game;
    device.push("share_picture");
    assert!(matches!(preview(&mut device).marks[0], Mark::Won(_)));
    device.push("close");
    device.rest();
    device.push("review close menu share_picture");
    assert_eq!(preview(&mut device).pieces, Still::of(game.start()).pieces);
    device.press(WHOLE_GAME);
    assert_eq!(preview(&mut device).pieces, Still::of(game.position()).pieces);
}

#[test]
fn in_a_variation_both_kinds_end_in_its_position() {
    let mut device = Device::position("halma8", "human,human", BLUE_NEARLY_HOME);
    device.click("g4 h5");
    device.rest();
    let mut position = device.record().game.start().clone();
    device.push("review close");
    device.rest();
    device.click("g4 f4");
    position.play(position.parse_move("g4-f4").unwrap()).unwrap();
    device.push("menu share_picture");
    assert_eq!(preview(&mut device).pieces, Still::of(&position).pieces);
    device.press(WHOLE_GAME);
    assert_eq!(preview(&mut device).pieces, Still::of(&position).pieces);
}
