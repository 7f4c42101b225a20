### French. Model-made, and not yet read by a native speaker.
###
### The player is "vous". Colours are used as names, with no article. Nothing agrees with a player's gender, and no
### "de" or "que" stands before a name, as it might need elision. Every `file_…` name is masculine.
### U+00A0 stands before a colon and inside « », and U+202F before ; ! ? and %.
###
### marble: bille; piece: pion; hole: trou; square, cell: case; board: plateau; point of the star: pointe
### step: pas; hop: saut; chain: chaîne; ladder: échelle; route: trajet; camp: camp; target: (zone d’)arrivée
### move, one player's turn: coup; round: tour; seat: place; game: partie (the program, or Halma itself: jeu)
### par: idéal (minimum in a puzzle’s task); your best: record; crossing: traversée; puzzle: défi; streak: série
### hint: indice; review: analyse; hop over: sauter par-dessus (never "sauter une voisine", which is vulgar)
### ranked: classée; unranked: amicale; rating: cote; leaderboard: classement; house rules: règles maison
### undo: défaire ("annuler" is Cancel, in the same dialog); take back: reprendre; resign: abandonner
### table: table; save: enregistrer; backup: sauvegarde; settings: réglages; tag: balise; seed: graine
###
### Attributes: `.article` is a level inside a sentence, `.feminine` agrees with "bille" or "place", and `.spoken` is a
### route in words. A route's `.gender` only tells it from a single cell.

## The language itself

language_name = Français
language_font = Inter
language_games = halma star ugolki diamond
thousands_mark = { "\u00A0" }
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } et { $last }

## Names

game_halma = Halma
game_star = Dames chinoises
game_ugolki = Ugolki
game_diamond = Diamant
board_size = { $side }×{ $side }
board_players = { $players } joueurs
board_pieces = { $pieces } pions
variant = { $game }, { $board }
player_person = Humain
level_easy = Facile
    .article = le niveau Facile
level_normal = Normal
    .article = le niveau Normal
level_expert = Expert
    .article = le niveau Expert
level_number = Niveau { $number }
    .article = le niveau { $number }
colour_pink = Rose
colour_jade = Jade
colour_orange = Orange
colour_blue = Bleu
    .feminine = Bleue
colour_pearl = Perle
colour_violet = Violet
    .feminine = Violette
colour_amber = Ambre
rule_long = Sauts longs
rule_fifteen = 15 billes
rule_six = Partie courte
rule_closed = Pointes fermées
rule_lock = Sans retour
rule_noblock = Sans blocage
rule_even = Autant de coups
rule_places = Jusqu’au dernier
rule_teams = En équipes
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Why a record or a position cannot be read

error_file_missing = ce fichier n’existe pas
error_file_forbidden = vous n’avez pas l’autorisation de le lire
error_file_is_folder = c’est un dossier, pas un fichier
error_file_unreadable = le système n’a pas pu le lire
error_too_large = le fichier dépasse 1 Mio, ce qui est trop pour une partie
error_file_over_limit = le fichier dépasse { $mebibytes } Mio
error_empty = le fichier est vide
error_no_variant = il manque la balise Variant : un fichier de partie commence par une ligne comme [Variant "star2"]
error_line = ligne { $line } : { $reason }
error_moves_before_tags = les coups « { $text } » sont placés avant les balises
error_unclosed_comment = « { $text } » ouvre un commentaire qu’aucun « { "}" } » ne referme
error_not_a_tag = « { $text } » n’est pas une balise : écrivez-la sous la forme [Nom "valeur"]
error_tag_after_moves = la balise { $tag } est placée après les coups : un fichier contient une seule partie, balises en tête
error_tags_disagree = la balise { $tag } indique « { $text } », mais la ligne { $first_line } indique « { $first_text } »
error_player_count =
    { $found ->
        [one] « { $text } » désigne { $found } joueur, mais { $variant } a { $seats } places
       *[other] « { $text } » désigne { $found } joueurs, mais { $variant } a { $seats } places
    }
error_not_a_seed = « { $text } » n’est pas une graine : utilisez un nombre entier de 0 à { $most }
error_not_a_position = « { $text } » n’est pas une position : { $reason }
error_unclosed_variation = « { $text } » ouvre une variante qu’aucun « ) » ne referme
error_unopened_variation = « { $text } » ne referme aucune variante
error_follows_no_move = « { $text } » doit suivre un coup
error_not_a_mark = « { $text } » n’est pas un signe d’annotation : utilisez !, ?, !!, ??, !? ou ?!
error_second_mark = « { $text } » est un deuxième signe, mais un coup n’en a qu’un
error_too_deep = « { $text } » est une sous-variante de trop : les variantes s’imbriquent sur { $most } niveaux au plus
error_too_many_variation_moves = « { $text } » est un coup de trop : les variantes comptent au plus { $most } coups en tout
error_too_many_moves = « { $text } » est un coup de trop : une partie compte au plus { $most } coups
error_wrong_round = « { $text } » n’est pas le bon numéro de tour : les coups précédents mènent au tour { $round }
error_result_before_end = « { $text } » est un résultat, mais le texte continue après
error_resigner_not_seated = « { $text } » ne peut pas abandonner : ce n’est pas une place de cette partie
error_resigned_after_end = « { $text } » ne peut pas abandonner : les coups ont déjà mis fin à la partie
error_not_a_result = « { $text } » n’est pas un résultat : utilisez la lettre d’une place, draw ou *
error_result_is_win = « { $text } » n’est pas le bon résultat : { $seat } a gagné
error_result_is_open = « { $text } » n’est pas le bon résultat : la partie n’est pas terminée
error_result_is_draw = « { $text } » n’est pas le bon résultat : la partie est nulle
error_result_is_resignation = « { $text } » n’est pas le bon résultat : un abandon a mis fin à la partie, sans vainqueur
error_not_a_move = « { $text } » n’est pas un coup : séparez les cases par « - » ou « : »
error_unknown_cell = « { $text } » n’est pas un coup : { $variant } n’a pas de case « { $cell } »
error_illegal_move = « { $text } » n’est pas un coup permis pour { $colour } : { $reason }
error_no_hop = aucun saut ne mène de { $from } à { $to }
error_game_over = la partie est terminée
error_no_piece = il n’y a pas de pion en { $from }
error_not_your_piece = le pion en { $from } appartient à un autre joueur
error_goes_nowhere = un coup doit finir sur une autre case
error_occupied = la case { $to } est occupée
error_unreachable = aucune chaîne de sauts ne mène en { $to }
error_returns_to_camp = un pion sorti de son camp ne peut plus s’y arrêter
error_must_leave_camp = un pion qui peut sortir de son camp doit en sortir
error_position_parts = une position comporte trois éléments (les rangées, la place qui doit jouer et le tour), et non { $found }
error_row_count = { $variant } a { $expected } rangées, et non { $found }
error_row_length =
    { $expected ->
        [one] la rangée { $row } en partant du haut doit avoir { $expected } case, et non { $found }
       *[other] la rangée { $row } en partant du haut doit avoir { $expected } cases, et non { $found }
    }
error_row_symbol = la rangée { $row } en partant du haut contient { $symbol }, qui n’est ni un nombre ni une place de cette partie
error_army_size =
    { $found ->
        [one] la place { $seat } a { $found } pion, mais il lui en faut de 1 à { $most }
       *[other] la place { $seat } a { $found } pions, mais il lui en faut de 1 à { $most }
    }
error_turn = « { $text } » n’est pas une place de cette partie, et ne peut donc pas jouer
error_round = « { $text } » n’est pas un numéro de tour : utilisez un nombre entier à partir de 1
error_unknown_variant = « { $text } » n’est pas une variante : utilisez { $choices }
error_unknown_seat = « { $text } » n’est pas une place : utilisez { $choices }
error_unknown_level = « { $text } » n’est pas un niveau : utilisez { $choices }
error_unknown_player = « { $text } » n’est pas un joueur : utilisez { $choices }
error_unknown_rule = « { $text } » n’est pas une règle maison : utilisez { $choices }
error_unsuited_rule = { $variant } n’admet pas la règle maison « { $rule } »
error_clashing_rules = les règles maison « { $first } » et « { $second } » sont incompatibles
error_finished = « { $text } » n’est pas la liste des places qui ont fini : elle doit citer une fois chaque place sans pion, et aucune autre
error_locked = avec la règle maison « lock », un pion entré dans sa zone d’arrivée doit y rester
error_closed = avec la règle maison « closed », un coup ne peut pas finir dans une pointe autre que celles de départ et d’arrivée
error_choices = { $first } ou { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma et Dames chinoises, contre l’ordinateur ou entre amis.
page_loading = Chargement…
page_loading_share = Chargement… { $percent } %
page_loaded = Mise en place des billes…
page_game = Ce lien ouvre une partie.
page_invitation = On vous invite à une partie en ligne.
page_room_invitation = On vous invite dans une salle de club.
page_no_script = Le jeu a besoin de JavaScript. Autorisez-le pour ce site, puis rechargez la page.
page_download = Impossible de télécharger le jeu
page_download_advice = Vérifiez votre connexion, puis réessayez. Vos parties enregistrées sont intactes.
page_no_wasm = Ce navigateur ne peut pas lancer le jeu
page_no_wasm_advice = Le jeu a besoin de WebAssembly, qui est ici désactivé ou trop ancien. Essayez un navigateur à jour.
page_no_webgl = Ce navigateur ne peut pas afficher le jeu
page_no_webgl_advice = Le jeu a besoin de WebGL 2. Activez l’accélération graphique dans les paramètres, ou essayez un autre navigateur.
page_graphics_lost = L’affichage a été interrompu
page_graphics_lost_advice = Le navigateur a réinitialisé son affichage. Les parties sont enregistrées après chaque coup : vous pouvez continuer.
page_crash = Un problème est survenu
page_crash_advice = Le jeu s’est arrêté. Les parties sont enregistrées après chaque coup : vous pouvez continuer.
page_back_to_game = Retour au jeu
page_details = Détails
page_window_blocked = Le navigateur a bloqué la nouvelle fenêtre. Ouvrez la page d’ici.
page_install_offer = Installez le jeu pour le lancer d’un geste, même hors ligne.
page_at_risk = Safari efface vos parties après une semaine sans visite.
page_keep = Les mettre à l’abri
page_keep_title = Mettez vos parties à l’abri
page_keep_back_up = Enregistrez une sauvegarde. Elle contient vos parties, vos points, votre série et vos places : gardez-la pour vous.
page_keep_save = Sauvegarder
page_keep_home_screen = Touchez « Partager », puis « Sur l’écran d’accueil ». Safari n’efface rien dans le jeu installé.
page_keep_dock = Dans le menu Fichier, choisissez « Ajouter au Dock ». Safari n’efface rien dans le jeu installé.
page_keep_restore = Ouvrez le jeu installé. Il demande la sauvegarde et reprend tout.
page_bring_games = Vous avez déjà joué dans Safari ? Reprenez vos parties avec la sauvegarde que vous y avez enregistrée.
page_install = Installer
page_update_ready = Une nouvelle version est prête.
page_update = Mettre à jour
page_not_now = Plus tard
page_paste_here = Collez ici
page_copy_by_hand = Le navigateur n’a pas copié le lien. Copiez-le d’ici.

## The server's pages

site_name = Halma & Dames chinoises
site_title = { $page } · { site_name }
site_play = Jouer
site_leaderboard = Classement
site_account = Compte
site_wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }

site_points_for_winning = Points par victoire contre l’ordinateur : { $levels }.
site_level_points = { $level } ({ $points })
site_boards = Plateaux
site_overall = Général
site_nobody_has_won = Personne n’a encore gagné ici. À vous d’ouvrir le bal.
site_column_rank = Rang
site_column_player = Joueur et record
site_column_points = Points
site_you = Vous
site_best_win =
    { $moves ->
        [one] { $level } en { $moves } coup
       *[other] { $level } en { $moves } coups
    }
site_pages = Pages
site_previous = Précédente
site_next = Suivante
site_page_of = Page { $page } sur { $pages }
site_sign_in_for_rank = Connectez-vous pour voir votre rang

site_sign_in = Se connecter
site_player_name = Nom
site_name_hint = Visible par tous. { $most } caractères au plus.
site_password = Mot de passe
site_password_hint = Au moins { $least } caractères.
site_show_password = Afficher le mot de passe
site_hide_password = Masquer le mot de passe
site_repeat_password = Retapez-le, par sécurité (facultatif)
site_new_here = Première visite ?
site_have_account = Déjà un compte ?
site_create_an_account = Créer un compte
site_create_account = Créer le compte
site_create_from_game = Première visite ? Créez un compte depuis le jeu.

