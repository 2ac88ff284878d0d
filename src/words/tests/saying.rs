//! Squares, steps, numbers and lists follow the reader's choices.

use crate::model::{Argument, Axes, Join, Message, Naming, Size, Square, Step, message};
use crate::words::{Language, Wording};

fn said(wording: Wording, argument: impl Into<Argument>) -> String {
    wording.say(message!("verbatim", text = argument))
}

#[test]
fn a_square_is_named_by_the_axes_and_reads_back() {
    let (board, square): (Size, Square) = ("8x5".parse().unwrap(), "g2".parse().unwrap());
    for (axes, from_one, name) in [
        (Axes::Chess, false, "g2"),
        (Axes::RowCol, false, "(3,6)"),
        (Axes::RowCol, true, "(4,7)"),
        (Axes::XY, false, "(6,1)"),
        (Axes::XY, true, "(7,2)"),
    ] {
        let naming = Naming { axes, from_one };
        assert_eq!(said(Wording { naming, board, ..Wording::default() }, square), name);
        let (one, other) = naming.pair(board, square);
        assert_eq!(naming.square(board, (one as u64, other as u64)), Some(square));
        assert_eq!(naming.square(board, (9, 9)), None);
    }
}

#[test]
fn steps_follow_the_numbering_and_counts_do_not() {
    let from_zero = Wording { from_zero: true, ..Wording::default() };
    assert_eq!(said(from_zero, Step(1001)), "1,000");
    assert_eq!(said(from_zero, 1001u32), "1,001");
}

#[test]
fn numbers_keep_every_digit() {
    let wording = Wording::default();
    assert_eq!(said(wording, u64::MAX), "18,446,744,073,709,551,615");
    assert_eq!(said(wording, Argument::Decimal("-1234.5".into())), "−1,234.5");
}

#[test]
fn lists_are_joined_by_the_catalogue() {
    let wording = Wording::default();
    assert_eq!(said(wording, vec![1u32, 2, 3]), "1, 2 and 3");
    assert_eq!(said(wording, Join::Or.list(["a", "b"])), "a or b");
    assert_eq!(wording.say(Message::nothing()), "");
}

#[test]
fn a_catalogue_brings_its_own_plurals_and_separators() {
    let language = Language::with_tag("RU-ru").unwrap();
    language.learn(
        "number-thousands = { \".\" }\nnumber-point = { \",\" }\n\
         verbatim = { $text ->\n [few] few { $text }\n *[other] { $text }\n }\n"
            .into(),
    );
    let wording = Wording { language, ..Wording::default() };
    assert_eq!(said(wording, 1_002u32), "few 1.002");
    assert_eq!(said(wording, Argument::Decimal("1234.5".into())), "1.234,5");
    assert_eq!(wording.read_number("1.002"), Some(1_002));
}

#[test]
fn every_language_reads_the_numbers_that_it_writes() {
    for language in Language::built_in() {
        let wording = Wording { language, ..Wording::default() };
        for number in [0, 999, 1_000, 25_000_000] {
            assert_eq!(wording.read_number(&said(wording, number)), Some(number));
        }
    }
}
