//! A level that has only a number stays what it is, wherever the game goes.

use halma_match::{Command, Match};
use halma_rules::{Level, Notes, Player, Position, Record, Seat, Variant};

use crate::evening::by_link;

fn against(number: u8) -> Match {
    let computer = Player::Computer(Level::new(number).unwrap());
    Match::start(Position::start(Variant::Star2), vec![Player::Person, computer], 7)
}

fn second_seat(game: &Match) -> Option<u8> {
    game.seats().level(Seat::new(1).unwrap()).map(Level::number)
}

#[test]
fn every_level_survives_a_file_a_link_a_rematch_and_new_notes() {
    for number in 1..=10 {
        let game = against(number);
        let copies = [
            Match::restore(Record::parse(&game.record().to_string()).unwrap(), [], None),
            Match::received(by_link(game.record())),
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
fn neighbouring_levels_are_told_apart() {
    assert_ne!(against(3).record(), against(2).record());
    let seats = ["human", "4", "normal"].map(|name| name.parse().unwrap());
    assert!(!Match::start(Position::start(Variant::Star3), seats.to_vec(), 7).is_ranked());
}

#[test]
fn a_seat_can_be_handed_to_any_level() {
    let (mut game, seat) = (against(3), Seat::new(1).unwrap());
    game.apply(Seat::A, Command::Waive).unwrap();
    for level in Level::ALL {
        game.apply(seat, Command::HandOver(Player::Computer(level))).unwrap();
        assert_eq!(game.seats().level(seat), Some(level));
        assert_eq!(game.record().players, [Player::Person, Player::Computer(level)]);
    }
}