site_enter_code = Saisissez le code affiché dans le jeu.
site_code = Code
site_continue = Continuer
site_compare_code = Ne continuez que si votre propre jeu affiche ce code.
site_confirm_code = Confirmer le code
site_will_sign_in_as = Le jeu sera connecté au compte { $name }
site_not_you = Ce n’est pas vous ?
site_use_another_account = Changer de compte
site_confirm = Confirmer
site_deny = Refuser
site_signed_in = Connexion réussie
site_welcome = Bienvenue, { $name }
site_back_to_game = Fermez cette page et retournez au jeu. Il enverra vos victoires tout seul.
site_denied = Connexion refusée
site_denied_hint = Le jeu n’a pas été connecté. Vous pouvez fermer cette page.

site_save_recovery_code = Notez votre code de secours
site_save_recovery_code_hint = C’est le seul moyen de retrouver votre compte si vous oubliez votre mot de passe, et il ne s’affiche qu’une fois.
site_forgot_password = Mot de passe oublié ?
site_remember_password = Il vous est revenu ?
site_reset_your_password = Nouveau mot de passe
site_recovery_code = Code de secours
site_recovery_code_hint = Les 20 lettres que vous deviez noter.
site_reset_password = Réinitialiser
site_get_recovery_code =
    { $has_code ->
        [yes] Renouveler le code de secours
       *[no] Obtenir un code de secours
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Un code de secours permet de remplacer un mot de passe oublié. En créer un nouveau annule l’ancien.
       *[no] Vous n’en avez pas encore. Sans lui, impossible de remplacer un mot de passe oublié.
    }
site_make_recovery_code = Créer un code

site_your_account = Votre compte
site_games_account = Le jeu utilise le compte { $name }
site_browser_has_other = Ce navigateur est connecté à un autre compte. Connectez-vous ici pour passer à celui du jeu.
site_browser_has_none = Ce navigateur n’y est pas encore connecté.
site_standing = Rang { $rank } · { $points } · { $wins }
site_no_wins = Pas encore de victoire. Battez l’ordinateur pour gagner des points.
site_sign_out = Déconnecter ce navigateur
site_sign_out_everywhere = Se déconnecter partout
site_sign_out_hint = Les jeux connectés depuis ce navigateur sont déconnectés avec lui.
site_signed_out = Ce navigateur est déconnecté, ainsi que les jeux connectés depuis celui-ci.
site_signed_out_everywhere = Tous les jeux et navigateurs sont déconnectés.
site_change_your_name = Changer de nom
site_new_name = Nouveau nom
site_change_name = Changer le nom
site_renamed = Le nom a été changé. Connectez-vous désormais avec le nouveau.
site_change_your_password = Changer de mot de passe
site_change_password_hint = Vos jeux et vos autres navigateurs seront déconnectés, et vous recevrez un nouveau code de secours.
site_your_password = Votre mot de passe
site_current_password = Mot de passe actuel
site_new_password = Nouveau mot de passe
site_change_password = Changer le mot de passe
site_password_changed = Le mot de passe a été changé. Vos jeux doivent se reconnecter, et les anciens codes de secours ne sont plus valables.
site_delete_your_account = Supprimer votre compte
site_delete_hint = Votre nom, vos victoires et votre rang seront effacés pour de bon. Les scores restent sur vos appareils.
site_delete_account = Supprimer le compte
site_deleted = Le compte et ses victoires ont été supprimés.

site_trouble = Cela n’a pas marché
site_not_found = Page introuvable
site_to_leaderboard = Voir le classement
site_no_such_page = Il n’y a pas de page à cette adresse. Elle est peut-être mal saisie ou périmée.
site_wrong_method = Cette adresse ne peut pas s’ouvrir de cette façon.
site_bad_address = Une partie de cette adresse est mal saisie ou tronquée.
site_unknown_board = Aucun plateau ne s’appelle « { $name } ».
site_page_size = Une page affiche de 1 à { $most } joueurs. Modifiez « per_page » dans l’adresse.
site_bad_form = Le formulaire n’a pas pu être lu. Revenez en arrière, rechargez-le et réessayez.
site_form_cut_off = Le formulaire est arrivé incomplet. Vérifiez votre connexion et réessayez.
site_form_too_large = Le formulaire contient beaucoup trop de texte. Revenez en arrière et raccourcissez-le.
site_stale_form = Le formulaire avait expiré, ou les cookies sont bloqués. Rien n’a été modifié ; réessayez.
site_busy = Trop de personnes se connectent en même temps. Réessayez dans un instant.
site_database_busy = Le serveur est occupé. Réessayez dans un instant.
site_fault = Le serveur a rencontré un problème. Réessayez plus tard.
site_sign_in_first = Connectez-vous d’abord.
site_name_empty = Choisissez un nom.
site_name_too_long = Un nom compte au plus { $most } caractères, et celui-ci en a { $length }.
site_name_invisible = Le nom contient un caractère invisible, { $number }. Retapez-le.
site_name_not_in_font = Le jeu ne peut pas afficher « { $symbol } » ({ $number }). Il connaît les lettres latines, grecques, cyrilliques et coréennes, et les caractères chinois et japonais courants.
site_name_taken = Ce nom est déjà pris. Choisissez-en un autre, ou connectez-vous si c’est le vôtre.
site_unknown_name = Aucun compte ne porte ce nom.
site_unknown_account = Le compte du jeu n’existe plus sur ce serveur. Reconnectez-vous depuis le jeu.
site_password_length = Un mot de passe compte de { $least } à { $most } caractères.
site_passwords_differ = Les deux mots de passe sont différents. Retapez-les.
site_wrong_password = Le mot de passe est incorrect.
site_wrong_recovery_code = Ce n’est pas le code de secours de ce compte. Seul le plus récent est valable.
site_bad_code = Un code se compose de huit consonnes, comme BCDF-GHJK.
site_unknown_code = Ce code est mal saisi, déjà utilisé ou expiré. Vérifiez-le, ou demandez-en un autre dans le jeu.
site_too_many_codes = Trop de codes incorrects.
site_too_many_accounts = Trop de comptes créés depuis cette adresse.
site_too_many_sign_ins = Trop de tentatives de connexion depuis cette adresse.
site_too_many_passwords = Trop de mots de passe incorrects.
site_too_many_passwords_for_account = Trop de mots de passe incorrects pour ce compte.
site_too_many_recovery_codes = Trop de codes de secours incorrects.
site_try_again =
    { $minutes ->
        [one] Réessayez dans une minute.
       *[other] Réessayez dans { $minutes } minutes.
    }

## Files and storage

file_damaged = { $what } est endommagé : le jeu continue sans lui. Rien d’autre n’est perdu. Au cas où il serait réparable, il est conservé sous le nom { $kept } dans { $place }.
file_newer = { $what } vient d’une version plus récente du jeu. Il est conservé sous le nom { $kept } dans { $place }. Pour l’utiliser, mettez le jeu à jour et renommez ce fichier en { $file }.
storage_failed = Impossible d’enregistrer les parties et les réglages dans { $place } : { $why }. Vous pouvez quand même jouer, et le jeu réessaie tant qu’il reste ouvert.
storage_unreadable = Une partie des données enregistrées dans { $place } ne peut pas être ouverte : { $why }. Elle reste intacte, et le jeu continue sans elle.
storage_full = l’espace de stockage est plein
storage_blocked = le stockage est bloqué
this_browser = ce navigateur
file_kind_records = Fichiers de partie
file_kind_all = Tous les fichiers
no_file_dialog = ce système n’a pas de sélecteur de fichiers (sous Linux, installez xdg-desktop-portal ou zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Passer en plein écran, ou revenir à la fenêtre
file_window = Le fichier de la taille de la fenêtre
desktop_no_graphics = Le jeu ne peut pas démarrer, car il n’a trouvé aucun pilote graphique utilisable. Il lui faut { $needs }. Installez ou mettez à jour le pilote de votre carte graphique, puis réessayez.
desktop_graphics_of_windows = Direct3D 12 ou Vulkan
desktop_no_window = Le jeu ne peut pas démarrer, car il n’a pas pu ouvrir de fenêtre.
app_crash = Un problème est survenu et le jeu s’est arrêté. Les parties sont enregistrées après chaque coup : relancez-le pour continuer.
desktop_log_kept = Les détails sont dans { $place }
desktop_log_not_kept = Les détails n’ont pas pu être enregistrés dans { $place } : { $why }.

## Trouble with the server

server_no_connection = Le classement est inaccessible. Vérifiez votre connexion.
server_host_error = Le classement est inaccessible : son hébergeur a renvoyé l’erreur { $status }.
server_foreign_page = Le classement est inaccessible : une page web a répondu à sa place. Si ce réseau a une page de connexion, ouvrez-la d’abord.
server_no_leaderboard = Il n’y a pas de classement à cette adresse.
server_code_denied = Le code a été refusé dans le navigateur.
server_code_expired = Le code a expiré.
server_busy = Le classement est surchargé. Réessayez dans quelques minutes.
server_error = Le classement a rencontré un problème. Réessayez plus tard.
server_refusal = Le serveur a refusé la demande. Il faut peut-être une version plus récente du jeu.
win_unchecked = Le serveur a une autre version de l’ordinateur ou des règles, et ne peut pas rejouer la partie.
win_refused = La partie n’a pas été validée par le serveur.

## Phones

no_file_chooser = cet appareil n’a pas d’application pour choisir un fichier
file_not_written = le système n’a pas pu écrire le fichier

## Controls

ok = OK
back = Retour
close = Fermer
cancel = Annuler
try_again = Réessayer
option = { $group } : { $option }
sentence = { $words }.
spoken_button = { $words }, bouton.
spoken_slider = { $words }, curseur, { $value } sur { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, activé.
       *[no] { $words }, désactivé.
    }

## The board

board_name = Plateau. Les flèches pour choisir, Entrée pour jouer
board_name_editable = Plateau. Les flèches pour choisir, Entrée pour poser ou retirer
whole_board = Tout le plateau
leave_board = Quitter le plateau
dismiss = Fermer
moved_out_of_view = { $colour } a joué de { $from } à { $to }, hors champ.
cell_yours =
    { $game ->
        [star] votre bille
       *[halma] votre pion
    }
cell_piece =
    { $game ->
        [star] bille { FORM($colour, "feminine") }
       *[halma] pion { $colour }
    }
cell_empty = libre
cell_at_best = au mieux { $progress }
cell_in_target = dans la zone d’arrivée
way_step = un pas
way_unmarked = sans repère
hops =
    { $hops ->
        [one] { $hops } saut
       *[other] { $hops } sauts
    }
gain_none = de côté
gain_forward = { $gain } en avant
gain_back = { $loss } en arrière

## A game in words

seat_name =
    { $you ->
        [yes] Vous
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] À vous de jouer
       *[no] À { $colour } de jouer
    }
thinking = { $colour } réfléchit
moving = { $colour } joue
you_are_moving = Vous jouez
replay_move = Revoir le dernier coup joué par { $colour }, { FORM($route, "spoken") }
draw = Partie nulle
game_over = Partie finie
wins = { $colour } gagne
played_by_computer = { $colour }, c’est l’ordinateur ({ $level }).
team_wins = L’équipe { $colour } gagne
partners_win = { $colour } et { $partner } gagnent
nth =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
    .feminine =
        { $place ->
            [1] 1re
           *[other] { $place }e
        }
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Vous avez fini à la { FORM($place, "feminine") } place.
       *[no] { $colour } a fini à la { FORM($place, "feminine") } place.
    }
finished_before_partner =
    { $you ->
        [yes] Vous avez fini. À { $partner } de conclure.
       *[no] { $colour } a fini. À { $partner } de conclure.
    }
finished_by_anti_block = La zone d’arrivée était pleine, et avec la règle antiblocage, les autres couleurs comptent aussi.
partner_is_home = Fini
reason_partners = { $colour } et { $partner } ont fini leur traversée.
you_win =
    { $heading ->
        [yes] Vous gagnez !
       *[no] Vous gagnez
    }
across =
    { $heading ->
        [yes] Traversée réussie !
       *[no] Traversée finie
    }
reason_draw = Le tour { $round } s’est achevé sans vainqueur.
reason_both_arrived = Les deux couleurs sont arrivées au même tour.
reason_in_camp =
    { $you ->
        [yes] Il vous restait un pion dans votre camp à la fin du tour { $round }.
       *[no] { $colour } avait un pion dans son camp à la fin du tour { $round }.
    }
reason_both_in_camp = Chaque couleur avait un pion dans son camp à la fin du tour { $round }.
reason_more_in_target = Après le tour { $round }, on a compté les pions arrivés : { $most } contre { $fewest }.
reason_as_many_in_target = Après le tour { $round }, on a compté les pions arrivés : { $most } partout.
reason_resigned =
    { $you ->
        [yes] Vous avez abandonné.
       *[no] { $colour } a abandonné.
    }
reason_filled =
    { $you ->
        [yes] Vous avez rempli votre zone d’arrivée.
       *[no] { $colour } a rempli sa zone d’arrivée.
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Vous avez fini en { $moves } coup.
               *[other] Vous avez fini en { $moves } coups.
            }
       *[no]
            { $moves ->
                [one] { $colour } a rempli sa zone d’arrivée en { $moves } coup.
               *[other] { $colour } a rempli sa zone d’arrivée en { $moves } coups.
            }
    }
