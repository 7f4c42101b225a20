//! Which puzzle is meant.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use halma_puzzles::{Aim, course};
use halma_text::{Phrase, say};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Day(NaiveDate),
    /// By its place in the course.
    Exercise(usize),
}

/// As files have it, such as `2026-12-29` or `star2-ladder-3`.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Day(day) => write!(f, "{:04}-{:02}-{:02}", day.year(), day.month(), day.day()),
            Self::Exercise(index) => f.write_str(course()[index].id()),
        }
    }
}

impl Choice {
    pub(super) fn from_key(key: &str) -> Option<Self> {
        let exercise = course().iter().position(|exercise| exercise.id() == key);
        exercise.map(Self::Exercise).or_else(|| {
            let [year, month, day] =
                key.split('-').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?[..]
            else {
                return None;
            };
            NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day).map(Self::Day)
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
        _ => say!(aim_home),
    }
}
