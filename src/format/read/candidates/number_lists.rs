//! Finding pairs among numbers that no punctuation groups: only the knight's moves show their shape.

use super::Reader;
use super::frame::SMALLEST_AREA;
use super::moves::are_unordered_moves;
use crate::format::read::groups::{MOST_NUMBERED, Notation, Place, Series};
use crate::format::read::groups::{coordinates, each_series, leaps, place};
use crate::model::Size;

/// How many steps are tried to tell one shape from another.
pub const SAMPLE: usize = 48;
/// The most numbers to a step: an index, the step, and the pairs that it moves from and to.
pub const LONGEST_RECORD: usize = 6;

impl Reader<'_> {
    pub fn find_number_lists(&mut self) {
        each_series(self.text, self.survey, Notation::Numbers(0), &mut |series: Series| {
            if self.read_square_numbers(&series) {
                return;
            }
            if let Some((stride, first)) = self.record_shape(&series.items) {
                self.read_records(series, stride, first);
            } else if let Some(list) = unordered_moves(&series).or_else(|| sorted_visits(&series)) {
                self.read_lists(list);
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
        let mut places: Vec<Place> = pairs(numbers, stride, first).collect();
        let froms = [first, first.wrapping_sub(2)].into_iter();
        let follows_on = |&from: &usize| {
            let ends = Vec::from_iter(ends(numbers, stride, from).skip(1).take(2 * SAMPLE));
            2 * ends.chunks_exact(2).filter(|it| it[0] == it[1]).count() >= places.len().min(SAMPLE)
        };
        if let Some(from) = froms.filter(|&at| at < stride && at + 4 <= stride).find(follows_on) {
            // Each record names both ends of its move, and both are checked.
            places = ends(numbers, stride, from).collect();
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
        (series.items, series.notation) = (places, Notation::Pairs);
        self.read_lists(series);
    }
}

fn pairs(numbers: &[u32], stride: usize, first: usize) -> impl Iterator<Item = Place> {
    numbers.windows(2).skip(first).step_by(stride).map(|pair| place(pair[0], pair[1]))
}

/// Both ends of each move in records that have four numbers for it.
fn ends(numbers: &[u32], stride: usize, first: usize) -> impl Iterator<Item = Place> {
    let moves = pairs(numbers, stride, first).zip(pairs(numbers, stride, first + 2));
    moves.flat_map(<[Place; 2]>::from)
}

/// The ends of the moves in records such as `move(1,1,3,2)`, which come in any order.
fn unordered_moves(series: &Series) -> Option<Series> {
    let strides = (4..=LONGEST_RECORD).filter(|&it| series.items.len().is_multiple_of(it));
    let mut shapes = strides.flat_map(|stride| (0..=stride - 4).map(move |first| (stride, first)));
    let ends = |(stride, first)| ends(&series.items, stride, first);
    let sample = |shape| Vec::from_iter(ends(shape).take(2 * SAMPLE));
    let shape = shapes.find(|&shape| are_unordered_moves(&sample(shape)))?;
    Some(series.recast(Notation::Pairs, ends(shape).collect()))
}

/// The squares and steps of records such as `at(7,1,2)` or `at(1,2,7)`, which come in any order.
fn sorted_visits(series: &Series) -> Option<Series> {
    let (records, []) = series.items.as_chunks::<3>() else { return None };
    let is_likely = (SMALLEST_AREA as usize..MOST_NUMBERED).contains(&records.len());
    let is_step = |&column: &usize| {
        let steps = || records.iter().map(move |record| record[column] as usize);
        !steps().is_sorted() && steps().max().is_some_and(|last| last.abs_diff(records.len()) <= 1)
    };
    let column = [0, 2].into_iter().filter(|_| is_likely).find(is_step)?;
    let places = pairs(&series.items, 3, usize::from(column == 0));
    let mut visits = Vec::from_iter(records.iter().map(|record| record[column]).zip(places));
    visits.sort_unstable();
    let mut list = series.recast(Notation::Pairs, Vec::new());
    (list.numberings[0], list.items) = visits.into_iter().unzip();
    (3 * leaps(&list.items) > 2 * list.items.len()).then_some(list)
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
