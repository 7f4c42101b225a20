//! The open match and its state machine, and what the features that show a game have in common.

mod advice;
mod ai;
mod demonstration;
pub(crate) mod house_rules;
pub(crate) mod levels;
mod machine;
pub(crate) mod menu;
mod open_match;
pub(crate) mod player_names;
pub(crate) mod presentation;
pub(crate) mod race;
mod ratings;
mod requests;
mod setup;
pub(crate) mod words;

use bevy::prelude::*;

pub(crate) use self::{
    advice::Advice,
    ai::Search,
    demonstration::{Demonstrate, Demonstration},
    machine::{MatchEvent, Playback, Request, Revision},
    open_match::{News, OpenMatch, PlayedTurn, fresh_name, fresh_seed},
    ratings::{RatedGame, Ratings},
    requests::{ENDING, Export, Open, PasteLink, StartLesson, StartPlay, StartReview},
    setup::{LastSetups, Setup, Sitter},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Open>().add_message::<StartPlay>().add_message::<StartReview>().add_message::<Export>();
    app.add_message::<PasteLink>()
        .add_message::<StartLesson>()
        .init_resource::<LastSetups>()
        .init_resource::<Ratings>();
    app.add_plugins((machine::plugin, ai::plugin, demonstration::plugin));
}
