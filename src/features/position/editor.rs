//! The draft with its history, and all that changes it.

use bevy::prelude::*;
use halma_rules::{Cell, Palette, Position, Record, Seat, Variant};
use halma_text::{Phrase, names, say};

use super::{draft::Draft, flaws, pasted};
use crate::{
    board::{self, BoardModel, Handling},
    game::{SetUpPosition, words},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::{Announcement, Note},
    },
    ui::{Navigate, Screen},
};

const FIRST_BOARD: Variant = Variant::Star2;

pub(super) fn plugin(app: &mut App) {
    let start = Draft::of(&Position::start(FIRST_BOARD), Palette::usual(FIRST_BOARD));
    app.insert_resource(Editor::new(start)).add_message::<EditorCommand>();
    app.add_systems(OnEnter(Screen::Position), forget_note);
    app.add_systems(OnExit(Screen::Position), (board::clear, forget_note));
    let on_screen = ((paste, obey).chain().in_set(Step::Act), show.in_set(Step::React));
    app.add_systems(Update, (on_screen.run_if(in_state(Screen::Position)), take_up.in_set(Step::Act)));
}

#[derive(Resource)]
pub(crate) struct Editor {
    pub(super) draft: Draft,
    /// The draft as a record with no moves, or why it is impossible.
    pub(super) checked: Result<Record, Phrase>,
    /// The seat whose pieces a tap places. With none, a tap erases.
    pub(super) brush: Option<Seat>,
    pub(super) earlier: Vec<Draft>,
    later: Vec<Draft>,
}

/// What a button or a key asks of the editor.
#[derive(Message, Clone)]
pub(crate) enum EditorCommand {
    Edit(Draft),
    Brush(Option<Seat>),
    Undo,
    Redo,
    Paste,
    /// Takes the position that is in this text.
    Read(String),
    ReadBoard,
}

impl Editor {
    pub(super) fn new(draft: Draft) -> Self {
        let checked = flaws::checked(&draft);
        Self { draft, checked, brush: Some(Seat::A), earlier: Vec::new(), later: Vec::new() }
    }

    /// The position as a record. While it is impossible, that is the starting position.
    pub(crate) fn record(&self) -> Record {
        self.checked.clone().unwrap_or_else(|_| self.draft.record(self.draft.start()))
    }

    /// Makes a change that can be undone.
    pub(super) fn edit(&mut self, draft: Draft) {
        if draft != self.draft {
            let before = self.replace(draft);
            self.earlier.push(before);
            self.later.clear();
        }
    }

    fn replace(&mut self, draft: Draft) -> Draft {
        self.checked = flaws::checked(&draft);
        self.brush = self.brush.map(|brush| draft.seats().find(|&seat| seat == brush).unwrap_or(Seat::A));
        std::mem::replace(&mut self.draft, draft)
    }

    /// Changes the cell that was handled, and gives it. A tap on a piece of the brush's colour removes that.
    fn handle(&mut self, handling: Handling) -> Cell {
        let (cell, draft) = match handling {
            Handling::Tap(cell) => {
                let owner = self.brush.filter(|brush| self.draft.pieces.get(&cell) != Some(brush));
                (cell, self.draft.with_piece(cell, owner))
            }
            Handling::Carry(mv) => (mv.to, self.draft.with_move(mv)),
            Handling::Discard(cell) => (cell, self.draft.with_piece(cell, None)),
        };
        self.edit(draft);
        cell
    }
}

fn forget_note(mut note: ResMut<Note>) {
    note.0 = None;
}

fn take_up(
    mut requests: MessageReader<SetUpPosition>,
    mut editor: ResMut<Editor>,
    mut navigate: MessageWriter<Navigate>,
) {
    if let Some(SetUpPosition(position, palette)) = requests.read().last() {
        editor.edit(Draft::of(position, *palette));
        navigate.write(Navigate::To(Screen::Position));
    }
}

fn paste(
    mut commands: Commands,
    mut orders: MessageReader<EditorCommand>,
    mut job: Local<Option<Job<Option<String>>>>,
    jobs: Res<Jobs>,
) {
    if orders.read().filter(|order| matches!(order, EditorCommand::Paste)).count() > 0 {
        *job = Some(jobs.run(platform::paste()));
    }
    if let Some(text) = finished(&mut job).flatten() {
        commands.write_message(EditorCommand::Read(text));
    }
}

fn obey(
    (mut orders, mut handlings): (MessageReader<EditorCommand>, MessageReader<Handling>),
    (mut editor, mut note): (ResMut<Editor>, ResMut<Note>),
    mut announcements: MessageWriter<Announcement>,
) {
    if orders.is_empty() && handlings.is_empty() {
        return;
    }
    let (flaw, mut news) = (editor.checked.clone().err(), Vec::new());
    note.set_if_neq(Note(None));
    for &handling in handlings.read() {
        let cell = editor.handle(handling);
        news.push(cell_in_words(&editor.draft, cell));
    }
    for order in orders.read() {
        match order {
            EditorCommand::Edit(draft) => editor.edit(draft.clone()),
            &EditorCommand::Brush(brush) => editor.brush = brush,
            EditorCommand::Undo => {
                let undone = editor.earlier.pop().map(|draft| editor.replace(draft));
                editor.later.extend(undone);
            }
            EditorCommand::Redo => {
                let before = editor.later.pop().map(|draft| editor.replace(draft));
                editor.earlier.extend(before);
            }
            EditorCommand::Paste => {}
            EditorCommand::Read(text) => match pasted::read(text, &editor.draft) {
                Ok(draft) => {
                    note.0 = Some(say!(position_pasted, board = names::variant(draft.variant())));
                    editor.edit(draft);
                }
                Err(why) => note.0 = Some(why),
            },
            EditorCommand::ReadBoard => news.push(board_in_words(&editor.draft)),
        }
    }
    match editor.checked.clone().err() {
        now if now == flaw => {}
        // The note would hide why a pasted position is impossible.
        Some(why) if note.0.is_some() => note.0 = Some(why),
        now => news.push(now.unwrap_or(say!(position_possible))),
    }
    announcements.write_batch(Phrase::sentences(news).map(Announcement));
}

fn cell_in_words(draft: &Draft, cell: Cell) -> Phrase {
    let piece =
        |&seat| say!(cell_piece, game = names::game_key(draft.variant()), colour = draft.colour(seat));
    say!(
        army,
        name = draft.board().name(cell),
        cells = draft.pieces.get(&cell).map_or(say!(cell_empty), piece)
    )
}

fn board_in_words(draft: &Draft) -> Phrase {
    let army =
        |seat| say!(army, name = draft.colour(seat), cells = words::cells(draft.variant(), draft.army(seat)));
    Phrase::sentences(draft.seats().map(army)).unwrap_or_default()
}

fn show(mut commands: Commands, editor: Res<Editor>, shown: Option<Res<BoardModel>>) {
    if shown.is_some() && !editor.is_changed() {
        return;
    }
    let draft = &editor.draft;
    if shown.is_some_and(|shown| shown.layout != draft.layout()) {
        commands.queue(board::clear);
    }
    commands.insert_resource(BoardModel {
        layout: draft.layout(),
        pieces: draft.pieces.iter().map(|(&cell, &seat)| (cell, seat)).collect(),
        is_editable: true,
        ..BoardModel::of(&draft.start())
    });
}
