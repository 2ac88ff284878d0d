//! Symmetry and styles in the library, beside their goals and the best known figures.

use knights_tour::{Answer, Improver, Problem, Score, Solver, Style, Symmetry, Tour};

use crate::dice::{Dice, rectangle};
use crate::process::{highest, median, own_seconds, verdict};
use crate::symmetry::planted;

/// A spread of the even sides that the goals cover. The smallest are the hardest.
const SIDES: [u32; 12] = [48, 50, 52, 54, 62, 76, 88, 100, 126, 150, 174, 200];

struct Run {
    tour: Tour,
    seconds: f64,
    /// When the first tour in the style was in hand.
    first_seconds: f64,
    longest_slice: f64,
}

fn run(problem: &Problem) -> Run {
    let (began, mut solver, mut longest_slice) = (own_seconds(), Solver::new(problem.clone()), 0.0);
    let mut first_seconds = f64::INFINITY;
    loop {
        let before = own_seconds();
        let answer = solver.advance();
        longest_slice = f64::max(longest_slice, own_seconds() - before);
        if solver.has_style() {
            first_seconds = first_seconds.min(own_seconds() - began);
        }
        match answer {
            None => {}
            Some(Answer::Tour(tour)) if solver.has_style() => {
                return Run { tour, seconds: own_seconds() - began, first_seconds, longest_slice };
            }
            Some(other) => panic!("no tour in its style: {other:?}"),
        }
    }
}

fn closed(side: u32, style: Style) -> Problem {
    rectangle(side, side).with_closed(true).with_style(style)
}

fn score(tour: &Tour) -> Score {
    Score::of(tour).expect("a style with a score")
}

pub fn report() {
    println!("Symmetry and styles in the library, CPU time");
    for (side, symmetry) in [(1000, Symmetry::HalfTurn), (1002, Symmetry::QuarterTurn)] {
        let problem = closed(side, Style::Spiral).with_symmetry(Some(symmetry));
        let seconds = median((0..5).map(|_| run(&problem).seconds).collect());
        let (name, verdict) = (symmetry.name(), verdict(seconds < 2.0));
        println!("  {name} {side}x{side}: {seconds:.2} s (goal 2: {verdict})");
    }
    for &style in &Style::ALL[1..] {
        let median_seconds =
            |side| median((0..5).map(|_| run(&closed(side, style)).seconds).collect());
        let (small, middling) = (1e3 * median_seconds(8), 1e3 * median_seconds(16));
        let Run { seconds, longest_slice, .. } = run(&closed(1000, style));
        println!(
            "  {:13} 8x8: {small:.0} ms; 16x16: {middling:.0} ms; 1000x1000: {seconds:.1} s \
             (goal 10: {}), longest slice {:.0} ms",
            style.name(),
            verdict(seconds < 10.0),
            1e3 * longest_slice
        );
        let first = run(&closed(50, style)).first_seconds;
        let pinned = run(&planted(&closed(50, style), Style::Random, 3, &mut Dice(1))).seconds;
        let growth = run(&closed(3000, style)).seconds / 9.0 / seconds;
        println!(
            "  {:13} 50x50: first in {:.0} ms (goal 300: {}), with 3 pins done in {pinned:.1} s; a \
             square of 3000x3000: {growth:.2} times one of 1000x1000 (goal 1.5: {})",
            "",
            1e3 * first,
            verdict(first <= 0.3),
            verdict(growth <= 1.5)
        );
    }
    per_side(Style::FewTurns, 8.5, 9.25);
    per_side(Style::FewCrossings, 8.0, 12.0);
    improved(Style::FewTurns, 786);
    improved(Style::FewCrossings, 775);
}

/// `published` is the leading term of Besa, Johnson, Mamano, Osegueda and Williams (2022).
fn per_side(style: Style, goal: f64, published: f64) {
    let runs = SIDES.map(|side| run(&closed(side, style)));
    let ratios = runs
        .each_ref()
        .map(|run| score(&run.tour).count() as f64 / f64::from(run.tour.size().width()));
    let worst = highest(ratios);
    let slowest = highest(runs.iter().map(|run| run.seconds));
    println!(
        "  {:13} closed nxn, {} sides from 48 to 200: median {:.2}n, worst {worst:.2}n, slowest \
         {slowest:.1} s (goal {goal}n in 5 s: {}; published {published}n)",
        style.name(),
        SIDES.len(),
        median(ratios.to_vec()),
        verdict(worst <= goal && slowest <= 5.0)
    );
}

fn improved(style: Style, best_known: u64) {
    let (began, tour) = (own_seconds(), run(&closed(100, style)).tour);
    let first = score(&tour);
    let mut improver = Improver::new(tour).expect("a tour that can be improved");
    while !improver.is_finished() && own_seconds() < began + 60.0 {
        improver.advance();
    }
    println!(
        "  {:13} closed 100x100: {first}, improved to {} in {:.0} s (best known construction: \
         {best_known})",
        style.name(),
        improver.score(),
        own_seconds() - began
    );
}
