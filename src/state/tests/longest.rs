//! The longest path of a refusal, traced shapes, and tours that are rearranged.

use super::Page;
use crate::drawing::MarkKind;
use crate::model::{Rearrangement, Square, Style};
use crate::silhouette::Pixels;
use crate::state::question::Edit;
use crate::state::solve::SolveAction;
use crate::state::{Action, TraceAction};

fn path(page: &Page) -> Vec<Square> {
    let (scene, size) = (page.state.solve.scene_to(u32::MAX), page.state.question().size());
    scene.path.squares.iter().map(|&index| size.square(index)).collect()
}

fn missed(page: &Page) -> usize {
    let marks = page.state.solve.scene_to(u32::MAX).marks;
    marks.iter().filter(|mark| mark.kind == MarkKind::Missed).count()
}

/// Two bars, with a gap between them.
fn bars() -> Pixels {
    let is_ink = |x, y| (10..50).contains(&y) && ((10..30).contains(&x) || (40..60).contains(&x));
    let tone = |place| [if is_ink(place % 70, place / 70) { 0 } else { 255 }, 255];
    Pixels { width: 70, height: 60, tones: (0..70 * 60).map(tone).collect() }
}

#[test]
fn a_refusal_shows_the_longest_path_and_its_link_shows_it_again() {
    let mut page = Page::open("#size=4");
    let (first, status) = (path(&page), page.status());
    assert_eq!((page.answer(), first.len(), missed(&page)), ("none", 15, 1));
    page.assert_says("15 of the 16 squares, and is the longest possible");
    assert!(page.state.solve.tour().is_none());
    let other = Page::open(page.address());
    assert_eq!((path(&other), other.status()), (first.clone(), status.clone()));
    page.edit(Edit::Closed(true));
    page.assert_says("This loop has 14 of the 16 squares");
    page.back();
    assert_eq!((path(&page), page.status()), (first, status));
}

#[test]
fn the_missed_squares_become_holes_and_the_path_a_tour() {
    let mut page = Page::open("#size=5&start=b1");
    let longest = path(&page);
    page.accept_offer("Make the missed square a hole");
    assert_eq!((page.answer(), page.squares()), ("tour", longest.clone()));
    page.edit(Edit::Style(Style::Random));
    assert_eq!((page.answer(), page.squares().len()), ("tour", 24));
    page.act(Action::Undo);
    page.act(Action::Undo);
    assert_eq!((page.answer(), path(&page)), ("none", longest));
}

#[test]
fn a_refusal_with_pins_has_fixes_and_no_path() {
    let page = Page::open("#size=8&start=a1&pins=2:h8");
    assert_eq!((page.answer(), path(&page).len()), ("none", 0));
    assert!(!page.state.verdict().fixes.is_empty());
}

#[test]
fn a_traced_shape_is_one_tour_with_a_link_and_a_blank_picture_changes_nothing() {
    let mut page = Page::open("#size=6");
    let before = page.squares();
    page.act(Action::Trace(TraceAction::Rows(12)));
    page.act(Action::Trace(TraceAction::Picture(bars())));
    let (tour, size) = (page.squares(), page.state.question().size());
    assert_eq!((page.answer(), size.to_string()), ("tour", "15x12".into()));
    assert!((142..150).contains(&tour.len()), "{}", tour.len());
    assert_eq!(Page::open(page.address()).squares(), tour);
    let blank = Pixels { tones: vec![[255, 255]; 70 * 60], ..bars() };
    page.act(Action::Trace(TraceAction::Picture(blank)));
    assert!(page.alert().contains("The picture is blank") && page.squares() == tour);
    page.act(Action::Undo);
    assert_eq!(page.squares(), before);
}

#[test]
fn a_rearranged_tour_has_its_own_link_and_undo_goes_back() {
    let mut page = Page::open("#size=6x5&start=a1&closed=1");
    let mut tour = page.squares();
    page.act(Action::Solve(SolveAction::BeginElsewhere));
    page.click(&tour[7].to_string());
    tour.rotate_left(7);
    assert_eq!(page.squares(), tour);
    page.act(Action::Solve(SolveAction::Rearrange(Rearrangement::Reverse)));
    tour.reverse();
    assert_eq!(page.squares(), tour);
    page.act(Action::Solve(SolveAction::Rearrange(Rearrangement::Turn)));
    page.assert_says("5x6");
    assert_eq!(Page::open(page.address()).squares(), page.squares());
    page.act(Action::Undo);
    assert_eq!(page.squares(), tour);
}
