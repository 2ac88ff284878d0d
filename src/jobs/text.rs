//! A text that the user has brought, and what it is called.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::model::{Message, excerpt, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Text {
    source: TextSource,
    pub body: Rc<str>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum TextSource {
    Typed,
    Pasted,
    File(String),
}

impl Text {
    /// A file's text.
    pub fn new(name: &str, body: impl Into<Rc<str>>) -> Self {
        Self { source: TextSource::File(excerpt(name)), body: body.into() }
    }

    pub fn typed(body: &str) -> Self {
        Self { source: TextSource::Typed, body: body.into() }
    }

    pub fn pasted(body: &str) -> Self {
        Self { source: TextSource::Pasted, body: body.into() }
    }

    /// What it is called inside a sentence.
    pub fn name(&self) -> Message {
        match &self.source {
            TextSource::Typed => message!("text-typed"),
            TextSource::Pasted => message!("text-pasted"),
            TextSource::File(name) => message!("verbatim", text = name.clone()),
        }
    }

    /// What it is called at the start of one.
    pub fn title(&self) -> Message {
        match self.source {
            TextSource::Typed => message!("text-typed-title"),
            TextSource::Pasted => message!("text-pasted-title"),
            TextSource::File(_) => self.name(),
        }
    }
}
