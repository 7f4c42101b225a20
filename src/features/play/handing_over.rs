//! Giving a seat to the computer or to a person, and offering that in place of resigning.

use halma_match::{Command, Match};
use halma_rules::{Level, Player, Seat};
use halma_text::{Phrase, say};

use crate::{
    board::diagram::piece,
    game::{OpenMatch, Request, levels, player_names::ROOMY, words},
    ui::{
        Action, Dialog, Element, Icon, Navigate, Question, View,
        dialog::{closing, inner_width, saying, sheet, titled},
        element::{column, label, row},
        theme::BODY,
        widgets::{aside, button, choice, main_button},
    },
};

pub(super) const PLAYERS: Dialog = Dialog("players");
pub(super) const LEAVING: Dialog = Dialog("leaving");

/// Hands the seat over, and unranks the game first if it must. The caller sees to it that the player was asked.
fn hand_over_action(game: &OpenMatch, seat: Seat, command: Command) -> Action {
    let request = Request::DoFor(seat, command);
    if game.mode().hand_over_unranks() {
        Action::from(Request::Do(Command::Waive)).and(request)
    } else {
        request.into()
    }
}

pub(super) fn players(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>().filter(|game| game.outcome().is_none())?;
    let line = |seat: Seat| {
        let name = words::person(game.record(), seat, ROOMY);
        let now = match game.seats().is_elsewhere(seat) {
            true => Some(Command::HandOverElsewhere),
            false => game.seats().player(seat).map(Command::HandOver),
        };
        let computers = levels::named_and(game.seats().level(seat))
            .map(|level| (levels::in_short(level), Command::HandOver(Player::Computer(level))));
        let by_link = [(say!(player_by_link), Command::HandOverElsewhere)];
        let options = [(say!(player_person), Command::HandOver(Player::Person))]
            .into_iter()
            .chain(computers)
            .chain(by_link);
        let options = options.map(|(words, command)| {
            let (chosen, mut action) = (now == Some(command), hand_over_action(game, seat, command));
            if game.mode().hand_over_unranks() {
                let (asked, upshot, yes) = (say!(hand_over_question), say!(unrank_upshot), say!(hand_over));
                let question = Navigate::Ask(Question { asked, upshot, symbol: Icon::People, yes, action });
                action = if chosen { Navigate::Close } else { question }.into();
            }
            (words, chosen, action)
        });
        let heading = row(8.0).children([
            piece(game.layout(), seat, 22.0),
            label(name.clone(), BODY).bold().within(inner_width(view.viewport()) - 30.0),
        ]);
        column(5.0).children([heading, choice(name, options)])
    };
    let racing = game.seats().all().filter(|&seat| !game.position().has_finished(seat));
    Some(titled(
        view,
        say!(players_title),
        column(10.0).child(aside(say!(hand_over_advice))).children(racing.map(line)),
    ))
}

pub(super) fn resigning_ends_all(game: &Match, seat: Seat) -> Phrase {
    let has_winner = !game.position().finished().is_empty() && game.ruleset().partner(seat).is_none();
    say!(leaving_upshot, has_winner)
}

/// The dialog for resigning among three or more. That ends the game for all, so it offers the computer first.
pub(super) fn leaving(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>().filter(|game| game.outcome().is_none())?;
    let seat = game.next_person_here()?;
    let (you, colour) = words::who(game, seat);
    let level = game.seats().all().find_map(|seat| game.seats().level(seat)).unwrap_or(Level::NORMAL);
    let offer = resigning_ends_all(game, seat);
    let action = closing(hand_over_action(game, seat, Command::HandOver(Player::Computer(level))));
    let catch = game.mode().hand_over_unranks().then(|| say!(unrank_upshot));
    let upshot = Phrase::sentences([offer].into_iter().chain(catch))?;
    let answers = [
        main_button(Icon::People, say!(let_computer_play), action),
        button(Some(Icon::Flag), say!(resign), closing(Request::DoFor(seat, Command::Resign))),
        button(None, say!(cancel), Navigate::Close),
    ];
    Some(sheet(view, [saying(say!(resign_question, you, colour), upshot), column(8.0).children(answers)]))
}
