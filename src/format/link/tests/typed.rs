//! Links that people write.

use super::*;

fn tidied(address: &str) -> String {
    parsed(address).to_string()
}

#[test]
fn a_link_with_every_condition_is_read() {
    let text = "#size=8x8&start=a1&end=h1&closed=1&holes=d4,c3&pins=10:e5,20:b2&variant=2";
    let Ok(Linked::Question(problem)) = read_link(&format!("index.html{text}")) else { panic!() };
    let square = |name: &str| name.parse::<Square>().unwrap();
    let board = rectangle(8, 8).with_holes([square("c3"), square("d4")]).unwrap();
    let expected = Problem::new(board, square("a1")).unwrap().with_end(Some(square("h1"))).unwrap();
    let pins = ["10:e5", "20:b2"].map(|pin| pin.parse().unwrap());
    assert_eq!(problem, expected.with_closed(true).with_pins(pins).unwrap().with_variant(2));
    assert_eq!(tidied(text), text);
}

#[test]
fn every_spelling_is_read() {
    for size in ["8x5", "8X5", "8×5", "8%C3%975", "8*5", "8 x 5", "8%20x%205", "8+5", "8 5"] {
        assert_eq!(tidied(&format!("#size={size}")), "#size=8x5");
    }
    for square in ["b8", "B8", "0,1", "(0,1)", "[0,1]", "(0, 1)", "%280%2C%201%29", "%5B0,1%5D."] {
        assert_eq!(tidied(&format!("#start={square}&size=8")), "#size=8x8&start=b8");
        assert_eq!(tidied(&format!("?end={square}")), "#size=8x8&end=b8");
    }
    for (typed, tidy) in [
        ("#size=30&start=AB12", "#size=30x30&start=ab12"),
        ("#SIZE=6&Closed=TRUE", "#size=6x6&closed=1"),
        ("#size=6&closed=0&variant=0&end=&holes=&pins=", "#size=6x6"),
        ("#holes=C3+d4;c3&pins=20:B2%2010%3Ae5", "#size=8x8&holes=d4,c3&pins=10:e5,20:b2"),
        ("#size=5&size=5&zero=yes", "#size=5x5&zero=1"),
        ("?size=5#size=6", "#size=6x6"),
        ("?size=5#top", "#size=5x5"),
        ("#hour=1700000000&size=5", "#size=5x5"),
        ("#size=3&mask=Q&holes=a1", "#size=3x3&holes=c3,a1"),
    ] {
        assert_eq!(tidied(typed), tidy);
    }
}

#[test]
fn a_missing_start_is_the_first_square() {
    let link = parsed("#size=5&holes=a5");
    assert_eq!(
        (link.problem.chosen_start().is_some(), link.problem.start().to_string()),
        (false, "b5".to_owned())
    );
}

#[test]
fn a_textbook_method_opens_the_search() {
    let watch = |method, rival| Content::Watch(Watching { method, rival, ..Watching::default() });
    let (plain, warnsdorff) = (Method::Backtracking, Method::Warnsdorff);
    for (typed, content) in [
        ("#mode=watch", watch(warnsdorff(Ties::Farthest), None)),
        ("#mode=watch&ties=order", watch(warnsdorff(Ties::Order), None)),
        ("#method=backtracking", watch(plain, None)),
        ("#method=warnsdorff&ties=random&seed=7", watch(warnsdorff(Ties::Random(7)), None)),
        (
            "#method=backtracking&race=warnsdorff&race-ties=look-ahead",
            watch(plain, Some(warnsdorff(Ties::LookAhead))),
        ),
        ("#method=auto", Content::Question),
        ("#method=backtracking&mode=solve", Content::Question),
        ("#mode=play", Content::Game { moves: Vec::new() }),
    ] {
        assert_eq!(parsed(typed).content, content, "{typed}");
    }
}

#[test]
fn text_with_no_key_is_no_link() {
    for text in ["", "#", "#top", "https://example.org/tour", "?utm_source=chat", "size", "%"] {
        assert_eq!(Link::parse(text), Ok(None), "{text}");
        assert_eq!(read_link(text), Err(LinkError::NotALink));
    }
}

#[test]
fn refusals_name_their_cause() {
    for (typed, cause) in [
        ("#size=huge", "\"huge\" is not a size"),
        ("#size=", "is not a size"),
        ("#size=-8", "is not a size"),
        ("#size=0", "1 to 10,000"),
        ("#size=99999999999999999999999", "1 to 10,000"),
        ("#size=10000x10000", "25,000,000"),
        ("#start=i9", "The start i9 is off the 8x8 board"),
        ("#start=8,0", "count from 0"),
        ("#start=<b>x", "\"<b>x\" is not a square"),
        ("#start=c3&holes=c3", "The start c3 is a hole"),
        ("#holes=z1", "The hole z1 is off"),
        ("#size=1&holes=a1", "Every square"),
        ("#size=3&mask=__________________A", "not a value for mask"),
        ("#size=3&mask=YYY", "not a value for mask"),
        ("#pins=e5", "not a pin"),
        ("#pins=65:e5", "64 steps"),
        ("#closed=maybe", "not a value for closed"),
        ("#size=8&closed", "not a value for closed"),
        ("#variant=4294967296", "not a value for variant"),
        ("#mode=fly", "solve, watch or play"),
        ("#method=magic", "warnsdorff, backtracking or accessibility"),
        ("#mode=watch&ties=coin", "not a value for ties"),
        ("#size=5&size=6", "two values for size"),
    ] {
        let message = read_link(typed).unwrap_err().to_string();
        assert!(message.contains(cause), "{typed}: {message}");
    }
}
