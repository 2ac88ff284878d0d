//! The places in the browser's storage. docs/internals/saves.md gives their formats.

const PREFIX: &str = "knights-tour.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StorageKey {
    Settings,
    /// Lasts as long as this browser tab. All the others last, and every tab shares them.
    Session,
    Game(u64),
    /// The next number is used when this one holds something that cannot be read.
    Results(u64),
    /// What earlier releases saved. It is only read, since one of their tabs may still be open.
    Version1,
    Version2,
}

/// Why a text was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StorageFault {
    Full,
    Blocked,
}

impl StorageKey {
    pub fn name(self) -> String {
        match self {
            Self::Settings => format!("{PREFIX}settings"),
            Self::Session => format!("{PREFIX}session.1"),
            Self::Game(id) => format!("{PREFIX}game.{id}"),
            Self::Results(number) => format!("{PREFIX}results.{number}"),
            Self::Version1 => format!("{PREFIX}games"),
            Self::Version2 => format!("{PREFIX}play"),
        }
    }

    /// `None` for a key of some other page.
    pub fn named(name: &str) -> Option<Self> {
        let number = name.rsplit('.').next()?.parse().unwrap_or_default();
        let numbered = [Self::Game(number), Self::Results(number)];
        let fixed = [Self::Settings, Self::Session, Self::Version1, Self::Version2];
        numbered.into_iter().chain(fixed).find(|key| key.name() == name)
    }
}
