//! The points of the signed-in account, which has wins from other devices too.

use std::collections::BTreeMap;

use bevy::prelude::*;
use halma_protocol::{SentWin, Submission};
use halma_text::{Argument, say};

use crate::{
    services::server::Server,
    ui::{Element, View, element::paragraph, theme::BODY, widgets::aside},
};

/// What the server has said that an account's wins earned.
#[derive(Resource, Default)]
pub(super) struct AccountPoints {
    /// The sign-in that the points belong to, once the server has listed them.
    token: Option<String>,
    by_submission: BTreeMap<u64, u32>,
}

impl AccountPoints {
    pub(super) fn of(token: &str, sent: &[SentWin]) -> Self {
        let by_submission = sent.iter().map(|win| (win.submission.id, win.submission.points)).collect();
        Self { token: Some(token.to_owned()), by_submission }
    }

    pub(super) fn add(&mut self, submission: &Submission) {
        self.by_submission.insert(submission.id, submission.points);
    }
}

/// A line to go under the device's points, if somebody is signed in.
pub(super) fn describe(view: &View) -> Option<Element> {
    let (token, known) = (view.get::<Server>().token()?, view.get::<AccountPoints>());
    if known.token.as_deref() != Some(token) {
        return Some(aside(say!(account_points_unknown)).centred());
    }
    let points = say!(points, points = Argument::Amount(known.by_submission.values().sum()));
    Some(paragraph(say!(account_points, points), BODY).bold().centred())
}
