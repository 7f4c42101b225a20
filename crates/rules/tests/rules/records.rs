//! Records as people and programs leave them, and the messages for wrong ones.

use std::io;

use halma_rules::{LineErrorKind, Outcome, Player, Record, RecordError, Seat};

use crate::without_notes;

const TIDY: &str = "[Variant \"star2\"]\n[Seats \"human normal\"]\n[Seed \"42\"]\n[Result \"*\"]\n\n\
                    1. o1:m5 c1:e5\n2. n4-m9 d4-e9\n";

fn error(text: &str) -> String {
    Record::parse(text).unwrap_err().to_string()
}

#[test]
fn a_tidy_record_is_written_back_unchanged() {
    let record = Record::parse(TIDY).unwrap();
    assert_eq!((record.seed, record.game.turns().len()), (Some(42), 4));
    assert_eq!(record.to_string(), TIDY);
}

#[test]
fn untidy_text_gives_the_same_record() {
    let forms = [
        TIDY.replace('\n', "\r\n"),
        TIDY.replace('\n', "\r"),
        TIDY.replace('\n', "\n\n  \n"),
        TIDY.replace('\n', " "),
        TIDY.replace(' ', "\n"),
        TIDY.to_uppercase(),
        TIDY.to_lowercase(),
        TIDY.replace(" \"", " “").replace('"', "”"),
        TIDY.replace(" \"", " „").replace('"', "“"),
        TIDY.replace('"', "'"),
        TIDY.replace('"', ""),
        TIDY.replace('-', "–"),
        TIDY.replace('-', " — "),
        TIDY.replace(':', "-"),
        TIDY.replace(':', "："),
        TIDY.replace(' ', "\u{a0}"),
        TIDY.replace(' ', "\t\u{2009}\u{200b}\u{3000}"),
        TIDY.replace(". ", "."),
        TIDY.replace("1. ", "").replace("2. ", ""),
        TIDY.replace(" c1", " 1… c1"),
        TIDY.replace(" c1", "{a comment,\n[Seed \"7\"] 3. and all}c1"),
        TIDY.replace("[Seed", "[Event \"The “big” one [final]\"]\n[Seed"),
        TIDY.lines().map(|line| format!("> {line}\n")).collect(),
        format!("\u{feff}{TIDY}"),
        format!("[Fwd] Zoë's game {{2\n\n{TIDY}"),
        format!("{{was [Variant \"star3\"]}}\n[Event \"x\"]\n{TIDY}"),
        format!("{TIDY} *\n\u{1a}"),
    ];
    let tidy = Record::parse(TIDY);
    for form in forms {
        assert_eq!(Record::parse(&form).map(without_notes), tidy, "{form}");
    }
}

#[test]
fn every_encoding_gives_the_same_record() {
    let text = format!("Zoë\n{}", TIDY.replace('-', "–").replace('"', "”"));
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let windows = |symbol| match symbol {
        '–' => 0x96,
        '”' => 0x94,
        ' ' => 0xA0,
        latin => latin as u8,
    };
    let files = [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
        text.chars().map(windows).collect(),
    ];
    for file in files {
        assert_eq!(Record::from_bytes(&file), Record::parse(TIDY), "{file:?}");
    }
}

