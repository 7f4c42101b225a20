//! A room's games, its standings and its podium.

use std::sync::Arc;

use bevy::prelude::*;
use halma_art::Layout;
use halma_protocol::{Ground, Member, Phase, RoomAction, RoomGame};
use halma_text::{Phrase, say};

use super::{
    commands::RoomCommand,
    known::{KnownRoom, KnownRooms},
    visit::RoomVisit,
    words,
};
use crate::{
    board::diagram::piece,
    game::player_names,
    services::frames::Step,
    ui::{
        Action, AskText, Dialog, Element, Icon, Navigate, Question, TextKind, View,
        dialog::{closing, titled},
        element::{column, icon, label, paragraph, row},
        theme::{ACCENT, BODY, CLEAR, HEADING, LOUD, MUTED, RADIUS, SMALL, WASH},
        widgets::{aside, button, entry, heading, icon_button, list},
    },
};

pub(super) const MEMBER: Dialog = Dialog("member of a room");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ChosenMember>().insert_resource(ChosenMember(0));
    let choose = |mut choices: MessageReader<ChosenMember>, mut chosen: ResMut<ChosenMember>| {
        choices.read().for_each(|&member| *chosen = member)
    };
    app.add_systems(Update, choose.in_set(Step::Act));
}

/// The member whom the organiser is about to rename or remove.
#[derive(Message, Resource, Clone, Copy)]
struct ChosenMember(u32);

/// Asks before the game at this table is called, or all of them.
pub(super) fn calling(round: u32, table: Option<String>) -> Navigate {
    Navigate::Ask(Question {
        asked: say!(room_call),
        upshot: say!(room_call_upshot),
        symbol: Icon::Flag,
        yes: say!(room_call_now),
        action: RoomCommand::Act(RoomAction::Call { round, table }).into(),
    })
}

/// A game's two players and their points. A tap leads to its board.
pub(super) fn game(known: &KnownRoom, game: &RoomGame) -> Element {
    let room = &known.room;
    let side = |(seat, member)| {
        let has_won = game.verdict.is_some_and(|verdict| verdict.winner == Some(seat));
        let name = words::player(room, member).map(|name| paragraph(name, BODY).breaking_anywhere());
        let name = column(0.0).grow().children(name.map(|name| name.when(has_won, Element::bold)));
        let points = game.verdict.map(|verdict| label(Phrase::amount(verdict.points(seat)), BODY).bold());
        let points = points.map(|points| points.ink(if has_won { ACCENT } else { MUTED }));
        row(8.0).children([piece(Layout::new(known.ruleset.variant()), seat, 16.0), name]).children(points)
    };
    let sides = column(2.0).grow().children(game.seats().map(side)).children(words::state(game).map(aside));
    let names = Phrase::list(game.members.into_iter().filter_map(|member| words::player(room, member)));
    let mut line = entry().grow().child(sides);
    if let Some(names) = names.filter(|_| game.verdict.is_none_or(|verdict| verdict.by == Ground::Play)) {
        line = line.children(game.verdict.is_none().then(|| icon(Icon::Eye, 18.0).ink(MUTED)));
        line = line.on_tap(names, known.way_to(game)).id(format!("room_game/{}", game.table));
    }
    let call = (room.organiser && game.verdict.is_none()).then(|| {
        let call = icon_button(Icon::Flag, say!(room_call), calling(room.round, Some(game.table.clone())));
        call.ink(MUTED).id(format!("call_game/{}", game.table))
    });
    row(4.0).child(line).children(call)
}

/// The latest round's games, apart from the player's own.
pub(super) fn games(known: &KnownRoom) -> Option<Element> {
    let mut others: Vec<_> =
        known.room.games.iter().filter(|&one| Some(one) != known.room.own_game()).collect();
    others.sort_by_key(|other| other.verdict.is_some());
    let lines: Vec<_> = others.into_iter().map(|other| game(known, other)).collect();
    (!lines.is_empty()).then(|| column(4.0).children([heading(say!(games)), list(lines)]))
}

