//! Everything around the board during a game.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_rules::{Player, Seat};

use super::seats::{CardSize, seat_card};
use crate::{
    announcer::Note,
    board::BoardView,
    frames::Wake,
    game::{Request, Session, Setup, Stage, block, progress, words},
    input::{Selection, Touchable},
    ui::{
        Action,
        actions::{Dialog, Replacement},
        element::{Element, column, grid, icon, label, paragraph, row, spacer},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{GOLD, MUTED, NOTE, RADIUS, TAP},
        widgets::{button, chooser, enabled_if, icon_button, main_button, screen},
    },
    viewport::{TABLE, Viewport},
};

#[derive(SystemParam)]
pub(super) struct Hud<'w, 's> {
    session: Res<'w, Session>,
    stage: Res<'w, Stage>,
    selection: Res<'w, Selection>,
    note: Res<'w, Note>,
    view: Res<'w, BoardView>,
    viewport: Res<'w, Viewport>,
    /// Each seat's progress as shown, which follows the true figure smoothly.
    meters: Local<'s, [f32; 6]>,
}

pub(super) fn describe(mut canvas: ResMut<Canvas>, mut hud: Hud, time: Res<Time>, mut wake: ResMut<Wake>) {
    for seat in hud.session.seats() {
        let (truth, shown) = (progress(hud.session.position(), seat), &mut hud.meters[seat.index()]);
        if (truth - *shown).abs() > 0.002 {
            shown.smooth_nudge(&truth, 9.0, time.delta_secs());
            wake.keep();
        }
    }
    let layout = if hud.viewport.is_wide() { hud.beside_board() } else { hud.around_board() };
    canvas.show(Layer::Screen, "hud", screen(&hud.viewport).child(layout.grow()));
}

impl Hud<'_, '_> {
    fn beside_board(&self) -> Element {
        let (size, short, seats) =
            (self.viewport.size, self.viewport.is_short(), self.session.seats().count());
        if short {
            let width = (size.x * 0.42).min(330.0);
            let cards = match seats {
                ..=2 => self.cards(1, CardSize::Compact),
                _ if size.y >= 380.0 && width >= 320.0 => self.cards(2, CardSize::Compact),
                _ => self.cards(seats.min(3 + seats % 3), CardSize::Tiny),
            };
            let top = self.choosers(true).unwrap_or_else(|| self.title(16.0).ink(MUTED));
            let panel = column(8.0).width(px(width)).padding(10.0, 8.0);
            let panel =
                panel.children([top, self.status(21.0), self.with_note(cards).grow(), self.buttons(false)]);
            return row(0.0).align(AlignItems::Stretch).children([self.board(8.0, 8.0), self.shield(panel)]);
        }
        let header = row(8.0)
            .height(px(66))
            .padding(24.0, 0.0)
            .children([self.title(22.0), spacer()])
            .children(self.choosers(false));
        let cards = if size.y < 300.0 + 68.0 * seats as f32 {
            self.cards(1, CardSize::Compact)
        } else {
            self.cards(1, CardSize::Full)
        };
        let panel = column(16.0).width(px((size.x * 0.36).min(372.0)));
        let top = if size.y >= 760.0 { 66.0 } else { 16.0 };
        let panel =
            panel.style(|node| node.padding = UiRect::px(16.0, (size.x * 0.025).min(36.0), top, 24.0));
        let panel = panel.children([
            self.status(if size.x < 960.0 { 24.0 } else { 30.0 }),
            self.with_note(cards).grow(),
            self.buttons(size.x >= 960.0),
        ]);
        let board = self.board(16.0, 0.0).style(|node| node.margin.bottom = px(22));
        let table = column(0.0).grow().children([self.shield(header), board]);
        row(0.0).align(AlignItems::Stretch).children([table, self.shield(panel)])
    }

    fn around_board(&self) -> Element {
        let (size, seats) = (self.viewport.size, self.session.seats().count());
        let board_size = self.view.layout.size();
        // What is left for the seats once the board has the full width.
        let spare = size.y
            - size.x * if self.session.variant().is_star() { 1.11 } else { board_size.y / board_size.x }
            - 186.0;
        let rows_of_two = seats.div_ceil(2) as f32;
        let cards = match seats {
            ..=2 if spare >= 130.0 => self.cards(1, CardSize::Full),
            _ if !self.viewport.is_narrow() => {
                self.cards(seats.min(if seats == 4 { 2 } else { 3 }), CardSize::Compact)
            }
            _ if seats <= 2 || spare >= 50.0 * rows_of_two => self.cards(seats.min(2), CardSize::Compact),
            _ => self.cards(seats, CardSize::Tiny),
        };
        let header = match self.choosers(self.viewport.is_narrow()) {
            Some(choosers) if self.viewport.is_narrow() => choosers,
            choosers => row(8.0)
                .height(px(TAP))
                .padding(4.0, 0.0)
                .children([self.title(20.0), spacer()])
                .children(choosers),
        };
        let status = self.status(if spare > 120.0 { 26.0 } else { 20.0 }).centred();
        let above =
            column(if spare > 120.0 { 14.0 } else { 5.0 }).padding(10.0, 6.0).children([header, status]);
        let below = column(8.0).padding(10.0, 8.0).children([self.with_note(cards), self.buttons(true)]);
        column(0.0).children([self.shield(above), self.board(4.0, 2.0), self.shield(below)])
    }

    fn board(&self, across: f32, down: f32) -> Element {
        let zoom_out = icon_button(Icon::Fit, "Whole board", Action::ShowWholeBoard).pinned(UiRect {
            right: px(8),
            top: px(8),
            ..UiRect::AUTO
        });
        let area = row(0.0)
            .grow()
            .touchable(Touchable::Board, "")
            .style(|node| node.margin = UiRect::axes(px(across), px(down)));
        area.children((self.view.zoom() > 1.02).then_some(zoom_out))
    }

