//! Has bots play, views included, to find the faults that only show in a match. A seed says all about its match.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Kit, Lineup};
use crate::engine::{Bots, Ending, Game, Manner, Match, Move, Start, Terms};
use crate::lang::Lang;
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, Control, Look, Point, Rect, STAGE, Scene, bar_area};

const STEPS: usize = 200;
/// Each step is seen on one of these, and the first and the last on both.
const SCREENS: [(&str, Point, Lang); 2] = [("16:9", STAGE, Lang::Fr), ("4:3", Point { x: 1280.0, y: 960.0 }, Lang::En)];
/// In pixels. Controls that share no more than this only touch.
const TOUCHING: f32 = 2.0;

pub struct Trial<'a> {
    pub kit: &'a Kit,
    pub lineup: &'a Lineup,
    /// Otherwise the seed picks the usual, the least or the greatest number.
    pub keeps_the_players: bool,
}

impl Trial<'_> {
    /// Each fault once, with the first of the seeds that shows it.
    pub fn run(&self, seeds: &[u64]) -> Vec<Problem> {
        let mut places = HashSet::new();
        let mut found = Vec::new();
        // The first goes alone, so that a game that always loops spends its budget once.
        for batch in [&seeds[..1], &seeds[1..]] {
            let problems: Vec<(u64, Problem)> = batch
                .par_iter()
                .flat_map_iter(|&seed| self.play(seed).into_iter().map(move |problem| (seed, problem)))
                .collect();
            let is_new = |(_, problem): &(u64, Problem)| {
                let kind: String = problem.message.en.split('`').step_by(2).flat_map(str::chars).take(24).collect();
                places.insert((problem.file.clone(), problem.line, kind))
            };
            found.extend(problems.into_iter().filter(is_new).map(|(seed, problem)| problem.with_seed(seed)));
            if found.iter().any(Problem::is_error) {
                break;
            }
        }
        found
    }

    fn terms(&self, seed: u64) -> Terms {
        let (seats, mut lineup) = (&self.kit.manifest.seats, self.lineup.clone());
        let count = [seats.max, seats.default, seats.min][(seed % 3) as usize];
        lineup.resize(count, self.kit, Lang::Fr);
        let is_kept = self.keeps_the_players || lineup.obstacle(self.kit).is_some();
        if is_kept { self.lineup } else { &lineup }.terms(self.kit)
    }

    fn play(&self, seed: u64) -> Vec<Problem> {
        let mut found = Vec::new();
        let failure = self.watch_a_match(seed, &mut found).err();
        found.into_iter().map(|problem| problem.as_warning()).chain(failure).collect()
    }

    fn watch_a_match(&self, seed: u64, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        let (kit, terms) = (self.kit, self.terms(seed));
        let mut script = kit.script(&terms)?;
        script.audit();
        script.rules_page()?;
        let mut played = Match::start(script, terms, Start { seed, ..Start::default() })?;
        let manner = if seed % 2 == 1 { Manner::Watchful } else { Manner::Random };
        let bots = Bots { accuracy: 0.7, pace: &kit.manifest.pace, look: kit.plain_look(), most_steps: STEPS, manner };
        let mut referee = Referee { look: kit.plain_look(), seen: HashSet::new(), warnings };
        let mut looks = vec![0, 1];
        let ending = bots.play(&mut played, seed, |played| {
            looks.iter().try_for_each(|&screen| referee.look_at(played, screen).map(drop))?;
            // Out of step with games whose turn takes two or four steps.
            looks = vec![(played.world().tick.count_ones() % 2) as usize];
            Ok(())
        })?;
        referee.look_at(&mut played, 1)?;
        let last = referee.look_at(&mut played, 0)?;
        warnings.extend(played.game().take_warnings());
        match ending {
            Ending::Stalled if manner == Manner::Watchful && last.enabled_controls().next().is_some() => {
                warnings.push(
                    played.game().blame(
                        "The bot waits for ever: it returns nil while no timer is pending. Have it choose a move here."
                            .into(),
                    ),
                );
            }
            Ending::Stalled => {
                let state = played.state().to_string();
                return Err(played.game().blame(format!(
                    "This match reaches a dead end, with no enabled control, no timer and no outcome. Offer a control, or have `outcome` end it. The state is {state:.300}"
                )));
            }
            _ => {}
        }
        warnings.extend(self.hidden_state(&mut played, &last, canvas_for(kit.plain_look(), 0)));
        Ok(())
    }

    /// Plays the same inputs again with reloads between them, which wipe whatever is kept outside the state.
    fn hidden_state(&self, played: &mut Match, last: &Scene<Move>, blank: Canvas<Move>) -> Option<Problem> {
        played.note_time();
        let (journal, terms) = (played.take_journal(), played.terms().clone());
        let reload = |twin: &mut Match| twin.reload(self.kit.script(&terms)?, terms.clone(), blank.blank());
        let shown = |scene: &Scene<Move>| (scene.items.len(), scene.texts().collect::<String>());
        let again = || {
            let mut twin = self.kit.start(terms.clone(), played.began().clone())?;
            for part in journal.chunks(journal.len().div_ceil(4).max(1)) {
                part.iter().try_for_each(|entry| twin.follow(entry.tick, &entry.cause))?;
                reload(&mut twin)?;
            }
            let difference = twin.state().difference(played.state(), "state").map(|(path, ..)| format!("`{path}`"));
            Ok(difference.or((shown(&twin.view(blank.blank())?) != shown(last)).then(|| "the screen".into())))
        };
        let changed = again().unwrap_or_else(|_: Problem| Some("whether it fails".into()))?;
        Some(played.game().blame(format!(
            "Reloading changes {changed}, so something that changes is kept outside `state`, where undo and saving miss it. Move that variable into `state`."
        )))
    }
}

