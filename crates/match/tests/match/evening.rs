//! Handing seats over, rematches, places, and a game that travels as links.

use std::sync::atomic::AtomicBool;

use halma_match::{Command, CommandError, Comparison, Event, Match};
use halma_protocol::{GameLink, Link, LinkError, Purpose};
use halma_rules::{Level, Notes, Player, Position, Record, Ruleset, Seat};

pub fn seat(letter: &str) -> Seat {
    letter.parse().unwrap()
}

pub fn start(ruleset: &str, players: &str) -> Match {
    let players = players.split(' ').map(|player| player.parse().unwrap()).collect();
    Match::start(Position::start(ruleset.parse::<Ruleset>().unwrap()), players, 7)
}

fn play(game: &mut Match, moves: &str) -> Vec<Event> {
    let mut play = |text| {
        let mv = game.position().parse_move(text).unwrap();
        game.apply(game.position().turn(), Command::Move(mv)).unwrap()
    };
    moves.split(' ').flat_map(&mut play).collect()
}

fn game_in(text: &str) -> GameLink {
    let Ok(Link::Game(link)) = Link::find(text) else { panic!("{text} has no link to a game") };
    *link
}

pub fn by_link(record: &Record) -> Record {
    game_in(&format!("#{}", GameLink::new(Purpose::Move, record.clone()).fragment())).record
}

#[test]
fn house_rules_leave_nothing_at_stake() {
    assert!(start("star2", "human easy").is_ranked());
    assert_eq!(start("star2+long", "human easy").stake(), None);
    let crossing = Position::solo("star2+long".parse::<Ruleset>().unwrap());
    assert_eq!(Match::start(crossing, vec![Player::Person], 7).stake(), None);
}

#[test]
fn a_seat_is_handed_over_and_taken_back_but_not_while_the_game_counts() {
    let mut game = start("star2", "human easy");
    let to_computer = Command::HandOver(Player::Computer(Level::NORMAL));
    assert_eq!(game.apply(Seat::A, to_computer), Err(CommandError::AtStake));
    assert_eq!(game.apply(seat("B"), Command::HandOver(Player::Person)), Err(CommandError::AtStake));
    game.apply(Seat::A, Command::Waive).unwrap();
    assert_eq!(game.apply(Seat::A, to_computer), Ok(vec![Event::HandedOver { seat: Seat::A }]));
    assert_eq!(game.computer_to_move(), Some((Seat::A, Level::NORMAL)));
    assert!(game.record().to_string().contains("[Seats \"normal easy\"]"));
    game.apply(Seat::A, Command::HandOver(Player::Person)).unwrap();
    assert_eq!((game.person_here_to_move(), game.stake()), (Some(Seat::A), None));
}

#[test]
fn among_friends_each_game_is_begun_by_the_next_seat_and_keeps_only_names_and_colours() {
    let text =
        "[Variant \"star3+long\"] [Seats \"human human easy\"] [NameB \"Bo\"] [Date \"2020.01.02\"] {old}";
    let mut game = Match::from_record(Record::parse(text).unwrap(), 1);
    for first in ["B", "C", "A"] {
        game = game.next_game(2, None);
        assert_eq!((game.to_move(), game.ruleset().to_string()), (Some(seat(first)), "star3+long".into()));
        assert!(game.record().to_string().ends_with("[Result \"*\"]\n[NameB \"Bo\"]\n"));
    }
    let alone = start("star2", "human easy").next_game(2, None);
    assert!(alone.is_ranked() && alone.to_move() == Some(Seat::A));
}

