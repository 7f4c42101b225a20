//! The panel of a game in play: whose turn it is, how the race stands, and the latest moves.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_rules::Seat;

use super::{
    Panel, Room,
    seats::{CardSize, seat_card},
};
use crate::{
    frames::Wake,
    game::{Request, Revision, Session, Setup, Stage, par, progress, words},
    input::Selection,
    learning::Hint,
    storage::{Settings, Switch},
    ui::{
        Action, Dialog,
        actions::Replacement,
        element::{Element, column, label, row},
        icon::Icon,
        theme::{GOLD, INK, MUTED, RAISED},
        widgets::{chooser, enabled_if, golden, marble, tool},
    },
    viewport::Viewport,
};

const FULL_CARD: f32 = 68.0;
const LINE: f32 = 28.0;
const MOST_LINES: usize = 12;

/// A turn's round, seat and move in words.
type Line = (u32, Seat, String);

#[derive(SystemParam)]
pub(in crate::ui::screens) struct Play<'w, 's> {
    stage: Res<'w, Stage>,
    selection: Res<'w, Selection>,
    hint: Res<'w, Hint>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time>,
    wake: ResMut<'w, Wake>,
    /// Each seat's progress as shown, which follows the true figure smoothly.
    meters: Local<'s, [f32; 6]>,
    /// The latest first. Kept, because finding a move's round replays the game.
    lines: Local<'s, (Revision, Vec<Line>)>,
}

impl Play<'_, '_> {
    pub(super) fn panel(&mut self, session: &Session, viewport: &Viewport, room: Room) -> Panel {
        self.follow(session);
        let headline = self.mover(session).map(|seat| format!("{} is moving", session.colour(seat)));
        Panel {
            title: if session.is_solo() { "Solo crossing" } else { words::game_name(session.variant()) }
                .to_owned(),
            badge: badge(session),
            choosers: choosers(session),
            headline: headline.unwrap_or_else(|| words::headline(session)),
            detail: self.detail(session),
            body: self.body(session, viewport, room),
            tools: self.tools(session),
        }
    }

    fn follow(&mut self, session: &Session) {
        let rate = if self.settings.is_on(Switch::ReducedMotion) { 1000.0 } else { 9.0 };
        for seat in session.seats() {
            let (truth, shown) = (progress(session.position(), seat), &mut self.meters[seat.index()]);
            if (truth - *shown).abs() > 0.002 {
                shown.smooth_nudge(&truth, rate, self.time.delta_secs());
                self.wake.keep();
            }
        }
        if self.lines.0 != self.stage.revision {
            *self.lines = (self.stage.revision, latest_lines(session));
        }
    }

    /// The seat to watch: a computer stays so until its piece has landed.
    fn mover(&self, session: &Session) -> Option<Seat> {
        let last = session.game().turns().last().map(|turn| turn.seat);
        let in_flight = last.filter(|&seat| self.stage.moving && !session.is_person(seat));
        in_flight.filter(|_| self.selection.piece.is_none())
    }

    fn detail(&self, session: &Session) -> String {
        let (variant, round) = (session.variant(), session.position().round());
        let count = format!("{} {round}", if session.is_solo() { "Move" } else { "Round" });
        let advice = match session.person_to_move() {
            _ if self.mover(session).is_some() => return count,
            None if session.outcome().is_some() => return "The game is over".to_owned(),
            None => return count,
            _ if self.hint.is_thinking() => "finding a hint".to_owned(),
            _ if self.selection.aim.is_some() && self.selection.awaits_second_tap => {
                "tap again to move".to_owned()
            }
            _ if self.selection.piece.is_some() => format!("pick a yellow {}", words::cell_noun(variant)),
            _ if self.hint.is_showing() => "Expert’s move is shown".to_owned(),
            _ if !session.is_solo() && variant.anti_block_round().is_some_and(|first| round >= first) => {
                "anti-block rule applies".to_owned()
            }
            _ => format!("pick a {}", words::piece_noun(variant)),
        };
        format!("{count} · {advice}")
    }

