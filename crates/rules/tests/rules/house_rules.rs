//! Naming house rules, playing on for places, and what a record keeps beside its game.

use chrono::NaiveDate;
use halma_rules::{
    Board, Colour, Game, HouseRule, MoveErrorKind, Outcome, Palette, Position, Record, Ruleset, Seat,
    Variant, WinReason,
};
use proptest::prelude::*;

fn ruleset(text: &str) -> Ruleset {
    text.parse().unwrap()
}

fn seat(letter: &str) -> Seat {
    letter.parse().unwrap()
}

fn error(record: &str) -> String {
    Record::parse(record).unwrap_err().to_string()
}

#[test]
fn rules_are_read_in_any_order_and_case_and_written_in_one() {
    for text in
        ["star3+places+LONG+closed", " Star3 + closed + long + places ", "star3 long closed places long"]
    {
        assert_eq!(ruleset(text).to_string(), "star3+long+closed+places");
    }
}

#[test]
fn a_rule_that_cannot_be_played_is_refused_by_name() {
    for (text, why) in [
        (
            "star2+fast",
            "\"fast\" is not a house rule: use long, fifteen, six, closed, lock, noblock, even, places or teams",
        ),
        ("star4+fifteen", "star4 cannot take the house rule \"fifteen\""),
        ("halma8+closed", "halma8 cannot take the house rule \"closed\""),
        ("star2+places", "star2 cannot take the house rule \"places\""),
        ("star3+teams", "star3 cannot take the house rule \"teams\""),
        ("star6+teams+places", "the house rules \"teams\" and \"places\" cannot be played together"),
    ] {
        assert_eq!(text.parse::<Ruleset>().unwrap_err().to_string(), why);
        assert_eq!(error(&format!("[Variant \"{text}\"]")), format!("line 1: {why}"));
    }
    assert!(error("[Variant \"star 2+long\"]").starts_with("line 1: \"star 2\" is not a variant"));
}

#[test]
fn a_record_names_the_house_rule_that_forbids_a_move() {
    assert_eq!(
        error("[Variant \"star2+closed\"]\n1. n1-m5 d1-e5\n2. m5-m4"),
        "line 3: \"m5-m4\" is not legal for Pink: under the house rule \"closed\", \
         a move may not end in a point that is neither home nor target"
    );
    assert_eq!(
        error("[Variant \"halma8+lock\"] [Position \"4A3/8/8/8/8/8/8/B7 A 1\"] e8-d8"),
        "line 1: \"e8-d8\" is not legal for Blue: under the house rule \"lock\", \
         a piece in its target must stay there"
    );
}

const ONE_HOME: &str = "1/2/3/4/13/12/11/10/4C4/10/4B6/12/13/4/3/2/1";

#[test]
fn finished_seats_are_those_without_pieces() {
    let read = |rules: &str, rest: &str| Position::parse(ruleset(rules), &format!("{ONE_HOME} {rest}"));
    assert_eq!(read("star3+places", "A 20 a").unwrap().to_string(), format!("{ONE_HOME} B 20 A"));
    for letters in ["AA", "AB", "D", "1", "ABC"] {
        let why = read("star3+places", &format!("B 20 {letters}")).unwrap_err().to_string();
        assert!(why.starts_with(&format!("\"{letters}\" is not a list of finished seats")), "{why}");
    }
    assert_eq!(
        read("star3+places", "B 20").unwrap_err().to_string(),
        "seat A has 0 pieces, but needs 1 to 10"
    );
    assert!(read("star3", "B 20 A").unwrap_err().to_string().starts_with("a position has three parts"));
}

