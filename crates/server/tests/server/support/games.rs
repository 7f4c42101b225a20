//! Records. Most are played when they are needed, so that they do not depend on the engine's version.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use halma_engine::{VERSION, choose_move};
use halma_ranking::{OPENING_ROUNDS, Win};
use halma_rules::{Game, Level, Outcome, Player, Position, Record, Seat, Variant};

/// A true win over Expert, which the released databases from version 2 on have.
pub const EXPERT_WIN: &str = include_str!("../../fixtures/expert-win.halma");
/// [`EXPERT_WIN`] with its last moves in another order.
pub const EXPERT_WIN_REORDERED: &str = include_str!("../../fixtures/expert-win-reordered.halma");

/// True wins with different openings. The computer plays every seat, and the winner is then called the person.
pub fn wins(variant: Variant, level: Level) -> impl Iterator<Item = Record> {
    let (level, mut seen) = (level, HashSet::new());
    (1..)
        .filter_map(move |seed| finish(Game::new(Position::start(variant)), level, seed))
        .filter(move |record| seen.insert(Win::of(record).unwrap().opening))
}

pub fn win(variant: Variant, level: Level) -> Record {
    wins(variant, level).next().unwrap()
}

/// Two true wins over Normal that are alike for their whole opening. Unlike Expert's, they are quick to check.
pub fn wins_with_one_opening() -> [Record; 2] {
    let first = win(Variant::Halma8, Level::NORMAL);
    let (won, seed) = (Win::of(&first).unwrap(), first.seed.unwrap());
    let another_ending = |persons_seed| {
        let mut game = first.game.clone();
        while game.position().round() > OPENING_ROUNDS + 1 {
            game.undo();
        }
        while game.outcome().is_none() {
            let is_person = game.position().turn() == won.seat;
            play(&mut game, Level::NORMAL, if is_person { persons_seed } else { seed });
        }
        let second = record(game, won.seat, Level::NORMAL, seed);
        Win::of(&second).is_ok_and(|other| other.identity != won.identity).then_some(second)
    };
    let second = (1..1000).find_map(another_ending).unwrap();
    [first, second]
}

pub fn easy_wins() -> impl Iterator<Item = Record> {
    wins(Variant::Halma8, Level::EASY)
}

pub fn easy_win() -> Record {
    win(Variant::Halma8, Level::EASY)
}

/// A win over Easy that is true but for the computer's move in round 6.
pub fn win_with_a_forged_move() -> Record {
    let forge = |seed| {
        let mut game = Game::new(Position::start(Variant::Halma8));
        while game.turns().len() < 11 {
            play(&mut game, Level::EASY, seed);
        }
        let honest = choose_move(&game, Level::EASY, seed, &AtomicBool::new(false));
        let forged = game.position().moves().find(|&mv| Some(mv) != honest)?;
        game.play(forged).unwrap();
        finish(game, Level::EASY, seed).filter(|record| record.players[0] == Player::Person)
    };
    (1..).find_map(forge).unwrap()
}

/// A legal and endless game: both sides step out and back.
pub fn shuffling(moves: usize) -> Record {
    let mut game = Game::new(Position::start(Variant::Halma8));
    let shuffle = ["c4-d4", "f5-f6", "d4-c4", "f6-f5"].into_iter().cycle();
    for text in ["b3-c4", "g6-f5"].into_iter().chain(shuffle).take(moves) {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    record(game, Seat::A, Level::EASY, 1)
}

pub fn relabelled(record: &Record, level: Level) -> Record {
    let (computer, mut record) = (Player::Computer(level), record.clone());
    let relabel = |seated: Player| if seated == Player::Person { seated } else { computer };
    record.players = record.players.into_iter().map(relabel).collect();
    record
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
    let player = |seat| if seat == person { Player::Person } else { Player::Computer(level) };
    let seats: Vec<_> = game.variant().seats().map(player).collect();
    Record { seed: Some(seed), engine: Some(VERSION.to_owned()), ..Record::new(game, seats) }
}
