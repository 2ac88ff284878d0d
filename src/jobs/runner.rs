//! Does a job, inside a worker or in a test.

use std::io::Write;

use super::message::{EngineTask, FileTask, FirstTour, Reply};
use super::reporter::JobClock;
use super::solve::{Found, Solving, solve_rectangle, suggest};
use super::{check, count, improve, longest, play, watch};
use crate::effort::{Activity, WorkStatus};
use crate::format::TourCode;
use crate::model::{Answer, Facts, Index, Message, Problem, Tour, Worded, message};

const REPORT_MILLISECONDS: f64 = 150.0;
/// A larger tour is shown first and linked afterwards, since its link takes a second walk.
const MOST_SQUARES_LINKED_FIRST: u32 = 2_000_000;

/// What a job needs from the world.
pub(crate) trait Host {
    fn milliseconds(&self) -> f64;
    fn send(&mut self, reply: Reply, path: &[Index], is_last: bool);
    /// Where an export goes. It travels beside the next `Reply::Exported`.
    fn new_file(&mut self) -> Box<dyn Write>;
}

#[derive(Default)]
pub(crate) struct Runner {
    solving: Solving,
}

struct Job<'a> {
    host: &'a mut dyn Host,
    began: f64,
    next_report: f64,
}

impl Runner {
    pub fn run(&mut self, task: EngineTask, path: Vec<Index>, host: &mut dyn Host) {
        Job::run(host, |job| self.try_run(task, path, job));
    }

    pub fn run_first_tour(&mut self, task: FirstTour, host: &mut dyn Host) {
        Job::run(host, |job| self.try_run_first_tour(task, job));
    }

    pub fn run_on_files(&mut self, task: FileTask, path: Vec<Index>, host: &mut dyn Host) {
        Job::run(host, |job| run_on_files(task, path, job));
    }

    fn try_run_first_tour(&mut self, task: FirstTour, job: &mut Job) -> Result<(), Message> {
        match task {
            FirstTour::Solve(question) => {
                let answer = solve_rectangle(question, job)?;
                job.finish_with(answer, false);
            }
            FirstTour::Decode(problem, code) => {
                let Ok(tour) = code.decode(&problem) else {
                    job.finish(Reply::Damaged, &[]);
                    return Ok(());
                };
                job.finish(
                    Reply::Tour(Found { code: Some(code), ..Found::of(&tour) }),
                    tour.path(),
                );
            }
        }
        Ok(())
    }

    fn try_run(
        &mut self,
        task: EngineTask,
        path: Vec<Index>,
        job: &mut Job,
    ) -> Result<(), Message> {
        match task {
            EngineTask::Solve { problem, seconds } => {
                let show = |job: &mut Job, tour: &Tour, found| {
                    job.host.send(Reply::Draft(found), tour.path(), false)
                };
                let (answer, is_plain) = self.solving.solve(&problem, path, seconds, job, show)?;
                job.finish_with(answer, is_plain);
            }
            EngineTask::Suggest(problem, reason) => {
                let fixes = suggest(&problem, &reason, job);
                job.finish(Reply::Fixes(fixes), &[]);
            }
            EngineTask::Longest(problem, linked) => {
                match longest::longest(&problem, linked, job)? {
                    Some((found, part)) => job.finish(Reply::Longest(Some(found)), part.path()),
                    None => job.finish(Reply::Longest(None), &[]),
                }
            }
            EngineTask::Trace(tracing) => {
                let (tour, left_out) = longest::trace(&tracing, job)?;
                job.finish(Reply::Traced(tour.problem().clone(), left_out), tour.path());
            }
            EngineTask::Rearrange(problem, how) => {
                let tour = how.apply(&tour_of(problem, path)?);
                job.finish(Reply::Rearranged(tour.problem().clone()), tour.path());
            }
            EngineTask::Improve(problem) => {
                let show =
                    |job: &mut Job, tour: &Tour| job.send_linked(tour, Found::of(tour), false);
                improve::improve(tour_of(problem, path)?, job, show)?;
                job.finish(Reply::Improved, &[]);
            }
            EngineTask::Outlook(problem) => {
                let dead_end = check::dead_end(problem, path, job);
                job.finish(Reply::DeadEnd(dead_end), &[]);
            }
            EngineTask::Facts(problem) => {
                job.finish(Reply::Facts(Facts::of(&tour_of(problem, path)?).into()), &[]);
            }
            EngineTask::Link(problem) => {
                let tour = tour_of(problem, path)?;
                job.finish_with_link(&tour, Found::of(&tour));
            }
            EngineTask::Count(problem) => {
                let reply = count::count(problem, job).map_or(Reply::OutOfTime, Reply::Counted);
                job.finish(reply, &[]);
            }
            EngineTask::Map { problem, way, most_placements } => {
                let mut unsent = Vec::new();
                for grade in watch::grades(&problem, way, most_placements) {
                    unsent.push(grade);
                    if job.is_report_due() {
                        job.host.send(Reply::Grades(std::mem::take(&mut unsent)), &[], false);
                    }
                }
                job.finish(Reply::Grades(unsent), &[]);
            }
            EngineTask::Doom(problem) => {
                let prospect = watch::prospect(problem, path, job);
                job.finish(Reply::Prospect(prospect), &[]);
            }
            EngineTask::Play(task) => {
                let (reply, path) = play::run(task, path, job);
                job.finish(Reply::Play(reply), &path);
            }
        }
        Ok(())
    }
}

