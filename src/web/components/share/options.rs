//! The choices that a format has.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::drawing::{Colour, Look};
use crate::model::{Message, Step, message};
use crate::picture::{Design, PictureFormat};
use crate::state::share::{Choices, Format, LinkChoices, ShareAction};
use crate::state::{Action, Field, Mode};
use crate::web::components::controls::{Button, Checkbox, Select, TextField};
use crate::web::components::hooks::{Page, use_page};

const SEARCH_STEPS: [u32; 4] = [30, 100, 300, 1_000];

#[component]
pub fn Options() -> Html {
    let page = use_page();
    let state = page.state();
    let Choices { format, link, design, search_steps, .. } = state.share.choices;
    let (is_picture, is_gif) =
        (matches!(format, Format::Picture(_)), format == Format::Picture(PictureFormat::Gif));
    let step = state.shared_step().filter(|_| format.is_address()).map(|step| match state.mode {
        Mode::Solve => message!("share-open-at-step", step = Step(step as u32)),
        _ => message!("share-open-at-step", step),
    });
    let linking = |label, checked, set: fn(&mut LinkChoices, bool)| {
        tick(
            &page,
            label,
            checked,
            page.callback(move |is_on| {
                let mut link = link;
                set(&mut link, is_on);
                Action::Share(ShareAction::Link(link))
            }),
        )
    };
    let stretch = |count: u32| (page.say(message!("share-stretch-steps", count)).into(), count);
    let in_language = message!("share-in-language", language = message!("language-name"));
    html! {
        <>
            <div class="row options">
                if format.fields().contains(Field::PictureWidth) {
                    <TextField
                        field={Field::PictureWidth}
                        label={page.say(message!("share-pixels"))}
                        numeric=true
                        placeholder={state.share.pixels.map(|(width, _)| AttrValue::from(width.to_string()))}
                    />
                }
                if is_picture {
                    {tick(&page, message!("share-dark"), design.dark, redesign(&page, |design, dark| Design { dark, background: None, ..design }))}
                }
                if is_picture && !is_gif {
                    {tick(&page, message!("share-no-background"), design.transparent, redesign(&page, |design, transparent| Design { transparent, ..design }))}
                }
                if state.mode == Mode::Watch && is_gif {
                    <Select<u32>
                        label={page.say(message!("share-stretch"))}
                        captioned=true
                        choices={SEARCH_STEPS.map(stretch).to_vec()}
                        value={search_steps}
                        onchange={page.callback(|steps| Action::Share(ShareAction::SearchSteps(steps)))}
                    />
                }
                if state.share.has_entries && (is_picture || format.is_address()) {
                    {linking(message!("share-with-entries"), link.entries, |link, is_on| link.entries = is_on)}
                }
                if let Some(step) = step {
                    {linking(step, link.step, |link, is_on| link.step = is_on)}
                }
                if format.is_address() && state.view.languages.offered.len() > 1 {
                    {linking(in_language, link.language, |link, is_on| link.language = is_on)}
                }
            </div>
            if is_picture { <OwnDesign /> }
        </>
    }
}

#[component]
fn OwnDesign() -> Html {
    let page = use_page();
    let state = page.state();
    let (format, design) = (state.share.choices.format, state.share.choices.design);
    let (palette, is_ink) = (design.palette(), state.appearance().look == Some(Look::Ink));
    let usual =
        if is_ink { [palette.ink; 2] } else { [0, 1].map(|end| Colour::along_tour(end, 1)) };
    let [first, last] = design.line.unwrap_or(usual);
    // The first colour chosen is the whole line's, until the end is given another.
    let set_first = move |design: Design, colour| {
        let has_two = design.line.is_some_and(|[first, last]| first != last);
        Design { line: Some([colour, if has_two { last } else { colour }]), ..design }
    };
    let set_last = move |design, colour| Design { line: Some([first, colour]), ..design };
    let set_background =
        |design, colour| Design { background: Some(colour), transparent: false, ..design };
    let plain = Design { dark: design.dark, transparent: design.transparent, ..Design::default() };
    html! {
        <details class="own-design">
            <summary>{page.say(message!("share-own-design"))}</summary>
            <div class="row options">
                {swatch(&page, message!("share-line-colour"), first, redesign(&page, set_first))}
                if !is_ink {
                    {swatch(&page, message!("share-end-colour"), last, redesign(&page, set_last))}
                }
                {swatch(&page, message!("share-background"), palette.page, redesign(&page, set_background))}
                <TextField field={Field::LineWidth} label={page.say(message!("share-line-width"))} numeric=true />
                if format.fields().contains(Field::Millimetres) {
                    <TextField field={Field::Millimetres} label={page.say(message!("share-millimetres"))} numeric=true />
                }
                <Button
                    label={page.say(message!("share-reset"))}
                    class="plain"
                    enabled={design != plain}
                    onclick={page.send(Action::Share(ShareAction::Design(plain)))}
                />
            </div>
        </details>
    }
}

fn redesign<T>(page: &Page, change: impl Fn(Design, T) -> Design + 'static) -> Callback<T> {
    let design = page.state().share.choices.design;
    page.callback(move |value| Action::Share(ShareAction::Design(change(design, value))))
}

fn tick(page: &Page, label: Message, checked: bool, onchange: Callback<bool>) -> Html {
    html! { <Checkbox label={page.say(label)} {checked} {onchange} /> }
}

fn swatch(page: &Page, label: Message, colour: Colour, choose: Callback<Colour>) -> Html {
    let onchange = choose.reform(move |event: Event| {
        Colour::parse(&event.target_unchecked_into::<HtmlInputElement>().value()).unwrap_or(colour)
    });
    html! {
        <label class="swatch">
            <input type="color" value={colour.to_string()} {onchange} />
            <span>{page.say(label)}</span>
        </label>
    }
}
