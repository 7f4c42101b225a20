//! Takes in what the server has said.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_protocol::{ActionRequest, Phase, TableAction};
use halma_text::{Phrase, say};

use super::{
    file::{DAYS_KEPT, KnownTable, days_since},
    mailbox::TableNews,
    outbox::{self, UnsentRequest},
    visit::{Context, Visit},
    words,
};
use crate::{
    game::{Connection, TableState},
    services::{
        api::ApiError,
        format::now,
        speech::{Notices, Subject},
    },
};

#[derive(SystemParam)]
pub(super) struct NewsHandler<'w> {
    context: Context<'w>,
    notices: ResMut<'w, Notices>,
}

pub(super) fn take_in(mut handler: NewsHandler) {
    for (id, news) in handler.context.mailbox.take() {
        match (handler.context.tables.get(&id).cloned(), news) {
            (Some(known), news) => handler.hear(&id, known, news),
            (None, TableNews::Listed(server, state)) => {
                handler.discover(KnownTable::new(server, None, state))
            }
            (None, _) => {}
        }
    }
}

fn is_late(error: &ApiError) -> bool {
    ["stale", "not_your_turn", "game_over"].iter().any(|code| error.is(code))
}

/// What to tell the player of an action that was refused.
fn refusal(act: &ActionRequest, error: &ApiError, has_waited: bool) -> Option<Phrase> {
    let has_moved_on = is_late(error) || error.is("not_allowed");
    match act.action {
        TableAction::Hold => None,
        // A seat that was freed no longer fits its key.
        TableAction::Leave if error.is("invalid_token") => None,
        _ if has_moved_on && has_waited => Some(say!(act_too_late)),
        TableAction::StandIn { .. } if !is_late(error) => Some(words::explain(error)),
        // The screen shows how.
        _ if has_moved_on => None,
        _ => Some(words::explain(error)),
    }
}

