//! The reasons that lie in the move itself: how far it goes, which piece it moves, and where it ends.

use halma_rules::Move;

use crate::choice::{Best, Choice};
use crate::course::{STEP, hops};
use crate::reason::Reason;

pub fn offer(choice: &Choice, best: &mut Best) {
    if choice.course.gain(choice.good) > 0 {
        target(choice, best);
        straggler(choice, best);
        ground(choice, best);
    }
}

fn ground(choice: &Choice, best: &mut Best) {
    let Choice { before, good, played, ref course, .. } = *choice;
    let lead = choice.lead();
    if lead < STEP || played.is_none() && lead < course.most(&course.advances(before)) {
        return;
    }
    let played_hops = played.map_or(0, |played| hops(before, played));
    match course.chain(before, good).filter(|chain| chain.len() - 1 > played_hops) {
        Some(chain) => best.offer(lead, Reason::LongerChain { chain }),
        // It says least, so it gives way to a reason that accounts for a little less.
        None => best.offer(lead - STEP, Reason::GoesFurther),
    }
}

fn straggler(choice: &Choice, best: &mut Best) {
    let Choice { good: Move { from: piece, .. }, played, ref course, ref after_played, .. } = *choice;
    if played.is_some_and(|played| played.from == piece)
        || choice.before.board().target(course.seat).contains(&piece)
    {
        return;
    }
    let others = |position: &halma_rules::Position, steps: i32| {
        let is_ahead = |&cell: &_| cell != piece && course.left(piece) - course.left(cell) >= steps * STEP;
        position.pieces(course.seat).filter(is_ahead).count()
    };
    let all = after_played.pieces(course.seat).count().saturating_sub(1);
    let ahead = |steps| others(after_played, steps);
    let is_last = others(choice.before, 0) == all && ahead(0) == all;
    if all > 0 && is_last && ahead(2) + 1 >= all && 2 * ahead(3) >= all {
        // The further behind, the more it explains.
        let lag = (3..8).filter(|&steps| 2 * ahead(steps) >= all).count() as i32;
        best.offer(STEP + lag, Reason::Straggler { piece });
    }
}

fn target(choice: &Choice, best: &mut Best) {
    let Choice { before, good, played, ref course, .. } = *choice;
    let target = before.board().target(course.seat);
    if !target.contains(&good.to) {
        return;
    }
    let depth = |cell| course.left(good.to) - course.left(cell);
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
