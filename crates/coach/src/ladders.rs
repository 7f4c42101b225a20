//! The reasons that lie in the next turn: the chains that a move makes or ends, for the mover or a rival.

use halma_rules::{Cell, Move, Position};

use crate::choice::{BestReason, Choice, LAST_RESORT};
use crate::distances::{Distances, STEP};
use crate::reason::Reason;

/// Offers each reason about the next turn that holds.
pub fn offer(choice: &Choice, best: &mut BestReason) {
    let (before, mover) = (choice.before, choice.distances.seat);
    own(choice, best);
    for seat in before.variant().seats() {
        if seat != mover
            && before.ruleset().partner(mover) != Some(seat)
            && let Some(distances) = Distances::of(before, seat)
        {
            rival(choice, &distances, best);
        }
    }
}

fn own(choice: &Choice, best: &mut BestReason) {
    let Choice { before, good, played, ref distances, ref after_good, ref after_played } = *choice;
    let (with_good, with_played) = (distances.advances(after_good), distances.advances(after_played));
    let otherwise = played.map_or(0, |_| distances.most(&with_played));
    let is_better_placed = choice.lead() + distances.total(&with_good) > distances.total(&with_played);
    for mv in with_good {
        let more = distances.gain(mv) - otherwise;
        // If the two turns together gain no more than with the played move, it is a last resort.
        let weight = match more > 0 && more + choice.lead() >= 0 {
            true => more,
            false if is_better_placed => distances.gain(mv) - LAST_RESORT,
            false => continue,
        };
        let piece = if mv.from == good.to { good.from } else { mv.from };
        let piece_after_played =
            played.filter(|played| played.from == piece).map_or(piece, |played| played.to);
        if distances.gain(mv) < 2 * STEP || !is_beyond(after_played, distances, piece_after_played, mv.to) {
            continue;
        }
        let Some(chain) = after_good.route(mv) else { continue };
        let (is_own, is_crossed) = (piece == good.from, crosses(before, &chain, good.to));
        if !is_beyond(before, distances, piece, mv.to) {
            if let Some(played) = played
                && let Some(chain) = distances.chain(before, mv).filter(|chain| ends(before, played, chain))
            {
                best.offer(weight, Reason::BreaksLadder { chain });
            }
        } else if chain.len() == 2 {
            if is_own || is_crossed {
                best.offer(weight - STEP, Reason::SetsUpHop { hop: chain });
            }
        } else if is_own {
            best.offer(weight, Reason::ReachesLadder { chain });
        } else if is_crossed {
            best.offer(weight, Reason::BuildsLadder { chain });
        } else if chain.contains(&good.from) {
            best.offer(weight, Reason::OpensLadder { chain });
        }
    }
}

fn rival(choice: &Choice, distances: &Distances, best: &mut BestReason) {
    let Choice { before, good, played, ref after_good, ref after_played, .. } = *choice;
    let (rival, otherwise) = (distances.seat, distances.most(&distances.advances(after_good)));
    for mv in distances.advances(after_played) {
        let more = distances.gain(mv) - otherwise;
        if more <= 0 || more + choice.lead() < 0 {
            continue;
        }
        // One rival of several matters less.
        let weight = if before.seat_count() > 2 { more / 2 } else { more };
        if let Some(chain) = distances.chain(before, mv).filter(|chain| ends(before, good, chain)) {
            best.offer(weight, Reason::SpoilsLadder { rival, chain });
        } else if let Some(played) = played
            && is_beyond(before, distances, mv.from, mv.to)
            && let Some(chain) = distances.chain(after_played, mv)
            && (crosses(before, &chain, played.to) || chain.contains(&played.from))
        {
            best.offer(weight, Reason::HandsLadder { rival, chain });
        }
    }
}

/// Whether `end` is further than the piece is or can get.
fn is_beyond(position: &Position, distances: &Distances, piece: Cell, end: Cell) -> bool {
    position.destinations(piece).chain([piece]).all(|cell| distances.left(cell) > distances.left(end))
}

/// Whether a move takes away a piece that the chain hops over, or stands where it lands.
fn ends(position: &Position, mv: Move, chain: &[Cell]) -> bool {
    mv.from != chain[0] && (crosses(position, chain, mv.from) || chain.contains(&mv.to))
}

/// Whether the chain hops over a cell. Long hops too have their piece in the middle.
fn crosses(position: &Position, chain: &[Cell], cell: Cell) -> bool {
    let board = position.board();
    let (x, y) = board.xy(cell);
    chain.windows(2).any(|hop| {
        let (from, to) = (board.xy(hop[0]), board.xy(hop[1]));
        (from.0 + to.0, from.1 + to.1) == (2 * x, 2 * y)
    })
}
