//! Measures a whole process, as the kernel accounts for it.

use std::process::{Command, Stdio};

#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time together.
    pub seconds: f64,
    pub peak_bytes: f64,
}

/// `knights-tour`, with arguments that single spaces separate.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    command.args(arguments.split(' '));
    command
}

/// Runs a command, which must succeed.
#[expect(clippy::zombie_processes, reason = "wait4 reaps the child")]
pub fn measure(command: &mut Command) -> Cost {
    let child =
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("a program to run");
    let mut status = 0;
    // SAFETY: `rusage` is plain data, and both pointers outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) > 0);
        usage
    };
    assert_eq!(status, 0, "{command:?} failed");
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Cost {
        seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime),
        peak_bytes: usage.ru_maxrss as f64 * unit,
    }
}

/// Runs the commands in turns, so that a busy spell falls on all alike. Gives each one's median
/// time and highest peak.
pub fn medians(rounds: usize, commands: &mut [Command]) -> Vec<Cost> {
    let rounds: Vec<Vec<Cost>> =
        (0..rounds).map(|_| commands.iter_mut().map(measure).collect()).collect();
    let summary = |place: usize| Cost {
        seconds: median(rounds.iter().map(|round| round[place].seconds).collect()),
        peak_bytes: highest(rounds.iter().map(|round| round[place].peak_bytes)),
    };
    (0..commands.len()).map(summary).collect()
}

/// The CPU time of this process so far.
pub fn own_seconds() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer outlives the call.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn highest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}
