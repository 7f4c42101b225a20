//! A game may have only so many moves, and works up to the last of them.

use halma_rules::Record;

use crate::device::Device;

fn shuffling(moves: usize) -> String {
    let shuffle = ["c4-d4", "f5-f6", "d4-c4", "f6-f5"].into_iter().cycle();
    format!(
        "[Variant \"halma8\"] {}",
        ["b3-c4", "g6-f5"].into_iter().chain(shuffle).take(moves).collect::<Vec<_>>().join(" ")
    )
}

#[test]
fn a_game_stops_at_the_limit_with_the_reason_and_can_be_opened_again() {
    let mut device = Device::with_record(Record::parse(&shuffling(Record::MAX_MOVES - 1)).unwrap());
    device.click("f5 f6 d4 c4");
    assert_eq!(device.turns(), Record::MAX_MOVES);
    device.assert_shows("This game has reached 10000 moves");
    let mut device = device.restart();
    device.push("continue_game undo");
    assert_eq!(device.turns(), Record::MAX_MOVES - 1);
}

#[test]
fn a_longer_record_is_refused_with_the_reason() {
    let mut device = Device::title();
    let path = device.folder().path().join("long.halma");
    std::fs::write(&path, shuffling(Record::MAX_MOVES + 1)).unwrap();
    device.drop_file(&path);
    device.await_words("a game has at most 10000 moves");
}
