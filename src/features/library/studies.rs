//! Joins the studies of two copies of a game, so that neither loses a variation, a mark, a comment or its title.

use halma_match::Match;
use halma_rules::{Game, Move, Node, Record, Study};

/// The match without its study and its title.
pub(super) fn bare(game: &Match) -> Match {
    game.clone().with_notes(game.record().with_game(Game::new(game.game().start().clone())).notes)
}

/// The match with all that `other` says of the game as well. It is `None` if no record could hold both.
pub(super) fn joined(own: &Match, other: &Record) -> Option<Match> {
    with_changes(own, &other.with_game(other.game.clone()), other)
}

/// `newer` with all that `own` says of the game as well. Where they disagree, the title and marks of `own` stay.
pub(super) fn renewed(own: &Record, newer: &Match) -> Option<Match> {
    let mut record = newer.record().clone();
    if own.notes.title().is_some_and(|title| Some(title) != record.notes.title()) {
        record.notes.set_title(own.notes.title());
    }
    record.set_study(&own.study()).ok()?;
    joined(&newer.clone().with_notes(record.notes), newer.record())
}

/// Whether two records of the same moves are copies of one. Anybody may set up the same position.
pub(super) fn are_copies(one: &Record, other: &Record) -> bool {
    one.seed.is_some() || !one.game.turns().is_empty() || one == other
}

/// The match with the edits that have led from `before` to `after`. What it has gained meanwhile stays.
pub(super) fn with_changes(own: &Match, before: &Record, after: &Record) -> Option<Match> {
    if own.record() == before {
        return Some(own.clone().with_notes(after.notes.clone()));
    }
    let mut record = own.record().clone();
    let [own_title, old_title, new_title] = [own.record(), before, after].map(|record| record.notes.title());
    if new_title != old_title && (own_title == old_title || own_title.is_none()) {
        record.notes.set_title(new_title);
    }
    if !before.notes.has_study() && !own.notes().has_study() && after.notes.has_study() {
        record.set_study(&after.study()).ok()?;
    } else if before.notes.has_study() || after.notes.has_study() {
        let mut study = record.study();
        repeat_edits(&mut study, &before.study(), &after.study());
        record.set_study(&study).ok()?;
    }
    Some(own.clone().with_notes(record.notes))
}

/// The node that `mv` leads to from `parent`.
fn child(study: &Study, parent: Option<Node>, mv: Option<Move>) -> Option<Node> {
    study.child(parent?, mv?)
}

/// The first of the variations that go on from the node.
fn leading(study: &Study, node: Node) -> Option<Node> {
    study.children(node).iter().copied().find(|&child| !study.is_played(child))
}

fn repeat_edits(own: &mut Study, before: &Study, after: &Study) {
    // Each entry is one place in all three studies.
    let mut waiting = vec![(Node::START, Some(Node::START), Some(Node::START))];
    while let Some((new, old, mut here)) = waiting.pop() {
        let (mark, comment) = (after.mark(new), after.comment(new));
        let (old_mark, old_comment) =
            old.map(|old| (before.mark(old), before.comment(old))).unwrap_or_default();
        if old.is_none() || (mark, &comment) != (old_mark, &old_comment) {
            here = here.or_else(|| reach(own, after.moves_to(new)));
            let Some(here) = here else { continue };
            if mark != old_mark && [old_mark, None].contains(&own.mark(here)) {
                own.set_mark(here, mark);
            }
            match own.comment(here) {
                _ if comment == old_comment => {}
                own_comment if own_comment == old_comment => own.set_comment(here, &comment),
                own_comment if own_comment.contains(&comment) => {}
                own_comment if comment.contains(&own_comment) => own.set_comment(here, &comment),
                _ => own.add_comment(here, &comment),
            }
        }
        for &gone in old.map_or(&[][..], |old| before.children(old)) {
            let mv = before.mv(gone);
            let twin = child(own, here, mv).filter(|_| child(after, Some(new), mv).is_none());
            if let Some(twin) = twin.filter(|&twin| has_nothing_new(own, twin, before, gone)) {
                own.delete(twin);
            }
        }
        let first = leading(after, new).and_then(|first| after.mv(first));
        let is_promoted = child(before, old, first)
            .is_some_and(|was| Some(was) != old.and_then(|old| leading(before, old)));
        if let Some(twin) = child(own, here, first).filter(|&twin| is_promoted && !own.is_played(twin))
            && here.and_then(|here| leading(own, here)) != Some(twin)
        {
            own.promote(twin);
        }
        for &next in after.children(new).iter().rev() {
            waiting.push((next, child(before, old, after.mv(next)), child(own, here, after.mv(next))));
        }
    }
}

/// The node that these moves lead to. Those that the study lacks are added.
fn reach(study: &mut Study, moves: Vec<Move>) -> Option<Node> {
    let step = |node, mv| study.child(node, mv).or_else(|| study.play(node, mv).ok());
    moves.into_iter().try_fold(Node::START, step)
}

/// Whether all that `own` has from `node` on is also in `before`, from `old` on.
fn has_nothing_new(own: &Study, node: Node, before: &Study, old: Node) -> bool {
    let mut waiting = vec![(node, Some(old))];
    while let Some((node, old)) = waiting.pop() {
        if old
            .is_none_or(|old| (own.mark(node), own.comment(node)) != (before.mark(old), before.comment(old)))
        {
            return false;
        }
        waiting.extend(own.children(node).iter().map(|&next| (next, child(before, old, own.mv(next)))));
    }
    true
}
