//! Opening a table.

use std::fmt::Display;

use halma_match::Match;
use halma_protocol::NewTable;
use halma_rules::{Game, Player, Position, Record, Ruleset};

use crate::model::{DAY, Facts, Millis, Referee, SECOND};
use crate::person::Person;
use crate::refusal::{Refusal, require};

const MOST_SECONDS_A_MOVE: u32 = (14 * DAY / SECOND) as u32;

/// What chance gives a new table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fresh {
    pub(crate) id: String,
    code: String,
    pub(crate) seed: u64,
}

impl Fresh {
    pub fn new(id: String, code: String, seed: u64) -> Self {
        Self { id, code, seed }
    }
}

fn bad(fault: impl Display) -> Refusal {
    Refusal::BadTable(fault.to_string())
}

impl Referee {
    pub fn open(wish: &NewTable, fresh: Fresh, now: Millis) -> Result<Referee, Refusal> {
        let ruleset: Ruleset = wish.variant.parse().map_err(bad)?;
        let (variant, found) = (ruleset.variant(), wish.seats.len());
        let wanted = variant.seat_count();
        require(found == wanted, bad(format_args!("{variant} has {wanted} seats, and seats lists {found}")))?;
        let seats: Vec<Player> =
            wish.seats.iter().map(|seat| seat.parse()).collect::<Result<_, _>>().map_err(bad)?;
        require(seats.contains(&Player::Person), bad("at least one seat must be \"human\""))?;
        require(
            wish.seconds_a_move.is_none_or(|seconds| (1..=MOST_SECONDS_A_MOVE).contains(&seconds)),
            bad(format_args!("seconds_a_move must be from 1 to {MOST_SECONDS_A_MOVE}, which is 14 days")),
        )?;
        let record = Record::new(Game::new(Position::start(ruleset)), seats);
        Ok(Referee::lay(record, vec![None; wanted], wish.seconds_a_move, fresh, now))
    }

    pub(crate) fn lay(
        record: Record,
        people: Vec<Option<Person>>,
        seconds_a_move: Option<u32>,
        Fresh { id, code, seed }: Fresh,
        now: Millis,
    ) -> Referee {
        let (opened_at, used_at) = (now, now);
        let facts =
            Facts { id, code, version: 1, opened_at, used_at, people, seconds_a_move, ..Facts::default() };
        // A match from a record is never ranked.
        let mut table = Referee { game: Match::from_record(record, seed), text: String::new(), facts };
        table.seats_changed(now);
        table
    }

    /// The clock starts with the last seat that is taken.
    pub(crate) fn seats_changed(&mut self, now: Millis) {
        self.begin_turn(now);
        self.rewrite();
    }
}
