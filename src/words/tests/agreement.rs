//! The catalogue has the messages that the code says, with the same arguments, and no others.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::words::Language;

type Names = BTreeSet<String>;

/// Each message's arguments.
fn in_catalogue(language: Language) -> BTreeMap<String, Names> {
    let resource = fluent_syntax::parser::parse(language.source())
        .unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let (id, mut names) = (message.id.name, Names::new());
            add_variables(message.value.as_ref().expect("a message has a value"), &mut names);
            assert!(messages.insert(id.to_owned(), names).is_none(), "{id} is there twice");
        }
    }
    messages
}

fn add_variables(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| add_variables(&variant.value, names));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(names.insert(id.name.into())),
            InlineExpression::StringLiteral { .. } => {}
            _ => panic!("{inline:?} is neither a variable nor a string"),
        }
    }
}

/// Every use of `message!`, and every variant in a `worded!`, outside the tests.
fn in_code() -> Vec<(String, Names)> {
    let mut uses = Vec::new();
    let root = glob::Pattern::escape(env!("CARGO_MANIFEST_DIR"));
    for file in glob::glob(&format!("{root}/src/**/*.rs")).unwrap().map(Result::unwrap) {
        let inside = file.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
        if !inside.iter().any(|part| part == "tests" || part == "tests.rs") {
            add_uses(std::fs::read_to_string(&file).unwrap().parse().unwrap(), &mut uses);
        }
    }
    uses.extend(before_the_app());
    uses
}

/// What index.html and the start script say while the app is not yet running.
fn before_the_app() -> impl Iterator<Item = (String, Names)> {
    let texts = [("index.html", "data-say=\""), ("static/start.js", "explain(\"")];
    texts.into_iter().flat_map(|(file, opening)| {
        let text =
            std::fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let ids = text.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
        ids.map(|id| (id.to_owned(), Names::new())).collect::<Vec<_>>()
    })
}

fn add_uses(code: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..place]
            && bang.as_char() == '!'
        {
            if name == "message" {
                uses.extend(message(group.stream()));
            } else if name == "worded" {
                uses.extend(variants(group.stream()));
            }
        }
        add_uses(group.stream(), uses);
    }
}

/// `"id", name = value, name`.
fn message(code: TokenStream) -> Option<(String, Names)> {
    let items = between_commas(code);
    let names = items[1..].iter().filter(|item| item.len() == 1 || is_sign(&item[1], '='));
    Some((id(&items[0][0])?, names.map(|item| item[0].to_string()).collect()))
}

/// `enum Name { Variant { name: Type } = "id" }`.
fn variants(code: TokenStream) -> impl Iterator<Item = (String, Names)> {
    let body = code.into_iter().find_map(|token| in_braces(&token)).unwrap_or_default();
    between_commas(body).into_iter().filter_map(|variant| {
        let fields = between_commas(variant.iter().find_map(in_braces).unwrap_or_default());
        let name = |field: &Vec<TokenTree>| {
            field.iter().find(|token| matches!(token, TokenTree::Ident(_))).map(|it| it.to_string())
        };
        Some((id(variant.last()?)?, fields.iter().filter_map(name).collect()))
    })
}

fn between_commas(code: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = code.into_iter().collect();
    let items = tokens.split(|token| is_sign(token, ','));
    items.filter(|item| !item.is_empty()).map(<[_]>::to_vec).collect()
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn in_braces(token: &TokenTree) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
        _ => None,
    }
}

fn id(token: &TokenTree) -> Option<String> {
    matches!(token, TokenTree::Literal(_)).then(|| token.to_string().trim_matches('"').into())
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let (catalogue, uses) = (in_catalogue(Language::default()), in_code());
    let mut faults = Vec::new();
    for (id, given) in &uses {
        match catalogue.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(taken) if taken != given => {
                faults.push(format!("{id} takes {taken:?}, but is given {given:?}"));
            }
            Some(_) => {}
        }
    }
    let unused = catalogue.keys().filter(|id| !uses.iter().any(|(used, _)| used == *id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Where a translation departs from the English messages and their arguments.
fn departures(language: Language) -> Vec<String> {
    let (english, other) = (in_catalogue(Language::default()), in_catalogue(language));
    let ids: BTreeSet<_> = english.keys().chain(other.keys()).collect();
    let differing = ids.into_iter().filter(|&id| english.get(id) != other.get(id));
    differing.map(|id| format!("{id}: {:?}, for {:?}", other.get(id), english.get(id))).collect()
}

#[test]
fn every_catalogue_has_the_english_messages_and_arguments() {
    for language in Language::built_in() {
        let faults = departures(language);
        assert!(faults.is_empty(), "{}:\n{}", language.tag(), faults.join("\n"));
    }
}

#[test]
fn a_lost_message_and_a_misspelt_argument_are_found() {
    let language = Language::with_tag("xa").unwrap();
    let source = Language::default().source().replace("\nsquare-hole =", "\nsquare-hoyo =");
    language.learn(source.replace("verbatim = { $text }", "verbatim = { $texto }"));
    assert_eq!(departures(language).len(), 3, "{:?}", departures(language));
}

#[test]
fn every_catalogue_file_is_built_in() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let tag = |file: std::path::PathBuf| file.file_stem().unwrap().to_string_lossy().into_owned();
    let tags: Names = files.map(|file| tag(file.unwrap().path())).collect();
    assert_eq!(tags, Language::built_in().map(|language| language.tag().into()).collect());
}
