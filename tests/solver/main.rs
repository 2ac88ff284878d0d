//! The solver through its public face, judged by a referee of its own.

mod any_start;
mod case_file;
mod cases;
mod dice;
mod families;
mod four_lines;
mod longest;
mod positions;
mod reasons;
mod rectangles;
mod referee;
mod variants;
