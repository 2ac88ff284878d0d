//! Counts the paths and loops of a cover while its links change.
//!
//! Each piece is a splay tree of its cells in order (Sleator and Tarjan), so that cutting, joining
//! and reversing take logarithmic time.

use crate::solver::grid::Cell;

/// Cell 0 lies in the grid's margin, so it can stand for no cell. Its size stays 0.
const NONE: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    children: [u32; 2],
    parent: u32,
    size: u32,
    /// Whether the order of the whole subtree is still to be reversed.
    is_reversed: bool,
    /// At a root, whether the last cell is linked to the first.
    is_loop: bool,
}

#[derive(Clone)]
pub(super) struct Pieces {
    nodes: Box<[Node]>,
    pub count: u32,
    ancestors: Vec<u32>,
    /// How many rotations have been made.
    pub effort: u64,
}

impl Pieces {
    pub fn new(cells: usize) -> Self {
        Self {
            nodes: vec![Node::default(); cells].into(),
            count: 0,
            ancestors: Vec::new(),
            effort: 0,
        }
    }

    /// Adds a piece as a balanced tree, in which place `p` from 1 is as high as it has trailing zeros.
    pub fn add(&mut self, cells: &[u32], is_loop: bool) {
        let length = cells.len();
        for place in 1..=length {
            let (cell, span) = (cells[place - 1], 1 << place.trailing_zeros());
            let left = (span > 1).then(|| place - span / 2);
            let reach = (span / 2).min(length - place);
            let right = reach.checked_ilog2().map(|height| place + (1 << height));
            for (side, child) in [left, right].into_iter().enumerate() {
                self.attach(cell, side, child.map_or(NONE, |child| cells[child - 1]));
            }
            self.node(cell).size = (length.min(place + span - 1) + span - place) as u32;
        }
        self.node(cells[(1 << length.ilog2()) - 1]).is_loop = is_loop;
        self.count += 1;
    }

    /// Removes the link between two cells.
    pub fn cut(&mut self, one: Cell, other: Cell) {
        let (one_rank, other_rank) = (self.rank(one as u32), self.rank(other as u32));
        let Node { size, is_loop, children, .. } = self.nodes[other];
        self.nodes[other].is_loop = false;
        if is_loop && one_rank.abs_diff(other_rank) == size - 1 {
            return;
        }
        let side = usize::from(one_rank > other_rank);
        let rest = children[side];
        self.nodes[other].children[side] = NONE;
        self.nodes[other].size -= self.node(rest).size;
        self.node(rest).parent = NONE;
        if is_loop {
            // The two parts are still joined at their far ends.
            let mut end = rest;
            while self.pass_down(end)[side] != NONE {
                end = self.node(end).children[side];
            }
            self.splay(end);
            self.attach(end, side, other as u32);
            self.node(end).size = size;
        } else {
            self.count += 1;
        }
    }

    /// Links two cells that are ends of paths.
    pub fn link(&mut self, one: Cell, other: Cell) {
        self.splay(one as u32);
        self.splay(other as u32);
        if self.nodes[one].parent != NONE {
            self.nodes[other].is_loop = true;
            return;
        }
        let side = usize::from(self.nodes[one].children[0] != NONE);
        self.nodes[other].is_reversed = self.nodes[other].children[1 - side] != NONE;
        self.attach(one as u32, side, other as u32);
        self.nodes[one].size += self.nodes[other].size;
        self.count -= 1;
    }

    #[inline(always)]
    fn node(&mut self, cell: u32) -> &mut Node {
        &mut self.nodes[cell as usize]
    }

    #[inline(always)]
    fn attach(&mut self, parent: u32, side: usize, child: u32) {
        self.node(parent).children[side & 1] = child;
        self.node(child).parent = parent;
    }

    /// How many cells come before this one, which becomes the root.
    fn rank(&mut self, cell: u32) -> u32 {
        self.splay(cell);
        let left = self.node(cell).children[0];
        self.node(left).size
    }

    /// Hands a reversal on to the children, and gives them in order.
    #[inline(always)]
    fn pass_down(&mut self, cell: u32) -> [u32; 2] {
        let Node { children: [left, right], is_reversed, .. } = *self.node(cell);
        if is_reversed {
            self.node(cell).is_reversed = false;
            self.node(cell).children = [right, left];
            self.node(left).is_reversed ^= true;
            self.node(right).is_reversed ^= true;
        }
        self.node(cell).children
    }

    /// Makes a cell the root of its tree.
    fn splay(&mut self, cell: u32) {
        let mut root = cell;
        while self.node(root).parent != NONE {
            self.ancestors.push(root);
            root = self.node(root).parent;
        }
        self.effort += 1 + self.ancestors.len() as u64;
        let is_loop = std::mem::take(&mut self.node(root).is_loop);
        self.pass_down(root);
        while let Some(ancestor) = self.ancestors.pop() {
            self.pass_down(ancestor);
        }
        while self.node(cell).parent != NONE {
            let parent = self.node(cell).parent;
            if self.node(parent).parent != NONE {
                let is_in_line = self.side(cell) == self.side(parent);
                self.rotate(if is_in_line { parent } else { cell });
            }
            self.rotate(cell);
        }
        self.node(cell).is_loop = is_loop;
    }

    #[inline(always)]
    fn side(&mut self, cell: u32) -> usize {
        let parent = self.node(cell).parent;
        usize::from(self.node(parent).children[1] == cell)
    }

    /// Lifts a cell above its parent.
    #[inline(always)]
    fn rotate(&mut self, cell: u32) {
        let parent = self.node(cell).parent;
        let (side, parent_side) = (self.side(cell), self.side(parent));
        let (above, inner) = (self.node(parent).parent, self.node(cell).children[1 - side]);
        self.attach(above, parent_side, cell);
        self.attach(parent, side, inner);
        self.attach(cell, 1 - side, parent);
        let whole = self.node(parent).size;
        self.node(parent).size = whole - self.node(cell).size + self.node(inner).size;
        self.node(cell).size = whole;
    }
}
