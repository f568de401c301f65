### Marelle in French. A no-break space goes before ? ! : ; and inside « ».

## Words that several screens use

restart = Recommencer
opening = Ouverture…
undo = Annuler
rules = Règles
sound = Son
muted = Muet
correct = Corriger
open-task = tâche orale
to-conjugate = à conjuguer
done = Terminé
teams-and-options = Équipes et options
back = Retour
new-board = Nouveau plateau
paste = Coller
prompt = Question
answer = Réponse
pictures = Images
home = Accueil
resume = Reprendre
settings = Réglages
cancel = Annuler
on = Oui
off = Non
what-was-typed = Vous aviez écrit : « { $text } »
quoted = « { $name } »
your-turn = À vous : { $name }
yes = Oui
no = Non
own-picture = Votre image…
listen = Écouter
continue = Continuer
next = Suivant
close = Fermer
print = Imprimer
title = Titre
level = Niveau
play = Jouer
team = Équipe
language-name = Français
language = Langue
options = Options
menu = Menu
ok = OK
picture = Image
card-count =
    { $count ->
        [0] Sans cartes
        [one] { $count } carte
       *[other] { $count } cartes
    }
team-count =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }

## The launcher

launcher-resume = Reprendre la partie
launcher-forget = Oublier la partie
launcher-cannot-resume = La dernière partie ne peut pas reprendre
launcher-open = Ouvrir un fichier
launcher-boards = Mes plateaux
launcher-search = Chercher un titre, un mot…
launcher-no-match = Aucun plateau ne contient ces mots.
launcher-new-hint = Collez ou déposez une liste de mots.
launcher-edit = Modifier
launcher-play-with = Jouer avec
launcher-show-problems = Voir quoi corriger
launcher-to-mend = À corriger
launcher-new-game = Nouveau jeu
launcher-other-games = Autres jeux
launcher-too-few-cards = Trop peu de réponses
launcher-classes = Classes
launcher-no-board = Sans plateau
launcher-no-board-hint = Les jeux classiques
launcher-with-no-board = Sans plateau

## Making a game

new-game-folder = mon-jeu
new-game-copy = copie
new-game-made = Votre jeu est dans { $path }. Modifiez main.lua pendant la partie ; F12 ouvre l’inspecteur.
new-game-title = Écrire un jeu
new-game-purpose = Un jeu est un dossier de fichiers Lua, que vous modifiez pendant qu’il tourne.
new-game-small = Partir d’un petit jeu commenté
new-game-or-copy = Ou d’une copie de :
new-game-folder-taken = Il y a déjà quelque chose ici, et rien n’a été touché. Choisissez un autre nom de dossier.

## While a board opens

opening-broken = Une correction, et on joue
opening-mend = Corrigez le fichier et enregistrez-le : la partie s’ouvrira ici toute seule.

## The banner

banner-outdated = Les règles ont changé dans le fichier. Cette partie garde les anciennes ; la prochaine prendra les nouvelles.
banner-more = … et encore { $more } à corriger.

## Before something is lost

confirm-no = Non, continuer
confirm-give-up = Abandonner cette partie ?
confirm-give-up-lesson = Abandonner la séance en cours de cette classe ?
confirm-give-up-yes = Oui, abandonner
confirm-forget-pupils = Oublier ces élèves sans classe ?
confirm-forget-pupils-yes = Oui, les oublier
confirm-lose-changes = Modifications non enregistrées. Quitter ?
confirm-lose-changes-yes = Quitter et les perdre

## Settings

speed-slow = Lentes
speed-normal = Normales
speed-fast = Rapides
speed-none = Aucune
settings-no-speaker = Aucun haut-parleur trouvé : Marelle joue en silence.
settings-full-screen = Plein écran ou fenêtre (F11)
settings-unreadable = Ce réglage est illisible ({ $cause }). Corrigez cette ligne, ou supprimez le fichier.
settings-not-saved = Vos réglages ne sont pas enregistrés ({ $error }). Vérifiez que vous pouvez écrire dans ce dossier.
settings-theme = Thème
settings-speed = Animations
settings-screen = Écran

## The set-up screen

setup-pick-a-pawn = Pour mettre cette image sur un pion, cliquez d’abord sur le pion.
setup-class = Classe : { $name }
setup-discover = Découvrir les mots
setup-start = Commencer
setup-all-options = Toutes les options
setup-teams = Équipes
setup-who-plays = Qui joue ?
setup-teams-hint = Cliquez sur un nom ou sur un pion pour le changer.

## Classes

class-title = Classe
class-promise = Une classe retrouve d’abord les mots qu’elle doit revoir. Les prénoms restent sur cet ordinateur.
class-new = Nouvelle classe : son nom
class-none = Sans classe
class-paste = Coller la liste
class-shuffle = Mélanger
class-add = Ajouter : Léa, Noé…
class-move-hint = Un clic sur un prénom l’envoie dans l’équipe suivante.
class-attendance = Absents du jour
class-absent-hint = Un clic sur un nom marque l’élève absent jusqu’à demain, ou de nouveau présent.
class-followed = Une autre fenêtre a changé cette classe. Ses changements sont gardés.
class-too-many = Cette liste a plus de { $most_pupils } noms. Collez-en moins.
class-file = Fichier
class-rename = Corriger le nom
class-rename-promise = L’élève garde toutes ses réponses.
class-list-empty = Cette liste ne contient aucun nom. Mettez un élève par ligne.
class-list-unreadable = Ce fichier ne se lit pas comme une liste de classe. Enregistrez-le en CSV ou en classeur, ou copiez ses noms et collez-les.
roll-title = Élèves sur cette liste : { $count }
roll-take = Prendre cette liste
roll-same-pupil = « { $new } » est-il le nouveau nom de « { $old } » ?
role-given = Prénom
role-family = Nom
role-given-family = Prénom Nom
role-family-given = Nom Prénom
role-called = Prénom d’usage
role-identifier = Adresse ou numéro
roll-replace = Remplacer
roll-add = Ajouter seulement
roll-keep = Ne rien changer
roll-leaving = Départs : { $going }
roll-joining = Arrivées : { $coming }
class-from-the-future = Ce fichier de classe vient d’une version plus récente de Marelle, et n’a pas été touché. Mettez Marelle à jour.
class-damaged = Un fichier de cette classe est abîmé. Ce qui se lisait est gardé, et le fichier est mis de côté.
class-damaged-lines = Lignes abîmées, ignorées : { $count }. Le reste est lu.
class-not-written = Les réponses de la classe ne sont pas encore enregistrées ({ $error }). Libérez de la place ou remettez la clé, et laissez Marelle ouvert : elles le seront.
class-cannot-delete = Impossible de supprimer ce dossier ({ $error }).

## The offer to resume

resume-where-it-stood = Elle reprend là où elle en était.
resume-remedy = Pour la reprendre, remettez le fichier comme il était. Ce qui bloque :
resume-title = Reprendre la partie ?
resume-impossible = Cette partie ne peut pas reprendre
resume-new = Nouvelle partie

## A match

correction-in-list = Cette carte n’est pas écrite dans le plateau lui-même. Corrigez-la dans sa liste de mots.
correction-copied = La correction est dans votre propre copie du plateau : { $name }
correction-title = Corriger cette carte
pause-promise = Depuis l’accueil, vous pourrez reprendre cette partie.
play-sound-missing = Le son « { $name } » est introuvable ou illisible : la partie continue sans lui.
play-setup-changed = Si « setup » vient de changer, recommencez la partie.
rules-title = Règles :
rules-done = Compris
rules-keys =
    Entrée ou télécommande : le bouton principal.
    Tab ou flèches : les autres. Échap : le menu.
pause-title = Pause
pause-end-now = Terminer maintenant
play-minutes-left = { $minutes } min

## The question card

