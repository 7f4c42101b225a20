//! Another program as one side of a match, driven by the engine protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use halma_rules::{Game, Move, Ruleset};

use crate::error::CliError;

/// A running program. Dropping this ends it.
pub struct Outsider {
    path: PathBuf,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Outsider {
    /// Runs `PATH ugi`, and tells it the rules.
    pub fn start(path: &Path, ruleset: Ruleset) -> Result<Outsider, CliError> {
        let child = Command::new(path).arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| format!("cannot run {}: {error}", path.display()))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let mut outsider = Outsider { path: path.to_owned(), child, input, output: BufReader::new(output) };
        outsider.ask("ugi", "ugiok")?;
        outsider.ask(&format!("setoption name Variant value {ruleset}\nisready"), "readyok")?;
        Ok(outsider)
    }

    /// The program's move in a game from the usual start, which must not be over.
    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<Move, CliError> {
        let mut position = game.start().clone();
        let mut question = format!("setoption name Seed value {seed}\nposition startpos moves");
        for turn in game.turns() {
            question += &format!(" {}", position.move_text(turn.mv));
            position.play(turn.mv)?;
        }
        let best = self.ask(&format!("{question}\ngo"), "bestmove")?;
        let mv = position.parse_move(&best);
        Ok(mv.map_err(|error| format!("{} played \"{best}\": {error}", self.path.display()))?)
    }

    /// Sends `lines`, waits for a line that starts with `reply`, and returns its next word.
    fn ask(&mut self, lines: &str, reply: &str) -> Result<String, CliError> {
        let name = self.path.display();
        let ended = || format!("{name} ended before it said {reply}");
        writeln!(self.input, "{lines}").map_err(|_| ended())?;
        for line in self.output.by_ref().lines() {
            let line = line.map_err(|error| format!("cannot read from {name}: {error}"))?;
            if let Some(error) = line.strip_prefix("info string error: ") {
                return Err(format!("{name} says: {error}").into());
            }
            let mut words = line.split_whitespace();
            if words.next() == Some(reply) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
        Err(ended().into())
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        // Either fails only if the program has ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
