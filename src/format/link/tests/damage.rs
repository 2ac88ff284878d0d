//! What apps and people do to links on the way.

use super::*;

fn is_sealed(link: &Link) -> bool {
    matches!(link.content, Content::Tour(_) | Content::Game { .. } | Content::Puzzle { .. })
}

fn samples(count: usize) -> impl Iterator<Item = Link> {
    let mut random = Random::new(4);
    let whole = [(8, 8, Ties::Order), (100, 100, Ties::Farthest)];
    let whole = whole.map(|(width, height, ties)| textbook_tour(width, height, ties).to_link());
    let irregular = std::iter::repeat_with(move || random_link(9, &mut random));
    whole.into_iter().map(|link| parsed(&link)).chain(irregular).take(count)
}

fn percent_encoded(text: &str) -> String {
    let spell = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(spell).collect()
}

#[test]
fn every_cut_is_refused_as_damage() {
    for link in samples(300).filter(is_sealed) {
        let text = link.to_string();
        for length in 2..text.len() {
            for front in ["", "https://example.org/tour/?ref=chat"] {
                let cut = format!("{front}{}", &text[..length]);
                assert_eq!(Link::parse(&cut), Err(LinkError::Damaged), "{cut}");
            }
        }
    }
}

#[test]
fn every_changed_character_is_refused_as_damage_unless_it_means_the_same() {
    for link in samples(40).filter(is_sealed) {
        let link = Link { view: ViewKeys::default(), ..link };
        let text = link.to_string();
        for (place, old) in text.char_indices() {
            let (before, after) = (&text[..place], &text[place + 1..]);
            let check = |altered: String, may_be_harmless: bool| match Link::parse(&altered) {
                Err(LinkError::Damaged) => {}
                // The one letter after a 2 or a 3 may have become a form that no release has yet.
                Err(LinkError::Newer) if ["#tour=2", "#tour=3", "#moves=2"].contains(&before) => {}
                Ok(Some(read)) if may_be_harmless && read == link => {}
                other => panic!("{text} as {altered}: {other:?}"),
            };
            check(format!("index.html{before}{after}"), true);
            for new in (' '..='~').chain(['\n', 'é', '…', '🐴']).filter(|&new| new != old) {
                let are_plain = old.is_ascii_alphanumeric() && new.is_ascii_alphanumeric();
                let may_be_harmless = !are_plain || old.eq_ignore_ascii_case(&new);
                check(format!("index.html{before}{new}{after}"), may_be_harmless);
                check(format!("index.html{before}{new}{old}{after}"), true);
            }
        }
    }
}

#[test]
fn an_edited_question_is_refused_even_if_the_tour_answers_it() {
    let tour = textbook_tour(8, 8, Ties::Order);
    let end = tour.square_at(64).unwrap();
    for key in [&format!("end={end}"), "variant=1", "pins=1:a8", "start=b1", "moves=1g00000000"] {
        assert_eq!(read_link(&format!("{}&{key}", tour.to_link())), Err(LinkError::Damaged));
    }
    assert!(parsed(&format!("{}&zero=1", tour.to_link())).view.from_zero);
}

#[test]
fn a_later_version_is_named() {
    assert_eq!(read_link("#tour=2xyz0123abcd&size=8x8&start=a1"), Err(LinkError::Newer));
    assert_eq!(read_link("#tour=3d0123abcd&size=8x8&start=a1"), Err(LinkError::Newer));
}

#[test]
fn links_survive_chat_apps() {
    for link in samples(200) {
        let text = link.to_string();
        let keys = &text[1..];
        let address = format!("https://example.org/tour/index.html{text}");
        let mut forms = vec![
            keys.to_owned(),
            format!("?{keys}"),
            format!("index.html?{keys}#"),
            format!("index.html?utm_source=chat&{keys}&fbclid=IwAR-_1#_=_"),
            format!("index.html?utm_source=chat&mode=dark{text}"),
            format!("#utm_campaign=tour-1d&{keys}&colour=red&empty"),
            format!("{address}?utm_source=chat&utm_medium=a%20b"),
            format!("{address}:~:text=size"),
            format!("#{}", percent_encoded(keys)),
            percent_encoded(&address),
            percent_encoded(&percent_encoded(&address)),
            format!("https://example.org/out?to={}&h=AT0", percent_encoded(&address)),
            address.replace('&', "&amp;"),
            address.replace(',', "%2c").replace(':', "%3a"),
        ];
        let wrappers = ["(_)", "<_>", "[_].", "\"_\",", "“_”", "*_*", "[tour](_)", " _\r\n"];
        forms.extend(wrappers.map(|wrapper| wrapper.replace('_', &address)));
        let tails = [".", ",", ";", ":", "!", "?", "?!", "...", "…", "。", "_", "/", "%29", "%20"];
        forms.extend(tails.map(|tail| format!("{address}{tail}")));
        for form in forms {
            assert_eq!(parsed(&form), link, "{form}");
        }
    }
}

/// Anyone can compute a checksum, so the decoder must stand any code behind a right one.
#[test]
fn forged_codes_give_a_checked_tour_or_a_refusal() {
    const CHARACTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_!";
    let mut random = Random::new(5);
    let mut refused = 0;
    for _ in 0..20_000 {
        let tour = random_tour(7, usize::MAX, &mut random);
        let mut code = TourCode::encode(&tour).as_str().as_bytes().to_vec();
        for _ in 0..=random.below(4) {
            let place = 1 + random.below(code.len() as u32) as usize;
            let replaced = place..code.len().min(place + random.below(2) as usize);
            code.splice(replaced, [one_of(CHARACTERS, &mut random)]);
        }
        let code = String::from_utf8(code).unwrap();
        let (problem, content) = (tour.problem().clone(), Content::Tour(TourCode::new(&code)));
        let link = Link::new(problem, content);
        match Tour::from_link(&link.to_string()) {
            Ok(other) => assert_eq!(other.problem(), tour.problem()),
            Err(error) => refused += u32::from(error == LinkError::Damaged),
        }
        let board = tour.problem().board();
        if let Some(moves) = codes::game::decode(&format!("g{}", &code[1..]), board) {
            assert_eq!(crate::model::check_path(board, &moves), Ok(()));
        }
    }
    assert!(refused > 18_000, "{refused}");
}

#[test]
fn a_short_code_that_claims_many_moves_is_refused() {
    let size = "5000".parse().unwrap();
    let mut code = codes::digits::Writer::default();
    code.number(0, size);
    code.number(24_999_999, size);
    let board = rectangle(5000, 5000);
    assert_eq!(codes::game::decode(&format!("g{}", code.finish()), &board), None);
    assert_eq!(TourCode::new("mAAAA").decode(&board.into()), Err(LinkError::Damaged));
}

/// A reader that was quadratic in any of these would not finish.
#[test]
fn megabytes_of_repetition_are_read_in_one_go() {
    for piece in ["#", "&", "%25", "?a", "tourX1d", "amp;", ".", "&start=a1", "é"] {
        let text = format!("{}0000000x&size=0", piece.repeat(300_000));
        assert!(Link::parse(&text).is_err(), "{piece}");
        assert!(Link::parse(&text.replace("x&", "0&")).is_err(), "{piece}");
    }
    let holes = parsed(&format!("#holes={}", "a1,".repeat(300_000)));
    assert_eq!(holes.problem.board().holes().len(), 1);
}
