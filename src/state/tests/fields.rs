use super::Page;
use crate::state::question::Tool;
use crate::state::view::ViewAction;
use crate::state::{Action, Commit, Field};

#[test]
fn sizes_passed_while_typing_drop_no_condition() {
    let mut page = Page::open("#start=a1&end=h1&pins=10:e4");
    page.type_in(Field::Width, "10", Commit::Entered);
    assert!(page.address().contains("size=10x8&start=a1&end=h1&pins=10:e4"), "{}", page.address());
}

#[test]
fn a_width_and_then_a_height_are_one_change() {
    let mut page = Page::open("#size=10x6&start=c2&pins=50:c3");
    page.type_in(Field::Width, "6", Commit::Left);
    page.type_in(Field::Height, "10", Commit::Left);
    assert!(page.address().contains("size=6x10&start=c2&pins=50:c3"), "{}", page.address());
    page.act(Action::Undo);
    assert!(page.address().contains("size=10x6"));
}

#[test]
fn a_size_typed_past_the_limit_brings_back_the_tour_before_it() {
    let mut page = Page::open("#variant=2");
    let tour = page.squares();
    page.type_in(Field::Width, "20000", Commit::Left);
    assert!(page.alert().contains("10,000"));
    assert_eq!((page.squares(), page.state.text_of(Field::Width)), (tour, "20000".into()));
}

#[test]
fn fields_read_numbers_as_the_page_prints_them() {
    let mut page = Page::open("#size=1000");
    page.type_in(Field::GoTo, "500,000", Commit::Entered);
    assert_eq!(page.state.solve.player.step(), 500_000);
    page.type_in(Field::GoTo, "(500,100)", Commit::Entered);
    assert_eq!(page.state.view.camera.cursor, 500_100);

    let mut page = Page::open("#mode=watch&ties=random");
    page.type_in(Field::Seed, "1,000", Commit::Entered);
    assert!(page.address().contains("seed=1000"));
}

#[test]
fn nothing_acts_on_the_old_value_of_a_refused_field() {
    let mut page = Page::open("#start=a1");
    page.act(Action::Choose(Tool::Pins));
    page.type_in(Field::PinStep, "99", Commit::Left);
    page.click("e4");
    assert!(page.alert().contains("\"99\" is not a step from 1 to 64"));
    assert!(page.state.question().pins().is_empty() && page.state.text_of(Field::PinStep) == "99");
    page.act(Action::Dismiss);
    assert_eq!((page.alert(), page.state.text_of(Field::PinStep)), (String::new(), "10".into()));

    page.type_in(Field::End, "z9", Commit::Left);
    page.act(Action::CopyLink);
    assert!(page.alert().contains("z9") && page.clipboard.is_empty());
}

#[test]
fn a_pin_s_step_is_typed_in_the_board_s_numbering() {
    let mut page = Page::open("#start=a1");
    page.act(Action::View(ViewAction::FromZero(true)));
    page.act(Action::Choose(Tool::Pins));
    page.type_in(Field::PinStep, "1", Commit::Left);
    page.click("b3");
    let b3 = page.state.question().size().index("b3".parse().unwrap());
    assert_eq!(page.state.solve.scene_to(u32::MAX).path.step_on(b3), Some(2));
}

#[test]
fn leaving_go_to_does_not_move_the_view() {
    let mut page = Page::open("#size=50");
    let viewport = page.state.view.camera.viewport;
    page.type_in(Field::GoTo, "a1", Commit::Left);
    assert_eq!(page.state.view.camera.viewport, viewport);
}
