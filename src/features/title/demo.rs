//! The game that plays on the title's table for as long as someone is there to see it.

use std::{sync::LazyLock, time::Duration};

use bevy::{prelude::*, window::WindowEvent};
use halma_rules::{Game, Record};

use super::layout::has_table;
use crate::{
    board::{self, AtRest, BoardModel, Cue},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        preferences::Preferences,
    },
    ui::{Dialog, Screen, Viewport},
};

static GAME: LazyLock<Game> = LazyLock::new(|| {
    Record::parse(include_str!("../../../assets/title.halma")).expect("the tests read this file").game
});
/// The game is shown from this turn, when the armies have met and the hops are long.
const FIRST_TURN: usize = 18;
const PAUSE: Duration = Duration::from_millis(800);
/// This many turns, about twenty seconds' worth, are played after the last sign of a player.
const TURNS_UNATTENDED: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Demo { turns_played: FIRST_TURN, turns_left: 0, pause: None });
    app.add_systems(OnExit(Screen::Title), (board::clear, |mut demo: ResMut<Demo>| demo.pause = None));
    let lay = (
        lay_table.run_if(has_room),
        board::clear.run_if(resource_exists::<BoardModel>.and_then(not(has_room))),
    );
    let systems = (lay, play.run_if(resource_exists::<BoardModel>)).chain().in_set(Step::React);
    app.add_systems(Update, systems.run_if(in_state(Screen::Title)));
}

#[derive(Resource)]
struct Demo {
    turns_played: usize,
    turns_left: u32,
    /// The wait between two turns, during which no frames are drawn.
    pause: Option<Job<()>>,
}

fn has_room(viewport: Res<Viewport>) -> bool {
    has_table(&viewport)
}

fn model_after(turns: usize) -> BoardModel {
    let position = GAME.position_before(turns).unwrap_or_else(|| GAME.position().clone());
    BoardModel { is_scenery: true, ..BoardModel::of(&position) }
}

fn lay_table(mut commands: Commands, model: Option<Res<BoardModel>>, mut demo: ResMut<Demo>) {
    if model.is_none() {
        commands.insert_resource(model_after(demo.turns_played));
        demo.turns_left = TURNS_UNATTENDED;
    }
}

fn play(
    mut demo: ResMut<Demo>,
    (mut model, at_rest, mut cues): (ResMut<BoardModel>, Res<AtRest>, MessageWriter<Cue>),
    mut events: MessageReader<WindowEvent>,
    (dialog, preferences, jobs): (Res<State<Dialog>>, Res<Preferences>, Res<Jobs>),
) {
    use WindowEvent::{CursorMoved, KeyboardInput, TouchInput};
    if events
        .read()
        .filter(|event| matches!(event, CursorMoved(_) | KeyboardInput(_) | TouchInput(_)))
        .count()
        > 0
    {
        demo.turns_left = TURNS_UNATTENDED;
    }
    if !at_rest.0 || demo.turns_left == 0 || **dialog != Dialog::NONE || preferences.reduces_motion() {
        demo.pause = None;
    } else if demo.pause.is_none() {
        demo.pause = Some(jobs.run(platform::sleep(PAUSE)));
    } else if finished(&mut demo.pause).is_some() {
        let turn = GAME.turns().get(demo.turns_played).zip(GAME.position_before(demo.turns_played));
        let route = turn.and_then(|(turn, before)| before.route(turn.mv));
        // After the last turn the marbles glide back, and begin again.
        demo.turns_played = if route.is_some() { demo.turns_played + 1 } else { FIRST_TURN };
        demo.turns_left -= 1;
        *model = model_after(demo.turns_played);
        cues.write_batch(route.map(Cue::Travel));
    }
}
