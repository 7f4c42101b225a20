//! Taking moves back, with the others' consent.

use halma_match::Match;
use halma_rules::Seat;
use halma_table::Takeback;

use crate::model::{Millis, Referee, Request};
use crate::refusal::{Obstacle, Refusal, require};

impl Referee {
    pub(crate) fn takeback(&self) -> Option<Takeback> {
        let Request { asker, accepted } = self.facts.takeback.as_ref()?;
        let is_awaited = |seat: &Seat| seat.index() != *asker && !accepted.contains(&seat.index());
        Some(Takeback::new(Seat::new(*asker)?, self.still_playing().filter(is_awaited).collect()))
    }

    pub(crate) fn ask_takeback(&mut self, seat: Seat) -> Result<(), Refusal> {
        if let Some(pending) = self.takeback() {
            return require(pending.seat == seat, Obstacle::TakebackPending(pending.seat));
        }
        require(self.game.game().turns().iter().any(|turn| turn.seat == seat), Obstacle::NothingToTakeBack)?;
        self.facts.takeback = Some(Request { asker: seat.index(), accepted: Vec::new() });
        Ok(())
    }

    pub(crate) fn accept_takeback(&mut self, seat: Seat) -> Result<(), Refusal> {
        let request = self.facts.takeback.as_mut().filter(|request| request.asker != seat.index());
        let accepted = &mut request.ok_or(Obstacle::NotAsked)?.accepted;
        if !accepted.contains(&seat.index()) {
            accepted.push(seat.index());
        }
        Ok(())
    }

    pub(crate) fn decline_takeback(&mut self, seat: Seat) -> Result<(), Refusal> {
        let has_a_say = |pending: Takeback| pending.seat == seat || self.still_playing().any(|s| s == seat);
        require(self.takeback().is_some_and(has_a_say), Obstacle::NotAsked)?;
        self.facts.takeback = None;
        Ok(())
    }

    /// Carries the request out once nobody is awaited, and drops it if its asker has gone away.
    pub(crate) fn settle_takeback(&mut self, now: Millis) {
        let Some(Takeback { seat, waiting_for, .. }) = self.takeback() else { return };
        if self.person(seat).is_none_or(|asker| asker.away) {
            self.facts.takeback = None;
        } else if waiting_for.is_empty() {
            // A match's own undo stops at any person's move.
            let mut record = self.game.record().clone();
            while record.game.undo().is_some_and(|turn| turn.seat != seat) {}
            self.game = Match::restore(record, [], None);
            self.facts.takebacks += 1;
            self.begin_turn(now);
            self.rewrite();
        }
    }
}
