//! Makes the picture that is chosen while its sheet is open.

use std::sync::{
    Arc,
    atomic::{AtomicU8, Ordering},
};

use bevy::prelude::*;
use halma_art::Still;
use halma_picture::{Format, Look, Order};
use halma_rules::{Game, Record, Seat};
use halma_text::{Phrase, say};

use crate::{
    board::BoardModel,
    game::{PICTURE, SharePicture},
    platform::{self, FileError, OutgoingFile},
    services::{
        frames::Step,
        jobs::{Job, Jobs},
        preferences::Preferences,
        speech::Announcement,
    },
    ui::Dialog,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Make>();
    let while_open = (obey, follow).chain().run_if(resource_exists::<Picture>);
    app.add_systems(Update, (open, while_open).chain().in_set(Step::Act));
    app.add_systems(OnExit(PICTURE), |mut commands: Commands| commands.remove_resource::<Picture>());
}

/// Makes this kind of picture, unless it is made or being made.
#[derive(Message, Clone, Copy)]
pub(super) struct Make(pub(super) Format);

pub(super) enum Stage {
    Making {
        job: Job<Result<Vec<u8>, FileError>>,
        /// The percentage that the job has reported.
        reported: Arc<AtomicU8>,
    },
    Ready(Vec<u8>),
    /// Why there is no picture.
    Failed(Phrase),
}

/// The open sheet's picture. Removing it ends the work.
#[derive(Resource)]
pub(super) struct Picture {
    asked: SharePicture,
    look: Look,
    pub(super) format: Format,
    pub(super) preview: Still,
    pub(super) stage: Stage,
    /// The percentage that the sheet shows while the picture is being made.
    pub(super) percent: u8,
}

/// What a kind of picture shows. A GIF goes on to the game's end, unless a variation is shown.
fn game_for(SharePicture { record, shown }: &SharePicture, format: Format) -> Game {
    let mut line = Game::new(record.game.start().clone());
    for &mv in shown {
        line.play(mv).expect("the moves that are shown are legal");
    }
    let is_in_the_game = record.game.turns().starts_with(line.turns());
    if format == Format::Gif && is_in_the_game { record.game.clone() } else { line }
}

impl Picture {
    fn new(asked: SharePicture, look: Look, format: Format, jobs: &Jobs) -> Self {
        let order = Order { record: asked.record.with_game(game_for(&asked, format)), look, format };
        let (preview, reported) = (order.still(), Arc::new(AtomicU8::new(0)));
        let (slot, waker) = (reported.clone(), jobs.clone());
        let report = move |percent| {
            slot.store(percent, Ordering::Relaxed);
            waker.wake();
        };
        let job = jobs.run_with_stop(|stop| platform::make_picture(order, report, stop));
        let stage = Stage::Making { job, reported };
        Self { asked, look, format, preview, stage, percent: 0 }
    }

    pub(super) fn has_moves(&self) -> bool {
        !(self.asked.record.game.turns().is_empty() && self.asked.shown.is_empty())
    }

    pub(super) fn status(&self) -> Phrase {
        match &self.stage {
            Stage::Making { .. } => say!(picture_making, percent = u32::from(self.percent)),
            Stage::Ready(_) => say!(picture_ready),
            Stage::Failed(why) => say!(picture_not_made, why = why.clone()),
        }
    }

    /// The picture as a file, once it is made.
    pub(super) fn file(&self) -> Option<OutgoingFile> {
        let Stage::Ready(bytes) = &self.stage else { return None };
        let Record { game, seed, .. } = &self.asked.record;
        // Each turn has a name of its own, so that saving it does not replace an earlier one.
        let turn =
            if self.format == Format::Png { format!("-{}", self.asked.shown.len()) } else { String::new() };
        let name = format!("{}-{}{turn}.{}", game.variant(), seed.unwrap_or_default(), self.format.ending());
        Some(OutgoingFile {
            name,
            media_type: self.format.media_type(),
            bytes: bytes.clone(),
            is_private: false,
        })
    }
}

fn open(
    mut commands: Commands,
    mut requests: MessageReader<SharePicture>,
    (board, preferences): (Option<Res<BoardModel>>, Res<Preferences>),
    (jobs, dialog): (Res<Jobs>, Res<State<Dialog>>),
) {
    let Some(asked) = requests.read().last().filter(|_| *dialog != PICTURE) else { return };
    let look = Look {
        set: preferences.shown_set(),
        symbols: preferences.symbols,
        from_above: preferences.from_above,
        nearest: board.map_or(Seat::A, |board| board.nearest(&preferences)),
    };
    commands.insert_resource(Picture::new(asked.clone(), look, Format::Png, &jobs));
}

fn obey(mut requests: MessageReader<Make>, mut picture: ResMut<Picture>, jobs: Res<Jobs>) {
    let Some(&Make(format)) = requests.read().last() else { return };
    if format != picture.format || matches!(picture.stage, Stage::Failed(_)) {
        *picture = Picture::new(picture.asked.clone(), picture.look, format, &jobs);
    }
}

fn follow(mut picture: ResMut<Picture>, mut announcements: MessageWriter<Announcement>) {
    let Stage::Making { job, reported } = &picture.stage else { return };
    let percent = reported.load(Ordering::Relaxed);
    if let Some(made) = job.answer() {
        picture.stage = made.map_or_else(|FileError(why)| Stage::Failed(why), Stage::Ready);
        announcements.write(Announcement(picture.status()));
    } else if percent != picture.percent {
        picture.percent = percent;
    }
}
