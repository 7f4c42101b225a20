//! One page of the leaderboard, with the player's own rank.

use bevy::prelude::*;
use halma_protocol::{Entry, Leaderboard};
use halma_rules::{Family, Variant};
use halma_text::{Phrase, names, say};

use super::standings::{LeaderboardPage, ShowTab};
use crate::ui::{
    Element,
    element::{column, label, paragraph, row},
    pager,
    theme::{CARD, FAINT, GOLD, INK, MUTED, RADIUS},
    widgets::{aside, card, choice},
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
    column(6.0).children(
        [choice(say!(game), games)].into_iter().chain(boards).map(|choice| choice.outlined(CARD, 1.0)),
    )
}

pub(super) fn table(board: &Leaderboard, listing: LeaderboardPage) -> Element {
    if board.entries.is_empty() {
        return card(0.0).child(aside(say!(leaderboard_empty)));
    }
    let is_you = |entry: &Entry| board.you.as_ref().is_some_and(|you| you.name == entry.name);
    let elsewhere = board.you.iter().filter(|_| !board.entries.iter().any(is_you));
    let pager = pager("leaderboard", (board.page, board.pages), move |page| {
        show(LeaderboardPage { page, ..listing }).into()
    });
    let line = |entry| line(entry, is_you(entry), board.variant.is_none());
    let apart = elsewhere.flat_map(|you| {
        [
            line(you),
            row(0.0).height(px(1)).fill(FAINT, 0.0).style(|node| node.margin = UiRect::vertical(px(4))),
        ]
    });
    column(5.0).children(apart).children(board.entries.iter().map(line)).children(pager)
}

fn line(entry: &Entry, is_you: bool, names_board: bool) -> Element {
    let level = entry.best.level.parse().map_or(Phrase::verbatim(&entry.best.level), names::level);
    let first = say!(best_win, level, moves = entry.best.moves);
    let best = match entry.best.variant.parse().ok().filter(|_| names_board) {
        Some(variant) => say!(two_facts, first, second = names::variant(variant)),
        None => first,
    };
    let best = paragraph(best, 12.5).ink(MUTED);
    let rank =
        label(Phrase::verbatim(entry.rank), 15.0).bold().ink(if entry.rank <= 3 { GOLD } else { MUTED });
    let parts = [
        row(0.0).centred().style(|node| node.min_width = px(28)).child(rank),
        column(0.0)
            .grow()
            .children([paragraph(Phrase::verbatim(&entry.name), 15.0).bold().breaking_anywhere(), best]),
        label(Phrase::amount(entry.points), 18.0).bold().ink(if is_you { GOLD } else { INK }),
    ];
    row(10.0)
        .padding(12.0, 5.0)
        .fill(CARD, RADIUS)
        .outlined(if is_you { GOLD } else { CARD }, 2.0)
        .children(parts)
}
