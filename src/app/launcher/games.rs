//! The launcher's games: those that play the selected board, then the others.

use super::{Browse, Launcher, draw_fault};
use crate::app::Action;
use crate::app::menu::Menu;
use crate::app::stepper::Pages;
use crate::library::{BoardEntry, GameEntry, Target};
use crate::scene::{Button, ButtonStyle, Canvas, Control, Rect, TextStyle};
use crate::words::is_emoji;

const OTHERS_ROW: f32 = 68.0;

impl Launcher {
    /// With `has_main`, Enter opens the first game.
    pub(super) fn draw_games(
        &self,
        canvas: &mut Canvas<Action>,
        mut area: Rect,
        board: Option<&BoardEntry>,
        has_main: bool,
    ) {
        let games = &self.catalogue.games;
        let is_its_own = |game: &GameEntry| board.is_some_and(|board| board.game == game.id);
        let mut playing: Vec<&GameEntry> = games
            .iter()
            .filter(|game| is_its_own(game) || (game.takes_cards && board.is_none_or(|board| board.cards > 0)))
            .collect();
        playing.sort_by_key(|game| !is_its_own(game));
        let others: Vec<&GameEntry> = games.iter().filter(|game| !game.takes_cards).collect();
        let rows = others.len().div_ceil(2).min(2);
        let below = area.cut_bottom(rows as f32 * (OTHERS_ROW + 12.0) + 36.0, 8.0);

        canvas.rect(area, 22.0, "table");
        let mut inside = area.inset(16.0, 16.0);
        let mut heading = inside.cut_top(62.0, 10.0).inset(4.0, 0.0).moved(0.0, -2.0);
        let pages = Pages { name: "games", wanted: self.games_page, size: 6, ink: "on-table", has_the_wheel: false };
        let mut pager = heading.inset(0.0, 10.0);
        if let Some(board) = board {
            let (text, width) = if playing.len() > 6 { ("", 44.0) } else { (canvas.tr("launcher-edit"), 124.0) };
            canvas.button(
                pager.cut_right(width, 8.0),
                Button::new(text, ButtonStyle::Quiet).icon("pencil").size(19.0),
                Control::new("edit", Action::OpenWorkshop(board.file.clone())),
            );
        }
        let shown = pages.draw(canvas, &mut pager, 130.0, &playing, |page| Action::Browse(Browse::GamesPage(page)));
        heading.w = pager.w;
        let (lead, title) = match board {
            Some(board) => (canvas.tr("launcher-play-with"), board.title.as_str()),
            None => canvas.pick(("Jouer", "Sans plateau"), ("Play", "With no board")),
        };
        canvas.text(lead, heading.cut_top(26.0, 0.0), TextStyle::sized(20.0), "soft");
        canvas.text(title, heading, TextStyle::sized(28.0).bold().one_line(), "on-table");

        if let Some((board, problem)) = board.and_then(|board| Some((board, board.problem.as_ref()?))) {
            let open = Control::new("show-problems", Action::Open(Target::of_board(board.file.clone())));
            let button = Button::new(canvas.tr("launcher-show-problems"), ButtonStyle::Plain).size(22.0);
            canvas.button(inside.cut_bottom(56.0, 14.0).moved(0.0, -4.0), button, Control { main: has_main, ..open });
            canvas.rect(inside, 16.0, "wrong-tint");
            inside = inside.inset(14.0, 10.0);
            draw_fault(canvas, inside.cut_top(30.0, 4.0), problem);
            canvas.text(problem.message.get(canvas.look.lang), inside, TextStyle::sized(21.0), "ink");
        } else {
            let cells =
                inside.moved(0.0, -2.0).grid(shown.len().clamp(1, 2), playing.len().min(6).div_ceil(2).max(2), 14.0);
            for ((index, game), cell) in shown.iter().enumerate().zip(cells) {
                let mut target = board.map_or_else(Target::default, |board| Target::of_board(board.file.clone()));
                target.game = (!is_its_own(game)).then(|| game.folder.clone());
                let is_short = board.is_some_and(|board| board.short_for.contains(&game.id));
                let control = Control {
                    main: has_main && index == 0,
                    enabled: !is_short,
                    ..Control::new(format!("play-{}", game.id), Action::Open(target))
                };
                draw_game(canvas, cell, game, control);
            }
        }
        self.draw_others(canvas, below, &others, rows);
    }

