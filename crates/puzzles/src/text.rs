//! A puzzle as one line: the variant, the aim, the position's three parts, and the solution.

use std::fmt;
use std::str::FromStr;

use halma_rules::{Position, Variant};

use crate::puzzle::{Aim, Puzzle, Verdict};

/// A text that is not a puzzle's line, or whose solution does not meet its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle is a variant, an aim, a position and moves that meet the aim")]
pub struct PuzzleError;

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ", self.position.variant())?;
        match self.aim {
            Aim::Home => f.write_str("home"),
            Aim::LongestChain { hops } => write!(f, "chain={hops}"),
            Aim::Ladder { hops } => write!(f, "ladder={hops}"),
        }?;
        write!(f, " {}", self.position)?;
        self.solution.iter().try_for_each(|&mv| write!(f, " {}", self.position.board().ends(mv)))
    }
}

halma_rules::serialised_as_text!(Puzzle: str::parse);

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(line: &str) -> Result<Puzzle, PuzzleError> {
        read(line).filter(|puzzle| puzzle.verdict(&puzzle.solution) == Verdict::PERFECT).ok_or(PuzzleError)
    }
}

fn read(line: &str) -> Option<Puzzle> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [variant, aim, rows, turn, round, ref moves @ ..] = words[..] else { return None };
    let aim = match (aim.split_once('='), moves.len()) {
        (None, _) if aim == "home" => Aim::Home,
        (Some(("chain", hops)), 1) => Aim::LongestChain { hops: hops.parse().ok()? },
        (Some(("ladder", hops)), 2) => Aim::Ladder { hops: hops.parse().ok()? },
        _ => return None,
    };
    let position =
        Position::parse_solo(variant.parse::<Variant>().ok()?, &format!("{rows} {turn} {round}")).ok()?;
    let solution = moves.iter().map(|text| position.board().parse_ends(text)).collect::<Option<_>>()?;
    Some(Puzzle { position, aim, solution })
}
