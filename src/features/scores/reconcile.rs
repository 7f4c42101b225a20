//! Holds the device's wins against what the account really has, each time that it is checked.

use std::collections::{BTreeMap, VecDeque};

use bevy::platform::collections::HashMap;
use halma_protocol::{SentWin, Status, Submission};

use super::{
    file::Receipt,
    owners::{Owner, OwnersAtServer},
    results::Results,
};

/// What must change on this device to agree with the account.
pub(super) struct Reconciliation {
    pub(super) owners: OwnersAtServer,
    /// The user is not the last one, and wins of another are waiting.
    pub(super) must_ask: bool,
    /// The receipts that differ from what is stored, by game.
    pub(super) receipts: BTreeMap<String, Option<Receipt>>,
    /// Games in the server's queue, with their submissions' ids.
    pub(super) queued: VecDeque<(String, u64)>,
}

/// For each opening, the submission that has come furthest.
fn by_opening(sent: &[SentWin]) -> HashMap<&str, &Submission> {
    let mut sent: Vec<_> = sent.iter().collect();
    sent.sort_by_key(|sent| {
        (sent.submission.status == Status::Accepted, sent.submission.status == Status::Queued)
    });
    sent.into_iter().map(|sent| (sent.opening.as_str(), &sent.submission)).collect()
}

/// Compares the device's wins with the account's. `sent` is what the account has.
pub(super) fn reconcile(
    results: &Results,
    server: &str,
    before: Option<&OwnersAtServer>,
    user: Owner,
    sent: &[SentWin],
) -> Reconciliation {
    let listed = by_opening(sent);
    let owners = OwnersAtServer { last: user.clone(), others: BTreeMap::new() };
    let mut outcome =
        Reconciliation { owners, must_ask: false, receipts: BTreeMap::new(), queued: VecDeque::new() };
    for won in results.wins() {
        let receipt = won.receipts.get(server);
        let found = listed.get(won.win.opening.as_str());
        let status = found.map(|submission| submission.status);
        let owner = match before {
            _ if matches!(status, Some(Status::Accepted | Status::Queued)) => user.clone(),
            Some(before) => before.others.get(won.game).unwrap_or(&before.last).clone(),
            // Before owners were kept, somebody sent it.
            None if won.is_accepted(server) => Owner::default(),
            None => user.clone(),
        };
        if !owner.is(&user) {
            outcome.must_ask |=
                !won.is_accepted(server) && before.is_none_or(|before| !before.last.is(&user));
            outcome.owners.others.insert(won.game.to_owned(), owner);
            continue;
        }
        outcome.queued.extend(
            found.filter(|_| status == Some(Status::Queued)).map(|found| (won.game.to_owned(), found.id)),
        );
        let true_receipt = match (status, receipt) {
            (Some(Status::Accepted), _) => Some(Receipt::Accepted),
            (Some(Status::Queued), _)
            | (_, Some(Receipt::Accepted))
            | (None, Some(Receipt::Unchecked(_))) => None,
            (Some(Status::Refused), Some(Receipt::Unchecked(_))) => None,
            _ => continue,
        };
        if true_receipt.as_ref() != receipt {
            outcome.receipts.insert(won.game.to_owned(), true_receipt);
        }
    }
    outcome
}
