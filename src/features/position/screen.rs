//! The panel beside a position that is being set up, and its menu.

use bevy::prelude::*;
use halma_rules::{Record, Seat};
use halma_text::{Phrase, names, say};

use super::{
    choices,
    editor::{Editor, EditorCommand},
    flaws, uses,
};
use crate::{
    board::{
        PanelSpace,
        diagram::piece,
        notes::telling,
        panel::{self, Panel},
    },
    game::menu::{self, Entry},
    ui::{
        Action, Dialog, Element, Icon, Navigate, View,
        dialog::closing,
        element::{column, icon, label, row},
        pages::page,
        theme::{ACCENT, CAPTION, CLEAR, INK, MUTED, RADIUS, TAP, WASH},
        touchable::Stroke,
        widgets::{aside, chooser, enabled_if, loud, tool},
    },
};

pub(super) const MENU: Dialog = Dialog("position's menu");

pub(super) fn describe(view: &View) -> Element {
    let (editor, space) = (view.get::<Editor>(), PanelSpace::of(view));
    let (draft, record) = (&editor.draft, editor.checked.as_ref().ok());
    let endless = record.and_then(|record| flaws::endless(draft, record.game.position()));
    let using = |symbol, words, action: fn(&Record) -> Action, is_allowed: bool| {
        let action = record.filter(|_| is_allowed).map(action);
        enabled_if(action.is_some(), tool(symbol, words, action.unwrap_or(Navigate::Close.into())))
    };
    let tools = vec![
        enabled_if(!editor.earlier.is_empty(), tool(Icon::Undo, say!(undo), EditorCommand::Undo)),
        enabled_if(
            !draft.pieces.is_empty(),
            tool(Icon::Trash, say!(clear), EditorCommand::Edit(draft.cleared())),
        ),
        using(Icon::Engine, say!(position_analyse), uses::analysing, true).when(record.is_some(), loud),
        using(Icon::Play, say!(play), uses::playing, endless.is_none()),
        menu::opener(MENU),
    ];
    let turn =
        chooser(say!(to_move, you = false, colour = draft.colour(draft.turn)), Navigate::Show(choices::TURN));
    let facts = [
        Some(if draft.is_solo { say!(solo_crossing) } else { names::board(draft.variant()) }),
        draft.has_deadline().then(|| say!(round, round = draft.round)),
        names::house_rules(draft.ruleset),
    ];
    let word = match editor.checked.clone().err().or(endless) {
        Some(flaw) => telling(flaw, Icon::Info),
        None => aside(say!(position_how)).padding(6.0, 0.0),
    };
    // Beside the board, the brushes come first, so that a longer word does not move them.
    let (word, brushes) = (Some(word), Some(brushes(editor)));
    let (body, control) =
        if matches!(space, PanelSpace::Beside(_)) { (brushes, word) } else { (word, brushes) };
    let panel = Panel {
        title: Some(names::family(draft.variant().family())),
        choosers: [chooser(say!(board), Navigate::Show(choices::BOARD))]
            .into_iter()
            .chain((!draft.is_solo).then_some(turn))
            .collect(),
        headline: say!(set_up_position),
        detail: Phrase::facts(facts.into_iter().flatten()).unwrap_or_default(),
        body,
        body_height: if view.viewport().is_low() { 52.0 } else { 72.0 },
        control,
        list: space
            .is_ample()
            .then(|| page(menu::as_list(entries(editor)).style(|node| node.margin.bottom = auto()))),
        tools,
        takes_moves: true,
        ..default()
    };
    let numbered = ('0'..).zip([None].into_iter().chain(draft.seats().map(Some)));
    let keys = [
        (Stroke::Undo, EditorCommand::Undo),
        (Stroke::Redo, EditorCommand::Redo),
        (Stroke::Paste, EditorCommand::Paste),
        (Stroke::Letter('b'), EditorCommand::ReadBoard),
    ];
    let keys = keys
        .into_iter()
        .chain(numbered.map(|(key, brush)| (Stroke::Letter(key), EditorCommand::Brush(brush))));
    keys.fold(panel::around_board(view, panel, MENU), |screen, (key, command)| screen.on_key(key, command))
}

/// Each colour with the number of its pieces, and the eraser.
fn brushes(Editor { draft, brush: chosen, .. }: &Editor) -> Element {
    let most = draft.board().army_size();
    let option = |brush: Option<Seat>, name: Phrase, face: Vec<Element>| {
        let is_chosen = brush == *chosen;
        let option = column(0.0).centred().height(px(TAP + 10.0)).children(face).style(|node| {
            (node.flex_grow, node.flex_basis, node.min_width, node.max_width) = (1.0, px(0), px(TAP), px(76));
        });
        let option = option.fill(if is_chosen { WASH } else { CLEAR }, RADIUS);
        option
            .outlined(if is_chosen { INK } else { CLEAR }, 2.0)
            .on_tap(name, EditorCommand::Brush(brush))
            .chosen(is_chosen)
    };
    let colour = |seat| {
        let count = draft.army(seat).count();
        let ink = if (1..=most).contains(&count) { MUTED } else { ACCENT };
        let tally = label(Phrase::verbatim(format!("{count}/{most}")), CAPTION).ink(ink);
        let name = say!(position_brush, colour = draft.colour(seat), count, most);
        option(Some(seat), name, vec![piece(draft.layout(), seat, 28.0), tally]).id(format!("brush/{seat}"))
    };
    let eraser = option(None, say!(eraser), vec![icon(Icon::Eraser, 24.0)]);
    row(0.0).centred().wrapping().radio_group(say!(colour)).children(draft.seats().map(colour)).child(eraser)
}

/// What the tools have no room for. A position can be sent out only once it is possible.
fn entries(Editor { draft, checked, .. }: &Editor) -> Vec<Entry> {
    let start = EditorCommand::Edit(draft.started(draft.ruleset, draft.is_solo));
    let mut entries = vec![
        (Icon::Rematch, say!(position_start), start.into()),
        (Icon::Paste, say!(paste_position), EditorCommand::Paste.into()),
    ];
    if let Ok(record) = checked {
        entries.push((Icon::Copy, say!(copy_position), uses::copying(record)));
        entries.push((Icon::Link, say!(send_link), uses::sending(record)));
    }
    entries
}

pub(super) fn menu(view: &View) -> Option<Element> {
    let editor = view.get::<Editor>();
    let own = entries(editor).into_iter().map(|(symbol, words, action)| (symbol, words, closing(action)));
    Some(menu::describe(view, editor.draft.variant(), None, own.collect()))
}
