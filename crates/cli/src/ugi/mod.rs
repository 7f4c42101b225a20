//! `ugi`: the Universal Game Interface, chess's UCI made general.

mod go;
mod think;

use std::io::{self, BufRead, Write};

use halma_rules::{Game, Level, Outcome, Position, Seat, Variant};

use self::go::{Go, number};
use self::think::Thinker;
use crate::Failure;

struct Session {
    game: Game,
    level: Level,
    seed: u64,
    thinker: Option<Thinker>,
}

pub fn run(out: &mut impl Write) -> Result<(), Failure> {
    let game = Game::new(Position::start(Variant::Halma8));
    let mut session = Session { game, level: Level::Expert, seed: 0, thinker: None };
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        match words[..] {
            [] => {}
            ["isready"] => writeln!(out, "readyok")?,
            ["stop"] => session.finish_thinking(true)?,
            ["quit"] => return Ok(session.finish_thinking(true)?),
            [command, ref arguments @ ..] => match session.obey(command, arguments) {
                Ok(Some(reply)) => writeln!(out, "{reply}")?,
                Ok(None) => {}
                Err(reason) => writeln!(out, "info string error: {reason}")?,
            },
        }
    }
    Ok(session.finish_thinking(false)?)
}

impl Session {
    fn finish_thinking(&mut self, hurry: bool) -> io::Result<()> {
        self.thinker.take().map_or(Ok(()), |thinker| thinker.finish(hurry))
    }

    /// Carries out a command after any search before it, so that replies come in the order asked.
    fn obey(&mut self, command: &str, arguments: &[&str]) -> Result<Option<String>, Failure> {
        if ["ugi", "query", "uginewgame", "setoption", "position", "go"].contains(&command) {
            self.finish_thinking(false)?;
        }
        match command {
            "ugi" => return Ok(Some(introduction())),
            "query" => return Ok(Some(format!("response {}", self.query(arguments)?).trim_end().to_owned())),
            "uginewgame" => self.game = Game::new(Position::start(self.game.variant())),
            "setoption" => self.set_option(arguments)?,
            "position" => self.game = set_up(self.game.variant(), arguments)?,
            "go" => {
                let go = Go::parse(arguments, self.game.position().turn())?;
                self.thinker = Some(Thinker::start(self.game.clone(), self.level, self.seed, go));
            }
            "isready" | "stop" | "quit" => return Err(format!("{command} takes no arguments").into()),
            _ => return Err(format!("\"{command}\" is not a command").into()),
        }
        Ok(None)
    }

    fn set_option(&mut self, arguments: &[&str]) -> Result<(), Failure> {
        let ["name", name, "value", value] = arguments else {
            return Err("write setoption name NAME value VALUE".into());
        };
        match name.to_ascii_lowercase().as_str() {
            "variant" => self.game = Game::new(Position::start(value.parse()?)),
            "level" => self.level = value.parse()?,
            "seed" => self.seed = number("Seed", Some(value))?,
            _ => return Err(format!("\"{name}\" is not an option: use Variant, Level or Seed").into()),
        }
        Ok(())
    }

    fn query(&self, arguments: &[&str]) -> Result<String, Failure> {
        let (position, outcome) = (self.game.position(), self.game.outcome());
        Ok(match arguments {
            ["p1turn"] => (position.turn() == Seat::A).to_string(),
            ["gameover"] => outcome.is_some().to_string(),
            ["result"] => match outcome.map(Outcome::winner) {
                None => "none".to_owned(),
                Some(None) => "draw".to_owned(),
                Some(Some(winner)) => format!("p{}win", winner.index() + 1),
            },
            ["moves"] => position.moves().map(|mv| position.move_text(mv)).collect::<Vec<_>>().join(" "),
            ["fen"] => position.to_string(),
            _ => return Err("query takes one of p1turn, gameover, result, moves and fen".into()),
        })
    }
}

fn introduction() -> String {
    let variants: String = Variant::ALL.map(|variant| format!(" var {variant}")).concat();
    let levels: String = Level::ALL.map(|level| format!(" var {level}")).concat();
    format!(
        "id name Halma {}\n\
         id author the Halma developers\n\
         option name Variant type combo default halma8{variants}\n\
         option name Level type combo default expert{levels}\n\
         option name Seed type string default 0\n\
         ugiok",
        halma_engine::VERSION
    )
}

fn set_up(variant: Variant, arguments: &[&str]) -> Result<Game, Failure> {
    let (start, moves) = arguments.split_at(arguments.iter().take_while(|&&word| word != "moves").count());
    let mut game = Game::new(match start {
        ["startpos"] => Position::start(variant),
        ["fen", text @ ..] => Position::parse(variant, &text.join(" "))?,
        _ => {
            return Err(
                "write position startpos or position fen POSITION, then any moves after \"moves\"".into()
            );
        }
    });
    for text in moves.iter().skip(1) {
        game.play(game.position().parse_move(text)?)?;
    }
    Ok(game)
}
