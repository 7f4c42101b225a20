//! Expert's move for the person to move.

use bevy::prelude::*;
use halma_rules::{Level, Move};

use super::Advice;
use crate::{
    Screen, Step,
    announcer::Announcement,
    errands::{Errand, Errands, finished},
    game::{Revision, Session, Stage, words},
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>();
    app.add_systems(OnExit(Screen::Board), |mut hint: ResMut<Hint>| hint.cancel());
    app.add_systems(Update, find_hint.in_set(Step::React).run_if(in_state(Screen::Board)));
}

#[derive(Resource, Default)]
pub(crate) struct Hint {
    asked: bool,
    revision: Revision,
    search: Option<Errand<Option<Move>>>,
    found: Option<Move>,
}

impl Hint {
    pub(crate) fn ask(&mut self) {
        self.asked = true;
    }

    pub(crate) fn cancel(&mut self) {
        *self = default();
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.found.is_some()
    }
}

fn find_hint(
    mut hint: ResMut<Hint>,
    session: Res<Session>,
    stage: Res<Stage>,
    errands: Res<Errands>,
    mut advice: ResMut<Advice>,
    mut announcements: MessageWriter<Announcement>,
) {
    if !session.is_play() {
        return;
    }
    if hint.asked && session.person_to_move().is_some() {
        let search =
            errands.run_with_stop(|stop| platform::search(session.record().clone(), Level::Expert, stop));
        *hint = Hint { revision: stage.revision, search: Some(search), ..default() };
    } else if hint.asked || hint.revision != stage.revision {
        hint.cancel();
    }
    if let Some(Some(mv)) = finished(&mut hint.search) {
        hint.found = Some(mv);
        announcements.write(Announcement(format!("Hint: {}.", words::route(&session, mv))));
    }
    advice.set_if_neq(Advice { suggested: hint.found, played: None });
}
