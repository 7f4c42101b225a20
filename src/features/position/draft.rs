//! A position while it is being set up, which the rules need not allow yet.

use std::collections::BTreeMap;

use halma_art::Layout;
use halma_rules::{
    Board, Cell, Game, Move, Palette, Player, Position, PositionError, Record, Ruleset, Seat, Variant,
};
use halma_text::{Phrase, names};

#[derive(Clone, PartialEq)]
pub(crate) struct Draft {
    pub(super) ruleset: Ruleset,
    pub(super) is_solo: bool,
    pub(super) palette: Palette,
    pub(super) pieces: BTreeMap<Cell, Seat>,
    pub(super) turn: Seat,
    pub(super) round: u32,
    /// The seats that had finished in the position that this came from. One that is given a piece plays again.
    pub(super) finished: Vec<Seat>,
}

impl Draft {
    pub(super) fn of(position: &Position, palette: Palette) -> Self {
        Self {
            ruleset: position.ruleset(),
            is_solo: position.is_solo(),
            palette,
            pieces: position.board().cells().filter_map(|cell| Some((cell, position.at(cell)?))).collect(),
            turn: position.turn(),
            round: position.round(),
            finished: position.finished().to_vec(),
        }
    }

    pub(super) fn variant(&self) -> Variant {
        self.ruleset.variant()
    }

    pub(super) fn board(&self) -> &'static Board {
        Board::of(self.ruleset)
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::of(self.ruleset, self.palette)
    }

    /// The seats that take turns.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.variant().seats().take(if self.is_solo { 1 } else { Seat::MAX })
    }

    pub(super) fn colour(&self, seat: Seat) -> Phrase {
        names::colour(self.palette.of(seat))
    }

    pub(super) fn army(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter(move |&(_, &owner)| owner == seat).map(|(&cell, _)| cell)
    }

    /// Whether any rule looks at the round.
    pub(super) fn has_deadline(&self) -> bool {
        !self.is_solo && (self.ruleset.anti_block_round().is_some() || self.variant().deadlines().is_some())
    }

    /// The colours for a position on this board, which stay as they are unless it is another board.
    pub(super) fn palette_on(&self, variant: Variant) -> Palette {
        if variant == self.variant() { self.palette } else { Palette::usual(variant) }
    }

    /// The position in which the draft's game usually begins.
    pub(super) fn start(&self) -> Position {
        if self.is_solo { Position::solo(self.ruleset) } else { Position::start(self.ruleset) }
    }

    /// A draft of the starting position of these rules.
    pub(super) fn started(&self, ruleset: Ruleset, is_solo: bool) -> Self {
        Self::of(&Self { ruleset, is_solo, ..self.clone() }.start(), self.palette_on(ruleset.variant()))
    }

    pub(super) fn cleared(&self) -> Self {
        Self { pieces: BTreeMap::new(), finished: Vec::new(), ..self.clone() }
    }

    /// Takes other house rules. The pieces stay, unless they are still where a game begins.
    pub(super) fn with_rules(&self, ruleset: Ruleset) -> Self {
        if *self == self.started(self.ruleset, self.is_solo) {
            return self.started(ruleset, self.is_solo);
        }
        let finished = if ruleset.plays_on() { self.finished.clone() } else { Vec::new() };
        Self { ruleset, finished, ..self.clone() }
    }

    pub(super) fn with_piece(&self, cell: Cell, owner: Option<Seat>) -> Self {
        let mut draft = self.clone();
        draft.pieces.remove(&cell);
        draft.pieces.extend(owner.map(|seat| (cell, seat)));
        draft.finished.retain(|&seat| Some(seat) != owner);
        draft
    }

    /// Moves a piece, unless another is in its way.
    pub(super) fn with_move(&self, Move { from, to }: Move) -> Self {
        match self.pieces.contains_key(&to) {
            true => self.clone(),
            false => self.with_piece(from, None).with_piece(to, self.pieces.get(&from).copied()),
        }
    }

    /// The position, if the rules can read it. A game in it may still be over.
    pub(super) fn position(&self) -> Result<Position, PositionError> {
        let (board, cells) = (self.board(), self.board().cells().collect::<Vec<_>>());
        let row = |cells: &[Cell]| -> String {
            let owners: Vec<_> = cells.iter().map(|cell| self.pieces.get(cell)).collect();
            let runs = owners.chunk_by(|left, right| left.is_none() && right.is_none());
            runs.map(|run| run[0].map_or(run.len().to_string(), Seat::to_string)).collect()
        };
        let rows: Vec<_> = cells.chunk_by(|&a, &b| board.xy(a).1 == board.xy(b).1).map(row).collect();
        let finished: String = self.finished.iter().map(Seat::to_string).collect();
        let text = format!("{} {} {} {finished}", rows.join("/"), self.turn, self.round);
        if self.is_solo {
            Position::parse_solo(self.ruleset, &text)
        } else {
            Position::parse(self.ruleset, &text)
        }
    }

    /// A record that begins at `position`, with people in every seat and in the draft's colours.
    pub(super) fn record(&self, position: Position) -> Record {
        let mut record = Record::new(Game::new(position), self.seats().map(|_| Player::Person).collect());
        for seat in self.seats().filter(|&seat| self.palette.of(seat) != self.variant().colour(seat)) {
            record.notes.set_colour(seat, Some(self.palette.of(seat)));
        }
        record
    }
}
