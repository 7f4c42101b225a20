//! The names by which features lead to each other's screens, and lend each other a part.

use bevy::prelude::*;
use halma_rules::Family;
use halma_text::Phrase;
use serde::{Deserialize, Serialize};

use super::{action::Action, icon::Icon};

/// Each screen of the game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Screen {
    #[default]
    Title,
    Setup,
    Play,
    Lesson,
    Review,
    Position,
    Help,
    Practice,
    Games,
    Scores,
    Retry,
    Puzzles,
    Puzzle,
    Rush,
    Online,
    QuickMatch,
    TableSetup,
    Lobby,
    RoomSetup,
    Room,
}

impl Screen {
    /// Whether Back leads from this screen to where the player came from. From the others it leads to the title.
    pub(crate) fn is_detour(self) -> bool {
        !matches!(self, Self::Title | Self::Play | Self::Practice | Self::Games | Self::Lobby | Self::Room)
    }
}

/// Which game the screen is about.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Topic(pub(crate) Family);

/// The screen that Back leads to.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Behind(pub(crate) Screen);

/// What is open over the screen. A feature names the dialogs that only it opens.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dialog(pub(crate) &'static str);

impl Dialog {
    pub(crate) const NONE: Self = Self("");
    pub(crate) const QUESTION: Self = Self("question");
    pub(crate) const INTERRUPTION: Self = Self("interruption");
    pub(crate) const SETTINGS: Self = Self("settings");
    pub(crate) const KEYS: Self = Self("keys");
    pub(crate) const TYPING: Self = Self("typing");
}

/// A part that one feature describes and another's screen shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// The title's button that continues the last game.
    Continue,
    /// The title's offer of a lesson.
    LessonOffer,
    /// The title's offer of *Large and clear*.
    LargeAndClear,
    /// The way to online play, on the title or in Games.
    Online,
    /// Stands in for `Online` on a title too low for it, while something waits for a table's server.
    Unsent,
    /// The sign that a search for a player goes on, where a notice would be.
    Search,
    /// The online tables in Games.
    Tables,
    /// The way to the puzzles, on the title and in Practice.
    Puzzles,
    /// The player's own mistakes, in Puzzles.
    DueMistakes,
    /// The moves lost over time, in Scores.
    MovesLost,
    /// The points won, in a game's ending.
    Points,
    /// The best solo crossing, in a game's ending.
    BestCrossing,
    /// The evening's tally, in a game's ending.
    Tally,
    /// The buttons for backups, in Settings.
    Backup,
    /// The account, above the leaderboard.
    Account,
}

/// A question that is asked before something is lost.
#[derive(Resource, Clone)]
pub(crate) struct Question {
    pub(crate) asked: Phrase,
    /// What will happen if the player says yes.
    pub(crate) upshot: Phrase,
    pub(crate) symbol: Icon,
    pub(crate) yes: Phrase,
    pub(crate) action: Action,
}

/// A request to `app::navigation`, which alone changes the screen and the dialog.
#[derive(Message, Clone)]
pub(crate) enum Navigate {
    To(Screen),
    About(Screen, Topic),
    /// Goes to a screen that is not usually a detour, so that Back returns to the present one.
    Detour(Screen),
    /// Opens a dialog in place of the open one.
    Show(Dialog),
    /// Opens a dialog over the open one, which returns when this is closed.
    ShowAbove(Dialog),
    Ask(Question),
    /// Asks a question that no tap has led to.
    Interrupt(Question),
    /// Closes the top dialog.
    Close,
    /// Closes the top dialog, or else the screen.
    Back,
    /// Does what `Back` does, but from the title it leaves the app on a phone.
    SystemBack,
    /// Opens again what was last closed. Only a browser has a button for it.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Forward,
}
