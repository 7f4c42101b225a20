//! Playing a record's round numbers and moves.

use std::borrow::Cow;

use super::error::{LineErrorKind, RecordError};
use super::model::Record;
use super::tokens::{DASHES, DOTS, Token};
use crate::game::Game;
use crate::position::Position;
use crate::seat::Seat;

pub fn is_result(text: &str) -> bool {
    text == "*" || text.eq_ignore_ascii_case("draw") || text.len() == 1 && text.parse::<Seat>().is_ok()
}

/// Plays the moves among `words`. For each move it returns how many words follow it, which places the comments.
pub fn play(game: &mut Game, mut words: &[Token]) -> Result<Vec<usize>, RecordError> {
    let mut words_left = Vec::new();
    while let Some(word) = words.split_off_first() {
        let number = word.text.trim_end_matches(DOTS);
        if is_result(&word.text) {
            return Err(word.error(LineErrorKind::ResultBeforeEnd));
        } else if !number.bytes().all(|byte| byte.is_ascii_digit()) {
            let text = whole_move(game.position(), &word.text, &mut words);
            play_move(game, text.trim_end_matches(['.', '&']))
                .map_err(|kind| RecordError::at(word.line, &text, kind))?;
            words_left.push(words.len());
        } else if !number.is_empty() {
            check_round(game, number.parse().ok()).map_err(|kind| word.error(kind))?;
        }
    }
    Ok(words_left)
}

/// Takes the words that an unclear mark joins to a move. The board tells a dash from a space: a chain lands
/// on empty cells, and the next move starts from a piece.
fn whole_move<'a>(position: &Position, first: &'a str, words: &mut &[Token]) -> Cow<'a, str> {
    let cell = |name: Option<&str>| position.board().cell(name?);
    let mut text = Cow::Borrowed(first);
    while let Some(next) = words.first().filter(|next| next.follows_mark) {
        let Some(last) = cell(text.rsplit(DASHES).next()) else { break };
        let is_landing =
            |to| to != last && (position.at(to).is_none() || Some(to) == cell(first.split(DASHES).next()));
        let next_cell = cell(next.text.trim_end_matches(DOTS).split(DASHES).next());
        if text.contains(DASHES) && !next_cell.is_some_and(is_landing) {
            break;
        }
        text.to_mut().extend(["-", &next.text]);
        words.split_off_first();
    }
    text
}

fn play_move(game: &mut Game, text: &str) -> Result<(), LineErrorKind> {
    let mv = game.position().parse_move(text).map_err(LineErrorKind::Move)?;
    if game.turns().len() == Record::MAX_MOVES {
        return Err(LineErrorKind::TooManyMoves);
    }
    game.play_unchecked(mv);
    Ok(())
}

/// A wrong number betrays lost or doubled moves. From a set position, counting from 1 is right too.
fn check_round(game: &Game, number: Option<u32>) -> Result<(), LineErrorKind> {
    let round = game.position().round();
    if number == Some(round) || number == Some(round - game.start().round() + 1) {
        return Ok(());
    }
    Err(LineErrorKind::WrongRound { round })
}
