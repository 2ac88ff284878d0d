//! Taking what is on the board elsewhere: the sharing dialog, and the files being written.

mod address;
mod choices;
mod format;
mod queue;
mod sheet;
mod subject;

use std::rc::Rc;

use super::effect::{Delivery, Effect, Order};
use super::fields::Field;
use super::notices::{Handled, Refusal};
use super::outbox::Outbox;
use crate::format::Content;
use crate::jobs::{Export, FileTask, Lane, Preview, Reply, TextKind, copy_of};
use crate::model::{Index, Message, Problem, Worded, message};
use crate::picture::{Design, Picture, PictureExport, PictureFormat};
pub(crate) use address::{SharedLink, long_link_note};
pub(crate) use choices::{Choices, LinkChoices};
pub(crate) use format::Format;
pub(crate) use queue::Queue;
pub(crate) use sheet::Sheet;
use subject::openable;
pub(crate) use subject::{Stretch, Subject};

/// The clipboard holds its text in one piece, where a download streams.
const MOST_COPIED_SQUARES: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareAction {
    Choose(Format),
    Design(Design),
    Link(LinkChoices),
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

#[derive(Default)]
pub(crate) struct Share {
    pub choices: Choices,
    /// `None` while it is being made.
    pub preview: Option<Result<Rc<Preview>, Refusal>>,
    /// The width and height of the picture, if it is made of pixels.
    pub pixels: Option<(u32, u32)>,
    /// What the other person will get.
    pub promise: Option<Message>,
    /// Whether the board is a puzzle in which numbers are written.
    pub has_entries: bool,
    pub queue: Queue,
    /// The choices and the link that the preview is of.
    previewed: Option<(Choices, String)>,
}

impl Share {
    pub fn act(&mut self, action: ShareAction, subject: &Subject, out: &mut Outbox) -> Handled {
        match action {
            ShareAction::Choose(format) => self.choices.format = format,
            ShareAction::Design(design) => self.choices.design = design,
            ShareAction::Link(choices) => self.choices.link = choices,
            ShareAction::SearchSteps(steps) => self.choices.search_steps = steps,
            ShareAction::Deliver(delivery) => {
                self.deliver(self.choices.format, delivery, subject, out)?
            }
            ShareAction::SaveLink => {
                self.deliver(Format::Link, Delivery::Download, subject, out)?
            }
            ShareAction::Send => {
                out.push(Effect::Share(openable(subject.address(self.choices.link)?)?))
            }
            // The page makes the sheets, since it knows the verdict.
            ShareAction::Print => {}
            ShareAction::Cancel => self.queue.cancel(out),
        }
        Ok(())
    }

    /// Makes the preview, unless it is of this very subject with these choices.
    pub fn show(&mut self, subject: &Subject, out: &mut Outbox) {
        let wanted = Some((self.choices, subject.identity()));
        if self.previewed == wanted {
            return;
        }
        (self.previewed, self.pixels) = (wanted, None);
        self.promise = Some(self.promise(subject));
        self.has_entries = subject.link.as_ref().is_some_and(
            |link| matches!(&link.content, Content::Puzzle { entries, .. } if !entries.is_empty()),
        );
        out.stop(Lane::Preview);
        self.preview = match self.parcel(self.choices.format, subject) {
            Ok(Parcel::Text(text)) => Some(Ok(Rc::new(Preview::Text(text)))),
            Ok(Parcel::File { export, path, pixels }) => {
                self.pixels = pixels;
                out.start(Lane::Preview, FileTask::Preview(export), path);
                None
            }
            Err(refusal) => Some(Err(refusal)),
        };
    }

    fn promise(&self, subject: &Subject) -> Message {
        let Choices { format, link, .. } = self.choices;
        let mut sentences = Vec::from_iter(format.purpose());
        if let Ok(shared) = subject.shared_link(link)
            && format.is_address()
        {
            sentences.push(shared.promise());
            sentences.extend(long_link_note(subject.site.len() + shared.link.to_string().len()));
        }
        Message::sentences(sentences)
    }

    pub fn hide(&mut self, out: &mut Outbox) {
        out.stop(Lane::Preview);
        (self.preview, self.previewed) = (None, None);
        // An answer is given away only when asked for each time.
        self.choices.link.entries = false;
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
        match (self.parcel(format, subject)?, delivery) {
            (Parcel::Text(text), Delivery::Download) => {
                out.push(Effect::Save { name, text: text + "\n" })
            }
            (Parcel::Text(text), Delivery::Copy) => {
                let confirmation = match format {
                    Format::Embed => message!("share-embed-copied"),
                    _ => subject.shared_link(self.choices.link)?.confirmation(text.len()),
                };
                out.push(Effect::Copy { text, confirmation });
            }
            (_, Delivery::Copy) if !format.can_be_copied() => {
                return Err(message!("export-cannot-copy-gif").into());
            }
            (_, Delivery::Copy) if !is_png && size.area() > MOST_COPIED_SQUARES => {
                let (squares, most) = (size.area(), MOST_COPIED_SQUARES);
                return Err(message!("export-too-large-to-copy", size, squares, most).into());
            }
            (Parcel::File { export, path, .. }, _) => {
                let media_type =
                    if delivery == Delivery::Copy && !is_png { "text/plain" } else { media_type };
                self.queue.add(export, path, Order { delivery, name, media_type }, out);
            }
        }
        Ok(())
    }

    fn parcel(&self, format: Format, subject: &Subject) -> Result<Parcel, Refusal> {
        match format {
            Format::Link => subject.address(self.choices.link).map(Parcel::Text),
            Format::Embed => subject.embed_code(self.choices.link).map(Parcel::Text),
            Format::Text(kind) => text_file(kind, subject),
            Format::Picture(format) => self.picture_file(format, subject),
        }
    }

    fn picture_file(&self, format: PictureFormat, subject: &Subject) -> Result<Parcel, Refusal> {
        let is_moving = matches!(format, PictureFormat::AnimatedSvg | PictureFormat::Gif);
        let blank = subject.blank_puzzle().filter(|_| !self.choices.link.entries);
        let scene =
            blank.as_ref().unwrap_or(if is_moving { &subject.whole } else { &subject.shown });
        let picture = Picture::of(scene).with(self.choices.fitted_design());
        let export = PictureExport { format, width: self.choices.value_of(Field::PictureWidth) };
        let measured = export.measure(&picture).map_err(|error| error.message())?;
        let export = match &subject.search {
            Some(Stretch { watching, from }) if format == PictureFormat::Gif => Export::Search {
                picture,
                width: export.width,
                problem: subject.problem.clone(),
                method: watching.method,
                order: watching.order,
                stops_at_dead_end: watching.stops_at_dead_end,
                from: *from,
                steps: self.choices.search_steps.into(),
            },
            _ if is_moving && scene.path.squares.len() < 2 => {
                return Err(message!("export-no-moves").into());
            }
            _ => Export::Picture(export, picture),
        };
        let (path, pixels) = (copy_of(scene.path.squares)?, format.is_pixels().then_some(measured));
        Ok(Parcel::File { export: export.into(), path, pixels })
    }
}

/// What is handed over: a text that is at hand, or a file for a worker to write.
enum Parcel {
    Text(String),
    File { export: Box<Export>, path: Vec<Index>, pixels: Option<(u32, u32)> },
}

fn text_file(format: TextKind, subject: &Subject) -> Result<Parcel, Refusal> {
    let Subject { whole, problem, .. } = subject;
    let is_whole = whole.path.squares.len() == problem.board().square_count() as usize;
    if whole.may_have_faults || whole.path.squares.is_empty() {
        return Err(message!("export-no-path").into());
    }
    let (problem, wording) = (Problem::clone(problem), whole.appearance.wording);
    let export = match (format, subject.longest) {
        (TextKind::Json, Some((reason, at_most))) => {
            Export::LongestJson { problem, reason: reason.clone(), at_most, wording }
        }
        (TextKind::Json, None) if !is_whole => {
            return Err(message!("export-json-needs-tour").into());
        }
        _ => Export::Text { format, problem, from_zero: wording.from_zero },
    };
    Ok(Parcel::File { export: export.into(), path: copy_of(whole.path.squares)?, pixels: None })
}
