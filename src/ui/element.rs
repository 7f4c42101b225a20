//! A description of a node and its children, and the words to build one with.

use bevy::prelude::*;
use halma_art::Picture;

use super::{
    Action,
    icon::Icon,
    theme::{Face, INK},
};
use crate::input::Touchable;

pub(super) struct Element {
    pub(super) node: Node,
    pub(super) fill: Color,
    pub(super) line: Color,
    pub(super) content: Content,
    pub(super) touch: Option<(Touchable, String)>,
    /// For one of several options, or a switch.
    pub(super) chosen: Option<bool>,
    /// The keyboard starts here.
    pub(super) preferred: bool,
    pub(super) disabled: bool,
    pub(super) children: Vec<Element>,
}

pub(super) enum Content {
    None,
    Words { words: String, face: Face, size: f32, ink: Color, layout: TextLayout },
    Picture(Picture),
}

fn element(node: Node, content: Content) -> Element {
    // Nothing shrinks unless it is told to, so that a small window scrolls instead of squashing.
    let node = Node { flex_shrink: 0.0, ..node };
    Element {
        node,
        fill: Color::NONE,
        line: Color::NONE,
        content,
        touch: None,
        chosen: None,
        preferred: false,
        disabled: false,
        children: Vec::new(),
    }
}

pub(super) fn column(gap: f32) -> Element {
    element(Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }, Content::None)
}

pub(super) fn row(gap: f32) -> Element {
    element(Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }, Content::None)
}

pub(super) fn grid(columns: u16, gap: f32) -> Element {
    let grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    element(
        Node {
            display: Display::Grid,
            grid_template_columns,
            row_gap: px(gap),
            column_gap: px(gap),
            ..default()
        },
        Content::None,
    )
}

pub(super) fn spacer() -> Element {
    row(0.0).grow()
}

/// One line of text.
pub(super) fn label(words: impl Into<String>, size: f32) -> Element {
    let layout = TextLayout::no_wrap();
    element(default(), Content::Words { words: words.into(), face: Face::Regular, size, ink: INK, layout })
}

/// Text that wraps to the width of its parent.
pub(super) fn paragraph(words: impl Into<String>, size: f32) -> Element {
    let content =
        Content::Words { words: words.into(), face: Face::Regular, size, ink: INK, layout: default() };
    element(Node { width: percent(100), ..default() }, content)
}

pub(super) fn icon(icon: Icon, size: f32) -> Element {
    label(icon.glyph(), size).face(Face::Icons)
}

pub(super) fn picture(picture: Picture, width: f32) -> Element {
    let height = px(width / picture.aspect_ratio());
    element(Node { width: px(width), height, ..default() }, Content::Picture(picture))
}

impl Element {
    pub(super) fn child(self, child: Element) -> Self {
        self.children([child])
    }

    pub(super) fn children(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    pub(super) fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub(super) fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    /// Takes an equal share of the room that its siblings leave.
    pub(super) fn grow(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_basis, node.min_width, node.min_height) = (1.0, px(0), px(0), px(0))
        })
    }

    pub(super) fn width(self, width: Val) -> Self {
        self.style(|node| node.width = width)
    }

    pub(super) fn height(self, height: Val) -> Self {
        self.style(|node| node.height = height)
    }

    /// In the middle of its parent. With a `max_width` instead, wrapped text would be measured too short.
    pub(super) fn middle(self, width: f32) -> Self {
        self.style(|node| (node.width, node.align_self) = (px(width), AlignSelf::Center))
    }

    pub(super) fn padding(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub(super) fn align(self, items: AlignItems) -> Self {
        self.style(|node| node.align_items = items)
    }

    /// Centres its children, or its own lines of text.
    pub(super) fn centred(mut self) -> Self {
        if let Content::Words { layout, .. } = &mut self.content {
            layout.justify = Justify::Center;
        }
        self.align(AlignItems::Center).style(|node| node.justify_content = JustifyContent::Center)
    }

    /// Leaves the flow, and keeps these distances from its parent's edges.
    pub(super) fn pinned(self, UiRect { left, right, top, bottom }: UiRect) -> Self {
        self.style(|node| {
            (node.position_type, node.left, node.right, node.top, node.bottom) =
                (PositionType::Absolute, left, right, top, bottom);
        })
    }

    pub(super) fn fill(self, fill: Color, radius: f32) -> Self {
        Self { fill, ..self }.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(super) fn outlined(self, line: Color, width: f32) -> Self {
        Self { line, ..self }.style(|node| node.border = UiRect::all(px(width)))
    }

    pub(super) fn bold(self) -> Self {
        self.face(Face::Bold)
    }

    /// Colours all the text in it.
    pub(super) fn ink(mut self, colour: Color) -> Self {
        if let Content::Words { ink, .. } = &mut self.content {
            *ink = colour;
        }
        self.children = self.children.into_iter().map(|child| child.ink(colour)).collect();
        self
    }

    pub(super) fn touchable(self, touchable: Touchable, name: impl Into<String>) -> Self {
        Self { touch: Some((touchable, name.into())), ..self }
    }

    pub(super) fn on_tap(self, name: impl Into<String>, action: Action) -> Self {
        self.touchable(Touchable::Button(action), name)
    }

    pub(super) fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    pub(super) fn preferred(self, preferred: bool) -> Self {
        Self { preferred, ..self }
    }

    /// Its children go on to another line when they do not fit.
    pub(super) fn wrapping(self) -> Self {
        self.style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, node.column_gap))
    }

    /// Takes its own width, and a share of what is left over.
    pub(super) fn stretch(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// For names and paths, which may have no spaces to break at.
    pub(super) fn breaking_anywhere(mut self) -> Self {
        if let Content::Words { layout, .. } = &mut self.content {
            layout.linebreak = LineBreak::WordOrCharacter;
        }
        self
    }

    fn face(mut self, new_face: Face) -> Self {
        if let Content::Words { face, .. } = &mut self.content {
            *face = new_face;
        }
        self
    }
}
