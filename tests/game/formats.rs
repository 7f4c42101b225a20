//! The stored formats that `storage` does not cover open whole.

use std::net::TcpListener;

use halma::GameOptions;

use crate::{device::Device, leaderboard::open, samples::folder_with, server::Server};

const EXAMPLE: &str = "https://halma.example.org";

#[test]
fn a_saved_crossing_keeps_its_redo_and_whether_it_is_your_own() {
    let saved = include_str!("../fixtures/v1/game-00000000000000a3.ron");
    for (own, asks) in [("true", true), ("false", false)] {
        let folder = folder_with(&[("game-a3.ron", &saved.replace("Some(true)", &format!("Some({own})")))]);
        let mut device = Device::open(folder, &GameOptions::default());
        device.push("continue_game redo hint");
        assert_eq!((device.turns(), device.find("show_hint").is_some()), (2, asks));
    }
}

#[test]
fn an_account_with_its_id_and_version_1_of_the_owners_open_whole() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", silent.local_addr().unwrap());
    let [account, owners] =
        [include_str!("../fixtures/v1/account-with-id.ron"), include_str!("../fixtures/v1/owners.ron")]
            .map(|text| text.replace(EXAMPLE, &address));
    let result =
        ("result-game-00000000000000b1.ron", include_str!("../fixtures/v1/result-game-00000000000000b1.ron"));
    let mut device =
        open(folder_with(&[("account.ron", &account), ("owners.ron", &owners), result]), &address);
    device.push("scores option/scores/leaderboard");
    device.assert_shows("Signed in as Zoë");
    device.assert_shows("1 win on this device is kept for another account.");
}

#[test]
fn version_1_of_a_pending_sign_in_and_sign_out_reach_their_server() {
    let database = tempfile::tempdir().unwrap();
    let server = Server::start("127.0.0.1:0", &database.path().join("server.sqlite"));
    let [code, sign_out] = [
        include_str!("../fixtures/v1/sign-in.ron"),
        include_str!("../fixtures/v1/sign-out-00000000000000c1.ron"),
    ]
    .map(|text| text.replace(EXAMPLE, &server.address));
    let folder = folder_with(&[("sign-in.ron", &code), ("sign-out-c1.ron", &sign_out)]);
    let mut device = open(folder.clone(), &server.address);
    // The server knows neither, so both are done with. Unreadable ones would be kept aside.
    device.await_news("an empty folder", |_| folder.path().join("data").read_dir().unwrap().count() == 0);
}

#[test]
fn a_damaged_file_is_told_of_in_a_players_words() {
    let mut device =
        Device::open(folder_with(&[("game-1.ron", "(version: 1, record: \"cut")]), &GameOptions::default());
    device.rest();
    let place = device.folder().path().join("data").display().to_string();
    let told = format!(
        "A saved game is damaged, so the game goes on without it. Nothing else is lost. \
        In case it can be mended, it is kept as game-1.ron.kept-1 in {place}."
    );
    assert!(device.look().texts.contains(&told), "{:?}", device.look().texts);
}
