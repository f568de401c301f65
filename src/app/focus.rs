//! The keyboard's focus: where Tab and the arrows take it, and its ring.

use super::input::is_field;
use super::keyboard::is_for_touch;
use super::{Action, App};
use crate::scene::{Canvas, Control, Point};

fn takes_focus(control: &&Control<Action>) -> bool {
    control.area.is_some() && !is_for_touch(control) && !super::scroller::is_one_of_its_controls(control)
}

impl App {
    fn focus(&mut self, id: Option<String>) {
        self.leave_field(|_| false);
        self.attention.focused = id.clone();
        self.find_id(id).filter(is_field).into_iter().for_each(|field| self.press(field));
    }

    fn focus_anchor(&self) -> Option<&String> {
        self.attention.focused.as_ref().or(self.attention.editing.as_ref())
    }

    pub(super) fn cycle_focus(&mut self, forwards: bool) {
        let scene = self.scene();
        let mut ids: Vec<&String> = scene.enabled_controls().filter(takes_focus).map(|control| &control.id).collect();
        if !forwards {
            ids.reverse();
        }
        let next =
            ids.iter().position(|id| Some(*id) == self.focus_anchor()).map_or(0, |index| (index + 1) % ids.len());
        self.focus(ids.get(next).map(|id| id.to_string()));
    }

    /// To the nearest control that way, where straight ahead counts as nearer.
    pub(super) fn shift_focus(&mut self, way: Point) {
        let Some(from) = self.find_id(self.focus_anchor().cloned()).and_then(|control| control.area) else {
            return self.cycle_focus(true);
        };
        let remoteness = |control: &Control<Action>| {
            let (x, y) = (control.area?.center().x - from.center().x, control.area?.center().y - from.center().y);
            let (ahead, aside) = (x * way.x + y * way.y, (x * way.y - y * way.x).abs());
            (ahead > 8.0).then(|| ((ahead + 2.5 * aside) as i64, control.id.clone()))
        };
        if let Some((_, id)) = self.scene().enabled_controls().filter(takes_focus).filter_map(remoteness).min() {
            self.focus(Some(id));
        }
    }
}

/// In two tones, so that it shows on any colour.
pub fn draw(canvas: &mut Canvas<Action>) {
    let focused =
        canvas.scene.enabled_controls().find(|control| Some(&control.id) == canvas.attention.focused.as_ref());
    if let Some(area) = focused.and_then(|control| control.area) {
        canvas.frame(area.inset(-5.0, -5.0), 18.0, "on-accent", 8.0);
        canvas.frame(area.inset(-5.0, -5.0), 18.0, "accent", 4.0);
    }
}
