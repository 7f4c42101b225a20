//! Tunes on the scale of the hops. Time is counted in quavers.

use super::{
    dice::Dice,
    harmony::{Chord, Progression},
};

/// C's pentatonic scale, in the range of a voice.
const SCALE: [u8; 9] = [64, 67, 69, 72, 74, 76, 79, 81, 84];

/// The quavers of a bar on which notes start.
type Rhythm = &'static [u8];

/// The length of a bar, and the figures that suit it.
pub(super) struct Metre {
    pub(super) quavers: u8,
    moving: &'static [Rhythm],
    resting: &'static [Rhythm],
    /// Ways to break a chord: for each note, its quaver and its place in the chord.
    pub(super) figures: &'static [&'static [(u8, usize)]],
}

pub(super) const THREE_TIME: Metre = Metre {
    quavers: 6,
    moving: &[&[0, 2, 4], &[0, 3, 4], &[0, 4, 5], &[2, 3, 4], &[0, 2, 3, 4], &[0, 4]],
    resting: &[&[0], &[0, 2], &[0, 4], &[0, 1, 2]],
    figures: &[
        &[(0, 0), (1, 1), (2, 2), (4, 4)],
        &[(0, 0), (2, 2), (2, 4), (4, 3)],
        &[(0, 0), (1, 1), (2, 3), (3, 4), (4, 2)],
    ],
};

pub(super) const FOUR_TIME: Metre = Metre {
    quavers: 8,
    moving: &[&[0, 2, 4, 6], &[0, 3, 4], &[0, 3, 6], &[2, 3, 4, 6], &[0, 4, 6, 7], &[0, 1, 2, 4], &[2, 4, 6]],
    resting: &[&[0], &[0, 2], &[0, 4], &[0, 3, 4], &[0, 1, 2]],
    figures: &[
        &[(0, 0), (1, 1), (2, 2), (3, 4), (6, 3)],
        &[(0, 0), (2, 1), (4, 2), (4, 4), (6, 3)],
        &[(0, 0), (1, 1), (3, 3), (4, 4), (6, 2)],
        &[(0, 0), (2, 2), (3, 3), (4, 4)],
    ],
};

/// A bar of a tune: for each note, its quaver and how many steps of the scale it lies above the note before.
type Shape = Vec<(u8, i32)>;

/// An idea of two bars, by which a tune is known again over other chords.
pub(super) struct Motif {
    /// The place in [`SCALE`] from which it sets out.
    start: i32,
    call: Shape,
    reply: Shape,
}

/// Mostly steps, which keep their direction. After a leap the tune turns back, as a singer would.
fn shape(rhythm: Rhythm, mut direction: i32, dice: &mut Dice) -> Shape {
    let step = |&quaver: &u8| {
        let size = dice.pick(&[1, 1, 1, 1, 1, 2]);
        let step = size * direction;
        if size > 1 || dice.chance(0.25) {
            direction = -direction;
        }
        (quaver, step)
    };
    rhythm.iter().map(step).collect()
}

/// The place in [`SCALE`] nearest to `wanted` whose note is one of `notes`. It avoids striking `last` again.
fn nearest(wanted: i32, last: i32, notes: &[u8]) -> i32 {
    let places = (0..).zip(SCALE).filter(|(_, pitch)| notes.contains(&(pitch % 12))).map(|(place, _)| place);
    places
        .min_by_key(|&place: &i32| 2 * (place - wanted).abs() + 3 * i32::from(place == last))
        .unwrap_or(last)
}

impl Motif {
    pub(super) fn new(metre: &Metre, start: i32, dice: &mut Dice) -> Self {
        let direction = dice.pick(&[1, 1, -1]);
        let call = shape(dice.pick(metre.moving), direction, dice);
        Self { start, call, reply: shape(dice.pick(metre.resting), -direction, dice) }
    }

    /// Four bars: the motif, a bar that takes it further, and a long note. Gives each note's quaver and pitch.
    pub(super) fn phrase(&self, metre: &Metre, chords: &Progression, dice: &mut Dice) -> Vec<(u8, u8)> {
        let further =
            if dice.chance(0.5) { self.call.clone() } else { shape(dice.pick(metre.moving), -1, dice) };
        let (mut place, mut tune) = (self.start, Vec::new());
        for ((bar, shape), chord) in (0..).zip([&self.call, &self.reply, &further]).zip(chords) {
            for (index, &(quaver, step)) in shape.iter().enumerate() {
                let length = shape.get(index + 1).map_or(metre.quavers, |next| next.0) - quaver;
                let step = if (0..SCALE.len() as i32).contains(&(place + step)) { step } else { -step };
                // A note that is stressed or held belongs to the chord. The others only pass.
                let must_rest = quaver == 0 || length > 2;
                place = if must_rest { nearest(place + step, place, chord.restful) } else { place + step };
                tune.push((bar * metre.quavers + quaver, SCALE[place as usize]));
            }
        }
        tune.extend(close(place, &chords[3], 3 * metre.quavers));
        tune
    }
}

/// Ends on the chord's first restful note. If that is far, a step towards it comes first.
fn close(from: i32, chord: &Chord, quaver: u8) -> Vec<(u8, u8)> {
    let end = nearest(from, -1, &chord.restful[..1]);
    let pitch = |place: i32| SCALE[place as usize];
    match end - from {
        -1..=1 => vec![(quaver, pitch(end))],
        way => vec![(quaver, pitch(end - way.signum())), (quaver + 2, pitch(end))],
    }
}
