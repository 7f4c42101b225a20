//! `settings.ron`: saved on every change, and merged with what another window has changed.

use std::collections::BTreeSet;

use bevy::prelude::*;
use halma_rules::Family;
use halma_text::{Language, Phrase, say};
use serde::{Deserialize, Deserializer, Serialize};

use super::{choice::Choice, setups::SetupFields};
use crate::{
    game::LastSetups,
    services::{
        backup::{self, Restoration},
        files::ChangedElsewhere,
        format::{Format, is_default},
        frames::Step,
        // All of it, so that a new setting's type needs no import here.
        preferences::*,
        storage::Storage,
    },
};

const NAME: &str = "settings";

pub(super) fn plugin(app: &mut App) {
    let stored = Storage::at_start(app, |files| files.load::<SettingsFile>(NAME)).unwrap_or_default();
    app.insert_resource(Saved(SettingsFile::of(&stored)));
    let Settings { preferences, setups, .. } = stored;
    app.insert_resource(preferences).insert_resource(setups);
    backup::include::<SettingsFile>(app, NAME, merge_backup);
    app.add_systems(Update, (save, follow_other_window).chain().in_set(Step::React));
}

/// What `settings.ron` holds, in the game's own types.
#[derive(Clone, Default)]
struct Settings {
    preferences: Preferences,
    setups: LastSetups,
    /// The names of fields whose values the player has picked. Any that differs from its default is one too.
    chosen: BTreeSet<String>,
}

/// Makes [`SettingsFile`] from the list of settings in `services/preferences.rs`.
macro_rules! settings_file {
    ($($(#[$how:meta])* $name:ident: $kind:ty,)*) => {
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        struct SettingsFile {
            version: u32,
            $($(#[$how])* $name: $kind,)*
            #[serde(default, skip_serializing_if = "is_default")]
            names: Vec<String>,
            /// The tag of the chosen language. `web/src/first-language.ts` reads it too, for the loading screen.
            #[serde(default, skip_serializing_if = "is_default")]
            language: String,
            /// The fields that have their default because the player wants it. No backup changes them.
            #[serde(default, skip_serializing_if = "is_default")]
            chosen_defaults: BTreeSet<String>,
            halma: SetupFields,
            star: SetupFields,
            /// These games are left out until they have been set up.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            ugolki: Option<SetupFields>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            diamond: Option<SetupFields>,
        }

        impl SettingsFile {
            fn of(Settings { preferences, setups, chosen }: &Settings) -> Self {
                let fields = |family| SetupFields::of(setups.of(family));
                let if_set_up = |family| (setups.of(family) != LastSetups::default().of(family)).then(|| fields(family));
                Self {
                    version: Self::VERSION,
                    $($name: preferences.$name.clone(),)*
                    names: setups.names.clone(),
                    language: preferences.chosen_language.map_or("", Language::tag).to_owned(),
                    chosen_defaults: chosen.clone(),
                    halma: fields(Family::Halma),
                    star: fields(Family::ChineseCheckers),
                    ugolki: if_set_up(Family::Ugolki),
                    diamond: if_set_up(Family::Diamond),
                }
            }

            fn preferences(&self) -> Preferences {
                let chosen_language = Language::nearest(&self.language);
                Preferences { $($name: self.$name.clone(),)* chosen_language, ..default() }
            }
        }

        merge_by_field!($($name,)* names, language, halma, star, ugolki, diamond);
    };
}

/// Lets two [`SettingsFile`]s be compared and merged in each of these fields.
macro_rules! merge_by_field {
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

with_settings!(settings_file);

impl Format for SettingsFile {
    const VERSION: u32 = 1;
    type Content = Settings;

    fn description() -> Phrase {
        say!(file_settings)
    }

    fn into_content(self) -> Option<Self::Content> {
        let mut by_family = LastSetups::default().by_family;
        for fields in [&self.halma, &self.star].into_iter().chain(&self.ugolki).chain(&self.diamond) {
            let setup = fields.setup()?;
            let family = setup.variant().family();
            by_family[family.index()] = setup;
        }
        Some(Settings {
            preferences: self.preferences(),
            setups: LastSetups { by_family, names: self.names },
            chosen: self.chosen_defaults,
        })
    }
}

fn read_percentage<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    Ok(u8::deserialize(deserializer)?.min(100))
}

/// Stores a set as its name in lower case. An unknown name, as from a newer game, is read as the default set.
mod set_by_name {
    use halma_art::Set;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(set: &Set, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(set.name())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Set, D::Error> {
        let stored = String::deserialize(deserializer)?;
        Ok(Set::ALL.iter().copied().find(|set| set.name() == stored).unwrap_or_default())
    }
}

/// The file as this window last loaded or saved it.
#[derive(Resource)]
struct Saved(SettingsFile);

fn save(
    (preferences, setups): (Res<Preferences>, Res<LastSetups>),
    mut choices: MessageReader<Choice>,
    mut saved: ResMut<Saved>,
    storage: Res<Storage>,
) {
    let mut chosen: BTreeSet<_> = choices.read().map(|choice| choice.field.to_owned()).collect();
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

/// Keeps what the player has chosen on this device, and takes every other setting from the backup.
fn merge_backup(restoration: &mut Restoration) {
    let Some((stored, backed_up)) = restoration.both::<SettingsFile>(NAME) else { return };
    let [fresh, mut own, other] =
        [default(), stored.unwrap_or_default(), backed_up].each_ref().map(SettingsFile::of);
    let more: Vec<_> = other.names.iter().filter(|name| !own.names.contains(name)).cloned().collect();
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
    if let Some(stored) = ChangedElsewhere::latest::<SettingsFile>(&mut changes, NAME) {
        saved.0 = SettingsFile::of(&stored);
        *preferences = Preferences { language: preferences.language, ..stored.preferences };
        *setups = stored.setups;
    }
}
