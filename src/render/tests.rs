//! Painting only what has changed gives exactly the pixels of painting everything.

use std::sync::Arc;

use proptest::prelude::*;
use resvg::tiny_skia::Transform;

use super::Renderer;
use crate::i18n::Lang;
use crate::scene::{Attention, Canvas, Color, Look, Rect, Scene, TextStyle, Theme, stage_for};
use crate::testing::{Glass, cases};

#[derive(Clone, Debug)]
struct Shape {
    kind: u8,
    area: Rect,
    degrees: f32,
    color: [u8; 4],
    clip: Option<Rect>,
}

fn area() -> impl Strategy<Value = Rect> {
    (-200f32..1300.0, -200f32..800.0, 0.1f32..700.0, 0.1f32..500.0).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

fn shape() -> impl Strategy<Value = Shape> {
    let degrees = prop_oneof![3 => Just(0.0), 1 => -180f32..180.0];
    (0..6u8, area(), degrees, any::<[u8; 4]>(), prop::option::weighted(0.2, area()))
        .prop_map(|(kind, area, degrees, color, clip)| Shape { kind, area, degrees, color, clip })
}

fn scene_of(shapes: &[Shape], (width, height): (u32, u32)) -> Scene<()> {
    let look = Look { theme: Theme::base(), pictures: Arc::default(), lang: Lang::FR };
    let mut canvas = Canvas::new(stage_for(width, height).0, look, Attention::default());
    for &Shape { kind, area, degrees, color, clip } in shapes {
        canvas.scoped(|canvas| {
            canvas.pen.clip = clip;
            canvas.pen.opacity = if color[3] % 2 == 0 { 1.0 } else { 0.6 };
            canvas.transform(Transform::from_rotate_at(degrees, area.x, area.y));
            match kind {
                0 => canvas.rect(area, 0.0, Color(color)),
                1 => canvas.rect(area, 30.0, Color(color)),
                2 => canvas.frame(area, 30.0, Color(color), area.h / 40.0),
                3 => canvas.circle(area.center(), area.w / 2.0, Color(color)),
                4 => _ = canvas.text("Où est l’œuf 🥚", area, TextStyle::sized(90.0), Color(color)),
                _ => canvas.picture("🐕", area),
            }
        });
    }
    canvas.scene
}

fn is_as_painted_afresh(glass: &Glass, scene: &Scene<()>, size: (u32, u32)) -> bool {
    Renderer::default().render(scene, size.0, size.1).unwrap()[0].pixels.as_flattened() == glass.pixels.data()
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn painting_what_changed_gives_the_pixels_of_painting_everything(
        mut shapes in prop::collection::vec(shape(), 1..12),
        changes in prop::collection::vec((any::<prop::sample::Index>(), shape()), 1..5),
        size in prop::sample::select(vec![(1024, 768), (1280, 720), (701, 333)]),
    ) {
        let mut glass = Glass::new(size);
        glass.show(&scene_of(&shapes, size));
        for (index, new) in changes {
            *index.get_mut(&mut shapes) = new;
            let scene = scene_of(&shapes, size);
            glass.show(&scene);
            prop_assert!(is_as_painted_afresh(&glass, &scene, size));
        }
    }
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn what_is_kept_under_a_fading_veil_gives_the_pixels_of_painting_everything(
        mut shapes in prop::collection::vec(shape(), 20..30),
        changed in any::<prop::sample::Index>(),
        new in shape(),
    ) {
        let size = (1280, 720);
        let mut glass = Glass::new(size);
        for frame in 0..6 {
            if frame == 3 {
                *changed.get_mut(&mut shapes) = new.clone();
            }
            let area = Rect::new(0.0, 0.0, 1280.0, 720.0);
            let veil = Shape { kind: 0, area, degrees: 0.0, color: [0, 0, 0, 20 * frame + 20], clip: None };
            let scene = scene_of(&[&shapes[..], &[veil]].concat(), size);
            glass.show(&scene);
            prop_assert!(is_as_painted_afresh(&glass, &scene, size));
        }
    }
}

#[test]
fn a_frame_in_which_nothing_moves_keeps_what_is_under_the_veil() {
    let shape = |side: u8, alpha| {
        let area = Rect::new(0.0, 0.0, 10.0 * f32::from(side), 10.0 * f32::from(side));
        Shape { kind: 0, area, degrees: 0.0, color: [side, 0, 0, alpha], clip: None }
    };
    let mut renderer = Renderer::default();
    for alpha in [20, 40, 40] {
        let shapes: Vec<Shape> = (1..=20).map(|side| shape(side, 255)).chain([shape(128, alpha)]).collect();
        renderer.render(&scene_of(&shapes, (1280, 720)), 1280, 720);
    }
    assert!(renderer.underlay.items >= 20);
}
