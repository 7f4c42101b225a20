//! The stored files, and the rule that nothing in them is lost: not when damaged, and not to a second window.

use std::io;

use bevy::platform::collections::{HashMap, HashSet};

use super::{
    Settings,
    format::{self, Unreadable},
};
use crate::{game::Session, learning::Progress, online::Account, platform::Store, scores::GameResult};

const SETTINGS: &str = "settings.ron";
const PROGRESS: &str = "progress.ron";
const ACCOUNT: &str = "account.ron";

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
        self.write(SETTINGS, &format::write_settings(&merged));
    }

    pub(super) fn load_progress(&mut self) -> Progress {
        self.load(PROGRESS, "The record of your lessons", format::read_progress).unwrap_or_default()
    }

    pub(super) fn save_progress(&mut self, progress: Progress) {
        let merged = self.load_progress().with(progress);
        self.write(PROGRESS, &format::write_progress(merged));
    }

    pub(super) fn load_account(&mut self) -> Option<Account> {
        self.load(ACCOUNT, "Your sign-in", format::read_account)
    }

    pub(super) fn save_account(&mut self, account: Account) {
        // Reading first puts an unreadable file aside.
        self.load_account();
        self.write(ACCOUNT, &format::write_account(account));
    }

    /// Leaves alone one that another window has signed in to since.
    pub(super) fn remove_account(&mut self, account: &Account) {
        if self.load_account().as_ref() == Some(account) {
            let removed = self.store.remove(ACCOUNT);
            self.check(removed);
        }
    }

    pub(super) fn load_results(&mut self) -> Vec<GameResult> {
        let files = self.store.names();
        let files = self.check(files).unwrap_or_default();
        let games = files.iter().filter_map(|file| file.strip_prefix("result-")?.strip_suffix(".ron"));
        games.filter_map(|game| self.load_result(game)).collect()
    }

    fn load_result(&mut self, game: &str) -> Option<GameResult> {
        self.load(&format!("result-{game}.ron"), "The result of a game", |bytes| {
            format::read_result(game, bytes)
        })
    }

    /// A win that another window had in the same game stands.
    pub(super) fn save_result(&mut self, result: &GameResult) {
        if self
            .load_result(&result.game)
            .is_none_or(|stored| stored.win.is_none() || stored.win == result.win)
        {
            self.write(&format!("result-{}.ron", result.game), &format::write_result(result));
        }
    }

    fn write(&mut self, file: &str, text: &str) {
        if !self.untouchable.contains(file) {
            let written = self.store.write(file, text);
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
