//! Opening a table, and taking its seats.

use halma_protocol::{Phase, TableAction};
use halma_referee::{ActionError, Credentials, Name, Referee, RefereeError};
use halma_rules::{Level, Record};

use crate::support::{A, DAY, Scene, blocked, holder, new_table, random_values, seat};

#[test]
fn a_table_that_cannot_be_is_refused_with_the_cause() {
    for (variant, seats, clock, cause) in [
        ("chess", "human human", None, "chess"),
        ("halma8+closed", "human human", None, "closed"),
        ("star3", "human human", None, "star3 has 3 seats, and seats lists 2"),
        ("star2", "human", None, "lists 1"),
        ("star2", "human 11", None, "11"),
        ("star2", "easy 7", None, "at least one seat"),
        ("star2", "human human", Some(0), "from 1 to 1209600"),
        ("star2", "human human", Some(1_209_601), "14 days"),
    ] {
        let error = Referee::open(&new_table(variant, seats, clock), random_values("id"), 0).unwrap_err();
        assert!(matches!(&error, RefereeError::BadTable(text) if text.contains(cause)), "{error}");
    }
}

#[test]
fn the_game_and_its_clock_start_with_the_last_seat() {
    let mut scene = Scene::lobby("star3+long", "human 7 human", Some(30));
    assert_eq!(scene.sit("Ada"), Ok(A));
    scene.wait(DAY - 1);
    assert_eq!((scene.view().phase, scene.view().turn, scene.next()), (Phase::Lobby, None, None));
    assert_eq!(scene.play("A", 0, "o1:m5"), Err(RefereeError::NotStarted));

    assert_eq!(scene.sit("Bo"), Ok(seat("C")));
    let table = scene.view();
    assert_eq!((table.phase, table.turn, table.millis_left), (Phase::Playing, Some(A), Some(30_000)));
    assert!(table.record.contains("[Seats \"human 7 human\"]") && table.record.contains("[NameC \"Bo\"]"));
    assert_eq!(scene.sit("Cy"), Err(RefereeError::Full));
    assert_eq!((scene.sit("Bo"), scene.view()), (Ok(seat("C")), table));
}

#[test]
fn only_the_host_seats_a_computer_and_the_next_arrival_follows_them() {
    let mut scene = Scene::lobby("star4", "human human human human", None);
    let computer = |letter| TableAction::SeatComputer { seat: seat(letter), level: Level::EASY };
    scene.sit("Ada").unwrap();
    scene.sit("Bo").unwrap();
    assert_eq!(scene.act("B", computer("C")), blocked(ActionError::NotHost));
    for taken in ["A", "B", "F"] {
        assert_eq!(scene.act("A", computer(taken)), blocked(ActionError::NotFree(seat(taken))));
    }

    scene.act("A", TableAction::Leave).unwrap();
    assert!(scene.view().seats[0].is_free() && !scene.view().record.contains("Ada"));
    assert_eq!(scene.table.seat_of(&holder("Ada")), None);
    assert_eq!((scene.sit("Cy"), scene.view().host), (Ok(A), Some(seat("B"))));
    scene.act("B", computer("C")).unwrap();
    scene.act("B", computer("D")).unwrap();
    assert_eq!((scene.view().phase, scene.view().seats[3].level), (Phase::Playing, Some(Level::EASY)));
    assert_eq!(scene.act("B", computer("A")), blocked(ActionError::Started));
}

#[test]
fn the_host_changes_a_computer_and_frees_its_seat_or_that_of_a_guest_who_is_not_there() {
    let mut scene = Scene::lobby("star4", "human human easy human", None);
    let free = |letter| TableAction::FreeSeat { seat: seat(letter) };
    scene.sit("Ada").unwrap();
    scene.sit("Bo").unwrap();
    scene.table.connect("one", |_| true, scene.now);
    scene.act("A", TableAction::SeatComputer { seat: seat("C"), level: Level::EXPERT }).unwrap();
    assert!(scene.view().record.contains("human human expert human"));
    assert_eq!(scene.act("B", free("C")), blocked(ActionError::NotHost));
    assert_eq!(scene.act("A", free("B")), blocked(ActionError::Connected(seat("B"))));
    assert_eq!(scene.act("A", free("F")), blocked(ActionError::NoSuchSeat(seat("F"))));

    scene.table.connect("one", |seat| seat == A, scene.now);
    for letter in ["B", "C"] {
        scene.act("A", free(letter)).unwrap();
    }
    assert!(scene.table.seat_of(&holder("Bo")).is_none() && !scene.view().record.contains("Bo"));
    assert_eq!(
        ["Cy", "Di", "Bo"].map(|name| scene.sit(name)),
        ["B", "C", "D"].map(|letter| Ok(seat(letter)))
    );
    assert_eq!(scene.act("A", free("B")), blocked(ActionError::Started));
}

