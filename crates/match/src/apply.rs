//! Carries out commands. Nothing else changes a match.

use halma_rules::{Move, Player, Seat};

use crate::{
    command::{Command, CommandError, Event},
    mode::Mode,
    model::Match,
};

fn require(condition: bool, otherwise: CommandError) -> Result<(), CommandError> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Match {
    /// Does what `seat` asks. A refused command changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command) -> Result<Vec<Event>, CommandError> {
        require(self.seats().player(seat).is_some(), CommandError::NoSuchSeat)?;
        let is_for_anyone = matches!(
            command,
            Command::Move(_) | Command::EngineMove { .. } | Command::HandOver(_) | Command::HandOverElsewhere
        );
        require(is_for_anyone || self.seats().is_person(seat), CommandError::NotAPerson)?;
        let (was_over, were_finished) = (self.outcome().is_some(), self.position().finished().len());
        let event = match command {
            Command::Move(mv) => Some(self.play(seat, mv)?),
            Command::EngineMove { mv, version } => {
                let event = self.play(seat, mv)?;
                self.credit_engine(seat, version);
                Some(event)
            }
            Command::Undo => Some(self.undo()?),
            Command::TakeBack => Some(self.take_back(seat)?),
            Command::Redo => Some(self.redo()?),
            Command::Hint => Some(self.allow_hint(seat)?),
            Command::Waive => {
                Some(self.stake.take().map(|_| Event::Waived).ok_or(CommandError::NothingAtStake)?)
            }
            Command::HandOver(player) => self.hand_over(seat, player, false)?,
            Command::HandOverElsewhere => self.hand_over(seat, Player::Person, true)?,
            Command::Resign => {
                require(!was_over, CommandError::GameOver)?;
                self.record.game.resign(seat);
                None
            }
        };
        self.is_played_by_others = false;
        let places = self.position().finished().iter().zip(1..).skip(were_finished);
        let finishes = places.map(|(&seat, place)| Event::Finished { seat, place });
        Ok(event
            .into_iter()
            .chain(finishes)
            .chain(self.outcome().filter(|_| !was_over).map(Event::Ended))
            .collect())
    }

    fn hand_over(
        &mut self,
        seat: Seat,
        player: Player,
        is_elsewhere: bool,
    ) -> Result<Option<Event>, CommandError> {
        require(self.outcome().is_none(), CommandError::GameOver)?;
        if self.seats().player(seat) == Some(player) && self.seats().is_elsewhere(seat) == is_elsewhere {
            return Ok(None);
        }
        require(self.stake.is_none(), CommandError::AtStake)?;
        let has_had_person = self.seats().is_person(seat) || self.is_handed_over[seat.index()];
        self.is_handed_over[seat.index()] = has_had_person && player != Player::Person;
        self.record.players[seat.index()] = player;
        self.is_elsewhere[seat.index()] = is_elsewhere;
        Ok(Some(Event::HandedOver { seat }))
    }

    fn require_turn(&self, seat: Seat) -> Result<(), CommandError> {
        require(self.to_move().ok_or(CommandError::GameOver)? == seat, CommandError::NotYourTurn)?;
        require(!self.is_too_long(), CommandError::TooLong)
    }

    fn play(&mut self, seat: Seat, mv: Move) -> Result<Event, CommandError> {
        self.require_turn(seat)?;
        let route = self.position().route(mv).unwrap_or_default();
        self.record.game.play(mv)?;
        self.undone.clear();
        Ok(Event::Moved { seat, route })
    }

    /// Names the engine's `current` version in the record, if a computer's seat has just moved.
    ///
    /// A game resumed across an update names both versions, as in "1+2", so that nobody checks it against one.
    fn credit_engine(&mut self, seat: Seat, current: &str) {
        if self.seats().is_person(seat) {
            return;
        }
        let replies = self.game().turns().iter().filter(|turn| !self.seats().is_person(turn.seat));
        let is_first_reply = replies.take(2).count() == 1;
        self.record.engine = Some(match self.record.engine.take().filter(|_| !is_first_reply) {
            Some(earlier) if earlier.rsplit('+').next() == Some(current) => earlier,
            Some(earlier) => format!("{earlier}+{current}"),
            None => current.to_owned(),
        });
    }

    fn allow_hint(&self, seat: Seat) -> Result<Event, CommandError> {
        require(Mode::of(self).allows_help(), CommandError::OthersElsewhere)?;
        self.require_turn(seat)?;
        require(self.stake.is_none(), CommandError::AtStake)?;
        Ok(Event::HintAllowed)
    }

    fn undo(&mut self) -> Result<Event, CommandError> {
        require(Mode::of(self).allows_help(), CommandError::OthersElsewhere)?;
        require(self.can_undo(), CommandError::NothingToUndo)?;
        require(!self.is_ranked(), CommandError::AtStake)?;
        let is_resignation = self.record.game.withdraw_resignation();
        let last = self.game().turns().iter().rposition(|turn| self.seats().is_person(turn.seat));
        Ok(self.rewind(last.filter(|_| !is_resignation).unwrap_or(self.game().turns().len())))
    }

    fn take_back(&mut self, seat: Seat) -> Result<Event, CommandError> {
        let last = self.game().turns().iter().rposition(|turn| turn.seat == seat);
        let last = last.ok_or(CommandError::NothingToUndo)?;
        require(!self.is_ranked(), CommandError::AtStake)?;
        let event = self.rewind(last);
        self.undone.clear();
        Ok(event)
    }

    /// Takes back turns until only `kept` are left.
    fn rewind(&mut self, kept: usize) -> Event {
        let turns = self.game().turns().len() - kept;
        self.undone.extend(std::iter::from_fn(|| self.record.game.undo()).take(turns).map(|turn| turn.mv));
        Event::TookBack { turns }
    }

    fn redo(&mut self) -> Result<Event, CommandError> {
        require(Mode::of(self).allows_help(), CommandError::OthersElsewhere)?;
        require(self.can_redo(), CommandError::NothingToRedo)?;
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
