//! What a part of a screen is to a screen reader, and how the part is told from others.

use bevy::prelude::*;
use serde::Serialize;

/// The kinds of parts, named as in ARIA where that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Text,
    Heading,
    Button,
    Switch,
    Radio,
    Slider,
    Screen,
    Dialog,
    /// What scrolls.
    Page,
    List,
    ListItem,
    RadioGroup,
    Board,
}

/// A part's number, which stays the same for as long as the part is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct PartId(pub(crate) u32);

impl PartId {
    pub(super) fn of(node: Entity) -> Self {
        Self(3 * node.index_u32())
    }

    /// The item of a list that a node is, beside whatever else it is.
    pub(super) fn of_row(node: Entity) -> Self {
        Self(3 * node.index_u32() + 1)
    }

    pub(super) fn of_spot(number: usize) -> Self {
        Self(3 * number as u32 + 2)
    }
}
