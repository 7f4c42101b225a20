//! A form that is sent twice, and Back after it.

use std::thread;

use halma_protocol::Token;

use crate::support::browser::{Browser, PASSWORD};
use crate::support::http::{Pairs, Reply};
use crate::support::player::Player;
use crate::support::server::Server;

/// How far the first click has come when the second is sent.
#[derive(Clone, Copy)]
enum First {
    UnderWay,
    AnswerDropped,
    CookieTaken,
    NextPageLoaded,
}

const TIMINGS: [First; 4] =
    [First::UnderWay, First::AnswerDropped, First::CookieTaken, First::NextPageLoaded];

/// Sends the open page's form twice, and returns the page that the second click leads to.
#[track_caller]
fn double_click(browser: &mut Browser, first: First, path: &str, fields: Pairs, next: &str) -> Reply {
    let mut early = browser.clone();
    let replies = if let First::UnderWay = first {
        thread::scope(|scope| {
            let early = scope.spawn(|| early.send(path, fields));
            [browser.send(path, fields), early.join().unwrap()]
        })
    } else {
        let reply = early.send(path, fields);
        if let First::NextPageLoaded = first {
            early.open(&format!("/{next}"));
        }
        if let First::CookieTaken | First::NextPageLoaded = first {
            browser.take_cookies_of(&early);
        }
        [reply, browser.send(path, fields)]
    };
    for reply in &replies {
        reply.assert_leads_to(next);
    }
    browser.open(&format!("/{next}"))
}

#[test]
fn creating_an_account_succeeds_once() {
    for first in TIMINGS {
        let server = Server::start();
        let (code, mut browser) = (server.device_code(), Browser::new(&server));
        browser.open(&format!("/device?code={}&new=1", code.user_code));
        let fields =
            [("code", &*code.user_code), ("action", "register"), ("name", "Ada"), ("password", PASSWORD)];
        let page = double_click(&mut browser, first, "/device", &fields, "device?done=confirmed");
        page.assert_says(200, "You are signed in");
        assert_eq!(server.poll(&code).json::<Token>(200).name, "Ada");
        assert_eq!(["accounts", "tokens"].map(|table| server.count_rows(table)), [1, 2]);
        browser
            .recover("Ada", &page.recovery_code(), PASSWORD)
            .assert_leads_to("account?done=change-password");
    }
}

#[test]
fn confirming_signing_in_and_denying_succeed() {
    let server = Server::start();
    let mut browser = Player::register(&server, "Ada").browser;
    for first in TIMINGS {
        for (action, next, words) in [
            ("confirm", "device?done=confirmed", "You are signed in"),
            ("sign-in", "device?done=confirmed", "You are signed in"),
            ("deny", "device?done=denied", "Sign-in denied"),
        ] {
            let code = server.device_code().user_code;
            browser.open(&format!("/device?code={code}"));
            let fields = [("code", &*code), ("action", action), ("name", "Ada"), ("password", PASSWORD)];
            double_click(&mut browser, first, "/device", &fields, next).assert_says(200, words);
        }
    }
}

#[test]
fn every_change_of_an_account_succeeds() {
    let server = Server::start();
    for first in TIMINGS {
        let mut browser = Player::register(&server, "Ada").browser;
        let mut change = |action, password, next| {
            browser.open("/account");
            let news = [("new_name", "Ida"), ("new_password", "another one")];
            let fields = [("action", action), ("password", password), news[0], news[1]];
            double_click(&mut browser, first, "/account", &fields, next)
        };
        change("rename", PASSWORD, "account?done=rename").assert_says(200, "The name is changed");
        change("renew-recovery-code", PASSWORD, "account").assert_says(200, "Save your recovery code");
        change("change-password", PASSWORD, "account?done=change-password")
            .assert_says(200, "The password is changed");
        change("delete", "another one", "account?done=delete").assert_says(200, "are deleted");
    }
}

#[test]
fn another_browser_is_not_given_the_answer() {
    let server = Server::start();
    Player::register(&server, "Ada");
    let (mut own, mut other) = (Browser::new(&server), Browser::new(&server));
    own.sign_in("Ada", PASSWORD).assert_leads_to("account");
    other.open("/account");
    own.take_cookies_of(&other);
    let fields = [("action", "sign-in"), ("name", "Ada"), ("password", PASSWORD)];
    own.send("/account", &fields).assert_says(403, "Nothing was changed");
    assert!(!own.is_signed_in());
}

#[test]
fn back_after_confirming_says_that_it_worked() {
    let server = Server::start();
    let (code, mut browser) = (server.device_code(), Browser::new(&server));
    browser.answer(&code, "register", "Ada", PASSWORD);
    let form = format!("/device?code={}&new=1", code.user_code);
    browser.open(&form).assert_says(200, "You are signed in");
    assert_eq!(server.poll(&code).status, 200);
    browser.open(&form).assert_says(200, "You are signed in");
    let again = [("code", &*code.user_code), ("action", "confirm")];
    browser.send("/device", &again).assert_leads_to("device?done=confirmed");
    server.poll(&code).assert_refused(400, "expired_token");
    Player::register(&server, "Bob").browser.open(&form).assert_says(404, "used or expired");
}
