//! Keeps what the player has begun on the board, other than a game, through a reload and a restart.

use std::collections::BTreeMap;

use bevy::prelude::*;
use halma_text::Phrase;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    backup::{self, Restoration},
    files::ChangedElsewhere,
    format::Format,
    frames::Step,
    storage::Storage,
};
use crate::platform;

/// How far the player has come with one puzzle, lesson or the like. Those of one kind share a file.
pub(crate) trait Bookmark:
    Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    const FILE: &str;
    const VERSION: u32 = 1;

    /// Names the file, at the start of a sentence such as "… is damaged".
    fn description() -> Phrase;

    /// The bookmark that stays where both the device and a backup have one.
    fn restored_with(self, _backed_up: Self) -> Self {
        self
    }
}

pub(crate) fn plugin<B: Bookmark>(app: &mut App) {
    let stored = Storage::at_start(app, |files| files.load::<BookmarkFile<B>>(B::FILE)).unwrap_or_default();
    let open = platform::recall(B::FILE).and_then(|text| ron::from_str(&text).ok());
    app.insert_resource(Unfinished::<B> { stored, open });
    backup::include::<BookmarkFile<B>>(app, B::FILE, merge::<B>);
    app.add_systems(Update, follow_other_window::<B>.in_set(Step::Input));
}

/// The bookmarks of one kind, each under a key that names what it is for.
#[derive(Resource)]
pub(crate) struct Unfinished<B: Bookmark> {
    stored: BTreeMap<String, B>,
    open: Option<(String, B)>,
}

impl<B: Bookmark> Unfinished<B> {
    pub(crate) fn get(&self, key: &str) -> Option<&B> {
        self.stored.get(key)
    }

    /// What this window last had on the board, finished or not. A page still has it after a reload.
    pub(crate) fn open(&self) -> Option<&(String, B)> {
        self.open.as_ref()
    }

    /// Notes what is on the board. Unless it `is_under_way`, it starts afresh when it is next chosen.
    pub(crate) fn mark(&mut self, key: String, bookmark: B, is_under_way: bool, storage: &Storage) {
        let open = (key.clone(), bookmark.clone());
        // A page that is only loaded again must not undo what another has done since.
        if self.open.as_ref() != Some(&open) {
            platform::remember(B::FILE, &ron::to_string(&open).unwrap_or_default());
            self.open = Some(open);
            self.store(key, is_under_way.then_some(bookmark), storage);
        }
    }

    pub(crate) fn forget(&mut self, key: String, storage: &Storage) {
        self.open = None;
        self.store(key, None, storage);
    }

    /// Changes one bookmark in the file as it is stored, so that another window's bookmarks stay.
    fn store(&mut self, key: String, bookmark: Option<B>, storage: &Storage) {
        if self.stored.get(&key) == bookmark.as_ref() {
            return;
        }
        let change = move |bookmarks: &mut BTreeMap<String, B>| match bookmark.clone() {
            Some(bookmark) => _ = bookmarks.insert(key.clone(), bookmark),
            None => _ = bookmarks.remove(&key),
        };
        change(&mut self.stored);
        storage.queue(move |files| {
            let mut bookmarks = files.load::<BookmarkFile<B>>(B::FILE).unwrap_or_default();
            change(&mut bookmarks);
            files.save(B::FILE, &BookmarkFile { version: B::VERSION, bookmarks });
        });
    }
}

#[derive(Serialize, Deserialize)]
struct BookmarkFile<B> {
    version: u32,
    bookmarks: BTreeMap<String, B>,
}

impl<B: Bookmark> Format for BookmarkFile<B> {
    const VERSION: u32 = B::VERSION;
    type Content = BTreeMap<String, B>;

    fn description() -> Phrase {
        B::description()
    }

    fn into_content(self) -> Option<Self::Content> {
        Some(self.bookmarks)
    }
}

fn follow_other_window<B: Bookmark>(
    mut changes: MessageReader<ChangedElsewhere>,
    mut unfinished: ResMut<Unfinished<B>>,
) {
    if let Some(stored) = ChangedElsewhere::latest::<BookmarkFile<B>>(&mut changes, B::FILE) {
        unfinished.stored = stored;
    }
}

fn merge<B: Bookmark>(restoration: &mut Restoration) {
    let Some((stored, mut bookmarks)) = restoration.both::<BookmarkFile<B>>(B::FILE) else { return };
    for (key, own) in stored.unwrap_or_default() {
        let merged = bookmarks.remove(&key).into_iter().fold(own, B::restored_with);
        bookmarks.insert(key, merged);
    }
    restoration.put(B::FILE, &BookmarkFile { version: B::VERSION, bookmarks });
}
