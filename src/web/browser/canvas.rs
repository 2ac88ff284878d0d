//! Putting pictures on a canvas.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::drawing::Raster;

pub fn sized_context(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Result<CanvasRenderingContext2d, JsValue> {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

pub fn paint(canvas: &HtmlCanvasElement, raster: &Raster) -> Result<(), JsValue> {
    let pixels = Clamped(raster.pixels.as_flattened());
    let image = ImageData::new_with_u8_clamped_array(pixels, raster.width)?;
    sized_context(canvas, raster.width, raster.height)?.put_image_data(&image, 0.0, 0.0)
}
