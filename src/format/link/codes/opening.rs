//! A spiral that pins have led astray: its opening, and its differences from the walk after that.

use super::differences::{self, Reference};
use super::digits::{Reader, Writer};
use crate::effort::at_once;
use crate::model::{Index, LEAPS, Problem, Square};
use crate::solver::DegreeGrid;

/// Adds `path`, a tour of `problem` whose first `moves` moves are the opening, to `code`. `None` if
/// that is no shorter than its moves.
pub fn encode(
    problem: &Problem,
    path: &[Index],
    pole: Option<Square>,
    moves: usize,
    mut code: Writer,
) -> Option<Writer> {
    let (size, opening) = (problem.size(), &path[..=moves]);
    code.digit(pole.is_some().into());
    pole.into_iter().for_each(|pole| code.number(size.index(pole), size));
    code.length(moves as u32);
    let mut degrees = after_the_start(problem, pole);
    let is_best = |pair: &[Index]| {
        let best = degrees.best_exit(pair[0]);
        degrees.take(pair[1]);
        best == Some(pair[1])
    };
    let are_best: Vec<bool> = opening.windows(2).map(is_best).collect();
    drop(degrees);
    let mut made = 0;
    while made < moves {
        // One move that is best by chance is cheaper as a leap.
        let followed = are_best[made..].iter().take_while(|&&is_best| is_best).count();
        let rest = &are_best[made + followed..];
        let chosen = rest.windows(4).position(|it| it == [true; 4]).unwrap_or(rest.len());
        code.length(followed as u32);
        code.length(chosen as u32);
        code.leaps(&opening[made + followed..][..=chosen], size);
        made += followed + chosen;
    }
    differences::write(Reference { problem, opening, pole }, path, code)
}

/// The path is not yet checked.
pub fn decode(problem: &Problem, mut code: Reader) -> Option<Vec<Index>> {
    let size = problem.size();
    let pole = match code.digit()? {
        0 => None,
        1 => Some(size.square(code.number(size)?)),
        _ => return None,
    };
    let moves = code.length(problem.board().square_count())?;
    let mut degrees = after_the_start(problem, pole);
    let (mut opening, mut left) = (vec![size.index(problem.start())], moves);
    while left > 0 {
        let followed = code.length(left + 1)?;
        let chosen = code.length(left - followed + 1)?;
        for made in 0..followed + chosen {
            let from = opening[opening.len() - 1];
            let to = match made < followed {
                true => degrees.best_exit(from)?,
                false => size.land(from, LEAPS[usize::from(code.digit()?)])?,
            };
            degrees.exits(to)?;
            degrees.take(to);
            opening.push(to);
        }
        left -= followed + chosen;
    }
    drop(degrees);
    differences::read(Reference { problem, opening: &opening, pole }, code)
}

fn after_the_start(problem: &Problem, pole: Option<Square>) -> DegreeGrid {
    let start = [problem.size().index(problem.start())];
    at_once(async |meter| DegreeGrid::after(problem.board(), &start, pole, meter).await)
}
