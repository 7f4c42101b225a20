//! Turns keys into strokes.

use std::collections::VecDeque;

use bevy::{input::keyboard::Key, prelude::*, window::WindowEvent};

use crate::{services::frames::Wake, ui::touchable::Stroke};

/// What a key does may change the screen, and the next key is meant for the new one.
const FRAMES_TO_TAKE_EFFECT: u8 = 2;

#[derive(Default)]
pub(super) struct Keyboard {
    command: bool,
    shift: bool,
    waiting: VecDeque<Stroke>,
    pause: u8,
}

impl Keyboard {
    fn meaning(&self, key: &Key, repeat: bool) -> Option<Stroke> {
        Some(match key {
            Key::Character(letter) => match (self.command, letter.to_lowercase().chars().next()?) {
                (true, 'z') if !self.shift => Stroke::Undo,
                (true, 'z' | 'y') => Stroke::Redo,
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
            Key::Enter | Key::Space if !repeat => Stroke::Enter,
            _ => return None,
        })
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
    let Some(stroke) = keyboard.waiting.pop_front() else { return };
    if !matches!(stroke, Stroke::Tab { .. } | Stroke::Arrow(_) | Stroke::Page(_) | Stroke::Home | Stroke::End)
    {
        keyboard.pause = FRAMES_TO_TAKE_EFFECT;
    }
    strokes.write(stroke);
}
