//! Keeping the record's text in step with the game.

use halma_rules::{Move, Player, Position};

use crate::model::Referee;
use crate::stand_in::STAND_IN_LEVEL;

impl Referee {
    /// Writes the record's text anew, which replays the whole game.
    pub(crate) fn rewrite_record(&mut self) {
        let mut record = self.game.record().clone();
        // With the seed, a person could work out the computer's replies.
        record.seed = record.seed.filter(|_| self.game.outcome().is_some());
        for seat in self.game.seats().all() {
            let name = self.person(seat).map(|person| person.name.as_str());
            record.notes.set_name(seat, name);
            if self.game.outcome().is_some() && self.person(seat).is_some_and(|person| person.finished_away) {
                record.players[seat.index()] = Player::Computer(STAND_IN_LEVEL);
            }
        }
        self.text = record.to_string();
    }

    /// Adds a move that has changed no tag, at a cost that does not grow with the game.
    pub(crate) fn append_to_record(&mut self, before: &Position, mv: Move) {
        let number = format!("{}.", before.round());
        if self.text.lines().next_back().is_some_and(|line| line.starts_with(&number)) {
            self.text.pop();
        } else {
            self.text += &number;
        }
        self.text += &format!(" {}\n", before.move_text(mv));
    }
}
