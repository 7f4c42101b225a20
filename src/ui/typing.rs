//! Asks for a line of text: in the system's own field where the platform has one, and otherwise in a dialog.

use std::sync::Arc;

use bevy::{prelude::*, window::PrimaryWindow};
use halma_text::{Phrase, can_draw, say};

use super::{
    action::Action,
    dialog::sheet,
    element::{Element, column, paragraph, row},
    icon::Icon,
    input::Typed,
    places::{Dialog, Navigate},
    theme::{GOLD, INK, RADIUS, TAP, WELL},
    touchable::Stroke,
    view::{AddViews, View},
    widgets::{button, main_button},
};
use crate::{
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        preferences::Preferences,
    },
};

/// More than anything that is asked for, and few enough to fit the dialog.
const MOST_CHARACTERS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AskText>().add_message::<Submit>().add_dialog(Dialog::TYPING, describe);
    if platform::HAS_TEXT_FIELD {
        app.add_systems(Update, ask_system.in_set(Step::Act));
    } else {
        app.add_systems(Update, (open, edit.run_if(in_state(Dialog::TYPING))).in_set(Step::Act));
        app.add_systems(OnEnter(Dialog::TYPING), allow_input_method::<true>);
        app.add_systems(OnExit(Dialog::TYPING), allow_input_method::<false>);
    }
}

/// What to do with a text, or why it is refused.
type Accept = dyn Fn(&str) -> Result<Action, Phrase> + Send + Sync;

#[derive(Message, Resource, Clone)]
pub(crate) struct AskText {
    pub(crate) title: Phrase,
    pub(crate) text: String,
    pub(crate) accept: Arc<Accept>,
}

#[derive(Message, Clone)]
struct Submit;

/// What an input method has so far, before the player picks the characters for it.
#[derive(Resource, Default)]
struct Composing(String);

fn ask_system(
    mut commands: Commands,
    mut asks: MessageReader<AskText>,
    (jobs, preferences): (Res<Jobs>, Res<Preferences>),
    mut job: Local<Option<Job<Option<Action>>>>,
) {
    if let Some(AskText { title, mut text, accept }) = asks.read().last().cloned() {
        let language = preferences.language;
        *job = Some(jobs.run(async move {
            let mut refusal = None;
            loop {
                text = platform::ask_text(language.text(&title), text, refusal).await?;
                match accept(&text) {
                    Ok(action) => return Some(action),
                    Err(why) => refusal = Some(language.text(&why)),
                }
            }
        }));
    }
    finished(&mut job).flatten().inspect(|action| action.send(&mut commands));
}

fn open(mut commands: Commands, mut asks: MessageReader<AskText>, mut navigate: MessageWriter<Navigate>) {
    if let Some(ask) = asks.read().last() {
        commands.insert_resource(ask.clone());
        commands.insert_resource(Composing::default());
        navigate.write(Navigate::ShowAbove(Dialog::TYPING));
    }
}

fn allow_input_method<const ALLOWED: bool>(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.ime_enabled = ALLOWED;
    // Its list of characters then opens under the field, which is in the middle of the window.
    window.ime_position = window.size() / 2.0 + vec2(-140.0, 20.0);
}

fn edit(
    mut commands: Commands,
    (mut typed, mut strokes, mut submits): (
        MessageReader<Typed>,
        MessageReader<Stroke>,
        MessageReader<Submit>,
    ),
    (mut ask, mut composing, jobs): (ResMut<AskText>, ResMut<Composing>, Res<Jobs>),
    mut pasting: Local<Option<Job<Option<String>>>>,
    mut navigate: MessageWriter<Navigate>,
) {
    if strokes.read().any(|&stroke| stroke == Stroke::Paste) {
        *pasting = Some(jobs.run(platform::paste()));
    }
    let pasted = finished(&mut pasting).flatten().map(|text| Typed::Text(text.trim().to_owned()));
    for typed in typed.read().chain(&pasted) {
        match typed {
            Typed::Text(more) => {
                ask.text = ask.text.chars().chain(more.chars()).take(MOST_CHARACTERS).collect();
                composing.0.clear();
            }
            Typed::Composing(so_far) => composing.0 = so_far.chars().take(MOST_CHARACTERS).collect(),
            Typed::Backspace => _ = ask.text.pop(),
        }
    }
    if submits.read().count() > 0
        && let Ok(action) = (ask.accept)(&ask.text)
    {
        action.send(&mut commands);
        navigate.write(Navigate::Close);
    }
}

fn describe(view: &View) -> Option<Element> {
    let AskText { title, text, accept } = view.find::<AskText>()?;
    let symbols = text.chars().chain(view.find::<Composing>()?.0.chars());
    let shown: String = symbols
        .map(|symbol| match symbol {
            _ if can_draw(symbol) => symbol,
            _ if symbol.is_whitespace() => ' ',
            _ => '?',
        })
        .collect();
    let line = paragraph(say!(typed_so_far, text = shown), 20.0).bold().breaking_anywhere();
    let field = column(0.0).padding(12.0, 10.0).fill(WELL, RADIUS).outlined(INK, 2.0).child(line);
    let refusal = accept(text).err().map(|why| paragraph(why, 14.0).ink(GOLD));
    let answers = [button(None, say!(cancel), Navigate::Close), main_button(Icon::Check, say!(ok), Submit)];
    let parts = [paragraph(title.clone(), 22.0).bold(), field.style(|node| node.min_height = px(TAP))];
    let answers = row(10.0).children(answers.map(Element::stretch));
    Some(sheet(view, parts.into_iter().chain(refusal).chain([answers])).on_key(Stroke::Enter, Submit))
}
