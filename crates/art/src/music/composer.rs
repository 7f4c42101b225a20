//! Composes one short song after another, with a rest between them. Each has its own pace, key and tunes.

use std::collections::VecDeque;

use super::{
    dice::Dice,
    harmony::{Chord, Key, MAJOR, MINOR, Progression},
    melody::{FOUR_TIME, Metre, Motif, THREE_TIME},
    passage::Passage,
    voice::{FELT, GLASS, HARP, Note, Timbre, VIBRAPHONE},
};

/// No phrase has the tune of any of so many before it, which last more than a quarter of an hour.
const REMEMBERED: usize = 120;

/// What a phrase does in its song.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Two bars of chords alone.
    Opening,
    Question,
    Answer,
    /// Another tune, higher and over other chords.
    Journey,
    /// Four bars of chords alone.
    Interlude,
    /// An answer that slows down, and the rest after it.
    Ending,
}

const FORMS: [&[Part]; 3] = {
    use Part::*;
    [
        &[Opening, Question, Answer, Journey, Question, Ending],
        &[Opening, Question, Answer, Journey, Journey, Interlude, Question, Ending],
        &[Opening, Question, Question, Answer, Interlude, Journey, Ending],
    ]
};

struct Phrase {
    accompaniment: Vec<Note>,
    tune: Vec<Note>,
    /// How long it lasts, with any rest after it.
    seconds: f32,
}

impl Phrase {
    /// The pitches that a listener follows: the tune's, or without one the chords'.
    fn line(&self) -> Vec<u8> {
        let notes = if self.tune.is_empty() { &self.accompaniment } else { &self.tune };
        notes.iter().map(|note| note.pitch).collect()
    }
}

