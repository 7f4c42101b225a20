//! The offer, among the puzzles, of the player's own mistakes.

use halma_text::say;

use super::reviews::Reviews;
use crate::{
    game::{exercise::StartExercise, words::date},
    services::today::Today,
    ui::{
        Element, Icon, Screen, View,
        element::{column, paragraph},
        theme::BODY,
        widgets::{aside, button, card, heading},
    },
};

pub(super) fn describe(view: &View) -> Option<Element> {
    let (reviews, today) = (view.find::<Reviews>()?, view.get::<Today>().0());
    let (due, next) = (reviews.due(today, ""), reviews.mistakes().iter().map(|mistake| mistake.due).min()?);
    let news = match due.len() {
        0 => say!(mistakes_not_due, date = date(next)),
        count => say!(mistakes_due, count),
    };
    let start = due.first().map(|mistake| {
        let start = StartExercise(Screen::Retry, mistake.record.clone());
        button(Some(Icon::Rematch), say!(retry_mistakes, you = true), start)
    });
    let offer =
        card(10.0).children([paragraph(news, BODY).bold(), aside(say!(mistakes_blurb))]).children(start);
    Some(column(8.0).children([heading(say!(mistakes_title)), offer]))
}
