//! Over the set-up screen: the class, its pupils dealt into teams, and the options that most lessons do without.

use super::roll::Pupil;
use super::{Edit, Roll, Setup};
use crate::app::stepper::stepper;
use crate::app::team_list::edit;
use crate::app::{Action, Request, menu, options_form};
use crate::board::{Scalar, Setting};
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Point, Rect, TextStyle};

/// Arrows that offer the board's tags one by one. Returns the room between them, where several can be typed.
fn step_through(canvas: &mut Canvas<Action>, row: Rect, tags: &[&String], chosen: Option<&Scalar>) -> Rect {
    let round: Vec<Scalar> =
        [""].into_iter().chain(tags.iter().map(|tag| tag.as_str())).map(|tag| Scalar::Text(tag.into())).collect();
    let at = round.iter().position(|tag| Some(tag) == chosen).unwrap_or(0);
    let step =
        |id: &str, by: usize| edit(id.into(), Edit::Set("tags".into(), Some(round[(at + by) % round.len()].clone())));
    stepper(canvas, row, ["previous", "next"], [step("tags-previous", round.len() - 1), step("tags-next", 1)])
}

impl Setup {
    pub(super) fn draw_class_dialog(&self, canvas: &mut Canvas<Action>, options: &[&Setting], tags: &[&String]) {
        let (lang, mut inside) = (canvas.look.lang, menu::card(canvas, 1200.0, 680.0, canvas.tr("class-title")));
        let mut footer = inside.cut_bottom(60.0, 14.0);
        let done = Button::new(lang.tr("done"), ButtonStyle::Accent).icon("check");
        canvas.button(
            footer.cut_right(210.0, 14.0),
            done,
            edit("done".into(), Edit::Dialog(None)).main().key("escape"),
        );
        if !self.draw_obstacle(canvas, footer) {
            let promise = lang.tr("class-promise");
            canvas.text(promise, footer, TextStyle::sized(19.0), "muted");
        }
        let mut side = inside.cut_right(340.0, 22.0).moved(0.0, -64.0);
        canvas.rect(inside.cut_right(2.0, 22.0), 1.0, "card-outline");
        for option in options {
            let (label, value) = (option.label.get(lang), self.options.get(&option.name));
            if option.name != "tags" || !tags.is_empty() || value.is_some() {
                canvas.text(label, side.cut_top(26.0, 0.0), TextStyle::sized(18.0).bold().one_line(), "muted");
                let row = side.cut_top(44.0, 6.0);
                let row = if option.name == "tags" { step_through(canvas, row, tags, value) } else { row };
                options_form::draw_value(canvas, row, option, value);
            }
        }
        self.draw_class_picker(canvas, inside.cut_top(52.0, 14.0));
        self.draw_pupils(canvas, inside);
    }

    fn draw_class_picker(&self, canvas: &mut Canvas<Action>, mut row: Rect) {
        let (lang, style) = (canvas.look.lang, TextStyle::sized(22.0));
        let field = Field { value: Some(""), placeholder: lang.tr("class-new"), style: Some(style), sticky: false };
        let new = row.cut_right(340.0, 14.0);
        let ids: Vec<Option<String>> =
            [None].into_iter().chain(self.classes.iter().flatten().map(|class| Some(class.id.clone()))).collect();
        let at = ids.iter().position(|id| *id == self.lineup.class).unwrap_or(0);
        let step = |id: &str, by: usize| {
            edit(id.into(), Edit::Roll(Roll::Pick(ids[(at + by) % ids.len()].clone()))).enabled(ids.len() > 1)
        };
        let middle =
            stepper(canvas, row, ["previous", "next"], [step("class-previous", ids.len() - 1), step("class-next", 1)]);
        canvas.rect(middle, 10.0, "selected");
        let name = self.class().map_or(lang.tr("class-none"), |class| &class.name);
        canvas.text(name, middle.inset(6.0, 0.0), style.centered().one_line(), "ink");
        canvas.field(new, field, edit("new-class".into(), Edit::Roll(Roll::NewClass(String::new()))));
    }

    fn draw_pupils(&self, canvas: &mut Canvas<Action>, mut area: Rect) {
        let (lang, mut row, pupils) = (canvas.look.lang, area.cut_top(52.0, 14.0), self.lineup.teams().concat());
        let quiet = |words, icon| Button::new(words, ButtonStyle::Quiet).icon(icon).size(20.0);
        canvas.button(
            row.cut_left(200.0, 12.0),
            quiet(lang.tr("class-paste"), "paste"),
            Control::new("paste-pupils", Action::Request(Request::Paste)),
        );
        self.draw_undo(canvas, row.cut_right(52.0, 12.0));
        let again = edit("deal".into(), Edit::Roll(Roll::Shuffle)).enabled(!pupils.is_empty());
        canvas.button(row.cut_right(160.0, 12.0), quiet(lang.tr("class-shuffle"), "swap"), again);
        let field = Field {
            value: Some(""),
            placeholder: lang.tr("class-add"),
            style: Some(TextStyle::sized(20.0)),
            sticky: false,
        };
        canvas.field(row, field, edit("pupils".into(), Edit::Roll(Roll::Add(String::new()))));
        let players = &self.lineup.players;
        if !pupils.is_empty() {
            let advice = lang.tr("class-move-hint");
            canvas.text(advice, area.cut_bottom(26.0, 4.0), TextStyle::sized(18.0), "muted");
        }
        for (seat, cell) in
            area.grid(players.len().min(2), players.len().div_ceil(2), 8.0).enumerate().take(players.len())
        {
            canvas.rect(cell, 14.0, "background");
            let (mut inside, player) = (cell.inset(8.0, 4.0), &players[seat]);
            let mut heading = inside.cut_top(28.0, 0.0);
            canvas.pawn(player, Point { x: heading.cut_left(24.0, 8.0).center().x, y: heading.center().y }, 26.0);
            canvas.text(&player.name, heading, TextStyle::sized(21.0).bold().one_line(), "ink");
            draw_members(canvas, inside, seat, &player.members);
        }
    }
}

fn draw_members(canvas: &mut Canvas<Action>, mut area: Rect, seat: usize, members: &[String]) {
    let columns = members.len().div_ceil((area.h / 23.0).max(1.0) as usize).max(2);
    let rows = members.len().div_ceil(columns).max(1);
    let cells = area.cut_top(area.h.min(rows as f32 * 50.0), 0.0).grid(columns, rows, 3.0);
    for (place, (member, mut cell)) in members.iter().zip(cells).enumerate() {
        let control =
            |verb: &str, change| edit(format!("{verb}-{}-{}", seat + 1, place + 1), Edit::Roll(change)).single();
        let pupil = || Pupil { name: member.clone(), seat };
        canvas.rect(cell, 8.0, "surface");
        let cross = cell.cut_right(32.0_f32.min(cell.w / 3.0), 0.0);
        if canvas.area(cell, control("move", Roll::Move(pupil()))) {
            canvas.rect(cell, 8.0, "selected");
        }
        canvas.text(member, cell.inset(6.0, 0.0), TextStyle::sized(cell.h.min(36.0) * 0.66).one_line(), "ink");
        let ink = if canvas.area(cross, control("remove", Roll::Remove(pupil()))) { "wrong" } else { "muted" };
        canvas.icon("cross", cross.center(), 16.0, ink);
    }
}
