//! Whatever a seated person does, other than moving.

use std::time::Duration;

use halma_match::Command;
use halma_protocol::{Act, Action, Phase, Reacted, Reaction};
use halma_rules::Seat;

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
        let (ply, takebacks) = (self.ply(), self.facts.takebacks);
        require(!self.is_outdated(seat, act), Refusal::Stale { ply, takebacks })?;
        let before = self.view(None, now);
        self.carry_out(seat, act, now)?;
        self.settle_vote(now);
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

    /// Whether it would now do something that its sender did not mean.
    fn is_outdated(&self, seat: Seat, act: &Act) -> bool {
        let Some(ply) = act.ply else { return false };
        let was_taken_back = act.takebacks.is_some_and(|seen| seen != self.facts.takebacks);
        match act.action {
            Action::AcceptTakeback | Action::DeclineTakeback => {
                let asker = self.takeback().map(|pending| pending.seat);
                was_taken_back || ply != self.ply() || act.asker.is_some_and(|seen| Some(seen) != asker)
            }
            Action::StandIn { .. } | Action::DeclineStandIn => was_taken_back || ply != self.ply(),
            Action::AskTakeback => was_taken_back || self.last_move_of(seat).is_some_and(|last| last >= ply),
            Action::Leave if act.device.is_some() => false,
            Action::Leave | Action::Resign => self.person(seat).is_some_and(|person| person.moved_to > ply),
            _ => false,
        }
    }

    fn carry_out(&mut self, seat: Seat, act: &Act, now: Millis) -> Result<(), Refusal> {
        match act.action {
            Action::SeatComputer { seat: free, level } => self.seat_computer(seat, free, level, now),
            Action::Hold => self.hold(seat, act.device.ok_or(Obstacle::NoDevice)?),
            Action::Leave => self.leave(seat, act.device, now),
            Action::Return => self.come_back(seat, now),
            Action::StandIn { seat: absent } => {
                self.require_playing()?;
                self.stand_in(seat, absent, now)
            }
            Action::DeclineStandIn => self.decline_stand_in(seat, now),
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
        }
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        require(self.phase() != Phase::Lobby, Obstacle::NotStarted)?;
        require(self.phase() != Phase::Over, Obstacle::Over)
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
