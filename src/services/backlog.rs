//! Loads the kinds of file that pile up over the years. The start reads only the latest, so that it takes no longer
//! with thousands, and the rest follow in the background.

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{
    files::Files,
    format::Format,
    frames::Step,
    jobs::{Job, Jobs, finished},
    pictures::{FIRST_FULL_FRAME, PictureCache},
    storage::{FilesHandle, Storage},
};
use crate::platform;

/// A resource that holds every file of one kind.
pub(crate) trait Collection: Resource<Mutability = bevy::ecs::component::Mutable> + Default {
    type File: Format<Content: Send>;
    const PREFIX: &str;

    /// Takes in loaded files. The collection may have a later state of some of them already.
    fn add(&mut self, files: Vec<Loaded<Self::File>>);
}

/// A file that has been read.
pub(crate) struct Loaded<F: Format> {
    pub(crate) name: String,
    pub(crate) content: F::Content,
    pub(crate) bytes: Vec<u8>,
}

/// A resource that exists while `C` lacks its older files.
#[derive(Resource)]
pub(crate) struct Backlog<C: Collection> {
    loaded: Vec<String>,
    job: Option<Job<Vec<Loaded<C::File>>>>,
}

/// Inserts `C` with its latest files, and has the older ones loaded later.
pub(crate) fn load<C: Collection>(app: &mut App) {
    let mut collection = C::default();
    let latest = Storage::at_start(app, |files| {
        let latest = files.latest_names(C::PREFIX);
        let names = latest.clone().unwrap_or_else(|| files.names(C::PREFIX));
        collection.add(names.iter().filter_map(|name| load_one(files, name)).collect());
        latest
    });
    app.insert_resource(collection);
    if let Some(loaded) = latest {
        app.insert_resource(Backlog::<C> { loaded, job: None });
        app.add_systems(Update, catch_up::<C>.in_set(Step::Input).run_if(resource_exists::<Backlog<C>>));
    }
}

fn load_one<F: Format>(files: &mut Files, name: &str) -> Option<Loaded<F>> {
    let (content, bytes) = files.load_with_bytes::<F>(name)?;
    Some(Loaded { name: name.to_owned(), content, bytes })
}

async fn load_older<C: Collection>(files: FilesHandle, loaded: Vec<String>) -> Vec<Loaded<C::File>> {
    if let Err(error) = platform::fetch_older_files().await {
        files.with(|files| files.report_reading(&error));
    }
    let mut names = files.with(|files| files.names(C::PREFIX));
    names.retain(|name| !loaded.contains(name));
    files.for_each(&names, load_one).await.into_iter().flatten().collect()
}

fn catch_up<C: Collection>(
    mut commands: Commands,
    (mut backlog, mut collection): (ResMut<Backlog<C>>, ResMut<C>),
    (jobs, storage): (Res<Jobs>, Res<Storage>),
    (frame, pictures): (Res<FrameCount>, Res<PictureCache>),
) {
    // Screens watch only whether it exists.
    let Backlog { loaded, job } = backlog.bypass_change_detection();
    if let Some(older) = finished(job) {
        collection.add(older);
        commands.remove_resource::<Backlog<C>>();
    } else if job.is_none() && frame.0 >= FIRST_FULL_FRAME && pictures.shows_all() {
        // Only now, as a page has one thread for this and for painting its first screen.
        *job = Some(jobs.run(load_older::<C>(storage.handle(), std::mem::take(loaded))));
    }
}
