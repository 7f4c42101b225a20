//! How much room a window leaves for the panel, once the board has its share.

use bevy::prelude::*;
use halma_rules::Lattice;

use super::model::BoardModel;
use crate::ui::{View, Viewport};

/// Where the panel's body goes, and how much of it there can be.
#[derive(Clone, Copy)]
pub(crate) enum PanelSpace {
    /// The panel is beside the board. It is this wide, and its body may be this high.
    Beside(Vec2),
    /// The panel is above and below the board, with `spare` pixels of height left over.
    Below { spare: f32 },
}

impl PanelSpace {
    pub(crate) fn of(view: &View) -> Self {
        let (viewport, size) = (view.viewport(), view.viewport().size);
        if !viewport.is_wide() {
            let is_tall =
                view.find::<BoardModel>().is_some_and(|model| model.layout.lattice() == Lattice::Hex);
            Self::Below { spare: size.y - size.x * if is_tall { 1.11 } else { 1.0 } - 190.0 }
        } else if viewport.is_short() {
            Self::Beside(vec2((size.x * 0.45).clamp(240.0, 340.0), size.y - 190.0))
        } else {
            Self::Beside(vec2((size.x * 0.42).min(384.0), size.y - 250.0))
        }
    }

    /// Whether the panel is a tall one beside the board, with room for the list of moves.
    pub(crate) fn is_ample(self) -> bool {
        matches!(self, Self::Beside(size) if size.y > 260.0)
    }

    /// The width between the panel's margins.
    pub(crate) fn inner_width(self, viewport: &Viewport) -> f32 {
        match self {
            Self::Beside(size) if viewport.is_short() => size.x - 16.0,
            Self::Beside(size) => size.x - 48.0,
            Self::Below { .. } if viewport.is_tiny() => viewport.size.x - 12.0,
            Self::Below { .. } => (viewport.size.x - 20.0).min(680.0),
        }
    }
}
