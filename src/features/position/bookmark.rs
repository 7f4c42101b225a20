//! `unfinished-position.ron`: the position that was last set up.

use bevy::prelude::*;
use halma_rules::{Board, Colour, Palette, Ruleset, Seat};
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use super::{draft::Draft, editor::Editor};
use crate::{
    services::{
        frames::Step,
        storage::Storage,
        unfinished::{self, Bookmark, Unfinished},
    },
    ui::Screen,
};

/// There is only one draft.
const KEY: &str = "draft";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(unfinished::plugin::<DraftBookmark>);
    let kept = app.world().resource::<Unfinished<DraftBookmark>>();
    if let Some(draft) = kept.open().map(|(_, open)| open).or(kept.get(KEY)).and_then(DraftBookmark::draft) {
        app.insert_resource(Editor::new(draft));
    }
    // After navigation, so that a page which is reloaded on this screen keeps its own draft.
    let follow = follow_file.run_if(not(in_state(Screen::Position)));
    app.add_systems(Update, (follow, keep).chain().in_set(Step::React));
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct DraftBookmark {
    variant: String,
    solo: bool,
    /// For each seat, its colour and the names of its pieces' cells.
    armies: Vec<(String, Vec<String>)>,
    turn: String,
    round: u32,
    finished: Vec<String>,
}

impl Bookmark for DraftBookmark {
    const FILE: &str = "unfinished-position";

    fn description() -> Phrase {
        say!(file_unfinished_position)
    }
}

impl DraftBookmark {
    fn of(draft: &Draft) -> Self {
        let army = |seat| {
            let cells = draft.army(seat).map(|cell| draft.board().name(cell).to_owned());
            (draft.palette.of(seat).to_string(), cells.collect())
        };
        Self {
            variant: draft.ruleset.to_string(),
            solo: draft.is_solo,
            armies: draft.seats().map(army).collect(),
            turn: draft.turn.to_string(),
            round: draft.round,
            finished: draft.finished.iter().map(Seat::to_string).collect(),
        }
    }

    fn draft(&self) -> Option<Draft> {
        let ruleset: Ruleset = self.variant.parse().ok()?;
        let colour = |seat: Seat| self.armies.get(seat.index())?.0.parse::<Colour>().ok();
        let armies = ruleset.variant().seats().zip(&self.armies);
        let pieces = armies.flat_map(|(seat, (_, cells))| {
            cells.iter().map(move |name| Some((Board::of(ruleset).cell(name)?, seat)))
        });
        Some(Draft {
            ruleset,
            is_solo: self.solo,
            palette: Palette::chosen(ruleset.variant(), colour),
            pieces: pieces.collect::<Option<_>>()?,
            turn: self.turn.parse().ok()?,
            round: self.round,
            finished: self.finished.iter().map(|seat| seat.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

fn keep(editor: Res<Editor>, mut kept: ResMut<Unfinished<DraftBookmark>>, storage: Res<Storage>) {
    if editor.is_changed() && !editor.is_added() {
        kept.mark(KEY.to_owned(), DraftBookmark::of(&editor.draft), true, &storage);
    }
}

/// Takes up what another window or a backup has stored, but never under the player's hands.
fn follow_file(kept: Res<Unfinished<DraftBookmark>>, mut editor: ResMut<Editor>) {
    if kept.is_changed()
        && let Some(draft) =
            kept.get(KEY).and_then(DraftBookmark::draft).filter(|draft| *draft != editor.draft)
    {
        editor.edit(draft);
    }
}
