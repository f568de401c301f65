//! One scene out of the screen, its menu, the banner and the inspector.

use std::rc::Rc;
use std::sync::Arc;

use resvg::tiny_skia::Transform;

use super::banner::Banner;
use super::menu::Menu;
use super::{Action, App, Screen, bar, correction, focus, inspector, keyboard};
use crate::problem::Problem;
use crate::render::TOO_HEAVY;
use crate::scene::{Canvas, Look, Scene};

impl App {
    /// Whether that scene is still the one to show.
    pub fn is_still(&self, shown: Option<&Rc<Scene<Action>>>) -> bool {
        self.scene.as_ref().zip(shown).is_some_and(|(own, shown)| Rc::ptr_eq(own, shown) && !own.animated)
    }

    /// The same `Rc` as last time when nothing has changed.
    pub fn scene(&mut self) -> Rc<Scene<Action>> {
        if let Some(scene) = &self.scene {
            return scene.clone();
        }
        let mut scene = self.draw();
        // A view that fails only under the pointer loses its controls, and so would seem mended at once.
        if let (Screen::Play(play), Some(_)) =
            (&self.screen, self.attention.hovered.as_ref().or(self.attention.focused.as_ref()))
        {
            self.failure = self.failure.take().or(play.fault().filter(|_| play.played.fault().is_none()).cloned());
        }
        if self.follow(&scene) {
            scene = self.draw();
        }
        self.scene.insert(Rc::new(scene)).clone()
    }

    /// The last scene took too long to paint. Returns the problem, if that was a match's doing.
    pub fn drop_the_heavy_view(&mut self) -> Option<Problem> {
        self.scene = None;
        match &mut self.screen {
            Screen::Play(play) => Some(play.drop_the_view()),
            Screen::Offer(_) | Screen::Workshop(_) => {
                self.go_home();
                self.note(TOO_HEAVY.into());
                None
            }
            _ => None,
        }
    }

    pub(super) fn look(&self) -> Look {
        let (theme, lang) = (self.preferences.theme.clone(), self.preferences.lang());
        match (&self.screen, &self.kit) {
            (Screen::Launcher(launcher), _) => {
                Look { theme, pictures: launcher.pictures(), lang: self.preferences.teacher_lang() }
            }
            (Screen::Workshop(_) | Screen::Report(_), _) => {
                Look { theme, pictures: Arc::default(), lang: self.preferences.teacher_lang() }
            }
            (_, Some(kit)) => Look { theme, pictures: kit.pictures.clone(), lang },
            (_, None) => Look { theme, pictures: Arc::default(), lang: self.preferences.teacher_lang() },
        }
    }

    pub(super) fn draw(&mut self) -> Scene<Action> {
        let mut canvas = Canvas::new(self.size, self.look(), self.attention.clone());
        let keyboard = self.preferences.settings.keyboard.then_some(self.keyboard);
        match (&mut self.screen, &self.kit) {
            (screen, _) if self.importer.is_some() => self
                .importer
                .iter()
                .for_each(|importer| importer.draw(&mut canvas, matches!(screen, Screen::Workshop(_)))),
            (Screen::Workshop(workshop), _) => workshop.draw(&mut canvas),
            (Screen::Launcher(launcher), _) => launcher.draw(&mut canvas),
            (Screen::Report(report), _) => report.draw(&mut canvas),
            (Screen::Offer(offer), _) => offer.draw(&mut canvas),
            (Screen::Setup(setup), Some(kit)) => setup.draw(&mut canvas, kit),
            (Screen::Play(play), kit) => {
                play.draw_game(&mut canvas);
                if play.visited.is_some() {
                    play.draw_cards(&mut canvas, None);
                    canvas.scene.controls.clear();
                } else if self.menu.is_none() {
                    play.draw_cards(&mut canvas, keyboard);
                    bar::draw(&mut canvas, &play.played, self.preferences.settings.sound);
                } else if let (Some(Menu::Correct(earlier)), Some(question), Some(kit)) =
                    (&self.menu, play.played.question(), kit)
                {
                    let card = correction::as_written(question.card(play.played.terms()), kit);
                    correction::draw(&mut canvas, card, !earlier.is_empty());
                }
            }
            _ => {}
        }
        if let Some(menu) = &self.menu {
            menu.draw(&mut canvas, &self.preferences, &self.screen);
        }
        let banner = Banner {
            problems: self.errors(),
            offers_restart: matches!(&self.screen, Screen::Play(play) if play.is_outdated()),
            note: self.notes.get(self.notes_dismissed),
            lang: self.preferences.teacher_lang(),
        };
        let (mut canvas, mut fit) = if matches!(self.screen, Screen::Waiting) && self.importer.is_none() {
            (banner.fill(canvas), Transform::identity())
        } else {
            banner.above(canvas)
        };
        if let (Screen::Play(play), None) = (&self.screen, &self.importer) {
            if let Some(inspector) = &self.inspector {
                let shrunk;
                (canvas, shrunk) = inspector.beside(canvas, play, &banner);
                fit = shrunk.pre_concat(fit);
            }
            canvas.scene.controls.push(inspector::toggle("host-inspect").key("f12"));
        }
        self.pointer.to_the_game = fit.invert().unwrap_or_default();
        keyboard::offer(&mut canvas, keyboard);
        focus::draw(&mut canvas);
        canvas.scene
    }
}
