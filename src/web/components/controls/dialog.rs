//! A modal dialog. Its contents exist only while it is open.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::Button;
use super::icon::Glyph;
use crate::model::message;
use crate::web::components::hooks::use_page;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: AttrValue,
    pub class: Classes,
    pub open: bool,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(ModalProps { title, class, open, onclose, children }: &ModalProps) -> Html {
    let (page, node, began_outside) = (use_page(), use_node_ref(), use_mut_ref(|| false));
    // A dialog is modal only when opened by a call.
    use_effect_with((node.clone(), *open), |(node, open)| match node.cast::<HtmlDialogElement>() {
        Some(dialog) if *open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // What lands on the element itself is on its backdrop. So does a drag that only ends there.
    let is_on_backdrop = |event: &Event| event.target_dyn_into::<HtmlDialogElement>().is_some();
    let (close, pressed) = (onclose.clone(), began_outside.clone());
    let onpointerdown = move |event: PointerEvent| *pressed.borrow_mut() = is_on_backdrop(&event);
    let onclick = move |event: MouseEvent| {
        if event.detail() == 1 && *began_outside.borrow() && is_on_backdrop(&event) {
            close.emit(());
        }
    };
    html! {
        <dialog
            ref={node}
            class={class.clone()}
            aria-label={title}
            onclose={open.then(|| onclose.reform(|_| ()))}
            {onpointerdown}
            {onclick}
        >
            if *open {
                <div class="contents">
                    <div class="heading">
                        <h2>{title}</h2>
                        <Button label={page.say(message!("page-close"))} icon={Glyph::CLOSE} onclick={onclose} />
                    </div>
                    {children.clone()}
                </div>
            }
        </dialog>
    }
}
