//! The daily puzzle and the course of puzzles.
//!
//! Only [`daily`], [`hint`] and [`make_course`] search. A program that calls none of them links none of that code.
//!
//! ```
//! use halma_puzzles::{Puzzle, Verdict, daily};
//!
//! let puzzle = daily("2027-01-04".parse().unwrap());
//! assert_eq!(puzzle.verdict(&[]), Verdict::Open);
//! assert_eq!(puzzle.verdict(puzzle.solution()), Verdict::Solved);
//! assert_eq!(puzzle.to_string().parse::<Puzzle>(), Ok(puzzle));
//! ```

mod course;
mod hint;
mod make;
mod puzzle;
mod text;

pub use course::{CoursePuzzle, course};
pub use hint::{Hint, hint};
pub use make::{daily, make_course};
pub use puzzle::{Aim, Puzzle, Verdict};
pub use text::PuzzleError;
