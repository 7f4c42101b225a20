//! Expert's move for the person to move.

use bevy::prelude::*;
use halma_match::Event;
use halma_rules::{Level, Move};
use halma_text::say;

use crate::{
    board::Route,
    game::{MatchEvent, OpenMatch, Playback, Revision, words},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs},
        speech::Announcement,
    },
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>().add_message::<CancelHint>();
    app.add_systems(OnExit(Screen::Play), |mut hint: ResMut<Hint>| *hint = Hint::None);
    app.add_systems(Update, find_hint.in_set(Step::React).run_if(in_state(Screen::Play)));
}

#[derive(Resource, Default)]
pub(super) enum Hint {
    #[default]
    None,
    Thinking(Job<Option<Move>>),
    Showing(Route),
}

#[derive(Message, Clone)]
pub(super) struct CancelHint;

pub(super) fn find_hint(
    mut hint: ResMut<Hint>,
    (mut events, mut cancellations): (MessageReader<MatchEvent>, MessageReader<CancelHint>),
    (game, playback): (Res<OpenMatch>, Res<Playback>),
    mut asked_at: Local<Revision>,
    jobs: Res<Jobs>,
    mut announcements: MessageWriter<Announcement>,
) {
    let cancelled = cancellations.read().count() > 0;
    let asked =
        events.read().filter(|event| matches!(event, MatchEvent::Applied(Event::HintAllowed))).count() > 0;
    *hint = match &*hint {
        _ if asked => {
            *asked_at = playback.revision;
            Hint::Thinking(
                jobs.run_with_stop(|stop| platform::search(game.record().clone(), Level::Expert, stop)),
            )
        }
        Hint::None => return,
        _ if cancelled || *asked_at != playback.revision => Hint::None,
        Hint::Showing(_) => return,
        Hint::Thinking(job) => {
            let Some(answer) = job.answer() else { return };
            let Some(route) = answer.and_then(|mv| game.position().route(mv)) else {
                return *hint = Hint::None;
            };
            announcements.write(Announcement(say!(hint_is, route = words::route(game.variant(), &route))));
            Hint::Showing(route)
        }
    };
}
