//! Who won and why, the points, and what to do next.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_ranking::{Win, points};
use halma_rules::Outcome;

use crate::{
    Screen,
    frames::Wake,
    game::{Session, par, words},
    learning::Progress,
    scores::Ledger,
    storage::{Settings, Switch},
    ui::{
        Action,
        actions::Replacement,
        element::{Element, column, icon, label, paragraph, row},
        icon::Icon,
        theme::{GOLD, MUTED, RADIUS, WELL},
        widgets::{aside, main_button, marble, tool, toolbar},
    },
    viewport::Viewport,
};

const COUNTING_SECONDS: f32 = 1.2;

#[derive(SystemParam)]
pub(super) struct Ending<'w, 's> {
    ledger: Res<'w, Ledger>,
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time>,
    wake: ResMut<'w, Wake>,
    /// How much of the points has been counted up, from 0 to 1.
    counted: Local<'s, f32>,
}

impl Ending<'_, '_> {
    pub(super) fn follow(&mut self, showing: bool) {
        let step = if self.settings.is_on(Switch::ReducedMotion) {
            1.0
        } else {
            self.time.delta_secs() / COUNTING_SECONDS
        };
        if showing && *self.counted < 1.0 {
            self.wake.keep();
        }
        *self.counted = if showing { (*self.counted + step).min(1.0) } else { 0.0 };
    }

    pub(super) fn parts(&self, session: &Session, outcome: Outcome, viewport: &Viewport) -> Vec<Element> {
        let verdict = [
            label(words::headline(session), 32.0).bold(),
            paragraph(words::reason(session, outcome), 15.0).centred().ink(MUTED),
        ];
        let emblem = (!viewport.is_short()).then(|| emblem(session, outcome).padding(0.0, 6.0));
        let again = if session.is_solo() { "Try again" } else { "Rematch" };
        let elsewhere = [
            tool(Icon::Chart, "Review", Action::Review),
            tool(Icon::Eye, "See the board", Action::Back),
            tool(Icon::Home, "Title screen", Action::GoTo(Screen::Title)),
        ];
        let mut parts = vec![column(8.0).centred().children(emblem).children(verdict)];
        parts.extend(self.crossing(session).or_else(|| self.reward(session)));
        parts.extend([
            main_button(Icon::Rematch, again, Action::Replace(Replacement::Rematch)),
            toolbar(elsewhere),
        ]);
        parts
    }

    fn reward(&self, session: &Session) -> Option<Element> {
        let win = Win::of(session.record()).ok()?;
        let counts = self
            .ledger
            .result(&session.name)
            .and_then(|result| result.win.as_ref())
            .is_some_and(|(counted, _)| *counted == win);
        if !counts {
            let why = if session.is_ranked() {
                "You have won with these very moves before"
            } else {
                "The game was unranked"
            };
            return Some(aside(format!("{why}, so it earns no points.")).centred());
        }
        let so_far = (points(win.level) as f32 * EaseFunction::QuadraticOut.sample_clamped(*self.counted))
            .round() as u32;
        let total = self.ledger.total() - points(win.level) + so_far;
        Some(
            plaque(format!("+{so_far} points"), format!("{total} in all"))
                .on_tap("Scores", Action::GoTo(Screen::Scores)),
        )
    }

    fn crossing(&self, session: &Session) -> Option<Element> {
        let best = self.progress.best_crossing(session.variant()).filter(|_| session.is_solo())?;
        let par = par(session.variant()).map(|par| format!("Par {par}")).unwrap_or_default();
        Some(plaque(format!("Your best: {best}"), par))
    }
}

fn plaque(figure: String, detail: String) -> Element {
    let plaque = row(14.0).centred().padding(8.0, 12.0).fill(WELL, RADIUS);
    plaque.children([label(figure, 26.0).bold().ink(GOLD), label(detail, 14.0).ink(MUTED)])
}

fn emblem(session: &Session, outcome: Outcome) -> Element {
    let Some(winner) = outcome.winner() else {
        return row(8.0).children(session.seats().map(|seat| marble(session.colour(seat), 32.0)));
    };
    let marbles = |sizes: [f32; 2]| sizes.map(|size| marble(session.colour(winner), size));
    let centre = if session.is_person(winner) {
        icon(Icon::Trophy, 52.0).ink(GOLD)
    } else {
        marble(session.colour(winner), 56.0)
    };
    row(10.0).children(marbles([20.0, 32.0])).child(centre).children(marbles([32.0, 20.0]))
}
