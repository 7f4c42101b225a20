//! The bot that the documentation shows.
#![cfg(unix)]

use std::process::Command;

use halma_rules::Record;

use crate::support::server::Server;

#[test]
fn the_documented_bot_plays_a_whole_game() {
    let (_, rest) = include_str!("../../../../../docs/tables.md").split_once("```bash\n").unwrap();
    let (script, _) = rest.split_once("```").unwrap();
    let server = Server::start();
    let mut bash = Command::new("bash");
    let output = bash.args(["-c", script, "bot", &server.url]).env("no_proxy", "*").output().unwrap();
    assert!(output.status.success(), "it needs curl and jq: {output:?}");
    assert!(Record::from_bytes(&output.stdout).unwrap().game.outcome().is_some());
}
