//! A table as people see it.

use halma_protocol::{Chair, Table};
use halma_rules::Seat;

use crate::model::{Millis, Referee};

impl Referee {
    pub fn view(&self, you: Option<Seat>, now: Millis) -> Table {
        let (facts, turn, (code, code_expires)) = (&self.facts, self.to_move(), self.code());
        let deadline = facts.turn.deadline.filter(|_| turn.is_some_and(|seat| self.person(seat).is_some()));
        Table {
            id: facts.id.clone(),
            version: facts.version,
            record: self.text.clone(),
            result: self.game.game().result_text(),
            phase: self.phase(),
            ply: self.ply(),
            turn,
            seats: self.game.seats().all().map(|seat| self.chair(seat)).collect(),
            you,
            host: self.host(),
            code: (now < code_expires).then(|| code.to_owned()),
            seconds_a_move: facts.seconds_a_move,
            millis_left: deadline.map(|deadline| deadline.saturating_sub(now)),
            moved_at: facts.moved_at,
            stand_in_at: self.stand_in_at(),
            stand_in_waits_for: self.stand_in_waits_for(),
            takeback: self.takeback(),
            takebacks: facts.takebacks,
            rematch: facts.rematch.clone(),
        }
    }

    fn chair(&self, seat: Seat) -> Chair {
        let level = self.game.seats().level(seat);
        let Some(person) = self.person(seat) else { return Chair { level, ..Chair::default() } };
        Chair {
            name: Some(person.name.clone()),
            level,
            connected: person.is_connected(),
            away: person.away,
            wants_rematch: person.wants_rematch,
            takeback_refused: person.refused_at.contains(&self.ply()),
            reaction: person.reaction,
        }
    }
}
