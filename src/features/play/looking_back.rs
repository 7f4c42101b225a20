//! Shows an earlier position of the match, when its move is tapped in the list.

use bevy::prelude::*;
use halma_text::say;

use crate::{
    board::{
        BoardModel,
        notes::{answers, note},
    },
    game::{MatchEvent, OpenMatch, played_turns, presentation},
    services::frames::Step,
    ui::{
        Element,
        widgets::{button, loud},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LookBack>().add_message::<LookBack>();
    app.add_systems(
        Update,
        follow.after(Step::Apply).before(Step::React).run_if(resource_exists::<OpenMatch>),
    );
}

/// The number of turns in the position that is shown in place of the present one. As a message, it asks for that.
#[derive(Resource, Message, Clone, Copy, Default, PartialEq)]
pub(super) struct LookBack(pub(super) Option<usize>);

/// Whatever happens in the match brings the board back to it.
fn follow(
    mut requests: MessageReader<LookBack>,
    mut events: MessageReader<MatchEvent>,
    game: Res<OpenMatch>,
    mut shown: ResMut<LookBack>,
) {
    let wanted = requests.read().last().map_or(shown.0, |request| request.0);
    let goes_on = events.read().count() > 0;
    shown.set_if_neq(LookBack(wanted.filter(|&turns| !goes_on && turns < game.game().turns().len())));
}

impl LookBack {
    pub(super) fn model(self, game: &OpenMatch) -> Option<BoardModel> {
        let turns = self.0?;
        let trails = played_turns(game, turns.saturating_sub(1)..turns)
            .into_iter()
            .map(|turn| (turn.seat, turn.route));
        Some(BoardModel {
            trails: trails.collect(),
            ..presentation::still(game, &game.game().position_before(turns)?)
        })
    }

    pub(super) fn note(self) -> Option<Element> {
        let back = self.0.map(|_| loud(button(None, say!(back_to_present), LookBack(None))))?;
        Some(note(say!(looking_back), answers([back])))
    }
}
