//! The versioned RON of everything that is stored. `tests/fixtures` has a file of each version.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

use halma_ranking::Win;
use halma_rules::{Move, Record};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use web_time::SystemTime;

use super::{Settings, Speed};
use crate::{
    game::{Session, Setup},
    learning::Progress,
    online::Account,
    scores::{GameResult, Receipt},
};

const SETTINGS_VERSION: u32 = 1;
const GAME_VERSION: u32 = 1;
const RESULT_VERSION: u32 = 1;
const PROGRESS_VERSION: u32 = 1;
const ACCOUNT_VERSION: u32 = 1;

/// Ends a sentence that names the file.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("comes from a newer version of the game (format {0})")]
    Newer(u32),
    #[error("is damaged ({0})")]
    Damaged(String),
}

fn damaged(why: impl Display) -> Unreadable {
    Unreadable::Damaged(why.to_string().chars().take(120).collect())
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u32,
    volume: u8,
    speed: Speed,
    confirm_taps: bool,
    symbols: bool,
    large_text: bool,
    coordinates: bool,
    camp_nearest: bool,
    reduced_motion: Option<bool>,
    halma: SetupFile,
    star: SetupFile,
}

#[derive(Serialize, Deserialize)]
struct SetupFile {
    variant: String,
    seats: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u32,
    /// Milliseconds since 1970.
    saved_at: u64,
    /// The text of a `.halma` file.
    record: String,
    /// The moves that redo would play, in order.
    redo: Vec<String>,
    ranked: bool,
}

#[derive(Serialize, Deserialize)]
struct ResultFile {
    version: u32,
    finished_at: u64,
    variant: String,
    level: String,
    /// The text of a `.halma` file, if the game was won.
    win: Option<String>,
    /// By the server's address.
    receipts: BTreeMap<String, Receipt>,
}

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    version: u32,
    lessons_offered: bool,
    lessons_done: BTreeSet<String>,
    crossings: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
struct AccountFile {
    version: u32,
    server: String,
    name: String,
    token: String,
}

/// In milliseconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

fn read<T: DeserializeOwned>(bytes: &[u8], known_version: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let text = str::from_utf8(bytes).map_err(damaged)?.trim_start_matches('\u{feff}');
    match ron::from_str::<Header>(text).map_err(damaged)?.version {
        version if version > known_version => Err(Unreadable::Newer(version)),
        _ => ron::from_str(text).map_err(damaged),
    }
}

fn write(file: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().compact_arrays(true);
    ron::ser::to_string_pretty(file, style).expect("numbers and strings always serialise") + "\n"
}

pub(super) fn read_settings(bytes: &[u8]) -> Result<Settings, Unreadable> {
    let setup = |file: SetupFile| {
        let seats: Result<Vec<_>, _> = file.seats.iter().map(|player| player.parse()).collect();
        Ok(Setup::new(file.variant.parse().map_err(damaged)?, &seats.map_err(damaged)?))
    };
    let file: SettingsFile = read(bytes, SETTINGS_VERSION)?;
    Ok(Settings {
        volume: file.volume.min(100),
        speed: file.speed,
        confirm_taps: file.confirm_taps,
        symbols: file.symbols,
        large_text: file.large_text,
        coordinates: file.coordinates,
        camp_nearest: file.camp_nearest,
        reduced_motion: file.reduced_motion,
        halma: setup(file.halma)?,
        star: setup(file.star)?,
    })
}

pub(super) fn write_settings(settings: &Settings) -> String {
    let setup = |setup: &Setup| SetupFile {
        variant: setup.variant().to_string(),
        seats: setup.seats().iter().map(ToString::to_string).collect(),
    };
    write(&SettingsFile {
        version: SETTINGS_VERSION,
        volume: settings.volume,
        speed: settings.speed,
        confirm_taps: settings.confirm_taps,
        symbols: settings.symbols,
        large_text: settings.large_text,
        coordinates: settings.coordinates,
        camp_nearest: settings.camp_nearest,
        reduced_motion: settings.reduced_motion,
        halma: setup(&settings.halma),
        star: setup(&settings.star),
    })
}

/// The game, and when it was saved.
pub(super) fn read_game(name: &str, bytes: &[u8]) -> Result<(Session, u64), Unreadable> {
    let file: GameFile = read(bytes, GAME_VERSION)?;
    let record = Record::parse(&file.record).map_err(damaged)?;
    let board = record.game.variant().board();
    let read_move = |text: &String| {
        let ends = text.split_once('-').and_then(|(from, to)| board.cell(from).zip(board.cell(to)));
        ends.map(|(from, to)| Move { from, to }).ok_or_else(|| damaged(format!("{text:?} is not a move")))
    };
    let undone = file.redo.iter().rev().map(read_move).collect::<Result<_, _>>()?;
    Ok((Session::restore(name.to_owned(), record, undone, file.ranked), file.saved_at))
}

pub(super) fn write_game(session: &Session) -> String {
    let board = session.variant().board();
    write(&GameFile {
        version: GAME_VERSION,
        saved_at: now(),
        ranked: session.is_ranked(),
        record: session.record().to_string(),
        redo: session
            .undone()
            .iter()
            .rev()
            .map(|mv| format!("{}-{}", board.name(mv.from), board.name(mv.to)))
            .collect(),
    })
}

/// Whether two saved games differ at most in when they were saved.
pub(super) fn is_same_game(one: &[u8], other: &[u8]) -> bool {
    let content =
        |bytes| read::<GameFile>(bytes, GAME_VERSION).ok().map(|file| (file.record, file.redo, file.ranked));
    one == other || content(one).is_some_and(|one| Some(one) == content(other))
}

pub(super) fn read_result(game: &str, bytes: &[u8]) -> Result<GameResult, Unreadable> {
    let ResultFile { finished_at, variant, level, win, receipts, .. } = read(bytes, RESULT_VERSION)?;
    let read_win =
        |text: String| Ok((Win::of(&Record::parse(&text).map_err(damaged)?).map_err(damaged)?, text));
    Ok(GameResult {
        game: game.to_owned(),
        finished_at,
        variant: variant.parse().map_err(damaged)?,
        level: level.parse().map_err(damaged)?,
        win: win.map(read_win).transpose()?,
        receipts,
    })
}

pub(super) fn write_result(result: &GameResult) -> String {
    write(&ResultFile {
        version: RESULT_VERSION,
        finished_at: result.finished_at,
        variant: result.variant.to_string(),
        level: result.level.to_string(),
        win: result.win.as_ref().map(|(_, record)| record.clone()),
        receipts: result.receipts.clone(),
    })
}

pub(super) fn read_progress(bytes: &[u8]) -> Result<Progress, Unreadable> {
    let ProgressFile { lessons_offered, lessons_done, crossings, .. } = read(bytes, PROGRESS_VERSION)?;
    Ok(Progress { lessons_offered, lessons_done, crossings })
}

pub(super) fn write_progress(Progress { lessons_offered, lessons_done, crossings }: Progress) -> String {
    write(&ProgressFile { version: PROGRESS_VERSION, lessons_offered, lessons_done, crossings })
}

pub(super) fn read_account(bytes: &[u8]) -> Result<Account, Unreadable> {
    let AccountFile { server, name, token, .. } = read(bytes, ACCOUNT_VERSION)?;
    Ok(Account { server, name, token })
}

pub(super) fn write_account(Account { server, name, token }: Account) -> String {
    write(&AccountFile { version: ACCOUNT_VERSION, server, name, token })
}
