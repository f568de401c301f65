//! The teacher's settings in force, and the themes to choose from.

use std::sync::Arc;

use super::Launch;
use crate::engine::Speed;
use crate::i18n::Lang;
use crate::library::{Reader, Settings, ThemeEntry, Watcher, base_theme};
use crate::problem::Problem;
use crate::scene::Theme;

#[derive(Clone, Debug, PartialEq)]
pub enum Preference {
    Lang(Lang),
    Theme(String),
    Sound(bool),
    Speed(Speed),
    Keyboard(bool),
}

pub struct Preferences {
    pub settings: Settings,
    pub themes: Vec<ThemeEntry>,
    /// The chosen one, as it last was without problems.
    pub theme: Arc<Theme>,
    pub is_speaker_missing: bool,
    /// None when the app is not live.
    watcher: Option<Watcher<Vec<ThemeEntry>>>,
}

impl Preferences {
    /// With the reason, when the user's settings had to be left aside.
    pub fn read(launch: &Launch) -> (Preferences, Option<Problem>) {
        let read = launch.is_live.then(Settings::read).transpose();
        let mut settings = read.clone().ok().flatten().unwrap_or_default();
        settings.lang = launch.lang.or(settings.lang);
        settings.theme = launch.theme.clone().or(settings.theme);
        if !launch.is_live {
            settings.speed = launch.start.speed;
        }
        let (mut reader, sources) = (Reader::default(), launch.themes.clone());

        let themes = reader.themes(&sources);
        let is_sound = |themes: &Vec<ThemeEntry>| themes.iter().all(|entry| entry.problems.is_empty());
        let watcher = launch.is_live.then(|| Watcher::start(reader, move |reader| reader.themes(&sources), is_sound));
        let mut preferences = Preferences { settings, themes, theme: base_theme(), is_speaker_missing: false, watcher };
        preferences.apply_theme();
        (preferences, read.err())
    }

    /// Of the play screens.
    pub fn lang(&self) -> Lang {
        self.settings.lang.unwrap_or(Lang::FR)
    }

    /// Of the launcher, and of messages about files.
    pub fn teacher_lang(&self) -> Lang {
        self.settings.lang.unwrap_or_else(Lang::of_system)
    }

    /// Its place in `themes`. One that has gone gives way to the default.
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
        let Some(themes) = self.watcher.as_ref().and_then(Watcher::latest) else { return false };
        self.themes = themes;
        self.apply_theme();
        true
    }

    /// The change holds for this window even when it cannot be saved.
    pub fn update(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Problem> {
        change(&mut self.settings);
        self.apply_theme();
        if self.watcher.is_some() { Settings::update(change) } else { Ok(()) }
    }

    pub fn set(&mut self, preference: &Preference) -> Result<(), Problem> {
        self.update(|settings| match preference {
            Preference::Lang(lang) => settings.lang = Some(*lang),
            Preference::Theme(id) => settings.theme = Some(id.clone()),
            Preference::Sound(is_on) => settings.sound = *is_on,
            Preference::Speed(speed) => settings.speed = *speed,
            Preference::Keyboard(is_shown) => settings.keyboard = *is_shown,
        })
    }
}
