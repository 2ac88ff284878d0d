use super::Page;
use crate::jobs::Submission;
use crate::model::message;
use crate::state::checker::{ClassAction, Marks, Requirement};
use crate::state::{Action, CheckAction, Event, Mode};

const TOUR: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";

fn action(action: ClassAction) -> Action {
    Action::Check(CheckAction::Class(action))
}

fn files() -> ClassAction {
    let log = format!("{TOUR}\n3 6 9 12\n8 11 2 5\n1 4 7 10");
    let file = |name: &str, body| Submission { name: name.into(), body };
    ClassAction::Bring(Ok(vec![
        file("ada.txt", Ok(log.into())),
        file("bo.txt", Err(message!("text-file-unreadable", name = "bo.txt"))),
        file("cy.txt", Ok("No solution".into())),
    ]))
}

fn with_class() -> Page {
    let mut page = Page::open("#mode=watch");
    page.act(action(ClassAction::Expect));
    page.act(action(files()));
    page
}

fn marks(page: &Page) -> Vec<(&'static str, bool)> {
    page.state.checker.class.rows().iter().map(|(_, row)| (row.answer(), row.is_right)).collect()
}

fn write(page: &mut Page, field: Requirement, text: &str) {
    page.act(action(ClassAction::Write(field, text.into())));
}

#[test]
fn the_marks_follow_the_assignment_and_a_row_opens_under_it() {
    let mut page = with_class();
    assert_eq!(page.state.mode, Mode::Solve);
    assert_eq!(
        marks(&page),
        [("tour", true), ("tour", true), ("no-tour", false), ("no-tour", false)]
    );
    write(&mut page, Requirement::Start, "a3");
    assert_eq!(marks(&page)[..2], [("tour", true), ("invalid", false)]);
    page.act(Action::Check(CheckAction::OpenRow(1)));
    assert_eq!((page.answer(), &*page.squares()[0].to_string()), ("invalid", "a1"));
    page.assert_says("Read ada.txt as");
    write(&mut page, Requirement::Size, "4x3");
    page.act(action(ClassAction::Closed(true)));
    assert_eq!(marks(&page)[2..], [("no-tour", false), ("no-tour", true)]);
}

#[test]
fn a_refused_assignment_leaves_no_marks_of_the_old_one() {
    let mut page = with_class();
    for (field, text) in [(Requirement::Size, "4x"), (Requirement::End, "0,0")] {
        write(&mut page, field, text);
        assert!(
            matches!(page.state.checker.class.marks, Marks::Refused(Some(it), _) if it == field)
        );
        write(&mut page, field, "");
        assert_eq!(marks(&page).len(), 4);
    }
    write(&mut page, Requirement::Size, "4x3");
    write(&mut page, Requirement::Start, "2,0");
    assert_eq!(marks(&page)[..2], [("invalid", false), ("tour", true)]);
    write(&mut page, Requirement::Start, "h8");
    assert_eq!(marks(&page), []);
}

#[test]
fn a_closed_table_stays_closed() {
    let mut page = with_class();
    page.send(Event::User(action(ClassAction::Closed(true))));
    page.act(action(ClassAction::Close));
    page.act(action(files()));
    assert!(matches!(page.state.checker.class.marks, Marks::NoClass));
}
