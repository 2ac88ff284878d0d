//! The inside of a worker.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};

use js_sys::{Array, ArrayBuffer, Date, Uint8Array, Uint32Array, WebAssembly};
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::{Blob, DedicatedWorkerGlobalScope};

use super::wire::{ToPage, ToWorker, pack, transfers, unload_path, unpack};
use crate::jobs::{Host, Reply, Runner};
use crate::model::Index;

const PIECE_BYTES: usize = 4 << 20;
const MOST_BYTES_KEPT: u32 = 32 << 20;

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

/// Does one job in the engine, posting its replies as it goes.
pub fn work(message: JsValue) -> Result<(), JsValue> {
    let (order, cargo) = unpack(&message)?;
    serve(order, &cargo, |runner, task, path, host| runner.run(task, path, host))
}

/// The same in the module for files.
pub fn work_on_files(message: JsValue) -> Result<(), JsValue> {
    let (order, cargo) = unpack(&message)?;
    serve(order, &cargo, |runner, task, path, host| runner.run_on_files(task, path, host))
}

/// The same in the page's own module.
pub fn work_on_first_tour(message: JsValue) -> Result<(), JsValue> {
    let (order, cargo) = unpack(&message)?;
    serve(order, &cargo, |runner, task, _, host| runner.run_first_tour(task, host))
}

fn serve<T>(
    ToWorker { job, task, catalogue }: ToWorker<T>,
    cargo: &JsValue,
    run: fn(&mut Runner, T, Vec<Index>, &mut Scope),
) -> Result<(), JsValue> {
    if let Some((language, source)) = catalogue {
        language.learn(source);
    }
    let path = unload_path(cargo).map_err(|error| error.to_string())?;
    let mut host = Scope { job, pieces: Array::new(), posted: Ok(()) };
    RUNNER.with_borrow_mut(|runner| run(runner, task, path, &mut host));
    host.posted
}

struct Scope {
    job: u32,
    /// The file that is being written, as blobs.
    pieces: Array,
    /// The first failure to post, which the page must hear of as an error.
    posted: Result<(), JsValue>,
}

impl Scope {
    fn post(&mut self, reply: Reply, path: &[Index], is_last: bool) -> Result<(), JsValue> {
        let cargo = match reply {
            Reply::Exported(_) => Blob::new_with_blob_sequence(&self.pieces)?.into(),
            _ => Uint32Array::from(path).into(),
        };
        let transfers = transfers(&cargo);
        let memory = wasm_bindgen::memory().unchecked_into::<WebAssembly::Memory>().buffer();
        let is_bloated = memory.unchecked_into::<ArrayBuffer>().byte_length() > MOST_BYTES_KEPT;
        let solved_in =
            if let Reply::Tour(found) = &reply { Some(found.milliseconds) } else { None };
        let message = pack(&ToPage { job: self.job, reply, is_last, is_bloated }, &cargo)?;
        // For the benchmark, which listens in.
        message.push(&solved_in.into());
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message_with_transfer(&message, &transfers)
    }
}

impl Host for Scope {
    fn milliseconds(&self) -> f64 {
        Date::now()
    }

    fn send(&mut self, reply: Reply, path: &[Index], is_last: bool) {
        if self.posted.is_ok() {
            self.posted = self.post(reply, path, is_last);
        }
    }

    fn new_file(&mut self) -> Box<dyn Write> {
        self.pieces = Array::new();
        Box::new(BufWriter::with_capacity(PIECE_BYTES, File(self.pieces.clone())))
    }
}

/// Hands its bytes to the browser in pieces, so a large export is never whole in this memory.
struct File(Array);

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.0.push(&piece.map_err(|_| io::ErrorKind::OutOfMemory)?.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
