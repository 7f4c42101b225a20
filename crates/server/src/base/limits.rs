//! The limits on what a client may ask, apart from how often. `docs/server.md` states them.

use std::ops::RangeInclusive;
use std::time::Duration;

pub const BODY_BYTES: usize = 64 * 1024;
/// The time allowed for a request's head, and again for its body.
pub const READ_TIME: Duration = Duration::from_secs(30);
/// The time allowed for a client to take any more of an answer.
pub const WRITE_TIME: Duration = Duration::from_secs(30);
/// The longest wait for a connection to the database.
pub const DATABASE_WAIT: Duration = Duration::from_secs(5);
pub const DATABASE_RETRY: Duration = Duration::from_secs(2);

pub const NAME_CHARACTERS: usize = 20;
pub const PASSWORD_CHARACTERS: RangeInclusive<usize> = 8..=256;
/// The longest wait for a turn at hashing a password.
pub const PASSWORD_WAIT: Duration = Duration::from_secs(10);
/// How long a new recovery code waits in the browser for the page that shows it.
pub const RECOVERY_COOKIE_SECONDS: u32 = 10 * 60;
/// How many of an account's newest sign-ins stay valid, in games and again in browsers.
pub const SIGN_INS_KEPT: u32 = 50;
pub const BROWSER_SESSION_SECONDS: u32 = 30 * 24 * 60 * 60;

pub const DEVICE_CODE_SECONDS: u32 = 10 * 60;
/// How long a confirmed code waits for its game, which a phone may have discarded meanwhile.
pub const CONFIRMED_CODE_SECONDS: u32 = 24 * 60 * 60;
pub const POLL_SECONDS: u32 = 2;

/// The most moves in a win, of all seats together. It bounds the cost of a check, and no game on the star can
/// be longer.
pub const GAME_MOVES: usize = 2000;
pub const ENGINE_TAG_CHARACTERS: usize = 64;
pub const QUEUED_WINS_OF_ACCOUNT: u32 = 20;
pub const QUEUE_RETRY: Duration = Duration::from_secs(30);
/// How long a server has a win to itself, for one turn of its check.
pub const CLAIM_SECONDS: u32 = 10;

pub const PAGE_ENTRIES: u32 = 100;
/// How long the pages keep a language, which is enough for a visit. The game names its language each time
/// that it opens a page.
pub const LANGUAGE_COOKIE_SECONDS: u32 = 24 * 60 * 60;
