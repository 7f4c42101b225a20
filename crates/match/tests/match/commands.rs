//! Each command and each error, on a small example.

use halma_match::{Command, CommandError, Event, Match, Stake};
use halma_rules::{Level, Move, Outcome, Player, Position, Record, Seat, Variant};

const EASY: Player = Player::Computer(Level::EASY);

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

fn play(game: &mut Match, moves: &str) {
    for text in moves.split(' ') {
        let mv = game.position().parse_move(text).unwrap();
        game.apply(game.position().turn(), Command::Move(mv)).unwrap();
    }
}

fn star(players: &[Player]) -> Match {
    Match::start(Position::start(Variant::Star2), players.to_vec(), 7)
}

#[test]
fn only_a_new_game_of_one_person_counts() {
    assert_eq!(star(&[Player::Person, EASY]).stake(), Some(Stake::Ranked));
    assert_eq!(star(&[Player::Person, Player::Person]).stake(), None);
    let solo = |player| Match::start(Position::solo(Variant::Halma8), vec![player], 7);
    assert_eq!((solo(Player::Person).stake(), solo(EASY).stake()), (Some(Stake::Crossing), None));

    for (moves, stake) in [("", Some(Stake::Crossing)), ("b3-c4", None)] {
        let file = Record::parse(&format!("[Variant \"halma8\"] [Seats \"human\"] {moves}")).unwrap();
        assert_eq!(Match::from_record(file, 7).stake(), stake);
    }
    let file = Record::parse("[Variant \"halma8\"] [Seats \"human easy\"]").unwrap();
    assert_eq!(Match::from_record(file.clone(), 7).stake(), None);
    assert_eq!(Match::restore(file, [], Some(Stake::Crossing)).stake(), None);
}

#[test]
fn a_crossing_allows_undo_but_no_hint() {
    let mut game = Match::start(Position::solo(Variant::Star2), vec![Player::Person], 7);
    play(&mut game, "o1:m5");
    assert_eq!(game.apply(Seat::A, Command::Undo), Ok(vec![Event::TookBack { turns: 1 }]));
    assert_eq!(game.apply(Seat::A, Command::Hint), Err(CommandError::AtStake));
    assert_eq!(game.apply(Seat::A, Command::Waive), Ok(vec![Event::Waived]));
    assert_eq!(game.apply(Seat::A, Command::Hint), Ok(vec![Event::HintAllowed]));
}

#[test]
fn a_finished_ranked_game_is_still_at_stake() {
    let mut game = star(&[Player::Person, EASY]);
    let resigned = Outcome::Resigned { seat: Seat::A, winner: Some(seat(1)) };
    assert_eq!(game.apply(Seat::A, Command::Resign), Ok(vec![Event::Ended(resigned)]));
    assert_eq!(game.apply(Seat::A, Command::Undo), Err(CommandError::AtStake));
}

#[test]
fn errors_name_their_cause() {
    let mut game = star(&[Player::Person, EASY]);
    let mv = game.position().parse_move("o1:m5").unwrap();
    let backwards = Move { from: mv.to, to: mv.from };
    for (by, command, error) in [
        (2, Command::Resign, CommandError::NoSuchSeat),
        (1, Command::Resign, CommandError::NotAPerson),
        (1, Command::Move(mv), CommandError::NotYourTurn),
        (0, Command::Move(backwards), CommandError::Move(game.position().check(backwards).unwrap_err())),
        (0, Command::Undo, CommandError::NothingToUndo),
        (0, Command::TakeBack, CommandError::NothingToUndo),
        (0, Command::Redo, CommandError::NothingToRedo),
    ] {
        assert_eq!(game.apply(seat(by), command), Err(error));
    }
}

#[test]
fn with_someone_elsewhere_there_are_moves_and_resigning_but_no_undo_or_hint() {
    let mut game = star(&[Player::Person, Player::Person]).with_seat_elsewhere(seat(1));
    play(&mut game, "o1:m5");
    assert_eq!((game.seats().you(), game.person_here_to_move()), (Some(Seat::A), None));
    play(&mut game, "c1:e5");
    for command in [Command::Undo, Command::Hint] {
        assert_eq!(game.apply(Seat::A, command), Err(CommandError::OthersElsewhere));
    }
    game.apply(seat(1), Command::Resign).unwrap();
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Seat::A));
}

#[test]
fn play_stops_at_the_length_that_a_record_may_have() {
    let mut game = Match::start(Position::solo(Variant::Star2), vec![Player::Person], 7);
    (0..Record::MAX_MOVES / 2).for_each(|_| play(&mut game, "n1-m5 m5-n1"));
    let mv = game.position().parse_move("n1-m5").unwrap();
    assert_eq!(game.apply(Seat::A, Command::Move(mv)), Err(CommandError::TooLong));
    assert_eq!(Record::parse(&game.record().to_string()).as_ref(), Ok(game.record()));
}

#[test]
fn a_copy_reveals_a_ranked_game_by_its_seed_or_by_its_moves() {
    let mut game = star(&[Player::Person, EASY]);
    let earlier = game.record().clone();
    play(&mut game, "o1:m5 c1:e5");
    assert!(game.is_revealed_by(&earlier));
    assert!(game.is_revealed_by(&Record { seed: None, ..game.record().clone() }));
    assert!(!game.is_revealed_by(&Record { seed: Some(8), ..earlier.clone() }));
    game.apply(Seat::A, Command::Resign).unwrap();
    assert!(!game.is_revealed_by(&earlier));
}

#[test]
fn the_record_names_each_engine_that_has_played_in_it() {
    let mut game = star(&[Player::Person, EASY]);
    let mut engine_after = |text, version| {
        let mv = game.position().parse_move(text).unwrap();
        game.apply(game.position().turn(), Command::EngineMove { mv, version }).unwrap();
        game.record().engine.clone()
    };
    // A person's seat counts as the person's, whoever finds its move.
    assert_eq!(engine_after("o1:m5", "1"), None);
    assert_eq!(engine_after("c1:e5", "1").as_deref(), Some("1"));
    engine_after("n4-m9", "2");
    assert_eq!(engine_after("d4-e9", "2").as_deref(), Some("1+2"));
    engine_after("m9-l8", "2");
    assert_eq!(engine_after("e9-f8", "2").as_deref(), Some("1+2"));
}

#[test]
fn a_takeback_goes_back_to_the_seats_own_move_for_good() {
    let mut game = star(&[Player::Person, Player::Person]);
    play(&mut game, "o1:m5 c1:e5 n4-m9 d4-e9");
    assert_eq!(game.apply(Seat::A, Command::TakeBack), Ok(vec![Event::TookBack { turns: 2 }]));
    assert_eq!((game.game().turns().len(), game.can_redo()), (2, false));

    let mut ranked = star(&[Player::Person, EASY]);
    play(&mut ranked, "o1:m5");
    assert_eq!(ranked.apply(Seat::A, Command::TakeBack), Err(CommandError::AtStake));
}
