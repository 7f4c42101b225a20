//! Reactions at an online table, and a word on who has come or gone. Each shows for a few seconds.

use std::time::Duration;

use bevy::prelude::*;
use halma_protocol::{Phase, Reaction, Table, TableAction};
use halma_rules::Seat;
use halma_text::{Phrase, say};

use crate::{
    game::{Connection, OpenMatch, OpenTable, TableRequest, player_names::FULL, words},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::{Announcement, Note},
    },
    ui::{
        Dialog, Element, Icon, View,
        dialog::{closing, titled},
        element::grid,
        widgets::button,
    },
};

pub(super) const REACTIONS: Dialog = Dialog("reactions");
const SHOWN_FOR: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Remark>().add_systems(Update, follow_table.in_set(Step::React));
}

/// The reaction or the piece of news that is showing.
#[derive(Resource, Default)]
pub(super) struct Remark {
    pub(super) news: Option<(Phrase, Icon)>,
    /// If the news is a reaction, whose it is and its own words.
    pub(super) reaction: Option<(Seat, Phrase)>,
}

fn reactions() -> [(Reaction, Phrase); 6] {
    [
        (Reaction::Hello, say!(reaction_hello)),
        (Reaction::GoodMove, say!(reaction_good_move)),
        (Reaction::Oops, say!(reaction_oops)),
        (Reaction::Thinking, say!(reaction_thinking)),
        (Reaction::Thanks, say!(reaction_thanks)),
        (Reaction::GoodGame, say!(reaction_good_game)),
    ]
}

pub(super) fn describe(view: &View) -> Option<Element> {
    view.find::<OpenTable>()?.you?;
    let option = |(reaction, words)| {
        button(None, words, closing(TableRequest::Act(TableAction::React { reaction }))).padding(4.0, 0.0)
    };
    Some(titled(view, say!(react), grid(2, 8.0).children(reactions().map(option))))
}

/// What is worth showing, and what only a screen reader needs, as the seats' plates show it.
fn changes(game: &OpenMatch, before: &Table, now: &OpenTable) -> (Remark, Vec<Phrase>) {
    let (mut shown, mut said, mut spoken) = (None, None, Vec::new());
    for ((seat, player), old) in now.seat_states().zip(&before.seats) {
        let (name, is_other) = (words::person(game.record(), seat, FULL), now.you != Some(seat));
        let reacted =
            player.reaction.filter(|_| player.reaction != old.reaction).map(|reacted| reacted.reaction);
        if let Some((_, words)) = reactions().into_iter().find(|&(reaction, _)| Some(reaction) == reacted) {
            said = Some((seat, words.clone()));
            shown = Some((say!(reaction_of, name, words), Icon::Smile));
        } else if player.away != old.away && now.phase == Phase::Playing {
            let remark = (say!(person_away, name, is_away = player.away), Icon::Computer);
            shown = is_other.then_some(remark).or(shown);
            spoken.extend((!is_other && player.away).then(|| say!(played_for_you)));
        } else if player.shared && !old.shared && !is_other && before.you.is_some() {
            shown = Some((say!(claim_admitted), Icon::Phone));
        } else if player.connected != old.connected && is_other && old.name.is_some() && !now.is_slow() {
            spoken.push(say!(person_connected, name, is_connected = player.connected));
        }
    }
    if now.takebacks != before.takebacks {
        shown = Some((say!(takeback_done), Icon::Undo));
    } else if before.takeback.is_some() && now.takeback.is_none() && now.ply == before.ply {
        shown = Some((say!(takeback_declined), Icon::Undo));
    } else if let Some(takeback) =
        now.takeback.as_ref().filter(|_| before.takeback.is_none() && now.is_asked_for_takeback())
    {
        spoken.push(say!(takeback_asked, name = words::full_name(game, takeback.seat)));
    }
    if let Some(claim) = now.claim_to_answer().filter(|_| before.claim.is_none()) {
        spoken.push(say!(claim_asked, name = words::full_name(game, claim.seat)));
    } else if now.claim != before.claim {
        spoken.extend(now.own_claim_words());
    }
    let (was_vote, is_vote) = (!before.stand_in_waits_for.is_empty(), !now.stand_in_waits_for.is_empty());
    match now
        .seat_states()
        .find(|&(seat, player)| now.turn == Some(seat) && !player.away && !player.connected)
    {
        Some(_) if was_vote && !is_vote && now.ply == before.ply => {
            shown = shown.or(Some((say!(stand_in_declined), Icon::Computer)));
        }
        Some((seat, _)) if !was_vote && now.is_asked_for_stand_in() => {
            spoken.push(say!(stand_in_asked, name = words::full_name(game, seat)));
        }
        _ => {}
    }
    let reaction = said.filter(|_| matches!(shown, Some((_, Icon::Smile))));
    (Remark { news: shown, reaction }, spoken)
}

fn follow_table(
    (table, game, jobs): (Option<Res<OpenTable>>, Option<Res<OpenMatch>>, Res<Jobs>),
    (mut remark, mut note): (ResMut<Remark>, ResMut<Note>),
    mut announcements: MessageWriter<Announcement>,
    mut last: Local<Option<Table>>,
    mut timer: Local<Option<Job<()>>>,
) {
    let open = table.zip(game).filter(|(table, game)| game.table() == Some(&table.id));
    if finished(&mut timer).is_some() || (open.is_none() && last.take().is_some()) {
        *remark = default();
    }
    // An explanation that is still showing would hide these.
    let is_pressing = |table: &OpenTable| {
        table.is_asked_for_takeback() || table.is_asked_for_stand_in() || table.offline_note().is_some()
    };
    if open.as_ref().is_some_and(|(table, _)| table.is_changed() && is_pressing(table)) {
        note.set_if_neq(Note(None));
    }
    // What happened before the table was opened is no news.
    let Some((table, game)) =
        open.filter(|(table, _)| table.is_changed() && table.connection == Connection::Live)
    else {
        return;
    };
    let Some(before) = last.replace(table.table.clone()).filter(|before| before.id == table.id) else {
        return;
    };
    let (shown, spoken) = changes(&game, &before, &table);
    let all = shown.news.iter().map(|(words, _)| words.clone()).chain(spoken);
    announcements.write_batch(all.map(Announcement));
    let was_away = table.you.and_then(|you| before.seats.get(you.index())).is_some_and(|player| player.away);
    if shown.news.is_some() || table.own_seat().is_some_and(|player| player.away && !was_away) {
        note.0 = None;
    }
    if shown.news.is_some() {
        (*remark, *timer) = (shown, Some(jobs.run(platform::sleep(SHOWN_FOR))));
    }
}
