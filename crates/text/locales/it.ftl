### Italian. Model-made, and not yet read by a native speaker.
###
### Address: "tu", in wording that suits any gender (so no participle after "essere" for a player). Buttons are
### imperatives. Colours are used as proper names, with no article; a level in a sentence takes its `article` form
### where there is room. Quotation marks are « ». "Annulla" is Cancel, so Undo is "Ritira". A route is "a1 in a3".
###
### Terms: Chinese Checkers = Dama cinese; board = tavola; marble = biglia; piece = pedina; hole = buca; square, cell =
### casella; point of the star = punta; hop = salto; step = passo; chain = catena; ladder = scala; target, "home" at
### the end = meta; camp, "home" at the start = base; move = mossa; turn = turno; round = giro; a game played =
### partita; seat, place = posto; par = par; draw = pareggio; resign = abbandonare; ranked = ufficiale; unranked =
### amichevole; review = analisi; rating = forza; streak = serie; hint = aiuto; puzzle = sfida; crossing = traversata;
### your best = record; house rules = regole di casa; anti-block rule = regola antiblocco; sealed = isolato; coach =
### maestro; leaderboard = classifica; backup = copia di sicurezza; Games = Partite; Scores = Punti; Settings = Opzioni.

## The language itself

language_name = Italiano
language_font = Inter
language_games = halma star ugolki diamond
thousands_mark = .
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } e { $last }

## Names

game_halma = Halma
game_star = Dama cinese
game_ugolki = Ugolki
game_diamond = Diamond
board_size = { $side }×{ $side }
board_players = { $players } giocatori
board_pieces = { $pieces } pedine
variant = { $game }, { $board }
player_person = Persona
level_easy = Facile
    .article = il livello Facile
level_normal = Normale
    .article = il livello Normale
level_expert = Esperto
    .article = il livello Esperto
level_number = Livello { $number }
    .article = il livello { $number }
colour_pink = Rosa
colour_jade = Giada
colour_orange = Arancio
colour_blue = Blu
colour_pearl = Perla
colour_violet = Viola
colour_amber = Ambra
rule_long = Salti lunghi
rule_fifteen = 15 biglie
rule_six = Partita breve
rule_closed = Punte chiuse
rule_lock = Resta in meta
rule_noblock = Senza blocchi
rule_even = Turni pari
rule_places = Fino all’ultimo posto
rule_teams = A coppie
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }

## Why a record or a position cannot be read

error_file_missing = il file non esiste
error_file_forbidden = non hai il permesso di leggerlo
error_file_is_folder = è una cartella, non un file
error_file_unreadable = il sistema non è riuscito a leggerlo
error_too_large = il file supera 1 MiB, troppo per essere una partita
error_file_over_limit = supera { $mebibytes } MiB
error_empty = il file è vuoto
error_no_variant = manca l’etichetta Variant: una partita inizia con una riga come [Variant "star2"]
error_line = riga { $line }: { $reason }
error_moves_before_tags = le mosse «{ $text }» vengono prima delle etichette
error_unclosed_comment = «{ $text }» apre un commento che non viene chiuso da «{ "}" }»
error_not_a_tag = «{ $text }» non è un’etichetta: scrivila come [Nome "valore"]
error_tag_after_moves = l’etichetta { $tag } viene dopo le mosse: un file contiene una sola partita, con le etichette all’inizio
error_tags_disagree = l’etichetta { $tag } dice «{ $text }», ma la riga { $first_line } dice «{ $first_text }»
error_player_count =
    «{ $text }» indica { $found ->
        [one] { $found } giocatore
       *[other] { $found } giocatori
    }, ma { $variant } ha { $seats } posti
error_not_a_seed = «{ $text }» non è un seme: usa un numero intero da 0 a { $most }
error_not_a_position = «{ $text }» non è una posizione: { $reason }
error_unclosed_variation = «{ $text }» apre una variante che non viene chiusa da «)»
error_unopened_variation = «{ $text }» non chiude nessuna variante
error_follows_no_move = «{ $text }» deve venire dopo una mossa
error_not_a_mark = «{ $text }» non è un simbolo di commento: usa !, ?, !!, ??, !? o ?!
error_second_mark = «{ $text }» è un secondo simbolo, ma una mossa ne ha uno solo
error_too_deep = «{ $text }» è una sottovariante di troppo: i livelli sono al massimo { $most }
error_too_many_variation_moves = «{ $text }» è una mossa di troppo: le varianti hanno al massimo { $most } mosse in tutto
error_too_many_moves = «{ $text }» è una mossa di troppo: una partita ha al massimo { $most } mosse
error_wrong_round = «{ $text }» non è il numero di giro giusto: le mosse precedenti portano al giro { $round }
error_result_before_end = «{ $text }» è un risultato, ma dopo c’è dell’altro
error_resigner_not_seated = «{ $text }» non può abbandonare: non è un posto di questa partita
error_resigned_after_end = «{ $text }» non può abbandonare: le mosse hanno già concluso la partita
error_not_a_result = «{ $text }» non è un risultato: usa la lettera di un posto, draw o *
error_result_is_win = «{ $text }» non è il risultato: ha vinto { $seat }
error_result_is_open = «{ $text }» non è il risultato: la partita non è finita
error_result_is_draw = «{ $text }» non è il risultato: la partita è finita in pareggio
error_result_is_resignation = «{ $text }» non è il risultato: la partita è finita per abbandono, senza vincitori
error_not_a_move = «{ $text }» non è una mossa: separa le caselle con «-» o «:»
error_unknown_cell = «{ $text }» non è una mossa: in { $variant } non c’è la casella «{ $cell }»
error_illegal_move = «{ $text }» non è una mossa valida per { $colour }: { $reason }
error_no_hop = non c’è un salto da { $from } in { $to }
error_game_over = la partita è finita
error_no_piece = non c’è nessuna pedina in { $from }
error_not_your_piece = la pedina in { $from } è di un altro giocatore
error_goes_nowhere = una mossa deve finire in un’altra casella
error_occupied = la casella { $to } è occupata
error_unreachable = nessuna catena di salti arriva in { $to }
error_returns_to_camp = una pedina uscita dalla sua base non può più fermarsi lì
error_must_leave_camp = una pedina che può uscire dalla sua base deve uscirne
error_position_parts = una posizione ha tre parti (le righe, il posto di turno e il giro), non { $found }
error_row_count = { $variant } ha { $expected } righe, non { $found }
error_row_length =
    la riga { $row } dall’alto dovrebbe avere { $expected ->
        [one] { $expected } casella
       *[other] { $expected } caselle
    }, non { $found }
error_row_symbol = la riga { $row } dall’alto contiene { $symbol }, che non è né un numero né un posto di questa partita
error_army_size = il posto { $seat } ha { $found } pedine, ma ne servono da 1 a { $most }
error_turn = «{ $text }» non è un posto di questa partita, quindi non può essere di turno
error_round = «{ $text }» non è un giro: usa un numero intero da 1 in su
error_unknown_variant = «{ $text }» non è una variante: usa { $choices }
error_unknown_seat = «{ $text }» non è un posto: usa { $choices }
error_unknown_level = «{ $text }» non è un livello: usa { $choices }
error_unknown_player = «{ $text }» non è un giocatore: usa { $choices }
error_unknown_rule = «{ $text }» non è una regola di casa: usa { $choices }
error_unsuited_rule = { $variant } non ammette la regola di casa «{ $rule }»
error_clashing_rules = le regole di casa «{ $first }» e «{ $second }» non si possono usare insieme
error_finished = «{ $text }» non è un elenco dei posti che hanno finito: deve indicare una volta ogni posto senza pedine, e nessun altro
error_locked = con la regola di casa «lock», una pedina in meta deve restarci
error_closed = con la regola di casa «closed», una mossa non può finire in una punta che non sia la base o la meta
error_choices = { $first } o { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma e Dama cinese, contro il computer o con gli amici.
page_loading = Caricamento…
page_loading_share = Caricamento… { $percent }%
page_loaded = Sistemiamo le biglie…
page_game = Questo link apre una partita.
page_invitation = Hai un invito a una partita online.
page_room_invitation = Hai un invito a una sala torneo.
page_no_script = Il gioco ha bisogno di JavaScript. Attivalo per questo sito e ricarica la pagina.
page_download = Impossibile scaricare il gioco
page_download_advice = Controlla la connessione e riprova. Le partite salvate sono al sicuro.
page_no_wasm = Questo browser non può avviare il gioco
page_no_wasm_advice = Il gioco ha bisogno di WebAssembly, che qui è disattivato o troppo vecchio. Prova con un browser aggiornato.
page_no_webgl = Questo browser non può mostrare il gioco
page_no_webgl_advice = Il gioco ha bisogno di WebGL 2. Attiva l’accelerazione grafica nelle impostazioni o prova un altro browser.
page_graphics_lost = La grafica si è interrotta
page_graphics_lost_advice = Il browser ha riavviato la grafica. Le partite si salvano dopo ogni mossa, quindi puoi continuare.
page_crash = Qualcosa è andato storto
page_crash_advice = Il gioco si è fermato. Le partite si salvano dopo ogni mossa, quindi puoi continuare.
page_back_to_game = Torna al gioco
page_details = Dettagli
page_window_blocked = Il browser ha bloccato la nuova finestra. Apri la pagina da qui.
page_install_offer = Installa il gioco per aprirlo con un tocco, anche senza Internet.
page_at_risk = Safari cancella le tue partite se non torni per una settimana.
page_keep = Proteggile
page_keep_title = Proteggi le tue partite
page_keep_back_up = Salva una copia di sicurezza. Contiene partite, punti e serie, e permette di giocare online al posto tuo: non darla a nessuno.
page_keep_save = Salva una copia
page_keep_home_screen = Tocca Condividi, poi Aggiungi alla schermata Home. Safari non cancella nulla da un gioco installato.
page_keep_dock = Nel menu File scegli Aggiungi al Dock. Safari non cancella nulla da un gioco installato.
page_keep_restore = Apri il gioco installato. Ti chiederà la copia e recupererà tutto.
page_bring_games = Hai già giocato in Safari? Porta qui le tue partite con la copia di sicurezza che hai salvato lì.
page_install = Installa
page_update_ready = È pronta una nuova versione.
page_update = Aggiorna
page_not_now = Non ora
page_paste_here = Incolla qui
page_copy_by_hand = Il browser non ha copiato il link. Copialo da qui.

## The server's pages

site_name = Halma & Dama cinese
site_title = { $page } · { site_name }
site_play = Gioca
site_leaderboard = Classifica
site_account = Account
site_wins =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    }

site_points_for_winning = Punti per chi batte il computer: { $levels }.
site_level_points = { $level } ({ $points })
site_boards = Tavole
site_overall = Generale
site_nobody_has_won = Qui non ha ancora vinto nessuno. Comincia tu!
site_column_rank = Pos.
site_column_player = Nome e miglior vittoria
site_column_points = Punti
site_you = Tu
site_best_win =
    { $moves ->
        [one] { $level } in { $moves } mossa
       *[other] { $level } in { $moves } mosse
    }
site_pages = Pagine
site_previous = Indietro
site_next = Avanti
site_page_of = Pagina { $page } di { $pages }
site_sign_in_for_rank = Accedi per vedere la tua posizione

site_sign_in = Accedi
site_player_name = Nome
site_name_hint = Lo vedranno tutti. Fino a { $most } caratteri.
site_password = Password
site_password_hint = Almeno { $least } caratteri.
site_show_password = Mostra password
site_hide_password = Nascondi password
site_repeat_password = Riscrivila, per sicurezza (facoltativo)
site_new_here = Prima volta?
site_have_account = Hai già un account?
site_create_an_account = Crea un account
site_create_account = Crea account
site_create_from_game = Prima volta? Crea un account dal gioco.

site_enter_code = Scrivi il codice che vedi nel gioco.
site_code = Codice
site_continue = Continua
site_compare_code = Continua solo se il tuo gioco mostra questo codice.
site_confirm_code = Conferma il codice
site_will_sign_in_as = Il gioco accederà come { $name }
site_not_you = Non sei tu?
site_use_another_account = Usa un altro account
site_confirm = Conferma
site_deny = Rifiuta
site_signed_in = Accesso eseguito
site_welcome = Ciao, { $name }
site_back_to_game = Chiudi questa pagina e torna al gioco. Invierà da solo le tue vittorie.
site_denied = Accesso rifiutato
site_denied_hint = Il gioco non ha eseguito l’accesso. Puoi chiudere questa pagina.

