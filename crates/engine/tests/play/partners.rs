//! With `teams`, Expert plays for its pair.

use halma_engine::forecast;
use halma_rules::{Game, Level, Position, Ruleset, Seat};

use crate::play_quickly;

const GAMES: u32 = 8;

/// The hundredths of a move that C still needs after 22 rounds, on average, when A is Expert and the others Normal.
fn left_for_c(rules: &str) -> u32 {
    let left = |seed: u32| {
        let mut game = Game::new(Position::start(rules.parse::<Ruleset>().unwrap()));
        while game.position().round() <= 22 {
            let level = if game.position().turn() == Seat::A { Level::EXPERT } else { Level::NORMAL };
            play_quickly(&mut game, level, seed.into());
        }
        forecast(game.position())[2]
    };
    (0..GAMES).map(left).sum::<u32>() / GAMES
}

#[test]
fn expert_helps_its_partner_along() {
    let (as_rival, as_partner) = (left_for_c("star4"), left_for_c("star4+teams"));
    assert!(as_partner + 200 < as_rival, "{as_partner} against {as_rival}");
}
