//! The pointer: hovering, taps and double taps, and carrying a piece.

use super::{Host, HostControl, HostScene, InputMode, Signal, Ui};
use crate::scene::{ControlKind, DoubleTap, Point};
use crate::ui::action::Action;
use crate::ui::scroller::are_on_one_scrollbar;

const DOUBLE_TAP_SECONDS: f64 = 0.35;
const DOUBLE_TAP_DISTANCE: f32 = 30.0;
/// A finger that slides less than this has tapped.
const SLIDE_DISTANCE: f32 = 14.0;
/// An upright stage is a phone's, on which a finger covers this many times more of it.
const FINGER_ON_A_PHONE: f32 = 3.0;

fn finger_on(stage: Point) -> f32 {
    if stage.y > stage.x { FINGER_ON_A_PHONE } else { 1.0 }
}

#[derive(Default)]
pub struct Pointer {
    at: Option<Point>,
    last_tap: Option<Tap>,
    /// The grip lasts while the last tap's finger stays down.
    grip: Option<Grip>,
}

#[derive(Clone)]
struct Tap {
    id: String,
    at: Point,
    time: f64,
}

struct Grip {
    /// The offset goes from the finger to the control's centre.
    offset: Point,
    has_slid: bool,
}

impl<H: Host> Ui<H> {
    pub(super) fn pick_up(&mut self, piece: &HostControl<H>) {
        let is_held = self.host.input_mode().held.as_ref() == Some(&piece.id);
        match piece.area {
            Some(area) if !is_held => self.signal(Signal::Carry(piece.id.clone(), area.center())),
            _ => self.signal(Signal::LetGo),
        }
    }

    /// The piece may have gone, or a card may have covered the game.
    pub(super) fn let_go_unless_in(&mut self, scene: &HostScene<H>) {
        if !scene.controls.iter().any(|control| matches!(control.kind, ControlKind::Drag | ControlKind::Drop)) {
            self.signal(Signal::LetGo);
        }
    }

    /// With a piece in hand, a place that takes it wins over what covers that place.
    pub(super) fn under_the_pointer<'a>(&self, scene: &'a HostScene<H>) -> Option<&'a HostControl<H>> {
        let at = self.pointer.at?;
        let target = scene.enabled_controls().rfind(|control| control.kind == ControlKind::Drop && control.covers(at));
        target.or(scene.control_at(at))
    }

    pub(super) fn move_pointer(&mut self, point: Point) {
        self.pointer.at = Some(point);
        let scene = self.scene();
        let hovered = self.under_the_pointer(&scene);
        self.attention.hovered = hovered.map(|control| control.id.clone());
        self.signal(Signal::Pointer(point));

        if let InputMode { held: Some(held), is_put_down_anywhere: true, .. } = self.host.input_mode()
            && self.pointer.grip.is_none()
        {
            self.signal(Signal::Carry(held, point));
        }
        let Some((grip, tap)) = self.pointer.grip.as_mut().zip(self.pointer.last_tap.clone()) else { return };
        grip.has_slid |= tap.at.distance(point) > SLIDE_DISTANCE * finger_on(scene.size);
        let center = point + grip.offset;
        if grip.has_slid && self.host.input_mode().held.as_ref() == Some(&tap.id) {
            self.signal(Signal::Carry(tap.id, center));
        } else if let Some(stop) = hovered.filter(|control| are_on_one_scrollbar(&control.id, &tap.id)) {
            self.press(stop.clone());
        }
    }

    pub(super) fn release_pointer(&mut self) {
        self.signal(Signal::Button(false));
        if !self.pointer.grip.take().is_some_and(|grip| grip.has_slid) {
            return;
        }
        let scene = self.scene();
        if self.host.input_mode().held.is_some() {
            return match self.under_the_pointer(&scene).filter(|control| control.kind == ControlKind::Drop) {
                Some(place) => self.press(place.clone()),
                None => self.signal(Signal::LetGo),
            };
        }
        let Some((at, tap)) = self.pointer.at.zip(self.pointer.last_tap.as_ref()) else { return };
        let is_reached =
            |control: &&HostControl<H>| control.ends_a_slide && control.covers(at) && !control.covers(tap.at);
        if let Some(place) = scene.enabled_controls().rfind(is_reached) {
            self.press(place.clone());
        }
    }

    pub(super) fn tap(&mut self, point: Point) {
        self.pointer.grip = None;
        self.move_pointer(point);
        self.signal(Signal::Button(true));
        self.attention.focused = None;
        let is_a_key =
            |control: &HostControl<H>| matches!(control.action, Action::Keyboard(_)) && control.covers(point);
        let is_typing =
            self.scene().controls.iter().any(is_a_key) || self.edited_field().is_some_and(|field| field.covers(point));
        if !is_typing {
            self.leave_field();
        }
        let scene = self.scene();
        let held = self.host.input_mode().held;
        let in_hand =
            scene.enabled_controls().find(|control| held.as_ref() == Some(&control.id) && control.covers(point));
        let Some(control) = in_hand.or(self.under_the_pointer(&scene)).cloned() else {
            return self.signal(Signal::LetGo);
        };
        let reach = DOUBLE_TAP_DISTANCE * finger_on(scene.size);
        let is_recent = |tap: &&Tap| self.clock - tap.time < DOUBLE_TAP_SECONDS && tap.at.distance(point) < reach;
        let is_still_there = |tap: &Tap| scene.control_at(tap.at).is_some_and(|there| there.id == tap.id);
        match (self.pointer.last_tap.as_ref().filter(is_recent), &control.double) {
            // The first tap has changed the screen, so this one is a stray.
            (Some(first), _) if !is_still_there(first) => {}
            (Some(first), DoubleTap::Ignored) if first.id == control.id => {}
            (Some(first), DoubleTap::Plays(second)) if first.id == control.id => self.act(second.clone(), ""),
            _ => {
                let offset = control.area.unwrap_or_default().center() - point;
                self.pointer.grip = Some(Grip { offset, has_slid: false });
                self.pointer.last_tap = Some(Tap { id: control.id.clone(), at: point, time: self.clock });
                self.place_caret(&control, point);
                self.press(control);
            }
        }
    }

    /// Only the field being edited has stops. A first tap on a field selects its whole text instead.
    fn place_caret(&mut self, field: &HostControl<H>, point: Point) {
        let (ControlKind::Field { stops, .. }, Some(area)) = (&field.kind, field.area) else { return };
        let nearest = stops.iter().min_by_key(|(_, share)| (area.x + share * area.w - point.x).abs() as u32);
        if let Some(((byte, _), editor)) = nearest.zip(self.attention.fields.get_mut(&field.id)) {
            editor.caret = *byte;
            editor.selected = false;
        }
    }
}
