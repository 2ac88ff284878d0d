//! A picture from bytes in memory.

use std::rc::Rc;

use gloo_file::{Blob, ObjectUrl};
use yew::prelude::*;

use crate::jobs::Preview;

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub preview: Rc<Preview>,
    pub label: AttrValue,
}

#[component]
pub fn PreviewView(PreviewProps { preview, label }: &PreviewProps) -> Html {
    let address = use_memo(preview.clone(), |preview| match &**preview {
        Preview::Image { format, bytes } => Some(ObjectUrl::from(Blob::new_with_options(
            &bytes[..],
            Some(format.suffix_and_type().1),
        ))),
        Preview::Text(_) => None,
    });
    match &**preview {
        Preview::Text(text) => {
            html! { <pre tabindex="0" role="group" aria-label={label}>{text}</pre> }
        }
        Preview::Image { .. } => {
            html! { <img alt={label} src={address.as_deref().map(str::to_owned)} /> }
        }
    }
}
