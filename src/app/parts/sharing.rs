//! The ways to hand a board on, and what goes with it. Each is made in the background, from the files.

use crate::app::context::Context;
use crate::app::screen::{Done, Effect};
use crate::content::web::{Goal, WebFormat, WebSettings, caution_for, publish};
use crate::content::{Inventory, Reader, Target, pack};
use crate::i18n::{Phrase, phrase};
use crate::platform::slug;
use crate::scene::{Button, Rect};
use crate::store::Class;
use crate::ui::{Pages, View, control, font, gap, height, icon, radius};

const FILES_A_PAGE: usize = 6;

#[derive(Clone, Copy)]
pub enum Sharing {
    Pack,
    Web(WebFormat),
    Homework,
}

#[derive(Clone)]
pub struct ShareDialog {
    target: Target,
    /// The error says why nothing can be shared.
    inventory: Result<Inventory, Phrase>,
    page: usize,
}

impl ShareDialog {
    pub fn of(target: Target, context: &Context) -> Box<ShareDialog> {
        let game = Reader::in_a_hurry(&context.platform).load(&target).into_game();
        let contents = game.and_then(|game| pack::contents(&game, &context.platform));
        let inventory = contents.map(|contents| contents.inventory()).map_err(|problem| problem.with_its_file());
        Box::new(ShareDialog { target, inventory, page: 0 })
    }

    /// `show` is given the dialog as changed, or None to close it.
    pub fn draw<M>(
        &self,
        canvas: &mut View<M>,
        show: fn(Option<Box<ShareDialog>>) -> M,
        share: fn(Target, Sharing) -> M,
    ) {
        let lang = canvas.look.lang;
        let mut inside = canvas.dialog(1160.0, 690.0, lang.tr("share"));
        let mut corner = Rect { h: height::MEDIUM, ..inside.moved(0.0, -height::MEDIUM - gap::USUAL) };
        canvas.button_right(&mut corner, Button::quiet(lang.tr("cancel")), control("cancel", show(None)).key("escape"));
        self.draw_the_inventory(canvas, inside.cut_bottom(204.0, gap::USUAL), show);
        let ways = [
            ("share-homework", Sharing::Homework, lang.tr("homework-set"), lang.tr("homework-set-why")),
            ("share-pack", Sharing::Pack, lang.tr("share-pack"), lang.tr("share-pack-why")),
            ("share-file", Sharing::Web(WebFormat::OneFile), lang.tr("share-file"), lang.tr("share-file-why")),
            ("share-folder", Sharing::Web(WebFormat::Folder), lang.tr("share-folder"), lang.tr("share-folder-why")),
            ("share-moodle", Sharing::Web(WebFormat::Scorm), lang.tr("share-moodle"), lang.tr("share-moodle-why")),
        ];
        for ((id, way, name, why), mut row) in ways.into_iter().zip(inside.grid(1, ways.len(), gap::TIGHT + gap::HAIR))
        {
            let place = row.cut_left(360.0, gap::WIDE).at_most(f32::MAX, height::TALL);
            let control = control(id, share(self.target.clone(), way)).single().enabled(self.inventory.is_ok());
            canvas.button_in(place, Button::plain(name), control);
            canvas.text(why, row, font::SMALL, "ink");
        }
    }

    fn draw_the_inventory<M>(&self, canvas: &mut View<M>, area: Rect, show: fn(Option<Box<ShareDialog>>) -> M) {
        let lang = canvas.look.lang;
        canvas.rect(area, radius::BOX, if self.inventory.is_ok() { "selected" } else { "wrong-tint" });
        let mut inside = area.inset(gap::USUAL, gap::TIGHT);
        let inventory = match &self.inventory {
            Ok(inventory) => inventory,
            Err(reason) => {
                canvas.text(&reason.on_screen(lang), inside, font::BODY, "ink");
                return;
            }
        };
        let mut heading = inside.cut_top(height::LOW, 0.0);
        let pages = Pages { name: "files", wanted: self.page, size: FILES_A_PAGE, ink: "ink", has_the_wheel: true };
        let turn = |page| show(Some(Box::new(ShareDialog { page, ..self.clone() })));
        let shown = pages.draw(canvas, &mut heading, &inventory.going, turn);
        canvas.icon_left(&mut heading, "share", icon::SMALL, "ink");
        canvas.text(lang.tr("share-going"), heading, font::BODY.bold(), "ink");
        let mut footer = inside.cut_bottom(height::TOUCH, 0.0);
        let columns = shown.len().div_ceil(2).max(1);
        for (line, cell) in shown.iter().zip(inside.inset(gap::MARGIN, 0.0).grid(columns, 2, gap::HAIR)) {
            canvas.text(line.get(lang), cell, font::for_a_name(font::SMALL), "ink");
        }
        canvas.icon_left(&mut footer, "lock", icon::SMALL, "ink");
        let staying = phrase!("share-staying", what = inventory.staying());
        canvas.text(staying.get(lang), footer, font::for_a_name(font::SMALL), "ink");
    }
}

/// `set_homework` leads to the screen for that.
pub fn share(target: Target, way: Sharing, set_homework: fn(Target) -> Effect, context: &Context) -> Effect {
    let platform = context.platform.clone();
    match way {
        Sharing::Homework => set_homework(target),
        Sharing::Web(format) => make_a_page(target, format, None, context),
        Sharing::Pack => Effect::run(move || {
            let game = target.load(&platform).into_game()?;
            let folder = platform.home.join("shared");
            let bytes = pack::make(&game, &pack::contents(&game, &platform)?, &platform)?;
            let file = game.write_under_its_title(&bytes, &folder, pack::EXTENSION)?;
            Ok(Done::Shared { file, shown: folder, caution: None })
        }),
    }
}

/// A homework with a class is listed there once its page is made.
pub fn make_a_page(
    target: Target,
    format: WebFormat,
    homework: Option<(Goal, Option<Class>)>,
    context: &Context,
) -> Effect {
    let platform = context.platform.clone();
    let theme = context.preferences.theme.clone();
    let (goal, class) = homework.map_or((None, None), |(goal, class)| (Some(goal), class));
    let settings = WebSettings {
        players: None,
        set: target.set.clone(),
        seed: None,
        lang: context.class_lang(),
        goal: goal.clone(),
    };
    Effect::run(move || {
        let game = target.load(&platform).into_game()?;
        let folder = platform.home.join("shared");
        let caution = caution_for(&game, &settings);
        let name = class.iter().map(|class| &*class.name).chain([&*game.board.title]).collect::<Vec<_>>().join(" ");
        let file = folder.free_name(&slug(&name), format.ending());
        _ = file.make_its_folder();
        let published = publish(&game, settings, &theme, &file, false, &platform)?;
        if let Some((class, goal)) = class.zip(goal) {
            class.set_a_homework(published.homework, &goal, &game, &platform)?;
        }
        Ok(Done::Shared { file, shown: folder, caution })
    })
}
