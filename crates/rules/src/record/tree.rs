//! Moves that branch from one start, each with what is said about it.

use std::ops::{Index, IndexMut};

use super::mark::MoveMark;
use crate::cell::Move;

/// A place in a [`Study`](crate::Study): its start, or the position after one of its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node(pub(super) usize);

impl Node {
    pub const START: Node = Node(0);

    /// In a study fresh from its record, the game's own nodes come first, and then the variations' depth first.
    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Remarks {
    pub mark: Option<MoveMark>,
    /// The comments between the bracket that opens a variation and its first move.
    pub preface: Vec<String>,
    pub comments: Vec<String>,
}

impl Remarks {
    /// Only a variation's first move has room for a preface.
    pub fn fold_preface(&mut self) {
        self.comments.splice(0..0, self.preface.drain(..));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Branch {
    /// The node before, and the move from it. The start has neither.
    pub from: Option<(Node, Move)>,
    /// The first goes on with the line, and the others are its variations.
    pub children: Vec<Node>,
    pub remarks: Remarks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tree(Vec<Branch>);

impl Default for Tree {
    fn default() -> Tree {
        Tree(vec![Branch::default()])
    }
}

impl Tree {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn mv(&self, node: Node) -> Option<Move> {
        self[node].from.map(|(_, mv)| mv)
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        self[node].from.map(|(parent, _)| parent)
    }

    pub fn child(&self, node: Node, mv: Move) -> Option<Node> {
        self[node].children.iter().copied().find(|&child| self.mv(child) == Some(mv))
    }

    /// The node after this move, which is added as the last variation unless it is there.
    pub fn reach(&mut self, node: Node, mv: Move) -> Node {
        self.child(node, mv).unwrap_or_else(|| {
            let child = Node(self.len());
            self.0.push(Branch { from: Some((node, mv)), ..Branch::default() });
            self[node].children.push(child);
            child
        })
    }
}

impl Index<Node> for Tree {
    type Output = Branch;

    fn index(&self, node: Node) -> &Branch {
        &self.0[node.0]
    }
}

impl IndexMut<Node> for Tree {
    fn index_mut(&mut self, node: Node) -> &mut Branch {
        &mut self.0[node.0]
    }
}
