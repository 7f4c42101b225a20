//! Picks the reason that explains most of the difference between a good move and the played one.

use halma_rules::{Cell, Move, Outcome, Position, Seat};

use crate::choice::{BestReason, Choice};
use crate::distances::Distances;
use crate::reason::Reason;
use crate::{immediate, ladders};

/// Says why `better` is better than `played`, for a review. It is `None` if no reason holds, or a move is not
/// legal.
pub fn why_better(position: &Position, played: Move, better: Move) -> Option<Reason> {
    explain(position, better, Some(played))
}

/// Says what speaks for `advised`, for a hint. It is `None` if no reason holds, or the move is not legal.
pub fn why_good(position: &Position, advised: Move) -> Option<Reason> {
    explain(position, advised, None)
}

fn explain(before: &Position, good: Move, played: Option<Move>) -> Option<Reason> {
    let (seat, mut after_good, mut after_played) = (before.turn(), before.clone(), before.clone());
    after_good.play(good).ok()?;
    if let Some(played) = played {
        after_played.play(played).ok()?;
    }
    let has_won_or_finished = |after: &Position| {
        after.has_finished(seat) || after.outcome().and_then(Outcome::winner) == Some(seat)
    };
    if played == Some(good) || has_won_or_finished(&after_played) {
        return None;
    }
    if has_won_or_finished(&after_good) {
        return Some(Reason::Finishes);
    }
    // When the game ends or an army leaves the board, ladders come and go for that reason alone.
    let goes_on = |after: &Position| after.outcome().is_none() && after.finished() == before.finished();
    let has_next_turn = goes_on(&after_good) && goes_on(&after_played);
    if has_next_turn
        && let Some(route) = last_move(&after_good, seat)
        && last_move(before, seat).or(last_move(&after_played, seat)).is_none()
    {
        return Some(Reason::SetsUpFinish { route });
    }
    let choice =
        Choice { before, good, played, after_good, after_played, distances: Distances::of(before, seat)? };
    let mut best = BestReason::default();
    immediate::offer(&choice, &mut best);
    if has_next_turn {
        ladders::offer(&choice, &mut best);
    }
    best.reason
}

/// The route by which the seat could fill its target, were it its turn.
fn last_move(position: &Position, seat: Seat) -> Option<Vec<Cell>> {
    let target = position.board().target(seat);
    let mut missing = target.iter().filter(|&&cell| position.at(cell) != Some(seat));
    let (Some(&to), None) = (missing.next(), missing.next()) else { return None };
    position.route(Move { from: position.pieces(seat).find(|cell| !target.contains(cell))?, to })
}
