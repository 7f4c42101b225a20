//! A run's clock. It counts the time that passes, so the system's clock cannot move it, and any interruption stops it.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{AppLifecycle, WindowEvent},
};
use halma_text::say;

use super::run::{Phase, Rush};
use crate::{
    game::{clock, exercise::Exercise},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::Announcement,
    },
    ui::{Dialog, Screen},
};

const SECOND: Duration = Duration::from_secs(1);
/// The clock asks for a frame each second. After this long without one, the game was hidden or asleep.
const LONGEST_GAP: Duration = Duration::from_secs(4);
/// A screen reader tells the time as it passes these seconds.
const WARNINGS: [u32; 3] = [60, 30, 10];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Resume>().add_systems(OnExit(Screen::Rush), pause);
    let systems = (resume, pause.run_if(is_interrupted), tick).chain();
    app.add_systems(Update, systems.in_set(Step::Decide).run_if(in_state(Screen::Rush)));
}

/// Lets a paused run go on.
#[derive(Message, Clone)]
pub(super) struct Resume;

fn resume(mut commands: Commands, mut requests: MessageReader<Resume>, mut rush: ResMut<Rush>) {
    if requests.read().count() > 0 && rush.phase == Phase::Paused && rush.game().is_some() {
        rush.phase = Phase::Running;
        rush.introduction().into_iter().for_each(|words| _ = commands.write_message(Announcement(words)));
    }
}

fn is_interrupted(mut events: MessageReader<WindowEvent>, dialog: Res<State<Dialog>>) -> bool {
    let leaves = |event: &&WindowEvent| match event {
        // A page's canvas also loses the focus to the page's own controls.
        WindowEvent::WindowFocused(focus) => !focus.focused && !platform::IS_PAGE,
        WindowEvent::AppLifecycle(stage) => {
            matches!(stage, AppLifecycle::WillSuspend | AppLifecycle::Suspended)
        }
        _ => false,
    };
    events.read().filter(leaves).count() > 0 || *dialog.get() != Dialog::NONE || platform::is_hidden()
}

fn pause(mut rush: ResMut<Rush>) {
    if rush.phase == Phase::Running {
        rush.phase = Phase::Paused;
    }
}

/// What the clock keeps between frames.
#[derive(Default)]
struct Works {
    /// Whether it ran in the last frame, so that the time since then counts.
    was_running: bool,
    into_second: Duration,
    alarm: Option<Job<()>>,
}

fn tick(
    mut commands: Commands,
    mut rush: ResMut<Rush>,
    (time, jobs): (Res<Time<Real>>, Res<Jobs>),
    mut works: Local<Works>,
) {
    let passed = if works.was_running { time.delta() } else { Duration::ZERO };
    if rush.phase == Phase::Running && passed > LONGEST_GAP {
        rush.phase = Phase::Paused;
    }
    works.was_running = rush.phase == Phase::Running;
    if !works.was_running {
        works.alarm = None;
        works.into_second *= u32::from(rush.phase == Phase::Paused);
        return;
    }
    works.into_second += passed;
    while works.into_second >= SECOND && rush.state.seconds_left > 0 {
        works.into_second -= SECOND;
        works.alarm = None;
        rush.state.seconds_left -= 1;
        if WARNINGS.contains(&rush.state.seconds_left) {
            commands
                .write_message(Announcement(say!(time_left, time = clock::length(rush.state.seconds_left))));
        }
    }
    if rush.state.seconds_left == 0 {
        return rush.end(&mut commands);
    }
    finished(&mut works.alarm);
    // A little late, so that the frame that it asks for finds the second over.
    let wait = SECOND - works.into_second + Duration::from_millis(2);
    works.alarm.get_or_insert_with(|| jobs.run(platform::sleep(wait)));
}
