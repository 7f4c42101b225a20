//! The panel of a mistake that is being retried.

use halma_text::say;

use super::{
    retry::{Retry, RetryCommand, RetryState},
    stepping::Review,
};
use crate::{
    board::panel::Panel,
    game::exercise::{self, ExerciseCommand, MOST_HINTS},
    ui::{
        Element, Icon, Navigate, View,
        touchable::Stroke,
        widgets::{loud, tool},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let (retry, review) = (view.get::<Retry>(), view.get::<Review>());
    let (number, count) = (retry.index + 1, retry.mistakes.len());
    let is_solved = matches!(retry.state, RetryState::Solved { .. });
    let onward = |words| exercise::next_tool(words, number, RetryCommand::Go(number));
    let onward = match (number < count, is_solved) {
        (true, true) => onward(say!(step_on)),
        (true, false) => onward(say!(skip)),
        (false, _) => tool(Icon::Check, say!(finish_retrying), RetryCommand::Finish),
    };
    let hint = exercise::hint_tool(say!(hint), !is_solved && retry.hints < MOST_HINTS);
    let panel = Panel {
        headline: if is_solved { say!(solved) } else { say!(retry_headline) },
        detail: say!(retry_place, number, count, round = review.round(retry.mistake().turns)),
        tools: vec![tool(Icon::Close, say!(leave), Navigate::Back), hint, onward.when(is_solved, loud)],
        ..exercise::panel(view, say!(review), retry.shown_words(), is_solved)
    };
    exercise::screen::<Retry>(view, panel).on_key(Stroke::Letter('h'), ExerciseCommand::Hint)
}
