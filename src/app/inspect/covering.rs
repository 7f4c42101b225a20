//! Finds what hides a control, a text or a cell of the board.

use bevy::{prelude::*, ui::UiStack};

use crate::{
    board::BoardView,
    services::pictures::Painted,
    ui::{
        input::Surfaces,
        touchable::{Control, Thumb},
    },
};

/// Gives a sentence for each thing that is hidden. While a dialog covers the screen, only the dialog is looked at.
pub fn covered(world: &mut World) -> Vec<String> {
    world.run_system_cached(look).unwrap_or_default()
}

type Parts = (&'static BackgroundColor, Option<&'static Text>, Option<&'static Control>, Has<Painted>);

fn look(
    stack: Res<UiStack>,
    surfaces: Surfaces,
    nodes: Query<Parts, Without<Thumb>>,
    parents: Query<&ChildOf>,
    depths: Query<&GlobalZIndex>,
    board: Option<Res<BoardView>>,
) -> Vec<String> {
    let depth = |entity| depths.get(parents.root_ancestor(entity)).map_or(0, |depth| depth.0);
    let has_dialog = depths.iter().any(|depth| depth.0 == 1);
    let (mut findings, mut below) = (Vec::new(), Vec::<(Entity, Rect, String)>::new());
    for &entity in stack.uinodes.iter().filter(|&&entity| !has_dialog || depth(entity) > 0) {
        let (Ok((fill, text, control, is_picture)), Some(bounds)) =
            (nodes.get(entity), surfaces.visible_bounds(entity))
        else {
            continue;
        };
        let name = control.map(|control| control.id.clone()).or(text.map(|text| text.0.clone()));
        let (inner, hides) = (bounds.inflate(-1.0), fill.0.alpha() > 0.0 || text.is_some() || is_picture);
        let is_own = |other| parents.iter_ancestors(entity).any(|ancestor| ancestor == other);
        let culprit = name.clone().unwrap_or_else(|| format!("a box at {bounds:?}"));
        // A slider draws on its own captions.
        let is_in_control = parents
            .iter_ancestors(entity)
            .any(|ancestor| nodes.get(ancestor).is_ok_and(|parts| parts.2.is_some()));
        for (_, _, hidden) in below
            .iter()
            .filter(|(other, there, _)| hides && !there.intersect(inner).is_empty() && !is_own(*other))
        {
            findings.push(format!("{culprit} covers {hidden}"));
        }
        if let Some(view) = board.as_ref().filter(|_| hides && !has_dialog) {
            let cells = view.layout().board();
            let is_hidden = |&cell: &_| {
                view.shows(cell)
                    && bounds
                        .inflate(if view.zoom() > 1.0 { 0.0 } else { 0.3 * view.pitch() })
                        .contains(view.on_screen(cell))
            };
            findings.extend(
                cells.cells().filter(is_hidden).map(|cell| format!("{culprit} covers {}", cells.name(cell))),
            );
        }
        below.extend(
            name.filter(|_| !is_in_control && Some(bounds) != surfaces.canvas())
                .map(|name| (entity, inner, name)),
        );
    }
    findings
}
