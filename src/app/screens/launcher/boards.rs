//! The launcher's boards: the search, a tile for each, and a way to make one.

use super::{Launcher, List, Message, SEARCH, Selection, draw_fault};
use crate::content::{BoardChange, BoardEntry};
use crate::i18n::phrase;
use crate::scene::{Button, Control, Field, Point, Rect, typeset};
use crate::ui::{Action, Pages, View, control, eager_field, font, gap, height, icon, radius};
use crate::words::folded;

/// This size includes the gap.
const SMALLEST_TILE: Point = Point { x: 205.0, y: 228.0 };

enum Tile<'a> {
    /// A folder comes with the number of its boards.
    Folder(&'a str, usize),
    Board(&'a BoardEntry),
}

impl Launcher {
    fn folders(&self) -> Vec<Tile<'_>> {
        let boards = self.catalogue.boards.iter().filter(|_| self.folder.is_none() && self.query.is_empty());
        let mut names: Vec<&str> = boards.filter_map(|board| board.folder.as_deref()).collect();
        names.sort_by_cached_key(|name| (folded(name), *name));
        names.chunk_by(|a, b| a == b).map(|same| Tile::Folder(same[0], same.len())).collect()
    }

    pub(super) fn draw_boards(
        &self,
        canvas: &mut View<Message>,
        mut area: Rect,
        found: &[&BoardEntry],
        selected: Option<&BoardEntry>,
    ) {
        let lang = canvas.look.lang;
        let mut heading = area.cut_top(height::LOW, gap::USUAL);
        let columns = (area.w / SMALLEST_TILE.x) as usize;
        let rows = ((area.h + gap::USUAL) / SMALLEST_TILE.y).max(2.0) as usize;
        let mut cells: Vec<Rect> = area.grid(columns, rows, gap::USUAL).collect();
        // These two tiles keep the first column, whatever the page.
        let no_board = cells.remove(columns.min(cells.len() - 1));
        let new_board = cells.remove(0);

        match (&self.folder, &self.undo) {
            (Some(folder), _) => {
                let back = control("leave-folder", Message::Folder(None)).key("escape");
                canvas.button_left(&mut heading, Button::plain(&format!("{folder:.20}")).icon("arrow-left"), back);
            }
            (None, None) => canvas.text_left(&mut heading, lang.tr("launcher-boards"), font::HEADING.bold(), "ink"),
            (None, Some(undo)) => {
                let words = match undo {
                    BoardChange::Rename { .. } => lang.tr("launcher-undo-rename"),
                    BoardChange::Move { .. } => lang.tr("undo"),
                    BoardChange::Restore { .. } => lang.tr("launcher-undo-delete"),
                    BoardChange::Delete { .. } | BoardChange::Duplicate { .. } => lang.tr("launcher-undo-duplicate"),
                };
                let undo = control("undo", Message::Undo).key("ctrl-z");
                canvas.button_left(&mut heading, Button::plain(words).icon("undo"), undo);
            }
        }
        let is_selected = |board: &&BoardEntry| selected.is_some_and(|selected| selected.file == board.file);
        let tiles: Vec<Tile> = self.folders().into_iter().chain(found.iter().map(|board| Tile::Board(board))).collect();
        let place = tiles.iter().position(|tile| matches!(tile, Tile::Board(board) if is_selected(board)));
        let place = place.filter(|_| self.selection != Selection::FirstBoard).unwrap_or(0);
        let pages = Pages::new("boards", self.boards_page.unwrap_or(place / cells.len()), cells.len());
        let shown = pages.draw(canvas, &mut heading, &tiles, Message::BoardsPage);
        let search = Field { placeholder: lang.tr("launcher-search"), style: Some(font::SMALL), ..Field::default() };
        canvas.field(heading.cut_right(290.0, gap::TIGHT), search, eager_field(SEARCH, |_| Message::Searched));
        canvas.icon("search", heading.cut_right(icon::SMALL, 0.0).center(), icon::SMALL, "muted");

        draw_new(canvas, new_board);
        let select = control("no-board", Message::Select(Selection::NoBoard));
        let details = draw_tile(canvas, no_board, lang.tr("launcher-no-board"), "🎲", selected.is_none(), select);
        canvas.text(lang.tr("launcher-no-board-hint"), details, font::SMALL.one_line(), "muted");
        for (tile, &cell) in shown.iter().zip(&cells) {
            match tile {
                Tile::Board(board) => draw_board(canvas, cell, board, is_selected(board)),
                Tile::Folder(name, count) => {
                    let open = control(format!("folder-{name}"), Message::Folder(Some((*name).into())));
                    let details = draw_tile(canvas, cell, name, "📂", false, open);
                    canvas.text(
                        phrase!("launcher-board-count", count).get(lang),
                        details,
                        font::SMALL.one_line(),
                        "muted",
                    );
                }
            }
        }
        if found.is_empty() && !self.catalogue.boards.is_empty() {
            let space = Rect { w: area.right() - cells[0].x, ..cells[0] };
            canvas.text(lang.tr("launcher-no-match"), space, font::BODY.centered(), "muted");
        }
    }
}