question-what-do-you-see = Que voyez-vous ?
question-what-is-this = Qu’est-ce que c’est ?
question-stop = Arrêter
question-skip = Autre carte
question-help = Indice
question-help-choices = Choix
question-late = Temps écoulé
question-second-chance = Deuxième chance
question-what-do-you-hear = Qu’entendez-vous ?
question-if-wrong = En cas d’erreur :
question-reveal = Voir la réponse
question-miss = Raté : qui tente ?
question-on-slates = Toutes les équipes écrivent sur leur ardoise.
question-on-devices = Tout le monde répond sur son appareil.
question-on-devices-or-slates = Répondez sur votre appareil, ou sur l’ardoise.
question-show-texts = Montrer ce qui a été écrit
question-right-of-all = Juste : { $right } / { $all }
question-aloud = Répondez à voix haute.
question-refuse = Refuser quand même
question-accept = Accepter quand même
question-type = Écrivez votre réponse
question-submit = Valider
question-pass = Je ne sais pas
question-number-on-slates = Toutes les équipes écrivent le numéro sur leur ardoise.
question-also = Aussi : { $others }
question-right-answer = La bonne réponse
question-remember = À retenir
question-well-done = Bravo !
question-accepted = La réponse est acceptée.
question-who-is-right = Qui a la bonne réponse ?
question-all = Toutes
question-not-that = Ce n’est pas « { $text } ». Quelle équipe tente sa chance ?
question-missed = Raté ! Quelle équipe tente sa chance ?
question-no-steal = Personne : voir la réponse
question-round-label = Révision : encore { $left }
question-task-done = Réussi
question-task-needs-work = À retravailler
question-right = Juste
question-wrong = Faux
question-none = Aucune
question-sort = Rangez chaque mot dans son groupe.
question-pair = Associez les paires.
question-pair-forms = Associez : { $verb }
question-order-letters = Remettez les lettres dans l’ordre.
question-order-words = Remettez les mots dans l’ordre.
question-order-sentences = Remettez les phrases dans l’ordre.
question-order-what-follows = Et ensuite ? Remettez les phrases dans l’ordre.
question-build = Faites la phrase, morceau par morceau.
question-dictation = Écoutez, puis écrivez.
question-slowly = Lentement
question-wrong-order = Pas dans cet ordre
question-here-is-the-order = Voici le bon ordre
question-right-out-of = { $right } sur { $count }
question-and-not = et non « { $text } »
question-left-out = sans réponse

## Marking

mark-hyphen = Attention au trait d’union
mark-accents = Attention aux accents
mark-elision = Attention à l’élision
mark-gender = Attention au genre
mark-article = Attention à l’article
mark-no-article = Il manque l’article
mark-spelling = Attention à l’orthographe
mark-different = Ce n’est pas ça
mistake-negation = Négation
mistake-hyphen = Trait d’union
mistake-accents = Accents
mistake-elision = Élision
mistake-gender = Genre
mistake-article = Autre article
mistake-no-article = Article oublié
mistake-agreement = Accord
mistake-auxiliary = Auxiliaire
mistake-pronoun = Pronom
mistake-person = Personne
mistake-tense = Temps
mistake-spelling = Orthographe
mark-feminine = C’est un nom féminin.
mark-masculine = C’est un nom masculin.
mark-no-elision = Pas d’élision devant ce mot.
mark-elide = Devant une voyelle ou un h muet, on écrit « l’ ».
mark-learn-the-article = Un nom s’apprend avec son article.
mark-compare = Comparez lettre par lettre.
mark-agreement = Attention à l’accord
mark-auxiliary = Attention à l’auxiliaire
mark-pronoun = Attention au pronom
mark-negation = Attention à la négation
mark-negative-wraps = « ne » et « { $negation } » entourent le mot conjugué.
mark-de-after-a-negative = Après une négation, « du », « des » et « un » deviennent « de ».
mark-follows-the-subject = La suite change aussi avec le sujet.
mark-person = Attention à la personne
mark-tense = Attention au temps
mark-person-wanted = Le sujet est « { $person } ».
mark-person-given = Cette forme va avec « { $person } ».
mark-tense-given = Temps de cette forme : { $tense }.
mark-auxiliary-wanted = Ce verbe se conjugue avec « { $auxiliary } ».
mark-agrees = Le participe s’accorde avec le sujet.
mark-does-not-agree = Ici, le participe ne s’accorde pas.
mark-pronoun-wanted = « { $verb } » prend le pronom de son sujet.
mark-elide-the-pronoun = Devant une voyelle ou un h muet : j’, m’, t’, s’.
verb-unknown = Marelle ne sait pas conjuguer `{ $verb }`.
verb-one-phrase = Écrivez une seule expression, avec un seul verbe, sans parenthèses ni ponctuation.
verb-unsure-person = « { $word } » change peut-être avec le sujet. Si c’est le cas, écrivez « son », « ses » ou « soi ».
verb-unsure-agreement = « { $word } » doit peut-être s’accorder avec le sujet. Donnez plutôt à la carte une question et une réponse.
verb-unsure-article = Après ce verbe, « { $word } » peut être un article ou une préposition. Donnez plutôt à la carte une question et une réponse.
verb-unsure-negative = À la forme négative, « { $word } » doit peut-être changer. Écrivez l’expression telle qu’elle suit « ne pas ».
verb-is-weather = Son seul sujet est « il ». Donnez plutôt à la carte une question et une réponse.
verbs-refused = Expressions qui ne sont pas conjuguées : { $count }.
conjugate = Conjuguer
option-conjugate = Conjuguer les verbes
option-persons = Personnes
option-negative = À la forme négative
verb-needs-se = `{ $verb }` ne s’emploie qu’avec « se ».
verb-write-the-infinitive = Écrivez un seul infinitif, ou donnez plutôt à la carte une question et une réponse.

## The end of a match

end-over = Partie terminée
end-bell = Voici le classement.
end-well-done = Bravo, { $names } !
end-you-win = Bravo !
end-winner =
    { $count ->
        [one] Victoire : { $names } !
       *[other] Victoire : { $names } !
    }
end-again = Rejouer
end-revise = Réviser
end-revised = C’est révisé : { $words }
end-to-revisit = À revoir ({ $count }) : { $words }
end-tally = { $right } sur { $asked }

## The on-screen keyboard

keyboard-space = espace
keyboard-upper-row = azertyuiop-
keyboard-middle-row = qsdfghjklm’
keyboard-lower-row = wxcvbn

## The inspector

inspector-test-written = Le test est écrit : { $file }
inspector-outlines = Contours
inspector-title = Inspecteur
inspector-costs = vue { $view } ms  ·  coups { $moves } ms  ·  Lua { $megabytes } Mo
inspector-state = État
inspector-moves = Coups
inspector-log = Journal
inspector-rewind = Rejouer d’ici
inspector-save-test = En faire un test
inspector-dice = Prochains dés
inspector-dice-hint = au hasard, ou 6 6 1
inspector-timers = minuteurs
inspector-log-empty = Ce que le jeu écrit avec print s’affiche ici.

## Importing a list

import-untitled = Mon plateau
shape-list = Liste de mots
shape-builder = Tableau de phrases
shape-text = Texte
builder-sentences =
    { $count ->
        [one] Une phrase.
       *[other] { $count } phrases.
    }
builder-hint = Cliquez sur une case pour la modifier, ou sur deux qui ne vont pas ensemble.
builder-other-sentences = Autres phrases
builder-meaning = Traduction
builder-keep-apart = Ne jamais les mettre ensemble
builder-never-meet = Aucune phrase ne les réunit
builder-not-sentences = Lu de gauche à droite, ce tableau ne donne pas de phrases en français.
builder-too-large = Un tableau de phrases peut avoir { $bands } bandes, chacune de { $columns } colonnes de { $chunks } segments. Coupez celui-ci en plusieurs.
text-too-long = Ce texte a { $length } caractères, et peut en avoir { $most }. Coupez-le en plusieurs.
text-not-one = Ces lignes ne sont pas des phrases en français.
workshop-texts =
    { $count ->
        [one] Texte
       *[other] { $count } textes
    }
workshop-stars-hint = Entourez un mot d’étoiles pour en faire un trou : Je me *lève* tôt. Sans étoiles, Marelle choisit les trous.
play-table = Tableau
voice-title = Votre voix
voice-record = Enregistrer
voice-record-mine = Enregistrer ma voix
voice-again = Recommencer
voice-record-all = Tout enregistrer ({ $left })
voice-stop = Arrêter
voice-next = Garder, puis suivant
voice-speak = Parlez… { $seconds } s
voice-hint = Le silence du début et de la fin est coupé.
voice-kept = C’est enregistré. Les élèves entendront votre voix.
voice-no-microphone = Aucun micro n’a été trouvé. Branchez-en un, ou autorisez Marelle à s’en servir dans les réglages du système.
voice-heard-nothing = On n’a rien entendu : rien n’a été gardé. Parlez plus près du micro, et vérifiez qu’il est allumé.
help-import-as = Lire le fichier comme une liste de mots, un tableau de phrases ou un texte
cli-import-other-shape = Ce fichier peut aussi se lire avec `--as { $shape }`.
import-add-title = Ajouter une liste
import-invitation = Collez ou déposez votre liste, telle quelle
import-sources = Word, Excel, LibreOffice, Quizlet, Anki, Moodle, ou de simples notes.
import-file-kind = Listes
import-choose = Choisir un fichier
import-blank = Partir de zéro
import-add = Ajouter les cartes ({ $count })
import-make = Créer le plateau ({ $count })
import-title = Titre du plateau
import-swap = Inverser
import-table = Tableau { $number }
import-role-of = À quoi sert la colonne « { $name } » ?
import-check-the-roles = Cliquez sur une colonne pour la changer.
import-unused = Ce n’est sur aucune carte.
import-left-aside = Laissé de côté : { $count }

## What is wrong in a word list

