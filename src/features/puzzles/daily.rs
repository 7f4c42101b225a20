//! Today's puzzle, the streak, the past days, and the line to share.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use halma_puzzles::MOST_STARS;
use halma_text::{Phrase, say};

use super::{
    bookmark::PuzzleBookmark,
    calendar::{Calendar, TurnToPage, UntilMidnight},
    id::PuzzleId,
    progress::{Effort, PuzzleProgress},
    stars,
};
use crate::{
    game::{Export, words::date},
    services::{speech::Note, unfinished::Unfinished},
    ui::{
        Action, Element, Icon, Navigate, Screen, View,
        element::{column, grid, icon, label, paragraph, row},
        role::Role,
        theme::{ACCENT, BODY, CAPTION, CHOSEN, CLEAR, FAINT, HEADING, INK, MUTED, SMALL, TAP},
        widgets::{aside, button, card, enabled_if, entrance, heading, icon_button, main_button},
    },
};

fn state_today(view: &View) -> (Effort, usize) {
    let (progress, today) = (view.get::<PuzzleProgress>(), view.get::<Calendar>().today);
    (progress.of(PuzzleId::Daily(today)), progress.streak(today))
}

/// Yesterday's puzzle, if midnight came between opening it and solving it.
fn overdue(view: &View) -> Option<PuzzleId> {
    let yesterday = PuzzleId::Daily(view.get::<Calendar>().today.pred_opt()?);
    let bookmark = view.get::<Unfinished<PuzzleBookmark>>().get(&yesterday.to_string())?;
    (bookmark.opened_on_its_day && !view.get::<PuzzleProgress>().of(yesterday).solved).then_some(yesterday)
}

/// The way to the puzzles from Practice and the title. From the title it leads straight to today's puzzle, until
/// that is solved, and unless yesterday's still waits.
pub(super) fn entrance_line(view: &View) -> Option<Element> {
    let ((effort, days), today) = (state_today(view), view.get::<Calendar>().today);
    let list = Action::from(Navigate::To(Screen::Puzzles));
    let (name, action) = match !effort.solved && *view.get::<State<Screen>>() == Screen::Title {
        true if overdue(view).is_some() => (say!(daily_puzzle), list),
        true => (say!(daily_puzzle), list.and(PuzzleId::Daily(today).opener())),
        false => (say!(puzzles), list),
    };
    let symbol = if effort.solved { Icon::Check } else { Icon::Puzzle };
    let streak = (days > 0).then(|| {
        row(4.0)
            .children([icon(Icon::Streak, 16.0), label(say!(streak_days, days), SMALL).bold()])
            .ink(ACCENT)
    });
    Some(entrance(symbol, name, streak, action))
}

/// The line to share once a day's puzzle is solved. It tells how that went, and nothing of the puzzle.
pub(super) fn sharing(view: &View, day: NaiveDate) -> Option<Export> {
    let progress = view.get::<PuzzleProgress>();
    let effort @ Effort { misses, hinted, solved, on_the_day, .. } = progress.of(PuzzleId::Daily(day));
    let result = match effort.stars() {
        MOST_STARS => say!(share_result, date = date(day), tries = misses.saturating_add(1), hinted),
        _ => say!(share_over_par, date = date(day), hinted),
    };
    let streak = Some(progress.streak(day))
        .filter(|&days| on_the_day && days > 1)
        .map(|days| say!(share_streak, days));
    Phrase::sentences([result, stars::as_text(effort.stars())].into_iter().chain(streak))
        .filter(|_| solved)
        .map(Export::Line)
}

pub(super) fn describe(view: &View) -> Element {
    let ((effort, days), today) = (state_today(view), view.get::<Calendar>().today);
    let start = PuzzleId::Daily(today).opener();
    let start = match effort.solved {
        true => button(Some(Icon::Check), say!(solved_today), start),
        false => main_button(Icon::Play, say!(solve_today), start),
    };
    let share = sharing(view, today).map(|line| main_button(Icon::Share, say!(share), line));
    let streak = row(8.0)
        .children([icon(Icon::Streak, 26.0), label(say!(streak_days, days), HEADING).role(Role::Text)]);
    let streak = streak.ink(if days > 0 { ACCENT } else { MUTED });
    let today_card = card(10.0).children([
        row(10.0).wrapping().children([label(date(today), BODY).bold().stretch(), streak]),
        aside(if effort.solved { view.get::<UntilMidnight>().words() } else { say!(daily_blurb) }),
        row(8.0).wrapping().children([start].into_iter().chain(share).map(Element::stretch)),
    ]);
    let today_card = today_card.children(view.get::<Note>().0.clone().map(|words| aside(words).ink(ACCENT)));
    let overdue_card = overdue(view).map(|yesterday| {
        let finish = button(Some(Icon::Play), say!(finish_yesterday), yesterday.opener());
        card(10.0).children([paragraph(say!(yesterday_still_counts), BODY), finish])
    });
    column(8.0)
        .child(heading(say!(daily_puzzle)))
        .children(overdue_card)
        .children([today_card, past_days(view)])
}

fn past_days(view: &View) -> Element {
    let (calendar, progress) = (view.get::<Calendar>(), view.get::<PuzzleProgress>());
    let (days, back) = (calendar.page(), calendar.pages_back);
    let span = say!(date_span, from = date(days[0]), to = date(days[days.len() - 1]));
    let pager = row(4.0).children([
        icon_button(Icon::Previous, say!(earlier_days), TurnToPage(back + 1)),
        column(0.0).grow().child(paragraph(span, SMALL).centred().ink(MUTED)),
        enabled_if(back > 0, icon_button(Icon::Next, say!(later_days), TurnToPage(back.saturating_sub(1)))),
    ]);
    let weekday =
        |number: u8| row(0.0).centred().child(label(say!(weekday, number), CAPTION).ink(MUTED).within(28.0));
    let tile = |day: NaiveDate| {
        let effort = progress.of(PuzzleId::Daily(day));
        let face = stars::tile(day.day(), effort.stars(), if effort.on_the_day { CHOSEN } else { CLEAR });
        let face = face.ink(if day > calendar.today { FAINT } else { INK });
        let face = face.outlined(if day == calendar.today { INK } else { CLEAR }, 1.0);
        let name = stars::tile_name(date(day), effort.stars());
        face.when(day <= calendar.today, |face| {
            face.on_tap(name, PuzzleId::Daily(day).opener()).id(format!("day/{}", PuzzleId::Daily(day)))
        })
    };
    // Seven days of a finger's width need all of the narrowest screen.
    let spare = view.viewport().size.x - 7.0 * TAP;
    let weeks = grid(7, ((spare - 28.0) / 6.0).clamp(0.0, 4.0))
        .children((1..=7).map(weekday))
        .children(days.into_iter().map(tile));
    let weeks =
        weeks.style(|node| node.margin = UiRect::horizontal(px((spare / 2.0 - 14.0).clamp(-8.0, 0.0))));
    column(6.0).children([pager, weeks])
}
