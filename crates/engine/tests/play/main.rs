//! The computer as its callers see it. Expert plays whole games on a small budget, so that they are quick.

mod analysis;
mod appraisal;
mod best_moves;
mod child;
mod continuation;
mod deadlines;
mod equal_turns;
mod forecast;
mod guidance;
mod hint;
mod house_rules;
mod ladder;
mod manners;
mod oversights;
mod partners;
mod pinned;
mod rivals;

use halma_engine::{Limits, analyse};
use halma_rules::{DrawReason, Game, Level, Move, Outcome, Position, Ruleset, Seat, Variant};

const QUICK: Limits = Limits { nodes: Some(3000), depth: None };
/// A round that no game between computers comes near.
const LAST_ROUND: u32 = 200;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// The levels that have only a number.
fn unnamed() -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(|level| !level.is_named())
}

fn game_from(variant: Variant, position: &str) -> Game {
    Game::new(Position::parse(variant, position).unwrap())
}

fn quick_move(game: &Game, level: Level, seed: u64) -> Move {
    analyse(game, level, seed, QUICK, &|| false, &mut |_| {}).unwrap().best
}

fn play_quickly(game: &mut Game, level: Level, seed: u64) {
    game.play(quick_move(game, level, seed)).unwrap();
}

/// Plays a game from the start to its end.
fn whole_game(rules: impl Into<Ruleset>, seed: u64, level_of: impl Fn(Seat) -> Level) -> Game {
    whole_game_within(QUICK, rules, seed, level_of)
}

fn whole_game_within(
    limits: Limits,
    rules: impl Into<Ruleset>,
    seed: u64,
    level_of: impl Fn(Seat) -> Level,
) -> Game {
    let mut game = Game::new(Position::start(rules));
    while game.outcome().is_none() {
        let position = game.position();
        assert!(position.round() < LAST_ROUND, "seed {seed} is stuck in {position:?}");
        let answer = analyse(&game, level_of(position.turn()), seed, limits, &|| false, &mut |_| {});
        game.play(answer.unwrap().best).unwrap();
    }
    game
}

/// Whether somebody arrived: the game was won, or with equal turns ended in a dead heat.
fn was_run_to_its_end(game: &Game) -> bool {
    winner(game).is_some() || game.outcome() == Some(Outcome::Draw(DrawReason::BothArrived))
}

fn winner(game: &Game) -> Option<Seat> {
    game.outcome().and_then(Outcome::winner)
}
