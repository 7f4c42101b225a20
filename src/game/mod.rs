//! The open match and its state machine, and what the features that show a game have in common.

mod advice;
mod ai;
mod at_stake;
pub(crate) mod clock;
pub(crate) mod deadlines;
mod demonstration;
pub(crate) mod exercise;
pub(crate) mod head_start;
pub(crate) mod house_rules;
mod last_setups;
pub(crate) mod levels;
mod likeness;
mod machine;
pub(crate) mod menu;
pub(crate) mod move_list;
mod open_match;
pub(crate) mod player_names;
pub(crate) mod presence;
pub(crate) mod presentation;
pub(crate) mod race;
mod ratings;
pub(crate) mod rematch;
mod remote;
mod requests;
mod setup;
mod table;
mod unsent;
pub(crate) mod words;

use bevy::prelude::*;

pub use self::open_match::choose_seeds;
pub(crate) use self::{
    advice::Advice,
    ai::{Search, Withheld},
    at_stake::{AtStake, Guarded, Unrank},
    demonstration::{Demonstrate, Demonstration},
    last_setups::LastSetups,
    machine::{MatchEvent, Playback, Request, Revision},
    open_match::{
        CatchUp, OpenMatch, PlayedTurn, fresh_name, fresh_seed, fresh_trial_name, is_trial, played_turns,
    },
    ratings::{RatedGame, Ratings},
    requests::{
        ENDING, Export, FindSaved, FoundSaved, GamesAtTables, KeepGame, KeepStudy, Open, PICTURE, PasteLink,
        SetUpPosition, SharePicture, StartPlay, StartReview, StudyChanged,
    },
    setup::{SeatSetup, Setup, variants_on_board},
    table::{
        Connection, HostTable, INVITATION, NAMES, OpenRoom, OpenTable, OpenTableLink, PRIVATE_LINK, Remind,
        TableRequest, TableState,
    },
    unsent::Unsent,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Open>().add_message::<StartPlay>().add_message::<StartReview>().add_message::<Export>();
    app.add_message::<PasteLink>().init_resource::<LastSetups>().init_resource::<Ratings>();
    app.add_message::<TableRequest>().add_message::<OpenTableLink>().add_message::<HostTable>();
    app.add_message::<OpenRoom>().add_message::<KeepStudy>().add_message::<StudyChanged>();
    app.add_message::<SharePicture>().add_message::<FindSaved>().add_message::<FoundSaved>();
    app.add_message::<SetUpPosition>().add_message::<Unrank>().init_resource::<AtStake>();
    app.add_message::<Remind>().add_message::<KeepGame>().init_resource::<GamesAtTables>();
    app.add_plugins((machine::plugin, ai::plugin, remote::plugin, clock::plugin, demonstration::plugin));
}
