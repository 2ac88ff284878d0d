//! Dates and times as the player's device has them.

use crate::puzzle::Date;
use crate::state::outbox::Clock;

const MINUTES_A_DAY: i64 = 24 * 60;

pub(super) fn today(clock: Clock) -> Date {
    Date::after_1970(local_minutes(clock).div_euclid(MINUTES_A_DAY) as u32)
}

/// Since 1970 began.
pub(super) fn seconds(clock: Clock) -> u32 {
    (clock.milliseconds / 1000.0) as u32
}

/// "today at 09:30", or "2026-03-14 at 09:30".
pub(super) fn moment(seconds: u32, now: Clock) -> String {
    let then = Clock { milliseconds: f64::from(seconds) * 1000.0, ..now };
    let day = if today(then) == today(now) { "today".into() } else { today(then).to_string() };
    let minutes = local_minutes(then).rem_euclid(MINUTES_A_DAY);
    format!("{day} at {:02}:{:02}", minutes / 60, minutes % 60)
}

/// "4:07", or "1:04:07".
pub(super) fn duration(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn local_minutes(clock: Clock) -> i64 {
    (i64::from(seconds(clock) / 60) + i64::from(clock.minutes_ahead)).max(0)
}
