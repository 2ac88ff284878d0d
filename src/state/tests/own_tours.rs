//! A tour that the user brought, began or improved is theirs.

use super::Page;
use crate::model::{Pin, Style};
use crate::state::question::Edit;
use crate::state::solve::SolveAction;
use crate::state::{Action, Commit, Field};

const BEGINNING: &str = "e4 d6 c8 a7 b5 a3 b1 d2 f1 h2";
const JAENISCH: usize = 9;

#[test]
fn a_new_finish_keeps_the_user_s_moves_even_after_a_reload() {
    let mut page = Page::open("");
    page.check(BEGINNING);
    let moves = page.squares();
    page.accept_offer("Finish with the solver");
    page.reload();
    let mut tours = vec![page.squares()];
    for edit in [Edit::AnotherTour, Edit::Closed(true), Edit::AnotherTour] {
        page.edit(edit);
        assert!(page.answer() == "tour" && page.squares().starts_with(&moves));
        tours.push(page.squares());
    }
    page.assert_says("Closed tour");
    assert!(tours[0] != tours[1] && tours[2] != tours[3]);
    page.type_in(Field::Width, "10", Commit::Entered);
    assert!(page.squares().len() == 80 && page.squares().starts_with(&moves));
    page.edit(Edit::Style(Style::Random));
    page.assert_says("Your path is no longer on the board");
}

#[test]
fn an_edit_that_a_tour_meets_keeps_it_and_a_click_renumbers_a_closed_one() {
    let mut page = Page::open("");
    page.act(Action::Solve(SolveAction::OpenExhibit(JAENISCH)));
    let mut tour = page.squares();
    page.edit(Edit::Closed(true));
    assert_eq!(page.squares(), tour);
    page.click(&tour[20].to_string());
    tour.rotate_left(20);
    page.edit(Edit::AddPin(Pin::new(10, tour[9])));
    assert_eq!(
        (page.squares(), Page::open(page.address()).squares()),
        (tour.clone(), tour.clone())
    );
    page.edit(Edit::AddPin(Pin::new(10, tour[11])));
    page.assert_says("The tour that you opened is no longer on the board");
    page.act(Action::Undo);
    assert_eq!(page.squares(), tour);
}

#[test]
fn improving_says_what_it_gained_and_its_tour_is_kept() {
    let crossings = |page: &Page| page.state.solve.tour().unwrap().score.unwrap().count();
    let mut page = Page::open("#size=6&closed=1");
    let tour = crate::Tour::from_link(page.address()).unwrap();
    let styled = tour.problem().clone().with_style(Style::FewCrossings);
    page.visit(&crate::Tour::new(styled, tour.squares()).unwrap().to_link());
    let (first, before) = (page.squares(), crossings(&page));
    page.accept_offer("Keep improving");
    let (best, after) = (page.squares(), crossings(&page));
    page.assert_says(&format!("Improved from {before} crossings to {after}"));
    assert!(after < before && Page::open(page.address()).squares() == best);
    page.accept_offer("Keep improving");
    page.assert_says("Nothing better was found");
    page.reload();
    page.edit(Edit::Closed(false));
    assert_eq!((page.squares(), crossings(&page)), (best, after));
    page.edit(Edit::AnotherTour);
    page.assert_says("Your improved tour is no longer on the board");
    (0..3).for_each(|_| page.back());
    assert_eq!(page.squares(), first);
}

#[test]
fn a_grid_that_counts_from_zero_is_finished_from_zero() {
    let mut page = Page::open("");
    page.check("0 . . . .\n. . 1 . .\n. . . . 2\n. . . . .\n. . . 3 .");
    page.accept_offer("Finish");
    page.reload();
    assert!(page.answer() == "tour" && page.state.wording().from_zero);
    page.click("c3");
    assert!(!page.state.wording().from_zero);
}
