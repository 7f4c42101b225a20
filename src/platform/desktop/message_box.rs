//! Tells the player of an error when the game has no window to say it in.
//!
//! A second process shows the box. One that has crashed cannot be trusted to, and should end at once.

use std::{
    env,
    io::{self, Write},
    process::{Command, Stdio},
};

use halma_text::{Language, say};
use rfd::{MessageDialog, MessageLevel};

use super::terminal;

const TITLE: &str = "HALMA_BOX_TITLE";
const TEXT: &str = "HALMA_BOX_TEXT";

/// Tells the player on standard error, and in a box if nobody reads that.
pub(crate) fn tell(text: &str, language: Language) {
    // If either way fails, there is no third one to say so in.
    _ = writeln!(io::stderr(), "halma: {text}");
    if !terminal::errors_are_read() {
        _ = env::current_exe().and_then(|program| {
            Command::new(program)
                .env(TITLE, language.text(&say!(app_name)))
                .env(TEXT, text)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
        });
    }
}

/// Shows the box and waits for its button, if that is what this process was started for.
pub fn act_as_message_box() -> bool {
    let (Ok(title), Ok(text)) = (env::var(TITLE), env::var(TEXT)) else { return false };
    MessageDialog::new().set_level(MessageLevel::Error).set_title(title).set_description(text).show();
    true
}
