//! Drives the match of an online table: brings it to where the server has it, one move at a time.

use bevy::prelude::*;
use halma_match::{Command, Comparison, Match};
use halma_rules::{Outcome, Record, Seat};

use super::{
    machine::{Playback, Replace, Request},
    open_match::OpenMatch,
    table::OpenTable,
};
use crate::{services::frames::Step, ui::Screen};

/// Further behind than this, the pieces go straight to their places.
const MOST_TO_PLAY_OUT: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_table.after(Step::Decide).before(Step::Apply);
    app.add_systems(Update, follow.run_if(in_state(Screen::Play)).run_if(resource_exists::<OpenTable>));
}

enum Next {
    Nothing,
    Do(Seat, Command),
    /// Stand-ins get their seats first, so that the last moves are still played out.
    HandOver,
    Jump,
}

fn next(shown: &Match, wanted: &Match) -> Next {
    if shown.record().players != wanted.record().players
        && shown.compare_moves(wanted.game()) == Comparison::Ahead
    {
        return Next::HandOver;
    }
    let has_same_name = |seat| shown.notes().name(seat) == wanted.notes().name(seat);
    if shown.seats() != wanted.seats() || !shown.seats().all().all(has_same_name) {
        return Next::Jump;
    }
    match shown.compare_moves(wanted.game()) {
        Comparison::Same => Next::Nothing,
        Comparison::Behind | Comparison::Diverged => Next::Jump,
        Comparison::Ahead => match (&wanted.game().turns()[shown.game().turns().len()..], wanted.outcome()) {
            (rest @ [turn, ..], _) if rest.len() <= MOST_TO_PLAY_OUT => {
                Next::Do(turn.seat, Command::Move(turn.mv))
            }
            ([], Some(Outcome::Resigned { seat, .. })) => Next::Do(seat, Command::Resign),
            _ => Next::Jump,
        },
    }
}

/// Takes the match one step towards the table. Others' moves wait for the last to be shown, as a computer's
/// do. The player's own does not.
fn follow_table(
    (table, open, playback): (Res<OpenTable>, Res<OpenMatch>, Res<Playback>),
    mut requests: MessageWriter<Request>,
    mut replacements: MessageWriter<Replace>,
) {
    if open.table() != Some(&table.id) || !(table.is_changed() || playback.is_changed()) {
        return;
    }
    let wanted = table.game();
    match next(&open, &wanted) {
        Next::Do(seat, command)
            if playback.settled || table.unsent.mv.map(Command::Move) == Some(command) =>
        {
            requests.write(Request::Answer(playback.revision, seat, command));
        }
        Next::HandOver if playback.settled => {
            let record = Record { game: open.game().clone(), ..wanted.record().clone() };
            replacements.write(Replace(open.taking_up(record)));
        }
        Next::Jump if playback.settled => _ = replacements.write(Replace(wanted)),
        _ => {}
    }
}
