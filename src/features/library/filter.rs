//! Which of the saved games the list shows.

use std::sync::Arc;

use bevy::prelude::*;
use halma_rules::{Family, Record};
use halma_text::{names, say};
use icu_normalizer::DecomposingNormalizerBorrowed;

use super::saved::SavedGame;
use crate::{
    game::{player_names, words},
    services::frames::Step,
    ui::{
        AskText, Element, Icon, Screen, TextKind, View,
        element::{column, icon, paragraph, row},
        theme::{BODY, INK, LOUD, MUTED, ROUND, TAP, WASH},
        widgets::{choice, icon_button},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Filter>().add_message::<Filter>();
    // Not on leaving Games, so that Back from a review finds the list as it was.
    app.add_systems(OnEnter(Screen::Title), |mut filter: ResMut<Filter>| *filter = default());
    app.add_systems(Update, change.in_set(Step::Act));
}

/// Which saved games are listed. Sent as a message, it replaces the filter in use.
#[derive(Resource, Message, Clone, Default)]
pub(super) struct Filter {
    family: Option<Family>,
    /// A part of a player's name or of a title, as it was typed.
    name: Option<String>,
    only_starred: bool,
    /// How many pages have been turned, of the unfinished games and of the finished.
    pub(super) pages_turned: [u32; 2],
}

fn change(mut wanted: MessageReader<Filter>, mut filter: ResMut<Filter>) {
    if let Some(wanted) = wanted.read().last() {
        *filter = wanted.clone();
    }
}

/// The name in lower case and without accents, so that "zoe" finds Zoë.
fn folded(name: &str) -> String {
    let letters = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(name.chars());
    letters.filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).flat_map(char::to_lowercase).collect()
}

impl Filter {
    pub(super) fn is_set(&self) -> bool {
        self.family.is_some() || self.name.is_some() || self.only_starred
    }

    pub(super) fn test(&self) -> impl Fn(&SavedGame) -> bool {
        let wanted = self.name.as_deref().map(folded);
        move |SavedGame { game, filing, .. }| {
            let mut names =
                game.seats().all().filter_map(|seat| game.name_of(seat)).chain(game.notes().title());
            self.family.is_none_or(|family| game.variant().family() == family)
                && (filing.is_starred || !self.only_starred)
                && wanted.as_ref().is_none_or(|wanted| names.any(|name| folded(name).contains(wanted)))
        }
    }
}

pub(super) fn describe(view: &View) -> Element {
    let Filter { family, name, only_starred, .. } = view.get::<Filter>().clone();
    let games = [None].into_iter().chain(Family::ALL.map(Some)).map(|wanted| {
        let words = wanted.map_or(say!(games_all), names::family);
        (words, wanted == family, Filter { family: wanted, name: name.clone(), only_starred, ..default() })
    });
    let games = choice(say!(game), games);
    let named = move |name| Filter { family, name, only_starred, ..default() };
    let star =
        icon_button(Icon::Star, say!(starred), Filter { only_starred: !only_starred, ..named(name.clone()) });
    let star = star.fill(if only_starred { LOUD } else { WASH }, ROUND).chosen(only_starred);
    let ask = AskText {
        kind: TextKind::Short,
        title: say!(find_by_name),
        text: name.clone().unwrap_or_default(),
        accept: Arc::new(move |typed| Ok(named(Record::as_tag(typed)).into())),
    };
    let words = match &name {
        Some(name) => paragraph(words::free_text(name, player_names::FULL), BODY).bold().ink(INK),
        None => paragraph(say!(find_by_name), BODY).ink(MUTED),
    };
    let field = row(10.0).grow().padding(14.0, 4.0).fill(WASH, ROUND);
    let field = field
        .at_least(TAP + 2.0)
        .children([icon(Icon::People, 18.0).ink(MUTED), column(0.0).grow().child(words.breaking_anywhere())]);
    let clear = name.map(|_| icon_button(Icon::Close, say!(any_name), named(None)));
    column(6.0)
        .children([games, row(6.0).child(field.on_tap(say!(find_by_name), ask)).children(clear).child(star)])
}
