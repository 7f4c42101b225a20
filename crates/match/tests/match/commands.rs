//! Each command and each refusal, on a small example.

use halma_match::{Command, Event, Match, Refusal, Stake};
use halma_rules::{Illegal, Level, Move, Outcome, Player, Position, Record, Seat, Variant};

const EASY: Player = Player::Computer(Level::Easy);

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
    assert_eq!(star(&[Player::Human, EASY]).stake(), Some(Stake::Ranked));
    assert_eq!(star(&[Player::Human, Player::Human]).stake(), None);
    let solo = |player| Match::start(Position::solo(Variant::Halma8), vec![player], 7);
    assert_eq!((solo(Player::Human).stake(), solo(EASY).stake()), (Some(Stake::Crossing), None));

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
    let mut game = Match::start(Position::solo(Variant::Star2), vec![Player::Human], 7);
    play(&mut game, "o1:m5");
    assert_eq!(game.apply(Seat::A, Command::Undo), Ok(vec![Event::TookBack { turns: 1 }]));
    assert_eq!(game.apply(Seat::A, Command::Hint), Err(Refusal::AtStake));
    assert_eq!(game.apply(Seat::A, Command::Waive), Ok(vec![Event::Waived]));
    assert_eq!(game.apply(Seat::A, Command::Hint), Ok(vec![Event::HintAllowed]));
}

#[test]
fn a_finished_ranked_game_is_still_at_stake() {
    let mut game = star(&[Player::Human, EASY]);
    let resigned = Outcome::Resigned { seat: Seat::A, winner: Some(seat(1)) };
    assert_eq!(game.apply(Seat::A, Command::Resign), Ok(vec![Event::Ended(resigned)]));
    assert_eq!(game.apply(Seat::A, Command::Undo), Err(Refusal::AtStake));
}

#[test]
fn refusals_name_their_cause() {
    let mut game = star(&[Player::Human, EASY]);
    let mv = game.position().parse_move("o1:m5").unwrap();
    let backwards = Move { from: mv.to, to: mv.from };
    for (by, command, refusal) in [
        (2, Command::Resign, Refusal::NoSuchSeat),
        (1, Command::Resign, Refusal::NotAPerson),
        (1, Command::Move(mv), Refusal::NotYourTurn),
        (0, Command::Move(backwards), Refusal::Illegal(Illegal::NoPiece)),
        (0, Command::Undo, Refusal::NothingToUndo),
        (0, Command::Redo, Refusal::NothingToRedo),
    ] {
        assert_eq!(game.apply(seat(by), command), Err(refusal));
    }
}

#[test]
fn with_someone_elsewhere_there_are_moves_and_resigning_but_no_undo_or_hint() {
    let mut game = star(&[Player::Human, Player::Human]).with_seat_elsewhere(seat(1));
    play(&mut game, "o1:m5");
    assert_eq!((game.seats().you(), game.person_here_to_move()), (Some(Seat::A), None));
    play(&mut game, "c1:e5");
    for command in [Command::Undo, Command::Hint] {
        assert_eq!(game.apply(Seat::A, command), Err(Refusal::OthersElsewhere));
    }
    game.apply(seat(1), Command::Resign).unwrap();
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Seat::A));
}

#[test]
fn play_stops_at_the_length_that_a_record_may_have() {
    let mut game = Match::start(Position::solo(Variant::Star2), vec![Player::Human], 7);
    (0..Record::MAX_MOVES / 2).for_each(|_| play(&mut game, "n1-m5 m5-n1"));
    let mv = game.position().parse_move("n1-m5").unwrap();
    assert_eq!(game.apply(Seat::A, Command::Move(mv)), Err(Refusal::TooLong));
    assert_eq!(Record::parse(&game.record().to_string()).as_ref(), Ok(game.record()));
}

#[test]
fn a_copy_reveals_a_ranked_game_by_its_seed_or_by_its_moves() {
    let mut game = star(&[Player::Human, EASY]);
    let earlier = game.record().clone();
    play(&mut game, "o1:m5 c1:e5");
    assert!(game.is_revealed_by(&earlier));
    assert!(game.is_revealed_by(&Record { seed: None, ..game.record().clone() }));
    assert!(!game.is_revealed_by(&Record { seed: Some(8), ..earlier.clone() }));
    game.apply(Seat::A, Command::Resign).unwrap();
    assert!(!game.is_revealed_by(&earlier));
}
