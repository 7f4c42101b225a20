//! The date and time by iOS's own time zone.

use chrono::{NaiveDateTime, TimeDelta, Utc};
use objc2_foundation::NSTimeZone;

/// The date and time where the player is. chrono looks for the zone in files that an app need not be able to read, and
/// then quietly takes UTC.
pub(crate) fn local_time() -> NaiveDateTime {
    // SAFETY: these getters take nothing, and the zone is never nil.
    let seconds_ahead = unsafe { NSTimeZone::localTimeZone().secondsFromGMT() };
    (Utc::now() + TimeDelta::seconds(seconds_ahead as i64)).naive_utc()
}
