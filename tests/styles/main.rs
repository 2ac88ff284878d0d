//! Symmetry and styles through the solver's public face, judged by a referee of their own.

mod improving;
mod looks;
mod referee;
mod symmetry;
