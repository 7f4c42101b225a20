//! The menu of a match.

use halma_match::Mode;
use halma_text::say;

use super::{
    claims,
    commands::{PlayCommand, resign_action, restart_action},
    handing_over::PLAYERS,
    online,
};
use crate::{
    game::{NAMES, OpenMatch, SharePicture, menu},
    ui::{Dialog, Element, Icon, Navigate, View},
};

pub(super) const MENU: Dialog = Dialog("match menu");

pub(super) fn describe(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>()?;
    let picture = menu::picturing(SharePicture::of(game.record()));
    if let Some(table) = online::table(view) {
        // A copy of a game under way would give hints.
        let record = game.outcome().map(|_| game.record());
        let names =
            table.has_other_people().then(|| (Icon::Eye, say!(names_title), Navigate::Show(NAMES).into()));
        let own = claims::menu_entries(game, table).chain(names).chain(online::menu_entries(game, table));
        return Some(menu::describe(view, game.variant(), record, own.chain([picture]).collect()));
    }
    let mut own = vec![(Icon::Rematch, say!(restart), restart_action(game, PlayCommand::Restart))];
    let can_change_players = game.mode().allows_changing_players() && game.outcome().is_none();
    own.extend(
        can_change_players.then(|| (Icon::People, say!(players_title), Navigate::Show(PLAYERS).into())),
    );
    let can_resign =
        game.next_person_here().filter(|&seat| can_change_players && !game.position().has_finished(seat));
    own.extend(can_resign.map(|seat| (Icon::Flag, say!(resign), resign_action(game, seat))));
    let has_study = game.notes().has_study() && game.outcome().is_none() && game.mode().allows_help();
    own.extend(has_study.then(|| (Icon::Comment, say!(review), PlayCommand::Review.into())));
    own.push(picture);
    // The friend who waits for a move must not be sent to a review instead.
    let travels = matches!(game.mode(), Mode::ByLink { .. }) && game.outcome().is_none();
    own.extend(travels.then(|| menu::saving(game.record())));
    Some(menu::describe(view, game.variant(), Some(game.record()).filter(|_| !travels), own))
}
