//! Arranges a board and the parts of its panel, in one of three ways that suit different windows.

use bevy::prelude::*;
use halma_rules::Lattice;
use halma_text::{Phrase, say};

use super::{
    model::BoardModel,
    plates::{self, Plate, Seating},
    view::BoardView,
};
use crate::{
    services::preferences::Preferences,
    ui::{
        Element, Icon, Navigate, View, Viewport,
        element::{column, label, paragraph, row, spacer},
        input::SheetAside,
        pages::page,
        theme::{
            BODY, CAPTION, CARD_RADIUS, CLOTH, HAIRLINE, HEADING, MUTED, PANEL, SLATE, SMALL, TAP, TITLE,
            Type,
        },
        touchable::Touchable,
        widgets::{hairline, icon_button},
    },
};

/// The height that a board keeps above a sheet, even if the sheet then hides a part of it.
const LEAST_IN_SIGHT: f32 = 150.0;

/// What a screen puts around the board.
#[derive(Default)]
pub(crate) struct Panel {
    pub(crate) title: Option<Phrase>,
    /// A label beside the title, such as whether the game is ranked.
    pub(crate) badge: Option<Element>,
    pub(crate) choosers: Vec<Element>,
    pub(crate) headline: Phrase,
    pub(crate) detail: Phrase,
    /// What holds for the whole game, such as its house rules.
    pub(crate) footnote: Option<Phrase>,
    pub(crate) plates: Vec<Plate>,
    /// The panel's main content. Below the board, a note takes its place.
    pub(crate) body: Option<Element>,
    /// The body's height below the board. It must not change during a game, or the board would shift under a
    /// finger.
    pub(crate) body_height: f32,
    /// The control under the body, which no note hides.
    pub(crate) control: Option<Element>,
    /// The list of moves, which takes the room that a panel beside the board has left.
    pub(crate) list: Option<Element>,
    /// The note that is shown while there is no passing note.
    pub(crate) standing_note: Option<Element>,
    pub(crate) tools: Vec<Element>,
    /// Whether the keyboard's focus stops at the board.
    pub(crate) takes_moves: bool,
    /// Whether the keyboard starts at a control of the panel's, and not at the board.
    pub(crate) starts_off_board: bool,
}

/// The parts of a screen with a board, ready to be arranged for the window.
pub(super) struct Parts<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) viewport: &'a Viewport,
    /// The width between the panel's margins.
    pub(super) width: f32,
    pub(super) lattice: Lattice,
    pub(super) panel: Panel,
    pub(super) note: Option<Element>,
    pub(super) tools: Element,
    pub(super) zoom: Option<f32>,
}

/// Hides the part of a zoomed board that slides under `panel`.
fn shield(panel: Element, zoom: Option<f32>) -> Element {
    panel.fill(CLOTH.with_alpha(zoom.map_or(0.0, |zoom| ((zoom - 1.0) * 10.0).min(1.0))), 0.0)
}

/// Puts the arrow that leaves the screen in front of its first line.
fn after_way_back(line: Element) -> Element {
    let back = icon_button(Icon::Previous, say!(leave_board), Navigate::Back);
    row(0.0).children([back.style(|node| node.margin.left = px(-6)), line.grow()])
}

/// Takes away a part of the panel while a sheet lies in its place.
fn under_sheet(view: &View, part: Element) -> Element {
    if view.get::<SheetAside>().0.is_some() { row(0.0) } else { part }
}

/// Stacks the parts from the top, and scrolls them if it must.
fn scrolling(parts: Element) -> Element {
    // It reaches out by the width of the keyboard's focus ring, which it would otherwise cut off.
    let page = page(parts.padding(6.0, 5.0).style(|node| node.margin.bottom = auto()));
    page.style(|node| node.margin = UiRect::axes(px(-6), px(-5)))
}

