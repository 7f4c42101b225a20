//! Playing a move.

use halma_match::Command;
use halma_protocol::{Phase, PlayMove};
use halma_rules::{Move, Seat};

use crate::error::{ActionError, RefereeError, require};
use crate::model::{Millis, Referee};

impl Referee {
    /// Plays a person's move. A move that the seat has already played at that ply is accepted, and changes nothing.
    pub fn play(&mut self, seat: Seat, request: &PlayMove, now: Millis) -> Result<(), RefereeError> {
        require(self.person(seat).is_some(), RefereeError::NotSeated)?;
        require(self.phase() != Phase::Lobby, RefereeError::NotStarted)?;
        if self.has_played(seat, request) {
            return Ok(());
        }
        let turn = self.to_move().ok_or(RefereeError::GameOver)?;
        let (ply, takebacks) = (self.ply(), self.state.takebacks);
        let is_current = request.ply == ply && request.takebacks.is_none_or(|seen| seen == takebacks);
        require(is_current, RefereeError::Stale { ply, takebacks })?;
        require(turn == seat, RefereeError::NotYourTurn(turn))?;
        let read = self.game.position().parse_move(&request.text);
        self.make_move(seat, read.map_err(|error| RefereeError::Illegal(error.to_string()))?, None, now)?;
        let person = self.person_mut(seat)?;
        (person.away, person.moved_to) = (false, ply + 1);
        self.state.used_at = now;
        Ok(())
    }

    fn has_played(&self, seat: Seat, request: &PlayMove) -> bool {
        let (game, ply) = (self.game.game(), request.ply as usize);
        game.turns().get(ply).is_some_and(|turn| {
            let meant = || game.position_before(ply)?.parse_move(&request.text).ok();
            turn.seat == seat && meant() == Some(turn.mv)
        })
    }

    /// Plays a move, which a person has chosen unless the `engine`'s version is given.
    pub(crate) fn make_move(
        &mut self,
        seat: Seat,
        mv: Move,
        engine: Option<&'static str>,
        now: Millis,
    ) -> Result<(), RefereeError> {
        require(!self.game.is_too_long(), ActionError::TooLong)?;
        let command = engine.map_or(Command::Move(mv), |version| Command::EngineMove { mv, version });
        let (before, credited) = (self.game.position().clone(), self.game.record().engine.clone());
        self.game.apply(seat, command).map_err(|error| RefereeError::Illegal(error.to_string()))?;
        self.credit_stand_ins(&before, engine.is_none().then_some(seat));
        let is_over = self.game.outcome().is_some();
        if is_over || self.ply() == 1 || self.game.record().engine != credited {
            self.rewrite_record();
        } else {
            self.append_to_record(&before, mv);
        }
        if is_over {
            self.state.used_at = now;
        }
        self.state.moved_at = Some(now);
        self.begin_turn(now);
        self.state.version += 1;
        Ok(())
    }
}
