//! The pointer: hovering, taps and double taps, and carrying a game's piece.

use resvg::tiny_skia::Transform;

use super::{Action, App, Screen, scroller};
use crate::engine::{Held, Input};
use crate::scene::{Control, ControlKind, DoubleTap, Point, Rect, STAGE, Scene};

/// A second tap this soon and this near is a stray one, if it would press a control that has just appeared.
const DOUBLE_TAP_SECONDS: f64 = 0.35;
const DOUBLE_TAP_DISTANCE: f32 = 30.0;
/// A finger that slides less than this has tapped.
const SLIDE: f32 = 14.0;

#[derive(Default)]
pub struct Pointer {
    at: Option<Point>,
    /// When, where, and on which control.
    last_tap: Option<(f64, Point, String)>,
    /// When the last press came, if it was in a game of skill.
    pub last_rush: Option<f64>,
    /// From the window's stage to the game's, which shrinks under a banner and beside the inspector.
    pub to_the_game: Transform,
    grip: Option<Grip>,
}

/// What the pointer went down on, while it stays down.
struct Grip {
    id: String,
    began: Point,
    /// The control's centre, then.
    center: Point,
    has_slid: bool,
}

impl App {
    fn in_the_game(&self, point: Point) -> Point {
        Rect::around(point, 0.0, 0.0).transformed(self.pointer.to_the_game).center()
    }

    pub(super) fn held(&self) -> Option<&Held> {
        if let Screen::Play(play) = &self.screen { play.played.world().hands.held.as_ref() } else { None }
    }

    pub(super) fn hold(&mut self, held: Option<Held>) {
        if let Screen::Play(play) = &mut self.screen {
            play.played.hold(held);
            self.scene = None;
        }
    }

    /// Or puts it down again.
    pub(super) fn pick_up(&mut self, piece: &Control<Action>) {
        let (Action::Game(offer), Some(area)) = (&piece.action, piece.area) else { return };
        let held = Held { id: piece.id.clone(), from: offer.arg.clone(), at: self.in_the_game(area.center()) };
        self.hold(self.held().is_none_or(|held| held.id != piece.id).then_some(held));
    }

    /// Returns whether it had to: the piece may have gone, or a card may have covered the game.
    pub(super) fn let_go_unless_in(&mut self, scene: &Scene<Action>) -> bool {
        let is_the_games = |control: &Control<Action>| matches!(control.kind, ControlKind::Drag | ControlKind::Drop);
        let has_gone = self.held().is_some() && !scene.controls.iter().any(is_the_games);
        if has_gone {
            self.hold(None);
        }
        has_gone
    }

    /// With a piece in hand, a place that takes it wins over what covers that place.
    pub(super) fn under_the_pointer<'a>(&self, scene: &'a Scene<Action>) -> Option<&'a Control<Action>> {
        let at = self.pointer.at?;
        let takes_it = |control: &&Control<Action>| {
            control.kind == ControlKind::Drop && control.area.is_some_and(|area| area.contains(at))
        };
        scene.enabled_controls().rfind(takes_it).or(scene.control_at(at))
    }

    pub(super) fn move_pointer(&mut self, point: Point) {
        self.pointer.at = Some(point);
        let (scene, at) = (self.scene(), self.in_the_game(point));
        let hovered = self.under_the_pointer(&scene);
        self.attention.hovered = hovered.map(|control| control.id.clone());
        let centred = Point { x: at.x - (self.size.x - STAGE.x) / 2.0, y: at.y - (self.size.y - STAGE.y) / 2.0 };
        self.feed_hands(Input::Pointer(centred));

        let Some(grip) = &mut self.pointer.grip else { return };
        grip.has_slid |= grip.began.distance(point) > SLIDE;
        let (id, has_slid) = (grip.id.clone(), grip.has_slid);
        let center = Point { x: grip.center.x + point.x - grip.began.x, y: grip.center.y + point.y - grip.began.y };
        if let Some(held) = self.held().filter(|held| held.id == id && has_slid) {
            self.hold(Some(Held { at: self.in_the_game(center), ..held.clone() }));
        } else if let Some(stop) = hovered.filter(|control| scroller::are_on_one_bar(&control.id, &id)) {
            self.act(stop.action.clone());
        }
    }

    pub(super) fn release_pointer(&mut self) {
        self.feed_hands(Input::Button(false));
        if self.pointer.grip.take().is_some_and(|grip| grip.has_slid) && self.held().is_some() {
            let scene = self.scene();
            match self.under_the_pointer(&scene).filter(|control| control.kind == ControlKind::Drop) {
                Some(place) => self.act(place.action.clone()),
                None => self.hold(None),
            }
        }
    }

    pub(super) fn tap(&mut self, point: Point) {
        self.pointer.grip = None;
        self.move_pointer(point);
        self.feed_hands(Input::Button(true));
        self.attention.focused = None;
        let is_under = |control: &Control<Action>| control.area.is_some_and(|area| area.contains(point));
        let is_on_the_keyboard = self
            .scene()
            .controls
            .iter()
            .any(|control| is_under(control) && matches!(control.action, Action::Keyboard(_)));
        self.leave_field(|field| is_on_the_keyboard || is_under(field));
        let scene = self.scene();
        let in_hand = scene.enabled_controls().find(|control| self.held().is_some_and(|held| held.id == control.id));
        let Some(control) = in_hand.filter(|piece| is_under(piece)).or(self.under_the_pointer(&scene)).cloned() else {
            if self.held().is_some() {
                self.hold(None);
            }
            return;
        };
        let first =
            self.pointer.last_tap.as_ref().filter(|(when, at, _)| {
                self.clock - when < DOUBLE_TAP_SECONDS && at.distance(point) < DOUBLE_TAP_DISTANCE
            });
        match (first, &control.double) {
            (Some((_, at, id)), _) if scene.control_at(*at).is_none_or(|there| there.id != *id) => {}
            (Some((.., id)), DoubleTap::Ignored) if *id == control.id => {}
            (Some((.., id)), DoubleTap::Plays(second)) if *id == control.id => self.act(second.clone()),
            _ => {
                let center = control.area.unwrap_or_default().center();
                self.pointer.grip = Some(Grip { id: control.id.clone(), began: point, center, has_slid: false });
                self.pointer.last_tap = Some((self.clock, point, control.id.clone()));
                self.place_caret(&control, point);
                self.press(control);
            }
        }
    }

    /// In the field being edited. A first tap selects its whole text instead.
    fn place_caret(&mut self, field: &Control<Action>, point: Point) {
        let (ControlKind::Field { stops, .. }, Some(area)) = (&field.kind, field.area) else { return };
        let remoteness = |(_, share): &&(usize, f32)| (area.x + share * area.w - point.x).abs() as u32;
        if let Some(((byte, _), editor)) =
            stops.iter().min_by_key(remoteness).zip(self.attention.fields.get_mut(&field.id))
        {
            (editor.caret, editor.selected) = (*byte, false);
        }
    }
}
