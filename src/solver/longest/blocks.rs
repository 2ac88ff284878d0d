//! Squares whose loss would cut a net in two part it into blocks, which form a tree. A loop stays
//! in one block, and a path runs through a chain of them.

use super::net::{Edges, Net};
use crate::effort::Meter;
use crate::solver::grid::Cell;

/// Finding the blocks of a larger net would take more memory than all the rest.
const MOST_CELLS: usize = 250_000;

/// Outweighs any number of squares, so that the heaviest chain has all the required cells it can.
const REQUIRED_WEIGHT: u64 = 1 << 32;

pub struct Chain {
    cells: Vec<Cell>,
    pub squares: u32,
    pub has_all_required: bool,
    /// Whether the required cells leave no other chain.
    pub is_the_only_one: bool,
}

impl Chain {
    /// The squares that a path in this chain does not use.
    pub fn outside(&self, net: &Net) -> Vec<Cell> {
        let mut is_inside = vec![false; net.len()];
        self.cells.iter().for_each(|&cell| is_inside[cell] = true);
        let is_spare = |&cell: &Cell| net.is_present(cell) && !net.is_required(cell);
        net.squares().filter(|&cell| !is_inside[cell]).filter(is_spare).collect()
    }
}

/// A block hangs from its head, which it shares with the block above.
struct Block {
    head: Cell,
    members: Vec<Cell>,
    /// The member from which the heaviest chain goes on down.
    heir: Cell,
}

/// A chain from a cell downwards: its weight without that cell, and its first block.
type Arm = (u64, Option<usize>);

/// `None` if the net is too large to look.
pub fn heaviest_chain(net: &Net, meter: &Meter) -> Option<Chain> {
    if net.len() > MOST_CELLS {
        return None;
    }
    meter.add(2 * net.len());
    let weight =
        |cell| u64::from(!net.is_end(cell)) + REQUIRED_WEIGHT * u64::from(net.is_required(cell));
    let cells = || (0..net.len()).filter(|&cell| takes_part(net, cell));
    let mut blocks = blocks(net);
    let mut arms: Vec<Arm> = vec![(0, None); net.len()];
    // Its weight, a cell and perhaps a block at its top, and the two arms that hang from those.
    let lone = cells().max_by_key(|&cell| weight(cell));
    let mut best = (lone.map_or(0, weight), lone, None, [None; 2]);
    for (number, block) in blocks.iter_mut().enumerate() {
        let (head, own) = (block.head, block.members.iter().map(|&cell| weight(cell)).sum::<u64>());
        let mut longest: [Arm; 2] = [(0, None); 2];
        for &member in block.members.iter().filter(|_| net.ends().is_some()) {
            if arms[member] > longest[0] {
                (longest, block.heir) = ([arms[member], longest[0]], member);
            } else {
                longest[1] = longest[1].max(arms[member]);
            }
        }
        let beside = if net.ends().is_some() { arms[head].max(longest[1]) } else { (0, None) };
        let total = weight(head) + own + longest[0].0 + beside.0;
        best = best.max((total, Some(head), Some(number), [longest[0].1, beside.1]));
        arms[head] = arms[head].max((own + longest[0].0, Some(number)));
    }
    let (total, head, top, [one, other]) = best;
    // An arm of the head may be outdone later, but the arms of members are final.
    let down = |first| {
        std::iter::successors(first, |&block: &usize| {
            arms[blocks[block].heir].1.filter(|_| blocks[block].heir != blocks[block].head)
        })
    };
    let chain = top.into_iter().chain(down(one)).chain(down(other));
    let required = cells().filter(|&cell| net.is_required(cell)).count() as u64;
    Some(Chain {
        cells: chain.flat_map(|block| blocks[block].members.clone()).chain(head).collect(),
        squares: (total % REQUIRED_WEIGHT) as u32,
        has_all_required: total / REQUIRED_WEIGHT == required,
        is_the_only_one: match net.ends() {
            Some(ends) => ends.iter().all(|&end| takes_part(net, end)),
            None => required >= 2,
        },
    })
}

/// A free end is next to half the squares, and would make one block of them all.
fn takes_part(net: &Net, cell: Cell) -> bool {
    net.is_present(cell) && (!net.is_end(cell) || net.edges(cell, Edges::Fixed).next().is_some())
}

/// Hopcroft and Tarjan's search. Each block comes after all that hang below it.
fn blocks(net: &Net) -> Vec<Block> {
    let neighbours = |cell| {
        let edges = net.edges(cell, if net.is_end(cell) { Edges::Fixed } else { Edges::All });
        edges.map(|(_, to)| to).filter(|&to| takes_part(net, to))
    };
    let (mut blocks, mut open, mut depths) = (Vec::new(), Vec::new(), vec![0; net.len()]);
    for root in (0..net.len()).filter(|&cell| takes_part(net, cell)) {
        if depths[root] != 0 {
            continue;
        }
        depths[root] = 1;
        // A cell, how many neighbours it has tried, the least depth it reaches, its place in `open`.
        let mut trail = vec![(root, 0, 1, 0)];
        while let Some((cell, tried, low, place)) = trail.last_mut() {
            if let Some(to) = neighbours(*cell).nth(*tried) {
                *tried += 1;
                if depths[to] == 0 {
                    depths[to] = depths[*cell] + 1;
                    trail.push((to, 0, depths[to], open.len()));
                    open.push(to);
                } else {
                    *low = depths[to].min(*low);
                }
                continue;
            }
            let (low, place) = (*low, *place);
            trail.pop();
            let Some(&mut (head, _, ref mut head_low, _)) = trail.last_mut() else { break };
            *head_low = low.min(*head_low);
            if low >= depths[head] {
                blocks.push(Block { head, members: open.split_off(place), heir: head });
            }
        }
    }
    blocks
}
