//! What the Watch tab puts on a board.

use super::{Entrant, Watch};
use crate::drawing::{MarkKind, Pose, Scene};
use crate::picture::lay_search;

impl Watch {
    /// Pane 0 has the method, and pane 1 its rival.
    pub fn scene(&self, pane: usize) -> Scene<'_> {
        let mut scene = Scene::new(self.searched.board());
        scene.mark_conditions(&self.searched, true);
        if self.is_running() {
            scene.pose = Pose::Moving;
        }
        if let Some(reason) = &self.impossible {
            scene.mark_squares(MarkKind::Fault, reason.squares());
        }
        let map = self.map.as_ref().filter(|_| pane == 0);
        match map {
            Some(map) => scene.grades = &map.grades,
            None => scene.starts = Some(&self.starts),
        }
        // A search that has not begun would only hide part of the map.
        let is_in_sight = |entrant: &&Entrant| map.is_none() || entrant.recording.steps() > 0;
        let Some(entrant) = self.contest.entrants.get(pane).filter(is_in_sight) else {
            return scene;
        };
        let search = &entrant.recording.search;
        lay_search(&mut scene, search);
        if let Some(doom) = entrant.doom().filter(|_| self.impossible.is_none()) {
            if let [.., good, fatal] = search.path()[..=doom.last_good_step as usize] {
                scene.mark(MarkKind::LastGood, good, None);
                scene.mark(MarkKind::Fatal, fatal, None);
            }
            scene.mark_squares(MarkKind::Fault, doom.reason.squares());
        }
        scene
    }
}
