//! What a reader thinks of a move, as chess writes it.

/// A judgement that follows a move in a record, such as `!` or `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveMark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Doubtful,
}

impl MoveMark {
    /// Every mark, in the order of `$1` to `$6`.
    pub const ALL: [MoveMark; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Doubtful];

    /// The characters with which a mark starts. Some keyboards join two signs into one.
    pub(super) const SIGNS: [char; 7] = ['!', '?', '$', '‼', '⁇', '⁉', '⁈'];

    pub fn symbol(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    pub(super) fn parse(text: &str) -> Option<MoveMark> {
        let spellings = Self::ALL.into_iter().zip(["!", "?", "‼", "⁇", "⁉", "⁈"]).zip(1..);
        let number = text.strip_prefix('$').and_then(|digits| digits.parse::<u8>().ok());
        let mut found = spellings
            .filter(|&((mark, joined), nth)| text == mark.symbol() || text == joined || number == Some(nth));
        found.next().map(|((mark, _), _)| mark)
    }
}
