//! From the title screen to the ending.

use std::sync::atomic::AtomicBool;

use halma_rules::{Family, Game, Level, Outcome, Player, Position, Seat, Variant};

use crate::table::Table;

fn play_to_the_end(table: &mut Table) -> Outcome {
    while !table.board().over {
        assert!(table.turns() < 1200, "the game goes on for ever");
        table.play_a_good_move();
    }
    table.assert_marbles_match_game();
    table.record().game.outcome().unwrap()
}

#[test]
fn two_clicks_start_each_game_against_easy() {
    for (name, variant) in [("Halma", Variant::Halma8), ("Chinese Checkers", Variant::Star2)] {
        let mut table = Table::title();
        assert!(!table.offers("Continue"));
        table.press(name);
        table.press("Play");
        let record = table.record();
        assert_eq!(record.game, Game::new(Position::start(variant)));
        assert_eq!(record.players, [Player::Person, Player::Computer(Level::EASY)]);
        table.assert_shows("Your move");
    }
}

#[test]
fn a_whole_game_of_halma_ends_with_its_reason_and_a_rematch() {
    let mut table = Table::game("halma8", "human,easy");
    assert_eq!(play_to_the_end(&mut table).winner(), Some(Seat::A));
    table.assert_shows("You win!");
    let moves = table.turns().div_ceil(2);
    table.assert_shows(&format!("You filled the target in {moves} moves."));

    let finished = table.record();
    table.press("Rematch");
    assert_eq!((table.turns(), table.record().players), (0, finished.players));
    assert_ne!(table.record().seed, finished.seed);
    table.assert_marbles_match_game();
}

#[test]
fn a_whole_game_on_the_star_has_the_engines_moves_for_its_seed() {
    let mut table = Table::game("star3", "human,easy,normal");
    let winner = play_to_the_end(&mut table).winner().unwrap();
    let headline = if winner == Seat::A {
        "You win!".to_owned()
    } else {
        format!("{} wins", Variant::Star3.colour(winner))
    };
    table.assert_shows(&headline);

    let record = table.record();
    let mut replay = Game::new(Position::start(Variant::Star3));
    for turn in record.game.turns() {
        if let Player::Computer(level) = record.players[turn.seat.index()] {
            assert_eq!(halma_engine::choose_move(&replay, level, 7, &AtomicBool::new(false)), Some(turn.mv));
        }
        replay.play(turn.mv).unwrap();
    }
    assert_eq!(record.engine.as_deref(), Some(halma_engine::VERSION));
}

#[test]
fn friends_play_a_whole_game_on_one_screen() {
    let mut table = Table::game("star2", "human,human");
    table.assert_shows("Pink to move");
    let winner = play_to_the_end(&mut table).winner().unwrap();
    table.assert_shows(&format!("{} wins", Variant::Star2.colour(winner)));
    table.press("Title screen");
    assert!(!table.offers("Continue"));
}

#[test]
fn set_up_starts_every_variant_at_every_level() {
    let boards = ["8×8", "10×10", "16×16", "4 players", "2 players", "3 players", "4 players", "6 players"];
    let mut table = Table::title();
    for (variant, board) in Variant::ALL.into_iter().zip(boards) {
        for (level, name) in Level::NAMED.into_iter().zip(["Easy", "Normal", "Expert"]) {
            table.press(if variant.family() == Family::ChineseCheckers {
                "Chinese Checkers"
            } else {
                "Halma"
            });
            table.press(&format!("Board: {board}"));
            for seat in variant.seats().skip(1) {
                table.press(&format!("{}: {name}", variant.colour(seat)));
            }
            table.press("Play");
            table.play_a_good_move();

            let record = table.record();
            assert_eq!((record.game.variant(), record.game.turns().len()), (variant, variant.seat_count()));
            assert!(record.players[1..].iter().all(|&player| player == Player::Computer(level)));
            table.assert_marbles_match_game();
            table.press("Menu");
            table.press("Title screen");
        }
    }
}

#[test]
fn the_computer_opens_when_you_take_the_second_colour() {
    let mut table = Table::title();
    table.press("Halma");
    table.press("Your colour: Amber");
    table.press("Play");
    table.wait_for_turn();
    assert_eq!(
        (table.turns(), table.record().players),
        (1, vec![Player::Computer(Level::EASY), Player::Person])
    );
    assert!(!table.offers("Undo"));
}

#[test]
fn changing_the_opponents_asks_only_once_the_game_is_under_way() {
    let mut table = Table::game("star2", "human,easy");
    table.press("1 opponent");
    table.press("2 opponents");
    assert_eq!(table.record().game.variant(), Variant::Star3);

    table.play_a_good_move();
    table.press("Easy");
    table.press("Normal");
    table.assert_shows("Start a new game?");
    table.press("Cancel");
    assert_eq!(table.turns(), 3);

    table.press("Easy");
    table.press("Normal");
    table.press("Start again");
    assert_eq!((table.turns(), table.record().players[2]), (0, Player::Computer(Level::NORMAL)));
}

#[test]
fn resigning_ends_the_game_and_can_be_taken_back() {
    let mut table = Table::game("halma8", "human,easy");
    table.play_a_good_move();
    table.press("Menu");
    table.press("Resign");
    table.press("Resign");
    table.rest();
    table.assert_shows("Amber wins");
    table.assert_shows("You resigned.");
    table.press("See the board");
    table.press("Undo");
    assert_eq!((table.turns(), table.board().person_to_move), (2, true));
}
