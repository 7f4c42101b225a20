//! Quick match: choosing a board and a pace, or joining somebody who waits.

use bevy::prelude::*;
use halma_rules::{Level, Palette, Player, Position, Variant};
use halma_text::{Phrase, names, say};

use super::{
    commands::asking_name,
    seek_counts::{Queue, waiting},
    seek_file::Wish,
    seeking::{Search, SeekCommand, Seeking},
    words,
};
use crate::{
    board::diagram::miniature,
    game::{
        LastSetups, Open, Setup,
        clock::{self, DAY},
    },
    services::{frames::Step, preferences::Preferences, server::Server},
    ui::{
        Action, Element, Icon, Navigate, Screen, View,
        element::{column, icon, paragraph, row},
        pages::{top_bar, wide_page},
        theme::{ACCENT, BODY, CARD_RADIUS, HAIRLINE, PANEL, SMALL},
        widgets::{
            aside, button, card, chevron, choice, entrance, entry, field, heading, list, loud, main_button,
            titled_detail,
        },
    },
};

/// The seconds a move that can be chosen. They are few, so that people meet.
const PACES: [u32; 3] = [30, 120, DAY];
const WIDTH: f32 = 520.0;
const MOST_LISTED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choice>().init_resource::<Choice>().add_message::<PlayMeanwhile>();
    app.add_systems(Update, obey.in_set(Step::Act));
}

/// The game that the player has chosen, once they have.
#[derive(Message, Resource, Clone, Copy, Default)]
struct Choice(Option<Wish>);

#[derive(Message, Clone)]
struct PlayMeanwhile(Wish);

fn obey(
    (mut choices, mut chosen): (MessageReader<Choice>, ResMut<Choice>),
    (mut meanwhile, setups): (MessageReader<PlayMeanwhile>, Res<LastSetups>),
    mut opens: MessageWriter<Open>,
) {
    choices.read().for_each(|&choice| *chosen = choice);
    if let Some(&PlayMeanwhile(Wish { ruleset, .. })) = meanwhile.read().last() {
        let level = setups.of(ruleset.variant().family()).level().unwrap_or(Level::EASY);
        let setup = Setup::new(ruleset, vec![Player::Person.into(), Player::Computer(level).into()]);
        opens.write(Open::New(setup.start()));
    }
}

fn starting(view: &View, wish: Wish) -> Action {
    let start = move |name| Action::from(Choice(Some(wish))).and(SeekCommand::Start(wish, name));
    match &view.get::<Seeking>().0 {
        Some(search) => start(search.file.seek.name.clone()),
        None => asking_name(view.get::<Server>(), view.get::<LastSetups>(), start).into(),
    }
}

fn form(view: &View, room: f32) -> Element {
    let families = names::families_in_order(view.get::<Preferences>().language);
    let usual = Wish { ruleset: families[0].first_variant().into(), seconds_a_move: Some(PACES[1]) };
    let wish = view.get::<Choice>().0.unwrap_or(usual);
    let (chosen, on) =
        (wish.ruleset.variant(), |variant: Variant| Choice(Some(Wish { ruleset: variant.into(), ..wish })));
    let games =
        families.map(|family| (names::family(family), family == chosen.family(), on(family.first_variant())));
    let boards =
        chosen.family().variants().map(|variant| (names::board(variant), variant == chosen, on(variant)));
    let paces = PACES.map(|seconds| {
        let seconds_a_move = Some(seconds);
        (
            clock::length(seconds),
            seconds_a_move == wish.seconds_a_move,
            Choice(Some(Wish { seconds_a_move, ..wish })),
        )
    });
    let part = |caption: Phrase, options: Vec<_>| {
        field(caption.clone(), choice(caption, options).within(room - 30.0))
    };
    card(14.0).children([
        part(say!(game_caption), games.into()),
        part(say!(board), boards.collect()),
        part(say!(clock_caption), paces.into()),
        main_button(Icon::People, say!(find_player), starting(view, wish)).height(px(52)).within(room - 60.0),
    ])
}

/// A small board, and the words for a wish.
fn summary(wish: Wish, size: f32) -> (Element, Element) {
    let variant = wish.ruleset.variant();
    let board = miniature(&Position::start(wish.ruleset), Palette::usual(variant), size);
    (board, titled_detail(names::variant(variant), words::rules_and_pace(wish.ruleset, wish.seconds_a_move)))
}

fn progress(view: &View, search: &Search) -> Element {
    let (board, words) = summary(search.wish, 72.0);
    let here = waiting(view).find(|&(wish, _)| wish == search.wish).map_or(1, |(_, count)| count as usize);
    let status = match search.trouble.clone() {
        Some(first) => say!(two_sentences, first, second = say!(trying_again)),
        None => say!(
            waiting_for_players,
            players = search.wish.ruleset.variant().seat_count().saturating_sub(here).max(1)
        ),
    };
    let meanwhile = entrance(Icon::Computer, say!(play_meanwhile), None, PlayMeanwhile(search.wish));
    card(12.0).children([
        heading(say!(seek_looking)),
        row(12.0).children([board, words.child(paragraph(status, SMALL).breaking_anywhere().ink(ACCENT))]),
        aside(say!(seek_advice)),
        loud(meanwhile).at_least(52.0).preferred(true),
        button(None, say!(stop), SeekCommand::Stop),
    ])
}

/// What the others wait for. A tap joins them.
fn others(view: &View, own: Option<Wish>) -> Option<Element> {
    let line = |(wish, people): (Wish, u32)| {
        let ((board, words), count) = (summary(wish, 52.0), say!(seek_count, people));
        let name = say!(two_facts, first = names::variant(wish.ruleset.variant()), second = count.clone());
        let line = entry().children([board, words.child(paragraph(count, SMALL).ink(ACCENT)), chevron()]);
        line.on_tap(name, starting(view, wish)).id(format!(
            "seek/{}/{}",
            wish.ruleset,
            wish.seconds_a_move.unwrap_or(0)
        ))
    };
    let lines: Vec<_> =
        waiting(view).filter(|&(wish, _)| Some(wish) != own).take(MOST_LISTED).map(line).collect();
    let body = match view.get::<Queue>().0.as_ref() {
        // The search says so itself.
        Some(Err(_)) if own.is_some() => return None,
        Some(Err(error)) => aside(words::explain(error)),
        None => aside(say!(seek_counting)),
        Some(Ok(_)) if lines.is_empty() => aside(say!(seek_nobody)),
        Some(Ok(_)) => list(lines),
    };
    Some(column(8.0).children([heading(say!(seek_others)), body]))
}

pub(super) fn describe(view: &View) -> Element {
    let (search, room) = (view.get::<Seeking>().0.as_ref(), view.viewport().size.x.min(WIDTH) - 56.0);
    let own = search.map_or_else(|| form(view, room), |search| progress(view, search));
    let content = column(20.0).child(own).children(others(view, search.map(|search| search.wish)));
    wide_page(view.viewport(), WIDTH, top_bar(say!(quick_match)), content)
}

/// The way here from Play online.
pub(super) fn way_in() -> Element {
    let words = column(1.0)
        .grow()
        .children([paragraph(say!(quick_match), BODY).bold(), aside(say!(quick_match_advice))]);
    let tile = entry().padding(14.0, 12.0).fill(PANEL, CARD_RADIUS).outlined(HAIRLINE, 1.0);
    tile.children([icon(Icon::People, 24.0).ink(ACCENT), words, chevron()])
        .on_tap(say!(quick_match), Navigate::To(Screen::QuickMatch))
}