#[test]
fn a_computer_keeps_a_name_only_for_its_persons_return() {
    let mut game = Match::from_record(Record::parse("[Variant \"star2\"] [NameA \"Ada\"]").unwrap(), 1);
    let before = game.clone();
    for level in [Level::EASY, Level::EXPERT] {
        game.apply(Seat::A, Command::HandOver(Player::Computer(level))).unwrap();
        assert_eq!((game.name_of(Seat::A), game.handed_over().collect()), (None, vec![Seat::A]));
    }
    assert!(before.taking_up(by_link(game.record())).handed_over().eq([Seat::A]));
    let next = game.next_game(2, None);
    assert_eq!((next.notes().name(Seat::A), next.handed_over().count()), (None, 0));
    game.apply(Seat::A, Command::HandOver(Player::Person)).unwrap();
    assert_eq!(game, before);
}

#[test]
fn a_rematch_by_link_is_the_same_on_each_device_and_never_ranked() {
    let game = start("star2", "human easy").with_seat_elsewhere(Seat::A);
    let (own, theirs) =
        (game.next_game_by_link(None), Match::received(by_link(game.record())).next_game_by_link(None));
    assert_eq!((own.compare(theirs.record()), own.stake()), (Some(Comparison::Same), None));
    assert_eq!(own.compare(game.record()), None);
}

#[test]
fn a_finish_is_reported_and_undone_with_its_move() {
    let text = "[Variant \"star3+places\"] [Seats \"human easy easy\"] \
                [Position \"A/AA/AAA/AAA1/7A5/12/11/10/4C4/10/4B6/12/13/4/3/2/1 A 20\"]";
    let mut game = Match::from_record(Record::parse(text).unwrap(), 1);
    assert_eq!(play(&mut game, "e8-d4")[1..], [Event::Finished { seat: Seat::A, place: 1 }]);
    assert!(game.people_have_finished());
    play(&mut game, "k5-k6 i5-i6");
    game.apply(Seat::A, Command::Undo).unwrap();
    assert_eq!(game.position(), game.game().start());
}

#[test]
fn copies_are_compared_by_their_moves() {
    let mut own = start("star2", "human human");
    play(&mut own, "o1:m5 c1:e5");
    let compared = |moves, resigns: bool| {
        let mut other = start("star2", "human human");
        play(&mut other, moves);
        if resigns {
            other.apply(Seat::A, Command::Resign).unwrap();
        }
        own.compare(&by_link(other.record()))
    };
    assert_eq!(compared("o1:m5", false), Some(Comparison::Behind));
    assert_eq!(compared("o1:m5 c1:e5", false), Some(Comparison::Same));
    assert_eq!(compared("o1:m5 c1:e5", true), Some(Comparison::Ahead));
    assert_eq!(compared("o1:m5 c1:e5 n4-m9", false), Some(Comparison::Ahead));
    assert_eq!(compared("o1:m5 d4-e9 n4-m9", false), Some(Comparison::Diverged));
    assert_eq!(compared("o1:m5", true), Some(Comparison::Diverged));
    assert_eq!(own.compare(own.rematch(8).record()), None);
}

#[test]
fn whoever_opens_a_link_has_the_seat_to_move_and_keeps_it() {
    let mut game = start("star3", "human human human");
    play(&mut game, "n1-m5");
    let mut second = Match::received(by_link(game.record()));
    assert_eq!(second.seats().here().collect::<Vec<_>>(), [seat("B")]);
    play(&mut second, "e4-f4");
    assert_eq!(second.taking_up(by_link(second.record())).seats().here().collect::<Vec<_>>(), [seat("B")]);
}

#[test]
fn a_whole_game_of_six_with_places_and_long_names_fits_in_a_link() {
    let mut notes = Notes::default();
    (0..6).for_each(|index| notes.set_name(Seat::new(index).unwrap(), Some(&"ж".repeat(20))));
    let mut game = start("star6+places", "easy easy easy easy easy easy").with_notes(notes);
    while let Some((seat, level)) = game.computer_to_move() {
        let mv = halma_engine::choose_move(game.game(), level, 7, &AtomicBool::new(false)).unwrap();
        game.apply(seat, Command::Move(mv)).unwrap();
    }
    let length = GameLink::new(Purpose::Review, game.record().clone()).fragment().len();
    assert!(game.game().turns().len() > 250 && length < 1500, "{length}");
    assert_eq!(by_link(game.record()).to_string(), game.record().to_string());
}

