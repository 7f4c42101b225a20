//! The command line, run as a user runs it.

mod annotate;
mod check;
mod picture;
mod puzzles;
mod tools;
mod ugi;
mod ugi_order;

use std::io::Write;
use std::process::{Child, Command, Stdio};

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halma-cli"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &[&str], input: &[u8]) -> Run {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

/// What a command prints, given that it must succeed.
fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let Run { status, out, errors } = run(arguments, input.as_ref());
    assert_eq!((status, errors.as_str()), (Some(0), ""), "{arguments:?}");
    out
}

/// Asserts that a command prints nothing but a complaint with `cause` in it, and ends with `expected`.
fn assert_refused(arguments: &[&str], input: &[u8], expected: i32, cause: &str) {
    let Run { status, out, errors } = run(arguments, input);
    assert_eq!((status, out.as_str()), (Some(expected), ""), "{arguments:?}: {errors}");
    assert!(errors.contains(cause), "{arguments:?}: {errors}");
}

/// A path in a folder that Cargo keeps for tests.
fn scratch(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))
}
