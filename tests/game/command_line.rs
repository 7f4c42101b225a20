//! The real binary, with no display.

use std::process::Command;

fn halma(arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halma"));
    let output =
        command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn help_and_version_need_no_display() {
    assert_eq!(halma(&["--version"]), (Some(0), format!("halma {}\n", env!("CARGO_PKG_VERSION"))));
    let (status, help) = halma(&["--help"]);
    assert_eq!(status, Some(0));
    for option in ["[FILE]", "--variant", "--seats", "--position", "--seed", "--data-dir", "--server"] {
        assert!(help.contains(option), "{option} is not in {help}");
    }
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("bad.halma");
    std::fs::write(&record, "[Variant \"star2\"]\n\n1. o1-k5\n").unwrap();
    let cases: [(&[&str], &str); 8] = [
        (&["--server", "halma.example.org"], "starts with http:// or https://"),
        (&["--variant", "star5"], "star5"),
        (&["--seats", "human,wizard"], "wizard"),
        (&["--variant", "star3", "--seats", "human,easy"], "has 3 seats, not 2"),
        (&["--position", "8/8 A 1"], "position: "),
        (&["--seed", "soon"], "\"soon\" is not a whole number"),
        (&["missing.halma"], "missing.halma: "),
        (&[record.to_str().unwrap()], "line 3"),
    ];
    for (arguments, cause) in cases {
        let (status, message) = halma(arguments);
        assert!(status == Some(1) && message.contains(cause), "{arguments:?} gave {status:?} and {message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_is_named() {
    let (status, message) = halma(&["--variant", "star2"]);
    assert!(status == Some(1) && message.contains("no display"), "{message}");
}
