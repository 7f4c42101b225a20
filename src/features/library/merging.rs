//! Adds a backup's games to those that are stored.

use bevy::platform::collections::HashMap;
use halma_match::{Command, Comparison, Match};

use super::{
    file::{Filing, GameFile, PREFIX},
    studies,
};
use crate::{game::fresh_name, services::backup::Restoration};

fn without_stake(mut game: Match) -> Match {
    if let Some(seat) = game.next_person_here().filter(|_| game.stake().is_some()) {
        _ = game.apply(seat, Command::Waive);
    }
    game
}

/// Of two copies the longer stays, with the studies and any star of both. If they have gone different ways both
/// stay, and only the stored one counts.
pub(super) fn merge(restoration: &mut Restoration) {
    let mut stored = restoration.stored::<GameFile>(PREFIX);
    let mut by_seed = HashMap::<_, Vec<String>>::new();
    stored
        .iter()
        .for_each(|(name, (game, ..))| by_seed.entry(game.record().seed).or_default().push(name.clone()));
    for (name, (game, saved_at, filing)) in restoration.backed_up::<GameFile>(PREFIX) {
        let with_star = |own: Filing| Filing { is_starred: own.is_starred || filing.is_starred, ..own };
        let covers = |copy: &Match| match copy.compare(game.record()) {
            Some(Comparison::Behind) => stored.contains_key(&name),
            comparison => comparison == Some(Comparison::Same),
        };
        let others = by_seed.get(&game.record().seed).into_iter().flatten();
        let others = others.filter(|&other| studies::are_copies(stored[other].0.record(), game.record()));
        let copies = [&name].into_iter().chain(others);
        let copies = copies.filter_map(|name| stored.get_key_value(name));
        let keeper = copies.filter(|(_, (copy, ..))| covers(copy)).find_map(|(name, (copy, time, own))| {
            Some((name.clone(), (studies::joined(copy, game.record())?, *time, with_star(*own))))
        });
        let (name, (game, saved_at, filing)) = match (keeper, stored.get(&name)) {
            (Some((name, joined)), _) if stored[&name] == joined => continue,
            (Some((name, (game, time, filing))), _) => {
                stored.insert(name.clone(), (game.clone(), time.saturating_add(1), filing));
                (name, (game, time.saturating_add(1), filing))
            }
            (None, None) => (name, (game, saved_at, filing)),
            (None, Some((own, _, own_filing))) => {
                let is_ahead = own.compare(game.record()) == Some(Comparison::Ahead);
                match is_ahead.then(|| studies::renewed(own.record(), &game)).flatten() {
                    None => (fresh_name(), (without_stake(game), saved_at, filing)),
                    Some(game) if own.stake().is_none() => {
                        (name, (without_stake(game), saved_at, with_star(*own_filing)))
                    }
                    Some(game) => (name, (game, saved_at, with_star(*own_filing))),
                }
            }
        };
        restoration.put(&name, &GameFile::of(&game, saved_at, filing));
    }
}
