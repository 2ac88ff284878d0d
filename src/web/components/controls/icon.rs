//! Line icons on a 24 by 24 grid.

use yew::prelude::*;

/// An icon's path data.
#[derive(Clone, Copy, PartialEq)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PAUSE: Self = Self("M7 5h2v14H7zM15 5h2v14h-2z");
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const RESTART: Self = Self("M6 5v14M18 5l-7 7 7 7");
    pub const UNDO: Self = Self("M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3");
    pub const REDO: Self = Self("M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const FIT: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const FOLLOW: Self =
        Self("M12 2v5M12 17v5M2 12h5M17 12h5M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 12h.01");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const HELP: Self = Self(
        "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.8M12 16.8h.01",
    );
    pub const OPEN: Self = Self("M14 4h6v6M20 4l-9 9M18 14v6H4V6h6");
    pub const VIEW: Self = Self("M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6");
    pub const SHAPES: Self = Self("M9 3h6v6h6v6h-6v6H9v-6H3V9h6z");
    pub const SPIRAL: Self = Self("M2 22V2h20v20H6V6h12v12h-8v-8h4v4");
    pub const RANDOM: Self = Self("M2 22l5-10 10 5-5-10 10-5-5 10 5 10-10-5-5-10-5-5 10 5");
    pub const STAR: Self = Self("M2 7l20 10M2 17L22 7M7 2l10 20M17 2L7 22");
    pub const FEW_TURNS: Self = Self("M2 2l20 10M2 7l20 10M2 12l20 10M12 2l10 5M2 17l10 5");
    pub const FEW_CROSSINGS: Self =
        Self("M2 7l10-5 10 5M2 12l10-5 10 5M2 17l10-5 10 5M2 22l10-5 10 5");
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub glyph: Glyph,
}

#[component]
pub fn Icon(IconProps { glyph }: &IconProps) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={glyph.0} /></svg> }
}
