//! What a record says beside its game: names, a date, other tags, and its study. None of it affects play.

use chrono::{Datelike, NaiveDate};

use super::tree::Tree;
use crate::seat::{Colour, Seat};

/// The tags, comments, marks and variations of a [`Record`](crate::Record), which do not affect its game.
///
/// ```
/// use halma_rules::{Record, Seat};
///
/// let record = Record::parse("[Variant \"star2\"] [NameA \"Ada\"] [Event \"Tea\"] 1. o1:m5 {bold}")?;
/// assert_eq!(record.notes.name(Seat::A), Some("Ada"));
/// assert!(record.to_string().ends_with("[Event \"Tea\"]\n\n1. o1:m5 {bold}\n"));
/// # Ok::<(), halma_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The tags' names and values, in the order of the file.
    pub(crate) tags: Vec<(String, String)>,
    /// The comments, marks and variations. They hang on moves from the start, so the game may go on or back.
    pub(super) tree: Tree,
}

impl Notes {
    /// The value of the first tag of that name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
    }

    /// Replaces the tag of that name, or removes it if there is no value.
    fn set_tag(&mut self, name: &str, value: Option<String>) {
        self.tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        self.tags.extend(value.map(|value| (name.to_owned(), value)));
    }

    /// What the game is called.
    pub fn title(&self) -> Option<&str> {
        self.tag("Title")
    }

    pub fn set_title(&mut self, title: Option<&str>) {
        self.set_tag("Title", title.map(str::to_owned));
    }

    /// Whether there is any comment, mark or variation.
    pub fn has_study(&self) -> bool {
        self.tree != Tree::default()
    }

    /// The name of the seat's player.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.tag(&format!("Name{seat}"))
    }

    pub fn set_name(&mut self, seat: Seat, name: Option<&str>) {
        self.set_tag(&format!("Name{seat}"), name.map(str::to_owned));
    }

    /// The colour that the seat's player chose in place of the usual one.
    pub fn colour(&self, seat: Seat) -> Option<Colour> {
        self.tag(&format!("Colour{seat}"))?.parse().ok()
    }

    pub fn set_colour(&mut self, seat: Seat, colour: Option<Colour>) {
        self.set_tag(&format!("Colour{seat}"), colour.map(|colour| colour.to_string()));
    }

    /// The day on which the game began. It is `None` also for `2026.??.??`, and for a day that no calendar has.
    pub fn date(&self) -> Option<NaiveDate> {
        let parts: Vec<&str> = self.tag("Date")?.split(['.', '-', '/']).map(str::trim).collect();
        let [year, month, day] = parts[..] else { return None };
        let year = year.parse().ok().filter(|year| (1000..=9999).contains(year))?;
        NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
    }

    pub fn set_date(&mut self, date: NaiveDate) {
        self.set_tag("Date", Some(format!("{:04}.{:02}.{:02}", date.year(), date.month(), date.day())));
    }
}
