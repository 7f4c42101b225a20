//! What can be done with a position that is possible: analysing it, playing it and sending it.

use bevy::prelude::*;
use halma_match::Match;
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Level, Player, Record, Seat};
use halma_text::say;

use super::editor::Editor;
use crate::{
    game::{Export, Open, fresh_seed, levels},
    platform,
    services::frames::Step,
    ui::{
        Action, AddViews, Dialog, Element, Navigate, View,
        dialog::titled,
        element::column,
        widgets::{aside, choice, field, list},
    },
};

const OPPONENT: Dialog = Dialog("position's opponent");

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(OPPONENT, opponent).add_message::<PlayAs>().add_message::<Play>();
    app.insert_resource(PlayAs(Seat::A)).add_systems(Update, obey.in_set(Step::Act));
}

/// The seat that the player takes.
#[derive(Message, Resource, Clone, Copy)]
struct PlayAs(Seat);

/// Starts a game with the computer at this level in the other seats.
#[derive(Message, Clone, Copy)]
struct Play(Level);

pub(super) fn analysing(record: &Record) -> Action {
    Open::Review(Match::restore(record.clone(), [], None)).into()
}

pub(super) fn playing(record: &Record) -> Action {
    let position = record.game.position();
    let seated = Action::from(PlayAs(position.turn()));
    if position.is_solo() { seated.and(Play(Level::NORMAL)) } else { seated.and(Navigate::Show(OPPONENT)) }
}

pub(super) fn sending(record: &Record) -> Action {
    let link = GameLink::new(Purpose::Review, record.clone());
    if platform::has_share_sheet() { Export::Share(link) } else { Export::Copy(link) }.into()
}

pub(super) fn copying(record: &Record) -> Action {
    Export::Text { text: record.game.position().to_string(), by_sheet: false, copied: say!(position_copied) }
        .into()
}

fn obey(
    (mut choices, mut starts): (MessageReader<PlayAs>, MessageReader<Play>),
    (editor, mut you): (Res<Editor>, ResMut<PlayAs>),
    mut open: MessageWriter<Open>,
) {
    choices.read().for_each(|&choice| *you = choice);
    let (Some(&Play(level)), Ok(record)) = (starts.read().last(), &editor.checked) else { return };
    let player = |seat| if seat == you.0 { Player::Person } else { Player::Computer(level) };
    let record = Record { players: editor.draft.seats().map(player).collect(), ..record.clone() };
    open.write(Open::New(Match::from_record(record, fresh_seed())));
}

fn opponent(view: &View) -> Option<Element> {
    let (Editor { draft, checked, .. }, &PlayAs(you)) = (view.get(), view.get());
    let position = checked.as_ref().ok()?.game.position();
    let racing = draft.seats().filter(|&seat| !position.has_finished(seat));
    let colours =
        choice(say!(your_colour), racing.map(|seat| (draft.colour(seat), seat == you, PlayAs(seat))));
    let levels = list(Level::ALL.map(|level| levels::plain_line(level, false, Play(level).into())));
    let form = [field(say!(your_colour), colours), aside(say!(position_choose_level)), levels];
    Some(titled(view, say!(play), column(12.0).children(form)))
}
