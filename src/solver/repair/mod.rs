//! Turning a walk that has jumps into a tour. A failure here proves nothing.

mod mender;
mod splice;

pub(super) use mender::join_up;
pub(super) use splice::splice;
