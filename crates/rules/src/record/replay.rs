//! Playing a record's round numbers, moves and variations.

use std::borrow::Cow;

use super::error::{LineErrorKind, RecordError};
use super::mark::MoveMark;
use super::model::Record;
use super::plain::one_line;
use super::study::Study;
use super::tokens::{DASHES, DOTS, Token};
use super::tree::{Node, Tree};
use crate::game::Game;
use crate::position::Position;
use crate::seat::Seat;

pub fn is_result(text: &str) -> bool {
    text == "*" || text.eq_ignore_ascii_case("draw") || text.len() == 1 && text.parse::<Seat>().is_ok()
}

/// Plays the main line among `words`, and gives the rest as notes. A comment has the number of words before it.
pub fn play(game: &mut Game, words: &[Token], comments: &[(usize, &str)]) -> Result<Tree, RecordError> {
    let (tree, first_round) = (Tree::default(), game.start().round());
    let mut replay = Replay { words, length: words.len(), comments, tree, first_round, variation_moves: 0 };
    replay.line(game, Node::START, &[])?;
    let is_bare = comments.is_empty() && replay.tree.len() == game.turns().len() + 1;
    let is_marked = || words.iter().any(|word| word.text.starts_with(MoveMark::SIGNS));
    Ok(if is_bare && !is_marked() { Tree::default() } else { Study::new(game, &replay.tree).notes() })
}

struct Replay<'a> {
    /// The words and comments that are still to be read.
    words: &'a [Token<'a>],
    comments: &'a [(usize, &'a str)],
    /// The number of all words.
    length: usize,
    tree: Tree,
    first_round: u32,
    variation_moves: usize,
}

impl<'a> Replay<'a> {
    /// Reads a line that goes on from `node`, inside these open brackets, up to the one that closes it.
    fn line(&mut self, game: &mut Game, mut node: Node, open: &[&'a Token<'a>]) -> Result<(), RecordError> {
        // A bracket before the first move is right only in a record that has no main line at all.
        let mut early_bracket = None;
        loop {
            if open.is_empty() || !game.turns().is_empty() {
                let comments = self.comments_due();
                self.tree[node].remarks.comments.extend(comments);
            }
            let Some(word) = self.words.split_off_first() else {
                return open.last().map_or(Ok(()), |last| Err(last.error(LineErrorKind::UnclosedVariation)));
            };
            let number = word.text.trim_end_matches(DOTS);
            match &*word.text {
                ")" if open.is_empty() => return Err(word.error(LineErrorKind::UnopenedVariation)),
                ")" => return Ok(()),
                "(" if game.turns().is_empty() && !open.is_empty() => {
                    return Err(word.error(LineErrorKind::FollowsNoMove));
                }
                "(" => {
                    early_bracket = early_bracket.or(game.turns().is_empty().then_some(word));
                    self.variation(game, node, &[open, &[word]].concat())?;
                }
                text if text.starts_with(MoveMark::SIGNS) => {
                    self.mark(game, node, text).map_err(|kind| word.error(kind))?;
                }
                text if is_result(text) => return Err(word.error(LineErrorKind::ResultBeforeEnd)),
                _ if number.is_empty() => {}
                _ if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                    self.check_round(game, number.parse().ok()).map_err(|kind| word.error(kind))?;
                }
                _ => match early_bracket {
                    Some(bracket) => return Err(bracket.error(LineErrorKind::FollowsNoMove)),
                    None => node = self.play(game, node, word, !open.is_empty())?,
                },
            }
        }
    }

    /// Takes the comments that stand before the next word, or all if there is none.
    fn comments_due(&mut self) -> Vec<String> {
        let read = if self.words.is_empty() { usize::MAX } else { self.length - self.words.len() };
        self.comments_before(read)
    }

    fn comments_before(&mut self, word: usize) -> Vec<String> {
        let count = self.comments.iter().take_while(|(place, _)| *place <= word).count();
        let due = self.comments.split_off(..count).unwrap_or_default();
        due.iter().map(|(_, text)| one_line(text)).collect()
    }

    /// Reads an alternative to the last move of `game`, which led to `node`.
    fn variation(&mut self, game: &mut Game, node: Node, open: &[&'a Token<'a>]) -> Result<(), RecordError> {
        if let Some(bracket) = open.get(Record::MAX_DEPTH) {
            return Err(bracket.error(LineErrorKind::TooDeep));
        }
        let last = game.undo();
        let mut alternative = Game::new(game.position().clone());
        last.into_iter().for_each(|turn| game.play_unchecked(turn.mv));
        self.line(&mut alternative, self.tree.parent(node).unwrap_or(node), open)
    }

    fn mark(&mut self, game: &Game, node: Node, text: &str) -> Result<(), LineErrorKind> {
        let mark = MoveMark::parse(text).ok_or(LineErrorKind::NotAMark)?;
        if game.turns().is_empty() {
            return Err(LineErrorKind::FollowsNoMove);
        }
        let first = self.tree[node].remarks.mark.get_or_insert(mark);
        if *first == mark { Ok(()) } else { Err(LineErrorKind::SecondMark) }
    }

    fn play(
        &mut self,
        game: &mut Game,
        node: Node,
        word: &Token,
        is_aside: bool,
    ) -> Result<Node, RecordError> {
        let preface = self.comments_before(self.length - self.words.len() - 1);
        let text = whole_move(game.position(), &word.text, &mut self.words);
        let error = |kind| RecordError::at(word.line, &text, kind);
        let mv = game.position().parse_move(text.trim_end_matches(['.', '&']));
        let mv = mv.map_err(|cause| error(LineErrorKind::Move(cause)))?;
        self.variation_moves += usize::from(is_aside);
        if self.variation_moves > Record::MAX_MOVES {
            return Err(error(LineErrorKind::TooManyVariationMoves));
        } else if game.turns().len() == Record::MAX_MOVES {
            return Err(error(LineErrorKind::TooManyMoves));
        }
        game.play_unchecked(mv);
        let next = self.tree.reach(node, mv);
        self.tree[next].remarks.preface.extend(preface);
        Ok(next)
    }

    /// A wrong number betrays lost or doubled moves. From a set position, counting from 1 is right too.
    fn check_round(&self, game: &Game, number: Option<u32>) -> Result<(), LineErrorKind> {
        let round = game.position().round();
        if number == Some(round) || number == Some(round - self.first_round + 1) {
            return Ok(());
        }
        Err(LineErrorKind::WrongRound { round })
    }
}

/// Takes the words that an unclear mark joins to a move. The board tells a dash from a space: a chain lands
/// on empty cells, and the next move starts from a piece.
fn whole_move<'a>(position: &Position, first: &'a str, words: &mut &[Token]) -> Cow<'a, str> {
    let cell = |name: Option<&str>| position.board().cell(name?);
    let mut text = Cow::Borrowed(first);
    while let Some(next) = words.first().filter(|next| next.follows_mark) {
        let Some(last) = cell(text.rsplit(DASHES).next()) else { break };
        let is_landing =
            |to| to != last && (position.at(to).is_none() || Some(to) == cell(first.split(DASHES).next()));
        let next_cell = cell(next.text.trim_end_matches(DOTS).split(DASHES).next());
        if text.contains(DASHES) && !next_cell.is_some_and(is_landing) {
            break;
        }
        text.to_mut().extend(["-", &next.text]);
        words.split_off_first();
    }
    text
}
