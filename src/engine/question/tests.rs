//! No run of replies takes a question through a transition that its stage lacks.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::board::{Board, Scalar, Values};
use crate::engine::World;
use crate::scene::Pawn;
use crate::testing::cases;
use crate::words::Pick;

/// Each stage, what may happen in it, and where that leads. It is written apart from the code on purpose.
const TRANSITIONS: &str = "
    asking    reveal submit choice time       > answered
    asking    steal submit choice time        > missed
    asking    help skip pick                  > asking
    missed    no-steal                        > answered
    missed    thief                           > stealing
    stealing  reveal submit choice time       > answered
    stealing  help pick                       > stealing
    answered  skip                            > asking
    answered  continue                        > closed
    writing   reveal time                     > ticking
    writing   help skip                       > writing
    ticking   tick                            > ticking
    ticking   skip                            > writing
    ticking   continue                        > closed";

fn is_allowed(from: &str, event: &str, to: &str) -> bool {
    let lists_it = |line: &str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        words.first() == Some(&from) && words.last() == Some(&to) && words.contains(&event)
    };
    TRANSITIONS.lines().any(lists_it) || (event, to) == ("judge", "closed")
}

fn stage_in(world: &World) -> &'static str {
    match world.question.as_ref().map(|question| &question.stage) {
        None => "closed",
        Some(Stage::Asking(_)) => "asking",
        Some(Stage::Missed(_)) => "missed",
        Some(Stage::Stealing { .. }) => "stealing",
        Some(Stage::Answered { .. }) => "answered",
        Some(Stage::Writing(_)) => "writing",
        Some(Stage::Ticking { .. }) => "ticking",
    }
}

/// With no reply, time runs out.
fn event() -> impl Strategy<Value = (&'static str, Option<Reply>)> {
    let plain = vec![
        ("reveal", Some(Reply::Reveal)),
        ("submit", Some(Reply::Submit("le chien".into()))),
        ("submit", Some(Reply::Submit("faux".into()))),
        ("submit", Some(Reply::HandIn)),
        ("skip", Some(Reply::Skip)),
        ("continue", Some(Reply::Continue)),
        ("help", Some(Reply::Help)),
        ("steal", Some(Reply::Miss)),
        ("no-steal", Some(Reply::Steal(None))),
        ("tick", Some(Reply::TickAll)),
        ("stop", Some(Reply::Stop)),
        ("time", None),
    ];
    prop_oneof![
        22 => prop::sample::select(plain),
        6 => (0..6usize).prop_map(|choice| ("choice", Some(Reply::Choose(choice)))),
        6 => (0..4usize).prop_map(|seat| ("thief", Some(Reply::Steal(Some(seat))))),
        8 => (0..8usize).prop_map(|piece| ("pick", Some(Reply::Pick(Pick::Piece(piece))))),
        4 => (0..5usize).prop_map(|place| ("pick", Some(Reply::Pick(Pick::Place(place))))),
        2 => (0..4usize).prop_map(|seat| ("tick", Some(Reply::Tick(seat)))),
        1 => any::<bool>().prop_map(|correct| ("judge", Some(Reply::Judge(correct)))),
    ]
}

