//! Moving between screens, dialogs and games.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_rules::Variant;

use super::actions::{Aid, Replacement};
use crate::{
    Screen, Step,
    animation::Flight,
    game::{GameEvent, Opening, Session},
    storage::{Discard, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().init_resource::<Topic>();
    app.add_systems(Update, follow_ending.in_set(Step::React));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) enum Dialog {
    #[default]
    None,
    Menu,
    Settings,
    Keys,
    Opponents,
    Level,
    Replace(Replacement),
    Unrank(Aid),
    Resign,
    Ending,
    Discard(String),
    SignIn,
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
pub(super) struct Navigator<'w, 's> {
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    pub(super) dialog: ResMut<'w, Dialog>,
    pub(super) topic: ResMut<'w, Topic>,
    session: Option<Res<'w, Session>>,
    pub(super) discards: MessageWriter<'w, Discard>,
    exit: MessageWriter<'w, AppExit>,
}

impl Navigator<'_, '_> {
    pub(super) fn playing(&self) -> Option<&Session> {
        self.session.as_deref().filter(|_| *self.screen == Screen::Board)
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        let is_detour = self.playing().is_some() && !matches!(screen, Screen::Lessons | Screen::Games);
        self.topic.origin = if is_detour { Screen::Board } else { Screen::Title };
        *self.dialog = Dialog::None;
        self.next_screen.set(screen);
    }

    pub(super) fn open(&mut self, session: Option<Session>) {
        *self.dialog = Dialog::None;
        session.into_iter().for_each(|session| self.commands.insert_resource(Opening(session)));
    }

    pub(super) fn replace(&mut self, replacement: &Replacement, settings: &mut Settings) {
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
        self.open(Some(new));
    }

    pub(super) fn back(&mut self, may_leave_app: bool) {
        match (&*self.dialog, self.screen.get()) {
            (Dialog::None, Screen::Title) => {
                _ = self.exit.write_batch(may_leave_app.then_some(AppExit::Success))
            }
            (Dialog::None, Screen::Board) => *self.dialog = Dialog::Menu,
            (Dialog::None, _) => self.next_screen.set(self.topic.origin),
            _ => *self.dialog = Dialog::None,
        }
    }
}

/// The ending waits for the winner's pieces to finish their ripple, and for any other dialog to close.
fn follow_ending(
    mut events: MessageReader<GameEvent>,
    flights: Query<(), With<Flight>>,
    navigator: Navigator,
    mut due: Local<bool>,
) {
    let over = navigator.playing().is_some_and(|session| session.is_play() && session.outcome().is_some());
    let mut dialog = navigator.dialog;
    if *due && over && flights.is_empty() && *dialog == Dialog::None {
        (*dialog, *due) = (Dialog::Ending, false);
    }
    *due = (events.read().filter(|event| matches!(event, GameEvent::Ended)).count() > 0 || *due) && over;
}
