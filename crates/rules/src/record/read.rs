//! Replaying a record's tags and words into a game.

use std::fmt::Display;

use super::tokens::{Token, Tokens};
use super::{Record, RecordError};
use crate::game::Game;
use crate::player::Player;
use crate::position::Position;
use crate::seat::Seat;
use crate::variant::Variant;
use crate::words::quoted;

impl Token {
    fn error(&self, reason: impl Display) -> RecordError {
        RecordError::at(self.line, reason)
    }

    /// An error that opens with the token's own text.
    fn refuse(&self, reason: impl Display) -> RecordError {
        self.error(format!("{} {reason}", quoted(&self.text)))
    }

    fn is_result(&self) -> bool {
        self.text == "*" || self.text.eq_ignore_ascii_case("draw") || self.text.parse::<Seat>().is_ok()
    }
}

pub fn record(tokens: &Tokens) -> Result<Record, RecordError> {
    let variant = tokens.tag("Variant").ok_or(RecordError::NoVariant)?;
    let variant = variant.text.parse().map_err(|error| variant.error(error))?;
    let seats = seats(variant, tokens.tag("Seats"))?;
    let seed = tokens.tag("Seed").map(seed).transpose()?;
    let mut game = Game::new(start(variant, seats.len() == 1, tokens.tag("Position"))?);
    let (closing_result, words) = match tokens.words.split_last() {
        Some((last, words)) if last.is_result() => (Some(last), words),
        _ => (None, &tokens.words[..]),
    };
    for word in words {
        play(&mut game, word)?;
    }
    if let Some(tag) = tokens.tag("Resigned") {
        resign(&mut game, tag)?;
    }
    for claim in tokens.tag("Result").into_iter().chain(closing_result) {
        check_result(&game, claim)?;
    }
    Ok(Record { game, seats, seed, engine: tokens.tag("Engine").map(|tag| tag.text.clone()) })
}

fn seats(variant: Variant, tag: Option<&Token>) -> Result<Vec<Player>, RecordError> {
    let expected = variant.seat_count();
    let Some(tag) = tag else { return Ok(vec![Player::Human; expected]) };
    let names = tag.text.split([' ', ',', ';']).filter(|name| !name.is_empty());
    let seats: Vec<Player> =
        names.map(str::parse).collect::<Result<_, _>>().map_err(|error| tag.error(error))?;
    match seats.len() {
        found if found == expected || found == 1 => Ok(seats),
        found => Err(tag.refuse(format!("names {found} players, but {variant} has {expected} seats"))),
    }
}

fn seed(tag: &Token) -> Result<u64, RecordError> {
    tag.text
        .parse()
        .map_err(|_| tag.refuse(format!("is not a seed: use a whole number from 0 to {}", u64::MAX)))
}

fn start(variant: Variant, solo: bool, tag: Option<&Token>) -> Result<Position, RecordError> {
    let Some(tag) = tag else {
        return Ok(if solo { Position::solo(variant) } else { Position::start(variant) });
    };
    let parse = if solo { Position::parse_solo } else { Position::parse };
    parse(variant, &tag.text).map_err(|error| tag.refuse(format!("is not a position: {error}")))
}

fn play(game: &mut Game, word: &Token) -> Result<(), RecordError> {
    if word.is_result() {
        return Err(word.refuse("is a result, but more follows it"));
    }
    let number = word.text.trim_end_matches(['.', ')']);
    if number.bytes().all(|byte| byte.is_ascii_digit()) {
        return if number.is_empty() { Ok(()) } else { check_round(game, word, number.parse().ok()) };
    }
    let mv =
        game.position().parse_move(word.text.trim_end_matches('.')).map_err(|error| word.error(error))?;
    game.play(mv).map_err(|error| word.error(error))
}

/// A wrong number betrays lost or doubled moves. From a set position, counting from 1 is right too.
fn check_round(game: &Game, word: &Token, number: Option<u32>) -> Result<(), RecordError> {
    let round = game.position().round();
    if number == Some(round) || number == Some(round - game.start().round() + 1) {
        return Ok(());
    }
    Err(word.refuse(format!("is the wrong round number: the moves before it lead to round {round}")))
}

fn resign(game: &mut Game, tag: &Token) -> Result<(), RecordError> {
    let seat = tag.text.parse().ok().filter(|seat: &Seat| seat.index() < game.position().seat_count());
    let seat = seat.ok_or_else(|| tag.refuse("cannot resign: it is not a seat of this game"))?;
    if game.outcome().is_some() {
        return Err(tag.refuse("cannot resign: the moves have already ended the game"));
    }
    game.resign(seat);
    Ok(())
}

fn check_result(game: &Game, claim: &Token) -> Result<(), RecordError> {
    if !claim.is_result() {
        return Err(claim.refuse("is not a result: use a seat's letter, draw or *"));
    }
    let actual = game.result_text();
    if claim.text == "*" || claim.text.eq_ignore_ascii_case(&actual) {
        return Ok(());
    }
    let truth = match actual.as_str() {
        "*" if game.outcome().is_some() => "a resignation ended the game with no winner".to_owned(),
        "*" => "the game is not over".to_owned(),
        "draw" => "the game is drawn".to_owned(),
        winner => format!("{winner} has won"),
    };
    Err(claim.refuse(format!("is not the result: {truth}")))
}
