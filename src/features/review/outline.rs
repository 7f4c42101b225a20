//! A study laid out in lines: each variation under the move that it replaces, and each comment under its move.

use halma_rules::{Node, Position, Seat, Study};

/// What one line of the list of moves has.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    /// A move, and in a game for two any reply that stands beside it.
    Moves(Node, Option<Node>),
    Comment(Node),
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) entry: Entry,
    /// How many variations it lies in.
    pub(super) depth: usize,
}

/// The lines of a study. They are laid out once for each edit, and not for each step.
pub(super) struct Outline {
    pub(super) lines: Vec<Line>,
    /// The line of each node's move.
    places: Vec<usize>,
}

impl Outline {
    /// `positions` has the position at each node.
    pub(super) fn of(study: &Study, positions: &[Position]) -> Self {
        let mut outline = Self { lines: Vec::new(), places: vec![0; positions.len()] };
        outline.add_comment(study, Node::START, 0);
        if let Some(&first) = study.children(Node::START).first() {
            outline.add_from(study, positions, first, 0);
        }
        outline
    }

    pub(super) fn line_of(&self, node: Node) -> usize {
        self.places[node.index()]
    }

    fn add_from(&mut self, study: &Study, positions: &[Position], first: Node, mut depth: usize) {
        for node in std::iter::successors(Some(first), |&node| study.children(node).first().copied()) {
            let parent = study.parent(node).unwrap_or_default();
            let before = &positions[parent.index()];
            // Moves that go on from the game's end are a variation too.
            depth = depth.max(usize::from(!study.is_played(node)));
            let is_reply = before.seat_count() == 2 && before.turn() != Seat::A;
            match self.lines.last_mut() {
                Some(Line { entry: Entry::Moves(last, reply @ None), depth: last_depth })
                    if is_reply && *last == parent && *last_depth == depth =>
                {
                    *reply = Some(node)
                }
                _ => self.lines.push(Line { entry: Entry::Moves(node, None), depth }),
            }
            self.places[node.index()] = self.lines.len() - 1;
            self.add_comment(study, node, depth);
            if !study.is_variation(node) {
                for &other in &study.children(parent)[1..] {
                    self.add_from(study, positions, other, depth + 1);
                }
            }
        }
    }

    fn add_comment(&mut self, study: &Study, node: Node, depth: usize) {
        let has_comment = !study.comment(node).is_empty();
        self.lines.extend(has_comment.then_some(Line { entry: Entry::Comment(node), depth }));
    }
}
