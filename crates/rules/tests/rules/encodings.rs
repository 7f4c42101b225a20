//! Files that are not UTF-8.

use halma_rules::{Record, Seat};

use crate::without_notes;

const TIDY: &str = "[Variant \"star2\"]\n[Seats \"human normal\"]\n[Seed \"42\"]\n[Engine \"2\"]\n\n\
                    1. o1:m5 c1:e5\n2. n4-m9 d4-e9\n";

fn windows_1252(text: &str) -> Vec<u8> {
    let (bytes, _, has_misfits) = encoding_rs::WINDOWS_1252.encode(text);
    assert!(!has_misfits, "{text}");
    bytes.into_owned()
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    [&[windows_1252(text)][..], &utf16(text), &utf16(&format!("\u{feff}{text}"))].concat()
}

fn assert_tidy(files: impl IntoIterator<Item = Vec<u8>>) {
    for file in files {
        assert_eq!(
            Record::from_bytes(&file).map(without_notes),
            Record::parse(TIDY),
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn typeset_text_reads_in_every_encoding() {
    let curly = |text: &str| text.replace(" \"", " “").replace('"', "”").replace('-', "–");
    for text in [
        curly(TIDY),
        curly(TIDY).replace(' ', "\u{a0}"),
        curly(TIDY).replace('\n', "\r\n"),
        curly(TIDY).replace(':', " — ").replace('\n', " "),
        curly(TIDY).replace(" c1", " 1… c1"),
        curly(TIDY).lines().map(|line| format!(">\u{a0}> {line}\n")).collect(),
        curly(&TIDY.replace("[Seed", "[Event \"The \"big\" [café] [b]\"]\n[Site \"a] b\"] [Seed")),
        TIDY.replace("[Seed", "[Event \"see [café] now\"] [Seed"),
        TIDY.replace(" \"", " «\u{a0}").replace('"', "\u{a0}»"),
        TIDY.replace('"', "").replace(' ', "\u{a0}"),
        TIDY.replace("\"]", "”]"),
        TIDY.replace("[Seed", "[Event “\"] [Seed"),
        TIDY.replace("Seats", "Se\u{ad}ats").replace("normal", "nor\u{ad}mal"),
        format!("Zoë’s game – [Fwd]\n{TIDY}{{très bien…}} *"),
    ] {
        assert_tidy(encodings(&text));
    }
    assert_tidy(utf16(&TIDY.replace('-', "−")));
}

#[test]
fn names_and_comments_keep_their_accents() {
    let record = Record::from_bytes(include_bytes!("../fixtures/names-1252.halma")).unwrap();
    let names = record.game.variant().seats().map(|seat| record.notes.name(seat));
    assert_eq!(names.collect::<Vec<_>>(), [Some("Zoë"), Some("Jürgen")]);
    assert!(record.to_string().contains("{très bien}"));

    // In Windows-1252, the last two bytes of “ZOÉ” and the last three of « Chloé » happen to be UTF-8 too.
    for (tag, name) in [("“ZOÉ”", "ZOÉ"), ("«\u{a0}Chloé\u{a0}»", "Chloé"), ("\"Œuf à 5 €\"", "Œuf à 5 €")]
    {
        let text = format!("[NameA {tag}]\n{TIDY}{{déjà vu}}");
        let [little, big] = utf16(&format!("\u{feff}{text}"));
        for file in [windows_1252(&text), little, big, format!("\u{feff}{text}").into_bytes()] {
            let record = Record::from_bytes(&file).unwrap();
            assert_eq!(record.notes.name(Seat::A), Some(name));
            assert_eq!(record.to_string(), Record::parse(&text).unwrap().to_string());
        }
    }
}

#[test]
fn after_a_byte_order_mark_no_letter_is_taken_for_a_bracket() {
    assert_tidy(utf16(&format!("\u{feff}Żaneta\n{TIDY}{{Žofie, Jaś}}").replace(' ', "\u{3000}")));
}

#[test]
fn mistakes_are_still_refused_in_the_same_words() {
    for text in [TIDY.replace("n4-m9", "n4–k5"), TIDY.replace("n4-m9", "n4–z9"), TIDY.replace("d4-e9", "d4")]
    {
        for file in encodings(&text) {
            assert_eq!(Record::from_bytes(&file).unwrap_err(), Record::parse(&text).unwrap_err());
        }
    }
    for file in encodings(&TIDY.replace("[Seed", "[Event \"open]\n\u{a0}[Seed")) {
        assert!(Record::from_bytes(&file).unwrap_err().to_string().contains("is not a tag"));
    }
    for file in encodings(&format!("1. n4–m9\n{TIDY}")) {
        assert!(Record::from_bytes(&file).unwrap_err().to_string().ends_with("come before the tags"));
    }
}
