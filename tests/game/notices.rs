//! The newest notice is the one that shows, and a notice goes when it stops being true.

use std::fs;

use halma::GameOptions;

use crate::{backup::backup_of, device::Device, samples::folder_with};

fn drop_in(device: &mut Device, name: &str, text: &str, answer: &str) {
    let path = device.folder().path().join(name);
    fs::write(&path, text).unwrap();
    device.drop_file(&path);
    device.await_words(answer);
    device.rest();
}

#[test]
fn restoring_the_right_file_outdates_what_was_said_of_the_wrong_one() {
    let mut device = Device::title();
    drop_in(&mut device, "wrong.halma-backup", "a shopping list", "Nothing was restored");
    drop_in(&mut device, "right.halma-backup", &backup_of(&[]), "The backup is restored");
    device.push("ok");
    assert!(device.find("ok").is_none());
}

#[test]
fn a_newer_notice_comes_first_and_those_that_are_still_true_wait_behind_it() {
    let folder = folder_with(&[("settings.ron", "("), ("progress.ron", "(")]);
    let mut device = Device::open(folder, &GameOptions::default());
    device.await_words("is damaged");
    drop_in(&mut device, "one.halma", "", "one.halma cannot be opened");
    drop_in(&mut device, "two.halma", "", "two.halma cannot be opened");
    drop_in(&mut device, "three.halma", "[Variant \"star2\"]", "Pink to move");
    for _ in 0..2 {
        device.assert_shows("is damaged");
        device.push("ok");
        device.rest();
    }
    assert!(device.find("ok").is_none());
}

#[test]
fn the_notice_that_nothing_can_be_saved_goes_once_all_is_saved() {
    let mut device = Device::game("halma8", "human,human");
    device.rest();
    let [data, away] = ["data", "away"].map(|name| device.folder().path().join(name));
    fs::rename(&data, &away).unwrap();
    fs::write(&data, "a file where the folder should be").unwrap();
    device.click("b3 c4");
    device.await_words("cannot be saved");
    device.come_back();
    device.assert_shows("cannot be saved");
    fs::remove_file(&data).unwrap();
    fs::rename(&away, &data).unwrap();
    device.come_back();
    assert!(!device.shows("cannot be saved"));
}
