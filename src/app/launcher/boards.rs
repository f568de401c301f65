//! The launcher's boards: the search, a tile for each, and a way to make one.

use super::{Browse, Launcher, SEARCH, draw_fault};
use crate::app::Action;
use crate::app::importer::Step;
use crate::app::stepper::Pages;

use crate::library::BoardEntry;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, Point, Rect, TextStyle, typeset};

const GAP: f32 = 16.0;

impl Launcher {
    pub(super) fn draw_boards(
        &self,
        canvas: &mut Canvas<Action>,
        mut area: Rect,
        found: &[&BoardEntry],
        selected: Option<&BoardEntry>,
    ) {
        let mut heading = area.cut_top(44.0, 14.0);
        let (columns, rows) = ((area.w / 205.0) as usize, ((area.h + GAP) / 228.0).max(1.0) as usize);
        let cells: Vec<Rect> = area.grid(columns, rows, GAP).collect();
        let size = cells.len() - 2;
        let place = found.iter().position(|board| selected.is_some_and(|selected| selected.file == board.file));

        let (title, _) = canvas.text(canvas.tr("launcher-boards"), heading, TextStyle::sized(28.0).bold(), "ink");
        heading.cut_left(title.width, 24.0);
        let pages = Pages {
            name: "boards",
            wanted: self.boards_page.unwrap_or(place.unwrap_or(0) / size),
            size,
            ink: "ink",
            has_the_wheel: true,
        };
        let shown = pages.draw(canvas, &mut heading, 156.0, found, |page| Action::Browse(Browse::BoardsPage(page)));
        let mut search = heading.cut_right(290.0, 0.0);
        let placeholder = canvas.tr("launcher-search");
        canvas.field(
            search,
            Field { placeholder, style: Some(TextStyle::sized(19.0)), ..Field::default() },
            Control::new(SEARCH, Action::Browse(Browse::Searched)),
        );
        canvas.icon("search", search.cut_left(0.0, 0.0).moved(-22.0, 0.0).center(), 24.0, "muted");

        // These two keep the first column, whatever the page.
        draw_new(canvas, cells[0]);
        let (title, words) = canvas.pick(("Sans plateau", "Les jeux classiques"), ("No board", "The classic games"));
        let control = Control::new("no-board", Action::Browse(Browse::Select(None)));
        let details = draw_tile(canvas, cells[columns.min(cells.len() - 1)], title, "🎲", selected.is_none(), control);
        canvas.text(words, details, TextStyle::sized(19.0).one_line(), "muted");

        let free = cells.iter().enumerate().filter(|(index, _)| ![0, columns.min(cells.len() - 1)].contains(index));
        for (board, (_, &cell)) in shown.iter().zip(free) {
            draw_board(canvas, cell, board, selected.is_some_and(|selected| selected.file == board.file));
        }
        if found.is_empty() && !self.catalogue.boards.is_empty() {
            let words = canvas.tr("launcher-no-match");
            canvas.text(words, cells[1].union(cells[columns - 1]), TextStyle::sized(24.0).centered(), "muted");
        }
    }
}

fn draw_new(canvas: &mut Canvas<Action>, cell: Rect) {
    canvas.button(cell, Button::new("", ButtonStyle::Accent), Control::new("new-board", Action::Import(Step::Open)));
    let mut inside = cell.inset(10.0, 12.0);
    let hint = canvas.tr("launcher-new-hint");
    canvas.text(hint, inside.cut_bottom(52.0, 0.0), TextStyle::sized(19.0).centered(), "on-accent");
    canvas.text(
        canvas.tr("new-board"),
        inside.cut_bottom(40.0, 0.0),
        TextStyle::sized(24.0).bold().centered().one_line(),
        "on-accent",
    );
    canvas.circle(inside.center(), 36.0, "on-accent");
    canvas.icon("plus", inside.center(), 44.0, "accent");
}

fn draw_board(canvas: &mut Canvas<Action>, cell: Rect, board: &BoardEntry, is_selected: bool) {
    let select = Action::Browse(Browse::Select(Some(board.file.clone())));
    // Two boards may have the same name.
    let id = (1..)
        .map(|copy| format!("board-{}{}", board.file.stem(), "+".repeat(copy - 1)))
        .find(|id| canvas.scene.controls.iter().all(|other| other.id != *id));
    let icon = board.icon.as_deref().unwrap_or("💬");
    let mut details =
        draw_tile(canvas, cell, &board.title, icon, is_selected, Control::new(id.unwrap_or_default(), select));
    if let Some(problem) = &board.problem {
        return draw_fault(canvas, details, problem);
    }
    if let Some(level) = &board.level {
        let style = TextStyle::sized(18.0).bold().centered().one_line();
        let badge = details.cut_left(typeset(level, style, Some(64.0), None).width + 18.0, 10.0);
        canvas.rect(badge, 8.0, "bar");
        canvas.text(level, badge, style, "on-table");
    }
    let count = match board.cards {
        0 => crate::i18n::pair!("Sans cartes", "No cards"),
        1 => crate::i18n::pair!("1 carte", "1 card"),
        cards => crate::i18n::pair!("{cards} cartes", "{cards} cards"),
    };
    canvas.text(count.get(canvas.look.lang), details, TextStyle::sized(19.0).one_line(), "muted");
}

/// Returns the line under the title.
fn draw_tile(
    canvas: &mut Canvas<Action>,
    cell: Rect,
    title: &str,
    icon: &str,
    is_selected: bool,
    control: Control<Action>,
) -> Rect {
    let is_pointed_at = canvas.area(cell, Control { text: title.into(), ..control });
    let (edge, thickness) = match (is_selected, is_pointed_at) {
        (true, _) => ("ink", 5.0),
        (false, true) => ("outline", 3.0),
        (false, false) => ("card-outline", 2.0),
    };
    canvas.rect(cell.inset(-thickness / 2.0, -thickness / 2.0).moved(0.0, 4.0), 19.0, edge);
    canvas.rect(cell, 18.0, "surface");
    canvas.frame(cell, 18.0, edge, thickness);
    let mut inside = cell.inset(9.0, 9.0);
    let details = inside.cut_bottom(28.0, 2.0).inset(8.0, 0.0).moved(0.0, -4.0);
    let title_area = inside.cut_bottom(if cell.h > 250.0 { 60.0 } else { 46.0 }, 2.0).inset(8.0, 0.0).moved(0.0, -2.0);
    canvas.text(title, title_area, TextStyle::sized(24.0).bold(), "ink");
    let hue = format!("seat-{}", crc32fast::hash(title.as_bytes()) % 8 + 1);
    canvas.rect(inside, 12.0, canvas.color("surface").mixed(canvas.color(&*hue), 0.22));
    let side = (inside.h - 24.0).min(110.0);
    canvas.picture(icon, Rect::around(inside.center(), inside.w - 24.0, side));
    if is_selected {
        let corner = Point { x: inside.right() - 20.0, y: inside.y + 20.0 };
        canvas.circle(corner, 15.0, "ink");
        canvas.icon("check", corner, 20.0, "surface");
    }
    details
}
