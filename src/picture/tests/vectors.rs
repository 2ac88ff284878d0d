//! SVG and TikZ.

use super::PictureFormat::{AnimatedSvg, Svg, Tikz};
use super::*;

fn library_svg(tour: &Tour, options: SvgOptions) -> String {
    let mut bytes = Vec::new();
    write_svg(&mut bytes, tour, options).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_still_picture_has_every_move_and_number() {
    let svg = library_svg(&tour("4x3 start=a3"), SvgOptions::default().with_from_zero(true));
    assert_eq!(layer(&svg, "path").matches("<path stroke=").count(), 11);
    let numbers = layer(&svg, "numbers");
    assert_eq!(words(numbers), (0..12).map(|it| it.to_string()).collect::<Vec<_>>());
    assert!(numbers.contains(r#"x="50" y="60" font-weight="600">0</text>"#));
    assert_eq!(numbers.matches("<circle").count(), 12);
    assert!(!svg.contains("<animate"));
}

#[test]
fn the_page_and_the_library_draw_the_same_file() {
    for question in ["6x5 start=c3 holes=a1,b1", "6x6 start=a1 closed pins=9:c3", "120x90 start=a1"]
    {
        let tour = tour(question);
        assert!(text(&picture(&tour, |_| {}), Svg) == library_svg(&tour, SvgOptions::default()));
    }
}

#[test]
fn the_look_follows_the_size_unless_it_is_asked_for() {
    let (small, large) = (tour("8x8"), tour("50x50"));
    let svg = |tour, look: Option<Look>| library_svg(tour, SvgOptions::default().with_look(look));
    let numbers = |tour, look| words(layer(&svg(tour, look), "numbers")).len();
    assert_eq!([numbers(&small, None), numbers(&small, Some(Look::Line))], [64, 0]);
    assert_eq!([numbers(&large, None), numbers(&large, Some(Look::Board))], [0, 2500]);
    let colours = |look| {
        let svg = svg(&small, Some(look));
        let strokes = layer(&svg, "path").split("stroke=").skip(1);
        strokes.map(|rest| rest[..9].to_owned()).collect::<BTreeSet<_>>().len()
    };
    assert_eq!([colours(Look::Ink), colours(Look::Line)], [1, 63]);
}

#[test]
fn ink_is_one_unbroken_stroke_and_with_no_background_nothing_else() {
    for (question, moves) in [("12x12 start=a1 closed", 144), ("41x41 start=a1", 1_680)] {
        let mut ink = picture(&tour(question), |it| it.appearance.look = Some(Look::Ink));
        let svg = text(&ink, Svg);
        let data: Vec<_> = layer(&svg, "path").split(" d=\"").skip(1).collect();
        let data = data.iter().map(|it| it.split('"').next().unwrap());
        let counts: Vec<_> =
            data.map(|it| (it.matches('M').count(), it.matches('l').count())).collect();
        assert_eq!(counts, [(1, moves)]);
        ink.0.design.transparent = true;
        assert_eq!(text(&ink, Svg).matches("<path").count(), 1);
        assert_eq!(text(&ink, Tikz).matches("\\path").count(), 1);
    }
}

#[test]
fn a_design_sets_the_colours_the_line_and_the_size() {
    let (picture, path) = picture(&tour("8x8"), |it| it.appearance.look = Some(Look::Line));
    let design = Design {
        background: Some(Colour::hex(0x000033)),
        line: Some([Colour::hex(0xff0000); 2]),
        line_width: Some(33),
        millimetres: Some(215),
        ..Design::default()
    };
    let designed = (picture.with(design), path);
    let svg = text(&designed, Svg);
    assert!(svg.contains(r#"width="215mm" height="215mm""#) && svg.contains("#000033"));
    assert_eq!(layer(&svg, "path").matches(r##"stroke="#ff0000" stroke-width="33""##).count(), 63);
    // 8.6 squares, margins included, of 25 mm each.
    assert!(text(&designed, Tikz).contains("x=71.132pt"));
    let png = export(&designed, PictureFormat::Png, 430);
    let reader = ::png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 2_000);
    let strip = Picture::of(&Scene::new(&rectangle(3, 1_000))).with(design);
    assert!(PictureExport::from(Tikz).measure(&strip).is_err());
}

#[test]
fn labels_follow_the_axes() {
    let board = rectangle(3, 2);
    for (axes, labels) in [(Axes::Chess, "abc21"), (Axes::RowCol, "01201"), (Axes::XY, "01210")] {
        let mut scene = Scene::new(&board);
        scene.appearance.wording.naming.axes = axes;
        let svg = text(&(Picture::of(&scene), Vec::new()), Svg);
        assert_eq!(words(layer(&svg, "backdrop")).concat(), labels);
    }
}

#[test]
fn no_square_shows_a_number_twice() {
    let tour = tour("6x6 start=a1 pins=9:c3,30:e4");
    let numbers = |shown, with_numbers| {
        let picture = picture(&tour, |scene| {
            (scene.path, scene.appearance.numbers) = (scene.path.first(shown), with_numbers);
        });
        let svg = text(&picture, Svg);
        let all = [words(layer(&svg, "marks")), words(layer(&svg, "numbers"))].concat();
        let mut all: Vec<u32> = all.iter().map(|it| it.parse().unwrap()).collect();
        all.sort_unstable();
        all
    };
    assert_eq!(numbers(36, true), Vec::from_iter(1..=36));
    assert_eq!(numbers(10, true), Vec::from_iter((1..=10).chain([30])));
    assert_eq!(numbers(36, false), [9, 30]);
}

#[test]
fn a_blank_puzzle_has_its_clues_and_no_path() {
    let mut bytes = Vec::new();
    let puzzle = question("5x5 start=a1 end=e5 pins=1:a1,7:c3");
    write_puzzle_svg(&mut bytes, &puzzle, SvgOptions::default()).unwrap();
    let svg = String::from_utf8(bytes).unwrap();
    assert_eq!(words(layer(&svg, "marks")), ["25", "7", "1"]);
    assert_eq!(layer(&svg, "path"), "");
}

#[test]
fn gaps_are_not_joined_and_wrong_moves_are_marked() {
    let board = rectangle(5, 5);
    let path = Path::new(&board, vec![0, 7, 18, 19]).unwrap();
    let mut scene = Scene::new(&board);
    scene.lay_numbers(path.view(), &[1, 2, 9, 10]);
    scene.mark(MarkKind::Fault, 19, None);
    let svg = text(&(Picture::of(&scene), path.squares().to_vec()), Svg);
    assert_eq!(words(layer(&svg, "numbers")), ["1", "2", "9", "10"]);
    let lines: Vec<_> = layer(&svg, "path").lines().filter(|it| it.starts_with("<path")).collect();
    assert!(lines.len() == 2 && lines[0].contains(r#"d="M50 50l200 100""#), "{lines:?}");
    assert!(lines[1].contains("broken") && lines[1].contains(r#"d="M350 350l100 0""#));
    assert!(layer(&svg, "marks").contains(r#"class="fault""#));
}

#[test]
fn every_part_of_an_animation_loops() {
    let svg =
        text(&picture(&tour("4x3 start=a3"), |it| it.appearance.numbers = false), AnimatedSvg);
    assert_eq!(layer(&svg, "numbers"), "");
    assert_eq!(svg.matches("stroke-dashoffset").count(), 11);
    assert!(svg.contains("<animateMotion"));
    assert_eq!(svg.matches("<animate").count(), svg.matches(r#"repeatCount="indefinite""#).count());
}

#[test]
fn tikz_defines_each_colour_where_it_is_used() {
    let tikz = text(&picture(&tour("6x6 start=a1 pins=9:c3,30:e4"), |_| {}), Tikz);
    let mut scopes = vec![BTreeSet::new()];
    for line in tikz.lines() {
        if line.starts_with("\\begin{scope}") {
            scopes.push(scopes[scopes.len() - 1].clone());
        } else if line.starts_with("\\end{scope}") {
            scopes.pop();
        } else if let Some(rest) = line.strip_prefix("\\definecolor{tour") {
            scopes.last_mut().unwrap().insert(&rest[..6]);
        }
        let is_defined = |rest: &str| scopes[scopes.len() - 1].contains(&rest[..6]);
        assert!(line.split("=tour").skip(1).all(is_defined), "{line}");
    }
    assert_eq!((scopes.len(), tikz.matches("\\node").count()), (1, 36 + 12));
}

#[test]
fn too_large_a_board_is_refused_before_anything_is_written() {
    let mut bytes = Vec::new();
    let error = write_tikz(&mut bytes, &tour("101x100"), SvgOptions::default()).unwrap_err();
    assert!(error.to_string().starts_with("TikZ takes boards of up to 10,000 squares"), "{error}");
    assert!(bytes.is_empty());
}

#[test]
fn moves_that_a_symmetry_exchanges_have_one_colour() {
    // Every tour of these boards that has the symmetry, by brute force.
    let mut kinds = BTreeSet::new();
    for (board, symmetry) in [
        ("3x3 holes=b2", Symmetry::QuarterTurn),
        ("3x3 holes=b2", Symmetry::HalfTurn),
        ("3x3 holes=b2", Symmetry::LeftRight),
        ("3x3 holes=b2", Symmetry::RisingDiagonal),
        ("4x3", Symmetry::HalfTurn),
        ("4x3", Symmetry::LeftRight),
        ("4x3", Symmetry::TopBottom),
    ] {
        let board = question(board).board().clone();
        let (size, squares) = (board.size(), board.square_count() as usize);
        let mut paths: Vec<Vec<Index>> = (0..size.area()).map(|start| vec![start]).collect();
        paths.retain(|path| !board.is_hole(path[0]));
        while let Some(path) = paths.pop() {
            let free = board.neighbours(path[path.len() - 1]).filter(|it| !path.contains(it));
            paths.extend(free.map(|next| [&path[..], &[next]].concat()));
            if path.len() < squares {
                continue;
            }
            let closes = size.is_leap(path[squares - 1], path[0]);
            let ends = |at: usize| BTreeSet::from([path[at], path[(at + 1) % squares]]);
            let moves: Vec<_> = (0..squares - usize::from(!closes)).map(ends).collect();
            let image_of = |ends: &BTreeSet<Index>| {
                let image = ends.iter().map(|&it| symmetry.image(size, it).unwrap()).collect();
                moves.iter().position(|it| *it == image)
            };
            let Some(images) = moves.iter().map(image_of).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let path = Path::new(&board, path.clone()).unwrap();
            let mut scene = Scene { symmetry: Some(symmetry), ..Scene::new(&board) };
            scene.lay(path.view().first(1));
            let level = |at: usize| Picture::of(&scene).colouring.level(at as u32 + 2);
            assert!((0..moves.len()).all(|at| level(at) == level(images[at])), "{path:?}");
            assert!((0..moves.len()).any(|at| level(at).abs_diff(level(0)) > 100), "{path:?}");
            kinds.insert((closes, symmetry.name()));
        }
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}
