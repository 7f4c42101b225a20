//! Turns keys into strokes, and while a text is asked for, into edits of it.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    text::{PreeditCursor, TextEdit},
    window::WindowEvent,
};

use crate::{
    services::frames::Wake,
    ui::{places::Dialog, touchable::Stroke},
};

/// The pause after a key. What a key does may change the screen, and the next key is meant for the new one.
const FRAMES_TO_TAKE_EFFECT: u8 = 2;

/// What a key or an input method does to the text that is being typed.
#[derive(Message)]
pub(crate) struct Typed(pub(crate) TextEdit);

#[derive(Default)]
pub(super) struct Keyboard {
    /// Ctrl or Cmd is held.
    command: bool,
    /// Ctrl or Alt is held, which make the caret move by words.
    by_word: bool,
    shift: bool,
    waiting: VecDeque<Stroke>,
    pause: u8,
}

/// On a keyboard of another alphabet, such as a Russian one, a shortcut goes by the key's place.
fn latin_letter(text: &str, place: KeyCode) -> Option<char> {
    let letter = text.to_lowercase().chars().next()?;
    Some(match place {
        _ if letter.is_ascii() => letter,
        KeyCode::KeyA => 'a',
        KeyCode::KeyB => 'b',
        KeyCode::KeyC => 'c',
        KeyCode::KeyE => 'e',
        KeyCode::KeyG => 'g',
        KeyCode::KeyH => 'h',
        KeyCode::KeyP => 'p',
        KeyCode::KeyV => 'v',
        KeyCode::KeyX => 'x',
        KeyCode::KeyY => 'y',
        KeyCode::KeyZ => 'z',
        KeyCode::Comma => ',',
        KeyCode::Period => '.',
        _ => letter,
    })
}

impl Keyboard {
    fn meaning(&self, input: &KeyboardInput) -> Option<Stroke> {
        let repeat = input.repeat;
        Some(match &input.logical_key {
            Key::Character(text) => match (self.command, latin_letter(text, input.key_code)?) {
                (true, 'z') if !self.shift => Stroke::Undo,
                (true, 'z' | 'y') => Stroke::Redo,
                (true, 'v') if !repeat => Stroke::Paste,
                (false, letter) if !repeat => Stroke::Letter(letter),
                _ => return None,
            },
            Key::Escape if !repeat => Stroke::Escape,
            Key::BrowserBack if !repeat => Stroke::SystemBack,
            _ if self.command => return None,
            Key::Tab => Stroke::Tab { backwards: self.shift },
            Key::ArrowLeft => Stroke::Arrow(IVec2::NEG_X),
            Key::ArrowRight => Stroke::Arrow(IVec2::X),
            Key::ArrowUp => Stroke::Arrow(IVec2::NEG_Y),
            Key::ArrowDown => Stroke::Arrow(IVec2::Y),
            Key::PageUp => Stroke::Page(-1.0),
            Key::PageDown => Stroke::Page(1.0),
            Key::Home => Stroke::Home,
            Key::End => Stroke::End,
            Key::Delete | Key::Backspace if !repeat => Stroke::Delete,
            Key::Enter | Key::Space if !repeat => Stroke::Enter,
            _ => return None,
        })
    }

    /// What the event would do in a text field.
    fn edit(&self, event: &WindowEvent) -> Option<TextEdit> {
        match event {
            WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => Some(TextEdit::ImeSetCompose {
                value: value.into(),
                cursor: cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus }),
            }),
            WindowEvent::Ime(Ime::Commit { value, .. }) => Some(TextEdit::ImeCommit { value: value.into() }),
            WindowEvent::Ime(Ime::Disabled { .. }) => Some(TextEdit::clear_ime_compose()),
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() => self.edit_by_key(input),
            _ => None,
        }
    }

    fn edit_by_key(&self, input: &KeyboardInput) -> Option<TextEdit> {
        let &Self { command, by_word, shift, .. } = self;
        Some(match &input.logical_key {
            Key::Character(text) if command => match latin_letter(text, input.key_code)? {
                'a' => TextEdit::SelectAll,
                'c' => TextEdit::Copy,
                'v' => TextEdit::Paste,
                'x' => TextEdit::Cut,
                _ => return None,
            },
            // After a dead key, only the event's text has the accent.
            Key::Character(text) => TextEdit::Insert(input.text.as_ref().unwrap_or(text).clone()),
            Key::Space if !command => TextEdit::Insert(input.text.clone()?),
            Key::Backspace if by_word => TextEdit::BackspaceWord,
            Key::Backspace => TextEdit::Backspace,
            Key::Delete if by_word => TextEdit::DeleteWord,
            Key::Delete => TextEdit::Delete,
            Key::ArrowLeft if by_word => TextEdit::WordLeft(shift),
            Key::ArrowRight if by_word => TextEdit::WordRight(shift),
            Key::ArrowLeft if !command => TextEdit::Left(shift),
            Key::ArrowRight if !command => TextEdit::Right(shift),
            Key::Home | Key::ArrowUp if command => TextEdit::TextStart(shift),
            Key::End | Key::ArrowDown if command => TextEdit::TextEnd(shift),
            Key::ArrowLeft | Key::Home => TextEdit::LineStart(shift),
            Key::ArrowRight | Key::End => TextEdit::LineEnd(shift),
            Key::ArrowUp => TextEdit::Up(shift),
            Key::ArrowDown => TextEdit::Down(shift),
            _ => return None,
        })
    }

    fn read(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::WindowFocused(_) => (self.command, self.by_word, self.shift) = (false, false, false),
            WindowEvent::KeyboardInput(input) => match (&input.logical_key, input.state.is_pressed()) {
                (Key::Control, pressed) => (self.command, self.by_word) = (pressed, pressed),
                (Key::Super, pressed) => self.command = pressed,
                (Key::Alt, pressed) => self.by_word = pressed,
                (Key::Shift, pressed) => self.shift = pressed,
                // A held key must not run on after it is let go.
                (_, true) if !input.repeat || self.waiting.is_empty() => {
                    let meaning = self.meaning(input);
                    self.waiting.extend(meaning);
                }
                _ => {}
            },
            _ => {}
        }
    }
}

/// Passes on one stroke a frame, so that fast typing in slow frames does what slow typing would.
pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    (mut strokes, mut edits): (MessageWriter<Stroke>, MessageWriter<Typed>),
    dialog: Res<State<Dialog>>,
    mut wake: ResMut<Wake>,
) {
    for event in events.read() {
        match keyboard.edit(event).filter(|_| *dialog == Dialog::TYPING) {
            Some(edit) => _ = edits.write(Typed(edit)),
            None => keyboard.read(event),
        }
    }
    if !keyboard.waiting.is_empty() {
        wake.keep();
    }
    if keyboard.pause > 0 {
        keyboard.pause -= 1;
        return;
    }
    let Some(stroke) = keyboard.waiting.pop_front() else { return };
    if !matches!(stroke, Stroke::Tab { .. } | Stroke::Arrow(_) | Stroke::Page(_) | Stroke::Home | Stroke::End)
    {
        keyboard.pause = FRAMES_TO_TAKE_EFFECT;
    }
    strokes.write(stroke);
}
