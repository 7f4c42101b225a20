//! What a page says has gone wrong.

use std::time::Duration;

use axum::http::StatusCode;
use halma_text::{Phrase, say};

use crate::base::limits::{NAME_CHARACTERS, PAGE_ENTRIES, PASSWORD_CHARACTERS};
use crate::base::names::NameError;
use crate::base::refusal::{Refusal, minutes};

/// What a page tells its visitor when it does not carry out their request.
pub enum PageRefusal {
    /// A refusal that the API can meet too.
    Refused(Refusal),
    BadAddress,
    BadForm,
    StaleForm,
    SignedOut,
    BadName(NameError),
    NameTaken,
    UnknownName,
    UnknownAccount,
    PasswordLength,
    PasswordsDiffer,
    WrongPassword,
    WrongRecoveryCode,
    BadCode,
    UnknownCode,
    /// A rate limit has refused an attempt. The phrase says which kind there were too many of.
    TooMany(Phrase, Duration),
}

impl<Cause: Into<Refusal>> From<Cause> for PageRefusal {
    fn from(cause: Cause) -> PageRefusal {
        PageRefusal::Refused(cause.into())
    }
}

impl PageRefusal {
    pub fn too_many(attempts: Phrase) -> impl FnOnce(Duration) -> PageRefusal {
        move |wait| PageRefusal::TooMany(attempts, wait)
    }

    pub fn status(&self) -> StatusCode {
        use PageRefusal::*;
        match self {
            Refused(refusal) => refusal.status_and_code().0,
            BadAddress | BadForm => StatusCode::BAD_REQUEST,
            StaleForm | SignedOut | UnknownName | WrongPassword | WrongRecoveryCode => StatusCode::FORBIDDEN,
            UnknownAccount | UnknownCode => StatusCode::NOT_FOUND,
            NameTaken => StatusCode::CONFLICT,
            BadName(_) | PasswordLength | PasswordsDiffer | BadCode => StatusCode::UNPROCESSABLE_ENTITY,
            TooMany(..) => StatusCode::TOO_MANY_REQUESTS,
        }
    }

    pub fn wait(&self) -> Option<Duration> {
        match self {
            PageRefusal::Refused(refusal) => refusal.wait(),
            PageRefusal::TooMany(_, wait) => Some(*wait),
            _ => None,
        }
    }

    pub fn message(&self) -> Phrase {
        let (least, most) = PASSWORD_CHARACTERS.into_inner();
        match self {
            PageRefusal::Refused(refusal) => shared(refusal),
            PageRefusal::BadAddress => say!(site_bad_address),
            PageRefusal::BadForm => say!(site_bad_form),
            PageRefusal::StaleForm => say!(site_stale_form),
            PageRefusal::SignedOut => say!(site_sign_in_first),
            PageRefusal::BadName(bad) => bad_name(bad),
            PageRefusal::NameTaken => say!(site_name_taken),
            PageRefusal::UnknownName => say!(site_unknown_name),
            PageRefusal::UnknownAccount => say!(site_unknown_account),
            PageRefusal::PasswordLength => say!(site_password_length, least, most),
            PageRefusal::PasswordsDiffer => say!(site_passwords_differ),
            PageRefusal::WrongPassword => say!(site_wrong_password),
            PageRefusal::WrongRecoveryCode => say!(site_wrong_recovery_code),
            PageRefusal::BadCode => say!(site_bad_code),
            PageRefusal::UnknownCode => say!(site_unknown_code),
            PageRefusal::TooMany(attempts, wait) => {
                let second = say!(site_try_again, minutes = minutes(*wait));
                say!(two_sentences, first = attempts.clone(), second)
            }
        }
    }
}

fn shared(refusal: &Refusal) -> Phrase {
    match refusal {
        Refusal::NoSuchPage => say!(site_no_such_page),
        Refusal::WrongMethod(_) => say!(site_wrong_method),
        Refusal::UnknownVariant { name, .. } => say!(site_unknown_board, name = name.as_str()),
        Refusal::PageSize => say!(site_page_size, most = PAGE_ENTRIES),
        Refusal::IncompleteBody | Refusal::TooSlow => say!(site_form_cut_off),
        Refusal::TooLarge => say!(site_form_too_large),
        Refusal::PasswordsBusy => say!(site_busy),
        Refusal::DatabaseBusy => say!(site_database_busy),
        // The others come only from the API's routes.
        _ => say!(site_fault),
    }
}

fn bad_name(bad: &NameError) -> Phrase {
    let number = |symbol: char| format!("U+{:04X}", symbol as u32);
    match *bad {
        NameError::Empty => say!(site_name_empty),
        NameError::TooLong(length) => say!(site_name_too_long, most = NAME_CHARACTERS, length),
        NameError::Invisible(symbol) => say!(site_name_invisible, number = number(symbol)),
        NameError::NotInFont(symbol) => {
            say!(site_name_not_in_font, symbol = symbol.to_string(), number = number(symbol))
        }
    }
}