#[test]
fn links_of_every_version_open() {
    let moves = "\n1. o1:m5 c1:e5\n2. n4-m9\n";
    for (fixture, purpose) in [
        (include_str!("../fixtures/link-as-text.txt"), Purpose::Review),
        (include_str!("../fixtures/link-1.txt"), Purpose::Move),
    ] {
        let link = game_in(fixture);
        assert!(link.purpose == purpose && link.record.to_string().ends_with(moves), "{}", link.record);
    }
}

#[test]
fn a_link_may_be_wrapped_but_not_cut_or_changed() {
    let link = include_str!("../fixtures/link-1.txt").trim();
    let wrapped = format!("> Your move: <{}\r\n> {}>. Love, Ada", &link[..70], &link[70..]);
    let in_address_bar = format!("{}%20{}", &link[..70], &link[70..]);
    for changed in
        [wrapped, in_address_bar, link.replace('=', "%3D"), format!("_{link}_"), format!("{link}-")]
    {
        assert_eq!(Link::find(&changed), Ok(Link::find(link).unwrap()), "{changed}");
    }
    for place in link.find("=1.").unwrap() + 3..link.len() {
        assert_eq!(Link::find(&link[..place]), Err(LinkError::DamagedGame));
        let other = if link[place..].starts_with('0') { "1" } else { "0" };
        assert_eq!(
            Link::find(&[&link[..place], other, &link[place + 1..]].concat()),
            Err(LinkError::DamagedGame)
        );
    }
    assert_eq!(Link::find(&link.replace("=1.", "=3.")), Err(LinkError::Newer));
    assert_eq!(Link::find("See you at six"), Err(LinkError::Missing));
}

const STUDY: &str =
    "[Variant star2] [Title \"Tea\"] 1. o1:m5! c1:e5 2. n4-m9?! {slow} (2. n1-m6 d4-e9 (2... d1-e6)) d4-e9";

/// A link to the place after these moves.
fn link_at(record: &Record, moves: &str) -> GameLink {
    let shown = moves.split_whitespace().map(|text| record.game.board().parse_ends(text).unwrap()).collect();
    GameLink { shown, ..GameLink::new(Purpose::Review, record.clone()) }
}

#[test]
fn a_link_keeps_the_study_and_opens_at_the_place_shown() {
    let study = Record::parse(STUDY).unwrap();
    let bare = Record::parse("[Variant star2] [Title \"Tea\"] o1:m5 c1:e5").unwrap();
    let links = [
        (link_at(&bare, ""), "game=1."),
        (link_at(&bare, "o1-m5"), "game=1."),
        (link_at(&study, "o1-m5 c1-e5 n4-m9 d4-e9"), "game=2."),
        (link_at(&study, "o1-m5 c1-e5 n1-m6 d1-e6"), "game=2."),
    ];
    for (link, start) in links {
        let text = link.fragment();
        assert!(text.starts_with(start), "{text}");
        assert_eq!(game_in(&format!("#{text}")), link);
        assert_eq!(Link::find(&format!("#{}", &text[..text.len() - 12])), Err(LinkError::DamagedGame));
    }
    assert!(!by_link(&study).notes.has_study(), "an opponent is not sent one's ideas");
}

#[test]
fn stored_links_to_a_place_still_open() {
    let (study, lines) = (Record::parse(STUDY).unwrap(), include_str!("../fixtures/places.links").lines());
    let links: Vec<GameLink> = lines.map(game_in).collect();
    assert_eq!(links[0], link_at(&study, "o1-m5 c1-e5 n1-m6 d1-e6"));
    assert_eq!(links[1], link_at(&study.with_game(study.game.clone()), "o1-m5 c1-e5"));
}
