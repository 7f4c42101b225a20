//! How to play: lays out the pages in [`help_pages`](super::help_pages).

use bevy::prelude::*;
use halma_art::Picture;
use halma_rules::Variant;

use super::help_pages::{self, Section};
use crate::{
    game::words,
    ui::{
        Action,
        element::{Element, column, grid, paragraph, picture, row},
        navigator::Topic,
        render::{Canvas, Layer},
        theme::{CARD, MUTED},
        widgets::{self, choice, page, screen, top_bar},
    },
    viewport::Viewport,
};

const WIDEST: f32 = 1080.0;

pub(super) fn describe(mut canvas: ResMut<Canvas>, viewport: Res<Viewport>, topic: Res<Topic>) {
    let star = topic.variant.is_star();
    let tab =
        |variant: Variant| (words::game_name(variant), variant.is_star() == star, Action::SetTopic(variant));
    let tabs = choice("Game", [Variant::Halma8, Variant::Star2].map(tab)).outlined(CARD, 1.0);
    let columns: u16 = if viewport.size.x >= 900.0 { 2 } else { 1 };
    // Inside a grid, wrapped text is given the right height only if its width is known.
    let text_width = (viewport.size.x.min(WIDEST) - 16.0) / f32::from(columns) - 44.0;
    let chapters = help_pages::chapters(star).iter().map(|(heading, sections)| {
        let cards =
            grid(columns, 12.0).children(sections.iter().map(|section| card(section, &viewport, text_width)));
        column(10.0).children([widgets::heading(heading), cards])
    });
    let content = column(24.0).middle(viewport.size.x.min(WIDEST)).padding(14.0, 12.0).children(chapters);
    let bar = top_bar("How to play").middle(viewport.size.x.min(WIDEST));
    let header = if viewport.is_narrow() {
        column(0.0).children([bar, column(0.0).padding(14.0, 4.0).child(tabs)])
    } else {
        bar.child(tabs.width(px(300)))
    };
    let key = if star { "help for the star" } else { "help for Halma" };
    canvas.show(Layer::Screen, key, screen(&viewport).children([header, page(content).grow()]));
}

fn card(section: &Section, viewport: &Viewport, width: f32) -> Element {
    let words = column(5.0).children([
        paragraph(section.title, 16.5).bold(),
        paragraph(section.text, 14.5).ink(MUTED.mix(&Color::WHITE, 0.3)),
    ]);
    let diagram = |width| {
        section.diagram.clone().map(|scene| picture(Picture::Scene(scene), width).fill(Color::NONE, 10.0))
    };
    let card = if viewport.is_narrow() {
        column(12.0).child(words).children(diagram(230.0).map(|diagram| row(0.0).centred().child(diagram)))
    } else {
        row(16.0)
            .align(AlignItems::Start)
            .children(diagram(190.0))
            .child(words.width(px(width - if section.diagram.is_some() { 206.0 } else { 0.0 })))
    };
    card.padding(16.0, 16.0).fill(CARD, 16.0)
}
