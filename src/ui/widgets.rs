//! Buttons, choices, lists and the other parts that screens share.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    action::Action,
    element::{Element, caption, column, icon, label, paragraph, row},
    icon::Icon,
    role::Role,
    theme::{
        ACCENT, BODY, CAPTION, CARD_RADIUS, CHOSEN, CLEAR, FAINT, FIGURE, HAIRLINE, HEADING, INK, LOUD,
        MUTED, OUTLINE, PANEL, RADIUS, ROUND, SMALL, TAP, Tone, WASH,
    },
};

fn pill() -> Element {
    row(8.0).centred().height(px(TAP + 2.0)).fill(CLEAR, ROUND).outlined(OUTLINE, 1.0)
}

pub(crate) fn button(symbol: Option<Icon>, words: Phrase, action: impl Into<Action>) -> Element {
    let face = symbol.map(|symbol| icon(symbol, 18.0)).into_iter().chain([label(words.clone(), BODY).bold()]);
    pill().padding(13.0, 0.0).children(face).on_tap(words, action)
}

/// The button for the one thing on a screen that most people want next.
pub(crate) fn main_button(symbol: Icon, words: Phrase, action: impl Into<Action>) -> Element {
    loud(button(Some(symbol), words, action)).preferred(true)
}

pub(crate) fn loud(button: Element) -> Element {
    Element { fill: LOUD, line: CLEAR, ..button }.ink(INK)
}

/// A button with no outline, for what few people need.
pub(crate) fn quiet(button: Element) -> Element {
    Element { line: CLEAR, ..button }.ink(MUTED)
}

pub(crate) fn icon_button(symbol: Icon, name: Phrase, action: impl Into<Action>) -> Element {
    row(0.0).centred().square(TAP).fill(CLEAR, ROUND).child(icon(symbol, 21.0)).on_tap(name, action)
}

/// A button that opens a list of other values.
pub(crate) fn chooser(value: Phrase, action: impl Into<Action>) -> Element {
    let face = [label(value.clone(), BODY), icon(Icon::Down, 16.0).ink(MUTED)];
    row(5.0)
        .centred()
        .height(px(TAP))
        .padding(13.0, 0.0)
        .fill(WASH, ROUND)
        .children(face)
        .on_tap(value, action)
}

pub(crate) fn enabled_if(enabled: bool, button: Element) -> Element {
    let line = if button.line == CLEAR { CLEAR } else { HAIRLINE };
    button.when(!enabled, |button| {
        Element { touch: None, disabled: true, fill: CLEAR, line, ..button }.ink(FAINT)
    })
}

/// A bare icon with its words under it, so that several fit in a row.
pub(crate) fn tool(symbol: Icon, words: Phrase, action: impl Into<Action>) -> Element {
    let face = column(3.0).centred().at_least(TAP + 6.0).padding(2.0, 4.0).fill(CLEAR, RADIUS);
    // The icons stay in line when a neighbour's words take two lines.
    let face = face.style(|node| node.justify_content = JustifyContent::Start);
    // The least width goes round the icon, as text would take it for the width to wrap at.
    let symbol = row(0.0).centred().width(px(TAP - 4.0)).child(icon(symbol, 21.0));
    face.children([symbol, caption(words.clone(), CAPTION)]).on_tap(words, action)
}

/// Tools side by side in `width`. They go on to a second line only if their words cannot be broken to fit.
pub(crate) fn toolbar(width: f32, tools: impl IntoIterator<Item = Element>) -> Element {
    let share = |tool: Element| tool.style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)));
    let bar = row(0.0).wrapping().align(AlignItems::Stretch).children(tools.into_iter().map(share));
    let room = width - bar.children.len() as f32 * 10.0;
    bar.within(room)
}

/// The face of a switch.
pub(crate) fn toggle(on: bool) -> Element {
    let knob = row(0.0).square(20.0).fill(if on { INK } else { MUTED }, ROUND);
    let track = row(0.0).width(px(46)).height(px(26)).padding(3.0, 0.0).child(knob);
    let track = if on { track.fill(LOUD, ROUND) } else { track.fill(OUTLINE, ROUND) };
    track.eased().when(on, |track| track.style(|node| node.justify_content = JustifyContent::End))
}

pub(crate) fn switch(words: Phrase, on: bool, action: impl Into<Action>) -> Element {
    let face = [column(0.0).grow().child(paragraph(words.clone(), BODY)), toggle(on)];
    entry().children(face).on_tap(words, action).chosen(on).role(Role::Switch)
}

/// A switch with a line that says what it does.
pub(crate) fn explained_switch(
    words: Phrase,
    detail: Phrase,
    on: bool,
    action: impl Into<Action>,
) -> Element {
    entry()
        .children([titled_detail(words.clone(), Some(detail)), toggle(on)])
        .on_tap(words, action)
        .chosen(on)
        .role(Role::Switch)
}

