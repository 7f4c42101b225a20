//! A count of its own, kept beside a device's files, of what must still be stored and of who has won.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use halma_rules::{Outcome, Player, Record, Seat};
use serde::Deserialize;

use crate::who_won::scores_among;

/// What the player has just done, as far as it may show in the files.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Undo,
    Delete,
    /// Any game that turns up finished has ended on another day.
    OldNews,
    Other,
}

#[derive(Deserialize)]
struct GameFile {
    record: String,
    ranked: bool,
    #[serde(default)]
    played_by_others: bool,
}

struct Entry {
    record: Record,
    /// The seats that a person has had at any time.
    people: BTreeSet<Seat>,
    has_ended_tonight: bool,
}

#[derive(Default)]
pub struct Ledger {
    /// The text of every file, by its name.
    pub files: BTreeMap<String, String>,
    games: BTreeMap<String, Entry>,
    /// For each ranked game that has ended, whether the person won.
    pub ranked_results: Vec<bool>,
    pub tallies_checked: usize,
}

/// Whether the file is that of a game that was tried from a review. Its ending counts for nobody.
pub fn is_trial(name: &str) -> bool {
    name.starts_with("game-trial-")
}

fn is_person(record: &Record, seat: Seat) -> bool {
    record.players[seat.index()] == Player::Person
}

fn seats(record: &Record) -> impl Iterator<Item = Seat> {
    (0..record.players.len()).filter_map(Seat::new)
}

fn winners(record: &Record) -> impl Iterator<Item = Seat> {
    let winner = record.game.outcome().and_then(Outcome::winner);
    winner.into_iter().chain(winner.and_then(|seat| record.game.ruleset().partner(seat)))
}

/// Whether a person has put anything into the game.
pub fn is_begun(record: &Record) -> bool {
    record.game.outcome().is_some() || record.game.turns().iter().any(|turn| is_person(record, turn.seat))
}

fn person(record: &Record, seat: Seat) -> String {
    let (name, colour) = (record.notes.name(seat), record.palette().of(seat));
    match (name, seats(record).filter(|&other| record.notes.name(other) == name).count()) {
        (None, _) => colour.to_string(),
        (Some(name), 1) => name.to_owned(),
        (Some(name), _) => format!("{name} ({colour})"),
    }
}

fn player(record: &Record, seat: Seat) -> String {
    match is_person(record, seat) {
        true => person(record, seat),
        false => format!("{} (computer)", record.palette().of(seat)),
    }
}

impl Ledger {
    /// Reads the files again, and asserts that they have lost only what the `cause` takes away.
    pub fn follow(&mut self, folder: &Path, cause: Cause) {
        let read = |file: fs::DirEntry| {
            Some((file.file_name().into_string().ok()?, fs::read_to_string(file.path()).ok()?))
        };
        let files = fs::read_dir(folder).unwrap().flatten().filter_map(read).collect();
        let before = std::mem::replace(&mut self.files, files);
        assert!(
            !self.files.keys().any(|name| name.contains(".kept")),
            "the game cannot read a file of its own"
        );
        // The file of a table, a room or a search goes when the player is done with that.
        let may_go = |name: &str| ["table-", "room-", "seek."].iter().any(|start| name.starts_with(start));
        let gone = before.keys().filter(|name| !self.files.contains_key(*name) && !may_go(name));
        let lost: Vec<_> =
            gone.filter(|name| self.games.remove(*name).is_none_or(|game| is_begun(&game.record))).collect();
        assert!(lost.len() <= usize::from(cause == Cause::Delete), "{lost:?} are lost");

        let is_changed_game =
            |(name, text): &(String, String)| name.starts_with("game-") && before.get(name) != Some(text);
        for (name, text) in self.files.clone().into_iter().filter(is_changed_game) {
            self.follow_game(name, &ron::from_str(&text).unwrap(), cause);
        }
        let results = self.files.iter().filter(|(name, _)| name.starts_with("result-"));
        let mut stored: Vec<_> = results.map(|(_, text)| text.contains("win: Some")).collect();
        stored.sort();
        self.ranked_results.sort();
        assert_eq!(stored, self.ranked_results, "each ranked game has one result");
    }

    fn follow_game(&mut self, name: String, file: &GameFile, cause: Cause) {
        let (record, earlier) = (Record::parse(&file.record).unwrap(), self.games.remove(&name));
        let (was_over, is_over) = (
            earlier.as_ref().is_some_and(|game| game.record.game.outcome().is_some()),
            record.game.outcome().is_some(),
        );
        let mut entry = Entry {
            people: seats(&record).filter(|&seat| is_person(&record, seat)).collect(),
            has_ended_tonight: is_over
                && !was_over
                && cause != Cause::OldNews
                && !is_trial(&name)
                && !file.played_by_others,
            record,
        };
        if entry.has_ended_tonight && file.ranked {
            self.ranked_results.push(winners(&entry.record).any(|seat| is_person(&entry.record, seat)));
        }
        if let Some(Entry { record: old, people, has_ended_tonight }) = earlier {
            // A review may add to the study and the title of any game.
            let [old, new] = [&old, &entry.record].map(|record| record.with_game(record.game.clone()));
            let goes_on = if was_over { new == old } else { new.game.turns().starts_with(old.game.turns()) };
            assert!(goes_on || cause == Cause::Undo, "{name} was\n{old}\nand is\n{new}");
            assert_eq!(new.notes, old.notes, "{name} has other names");
            entry.people.extend(people);
            entry.has_ended_tonight |= has_ended_tonight && is_over;
        }
        self.games.insert(name, entry);
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.games.values().map(|game| &game.record)
    }

    /// The name of the file that holds this game as it stands.
    pub fn file_of(&self, record: &Record) -> Option<&str> {
        self.games.iter().find(|(_, game)| game.record == *record).map(|(name, _)| name.as_str())
    }

    /// Asserts that the `lines` of a game's ending give its win, and the evening's, to those who played.
    pub fn check_ending(&mut self, record: &Record, lines: &[String]) {
        let said = |words: &str| lines.iter().any(|line| line.contains(words));
        if let [winner] = winners(record).collect::<Vec<_>>()[..]
            && record.players.len() > 1
        {
            let is_right = match is_person(record, winner) {
                true => said("You win") || said(&format!("{} wins", person(record, winner))),
                false => said(&format!("{} wins", record.palette().of(winner))) && said("is the computer"),
            };
            assert!(is_right, "{} has won, but the ending says {lines:?}", player(record, winner));
        }

        // A trial may have gone just as its game did.
        let copies = self.games.values().filter(|game| game.record == *record);
        let right: Vec<_> = copies.map(|game| self.tally_after(game)).collect();
        let shown = scores_among(lines);
        assert!(right.contains(&shown), "the tally is {shown:?}, and not one of {right:?}");
        self.tallies_checked += usize::from(!shown.is_empty());
    }

    fn tally_after(&self, game: &Entry) -> Vec<String> {
        let counts = |game: &&Entry| game.has_ended_tonight && game.people.len() > 1;
        let evening = self.games.values().filter(counts);
        let wins: Vec<_> =
            evening.flat_map(|game| winners(&game.record).map(|seat| player(&game.record, seat))).collect();
        let names_at = |seat| {
            let has_left = game.people.contains(&seat) && !is_person(&game.record, seat);
            has_left.then(|| person(&game.record, seat)).into_iter().chain([player(&game.record, seat)])
        };
        let score =
            |name: String| format!("{name}: {}", wins.iter().filter(|&winner| *winner == name).count());
        seats(&game.record).filter(|_| counts(&game)).flat_map(names_at).map(score).collect()
    }
}
