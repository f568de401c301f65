//! A class list before it is taken: the role of each column, and who would come, go, or be spelt another way.

use super::roster_message::Roster;
use super::teams::Edit;
use super::{Dialog, Message};
use crate::app::parts::column_role::{self, ColumnFace};
use crate::board::import::{ClassList, NameRole};
use crate::i18n::phrase;
use crate::people::Name;
use crate::scene::{Button, Rect};
use crate::store::{Class, RosterChange};
use crate::ui::{Pages, Tone, View, control, font, gap, height, radius};

const COLUMNS_A_PAGE: usize = 5;
const WIDEST_COLUMN: f32 = 260.0;
const ROW: f32 = 30.0;
const RENAMINGS_A_PAGE: usize = 2;

#[derive(Clone)]
pub struct ListPreview {
    list: ClassList,
    pub change: RosterChange,
    columns_page: usize,
    renamings_page: usize,
    /// The teacher is choosing this column's role.
    open_column: Option<usize>,
}

#[derive(Clone)]
pub enum PreviewEdit {
    OpenColumn(Option<usize>),
    Role(NameRole),
    ColumnsPage(usize),
    RenamingsPage(usize),
    /// The two names of the renaming at this place are one pupil's, or are not after all.
    SamePupil(usize),
}

impl ListPreview {
    pub fn of(list: ClassList, class: &Class) -> ListPreview {
        let change = class.compare_with(&list.pupils());
        ListPreview { list, change, columns_page: 0, renamings_page: 0, open_column: None }
    }

    /// One column of first names, with which nobody goes, leaves nothing to ask.
    pub fn is_plain(&self) -> bool {
        let has_first_names_only = self.list.pupils().iter().all(|pupil| pupil.name.family.is_empty());
        let changes_nobody = self.change.going().is_empty() && self.change.renamings.is_empty();
        self.list.columns.len() == 1 && has_first_names_only && changes_nobody
    }

    pub fn edit(&mut self, edit: PreviewEdit, class: &Class) {
        match edit {
            PreviewEdit::OpenColumn(column) => self.open_column = column,
            PreviewEdit::Role(role) => {
                if let Some(column) = self.open_column.take() {
                    self.list.give_the_role(column, role);
                    self.change = class.compare_with(&self.list.pupils());
                }
            }
            PreviewEdit::ColumnsPage(page) => self.columns_page = page,
            PreviewEdit::RenamingsPage(page) => self.renamings_page = page,
            PreviewEdit::SamePupil(place) => {
                if let Some(renaming) = self.change.renamings.get_mut(place) {
                    renaming.is_the_same_pupil = !renaming.is_the_same_pupil;
                }
            }
        }
    }

    pub fn draw(&self, canvas: &mut View<Message>, class: &Class) {
        let lang = canvas.look.lang;
        let count = self.list.pupils().len();
        let mut inside = canvas.dialog(1160.0, 688.0, phrase!("roll-title", count).get(lang));
        let going: Vec<&Name> = self.change.going().iter().filter_map(|id| Some(&class.pupil(*id)?.name)).collect();
        draw_the_buttons(canvas, inside.cut_bottom(height::TOUCH, gap::USUAL), !going.is_empty(), count > 0);
        self.draw_the_columns(canvas, inside.cut_top(height::TOUCH, gap::USUAL));
        self.draw_the_renamings(canvas, &mut inside, class);
        if !going.is_empty() {
            let heading = phrase!("roll-leaving", going = going.len());
            draw_names(canvas, inside.cut_right(inside.w / 2.0, gap::USUAL), heading.get(lang), &going, Tone::Wrong);
        }
        let coming = self.change.coming();
        draw_names(canvas, inside, phrase!("roll-joining", coming = coming.len()).get(lang), &coming, Tone::Right);
        self.draw_the_roles(canvas);
    }

    fn draw_the_columns(&self, canvas: &mut View<Message>, mut strip: Rect) {
        let mut columns: Vec<_> = self.list.columns.iter().enumerate().collect();
        columns.retain(|(_, column)| !column.title.is_empty());
        let pages = Pages { has_the_wheel: false, ..Pages::new("columns", self.columns_page, COLUMNS_A_PAGE) };
        let mut row = strip.at_most(f32::MAX, height::LOW);
        let shown = pages.draw(canvas, &mut row, &columns, |page| Message::Preview(PreviewEdit::ColumnsPage(page)));
        let width = ((row.w + gap::TIGHT) / shown.len().max(1) as f32 - gap::TIGHT).min(WIDEST_COLUMN);
        for &(place, column) in shown {
            let role = column.role.label();
            let (ground, ink) =
                if column.role == NameRole::None { ("background", "muted") } else { ("surface", "ink") };
            let name = format!("{:.24}", column.title);
            let face = ColumnFace { name: &name, role: role.get(canvas.look.lang), ground, ink };
            let open = control(format!("column-{}", place + 1), Message::Preview(PreviewEdit::OpenColumn(Some(place))));
            column_role::draw(canvas, strip.cut_left(width, gap::TIGHT), face, open);
        }
    }

