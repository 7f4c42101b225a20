//! What holds after any series of commands from any seats.

use halma_match::{Command, CommandError, Event, Match};
use halma_rules::{Level, Move, Player, Position, Record, Seat, Variant};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

/// A command in outline, filled in from the position that it meets.
#[derive(Clone, Debug)]
enum Sketch {
    LegalMove(usize),
    AnyMove { seat: usize, from: usize, to: usize },
    Other { seat: usize, command: Command },
}

impl Sketch {
    fn fill_in(&self, game: &Match) -> (Seat, Command) {
        let cells: Vec<_> = game.board().cells().collect();
        let between =
            |from: usize, to: usize| Move { from: cells[from % cells.len()], to: cells[to % cells.len()] };
        match *self {
            Self::LegalMove(nth) => {
                let moves: Vec<_> = game.position().moves().collect();
                let mv = moves.get(nth % moves.len().max(1)).copied().unwrap_or(between(0, 1));
                (game.position().turn(), Command::Move(mv))
            }
            Self::AnyMove { seat, from, to } => (Seat::new(seat).unwrap(), Command::Move(between(from, to))),
            Self::Other { seat, command } => (Seat::new(seat).unwrap(), command),
        }
    }
}

fn sketches() -> impl Strategy<Value = Vec<Sketch>> {
    let others =
        [Command::Undo, Command::Undo, Command::Redo, Command::Hint, Command::Resign, Command::Waive];
    let seats = || prop_oneof![0..2usize, 0..6usize];
    let sketch = prop_oneof![
        6 => (0..999usize).prop_map(Sketch::LegalMove),
        1 => (seats(), 0..256usize, 0..256usize).prop_map(|(seat, from, to)| Sketch::AnyMove { seat, from, to }),
        4 => (seats(), select(others.to_vec())).prop_map(|(seat, command)| Sketch::Other { seat, command }),
    ];
    prop::collection::vec(sketch, 0..80)
}

fn matches() -> impl Strategy<Value = Match> {
    let players = prop::collection::vec(select(vec![Player::Person, Player::Computer(Level::EASY)]), 6);
    let near_the_end = "B3AAAA/BB3AAA/1BB3AA/3B4/4B2A/5B2/6B1/7B A 20";
    let starts = prop_oneof![
        4 => select(Variant::ALL.to_vec()).prop_map(Position::start),
        1 => select(Variant::ALL.to_vec()).prop_map(Position::solo),
        1 => Just(Position::parse(Variant::Halma8, near_the_end).unwrap()),
    ];
    (starts, players).prop_map(|(start, players)| {
        let players = players[..start.seat_count()].to_vec();
        Match::start(start, players, 1)
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() })]

    #[test]
    fn events_tell_what_changed_and_errors_change_nothing(mut game in matches(), sketches in sketches()) {
        for sketch in sketches {
            let (before, (seat, command)) = (game.clone(), sketch.fill_in(&game));
            let Ok(events) = game.apply(seat, command) else {
                prop_assert_eq!(&game, &before);
                continue;
            };
            let (mut turns, mut ended) = (before.game().turns().len(), None);
            for event in events {
                match event {
                    Event::Moved { seat: mover, route } => {
                        let ends = Move { from: route[0], to: route[route.len() - 1] };
                        prop_assert_eq!((mover, Command::Move(ends)), (before.position().turn(), command));
                        turns += 1;
                    }
                    Event::TookBack { turns: back } => turns -= back,
                    Event::Replayed { turns: again } => turns += again,
                    Event::Ended(outcome) => ended = Some(outcome),
                    _ => {}
                }
            }
            prop_assert_eq!(game.game().turns().len(), turns);
            prop_assert_eq!(ended, game.outcome().filter(|_| before.outcome().is_none()));
        }
    }

    #[test]
    fn a_match_comes_back_whole_from_its_parts(mut game in matches(), sketches in sketches()) {
        for sketch in sketches {
            let (seat, command) = sketch.fill_in(&game);
            _ = game.apply(seat, command);
        }
        let record = Record::parse(&game.record().to_string()).unwrap();
        prop_assert_eq!(&Match::restore(record, game.redo_moves(), game.stake()), &game);
    }

    #[test]
    fn a_ranked_game_has_had_no_help_and_only_waiving_ends_it(mut game in matches(), sketches in sketches()) {
        for sketch in sketches {
            let (stake, (seat, command)) = (game.stake(), sketch.fill_in(&game));
            let done = game.apply(seat, command).is_ok();
            prop_assert_eq!(game.stake(), stake.filter(|_| !(done && command == Command::Waive)));
            prop_assert!(!(done && game.is_ranked() && matches!(command, Command::Undo | Command::Hint)));
        }
    }

    #[test]
    fn undo_stops_at_a_person_and_redo_reverses_it(mut game in matches(), sketches in sketches()) {
        for sketch in sketches {
            let (seat, command) = sketch.fill_in(&game);
            _ = game.apply(seat, command);
            let (mut tried, Some(person)) = (game.clone(), game.seats().here().next()) else { continue };
            _ = tried.apply(person, Command::Waive);
            match tried.apply(person, Command::Undo).as_deref() {
                Ok([Event::TookBack { turns: 0 }]) => prop_assert_eq!(tried.outcome(), None),
                Ok(_) => {
                    prop_assert!(tried.person_here_to_move().is_some());
                    prop_assert!(tried.apply(person, Command::Redo).is_ok());
                    prop_assert_eq!(tried.game(), game.game());
                }
                Err(error) => prop_assert_eq!((error, game.can_undo()), (&CommandError::NothingToUndo, false)),
            }
        }
    }
}
