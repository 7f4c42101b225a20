//! The list of languages, and the way to it for someone who cannot read the present one.

use bevy::prelude::*;
use halma_text::{Language, Phrase, say};

use super::choice::Choice;
use crate::{
    services::preferences::Preferences,
    ui::{
        AddViews, Dialog, Element, Icon, Navigate, View,
        dialog::{closing, titled},
        element::{column, icon, label, paragraph, row},
        theme::{GOLD, MUTED, RADIUS, RAISED, TAP, WELL},
    },
};

const LANGUAGES: Dialog = Dialog("languages");

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(LANGUAGES, describe);
}

/// Chooses a language, or with `None` the device's.
fn choose_language(language: Option<Language>) -> Choice {
    Choice::new("language", move |preferences| preferences.chosen_language = language)
}

/// The button that opens the list.
pub(super) fn opener() -> Element {
    let face = [
        icon(Icon::Languages, 22.0).ink(GOLD),
        label(say!(language_name), 15.0).bold().stretch(),
        icon(Icon::Down, 16.0).ink(MUTED),
    ];
    let line = row(10.0).height(px(TAP + 2.0)).padding(14.0, 0.0).fill(RAISED, RADIUS).children(face);
    line.on_tap(say!(language), Navigate::ShowAbove(LANGUAGES))
}

fn describe(view: &View) -> Option<Element> {
    let chosen = view.get::<Preferences>().chosen_language;
    let line = |language: Option<Language>| {
        let name = language.map_or(say!(language_of_device), |language| Phrase::verbatim(language.name()));
        let is_chosen = language == chosen;
        let line = row(8.0).padding(12.0, 4.0).style(|node| node.min_height = px(TAP)).fill(WELL, RADIUS);
        line.outlined(if is_chosen { GOLD } else { WELL }, 2.0)
            .child(column(0.0).grow().child(paragraph(name.clone(), 16.0).bold()))
            .children(is_chosen.then(|| icon(Icon::Check, 18.0).ink(GOLD)))
            .on_tap(name, closing(choose_language(language)))
            .id(format!("language/{}", language.map_or("device", Language::tag)))
            .chosen(is_chosen)
            .preferred(is_chosen)
    };
    let lines = [None].into_iter().chain(Language::all().map(Some)).map(line);
    Some(titled(view, say!(language), column(5.0).children(lines)))
}
