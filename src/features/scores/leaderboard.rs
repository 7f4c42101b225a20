//! One page of the leaderboard, with the player's own rank.

use bevy::prelude::*;
use halma_protocol::{Entry, Leaderboard};
use halma_rules::{Family, Variant};
use halma_text::{Phrase, names, say};

use super::standings::{LeaderboardPage, ShowTab};
use crate::ui::{
    Element, Icon,
    element::{column, label, paragraph, row},
    pager,
    role::Role,
    theme::{ACCENT, BODY, CLEAR, HEADING, INK, MUTED, RADIUS, SMALL, WASH},
    widgets::{choice, entry, list, placeholder},
};

fn show(listing: LeaderboardPage) -> ShowTab {
    ShowTab(Some(listing))
}

pub(super) fn filters(listing: LeaderboardPage) -> Element {
    let games = [None].into_iter().chain(Family::ALL.map(Some)).map(|family| {
        let listed = LeaderboardPage::top(family.map(Family::first_variant));
        (
            family.map_or(say!(overall), names::family),
            family == listing.variant.map(Variant::family),
            show(listed),
        )
    });
    let boards = listing.variant.map(|chosen| {
        let same_game = chosen.family().variants();
        choice(
            say!(board),
            same_game.map(|variant| {
                (names::board(variant), variant == chosen, show(LeaderboardPage::top(Some(variant))))
            }),
        )
    });
    column(6.0).children([choice(say!(game), games)].into_iter().chain(boards))
}

pub(super) fn table(board: &Leaderboard, listing: LeaderboardPage) -> Element {
    if board.entries.is_empty() {
        return placeholder(Icon::Trophy, say!(leaderboard_empty));
    }
    let is_you = |entry: &Entry| board.you.as_ref().is_some_and(|you| you.name == entry.name);
    let elsewhere = board.you.iter().filter(|_| !board.entries.iter().any(is_you));
    let pager = pager("leaderboard", (board.page, board.pages), move |page| {
        show(LeaderboardPage { page, ..listing }).into()
    });
    let line = |entry| line(entry, is_you(entry), board.variant.is_none());
    column(8.0).children(elsewhere.map(line)).child(list(board.entries.iter().map(line))).children(pager)
}

fn line(listed: &Entry, is_you: bool, names_board: bool) -> Element {
    let level = listed.best.level.parse().map_or(Phrase::verbatim(&listed.best.level), names::level);
    let first = say!(best_win, level, moves = listed.best.moves);
    let best = match listed.best.variant.parse().ok().filter(|_| names_board) {
        Some(variant) => say!(two_facts, first, second = names::variant(variant)),
        None => first,
    };
    let best = paragraph(best, SMALL).ink(MUTED);
    let rank =
        label(Phrase::verbatim(listed.rank), BODY).bold().ink(if listed.rank <= 3 { ACCENT } else { MUTED });
    let parts = [
        row(0.0).centred().style(|node| node.min_width = px(28)).child(rank),
        column(0.0)
            .grow()
            .children([paragraph(Phrase::verbatim(&listed.name), BODY).bold().breaking_anywhere(), best]),
        label(Phrase::amount(listed.points), HEADING).role(Role::Text).ink(if is_you { ACCENT } else { INK }),
    ];
    entry().fill(if is_you { WASH } else { CLEAR }, RADIUS).children(parts)
}
