//! Escape, a phone's Back button, and the keys for undo and redo.

use bevy::{input::keyboard::Key, prelude::*, window::WindowEvent};

use crate::{Step, game::Request, ui::Action};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Step::Input));
}

#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
}

fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Modifiers>,
    mut actions: MessageWriter<Action>,
) {
    for event in events.read() {
        let key = match event {
            WindowEvent::KeyboardInput(key) => key,
            WindowEvent::WindowFocused(_) => {
                *held = Modifiers::default();
                continue;
            }
            _ => continue,
        };
        let pressed = key.state.is_pressed();
        let action = match &key.logical_key {
            Key::Control | Key::Super => {
                held.command = pressed;
                continue;
            }
            Key::Shift => {
                held.shift = pressed;
                continue;
            }
            Key::Escape if !key.repeat => Action::Back,
            Key::BrowserBack if !key.repeat => Action::SystemBack,
            Key::Character(letter) if held.command => match letter.to_lowercase().as_str() {
                "z" if !held.shift => Action::Ask(Request::Undo),
                "z" | "y" => Action::Ask(Request::Redo),
                _ => continue,
            },
            _ => continue,
        };
        actions.write_batch(pressed.then_some(action));
    }
}
