//! Sees to it that nothing which is opened gives help in a game under way, and unranks a game when asked to.

use bevy::prelude::*;
use halma_match::{Command, Match};
use halma_protocol::Purpose;

use super::saved::Library;
use crate::{
    game::{AtStake, Guarded, Open, OpenMatch, Request, Unrank},
    services::{format::now, frames::Step, storage::Storage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (unrank, publish).chain().in_set(Step::Decide));
}

fn unrank(
    mut orders: MessageReader<Unrank>,
    (mut library, storage): (ResMut<Library>, Res<Storage>),
    open: Option<Res<OpenMatch>>,
    mut requests: MessageWriter<Request>,
) {
    for Unrank(name) in orders.read() {
        let Some(mut game) = library.find(name).map(|saved| saved.game.clone()) else { continue };
        game.next_person_here().into_iter().for_each(|seat| _ = game.apply(seat, Command::Waive));
        library.save(name, &game, now(), false, &storage);
        let is_open = open.as_ref().is_some_and(|open| open.name() == name);
        requests.write_batch(is_open.then_some(Request::Do(Command::Waive)));
    }
}

pub(super) fn publish(library: Res<Library>, at_stake: ResMut<AtStake>) {
    if library.is_changed() {
        let ranked = library.games().filter(|saved| saved.game.is_ranked() && saved.game.outcome().is_none());
        let positions = ranked.map(|saved| (saved.name.clone(), saved.game.position().clone())).collect();
        at_stake.map_unchanged(|at_stake| &mut at_stake.ranked).set_if_neq(positions);
    }
}

/// The game under way that stands in the way of `request`.
///
/// A review guards each position that it shows, so it is only held up by a question about the one that it opens at.
pub(super) fn revealed_by(request: &Open, library: &Library, at_stake: &AtStake) -> Option<Guarded> {
    let (copy, is_review) = match request {
        Open::New(game) | Open::Trial(game) => (game.record(), false),
        Open::Review(game) => (game.record(), true),
        Open::Link(link) => (&link.record, link.purpose == Purpose::Review),
        Open::Record(record) if library.twin(record).is_some() => return None,
        Open::Record(record) => (record, false),
    };
    let is_copied = |game: &Match| {
        game.is_revealed_by(copy) && (!is_review || copy.game.turns().len() >= game.game().turns().len())
    };
    if let Some(saved) = library.games().find(|saved| is_copied(&saved.game)) {
        return Some(Guarded::Ranked(saved.name.clone()));
    }
    let shown = if is_review { copy.game.start() } else { copy.game.position() };
    at_stake.guarding(shown).filter(|guarded| !is_review || *guarded != Guarded::Online)
}
