//! Takes in what the server has said.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_table::Phase;
use halma_text::say;

use super::{
    file::Known,
    mailbox::News,
    visit::{Context, Visit, game_name},
    words,
};
use crate::{
    game::{Connection, KeepGame, TableState},
    services::speech::{Note, Notices},
};

#[derive(SystemParam)]
pub(super) struct Listener<'w> {
    context: Context<'w>,
    kept: MessageWriter<'w, KeepGame>,
    note: ResMut<'w, Note>,
    notices: ResMut<'w, Notices>,
}

pub(super) fn take_in(mut listener: Listener) {
    for (id, news) in listener.context.mailbox.take() {
        match (listener.context.tables.get(&id).cloned(), news) {
            (Some(known), news) => listener.hear(&id, known, news),
            (None, News::Listed(server, state)) if is_worth_listing(&state) => {
                listener.context.put(Known { server, key: None, state })
            }
            (None, _) => {}
        }
    }
}

/// Not one that the player has left for good.
fn is_worth_listing(table: &TableState) -> bool {
    table.phase != Phase::Over
        && table.own_chair().is_some_and(|chair| !chair.away || table.seconds_a_move.is_some())
}

impl Listener<'_> {
    fn hear(&mut self, id: &str, mut known: Known, news: News) {
        let is_open = self.context.is_open(id);
        match news {
            News::Changed(state) => {
                self.context.change_stay(id, |stay| stay.connection = Connection::Live);
                self.update(known, state);
            }
            News::Rewound(state) => {
                self.context.change_stay(id, |stay| stay.connection = Connection::Live);
                (known.state.table.version, known.state.unsent) = (0, None);
                self.update(known, state);
            }
            News::Listed(..) if is_open => {}
            News::Listed(_, state) if state.you.is_none() && known.key.is_none() => {
                self.context.tables.forget(id, &self.context.storage);
            }
            News::Listed(_, state) => self.update(known, state),
            News::Seated(key, state) => {
                self.context.change_stay(id, |stay| stay.is_sitting_down = false);
                (known.key, known.state.table.you) = (Some(key), state.you);
                self.context.put(known.clone());
                self.update(known, state);
            }
            News::Rematch(next) => {
                if let Some(visit) = self.context.visit.as_mut().filter(|_| is_open) {
                    **visit = Visit::at(next.state.id.clone(), Connection::Live);
                }
                self.context.put(next);
                self.context.tables.forget(id, &self.context.storage);
            }
            News::Gone => self.lose(id, known),
            News::Unreachable(failure) => self
                .context
                .change_stay(id, |stay| stay.connection = Connection::Lost(words::trouble(&failure))),
            News::MoveRefused(ply, failure) if ply == known.state.ply && known.state.unsent.is_some() => {
                known.state.unsent = None;
                self.context.put(known);
                let is_late = ["stale", "not_your_turn", "game_over"].iter().any(|code| failure.is(code));
                match is_late {
                    true => self.note.0 = is_open.then(|| say!(move_too_late)),
                    false => self.notices.0.push(words::trouble(&failure)),
                }
            }
            News::MoveRefused(..) => {}
            News::SeatRefused(failure) => {
                self.context.change_stay(id, |stay| stay.is_sitting_down = false);
                self.notices.0.push(words::trouble(&failure));
            }
            // The table has moved on since the button was drawn, and the screen shows how.
            News::ActionFailed(failure) if failure.is("not_allowed") || failure.is("game_over") => {}
            News::ActionFailed(failure) => self.notices.0.push(words::trouble(&failure)),
        }
    }

    fn update(&mut self, known: Known, mut state: TableState) {
        let (old, is_open) = (&known.state, self.context.is_open(&state.id));
        if state.version < old.version || ((state.version, state.you) == (old.version, old.you) && !is_open) {
            return;
        }
        if state.version == old.version {
            // It may have been asked for just before the seat was taken.
            state.table.you = state.you.or(old.you);
        }
        let played = state.stored().game.turns().get(old.ply as usize).map(|turn| turn.mv);
        if (state.ply, state.takebacks, state.phase) == (old.ply, old.takebacks, old.phase) {
            state.unsent = old.unsent;
        } else if is_open && old.unsent.is_some() && played != old.unsent {
            self.note.0 = Some(say!(move_too_late));
        }
        if state.phase == Phase::Over && old.phase != Phase::Over && state.you.is_some() {
            self.kept.write(KeepGame(game_name(&state), state.game()));
        }
        self.context.put(Known { state, ..known });
    }

    /// The server has cleared it away. What was played there is kept.
    fn lose(&mut self, id: &str, Known { state, .. }: Known) {
        self.context.tables.forget(id, &self.context.storage);
        let is_kept = state.you.is_some() && state.ply > 0 && state.phase != Phase::Over;
        self.kept.write_batch(is_kept.then(|| KeepGame(game_name(&state), state.game())));
        self.notices.0.extend(is_kept.then(|| say!(table_cleared)));
        if self.context.is_open(id)
            && let Some(visit) = &mut self.context.visit
        {
            **visit = Visit::Failed(say!(table_unknown), None);
        }
    }
}
