//! A game inside a link.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use halma_rules::{Game, Move, Outcome, Record};

use super::error::LinkError;
use super::wrapping::without_gaps;

/// The version for a bare game, which packs each move into a few bits.
const BARE: u32 = 1;
/// The version for a game with its study, which holds the record's text.
const STUDIED: u32 = 2;

/// A link that holds a whole game after its `#`, where no server sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub purpose: Purpose,
    pub record: Record,
    /// The moves to the place in the [study](Record::study) at which a review opens.
    pub shown: Vec<Move>,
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
        Self { purpose, record, shown: Vec::new() }
    }

    /// What follows the link's `#`. A link that asks for a move leaves the study out.
    pub fn fragment(&self) -> String {
        let shown = self.record.study().follow(&self.shown).index() as u16;
        let (version, bytes) = match self.purpose == Purpose::Review && self.record.notes.has_study() {
            true => (STUDIED, deflate(&self.record, shown)),
            false => (BARE, pack(&self.record, shown.min(self.record.game.turns().len() as u16))),
        };
        let (key, sum) = (self.purpose.key(), adler2::adler32_slice(&bytes));
        format!("{key}={version}.{}.{sum:08x}", BASE64.encode(&bytes))
    }

    /// Reads what follows the `=` of a link.
    pub(super) fn read(purpose: Purpose, value: &str) -> Result<Self, LinkError> {
        let code = without_gaps(value);
        let mut fields = code.split('.');
        let version = fields.next().and_then(|version| version.parse().ok());
        let mut bytes = || fields.next().zip(fields.next()).and_then(|(body, sum)| decode(body, sum));
        let read = match version {
            Some(BARE) => bytes().and_then(|bytes| unpack(&bytes)),
            Some(STUDIED) => bytes().and_then(|bytes| inflate(&bytes)),
            Some(_) => return Err(LinkError::Newer),
            None => record_as_text(value).map(|record| (record, 0)),
        };
        let (record, shown) = read.ok_or(LinkError::DamagedGame)?;
        let study = record.study();
        let shown = study.moves_to(study.node(shown).unwrap_or_default());
        Ok(Self { purpose, record, shown })
    }
}

/// The first links had no version, and held a record's own text.
fn record_as_text(value: &str) -> Option<Record> {
    let field = format!("={}", value.trim());
    Record::parse(&form_urlencoded::parse(field.as_bytes()).next()?.1).ok()
}

fn decode(body: &str, sum: &str) -> Option<Vec<u8>> {
    let (bytes, sum) = (BASE64.decode(body).ok()?, u32::from_str_radix(sum.get(..8)?, 16).ok()?);
    (adler2::adler32_slice(&bytes) == sum).then_some(bytes)
}

fn deflate(record: &Record, shown: u16) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(&[&shown.to_be_bytes(), record.to_string().as_bytes()].concat(), 9)
}

fn inflate(bytes: &[u8]) -> Option<(Record, usize)> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(bytes, Record::MAX_BYTES + 2).ok()?;
    let (shown, text) = bytes.split_first_chunk()?;
    Some((Record::parse(str::from_utf8(text).ok()?).ok()?, u16::from_be_bytes(*shown).into()))
}

/// Truncated binary: of `count` numbers, the first `short` take `width` bits, and the others one more.
fn code_lengths(count: usize) -> (u32, usize) {
    let width = count.ilog2();
    (width, (2 << width) - count)
}

fn pack(record: &Record, shown: u16) -> Vec<u8> {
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
    if shown > 0 {
        write(shown.into(), 16);
    }
    let byte = |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, place)| bit << place).sum::<u8>();
    let mut tags = record.with_game(unplayed);
    tags.notes.set_title(record.notes.title());
    tags.to_string().bytes().chain([0]).chain(bits.chunks(8).map(byte)).collect()
}

fn unpack(bytes: &[u8]) -> Option<(Record, usize)> {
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
    Some((record, read(16).unwrap_or(0)))
}
