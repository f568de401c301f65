//! What the lexicon does not say of a verb: its auxiliary, its pronoun and its agreement.

use crate::words::french::small_words::WordSet;

pub const WITH_ETRE: WordSet = WordSet(
    "advenir aller arriver décéder devenir échoir intervenir mourir naître partir parvenir provenir redevenir \
    repartir rester retomber revenir survenir tomber venir",
);

/// « je suis sorti », but « j’ai sorti le chien ». An infinitive alone does not say which, so both are right.
pub const WITH_EITHER: WordSet = WordSet(
    "accourir apparaître demeurer descendre éclore entrer monter passer réapparaître redescendre remonter rentrer \
    repasser ressortir ressusciter retourner sortir",
);

/// Likewise, where « avoir » is the usual one.
pub const SELDOM_WITH_ETRE: WordSet = WordSet("convenir déchoir disparaître paraître choir");

pub const ALWAYS_PRONOMINAL: WordSet = WordSet(
    "absenter abstenir accouder accroupir agenouiller arroger blottir démener désister ébattre ébrouer écrier écrouler \
    efforcer emparer empresser enfuir enquérir ensuivre entraider entre-déchirer entre-dévorer envoler éprendre \
    esclaffer évader évanouir évertuer exclamer extasier immiscer ingénier insurger méfier méprendre morfondre \
    obstiner pavaner prélasser raviser rebeller réfugier repentir ressouvenir soucier souvenir suicider",
);

/// Their pronoun is an indirect object, so their participle never agrees.
pub const NEVER_AGREE: WordSet = WordSet(
    "appartenir approprier arroger complaire convenir demander déplaire écrire figurer jurer mentir nuire pardonner \
    parler permettre plaire procurer reparler répondre reprocher ressembler rire sourire succéder suffire survivre \
    téléphoner vouloir",
);

/// Their pronoun is most often indirect, but may be direct: « elle s’est dit que », « elle s’est dite prête ».
pub const SELDOM_AGREE: WordSet =
    WordSet("acheter dire donner envoyer imaginer offrir promettre raconter rappeler souhaiter");

/// Those that follow « s’en ».
pub const WITH_EN: WordSet = WordSet("aller faire ficher occuper retourner servir sortir souvenir tirer vouloir");

/// Those that refuse elision and liaison. Any other h is mute.
pub const ASPIRATE: WordSet = WordSet(
    "hacher hachurer haïr haler hâler haleter hancher handicaper hannetonner hanter happer haranguer harasser harceler \
    harder harnacher harper harponner hasarder hâter haubaner hausser haver héler hennir hercher hérisser hérissonner \
    herscher herser heurter hiérarchiser hisser hocher hongrer hongroyer honnir hoqueter hotter houblonner houer \
    houillifier houpper hourder houspiller housser houssiner hucher huer hululer humer hurler ululer",
);
