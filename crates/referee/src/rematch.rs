//! From a finished game to the next table.

use crate::model::{Millis, Referee};
use crate::opening::Fresh;
use crate::person::Person;

impl Referee {
    /// Whether everybody who is still there has asked for a next table, and there is none yet.
    /// Somebody who played with people is not sent on alone.
    pub fn is_rematch_agreed(&self) -> bool {
        self.facts.rematch.is_none()
            && self.present().count() >= self.people().count().clamp(1, 2)
            && self.present().all(|(_, person)| person.wants_rematch)
    }

    /// Opens the next table if it is agreed. Both tables must then be stored together.
    pub fn rematch(&mut self, fresh: Fresh, now: Millis) -> Option<Referee> {
        if !self.is_rematch_agreed() {
            return None;
        }
        self.facts.rematch = Some(fresh.id.clone());
        self.facts.version += 1;
        let people = self.facts.people.iter().map(|person| person.as_ref().map(Person::again)).collect();
        let record = self.game.next_game(fresh.seed).record().clone();
        Some(Referee::lay(record, people, self.facts.seconds_a_move, fresh, now))
    }
}
