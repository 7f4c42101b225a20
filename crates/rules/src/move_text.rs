//! Reading and writing a move: `n1-m5` for a step, `o1:m5:k5` for a chain.

use crate::board::Board;
use crate::cell::{Cell, Move};
use crate::move_error::{MoveError, MoveErrorKind};
use crate::position::Position;
use crate::variant::Variant;

impl Board {
    /// A move as its two ends, such as `e2-f3`, whatever its route.
    pub fn ends(&self, mv: Move) -> String {
        format!("{}-{}", self.name(mv.from), self.name(mv.to))
    }

    /// Reads what [`Board::ends`] writes. The move need not be legal anywhere.
    ///
    /// ```
    /// let board = halma_rules::Board::of(halma_rules::Variant::Halma8);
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
        let board = self.board();
        let route = self.route(mv).filter(|_| board.distance(mv.from, mv.to) > 1);
        match route {
            Some(route) => route.iter().map(|&cell| board.name(cell)).collect::<Vec<_>>().join(":"),
            None => board.ends(mv),
        }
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
        let (board, error) = (self.board(), |kind| self.move_error(text, kind));
        let route = parse_cells(self.variant(), text).map_err(error)?;
        let [from, .., to] = route[..] else { return Err(error(MoveErrorKind::Malformed)) };
        let mv = Move { from, to };
        if self.proves_legal(&route) {
            return Ok(mv);
        }
        self.check(mv).map_err(|refused| error(refused.kind))?;
        let is_false = |hop: &&[Cell]| self.hops(from, hop[0]).all(|landing| landing != hop[1]);
        match route.windows(2).find(is_false) {
            Some(hop) if route.len() > 2 => {
                Err(error(MoveErrorKind::NoHop { from: board.name(hop[0]), to: board.name(hop[1]) }))
            }
            _ => Ok(mv),
        }
    }
}

fn parse_cells(variant: Variant, text: &str) -> Result<Vec<Cell>, MoveErrorKind> {
    let names = text.split(['-', ':']).map(str::trim);
    let cell = |name: &str| match Board::of(variant).cell(name) {
        Some(cell) => Ok(cell),
        None if name == text.trim() || names.clone().any(str::is_empty) => Err(MoveErrorKind::Malformed),
        None => Err(MoveErrorKind::UnknownCell { variant, cell: name.into() }),
    };
    names.clone().map(cell).collect()
}
