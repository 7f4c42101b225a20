//! The log and the metrics, and what they must not tell.

use std::net::TcpListener;
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::browser::PASSWORD;
use crate::support::eventually;
use crate::support::games::easy_win;
use crate::support::player::Player;
use crate::support::server::{Server, assert_fails, command};
use crate::tables::support::{for_two, two_at};

#[test]
fn the_log_names_routes_and_holds_no_secret() {
    let server = Server::with_options(&["--log-format", "json", "--log-requests"]);
    let (ada, code) = (Player::register(&server, "Ada"), server.device_code());
    server.get(&format!("/device?code={}", code.user_code), &[]);
    ada.get("/api/v1/wins/an-id-in-a-path");
    ada.get("/another-id-in-a-path");
    let [seated, _] = two_at(&server, &for_two());
    assert!(seated.take_turn());

    let log = server.log();
    let lines: Vec<_> = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/v1/wins/{id}" && line["status"] == 404), "{log}");
    let cookie = ada.browser.cookie.replace("halma=", "");
    let key = seated.key.unwrap();
    for secret in [
        &seated.id,
        &key,
        &ada.token.access_token,
        &cookie,
        &code.user_code,
        PASSWORD,
        "id-in-a-path",
        "halma:",
    ] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}

#[test]
fn by_default_there_are_no_metrics_and_no_lines_for_requests() {
    let server = Server::start();
    server.get("/metrics", &[]).assert_refused(404, "not_found");
    let log = server.log();
    assert!(log.contains("started") && !log.contains("metrics") && !log.contains("request"), "{log}");
}

#[test]
fn metrics_are_served_at_their_own_address_alone() {
    let server = Server::with_options(&["--metrics", "127.0.0.1:0"]);
    server.get("/metrics", &[]).assert_refused(404, "not_found");
    let ada = Player::register(&server, "Ada");
    ada.score(&easy_win());
    ada.get("/api/v1/wins/an-id-in-a-path");
    let checked = r#"halma_checked_wins_total{status="accepted"} 1"#;
    let text = eventually(|| Some(server.metrics()).filter(|text| text.contains(checked)));
    for line in [
        r#"halma_requests_total{method="GET",route="/api/v1/wins/{id}",status="404"} 1"#,
        r#"halma_request_seconds_count{method="POST",route="/api/v1/wins"} 1"#,
        "halma_database_up 1",
        "halma_queued_wins 0",
    ] {
        assert!(text.lines().any(|shown| shown == line), "{line} is not in {text}");
    }
    assert!(!text.contains("id-in-a-path") && !text.contains("halma_connections 0"));
}

#[test]
fn no_message_quotes_the_password_of_a_database() {
    let (folder, hangs_up) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let host = hangs_up.local_addr().unwrap();
    thread::spawn(move || hangs_up.incoming().for_each(drop));
    let (url, shown) = (format!("postgres://ada:s3cret@{host}/halma"), format!("postgres://{host}/halma: "));
    let in_query = format!("postgres://{host}/halma?password=s3cret&sslpassword=s3cret");
    for (arguments, cause) in [
        (&["--database", &url][..], shown.as_str()),
        (&["--database", &in_query], &shown),
        (&["--database", &url, "remove-account", "Ada"], &shown),
        (&["--database", &url, "--backup", "copy.db"], "pg_dump"),
        (&["--database", &url, "move-to", &url], "--database FILE move-to"),
        (&["move-to", &url], "the target cannot be used"),
        (&["--database", &url.replace("postgres", "postgress")], "starts with postgres://"),
        (&["--database", &url.replace("://", ":/")], "starts with postgres://"),
        (&["--database", "user=ada password=s3cret"], "starts with postgres://"),
        (&["--database", &format!("postgres://{host}/s3cret@{host}/halma")], "percent-encode"),
        (&["--database", &url.replace("s3cret", "s3cret#")], "percent-encode"),
        (&[&url], "a database's URL"),
        (&["--site", &url], "a database's URL"),
        (&["remove-account", "Ada", &url], "a database's URL"),
    ] {
        let said = assert_fails(command(folder.path()).args(arguments), cause);
        assert!(!said.contains("s3cret"), "{said}");
    }
    let help = command(folder.path()).env("HALMA_DATABASE", &url).arg("--help").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    assert!(help.contains("HALMA_DATABASE") && !help.contains("s3cret"), "{help}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