    fn draw_others(&self, canvas: &mut Canvas<Action>, mut area: Rect, others: &[&GameEntry], rows: usize) {
        let mut heading = area.cut_top(40.0, 6.0);
        let bundled = self.catalogue.games.iter().filter(|game| game.folder.on_disk().is_none());
        let models = bundled.map(|game| (game.folder.clone(), game.manifest.name.clone())).collect();
        let (text, width) = if others.len() > 4 { ("", 44.0) } else { (canvas.tr("launcher-new-game"), 164.0) };
        canvas.button(
            heading.cut_right(width, 8.0),
            Button::new(text, ButtonStyle::Quiet).icon("plus").size(19.0),
            Control::new("new-game", Action::Menu(Some(Menu::NewGame(models)))),
        );
        let pages = Pages { name: "others", wanted: self.others_page, size: 4, ink: "ink", has_the_wheel: false };
        let shown = pages.draw(canvas, &mut heading, 140.0, others, |page| Action::Browse(Browse::OthersPage(page)));
        if !others.is_empty() {
            canvas.text(canvas.tr("launcher-other-games"), heading, TextStyle::sized(23.0).bold(), "ink");
        }
        for (game, cell) in shown.iter().zip(area.grid(2, rows, 12.0)) {
            draw_game(
                canvas,
                cell,
                game,
                Control::new(format!("open-{}", game.id), Action::Open(Target::of_game(game.folder.clone()))),
            );
        }
    }
}

/// The icon goes above the name in a tall cell, and beside it in a low one.
fn draw_game(canvas: &mut Canvas<Action>, cell: Rect, game: &GameEntry, control: Control<Action>) {
    let (name, is_enabled) = (game.manifest.name.get(canvas.look.lang), control.enabled);
    canvas.button(cell, Button::default(), Control { text: name.into(), ..control });
    let mut inside = cell.inset(8.0, 5.0);
    if let Some(problem) = &game.problem {
        canvas.text(name, inside.cut_top(inside.h / 2.0, 0.0), TextStyle::sized(20.0).bold().centered(), "ink");
        return draw_fault(canvas, inside, problem);
    }
    let (style, ink) = (TextStyle::sized(22.0).bold(), if is_enabled { "ink" } else { "muted" });
    if !is_enabled {
        let reason = canvas.tr("launcher-too-few-cards");
        canvas.text(name, inside.cut_top(inside.h * 0.4, 0.0), style.centered(), ink);
        canvas.text(reason, inside, TextStyle::sized(17.0).centered(), ink);
        return;
    }
    let place = if cell.h < 90.0 {
        let place = inside.cut_left(44.0, 8.0);
        canvas.text(name, inside, style, ink);
        place
    } else {
        canvas.text(name, inside.cut_bottom(if cell.h > 150.0 { 54.0 } else { 40.0 }, 0.0), style.centered(), ink);
        Rect::around(inside.center(), inside.w - 20.0, (inside.h - 8.0).min(110.0)).moved(0.0, 4.0)
    };
    let icon = game.icon.as_deref().unwrap_or("🎲");
    // An emoji may be as pale as the tile; a game's own drawing has its outlines.
    let side = place.w.min(place.h);
    if is_emoji(icon) {
        canvas.circle(place.center(), side / 2.0, "boost");
    }
    canvas.picture(icon, if is_emoji(icon) { Rect::around(place.center(), side * 0.7, side * 0.7) } else { place });
}
