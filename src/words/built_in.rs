//! The catalogues that are compiled in. The page has none, and fetches the one that it needs.

/// A new language is a line here, and its file.
pub(super) static CATALOGUES: &[(&str, &str)] = &[
    ("en", include_str!("../../locales/en.ftl")), // The others are held to this one.
    ("es", include_str!("../../locales/es.ftl")),
    ("pt", include_str!("../../locales/pt.ftl")),
    ("fr", include_str!("../../locales/fr.ftl")),
    ("de", include_str!("../../locales/de.ftl")),
    ("zh", include_str!("../../locales/zh.ftl")),
];
