//! The match that is being played.

use std::cell::RefCell;

use bevy::prelude::*;
use halma_art::Layout;
use halma_match::{Command, CommandError, Event, Match, Mode};
use halma_rules::{Notes, Seat, Turn, random::Random};
use halma_text::Phrase;

use crate::board::Route;

/// This many turns are enough for each of six seats' trails.
const RECENT_TURNS: usize = 12;
const TRIAL_PREFIX: &str = "game-trial-";

/// The match that is being played. Only the state machine changes it; everything else sends a request.
#[derive(Resource, Deref)]
pub(crate) struct OpenMatch {
    name: String,
    #[deref]
    game: Match,
    recent: Vec<PlayedTurn>,
    layout: Layout,
    catch_up: CatchUp,
    table: Option<String>,
}

/// What the player has missed, when a link or a table opens a match.
#[derive(Clone, Default)]
pub(crate) struct CatchUp {
    /// How many of the latest turns the board should play out.
    pub(crate) turns: usize,
    pub(crate) words: Option<Phrase>,
}

impl CatchUp {
    /// The number of turns since a person here last moved.
    pub(crate) fn unseen_turns(game: &Match) -> usize {
        game.game().turns().iter().rev().take_while(|turn| !game.seats().is_here(turn.seat)).count()
    }
}

/// A turn of the open match, with the route that its piece took.
pub(crate) struct PlayedTurn {
    pub(crate) round: u32,
    pub(crate) seat: Seat,
    pub(crate) route: Route,
}

pub(crate) fn fresh_name() -> String {
    format!("game-{:016x}", rand::random::<u64>())
}

pub(crate) fn fresh_trial_name() -> String {
    format!("{TRIAL_PREFIX}{:016x}", rand::random::<u64>())
}

/// Whether the game of this name is a trial, which was played on from a position in a review.
pub(crate) fn is_trial(name: &str) -> bool {
    name.starts_with(TRIAL_PREFIX)
}

/// A random seed that is short enough to read out, and to pass through JavaScript's numbers.
pub(crate) fn fresh_seed() -> u64 {
    let chosen = CHOSEN_SEEDS.with_borrow_mut(|seeds| Some(seeds.as_mut()?.word() as u32));
    chosen.unwrap_or_else(rand::random).into()
}

thread_local! {
    static CHOSEN_SEEDS: RefCell<Option<Random>> = const { RefCell::new(None) };
}

/// Makes the seeds of the games that this thread starts follow from `first`, so that a test can be repeated.
pub fn choose_seeds(first: u64) {
    CHOSEN_SEEDS.set(Some(Random::new(first)));
}

/// The turns with these indices, in order. They are found from the end, where most are wanted.
pub(crate) fn played_turns(game: &Match, wanted: std::ops::Range<usize>) -> Vec<PlayedTurn> {
    let (mut earlier, mut turns) = (game.game().clone(), Vec::new());
    while earlier.turns().len() > wanted.start
        && let Some(Turn { seat, mv }) = earlier.undo()
    {
        if earlier.turns().len() < wanted.end {
            let (round, route) = (earlier.position().round(), earlier.position().route(mv));
            turns.push(PlayedTurn { round, seat, route: route.unwrap_or(vec![mv.from, mv.to]) });
        }
    }
    turns.reverse();
    turns
}

fn recent_turns(game: &Match) -> Vec<PlayedTurn> {
    let count = game.game().turns().len();
    played_turns(game, count.saturating_sub(RECENT_TURNS)..count).into_iter().rev().collect()
}

impl OpenMatch {
    pub(crate) fn new(name: String, game: Match) -> Self {
        Self {
            name,
            recent: recent_turns(&game),
            layout: Layout::of_record(game.record()),
            catch_up: default(),
            table: None,
            game,
        }
    }

    pub(super) fn with_catch_up(self, catch_up: CatchUp) -> Self {
        Self { catch_up, ..self }
    }

    pub(super) fn at_table(self, table: Option<String>) -> Self {
        Self { table, ..self }
    }

    /// The kind of match that this is, which decides what the player may do.
    pub(crate) fn mode(&self) -> Mode {
        if self.table.is_some() { Mode::Online } else { Mode::of(&self.game) }
    }

    /// The id of the table at which an online match is played.
    pub(crate) fn table(&self) -> Option<&String> {
        self.table.as_ref()
    }

    /// What the player had missed when the match was opened. It is empty once the game goes on.
    pub(crate) fn catch_up(&self) -> &CatchUp {
        &self.catch_up
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    /// The name of the match's saved file.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The last few turns, the latest first.
    pub(crate) fn recent_turns(&self) -> &[PlayedTurn] {
        &self.recent
    }

    pub(super) fn set_notes(&mut self, notes: Notes) {
        self.game = self.game.clone().with_notes(notes);
        self.layout = Layout::of_record(self.game.record());
    }

    pub(super) fn apply(&mut self, seat: Seat, command: Command) -> Result<Vec<Event>, CommandError> {
        self.game
            .apply(seat, command)
            .inspect(|_| (self.recent, self.catch_up) = (recent_turns(&self.game), default()))
    }
}
