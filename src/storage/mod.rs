//! Saves the game after every move and the settings on every change, and brings them back at the start.

mod clerk;
mod format;
mod settings;
mod shelf;

use bevy::prelude::*;

use self::shelf::Shelf;
pub(crate) use self::{
    clerk::Clerk,
    format::now,
    settings::{Settings, Speed, Switch},
};
use crate::{
    Launch, Step,
    announcer::Notices,
    frames::Wake,
    game::{Opening, Revision, Session, Stage},
    online::Online,
    platform,
    scores::Ledger,
};

pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>().clone();
    let mut shelf = Shelf::new(platform::store(launch.data_dir));
    let (settings, games) = (shelf.load_settings(), shelf.load_games());
    let resumed = || games.iter().find(|game| Some(&game.name) == launch.resume.as_ref()).cloned();
    if let Some(session) = launch.game.map(Session::new).or_else(resumed) {
        app.insert_resource(Opening(session));
    }
    app.insert_resource(Notices(Vec::from_iter(launch.notice)));
    app.insert_resource(Ledger::new(shelf.load_results())).insert_resource(shelf.load_progress());
    app.insert_resource(Online::new(launch.server, shelf.load_account()));
    app.insert_resource(settings).insert_resource(Library(games)).insert_resource(Clerk::new(shelf));
    app.add_message::<Discard>();
    app.add_systems(
        Update,
        (save_game.run_if(resource_exists::<Session>), discard_games, save_settings, report_trouble)
            .chain()
            .in_set(Step::React),
    );
}

/// The saved games, the latest first.
#[derive(Resource)]
pub(crate) struct Library(Vec<Session>);

impl Library {
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Session> {
        self.0.iter().filter(|game| game.outcome().is_none())
    }

    pub(crate) fn finished(&self) -> impl Iterator<Item = &Session> {
        self.0.iter().filter(|game| game.outcome().is_some())
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Session> {
        self.0.iter().find(|game| game.name == name)
    }

    /// Games that nobody would miss: earlier ones that were never begun, and the oldest finished ones.
    fn spare(&self) -> Vec<String> {
        const FINISHED_GAMES_KEPT: usize = 50;
        let earlier = || self.0.iter().skip(1);
        let never_begun = earlier().filter(|game| game.outcome().is_none() && game.is_untouched());
        let long_over = earlier().filter(|game| game.outcome().is_some()).skip(FINISHED_GAMES_KEPT);
        never_begun.chain(long_over).map(|game| game.name.clone()).collect()
    }
}

/// The player has agreed to lose the saved game of this name.
#[derive(Message)]
pub(crate) struct Discard(pub(crate) String);

fn save_game(
    session: Res<Session>,
    stage: Res<Stage>,
    mut saved: Local<Revision>,
    mut library: ResMut<Library>,
    mut discards: MessageWriter<Discard>,
    clerk: Res<Clerk>,
) {
    if std::mem::replace(&mut *saved, stage.revision) == stage.revision || !session.is_play() {
        return;
    }
    library.0.retain(|game| game.name != session.name);
    library.0.insert(0, session.clone());
    let session = session.clone();
    clerk.ask(move |shelf| shelf.save_game(&session));
    discards.write_batch(library.spare().into_iter().map(Discard));
}

fn discard_games(mut discards: MessageReader<Discard>, mut library: ResMut<Library>, clerk: Res<Clerk>) {
    for Discard(name) in discards.read() {
        library.0.retain(|game| game.name != *name);
        let name = name.clone();
        clerk.ask(move |shelf| shelf.remove_game(&name));
    }
}

fn save_settings(settings: Res<Settings>, mut saved: Local<Option<Settings>>, clerk: Res<Clerk>) {
    if settings.is_changed()
        && let Some(before) = saved.replace(settings.clone()).filter(|before| *before != *settings)
    {
        let now = settings.clone();
        clerk.ask(move |shelf| shelf.save_settings(&before, &now));
    }
}

fn report_trouble(clerk: Res<Clerk>, mut notices: ResMut<Notices>, mut wake: ResMut<Wake>) {
    match clerk.trouble_if_idle() {
        Some(trouble) if trouble.is_empty() => return,
        Some(trouble) => notices.0.extend(trouble),
        None => {}
    }
    wake.keep();
}
