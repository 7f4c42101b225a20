//! The field in which a line is typed on a real keyboard. Bevy's [`EditableText`] edits and draws it, and is fed from
//! the game's own input, so that no key is lost or out of order.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
    ui::widget::TextScroll,
    window::PrimaryWindow,
};
use icu_normalizer::ComposingNormalizerBorrowed;

use super::{
    input::{Gesture, Typed},
    theme::{Ground, INK, LOUD},
};
use crate::{
    platform::{self, ShareOutcome},
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
    },
};

/// The limit on a single line's length, which is more than anything that is asked for.
const MOST_CHARACTERS: usize = 60;
/// A field that wraps has no limit, but takes no more than this from the clipboard at a time.
const MOST_PASTED: usize = 10_000;
const WRAPPED_LINES: f32 = 5.0;
/// A press this near to the line of text, in logical pixels, still places the caret.
const REACH: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    // Bevy would apply the edits only after the frame's commands, and Enter would miss the last letters.
    let systems = (hold_focus, follow_pointer, follow_keys, apply_text_edits).chain();
    app.add_systems(Update, systems.in_set(EditText)).configure_sets(Update, EditText.in_set(Step::Act));
}

/// After these systems, the field's text has all that was typed in this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct EditText;

/// The components that make a node a field, with the caret after `text`.
pub(super) fn components(text: &str, wraps: bool) -> impl Bundle {
    let editable = EditableText {
        max_characters: (!wraps).then_some(MOST_CHARACTERS),
        visible_lines: Some(if wraps { WRAPPED_LINES } else { 1.0 }),
        cursor_width: 0.1,
        // The caret does not blink, as the game draws no frames while it waits.
        cursor_blink_period: Duration::MAX,
        ..EditableText::new(text)
    };
    let style = TextCursorStyle {
        color: INK.on(Ground::Light),
        selection_color: LOUD.on(Ground::Dark),
        unfocused_selection_color: LOUD.on(Ground::Dark),
        ..default()
    };
    (editable, style, TextScroll::default())
}

/// Gives the field Bevy's focus, without which it has no caret, and allows input methods while there is a field.
fn hold_focus(
    fields: Query<(Entity, &ComputedNode, &UiGlobalTransform), With<EditableText>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut focus: ResMut<InputFocus>,
) {
    let field = fields.single().ok();
    if window.ime_enabled != field.is_some() {
        window.ime_enabled = field.is_some();
        focus.clear();
    }
    let Some((field, node, place)) = field else { return };
    if focus.get() != Some(field) {
        focus.set(field, FocusCause::Navigated);
    }
    // An input method's list of characters opens under the field.
    let corner = (place.translation + node.size() * vec2(-0.5, 0.5)) / window.scale_factor();
    if window.ime_position != corner {
        window.ime_position = corner;
    }
}

/// A press places the caret, and a drag from there selects.
fn follow_pointer(
    mut gestures: MessageReader<Gesture>,
    field: Option<Single<(&mut EditableText, &ComputedNode, &UiGlobalTransform, &TextScroll)>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut is_selecting: Local<bool>,
) {
    let Some(field) = field else { return gestures.clear() };
    let (mut field, node, place, scroll) = field.into_inner();
    let (bounds, scale) = (Rect::from_center_size(place.translation, node.size()), window.scale_factor());
    let in_text = |at: Vec2| {
        let inside = at * scale - bounds.min;
        inside.with_y(inside.y.min(bounds.height() - 1.0).max(1.0)) + scroll.0
    };
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Press { at, .. } if bounds.inflate(REACH * scale).contains(at * scale) => {
                *is_selecting = true;
                field.queue_edit(TextEdit::MoveToPoint(in_text(at)));
            }
            Gesture::Drag { at, .. } if *is_selecting => {
                field.queue_edit(TextEdit::ExtendSelectionToPoint(in_text(at)));
            }
            _ => *is_selecting = false,
        }
    }
}

/// The field's dealings with the platform's clipboard. Bevy is built without its own way to that.
#[derive(Default)]
struct Clipboard {
    copying: Option<Job<ShareOutcome>>,
    pasting: Option<Job<Option<String>>>,
    /// The text that was last copied here. It is pasted if the system's clipboard is empty or out of reach.
    copied: String,
}

fn follow_keys(
    mut typed: MessageReader<Typed>,
    field: Option<Single<&mut EditableText>>,
    jobs: Res<Jobs>,
    mut clipboard: Local<Clipboard>,
    mut waiting: Local<VecDeque<TextEdit>>,
) {
    let pasted = finished(&mut clipboard.pasting).flatten();
    let Some(mut field) = field else {
        typed.clear();
        return waiting.clear();
    };
    if let Some(pasted) = pasted {
        let text = if pasted.is_empty() { &clipboard.copied } else { pasted.trim() };
        // macOS copies a file's name with its accents and Hangul taken apart, and the fonts have no such pieces.
        let text = ComposingNormalizerBorrowed::new_nfc().normalize(text);
        let symbols = text.chars().map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol });
        match field.max_characters {
            // One at a time, as Bevy would refuse the whole of a text that does not fit.
            Some(most) => symbols
                .take(most)
                .for_each(|symbol| field.queue_edit(TextEdit::Insert(symbol.to_string().into()))),
            None => field.queue_edit(TextEdit::Insert(symbols.take(MOST_PASTED).collect::<String>().into())),
        }
    }
    waiting.extend(typed.read().map(|Typed(edit)| edit.clone()));
    // Copying waits a frame for the edits before it, as they may change what is selected.
    let copies = |edit: &TextEdit| matches!(edit, TextEdit::Copy | TextEdit::Cut);
    while let Some(edit) = waiting.pop_front_if(|edit| !copies(edit) || field.pending_edits.is_empty()) {
        match edit {
            TextEdit::Paste => clipboard.pasting = Some(jobs.run(platform::paste())),
            TextEdit::Copy | TextEdit::Cut => {
                let Some(selected) = field.editor.selected_text() else { continue };
                clipboard.copied = selected.to_owned();
                clipboard.copying = Some(jobs.run(platform::share_link(selected.to_owned(), false)));
                field.pending_edits.extend((edit == TextEdit::Cut).then_some(TextEdit::Delete));
            }
            _ => field.queue_edit(edit),
        }
    }
}
