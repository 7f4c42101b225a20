//! `ugi`: the Universal Game Interface, chess's UCI made general.

mod go;
mod input;
mod search;
mod wait;

use std::io::{self, Write};

use halma_rules::{Game, Level, Outcome, Position, Record, Ruleset, Seat, Variant};

use self::go::{Go, number};
use self::input::{Input, Line};
use self::search::SearchThread;
use crate::error::CliError;

/// The commands that wait for any search before them, so that replies come in the order asked.
const WAITING_COMMANDS: [&str; 6] = ["ugi", "query", "uginewgame", "setoption", "position", "go"];

struct Session {
    game: Game,
    level: Level,
    seed: u64,
    search: Option<SearchThread>,
    input: Input,
}

pub fn run(out: &mut impl Write) -> Result<(), CliError> {
    let game = Game::new(Position::start(Variant::Halma8));
    let input = Input::from_stdin();
    let mut session = Session { game, level: Level::EXPERT, seed: 0, search: None, input };
    while let Some(line) = session.input.next_line() {
        match line {
            Line::IsReady => writeln!(out, "readyok")?,
            Line::Stop => session.stop()?,
            Line::Quit => return Ok(session.stop()?),
            Line::Go(text) | Line::Other(text) => session.answer(&text, out)?,
            Line::TooLong => writeln!(out, "info string error: the line is over 1 MiB")?,
            Line::Unreadable(error) => return Err(error.into()),
        }
    }
    Ok(session.wait(false, out)?)
}

impl Session {
    fn stop(&mut self) -> io::Result<()> {
        self.search.take().map_or(Ok(()), SearchThread::stop)
    }

    fn wait(&mut self, for_go: bool, out: &mut impl Write) -> io::Result<()> {
        self.search.take().map_or(Ok(()), |search| wait::for_answer(search, &mut self.input, for_go, out))
    }

    fn answer(&mut self, line: &str, out: &mut impl Write) -> io::Result<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [command, ref arguments @ ..] = words[..] else { return Ok(()) };
        if WAITING_COMMANDS.contains(&command) {
            self.wait(command == "go", out)?;
        }
        match self.obey(command, arguments) {
            Ok(Some(reply)) => writeln!(out, "{reply}"),
            Ok(None) => Ok(()),
            Err(reason) => writeln!(out, "info string error: {reason}"),
        }
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> Result<Option<String>, CliError> {
        match command {
            "ugi" => return Ok(Some(introduction())),
            "query" => return Ok(Some(format!("response {}", self.query(arguments)?).trim_end().to_owned())),
            "uginewgame" => self.game = Game::new(Position::start(self.game.ruleset())),
            "setoption" => self.set_option(arguments)?,
            "position" => self.game = set_up(self.game.ruleset(), arguments)?,
            "go" => {
                let go = Go::parse(arguments, self.game.position().turn())?;
                self.search = Some(SearchThread::start(self.game.clone(), self.level, self.seed, go));
            }
            "isready" | "stop" | "quit" => return Err(format!("{command} takes no arguments").into()),
            _ => return Err(format!("\"{command}\" is not a command").into()),
        }
        Ok(None)
    }

    fn set_option(&mut self, arguments: &[&str]) -> Result<(), CliError> {
        let ["name", name, "value", value] = arguments else {
            return Err("write setoption name NAME value VALUE".into());
        };
        match name.to_ascii_lowercase().as_str() {
            "variant" => self.game = Game::new(Position::start(value.parse::<Ruleset>()?)),
            "level" => self.level = value.parse()?,
            "seed" => self.seed = number("Seed", Some(value))?,
            _ => return Err(format!("\"{name}\" is not an option: use Variant, Level or Seed").into()),
        }
        Ok(())
    }

    fn query(&self, arguments: &[&str]) -> Result<String, CliError> {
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
            ["places"] => position.finished().iter().map(Seat::to_string).collect(),
            _ => return Err("query takes one of p1turn, gameover, result, moves, fen and places".into()),
        })
    }
}

fn introduction() -> String {
    let variants: String = Variant::ALL.map(|variant| format!(" var {variant}")).concat();
    // A match runner may refuse a value that is not listed, so the named levels are listed both ways.
    let numbers = Level::ALL.map(|level| format!(" var {}", level.number())).concat();
    let names = Level::NAMED.map(|level| format!(" var {level}")).concat();
    format!(
        "id name Halma {}\n\
         id author the Halma developers\n\
         option name Variant type combo default halma8{variants}\n\
         option name Level type combo default expert{names}{numbers}\n\
         option name Seed type string default 0\n\
         ugiok",
        halma_engine::VERSION
    )
}

fn set_up(ruleset: Ruleset, arguments: &[&str]) -> Result<Game, CliError> {
    let (start, moves) = arguments.split_at(arguments.iter().take_while(|&&word| word != "moves").count());
    let mut game = Game::new(match start {
        ["startpos"] => Position::start(ruleset),
        ["fen", text @ ..] => Position::parse(ruleset, &text.join(" "))?,
        _ => {
            return Err(
                "write position startpos or position fen POSITION, then any moves after \"moves\"".into()
            );
        }
    });
    if moves.len() > 1 + Record::MAX_MOVES {
        return Err(format!("a game has at most {} moves", Record::MAX_MOVES).into());
    }
    for text in moves.iter().skip(1) {
        game.play(game.position().parse_move(text)?)?;
    }
    Ok(game)
}
