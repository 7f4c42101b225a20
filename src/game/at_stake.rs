//! The guard for ranked and online games under way. Whatever would show the engine's view of a position asks it first.

use bevy::prelude::*;
use halma_rules::Position;
use halma_text::{Phrase, say};

use super::{likeness::Likeness, open_match::OpenMatch};
use crate::{
    board::notes::{note, telling},
    ui::{Action, Element, Icon, Navigate, Question, widgets::button},
};

/// Many games share this many rounds, so a game is guarded only after them.
const SHARED_ROUNDS: u32 = 4;

/// Where the games stand that the engine must not help with.
#[derive(Resource, Default)]
pub(crate) struct AtStake {
    /// The ranked games, by the names that they are saved under. The library fills this.
    pub(crate) ranked: Vec<(String, Position)>,
    /// The online games in which the player has a seat. The tables fill this.
    pub(crate) online: Vec<Position>,
}

/// The game under way that help with some position would help with too.
#[derive(Clone, PartialEq)]
pub(crate) enum Guarded {
    /// The ranked game of this name. The player may give up its points.
    Ranked(String),
    /// Only the game's end lifts this guard, as the other players have not agreed to help.
    Online,
}

/// Makes the saved game of this name unranked.
#[derive(Message, Clone)]
pub(crate) struct Unrank(pub(crate) String);

impl AtStake {
    /// The game that stands in this position or a move from it, however it is mirrored and whatever its round.
    pub(crate) fn guarding(&self, position: &Position) -> Option<Guarded> {
        self.guarding_except(position, None)
    }

    /// Another game that stands as the open one does.
    pub(crate) fn guarding_other_than(&self, open: &OpenMatch) -> Option<Guarded> {
        self.guarding_except(open.position(), Some(open.name()))
    }

    fn guarding_except(&self, position: &Position, own_name: Option<&str>) -> Option<Guarded> {
        let ranked = self.ranked.iter().filter(|(name, _)| own_name != Some(name));
        let ranked = ranked.map(|(name, position)| (Some(name), position));
        let games = self.online.iter().map(|position| (None, position)).chain(ranked);
        let mut games = games.filter(|(_, other)| other.round() > SHARED_ROUNDS).peekable();
        games.peek().filter(|_| !position.is_start())?;
        let likeness = Likeness::of(position);
        let (name, _) = games.find(|(_, other)| likeness.is_within_a_move_of(other))?;
        Some(name.cloned().map_or(Guarded::Online, Guarded::Ranked))
    }
}

impl Guarded {
    /// Why the engine keeps quiet.
    pub(crate) fn words(&self) -> Phrase {
        match self {
            Self::Ranked(_) => say!(guarded_ranked),
            Self::Online => say!(guarded_online),
        }
    }

    /// The question that unranks the game and then does `then`. An online game has none.
    pub(crate) fn question(&self, then: Option<Action>) -> Option<Question> {
        let Self::Ranked(name) = self else { return None };
        let action = then.into_iter().fold(Unrank(name.clone()).into(), Action::and);
        let (asked, upshot, yes) = (say!(copy_question), say!(copy_upshot), say!(open_copy));
        Some(Question { asked, upshot, symbol: Icon::Play, yes, action })
    }

    /// What stands in place of the engine's word: why there is none, and any way to get it.
    pub(crate) fn note(&self) -> Element {
        match self.question(None) {
            Some(question) => note(self.words(), button(None, say!(show_me), Navigate::Ask(question))),
            None => telling(self.words(), Icon::Info),
        }
    }
}
