//! Reading commands on a thread of their own, so that those behind a waiting one can be seen.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The most bytes in a line. The longest game fits with room to spare.
const LONGEST_LINE: usize = 1 << 20;
/// How many bytes of commands are read ahead.
const LONGEST_BACKLOG: usize = 16 << 20;

/// A line of input. The commands that affect a running search are told apart.
pub enum Line {
    IsReady,
    Stop,
    Quit,
    Go(String),
    Other(String),
    TooLong,
    Unreadable(io::Error),
}

impl Line {
    fn new(bytes: &[u8]) -> Line {
        let text = String::from_utf8_lossy(bytes);
        match text.trim_start_matches('\u{feff}').trim() {
            "isready" => Line::IsReady,
            "stop" => Line::Stop,
            "quit" => Line::Quit,
            text if text.split_whitespace().next() == Some("go") => Line::Go(text.to_owned()),
            text => Line::Other(text.to_owned()),
        }
    }

    fn size(&self) -> usize {
        size_of::<Line>() + if let Line::Go(text) | Line::Other(text) = self { text.len() } else { 0 }
    }
}

/// What the commands that wait behind a search say about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backlog {
    /// A `stop` that is meant for this search.
    Stop,
    /// A `quit`, a `stop` for a later search, or more than can be read ahead.
    Halt,
    EndOfInput,
    Nothing,
}

/// Standard input, with the lines that were read ahead.
pub struct Input {
    lines: Receiver<Line>,
    backlog: VecDeque<Line>,
    backlog_size: usize,
    has_ended: bool,
}

impl Input {
    pub fn from_stdin() -> Input {
        let (sender, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            let lines = std::iter::from_fn(|| read_line(&mut stdin).transpose());
            lines.map(|line| line.unwrap_or_else(Line::Unreadable)).try_for_each(|line| sender.send(line))
        });
        Input { lines, backlog: VecDeque::new(), backlog_size: 0, has_ended: false }
    }

    /// Waits for the next line. `None` is the end of input.
    pub fn next_line(&mut self) -> Option<Line> {
        self.take(0).or_else(|| self.lines.recv().ok())
    }

    /// Reads what has arrived, and keeps it for its turn. `after_go` is whether the waiting command is a `go`.
    pub fn look_ahead(&mut self, mut after_go: bool) -> Backlog {
        while !self.has_ended && self.backlog_size < LONGEST_BACKLOG {
            match self.lines.recv_timeout(Duration::from_millis(1)) {
                Ok(line) => {
                    self.backlog_size += line.size();
                    self.backlog.push_back(line);
                }
                Err(RecvTimeoutError::Disconnected) => self.has_ended = true,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        for line in &self.backlog {
            match line {
                Line::Stop if !after_go => return Backlog::Stop,
                Line::Stop | Line::Quit | Line::Unreadable(_) => return Backlog::Halt,
                Line::Go(_) => after_go = true,
                _ => {}
            }
        }
        match self.has_ended {
            true => Backlog::EndOfInput,
            false if self.backlog_size >= LONGEST_BACKLOG => Backlog::Halt,
            false => Backlog::Nothing,
        }
    }

    /// Takes an `isready` out of the lines read ahead, if there is one.
    pub fn take_isready(&mut self) -> bool {
        let found = self.backlog.iter().position(|line| matches!(line, Line::IsReady));
        found.and_then(|index| self.take(index)).is_some()
    }

    fn take(&mut self, index: usize) -> Option<Line> {
        self.backlog.remove(index).inspect(|line| self.backlog_size -= line.size())
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok((!bytes.is_empty()).then(|| Line::new(&bytes)))
}