list-bad-cloze = Un trou est vide, mal fermé ou dans un autre. Écrivez chacun comme {"{"}{"{"}c1::suis{"}"}{"}"}.
list-part-without-french = Cette partie n’a pas de colonne en français à côté d’une autre. Importez-la seule.
list-repeat = C’est la même carte qu’à la ligne { $first }.
list-text-too-long = Ce texte dépasse { $longest_text } caractères. Raccourcissez-le.
list-card-without-prompt = Il manque la question. Complétez la ligne.
list-no-card = Aucune ligne ne donne de carte. Ligne { $line } :
list-empty = Cette liste ne contient aucun mot. Écrivez une carte par ligne, comme le chien = the dog, ou remplissez deux colonnes.
list-too-many-signs = Cette ligne a plus de « { $sign } » que les autres. Mettez chaque côté entre guillemets droits.
list-too-many-gaps = Ce texte a plus de { $most_gaps } trous. Coupez-le en phrases.
list-gift-feedback = Commentaires des mauvaises réponses
list-gift-no-answer = Il n’y a pas de réponse entre deux accolades. Écrivez-la comme {"{"}=le chat{"}"}.
list-gift-unsupported = Les questions vrai ou faux et les questions numériques ne deviennent pas des cartes.
list-gift-no-full-marks = Aucune réponse ne vaut tous les points. Marquez la bonne d’un signe égal.
list-too-long = Cette liste a plus de { $most } cartes. Répartissez-les sur plusieurs listes.
list-is-a-class = C’est une liste d’élèves, pas de mots. Ouvrez un plateau, cliquez sur « Classe », et déposez-la à cet endroit.
list-unreadable = Ce fichier est { $kind }. Copiez-y les mots et collez-les dans Marelle, ou enregistrez-les en DOCX, ODT, XLSX, ODS, CSV ou texte.
list-is-a-picture = Ce fichier est une image : Marelle ne peut pas y lire de mots. Tapez-les, une carte par ligne, comme chien = dog
list-kind-pdf = un PDF
list-kind-rtf = un document RTF
list-kind-unknown = d’un format inconnu
list-kind-web = une page web ou du XML
list-unformatted-number = Marelle ne sait pas comment ce nombre s’affiche. Copiez les cellules et collez-les, ou enregistrez en ODS.
list-protected = Ce fichier est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe, ou copiez ses mots et collez-les dans Marelle.
list-kind-damaged = abîmé, ou n’est ni un document ni un classeur
list-too-large = Ce fichier dépasse { $most_unpacked_mb } Mo une fois ouvert. Copiez ses mots dans un nouveau fichier.
list-kind-doc = un ancien document Word (DOC)
list-is-anki = Ce fichier est un paquet Anki. Dans Anki, choisissez Fichier, Exporter, « Notes en texte brut », et déposez ici le fichier obtenu.
list-is-iwork = Ce fichier vient de Numbers ou de Pages. Choisissez-y Fichier, Exporter vers, puis CSV, Excel ou Word, et déposez ici le fichier obtenu.
list-kind-slides = un diaporama
list-hidden-sheet = Feuille masquée
list-outside-the-table = Ce texte est hors du tableau. Mettez-le dedans pour en faire une carte.
list-heading = C’est un titre.
list-columns-beyond = Colonnes { $number } et suivantes
list-column = Colonne { $number }
list-alone = Ce texte est seul sur sa ligne.
list-no-answer = Il manque la réponse.
list-no-prompt = Il manque la question.
list-complete-the-line = Complétez la ligne.
list-empty-column = La colonne { $number } est vide. Choisissez parmi : { $all }.
list-no-verb-form = Cette ligne n’a pas de forme conjuguée.
list-garbled = Les accents de ce fichier sont illisibles, comme dans `{ $word }` à la ligne { $line } : son encodage est ancien. Enregistrez-le de nouveau en « CSV UTF-8 », ou en classeur XLSX.
list-no-person = Il manque la personne.
list-no-such-choice = `{ $key }` n’est pas un des choix. Écrivez le numéro, la lettre ou le texte du bon.
list-no-right-choice = Rien ne dit quel choix est le bon. Écrivez son numéro, sa lettre ou son texte.
list-to-be-matched = Ces colonnes sont mélangées, à relier. Mettez chaque mot en face du sien.
list-lines-out-of-step = Une cellule a { $longest } lignes, une autre { $shortest }. Ajoutez celle qui manque.
list-hidden-rows = Lignes masquées
list-hidden-columns = Colonnes masquées
list-hidden-text = Texte masqué
list-struck-text = Texte barré
list-text-box = Zone de texte
list-pictures-on-lines = Images, aux lignes
list-drawings = Images ou zones de texte
list-guess-direction = Le sens est deviné.
list-guess-no-role = La colonne { $number } ({ $name }) n’a pas de rôle : cette lecture est devinée.
list-guess-note = La colonne { $number } ({ $name }) est prise pour des notes : c’est deviné.
list-guess-key = La façon dont la colonne { $number } désigne le bon choix est devinée.
list-guess-first-choice = Rien ne dit quel choix est le bon. La colonne { $number } est prise : c’est deviné.
role-article = Article
role-choice = Choix
role-right-choice = Bon choix
role-person = Personne
role-tense = Temps
role-topic = Thème
role-note = Note
role-none = De côté

## The workshop

workshop-broken-elsewhere = Un autre programme vient d’abîmer ce plateau.
workshop-picture-title = Choisir une image
workshop-picture-search = Cherchez en français ou en anglais
workshop-no-picture = Sans image
workshop-picture-none = Aucune image pour « { $words } ». Essayez un autre mot ou un thème, ou collez une image copiée.
workshop-picture-paste = Cherchez, choisissez un thème, ou collez une image copiée.
topic-faces = Visages et émotions
topic-people = Personnes et corps
topic-animals = Animaux
topic-plants = Plantes
topic-food = Aliments et boissons
topic-places = Lieux et bâtiments
topic-transport = Transports
topic-weather = Heure et météo
topic-leisure = Sports et loisirs
topic-clothes = Vêtements
topic-things = École, musique et outils
topic-home = À la maison
topic-signs = Panneaux et symboles
workshop-board-details = Ce plateau
workshop-card-details = Cette carte
workshop-instruction = Consigne
workshop-instruction-hint = Montrée au-dessus de la question
workshop-illustrate = Trouver les images qui manquent
map-title = Image de fond
map-drop = Déposez une photo ou un plan sur cette fenêtre, ou choisissez un fichier. Vous ferez ensuite glisser les cases à leur place.
map-drag = Faites glisser une case à sa place. Elle y reste épinglée, et les autres s’alignent entre deux épingles. Un clic sur une épingle libère sa case.
map-remove = Retirer l’image
map-start-again = Libérer les cases
spelling-unknown = « { $word } » n’est pas dans le dictionnaire.
spelling-masculine = « { $noun } » est masculin.
spelling-feminine = « { $noun } » est féminin.
spelling-elision = L’article s’élide devant « { $noun } ».
spelling-if-meant = Si c’est voulu, ajoutez « spelling = false » à la carte ou au plateau.
spelling-mend = Corriger
spelling-keep = Garder
workshop-icon = Icône
workshop-choices = Mauvaises réponses
workshop-choices-hint = Une réponse / une autre
workshop-tags = Thèmes
workshop-tags-hint = Séparés par des virgules
workshop-as-the-board = Comme le plateau
workshop-games-fields = Pour ce jeu
workshop-choose-a-picture = Choisir…
workshop-empty-list = Cette liste est vide.
workshop-add-entry = Ajouter
workshop-remove-entry = Retirer
workshop-adopt-list = Modifier les mots de la liste ({ $listed })
board-mend-first = Ce plateau contient une erreur. Corrigez-la d’abord.
board-place-taken = Autre chose a pris cette place. Le plateau supprimé est gardé dans { $kept }.
launcher-manage = Renommer, ranger, dupliquer ou supprimer
launcher-duplicate = Dupliquer
launcher-delete = Supprimer
launcher-copy-title = { $title } (copie)
launcher-undo-rename = Annuler le renommage
launcher-undo-duplicate = Annuler la copie
launcher-undo-delete = Annuler la suppression
launcher-bundled = Ce plateau est fourni avec Marelle. Dupliquez-le pour avoir le vôtre.
launcher-folder-hint = Son dossier : un niveau, un trimestre…
launcher-board-count = { $count ->
        [one] 1 plateau
       *[other] { $count } plateaux
    }
