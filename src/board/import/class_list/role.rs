//! What a column of a class list is for, and the headings that say so.

use crate::board::import::tokens::tokens;
use crate::i18n::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameRole {
    Given,
    Family,
    /// These two are whole names. A comma or a family name in capitals outweighs their order.
    GivenThenFamily,
    FamilyThenGiven,
    Called,
    /// An address or a number tells a pupil from one list to the next, however their name is spelt.
    Identifier,
    None,
}

/// A heading may leave the order of a whole name open, or be a family name only beside a given name.
#[derive(Clone, Copy, PartialEq)]
pub enum NameHeading {
    Sure(NameRole),
    Name,
    Other,
}

/// The headings are as [`tokens`] gives them.
const HEADINGS: [(NameHeading, &str); 8] = [
    (
        NameHeading::Sure(NameRole::Given),
        "prenom,prenoms,prenom s,first name,first names,firstname,first,forename,forenames,given name,given names,\
        legal forename,legal first name,vorname,vornamen,voornaam,nome",
    ),
    (
        NameHeading::Sure(NameRole::Family),
        "nom de famille,nom d usage,nom de naissance,last name,lastname,last,surname,family name,legal surname,\
        legal last name,preferred surname,nachname,familienname,apellido,apellidos,apellido s,cognome,achternaam",
    ),
    (
        NameHeading::Sure(NameRole::FamilyThenGiven),
        "nom prenom,nom et prenom,noms et prenoms,nom prenoms,surname forename,last name first name,name vorname,\
        apellidos y nombre,apellidos nombre",
    ),
    (
        NameHeading::Sure(NameRole::GivenThenFamily),
        "prenom nom,prenom et nom,prenom nom de famille,forename surname,first name last name,first name surname",
    ),
    (
        NameHeading::Sure(NameRole::Called),
        "prenom d usage,prenom usuel,surnom,preferred name,preferred forename,preferred first name,chosen name,\
        known as,nickname,rufname",
    ),
    (
        NameHeading::Sure(NameRole::Identifier),
        "email,e mail,email address,mail,courriel,adresse de courriel,adresse e mail,adresse mail,e mail adresse,\
        username,nom d utilisateur,identifiant,id number,numero d identification,student id,ine,upn,adno,\
        admission number",
    ),
    (
        NameHeading::Name,
        "nom,noms,name,names,nombre,full name,nom complet,eleve,eleves,etudiant,etudiants,apprenant,apprenants,pupil,\
        pupils,student,students,student name,pupil name,schuler,alumno,alumnos",
    ),
    (
        NameHeading::Other,
        "n,no,id,sexe,genre,gender,sex,geschlecht,classe,class,klasse,groupe,groupes,group,groups,reg,reg group,year,\
        regime,ne e le,date de naissance,dob,date of birth,password,mot de passe,option,options,note,notes,moyenne",
    ),
];

pub fn name_heading(cell: &str) -> Option<NameHeading> {
    let words = tokens(cell).join(" ");
    let words = ["de l eleve", "des eleves"].iter().find_map(|tail| words.strip_suffix(tail)).unwrap_or(&words).trim();
    let is_it = |(_, known): &&(NameHeading, &str)| known.split(',').any(|heading| heading.trim() == words);
    if cell.contains(|sign: char| sign == '@' || sign.is_ascii_digit()) {
        None
    } else {
        HEADINGS.iter().find(is_it).map(|(heading, _)| *heading)
    }
}

impl NameRole {
    /// The command line gives the roles these names.
    pub const NAMED: [(&str, NameRole); 7] = [
        ("given", NameRole::Given),
        ("family", NameRole::Family),
        ("given-family", NameRole::GivenThenFamily),
        ("family-given", NameRole::FamilyThenGiven),
        ("called", NameRole::Called),
        ("id", NameRole::Identifier),
        ("none", NameRole::None),
    ];

    pub fn label(self) -> Phrase {
        match self {
            NameRole::Given => phrase!("role-given"),
            NameRole::Family => phrase!("role-family"),
            NameRole::GivenThenFamily => phrase!("role-given-family"),
            NameRole::FamilyThenGiven => phrase!("role-family-given"),
            NameRole::Called => phrase!("role-called"),
            NameRole::Identifier => phrase!("role-identifier"),
            NameRole::None => phrase!("role-none"),
        }
    }

    pub fn is_a_whole_name(self) -> bool {
        matches!(self, NameRole::GivenThenFamily | NameRole::FamilyThenGiven)
    }

    pub fn is_a_name(self) -> bool {
        self.is_a_whole_name() || matches!(self, NameRole::Given | NameRole::Family)
    }
}