    /// Hides the part of a zoomed board that slides under `panel`.
    fn shield(&self, panel: Element) -> Element {
        panel.fill(TABLE.with_alpha(((self.view.zoom() - 1.0) * 10.0).min(1.0)), 0.0)
    }

    fn title(&self, size: f32) -> Element {
        label(words::game_name(self.session.variant()), size).bold()
    }

    /// On the star, the number of opponents and their level.
    fn choosers(&self, stretch: bool) -> Option<Element> {
        let opponents = self.session.seats().count() - 1;
        if !self.session.variant().is_star() || opponents == 0 {
            return None;
        }
        let setup = Setup::of(&self.session);
        let count = if setup.you().is_some() {
            words::counted(opponents, "opponent")
        } else {
            words::counted(opponents + 1, "player")
        };
        let level = setup.level().map_or("Mixed", |level| words::player_name(Player::Computer(level)));
        let has_computer = self.session.people().count() <= opponents;
        let choosers = [
            Some(chooser(&count, Action::Show(Dialog::Opponents))),
            has_computer.then(|| chooser(level, Action::Show(Dialog::Level))),
        ];
        let widen = |chooser: Element| chooser.padding(10.0, 0.0).style(|node| node.flex_grow = 1.0);
        Some(row(8.0).children(choosers.into_iter().flatten().map(|chooser| chooser.when(stretch, widen))))
    }

    /// The seat to watch: a computer stays so until its piece has landed.
    fn mover(&self) -> Option<Seat> {
        let last = self.session.game().turns().last().map(|turn| turn.seat);
        let in_flight = last.filter(|&seat| self.stage.moving && !self.session.is_person(seat));
        in_flight.filter(|_| self.selection.piece.is_none())
    }

    fn status(&self, size: f32) -> Element {
        let (session, variant) = (&*self.session, self.session.variant());
        let headline = self
            .mover()
            .map_or_else(|| words::headline(session), |seat| format!("{} is moving", session.colour(seat)));
        let round = session.position().round();
        let advice = if self.mover().is_some() || session.person_to_move().is_none() {
            None
        } else if self.selection.aim.is_some() && self.selection.awaits_second_tap {
            Some("tap again to move".to_owned())
        } else if self.selection.piece.is_some() {
            Some(format!("pick a yellow {}", words::cell_noun(variant)))
        } else if session.seats().count() > 1
            && variant.anti_block_round().is_some_and(|first| round >= first)
        {
            Some("anti-block rule applies".to_owned())
        } else {
            Some(format!("pick a {}", words::piece_noun(variant)))
        };
        let detail = match (session.outcome(), advice) {
            (Some(_), _) if self.mover().is_none() => "The game is over".to_owned(),
            (_, Some(advice)) => format!("Round {round} · {advice}"),
            _ => format!("Round {round}"),
        };
        column(size * 0.1)
            .padding(4.0, 0.0)
            .children([label(headline, size).bold(), label(detail, (size * 0.5).max(13.5)).ink(MUTED)])
    }

    fn cards(&self, columns: usize, size: CardSize) -> Element {
        let active = self.mover().or(self.session.to_move()).or_else(|| self.session.outcome()?.winner());
        let card = |seat: Seat| {
            seat_card(&self.session, seat, self.meters[seat.index()], active == Some(seat), size)
        };
        grid(columns as u16, if size == CardSize::Full { 8.0 } else { 6.0 })
            .children(self.session.seats().map(card))
    }

    /// The note floats over the cards, so that the board never shifts under a finger.
    fn with_note(&self, cards: Element) -> Element {
        let note = |words: &str, control: Element| {
            let words = column(0.0).grow().child(paragraph(words, 13.5));
            let note = row(10.0).padding(12.0, 8.0).fill(NOTE, RADIUS).outlined(GOLD.with_alpha(0.35), 1.0);
            let note = note.style(|node| node.min_height = px(TAP + 4.0)).children([words, control]);
            note.pinned(UiRect { left: px(0), right: px(0), bottom: px(0), top: auto() })
        };
        let block = block(self.session.position()).filter(|_| self.session.outcome().is_none());
        let shown = match (&self.note.0, block) {
            (Some(words), _) => {
                Some(note(words, icon(Icon::Close, 16.0).ink(GOLD)).on_tap("Dismiss", Action::DismissNote))
            }
            (None, Some(block)) if self.session.variant().anti_block_round().is_none() => {
                let resign = Action::Ask(Request::Resign(block.blocker));
                let control = if self.session.is_person(block.blocker) {
                    button(None, "End game", resign)
                } else {
                    icon(Icon::Info, 18.0).ink(GOLD)
                };
                Some(note(&words::blocked(&self.session, block), control))
            }
            (None, _) => None,
        };
        column(0.0).child(cards).children(shown)
    }

    fn buttons(&self, worded: bool) -> Element {
        let make = |symbol, words, action| {
            if worded { button(Some(symbol), words, action) } else { icon_button(symbol, words, action) }
        };
        let middle = match self.session.outcome() {
            Some(_) => main_button(Icon::Rematch, "Again", Action::Replace(Replacement::Rematch)),
            None => enabled_if(self.session.can_redo(), make(Icon::Redo, "Redo", Action::Ask(Request::Redo))),
        };
        let undo = enabled_if(self.session.can_undo(), make(Icon::Undo, "Undo", Action::Ask(Request::Undo)));
        let menu = make(Icon::Menu, "Menu", Action::Show(Dialog::Menu));
        row(8.0).children([undo, middle, menu].map(|button| button.padding(0.0, 0.0).grow()))
    }
}