launcher-no-lesson = Rien encore
lesson-title = Une séance
lesson-short = Séance
lesson-planning = Préparation…
lesson-keep = Garder dans le plateau
lesson-kept = Le déroulé est maintenant dans le plateau.
lesson-propose = En proposer un autre
lesson-not-on-offer = Sera peut-être sautée
lesson-next = Étape suivante
lesson-another-round = Encore une manche
lesson-standings = Le classement
lesson-end = Finir la séance
lesson-over = Fin de la séance
lesson-to-learn = Mots à apprendre
lesson-nothing-missed = Aucun mot n’a été manqué.
lesson-set-homework = Donner un devoir
lesson-resume = Reprendre la séance
lesson-stands = { $title }  ·  étape { $step } sur { $steps }  ·  encore { $minutes } min
ways-change = Changer la façon de répondre
step-minutes = Une étape dure de 1 à { $most } minutes.
step-option-shape = L’option `{ $name }` doit être un texte, un nombre, true ou false.
step-too-many = Une séance a { $most } étapes au plus. Retirez-en.
step-unplayable = L’étape `{ $game }` ne peut pas se jouer.
step-passed-over = L’étape « { $game } » est sautée.
step-takes-no-cards = Ce jeu ne se sert pas des mots d’un plateau. Nommez-en un autre.
step-needs-devices = Il lui faut les appareils des élèves, et la salle est fermée.
plan-needs-words = Il faut à une séance un plateau qui a des cartes.
plan-rehearsed = Séances finies à deux minutes près de la sonnerie : { $on_time } sur { $lessons }.
help-plan = Propose les étapes d’une séance
help-plan-minutes = La durée de la séance
help-plan-class = Part des réponses de cette classe
help-plan-devices = Les élèves ont des appareils
help-plan-write = Écrit les étapes dans le plateau
help-plan-rehearse = Fait jouer N fois la séance par des robots, et dit combien finissent à l’heure
workshop-pin = Épingler ici la carte choisie
workshop-pin-nothing = Pour épingler, choisissez une carte
workshop-will-copy = Votre premier changement en fera une copie.
workshop-saved = Enregistré
workshop-not-saved = Pas encore enregistré
workshop-changes-wait = Vos modifications sont gardées, et seront écrites dès que possible.
workshop-kept-in-a-copy = Le fichier du plateau n’a pas pu recevoir vos modifications. Elles sont dans une copie : `{ $name }`.
workshop-deleted-elsewhere = Un autre programme a supprimé cette carte. Modifiez-la pour la garder.
workshop-changed-elsewhere = Un autre programme vient de changer cette carte.
workshop-repeats = Cartes déjà sur ce plateau, non ajoutées : { $repeats }.
workshop-select-first = Cliquez d’abord sur la carte qui doit recevoir ce fichier.
workshop-square-hint = Cliquez sur une case pour lui donner un effet ou y épingler la carte choisie.
workshop-no-forecast = La durée s’affiche quand le plateau n’a pas d’erreur.
workshop-fit = Tenir en { $minutes } min
workshop-forecasting = Des robots essaient le plateau…
workshop-assumed = Avec 7 bonnes réponses sur 10.
workshop-add-card = Ajouter une carte
workshop-add-list = Coller une liste
workshop-to-check = { $count } à vérifier
workshop-card-count = Cartes : { $own }
workshop-answer-hint = Réponse / autre réponse
workshop-note-hint = Note, montrée avec la réponse
workshop-more-pictures = Une autre image…

## The forecast

forecast-no-length-option = Ce jeu n’a pas d’option qui raccourcit la partie.
forecast-too-long = Aucune longueur ne tient en { $minutes } minutes.
forecast-fewer-teams = Essayez avec moins d’équipes.
forecast-length = Environ { $median } min ; 9 parties sur 10 en { $most } min au plus.
forecast-cards = Cartes vues : environ { $seen } sur { $total }.
forecast-no-deadlock = Aucun blocage.
forecast-deadlocks = { $share } % des parties sont nulles ou se bloquent sans gagnant.

## Printing

print-nothing = Ce jeu n’a aucune page à imprimer. Donnez-lui un plateau avec des cartes.
print-cards = Cartes
print-card-number = n° { $number }
print-page = Page { $number }
print-sheets =
    { $count ->
        [one] { $count } feuille
       *[other] { $count } feuilles
    }
print-poster = Affiche, sur 4 feuilles
print-backs = Réponses au dos des cartes
print-backs-advice = Imprimez en recto verso, retourné sur le bord long.
print-answers = Corrigé
print-save-ink = Économiser l’encre
print-make = Créer le PDF
print-the-game = Le jeu
print-a-worksheet = Une fiche d’exercices
print-worksheet = Exercices
worksheet-name = Nom :
worksheet-date = Date :
worksheet-pairs = Reliez.
worksheet-sort = Écrivez chaque mot dans son groupe.
worksheet-order = Remettez dans l’ordre.
worksheet-number = Numérotez les phrases dans l’ordre.
worksheet-complete = Complétez.
worksheet-write = Complétez.
worksheet-choose = Cochez la bonne réponse.
worksheet-dictation = Dictée : écoutez, puis écrivez.
worksheet-nothing = Pour une fiche d’exercices, il faut des cartes qui ont une réponse. Ajoutez-en au plateau.

## The report

report-totals = Leçons : { $lessons }  ·  Mots vus : { $words }
report-revisit = À revoir : { $due }
report-delete = Supprimer la classe
report-hardest = Les mots les plus difficiles
report-words = Mots
report-pupils = Élèves
report-no-pupils = Collez la liste de la classe avant une partie : les réponses de chaque élève apparaîtront ici.
report-hide-names = Masquer les noms
report-not-asked = Pas encore interrogés : { $waiting } sur { $all }
report-not-yet = pas encore de question
report-pupil = Élève { $number }
report-erase-loss = Son nom et ses réponses seront effacés pour de bon, y compris des exports et des sauvegardes du dossier Marelle.
report-progress = Bonnes réponses, par leçon
report-empty = Choisissez cette classe avant une partie : ses réponses s’afficheront ici.
report-percent-sign = {"\u00A0"}%
report-delete-title = Supprimer « { $name } » ?
report-delete-loss = Ses prénoms et toutes ses réponses seront effacés pour de bon. Les exports et les sauvegardes restent.
pupil-in-class = Bonnes réponses en classe : { $score }
pupil-at-home = En devoirs : { $score }
pupil-weeks = Bonnes réponses, par semaine
pupil-hard-words = Mots à retravailler
pupil-no-hard-words = Aucun pour l’instant.
pupil-no-homework = Aucun pour l’instant.
pupil-not-handed-in = non rendu
pupil-edit = Modifier
pupil-erase = Effacer
pupil-has-left = A quitté la classe
pupil-other-class = Autre classe
pupil-move = Transférer
pupil-moved = { $name } est maintenant en { $class }, avec toutes ses réponses.
homework-none = Partagez un plateau sous forme de page web. Les élèves vous envoient un fichier de résultat : déposez ces fichiers ici, tous à la fois.
homework-count = Rendus : { $done } sur { $all }
homework-missing = Non rendu : { $names }
report-keep = Non, ne rien supprimer
report-delete-yes = Oui, supprimer
report-nothing-due = Cette classe n’a rien à revoir pour l’instant.
report-homework = Devoirs
report-export = Exporter
report-mistakes = Erreurs fréquentes
report-short-date = %d/%m
report-full-date = %d/%m/%Y

## A class’s exports

export-yes = oui
export-no = non
export-board-title = À revoir : { $class }, { $today }
export-separator = {";"}
export-word = Mot
export-right = Justes
export-wrong = Erreurs
export-last-lesson = Dernière leçon
export-due = À revoir
export-markbook = Carnet de notes
export-markbook-why = Un tableau : une ligne par élève, une colonne par leçon ou par devoir.
export-words = Mots
export-words-why = Un tableau : une ligne par mot, avec les réponses de la classe.
export-anki-why = Les mots de la classe, dans un fichier à importer dans Anki.
markbook-lesson = Leçon { $date } { $title } (%)
markbook-homework = Devoir { $date } { $title } (%)
markbook-asked = Questions
markbook-left = A quitté la classe
backup-make = Tout sauvegarder
backup-merge = Fusionner une sauvegarde
backup-merged = La sauvegarde est fusionnée. Fichiers ajoutés : { $added }. Déjà présents : { $known }.
backup-beside = Différents des vôtres, et placés à côté : { $count } ({ $names }).
backup-foreign = Ce n’est pas une sauvegarde de Marelle. Si ce fichier contient des résultats d’élèves, décompressez-le et déposez-les.
backup-damaged = Cette sauvegarde est abîmée : rien n’en a été pris. Recopiez-la, ou faites-en une autre.
backup-too-large = Une sauvegarde contient au plus { $most_mb } Mo et { $most_files } fichiers. Sortez les plus gros fichiers du dossier Marelle.

## Options