reason_anti_block =
    { $you ->
        [yes] Votre zone d’arrivée est pleine. Avec la règle antiblocage, les autres couleurs y comptent aussi.
       *[no] Pour { $colour }, la zone d’arrivée est pleine. Avec la règle antiblocage, les autres couleurs y comptent aussi.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] La bille entourée en { $cells } a compté.
               *[other] Les billes entourées en { $cells } ont compté.
            }
       *[halma]
            { $count ->
                [one] Le pion entouré en { $cells } a compté.
               *[other] Les pions entourés en { $cells } ont compté.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] Le trou entouré en { $cells } est inaccessible, et a compté aussi.
               *[other] Les trous entourés en { $cells } sont inaccessibles, et ont compté aussi.
            }
       *[halma]
            { $count ->
                [one] La case entourée en { $cells } est inaccessible, et a compté aussi.
               *[other] Les cases entourées en { $cells } sont inaccessibles, et ont compté aussi.
            }
    }
reason_stuck =
    { $you ->
        [yes] Vous n’avez aucun coup possible.
       *[no] { $colour } n’a aucun coup possible.
    }
round = Tour { $round }
from_to =
    { GENDER($from) ->
        [route] { $from } → { $to }
       *[other] { $from } → { $to }
    }
    .gender = route
    .spoken =
        { GENDER($from) ->
            [route] { FORM($from, "spoken") }, puis { $to }
           *[other] de { $from } à { $to }
        }
moved =
    { $you ->
        [yes] Vous avez joué { FORM($route, "spoken") }.
       *[no] { $colour } a joué { FORM($route, "spoken") }.
    }
moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
nothing = rien
army = { $name } : { $cells }.
board_read_out = Tour { $round }. { $armies } Reste à remplir : { $open }.
camp_rule_return = Règle du camp : un pion sorti de son coin de départ ne peut plus s’y arrêter.
camp_rule_leave = Règle du camp : ce pion peut sortir de son coin de départ, il doit donc s’arrêter dehors.
refused_by_closed = Pointes fermées : on peut traverser une autre pointe de l’étoile, mais pas s’y arrêter.
refused_by_lock =
    { $game ->
        [star] Sans retour : une bille ne peut plus sortir de sa zone d’arrivée.
       *[halma] Sans retour : un pion ne peut plus sortir de sa zone d’arrivée.
    }
piece_stuck =
    { $game ->
        [star] Cette bille ne peut aller nulle part.
       *[halma] Ce pion ne peut aller nulle part.
    }
piece_foreign =
    { $game ->
        [star] C’est à { $colour } de jouer. Choisissez une de ses billes.
       *[halma] C’est à { $colour } de jouer. Choisissez un de ses pions.
    }

## The menu

menu = Menu
new_game = Nouvelle partie
restart = Recommencer
resign = Abandonner
save_as_file = Enregistrer sous…
copy_link = Partager l’analyse
share_picture = Partager en image
picture_position = Cette position
picture_game = Toute la partie
picture_making = Création de l’image, { $percent } %
picture_ready = Votre image est prête.
picture_not_saved = L’image n’a pas été enregistrée : { $why }.
picture_not_made = Impossible de créer l’image : { $why }.
picture_needs_network = il faut une connexion à Internet la première fois
picture_needs_reload = le jeu a été mis à jour, rechargez donc la page
picture_failed = cet appareil manque peut-être de mémoire
title_screen = Accueil

## Playing

ranked = Classée
unranked = Amicale
par = Idéal : { $par }
ranked_meaning = Une victoire rapporte des points, et le résultat modifie votre cote. Après un coup défait ou un indice, la partie ne compte plus : on vous demande donc d’abord votre accord.
unranked_meaning = Cette partie ne rapporte aucun point et ne change pas votre cote. Les points se gagnent seul contre un même niveau de l’ordinateur, sans règle maison, coup défait ni indice.
par_meaning = L’« idéal » est le plus petit nombre de coups connu pour traverser ce plateau. Essayez de vous en approcher.
looking_back = Ceci est une position passée.
back_to_present = Retour au jeu
no_moves_yet = Les coups s’afficheront ici. Choisissez-en un pour le revoir.
move_number = Coup { $number }
game_is_over = La partie est finie
pieces_arrived = { $arrived } sur { $all }
undo = Défaire
redo = Refaire
hint = Indice
hint_is = Indice : { FORM($route, "spoken") }.
hint_piece =
    { $game ->
        [star] Indice : jouez la bille en { $cell }.
       *[halma] Indice : jouez le pion en { $cell }.
    }
again = Rejouer
rematch = Revanche
see_the_board = Voir le plateau
end_game = Terminer
next_game_unblocked = Jouer « Sans blocage »
skip_to_end = Passer à la fin
send_link = Envoyer
copy_move = Copier
paste_link = Coller lien
send_result = Envoyer le résultat
advice_send_link = envoyez le lien
evening_tally = Victoires de la soirée
tally_of = { $name } : { $wins }
player_by_link = Par lien
hand_over_advice = Une place peut être confiée à l’ordinateur ou à quelqu’un d’autre, et reprise à tout moment.
hand_over_question = Changer de joueur ?
hand_over = Changer
let_computer_play = Laisser jouer l’ordinateur
leaving_upshot =
    { $has_winner ->
        [yes] Abandonner met fin à la partie pour tout le monde. Sinon, l’ordinateur peut prendre le relais.
       *[no] Abandonner met fin à la partie pour tout le monde, sans vainqueur. Sinon, l’ordinateur peut prendre le relais.
    }
tip_goal =
    { $game ->
        [star] Amenez toutes vos billes ici. Commencez par celle qui brille.
       *[halma] Amenez tous vos pions dans ce coin. Commencez par celui qui brille.
    }
tip_zoom = Écartez deux doigts sur le plateau pour l’agrandir.
advice_pick_piece =
    { $game ->
        [star] jouez une bille
       *[halma] jouez un pion
    }
advice_pick_destination =
    { $game ->
        [star] visez un trou jaune
       *[halma] visez une case jaune
    }
advice_tap_again = touchez à nouveau
advice_finding_hint = indice en cours
advice_hint_again = un autre Indice montre le coup
advice_hint_shown = voici un bon coup
advice_anti_block = règle antiblocage active
turn_skipped =
    { $you ->
        [yes] Vous n’avez aucun coup possible et passez votre tour.
       *[no] { $colour } n’a aucun coup possible et passe son tour.
    }
anti_block_ahead =
    { $game ->
        [star] Dès le tour { $round }, la règle antiblocage s’applique : vous gagnez si votre zone d’arrivée est pleine, avec au moins une bille à vous.
       *[halma] Dès le tour { $round }, la règle antiblocage s’applique : vous gagnez si votre zone d’arrivée est pleine, avec au moins un pion à vous.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Dernier coup ! Sortez le pion entouré de votre camp, ou vous perdez.
               *[other] Vous avez { $turns } coups pour sortir les pions entourés de votre camp, ou vous perdez.
            }
       *[no]
            { $turns ->
                [one] { $colour } a { $turns } coup pour vider son camp, ou perd.
               *[other] { $colour } a { $turns } coups pour vider son camp, ou perd.
            }
    }
deadline_missed =
    { $you ->
        [yes] Vous avez un pion dans votre camp, et plus aucun coup pour le sortir.
       *[no] { $colour } a un pion dans son camp, et plus aucun coup pour le sortir.
    }
deadline_count =
    { $rounds ->
        [one] Il reste { $rounds } tour. Ensuite, qui a le plus de pions à l’arrivée gagne.
       *[other] Il reste { $rounds } tours. Ensuite, qui a le plus de pions à l’arrivée gagne.
    }
round_of = Tour { $round } sur { $last }
return_to_camp_question = Revenir dans votre camp ?
return_to_camp_upshot = À partir du tour { $round }, un pion dans votre camp vous fait perdre.
move_anyway = Y aller
last_answer =
    { $you ->
        [yes] Vous avez un dernier coup, pour en avoir joué autant. Remplissez aussi votre arrivée, et la partie est nulle.
       *[no] { $colour } a un dernier coup, pour en avoir joué autant. Si son arrivée se remplit aussi, la partie est nulle.
    }
full_too_early =
    { $you ->
        [yes] Votre zone d’arrivée est pleine, mais une autre couleur s’y trouve. Cela ne fait gagner qu’à partir du tour { $round } : gardez-la pleine.
       *[no] Pour { $colour }, la zone d’arrivée est pleine, mais une autre couleur s’y trouve. Cela ne fait gagner qu’à partir du tour { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] Le reste de votre zone d’arrivée est inaccessible. Cela vous fera gagner à partir du tour { $round }.
       *[no] { $colour } ne peut pas atteindre le reste de sa zone d’arrivée. Cela lui donnera la victoire à partir du tour { $round }.
    }
