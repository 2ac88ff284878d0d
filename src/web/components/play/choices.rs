//! The opening choice.

use yew::prelude::*;

use super::button::PlayButton;
use crate::puzzle::Level;
use crate::state::Action;
use crate::state::play::{Listing, PlayAction};
use crate::web::components::controls::{Button, Glyph};
use crate::web::components::hooks::{Page, use_page};

#[component]
pub fn Choices() -> Html {
    let page = use_page();
    let state = page.state();
    let (play, clock) = (&state.play, state.out.clock);
    let listings = play.listings(clock);
    html! {
        <div class="choices">
            <section>
                <PlayButton label="Today's puzzle" action={PlayAction::Today} class="daily primary" />
                <p class="aside">{play.daily_news(clock)}</p>
            </section>
            <section role="group" aria-label="A puzzle by level">
                <h2>{"Puzzles"}<small>{"One solution, and no guessing"}</small></h2>
                <div class="row even">
                    for level in Level::ALL {
                        <PlayButton label={level.title()} action={PlayAction::NewPuzzle(level)} />
                    }
                </div>
            </section>
            <section>
                <h2>{"Free play"}<small>{"Any board, with a coach"}</small></h2>
                <PlayButton label={format!("Free play on {}", play.rules().size())} action={PlayAction::FreePlay} />
            </section>
            if !listings.is_empty() {
                <section>
                    <h2>{"Unfinished games"}</h2>
                    <ul class="list games">
                        for listing in &listings { <li key={listing.id}>{row(&page, listing)}</li> }
                    </ul>
                </section>
            }
        </div>
    }
}

fn row(page: &Page, Listing { id, title, detail, is_forgotten }: &Listing) -> Html {
    let (verb, action) = match is_forgotten {
        true => ("Restore", PlayAction::Restore(*id)),
        false => ("Resume", PlayAction::Resume(*id)),
    };
    let aside = if *is_forgotten { "Removed from your games" } else { detail };
    let words = html! { <><span>{format!("{verb} {title}")}</span><small>{aside}</small></> };
    html! {
        <>
            <PlayButton
                label={format!("{verb} {title}, {detail}")}
                class={classes!("plain", is_forgotten.then_some("forgotten"))}
                {action}
            >
                {words}
            </PlayButton>
            <Button
                label={format!("Forget {title}, {detail}")}
                icon={Glyph::CLOSE}
                enabled={!is_forgotten}
                onclick={page.send(Action::Play(PlayAction::Forget(*id)))}
            />
        </>
    }
}
