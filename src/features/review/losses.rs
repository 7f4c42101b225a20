//! Lost moves by phase and by habit, as a review's summary and Scores show them.

use halma_coach::{Habit, Phase};
use halma_text::{Phrase, say};

use crate::{
    game::exercise::StartExercise,
    ui::{
        Element, Screen,
        element::{column, label, paragraph, row},
        role::Role,
        theme::{ACCENT, HEADING, MUTED, SMALL, Tone},
        widgets::{chevron, entry, meter},
    },
};

type ByPhase<T> = [T; Phase::ALL.len()];

pub(super) fn phase_names() -> ByPhase<Phrase> {
    [say!(phase_opening), say!(phase_middle), say!(phase_finish)]
}

fn ink(loss: f32, all: ByPhase<f32>) -> Tone {
    if loss > 0.0 && all.iter().all(|&other| other <= loss) { ACCENT } else { MUTED }
}

pub(super) fn meters(losses: ByPhase<f32>) -> ByPhase<Element> {
    let most = losses.into_iter().fold(1.0, f32::max);
    losses.map(|loss| meter(loss / most, ink(loss, losses), 4.0))
}

/// The figures wait until all `is_analysed`, as they would otherwise say that nothing was lost.
pub(super) fn phase_tiles(losses: ByPhase<f32>, is_analysed: bool, beneath: ByPhase<Element>) -> Element {
    let tile = |((name, loss), beneath): ((Phrase, f32), Element)| {
        let figure = if is_analysed { say!(moves_lost_figure, loss) } else { Phrase::verbatim("…") };
        let parts = [
            label(name, SMALL).ink(MUTED).within(72.0),
            label(figure, HEADING).ink(ink(loss, losses)).role(Role::Text),
            beneath,
        ];
        column(3.0).grow().children(parts)
    };
    row(14.0).children(phase_names().into_iter().zip(losses).zip(beneath).map(tile))
}

/// A line whose words lead somewhere.
pub(super) fn leading_on(words: Element) -> Element {
    entry().padding(0.0, 6.0).children([words.grow(), chevron()])
}

/// What a habit has cost, what to do instead, and the id and title of the lesson that teaches it.
pub(super) struct HabitAdvice {
    pub(super) finding: Phrase,
    pub(super) advice: Phrase,
    lesson: &'static str,
    title: Phrase,
}

impl HabitAdvice {
    pub(super) fn of(habit: Habit, loss: f32) -> Self {
        let (finding, advice, lesson, title) = match habit {
            Habit::Ladders => {
                (say!(habit_ladders, loss), say!(habit_ladders_advice), "ladder", say!(lesson_ladder_title))
            }
            Habit::Gifts => {
                (say!(habit_gifts, loss), say!(habit_gifts_advice), "gift", say!(lesson_gift_title))
            }
            Habit::Stragglers => (
                say!(habit_stragglers, loss),
                say!(habit_stragglers_advice),
                "straggler",
                say!(lesson_straggler_title),
            ),
            Habit::TargetOrder => {
                (say!(habit_target, loss), say!(habit_target_advice), "target", say!(lesson_target_title))
            }
            Habit::Chains => {
                (say!(habit_chains, loss), say!(habit_chains_advice), "chain", say!(lesson_chain_title))
            }
        };
        Self { finding, advice, lesson, title }
    }

    pub(super) fn describe(self) -> Element {
        let Self { finding, advice, lesson, title } = self;
        let offer = say!(lesson_for_habit, title);
        let words = [
            paragraph(finding, HEADING),
            paragraph(advice, SMALL).ink(MUTED),
            paragraph(offer.clone(), SMALL).bold().ink(ACCENT),
        ];
        leading_on(column(3.0).children(words))
            .on_tap(offer, StartExercise(Screen::Lesson, lesson.to_owned()))
    }
}
