//! What set-up's controls ask for.

use bevy::prelude::*;
use halma_rules::Seat;

use super::online::{TableDrafts, is_online};
use crate::{
    game::{LastSetups, Open, Setup},
    services::{frames::Step, preferences::Preferences},
    ui::{Screen, Topic, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SetupCommand>().insert_resource(ChosenSeat(Seat::A));
    app.add_systems(Update, obey.in_set(Step::Act));
}

/// What a control of the set-up asks for.
#[derive(Message, Clone)]
pub(super) enum SetupCommand {
    Edit(Setup),
    Choose(Seat),
    PlayForPoints(bool),
    Start(Setup),
}

/// The seat that the seat's dialog is about.
#[derive(Resource)]
pub(super) struct ChosenSeat(pub(super) Seat);

pub(super) fn current<'a>(view: &View<'a>) -> &'a Setup {
    let Topic(family) = *view.get::<Topic>();
    if is_online(view) { view.get::<TableDrafts>().of(family) } else { view.get::<LastSetups>().of(family) }
}

fn obey(
    mut commands: MessageReader<SetupCommand>,
    (mut setups, mut chosen): (ResMut<LastSetups>, ResMut<ChosenSeat>),
    (mut drafts, screen): (ResMut<TableDrafts>, Res<State<Screen>>),
    mut preferences: ResMut<Preferences>,
    mut open: MessageWriter<Open>,
) {
    for command in commands.read() {
        match command {
            SetupCommand::Edit(setup) if *screen == Screen::TableSetup => drafts.remember(setup),
            SetupCommand::Edit(setup) => setups.remember(setup),
            &SetupCommand::Choose(seat) => chosen.0 = seat,
            &SetupCommand::PlayForPoints(wanted) => preferences.no_points = !wanted,
            SetupCommand::Start(setup) => _ = open.write(Open::New(setup.start())),
        }
    }
}
