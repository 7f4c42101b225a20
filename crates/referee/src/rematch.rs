//! From a finished game to the next table.

use crate::model::{Millis, Referee};
use crate::opening::RandomValues;
use crate::person::SeatedPerson;

impl Referee {
    /// Whether everybody who is still there has asked for a next table, and there is none yet.
    /// Somebody who played with people is not sent on alone.
    pub fn is_rematch_agreed(&self) -> bool {
        self.state.rematch.is_none()
            && self.present().count() >= self.people().count().clamp(1, 2)
            && self.present().all(|(_, person)| person.wants_rematch)
    }

    /// Opens the next table if it is agreed. Both tables must then be stored together.
    pub fn rematch(&mut self, random: RandomValues, now: Millis) -> Option<Referee> {
        if !self.is_rematch_agreed() {
            return None;
        }
        self.state.rematch = Some(random.id.clone());
        self.state.version += 1;
        let people =
            self.state.people.iter().map(|person| person.as_ref().map(SeatedPerson::for_rematch)).collect();
        let record = self.game.next_game(random.seed).record().clone();
        Some(Referee::with_people(record, people, self.state.seconds_a_move, random, now))
    }
}
