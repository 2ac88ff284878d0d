use super::Page;
use crate::format::{Content, Link};
use crate::jobs::{Preview, TextKind};
use crate::model::{Message, Pin};
use crate::picture::PictureFormat;
use crate::state::share::{Format, LinkChoices, ShareAction};
use crate::state::view::{Dialog, ViewAction};
use crate::state::{Action, Commit, Delivery, Event, Field, PlaybackAction};

fn ask_for(page: &mut Page, format: Format, delivery: Delivery) {
    for action in [ShareAction::Choose(format), ShareAction::Deliver(delivery)] {
        page.send(Event::User(Action::Share(action)));
    }
}

fn download(page: &mut Page, format: Format) -> Vec<u8> {
    ask_for(page, format, Delivery::Download);
    page.settle();
    page.downloads.pop().unwrap_or_else(|| panic!("{}", page.alert())).1
}

fn svg(page: &mut Page) -> String {
    String::from_utf8(download(page, Format::Picture(PictureFormat::Svg))).unwrap()
}

#[test]
fn downloads_queue_and_one_that_fails_costs_only_itself() {
    let mut page = Page::open("#size=5");
    for format in [
        Format::Text(TextKind::Json),
        Format::Text(TextKind::Csv),
        Format::Picture(PictureFormat::Png),
    ] {
        ask_for(&mut page, format, Delivery::Download);
    }
    let (lane, request) = page.jobs.pop_front().unwrap();
    page.send(Event::Failed(lane, request.job, Message::nothing().into()));
    page.settle();
    let names: Vec<&str> = page.downloads.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["knights-tour-5x5-a5.csv", "knights-tour-5x5-a5.png"]);
}

