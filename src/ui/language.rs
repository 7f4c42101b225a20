//! Puts the game in the player's language, as soon as there are fonts for it.

use bevy::prelude::*;
use halma_text::{Language, say};

use super::fonts::{FontStatus, FontStore};
use crate::{
    platform,
    services::{
        frames::Step,
        jobs::Jobs,
        preferences::Preferences,
        speech::{Notices, Subject},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeviceLanguage>();
    app.add_systems(PreStartup, begin).add_systems(Update, follow_choice.in_set(Step::React));
}

/// The best language that the game has for the system or the browser.
#[derive(Resource, Default)]
pub(crate) struct DeviceLanguage(pub(crate) Language);

/// Sets the first language without waiting for fonts, as a page keeps the game hidden until they are in.
fn begin(mut preferences: ResMut<Preferences>, device: Res<DeviceLanguage>) {
    preferences.language = preferences.chosen_language.unwrap_or(device.0);
}

fn follow_choice(
    (mut preferences, device): (ResMut<Preferences>, Res<DeviceLanguage>),
    (mut store, jobs): (ResMut<FontStore>, Res<Jobs>),
    mut notices: ResMut<Notices>,
    (mut settled, mut failed): (Local<Option<Language>>, Local<Option<Language>>),
) {
    let wanted = preferences.chosen_language.unwrap_or(device.0);
    if *settled == Some(wanted) {
        if failed.take().is_some() {
            notices.withdraw(Subject::Language);
        }
        return;
    }
    match store.supply_language(wanted, &jobs) {
        FontStatus::Coming => {}
        FontStatus::Ready => {
            (preferences.language, *settled) = (wanted, Some(wanted));
            platform::show_language(wanted.tag());
        }
        FontStatus::Failed if failed.replace(wanted) == Some(wanted) => {}
        FontStatus::Failed => {
            preferences.language = *settled.get_or_insert(Language::ENGLISH);
            platform::show_language(preferences.language.tag());
            notices.post(Subject::Language, say!(language_not_fetched, name = wanted.name()));
        }
    }
}
