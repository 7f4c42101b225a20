//! Lays out the board, and the panel that a screen puts around it.

use bevy::prelude::*;
use halma_art::Layout;
use halma_rules::{Lattice, Seat};
use halma_text::{Phrase, say};

use super::{
    diagram::piece,
    model::{BoardModel, Cue},
    out_of_view::UnseenMove,
    selection::Selection,
    view::BoardView,
};
use crate::{
    services::{frames::Step, speech::Note},
    ui::{
        Dialog, Element, Icon, Navigate, View, Viewport,
        element::{column, icon, label, paragraph, row, spacer},
        theme::{CARD, GOLD, MUTED, NOTE, RADIUS, TAP, WELL},
        touchable::{Stroke, Touchable},
        viewport::TABLE,
        widgets::{card, golden, icon_button, page, screen, toolbar_within},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DismissNote>().add_systems(Update, dismiss_note.in_set(Step::Act));
}

/// Where the panel's body goes, and how much of it there can be.
#[derive(Clone, Copy)]
pub(crate) enum PanelSpace {
    /// The panel is beside the board, and its body may have this size.
    Beside(Vec2),
    /// The panel is above and below the board, with `spare` pixels of height left over.
    Below { spare: f32 },
}

impl PanelSpace {
    /// The width between the panel's margins.
    pub(crate) fn inner_width(self, viewport: &Viewport) -> f32 {
        let (left, right) = self.margins(viewport);
        let outer = if let Self::Beside(size) = self { size.x } else { viewport.size.x };
        outer - left - right
    }

    /// The panel's margins on the left and on the right.
    fn margins(self, viewport: &Viewport) -> (f32, f32) {
        match self {
            Self::Beside(_) if viewport.is_short() => (8.0, 8.0),
            Self::Beside(_) => (12.0, (viewport.size.x * 0.025).min(36.0)),
            Self::Below { .. } if viewport.is_tiny() => (6.0, 6.0),
            Self::Below { .. } => (10.0, 10.0),
        }
    }
}

/// What a screen puts around the board.
#[derive(Default)]
pub(crate) struct Panel {
    pub(crate) title: Phrase,
    /// A label beside the title, such as whether the game is ranked.
    pub(crate) badge: Option<Element>,
    pub(crate) choosers: Vec<Element>,
    /// The seat whose piece stands before the headline.
    pub(crate) about: Option<(Layout, Seat)>,
    pub(crate) headline: Phrase,
    pub(crate) detail: Phrase,
    /// What holds for the whole game, such as its house rules.
    pub(crate) footnote: Option<Phrase>,
    /// The panel's main content. Below the board, a note takes its place.
    pub(crate) body: Element,
    /// The body's height below the board. It must not change during a game, or the board would shift under a
    /// finger.
    pub(crate) body_height: f32,
    /// The controls under the body, which no note hides.
    pub(crate) controls: Vec<Element>,
    /// The note that is shown while there is no passing [`Note`].
    pub(crate) standing_note: Option<Element>,
    pub(crate) tools: Vec<Element>,
    /// Whether the keyboard's focus stops at the board.
    pub(crate) takes_moves: bool,
}

#[derive(Message, Clone)]
struct DismissNote;

fn dismiss_note(mut dismissals: MessageReader<DismissNote>, mut note: ResMut<Note>) {
    if dismissals.read().count() > 0 {
        note.0 = None;
    }
}

/// An explanation, with a button or an icon at its end.
pub(crate) fn note(words: Phrase, end: Element) -> Element {
    let words = column(0.0).grow().child(paragraph(words, 13.5).breaking_anywhere());
    let words = words.style(|node| node.flex_basis = px(150));
    let note = row(10.0).wrapping().padding(12.0, 2.0).fill(NOTE, RADIUS).outlined(NOTE.mix(&GOLD, 0.5), 1.0);
    note.style(|node| (node.min_height, node.row_gap) = (px(TAP), px(0))).children([words, end])
}

/// The end of a [`note`] that can be answered.
pub(crate) fn answers(buttons: impl IntoIterator<Item = Element>) -> Element {
    let answers = row(4.0).wrapping().padding(0.0, 4.0).style(|node| node.max_width = percent(100));
    answers.children(buttons.into_iter().map(|button| button.fill(WELL, RADIUS).within(165.0)))
}

/// The `body_height` for a [`task`].
pub(crate) const TASK_HEIGHT: f32 = 104.0;

/// A body that says what to do.
pub(crate) fn task(view: &View, words: Phrase, is_done: bool) -> Element {
    let card =
        |size| card(0.0).outlined(if is_done { GOLD } else { CARD }, 1.0).child(paragraph(words, size));
    match space(view) {
        PanelSpace::Beside(size) if size.y > 250.0 => card(17.0),
        PanelSpace::Beside(_) => card(14.0).padding(12.0, 8.0),
        PanelSpace::Below { .. } => {
            card(14.5).padding(14.0, 0.0).centred().style(|node| node.min_height = px(TASK_HEIGHT))
        }
    }
}

/// The space that the window leaves for the panel.
pub(crate) fn space(view: &View) -> PanelSpace {
    let (viewport, size) = (view.viewport(), view.viewport().size);
    if !viewport.is_wide() {
        let is_tall = view.find::<BoardModel>().is_some_and(|model| model.layout.lattice() == Lattice::Hex);
        PanelSpace::Below { spare: size.y - size.x * if is_tall { 1.11 } else { 1.0 } - 190.0 }
    } else if viewport.is_short() {
        PanelSpace::Beside(vec2((size.x * 0.45).clamp(240.0, 340.0), size.y - 190.0))
    } else {
        PanelSpace::Beside(vec2(
            (size.x * 0.4).min(380.0),
            size.y - if size.y >= 700.0 { 235.0 } else { 185.0 },
        ))
    }
}

/// Builds the whole screen around the board. With nothing to put away, Escape opens `menu`.
pub(crate) fn around_board(view: &View, mut panel: Panel, menu: Dialog) -> Element {
    let zoom = view.find::<BoardView>().filter(|board| board.is_zoomed()).map(BoardView::zoom);
    let passing = view.get::<Note>().0.clone();
    let unseen =
        zoom.and(view.find::<BoardModel>()).and_then(|model| view.get::<UnseenMove>().phrase(model.layout));
    let missed_a_move = unseen.is_some();
    let unseen = unseen.map(|words| note(words, icon(Icon::Info, 18.0).ink(GOLD)));
    let passing = passing
        .map(|words| note(words, icon(Icon::Close, 16.0).ink(GOLD)).on_tap(say!(dismiss), DismissNote));
    let zoom_out = icon_button(Icon::Fit, say!(whole_board), Cue::ShowWholeBoard).when(missed_a_move, golden);
    let zoom_out = zoom.map(|_| zoom_out.width(px(TAP)).height(px(TAP + 6.0)));
    let space = space(view);
    let width = space.inner_width(view.viewport());
    let gap = if width < 320.0 { 2.0 } else { 5.0 };
    let width = width - zoom.map_or(0.0, |_| TAP + gap);
    let tools = toolbar_within(width, gap, std::mem::take(&mut panel.tools)).children(zoom_out);
    let frame = Parts {
        viewport: view.viewport(),
        space,
        note: passing.or(panel.standing_note.take()).or(unseen),
        tools,
        zoom,
        panel,
    };
    let layout = match space {
        PanelSpace::Beside(size) if view.viewport().is_short() => frame.beside_small_board(size.x),
        PanelSpace::Beside(size) => frame.beside_board(size.x),
        PanelSpace::Below { spare } => frame.above_and_below(spare),
    };
    let has_chosen = view.get::<Selection>().piece.is_some();
    let layout = layout.boxed().grow().on_key(Stroke::Escape, Navigate::Show(menu));
    screen(view.viewport()).when(has_chosen, |all| all.on_key(Stroke::Dismiss, Cue::PutDown)).child(layout)
}

/// The parts of a screen with a board, ready to be arranged for the window.
struct Parts<'a> {
    viewport: &'a Viewport,
    space: PanelSpace,
    panel: Panel,
    note: Option<Element>,
    tools: Element,
    zoom: Option<f32>,
}

