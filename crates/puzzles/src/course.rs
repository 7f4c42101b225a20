//! The course, as `halma-cli course` wrote it.

use std::sync::OnceLock;

use crate::puzzle::Puzzle;

/// A puzzle of the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoursePuzzle {
    id: &'static str,
    grade: u8,
    puzzle: Puzzle,
}

impl CoursePuzzle {
    /// The puzzle's id, such as `star2-ladder-3`. It means the same puzzle in every release.
    pub fn id(&self) -> &str {
        self.id
    }

    /// The puzzle's difficulty, from 1, the easiest, to 5.
    pub fn grade(&self) -> u8 {
        self.grade
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}

/// The puzzles of the course. They are six series of twelve, each in playing order: chains, ladders and
/// finishes on `halma8`, then on `star2`.
pub fn course() -> &'static [CoursePuzzle] {
    static COURSE: OnceLock<Vec<CoursePuzzle>> = OnceLock::new();
    COURSE.get_or_init(|| include_str!("course.txt").lines().filter_map(read).collect())
}

fn read(line: &'static str) -> Option<CoursePuzzle> {
    let (id, rest) = line.split_once(' ')?;
    let (grade, puzzle) = rest.split_once(' ')?;
    Some(CoursePuzzle { id, grade: grade.parse().ok()?, puzzle: puzzle.parse().ok()? })
}
