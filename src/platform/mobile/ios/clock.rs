//! The date by iOS's own time zone.

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use objc2_foundation::{NSDate, NSTimeZone};

/// The date where the player is, at that moment. chrono looks for the zone in files that an app need not be able to
/// read, and then quietly takes UTC.
pub(crate) fn local_date(moment: DateTime<Utc>) -> NaiveDate {
    // SAFETY: any number of seconds makes a date, and the zone is never nil.
    let seconds_ahead = unsafe {
        let date = NSDate::dateWithTimeIntervalSince1970(moment.timestamp() as f64);
        NSTimeZone::localTimeZone().secondsFromGMTForDate(&date)
    };
    (moment + TimeDelta::seconds(seconds_ahead as i64)).date_naive()
}
