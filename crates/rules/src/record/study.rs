//! A game with its variations, marks and comments, and the edits that leave the game itself alone.

use std::collections::BTreeMap;

use super::mark::MoveMark;
use super::plain::{one_line, plain_text};
use super::tree::{Node, Remarks, Tree};
use crate::cell::Move;
use crate::game::Game;
use crate::move_error::MoveError;
use crate::position::Position;

/// The tree of a record's moves. Its main line is the game, which no edit changes.
///
/// A [`Node`] names the same place through all edits of one study and its clones, but not in another study.
///
/// ```
/// use halma_rules::{MoveMark, Node, Record};
///
/// let mut record = Record::parse("[Variant \"star2\"] 1. o1:m5 c1:e5")?;
/// let mut study = record.study();
/// let step = study.play(Node::START, record.game.start().parse_move("n1-m5")?)?;
/// study.set_mark(step, Some(MoveMark::Doubtful));
/// study.set_comment(step, "slow");
/// record.set_study(&study)?;
/// assert!(record.to_string().ends_with("1. o1:m5 (1. n1-m5?! {slow}) c1:e5\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    start: Position,
    pub(super) tree: Tree,
    /// The game's length. Nodes up to this index are the game's own, in order.
    played: usize,
}

impl Study {
    /// Lays the game's moves down, and copies onto them all of `notes` that is legal from its start.
    pub(super) fn new(game: &Game, notes: &Tree) -> Study {
        let mut tree = Tree::default();
        game.turns().iter().fold(Node::START, |node, turn| tree.reach(node, turn.mv));
        let mut study = Study { start: game.start().clone(), tree, played: game.turns().len() };
        study.copy(notes);
        study
    }

    fn copy(&mut self, notes: &Tree) {
        // Each entry is a node of the notes, its parent's copy, and the position there.
        let mut waiting = vec![(Node::START, Node::START, self.start.clone())];
        while let Some((source, mut node, mut position)) = waiting.pop() {
            if let Some(mv) = notes.mv(source) {
                if position.play(mv).is_err() {
                    continue;
                }
                node = self.tree.reach(node, mv);
            }
            self.tree[node].remarks = notes[source].remarks.clone();
            if !self.is_variation(node) {
                self.tree[node].remarks.fold_preface();
            }
            let children = notes[source].children.iter().rev();
            // The game's own move goes first, so that equal studies number their nodes alike.
            let next = self.played(node.0 + 1).filter(|_| self.is_played(node));
            let (own, others): (Vec<Node>, Vec<Node>) =
                children.partition(|&&child| next.is_some_and(|next| self.mv(next) == notes.mv(child)));
            waiting.extend(others.into_iter().chain(own).map(|child| (child, node, position.clone())));
        }
    }