option-preset = Variante
option-unknown = Ce jeu n’a pas d’option « { $name } ».
option-retired = `review` n’a plus d’effet : les mots manqués reviennent toujours après les autres. Supprimez cette option.
option-answering-oral = À l’oral
option-answering-typed = Au clavier
option-answering-choice = Choix multiple
option-answering-order = Remettre en ordre
option-answering-build = Faire la phrase
option-answering-sort = Trier
option-answering-pairs = Associer
option-answering-dictation = Dictée
option-answering-mixed = Variées, par étapes
option-tenses = Temps
option-accents-lenient = Oubli toléré
option-accents-strict = Obligatoires
option-articles-lenient = « le » ou « un »
option-articles-exact = Celui de la carte
option-direction-forward = Vers le français
option-direction-reverse = Depuis le français
option-direction-both = Les deux
option-seconds = Secondes pour répondre
option-answering = Réponses
option-accents = Accents
option-articles = Article
option-direction = Sens
option-tags = Seulement ces thèmes
option-help = Indices : lettre, puis choix
option-steal = Une autre équipe peut tenter
option-everyone = Tout le monde, sur ardoise
option-listen = À l’écoute
option-brisk = Rythme rapide : noter sans dévoiler
option-minutes = Durée limite, en minutes
option-unknown-tag = Aucune carte n’a le thème « { $tag } ».
option-cannot-reverse = Ces cartes ne se retournent pas : trous, photos ou tâches orales. Jouez vers le français.
option-needs-integer = « { $name } » attend un nombre entier, pas « { $text } ».
option-needs-number = « { $name } » attend un nombre, pas « { $text } ».
option-needs-boolean = « { $name } » attend true ou false, pas « { $text } ».
option-bad-choice = « { $name } » ne peut pas valoir « { $text } ».
option-between = Choisissez un nombre de { $min } à { $max }.
option-at-least = Choisissez au moins { $min }.
option-at-most = Choisissez au plus { $max }.
option-out-of-range = « { $name } » ne peut pas valoir { $value }.
seats-exactly = Ce jeu se joue à { $min }.
seats-between = Ce jeu se joue de { $min } à { $max }.

## What is wrong in a board

board-card-empty = Cette carte n’a rien à montrer. Ajoutez prompt = "…" ou picture = "…", ou supprimez-la.
board-verb-and = Une carte qui a un `verb` fait elle-même sa question. Retirez `{ $key }`, ou `verb`.
board-gaps-and-answer = `gaps` remplace `answer`. Retirez l’un des deux.
board-gaps-differ = Trous (___) dans la question : { $blanks }. Réponses dans `gaps` : { $answers }. Donnez une réponse par trou.
unfit-cards =
    { $count ->
        [one] 1 carte sur { $total } sera posée autrement.
       *[other] { $count } cartes sur { $total } seront posées autrement.
    }
unfit-for-order = Pour remettre en ordre, il faut une réponse de 2 à 24 lettres, ou de 3 à 14 mots.
unfit-for-build = Pour faire la phrase, il faut un tableau de phrases de 6 colonnes au plus, avec ses traductions.
unfit-for-sort = Pour trier, il faut au moins quatre mots, avec des articles des deux genres (le, la, un, une) ou deux étiquettes différentes.
unfit-for-pairs = Pour associer, il faut quatre cartes courtes, aux questions et aux réponses toutes différentes.
unfit-for-dictation = Pour une dictée, il faut une réponse en français.
unfit-verbs = Verbes laissés de côté, faute d’avoir un de ces temps : { $count }, dont « { $verb } ».
option-no-such-forms = Aucun de ces verbes n’a un de ces temps. Cochez-en un autre.
board-too-few-cards = Ce jeu demande au moins { $needed } cartes avec une réponse, et ce plateau en a { $found }. Ajoutez-en, ou choisissez un autre jeu.
board-too-few-texts =
    { $needed ->
        [one] Ce jeu demande un texte. Collez un paragraphe ou un dialogue dans le plateau.
       *[other] Ce jeu demande { $needed } textes. Collez des paragraphes ou des dialogues dans le plateau.
    }
board-too-many-entries = Un plateau peut avoir { $most } `[[{ $list }]]` au plus. Faites-en plusieurs plateaux.
builder-needs-columns = `columns` est une liste de 1 à { $columns } colonnes, chacune de 1 à { $chunks } segments, comme dans `columns = [["je"], ["lis", "chante"]]`.
builder-chunk-length = Un segment doit avoir un texte, et ni lui ni sa traduction ne peuvent dépasser { $most } caractères.
text-empty = Ce texte n’a aucun mot. Écrivez-en, ou supprimez-le.
board-empty = Ce fichier est vide. Un plateau commence par un titre, comme title = "Les animaux".
board-takes-no-script = Ce jeu ne prend pas de script dans un plateau. Supprimez cette ligne.
board-too-many-cards = Ce plateau a plus de { $most_cards } cartes. Répartissez-les sur plusieurs plateaux.
board-entry-twice = Deux entrées [[{ $name }]] ont { $key } = { $value } ; l’autre est à la ligne { $line }. Gardez-en une, ou changez « { $key } ».
board-value-missing = Il manque une valeur dans cette entrée. Complétez-la.
board-move-to-the-top = Déplacez cette ligne tout en haut du fichier, avant le premier titre entre crochets.
board-move-under = Placez cette ligne sous un titre { $heading }.
board-card-twice = Cette carte est la même qu’à la ligne { $line }, et sortira deux fois plus. Supprimez-en une.
board-wordless-answer = La réponse « { $answer } » n’a aucun mot. Écrivez-la, ou supprimez-la pour une tâche ouverte.
board-guessed-slash = « { $answer } » est lu comme « { $shown } ». Pour en être sûr, écrivez chaque réponse en entier.
board-sound-extension = Un son est un fichier WAV, OGG, MP3 ou FLAC.
board-script-extension = Le nom d’un script finit par .lua
board-line-without-card = Cette ligne ne donne pas de carte.
board-head-the-columns = Donnez à ses colonnes des titres comme Question, Réponse ou Note.
named-picture = L’image « { $name } »
named-list = La liste « { $name } »
named-sound = La piste audio « { $name } »
named-script = La page de Lua « { $name } »
named-outside = est hors du dossier du plateau. Copiez-la à côté du plateau, et n’écrivez que son nom.
named-missing = est introuvable.
named-put-beside = Placez-la à côté du plateau.
named-picture-remedy = Écrivez un seul émoji, ou le nom d’un fichier PNG, JPEG, WebP ou SVG placé à côté du plateau.

## What is wrong in TOML

toml-unknown-key = La clé « { $key } » est inconnue ici.
toml-key-twice = « { $key } » est écrit deux fois. Supprimez-en un.
toml-key-missing = Il manque « { $key } » ici. Ajoutez une ligne comme { $key } = { $example }
toml-needs-section = « { $key } » est une section. Écrivez [{ $key }], entre crochets simples, puis ses clés en dessous.
toml-needs-list = « { $key } » est une liste. Commencez chaque entrée par [[{ $key }]], entre crochets doubles.
toml-needs-text = « { $key } » attend un seul texte, entre guillemets. Écrivez { $key } = "…"
toml-needs-integer = « { $key } » attend un nombre entier. Écrivez-le en chiffres, sans guillemets.
toml-needs-number = « { $key } » attend un nombre. Écrivez-le en chiffres, sans guillemets.
toml-needs-boolean = « { $key } » attend true (oui) ou false (non), sans guillemets.
toml-not-text = Ce fichier n’est pas du texte brut. Enregistrez-le en texte (UTF-8), avec le Bloc-notes par exemple.
toml-key-twice-in-entry = « { $key } » est écrit deux fois. Supprimez-en un ou, s’il s’agit d’une nouvelle entrée, ajoutez son titre au-dessus, par exemple [[cards]].
toml-heading-twice = Le titre [{ $name }] est déjà pris. Réunissez les deux sections ou, pour une liste, écrivez [[{ $name }]] à chaque fois.
toml-bad-heading = Ce titre de section est mal écrit. Écrivez-le seul sur sa ligne, avec tous ses crochets, comme [options] ou [[cards]].
toml-bad-key = « { $key } » ne peut pas être une clé. Les clés sont des mots anglais sans accent ni espace, comme title, prompt ou answer.
toml-bad-line = Cette ligne n’a pas la forme clé = "valeur". Complétez-la, ou commencez-la par # pour en faire un commentaire.
toml-colon = Il faut un signe égal, pas deux-points. Écrivez { $key } = …
toml-no-break-space = Un traitement de texte a mis une espace insécable dans cette ligne. Effacez les espaces autour du signe égal et retapez-les.
toml-no-value = « { $key } » n’a pas de valeur. Ajoutez-en une, ou supprimez la ligne.
toml-quote-missing = Il manque un guillemet. Un texte commence et finit par un guillemet droit, comme { $key } = "…".
toml-backslash = Une barre oblique inverse (\) a un sens spécial entre guillemets. Écrivez / dans un chemin, ou doublez-la (\\).
toml-bad-list = Cette liste est mal écrite. Il lui faut ses deux crochets, des guillemets et des virgules : { $key } = ["un", "deux"].
toml-too-many-quotes = Il y a trop de guillemets. Pour plusieurs valeurs, écrivez { $key } = ["un", "deux"] ; dans un texte, écrivez \" ou « ».
toml-lower-case = Écrivez-le en minuscules : { $key } = { $value }
toml-yes-or-no = Pour oui ou non, écrivez { $key } = true ou { $key } = false. Un texte s’écrit entre guillemets droits.
toml-bare-text = Un texte s’écrit entre guillemets droits. Écrivez { $key } = "{ $bare }"
toml-outside-the-quotes = Il reste du texte hors des guillemets. Mettez-le dedans, supprimez-le, ou faites-le précéder de # pour un commentaire.
toml-curly-quotes = Ces guillemets courbes viennent d’un traitement de texte. Remplacez-les par des guillemets droits : { $example }
toml-unreadable = Cette ligne est illisible ({ $parser_says }). Vérifiez ses guillemets, ses virgules et ses crochets.

