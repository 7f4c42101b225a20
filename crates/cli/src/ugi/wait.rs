//! How long a command waits for the search before it.
//!
//! A piped script is all there at once, closing `quit` included, and must still get whole answers. So a
//! `stop` or `quit` behind a waiting command only cuts short a search that goes on for long.

use std::io::{self, Write};
use std::time::Duration;

use super::go::Go;
use super::input::{Backlog, Input};
use super::search::SearchThread;

const SHORT: Duration = Duration::from_secs(2);
const LONG: Duration = Duration::from_secs(10);
/// A time limit up to this is honoured in spite of a `quit` further on.
const LONGEST_CLOCK: Duration = Duration::from_secs(60);
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Returns once the search has answered. `for_go` is whether the waiting command is a `go`.
pub fn for_answer(
    search: SearchThread,
    input: &mut Input,
    for_go: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let go = search.go();
    if matches!(go, Go::Search { until_stopped: true, .. }) {
        return search.stop();
    }
    while !search.ends_within(LOOK_EVERY) {
        if search.elapsed() < SHORT {
            continue;
        }
        if time_allowed(go, input.look_ahead(for_go))
            .is_some_and(|time_allowed| search.elapsed() >= time_allowed)
        {
            break;
        }
        // The other side may want this answer before it sends `stop`.
        while !is_within_reach(go) && input.take_isready() {
            writeln!(out, "readyok")?;
        }
    }
    search.stop()
}

/// How long a search may run in all. With `None` it runs to its end.
fn time_allowed(go: Go, backlog: Backlog) -> Option<Duration> {
    match (backlog, go) {
        (Backlog::Nothing, _) | (_, Go::AsInGame) => None,
        (Backlog::Stop, _) => Some(SHORT),
        _ if !is_within_reach(go) => Some(SHORT),
        (Backlog::Halt, Go::Search { time: Some(time), .. }) if time <= LONGEST_CLOCK => None,
        (Backlog::Halt, _) => Some(LONG),
        (Backlog::EndOfInput, _) => None,
    }
}

/// Whether anybody could mean to wait for the end. `go depth 60` is a way of saying `go infinite`.
fn is_within_reach(go: Go) -> bool {
    match go {
        Go::AsInGame => true,
        Go::Perft(depth) => depth <= 9,
        Go::Search { limits, time, .. } => {
            limits.depth.is_some_and(|depth| depth <= 24)
                || limits.nodes.is_some_and(|nodes| nodes <= 10_000_000_000)
                || time.is_some_and(|time| time <= Duration::from_hours(24))
        }
    }
}

#[cfg(test)]
mod tests {
    use halma_rules::Seat;

    use super::*;

    #[test]
    fn only_a_long_search_is_cut_short() {
        let (short, long) = (Some(SHORT), Some(LONG));
        for (limits, expected) in [
            ("", [None, None, None, None]),
            ("movetime 30000", [short, None, None, None]),
            ("movetime 600000", [short, long, None, None]),
            ("depth 12", [short, long, None, None]),
            ("depth 60 nodes 1000", [short, long, None, None]),
            ("perft 7", [short, long, None, None]),
            ("depth 60", [short, short, short, None]),
            ("perft 64", [short, short, short, None]),
        ] {
            let go = Go::parse(&limits.split_whitespace().collect::<Vec<_>>(), Seat::A).unwrap();
            let backlogs = [Backlog::Stop, Backlog::Halt, Backlog::EndOfInput, Backlog::Nothing];
            assert_eq!(backlogs.map(|backlog| time_allowed(go, backlog)), expected, "{limits}");
        }
    }
}
