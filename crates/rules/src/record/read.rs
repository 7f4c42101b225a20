//! Reading a record from text, from bytes or from a file.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::error::{LineErrorKind, RecordError};
use super::model::Record;
use super::notes::Notes;
use super::plain::{self, UNCLEAR, one_line};
use super::replay::{self, is_result};
use super::study::Study;
use super::tokens::{self, Token, Tokens};
use crate::game::Game;
use crate::player::Player;
use crate::position::Position;
use crate::ruleset::Ruleset;
use crate::seat::Seat;
use crate::variant::Variant;

/// More tags and comments than this are dropped, so that what is written can be read again.
const MOST_NOTE_BYTES: usize = Record::MAX_BYTES / 2;

impl Record {
    /// Reads a record and replays its moves. Unlike the functions that take bytes, this links no decoder.
    pub fn parse(text: &str) -> Result<Record, RecordError> {
        check_size(text.as_bytes())?;
        parse_text(text)
    }

    /// Reads the contents of a file in UTF-8, UTF-16 or Windows-1252.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        check_size(bytes)?;
        parse_text(&file_text(bytes))
    }

    /// Reads a file as [`Record::from_bytes`] does. Of one that is too large, it takes only enough to tell.
    pub fn read(reader: impl Read) -> Result<Record, RecordError> {
        let mut bytes = Vec::new();
        reader.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Record::from_bytes(&bytes)
    }

    /// Takes an edited study of this game. One that could not be read again is refused, and changes nothing.
    pub fn set_study(&mut self, study: &Study) -> Result<(), RecordError> {
        let notes = Notes { tags: self.notes.tags.clone(), tree: study.notes() };
        let edited = Record { notes, ..self.clone() };
        if Record::parse(&edited.to_string())?.study() != edited.study() {
            return Err(RecordError::TooLarge);
        }
        *self = edited;
        Ok(())
    }

    /// A name or a title as it comes back from a record's tag, with plain punctuation and single spaces.
    pub fn as_tag(text: &str) -> Option<String> {
        let mut record = Record::new(Game::new(Position::start(Variant::Halma8)), Vec::new());
        record.notes.set_name(Seat::A, Some(text));
        Record::parse(&record.to_string()).ok()?.notes.name(Seat::A).map(str::to_owned)
    }
}

/// The text of a file that a person gives to a program: UTF-8, or else Windows-1252, unless a byte-order mark
/// says otherwise.
pub fn file_text(bytes: &[u8]) -> Cow<'_, str> {
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }.decode(bytes).0
}

fn check_size(bytes: &[u8]) -> Result<(), RecordError> {
    if bytes.len() > Record::MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(()) }
}

fn parse_text(text: &str) -> Result<Record, RecordError> {
    let text = plain::plain_text(text);
    if text.trim().is_empty() {
        return Err(RecordError::Empty);
    }
    record(&tokens::split(&text)?)
}

fn record(tokens: &Tokens) -> Result<Record, RecordError> {
    let variant = tokens.tag("Variant").ok_or(RecordError::NoVariant)?;
    let ruleset: Ruleset = value(variant, |text| text.parse().map_err(LineErrorKind::Ruleset))?;
    let variant = ruleset.variant();
    let players = tokens.tag("Seats").map(|tag| value(tag, |text| players(variant, text))).transpose()?;
    let players = players.unwrap_or_else(|| vec![Player::Person; variant.seat_count()]);
    let seed = |tag| value(tag, |text| text.parse().map_err(|_| LineErrorKind::NotASeed));
    let seed = tokens.tag("Seed").map(seed).transpose()?;
    let mut game = Game::new(start(ruleset, players.len() == 1, tokens.tag("Position"))?);
    let (closing_result, words) = match tokens.words.split_last() {
        Some((last, words)) if is_result(&last.text) => (Some(last), words),
        _ => (None, &tokens.words[..]),
    };
    let mut room = MOST_NOTE_BYTES;
    let mut fits = |bytes: usize| room.checked_sub(bytes + 6).map(|left| room = left).is_some();
    let tags = tokens.other_tags.iter().filter(|(name, value)| fits(name.len() + value.len()));
    let tags = tags.map(|&(name, value)| (name.to_owned(), one_line(value))).collect();
    let comments: Vec<_> = tokens.comments.iter().copied().filter(|(_, text)| fits(text.len())).collect();
    let tree = replay::play(&mut game, words, &comments)?;
    let notes = Notes { tags, tree };
    if let Some(tag) = tokens.tag("Resigned") {
        game.resign(value(tag, |text| resigner(&game, text))?);
    }
    for claim in tokens.tag("Result").into_iter().chain(closing_result) {
        value(claim, |text| check_result(&game, text))?;
    }
    let engine = tokens.tag("Engine").map(|tag| tag.text.replace(UNCLEAR, " "));
    Ok(Record { game, players, seed, engine, notes })
}

/// Reads a tag's value, inside which unclear marks are spaces or else soft hyphens.
fn value<T>(tag: &Token, read: impl Fn(&str) -> Result<T, LineErrorKind>) -> Result<T, RecordError> {
    read(&tag.text.replace(UNCLEAR, " "))
        .or_else(|kind| read(&tag.text.replace(UNCLEAR, "")).map_err(|_| tag.error(kind)))
}

fn players(variant: Variant, text: &str) -> Result<Vec<Player>, LineErrorKind> {
    let names = text.split([' ', ',', ';']).filter(|name| !name.is_empty());
    let players: Vec<Player> =
        names.map(str::parse).collect::<Result<_, _>>().map_err(LineErrorKind::Player)?;
    match players.len() {
        found if found == variant.seat_count() || found == 1 => Ok(players),
        found => Err(LineErrorKind::PlayerCount { variant, found }),
    }
}

fn start(ruleset: Ruleset, solo: bool, tag: Option<&Token>) -> Result<Position, RecordError> {
    let Some(tag) = tag else {
        return Ok(if solo { Position::solo(ruleset) } else { Position::start(ruleset) });
    };
    let parse = if solo { Position::parse_solo } else { Position::parse };
    value(tag, |text| parse(ruleset, text).map_err(LineErrorKind::Position))
}

fn resigner(game: &Game, text: &str) -> Result<Seat, LineErrorKind> {
    let seat = text.parse().ok().filter(|seat: &Seat| seat.index() < game.position().seat_count());
    let seat = seat.ok_or(LineErrorKind::ResignerNotSeated)?;
    if game.outcome().is_some() { Err(LineErrorKind::ResignedAfterEnd) } else { Ok(seat) }
}

fn check_result(game: &Game, claim: &str) -> Result<(), LineErrorKind> {
    if !is_result(claim) {
        Err(LineErrorKind::NotAResult)
    } else if claim == "*" || claim.eq_ignore_ascii_case(&game.result_text()) {
        Ok(())
    } else {
        Err(LineErrorKind::WrongResult { actual: game.outcome() })
    }
}
