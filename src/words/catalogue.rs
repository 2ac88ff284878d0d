//! One language's Fluent catalogue.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use super::language::{LANGUAGES, Language};

pub(super) struct Catalogue(FluentBundle<FluentResource>);

static CATALOGUES: [OnceLock<Catalogue>; LANGUAGES.len()] =
    [const { OnceLock::new() }; LANGUAGES.len()];

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        CATALOGUES[usize::from(language.0)]
            .get_or_init(|| Self::read(language, language.entry().catalogue.into()))
    }

    /// A damaged entry is left out. The tests see to it that there is none.
    fn read(language: Language, source: String) -> Self {
        let tag = language.entry().tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // No language here is written from the right, and the marks would reach files and terminals.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_number));
        bundle
            .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(it, _)| it));
        Self(bundle)
    }

    /// A missing entry is said as its name, which is better than nothing.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.0.format_pattern(pattern, Some(arguments), &mut vec![]).into(),
            None => id.into(),
        }
    }
}

fn write_number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = (number.value as u64).to_string();
    memoizer.with_try_get((), |language: &Language| language.number(&digits)).ok()
}

/// How Fluent tells [`write_number`] the language.
impl Memoizable for Language {
    type Args = ();
    type Error = ();

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Self::with_tag(tag.language.as_str()).ok_or(())
    }
}
