//! Mouse, wheel and touch on the board. One set of listeners works out the square.

use std::cell::RefCell;

use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Element, MouseEvent, PointerEvent, ResizeObserver, WheelEvent};

use super::{find, on, target_within};
use crate::drawing::Point;
use crate::model::Index;
use crate::state::{Action, CameraMove, Edit, Event, Mode, Tool};
use crate::web::store::{act, dispatch, with_state};

/// A press that wanders less than this is still a click.
const SLOP_PIXELS: f64 = 8.0;

#[derive(Default)]
struct Gesture {
    /// The pointers that are down, and where each was last.
    pointers: Vec<(i32, Point)>,
    is_drag: bool,
}

thread_local! {
    static GESTURE: RefCell<Gesture> = RefCell::default();
}

/// To be called once the board is in the page.
pub fn listen() {
    let (Some(stage), Some(frame)) = (find::<Element>(".stage"), find(".frame")) else { return };
    on(&stage, "pointerdown", press);
    on(&stage, "pointermove", slide);
    on(&stage, "pointerup", release);
    on(&stage, "pointercancel", release);
    on(&stage, "pointerleave", |_: &MouseEvent| steer(CameraMove::Point(None)));
    on(&stage, "click", click);
    on(&stage, "wheel", wheel);
    let on_resize = Closure::<dyn Fn()>::new(measure).into_js_value();
    if let Ok(observer) = ResizeObserver::new(on_resize.unchecked_ref()) {
        observer.observe(&frame);
    }
    measure();
}

fn measure() {
    if let Some(bounds) = find::<Element>(".frame").map(|frame| frame.get_bounding_client_rect()) {
        steer(CameraMove::Frame(Point::new(bounds.width(), bounds.height())));
    }
}

fn steer(movement: CameraMove) {
    dispatch(Event::Camera(movement));
}

/// In pixels from the top left of the frame that the event is in.
fn position(event: &MouseEvent) -> Option<Point> {
    let frame = target_within(event, ".frame")?.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    Some(Point::new(x - frame.left(), y - frame.top()))
}

fn square_at(pixel: Point) -> Option<Index> {
    with_state(|state| state.camera.viewport.square_at(pixel))
}

fn press(event: &PointerEvent) {
    let Some(at) = position(event).filter(|_| event.button() == 0) else { return };
    GESTURE.with_borrow_mut(|gesture| {
        // A release outside the window is never reported.
        if event.is_primary() {
            gesture.pointers.clear();
        }
        gesture.pointers.push((event.pointer_id(), at));
        gesture.is_drag = gesture.pointers.len() > 1;
    });
}

fn slide(event: &PointerEvent) {
    let Some(to) = position(event) else { return steer(CameraMove::Point(None)) };
    let mut gesture = GESTURE.take();
    match gesture.pointers.iter().position(|&(id, _)| id == event.pointer_id()) {
        Some(moved) if event.buttons() != 0 => {
            let from = gesture.pointers[moved].1;
            gesture.is_drag |= from.distance(to) > SLOP_PIXELS;
            if gesture.is_drag {
                target_within(event, ".frame").map(|it| it.set_pointer_capture(event.pointer_id()));
                gesture.pointers[moved].1 = to;
                match gesture.pointers.get(usize::from(moved == 0)) {
                    Some(&(_, other)) => pinch(from, to, other),
                    None => drag(from, to),
                }
            }
        }
        _ => steer(CameraMove::Point(Some(to))),
    }
    GESTURE.set(gesture);
}

fn drag(from: Point, to: Point) {
    if with_state(|state| state.editor.tool == Tool::Holes && state.mode != Mode::Play) {
        for index in [from, to].into_iter().filter_map(square_at) {
            dispatch(Event::Paint(index));
        }
    } else {
        steer(CameraMove::Pan(Point::new(to.x - from.x, to.y - from.y)));
    }
}

fn pinch(from: Point, to: Point, other: Point) {
    let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
    steer(CameraMove::Zoom(factor, Some(from.towards(other, 0.5))));
    steer(CameraMove::Pan(Point::new((to.x - from.x) / 2.0, (to.y - from.y) / 2.0)));
}

fn release(event: &PointerEvent) {
    let was_drag = GESTURE.with_borrow_mut(|gesture| {
        gesture.pointers.retain(|&(id, _)| id != event.pointer_id());
        gesture.is_drag
    });
    if was_drag {
        act(Action::Edit(Edit::EndStroke));
    }
}

fn click(event: &MouseEvent) {
    // Assistive technology clicks a cell with no press before it, and perhaps no position.
    let cell = target_within(event, "[role=gridcell]");
    let named = cell.and_then(|cell| cell.id().rsplit('-').next()?.parse().ok());
    let was_drag = GESTURE.take().is_drag && event.detail() > 0;
    if let Some(index) = named.or_else(|| square_at(position(event)?)).filter(|_| !was_drag) {
        act(Action::Pick(index));
    }
}

fn wheel(event: &WheelEvent) {
    const PIXELS_A_LINE: f64 = 30.0;
    let Some(at) = position(event) else { return };
    event.prevent_default();
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PIXELS_A_LINE };
    let (across, down) = (event.delta_x() * unit, event.delta_y() * unit);
    if event.shift_key() || across.abs() > down.abs() {
        steer(CameraMove::Pan(Point::new(-across, -down)));
    } else {
        // A touchpad's pinch arrives as small turns of the wheel with Control held.
        let pixels_to_double = if event.ctrl_key() { 70.0 } else { 240.0 };
        steer(CameraMove::Zoom((-down / pixels_to_double).exp2(), Some(at)));
    }
    steer(CameraMove::Point(Some(at)));
}
