//! Running sliced work against the clock, with a progress bar on a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::output::wording;
use crate::effort::{Work, WorkStatus};
use crate::model::{Argument, Message, message};

/// Work that ends sooner shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(300);
const BAR_LENGTH: u64 = 1000;

#[derive(Args)]
pub struct TimeArguments {
    /// Give up after this long; inf never does
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

/// Puts a command's own default in the help.
pub fn time_limit_of(default: &'static str) -> impl Fn(clap::Arg) -> clap::Arg {
    move |flag| flag.help(format!("Give up after this long; inf never does [default: {default}]"))
}

fn seconds(text: &str) -> Result<Duration, Message> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(message!("time-limit-unreadable")),
    }
}

/// The one time limit that all the stages of a command share.
pub struct Deadline {
    began: Instant,
    limit: Duration,
}

impl Deadline {
    pub fn start(arguments: &TimeArguments, default: Duration) -> Self {
        Self { began: Instant::now(), limit: arguments.time_limit.unwrap_or(default) }
    }

    /// For work that has no `--time-limit`.
    pub fn after(limit: Duration) -> Self {
        Self { began: Instant::now(), limit }
    }

    /// Allows more time, unless the limit is the user's own.
    pub fn extend_default(&mut self, arguments: &TimeArguments, seconds: u32) {
        if arguments.time_limit.is_none() {
            self.limit += Duration::from_secs(seconds.into());
        }
    }

    pub fn restart(&mut self) {
        self.began = Instant::now();
    }

    /// Does at least one slice. `None` means that the time ran out.
    pub fn run<W: Work>(&self, work: &mut W) -> Option<W::Result> {
        let mut bar = None;
        let result = loop {
            let result = work.slice();
            let elapsed = self.began.elapsed();
            if result.is_some() || elapsed >= self.limit {
                break result;
            }
            if elapsed >= QUIET_TIME
                && let Some(WorkStatus { activity, fraction }) = work.status()
                && let Some(bar) = bar.get_or_insert_with(terminal_bar)
            {
                // Where the work cannot tell how far it is, the bar shows the time used.
                let fraction = fraction.unwrap_or(elapsed.div_duration_f32(self.limit));
                bar.set_message(wording().say(activity));
                bar.set_position((fraction * BAR_LENGTH as f32) as u64);
            }
        };
        if let Some(bar) = bar.flatten() {
            bar.finish_and_clear();
        }
        result
    }

    /// "the time limit of 10 s".
    pub fn name(&self) -> Message {
        message!("time-limit", seconds = Argument::Decimal(self.limit.as_secs_f64().to_string()))
    }

    /// The verdict when the time runs out.
    pub fn verdict(&self) -> Message {
        message!("time-limit-reached", limit = self.name())
    }
}

fn terminal_bar() -> Option<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:24}] {elapsed:>3} {wide_msg}").ok()?;
    let bar = || ProgressBar::new(BAR_LENGTH).with_style(style.progress_chars("=> "));
    io::stderr().is_terminal().then(bar)
}
