//! Every key, from one listener. The Help dialog describes them.

use web_sys::KeyboardEvent;

use super::dom::{Dispatcher, document, on, target_within};
use crate::drawing::Point;
use crate::state::view::{CameraMove, Dialog, ViewAction};
use crate::state::{Action, PlaybackAction};

const PAN_PIXELS: f64 = 80.0;

/// What the meaning of a key depends on, besides the focus.
pub struct KeyModes {
    pub single_keys: bool,
    pub is_presenting: bool,
}

pub(super) fn listen(dispatcher: Dispatcher, modes: impl Fn() -> KeyModes + 'static) {
    let on_key = move |event: &KeyboardEvent| {
        let modes = modes();
        if !is_taken(event, &modes)
            && let Some(action) = action_for(event, &modes)
        {
            event.prevent_default();
            dispatcher.act(action);
        }
    };
    on(&document(), "keydown", on_key).forget();
}

/// A control keeps its keys, but a list lets go of those that a presenter steps with.
fn is_taken(event: &KeyboardEvent, modes: &KeyModes) -> bool {
    let is_presenters = modes.is_presenting
        && ["PageUp", "PageDown", "ArrowLeft", "ArrowRight", "Escape"].contains(&&*event.key());
    event.default_prevented()
        || target_within(event, "input[type=text], textarea, dialog").is_some()
        || !is_presenters && target_within(event, "select").is_some()
}

fn action_for(event: &KeyboardEvent, modes: &KeyModes) -> Option<Action> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return undo_or_redo(event);
    }
    let is_on_board = target_within(event, "[role=grid]").is_some();
    let presented = modes.is_presenting.then(|| presenting(event)).flatten();
    let typed = || modes.single_keys.then(|| single_key(event)).flatten();
    let on_board = || is_on_board.then(|| on_board(event)).flatten();
    presented
        .or_else(|| panning(event))
        .or_else(on_board)
        .or_else(|| stepping(event))
        .or_else(typed)
}

fn undo_or_redo(event: &KeyboardEvent) -> Option<Action> {
    // On a layout with no Latin letters, the key's place says which it is.
    let key = event.key();
    let letter = if key.is_ascii() { key } else { event.code().replace("Key", "") };
    match (letter.to_ascii_lowercase().as_str(), event.shift_key()) {
        _ if event.alt_key() => None,
        ("z", false) => Some(Action::Undo),
        ("z", true) | ("y", false) => Some(Action::Redo),
        _ => None,
    }
}

/// A presenter's remote sends Page Up and Page Down.
fn presenting(event: &KeyboardEvent) -> Option<Action> {
    match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" | "PageUp" => Some(Action::Playback(PlaybackAction::Back)),
        "ArrowRight" | "ArrowDown" | "PageDown" => Some(Action::Playback(PlaybackAction::Forward)),
        "Escape" => Some(Action::View(ViewAction::Present(false))),
        _ => stepping(event),
    }
}

/// Rows down and columns across.
fn arrow(event: &KeyboardEvent) -> Option<(i32, i32)> {
    match event.key().as_str() {
        "ArrowUp" => Some((-1, 0)),
        "ArrowDown" => Some((1, 0)),
        "ArrowLeft" => Some((0, -1)),
        "ArrowRight" => Some((0, 1)),
        _ => None,
    }
}

fn panning(event: &KeyboardEvent) -> Option<Action> {
    let (down, across) = arrow(event).filter(|_| event.shift_key())?;
    let pixels = |squares| -PAN_PIXELS * f64::from(squares);
    Some(Action::Camera(CameraMove::Pan(Point::new(pixels(across), pixels(down)))))
}

fn on_board(event: &KeyboardEvent) -> Option<Action> {
    let (down, across) = match event.key().as_str() {
        "Enter" => return Some(Action::PickCursor),
        "Delete" | "Backspace" => return Some(Action::Erase),
        "PageUp" => (-10, 0),
        "PageDown" => (10, 0),
        "Home" => (0, i32::MIN),
        "End" => (0, i32::MAX),
        _ => arrow(event)?,
    };
    Some(Action::Camera(CameraMove::Cursor(down, across)))
}

fn stepping(event: &KeyboardEvent) -> Option<Action> {
    Some(Action::Playback(match event.key().as_str() {
        "ArrowLeft" => PlaybackAction::Back,
        "ArrowRight" => PlaybackAction::Forward,
        "Home" => PlaybackAction::First,
        "End" => PlaybackAction::Last,
        _ => return None,
    }))
}

fn single_key(event: &KeyboardEvent) -> Option<Action> {
    let is_on_control = || target_within(event, "button, summary, [type=checkbox], [type=file]");
    Some(match event.key().as_str() {
        " " if is_on_control().is_none() => Action::Playback(PlaybackAction::PlayOrPause),
        "+" | "=" => Action::Camera(CameraMove::CLOSER),
        "-" => Action::Camera(CameraMove::FARTHER),
        "0" => Action::Camera(CameraMove::Fit),
        "f" | "F" => Action::Camera(CameraMove::ToggleFollowing),
        "?" => Action::View(ViewAction::Dialog(Some(Dialog::Help))),
        _ => return None,
    })
}
