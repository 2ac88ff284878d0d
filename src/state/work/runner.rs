//! Does a job, inside a worker or in a test.

use std::io::Write;

use super::fact_sheet::fact_sheet;
use super::{Reply, Request, Review, Task, advice};
use crate::count::Counter;
use crate::format::{TextFormat, TourCode, check_text, decode_text, write_tour};
use crate::model::{Answer, Facts, Index, Problem, Square, Tour};
use crate::picture::{SvgOptions, write_svg};
use crate::solver::{Solver, nearest_fix};
use crate::state::FileKind;
use crate::textbook::{Method, start_fate};

const COUNTING_SECONDS: u32 = 60;

/// What a job needs from the world.
pub(crate) trait Host {
    fn milliseconds(&self) -> f64;
    fn send(&mut self, reply: Reply, path: &[Index]);
    /// The bytes of the text to check.
    fn text(&mut self) -> Result<Vec<u8>, String>;
    /// Where an export goes.
    fn file(&mut self) -> &mut dyn Write;
}

#[derive(Default)]
pub(crate) struct Runner {
    /// A solver that ran out of time, with its question and first moves, for "keep trying".
    paused: Option<(Problem, Vec<Index>, Solver)>,
}

/// A job's time limit, and the pace of its progress reports.
pub(super) struct Timer<'a> {
    host: &'a mut dyn Host,
    began: f64,
    next_report: f64,
}

impl Timer<'_> {
    const REPORT_MILLISECONDS: f64 = 150.0;

    pub fn elapsed(&self) -> f64 {
        self.host.milliseconds() - self.began
    }

    fn is_report_due(&mut self) -> bool {
        let is_due = self.elapsed() >= self.next_report;
        if is_due {
            self.next_report = self.elapsed() + Self::REPORT_MILLISECONDS;
        }
        is_due
    }

    /// Runs a solver until it answers, or the job is this many milliseconds old.
    pub fn drive(&mut self, solver: &mut Solver, deadline: f64) -> Answer {
        loop {
            match solver.advance() {
                Some(answer) => return answer,
                None if self.elapsed() >= deadline => return Answer::Unknown,
                None if self.is_report_due() => {
                    let progress = solver.progress();
                    let activity = progress.activity().into();
                    self.host.send(Reply::Progress(activity, progress.fraction()), &[]);
                }
                None => {}
            }
        }
    }
}

impl Runner {
    pub fn run(&mut self, request: Request, host: &mut dyn Host) {
        let began = host.milliseconds();
        let mut timer = Timer { host, began, next_report: Timer::REPORT_MILLISECONDS };
        if let Err(cause) = self.try_run(request, &mut timer) {
            timer.host.send(Reply::Refused(cause), &[]);
        }
    }

    fn try_run(&mut self, request: Request, timer: &mut Timer) -> Result<(), String> {
        let Request { task, problem, path, .. } = request;
        let tour = |problem, path| Tour::from_indices(problem, path).map_err(|it| it.to_string());
        match task {
            Task::Solve(seconds) => self.solve(problem, path, seconds, timer),
            Task::Decode(code) => {
                let tour = code.decode(&problem).map_err(|error| error.to_string())?;
                timer.host.send(Reply::Tour(Some(code), timer.elapsed() as u32), tour.path());
            }
            Task::Check(options) => {
                let bytes = timer.host.text()?;
                let report =
                    check_text(&decode_text(&bytes), options).map_err(|it| it.to_string())?;
                timer.host.send(Review::reply(&report), report.path());
            }
            Task::Facts(from_zero) => {
                let sheet = fact_sheet(&Facts::of(&tour(problem, path)?), from_zero);
                timer.host.send(Reply::Facts(sheet), &[]);
            }
            Task::Advise => send_advice(advice::advise(&problem, path, timer), timer),
            Task::Rescue => send_advice(advice::rescue(&problem, &path, timer), timer),
            Task::Count(start) => count(&problem, start, timer),
            Task::Map(method, most_placements) => map(&problem, method, most_placements, timer),
            Task::Export(kind, options) => {
                export(&tour(problem, path)?, kind, options, timer.host.file())?;
                timer.host.send(Reply::Exported, &[]);
            }
        }
        Ok(())
    }

