//! The three best moves, which must agree with a review.

use std::sync::atomic::AtomicBool;

use halma_engine::{BestMoves, SMALLEST_MISTAKE, appraise, best_moves};
use halma_rules::{Game, Level, Position, Ruleset, Variant};

use crate::{game_from, play_quickly};

static NEVER: AtomicBool = AtomicBool::new(false);

/// The answer after this many passes. Each must have distinct legal moves in order, and agree with a review.
fn checked(game: &Game, passes: usize) -> BestMoves {
    let (position, mut found) = (game.position(), BestMoves::default());
    for _ in 0..passes {
        found = best_moves(game, &found, &NEVER).unwrap();
        let top = found.top();
        assert_eq!(top.len(), position.moves().count().min(3), "{position:?}");
        assert!(top[0].loss == 0 && top.is_sorted_by_key(|one| one.loss), "{position:?}: {top:?}");
        assert!((1..top.len()).all(|index| top[..index].iter().all(|other| other.mv != top[index].mv)));
    }
    for candidate in found.top() {
        let mut after = game.clone();
        after.play(candidate.mv).unwrap();
        let blame = appraise(&after, &NEVER).unwrap().loss;
        assert!(blame < SMALLEST_MISTAKE || blame <= candidate.loss, "{position:?}: {candidate:?}");
    }
    found
}

#[test]
fn a_review_agrees_in_every_stage_of_a_game() {
    for (name, is_solo, stride) in [
        ("halma8", true, 15),
        ("halma8", false, 17),
        ("star2+long+lock", false, 45),
        ("ugolki12", false, 37),
        ("diamond2+six+even", false, 19),
        ("star3+places", false, 79),
        ("star6+teams+closed", false, 163),
    ] {
        let rules: Ruleset = name.parse().unwrap();
        let mut game = Game::new(if is_solo { Position::solo(rules) } else { Position::start(rules) });
        while game.outcome().is_none() {
            if game.turns().len() % stride == 9 {
                checked(&game, 2);
            }
            play_quickly(&mut game, Level::EASY, 1);
        }
        let over = best_moves(&game, &BestMoves::default(), &NEVER).unwrap();
        assert!(over.top().is_empty() && over.is_final());
        game.undo();
        checked(&game, 2);
    }
}

#[test]
fn a_win_comes_first_and_the_passes_end() {
    let mut game = game_from(Variant::Halma8, "4AAAA/5AAA/6AA/6A1/8/8/3B4/8 A 20");
    let found = checked(&game, 6);
    assert!(found.is_final() && found.percent_done() == 100);
    assert_eq!(best_moves(&game, &found, &NEVER).as_ref(), Some(&found));
    assert_eq!(best_moves(&game, &BestMoves::default(), &AtomicBool::new(true)), None);
    assert!(found.top()[1].loss >= 100, "{found:?}");
    game.play(found.top()[0].mv).unwrap();
    assert!(game.outcome().is_some());
}

#[test]
fn one_or_two_legal_moves_are_all_that_is_shown() {
    let only = checked(&game_from(Variant::Ugolki9, "8/8/8/8/8/8/8/ABB5 A 1"), 1);
    assert!(only.top().len() == 1 && only.is_final());
    assert_eq!(checked(&game_from(Variant::Ugolki9, "8/8/8/4B3/8/8/8/A7 A 1"), 6).top().len(), 2);
}

#[test]
fn a_deadline_is_met_and_the_last_count_is_raised() {
    let game = game_from(Variant::Ugolki9, "8/8/8/4B3/8/2A5/4A3/8 A 40");
    let losses: Vec<u32> = checked(&game, 2).top().iter().map(|one| one.loss).collect();
    assert!(losses[1] < 600 && losses[2] == 600, "{losses:?}");
    let game = game_from(Variant::Ugolki9, "8/8/4A3/8/3A4/6B1/8/8 A 80");
    assert_eq!(game.position().move_text(checked(&game, 2).top()[0].mv), "e6-f6");
}
