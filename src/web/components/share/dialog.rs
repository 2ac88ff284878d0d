//! One dialog for all sharing: a format, a preview, Copy and Download.

use yew::prelude::*;

use super::image::PreviewView;
use super::options::Options;
use crate::model::message;
use crate::state::share::{Format, ShareAction};
use crate::state::view::{Dialog, ViewAction};
use crate::state::{Action, Delivery};
use crate::web::components::controls::{Button, Modal, ProgressBar};
use crate::web::components::hooks::use_page;
use crate::web::components::toast::CurrentToast;

#[component]
pub fn ShareDialog() -> Html {
    let page = use_page();
    let open = page.state().view.dialog == Some(Dialog::Share);
    let onclose = page.send(Action::View(ViewAction::Dialog(None)));
    html! {
        <Modal title={page.say(message!("share-title"))} class="share" {open} {onclose}>
            <Contents />
        </Modal>
    }
}

#[component]
fn Contents() -> Html {
    let page = use_page();
    let state = page.state();
    let (share, format) = (&state.share, state.share.choices.format);
    let send = |action| page.send(Action::Share(action));
    let (is_address, count) = (format.is_address(), share.queue.files_left());
    html! {
        <>
            <div class="formats" role="group" aria-label={page.say(message!("share-format"))}>
                for it in Format::ALL {
                    <Button label={page.say(it)} pressed={it == format} onclick={send(ShareAction::Choose(it))} />
                }
            </div>
            <div class="export">
                <div class={classes!("preview", is_address.then_some("wraps"))}>
                    {match &share.preview {
                        None => html! { <ProgressBar label={page.say(message!("share-making-preview"))} /> },
                        Some(Ok(preview)) => html! {
                            <PreviewView preview={preview.clone()} label={page.say(message!("share-preview"))} />
                        },
                        Some(Err(refusal)) => html! { <p>{page.say(&refusal.0)}</p> },
                    }}
                </div>
                <div class="row writing">
                    if count > 0 {
                        <span class="aside">{page.say(message!("share-writing-files", count))}</span>
                        <ProgressBar label={page.say(message!("share-writing"))} fraction={share.queue.fraction} />
                        <Button label={page.say(message!("share-cancel"))} onclick={send(ShareAction::Cancel)} />
                    } else if let Some(promise) = &share.promise {
                        <span class="aside">{page.say(promise)}</span>
                    }
                </div>
                <Options />
                <div class="row delivery">
                    <Button
                        label={page.say(message!("share-copy"))}
                        class={classes!(is_address.then_some("primary"))}
                        enabled={format.can_be_copied()}
                        onclick={send(ShareAction::Deliver(Delivery::Copy))}
                    />
                    <Button
                        label={page.say(message!("share-download"))}
                        class={classes!((!is_address).then_some("primary"))}
                        onclick={send(ShareAction::Deliver(Delivery::Download))}
                    />
                    if state.view.device.can_share {
                        <Button label={page.say(message!("share-send"))} class="plain" onclick={send(ShareAction::Send)} />
                    }
                    <Button label={page.say(message!("share-print"))} class="plain" onclick={send(ShareAction::Print)} />
                </div>
            </div>
            <CurrentToast />
        </>
    }
}
