//! Asks for a line of text: in the system's own field where the platform has one, and otherwise in a dialog.

use std::sync::Arc;

use bevy::{
    prelude::*,
    text::{EditableText, TextEdit},
};
use halma_text::{Phrase, say};

use super::{
    action::Action,
    dialog::sheet,
    element::{Element, column, paragraph, row, text_field},
    icon::Icon,
    places::{Dialog, Navigate},
    text_field::{self, EditText},
    theme::{ACCENT, BODY, HEADING, INK, RADIUS, SMALL, TAP, WASH},
    touchable::{Stroke, Touchable},
    view::{AddViews, View},
    widgets::{button, main_button},
};
use crate::{
    platform::{self, TextKind},
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        preferences::Preferences,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AskText>();
    if platform::HAS_TEXT_FIELD {
        app.add_systems(Update, ask_in_system_field.in_set(Step::Act));
    } else {
        app.add_message::<Submit>().add_dialog(Dialog::TYPING, describe).add_plugins(text_field::plugin);
        app.add_systems(Update, (open.before(EditText), read_field.after(EditText)).in_set(Step::Act));
    }
}

/// Says what to do with a typed text, or why it is refused.
type Accept = dyn Fn(&str) -> Result<Action, Phrase> + Send + Sync;

/// A request for a line of text. While the dialog is open, it is also a resource with the text so far.
#[derive(Message, Resource, Clone)]
pub(crate) struct AskText {
    pub(crate) title: Phrase,
    /// The text that the field starts with.
    pub(crate) text: String,
    pub(crate) kind: TextKind,
    pub(crate) accept: Arc<Accept>,
}

#[derive(Message, Clone)]
struct Submit;

fn ask_in_system_field(
    mut commands: Commands,
    mut asks: MessageReader<AskText>,
    (jobs, preferences): (Res<Jobs>, Res<Preferences>),
    mut job: Local<Option<Job<Option<Action>>>>,
) {
    if let Some(AskText { title, mut text, kind, accept }) = asks.read().last().cloned() {
        let language = preferences.language;
        *job = Some(jobs.run(async move {
            let mut refusal = None;
            loop {
                text = platform::ask_text(language.text(&title), text, kind, refusal).await?;
                match accept(&text) {
                    Ok(action) => return Some(action),
                    Err(why) => refusal = Some(language.text(&why)),
                }
            }
        }));
    }
    finished(&mut job).flatten().inspect(|action| action.send(&mut commands));
}

fn open(
    mut commands: Commands,
    mut asks: MessageReader<AskText>,
    mut fields: Query<&mut EditableText>,
    mut navigate: MessageWriter<Navigate>,
) {
    if let Some(ask) = asks.read().last() {
        commands.insert_resource(ask.clone());
        navigate.write(Navigate::ShowAbove(Dialog::TYPING));
        // The dialog may be open already, for an earlier request.
        for mut field in &mut fields {
            field.editor.set_text(&ask.text);
            field.queue_edit(TextEdit::TextEnd(false));
        }
    }
}

fn read_field(
    mut commands: Commands,
    field: Option<Single<&EditableText>>,
    ask: Option<ResMut<AskText>>,
    mut submits: MessageReader<Submit>,
    mut navigate: MessageWriter<Navigate>,
) {
    let is_submitted = submits.read().count() > 0;
    let Some((field, mut ask)) = field.zip(ask) else { return };
    ask.reborrow().map_unchanged(|ask| &mut ask.text).set_if_neq(field.value().to_string());
    if is_submitted && let Ok(action) = (ask.accept)(&ask.text) {
        action.send(&mut commands);
        navigate.write(Navigate::Close);
    }
}

fn describe(view: &View) -> Option<Element> {
    let AskText { title, text, kind, accept } = view.find::<AskText>()?;
    let line = match kind {
        TextKind::Prose => text_field(text.clone(), BODY, LineBreak::WordOrCharacter),
        _ => text_field(text.clone(), HEADING, LineBreak::NoWrap),
    };
    let field = column(0.0).padding(12.0, 10.0).fill(WASH, RADIUS).outlined(INK, 1.0).child(line);
    let refusal = accept(text).err().map(|why| paragraph(why, SMALL).ink(ACCENT));
    let answers = [button(None, say!(cancel), Navigate::Close), main_button(Icon::Check, say!(ok), Submit)];
    let parts = [paragraph(title.clone(), HEADING), field.at_least(TAP)];
    let answers = row(10.0).children(answers.map(Element::stretch));
    let sheet = sheet(view, parts.into_iter().chain(refusal).chain([answers])).on_key(Stroke::Enter, Submit);
    // A stray click must not throw whole sentences away.
    Some(sheet.when(*kind == TextKind::Prose, |sheet| sheet.touchable(Touchable::Backdrop(Submit.into()))))
}
