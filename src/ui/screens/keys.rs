//! The list of keys.

use bevy::prelude::*;

use crate::ui::{
    element::{Element, column, paragraph, row},
    theme::{GOLD, MUTED},
};

const KEYS: [(&str, &str); 10] = [
    ("Arrow keys", "Move between your pieces, a piece’s destinations, or the buttons"),
    ("Enter, Space", "Choose the piece, make the move, or press the button"),
    ("Escape", "Put the piece down, go back, or open the menu"),
    ("Tab", "Next control. With Shift, the one before"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo. On a Mac, Command"),
    ("H", "Hint"),
    ("B", "Tell a screen reader where every piece is"),
    ("Left, Right, Home, End", "Step through a review"),
    ("Page Up, Page Down", "Scroll"),
    ("?", "This list"),
];

pub(super) fn list() -> Element {
    column(10.0).children(KEYS.map(|(keys, effect)| {
        let (keys, effect) = (paragraph(keys, 14.0).bold().ink(GOLD), paragraph(effect, 14.0).ink(MUTED));
        row(12.0)
            .align(AlignItems::Start)
            .children([column(0.0).width(px(112)).child(keys), column(0.0).grow().child(effect)])
    }))
}