site_save_recovery_code = Salva il tuo codice di recupero
site_save_recovery_code_hint = È l’unico modo per rientrare se dimentichi la password, e lo vedrai solo questa volta.
site_forgot_password = Password dimenticata?
site_remember_password = Ti è tornata in mente?
site_reset_your_password = Reimposta la password
site_recovery_code = Codice di recupero
site_recovery_code_hint = Le 20 lettere che hai ricevuto da conservare.
site_reset_password = Reimposta
site_get_recovery_code =
    { $has_code ->
        [yes] Rinnova il codice di recupero
       *[no] Ottieni un codice di recupero
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Il codice di recupero serve a reimpostare una password dimenticata. Se ne crei uno nuovo, il vecchio non vale più.
       *[no] Non ne hai ancora uno. Senza, non puoi reimpostare una password dimenticata.
    }
site_make_recovery_code = Crea codice

site_your_account = Il tuo account
site_games_account = L’account del gioco è { $name }
site_browser_has_other = Questo browser usa un altro account. Accedi qui per passare a quello del gioco.
site_browser_has_none = Questo browser non usa ancora quell’account.
site_standing = Posizione { $rank } · { $points } · { $wins }
site_no_wins = Ancora nessuna vittoria. Batti il computer per fare punti.
site_sign_out = Esci da questo browser
site_sign_out_everywhere = Esci ovunque
site_sign_out_hint = Escono dall’account anche i giochi che hanno eseguito l’accesso da questo browser.
site_signed_out = Questo browser è uscito dall’account, insieme ai giochi che avevano eseguito l’accesso da qui.
site_signed_out_everywhere = Tutti i giochi e i browser sono usciti dall’account.
site_change_your_name = Cambia il tuo nome
site_new_name = Nuovo nome
site_change_name = Cambia nome
site_renamed = Nome cambiato. D’ora in poi accedi con quello nuovo.
site_change_your_password = Cambia la tua password
site_change_password_hint = I tuoi giochi e gli altri browser usciranno dall’account, e riceverai un nuovo codice di recupero.
site_your_password = La tua password
site_current_password = Password attuale
site_new_password = Nuova password
site_change_password = Cambia password
site_password_changed = Password cambiata. Nei tuoi giochi dovrai accedere di nuovo, e i vecchi codici di recupero non valgono più.
site_delete_your_account = Elimina il tuo account
site_delete_hint = Nome, vittorie e posizione saranno eliminati per sempre. I punti sui tuoi dispositivi restano.
site_delete_account = Elimina account
site_deleted = L’account e le sue vittorie sono stati eliminati.

site_trouble = Non ha funzionato
site_not_found = Qui non c’è nulla
site_to_leaderboard = Vai alla classifica
site_no_such_page = A questo indirizzo non c’è nessuna pagina. Forse è scritto male o non è più valido.
site_wrong_method = Questo indirizzo non si può aprire in quel modo.
site_bad_address = Una parte di questo indirizzo è scritta male o incompleta.
site_unknown_board = Nessuna tavola si chiama «{ $name }».
site_page_size = Una pagina elenca da 1 a { $most } giocatori. Cambia «per_page» nell’indirizzo.
site_bad_form = Impossibile leggere il modulo. Torna indietro, ricaricalo e riprova.
site_form_cut_off = Il modulo non è arrivato intero. Controlla la connessione e riprova.
site_form_too_large = Il modulo contiene troppo testo. Torna indietro e accorcialo.
site_stale_form = Il modulo era scaduto, oppure i cookie sono bloccati. Non è cambiato nulla: riprova.
site_busy = Troppe persone stanno accedendo. Riprova tra un momento.
site_database_busy = Il server è occupato. Riprova tra un momento.
site_fault = Il server ha avuto un problema. Riprova più tardi.
site_sign_in_first = Prima devi accedere.
site_name_empty = Scegli un nome.
site_name_too_long = Un nome può avere al massimo { $most } caratteri, e questo ne ha { $length }.
site_name_invisible = Il nome contiene un carattere invisibile, { $number }. Riscrivilo da capo.
site_name_not_in_font = Il gioco non può mostrare «{ $symbol }» ({ $number }). Ha le lettere latine, greche, cirilliche e coreane, e i caratteri cinesi e giapponesi più comuni.
site_name_taken = Questo nome è già in uso. Scegline un altro o, se è tuo, accedi.
site_unknown_name = Nessun account ha questo nome.
site_unknown_account = L’account del gioco non è più su questo server. Accedi di nuovo dal gioco.
site_password_length = La password deve avere da { $least } a { $most } caratteri.
site_passwords_differ = Le due password sono diverse. Riscrivile.
site_wrong_password = La password è sbagliata.
site_wrong_recovery_code = Non è il codice di recupero di questo account. Vale solo il più recente.
site_bad_code = Un codice è fatto di otto consonanti, come BCDF-GHJK.
site_unknown_code = Il codice è scritto male, già usato o scaduto. Controllalo o chiedine un altro nel gioco.
site_too_many_codes = Troppi codici sbagliati.
site_too_many_accounts = Troppi nuovi account da questo indirizzo.
site_too_many_sign_ins = Troppi tentativi di accesso da questo indirizzo.
site_too_many_passwords = Troppe password sbagliate.
site_too_many_passwords_for_account = Troppe password sbagliate per questo account.
site_too_many_recovery_codes = Troppi codici di recupero sbagliati.
site_try_again =
    { $minutes ->
        [one] Riprova tra un minuto.
       *[other] Riprova tra { $minutes } minuti.
    }

## Files and storage

file_damaged = { $what } ha subito un danno, quindi il gioco ne fa a meno. Non si è perso nient’altro. Nel caso si possa riparare, il file resta come { $kept } in { $place }.
file_newer = { $what } viene da una versione più recente del gioco. Il file resta come { $kept } in { $place }. Per usarlo, aggiorna il gioco e rinomina il file in { $file }.
storage_failed = Impossibile salvare partite e opzioni in { $place }: { $why }. Puoi giocare lo stesso, e il gioco riproverà finché resta aperto.
storage_unreadable = Una parte dei dati salvati in { $place } non si apre: { $why }. Resta com’è, e il gioco ne fa a meno.
storage_full = la memoria è piena
storage_blocked = la memoria è bloccata
this_browser = questo browser
file_kind_records = Partite
file_kind_all = Tutti i file
no_file_dialog = questo sistema non ha una finestra per scegliere i file (su Linux, installa xdg-desktop-portal o zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Passa allo schermo intero o torna alla finestra
file_window = Il file delle dimensioni della finestra
desktop_no_graphics = Il gioco non può partire perché non ha trovato un driver grafico adatto. Serve { $needs }. Installa o aggiorna il driver della scheda grafica e riprova.
desktop_graphics_of_windows = Direct3D 12 o Vulkan
desktop_no_window = Il gioco non può partire perché non è riuscito ad aprire una finestra.
app_crash = Qualcosa è andato storto e il gioco si è fermato. Le partite si salvano dopo ogni mossa, quindi puoi riaprirlo e continuare.
desktop_log_kept = I dettagli sono in { $place }
desktop_log_not_kept = Impossibile salvare i dettagli in { $place }: { $why }.

## Trouble with the server

server_no_connection = La classifica non è raggiungibile. Controlla la connessione.
server_host_error = La classifica non è raggiungibile: il suo server ha risposto con l’errore { $status }.
server_foreign_page = La classifica non è raggiungibile: al suo posto ha risposto una pagina web. Se questa rete ha una pagina di accesso, passa prima da lì.
server_no_leaderboard = A questo indirizzo non c’è nessuna classifica.
server_code_denied = Il codice è stato rifiutato nel browser.
server_code_expired = Il codice è scaduto.
server_busy = La classifica ha troppe richieste. Riprova tra qualche minuto.
server_error = La classifica ha avuto un problema. Riprova più tardi.
server_refusal = Il server ha rifiutato la richiesta. Forse serve una versione più recente del gioco.
win_unchecked = Il server ha un’altra versione dell’avversario automatico o delle regole, e non può ripercorrere la partita.
win_refused = La partita non ha superato il controllo del server.

## Phones

no_file_chooser = questo dispositivo non ha un’app per scegliere i file
file_not_written = il sistema non è riuscito a scrivere il file

## Controls

ok = OK
back = Indietro
close = Chiudi
cancel = Annulla
try_again = Riprova
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, pulsante.
spoken_slider = { $words }, cursore, { $value } su { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, attivato.
       *[no] { $words }, disattivato.
    }

## The board

board_name = Tavola. Scegli con le frecce, muovi con Invio
board_name_editable = Tavola. Scegli con le frecce, metti o togli con Invio
whole_board = Vedi tutto
leave_board = Esci dalla tavola
dismiss = Chiudi
moved_out_of_view = { $colour } ha mosso { $from } in { $to }, fuori dalla vista.
cell_yours =
    { $game ->
        [star] la tua biglia
       *[halma] la tua pedina
    }
cell_piece =
    { $game ->
        [star] biglia { $colour }
       *[halma] pedina { $colour }
    }
cell_empty = libera
cell_at_best = al meglio { $progress }
cell_in_target = in meta
way_step = un passo
way_unmarked = non segnata
hops =
    { $hops ->
        [one] { $hops } salto
       *[other] { $hops } salti
    }
gain_none = va di lato
gain_forward = avanza di { $gain }
gain_back = arretra di { $loss }

## A game in words

seat_name =
    { $you ->
        [yes] Tu
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Tocca a te
       *[no] Tocca a { $colour }
    }
thinking = { $colour } pensa
moving = { $colour } muove
you_are_moving = Stai muovendo
replay_move = Rivedi l’ultima mossa di { $colour }, { $route }
draw = Pareggio
game_over = Fine partita
wins = Vince { $colour }
played_by_computer = { $colour } è il computer ({ $level }).
team_wins = Vince il duo di { $colour }
partners_win = Vincono { $colour } e { $partner }
nth = { $place }º
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Hai finito al { $place } posto.
       *[no] { $colour } ha finito al { $place } posto.
    }
finished_before_partner =
    { $you ->
        [yes] Sei in meta. Ora dipende da { $partner }.
       *[no] { $colour } è in meta. Ora dipende da { $partner }.
    }
finished_by_anti_block = La meta era piena e, per la regola antiblocco, contano anche gli altri colori.
partner_is_home = In meta
reason_partners = { $colour } e { $partner } sono in meta.
you_win =
    { $heading ->
        [yes] Hai vinto!
       *[no] Hai vinto
    }
across =
    { $heading ->
        [yes] In meta!
       *[no] In meta
    }
reason_draw = Il giro { $round } è finito senza vincitori.
reason_both_arrived = Entrambi i colori hanno raggiunto la meta nello stesso giro.
reason_in_camp =
    { $you ->
        [yes] Il giro { $round } è finito con una tua pedina nella tua base.
       *[no] { $colour } aveva una pedina nella base alla fine del giro { $round }.
    }
reason_both_in_camp = Entrambi i colori avevano una pedina nella base alla fine del giro { $round }.
reason_more_in_target = Dopo il giro { $round } si sono contate le pedine nelle mete: { $most } a { $fewest }.
reason_as_many_in_target = Dopo il giro { $round } si sono contate le pedine nelle mete: { $most } a testa.
reason_resigned =
    { $you ->
        [yes] Hai abbandonato.
       *[no] { $colour } ha abbandonato.
    }
reason_filled =
    { $you ->
        [yes] Hai riempito la meta.
       *[no] { $colour } ha riempito la meta.
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Hai riempito la meta in { $moves } mossa.
               *[other] Hai riempito la meta in { $moves } mosse.
            }
       *[no]
            { $moves ->
                [one] { $colour } ha riempito la meta in { $moves } mossa.
               *[other] { $colour } ha riempito la meta in { $moves } mosse.
            }
    }
