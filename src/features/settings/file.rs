//! `settings.ron`: saved on every change, and merged with what another window has changed.

use std::collections::BTreeSet;

use bevy::prelude::*;
use halma_art::Set;
use halma_text::{Language, Phrase, say};
use serde::{Deserialize, Serialize};

use super::setups::SetupFields;
use crate::{
    game::LastSetups,
    services::{
        backup::{self, Restoration},
        files::ChangedElsewhere,
        format::{Format, is_default},
        frames::Step,
        preferences::{Preferences, Speed},
        storage::Storage,
    },
};

const NAME: &str = "settings";
/// Any other name is walnut.
const SETS: [(Set, &str); 2] = [(Set::Porcelain, "porcelain"), (Set::Plain, "plain")];

pub(super) fn plugin(app: &mut App) {
    let stored = Storage::at_start(app, |files| files.load::<SettingsFile>(NAME)).unwrap_or_default();
    app.insert_resource(Saved(SettingsFile::of(&stored))).add_message::<Chosen>();
    let Settings { preferences, setups, .. } = stored;
    app.insert_resource(preferences).insert_resource(setups);
    backup::include::<SettingsFile>(app, NAME, merge_backup);
    app.add_systems(Update, (save, follow_other_window).chain().in_set(Step::React));
}