#[test]
fn a_first_place_stands_when_the_rest_resign_or_run_out_of_rounds() {
    let mut game =
        Game::new(Position::parse(ruleset("star3+places"), &format!("{ONE_HOME} C 300 A")).unwrap());
    game.resign(seat("B"));
    assert_eq!(game.outcome(), Some(Outcome::Resigned { seat: seat("B"), winner: Some(Seat::A) }));
    game.withdraw_resignation();
    game.play(game.position().parse_move("i5-i6").unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Win { seat: Seat::A, reason: WinReason::FirstPlace }));
    assert_eq!(game.result_text(), "A");
}

#[test]
fn a_win_with_places_or_partners_gives_that_as_its_reason() {
    let outcome = |rules, text| Position::parse(ruleset(rules), text).unwrap().outcome();
    assert_eq!(
        outcome("star3+places", "1/2/3/4/13/12/11/10/4C4/10/11/12/13/4/3/2/1 C 20 BA"),
        Some(Outcome::Win { seat: seat("B"), reason: WinReason::FirstPlace })
    );
    assert_eq!(
        outcome("star4+teams", "1/2/3/4/13/12/11/10/4D4/10/4B6/12/13/4/3/2/1 B 20 CA"),
        Some(Outcome::Win { seat: seat("C"), reason: WinReason::PartnersFinished })
    );
}

#[test]
fn checking_a_move_names_the_house_rule_that_forbids_it() {
    let kind = |rules, text, ends| {
        let position = Position::parse(ruleset(rules), text).unwrap();
        position.check(position.board().parse_ends(ends).unwrap()).unwrap_err().kind
    };
    let (locked, beside_point) = ("4A3/8/8/8/8/8/8/B7 A 1", "B/2/3/4/13/12/11/10/9/10/11/12/4A8/4/3/2/1 A 1");
    assert_eq!(kind("halma8+lock", locked, "e8-d8"), MoveErrorKind::Locked);
    assert_eq!(kind("halma8+lock", locked, "e8-a8"), MoveErrorKind::Unreachable { to: "a8" });
    assert_eq!(kind("star2+closed", beside_point, "m5-m4"), MoveErrorKind::ClosedPoint);
}

#[test]
fn a_date_is_a_day_of_the_calendar_and_any_other_is_kept_as_text() {
    let record = |date: &str| Record::parse(&format!("[Variant \"star2\"] [Date \"{date}\"]")).unwrap();
    assert_eq!(record("2024.02.29").notes.date(), NaiveDate::from_ymd_opt(2024, 2, 29));
    for date in ["2026.02.31", "2026.02.29", "2026.04.31", "2026.13.01", "2026.??.??"] {
        assert_eq!(record(date).notes.date(), None);
        assert!(record(date).to_string().contains(date));
    }
}

#[test]
fn records_that_differ_in_a_name_a_tag_or_a_comment_are_not_equal() {
    let record = |rest: &str| Record::parse(&format!("[Variant \"star2\"] {rest} o1:m5")).unwrap();
    for rest in ["[NameA \"Ada\"]", "[Event \"Tea\"]", "{bold}"] {
        assert_ne!(record(rest), record(""));
        assert_eq!(record(rest).game, record("").game);
    }
}

#[test]
fn a_lone_army_that_closed_points_hold_fast_ends_its_crossing() {
    let position =
        Position::parse_solo(ruleset("star2+closed"), "1/2/3/4/A12/12/11/10/9/10/11/12/13/4/3/2/1 A 1");
    assert_eq!(position.unwrap().outcome(), Some(Outcome::Draw(halma_rules::DrawReason::Stuck)));
}

