//! The inside of a worker.

use std::cell::RefCell;
use std::io::{self, Write};

use js_sys::{Array, Date, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync};

use super::wire::{ToPage, ToWorker, path_from, transfers};
use crate::model::Index;
use crate::state::work::{Host, Reply, Request, Runner};

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

/// Does one job, posting its replies as it goes.
pub fn work(message: JsValue) -> Result<(), JsValue> {
    let ToWorker(job, task, problem, cargo) = serde_wasm_bindgen::from_value(message)?;
    let request = Request { job, task, problem, path: path_from(&cargo).map_err(|it| it.0)? };
    let mut host = Scope { job, cargo, file: File::default(), posted: Ok(()) };
    RUNNER.with_borrow_mut(|runner| runner.run(request, &mut host));
    host.posted
}

struct Scope {
    job: u32,
    cargo: JsValue,
    file: File,
    /// The first failure to post, which the page must hear of as an error.
    posted: Result<(), JsValue>,
}

impl Scope {
    fn post(&mut self, reply: Reply, path: &[Index]) -> Result<(), JsValue> {
        let cargo = match reply {
            Reply::Exported => self.file.finish()?.into(),
            _ => Uint32Array::from(path).into(),
        };
        let transfers = transfers(&cargo);
        let message = serde_wasm_bindgen::to_value(&ToPage(self.job, reply, cargo))?;
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message_with_transfer(&message, &transfers)
    }
}

impl Host for Scope {
    fn milliseconds(&self) -> f64 {
        Date::now()
    }

    fn send(&mut self, reply: Reply, path: &[Index]) {
        if self.posted.is_ok() {
            self.posted = self.post(reply, path);
        }
    }

    fn text(&mut self) -> Result<Vec<u8>, String> {
        let read = |reader: FileReaderSync| reader.read_as_array_buffer(self.cargo.unchecked_ref());
        let buffer = FileReaderSync::new().and_then(read).map_err(|_| "the file cannot be read")?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }

    fn file(&mut self) -> &mut dyn Write {
        &mut self.file
    }
}

/// Hands its bytes to the browser in pieces, so a large export is never whole in this memory.
#[derive(Default)]
struct File {
    pending: Vec<u8>,
    pieces: Array,
}

impl File {
    const PIECE_BYTES: usize = 1 << 22;

    fn finish(&mut self) -> Result<Blob, JsValue> {
        self.pass_on()?;
        Blob::new_with_blob_sequence(&self.pieces)
    }

    fn pass_on(&mut self) -> Result<(), JsValue> {
        let bytes = Array::of1(&Uint8Array::from(&self.pending[..]));
        self.pieces.push(&Blob::new_with_u8_array_sequence(&bytes)?.into());
        self.pending.clear();
        Ok(())
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() >= Self::PIECE_BYTES {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass_on().map_err(|_| io::ErrorKind::OutOfMemory.into())
    }
}
