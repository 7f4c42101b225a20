//! A description of a node and its children, and the words to build one with.

use std::mem::discriminant;

use bevy::prelude::*;
use halma_art::Artwork;
use halma_text::Phrase;

use super::{
    action::Action,
    glyphs,
    icon::Icon,
    role::Role,
    theme::{Face, HEADINGS, INK, Tone, Type},
    touchable::{Control, Rows, Stroke, Touchable},
};

pub(super) const PIP: char = '•';

/// A description of a node and its children.
#[derive(Default)]
pub(crate) struct Element {
    /// Tells it from its siblings when they move, so that it keeps its node. Otherwise its place does.
    pub(super) key: Option<usize>,
    pub(super) node: Node,
    pub(super) fill: Tone,
    pub(super) line: Tone,
    pub(super) is_eased: bool,
    pub(super) content: Content,
    pub(super) touch: Option<Touchable>,
    pub(super) control: Option<Control>,
    pub(super) role: Option<Role>,
    pub(super) is_unspoken: bool,
    pub(super) shortcuts: Vec<(Stroke, Action)>,
    pub(super) chosen: Option<bool>,
    pub(super) preferred: bool,
    pub(super) disabled: bool,
    pub(super) version: &'static str,
    pub(super) unasked: bool,
    pub(super) room_for_labels: Option<f32>,
    pub(super) children: Vec<Element>,
}

#[derive(Default, PartialEq)]
pub(super) enum Content {
    #[default]
    None,
    Words(Phrase, Lettering),
    Icon(Icon, Lettering),
    /// A line that the player types, with its text so far.
    TextField(String, Lettering),
    Picture(Artwork),
    /// A row of dots, which as one text cost less than a node each.
    Pips(usize, Lettering),
    /// The mark that shows how far its parent has scrolled.
    Thumb,
    /// The top of a page or its bottom, which fades while there is more beyond it.
    Edge {
        is_bottom: bool,
    },
    Rows(Rows),
}

/// How a text is set.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lettering {
    pub(super) face: Face,
    pub(super) size: f32,
    /// Whether it is there to be read, and so follows the setting for larger text. An icon does not.
    pub(super) is_text: bool,
    pub(super) is_heading: bool,
    /// The width at which a label ends in an ellipsis.
    pub(super) cut_at: Option<f32>,
    pub(super) ink: Tone,
    pub(super) justify: Justify,
    pub(super) linebreak: LineBreak,
}

fn element(node: Node, content: Content) -> Element {
    // Nothing shrinks unless it is told to, so that a small window scrolls instead of squashing.
    let node = Node { flex_shrink: 0.0, ..node };
    Element { node, content, ..default() }
}

fn lettering(style @ Type(face, size): Type, linebreak: LineBreak) -> Lettering {
    let is_heading = HEADINGS.contains(&style);
    Lettering {
        face,
        size,
        is_text: true,
        is_heading,
        cut_at: None,
        ink: INK,
        justify: Justify::Left,
        linebreak,
    }
}

fn symbols(face: Face, size: f32) -> Lettering {
    Lettering { is_text: false, ..lettering(Type(face, size), LineBreak::NoWrap) }
}

pub(crate) fn column(gap: f32) -> Element {
    element(Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }, Content::None)
}

pub(crate) fn row(gap: f32) -> Element {
    element(Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }, Content::None)
}