impl NewsHandler<'_> {
    fn hear(&mut self, id: &str, mut known: KnownTable, news: TableNews) {
        match news {
            TableNews::Changed(state) => {
                self.context.connect(id, Connection::Live);
                self.update(known, state, false);
            }
            TableNews::Rewound(state) => {
                self.context.connect(id, Connection::Live);
                self.update(known, state, true);
            }
            TableNews::Listed(..) if self.context.is_open(id) => {}
            TableNews::Listed(_, state) if state.you.is_none() && known.key.is_none() => {
                // Signed out. What is unsent is refused first, so that the player is told.
                if !known.state.unsent.is_waiting() {
                    self.context.tables.forget(id, &self.context.storage);
                }
            }
            TableNews::Listed(_, state) => {
                // It must be remembered for as long as the account has it.
                if known.removed_at.is_some_and(|moment| days_since(moment) > 0) {
                    known.removed_at = Some(now());
                    self.context.put(known.clone());
                }
                self.update(known, state, false);
            }
            TableNews::Answered(sent, answer) if outbox::all(&known).contains(&sent) => {
                self.settle(id, known, &sent, answer);
            }
            TableNews::Answered(_, answer) => answer.into_iter().for_each(|state| {
                self.hear(id, known.clone(), TableNews::Changed(state));
            }),
            TableNews::Silence => self.context.tables.mark_overdue(id),
            TableNews::Rematch(next) => {
                let is_open = self.context.is_open(id);
                if let Some(visit) = self.context.visit.as_mut().filter(|_| is_open) {
                    **visit = Visit::at(next.state.id.clone(), Connection::Live);
                }
                self.context.come_to(next);
                known.state.unsent = default();
                self.context.put(KnownTable { key: None, removed_at: Some(now()), ..known });
            }
            TableNews::Gone => self.miss(id, known),
            // By now the others have had the computer take the seat, or the server has cleared the table.
            TableNews::Unreachable(_) if known.is_long_removed() => {
                self.context.tables.forget(id, &self.context.storage);
            }
            TableNews::Unreachable(error) => {
                self.context.connect(id, Connection::Lost(words::explain(&error)))
            }
        }
    }

    /// Adds one of the account's tables. A game that another device has seen to its end goes straight to the
    /// saved ones.
    fn discover(&mut self, mut known: KnownTable) {
        let Some(player) = known.state.own_seat() else { return };
        if known.state.phase == Phase::Over {
            known.removed_at = (player.away || known.state.rematch.is_some()).then(now);
            // With today's date, it would count in this evening's tally.
            self.context.keep_game(&known.state, known.state.moved_at.unwrap_or_else(now));
        }
        self.context.put(known);
    }

    /// The server has taken or refused something that was unsent.
    fn settle(
        &mut self,
        id: &str,
        mut known: KnownTable,
        sent: &UnsentRequest,
        answer: Result<TableState, ApiError>,
    ) {
        let (is_open, unsent) = (self.context.is_open(id), &mut known.state.unsent);
        let has_waited = unsent.is_overdue || !is_open;
        match sent {
            UnsentRequest::Seat(_) => unsent.sitting = None,
            UnsentRequest::Move(_) => unsent.mv = None,
            UnsentRequest::Act(act) => unsent.acts.retain(|other| other != act),
        }
        let action = if let UnsentRequest::Act(act) = sent { Some(act.action) } else { None };
        let has_left =
            action == Some(TableAction::Leave) && known.removed_at.is_some() && !unsent.is_waiting();
        let has_no_seat = answer.as_ref().is_err_and(|error| error.is("invalid_token"));
        if has_left {
            known.key = None;
        } else if action == Some(TableAction::Hold) && has_no_seat && known.key.is_some() && !is_open {
            // As when a backup is older than the player's leaving of a lobby.
            known.removed_at = Some(now());
        }
        // What the player has just done has worked, so earlier trouble at this table is over.
        if answer.is_ok() && !has_waited && action != Some(TableAction::Hold) {
            self.notices.withdraw(Subject::Table(id.to_owned()));
        }
        let news = match (sent, &answer) {
            (_, Ok(table)) => {
                let stays = table.phase != Phase::Over && table.own_seat().is_some_and(|player| !player.away);
                (has_left && stays).then(|| say!(seat_stays))
            }
            (UnsentRequest::Act(act), Err(error)) => refusal(act, error, has_waited),
            (UnsentRequest::Move(_), Err(error)) if is_late(error) => Some(say!(move_too_late)),
            (_, Err(error)) => Some(words::explain(error)),
        };
        news.into_iter().for_each(|news| self.tell(&known.state, news));
        self.context.put(known.clone());
        answer.into_iter().for_each(|state| self.hear(id, known.clone(), TableNews::Changed(state)));
    }

    /// Tells the player on any screen, and says which table the news is about unless that is the open one.
    fn tell(&mut self, table: &TableState, news: Phrase) {
        let words = if self.context.is_open(&table.id) { news } else { words::about(table, news) };
        self.notices.post(Subject::Table(table.id.clone()), words);
    }

    fn update(&mut self, known: KnownTable, mut state: TableState, is_rewound: bool) {
        let (old, is_open) = (&known.state, self.context.is_open(&state.id));
        let is_same = (state.version, state.you, &state.allowed) == (old.version, old.you, &old.allowed);
        let is_known = state.version < old.version || (is_same && !is_open);
        // One that comes back may come from the server's backup.
        if is_known && !is_rewound && known.missing_since.is_none() {
            return;
        }
        if state.version == old.version && state.you.is_none() {
            // It may have been asked for just before the seat was taken.
            (state.table.you, state.table.allowed) = (old.you, old.allowed.clone());
        }
        let state = old.followed_by(state);
        let played = state.stored().game.turns().get(old.ply as usize).map(|turn| turn.mv);
        if old.unsent.mv.is_some() && state.unsent.mv.is_none() && played != old.unsent.mv {
            self.tell(&state, say!(move_too_late));
        }
        if state.phase == Phase::Over && old.phase != Phase::Over && state.you.is_some() {
            self.context.keep_game(&state, now());
        }
        self.context.put(KnownTable { state, missing_since: None, ..known });
    }

    /// Notes that the server lacks a table. A server may have been started on the wrong database, so a seat
    /// waits for its table to come back.
    fn miss(&mut self, id: &str, known: KnownTable) {
        if known.is_stored() && known.missing_since.is_none_or(|moment| days_since(moment) < DAYS_KEPT) {
            let known = KnownTable { missing_since: known.missing_since.or(Some(now())), ..known };
            self.context.connect(id, Connection::Lost(words::missing(&known)));
            if self.context.tables.get(id).is_some_and(|own| own.missing_since.is_none()) {
                self.context.put(known);
            }
            return;
        }
        self.context.tables.forget(id, &self.context.storage);
        if self.context.keep_unfinished(&known) {
            self.notices.post(Subject::Loss, say!(table_cleared));
        }
        if self.context.is_open(id)
            && let Some(visit) = &mut self.context.visit
        {
            **visit = Visit::Failed(say!(table_unknown), None);
        }
    }
}
