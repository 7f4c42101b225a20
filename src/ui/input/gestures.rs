//! Makes one stream of gestures out of the mouse and the fingers. Points are in the window's logical pixels.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

/// How far a pointer may wander before a tap becomes a drag.
const FINGER_SLOP: f32 = 10.0;
const MOUSE_SLOP: f32 = 5.0;
const PIXELS_A_LINE: f32 = 56.0;

/// What the mouse or the fingers have done.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// Where the mouse rests, if it is in the window.
    Hover(Option<Vec2>),
    Press {
        at: Vec2,
        finger: bool,
    },
    Drag {
        at: Vec2,
        by: Vec2,
    },
    Release {
        at: Vec2,
        finger: bool,
        dragged: bool,
    },
    /// The press has come to nothing.
    Cancel,
    Pinch {
        focus: Vec2,
        factor: f32,
        shift: Vec2,
    },
    Wheel {
        at: Vec2,
        by: f32,
    },
}

struct Press {
    /// Where the press began, or where the drag was last reported.
    at: Vec2,
    finger: bool,
    dragged: bool,
}

#[derive(Default)]
pub(super) struct Pointers {
    mouse: Option<Vec2>,
    fingers: Vec<(u64, Vec2)>,
    press: Option<Press>,
}

impl Pointers {
    fn press(&mut self, at: Vec2, finger: bool) -> Option<Gesture> {
        self.press = Some(Press { at, finger, dragged: false });
        Some(Gesture::Press { at, finger })
    }

    fn slide(&mut self, at: Vec2) -> Option<Gesture> {
        let press = self.press.as_mut()?;
        press.dragged |= at.distance(press.at) > if press.finger { FINGER_SLOP } else { MOUSE_SLOP };
        press.dragged.then(|| Gesture::Drag { at, by: at - std::mem::replace(&mut press.at, at) })
    }

    fn release(&mut self) -> Option<Gesture> {
        self.press.take().map(|Press { at, finger, dragged }| Gesture::Release { at, finger, dragged })
    }

    fn cancel(&mut self) -> Option<Gesture> {
        self.press.take().map(|_| Gesture::Cancel)
    }

    /// A second finger cancels the press, and there is no other until all have lifted.
    fn touch(&mut self, &TouchInput { phase, id, position, .. }: &TouchInput) -> Option<Gesture> {
        let before = self.span();
        let known = self.fingers.iter().position(|&(other, _)| other == id);
        match phase {
            TouchPhase::Started => {
                self.fingers.retain(|&(other, _)| other != id);
                self.fingers.push((id, position));
                if self.fingers.len() == 1 { self.press(position, true) } else { self.cancel() }
            }
            TouchPhase::Moved => {
                self.fingers[known?].1 = position;
                let Some(((focus, gap), (new_focus, new_gap))) = before.zip(self.span()) else {
                    return self.slide(position);
                };
                Some(Gesture::Pinch { focus, factor: new_gap / gap, shift: new_focus - focus })
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.fingers.remove(known?);
                if phase == TouchPhase::Ended { self.release() } else { self.cancel() }
            }
        }
    }

    /// The middle of the first two fingers, and the gap between them.
    fn span(&self) -> Option<(Vec2, f32)> {
        let &[(_, one), (_, other)] = self.fingers.first_chunk()?;
        Some((one.midpoint(other), one.distance(other).max(1.0)))
    }

    fn read(&mut self, event: &WindowEvent) -> Option<Gesture> {
        match event {
            WindowEvent::TouchInput(touch) => self.touch(touch),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.fingers.clear();
                self.cancel()
            }
            _ if !self.fingers.is_empty() => None,
            WindowEvent::CursorMoved(moved) => {
                self.mouse = Some(moved.position);
                if self.press.is_some() {
                    self.slide(moved.position)
                } else {
                    Some(Gesture::Hover(self.mouse))
                }
            }
            WindowEvent::CursorLeft(_) => self.press.is_none().then_some(Gesture::Hover(None)),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                if click.state.is_pressed() { self.press(self.mouse?, false) } else { self.release() }
            }
            WindowEvent::MouseWheel(wheel) => {
                let scale = if wheel.unit == MouseScrollUnit::Line { PIXELS_A_LINE } else { 1.0 };
                Some(Gesture::Wheel { at: self.mouse?, by: wheel.y * scale })
            }
            _ => None,
        }
    }
}

pub(super) fn recognise(
    mut events: MessageReader<WindowEvent>,
    mut pointers: Local<Pointers>,
    mut gestures: MessageWriter<Gesture>,
) {
    gestures.write_batch(events.read().filter_map(|event| pointers.read(event)));
}
