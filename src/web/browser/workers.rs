//! The page's end of its workers: one a lane, started when needed and ended to cancel a job.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::Uint32Array;
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::{Element, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::wire::{ToPage, ToWorker, path_from, transfers};
use super::{files, find, intake, object};
use crate::state::work::{Lane, Reply, Request, Response, Task};
use crate::state::{Event, Refusal};
use crate::web::store::dispatch;

/// WebAssembly never gives memory back, so a worker that had a larger board is ended afterwards.
const MOST_SQUARES_TO_KEEP: u32 = 2_000_000;
const DIED: &str = "The worker that does the solving stopped, perhaps for lack of memory. \
    Try again, or try a smaller board.";

struct Running {
    worker: Worker,
    job: Option<u32>,
    is_large: bool,
    _listeners: [EventListener; 3],
}

thread_local! {
    static LANES: RefCell<[Option<Running>; Lane::COUNT]> = RefCell::default();
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub fn start(lane: Lane, Request { job, task, problem, path }: Request) {
    let idle = take(lane).filter(|running| running.job.is_none());
    let posted = idle.map_or_else(|| spawn(lane), Ok).and_then(|mut running| {
        let is_check = matches!(task, Task::Check(_));
        let cargo = if is_check { intake::text() } else { Uint32Array::from(&path[..]).into() };
        let transfers = transfers(&cargo);
        running.is_large |= problem.size().area() > MOST_SQUARES_TO_KEEP;
        let message = serde_wasm_bindgen::to_value(&ToWorker(job, task, problem, cargo))?;
        running.worker.post_message_with_transfer(&message, &transfers)?;
        running.job = Some(job);
        Ok(running)
    });
    match posted {
        Ok(running) => put(lane, running),
        // Later, so that the effects still to be carried out stay in order.
        Err(_) => {
            let failed = Event::Failed(lane, job, DIED.into());
            wasm_bindgen_futures::spawn_local(async { dispatch(failed) });
        }
    }
}

pub fn stop(lane: Lane) {
    take(lane);
}

fn take(lane: Lane) -> Option<Running> {
    LANES.with_borrow_mut(|lanes| lanes[lane as usize].take())
}

fn put(lane: Lane, running: Running) {
    LANES.with_borrow_mut(|lanes| lanes[lane as usize] = Some(running));
}

fn spawn(lane: Lane) -> Result<Running, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("worker.js", &options)?;
    let script = find::<Element>("[data-script]").and_then(|tag| tag.get_attribute("data-script"));
    let code = object(&[("script", &script.into()), ("module", &wasm_bindgen::module())]);
    worker.post_message(&code)?;
    let _listeners = ["message", "messageerror", "error"].map(|name| {
        EventListener::new(&worker, name, move |event| {
            let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
            if let Err(refusal) = receive(lane, data.unwrap_or_default())
                && let Some(job) = take(lane).and_then(|running| running.job)
            {
                dispatch(Event::Failed(lane, job, refusal));
            }
        })
    });
    Ok(Running { worker, job: None, is_large: false, _listeners })
}

fn receive(lane: Lane, message: JsValue) -> Result<(), Refusal> {
    let ToPage(job, reply, cargo) = serde_wasm_bindgen::from_value(message).map_err(|_| DIED)?;
    let response = Response { job, reply, path: path_from(&cargo)? };
    if response.reply.is_last()
        && let Some(mut running) = take(lane)
    {
        running.job = None;
        // One that ran out of time holds the search, for "keep trying".
        if !running.is_large || matches!(response.reply, Reply::OutOfTime) {
            put(lane, running);
        }
    }
    if matches!(response.reply, Reply::Exported) {
        files::accept(&cargo);
    }
    dispatch(Event::Replied(lane, response.into()));
    Ok(())
}
