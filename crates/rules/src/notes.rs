//! What a record says beside its game: names, a date, other tags and comments. None of it affects play.

use crate::seat::{Colour, Seat};

/// The tags and comments that travel with a [`Game`](crate::Game).
///
/// ```
/// use halma_rules::{Record, Seat};
///
/// let record = Record::parse("[Variant \"star2\"] [NameA \"Ada\"] [Event \"Tea\"] 1. o1:m5 {bold}")?;
/// assert_eq!(record.game.notes().name(Seat::A), Some("Ada"));
/// assert!(record.to_string().ends_with("[Event \"Tea\"]\n\n1. o1:m5 {bold}\n"));
/// # Ok::<(), halma_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Names and values, in the order of the file.
    pub(crate) tags: Vec<(String, String)>,
    /// Each after so many turns, in order.
    pub(crate) comments: Vec<(usize, String)>,
}

/// A day, as the `Date` tag gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        (year <= 9999 && (1..=12).contains(&month) && (1..=31).contains(&day)).then_some(Date {
            year,
            month,
            day,
        })
    }
}

impl Notes {
    /// The value of the first tag of that name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
    }

    /// `None` removes the tag.
    fn set_tag(&mut self, name: &str, value: Option<String>) {
        self.tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        self.tags.extend(value.map(|value| (name.to_owned(), value)));
    }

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

    /// `None` also if it is partly unknown, as in `2026.??.??`.
    pub fn date(&self) -> Option<Date> {
        let parts: Vec<&str> = self.tag("Date")?.split(['.', '-', '/']).map(str::trim).collect();
        let [year, month, day] = parts[..] else { return None };
        Date::new(year.parse().ok().filter(|&year| year >= 1000)?, month.parse().ok()?, day.parse().ok()?)
    }

    pub fn set_date(&mut self, date: Option<Date>) {
        self.set_tag("Date", date.map(|Date { year, month, day }| format!("{year:04}.{month:02}.{day:02}")));
    }

    /// The tags alone.
    #[must_use]
    pub fn without_comments(&self) -> Notes {
        Notes { tags: self.tags.clone(), comments: Vec::new() }
    }
}
