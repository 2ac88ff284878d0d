use crate::picture::Printed;
use crate::puzzle::{Level, Puzzle};
use crate::state::play::{PlayAction, WorksheetAction};
use crate::state::tests::Page;
use crate::state::view::ViewAction;
use crate::state::{Action, Commit, Effect, Event, Field, Mode};

/// Links like it are in people's lesson plans.
const LINK: &str = "#worksheet=5&per-page=2&answers=1&seed=7&level=hard";

fn printed(page: &Page) -> Vec<String> {
    let boards = page.state.sheets().into_iter().flat_map(|sheet| sheet.boards);
    boards.map(|(_, it)| if let Printed::Svg(svg) = it { svg } else { panic!() }).collect()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

/// The numbers that follow a caption.
fn numbers(svg: &str, caption: &str) -> Vec<u32> {
    let after = texts(svg).into_iter().skip_while(|text| *text != caption).skip(1);
    after.map_while(|text| text.parse().ok()).collect()
}

#[test]
fn a_link_gives_its_seeds_puzzles_with_the_rule_once_and_the_answers_apart() {
    let page = Page::open(LINK);
    page.assert_says("5 puzzles on 4 pages");
    let pages = printed(&page);
    assert!(
        pages.iter().map(|svg| svg.contains("Number the empty")).eq([true, false, false, false])
    );
    for place in 0..5 {
        let puzzle = Puzzle::new(Level::Hard, 7 + place as u32);
        let clues: Vec<_> = puzzle.problem().pins().iter().map(|pin| pin.step()).collect();
        assert_eq!(numbers(&pages[place / 2], &puzzle.title()), clues);
        assert!(numbers(&pages[3], &puzzle.title()).into_iter().eq(1..=clues[clues.len() - 1]));
    }
    assert_eq!(page.address(), LINK);
}

#[test]
fn every_choice_is_in_the_link_and_the_numbering_follows_the_view() {
    let mut page = Page::choosing(Vec::new());
    page.play(PlayAction::NewWorksheet);
    use WorksheetAction::*;
    for action in [OtherPuzzles, Level(crate::Level::Medium), PerPage(1), Answers(false)] {
        page.play(PlayAction::Worksheet(action));
    }
    page.type_in(Field::PuzzleCount, "2", Commit::Left);
    page.act(Action::View(ViewAction::FromZero(true)));
    page.act(Action::Switch(Mode::Solve));
    page.act(Action::Switch(Mode::Play));
    page.act(Action::CopyLink);
    let pages = printed(&page);
    assert_eq!((pages.len(), numbers(&pages[1], "Medium puzzle 5")[0]), (2, 0));
    assert_eq!(printed(&Page::open(&page.clipboard)), pages);
}

#[test]
fn a_cut_link_never_gives_another_sheet_and_a_bad_value_is_named() {
    for length in 1..LINK.len() {
        assert!(Page::open(&LINK[..length]).state.play.worksheet().is_none(), "{length}");
    }
    for (sound, bad) in [("=5", "=0"), ("=5", "=121"), ("=2", "=3"), ("seed=7", "date=soon")] {
        let alert = Page::open(&LINK.replace(sound, bad)).alert();
        assert!(alert.contains(&format!("\"{}\"", bad.split_once('=').unwrap().1)), "{alert}");
    }
}

#[test]
fn print_waits_for_the_pages_and_never_passes_over_a_refused_number() {
    let mut page = Page::open(LINK);
    let prints = |page: &mut Page, event| -> Vec<usize> {
        let effects = page.state.reduce(event, page.clock).into_iter();
        effects
            .filter_map(|it| if let Effect::Print(it) = it { Some(it.len()) } else { None })
            .collect()
    };
    let print = || Event::User(Action::Play(PlayAction::Worksheet(WorksheetAction::Print)));
    page.type_in(Field::PuzzleCount, "500", Commit::Left);
    assert!(prints(&mut page, print()).is_empty() && page.alert().contains("from 1 to 120"));
    page.send(Event::User(Action::Type(Field::PuzzleCount, "1".into())));
    page.send(Event::User(Action::Commit(Field::PuzzleCount, Commit::Left)));
    assert!(prints(&mut page, print()).is_empty());
    let job = page.jobs.pop_back().unwrap();
    let reply = page.replies_to(job).pop().unwrap();
    assert_eq!(prints(&mut page, reply), [2]);
}
