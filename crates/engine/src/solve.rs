//! The shortest crossing for one army alone.

use halma_rules::{Game, Move, Position, Variant};

use crate::eval::weights::trained;
use crate::search::beam::{Beam, FULL_TRUST};
use crate::search::budget::{Budget, Limits};
use crate::situation::Situation;

/// The shortest crossing that beams of up to `width` positions find for seat A's army alone.
///
/// With `camp_rule` false, Halma's camp rule is ignored, so some of the moves may not be legal.
///
/// ```
/// use halma_rules::{Game, Position, Variant};
///
/// let mut game = Game::new(Position::solo(Variant::Halma8));
/// for mv in halma_engine::solve(Variant::Halma8, 100, true).unwrap() {
///     game.play(mv)?;
/// }
/// assert!(game.outcome().is_some() && game.turns().len() <= 22);
/// # Ok::<(), halma_rules::Illegal>(())
/// ```
pub fn solve(variant: Variant, width: u32, camp_rule: bool) -> Option<Vec<Move>> {
    // Alone, all the star's variants are the same puzzle.
    let variant = if variant.is_star() { Variant::Star2 } else { variant };
    let start = Situation::new(&Game::new(Position::solo(variant)))?;
    let mut grid = start.grid.clone();
    grid.camp_rule &= camp_rule;
    let choices = crate::movegen::MoveList::new().generate(&grid, 0, start.army(), start.army()).to_vec();
    let situation = Situation { grid: &grid, choices, ..start };
    let tables = &trained(variant).race[0];
    let beam =
        Beam { situation: &situation, backdrop: tables.single, pairs: Some(&tables.own), trust: FULL_TRUST };
    let mut ignore = |_| {};
    let mut budget = Budget::new(Limits::default(), &|| false, &mut ignore);
    let line = beam.search(width.clamp(1, 1 << 22) as usize, grid.cells.len(), &mut budget).ok()?;
    line.finishes.then(|| line.plies.iter().map(|&ply| grid.to_move(ply)).collect())
}
