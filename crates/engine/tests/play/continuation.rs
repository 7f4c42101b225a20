//! The next few moves, for *Show me*.

use std::sync::atomic::AtomicBool;

use halma_engine::continuation;
use halma_rules::{Game, Level, Move, Position, Ruleset, Variant};

use crate::{game_from, play_quickly, quick_move};

/// The seats that play the line, which must be legal.
fn seats(game: &Game, first: Move) -> String {
    let (line, mut game) = (continuation(game, first, &AtomicBool::new(false)), game.clone());
    assert_eq!(line[0], first);
    let play = |mv| {
        let seat = game.position().turn();
        game.play(mv).unwrap();
        seat.to_string()
    };
    line.into_iter().map(play).collect()
}

#[test]
fn the_mover_moves_three_times_or_in_a_crowd_twice() {
    for (start, expected) in [
        (Position::solo(Variant::Star2), "AAA"),
        (Position::start(Variant::Halma8), "BABAB"),
        (Position::start(Variant::Star3), "BCABCAB"),
        (Position::start(Variant::Star4), "BCDAB"),
        (Position::start(Variant::Star6), "BCDEFAB"),
    ] {
        let mut game = Game::new(start);
        play_quickly(&mut game, Level::EASY, 0);
        assert_eq!(seats(&game, quick_move(&game, Level::EASY, 0)), expected);
    }
}

#[test]
fn it_ends_with_the_game() {
    let game = game_from(Variant::Halma8, "4AAAA/5AAA/6AA/5A2/8/8/3B4/8 A 20");
    assert_eq!(seats(&game, game.position().parse_move("f5-g5").unwrap()), "ABA");
}

#[test]
fn it_ends_when_the_mover_takes_its_place() {
    let rules: Ruleset = "star3+places".parse().unwrap();
    let text = "A/AA/AAA/AAA1/8A4/12/11/10/B7C/10/11/12/13/4/3/2/1 A 20";
    let game = Game::new(Position::parse(rules, text).unwrap());
    assert_eq!(seats(&game, game.position().parse_move("e9-d4").unwrap()), "A");
}

#[test]
fn there_is_none_for_an_illegal_move_or_after_a_stop() {
    let game = Game::new(Position::start(Variant::Star2));
    let Move { from, to } = quick_move(&game, Level::EASY, 0);
    assert_eq!(continuation(&game, Move { from: to, to: from }, &AtomicBool::new(false)), []);
    assert_eq!(continuation(&game, Move { from, to }, &AtomicBool::new(true)), []);
}