blocking =
    { $yours ->
        [yes] Votre pion empêche { $colour } de finir.
       *[no]
            { $your_target ->
                [yes] { $blocker } a un pion qui bloque votre zone d’arrivée.
               *[no] { $blocker } a un pion qui empêche { $colour } de finir.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Sortez-le, ou abandonnez.
       *[no] Laissez-lui une issue, et il s’en ira.
    }
game_too_long = Cette partie a atteint le maximum de { $most } coups. Revenez en arrière, ou lancez une nouvelle partie.
opponents_title = Adversaires
players_title = Joueurs
opponents =
    { $opponents ->
        [one] { $opponents } adversaire
       *[other] { $opponents } adversaires
    }
leaves_people_out =
    { $people ->
        [one] Exclut { $people } personne
       *[other] Exclut { $people } personnes
    }
star2_detail = Face à face
three_seats_detail = Une course à trois
star4_detail = Deux duels croisés
star6_detail = Toute l’étoile
level_title = Niveau
level_mixed = Mixte
level_easy_detail = Fait des erreurs de débutant
level_normal_detail = Prévoit quelques coups
level_expert_detail = Enchaîne les sauts sans perdre un coup
level_1_detail = Pour les petits et pour débuter
level_3_detail = Prévoit un peu, rate beaucoup
level_4_detail = Rate quelques longues chaînes
level_6_detail = Commence à prévoir des séries de sauts
level_7_detail = Prévoit ses sauts, mais en manque
level_8_detail = Évite de vous offrir des sauts
level_9_detail = Ne rate rien
all_levels = Les dix niveaux
level_suggested = Conseillé : { $level }
level_suggested_detail = Conseillé : une chance sur deux de gagner
level_suits = À ce niveau, vous devriez gagner une fois sur deux.
level_would_suit = Vous feriez jeu égal avec { FORM($level, "article") }.
try_level = Essayer { $level }
margin_none = Impossible de faire plus serré.
margin_ahead =
    { $moves ->
        [one] L’avance était d’environ un coup.
       *[other] L’avance était d’environ { $moves } coups.
    }
margin_behind =
    { $moves ->
        [one] Il vous manquait environ un coup.
       *[other] Il vous manquait environ { $moves } coups.
    }
rating_is = Cote
rating_guess = Cote, provisoire
rating_rose = Cote (+{ $change })
rating_fell = Cote (–{ $change })
restart_question = Nouvelle partie ?
restart_upshot = La partie en cours est conservée dans « Parties ».
start_again = Recommencer
resign_question =
    { $you ->
        [yes] Abandonner ?
       *[no] { $colour } abandonne ?
    }
resign_upshot = L’adversaire gagne.
undo_question = Défaire votre coup ?
hint_question = Voir un indice ?
show_hint = Voir l’indice
unrank_upshot = La partie devient amicale : elle n’est plus classée, et la gagner ne rapporte aucun point.
undo_after_end_upshot = Le résultat est maintenu. Vous continuez dans une copie non classée de la partie.
crossing_hint_upshot = Cette traversée ne pourra plus devenir votre record.

## How to play

how_to_play = Règles
game = Jeu
help_goal = Le but
help_goal_halma = Menez tous vos pions de votre coin de départ, le camp, au coin opposé, votre zone d’arrivée. Le premier qui la remplit gagne. À chaque tour, vous déplacez un seul pion, et il n’y a jamais de prise.
help_step = Le pas
help_step_halma = Un pion peut faire un pas vers toute case voisine libre : en ligne droite ou en diagonale, en avant ou en arrière. Choisissez un pion, et toutes les cases où il peut aller deviennent jaunes.
help_hop = Le saut
help_hop_halma = Il peut aussi sauter par-dessus un pion voisin de n’importe quelle couleur, vers la case libre juste derrière. De là, il peut sauter encore, changer de direction et s’arrêter après n’importe quel saut. Un coup, c’est un pas ou des sauts, jamais les deux.
help_camp_rule = La règle du camp
help_camp_rule_halma = Un pion sorti de votre camp peut le traverser, mais pas s’y arrêter. Si vous jouez un pion qui s’y trouve encore, il doit en sortir ; il ne peut se déplacer dans le camp que si aucun coup ne l’en fait sortir.
help_no_move = Aucun coup possible
help_no_move_halma = Il est interdit de passer son tour. À deux, le joueur qui n’a aucun coup possible perd la partie. À quatre, c’est au suivant de jouer.
help_anti_block_rule = La règle antiblocage
help_anti_block_rule_halma = Nous l’avons ajoutée pour les grands plateaux, où un pion attardé peut se faire enfermer dans son coin. À partir du tour 50 sur 10×10, 80 sur 16×16 et 60 à quatre joueurs, vous gagnez aussi quand votre zone d’arrivée est pleine et contient au moins un de vos pions. Sur 8×8, cette règle n’existe pas : un pion resté dans son camp bloque tant qu’il ne bouge pas.
help_build_ladders = Bâtissez des échelles
help_build_ladders_text = Alignez vos pions en laissant un vide entre chacun : ceux de derrière pourront parcourir toute la ligne en un seul coup. Vos adversaires peuvent emprunter vos échelles, et vous les leurs.
help_keep_together = Restez groupés
help_keep_together_text = Un pion isolé n’a rien à sauter, et il se traîne. Avancez en colonne, et faites bondir les pions de l’arrière jusqu’en tête.
help_leave_home_early = Sortez tôt du camp
help_leave_home_early_text = C’est votre dernier pion qui décide de la course, pas le premier. Sortez ceux du fond tant qu’ils ont encore de quoi sauter.
help_fill_the_target_from_the_back = Remplissez l’arrivée par le fond
help_fill_the_target_from_the_back_text = Envoyez les premiers arrivés tout au fond. S’ils s’arrêtent à l’entrée, vous perdrez des coups à dégager le passage.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, chirurgien à Boston, invente le jeu en 1883 pour un plateau de 16 cases sur 16. Sur les plateaux plus petits, la course est plus rapide.
help_name = Le nom
help_name_halma = Halma veut dire « saut » en grec. Son descendant le plus connu reprend les mêmes sauts sur une étoile : ce sont les Dames chinoises, aussi appelées Sternhalma.
help_rules = Les règles
help_strategy = Stratégie
help_history = Histoire
help_goal_star = Menez vos dix billes dans la pointe opposée de l’étoile, votre zone d’arrivée, entourée de pointillés. Le premier qui la remplit gagne. On joue dans le sens des aiguilles d’une montre, une bille à la fois, et il n’y a jamais de prise.
help_step_star = Une bille peut faire un pas vers l’un des six trous voisins, s’il est libre. Elle peut traverser toutes les pointes de l’étoile et s’y arrêter. Choisissez une bille, et tous les trous où elle peut aller deviennent jaunes.
help_hop_star = Elle peut aussi sauter par-dessus une bille voisine de n’importe quelle couleur, vers le trou libre juste derrière. De là, elle peut sauter encore, changer de direction et s’arrêter après n’importe quel saut. Un coup, c’est un pas ou des sauts, jamais les deux.
help_anti_block_rule_star = Une bille restée dans son camp ne peut pas gâcher la partie. À partir du tour 30, vous gagnez aussi quand les dix trous de votre zone d’arrivée sont occupés, dont au moins un par une de vos billes.
help_no_move_star = Il est interdit de passer son tour, mais si vous n’avez aucun coup possible, c’est au suivant de jouer.
help_draw = Partie nulle
help_draw_star = Si personne n’a gagné à la fin du tour 300, la partie est nulle.
help_child_of_halma = Un enfant du Halma
help_child_of_halma_star = Le jeu en étoile descend du Halma, que George Howard Monks a inventé à Boston en 1883 et baptisé du mot grec qui signifie « saut ».
help_neither_chinese_nor_checkers = Ni dames ni chinoises
help_neither_chinese_nor_checkers_star = Le jeu est né en Allemagne, où il s’appelle toujours Sternhalma, « Halma en étoile ». Plus tard, des marchands de jouets américains l’ont rebaptisé « Chinese Checkers », d’où son nom français.
help_goal_ugolki = Menez tous vos pions de votre coin de départ, le camp, au coin opposé, votre zone d’arrivée. À chaque tour, vous déplacez un seul pion, et il n’y a jamais de prise. On joue avec 9, 10 ou 12 pions.
help_step_ugolki = Un pion peut faire un pas vers une case voisine libre : en avant, en arrière ou de côté, mais jamais en diagonale.
help_hop_ugolki = Il peut aussi sauter par-dessus un pion voisin de n’importe quelle couleur, vers la case libre juste derrière. De là, il peut sauter encore et changer de direction, mais jamais en diagonale.
help_last_answer = Le dernier coup
help_last_answer_ugolki = Si la première couleur remplit sa zone d’arrivée, la seconde a encore un coup, pour en avoir joué autant. Si elle remplit alors la sienne, la partie est nulle.
help_leave_camp = 40 tours pour sortir
help_leave_camp_ugolki = Dès la fin du tour 40, un pion dans votre propre camp vous fait perdre. Si chaque couleur en a un, la partie est nulle. À partir du tour 30, ces pions sont entourés.
help_count = Le décompte du tour 80
help_count_ugolki = Si personne n’a gagné à la fin du tour 80, qui a le plus de pions à l’arrivée gagne. À égalité, la partie est nulle.
help_little_corners = Les petits coins
help_little_corners_ugolki = Ugolki signifie « petits coins » en russe. C’est le Halma de la Russie et de ses voisins : il suffit d’un échiquier et de pions de dames.
help_goal_diamond = Menez vos dix billes à la pointe opposée de la petite étoile, votre zone d’arrivée. Elle comprend les six trous de la pointe et la rangée de quatre attenante : deux pointes voisines partagent donc un trou d’angle.
help_small_star = La petite étoile
help_small_star_diamond = Au Japon et en Corée, l’étoile a 73 trous et le jeu s’appelle Diamant. Certaines boîtes ont un roi. Nous jouons sans, avec les règles de la grande étoile.

## The lessons of `assets/lessons.ron`

lesson_step_title = Le pas
lesson_step_summary = Un trou à la fois
lesson_step_task_1 = Vos billes filent vers l’arrivée en pointillés, en haut. Choisissez la bille, puis un trou jaune au-dessus.
lesson_step_task_2 = C’était un pas : un trou, dans n’importe quel sens. Faites-en un autre vers l’arrivée.
lesson_step_moral = Le pas est sûr, mais lent. Le saut va deux fois plus vite.
lesson_hop_title = Le saut
lesson_hop_summary = Par-dessus une bille
lesson_hop_task_1 = Une bille peut sauter par-dessus sa voisine, vers le trou libre juste derrière. Essayez avec celle du bas.
lesson_hop_task_2 = Il n’y a pas de prise. Sautez maintenant avec celle qui est restée derrière.
lesson_hop_moral = On saute par-dessus les billes adverses de la même façon.
lesson_chain_title = La chaîne
lesson_chain_summary = Plusieurs sauts en un coup
lesson_chain_task_1 = Après un saut, on peut sauter encore, et tourner. Envoyez la bille la plus basse au trou jaune le plus haut.
lesson_chain_moral = Quatre sauts en un seul coup. Vous pouvez aussi vous arrêter en route, sur tout trou jaune.
lesson_ladder_title = Bâtir une échelle
lesson_ladder_summary = Préparez vos chaînes
lesson_ladder_task_1 = Voici le Halma, avec ses diagonales. Montez d’une case le pion du haut, pour l’aligner sur les deux autres.
lesson_ladder_task_2 = Pion, vide, pion, vide : c’est une échelle. Envoyez le pion de derrière tout en haut.
lesson_ladder_moral = Un petit pas a permis un long trajet, et l’échelle reste en place pour le pion suivant.
lesson_gift_title = Pas de cadeau
lesson_gift_summary = Vos rivaux aussi en profitent
lesson_gift_task_1 = Le pion d’Ambre, en haut, va sauter le vôtre et dévaler le plateau. Ôtez cet échelon : entrez dans la zone d’arrivée.
lesson_gift_task_2 = Jouez maintenant pour Ambre. Plus de chaîne : descendez le pion du haut là où était le vôtre.
lesson_gift_moral = Vous gagnez un pas, et Ambre perd une chaîne. Avant chaque coup, voyez ce qu’il offre à l’adversaire.
lesson_straggler_title = N’oublier personne
lesson_straggler_summary = Jouez depuis l’arrière
lesson_straggler_task_1 = Si les autres filent, la bille du bas fera tout le chemin à pied. Faites-lui grimper l’échelle tant qu’elle est là.
lesson_straggler_task_2 = Une autre est maintenant dernière. Montez-la d’un pas vers la gauche, au pied de ce qui reste de l’échelle.
lesson_straggler_task_3 = En deux sauts, elle rejoint la bille de tête.
lesson_straggler_moral = C’est votre dernière bille qui finit la course, pas la première. Gardez-les groupées.
lesson_camp_title = La règle du camp
lesson_camp_summary = La seule règle propre au Halma
lesson_camp_task_1 = Les cases bleues sont votre coin de départ, le camp. Choisissez le pion, et essayez de le poser sur une autre case bleue.
lesson_camp_task_2 = Refusé : si un pion bouge et peut sortir du camp, il doit en sortir. Menez-le sur la case jaune.
lesson_camp_task_3 = Essayez maintenant de le ramener dans le camp.
lesson_camp_moral = Encore refusé : une fois sorti, un pion peut traverser son camp, mais jamais s’y arrêter.
lesson_target_title = Le fond d’abord
lesson_target_summary = Finissez sans perdre un coup
lesson_target_task_1 = Remplissez le fond tant que la voie est libre. Des trois dernières billes, faites sauter celle du milieu tout au bout.
lesson_target_task_2 = Puis le trou le plus profond qui reste. La bille de gauche peut y sauter.
lesson_target_task_3 = On finit par l’entrée. Un pas suffit.
lesson_target_moral = Zone d’arrivée pleine, partie gagnée. Vous savez tout ce qu’il faut.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Pas de diagonale, et un délai
lesson_ugolki_task_1 = À l’Ugolki, rien ne va en diagonale. C’est le tour 40, le dernier pour quitter votre camp. Faites sauter le pion bleu entouré le plus loin possible.
lesson_ugolki_task_2 = Jouez maintenant pour Ambre, qui a trop attendu. Descendez le pion entouré d’un pas.
lesson_ugolki_moral = Ce pion est encore dans son camp après le tour 40, donc Ambre perd. Rester derrière pour bloquer ne paie jamais.

## Practice

practise = Exercices
lessons = Leçons
lesson_offer = Vous débutez ?
lesson_offer_detail = Apprenez en neuf petites leçons
start_lessons = Suivre les leçons
decline_lessons = Pas de leçons, merci
lesson_number = Leçon { $number } sur { $count }
done = finie
not_that_one = Pas ce coup-là.
leave = Quitter
show_me = Montrer
skip = Passer
next_lesson = Suivante
play_a_game = Jouer
solo_crossing = Traversée solo
solo_crossing_blurb = Faites traverser tous vos pions en un minimum de coups. L’« idéal » est la plus courte traversée connue.
not_crossed = pas encore réussie
your_best = record : { $moves }
your_best_is = Record : { $moves }
crossing_not_counted = Seule une traversée complète, jouée par vous et sans indice, peut devenir votre record.
clear_best = Effacer votre record : { $game }
clear_best_question = Effacer le record ?
clear_best_upshot = Votre traversée en { $moves } coups sera oubliée, et la prochaine deviendra votre record.
clear = Effacer
file_progress = Le fichier de vos leçons
file_tips = Le fichier des conseils déjà vus
file_unfinished_lessons = Le fichier de vos leçons en cours
set_up_position = Créer une position
position_how = Choisissez une couleur ou la gomme, puis touchez le plateau. Vous pouvez aussi faire glisser les pions.
position_brush = { $colour }, { $count } sur { $most }
eraser = Gomme
position_analyse = Analyser
position_start = Position de départ
paste_position = Coller une position
copy_position = Copier comme texte
position_who_moves = À qui de jouer ?
position_round_matters = Certaines règles ne s’appliquent qu’à partir d’un tour donné.
position_which_round = Quel numéro de tour ?
position_bad_round = Saisissez un nombre de 1 à { $last }.
position_choose_level = Choisissez un niveau pour commencer. Cette partie ne rapporte aucun point.
position_copied = La position est copiée sous forme de texte.
position_pasted = Position collée : { $board }.
position_not_found = Ce que vous avez copié ne contient aucune position.
position_not_taken = Impossible de coller cette position. { $reason }
position_text_wrong = Son texte contient une erreur : { $why }.
position_possible = La position est prête.
army_missing =
    { $game ->
        [star] { $colour } doit avoir au moins une bille.
       *[halma] { $colour } doit avoir au moins un pion.
    }
army_too_large =
    { $game ->
        [star] { $colour } a { $found } billes, mais ne peut en avoir que { $most }.
       *[halma] { $colour } a { $found } pions, mais ne peut en avoir que { $most }.
    }
position_over = Cette partie est déjà finie. { $reason }
position_no_move = { $colour } n’a aucun coup possible ici. Faites jouer une autre couleur.
position_endless = L’analyse est possible. Pour jouer, { $colour } doit avoir ses { $most } pions, sinon la partie ne finirait jamais.
file_unfinished_position = Le fichier de la position que vous prépariez

## Puzzles

puzzles = Défis
daily_puzzle = Défi du jour
daily_blurb = Le même pour tous, de plus en plus dur du lundi au dimanche. Réussissez-le le jour même pour garder votre série.
solve_today = Relever le défi du jour
solved_today = Défi réussi
yesterday_still_counts = Vous avez ouvert le défi d’hier le jour même : il compte encore pour votre série.
finish_yesterday = Terminer le défi d’hier
streak_days =
    { $days ->
        [0] Pas de série
        [one] { $days } jour
       *[other] { $days } jours
    }
streak_is =
    { $days ->
        [one] Votre série est de { $days } jour.
       *[other] Votre série est de { $days } jours.
    }
date_span = { $from } – { $to }
earlier_days = Jours précédents
later_days = Jours suivants
weekday =
    { $number ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
share = Partager
share_result =
    { $hinted ->
        [yes]
            { $tries ->
                [one] Halma, défi du { $date } : réussi au 1er essai, avec un indice.
               *[other] Halma, défi du { $date } : réussi au { $tries }e essai, avec un indice.
            }
       *[no]
            { $tries ->
                [one] Halma, défi du { $date } : réussi au 1er essai.
               *[other] Halma, défi du { $date } : réussi au { $tries }e essai.
            }
    }
share_over_par =
    { $hinted ->
        [yes] Halma, défi du { $date } : terminé, avec un indice.
       *[no] Halma, défi du { $date } : terminé.
    }
share_streak = { $days } jours de suite.
line_copied = Votre résultat est copié. Il ne dévoile pas la solution.
puzzle_course = Le parcours
puzzle_course_blurb = Chaque thème va du facile au difficile. Faites-les dans l’ordre que vous voulez.
puzzles_solved =
    { $solved ->
        [one] { $solved } réussi sur { $count }
       *[other] { $solved } réussis sur { $count }
    }
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, réussi
       *[no] { $name }
    }
puzzle_place = { $number } sur { $count } · force { $grade }
moves_left =
    { $moves ->
        [one] encore { $moves } coup
       *[other] encore { $moves } coups
    }
next_puzzle = Défi suivant
aim_chain = Chaîne maximale
aim_ladder = Bâtir l’échelle
aim_home = Au plus court
puzzle_being_made = Mise en place du défi…
puzzle_chain_task = Trouvez la plus longue chaîne. Elle compte { $hops } sauts, et peut aller dans toutes les directions.
puzzle_chain_solved = Cela fait { $hops } sauts : il n’y a pas de chaîne plus longue.
puzzle_chain_missed = Il y en a une plus longue. Réessayez.
puzzle_ladder_task = Bâtissez en un coup une échelle : une file de pions à sauter. Puis empruntez-la pour avancer d’au moins { $hops } sauts.
puzzle_ladder_solved = Un coup tranquille a permis toute la chaîne.
puzzle_ladder_missed = Ce n’était pas une chaîne de { $hops } sauts vers l’avant. Réessayez.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Menez toutes vos billes à l’arrivée en { $par } coup. C’est le minimum.
               *[other] Menez toutes vos billes à l’arrivée en { $par } coups. C’est le minimum.
            }
       *[halma]
            { $par ->
                [one] Menez tous vos pions à l’arrivée en { $par } coup. C’est le minimum.
               *[other] Menez tous vos pions à l’arrivée en { $par } coups. C’est le minimum.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Fini en { $par } coup. Impossible de faire plus court.
       *[other] Fini en { $par } coups. Impossible de faire plus court.
    }
