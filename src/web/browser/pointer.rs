//! Mouse, wheel and touch on the board, as gestures in pixels. The state works out the square.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Element, MouseEvent, PointerEvent, ResizeObserver, WheelEvent};

use super::dom::{Dispatcher, document, on, target_within, window};
use crate::drawing::Point;
use crate::state::view::CameraMove;
use crate::state::{Action, Event, Gesture};
use crate::web::board::square_of_cell;

/// A press that wanders less than this is still a click.
const SLOP_PIXELS: f64 = 8.0;
/// Where layout.css holds the board still beside the panel.
const BESIDE_PANEL: &str = "(min-width: 600px) and (orientation: landscape)";

/// Listens on the stage until it is dropped.
pub struct Listening {
    _listeners: [EventListener; 7],
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
}

struct Pointers {
    dispatcher: Dispatcher,
    contact: RefCell<Contact>,
}

/// From the first pointer's press to the last one's release.
#[derive(Default)]
struct Contact {
    /// The pointers that are down, and where each was last.
    pointers: Vec<(i32, Point)>,
    /// False if the press was taken by something else, such as a menu that it closed.
    has_press: bool,
    is_drag: bool,
    is_pinch: bool,
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}

/// `stage` holds one or two `.frame`s of the same size.
pub fn listen(stage: &Element, dispatcher: Dispatcher) -> Listening {
    fn handler<E: 'static>(
        pointers: &Rc<Pointers>,
        handle: fn(&Pointers, &E),
    ) -> impl Fn(&E) + use<E> {
        let pointers = pointers.clone();
        move |event| handle(&pointers, event)
    }
    let pointers = Rc::new(Pointers { dispatcher, contact: RefCell::default() });
    let leave = |pointers: &Pointers, _: &MouseEvent| pointers.steer(CameraMove::Point(None));
    let _listeners = [
        on(stage, "pointerdown", handler(&pointers, Pointers::press)),
        on(stage, "pointermove", handler(&pointers, Pointers::slide)),
        on(stage, "pointerup", handler(&pointers, Pointers::release)),
        on(stage, "pointercancel", handler(&pointers, Pointers::release)),
        on(stage, "pointerleave", handler(&pointers, leave)),
        on(stage, "click", handler(&pointers, Pointers::click)),
        on(stage, "wheel", handler(&pointers, Pointers::wheel)),
    ];
    let frame = stage.query_selector(".frame").ok().flatten();
    let measured = frame.clone();
    let measure = move || {
        let bounds = measured.as_ref().map(Element::get_bounding_client_rect);
        if let Some(bounds) = bounds.filter(|bounds| bounds.width() > 0.0) {
            pointers.steer(CameraMove::Frame(Point::new(bounds.width(), bounds.height())));
        }
    };
    measure();
    let _on_resize = Closure::<dyn Fn()>::new(measure);
    let observer = ResizeObserver::new(_on_resize.as_ref().unchecked_ref()).ok();
    observer.iter().zip(&frame).for_each(|(observer, frame)| observer.observe(frame));
    Listening { _listeners, observer, _on_resize }
}

/// In pixels from the top left of the frame that the event is in.
fn position(event: &MouseEvent) -> Option<Point> {
    let frame = target_within(event, ".frame")?.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    Some(Point::new(x - frame.left(), y - frame.top()))
}

impl Pointers {
    fn send(&self, gesture: Gesture) {
        self.dispatcher.send(Event::Gesture(gesture));
    }

    fn steer(&self, movement: CameraMove) {
        self.send(Gesture::Camera(movement));
    }

    fn press(&self, event: &PointerEvent) {
        let Some(at) = position(event).filter(|_| event.button() == 0) else { return };
        // A release outside the window is never reported.
        let mut contact = if event.is_primary() { Contact::default() } else { self.contact.take() };
        contact.pointers.push((event.pointer_id(), at));
        contact.has_press = true;
        if contact.pointers.len() > 1 {
            (contact.is_drag, contact.is_pinch) = (true, true);
            self.send(Gesture::Pinch);
        } else {
            self.steer(CameraMove::Press(at));
        }
        self.contact.replace(contact);
    }

