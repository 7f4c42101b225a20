//! The match that is being played.

use bevy::prelude::*;
use halma_art::Layout;
use halma_match::{Command, CommandError, Event, Match};
use halma_rules::Seat;
use halma_text::Phrase;

use crate::board::Route;

/// Enough for the list of moves, and for each of six seats' trails.
const RECENT_TURNS: usize = 12;

/// Only the state machine changes it; everything else sends a request.
#[derive(Resource, Deref)]
pub(crate) struct OpenMatch {
    name: String,
    #[deref]
    game: Match,
    recent: Vec<PlayedTurn>,
    layout: Layout,
    news: News,
    table: Option<String>,
}

/// What a link or a table has brought.
#[derive(Clone, Default)]
pub(crate) struct News {
    /// So many of the latest are to be played out.
    pub(crate) turns: usize,
    pub(crate) words: Option<Phrase>,
}

impl News {
    /// The turns since a person here last moved.
    pub(crate) fn unseen_turns(game: &Match) -> usize {
        game.game().turns().iter().rev().take_while(|turn| !game.seats().is_here(turn.seat)).count()
    }
}

pub(crate) struct PlayedTurn {
    pub(crate) round: u32,
    pub(crate) seat: Seat,
    pub(crate) route: Route,
}

pub(crate) fn fresh_name() -> String {
    format!("game-{:016x}", rand::random::<u64>())
}

/// Short enough to read out, and to pass through JavaScript's numbers.
pub(crate) fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

fn recent_turns(game: &Match) -> Vec<PlayedTurn> {
    let mut earlier = game.game().clone();
    let take_back = || {
        let turn = earlier.undo()?;
        let before = earlier.position();
        Some(PlayedTurn { round: before.round(), seat: turn.seat, route: before.route(turn.mv)? })
    };
    std::iter::from_fn(take_back).take(RECENT_TURNS).collect()
}

impl OpenMatch {
    pub(crate) fn new(name: String, game: Match) -> Self {
        Self {
            name,
            recent: recent_turns(&game),
            layout: Layout::of_record(game.record()),
            news: default(),
            table: None,
            game,
        }
    }

    pub(super) fn with_news(self, news: News) -> Self {
        Self { news, ..self }
    }

    pub(super) fn at_table(self, table: Option<String>) -> Self {
        Self { table, ..self }
    }

    /// The id of the online table, whose server then decides everything.
    pub(crate) fn table(&self) -> Option<&String> {
        self.table.as_ref()
    }

    /// Until the game goes on.
    pub(crate) fn news(&self) -> &News {
        &self.news
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    /// That of its saved file.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The latest first.
    pub(crate) fn recent_turns(&self) -> &[PlayedTurn] {
        &self.recent
    }

    pub(super) fn apply(&mut self, seat: Seat, command: Command) -> Result<Vec<Event>, CommandError> {
        self.game
            .apply(seat, command)
            .inspect(|_| (self.recent, self.news) = (recent_turns(&self.game), default()))
    }
}
