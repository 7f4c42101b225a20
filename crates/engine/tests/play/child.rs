//! Level 1 against a model of a child of six. It is a guess at how one plays, not fitted to any child's games.

use halma_rules::{Cell, Game, Lattice, Move, Position, Seat, Variant};

use crate::{LAST_ROUND, level, quick_move, winner};

const GAMES: u64 = 200;

/// A child, who sees only steps and one or two hops, each of them forward. Every other turn it takes the best
/// of those, and otherwise the best of three that catch its eye.
struct Child(u64);

impl Child {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn choose(&mut self, position: &Position) -> Move {
        let (board, seat) = (position.board(), position.turn());
        let target = board.target(seat);
        let from_home = |cell| board.home(seat).iter().map(|&home| apart(position, cell, home)).sum::<i32>();
        let tip = *target.iter().max_by_key(|&&cell| from_home(cell)).unwrap();
        // The last pieces head for the cells that are still to be filled.
        let holes: Vec<Cell> =
            target.iter().copied().filter(|&cell| position.at(cell) != Some(seat)).collect();
        let remaining = |cell| {
            let is_docking = holes.len() <= 2 && !target.contains(&cell);
            let to_hole = holes.iter().map(|&hole| apart(position, cell, hole)).min().filter(|_| is_docking);
            apart(position, cell, tip) + to_hole.map_or(0, |distance| 2 * distance)
        };
        let gain = |mv: &Move| remaining(mv.from) - remaining(mv.to);
        let is_seen = |&mv: &Move| {
            let route = position.route(mv).unwrap();
            route.len() <= 3 && route.windows(2).all(|hop| remaining(hop[1]) < remaining(hop[0]))
        };
        let mut seen: Vec<Move> = position.moves().filter(|mv| gain(mv) > 0).filter(is_seen).collect();
        if seen.is_empty() {
            seen = position.moves().collect();
        }
        if self.below(2) == 0 {
            seen = (0..3).map(|_| seen[self.below(seen.len())]).collect();
        }
        seen.into_iter().max_by_key(gain).unwrap()
    }
}

/// The straight-line distance, on a scale of the board's own. The star's columns are half a step apart.
fn apart(position: &Position, from: Cell, to: Cell) -> i32 {
    let ((x, y), (u, v)) = (position.board().xy(from), position.board().xy(to));
    let stretch = match position.variant().lattice() {
        Lattice::Hex => 3,
        Lattice::Square => 1,
    };
    (256 * ((x - u).pow(2) + stretch * (y - v).pow(2))).isqrt()
}

fn child_wins(variant: Variant, seed: u64) -> bool {
    let (mut game, mut child) = (Game::new(Position::start(variant)), Child(seed));
    let seat = Seat::new(seed as usize % 2);
    while game.outcome().is_none() && game.position().round() < LAST_ROUND {
        let is_childs_turn = Some(game.position().turn()) == seat;
        let mv =
            if is_childs_turn { child.choose(game.position()) } else { quick_move(&game, level(1), seed) };
        game.play(mv).unwrap();
    }
    winner(&game) == seat
}

#[test]
fn a_child_wins_a_fair_share_against_level_1() {
    let wins = [Variant::Halma8, Variant::Star2].map(|variant| {
        let wins = (0..GAMES).filter(|game| child_wins(variant, 700_000 + game)).count() as u64;
        println!("{variant}: the child won {wins} of {GAMES}");
        wins
    });
    assert!(wins.iter().all(|&wins| wins >= GAMES / 5), "{wins:?}");
}
