//! The reasons that lie in the move itself, where they hold and where they nearly do.

use halma_coach::{why_better, why_good};
use halma_rules::Move;

use crate::{hint, mv, position, review};

/// All of the target of `halma8` but h5.
const NINE: &str = "e8 f8 g8 h8 f7 g7 h7 g6 h6";

#[test]
fn a_longer_chain_has_more_hops_and_goes_further() {
    assert_eq!(review("halma8", "c2 d3 f5", "c2:e4", "c2:e4:g6"), "LongerChain c2 e4 g6");
    assert_eq!(hint("halma8", "c2 d3 f5", "c2:e4:g6"), "LongerChain c2 e4 g6");
    // The second hop goes across, and gains nothing.
    assert_eq!(review("halma8", "c2 d3 / d5", "c2:e4", "c2:e4:c6"), "none");
    // Another chain goes further.
    assert_eq!(hint("halma10", "d3 / e4 g6 i8", "d3:f5:h7"), "none");
}

#[test]
fn a_move_goes_further_by_a_whole_step() {
    assert_eq!(review("halma8", "d4 / e5", "d4-d5", "d4:f6"), "GoesFurther");
    assert_eq!(review("halma8", "d4", "d4-d5", "d4-e5"), "none");
    assert_eq!(hint("star2", "i5", "i5-h5"), "GoesFurther");
    assert_eq!(hint("star2", "i5 / h6", "i5-h5"), "none");
    // The smaller of two retreats is no advance.
    assert_eq!(review("star2", "i5", "i5-j5", "i5-i6"), "none");
}

#[test]
fn a_straggler_is_last_and_far_behind() {
    assert_eq!(review("star2", "m7 h3 h8 g6", "g6-f6", "m7-l6"), "Straggler m7");
    assert_eq!(hint("star2", "m7 h3 h8 g6", "m7-l6"), "Straggler m7");
    // Another is further back, or the army is only two steps ahead, or the played move fetches it too.
    assert_eq!(review("star2", "m7 n4 h3 h8 g6", "g6-f6", "m7-l6"), "BringsUpRear m7");
    assert_eq!(review("star2", "j5 h3 h8 h6", "h8-g8", "j5-i4"), "BringsUpRear j5");
    assert_eq!(review("star2", "m7 h3 h8 g6", "m7-l7", "m7-l6"), "none");
}

#[test]
fn the_rear_is_brought_up_in_place_of_a_piece_well_ahead() {
    assert_eq!(review("star2", "j5 i2 i7 h8", "h8-g8", "j5-i5"), "BringsUpRear j5");
    assert_eq!(review("star2", "j5 i2 i7 h8", "i2-h3", "j5-i5"), "none");
}

#[test]
fn the_target_is_filled_from_the_back() {
    assert_eq!(review("halma8", "h8 g8 f6 g6", "f6-f7", "g6-h7"), "TargetOrder h7");
    assert_eq!(review("halma8", "h8 g8 g6", "g6-g7", "g6-h7"), "TargetOrder h7");
    assert_eq!(review("halma8", "h8 g8 g6", "g6-h6", "g6-g7"), "none");
    assert_eq!(hint("halma8", "h8 g8 g6", "g6-h7"), "TargetOrder h7");
    assert_eq!(hint("halma8", "h8 g8 g6", "g6-g7"), "none");
}

#[test]
fn entering_the_target_counts_if_the_played_move_does_not() {
    assert_eq!(review("halma8", "h4 d7", "h4-g5", "h4-h5"), "EntersTarget h5");
    assert_eq!(review("halma8", "h4 d7", "d7-e8", "h4-h5"), "none");
}

#[test]
fn finishing_now_or_next_turn_comes_before_all_else() {
    let (near, far) = (format!("{NINE} g4 / a5"), format!("{NINE} f3 / a5"));
    assert_eq!(review("halma8", &near, "g4-g5", "g4-h5"), "Finishes");
    assert_eq!(review("halma8", &near, "g4-h5", "g4-g5"), "none");
    assert!(!hint("halma8", &near, "g4-g5").contains("Finish"));
    assert_eq!(review("halma8", &far, "f3-f4", "f3-g4"), "SetsUpFinish g4 h5");
    assert_eq!(hint("halma8", &far, "f3-g4"), "SetsUpFinish g4 h5");
    assert_eq!(review("halma8", &format!("{NINE} g3"), "g3-g4", "g3-h4"), "none");
    assert_eq!(hint("star3+places", "a1 b1 b2 c1 c2 c3 d1 d2 d3 e9 / i1 / i9", "e9-d4"), "Finishes");
}

#[test]
fn an_illegal_move_or_the_same_one_has_no_reason() {
    let position = position("halma8", "c2 d3 f5");
    let chain = mv(&position, "c2:e4:g6");
    let illegal = Move { from: chain.to, to: chain.from };
    for (played, better) in [(chain, chain), (illegal, chain), (chain, illegal)] {
        assert_eq!(why_better(&position, played, better), None);
    }
    assert_eq!(why_good(&position, illegal), None);
}
