//! The good moves of a head start, by a small beam search. Saved games are recognised by them, so they must not change.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use halma_rules::{Board, Cell, Lattice, Move, Position, Seat, Turn};

pub(crate) const MOST_MOVES: u8 = 10;
const BEAM_WIDTH: usize = 8;
/// The whole head start covers at most this many hundredths of the way, which binds on the smallest boards.
const MOST_OF_THE_WAY: u32 = 60;
/// Enough for every seat of the few games that are looked at together.
const LINES_KEPT: usize = 64;

/// Plays a move whoever's turn it is, and leaves the same seat to move.
pub(crate) fn after(position: &Position, Turn { seat, mv }: Turn) -> Position {
    let mut next = if position.turn() == seat { position.clone() } else { position.begun_by(seat) };
    match next.play(mv) {
        Ok(()) => next.begun_by(position.turn()),
        Err(_) => position.clone(),
    }
}

/// [`MOST_MOVES`] moves for an army that is still at home. A shorter head start is the first of them.
///
/// There are fewer only if the other armies have made so many that this one is walled in.
pub(crate) fn good_moves(position: &Position, seat: Seat) -> Vec<Move> {
    // Screens ask again whenever they are described.
    static RECENT: Mutex<VecDeque<(Position, Vec<Move>)>> = Mutex::new(VecDeque::new());
    let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let start = position.begun_by(seat);
    if let Some((_, moves)) = recent().iter().find(|(other, _)| *other == start) {
        return moves.clone();
    }
    let moves = search(&start);
    let mut recent = recent();
    recent.push_front((start, moves.clone()));
    recent.truncate(LINES_KEPT);
    moves
}

/// The way from a seat's camp to the far corner of its target.
struct Course {
    board: &'static Board,
    corner: Cell,
    /// How many times further apart rows are than columns, squared.
    row_weight: i32,
    /// Where no move may end: in others' camps and targets, where it would block them, or at the seat's own target.
    is_barred: Vec<bool>,
    /// The steps that the whole army has to make.
    length: u32,
}

impl Course {
    fn of(position: &Position) -> Option<Self> {
        let (board, seat, variant) = (position.board(), position.turn(), position.variant());
        let (home, target) = (board.home(seat), board.target(seat));
        let row_weight = if variant.lattice() == Lattice::Hex { 3 } else { 1 };
        let corner = board.far_corner(seat)?;
        let is_barred = |cell| {
            let mut camps = variant.seats().flat_map(|other| [board.home(other), board.target(other)]);
            let is_at_target = target.iter().any(|&goal| board.distance(cell, goal) <= 1);
            is_at_target || (camps.any(|camp| camp.contains(&cell)) && !home.contains(&cell))
        };
        let steps = |cells: &[Cell]| cells.iter().map(|&cell| board.distance(cell, corner)).sum::<u32>();
        let (is_barred, length) = (board.cells().map(is_barred).collect(), steps(home) - steps(target));
        Some(Self { board, corner, row_weight, is_barred, length })
    }

    /// The steps that a move gains, if it is allowed and is no retreat.
    fn steps(&self, Move { from, to }: Move) -> Option<u32> {
        let gain = self.board.distance(from, self.corner).checked_sub(self.board.distance(to, self.corner));
        gain.filter(|_| !self.is_barred[to.index()])
    }

    /// Squared distances weigh most on a piece that lags or strays, so the army stays together.
    fn worth(&self, Move { from, to }: Move) -> i32 {
        let left = |cell| squared_distance(self.board, self.row_weight, cell, self.corner);
        left(from) - left(to)
    }
}

fn squared_distance(board: &Board, row_weight: i32, from: Cell, to: Cell) -> i32 {
    let ((x, y), (u, v)) = (board.xy(from), board.xy(to));
    (x - u).pow(2) + row_weight * (y - v).pow(2)
}

struct Line {
    position: Position,
    moves: Vec<Move>,
    steps: u32,
    worth: i32,
}

impl Line {
    /// Whether another line would come to the same position with this move.
    fn has_pieces_after(&self, other: &Line, mv: Move) -> bool {
        let mut army = self.position.pieces(self.position.turn());
        army.all(|cell| {
            cell == mv.to || (cell != mv.from && other.position.at(cell) == self.position.at(cell))
        })
    }
}

fn search(start: &Position) -> Vec<Move> {
    let Some(course) = Course::of(start) else { return Vec::new() };
    let mut beam = vec![Line { position: start.clone(), moves: Vec::new(), steps: 0, worth: 0 }];
    for made in 1..=u32::from(MOST_MOVES) {
        let most_steps = (course.length * MOST_OF_THE_WAY * made).div_ceil(100 * u32::from(MOST_MOVES));
        let mut options: Vec<(&Line, Move, u32, i32)> = Vec::new();
        for line in &beam {
            options.extend(line.position.moves().filter_map(|mv| {
                let worth = Some(course.worth(mv)).filter(|&worth| worth > 0)?;
                Some((line, mv, line.steps + course.steps(mv)?, line.worth + worth))
            }));
        }
        // Where other head starts have crowded the board, a move towards the middle may be all that is left.
        let keeps_pace =
            |&(line, _, steps, _): &(&Line, Move, u32, i32)| line.steps < steps && steps <= most_steps;
        if options.iter().any(keeps_pace) {
            options.retain(keeps_pace);
        }
        options.sort_by_key(|&(.., worth)| -worth);
        let mut next: Vec<Line> = Vec::new();
        for (line, mv, steps, worth) in options {
            let is_twin = |other: &Line| other.worth == worth && other.has_pieces_after(line, mv);
            if next.iter().any(is_twin) {
                continue;
            }
            let position = after(&line.position, Turn { seat: start.turn(), mv });
            if position.turn() == start.turn() {
                let moves = [&line.moves[..], &[mv]].concat();
                next.push(Line { position, moves, steps, worth });
            }
            if next.len() == BEAM_WIDTH {
                break;
            }
        }
        if next.is_empty() {
            break;
        }
        beam = next;
    }
    beam.swap_remove(0).moves
}
