//! The log, on standard error. No line may hold a secret, a code, an address or the path of a request.

use std::io;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn start(format: Format, with_requests: bool) {
    // Only the server's own: libraries quote what they are given, such as the parts of a database's URL.
    let level = if with_requests { Level::DEBUG } else { Level::INFO };
    let own =
        tracing_subscriber::registry().with(Targets::new().with_target(env!("CARGO_CRATE_NAME"), level));
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_ansi(false).with_target(false);
    match format {
        Format::Text => own.with(lines).init(),
        Format::Json => own.with(lines.json().flatten_event(true)).init(),
    }
}
