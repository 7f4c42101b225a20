//! `check`.

use std::fs;

use crate::{assert_refused, output, scratch};

const RECORD: &str = "[Variant \"halma8\"]\n[Seats \"human normal\"]\n\n1. a3:a5 h6:h4\n";
const REPLAYED: &str = "4BBBB/5BBB/6B1/A6B/A6B/1A6/AAA5/AAAA4 A 2\n*\n";

#[test]
fn it_prints_the_last_position_and_the_result() {
    let path = scratch("two moves.halma");
    fs::write(&path, RECORD).unwrap();
    assert_eq!(output(&["check", &path], ""), REPLAYED);
    assert!(output(&["check", "-"], format!("[Resigned \"A\"]\n{RECORD}")).ends_with(" A 2\nB\n"));
}

#[test]
fn a_file_saved_by_notepad_reads_the_same() {
    let text = format!("\u{feff}{}", RECORD.replace('\n', "\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output(&["check", "-"], bytes), REPLAYED);
}

#[test]
fn a_bad_record_gets_its_cause_and_status_1() {
    for (record, cause) in [
        (format!("{RECORD}2. a1-a8"), "line 5: \"a1-a8\" is not legal for Blue"),
        (format!("[Result \"A\"]\n{RECORD}"), "line 1:"),
        ("1. a3:a5".to_owned(), "Variant"),
        (String::new(), "empty"),
    ] {
        assert_refused(&["check", "-"], record.as_bytes(), 1, cause);
    }
}

#[test]
fn a_missing_or_huge_file_is_refused() {
    assert_refused(&["check", &scratch("missing.halma")], b"", 1, "missing.halma");
    let path = scratch("huge.halma");
    fs::write(&path, RECORD.to_owned() + &" ".repeat(1 << 20)).unwrap();
    assert_refused(&["check", &path], b"", 1, "over 1 MiB");
}
