//! The music, measured as a listener would get it.

use halma_art::{MUSIC_SAMPLE_RATE, Music};

const SECOND: usize = MUSIC_SAMPLE_RATE as usize;

/// The left channel of the first two minutes, with the passages laid over each other as the game plays them.
fn two_minutes(seed: u32) -> Vec<f32> {
    let (mut music, mut start, mut heard) = (Music::new(seed), 0, vec![0.0; 120 * SECOND]);
    while start < heard.len() {
        let passage = music.passage();
        let length = (passage.seconds() * SECOND as f32) as usize;
        let [left, _] = passage.finish();
        heard[start..].iter_mut().zip(left).for_each(|(sum, sample)| *sum += sample);
        start += length;
    }
    heard
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn the_music_is_quiet_starts_at_once_and_never_clicks() {
    for heard in (0..3).map(two_minutes) {
        let loudest = peak(heard.iter().copied());
        assert!((0.15..0.4).contains(&loudest), "it peaks at {loudest}");
        assert!(peak(heard[..SECOND / 4].iter().copied()) > 0.02);
        // A fourth difference all but removes soft tones, and makes a jump three times as large.
        let jump = peak(heard.windows(5).map(|s| s[0] - 4.0 * s[1] + 6.0 * s[2] - 4.0 * s[3] + s[4]));
        assert!(jump < 0.02, "it jumps by {jump}");
    }
}

#[test]
fn a_passage_of_music_is_made_in_small_steps_and_starts_and_ends_in_silence() {
    let (mut passage, mut steps) = (Music::new(7).passage(), 1);
    while passage.advance() {
        steps += 1;
    }
    for channel in passage.finish() {
        assert!(channel.len() / steps < SECOND / 4);
        assert_eq!([channel[0], channel[channel.len() - 1]], [0.0; 2]);
    }
}
