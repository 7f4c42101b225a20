//! Writing a record.

use std::fmt::{self, Display};

use super::Record;
use crate::game::Game;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::position::Position;

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (game, variant) = (&self.game, self.game.variant());
        let mut tag = |name: &str, value: &dyn Display| writeln!(f, "[{name} \"{value}\"]");
        tag("Variant", &variant)?;
        // The number of entries tells a solo crossing from a game, so the game decides it.
        let player = |seat: usize| self.seats.get(seat).unwrap_or(&Player::Human).to_string();
        tag("Seats", &(0..game.start().seat_count()).map(player).collect::<Vec<_>>().join(" "))?;
        if let Some(seed) = self.seed {
            tag("Seed", &seed)?;
        }
        if let Some(engine) = &self.engine {
            tag("Engine", &engine.replace(|c: char| c == '"' || c.is_control(), " "))?;
        }
        if ![Position::start(variant), Position::solo(variant)].contains(game.start()) {
            tag("Position", game.start())?;
        }
        tag("Result", &game.result_text())?;
        if let Some(Outcome::Resigned { seat, .. }) = game.outcome() {
            tag("Resigned", &seat)?;
        }
        write_moves(game, f)
    }
}

/// One round a line.
fn write_moves(game: &Game, f: &mut fmt::Formatter) -> fmt::Result {
    let mut numbered = None;
    for (turn, position) in game.turns().iter().zip(game.positions()) {
        if numbered.replace(position.round()) != Some(position.round()) {
            write!(f, "\n{}.", position.round())?;
        }
        write!(f, " {}", position.move_text(turn.mv))?;
    }
    if numbered.is_some() { writeln!(f) } else { Ok(()) }
}
