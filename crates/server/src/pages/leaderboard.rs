//! The leaderboard as a web page.

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::response::Response;
use halma_ranking::api::{BestWin, Entry, Leaderboard};
use halma_ranking::points;
use halma_rules::{Level, Variant};
use maud::{Markup, html};

use super::layout::{Page, counted, grouped};
use super::visitor::Visitor;
use crate::api::leaderboard::Selection;
use crate::refusal::Refusal;

pub async fn show(visitor: Visitor, selection: Result<Query<Selection>, QueryRejection>) -> Response {
    match body(&visitor, selection).await {
        Ok(body) => Page { title: "Leaderboard", body }.show(&visitor, None),
        Err(refusal) => Page::trouble().show(&visitor, Some(refusal)),
    }
}

async fn body(
    visitor: &Visitor,
    selection: Result<Query<Selection>, QueryRejection>,
) -> Result<Markup, Refusal> {
    let Query(selection) = selection?;
    let (variant, per_page) = (selection.variant()?, selection.per_page()?);
    let board = selection.load(&visitor.app, visitor.account.as_ref().map(|account| account.id)).await?;
    let worth = Level::ALL.map(|level| format!("{} {}", level_name(level), points(level))).join(", ");
    Ok(html! {
        p.lead { "Points for beating the computer: " (worth) "." }
        (board_tabs(variant))
        @if board.entries.is_empty() {
            p.card.centred.wide { "Nobody has won here yet. Be the first." }
        } @else {
            (table(&board))
            (pager(&board, per_page))
        }
        @if visitor.account.is_none() {
            p.hint.centred { a href="account" { "Sign in" } " to see your own rank." }
        }
    })
}

fn board_tabs(shown: Option<Variant>) -> Markup {
    let current = |variant| (variant == shown).then_some("page");
    html! {
        nav.boards.wide aria-label="Boards" {
            a href="leaderboard" aria-current=[current(None)] { "Overall" }
            @for is_star in [false, true] {
                @let game = game_name(is_star);
                div role="group" aria-label=(game) {
                    span aria-hidden="true" { (game) }
                    @for variant in Variant::ALL.into_iter().filter(|variant| variant.is_star() == is_star) {
                        a href={ "leaderboard?variant=" (variant) } aria-current=[current(Some(variant))] {
                            (board_name(variant))
                        }
                    }
                }
            }
        }
    }
}

/// The player's own line is added above or below, if it is on another page.
fn table(board: &Leaderboard) -> Markup {
    let you = board.you.as_ref();
    let mut entries: Vec<&Entry> = board.entries.iter().chain(you).collect();
    entries.sort_by_key(|entry| entry.rank);
    entries.dedup();
    html! {
        div.card.wide.ranks {
            table {
                thead { tr { th.rank { "Rank" } th { "Player and best win" } th.number { "Points" } } }
                tbody {
                    @for entry in entries { (row(entry, Some(entry) == you, board.variant.is_none())) }
                }
            }
        }
    }
}

fn row(entry: &Entry, is_you: bool, is_overall: bool) -> Markup {
    html! {
        tr.you[is_you] {
            td.rank.gold[entry.rank <= 3] { (grouped(entry.rank)) }
            td {
                strong.name { (entry.name) }
                @if is_you { " " span.badge { "You" } }
                small { (best_win(&entry.best, is_overall)) }
            }
            td.number { strong { (grouped(entry.points)) } small { (counted(entry.wins, "win")) } }
        }
    }
}

fn pager(board: &Leaderboard, per_page: u32) -> Markup {
    let variant = board.variant.as_ref().map(|variant| format!("variant={variant}&")).unwrap_or_default();
    let link = |page: u32| {
        (1..=board.pages)
            .contains(&page)
            .then(|| format!("leaderboard?{variant}page={page}&per_page={per_page}"))
    };
    html! {
        @if board.pages > 1 {
            nav.pager.wide aria-label="Pages" {
                a href=[link(board.page - 1)] { "Previous" }
                span { "Page " (grouped(board.page)) " of " (grouped(board.pages)) }
                a href=[link(board.page + 1)] { "Next" }
            }
        }
    }
}

fn best_win(best: &BestWin, names_board: bool) -> Markup {
    html! {
        (best.level.parse().map(level_name).unwrap_or(&best.level)) " in " (counted(best.moves, "move"))
        @if let Some(variant) = best.variant.parse::<Variant>().ok().filter(|_| names_board) {
            " " span.board { (game_name(variant.is_star())) ", " (board_name(variant)) }
        }
    }
}

fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Normal => "Normal",
        Level::Expert => "Expert",
    }
}

fn game_name(is_star: bool) -> &'static str {
    if is_star { "Chinese Checkers" } else { "Halma" }
}

fn board_name(variant: Variant) -> String {
    match variant {
        Variant::Halma8 => "8×8".to_owned(),
        Variant::Halma10 => "10×10".to_owned(),
        Variant::Halma16 => "16×16".to_owned(),
        _ => format!("{} players", variant.seat_count()),
    }
}
