//! Turns keys into actions, and into strokes for whatever has the focus.

use std::collections::VecDeque;

use bevy::{input::keyboard::Key, prelude::*, window::WindowEvent};

use crate::{
    Step,
    frames::Wake,
    game::Request,
    ui::{Action, Dialog},
};

/// What a key does may change the screen, and the next key is meant for the new one.
const FRAMES_TO_TAKE_EFFECT: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Stroke>().add_systems(Update, read_keys.in_set(Step::Input));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Stroke {
    Tab {
        backwards: bool,
    },
    /// Its y points down.
    Arrow(IVec2),
    Page(f32),
    Home,
    End,
    Enter,
}

enum Meaning {
    Stroke(Stroke),
    Action(Action),
}

#[derive(Default)]
pub(super) struct Keyboard {
    command: bool,
    shift: bool,
    waiting: VecDeque<Meaning>,
    pause: u8,
}

impl Keyboard {
    fn meaning(&self, key: &Key, repeat: bool) -> Option<Meaning> {
        let stroke = match key {
            Key::Character(letter) => {
                return self.shortcut(&letter.to_lowercase(), repeat).map(Meaning::Action);
            }
            Key::Escape if !repeat => return Some(Meaning::Action(Action::Back)),
            Key::BrowserBack if !repeat => return Some(Meaning::Action(Action::SystemBack)),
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
            Key::Enter | Key::Space if !repeat => Stroke::Enter,
            _ => return None,
        };
        Some(Meaning::Stroke(stroke))
    }

    fn shortcut(&self, letter: &str, repeat: bool) -> Option<Action> {
        match (self.command, letter) {
            (true, "z") if !self.shift => Some(Action::Ask(Request::Undo)),
            (true, "z" | "y") => Some(Action::Ask(Request::Redo)),
            _ if repeat => None,
            (false, "h") => Some(Action::Hint),
            (false, "b") => Some(Action::ReadBoard),
            (false, "?") => Some(Action::Show(Dialog::Keys)),
            _ => None,
        }
    }

    fn read(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::WindowFocused(_) => (self.command, self.shift) = (false, false),
            WindowEvent::KeyboardInput(input) => match (&input.logical_key, input.state.is_pressed()) {
                (Key::Control | Key::Super, pressed) => self.command = pressed,
                (Key::Shift, pressed) => self.shift = pressed,
                // A held key must not run on after it is let go.
                (key, true) if !input.repeat || self.waiting.is_empty() => {
                    let meaning = self.meaning(key, input.repeat);
                    self.waiting.extend(meaning);
                }
                _ => {}
            },
            _ => {}
        }
    }
}

/// One key a frame, so that fast typing in slow frames does what slow typing would.
pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    mut actions: MessageWriter<Action>,
    mut strokes: MessageWriter<Stroke>,
    mut wake: ResMut<Wake>,
) {
    events.read().for_each(|event| keyboard.read(event));
    if !keyboard.waiting.is_empty() {
        wake.keep();
    }
    if keyboard.pause > 0 {
        keyboard.pause -= 1;
        return;
    }
    let Some(meaning) = keyboard.waiting.pop_front() else { return };
    if matches!(meaning, Meaning::Action(_) | Meaning::Stroke(Stroke::Enter)) {
        keyboard.pause = FRAMES_TO_TAKE_EFFECT;
    }
    match meaning {
        Meaning::Stroke(stroke) => _ = strokes.write(stroke),
        Meaning::Action(action) => _ = actions.write(action),
    }
}
