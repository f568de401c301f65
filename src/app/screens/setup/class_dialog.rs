//! Over the set-up screen: the class, and its pupils dealt into teams.

use std::collections::HashMap;

use super::roster_message::Roster;
use super::teams::Edit;
use super::{Dialog, Message, Setup};
use crate::app::parts::pupil_form;
use crate::board::import;
use crate::engine::Seat;
use crate::people::PupilId;
use crate::platform::Request;
use crate::scene::{Button, Member, Rect};
use crate::ui::{View, control, eager_field, field, font, gap, height, icon, radius};

pub const ADD_PUPILS: &str = "pupils";

fn roster(change: Roster) -> Message {
    Message::Edit(Edit::Roster(change))
}

impl Setup {
    pub(super) fn draw_class_dialog(&self, canvas: &mut View<Message>) {
        let mut inside = canvas.bare_dialog(1200.0, 688.0);
        let footer = canvas.done_button(&mut inside, control("done", Message::Dialog(None)));
        if !self.draw_obstacle(canvas, footer) {
            canvas.text(canvas.tr("class-promise"), footer, font::SMALL, "muted");
        }
        let mut heading = inside.cut_top(height::MEDIUM, gap::USUAL);
        canvas.text_left(&mut heading, canvas.tr("class-title"), font::TITLE.bold(), "ink");
        self.draw_class_picker(canvas, heading);
        self.draw_tools(canvas, inside.cut_top(height::LOW, gap::USUAL));
        self.draw_pupils(canvas, inside);
    }

    fn draw_class_picker(&self, canvas: &mut View<Message>, mut row: Rect) {
        let new = row.cut_right(320.0, gap::USUAL);
        let ids: Vec<_> = [None].into_iter().chain(self.classes.iter().map(|class| Some(class.id.clone()))).collect();
        let middle = canvas.carousel(row, "class", &ids, &self.lineup.class, |id| roster(Roster::Pick(id)));
        canvas.chosen_value(middle, self.class().map_or(canvas.tr("class-none"), |class| &class.name));
        let make = |name| roster(Roster::NewClass(name));
        // With no class yet, its name is what a teacher types first.
        let name = if self.lineup.class.is_none() { eager_field("new-class", make) } else { field("new-class", make) };
        canvas.field_in(new, "", canvas.tr("class-new"), name);
    }

    fn draw_tools(&self, canvas: &mut View<Message>, mut row: Rect) {
        let paste = control("paste-pupils", Message::Request(Request::Paste));
        canvas.button_left(&mut row, Button::quiet(canvas.tr("class-paste")).icon("paste"), paste);
        if self.can_open_a_list {
            let open = Request::ChooseFile { kind: canvas.tr("class-title"), extensions: &import::EXTENSIONS };
            let open = control("open-pupils", Message::Request(open)).single();
            canvas.button_left(&mut row, Button::quiet(canvas.tr("class-file")).icon("folder"), open);
        }
        self.draw_undo(canvas, &mut row);
        let attendance = control("attendance", Message::TakeAttendance(!self.is_taking_attendance)).single();
        let button = Button::toggle(canvas.tr("class-attendance"), self.is_taking_attendance);
        canvas.button_right(&mut row, button, attendance);
        let shuffle = control("deal", roster(Roster::Shuffle)).enabled(!self.lineup.teams().concat().is_empty());
        canvas.button_right(&mut row, Button::quiet(canvas.tr("class-shuffle")).icon("swap"), shuffle);
        canvas.field_in(row, "", canvas.tr("class-add"), field(ADD_PUPILS, |names| roster(Roster::AddTyped(names))));
    }

