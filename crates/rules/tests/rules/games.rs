//! Illegal moves, skipped turns, resignations and the reasons for a result.

use halma_rules::{Board, Colour, Game, Move, MoveErrorKind, Outcome, Position, Seat, Variant, WinReason};

fn game(variant: Variant, text: &str) -> Game {
    Game::new(Position::parse(variant, text).unwrap())
}

fn seat(letter: &str) -> Seat {
    letter.parse().unwrap()
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut game = game(Variant::Halma8, "7B/8/8/8/8/2A5/1A6/8 A 1");
    let before = game.clone();
    let cell = |name| Board::of(Variant::Halma8).cell(name).unwrap();
    for (from, to, why) in [
        ("c3", "b3", MoveErrorKind::ReturnsToCamp),
        ("b2", "a1", MoveErrorKind::MustLeaveCamp),
        ("c3", "c5", MoveErrorKind::Unreachable { to: "c5" }),
        ("b2", "c3", MoveErrorKind::Occupied { to: "c3" }),
        ("b2", "b2", MoveErrorKind::GoesNowhere),
        ("e5", "e6", MoveErrorKind::NoPiece { from: "e5" }),
        ("h8", "g7", MoveErrorKind::NotYourPiece { from: "h8" }),
    ] {
        assert_eq!(game.play(Move { from: cell(from), to: cell(to) }).unwrap_err().kind, why);
    }
    assert_eq!(game, before);
}

#[test]
fn skipped_seats_are_reported_at_the_start_and_after_a_move() {
    let mut game = game(Variant::Star2, "1/2/3/4/13/12/11/10/4A4/10/11/12/13/4/A1A/AA/B B 7");
    assert_eq!(
        (game.skipped(), game.position().turn(), game.position().round()),
        (vec![seat("B")], Seat::A, 8)
    );
    game.play(game.position().parse_move("i5-i6").unwrap()).unwrap();
    assert_eq!(game.skipped(), [seat("B")]);
    game.play(game.position().parse_move("p1-o2").unwrap()).unwrap();
    assert_eq!(game.skipped(), []);
    game.undo();
    assert_eq!((game.skipped(), game.position().round()), (vec![seat("B")], 9));
    game.undo();
    assert_eq!((game.skipped(), game.position()), (vec![seat("B")], game.start()));
}

#[test]
fn resigning_ends_the_game_until_it_is_withdrawn() {
    let mut game = Game::new(Position::start(Variant::Star3));
    let first = game.position().moves().next().unwrap();
    game.resign(seat("F"));
    assert_eq!(game.outcome(), None);
    game.resign(seat("B"));
    game.resign(seat("C"));
    assert_eq!(game.outcome(), Some(Outcome::Resigned { seat: seat("B"), winner: None }));
    assert_eq!(game.play(first).unwrap_err().kind, MoveErrorKind::GameOver);
    assert!(game.withdraw_resignation() && !game.withdraw_resignation());
    assert_eq!(game.play(first), Ok(()));
}

#[test]
fn a_win_gives_its_reason() {
    for (variant, text, winner, reason) in [
        (Variant::Halma8, "4AAAA/5AAA/6AA/7A/8/B7/8/8 B 20", "A", WinReason::TargetFilled),
        (Variant::Halma8, "ABB5/BB6/B1B5/8/8/8/8/8 A 1", "B", WinReason::OpponentStuck),
        (Variant::Star2, "B/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/4/3/2/1 A 30", "A", WinReason::AntiBlock),
    ] {
        assert_eq!(game(variant, text).outcome(), Some(Outcome::Win { seat: seat(winner), reason }));
    }
}

#[test]
fn a_solo_crossing_has_no_round_limit() {
    let position = Position::parse_solo(Variant::Star2, "1/2/3/4/13/12/11/10/4A4/10/11/12/13/4/3/2/1 A 999");
    assert_eq!(position.unwrap().moves().count(), 6);
}

#[test]
fn a_route_is_a_shortest_one_but_a_longer_real_one_reads_too() {
    let position = Position::parse(Variant::Halma8, "8/8/4B3/3BBB2/3AB3/8/8/8 A 1").unwrap();
    let mv = position.parse_move("d4:f4:f6").unwrap();
    assert_eq!(position.move_text(mv), "d4:f6");
}

#[test]
fn wrong_positions_are_explained() {
    for (text, message) in [
        (
            "7B/8/8/8/8/8/8/A7 A",
            "a position has three parts (the rows, the seat to move and the round), not 2",
        ),
        ("7B/8/8/8/8/8/8/A8 A 1", "row 8 from the top should have 8 cells, not 9"),
        (
            "7C/8/8/8/8/8/8/A7 A 1",
            "row 1 from the top has 'C', which is neither a number nor a seat of this game",
        ),
        ("8/8/8/8/8/8/8/A7 A 1", "seat B has 0 pieces, but needs 1 to 10"),
        ("7B/8/8/8/8/8/AAA5/AAAAAAAA A 1", "seat A has 11 pieces, but needs 1 to 10"),
        ("7B/8/8/8/8/8/8/A7 C 1", "\"C\" is not a seat of this game, so it cannot be the one to move"),
        ("7B/8/8/8/8/8/8/A7 A 0", "\"0\" is not a round: use a whole number from 1"),
    ] {
        assert_eq!(Position::parse(Variant::Halma8, text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_cell_is_found_by_its_name_and_by_no_other() {
    for board in Variant::ALL.map(Board::of) {
        assert!(board.cells().all(|cell| board.cell(&board.name(cell).to_uppercase()) == Some(cell)));
        for name in ["", "a", "a0", "a01", "a17", "a20", "a+1", "z19", "11", "é1", "a1 "] {
            assert_eq!(board.cell(name), None, "{name}");
        }
    }
}

#[test]
fn seats_take_the_colours_of_their_corners() {
    use Colour::{Amber, Blue, Jade, Orange, Pearl, Pink, Violet};
    let colours = |variant: Variant| variant.seats().map(|seat| variant.colour(seat)).collect::<Vec<_>>();
    assert_eq!(colours(Variant::Halma16x4), [Blue, Jade, Amber, Violet]);
    assert_eq!(colours(Variant::Star3), [Pink, Orange, Pearl]);
    assert_eq!(colours(Variant::Star4), [Pink, Jade, Blue, Pearl]);
}
