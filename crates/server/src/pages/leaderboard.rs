//! The leaderboard as a web page.

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::response::Response;
use halma_protocol::{BestWin, Entry, Leaderboard};
use halma_ranking::points;
use halma_rules::{Level, Variant};
use halma_text::{Argument, Language, Phrase, names, say};
use maud::{Markup, html};

use super::layout::Page;
use super::refusal::PageRefusal;
use super::visitor::Visitor;
use super::words;
use crate::request::leaderboard_query::LeaderboardQuery;

pub async fn show(visitor: Visitor, query: Result<Query<LeaderboardQuery>, QueryRejection>) -> Response {
    let Ok(Query(query)) = query else { return visitor.show_refusal(PageRefusal::BadAddress) };
    match body(&visitor, query).await {
        Ok(body) => visitor.show(Page { title: say!(site_leaderboard), body }, None),
        Err(refusal) => visitor.show_refusal(refusal),
    }
}

async fn body(visitor: &Visitor, query: LeaderboardQuery) -> Result<Markup, PageRefusal> {
    let language = visitor.frame.language;
    let (variant, per_page) = (query.variant()?, query.per_page()?);
    let board = query.load(&visitor.app, visitor.account.as_ref().map(|account| account.id)).await?;
    let worth = |level| say!(site_level_points, level = names::level(level), points = points(level));
    Ok(html! {
        @if let Some(levels) = Phrase::commas(Level::ALL.map(worth)) {
            p.lead { (language.text(&say!(site_points_for_winning, levels))) }
        }
        (board_tabs(language, variant))
        @if board.entries.is_empty() {
            p.card.centred.wide { (language.text(&say!(site_nobody_has_won))) }
        } @else {
            (table(language, &board))
            (pager(language, &board, per_page))
        }
        @if visitor.account.is_none() {
            p.hint.centred { a href="account" { (language.text(&say!(site_sign_in_for_rank))) } }
        }
    })
}

fn board_tabs(language: Language, shown: Option<Variant>) -> Markup {
    let current = |variant| (variant == shown).then_some("page");
    html! {
        nav.boards.wide aria-label=(language.text(&say!(site_boards))) {
            a href="leaderboard" aria-current=[current(None)] { (language.text(&say!(site_overall))) }
            @for variants in Variant::ALL.chunk_by(|one, next| one.family() == next.family()) {
                @let game = language.text(&names::family(variants[0].family()));
                div role="group" aria-label=(game) {
                    span aria-hidden="true" { (game) }
                    @for &variant in variants {
                        a href={ "leaderboard?variant=" (variant) } aria-current=[current(Some(variant))] {
                            (language.text(&names::board(variant)))
                        }
                    }
                }
            }
        }
    }
}

/// The table of ranks. The player's own line is added above or below a divider, if it is on another page.
fn table(language: Language, board: &Leaderboard) -> Markup {
    let you = board.you.as_ref();
    let row = |entry: &Entry| row(language, entry, Some(entry) == you, board.variant.is_none());
    let above = you.filter(|you| board.entries.iter().all(|entry| you.rank < entry.rank));
    let below = you.filter(|you| board.entries.iter().all(|entry| you.rank > entry.rank));
    let divider = html! { tr.divider aria-hidden="true" { td colspan="3" {} } };
    html! {
        div.card.wide.ranks {
            table {
                thead {
                    tr {
                        th.rank { (language.text(&say!(site_column_rank))) }
                        th { (language.text(&say!(site_column_player))) }
                        th.number { (language.text(&say!(site_column_points))) }
                    }
                }
                tbody {
                    @if let Some(you) = above { (row(you)) (divider) }
                    @for entry in &board.entries { (row(entry)) }
                    @if let Some(you) = below { (divider) (row(you)) }
                }
            }
        }
    }
}

fn row(language: Language, entry: &Entry, is_you: bool, is_overall: bool) -> Markup {
    html! {
        tr.you[is_you] {
            td.rank.gold[entry.rank <= 3] { (language.text(&Phrase::amount(entry.rank))) }
            td {
                strong.name { (entry.name) }
                @if is_you { " " span.badge { (language.text(&say!(site_you))) } }
                small { (best_win(language, &entry.best, is_overall)) }
            }
            td.number {
                strong { (language.text(&Phrase::amount(entry.points))) }
                small { (language.text(&words::wins(entry.wins))) }
            }
        }
    }
}

fn best_win(language: Language, best: &BestWin, names_board: bool) -> Markup {
    let level = best.level.parse().map_or_else(|_| Phrase::verbatim(&best.level), names::level);
    html! {
        (language.text(&say!(site_best_win, level, moves = best.moves)))
        @if let Some(variant) = best.variant.parse().ok().filter(|_| names_board) {
            " " span.board { (language.text(&names::variant(variant))) }
        }
    }
}

fn pager(language: Language, board: &Leaderboard, per_page: u32) -> Markup {
    let variant = board.variant.as_ref().map(|variant| format!("variant={variant}&")).unwrap_or_default();
    let link = |page: u32| {
        (1..=board.pages)
            .contains(&page)
            .then(|| format!("leaderboard?{variant}page={page}&per_page={per_page}"))
    };
    let place =
        say!(site_page_of, page = Argument::Amount(board.page), pages = Argument::Amount(board.pages));
    html! {
        @if board.pages > 1 {
            nav.pager.wide aria-label=(language.text(&say!(site_pages))) {
                a href=[link(board.page - 1)] { (language.text(&say!(site_previous))) }
                span { (language.text(&place)) }
                a href=[link(board.page + 1)] { (language.text(&say!(site_next))) }
            }
        }
    }
}
