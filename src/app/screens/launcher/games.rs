//! The launcher's games: those that play the selected board, then the others.

use super::{Dialog, Launcher, Message, draw_fault};
use crate::content::{BoardEntry, GameEntry, Target};
use crate::scene::{Button, Control, Rect};
use crate::ui::{Action, Pages, View, control, font, gap, height, icon, radius};
use crate::words::is_built_in;

const GAMES_A_PAGE: usize = 12;
const OTHERS_A_PAGE: usize = 4;

impl Launcher {
    /// With `has_main`, Enter opens the first game.
    pub(super) fn draw_games(
        &self,
        canvas: &mut View<Message>,
        mut area: Rect,
        board: Option<&BoardEntry>,
        has_main: bool,
    ) {
        let lang = canvas.look.lang;
        let is_its_own = |game: &GameEntry| board.is_some_and(|board| board.game == game.id);
        let has_cards = board.is_none_or(|board| board.cards > 0);
        let mut playing: Vec<&GameEntry> =
            self.catalogue.games.iter().filter(|game| is_its_own(game) || (game.takes_cards && has_cards)).collect();
        // Most boards have no text, and are spared the games that need one.
        playing.retain(|game| game.manifest.min_texts == 0 || board.is_some_and(|it| !it.short_for.contains(&game.id)));
        playing.sort_by_key(|game| !is_its_own(game));
        let others: Vec<&GameEntry> = self.catalogue.games.iter().filter(|game| !game.takes_cards).collect();
        // The games without words are there only when no board is.
        if board.is_none() {
            let rows = others.len().min(OTHERS_A_PAGE).div_ceil(2);
            let below = area.cut_bottom(height::LOW + rows as f32 * (height::TOUCH + gap::TIGHT), gap::TIGHT);
            self.draw_others(canvas, below, &others, rows);
        }

        canvas.rect(area, radius::PANEL, "table");
        let mut inside = area.inset(gap::USUAL, gap::USUAL);
        let mut buttons = inside.cut_top(height::LOW, 0.0);
        if let Some(board) = board {
            let manage = control("manage", Message::Manage(board.file.clone()));
            canvas.button_right(&mut buttons, Button::quiet("").icon("menu"), manage);
            let words = if playing.len() > GAMES_A_PAGE { "" } else { lang.tr("launcher-edit") };
            let edit = control("edit", Message::Edit(board.file.clone()));
            canvas.button_right(&mut buttons, Button::quiet(words).icon("pencil"), edit);
        }
        let pages =
            Pages { name: "games", wanted: self.games_page, size: GAMES_A_PAGE, ink: "on-table", has_the_wheel: false };
        let shown = pages.draw(canvas, &mut buttons, &playing, Message::GamesPage);
        let words = if board.is_some() { lang.tr("launcher-play-with") } else { lang.tr("play") };
        canvas.text(words, buttons, font::SMALL, "soft");
        let title = board.map_or(lang.tr("launcher-with-no-board"), |board| &board.title);
        canvas.text(title, inside.cut_top(height::LOW, gap::HAIR), font::HEADING.bold(), "on-table");

        if let Some(BoardEntry { file, problem: Some(problem), .. }) = board {
            let open =
                Control { main: has_main, ..control("show-problems", Message::Open(Target::of_board(file.clone()))) };
            let place = inside.cut_bottom(height::MEDIUM, gap::USUAL);
            canvas.button_in(place, Button::plain(lang.tr("launcher-show-problems")), open);
            canvas.rect(inside, radius::BOX, "wrong-tint");
            inside = inside.inset(gap::USUAL, gap::TIGHT);
            draw_fault(canvas, inside.cut_top(gap::MARGIN, gap::HAIR), problem.place().get(lang));
            canvas.text(&problem.message.on_screen(lang), inside, font::BODY, "ink");
        } else {
            if let Some(board) = board.filter(|board| board.cards > 0) {
                let lesson = control("lesson", Message::PlanALesson(board.file.clone()));
                let place = inside.cut_top(height::TOUCH, gap::USUAL);
                canvas.button_in(place, Button::accent(lang.tr("lesson-title")).icon("clock"), lesson);
            }
            let rows = playing.len().min(GAMES_A_PAGE).div_ceil(2).max(2);
            let spacing = if rows > 3 { gap::TIGHT } else { gap::USUAL };
            let cells = inside.grid(shown.len().clamp(1, 2), rows, spacing);
            for ((index, game), cell) in shown.iter().enumerate().zip(cells) {
                let mut target = board.map_or_else(Target::default, |board| Target::of_board(board.file.clone()));
                target.game = (!is_its_own(game)).then(|| game.folder.clone());
                let is_short = board.is_some_and(|board| board.short_for.contains(&game.id));
                let play = control(format!("play-{}", game.id), Message::Open(target)).enabled(!is_short);
                draw_game(canvas, cell, game, Control { main: has_main && index == 0, ..play });
            }
        }
    }