## Files

file-ready = Le fichier est prêt : { $file }
file-open = Ouvrir
file-is-used = Le plateau ou le jeu se sert de ce fichier : il n’a pas été touché.
file-is-not-ours = Ce fichier existe déjà et ne vient pas de Marelle : il n’a pas été touché.
file-force = Choisissez un autre nom, ou ajoutez --force pour le remplacer.
file-one-at-a-time = Seul `{ $first }` a été pris. Donnez ces fichiers un par un : { $others }.
file-from-the-future = Ce fichier ({ $key } = { $version }) vient d’une version plus récente de Marelle ; celle-ci lit jusqu’à { $newest }. Mettez Marelle à jour.
file-no-such-version = La version { $version } n’existe pas. Écrivez { $key } = { $newest }.
file-cannot-write = Impossible d’écrire ce fichier ({ $error }). Vérifiez que son dossier existe et que vous pouvez y écrire.
file-would-be-too-large = Ce fichier dépasserait { $most_mb } Mo et ne s’ouvrirait plus : il n’a pas été écrit. Mettez-y moins de cartes.
file-missing = Ce fichier est introuvable. Vérifiez son nom, ou remettez-le à sa place.
file-too-large = Ce fichier dépasse { $most_mb } Mo. Réduisez-le.
file-cannot-open = Ce fichier ne s’ouvre pas ({ $error }). Vérifiez vos droits, et fermez le programme qui l’utilise.
target-not-a-game = Ce dossier n’est pas un jeu : il n’a ni game.toml ni main.lua. Pour un plateau, donnez son fichier .toml.
target-unknown = Il n’y a ni fichier, ni jeu, ni plateau de ce nom.
target-check-the-path = Vérifiez le chemin, ou voyez « marelle list ».
target-unknown-game = Il n’y a pas de jeu « { $id } ».

## Packs

pack-too-large = Ce paquet dépasse { $most_mb } Mo ou { $most_files } fichiers, une fois ouvert. Il faut l’alléger.
pack-case-twins = Pour Windows et macOS, « { $twin } » et « { $path } » sont le même nom. Renommez l’un des deux.
pack-damaged = Ce fichier est abîmé, ou n’est pas un paquet Marelle. Demandez qu’on vous le renvoie.
pack-outside = Ce paquet sort de son dossier, avec « { $name } ». Il n’a pas été ouvert.
pack-installed-beside = Vous aviez déjà « { $old } », qui n’a pas changé. Celui-ci est installé à côté, dans « { $new } ».

## Pictures, sounds and themes

pawn-cannot-copy = Impossible de copier cette image dans { $folder } ({ $error }). Vérifiez que vous pouvez y écrire.
picture-not-in-the-library = Marelle n’a pas d’image nommée « { $name } ».
picture-look-in-the-workshop = Cherchez-en une dans l’atelier.
picture-unreadable = L’image « { $name } » est illisible.
theme-unknown = Il n’y a pas de thème « { $name } ».
theme-circle = Ces thèmes se prennent l’un l’autre pour base. Changez « base ».
picture-too-slow = Ce dessin est trop long à afficher. Enregistrez-le en PNG.
picture-damaged = Le fichier est abîmé ou d’un autre format. Enregistrez l’image de nouveau, en PNG, JPEG, WebP ou SVG.
picture-is-heic = Elle est au format HEIC ou AVIF. Ouvrez-la dans Photos ou Aperçu et exportez-la en JPEG, ou faites-en une capture d’écran.
picture-too-large = Elle dépasse { $most_megapixels } mégapixels. Réduisez-la.
theme-bad-color = « { $text } » n’est pas une couleur. Écrivez # et six chiffres hexadécimaux, comme "#FFB627".
sound-damaged = Ce son est abîmé ou d’un autre format, et restera muet. Enregistrez-le de nouveau, en WAV, OGG, MP3 ou FLAC.
sound-too-long = Ce son dure plus de { $longest_seconds } secondes, et restera muet. Raccourcissez-le.

## Speech

voice-blocked = La voix de Windows passe par PowerShell, qui semble bloqué ici. Voyez avec votre service informatique, ou déposez vos enregistrements sur les cartes.
voice-missing = Cet ordinateur n’a pas de voix française.
voice-add-on-windows = Ajoutez-en une dans Paramètres, Heure et langue, Voix.
voice-add-on-macos = Ajoutez « Thomas » dans Réglages Système, Accessibilité, Contenu énoncé.
voice-add-on-linux = Installez le paquet espeak-ng.

## Saves

replay-differs-at-once = La partie diffère dès « setup ».
replay-differs = Le coup { $number }, « { $name } », à { $time } s, est le premier qui diffère.
replay-same = Coups rejoués : { $moves }, tous à l’identique.
save-failing = La partie continue, mais n’est pas enregistrée ({ $error }). Faites de la place, ou vérifiez que vous pouvez écrire dans ce dossier.
save-damaged = La partie enregistrée est abîmée et ne peut pas reprendre. Son fichier reste tel quel ; commencez une nouvelle partie.
save-from-the-future = La partie enregistrée vient d’une version plus récente de Marelle. Mettez Marelle à jour pour la reprendre.
save-file-gone = { $name } est introuvable. Remettez-le à sa place pour reprendre.
save-game-changed = Le jeu a changé depuis cette partie.
save-board-changed = Le plateau a changé depuis cette partie.
save-last-move-lost = Le tout dernier coup n’a pas été enregistré en entier : la partie reprend juste avant.
save-damaged-at = La sauvegarde est abîmée à la ligne { $line } sur { $lines } : la partie reprend à cet endroit.
replay-fails = Il échoue maintenant :
replay-damaged = La sauvegarde est abîmée à cet endroit.
replay-other-dice = Il ne lance plus les mêmes dés.
replay-other-value = « { $path } » valait { $before }, et vaut maintenant { $after }.

## Games’ tests

control-disabled = Aucun bouton actif ne s’appelle « { $name } ». Il est là, mais inactif.
control-unknown = Aucun bouton actif ne s’appelle « { $name } ».
test-bundled-game = Un jeu fourni ne peut pas recevoir de test. Faites-en d’abord une copie, avec « Nouveau jeu » à l’accueil.
test-start-unknown = Le début de cette partie n’est plus connu. Recommencez-la pour en faire un test.
test-with-devices = Une partie avec les appareils des élèves ne devient pas un test. Écrivez-en un avec « match:join » et « match:answer ».
test-move-gone = Avec le jeu tel qu’il est maintenant, cette partie ne mène plus au coup « { $name } ». Recommencez-la pour en faire un test.

## The parts of a problem

problem-error = erreur :
problem-seed = Pour le revoir : --seed { $seed }
problem-place = { $file }, ligne { $line }
problem-warning = attention :
problem-in = dans
problem-called-from = appelé par
suggest-likely = Vouliez-vous écrire « { $likely } » ?
suggest-nothing = Il n’y en a pas ici.
suggest-all = Choisissez parmi : { $all }.

## The computer

window-size = Écrivez largeur et hauteur, de 160 à 8192, comme 1024x768.
crash-notice = Marelle a rencontré une erreur, qui ne vient pas de vous. Votre partie est enregistrée.
crash-log = Pour la signaler, joignez { $log }
dialog-failed = La fenêtre pour choisir un fichier ne s’ouvre pas. Déposez le fichier ici.
dialog-missing = Cet ordinateur n’a pas de fenêtre pour choisir un fichier. Déposez le fichier ici, ou installez zenity.
window-impossible = Marelle ne peut pas ouvrir de fenêtre : il n’y a pas d’écran, ou son pilote n’offre pas OpenGL. Ces commandes s’en passent : list, check, simulate, shot, test, import, print, pack, replay, new et api.
job-cannot-start = L’ordinateur refuse de lancer ce travail ({ $error }). Fermez d’autres programmes, puis réessayez.

## The command line

