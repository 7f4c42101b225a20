//! Writing a record.

use std::fmt::{self, Display};

use super::marks::{UNCLEAR, plain_text};
use super::model::Record;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::position::Position;

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (game, ruleset) = (&self.game, self.game.ruleset());
        let mut tag = |name: &str, value: &dyn Display| writeln!(f, "[{name} \"{value}\"]");
        tag("Variant", &ruleset)?;
        // The number of entries tells a solo crossing from a game, so the game decides it.
        let player = |seat: usize| self.players.get(seat).unwrap_or(&Player::Person).to_string();
        tag("Seats", &(0..game.start().seat_count()).map(player).collect::<Vec<_>>().join(" "))?;
        if let Some(seed) = self.seed {
            tag("Seed", &seed)?;
        }
        if let Some(engine) = &self.engine {
            tag("Engine", &engine.replace(|c: char| c == '"' || c.is_control(), " "))?;
        }
        if ![Position::start(ruleset), Position::solo(ruleset)].contains(game.start()) {
            tag("Position", game.start())?;
        }
        tag("Result", &game.result_text())?;
        if let Some(Outcome::Resigned { seat, .. }) = game.outcome() {
            tag("Resigned", &seat)?;
        }
        for (name, value) in &self.notes.tags {
            tag(name, &tag_value(value))?;
        }
        write_moves(self, f)
    }
}

/// Puts a value on one line, without any quote that a `]` could turn into the end of the tag.
fn tag_value(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    let as_read = plain_text(&line);
    if as_read.contains(']') { as_read.replace(['"', UNCLEAR], "'") } else { line }
}

/// Writes the moves and their comments, one round to a line.
fn write_moves(Record { game, notes, .. }: &Record, f: &mut fmt::Formatter) -> fmt::Result {
    let mut comments = notes.comments.iter().peekable();
    while let Some((_, comment)) = comments.next_if(|(after, _)| *after == 0) {
        writeln!(f, "{{{comment}}}")?;
    }
    let mut numbered = None;
    for ((turn, position), played) in game.turns().iter().zip(game.positions()).zip(1..) {
        if numbered.replace(position.round()) != Some(position.round()) {
            write!(f, "\n{}.", position.round())?;
        }
        write!(f, " {}", position.move_text(turn.mv))?;
        while let Some((_, comment)) = comments.next_if(|(after, _)| *after == played) {
            write!(f, " {{{comment}}}")?;
        }
    }
    if numbered.is_some() { writeln!(f) } else { Ok(()) }
}
