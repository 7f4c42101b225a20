//! The reasons that lie in the move itself: how far it goes, which piece it moves, and where it ends.

use halma_rules::{Move, Position};

use crate::choice::{BestReason, Choice, LAST_RESORT};
use crate::distances::{STEP, hops};
use crate::reason::Reason;

/// Offers each reason about the move itself that holds.
pub fn offer(choice: &Choice, best: &mut BestReason) {
    if choice.distances.gain(choice.good) > 0 {
        target(choice, best);
        rear(choice, best);
        ground(choice, best);
    }
}

fn ground(choice: &Choice, best: &mut BestReason) {
    let Choice { before, good, played, ref distances, .. } = *choice;
    let lead = choice.lead();
    if lead < STEP || played.is_none() && lead < distances.most(&distances.advances(before)) {
        return;
    }
    let played_hops = played.map_or(0, |played| hops(before, played));
    match distances.chain(before, good).filter(|chain| chain.len() - 1 > played_hops) {
        Some(chain) => best.offer(lead, Reason::LongerChain { chain }),
        // It says least, so it gives way to a reason that accounts for a little less.
        None => best.offer(lead - STEP, Reason::GoesFurther),
    }
}

fn rear(choice: &Choice, best: &mut BestReason) {
    let Choice { before, good: Move { from: piece, .. }, played, ref distances, ref after_played, .. } =
        *choice;
    if played.is_some_and(|played| played.from == piece)
        || before.board().target(distances.seat).contains(&piece)
    {
        return;
    }
    let lead = |cell| distances.left(piece) - distances.left(cell);
    let ahead = |position: &Position, by: i32| {
        position.pieces(distances.seat).filter(|&cell| cell != piece && lead(cell) >= by).count()
    };
    let others = ahead(before, i32::MIN);
    let half_are_ahead = |steps: &i32| 2 * ahead(after_played, steps * STEP) >= others;
    let is_last = others > 0 && ahead(before, 0) == others && ahead(after_played, 0) == others;
    if is_last && ahead(after_played, 2 * STEP) + 1 >= others && half_are_ahead(&3) {
        // The further behind, the more it explains.
        best.offer(STEP + (3..8).filter(half_are_ahead).count() as i32, Reason::Straggler { piece });
    } else if 2 * ahead(before, 1) > others && played.is_none_or(|played| lead(played.from) >= 2 * STEP) {
        best.offer(2 * STEP + 1 - LAST_RESORT, Reason::BringsUpRear { piece });
    }
}

fn target(choice: &Choice, best: &mut BestReason) {
    let Choice { before, good, played, ref distances, .. } = *choice;
    let target = before.board().target(distances.seat);
    if !target.contains(&good.to) {
        return;
    }
    let depth = |cell| distances.left(good.to) - distances.left(cell);
    let holes = || target.iter().filter(|&&cell| before.at(cell).is_none());
    let is_in_order = match played {
        Some(played) => target.contains(&played.to) && depth(played.to) < 0,
        None => holes().all(|&hole| depth(hole) <= 0) && holes().any(|&hole| depth(hole) < 0),
    };
    if is_in_order {
        best.offer(STEP + 1, Reason::TargetOrder { deep: good.to });
    }
    let enters = |mv: Move| !target.contains(&mv.from) && target.contains(&mv.to);
    if enters(good) && !played.is_some_and(enters) {
        best.offer(1, Reason::EntersTarget { cell: good.to });
    }
}
