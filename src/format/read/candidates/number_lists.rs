//! Reading runs of numbers that no punctuation groups: only the knight's moves show their shape.

use super::frame::{Notation, SMALLEST_AREA};
use super::reader::Reader;
use crate::format::read::groups::{
    Grid, Items, MOST_NUMBERED, Place, Run, coordinates, each_run, leaps, place,
};
use crate::format::read::tokens::GAP;
use crate::model::Size;

/// How many steps are tried to tell one shape from another.
const SAMPLE: usize = 48;
/// The most numbers to a step: an index, the step, and the pairs that it moves from and to.
const LONGEST_RECORD: usize = 6;

impl Reader<'_> {
    pub fn find_number_lists(&mut self) {
        each_run(self.text, self.survey, Items::Numbers, &mut |run: Run| {
            if !self.read_flat(&run) {
                self.read_records(run);
            }
        });
    }

    /// Reads records such as `step row column`, in which one pair moves like a knight.
    fn read_records(&mut self, mut run: Run) {
        let numbers = &run.items;
        let is_alone = numbers.len() == self.survey.numbers && !self.survey.has_words;
        if numbers.len() < 6 && !is_alone {
            return;
        }
        let column = |stride, first: usize| (first..numbers.len()).step_by(stride);
        let pairs = |stride, first| {
            column(stride, first + 1).map(|second| place(numbers[second - 1], numbers[second]))
        };
        let (mut most, mut best) = (usize::from(!is_alone), None);
        for stride in 2..=LONGEST_RECORD.min(numbers.len() / 2) {
            for first in 0..stride {
                let sample: Vec<Place> = pairs(stride, first).take(SAMPLE).collect();
                let leaps = leaps(&sample);
                if leaps > most && 3 * leaps >= 2 * (sample.len() - 1) {
                    (most, best) = (leaps, Some((stride, first)));
                }
            }
        }
        let Some((stride, first)) = best else { return };
        let mut places: Vec<Place> = pairs(stride, first).collect();
        if stride >= 4 && pairs(stride, first + 2).next() == places.get(1).copied() {
            places.extend(pairs(stride, first + 2).next_back());
        }
        if stride > 2 && places.len() <= MOST_NUMBERED {
            // A table may be headed by its column numbers, and they then lack an index of their own.
            let is_unnumbered = first == 0 && numbers.len() % stride == 2;
            if is_unnumbered && (leaps(&places[..2]) == 0 || places[1..].contains(&places[0])) {
                places.remove(0);
            }
            let starts = [(first + stride - 1) % stride, first + 2];
            run.numberings =
                starts.map(|start| column(stride, start).map(|at| numbers[at]).collect());
        } else if is_size_of_the_rest(&places) {
            let (one, other) = coordinates(places.remove(0));
            run.size = Some((other as u16, one as u16));
        }
        run.items = places;
        self.read_list(run, &[], Notation::Pairs);
    }

    /// Reads a grid without its line breaks, or a list of squares numbered in reading order.
    fn read_flat(&mut self, run: &Run) -> bool {
        let numbers = &run.items[..];
        if numbers.len() < SMALLEST_AREA as usize {
            return false;
        }
        let first = u32::from(!numbers.contains(&0));
        let mut places_of_steps = [None; SAMPLE];
        let mut span = 0;
        for (at, &number) in (0..).zip(numbers).filter(|&(_, &number)| number < GAP) {
            span = span.max(number + 1 - first);
            if let Some(place) = places_of_steps.get_mut(number.wrapping_sub(1) as usize) {
                *place = Some(at);
            }
        }
        let early_steps: Vec<u32> = places_of_steps.into_iter().map_while(|at| at).collect();
        let as_grid = best_size(numbers.len() as u32, &early_steps);
        let is_list = span as usize <= numbers.len() && numbers.iter().all(|&number| number < GAP);
        let early_squares: Vec<u32> = numbers.iter().take(SAMPLE).map(|it| it - first).collect();
        let as_list = best_size(if is_list { span } else { 0 }, &early_squares);
        match (as_grid, as_list) {
            (_, Some((leaps, size))) if as_grid.is_none_or(|(more, _)| leaps > more) => {
                let items =
                    numbers.iter().map(|number| at_width(number - first, size.width())).collect();
                let size = Some((size.width() as u16, size.height() as u16));
                let list = Run::of(items, run.span.clone(), size);
                self.read_list(list, &[], Notation::Indices(first))
            }
            (Some((_, size)), _) => {
                let candidate =
                    self.read_grid(Grid::new(numbers, size.width() as usize), run.span.clone());
                candidate.map(|candidate| self.pool.add(candidate)).is_some()
            }
            _ => false,
        }
    }
}

fn at_width(index: u32, width: u32) -> Place {
    place(index / width, index % width)
}

/// The rectangle of this area on which most of the indices are knight's moves, and how many are.
fn best_size(area: u32, indices: &[u32]) -> Option<(usize, Size)> {
    let widths =
        (3..=(area / 3).min(Size::LONGEST_SIDE)).filter(|&width| area.is_multiple_of(width));
    let scored = widths.filter_map(|width| {
        let places: Vec<Place> = indices.iter().map(|&index| at_width(index, width)).collect();
        Some((leaps(&places), Size::new(width, area / width).ok()?))
    });
    scored
        .max_by_key(|&(leaps, _)| leaps)
        .filter(|&(leaps, _)| leaps >= 8 && 4 * leaps >= 3 * indices.len())
}

/// Whether the first pair is a heading such as `8 8`, and not a square.
fn is_size_of_the_rest(places: &[Place]) -> bool {
    let (one, other) = coordinates(places[0]);
    let is_inside =
        |&place: &Place| coordinates(place).0.max(coordinates(place).1) < one.max(other);
    // A closed tour may repeat its start, and an unfinished one is known by the room it leaves.
    let spare = (places.len() - 1).wrapping_sub((one * other) as usize);
    one * other >= SMALLEST_AREA
        && (spare <= 1 || places[1..].iter().all(is_inside) && one == other)
        && leaps(&places[..2]) == 0
}
