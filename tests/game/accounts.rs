//! Whose account the wins reach, whatever happens to the server, the network or the game in between.

use std::{
    io::{Read, Write},
    net::TcpListener,
    sync::Arc,
};

use tempfile::TempDir;

use crate::{
    device::Device,
    layout::check_every_window,
    leaderboard::{ask_for_code, open},
    samples::{self, folder_with, folder_with_wins},
    server::{Browser, Server},
};

fn start_server(folder: &TempDir, listen: &str) -> Server {
    Server::start(listen, &folder.path().join("server.sqlite"))
}

fn at_leaderboard(folder: &Arc<TempDir>, address: &str) -> Device {
    let mut device = open(folder.clone(), address);
    device.push("scores option/scores/leaderboard");
    device
}

pub fn sign_in(device: &mut Device, server: &Server, action: &str, name: &str) -> Browser {
    let mut browser = server.browser();
    browser.answer_code(&ask_for_code(device), action, name);
    device.await_words(&format!("Signed in as {name}"));
    browser
}

/// Starts a server and a game. Ada has one win on the leaderboard.
fn with_ada() -> (Arc<TempDir>, Server, Device, Browser) {
    let folder = folder_with_wins(&[samples::win(0)]);
    let server = start_server(&folder, "127.0.0.1:0");
    let mut device = at_leaderboard(&folder, &server.address);
    let browser = sign_in(&mut device, &server, "register", "Ada");
    device.await_words("Beat Easy in");
    (folder, server, device, browser)
}

#[test]
fn an_account_that_is_deleted_and_made_again_gets_the_devices_wins() {
    for name in ["Ada", "Countess"] {
        let (_folder, server, mut device, mut browser) = with_ada();
        assert_eq!(browser.send("/account", &[("action", "delete")]), 303);
        device.come_back();
        device.await_words("has signed you out");
        device.await_words("Nobody has a win here yet.");
        device.assert_shows("1 win waiting until you sign in.");
        sign_in(&mut device, &server, "register", name);
        assert!(!device.shows("has signed you out"));
        if name != "Ada" {
            device.await_words("Give 1 win to Countess?");
            device.rest();
            device.push("give_wins");
        }
        device.await_words("Beat Easy in");
    }
}

#[test]
fn a_server_restored_from_a_backup_gets_the_wins_again() {
    let folder = folder_with(&[]);
    let server = start_server(&folder, "127.0.0.1:0");
    let (address, port, backup) =
        (server.address.clone(), server.listens_on(), folder.path().join("backup.sqlite"));
    sign_in(&mut at_leaderboard(&folder, &address), &server, "register", "Ada");
    Server::back_up(&folder.path().join("server.sqlite"), &backup);
    let (name, result) = samples::saved_wins(&[samples::win(0)]).remove(0);
    std::fs::write(folder.path().join("data").join(name), result).unwrap();
    at_leaderboard(&folder, &address).await_news("the receipt", |screen| {
        screen.texts.iter().any(|text| text.contains("Beat Easy"))
            && !screen.texts.iter().any(|text| text.contains("waiting"))
    });

    drop(server);
    let _restored = Server::start(&port, &backup);
    at_leaderboard(&folder, &address).await_words("Beat Easy in");
}

#[test]
fn a_win_that_the_server_has_since_accepted_is_no_longer_shown_as_unchecked() {
    let (folder, server, device, _) = with_ada();
    drop(device);
    let (name, result) = samples::saved_wins(&[samples::win(0)]).remove(0);
    let unchecked = result
        .replace("receipts: {}", &format!("receipts: {{{:?}: Unchecked(\"Too new.\")}}", server.address));
    let path = folder.path().join("data").join(name);
    std::fs::write(&path, unchecked).unwrap();
    let mut device = open(folder.clone(), &server.address);
    device.await_news("the receipt", |_| std::fs::read_to_string(&path).unwrap().contains("Accepted"));
    device.push("scores");
    assert!(!device.shows("on this device only"));
}

