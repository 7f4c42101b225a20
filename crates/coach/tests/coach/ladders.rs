//! The reasons that lie in the next turn, where they hold and where they nearly do.

use crate::{hint, review};

#[test]
fn a_ladder_is_built_if_it_is_whole_and_new() {
    assert_eq!(review("halma8", "c2 d3 f4", "f4-g4", "f4-f5"), "BuildsLadder c2 e4 g6");
    assert_eq!(hint("halma8", "c2 d3 f4", "f4-f5"), "BuildsLadder c2 e4 g6");
    // Its last landing is taken.
    assert_eq!(review("halma8", "c2 d3 f4 / g6 h7", "f4-g4", "f4-f5"), "none");
    // The played move builds one as well.
    assert_eq!(review("halma8", "c2 d3 f4 g4", "g4-f5", "f4-f5"), "none");
}

#[test]
fn long_hops_make_ladders_too() {
    assert_eq!(review("halma10+long", "c4 d5 g7", "g7-h7", "g7-g8"), "BuildsLadder c4 e6 i10");
    assert_eq!(review("halma10", "c4 d5 g7", "g7-h7", "g7-g8"), "none");
}

#[test]
fn one_hop_is_no_ladder() {
    assert_eq!(review("halma8", "d4 e4", "e4-f4", "e4-e5"), "SetsUpHop d4 f6");
    // The played move sets up the same hop.
    assert_eq!(review("halma8", "d4 e4 f4", "f4-e5", "e4-e5"), "none");
}

#[test]
fn a_ladder_is_opened_by_leaving_its_landing() {
    assert_eq!(hint("halma8", "c2 e4 / d3 f5", "e4-d5"), "OpensLadder c2 e4 g6");
    // The played move leaves it too.
    assert_eq!(review("halma8", "c2 e4 / d3 f5", "e4-f3", "e4-d5"), "none");
}

#[test]
fn a_step_reaches_the_foot_of_a_ladder() {
    assert_eq!(review("star2", "l5 / j5 h5", "l5-k4", "l5-k5"), "ReachesLadder k5 i5 g5");
    // From k6 it gets as far, to g6.
    assert_eq!(review("star2", "l6 / j5 h5", "l6-k6", "l6-k5"), "none");
}

#[test]
fn a_ladder_is_broken_by_taking_a_rung_away() {
    assert_eq!(review("halma8", "c2 d3 f5 a6", "f5-g5", "a6-a7"), "BreaksLadder c2 e4 g6");
    // The better move takes one away too.
    assert_eq!(review("halma8", "c2 d3 f5 a6", "f5-g5", "f5-f6"), "none");
}

#[test]
fn a_rival_is_handed_a_rung_or_a_landing() {
    assert_eq!(review("halma8", "d3 / g6 f5", "d3-d4", "d3-e3"), "none");
    assert_eq!(review("halma8", "c3 / g6 f5", "c3-d3", "c3-c4"), "HandsLadder B g6 e4 c2");
    assert_eq!(review("halma8", "c2 a6 / g6 f5 d3", "c2-d2", "a6-a7"), "HandsLadder B g6 e4 c2");
    // The better move hands over the same ladder.
    assert_eq!(review("halma8", "c3 d2 / g6 f5", "c3-d3", "d2-d3"), "none");
}

#[test]
fn a_rivals_ladder_is_spoilt() {
    assert_eq!(review("halma8", "d3 a6 / g6 f5", "a6-a7", "d3-e3"), "SpoilsLadder B g6 e4 c2");
    assert_eq!(hint("halma8", "d4 / g6 f5 d3", "d4-e4"), "SpoilsLadder B g6 e4 c2");
    // The played move spoils it too.
    assert_eq!(review("halma8", "d3 / g6 f5", "d3-c4", "d3-e2"), "none");
}

#[test]
fn a_partner_is_no_rival() {
    let armies = "k5 / m1 / g5 h5 / e13";
    assert_eq!(review("star4", armies, "k5-j5", "k5-j4"), "HandsLadder C g5 i5 k5");
    assert_eq!(review("star4+teams", armies, "k5-j5", "k5-j4"), "none");
}
