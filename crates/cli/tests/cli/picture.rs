//! `picture`. The pictures themselves are tested in `halma-picture`.

use std::fs;

use crate::{assert_refused, output, scratch};

const RECORD: &str = "[Variant \"halma8\"] a3:a5 h6:h4";

fn written(name: &str, options: &[&str]) -> Vec<u8> {
    let path = scratch(name);
    fs::write(&path, "an earlier picture").unwrap();
    assert_eq!(output(&[&["picture", "-", "--out", &path], options].concat(), RECORD), "");
    fs::read(path).unwrap()
}

#[test]
fn the_ending_chooses_the_picture_in_any_case() {
    assert!(written("position.PNG", &[]).starts_with(b"\x89PNG"));
    assert!(written("game.png.Gif", &[]).starts_with(b"GIF89a"));
}

#[test]
fn each_option_changes_the_picture() {
    let usual = written("usual.gif", &[]);
    assert!(written("walnut.gif", &["--set", "Walnut"]) == usual);
    for options in [&["--set", "plain"][..], &["--symbols"], &["--from-above"], &["--nearest", "B"]] {
        assert!(written("other.gif", options) != usual, "{options:?}");
    }
}

#[test]
fn a_refusal_has_its_cause_and_status_1_and_leaves_the_folder_as_it_was() {
    let folder = scratch("refused pictures");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(format!("{folder}/folder.gif")).unwrap();
    let [good, bad, kept] = ["good.halma", "bad.halma", "kept.gif"].map(|name| format!("{folder}/{name}"));
    for (path, text) in [(&good, RECORD), (&bad, "[Variant \"halma8\"] a1-a8"), (&kept, "kept")] {
        fs::write(path, text).unwrap();
    }
    for (record, out, cause) in [
        (&good, "game.jpg", "must end in .png or .gif"),
        (&good, "gif", "must end in .png or .gif"),
        (&good, "good.halma", "must end in .png or .gif"),
        (&good, "missing/game.gif", "missing/game.gif: "),
        (&good, "folder.gif", "folder.gif: is a directory"),
        (&bad, "kept.gif", "\"a1-a8\" is not legal"),
        (&format!("{folder}/missing.halma"), "kept.gif", "cannot read"),
    ] {
        assert_refused(&["picture", record, "--out", &format!("{folder}/{out}")], b"", 1, cause);
    }
    assert_refused(&["picture", &good, "--out", &kept, "--nearest", "C"], b"", 1, "halma8 has no seat C");
    assert_refused(&["picture", &good, "--out", &kept, "--set", "oak"], b"", 2, "walnut, porcelain, plain");
    assert_eq!(fs::read_to_string(kept).unwrap(), "kept");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 4);
}
