//! What holds in every game, checked on seeded random ones.

use halma_rules::{Board, Game, Level, Move, Player, Position, Record, Seat, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Default::default() }
}

/// Games that head for the targets, so that the armies meet and chains appear.
fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 0..160);
    (select(&Variant::ALL[..]), prop::bool::weighted(0.1), choices).prop_map(|(variant, solo, choices)| {
        let board = Board::of(variant);
        let mut game = Game::new(if solo { Position::solo(variant) } else { Position::start(variant) });
        for choice in choices {
            let target = board.target(game.position().turn());
            let away = |cell| target.iter().map(|&goal| board.distance(cell, goal) as i32).sum::<i32>();
            let mut moves: Vec<Move> = game.position().moves().collect();
            moves.sort_by_cached_key(|mv| away(mv.to) - away(mv.from));
            moves.truncate(8);
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}

fn record(game: Game, seed: Option<u64>) -> Record {
    let mut players = vec![Player::Computer(Level::NORMAL); game.start().seat_count()];
    players[0] = Player::Person;
    Record { seed, engine: seed.map(|_| "1.2 [test]".to_owned()), ..Record::new(game, players) }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn pieces_are_conserved(game in games()) {
        for seat in game.variant().seats() {
            prop_assert_eq!(game.position().pieces(seat).count(), game.start().pieces(seat).count());
        }
    }

    #[test]
    fn every_route_is_a_step_or_a_real_chain(game in games()) {
        let (position, board) = (game.position(), game.board());
        for mv in position.moves() {
            let route = position.route(mv).unwrap();
            prop_assert_eq!((route[0], route[route.len() - 1]), (mv.from, mv.to));
            prop_assert!(route[1..].iter().all(|&cell| position.at(cell).is_none()));
            if route.len() == 2 && board.distance(mv.from, mv.to) == 1 {
                continue;
            }
            for hop in route.windows(2) {
                let ((x, y), (u, v)) = (board.xy(hop[0]), board.xy(hop[1]));
                let is_between = |&cell: &_| {
                    let (a, b) = board.xy(cell);
                    (2 * a, 2 * b) == (x + u, y + v)
                };
                let crossed = board.neighbours(hop[0]).find(is_between);
                prop_assert!(crossed.is_some_and(|cell| position.at(cell).is_some()));
            }
        }
    }

    #[test]
    fn check_accepts_exactly_the_listed_moves(game in games()) {
        let position = game.position();
        let listed: Vec<Move> = position.moves().collect();
        for from in position.pieces(position.turn()) {
            for mv in game.board().cells().map(|to| Move { from, to }) {
                prop_assert_eq!(position.check(mv).is_ok(), listed.contains(&mv));
                let text = game.board().ends(mv);
                prop_assert_eq!(position.parse_move(&text).is_ok(), listed.contains(&mv));
                prop_assert_eq!(position.destinations(from).any(|to| to == mv.to), listed.contains(&mv));
            }
        }
    }

    #[test]
    fn undo_restores(game in games()) {
        for mv in game.position().moves().step_by(7) {
            let mut changed = game.clone();
            changed.play(mv).unwrap();
            prop_assert_eq!(changed.position_before(game.turns().len()), Some(game.position().clone()));
            prop_assert_eq!(changed.undo().map(|turn| turn.mv), Some(mv));
            prop_assert_eq!(&changed, &game);
        }
    }

    #[test]
    fn undoing_everything_passes_through_every_position(mut game in games()) {
        let mut positions: Vec<Position> = game.positions().collect();
        prop_assert_eq!(positions.len(), game.turns().len() + 1);
        while let Some(position) = positions.pop() {
            prop_assert_eq!(game.position(), &position);
            prop_assert_eq!(game.undo().is_some(), !positions.is_empty());
        }
    }

    /// Every dash and every space is the same unclear mark here, and no round number helps.
    #[test]
    fn moves_are_told_apart_without_their_marks(game in games()) {
        let record = record(game, None);
        let text = record.to_string();
        let words = text.split([' ', '\n', '"', '-', ':']).filter(|word| !word.ends_with('.'));
        let bytes = words.map(str::as_bytes).collect::<Vec<_>>().join(&0x13);
        prop_assert_eq!(Record::from_bytes(&bytes), Ok(record));
    }

    #[test]
    fn positions_and_moves_round_trip(game in games()) {
        let position = game.position();
        let parse = if position.is_solo() { Position::parse_solo } else { Position::parse };
        prop_assert_eq!(parse(game.variant(), &position.to_string()), Ok(position.clone()));
        for mv in position.moves() {
            prop_assert_eq!(position.parse_move(&position.move_text(mv)), Ok(mv));
        }
    }

    #[test]
    fn records_round_trip(mut game in games(), seed: Option<u64>, resign: bool, from_here: bool) {
        if from_here {
            game = Game::new(game.position().clone());
        }
        if resign {
            game.resign(Seat::A);
        }
        let record = record(game, seed);
        prop_assert_eq!(Record::parse(&record.to_string()), Ok(record));
    }

    #[test]
    fn a_damaged_record_is_read_or_explained(game in games(), damage: Vec<(Index, u8)>, cut: Index) {
        let mut bytes = record(game, Some(1)).to_string().into_bytes();
        for (place, byte) in damage.into_iter().take(3) {
            *place.get_mut(&mut bytes) = byte;
        }
        assert_read_or_explained(&bytes);
        assert_read_or_explained(&bytes[..cut.index(bytes.len())]);
    }
}

fn assert_read_or_explained(bytes: &[u8]) {
    match Record::from_bytes(bytes) {
        Ok(record) => assert_eq!(Record::parse(&record.to_string()).unwrap().game, record.game),
        Err(error) => assert_eq!(error.to_string().lines().count(), 1),
    }
}

proptest! {
    #![proptest_config(seeded(4096))]

    #[test]
    fn any_bytes_are_read_or_explained(bytes: Vec<u8>) {
        assert_read_or_explained(&bytes);
    }

    #[test]
    fn jumbled_records_are_read_or_explained(
        text in r#"(\[Variant "star2"\]|\[Seed |\[|\]|"|'|“|\{|\}|\n| |é|o1|m5|-|:|1|\.|\*|A){0,24}"#
    ) {
        assert_read_or_explained(text.as_bytes());
    }

    #[test]
    fn jumbled_positions_are_read_or_explained(text in r"((8|8|8|7A|B7|[0-9A-Cé]{0,24})/){7}8 [A-Cé] [0-9]{1,12}") {
        match Position::parse(Variant::Halma8, &text) {
            Ok(position) => prop_assert_eq!(Position::parse(Variant::Halma8, &position.to_string()), Ok(position)),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }

    #[test]
    fn jumbled_moves_are_legal_or_explained(text in r"([k-q][0-9]|-|:|.){0,6}") {
        let position = Position::start(Variant::Star2);
        match position.parse_move(&text) {
            Ok(mv) => prop_assert_eq!(position.check(mv), Ok(())),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}