    fn body(&self, session: &Session, viewport: &Viewport, room: Room) -> Element {
        let seats = session.seats().count();
        let cards = |columns: usize, size| {
            let active = self.mover(session).or(session.to_move()).or_else(|| session.outcome()?.winner());
            let card =
                |seat: Seat| seat_card(session, seat, self.meters[seat.index()], active == Some(seat), size);
            // Rows, because laying out a grid measures each card many times, on every frame that a meter moves.
            let (gap, seats): (f32, Vec<Seat>) =
                (if size == CardSize::Full { 8.0 } else { 6.0 }, session.seats().collect());
            let place =
                |seat: Option<&Seat>| column(0.0).grow().children(seat.map(|&seat| card(seat).grow()));
            let line = |seats: &[Seat]| {
                row(gap)
                    .height(px(size.height()))
                    .align(AlignItems::Stretch)
                    .children((0..columns).map(|column| place(seats.get(column))))
            };
            column(gap).children(seats.chunks(columns).map(line))
        };
        let fits = |height: f32, columns: usize, each: f32| height >= each * seats.div_ceil(columns) as f32;
        match room {
            Room::Beside(size) if fits(size.y, 1, FULL_CARD) && size.x >= 340.0 => {
                let lines = ((size.y - FULL_CARD * seats as f32 - 30.0) / LINE) as usize;
                column(18.0).children([cards(1, CardSize::Full), self.latest_moves(session, lines)])
            }
            Room::Beside(size) if fits(size.y, 1, 52.0) => cards(1, CardSize::Compact),
            Room::Beside(size) if size.x >= 335.0 => cards(2, CardSize::Compact),
            Room::Beside(_) => cards(seats.min(3 + seats % 3), CardSize::Tiny),
            Room::Below { spare } if seats <= 2 && fits(spare, 1, FULL_CARD) => cards(1, CardSize::Full),
            Room::Below { .. } if !viewport.is_narrow() => {
                cards(seats.min(if seats == 4 { 2 } else { 3 }), CardSize::Compact)
            }
            Room::Below { spare } if seats <= 2 || fits(spare, 2, 50.0) => {
                cards(seats.min(2), CardSize::Compact)
            }
            Room::Below { .. } => cards(seats, CardSize::Tiny),
        }
    }

    fn latest_moves(&self, session: &Session, most: usize) -> Element {
        let line = |(age, (round, seat, words)): (usize, &Line)| {
            let parts = [
                label(round.to_string(), 13.0).width(px(28)),
                marble(session.colour(*seat), 16.0),
                label(words, 13.5),
            ];
            row(10.0).height(px(LINE)).padding(14.0, 0.0).children(parts).ink(if age == 0 {
                INK
            } else {
                MUTED
            })
        };
        column(0.0).children(self.lines.1.iter().take(most).enumerate().map(line))
    }

    fn tools(&self, session: &Session) -> Vec<Element> {
        let undo = enabled_if(session.can_undo(), tool(Icon::Undo, "Undo", Action::Ask(Request::Undo)));
        let menu = tool(Icon::Menu, "Menu", Action::Show(Dialog::Menu));
        if session.outcome().is_some() {
            let again = golden(tool(Icon::Rematch, "Again", Action::Replace(Replacement::Rematch)));
            return vec![undo, tool(Icon::Chart, "Review", Action::Review), again, menu];
        }
        let redo = enabled_if(session.can_redo(), tool(Icon::Redo, "Redo", Action::Ask(Request::Redo)));
        let hint = match self.hint.is_thinking() {
            true => tool(Icon::Close, "Cancel", Action::Hint),
            false => tool(Icon::Hint, "Hint", Action::Hint).when(self.hint.is_showing(), golden),
        };
        vec![undo, redo, enabled_if(session.person_to_move().is_some(), hint), menu]
    }
}

fn latest_lines(session: &Session) -> Vec<Line> {
    let turns = session.game().turns();
    let line = |index: usize| {
        let (before, turn) = (session.game().position_before(index)?, turns[index]);
        let hops = before.route(turn.mv)?.len() - 1;
        let chain = if hops > 1 { format!("  ·  {hops} hops") } else { String::new() };
        Some((before.round(), turn.seat, words::ends(session, turn.mv) + &chain))
    };
    (0..turns.len()).rev().take(MOST_LINES).filter_map(line).collect()
}

fn badge(session: &Session) -> Option<Element> {
    let (words, ink) = match session.is_ranked() {
        _ if session.is_solo() => (format!("Par {}", par(session.variant())?), GOLD),
        true => ("Ranked".to_owned(), GOLD),
        false => ("Unranked".to_owned(), MUTED),
    };
    Some(row(0.0).padding(10.0, 4.0).fill(RAISED, 20.0).child(label(words, 12.0).bold().ink(ink)))
}

/// On the star, the number of opponents and their level.
fn choosers(session: &Session) -> Vec<Element> {
    let opponents = session.seats().count() - 1;
    if !session.variant().is_star() || opponents == 0 {
        return Vec::new();
    }
    let setup = Setup::of(session);
    let count = if setup.you().is_some() {
        words::counted(opponents, "opponent")
    } else {
        words::counted(opponents + 1, "player")
    };
    let level = chooser(setup.level().map_or("Mixed", words::level_name), Action::Show(Dialog::Level));
    let has_computer = session.people().count() <= opponents;
    [chooser(&count, Action::Show(Dialog::Opponents))]
        .into_iter()
        .chain(has_computer.then_some(level))
        .collect()
}