    fn draw_pupils(&self, canvas: &mut View<Message>, mut area: Rect) {
        let players = &self.lineup.players;
        if players.iter().any(|player| !player.members.is_empty()) {
            let hint =
                if self.is_taking_attendance { canvas.tr("class-absent-hint") } else { canvas.tr("class-move-hint") };
            canvas.line_bottom(&mut area, hint, font::SMALL, "muted");
        }
        let names: HashMap<PupilId, String> =
            self.pupils.shown().into_iter().map(|(it, name)| (it.id, name.whole)).collect();
        let rows = players.len().div_ceil(4);
        let cells = area.grid(players.len().div_ceil(rows), rows, gap::TIGHT);
        for ((seat, player), cell) in players.iter().enumerate().zip(cells) {
            canvas.rect(cell, radius::BOX, "background");
            let mut inside = cell.inset(gap::TIGHT, gap::HAIR);
            let mut heading = inside.cut_top(gap::MARGIN + gap::HAIR, 0.0);
            canvas.pawn(player, heading.cut_left(icon::SMALL, gap::TIGHT).center(), icon::MEDIUM);
            canvas.text(&player.name, heading, font::for_a_name(font::SMALL.bold()), "ink");
            self.draw_members(canvas, inside, seat, &player.members, &names);
        }
    }

    fn draw_members(
        &self,
        canvas: &mut View<Message>,
        area: Rect,
        seat: Seat,
        members: &[Member],
        names: &HashMap<PupilId, String>,
    ) {
        let columns = members.len().div_ceil((area.h / gap::MARGIN).max(1.0) as usize).max(1);
        let rows = members.len().div_ceil(columns).max(1);
        let cells = Rect { h: area.h.min(rows as f32 * height::LOW), ..area }.grid(columns, rows, 2.0);
        for (place, (member, mut cell)) in members.iter().zip(cells).enumerate() {
            let Member { id, is_absent, .. } = *member;
            let name = names.get(&id).unwrap_or(&member.called);
            let control = |verb: &str, message| control(format!("{verb}-{}-{}", seat + 1, place + 1), message).single();
            canvas.rect(cell, radius::SMALL, if is_absent { "disabled" } else { "surface" });
            let side = icon::MEDIUM.min(cell.w / 6.0);
            let [cross, pencil] = [(); 2].map(|()| cell.cut_right(side, 0.0));
            let click = if self.is_taking_attendance {
                control("absent", roster(Roster::Absent(id)))
            } else {
                control("move", roster(Roster::Move(id)))
            };
            if canvas.area(cell, click.text(name)) {
                canvas.rect(cell, radius::SMALL, "selected");
            }
            let ink = if is_absent { "muted" } else { "ink" };
            let (name, origin) = canvas.text(name, cell.inset(gap::HAIR, 0.0), font::for_a_name(font::SMALL), ink);
            if is_absent {
                canvas.rect(Rect::new(origin.x, cell.center().y, name.width, 2.0), 0.0, "muted");
            }
            let ink = if canvas.area(cross, control("remove", roster(Roster::Remove(id)))) { "wrong" } else { "muted" };
            canvas.icon("cross", cross.center(), gap::USUAL, ink);
            let rename = control("rename", Message::Dialog(Some(Dialog::Pupil(id))));
            let ink = if canvas.area(pencil, rename) { "ink" } else { "muted" };
            canvas.icon("pencil", pencil.center(), gap::USUAL, ink);
        }
    }

    pub(super) fn draw_the_pupil(&self, canvas: &mut View<Message>, id: PupilId) {
        let mut inside = canvas.dialog(920.0, 400.0, canvas.tr("class-rename"));
        let footer = canvas.done_button(&mut inside, control("done", Message::Dialog(Some(Dialog::Class))));
        if !self.draw_obstacle(canvas, footer) {
            canvas.text(canvas.tr("class-rename-promise"), footer, font::SMALL, "muted");
        }
        if let Some(pupil) = self.pupils.pupil(id) {
            let edit = move |edit| roster(Roster::Rename(id, edit));
            pupil_form::draw(canvas, inside.cut_top(pupil_form::HEIGHT, 0.0), pupil, edit);
        }
    }
}
