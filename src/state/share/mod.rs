//! Taking what is on the board elsewhere: the sharing dialog, and the files being written.

mod format;
mod queue;
mod sheet;
mod subject;

use std::rc::Rc;

use super::effect::{Delivery, Effect, Order};
use super::fields::{Field, read_number};
use super::notices::{Handled, Refusal};
use super::outbox::Outbox;
use crate::jobs::{Export, Lane, Preview, Reply, Task, TextKind, copy_of};
use crate::model::words::grouped;
use crate::model::{Index, Problem, Worded};
use crate::picture::{Picture, PictureExport, PictureFormat};
pub(crate) use format::Format;
pub(crate) use queue::Queue;
pub(crate) use sheet::Sheet;
pub(crate) use subject::{Stretch, Subject};

/// The clipboard holds its text in one piece, where a download streams.
const MOST_COPIED_SQUARES: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareAction {
    Choose(Format),
    Transparent(bool),
    KeepStep(bool),
    /// How many steps of a search a GIF shows.
    SearchSteps(u32),
    Deliver(Delivery),
    /// Downloads the link, whichever format is chosen.
    SaveLink,
    /// Opens the device's share sheet.
    Send,
    Print,
    Cancel,
}

impl ShareAction {
    /// Whether it takes what is on the board away.
    pub fn delivers(self) -> bool {
        matches!(self, Self::Deliver(_) | Self::SaveLink | Self::Send | Self::Print)
    }
}

/// The choices in the dialog.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choices {
    pub format: Format,
    /// In pixels. `None` suits it to the board.
    pub width: Option<u32>,
    pub is_transparent: bool,
    pub keeps_step: bool,
    pub search_steps: u32,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            format: Format::Link,
            width: None,
            is_transparent: false,
            keeps_step: true,
            search_steps: 100,
        }
    }
}

#[derive(Default)]
pub(crate) struct Share {
    pub choices: Choices,
    /// `None` while it is being made.
    pub preview: Option<Result<Rc<Preview>, Refusal>>,
    /// The width and height of the picture, if it is made of pixels.
    pub pixels: Option<(u32, u32)>,
    pub queue: Queue,
    /// The choices and the link that the preview is of.
    previewed: Option<(Choices, String)>,
}

impl Share {
    pub fn act(&mut self, action: ShareAction, subject: &Subject, out: &mut Outbox) -> Handled {
        match action {
            ShareAction::Choose(format) => self.choices.format = format,
            ShareAction::Transparent(is_on) => self.choices.is_transparent = is_on,
            ShareAction::KeepStep(is_on) => self.choices.keeps_step = is_on,
            ShareAction::SearchSteps(steps) => self.choices.search_steps = steps,
            ShareAction::Deliver(delivery) => {
                self.deliver(self.choices.format, delivery, subject, out)?
            }
            ShareAction::SaveLink => {
                self.deliver(Format::Link, Delivery::Download, subject, out)?
            }
            ShareAction::Send => out.push(Effect::Share(subject.address(self.choices.keeps_step)?)),
            // The page makes the sheets, since it knows the verdict.
            ShareAction::Print => {}
            ShareAction::Cancel => self.queue.cancel(out),
        }
        Ok(())
    }

    pub fn take_width(&mut self, text: &str, wording: crate::words::Wording) -> Handled {
        let widths = PictureFormat::NARROWEST..=PictureFormat::Png.most_pixels().0;
        let width = (!text.trim().is_empty())
            .then(|| read_number(text, Field::PictureWidth, widths, wording));
        self.choices.width = width.transpose()?;
        Ok(())
    }

    /// Makes the preview, unless it is of this very subject with these choices.
    pub fn show(&mut self, subject: &Subject, out: &mut Outbox) {
        let wanted = Some((self.choices, subject.identity()));
        if self.previewed == wanted {
            return;
        }
        (self.previewed, self.pixels) = (wanted, None);
        out.stop(Lane::Preview);
        self.preview = match self.content(self.choices.format, subject) {
            Ok(Content::Text(text)) => Some(Ok(Rc::new(Preview::Text(text)))),
            Ok(Content::File { export, path, pixels }) => {
                self.pixels = pixels;
                out.start(Lane::Preview, Task::Preview(export), path);
                None
            }
            Err(refusal) => Some(Err(refusal)),
        };
    }

