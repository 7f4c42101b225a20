//! A puzzle, and the moves that are made in it.

use halma_puzzles::{Aim, Hint, MOST_STARS, Puzzle, Verdict};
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

    /// How many moves are left until par, unless the try is over or has only one.
    pub(super) fn moves_left(&self) -> Option<Phrase> {
        let moves = self.puzzle.par().saturating_sub(self.moves_made());
        (self.verdict() == Verdict::Open && self.puzzle.par() > 1 && moves > 0)
            .then(|| say!(moves_left, moves))
    }

    /// The task, or how the try has ended.
    pub(super) fn words(&self) -> Phrase {
        let (par, game) = (self.puzzle.par(), names::game_key(self.game.now.variant()));
        let moves = self.moves_made();
        match (self.puzzle.aim(), self.verdict()) {
            (Aim::LongestChain { hops }, Verdict::PERFECT) => say!(puzzle_chain_solved, hops),
            (Aim::LongestChain { .. }, Verdict::Missed) => say!(puzzle_chain_missed),
            (Aim::LongestChain { hops }, Verdict::Open) => say!(puzzle_chain_task, hops),
            (Aim::Ladder { .. }, Verdict::PERFECT) => say!(puzzle_ladder_solved),
            (Aim::Ladder { hops }, Verdict::Missed) => say!(puzzle_ladder_missed, hops),
            (Aim::Ladder { hops }, Verdict::Open) => say!(puzzle_ladder_task, hops),
            (Aim::LongestChain { hops } | Aim::Ladder { hops }, Verdict::Solved { stars }) => {
                say!(puzzle_chain_short, made = hops - usize::from(MOST_STARS - stars), hops)
            }
            (Aim::Home, Verdict::PERFECT) => say!(puzzle_home_solved, par),
            (Aim::Home, Verdict::Solved { .. }) => say!(puzzle_home_over_par, moves, par),
            (Aim::Home, _) if moves >= par => say!(puzzle_home_play_on, par),
            (Aim::Home, _) => say!(puzzle_home_task, game, par),
        }
    }

    pub(super) fn model(&self) -> BoardModel {
        let mut model = solo_model(&self.game, self.verdict() == Verdict::Open);
        model.annotations.ringed = self.hinted().filter(|_| self.hints == 1).map(|mv| mv.from);
        model.suggestion =
            self.hinted().filter(|_| self.hints > 1).and_then(|mv| self.game.now.position().route(mv));
        model
    }
}

/// The board of a puzzle. There is only one army, and the way to its target would be clutter.
pub(super) fn solo_model(game: &ExerciseGame, takes_moves: bool) -> BoardModel {
    BoardModel { turn: None, ..game.model(takes_moves) }
}
