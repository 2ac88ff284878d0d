//! A modal dialog. Its contents exist only while it is open.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::Button;
use super::icon::Glyph;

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
    let node = use_node_ref();
    // A dialog is modal only when opened by a call.
    use_effect_with((node.clone(), *open), |(node, open)| match node.cast::<HtmlDialogElement>() {
        Some(dialog) if *open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // A click that lands on the element itself is on its backdrop.
    let (close, backdrop) = (onclose.clone(), node.clone());
    let onclick = move |event: MouseEvent| {
        if event.detail() == 1 && event.target_dyn_into::<HtmlDialogElement>() == backdrop.cast() {
            close.emit(());
        }
    };
    html! {
        <dialog
            ref={node}
            class={class.clone()}
            aria-label={title}
            onclose={open.then(|| onclose.reform(|_| ()))}
            {onclick}
        >
            if *open {
                <div class="contents">
                    <div class="heading">
                        <h2>{title}</h2>
                        <Button label="Close" icon={Glyph::CLOSE} onclick={onclose} />
                    </div>
                    {children.clone()}
                </div>
            }
        </dialog>
    }
}