struct Song {
    /// The parts that are still to come.
    parts: &'static [Part],
    key: &'static Key,
    metre: &'static Metre,
    /// The length of a quaver, in seconds.
    quaver: f32,
    question: Progression,
    theme: Motif,
    second_theme: Motif,
    /// The ways in which chords are broken under the two themes.
    figures: [&'static [(u8, usize)]; 2],
    /// The instruments of the two themes.
    leads: [&'static Timbre; 2],
}

impl Song {
    fn new(dice: &mut Dice) -> Self {
        let (key, metre) = (dice.pick(&[&MAJOR, &MAJOR, &MINOR]), dice.pick(&[&THREE_TIME, &FOUR_TIME]));
        Self {
            parts: dice.pick(&FORMS),
            key,
            metre,
            quaver: dice.between(0.42, 0.54),
            question: dice.pick(key.questions),
            theme: Motif::new(metre, dice.pick(&[2, 3, 4]), dice),
            second_theme: Motif::new(metre, dice.pick(&[5, 6]), dice),
            figures: [dice.pick(metre.figures), dice.pick(metre.figures)],
            leads: dice.pick(&[[&VIBRAPHONE, &HARP], [&HARP, &VIBRAPHONE], [&FELT, &VIBRAPHONE]]),
        }
    }

    fn chords(&self, part: Part, dice: &mut Dice) -> Progression {
        match part {
            Part::Opening | Part::Question => self.question,
            Part::Journey | Part::Interlude => dice.pick(self.key.journeys),
            Part::Answer | Part::Ending => {
                let [second, third, last] = dice.pick(self.key.answers);
                [self.key.home, second, third, last]
            }
        }
    }

    /// The second of its phrase at which a quaver falls. The last bar holds back, as a player would.
    fn time(&self, part: Part, quaver: u8) -> f32 {
        let bar = f32::from(self.metre.quavers);
        let (from, drag) = if part == Part::Ending { (2.0 * bar, 0.2) } else { (3.0 * bar, 0.08) };
        self.quaver * (f32::from(quaver) + drag * (f32::from(quaver) - from).max(0.0).powi(2) / bar)
    }

    fn phrase(&self, part: Part, dice: &mut Dice) -> Phrase {
        let chords = self.chords(part, dice);
        let bars = if part == Part::Opening { &chords[2..] } else { &chords[..] };
        let end = self.time(part, bars.len() as u8 * self.metre.quavers);
        let mut accompaniment: Vec<_> =
            (0..).zip(bars).flat_map(|(bar, chord)| self.accompaniment(part, bar, chord, dice)).collect();
        let has_tune = !matches!(part, Part::Opening | Part::Interlude);
        let mut tune = if has_tune { self.tune(part, &chords, end, dice) } else { Vec::new() };
        // No hand is quite even.
        for note in accompaniment.iter_mut().chain(&mut tune) {
            note.start += dice.between(0.0, 0.018);
            note.loudness *= dice.between(0.85, 1.1);
        }
        let rest = if part == Part::Ending { dice.between(4.0, 8.0) } else { 0.0 };
        Phrase { accompaniment, tune, seconds: end + rest }
    }

    fn accompaniment(&self, part: Part, bar: u8, chord: &Chord, dice: &mut Dice) -> Vec<Note> {
        let time = |quaver| self.time(part, bar * self.metre.quavers + quaver);
        // Each note is let go with its bar, so that two chords never blur.
        let end = time(self.metre.quavers) - 0.1;
        let note = |start, place: usize| {
            let loudness = if place == 0 { 0.062 } else { 0.045 };
            Note { start, end, pitch: chord.pitches[place], loudness, timbre: &FELT }
        };
        let is_away = matches!(part, Part::Journey | Part::Interlude);
        let mut notes = Vec::new();
        if part == Part::Ending && bar == 3 {
            notes.extend([0, 1, 2, 4].map(|place| note(time(0) + 0.09 * place as f32, place)));
        } else {
            for &(quaver, place) in self.figures[usize::from(is_away)] {
                // After its first two notes, a figure now and then leaves one out or takes the one below.
                if notes.len() < 2 {
                    notes.push(note(time(quaver), place));
                } else if dice.chance(0.85) {
                    notes.push(note(time(quaver), place - usize::from(dice.chance(0.2))));
                }
            }
        }
        if part != Part::Question {
            let loudness = if is_away { 0.02 } else { 0.012 };
            notes.extend([2, 4].map(|place| Note { loudness, timbre: &GLASS, ..note(time(0), place) }));
        }
        notes
    }

    fn tune(&self, part: Part, chords: &Progression, end: f32, dice: &mut Dice) -> Vec<Note> {
        let is_away = part == Part::Journey;
        let motif = if is_away { &self.second_theme } else { &self.theme };
        let tune = motif.phrase(self.metre, chords, dice);
        let ends = tune.iter().skip(1).map(|&(next, _)| self.time(part, next)).chain([end]);
        let note = |(&(quaver, pitch), until): (&(u8, u8), f32)| {
            let start = self.time(part, quaver);
            // A phrase swells towards its middle, and leans on the first note of each bar.
            let arch = 1.0 - 0.5 * (start / end - 0.4).abs();
            let stress = if quaver.is_multiple_of(self.metre.quavers) { 1.0 } else { 0.85 };
            let timbre = self.leads[usize::from(is_away)];
            Note { start, end: until, pitch, loudness: 0.125 * arch * stress, timbre }
        };
        tune.iter().zip(ends).map(note).collect()
    }
}

/// Music without end, as one [`Passage`] after another.
pub struct Music {
    dice: Dice,
    song: Song,
    /// The lines of the latest phrases.
    heard: VecDeque<Vec<u8>>,
}

impl Music {
    /// Each seed gives other music.
    pub fn new(seed: u32) -> Self {
        let mut dice = Dice::new(seed);
        Self { song: Song::new(&mut dice), dice, heard: VecDeque::new() }
    }

    /// Composes the next passage. That is quick, as it has no sound yet.
    pub fn passage(&mut self) -> Passage {
        let Phrase { accompaniment, tune, seconds } = self.phrase();
        Passage::new(&[accompaniment, tune].concat(), seconds)
    }

    fn phrase(&mut self) -> Phrase {
        let mut tries = 0;
        loop {
            let Some((&part, later)) = self.song.parts.split_first() else {
                self.song = Song::new(&mut self.dice);
                continue;
            };
            let phrase = self.song.phrase(part, &mut self.dice);
            if !self.heard.contains(&phrase.line()) {
                self.song.parts = later;
                self.heard.push_front(phrase.line());
                self.heard.truncate(REMEMBERED);
                return phrase;
            }
            // A song whose theme has run out of variations gives way to another.
            tries += 1;
            if tries % 50 == 0 {
                self.song = Song::new(&mut self.dice);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn quarter_of_an_hour(seed: u32) -> Vec<Phrase> {
        let (mut music, mut played, mut phrases) = (Music::new(seed), 0.0, Vec::new());
        while played < 900.0 {
            let phrase = music.phrase();
            played += phrase.seconds;
            phrases.push(phrase);
        }
        phrases
    }

    #[test]
    fn no_tune_of_the_music_returns_within_a_quarter_of_an_hour() {
        for phrases in (0..200).map(quarter_of_an_hour) {
            assert_eq!(phrases.iter().map(Phrase::line).collect::<HashSet<_>>().len(), phrases.len());
        }
        assert_ne!(quarter_of_an_hour(1)[1].line(), quarter_of_an_hour(2)[1].line());
    }

    #[test]
    fn no_note_of_the_music_lies_a_semitone_from_a_hop() {
        let hops = [72, 74, 76, 79, 81, 84, 86, 88];
        let phrases = (0..50).flat_map(quarter_of_an_hour);
        for Note { pitch, .. } in phrases.flat_map(|phrase| [phrase.accompaniment, phrase.tune].concat()) {
            assert!([0, 2, 4, 7, 9].contains(&(pitch % 12)) || pitch % 12 == 5 && pitch < 60, "{pitch}");
            assert!(hops.iter().all(|&hop| pitch.abs_diff(hop) != 1), "{pitch}");
        }
    }
}