#[test]
fn a_picture_is_of_the_step_shown_and_of_a_faulty_path() {
    let numbers = |svg: &str| {
        svg.split(r#"data-layer="numbers""#)
            .nth(1)
            .unwrap()
            .split("</g>")
            .next()
            .unwrap()
            .matches("<text")
            .count()
    };
    let mut page = Page::open("#size=5");
    assert_eq!(numbers(&svg(&mut page)), 25, "a tour that is playing counts as whole");
    page.act(Action::Playback(PlaybackAction::Seek(7)));
    assert_eq!(numbers(&svg(&mut page)), 7);
    page.check("a1 b3 c5 c4");
    assert!(svg(&mut page).contains("fault"));
}

#[test]
fn a_png_has_the_width_asked_for_and_one_past_the_limit_is_refused() {
    let mut page = Page::open("");
    page.act(Action::Share(ShareAction::Choose(Format::Picture(PictureFormat::Png))));
    page.type_in(Field::PictureWidth, "1,200", Commit::Left);
    let png = download(&mut page, Format::Picture(PictureFormat::Png));
    assert_eq!(png[16..20], 1_200u32.to_be_bytes());
    page.type_in(Field::PictureWidth, "8001", Commit::Left);
    page.send(Event::User(Action::Share(ShareAction::Deliver(Delivery::Download))));
    assert!(page.alert().contains("to 8,000") && page.jobs.is_empty());
}

#[test]
fn a_search_is_filmed_in_its_own_order_and_as_far_as_it_goes() {
    let film = |keys| {
        let mut page = Page::open(&format!("#size=4&method=backtracking&step=3{keys}"));
        download(&mut page, Format::Picture(PictureFormat::Gif))
    };
    let usual = film("");
    assert!(usual.starts_with(b"GIF89a") && usual != film("&order=names"));
    assert!(film("&until=dead-end").len() < usual.len() / 2);
}

#[test]
fn embed_code_is_one_escaped_frame_that_keeps_the_step() {
    let mut page = Page::open("#size=5");
    page.state.out.site = "https://example.org/\"><b>/".into();
    page.act(Action::Playback(PlaybackAction::Seek(7)));
    ask_for(&mut page, Format::Embed, Delivery::Copy);
    assert_eq!(page.clipboard.matches('<').count(), 2, "{}", page.clipboard);
    assert!(page.clipboard.contains("&amp;step=7&amp;embed=1"));
}

#[test]
fn the_preview_follows_the_format() {
    let mut page = Page::open("#size=100");
    page.act(Action::View(ViewAction::Dialog(Some(Dialog::Share))));
    let mut preview = |format| {
        page.act(Action::Share(ShareAction::Choose(format)));
        page.state.share.preview.clone().unwrap().unwrap()
    };
    assert!(
        matches!(&*preview(Format::Text(TextKind::Csv)), Preview::Text(text) if text.starts_with("1,") && text.ends_with('…'))
    );
    assert!(matches!(&*preview(Format::Picture(PictureFormat::Tikz)), Preview::Image { .. }));
}

fn promise(page: &mut Page) -> String {
    page.act(Action::View(ViewAction::Dialog(Some(Dialog::Share))));
    page.state.share.promise.as_ref().unwrap().to_string()
}

#[test]
fn a_width_that_one_format_refuses_holds_up_no_other() {
    let mut page = Page::open("#size=5");
    page.act(Action::Share(ShareAction::Choose(Format::Picture(PictureFormat::Png))));
    page.type_in(Field::PictureWidth, "2000", Commit::Left);
    page.act(Action::Share(ShareAction::Choose(Format::Picture(PictureFormat::Gif))));
    assert_eq!(page.state.text_of(Field::PictureWidth), "");
    page.type_in(Field::PictureWidth, "9000", Commit::Left);
    assert!(page.alert().contains("to 1,600") && !page.alert().contains("8,000"));
    assert!(download(&mut page, Format::Text(TextKind::Csv)).starts_with(b"1,"));
    page.act(Action::Share(ShareAction::Choose(Format::Picture(PictureFormat::Png))));
    assert_eq!(page.state.text_of(Field::PictureWidth), "2000");
}

#[test]
fn a_puzzle_is_shared_blank_unless_its_numbers_are_asked_for() {
    let puzzle = crate::Puzzle::new(crate::Level::Easy, 1);
    let entries = (1..).zip(puzzle.solution().squares()).map(|(step, it)| Pin::new(step, it));
    let entries = entries.filter(|entry| !puzzle.problem().pins().contains(entry)).collect();
    let solved =
        Link::new(puzzle.problem().clone(), Content::Puzzle { name: puzzle.name(), entries });
    let mut page = Page::open(&solved.to_string());
    page.act(Action::CopyLink);
    assert_eq!(page.clipboard, puzzle.to_link());
    assert!(promise(&mut page).contains("blank"));
    assert!(!svg(&mut page).contains(r#"data-layer="path""#));
    page.act(Action::Share(ShareAction::Link(LinkChoices { entries: true, ..Default::default() })));
    assert!(svg(&mut page).contains(r#"data-layer="path""#));
    ask_for(&mut page, Format::Link, Delivery::Copy);
    assert_eq!(page.clipboard, solved.to_string());
    assert!(promise(&mut page).contains("give the answer away"));
    page.act(Action::View(ViewAction::Dialog(None)));
    assert!(promise(&mut page).contains("blank"));
}

#[test]
fn the_link_of_a_faulty_text_does_not_promise_the_board() {
    let mut page = Page::open("#size=5");
    assert_eq!(promise(&mut page), "Shows exactly this board, for good.");
    page.check("a1 b3 c5 c4");
    assert!(promise(&mut page).contains("before the first fault"));
}

#[test]
fn a_link_past_what_browsers_open_is_not_said_to_work() {
    let mut page = Page::open("#size=5");
    page.state.out.site = "x".repeat(1 << 20);
    let notes = Message::sentences(page.state.verdict().notes).to_string();
    assert!(notes.contains("1,040,000") && !notes.contains("It works"), "{notes}");
    ask_for(&mut page, Format::Embed, Delivery::Copy);
    assert!(page.alert().contains("1,040,000") && page.clipboard.is_empty());
}
