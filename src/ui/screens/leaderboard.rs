//! One page of the leaderboard, with the player's account and own rank.

use bevy::prelude::*;
use halma_ranking::api::{Entry, Leaderboard};
use halma_rules::Variant;

use crate::{
    game::words,
    online::{Command, Failure, Online, Standings, View},
    ui::{
        Action,
        element::{Element, column, label, paragraph, row, spacer},
        icon::Icon,
        theme::{CARD, GOLD, INK, MUTED, RADIUS},
        widgets::{aside, button, card, choice, enabled_if, golden, icon_button},
    },
};

fn show(view: View) -> Action {
    Action::Online(Command::Show(Some(view)))
}

/// The leaderboard, or else a card that says why there is none.
pub(super) fn parts(
    view: View,
    standings: &Standings,
    online: &Online,
    delivery: Option<Element>,
) -> Result<Vec<Element>, Box<Element>> {
    let none_here = || {
        card(0.0).child(aside(
            "This copy of the game has no leaderboard to connect to. Your scores are kept on this device.",
        ))
    };
    match &standings.answer {
        _ if online.server.is_none() => Err(none_here().into()),
        Some(Err(Failure::NoLeaderboard)) if online.server_is_a_guess => Err(none_here().into()),
        Some(Err(failure)) => {
            let again =
                enabled_if(!standings.is_loading(), button(Some(Icon::Rematch), "Try again", show(view)));
            Err(card(10.0)
                .child(paragraph(failure.to_string(), 15.0).breaking_anywhere())
                .children(delivery)
                .child(again)
                .into())
        }
        None => Ok(vec![card(0.0).child(aside("Fetching the leaderboard…"))]),
        Some(Ok(board)) => Ok(vec![account(online).children(delivery), filters(view), table(board, view)]),
    }
}

fn account(online: &Online) -> Element {
    let command = |symbol, words, command| button(Some(symbol), words, Action::Online(command)).stretch();
    let (words, buttons) = match &online.account {
        Some(account) => (
            paragraph(format!("Signed in as {}", account.name), 15.0).bold().breaking_anywhere(),
            vec![
                command(Icon::External, "Account", Command::OpenAccountPage),
                command(Icon::SignOut, "Sign out", Command::SignOut),
            ],
        ),
        None => (
            paragraph("Sign in to put your wins on the leaderboard.", 15.0),
            vec![golden(command(Icon::SignIn, "Sign in", Command::SignIn))],
        ),
    };
    let words =
        column(0.0).grow().style(|node| (node.flex_grow, node.flex_basis) = (100.0, px(230))).child(words);
    card(8.0).child(row(10.0).wrapping().children([words, row(8.0).stretch().children(buttons)]))
}

fn filters(view: View) -> Element {
    let game = |words, variant: Option<Variant>| {
        (words, variant.map(Variant::is_star) == view.variant.map(Variant::is_star), show(View::top(variant)))
    };
    let games = [
        game("Overall", None),
        game("Halma", Some(Variant::Halma8)),
        game("Chinese Checkers", Some(Variant::Star2)),
    ];
    let boards = view.variant.map(|chosen| {
        let same_game = Variant::ALL.into_iter().filter(|variant| variant.is_star() == chosen.is_star());
        choice(
            "Board",
            same_game.map(|variant| {
                (words::board_name(variant), variant == chosen, show(View::top(Some(variant))))
            }),
        )
    });
    column(6.0)
        .children([choice("Game", games)].into_iter().chain(boards).map(|choice| choice.outlined(CARD, 1.0)))
}

fn table(board: &Leaderboard, view: View) -> Element {
    if board.entries.is_empty() {
        return card(0.0).child(aside("Nobody has a win here yet."));
    }
    let is_you = |entry: &Entry| board.you.as_ref().is_some_and(|you| you.name == entry.name);
    let elsewhere = board.you.iter().filter(|_| !board.entries.iter().any(is_you));
    let turn = |symbol, name, page: u32| {
        enabled_if((1..=board.pages).contains(&page), icon_button(symbol, name, show(View { page, ..view })))
    };
    let pager = row(0.0).children([
        turn(Icon::Previous, "Previous page", board.page.saturating_sub(1)),
        spacer(),
        label(format!("Page {} of {}", board.page, board.pages), 14.0).ink(MUTED),
        spacer(),
        turn(Icon::Next, "Next page", board.page.saturating_add(1)),
    ]);
    let lines = elsewhere.chain(&board.entries).map(|entry| line(entry, is_you(entry)));
    column(5.0).children(lines).children((board.pages > 1).then_some(pager))
}

fn line(entry: &Entry, is_you: bool) -> Element {
    let level = entry.best.level.parse().map_or(entry.best.level.as_str(), |level| words::level_name(level));
    let best = paragraph(format!("Beat {level} in {} moves", entry.best.moves), 12.5).ink(MUTED);
    let rank = label(entry.rank.to_string(), 15.0).bold().ink(if entry.rank <= 3 { GOLD } else { MUTED });
    let parts = [
        row(0.0).centred().style(|node| node.min_width = px(28)).child(rank),
        column(0.0).grow().children([paragraph(&entry.name, 15.0).bold().breaking_anywhere(), best]),
        label(entry.points.to_string(), 18.0).bold().ink(if is_you { GOLD } else { INK }),
    ];
    row(10.0)
        .padding(12.0, 5.0)
        .fill(CARD, RADIUS)
        .outlined(if is_you { GOLD } else { CARD }, 2.0)
        .children(parts)
}
