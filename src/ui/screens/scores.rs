//! The points earned on this device, and the tab that leads to the leaderboard.

use bevy::prelude::*;
use halma_ranking::points;
use halma_rules::{Level, Variant};

use super::leaderboard;
use crate::{
    game::words,
    online::{Command, Online, Standings, View},
    scores::{Ledger, Receipt, Tally},
    ui::{
        Action,
        element::{Element, column, grid, icon, label, paragraph, row},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{CARD, GOLD, MUTED},
        widgets::{aside, card, choice, titled_page, top_bar},
    },
    viewport::Viewport,
};

pub(super) fn describe(
    mut canvas: ResMut<Canvas>,
    viewport: Res<Viewport>,
    ledger: Res<Ledger>,
    online: Res<Online>,
    standings: Res<Standings>,
) {
    let tab = |words, view: Option<View>| {
        (words, view.is_some() == standings.view.is_some(), Action::Online(Command::Show(view)))
    };
    let tabs = choice("Scores", [tab("This device", None), tab("Leaderboard", Some(View::top(None)))])
        .outlined(CARD, 1.0);
    let content = column(12.0).child(tabs);
    let content = match standings
        .view
        .map(|view| leaderboard::parts(view, &standings, &online, delivery(&ledger, &online)))
    {
        Some(Ok(leaderboard)) => content.children(leaderboard),
        Some(Err(why_not)) => content.child(*why_not).children(device_scores(&ledger)),
        None => content.children(device_scores(&ledger)).children(
            delivery(&ledger, &online).filter(|_| !online.server_is_a_guess || online.account.is_some()),
        ),
    };
    canvas.show(Layer::Screen, "scores", titled_page(&viewport, top_bar("Scores"), content));
}

fn device_scores(ledger: &Ledger) -> Vec<Element> {
    let total = row(12.0).centred().children([
        icon(Icon::Trophy, 34.0).ink(GOLD),
        label(format!("{} points", ledger.total()), 34.0).bold(),
    ]);
    let [easy, normal, expert] = Level::ALL.map(points);
    let rule = format!(
        "Beat Easy for {easy} points, Normal for {normal} and Expert for {expert}, with no undo and no hint."
    );
    let boards = Variant::ALL.into_iter().filter_map(|variant| board_scores(ledger, variant));
    [card(8.0).children([total, aside(rule).centred()])].into_iter().chain(boards).collect()
}

fn board_scores(ledger: &Ledger, variant: Variant) -> Option<Element> {
    let played = Level::ALL
        .into_iter()
        .map(|level| (level, ledger.tally(variant, level)))
        .filter(|(_, tally)| tally.games > 0);
    let cell =
        |words: Element| row(0.0).style(|node| node.justify_content = JustifyContent::End).child(words);
    let line = |(level, Tally { games, wins, streak, fewest_moves }): (Level, Tally)| {
        let figures = [
            games.to_string(),
            wins.to_string(),
            streak.to_string(),
            fewest_moves.map_or("–".to_owned(), |moves| moves.to_string()),
        ];
        [label(words::level_name(level), 14.0).bold()]
            .into_iter()
            .chain(figures.map(|figure| cell(label(figure, 15.0))))
    };
    let lines: Vec<Element> = played.flat_map(line).collect();
    let captions = ["", "Games", "Wins", "Streak", "Fewest\nmoves"]
        .map(|caption| cell(label(caption, 12.5).ink(MUTED)).align(AlignItems::End));
    let title = paragraph(words::variant_name(variant), 16.0).bold();
    (!lines.is_empty()).then(|| card(2.0).children([title, grid(5, 6.0).children(captions).children(lines)]))
}

/// What has become of the wins that are not on the leaderboard.
fn delivery(ledger: &Ledger, online: &Online) -> Option<Element> {
    let server = online.server.as_ref()?;
    let receipts = || ledger.wins().map(|win| win.receipts.get(server));
    let waiting = receipts().filter(Option::is_none).count();
    let when = if online.account.is_some() { "to be sent and checked" } else { "until you sign in" };
    let mut lines =
        Vec::from_iter((waiting > 0).then(|| format!("{} waiting {when}.", words::counted(waiting, "win"))));
    let reasons: Vec<&String> = receipts()
        .flatten()
        .filter_map(|receipt| match receipt {
            Receipt::Unchecked(reason) | Receipt::Refused(reason) => Some(reason),
            Receipt::Accepted => None,
        })
        .collect();
    lines.extend(reasons.last().map(|reason| {
        format!("{} counted on this device only. {reason}", words::counted(reasons.len(), "win"))
    }));
    (!lines.is_empty()).then(|| column(4.0).children(lines.into_iter().map(aside)))
}
