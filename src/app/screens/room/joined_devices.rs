//! Who is in the room and who is not yet, or what to try when nobody comes.

use super::{Message, RoomScreen};
use crate::engine::Who;
use crate::i18n::phrase;
use crate::live::OpenRoom;
use crate::remote::{JoinedDevice, Seating};
use crate::scene::{Button, Rect, TextStyle};
use crate::ui::{Pages, Tone, View, control, font, gap, height, icon, radius};

const COLUMNS: usize = 4;

impl RoomScreen {
    pub(super) fn draw_devices(&self, canvas: &mut View<Message>, panel: Rect, open: &OpenRoom) {
        let lang = canvas.look.lang;
        let (joined_devices, seating) = (open.room.joined_devices(), open.room.seating());
        canvas.panel(panel);
        let mut inside = panel.inset(gap::WIDE, gap::USUAL);
        let mut heading = inside.cut_top(height::LOW, gap::USUAL);
        let mut tools = inside.cut_bottom(height::LOW, gap::TIGHT);
        let remote = Button::toggle(lang.tr("room-remote"), open.room.has_a_remote());
        canvas.button_right(&mut tools, remote, control("remote", Message::InviteARemote).single());
        if let removed @ 1.. = open.room.count_of_the_removed() {
            let back = control("let-back", Message::LetTheRemovedBack);
            canvas.button_left(&mut tools, Button::quiet(phrase!("room-let-back", removed).get(lang)), back);
        }
        let count = phrase!("room-count", count = joined_devices.len());
        if !joined_devices.is_empty() {
            let advice = control("advice", Message::ShowAdvice(!self.shows_the_advice)).text(lang.tr("room-nobody"));
            canvas.button_right(&mut heading, Button::toggle("", self.shows_the_advice).icon("help"), advice.single());
        }
        if joined_devices.is_empty() || self.shows_the_advice {
            canvas.text(count.get(lang), heading, font::TITLE.bold().one_line(), "ink");
            return draw_advice(canvas, inside, open.address.ip().is_loopback());
        }
        let is_in = |who: Who| joined_devices.iter().find(|joined| joined.who == who);
        let is_absent = |who: Who| seating.pupil(who).is_some_and(|pupil| pupil.is_absent);
        let mut actions = inside.cut_bottom(height::MEDIUM, gap::TIGHT);
        if let Some(who) = self.selected.filter(|who| is_absent(*who)) {
            let let_in = control("let-in", Message::LetIn(who));
            canvas.button_left(&mut actions, Button::plain(lang.tr("room-let-in")).icon("check"), let_in);
        } else {
            draw_actions(canvas, actions, self.selected.filter(|who| is_in(*who).is_some()));
        }
        // Whoever has left the class has no name here.
        let pupils = seating.pupils().filter(|(_, pupil)| !pupil.name.is_empty()).map(|(who, _)| who);
        let teams = joined_devices.iter().map(|joined| joined.who).filter(|who| matches!(who, Who::Team(..)));
        let everyone: Vec<Who> = pupils.chain(teams).collect();
        let rows = (inside.h / (height::LOW + gap::HAIR)) as usize;
        let pages = Pages::new("guests", self.page, COLUMNS * rows);
        let shown = pages.draw(canvas, &mut heading, &everyone, Message::Page);
        canvas.text(count.get(lang), heading, font::TITLE.bold().one_line(), "ink");
        for (&who, cell) in shown.iter().zip(inside.grid(COLUMNS, rows, gap::HAIR)) {
            self.draw_device(canvas, cell, who, is_in(who), &seating);
        }
    }

    fn draw_device(
        &self,
        canvas: &mut View<Message>,
        cell: Rect,
        who: Who,
        joined: Option<&JoinedDevice>,
        seating: &Seating,
    ) {
        let team = seating.teams.get(who.seat()).map_or("", |team| &team.name);
        let name = seating.pupil(who).map_or(team, |pupil| &pupil.name);
        let is_absent = seating.pupil(who).is_some_and(|pupil| pupil.is_absent);
        let is_selected = self.selected == Some(who);
        let mut inside = cell.inset(gap::TIGHT, 0.0);
        if joined.is_some() || is_absent {
            let id = match who {
                Who::Pupil(seat, member) => format!("pupil-{}-{}", seat + 1, member + 1),
                Who::Team(_, number) => format!("device-{}", number.saturating_add(1)),
            };
            let is_pointed_at =
                canvas.area(cell, control(id, Message::Select((!is_selected).then_some(who))).text(name).single());
            if let Some(JoinedDevice { is_connected, .. }) = joined {
                let (tone, sign) = if *is_connected { (Tone::Right, "check") } else { (Tone::Warning, "pause") };
                canvas.rect(cell, radius::SMALL, tone.tint());
                canvas.icon_left(&mut inside, sign, icon::SMALL, tone.ink());
            } else {
                canvas.rect(cell, radius::SMALL, "disabled");
            }
            if is_selected || is_pointed_at {
                canvas.frame(cell, radius::SMALL, "ink", if is_selected { 4.0 } else { 2.0 });
            }
        } else {
            canvas.frame(cell, radius::SMALL, "card-outline", 2.0);
        }
        let ink = if joined.is_some() { "ink" } else { "muted" };
        let words = if is_absent { phrase!("room-away", name) } else { name.into() };
        canvas.text(words.get(canvas.look.lang), inside, TextStyle { min_size: 10.0, ..font::BODY }, ink);
    }
}

fn draw_actions(canvas: &mut View<Message>, mut row: Rect, selected: Option<Who>) {
    let Some(who) = selected else {
        canvas.text(canvas.tr("room-hint"), row, font::SMALL, "muted");
        return;
    };
    let free = control("free", Message::Free(who));
    canvas.button_left(&mut row, Button::quiet(canvas.tr("room-free")).icon("swap"), free);
    let remove = control("remove", Message::Remove(who));
    canvas.button_left(&mut row, Button::quiet(canvas.tr("room-remove")).icon("bin"), remove);
}

fn draw_advice(canvas: &mut View<Message>, mut area: Rect, has_no_network: bool) {
    let top = area.cut_top(height::TALL + gap::USUAL, gap::USUAL);
    if has_no_network {
        canvas.notice(top, Tone::Warning, canvas.tr("room-no-network"));
    } else {
        canvas.text(canvas.tr("room-how"), top, font::HEADING, "ink");
    }
    canvas.line_top(&mut area, canvas.tr("room-nobody"), font::HEADING.bold(), "ink");
    let advice = [canvas.tr("room-try-network"), canvas.tr("room-try-firewall"), canvas.tr("room-try-hotspot")];
    for (words, mut row) in advice.into_iter().zip(area.at_most(f32::MAX, 360.0).grid(1, advice.len(), gap::HAIR)) {
        canvas.icon_left(&mut row, "arrow-right", icon::SMALL, "muted");
        canvas.text(words, row, font::BODY, "ink");
    }
}
