//! Something to be said, as data: an entry of the catalogue, with its squares and numbers.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Size, Square};

/// What is to be said, before a language, a numbering and the axes are chosen. `words` says it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
    /// The board that its squares are on, if that may not be the one in view.
    pub board: Option<Size>,
}

impl Message {
    /// Use [`message!`], which the catalogue's test can see.
    pub fn new(id: &'static str) -> Self {
        Self { id: id.into(), arguments: Vec::new(), board: None }
    }

    pub fn with(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name.into(), argument));
        self
    }

    /// Names its squares as on a board of this size.
    pub fn on(self, board: Size) -> Self {
        Self { board: Some(board), ..self }
    }

    /// These sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        message!("verbatim", text = Join::Sentences.list(sentences))
    }

    /// Says nothing.
    pub fn nothing() -> Self {
        Self::sentences([])
    }
}

/// A place in a tour, counted from 1. It is said in the reader's numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Step(pub u32);

/// How the items of a list are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Join {
    And,
    Or,
    Commas,
    Sentences,
}

impl Join {
    pub fn list(self, items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
        Argument::List(self, items.into_iter().map(Into::into).collect())
    }
}

/// A fact in a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Argument {
    /// It chooses a plural, and has its thousands set off.
    Number(u64),
    /// Digits with perhaps a sign and a point: a fraction, or a number past 64 bits.
    Decimal(String),
    Step(Step),
    Square(Square),
    /// A user's text, a name that no language changes, or a key that chooses between variants.
    Text(String),
    Message(Box<Message>),
    List(Join, Vec<Argument>),
}

macro_rules! arguments_from {
    ($($type:ty: $convert:expr;)*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )*};
}

arguments_from! {
    u8: |number: u8| Self::Number(number.into());
    u16: |number: u16| Self::Number(number.into());
    u32: |number: u32| Self::Number(number.into());
    u64: Self::Number;
    usize: |number| Self::Number(number as u64);
    bool: |holds| if holds { "yes" } else { "no" }.into();
    &str: |text: &str| Self::Text(text.into());
    String: Self::Text;
    Size: |size: Size| Self::Text(size.to_string());
    Step: Self::Step;
    Square: Self::Square;
}

impl<T: Into<Argument>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        Join::And.list(items)
    }
}

impl<T: Worded> From<T> for Argument {
    fn from(value: T) -> Self {
        Self::Message(Box::new(value.message()))
    }
}

/// A value that can be said to a user.
pub(crate) trait Worded {
    fn message(&self) -> Message;
}

impl Worded for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

impl<T: Worded + ?Sized> Worded for Box<T> {
    fn message(&self) -> Message {
        T::message(self)
    }
}

/// `message!("pin-on-hole", step = Step(3), square)`: an entry of the catalogue, and its arguments.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::model::Message::new($id)
            $(.with(stringify!($name), $crate::model::message!(@value $name $($value)?).into()))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// Declares an enum whose every variant is an entry of the catalogue, with its fields as the
/// arguments: `TooFar { step: Step, square: Square } = "pin-too-far",`.
macro_rules! worded {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[$variant_attribute:meta])*
            $variant:ident
            $({ $($(#[$field_attribute:meta])* $field:ident: $type:ty),* $(,)? })? = $id:literal
        ),* $(,)?}
    ) => {
        $(#[$attribute])*
        $visibility enum $name {$(
            $(#[$variant_attribute])*
            $variant $({ $($(#[$field_attribute])* $field: $type),* })?
        ),*}

        impl $crate::model::Worded for $name {
            fn message(&self) -> $crate::model::Message {
                match self {$(
                    Self::$variant $({ $($field),* })? => $crate::model::Message::new($id)
                        $($(.with(stringify!($field), Clone::clone($field).into()))*)?,
                )*}
            }
        }
    };
}
pub(crate) use worded;
