//! The first screen: go on with a game, or choose which to play.

use bevy::prelude::*;
use halma_rules::{Position, Variant};

use crate::{
    Screen,
    game::{Session, words},
    learning::Progress,
    storage::Library,
    ui::{
        Action, Dialog,
        element::{Element, column, icon, label, paragraph, row},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{CARD, GOLD, MUTED, RADIUS},
        widgets::{golden, icon_button, miniature, page, screen, tool, toolbar},
    },
    viewport::Viewport,
};

pub(super) fn describe(
    mut canvas: ResMut<Canvas>,
    viewport: Res<Viewport>,
    library: Res<Library>,
    progress: Res<Progress>,
) {
    let (narrow, short) = (viewport.is_narrow(), viewport.is_short());
    let resume = library
        .unfinished()
        .next()
        .map(resume_bar)
        .or_else(|| (!progress.lessons_offered).then(lesson_offer));
    let room = viewport.size.y - if resume.is_some() { 66.0 } else { 0.0 };
    let width = viewport.size.x.min(if narrow { 440.0 } else { 760.0 });
    let picture_size = match (narrow, short) {
        (true, _) => ((room - 270.0) / 2.0).clamp(96.0, viewport.size.x * 0.46),
        (false, true) => (room - 170.0).clamp(96.0, width * 0.21),
        (false, false) => (room - 370.0).clamp(120.0, width / 2.0 - 50.0),
    };
    let games = [
        (Variant::Halma8, "The 1883 original. Leap from corner to corner."),
        (Variant::Star6, "Race your marbles across the star. For two to six."),
    ];
    let cards = games.map(|(variant, blurb)| {
        game_card(variant, blurb, picture_size, narrow || short).when(!narrow, Element::grow)
    });
    let gap = if narrow || short { 12.0 } else { 20.0 };
    let footer = [
        tool(Icon::Book, "How to play", Action::GoTo(Screen::Help)),
        tool(Icon::Lessons, "Practise", Action::GoTo(Screen::Lessons)),
        tool(Icon::History, "Games", Action::GoTo(Screen::Games)),
        tool(Icon::Trophy, "Scores", Action::GoTo(Screen::Scores)),
        tool(Icon::Settings, "Settings", Action::Show(Dialog::Settings)),
    ];
    let content = column(gap)
        .middle(width)
        .padding(12.0, 12.0)
        .child(wordmark(&viewport))
        .children(resume)
        .child(if narrow { column(gap) } else { row(gap).align(AlignItems::Stretch) }.children(cards))
        .child(toolbar(footer.map(|tool| tool.padding(5.0, 0.0))));
    canvas.show(Layer::Screen, "title", screen(&viewport).child(page(content).grow()));
}

fn wordmark(viewport: &Viewport) -> Element {
    let size = if viewport.is_short() {
        26.0
    } else if viewport.is_narrow() {
        31.0
    } else {
        (viewport.size.x / 16.0).min(50.0)
    };
    let first = row(size * 0.26).children([label("Halma", size).bold(), label("&", size).bold().ink(GOLD)]);
    let lines = if viewport.is_narrow() { column(0.0) } else { row(size * 0.26) };
    let name = lines.centred().children([first, label("Chinese Checkers", size).bold()]);
    column(6.0).centred().child(name).when(viewport.size.y >= 700.0, |heading| {
        heading.padding(0.0, 12.0).child(label("Step, hop, and be the first across.", 16.0).ink(MUTED))
    })
}

fn game_card(variant: Variant, blurb: &str, picture_size: f32, side_by_side: bool) -> Element {
    let name = words::game_name(variant);
    let board = miniature(&Position::start(variant), picture_size);
    let card = if side_by_side {
        let words =
            column(4.0).grow().children([paragraph(name, 19.0).bold(), paragraph(blurb, 13.0).ink(MUTED)]);
        row(8.0).padding(8.0, 6.0).children([board, words])
    } else {
        let words = [label(name, 24.0).bold(), paragraph(blurb, 13.5).centred().ink(MUTED)];
        let card = column(4.0).align(AlignItems::Center).child(board).children(words);
        card.style(|node| node.padding = UiRect::px(10.0, 10.0, 10.0, 22.0))
    };
    card.fill(CARD, 20.0).on_tap(name, Action::GoToSetup(variant))
}

fn resume_bar(latest: &Session) -> Element {
    let detail = format!("{} · round {}", words::game_name(latest.variant()), latest.position().round());
    let words = column(0.0).children([label("Continue", 17.0).bold(), label(detail, 13.0).bold()]);
    let resume = row(12.0).centred().height(px(56)).children([icon(Icon::Play, 22.0), words]);
    golden(resume).on_tap("Continue", Action::Open(latest.name.clone()))
}

fn lesson_offer() -> Element {
    let words = column(0.0)
        .children([label("New here?", 16.0).bold(), label("Learn in six short lessons", 13.0).ink(MUTED)]);
    let start = row(12.0)
        .grow()
        .centred()
        .height(px(54))
        .fill(Color::NONE, RADIUS)
        .children([icon(Icon::Lessons, 24.0).ink(GOLD), words]);
    let decline = icon_button(Icon::Close, "No lessons, thanks", Action::DeclineLessons)
        .fill(Color::NONE, RADIUS)
        .ink(MUTED);
    let offer = row(0.0)
        .fill(CARD, RADIUS)
        .outlined(GOLD.with_alpha(0.5), 1.0)
        .style(|node| node.padding.right = px(4));
    offer.children([start.on_tap("Start the lessons", Action::StartLesson(0)), decline])
}
