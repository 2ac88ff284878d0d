//! The saved games: the latest as pictures, and the rest folded away.

use yew::prelude::*;

use super::button::PlayButton;
use crate::model::{Join, Message, message};
use crate::state::play::{Listing, PlayAction};
use crate::web::board::miniature;
use crate::web::browser::clock_at;
use crate::web::components::controls::Glyph;
use crate::web::components::hooks::{Page, use_page};

const MOST_PICTURED: usize = 5;

#[component]
pub fn Games() -> Html {
    let page = use_page();
    let state = page.state();
    let listings = state.play.listings(state.out.clock, clock_at);
    let (finished, unfinished): (Vec<_>, Vec<_>) = listings.iter().partition(|it| it.is_finished);
    let (latest, older) = unfinished.split_at(unfinished.len().min(MOST_PICTURED));
    let folded = |title: Message, listings: &[&Listing]| {
        html! {
            if !listings.is_empty() {
                <details open={state.play.saves.fault().is_some()}>
                    <summary>{page.say(title)}</summary>
                    {list(&page, listings, false)}
                </details>
            }
        }
    };
    html! {
        if !listings.is_empty() {
            <section class="games">
                if !latest.is_empty() {
                    <h2>{page.say(message!("listing-unfinished"))}</h2>
                    {list(&page, latest, true)}
                }
                {folded(message!("listing-older", count = older.len()), older)}
                {folded(message!("listing-finished", count = finished.len()), &finished)}
            </section>
        }
    }
}

fn list(page: &Page, listings: &[&Listing], has_pictures: bool) -> Html {
    html! {
        <ul class="list">
            for listing in listings { <li key={listing.game.id}>{row(page, listing, has_pictures)}</li> }
        </ul>
    }
}

fn row(page: &Page, listing: &Listing, has_picture: bool) -> Html {
    let Listing { game, ref title, ref detail, is_finished, is_forgotten } = *listing;
    let whole = message!("verbatim", text = Join::Commas.list([title, detail]));
    let with_verb = |game: &Message| match (is_forgotten, is_finished) {
        (true, _) => message!("listing-restore", game),
        (_, true) => message!("listing-open", game),
        _ => message!("listing-resume", game),
    };
    let (action, aside) = match is_forgotten {
        true => (PlayAction::Restore(game.id), message!("listing-forgotten")),
        false => (PlayAction::Resume(game.id), detail.clone()),
    };
    let appearance = page.state().appearance();
    let picture = has_picture.then(|| game.state.draw(|scene| miniature(scene, appearance)));
    html! {
        <>
            <PlayButton label={with_verb(&whole)} class={classes!("plain", is_forgotten.then_some("forgotten"))} {action}>
                if let Some(picture) = picture { <span class="picture">{picture}</span> }
                <span><span>{page.say(with_verb(title))}</span><small>{page.say(aside)}</small></span>
            </PlayButton>
            <PlayButton
                label={message!("listing-forget", game = whole)}
                icon={Glyph::CLOSE}
                enabled={!is_forgotten}
                action={PlayAction::Forget(game.id)}
            />
        </>
    }
}