puzzle_home_play_on =
    { $par ->
        [one] Pas fini en { $par } coup. Continuez pour moins d’étoiles, ou revenez en arrière.
       *[other] Pas fini en { $par } coups. Continuez pour moins d’étoiles, ou revenez en arrière.
    }
puzzle_home_over_par = Fini en { $moves } coups. C’est possible en { $par }.
puzzle_chain_short = Cela fait { $made } sauts. On peut en faire { $hops }.
puzzle_stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
puzzle_best_stars =
    { $stars ->
        [one] Votre record est de { $stars } étoile sur 3.
       *[other] Votre record est de { $stars } étoiles sur 3.
    }
next_daily_in = Le défi de demain arrive dans { $time }.
puzzle_hint_went_back = Il n’y avait plus de solution. Le plateau est revenu là où il y en a encore une.
move_taken_back = Coup annulé.
rush = Sprint
rush_blurb = Réussissez un maximum de défis en trois minutes. Ils se corsent, et un mauvais coup coûte du temps.
rush_start = Lancer un sprint
rush_clock_starts = Le chrono part à votre premier coup.
rush_wrong = Ce mauvais coup a coûté { $seconds } secondes.
rush_paused = En pause
rush_clock_waits = Le chrono attend que vous repreniez.
rush_over = Temps écoulé
rush_new_best = Nouveau record !
rush_score = Score
rush_best = Record
rush_score_is = Score : { $score }
rush_best_is = Record : { $score }
file_rush = Le fichier de votre record au sprint
file_puzzles = Le fichier de vos défis
file_unfinished_puzzles = Le fichier de vos défis en cours

## The title and set-up

app_name = Halma & Dames chinoises
ampersand = &
app_name_second = { game_star }
halma_blurb = L’original, à deux ou à quatre
star_blurb = Aux billes, de deux à six
ugolki_blurb = Des pions sur un échiquier
diamond_blurb = La petite étoile, à deux ou trois
board = Plateau
players_caption = Qui joue chaque couleur : un humain ou un niveau de l’ordinateur
your_colour = Votre couleur
play_for_points = Jouer pour des points
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] Vous jouez contre l’ordinateur ({ $level }), pour des points.
               *[other] Vous jouez contre { $computers } ordinateurs ({ $level }), pour des points.
            }
       *[no]
            { $computers ->
                [one] Vous jouez contre l’ordinateur ({ $level }), pour le plaisir.
               *[other] Vous jouez contre { $computers } ordinateurs ({ $level }), pour le plaisir.
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } personnes jouent entre elles et contre l’ordinateur.
       *[no] { $people } personnes jouent entre elles.
    }
setup_watching = L’ordinateur joue contre lui-même, et vous regardez.
play = Jouer
play_by_link = Jouer à distance, par lien
edit_seat = Nom, couleur et place : { $name }
colour = Couleur
place = Place
place_caption = Place autour du plateau, en sens horaire depuis la plus proche
type_name = Nommer
name_question = Qui joue { $colour } ?
name_not_in_font = Le jeu ne peut pas afficher le caractère { $place } du nom, { $number }. Il connaît les lettres latines, grecques, cyrilliques et coréennes, et les caractères chinois et japonais courants.
name_with_quote_and_bracket = Un nom ne peut pas contenir à la fois " et ]. Retirez l’un des deux.
name_and_mark = { $name } ({ $mark })
name_with_symbol = « { $symbol } » : { $why }
name_not_shown = { $colour } porte le nom de sa couleur, et non celui du fichier. { $why }

## A fair game

head_start = Avance
head_start_detail = Commence avec 1 à 10 bons coups déjà joués.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Vous avez un coup d’avance.
               *[other] Vous avez { $moves } coups d’avance.
            }
       *[no]
            { $moves ->
                [one] { $colour } a un coup d’avance.
               *[other] { $colour } a { $moves } coups d’avance.
            }
    }
head_starts_of = Coups d’avance : { $names }.
no_head_start = Personne n’a d’avance.
head_start_short =
    { $moves ->
        [one] Avance : un coup
       *[other] Avance : { $moves } coups
    }
helper = Guide
helper_detail = Les meilleurs pions brillent, et une étoile montre où aller. Pas besoin de savoir lire.
helper_for = Avec guide : { $names }.
fair_unranked = Avec une avance ou un guide, la partie est amicale.
closer_offer = Cette partie était inégale. Ainsi, la prochaine serait serrée :
closer_yes = Jouer ainsi
closer_no = Jouer comme avant

## House rules

house_rules = Règles maison
no_house_rules = Aucune
house_rules_unranked = Avec l’une de ces règles, la partie est amicale.
rule_long_line =
    { $game ->
        [star] Sautez par-dessus une bille éloignée et retombez à la même distance derrière. La voie doit être libre.
       *[halma] Sautez par-dessus un pion éloigné et retombez à la même distance derrière. La voie doit être libre.
    }
rule_fifteen_line = Chaque camp et chaque zone d’arrivée comprend aussi la rangée de cinq.
rule_six_line =
    { $game ->
        [star] Seulement six billes par couleur, et des arrivées plus petites.
       *[halma] Seulement six pions par couleur, et des arrivées plus petites.
    }
rule_closed_line = On peut traverser les autres pointes de l’étoile, mais pas s’y arrêter.
rule_lock_line =
    { $game ->
        [star] Une bille entrée dans sa zone d’arrivée ne peut plus en sortir.
       *[halma] Un pion entré dans sa zone d’arrivée ne peut plus en sortir.
    }
rule_noblock_line =
    { $game ->
        [star] Dès le tour 30, un trou rendu inaccessible par les autres compte comme rempli.
       *[halma] La règle antiblocage vaut aussi sur 8×8, dès le tour 30, et les cases inaccessibles comptent comme remplies. Partie nulle après le tour 300.
    }
rule_even_line = Qui joue en second a un dernier coup. Si les deux arrivent au même tour, la partie est nulle.
rule_places_line = Qui a fini quitte le plateau, et les autres continuent la course.
rule_teams_line = On fait équipe avec la place d’en face. La première équipe arrivée au complet gagne.
rule_fifteen_needs = À deux ou trois joueurs.
rule_six_needs = Sur le plateau 8×8.
rule_even_needs = À deux joueurs.
rule_places_needs = À trois joueurs ou plus.
rule_teams_needs = À quatre ou six joueurs.

## Review

review = Analyse
review_introduction = Analyse. Les flèches Gauche et Droite font défiler la partie.
review_place = Tour { $round } · coup { $now } sur { $all }
analysing = Analyse…
analysing_share = Analyse, { $percent } %
turns = Coups
graph_ahead = En tête
graph_behind = Derrière
all_moves = Tous les coups
step_back = Précédent
step_on = Suivant
mistake = Erreur
try_it = Essayer
try_it_from_here = Essayer d’ici
lost_moves =
    { $loss ->
        [one] { $loss } coup perdu
       *[other] { $loss } coups perdus
    }
lost_moves_short = –{ $loss }
costliest_rounds = Les tours les plus coûteux
review_mistake =
    { $you ->
        [yes]
            { $loss ->
                [one] Ici, vous avez joué { $played } et perdu { $loss } coup.
               *[other] Ici, vous avez joué { $played } et perdu { $loss } coups.
            }
       *[no]
            { $loss ->
                [one] Ici, { $colour } a joué { $played } et perdu { $loss } coup.
               *[other] Ici, { $colour } a joué { $played } et perdu { $loss } coups.
            }
    }
review_better = Mieux valait { $better }.
best_moves = Meilleurs coups
best_move = Meilleur
best_move_too = Aussi bon
best_move_worse =
    { $loss ->
        [one] Perd { $loss } coup
       *[other] Perd { $loss } coups
    }
stop = Arrêter
line_played = Coup joué
line_better = Mieux
line_of_hint = une suite possible
review_no_par = Pas de record connu sur ce plateau.
review_forecast = Fin prévue en { $moves } coups. Record : { $par }.
review_level = Personne ne mène.
review_you_lead =
    { $margin ->
        [one] Vous avez { $margin } coup d’avance.
       *[other] Vous avez { $margin } coups d’avance.
    }
review_ahead =
    { $margin ->
        [one] { $colour } a { $margin } coup d’avance.
       *[other] { $colour } a { $margin } coups d’avance.
    }
review_ahead_of_you =
    { $margin ->
        [one] { $colour } a { $margin } coup d’avance sur vous.
       *[other] { $colour } a { $margin } coups d’avance sur vous.
    }
review_ahead_of =
    { $margin ->
        [one] { $colour } a { $margin } coup d’avance sur { $behind }.
       *[other] { $colour } a { $margin } coups d’avance sur { $behind }.
    }
variation = Variante
to_game = Partie
to_game_in_full = Retour à la partie
variation_invitation = Déplacez un pion pour essayer votre idée.
review_board_keys = Sur le plateau, les flèches choisissent un pion ; la virgule et le point font défiler la partie.
variation_good = C’est un bon coup.
variation_loses =
    { $loss ->
        [one] Cela fait perdre { $loss } coup.
       *[other] Cela fait perdre { $loss } coups.
    }
