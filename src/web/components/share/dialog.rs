//! One dialog for all sharing: a format, a preview, Copy and Download.

use yew::prelude::*;

use super::image::PreviewView;
use crate::model::words::{counted, grouped};
use crate::picture::PictureFormat;
use crate::state::share::{Format, ShareAction};
use crate::state::view::{Dialog, ViewAction};
use crate::state::{Action, Delivery, Field, Mode};
use crate::web::components::controls::{Button, Checkbox, Modal, ProgressBar, Select, TextField};
use crate::web::components::hooks::use_page;
use crate::web::components::toast::CurrentToast;

const SEARCH_STEPS: [u32; 4] = [30, 100, 300, 1_000];

#[component]
pub fn ShareDialog() -> Html {
    let page = use_page();
    let state = page.state();
    let (share, format) = (&state.share, state.share.choices.format);
    let send = |action| page.send(Action::Share(action));
    let is_address = matches!(format, Format::Link | Format::Embed);
    html! {
        <Modal
            title="Share"
            class="share"
            open={state.view.dialog == Some(Dialog::Share)}
            onclose={page.send(Action::View(ViewAction::Dialog(None)))}
        >
            <div class="formats" role="group" aria-label="Format">
                for it in Format::ALL {
                    <Button label={it.name()} pressed={it == format} onclick={send(ShareAction::Choose(it))} />
                }
            </div>
            <div class={classes!("preview", is_address.then_some("wraps"))}>
                {match &share.preview {
                    None => html! { <ProgressBar label="Making the preview" /> },
                    Some(Ok(preview)) => html! { <PreviewView preview={preview.clone()} /> },
                    Some(Err(refusal)) => html! { <p>{page.say(&refusal.0)}</p> },
                }}
            </div>
            <Options />
            <div class="row delivery">
                <Button
                    label="Copy"
                    class={classes!(is_address.then_some("primary"))}
                    enabled={format.can_be_copied()}
                    onclick={send(ShareAction::Deliver(Delivery::Copy))}
                />
                <Button
                    label="Download"
                    class={classes!((!is_address).then_some("primary"))}
                    onclick={send(ShareAction::Deliver(Delivery::Download))}
                />
                if state.view.device.can_share {
                    <Button label="Send link" class="plain" onclick={send(ShareAction::Send)} />
                }
                <Button label="Print" class="plain" onclick={send(ShareAction::Print)} />
            </div>
            <div class="row writing">
                if share.queue.files_left() > 0 {
                    <span class="aside">{format!("Writing {}", counted(share.queue.files_left(), "file"))}</span>
                    <ProgressBar label="Writing the file" fraction={share.queue.fraction} />
                    <Button label="Cancel" onclick={send(ShareAction::Cancel)} />
                } else {
                    <span class="aside">{format.purpose()}</span>
                }
            </div>
            <CurrentToast />
        </Modal>
    }
}

/// The choices that the format has.
#[component]
fn Options() -> Html {
    let page = use_page();
    let state = page.state();
    let choices = state.share.choices;
    let has_width = matches!(choices.format, Format::Picture(format) if format.is_pixels());
    let step =
        state.shared_step().filter(|_| matches!(choices.format, Format::Link | Format::Embed));
    let shown =
        |step: u64| step - u64::from(state.mode == Mode::Solve && state.wording().from_zero);
    let stretch = |steps| (counted(steps, "step").into(), steps);
    html! {
        <div class="row options">
            if has_width {
                <TextField
                    field={Field::PictureWidth}
                    label="Width in pixels"
                    numeric=true
                    placeholder={state.share.pixels.map(|(width, _)| AttrValue::from(width.to_string()))}
                />
            }
            if choices.format.can_be_transparent() {
                <Checkbox
                    label="No background"
                    checked={choices.is_transparent}
                    onchange={page.callback(|is_on| Action::Share(ShareAction::Transparent(is_on)))}
                />
            }
            if state.mode == Mode::Watch && choices.format == Format::Picture(PictureFormat::Gif) {
                <Select<u32>
                    label="Stretch"
                    captioned=true
                    choices={SEARCH_STEPS.map(stretch).to_vec()}
                    value={choices.search_steps}
                    onchange={page.callback(|steps| Action::Share(ShareAction::SearchSteps(steps)))}
                />
            }
            if let Some(step) = step {
                <Checkbox
                    label={format!("Open at step {}", grouped(shown(step)))}
                    checked={choices.keeps_step}
                    onchange={page.callback(|is_on| Action::Share(ShareAction::KeepStep(is_on)))}
                />
            }
        </div>
    }
}
