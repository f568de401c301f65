//! The columns of a list, each with its role, and the dialog that changes one.

use super::{Importer, Message};
use crate::app::parts::column_role::{self, ColumnFace};
use crate::board::import::{ColumnRole, Role, RolePick};
use crate::i18n::phrase;
use crate::scene::{Button, Rect};
use crate::ui::{Pages, View, control, font, gap, height};

const COLUMNS_A_PAGE: usize = 8;
const WIDEST: f32 = 260.0;

fn pick(column: &ColumnRole, role: Role) -> RolePick {
    RolePick { table: Some(column.table), column: column.column, role }
}

impl Importer {
    pub(super) fn picking(&self, roles: &[RolePick]) -> Message {
        let mut picks = self.picks.clone();
        picks.roles.extend(roles);
        Message::Pick(picks)
    }

    pub(super) fn swaps(&self) -> Vec<RolePick> {
        let mut swaps = Vec::new();
        for table in self.imported.columns.chunk_by(|column, next| column.table == next.table) {
            let with = |role| table.iter().filter(move |column| column.role == role);
            let is_of_pairs = [Role::Choice, Role::Person, Role::Tense].into_iter().all(|role| with(role).count() == 0);
            if is_of_pairs && with(Role::Prompt).count() == with(Role::Answer).count() {
                swaps.extend(with(Role::Prompt).map(|column| pick(column, Role::Answer)));
                swaps.extend(with(Role::Answer).map(|column| pick(column, Role::Prompt)));
            }
        }
        swaps
    }

    pub(super) fn draw_columns(&self, canvas: &mut View<Message>, mut strip: Rect) {
        let lang = canvas.look.lang;
        let tables = self.imported.columns.chunk_by(|column, next| column.table == next.table);
        let pages: Vec<&[ColumnRole]> = tables.flat_map(|table| table.chunks(COLUMNS_A_PAGE)).collect();
        let pager = Pages { name: "columns", wanted: self.columns_page, size: 1, ink: "ink", has_the_wheel: false };
        let mut row = strip.at_most(f32::MAX, height::LOW);
        let Some(columns) = pager.draw(canvas, &mut row, &pages, Message::ColumnsPage).first() else { return };
        strip.w = row.w;
        if self.imported.columns.last().is_some_and(|last| last.table > 0) {
            let table = phrase!("import-table", number = columns[0].table + 1);
            canvas.text_left(&mut strip, table.get(lang), font::SMALL.bold(), "muted");
        }
        let width = ((strip.w + gap::TIGHT) / columns.len() as f32 - gap::TIGHT).min(WIDEST);
        for column in *columns {
            draw_a_column(canvas, strip.cut_left(width, gap::TIGHT), column);
        }
    }

    pub(super) fn draw_the_roles(&self, canvas: &mut View<Message>, column: &ColumnRole) {
        let lang = canvas.look.lang;
        let title = phrase!("import-role-of", name = format!("{:.24}", column.name));
        let mut inside = canvas.dialog(960.0, 440.0, title.get(lang));
        let cancel = control("cancel", Message::Column(None)).key("escape");
        canvas.button_left(&mut inside.cut_bottom(height::TOUCH, gap::USUAL), Button::quiet(lang.tr("cancel")), cancel);
        for ((name, role), cell) in Role::NAMED.into_iter().zip(inside.grid(4, 3, gap::TIGHT)) {
            let choose = control(format!("role-{name}"), self.picking(&[pick(column, role)]));
            canvas.button_in(cell, Button::toggle(role.label().get(lang), role == column.role), choose);
        }
    }
}

fn draw_a_column(canvas: &mut View<Message>, area: Rect, column: &ColumnRole) {
    let label = column.role.label();
    let label = label.get(canvas.look.lang);
    let open = control(format!("column-{}", column.column + 1), Message::Column(Some(column.clone())));
    let (ground, ink) = match column.role {
        Role::None => ("background", "muted"),
        Role::Answer | Role::RightChoice => ("right-tint", "ink"),
        _ => ("surface", "ink"),
    };
    column_role::draw(canvas, area, ColumnFace { name: &column.name, role: label, ground, ink }, open);
}
