//! Having a computer play for somebody who holds up a game that has no clock.

use halma_rules::{Level, Position, Seat};

use crate::model::{DAY, Millis, Referee, SECOND, StandInVote};

pub(crate) const STAND_IN_LEVEL: Level = Level::NORMAL;
/// Being away is normal in a slow game, so one person's word counts only after this long.
const WAIT_ALONE: Millis = 3 * DAY;
const WAIT_TOGETHER: Millis = 120 * SECOND;

impl Referee {
    /// The person to move, unless a clock or a computer will move the game on.
    fn awaited_person(&self) -> Option<Seat> {
        let seat = self.to_move().filter(|_| self.state.seconds_a_move.is_none())?;
        self.person(seat).filter(|person| !person.away).map(|_| seat)
    }

    fn voters(&self) -> impl Iterator<Item = Seat> {
        self.still_playing().filter(|&seat| Some(seat) != self.to_move())
    }

    fn needs_vote(&self) -> bool {
        self.voters().count() > 1
    }

    /// When a stand-in may be asked for. During a vote, it is when those who are silent may be passed over,
    /// as they have gone too.
    pub(crate) fn stand_in_at(&self) -> Option<Millis> {
        self.awaited_person().map(|_| match &self.state.turn.vote {
            Some(vote) => vote.asked_at + WAIT_ALONE,
            None => self.state.turn.since + if self.needs_vote() { WAIT_TOGETHER } else { WAIT_ALONE },
        })
    }

    pub(crate) fn stand_in_waits_for(&self) -> Vec<Seat> {
        let Some(vote) = &self.state.turn.vote else { return Vec::new() };
        self.voters().filter(|seat| !vote.agreed.contains(&seat.index())).collect()
    }

    /// Asks for a stand-in for `absent`, or agrees to one.
    pub(crate) fn stand_in(&mut self, seat: Seat, absent: Seat, now: Millis) {
        let (needs_vote, is_awaited) = (self.needs_vote(), self.stand_in_waits_for().contains(&seat));
        match &mut self.state.turn.vote {
            Some(vote) if is_awaited => vote.agreed.push(seat.index()),
            vote @ None if needs_vote => {
                *vote = Some(StandInVote { asked_at: now, agreed: vec![seat.index()] })
            }
            _ => self.go_away(absent, now),
        }
    }

    /// Carries the vote out once all agree. It lapses if its person is back, or only one other is left.
    pub(crate) fn settle_vote(&mut self, now: Millis) {
        self.drop_needless_vote();
        let is_agreed = self.state.turn.vote.is_some() && self.stand_in_waits_for().is_empty();
        if let Some(absent) = self.awaited_person().filter(|_| is_agreed) {
            self.go_away(absent, now);
        }
    }

    /// Notes which seats a stand-in has finished since `before`. The `actor` was there, even if marked as away.
    pub(crate) fn credit_stand_ins(&mut self, before: &Position, actor: Option<Seat>) {
        for seat in self.game.seats().all().filter(|&seat| !before.has_finished(seat)) {
            let is_done = self.game.outcome().is_some() || self.game.position().has_finished(seat);
            if let Ok(person) = self.person_mut(seat) {
                person.finished_away = is_done && person.away && actor != Some(seat);
            }
        }
    }

    pub(crate) fn drop_needless_vote(&mut self) {
        let absent = self.awaited_person().and_then(|seat| self.person(seat));
        if absent.is_none_or(|person| person.is_connected()) || !self.needs_vote() {
            self.state.turn.vote = None;
        }
    }
}
