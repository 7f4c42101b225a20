//! How starting up grows with what is stored, and how playing and reviewing grow with a game's length.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/table.rs"]
mod table;

use std::{
    fs,
    sync::Arc,
    time::{Duration, Instant},
};

use halma::GameOptions;
use halma_rules::Record;
use table::Table;
use tempfile::TempDir;

/// A whole game on the star, of the usual length.
const WIN: &str = include_str!("../crates/server/tests/fixtures/expert-win.halma");

fn folder_with(games: usize, results: usize) -> Arc<TempDir> {
    let (folder, record) = (TempDir::new().unwrap(), Record::parse(WIN).unwrap().to_string());
    let data = folder.path().join("data");
    fs::create_dir(&data).unwrap();
    for n in 0..games {
        let game = format!("(version: 1, saved_at: {n}, record: {record:?}, redo: [], ranked: true)");
        fs::write(data.join(format!("game-{n}.ron")), game).unwrap();
    }
    for n in 0..results {
        let fields =
            format!("finished_at: {n}, variant: \"star2\", level: \"expert\", win: Some({record:?})");
        fs::write(
            data.join(format!("result-game-{n}.ron")),
            format!("(version: 1, {fields}, receipts: {{}})"),
        )
        .unwrap();
    }
    Arc::new(folder)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn start_up(games: usize, results: usize) {
    let folder = folder_with(games, results);
    let once = |_| timed(|| Table::open(folder.clone(), &GameOptions::default())).1;
    println!("{games} games and {results} results: the title in {:.0?}", (0..5).map(once).min().unwrap());
}

fn long_game(moves: usize) {
    let shuffle = ["c4-d4", "f5-f6", "d4-c4", "f6-f5"].into_iter().cycle();
    let turns = Vec::from_iter(["b3-c4", "g6-f5"].into_iter().chain(shuffle).take(moves));
    let text = format!("[Variant \"halma8\"] {}", turns.join(" "));
    let (record, reading) = timed(|| Record::parse(&text).unwrap());
    let mut table = Table::with_record(record);
    table.resize(1280.0, 800.0);
    table.click("d4");
    let destination = table.cell("d5");
    let ((), moving) = timed(|| table.click_at(destination));
    assert_eq!(table.turns(), moves + 1);
    table.push("menu resign resign");
    table.rest();
    table.push("review");
    // Looking costs as much as the game is long, so it is done rarely.
    let ((), reviewing) = timed(|| {
        while table.shows("Analysing") {
            table.frames(200);
        }
    });
    let a_turn = reviewing / moves as u32;
    println!(
        "{moves} moves: read in {reading:.1?}, a move's frame {moving:.1?}, analysed at {a_turn:.1?} a turn"
    );
}

fn main() {
    [(0, 0), (50, 100), (500, 1000)].into_iter().for_each(|(games, results)| start_up(games, results));
    [100, 1000, 9996].into_iter().for_each(long_game);
}
