//! Why a request about an online table was not carried out.

use std::time::Duration;

use axum::http::StatusCode;
use halma_referee::Refusal as Ruling;

use super::table_limits::{RETRY, WAITS_OF_SEAT, WATCHERS_OF_TABLE};

#[derive(Clone, Debug, thiserror::Error)]
pub enum TableRefusal {
    #[error("{}.", sentence(.0))]
    Ruling(Ruling),
    #[error("Send a seat's key, or its account's token, as \"Authorization: Bearer KEY\".")]
    NoKey,
    #[error("There is no such table. It may have been cleared away.")]
    NoSuchTable,
    #[error("No table has that code. A code lasts for a day.")]
    NoSuchCode,

    #[error("Too many new tables from this address.")]
    TooManyTables(Duration),
    #[error("Too many wrong table codes from this address.")]
    TooManyCodes(Duration),
    #[error("The tables from this address have used up their computer time for this hour.")]
    ComputerTimeSpent(Duration),
    #[error("{WATCHERS_OF_TABLE} people are watching this table already.")]
    TooManyWatchers,
    #[error("{WAITS_OF_SEAT} requests are waiting for this seat already.")]
    TooManyWaitsOfSeat,
    #[error("Too many requests from this address are waiting.")]
    TooManyWaitsFromClient,
    #[error("The server has too many waiting requests just now.")]
    WaitingFull,
    #[error("The server has too many computer moves to find just now.")]
    ComputersBusy,
}

fn sentence(ruling: &Ruling) -> String {
    let mut text = ruling.to_string();
    // Those begin with names that have their own spelling, such as `seconds_a_move`.
    if let Some(first) = text.get_mut(..1).filter(|_| !matches!(ruling, Ruling::BadTable(_))) {
        first.make_ascii_uppercase();
    }
    text
}

impl TableRefusal {
    pub fn status_and_code(&self) -> (StatusCode, &'static str) {
        use TableRefusal::*;
        match self {
            Ruling(ruling) => status_and_code(ruling),
            NoKey => (StatusCode::UNAUTHORIZED, "invalid_token"),
            NoSuchTable | NoSuchCode => (StatusCode::NOT_FOUND, "not_found"),
            TooManyTables(_)
            | TooManyCodes(_)
            | ComputerTimeSpent(_)
            | TooManyWatchers
            | TooManyWaitsOfSeat
            | TooManyWaitsFromClient => (StatusCode::TOO_MANY_REQUESTS, "too_many"),
            WaitingFull | ComputersBusy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
        }
    }

    pub fn wait(&self) -> Option<Duration> {
        match *self {
            Self::TooManyTables(wait)
            | Self::TooManyCodes(wait)
            | Self::ComputerTimeSpent(wait)
            | Self::Ruling(Ruling::TooManyReactions(wait)) => Some(wait),
            Self::Ruling(_) | Self::NoKey | Self::NoSuchTable | Self::NoSuchCode => None,
            _ => Some(RETRY),
        }
    }
}

fn status_and_code(ruling: &Ruling) -> (StatusCode, &'static str) {
    match ruling {
        Ruling::BadTable(_) | Ruling::UnknownReaction => (StatusCode::BAD_REQUEST, "invalid_request"),
        Ruling::NotSeated => (StatusCode::UNAUTHORIZED, "invalid_token"),
        Ruling::BadName(_) => (StatusCode::UNPROCESSABLE_ENTITY, "invalid_name"),
        Ruling::Illegal(_) => (StatusCode::UNPROCESSABLE_ENTITY, "illegal_move"),
        Ruling::TooManyReactions(_) => (StatusCode::TOO_MANY_REQUESTS, "too_many"),
        Ruling::Full => (StatusCode::CONFLICT, "full"),
        Ruling::NotStarted => (StatusCode::CONFLICT, "not_started"),
        Ruling::GameOver => (StatusCode::CONFLICT, "game_over"),
        Ruling::Stale { .. } => (StatusCode::CONFLICT, "stale"),
        Ruling::NotYourTurn(_) => (StatusCode::CONFLICT, "not_your_turn"),
        _ => (StatusCode::CONFLICT, "not_allowed"),
    }
}
