//! `ugi` ends and answers everything, in whatever order the commands come.

use std::io::{BufRead, BufReader, Write};
use std::thread;

use crate::{output, start};

/// The first word of each reply that is not `info`.
fn answers(commands: impl AsRef<[u8]>) -> Vec<String> {
    let out = output(&["ugi"], commands);
    let out = out.replace("info string error: perft was stopped", "nodes");
    let first_words = out.lines().filter_map(|line| line.split(' ').next());
    first_words.filter(|word| !["info", "id", "option"].contains(word)).map(str::to_owned).collect()
}

#[test]
fn stop_and_quit_are_heard_behind_a_waiting_command() {
    assert_eq!(answers("go depth 60\nquery fen\nstop\nquit\n"), ["bestmove", "response"]);
    assert_eq!(answers("go perft 64\nquery fen\nquit\n"), ["nodes", "response"]);
}

#[test]
fn a_search_that_could_never_finish_ends_with_the_input() {
    assert_eq!(answers("go depth 60\n"), ["bestmove"]);
}

#[test]
fn a_piped_script_gets_whole_answers_in_order() {
    let out = output(&["ugi"], "go depth 3\nquery p1turn\nisready\ngo perft 2\nquery gameover\nstop\nquit\n");
    let lines: Vec<&str> = out.lines().collect();
    let alone = output(&["ugi"], "go depth 3\ngo perft 2\n");
    let alone: Vec<&str> = alone.lines().filter(|line| !line.starts_with("info")).collect();
    assert!(out.contains("info depth 3 "), "{out}");
    assert_eq!(lines[lines.len() - 5..], [alone[0], "response true", "readyok", alone[1], "response false"]);
}

#[test]
fn isready_and_stop_are_heard_while_the_input_stays_open() {
    let mut engine = start(&["ugi"]);
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut answers = lines.filter(|line| !line.starts_with("info "));
    writeln!(input, "go depth 60\nquery p1turn\nisready").unwrap();
    assert_eq!(answers.next().unwrap(), "readyok");
    writeln!(input, "stop").unwrap();
    assert!(answers.next().unwrap().starts_with("bestmove "));
    assert_eq!(answers.next().unwrap(), "response true");
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

/// Each command, and the first word of its answer.
const COMMANDS: [(&[u8], &str); 20] = [
    (b"go", "bestmove"),
    (b"go depth 0", "bestmove"),
    (b"go depth 2", "bestmove"),
    (b"go depth 60", "bestmove"),
    (b"go movetime 18446744073709551615", "bestmove"),
    (b"go infinite", "bestmove"),
    (b"go infinite depth 1", "bestmove"),
    (b"go perft 2", "nodes"),
    (b"go perft 64", "nodes"),
    (b"go sideways", ""),
    (b"ugi", "ugiok"),
    (b"isready", "readyok"),
    (b"query fen", "response"),
    (b"uginewgame", ""),
    (b"position startpos moves a3:a5", ""),
    (b"setoption name Variant value star3", ""),
    (b"setoption name Level value easy", ""),
    (b"\xff\x00\r", ""),
    (b"stop", ""),
    (b"quit", ""),
];

fn try_random_order(seed: u64) {
    let numbers =
        std::iter::successors(Some(seed), |n| Some(n.wrapping_mul(6364136223846793005).wrapping_add(1)));
    let script: Vec<_> =
        numbers.skip(2).take(8).map(|n| COMMANDS[(n >> 33) as usize % COMMANDS.len()]).collect();
    let text = script.iter().map(|(command, _)| *command).collect::<Vec<_>>().join(&b'\n');
    let heard = script.iter().take_while(|(command, _)| *command != b"quit");
    let mut expected: Vec<&str> = heard.map(|(_, answer)| *answer).filter(|word| !word.is_empty()).collect();
    let mut answers = answers(&text);
    // Only `readyok` may overtake.
    expected.sort_by_key(|word| *word == "readyok");
    answers.sort_by_key(|word| word == "readyok");
    assert_eq!(answers, expected, "{}", text.escape_ascii());
}

#[test]
fn commands_in_any_order_are_all_answered() {
    // Side by side, since the time goes on waiting.
    thread::scope(|scope| (0..16).for_each(|seed| _ = scope.spawn(move || try_random_order(seed))));
}
