//! Steps, chains of hops and the camp rule.

use std::collections::VecDeque;

use crate::cell::{Cell, CellSet, MAX_CELLS};
use crate::position::Position;

/// A move is its two ends, whatever the route between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece to move")]
    NoPiece,
    #[error("that piece belongs to another seat")]
    NotYourPiece,
    #[error("a move must end on another cell")]
    GoesNowhere,
    #[error("that cell is taken")]
    Occupied,
    #[error("no step or chain of hops reaches that cell")]
    Unreachable,
    #[error("a piece that has left its camp may not end a move in it")]
    ReturnsToCamp,
    #[error("a piece that can leave its camp must leave it")]
    MustLeaveCamp,
}

impl Position {
    /// Every legal move; none once the game is over.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let playing = self.outcome().is_none();
        self.pieces(self.turn())
            .filter(move |_| playing)
            .flat_map(|from| self.ends(from).map(move |to| Move { from, to }))
    }

    /// Where the piece on `from` may end a move, were it its owner's turn; nowhere once the game is over.
    pub fn destinations(&self, from: Cell) -> impl Iterator<Item = Cell> + use<> {
        if self.outcome().is_none() { self.ends(from) } else { CellSet::default() }
    }

    /// Whether the seat to move may play `mv`, and if not, why.
    ///
    /// ```
    /// use halma_rules::{Illegal, Move, Position, Variant};
    ///
    /// let position = Position::parse(Variant::Halma8, "7B/8/8/8/8/8/1A6/8 A 1")?;
    /// let cell = |name| Variant::Halma8.board().cell(name).unwrap();
    /// assert_eq!(position.check(Move { from: cell("b2"), to: cell("c3") }), Ok(()));
    /// assert_eq!(position.check(Move { from: cell("b2"), to: cell("b3") }), Err(Illegal::MustLeaveCamp));
    /// # Ok::<(), halma_rules::PositionError>(())
    /// ```
    pub fn check(&self, Move { from, to }: Move) -> Result<(), Illegal> {
        Err(match self.at(from) {
            _ if self.outcome().is_some() => Illegal::GameOver,
            None => Illegal::NoPiece,
            Some(owner) if owner != self.turn() => Illegal::NotYourPiece,
            _ if self.ends(from).contains(to) => return Ok(()),
            _ if from == to => Illegal::GoesNowhere,
            _ if self.at(to).is_some() => Illegal::Occupied,
            _ if !self.reach(from).contains(to) => Illegal::Unreachable,
            Some(owner) if self.variant().board().home_set(owner).contains(from) => Illegal::MustLeaveCamp,
            _ => Illegal::ReturnsToCamp,
        })
    }

    /// A shortest route for a move, with both ends, or `None` if the piece may not end there.
    pub fn route(&self, Move { from, to }: Move) -> Option<Vec<Cell>> {
        if !self.ends(from).contains(to) {
            return None;
        }
        let mut came_from = [None; MAX_CELLS];
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            for landing in self.hops(from, cell) {
                if landing != from && came_from[landing.index()].is_none() {
                    came_from[landing.index()] = Some(cell);
                    queue.push_back(landing);
                }
            }
        }
        // No chain ends next to its start, so a move that no chain explains is a step.
        came_from[to.index()].get_or_insert(from);
        let mut route: Vec<Cell> = std::iter::successors(Some(to), |cell| came_from[cell.index()]).collect();
        route.reverse();
        Some(route)
    }

    /// Whether a route shows by itself that its move is legal, which saves searching for every other route.
    /// If it does not, the move may be legal all the same.
    pub(crate) fn proves_legal(&self, route: &[Cell]) -> bool {
        let (&[from, .., to], board) = (route, self.variant().board()) else { return false };
        let is_step = route.len() == 2 && board.distance(from, to) == 1;
        let is_hop = |hop: &[Cell]| self.hops(from, hop[0]).any(|landing| landing == hop[1]);
        self.at(from) == Some(self.turn())
            && self.at(to).is_none()
            && !board.home_set(self.turn()).contains(to)
            && (is_step || route.windows(2).all(is_hop))
            && self.outcome().is_none()
    }

    /// Whether the seat to move has no piece that can move.
    pub(crate) fn is_stuck(&self) -> bool {
        self.pieces(self.turn()).all(|from| !self.can_step(from) && self.ends(from).is_empty())
    }

    /// Whether a piece of the seat to move has an empty neighbour outside its camp, or is still inside.
    /// That proves that it can move, without following any chain.
    fn can_step(&self, from: Cell) -> bool {
        let board = self.variant().board();
        let home = board.home_set(self.turn());
        board.neighbours(from).any(|to| self.at(to).is_none() && (home.contains(from) || !home.contains(to)))
    }

    /// Where one hop from `cell` can land, for the piece that was lifted from `lifted`.
    pub(crate) fn hops(&self, lifted: Cell, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_empty = move |cell| cell == lifted || self.at(cell).is_none();
        let rays = self.variant().board().rays(cell).iter();
        rays.filter_map(move |ray| ray.behind.filter(|&landing| !is_empty(ray.next) && is_empty(landing)))
    }

    /// The ends of every step and chain from `from`, the camp rule aside.
    fn reach(&self, from: Cell) -> CellSet {
        let mut reach: CellSet =
            self.variant().board().neighbours(from).filter(|&cell| self.at(cell).is_none()).collect();
        let mut pending = CellSet::from_iter([from]);
        while let Some(cell) = pending.next() {
            for landing in self.hops(from, cell) {
                if landing != from && !reach.contains(landing) {
                    reach.insert(landing);
                    pending.insert(landing);
                }
            }
        }
        reach
    }

    /// The part of its reach that the camp rule allows the piece on `from`.
    fn ends(&self, from: Cell) -> CellSet {
        let Some(owner) = self.at(from) else { return CellSet::default() };
        let reach = self.reach(from);
        if !self.variant().has_camp_rule() {
            return reach;
        }
        let home = self.variant().board().home_set(owner);
        let outside = reach.without(home);
        if outside.is_empty() && home.contains(from) { reach } else { outside }
    }
}
