//! Tells the player what the board alone does not show, and tells screen readers what it does.

use bevy::prelude::*;

use crate::{
    Screen, Step,
    game::{GameEvent, Seating, Session, words},
};

/// How many rounds ahead the anti-block rule is first mentioned.
const ROUNDS_OF_WARNING: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Note>().init_resource::<Notices>().add_message::<Announcement>();
    app.add_systems(OnEnter(Screen::Board), introduce_game.after(Seating));
    app.add_systems(
        Update,
        (comment_on_moves.run_if(in_state(Screen::Board)), read_out_notes, log_announcements)
            .chain()
            .in_set(Step::React),
    );
}

/// Words for a screen reader.
#[derive(Message, Clone, Debug)]
pub(crate) struct Announcement(pub(crate) String);

/// An explanation beside the board. It stays until a person moves or dismisses it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Note(pub(crate) Option<String>);

/// Trouble outside the game, shown on any screen, oldest first, until dismissed.
#[derive(Resource, Default)]
pub(crate) struct Notices(pub(crate) Vec<String>);

fn state_of_play(session: &Session) -> String {
    match session.outcome() {
        Some(outcome) => {
            format!("{}. {}", words::headline(session).trim_end_matches('!'), words::reason(session, outcome))
        }
        None => format!("{}.", words::headline(session)),
    }
}

/// The skipped turns, and the anti-block rule if the game has come to it since `earlier_round`.
fn remarks(session: &Session, earlier_round: u32) -> Option<String> {
    session.to_move()?;
    let mut remarks: Vec<String> =
        session.game().skipped().into_iter().map(|seat| words::skipped(session, seat)).collect();
    let reached = |round| earlier_round < round && round <= session.position().round();
    if let Some(round) = session.variant().anti_block_round().filter(|_| session.seats().count() > 1)
        && (reached(round) || reached(round - ROUNDS_OF_WARNING))
    {
        remarks.push(words::anti_block(session.variant(), round));
    }
    (!remarks.is_empty()).then(|| remarks.join(" "))
}

fn introduce_game(
    session: Res<Session>,
    mut note: ResMut<Note>,
    mut announcements: MessageWriter<Announcement>,
) {
    note.0 = remarks(&session, session.position().round() - 1);
    if session.is_review() {
        announcements.write(Announcement("Review. Left and Right step through the game.".to_owned()));
    }
    announcements.write(Announcement(format!(
        "{}. {}",
        words::game_name(session.variant()),
        state_of_play(&session)
    )));
}

fn comment_on_moves(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut note: ResMut<Note>,
    mut announcements: MessageWriter<Announcement>,
) {
    for event in events.read() {
        let words = match event {
            GameEvent::Moved { seat, route } => {
                let last_turn = session.game().turns().len().saturating_sub(1);
                let earlier_round =
                    session.game().position_before(last_turn).map_or(0, |before| before.round());
                let remarks = remarks(&session, earlier_round);
                if remarks.is_some() || session.is_person(*seat) || session.next_person().is_none() {
                    note.0 = remarks;
                }
                let next = session.to_move().map(|_| state_of_play(&session)).unwrap_or_default();
                let block = session.block().filter(|_| session.person_to_move().is_some());
                let block = block.map(|block| words::blocked(&session, block)).unwrap_or_default();
                format!("{} {next} {block}", words::moved(&session, *seat, route))
            }
            GameEvent::Jumped => {
                note.0 = None;
                format!("Round {}. {}", session.position().round(), state_of_play(&session))
            }
            GameEvent::Ended => {
                note.0 = None;
                state_of_play(&session)
            }
        };
        announcements.write(Announcement(words.trim_end().to_owned()));
    }
}

fn read_out_notes(note: Res<Note>, notices: Res<Notices>, mut announcements: MessageWriter<Announcement>) {
    let fresh =
        [note.0.as_ref().filter(|_| note.is_changed()), notices.0.first().filter(|_| notices.is_changed())];
    announcements.write_batch(fresh.into_iter().flatten().cloned().map(Announcement));
}

fn log_announcements(mut announcements: MessageReader<Announcement>) {
    announcements.read().for_each(|Announcement(words)| debug!("{words}"));
}
