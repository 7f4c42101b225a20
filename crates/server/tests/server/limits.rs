//! The stated limits, and their refusals.

use std::io::Read;

use ureq::SendBody;

use crate::support::browser::{Browser, PASSWORD};
use crate::support::games::{easy_win, shuffling};
use crate::support::player::Player;
use crate::support::server::Server;
use crate::support::{at_once, eventually};

#[test]
fn an_oversized_body_is_refused() {
    let server = Server::start();
    let (ada, record) = (Player::register(&server, "Ada"), easy_win().to_string());
    let padded = |size: usize| record.clone() + &" ".repeat(size - record.len());
    for size in [64 * 1024 + 1, 16 << 20] {
        let refusal = ada.send(&padded(size)).assert_refused(413, "too_large");
        assert!(refusal.reason.contains("64 KiB"));
    }
    let of_unstated_length = SendBody::from_owned_reader(std::io::repeat(b' ').take(1 << 20));
    ada.post("/api/v1/wins", of_unstated_length).assert_refused(413, "too_large");
    server.post("/account", &[], padded(100_000)).assert_refused(413, "too_large");
    assert_eq!(ada.score(&padded(64 * 1024)), 10);
}

#[test]
fn a_client_is_told_when_a_refusal_ends_its_connection() {
    let server = Server::start();
    for path in ["/api/v1/wins", "/account"] {
        assert_eq!(server.post(path, &[], " ".repeat(100_000)).header("connection"), "close", "{path}");
        assert_eq!(server.post(path, &[], " ").header("connection"), "", "{path}");
    }
}

#[test]
fn an_overlong_game_is_refused() {
    let server = Server::start();
    let ada = Player::register(&server, "Ada");
    ada.send(&shuffling(2000)).assert_refused(422, "not_a_win");
    ada.send(&shuffling(2001)).assert_refused(422, "too_long");
    // Without round numbers, it fits in a request.
    let endless = format!("[Variant \"halma8\"] b3-c4 g6-f5 {}", "c4-d4 f5-f6 d4-c4 f6-f5 ".repeat(2500));
    ada.send(&endless).assert_refused(422, "too_long");
}

#[test]
fn an_account_may_send_only_so_much() {
    let server = Server::start();
    let (ada, bob) = (Player::register(&server, "Ada"), Player::register(&server, "Bob"));
    assert!((0..120).all(|_| ada.send(&"nonsense").status == 422));
    let refused = ada.send(&easy_win());
    refused.assert_refused(429, "too_many");
    refused.assert_names_a_wait();
    assert_eq!(bob.score(&easy_win()), 10);
}

#[test]
fn guessing_a_password_locks_out_the_guesser_and_not_the_owner() {
    let server = Server::behind_proxy();
    Player::register(&server, "Ada");
    for guess in 0..10 {
        // The entries before the proxy's own are the guesser's invention.
        let mut guesser = Browser::forwarded(&server, &format!("198.51.100.{guess}, 192.0.2.1"));
        guesser.sign_in("ADA", "a wrong guess").assert_says(403, "The password is wrong");
    }
    let refused = Browser::forwarded(&server, "192.0.2.1").sign_in("Ada", PASSWORD);
    refused.assert_says(429, "Too many wrong passwords");
    refused.assert_names_a_wait();
    Browser::forwarded(&server, "192.0.2.2").sign_in("Ada", PASSWORD).assert_leads_to("account");
}

#[test]
fn a_lockout_outlasts_a_restart_and_ends_with_its_window() {
    let mut server = Server::start();
    Player::register(&server, "Ada");
    assert!((0..10).all(|_| Browser::new(&server).sign_in("Ada", "a wrong guess").status == 403));
    server.kill();
    server.start_again();
    Browser::new(&server).sign_in("Ada", PASSWORD).assert_says(429, "Too many wrong passwords");
    server.run_sql("UPDATE attempts SET ends = ends - 15 * 60");
    Browser::new(&server).sign_in("Ada", PASSWORD).assert_leads_to("account");

    server.kill();
    server.run_sql("UPDATE attempts SET ends = ends - 60 * 60");
    server.start_again();
    eventually(|| (server.count_rows("attempts") == 0).then_some(()));
}

#[test]
fn a_nul_in_a_name_or_an_id_is_merely_unknown() {
    let server = Server::start();
    assert_eq!(Browser::new(&server).sign_in("A\0da", PASSWORD).status, 403);
    assert_eq!(Browser::new(&server).open("/account?id=%00").status, 404);
}

#[test]
fn guessing_a_password_from_many_addresses_is_limited_too() {
    let server = Server::behind_proxy();
    Player::register(&server, "Ada");
    let guess =
        |number| Browser::forwarded(&server, &format!("192.0.2.{number}")).sign_in("Ada", "a wrong guess");
    assert!((0..100).all(|number| guess(number).status == 403));
    guess(100).assert_says(429, "Too many wrong passwords for this account");
}

#[test]
fn an_address_may_register_only_so_many_accounts() {
    let server = Server::start();
    for number in 0..20 {
        Player::register(&server, &format!("Player {number}"));
    }
    let refused = Browser::new(&server).answer(&server.device_code(), "register", "One more", PASSWORD);
    refused.assert_says(429, "Too many new accounts");
}

#[test]
fn an_address_may_try_only_so_many_names() {
    let server = Server::start();
    let mut browser = Browser::new(&server);
    assert!((0..60).all(|guess| browser.sign_in(&format!("name {guess}"), PASSWORD).status == 403));
    browser.sign_in("another", PASSWORD).assert_says(429, "Too many sign-in attempts");
}

#[test]
fn guessing_codes_is_limited_and_a_forwarded_address_is_not_trusted_by_default() {
    let server = Server::start();
    let guess =
        |number| Browser::forwarded(&server, &format!("192.0.2.{number}")).open("/device?code=BBBB-BBBB");
    assert!((0..20).all(|number| guess(number).status == 404));
    guess(20).assert_says(429, "Too many wrong codes");
}

#[test]
fn right_codes_and_passwords_that_come_at_once_are_not_taken_for_guesses() {
    let server = Server::start();
    let page = format!("/device?code={}", server.device_code().user_code);
    assert!((0..19).all(|_| Browser::new(&server).open("/device?code=BBBB-BBBB").status == 404));
    assert_eq!(at_once(30, |_| Browser::new(&server).open(&page).status), [200; 30]);

    let server = Server::start();
    Player::register(&server, "Ada");
    assert_eq!(at_once(16, |_| Browser::new(&server).sign_in("Ada", PASSWORD).status), [303; 16]);
}

#[test]
fn a_burst_of_wrong_codes_gets_no_more_guesses() {
    let server = Server::start();
    let mut statuses = at_once(30, |_| Browser::new(&server).open("/device?code=BBBB-BBBB").status);
    statuses.sort_unstable();
    assert_eq!(statuses, [[404; 20].as_slice(), &[429; 10]].concat());
}

#[test]
fn an_address_gets_only_so_many_codes() {
    let server = Server::start();
    let ask = || server.post_form("/api/v1/device/code", &[], &[("client_id", "halma")]);
    assert!((0..60).all(|_| ask().status == 200));
    ask().assert_refused(429, "too_many");
}

#[test]
#[cfg(target_os = "linux")]
fn signing_in_does_not_grow_the_server() {
    use crate::support::sign_ins::{MOST_MEGABYTES, peak_megabytes_after};

    let peak = peak_megabytes_after(80);
    assert!(peak < MOST_MEGABYTES, "{peak} MB");
}