    fn draw_others(&self, canvas: &mut View<Message>, mut area: Rect, others: &[&GameEntry], rows: usize) {
        let mut heading = area.cut_top(height::LOW, gap::TIGHT);
        let words = if others.len() > OTHERS_A_PAGE { "" } else { canvas.tr("launcher-new-game") };
        let new_game = control("new-game", Message::Dialog(Some(Dialog::NewGame)));
        canvas.button_right(&mut heading, Button::quiet(words).icon("plus"), new_game);
        let pages =
            Pages { name: "others", wanted: self.others_page, size: OTHERS_A_PAGE, ink: "ink", has_the_wheel: false };
        let shown = pages.draw(canvas, &mut heading, others, Message::OthersPage);
        if !others.is_empty() {
            canvas.text(canvas.tr("launcher-other-games"), heading, font::BODY.bold(), "ink");
        }
        for (game, cell) in shown.iter().zip(area.grid(2, rows, gap::TIGHT)) {
            let open = Message::Open(Target::of_game(game.folder.clone()));
            draw_game(canvas, cell, game, control(format!("open-{}", game.id), open));
        }
    }
}

fn draw_game(canvas: &mut View<Message>, cell: Rect, game: &GameEntry, control: Control<Action<Message>>) {
    let name = game.manifest.name.get(canvas.look.lang);
    let is_enabled = control.enabled;
    canvas.button(cell, Button::default(), control.text(name));
    let mut inside = cell.inset(gap::TIGHT, gap::HAIR);
    if game.problem.is_some() || !is_enabled {
        let ink = if is_enabled { "ink" } else { "muted" };
        let top = inside.cut_top(inside.h * 0.45, 0.0);
        canvas.text(name, top, font::for_a_name(font::BODY.bold().centered()), ink);
        if let Some(problem) = &game.problem {
            return draw_fault(canvas, inside, problem.place().get(canvas.look.lang));
        }
        canvas.text(canvas.tr("launcher-too-few-cards"), inside, font::for_a_name(font::SMALL.centered()), ink);
        return;
    }
    let place = if cell.h < 90.0 {
        let place = inside.cut_left(icon::LARGE, gap::TIGHT);
        canvas.text(name, inside, font::for_a_name(font::BODY.bold()), "ink");
        place
    } else {
        canvas.text(name, inside.cut_bottom(height::LOW, 0.0), font::BODY.bold().centered(), "ink");
        inside.inset(gap::TIGHT, gap::HAIR).at_most(f32::MAX, 110.0).moved(0.0, gap::HAIR)
    };
    let picture = game.icon.as_deref().unwrap_or("🎲");
    if !is_built_in(picture) {
        return canvas.picture(picture, place);
    }
    // An emoji may be as pale as the tile, whereas a game's own drawing has its outlines.
    let side = place.w.min(place.h);
    canvas.circle(place.center(), side / 2.0, "boost");
    canvas.picture(picture, Rect::around(place.center(), side * 0.7, side * 0.7));
}
