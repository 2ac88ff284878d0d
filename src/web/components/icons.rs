//! Line icons on a 24 by 24 grid.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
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
    pub const KEYS: Self = Self("M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const DOWNLOAD: Self = Self("M12 4v11M7 10l5 5 5-5M5 20h14");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