    fn slide(&self, event: &PointerEvent) {
        let Some(to) = position(event) else { return self.steer(CameraMove::Point(None)) };
        let mut contact = self.contact.take();
        match contact.pointers.iter().position(|&(id, _)| id == event.pointer_id()) {
            Some(moved) if event.buttons() != 0 => {
                let from = contact.pointers[moved].1;
                contact.is_drag |= from.distance(to) > SLOP_PIXELS;
                if contact.is_drag {
                    target_within(event, ".frame")
                        .map(|it| it.set_pointer_capture(event.pointer_id()));
                    contact.pointers[moved].1 = to;
                    match contact.pointers.get(usize::from(moved == 0)) {
                        Some(&(_, other)) => self.pinch(from, to, other),
                        // The finger that a pinch leaves behind must not paint.
                        None if contact.is_pinch => self.pan(from, to, 1.0),
                        None => self.send(Gesture::Drag(from, to)),
                    }
                }
            }
            _ => self.steer(CameraMove::Point(Some(to))),
        }
        self.contact.replace(contact);
    }

    fn pinch(&self, from: Point, to: Point, other: Point) {
        let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
        self.steer(CameraMove::Zoom(factor, Some(from.towards(other, 0.5))));
        self.pan(from, to, 0.5);
    }

    fn pan(&self, from: Point, to: Point, share: f64) {
        self.steer(CameraMove::Pan(Point::new((to.x - from.x) * share, (to.y - from.y) * share)));
    }

    fn release(&self, event: &PointerEvent) {
        self.contact.borrow_mut().pointers.retain(|&(id, _)| id != event.pointer_id());
        if self.contact.borrow().is_drag {
            self.send(Gesture::Release);
        }
    }

    fn click(&self, event: &MouseEvent) {
        let Contact { has_press, is_drag, .. } = self.contact.take();
        let cell = target_within(event, "[role=gridcell]");
        let named = cell.and_then(|cell| square_of_cell(&cell.id()));
        match (event.detail(), named) {
            // Assistive technology clicks a cell with no press before it.
            (0, Some(index)) => self.dispatcher.act(Action::Pick(index)),
            _ if !has_press || is_drag || position(event).is_none() => {}
            (1, _) => self.dispatcher.act(Action::Click),
            (2, _) => self.dispatcher.act(Action::SecondClick),
            _ => {}
        }
    }

    fn wheel(&self, event: &WheelEvent) {
        const PIXELS_A_LINE: f64 = 30.0;
        let Some(at) = position(event).filter(|_| event.ctrl_key() || !scrolls_page(event)) else {
            return;
        };
        event.prevent_default();
        let unit =
            if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PIXELS_A_LINE };
        let (across, down) = (event.delta_x() * unit, event.delta_y() * unit);
        if event.shift_key() || across.abs() > down.abs() {
            self.steer(CameraMove::Pan(Point::new(-across, -down)));
        } else {
            // A touchpad's pinch arrives as small turns of the wheel with Control held.
            let pixels_to_double = if event.ctrl_key() { 70.0 } else { 240.0 };
            self.steer(CameraMove::Zoom((-down / pixels_to_double).exp2(), Some(at)));
        }
        self.steer(CameraMove::Point(Some(at)));
    }
}

/// The wheel belongs to a page that embeds this one, or to this one while the board scrolls with
/// it and is in view as a whole.
fn scrolls_page(event: &WheelEvent) -> bool {
    let can_scroll =
        document().document_element().is_some_and(|it| it.scroll_height() > it.client_height());
    let stays = window().match_media(BESIDE_PANEL).ok().flatten().is_some_and(|it| it.matches());
    target_within(event, ".embedded").is_some()
        || can_scroll && !stays && target_within(event, ".zoomed").is_none()
}
