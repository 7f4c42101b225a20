//! Quiet music that is composed as it goes, in the key of the hops.

mod composer;
mod dice;
mod harmony;
mod melody;
mod passage;
mod room;
mod voice;

pub use composer::Music;
pub use passage::Passage;
pub use voice::MUSIC_SAMPLE_RATE;
