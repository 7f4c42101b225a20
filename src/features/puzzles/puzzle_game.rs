//! A puzzle, and the moves that are made in it.

use halma_puzzles::{Aim, Puzzle, Verdict};
use halma_rules::Move;
use halma_text::{Phrase, names, say};

use super::bookmark::PuzzleBookmark;
use crate::{
    board::BoardModel,
    game::exercise::{ExerciseGame, MOST_HINTS},
};

/// A puzzle as far as the player has come with it.
pub(super) struct PuzzleGame {
    pub(super) puzzle: Puzzle,
    pub(super) game: ExerciseGame,
    /// How many hints have been taken for the next move.
    pub(super) hints: u8,
}

impl PuzzleGame {
    /// Makes the bookmark's moves, up to one that cannot be played.
    pub(super) fn at(puzzle: Puzzle, bookmark: &PuzzleBookmark) -> Self {
        let mut game = ExerciseGame::from_position(puzzle.position().clone());
        for mv in bookmark.moves.iter().map_while(|text| puzzle.position().board().parse_ends(text)) {
            if puzzle.verdict(&game.moves()) != Verdict::Open || game.play(mv).is_none() {
                break;
            }
        }
        Self { puzzle, game, hints: bookmark.hints.min(MOST_HINTS) }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.puzzle.verdict(&self.game.moves())
    }

    pub(super) fn moves_made(&self) -> usize {
        self.game.moves().len()
    }

    /// Takes back all but the first `kept` moves.
    pub(super) fn go_back(&mut self, kept: usize) {
        self.game.go_back(kept);
        self.hints = 0;
    }

    /// Takes back the moves that leave the known solution, and gives the next hint for that solution.
    pub(super) fn take_hint(&mut self) {
        let moves = self.game.moves();
        let on_course =
            moves.iter().zip(self.puzzle.solution()).take_while(|(made, known)| made == known).count();
        if on_course < moves.len() {
            self.go_back(on_course);
        }
        self.hints = (self.hints + 1).min(MOST_HINTS);
    }

    /// The move that the hints point to, if any has been taken.
    pub(super) fn hinted(&self) -> Option<Move> {
        self.puzzle.solution().get(self.moves_made()).copied().filter(|_| self.hints > 0)
    }

    /// The task, or how the try has ended.
    pub(super) fn words(&self) -> Phrase {
        let (par, game) = (self.puzzle.par(), names::game_key(self.game.now.variant()));
        match (self.puzzle.aim(), self.verdict()) {
            (Aim::LongestChain { hops }, Verdict::Solved) => say!(puzzle_chain_solved, hops),
            (Aim::LongestChain { .. }, Verdict::Missed) => say!(puzzle_chain_missed),
            (Aim::LongestChain { hops }, Verdict::Open) => say!(puzzle_chain_task, hops),
            (Aim::Ladder { .. }, Verdict::Solved) => say!(puzzle_ladder_solved),
            (Aim::Ladder { hops }, Verdict::Missed) => say!(puzzle_ladder_missed, hops),
            (Aim::Ladder { hops }, Verdict::Open) => say!(puzzle_ladder_task, hops),
            (Aim::Home, Verdict::Solved) => say!(puzzle_home_solved, par),
            (Aim::Home, Verdict::Missed) => say!(puzzle_home_missed, par),
            (Aim::Home, Verdict::Open) => say!(puzzle_home_task, game, par),
        }
    }

    pub(super) fn model(&self) -> BoardModel {
        let mut model = self.game.model(self.verdict() == Verdict::Open);
        // There is only one army, and the way to its target would be clutter.
        model.turn = None;
        model.annotations.ringed = self.hinted().filter(|_| self.hints == 1).map(|mv| mv.from);
        model.suggestion =
            self.hinted().filter(|_| self.hints > 1).and_then(|mv| self.game.now.position().route(mv));
        model
    }
}
