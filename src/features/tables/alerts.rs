//! Says in the window's title, and with a sound, that a table waits for the player.

use std::collections::BTreeSet;

use bevy::{prelude::*, window::PrimaryWindow};
use halma_art::Effect;
use halma_text::say;

use super::{known::KnownTables, mailbox::Mailbox};
use crate::{
    game::{OpenMatch, Playback},
    services::{audio::PlaySound, preferences::Preferences},
    ui::Screen,
};

pub(super) fn call_player(
    (tables, mailbox, preferences): (Res<KnownTables>, Res<Mailbox>, Res<Preferences>),
    (game, playback, screen): (Option<Res<OpenMatch>>, Res<Playback>, Res<State<Screen>>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut sounds: MessageWriter<PlaySound>,
    mut unheard: Local<Vec<String>>,
) {
    if tables.is_changed() || preferences.is_changed() {
        let waiting: BTreeSet<_> = tables.waiting_for_you().map(|known| known.state.id.clone()).collect();
        let in_tab = preferences.language.text(&say!(title_waiting, name = say!(app_name)));
        let title =
            if waiting.is_empty() { preferences.language.text(&say!(app_name)) } else { in_tab.clone() };
        if window.title != title {
            window.title = title;
        }
        unheard.retain(|id| waiting.contains(id));
        let fresh = mailbox.waiting_tables.set(waiting, in_tab, preferences.volume);
        // What was stored may be long out of date.
        unheard.extend(fresh.into_iter().filter(|_| !tables.is_added()));
    }
    // On the board, the moves before the player's are shown first.
    let is_behind = |id: &String| {
        game.as_ref().filter(|game| *screen == Screen::Play && game.table() == Some(id)).is_some_and(|game| {
            let ply = tables.get(id).map_or(0, |known| known.state.ply as usize);
            !playback.settled || game.game().turns().len() != ply
        })
    };
    if !unheard.iter().all(is_behind) {
        unheard.clear();
        sounds.write(Effect::Turn.into());
    }
}