    pub fn hide(&mut self, out: &mut Outbox) {
        out.stop(Lane::Preview);
        (self.preview, self.previewed) = (None, None);
    }

    pub fn receive_preview(&mut self, reply: Reply) {
        if let Reply::Previewed(preview) = reply {
            self.preview = Some(Ok(Rc::new(preview)));
        }
    }

    fn deliver(
        &mut self,
        format: Format,
        delivery: Delivery,
        subject: &Subject,
        out: &mut Outbox,
    ) -> Handled {
        let (size, (suffix, media_type)) = (subject.problem.size(), format.suffix_and_type());
        let name = format!("knights-tour-{size}-{}{suffix}", subject.problem.start());
        let is_png = format == Format::Picture(PictureFormat::Png);
        match (self.content(format, subject)?, delivery) {
            (Content::Text(text), Delivery::Download) => {
                out.push(Effect::Save { name, text: text + "\n" })
            }
            (Content::Text(text), Delivery::Copy) => {
                out.push(Effect::Copy {
                    text,
                    confirmation: format!("{} copied", format.name()).into(),
                });
            }
            (_, Delivery::Copy) if !format.can_be_copied() => {
                return Err("Browsers cannot copy a GIF. Download it.".into());
            }
            (_, Delivery::Copy) if !is_png && size.area() > MOST_COPIED_SQUARES => {
                let (squares, most) = (grouped(size.area()), grouped(MOST_COPIED_SQUARES));
                return Err(format!(
                    "A {size} board has {squares} squares, too many to copy: the limit is {most}. \
                     It can be downloaded."
                )
                .into());
            }
            (Content::File { export, path, .. }, _) => {
                let media_type =
                    if delivery == Delivery::Copy && !is_png { "text/plain" } else { media_type };
                self.queue.add(export, path, Order { delivery, name, media_type }, out);
            }
        }
        Ok(())
    }

    fn content(&self, format: Format, subject: &Subject) -> Result<Content, Refusal> {
        match format {
            Format::Link => subject.address(self.choices.keeps_step).map(Content::Text),
            Format::Embed => subject.embed_code(self.choices.keeps_step).map(Content::Text),
            Format::Text(kind) => text_file(kind, subject),
            Format::Picture(format) => self.picture_file(format, subject),
        }
    }

    fn picture_file(&self, format: PictureFormat, subject: &Subject) -> Result<Content, Refusal> {
        let is_moving = matches!(format, PictureFormat::AnimatedSvg | PictureFormat::Gif);
        let scene = if is_moving { &subject.whole } else { &subject.shown };
        let mut picture = Picture::of(scene);
        picture.design.transparent =
            self.choices.is_transparent && Format::Picture(format).can_be_transparent();
        let export = PictureExport { format, width: self.choices.width };
        let measured = export.measure(&picture).map_err(|error| error.message())?;
        let export = match &subject.search {
            Some(Stretch { method, from }) if format == PictureFormat::Gif => Export::Search {
                picture,
                width: export.width,
                problem: subject.problem.clone(),
                method: *method,
                from: *from,
                steps: self.choices.search_steps.into(),
            },
            _ if is_moving && scene.path.squares.len() < 2 => {
                return Err("There are no moves on the board to animate.".into());
            }
            _ => Export::Picture(export, picture),
        };
        let (path, pixels) = (copy_of(scene.path.squares)?, format.is_pixels().then_some(measured));
        Ok(Content::File { export: export.into(), path, pixels })
    }
}

enum Content {
    Text(String),
    File { export: Box<Export>, path: Vec<Index>, pixels: Option<(u32, u32)> },
}

fn text_file(format: TextKind, subject: &Subject) -> Result<Content, Refusal> {
    let Subject { whole, problem, .. } = subject;
    let is_whole = whole.path.squares.len() == problem.board().square_count() as usize;
    if whole.may_have_faults || whole.path.squares.is_empty() {
        return Err(
            "There is no legal path on the board to write. A picture shows it as it is.".into()
        );
    }
    if format == TextKind::Json && !is_whole {
        return Err("JSON needs a whole tour. The other texts take an unfinished one.".into());
    }
    let from_zero = whole.appearance.wording.from_zero;
    let export = Export::Text { format, problem: Problem::clone(problem), from_zero }.into();
    Ok(Content::File { export, path: copy_of(whole.path.squares)?, pixels: None })
}
