//! A worksheet to print: the teacher's choices, and the pages that a worker draws from them.

use super::PlayAction;
use crate::jobs::{EngineTask, Lane, PlayTask};
use crate::model::{Board, Message, Problem, Size, message};
use crate::picture::Printed;
use crate::puzzle::{Level, Worksheet};
use crate::state::effect::{Effect, History};
use crate::state::outbox::Outbox;
use crate::state::share::Sheet;
use crate::state::verdict::{StatusKind, VerdictCard};
use crate::words::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorksheetAction {
    Level(Level),
    Count(u32),
    PerPage(u32),
    Answers(bool),
    OtherPuzzles,
    /// Shows a page, counted from 0.
    Turn(usize),
    Print,
}

#[derive(Clone, Copy, PartialEq)]
enum Drawing {
    Unasked,
    Asked,
    Done,
    Failed,
}

pub(crate) struct WorksheetPreview {
    pub worksheet: Worksheet,
    /// As SVG. The old ones stay in view while the new are drawn.
    pub pages: Vec<String>,
    pub shown: usize,
    /// The first puzzle, which stands for the sheet wherever one board is needed.
    pub(super) board: Problem,
    wording: Wording,
    drawing: Drawing,
    /// Print was pressed before the pages had come.
    print_is_due: bool,
}

impl WorksheetPreview {
    pub(super) fn new(worksheet: Worksheet) -> Self {
        Self {
            worksheet,
            pages: Vec::new(),
            shown: 0,
            board: Board::new(Size::CHESSBOARD).into(),
            wording: Wording::default(),
            drawing: Drawing::Unasked,
            print_is_due: false,
        }
    }

    pub(super) fn act(&mut self, action: WorksheetAction, out: &mut Outbox) {
        let (before, sheet) = (self.worksheet, &mut self.worksheet);
        match action {
            WorksheetAction::Level(level) => sheet.first.level = level,
            WorksheetAction::Count(count) => sheet.count = count,
            WorksheetAction::PerPage(per_page) => sheet.per_page = per_page,
            WorksheetAction::Answers(is_on) => sheet.has_answers = is_on,
            WorksheetAction::OtherPuzzles => {
                sheet.first = sheet.first.after(sheet.count);
                out.record(History::Push);
            }
            WorksheetAction::Turn(page) if page < self.pages.len() => self.shown = page,
            WorksheetAction::Turn(_) => {}
            WorksheetAction::Print => self.print(out),
        }
        if self.worksheet != before {
            self.drawing = Drawing::Unasked;
            out.record(History::Replace);
        }
    }

    /// Asks for the pages, if the choices or the wording have changed.
    pub(super) fn resume(&mut self, wording: Wording, out: &mut Outbox) {
        let wording = wording.on(Size::CHESSBOARD);
        if self.drawing == Drawing::Unasked || self.wording != wording {
            (self.drawing, self.wording) = (Drawing::Asked, wording);
            let task = PlayTask::Worksheet(self.worksheet, wording);
            out.start(Lane::Play, EngineTask::Play(task), Vec::new());
        }
    }

    pub(super) fn receive(&mut self, board: Problem, pages: Vec<String>, out: &mut Outbox) {
        (self.board, self.pages, self.drawing) = (board, pages, Drawing::Done);
        self.shown = self.shown.min(self.pages.len().saturating_sub(1));
        if self.print_is_due {
            self.print(out);
        }
    }

    /// Its job has been stopped, or has failed.
    pub(super) fn interrupt(&mut self, has_failed: bool) {
        if self.drawing == Drawing::Asked {
            self.drawing = if has_failed { Drawing::Failed } else { Drawing::Unasked };
            self.pages.clear();
        }
        self.print_is_due = false;
    }

    fn print(&mut self, out: &mut Outbox) {
        self.print_is_due = self.drawing != Drawing::Done;
        match self.sheets() {
            Some(sheets) => out.push(Effect::Print(sheets)),
            None if self.drawing == Drawing::Failed => self.drawing = Drawing::Unasked,
            None => {}
        }
    }

    /// `None` until the pages are those of the choices.
    pub(super) fn sheets(&self) -> Option<Vec<Sheet>> {
        let sheet = |page: &String| Sheet {
            boards: vec![(Message::nothing(), Printed::Svg(page.clone()))],
            ..Sheet::new(Message::nothing(), Message::nothing())
        };
        (self.drawing == Drawing::Done).then(|| self.pages.iter().map(sheet).collect())
    }

    pub(super) fn verdict(&self) -> VerdictCard<PlayAction> {
        let (kind, detail) = match self.drawing {
            Drawing::Unasked | Drawing::Asked => (StatusKind::Working, message!("puzzle-making")),
            Drawing::Failed => (StatusKind::Unknown, message!("worksheet-failed")),
            Drawing::Done => {
                let (count, pages) = (self.worksheet.count, self.pages.len());
                (StatusKind::Partial, message!("worksheet-summary", count, pages))
            }
        };
        VerdictCard::new(kind, message!("worksheet-title"), detail)
    }
}
