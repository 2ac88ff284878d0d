//! `--output`: the file that takes the result, and the format that its name asks for.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Command;

use crate::model::{Join, Message, message};

/// It is made by the first write, so that a refusal leaves an older file alone.
pub struct Destination {
    pub path: PathBuf,
    file: Mutex<Option<File>>,
}

impl Destination {
    pub fn new(path: PathBuf) -> Self {
        Self { path, file: Mutex::default() }
    }
}

impl Write for &Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut file = self.file.lock().map_err(|_| io::ErrorKind::Other)?;
        match &mut *file {
            Some(file) => file.write(bytes),
            unmade => unmade.insert(File::create(&self.path)?).write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The value of the command's `--format` that a file's name asks for. Plain text asks for none.
pub fn format_of(path: &Path, command: &Command) -> Result<Option<String>, Message> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let flag = command.get_arguments().find(|flag| flag.get_id() == "format");
    let formats = flag.map(|flag| flag.get_possible_values()).unwrap_or_default();
    let wanted = if extension == "tex" { "tikz" } else { &extension };
    if formats.iter().any(|format| format.get_name() == wanted) {
        Ok(Some(wanted.into()))
    } else if formats.is_empty() || matches!(wanted, "" | "txt" | "out" | "log") {
        Ok(None)
    } else {
        let formats = Join::Or.list(formats.iter().map(|format| format.get_name()));
        Err(message!("output-unknown-extension", extension, formats))
    }
}