reason_anti_block =
    { $you ->
        [yes] La tua meta è piena. Per la regola antiblocco, contano anche gli altri colori che ci sono dentro.
       *[no] La meta di { $colour } è piena. Per la regola antiblocco, contano anche gli altri colori che ci sono dentro.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] È stata contata la biglia cerchiata in { $cells }.
               *[other] Sono state contate le biglie cerchiate in { $cells }.
            }
       *[halma]
            { $count ->
                [one] È stata contata la pedina cerchiata in { $cells }.
               *[other] Sono state contate le pedine cerchiate in { $cells }.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] È stata contata anche la buca cerchiata { $cells }, che è isolata.
               *[other] Sono state contate anche le buche cerchiate { $cells }, che sono isolate.
            }
       *[halma]
            { $count ->
                [one] È stata contata anche la casella cerchiata { $cells }, che è isolata.
               *[other] Sono state contate anche le caselle cerchiate { $cells }, che sono isolate.
            }
    }
reason_stuck =
    { $you ->
        [yes] Non hai mosse possibili.
       *[no] { $colour } non ha mosse possibili.
    }
round = Giro { $round }
from_to = { $from } in { $to }
moved =
    { $you ->
        [yes] Hai mosso { $route }.
       *[no] { $colour } ha mosso { $route }.
    }
moves =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
nothing = niente
army = { $name }: { $cells }.
board_read_out = Giro { $round }. { $armies } Ancora da riempire: { $open }.
camp_rule_return = Regola della base: una pedina uscita dal suo angolo di partenza non può più fermarsi lì.
camp_rule_leave = Regola della base: questa pedina può uscire dal suo angolo di partenza, quindi deve fermarsi fuori.
refused_by_closed = Punte chiuse: una mossa può passare per un’altra punta della stella, ma non finire lì.
refused_by_lock =
    { $game ->
        [star] Resta in meta: una biglia arrivata in meta può muoversi solo al suo interno.
       *[halma] Resta in meta: una pedina arrivata in meta può muoversi solo al suo interno.
    }
piece_stuck =
    { $game ->
        [star] Questa biglia non può muoversi.
       *[halma] Questa pedina non può muoversi.
    }
piece_foreign =
    { $game ->
        [star] Tocca a { $colour }. Scegli una delle sue biglie.
       *[halma] Tocca a { $colour }. Scegli una delle sue pedine.
    }

## The menu

menu = Menu
new_game = Nuova partita
restart = Ricomincia
resign = Abbandona
save_as_file = Salva come file
copy_link = Condividi analisi
share_picture = Condividi immagine
picture_position = Questa posizione
picture_game = Tutta la partita
picture_making = Creo l’immagine, { $percent }%
picture_ready = La tua immagine è pronta.
picture_not_saved = L’immagine non è stata salvata: { $why }.
picture_not_made = Impossibile creare l’immagine: { $why }.
picture_needs_network = la prima volta serve Internet
picture_needs_reload = il gioco è stato aggiornato, quindi ricarica la pagina
picture_failed = forse questo dispositivo ha poca memoria
title_screen = Inizio

## Playing

ranked = Ufficiale
unranked = Amichevole
par = Par { $par }
ranked_meaning = Vincere dà punti, e il risultato cambia la tua forza. Se ritiri una mossa o chiedi un aiuto la partita non conta più, perciò prima ti chiediamo conferma.
unranked_meaning = Questa partita non dà punti e non cambia la tua forza. I punti sono per una persona contro un solo livello del computer, senza regole di casa, mosse ritirate o aiuti.
par_meaning = Il par è il minor numero di mosse con cui si sa attraversare questa tavola. Vedi quanto riesci ad avvicinarti.
looking_back = Questa è una posizione precedente.
back_to_present = Torna al gioco
no_moves_yet = Qui compariranno le mosse. Scegline una per rivederla.
move_number = Mossa { $number }
game_is_over = La partita è finita
pieces_arrived = { $arrived } su { $all }
undo = Ritira
redo = Rifai
hint = Aiuto
hint_is = Aiuto: { $route }.
hint_piece =
    { $game ->
        [star] Aiuto: muovi la biglia che è in { $cell }.
       *[halma] Aiuto: muovi la pedina che è in { $cell }.
    }
again = Ancora
rematch = Rivincita
see_the_board = Vedi tavola
end_game = Termina
next_game_unblocked = Prova «Senza blocchi»
skip_to_end = Vai alla fine
send_link = Invia
copy_move = Copia
paste_link = Incolla
send_result = Invia risultato
advice_send_link = invia il link
evening_tally = Vittorie di oggi
tally_of = { $name }: { $wins }
player_by_link = Via link
hand_over_advice = Ogni colore può passare al computer o a un’altra persona, e tornare indietro in ogni momento.
hand_over_question = Cambiare chi gioca?
hand_over = Cambia
let_computer_play = Lascia al computer
leaving_upshot =
    { $has_winner ->
        [yes] Se abbandoni, la partita finisce per tutti. Puoi invece lasciare questo colore al computer.
       *[no] Se abbandoni, la partita finisce per tutti, senza vincitori. Puoi invece lasciare questo colore al computer.
    }
tip_goal =
    { $game ->
        [star] Porta qui tutte le tue biglie. Inizia da quella illuminata.
       *[halma] Porta tutte le tue pedine in questo angolo. Inizia da quella illuminata.
    }
tip_zoom = Allarga due dita sulla tavola per ingrandirla.
advice_pick_piece =
    { $game ->
        [star] scegli una biglia
       *[halma] scegli una pedina
    }
advice_pick_destination =
    { $game ->
        [star] scegli una buca gialla
       *[halma] vai su una casella gialla
    }
advice_tap_again = tocca ancora e muovi
advice_finding_hint = cerco un aiuto
advice_hint_again = ripremi Aiuto per la mossa
advice_hint_shown = ecco una buona mossa
advice_anti_block = vale la regola antiblocco
turn_skipped =
    { $you ->
        [yes] Non hai mosse possibili, quindi perdi il turno.
       *[no] { $colour } non ha mosse possibili, quindi perde il turno.
    }
anti_block_ahead =
    { $game ->
        [star] Dal giro { $round } vale la regola antiblocco: vinci con la meta piena di biglie di qualsiasi colore, se almeno una è tua.
       *[halma] Dal giro { $round } vale la regola antiblocco: vinci con la meta piena di pedine di qualsiasi colore, se almeno una è tua.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Ultimo turno! Porta la pedina cerchiata fuori dalla base, o perdi.
               *[other] Hai { $turns } turni per portare le pedine cerchiate fuori dalla base, o perdi.
            }
       *[no]
            { $turns ->
                [one] { $colour } ha { $turns } turno per liberare la base, o perde.
               *[other] { $colour } ha { $turns } turni per liberare la base, o perde.
            }
    }
deadline_missed =
    { $you ->
        [yes] Hai una pedina nella base e non hai più turni per muoverla.
       *[no] { $colour } ha una pedina nella base e non ha più turni per muoverla.
    }
deadline_count =
    { $rounds ->
        [one] Manca { $rounds } giro. Poi vince chi ha più pedine nella meta.
       *[other] Mancano { $rounds } giri. Poi vince chi ha più pedine nella meta.
    }
round_of = Giro { $round } di { $last }
return_to_camp_question = Tornare nella base?
return_to_camp_upshot = Dal giro { $round }, una tua pedina nella base ti fa perdere.
move_anyway = Muovi lì
last_answer =
    { $you ->
        [yes] Hai un’ultima mossa, per pareggiare i turni. Se riempi la meta anche tu, è pareggio.
       *[no] { $colour } ha un’ultima mossa, per pareggiare i turni. Se riempie la sua meta, è pareggio.
    }
full_too_early =
    { $you ->
        [yes] La tua meta è piena, ma dentro c’è un altro colore. Così si vince solo dal giro { $round }: tienila piena.
       *[no] La meta di { $colour } è piena, ma dentro c’è un altro colore. Così si vince solo dal giro { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] Il resto della tua meta è isolato. Così vinci dal giro { $round }.
       *[no] Il resto della meta di { $colour } è isolato. Così { $colour } vince dal giro { $round }.
    }
