//! The teacher's settings in force, and the themes to choose from.

use std::sync::Arc;

use crate::content::{Lineup, LoadedGame, Reader, ThemeEntry, ThemeSources, Watcher};
use crate::engine::Speed;
use crate::i18n::{Lang, Phrase};
use crate::platform::Platform;
use crate::problem::Problem;
use crate::scene::Theme;
use crate::store::Settings;

/// The command line or a test sets these over the user's own settings.
#[derive(Clone, Default)]
pub struct Overrides {
    pub lang: Option<Lang>,
    pub theme: Option<String>,
    pub speed: Option<Speed>,
    pub themes: ThemeSources,
}

#[derive(Clone)]
pub enum Preference {
    Lang(Lang),
    Theme(String),
    Sound(bool),
    Speed(Speed),
    Keyboard(bool),
    Class(String),
    LessonMinutes(u32),
    Teams {
        lineup: Box<Lineup>,
        game: Box<LoadedGame>,
        lang: Lang,
    },
    /// The inspector is shown for this window only.
    Inspector(bool),
}

pub struct Preferences {
    pub settings: Settings,
    pub themes: Vec<ThemeEntry>,
    /// This is the chosen theme, as it last was without problems.
    pub theme: Arc<Theme>,
    pub shows_the_inspector: bool,
    watcher: Option<Watcher<Vec<ThemeEntry>>>,
}

impl Preferences {
    pub fn read(platform: &Platform, overrides: &Overrides) -> (Preferences, Vec<Phrase>) {
        let mut errors = Vec::new();
        let mut settings =
            Settings::read(platform).map_err(|problem| errors.push(problem.with_its_file())).unwrap_or_default();
        settings.lang = overrides.lang.or(settings.lang);
        settings.theme = overrides.theme.clone().or(settings.theme);
        settings.speed = overrides.speed.unwrap_or(settings.speed);

        let mut reader = Reader::new(platform);
        let sources = overrides.themes.clone();
        let themes = reader.themes(&sources);
        let are_valid = |themes: &Vec<ThemeEntry>| themes.iter().all(|entry| entry.problems.is_empty());
        let watcher = Watcher::start(reader, move |reader| reader.themes(&sources), are_valid);
        let watcher = watcher.map_err(|reason| errors.push(reason)).ok();
        let mut preferences =
            Preferences { settings, themes, theme: Theme::base(), shows_the_inspector: false, watcher };
        preferences.apply_theme();
        (preferences, errors)
    }

    /// Returns a place in `themes`. A theme that has gone gives way to the default.
    pub fn chosen_theme(&self) -> usize {
        self.themes.iter().position(|entry| Some(&entry.id) == self.settings.theme.as_ref()).unwrap_or(0)
    }

    pub fn theme_problems(&self) -> &[Problem] {
        &self.themes[self.chosen_theme()].problems
    }

    fn apply_theme(&mut self) {
        if self.theme_problems().is_empty() {
            self.theme = self.themes[self.chosen_theme()].theme.clone();
        }
    }

    /// Returns whether a theme's file has changed.
    pub fn poll(&mut self) -> bool {
        let Some(themes) = self.watcher.as_mut().and_then(Watcher::latest) else { return false };
        self.themes = themes;
        self.apply_theme();
        true
    }

    /// The change holds for this window even when it cannot be saved.
    pub fn set(&mut self, preference: &Preference, platform: &Platform) -> Result<(), Problem> {
        if let Preference::Inspector(is_shown) = preference {
            self.shows_the_inspector = *is_shown;
            return Ok(());
        }
        let as_read = self.settings.clone();
        let change = |settings: &mut Settings| match preference {
            Preference::Lang(lang) => settings.lang = Some(*lang),
            Preference::Theme(id) => settings.theme = Some(id.clone()),
            Preference::Sound(is_on) => settings.sound = *is_on,
            Preference::Speed(speed) => settings.speed = *speed,
            Preference::Keyboard(is_shown) => settings.keyboard = *is_shown,
            Preference::Class(id) => settings.class = Some(id.clone()),
            Preference::LessonMinutes(minutes) => settings.lesson_minutes = Some(*minutes),
            Preference::Teams { lineup, game, lang } => {
                settings.remember(lineup, game, *lang, &as_read);
                settings.remember_the_verbs(lineup, game, platform);
            }
            Preference::Inspector(_) => {}
        };
        change(&mut self.settings);
        self.apply_theme();
        Settings::update(platform, change)
    }
}
