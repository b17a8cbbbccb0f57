//! Time, as a table's caller tells it.

/// Milliseconds for which servers have been running. Clocks count these, so they stop while the server is down.
pub type Millis = u64;

/// Milliseconds since 1970.
pub type WallTime = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub running: Millis,
    /// Unknown in rows of format 1, and on a table that is never stored.
    pub wall: Option<WallTime>,
}

/// In UTC, to the millisecond.
pub fn rfc_3339(wall: WallTime) -> Option<String> {
    let at = time::OffsetDateTime::from_unix_timestamp(i64::try_from(wall / 1000).ok()?).ok()?;
    let (hour, minute, second) = at.to_hms();
    let (year, month, day) = (at.year(), u8::from(at.month()), at.day());
    Some(format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{:03}Z", wall % 1000))
}

/// `None` too for a time before 1970.
pub fn read_rfc_3339(text: &str) -> Option<WallTime> {
    let at = time::OffsetDateTime::parse(text, &time::format_description::well_known::Rfc3339).ok()?;
    (at.unix_timestamp_nanos() / 1_000_000).try_into().ok()
}

/// A longer silence than this between two ticks of the running time means that nothing was running.
pub const LONGEST_TICK: Millis = 3_000;
