//! The catalogues that are compiled in. The page has none, and fetches the one that it needs.

/// A new language is a line here, and its file.
pub(super) static CATALOGUES: &[(&str, &str)] = &[
    ("en", include_str!("../../locales/en.ftl")), // The others are held to this one.
];
