//! Admitting a person's other device to their seat, on the word of somebody at the table.
//!
//! Anybody with the link can claim, so a claim holds nothing up, and the next one replaces it. Whoever confirms
//! may be wrong, so the seat's own keys stay, and can shut the admitted ones out.

use halma_protocol::{Claim, Phase};
use halma_rules::Seat;

use crate::error::{ActionError, RefereeError, require};
use crate::model::{Referee, SeatClaim};
use crate::person::{Credentials, KEYS_OF_SEAT};

impl Referee {
    /// Asks that the `key`, a hash, may play `seat`. The caller draws the `number`.
    pub fn claim(&mut self, seat: Seat, key: &str, number: u16) -> Result<(), RefereeError> {
        let sender = Credentials { key: Some(key.to_owned()), account: None };
        let is_repeat = self.open_claim(&sender).is_some_and(|claim| claim.yours && claim.seat == seat);
        if is_repeat || self.seat_of(&sender).is_some() {
            return Ok(());
        }
        self.require_playing()?;
        require(self.is_claimable(seat), ActionError::NotClaimable(seat))?;
        self.state.claim = Some(SeatClaim { seat: seat.index(), key: key.to_owned(), number });
        self.state.version += 1;
        Ok(())
    }

    /// An account's seat is had by signing in, and on nobody's word.
    pub(crate) fn is_claimable(&self, seat: Seat) -> bool {
        self.phase() == Phase::Playing
            && self.person(seat).is_some_and(|person| person.account.is_none() && !person.bars_claims)
    }

    /// The claim that waits for an answer, as `viewer` sees it.
    pub(crate) fn open_claim(&self, viewer: &Credentials) -> Option<Claim> {
        let SeatClaim { seat, key, number } = self.state.claim.as_ref()?;
        Some(Claim {
            seat: Seat::new(*seat).filter(|&seat| self.is_claimable(seat))?,
            number: *number,
            quiet: self.state.has_refused_claim,
            yours: viewer.key.as_ref() == Some(key),
        })
    }

    pub(crate) fn is_admitted(&self, credentials: &Credentials) -> bool {
        self.people()
            .any(|(_, person)| person.admitted.iter().any(|key| credentials.key.as_ref() == Some(key)))
    }

    pub(crate) fn accept_claim(&mut self) -> Result<(), RefereeError> {
        let SeatClaim { seat, key, .. } = self.state.claim.take().ok_or(ActionError::NoSuchClaim)?;
        let admitted = &mut self.person_mut(Seat::new(seat).ok_or(ActionError::NoSuchClaim)?)?.admitted;
        admitted.insert(0, key);
        admitted.truncate(KEYS_OF_SEAT);
        Ok(())
    }

    pub(crate) fn shut_out(&mut self, seat: Seat) -> Result<(), RefereeError> {
        let person = self.person_mut(seat)?;
        (person.admitted, person.bars_claims) = (Vec::new(), true);
        Ok(())
    }
}
