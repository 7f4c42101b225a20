//! Records, played when they are needed, so that none depends on the engine's version.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use halma_engine::{VERSION, choose_move_at};
use halma_ranking::Win;
use halma_rules::{Game, Occupant, Outcome, Player, Position, Record, Seat, Strength, Variant};

/// Two true wins over Expert that differ only in the order of their last moves.
pub const SAME_OPENING: [&str; 2] = [
    include_str!("../../fixtures/expert-win.halma"),
    include_str!("../../fixtures/expert-win-reordered.halma"),
];

/// True wins with different openings. The computer plays every seat, and the winner is then called the person.
pub fn wins(variant: Variant, level: impl Into<Strength>) -> impl Iterator<Item = Record> {
    let (level, mut seen) = (level.into(), HashSet::new());
    (1..)
        .filter_map(move |seed| finish(Game::new(Position::start(variant)), level, seed))
        .filter(move |record| seen.insert(Win::of(record).unwrap().opening))
}

pub fn win(variant: Variant, level: impl Into<Strength>) -> Record {
    wins(variant, level).next().unwrap()
}

pub fn easy_wins() -> impl Iterator<Item = Record> {
    wins(Variant::Halma8, Strength::EASY)
}

pub fn easy_win() -> Record {
    win(Variant::Halma8, Strength::EASY)
}

/// A win over Easy that is true but for the computer's move in round 6.
pub fn win_with_a_forged_move() -> Record {
    let forge = |seed| {
        let mut game = Game::new(Position::start(Variant::Halma8));
        while game.turns().len() < 11 {
            play(&mut game, Strength::EASY, seed);
        }
        let honest = choose_move_at(&game, Strength::EASY, seed, &AtomicBool::new(false));
        let forged = game.position().moves().find(|&mv| Some(mv) != honest)?;
        game.play(forged).unwrap();
        finish(game, Strength::EASY, seed).filter(|record| record.seats[0] == Player::Human)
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
    record(game, Seat::A, Strength::EASY, 1)
}

pub fn relabelled(record: &Record, level: impl Into<Strength>) -> Record {
    let (computer, mut record) = (Occupant::Computer(level.into()), record.clone());
    let relabel = |seated: Occupant| if seated == Occupant::Person { seated } else { computer };
    record.set_occupants(&Vec::from_iter(record.occupants().into_iter().map(relabel)));
    record
}

pub fn of_engine(record: &Record, engine: Option<&str>) -> Record {
    Record { engine: engine.map(str::to_owned), ..record.clone() }
}

fn play(game: &mut Game, level: Strength, seed: u64) {
    game.play(choose_move_at(game, level, seed, &AtomicBool::new(false)).unwrap()).unwrap();
}

fn finish(mut game: Game, level: Strength, seed: u64) -> Option<Record> {
    while game.outcome().is_none() && game.turns().len() < 1500 {
        play(&mut game, level, seed);
    }
    let winner = game.outcome().and_then(Outcome::winner)?;
    Some(record(game, winner, level, seed))
}

fn record(game: Game, person: Seat, level: Strength, seed: u64) -> Record {
    let player = |seat| if seat == person { Occupant::Person } else { Occupant::Computer(level) };
    let seats = Vec::from_iter(game.variant().seats().map(player));
    Record { seed: Some(seed), engine: Some(VERSION.to_owned()), ..Record::new(game, &seats) }
}
