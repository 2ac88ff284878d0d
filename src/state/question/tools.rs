//! What a click or a drag on the board means.

use serde::{Deserialize, Serialize};

use super::edit::Edit;
use super::stroke::Stroke;
use crate::model::{Board, Index, Pin, Problem, message};
use crate::state::notices::Refusal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tool {
    #[default]
    Start,
    End,
    Holes,
    Pins,
}

pub(crate) struct Tools {
    pub tool: Tool,
    /// The step that the next pin fixes, counted from 1.
    pub pin_step: u32,
    stroke: Option<Stroke>,
}

impl Default for Tools {
    fn default() -> Self {
        Self { tool: Tool::Start, pin_step: 10, stroke: None }
    }
}

impl Tools {
    /// The edit that a click on a square stands for. A second click takes an end or a pin away.
    pub fn interpret(&self, question: &Problem, index: Index) -> Result<Edit, Refusal> {
        let square = question.size().square(index);
        let pin = Pin::new(self.pin_step, square);
        Ok(match self.tool {
            Tool::Start => Edit::Start(Some(square)),
            Tool::End => Edit::End((question.end() != Some(square)).then_some(square)),
            Tool::Pins if question.pins().contains(&pin) => Edit::RemovePin(pin),
            Tool::Pins => Edit::AddPin(pin),
            Tool::Holes => {
                let mut stroke = Stroke::begin(question, index);
                stroke.extend(index);
                if stroke.board == *question.board() {
                    return Err(message!("change-last-square").into());
                }
                Edit::Holes(stroke.board)
            }
        })
    }

    /// The board as the drag under way would leave it.
    pub fn painted(&self) -> Option<&Board> {
        self.stroke.as_ref().map(|stroke| &stroke.board)
    }

    pub fn paint(&mut self, question: &Problem, index: Index) {
        self.stroke.get_or_insert_with(|| Stroke::begin(question, index)).extend(index);
    }

    /// Ends the drag, if there is one, and gives its edit.
    pub fn lift(&mut self) -> Option<Edit> {
        self.stroke.take().map(|stroke| Edit::Holes(stroke.board))
    }
}
