//! The game against the real server, on loopback.

use std::sync::Arc;

use halma::Launch;
use tempfile::TempDir;

use crate::{
    device::Device,
    samples::{self, folder_with},
    server::{NAME, Server},
};

pub fn open(folder: Arc<TempDir>, address: &str) -> Device {
    Device::launch(folder, Launch { server: Some(address.to_owned()), ..Default::default() })
}

pub fn open_leaderboard(device: &mut Device, awaited: &str) {
    device.press_all(&["Scores", "Scores: Leaderboard"]);
    device.await_words(awaited);
}

pub fn ask_for_code(device: &mut Device) -> String {
    // The button moves when the leaderboard arrives.
    device.await_news("the leaderboard", |screen| {
        !screen.texts.iter().any(|text| text.starts_with("Fetching"))
    });
    device.press("Sign in");
    device.await_words("confirm this code");
    device.look().texts.into_iter().find(|text| text.len() == 9 && text.as_bytes()[4] == b'-').unwrap()
}

fn sign_in(device: &mut Device, server: &Server, action: &str) {
    server.browser().answer_code(&ask_for_code(device), action, NAME);
}

pub fn win(device: &mut Device, last_move: halma_rules::Move) {
    device.press("Continue");
    device.click_move(last_move);
    device.rest();
    device.assert_shows("+10 points");
    device.press("Title screen");
}

#[test]
fn wins_from_before_signing_in_and_from_while_the_server_was_down_reach_the_leaderboard() {
    let [(first, first_move), (second, second_move)] = [0, 1].map(samples::one_move_from_a_ranked_win);
    let folder =
        folder_with(&[("game-1.ron", &first.replace("saved_at: 1", "saved_at: 2")), ("game-2.ron", &second)]);
    let database = folder.path().join("server.sqlite");
    let server = Server::start("127.0.0.1:0", &database);
    let (address, port) = (server.address.clone(), server.listens_on());

    let mut device = open(folder.clone(), &address);
    win(&mut device, first_move);
    open_leaderboard(&mut device, "Nobody has a win here yet.");
    device.assert_shows("1 win waiting until you sign in.");
    sign_in(&mut device, &server, "register");
    device.await_words("Beat Easy in");
    device.assert_shows(&format!("Signed in as {NAME}"));
    assert!(
        device.look().read_out.windows(4).any(|line| [&line[0], &line[1], &line[3]] == ["1", NAME, "10"])
    );

    drop(server);
    device.press("Back");
    win(&mut device, second_move);
    open_leaderboard(&mut device, "The leaderboard cannot be reached");
    device.assert_shows("1 win waiting to be sent");
    device.assert_shows("20 points");

    drop(device);
    let _server = Server::start(&port, &database);
    let mut device = open(folder.clone(), &address);
    open_leaderboard(&mut device, "Beat Easy in");
    device.await_news("both wins", |screen| screen.texts.contains(&"20".to_owned()));
    device.press("Game: Chinese Checkers");
    device.await_words("Nobody has a win here yet.");

    device.press("Sign out");
    device.await_words("Sign in to put your wins");
    drop(device);
    assert!(!folder.path().join("data/account.ron").exists());
}

#[test]
fn a_win_that_the_server_cannot_check_is_explained_and_counts_on_the_device() {
    let (saved, last_move) = samples::one_move_from_a_ranked_win(0);
    let folder = folder_with(&[("game-1.ron", &saved.replace("[Engine \\\"", "[Engine \\\"0+"))]);
    let server = Server::start("127.0.0.1:0", &folder.path().join("server.sqlite"));
    let mut device = open(folder, &server.address);
    win(&mut device, last_move);
    open_leaderboard(&mut device, "Nobody has a win here yet.");
    sign_in(&mut device, &server, "register");
    device.await_words("1 win counted on this device only.");
    device.press("Scores: This device");
    device.assert_shows("10 points");
}

#[test]
fn a_denied_code_and_a_token_that_the_server_has_forgotten_leave_you_signed_out() {
    let database = TempDir::new().unwrap();
    let server = Server::start("127.0.0.1:0", &database.path().join("server.sqlite"));
    let account =
        include_str!("../fixtures/v1/account.ron").replace("https://halma.example.org", &server.address);
    let mut device = open(folder_with(&[("account.ron", &account)]), &server.address);
    open_leaderboard(&mut device, "has signed you out");
    device.press("OK");
    device.await_words("Sign in to put your wins");
    sign_in(&mut device, &server, "deny");
    device
        .await_news("the refusal", |screen| screen.buttons.iter().any(|button| button.label == "Try again"));
    assert!(!device.shows("Signed in as"));
}

#[test]
fn a_token_from_another_server_is_not_offered() {
    let folder = folder_with(&[("account.ron", include_str!("../fixtures/v1/account.ron"))]);
    let server = Server::start("127.0.0.1:0", &folder.path().join("server.sqlite"));
    let mut device = open(folder, &server.address);
    open_leaderboard(&mut device, "Sign in to put your wins");
    assert!(!device.shows("has signed you out"));
}

#[test]
fn with_no_server_the_leaderboard_says_so_and_shows_the_devices_scores() {
    let mut device = Device::title();
    open_leaderboard(&mut device, "has no leaderboard");
    device.assert_shows("0 points");
    assert!(!device.offers("Sign in"));
}
