//! Taking moves back, with the others' consent.

use halma_match::Command;
use halma_protocol::Takeback;
use halma_rules::Seat;

use crate::error::{ActionError, RefereeError};
use crate::model::{Millis, Referee, TakebackRequest};

impl Referee {
    /// The ply of the seat's last move, whoever made it.
    pub(crate) fn last_move_of(&self, seat: Seat) -> Option<u32> {
        self.game.game().turns().iter().rposition(|turn| turn.seat == seat).map(|ply| ply as u32)
    }

    pub(crate) fn takeback(&self) -> Option<Takeback> {
        let TakebackRequest { asker, accepted } = self.state.takeback.as_ref()?;
        let asker = Seat::new(*asker)?;
        let target = self.last_move_of(asker)?;
        let has_a_say = self.people().filter(|&(seat, person)| {
            target < person.moved_to.max(person.withheld_at)
                || self.still_playing().any(|other| other == seat)
        });
        let is_awaited = |seat: &Seat| *seat != asker && !accepted.contains(&seat.index());
        Some(Takeback {
            seat: asker,
            waiting_for: has_a_say.map(|(seat, _)| seat).filter(is_awaited).collect(),
        })
    }

    pub(crate) fn decline_takeback(&mut self, seat: Seat) -> Result<(), RefereeError> {
        let (pending, ply) = (self.takeback().ok_or(ActionError::NotAsked)?, self.ply());
        if pending.seat != seat {
            self.person_mut(seat)?.withheld_at = ply;
            self.person_mut(pending.seat)?.refused_at.push(ply);
        }
        self.state.takeback = None;
        Ok(())
    }

    /// Silence is no consent, so a request lapses when somebody whom it waits for goes away.
    pub(crate) fn leave_takeback_unanswered(&mut self, seat: Seat) {
        let ply = self.ply();
        if self.takeback().is_some_and(|pending| pending.waiting_for.contains(&seat))
            && let Ok(person) = self.person_mut(seat)
        {
            person.withheld_at = ply;
            self.state.takeback = None;
        }
    }

    /// Carries the request out once nobody is awaited, and drops it if its asker has gone away.
    pub(crate) fn settle_takeback(&mut self, now: Millis) {
        let Some(Takeback { seat, waiting_for }) = self.takeback() else { return };
        if self.person(seat).is_none_or(|asker| asker.away) {
            self.state.takeback = None;
        } else if waiting_for.is_empty() {
            // The request exists only while the seat has a move to take back.
            _ = self.game.apply(seat, Command::TakeBack);
            let ply = self.ply();
            self.state.people.iter_mut().flatten().for_each(|person| person.go_back_to(ply));
            self.state.takebacks += 1;
            self.begin_turn(now);
            self.rewrite_record();
        }
    }
}
