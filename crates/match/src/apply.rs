//! Carries out commands. Nothing else changes a match.

use halma_rules::{Illegal, Move, Seat};

use crate::{
    command::{Command, Event, Refusal},
    model::Match,
    seats::Control,
};

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Match {
    /// Does what `seat` asks. A refused command changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command) -> Result<Vec<Event>, Refusal> {
        require(self.seats.control(seat).is_some(), Refusal::NoSuchSeat)?;
        require(
            self.seats.is_person(seat) || matches!(command, Command::Move(_) | Command::HandOver(_)),
            Refusal::NotAPerson,
        )?;
        let (was_over, were_finished) = (self.outcome().is_some(), self.position().finished().len());
        let event = match command {
            Command::Move(mv) => Some(self.play(seat, mv)?),
            Command::Undo => Some(self.undo()?),
            Command::Redo => Some(self.redo()?),
            Command::Hint => Some(self.allow_hint(seat)?),
            Command::Waive => Some(self.stake.take().map(|_| Event::Waived).ok_or(Refusal::NothingAtStake)?),
            Command::HandOver(control) => self.hand_over(seat, control)?,
            Command::Resign => {
                require(!was_over, Refusal::GameOver)?;
                self.record.game.resign(seat);
                None
            }
        };
        self.is_others = false;
        let places = self.position().finished().iter().zip(1..).skip(were_finished);
        let finishes = places.map(|(&seat, place)| Event::Finished { seat, place });
        Ok(event
            .into_iter()
            .chain(finishes)
            .chain(self.outcome().filter(|_| !was_over).map(Event::Ended))
            .collect())
    }

    fn hand_over(&mut self, seat: Seat, control: Control) -> Result<Option<Event>, Refusal> {
        require(self.outcome().is_none(), Refusal::GameOver)?;
        let control = control.strength().map_or(control, Control::computer);
        if self.seats.control(seat) == Some(control) {
            return Ok(None);
        }
        require(self.stake.is_none(), Refusal::AtStake)?;
        self.set_control(seat, control);
        Ok(Some(Event::HandedOver { seat }))
    }

    fn require_turn(&self, seat: Seat) -> Result<(), Refusal> {
        require(self.to_move().ok_or(Refusal::GameOver)? == seat, Refusal::NotYourTurn)?;
        require(!self.is_too_long(), Refusal::TooLong)
    }

    fn play(&mut self, seat: Seat, mv: Move) -> Result<Event, Refusal> {
        self.require_turn(seat)?;
        self.position().check(mv)?;
        let route = self.position().route(mv).ok_or(Illegal::Unreachable)?;
        self.record.game.play(mv)?;
        self.undone.clear();
        if !self.seats.is_person(seat) {
            self.credit_engine();
        }
        Ok(Event::Moved { seat, route })
    }

    /// A game resumed across an update names both versions, as in "1+2", so that nobody checks it against one.
    fn credit_engine(&mut self) {
        let current = halma_engine::VERSION;
        let replies = self.game().turns().iter().filter(|turn| !self.seats.is_person(turn.seat));
        let is_first_reply = replies.take(2).count() == 1;
        self.record.engine = Some(match self.record.engine.take().filter(|_| !is_first_reply) {
            Some(earlier) if earlier.rsplit('+').next() == Some(current) => earlier,
            Some(earlier) => format!("{earlier}+{current}"),
            None => current.to_owned(),
        });
    }

    fn allow_hint(&self, seat: Seat) -> Result<Event, Refusal> {
        require(!self.seats.any_elsewhere(), Refusal::OthersElsewhere)?;
        self.require_turn(seat)?;
        require(self.stake.is_none(), Refusal::AtStake)?;
        Ok(Event::HintAllowed)
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        require(!self.seats.any_elsewhere(), Refusal::OthersElsewhere)?;
        require(self.can_undo(), Refusal::NothingToUndo)?;
        require(!self.is_ranked(), Refusal::AtStake)?;
        let before = self.undone.len();
        if !self.record.game.withdraw_resignation() {
            while let Some(turn) = self.record.game.undo() {
                self.undone.push(turn.mv);
                if self.seats.is_person(turn.seat) {
                    break;
                }
            }
        }
        Ok(Event::TookBack { turns: self.undone.len() - before })
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        require(!self.seats.any_elsewhere(), Refusal::OthersElsewhere)?;
        require(self.can_redo(), Refusal::NothingToRedo)?;
        let mut turns = 0;
        while turns == 0 || self.computer_to_move().is_some() {
            let Some(mv) = self.undone.pop() else { break };
            // Only a damaged save can hold a move that does not fit.
            if self.is_too_long() || self.record.game.play(mv).is_err() {
                self.undone.clear();
                break;
            }
            turns += 1;
        }
        Ok(Event::Replayed { turns })
    }
}