blocking =
    { $yours ->
        [yes] La tua pedina blocca la meta di { $colour }.
       *[no]
            { $your_target ->
                [yes] Una pedina di { $blocker } blocca la tua meta.
               *[no] Una pedina di { $blocker } blocca la meta di { $colour }.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Falla uscire, o abbandona.
       *[no] Lasciale una via d’uscita e se ne andrà.
    }
game_too_long = Questa partita è arrivata a { $most } mosse, il massimo consentito. Ritira qualche mossa o inizia una nuova partita.
opponents_title = Avversari
players_title = Giocatori
opponents =
    { $opponents ->
        [one] { $opponents } avversario
       *[other] { $opponents } avversari
    }
leaves_people_out =
    { $people ->
        [one] Esclude { $people } persona
       *[other] Esclude { $people } persone
    }
star2_detail = Testa a testa
three_seats_detail = Una corsa a tre
star4_detail = Duelli incrociati
star6_detail = Tutta la stella
level_title = Livello
level_mixed = Misto
level_easy_detail = Fa errori da principiante
level_normal_detail = Prevede qualche mossa
level_expert_detail = Crea catene lunghe e non spreca turni
level_1_detail = Per i piccoli e chi inizia
level_3_detail = Pianifica poco e gli sfugge molto
level_4_detail = Non vede alcune catene lunghe
level_6_detail = Inizia a preparare catene di salti
level_7_detail = Prepara catene, ma qualcuna gli sfugge
level_8_detail = Evita di regalarti catene
level_9_detail = Non gli sfugge nulla
all_levels = I dieci livelli
level_suggested = Per te: { $level }
level_suggested_detail = Per te: vinceresti una volta su due
level_suits = A questo livello dovresti vincere una volta su due.
level_would_suit = Con { FORM($level, "article") } giocheresti alla pari.
try_level = Prova { $level }
margin_none = Più combattuta di così non si può.
margin_ahead =
    { $moves ->
        [one] Il vantaggio era di circa una mossa.
       *[other] Il vantaggio era di circa { $moves } mosse.
    }
margin_behind =
    { $moves ->
        [one] Eri indietro di circa una mossa.
       *[other] Eri indietro di circa { $moves } mosse.
    }
rating_is = Forza
rating_guess = Forza, provvisoria
rating_rose = Forza (+{ $change })
rating_fell = Forza (–{ $change })
restart_question = Nuova partita?
restart_upshot = La partita in corso resta in Partite.
start_again = Ricomincia
resign_question =
    { $you ->
        [yes] Abbandoni?
       *[no] { $colour } abbandona?
    }
resign_upshot = Vince l’avversario.
undo_question = Ritirare la mossa?
hint_question = Vuoi un aiuto?
show_hint = Mostra
unrank_upshot = La partita diventa amichevole, e vincerla non dà punti.
undo_after_end_upshot = Il risultato resta. Continui a giocare in una copia amichevole della partita.
crossing_hint_upshot = Questa traversata non potrà più essere il tuo record.

## How to play

how_to_play = Come si gioca
game = Gioco
help_goal = Lo scopo
help_goal_halma = Porta tutte le tue pedine dall’angolo di partenza, la base, all’angolo opposto, la meta. Vince chi la riempie per primo. A ogni turno muovi una pedina, e non si mangia mai.
help_step = Passo
help_step_halma = Una pedina può fare un passo in qualsiasi casella vuota vicina: dritto o in diagonale, avanti o indietro. Scegli una pedina, e le caselle dove può andare diventano gialle.
help_hop = Salto
help_hop_halma = Oppure può saltare una pedina vicina di qualsiasi colore, fino alla casella vuota subito dietro. Da lì può saltare ancora, anche cambiando direzione, e fermarsi dopo ogni salto. In un turno si fa un passo o si salta, mai le due cose insieme.
help_camp_rule = Regola della base
help_camp_rule_halma = Una pedina uscita dalla tua base può ripassarci, ma non fermarsi lì. Una pedina ancora dentro deve finire la mossa fuori, se può. Se non può, può muoversi dentro la base.
help_no_move = Senza mosse
help_no_move_halma = Non si può passare. In due, chi non ha mosse possibili perde. In quattro, perde solo il turno.
help_anti_block_rule = La regola antiblocco
help_anti_block_rule_halma = È una nostra aggiunta per le tavole più grandi, dove una pedina lenta può restare chiusa nella sua base. Dal giro 50 sulla 10×10, 80 sulla 16×16 e 60 in quattro, vinci anche quando la tua meta è piena e almeno una pedina lì dentro è tua. Sulla 8×8 questa regola non c’è: una pedina rimasta nella base blocca la meta finché non si muove.
help_build_ladders = Crea delle scale
help_build_ladders_text = Una scala è una fila di pedine con uno spazio tra l’una e l’altra. Una pedina che sta dietro può percorrerla tutta a salti in un solo turno. Possono usarla anche gli avversari, e tu puoi usare le loro.
help_keep_together = Avanza in gruppo
help_keep_together_text = Una pedina senza vicine non ha nulla da saltare, e va a rilento. Avanza in colonna, e fai saltare in testa le pedine di coda.
help_leave_home_early = Esci presto dalla base
help_leave_home_early_text = La corsa la decide l’ultima pedina, non la prima. Fai uscire quelle in fondo finché hanno ancora qualcosa da saltare.
help_fill_the_target_from_the_back = Riempi la meta dal fondo
help_fill_the_target_from_the_back_text = Manda in fondo le prime che arrivano. Se si fermano all’ingresso, perderai turni per toglierle di mezzo.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, chirurgo di Boston, inventò il gioco nel 1883 per una tavola di 16 caselle per 16. Sulle tavole più piccole la corsa è più rapida.
help_name = Il nome
help_name_halma = Halma in greco vuol dire «salto». Il suo discendente più famoso ha portato gli stessi salti su una stella: è la Dama cinese, detta anche Sternhalma.
help_rules = Le regole
help_strategy = Strategia
help_history = Storia
help_goal_star = Porta le tue dieci biglie nella punta opposta della stella, la meta, che ha il bordo tratteggiato. Vince chi la riempie per primo. Si gioca in senso orario, una biglia a testa, e non si mangia mai.
help_step_star = Una biglia può fare un passo in una delle sei buche vicine, se è vuota. Può attraversare qualsiasi punta della stella, e anche fermarsi lì. Scegli una biglia, e le buche dove può andare diventano gialle.
help_hop_star = Oppure può saltare una biglia vicina di qualsiasi colore, fino alla buca vuota subito dietro. Da lì può saltare ancora, anche cambiando direzione, e fermarsi dopo ogni salto. In un turno si fa un passo o si salta, mai le due cose insieme.
help_anti_block_rule_star = Una biglia lasciata alla partenza non può rovinare la partita. Dal giro 30 vinci anche quando tutte le dieci buche della tua meta sono piene e almeno una biglia lì dentro è tua.
help_no_move_star = Non si può passare, ma se non hai mosse possibili perdi il turno.
help_draw = Pareggio
help_draw_star = Se alla fine del giro 300 nessuno ha vinto, la partita finisce in pareggio.
help_child_of_halma = Figlia dell’Halma
help_child_of_halma_star = Il gioco sulla stella discende dall’Halma, che George Howard Monks inventò a Boston nel 1883 e chiamò con la parola greca per «salto».
help_neither_chinese_nor_checkers = Né dama né cinese
help_neither_chinese_nor_checkers_star = È nata in Germania, dove si chiama ancora Sternhalma, «Halma a stella». Il nome «Dama cinese» arrivò dopo, dai venditori di giocattoli americani.
help_goal_ugolki = Porta tutte le tue pedine dall’angolo di partenza, la base, all’angolo opposto, la meta. A ogni turno muovi una pedina, e non si mangia mai. Si gioca con 9, 10 o 12 pedine.
help_step_ugolki = Una pedina può fare un passo in una casella vuota vicina: avanti, indietro o di lato, ma mai in diagonale.
help_hop_ugolki = Oppure può saltare una pedina vicina di qualsiasi colore, fino alla casella vuota subito dietro. Da lì può saltare ancora, anche cambiando direzione, ma mai in diagonale.
help_last_answer = L’ultima mossa
help_last_answer_ugolki = Se il primo colore riempie la meta, il secondo ha ancora una mossa, per pareggiare i turni. Se così riempie anche la sua, è pareggio.
help_leave_camp = Fuori entro il giro 40
help_leave_camp_ugolki = Dalla fine del giro 40, perde chi ha una pedina nella propria base. Se vale per entrambi, è pareggio. Dal giro 30, quelle pedine sono cerchiate.
help_count = La conta al giro 80
help_count_ugolki = Se alla fine del giro 80 nessuno ha vinto, vince chi ha più pedine nella meta. A parità, è pareggio.
help_little_corners = Angolini
help_little_corners_ugolki = Ugolki in russo significa «angolini». È l’Halma della Russia e dei paesi vicini, e bastano una scacchiera e le pedine della dama.
help_goal_diamond = Porta le tue dieci biglie nella punta opposta della stella piccola, la meta. Comprende la punta, da sei, e la fila da quattro accanto, quindi le punte vicine hanno gli angoli in comune.
help_small_star = La stella piccola
help_small_star_diamond = In Giappone e in Corea la stella ha 73 buche e il gioco si chiama Diamond. Alcune edizioni hanno un re. Qui si gioca senza, con le regole della stella grande.

## The lessons of `assets/lessons.ron`

lesson_step_title = Passo
lesson_step_summary = Una buca alla volta
lesson_step_task_1 = Le tue biglie corrono verso la meta tratteggiata in alto. Scegli la biglia, poi una buca gialla più su.
lesson_step_task_2 = Questo è un passo: una buca, in qualsiasi direzione. Fanne un altro verso la meta.
lesson_step_moral = A passi si va sul sicuro, ma piano. Saltare è due volte più veloce.
lesson_hop_title = Salto
lesson_hop_summary = Sopra qualsiasi vicina
lesson_hop_task_1 = Una biglia può saltare una vicina, fino alla buca vuota dietro. Con quella in basso salta quella in alto.
lesson_hop_task_2 = Non si mangia nulla. Ora salta con quella rimasta indietro.
lesson_hop_moral = Allo stesso modo puoi saltare le biglie degli avversari.
lesson_chain_title = Catena
lesson_chain_summary = Tanti salti in un turno
lesson_chain_task_1 = Dopo un salto puoi saltare ancora, e girare. Scegli la biglia più in basso e mandala nella buca gialla più in alto.
lesson_chain_moral = Quattro salti in un solo turno. Puoi anche fermarti in qualsiasi buca gialla lungo la strada.
lesson_ladder_title = Crea una scala
lesson_ladder_summary = Prepara le tue catene
lesson_ladder_task_1 = Questo è l’Halma, anche con le diagonali. Sposta in su di una casella la pedina in alto, in fila con le altre due.
lesson_ladder_task_2 = Pedina, spazio, pedina, spazio: ecco una scala. Falla salire tutta alla pedina di coda.
lesson_ladder_moral = Un piccolo passo ha aperto una lunga corsa, e la scala è ancora lì per la prossima pedina.
lesson_gift_title = Non prestare scale
lesson_gift_summary = Le usano anche gli avversari
lesson_gift_task_1 = La pedina di Ambra in alto sta per saltare la tua e scendere lungo la tavola. Togli quel gradino: entra in meta con un passo.
lesson_gift_task_2 = Ora gioca per Ambra. La catena non c’è più: fai scendere di un passo la pedina in alto, dov’era la tua.
lesson_gift_moral = Tu hai guadagnato un passo e Ambra ha perso una catena. Prima di ogni mossa, guarda cosa regali all’avversario.
lesson_straggler_title = Nessuna resti indietro
lesson_straggler_summary = Muovi quelle di coda
lesson_straggler_task_1 = Se le altre vanno avanti, la biglia più in basso dovrà farsela a piedi. Mandala su per la scala finché c’è.
lesson_straggler_task_2 = Ora l’ultima è un’altra. Falle fare un passo in alto a sinistra, ai piedi di ciò che resta della scala.
lesson_straggler_task_3 = Con due salti raggiunge la prima.
lesson_straggler_moral = La partita finisce quando arriva l’ultima biglia, non la prima. Tienile unite.
lesson_camp_title = Regola della base
lesson_camp_summary = La regola speciale dell’Halma
lesson_camp_task_1 = Le caselle blu sono il tuo angolo di partenza, la base. Scegli la pedina e prova a spostarla in un’altra casella blu.
lesson_camp_task_2 = Non si può: se muovi una pedina che può uscire dalla base, deve uscire. Portala nella casella gialla.
lesson_camp_task_3 = Ora prova a riportarla nella base.
lesson_camp_moral = Nemmeno questo si può: una volta fuori, una pedina può passare per la sua base, ma mai fermarsi lì.
lesson_target_title = Riempi dal fondo
lesson_target_summary = Finisci senza sprecare turni
lesson_target_task_1 = Riempi prima la buca più in fondo, finché la via è libera. Delle ultime tre biglie, fai saltare quella in mezzo fino in cima.
lesson_target_task_2 = Ora la prossima dal fondo. La biglia a sinistra può saltare fin lì.
lesson_target_task_3 = L’ingresso viene per ultimo. Entra con un passo.
lesson_target_moral = Con la meta piena vinci la partita. Ora sai tutto quello che serve.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Niente diagonali, e una scadenza
lesson_ugolki_task_1 = A Ugolki non si va mai in diagonale. È il giro 40, l’ultimo per lasciare la base. Fai saltare la pedina blu cerchiata il più lontano possibile.
lesson_ugolki_task_2 = Ora gioca per Ambra, che ha aspettato troppo. Fai un passo in giù con la pedina cerchiata.
lesson_ugolki_moral = Dopo il giro 40 la pedina è ancora nella base, quindi Ambra perde. Restare indietro per bloccare non conviene mai.

## Practice

practise = Allenati
lessons = Lezioni
lesson_offer = Prima volta?
lesson_offer_detail = Impara in nove brevi lezioni
start_lessons = Inizia le lezioni
decline_lessons = Niente lezioni, grazie
lesson_number = Lezione { $number } di { $count }
done = fatta
not_that_one = Non quella.
leave = Esci
show_me = Mostrami
skip = Passa
next_lesson = Prossima
play_a_game = Gioca
solo_crossing = Traversata solitaria
solo_crossing_blurb = Porta le tue pedine dall’altra parte, senza avversari, in meno mosse che puoi. Il par è il minimo conosciuto.
not_crossed = ancora da fare
your_best = tuo record: { $moves }
your_best_is = Il tuo record: { $moves }
crossing_not_counted = Solo una traversata completa, fatta da te e senza aiuti, può essere il tuo record.
clear_best = Cancella il record: { $game }
clear_best_question = Cancellare il record?
clear_best_upshot = La tua traversata in { $moves } mosse viene cancellata, e la prossima sarà il tuo record.
clear = Cancella
file_progress = Il registro delle tue lezioni
file_tips = Il registro dei consigli che hai visto
file_unfinished_lessons = Il registro delle lezioni da finire
set_up_position = Crea una posizione
position_how = Scegli un colore o la gomma e tocca la tavola. Puoi anche trascinare le pedine.
position_brush = { $colour }, { $count } su { $most }
eraser = Gomma
position_analyse = Analizza
position_start = Posizione iniziale
paste_position = Incolla posizione
copy_position = Copia come testo
position_who_moves = A chi tocca?
position_round_matters = Alcune regole valgono solo da un certo giro.
position_which_round = Che giro è?
position_bad_round = Scrivi un numero da 1 a { $last }.
position_choose_level = Scegli un livello per iniziare. Questa partita non dà punti.
position_copied = Posizione copiata come testo.
position_pasted = Posizione incollata: { $board }.
position_not_found = In ciò che hai copiato non c’è una posizione.
position_not_taken = Impossibile incollare questa posizione. { $reason }
position_text_wrong = Nel testo c’è un errore: { $why }.
position_possible = La posizione è pronta.
army_missing =
    { $game ->
        [star] { $colour } deve avere almeno una biglia.
       *[halma] { $colour } deve avere almeno una pedina.
    }
army_too_large =
    { $game ->
        [star] { $colour } ha { $found } biglie, ma può averne solo { $most }.
       *[halma] { $colour } ha { $found } pedine, ma può averne solo { $most }.
    }
position_over = Questa partita è già finita. { $reason }
position_no_move = Qui { $colour } non ha mosse possibili. Dai il turno a un altro colore.
position_endless = Puoi analizzare questa posizione. Per giocarla, { $colour } deve avere tutte le sue { $most } pedine, o la partita non finirebbe mai.
file_unfinished_position = La posizione che stavi creando

## Puzzles

puzzles = Sfide
daily_puzzle = Sfida del giorno
daily_blurb = È uguale per tutti, e sempre più difficile da lunedì a domenica. Risolvila in giornata per continuare la serie.
solve_today = Risolvi la sfida di oggi
solved_today = Risolta oggi
yesterday_still_counts = Hai aperto la sfida di ieri in giornata, quindi conta ancora per la tua serie.
finish_yesterday = Finisci la sfida di ieri
streak_days =
    { $days ->
        [0] Nessuna serie
        [one] { $days } giorno
       *[other] { $days } giorni
    }
streak_is =
    { $days ->
        [one] La tua serie è di { $days } giorno.
       *[other] La tua serie è di { $days } giorni.
    }
date_span = { $from } – { $to }
earlier_days = Giorni prima
later_days = Giorni dopo
weekday =
    { $number ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    }
share = Condividi
share_result =
    { $hinted ->
        [yes] Sfida del giorno di Halma, { $date }: risolta al tentativo { $tries }, con un aiuto.
       *[no] Sfida del giorno di Halma, { $date }: risolta al tentativo { $tries }.
    }
share_over_par =
    { $hinted ->
        [yes] Sfida del giorno di Halma, { $date }: completata, con un aiuto.
       *[no] Sfida del giorno di Halma, { $date }: completata.
    }
share_streak = { $days } giorni di fila.
line_copied = Risultato copiato. Non svela la soluzione.
puzzle_course = Il percorso
puzzle_course_blurb = Ogni gruppo inizia facile e finisce difficile. Affrontali nell’ordine che vuoi.
puzzles_solved = Risolte: { $solved } su { $count }
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, risolta
       *[no] { $name }
    }
