//! Measures the server's memory over 1,000 sign-ins.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/support/mod.rs"]
mod support;

use std::process::ExitCode;

use crate::support::sign_ins::{MOST_MEGABYTES, peak_megabytes_after};

const SIGN_INS: u32 = 1000;

fn main() -> ExitCode {
    if !cfg!(target_os = "linux") {
        eprintln!("this benchmark reads /proc, so it needs Linux");
        return ExitCode::FAILURE;
    }
    let peak = peak_megabytes_after(SIGN_INS);
    println!("{SIGN_INS} sign-ins: at most {peak} MB resident, of {MOST_MEGABYTES} MB allowed");
    if peak < MOST_MEGABYTES { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
