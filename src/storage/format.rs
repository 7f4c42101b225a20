//! The versioned RON of settings and saved games. `tests/fixtures` has a file of each version.

use std::fmt::Display;

use halma_rules::{Move, Record};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use web_time::SystemTime;

use super::{Settings, Speed};
use crate::game::{Session, Setup};

const SETTINGS_VERSION: u32 = 1;
const GAME_VERSION: u32 = 1;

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
    let SettingsFile { volume, speed, confirm_taps, halma, star, .. } = read(bytes, SETTINGS_VERSION)?;
    Ok(Settings { volume: volume.min(100), speed, confirm_taps, halma: setup(halma)?, star: setup(star)? })
}

pub(super) fn write_settings(settings: &Settings) -> String {
    let setup = |setup: &Setup| SetupFile {
        variant: setup.variant().to_string(),
        seats: setup.seats().iter().map(ToString::to_string).collect(),
    };
    let Settings { volume, speed, confirm_taps, ref halma, ref star } = *settings;
    write(&SettingsFile {
        version: SETTINGS_VERSION,
        volume,
        speed,
        confirm_taps,
        halma: setup(halma),
        star: setup(star),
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
    Ok((Session::restore(name.to_owned(), record, undone), file.saved_at))
}

pub(super) fn write_game(session: &Session) -> String {
    let board = session.variant().board();
    write(&GameFile {
        version: GAME_VERSION,
        saved_at: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64),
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
    let content = |bytes| read::<GameFile>(bytes, GAME_VERSION).ok().map(|file| (file.record, file.redo));
    one == other || content(one).is_some_and(|one| Some(one) == content(other))
}
