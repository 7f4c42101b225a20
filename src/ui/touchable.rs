//! How a node answers to a pointer and to keys.

use bevy::prelude::*;
use halma_text::Phrase;

use super::action::Action;

/// What a node does with a pointer. Nodes without this let a pointer through.
#[derive(Component, Clone)]
pub(crate) enum Touchable {
    Button(Action),
    Slider(Slider),
    /// Scrolls its content.
    Page,
    /// Gestures and keys are passed on to whoever draws there.
    Canvas,
    /// Can be pulled down and away.
    Sheet {
        leaves_board: bool,
    },
    /// Only shields what is behind it.
    Wall,
    /// A wall that also does something when tapped.
    Backdrop(Action),
}

/// The mark at the edge of a page that shows how far it has scrolled.
#[derive(Component)]
pub(crate) struct Thumb;

/// The rows of a page that makes only those in sight.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Rows {
    pub(crate) count: usize,
    pub(crate) height: f32,
    /// The row that is scrolled into sight whenever it changes.
    pub(crate) current: usize,
}

/// What a control is called.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Control {
    /// The control's id, which is the same in every language. Unless one is given, it is the name's key.
    pub(crate) id: String,
    pub(crate) name: Phrase,
}

/// A control that picks a number from 0 to `most`.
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
    /// An arrow key's direction, with y pointing down.
    Arrow(IVec2),
    /// Page Down as 1, or Page Up as -1.
    Page(f32),
    Home,
    End,
    Enter,
    Escape,
    /// Android's Back, or a browser's.
    SystemBack,
    /// Either `Escape` or `SystemBack`, for a shortcut that puts something away.
    Dismiss,
    /// Delete, or Backspace, which is all that some keyboards have.
    Delete,
    Undo,
    Redo,
    Paste,
    /// A letter or a sign, in lower case.
    Letter(char),
}
