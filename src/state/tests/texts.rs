use super::Page;
use crate::model::Size;
use crate::state::question::Edit;
use crate::state::view::{Section, ViewAction};
use crate::state::{Action, CheckAction, Commit, Field, Mode};

const TOUR: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12";
const FAULTY: &str = "a1 b3 c5 c6";
const UNREAD: &str = "This is not about the text in the box";

#[test]
fn a_dead_end_is_named_with_the_last_step_that_could_be_finished() {
    let mut page = Page::open("");
    page.check("b3 d4 c2 e3");
    let moves = page.squares();
    page.assert_says("a dead end");
    page.accept_offer("Finish from step 2");
    assert!(page.answer() == "tour" && page.squares().starts_with(&moves[..2]));
}

#[test]
fn an_unfinished_list_is_read_on_the_board_and_outlasts_closed_and_a_size() {
    let mut page = Page::open("#size=10x6");
    page.check("a1 b3 a5");
    page.assert_says("3 of 60 squares");
    page.edit(Edit::Closed(true));
    page.edit(Edit::Resize(Size::CHESSBOARD));
    page.reload();
    let moves = page.squares();
    page.assert_says("3 of 64 squares");
    page.accept_offer("Finish as a closed tour");
    page.assert_says("Closed tour of 8x8");
    assert!(page.squares().starts_with(&moves));
}

#[test]
fn a_report_outlasts_a_refused_size_a_reload_and_back() {
    let mut page = Page::open("");
    page.check(FAULTY);
    page.type_in(Field::Width, "99999", Commit::Left);
    assert_eq!(page.answer(), "invalid");
    page.reload();
    assert_eq!((page.answer(), page.state.checker.draft.as_str()), ("invalid", FAULTY));
    page.check(TOUR);
    page.back();
    assert_eq!(page.answer(), "invalid");
    page.accept_offer("Continue in Play");
    page.back();
    assert_eq!((page.answer(), page.state.mode), ("invalid", Mode::Solve));
}

#[test]
fn a_verdict_says_which_text_it_is_about() {
    let mut page = Page::open("");
    page.check(TOUR);
    page.open_file("mine.txt", FAULTY);
    page.assert_says("Read mine.txt as");
    page.act(Action::Check(CheckAction::CheckBox));
    assert_eq!(page.answer(), "invalid");

    page.check(TOUR);
    page.act(Action::Check(CheckAction::Write("nonsense".into())));
    page.assert_says(UNREAD);
    page.act(Action::Check(CheckAction::CheckBox));
    assert_eq!(page.answer(), "unknown");
    page.assert_says("Your text was not read");
}

#[test]
fn the_solver_s_verdict_does_not_pass_for_one_on_a_typed_text() {
    let mut page = Page::open("");
    let show_box = |is_shown| Action::View(ViewAction::Unfold(Section::Check, is_shown));
    let has_note = |page: &Page| !page.state.verdict().notes.is_empty();
    page.act(show_box(true));
    assert!(!has_note(&page));
    page.act(Action::Check(CheckAction::Write(FAULTY.into())));
    page.reload();
    page.assert_says(UNREAD);
    page.act(show_box(false));
    assert!(!has_note(&page));

    // A drawing is read, and then the tour is the solver's.
    page.act(show_box(true));
    page.check("...\n.#.\n...");
    assert_eq!(page.state.verdict().notes.len(), 1);
    page.assert_says("Read your text as");
}

#[test]
fn another_reading_is_of_the_text_on_the_board() {
    let mut page = Page::open("");
    page.check("1 4 7\n6 . 2\n3 8 5");
    page.check(TOUR);
    page.back();
    page.accept_offer("Read the gaps as holes");
    page.assert_says("tour of 3x3");
}

#[test]
fn a_text_s_numbering_ends_with_it() {
    let mut page = Page::open("");
    page.check("0 3 6 9\n7 10 1 4\n2 5 8 11");
    page.reload();
    assert!(page.state.wording().from_zero);
    page.edit(Edit::Resize(Size::CHESSBOARD));
    assert!(!page.state.wording().from_zero && !page.address().contains("zero"));
}

#[test]
fn a_fault_leads_to_its_square() {
    let mut page = Page::open("#size=200");
    page.check("a1 b3 c5 h8");
    page.act(page.state.verdict().faults.remove(0).action);
    let camera = &page.state.view.camera;
    assert!(!camera.is_far() && camera.viewport.window().contains(camera.cursor));
    assert_eq!(page.state.question().size().square(camera.cursor).to_string(), "h8");
}

#[test]
fn a_pasted_drawing_becomes_the_board() {
    let mut page = Page::open("#closed=1");
    page.check("...\n.#.\n...");
    page.assert_says("Closed tour of 3x3");
    page.assert_says("Read your text as");
}

#[test]
fn a_drawing_s_symbols_can_be_swapped_and_swapped_back() {
    let mut page = Page::open("");
    page.check(".......\n.####..\n.####..\n.####..\n.......");
    let squares = |page: &Page| page.state.question().board().square_count();
    assert_eq!(squares(&page), 23);
    page.accept_offer("Swap squares and holes");
    assert_eq!((squares(&page), page.answer()), (12, "tour"));
    page.accept_offer("Swap squares and holes");
    assert_eq!(squares(&page), 23);
}

#[test]
fn a_puzzle_s_grid_is_solved() {
    let mut page = Page::open("");
    page.check("1 . . 10\n. . 2 .\n. 6 . 12");
    page.assert_says("Open tour of 4x3");
    assert_eq!(page.squares()[5].to_string(), "b1");
    assert_eq!(page.state.question().pins().len(), 4);
}

#[test]
fn a_fault_is_told_with_its_likely_cause() {
    let mut page = Page::open("");
    page.check("5x5\n(0,0) (2,1) (4,2) (6,3)");
    page.assert_says("A bounds check is probably missing");
}

#[test]
fn an_unfinished_move_list_keeps_its_board_whatever_is_showing() {
    let mut page = Page::open("#size=8");
    page.check("10x10\na1 b3 c5 e6\n");
    page.assert_says("4 of 100 squares");
}
