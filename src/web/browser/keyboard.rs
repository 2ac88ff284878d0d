//! Every key, from one listener. The key list in components/key_list.rs describes them.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::{document, on, target_within};
use crate::drawing::Point;
use crate::state::{Action, CameraMove, Edit, Mode, Setting, Transport};
use crate::web::store::{act, with_state};

const PAN_PIXELS: f64 = 80.0;

pub fn listen() {
    on(&document(), "keydown", |event: &KeyboardEvent| {
        if target_within(event, "input[type=text], textarea, select, dialog").is_some() {
            return;
        }
        if let Some(tab) = neighbouring_tab(event) {
            event.prevent_default();
            let _ = tab.focus();
            tab.click();
        } else if let Some(action) = action_for(event) {
            event.prevent_default();
            act(action);
        }
    });
}

fn neighbouring_tab(event: &KeyboardEvent) -> Option<HtmlElement> {
    let tab = target_within(event, "[role=tab]").filter(|_| !event.alt_key())?;
    let list = tab.parent_element()?;
    let neighbour = match event.key().as_str() {
        "ArrowLeft" => tab.previous_element_sibling().or(list.last_element_child()),
        "ArrowRight" => tab.next_element_sibling().or(list.first_element_child()),
        _ => None,
    };
    neighbour.map(JsCast::unchecked_into)
}

fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let key = event.key();
    let is_within = |selector| target_within(event, selector).is_some();
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        let is_undo = key.eq_ignore_ascii_case("z") && !event.alt_key();
        return is_undo.then(|| undo(event.shift_key())).flatten();
    }
    let camera = |movement| Some(Action::Camera(movement));
    let transport = |transport| Some(Action::Transport(transport));
    let (down, across) = match key.as_str() {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        "PageUp" => (-10, 0),
        "PageDown" => (10, 0),
        "Home" => (0, i32::MIN),
        "End" => (0, i32::MAX),
        "Enter" if is_within("[role=grid]") => {
            return Some(Action::Pick(with_state(|state| state.camera.cursor)));
        }
        " " if !is_within("button, summary, [type=checkbox], [type=file]") => {
            return transport(Transport::PlayOrPause);
        }
        "+" | "=" => return camera(CameraMove::CLOSER),
        "-" => return camera(CameraMove::FARTHER),
        "0" => return camera(CameraMove::Fit),
        "f" | "F" => return camera(CameraMove::ToggleFollowing),
        "?" => return Some(Action::Toggle(Setting::KeyList)),
        _ => return None,
    };
    match across {
        -1..=1 if event.shift_key() => {
            let pixels = |squares| -PAN_PIXELS * f64::from(squares);
            camera(CameraMove::Pan(Point::new(pixels(across), pixels(down))))
        }
        _ if is_within("[role=grid]") => camera(CameraMove::Cursor(down, across)),
        -1 => transport(Transport::Back),
        1 => transport(Transport::Forward),
        i32::MIN => transport(Transport::First),
        i32::MAX => transport(Transport::Last),
        _ => None,
    }
}

fn undo(is_redo: bool) -> Option<Action> {
    match (with_state(|state| state.mode), is_redo) {
        (Mode::Play, false) => Some(Action::Transport(Transport::Back)),
        (Mode::Play, true) => Some(Action::Transport(Transport::Forward)),
        (_, false) => Some(Action::Edit(Edit::Undo)),
        (_, true) => None,
    }
}
