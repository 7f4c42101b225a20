//! One notification for each table that has news for a player who is not looking at it.

use std::collections::BTreeMap;

use bevy::{prelude::*, window::WindowEvent};
use halma_protocol::{Alert, Table, TableLink};
use halma_text::{Language, Phrase, names, say};
use web_time::Instant;

use super::{file::KnownTable, known::KnownTables, mailbox::Mailbox, visit::Visit, words};
use crate::{
    game::{OpenTableLink, TableState},
    platform,
    services::{
        frames::Step,
        notifications::{Consent, Notification, NotificationClicked, Notifications},
        preferences::Preferences,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_focus, open_clicked).in_set(Step::Act));
    app.add_systems(Update, notify.run_if(|| !platform::IS_PAGE).in_set(Step::React));
    app.add_systems(Update, close_pushed.run_if(resource_changed::<KnownTables>).in_set(Step::React));
}

fn follow_focus(mut events: MessageReader<WindowEvent>, mailbox: Res<Mailbox>) {
    for event in events.read() {
        if let WindowEvent::WindowFocused(focus) = event {
            mailbox.waiting_tables.set_focus(focus.focused);
        }
    }
}

fn open_clicked(mut clicks: MessageReader<NotificationClicked>, mut links: MessageWriter<OpenTableLink>) {
    links.write_batch(clicks.read().map(|click| OpenTableLink(TableLink::new(None, click.0.clone(), None))));
}

fn in_sight<'a>(visit: Option<&'a Visit>, mailbox: &Mailbox) -> Option<&'a String> {
    Some(&visit?.visited()?.id).filter(|_| mailbox.waiting_tables.is_player_looking())
}

fn close_pushed(visit: Option<Res<Visit>>, mailbox: Res<Mailbox>) {
    in_sight(visit.as_deref(), &mailbox).into_iter().for_each(|id| platform::close_pushed(id));
}

/// The table's alert at this moment, with its occasion.
fn alert(known: &KnownTable) -> Option<(Alert, String)> {
    let state = Some(&known.state).filter(|state| known.is_seated() && !state.unsent.is_waiting())?;
    let left = state.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let table = Table { millis_left: left.map(|left| left.as_millis() as u64), ..state.table.clone() };
    Alert::of(&table).map(|alert| (alert, alert.occasion(&table)))
}

fn worded(table: &TableState, alert: Alert, occasion: String, language: Language) -> Notification {
    let others = table.seat_states().filter(|&(seat, _)| Some(seat) != table.you);
    let people = Phrase::list(others.filter_map(|(seat, _)| words::person(table, seat)));
    let game = names::family(table.stored().game.variant().family());
    let title = people.into_iter().fold(game, |second, first| say!(two_facts, first, second));
    Notification {
        occasion,
        title: language.text(&title),
        body: language.text(&say!(alert, kind = alert.key())),
    }
}

/// It runs in every frame, as a clock runs down with no change. Each answer of the server's brings a frame.
fn notify(
    (tables, visit, mailbox): (Res<KnownTables>, Option<Res<Visit>>, Res<Mailbox>),
    (consent, preferences): (Res<Consent>, Res<Preferences>),
    mut standing: ResMut<Notifications>,
    mut told: Local<BTreeMap<String, Vec<String>>>,
) {
    let in_sight = in_sight(visit.as_deref(), &mailbox);
    told.retain(|id, _| tables.contains_key(id));
    let mut before = std::mem::take(&mut standing.0);
    for (id, known) in tables.iter() {
        let Some((alert, occasion)) = alert(known) else { continue };
        let told = told.entry(id.clone()).or_default();
        let is_news = !told.contains(&occasion);
        if is_news {
            told.insert(0, occasion.clone());
            told.truncate(Alert::REMEMBERED);
        }
        // What was stored may be long out of date.
        if in_sight != Some(id) && consent.is_on(&preferences) && !tables.is_added() {
            let fresh = is_news.then(|| worded(&known.state, alert, occasion, preferences.language));
            standing.0.extend(fresh.or(before.remove(id)).map(|notification| (id.clone(), notification)));
        }
    }
}