puzzle_place = { $number } di { $count } · difficoltà { $grade }
moves_left =
    { $moves ->
        [one] Resta { $moves } mossa
       *[other] Restano { $moves } mosse
    }
next_puzzle = Prossima
aim_chain = Catena più lunga
aim_ladder = Crea la scala
aim_home = Minimo di mosse
puzzle_being_made = Prepariamo la sfida…
puzzle_chain_task = Trova la catena più lunga. Ha { $hops } salti e può andare in qualsiasi direzione.
puzzle_chain_solved = Sono { $hops } salti, e non c’è catena più lunga.
puzzle_chain_missed = Ce n’è una più lunga. Riprova.
puzzle_ladder_task = Con una mossa crea una scala, una fila di pedine da saltare. Poi usala per avanzare con almeno { $hops } salti.
puzzle_ladder_solved = Una piccola mossa ha aperto tutta la catena.
puzzle_ladder_missed = Non era una catena di { $hops } salti in avanti. Riprova.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Porta in meta tutte le tue biglie in una mossa.
               *[other] Porta in meta tutte le tue biglie in { $par } mosse.
            }
       *[halma]
            { $par ->
                [one] Porta in meta tutte le tue pedine in una mossa.
               *[other] Porta in meta tutte le tue pedine in { $par } mosse.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Hai finito in { $par } mossa. Non c’è via più breve.
       *[other] Hai finito in { $par } mosse. Non c’è via più breve.
    }
puzzle_home_play_on =
    { $par ->
        [one] Non hai finito in { $par } mossa. Continua per meno stelle, o ritira qualche mossa.
       *[other] Non hai finito in { $par } mosse. Continua per meno stelle, o ritira qualche mossa.
    }
puzzle_home_over_par =
    { $moves ->
        [one] Hai finito in { $moves } mossa. Si può fare in { $par }.
       *[other] Hai finito in { $moves } mosse. Si può fare in { $par }.
    }
puzzle_chain_short = Sono { $made } salti. Se ne possono fare { $hops }.
puzzle_stars =
    { $stars ->
        [one] { $stars } stella su 3
       *[other] { $stars } stelle su 3
    }
puzzle_best_stars =
    { $stars ->
        [one] Il tuo record è di { $stars } stella su 3.
       *[other] Il tuo record è di { $stars } stelle su 3.
    }
next_daily_in = La sfida di domani arriva tra { $time }.
puzzle_hint_went_back = Da lì non c’era soluzione. La tavola è tornata al punto in cui ce n’è ancora una.
move_taken_back = Mossa ritirata.
rush = Sprint
rush_blurb = Risolvi più sfide che puoi in tre minuti. Sono sempre più difficili, e ogni mossa sbagliata costa tempo.
rush_start = Inizia uno Sprint
rush_clock_starts = Il tempo parte quando muovi.
rush_wrong = Mossa sbagliata: ti è costata { $seconds } secondi.
rush_paused = In pausa
rush_clock_waits = Il tempo resta fermo finché non continui.
rush_over = Tempo scaduto
rush_new_best = Nuovo record!
rush_score = Risolte
rush_best = Record
rush_score_is = Risolte: { $score }
rush_best_is = Record: { $score }
file_rush = Il tuo record nello Sprint
file_puzzles = Il registro delle tue sfide
file_unfinished_puzzles = Il registro delle sfide da finire

## The title and set-up

app_name = Halma & Dama cinese
ampersand = &
app_name_second = { game_star }
halma_blurb = L’originale, per due o quattro
star_blurb = Con le biglie, da due a sei
ugolki_blurb = Pedine su una scacchiera
diamond_blurb = La stella piccola, per due o tre
board = Tavola
players_caption = Chi gioca con ogni colore: una persona o un livello del computer
your_colour = Il tuo colore
play_for_points = Gioca a punti
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] Giochi contro il computer ({ $level }), a punti.
               *[other] Giochi contro { $computers } computer ({ $level }), a punti.
            }
       *[no]
            { $computers ->
                [one] Giochi contro il computer ({ $level }), per divertirti.
               *[other] Giochi contro { $computers } computer ({ $level }), per divertirti.
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } persone giocano tra loro e contro il computer.
       *[no] { $people } persone giocano tra loro.
    }
setup_watching = Il computer gioca contro se stesso, e tu guardi.
play = Gioca
play_by_link = A distanza, via link
edit_seat = Nome, colore e posto: { $name }
colour = Colore
place = Posto
place_caption = Posto, in senso orario dal più vicino
type_name = Metti un nome
name_question = Chi è { $colour }?
name_not_in_font = Il gioco non può mostrare il carattere { $place } del nome, { $number }. Ha le lettere latine, greche, cirilliche e coreane, e i caratteri cinesi e giapponesi più comuni.
name_with_quote_and_bracket = Un nome non può contenere sia " sia ]. Togli uno dei due.
name_and_mark = { $name } ({ $mark })
name_with_symbol = «{ $symbol }»: { $why }
name_not_shown = { $colour } compare con il suo colore, e non con il nome salvato nella partita. { $why }

## A fair game

head_start = Vantaggio
head_start_detail = Parte con alcune buone mosse già fatte, da 1 a 10.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Hai una mossa di vantaggio.
               *[other] Hai { $moves } mosse di vantaggio.
            }
       *[no]
            { $moves ->
                [one] { $colour } ha una mossa di vantaggio.
               *[other] { $colour } ha { $moves } mosse di vantaggio.
            }
    }
head_starts_of = Mosse di vantaggio: { $names }.
no_head_start = Nessuno parte in vantaggio.
head_start_short =
    { $moves ->
        [one] Vantaggio: una mossa
       *[other] Vantaggio: { $moves } mosse
    }
helper = Guida
helper_detail = Le pedine migliori brillano e una stella indica dove andare. Non serve saper leggere.
helper_for = Con la guida: { $names }.
fair_unranked = Con un vantaggio o la guida, la partita è amichevole.
closer_offer = È stata una partita a senso unico. Così la prossima sarebbe combattuta:
closer_yes = Gioca così
closer_no = Gioca come prima

## House rules

house_rules = Regole di casa
no_house_rules = Nessuna
house_rules_unranked = Con una qualsiasi di queste, la partita è amichevole.
rule_long_line =
    { $game ->
        [star] Salta una biglia lontana e atterra alla stessa distanza dietro di lei. La via deve essere libera.
       *[halma] Salta una pedina lontana e atterra alla stessa distanza dietro di lei. La via deve essere libera.
    }
rule_fifteen_line = Cinque biglie in più a testa, e una fila in più in ogni meta.
rule_six_line =
    { $game ->
        [star] Solo sei biglie a testa, e mete più piccole.
       *[halma] Solo sei pedine a testa, e mete più piccole.
    }
rule_closed_line = Una mossa può passare per le altre punte della stella, ma non finire lì.
rule_lock_line =
    { $game ->
        [star] Una biglia arrivata in meta può muoversi solo al suo interno.
       *[halma] Una pedina arrivata in meta può muoversi solo al suo interno.
    }
rule_noblock_line =
    { $game ->
        [star] Dal giro 30, una buca che gli altri hanno isolato conta come piena.
       *[halma] La regola antiblocco vale anche sulla 8×8, dal giro 30, e le caselle isolate contano come piene. Dopo il giro 300 è pareggio.
    }
rule_even_line = Chi muove dopo ha un’ultima mossa. Se entrambi arrivano nello stesso giro, è pareggio.
rule_places_line = Chi finisce lascia la tavola, e gli altri continuano la corsa.
rule_teams_line = I colori opposti fanno coppia. Vince la prima che riempie le sue due mete.
rule_fifteen_needs = Per due o tre giocatori.
rule_six_needs = Solo su 8×8.
rule_even_needs = Per due giocatori.
rule_places_needs = Per tre o più giocatori.
rule_teams_needs = Per quattro o sei giocatori.

## Review

review = Analisi
review_introduction = Analisi. Scorri la partita con le frecce sinistra e destra.
review_place = Giro { $round } · turno { $now } di { $all }
analysing = Analisi…
analysing_share = Analisi, { $percent }%
turns = Turni
graph_ahead = In testa
graph_behind = Dietro
all_moves = Mosse
step_back = Prima
step_on = Dopo
mistake = Errore
try_it = Prova
try_it_from_here = Prova da qui
lost_moves = costa { $loss } mosse
lost_moves_short = –{ $loss }
costliest_rounds = I giri costati di più
review_mistake =
    { $you ->
        [yes] Qui hai giocato { $played } e hai perso { $loss } mosse.
       *[no] Qui { $colour } ha giocato { $played } e ha perso { $loss } mosse.
    }
review_better = È meglio { $better }.
best_moves = Mosse migliori
best_move = Migliore
best_move_too = Uguale
best_move_worse = Costa { $loss } mosse
stop = Ferma
line_played = Giocata
line_better = Meglio
line_of_hint = come può continuare
review_no_par = Per questa tavola non si conosce la traversata più breve.
review_forecast = Di questo passo, { $moves } mosse. Il minimo noto è { $par }.
review_level = La corsa è alla pari.
review_you_lead = Hai { $margin } mosse di vantaggio.
review_ahead = { $colour } ha { $margin } mosse di vantaggio.
review_ahead_of_you = { $colour } ha { $margin } mosse di vantaggio su di te.
review_ahead_of = { $colour } ha { $margin } mosse di vantaggio su { $behind }.
variation = Variante
to_game = Partita
to_game_in_full = Torna alla partita
variation_invitation = Muovi una pedina per provare una tua idea.
review_board_keys = Sulla tavola, le frecce scelgono una pedina; virgola e punto scorrono le mosse.
variation_good = È una buona mossa.
variation_loses = Così perdi { $loss } mosse.
next_moves = Mosse successive
notes = Note
mark_good = Buona mossa
mark_mistake = Mossa debole
mark_brilliant = Mossa brillante
mark_blunder = Errore grave
mark_interesting = Mossa interessante
mark_doubtful = Mossa dubbia
mark_none = Nessun simbolo
comment = Commento
comment_question = Commento (fino a { $most } caratteri)
game_title = Titolo
text_too_long = C’è posto per { $most } caratteri, e qui ce ne sono { $length }.
promote_variation = Sposta la variante in su
delete_variation = Elimina da questa mossa in poi
variation_deleted = Mosse eliminate.
starred = Tra le preferite
study_full = In questa partita non c’è posto per altre note o varianti.

