//! A level that has only a number stays what it is, wherever the game goes.

use halma_match::{Command, Control, Link, Match, Purpose};
use halma_rules::{Level, Notes, Occupant, Player, Position, Record, Seat, Strength, Variant};

fn against(number: u8) -> Match {
    let computer = Occupant::Computer(Strength::new(number).unwrap());
    Match::between(Position::start(Variant::Star2), &[Occupant::Person, computer], 7)
}

fn second_seat(game: &Match) -> Option<u8> {
    game.seats().strength(Seat::new(1).unwrap()).map(Strength::number)
}

#[test]
fn every_level_survives_a_file_a_link_a_rematch_and_new_notes() {
    for number in 1..=10 {
        let game = against(number);
        let link = Link::new(Purpose::Move, game.record().clone()).fragment();
        let copies = [
            Match::restore(Record::parse(&game.record().to_string()).unwrap(), [], None),
            Match::received(Link::find(&format!("#{link}")).unwrap().record),
            Match::restore(game.rematch(8).record().clone(), [], None),
            Match::restore(game.clone().with_notes(Notes::default()).record().clone(), [], None),
        ];
        assert!(game.is_ranked());
        assert_eq!(copies.map(|copy| second_seat(&copy)), [Some(number); 4]);
    }
}

#[test]
fn records_write_three_levels_by_name_and_read_all_by_number() {
    let seats = |text: &str| {
        let record = Record::parse(&format!("[Variant \"star3\"] [Seats \"{text}\"]"));
        record
            .map(|record| record.to_string().lines().nth(1).unwrap().to_owned())
            .map_err(|why| why.to_string())
    };
    assert_eq!(seats("2, 7; 10").unwrap(), "[Seats \"easy 7 expert\"]");
    for bad in ["0", "11", "-3", "3.5", "256"] {
        let why = seats(&format!("human 3 {bad}")).unwrap_err();
        assert!(
            why.contains(&format!("\"{bad}\" is not a player: use human, easy, normal, expert or 1-10")),
            "{why}"
        );
    }
}

#[test]
fn levels_that_share_a_nearest_name_are_still_told_apart() {
    assert_ne!(against(3).record(), against(2).record());
    let seats = ["human", "4", "normal"].map(|name| name.parse().unwrap());
    assert!(!Match::between(Position::start(Variant::Star3), &seats, 7).is_ranked());
}

#[test]
fn a_program_that_knows_three_levels_sees_the_nearest_and_can_change_it() {
    let mut record = against(9).record().clone();
    assert_eq!(record.seats[1], Player::Computer(Level::Expert));
    record.seats[1] = Player::Computer(Level::Easy);
    assert_eq!(second_seat(&Match::restore(record, [], None)), Some(2));
}

#[test]
fn a_seat_can_be_handed_to_any_level() {
    let (mut game, seat) = (against(3), Seat::new(1).unwrap());
    game.apply(Seat::A, Command::Waive).unwrap();
    for level in Strength::ALL {
        game.apply(seat, Command::HandOver(Control::Numbered(level))).unwrap();
        assert_eq!(game.seats().control(seat), Some(Control::computer(level)));
        assert_eq!(game.record().occupants(), [Occupant::Person, Occupant::Computer(level)]);
    }
}
