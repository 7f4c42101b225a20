//! The stored files, and the rule that nothing in them is lost: not when damaged, and not to a second window.

use std::io;

use bevy::platform::collections::{HashMap, HashSet};

use super::{
    Settings,
    format::{self, Unreadable},
};
use crate::{game::Session, platform::Store};

const SETTINGS: &str = "settings.ron";

/// A game's file as this window last saw it.
struct Copy {
    file: String,
    bytes: Vec<u8>,
}

pub(super) struct Shelf {
    store: Box<dyn Store>,
    games: HashMap<String, Copy>,
    /// Unreadable files that could not be moved aside either.
    untouchable: HashSet<String>,
    trouble: Vec<String>,
    failure_reported: bool,
}

impl Shelf {
    pub(super) fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            games: HashMap::new(),
            untouchable: HashSet::new(),
            trouble: Vec::new(),
            failure_reported: false,
        }
    }

    pub(super) fn take_trouble(&mut self) -> Vec<String> {
        std::mem::take(&mut self.trouble)
    }

    pub(super) fn load_settings(&mut self) -> Settings {
        self.stored_settings().unwrap_or_default()
    }

    fn stored_settings(&mut self) -> Option<Settings> {
        self.load(SETTINGS, "The settings file", format::read_settings)
    }

    /// Writes only what changed, as another window may have changed the rest.
    pub(super) fn save_settings(&mut self, before: &Settings, now: &Settings) {
        let merged =
            self.stored_settings().map_or_else(|| now.clone(), |stored| stored.with_changes(before, now));
        if !self.untouchable.contains(SETTINGS) {
            let written = self.store.write(SETTINGS, &format::write_settings(&merged));
            self.check(written);
        }
    }

    /// The latest first.
    pub(super) fn load_games(&mut self) -> Vec<Session> {
        let files = self.store.names();
        let mut games = Vec::new();
        for file in self.check(files).unwrap_or_default() {
            let Some(name) = file.strip_suffix(".ron").filter(|name| name.starts_with("game-")) else {
                continue;
            };
            let read = |bytes: &[u8]| Ok((format::read_game(name, bytes)?, bytes.to_vec()));
            if let Some((game, bytes)) = self.load(&file, "A saved game", read) {
                self.games.insert(name.to_owned(), Copy { file, bytes });
                games.push(game);
            }
        }
        games.sort_by_key(|&(_, saved_at)| std::cmp::Reverse(saved_at));
        games.into_iter().map(|(game, _)| game).collect()
    }

    /// If another window has played on in this game, both continuations are kept.
    pub(super) fn save_game(&mut self, session: &Session) {
        let file = match self.games.get(&session.name) {
            None => format!("{}.ron", session.name),
            Some(copy) if self.has_diverged(copy) => format!("{}.ron", Session::fresh_name()),
            Some(copy) => copy.file.clone(),
        };
        let text = format::write_game(session);
        let written = self.store.write(&file, &text);
        if self.check(written).is_some() {
            self.games.insert(session.name.clone(), Copy { file, bytes: text.into_bytes() });
        }
    }

    pub(super) fn remove_game(&mut self, name: &str) {
        if let Some(copy) = self.games.remove(name).filter(|copy| !self.has_diverged(copy)) {
            let removed = self.store.remove(&copy.file);
            self.check(removed);
        }
    }

    fn has_diverged(&self, copy: &Copy) -> bool {
        match self.store.read(&copy.file) {
            Ok(stored) => stored.is_some_and(|bytes| !format::is_same_game(&bytes, &copy.bytes)),
            Err(_) => true,
        }
    }

    fn load<T>(
        &mut self,
        file: &str,
        what: &str,
        read: impl Fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        if self.untouchable.contains(file) {
            return None;
        }
        let bytes = self.store.read(file);
        let Some(bytes) = self.check(bytes) else {
            self.untouchable.insert(file.to_owned());
            return None;
        };
        read(&bytes?).map_err(|why| self.keep_aside(file, &format!("{what} {why}."))).ok()
    }

    fn keep_aside(&mut self, file: &str, complaint: &str) {
        let moved = self.store.names().and_then(|taken| {
            let free = (1..).map(|n| format!("{file}.kept-{n}")).find(|name| !taken.contains(name));
            let kept = free.unwrap_or_default();
            self.store.rename(file, &kept).map(|()| kept)
        });
        let kept = moved.unwrap_or_else(|_| {
            self.untouchable.insert(file.to_owned());
            file.to_owned()
        });
        self.trouble.push(format!("{complaint} It is kept as {kept} in {}.", self.store.place()));
    }

    fn check<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.failure_reported, true)
        {
            let place = self.store.place();
            self.trouble
                .push(format!("Games and settings cannot be saved in {place}: {error}. You can still play."));
        }
        result.ok()
    }
}
