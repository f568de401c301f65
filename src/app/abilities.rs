//! What each front end can do. These are functions rather than flags so that the linker leaves their code out of a page.

use super::Abilities;
use super::parts::sharing::ShareDialog;
use super::printing::{preview, print_to_a_file};
use super::screens::play::Play;
use super::screens::{follow_to_a_teachers_screen, share};
use crate::analysis::Brief;
use crate::board::import::ClassList;
use crate::content::write_the_steps;
use crate::store::HandedIn;

impl Abilities {
    pub const DESKTOP: Abilities = Abilities {
        teachers_screens: Some(follow_to_a_teachers_screen),
        print: Some(print_to_a_file),
        preview_a_print: Some(preview),
        open_the_share_dialog: Some(ShareDialog::of),
        share: Some(share),
        correct_a_card: Some(Play::correct),
        inspect: Some(Play::inspect),
        take_in_homework: Some(HandedIn::to_any_class),
        read_a_class_list: Some(ClassList::read),
        propose_a_lesson: Some(Brief::proposal),
        write_the_steps: Some(write_the_steps),
        can_change_the_options: true,
    };

    /// A web page plays one board, and has no files to list, edit or write.
    pub const PAGE: Abilities = Abilities {
        teachers_screens: None,
        print: None,
        preview_a_print: None,
        open_the_share_dialog: None,
        share: None,
        correct_a_card: None,
        inspect: None,
        take_in_homework: None,
        read_a_class_list: None,
        propose_a_lesson: None,
        write_the_steps: None,
        can_change_the_options: true,
    };

    /// What counts towards a grade is played as the teacher set it.
    pub const GRADED_PAGE: Abilities = Abilities { can_change_the_options: false, ..Abilities::PAGE };
}
