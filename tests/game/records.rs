//! Records dropped on the window.

use halma_rules::Record;

use crate::table::Table;

const CLEAN: &str =
    "[Variant \"star2\"]\n[Seats \"human human\"]\n[Seed \"42\"]\n\n1. o1:m5 c1:e5 2. n4-m9\n";

fn drop_on(table: &mut Table, bytes: &[u8]) {
    let path = table.folder().path().join("dropped.halma");
    std::fs::write(&path, bytes).unwrap();
    table.drop_file(&path);
}

#[test]
fn an_untidy_record_opens_as_the_clean_one_and_the_earlier_game_is_kept() {
    let mut table = Table::game("halma8", "human,human");
    table.click("b3 c4");
    table.assert_shows("Amber to move");
    let untidy = format!(
        "\u{feff}Our game\r\n{}",
        CLEAN.to_uppercase().replace('\n', "\r\n").replace('-', "–").replace('"', "”")
    );
    drop_on(&mut table, &untidy.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    table.await_words("Blue to move");
    assert_eq!(table.record(), Record::parse(CLEAN).unwrap());
    table.assert_marbles_match_game();
    table.press_all(&["Menu", "Title screen", "Games", "Halma, 8×8"]);
    assert_eq!(table.turns(), 1);
}

#[test]
fn a_bad_record_names_its_line_and_cause_and_leaves_the_game_alone() {
    let mut table = Table::game("halma8", "human,human");
    table.click("b3 c4");
    let before = table.board().record;
    let cases = [
        (
            CLEAN.replace("n4-m9", "n4-k5").into_bytes(),
            "dropped.halma cannot be opened: line 5: \"n4-k5\" is not legal",
        ),
        (vec![b' '; Record::MAX_BYTES + 5], "over 1 MiB"),
        (Vec::new(), "the file is empty"),
    ];
    for (bytes, complaint) in cases {
        drop_on(&mut table, &bytes);
        table.await_words(complaint);
        table.press("OK");
        assert_eq!(table.board().record, before);
    }
    let folder = table.folder();
    table.drop_file(&folder.path().join("data"));
    table.await_words("data cannot be opened");
}
