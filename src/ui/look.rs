//! What a layer's looks depend on, beside its description.

use bevy::prelude::*;
use halma_text::Language;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub(super) hovered: Option<Entity>,
    pub(super) pressed: Option<Entity>,
    pub(super) focused: Option<Entity>,
    pub(super) large_text: bool,
    pub(super) reduces_motion: bool,
    pub(super) language: Language,
    pub(super) opacity: f32,
}

impl Look {
    /// The nodes that look otherwise than they did with `old`, or `None` if any may.
    pub(super) fn changes_from(self, old: Self) -> Option<Vec<Entity>> {
        let general =
            |look| Self { hovered: None, pressed: None, focused: None, reduces_motion: false, ..look };
        let pairs = [[self.hovered, old.hovered], [self.pressed, old.pressed], [self.focused, old.focused]];
        let changed = pairs.into_iter().filter(|[now, then]| now != then).flatten().flatten();
        (general(self) == general(old)).then(|| changed.collect())
    }
}
