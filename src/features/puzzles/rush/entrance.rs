//! Rush's card among the puzzles.

use halma_text::say;

use super::{
    best::BestRush,
    bookmark::{RUN, RushBookmark},
    run::starter,
};
use crate::{
    game::exercise::StartExercise,
    services::unfinished::Unfinished,
    ui::{
        Element, Icon, Screen, View,
        element::{column, icon, label, row},
        theme::{ACCENT, BODY},
        widgets::{aside, button, card, heading},
    },
};

/// The message that goes on with the paused run, or starts one if there is none.
pub(crate) fn resumer() -> StartExercise {
    StartExercise(Screen::Rush, RUN.into())
}

pub(crate) fn entrance(view: &View) -> Element {
    let score = view.get::<BestRush>().score;
    let best = (score > 0).then(|| {
        row(6.0)
            .children([icon(Icon::Trophy, 18.0), label(say!(rush_best_is, score), BODY).bold()])
            .ink(ACCENT)
    });
    let paused = view.get::<Unfinished<RushBookmark>>().get(RUN);
    let resume = paused.map(|_| button(Some(Icon::Play), say!(continue_game), resumer()));
    let buttons = resume.into_iter().chain([button(Some(Icon::Timer), say!(rush_start), starter())]);
    let buttons = row(8.0).wrapping().children(buttons.map(Element::stretch));
    column(8.0).children([
        heading(say!(rush)),
        card(10.0).children(best).children([aside(say!(rush_blurb)), buttons]),
    ])
}
