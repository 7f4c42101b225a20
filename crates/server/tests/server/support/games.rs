//! Records, played when they are needed, so that none depends on the engine's version.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use halma_engine::{VERSION, choose_move};
use halma_ranking::Win;
use halma_rules::{Game, Level, Outcome, Player, Position, Record, Seat, Variant};

/// Two true wins over Expert that differ only in the order of their last moves.
pub const SAME_OPENING: [&str; 2] = [
    include_str!("../../fixtures/expert-win.halma"),
    include_str!("../../fixtures/expert-win-reordered.halma"),
];

/// True wins with different openings. The computer plays every seat, and the winner is then called the person.
pub fn wins(variant: Variant, level: Level) -> impl Iterator<Item = Record> {
    let mut seen = HashSet::new();
    (1..)
        .filter_map(move |seed| finish(Game::new(Position::start(variant)), level, seed))
        .filter(move |record| seen.insert(Win::of(record).unwrap().opening))
}

pub fn win(variant: Variant, level: Level) -> Record {
    wins(variant, level).next().unwrap()
}

pub fn easy_wins() -> impl Iterator<Item = Record> {
    wins(Variant::Halma8, Level::Easy)
}

pub fn easy_win() -> Record {
    win(Variant::Halma8, Level::Easy)
}

/// A win over Easy that is true but for the computer's move in round 6.
pub fn win_with_a_forged_move() -> Record {
    let forge = |seed| {
        let mut game = Game::new(Position::start(Variant::Halma8));
        while game.turns().len() < 11 {
            play(&mut game, Level::Easy, seed);
        }
        let honest = choose_move(&game, Level::Easy, seed, &AtomicBool::new(false));
        let forged = game.position().moves().find(|&mv| Some(mv) != honest)?;
        game.play(forged).unwrap();
        finish(game, Level::Easy, seed).filter(|record| record.seats[0] == Player::Human)
    };
    (1..).find_map(forge).unwrap()
}

/// Legal and endless: both sides step out and back.
pub fn shuffling(moves: usize) -> Record {
    let mut game = Game::new(Position::start(Variant::Halma8));
    let shuffle = ["c4-d4", "f5-f6", "d4-c4", "f6-f5"].into_iter().cycle();
    for text in ["b3-c4", "g6-f5"].into_iter().chain(shuffle).take(moves) {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    record(game, Seat::A, Level::Easy, 1)
}

pub fn relabelled(record: &Record, level: Level) -> Record {
    let relabel = |&player| if player == Player::Human { player } else { Player::Computer(level) };
    Record { seats: record.seats.iter().map(relabel).collect(), ..record.clone() }
}

pub fn of_engine(record: &Record, engine: Option<&str>) -> Record {
    Record { engine: engine.map(str::to_owned), ..record.clone() }
}

fn play(game: &mut Game, level: Level, seed: u64) {
    game.play(choose_move(game, level, seed, &AtomicBool::new(false)).unwrap()).unwrap();
}

fn finish(mut game: Game, level: Level, seed: u64) -> Option<Record> {
    while game.outcome().is_none() && game.turns().len() < 1500 {
        play(&mut game, level, seed);
    }
    let winner = game.outcome().and_then(Outcome::winner)?;
    Some(record(game, winner, level, seed))
}

fn record(game: Game, person: Seat, level: Level, seed: u64) -> Record {
    let player = |seat| if seat == person { Player::Human } else { Player::Computer(level) };
    let seats = game.variant().seats().map(player).collect();
    Record { game, seats, seed: Some(seed), engine: Some(VERSION.to_owned()) }
}
