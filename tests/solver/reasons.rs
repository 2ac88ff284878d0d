//! What a refusal says, and which squares it marks.

use knights_tour::{Answer, Linked, ReasonKind, Solver, Square, read_link};

use crate::referee::run;

#[test]
fn each_reason_names_its_argument_and_marks_its_squares() {
    use ReasonKind::*;
    for (link, kind, words, marked) in [
        ("size=7&start=a2", Colour, "25 dark squares and 24 light squares", "a2"),
        ("holes=a1,h8", Colour, "30 dark squares and 32 light squares", ""),
        ("start=a1&end=h8", Colour, "the last step, 64, is on a light square", "h8 a1"),
        ("size=4", Shape, "from any square", ""),
        ("size=2x9", Shape, "two squares across", ""),
        ("size=4x9&start=b2", Shape, "b2 is on an inner line", "b2"),
        ("size=5&closed=1", Schwenk, "both sides are odd", ""),
        ("size=4x9&closed=1", Schwenk, "a side is 4", ""),
        ("size=8x3&closed=1", Schwenk, "the sides are 3 and 8", ""),
        ("size=3", Exits, "the centre", "b2"),
        ("start=d4&holes=b3,c2,e5,f6", Exits, "No knight's move leads to a1", "a1"),
        ("size=6x30&closed=1&holes=a26,e21,b28,d17", CutOff, "joins c29 to the rest", "c29"),
        ("start=a1&pins=3:h8", Pin, "at least 6 moves from a1 to h8", "h8 a1"),
        ("start=a1&pins=10:e5", Pin, "step 10 is on a light square", "e5 a1"),
        ("start=a1&pins=10:e4,12:e4", Pin, "cannot be both step 10 and step 12", "e4"),
    ] {
        let Ok(Linked::Question(problem)) = read_link(&format!("#{link}")) else {
            panic!("{link}")
        };
        let Answer::None(reason) = run(Solver::new(problem.clone()), &problem) else {
            panic!("{link}")
        };
        assert!(reason.to_string().contains(words), "{link}: {reason}");
        let marked = Square::parse_list(marked).unwrap();
        assert_eq!((reason.kind(), reason.squares()), (kind, &marked[..]), "{link}");
    }
}