cli-check-clean = Tout est en ordre.
cli-check-with-board = Cela arrive avec les cartes du plateau `{ $board }`.
cli-check-totals = Erreurs : { $errors }. Avertissements : { $warnings }.
cli-check-unshareable = On ne pourra pas le partager.
cli-import-same-column = --prompt et --answer demandent deux colonnes différentes.
cli-import-unused = { $name }, sur aucune carte : { $text }
cli-bad-role = Écrivez le numéro d’une colonne, puis = et l’un de ces rôles : { $roles }.
cli-import-roles = Colonnes : { $roles }. Pour en changer une, ajoutez --role N=RÔLE
cli-import-swap = Si questions et réponses sont inversées, ajoutez { $swap }
cli-import-totals = Cartes : { $cards }. Lignes laissées de côté : { $skipped }.
cli-list-games = Jeux
cli-list-boards = Plateaux
cli-list-details = { $game } ; cartes : { $cards }
cli-list-themes = Thèmes
cli-bad-assignment = Écrivez OPTION=VALEUR, sans espace.
cli-needs-a-target = Avec --players ou --set, donnez aussi un plateau ou un jeu.
cli-wrong-extension = Le nom du fichier doit finir par .{ $extension }
cli-file-exists = Ce fichier existe déjà, et n’a pas été touché.
cli-written = C’est prêt : { $file }
cli-class-line = { $name }, élèves : { $count }
cli-class-none = Il n’y a pas encore de classe. Pour en créer une : marelle class NOM --roster FICHIER
cli-class-no-name = Donnez un nom à la classe.
cli-class-unknown = Aucune classe ne s’appelle `{ $name }`. --roster FICHIER la crée.
cli-class-homework = Devoir « { $title } », rendus : { $done }
cli-class-settle = Attribuez-les dans la fenêtre, sous « Classes » puis « Devoirs », ou donnez à chaque fichier le nom de son élève et redonnez-le.
cli-new-play = Pour y jouer : marelle { $path }
cli-new-edit = Modifiez main.lua pendant la partie ; F12 ouvre l’inspecteur. Puis : marelle test { $path }, marelle check { $path }
cli-bad-share = Écrivez un nombre de 0 à 1, comme 0.7.
cli-simulate-again = Pour rejouer cette partie : --games 1 --seed { $seed }
cli-simulate-games = Parties jouées : { $games }
cli-simulate-mean-score = score moyen
cli-simulate-no-winner = sans gagnant
cli-simulate-ties = victoires partagées
cli-simulate-unfinished = inachevées
cli-test-waiting = En attente d’un changement ; Ctrl+C pour finir.
cli-test-none = Ce jeu n’a aucun test. Ajoutez dans tests/ un fichier .lua qui appelle test(nom, fonction).
cli-test-failed = ÉCHEC
cli-test-totals = Réussis : { $passed }. Échoués : { $failed }.

## The command line’s help

help-import-list = Un document, un classeur, ou un fichier CSV, Anki, Quizlet, GIFT ou texte
help-import-output = Le plateau à écrire ; sans lui, montre les cartes
help-import-prompt = La colonne des questions, à partir de 1
help-import-answer = La colonne des réponses, à partir de 1
help-import-role = Le rôle d’une colonne, comme 3=note ; peut se répéter
help-import-split = Une virgule sépare deux réponses justes
help-import-no-pictures = N’ajoute aucune image
help-target = Un fichier de plateau, un paquet, le dossier d’un jeu, ou un nom donné par « marelle list »
help-players = Le nombre d’équipes, ou leurs noms séparés par des virgules
help-pupils = Autant d’appareils d’élèves, joués par des robots
help-seed = La même graine donne les mêmes dés
help-game = Joue les cartes du plateau dans un autre jeu
help-set = Règle une option ; peut se répéter
help-window = La taille, en pixels (1280x720 par défaut)
help-theme = Le nom d’un thème, ou son fichier
help-lang = La langue des écrans
help-marelle = Des jeux pour la classe de langue.
help-list = Liste les jeux, les plateaux et les thèmes
help-check = Signale tout ce qui ne va pas dans un plateau ou un jeu
help-simulate = Fait jouer des robots : victoires et durée
help-shot = Enregistre une image de la partie
help-test = Lance les tests Lua d’un jeu
help-import = Fait un plateau d’une liste de mots
help-print = Écrit un PDF : plateau, règles, cartes et corrigé
help-pack = Réunit un plateau ou un jeu en un fichier à partager
help-web = Écrit un plateau sous forme de page web
help-web-output = FICHIER.html pour un seul fichier, FICHIER.zip pour Moodle, ou sinon un dossier
help-class = Liste les classes, ou donne le bilan de l’une d’elles
help-class-name = La classe
help-class-roster = Crée la classe d’après cette liste, ou met sa liste à jour. Personne n’est retiré
help-class-role = Donne un rôle à la colonne N de la liste : given, family, given-family, family-given, called, id ou none
help-class-results = Ajoute ces résultats d’élèves
help-class-markbook = Écrit aussi le carnet de notes, dans le dossier reports
help-backup = Écrit tout le dossier Marelle dans un fichier, ou y fusionne un tel fichier
help-backup-output = Le fichier .zip à écrire, au lieu d’un fichier du dossier backups
help-backup-merge = Ajoute ce que contient cette sauvegarde et qui manque au dossier Marelle
help-replay = Rejoue une partie enregistrée, et dit où elle diffère
help-new = Écrit un point de départ
help-api = Écrit l’API Lua, en annotations LuaCATS pour votre éditeur
help-api-markdown = Plutôt en page de référence
help-api-editor = Plutôt dans le dossier de ce jeu, avec les réglages de l’éditeur
help-json = Écrit un objet JSON
help-new-board = Un plateau commenté, prêt à jouer
help-new-game = Un petit jeu commenté, avec ses tests et les réglages de l’éditeur
help-new-from = Plutôt une copie de ce jeu
help-output = Le fichier à écrire
help-force = Remplacer le fichier existant, d’où qu’il vienne
help-fullscreen = En plein écran
help-devices = Ouvre la salle aux appareils des élèves, et affiche son lien
cli-bad-address = Donnez une adresse et un port, comme 192.168.1.20:8642, après le plateau.
help-print-paper = Le format du papier
help-print-ink-saving = Des traits sur fond blanc, pour économiser l’encre
help-print-lang = La langue des pages
help-print-poster = Répartir le plateau sur quatre feuilles
help-print-backs = Mettre la réponse au dos de chaque carte, pour une impression recto verso
help-print-worksheet = Une fiche d’exercices et son corrigé, à la place du jeu
help-replay-save = Un fichier du dossier « saves », ou bien un jeu ou un plateau pour sa dernière partie
help-replay-game = Avec cette autre copie du jeu
help-shot-output = L’image à écrire
help-shot-press = Appuie d’abord sur ce bouton ; peut se répéter
help-shot-setup = Commence à l’écran des équipes et des options
help-simulate-games = Le nombre de parties
help-simulate-accuracy = La part de bonnes réponses, de 0 à 1
help-simulate-fit = Cherche d’abord la longueur qui tient dans ce temps
help-test-folder = Le dossier du jeu, ou son identifiant
help-test-watch = Les relance à chaque enregistrement, jusqu’à Ctrl+C

## The room for pupils' devices

room-open = Appareils
room-button = Appareils : { $count }
room-cannot-open = La salle ne peut pas s’ouvrir sur { $address } : { $error }. Essayez un autre réseau ou un autre port.
room-code = Code { $code }
room-network = Réseau { $number } sur { $count }
room-count = Appareils dans la salle : { $count }
room-how = Scannez le carré, ou tapez l’adresse dans un navigateur, puis le code.
room-no-network = Seul cet ordinateur peut entrer. Pour d’autres appareils, connectez-le à un réseau : le carré suivra.
room-nobody = Personne n’arrive ?
room-try-network = Les appareils et cet ordinateur doivent être sur le même réseau.
room-try-firewall = Le pare-feu de l’ordinateur bloque peut-être Marelle. Autorisez-le, ou demandez au service informatique.
room-try-hotspot = Le Wi-Fi d’un établissement isole souvent les appareils. Utilisez un partage de connexion : un appareil par équipe suffit.
room-hint = Cliquez sur un nom pour le libérer ou retirer son appareil. En jaune : son écran est éteint.
room-free = Libérer la place
room-remove = Retirer l’appareil
room-lock = Verrouiller
room-close = Fermer la salle
room-let-back = Réadmettre ({ $removed })
room-let-in = En retard : faire entrer
room-away = { $name } (abs.)
room-remote = Ma télécommande
room-remote-how = Scannez ce carré avec votre téléphone. Il ne sert qu’une fois, puis disparaît. Si votre téléphone est refusé, demandez-en un autre : l’ancienne télécommande est alors coupée.
room-has-moved = Le réseau de cet ordinateur a changé. Rouvrez « Appareils », pour que les élèves scannent le nouveau carré.

## The page on a device

