//! The moves that each seat still needs, without a search.

use halma_rules::Position;

use crate::eval::{MOVE, distance, hundredths};
use crate::grid::Grid;
use crate::situation::Situation;

/// [`Appraisal::to_go`](super::Appraisal::to_go) alone, which takes no search.
pub fn forecast(position: &Position) -> Vec<u32> {
    let situation = Situation::at(position);
    let seats = 0..position.seat_count();
    seats.map(|seat| hundredths(estimate(&situation, seat)).unsigned_abs()).collect()
}

/// The moves that a seat needs: by distance, which is smooth, and where it applies by the learned evaluation.
pub fn estimate(situation: &Situation, seat: usize) -> i32 {
    let (grid, army) = (situation.grid, situation.armies[seat]);
    let outside = (army & !grid.targets[seat]).count() as i32;
    if outside == 0 {
        return 0;
    }
    let field = distance::to_tip(grid, seat);
    let arrived = distance::total(grid, &field, grid.targets[seat]);
    let left =
        |army| distance::total(grid, &field, army) - arrived * army.count() as i32 / grid.army_size as i32;
    let share_left = |crossing: i32| crossing * left(army).max(0) / left(grid.homes[seat]);
    let is_solo = situation.rivals().next().is_none();
    let estimate = if situation.has_full_armies() && !is_solo {
        (3 * situation.cost(seat) + share_left(usual_crossing(grid))) / 4
    } else {
        share_left(usual_crossing(grid) * 3 / 4)
    };
    estimate.max(outside * MOVE)
}

/// The moves that the learned evaluation expects a whole game to take.
fn usual_crossing(grid: &Grid) -> i32 {
    Situation::at(&grid.ruleset.start()).cost(0)
}
