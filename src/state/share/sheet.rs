//! One printed page.

use crate::drawing::Scene;
use crate::model::{Message, Worded, message};
use crate::picture::Printed;
use crate::textbook::Grade;

pub(crate) struct Sheet {
    pub heading: Message,
    pub paragraphs: Vec<Message>,
    /// Each with its caption. Up to twelve fit.
    pub boards: Vec<(Message, Printed)>,
    /// The key to a map of starts, and whose map it is.
    pub key_title: Message,
    pub key: Vec<(Grade, Message)>,
}

impl Sheet {
    pub fn new(heading: Message, text: Message) -> Self {
        let (boards, key_title, key) = (Vec::new(), Message::nothing(), Vec::new());
        Self { heading, paragraphs: vec![text], boards, key_title, key }
    }

    /// Adds a board.
    pub fn with(mut self, caption: Message, scene: &Scene) -> Self {
        if !scene.grades.is_empty() {
            self.key_title = message!("map-title", method = caption.clone());
        }
        match Printed::of(scene) {
            Ok(board) => self.boards.push((caption, board)),
            Err(error) => self.paragraphs.push(error.message()),
        }
        for grade in Grade::ALL.into_iter().filter(|_| !scene.grades.is_empty()) {
            let count = scene.grades.iter().filter(|&&it| it == grade).count();
            self.key.push((grade, message!("sheet-grade", grade, count)));
        }
        self
    }
}
