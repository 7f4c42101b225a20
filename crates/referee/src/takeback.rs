//! Taking moves back, with the others' consent.

use halma_match::Command;
use halma_protocol::Takeback;
use halma_rules::Seat;

use crate::model::{Millis, Referee, Request};
use crate::refusal::{Obstacle, Refusal, require};

impl Referee {
    /// The ply of the seat's last move, whoever made it.
    pub(crate) fn last_move_of(&self, seat: Seat) -> Option<u32> {
        self.game.game().turns().iter().rposition(|turn| turn.seat == seat).map(|ply| ply as u32)
    }

    pub(crate) fn takeback(&self) -> Option<Takeback> {
        let Request { asker, accepted } = self.facts.takeback.as_ref()?;
        let asker = Seat::new(*asker)?;
        let target = self.last_move_of(asker)?;
        let has_a_say = self.people().filter(|&(seat, person)| {
            target < person.moved_to.max(person.withheld_at)
                || self.still_playing().any(|other| other == seat)
        });
        let is_awaited = |seat: &Seat| *seat != asker && !accepted.contains(&seat.index());
        Some(Takeback::new(asker, has_a_say.map(|(seat, _)| seat).filter(is_awaited).collect()))
    }

    pub(crate) fn ask_takeback(&mut self, seat: Seat) -> Result<(), Refusal> {
        if let Some(pending) = self.takeback() {
            return require(pending.seat == seat, Obstacle::TakebackPending(pending.seat));
        }
        require(self.last_move_of(seat).is_some(), Obstacle::NothingToTakeBack)?;
        let ply = self.ply();
        require(!self.person_mut(seat)?.refused_at.contains(&ply), Obstacle::TakebackRefused)?;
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
        let (pending, ply) = (self.takeback().ok_or(Obstacle::NotAsked)?, self.ply());
        if pending.seat != seat {
            let has_a_say = pending.waiting_for.contains(&seat) || self.still_playing().any(|s| s == seat);
            require(has_a_say, Obstacle::NotAsked)?;
            self.person_mut(seat)?.withheld_at = ply;
            self.person_mut(pending.seat)?.refused_at.push(ply);
        }
        self.facts.takeback = None;
        Ok(())
    }

    /// Silence is no consent, so a request lapses when somebody whom it waits for goes away.
    pub(crate) fn leave_takeback_unanswered(&mut self, seat: Seat) {
        let ply = self.ply();
        if self.takeback().is_some_and(|pending| pending.waiting_for.contains(&seat))
            && let Ok(person) = self.person_mut(seat)
        {
            person.withheld_at = ply;
            self.facts.takeback = None;
        }
    }

    /// Carries the request out once nobody is awaited, and drops it if its asker has gone away.
    pub(crate) fn settle_takeback(&mut self, now: Millis) {
        let Some(Takeback { seat, waiting_for, .. }) = self.takeback() else { return };
        if self.person(seat).is_none_or(|asker| asker.away) {
            self.facts.takeback = None;
        } else if waiting_for.is_empty() {
            // The request exists only while the seat has a move to take back.
            _ = self.game.apply(seat, Command::TakeBack);
            let ply = self.ply();
            self.facts.people.iter_mut().flatten().for_each(|person| person.go_back_to(ply));
            self.facts.takebacks += 1;
            self.begin_turn(now);
            self.rewrite();
        }
    }
}
