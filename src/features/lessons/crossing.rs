//! The solo crossing: starting one, and what makes it the player's best.

use bevy::prelude::*;
use halma_match::{Event, Match, Mode};
use halma_rules::{Outcome, Player, Position, Variant};
use halma_text::say;

use super::progress::{Progress, ProgressChange};
use crate::{
    game::{MatchEvent, Open, OpenMatch, fresh_seed, race::par},
    services::frames::Step,
    ui::{
        Element, View,
        element::column,
        widgets::{aside, plaque},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartCrossing>().add_systems(Update, start.in_set(Step::Act));
    app.add_systems(
        Update,
        count.after(Step::Apply).before(Step::React).run_if(resource_exists::<OpenMatch>),
    );
}

#[derive(Message, Clone)]
pub(super) struct StartCrossing(pub(super) Variant);

fn start(mut starts: MessageReader<StartCrossing>, mut open: MessageWriter<Open>) {
    let crossing =
        |start: &StartCrossing| Match::start(Position::solo(start.0), vec![Player::Person], fresh_seed());
    open.write_batch(starts.read().map(crossing).map(Open::New));
}

fn count(
    mut events: MessageReader<MatchEvent>,
    game: Res<OpenMatch>,
    mut changes: MessageWriter<ProgressChange>,
) {
    for event in events.read() {
        if matches!(event, MatchEvent::Applied(Event::Ended(Outcome::Win { .. })))
            && game.mode() == (Mode::Solo { counts: true })
        {
            changes.write(ProgressChange::Crossed(game.variant(), game.game().turns().len() as u32));
        }
    }
}

/// The part of the ending that gives the player's best crossing, and says if this one did not count.
pub(super) fn best(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>()?;
    let game = Some(game).filter(|game| !game.ruleset().has_house_rules())?;
    let par = par(game.variant()).map(|par| say!(par, par));
    let best = view
        .get::<Progress>()
        .best_crossing(game.variant())
        .map(|moves| plaque(say!(your_best_is, moves), par));
    let why_not = game
        .next_person_here()
        .filter(|_| game.mode() == Mode::Solo { counts: false })
        .map(|_| aside(say!(crossing_not_counted)).centred());
    (best.is_some() || why_not.is_some()).then(|| column(8.0).children(best).children(why_not))
}
