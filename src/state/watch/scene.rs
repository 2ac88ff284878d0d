//! What the Watch tab puts on a board.

use super::Watch;
use crate::drawing::{MarkKind, Pose, Scene};
use crate::picture::lay_search;
use crate::textbook::Search;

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
        let is_in_sight = |search: &&Search| map.is_none() || search.placements() > 1;
        if let Some(search) = self.searches.get(pane).filter(is_in_sight) {
            lay_search(&mut scene, search);
        }
        scene
    }
}
