//! The screen while a target's files are being read, or are broken. A dropped file is routed from here too.

use super::importer::List;
use super::{Plan, Route};
use crate::app::context::Context;
use crate::app::parts::{home_button, problem_list};
use crate::app::screen::{Done, Effect, Effects, Lifecycle, Screen, Status};
use crate::content::{LoadedGame, Target, pack};
use crate::platform::Location;
use crate::scene::Rect;
use crate::store::backup;
use crate::ui::{View, control, font, gap, height, radius};

pub struct Opening {
    pub plan: Plan,
}

#[derive(Clone)]
pub struct GoHome;

pub fn open(target: Target, plan: Option<Plan>, context: &Context) -> Effects {
    vec![Effect::show(Opening { plan: plan.unwrap_or(Plan::seeded(context.seed)) }), Effect::Watch(Some(target))]
}

pub fn open_file(file: Location, context: &Context) -> Effects {
    let platform = context.platform.clone();
    if file.extension() == pack::EXTENSION {
        let install = move || pack::install(&file, &platform).map(|(target, note)| Done::Installed(target, note));
        return vec![Effect::run(install)];
    } else if file.extension() == backup::EXTENSION {
        return vec![Effect::run(move || backup::merge(&file, &platform).map(|merged| Done::Merged(merged.summary())))];
    } else if let Some(list) = List::in_file(&file) {
        return vec![Route::Import(list).leave()];
    }
    match Target::find(&file.name(), &platform) {
        Ok(target) => vec![Route::Open(target, None).leave()],
        Err(problem) => vec![problem.into()],
    }
}

impl Lifecycle for Opening {
    fn reload(&mut self, game: LoadedGame, _: &Context) -> Effects {
        vec![Route::Offer(game, self.plan.clone()).go()]
    }

    fn status(&self) -> Status<'_> {
        Status { shows_the_errors: true, ..Status::default() }
    }
}

impl Screen for Opening {
    type Message = GoHome;

    fn update(&mut self, _: GoHome, _: &Context) -> Effects {
        vec![Route::Home().go()]
    }

    fn view(&mut self, canvas: &mut View<GoHome>, context: &Context) {
        let mut area = canvas.stage().inset(gap::MARGIN, gap::MARGIN);
        let mut footer = area.cut_bottom(height::TOUCH, gap::USUAL);
        canvas.button_left(&mut footer, home_button(canvas), control("host-home", GoHome));
        let problems = context.errors(None);
        if problems.is_empty() {
            canvas.scene.background = canvas.color("table");
            canvas.text(canvas.tr("opening"), area, font::TITLE.centered(), "soft");
            return;
        }
        canvas.line_top(&mut area, canvas.tr("opening-broken"), font::TITLE.bold(), "ink");
        canvas.text(canvas.tr("opening-mend"), area.cut_top(height::LOW, gap::USUAL), font::BODY, "muted");
        let rows = (area.h / problem_list::ROW) as usize - 1;
        let panel = Rect { h: problem_list::height_of(problems.len(), rows) + 2.0 * gap::USUAL, ..area };
        canvas.rect(panel, radius::PANEL, "wrong-tint");
        problem_list::draw(canvas, panel.inset(gap::WIDE, gap::USUAL), &problems, rows);
    }
}
