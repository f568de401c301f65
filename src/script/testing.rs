//! What a game's Lua tests need from the host, whose screens they drive through [`Driver`].

use std::rc::Rc;

use mlua::{Function, Table};

use crate::engine::{Data, MatchSettings, Outcome, Speed};
use crate::i18n::Lang;
use crate::problem::Problem;

pub enum BoardChoice {
    /// The path is relative to the game's folder.
    Path(String),
    Text(String),
}

pub struct PlayRequest {
    pub game: Option<String>,
    pub board: Option<BoardChoice>,
    /// The players are written as `--players` takes them.
    pub players: Option<String>,
    pub options: Vec<(String, String)>,
    pub seed: u64,
    pub dice: Vec<i64>,
    pub state: Data,
    pub kept: Data,
    pub is_restart: bool,
    pub lang: Lang,
    pub window: Option<String>,
    pub theme: Option<String>,
    pub speed: Speed,
}

/// Drives a match on the host's screens, with no window. An error is the test's failure, in words.
pub trait Driver {
    fn press(&mut self, control: &str) -> Result<(), String>;
    fn is_enabled(&mut self, control: &str) -> Result<bool, String>;
    fn hover(&mut self, control: &str) -> Result<(), String>;
    fn tap(&mut self, control: &str) -> Result<(), String>;
    fn sounds(&mut self) -> Vec<String>;
    fn key(&mut self, name: &str, down: bool) -> Result<(), String>;
    fn point(&mut self, x: f32, y: f32, is_pressed: bool) -> Result<(), String>;
    fn drag(&mut self, piece: &str, target: &str) -> Result<(), String>;
    fn force_dice(&mut self, rolls: Vec<i64>) -> Result<(), String>;
    fn type_text(&mut self, text: &str) -> Result<(), String>;
    fn wait(&mut self, seconds: f64) -> Result<(), String>;
    fn settle(&mut self) -> Result<(), String>;
    fn undo(&mut self) -> Result<(), String>;
    /// Returns the number of the new device.
    fn join(&mut self, seat: usize) -> Result<usize, String>;
    fn leave(&mut self, device: usize) -> Result<(), String>;
    fn answer(&mut self, device: usize, correct: bool) -> Result<(), String>;
    fn device_shows(&mut self, device: usize, text: &str) -> Result<bool, String>;
    fn press_on_a_device(&mut self, device: usize, button: &str) -> Result<(), String>;
    fn reload(&mut self, board: Option<BoardChoice>) -> Result<(), String>;
    fn state(&self) -> Data;
    fn settings(&self) -> Option<MatchSettings>;
    fn outcome(&self) -> Option<(Outcome, Lang)>;
    fn shows(&mut self, text: &str) -> Result<bool, String>;
    fn shot(&mut self, file: &str) -> Result<(), String>;
}

pub trait TestHost {
    fn play(&self, request: &PlayRequest) -> Result<Box<dyn Driver>, String>;
    fn check(&self, request: &PlayRequest) -> Result<Vec<Problem>, String>;
}

pub struct Suite {
    pub test_host: Rc<dyn TestHost>,
    pub tests: Vec<(String, Function)>,
    pub match_methods: Table,
}
