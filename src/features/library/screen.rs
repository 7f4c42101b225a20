//! The list of saved games, and the way back into the latest from the title.

use bevy::prelude::*;
use chrono::{DateTime, Local, Timelike};
use halma_match::Mode;
use halma_text::{Phrase, names, say};

use super::{
    filter::{self, Filter},
    opening::LibraryCommand,
    saved::{Library, SavedGame},
    transfers::PickFile,
};
use crate::{
    board::diagram::miniature,
    game::{GamesAtTables, PasteLink, words},
    services::backlog::Backlog,
    ui::{
        Element, Icon, Navigate, Question, Screen, Slot, View,
        element::{column, icon, label, paragraph, row},
        pager,
        pages::{titled_page, top_bar},
        theme::{ACCENT, BODY, LOUD, MUTED, ROUND, SMALL},
        widgets::{button, entry, heading, icon_button, list, main_button, placeholder},
    },
};

/// A page is about as long as a phone's screen.
const LINES_A_PAGE: usize = 10;
/// Fewer games than this are seen at a glance, and need no filter.
const FEWEST_TO_FILTER: usize = 6;

/// One page of the unfinished games or of the finished.
fn section(view: &View, are_finished: bool) -> Option<Element> {
    let (filter, index) = (view.get::<Filter>().clone(), usize::from(are_finished));
    let games: Vec<_> = {
        let (all, is_wanted) = (view.get::<Library>().games(), filter.test());
        // The filter does not look at tables.
        let at_tables = if filter.is_set() { &[][..] } else { &view.get::<GamesAtTables>().0 };
        let all = all.filter(|saved| !at_tables.contains(&saved.name));
        all.filter(|saved| saved.is_for_review() == are_finished && is_wanted(saved)).collect()
    };
    let pages = games.len().div_ceil(LINES_A_PAGE) as u32;
    let turned = filter.pages_turned[index].min(pages.checked_sub(1)?);
    let show = move |page| {
        let mut filter = filter.clone();
        filter.pages_turned[index] = page - 1;
        filter.into()
    };
    let title = if are_finished { say!(games_finished) } else { say!(games_unfinished) };
    // Above the lines, where it stays under the finger.
    let pager = pager(&title.key(), (turned + 1, pages), show);
    let lines = games.into_iter().skip(turned as usize * LINES_A_PAGE).take(LINES_A_PAGE).map(line);
    Some(column(8.0).child(heading(title)).children(pager).child(list(lines)))
}

pub(super) fn describe(view: &View) -> Element {
    let (is_filtered, is_loading) =
        (view.get::<Filter>().is_set(), view.find::<Backlog<Library>>().is_some());
    let mut sections: Vec<_> = view.slot(Slot::Tables).into_iter().collect();
    if is_filtered || view.get::<Library>().count() >= FEWEST_TO_FILTER {
        sections.push(filter::describe(view));
    }
    let games: Vec<_> = [false, true].into_iter().filter_map(|finished| section(view, finished)).collect();
    let remark = match (games.is_empty(), is_filtered) {
        _ if is_loading => Some(say!(loading_older_games)),
        (true, true) => Some(say!(no_games_found)),
        (true, false) if sections.is_empty() => Some(say!(no_games)),
        _ => None,
    };
    let above =
        if sections.is_empty() && !view.viewport().is_low() { 0.18 * view.viewport().size.y } else { 0.0 };
    let way_on = (remark == Some(say!(no_games)))
        .then(|| main_button(Icon::Play, say!(play_a_game), Navigate::To(Screen::Title)));
    sections.extend(games.into_iter().chain(remark.map(|words| {
        placeholder(Icon::History, words).children(way_on).style(|node| node.margin.top = px(above))
    })));
    // There the title has no room for it.
    sections.extend(
        view.slot(Slot::Online).filter(|_| view.viewport().is_low() && view.viewport().size.x < 640.0),
    );
    let open = match view.viewport().is_narrow() {
        true => icon_button(Icon::Folder, say!(open_file), PickFile),
        false => button(Some(Icon::Folder), say!(open_file), PickFile),
    };
    let paste = match view.viewport().is_narrow() {
        true => icon_button(Icon::Paste, say!(paste_link), PasteLink),
        false => button(Some(Icon::Paste), say!(paste_link), PasteLink),
    };
    titled_page(
        view.viewport(),
        top_bar(say!(games)).child(row(6.0).children([paste, open])),
        column(20.0).children(sections),
    )
}