/// Hides the part of a zoomed board that slides under `panel`.
fn shield(panel: Element, zoom: Option<f32>) -> Element {
    panel.fill(TABLE.with_alpha(zoom.map_or(0.0, |zoom| ((zoom - 1.0) * 10.0).min(1.0))), 0.0)
}

/// Stacks the parts from the top, and scrolls them if it must.
fn scrolling(parts: Element) -> Element {
    // It reaches out by the width of the keyboard's focus ring, which it would otherwise cut off.
    let page = page(parts.padding(5.0, 5.0).style(|node| node.margin.bottom = auto()));
    page.boxed().grow().style(|node| node.margin = UiRect::all(px(-5)))
}

impl Parts<'_> {
    fn status(&self, size: f32, line: fn(Phrase, f32) -> Element) -> Element {
        let width = self.space.inner_width(self.viewport);
        let footnote =
            self.panel.footnote.clone().map(|words| paragraph(words, 12.5).ink(GOLD).breaking_anywhere());
        let footnote = footnote.map(|words| words.when(!self.viewport.is_wide(), Element::centred));
        let detail = line(self.panel.detail.clone(), (size * 0.5).max(13.5)).ink(MUTED).within(width - 8.0);
        let emblem = self.panel.about.map(|(layout, seat)| piece(layout, seat, size));
        let headline = line(self.panel.headline.clone(), size).bold().style(|node| node.flex_shrink = 1.0);
        let headline = headline.within(width - 8.0 - emblem.as_ref().map_or(0.0, |_| size * 1.5));
        column(size * 0.1)
            .padding(4.0, 0.0)
            .children([row(size * 0.35).children(emblem).child(headline), detail])
            .children(footnote)
    }

    fn header(&mut self, size: f32) -> Element {
        let header =
            row(10.0).child(label(self.panel.title.clone(), size).bold()).children(self.panel.badge.take());
        header.child(spacer()).children(self.panel.choosers.drain(..))
    }

    /// A header for little room. The choosers take the title's place, and push the badge into the board's
    /// empty corner.
    fn tight_header(&mut self) -> Element {
        if self.panel.choosers.is_empty() {
            return self.header(17.0).wrapping().style(|node| node.min_height = px(30)).padding(4.0, 0.0);
        }
        let choosers = self.panel.choosers.drain(..).map(|chooser| chooser.padding(6.0, 0.0).stretch());
        row(8.0).wrapping().children(choosers)
    }

    fn board(&mut self, across: f32, down: f32) -> Element {
        let badge = self.panel.badge.take().filter(|_| self.zoom.is_none());
        let area = row(0.0).grow().touchable(Touchable::Canvas).preferred(true);
        area.when(self.panel.takes_moves, |area| area.named(say!(board_name)))
            .style(|node| node.margin = UiRect::axes(px(across), px(down)))
            .children(badge.map(|badge| badge.pinned(UiRect { left: px(6), top: px(2), ..UiRect::AUTO })))
    }

    fn beside_small_board(mut self, width: f32) -> Element {
        let parts = column(6.0).children([self.tight_header(), self.status(20.0, label_or_lines(width))]);
        let board = self.board(8.0, 8.0);
        let parts = parts.children(self.note).child(self.panel.body).children(self.panel.controls);
        let (across, _) = self.space.margins(self.viewport);
        let side = column(6.0).width(px(width)).padding(across, 8.0).children([scrolling(parts), self.tools]);
        row(0.0).align(AlignItems::Stretch).children([board, shield(side, self.zoom)])
    }

    fn beside_board(mut self, width: f32) -> Element {
        let size = self.viewport.size;
        let header = if size.x - width < 640.0 { self.tight_header() } else { self.header(22.0) };
        let header = shield(
            header.height(px(66)).padding(24.0, 0.0).style(|node| node.align_content = AlignContent::Center),
            self.zoom,
        );
        let board = self.board(16.0, 0.0).style(|node| node.margin.bottom = px(22));
        let top = if size.y >= 700.0 { 66.0 } else { 16.0 };
        let (left, right) = self.space.margins(self.viewport);
        let side = column(16.0).style(|node| node.padding = UiRect::px(left, right, top, 24.0));
        let side = side.child(self.status(if size.x < 960.0 { 24.0 } else { 28.0 }, label_or_lines(width)));
        let parts = column(10.0).child(self.panel.body).children(self.panel.controls);
        let side = side.child(scrolling(parts)).children(self.note).child(self.tools);
        let table = column(0.0).children([header, board]);
        row(0.0)
            .align(AlignItems::Stretch)
            .children([table.boxed().grow(), shield(side, self.zoom).boxed().width(px(width))])
    }

    fn above_and_below(mut self, spare: f32) -> Element {
        let roomy = spare > 150.0;
        let (across, down) = (self.space.margins(self.viewport).0, if roomy { 10.0 } else { 6.0 });
        let has_only_title = self.panel.badge.is_none() && self.panel.choosers.is_empty();
        let header = match self.viewport.is_narrow() {
            true if !roomy && has_only_title => None,
            true => Some(self.tight_header()),
            false => Some(self.header(20.0).height(px(TAP + 2.0)).padding(4.0, 0.0)),
        };
        let status = self.status(if roomy { 26.0 } else { 20.0 }, label).centred();
        let above =
            column(if roomy { 14.0 } else { 4.0 }).padding(across, down).children(header).child(status);
        let board = self.board(4.0, 2.0);
        // A note that needs more than the body's room takes it from the board, and covers nothing.
        let body = column(0.0).child(self.note.unwrap_or(self.panel.body)).style(|node| {
            (node.min_height, node.justify_content) = (px(self.panel.body_height), JustifyContent::Center);
        });
        let below =
            column(6.0).padding(across, down).child(body).children(self.panel.controls).child(self.tools);
        column(0.0).children([shield(above, self.zoom), board, shield(below, self.zoom)])
    }
}

fn label_or_lines(width: f32) -> fn(Phrase, f32) -> Element {
    if width < 340.0 { paragraph } else { label }
}
