//! Finding a link in a text that somebody has pasted.

use halma_rules::Record;

use super::error::LinkError;
use super::game::{GameLink, Purpose};
use super::table::{self, TableLink};

/// A link that the game can open.
///
/// ```
/// use halma_protocol::{GameLink, Link, LinkError, Purpose, TableLink};
/// use halma_rules::Record;
///
/// let game = GameLink::new(Purpose::Review, Record::parse("[Variant \"star2\"] 1. o1:m5 c1:e5")?);
/// assert_eq!(Link::find(&format!("Look: https://example.org/#{}.", game.fragment()))?, game.into());
///
/// let seat = TableLink::new(Some("https://example.org/halma/".into()), "b7f3".into(), Some("09ac".into()));
/// assert_eq!(seat.to_string(), "https://example.org/halma/#table=1.b7f3.09ac");
/// assert_eq!(Link::find(&format!("Come and play: <{seat}>."))?, Link::Table(seat));
///
/// let invitation = TableLink::new(None, "b7f3".into(), None);
/// assert_eq!(Link::find("#table=1.b7f3. See you!")?, Link::Table(invitation));
/// assert_eq!(Link::find("#table=1."), Err(LinkError::DamagedTable));
/// assert_eq!(Link::find("#table=2.b7f3"), Err(LinkError::Newer));
/// assert_eq!(Link::find("#chapter=1.b7f3"), Err(LinkError::Missing));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Game(Box<GameLink>),
    Table(TableLink),
}

impl Link {
    /// The first link in a text, which a mail program may have wrapped.
    pub fn find(text: &str) -> Result<Link, LinkError> {
        if text.len() > Record::MAX_BYTES {
            return Err(LinkError::DamagedGame);
        }
        let read = |(start, mark): (usize, &str)| {
            let (key, value) = text[start + 1..].split(['#', '&']).next()?.split_once('=')?;
            match Purpose::ALL.into_iter().find(|purpose| purpose.key() == key) {
                Some(purpose) => Some(GameLink::read(purpose, value).map(Link::from)),
                None if mark == "#" && key == table::KEY => {
                    Some(TableLink::read(&text[..start], value).map(Link::Table))
                }
                None => None,
            }
        };
        text.match_indices(['#', '&']).find_map(read).unwrap_or(Err(LinkError::Missing))
    }
}

impl From<GameLink> for Link {
    fn from(link: GameLink) -> Link {
        Link::Game(Box::new(link))
    }
}
