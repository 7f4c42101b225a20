//! Who won and why, and what to do next.

use halma_rules::Outcome;

use crate::{
    game::{Session, words},
    ui::{
        Action,
        actions::Replacement,
        element::{Element, column, icon, label, paragraph, row},
        icon::Icon,
        theme::{GOLD, MUTED},
        widgets::{button, main_button, marble},
    },
    viewport::Viewport,
};

pub(super) fn parts(session: &Session, outcome: Outcome, viewport: &Viewport) -> Vec<Element> {
    let emblem = match outcome.winner() {
        Some(winner) => {
            let marbles = |sizes: [f32; 2]| sizes.map(|size| marble(session.colour(winner), size));
            let centre = if session.is_person(winner) {
                icon(Icon::Trophy, 52.0).ink(GOLD)
            } else {
                marble(session.colour(winner), 56.0)
            };
            row(10.0).children(marbles([20.0, 32.0])).child(centre).children(marbles([32.0, 20.0]))
        }
        None => row(8.0).children(session.seats().map(|seat| marble(session.colour(seat), 32.0))),
    };
    let verdict = [
        label(words::headline(session), 32.0).bold(),
        paragraph(words::reason(session, outcome), 15.0).centred().ink(MUTED),
    ];
    let leave =
        [button(None, "See the board", Action::Back), button(None, "Title screen", Action::GoToTitle)];
    vec![
        column(8.0)
            .centred()
            .padding(0.0, if viewport.is_short() { 0.0 } else { 10.0 })
            .child(emblem)
            .children(verdict),
        main_button(Icon::Rematch, "Rematch", Action::Replace(Replacement::Rematch)),
        row(10.0).children(leave.map(Element::grow)),
    ]
}
