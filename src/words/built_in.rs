//! The catalogues that are compiled in. The page has none, and fetches the one that it needs.

/// A new language is a line here, and its file.
pub(super) static CATALOGUES: &[(&str, &str)] = &[
    ("en", ENGLISH), // The others are held to this one.
];

const ENGLISH: &str = concat!(
    include_str!("../../locales/en/common.ftl"),
    include_str!("../../locales/en/solver.ftl"),
    include_str!("../../locales/en/count.ftl"),
    include_str!("../../locales/en/solve.ftl"),
    include_str!("../../locales/en/share.ftl"),
    include_str!("../../locales/en/watch.ftl"),
    include_str!("../../locales/en/play.ftl"),
    include_str!("../../locales/en/check.ftl"),
    include_str!("../../locales/en/longest.ftl"),
    include_str!("../../locales/en/page.ftl"),
);
