//! Records dropped on the window.

use halma_rules::Record;

use crate::device::Device;

const CLEAN: &str =
    "[Variant \"star2\"]\n[Seats \"human human\"]\n[Seed \"42\"]\n\n1. o1:m5 c1:e5 2. n4-m9\n";

fn drop_on(device: &mut Device, bytes: &[u8]) {
    let path = device.folder().path().join("dropped.halma");
    std::fs::write(&path, bytes).unwrap();
    device.drop_file(&path);
}

#[test]
fn an_untidy_record_opens_as_the_clean_one_and_the_earlier_game_is_kept() {
    let mut device = Device::game("halma8", "human,human");
    device.click("b3 c4");
    device.await_words("Amber to move");
    let untidy = format!(
        "\u{feff}Our game\r\n{}",
        CLEAN.to_uppercase().replace('\n', "\r\n").replace('-', "–").replace('"', "”")
    );
    drop_on(&mut device, &untidy.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    device.await_words("Blue to move");
    assert_eq!(device.record(), Record::parse(CLEAN).unwrap());
    device.assert_marbles_match_game();
    device.press_all(&["Menu", "Title screen", "Games", "Halma, 8×8"]);
    assert_eq!(device.turns(), 1);
}

#[test]
fn a_bad_record_names_its_line_and_cause_and_leaves_the_game_alone() {
    let mut device = Device::game("halma8", "human,human");
    device.click("b3 c4");
    let before = device.board().record;
    let cases = [
        (
            CLEAN.replace("n4-m9", "n4-k5").into_bytes(),
            "dropped.halma cannot be opened: line 5: \"n4-k5\" is not legal",
        ),
        (vec![b' '; Record::MAX_BYTES + 5], "over 1 MiB"),
        (Vec::new(), "the file is empty"),
    ];
    for (bytes, complaint) in cases {
        drop_on(&mut device, &bytes);
        device.await_words(complaint);
        device.press("OK");
        assert_eq!(device.board().record, before);
    }
    let folder = device.folder();
    device.drop_file(&folder.path().join("data"));
    device.await_words("data cannot be opened");
}
