//! One language's Fluent catalogue.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use super::Language;
use crate::model::{Message, message};

pub(super) struct Catalogue {
    language: Language,
    resource: &'static FluentResource,
    bundle: FluentBundle<&'static FluentResource>,
    pub separators: (char, char),
}

/// Each is read once, and kept for as long as the program runs.
fn kept() -> MutexGuard<'static, Vec<&'static Catalogue>> {
    static KEPT: Mutex<Vec<&Catalogue>> = Mutex::new(Vec::new());
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        let found = kept().iter().copied().find(|it| it.language == language);
        found.unwrap_or_else(|| Self::missing(language))
    }

    #[cfg(not(all(feature = "web", target_arch = "wasm32")))]
    fn missing(language: Language) -> &'static Self {
        let all = super::built_in::CATALOGUES;
        let (_, source) = all.iter().find(|(tag, _)| *tag == language.tag()).unwrap_or(&all[0]);
        let english = (language != Language::default()).then(|| Self::of(Language::default()));
        Self::read(language, (*source).into(), english)
    }

    /// The page speaks the language that it has.
    #[cfg(all(feature = "web", target_arch = "wasm32"))]
    fn missing(language: Language) -> &'static Self {
        let latest = kept().last().copied();
        latest.unwrap_or_else(|| Self::keep(language, String::new()))
    }

    pub fn keep(language: Language, source: String) -> &'static Self {
        Self::read(language, source, None)
    }

    /// A damaged entry is left out, and a missing one is taken from `base`. For the page, the
    /// build has done that.
    fn read(language: Language, source: String, base: Option<&'static Self>) -> &'static Self {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(it, _)| it);
        let resource = &*Box::leak(Box::new(resource));
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
        // No language here is written from the right, and the marks would reach files and terminals.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_number));
        base.iter().for_each(|base| bundle.add_resource_overriding(base.resource));
        bundle.add_resource_overriding(resource);
        let mut catalogue = Self { language, resource, bundle, separators: (',', '.') };
        let sign = |Message { id, .. }| {
            catalogue.format(&id, &FluentArgs::new()).chars().next().unwrap_or(' ')
        };
        catalogue.separators = (sign(message!("number-thousands")), sign(message!("number-point")));
        let (catalogue, mut kept) = (&*Box::leak(Box::new(catalogue)), kept());
        kept.retain(|it| it.language != language);
        kept.push(catalogue);
        catalogue
    }

    pub fn source(&self) -> &'static str {
        self.resource.source()
    }

    /// A missing entry is said as its name, which is better than nothing.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, Some(arguments), &mut vec![]).into()
            }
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
