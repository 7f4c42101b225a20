//! Finds a position in text as people send it, and a board that it fits.

use std::cmp::Reverse;

use halma_protocol::Link;
use halma_rules::{Board, HouseRule, Position, PositionError, Record, Ruleset, Seat, Variant};
use halma_text::{Phrase, say};

use super::{draft::Draft, flaws};

/// The position in `text`. A whole game, or a link to one, gives the position that it has come to.
pub(super) fn read(text: &str, draft: &Draft) -> Result<Draft, Phrase> {
    let record = match Link::find(text) {
        Ok(Link::Game(link)) => Some(link.record),
        _ => Record::parse(text).ok(),
    };
    if let Some(record) = record {
        return Ok(Draft::of(record.game.position(), record.palette()));
    }
    let words = words(text);
    let slashes = |word: &String| word.matches('/').count();
    let most = words.iter().map(slashes).max().filter(|&most| most > 3).ok_or(say!(position_not_found))?;
    let from_rows: Vec<_> =
        words.iter().skip_while(|word| slashes(word) < most).map(String::as_str).collect();
    let named = words.iter().find_map(|word| word.parse().ok());
    let first = named.map_or(draft.ruleset, |variant| draft.ruleset.on(variant));
    let position = on_a_board(&tidied(&from_rows), first).map_err(|(variant, error)| {
        say!(position_not_taken, reason = flaws::in_words(&error, variant, draft.palette_on(variant)))
    })?;
    Ok(Draft::of(&position, draft.palette_on(position.variant())))
}

/// The text's words without quotes or other marks. Rows stay one word, even if a line ends between them.
fn words(text: &str) -> Vec<String> {
    let text = text.replace("%2F", "/").replace("%2f", "/").replace("%20", " ");
    let plain = |symbol: char| match symbol {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        // East Asian keyboards type full-width forms.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ => Some(symbol),
    };
    let text: String = text.chars().filter_map(plain).collect();
    let mut words: Vec<String> = Vec::new();
    for word in text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '/') {
        match words.last_mut() {
            Some(last) if last.ends_with('/') || word.starts_with('/') => last.push_str(word),
            _ if word.is_empty() => {}
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// The position's text, from the words that begin with its rows. Without a seat or a round, A moves in round 1.
fn tidied(words: &[&str]) -> String {
    let rows = words[0].to_ascii_uppercase();
    let turn = words.get(1).filter(|word| word.len() == 1);
    let round = turn.and(words.get(2)).filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let has_left = |letter: char| ('A'..='F').contains(&letter) && !rows.contains(letter);
    let finished = round.and(words.get(3)).filter(|word| word.to_ascii_uppercase().chars().all(has_left));
    format!("{rows} {} {} {}", turn.unwrap_or(&"A"), round.unwrap_or(&"1"), finished.unwrap_or(&""))
}

fn parse(ruleset: Ruleset, text: &str) -> Result<Position, PositionError> {
    Position::parse(ruleset, text).or_else(|error| Position::parse_solo(ruleset, text).map_err(|_| error))
}

/// The position by the `first` rules, or else on the board that suits it best.
fn on_a_board(text: &str, first: Ruleset) -> Result<Position, (Variant, PositionError)> {
    let own_error = match parse(first, text) {
        Ok(position) => return Ok(position),
        Err(error) => error,
    };
    let mut variants = Variant::ALL;
    variants
        .sort_by_key(|variant| (*variant != first.variant(), variant.family() != first.variant().family()));
    let kept = variants.map(|variant| first.on(variant));
    let plain = variants.map(Ruleset::from);
    let widened = [HouseRule::Places, HouseRule::Fifteen].map(|rule| plain.map(|plain| plain.with(rule)));
    let rulesets = [kept, plain].into_iter().chain(widened).flatten();

    let is_full =
        |position: &Position, seat: Seat| position.pieces(seat).count() == position.board().army_size();
    let has_full_army = |position: &Position| position.variant().seats().any(|seat| is_full(position, seat));
    // One piece too many is a slip, and no wish for a game with larger armies.
    let is_crowded = matches!(own_error, PositionError::ArmySize { found: 1.., .. });
    let is_plausible = |position: &Position| {
        has_full_army(position)
            || !(is_crowded || position.board().army_size() > Board::of(position.variant()).army_size())
    };
    let fitting = rulesets.filter_map(|ruleset| parse(ruleset, text).ok()).filter(is_plausible);
    fitting.min_by_key(|position| !has_full_army(position)).ok_or_else(|| {
        let errors =
            kept.into_iter().filter_map(|ruleset| Some((ruleset.variant(), parse(ruleset, text).err()?)));
        // The error of the board on which reading came furthest.
        let rows_read = |error: &PositionError| match *error {
            PositionError::RowCount { .. } => 0,
            PositionError::RowLength { row, .. } | PositionError::Symbol { row, .. } => row,
            _ => usize::MAX,
        };
        errors.min_by_key(|(_, error)| Reverse(rows_read(error))).unwrap_or((first.variant(), own_error))
    })
}
