//! How a node answers to a pointer and to keys.

use bevy::prelude::*;
use halma_text::Phrase;

use super::action::Action;

/// Nodes without this let a pointer through.
#[derive(Component, Clone)]
pub(crate) enum Touchable {
    Button(Action),
    Slider(Slider),
    Page,
    /// Gestures and keys are passed on to whoever draws there.
    Canvas,
    /// Only shields what is behind it.
    Wall,
    /// A wall that also does something when tapped.
    Backdrop(Action),
}

/// What a control is called.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Control {
    /// The same in every language. Unless it is given, it is the name's key.
    pub(crate) id: String,
    pub(crate) name: Phrase,
}

#[derive(Clone, Copy)]
pub(crate) struct Slider {
    pub(crate) value: usize,
    pub(crate) most: usize,
    pub(crate) step: usize,
    pub(crate) set: fn(usize) -> Action,
}

impl Slider {
    /// The track ends this far inside the node, so that the knob does not.
    pub(crate) const MARGIN: f32 = 12.0;

    pub(super) fn at(self, share: f32) -> Action {
        (self.set)((share * (self.most / self.step) as f32).round() as usize * self.step)
    }

    pub(super) fn nudge(self, steps: i32) -> Action {
        (self.set)(self.value.saturating_add_signed(steps as isize * self.step as isize).min(self.most))
    }
}

/// A key, by what it means.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Tab {
        backwards: bool,
    },
    /// Its y points down.
    Arrow(IVec2),
    Page(f32),
    Home,
    End,
    Enter,
    Escape,
    /// Android's Back, or a browser's.
    SystemBack,
    /// Either of those two, for a shortcut that puts something away.
    Dismiss,
    Undo,
    Redo,
    Paste,
    /// In lower case.
    Letter(char),
}
