//! The page's end of its workers: one a lane, started when needed and ended to cancel a job.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Object, Reflect, Uint32Array};
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::{Blob, ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::wire::{ToPage, ToWorker, pack, transfers, unload_path, unpack};
use crate::jobs::{AnyTask, Lane, Reply, Request, Response};
use crate::model::message;
use crate::state::Refusal;
use crate::web::browser::launch::rest_of_module;
use crate::words::Language;

fn died() -> Refusal {
    message!("worker-stopped").into()
}

fn not_loaded() -> Refusal {
    message!("worker-not-loaded").into()
}

pub enum WorkerEvent {
    Replied(Lane, Response),
    /// The file with this ticket is written.
    Wrote(u32, Blob),
    Failed(Lane, u32, Refusal),
}

#[derive(Clone)]
pub struct Pool {
    lanes: Rc<RefCell<[Option<Running>; Lane::COUNT]>>,
    /// One that has loaded its script, and waits for a module.
    spare: Rc<Cell<Option<Worker>>>,
    report: Callback<WorkerEvent>,
}

struct Running {
    worker: Worker,
    module: Module,
    job: Option<u32>,
    /// The language whose catalogue it has.
    language: Option<Language>,
    _listeners: [EventListener; 3],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Pool {
    pub fn new(report: Callback<WorkerEvent>, spare: Option<Worker>) -> Self {
        Self { lanes: Rc::default(), spare: Rc::new(spare.into()), report }
    }

    pub fn start(&self, lane: Lane, Request { job, task, path }: Request, language: Language) {
        let module = match task {
            AnyTask::FirstTour(_) => Module::Page,
            AnyTask::Engine(_) => Module::Engine,
            AnyTask::Files(_) => Module::Files,
        };
        let idle =
            self.take(lane).filter(|running| running.job.is_none() && running.module == module);
        let posted = idle.map_or_else(|| self.spawn(lane, module), Ok).and_then(|mut running| {
            let cargo = Uint32Array::from(&path[..]).into();
            let transfers = transfers(&cargo);
            let is_new =
                module != Module::Page && running.language.replace(language) != Some(language);
            let catalogue = is_new.then(|| (language, language.source().into()));
            let message = match task {
                AnyTask::FirstTour(task) => pack(&ToWorker { job, task, catalogue }, &cargo),
                AnyTask::Engine(task) => pack(&ToWorker { job, task, catalogue }, &cargo),
                AnyTask::Files(task) => pack(&ToWorker { job, task, catalogue }, &cargo),
            }?;
            running.worker.post_message_with_transfer(&message, &transfers)?;
            running.job = Some(job);
            Ok(running)
        });
        match posted {
            Ok(running) => self.lanes.borrow_mut()[lane as usize] = Some(running),
            // Later, so that the effects still to be carried out stay in order.
            Err(_) => {
                let (report, failed) =
                    (self.report.clone(), WorkerEvent::Failed(lane, job, died()));
                wasm_bindgen_futures::spawn_local(async move { report.emit(failed) });
            }
        }
    }

    pub fn stop(&self, lane: Lane) {
        self.take(lane);
    }

    fn take(&self, lane: Lane) -> Option<Running> {
        self.lanes.borrow_mut()[lane as usize].take()
    }

    fn spawn(&self, lane: Lane, module: Module) -> Result<Running, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = self
            .spare
            .take()
            .map_or_else(|| Worker::new_with_options("worker.js", &options), Ok)?;
        worker.post_message(&module.code()?.into())?;
        let _listeners = ["message", "messageerror", "error"].map(|name| {
            let pool = self.clone();
            EventListener::new(&worker, name, move |event| {
                if let Err(refusal) = pool.receive(lane, event)
                    && let Some(job) = pool.take(lane).and_then(|running| running.job)
                {
                    pool.report.emit(WorkerEvent::Failed(lane, job, refusal));
                }
            })
        });
        Ok(Running { worker, module, job: None, language: None, _listeners })
    }

    fn receive(&self, lane: Lane, event: &web_sys::Event) -> Result<(), Refusal> {
        let message = match event.dyn_ref::<MessageEvent>().map(MessageEvent::data) {
            // A script that is missing fires a bare event. static/worker.js speaks for its import.
            None if !event.is_instance_of::<ErrorEvent>() => return Err(not_loaded()),
            Some(message) if message == "not loaded" => return Err(not_loaded()),
            message => message.unwrap_or_default(),
        };
        let (ToPage { job, reply, is_last, is_bloated }, cargo) =
            unpack(&message).map_err(|_| died())?;
        let path = unload_path(&cargo)?;
        let awaits_link = matches!(&reply, Reply::Tour(found) if found.code.is_none());
        let ends_soon = is_bloated && (is_last || awaits_link);
        if ends_soon
            && !path.is_empty()
            && let Some(running) = &self.lanes.borrow()[lane as usize]
        {
            // Up to 100 MB then ends with the worker, and does not wait for the garbage collector.
            let _ = running.worker.post_message_with_transfer(&JsValue::NULL, &transfers(&cargo));
        }
        if is_last && let Some(mut running) = self.take(lane) {
            running.job = None;
            // WebAssembly never gives memory back. One that ran out of time holds its search.
            if !is_bloated || matches!(reply, Reply::OutOfTime) {
                self.lanes.borrow_mut()[lane as usize] = Some(running);
            }
        }
        if let Reply::Exported(ticket) = reply {
            self.report.emit(WorkerEvent::Wrote(ticket, cargo.unchecked_into()));
        }
        self.report.emit(WorkerEvent::Replied(lane, Response { job, reply, path, is_last }));
        Ok(())
    }
}

/// The WebAssembly that a worker runs.
#[derive(Clone, Copy, PartialEq)]
enum Module {
    /// The page's own, which is compiled already.
    Page,
    /// The whole solver. It and the next are fetched when first needed.
    Engine,
    /// The readers and writers of texts and pictures.
    Files,
}

impl Module {
    /// The module or its address, and the address of its bindings. The build puts the addresses
    /// on the start script's tag. They are hashed, so they cannot be another release's.
    fn code(self) -> Result<Object, JsValue> {
        let document =
            web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
        let tag = document.query_selector("[data-script]")?.ok_or(JsValue::NULL)?;
        let address = |name| JsValue::from(tag.get_attribute(name));
        let (script, module) = match self {
            Self::Page => (address("data-script"), wasm_bindgen::module()),
            Self::Engine => (address("data-engine-script"), address("data-engine-wasm")),
            Self::Files => (address("data-files-script"), address("data-files-wasm")),
        };
        let code = Object::new();
        if self == Self::Page {
            Reflect::set(&code, &"rest".into(), &rest_of_module())?;
        }
        Reflect::set(&code, &"script".into(), &script)?;
        Reflect::set(&code, &"module".into(), &module)?;
        Ok(code)
    }
}
