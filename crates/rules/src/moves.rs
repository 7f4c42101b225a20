//! Steps, chains of hops, and the rules about where they may end.

use std::collections::VecDeque;

use crate::board::Ray;
use crate::cell::{Cell, CellSet, MAX_CELLS, Move};
use crate::house_rule::HouseRule;
use crate::move_error::{MoveError, MoveErrorKind};
use crate::position::Position;
use crate::seat::Seat;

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

    /// Checks that the seat to move may play `mv`.
    ///
    /// ```
    /// use halma_rules::{MoveErrorKind, Position, Variant};
    ///
    /// let position = Position::parse(Variant::Halma8, "7B/8/8/8/8/8/1A6/8 A 1")?;
    /// let check = |ends| position.check(position.board().parse_ends(ends).unwrap());
    /// assert_eq!(check("b2-c3"), Ok(()));
    /// assert_eq!(check("b2-b3").unwrap_err().kind, MoveErrorKind::MustLeaveCamp);
    /// # Ok::<(), halma_rules::PositionError>(())
    /// ```
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        let (Move { from, to }, board) = (mv, self.board());
        let kind = match self.at(from) {
            _ if self.outcome().is_some() => MoveErrorKind::GameOver,
            None => MoveErrorKind::NoPiece { from: board.name(from) },
            Some(owner) if owner != self.turn() => MoveErrorKind::NotYourPiece { from: board.name(from) },
            _ if self.ends(from).contains(to) => return Ok(()),
            _ if from == to => MoveErrorKind::GoesNowhere,
            _ if self.at(to).is_some() => MoveErrorKind::Occupied { to: board.name(to) },
            _ if !self.reach(from).contains(to) => MoveErrorKind::Unreachable { to: board.name(to) },
            Some(owner) => match self.forbidding_rule(mv) {
                Some(HouseRule::Lock) => MoveErrorKind::Locked,
                Some(_) => MoveErrorKind::ClosedPoint,
                None if board.home_set(owner).contains(from) => MoveErrorKind::MustLeaveCamp,
                None => MoveErrorKind::ReturnsToCamp,
            },
        };
        Err(self.move_error(&board.ends(mv), kind))
    }

    pub(crate) fn move_error(&self, text: &str, kind: MoveErrorKind) -> MoveError {
        MoveError { text: text.to_owned(), colour: self.variant().colour(self.turn()), kind }
    }

    /// The house rule that forbids a move which the piece could otherwise reach, whoever's turn it is.
    ///
    /// ```
    /// use halma_rules::{HouseRule, Position, Ruleset};
    ///
    /// let position = Position::parse("halma8+lock".parse::<Ruleset>()?, "4A3/8/8/8/8/8/8/B7 A 1")?;
    /// let rule = |text| position.forbidding_rule(position.board().parse_ends(text).unwrap());
    /// assert_eq!([rule("e8-d8"), rule("e8-f8"), rule("e8-a8")], [Some(HouseRule::Lock), None, None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forbidding_rule(&self, Move { from, to }: Move) -> Option<HouseRule> {
        let owner = self.at(from)?;
        let rule = if self.is_locked(owner, from) { HouseRule::Lock } else { HouseRule::Closed };
        (self.barred(owner, from).contains(to) && self.reach(from).contains(to)).then_some(rule)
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
        let (&[from, .., to], board) = (route, self.board()) else { return false };
        let is_step = route.len() == 2 && board.distance(from, to) == 1;
        let is_hop = |hop: &[Cell]| self.hops(from, hop[0]).any(|landing| landing == hop[1]);
        self.at(from) == Some(self.turn())
            && self.at(to).is_none()
            && !board.home_set(self.turn()).contains(to)
            && !self.barred(self.turn(), from).contains(to)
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
        let board = self.board();
        let home = board.home_set(self.turn());
        let barred = self.barred(self.turn(), from);
        let mut open = board.neighbours(from).filter(|&to| self.at(to).is_none() && !barred.contains(to));
        open.any(|to| home.contains(from) || !home.contains(to))
    }

    /// Where one hop from `cell` can land, for the piece that was lifted from `lifted`.
    pub(crate) fn hops(&self, lifted: Cell, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_empty = move |cell| cell == lifted || self.at(cell).is_none();
        let (board, long) = (self.board(), self.ruleset().has(HouseRule::Long));
        let long_hop = move |ray: Ray| {
            let mut line = board.line(ray);
            let run_up = line.position(|cell| !is_empty(cell))?;
            line.take_while(|&cell| is_empty(cell)).nth(run_up)
        };
        board.rays(cell).iter().filter_map(move |&ray| match long {
            true => long_hop(ray),
            false => ray.behind.filter(|&landing| !is_empty(ray.next) && is_empty(landing)),
        })
    }

    fn is_locked(&self, owner: Seat, from: Cell) -> bool {
        self.ruleset().has(HouseRule::Lock) && self.board().target(owner).contains(&from)
    }

    /// Where house rules keep the piece on `from` from ending a move.
    fn barred(&self, owner: Seat, from: Cell) -> CellSet {
        let board = self.board();
        if self.is_locked(owner, from) {
            CellSet::ALL.without(board.target(owner).iter().copied().collect())
        } else if self.ruleset().has(HouseRule::Closed) {
            board.other_points(owner)
        } else {
            CellSet::default()
        }
    }

    /// The ends of every step and chain from `from`, allowed or not.
    fn reach(&self, from: Cell) -> CellSet {
        let mut reach: CellSet =
            self.board().neighbours(from).filter(|&cell| self.at(cell).is_none()).collect();
        let mut pending = CellSet::default();
        pending.insert(from);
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

    /// The part of its reach that house rules and the camp rule allow the piece on `from`.
    fn ends(&self, from: Cell) -> CellSet {
        let Some(owner) = self.at(from) else { return CellSet::default() };
        let reach = self.reach(from).without(self.barred(owner, from));
        if !self.variant().has_camp_rule() {
            return reach;
        }
        let home = self.board().home_set(owner);
        let outside = reach.without(home);
        if outside.is_empty() && home.contains(from) { reach } else { outside }
    }
}
