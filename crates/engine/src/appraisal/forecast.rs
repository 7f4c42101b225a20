//! The moves that each seat still needs, without a search.

use halma_rules::Position;

use crate::eval::{MOVE, distance, hundredths};
use crate::grid::Grid;
use crate::situation::Situation;

/// Estimates the moves that each seat still needs, as [`Appraisal::to_go`](super::Appraisal::to_go) does. It
/// takes no search.
///
/// In a solo crossing, the estimate and the moves made add up to par until ground is lost.
pub fn forecast(position: &Position) -> Vec<u32> {
    let situation = Situation::at(position);
    let to_go = |seat| match position.ruleset().par() {
        Some(par) if position.is_solo() => against_par(&situation, par as i32 * MOVE),
        _ => estimate(&situation, seat),
    };
    (0..position.seat_count()).map(|seat| hundredths(to_go(seat)).unsigned_abs()).collect()
}

/// The moves that a solo crossing still needs, given the par of its board.
fn against_par(situation: &Situation, par: i32) -> i32 {
    // The best crossings gain little while they build their ladder, so distance is given some grace.
    let by_distance = share_left(situation, 0, par * 7 / 8).max(outside(situation, 0) * MOVE);
    let moves_made = situation.round.saturating_sub(1).min(1000) as i32;
    let at_par = par - moves_made * MOVE;
    // Nobody beats par from the start. An army far ahead of it was set up that way.
    let is_from_start = situation.has_full_armies() && at_par - by_distance <= par / 3;
    if by_distance > 0 && is_from_start { by_distance.max(at_par) } else { by_distance }
}

/// The moves that a seat needs: by distance, which is smooth, and where it applies by the learned evaluation.
pub fn estimate(situation: &Situation, seat: usize) -> i32 {
    let outside = outside(situation, seat);
    if outside == 0 {
        return 0;
    }
    let crossing = usual_crossing(situation.grid);
    let is_solo = situation.rivals().next().is_none();
    let estimate = if situation.has_full_armies() && !is_solo {
        (3 * situation.cost(seat) + share_left(situation, seat, crossing)) / 4
    } else {
        share_left(situation, seat, crossing * 3 / 4)
    };
    estimate.max(outside * MOVE)
}

/// The number of the seat's pieces that are not in its target.
fn outside(situation: &Situation, seat: usize) -> i32 {
    (situation.armies[seat] & !situation.grid.targets[seat]).count() as i32
}

/// The part of a whole `crossing` that the seat's distance from its target stands for.
fn share_left(situation: &Situation, seat: usize, crossing: i32) -> i32 {
    let (grid, field) = (situation.grid, distance::to_tip(situation.grid, seat));
    let arrived = distance::total(grid, &field, grid.targets[seat]);
    let left =
        |army| distance::total(grid, &field, army) - arrived * army.count() as i32 / grid.army_size as i32;
    crossing * left(situation.armies[seat]).max(0) / left(grid.homes[seat])
}

/// The moves that the learned evaluation expects a whole game to take.
fn usual_crossing(grid: &Grid) -> i32 {
    Situation::at(&Position::start(grid.ruleset)).cost(0)
}
