//! The board, and the game that it shows.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_art::{Artwork, Sign};
use serde::Serialize;

use crate::{
    board::{
        AtRest, BoardModel, BoardView, Cursor, Flight, MoveFigure, Piece, Pose, Route, Selection, TipWords,
    },
    features::{
        lessons::OpenLesson,
        position::Editor,
        puzzles::{OpenPuzzle, Rush},
        review::{Retry, Review},
    },
    game::{OpenMatch, Playback, Search, exercise::Exercise},
    services::pictures::Painted,
    ui::Screen,
};

/// What the board shows.
#[derive(Clone, Debug, Serialize)]
pub struct Board {
    /// The game so far, as a `.halma` file.
    pub record: String,
    pub position: String,
    pub person_to_move: bool,
    pub thinking: bool,
    pub over: bool,
    pub settled: bool,
    pub zoom: f32,
    pub cells: Vec<(String, [f32; 2])>,
    /// Each resting marble's seat, and the cell that it is drawn on.
    pub resting: Vec<(String, String)>,
    /// How many marbles are off the wood.
    pub airborne: usize,
    pub chosen: Option<String>,
    /// The cells with a yellow mark.
    pub marked: Vec<String>,
    /// The destination whose route is shown.
    pub aim: Option<String>,
    /// The cell that the keyboard's cursor is on.
    pub cursor: Option<String>,
    /// The ends of a hint, or of a review's better move.
    pub suggestion: Option<String>,
    /// The ends of each of the best moves, in order.
    pub best_moves: Vec<String>,
    /// How many names of rows and columns are written on the board.
    pub coordinates: usize,
    /// The words for a newcomer that lie on the board.
    pub tip: Option<String>,
}

type Coordinate = (With<Text2d>, Without<TipWords>, Without<MoveFigure>);

#[derive(SystemParam)]
pub(super) struct BoardParts<'w, 's> {
    screen: Res<'w, State<Screen>>,
    open_match: Option<Res<'w, OpenMatch>>,
    lesson: Option<Res<'w, OpenLesson>>,
    review: Option<Res<'w, Review>>,
    editor: Res<'w, Editor>,
    retry: Option<Res<'w, Retry>>,
    puzzle: Option<Res<'w, OpenPuzzle>>,
    rush: Option<Res<'w, Rush>>,
    model: Option<Res<'w, BoardModel>>,
    view: Option<Res<'w, BoardView>>,
    search: Option<Res<'w, Search>>,
    playback: Res<'w, Playback>,
    at_rest: Res<'w, AtRest>,
    selection: Res<'w, Selection>,
    cursor: Res<'w, Cursor>,
    labels: Query<'w, 's, (), Coordinate>,
    tips: Query<'w, 's, &'static TipWords>,
    pieces: Query<'w, 's, (&'static Piece, &'static Pose, Has<Flight>)>,
    sprites: Query<'w, 's, (&'static Painted, &'static Transform)>,
}

impl BoardParts<'_, '_> {
    pub(super) fn describe(&self) -> Option<Board> {
        let (model, view) = (self.model.as_ref()?, self.view.as_ref()?);
        let (record, settled) = match self.screen.get() {
            Screen::Play => (self.open_match.as_ref()?.record().clone(), self.playback.settled),
            Screen::Lesson => (self.lesson.as_ref()?.game()?.record().clone(), self.at_rest.0),
            Screen::Review => (self.review.as_ref()?.so_far(), self.at_rest.0),
            Screen::Position => (self.editor.record(), self.at_rest.0),
            Screen::Retry => (self.retry.as_ref()?.game()?.record().clone(), self.at_rest.0),
            Screen::Puzzle => (self.puzzle.as_ref()?.game()?.record().clone(), self.at_rest.0),
            Screen::Rush => (self.rush.as_ref()?.game()?.record().clone(), self.at_rest.0),
            _ => return None,
        };
        let board = model.layout.board();
        let name = |cell| board.name(cell).to_owned();
        let ends = |route: &Route| format!("{}-{}", name(route[0]), name(route[route.len() - 1]));
        let name_at =
            |at: Vec2| board.cells().find(|&cell| view.layout().centre(cell).distance(at) < 0.01).map(name);
        let resting =
            self.pieces.iter().filter(|&(_, pose, flying)| *pose == Pose::resting(pose.at) && !flying);
        let marks = self.sprites.iter().filter(|(painted, _)| painted.0 == Artwork::Sign(Sign::Destination));
        Some(Board {
            record: record.to_string(),
            position: record.game.position().to_string(),
            person_to_move: model.mover.is_some(),
            thinking: self.search.is_some(),
            over: record.game.outcome().is_some(),
            settled,
            zoom: view.zoom(),
            cells: board.cells().map(|cell| (name(cell), view.on_screen(cell).into())).collect(),
            resting: resting
                .filter_map(|(piece, pose, _)| Some((piece.seat.to_string(), name_at(pose.at)?)))
                .collect(),
            airborne: self.pieces.iter().filter(|(_, pose, _)| pose.height > 0.1).count(),
            chosen: self.selection.piece.map(name),
            marked: marks
                .filter_map(|(_, mark)| {
                    name_at(view.perspective().on_board(mark.translation.xy() * vec2(1.0, -1.0)))
                })
                .collect(),
            aim: self.selection.aim.map(name),
            cursor: self.cursor.at.map(name),
            suggestion: model.suggestion.as_ref().filter(|_| model.ranked.is_none()).map(ends),
            best_moves: model.ranked.iter().flatten().map(|(route, _)| ends(route)).collect(),
            coordinates: self.labels.iter().count(),
            tip: self.tips.iter().next().map(|words| words.0.clone()),
        })
    }
}
