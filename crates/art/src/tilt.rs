//! The angles from which a board can be seen.

/// How far the line of sight leans from straight above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tilt {
    Above,
    Slight,
    Half,
    /// The view of someone who sits at the table.
    Full,
}

impl Tilt {
    /// Every tilt, from the least to the most.
    pub const ALL: &[Self] = &[Self::Above, Self::Slight, Self::Half, Self::Full];

    /// The sine and cosine of the angle between the line of sight and the vertical.
    pub(crate) const fn sine_and_cosine(self) -> (f32, f32) {
        match self {
            Self::Above => (0.0, 1.0),
            Self::Slight => (0.28, 0.96),
            Self::Half => (0.42, 0.907_52),
            Self::Full => (0.53, 0.848),
        }
    }
}
