//! The teacher's own map: a picture behind the game, over which the entries of one of its lists are dragged.

use super::{Dialog, Edit, Message, Workshop};
use crate::app::parts::own_picture_button;
use crate::board::{Draft, List, PLACE_KEYS, Scalar};
use crate::engine::{Data, Move};
use crate::platform::Location;
use crate::scene::{Button, Control, ControlKind, Point, Rect};
use crate::script::MAP;
use crate::ui::{Tone, View, control, font, gap, height, icon};

const DIALOG: Point = Point { x: 1240.0, y: 700.0 };
const SIDE: f32 = 300.0;

/// An entry's key comes with its x and its y.
type Place = (i64, [f64; 2]);

#[derive(Clone)]
pub enum MapEdit {
    /// The last place is the dragged one. The others only keep the rest of the drawing where it is.
    Place(Vec<Place>),
    /// With no key, every entry loses its place.
    Free(Option<i64>),
    RemoveThePicture,
}

struct Map {
    list: List,
    key: String,
    option: String,
}

impl Map {
    fn place(&self, draft: &mut Draft, (at, shares): Place) {
        let (name, at) = (&self.list.name, Scalar::Integer(at));
        let Some(index) = draft.find_entry(name, &self.key, &at).or_else(|| draft.add_entry(name)) else { return };
        draft.set_field(name, index, &self.key, Some(&at));
        for (key, share) in PLACE_KEYS.into_iter().zip(shares) {
            let share = (share.clamp(0.0, 1.0) * 1000.0).round() / 1000.0;
            draft.set_field(name, index, key, Some(&Scalar::Number(share)));
        }
    }

    fn has_placed(&self, draft: &Draft, at: i64) -> bool {
        let index = draft.find_entry(&self.list.name, &self.key, &Scalar::Integer(at));
        index.is_some_and(|index| draft.field(&self.list.name, index, PLACE_KEYS[0]).is_some())
    }

    /// An entry that had only its place goes with it.
    fn free(&self, draft: &mut Draft, at: Option<i64>) {
        let List { name, fields, .. } = &self.list;
        for index in (0..draft.count(name)).rev() {
            if at.is_some() && draft.field(name, index, &self.key) != at.map(Scalar::Integer) {
                continue;
            }
            PLACE_KEYS.into_iter().for_each(|key| draft.set_field(name, index, key, None));
            if fields.iter().all(|field| field.name == self.key || draft.field(name, index, &field.name).is_none()) {
                draft.remove_entry(name, index);
            }
        }
    }
}

fn places_in(map: &Move) -> Vec<Place> {
    let place = |place: &Data| match place.items().collect::<Vec<_>>()[..] {
        [Data::Integer(key), Data::Number(x), Data::Number(y)] => Some((*key, [*x, *y])),
        _ => None,
    };
    map.arg.items().filter_map(place).collect()
}

impl Workshop {
    fn map(&self) -> Option<Map> {
        let lists = &self.board.game.as_ref()?.manifest.lists;
        lists
            .iter()
            .find_map(|list| Some(Map { key: list.key.clone()?, option: list.map.clone()?, list: list.clone() }))
    }

    pub(super) fn takes_a_map(&self) -> bool {
        self.map().is_some()
    }

    pub(super) fn has_a_map(&self) -> bool {
        self.map().zip(self.board.draft.as_ref()).is_some_and(|(map, draft)| draft.option(&map.option).is_some())
    }

    pub(super) fn lay_the_map(&mut self, file: &Location) {
        let Some(map) = self.map() else { return };
        self.dialog = Some(Dialog::Map);
        match self.board.saver.disk.take_file(file, self.board.game.as_ref()) {
            Ok(name) => self.board.change(|draft, _| draft.set_option(&map.option, Some(&Scalar::Text(name)))),
            Err(problem) => self.board.remark = Some(problem.with_its_file()),
        }
    }

    pub(super) fn edit_the_map(&mut self, edit: MapEdit) {
        let Some(map) = self.map() else { return };
        self.carried = None;
        self.board.change(|draft, _| match edit {
            MapEdit::Place(mut places) => {
                let dragged = places.pop();
                places.retain(|(at, _)| !map.has_placed(draft, *at));
                places.into_iter().chain(dragged).for_each(|place| map.place(draft, place));
            }
            MapEdit::Free(at) => map.free(draft, at),
            MapEdit::RemoveThePicture => {
                draft.set_option(&map.option, None);
                map.free(draft, None);
            }
        });
    }

