//! Pixels from the browser's own fonts and picture decoders.

use wasm_bindgen::prelude::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use super::dom::{Dispatcher, document};
use crate::model::{Message, Worded, message};
use crate::silhouette::{PictureError, Pixels};
use crate::state::{Action, Event, TraceAction};

/// Enough for the finest board.
const LONGEST_SIDE: f64 = 600.0;
const MOST_MEGABYTES: u32 = 32;
const MOST_PIXELS: u32 = 100_000_000;
const LETTER_SIZE: f64 = 160.0;
/// In UTF-16 units, of which an emoji may take a dozen.
pub const LONGEST_WORD: usize = 40;

pub fn trace_word(word: &str, dispatcher: &Dispatcher) {
    let word = word.trim();
    let pixels = match word.is_empty() {
        true => Err(message!("shape-no-word")),
        false => drawn(word).map_err(|_| PictureError::Damaged.message()),
    };
    bring(pixels.map(TraceAction::Word), dispatcher);
}

pub fn trace_picture(file: File, dispatcher: Dispatcher) {
    spawn_local(async move { bring(decoded(&file).await.map(TraceAction::Picture), &dispatcher) });
}

fn bring(action: Result<TraceAction, Message>, dispatcher: &Dispatcher) {
    match action {
        Ok(action) => dispatcher.act(Action::Trace(action)),
        Err(cause) => dispatcher.send(Event::Refused(cause.into())),
    }
}

fn drawn(word: &str) -> Result<Pixels, JsValue> {
    // Hair spaces keep the thickened letters apart. They would break up an emoji or a joined script.
    let is_spaced = |letter: char| letter.is_alphanumeric() && letter < '\u{590}';
    let spaced = |letter| [Some(letter), is_spaced(letter).then_some('\u{200a}')];
    let text: String = word.chars().flat_map(spaced).flatten().collect();
    let font = format!("900 {LETTER_SIZE}px Verdana, 'DejaVu Sans', sans-serif");
    let ruler = canvas(1.0, 1.0)?;
    ruler.set_font(&font);
    let (margin, height) = (LETTER_SIZE / 4.0, LETTER_SIZE * 1.6);
    let width = ruler.measure_text(&text)?.width() + 2.0 * margin;
    let pen = canvas(width, height)?;
    pen.set_font(&font);
    pen.set_line_width(LETTER_SIZE / 40.0);
    pen.set_line_join("round");
    pen.stroke_text(&text, margin, LETTER_SIZE * 1.15)?;
    pen.fill_text(&text, margin, LETTER_SIZE * 1.15)?;
    pixels(&pen, width, height)
}

async fn decoded(file: &File) -> Result<Pixels, Message> {
    let damaged = |_| PictureError::Damaged.message();
    if file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
        return Err(message!("shape-too-many-bytes", most = MOST_MEGABYTES));
    }
    let image = HtmlImageElement::new().map_err(damaged)?;
    let address = Url::create_object_url_with_blob(file).map_err(damaged)?;
    // Loading reads only the size. The pixels are decoded when they are drawn.
    let loaded = js_sys::Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    let loaded = JsFuture::from(loaded).await;
    let _ = Url::revoke_object_url(&address);
    loaded.map_err(damaged)?;
    let (width, height) = (image.natural_width().max(1), image.natural_height().max(1));
    if width.saturating_mul(height) > MOST_PIXELS {
        return Err(PictureError::TooManyPixels { width, height, most: MOST_PIXELS }.message());
    }
    let scale = LONGEST_SIDE / f64::from(width.max(height));
    let [width, height] = [width, height].map(|side| (f64::from(side) * scale).ceil());
    let draw = || {
        let pen = canvas(width, height)?;
        pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        pixels(&pen, width, height)
    };
    draw().map_err(damaged)
}

fn canvas(width: f64, height: f64) -> Result<CanvasRenderingContext2d, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

fn pixels(pen: &CanvasRenderingContext2d, width: f64, height: f64) -> Result<Pixels, JsValue> {
    let image = pen.get_image_data(0.0, 0.0, width.floor(), height.floor())?;
    let tones = image.data().chunks(4).map(Pixels::tone).collect();
    Ok(Pixels { width: image.width(), height: image.height(), tones })
}
