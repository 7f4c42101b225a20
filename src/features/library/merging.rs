//! Adds a backup's games to those that are stored.

use bevy::platform::collections::HashMap;
use halma_match::{Command, Comparison, Match};

use super::file::{GameFile, PREFIX};
use crate::{game::fresh_name, services::backup::Restoration};

fn without_stake(mut game: Match) -> Match {
    if let Some(seat) = game.next_person_here().filter(|_| game.stake().is_some()) {
        _ = game.apply(seat, Command::Waive);
    }
    game
}

/// Of two copies the longer stays. If they have gone different ways both do, and only the stored one counts.
pub(super) fn merge(restoration: &mut Restoration) {
    let stored = restoration.stored::<GameFile>(PREFIX);
    let mut by_seed = HashMap::<_, Vec<&Match>>::new();
    stored.values().for_each(|(game, _)| by_seed.entry(game.record().seed).or_default().push(game));
    for (name, (game, saved_at)) in restoration.backed_up::<GameFile>(PREFIX) {
        let is_kept_as = |wanted: &[Comparison]| {
            let mut copies = by_seed.get(&game.record().seed).into_iter().flatten();
            copies.any(|copy| {
                copy.compare(game.record()).is_some_and(|comparison| wanted.contains(&comparison))
            })
        };
        let (name, game) = match stored.get(&name) {
            None if is_kept_as(&[Comparison::Same]) => continue,
            None => (name, game),
            Some(_) if is_kept_as(&[Comparison::Same, Comparison::Behind]) => continue,
            Some((own, _)) if own.compare(game.record()) != Some(Comparison::Ahead) => {
                (fresh_name(), without_stake(game))
            }
            Some((own, _)) if own.stake().is_none() => (name, without_stake(game)),
            Some(_) => (name, game),
        };
        restoration.put(&name, &GameFile::of(&game, saved_at));
    }
}
