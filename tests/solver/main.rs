//! The solver through its public face, judged by a referee of its own.

mod cases;
mod dice;
mod families;
mod positions;
mod reasons;
mod rectangles;
mod referee;
mod variants;
