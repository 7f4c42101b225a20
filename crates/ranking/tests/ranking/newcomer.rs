//! The engine in a newcomer's seat, who begins against Easy and then takes the level that is suggested.

use std::sync::atomic::AtomicBool;

use halma_ranking::{Finish, Rating, margin};
use halma_rules::{Game, Level, Outcome, Position, Seat, Variant};

fn play(variant: Variant, like: Level, level: Level, seed: u64) -> Finish {
    let (mut game, never) = (Game::new(Position::start(variant)), AtomicBool::new(false));
    let mover = |game: &Game| if game.position().turn() == Seat::A { like } else { level };
    while let Some(mv) = halma_engine::choose_move(&game, mover(&game), seed, &never) {
        game.play(mv).expect("the engine's moves are legal");
    }
    let won = game.outcome().and_then(Outcome::winner) == Some(Seat::A);
    Finish { variant, level, won, margin: margin(&game, Seat::A) }
}

/// The level that is suggested after each of three games, to the `nth` newcomer who plays `like` a level.
pub fn suggestions(variant: Variant, like: Level, nth: u64) -> [u8; 3] {
    // The constants were fitted to games with lower seeds.
    let first_seed = 2_000_000 + 100 * nth + 3 * like.index() as u64;
    let (mut rating, mut level) = (Rating::default(), Level::EASY);
    [0, 1, 2].map(|game| {
        rating = rating.after(play(variant, like, level, first_seed + game));
        level = rating.even_match(variant);
        level.number()
    })
}

/// The most that the suggestion changed from one game to the next.
pub fn largest_jump([first, second, third]: [u8; 3]) -> u8 {
    first.abs_diff(second).max(second.abs_diff(third))
}
