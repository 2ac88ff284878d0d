//! The reader's choices, and saying a message by them.

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use super::Language;
use super::catalogue::Catalogue;
use crate::model::{Argument, Join, Message, Naming, Size, Square, Step, Worded, message};

/// Fluent holds numbers as floats, which are exact up to here.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// All that turning a message into words depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wording {
    pub language: Language,
    /// Calls the start step 0 and not step 1.
    pub from_zero: bool,
    pub naming: Naming,
    /// Rows count from the top of this board.
    pub board: Size,
}

impl Default for Wording {
    fn default() -> Self {
        Self {
            language: Language::default(),
            from_zero: false,
            naming: Naming::default(),
            board: Size::CHESSBOARD,
        }
    }
}

impl Wording {
    pub fn on(self, board: Size) -> Self {
        Self { board, ..self }
    }

    pub fn say(self, what: impl Worded) -> String {
        self.say_message(&what.message())
    }

    /// The number shown for a step.
    pub fn step(self, Step(step): Step) -> u32 {
        step.saturating_sub(self.from_zero.into())
    }

    pub fn square(self, square: Square) -> String {
        self.naming.name(self.board, square)
    }

    pub fn number(self, number: u64) -> String {
        self.language.number(&number.to_string())
    }

    fn say_message(self, Message { id, arguments, board }: &Message) -> String {
        let wording = self.on(board.unwrap_or(self.board));
        let values = arguments.iter().map(|(name, argument)| (&**name, wording.value(argument)));
        Catalogue::of(self.language).format(id, &FluentArgs::from_iter(values))
    }

    /// A number stays one, so that the catalogue can choose a plural by it.
    fn value(self, argument: &Argument) -> FluentValue<'static> {
        match *argument {
            Argument::Number(number) if number <= LARGEST_EXACT => number.into(),
            Argument::Step(step) => self.step(step).into(),
            _ => self.text(argument).into(),
        }
    }

    fn text(self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => self.number(*number),
            Argument::Decimal(digits) => self.language.number(digits),
            Argument::Step(step) => self.number(self.step(*step).into()),
            Argument::Square(square) => self.square(*square),
            Argument::Text(text) => text.clone(),
            Argument::Message(message) => self.say_message(message),
            Argument::List(join, items) => self.list(*join, items),
        }
    }

    fn list(self, join: Join, items: &[Argument]) -> String {
        let mut items = items.iter().map(|item| self.text(item)).filter(|item| !item.is_empty());
        let mut list = items.next().unwrap_or_default();
        let mut items = items.peekable();
        while let Some(next) = items.next() {
            list = self.say(match (join, items.peek()) {
                (Join::Sentences, _) => message!("list-sentences", list, next),
                (Join::And, None) => message!("list-and", list, next),
                (Join::Or, None) => message!("list-or", list, next),
                _ => message!("list-comma", list, next),
            });
        }
        list
    }
}