fn opened(answering: &str, switches: [bool; 3], seats: usize) -> (World, MatchSettings) {
    let mut board = Board::default();
    board.cards = ["le chien", "le chat", "la mule", "le rat"].map(|answer| Card::of(&answer[3..], answer)).into();
    let mut options = Values::from([("answering".into(), Scalar::Text(answering.into()))]);
    options.extend(["help", "steal", "everyone"].map(String::from).into_iter().zip(switches.map(Scalar::Boolean)));
    let pawn = Pawn { name: "A".into(), hue: 1, picture: None, mark: None, members: Vec::new() };
    let settings = MatchSettings::new(Arc::new(board), options, vec![pawn; seats]);
    let mut world = World::seeded(1);
    let request = GameRequest { then: "marked".into(), label: None, if_wrong: None, skipping: Skipping::Free };
    world.open_question(Origin::Game(request.into()), 0, 0, &settings);
    world.prepare_the_question(&settings);
    (world, settings)
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_question_keeps_to_its_transitions(
        answering in prop::sample::select(vec!["oral", "typed", "choice", "order", "sort", "pairs", "dictation", "mixed"]),
        switches in any::<[bool; 3]>(),
        seats in 1..4usize,
        events in prop::collection::vec(event(), 1..30),
    ) {
        let (mut world, settings) = opened(answering, switches, seats);
        for (name, reply) in events {
            let from = stage_in(&world);
            let Some(question) = &mut world.question else { break };
            let before = serde_json::to_value(&question).unwrap();
            let mut result = None;
            match reply {
                Some(reply) => result = world.take_a_reply(&reply, &settings),
                None => question.run_out_of_time(0, &settings),
            }
            let to = stage_in(&world);
            let is_unchanged = serde_json::to_value(&world.question).unwrap() == before;
            prop_assert!(is_unchanged || is_allowed(from, name, to), "{from} {name} > {to}");
            prop_assert_eq!((result.is_some(), world.answers.len() > 0), (to == "closed", to == "closed"));
            if let Some(question) = &world.question {
                prop_assert!(question.is_sound(seats, 4) && question.stage.steal().is_none_or(|steal| steal.thief != 0));
                prop_assert!(question.stage.response().is_none_or(|response| question.task.accepts(response)));
            }
        }
    }
}

#[test]
fn nothing_can_be_submitted_once_the_answer_is_out() {
    for (answering, first) in [("oral", Reply::Reveal), ("typed", Reply::Submit("faux".into()))] {
        let (mut world, settings) = opened(answering, [false; 3], 2);
        world.take_a_reply(&first, &settings);
        assert_eq!(stage_in(&world), "answered");
        assert!(!world.question.unwrap().takes(&Reply::Submit("le chien".into()), &settings));
    }
}

fn with_answers(settings: &MatchSettings, answers: &[&str]) -> MatchSettings {
    let mut board = Board::clone(&settings.board);
    board.cards[0].answers = answers.iter().map(|answer| answer.to_string()).collect();
    MatchSettings::new(Arc::new(board), settings.options.clone(), settings.players.clone())
}

#[test]
fn a_team_that_steals_is_asked_the_card_as_corrected() {
    let (mut world, settings) = opened("choice", [false, true, false], 2);
    world.question.as_mut().unwrap().run_out_of_time(0, &settings);
    let corrected = with_answers(&settings, &["le toutou"]);
    world.prepare_the_question(&corrected);
    world.take_a_reply(&Reply::Steal(Some(1)), &corrected);
    assert_eq!(stage_in(&world), "stealing");
    assert!(serde_json::to_string(&world.question.unwrap().task).unwrap().contains("le toutou"));
}

#[test]
fn a_miss_that_leaves_one_choice_is_not_stolen() {
    for (answers, stage) in
        [(vec!["le chien", "le chat"], "answered"), (vec!["le chien", "le chat", "le rat"], "missed")]
    {
        let (mut world, settings) = opened("choice", [false, true, false], 2);
        let answers = answers.into_iter().map(String::from).collect();
        world.question.as_mut().unwrap().task = Task::Choose(crate::words::Choices { answers, right: 0 });
        world.take_a_reply(&Reply::Choose(1), &settings);
        assert_eq!(stage_in(&world), stage);
    }
}

#[test]
fn a_card_that_loses_its_answer_once_marked_is_left_to_the_teacher() {
    for (answering, steal) in [("typed", false), ("choice", false), ("order", false), ("choice", true)] {
        let (mut world, settings) = opened(answering, [false, steal, false], 2);
        world.question.as_mut().unwrap().run_out_of_time(0, &settings);
        let emptied = with_answers(&settings, &[]);
        world.prepare_the_question(&emptied);
        world.take_a_reply(&Reply::Steal(None), &emptied);
        let question = world.question.unwrap();
        assert!(question.task == Task::Say && question.stage.response() == Some(&Response::Said), "{answering}");
    }
}