#[test]
fn wins_go_to_another_account_only_after_a_question() {
    let (folder, server, mut device, _) = with_ada();
    device.push("sign_out");
    drop(device);
    let (name, result) = samples::saved_wins(&[samples::win(0), samples::win(1)]).remove(1);
    std::fs::write(folder.path().join("data").join(name), result).unwrap();

    let mut device = at_leaderboard(&folder, &server.address);
    sign_in(&mut device, &server, "register", "Bob");
    device.await_words("Give 1 win to Bob?");
    device.rest();
    device.push("cancel");
    device.assert_shows("2 wins on this device are kept for another account.");
    check_every_window(&mut device, &["Back"]);
    device.push("sign_out");
    sign_in(&mut device, &server, "sign-in", "Ada");
    device.await_news("Ada's second win", |screen| screen.texts.contains(&"20".to_owned()));
    assert!(!device.look().texts.contains(&"Bob".to_owned()));

    device.push("sign_out");
    sign_in(&mut device, &server, "sign-in", "Bob");
    device.await_words("2 wins on this device are kept for another account.");
    device.push("claim_wins");
    device.assert_shows("Give 2 wins to Bob?");
    device.push("give_wins");
    device.await_news("Bob's line", |screen| screen.texts.contains(&"Bob".to_owned()));
}

#[test]
fn signing_out_offline_ends_the_browsers_sign_in_once_the_server_is_back() {
    let (folder, server, device, mut browser) = with_ada();
    let (address, port) = (server.address.clone(), server.listens_on());
    drop((device, server));
    let mut device = at_leaderboard(&folder, &address);
    device.await_words("cannot be reached");
    device.assert_shows("Signed in as Ada");
    device.push("sign_out");
    drop(device);

    let mut device = at_leaderboard(&folder, &address);
    device.await_words("cannot be reached");
    let _server = start_server(&folder, &port);
    device.await_words("Beat Easy in");
    let code = ask_for_code(&mut device);
    assert_eq!(browser.send(&format!("/device?code={code}"), &[("code", &code), ("action", "confirm")]), 403);
}

#[test]
fn a_code_outlives_its_dialog_and_the_game() {
    for restarts in [false, true] {
        let folder = folder_with(&[]);
        let server = start_server(&folder, "127.0.0.1:0");
        let mut device = at_leaderboard(&folder, &server.address);
        let code = ask_for_code(&mut device);
        device.push("close");
        let device = (!restarts).then_some(device);
        server.browser().answer_code(&code, "register", "Ada");
        device.unwrap_or_else(|| at_leaderboard(&folder, &server.address)).await_words("Signed in as Ada");
    }
}

#[test]
fn a_new_name_and_a_sign_out_reach_a_second_window() {
    let (folder, server, mut first, mut browser) = with_ada();
    let mut second = at_leaderboard(&folder, &server.address);
    assert_eq!(browser.send("/account", &[("action", "rename"), ("new_name", "Lovelace")]), 303);
    first.come_back();
    first.await_words("Signed in as Lovelace");
    first.push("sign_out");
    first.rest();
    second.come_back();
    assert!(second.find("sign_in").is_some());
}

#[test]
fn one_boards_ranks_never_stand_under_anothers_name() {
    let (_folder, server, mut device, _) = with_ada();
    device.assert_shows("moves · Halma, 8×8");
    let port = server.listens_on();
    drop(server);
    let _slow = TcpListener::bind(port).unwrap();
    device.push("option/game/game_star");
    assert!(device.shows("Fetching the leaderboard") && !device.shows("Beat Easy in"));
}

#[test]
fn a_web_page_in_the_servers_place_is_named_as_that() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut device = at_leaderboard(&folder_with(&[]), &format!("http://{}", listener.local_addr().unwrap()));
    std::thread::spawn(move || {
        for mut connection in listener.incoming().flatten().take(5) {
            _ = connection.read(&mut [0; 4096]);
            _ = connection
                .write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 6\r\nConnection: close\r\n\r\n<html>");
        }
    });
    device.await_words("a web page answered in its place");
}
