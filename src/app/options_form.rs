//! The game's options on the set-up screen, built from its manifest.

use super::Action;
use super::setup::Edit;
use super::stepper::{Pages, stepper};
use crate::board::{Kind, Scalar, Setting, Values};
use crate::library::Kit;
use crate::scene::{Canvas, Control, Field, Rect, TextStyle};

const COLUMNS: usize = 2;
const LOWEST_ROW: f32 = 70.0;

pub fn shown_options(kit: &Kit) -> Vec<&Setting> {
    // How the question card is answered means nothing in a game that never opens it.
    let asks = kit.code.mentions("quiz.ask");
    let is_useful = |option: &&Setting| {
        option.kind != Kind::Picture
            && (asks || !option.is_the_hosts || ["direction", "tags"].contains(&&*option.name))
            && option.with_cards.is_none_or(|with| with == kit.uses_cards())
    };
    kit.manifest.options.iter().filter(is_useful).collect()
}

pub fn draw(canvas: &mut Canvas<Action>, panel: Rect, options: &[&Setting], values: &Values, page: usize) {
    canvas.panel(panel, 22.0);
    let mut inside = panel.inset(18.0, 14.0);
    let mut heading = inside.cut_top(48.0, 0.0);
    let size = COLUMNS * (inside.h / LOWEST_ROW).max(1.0) as usize;
    let pages = Pages { name: "page", wanted: page, size, ink: "ink", has_the_wheel: true };
    let shown = pages.draw(canvas, &mut heading, 200.0, options, |page| Action::Edit(Edit::Page(page)));
    canvas.text("Options", heading, TextStyle::sized(28.0).bold(), "ink");

    let height = (inside.h / options.len().min(size).div_ceil(COLUMNS) as f32).min(106.0);
    for row in shown.chunks(COLUMNS) {
        for (option, mut cell) in row.iter().zip(inside.cut_top(height, 0.0).grid(COLUMNS, 1, 24.0)) {
            let control = cell.cut_bottom((height - 32.0).min(64.0), 0.0);
            canvas.text(
                option.label.get(canvas.look.lang),
                cell.cut_bottom(27.0, 0.0),
                TextStyle::sized(18.0).bold().one_line(),
                "muted",
            );
            draw_value(canvas, control, option, values.get(&option.name));
        }
    }
}

pub fn draw_value(canvas: &mut Canvas<Action>, mut area: Rect, option: &Setting, value: Option<&Scalar>) {
    let (name, style) = (&option.name, TextStyle::sized(22.0).centered().one_line());
    if option.kind != Kind::Text {
        let step = |word: &str, forwards: bool| {
            let next = stepped(option, value, forwards);
            Control::new(format!("{name}-{word}"), Action::Edit(Edit::Set(name.clone(), next.clone())))
                .enabled(next.as_ref() != value)
        };
        let icons =
            if matches!(option.kind, Kind::Integer | Kind::Number) { ["minus", "plus"] } else { ["previous", "next"] };
        area = stepper(canvas, area, icons, [step("previous", false), step("next", true)]);
    }
    let label = match (option.kind, value) {
        (Kind::Boolean, Some(Scalar::Boolean(true))) => canvas.tr("yes"),
        (Kind::Boolean, _) => canvas.tr("no"),
        (Kind::Choice, _) => {
            let chosen = option.values.iter().find(|(known, _)| value.and_then(Scalar::as_text) == Some(known));
            chosen.map_or("—", |(_, label)| label.get(canvas.look.lang))
        }
        _ => {
            let text = value.map(Scalar::to_string).unwrap_or_default();
            let field = Field { value: Some(&text), placeholder: "—", style: Some(style), sticky: false };
            return canvas.field(
                area,
                field,
                Control::new(format!("{name}-value"), Action::Edit(Edit::Type(name.clone(), String::new()))),
            );
        }
    };
    canvas.rect(area, 10.0, "selected");
    canvas.text(label, area.inset(6.0, 0.0), style, "ink");
}

/// The next value or the previous one. Choices go round; an option with no default can go back to having no value.
fn stepped(option: &Setting, value: Option<&Scalar>, forwards: bool) -> Option<Scalar> {
    if option.kind == Kind::Boolean {
        return Some(Scalar::Boolean(value != Some(&Scalar::Boolean(true))));
    } else if option.kind == Kind::Choice {
        let choices = option.values.iter().map(|(choice, _)| Some(Scalar::Text(choice.clone())));
        let round: Vec<Option<Scalar>> = choices.chain(option.default.is_none().then_some(None)).collect();
        let index = round.iter().position(|choice| choice.as_ref() == value).unwrap_or(0);
        return round[(index + if forwards { 1 } else { round.len() - 1 }) % round.len()].clone();
    }
    let (step, min, max) = (option.step.unwrap_or(1.0), option.min.unwrap_or(f64::MIN), option.max.unwrap_or(f64::MAX));
    let number = match value.and_then(Scalar::as_number) {
        None if forwards => step,
        None => return None,
        Some(number) if !forwards && option.default.is_none() && number - step < min => return None,
        Some(number) => number + if forwards { step } else { -step },
    };
    // Rounded, so that three steps of a tenth make 0.3.
    let number = ((number * 1e6).round() / 1e6).min(max).max(min);
    Some(if option.kind == Kind::Integer { Scalar::Integer(number as i64) } else { Scalar::Number(number) })
}
