//! Runs the computer's search off the main thread, and cancels it when the game moves on without it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use halma_rules::Move;

use crate::{
    Screen, Step,
    frames::Wake,
    game::{Request, Revision, Session, Stage},
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hand_in_answer.in_set(Step::Act).run_if(resource_exists::<Search>));
    app.add_systems(Update, follow_game.in_set(Step::React).run_if(in_state(Screen::Board)));
    app.add_systems(OnExit(Screen::Board), |mut commands: Commands| commands.remove_resource::<Search>());
}

/// Dropping this cancels the search.
#[derive(Resource)]
pub(crate) struct Search {
    revision: Revision,
    task: Option<Task<Option<Move>>>,
    stop: Arc<AtomicBool>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// The search starts while the previous move is still being shown, so that nobody waits for both.
fn follow_game(
    mut commands: Commands,
    session: Res<Session>,
    stage: Res<Stage>,
    search: Option<Res<Search>>,
) {
    if search.as_ref().is_some_and(|search| search.revision == stage.revision) {
        return;
    }
    if let Some(level) = session.computer_to_move() {
        let stop = Arc::new(AtomicBool::new(false));
        let task = AsyncComputeTaskPool::get().spawn(platform::search(
            session.record().clone(),
            level,
            stop.clone(),
        ));
        commands.insert_resource(Search { revision: stage.revision, task: Some(task), stop });
    } else if search.is_some() {
        commands.remove_resource::<Search>();
    }
}

fn hand_in_answer(
    mut search: ResMut<Search>,
    stage: Res<Stage>,
    mut requests: MessageWriter<Request>,
    mut wake: ResMut<Wake>,
) {
    let Some(task) = &mut search.task else { return };
    wake.keep();
    if stage.settled
        && let Some(answer) = check_ready(task)
    {
        search.task = None;
        requests.write_batch(answer.map(|mv| Request::Answer(search.revision, mv)));
    }
}