next_moves = Coups suivants
notes = Notes
mark_good = Bon coup
mark_mistake = Coup faible
mark_brilliant = Coup brillant
mark_blunder = Gaffe
mark_interesting = Coup intéressant
mark_doubtful = Coup douteux
mark_none = Aucun signe
comment = Commentaire
comment_question = Commentaire ({ $most } caractères au plus)
game_title = Titre
text_too_long = Il y a de la place pour { $most } caractères, et ce texte en a { $length }.
promote_variation = Remonter cette variante
delete_variation = Supprimer à partir de ce coup
variation_deleted = Les coups ont été supprimés.
starred = En favori
study_full = Cette partie n’a plus de place pour d’autres notes ou variantes.

## The coach's reasons

why_finishes = Ce coup termine la course.
why_sets_up_finish = Il ne reste ensuite qu’un coup pour finir : { $span }.
why_sets_up_hop = Ce coup prépare un saut pour la suite : { $span }.
why_brings_up_rear = Ce coup relance l’arrière-garde, en { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes]
            { $hops ->
                [one] Aucun coup ne va plus loin que cette chaîne de { $hops } saut.
               *[other] Aucun coup ne va plus loin que cette chaîne de { $hops } sauts.
            }
       *[no]
            { $hops ->
                [one] Cette chaîne plus longue, de { $hops } saut, va plus loin.
               *[other] Cette chaîne plus longue, de { $hops } sauts, va plus loin.
            }
    }
why_goes_further =
    { $is_hint ->
        [yes] Aucun coup n’avance davantage.
       *[no] Ce coup gagne plus de terrain.
    }
why_builds_ladder = Ce coup bâtit une échelle pour la suite : { $span }.
why_opens_ladder = Ce coup dégage une échelle pour la suite : { $span }.
why_reaches_ladder = Ce coup mène au pied d’une échelle : { $span }.
why_breaks_ladder = Le coup joué casse une échelle : { $span }.
why_hands_ladder = Le coup joué offre une échelle à { $rival } : { $span }.
why_spoils_ladder = Ce coup prive { $rival } d’une échelle : { $span }.
why_leaves_camp = Le pion en { $cell } doit sortir du camp à temps.
why_straggler = Ce coup relance le retardataire resté en { $cell }.
why_target_order = Ce coup remplit l’arrivée par le fond, en { $cell }.
why_enters_target =
    { $game ->
        [star] Ce coup mène une bille de plus à l’arrivée.
       *[halma] Ce coup mène un pion de plus à l’arrivée.
    }
idea_plain =
    { $is_hint ->
        [yes] Un bon coup
       *[no] Un meilleur coup
    }
idea_plain_text = Le coach jouerait le coup doré.
idea_finishes = Le coup final
idea_finishes_text = Le coup doré termine la course.
idea_near_finish = Presque fini
idea_near_finish_text = Après le coup doré, un seul autre suffit pour finir.
idea_hop = Préparer un saut
idea_hop_text = Le coup doré prépare un saut pour le tour suivant.
idea_rear = Avancer l’arrière
idea_rear_text = Le pion éclairé est derrière la plupart des autres. Le coup doré le fait avancer.
idea_chain = { $hops } sauts d’un coup
idea_further = Gagner du terrain
idea_further_text =
    { $is_hint ->
        [yes] Aucun coup ne va plus loin que le coup doré.
       *[no] Le coup doré va plus loin que le gris, qui a été joué.
    }
idea_builds = Bâtir une échelle
idea_opens = Dégager la voie
idea_ladder_text = Grâce au coup doré, un autre pion pourra sauter loin au tour suivant.
idea_reaches = Rejoindre l’échelle
idea_reaches_text = Après le pas doré, ce même pion pourra sauter loin au tour suivant.
idea_breaks = Une échelle brisée
idea_breaks_text = Le coup gris a brisé une longue chaîne de sauts. Le coup doré la préserve.
idea_gift = Un cadeau au rival
idea_gift_text = Le coup gris a offert à { $rival } une longue chaîne de sauts. Pas le coup doré.
idea_spoils = Briser une échelle
idea_spoils_text = Une longue chaîne de sauts attend { $rival }. Le coup doré l’en prive.
idea_leaves_camp = Sortez du camp
idea_leaves_camp_text = Le pion éclairé doit sortir du camp à temps, sinon la partie est perdue.
idea_straggler = Le retardataire
idea_straggler_text = Le pion éclairé est loin derrière. Le coup doré le relance.
idea_deep = Le fond d’abord
idea_deep_text = Le fond de l’arrivée sera dur à atteindre plus tard. Le coup doré y va dès maintenant.
idea_enters = Vers l’arrivée
idea_enters_text = Le coup doré mène un pion de plus à l’arrivée.

## A review's summary, and retrying its mistakes

summary = Bilan
moves_lost =
    { $you ->
        [yes] Vos coups perdus
       *[no] Coups perdus par { $colour }
    }
moves_lost_figure = { $loss }
phase_opening = Début
phase_middle = Milieu
phase_finish = Fin
longest_chain = Plus longue chaîne : { $hops }, au tour { $round }
habit_chains =
    { $loss ->
        [one] Point faible : longs coups ratés ({ $loss } coup)
       *[other] Point faible : longs coups ratés ({ $loss } coups)
    }
habit_chains_advice = Avant de jouer, suivez chaque chaîne jusqu’au bout. Certaines partent de côté ou en arrière.
habit_ladders =
    { $loss ->
        [one] Point faible : échelles négligées ({ $loss } coup)
       *[other] Point faible : échelles négligées ({ $loss } coups)
    }
habit_ladders_advice = Une échelle est une file de pions à sauter. En bâtir une rapporte souvent plus qu’un saut immédiat.
habit_gifts =
    { $loss ->
        [one] Point faible : cadeaux aux rivaux ({ $loss } coup)
       *[other] Point faible : cadeaux aux rivaux ({ $loss } coups)
    }
habit_gifts_advice = Regardez ce que l’adversaire pourra sauter après votre coup.
habit_stragglers =
    { $loss ->
        [one] Point faible : retardataires ({ $loss } coup)
       *[other] Point faible : retardataires ({ $loss } coups)
    }
habit_stragglers_advice = Jouez depuis l’arrière, tant qu’il reste de quoi sauter.
habit_target =
    { $loss ->
        [one] Point faible : arrivée mal gérée ({ $loss } coup)
       *[other] Point faible : arrivée mal gérée ({ $loss } coups)
    }
habit_target_advice = Remplissez d’abord le fond, et laissez l’entrée libre.
habit_none = Aucun point faible ne ressort.
no_mistakes = Aucun coup n’a fait perdre un demi-coup ou plus.
lesson_for_habit = Leçon : { $title }
step_through = Revoir coup par coup
retry_mistakes =
    { $you ->
        [yes] Corriger vos erreurs
       *[no] Corriger les erreurs
    }
retry_headline = Trouvez mieux
retry_place = Erreur { $number } sur { $count } · tour { $round }
retry_task = Qui dit mieux ?
retry_grey =
    { $loss ->
        [one] Le coup gris, joué ici, a fait perdre { $loss } coup. Qui dit mieux ?
       *[other] Le coup gris, joué ici, a fait perdre { $loss } coups. Qui dit mieux ?
    }
retry_will_do = Cela convient. Le coach, lui, jouerait le coup doré.
retry_best = C’est le meilleur coup.
retry_as_good = Cela convient. Le coach, lui, jouerait { $better }.
retry_missed =
    { $loss ->
        [one] Cela fait perdre { $loss } coup. Essayez autre chose.
       *[other] Cela fait perdre { $loss } coups. Essayez autre chose.
    }
solved = Réussi !
finish_retrying = Terminer
file_unfinished_retries = Le fichier des erreurs que vous corrigez
no_reviews = Finissez une partie et choisissez « Analyse ». Vous verrez alors ici si vous progressez.
trend_title = Coups perdus par partie
trend_average =
    { $games ->
        [one] D’après une partie analysée
       *[other] Moyenne de vos { $games } dernières parties analysées
    }
trend_too_early =
    { $games ->
        [one] Analysez encore une partie sur ce plateau pour voir si vous progressez.
       *[other] Analysez encore { $games } parties sur ce plateau pour voir si vous progressez.
    }
trend_better =
    { $loss ->
        [one] Vous progressez : avant, vous perdiez { $loss } coup par partie.
       *[other] Vous progressez : avant, vous perdiez { $loss } coups par partie.
    }
trend_level =
    { $loss ->
        [one] Pas encore de changement net : avant, vous perdiez { $loss } coup par partie.
       *[other] Pas encore de changement net : avant, vous perdiez { $loss } coups par partie.
    }
trend_worse =
    { $loss ->
        [one] Vous perdez plus de coups ces temps-ci : avant, c’était { $loss } coup par partie.
       *[other] Vous perdez plus de coups ces temps-ci : avant, c’était { $loss } coups par partie.
    }
trend_dots =
    { $games ->
        [one] Chaque point représente une partie.
       *[other] Chaque point représente environ { $games } parties.
    }
trend_figures = Coups perdus, des parties les plus anciennes aux plus récentes : { $figures }
trend_habit = Ces temps-ci, en moyenne par partie
previous_board = Plateau précédent
next_board = Plateau suivant
mistakes_title = Dans vos parties
mistakes_blurb = Vos pires coups reviennent ici, jusqu’à ce que vous trouviez mieux au premier essai.
mistakes_due =
    { $count ->
        [one] { $count } erreur vous attend
       *[other] { $count } erreurs vous attendent
    }
mistakes_not_due = La prochaine erreur revient le { $date }
mistakes_left = Encore { $count }
mistake_comes_back = Cette position reviendra dans quelques jours.
file_reviews = Le fichier de vos analyses

## Settings

settings = Réglages
language = Langue
language_of_device = Celle de l’appareil
language_not_fetched = Impossible de télécharger la langue { $name }. Vérifiez votre connexion, puis choisissez-la de nouveau.
volume = Sons
volume_is =
    { $percent ->
        [0] Sons : coupés
       *[other] Sons : { $percent } %
    }
music = Musique
music_is =
    { $percent ->
        [0] Musique : coupée
       *[other] Musique : { $percent } %
    }
speed = Vitesse
speed_caption = Vitesse d’animation
speed_relaxed = Lente
speed_normal = Normale
speed_fast = Rapide
taps = Toucher
taps_caption = Quand vous touchez une destination
taps_at_once = Jouer aussitôt
taps_route_first = Voir le trajet
set = Style
set_walnut = Noyer
set_porcelain = Porcelaine
set_plain = Sobre
setting_from_above = Vue de dessus
setting_face_mover = Plateau face au joueur actif
setting_vibration = Vibrations
setting_notifications = Notifications
notifications_detail = Quand une partie en ligne vous attend
notifications_blocked = Les notifications sont bloquées. Autorisez-les pour ce site dans les réglages du navigateur.
notifications_need_app = Pour recevoir une notification quand c’est à vous, ajoutez ce jeu à l’écran d’accueil.
setting_symbols = Symboles sur les pions
setting_coordinates = Coordonnées
setting_camp_nearest = Tourner mon coin vers moi
setting_large_text = Texte agrandi
setting_reduced_motion = Moins d’animations
large_and_clear = Grand et lisible
large_and_clear_detail = Des pions aussi grands que possible, un plateau sobre et un texte bien plus gros.
settings_board = Le plateau
settings_sound = Son
settings_moving = Déplacements
settings_more = Vos données, etc.
backup_caption = Changer d’appareil. Gardez le fichier pour vous : il permet de jouer à votre place dans les parties en ligne.
back_up = Sauvegarder
restore = Restaurer
file_backup = Le fichier de sauvegarde
backup_restored = La sauvegarde est restaurée. Parties ajoutées : { $games }. Résultats ajoutés : { $results }.
backup_not_saved = La sauvegarde n’a pas été enregistrée : { $why }.
backup_not_made = Aucune sauvegarde n’a été enregistrée, car les données stockées ici ne peuvent pas être ouvertes : { $why }.
backup_incomplete = La sauvegarde est incomplète. Fichiers illisibles : { $files }. Tout le reste est enregistré sous { $place }.
backup_incomplete_name = { $date }-incomplète
backup_not_read = Impossible d’ouvrir la sauvegarde : { $why }. Rien n’a été modifié.
backup_not_merged = Rien n’a été restauré, car les données stockées ici ne peuvent pas être ouvertes : { $why }.
backup_not_stored = La sauvegarde n’a pu être stockée qu’en partie. Libérez de l’espace, puis restaurez-la de nouveau : rien ne comptera deux fois.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } vient d’une version plus récente du jeu. Mettez d’abord le jeu à jour. Rien n’a été restauré ni modifié.
       *[no] { $what } est endommagé, ou n’est pas du bon type. Rien n’a été restauré ni modifié.
    }
