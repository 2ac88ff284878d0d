//! What the Solve tab puts on the board.

use super::Solve;
use super::answer::{AnswerState, Interim, Shown};
use crate::drawing::{MarkKind, Point, Pose, Scene, StartRule};
use crate::model::Square;
use crate::solver::Starts;

impl Solve {
    /// `glides` puts the knight between two squares while it leaps.
    pub fn scene(&self, glides: bool) -> Scene<'_> {
        let step = self.player.step();
        let mut scene = self.scene_to(step);
        if self.player.is_playing() {
            scene.pose = Pose::Moving;
        }
        let path = self.shown().map(|shown| &*shown.path).or(self.longest_path());
        let next = path.and_then(|path| path.squares().get(step as usize));
        if let (Some(here), Some(&next), true) = (scene.knight, next, glides) {
            let next = Point::middle_of(scene.board.size(), next);
            scene.knight = Some(here.towards(next, self.player.leap()));
        }
        scene
    }

    /// The board at rest, with the path as far as `step`.
    pub fn scene_to(&self, step: u32) -> Scene<'_> {
        let mut scene = Scene::new(self.question.board());
        scene.starts = Some(&self.starts);
        match (&self.answer, &self.interim) {
            (AnswerState::Path(shown), _) => lay(&mut scene, shown, step),
            (_, Some(Interim::Outdated(shown))) => {
                scene.mark_conditions(&self.question, self.question.chosen_start().is_some());
                scene.lay(shown.path.view());
                scene.pose = Pose::Aside;
            }
            (_, Some(interim)) => lay(&mut scene, interim.shown(), u32::MAX),
            (answer, None) => {
                scene.mark_conditions(&self.question, self.question.chosen_start().is_some());
                if let AnswerState::None(reason, _) = answer {
                    scene.mark_squares(MarkKind::Fault, reason.squares());
                }
                self.lay_longest(&mut scene, step);
            }
        }
        scene
    }
}

fn lay<'a>(scene: &mut Scene<'a>, shown: &'a Shown, step: u32) {
    scene.mark_conditions(&shown.problem, true);
    scene.symmetry = shown.problem.symmetry().filter(|_| shown.is_tour);
    scene.may_have_faults = shown.has_faults();
    if let Some(review) = &shown.review {
        scene.step_numbers = review.step_numbers.as_deref();
        for fault in &review.faults {
            scene.mark_squares(MarkKind::Fault, fault.squares());
        }
    }
    if let Some(dead_end) = &shown.dead_end {
        scene.mark_squares(MarkKind::Fault, dead_end.reason.squares());
    }
    scene.lay(shown.path.view().first(step));
    if step >= shown.path.len() {
        scene.pose = Pose::Aside;
    }
}

impl StartRule for Starts {
    fn allows(&self, square: Square) -> bool {
        Starts::allows(self, square)
    }
}
