//! The keys of a search to watch.

use std::fmt::{self, Write};

use super::address::Fields;
use super::error::LinkError;
use crate::textbook::{Method, MoveOrder, Ties};

/// The keys for a method, its ties and their seed.
const SEARCH_KEYS: [&str; 3] = ["method", "ties", "seed"];
const RIVAL_KEYS: [&str; 3] = ["race", "race-ties", "race-seed"];

/// The board of each step of the lesson.
const LESSON: [&str; 6] = [
    "size=5&start=a5&method=backtracking&code=1",
    "size=8&start=e4&method=backtracking&step=400000",
    "size=8&start=e4&method=backtracking&step=24",
    "size=8&start=e4&method=backtracking&order=-2,1,2,-1,-2,-1,-1,-2,1,-2,1,2,-1,2,2,1&step=4891",
    "size=8&start=e4&method=backtracking&race=warnsdorff&step=63",
    "size=5&start=b5&method=backtracking&map=1",
];
pub(crate) const LESSON_STEPS: u8 = LESSON.len() as u8;

/// What the Watch tab is asked to do with a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Watching {
    pub method: Method,
    pub rival: Option<Method>,
    pub order: MoveOrder,
    pub stops_at_dead_end: bool,
    pub shows_code: bool,
    /// The step of the lesson whose words are shown, from 1.
    pub lesson: Option<u8>,
}

impl Default for Watching {
    fn default() -> Self {
        Self {
            method: Method::Warnsdorff(Ties::default()),
            rival: None,
            order: MoveOrder::default(),
            stops_at_dead_end: false,
            shows_code: false,
            lesson: None,
        }
    }
}

impl Watching {
    /// Whether the two run the same searches, whatever they show beside them.
    pub fn searches_as(self, other: Self) -> bool {
        self == Self { shows_code: self.shows_code, lesson: self.lesson, ..other }
    }

    /// Whether the keys ask for a search without naming the mode.
    pub(super) fn is_implied(fields: &Fields) -> Result<bool, LinkError> {
        Ok(method(fields, SEARCH_KEYS)?.is_some() || lesson(fields)?.is_some())
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, LinkError> {
        let unnamed = Method::Warnsdorff(ties(fields, SEARCH_KEYS)?);
        let order = fields.get("order").map(str::parse).transpose().map_err(LinkError::Order)?;
        let until = fields.choice("until", &["dead-end", "end"], "dead-end, end")?;
        Ok(Self {
            method: method(fields, SEARCH_KEYS)?.unwrap_or(unnamed),
            rival: method(fields, RIVAL_KEYS)?,
            order: order.unwrap_or_default(),
            stops_at_dead_end: until == Some("dead-end"),
            shows_code: fields.flag("code")?,
            lesson: lesson(fields)?,
        })
    }

    pub(super) fn write(self, out: &mut dyn Write) -> fmt::Result {
        out.write_str("&mode=watch")?;
        write_method(out, SEARCH_KEYS, self.method)?;
        self.rival.map_or(Ok(()), |rival| write_method(out, RIVAL_KEYS, rival))?;
        if self.order != MoveOrder::default() {
            write!(out, "&order={}", self.order)?;
        }
        out.write_str(if self.stops_at_dead_end { "&until=dead-end" } else { "" })?;
        out.write_str(if self.shows_code { "&code=1" } else { "" })?;
        self.lesson.map_or(Ok(()), |step| write!(out, "&lesson={step}"))
    }
}

/// The keys of its board, for a link that names a step of the lesson and no size.
pub(super) fn lesson_board(fields: &Fields) -> Result<Option<&'static str>, LinkError> {
    let step = lesson(fields)?.filter(|_| fields.raw("size").is_none());
    Ok(step.map(|step| LESSON[usize::from(step) - 1]))
}

fn lesson(fields: &Fields) -> Result<Option<u8>, LinkError> {
    let step = fields.choice("lesson", &["1", "2", "3", "4", "5", "6"], "1, 2, 3, 4, 5, 6")?;
    Ok(step.and_then(|step| step.parse().ok()))
}

/// The textbook method that these keys name, if they name one.
fn method(fields: &Fields, keys: [&'static str; 3]) -> Result<Option<Method>, LinkError> {
    let methods = ["auto", "warnsdorff", "backtracking", "accessibility"];
    Ok(match fields.choice(keys[0], &methods, "warnsdorff, backtracking, accessibility")? {
        Some("backtracking") => Some(Method::Backtracking),
        Some("warnsdorff") => Some(Method::Warnsdorff(ties(fields, keys)?)),
        Some("accessibility") => Some(Method::Accessibility),
        _ => None,
    })
}

fn ties(fields: &Fields, [_, ties, seed]: [&'static str; 3]) -> Result<Ties, LinkError> {
    let rules = ["order", "farthest", "look-ahead", "random"];
    Ok(match fields.choice(ties, &rules, "order, farthest, look-ahead, random")? {
        Some("order") => Ties::Order,
        Some("look-ahead") => Ties::LookAhead,
        Some("random") => Ties::Random(fields.number(seed)?),
        _ => Ties::Farthest,
    })
}

fn write_method(out: &mut dyn Write, [name, ties, seed]: [&str; 3], method: Method) -> fmt::Result {
    let kind = method.kind();
    match method {
        Method::Warnsdorff(Ties::Random(number)) => {
            write!(out, "&{name}=warnsdorff&{ties}={kind}&{seed}={number}")
        }
        Method::Warnsdorff(_) => write!(out, "&{name}=warnsdorff&{ties}={kind}"),
        _ => write!(out, "&{name}={kind}"),
    }
}