pub(super) fn standings(known: &KnownRoom) -> Option<Element> {
    let (room, has_begun) = (&known.room, known.room.round > 0);
    let line = |member: &Member| {
        let is_you = Some(member.number) == room.you;
        let facts = [is_you.then(|| say!(seat_is_yours)), member.left.then(|| say!(room_has_left))];
        let name = paragraph(words::name(member), BODY).bold().breaking_anywhere();
        let name = column(0.0).grow().child(name.when(member.left, |name| name.ink(MUTED)));
        let name = name.children(Phrase::facts(facts.into_iter().flatten()).map(aside));
        let rank =
            row(0.0).centred().width(px(26)).child(label(Phrase::amount(member.rank), BODY).ink(MUTED));
        let points = label(Phrase::amount(member.points), HEADING).when(is_you, |points| points.ink(ACCENT));
        let edit = (room.organiser).then(|| {
            let open = Action::from(ChosenMember(member.number)).and(Navigate::Show(MEMBER));
            let name = say!(option, group = words::name(member), option = say!(change_computer));
            icon_button(Icon::Pencil, name, open).ink(MUTED).id(format!("member/{}", member.number))
        });
        let line = entry().padding(8.0, 2.0).fill(if is_you { WASH } else { CLEAR }, RADIUS);
        line.children(has_begun.then_some(rank))
            .child(name)
            .children(has_begun.then_some(points))
            .children(edit)
    };
    let title = if has_begun { say!(room_standings) } else { say!(players_title) };
    (!room.members.is_empty()).then(|| {
        let all = column(4.0).children([heading(title), list(room.members.iter().map(line))]);
        all.children(has_begun.then(|| aside(say!(room_scoring))))
    })
}

pub(super) fn podium(known: &KnownRoom) -> Option<Element> {
    let places = known.room.podium();
    let step = |index: usize| {
        let first = places[index].first()?;
        let names = places[index].iter().map(|member| words::name(member));
        let names = names.map(|name| paragraph(name, BODY).bold().centred().breaking_anywhere());
        let points = paragraph(say!(points, points = first.points), SMALL).centred().ink(MUTED);
        let block = row(0.0)
            .centred()
            .height(px([76, 54, 40][index]))
            .fill(if index == 0 { LOUD } else { WASH }, 0.0);
        let block = block.style(|node| node.border_radius = BorderRadius::top(px(8)));
        let block = block.child(label(say!(nth, place = index + 1), BODY).bold());
        let cup = (index == 0).then(|| row(0.0).centred().child(icon(Icon::Trophy, 30.0).ink(ACCENT)));
        Some(column(3.0).width(percent(33)).children(cup).children(names).children([points, block]))
    };
    let steps = row(3.0).centred().align(AlignItems::End).children([1, 0, 2].into_iter().filter_map(step));
    Some(steps).filter(|steps| known.room.phase == Phase::Over && steps.has_children())
}

/// What the organiser can do about a member.
pub(super) fn member(view: &View) -> Option<Element> {
    let room = &view.find::<RoomVisit>()?.room(view.get::<KnownRooms>())?.room;
    let chosen = room.member(view.get::<ChosenMember>().0)?;
    let member = chosen.number;
    let accept = move |typed: &str| {
        let name = player_names::from_typed(typed)?.ok_or(say!(name_needed))?;
        Ok(RoomCommand::Act(RoomAction::Rename { member, name }).into())
    };
    let text = player_names::drawable(&chosen.name).unwrap_or_default();
    let ask = AskText { kind: TextKind::Name, title: say!(room_rename), text, accept: Arc::new(accept) };
    let remove = (!chosen.left && room.phase != Phase::Over).then(|| {
        let remove = closing(RoomCommand::Act(RoomAction::Remove { member }));
        [button(Some(Icon::SignOut), say!(remove_guest), remove), aside(say!(room_leave_upshot))]
    });
    let rename = button(Some(Icon::Pencil), say!(room_rename), closing(ask));
    Some(titled(view, words::name(chosen), column(10.0).child(rename).children(remove.into_iter().flatten())))
}
