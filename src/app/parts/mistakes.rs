//! The commonest kinds of mistake, as bars.

use crate::scene::{Canvas, Rect};
use crate::ui::{font, gap, radius};
use crate::words::Remark;

pub const ROW: f32 = 34.0;

/// The commonest mistake is first. As many are drawn as `area` has rows for.
pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, columns: usize, mistakes: &[(Remark, usize)]) {
    let rows = ((area.h / ROW) as usize).max(1);
    let most = mistakes.first().map_or(1, |(_, count)| *count) as f32;
    let width_of_a_count = 13.0 * most.to_string().len() as f32;
    for (column, mistakes) in area.grid(columns, 1, gap::MARGIN).zip(mistakes.chunks(rows)) {
        for (mut row, (mistake, count)) in column.grid(1, rows, 0.0).zip(mistakes) {
            let label = row.cut_left((row.w * 0.42).min(160.0), gap::TIGHT);
            canvas.text(mistake.kind().get(canvas.look.lang), label, font::for_a_name(font::SMALL).one_line(), "ink");
            let figure = row.cut_right(width_of_a_count, gap::TIGHT);
            let bar = Rect { w: (row.w * *count as f32 / most).max(gap::TIGHT), ..row.at_most(f32::MAX, gap::USUAL) };
            canvas.rect(bar, radius::SMALL.min(bar.w / 2.0).min(bar.h / 2.0), "warning");
            let style = font::for_a_name(font::SMALL.bold()).one_line();
            canvas.text(&count.to_string(), Rect { x: bar.right() + gap::TIGHT, ..figure }, style, "ink");
        }
    }
}
