//! In English, an error reads as the rules' own `Display` does.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};

use halma_rules::{Level, Player, Position, Record, RecordError, Seat, Variant};
use halma_text::{Language, Phrase, errors};

const STAR: &str =
    "[Variant \"star2\"]\n[Seats \"human normal\"]\n[Seed \"42\"]\n1. o1:m5 c1:e5\n2. n4-m9 d4-e9 *";
const CAMP: &str = "[Variant halma8] [Position \"7B/8/8/8/8/2A5/1A6/8 A 1\"]";
const WON: &str = "[Variant halma8] [Position \"4AAAA/5AAA/6AA/7A/8/B7/8/8 B 20\"]";
const DRAWN: &str = "[Variant star2] [Position \"1/2/3/4/13/12/11/10/A7B/10/11/12/13/4/3/2/1 A 301\"]";

/// Checks the words, and gives the ids of the messages that made them.
fn ids(message: &Phrase, error: &dyn std::error::Error) -> Vec<String> {
    assert_eq!(Language::ENGLISH.text(message), error.to_string());
    format!("{message:?}").split('"').filter(|word| word.starts_with("error_")).map(str::to_owned).collect()
}

fn bad_records() -> Vec<String> {
    let mut records = vec![
        String::new(),
        " ".repeat(Record::MAX_BYTES + 1),
        format!("o1:m5\n{STAR}"),
        format!("[Variant star3]\n{STAR}"),
        STAR.repeat(2),
        STAR.replace(" *", " (d4-e8"),
        STAR.replace(" *", ")"),
        STAR.replace("1. ", "! "),
        STAR.replace(" *", " $9"),
        STAR.replace(" *", "! ?"),
        STAR.replace(" *", &" (d4-e8".repeat(Record::MAX_DEPTH + 1)),
        STAR.replace(" *", &" (d4-e8)".repeat(Record::MAX_MOVES + 1)),
        STAR.replace("normal", "easy easy"),
        STAR.replace("o1:m5", "o1:m7:m5"),
        STAR.replace("o1:m5", &"o1".repeat(50)),
        "[Variant star3] [Resigned A] [Result B]".to_owned(),
        format!("{DRAWN} A"),
        STAR.replace("star2", "star2+fast"),
        STAR.replace("star2", "star2+teams"),
        "[Variant star4+teams+places]".to_owned(),
        "[Variant star2+closed] n1-m5 d1-e5 m5-m4".to_owned(),
        CAMP.replace("halma8", "halma8+lock").replace("7B/8", "4A2B/8") + "e8-d8",
        DRAWN.replace("star2", "star3+places").replace("301", "1 B"),
        CAMP.replace("7B", "8"),
        CAMP.replace("7B/8/8/8", "8/8/8/B7") + &"c3-d4 a5-a6 d4-c3 a6-a5 ".repeat(Record::MAX_MOVES / 4 + 1),
    ];
    let endings =
        ["c3-b3", "b2-a1", "c3-c5", "b2-c3", "b2-b2", "e5-e6", "h8-g7", "B", "[Result 1]", "[Resigned C]"];
    records.extend(endings.map(|ending| format!("{CAMP} {ending}")));
    records.extend(["a3-a4", "B", "[Resigned B]"].map(|ending| format!("{WON} {ending}")));
    for record in [STAR, CAMP] {
        for place in 0..record.len() {
            for slip in
                ["", "9", "C", "B", " ", "/", "{", "* ", "\"", "\u{7}", "é", "99999999999999999999999"]
            {
                records.push(format!("{}{slip}{}", &record[..place], &record[place + 1..]));
            }
        }
    }
    records
}

#[test]
fn every_error_reads_as_its_display_does() {
    let mut used = BTreeSet::new();
    for error in bad_records().iter().filter_map(|text| Record::read(text.as_bytes()).err()) {
        let message = errors::record(&error);
        assert_ne!(message.id(), "verbatim", "{error}");
        used.extend(ids(&message, &error));
    }
    let long = "x\n".repeat(50);
    for error in [long.parse::<Seat>().err(), "".parse::<Level>().err(), "{$text}".parse::<Player>().err()] {
        used.extend(ids(&errors::unknown_name(error.as_ref().unwrap()), &error.unwrap()));
    }
    let error = Position::parse(Variant::Halma8, "7\u{7}/8/8/8/8/8/8/8 A 1").unwrap_err();
    used.extend(ids(&errors::position(&error), &error));

    let all = include_str!("../../locales/en.ftl").lines().filter_map(|line| line.split(' ').next());
    let untried =
        |id: &&str| id.starts_with("error_") && !id.starts_with("error_file_") && !used.contains(*id);
    assert_eq!(all.filter(untried).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_systems_errors_get_plain_words() {
    for (kind, words) in [
        (ErrorKind::NotFound, "there is no such file"),
        (ErrorKind::PermissionDenied, "you do not have permission to read it"),
        (ErrorKind::IsADirectory, "it is a folder, not a file"),
        (ErrorKind::TimedOut, "the system could not read it"),
    ] {
        assert_eq!(Language::ENGLISH.text(&errors::record(&RecordError::from(io::Error::from(kind)))), words);
    }
}

#[test]
fn a_failure_to_write_does_not_speak_of_reading() {
    for (kind, words) in [
        (ErrorKind::StorageFull, "its storage is full"),
        (ErrorKind::PermissionDenied, "its storage is blocked"),
        (ErrorKind::IsADirectory, "it is a folder, not a file"),
        (ErrorKind::NotFound, "the system could not write it"),
    ] {
        assert_eq!(Language::ENGLISH.text(&errors::writing(kind)), words);
    }
}
