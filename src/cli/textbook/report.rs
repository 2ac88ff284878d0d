//! What is written and said when a textbook search has ended, or has been stopped.

use std::time::Duration;

use super::Textbook;
use super::arguments::Until;
use crate::cli::output::{Format, OutputArguments, describe, print, print_text, print_tour, say};
use crate::cli::work::Deadline;
use crate::cli::{Outcome, Status};
use crate::drawing::Scene;
use crate::format::{Content, JsonObject, Link, TextFormat, write_path};
use crate::model::{Answer, Message, PathView, Worded, message};
use crate::solver::DeadEndSearch;
use crate::textbook::{Prospect, Search, turning_point};
use crate::words::Wording;

/// How long the solver may take, after the search, to find where it went wrong.
const POST_MORTEM: Duration = Duration::from_secs(1);

impl Textbook {
    /// Searches, writes the result, and says what came of it.
    pub fn run(
        mut self,
        output: &OutputArguments,
        wording: Wording,
        deadline: &Deadline,
    ) -> Outcome<Status> {
        let answer = deadline.run(&mut self).unwrap_or(Answer::Unknown);
        let remarks = self.write(&answer, output, wording)?;
        let (status, verdict) = match &answer {
            Answer::Tour(tour) => (Status::Found, describe(tour)),
            Answer::None(reason) => (Status::NoTour, message!("solve-no-tour", reason)),
            _ => (Status::Unknown, self.stop().unwrap_or_else(|| deadline.verdict())),
        };
        [verdict].iter().chain(&remarks).for_each(|line| say(wording.say(line)));
        Ok(status)
    }

    /// The verdict on a search that `--until` has stopped.
    fn stop(&self) -> Option<Message> {
        let search = self.search()?;
        let (square, visited) = (self.problem.size().square(search.head()), search.path().len());
        let squares = self.problem.board().square_count();
        match self.until? {
            Until::DeadEnd if search.is_stuck() => {
                let moves = visited - 1;
                Some(message!("search-stopped-at-dead-end", square, moves, visited, squares))
            }
            Until::Placements(most) if search.placements() >= most => {
                Some(message!("search-stopped-as-asked", square, visited, squares))
            }
            _ => None,
        }
    }

    /// Gives what there is to say after the verdict.
    fn write(
        &self,
        answer: &Answer,
        output: &OutputArguments,
        wording: Wording,
    ) -> Outcome<Vec<Message>> {
        let (board, search) = (self.problem.board(), self.search());
        let (placements, backtracks) =
            search.map_or((0, 0), |it| (it.placements(), it.backtracks()));
        let stopped = search.filter(|_| *answer == Answer::Unknown);
        let mut remarks =
            Vec::from_iter(search.map(|_| message!("search-made", placements, backtracks)));
        let mut last_good = None;
        if let Some(search) = stopped
            && let Prospect::Doomed { last_good_step, reason } = prospect(search)
        {
            let turn = turning_point(board.size(), search.path(), last_good_step);
            remarks.push(message!("search-doomed", turn, reason = reason.message()));
            last_good = Some(last_good_step);
        }
        match (output.format, stopped) {
            (Format::Json, _) => print(|out| {
                let mut object = JsonObject::of_answer(out, board, answer, wording)?;
                object.field("placements", placements)?;
                object.field("backtracks", backtracks)?;
                stopped.map_or(Ok(()), |it| object.squares("path", board.size(), it.path()))?;
                last_good.map_or(Ok(()), |step| object.field("last_good_step", step))?;
                object.close()
            })?,
            (_, Some(search)) if self.stop().is_some() => print_path(search, output, wording)?,
            _ if let Answer::Tour(tour) = answer => print_tour(tour, false, output, wording)?,
            _ => {}
        }
        Ok(remarks)
    }
}

fn prospect(search: &Search) -> Prospect {
    let mut work = DeadEndSearch::new(search.problem().clone(), search.path().to_vec());
    Deadline::after(POST_MORTEM).run(&mut work).map_or(Prospect::Unknown, Prospect::from)
}

fn print_path(search: &Search, output: &OutputArguments, wording: Wording) -> Outcome<()> {
    let board = search.problem().board();
    match output.format.text() {
        Some(TextFormat::Link) => {
            let game = Content::Game { moves: search.path().to_vec() };
            let mut link = Link::new(search.problem().clone(), game);
            link.view.from_zero = output.from_zero;
            print_text(output, |out| writeln!(out, "{link}"))
        }
        Some(format) => {
            print(|out| write_path(out, board, search.path(), format, output.from_zero))
        }
        None => {
            let mut scene =
                Scene { appearance: output.picture.appearance(wording), ..Scene::new(board) };
            scene.mark_conditions(search.problem(), true);
            scene.lay(PathView { squares: search.path(), steps: search.steps() });
            output.print_scene(&scene)
        }
    }
}
