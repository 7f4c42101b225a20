//! Lays out everything around the board, for a game, a lesson or a review.

mod lesson;
mod play;
mod review;
mod seats;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::play::Play;
use crate::{
    announcer::Note,
    board::BoardView,
    game::{Purpose, Request, Session, words},
    input::Touchable,
    learning::{Review, Tutor},
    ui::{
        Action,
        element::{Element, column, icon, label, paragraph, row, spacer},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{GOLD, MUTED, NOTE, RADIUS, TAP},
        widgets::{button, icon_button, screen, toolbar},
    },
    viewport::{TABLE, Viewport},
};

/// Where the panel's body goes, and how much of it there can be.
#[derive(Clone, Copy)]
enum Room {
    Beside(Vec2),
    /// Its height must not change during a game, or the board would shift under a finger.
    Below {
        spare: f32,
    },
}

struct Panel {
    title: String,
    /// Such as whether the game is ranked.
    badge: Option<Element>,
    choosers: Vec<Element>,
    headline: String,
    detail: String,
    body: Element,
    tools: Vec<Element>,
}

#[derive(SystemParam)]
pub(super) struct Hud<'w> {
    session: Res<'w, Session>,
    note: Res<'w, Note>,
    view: Res<'w, BoardView>,
    viewport: Res<'w, Viewport>,
}

pub(super) fn describe(
    mut canvas: ResMut<Canvas>,
    hud: Hud,
    mut play: Play,
    tutor: Res<Tutor>,
    review: Res<Review>,
) {
    let room = hud.room();
    let (key, panel) = match *hud.session.purpose() {
        Purpose::Play => ("game", play.panel(&hud.session, &hud.viewport, room)),
        Purpose::Lesson(index) => ("lesson", lesson::panel(index, &tutor, room)),
        Purpose::Review(_) => ("review", review::panel(&hud.session, &review, room)),
    };
    let layout = match room {
        Room::Beside(size) if hud.viewport.is_short() => hud.beside_small_board(panel, size.x),
        Room::Beside(size) => hud.beside_board(panel, size.x),
        Room::Below { spare } => hud.around_board(panel, spare),
    };
    canvas.show(Layer::Screen, key, screen(&hud.viewport).child(layout.grow()));
}

impl Panel {
    fn status(&self, size: f32) -> Element {
        let detail = label(&self.detail, (size * 0.5).max(13.5)).ink(MUTED);
        column(size * 0.1).padding(4.0, 0.0).children([label(&self.headline, size).bold(), detail])
    }

    fn header(&mut self, size: f32) -> Element {
        let header = row(10.0).child(label(&self.title, size).bold()).children(self.badge.take());
        header.child(spacer()).children(self.choosers.drain(..))
    }

    /// The choosers take the title's place, and push the badge into the board's empty corner.
    fn tight_header(&mut self) -> Element {
        if self.choosers.is_empty() {
            return self.header(17.0).height(px(30)).padding(4.0, 0.0);
        }
        row(8.0).children(self.choosers.drain(..).map(|chooser| chooser.padding(6.0, 0.0).stretch()))
    }
}