fn draw_new(canvas: &mut View<Message>, cell: Rect) {
    canvas.button(cell, Button::accent(""), control("new-board", Message::Import(List::NoneYet)));
    let mut inside = cell.inset(gap::TIGHT, gap::USUAL);
    let hint = inside.cut_bottom(height::MEDIUM, 0.0);
    canvas.text(canvas.tr("launcher-new-hint"), hint, font::SMALL.centered(), "on-accent");
    canvas.line_bottom(&mut inside, canvas.tr("new-board"), font::BODY.bold().centered(), "on-accent");
    canvas.circle(inside.center(), height::TALL.min(inside.h) / 2.0, "on-accent");
    canvas.icon("plus", inside.center(), icon::LARGE, "accent");
}

fn draw_board(canvas: &mut View<Message>, cell: Rect, board: &BoardEntry, is_selected: bool) {
    // Two boards may have the same name.
    let mut id = format!("board-{}", board.file.stem());
    while canvas.scene.controls.iter().any(|other| other.id == id) {
        id.push('+');
    }
    let select = control(id, Message::Select(Selection::Board(board.file.clone())));
    let mut details = draw_tile(canvas, cell, &board.title, board.icon.as_deref().unwrap_or("💬"), is_selected, select);
    if board.problem.is_some() {
        return draw_fault(canvas, details, canvas.tr("launcher-to-mend"));
    }
    if let Some(level) = &board.level {
        let style = font::SMALL.bold().centered().one_line();
        let badge = details.cut_left(typeset(level, style, Some(height::TOUCH), None).width + gap::USUAL, gap::TIGHT);
        canvas.rect(badge, radius::SMALL, "bar");
        canvas.text(level, badge, style, "on-table");
    }
    let count = phrase!("card-count", count = board.cards);
    canvas.text(count.get(canvas.look.lang), details, font::SMALL.one_line(), "muted");
}

/// Returns the line under the title.
fn draw_tile(
    canvas: &mut View<Message>,
    cell: Rect,
    title: &str,
    picture: &str,
    is_selected: bool,
    select: Control<Action<Message>>,
) -> Rect {
    let is_hovered = canvas.area(cell, select.text(title));
    let (edge, thickness) = if is_selected {
        ("ink", 5.0)
    } else if is_hovered {
        ("outline", 3.0)
    } else {
        ("card-outline", 2.0)
    };
    canvas.rect(cell.inset(-thickness / 2.0, -thickness / 2.0).moved(0.0, gap::HAIR), radius::BOX, edge);
    canvas.rect(cell, radius::BOX, "surface");
    canvas.frame(cell, radius::BOX, edge, thickness);
    let mut inside = cell.inset(gap::TIGHT, gap::TIGHT);
    inside.cut_bottom(gap::HAIR, 0.0);
    let details = inside.cut_bottom(font::BODY.line_height(), 0.0).inset(gap::TIGHT, 0.0);
    let place = inside.cut_bottom((height::TOUCH - gap::HAIR).min(inside.h * 0.42), 0.0).inset(gap::TIGHT, 0.0);
    canvas.text(title, place, font::for_a_name(font::BODY.bold()), "ink");
    let hue = format!("seat-{}", crc32fast::hash(title.as_bytes()) % 8 + 1);
    canvas.rect(inside, radius::SMALL, canvas.color("surface").mixed(canvas.color(&*hue), 0.22));
    canvas.picture(picture, inside.inset(gap::USUAL, gap::TIGHT).at_most(f32::MAX, 110.0));
    if is_selected {
        let corner = Point { x: inside.right() - icon::SMALL, y: inside.y + icon::SMALL };
        canvas.circle(corner, icon::MEDIUM / 2.0, "ink");
        canvas.icon("check", corner, icon::SMALL, "surface");
    }
    details
}
