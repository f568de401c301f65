//! What a column is for, and what the teacher may choose over what was found.

use crate::i18n::{Phrase, phrase};
use crate::words::Slip;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// In a table of conjugations, the prompt is the verb.
    Prompt,
    Answer,
    Article,
    /// A choice is wrong unless a `RightChoice` column points to it.
    Choice,
    RightChoice,
    Person,
    Tense,
    Topic,
    Note,
    Picture,
    Instruction,
    None,
}

impl Role {
    /// The command line gives the roles these names.
    pub const NAMED: [(&str, Role); 12] = [
        ("prompt", Role::Prompt),
        ("answer", Role::Answer),
        ("article", Role::Article),
        ("choice", Role::Choice),
        ("right-choice", Role::RightChoice),
        ("person", Role::Person),
        ("tense", Role::Tense),
        ("topic", Role::Topic),
        ("note", Role::Note),
        ("picture", Role::Picture),
        ("instruction", Role::Instruction),
        ("none", Role::None),
    ];

    pub fn name(self) -> &'static str {
        Role::NAMED[self as usize].0
    }

    pub fn label(self) -> Phrase {
        match self {
            Role::Prompt => phrase!("prompt"),
            Role::Answer => phrase!("answer"),
            Role::Article => phrase!("role-article"),
            Role::Choice => phrase!("role-choice"),
            Role::RightChoice => phrase!("role-right-choice"),
            Role::Person => phrase!("role-person"),
            Role::Tense => phrase!("role-tense"),
            Role::Topic => phrase!("role-topic"),
            Role::Note => phrase!("role-note"),
            Role::Picture => phrase!("picture"),
            Role::Instruction => phrase!("workshop-instruction"),
            Role::None => phrase!("role-none"),
        }
    }

    pub fn is_a_side(self) -> bool {
        matches!(self, Role::Prompt | Role::Answer)
    }
}

/// Tables and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RolePick {
    /// With None, the pick is for every table.
    pub table: Option<usize>,
    pub column: usize,
    pub role: Role,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picks {
    /// The picks are in the order in which they were made.
    pub roles: Vec<RolePick>,
    pub splits_on_commas: bool,
    pub leaves_out_pictures: bool,
    /// The board that the cards are for has these already.
    pub pictures_in_use: Vec<String>,
    /// The teacher has had these answers mended, in this order.
    pub mended: Vec<Slip>,
    /// The teacher has said that these answers are spelt as meant.
    pub meant: Vec<Slip>,
    pub shape: Option<Shape>,
}

/// What a file is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    List,
    Builder,
    Text,
}

impl Shape {
    pub const NAMED: [(&str, Shape); 3] = [("list", Shape::List), ("builder", Shape::Builder), ("text", Shape::Text)];

    pub fn name(self) -> &'static str {
        Shape::NAMED[self as usize].0
    }

    pub fn label(self) -> Phrase {
        match self {
            Shape::List => phrase!("shape-list"),
            Shape::Builder => phrase!("shape-builder"),
            Shape::Text => phrase!("shape-text"),
        }
    }
}