page-your-answer = Votre réponse
page-gap = Trou
page-accents = Accents
page-picture = Image
page-tiles = Étiquettes à placer
page-sent = Réponse envoyée. Vous pouvez encore la changer.
page-not-sent = Votre modification n’est pas encore envoyée.
page-too-late = Votre réponse est arrivée trop tard : elle n’a pas compté.
page-really-change = Changer de prénom ou d’équipe ?
page-stay = Non, rester
page-remote = Télécommande
page-remote-waits = Les boutons apparaissent pendant la partie.
page-awaited = Pas encore répondu
page-sending = Envoi…
page-code = Le code affiché à l’écran
page-enter = Entrer
page-wrong-code = Ce n’est pas le bon code.
page-too-many-tries = Trop d’essais. Attendez un instant.
page-locked = La salle est verrouillée. Demandez à votre professeur.
page-full = La salle est pleine.
page-removed = Cet appareil a été retiré de la salle.
page-who = Qui êtes-vous ?
page-which-team = Quelle est votre équipe ?
page-shared = Un appareil pour plusieurs ? Choisissez votre équipe.
page-watch = Regardez l’écran.
page-your-throw = À votre équipe de jouer !
page-throw = Lancer
page-not-me = Changer
page-offline = Pas de connexion. Nouvel essai…
page-closed = La salle est fermée. Vous pouvez fermer cette page.
page-won = Votre équipe gagne !
page-result = Vos bonnes réponses : { $right } sur { $asked }
page-time-left = Temps restant
page-not-listed = Votre prénom n’y est pas ? Dites-le à votre professeur.

## Sharing, web pages and their results

share = Partager
share-pack = À un collègue
share-pack-why = Un petit fichier, à déposer sur son Marelle pour y jouer et le modifier.
share-file = En une page web
share-file-why = Un seul fichier à envoyer aux élèves, qui se joue hors ligne dans un navigateur, sauf sur iPhone et iPad.
share-folder = Pour un site web
share-folder-why = Un dossier à déposer sur le site de l’établissement : son lien marche sur tous les appareils.
share-moodle = Pour Moodle
share-moodle-why = Un paquetage à ajouter comme activité SCORM, qui donne à Moodle la note de chaque élève.
share-going = Ce qui part
share-board = { $path } (cartes : { $cards })
share-staying = Ce qui reste chez vous : { $what }.
share-taken-out = les commentaires du plateau, l’auteur et le lieu des images et des sons
share-not-toml = Ce fichier n’est pas du TOML : il ne peut pas être partagé. Corrigez-le, ou sortez-le du dossier.
web-no-player = Le lecteur web n’est pas installé : lancez packaging/web.sh dans les sources de Marelle, ou copiez à côté du programme le dossier marelle-player d’une version publiée.
web-too-large = Cette page dépasserait { $most_mb } Mo. Raccourcissez ou retirez ses fichiers les plus lourds : { $heaviest }.
web-folder-taken = Il y a déjà autre chose ici. Choisissez un nouveau dossier, ou un nom qui finit par .html ou .zip.
web-no-script = Pour jouer, ouvrez cette page dans un navigateur. Voici ses mots.
web-too-old = Le jeu ne démarre pas : ce navigateur est peut-être trop ancien. Voici ses mots.
web-me = Moi
web-rival = Robot
web-play = Jouer
web-play-why = En solo, contre un robot si le jeu se joue à tour de rôle.
web-revise = Réviser
web-revise-why = Seulement les mots. Ceux que vous manquez reviennent.
web-class = Jouer en classe
web-class-why = En équipes, sur un grand écran. Cela ne compte pour aucun devoir.
web-grade-sent = Votre note est enregistrée.
web-grade-not-sent = Le site de l’école n’a pas encore reçu votre travail. Gardez cette page ouverte : elle réessaie.
web-no-credit = Cette visite n’est pas notée.
web-no-platform = Le site de l’école ne répond pas : votre note ne lui parviendra pas. Enregistrez votre résultat, et envoyez-le à votre professeur.
web-ungraded-teams = Cette page est faite pour des équipes devant un écran, et ne donne aucun résultat à rendre. Pour un devoir, retirez --players.
web-needs-devices = « { $game } » se joue en classe, sur les appareils des élèves : cette page ne propose que « Réviser ». Pour jouer à la maison, prenez un autre jeu.
web-needs-a-class = « { $game } » ne se joue pas en solo. Cette page le propose sur un grand écran, et les élèves n’ont que « Réviser ».
web-uses-devices = « { $game } » se sert des appareils des élèves, et une page n’en a pas. Essayez la page avant de l’envoyer.
web-not-here = Ce jeu se joue en classe.
web-ungraded-page = Rien n’est corrigé sur cette page : les élèves n’auront aucun résultat à rendre.
web-ungraded-game = Sur cette page, le jeu « { $game } » ne donne pas de note. Seul « Réviser » fait un résultat à rendre, et la page le dit aux élèves.
web-ungraded-tasks = Les cartes sans réponse ne comptent pas dans les résultats des élèves. Cette page en a { $open }.
web-name = Votre prénom et votre nom
web-save = Enregistrer mon résultat
web-save-why = Cela fait un fichier à envoyer à votre professeur.
web-not-kept = Ce navigateur ne garde rien : votre partie sera perdue si vous fermez la page.
web-no-voice = Ce navigateur n’a pas de voix française.
web-self-mark = Répondez à voix haute, puis dites comment cela s’est passé.
web-crashed = Un problème est survenu. Rechargez la page pour continuer.
web-board = Le jeu
web-who = Qui joue ?
web-go = C’est moi
web-or-new = Quelqu’un d’autre : prénom et nom
web-not-me = Ce n’est pas moi
web-saved = Votre résultat est dans vos téléchargements. Envoyez ce fichier à votre professeur.
web-play-ungraded = Pour le plaisir : ce jeu ne compte pas dans votre résultat.
result-add = Ajouter des résultats
result-waiting = À attribuer : { $waiting }.
result-left-out = Laissés de côté : { $count } ; OK dit pourquoi.
result-classes =
    { $count ->
        [one] Classe : { $classes }.
       *[other] Classes : { $classes }.
    }
result-taken = Résultats ajoutés : { $taken }. Déjà connus : { $repeated }.
result-foreign = Ce n’est pas un résultat d’élève : il est laissé de côté.
result-damaged = Ce résultat est abîmé : il est laissé de côté. Demandez à l’élève de l’enregistrer de nouveau.
result-whose = Qui est « { $name } » ?
result-signed = signé « { $name } »
result-change = Changer
result-choose = Choisir…
result-other = Autre…
result-throw-away = Jeter ce résultat
result-moved = Ce résultat est maintenant celui de { $name }, en { $class }.
result-empty = Ce résultat ne contient aucune réponse : il est laissé de côté.
result-from-the-future = Ce résultat vient d’une version plus récente de Marelle : il est laissé de côté. Mettez Marelle à jour.
result-of-the-erased = C’est le résultat d’un élève qui a été effacé : il est laissé de côté.
result-no-class = Il n’y a pas encore de classe pour ce résultat. Ouvrez un plateau, cliquez sur « Classe » pour en créer une, puis déposez-le de nouveau.
code-of = La ligne de « { $name } » est laissée de côté.
code-slip = Son code contient une erreur. Demandez à l’élève de le copier de nouveau.
code-of-another-homework = Elle est pour un devoir qu’aucune de vos classes n’a sur cet ordinateur.
code-of-another-class = Elle est pour un devoir de la classe { $class }.
code-pasted = Message collé
homework-title = Devoir
homework-set = Un devoir pour une classe
homework-set-why = Avec un objectif et une date. Chaque élève renvoie une ligne de texte.
homework-words = Mots
homework-all-words = Toute la liste ({ $count })
homework-missed-words = Les mots manqués ({ $count })
homework-earlier-words = Avec { $count } à revoir, venus d’autres listes.
homework-target = Bonnes réponses par mot
homework-due = Pour
homework-for = Classe
homework-no-class = Pas de classe : les élèves rendent un fichier.
homework-no-words = Aucune carte de ce plateau n’a de réponse à corriger.
homework-how = Envoyez la page à vos élèves. Collez ensuite leurs messages sur cette fenêtre, tous à la fois.
homework-due-on = pour le { $date }
homework-words-done = Mots : { $done } sur { $all }
homework-hardest = Les plus durs : { $words }
homework-paste = Pour les lignes de texte, copiez les messages des élèves et faites Ctrl+V.
weekday = { $day ->
        [0] lundi
        [1] mardi
        [2] mercredi
        [3] jeudi
        [4] vendredi
        [5] samedi
       *[other] dimanche
    }
web-homework = Faire le devoir
web-homework-on = Continuer le devoir
web-goal = { $all ->
        [one] 1 mot
       *[other] { $all } mots
    }, à réussir { $target ->
        [one] une fois
       *[other] { $target } fois
    }
web-goal-due = À rendre le
web-goal-so-far = Mots terminés : { $done } sur { $all }
web-goal-reached = Devoir terminé. Bravo !
web-line-why = Copiez cette ligne, et envoyez-la à votre professeur dans un message.
web-copy = Copier
web-copied = C’est copié. Collez-le dans un message à votre professeur.
help-web-class = Inscrit le devoir dans cette classe, et y ajoute ses mots à revoir
help-web-due = Le jour où il est à rendre, comme 2027-01-31 ou 31/01/2027
help-web-target = Combien de fois chaque mot doit être réussi
cli-bad-date = Écrivez un jour comme 2027-01-31 ou 31/01/2027.
cli-no-goal-for-teams = Une page avec --players est faite pour des équipes, et ne peut pas être un devoir.
