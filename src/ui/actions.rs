//! What the buttons do.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_art::Sound;
use halma_rules::Variant;

use crate::{
    Screen, Step,
    announcer::{Note, Notices},
    audio::Play,
    board::BoardView,
    game::{GameEvent, Opening, Request, Session, Setup},
    input::Selection,
    platform,
    storage::{Discard, Library, Settings, Speed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Dialog>().init_resource::<Topic>();
    app.add_systems(Update, act.in_set(Step::Act));
    app.add_systems(Update, follow_ending.in_set(Step::React));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Ask(Request),
    Show(Dialog),
    /// One step out of wherever the player is.
    Back,
    /// The same, but from the title screen it leaves the app on a phone.
    SystemBack,
    GoToTitle,
    GoToHelp,
    /// Goes to the set-up of the game that has this variant.
    GoToSetup(Variant),
    /// Changes which game the set-up or the help is about.
    SetTopic(Variant),
    EditSetup(Setup),
    Start(Setup),
    /// Starts another game in place of this one, asking first if that would lose anything.
    Propose(Replacement),
    Replace(Replacement),
    Resume(String),
    Discard(String),
    SetVolume(u8),
    SetSpeed(Speed),
    SetConfirmTaps(bool),
    DismissNote,
    DismissNotice,
    ShowWholeBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Replacement {
    Rematch,
    With(Setup),
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) enum Dialog {
    #[default]
    None,
    Menu,
    Settings,
    Opponents,
    Level,
    Replace(Replacement),
    Resign,
    Ending,
    SavedGames,
    Discard(String),
}

/// What the set-up and help screens are about.
#[derive(Resource)]
pub(super) struct Topic {
    pub(super) variant: Variant,
    /// Where Back leads.
    origin: Screen,
}

impl Default for Topic {
    fn default() -> Self {
        Self { variant: Variant::Halma8, origin: Screen::Title }
    }
}

#[derive(SystemParam)]
struct Navigator<'w, 's> {
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    dialog: ResMut<'w, Dialog>,
    topic: ResMut<'w, Topic>,
    selection: ResMut<'w, Selection>,
    session: Option<Res<'w, Session>>,
    discards: MessageWriter<'w, Discard>,
    exit: MessageWriter<'w, AppExit>,
}

impl Navigator<'_, '_> {
    fn playing(&self) -> Option<&Session> {
        self.session.as_deref().filter(|_| *self.screen == Screen::Board)
    }

    fn go_to(&mut self, screen: Screen) {
        self.topic.origin = if self.playing().is_some() { Screen::Board } else { Screen::Title };
        *self.dialog = Dialog::None;
        self.next_screen.set(screen);
    }

    fn open(&mut self, session: Session) {
        *self.dialog = Dialog::None;
        self.commands.insert_resource(Opening(session));
    }

    fn replace(&mut self, replacement: &Replacement, settings: &mut Settings) {
        let Some(old) = self.playing() else { return };
        let new = match replacement {
            Replacement::Rematch => old.rematch(),
            Replacement::With(setup) => {
                settings.remember(setup);
                setup.start()
            }
        };
        let abandoned = old.outcome().is_none().then(|| Discard(old.name.clone()));
        self.discards.write_batch(abandoned);
        self.open(new);
    }

    fn back(&mut self, may_leave_app: bool) {
        match (&*self.dialog, self.screen.get()) {
            (Dialog::None, Screen::Title) => {
                drop(self.exit.write_batch(may_leave_app.then_some(AppExit::Success)))
            }
            (Dialog::None, Screen::Board) if self.selection.piece.is_some() => *self.selection = default(),
            (Dialog::None, Screen::Board) => *self.dialog = Dialog::Menu,
            (Dialog::None, _) => self.next_screen.set(self.topic.origin),
            (Dialog::Discard(_), _) => *self.dialog = Dialog::SavedGames,
            _ => *self.dialog = Dialog::None,
        }
    }
}

#[derive(SystemParam)]
struct Messages<'w> {
    note: ResMut<'w, Note>,
    notices: ResMut<'w, Notices>,
    requests: MessageWriter<'w, Request>,
    sounds: MessageWriter<'w, Play>,
}

fn act(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut messages: Messages,
    mut settings: ResMut<Settings>,
    library: Res<Library>,
    mut view: Option<ResMut<BoardView>>,
) {
    for action in actions.read() {
        match action {
            Action::Ask(request) if navigator.playing().is_some() => {
                *navigator.dialog = Dialog::None;
                messages.requests.write(*request);
            }
            Action::Ask(_) => {}
            Action::Show(dialog) => *navigator.dialog = dialog.clone(),
            Action::Back => navigator.back(false),
            Action::SystemBack => navigator.back(platform::BACK_LEAVES_APP),
            Action::GoToTitle => navigator.go_to(Screen::Title),
            Action::GoToHelp => {
                navigator.topic.variant = navigator.playing().map_or(Variant::Halma8, Session::variant);
                navigator.go_to(Screen::Help);
            }
            Action::GoToSetup(variant) => {
                navigator.topic.variant = *variant;
                navigator.go_to(Screen::Setup);
            }
            Action::SetTopic(variant) => navigator.topic.variant = *variant,
            Action::EditSetup(setup) => settings.remember(setup),
            Action::Start(setup) => navigator.open(setup.start()),
            Action::Propose(replacement) if navigator.playing().is_some_and(Session::is_under_way) => {
                *navigator.dialog = Dialog::Replace(replacement.clone());
            }
            Action::Propose(replacement) | Action::Replace(replacement) => {
                navigator.replace(replacement, &mut settings)
            }
            Action::Resume(name) => {
                if let Some(session) = library.unfinished().find(|game| game.name == *name) {
                    navigator.open(session.clone());
                }
            }
            Action::Discard(name) => {
                navigator.discards.write(Discard(name.clone()));
                *navigator.dialog =
                    if library.unfinished().count() > 1 { Dialog::SavedGames } else { Dialog::None };
            }
            Action::SetVolume(volume) if *volume == settings.volume => {}
            Action::SetVolume(volume) => {
                settings.volume = *volume;
                messages.sounds.write(Sound::Hop.into());
            }
            Action::SetSpeed(speed) => settings.speed = *speed,
            Action::SetConfirmTaps(confirm) => settings.confirm_taps = *confirm,
            Action::DismissNote => messages.note.0 = None,
            Action::DismissNotice => {
                messages.notices.0 = messages.notices.0.iter().skip(1).cloned().collect()
            }
            Action::ShowWholeBoard => view.iter_mut().for_each(|view| view.show_whole_board()),
        }
    }
}

/// The ending waits for the winner's pieces to finish their ripple.
fn follow_ending(
    mut events: MessageReader<GameEvent>,
    flights: Query<(), With<crate::animation::Flight>>,
    navigator: Navigator,
    mut due: Local<bool>,
) {
    let over = navigator.playing().is_some_and(|session| session.outcome().is_some());
    let mut dialog = navigator.dialog;
    if *due && over && flights.is_empty() {
        (*dialog, *due) = (Dialog::Ending, false);
    }
    *due = (events.read().filter(|event| matches!(event, GameEvent::Ended)).count() > 0 || *due) && over;
}