## The coach's reasons

why_finishes = Finisce subito.
why_sets_up_finish = Poi basta una mossa per finire: { $span }.
why_sets_up_hop = Prepara un salto per il prossimo turno: { $span }.
why_brings_up_rear = Fa avanzare la coda, da { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes] Nessuna mossa va più lontano di questa catena di { $hops } salti.
       *[no] Quella catena più lunga, di { $hops } salti, va più lontano.
    }
why_goes_further =
    { $is_hint ->
        [yes] Nessuna mossa guadagna più terreno.
       *[no] Guadagna più terreno.
    }
why_builds_ladder = Crea una scala per il prossimo turno: { $span }.
why_opens_ladder = Libera una scala per il prossimo turno: { $span }.
why_reaches_ladder = Arriva ai piedi di una scala: { $span }.
why_breaks_ladder = La mossa giocata rompe una scala: { $span }.
why_hands_ladder = La mossa giocata regala una scala a { $rival }: { $span }.
why_spoils_ladder = Rompe la scala di { $rival }: { $span }.
why_leaves_camp = La pedina in { $cell } deve uscire dalla base in tempo.
why_straggler = Recupera la ritardataria in { $cell }.
why_target_order = Riempie la meta dal fondo, in { $cell }.
why_enters_target =
    { $game ->
        [star] Porta in meta un’altra biglia.
       *[halma] Porta in meta un’altra pedina.
    }
idea_plain =
    { $is_hint ->
        [yes] Una buona mossa
       *[no] Una mossa migliore
    }
idea_plain_text = Il maestro farebbe la mossa dorata.
idea_finishes = La mossa finale
idea_finishes_text = La mossa dorata finisce subito.
idea_near_finish = Ci sei quasi
idea_near_finish_text = Dopo la mossa dorata, ne basta un’altra per finire.
idea_hop = Prepara un salto
idea_hop_text = La mossa dorata prepara un salto per il prossimo turno.
idea_rear = Fai avanzare la coda
idea_rear_text = La pedina illuminata è dietro a quasi tutte. La mossa dorata la porta avanti.
idea_chain = { $hops } salti di fila
idea_further = Guadagna terreno
idea_further_text =
    { $is_hint ->
        [yes] Nessuna mossa va più lontano di quella dorata.
       *[no] La mossa dorata va più lontano della grigia, che è stata giocata.
    }
idea_builds = Crea una scala
idea_opens = Libera la via
idea_ladder_text = Con la mossa dorata, al prossimo turno un’altra pedina salterà lontano.
idea_reaches = Vai alla scala
idea_reaches_text = Dopo il passo dorato, al prossimo turno la stessa pedina salterà lontano.
idea_breaks = Una scala rotta
idea_breaks_text = La mossa grigia ha rotto una lunga catena di salti. Quella dorata la conserva.
idea_gift = Un regalo di troppo
idea_gift_text = La mossa grigia ha dato a { $rival } una lunga catena di salti. Quella dorata no.
idea_spoils = Rompi una scala
idea_spoils_text = { $rival } ha pronta una lunga catena di salti. La mossa dorata gliela toglie.
idea_leaves_camp = Esci dalla base
idea_leaves_camp_text = La pedina illuminata deve uscire dalla base in tempo, o la partita è persa.
idea_straggler = Recupera l’ultima
idea_straggler_text = La pedina illuminata è molto indietro. La mossa dorata la porta avanti.
idea_deep = Riempi dal fondo
idea_deep_text = Più tardi è difficile arrivare in fondo alla meta. La mossa dorata ci va ora.
idea_enters = In meta
idea_enters_text = La mossa dorata porta in meta un’altra pedina.

## A review's summary, and retrying its mistakes

summary = Sintesi
moves_lost =
    { $you ->
        [yes] Mosse che hai perso
       *[no] Mosse perse da { $colour }
    }
moves_lost_figure = { $loss }
phase_opening = Apertura
phase_middle = Centro
phase_finish = Finale
longest_chain = Catena più lunga: { $hops }, al giro { $round }
habit_chains = Punto debole: catene non viste (–{ $loss } mosse)
habit_chains_advice = Prima di muovere, segui ogni catena fino in fondo. Alcune iniziano di lato o all’indietro.
habit_ladders = Punto debole: scale non usate (–{ $loss } mosse)
habit_ladders_advice = Una scala è una fila di pedine da saltare. Spesso crearla rende più che saltare subito.
habit_gifts = Punto debole: regali agli altri (–{ $loss } mosse)
habit_gifts_advice = Guarda cosa potrà saltare l’avversario dopo la tua mossa.
habit_stragglers = Punto debole: pedine in ritardo (–{ $loss } mosse)
habit_stragglers_advice = Muovi quelle di coda, finché hanno ancora qualcosa da saltare.
habit_target = Punto debole: riempire la meta (–{ $loss } mosse)
habit_target_advice = Riempi prima il fondo e lascia libero l’ingresso.
habit_none = Nessun punto debole in particolare.
no_mistakes = Nessuna scelta è costata nemmeno mezza mossa.
lesson_for_habit = Lezione: { $title }
step_through = Ripercorri la partita
retry_mistakes =
    { $you ->
        [yes] Correggi i tuoi errori
       *[no] Correggi gli errori
    }
retry_headline = Migliora la mossa
retry_place = Errore { $number } di { $count } · giro { $round }
retry_task = Cosa è meglio?
retry_grey = Qui è stata giocata la mossa grigia, che è costata { $loss } mosse. Cosa è meglio?
retry_will_do = Va bene. Il maestro farebbe la mossa dorata.
retry_best = È la mossa migliore.
retry_as_good = Va bene. Il maestro giocherebbe { $better }.
retry_missed = Così perdi { $loss } mosse. Provane un’altra.
solved = Risolto!
finish_retrying = Fatto
file_unfinished_retries = Il registro degli errori che stai correggendo
no_reviews = Gioca una partita fino in fondo e scegli Analisi. Poi qui vedrai se stai migliorando.
trend_title = Mosse perse a partita
trend_average =
    { $games ->
        [one] Da una partita analizzata
       *[other] Media delle tue ultime { $games } partite analizzate
    }
trend_too_early =
    { $games ->
        [one] Analizza un’altra partita su questa tavola per vedere se stai migliorando.
       *[other] Analizza altre { $games } partite su questa tavola per vedere se stai migliorando.
    }
trend_better = Stai migliorando: prima perdevi { $loss } mosse a partita.
trend_level = Ancora nessun cambiamento netto: prima perdevi { $loss } mosse a partita.
trend_worse = Ultimamente perdi più mosse: prima ne perdevi { $loss } a partita.
trend_dots =
    { $games ->
        [one] Ogni punto rappresenta una partita.
       *[other] Ogni punto rappresenta circa { $games } partite.
    }
trend_figures = Mosse perse, dalle partite più vecchie alle più recenti: { $figures }
trend_habit = Ultimamente, in media a partita
previous_board = Tavola precedente
next_board = Tavola successiva
mistakes_title = Dalle tue partite
mistakes_blurb = Le tue mosse peggiori tornano qui, finché non ne trovi una migliore al primo tentativo.
mistakes_due =
    { $count ->
        [one] { $count } errore ti aspetta
       *[other] { $count } errori ti aspettano
    }
mistakes_not_due = Data del prossimo errore da rivedere: { $date }
mistakes_left =
    { $count ->
        [one] Ne resta { $count }
       *[other] Ne restano { $count }
    }
mistake_comes_back = Questa posizione tornerà tra qualche giorno.
file_reviews = Il registro delle tue analisi

## Settings

settings = Opzioni
language = Lingua
language_of_device = Come il dispositivo
language_not_fetched = Impossibile scaricare la lingua { $name }. Controlla la connessione e sceglila di nuovo.
volume = Suoni
volume_is =
    { $percent ->
        [0] Suoni: spenti
       *[other] Suoni: { $percent }%
    }
music = Musica
music_is =
    { $percent ->
        [0] Musica: spenta
       *[other] Musica: { $percent }%
    }
speed = Velocità
speed_caption = Velocità animazioni
speed_relaxed = Lenta
speed_normal = Normale
speed_fast = Veloce
taps = Tocchi
taps_caption = Quando tocchi una destinazione
taps_at_once = Muovi subito
taps_route_first = Mostra la via
set = Stile
set_walnut = Noce
set_porcelain = Porcellana
set_plain = Semplice
setting_from_above = Vista dall’alto
setting_face_mover = Gira la tavola verso chi muove
setting_vibration = Vibrazione
setting_notifications = Notifiche
notifications_detail = Quando una partita online ti aspetta
notifications_blocked = Le notifiche sono bloccate. Consentile per questo sito nelle impostazioni del browser.
notifications_need_app = Per ricevere una notifica quando tocca a te, aggiungi il gioco alla schermata Home.
setting_symbols = Simboli sulle pedine
setting_coordinates = Coordinate
setting_camp_nearest = La mia base verso di me
setting_large_text = Testo grande
setting_reduced_motion = Meno movimento
large_and_clear = Grande e chiaro
large_and_clear_detail = Pedine grandi al massimo, una tavola semplice e lettere molto più grandi.
settings_board = La tavola
settings_sound = Audio
settings_moving = Mosse
settings_more = I tuoi dati e altro
backup_caption = Per cambiare dispositivo. Non dare il file a nessuno: permette di giocare online al posto tuo.
back_up = Salva
restore = Ripristina
file_backup = La copia di sicurezza
backup_restored = Copia di sicurezza ripristinata. Partite aggiunte: { $games }. Risultati aggiunti: { $results }.
backup_not_saved = La copia di sicurezza non è stata salvata: { $why }.
backup_not_made = Nessuna copia di sicurezza salvata, perché i dati che sono qui non si aprono: { $why }.
backup_incomplete = La copia di sicurezza non è completa. File illeggibili: { $files }. Tutto il resto è salvato come { $place }.
backup_incomplete_name = { $date }-incompleta
backup_not_read = Impossibile aprire la copia di sicurezza: { $why }. Non è cambiato nulla.
backup_not_merged = Non è stato ripristinato nulla, perché i dati che sono qui non si aprono: { $why }.
backup_not_stored = È stata salvata solo una parte della copia di sicurezza. Libera spazio e ripristinala di nuovo: nulla conterà due volte.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } viene da una versione più recente del gioco. Prima aggiorna il gioco. Nulla è stato ripristinato o cambiato.
       *[no] { $what } ha subito un danno, o è un altro tipo di file. Nulla è stato ripristinato o cambiato.
    }
file_settings = Il file delle opzioni
keys = Tasti
key_arrows = Frecce
key_arrows_effect = Spostati tra le tue pedine, le loro destinazioni o i pulsanti
key_enter = Invio, Spazio
key_enter_effect = Scegli la pedina, fai la mossa o premi il pulsante
key_escape = Esc
key_escape_effect = Posa la pedina, torna indietro o apri il menu
key_tab = Tab
key_tab_effect = Comando successivo. Con Maiusc, il precedente
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Ritira e rifai la mossa. Su Mac, con Comando
key_paste = Ctrl+V
key_paste_effect = Apri un link che hai copiato
key_hint = H
key_brush = Da 1 a 6, 0
key_brush_effect = Scegli un colore o la gomma, mentre crei una posizione
key_board = B
key_board_effect = Fai dire al lettore di schermo dov’è ogni pedina
key_review = Sin., Des., Home, Fine
key_review_effect = Scorri un’analisi
key_review_on_board = Virgola, punto
key_review_on_board_effect = Scorri un’analisi, anche quando le frecce agiscono sulla tavola. Tab porta alla tavola
key_variations = Su, Giù, G
key_variations_effect = In un’analisi, passa a un’altra variante o torna alla partita
key_marks = !, ?, C
key_marks_effect = In un’analisi, dai un simbolo alla mossa o commentala. Premi ancora ! o ? per altri simboli
key_variation_edits = P, Canc
key_variation_edits_effect = Sposta una variante in su o eliminala
key_best_moves = E, 1, 2, 3
key_best_moves_effect = In un’analisi, mostra o nascondi le mosse migliori, o giocane una
key_page = Pag su, Pag giù
key_page_effect = Scorri
key_list = ?
key_list_effect = Questo elenco

