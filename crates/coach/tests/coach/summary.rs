//! Phases, and what a seat's turns add up to.

use halma_coach::{Habit, Phase, Reason, Summary};
use halma_engine::SMALLEST_MISTAKE;
use halma_rules::{Position, Seat, Variant};

use crate::{mv, position};

#[test]
fn the_phase_is_each_armys_own() {
    for variant in Variant::ALL {
        assert!(variant.seats().all(|seat| Phase::of(&Position::start(variant), seat) == Phase::Opening));
    }
    // On average a marble crosses from row o to row c.
    let phases = ["m7", "l6", "f6", "e7"].map(|cell| Phase::of(&position("star2", cell), Seat::A));
    assert_eq!(phases, [Phase::Opening, Phase::Middle, Phase::Middle, Phase::Finish]);
    let [second, absent] =
        [1, 5].map(|seat| Phase::of(&position("star2", "c1 / c2"), Seat::new(seat).unwrap()));
    assert_eq!((second, absent), (Phase::Opening, Phase::Finish));
}

#[test]
fn mistakes_are_summed_by_phase_and_by_habit() {
    let mut summary = Summary::default();
    assert_eq!(summary.costliest_habit(), None);
    let mut add = |cell: &str, loss, reason: Option<Reason>| {
        let before = position("star2", cell);
        summary.add(&before, before.moves().next().unwrap(), loss, reason.as_ref());
    };
    add("p1", SMALLEST_MISTAKE, Some(Reason::GoesFurther));
    add("p1", SMALLEST_MISTAKE - 1, Some(Reason::Finishes));
    add("i5", 300, None);
    add("i5", 60, Some(Reason::GoesFurther));
    add("c1", 100, Some(Reason::Finishes));
    assert_eq!(Phase::ALL.map(|phase| summary.lost(phase)), [SMALLEST_MISTAKE, 360, 100]);
    assert_eq!(summary.costliest_habit(), Some((Habit::Chains, SMALLEST_MISTAKE + 60)));
}

#[test]
fn the_longest_chain_is_the_first_with_most_hops() {
    let (before, mut summary) = (position("halma8", "c2 d3 f5"), Summary::default());
    let found = ["f5-f6", "c2:e4", "c2:e4:g6", "c2:e4:g6", "c2:e4"].map(|played| {
        summary.add(&before, mv(&before, played), 0, None);
        summary.longest_chain()
    });
    assert_eq!(found, [None, Some((1, 1)), Some((2, 2)), Some((2, 2)), Some((2, 2))]);
}
