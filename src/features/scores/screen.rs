//! The points earned on this device, and the tab that leads to the leaderboard.

use bevy::prelude::*;
use halma_ranking::points;
use halma_rules::{Family, Level, Variant};
use halma_text::{Argument, Phrase, names, say};

use super::{
    account_points, delivery,
    file::Receipt,
    leaderboard,
    owners::Owners,
    rating,
    results::{Results, Tally},
    standings::{LeaderboardPage, ShowTab, Standings},
};
use crate::{
    services::{api::ApiError, backlog::Backlog, preferences::Preferences, server::Server},
    ui::{
        Element, Icon, Navigate, Slot, View,
        element::{column, grid, icon, label, paragraph, row},
        pages::{titled_page, top_bar},
        theme::{ACCENT, BODY, MUTED, SMALL, TITLE},
        widgets::{aside, button, card, choice, heading, placeholder},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let (server, Standings { listing, answer, .. }) = (view.get::<Server>(), view.get::<Standings>());
    let tab = |words, wanted: Option<LeaderboardPage>| {
        (words, wanted.is_some() == listing.is_some(), ShowTab(wanted))
    };
    let tabs = [tab(say!(this_device), None), tab(say!(leaderboard), Some(LeaderboardPage::top(None)))];
    let content = column(12.0).child(choice(say!(scores), tabs));
    let may_be_none = server.is_a_guess && server.user.is_none();
    let account = || card(8.0).children(view.slot(Slot::Account)).children(undelivered(view));
    let none_here = || placeholder(Icon::Trophy, say!(no_leaderboard_here));
    let content = match (*listing, answer) {
        (None, _) => {
            content.children(device_scores(view)).children(undelivered(view).filter(|_| !may_be_none))
        }
        _ if server.address.is_none() => content.child(none_here()).children(device_scores(view)),
        (_, Some(Err(ApiError::NoServer))) if may_be_none => {
            content.child(none_here()).children(device_scores(view))
        }
        (Some(listing), Some(Err(error))) => {
            let again = button(Some(Icon::Rematch), say!(try_again), ShowTab(Some(listing)));
            let error_card =
                card(10.0).children([paragraph(error.phrase(), BODY).breaking_anywhere(), again]);
            content.children([account(), error_card]).children(device_scores(view))
        }
        (Some(listing), Some(Ok(board))) => {
            content.children([account(), leaderboard::filters(listing), leaderboard::table(board, listing)])
        }
        (Some(listing), None) => content.children([
            account(),
            leaderboard::filters(listing),
            placeholder(Icon::Trophy, say!(fetching_leaderboard)),
        ]),
    };
    titled_page(view.viewport(), top_bar(say!(scores)), content)
}

fn device_scores(view: &View) -> Vec<Element> {
    if view.find::<Backlog<Results>>().is_some() {
        return vec![placeholder(Icon::Trophy, say!(loading_older_games))];
    }
    let results = view.get::<Results>();
    let total = [
        icon(Icon::Trophy, 28.0).ink(ACCENT),
        label(say!(points, points = Argument::Amount(results.total())), TITLE),
    ];
    let [easy, normal, expert] = Level::NAMED.map(points);
    let summary = card(8.0)
        .child(row(12.0).centred().children(total))
        .children(account_points::describe(view))
        .child(aside(say!(points_rule, easy, normal, expert)).centred());
    let needed = if view.get::<Preferences>().has_large_text() { 410.0 } else { 380.0 };
    let width = view.viewport().size.x.min(680.0);
    let boards =
        Variant::ALL.into_iter().filter_map(|variant| board_scores(results, variant, width, width < needed));
    let rated = Family::ALL.into_iter().filter(|&family| family.rated_as() == family);
    let ratings = rated.filter_map(|family| rating::describe(view, family.first_variant()));
    [summary].into_iter().chain(ratings).chain(view.slot(Slot::MovesLost)).chain(boards).collect()
}

const NAME_WIDTH: f32 = 68.0;

/// One board's figures. Where the screen is `cramped`, a level's name stands above its figures and not before them.
fn board_scores(results: &Results, variant: Variant, width: f32, cramped: bool) -> Option<Element> {
    let columns = if cramped { 4 } else { 5 };
    let each = (width - if cramped { 50.0 } else { 56.0 + NAME_WIDTH }) / 4.0 - 6.0;
    let played = Level::ALL
        .into_iter()
        .map(|level| (level, results.tally(variant, level)))
        .filter(|(_, tally)| tally.games > 0);
    let cell =
        |words: Element| row(0.0).style(|node| node.justify_content = JustifyContent::End).child(words);
    let line = |(level, Tally { games, wins, streak, fewest_moves }): (Level, Tally)| {
        let figures = [games, wins, streak]
            .map(Phrase::verbatim)
            .into_iter()
            .chain([fewest_moves.map_or(say!(no_figure), Phrase::verbatim)]);
        let name = label(names::level(level), SMALL)
            .bold()
            .when(!cramped, |name| name.within(NAME_WIDTH))
            .when(cramped, |name| name.style(|node| node.grid_column = GridPlacement::span(4)));
        [name].into_iter().chain(figures.map(|figure| cell(label(figure, BODY))))
    };
    let lines: Vec<Element> = played.flat_map(line).collect();
    let captions = [say!(tally_games), say!(tally_wins), say!(tally_streak), say!(tally_fewest)];
    let captions =
        captions.map(|caption| cell(label(caption, SMALL).ink(MUTED).within(each)).align(AlignItems::End));
    let table = grid(columns, 8.0).when(!cramped, |table| {
        table.style(|node| {
            node.grid_template_columns = vec![GridTrack::px(NAME_WIDTH), RepeatedGridTrack::flex(4, 1.0)]
        })
    });
    let table = table.children((!cramped).then(|| row(0.0))).children(captions);
    (!lines.is_empty()).then(|| card(8.0).children([heading(names::variant(variant)), table.children(lines)]))
}

/// What has become of the wins that are not on the leaderboard.
fn undelivered(view: &View) -> Option<Element> {
    let (server, owners) = (view.get::<Server>(), view.get::<Owners>());
    let address = server.address.as_ref().filter(|_| view.find::<Backlog<Results>>().is_none())?;
    let own = view
        .get::<Results>()
        .wins()
        .filter(|won| server.user.is_none() || !owners.is_anothers(address, won.game));
    let receipts = own.map(|won| won.receipts.get(address));
    let waiting = Some(receipts.clone().filter(Option::is_none).count()).filter(|&wins| wins > 0);
    let waiting = waiting.map(|wins| {
        if server.user.is_some() { say!(wins_waiting, wins) } else { say!(wins_waiting_for_sign_in, wins) }
    });
    let reasons: Vec<_> = receipts
        .flatten()
        .filter_map(|receipt| match receipt {
            Receipt::Unchecked(reason) => Some(say!(win_unchecked, english = reason.as_str())),
            Receipt::Refused(reason) => Some(say!(win_refused, english = reason.as_str())),
            Receipt::Accepted => None,
        })
        .collect();
    let uncounted = reasons.last().map(|reason| {
        say!(two_sentences, first = say!(wins_on_device_only, wins = reasons.len()), second = reason.clone())
    });
    let mut parts: Vec<_> = waiting.into_iter().chain(uncounted).map(aside).collect();
    if let Some((question, others)) = delivery::question(server, owners, view.get()).zip(owners.at(address)) {
        parts.extend([
            aside(say!(wins_of_others, wins = others.others.len())),
            button(None, say!(claim_wins), Navigate::Ask(question)),
        ]);
    }
    (!parts.is_empty()).then(|| column(4.0).children(parts))
}
