//! A game inside a link. `docs/rules.md` gives the format.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use halma_rules::{Game, Move, Outcome, Record};

const VERSION: u32 = 1;

/// What follows the `#` of a link.
///
/// ```
/// use halma_match::{Link, Purpose};
/// use halma_rules::Record;
///
/// let link = Link::new(Purpose::Review, Record::parse("[Variant \"star2\"] 1. o1:m5 c1:e5")?);
/// assert_eq!(Link::find(&format!("Look: https://example.org/#{}.", link.fragment()))?, link);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    pub purpose: Purpose,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    Review,
    /// Whoever opens it is to move.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkFault {
    #[error("there is no link to a game in that text")]
    Missing,
    #[error("the link was cut short or changed")]
    Damaged,
    #[error("the link comes from a newer version of the game")]
    Newer,
}

impl Purpose {
    fn key(self) -> &'static str {
        match self {
            Self::Review => "game",
            Self::Move => "move",
        }
    }
}

impl Link {
    pub fn new(purpose: Purpose, record: Record) -> Self {
        Self { purpose, record }
    }

    /// It has the record's tags, but not its comments.
    pub fn fragment(&self) -> String {
        let bytes = pack(&self.record);
        let (key, sum) = (self.purpose.key(), adler2::adler32_slice(&bytes));
        format!("{key}={VERSION}.{}.{sum:08x}", BASE64.encode(&bytes))
    }

    /// The first link in a text, which a mail program may have wrapped.
    pub fn find(text: &str) -> Result<Self, LinkFault> {
        if text.len() > Record::MAX_BYTES {
            return Err(LinkFault::Damaged);
        }
        let with_key = |part: &str, purpose: Purpose| {
            Some((purpose, part.strip_prefix(purpose.key())?.strip_prefix('=')?.to_owned()))
        };
        let mut parts = text.split(['#', '&']).skip(1);
        let found = parts.find_map(|part| with_key(part, Purpose::Review).or(with_key(part, Purpose::Move)));
        let (purpose, value) = found.ok_or(LinkFault::Missing)?;
        let code: String = value.split(|c: char| c.is_whitespace() || c == '>').collect();
        let mut fields = code.split('.');
        let record = match fields.next().and_then(|version| version.parse().ok()) {
            Some(VERSION) => fields.next().zip(fields.next()).and_then(|(body, sum)| decode(body, sum)),
            Some(_) => return Err(LinkFault::Newer),
            None => record_as_text(&value),
        };
        Ok(Self { purpose, record: record.ok_or(LinkFault::Damaged)? })
    }
}

/// The first links had no version, and held a record's own text.
fn record_as_text(value: &str) -> Option<Record> {
    let field = format!("={}", value.trim());
    Record::parse(&form_urlencoded::parse(field.as_bytes()).next()?.1).ok()
}

fn decode(body: &str, sum: &str) -> Option<Record> {
    let (bytes, sum) = (BASE64.decode(body).ok()?, u32::from_str_radix(sum.get(..8)?, 16).ok()?);
    (adler2::adler32_slice(&bytes) == sum).then(|| unpack(&bytes))?
}

/// Truncated binary: of `count` numbers, the first `short` take `width` bits, and the others one more.
fn code_lengths(count: usize) -> (u32, usize) {
    let width = count.ilog2();
    (width, (2 << width) - count)
}

fn pack(record: &Record) -> Vec<u8> {
    let game = &record.game;
    let mut unplayed = Game::new(game.start().clone());
    *unplayed.notes_mut() = game.notes().without_comments();
    if let Some(Outcome::Resigned { seat, .. }) = game.outcome() {
        unplayed.resign(seat);
    }
    let mut bits = Vec::new();
    let mut write =
        |number: usize, width: u32| bits.extend((0..width).rev().map(|bit| (number >> bit & 1) as u8));
    write(game.turns().len(), 16);
    for (turn, position) in game.turns().iter().zip(game.positions()) {
        let moves: Vec<Move> = position.moves().collect();
        let ((width, short), index) =
            (code_lengths(moves.len()), moves.iter().take_while(|&&mv| mv != turn.mv).count());
        if index < short { write(index, width) } else { write(index + short, width + 1) }
    }
    let byte = |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, place)| bit << place).sum::<u8>();
    let tags = record.with_game(unplayed).to_string();
    tags.bytes().chain([0]).chain(bits.chunks(8).map(byte)).collect()
}

fn unpack(bytes: &[u8]) -> Option<Record> {
    let (tags, moves) = bytes.split_at(bytes.iter().position(|&byte| byte == 0)?);
    let mut record = Record::parse(str::from_utf8(tags).ok()?).ok()?;
    let ending = record.game.outcome();
    record.game.withdraw_resignation();
    let mut bits =
        moves[1..].iter().flat_map(|byte| (0..8).rev().map(move |bit| usize::from(byte >> bit & 1)));
    let mut read = |width: u32| (0..width).try_fold(0, |number, _| Some(2 * number + bits.next()?));
    for _ in 0..read(16).filter(|&count| count + record.game.turns().len() <= Record::MAX_MOVES)? {
        let moves: Vec<Move> = record.game.position().moves().collect();
        let (width, short) = code_lengths(moves.len().max(1));
        let index = read(width)
            .and_then(|head| Some(if head < short { head } else { 2 * head + read(1)? - short }))?;
        record.game.play(*moves.get(index)?).ok()?;
    }
    if let Some(Outcome::Resigned { seat, .. }) = ending {
        record.game.resign(seat);
    }
    Some(record)
}