/// The player has picked the value that this field of the file has, perhaps without changing it.
#[derive(Message)]
pub(super) struct Chosen(pub(super) &'static str);

#[derive(Clone, Default)]
struct Settings {
    preferences: Preferences,
    setups: LastSetups,
    /// The names of fields whose values the player has picked. Any that differs from its default is one too.
    chosen: BTreeSet<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SettingsFile {
    version: u32,
    volume: u8,
    speed: Speed,
    confirm_taps: bool,
    symbols: bool,
    large_text: bool,
    coordinates: bool,
    camp_nearest: bool,
    reduced_motion: Option<bool>,
    // Version 1 began without these seven, so each may be left out.
    #[serde(default, skip_serializing_if = "is_default")]
    set: String,
    #[serde(default, skip_serializing_if = "is_default")]
    from_above: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    face_mover: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    no_vibration: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    names: Vec<String>,
    /// `web/src/language.ts` reads it too, for the loading screen.
    #[serde(default, skip_serializing_if = "is_default")]
    language: String,
    /// The fields that have their default because the player wants it. No backup changes them.
    #[serde(default, skip_serializing_if = "is_default")]
    chosen_defaults: BTreeSet<String>,
    halma: SetupFields,
    star: SetupFields,
}

/// As this window last loaded or saved it.
#[derive(Resource)]
struct Saved(SettingsFile);

impl Format for SettingsFile {
    const VERSION: u32 = 1;
    type Content = Settings;

    fn description() -> Phrase {
        say!(file_settings)
    }

    fn into_content(self) -> Option<Self::Content> {
        let Self {
            speed, confirm_taps, symbols, large_text, coordinates, camp_nearest, reduced_motion, ..
        } = self;
        let volume = self.volume.min(100);
        Some(Settings {
            preferences: Preferences {
                volume,
                speed,
                confirm_taps,
                symbols,
                large_text,
                coordinates,
                camp_nearest,
                reduced_motion,
                set: SETS.iter().find(|(_, name)| *name == self.set).map_or(Set::Walnut, |&(set, _)| set),
                from_above: self.from_above,
                face_mover: self.face_mover,
                vibration: !self.no_vibration,
                chosen_language: Language::nearest(&self.language),
                ..default()
            },
            setups: LastSetups { by_family: [self.halma.setup()?, self.star.setup()?], names: self.names },
            chosen: self.chosen_defaults,
        })
    }
}

/// Gives `SettingsFile` what it needs to treat all its settings alike.
macro_rules! settings {
    ($($field:ident),*) => {
        impl SettingsFile {
            /// The names of the fields in which the two differ.
            fn differences(&self, other: &Self) -> BTreeSet<String> {
                let fields = [$((stringify!($field), self.$field != other.$field)),*];
                fields.into_iter().filter(|&(_, differs)| differs).map(|(name, _)| name.to_owned()).collect()
            }

            /// Takes over these fields from `other`, as choices of the player's.
            fn with_choices(mut self, other: Self, fields: BTreeSet<String>) -> Self {
                $(if fields.contains(stringify!($field)) {
                    self.$field = other.$field;
                })*
                self.chosen_defaults.extend(fields);
                self.chosen_defaults = &self.chosen_defaults - &self.differences(&Self::of(&default()));
                self
            }
        }
    };
}

settings!(
    volume,
    speed,
    confirm_taps,
    symbols,
    large_text,
    coordinates,
    camp_nearest,
    reduced_motion,
    set,
    from_above,
    face_mover,
    no_vibration,
    names,
    language,
    halma,
    star
);

impl SettingsFile {
    fn of(Settings { preferences, setups, chosen }: &Settings) -> Self {
        let [halma, star] = setups.by_family.each_ref().map(SetupFields::of);
        let &Preferences {
            volume,
            speed,
            confirm_taps,
            symbols,
            large_text,
            coordinates,
            camp_nearest,
            reduced_motion,
            ..
        } = preferences;
        Self {
            version: Self::VERSION,
            volume,
            speed,
            confirm_taps,
            symbols,
            large_text,
            coordinates,
            camp_nearest,
            reduced_motion,
            set: SETS.iter().find(|(set, _)| *set == preferences.set).map_or("", |(_, name)| name).to_owned(),
            from_above: preferences.from_above,
            face_mover: preferences.face_mover,
            no_vibration: !preferences.vibration,
            names: setups.names.clone(),
            language: preferences.chosen_language.map_or("", Language::tag).to_owned(),
            chosen_defaults: chosen.clone(),
            halma,
            star,
        }
    }
}

fn save(
    (preferences, setups): (Res<Preferences>, Res<LastSetups>),
    mut picks: MessageReader<Chosen>,
    mut saved: ResMut<Saved>,
    storage: Res<Storage>,
) {
    let mut chosen = BTreeSet::from_iter(picks.read().map(|Chosen(field)| (*field).to_owned()));
    if !preferences.is_changed() && !setups.is_changed() && chosen.is_empty() {
        return;
    }
    let now =
        SettingsFile::of(&Settings { preferences: preferences.clone(), setups: setups.clone(), ..default() });
    let before = std::mem::replace(&mut saved.0, now.clone());
    chosen.extend(now.differences(&before));
    if !chosen.is_empty() {
        storage.queue(move |files| {
            let stored = files.load::<SettingsFile>(NAME).map_or(before, |stored| SettingsFile::of(&stored));
            files.save(NAME, &stored.with_choices(now, chosen));
        });
    }
}

/// What has been chosen here stands, and the backup has its way in all else.
fn merge_backup(restoration: &mut Restoration) {
    let Some((stored, backed_up)) = restoration.both::<SettingsFile>(NAME) else { return };
    let [fresh, mut own, other] =
        [default(), stored.unwrap_or_default(), backed_up].each_ref().map(SettingsFile::of);
    let more = Vec::from_iter(other.names.iter().filter(|name| !own.names.contains(name)).cloned());
    own.names.extend(more);
    let chosen = &own.differences(&fresh) | &own.chosen_defaults;
    restoration.put(NAME, &other.with_choices(own, chosen));
}

fn follow_other_window(
    mut changes: MessageReader<ChangedElsewhere>,
    mut preferences: ResMut<Preferences>,
    mut setups: ResMut<LastSetups>,
    mut saved: ResMut<Saved>,
) {
    for stored in
        changes.read().filter(|file| file.name == NAME).filter_map(|file| file.content::<SettingsFile>())
    {
        saved.0 = SettingsFile::of(&stored);
        *preferences = Preferences { language: preferences.language, ..stored.preferences };
        *setups = stored.setups;
    }
}