## Saved games, files and links

games = Partite
games_unfinished = In corso
games_finished = Analizza
no_games = Qui troverai le tue partite: quelle in corso da continuare e quelle finite da analizzare.
games_all = Tutte
find_by_name = Cerca per giocatore o titolo
any_name = Qualsiasi nome
no_games_found = Nessuna partita corrisponde.
loading_older_games = Carico le partite più vecchie…
date =
    { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Via link: { $state }
continue_game = Continua
continue_detail = { $game } · giro { $round }
delete = Elimina
delete_game = Elimina { $name }
delete_question = Eliminare la partita?
delete_upshot = Non si potrà recuperare. I suoi punti restano.
copy_question = Rinunciare ai punti?
copy_upshot = Questa è la copia di una partita ufficiale ancora in corso. Se continui, l’originale non darà punti.
open_copy = Continua
guarded_ranked = Questa posizione è di una tua partita ufficiale ancora in corso, quindi il computer non dà consigli.
guarded_online = Questa posizione è di una tua partita online. Il computer ti aiuterà quando la partita sarà finita.
open_file = Apri un file
file_game = Una partita salvata
file_not_chosen = Impossibile aprire un file: { $why }.
file_not_opened = Impossibile aprire { $name }: { $why }.
file_not_saved = La partita non è stata salvata: { $why }.
file_saved = File salvato come { $place }.
link_copied = Link copiato. Apre l’analisi di questa partita.
link_not_opened = Questo link è stato tagliato o alterato per strada. Chiedilo di nuovo, o chiedi la partita come file.
move_copied =
    { $has_site ->
        [yes] Link copiato. Invialo a chi deve muovere, poi apri il link che ricevi in risposta.
       *[no] Link copiato. Invialo a chi deve muovere, che lo incollerà nel suo gioco.
    }
local_move_copied = Link copiato. Si apre solo su questo computer, ma chi muove dopo può incollarlo nel suo gioco.
result_copied = Link copiato. Invialo a chi ha giocato con te, così vedrà com’è finita la partita.
link_known =
    { $is_old ->
        [yes] Questo link è vecchio. La partita è andata avanti, e resta com’è.
       *[no] In questo link non ci sono mosse nuove.
    }
link_disagrees = Questo link non corrisponde alla partita giocata finora. Questa è la sua versione, e la tua resta in Partite.
link_not_found = Negli appunti non c’è il link di una partita. Copia il link intero e incollalo qui.
link_too_new = Questo link viene da una versione più recente del gioco. Aggiorna il gioco e riapri il link.
no_clipboard = Non è stato copiato nulla perché gli appunti non sono accessibili.
file_is_backup = { $name } è una copia di sicurezza. Aprila con Ripristina, in Opzioni.
link_not_a_game = Questo link non descrive una partita ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    questa partita di { $variant } ha { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }, non { $given }
bad_seed = { $text } non è un numero intero da 0 a { $most }

## Online tables

play_online = Gioca online
tables_waiting =
    { $tables ->
        [one] Tocca a te
       *[other] Tocca a te ({ $tables })
    }
tables_unsent = Da inviare
title_waiting = ● Tocca a te · { $name }
your_tables = Partite online
new_table = Crea partita
new_table_advice = Ricevi un link da inviare. Gli amici lo aprono e giocano, senza account.
join_table = Unisciti
type_code = Usa un codice
code_question = Qual è il codice?
code_malformed = Il codice è fatto di poche lettere. Chi ti ha mandato l’invito lo vede sul suo schermo.
code_unknown = Nessuna partita ha questo codice. Forse c’è una lettera sbagliata, o è scaduto. Il link della partita dura di più.
codes_too_many = Da qui sono stati provati troppi codici sbagliati. Aspetta qualche minuto o usa il link della partita.
quick_match = Partita al volo
quick_match_advice = Gioca con chi cerca lo stesso gioco.
game_caption = Gioco
find_player = Cerca qualcuno
seek_looking = Cerco qualcuno…
seek_offline = Nessuna connessione. Riprovo…
seek_advice = Quando si trova qualcuno, si apre la partita online e l’altra resta salvata. Se chiudi l’app, la ricerca finisce.
play_meanwhile = Intanto sfida il computer
seek_found = C’è qualcuno con cui giocare. L’altra partita resta in «Partite».
seek_others = Chi altro aspetta
seek_counting = Chiedo al server…
seek_nobody = Per ora nessuno.
seek_count =
    { $people ->
        [one] { $people } persona in attesa
       *[other] { $people } persone in attesa
    }
called_off =
    { $you ->
        [yes] La partita è annullata, perché non hai mosso.
       *[no] La partita è annullata, perché { $name } non ha mosso.
    }
leaving_calls_off = Non hai ancora mosso, quindi la partita sarà annullata.
seek_again = Cerca ancora
names_title = Nomi
hide_name = Nascondi
show_name = Mostra
name_hidden = nome nascosto
hide_name_advice = Se nascondi il nome di una persona, su questo dispositivo compare il suo colore. Non lo verrà a sapere.
rename = Rinomina
rename_question = Un nuovo nome per { $name }
by_link_title = Gioca via link
by_link_advice = Non serve un server. Dopo ogni mossa, invii un link a chi deve muovere.
clock_caption = Tempo per mossa
no_clock = Libero
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } h
length_days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
time_a_move = { $time } a mossa
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } h { $minutes } min
clock_days = { $days } g { $hours } h
time_left = ancora { $time }
time_left_seconds = resta meno di un minuto
last_move_now = ultima mossa poco fa
last_move_minutes = ultima mossa { $minutes } min fa
last_move_hours = ultima mossa { $hours } h fa
last_move_days =
    { $days ->
        [one] ultima mossa { $days } giorno fa
       *[other] ultima mossa { $days } giorni fa
    }
own_name_question = Come ti chiami?
name_needed = Gli altri vedranno questo nome.
online_table = Partita online
reaching_table = Connessione…
waiting_for_players =
    { $players ->
        [one] Manca un giocatore
       *[other] Mancano { $players } giocatori
    }
take_seat = Partecipa
seat_free = Posto libero
seat_computer = Computer
change_computer = Cambia
free_for_person = Libera il posto
remove_guest = Togli
remove_guest_question = Togliere { $name } dalla partita?
remove_guest_upshot = Il suo posto si libera. Potrà tornare finché ce n’è uno libero.
lobby_host_absent = Se chi organizza manca per un minuto, subentra la persona successiva.
lobby_other_device = Partecipi già da un altro dispositivo? Scegli lì «Altro dispositivo».
seat_is_yours = tu
seat_is_hosts = organizza
seat_is_computers = computer
presence_connected = in linea
presence_disconnected = non in linea
presence_away = gioca il computer
invite = Invita
send_table_link = Invia link
copy_table_link = Copia link
table_code = Codice
invitation_advice =
    { $has_code ->
        [yes] Fai inquadrare il QR, invia il link o fai scrivere questo codice in «Gioca online».
       *[no] Fai inquadrare il QR o invia il link.
    }
local_link = Questo link si apre solo su questo computer. Per far entrare altri dispositivi, avvia il server con --home-network.
local_link_copied = Link copiato. Si apre solo su questo computer.
others_watch = Quando i posti sono finiti, chi apre il link può guardare.
table_link_copied = Link copiato. Invialo ai tuoi amici.
move_seat = Altro dispositivo
seat_link_advice = Apri questo link sull’altro tuo dispositivo. Non darlo a nessuno: chi lo ha può giocare al posto tuo.
seat_link_copied = Link privato copiato. Aprilo sull’altro tuo dispositivo.
seat_link_stale = Questo link non dà più un posto nella partita.
seat_link_damaged = Questo link è stato tagliato per strada. Mostra la partita, ma non ti fa giocare.
seat_lost = Questo dispositivo non ha più un posto nella partita.
online_badge = Online
watching = Spettatore
online_meaning = Gli altri giocano dai loro dispositivi, e un server conserva la partita. Non dà punti.
watching_meaning = Vedi in diretta ogni mossa di questa partita, ma non giochi.
claim_why_watching = I posti sono finiti, quindi guardi.
claim_are_you = Sei { $name }?
claim_are_you_any = Un posto è tuo?
claim_yes = Sì
claim_no = No
claim_seat = Gioca da qui
claim_i_am = Sono { $name }
claim_advice =
    { $is_alone ->
        [yes] Qui non gioca nessun altro, quindi devi confermare sull’altro tuo dispositivo.
       *[no] Un’altra persona della partita deve confermare che sei tu.
    }
claim_barred = Nessun altro può farti entrare come { $names }.
claim_other_ways = Puoi sempre scegliere «Altro dispositivo» sull’altro, o accedere su entrambi.
claim_waiting =
    { $is_alone ->
        [yes] Il tuo numero è { $number }. Sull’altro dispositivo scegli «Fai entrare» nel menu di questa partita.
       *[no] Il tuo numero è { $number }. Dillo a un altro giocatore, che sceglierà «Fai entrare» nel menu.
    }
claim_not_granted = La richiesta non è stata accettata. Parla con un altro giocatore e chiedi di nuovo.
claim_asked = Un altro dispositivo chiede di giocare come { $name }.
claim_question = È davvero { $name }?
claim_upshot = Chiunque abbia il link può chiederlo. Fai entrare il dispositivo solo se { $name } ci vede il numero { $number }. Poi potrà muovere e abbandonare al posto suo.
claim_let_in = Fai entrare
claim_admitted = Ora un altro dispositivo può giocare al posto tuo. Nel menu puoi escluderlo.
shut_out = Escludi
shut_out_question = Escludere l’altro dispositivo?
shut_out_upshot = Il dispositivo fatto entrare non potrà più giocare al posto tuo, e nessun altro potrà chiederlo.
take_back = Ritira
takeback_asked = { $name } chiede di ritirare una mossa.
takeback_waiting = In attesa del permesso di ritirare la mossa.
takeback_done = La mossa è stata ritirata.
takeback_declined = La mossa resta.
allow = Consenti
refuse = Rifiuta
react = Frasi
reaction_hello = Ciao!
reaction_good_move = Bella mossa!
reaction_oops = Ops!
reaction_thinking = Fammi pensare…
reaction_thanks = Grazie!
reaction_good_game = Bella partita!
reaction_of = { $name }: «{ $words }»
reactions_too_many = Troppe frasi di fila. Aspetta qualche secondo prima della prossima.
person_away =
    { $is_away ->
        [yes] Il computer gioca per { $name } finché non torna.
       *[no] { $name } è di nuovo qui.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } è in linea.
       *[no] { $name } non è in linea.
    }
person_absent = { $name } ora non c’è.
may_close = Puoi chiudere il gioco: ritroverai tutto in Partite.
remind = Avvisa
reminder_sent = { $name } riceverà un promemoria.
reminder_question = Inviare un messaggio a { $name }?
reminder_unreachable = Questa persona non riceve notifiche dal gioco.
reminder_spent = Questa persona ha già ricevuto un promemoria nelle ultime 24 ore.
reminder_message = Tocca a te nella nostra partita.
alert =
    { $kind ->
        [start] La partita è iniziata.
        [first_move] La partita è iniziata, e tocca a te.
        [hurry] Il tuo tempo per questa mossa sta per scadere.
        [reminder] Promemoria: la partita aspetta la tua mossa.
        [takeback] Qualcuno ti chiede di poter ritirare una mossa.
        [rematch] Hai un invito a una rivincita.
       *[move] Tocca a te.
    }
notifications_question = Vuoi una notifica quando tocca a te?
notifications_yes = Avvisami
notifications_no = No, grazie
stand_in = Lascia al computer
stand_in_question = Far giocare il computer per { $name }?
stand_in_upshot =
    { $needs_others ->
        [yes] Tutti gli altri devono essere d’accordo. Il computer muove per questa persona finché non torna.
       *[no] Il computer muove per questa persona finché non torna.
    }
