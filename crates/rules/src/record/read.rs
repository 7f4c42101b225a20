//! Making a record of its tags and words.

use super::Record;
use super::fault::{LineFault, RecordFault};
use super::marks::UNCLEAR;
use super::replay::{self, is_result};
use super::tokens::{Token, Tokens};
use crate::game::Game;
use crate::position::Position;
use crate::ruleset::Ruleset;
use crate::seat::Seat;
use crate::strength::Occupant;
use crate::variant::Variant;

/// More tags and comments than this are dropped, so that what is written can be read again.
const MOST_NOTE_BYTES: usize = Record::MAX_BYTES / 2;

pub fn record(tokens: &Tokens) -> Result<Record, RecordFault> {
    let variant = tokens.tag("Variant").ok_or(RecordFault::NoVariant)?;
    let ruleset: Ruleset = value(variant, |text| Ok(text.parse()?))?;
    let variant = ruleset.variant();
    let seats = tokens.tag("Seats").map(|tag| value(tag, |text| seats(variant, text))).transpose()?;
    let seats = seats.unwrap_or_else(|| vec![Occupant::Person; variant.seat_count()]);
    let seed = |tag| value(tag, |text| text.parse().map_err(|_| LineFault::NotASeed));
    let seed = tokens.tag("Seed").map(seed).transpose()?;
    let mut game = Game::new(start(ruleset, seats.len() == 1, tokens.tag("Position"))?);
    let (closing_result, words) = match tokens.words.split_last() {
        Some((last, words)) if is_result(&last.text) => (Some(last), words),
        _ => (None, &tokens.words[..]),
    };
    let words_left = replay::play(&mut game, words)?;
    let turns_before = |word: usize| words_left.partition_point(|&left| words.len() - left <= word);
    let notes = game.notes_mut();
    let mut room = MOST_NOTE_BYTES;
    let mut fits = |bytes: usize| room.checked_sub(bytes + 6).map(|left| room = left).is_some();
    let tags = tokens.other_tags.iter().filter(|(name, value)| fits(name.len() + value.len()));
    notes.tags = tags.map(|&(name, value)| (name.to_owned(), one_line(value))).collect();
    notes.comments = tokens
        .comments
        .iter()
        .filter(|(_, text)| fits(text.len()))
        .map(|&(word, text)| (turns_before(word), one_line(text)))
        .collect();
    if let Some(tag) = tokens.tag("Resigned") {
        game.resign(value(tag, |text| resigner(&game, text))?);
    }
    for claim in tokens.tag("Result").into_iter().chain(closing_result) {
        value(claim, |text| check_result(&game, text))?;
    }
    let engine = tokens.tag("Engine").map(|tag| tag.text.replace(UNCLEAR, " "));
    Ok(Record { seed, engine, ..Record::new(game, &seats) })
}

/// What an unclear mark stood for in free text cannot be told.
fn one_line(text: &str) -> String {
    text.replace(UNCLEAR, "?").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Reads a tag's value, inside which unclear marks are spaces or else soft hyphens.
fn value<T>(tag: &Token, read: impl Fn(&str) -> Result<T, LineFault>) -> Result<T, RecordFault> {
    read(&tag.text.replace(UNCLEAR, " "))
        .or_else(|fault| read(&tag.text.replace(UNCLEAR, "")).map_err(|_| tag.refuse(fault)))
}

fn seats(variant: Variant, text: &str) -> Result<Vec<Occupant>, LineFault> {
    let names = text.split([' ', ',', ';']).filter(|name| !name.is_empty());
    let seats: Vec<Occupant> =
        names.map(str::parse).collect::<Result<_, _>>().map_err(LineFault::UnknownName)?;
    match seats.len() {
        found if found == variant.seat_count() || found == 1 => Ok(seats),
        found => Err(LineFault::PlayerCount { variant, found }),
    }
}

fn start(ruleset: Ruleset, solo: bool, tag: Option<&Token>) -> Result<Position, RecordFault> {
    let Some(tag) = tag else {
        return Ok(if solo { ruleset.solo() } else { ruleset.start() });
    };
    value(tag, |text| match solo {
        true => ruleset.solo_position(text).map_err(LineFault::Position),
        false => Ok(ruleset.position(text)?),
    })
}

fn resigner(game: &Game, text: &str) -> Result<Seat, LineFault> {
    let seat = text.parse().ok().filter(|seat: &Seat| seat.index() < game.position().seat_count());
    let seat = seat.ok_or(LineFault::ResignerNotSeated)?;
    if game.outcome().is_some() { Err(LineFault::ResignedAfterEnd) } else { Ok(seat) }
}

fn check_result(game: &Game, claim: &str) -> Result<(), LineFault> {
    if !is_result(claim) {
        Err(LineFault::NotAResult)
    } else if claim == "*" || claim.eq_ignore_ascii_case(&game.result_text()) {
        Ok(())
    } else {
        Err(LineFault::WrongResult { actual: game.outcome() })
    }
}
