//! The flags of `check` that write a tour backwards, from another square, mirrored or turned.

use clap::Args;

use crate::cli::Outcome;
use crate::cli::choice::one_of;
use crate::cli::squares::SquareReader;
use crate::model::{Tour, message};
use crate::words::Wording;

#[derive(Args)]
#[command(next_help_heading = "Changes to a tour that passes, made in this order")]
pub struct RearrangeArguments {
    /// Go from the last square to the first
    #[arg(long)]
    reverse: bool,
    /// Number a closed tour from this square
    #[arg(long, value_name = "SQ")]
    begin_at: Option<String>,
    /// Exchange left and right
    #[arg(long)]
    mirror: bool,
    /// Turn the board clockwise
    #[arg(long, value_name = "DEGREES")]
    #[arg(value_parser = one_of(&[1_usize, 2, 3], |quarters| ["90", "180", "270"][quarters - 1]))]
    turn: Option<usize>,
}

impl RearrangeArguments {
    pub fn is_asked(&self) -> bool {
        self.reverse || self.begin_at.is_some() || self.mirror || self.turn.is_some()
    }

    pub fn apply(&self, tour: &Tour, wording: Wording) -> Outcome<Tour> {
        let mut changed = if self.reverse { tour.reversed() } else { tour.clone() };
        if let Some(text) = &self.begin_at {
            let square = SquareReader::new(wording).square(text)?;
            let (first, last) =
                (tour.problem().start(), tour.size().square(tour.path()[tour.path().len() - 1]));
            let refusal = match tour.is_closed() {
                true => message!("check-begin-at-off-board", square),
                false => message!("check-begin-at-open", last, first),
            };
            let refusal = message!("verbatim", text = wording.say(refusal));
            changed = changed.begun_at(square).ok_or(refusal)?;
        }
        if self.mirror {
            changed = changed.mirrored();
        }
        Ok((0..self.turn.unwrap_or(0)).fold(changed, |tour, _| tour.turned()))
    }
}
