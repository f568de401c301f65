//! Judges a game's screens for `marelle check`: where its controls lie, and whether its text can be read.

use std::collections::HashSet;

use crate::engine::{Match, Move};
use crate::i18n::Lang;
use crate::problem::{Kind, Problem};
use crate::scene::{Attention, Canvas, Control, Item, Look, Mark, Point, Rect, STAGE, Scene, upright};

/// Each step is seen on one of these, and the first and the last on all. The phone is only for an upright game.
const SCREENS: [(&str, Point, Lang); 3] = [
    ("a 16:9 screen", STAGE, Lang::FR),
    ("a 4:3 screen", Point { x: 1280.0, y: 960.0 }, Lang::EN),
    ("an upright phone", upright::STAGE_SIZE, Lang::FR),
];
/// Controls that share no more than this many pixels only touch.
const TOUCHING: f32 = 2.0;

pub struct ScreenChecker<'a> {
    look: Look,
    seen: HashSet<(String, [u32; 2])>,
    hovered: HashSet<String>,
    warnings: &'a mut Vec<Problem>,
}

impl ScreenChecker<'_> {
    pub fn new(look: Look, warnings: &mut Vec<Problem>) -> ScreenChecker<'_> {
        ScreenChecker { look, seen: HashSet::new(), hovered: HashSet::new(), warnings }
    }

    pub fn look_at(&mut self, played: &mut Match, screen: usize) -> Result<Scene<Move>, Problem> {
        let (shape, size, lang) = SCREENS[screen];
        let blank = || Canvas::new(size, Look { lang, ..self.look.clone() }, Attention::default());
        let scene = played.view(blank())?;
        // A view may take another branch under the pointer.
        let is_new = |control: &&Control<Move>| control.area.is_some() && self.hovered.insert(control.id.clone());
        if let Some(control) = scene.enabled_controls().find(is_new) {
            let mut canvas = blank();
            canvas.attention.hovered = Some(control.id.clone());
            played.view(canvas)?;
        }
        let is_moving = scene.animated || played.is_real_time();
        // A control on its way in or out may be anywhere.
        let mut placed: Vec<(&Control<Move>, Rect)> = Vec::new();
        for control in scene.enabled_controls() {
            let Some(area) = control.area.filter(|area| !area.is_empty()) else { continue };
            let is_new = self.seen.insert((control.id.clone(), [area.x, area.y].map(f32::to_bits)));
            if !is_new || !is_moving {
                placed.push((control, area));
            }
        }
        let stage = Rect::of_size(scene.size);
        let (bar, is_upright) = (blank().bar_area(), blank().is_upright());
        for (index, &(Control { id, .. }, area)) in placed.iter().enumerate() {
            let hides = |(_, under): &&(&Control<Move>, Rect)| {
                // A backdrop may lie under smaller controls.
                overlap(*under, area) && (holds(area, *under) || !holds(*under, area))
            };
            let mut warn = |kind, fault: String| {
                self.warn(played.game().blame_control(id, format!("The control `{id}` {fault}")).of_kind(kind));
            };
            if !holds(stage, area) {
                let Rect { w, h, .. } = stage;
                let fault = format!("leaves {shape}. Place it by `screen.w` and `screen.h`, here {w} and {h}.");
                warn(Kind::ControlOffScreen, fault);
            } else if overlap(area, bar) && !holds(area, bar) {
                let fault = format!("lies under the host bar on {shape}. Keep it out of `screen.bar`.");
                warn(Kind::ControlUnderTheBar, fault);
            } else if let Some((other, _)) = placed[..index].iter().find(hides) {
                warn(Kind::ControlsOverlap, format!("overlaps `{}` on {shape}. Move one of them.", other.id));
            } else if is_upright && area.w.min(area.h) < upright::SMALLEST_TARGET {
                let Rect { w, h, .. } = area;
                let fault =
                    format!("is {w:.0} by {h:.0} on {shape}, too small for a finger. Make it 64 by 64 or more.");
                warn(Kind::ControlTooSmall, fault);
            }
        }
        if let Some(message) = tiny_text(&scene).filter(|_| is_upright && !is_moving) {
            self.warn(played.game().blame(message).of_kind(Kind::TextTooSmall));
        }
        if let Some((any, message)) = swallowed_main(&scene) {
            self.warn(played.game().blame_control(any, message).of_kind(Kind::HiddenMain));
        }
        Ok(scene)
    }

    fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < 200 && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

/// Finds the control for any key, where it takes Enter from a main button.
fn swallowed_main(scene: &Scene<Move>) -> Option<(&str, String)> {
    let bound_to = |key: &str| scene.enabled_controls().find(|control| control.key.as_deref() == Some(key));
    let (Some(any), None) = (bound_to("any"), bound_to("enter")) else { return None };
    let main = scene.enabled_controls().find(|control| control.main && control.action.name != any.action.name)?;
    let message = format!(
        "`input.key(\"any\")` also takes Enter and Space, which then no longer press the main button `{}`. Give that button `key = \"enter\"`.",
        main.id
    );
    Some((&any.id, message))
}

fn tiny_text(scene: &Scene<Move>) -> Option<String> {
    scene.items.iter().find_map(|item| {
        let Mark::Text(layout, _) = &item.mark else { return None };
        let size = layout.size()? * item.transform.get_scale().1;
        let text = &layout.text;
        // A lone letter is a mark, such as a pawn's initial.
        (size < upright::SMALLEST_TEXT - 0.1 && text.chars().count() > 1).then(|| {
            format!("The text `{text:.40}` has a size of {size:.0} on an upright phone, too small to read. Give it 20 or more, in a box at least 25 high.")
        })
    })
}

fn overlap(first: Rect, second: Rect) -> bool {
    let shared = first.intersection(second);
    shared.w > TOUCHING && shared.h > TOUCHING
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-TOUCHING, -TOUCHING);
    inner.corners().into_iter().all(|corner| outer.contains(corner))
}

/// Finds text left in its usual colour, straight on the dark table.
pub fn unreadable_text(scene: &Scene<Move>, look: &Look) -> Option<String> {
    if look.theme.color("table") != Some(scene.background) {
        return None;
    }
    let ink = look.theme.color("ink")?;
    let bounds: Vec<Rect> = scene.items.iter().take(2000).map(Item::bounds).collect();
    (0..bounds.len()).find_map(|index| match &scene.items[index].mark {
        Mark::Text(layout, color)
            if *color == ink
                && !bounds[index].is_empty()
                && !bounds[..index].iter().any(|under| under.contains(bounds[index].center())) =>
        {
            Some(format!("The text `{:.40}` is dark on the dark table. Give it `color = \"on-table\"`.", layout.text))
        }
        _ => None,
    })
}
