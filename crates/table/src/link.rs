//! The link to a table. `docs/rules.md` gives the format.

const MARK: &str = "#table=";
const VERSION: &str = "1";
/// Far more than an id and a key take.
const LONGEST: usize = 200;

/// ```
/// use halma_table::{TableLink, TableLinkFault};
///
/// let link = TableLink::new(Some("https://example.org/halma/".into()), "b7f3".into(), Some("09ac".into()));
/// assert_eq!(link.to_string(), "https://example.org/halma/#table=1.b7f3.09ac");
/// assert_eq!(TableLink::find(&format!("Come and play: <{link}>.")), Ok(link));
///
/// let invitation = TableLink::new(None, "b7f3".into(), None);
/// assert_eq!(TableLink::find("#table=1.b7f3. See you!"), Ok(invitation));
/// assert_eq!(TableLink::find("#table=1."), Err(TableLinkFault::Damaged));
/// assert_eq!(TableLink::find("#table=2.b7f3"), Err(TableLinkFault::Newer));
/// assert_eq!(TableLink::find("#game=1.b7f3"), Err(TableLinkFault::Missing));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableLink {
    /// The web address before the `#`.
    pub site: Option<String>,
    pub id: String,
    /// Only in a private link, which moves a seat to another device.
    pub key: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableLinkFault {
    #[error("there is no link to a table in that text")]
    Missing,
    #[error("the link was cut short or changed")]
    Damaged,
    #[error("the link comes from a newer version of the game")]
    Newer,
}

impl TableLink {
    pub fn new(site: Option<String>, id: String, key: Option<String>) -> Self {
        Self { site, id, key }
    }

    /// The first link in a text. Its id and key have only characters that are safe in a path or a header.
    pub fn find(text: &str) -> Result<Self, TableLinkFault> {
        let (before, after) = text.split_once(MARK).ok_or(TableLinkFault::Missing)?;
        let start = before.rfind("https://").max(before.rfind("http://"));
        let site = start.map(|start| &before[start..]).filter(|site| !site.contains(char::is_whitespace));
        let is_part = |symbol: char| symbol.is_ascii_alphanumeric() || "-_.".contains(symbol);
        let value = after.split(|symbol| !is_part(symbol)).next().filter(|value| value.len() <= LONGEST);
        let mut fields = value.into_iter().flat_map(|value| value.split_terminator('.'));
        match (fields.next(), fields.next().filter(|id| !id.is_empty())) {
            (Some(VERSION), Some(id)) => {
                let key = fields.next().filter(|key| !key.is_empty());
                Ok(Self::new(site.map(str::to_owned), id.to_owned(), key.map(str::to_owned)))
            }
            (Some(version), Some(_)) if version.parse::<u32>().is_ok() => Err(TableLinkFault::Newer),
            _ => Err(TableLinkFault::Damaged),
        }
    }
}

impl std::fmt::Display for TableLink {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{MARK}{VERSION}.{}", self.site.as_deref().unwrap_or_default(), self.id)?;
        self.key.iter().try_for_each(|key| write!(f, ".{key}"))
    }
}
