//! How often a client may ask. `docs/server.md` states these limits.

use std::time::Duration;

use super::client::Client;
use super::rate::Rate;
use crate::base::limits::POLL_SECONDS;
use crate::base::secret::Digest;
use crate::store::accounts::AccountId;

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
