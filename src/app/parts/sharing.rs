//! The ways to hand a board on. Each is made in the background, from the files, which may be a change ahead of the screen.

use crate::app::context::Context;
use crate::app::screen::{Done, Effect};
use crate::content::web::{WebFormat, WebSettings, publish};
use crate::content::{Target, pack};
use crate::platform::slug;
use crate::scene::Button;
use crate::ui::{View, control, font, gap, height};

#[derive(Clone, Copy)]
pub enum Sharing {
    Pack,
    Web(WebFormat),
}

/// `choose` is given None to close the dialog.
pub fn draw<M>(canvas: &mut View<M>, choose: impl Fn(Option<Sharing>) -> M) {
    let lang = canvas.look.lang;
    let mut inside = canvas.dialog(1100.0, 620.0, lang.tr("share"));
    let cancel = control("cancel", choose(None)).key("escape");
    canvas.button_left(&mut inside.cut_bottom(height::TOUCH, gap::USUAL), Button::quiet(lang.tr("cancel")), cancel);
    let ways = [
        ("share-pack", Sharing::Pack, lang.tr("share-pack"), lang.tr("share-pack-why")),
        ("share-file", Sharing::Web(WebFormat::OneFile), lang.tr("share-file"), lang.tr("share-file-why")),
        ("share-folder", Sharing::Web(WebFormat::Folder), lang.tr("share-folder"), lang.tr("share-folder-why")),
        ("share-moodle", Sharing::Web(WebFormat::Scorm), lang.tr("share-moodle"), lang.tr("share-moodle-why")),
    ];
    for ((id, way, name, why), mut row) in ways.into_iter().zip(inside.grid(1, ways.len(), gap::USUAL)) {
        let place = row.cut_left(340.0, gap::WIDE).at_most(f32::MAX, height::TALL);
        canvas.button_in(place, Button::plain(name), control(id, choose(Some(way))).single());
        canvas.text(why, row, font::BODY, "ink");
    }
}

pub fn share(target: Target, way: Sharing, context: &Context) -> Effect {
    let (platform, theme) = (context.platform.clone(), context.preferences.theme.clone());
    let settings = WebSettings { players: None, set: target.set.clone(), seed: None, lang: context.class_lang() };
    Effect::run(move || {
        let kit = target.load(&platform).sound_kit()?;
        let folder = platform.home.join("shared");
        let file = match way {
            Sharing::Pack => kit.write_under_its_title(&pack::make(&kit, &platform)?, &folder, pack::EXTENSION)?,
            Sharing::Web(format) => {
                let file = folder.free_name(&slug(&kit.board.title), format.ending());
                _ = file.make_its_folder();
                publish(&kit, settings, &theme, &file, &platform).map(|_| file)?
            }
        };
        Ok(Done::Written { file, shown: folder })
    })
}
