//! The house rules, behind one row of the form.

use bevy::prelude::*;
use halma_art::Artwork;
use halma_rules::HouseRule;
use halma_text::{names, say};

use super::editing::{SetupCommand, current};
use crate::{
    game::{Setup, house_rules},
    ui::{
        Dialog, Element, Icon, Navigate, View,
        dialog::titled,
        element::{column, icon, label, paragraph, picture, row},
        theme::{GOLD, MUTED, RADIUS, RAISED, TAP},
        widgets::{aside, toggle},
    },
};

pub(super) const HOUSE_RULES: Dialog = Dialog("house rules");

pub(super) fn opener(setup: &Setup) -> Element {
    let chosen = match names::house_rules(setup.ruleset()) {
        Some(rules) => paragraph(rules, 13.0).ink(GOLD),
        None => paragraph(say!(no_house_rules), 13.0).ink(MUTED),
    };
    let parts = [
        label(say!(house_rules), 15.0).bold(),
        column(0.0).grow().child(chosen),
        icon(Icon::Next, 18.0).ink(MUTED),
    ];
    let line = row(12.0).padding(12.0, 4.0).fill(RAISED, RADIUS).style(|node| node.min_height = px(TAP));
    line.children(parts).on_tap(say!(house_rules), Navigate::Show(HOUSE_RULES))
}

pub(super) fn toggle_rule(setup: &Setup, rule: HouseRule) -> SetupCommand {
    let rules = setup.ruleset();
    SetupCommand::Edit(setup.with_rules(if rules.has(rule) { rules.without(rule) } else { rules.with(rule) }))
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let setup = current(view);
    let (variant, size) = (setup.variant(), if view.viewport().is_tiny() { 56.0 } else { 76.0 });
    let line = |rule: HouseRule| {
        let lack = house_rules::who_can_play(rule).filter(|_| !rule.suits(variant));
        let words = column(2.0).grow().children([
            paragraph(names::house_rule(rule), 15.0).bold(),
            paragraph(lack.unwrap_or_else(|| house_rules::in_a_line(rule, variant)), 13.0).ink(MUTED),
        ]);
        let diagram = house_rules::diagram(rule, variant.family());
        let line = row(10.0).padding(2.0, 4.0).fill(Color::NONE, RADIUS);
        let line =
            line.children(diagram.map(|still| picture(Artwork::Still(still), size).fill(Color::NONE, 8.0)));
        if !rule.suits(variant) {
            return line.child(words.ink(MUTED));
        }
        let is_on = setup.ruleset().has(rule);
        line.children([words, toggle(is_on)])
            .on_tap(names::house_rule(rule), toggle_rule(setup, rule))
            .chosen(is_on)
    };
    let list = column(2.0).children(house_rules::of_family(variant.family()).map(line));
    Some(titled(view, say!(house_rules), column(6.0).children([aside(say!(house_rules_unranked)), list])))
}
