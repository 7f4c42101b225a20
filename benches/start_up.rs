//! How starting up grows with what is stored, and how playing and reviewing grow with a game's length.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/device.rs"]
mod device;

use std::{
    fs,
    sync::Arc,
    time::{Duration, Instant},
};

use device::Device;
use halma::GameOptions;
use halma_rules::Record;
use tempfile::TempDir;

const IS_BENCHMARK: bool = true;
/// A whole game on the star, of the usual length.
const WIN: &str = include_str!("../crates/server/tests/fixtures/expert-win.halma");

/// A folder with this many saved games, each with its result.
fn folder_with(games: usize) -> Arc<TempDir> {
    let (folder, record) = (TempDir::new().unwrap(), Record::parse(WIN).unwrap().to_string());
    let data = folder.path().join("data");
    fs::create_dir(&data).unwrap();
    for n in 0..games {
        let game = format!("(version: 1, saved_at: {n}, record: {record:?}, redo: [], ranked: true)");
        fs::write(data.join(format!("game-{n}.ron")), game).unwrap();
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

fn start_up(games: usize) {
    let folder = folder_with(games);
    let open = || Device::open(folder.clone(), &GameOptions::default());
    println!("{games} games and results: the title in {:.0?}", (0..5).map(|_| timed(open).1).min().unwrap());
    if games == 0 {
        return;
    }
    let mut device = open();
    device.push("games");
    let ((), loading) = timed(|| device.await_words(&format!("Page 1 of {}", games / 10)));
    let [turning, filtering] = ["next_page", "option/game/game_star"].map(|id| {
        device.frames(10);
        let control = device.control(id);
        timed(|| device.click_at(control)).1
    });
    println!(
        "  all listed {loading:.0?} later; the frame of a page {turning:.1?}, of a filter {filtering:.1?}"
    );
}

fn long_game(moves: usize) {
    let shuffle = ["c4-d4", "f5-f6", "d4-c4", "f6-f5"].into_iter().cycle();
    let turns: Vec<_> = ["b3-c4", "g6-f5"].into_iter().chain(shuffle).take(moves).collect();
    let text = format!("[Variant \"halma8\"] {}", turns.join(" "));
    let (record, reading) = timed(|| Record::parse(&text).unwrap());
    let mut device = Device::with_record(record);
    device.resize(1280.0, 800.0);
    device.click("d4");
    let destination = device.cell("d5");
    let ((), moving) = timed(|| device.click_at(destination));
    assert_eq!(device.turns(), moves + 1);
    device.push("menu resign resign");
    device.rest();
    device.push("review");
    // Looking costs as much as the game is long, so it is done rarely.
    let ((), reviewing) = timed(|| {
        while device.shows("Analysing") {
            device.frames(200);
        }
    });
    let a_turn = reviewing / moves as u32;
    println!(
        "{moves} moves: read in {reading:.1?}, a move's frame {moving:.1?}, analysed at {a_turn:.1?} a turn"
    );
}

fn main() {
    [0, 50, 5000].into_iter().for_each(start_up);
    [100, 1000, 9996].into_iter().for_each(long_game);
}
