//! The chords, and the orders in which they come. Pitches are MIDI's numbers, in which 60 is middle C.
//!
//! A hop may sound C, D, E, G or A at any moment. So no chord has a B, and F lies only far below the hops.

/// A chord, spread out as a left hand would play it.
#[derive(Clone, Copy)]
pub(super) struct Chord {
    /// From the bass upwards.
    pub(super) pitches: [u8; 5],
    /// The notes on which a tune can rest over it, in semitones above C. A tune ends on the first.
    pub(super) restful: &'static [u8],
}

const C: Chord = Chord { pitches: [48, 55, 60, 62, 64], restful: &[0, 4, 7] };
const C_OVER_E: Chord = Chord { pitches: [40, 52, 55, 60, 67], restful: &[7, 0, 4] };
const D_MINOR: Chord = Chord { pitches: [38, 50, 53, 57, 60], restful: &[2, 9, 0] };
const F: Chord = Chord { pitches: [41, 48, 57, 60, 64], restful: &[9, 0, 4] };
const F_NINTH: Chord = Chord { pitches: [41, 53, 57, 60, 67], restful: &[0, 9, 7] };
const G: Chord = Chord { pitches: [43, 50, 57, 60, 62], restful: &[2, 7] };
const A_MINOR: Chord = Chord { pitches: [45, 52, 57, 60, 64], restful: &[9, 0, 4] };
const A_SEVENTH: Chord = Chord { pitches: [45, 52, 55, 60, 64], restful: &[4, 0, 9] };

/// A chord for each bar of a phrase.
pub(super) type Progression = [Chord; 4];

/// The progressions that lead away from one home chord and back to it.
pub(super) struct Key {
    pub(super) home: Chord,
    /// These start at home, and end in the air.
    pub(super) questions: &'static [Progression],
    /// The last three bars of a phrase that starts like its question, and ends at home.
    pub(super) answers: &'static [[Chord; 3]],
    /// These stay away from home.
    pub(super) journeys: &'static [Progression],
}

pub(super) const MAJOR: Key = Key {
    home: C,
    questions: &[
        [C, A_SEVENTH, F, G],
        [C, F, A_MINOR, G],
        [C, C_OVER_E, F_NINTH, G],
        [C, G, A_MINOR, F],
        [C, F_NINTH, D_MINOR, G],
        [C, A_MINOR, C_OVER_E, F],
    ],
    answers: &[[F, G, C], [A_SEVENTH, F_NINTH, C], [D_MINOR, G, C], [C_OVER_E, F, C]],
    journeys: &[
        [F, C_OVER_E, D_MINOR, G],
        [A_MINOR, G, F, G],
        [F_NINTH, G, A_SEVENTH, F],
        [D_MINOR, A_MINOR, F_NINTH, G],
    ],
};

pub(super) const MINOR: Key = Key {
    home: A_MINOR,
    questions: &[
        [A_MINOR, F, C, G],
        [A_MINOR, G, F_NINTH, C_OVER_E],
        [A_MINOR, C, D_MINOR, F],
        [A_MINOR, D_MINOR, F, G],
    ],
    answers: &[[F, G, A_MINOR], [C, D_MINOR, A_MINOR], [G, F_NINTH, A_MINOR]],
    journeys: &[[F, G, C, F_NINTH], [C, G, D_MINOR, F], [D_MINOR, C_OVER_E, F, G]],
};
