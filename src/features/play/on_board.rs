//! Joins the match to the board: its position goes there, and people's moves come back.

use bevy::prelude::*;
use halma_art::Effect;
use halma_match::{Command, Event};
use halma_rules::Outcome;

use super::hint::{Hint, find_hint};
use crate::{
    board::{self, AtRest, BoardModel, Cue},
    game::{
        MatchEvent, OpenMatch, Playback, Request,
        presentation::{self, Attempts},
        words,
    },
    services::{audio::PlaySound, frames::Step},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Play), board::clear);
    let (listen, tell) = (pass_on_moves.in_set(Step::Act), (show, cue).in_set(Step::React).after(find_hint));
    app.add_systems(Update, (listen, tell).distributive_run_if(in_state(Screen::Play)));
}

fn pass_on_moves(
    mut attempts: Attempts,
    (game, playback): (Res<OpenMatch>, Res<Playback>),
    at_rest: Res<AtRest>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(mv) = attempts.tried_move(game.position()) {
        match game.position().check(mv).err().and_then(words::refusal) {
            Some(why) => attempts.refuse(mv.from, why),
            None => _ = requests.write(Request::Do(Command::Move(mv))),
        }
    }
    if at_rest.0 && !playback.settled {
        requests.write(Request::Settled(playback.revision));
    }
}

fn show(mut commands: Commands, game: Res<OpenMatch>, hint: Res<Hint>, shown: Option<Res<BoardModel>>) {
    if shown.is_none() || game.is_changed() || hint.is_changed() {
        commands.insert_resource(BoardModel {
            trails: presentation::trails(
                game.recent_turns().iter().map(|turn| (turn.seat, turn.route.clone())),
            ),
            suggestion: if let Hint::Showing(route) = &*hint { Some(route.clone()) } else { None },
            ..presentation::playable(&game)
        });
    }
}

fn cue(
    mut events: MessageReader<MatchEvent>,
    game: Res<OpenMatch>,
    mut cues: MessageWriter<Cue>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for event in events.read() {
        match (event, game.outcome()) {
            (MatchEvent::Applied(Event::Moved { route, .. }), _) => {
                _ = cues.write(Cue::Travel(route.clone()))
            }
            (MatchEvent::Applied(Event::HintAllowed), _) => _ = cues.write(Cue::PutDown),
            (MatchEvent::EndShown, Some(outcome)) => {
                let a_person_won = outcome.winner().is_some_and(|seat| game.seats().is_person(seat));
                let is_glad = a_person_won || game.next_person_here().is_none();
                sounds.write(if is_glad { Effect::Win } else { Effect::Loss }.into());
                if let Outcome::Win { seat, .. } = outcome {
                    cues.write(Cue::Celebrate(seat));
                }
            }
            _ => {}
        }
    }
}
