//! The named levels are in order, and the others keep to their budgets. Matches measure the single steps.

use halma_engine::{Limits, analyse};
use halma_rules::{Game, Level, Position, Seat, Variant};

use crate::{QUICK, level, whole_game_within, winner};

/// `stronger` takes each seat in turn, with `weaker` in all the others. Play stops once it has the wins.
#[track_caller]
fn assert_wins(variant: Variant, stronger: Level, weaker: Level, wanted: usize, games: usize) {
    // Playouts need more nodes than a duel to say anything.
    let limits = if variant.seat_count() > 2 { Limits { nodes: Some(10_000), depth: None } } else { QUICK };
    let is_won = |&number: &usize| {
        let seat = Seat::new(number % variant.seat_count());
        let level_of = |mover| if Some(mover) == seat { stronger } else { weaker };
        winner(&whole_game_within(limits, variant, number as u64, level_of)) == seat
    };
    let wins = (0..games).filter(is_won).take(wanted).count();
    assert_eq!(wins, wanted, "{variant}: {wins} of {games}");
}

#[test]
fn normal_beats_easy() {
    for variant in [Variant::Halma8, Variant::Star2] {
        assert_wins(variant, Level::NORMAL, Level::EASY, 36, 40);
    }
}

#[test]
#[ignore = "a long match, whose result cannot change while the pinned moves do not: .ci/run plays it"]
fn expert_beats_normal_in_a_duel() {
    for variant in Variant::ALL.into_iter().filter(|variant| variant.seat_count() == 2) {
        assert_wins(variant, Level::EXPERT, Level::NORMAL, 17, 20);
    }
}

#[test]
#[ignore = "a long match, whose result cannot change while the pinned moves do not: .ci/run plays it"]
fn expert_wins_twice_its_share_against_a_table_of_normals() {
    for variant in Variant::ALL.into_iter().filter(|variant| variant.seat_count() > 2) {
        assert_wins(variant, Level::EXPERT, Level::NORMAL, 2 * 24 / variant.seat_count(), 24);
    }
}

#[test]
fn a_level_below_expert_gains_nothing_from_wider_limits() {
    let game = Game::new(Position::start(Variant::Star2));
    let answer = |number, limits| analyse(&game, level(number), 1, limits, &|| false, &mut |_| {}).unwrap();
    let in_game = [6, 7, 8, 9].map(|number| answer(number, Limits::in_game(&game)));
    assert_eq!([6, 7, 8, 9].map(|number| answer(number, Limits::default())), in_game);
    assert!(in_game.is_sorted_by(|lower, higher| lower.nodes < higher.nodes), "{in_game:?}");
    assert!(answer(9, QUICK).nodes < in_game[3].nodes);
}
