//! A puzzle, and the moves that are made in it.

use halma_puzzles::{Aim, Hint, Puzzle, Verdict};
use halma_rules::Move;
use halma_text::{Phrase, names, say};

use super::bookmark::PuzzleBookmark;
use crate::{
    board::BoardModel,
    game::{
        exercise::{ExerciseGame, MOST_HINTS},
        words,
    },
    services::jobs::Job,
};

/// A puzzle as far as the player has come with it.
pub(super) struct PuzzleGame {
    pub(super) puzzle: Puzzle,
    pub(super) game: ExerciseGame,
    /// How many hints have been taken for the next move.
    pub(super) hints: u8,
    /// The search for a hint, and the move that it has found.
    pub(super) search: Option<Job<Option<Hint>>>,
    found: Option<Move>,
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
        Self { puzzle, game, hints: bookmark.hints.min(MOST_HINTS), search: None, found: None }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.puzzle.verdict(&self.game.moves())
    }

    pub(super) fn moves_made(&self) -> usize {
        self.game.moves().len()
    }

    /// Makes the move, if the rules allow it.
    pub(super) fn play(&mut self, mv: Move) -> bool {
        self.game.play(mv).inspect(|_| self.forget_hints()).is_some()
    }

    /// Takes back all but the first `kept` moves.
    pub(super) fn go_back(&mut self, kept: usize) {
        self.game.go_back(kept);
        self.forget_hints();
    }

    pub(super) fn forget_hints(&mut self) {
        (self.hints, self.found, self.search) = (0, None, None);
    }

    /// The move that the hints point to, if any has been taken and the move is known.
    fn hinted(&self) -> Option<Move> {
        self.found.or_else(|| self.puzzle.known_move_after(&self.game.moves())).filter(|_| self.hints > 0)
    }

    /// Whether a hint has been asked for off the known solution, so that it must be searched for.
    pub(super) fn awaits_hint(&self) -> bool {
        self.hints > 0 && self.hinted().is_none()
    }

    /// Takes up the hint that the search has found, going back as far as it needs.
    pub(super) fn follow(&mut self, Hint { kept, next }: Hint) {
        self.game.go_back(kept);
        self.found = Some(next);
    }

    /// The hint for a screen reader.
    pub(super) fn hint_in_words(&self) -> Option<Phrase> {
        let (mv, variant) = (self.hinted()?, self.game.now.variant());
        Some(match self.hints {
            1 => words::hinted_piece(variant, mv.from),
            _ => say!(hint_is, route = words::ends(variant, mv)),
        })
    }

    /// How many moves are left, unless the try is over or has only one.
    pub(super) fn moves_left(&self) -> Option<Phrase> {
        (self.verdict() == Verdict::Open && self.puzzle.par() > 1)
            .then(|| say!(moves_left, moves = self.puzzle.par() - self.moves_made()))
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
