//! Dates and times as the player's device has them.

use crate::model::{Message, message};
use crate::puzzle::Date;
use crate::state::outbox::Clock;

const MINUTES_A_DAY: i64 = 24 * 60;

pub(crate) fn today(clock: Clock) -> Date {
    Date::after_1970(local_minutes(clock).div_euclid(MINUTES_A_DAY) as u32)
}

/// Since 1970 began.
pub(super) fn seconds(clock: Clock) -> u32 {
    (clock.milliseconds / 1000.0) as u32
}

/// "today at 09:30", or "2026-03-14 at 09:30".
pub(super) fn moment(then: Clock, now: Clock) -> Message {
    let minutes = local_minutes(then).rem_euclid(MINUTES_A_DAY);
    let [hour, minute] = [minutes / 60, minutes % 60].map(|number| format!("{number:02}"));
    match today(then) {
        date if date == today(now) => message!("moment-today", hour, minute),
        date => message!("moment", date, hour, minute),
    }
}

/// "4:07", or "1:04:07".
pub(crate) fn duration(milliseconds: u32) -> Message {
    let all = milliseconds.div_ceil(1000);
    let (hours, minutes, seconds) = (all / 3600, all / 60 % 60, format!("{:02}", all % 60));
    match hours {
        0 => message!("duration-minutes", minutes, seconds),
        _ => message!("duration-hours", hours, minutes = format!("{minutes:02}"), seconds),
    }
}

fn local_minutes(clock: Clock) -> i64 {
    (i64::from(seconds(clock) / 60) + i64::from(clock.minutes_ahead)).max(0)
}
