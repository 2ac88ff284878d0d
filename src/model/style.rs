//! How a tour should look.

/// A preference among the tours of a question. It never decides whether there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Style {
    /// Warnsdorff's rule, which winds from the edge to the middle.
    #[default]
    Spiral,
    /// A tangle.
    Random,
    /// Lines that run out from the centre.
    Star,
    /// Long straight runs.
    FewTurns,
    /// Lines that seldom cross.
    FewCrossings,
}

impl Style {
    /// Every style, the default first.
    pub const ALL: &[Self] =
        &[Self::Spiral, Self::Random, Self::Star, Self::FewTurns, Self::FewCrossings];

    /// The word for it in links and on the command line, such as `few-turns`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spiral => "spiral",
            Self::Random => "random",
            Self::Star => "star",
            Self::FewTurns => "few-turns",
            Self::FewCrossings => "few-crossings",
        }
    }

    /// The solver's default time limit, on the command line and in the page.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub(crate) const USUAL_SECONDS: u32 = 10;

    /// What a default time limit allows on top, so that the style is finished on any board.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub(crate) fn extra_seconds(self, size: super::Size) -> u32 {
        if self == Self::Spiral { 0 } else { 4 * (size.area() / 1_000_000) }
    }
}
