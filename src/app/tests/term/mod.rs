//! A term of random steps, against a model that only keeps who answered what. After each, the report equals the model.

pub mod computer;
mod model;
mod steps;

use rand::SeedableRng;

use crate::words::Random;

#[test]
fn every_figure_of_a_terms_report_is_the_models() {
    let mut done = std::collections::BTreeSet::new();
    for seed in 0..crate::testing::cases(4).cases {
        let mut term = steps::Term::begin(Random::seed_from_u64(seed.into()));
        for number in 0..60 {
            let step = term.step();
            println!("seed {seed}, step {number}: {step}");
            term.model.assert_equals(&term.school.platform);
            done.insert(step);
        }
    }
    assert_eq!(done.len(), steps::STEPS.len());
}
