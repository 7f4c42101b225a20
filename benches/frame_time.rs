//! Main-thread time a frame while Experts think on `star6`, rendering aside, and the memory that it takes.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/table.rs"]
mod table;

use std::time::{Duration, Instant};

use bevy::time::TimeUpdateStrategy;

const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES_MEASURED: usize = 2000;

fn main() {
    let mut table = table::Table::game("star6", "expert,expert,expert,expert,expert,expert");
    table.resize(1280.0, 800.0);
    table.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    let mut times = Vec::new();
    while times.len() < FRAMES_MEASURED && !table.board().over {
        let thinking = table.board().thinking;
        let start = Instant::now();
        table.app.update();
        times.extend(thinking.then(|| start.elapsed()));
        std::thread::sleep(FRAME.saturating_sub(start.elapsed()));
    }
    times.sort();
    let percentile = |share: usize| times[(times.len() - 1) * share / 100];
    println!("{} frames over {} moves", times.len(), table.turns());
    println!(
        "median {:.2?}, 99th percentile {:.2?}, longest {:.2?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory {}", peak.map_or("unknown on this system", str::trim));
}
