//! Shares a GIF's bytes among the legs of a game. A leg is a step, one hop, or an army's leaving.

/// How long each frame of a leg lasts, in hundredths of a second, if the leg has one frame, two, and so on.
/// With fewer frames a leg is also over sooner, so a long game goes briskly.
const DELAYS: [u16; 7] = [8, 6, 5, 5, 4, 4, 4];
/// This bounds the time that making and watching take, however little each frame changes.
const MOST_FRAMES: usize = 3000;

pub(super) struct Pace {
    legs_left: usize,
    frames_left: usize,
    /// What recent frames have taken.
    bytes_a_frame: f32,
    /// The part of a frame that earlier legs were due and did not get.
    owed: f32,
}

impl Pace {
    /// Begins with a guess at the bytes of a frame.
    pub(super) fn new(legs: usize, bytes_a_frame: f32) -> Self {
        Self { legs_left: legs, frames_left: MOST_FRAMES, bytes_a_frame, owed: 0.0 }
    }

    /// The frames that each leg to come can have, in this many bytes.
    pub(super) fn frames_a_leg(&self, room: usize) -> f32 {
        (room as f32 / self.bytes_a_frame).min(self.frames_left as f32) / self.legs_left.max(1) as f32
    }

    /// The number of frames for the next leg, and the delay of each. In a very long game most legs get none.
    pub(super) fn next_leg(&mut self, room: usize) -> (u16, u16) {
        let due = self.owed + self.frames_a_leg(room);
        let frames = (due as usize).min(DELAYS.len());
        self.owed = due.fract();
        self.legs_left -= 1;
        self.frames_left = self.frames_left.saturating_sub(frames);
        (frames as u16, DELAYS[frames.saturating_sub(1)])
    }

    /// Learns from the size of a frame.
    pub(super) fn note(&mut self, bytes: usize) {
        self.bytes_a_frame += (bytes as f32 - self.bytes_a_frame) / 32.0;
    }
}
