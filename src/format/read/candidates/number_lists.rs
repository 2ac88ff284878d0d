//! Reading series of numbers that no punctuation groups: only the knight's moves show their shape.

use super::frame::{Notation, SMALLEST_AREA, rectangles};
use super::moves::are_unordered_moves;
use super::reader::Reader;
use super::stated::stated_sizes;
use crate::format::read::groups::{
    Grid, Items, MOST_NUMBERED, NEGATIVE, Place, Series, coordinates, each_series, leaps, place,
};
use crate::format::read::tokens::{GAP, UNVISITED};
use crate::model::Size;

/// How many steps are tried to tell one shape from another.
pub const SAMPLE: usize = 48;
/// The most numbers to a step: an index, the step, and the pairs that it moves from and to.
pub const LONGEST_RECORD: usize = 6;

impl Reader<'_> {
    pub fn find_number_lists(&mut self) {
        each_series(self.text, self.survey, Items::Numbers, &mut |series: Series| {
            if self.read_flat(&series) || self.read_numbered_moves(&series) {
                return;
            }
            if let Some((stride, first)) = self.record_shape(&series.items) {
                self.read_records(series, stride, first);
            } else if let Some((items, steps)) =
                unordered_moves(&series.items).or_else(|| sorted_visits(&series.items))
            {
                let mut list = Series::of(items, series.span, series.size);
                list.numberings[0] = steps;
                self.read_lists(list, &[], Notation::Pairs);
            }
        });
    }

    /// Finds records such as `step row column`, in which one pair moves like a knight: how many
    /// numbers each has, and where that pair begins.
    pub fn record_shape(&self, numbers: &[u32]) -> Option<(usize, usize)> {
        let is_alone = numbers.len() == self.survey.numbers && !self.survey.has_words;
        if numbers.len() < 6 && !is_alone {
            return None;
        }
        let (mut most, mut best) = (usize::from(!is_alone), None);
        for stride in 2..=LONGEST_RECORD.min(numbers.len() / 2) {
            for first in 0..stride {
                let sample: Vec<Place> = pairs(numbers, stride, first).take(SAMPLE).collect();
                let leaps = leaps(&sample);
                // Among so many shapes, a few long records would have their leaps by chance.
                let is_enough = stride <= 3 || leaps >= stride;
                if leaps > most && is_enough && 3 * leaps >= 2 * (sample.len() - 1) {
                    (most, best) = (leaps, Some((stride, first)));
                }
            }
        }
        best
    }

    fn read_records(&mut self, mut series: Series, stride: usize, first: usize) {
        let numbers = &series.items;
        let pairs = |stride, first| pairs(numbers, stride, first);
        let mut places: Vec<Place> = pairs(stride, first).collect();
        let follows_on = |&from: &usize| {
            let joints = pairs(stride, from + 2).zip(pairs(stride, from).skip(1)).take(SAMPLE);
            2 * joints.filter(|(to, from)| to == from).count() >= places.len().min(SAMPLE)
        };
        let froms = [first, first.wrapping_sub(2)].into_iter();
        if let Some(from) = froms.filter(|&at| at < stride && at + 4 <= stride).find(follows_on) {
            // Each record names both ends of its move, and both are checked.
            let moves = pairs(stride, from).zip(pairs(stride, from + 2));
            places = moves.flat_map(<[Place; 2]>::from).collect();
            series.numberings = Default::default();
        } else if stride > 2 && places.len() <= MOST_NUMBERED {
            // A table may be headed by its column numbers, and they then lack an index of their own.
            let is_unnumbered = first == 0 && numbers.len() % stride == 2;
            if is_unnumbered && (leaps(&places[..2]) == 0 || places[1..].contains(&places[0])) {
                places.remove(0);
            }
            let starts = [(first + stride - 1) % stride, first + 2];
            series.numberings =
                starts.map(|start| numbers.iter().skip(start).step_by(stride).copied().collect());
        } else if is_size_of_the_rest(&places, &series, self.options.size) {
            let (one, other) = coordinates(places.remove(0));
            series.size = Some((other as u16, one as u16));
        }
        if (stride, first) == (2, 0) && numbers.len() % 2 == 1 {
            // Half a pair is no part of the list, and is reported as what follows it.
            let is_digit = |it: char| it.is_ascii_digit();
            let before = self.text[..series.span.end].trim_end_matches(is_digit);
            series.span.end =
                before.trim_end_matches(|it| !is_digit(it)).len().max(series.span.start);
        }
        // A heading may have gone, so a line's place is counted from the end.
        let to_a_record = 1 + usize::from(places.len() > numbers.len().div_ceil(stride));
        for line in series.lines.iter_mut().skip(1) {
            line.item =
                places.len().saturating_sub((numbers.len() - line.item) / stride * to_a_record);
        }
        series.lines.dedup_by_key(|line| line.item);
        series.lines.retain(|line| line.item < places.len());
        series.items = places;
        self.read_lists(series, &[], Notation::Pairs);
    }

    /// Reads a grid without its line breaks, or a list of squares numbered in reading order.
    fn read_flat(&mut self, series: &Series) -> bool {
        let numbers = &series.items[..];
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
        let early_steps: Vec<u32> = places_of_steps.into_iter().flatten().collect();
        let as_grid = best_size(rectangles(numbers.len() as u32), &early_steps, 0);
        let are_squares = numbers.iter().all(|&number| number < GAP);
        let as_list = || {
            let filled = rectangles(if span as usize <= numbers.len() { span } else { 0 });
            // An unfinished list does not show its board, but may be told it.
            let stated = |first| best_size(stated_sizes(series, self.options), numbers, first);
            let ways = [stated(0), stated(first), best_size(filled, numbers, first)];
            ways.into_iter().flatten().max_by_key(|it| it.0)
        };
        match (as_grid, are_squares.then(as_list).flatten()) {
            (_, Some((leaps, size, first))) if as_grid.is_none_or(|(more, ..)| leaps > more) => {
                let items =
                    numbers.iter().map(|number| at_width(number - first, size.width())).collect();
                let size = Some((size.width() as u16, size.height() as u16));
                let mut list = Series::of(items, series.span.clone(), size);
                list.lines.clone_from(&series.lines);
                self.read_lists(list, &[], Notation::Indices(first))
            }
            (Some((_, size, _)), _) => {
                let candidate =
                    self.read_grid(Grid::new(numbers, size.width() as usize), series.span.clone());
                candidate.map(|candidate| self.pool.add(candidate)).is_some()
            }
            _ => false,
        }
    }
}

