//! Reading and writing a move: `n1-m5` for a step, `o1:m5:k5` for a chain.

use crate::board::Board;
use crate::cell::Cell;
use crate::house_rule::HouseRule;
use crate::moves::{Illegal, Move};
use crate::position::Position;
use crate::seat::Colour;
use crate::variant::Variant;
use crate::words::quoted;

/// Why a text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{} is not a move: write cells with \"-\" or \":\" between them", quoted(.0))]
    Malformed(String),
    #[error("{} is not a move: {variant} has no cell {}", quoted(.text), quoted(.cell))]
    UnknownCell { text: String, variant: Variant, cell: String },
    #[error("{} is not legal for {colour}: {}", quoted(.text), explain(*.why, .from, .to))]
    Illegal { text: String, colour: Colour, why: Illegal, from: &'static str, to: &'static str },
    #[error("{} is not legal for {colour}: there is no hop from {from} to {to}", quoted(.text))]
    FalseHop { text: String, colour: Colour, from: &'static str, to: &'static str },
}

/// A [`MoveError`], or a cause that it has no room for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Forbidden(Forbidden),
}

/// A move that only a house rule stands against.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not legal for {colour}: under the house rule \"{rule}\", {}", quoted(.text), what_it_forbids(*.rule))]
#[non_exhaustive]
pub struct Forbidden {
    pub text: String,
    pub colour: Colour,
    pub rule: HouseRule,
}

fn what_it_forbids(rule: HouseRule) -> &'static str {
    match rule {
        HouseRule::Lock => "a piece in its target must stay there",
        _ => "a move may not end in a point that is neither home nor target",
    }
}

fn explain(why: Illegal, from: &str, to: &str) -> String {
    match why {
        Illegal::NoPiece => format!("there is no piece on {from}"),
        Illegal::NotYourPiece => format!("the piece on {from} belongs to another seat"),
        Illegal::Occupied => format!("{to} is taken"),
        Illegal::Unreachable => format!("no chain of hops reaches {to}"),
        _ => why.to_string(),
    }
}

impl Board {
    /// A move as its two ends, such as `e2-f3`, whatever its route.
    pub fn ends(&self, mv: Move) -> String {
        format!("{}-{}", self.name(mv.from), self.name(mv.to))
    }

    /// Reads what [`Board::ends`] writes. The move need not be legal anywhere.
    ///
    /// ```
    /// let board = halma_rules::Variant::Halma8.board();
    /// assert_eq!(board.parse_ends("A1-h8").map(|mv| board.ends(mv)).as_deref(), Some("a1-h8"));
    /// assert_eq!(board.parse_ends("a1-h9"), None);
    /// assert_eq!(board.parse_ends("a1-a3-a5"), None);
    /// ```
    pub fn parse_ends(&self, text: &str) -> Option<Move> {
        let (from, to) = text.split_once('-')?;
        Some(Move { from: self.cell(from)?, to: self.cell(to)? })
    }
}

impl Position {
    /// A move in full, by a shortest route. One that cannot be played is written as its two ends.
    pub fn move_text(&self, mv: Move) -> String {
        let board = self.variant().board();
        let route = self.route(mv).filter(|_| board.distance(mv.from, mv.to) > 1);
        match route {
            Some(route) => route.iter().map(|&cell| board.name(cell)).collect::<Vec<_>>().join(":"),
            None => board.ends(mv),
        }
    }

    /// As [`Position::parse_move`], but it names the house rule that forbids a move.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveFault> {
        self.parse_move(text).map_err(|error| match error {
            MoveError::Illegal { colour, why: Illegal::Unreachable, from, to, .. }
                if let Some((from, to)) = self.board().cell(from).zip(self.board().cell(to))
                    && let Some(rule) = self.forbidding_rule(Move { from, to }) =>
            {
                MoveFault::Forbidden(Forbidden { text: text.into(), colour, rule })
            }
            error => error.into(),
        })
    }

    /// Reads a legal move, given as its two ends or with every landing.
    ///
    /// ```
    /// use halma_rules::{Position, Variant};
    ///
    /// let position = Position::start(Variant::Star2);
    /// assert_eq!(position.move_text(position.parse_move("O1-M5")?), "o1:m5");
    ///
    /// let error = position.parse_move("o1-k5").unwrap_err();
    /// assert_eq!(error.to_string(), r#""o1-k5" is not legal for Pink: no chain of hops reaches k5"#);
    /// # Ok::<(), halma_rules::MoveError>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let (board, colour) = (self.variant().board(), self.variant().colour(self.turn()));
        let route = parse_cells(self.variant(), text)?;
        let [from, .., to] = route[..] else { return Err(MoveError::Malformed(text.into())) };
        let mv = Move { from, to };
        if self.proves_legal(&route) {
            return Ok(mv);
        }
        self.check(mv).map_err(|why| {
            let (from, to) = (board.name(from), board.name(to));
            MoveError::Illegal { text: text.into(), colour, why, from, to }
        })?;
        let is_false = |hop: &&[Cell]| self.hops(from, hop[0]).all(|landing| landing != hop[1]);
        match route.windows(2).find(is_false) {
            Some(hop) if route.len() > 2 => {
                let (from, to) = (board.name(hop[0]), board.name(hop[1]));
                Err(MoveError::FalseHop { text: text.into(), colour, from, to })
            }
            _ => Ok(mv),
        }
    }
}

fn parse_cells(variant: Variant, text: &str) -> Result<Vec<Cell>, MoveError> {
    let names = text.split(['-', ':']).map(str::trim);
    let cell = |name: &str| match variant.board().cell(name) {
        Some(cell) => Ok(cell),
        None if name == text.trim() || names.clone().any(str::is_empty) => {
            Err(MoveError::Malformed(text.into()))
        }
        None => Err(MoveError::UnknownCell { text: text.into(), variant, cell: name.into() }),
    };
    names.clone().map(cell).collect()
}
