//! Carrying out a `go` on a thread of its own, so that `stop` is heard meanwhile.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use halma_engine::{Limits, Progress, analyse};
use halma_rules::{Game, Level, Position};

use super::go::Go;

/// The thread that carries out a `go`.
pub struct SearchThread {
    thread: JoinHandle<io::Result<()>>,
    /// A channel on which nothing is sent. It closes when the thread ends.
    running: Receiver<()>,
    stop: Arc<AtomicBool>,
    go: Go,
    began: Instant,
}

impl SearchThread {
    pub fn start(game: Game, level: Level, seed: u64, go: Go) -> SearchThread {
        let (stop, began) = (Arc::new(AtomicBool::new(false)), Instant::now());
        let task = Task { game, level, seed, stop: stop.clone(), began };
        let (alive, running) = mpsc::channel();
        let thread = thread::spawn(move || {
            let _alive = alive;
            task.run(go)
        });
        SearchThread { thread, running, stop, go, began }
    }

    pub fn go(&self) -> Go {
        self.go
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn ends_within(&self, time: Duration) -> bool {
        self.running.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    /// Ends the search if it still runs, and returns once it has answered.
    pub fn stop(self) -> io::Result<()> {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
        self.thread.join().map_err(|_| io::Error::other("the search failed"))?
    }
}

struct Task {
    game: Game,
    level: Level,
    seed: u64,
    stop: Arc<AtomicBool>,
    began: Instant,
}

impl Task {
    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn run(&self, go: Go) -> io::Result<()> {
        let last_line = match go {
            Go::AsInGame => self.search(Limits::in_game(&self.game), None, false)?,
            Go::Search { limits, time, until_stopped } => self.search(limits, time, until_stopped)?,
            Go::Perft(depth) => match self.perft(self.game.position(), depth) {
                Some(count) => format!("nodes {count}"),
                None => "info string error: perft was stopped before it had a count".to_owned(),
            },
        };
        writeln!(io::stdout(), "{last_line}")
    }

    fn search(&self, limits: Limits, time: Option<Duration>, until_stopped: bool) -> io::Result<String> {
        let position = self.game.position();
        let is_over = || self.is_stopped() || time.is_some_and(|time| self.began.elapsed() >= time);
        let mut report = |Progress { depth, nodes, score, best }| {
            let (pace, best) = (self.pace(nodes), position.move_text(best));
            if writeln!(io::stdout(), "info depth {depth} score cp {score} {pace} pv {best}").is_err() {
                // Nobody is listening. The next line reports it.
                self.stop.store(true, Ordering::Relaxed);
            }
        };
        let Some(answer) = analyse(&self.game, self.level, self.seed, limits, &is_over, &mut report) else {
            return Ok("bestmove none".to_owned());
        };
        writeln!(io::stdout(), "info {}", self.pace(answer.nodes))?;
        while until_stopped && !self.is_stopped() {
            thread::park();
        }
        Ok(format!("bestmove {}", position.move_text(answer.best)))
    }

    fn pace(&self, nodes: u64) -> String {
        let elapsed = self.began.elapsed();
        let speed = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
        format!("nodes {nodes} time {} nps {speed}", elapsed.as_millis())
    }

    /// Counts by the rules themselves, so results and skipped turns are respected.
    fn perft(&self, position: &Position, depth: u32) -> Option<u64> {
        let after = |mv| {
            let mut next = position.clone();
            next.play(mv).ok()?;
            self.perft(&next, depth - 1)
        };
        match depth {
            0 => Some(1),
            1 => Some(position.moves().count() as u64),
            _ if self.is_stopped() => None,
            _ => position.moves().map(after).sum(),
        }
    }
}
