//! Saved data to start a test from.

use std::{
    fs,
    sync::{Arc, atomic::AtomicBool},
};

use halma_rules::{Board, Game, Level, Move, Player, Position, Record, Seat, Variant};
use tempfile::TempDir;

pub fn folder_with(files: &[(&str, &str)]) -> Arc<TempDir> {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join("data").join(name), text).unwrap();
    }
    Arc::new(folder)
}

pub fn folder_with_wins(records: &[Record]) -> Arc<TempDir> {
    let files = saved_wins(records);
    folder_with(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

/// The `nth` of the games on 8×8 in which Normal, in a person's seat, beats Easy in spite of one bad move.
pub fn win(nth: usize) -> Record {
    let play = |seed| {
        let mut game = Game::new(Position::start(Variant::Halma8));
        while game.outcome().is_none() {
            let level = if game.position().turn() == Seat::A { Level::NORMAL } else { Level::EASY };
            let height = |cell| Some(Board::of(Variant::Halma8).xy(cell)).map_or(0, |(x, y)| x + y);
            let mv = match game.turns().len() {
                BLUNDER => game.position().moves().min_by_key(|mv| height(mv.to) - height(mv.from)),
                _ => halma_engine::choose_move(&game, level, seed, &AtomicBool::new(false)),
            };
            game.play(mv.unwrap()).unwrap();
        }
        let seats = vec![Player::Person, Player::Computer(Level::EASY)];
        Record {
            seed: Some(seed),
            engine: Some(halma_engine::VERSION.to_owned()),
            ..Record::new(game, seats)
        }
    };
    let is_won_by_own_move =
        |record: &Record| record.game.result_text() == "A" && record.game.turns().len() % 2 == 1;
    (0..100).map(play).filter(is_won_by_own_move).nth(nth).unwrap()
}

/// The number of turns before the bad move in each [`win`].
pub const BLUNDER: usize = 12;

pub fn saved_ranked_game(record: &Record) -> String {
    format!("(version: 1, saved_at: 1, record: {:?}, redo: [], ranked: true)", record.to_string())
}

/// A saved game's text, and the move that wins it.
pub fn one_move_from_a_ranked_win(nth: usize) -> (String, Move) {
    let mut record = win(nth);
    let last = record.game.undo().unwrap();
    (saved_ranked_game(&record), last.mv)
}

/// The files of results that have these records as their wins.
pub fn saved_wins(records: &[Record]) -> Vec<(String, String)> {
    let file = |(index, record): (usize, &Record)| {
        let (variant, level, text) = (record.game.variant(), record.players[1], record.to_string());
        let fields =
            format!("finished_at: {index}, variant: \"{variant}\", level: \"{level}\", win: Some({text:?})");
        (format!("result-game-{index}.ron"), format!("(version: 1, {fields}, receipts: {{}})"))
    };
    records.iter().enumerate().map(file).collect()
}
