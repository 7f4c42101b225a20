//! The arguments of `go`.

use std::str::FromStr;
use std::time::Duration;

use halma_engine::Limits;
use halma_rules::Seat;

/// A clock is shared out as if this many moves were left.
const MOVES_TO_GO: u64 = 25;
/// The deepest count of moves. It is far beyond what could finish, and only keeps the count's recursion
/// shallow.
const DEEPEST_PERFT: u32 = 64;

/// What a `go` command asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    /// Play what the level would play in the game.
    AsInGame,
    /// Search within these limits. With `until_stopped`, the answer waits for a `stop`.
    Search { limits: Limits, time: Option<Duration>, until_stopped: bool },
    /// Count the sequences of this many moves.
    Perft(u32),
}

impl Go {
    pub fn parse(words: &[&str], mover: Seat) -> Result<Go, String> {
        match words {
            [] => return Ok(Go::AsInGame),
            ["perft", rest @ ..] if rest.len() <= 1 => {
                return match number("perft", rest.first())? {
                    depth @ ..=DEEPEST_PERFT => Ok(Go::Perft(depth)),
                    _ => Err(format!("perft goes no deeper than {DEEPEST_PERFT}")),
                };
            }
            _ => {}
        }
        let (mut limits, mut until_stopped) = (Limits::default(), false);
        let (mut movetime, mut clock, mut increment, mut moves_to_go) = (None, None, 0, MOVES_TO_GO);
        let own = mover.index() as u8 + b'1';
        let mut words = words.iter();
        while let Some(&name) = words.next() {
            match name.as_bytes() {
                b"infinite" => until_stopped = true,
                b"nodes" => limits.nodes = Some(number(name, words.next())?),
                b"depth" => limits.depth = Some(number(name, words.next())?),
                b"movetime" => movetime = Some(number(name, words.next())?),
                b"movestogo" => moves_to_go = number(name, words.next())?,
                [b'p', seat @ b'1'..=b'6', kind @ ..] if kind == b"time" || kind == b"inc" => {
                    // Match runners send a negative time once a clock has run out.
                    let ms = number::<i64>(name, words.next())?.max(0).unsigned_abs();
                    match kind {
                        _ if *seat != own => {}
                        b"time" => clock = Some(ms),
                        _ => increment = ms,
                    }
                }
                _ => return Err(format!("go does not take \"{name}\" here")),
            }
        }
        let share = clock.map(|left| (left / moves_to_go.max(1) + increment / 2).min(left / 2));
        let time = movetime.into_iter().chain(share).min().map(Duration::from_millis);
        if time.is_none() && limits == Limits::default() && !until_stopped {
            return Err(format!("go needs p{}time, the clock of the seat to move", char::from(own)));
        }
        Ok(Go::Search { limits, time, until_stopped })
    }
}

pub fn number<T: FromStr>(name: &str, word: Option<&&str>) -> Result<T, String> {
    let word = word.ok_or_else(|| format!("{name} needs a number"))?;
    word.parse().map_err(|_| format!("{name} needs a whole number in range, not \"{word}\""))
}
