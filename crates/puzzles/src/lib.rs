//! The daily puzzle, the course of puzzles, and those of a Rush.
//!
//! Only [`daily`], [`rush`], [`make_course`], [`hint`] and [`keeps_par`] search. A program links only what it calls.
//!
//! ```
//! use halma_puzzles::{Puzzle, Verdict, daily};
//!
//! let puzzle = daily("2027-01-04".parse().unwrap());
//! assert_eq!(puzzle.verdict(&[]), Verdict::Open);
//! assert_eq!(puzzle.verdict(puzzle.solution()), Verdict::PERFECT);
//! assert_eq!(puzzle.to_string().parse::<Puzzle>(), Ok(puzzle));
//! ```

mod course;
mod hint;
mod make;
mod puzzle;
mod text;

pub use course::{CoursePuzzle, course};
pub use hint::{Hint, hint, keeps_par};
pub use make::{daily, make_course, rush};
pub use puzzle::{Aim, MOST_STARS, Puzzle, Verdict};
pub use text::PuzzleError;
