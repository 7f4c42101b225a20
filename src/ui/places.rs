//! The names by which features lead to each other's screens, and lend each other a part.

use bevy::prelude::*;
use halma_rules::Family;
use halma_text::Phrase;
use serde::{Deserialize, Serialize};

use super::{action::Action, icon::Icon};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Screen {
    #[default]
    Title,
    Setup,
    Play,
    Lesson,
    Review,
    Help,
    Practice,
    Games,
    Scores,
    Retry,
    Puzzles,
    Puzzle,
    Online,
    TableSetup,
    Lobby,
}

impl Screen {
    /// Back leads from it to where the player came from. From the others it leads to the title.
    pub(crate) fn is_detour(self) -> bool {
        !matches!(self, Self::Title | Self::Play | Self::Practice | Self::Games | Self::Lobby)
    }
}

/// Which game the screen is about.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Topic(pub(crate) Family);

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
    /// On the title.
    Continue,
    LessonOffer,
    Online,
    /// On a title too low for `Online`, while something waits for a table's server.
    Unsent,
    /// In Games.
    Tables,
    /// On the title and in Practice.
    Puzzles,
    /// In the ending.
    Points,
    BestCrossing,
    Tally,
    /// In Settings.
    Backup,
    /// Above the leaderboard.
    Account,
}

/// Asks before something is lost.
#[derive(Resource, Clone)]
pub(crate) struct Question {
    pub(crate) asked: Phrase,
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
    /// In place of the open dialog.
    Show(Dialog),
    /// Closing it leads back to the open dialog.
    ShowAbove(Dialog),
    Ask(Question),
    /// A question that no tap has led to.
    Interrupt(Question),
    /// The top dialog.
    Close,
    /// Closes the top dialog, or else the screen.
    Back,
    /// The same, but from the title it leaves the app on a phone.
    SystemBack,
    /// Opens again what was last closed. Only a browser has a button for it.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Forward,
}
