//! The link to an online table.

use super::error::LinkError;

pub(super) const KEY: &str = "table";
const VERSION: &str = "1";
/// The most characters after the `=`, which is far more than an id and a key take.
const LONGEST: usize = 200;

/// An invitation to an online table, or a private link to one of its seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableLink {
    /// The web address before the `#`.
    pub site: Option<String>,
    pub id: String,
    /// The seat's key. Only a private link has it, to move the seat to another device.
    pub key: Option<String>,
}

impl TableLink {
    pub fn new(site: Option<String>, id: String, key: Option<String>) -> Self {
        Self { site, id, key }
    }

    /// Reads a link from the text `before` its `#` and `after` its `=`.
    ///
    /// The id and the key then have only characters that are safe in a path or a header.
    pub(super) fn read(before: &str, after: &str) -> Result<Self, LinkError> {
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
            (Some(version), Some(_)) if version.parse::<u32>().is_ok() => Err(LinkError::Newer),
            _ => Err(LinkError::DamagedTable),
        }
    }
}

impl std::fmt::Display for TableLink {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}#{KEY}={VERSION}.{}", self.site.as_deref().unwrap_or_default(), self.id)?;
        self.key.iter().try_for_each(|key| write!(f, ".{key}"))
    }
}
