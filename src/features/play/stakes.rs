//! Asks before an undo or a hint makes a game stop counting. The match refuses both until then.

use bevy::prelude::*;
use halma_match::{Command, CommandError, Match};
use halma_text::say;

use crate::{
    game::{MatchEvent, OpenMatch, Request, StartPlay, fresh_name, fresh_seed},
    services::frames::Step,
    ui::{Action, Icon, Navigate, Question, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask.after(Step::Apply).before(Step::Navigate).run_if(in_state(Screen::Play)));
}

fn ask(mut events: MessageReader<MatchEvent>, game: Res<OpenMatch>, mut navigate: MessageWriter<Navigate>) {
    for event in events.read() {
        if let &MatchEvent::Refused(command, CommandError::AtStake) = event {
            navigate.write(Navigate::Ask(question(&game, command)));
        }
    }
}

fn question(game: &OpenMatch, command: Command) -> Question {
    let (asked, symbol, yes) = match command {
        Command::Hint => (say!(hint_question), Icon::Hint, say!(show_hint)),
        _ => (say!(undo_question), Icon::Undo, say!(undo)),
    };
    if let Some(person) = game.next_person_here().filter(|_| game.outcome().is_some()) {
        // The result is counted, so the game that earned it stays as it ended.
        let mut copy = Match::from_record(game.record().clone(), fresh_seed());
        _ = copy.apply(person, command);
        return Question {
            asked,
            upshot: say!(undo_after_end_upshot),
            symbol,
            yes,
            action: StartPlay::new(fresh_name(), copy).into(),
        };
    }
    let upshot = if game.mode().is_solo() { say!(crossing_hint_upshot) } else { say!(unrank_upshot) };
    let action = Action::from(Request::Do(Command::Waive)).and(Request::Do(command));
    Question { asked, upshot, symbol, yes, action }
}