pub(crate) fn grid(columns: u16, gap: f32) -> Element {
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

pub(crate) fn spacer() -> Element {
    row(0.0).grow()
}

/// One line of text.
pub(crate) fn label(phrase: Phrase, size: Type) -> Element {
    element(default(), Content::Words(phrase, lettering(size, LineBreak::NoWrap)))
}

/// Text that wraps to the width of its parent.
pub(crate) fn paragraph(phrase: Phrase, size: Type) -> Element {
    let content = Content::Words(phrase, lettering(size, LineBreak::WordBoundary));
    element(Node { width: percent(100), ..default() }, content)
}

/// Centred text that is as wide as its words, and wraps only if its parent has no room for that.
pub(crate) fn caption(phrase: Phrase, size: Type) -> Element {
    paragraph(phrase, size).width(auto()).centred()
}

/// A row of dots, each of which takes about `pitch` pixels.
pub(crate) fn pips(count: usize, pitch: f32) -> Element {
    element(
        default(),
        Content::Pips(count, symbols(Face::Bold, (pitch / glyphs::width(Face::Bold, [PIP])).floor())),
    )
}

/// A line that the player types. It starts with `text`, and from then on only the keyboard changes it.
pub(super) fn text_field(text: String, size: Type, linebreak: LineBreak) -> Element {
    let content = Content::TextField(text, lettering(size, linebreak));
    element(Node { width: percent(100), ..default() }, content)
}

pub(crate) fn icon(icon: Icon, size: f32) -> Element {
    element(default(), Content::Icon(icon, symbols(Face::Icons, size)))
}

pub(crate) fn picture(picture: Artwork, width: f32) -> Element {
    let height = px(width / picture.aspect_ratio());
    element(Node { width: px(width), height, ..default() }, Content::Picture(picture))
}

impl Element {
    /// Compares the two without their children, and without what they do.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        let kind = |element: &Self| element.touch.as_ref().map(discriminant);
        (self.fill, self.line, self.is_eased, self.room_for_labels, kind(self), self.has_children())
            == (
                other.fill,
                other.line,
                other.is_eased,
                other.room_for_labels,
                kind(other),
                other.has_children(),
            )
            && (&self.content, &self.control, &self.node) == (&other.content, &other.control, &other.node)
    }

    pub(super) fn looks_wholly_like(&self, other: &Self) -> bool {
        self.looks_like(other)
            && self.children.len() == other.children.len()
            && self.children.iter().zip(&other.children).all(|(own, theirs)| own.looks_wholly_like(theirs))
    }

    pub(crate) fn has_children(&self) -> bool {
        !self.children.is_empty()
    }

    pub(crate) fn child(self, child: Element) -> Self {
        self.children([child])
    }

    pub(crate) fn children(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    pub(crate) fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub(crate) fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    /// Takes an equal share of the room that its siblings leave.
    pub(crate) fn grow(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_basis, node.min_width, node.min_height) = (1.0, px(0), px(0), px(0))
        })
    }

    pub(crate) fn width(self, width: Val) -> Self {
        self.style(|node| node.width = width)
    }

    pub(crate) fn height(self, height: Val) -> Self {
        self.style(|node| node.height = height)
    }

    pub(crate) fn square(self, side: f32) -> Self {
        self.width(px(side)).height(px(side))
    }

    pub(crate) fn at_least(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// Puts it in the middle of its parent. With a `max_width` instead, wrapped text would be measured too short.
    pub(crate) fn middle(self, width: f32) -> Self {
        self.style(|node| (node.width, node.align_self) = (px(width), AlignSelf::Center))
    }

    pub(crate) fn padding(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub(crate) fn align(self, items: AlignItems) -> Self {
        self.style(|node| node.align_items = items)
    }

    /// Centres its children, or its own lines of text.
    pub(crate) fn centred(self) -> Self {
        let lines = self.lettered(|lettering| lettering.justify = Justify::Center);
        lines.align(AlignItems::Center).style(|node| node.justify_content = JustifyContent::Center)
    }

    pub(crate) fn flush_right(self) -> Self {
        self.lettered(|lettering| lettering.justify = Justify::Right)
    }

    /// Leaves the flow, and keeps these distances from its parent's edges.
    pub(crate) fn pinned(self, UiRect { left, right, top, bottom }: UiRect) -> Self {
        self.style(|node| {
            (node.position_type, node.left, node.right, node.top, node.bottom) =
                (PositionType::Absolute, left, right, top, bottom);
        })
    }

    /// Fills a box that the caller must give a size. Layout measures everything in nested rows and columns many
    /// times over, and stops at such a box.
    pub(crate) fn boxed(self) -> Self {
        column(0.0).child(self.pinned(UiRect::all(px(0))))
    }

    pub(crate) fn fill(self, fill: impl Into<Tone>, radius: f32) -> Self {
        Self { fill: fill.into(), ..self }.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn outlined(self, line: Tone, width: f32) -> Self {
        Self { line, ..self }.style(|node| node.border = UiRect::all(px(width)))
    }

    /// Has its fill, and the inks on it, change gradually.
    pub(crate) fn eased(self) -> Self {
        Self { is_eased: true, ..self }
    }

    /// Ends a label with an ellipsis at `width`. That is for names, which cannot be reworded.
    pub(crate) fn cut_at(self, width: f32) -> Self {
        self.lettered(|lettering| lettering.cut_at = Some(width)).within(width)
    }

    /// Cuts each label in this row short at `width`, and leaves their size to the row's own room.
    pub(crate) fn each_cut_at(mut self, width: f32) -> Self {
        let cut = |label: Self| label.lettered(|lettering| lettering.cut_at = Some(width));
        self.children = self.children.into_iter().map(cut).collect();
        self
    }

    pub(crate) fn bold(self) -> Self {
        self.lettered(|lettering| lettering.face = Face::Bold)
    }

    /// Colours all the text in it.
    pub(crate) fn ink(mut self, colour: impl Into<Tone>) -> Self {
        let colour = colour.into();
        self.children = self.children.into_iter().map(|child| child.ink(colour)).collect();
        self.lettered(|lettering| lettering.ink = colour)
    }

    pub(crate) fn touchable(self, touchable: Touchable) -> Self {
        Self { touch: Some(touchable), ..self }
    }

    /// Names a control. The keyboard stops only at what is touchable and has a name. Anything else is read out by it.
    pub(crate) fn named(self, name: Phrase) -> Self {
        Self { control: Some(Control { id: name.key(), name }), ..self }
    }

    /// Gives an id to a control whose name does not tell it from others.
    pub(crate) fn id(self, id: String) -> Self {
        Self { control: self.control.map(|control| Control { id, ..control }), ..self }
    }

    pub(crate) fn on_tap(self, name: Phrase, action: impl Into<Action>) -> Self {
        self.touchable(Touchable::Button(action.into())).named(name)
    }

    /// Gives a key an action, for as long as this element is in the top layer.
    pub(crate) fn on_key(mut self, stroke: Stroke, action: impl Into<Action>) -> Self {
        self.shortcuts.push((stroke, action.into()));
        self
    }

    /// Says whether an option is chosen, or a switch is on.
    pub(crate) fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    /// Tells screen readers what it is, where that does not follow from its looks or its action.
    pub(crate) fn role(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    /// Keeps it from screen readers, as another's name says the same.
    pub(crate) fn unspoken(self) -> Self {
        Self { is_unspoken: true, ..self }
    }

    /// Makes the controls in it options, of which one is chosen.
    pub(crate) fn radio_group(self, name: Phrase) -> Self {
        self.role(Role::RadioGroup).named(name)
    }

    /// Makes this the control at which the keyboard starts.
    pub(crate) fn preferred(self, preferred: bool) -> Self {
        Self { preferred, ..self }
    }

    /// Makes a whole screen or dialog start afresh when `version` changes, scrolled to the top and read out anew.
    pub(crate) fn version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Marks a whole dialog as one that opens by itself, and so takes no tap for a moment.
    pub(crate) fn unasked(self) -> Self {
        Self { unasked: true, ..self }
    }

    /// Lets its children go on to another line when they do not fit.
    pub(crate) fn wrapping(self) -> Self {
        self.style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, node.column_gap))
    }

    /// Takes its own width, and a share of what is left over.
    pub(crate) fn stretch(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// This label, or the labels in this row together, are set smaller in a language that needs more than `width`.
    pub(crate) fn within(self, width: f32) -> Self {
        Self { room_for_labels: Some(width), ..self }
    }

    /// Lets a line break inside a word, for names and paths, which may have no spaces to break at.
    pub(crate) fn breaking_anywhere(self) -> Self {
        self.lettered(|lettering| lettering.linebreak = LineBreak::WordOrCharacter)
    }

    fn lettered(mut self, change: impl FnOnce(&mut Lettering)) -> Self {
        if let Content::Words(_, lettering) | Content::Icon(_, lettering) | Content::Pips(_, lettering) =
            &mut self.content
        {
            change(lettering);
        }
        self
    }
}
