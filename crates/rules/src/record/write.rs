//! Writing a record.

use std::fmt::{self, Display};

use super::mark::MoveMark;
use super::model::Record;
use super::plain::{UNCLEAR, plain_text};
use super::study::Study;
use super::tree::Node;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::position::Position;
use crate::seat::Seat;

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (game, ruleset) = (&self.game, self.game.ruleset());
        let mut tag = |name: &str, value: &dyn Display| writeln!(f, "[{name} \"{value}\"]");
        tag("Variant", &ruleset)?;
        // The number of entries tells a solo crossing from a game, so the game decides it.
        let player = |seat: usize| self.players.get(seat).unwrap_or(&Player::Person).to_string();
        tag("Seats", &(0..game.start().seat_count()).map(player).collect::<Vec<_>>().join(" "))?;
        if let Some(seed) = self.seed {
            tag("Seed", &seed)?;
        }
        if let Some(engine) = &self.engine {
            tag("Engine", &engine.replace(|c: char| c == '"' || c.is_control(), " "))?;
        }
        if ![Position::start(ruleset), Position::solo(ruleset)].contains(game.start()) {
            tag("Position", game.start())?;
        }
        tag("Result", &game.result_text())?;
        if let Some(Outcome::Resigned { seat, .. }) = game.outcome() {
            tag("Resigned", &seat)?;
        }
        for (name, value) in &self.notes.tags {
            tag(name, &tag_value(value))?;
        }
        write_moves(&self.study(), f)
    }
}

/// Puts a value on one line, without any quote that a `]` could turn into the end of the tag.
fn tag_value(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    let as_read = plain_text(&line);
    if as_read.contains(']') { as_read.replace(['"', UNCLEAR], "'") } else { line }
}

/// Writes the game's moves one round to a line, each with its mark, comments and variations.
fn write_moves(study: &Study, f: &mut fmt::Formatter) -> fmt::Result {
    for comment in &study.tree[Node::START].remarks.comments {
        writeln!(f, "{}", Comment(comment).to_string().trim_end())?;
    }
    let (mut position, mut node, mut numbered) = (study.start().clone(), Node::START, None);
    let mut before = None;
    while let Some(next) = study.played(node.index() + 1) {
        if numbered.replace(position.round()) != Some(position.round()) {
            write!(f, "\n{}.", position.round())?;
        }
        write_move(study, next, &position, f)?;
        write_variations(study, &study.children(node)[1..], &position, f)?;
        before = Some(position.clone());
        study.mv(next).into_iter().for_each(|mv| position.play_unchecked(mv));
        node = next;
    }
    // A variation is an alternative to a move, so one that goes on from the game's end repeats its last move.
    if !study.children(node).is_empty() {
        match before.zip(study.mv(node)) {
            Some((before, last)) => write!(f, " ({} {}", Number(&before), before.move_text(last))?,
            None => write!(f, "\n({}", Number(&position))?,
        }
        write_line(study, node, numbered.unwrap_or(position.round()), position, f)?;
        write!(f, ")")?;
    }
    if study.children(Node::START).is_empty() { Ok(()) } else { writeln!(f) }
}

fn write_move(study: &Study, node: Node, before: &Position, f: &mut fmt::Formatter) -> fmt::Result {
    let text = study.mv(node).map(|mv| before.move_text(mv)).unwrap_or_default();
    write!(f, " {text}{}", study.mark(node).map_or("", MoveMark::symbol))?;
    study.tree[node].remarks.comments.iter().try_for_each(|comment| write!(f, " {}", Comment(comment)))
}

fn write_variations(
    study: &Study,
    firsts: &[Node],
    before: &Position,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    for &first in firsts {
        write!(f, " (")?;
        study.tree[first]
            .remarks
            .preface
            .iter()
            .try_for_each(|comment| write!(f, "{} ", Comment(comment)))?;
        write!(f, "{}", Number(before))?;
        write_move(study, first, before, f)?;
        let mut after = before.clone();
        study.mv(first).into_iter().for_each(|mv| after.play_unchecked(mv));
        write_line(study, first, before.round(), after, f)?;
        write!(f, ")")?;
    }
    Ok(())
}

/// Writes a variation on from `node`, which has this position. The last round number written was `numbered`.
fn write_line(
    study: &Study,
    mut node: Node,
    mut numbered: u32,
    mut position: Position,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    while let Some((&next, others)) = study.children(node).split_first() {
        if std::mem::replace(&mut numbered, position.round()) != position.round() {
            write!(f, " {numbered}.")?;
        }
        write_move(study, next, &position, f)?;
        write_variations(study, others, &position, f)?;
        study.mv(next).into_iter().for_each(|mv| position.play_unchecked(mv));
        node = next;
    }
    Ok(())
}

/// The round's number, with three dots if the round is under way.
struct Number<'a>(&'a Position);

impl Display for Number<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0.round(), if self.0.turn() == Seat::A { "." } else { "..." })
    }
}

/// A comment in braces, or to the end of the line if a brace would end it early.
struct Comment<'a>(&'a str);

impl Display for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.contains('}') { writeln!(f, "; {}", self.0) } else { write!(f, "{{{}}}", self.0) }
    }
}