file_settings = Le fichier des réglages
keys = Touches
key_arrows = Flèches
key_arrows_effect = Parcourir vos pions, les destinations d’un pion ou les boutons
key_enter = Entrée, Espace
key_enter_effect = Choisir le pion, jouer le coup ou activer le bouton
key_escape = Échap
key_escape_effect = Reposer le pion, revenir en arrière ou ouvrir le menu
key_tab = Tab
key_tab_effect = Commande suivante. Avec Maj, la précédente
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Défaire et refaire. Sur Mac, avec Cmd
key_paste = Ctrl+V
key_paste_effect = Ouvrir un lien que vous avez copié
key_hint = H
key_brush = 1 à 6, 0
key_brush_effect = Choisir une couleur ou la gomme, pour créer une position
key_board = B
key_board_effect = Annoncer la position des pions au lecteur d’écran
key_review = Gauche, Droite, Début, Fin
key_review_effect = Parcourir une analyse
key_review_on_board = Virgule, Point
key_review_on_board_effect = Parcourir une analyse, même quand les flèches agissent sur le plateau. Tab mène au plateau
key_variations = Haut, Bas, G
key_variations_effect = Dans une analyse, changer de variante ou revenir à la partie
key_marks = !, ?, C
key_marks_effect = Dans une analyse, annoter ou commenter le coup. Appuyer encore sur ! ou ? pour d’autres signes
key_variation_edits = P, Suppr
key_variation_edits_effect = Remonter une variante, ou la supprimer
key_best_moves = E, 1, 2, 3
key_best_moves_effect = Dans une analyse, afficher ou masquer les meilleurs coups, ou en jouer un
key_page = Page préc., Page suiv.
key_page_effect = Faire défiler
key_list = ?
key_list_effect = Cette liste

## Saved games, files and links

games = Parties
games_unfinished = À continuer
games_finished = À analyser
no_games = Vos parties seront ici : celles en cours, à continuer, et celles qui sont finies, à analyser.
games_all = Toutes
find_by_name = Chercher par nom ou titre
any_name = Tous les noms
no_games_found = Aucune de vos parties ne correspond.
loading_older_games = Chargement de vos anciennes parties…
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Par lien : { $state }
continue_game = Continuer
continue_detail = { $game } · tour { $round }
delete = Supprimer
delete_game = Supprimer { $name }
delete_question = Supprimer la partie ?
delete_upshot = Elle ne pourra pas être récupérée. Ses points restent acquis.
copy_question = Déclasser l’original ?
copy_upshot = Ceci est la copie d’une partie classée encore en cours. Si vous continuez, l’original ne rapportera aucun point.
open_copy = Continuer
guarded_ranked = Cette position vient de votre partie classée encore en cours : l’ordinateur ne dit donc rien.
guarded_online = Cette position vient de votre partie en ligne. L’ordinateur vous aidera une fois cette partie finie.
open_file = Ouvrir un fichier
file_game = Un fichier de partie
file_not_chosen = Impossible d’ouvrir un fichier : { $why }.
file_not_opened = Impossible d’ouvrir { $name } : { $why }.
file_not_saved = La partie n’a pas été enregistrée : { $why }.
file_saved = Fichier enregistré : { $place }.
link_copied = Lien copié. Il ouvre l’analyse de cette partie.
link_not_opened = Ce lien a été tronqué ou modifié en route. Redemandez-le, ou demandez le fichier de la partie.
move_copied =
    { $has_site ->
        [yes] Lien copié. Envoyez-le à la personne qui joue ensuite, puis ouvrez le lien reçu en retour.
       *[no] Lien copié. Envoyez-le à la personne qui joue ensuite, pour qu’elle le colle dans son jeu.
    }
local_move_copied = Lien copié. Seul cet ordinateur peut l’ouvrir, mais la personne qui joue ensuite peut le coller dans son jeu.
result_copied = Lien copié. Envoyez-le aux autres joueurs, pour qu’ils voient la fin de la partie.
link_known =
    { $is_old ->
        [yes] Ce lien est ancien. La partie a avancé depuis, et reste telle quelle.
       *[no] Ce lien ne contient aucun nouveau coup.
    }
link_disagrees = Ce lien ne correspond pas à la partie jouée jusqu’ici. Voici sa version ; la vôtre est aussi conservée dans « Parties ».
link_not_found = Le presse-papiers ne contient aucun lien de partie. Copiez le lien en entier, puis collez-le ici.
link_too_new = Ce lien vient d’une version plus récente du jeu. Mettez le jeu à jour, puis rouvrez le lien.
no_clipboard = Rien n’a été copié, car le presse-papiers est inaccessible.
file_is_backup = { $name } est une sauvegarde. Ouvrez-la avec « Restaurer », dans les Réglages.
link_not_a_game = Ce lien ne décrit pas une partie ({ $why }).
bad_option = { $option } : { $reason }
bad_seat_count =
    { $seats ->
        [one] cette partie ({ $variant }) a { $seats } place, et non { $given }
       *[other] cette partie ({ $variant }) a { $seats } places, et non { $given }
    }
bad_seed = { $text } n’est pas un nombre entier de 0 à { $most }

## Online tables

play_online = Jouer en ligne
tables_waiting =
    { $tables ->
        [one] À vous
       *[other] À vous : { $tables } parties
    }
tables_unsent = Non envoyé
title_waiting = ● À vous · { $name }
your_tables = Parties en ligne
new_table = Créer une partie
new_table_advice = Vous recevez un lien à envoyer. Vos amis l’ouvrent et jouent, sans compte.
join_table = Rejoindre
type_code = Saisir un code
code_question = Quel est le code ?
code_malformed = Un code se compose de quelques lettres, affichées sur l’écran de l’hôte.
code_unknown = Aucune partie n’a ce code. Une lettre est peut-être fausse, ou il a expiré. Le lien de la partie reste valable plus longtemps.
codes_too_many = Trop de codes erronés ont été essayés d’ici. Attendez quelques minutes, ou utilisez le lien de la partie.
quick_match = Partie au hasard
quick_match_advice = Jouez avec quelqu’un qui cherche le même jeu.
game_caption = Jeu
find_player = Chercher
seek_looking = Recherche d’adversaire…
seek_offline = Pas de connexion. Nouvel essai…
seek_advice = Dès qu’on trouve quelqu’un, votre partie en ligne s’ouvre, et l’autre partie est conservée. Fermer l’application arrête la recherche.
play_meanwhile = Patienter contre l’ordinateur
seek_found = On a trouvé quelqu’un. Votre autre partie est conservée dans « Parties ».
seek_others = Qui d’autre attend
seek_counting = Demande au serveur…
seek_nobody = Personne pour l’instant.
seek_count =
    { $people ->
        [one] { $people } personne attend
       *[other] { $people } personnes attendent
    }
called_off =
    { $you ->
        [yes] La partie est annulée, car vous n’avez pas joué.
       *[no] La partie est annulée, car { $name } n’a pas joué.
    }
leaving_calls_off = Vous n’avez pas encore joué : la partie sera donc annulée.
seek_again = Relancer
names_title = Noms
hide_name = Masquer
show_name = Afficher
name_hidden = nom masqué
hide_name_advice = Sur cet appareil, une personne dont vous masquez le nom est désignée par sa couleur. Elle n’en sait rien.
rename = Renommer
rename_question = Nouveau nom pour { $name }
by_link_title = Jouer par lien
by_link_advice = Pas besoin de serveur. Après chaque coup, vous envoyez un lien à la personne qui joue ensuite.
clock_caption = Temps par coup
no_clock = Libre
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } h
length_days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
time_a_move = { $time } par coup
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } h { $minutes } min
clock_days = { $days } j { $hours } h
time_left = il reste { $time }
time_left_seconds = il reste moins d’une minute
last_move_now = dernier coup à l’instant
last_move_minutes = dernier coup il y a { $minutes } min
last_move_hours = dernier coup il y a { $hours } h
last_move_days =
    { $days ->
        [one] dernier coup il y a { $days } jour
       *[other] dernier coup il y a { $days } jours
    }
own_name_question = Quel est votre nom ?
name_needed = Les autres verront ce nom.
online_table = Partie en ligne
reaching_table = Connexion…
waiting_for_players =
    { $players ->
        [one] On attend encore un joueur
       *[other] On attend encore { $players } joueurs
    }
take_seat = Prendre place
seat_free = Place libre
seat_computer = Ordinateur
change_computer = Changer
free_for_person = Libérer la place
remove_guest = Retirer
remove_guest_question = Retirer { $name } de la partie ?
remove_guest_upshot = La place devient libre. Cette personne peut revenir tant qu’il en reste une.
lobby_host_absent = Si l’hôte reste absent une minute, la personne suivante le remplace.
lobby_other_device = Déjà une place sur un autre appareil ? Choisissez-y « Autre appareil ».
seat_is_yours = vous
seat_is_hosts = hôte
seat_is_computers = ordinateur
presence_connected = en ligne
presence_disconnected = hors ligne
presence_away = l’ordinateur prend le relais
invite = Inviter
send_table_link = Envoyer le lien
copy_table_link = Copier le lien
table_code = Code
invitation_advice =
    { $has_code ->
        [yes] Faites scanner le QR code, envoyez le lien, ou faites saisir ce code dans « Jouer en ligne ».
       *[no] Faites scanner le QR code, ou envoyez le lien.
    }
local_link = Seul cet ordinateur peut ouvrir ce lien. Pour accepter d’autres appareils, lancez le serveur avec --home-network.
local_link_copied = Lien copié. Seul cet ordinateur peut l’ouvrir.
others_watch = Une fois toutes les places prises, les suivants regardent la partie.
table_link_copied = Lien copié. Envoyez-le à vos amis.
move_seat = Autre appareil
seat_link_advice = Ouvrez ce lien sur votre autre appareil. Gardez-le pour vous : il permet à quiconque de jouer à votre place.
seat_link_copied = Lien privé copié. Ouvrez-le sur votre autre appareil.
seat_link_stale = Ce lien ne donne plus de place dans cette partie.
seat_link_damaged = Ce lien a été tronqué en route. Il montre la partie, mais ne vous rend pas votre place.
seat_lost = Cet appareil n’a plus de place dans cette partie.
online_badge = En ligne
watching = Spectateur
online_meaning = Les autres jouent sur leur propre appareil, et un serveur garde la partie. Elle ne rapporte aucun point.
watching_meaning = Vous voyez chaque coup de cette partie en direct, mais vous n’y jouez pas.
claim_why_watching = Tout est pris : vous regardez.
claim_are_you = Êtes-vous { $name } ?
claim_are_you_any = Jouez-vous dans cette partie ?
claim_yes = Oui
claim_no = Non
claim_seat = Jouer ici
claim_i_am = Je suis { $name }
claim_advice =
    { $is_alone ->
        [yes] Personne d’autre ne joue ici : confirmez-le sur votre autre appareil.
       *[no] Une autre personne de la partie doit confirmer que c’est vous.
    }
claim_barred = Personne d’autre ne peut vous faire entrer en tant que { $names }.
claim_other_ways = Vous pouvez toujours choisir « Autre appareil » sur l’autre, ou vous connecter sur les deux.
claim_waiting =
    { $is_alone ->
        [yes] Votre numéro est { $number }. Sur l’autre appareil, choisissez « Faire entrer » au menu.
       *[no] Votre numéro est { $number }. Donnez-le à un joueur, qui choisit « Faire entrer » au menu.
    }
claim_not_granted = On ne vous a pas fait entrer. Parlez à un autre joueur, puis redemandez.
claim_asked = Un autre appareil veut jouer pour { $name }.
claim_question = Est-ce bien { $name } ?
claim_upshot = Quiconque a le lien peut le demander. N’acceptez que si { $name } y voit le numéro { $number }. Cet appareil pourra jouer et abandonner à sa place.
claim_let_in = Faire entrer
claim_admitted = Un autre appareil peut jouer pour vous. Le menu permet de l’exclure.
shut_out = Exclure
shut_out_question = Exclure l’autre appareil ?
shut_out_upshot = L’appareil admis à votre place la perd, et aucun autre ne pourra la demander.
take_back = Reprendre
takeback_asked = { $name } demande à reprendre un coup.
takeback_waiting = En attente d’un accord pour reprendre votre coup.
takeback_done = Le coup a été repris.
takeback_declined = Le coup est maintenu.
allow = Accepter
refuse = Refuser
react = Réagir
reaction_hello = Bonjour !
reaction_good_move = Joli coup !
reaction_oops = Oups !
reaction_thinking = Je réfléchis…
reaction_thanks = Merci !
reaction_good_game = Belle partie !
reaction_of = { $name } : « { $words } »
reactions_too_many = Cela fait beaucoup de réactions d’un coup. Attendez quelques secondes avant la suivante.
person_away =
    { $is_away ->
        [yes] L’ordinateur joue pour { $name } jusqu’à son retour.
       *[no] { $name } est de retour.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } est en ligne.
       *[no] { $name } est hors ligne.
    }
person_absent = { $name } n’est pas là pour le moment.
may_close = Vous pouvez fermer le jeu : la partie reste dans « Parties ».
remind = Rappel
reminder_sent = { $name } va recevoir un rappel.
reminder_question = Envoyer un message à { $name } ?
reminder_unreachable = Cette personne ne reçoit pas les notifications du jeu.
reminder_spent = Cette personne a déjà reçu un rappel ces dernières 24 heures.
reminder_message = C’est à toi de jouer dans notre partie.
alert =
    { $kind ->
        [start] La partie a commencé.
        [first_move] La partie a commencé, et c’est à vous de jouer.
        [hurry] Votre temps pour ce coup est presque écoulé.
        [reminder] Rappel : la partie attend votre coup.
        [takeback] On vous demande l’autorisation de reprendre un coup.
        [rematch] On vous propose une revanche.
       *[move] À vous de jouer.
    }
