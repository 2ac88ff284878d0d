//! Thinning the bridges to single lines of moves, so that they do not read as strokes.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Silhouette;
use crate::model::{Board, Index, Size};

impl Silhouette {
    /// The shape, and of its bridges only what takes this path from part to part. `None` if it
    /// has no bridges.
    pub fn threaded(&self, path: &[Index]) -> Option<Board> {
        let size = self.shape.size();
        let part = |place: usize| self.parts[path[place] as usize];
        let ashore: Vec<usize> = (0..path.len()).filter(|&place| part(place).is_some()).collect();
        let mut crossings = BTreeMap::<_, Vec<_>>::new();
        for pair in ashore.windows(2).filter(|pair| part(pair[0]) != part(pair[1])) {
            let banks = [part(pair[0]), part(pair[1])];
            let threads = crossings.entry((banks[0].min(banks[1]), banks[0].max(banks[1])));
            threads.or_default().push(cut_short(size, &path[pair[0]..=pair[1]]));
        }
        // A line that goes there and back once more can stay where it is instead.
        let needed = crossings.into_values().flat_map(|mut threads| {
            threads.sort_by_key(Vec::len);
            threads.truncate(2 - threads.len() % 2);
            threads.concat()
        });
        let needed: HashSet<Index> = needed.collect();
        let holes = self.shape.hole_indices().iter().filter(|hole| !needed.contains(hole));
        Board::from_indices(size, holes.copied().collect())
            .ok()
            .filter(|_| self.board != self.shape)
    }
}

/// From its first square to its last, leaping ahead wherever it can.
fn cut_short(size: Size, stretch: &[Index]) -> Vec<Index> {
    let places: HashMap<Index, usize> = stretch.iter().copied().zip(0..).collect();
    let ahead = |&place: &usize| {
        let within_reach = size.neighbours(stretch[place]).filter_map(|it| places.get(&it));
        within_reach.copied().max().filter(|&next| next > place)
    };
    std::iter::successors(Some(0), ahead).map(|place| stretch[place]).collect()
}
