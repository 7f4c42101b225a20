//! What set-up's controls ask for.

use bevy::prelude::*;
use halma_rules::Seat;

use crate::{
    game::{LastSetups, Open, Setup},
    services::frames::Step,
    ui::{Topic, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SetupCommand>().insert_resource(ChosenSeat(Seat::A));
    app.add_systems(Update, obey.in_set(Step::Act));
}

#[derive(Message, Clone)]
pub(super) enum SetupCommand {
    Edit(Setup),
    Choose(Seat),
    Start(Setup),
}

/// The one that the seat's dialog is about.
#[derive(Resource)]
pub(super) struct ChosenSeat(pub(super) Seat);

pub(super) fn current<'a>(view: &View<'a>) -> &'a Setup {
    view.get::<LastSetups>().of_game(view.get::<Topic>().star)
}

fn obey(
    mut commands: MessageReader<SetupCommand>,
    (mut setups, mut chosen): (ResMut<LastSetups>, ResMut<ChosenSeat>),
    mut open: MessageWriter<Open>,
) {
    for command in commands.read() {
        match command {
            SetupCommand::Edit(setup) => setups.remember(setup),
            &SetupCommand::Choose(seat) => chosen.0 = seat,
            SetupCommand::Start(setup) => _ = open.write(Open::New(setup.start())),
        }
    }
}
