//! Main-thread time a frame while Experts think on `star6`, rendering aside, and the memory that it takes.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/game/device.rs"]
mod device;

use std::time::{Duration, Instant};

use bevy::time::TimeUpdateStrategy;

const IS_BENCHMARK: bool = true;
const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES_MEASURED: usize = 2000;

/// How long this thread has run, as of its last sleep. Only Linux tells.
fn processor_time() -> Option<Duration> {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(statistics.split(' ').next()?.parse().ok()?))
}

fn report(clock: &str, mut times: Vec<Duration>) {
    times.sort();
    let Some(last) = times.len().checked_sub(1) else { return println!("{clock}: unknown on this system") };
    let [median, p99, longest] = [50, 99, 100].map(|share| times[last * share / 100]);
    println!("{clock}: median {median:.2?}, 99th percentile {p99:.2?}, longest {longest:.2?}");
}

/// Prints the peak memory. With no renderer to take them, the pictures stay in this process and are counted.
fn report_memory(window: &str) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory at {window}: {}", peak.map_or("unknown on this system", str::trim));
}

fn main() {
    let mut device = device::Device::game("star6", "expert,expert,expert,expert,expert,expert");
    device.resize(1280.0, 800.0);
    device.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    let (mut wall, mut processor, mut of_moves) = (Vec::new(), Vec::new(), Vec::new());
    while wall.len() < FRAMES_MEASURED && device.board().thinking {
        let position = device.board().position;
        std::thread::sleep(FRAME / 2);
        let (start, used) = (Instant::now(), processor_time());
        device.app.update();
        wall.push(start.elapsed());
        std::thread::sleep((FRAME / 2).saturating_sub(start.elapsed()).max(Duration::from_millis(1)));
        processor.extend(processor_time().zip(used).map(|(after, before)| after - before));
        of_moves.extend(wall.last().filter(|_| device.board().position != position).copied());
    }
    assert_eq!(wall.len(), FRAMES_MEASURED, "the Experts stopped thinking before every frame was measured");
    println!("{} frames over {} moves", wall.len(), device.turns());
    report("wall clock", wall);
    report("processor time", processor);
    report("wall clock in the frame of a move", of_moves);
    report_memory("1280×800");
    device.resize(3840.0, 2160.0);
    device.painted_frame();
    report_memory("3840×2160");
}
