//! Gaps trade squares until each has its length.
//!
//! Where two gaps pass side by side in two places, they can swap what lies between. One such trade
//! can move any number of squares, and is weighed by its cuts alone. A gap counts for more the longer
//! it stays wrong, so that an error which it cannot cancel is at least passed on.

use super::exchange::Exchange;
use super::order::{Order, Stretch};
use super::scout::{Cycle, Scout};
use crate::effort::Effort;
use crate::solver::cover::Cover;
use crate::solver::grid::Cell;
use crate::solver::pins::PinnedCell;

/// A gap's weight grows by one with each round that does not help it.
const FIRST_WEIGHT: u32 = 8;

/// A larger board affords more looks for each trade. Fewer trades then do, and the link is shorter.
/// The gaps share them.
const SQUARES_A_LOOK: usize = 5_000;
const MOST_LOOKS: usize = 200;

struct Balance<'a> {
    tour: Scout<'a>,
    stops: &'a [PinnedCell],
    weights: Vec<u32>,
    /// For each gap, a cell at which it last gained.
    gains: Vec<Cell>,
    /// The runs that have been reordered since the order was renewed.
    upkeep: usize,
}

/// Makes a tour meet the stops, and says whether it could. It gives up after `patience` without
/// progress, once the effort has reached `limit`, and at once if they are out of order.
pub async fn balance(
    cover: &mut Cover,
    stops: &[PinnedCell],
    patience: Effort,
    limit: Effort,
) -> bool {
    let order = Order::of(cover).await;
    let steps: Vec<_> = stops.iter().map(|stop| order.step(stop.cell)).collect();
    if !steps.is_sorted() {
        return false;
    }
    let (tour, weights) = (Scout { cover, order, steps }, vec![FIRST_WEIGHT; stops.len()]);
    let gains = stops.iter().map(|stop| stop.cell).collect();
    Balance { tour, stops, weights, gains, upkeep: 0 }.run(patience, limit).await
}

impl Balance<'_> {
    async fn run(mut self, patience: Effort, limit: Effort) -> bool {
        let (meter, gaps) = (self.tour.cover.meter.clone(), 0..self.stops.len() - 1);
        let looks = (self.tour.cover.graph.count / SQUARES_A_LOOK).min(MOST_LOOKS) / gaps.len();
        let (mut record, mut recorded_at) = (u64::MAX, meter.spent());
        loop {
            meter.spend(gaps.len() / 2).await;
            let wrong: Vec<usize> = gaps.clone().filter(|&gap| self.excess(gap) != 0).collect();
            let error: u64 = wrong.iter().map(|&gap| self.excess(gap).unsigned_abs()).sum();
            if error < record - record / 32 {
                (record, recorded_at) = (error, meter.spent());
            }
            if error == 0 || meter.spent() >= limit.min(recorded_at + patience) {
                return error == 0;
            }
            let gap = wrong[self.tour.below(wrong.len())];
            let look = |_| {
                let cycles = self.tour.cycles_about(gap, self.gains[gap]);
                self.best_trade(&cycles)
            };
            let best =
                (0..looks.max(1)).filter_map(look).min_by(|one, other| one.0.total_cmp(&other.0));
            match best {
                Some((cost, exchange)) if cost < 0.0 => {
                    let cut = exchange.cuts().nth(self.tour.below(exchange.cuts().len()));
                    self.gains[gap] = self.tour.order.cell(cut.unwrap_or(0));
                }
                _ => self.weights[gap] += 1,
            }
            if let Some((_, exchange)) = best {
                self.apply(&exchange).await;
            }
        }
    }

    /// How many more moves a gap has than it should.
    fn excess(&self, gap: usize) -> i64 {
        self.excess_with(gap, self.tour.steps[gap + 1] - self.tour.steps[gap])
    }

    fn excess_with(&self, gap: usize, moves: u32) -> i64 {
        i64::from(moves) - i64::from(self.stops[gap + 1].step - self.stops[gap].step)
    }

    /// The cycle or pair of cycles that costs least, unless all make matters worse. One that changes
    /// no length may still open the way for one that does.
    fn best_trade(&mut self, cycles: &[Cycle]) -> Option<(f64, Exchange)> {
        let (mut best, mut least, mut ties) = (None, 0.0, 0);
        let mut consider = |exchange: &Exchange| {
            self.tour.cover.meter.add(8);
            let cost = exchange.stretches(self.tour.order.end()).and_then(|it| self.cost(&it));
            if let Some(cost) = cost.filter(|&cost| cost <= least) {
                ties = if cost < least { 1 } else { ties + 1 };
                if self.tour.below(ties) == 0 {
                    (best, least) = (Some(*exchange), cost);
                }
            }
        };
        for (place, one) in cycles.iter().enumerate() {
            consider(&one.exchange);
            for other in cycles[..place].iter().filter(|other| one.suits(other) || other.suits(one))
            {
                one.exchange.with(&other.exchange).iter().for_each(&mut consider);
            }
        }
        best.map(|exchange| (least, exchange))
    }

    /// What a new order adds to the weighted squares of the errors, if it keeps the stops in order.
    fn cost(&self, stretches: &[Stretch]) -> Option<f64> {
        // The next stop, the new step of the one before it, and that of the stretch's first square.
        let (mut stop, mut passed, mut first, mut cost) = (0, 0, 0, 0.0);
        for &(from, to) in stretches {
            // A stretch that has later stops but not the next is out of order, and they stay unmet.
            if (from.min(to)..=from.max(to)).contains(&self.tour.steps[stop]) {
                let last = self.tour.gap_at(from.max(to));
                if from > to && last > stop {
                    return None;
                } else if let Some(gap) = stop.checked_sub(1) {
                    let moves = first + self.tour.steps[stop].abs_diff(from) - passed;
                    let change = self.excess_with(gap, moves).pow(2) - self.excess(gap).pow(2);
                    cost += change as f64 * f64::from(self.weights[gap]);
                }
                (stop, passed) = (last + 1, first + self.tour.steps[last].abs_diff(from));
            }
            first += from.abs_diff(to) + 1;
        }
        (stop == self.tour.steps.len()).then_some(cost)
    }

    async fn apply(&mut self, exchange: &Exchange) {
        let Some(stretches) = exchange.stretches(self.tour.order.end()) else { return };
        exchange.apply(self.tour.cover);
        let (mut stop, mut first) = (0, 0);
        for &(from, to) in stretches.iter() {
            let stretch = from.min(to)..=from.max(to);
            while let Some(step) =
                self.tour.steps.get_mut(stop).filter(|step| stretch.contains(step))
            {
                (*step, stop) = (first + step.abs_diff(from), stop + 1);
            }
            first += from.abs_diff(to) + 1;
        }
        self.upkeep += self.tour.order.run_count();
        if self.upkeep > 8 * self.tour.cover.graph.count {
            self.tour.order.renew(self.tour.cover).await;
            self.upkeep = 0;
        } else {
            self.tour.order.rearrange(&stretches);
            self.tour.cover.meter.add(16 + self.tour.order.run_count() / 4);
        }
    }
}
