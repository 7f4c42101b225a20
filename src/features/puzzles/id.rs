//! Which puzzle is meant.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use halma_puzzles::{Aim, course};
use halma_text::{Phrase, say};

use crate::{game::exercise::StartExercise, ui::Screen};

/// Names a daily puzzle or a puzzle of the course.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PuzzleId {
    Daily(NaiveDate),
    /// The puzzle at this index in the course.
    Course(usize),
}

/// Writes the id as files have it, such as `2026-12-29` or `star2-ladder-3`.
impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Daily(day) => write!(f, "{:04}-{:02}-{:02}", day.year(), day.month(), day.day()),
            Self::Course(index) => f.write_str(course()[index].id()),
        }
    }
}

impl PuzzleId {
    /// The message that opens the puzzle.
    pub(super) fn opener(self) -> StartExercise {
        StartExercise(Screen::Puzzle, self.to_string())
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let exercise = course().iter().position(|exercise| exercise.id() == key);
        exercise.map(Self::Course).or_else(|| {
            let [year, month, day] =
                key.split('-').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?[..]
            else {
                return None;
            };
            NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day).map(Self::Daily)
        })
    }
}

/// The places in the course of each run of puzzles with one board and one kind of aim.
pub(super) fn series() -> impl Iterator<Item = std::ops::Range<usize>> {
    let kind =
        |puzzle: &halma_puzzles::Puzzle| (puzzle.position().variant(), std::mem::discriminant(&puzzle.aim()));
    let runs = course().chunk_by(move |one, other| kind(one.puzzle()) == kind(other.puzzle()));
    runs.scan(0, |next, run| Some(std::mem::replace(next, *next + run.len())..*next))
}

pub(super) fn aim_name(aim: Aim) -> Phrase {
    match aim {
        Aim::LongestChain { .. } => say!(aim_chain),
        Aim::Ladder { .. } => say!(aim_ladder),
        Aim::Home => say!(aim_home),
    }
}
