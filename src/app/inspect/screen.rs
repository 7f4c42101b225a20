//! The texts and the controls.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{ComputedTextBlock, EditableText},
};
use serde::Serialize;

use super::board::{Board, BoardParts};
use crate::{
    services::{frames::Wake, pictures::PictureCache, preferences::Preferences},
    ui::{
        Screen, WordStore,
        contents::Contents,
        fonts::FontStore,
        input::{Focus, Surfaces},
        touchable::{Control, Touchable},
        wrapping::JOINER,
    },
};

/// What is on screen in one frame.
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
    /// A picture is being painted, or a font fetched.
    pub painting: bool,
    /// No further frame has been asked for.
    pub asleep: bool,
    /// The game is asleep, and waits for neither the engine nor the disk.
    pub idle: bool,
}

/// A control, or another node that takes taps.
#[derive(Clone, Debug, Serialize)]
pub struct Button {
    /// The control's id, which is the same in every language.
    pub id: String,
    pub label: String,
    pub centre: [f32; 2],
    pub size: [f32; 2],
    /// A tap on its centre would reach it: it is neither covered nor scrolled out of sight.
    pub reachable: bool,
}

/// Describes what is on screen now.
pub fn snapshot(world: &mut World) -> Snapshot {
    world.run_system_cached(look).unwrap_or_default()
}

#[derive(SystemParam)]
struct Texts<'w, 's> {
    texts: Query<'w, 's, (Entity, &'static Text)>,
    fields: Query<'w, 's, &'static EditableText>,
    blocks: Query<'w, 's, &'static ComputedTextBlock>,
    boxes: Query<'w, 's, (&'static Node, &'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
    focus: Res<'w, Focus>,
    contents: Res<'w, Contents>,
    preferences: Res<'w, Preferences>,
    fonts: Res<'w, FontStore>,
    languages: Res<'w, WordStore>,
}

impl Texts<'_, '_> {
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
                let fills_parent = [node.top, node.bottom] == [px(0); 2];
                node.overflow.y.is_visible() && (node.position_type == PositionType::Relative || fills_parent)
            })
        };
        let (own, mut upright) = (bounds(text), in_flow(text));
        if own.height() < 1.0 && own.width() > 1.0 {
            return true;
        }
        // A word that is longer than its paragraph is wide.
        if self.blocks.get(text).is_ok_and(|block| block.buffer().width() > own.width() + 1.5) {
            return true;
        }
        self.parents.iter_ancestors(text).any(|ancestor| {
            let outer = bounds(ancestor).inflate(1.5);
            upright &= in_flow(ancestor);
            own.min.x < outer.min.x
                || own.max.x > outer.max.x
                || (upright && (own.min.y < outer.min.y || own.max.y > outer.max.y))
        })
    }
}

type Controls<'w, 's> = Query<'w, 's, (Entity, &'static Touchable, Option<&'static Control>)>;

/// The screen's name in `window.halmaInspector`, whose names never change.
fn name(screen: Screen) -> String {
    match screen {
        Screen::Play | Screen::Lesson | Screen::Review | Screen::Retry | Screen::Puzzle | Screen::Rush => {
            "Board".to_owned()
        }
        Screen::Practice => "Lessons".to_owned(),
        other => format!("{other:?}"),
    }
}

fn look(
    screen: Res<State<Screen>>,
    words: Texts,
    buttons: Controls,
    surfaces: Surfaces,
    board: BoardParts,
    pictures: Res<PictureCache>,
    wake: Res<Wake>,
) -> Snapshot {
    let language = words.preferences.language;
    let button = |(entity, kind, control): (Entity, &Touchable, Option<&Control>)| {
        let bounds = surfaces.bounds(entity).filter(|_| !matches!(kind, Touchable::Canvas))?;
        let reachable = surfaces.topmost(bounds.center()).is_some_and(|(topmost, _)| topmost == entity);
        Some(Button {
            id: control.map(|control| control.id.clone()).unwrap_or_default(),
            label: control.map(|control| language.text(&control.name)).unwrap_or_default(),
            centre: bounds.center().into(),
            size: bounds.size().into(),
            reachable,
        })
    };
    let typed = words.fields.iter().map(|field| field.editor.raw_text().to_owned());
    Snapshot {
        screen: name(**screen),
        texts: words.texts.iter().map(|(_, text)| text.replace(JOINER, "")).chain(typed).collect(),
        focus: words.focus.item(&words.contents).map(|item| language.text(&item.spoken(language))),
        read_out: words.contents.read_out().map(|item| item.words(language)).collect(),
        overflowing: words
            .texts
            .iter()
            .filter(|&(entity, _)| words.overflows(entity))
            .map(|(_, text)| text.replace(JOINER, ""))
            .collect(),
        buttons: buttons.iter().filter_map(button).collect(),
        board: board.describe(),
        painting: pictures.is_painting() || words.fonts.is_fetching() || words.languages.is_fetching(),
        asleep: wake.is_asleep(),
        idle: wake.is_idle(),
    }
}