    pub(super) fn draw_the_map(&self, canvas: &mut View<Message>, draft: &Draft) {
        let lang = canvas.look.lang;
        let mut inside = canvas.bare_dialog(DIALOG.x, DIALOG.y);
        let mut side = inside.cut_right(SIDE, gap::WIDE);
        let spots = self.draw_the_game(canvas, inside);
        let has_a_map = self.has_a_map();
        if let Some(map) = self.map().filter(|_| has_a_map) {
            self.offer_to_drag(canvas, &spots, &map, draft);
        }

        canvas.line_top(&mut side, lang.tr("map-title"), font::HEADING.bold(), "ink");
        canvas.done_button(&mut side, control("done", Message::Dialog(None)));
        let buttons = [
            ("remove-map", "bin", lang.tr("map-remove"), Message::Map(MapEdit::RemoveThePicture), has_a_map),
            ("free-all", "again", lang.tr("map-start-again"), Message::Map(MapEdit::Free(None)), has_a_map),
            ("undo", "undo", lang.tr("undo"), Message::Edit(Edit::Undo), !self.board.done.is_empty()),
        ];
        for (id, icon, words, message, is_enabled) in buttons {
            let cell = side.cut_bottom(height::LOW, gap::TIGHT);
            let key = (id == "undo").then(|| "ctrl-z".into());
            canvas.button_in(
                cell,
                Button::quiet(words).icon(icon),
                Control { key, ..control(id, message).enabled(is_enabled) },
            );
        }
        own_picture_button(canvas, &mut side.cut_bottom(height::LOW, gap::TIGHT), Message::Request);
        if let Some(remark) = &self.board.remark {
            return canvas.notice(side.inset(0.0, gap::TIGHT), Tone::Wrong, &remark.on_screen(lang));
        }
        let advice = if has_a_map { lang.tr("map-drag") } else { lang.tr("map-drop") };
        canvas.text(advice, side.inset(0.0, gap::TIGHT), font::SMALL.at_the_top(), "ink");
    }

    fn offer_to_drag(&self, canvas: &mut View<Message>, spots: &[Control<Move>], map: &Map, draft: &Draft) {
        let Some((frame, drawn)) = spots.iter().find(|spot| spot.id == MAP).and_then(|it| Some((it.area?, it))) else {
            return;
        };
        let keyed = spots.iter().filter(|spot| spot.action.name == map.list.name).filter_map(|spot| {
            let Data::Integer(at) = spot.action.arg else { return None };
            Some((at, spot.area?, &spot.id))
        });
        for (_, area, id) in keyed.clone() {
            let handle = Control { kind: ControlKind::Drag, ..control(id, Message::Dialog(Some(Dialog::Map))) };
            if canvas.area(area, handle) {
                canvas.frame(area, area.h / 2.0, "accent", gap::HAIR);
            }
        }
        for (at, area, _) in keyed.clone().filter(|(at, ..)| map.has_placed(draft, *at)) {
            let pin = Rect::around(Point { x: area.right(), y: area.y }, 26.0, 26.0);
            let is_pointed_at = canvas.area(pin, control(format!("free-{at}"), Message::Map(MapEdit::Free(Some(at)))));
            canvas.circle(pin.center(), pin.w / 2.0, if is_pointed_at { "wrong" } else { "ink" });
            canvas.icon(if is_pointed_at { "cross" } else { "pin" }, pin.center(), icon::SMALL - 6.0, "surface");
        }
        let Some((held, point)) = &self.carried else { return };
        let Some((at, area, _)) = keyed.clone().find(|(.., id)| *id == held) else { return };
        let ghost = Rect::around(*point, area.w, area.h);
        canvas.rect(ghost, ghost.h / 2.0, "accent");
        canvas.text(&at.to_string(), ghost, font::HEADING.bold().centered(), "on-accent");
        let mut places = places_in(&drawn.action);
        places.push((at, [(point.x - frame.x) / frame.w, (point.y - frame.y) / frame.h].map(f64::from)));
        let drop = Control { kind: ControlKind::Drop, ..control(MAP, Message::Map(MapEdit::Place(places))) };
        canvas.area(frame.inset(-gap::WIDE, -gap::WIDE), drop);
    }
}