/// A row of options, one of which is chosen. Each is named `group: option`.
pub(crate) fn choice<A: Into<Action>>(
    group: Phrase,
    options: impl IntoIterator<Item = (Phrase, bool, A)>,
) -> Element {
    let option = |(words, chosen, action): (Phrase, bool, A)| {
        let caption = row(0.0).centred().style(|node| node.min_width = px(TAP - 12.0));
        let caption = caption.child(label(words.clone(), SMALL).bold());
        let face = row(0.0).centred().height(px(TAP)).padding(6.0, 0.0).child(caption).eased();
        let face = face.style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)));
        let face = if chosen { face.fill(CHOSEN, ROUND) } else { face.fill(CLEAR, ROUND).ink(MUTED) };
        face.on_tap(say!(option, group = group.clone(), option = words), action).chosen(chosen)
    };
    row(0.0).wrapping().fill(WASH, TAP / 2.0).children(options.into_iter().map(option)).radio_group(group)
}

/// A control with a caption above it.
pub(crate) fn field(caption: Phrase, control: Element) -> Element {
    column(8.0).child(paragraph(caption, SMALL).breaking_anywhere().ink(MUTED)).child(control)
}

pub(crate) fn hairline() -> Element {
    row(0.0).height(px(1)).fill(HAIRLINE, 0.0)
}

/// Rows with a hairline between each two. If each is [`pickable`], they are one choice.
pub(crate) fn list(rows: impl IntoIterator<Item = Element>) -> Element {
    let rows: Vec<_> = rows.into_iter().collect();
    let is_choice = rows.iter().all(|row| row.role == Some(Role::Radio));
    let role = (!rows.is_empty()).then_some(if is_choice { Role::RadioGroup } else { Role::List });
    Element { role, ..column(0.0) }.children(rows.into_iter().flat_map(|row| [hairline(), row]).skip(1))
}

/// An empty row of a [`list`].
pub(crate) fn entry() -> Element {
    row(12.0).at_least(TAP + 4.0).padding(6.0, 6.0).fill(CLEAR, RADIUS)
}

/// The words of an [`entry`]: a name, and a quieter line under it.
pub(crate) fn titled_detail(name: Phrase, detail: Option<Phrase>) -> Element {
    column(1.0).grow().child(paragraph(name, BODY).bold().breaking_anywhere()).children(detail.map(aside))
}

/// The sign at the end of an [`entry`] that leads somewhere.
pub(crate) fn chevron() -> Element {
    icon(Icon::Next, 18.0).ink(MUTED)
}

/// Makes an [`entry`] one of several to pick from. The chosen one has a tick.
pub(crate) fn pickable(entry: Element, is_chosen: bool) -> Element {
    let tick = row(0.0).width(px(18)).children(is_chosen.then(|| icon(Icon::Check, 18.0).ink(ACCENT)));
    entry.child(tick).chosen(is_chosen).role(Role::Radio).preferred(is_chosen)
}

/// A button that leads to another screen, with any news from there at its end.
pub(crate) fn entrance(
    symbol: Icon,
    words: Phrase,
    news: Option<Element>,
    action: impl Into<Action>,
) -> Element {
    let face = [icon(symbol, 18.0), caption(words.clone(), BODY).bold().style(|node| node.flex_shrink = 1.0)];
    let line = pill()
        .height(auto())
        .at_least(TAP + 2.0)
        .padding(13.0, 2.0)
        .style(|node| node.max_width = percent(100));
    line.children(face).children(news).on_tap(words, action)
}

pub(crate) fn heading(words: Phrase) -> Element {
    paragraph(words, HEADING)
}

pub(crate) fn card(gap: f32) -> Element {
    column(gap).padding(14.0, 14.0).fill(PANEL, CARD_RADIUS).outlined(HAIRLINE, 1.0)
}

/// A paragraph in small, muted text.
pub(crate) fn aside(words: Phrase) -> Element {
    paragraph(words, SMALL).breaking_anywhere().ink(MUTED)
}

/// What stands in place of a list that is empty, is still coming or cannot be had.
pub(crate) fn placeholder(symbol: Icon, words: Phrase) -> Element {
    let sign = row(0.0).centred().square(64.0).fill(WASH, ROUND).child(icon(symbol, 28.0).ink(MUTED));
    column(14.0)
        .centred()
        .padding(14.0, 28.0)
        .children([sign, paragraph(words, BODY).centred().breaking_anywhere().ink(MUTED).width(px(250))])
}

/// A small label with round ends.
pub(crate) fn badge(words: Phrase, ink: Tone) -> Element {
    row(0.0).padding(10.0, 4.0).fill(WASH, ROUND).child(label(words, CAPTION).bold().ink(ink))
}

/// A number or an icon in a circle.
pub(crate) fn disc(content: Element) -> Element {
    row(0.0).centred().square(34.0).fill(WASH, ROUND).child(content)
}

/// A large figure, and a word on it. Several may share a row.
pub(crate) fn plaque(figure: Phrase, detail: Option<Phrase>) -> Element {
    let detail = detail.map(|detail| paragraph(detail, SMALL).centred().ink(MUTED));
    let plaque = column(0.0).at_least(TAP).padding(2.0, 4.0).fill(CLEAR, RADIUS);
    plaque.child(paragraph(figure, FIGURE).centred()).children(detail)
}

/// A bar that is `share` full.
pub(crate) fn meter(share: f32, colour: Tone, thickness: f32) -> Element {
    let level = row(0.0).width(percent(100.0 * share)).height(percent(100)).fill(colour, ROUND);
    row(0.0)
        .height(px(thickness))
        .fill(HAIRLINE, ROUND)
        .child(level.style(|node| node.min_width = px(thickness)))
}
