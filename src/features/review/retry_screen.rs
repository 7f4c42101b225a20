//! The panel of a mistake that is being retried.

use halma_text::{Phrase, say};

use super::{
    progress::reviews::Reviews,
    retry::{Retry, RetryCommand, RetryState},
};
use crate::{
    board::panel::Panel,
    game::exercise::{self, ExerciseCommand, MOST_HINTS, StartExercise},
    services::today::Today,
    ui::{
        Action, Element, Icon, Navigate, Screen, View,
        touchable::Stroke,
        widgets::{loud, tool},
    },
};

/// Where the mistake stands among the others.
struct Place {
    title: Phrase,
    detail: Phrase,
    /// A number that is this mistake's alone, and the way to the next one.
    next: Option<(usize, Action)>,
    comes_back: bool,
}

fn place_in_review(retry: &Retry, round: u32) -> Place {
    let (number, count) = (retry.index + 1, retry.mistakes.len());
    let next = (number < count).then(|| (number, RetryCommand::Go(number).into()));
    Place { title: say!(review), detail: say!(retry_place, number, count, round), next, comes_back: false }
}

fn place_in_pile(view: &View, record: &str, round: u32) -> Place {
    let (reviews, today) = (view.find::<Reviews>(), view.get::<Today>().0());
    let index = reviews.and_then(|reviews| reviews.mistakes().iter().position(|kept| kept.record == record));
    let mut others = reviews.map(|reviews| reviews.due(today, record)).unwrap_or_default();
    others.retain(|other| other.record != record);
    let left = (!others.is_empty()).then(|| say!(mistakes_left, count = others.len()));
    let next = others.first().map(|next| StartExercise(Screen::Retry, next.record.clone()).into());
    Place {
        title: say!(puzzles),
        detail: Phrase::facts([say!(round, round)].into_iter().chain(left)).unwrap_or_default(),
        next: next.map(|next| (index.map_or(0, |index| index + 1), next)),
        comes_back: index.is_some(),
    }
}

pub(super) fn describe(view: &View) -> Element {
    let retry = view.get::<Retry>();
    let round = retry.game.start.position().round();
    let Place { title, detail, next, comes_back } = match retry.origin.is_kept {
        true => place_in_pile(view, &retry.origin.key, round),
        false => place_in_review(retry, round),
    };
    let is_solved = matches!(retry.state, RetryState::Solved { .. });
    let onward = match next {
        Some((number, next)) => {
            exercise::next_tool(if is_solved { say!(step_on) } else { say!(skip) }, number, next)
        }
        None => tool(Icon::Check, say!(finish_retrying), RetryCommand::Finish),
    };
    let words = match retry.shown_words() {
        first if is_solved && comes_back => say!(two_sentences, first, second = say!(mistake_comes_back)),
        words => words,
    };
    let hint = exercise::hint_tool(say!(hint), !is_solved && retry.hints < MOST_HINTS);
    let panel = Panel {
        headline: if is_solved { say!(solved) } else { say!(retry_headline) },
        detail,
        tools: vec![tool(Icon::Close, say!(leave), Navigate::Back), hint, onward.when(is_solved, loud)],
        ..exercise::panel(view, title, words, is_solved)
    };
    exercise::screen::<Retry>(view, panel).on_key(Stroke::Letter('h'), ExerciseCommand::Hint)
}
