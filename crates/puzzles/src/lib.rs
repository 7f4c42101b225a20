//! The daily puzzle and the course of puzzles.
