//! A text that the user has brought, and what it is called.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::model::{Message, excerpt, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Text {
    /// A file's name, or one of the two keys below. The browser's history keeps it.
    name: String,
    pub body: Rc<str>,
}

impl Text {
    const TYPED: &str = "your text";
    const PASTED: &str = "the pasted text";

    /// A file's text.
    pub fn new(name: &str, body: impl Into<Rc<str>>) -> Self {
        Self { name: excerpt(name), body: body.into() }
    }

    pub fn typed(body: &str) -> Self {
        Self::new(Self::TYPED, body)
    }

    pub fn pasted(body: &str) -> Self {
        Self::new(Self::PASTED, body)
    }

    /// What it is called inside a sentence.
    pub fn name(&self) -> Message {
        match &*self.name {
            Self::TYPED => message!("text-typed"),
            Self::PASTED => message!("text-pasted"),
            text => message!("verbatim", text),
        }
    }

    /// What it is called at the start of one.
    pub fn title(&self) -> Message {
        match &*self.name {
            Self::TYPED => message!("text-typed-title"),
            Self::PASTED => message!("text-pasted-title"),
            _ => self.name(),
        }
    }
}
