//! Purity, variety, budgets and stopping.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use halma_engine::{Limits, analyse, choose_move};
use halma_rules::{Game, Level, Position, Seat, Variant};

use crate::{QUICK, game_from, play_quickly, quick_move, whole_game, winner};

/// A game of Easy's, some rounds in.
fn middle_game(variant: Variant) -> Game {
    let mut game = Game::new(Position::start(variant));
    (0..10 * variant.seat_count()).for_each(|_| play_quickly(&mut game, Level::EASY, 3));
    game
}

#[test]
fn a_move_does_not_depend_on_what_was_asked_before() {
    for variant in [Variant::Halma8, Variant::Star3] {
        for level in Level::NAMED {
            let mut game = whole_game(variant, 9, |_| level);
            while let Some(turn) = game.undo() {
                assert_eq!(quick_move(&game, level, 9), turn.mv, "{level}: {:?}", game.position());
            }
        }
    }
}

#[test]
fn seeds_give_different_openings() {
    for variant in Variant::ALL {
        for level in Level::NAMED {
            // The other seats always play alike, as someone would who had learned a line by heart.
            let opening = |seed| {
                let mut game = Game::new(Position::start(variant));
                while game.position().round() <= 6 {
                    let is_ours = game.position().turn() == Seat::A;
                    let (level, seed) = if is_ours { (level, seed) } else { (Level::NORMAL, 0) };
                    play_quickly(&mut game, level, seed);
                }
                game.position().to_string()
            };
            let openings: HashSet<String> = (0..12).map(opening).collect();
            assert!(openings.len() >= 6, "{level} on {variant}: {} openings", openings.len());
        }
    }
}

#[test]
fn there_is_no_move_after_a_stop_or_the_end() {
    let mut game = Game::new(Position::start(Variant::Star2));
    for level in Level::NAMED {
        assert_eq!(choose_move(&game, level, 0, &AtomicBool::new(true)), None);
    }
    game.resign(Seat::A);
    for level in Level::NAMED {
        assert_eq!(choose_move(&game, level, 0, &AtomicBool::new(false)), None);
    }
}

#[test]
fn a_stopped_search_answers_at_once_with_a_legal_move() {
    for variant in Variant::ALL {
        let game = middle_game(variant);
        let answer = analyse(&game, Level::EXPERT, 0, Limits::default(), &|| true, &mut |_| {}).unwrap();
        assert_eq!(game.position().check(answer.best), Ok(()));
        assert!(answer.nodes <= 1024, "{variant}: {} nodes", answer.nodes);
    }
}

#[test]
fn a_search_keeps_to_its_nodes_and_reports_its_progress() {
    for variant in Variant::ALL {
        let (game, mut reports) = (middle_game(variant), Vec::new());
        let answer = analyse(&game, Level::EXPERT, 0, QUICK, &|| false, &mut |pass| reports.push(pass));
        assert!(answer.unwrap().nodes <= QUICK.nodes.unwrap() + 512, "{variant}: {answer:?}");
        assert!(!reports.is_empty(), "{variant}");
        assert!(reports.is_sorted_by(|first, next| first.depth < next.depth), "{variant}: {reports:?}");
        assert!(reports.iter().all(|pass| game.position().check(pass.best).is_ok()));
    }
}

#[test]
fn no_level_misses_a_win_in_one() {
    for level in Level::NAMED {
        for seed in 0..10 {
            let mut game = game_from(Variant::Halma8, "4AAA1/5AAA/5AAA/7A/8/8/7B/8 A 20");
            play_quickly(&mut game, level, seed);
            assert_eq!(winner(&game), Some(Seat::A), "{level}");
        }
    }
}

#[test]
fn positions_that_no_game_would_reach_get_legal_moves() {
    for (variant, position) in [
        (Variant::Halma8, "7B/8/8/8/8/8/8/A7 A 1"),
        (Variant::Halma8, "AAAAAAAA/A6A/8/8/8/8/B6B/BBBBBBBB B 4000000000"),
        (Variant::Star2, "1/2/3/4/AAAAAAAAAA3/12/11/10/9/10/11/12/3BBBBBBBBBB/4/3/2/1 A 299"),
        (Variant::Star6, "1/2/3/4/13/12/11/10/ABCDEF3/10/11/12/13/4/3/2/1 D 1"),
    ] {
        for level in Level::NAMED {
            let mut game = game_from(variant, position);
            for _ in 0..60 {
                let Some(answer) = analyse(&game, level, 2, QUICK, &|| false, &mut |_| {}) else { break };
                assert_eq!(game.play(answer.best), Ok(()), "{level}: {:?}", game.position());
            }
            assert!(!game.turns().is_empty());
        }
    }
}
