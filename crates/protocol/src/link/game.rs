//! A game inside a link.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use halma_rules::{Game, Move, Outcome, Record};

use super::error::LinkError;
use super::wrapping::without_gaps;

const VERSION: u32 = 1;

/// A link that holds a whole game after its `#`, where no server sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub purpose: Purpose,
    pub record: Record,
}

/// What a link to a game is sent for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The game opens in review.
    Review,
    /// Whoever opens the link is to move.
    Move,
}

impl Purpose {
    pub(super) const ALL: [Purpose; 2] = [Purpose::Review, Purpose::Move];

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Review => "game",
            Self::Move => "move",
        }
    }
}

impl GameLink {
    pub fn new(purpose: Purpose, record: Record) -> Self {
        Self { purpose, record }
    }

    /// What follows the link's `#`. It has the record's tags and moves, but not its comments.
    pub fn fragment(&self) -> String {
        let bytes = pack(&self.record);
        let (key, sum) = (self.purpose.key(), adler2::adler32_slice(&bytes));
        format!("{key}={VERSION}.{}.{sum:08x}", BASE64.encode(&bytes))
    }

    /// Reads what follows the `=` of a link.
    pub(super) fn read(purpose: Purpose, value: &str) -> Result<Self, LinkError> {
        let code = without_gaps(value);
        let mut fields = code.split('.');
        let record = match fields.next().and_then(|version| version.parse().ok()) {
            Some(VERSION) => fields.next().zip(fields.next()).and_then(|(body, sum)| decode(body, sum)),
            Some(_) => return Err(LinkError::Newer),
            None => record_as_text(value),
        };
        Ok(Self { purpose, record: record.ok_or(LinkError::DamagedGame)? })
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
