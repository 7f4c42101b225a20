//! What the buttons and keys do.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_art::Sound;
use halma_rules::{Position, Variant};

use super::navigator::{Dialog, Navigator};
use crate::{
    Screen, Step,
    announcer::{Announcement, Note, Notices},
    audio::Play,
    board::BoardView,
    game::{Purpose, Request, Session, Setup, words},
    input::Selection,
    learning::{Hint, LESSONS, Progress},
    online, platform,
    records::Transfer,
    storage::{Discard, Library, Settings, Speed, Switch},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_systems(Update, (navigate, act_on_board, adjust).chain().in_set(Step::Act));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// One step out of wherever the player is.
    Back,
    /// The same, but from the title screen it leaves the app on a phone.
    SystemBack,
    Show(Dialog),
    GoTo(Screen),
    /// Goes to the set-up of the game that has this variant.
    GoToSetup(Variant),
    /// Changes which game the set-up or the help is about.
    SetTopic(Variant),

    Start(Setup),
    StartLesson(usize),
    StartCrossing(Variant),
    /// Starts another game in place of this one, asking first if that would lose anything.
    Propose(Replacement),
    Replace(Replacement),
    /// Goes on with a saved game, or reviews it if it is over.
    Open(String),
    Discard(String),
    Review,
    TryFromHere,

    Ask(Request),
    /// Asks for one, or puts it away.
    Hint,
    /// Accepts that the game will be unranked.
    TakeAid(Aid),
    /// The tutor makes the lesson's next move.
    ShowMe,
    ReadBoard,
    ShowWholeBoard,

    EditSetup(Setup),
    SetVolume(u8),
    SetSpeed(Speed),
    SetConfirmTaps(bool),
    Flip(Switch),
    DeclineLessons,
    DismissNote,
    DismissNotice,

    Online(online::Command),
    Transfer(Transfer),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Replacement {
    Rematch,
    With(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aid {
    Undo,
    Hint,
}

/// Things that Back puts away before it goes anywhere.
#[derive(SystemParam)]
struct Clutter<'w> {
    notices: ResMut<'w, Notices>,
    selection: ResMut<'w, Selection>,
    hint: ResMut<'w, Hint>,
}

impl Clutter<'_> {
    fn clear_one(&mut self, dialog: &Dialog) -> bool {
        match dialog {
            _ if !self.notices.0.is_empty() => _ = self.notices.0.remove(0),
            Dialog::None if self.selection.piece.is_some() => *self.selection = default(),
            Dialog::None if self.hint.is_thinking() || self.hint.is_showing() => self.hint.cancel(),
            _ => return false,
        }
        true
    }
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut clutter: Clutter,
    mut settings: ResMut<Settings>,
    library: Res<Library>,
) {
    let review = |session: &Session| Session::review(session.record().clone());
    for action in actions.read() {
        match action {
            Action::Back | Action::SystemBack if clutter.clear_one(&navigator.dialog) => {}
            Action::Back => navigator.back(false),
            Action::SystemBack => navigator.back(platform::BACK_LEAVES_APP),
            Action::Show(dialog) => *navigator.dialog = dialog.clone(),
            Action::Transfer(_) => *navigator.dialog = Dialog::None,
            Action::GoTo(screen) => {
                navigator.topic.variant = navigator.playing().map_or(Variant::Halma8, Session::variant);
                navigator.go_to(*screen);
            }
            Action::GoToSetup(variant) => {
                navigator.topic.variant = *variant;
                navigator.go_to(Screen::Setup);
            }
            Action::SetTopic(variant) => navigator.topic.variant = *variant,
            Action::Start(setup) => navigator.open(Some(setup.start())),
            &Action::StartLesson(index) => {
                navigator.open(Some(Session::alone(LESSONS[index].start(), Purpose::Lesson(index))))
            }
            &Action::StartCrossing(variant) => {
                navigator.open(Some(Session::alone(Position::solo(variant), Purpose::Play)))
            }
            Action::Propose(replacement) if navigator.playing().is_some_and(Session::is_under_way) => {
                *navigator.dialog = Dialog::Replace(replacement.clone());
            }
            Action::Propose(replacement) | Action::Replace(replacement) => {
                navigator.replace(replacement, &mut settings)
            }
            Action::Open(name) => {
                navigator.open(
                    library
                        .find(name)
                        .map(|game| if game.outcome().is_some() { review(game) } else { game.clone() }),
                );
            }
            Action::Discard(name) => {
                navigator.discards.write(Discard(name.clone()));
                *navigator.dialog = Dialog::None;
            }
            Action::Review => navigator.open(navigator.playing().map(review)),
            Action::TryFromHere => navigator.open(navigator.playing().map(Session::branch)),
            _ => {}
        }
    }
}

fn act_on_board(
    mut actions: MessageReader<Action>,
    mut navigator: Navigator,
    mut requests: MessageWriter<Request>,
    mut announcements: MessageWriter<Announcement>,
    mut hint: ResMut<Hint>,
    mut view: Option<ResMut<BoardView>>,
) {
    for action in actions.read() {
        let Some(session) = navigator.playing() else { continue };
        let at_stake = session.is_ranked() && session.outcome().is_none();
        *navigator.dialog = match action {
            Action::Ask(Request::Undo) if at_stake && session.can_undo() => Dialog::Unrank(Aid::Undo),
            Action::Hint if !session.is_play() || session.person_to_move().is_none() => continue,
            Action::Hint if at_stake => Dialog::Unrank(Aid::Hint),
            Action::Hint if hint.is_thinking() || hint.is_showing() => {
                hint.cancel();
                continue;
            }
            Action::Hint | Action::TakeAid(Aid::Hint) => {
                requests.write_batch(at_stake.then_some(Request::Unrank));
                hint.ask();
                Dialog::None
            }
            Action::TakeAid(Aid::Undo) => {
                requests.write(Request::Undo);
                Dialog::None
            }
            Action::Ask(request) => {
                requests.write(*request);
                Dialog::None
            }
            Action::ReadBoard => {
                announcements.write(Announcement(words::whole_board(session)));
                continue;
            }
            Action::ShowWholeBoard => {
                view.iter_mut().for_each(|view| view.show_whole_board());
                continue;
            }
            _ => continue,
        };
    }
}

fn adjust(
    mut actions: MessageReader<Action>,
    mut settings: ResMut<Settings>,
    mut progress: ResMut<Progress>,
    mut note: ResMut<Note>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Play>,
) {
    for action in actions.read() {
        match action {
            Action::EditSetup(setup) => settings.remember(setup),
            Action::SetVolume(volume) if *volume != settings.volume => {
                settings.volume = *volume;
                sounds.write(Sound::Hop.into());
            }
            Action::SetSpeed(speed) => settings.speed = *speed,
            Action::SetConfirmTaps(confirm) => settings.confirm_taps = *confirm,
            Action::Flip(switch) => settings.flip(*switch),
            Action::DeclineLessons => progress.lessons_offered = true,
            Action::DismissNote => note.0 = None,
            Action::DismissNotice if !notices.0.is_empty() => _ = notices.0.remove(0),
            _ => {}
        }
    }
}
