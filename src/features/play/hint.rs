//! A good move for the person to move: first only its piece, then the move and why.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_match::{Command, Event, Match};
use halma_rules::Move;
use halma_text::{Phrase, say};

use crate::{
    board::{BoardModel, Cue, PanelSpace},
    game::{
        Advice, AtStake, Demonstrate, Demonstration, MatchEvent, OpenMatch, Playback, Request, Revision,
        words,
    },
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs},
        speech::{Announcement, Note},
    },
    ui::{
        Action, Element, Icon, Navigate, Screen, View,
        widgets::{button, loud, tool},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>().add_message::<CancelHint>().add_message::<RevealMove>();
    app.add_systems(OnExit(Screen::Play), |mut hint: ResMut<Hint>| *hint = Hint::None);
    app.add_systems(Update, (reveal, find_hint).chain().in_set(Step::React).run_if(in_state(Screen::Play)));
}

/// How much of a hint is shown.
#[derive(Resource, Default)]
pub(super) enum Hint {
    #[default]
    None,
    Thinking(Job<Option<Move>>),
    Piece(Move),
    Move(Advice),
}

#[derive(Message, Clone)]
pub(super) struct CancelHint;

#[derive(Message, Clone)]
struct RevealMove;

impl Hint {
    /// What the button and the key do next.
    pub(super) fn action(&self) -> Action {
        match self {
            Self::None => Request::Do(Command::Hint).into(),
            Self::Piece(_) => RevealMove.into(),
            Self::Thinking(_) | Self::Move(_) => CancelHint.into(),
        }
    }

    pub(super) fn tool(&self) -> Element {
        let plain = tool(Icon::Hint, say!(hint), self.action());
        match self {
            Self::None => plain,
            Self::Thinking(_) => tool(Icon::Close, say!(cancel), self.action()),
            Self::Piece(_) => loud(plain).id("hint_move".into()),
            Self::Move(_) => loud(plain).id("hide_hint".into()),
        }
    }

    pub(super) fn draw_on(&self, model: &mut BoardModel, game: &Match) {
        match self {
            Self::Piece(mv) => model.annotations.ringed = Some(mv.from),
            Self::Move(advice) => advice.draw_on(model, game.position()),
            Self::None | Self::Thinking(_) => {}
        }
    }
}

fn in_words(game: &Match, advice: &Advice, route: Phrase) -> Phrase {
    let first = say!(hint_is, route);
    advice.why(game).map_or(first.clone(), |second| say!(two_sentences, first, second))
}

/// The coach's idea behind the hinted move, once that is shown.
pub(super) fn note(view: &View, game: &Match) -> Option<Element> {
    let Hint::Move(advice) = view.get::<Hint>() else { return None };
    let end = match view.get::<Demonstration>().caption() {
        Some(_) => button(None, say!(stop), Demonstrate::Stop),
        None => {
            let line = vec![(say!(line_of_hint), advice.good)];
            button(None, say!(show_me), Demonstrate::Lines(Box::new(game.clone()), line))
        }
    };
    let idea = advice.idea(game);
    Some(match PanelSpace::of(view).is_ample() {
        true => idea.in_full([end]),
        false => idea.in_short(end.padding(0.0, 0.0).width(px(96)).within(86.0)),
    })
}

fn reveal(
    mut requests: MessageReader<RevealMove>,
    (mut hint, mut note): (ResMut<Hint>, ResMut<Note>),
    game: Res<OpenMatch>,
    (mut cues, mut announcements): (MessageWriter<Cue>, MessageWriter<Announcement>),
) {
    if requests.read().count() > 0
        && let Hint::Piece(mv) = *hint
        && let Some(route) = game.position().route(mv)
    {
        let advice = Advice::hint(game.position(), mv);
        announcements.write(Announcement(in_words(&game, &advice, words::route(game.variant(), &route))));
        cues.write(Cue::PutDown);
        (*hint, note.0) = (Hint::Move(advice), None);
    }
}

/// Keeps a hint in one game from being a hint in another that is under way.
#[derive(SystemParam)]
pub(super) struct Guard<'w> {
    at_stake: Res<'w, AtStake>,
    note: ResMut<'w, Note>,
    navigate: MessageWriter<'w, Navigate>,
}

impl Guard<'_> {
    fn holds_back(&mut self, game: &OpenMatch) -> bool {
        let Some(guarded) = self.at_stake.guarding_other_than(game) else { return false };
        match guarded.question(Some(Request::Do(Command::Hint).into())) {
            Some(question) => _ = self.navigate.write(Navigate::Ask(question)),
            None => self.note.0 = Some(guarded.words()),
        }
        true
    }
}

pub(super) fn find_hint(
    mut hint: ResMut<Hint>,
    (mut events, mut cancellations): (MessageReader<MatchEvent>, MessageReader<CancelHint>),
    (game, playback): (Res<OpenMatch>, Res<Playback>),
    mut asked_at: Local<Revision>,
    (jobs, mut guard): (Res<Jobs>, Guard),
    (mut demonstrate, mut announcements): (MessageWriter<Demonstrate>, MessageWriter<Announcement>),
) {
    let cancelled = cancellations.read().count() > 0;
    let asked =
        events.read().filter(|event| matches!(event, MatchEvent::Applied(Event::HintAllowed))).count() > 0;
    *hint = match &*hint {
        _ if asked && guard.holds_back(&game) => Hint::None,
        _ if asked => {
            *asked_at = playback.revision;
            Hint::Thinking(jobs.run_with_stop(|stop| platform::hint(game.record().clone(), stop)))
        }
        Hint::None => return,
        _ if cancelled || *asked_at != playback.revision => {
            demonstrate.write(Demonstrate::Stop);
            Hint::None
        }
        Hint::Piece(_) | Hint::Move(_) => return,
        Hint::Thinking(job) => {
            let Some(answer) = job.answer() else { return };
            let Some(mv) = answer else { return *hint = Hint::None };
            announcements.write(Announcement(words::hinted_piece(game.variant(), mv.from)));
            Hint::Piece(mv)
        }
    };
}
