use super::Page;
use crate::drawing::Point;
use crate::model::{Shape, Size};
use crate::state::question::{Edit, Tool};
use crate::state::solve::SolveAction;
use crate::state::view::CameraMove;
use crate::state::{Action, Event, Gesture};

fn resize(page: &mut Page, side: u32) {
    page.edit(Edit::Resize(Size::new(side, side).unwrap()));
}

#[test]
fn a_fix_moves_or_fills_one_hole_and_keeps_the_rest() {
    let mut page = Page::open("#size=8x8&start=a1&closed=1&holes=d4,e5");
    let fix = page.state.verdict().fixes.remove(0);
    assert!(fix.label.to_string().starts_with("Move the hole"), "{}", fix.label);
    page.act(fix.action);
    let question = page.state.question();
    assert!(page.answer() == "tour" && question.is_closed() && question.board().holes().len() == 2);
}

#[test]
fn what_a_size_drops_is_named_and_one_undo_brings_it_back() {
    let mut page = Page::open("#start=h1&end=a1&holes=g7,g8&pins=10:e4,41:b2");
    let before = page.state.question().clone();
    resize(&mut page, 6);
    for note in ["Dropped 2 holes", "Dropped the start h1", "Dropped the pin 41:b2"] {
        page.assert_says(note);
    }
    page.act(Action::Undo);
    assert_eq!(page.state.question(), &before);
}

#[test]
fn a_shape_says_what_it_changed() {
    let mut page = Page::open("#size=5&end=a1");
    page.edit(Edit::Cut(Shape::Cross));
    page.assert_says("now 8x8");
    page.assert_says("Dropped the end");
}

#[test]
fn a_closed_tour_from_the_gallery_does_not_tick_closed() {
    for number in 0..10 {
        let mut page = Page::open("");
        page.act(Action::Solve(SolveAction::OpenExhibit(number)));
        assert!(page.answer() == "tour" && !page.state.question().is_closed());
    }
}

#[test]
fn undo_brings_back_the_very_path_that_was_shown() {
    let mut page = Page::open("");
    page.act(Action::Solve(SolveAction::OpenExhibit(2)));
    let exhibit = page.squares();
    page.check("a1 b3 c5 c6");
    page.click("e4");
    page.act(Action::Undo);
    assert_eq!((page.answer(), page.squares().len()), ("invalid", 4));
    page.act(Action::Undo);
    assert_eq!(page.squares(), exhibit);
}

#[test]
fn the_holes_tool_cuts_the_squares_that_a_symmetry_matches() {
    let mut page = Page::open("#size=10&symmetry=quarter-turn");
    page.act(Action::Choose(Tool::Holes));
    page.click("a1");
    assert!(page.address().contains("holes=a10,j10,a1,j1"), "{}", page.address());
    page.click("j10");
    assert!(!page.address().contains("holes"));
}

#[test]
fn a_pinch_digs_no_hole() {
    let mut page = Page::open("");
    page.act(Action::Choose(Tool::Holes));
    let drag = Gesture::Drag(Point::new(300.0, 250.0), Point::new(312.0, 250.0));
    for gesture in [drag, Gesture::Pinch, Gesture::Release] {
        page.send(Event::Gesture(gesture));
    }
    assert_eq!(page.state.question().board().holes().len(), 0);
}

#[test]
fn on_a_far_board_the_first_click_zooms_and_the_second_picks() {
    let mut page = Page::open("#size=300");
    for start_is_chosen in [false, true] {
        page.send(Event::Gesture(Gesture::Camera(CameraMove::Press(Point::new(300.0, 200.0)))));
        page.act(Action::Click);
        assert!(!page.state.view.camera.is_far());
        assert_eq!(page.state.question().chosen_start().is_some(), start_is_chosen);
    }
}

#[test]
fn a_shape_names_the_holes_that_it_fills_but_not_those_of_the_last_shape() {
    let mut page = Page::open("#size=12&holes=a1,b1");
    page.edit(Edit::Cut(Shape::Ring));
    page.assert_says("Dropped 2 holes");
    page.edit(Edit::Cut(Shape::Diamond));
    assert!(!page.status().contains("Dropped"));
}

#[test]
fn a_shape_follows_the_size() {
    let mut page = Page::open("#size=16");
    page.edit(Edit::Cut(Shape::Diamond));
    for side in [13, 20] {
        resize(&mut page, side);
        let shape = Shape::Diamond.problem(Size::new(side, side).unwrap());
        assert_eq!(page.state.question().size().width(), side);
        assert_eq!(page.squares().len() as u32, shape.board().square_count());
    }
    resize(&mut page, 5);
    page.assert_says("holes");
    assert_eq!(page.squares().len(), 25);
}