notifications_question = Voulez-vous une notification quand c’est à vous de jouer ?
notifications_yes = M’avertir
notifications_no = Non merci
stand_in = Faire jouer l’ordinateur
stand_in_question = Faire jouer l’ordinateur pour { $name } ?
stand_in_upshot =
    { $needs_others ->
        [yes] Tous les autres doivent accepter. L’ordinateur joue pour cette personne jusqu’à son retour.
       *[no] L’ordinateur joue pour cette personne jusqu’à son retour.
    }
stand_in_asked = Faire jouer l’ordinateur pour { $name } jusqu’à son retour ?
stand_in_waiting = En attente de l’accord des autres pour faire jouer l’ordinateur.
stand_in_declined = L’ordinateur ne prend pas le relais, et la partie attend.
played_for_you = L’ordinateur joue à votre place.
come_back = Me revoilà
move_too_late = La partie avait avancé avant l’arrivée de votre coup : il n’a pas été joué.
act_too_late = La partie avait avancé avant l’arrivée de votre choix : il est resté sans effet.
move_waits = Votre coup partira dès que le serveur répondra.
act_waits = Votre choix partira dès que le serveur répondra.
trying_again = Nouvelle tentative…
rematch_waiting = On attend { $names } pour la revanche.
rematch_wanted =
    { $count ->
        [one] { $names } propose une revanche.
       *[other] { $names } proposent une revanche.
    }
rematch_begun = La revanche a commencé.
rematch_deserted = Tous les autres ont quitté la partie.
table_asks_you = On demande à reprendre un coup
table_asks_stand_in = On demande à faire jouer l’ordinateur
table_played_for_you = L’ordinateur joue à votre place
table_move_unsent = Votre coup attend d’être envoyé
table_act_unsent = Votre choix attend d’être envoyé
table_leaving_unsent = Partie quittée. Le serveur ne le sait pas encore
leave_table = Quitter la partie
leave_table_question = Quitter la partie ?
leave_table_upshot = L’ordinateur joue à votre place jusqu’à votre retour. La partie reste dans « Parties ».
leave_table_for_good =
    { $has_begun ->
        [yes] La partie disparaît de cet appareil. L’ordinateur joue à votre place, sauf si vous l’avez aussi sur un autre appareil.
       *[no] La partie disparaît de cet appareil. Votre place se libère, sauf si vous l’avez aussi sur un autre appareil.
    }
seat_stays = Votre place reste la vôtre sur votre autre appareil.
table_full = Quelqu’un d’autre a pris la dernière place. Vous pouvez regarder.
table_unknown = Cette partie n’est pas sur le serveur. Les parties inutilisées sont supprimées.
table_missing = Le serveur n’a pas cette partie. Au cas où elle reviendrait, votre place est gardée { $time }.
table_cleared = Une partie à l’abandon a été supprimée du serveur. Ses coups sont conservés dans « Parties ».
table_link_damaged = Ce lien de partie a été tronqué ou modifié en route. Redemandez-le, ou demandez le code de la partie.
seat_not_yours = Le serveur ne reconnaît plus cette place comme la vôtre.
tables_no_server = Cette copie du jeu n’a pas de serveur pour les parties en ligne.
tables_no_connection = Le serveur est inaccessible.
tables_silent = Le serveur ne répond pas.
tables_host_error = Le serveur est inaccessible : son hébergeur a renvoyé l’erreur { $status }.
tables_foreign_page = Autre chose a répondu à la place du serveur. Si ce réseau a une page de connexion, ouvrez-la d’abord.
tables_busy = Le serveur est surchargé, ou a reçu trop de demandes venant d’ici.
tables_server_error = Le serveur a rencontré un problème.
table_not_started = La partie n’a pas commencé : il reste des places libres.
table_game_over = La partie est finie.
table_not_your_turn = Ce n’est pas à vous de jouer.
table_illegal_move = Le serveur n’autorise pas ce coup.
table_bad_name = Ce nom ne peut pas être utilisé. Il lui faut un caractère visible, et aucun caractère de contrôle.
table_not_allowed = Ce n’est pas possible dans cette partie pour le moment.
file_seek = Le fichier d’une recherche d’adversaire
file_table = Le fichier d’une partie en ligne
room = Salle de club
rooms = Salles de club
room_new = Ouvrir une salle
room_advice = Un tournoi pour un club ou une classe. Jusqu’à 64 personnes, sans compte.
room_rounds = Rondes
room_odd_one = Qui reste sans adversaire
room_odd_bye = Gagne
room_reaching = Connexion à la salle…
room_unknown = Cette salle n’est pas sur le serveur. Les salles sont supprimées au bout de 30 jours.
room_people =
    { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }
room_round = Ronde { $round } sur { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
room_round_robin = tous contre tous
room_over = Résultats finaux
room_standings = Classement
room_scoring = Une victoire vaut 2 points, une partie nulle 1. À égalité de points, qui a eu les adversaires les plus forts passe devant.
room_computer = Ordinateur ({ $level })
room_bye_of = { $name } ne joue pas et gagne d’office
room_waiting = La personne qui organise lance chaque ronde. Votre partie s’ouvrira toute seule.
room_how_to_join = Pour participer, scannez le QR code, ou saisissez le code dans « Jouer en ligne » sur
room_needs_two = Il faut au moins deux personnes pour une ronde.
room_start = Lancer la ronde { $round }
room_play_too = Jouer aussi
room_to_game = Voir votre partie
room_game_waits = Votre partie dans la salle de club a commencé.
room_back = Retour à la salle
room_playing = En cours
room_by_lead = Selon la position
room_by_forfeit = Abandon
room_has_left = a quitté
room_call = Juger sur la position
room_call_now = Trancher
room_call_upshot = Qui a le moins de pas à faire gagne. Qui a cessé de jouer perd.
room_finish = Clore le tournoi
room_finish_upshot = Il n’y aura plus de ronde. Dans les parties en cours, qui mène gagne.
room_leave = Quitter la salle
room_leave_upshot = Toute partie en cours est abandonnée. Les points sont conservés, en cas de retour.
room_forget = Retirer de l’appareil
room_forget_upshot = Vous perdez votre place dans cette salle, et tout droit de la gérer. La salle elle-même reste.
room_rename = Renommer
room_projector = Projeter sur un écran
room_download = Télécharger les parties
room_name_taken = Quelqu’un porte déjà ce nom dans cette salle. Choisissez-en un autre.
room_full = Cette salle est pleine.
file_room = Le fichier d’une salle de club

## Scores

scores = Scores
this_device = Cet appareil
account_points = Votre compte a { $points }, sur l’ensemble de vos appareils.
account_points_unknown = Ceux-ci ont été gagnés sur cet appareil. Les points de votre compte figurent au classement.
leaderboard = Classement
points_rule = Gagner sans coup défait ni indice rapporte { $easy } points en Facile, { $normal } en Normal et { $expert } en Expert. Les autres niveaux rapportent selon leur force.
points_gained =
    { $points ->
        [one] +{ $points } point
       *[other] +{ $points } points
    }
points_in_all = { $points } au total
points_on_device = { $points } sur cet appareil
no_points_unranked = La partie était amicale : elle ne rapporte aucun point.
no_points_same_moves = Vous avez déjà gagné avec ces mêmes coups : la partie ne rapporte aucun point.
no_points_same_opening = Les { $rounds } premiers tours sont ceux d’une victoire précédente : la partie ne rapporte aucun point.
rating_of = Cote { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Première estimation, d’après une partie classée.
               *[other] Première estimation, d’après { $games } parties classées.
            } Vous devriez faire jeu égal avec { FORM($level, "article") }.
       *[no] D’après { $games } parties classées. Contre { FORM($level, "article") }, vous gagneriez environ une fois sur deux.
    }
tally_games = Jouées
tally_wins = Gagnées
tally_streak = Série
tally_fewest =
    Min. de
    coups
no_figure = –
no_leaderboard_here = Cette copie du jeu n’est reliée à aucun classement. Vos scores sont conservés sur cet appareil.
fetching_leaderboard = Chargement du classement…
leaderboard_empty = Personne n’a encore gagné ici.
overall = Général
previous_page = Page précédente
next_page = Page suivante
page_of = Page { $page } sur { $pages }
go_to_page = Aller à la page
page_numbers = Saisissez un nombre de 1 à { $pages }.
best_win = { $level } battu en { $moves } coups
wins_waiting =
    { $wins ->
        [one] { $wins } victoire en attente d’envoi et de vérification.
       *[other] { $wins } victoires en attente d’envoi et de vérification.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } victoire en attente de votre connexion.
       *[other] { $wins } victoires en attente de votre connexion.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } victoire comptée sur cet appareil seulement.
       *[other] { $wins } victoires comptées sur cet appareil seulement.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } victoire de cet appareil est réservée à un autre compte.
       *[other] { $wins } victoires de cet appareil sont réservées à un autre compte.
    }
claim_wins = Ajouter à ce compte
give_wins_question =
    { $wins ->
        [one] Donner { $wins } victoire à { $name } ?
       *[other] Donner { $wins } victoires à { $name } ?
    }
give_wins_upshot = Un autre compte a déjà servi sur cet appareil. N’acceptez que si c’est bien vous qui avez joué.
give_wins = Donner
file_result = Le résultat d’une partie
file_owners = Le fichier d’attribution des victoires

## The account

account = Compte
sign_in = Connexion
sign_out = Déconnexion
sign_in_offer = Connectez-vous pour inscrire vos victoires au classement.
signed_in_as = Compte : { $name }
signed_out_by_server = Le classement a fermé votre session. Vos victoires attendent ici votre prochaine connexion.
asking_for_code = Demande d’un code au classement…
confirm_code = Connectez-vous ou créez un compte dans votre navigateur, puis confirmez-y ce code.
open_page = Ouvrir la page
on_another_device = Sur un autre appareil, allez sur { $address }
file_account = Le fichier de votre connexion
file_sign_in = Le code d’une connexion
file_sign_out = Le fichier d’une déconnexion

## Privacy

privacy = Vie privée
privacy_summary = Le jeu n’a ni publicité, ni mesure d’audience, ni traçage. Jouer en solo ou sur un même appareil ne demande ni compte ni réseau.
privacy_device = Les parties, les réglages, les scores et les noms que vous saisissez sont enregistrés sur votre appareil. Ils n’en sortent que si vous les partagez, si votre système les sauvegarde, ou dans les cas décrits ci-dessous.
privacy_account = Le compte est facultatif et ne demande pas d’adresse e-mail. Le serveur conserve le nom du compte, les empreintes de son mot de passe et de son code de secours, ses connexions et ses parties gagnées, avec leurs dates. Son nom, ses points et ses meilleures victoires sont visibles par tous au classement. Le supprimer depuis la page Compte efface aussitôt tout cela, sauf des sauvegardes du serveur. La connexion envoie aussi les victoires antérieures.
privacy_tables = Le serveur conserve les noms, les coups et les réactions d’une partie en ligne. Toute personne qui a son lien ou son code peut les voir. On y voit aussi qui est en ligne, et quand le dernier coup a été joué. Si votre session est ouverte, votre place est liée à votre compte. Le lien d’une partie peut mener au serveur d’un tiers. Une partie en ligne est supprimée environ 30 jours après sa dernière utilisation, ou plus tard si le temps par coup est long.
privacy_seeks = Pendant votre recherche d’adversaire, et jusqu’à trois minutes après, le serveur conserve votre nom et le jeu souhaité. Les autres ne voient que le nombre de personnes en attente. Les adversaires qui vous sont attribués voient votre nom.
privacy_notifications = Si vous les autorisez dans un navigateur, le serveur conserve l’adresse de notification de ce navigateur et votre langue, jusqu’à ce que vous les désactiviez ou que la partie en ligne soit supprimée. Elles transitent chiffrées par le service de l’éditeur du navigateur, qui ne voit que le moment de leur envoi.
privacy_rooms = Le serveur conserve les noms et les résultats d’une salle de club, ainsi qu’une empreinte de l’adresse qui l’a ouverte. Quiconque a un lien ou un code de la salle, ou de l’une de ses parties, peut voir les noms et les résultats. Si vous jouez avec votre compte, le supprimer en retire votre nom. Une salle est supprimée 30 jours après sa dernière utilisation.
privacy_server_title = Le serveur
privacy_server = Quand vous utilisez le serveur, il voit votre adresse IP. Pour limiter les abus, il en conserve une empreinte pendant peu de temps, ainsi qu’avec chaque partie en ligne que vous créez. Son hébergeur peut journaliser les adresses. Les pages du serveur ne déposent de cookies que pour la connexion, la protection des formulaires et la langue. Rien n’est vendu ni transmis.
privacy_contact = Contact
