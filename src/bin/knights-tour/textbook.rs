//! `--method warnsdorff` and `--method backtracking`.

use clap::{Args, ValueEnum};
use knights_tour::{Answer, Method, Problem, Search, Solver, Ties};

use crate::Outcome;
use crate::output::grouped;
use crate::work::Work;

const STEPS_A_SLICE: u64 = 200_000;

#[derive(Args)]
pub struct MethodArguments {
    /// How to search
    #[arg(long, value_enum, ignore_case = true, default_value_t = MethodName::Auto)]
    method: MethodName,
    /// How Warnsdorff's rule breaks ties [default: farthest]
    #[arg(long, value_enum, ignore_case = true, value_name = "RULE")]
    ties: Option<TiesName>,
    /// The seed for random ties [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MethodName {
    /// The solver: fast on any board, and it proves its refusals
    Auto,
    /// Fewest onward moves first, with backtracking
    Warnsdorff,
    /// The textbook's fixed order of moves
    Backtracking,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TiesName {
    /// The order of moves that backtracking uses
    Order,
    /// Farthest from the centre
    Farthest,
    /// Fewest moves one step further on (Pohl's rule)
    LookAhead,
    /// At random, from --seed
    Random,
}

/// The textbook method that the flags choose, if any.
pub fn method(arguments: &MethodArguments) -> Outcome<Option<Method>> {
    let (ties, seed) = (arguments.ties, arguments.seed);
    let is_random = ties.is_none_or(|ties| ties == TiesName::Random);
    match arguments.method {
        MethodName::Warnsdorff if seed.is_some() && !is_random => {
            Err("--seed needs --ties random".into())
        }
        MethodName::Warnsdorff => Ok(Some(Method::Warnsdorff(match (ties, seed) {
            (Some(TiesName::Order), _) => Ties::Order,
            (Some(TiesName::LookAhead), _) => Ties::LookAhead,
            (Some(TiesName::Random), _) | (None, Some(_)) => Ties::Random(seed.unwrap_or(0)),
            (Some(TiesName::Farthest) | None, _) => Ties::Farthest,
        }))),
        _ if ties.is_some() || seed.is_some() => {
            Err("--ties and --seed need --method warnsdorff".into())
        }
        MethodName::Backtracking => Ok(Some(Method::Backtracking)),
        MethodName::Auto => Ok(None),
    }
}

/// A search, with the solver taking turns beside it: a proof of "none" spares a hopeless wait.
pub struct Textbook {
    search: Search,
    prover: Option<Solver>,
}

impl Textbook {
    pub fn new(problem: Problem, method: Method) -> Self {
        Self { search: Search::new(problem.clone(), method), prover: Some(Solver::new(problem)) }
    }

    /// "8,250,733 placements, 8,250,669 backtracks".
    pub fn effort(&self) -> String {
        let counted =
            |count, noun| format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" });
        let placements = counted(self.search.placements(), "placement");
        format!("{placements}, {}", counted(self.search.backtracks(), "backtrack"))
    }
}

impl Work for Textbook {
    type Result = Answer;

    fn slice(&mut self) -> Option<Answer> {
        self.search.advance(STEPS_A_SLICE).or_else(|| {
            let answer = self.prover.as_mut()?.advance()?;
            self.prover = None;
            matches!(answer, Answer::None(_)).then_some(answer)
        })
    }

    fn status(&self) -> (String, Option<f32>) {
        (self.effort(), None)
    }
}
