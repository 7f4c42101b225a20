//! The card in Scores that says whether the player is getting better, on one board at a time.

use bevy::prelude::*;
use halma_coach::Phase;
use halma_text::{Phrase, names, say};

use super::{
    super::losses::{HabitAdvice, meters, phase_tiles},
    chart,
    file::ReviewedGame,
    reviews::Reviews,
    trend::{Trend, Verdict},
};
use crate::{
    platform,
    services::{frames::Step, speech::Announcement},
    ui::{
        Element, Icon, View,
        element::{column, icon, label, paragraph, row},
        pages::WIDEST,
        role::Role,
        theme::{ACCENT, BODY, MUTED, TITLE},
        widgets::{aside, card, field, hairline, heading, icon_button},
    },
};

const BOARD_KEY: &str = "trend-board";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownBoard(platform::recall(BOARD_KEY).unwrap_or_default()));
    app.add_message::<ShowBoard>().add_systems(Update, obey.in_set(Step::Act));
}

/// The key of the board that the player has turned to. Until they do, the one that they last played is shown.
#[derive(Resource)]
struct ShownBoard(String);

/// Turns to the board with this key and name.
#[derive(Message, Clone)]
struct ShowBoard(String, Phrase);

impl ShowBoard {
    fn of(&ReviewedGame { ruleset, solo, .. }: &ReviewedGame) -> Self {
        let facts = [
            Some(names::variant(ruleset.variant())),
            solo.then(|| say!(solo_crossing)),
            names::house_rules(ruleset),
        ];
        Self(format!("{ruleset} {solo}"), Phrase::facts(facts.into_iter().flatten()).unwrap_or_default())
    }
}

fn obey(
    mut orders: MessageReader<ShowBoard>,
    mut shown: ResMut<ShownBoard>,
    mut announcements: MessageWriter<Announcement>,
) {
    if let Some(ShowBoard(key, name)) = orders.read().last().cloned() {
        platform::remember(BOARD_KEY, &key);
        shown.0 = key;
        announcements.write(Announcement(name));
    }
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let trends = Trend::of_each_board(&view.find::<Reviews>()?.0);
    let boards: Vec<_> = trends.iter().map(|trend| ShowBoard::of(trend.0[0])).collect();
    let index = boards.iter().position(|board| board.0 == view.get::<ShownBoard>().0).unwrap_or(0);
    let Some(trend) = trends.get(index) else {
        let words = column(0.0).grow().child(aside(say!(no_reviews)));
        return Some(card(0.0).child(row(12.0).children([icon(Icon::Trend, 22.0).ink(MUTED), words])));
    };
    let figure =
        label(say!(moves_lost_figure, loss = trend.lately(None)), TITLE).role(Role::Text).ink(ACCENT);
    let title = [heading(say!(trend_title)), aside(say!(trend_average, games = trend.recent().len()))];
    let head = row(10.0).children([column(2.0).grow().children(title), figure]);
    let (width, has_line) = (view.viewport().size.x.min(WIDEST) - 58.0, trend.0.len() > 1);
    let lately = Phase::ALL.map(|phase| trend.lately(Some(phase)));
    let beneath = if has_line { chart::of_each_phase(trend, (width - 28.0) / 3.0) } else { meters(lately) };
    let verdict = match trend.verdict() {
        Verdict::TooEarly { games_needed } => say!(trend_too_early, games = games_needed),
        Verdict::Better(loss) => say!(trend_better, loss),
        Verdict::Level(loss) => say!(trend_level, loss),
        Verdict::Worse(loss) => say!(trend_worse, loss),
    };
    let habit = trend
        .costliest_habit()
        .map(|(habit, loss)| [hairline(), field(say!(trend_habit), HabitAdvice::of(habit, loss).describe())]);
    let card = card(12.0)
        .children([head, board_choice(&boards, index), paragraph(verdict, BODY)])
        .children(has_line.then(|| chart::of_all_phases(trend, width)))
        .children([hairline(), phase_tiles(lately, true, beneath)]);
    Some(card.children(habit.into_iter().flatten()))
}

/// The board's name, between arrows if there are others.
fn board_choice(boards: &[ShowBoard], index: usize) -> Element {
    let name = paragraph(boards[index].1.clone(), BODY).bold();
    if boards.len() == 1 {
        return name;
    }
    let turn =
        |symbol, words, by: usize| icon_button(symbol, words, boards[(index + by) % boards.len()].clone());
    row(4.0).children([
        turn(Icon::Previous, say!(previous_board), boards.len() - 1),
        column(0.0).grow().child(name.centred()),
        turn(Icon::Next, say!(next_board), 1),
    ])
}