impl Parts<'_> {
    /// The headline and its detail, in `width`. With `wraps`, they take more lines and not smaller letters.
    fn status(&self, [headline, detail]: [Type; 2], width: f32, wraps: bool) -> Element {
        let line = |words: &Phrase, size| match wraps {
            true => paragraph(words.clone(), size).breaking_anywhere(),
            false => label(words.clone(), size).within(width),
        };
        let lines = [line(&self.panel.headline, headline), line(&self.panel.detail, detail).ink(MUTED)];
        column(if self.viewport.size.y < 700.0 { 0.0 } else { 4.0 }).children(lines)
    }

    fn footnote(&self) -> Option<Element> {
        self.panel.footnote.clone().map(|words| paragraph(words, CAPTION).ink(MUTED).breaking_anywhere())
    }

    /// The title's row, which takes the badge.
    fn title(&mut self, size: Type) -> Option<Element> {
        let title = column(0.0).grow().child(paragraph(self.panel.title.take()?, size).breaking_anywhere());
        Some(row(8.0).child(title).children(self.panel.badge.take()))
    }

    fn choosers(&mut self) -> Option<Element> {
        let across = if self.width < 330.0 { 6.0 } else { 12.0 };
        let choosers = self.panel.choosers.drain(..).map(|chooser| chooser.padding(across, 0.0));
        Some(row(6.0).children(choosers).within(self.width.min(400.0) - 52.0 - 4.0 * across))
            .filter(Element::has_children)
    }

    /// The board's own element, with the plates around it unless it is zoomed.
    fn board(&mut self, margin: Vec2, seating: Option<Seating>) -> Element {
        let seating = seating.filter(|_| !self.panel.plates.is_empty());
        let strip = seating.map_or(0.0, |seating| seating.strip(self.lattice));
        let board = self.view.find::<BoardView>();
        let plates = seating
            .filter(|_| self.zoom.is_none())
            .map(|seating| (seating, std::mem::take(&mut self.panel.plates)));
        let plates =
            plates.zip(board.filter(|board| !board.area().is_empty())).map(|((seating, plates), board)| {
                plates::at_table(plates, board, seating, self.view.get::<UiScale>().0)
            });
        let is_editable = self.view.find::<BoardModel>().is_some_and(|model| model.is_editable);
        let area = row(0.0).grow().touchable(Touchable::Canvas).preferred(!self.panel.starts_off_board);
        area.when(self.panel.takes_moves, |area| {
            area.named(if is_editable { say!(board_name_editable) } else { say!(board_name) })
        })
        .style(|node| node.margin = UiRect::axes(px(margin.x), px(margin.y + strip)))
        .children(plates.into_iter().flatten())
    }

    /// The plates that have found no place at the table.
    fn other_plates(&mut self, most_rows: usize) -> Option<Element> {
        let plates = Some(std::mem::take(&mut self.panel.plates)).filter(|plates| !plates.is_empty())?;
        Some(plates::in_rows(plates, self.width, most_rows))
    }

    pub(super) fn beside_small_board(mut self, outer_width: f32) -> Element {
        let status = self.status([HEADING, SMALL], self.width, true).children(self.footnote());
        let header = self.choosers().or_else(|| Some(self.title(SMALL)?.ink(MUTED)));
        let status = row(6.0).child(status.grow()).children(self.panel.badge.take());
        let fits_corners =
            self.lattice == Lattice::Hex && self.panel.plates.len() < 6 && self.viewport.size.x >= 640.0;
        let board = self.board(Vec2::splat(8.0), fits_corners.then_some(Seating::InCorners));
        let parts = column(8.0)
            .children(header)
            .child(status)
            .children(self.note.take())
            .children(self.other_plates(3));
        let parts = parts.children(self.panel.body).children(self.panel.control);
        let side = column(6.0).width(px(outer_width)).padding(8.0, 8.0);
        let side = side.children(
            [scrolling(parts).boxed().grow(), dock(self.tools)].map(|part| under_sheet(self.view, part)),
        );
        row(0.0).align(AlignItems::Stretch).children([board, shield(side, self.zoom)])
    }

    pub(super) fn beside_board(mut self, outer_width: f32) -> Element {
        let sizes =
            if self.width < 320.0 || self.panel.title.is_none() { [HEADING, SMALL] } else { [TITLE, BODY] };
        let status = self.status(sizes, self.width, true).children(self.footnote());
        let header = self.title(SMALL).map(after_way_back);
        let status = row(6.0).child(status.grow()).children(self.panel.badge.take());
        let status = status.when(header.is_none(), after_way_back);
        let down = if self.panel.plates.is_empty() { 22.0 } else { 12.0 };
        let has_rim = self.viewport.size.cmpge(vec2(1100.0, 700.0)).all()
            && !self.view.get::<Preferences>().large_and_clear;
        let board =
            self.board(vec2(14.0, down), Some(if has_rim { Seating::OnRim } else { Seating::AtCamps }));
        let top = column(0.0).children(header).child(status);
        let parts = column(10.0)
            .children(self.other_plates(3))
            .children(self.panel.body.take())
            .children(self.panel.control.take());
        let parts = parts.has_children().then(|| scrolling(parts));
        let list = self.panel.list.take().unwrap_or_else(spacer).grow();
        let side = column(12.0)
            .padding(16.0, 10.0)
            .fill(if self.zoom.is_some() { SLATE } else { PANEL }, CARD_RADIUS)
            .outlined(HAIRLINE, 1.0);
        let side = side.child(top).children(self.choosers()).child(hairline()).children(parts).child(list);
        let side = side.children(self.note).children([hairline(), self.tools]);
        let side = under_sheet(self.view, side)
            .boxed()
            .width(px(outer_width - 14.0))
            .style(|node| node.margin = UiRect::px(0.0, 14.0, 14.0, 14.0));
        row(0.0).align(AlignItems::Stretch).children([
            column(0.0).child(board).boxed().grow(),
            shield(row(0.0).align(AlignItems::Stretch).child(side), self.zoom),
        ])
    }

    pub(super) fn above_and_below(mut self, spare: f32) -> Element {
        let (is_roomy, has_plates) = (spare > 140.0, !self.panel.plates.is_empty());
        let (across, down) = (
            (self.viewport.size.x - self.width) / 2.0,
            if is_roomy {
                12.0
            } else if self.viewport.is_low() || self.panel.plates.len() >= 6 {
                4.0
            } else {
                8.0
            },
        );
        let badge = self.panel.badge.take();
        let header = match self.choosers() {
            Some(choosers) if self.viewport.is_narrow() => Some(choosers.when(is_roomy, |choosers| {
                choosers.style(|node| node.justify_content = JustifyContent::End)
            })),
            Some(choosers) => self.title(HEADING).map(|title| title.child(choosers)),
            None if is_roomy && has_plates => self.title(HEADING).map(|title| title.at_least(TAP)),
            None => None,
        };
        let header = header.map(|header| header.when(is_roomy, after_way_back));
        let leads_back = is_roomy && header.is_none() && !has_plates;
        let width = self.width - badge.as_ref().map_or(12.0, |_| 116.0) - if leads_back { TAP } else { 0.0 };
        let sizes = if is_roomy { [TITLE, BODY] } else { [HEADING, SMALL] };
        let status = self.status(sizes, width, has_plates && !is_roomy).children(self.footnote());
        let status = row(6.0).padding(6.0, 0.0).child(status.grow()).children(badge);
        let status = status.when(leads_back, after_way_back);

        let sheet = self.view.get::<SheetAside>().0;
        let fits_corners = self.lattice == Lattice::Hex
            && self.panel.plates.len() < 6
            && !is_roomy
            && self.viewport.is_narrow();
        let seating = if fits_corners { Seating::InCorners } else { Seating::AtCamps };
        // A square board's frame may leave the screen, unless the cells' names are on it.
        let bleeds = self.lattice == Lattice::Square
            && self.viewport.is_narrow()
            && !self.view.get::<Preferences>().coordinates;
        let is_seated = self.viewport.size.y >= 440.0;
        let rim = match self.lattice {
            Lattice::Hex if is_roomy && !has_plates => 20.0,
            Lattice::Hex if fits_corners || !has_plates => 8.0,
            _ => 0.0,
        };
        let board = self.board(
            vec2(if bleeds { -4.0 } else { 2.0 }, rim),
            (sheet.is_none() && is_seated).then_some(seating),
        );
        // In little room the lit plate says whose move it is, so the status can give way to a note.
        let [status, low_status, last_status] = match has_plates && is_seated {
            false => [Some(status), None, None],
            true if is_roomy => [None, None, Some(status.padding(6.0, 6.0))],
            true => [None, Some(status), None],
        };
        let plates = self.other_plates(1);
        // A note that needs more than the body's room takes it from the board, and covers nothing.
        let body =
            column(0.0).children(self.note.or(self.panel.body).or(plates).or(low_status)).style(|node| {
                (node.min_height, node.justify_content) =
                    (px(self.panel.body_height), JustifyContent::Center);
            });
        let above = column(down).padding(across, down).children(header).children(status);
        let below = column(6.0)
            .padding(across, down)
            .children(last_status)
            .child(body)
            .children(self.panel.control)
            .child(dock(self.tools));
        let [above, below] = [above, below].map(|part| shield(part, self.zoom));
        match sheet {
            None => column(0.0).children([above, board, below]),
            Some(height) => {
                let hidden = column(0.0)
                    .height(px(height.min(self.viewport.size.y - LEAST_IN_SIGHT)))
                    .children([above, below]);
                let hidden =
                    hidden.style(|node| (node.overflow, node.padding.top) = (Overflow::clip_y(), px(24)));
                column(0.0).children([
                    board.style(|node| {
                        node.margin = UiRect::px(8.0, 8.0, 14.0, if is_roomy { 34.0 } else { 14.0 })
                    }),
                    hidden,
                ])
            }
        }
    }
}

/// The tools on a panel of their own, where there is no larger one.
fn dock(tools: Element) -> Element {
    tools.padding(2.0, 2.0).fill(PANEL, CARD_RADIUS).outlined(HAIRLINE, 1.0)
}
