//! A game may have only so many moves, and works up to the last of them.

use halma_rules::Record;

use crate::table::Table;

fn shuffling(moves: usize) -> String {
    let shuffle = ["c4-d4", "f5-f6", "d4-c4", "f6-f5"].into_iter().cycle();
    format!(
        "[Variant \"halma8\"] {}",
        ["b3-c4", "g6-f5"].into_iter().chain(shuffle).take(moves).collect::<Vec<_>>().join(" ")
    )
}

#[test]
fn a_game_stops_at_the_limit_with_the_reason_and_can_be_opened_again() {
    let mut table = Table::with_record(Record::parse(&shuffling(Record::MAX_MOVES - 1)).unwrap());
    table.click("f5 f6 d4 c4");
    assert_eq!(table.turns(), Record::MAX_MOVES);
    table.assert_shows("This game has reached 10000 moves");
    let mut table = table.restart();
    table.push("continue_game undo");
    assert_eq!(table.turns(), Record::MAX_MOVES - 1);
}

#[test]
fn a_longer_record_is_refused_with_the_reason() {
    let mut table = Table::title();
    let path = table.folder().path().join("long.halma");
    std::fs::write(&path, shuffling(Record::MAX_MOVES + 1)).unwrap();
    table.drop_file(&path);
    table.await_words("a game has at most 10000 moves");
}