    /// What a record keeps beside its game: all but the game's last moves, as far as nothing is said of them.
    pub(super) fn notes(&self) -> Tree {
        let is_bare = |node: Node| {
            let own_children = usize::from(node.0 < self.played);
            self.tree[node].remarks == Remarks::default() && self.children(node).len() == own_children
        };
        let needed = (0..=self.played).rfind(|&index| !is_bare(Node(index))).unwrap_or(0);
        let has_variations = needed < self.played && self.children(Node(needed)).len() > 1;
        let last = Node(needed + usize::from(has_variations));
        let (mut notes, mut waiting) = (Tree::default(), vec![(Node::START, Node::START)]);
        while let Some((source, parent)) = waiting.pop() {
            let node = self.mv(source).map_or(parent, |mv| notes.reach(parent, mv));
            notes[node].remarks = self.tree[source].remarks.clone();
            if !self.is_variation(source) {
                notes[node].remarks.fold_preface();
            }
            if source != last || source.0 == self.played {
                waiting.extend(self.children(source).iter().rev().map(|&child| (child, node)));
            }
        }
        notes
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The node with this [index](Node::index).
    pub fn node(&self, index: usize) -> Option<Node> {
        (index < self.tree.len()).then_some(Node(index))
    }

    /// The node after this many of the game's own moves.
    pub fn played(&self, turns: usize) -> Option<Node> {
        (turns <= self.played).then_some(Node(turns))
    }

    /// Whether the game itself came to this node.
    pub fn is_played(&self, node: Node) -> bool {
        node.0 <= self.played
    }

    /// Whether the node's move is an alternative to another, and so opens a variation.
    pub fn is_variation(&self, node: Node) -> bool {
        self.parent(node).is_some_and(|parent| self.children(parent).first() != Some(&node))
    }

    /// The move that leads to the node.
    pub fn mv(&self, node: Node) -> Option<Move> {
        self.tree.mv(node)
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        self.tree.parent(node)
    }

    /// The first child goes on with the line, and the others are its variations. After the game's last move, even
    /// the first is not played.
    pub fn children(&self, node: Node) -> &[Node] {
        &self.tree[node].children
    }

    /// The node that this move leads to, if the study has it.
    pub fn child(&self, node: Node, mv: Move) -> Option<Node> {
        self.tree.child(node, mv)
    }

    /// The node, and then those before it back to the start.
    pub fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The moves from the start to the node. They name it in any study of the same game.
    pub fn moves_to(&self, node: Node) -> Vec<Move> {
        let mut moves: Vec<Move> = self.way_back(node).filter_map(|node| self.mv(node)).collect();
        moves.reverse();
        moves
    }

    /// The node that these moves lead to, or the last on their way that the study has.
    pub fn follow(&self, moves: &[Move]) -> Node {
        let step = |node, &mv: &Move| self.tree.child(node, mv).ok_or(node);
        moves.iter().try_fold(Node::START, step).unwrap_or_else(|last| last)
    }

    /// The game that leads to the node. It replays that far.
    pub fn game_to(&self, node: Node) -> Game {
        let mut game = Game::new(self.start.clone());
        self.moves_to(node).into_iter().for_each(|mv| game.play_unchecked(mv));
        game
    }

    pub fn mark(&self, node: Node) -> Option<MoveMark> {
        self.tree[node].remarks.mark
    }

    /// All that is said at the node, on one line. At the start, it is about the whole game.
    pub fn comment(&self, node: Node) -> String {
        let Remarks { preface, comments, .. } = &self.tree[node].remarks;
        [&preface[..], comments].concat().join(" ")
    }

    /// Goes on from the node with a move, which becomes its last variation unless it is there already.
    pub fn play(&mut self, node: Node, mv: Move) -> Result<Node, MoveError> {
        self.game_to(node).position().check(mv)?;
        Ok(self.tree.reach(node, mv))
    }

    /// Plays each line, as far as it is legal, after as many of the game's own moves as its key. However many
    /// there are, the game is replayed only once.
    pub fn play_lines(&mut self, lines: &BTreeMap<usize, &[Move]>) {
        for (turns, mut position) in self.game_to(Node(self.played)).positions().enumerate() {
            let line = lines.get(&turns).copied().unwrap_or_default();
            let legal = line.iter().take_while(|&&mv| position.play(mv).is_ok());
            legal.fold(Node(turns), |node, &mv| self.tree.reach(node, mv));
        }
    }

    /// Marks the node's move. The start has none to mark.
    pub fn set_mark(&mut self, node: Node, mark: Option<MoveMark>) {
        self.tree[node].remarks.mark = mark.filter(|_| node != Node::START);
    }

    /// Replaces all that is said at the node.
    pub fn set_comment(&mut self, node: Node, text: &str) {
        self.tree[node].remarks = Remarks { mark: self.mark(node), ..Remarks::default() };
        self.add_comment(node, text);
    }

    /// Adds a comment after those that the node has, unless it is blank or among them.
    pub fn add_comment(&mut self, node: Node, text: &str) {
        // A leading `>` is no mail quoting here, so the text is not read as the start of a line.
        let text = one_line(&plain_text(&format!("-{}", text.replace(char::is_control, " ")))[1..]);
        let comments = &mut self.tree[node].remarks.comments;
        if !text.is_empty() && !comments.contains(&text) {
            comments.push(text);
        }
    }

    /// The nearest branching behind the node at which its line can rise: the parent, and its line's place there.
    fn promotion(&self, node: Node) -> Option<(Node, std::ops::RangeInclusive<usize>)> {
        self.way_back(node).find_map(|node| {
            let parent = self.parent(node)?;
            let first = usize::from(parent.0 < self.played);
            let place = self.children(parent).iter().position(|&child| child == node)?;
            (place > first).then_some((parent, first..=place))
        })
    }

    pub fn can_promote(&self, node: Node) -> bool {
        self.promotion(node).is_some()
    }

    /// Puts the node's variation ahead of the others that branch with it. The game's own move stays first.
    pub fn promote(&mut self, node: Node) {
        if let Some((parent, places)) = self.promotion(node) {
            self.tree[parent].children[places].rotate_right(1);
        }
    }

    /// Removes the node's move and all after it, and gives the node before. A move of the game is never removed.
    pub fn delete(&mut self, node: Node) -> Option<Node> {
        let parent = self.parent(node).filter(|_| !self.is_played(node))?;
        self.tree[parent].children.retain(|&child| child != node);
        Some(parent)
    }
}
