//! What is on screen, for tests that play through real input. It is not part of the supported interface.

use bevy::{
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};
use halma_art::Picture;
use serde::Serialize;

use crate::{
    Screen,
    ai::Search,
    animation::Flight,
    board::{BoardArea, BoardView},
    frames::Wake,
    gallery::{Gallery, Painted},
    game::{Session, Stage},
    input::{Cursor, Focus, Selection, Surfaces, Touchable},
    learning::Advice,
    pieces::{Piece, Pose},
    ui::Contents,
};

/// Points are in the window's logical pixels.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Snapshot {
    pub screen: String,
    pub texts: Vec<String>,
    pub buttons: Vec<Button>,
    pub board: Option<Board>,
    /// What a screen reader would say of the control that has the keyboard's focus.
    pub focus: Option<String>,
    /// The front screen's texts and controls, in reading order.
    pub read_out: Vec<String>,
    /// Texts that stick out of the box that they belong in.
    pub overflowing: Vec<String>,
    pub painting: bool,
    /// No further frame has been asked for.
    pub asleep: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Button {
    pub label: String,
    pub centre: [f32; 2],
    pub size: [f32; 2],
    /// A tap on its centre would reach it: it is neither covered nor scrolled out of sight.
    pub reachable: bool,
}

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
    /// The keyboard's.
    pub cursor: Option<String>,
    /// The ends of a hint, or of a review's better move.
    pub suggestion: Option<String>,
    /// The names written on the board.
    pub coordinates: usize,
}

pub fn snapshot(world: &mut World) -> Snapshot {
    world.run_system_once(look).unwrap_or_default()
}

#[derive(SystemParam)]
struct BoardParts<'w, 's> {
    session: Option<Res<'w, Session>>,
    view: Option<Res<'w, BoardView>>,
    search: Option<Res<'w, Search>>,
    stage: Res<'w, Stage>,
    selection: Res<'w, Selection>,
    cursor: Res<'w, Cursor>,
    advice: Res<'w, Advice>,
    labels: Query<'w, 's, (), With<Text2d>>,
    pieces: Query<'w, 's, (&'static Piece, &'static Pose, Has<Flight>)>,
    sprites: Query<'w, 's, (&'static Painted, &'static Transform)>,
}

impl BoardParts<'_, '_> {
    fn describe(&self) -> Option<Board> {
        let (session, view) = (self.session.as_ref()?, self.view.as_ref()?);
        let board = session.variant().board();
        let name = |cell| board.name(cell).to_owned();
        let name_at =
            |at: Vec2| board.cells().find(|&cell| view.layout.centre(cell).distance(at) < 0.01).map(name);
        let resting =
            self.pieces.iter().filter(|&(_, pose, flying)| *pose == Pose::resting(pose.at) && !flying);
        let marks = self.sprites.iter().filter(|(painted, _)| painted.0 == Picture::Destination);
        Some(Board {
            record: session.record().to_string(),
            position: session.position().to_string(),
            person_to_move: session.person_to_move().is_some(),
            thinking: self.search.is_some(),
            over: session.outcome().is_some(),
            settled: self.stage.settled,
            zoom: view.zoom(),
            cells: board.cells().map(|cell| (name(cell), view.on_screen(cell).into())).collect(),
            resting: resting
                .filter_map(|(piece, pose, _)| Some((piece.seat.to_string(), name_at(pose.at)?)))
                .collect(),
            airborne: self.pieces.iter().filter(|(_, pose, _)| pose.height > 0.1).count(),
            chosen: self.selection.piece.map(name),
            marked: marks.filter_map(|(_, mark)| name_at(mark.translation.xy() * vec2(1.0, -1.0))).collect(),
            aim: self.selection.aim.map(name),
            cursor: self.cursor.at.map(name),
            suggestion: self.advice.suggested.map(|mv| format!("{}-{}", name(mv.from), name(mv.to))),
            coordinates: self.labels.iter().count(),
        })
    }
}

#[derive(SystemParam)]
struct Words<'w, 's> {
    texts: Query<'w, 's, (Entity, &'static Text)>,
    boxes: Query<'w, 's, (&'static Node, &'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
    focus: Res<'w, Focus>,
    contents: Res<'w, Contents>,
}

impl Words<'_, '_> {
    fn overflows(&self, text: Entity) -> bool {
        let bounds = |entity| {
            self.boxes
                .get(entity)
                .map(|(_, node, place)| Rect::from_center_size(place.translation, node.size()))
                .unwrap_or_default()
        };
        // Below a page that scrolls there is more room, and a pinned node may lie outside its parent.
        let in_flow = |entity| {
            self.boxes.get(entity).is_ok_and(|(node, ..)| {
                node.overflow.y.is_visible() && node.position_type == PositionType::Relative
            })
        };
        let (own, mut upright) = (bounds(text), in_flow(text));
        self.parents.iter_ancestors(text).any(|ancestor| {
            let outer = bounds(ancestor).inflate(1.5);
            upright &= in_flow(ancestor);
            own.min.x < outer.min.x
                || own.max.x > outer.max.x
                || (upright && (own.min.y < outer.min.y || own.max.y > outer.max.y))
        })
    }
}

type Controls<'w, 's> = Query<'w, 's, (Entity, &'static Name), (With<Touchable>, Without<BoardArea>)>;

fn look(
    screen: Res<State<Screen>>,
    words: Words,
    buttons: Controls,
    surfaces: Surfaces,
    board: BoardParts,
    gallery: Res<Gallery>,
    wake: Res<Wake>,
) -> Snapshot {
    let button = |(entity, name): (Entity, &Name)| {
        let bounds = surfaces.bounds(entity)?;
        let reachable = surfaces.topmost(bounds.center()).is_some_and(|(topmost, _)| topmost == entity);
        Some(Button {
            label: name.to_string(),
            centre: bounds.center().into(),
            size: bounds.size().into(),
            reachable,
        })
    };
    Snapshot {
        screen: format!("{:?}", screen.get()),
        texts: words.texts.iter().map(|(_, text)| text.0.clone()).collect(),
        focus: words.focus.item(&words.contents).map(|item| item.spoken()),
        read_out: words.contents.items.iter().map(|item| item.words.clone()).collect(),
        overflowing: words
            .texts
            .iter()
            .filter(|&(entity, _)| words.overflows(entity))
            .map(|(_, text)| text.0.clone())
            .collect(),
        buttons: buttons.iter().filter_map(button).collect(),
        board: board.describe().filter(|_| *screen == Screen::Board),
        painting: gallery.is_painting(),
        asleep: wake.is_asleep(),
    }
}
