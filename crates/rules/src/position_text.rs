//! Reading and writing a position: rows, the seat to move, the round, and any finished seats.

use std::fmt::{self, Write};

use crate::board::Board;
use crate::cell::MAX_CELLS;
use crate::position::{Owners, Position};
use crate::ruleset::Ruleset;
use crate::seat::Seat;
use crate::variant::Variant;
use crate::words::quoted;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("a position has three parts (the rows, the seat to move and the round), not {0}")]
    Parts(usize),
    #[error("{variant} has {expected} rows, not {found}")]
    RowCount { variant: Variant, expected: usize, found: usize },
    #[error("row {row} from the top should have {expected} cells, not {found}")]
    RowLength { row: usize, expected: usize, found: usize },
    #[error("row {row} from the top has {symbol:?}, which is neither a number nor a seat of this game")]
    Symbol { row: usize, symbol: char },
    #[error("seat {seat} has {found} pieces, but needs 1 to {most}")]
    ArmySize { seat: Seat, found: usize, most: usize },
    #[error("{} is not a seat of this game, so it cannot be the one to move", quoted(.0))]
    Turn(String),
    #[error("{} is not a round: use a whole number from 1", quoted(.0))]
    Round(String),
    #[error("{} is not a list of finished seats: it names each seat without pieces once, and no other", quoted(.0))]
    Finished(String),
}

impl Position {
    /// Reads a position. Every seat needs a piece, unless a fourth part lists it as finished.
    ///
    /// ```
    /// use halma_rules::{Position, Variant};
    ///
    /// let text = "4BBBB/5BBB/6BB/7B/A7/AA6/AAA5/AAAA4 A 1";
    /// assert_eq!(Position::parse(Variant::Halma8, text), Ok(Position::start(Variant::Halma8)));
    ///
    /// let error = Position::parse(Variant::Halma10, text).unwrap_err();
    /// assert_eq!(error.to_string(), "halma10 has 10 rows, not 8");
    /// ```
    pub fn parse(rules: impl Into<Ruleset>, text: &str) -> Result<Position, PositionError> {
        let ruleset = rules.into();
        let parts: Vec<&str> = text.split_whitespace().collect();
        match parts[..] {
            [rows, _, _, letters] if ruleset.plays_on() => {
                let finished = parse_finished(ruleset.variant(), rows, letters);
                parse(ruleset, &parts[..3], false, finished.ok_or(PositionError::Finished(letters.into()))?)
            }
            _ => parse(ruleset, &parts, false, Vec::new()),
        }
    }

    /// Reads a position of a solo crossing, in which only A has pieces.
    pub fn parse_solo(rules: impl Into<Ruleset>, text: &str) -> Result<Position, PositionError> {
        parse(rules.into(), &text.split_whitespace().collect::<Vec<_>>(), true, Vec::new())
    }
}

fn parse_finished(variant: Variant, rows: &str, letters: &str) -> Option<Vec<Seat>> {
    let seat = |letter: char| variant.seats().find(|seat| seat.letter().eq_ignore_ascii_case(&letter));
    let is_on_board = |seat: &Seat| rows.contains([seat.letter(), seat.letter().to_ascii_lowercase()]);
    let seats: Vec<Seat> = letters.chars().map(seat).collect::<Option<_>>()?;
    let is_sound = seats.len() < variant.seat_count()
        && (0..seats.len()).all(|place| !seats[..place].contains(&seats[place]))
        && !seats.iter().any(is_on_board);
    is_sound.then_some(seats)
}

fn parse(
    ruleset: Ruleset,
    parts: &[&str],
    solo: bool,
    finished: Vec<Seat>,
) -> Result<Position, PositionError> {
    let variant = ruleset.variant();
    let [rows, turn, round] = parts[..] else { return Err(PositionError::Parts(parts.len())) };
    let seats: Vec<Seat> = if solo { vec![Seat::A] } else { variant.seats().collect() };
    let owners = parse_rows(variant, &seats, rows)?;
    for &seat in seats.iter().filter(|seat| !finished.contains(seat)) {
        let (found, most) =
            (owners.iter().filter(|&&owner| owner == Some(seat)).count(), Board::of(ruleset).army_size());
        if !(1..=most).contains(&found) {
            return Err(PositionError::ArmySize { seat, found, most });
        }
    }
    let turn =
        turn.parse().ok().filter(|seat| seats.contains(seat)).ok_or(PositionError::Turn(turn.into()))?;
    let round = round.parse().ok().filter(|&round| round > 0).ok_or(PositionError::Round(round.into()))?;
    Ok(Position::new(ruleset, owners, (turn, round), solo, finished))
}

fn parse_rows(variant: Variant, seats: &[Seat], rows: &str) -> Result<Owners, PositionError> {
    let lengths = Board::of(variant).row_lengths();
    let found = rows.split('/').count();
    if found != lengths.len() {
        return Err(PositionError::RowCount { variant, expected: lengths.len(), found });
    }
    let mut owners = [None; MAX_CELLS];
    let mut first = 0;
    for ((text, &length), row) in rows.split('/').zip(lengths).zip(1..) {
        parse_row(text, row, seats, &mut owners[first..first + length])?;
        first += length;
    }
    Ok(owners)
}

fn parse_row(
    text: &str,
    row: usize,
    seats: &[Seat],
    cells: &mut [Option<Seat>],
) -> Result<(), PositionError> {
    let (mut filled, mut gap) = (0_usize, 0_usize);
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            gap = gap.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let seat = seats.iter().find(|seat| seat.letter().eq_ignore_ascii_case(&symbol));
        let seat = *seat.ok_or(PositionError::Symbol { row, symbol })?;
        filled = filled.saturating_add(std::mem::take(&mut gap));
        if let Some(cell) = cells.get_mut(filled) {
            *cell = Some(seat);
        }
        filled = filled.saturating_add(1);
    }
    let (expected, found) = (cells.len(), filled.saturating_add(gap));
    if found == expected { Ok(()) } else { Err(PositionError::RowLength { row, expected, found }) }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board = self.board();
        let mut owners = board.cells().map(|cell| self.at(cell));
        for (row, &length) in board.row_lengths().iter().enumerate() {
            if row > 0 {
                f.write_char('/')?;
            }
            let owners: Vec<Option<Seat>> = owners.by_ref().take(length).collect();
            for run in owners.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(seat) => write!(f, "{seat}")?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        write!(f, " {} {}", self.turn(), self.round())?;
        let finished: String = self.finished().iter().map(|seat| seat.letter()).collect();
        if finished.is_empty() { Ok(()) } else { write!(f, " {finished}") }
    }
}
