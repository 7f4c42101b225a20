//! What the buttons of a match do, beside the requests that go straight to it.

use bevy::prelude::*;
use halma_match::{Command, HeadStart, Match, Mode};
use halma_protocol::{GameLink, Purpose};
use halma_rules::Seat;
use halma_text::say;

use super::handing_over::LEAVING;
use crate::{
    game::{Export, LastSetups, Open, OpenMatch, Request, Setup, fresh_seed, words},
    platform,
    services::{frames::Step, speech::Announcement},
    ui::{Action, Icon, Navigate, Question, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayCommand>()
        .add_systems(Update, obey.in_set(Step::Act).run_if(in_state(Screen::Play)));
}

/// What a button or a key asks for during a match.
#[derive(Message, Clone)]
pub(super) enum PlayCommand {
    Restart,
    /// The next game, with this head start in place of the last one.
    Rematch(Option<HeadStart>),
    StartWith(Setup),
    Review,
    ReadBoard,
}

/// Gives a command that starts a new game, after a question if this one is under way.
pub(super) fn restart_action(game: &Match, command: PlayCommand) -> Action {
    if !game.is_under_way() {
        return command.into();
    }
    let (asked, upshot, yes) = (say!(restart_question), say!(restart_upshot), say!(start_again));
    Navigate::Ask(Question { asked, upshot, symbol: Icon::Rematch, yes, action: command.into() }).into()
}

/// Sends the game's link to the share sheet, or else to the clipboard.
pub(super) fn link_export(game: &Match, by_sheet: bool) -> Export {
    // The title and the study are not for the opponent.
    let link = GameLink::new(Purpose::Move, game.record().with_game(game.game().clone()));
    if by_sheet && platform::has_share_sheet() { Export::Share(link) } else { Export::Copy(link) }
}

pub(super) fn resign_action(game: &Match, seat: Seat) -> Action {
    if game.seats().count() > 2 {
        return Navigate::Show(LEAVING).into();
    }
    let (you, colour) = words::who(game, seat);
    let (asked, upshot) = (say!(resign_question, you, colour), say!(resign_upshot));
    let action = Request::DoFor(seat, Command::Resign).into();
    Navigate::Ask(Question { asked, upshot, symbol: Icon::Flag, yes: say!(resign), action }).into()
}

fn obey(
    mut commands: MessageReader<PlayCommand>,
    game: Res<OpenMatch>,
    mut last_setups: ResMut<LastSetups>,
    mut open: MessageWriter<Open>,
    mut announcements: MessageWriter<Announcement>,
) {
    for command in commands.read() {
        match command {
            PlayCommand::Restart => _ = open.write(Open::New(game.rematch(fresh_seed()))),
            &PlayCommand::Rematch(head_start) if matches!(game.mode(), Mode::ByLink { .. }) => {
                _ = open.write(Open::New(game.next_game_by_link(head_start)))
            }
            &PlayCommand::Rematch(head_start) => {
                _ = open.write(Open::New(game.next_game(fresh_seed(), head_start)))
            }
            PlayCommand::StartWith(setup) => {
                last_setups.remember(setup);
                open.write(Open::New(setup.start()));
            }
            PlayCommand::Review => _ = open.write(Open::Review(Match::clone(&game))),
            PlayCommand::ReadBoard => {
                _ = announcements.write(Announcement(words::whole_board(&game, game.position())))
            }
        }
    }
}
