//! From one game to the next between the same players.

use halma_rules::{Notes, Position, Seat};

use crate::{head_start::HeadStart, model::Match};

impl Match {
    /// A new game between the same players, from the same start.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        self.again_from(self.game().start().clone(), seed, |seat| seat)
    }

    /// A [`rematch`](Self::rematch) in which, if several people play, the next player begins.
    ///
    /// The players keep their head starts, unless `head_start` has others for them, by their seats in this game.
    #[must_use]
    pub fn next_game(&self, seed: u64, head_start: Option<HeadStart>) -> Self {
        let Some(had) = self.rotating_start() else { return self.rematch(seed) };
        let (head_start, seats) = (head_start.unwrap_or(had), self.seats());
        let moved: HeadStart = seats.all().map(|seat| head_start.moves(self.earlier_seat(seat))).collect();
        let next = Seat::new((self.game().start().turn().index() + 1) % seats.count());
        let first = next.filter(|_| !self.ruleset().has_equal_turns()).unwrap_or(Seat::A);
        let start = moved.position(self.ruleset()).begun_by(first);
        self.again_from(start, seed, |seat| self.earlier_seat(seat))
    }

    /// The [`next_game`](Self::next_game) by link. Its seed follows from this one's, so that it is the same game
    /// on every device that asks for it. As that seed is known beforehand, it counts for nothing.
    #[must_use]
    pub fn next_game_by_link(&self, head_start: Option<HeadStart>) -> Self {
        // This generator goes through every `u32` before it repeats one.
        let seed =
            (self.record.seed.unwrap_or_default() as u32).wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Self { stake: None, ..self.next_game(seed.into(), head_start) }
    }

    /// The seat in this game of whoever has `seat` in the [`next_game`](Self::next_game).
    ///
    /// With equal turns A must begin, as a round is judged once B has moved. So the two people change seats.
    pub fn earlier_seat(&self, seat: Seat) -> Seat {
        let swaps = self.ruleset().has_equal_turns() && self.rotating_start().is_some();
        self.seats().all().find(|&other| swaps && other != seat).unwrap_or(seat)
    }

    /// The head start, if people take turns at beginning such a game. A position that was set up stays as it is.
    fn rotating_start(&self) -> Option<HeadStart> {
        (self.seats().people().count() > 1).then(|| HeadStart::of(self.game().start()))?
    }

    /// A new game in which each seat has the player of its `earlier` one, with their name, colour and helper.
    fn again_from(&self, start: Position, seed: u64, earlier: impl Fn(Seat) -> Seat) -> Self {
        let (mut notes, seats) = (Notes::default(), self.seats());
        for seat in seats.all() {
            let colour = self.palette().of(earlier(seat));
            notes.set_name(seat, self.name_of(earlier(seat)));
            notes.set_colour(seat, Some(colour).filter(|&colour| colour != self.variant().colour(seat)));
        }
        let players = seats.all().filter_map(|seat| seats.player(earlier(seat))).collect();
        let game = Self::start(start, players, seed).with_notes(notes);
        let elsewhere = seats.all().filter(|&seat| seats.is_elsewhere(earlier(seat)));
        let has_helper = |seat: Seat| self.wants_helper[seat.index()] && seats.is_person(seat);
        let helped = seats.all().filter(|&seat| has_helper(earlier(seat)));
        helped.fold(elsewhere.fold(game, Self::with_seat_elsewhere), Self::with_helper)
    }
}