stand_in_asked = Far giocare il computer finché { $name } non torna?
stand_in_waiting = In attesa che gli altri accettino di far giocare il computer.
stand_in_declined = Il computer non subentra, e la partita aspetta.
played_for_you = Il computer sta giocando per te.
come_back = Rieccomi
move_too_late = La tua mossa è arrivata quando la partita era già andata avanti, quindi non vale.
act_too_late = La tua scelta è arrivata quando la partita era già andata avanti, quindi non ha avuto effetto.
move_waits = La tua mossa partirà appena il server risponde.
act_waits = La tua scelta partirà appena il server risponde.
trying_again = Nuovo tentativo…
rematch_waiting = In attesa del sì di { $names } alla rivincita.
rematch_wanted =
    { $count ->
        [one] { $names } vorrebbe la rivincita.
       *[other] { $names } vorrebbero la rivincita.
    }
rematch_begun = La rivincita è iniziata.
rematch_deserted = Tutti gli altri hanno lasciato la partita.
table_asks_you = Chiede di poter ritirare una mossa
table_asks_stand_in = Ti chiede di far giocare il computer
table_played_for_you = Il computer sta giocando per te
table_move_unsent = La tua mossa è ancora da inviare
table_act_unsent = La tua scelta è ancora da inviare
table_leaving_unsent = Hai lasciato la partita. Va avvisato il server
leave_table = Lascia la partita
leave_table_question = Lasciare la partita?
leave_table_upshot = Il computer gioca per te finché non torni. Ritroverai la partita in Partite.
leave_table_for_good =
    { $has_begun ->
        [yes] La partita sparisce da questo dispositivo. Il computer gioca per te, a meno che tu non abbia la partita anche su un altro.
       *[no] La partita sparisce da questo dispositivo. Il tuo posto si libera, a meno che tu non abbia la partita anche su un altro.
    }
seat_stays = Sei ancora in partita sull’altro tuo dispositivo.
table_full = Qualcun altro ha preso l’ultimo posto. Puoi guardare.
table_unknown = Questa partita non è sul server. Le partite che nessuno gioca vengono rimosse.
table_missing = Il server non ha questa partita. Nel caso ricompaia, il posto resta tuo per { $time }.
table_cleared = Una partita online inattiva è stata rimossa dal server. Le sue mosse restano in Partite.
table_link_damaged = Questo link a una partita online è stato tagliato o alterato per strada. Chiedilo di nuovo, o chiedi il codice.
seat_not_yours = Il server non riconosce più il tuo posto in questa partita.
tables_no_server = Questa copia del gioco non ha un server per giocare online.
tables_no_connection = Il server non è raggiungibile.
tables_silent = Il server non risponde.
tables_host_error = Il server non è raggiungibile: chi lo ospita ha risposto con l’errore { $status }.
tables_foreign_page = Al posto del server ha risposto qualcos’altro. Se questa rete ha una pagina di accesso, passa prima da lì.
tables_busy = Il server ha troppo da fare, o ha ricevuto troppe richieste da qui.
tables_server_error = Il server ha avuto un problema.
table_not_started = La partita non è iniziata perché ci sono posti liberi.
table_game_over = La partita è finita.
table_not_your_turn = Non tocca a te.
table_illegal_move = Il server non consente questa mossa.
table_bad_name = Questo nome non si può usare. Deve avere un carattere visibile e nessun carattere di controllo.
table_not_allowed = In questa partita ora non si può fare.
file_seek = Il registro di una ricerca di avversari
file_table = Il registro di una partita online
room = Sala torneo
rooms = Sale torneo
room_new = Apri una sala
room_advice = Un torneo per un circolo o una classe. Partecipano fino a 64 persone, senza account.
room_rounds = Turni
room_odd_one = Chi resta senza avversario
room_odd_bye = Vince
room_reaching = Connessione alla sala…
room_unknown = Questa sala non è sul server. Le sale vengono rimosse dopo 30 giorni.
room_people =
    { $people ->
        [one] { $people } partecipante
       *[other] { $people } partecipanti
    }
room_round = Turno { $round } di { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } turno
       *[other] { $rounds } turni
    }
room_round_robin = tutti contro tutti
room_over = Risultati finali
room_standings = Classifica
room_scoring = Una vittoria vale 2 punti, un pareggio 1. A pari punti, passa avanti chi ha avuto avversari più forti.
room_computer = Computer ({ $level })
room_bye_of = { $name } riposa e ottiene una vittoria
room_waiting = Chi organizza avvia ogni turno. La tua partita si aprirà da sola.
room_how_to_join = Per partecipare, inquadra il QR o scrivi il codice in «Gioca online» su
room_needs_two = Per un turno servono almeno due persone.
room_start = Avvia il turno { $round }
room_play_too = Partecipa
room_to_game = Vai alla partita
room_game_waits = La tua partita nella sala torneo è iniziata.
room_back = Torna alla sala
room_playing = In corso
room_by_lead = Decisa dal vantaggio
room_by_forfeit = Abbandono
room_has_left = ha lasciato
room_call = Decidi per vantaggio
room_call_now = Decidi ora
room_call_upshot = Vince chi ha meno passi ancora da fare. Perde chi ha smesso di giocare.
room_finish = Termina il torneo
room_finish_upshot = Non si giocano altri turni. Nelle partite in corso vince chi è in vantaggio.
room_leave = Lascia la sala
room_leave_upshot = Un’eventuale partita in corso è persa per abbandono. I punti restano, in caso di ritorno.
room_forget = Togli dal dispositivo
room_forget_upshot = Perdi il tuo posto in questa sala e ogni diritto di gestirla. La sala rimane.
room_rename = Rinomina
room_projector = Mostra sul proiettore
room_download = Scarica le partite
room_name_taken = Qualcuno in questa sala ha già questo nome. Scegline un altro.
room_full = Questa sala è piena.
file_room = Il registro di una sala torneo

## Scores

scores = Punti
this_device = Dispositivo
account_points = Il tuo account ha { $points }, da tutti i tuoi dispositivi.
account_points_unknown = Questi li hai vinti su questo dispositivo. I punti del tuo account sono in classifica.
leaderboard = Classifica
points_rule = Battere Facile vale { $easy } punti, Normale { $normal } ed Esperto { $expert }, senza mosse ritirate né aiuti. Gli altri livelli valgono secondo la loro forza.
points_gained =
    { $points ->
        [one] +{ $points } punto
       *[other] +{ $points } punti
    }
points_in_all = { $points } in tutto
points_on_device = { $points } su questo dispositivo
no_points_unranked = La partita era amichevole, quindi non dà punti.
no_points_same_moves = Hai già vinto con queste stesse mosse, quindi non dà punti.
no_points_same_opening = I primi { $rounds } giri sono quelli di una vittoria precedente, quindi non dà punti.
rating_of = Forza a { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Prima stima, da una partita ufficiale.
               *[other] Prima stima, da { $games } partite ufficiali.
            } Con { FORM($level, "article") } dovresti giocare alla pari.
       *[no] Da { $games } partite ufficiali. Contro { FORM($level, "article") } vinceresti circa una volta su due.
    }
tally_games = Partite
tally_wins = Vinte
tally_streak = Serie
tally_fewest =
    Mosse
    minime
no_figure = –
no_leaderboard_here = Questa copia del gioco non ha una classifica a cui collegarsi. I tuoi punti restano su questo dispositivo.
fetching_leaderboard = Carico la classifica…
leaderboard_empty = Qui non ha ancora vinto nessuno.
overall = Generale
previous_page = Pagina precedente
next_page = Pagina successiva
page_of = Pagina { $page } di { $pages }
go_to_page = Vai a pagina
page_numbers = Scrivi un numero da 1 a { $pages }.
best_win = Batte { $level } in { $moves } mosse
wins_waiting =
    { $wins ->
        [one] { $wins } vittoria in attesa di invio e controllo.
       *[other] { $wins } vittorie in attesa di invio e controllo.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } vittoria aspetta il tuo accesso.
       *[other] { $wins } vittorie aspettano il tuo accesso.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } vittoria conta solo su questo dispositivo.
       *[other] { $wins } vittorie contano solo su questo dispositivo.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } vittoria su questo dispositivo è riservata a un altro account.
       *[other] { $wins } vittorie su questo dispositivo sono riservate a un altro account.
    }
claim_wins = Aggiungi all’account
give_wins_question =
    { $wins ->
        [one] Dare { $wins } vittoria a { $name }?
       *[other] Dare { $wins } vittorie a { $name }?
    }
give_wins_upshot = Su questo dispositivo prima si usava un altro account. Accetta solo se hai giocato tu.
give_wins = Assegna
file_result = Il risultato di una partita
file_owners = L’elenco che dice di chi è ogni vittoria

## The account

account = Account
sign_in = Accedi
sign_out = Esci
sign_in_offer = Accedi per mettere le tue vittorie in classifica.
signed_in_as = Accesso come { $name }
signed_out_by_server = La classifica ha chiuso il tuo accesso. Le tue vittorie aspettano qui finché non accedi di nuovo.
asking_for_code = Chiedo un codice alla classifica…
confirm_code = Accedi o crea un account nel browser, e conferma lì questo codice.
open_page = Apri la pagina
on_another_device = Su un altro dispositivo, vai su { $address }
file_account = Il registro del tuo accesso
file_sign_in = Il codice di un accesso
file_sign_out = L’avviso di un’uscita dall’account

## Privacy

privacy = Privacy
privacy_summary = Il gioco non ha pubblicità, statistiche d’uso né tracciamento. Per giocare per conto tuo o su un solo dispositivo non servono né account né rete.
privacy_device = Partite, opzioni, punti e i nomi che scrivi sono salvati sul tuo dispositivo. Ne escono solo quando li condividi, quando il sistema ne fa una copia di sicurezza, o come descritto qui sotto.
privacy_account = L’account è facoltativo e non richiede un indirizzo email. Il server ne conserva il nome, le impronte (hash) della password e del codice di recupero, gli accessi e le partite vinte, con le loro date. In classifica tutti possono vederne il nome, i punti e le migliori vittorie. Eliminarlo dalla pagina Account cancella subito tutto questo, tranne che dalle copie di sicurezza del server. Quando accedi vengono inviate anche le vittorie precedenti.
privacy_tables = Il server conserva i nomi, le mosse e le frasi di una partita online. Può vederli chiunque ne abbia il link o il codice, e vede anche chi è in linea e quando è stata fatta l’ultima mossa. Se hai eseguito l’accesso, il tuo posto nella partita è legato al tuo account. Il link può portare al server di qualcun altro. Una partita online viene eliminata circa 30 giorni dopo l’ultimo uso, o più tardi se il tempo per mossa è lungo.
privacy_seeks = Mentre cerchi qualcuno con cui giocare, e fino a tre minuti dopo, il server conserva il tuo nome e il gioco che vuoi. Gli altri vedono solo quante persone aspettano. Le persone abbinate a te vedono il tuo nome.
privacy_notifications = Se le consenti in un browser, il server conserva l’indirizzo per le notifiche di quel browser e la tua lingua, finché non le disattivi o la partita online non viene eliminata. Viaggiano cifrate attraverso il servizio del produttore del browser, che vede solo quando ne viene inviata una.
privacy_rooms = Il server conserva i nomi e i risultati di una sala torneo, e un’impronta (hash) dell’indirizzo che l’ha aperta. Chiunque abbia un link o un codice della sala, o di una sua partita, può vedere nomi e risultati. Se hai eseguito l’accesso, eliminando l’account ne togli il tuo nome. Una sala viene eliminata 30 giorni dopo l’ultimo utilizzo.
privacy_server_title = Il server
privacy_server = Quando lo usi, il server vede il tuo indirizzo IP. Per limitare gli abusi ne conserva un’impronta (hash) per breve tempo, e insieme a ogni partita online che crei. Chi ospita il server può registrare gli indirizzi. Le sue pagine usano cookie solo per l’accesso, per proteggere i moduli e per la lingua. Nulla viene venduto o ceduto.
privacy_contact = Contatti