#[test]
fn names_other_tags_and_comments_survive_opening_and_saving() {
    let typed = "From Ada\n{first}\n[Event \"The “big” one\"]\n[Variant \"star2\"]\n[namea \"Zoë\"]\n\
                 [Date \"2026.12.24\"]\n[Site \"a [b]\"]\n{before}\n1. {early} o1:m5 {good\n move} c1:e5 2. n4-m9 * {end}";
    let saved = "[Variant \"star2\"]\n[Seats \"human human\"]\n[Result \"*\"]\n[Event \"The \"big\" one\"]\n\
                 [namea \"Zoë\"]\n[Date \"2026.12.24\"]\n[Site \"a [b]\"]\n{first}\n{before}\n{early}\n\n\
                 1. o1:m5 {good move} c1:e5\n2. n4-m9 {end}\n";
    let mut record = Record::parse(typed).unwrap();
    assert_eq!(record.to_string(), saved);
    assert_eq!(Record::parse(saved).unwrap().to_string(), saved);
    let notes = &record.notes;
    assert_eq!((notes.name(Seat::A), notes.name(seat("B"))), (Some("Zoë"), None));
    assert_eq!(notes.date(), NaiveDate::from_ymd_opt(2026, 12, 24));

    record.game.undo();
    assert!(record.to_string().ends_with("1. o1:m5 {good move} c1:e5 (1... c1:e5 2. n4-m9 {end})\n"));
}

#[test]
fn chosen_colours_never_leave_two_seats_alike() {
    let palette = |tags: &str| Record::parse(&format!("[Variant \"star3\"] {tags}")).unwrap().palette();
    let colours = |palette: Palette| ["A", "B", "C"].map(|letter| palette.of(seat(letter)));
    assert_eq!(colours(palette("[ColourA \"pearl\"]")), [Colour::Pearl, Colour::Orange, Colour::Pink]);
    assert_eq!(
        colours(palette("[ColourA \"Jade\"] [ColourB \"Jade\"]")),
        [Colour::Orange, Colour::Jade, Colour::Pearl]
    );
    assert_eq!(palette("[ColourA \"Amber\"] [ColourB \"mauve\"]"), Palette::usual(Variant::Star3));
}

fn any_ruleset() -> impl Strategy<Value = Ruleset> {
    let rules = prop::sample::subsequence(HouseRule::ALL, 0..=HouseRule::ALL.len());
    (prop::sample::select(&Variant::ALL[..]), rules)
        .prop_map(|(variant, rules)| rules.into_iter().fold(variant.into(), Ruleset::with))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: prop::test_runner::RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_survives_a_record_and_can_be_undone(ruleset in any_ruleset(), luck in any::<u64>()) {
        let (mut game, board) = (Game::new(Position::start(ruleset)), Board::of(ruleset));
        while game.outcome().is_none() && game.position().round() < 90 {
            let position = game.position();
            let holes = || board.target(position.turn()).iter().filter(|&&cell| position.at(cell).is_none());
            let away = |cell| board.target(position.turn()).iter().chain(holes()).map(|&goal| board.distance(cell, goal) as i64).sum::<i64>();
            let jitter = |index: usize| (luck.rotate_left((index + game.turns().len()) as u32) % 8) as i64;
            let best = position.moves().enumerate().min_by_key(|&(index, mv)| away(mv.to) - away(mv.from) + jitter(index));
            game.play(best.unwrap().1).unwrap();
        }
        let record = Record::new(game.clone(), Vec::new());
        prop_assert_eq!(&Record::parse(&record.to_string()).unwrap().game, &game);
        let positions: Vec<Position> = game.positions().collect();
        for position in positions.into_iter().rev() {
            prop_assert_eq!(game.position(), &position);
            prop_assert_eq!(Position::parse(ruleset, &position.to_string()).unwrap(), position);
            game.undo();
        }
    }

    #[test]
    fn no_name_can_change_the_game_or_the_other_tags(name in "[\\]\\[\"“”{}'> a\n]{1,12}") {
        let mut record = Record::parse("[Variant \"star2\"] 1. o1:m5").unwrap();
        record.notes.set_name(Seat::A, Some(&name));
        record.notes.set_name(seat("B"), Some("Bo"));
        let again = Record::parse(&record.to_string()).unwrap();
        prop_assert_eq!(again.notes.name(seat("B")), Some("Bo"));
        prop_assert_eq!(crate::without_notes(again), crate::without_notes(record));
    }
}