    fn draw_the_roles(&self, canvas: &mut View<Message>) {
        let lang = canvas.look.lang;
        let Some(column) = self.open_column.and_then(|column| self.list.columns.get(column)) else { return };
        let title = phrase!("import-role-of", name = format!("{:.24}", column.title));
        let mut inside = canvas.dialog(960.0, 440.0, title.get(lang));
        let cancel = control("cancel", Message::Preview(PreviewEdit::OpenColumn(None))).key("escape");
        canvas.button_left(&mut inside.cut_bottom(height::TOUCH, gap::USUAL), Button::quiet(lang.tr("cancel")), cancel);
        for ((name, role), cell) in NameRole::NAMED.into_iter().zip(inside.grid(3, 3, gap::TIGHT)) {
            let choose = control(format!("role-{name}"), Message::Preview(PreviewEdit::Role(role)));
            canvas.button_in(cell, Button::toggle(role.label().get(lang), role == column.role), choose);
        }
    }

    fn draw_the_renamings(&self, canvas: &mut View<Message>, area: &mut Rect, class: &Class) {
        let lang = canvas.look.lang;
        let renamings: Vec<_> = self.change.renamings.iter().enumerate().collect();
        if renamings.is_empty() {
            return;
        }
        let rows = renamings.len().min(RENAMINGS_A_PAGE);
        let mut strip = area.cut_bottom(rows as f32 * (height::LOW + gap::HAIR), gap::TIGHT);
        let mut top = Rect { h: height::LOW, ..strip };
        let pages = Pages::new("renamings", self.renamings_page, RENAMINGS_A_PAGE);
        let shown = pages.draw(canvas, &mut top, &renamings, |page| Message::Preview(PreviewEdit::RenamingsPage(page)));
        strip.w = top.w;
        for (&(place, renaming), mut row) in shown.iter().zip(strip.grid(1, rows, gap::HAIR)) {
            let same = control(format!("same-{}", place + 1), Message::Preview(PreviewEdit::SamePupil(place))).single();
            canvas.switch(row.cut_right(160.0, gap::USUAL), renaming.is_the_same_pupil, same);
            let question =
                phrase!("roll-same-pupil", old = class.whole_name(renaming.pupil), new = renaming.to.name.whole());
            canvas.text(question.get(lang), row, font::for_a_name(font::BODY), "ink");
        }
    }
}

fn draw_the_buttons(canvas: &mut View<Message>, mut footer: Rect, someone_goes: bool, has_pupils: bool) {
    let lang = canvas.look.lang;
    let take =
        |id, replaces| control(id, Message::Edit(Edit::Roster(Roster::TakeTheList(replaces)))).enabled(has_pupils);
    let keep = control("keep-pupils", Message::Dialog(Some(Dialog::Class))).key("escape");
    if someone_goes {
        canvas.button_left(&mut footer, Button::plain(lang.tr("roll-replace")), take("replace-pupils", true));
        canvas.button_left(&mut footer, Button::plain(lang.tr("roll-add")), take("add-pupils", false));
        // A stray paste is often followed by a stray Enter.
        canvas.button_right(&mut footer, Button::accent(lang.tr("roll-keep")), keep.main());
    } else {
        canvas.button_left(&mut footer, Button::quiet(lang.tr("cancel")), keep);
        canvas.button_right(
            &mut footer,
            Button::accent(lang.tr("roll-take")).icon("check"),
            take("add-pupils", false).main(),
        );
    }
}

/// The given name is in bold, since that is what the class will hear. A long list ends with how many more it has.
fn draw_names(canvas: &mut View<Message>, panel: Rect, heading: &str, names: &[&Name], tone: Tone) {
    canvas.rect(panel, radius::BOX, tone.tint());
    let mut inside = panel.inset(gap::WIDE, gap::TIGHT);
    canvas.line_top(&mut inside, heading, font::HEADING.bold(), tone.ink());
    let rows = (inside.h / ROW) as usize;
    let most_columns = (inside.w / 240.0) as usize;
    let columns = names.len().div_ceil(rows.max(1)).clamp(1, most_columns.max(1));
    let cells: Vec<Rect> = inside.grid(columns, 1, gap::USUAL).flat_map(|column| column.grid(1, rows, 0.0)).collect();
    let small = font::for_a_name(font::SMALL);
    for (place, (name, mut cell)) in names.iter().zip(cells.iter().copied()).enumerate() {
        if place + 1 == cells.len() && names.len() > cells.len() {
            canvas.text(&format!("+{}", names.len() - place), cell, small.bold(), "ink");
            return;
        }
        let share = name.given.chars().count() as f32 / name.whole().chars().count() as f32;
        let (given, _) = canvas.text(&name.given, Rect { w: cell.w * share, ..cell }, small.bold().one_line(), "ink");
        cell.cut_left(given.width, gap::TIGHT);
        canvas.text(&name.family, cell, small.one_line(), "ink");
    }
}
