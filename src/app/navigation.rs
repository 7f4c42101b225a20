//! The one owner of the screen and the dialog: a trail of what is open, which Back and Forward move along.

use bevy::{ecs::message::MessageCursor, prelude::*, state::state::StateTransition};

use crate::{
    platform,
    services::frames::{Step, Wake},
    ui::{Behind, Dialog, Navigate, Screen, Topic, Views},
};

/// The key under which a page remembers its trail. The page's way out of a crash clears it.
const TRAIL_KEY: &str = "screens";

type Place = (Screen, Topic);

/// Adds navigation to the app. With `resume`, a page that is loaded again returns to where it was.
pub(super) fn install(app: &mut App, resume: bool) {
    let stored = platform::recall(TRAIL_KEY).filter(|_| resume).and_then(|text| ron::from_str(&text).ok());
    let (screens, ahead): (Vec<Place>, Vec<Place>) = stored.unwrap_or_default();
    let ahead = ahead.into_iter().map(Closed::Screen).collect();
    app.insert_resource(Trail { screens, dialogs: Vec::new(), ahead, enters: true });
    app.init_resource::<Behind>();
    app.add_systems(Update, navigate.in_set(Step::Navigate)).add_systems(Last, stay_awake_for_requests);
}

/// The screens and dialogs that are open, from the bottom up, and those that Back has closed.
#[derive(Resource)]
pub(super) struct Trail {
    /// The screens over the title, which is always there.
    screens: Vec<Place>,
    dialogs: Vec<Dialog>,
    /// What Forward opens, starting from the end.
    ahead: Vec<Closed>,
    /// The top screen is to be entered, even if it is the one that is showing.
    enters: bool,
}

#[derive(Clone, Copy)]
enum Closed {
    Screen(Place),
    Dialog(Dialog),
}

impl Trail {
    /// How many things Back can close.
    pub(super) fn depth(&self) -> usize {
        self.screens.len() + self.dialogs.len()
    }

    fn go_to(&mut self, place @ (screen, _): Place) {
        let earlier = self.screens.iter().position(|&(other, _)| other == screen);
        self.screens.truncate(if screen.is_detour() { earlier.unwrap_or(usize::MAX) } else { 0 });
        self.enter(place);
    }

    /// A screen shows one thing at a time, so what it showed earlier on the trail cannot be returned to.
    fn enter(&mut self, place @ (screen, _): Place) {
        self.screens.retain(|&(other, _)| other != screen);
        self.screens.extend((screen != Screen::Title).then_some(place));
        self.dialogs.clear();
        self.ahead.clear();
        self.enters = true;
    }

    fn show(&mut self, dialog: Dialog, replacing: bool) {
        self.dialogs.pop_if(|top| replacing || *top == dialog);
        self.dialogs.push(dialog);
        self.ahead.clear();
    }

    fn close_dialog(&mut self) -> bool {
        let closed = self.dialogs.pop();
        // A question has had its answer.
        let reopens =
            |dialog: &Dialog| ![Dialog::QUESTION, Dialog::INTERRUPTION, Dialog::TYPING].contains(dialog);
        self.ahead.extend(closed.filter(reopens).map(Closed::Dialog));
        closed.is_some()
    }

    fn back(&mut self) {
        if !self.close_dialog()
            && let Some(place) = self.screens.pop()
        {
            self.ahead.push(Closed::Screen(place));
            self.enters = true;
        }
    }

    fn forward(&mut self) {
        match self.ahead.pop() {
            Some(Closed::Dialog(dialog)) => self.dialogs.push(dialog),
            Some(Closed::Screen(place)) => {
                self.screens.push(place);
                self.enters = true;
            }
            None => {}
        }
    }

    fn obey(&mut self, request: Navigate, world: &mut World) {
        match request {
            Navigate::To(screen) => self.go_to((screen, default())),
            Navigate::About(screen, topic) => self.go_to((screen, topic)),
            Navigate::Detour(screen) => self.enter((screen, default())),
            Navigate::Show(dialog) => self.show(dialog, true),
            Navigate::ShowAbove(dialog) => self.show(dialog, false),
            Navigate::Ask(question) => {
                world.insert_resource(question);
                self.show(Dialog::QUESTION, true);
            }
            Navigate::Interrupt(question) => {
                world.insert_resource(question);
                self.show(Dialog::INTERRUPTION, true);
            }
            Navigate::Close => _ = self.close_dialog(),
            Navigate::SystemBack if self.depth() == 0 => platform::leave_app(),
            Navigate::Back | Navigate::SystemBack => self.back(),
            Navigate::Forward => self.forward(),
        }
    }

    fn remember(&self) {
        let screen = |closed: &Closed| if let &Closed::Screen(place) = closed { Some(place) } else { None };
        let ahead: Vec<Place> = self.ahead.iter().filter_map(screen).collect();
        platform::remember(TRAIL_KEY, &ron::to_string(&(&self.screens, ahead)).unwrap_or_default());
    }
}

fn navigate(world: &mut World, mut cursor: Local<MessageCursor<Navigate>>) {
    let mut requests: Vec<Navigate> = cursor.read(world.resource()).cloned().collect();
    if requests.is_empty() && !world.resource::<Trail>().enters {
        return;
    }
    // Both halves of a double tap can fall into one slow frame.
    requests.dedup_by(|a, b| {
        matches!((a, b), (Navigate::Back, Navigate::Back) | (Navigate::Close, Navigate::Close))
    });
    world.resource_scope(|world, mut trail: Mut<Trail>| {
        requests.into_iter().for_each(|request| trail.obey(request, world));
        trail.screens.retain(|&(screen, _)| Views::can_show(world, screen));
        if std::mem::take(&mut trail.enters) {
            let (screen, topic) = trail.screens.last().copied().unwrap_or_default();
            let (behind, _) = trail.screens.iter().rev().nth(1).copied().unwrap_or_default();
            world.insert_resource(topic);
            world.insert_resource(Behind(behind));
            world.resource_mut::<NextState<Screen>>().set(screen);
        }
        NextState::set_if_neq(
            &mut world.resource_mut(),
            trail.dialogs.last().copied().unwrap_or(Dialog::NONE),
        );
        trail.remember();
    });
    // At once, so that no frame shows the old screen with the new one's state.
    world.run_schedule(StateTransition);
    world.resource_mut::<Wake>().keep();
}

fn stay_awake_for_requests(mut requests: MessageReader<Navigate>, mut wake: ResMut<Wake>) {
    if requests.read().count() > 0 {
        wake.keep();
    }
}