fn run_on_files(task: FileTask, path: Vec<Index>, job: &mut Job) -> Result<(), Message> {
    match task {
        FileTask::Check(text, options) => {
            let (reply, path) = check::read(&text.body, options)?;
            job.finish(reply, &path);
        }
        FileTask::Mark(files, options) => {
            let rows = check::mark(&files, options, job);
            job.finish(Reply::Marked(rows), &[]);
        }
        FileTask::Export(ticket, export) => {
            let mut file = job.host.new_file();
            let mut progress =
                |done, all| job.report(Activity::Writing.message(), Some(done as f32 / all as f32));
            export.write(path, &mut file, &mut progress)?;
            file.flush().map_err(|_| message!("notice-no-memory"))?;
            job.finish(Reply::Exported(ticket), &[]);
        }
        FileTask::Preview(export) => job.finish(Reply::Previewed(export.preview(path)?), &[]),
    }
    Ok(())
}

fn tour_of(problem: Problem, path: Vec<Index>) -> Result<Tour, Message> {
    Tour::from_indices(problem, path).map_err(|error| error.message())
}

impl Job<'_> {
    fn run(host: &mut dyn Host, work: impl FnOnce(&mut Job) -> Result<(), Message>) {
        let mut job = Job { began: host.milliseconds(), host, next_report: REPORT_MILLISECONDS };
        if let Err(cause) = work(&mut job) {
            job.finish(Reply::Refused(cause), &[]);
        }
    }

    fn finish_with(&mut self, answer: Answer, is_plain: bool) {
        match answer {
            Answer::Tour(tour) => {
                let milliseconds = self.elapsed() as u32;
                self.finish_with_tour(&tour, Found { milliseconds, is_plain, ..Found::of(&tour) });
            }
            Answer::None(reason) => self.finish(Reply::None(reason), &[]),
            Answer::Unknown => self.finish(Reply::OutOfTime, &[]),
        }
    }

    fn finish(&mut self, reply: Reply, path: &[Index]) {
        self.host.send(reply, path, true);
    }

    fn send_linked(&mut self, tour: &Tour, found: Found, is_last: bool) {
        let code = Some(TourCode::encode(tour));
        self.host.send(Reply::Tour(Found { code, ..found }), tour.path(), is_last);
    }

    fn finish_with_tour(&mut self, tour: &Tour, found: Found) {
        if tour.size().area() <= MOST_SQUARES_LINKED_FIRST {
            return self.send_linked(tour, found, true);
        }
        self.host.send(Reply::Tour(found.clone()), tour.path(), false);
        self.finish_with_link(tour, found);
    }

    fn finish_with_link(&mut self, tour: &Tour, found: Found) {
        self.finish(Reply::Linked(Found { code: Some(TourCode::encode(tour)), ..found }), &[]);
    }
}

impl JobClock for Job<'_> {
    fn elapsed(&self) -> f64 {
        self.host.milliseconds() - self.began
    }

    fn is_report_due(&mut self) -> bool {
        let now = self.elapsed();
        let is_due = now >= self.next_report;
        if is_due {
            self.next_report = now + REPORT_MILLISECONDS;
        }
        is_due
    }

    fn report(&mut self, activity: Message, fraction: Option<f32>) {
        if self.is_report_due() {
            let progress = WorkStatus { activity, fraction };
            self.host.send(Reply::Progress(progress), &[], false);
        }
    }
}