#[test]
fn mistakes_name_the_line_the_text_and_the_reason() {
    let cases = [
        ("o1:m5", "o1-k5", r#"line 6: "o1-k5" is not legal for Pink: no chain of hops reaches k5"#),
        ("o1:m5", "o1:m7:m5", r#"line 6: "o1:m7:m5" is not legal for Pink: there is no hop from m7 to m5"#),
        ("o1:m5", "o1-z9", r#"line 6: "o1-z9" is not a move: star2 has no cell "z9""#),
        (
            "n4-m9",
            "d4-e9",
            r#"line 7: "d4-e9" is not legal for Pink: the piece on d4 belongs to another seat"#,
        ),
        ("2. ", "3. ", r#"line 7: "3." is the wrong round number: the moves before it lead to round 2"#),
        ("2. ", "* ", r#"line 7: "*" is a result, but more follows it"#),
        ("2. ", "{2. ", r#"line 7: "{2. n4-m9 d4-e9" opens a comment that no "}" closes"#),
        ("e9", "e9 B", r#"line 7: "B" is not the result: the game is not over"#),
        ("\"*\"", "\"draw\"", r#"line 4: "draw" is not the result: the game is not over"#),
        ("\"*\"", "\"1-0\"", r#"line 4: "1-0" is not a result: use a seat's letter, draw or *"#),
        ("normal", "hard", r#"line 2: "hard" is not a player: use human, easy, normal, expert or 1-10"#),
        ("normal", "easy easy", r#"line 2: "human easy easy" names 3 players, but star2 has 2 seats"#),
        ("\"42\"]", "\"42]", r#"line 3: "[Seed "42]" is not a tag: write it as [Name "value"]"#),
        ("Seed \"42", "Variant \"star3", r#"line 3: the Variant tag says "star3", but line 1 says "star2""#),
        ("Seed \"42", "Resigned \"C", r#"line 3: "C" cannot resign: it is not a seat of this game"#),
        ("Seed \"42", "Position \"8 A 1", r#"line 3: "8 A 1" is not a position: star2 has 17 rows, not 1"#),
        ("[Variant", "1. o1:m5\n[Variant", r#"line 1: the moves "1. o1:m5" come before the tags"#),
    ];
    for (right, wrong, message) in cases {
        assert_eq!(error(&TIDY.replace(right, wrong)), message);
    }
    assert!(error(&TIDY.replace("42", "-1")).starts_with(r#"line 3: "-1" is not a seed"#));
    assert!(error(&TIDY.replace("star2", "star5")).starts_with(r#"line 1: "star5" is not a variant"#));
    assert!(error(&TIDY.repeat(2)).starts_with("line 8: the Variant tag comes after the moves"));
}

#[test]
fn files_that_are_no_records_are_refused() {
    assert_eq!(Record::parse(" \n"), Err(RecordError::Empty));
    assert_eq!(Record::parse("1. o1:m5"), Err(RecordError::NoVariant));
    assert_eq!(Record::from_bytes(&vec![b' '; Record::MAX_BYTES + 1]), Err(RecordError::TooLarge));
}

#[test]
fn reading_stops_at_the_size_limit_and_gives_typed_causes() {
    assert_eq!(Record::read(TIDY.as_bytes()).ok(), Record::parse(TIDY).ok());
    assert!(matches!(Record::read(io::repeat(b' ')), Err(RecordError::TooLarge)));
    let Err(RecordError::Line { line, text, kind }) = Record::read(TIDY.replace("2. ", "3. ").as_bytes())
    else {
        panic!("the round number is wrong");
    };
    assert_eq!((line, text.as_str(), kind), (7, "3.", LineErrorKind::WrongRound { round: 2 }));
}

#[test]
fn the_longest_game_is_read_and_one_move_more_is_refused() {
    let there_and_back = "e4-e5 a5-a6 e5-e4 a6-a5\n".repeat(Record::MAX_MOVES / 4);
    let text = format!("[Variant \"halma8\"] [Position \"8/8/8/B7/4A3/8/8/8 A 1\"]\n{there_and_back}");
    let record = Record::parse(&text).unwrap();
    assert_eq!(record.game.turns().len(), Record::MAX_MOVES);
    assert_eq!(Record::parse(&record.to_string()), Ok(record));
    assert_eq!(
        error(&format!("{text}e4-e5")),
        r#"line 2502: "e4-e5" is one move too many: a game has at most 10000 moves"#
    );
}

#[test]
fn seats_default_to_humans_and_one_seat_crosses_alone() {
    assert_eq!(Record::parse("[Variant \"star3\"]").unwrap().players, [Player::Person; 3]);
    let solo = Record::parse("[Variant \"star2\"] [Seats \"human\"] 1. n1-m5 2. o3:m7").unwrap();
    assert_eq!(solo.game.position().to_string(), "1/2/3/4/13/12/11/10/9/10/11/12/4A1A6/1AAA/AA1/AA/A A 3");
}

#[test]
fn a_resignation_bears_out_the_result() {
    let text = TIDY.replace("\"*\"]", "\"B\"]\n[Resigned \"A\"]");
    let record = Record::parse(&text).unwrap();
    assert_eq!(record.game.outcome(), Some(Outcome::Resigned { seat: Seat::A, winner: Seat::new(1) }));
    assert_eq!(record.to_string(), text);
    assert_eq!(error(&text.replace("\"B\"", "\"A\"")), r#"line 4: "A" is not the result: B has won"#);
}

#[test]
fn no_name_can_close_its_tag() {
    let plain = Record::parse("[Variant \"star2\"] 1. o1:m5").unwrap();
    for name in ["\"] 1. n1-m5", "＂］ 1. n1-m5", "\u{fffd}] 1. n1-m5"] {
        let mut record = plain.clone();
        record.notes.set_name(Seat::A, Some(name));
        let read = Record::parse(&record.to_string()).unwrap();
        assert_eq!(read.game.turns(), plain.game.turns());
        assert_eq!(read.notes.name(Seat::A), Some("'] 1. n1-m5"));
    }
}
