//! Looking names up, and quoting the user's text in messages.

use std::fmt::Display;

/// A word that names no variant, seat, level or player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text} is not a {kind}: use {choices}")]
pub struct UnknownName {
    text: String,
    kind: &'static str,
    choices: String,
}

/// The choice that is written as `text`, in any letter case.
pub(crate) fn look_up<T: Copy + Display>(
    kind: &'static str,
    choices: &[T],
    text: &str,
) -> Result<T, UnknownName> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    if let Some(found) = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())) {
        return Ok(choices[found]);
    }
    let choices = match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    };
    Err(UnknownName { text: quoted(text), kind, choices })
}

/// `text` in quotes, cut short and without control characters, so that a message stays one readable line.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '?' } else { c }).collect();
    let cut = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{shown}{cut}\"")
}
