//! What a browser is shown at an address that leads nowhere.

use std::fs;

use tempfile::TempDir;

use crate::support::http::{Pairs, Reply};
use crate::support::server::Server;

const BROWSER: Pairs = &[("accept", "text/html,application/xhtml+xml,*/*;q=0.8")];

#[track_caller]
fn assert_explains(reply: &Reply, status: u16, words: &str) {
    reply.assert_says(status, words);
    assert!(
        reply.text.starts_with(r#"<!DOCTYPE html><html lang="en">"#) && !reply.text.contains("eserialize")
    );
    assert_eq!(reply.header("content-type"), "text/html; charset=utf-8");
    assert!(reply.header("content-security-policy").contains("default-src 'none'"));
}

#[test]
fn a_browser_is_told_in_plain_words() {
    let server = Server::start();
    for (path, status, words) in [
        ("/leaderbord", 404, "There is no page at this address"),
        ("/pages/gone.css", 404, "There is no page at this address"),
        ("/leaderboard?page=abc", 400, "mistyped or cut short"),
        ("/leaderboard?page=1&page=2", 400, "mistyped or cut short"),
        ("/leaderboard?variant=chess", 400, "no board called “chess”"),
        ("/account?id=1&id=2", 400, "mistyped or cut short"),
    ] {
        assert_explains(&server.get(path, BROWSER), status, words);
    }
    let wrong_method = server.post("/leaderboard", BROWSER, "");
    assert_explains(&wrong_method, 405, "cannot be opened that way");
    assert!(wrong_method.header("allow").contains("GET"));
    for path in ["/account", "/device"] {
        assert_explains(&server.post_form(path, BROWSER, &[("action", "fly")]), 400, "could not be read");
        let too_large = server.post(path, BROWSER, " ".repeat(100_000));
        assert_explains(&too_large, 413, "too much text");
        assert_eq!(too_large.header("connection"), "close");
    }
}

#[test]
fn a_fault_is_a_page_too() {
    let server = Server::start();
    server.run_sql("DROP TABLE tallies");
    assert_explains(&server.get("/leaderboard", BROWSER), 500, "has run into a fault");
}

#[test]
fn the_api_answers_a_browser_in_json() {
    let server = Server::start();
    for path in ["/api", "/api/", "/api/v1/nothing"] {
        server.get(path, BROWSER).assert_refused(404, "not_found");
    }
    server.get("/api/v1/wins", BROWSER).assert_refused(405, "wrong_method");
    server.get("/api/v1/leaderboard?page=abc", BROWSER).assert_refused(400, "invalid_request");
}

#[test]
fn a_final_slash_leads_to_the_page() {
    let server = Server::start();
    for page in ["leaderboard", "account", "device"] {
        server.get(&format!("/{page}/"), BROWSER).assert_leads_to(&format!("../{page}"));
    }
    server.get("/leaderboard/?variant=star2", BROWSER).assert_leads_to("../leaderboard?variant=star2");
}

#[test]
fn a_missing_file_of_the_site_is_a_page_whose_links_lead_back_up() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("index.html"), "page").unwrap();
    let server = Server::in_folder(folder, &["--site", "."]);
    let page = server.get("/assets/old/game.wasm", BROWSER);
    assert_explains(&page, 404, r#"href="../../pages/style.css""#);
    page.assert_says(404, r#"href="../../leaderboard""#);
}
