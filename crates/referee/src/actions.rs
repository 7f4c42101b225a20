//! Whatever a seated person does, other than moving.

use std::time::Duration;

use halma_match::Command;
use halma_rules::Seat;
use halma_table::{Act, Action, Phase, Reacted, Reaction};

use crate::model::{Millis, Referee, SECOND};
use crate::refusal::{Obstacle, Refusal, require};

const NONCES_KEPT: usize = 16;
/// A seat may send this many reactions at once, and then one in each gap.
const REACTION_BURST: Millis = 5;
const REACTION_GAP: Millis = 3 * SECOND;

impl Referee {
    /// Afterwards a [rematch](Self::rematch) may be agreed.
    pub fn act(&mut self, seat: Seat, act: &Act, now: Millis) -> Result<(), Refusal> {
        let nonces = &self.person_mut(seat)?.nonces;
        if act.nonce.is_some_and(|nonce| nonces.contains(&nonce)) {
            return Ok(());
        }
        let before = self.view(None, now);
        self.carry_out(seat, act.action, now)?;
        self.settle_takeback(now);
        if self.view(None, now) != before {
            self.facts.version += 1;
            self.facts.used_at = now;
        }
        if let (Ok(person), Some(nonce)) = (self.person_mut(seat), act.nonce) {
            person.nonces.insert(0, nonce);
            person.nonces.truncate(NONCES_KEPT);
        }
        Ok(())
    }

    fn carry_out(&mut self, seat: Seat, action: Action, now: Millis) -> Result<(), Refusal> {
        match action {
            Action::SeatComputer { seat: free, level } => self.seat_computer(seat, free, level, now),
            Action::Leave => self.leave(seat, now),
            Action::Return => self.come_back(seat, now),
            Action::StandIn { seat: absent } => self.stand_in(absent, now),
            Action::AskTakeback => {
                self.require_playing()?;
                self.ask_takeback(seat)?;
                self.come_back(seat, now)
            }
            Action::AcceptTakeback => self.accept_takeback(seat),
            Action::DeclineTakeback => self.decline_takeback(seat),
            Action::Resign => self.resign(seat),
            Action::Rematch => {
                require(self.phase() == Phase::Over, Obstacle::NotOver)?;
                self.person_mut(seat)?.wants_rematch = true;
                self.come_back(seat, now)
            }
            Action::React { reaction } => self.react(seat, reaction, now),
            _ => Err(Obstacle::UnknownAction.into()),
        }
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        require(self.phase() != Phase::Lobby, Obstacle::NotStarted)?;
        require(self.phase() != Phase::Over, Obstacle::Over)
    }

    fn leave(&mut self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        let (phase, is_to_move) = (self.phase(), self.to_move() == Some(seat));
        if phase == Phase::Lobby {
            self.facts.people[seat.index()] = None;
            self.seats_changed(now);
            return Ok(());
        }
        let person = self.person_mut(seat)?;
        let was_away = std::mem::replace(&mut person.away, true);
        person.wants_rematch = false;
        person.has_gone |= phase == Phase::Over;
        if is_to_move && !was_away {
            self.facts.turn.since = now;
        }
        Ok(())
    }

    fn come_back(&mut self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        let person = self.person_mut(seat)?;
        person.has_gone = false;
        if std::mem::take(&mut person.away) && self.to_move() == Some(seat) {
            self.welcome_back(now);
        }
        Ok(())
    }

    fn stand_in(&mut self, absent: Seat, now: Millis) -> Result<(), Refusal> {
        self.require_playing()?;
        require(self.facts.seconds_a_move.is_none(), Obstacle::HasClock)?;
        let person = self.person(absent).ok_or(Obstacle::NotToMove(absent))?;
        if !person.away {
            require(self.to_move() == Some(absent), Obstacle::NotToMove(absent))?;
            require(!person.is_connected(), Obstacle::Connected(absent))?;
        }
        self.leave(absent, now)
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.require_playing()?;
        let spoils_nothing =
            self.game.seats().count() == 2 || self.still_playing().all(|other| other == seat);
        require(spoils_nothing, Obstacle::OthersPlaying)?;
        self.game.apply(seat, Command::Resign).map_err(|_| Obstacle::Over)?;
        self.facts.takeback = None;
        self.rewrite();
        Ok(())
    }

    fn react(&mut self, seat: Seat, reaction: Reaction, now: Millis) -> Result<(), Refusal> {
        require(reaction != Reaction::Unknown, Refusal::UnknownReaction)?;
        let version = self.facts.version + 1;
        let person = self.person_mut(seat)?;
        let calm_at = person.calm_at.max(now) + REACTION_GAP;
        let wait = calm_at.saturating_sub(now + REACTION_BURST * REACTION_GAP);
        require(wait == 0, Refusal::TooManyReactions(Duration::from_millis(wait)))?;
        person.calm_at = calm_at;
        person.reaction = Some(Reacted::new(reaction, version));
        Ok(())
    }
}