impl Hud<'_> {
    fn room(&self) -> Room {
        let size = self.viewport.size;
        if !self.viewport.is_wide() {
            let board_height = size.x * if self.session.variant().is_star() { 1.11 } else { 1.0 };
            Room::Below { spare: size.y - board_height - 190.0 }
        } else if self.viewport.is_short() {
            Room::Beside(vec2((size.x * 0.45).min(340.0), size.y - 190.0))
        } else {
            Room::Beside(vec2(
                (size.x * 0.4).min(380.0),
                size.y - if size.y >= 700.0 { 235.0 } else { 185.0 },
            ))
        }
    }

    fn beside_small_board(&self, mut panel: Panel, width: f32) -> Element {
        let side = column(6.0)
            .width(px(width))
            .padding(8.0, 8.0)
            .children([panel.tight_header(), panel.status(20.0)]);
        let side = side.children([self.with_note(panel.body).grow(), toolbar(panel.tools)]);
        row(0.0).align(AlignItems::Stretch).children([self.board(8.0, 8.0, panel.badge), self.shield(side)])
    }

    fn beside_board(&self, mut panel: Panel, width: f32) -> Element {
        let size = self.viewport.size;
        let header = if size.x - width < 640.0 { panel.tight_header() } else { panel.header(22.0) };
        let top = if size.y >= 700.0 { 66.0 } else { 16.0 };
        let side = column(16.0)
            .width(px(width))
            .style(|node| node.padding = UiRect::px(12.0, (size.x * 0.025).min(36.0), top, 24.0));
        let side = side.child(panel.status(if size.x < 960.0 { 24.0 } else { 30.0 }));
        let side = side.children([self.with_note(panel.body).grow(), toolbar(panel.tools)]);
        let board = self.board(16.0, 0.0, panel.badge).style(|node| node.margin.bottom = px(22));
        let table =
            column(0.0).grow().children([self.shield(header.height(px(66)).padding(24.0, 0.0)), board]);
        row(0.0).align(AlignItems::Stretch).children([table, self.shield(side)])
    }

    fn around_board(&self, mut panel: Panel, spare: f32) -> Element {
        let roomy = spare > 150.0;
        let margin = if roomy { 10.0 } else { 6.0 };
        let header = match self.viewport.is_narrow() {
            true if !roomy && !self.session.is_play() => None,
            true => Some(panel.tight_header()),
            false => Some(panel.header(20.0).height(px(TAP + 2.0)).padding(4.0, 0.0)),
        };
        let status = panel.status(if roomy { 26.0 } else { 20.0 }).centred();
        let above =
            column(if roomy { 14.0 } else { 4.0 }).padding(10.0, margin).children(header).child(status);
        let below =
            column(6.0).padding(10.0, margin).children([self.with_note(panel.body), toolbar(panel.tools)]);
        column(0.0).children([self.shield(above), self.board(4.0, 2.0, panel.badge), self.shield(below)])
    }

    fn board(&self, across: f32, down: f32, badge: Option<Element>) -> Element {
        let zoom_out = icon_button(Icon::Fit, "Whole board", Action::ShowWholeBoard).pinned(UiRect {
            right: px(8),
            top: px(8),
            ..UiRect::AUTO
        });
        // Without a name the keyboard passes it by.
        let name = if self.session.is_review() { "" } else { "Board. Arrow keys choose, Enter moves" };
        let area = row(0.0).grow().touchable(Touchable::Board, name).preferred(true);
        area.style(|node| node.margin = UiRect::axes(px(across), px(down)))
            .children(badge.map(|badge| badge.pinned(UiRect { left: px(6), top: px(2), ..UiRect::AUTO })))
            .children((self.view.zoom() > 1.02).then_some(zoom_out))
    }

    /// Hides the part of a zoomed board that slides under `panel`.
    fn shield(&self, panel: Element) -> Element {
        panel.fill(TABLE.with_alpha(((self.view.zoom() - 1.0) * 10.0).min(1.0)), 0.0)
    }

    /// The note floats over the body, so that the board never shifts under a finger.
    fn with_note(&self, body: Element) -> Element {
        let note = |words: &str, control: Element| {
            let words = column(0.0).grow().child(paragraph(words, 13.5).breaking_anywhere());
            let note = row(10.0).padding(12.0, 8.0).fill(NOTE, RADIUS).outlined(NOTE.mix(&GOLD, 0.5), 1.0);
            let note = note.style(|node| node.min_height = px(TAP + 4.0)).children([words, control]);
            note.pinned(UiRect { left: px(0), right: px(0), bottom: px(0), top: auto() })
        };
        let session = &*self.session;
        let shown = match (&self.note.0, session.block()) {
            (Some(words), _) => {
                Some(note(words, icon(Icon::Close, 16.0).ink(GOLD)).on_tap("Dismiss", Action::DismissNote))
            }
            (None, Some(block)) => {
                let resign = button(None, "End game", Action::Ask(Request::Resign(block.blocker)));
                let control =
                    if session.is_person(block.blocker) { resign } else { icon(Icon::Info, 18.0).ink(GOLD) };
                Some(note(&words::blocked(session, block), control))
            }
            (None, None) => None,
        };
        column(0.0).child(body).children(shown)
    }
}