fn pairs(numbers: &[u32], stride: usize, first: usize) -> impl DoubleEndedIterator<Item = Place> {
    let signed = |number| if number == UNVISITED { NEGATIVE } else { number };
    (first + 1..numbers.len())
        .step_by(stride)
        .map(move |second| place(signed(numbers[second - 1]), signed(numbers[second])))
}

/// The ends of the moves in records such as `move(1,1,3,2)`, which come in any order. They have no steps.
fn unordered_moves(numbers: &[u32]) -> Option<(Vec<Place>, Vec<u32>)> {
    let shapes =
        (4..=LONGEST_RECORD).flat_map(|stride| (0..=stride - 4).map(move |first| (stride, first)));
    let ends = |(stride, first): (usize, usize)| {
        let records = numbers.chunks_exact(stride).map(move |record| &record[first..]);
        records.flat_map(|it| [place(it[0], it[1]), place(it[2], it[3])])
    };
    let mut shapes = shapes.filter(|&(stride, _)| numbers.len().is_multiple_of(stride));
    let shape = shapes
        .find(|&shape| are_unordered_moves(&ends(shape).take(2 * SAMPLE).collect::<Vec<_>>()))?;
    Some((ends(shape).collect(), Vec::new()))
}

/// The squares and steps of records such as `at(7,1,2)` or `at(1,2,7)`, which come in any order.
fn sorted_visits(numbers: &[u32]) -> Option<(Vec<Place>, Vec<u32>)> {
    let (records, []) = numbers.as_chunks::<3>() else { return None };
    let is_likely = (SMALLEST_AREA as usize..MOST_NUMBERED).contains(&records.len());
    let is_step = |&column: &usize| {
        let steps = || records.iter().map(move |record| record[column] as usize);
        !steps().is_sorted() && steps().max().is_some_and(|last| last.abs_diff(records.len()) <= 1)
    };
    let column = [0, 2].into_iter().filter(|_| is_likely).find(is_step)?;
    let row = usize::from(column == 0);
    let mut visits: Vec<_> =
        records.iter().map(|it| (place(it[row], it[row + 1]), it[column])).collect();
    visits.sort_unstable_by_key(|&(place, step)| (step, place));
    let (places, steps): (Vec<_>, _) = visits.into_iter().unzip();
    (3 * leaps(&places) > 2 * places.len()).then_some((places, steps))
}

fn at_width(index: u32, width: u32) -> Place {
    place(index / width, index % width)
}

/// Of squares numbered from `first`, how many are knight's moves on the size that has the most.
fn best_size(
    sizes: impl Iterator<Item = Size>,
    squares: &[u32],
    first: u32,
) -> Option<(usize, Size, u32)> {
    let sample = &squares[..squares.len().min(SAMPLE)];
    let on =
        |size: Size| Vec::from_iter(sample.iter().map(|it| at_width(it - first, size.width())));
    let best = sizes.map(|size| (leaps(&on(size)), size, first)).max_by_key(|it| it.0);
    best.filter(|it| is_telling(it.0, sample.len()))
}

pub fn is_telling(leaps: usize, steps: usize) -> bool {
    leaps >= 8 && 4 * leaps >= 3 * steps
}

/// Whether the first pair is a heading such as `8 8`, and not a square.
fn is_size_of_the_rest(places: &[Place], series: &Series, stated: Option<Size>) -> bool {
    let (one, other) = coordinates(places[0]);
    let is_inside =
        |&place: &Place| coordinates(place).0.max(coordinates(place).1) < one.max(other);
    // A closed tour may repeat its start, and an unfinished one is known by the room it leaves.
    let spare = (places.len() - 1).wrapping_sub((one * other) as usize);
    let may_be_a_step = series.depth > 0
        || series.lines.get(1).is_none_or(|line| line.item > 2)
        || places.len() == (one * other) as usize
        || stated.is_some_and(|size| size.width() != one);
    one * other >= SMALLEST_AREA
        && (spare <= 1 || !may_be_a_step && places[1..].iter().all(is_inside) && one == other)
        && leaps(&places[..2]) == 0
}
