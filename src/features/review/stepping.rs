//! The game under review with its study, and the place in it that is shown.

use bevy::prelude::*;
use halma_art::Layout;
use halma_engine::TURNS_OF_CONTEXT;
use halma_match::Match;
use halma_rules::{Game, Move, Node, Notes, Position, Record, Seat, Study};

use super::outline::Outline;
use crate::{board::Route, ui::Dialog};

pub(super) const SUMMARY: Dialog = Dialog("summary");

/// The game under review, and the place in its study that is shown.
#[derive(Resource)]
pub(crate) struct Review {
    /// The name that the game is saved under, or will be at its first edit.
    pub(super) name: String,
    pub(super) whole: Match,
    pub(super) is_starred: bool,
    pub(super) layout: Layout,
    /// It is always fresh from the record, so a node's index names the same place after a reload.
    pub(super) study: Study,
    pub(super) outline: Outline,
    /// The position at each node. The game's own come first: after no turns, after one, and so on.
    pub(super) positions: Vec<Position>,
    pub(super) shown: Node,
    /// A match of the last turns that lead to the position shown.
    pub(super) here: Match,
    /// The seat whose race and mistakes are shown.
    pub(super) reviewed_seat: Seat,
}

/// What a button, a key or the slider asks for during a review. None of it changes the study.
#[derive(Message, Clone, Copy)]
pub(super) enum ReviewCommand {
    /// Goes to the position after this many of the game's own turns.
    Seek(usize),
    Show(Node),
    Back,
    Next,
    ReviewSeat(Seat),
    /// Plays out two lines from this node: first after the move that was played, then after the better one.
    Compare {
        from: Node,
        played: Move,
        better: Move,
    },
    TryFromHere,
    ReadBoard,
}

/// The position at each node. A node's parent always comes before it.
fn positions(study: &Study) -> Vec<Position> {
    let mut positions = vec![study.start().clone()];
    while let Some((parent, mv)) =
        study.node(positions.len()).and_then(|node| study.parent(node).zip(study.mv(node)))
    {
        let mut position = positions[parent.index()].clone();
        position.play(mv).expect("a study's moves are legal");
        positions.push(position);
    }
    positions
}

impl Review {
    pub(super) fn new(name: String, whole: Match, is_starred: bool) -> Self {
        let study = whole.record().study();
        let positions = positions(&study);
        let reviewed_seat = whole.seats().here().next().unwrap_or(Seat::A);
        let mut review = Self {
            name,
            is_starred,
            layout: Layout::of_record(whole.record()),
            outline: Outline::of(&study, &positions),
            shown: Node::START,
            here: whole.clone(),
            reviewed_seat,
            whole,
            study,
            positions,
        };
        review.show(Node::START);
        review
    }

    pub(super) fn show(&mut self, node: Node) {
        (self.shown, self.here) = (node, self.match_at(node));
    }

    /// Takes other notes on the same game, and shows what is left of the way along `moves`.
    pub(super) fn take_notes(&mut self, notes: Notes, moves: &[Move]) {
        let next = Self::new(self.name.clone(), self.whole.clone().with_notes(notes), self.is_starred);
        *self = Self { reviewed_seat: self.reviewed_seat, ..next };
        self.show(self.study.follow(moves));
    }

    /// The seats that can be reviewed: your own if you played alone, and otherwise any.
    pub(super) fn reviewable_seats(&self) -> impl Iterator<Item = Seat> {
        let only = self.whole.you().filter(|_| self.whole.seats().people().count() == 1);
        self.whole.seats().all().filter(move |&seat| only.is_none_or(|you| you == seat))
    }

    /// The number of turns in the game itself.
    pub(super) fn length(&self) -> usize {
        self.whole.game().turns().len()
    }

    pub(super) fn position(&self) -> &Position {
        &self.positions[self.shown.index()]
    }

    pub(super) fn moves_shown(&self) -> Vec<Move> {
        self.study.moves_to(self.shown)
    }

    pub(super) fn is_off_the_game(&self) -> bool {
        !self.study.is_played(self.shown)
    }

    /// How many of the game's own turns lead to the position shown.
    pub(super) fn turns_shown(&self) -> usize {
        self.study.way_back(self.shown).find(|&node| self.study.is_played(node)).map_or(0, Node::index)
    }

    /// The match that has ended in the position shown, if any has.
    pub(super) fn ending(&self) -> Option<&Match> {
        let game = if self.shown.index() == self.length() { &self.whole } else { &self.here };
        game.outcome().map(|_| game)
    }

    /// The round at the node with this index, or the last round if the game ended there.
    pub(super) fn round(&self, index: usize) -> u32 {
        let before = self.study.node(index).and_then(|node| self.study.parent(node));
        let last = before.filter(|_| self.positions[index].outcome().is_some());
        self.positions[last.map_or(index, Node::index)].round()
    }

    /// The position from which the node was reached, and the move.
    pub(super) fn way_to(&self, node: Node) -> Option<(&Position, Move)> {
        Some((&self.positions[self.study.parent(node)?.index()], self.study.mv(node)?))
    }

    /// The seat and route of the move that leads to the node.
    pub(super) fn turn_to(&self, node: Node) -> Option<(Seat, Route)> {
        let (before, mv) = self.way_to(node)?;
        Some((before.turn(), before.route(mv)?))
    }

    /// A record of at most this many of the last turns that lead to the node.
    fn excerpt(&self, node: Node, turns: usize) -> Record {
        let mut way: Vec<Node> = self.study.way_back(node).take(turns + 1).collect();
        let mut game = Game::new(self.positions[way.pop().unwrap_or(node).index()].clone());
        for mv in way.into_iter().rev().filter_map(|node| self.study.mv(node)) {
            game.play(mv).expect("it was legal the first time");
        }
        self.whole.record().with_game(game)
    }

    /// A record of these turns of the game, and of as many before them as the engine can have use for.
    pub(super) fn leading_to(&self, turns: std::ops::Range<usize>) -> Record {
        self.excerpt(self.study.played(turns.end).unwrap_or_default(), turns.len() + TURNS_OF_CONTEXT)
    }

    /// A match of the last turns that lead to the node, whose players are called what they are in the game.
    pub(super) fn match_at(&self, node: Node) -> Match {
        let game = Match::restore(self.excerpt(node, TURNS_OF_CONTEXT), [], None);
        let game = self.whole.seats().elsewhere().fold(game, Match::with_seat_elsewhere);
        if self.whole.is_played_by_others() { game.played_by_others() } else { game }
    }

    /// The game or the variation, as far as it is shown.
    pub(crate) fn so_far(&self) -> Record {
        match self.shown.index() == self.length() {
            true => self.whole.record().clone(),
            false => self.whole.record().with_game(self.study.game_to(self.shown)),
        }
    }
}
