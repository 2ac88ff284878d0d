//! Uses the names that the rustdoc gives, with their types. If this stops compiling, programs that
//! follow the documentation do too.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::str::FromStr;
use std::time::Duration;

use knights_tour::{
    Alternative, Answer, Board, Count, CountError, Counter, Facts, Fault, LinkError, Linked,
    Method, Pin, Problem, ProblemError, Progress, ReadError, ReadOptions, Reason, ReasonKind,
    Report, Search, Size, SizeError, Solver, Square, SquareError, SvgOptions, Symmetry, TextFormat,
    Ties, Tour, TourError, Verdict, check_text, decode_text, read_link, refute, solve,
    write_answer_json, write_report, write_svg, write_tour,
};

const TOUR_4X3: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

/// Compiles only if each type has all the traits.
macro_rules! implement {
    ([$($type:ty),+]: $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

fn squares(names: &str) -> Vec<Square> {
    Square::parse_list(names).unwrap()
}

fn question(size: &str) -> Problem {
    Board::new(size.parse().unwrap()).into()
}

fn tour() -> Tour {
    Tour::new(question("4x3"), squares(TOUR_4X3)).unwrap()
}

fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The documentation's examples print, parse and pass on these.
const _TRAITS: fn() = || {
    implement!([Size, Square, Pin]: Display + FromStr);
    implement!([Count, Fault, Reason]: Display);
    implement!([Problem]: From<Board>);
    implement!([ReadOptions, SvgOptions]: Default);
    implement!([CountError, LinkError, ProblemError, ReadError, SizeError, SquareError, TourError]:
        Error + 'static);
};

/// Functions that take or give `impl Trait` are called in the tests below.
#[allow(clippy::type_complexity)]
const _SIGNATURES: () = {
    let _: [u32; 2] = [Size::LONGEST_SIDE, Size::LARGEST_AREA];
    let _: fn(u32, u32) -> Result<Size, SizeError> = Size::new;
    let _: [u32; 3] =
        [Size::CHESSBOARD.width(), Size::CHESSBOARD.height(), Size::CHESSBOARD.area()];
    let _: fn(Size, Square) -> bool = Size::contains;
    let _: fn(Size, &str) -> Result<Square, SquareError> = Size::parse_square;

    let square: Square = Square::new(0_u16, 0_u16);
    let _: (u16, u16, bool) = (square.file(), square.rank(), square.is_dark());
    let _: fn(Square, Square) -> bool = Square::is_leap_from;
    let _: fn(&str) -> Result<Vec<Square>, SquareError> = Square::parse_list;

    let pin: Pin = Pin::new(1_u32, square);
    let _: (u32, Square) = (pin.step(), pin.square());
    let _: fn(&str) -> Result<Vec<Pin>, SquareError> = Pin::parse_list;

    let _: fn(Size) -> Board = Board::new;
    let _: fn(Board, Vec<Square>) -> Result<Board, ProblemError> = Board::with_holes;
    let _: fn(&Board) -> Size = Board::size;
    let _: fn(&Board) -> u32 = Board::square_count;
    let _: fn(&Board, Square) -> bool = Board::contains;
    let _: fn(&Board) -> Square = Board::first_square;

    let _: fn(Board, Square) -> Result<Problem, ProblemError> = Problem::new;
    let _: fn(Problem, Square) -> Result<Problem, ProblemError> = Problem::with_start;
    let _: fn(Problem, Option<Square>) -> Result<Problem, ProblemError> = Problem::with_end;
    let _: fn(Problem, bool) -> Problem = Problem::with_closed;
    let _: fn(Problem, [Pin; 1]) -> Result<Problem, ProblemError> = Problem::with_pins;
    let _: fn(Problem, u32) -> Problem = Problem::with_variant;
    let _: fn(&Problem) -> &Board = Problem::board;
    let _: fn(&Problem) -> Size = Problem::size;
    let _: fn(&Problem) -> Square = Problem::start;
    let _: fn(&Problem) -> Option<Square> = Problem::end;
    let _: fn(&Problem) -> bool = Problem::is_closed;
    let _: fn(&Problem) -> &[Pin] = Problem::pins;
    let _: fn(&Problem) -> u32 = Problem::variant;

    let _: fn(Problem, Vec<Square>) -> Result<Tour, TourError> = Tour::new;
    let _: fn(&Tour) -> &Problem = Tour::problem;
    let _: fn(&Tour) -> Size = Tour::size;
    let _: fn(&Tour, u32) -> Option<Square> = Tour::square_at;
    let _: fn(&Tour) -> bool = Tour::is_closed;
    let _: fn(&Tour) -> String = Tour::to_link;
    let _: fn(&str) -> Result<Tour, LinkError> = Tour::from_link;

    let _: fn(&Reason) -> ReasonKind = Reason::kind;
    let _: fn(&Reason) -> &[Square] = Reason::squares;
    let _: fn(ReasonKind) -> &'static str = ReasonKind::name;

    let _: fn(&Tour) -> Facts = Facts::of;
    let _: [fn(&Facts) -> bool; 2] = [Facts::is_closed, Facts::is_semi_magic];
    let _: fn(&Facts) -> &[Symmetry] = Facts::symmetries;
    let _: fn(&Facts) -> u64 = Facts::crossings;
    let _: fn(&Facts) -> u32 = Facts::turns;
    let _: [fn(&Facts, bool) -> Vec<u64>; 2] = [Facts::row_sums, Facts::column_sums];
    let _: fn(&Facts, bool) -> Vec<(&'static str, String)> = Facts::lines;

    let _: fn(&Problem, Duration) -> Answer = solve;
    let _: fn(&Problem) -> Option<Reason> = refute;
    let _: fn(Problem) -> Solver = Solver::new;
    let _: fn(Problem, Vec<Square>) -> Result<Solver, TourError> = Solver::after;
    let _: fn(&mut Solver) -> Option<Answer> = Solver::advance;
    let _: fn(&Solver) -> Progress = Solver::progress;
    let _: fn(Progress) -> &'static str = Progress::activity;
    let _: fn(Progress) -> Option<f32> = Progress::fraction;

    let _: fn(Problem, Method) -> Search = Search::new;
    let _: fn(&mut Search, u64) -> Option<Answer> = Search::advance;
    let _: [fn(&Search) -> u64; 2] = [Search::placements, Search::backtracks];

    let _: fn(Board, Option<Square>, bool) -> Counter = Counter::new;
    let _: fn(&mut Counter) -> Option<Result<Count, CountError>> = Counter::advance;
    let _: fn(&Counter) -> f32 = Counter::fraction;

    let _: fn(&str) -> Result<Linked, LinkError> = read_link;
    let _: fn(&[u8]) -> Cow<'_, str> = decode_text;
    let _: fn(&str, ReadOptions) -> Result<Report, ReadError> = check_text;
    let _: fn(&Report) -> Verdict = Report::verdict;
    let _: fn(&Report) -> &Board = Report::board;
    let _: fn(&Report) -> Option<&Tour> = Report::tour;
    let _: fn(&Report) -> &str = Report::reading;
    let _: fn(&Report) -> &[String] = Report::notes;
    let _: fn(&Report) -> &[Alternative] = Report::alternatives;
    let _: fn(&Report) -> &[Fault] = Report::faults;
    let _: fn(&Report) -> usize = Report::fault_count;
    let _: fn(&Fault) -> u32 = Fault::step;
    let _: fn(&Fault) -> &[Square] = Fault::squares;

    let _: fn(SvgOptions, bool) -> SvgOptions = SvgOptions::with_from_zero;
    let _: fn(&mut dyn Write, &Tour, SvgOptions) -> io::Result<()> = write_svg;
    let _: fn(&mut dyn Write, &Tour, TextFormat, bool) -> io::Result<()> = write_tour;
    let _: fn(&mut dyn Write, &Report, TextFormat, bool) -> io::Result<()> = write_report;
    let _: fn(&mut dyn Write, &Board, &Answer) -> io::Result<()> = write_answer_json;
};

/// A variant with fields is a function. One that cannot be built from outside is taken apart.
const _VARIANTS: () = {
    let _: fn(Tour) -> Answer = Answer::Tour;
    let _: fn(Reason) -> Answer = Answer::None;
    let _: fn() -> Answer = || Answer::Unknown;
    let _: fn(Tour) -> Linked = Linked::Tour;
    let _: fn(Problem) -> Linked = Linked::Question;
    let _: fn(Problem, Vec<Square>) -> Linked = Linked::Game;
    let _ = [Method::Backtracking, Method::Warnsdorff(Ties::Order)];
    let _ = [Ties::Farthest, Ties::LookAhead, Ties::Random(0_u32)];
    let _ = [Verdict::Tour, Verdict::Partial, Verdict::Invalid];
    let _ =
        [TextFormat::Grid, TextFormat::Moves, TextFormat::Csv, TextFormat::Json, TextFormat::Link];
    let _ = [Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom];
    let _ = [Symmetry::FallingDiagonal, Symmetry::RisingDiagonal];

    let _: [fn(String) -> SizeError; 2] = [SizeError::Unreadable, SizeError::Side];
    let _: fn(u32, u32) -> SizeError = SizeError::Area;
    let _: [fn(String) -> SquareError; 3] =
        [SquareError::Unreadable, SquareError::PastLimit, SquareError::NotAPin];
    let _: fn(String, Size) -> SquareError = SquareError::OffBoard;
    let _: fn(usize, u32) -> TourError = TourError::Length;
    let _: [fn(usize) -> TourError; 2] = [TourError::NotFree, TourError::NotALeap];
    let _: fn(Pin) -> TourError = TourError::Missed;
    let _ = (&TourError::NotClosed, &ProblemError::NoSquares, &CountError::TooLarge);
    let _: fn(ProblemError) -> CountError = CountError::Start;
    let _ = &[LinkError::Damaged, LinkError::Newer, LinkError::NotALink, LinkError::NoTour];
    let _: fn(&'static str) -> LinkError = LinkError::Repeated;
    let _: fn(SizeError) -> LinkError = LinkError::Size;
    let _: fn(SquareError) -> LinkError = LinkError::Square;
    let _: fn(ProblemError) -> LinkError = LinkError::Problem;
    let _ = &[ReadError::Empty, ReadError::NotText, ReadError::NoTour, ReadError::TooLarge];
    let _: fn(u32, usize) -> ReadError = ReadError::NoSuchTour;
    let _: fn(Size, Size) -> ReadError = ReadError::DoesNotFit;
    let _: fn(SizeError) -> ReadError = ReadError::Size;
    let _: fn(ProblemError) -> ReadError = ReadError::Board;
    let _: fn(LinkError) -> ReadError = ReadError::Link;
};

#[test]
fn errors_keep_their_fields() {
    let (a1, z9) = (Square::new(0, 0), Square::new(25, 8));
    let Err(ProblemError::OffBoard { role, square, size, .. }) = question("8").with_start(z9)
    else {
        panic!()
    };
    assert_eq!((role, square, size), ("start", z9, Size::CHESSBOARD));
    let holed = Board::new(Size::CHESSBOARD).with_holes([a1]).unwrap();
    let Err(ProblemError::OnHole { role, square, .. }) = Problem::new(holed, a1) else { panic!() };
    assert_eq!((role, square), ("start", a1));
    let late = question("8").with_pins([Pin::new(65, a1)]);
    let Err(ProblemError::NoSuchStep { pin, steps, .. }) = late else { panic!() };
    assert_eq!((pin, steps), (Pin::new(65, a1), 64_u32));

    let Err(LinkError::Value { key, value, expected, .. }) = read_link("#size=8&closed=maybe")
    else {
        panic!()
    };
    let (key, value, expected): (&'static str, String, &'static str) = (key, value, expected);
    assert_eq!((key, value.as_str(), expected.is_empty()), ("closed", "maybe", false));
    let rows = "1 14 9 20 3\n24 19 2 15 10\n13 8 25 4\n18 23 6 11 16\n7 12 17 22 5\n";
    let ragged = check_text(rows, ReadOptions::default());
    let Err(ReadError::Ragged { line, found, expected, .. }) = ragged else { panic!() };
    assert_eq!([line, found, expected], [3_usize, 4, 5]);
}

#[test]
fn limits_and_names_are_as_released() {
    use ReasonKind::{Colour, CutOff, Exhausted, Exits, Pin, Schwenk, Shape};
    let names = [Colour, Shape, Schwenk, Exits, CutOff, Pin, Exhausted].map(ReasonKind::name);
    assert_eq!(names, ["colour", "shape", "schwenk", "exits", "cut-off", "pin", "exhausted"]);
    assert_eq!((Size::LONGEST_SIDE, Size::LARGEST_AREA), (10_000, 25_000_000));
    assert_eq!(Ties::default(), Ties::Farthest);
}

#[test]
fn a_board_asks_for_a_tour_from_its_first_square() {
    let board = Board::new(Size::CHESSBOARD).with_holes(squares("a8")).unwrap();
    assert_eq!((board.holes().len(), board.holes().next()), (1, Some(Square::new(0, 7))));
    assert_eq!(Problem::from(board).start(), Square::new(1, 7));
    let wrong_colour = question("8").with_end("h1".parse().ok()).unwrap();
    assert_eq!(refute(&wrong_colour).map(|reason| reason.kind()), Some(ReasonKind::Colour));
    let Answer::Tour(tour) = solve(&question("8"), Duration::MAX) else { panic!() };
    assert_eq!((tour.squares().len(), tour.squares().next()), (64, Some(Square::new(0, 7))));
}

#[test]
fn text_is_read_with_every_option() {
    let mut options = ReadOptions::default();
    (options.tour, options.gaps_are_holes, options.column_first) = (Some(1_u32), false, true);
    (options.counts_from_zero, options.size) = (Some(false), Size::new(5, 5).ok());
    let report = check_text("(1,1) (2,3)", options).unwrap();
    assert_eq!((report.squares().len(), report.squares().collect()), (2, squares("a5 b3")));

    let report = check_text("1 4 7 10\n8 11 2 5\n3 6 9 .\n", ReadOptions::default()).unwrap();
    let fills_gaps = |alternative: &&Alternative| alternative.options.gaps_are_holes;
    let Alternative { label, options, .. } = report.alternatives().iter().find(fills_gaps).unwrap();
    let (label, _): (&String, &ReadOptions) = (label, options);
    assert!(label.contains("holes"), "{label}");
}

#[test]
fn a_tour_is_written_and_read_back() {
    let link = written(|out| write_tour(out, &tour(), TextFormat::Link, false));
    assert_eq!(read_link(&link), Ok(Linked::Tour(tour())));
    assert!(written(|out| write_svg(out, &tour(), SvgOptions::default())).starts_with("<svg"));
    let json = written(|out| write_answer_json(out, question("8").board(), &Answer::Unknown));
    assert_eq!(json, "{\"answer\": \"unknown\", \"size\": \"8x8\"}\n");
}
