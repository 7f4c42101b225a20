//! A puzzle, and the moves that are made on it.

use halma_match::{Command, Match};
use halma_puzzles::{Aim, Puzzle, Verdict};
use halma_rules::{Move, Player, Seat};
use halma_text::{Phrase, names, say};

use super::bookmark::PuzzleBookmark;
use crate::{
    board::{BoardModel, Route},
    game::presentation,
};

pub(super) struct Sitting {
    pub(super) puzzle: Puzzle,
    pub(super) game: Match,
    pub(super) moves: Vec<Move>,
    latest: Option<Route>,
    /// For this move: the first shows the piece, and the second where it goes.
    pub(super) hints: u8,
    pub(super) celebrated: bool,
}

impl Sitting {
    fn new(puzzle: Puzzle) -> Self {
        let game = Match::start(puzzle.position().clone(), vec![Player::Person], 0);
        Self { puzzle, game, moves: Vec::new(), latest: None, hints: 0, celebrated: false }
    }

    /// It stops at a move that cannot be played.
    pub(super) fn at(puzzle: Puzzle, bookmark: &PuzzleBookmark) -> Self {
        let mut sitting = Self::new(puzzle);
        let board = sitting.game.board();
        for mv in bookmark.moves.iter().map_while(|text| board.parse_ends(text)) {
            if sitting.verdict() != Verdict::Open || sitting.play(mv).is_none() {
                break;
            }
        }
        Self { hints: bookmark.hints.min(2), celebrated: sitting.verdict() == Verdict::Solved, ..sitting }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.puzzle.verdict(&self.moves)
    }

    pub(super) fn play(&mut self, mv: Move) -> Option<Route> {
        let route = self.game.position().route(mv)?;
        self.game.apply(Seat::A, Command::Move(mv)).ok()?;
        self.moves.push(mv);
        (self.latest, self.hints) = (Some(route.clone()), 0);
        Some(route)
    }

    /// Takes back all but the first `kept` moves.
    pub(super) fn go_back(&mut self, kept: usize) {
        let before = std::mem::replace(self, Self::new(self.puzzle.clone()));
        before.moves.into_iter().take(kept).for_each(|mv| _ = self.play(mv));
    }

    /// How many of the moves are those of the known solution.
    pub(super) fn on_course(&self) -> usize {
        self.moves.iter().zip(self.puzzle.solution()).take_while(|(made, known)| made == known).count()
    }

    pub(super) fn hinted(&self) -> Option<Move> {
        self.puzzle.solution().get(self.moves.len()).copied().filter(|_| self.hints > 0)
    }

    pub(super) fn words(&self) -> Phrase {
        let (par, game) = (self.puzzle.par(), names::game_key(self.game.variant()));
        match (self.puzzle.aim(), self.verdict()) {
            (Aim::LongestChain { hops }, Verdict::Solved) => say!(puzzle_chain_solved, hops),
            (Aim::LongestChain { .. }, Verdict::Missed) => say!(puzzle_chain_missed),
            (Aim::LongestChain { hops }, _) => say!(puzzle_chain_task, hops),
            (Aim::Ladder { .. }, Verdict::Solved) => say!(puzzle_ladder_solved),
            (Aim::Ladder { hops }, Verdict::Missed) => say!(puzzle_ladder_missed, hops),
            (Aim::Ladder { hops }, _) => say!(puzzle_ladder_task, hops),
            (_, Verdict::Solved) => say!(puzzle_home_solved, par),
            (_, Verdict::Missed) => say!(puzzle_home_missed, par),
            _ => say!(puzzle_home_task, game, par),
        }
    }

    pub(super) fn model(&self) -> BoardModel {
        let mut model = match self.verdict() {
            Verdict::Open => presentation::playable(&self.game),
            _ => presentation::still(&self.game, self.game.position()),
        };
        // There is only one army, and the way to its target would be clutter.
        model.turn = None;
        model.trails.extend(self.latest.clone().map(|route| (Seat::A, route)));
        model.annotations.ringed = self.hinted().filter(|_| self.hints == 1).map(|mv| mv.from);
        model.suggestion =
            self.hinted().filter(|_| self.hints > 1).and_then(|mv| self.game.position().route(mv));
        model
    }
}
