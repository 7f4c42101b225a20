//! An online table as this device last saw it, and what the player can ask of it.

use std::time::Duration;

use bevy::prelude::*;
use halma_match::{Command, Match};
use halma_rules::{Move, Record, Seat};
use halma_table::{Action, Chair, NewTable, Phase, Table, TableLink};
use halma_text::Phrase;
use web_time::Instant;

use crate::ui::Dialog;

/// These two are shown by the tables' feature.
pub(crate) const INVITATION: Dialog = Dialog("invitation");
pub(crate) const PRIVATE_LINK: Dialog = Dialog("private link");

#[derive(Clone, Deref)]
pub(crate) struct TableState {
    #[deref]
    pub(crate) table: Table,
    record: Record,
    /// Made here at the table's ply, and not yet stored by the server.
    pub(crate) unsent: Option<Move>,
    pub(crate) deadline: Option<Instant>,
}

impl TableState {
    /// None if the table makes no sense to this version of the game.
    pub(crate) fn of(table: Table) -> Option<Self> {
        let record = Record::parse(&table.record).ok()?;
        let seats = record.game.start().seat_count();
        // The id goes into the names of files.
        let is_plain = table.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let fits = table.seats.len() == seats && table.you.is_none_or(|seat| seat.index() < seats);
        let deadline =
            table.millis_left.and_then(|left| Instant::now().checked_add(Duration::from_millis(left)));
        (is_plain && fits).then_some(Self { table, record, unsent: None, deadline })
    }

    /// The server's game, without the move that is on its way.
    pub(crate) fn stored(&self) -> &Record {
        &self.record
    }

    pub(crate) fn game(&self) -> Match {
        let everyone_here = Match::restore(self.record.clone(), [], None);
        let others = everyone_here.seats().all().filter(|&seat| Some(seat) != self.you);
        let mut game = others.fold(everyone_here, Match::with_seat_elsewhere);
        if let Some((seat, mv)) = self.you.zip(self.unsent) {
            _ = game.apply(seat, Command::Move(mv));
        }
        game
    }

    pub(crate) fn chairs(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        (0..).map_while(Seat::new).zip(&self.seats)
    }

    pub(crate) fn own_chair(&self) -> Option<&Chair> {
        self.seats.get(self.you?.index())
    }

    /// The people, other than the one here, who have not left.
    pub(crate) fn others(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        self.chairs().filter(|&(seat, chair)| Some(seat) != self.you && chair.name.is_some() && !chair.away)
    }

    pub(crate) fn is_asked_for_takeback(&self) -> bool {
        self.takeback
            .as_ref()
            .zip(self.you)
            .is_some_and(|(takeback, you)| takeback.waiting_for.contains(&you))
    }

    pub(crate) fn waits_for_you(&self) -> bool {
        let is_your_move = self.turn == self.you && self.unsent.is_none();
        self.phase == Phase::Playing
            && self.own_chair().is_some_and(|chair| !chair.away)
            && (is_your_move || self.is_asked_for_takeback())
    }
}

/// The table that is on screen.
#[derive(Resource, Clone, Deref)]
pub(crate) struct OpenTable {
    #[deref]
    pub(crate) state: TableState,
    pub(crate) connection: Connection,
    /// The seat has a key here, and is not only the account's.
    pub(crate) has_key: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) enum Connection {
    /// What is shown was stored earlier.
    #[default]
    Opening,
    Live,
    Lost(Phrase),
}

/// For the open table.
#[derive(Message, Clone)]
pub(crate) enum TableRequest {
    /// With the number of moves that the board showed.
    Move(usize, Move),
    Act(Action),
    GoToRematch,
}

#[derive(Message, Clone)]
pub(crate) struct OpenTableLink(pub(crate) TableLink);

/// Asks for the host's name, and then sets this table up.
#[derive(Message, Clone)]
pub(crate) struct HostTable(pub(crate) NewTable);
