//! A piece of the page that is drawn again only when its version changes.

use yew::prelude::*;

use crate::state::State;
use crate::web::store::with_state;

/// Draws a piece. The number is the board's pane, for those that have one.
pub type View = fn(&State, usize) -> Html;
/// Numbers that change whenever the piece would.
pub type Version = [u32; 6];

pub fn part(view: View, pane: usize, version: Version) -> Html {
    html! { <Part {view} {pane} {version} /> }
}

#[derive(Properties)]
struct PartProps {
    view: View,
    pane: usize,
    version: Version,
}

impl PartialEq for PartProps {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.view, other.view)
            && (self.pane, self.version) == (other.pane, other.version)
    }
}

#[component]
fn Part(props: &PartProps) -> Html {
    with_state(|state| (props.view)(state, props.pane))
}
