//! The shortest crossing for one army alone.

use halma_rules::{Move, Position, Ruleset};

use crate::eval::ladders;
use crate::movegen::MoveList;
use crate::search::beam::{Beam, FULL_TRUST};
use crate::situation::Situation;

/// The greatest width of a beam. Wider ones would need gigabytes.
const WIDEST: u32 = 2_000_000;

/// The shortest crossing that a beam of `width` positions finds for seat A's army alone.
///
/// With `camp_rule` false, Halma's camp rule is ignored, so some of the moves may not be legal.
///
/// ```
/// use halma_rules::{Game, Position, Variant};
///
/// let mut game = Game::new(Position::solo(Variant::Halma8));
/// for mv in halma_engine::solve(Variant::Halma8, 2000, true).unwrap() {
///     game.play(mv)?;
/// }
/// assert!(game.outcome().is_some() && game.turns().len() <= 22);
/// # Ok::<(), halma_rules::MoveError>(())
/// ```
pub fn solve(rules: impl Into<Ruleset>, width: u32, camp_rule: bool) -> Option<Vec<Move>> {
    let start = Situation::at(&Position::solo(rules));
    let mut grid = start.grid.clone();
    grid.camp_rule &= camp_rule;
    let choices = MoveList::new().generate(&grid, 0, start.army(), start.army()).to_vec();
    let situation = Situation { grid: &grid, choices, ..start };
    let (backdrop, pairs) = ladders::tables(&grid);
    let beam = Beam { situation: &situation, backdrop, pairs: Some(&pairs), trust: FULL_TRUST };
    let line = beam.search_without_budget(width.clamp(1, WIDEST) as usize, grid.cells.len())?;
    line.finishes.then(|| line.plies.iter().map(|&ply| grid.to_move(ply)).collect())
}
