//! Handing an export to the user.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, Url};

use super::{address, canvas, clipboard, document, window};
use crate::drawing::{Palette, Raster, Window};
use crate::state::{Delivery, Event, Export, FileKind, State};
use crate::web::store::{dispatch, with_state};

/// The far view is sampled down to this, which keeps its making well under a tenth of a second.
const MOST_PNG_PIXELS: u32 = 4_000_000;

thread_local! {
    /// Resolves the promise of the file that the export worker is writing.
    static AWAITED: RefCell<Option<Function>> = RefCell::default();
}

pub fn accept(blob: &JsValue) {
    AWAITED.take().map(|resolve| resolve.call1(&JsValue::NULL, blob));
}

pub fn deliver(Export(kind, delivery): Export, name: String) {
    let media_type = match (kind, delivery) {
        (FileKind::Png, _) | (_, Delivery::Download) => kind.suffix_and_type().1,
        (_, Delivery::Copy) => "text/plain",
    };
    let written = Promise::new(&mut |resolve, _| AWAITED.set(Some(resolve)));
    let file = future_to_promise(async move {
        let blob = typed(&content(kind, written).await?, media_type)?;
        if delivery == Delivery::Download {
            download(&blob, &name)?;
        }
        Ok(blob.into())
    });
    let report = |error: Option<JsValue>| {
        if error.is_some() {
            dispatch(Event::Refused("The browser could not make the file.".into()));
        }
    };
    match delivery {
        Delivery::Copy => clipboard::copy_blob(media_type, &file),
        Delivery::Download => clipboard::when_settled(Ok(file), Box::new(report)),
    }
}

async fn content(kind: FileKind, written: Promise) -> Result<JsValue, JsValue> {
    match kind {
        FileKind::Link => {
            return Ok(with_state(|state| address::absolute(&state.link) + "\n").into());
        }
        FileKind::Png => {}
        _ => return JsFuture::from(written).await,
    }
    let picture: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    if let Some(raster) = with_state(far_view) {
        canvas::paint(&picture, &raster)?;
    } else {
        let image = HtmlImageElement::new()?;
        image.set_src(&address_of(&typed(&JsFuture::from(written).await?, "image/svg+xml")?)?);
        JsFuture::from(image.decode()).await?;
        let context = canvas::sized_context(&picture, image.width(), image.height())?;
        context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    }
    let encoded = Promise::new(&mut |resolve, reject| {
        let _ = picture.to_blob(&resolve).map_err(|error| reject.call1(&JsValue::NULL, &error));
    });
    JsFuture::from(encoded).await?.dyn_into::<Blob>().map(JsValue::from)
}

fn far_view(state: &State) -> Option<Raster> {
    let (board, trail) = (state.problem().board(), state.shown_tour()?.trail.view());
    let stride = (1..).find(|stride| board.size().area() / (stride * stride) <= MOST_PNG_PIXELS)?;
    let (window, palette) = (Window::whole(board.size()), Palette::new(state.device.is_dark));
    state.exports_far_view().then(|| Raster::new(board, trail, window, stride, palette))
}

fn typed(content: &JsValue, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&Array::of1(content), &options)
}

/// An address that lasts long enough for any download to begin, and then frees the blob.
fn address_of(blob: &Blob) -> Result<String, JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let expired = address.clone();
    let free = Closure::once_into_js(move || drop(Url::revoke_object_url(&expired)));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(free.unchecked_ref(), 60_000)?;
    Ok(address)
}

fn download(blob: &Blob, name: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address_of(blob)?);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
