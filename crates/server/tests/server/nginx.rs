//! The whole site through `deploy/nginx.conf`: over TLS, and under a sub-path.

use std::thread;

use halma_protocol::{DeviceCode, Seated, Table, Token};
use serde::de::DeserializeOwned;

use crate::support::eventually;
use crate::support::nginx::Nginx;
use crate::support::server::assert_succeeds;

#[track_caller]
fn fetch(nginx: &Nginx, path: &str, arguments: &[&str]) -> String {
    assert_succeeds(nginx.curl(arguments).args([
        "--fail-with-body",
        "--location",
        &format!("{}{path}", nginx.url),
    ]))
}

#[track_caller]
fn post<T: DeserializeOwned>(nginx: &Nginx, path: &str, body: &str) -> T {
    serde_json::from_str(&fetch(nginx, path, &["--data", body])).unwrap()
}

/// Opens a table, and returns its path and the keys of its two players.
fn begun_table(nginx: &Nginx) -> (String, [String; 2]) {
    let table: Table = post(nginx, "/api/v1/tables", r#"{"variant": "halma8", "seats": ["human", "human"]}"#);
    let path = format!("/api/v1/tables/{}", table.id);
    let sit = |name| post::<Seated>(nginx, &format!("{path}/seats"), &format!(r#"{{"name": "{name}"}}"#)).key;
    let keys = ["Ada", "Bo"].map(sit);
    (path, keys)
}

fn look(nginx: &Nginx, table: &str) -> Table {
    serde_json::from_str(&fetch(nginx, table, &[])).unwrap()
}

#[test]
#[ignore = "needs nginx: run scripts/test-postgres"]
fn a_player_finds_the_game_and_signs_in() {
    let nginx = Nginx::start();
    assert_eq!(fetch(&nginx, "", &["--write-out", " over HTTP/%{http_version}"]), "the game over HTTP/2");
    let plain = assert_succeeds(&mut nginx.curl(&["--head", &nginx.plain_url]));
    assert!(plain.contains("Location: https://127.0.0.1/halma"), "{plain}");

    let code: DeviceCode = post(&nginx, "/api/v1/device/code", "client_id=halma");
    let page = assert_succeeds(&mut nginx.curl(&[&code.verification_uri_complete]));
    let csrf = page.split(r#"name="csrf" value=""#).nth(1).unwrap().split('"').next().unwrap();
    let form = format!("csrf={csrf}&code={}&action=register&name=Ada&password=correct+horse", code.user_code);
    assert!(fetch(&nginx, "/device", &["--data", &form]).contains("You are signed in"));
    assert!(fetch(&nginx, "/account/", &[]).contains("Sign out everywhere"));
    let grant = format!("client_id=halma&grant_type={}", halma_protocol::DEVICE_GRANT);
    let token: Token =
        post(&nginx, "/api/v1/device/token", &format!("{grant}&device_code={}", code.device_code));
    assert_eq!(token.name, "Ada");
    assert!(!nginx.logs().contains(&code.user_code));
}

#[test]
#[ignore = "needs nginx: run scripts/test-postgres"]
fn phones_find_the_apps_links_at_the_root_as_json_and_without_a_redirect() {
    let nginx = Nginx::start();
    let ask = |name: &str| {
        let url = nginx.url.replace("/halma", &format!("/.well-known/{name}"));
        assert_succeeds(&mut nginx.curl(&[
            "--path-as-is",
            "--write-out",
            " %{http_code} %{content_type}",
            &url,
        ]))
    };
    for name in ["assetlinks.json", "apple-app-site-association"] {
        assert_eq!(ask(name), format!("{name} 200 application/json"));
    }
    for name in ["missing", "../api/v1/leaderboard"] {
        assert!(ask(name).contains(" 404 "), "{name}");
    }
}

#[test]
#[ignore = "needs nginx: run scripts/test-postgres"]
fn a_client_cannot_name_its_own_address() {
    let nginx = Nginx::start();
    let guess = |number: u32| {
        let (forged, url) =
            (format!("X-Forwarded-For: 192.0.2.{number}"), format!("{}/device?code=BBBB-BBBB", nginx.url));
        assert_succeeds(&mut nginx.curl(&["--header", &forged, &url])).contains("Too many wrong codes")
    };
    assert_eq!((0..30).position(guess), Some(20));
}

#[test]
#[ignore = "needs nginx: run scripts/test-postgres"]
fn a_move_reaches_the_player_who_waits_for_it() {
    let nginx = Nginx::start();
    let (table, [ada, bo]) = begun_table(&nginx);
    thread::scope(|scope| {
        let follower = scope.spawn(|| {
            let mut seen = look(&nginx, &table);
            while seen.ply == 0 {
                let next =
                    fetch(&nginx, &format!("{table}?after={}", seen.version), &["--oauth2-bearer", &bo]);
                seen = serde_json::from_str(&next).unwrap();
            }
            seen.record
        });
        eventually(|| nginx.server.metrics().contains("halma_table_waits 1\n").then_some(()));
        let body = r#"{"ply": 0, "move": "b3-c4"}"#;
        fetch(&nginx, &format!("{table}/moves"), &["--oauth2-bearer", &ada, "--data", body]);
        assert!(follower.join().unwrap().contains("b3-c4"));
    });
    assert!(!nginx.logs().contains(&table));
}

/// The waiting requests need 900 connections, and Debian's own configuration allows 768.
#[test]
#[ignore = "needs nginx: run scripts/test-postgres"]
fn hundreds_of_watchers_wait_their_whole_time() {
    let nginx = Nginx::start();
    let crowds = [(); 3].map(|()| begun_table(&nginx).0).map(|table| {
        let urls = format!("{}{table}?after=1000&watcher=[1-150]", nginx.url);
        let at_once = ["--http1.1", "--parallel", "--parallel-immediate", "--parallel-max", "150"];
        let mut curl = nginx.curl(&at_once);
        thread::spawn(move || assert_succeeds(curl.args(["--fail", &urls])))
    });
    for crowd in crowds {
        assert_eq!(crowd.join().unwrap().matches(r#""ply":0,"#).count(), 150);
    }
}