fn canvas_for(look: Look, screen: usize) -> Canvas<Move> {
    let (_, size, lang) = SCREENS[screen];
    Canvas::new(size, Look { lang, ..look }, Attention::default())
}

/// Judges where a view puts its controls.
struct Referee<'a> {
    look: Look,
    seen: HashSet<(String, [u32; 2])>,
    warnings: &'a mut Vec<Problem>,
}

impl Referee<'_> {
    fn look_at(&mut self, played: &mut Match, screen: usize) -> Result<Scene<Move>, Problem> {
        let scene = played.view(canvas_for(self.look.clone(), screen))?;
        let is_moving = scene.animated || played.is_real_time();
        // A control on its way in or out may be anywhere.
        let placed: Vec<(&Control<Move>, Rect)> = scene
            .enabled_controls()
            .filter_map(|control| Some((control, control.area.filter(|area| !area.is_empty())?)))
            .filter(|(control, area)| {
                !self.seen.insert((control.id.clone(), [area.x, area.y].map(f32::to_bits))) || !is_moving
            })
            .collect();
        let (shape, stage) = (SCREENS[screen].0, Rect::of_size(scene.size));
        for (index, &(Control { id, .. }, area)) in placed.iter().enumerate() {
            let hides = |(_, under): &&(&Control<Move>, Rect)| {
                // A backdrop may lie under smaller controls.
                overlap(*under, area) && (holds(area, *under) || !holds(*under, area))
            };
            let message = if !holds(stage, area) {
                format!(
                    "The control `{id}` leaves a {shape} screen. Place it by `screen.w` and `screen.h`, here {} and {}.",
                    stage.w, stage.h
                )
            } else if overlap(area, bar_area(scene.size)) && !holds(area, bar_area(scene.size)) {
                format!("The control `{id}` lies under the host bar on a {shape} screen. Keep it out of `screen.bar`.")
            } else if let Some((other, _)) = placed[..index].iter().find(hides) {
                format!("The control `{id}` overlaps `{}` on a {shape} screen. Move one of them.", other.id)
            } else {
                continue;
            };
            let warning = played.game().blame_control(id, message);
            if self.warnings.len() < 200 && !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
        Ok(scene)
    }
}

fn overlap(first: Rect, second: Rect) -> bool {
    let shared = first.intersection(second);
    shared.w > TOUCHING && shared.h > TOUCHING
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-TOUCHING, -TOUCHING);
    inner.corners().into_iter().all(|corner| outer.contains(corner))
}