fn date(milliseconds: u64) -> Option<Phrase> {
    let time = DateTime::from_timestamp_millis(milliseconds.try_into().ok()?)?.with_timezone(&Local);
    Some(say!(
        date_and_time,
        date = words::date(time.date_naive()),
        hour = format!("{:02}", time.hour()),
        minute = format!("{:02}", time.minute())
    ))
}

fn line(SavedGame { name: file, game, saved_at, filing }: &SavedGame) -> Element {
    let mode = Mode::of(game);
    let kind = if mode.is_solo() { say!(solo_crossing) } else { names::variant(game.variant()) };
    let title = game.notes().title().map(|title| words::free_text(title, 36.0));
    let name = title.clone().unwrap_or(kind.clone());
    let mut levels = game.seats().all().filter_map(|seat| game.seats().level(seat));
    let level = levels.next().map(|first| {
        if levels.all(|other| other == first) { names::level(first) } else { say!(level_mixed) }
    });
    let facts = [
        title.map(|_| kind),
        game.outcome().map(|_| words::result(game)),
        game.to_move()
            .filter(|_| matches!(mode, Mode::ByLink { .. }))
            .map(|_| say!(by_link_state, state = words::state(game, false))),
        level,
        names::house_rules(game.ruleset()),
        Some(say!(moves, moves = words::moves_made(game)))
            .filter(|_| !filing.is_study || !game.game().turns().is_empty()),
        game.notes().has_study().then(|| say!(notes)),
    ];
    let badge = match mode {
        _ if filing.is_study => None,
        Mode::Solo { .. } => None,
        Mode::Ranked | Mode::ByLink { is_ranked: true } => Some(label(say!(ranked), SMALL).ink(ACCENT)),
        _ => Some(label(say!(unranked), SMALL).ink(MUTED)),
    };
    let when = row(8.0).wrapping().style(|node| node.row_gap = px(0)).children(
        words::played_on(game)
            .filter(|_| game.is_played_by_others())
            .or(date(*saved_at))
            .map(|date| paragraph(date, SMALL).ink(MUTED).width(auto()).style(|node| node.flex_shrink = 1.0)),
    );
    let star = filing.is_starred.then(|| icon(Icon::Star, 18.0).ink(ACCENT));
    let words = column(0.0)
        .grow()
        .child(paragraph(name.clone(), BODY).bold().breaking_anywhere())
        .children(words::players(game).map(|players| paragraph(players, SMALL).breaking_anywhere()))
        .children(
            Phrase::facts(facts.into_iter().flatten())
                .map(|facts| paragraph(facts, SMALL).breaking_anywhere().ink(MUTED)),
        )
        .child(when.children(badge));
    let open =
        entry().grow().children([miniature(game.position(), game.palette(), 56.0), words]).children(star);
    let (asked, upshot, action) =
        (say!(delete_question), say!(delete_upshot), LibraryCommand::Delete(file.clone()).into());
    let question = Question { asked, upshot, symbol: Icon::Trash, yes: say!(delete), action };
    let delete =
        icon_button(Icon::Trash, say!(delete_game, name = name.clone()), Navigate::Ask(question)).ink(MUTED);
    row(4.0).children([
        open.on_tap(
            Phrase::commas([name].into_iter().chain(filing.is_starred.then(|| say!(starred))))
                .unwrap_or_default(),
            LibraryCommand::Open(file.clone()),
        )
        .id(format!("open/{file}")),
        delete.id(format!("delete/{file}")),
    ])
}

pub(super) fn continue_bar(view: &View) -> Option<Element> {
    let SavedGame { name, game, .. } = view.get::<Library>().to_continue()?;
    let detail =
        say!(continue_detail, game = names::family(game.variant().family()), round = game.position().round());
    let words =
        column(0.0).children([label(say!(continue_game), BODY).bold(), label(detail, SMALL).within(230.0)]);
    let resume = row(12.0)
        .height(px(58))
        .padding(22.0, 0.0)
        .fill(LOUD, ROUND)
        .children([icon(Icon::Play, 22.0), words]);
    Some(resume.on_tap(say!(continue_game), LibraryCommand::Open(name.clone())))
}
