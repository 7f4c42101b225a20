//! Online tables: setting one up, finding one, its lobby, and keeping it in step with the server.

mod alerts;
mod commands;
mod file;
mod invitation;
mod known;
mod list;
mod lobby;
mod mailbox;
mod merging;
mod names;
mod news;
mod notifying;
mod online;
mod outbox;
mod quick_match;
mod reminding;
mod requests;
mod room;
mod search;
mod seek_counts;
mod seek_file;
mod seek_requests;
mod seek_sign;
mod seeking;
mod subscriptions;
mod traffic;
mod visit;
mod waiting_tables;
mod words;

use bevy::prelude::*;

use crate::{
    game::{INVITATION, NAMES, PRIVATE_LINK},
    services::frames::Step,
    ui::{AddViews, Screen, Slot},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Online, online::describe);
    app.add_screen_of::<visit::Visit>(Screen::Lobby, lobby::describe)
        .add_dialog(lobby::LEVELS, lobby::levels);
    app.add_dialog(INVITATION, invitation::public).add_dialog(PRIVATE_LINK, invitation::private);
    app.fill_slot(Slot::Online, online::way_in).fill_slot(Slot::Tables, list::describe);
    app.fill_slot(Slot::Unsent, online::unsent);
    app.add_screen(Screen::QuickMatch, quick_match::describe).fill_slot(Slot::Search, seek_sign::describe);
    app.add_dialog(NAMES, names::describe);
    app.add_plugins((known::plugin, mailbox::plugin, commands::plugin, search::plugin));
    app.add_plugins((online::plugin, lobby::plugin, room::plugin));
    app.add_plugins((notifying::plugin, reminding::plugin, subscriptions::plugin));
    app.add_plugins((seeking::plugin, seek_counts::plugin, quick_match::plugin, names::plugin));
    let decide = (news::take_in, search::arrive, seeking::arrive, seeking::leave_called_off, visit::show);
    app.add_systems(Update, decide.chain().in_set(Step::Decide));
    app.add_systems(Update, (list::guard.in_set(Step::Input), invitation::find_site.in_set(Step::React)));
    let react = (visit::end, commands::hold_seats, traffic::keep_up, alerts::call_player, list::publish);
    app.add_systems(Update, react.chain().in_set(Step::React));
}

/// Has a page that is loaded again return to its table or its room.
pub(crate) fn resume(app: &mut App) {
    visit::resume(app);
    room::resume(app);
}