    fn solve(&mut self, problem: Problem, moves: Vec<Index>, seconds: u32, timer: &mut Timer) {
        let paused = self.paused.take().filter(|(it, begun, _)| (it, begun) == (&problem, &moves));
        let mut solver = match paused {
            Some((.., solver)) => solver,
            None if moves.is_empty() => Solver::new(problem.clone()),
            None => Solver::finishing(problem.clone(), moves.clone()),
        };
        match timer.drive(&mut solver, f64::from(seconds) * 1000.0) {
            Answer::Tour(tour) => {
                let milliseconds = timer.elapsed() as u32;
                drop(solver);
                let code = TourCode::encode(&tour);
                timer.host.send(Reply::Tour(Some(code), milliseconds), tour.path());
            }
            Answer::None(reason) => {
                let fix = moves.is_empty().then(|| nearest_fix(&problem, &reason)).flatten();
                let fix = fix.map(|fix| (fix.label, fix.problem));
                timer.host.send(Reply::None(reason, fix), &[]);
            }
            Answer::Unknown => {
                self.paused = Some((problem, moves, solver));
                timer.host.send(Reply::OutOfTime, &[]);
            }
        }
    }
}

fn send_advice(answer: Answer, timer: &mut Timer) {
    match answer {
        Answer::Tour(tour) => {
            timer.host.send(Reply::Tour(None, timer.elapsed() as u32), tour.path())
        }
        Answer::None(reason) => timer.host.send(Reply::None(reason, None), &[]),
        Answer::Unknown => timer.host.send(Reply::OutOfTime, &[]),
    }
}

fn count(problem: &Problem, start: Option<Square>, timer: &mut Timer) {
    let mut counter = Counter::new(problem.board().clone(), start, problem.is_closed());
    let reply = loop {
        match counter.advance() {
            Some(Ok(count)) => break Reply::Counted(Ok(count.to_string())),
            Some(Err(error)) => break Reply::Counted(Err(error.to_string())),
            None if timer.elapsed() >= f64::from(COUNTING_SECONDS) * 1000.0 => {
                break Reply::OutOfTime;
            }
            None if timer.is_report_due() => {
                timer.host.send(Reply::Progress(String::new(), Some(counter.fraction())), &[]);
            }
            None => {}
        }
    };
    timer.host.send(reply, &[]);
}

fn map(problem: &Problem, method: Method, most_placements: u32, timer: &mut Timer) {
    let (size, mut fates) = (problem.size(), Vec::new());
    for index in 0..size.area() {
        fates.push(start_fate(problem, method, size.square(index), most_placements.into()));
        if timer.is_report_due() {
            timer.host.send(Reply::Fates(std::mem::take(&mut fates), false), &[]);
        }
    }
    timer.host.send(Reply::Fates(fates, true), &[]);
}

fn export(
    tour: &Tour,
    kind: FileKind,
    options: SvgOptions,
    out: &mut dyn Write,
) -> Result<(), String> {
    let text = |out, format| write_tour(out, tour, format, options.from_zero);
    let written = match kind {
        FileKind::Svg | FileKind::AnimatedSvg | FileKind::Png => write_svg(out, tour, options),
        FileKind::Grid => text(out, TextFormat::Grid),
        FileKind::Moves => text(out, TextFormat::Moves),
        FileKind::Csv => text(out, TextFormat::Csv),
        FileKind::Json => text(out, TextFormat::Json),
        FileKind::Link => out.write_all(tour.to_link().as_bytes()),
    };
    written.map_err(|_| "this device has no room for so large a file".into())
}