#[test]
fn a_host_who_is_gone_for_a_minute_is_passed_over_until_they_return() {
    let mut scene = Scene::lobby("star4", "human human human human", None);
    let (b, computer) = (seat("B"), TableAction::SeatComputer { seat: seat("C"), level: Level::EASY });
    scene.sit("Ada").unwrap();
    scene.sit("Bo").unwrap();
    scene.table.connect("one", |_| true, scene.now);
    scene.wait(DAY);
    scene.table.connect("one", |seat| seat == b, scene.now);
    scene.wait(59_999);
    assert_eq!(scene.act("B", TableAction::FreeSeat { seat: A }), blocked(ActionError::NotHost));
    assert_eq!((scene.view().host, scene.table.allows_more_at(scene.now)), (Some(A), Some(scene.now + 1)));

    scene.wait(1);
    scene.act("B", computer).unwrap();
    assert_eq!(scene.view().host, Some(b));
    scene.act("A", TableAction::FreeSeat { seat: seat("C") }).expect("a bot need not stay connected");
    scene.table.connect("one", |_| true, scene.now);
    assert_eq!((scene.view().host, scene.act("B", computer)), (Some(A), blocked(ActionError::NotHost)));
}

#[test]
fn an_account_has_one_seat_whatever_its_keys() {
    let mut scene = Scene::lobby("star3", "human human human", None);
    let (name, account) =
        (Name::parse("Ada").unwrap(), Credentials { key: None, account: Some("id".into()) });
    scene.sit("first").unwrap();
    scene.sit("other").unwrap();
    let mut sit = |key: &str| {
        scene.table.sit(&name, &Credentials { key: Some(key.to_owned()), account: Some("id".into()) }, 0)
    };
    assert_eq!(sit("first"), Ok(A));
    for device in 0..20 {
        assert_eq!(sit(&device.to_string()), Ok(A));
    }
    assert_eq!(sit("other"), Ok(seat("B")));
    assert_eq!(scene.table.accounts().collect::<Vec<_>>(), [("id", true)]);
    let seats = [account, holder("first"), holder("19"), holder("0")].map(|who| scene.table.seat_of(&who));
    assert_eq!(seats, [Some(A), Some(A), Some(A), None]);
}

#[test]
fn names_may_be_in_any_script_but_must_be_seen() {
    assert_eq!(Name::parse(" Rene\u{301}e\n"), Name::parse("Renée"));
    for name in ["李明", "می\u{200c}خواهم", "👩\u{200d}🚀", "<b>\\\"", &"ж".repeat(20)] {
        let mut scene = Scene::lobby("star2", "human human", None);
        scene.sit(name).unwrap();
        assert_eq!(scene.view().seats[0].name.as_deref(), Some(name));
        let read = Record::parse(&scene.view().record).unwrap();
        assert_eq!(read.notes.name(A), Some(&*name.replace(['\u{200c}', '\u{200d}'], "")));
    }
    let long = "a".repeat(21);
    for (name, cause) in [
        (" ", "visible"),
        ("\u{200b}", "visible"),
        ("a\nb", "U+000A"),
        ("a\u{202e}", "U+202E"),
        (&long, "21"),
    ] {
        assert!(
            matches!(Name::parse(name), Err(RefereeError::BadName(text)) if text.contains(cause)),
            "{name:?}"
        );
    }
}

#[test]
fn codes_and_unused_tables_expire() {
    let mut scene = Scene::lobby("star2", "human human", Some(86_400));
    assert_eq!(scene.table.kept_until(), scene.now + 7 * DAY);
    assert_eq!(scene.view().code.as_deref(), Some("BCDF-GHJK"));
    scene.wait(DAY);
    assert_eq!(scene.view().code, None);

    scene.sit("Ada").unwrap();
    scene.sit("Bo").unwrap();
    let until = scene.now + 32 * DAY;
    scene.wait(DAY);
    scene.think();
    assert_eq!(scene.table.kept_until(), until, "a stand-in's moves keep no table alive");
    scene.act("B", TableAction::Resign).unwrap();
    assert_eq!(scene.table.kept_until(), scene.now + 30 * DAY);
}
