//! Every limit on what a client may ask. `docs/server.md` states them.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::client::Client;
use crate::rate::Rate;
use crate::secret::Digest;
use crate::store::accounts::AccountId;

pub const BODY_BYTES: usize = 64 * 1024;
/// For a request's head, and again for its body.
pub const READ_TIME: Duration = Duration::from_secs(30);

pub const NAME_CHARACTERS: usize = 20;
pub const PASSWORD_CHARACTERS: RangeInclusive<usize> = 8..=256;
/// For a turn at hashing one.
pub const PASSWORD_WAIT: Duration = Duration::from_secs(10);
/// How long a new recovery code waits in the browser for the page that shows it.
pub const RECOVERY_COOKIE_SECONDS: u32 = 10 * 60;
/// An account's newest sign-ins that stay valid, in games and again in browsers.
pub const SIGN_INS_KEPT: u32 = 50;
pub const BROWSER_SESSION_SECONDS: u32 = 30 * 24 * 60 * 60;

pub const DEVICE_CODE_SECONDS: u32 = 10 * 60;
/// How long a confirmed code waits for its game, which a phone may have discarded meanwhile.
pub const CONFIRMED_CODE_SECONDS: u32 = 24 * 60 * 60;
pub const POLL_SECONDS: u32 = 2;

/// Of all seats together. It bounds the cost of a check, and no game on the star can be longer.
pub const GAME_MOVES: usize = 2000;
pub const ENGINE_TAG_CHARACTERS: usize = 64;
pub const QUEUED_WINS_OF_ACCOUNT: u32 = 20;
pub const QUEUE_RETRY: Duration = Duration::from_secs(30);

pub const PAGE_ENTRIES: u32 = 100;

pub struct Rates {
    pub device_codes: Rate<Client>,
    pub polls: Rate<Digest>,
    pub wrong_codes: Rate<Client>,
    pub registrations: Rate<Client>,
    pub passwords: Rate<Client>,
    /// The tight limit is for one client, so that a stranger cannot easily lock the owner out.
    pub wrong_passwords_from_client: Rate<(AccountId, Client)>,
    pub wrong_passwords: Rate<AccountId>,
    pub wrong_recovery_codes: Rate<Client>,
    pub wins_of_account: Rate<AccountId>,
    pub wins_from_client: Rate<Client>,
}

impl Rates {
    pub fn new() -> Rates {
        let (quarter, hour) = (Duration::from_mins(15), Duration::from_hours(1));
        Rates {
            device_codes: Rate::new(60, quarter),
            // Half the interval, as the network may bunch up polls that were sent on time.
            polls: Rate::new(1, Duration::from_secs(POLL_SECONDS.into()) / 2),
            wrong_codes: Rate::new(20, quarter),
            registrations: Rate::new(20, hour),
            passwords: Rate::new(60, quarter),
            wrong_passwords_from_client: Rate::new(10, quarter),
            wrong_passwords: Rate::new(100, quarter),
            wrong_recovery_codes: Rate::new(10, quarter),
            wins_of_account: Rate::new(120, hour),
            wins_from_client: Rate::new(600, hour),
        }
    }
}
