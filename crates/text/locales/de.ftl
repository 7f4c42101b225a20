### German (Deutsch). Model-made, and not yet read by a native speaker.
###
### Address: "du", in lower case. Quotation marks: „…“. A no-break space comes before %, … and units, and after "Stufe".
### A whole sentence after a colon begins with a capital, so the `error_` messages do.
### "Leicht" and "Normal" read as adverbs, so a sentence says "gegen Leicht".
### Colours and names are never declined: "das Ziel von Blau".
###
### Terms: Chinese Checkers = Sternhalma; a game played = Partie; the program = Spiel; marble = Kugel;
### piece = Stein (also where both are meant); hole = Loch; square, cell = Feld; point of the star = Zacke;
### hop = Sprung; step = Schritt; chain = Kette; ladder = Leiter; target = Ziel; home (finished) = im Ziel;
### camp = Hof; move, turn = Zug; round = Runde; seat, place = Platz; rank = Rang; par = Par;
### ranked = gewertet; unranked = ungewertet; review = Analyse; table = Tisch; rating = Stärke;
### streak = Serie; level = Stufe (Leicht, Normal, Profi); puzzle = Rätsel; crossing = Solo; hint = Tipp;
### draw = Unentschieden; anti-block rule = Anti-Blockade-Regel; sealed off = abgeriegelt;
### leaderboard = Rangliste; Scores = Punkte; Settings = Optionen; backup = Sicherung; Restore = Einspielen;
### back up = sichern; save = speichern; recovery code = Notfallcode; game record = Partiedatei.

## The language itself

language_name = Deutsch
language_font = Inter
language_games = halma star ugolki diamond
thousands_mark = .
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } und { $last }

## Names

game_halma = Halma
game_star = Sternhalma
game_ugolki = Ugolki
game_diamond = Diamant
board_size = { $side }×{ $side }
board_players = { $players } Spieler
board_pieces = { $pieces } Steine
variant = { $game }, { $board }
player_person = Mensch
level_easy = Leicht
level_normal = Normal
level_expert = Profi
level_number = Stufe { $number }
colour_pink = Rosa
colour_jade = Jade
colour_orange = Orange
colour_blue = Blau
colour_pearl = Perle
colour_violet = Violett
colour_amber = Bernstein
rule_long = Weitsprünge
rule_fifteen = 15 Kugeln
rule_six = Kurze Partie
rule_closed = Zacken gesperrt
rule_lock = Im Ziel bleiben
rule_noblock = Keine Blockade
rule_even = Gleich viele Züge
rule_places = Plätze ausspielen
rule_teams = Teams
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

## Why a record or a position cannot be read

error_file_missing = Diese Datei gibt es nicht
error_file_forbidden = Dir fehlt die Berechtigung zum Lesen
error_file_is_folder = Das ist ein Ordner, keine Datei
error_file_unreadable = Das System konnte die Datei nicht lesen
error_too_large = Die Datei ist mit über 1 MiB zu groß für eine Partie
error_file_over_limit = Die Datei ist größer als { $mebibytes } MiB
error_empty = Die Datei ist leer
error_no_variant = Das Tag Variant fehlt: Eine Partiedatei beginnt mit einer Zeile wie [Variant "star2"]
error_line = Zeile { $line }: { $reason }
error_moves_before_tags = Die Züge „{ $text }“ stehen vor den Tags
error_unclosed_comment = „{ $text }“ öffnet einen Kommentar, den kein „{ "}" }“ schließt
error_not_a_tag = „{ $text }“ ist kein Tag: Schreib es in der Form [Name "Wert"]
error_tag_after_moves = Das Tag { $tag } steht nach den Zügen: Eine Datei enthält eine Partie, und die Tags kommen zuerst
error_tags_disagree = Im Tag { $tag } steht „{ $text }“, in Zeile { $first_line } aber „{ $first_text }“
error_player_count = „{ $text }“ nennt { $found } Spieler, aber { $variant } hat { $seats } Plätze
error_not_a_seed = „{ $text }“ ist kein Startwert: Nimm eine ganze Zahl von 0 bis { $most }
error_not_a_position = „{ $text }“ ist keine Stellung: { $reason }
error_unclosed_variation = „{ $text }“ öffnet eine Variante, die kein „)“ schließt
error_unopened_variation = „{ $text }“ schließt keine Variante
error_follows_no_move = „{ $text }“ muss nach einem Zug stehen
error_not_a_mark = „{ $text }“ ist keine Zugbewertung: Nimm !, ?, !!, ??, !? oder ?!
error_second_mark = „{ $text }“ ist eine zweite Bewertung, aber ein Zug hat nur eine
error_too_deep = „{ $text }“ ist eine Untervariante zu viel: Varianten haben höchstens { $most } Ebenen
error_too_many_variation_moves = „{ $text }“ ist ein Zug zu viel: Alle Varianten zusammen haben höchstens { $most } Züge
error_too_many_moves = „{ $text }“ ist ein Zug zu viel: Eine Partie hat höchstens { $most } Züge
error_wrong_round = „{ $text }“ ist die falsche Rundenzahl: Die Züge davor führen zu Runde { $round }
error_result_before_end = „{ $text }“ ist ein Ergebnis, aber danach folgt noch etwas
error_resigner_not_seated = „{ $text }“ kann nicht aufgeben: Diesen Platz gibt es in der Partie nicht
error_resigned_after_end = „{ $text }“ kann nicht aufgeben: Die Züge haben die Partie schon beendet
error_not_a_result = „{ $text }“ ist kein Ergebnis: Nimm den Buchstaben eines Platzes, draw oder *
error_result_is_win = „{ $text }“ ist nicht das Ergebnis: { $seat } hat gewonnen
error_result_is_open = „{ $text }“ ist nicht das Ergebnis: Die Partie ist nicht zu Ende
error_result_is_draw = „{ $text }“ ist nicht das Ergebnis: Die Partie ist unentschieden
error_result_is_resignation = „{ $text }“ ist nicht das Ergebnis: Die Partie endete durch Aufgabe, und niemand hat gewonnen
error_not_a_move = „{ $text }“ ist kein Zug: Schreib „-“ oder „:“ zwischen die Felder
error_unknown_cell = „{ $text }“ ist kein Zug: { $variant } hat kein Feld „{ $cell }“
error_illegal_move = „{ $text }“ ist für { $colour } nicht erlaubt: { $reason }
error_no_hop = Es gibt keinen Sprung von { $from } nach { $to }
error_game_over = Die Partie ist zu Ende
error_no_piece = Auf { $from } steht kein Stein
error_not_your_piece = Der Stein auf { $from } gehört jemand anderem
error_goes_nowhere = Ein Zug muss auf einem anderen Feld enden
error_occupied = { $to } ist besetzt
error_unreachable = Keine Sprungkette führt nach { $to }
error_returns_to_camp = Ein Stein, der seinen Hof verlassen hat, darf dort keinen Zug beenden
error_must_leave_camp = Ein Stein, der seinen Hof verlassen kann, muss das auch tun
error_position_parts = Eine Stellung hat drei Teile (die Reihen, den Platz am Zug und die Runde), nicht { $found }
error_row_count = { $variant } hat { $expected } Reihen, nicht { $found }
error_row_length =
    { $expected ->
        [one] Reihe { $row } von oben braucht { $expected } Feld, nicht { $found }
       *[other] Reihe { $row } von oben braucht { $expected } Felder, nicht { $found }
    }
error_row_symbol = In Reihe { $row } von oben steht { $symbol }, und das ist weder eine Zahl noch ein Platz dieser Partie
error_army_size = Platz { $seat } hat { $found } Steine, braucht aber 1 bis { $most }
error_turn = „{ $text }“ ist kein Platz dieser Partie und kann daher nicht am Zug sein
error_round = „{ $text }“ ist keine Runde: Nimm eine ganze Zahl ab 1
error_unknown_variant = „{ $text }“ ist keine Variante: Nimm { $choices }
error_unknown_seat = „{ $text }“ ist kein Platz: Nimm { $choices }
error_unknown_level = „{ $text }“ ist keine Stufe: Nimm { $choices }
error_unknown_player = „{ $text }“ ist kein Spieler: Nimm { $choices }
error_unknown_rule = „{ $text }“ ist keine Hausregel: Nimm { $choices }
error_unsuited_rule = Zu { $variant } passt die Hausregel „{ $rule }“ nicht
error_clashing_rules = Die Hausregeln „{ $first }“ und „{ $second }“ schließen einander aus
error_finished = „{ $text }“ ist keine Liste der fertigen Plätze: Sie muss jeden Platz ohne Steine einmal nennen und sonst keinen
error_locked = Nach der Hausregel „lock“ muss ein Stein in seinem Ziel bleiben
error_closed = Nach der Hausregel „closed“ darf kein Zug in einer Zacke enden, die weder Start noch Ziel ist
error_choices = { $first } oder { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma und Sternhalma, gegen den Computer oder mit Freunden.
page_loading = Lädt …
page_loading_share = Lädt … { $percent } %
page_loaded = Kugeln werden verteilt …
page_game = Dieser Link öffnet eine Partie.
page_invitation = Du bist zu einer Online-Partie eingeladen.
page_room_invitation = Du bist in einen Clubraum eingeladen.
page_no_script = Das Spiel braucht JavaScript. Erlaube es für diese Seite und lade sie dann neu.
page_download = Das Spiel konnte nicht geladen werden
page_download_advice = Prüfe deine Verbindung und versuch es noch einmal. Deine gespeicherten Partien bleiben erhalten.
page_no_wasm = Das Spiel läuft in diesem Browser nicht
page_no_wasm_advice = Das Spiel braucht WebAssembly, das hier abgeschaltet oder zu alt ist. Versuch es mit einem aktuellen Browser.
page_no_webgl = Dieser Browser kann das Spiel nicht zeigen
page_no_webgl_advice = Das Spiel braucht WebGL 2. Schalte in den Einstellungen die Grafikbeschleunigung ein oder nimm einen anderen Browser.
page_graphics_lost = Die Grafik wurde unterbrochen
page_graphics_lost_advice = Der Browser hat seine Grafik zurückgesetzt. Partien werden nach jedem Zug gespeichert, du kannst also weiterspielen.
page_crash = Etwas ist schiefgelaufen
page_crash_advice = Das Spiel ist stehen geblieben. Partien werden nach jedem Zug gespeichert, du kannst also weiterspielen.
page_back_to_game = Zurück zum Spiel
page_details = Details
page_window_blocked = Der Browser hat das neue Fenster blockiert. Öffne die Seite von hier aus.
page_install_offer = Installiere das Spiel: Dann startet es mit einem Fingertipp, auch offline.
page_at_risk = Safari löscht deine Partien, wenn du eine Woche nicht herkommst.
page_keep = In Sicherheit bringen
page_keep_title = Bring deine Partien in Sicherheit
page_keep_back_up = Speichere eine Sicherung. Sie enthält deine Partien, Punkte, Serie und Plätze, also behalte sie für dich.
page_keep_save = Sicherung speichern
page_keep_home_screen = Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Im installierten Spiel löscht Safari nichts.
page_keep_dock = Wähle im Menü „Ablage“ den Punkt „Zum Dock hinzufügen“. Im installierten Spiel löscht Safari nichts.
page_keep_restore = Öffne das installierte Spiel. Es fragt nach der Sicherung und übernimmt alles.
page_bring_games = Hast du schon in Safari gespielt? Hol deine Partien mit der Sicherung von dort hierher.
page_install = Installieren
page_update_ready = Eine neue Version ist bereit.
page_update = Aktualisieren
page_not_now = Nicht jetzt
page_paste_here = Hier einfügen
page_copy_by_hand = Der Browser hat den Link nicht kopiert. Kopiere ihn von hier.

## The server's pages

site_name = Halma & Sternhalma
site_title = { $page } · { site_name }
site_play = Spielen
site_leaderboard = Rangliste
site_account = Konto
site_wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }

site_points_for_winning = Punkte für einen Sieg gegen den Computer: { $levels }.
site_level_points = { $level } ({ $points })
site_boards = Bretter
site_overall = Gesamt
site_nobody_has_won = Hier hat noch niemand gewonnen. Mach den Anfang!
site_column_rank = Rang
site_column_player = Name und bester Sieg
site_column_points = Punkte
site_you = Du
site_best_win =
    { $moves ->
        [one] { $level }, { $moves } Zug
       *[other] { $level }, { $moves } Züge
    }
site_pages = Seiten
site_previous = Zurück
site_next = Weiter
site_page_of = Seite { $page } von { $pages }
site_sign_in_for_rank = Anmelden und eigenen Rang sehen

site_sign_in = Anmelden
site_player_name = Name
site_name_hint = Für alle sichtbar. Bis zu { $most } Zeichen.
site_password = Passwort
site_password_hint = Mindestens { $least } Zeichen.
site_show_password = Passwort zeigen
site_hide_password = Passwort verbergen
site_repeat_password = Zur Sicherheit wiederholen (optional)
site_new_here = Neu hier?
site_have_account = Schon ein Konto?
site_create_an_account = Konto erstellen
site_create_account = Konto erstellen
site_create_from_game = Neu hier? Ein Konto erstellst du vom Spiel aus.

site_enter_code = Gib den Code ein, den das Spiel zeigt.
site_code = Code
site_continue = Weiter
site_compare_code = Mach nur weiter, wenn dein eigenes Spiel diesen Code zeigt.
site_confirm_code = Code bestätigen
site_will_sign_in_as = Das Spiel wird angemeldet als { $name }
site_not_you = Das bist du nicht?
site_use_another_account = Anderes Konto verwenden
site_confirm = Bestätigen
site_deny = Ablehnen
site_signed_in = Du bist angemeldet
site_welcome = Willkommen, { $name }
site_back_to_game = Schließ diese Seite und geh zurück zum Spiel. Es sendet deine Siege von selbst.
site_denied = Anmeldung abgelehnt
site_denied_hint = Das Spiel wurde nicht angemeldet. Du kannst diese Seite schließen.

site_save_recovery_code = Notfallcode aufbewahren
site_save_recovery_code_hint = Nur mit ihm kommst du wieder in dein Konto, wenn du dein Passwort vergisst. Er wird nur dieses eine Mal gezeigt.
site_forgot_password = Passwort vergessen?
site_remember_password = Doch wieder eingefallen?
site_reset_your_password = Passwort zurücksetzen
site_recovery_code = Notfallcode
site_recovery_code_hint = Die 20 Buchstaben, die du aufbewahren solltest.
site_reset_password = Zurücksetzen
site_get_recovery_code =
    { $has_code ->
        [yes] Notfallcode erneuern
       *[no] Notfallcode erstellen
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Mit einem Notfallcode setzt du ein vergessenes Passwort zurück. Ein neuer Code macht den alten ungültig.
       *[no] Du hast noch keinen. Ohne ihn lässt sich ein vergessenes Passwort nicht zurücksetzen.
    }
site_make_recovery_code = Code erstellen

site_your_account = Dein Konto
site_games_account = Das Konto im Spiel ist { $name }
site_browser_has_other = Dieser Browser ist bei einem anderen Konto angemeldet. Melde dich hier an, um zum Konto des Spiels zu wechseln.
site_browser_has_none = Dieser Browser ist dort noch nicht angemeldet.
site_standing = Rang { $rank } · { $points } · { $wins }
site_no_wins = Noch keine Siege. Besiege den Computer, um Punkte zu sammeln.
site_sign_out = In diesem Browser abmelden
site_sign_out_everywhere = Überall abmelden
site_sign_out_hint = Spiele, die über diesen Browser angemeldet wurden, werden mit abgemeldet.
site_signed_out = Dieser Browser ist abgemeldet, ebenso die Spiele, die über ihn angemeldet wurden.
site_signed_out_everywhere = Alle Spiele und Browser sind abgemeldet.
site_change_your_name = Namen ändern
site_new_name = Neuer Name
site_change_name = Namen ändern
site_renamed = Der Name ist geändert. Melde dich ab jetzt mit dem neuen an.
site_change_your_password = Passwort ändern
site_change_password_hint = Deine Spiele und anderen Browser werden abgemeldet, und du bekommst einen neuen Notfallcode.
site_your_password = Dein Passwort
site_current_password = Aktuelles Passwort
site_new_password = Neues Passwort
site_change_password = Passwort ändern
site_password_changed = Das Passwort ist geändert. Du musst deine Spiele neu anmelden, und frühere Notfallcodes gelten nicht mehr.
site_delete_your_account = Konto löschen
site_delete_hint = Dein Name, deine Siege und dein Rang werden endgültig gelöscht. Die Punkte auf deinen Geräten bleiben.
site_delete_account = Konto löschen
site_deleted = Das Konto und seine Siege sind gelöscht.

site_trouble = Das hat nicht geklappt
site_not_found = Hier ist nichts
site_to_leaderboard = Zur Rangliste
site_no_such_page = Unter dieser Adresse gibt es keine Seite. Vielleicht ist sie falsch geschrieben oder veraltet.
site_wrong_method = Diese Adresse lässt sich so nicht öffnen.
site_bad_address = Ein Teil dieser Adresse ist falsch geschrieben oder abgeschnitten.
site_unknown_board = Es gibt kein Brett namens „{ $name }“.
site_page_size = Eine Seite zeigt 1 bis { $most } Spieler. Ändere „per_page“ in der Adresse.
site_bad_form = Das Formular war nicht lesbar. Geh zurück, lade es neu und versuch es noch einmal.
site_form_cut_off = Das Formular kam nicht vollständig an. Prüfe deine Verbindung und versuch es noch einmal.
site_form_too_large = Das Formular enthält viel zu viel Text. Geh zurück und kürze ihn.
site_stale_form = Das Formular war veraltet, oder Cookies sind blockiert. Nichts wurde geändert; versuch es noch einmal.
site_busy = Gerade melden sich zu viele an. Versuch es gleich noch einmal.
site_database_busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
site_fault = Auf dem Server gab es einen Fehler. Versuch es später noch einmal.
site_sign_in_first = Melde dich zuerst an.
site_name_empty = Wähle einen Namen.
site_name_too_long = Ein Name hat höchstens { $most } Zeichen, dieser hat { $length }.
site_name_invisible = Der Name enthält ein unsichtbares Zeichen: { $number }. Tipp ihn neu ein.
site_name_not_in_font = Das Spiel kann „{ $symbol }“ ({ $number }) nicht darstellen. Es kennt lateinische, griechische, kyrillische und koreanische Buchstaben und die gängigen chinesischen und japanischen Zeichen.
site_name_taken = Der Name ist schon vergeben. Wähle einen anderen oder melde dich an, wenn es deiner ist.
site_unknown_name = Es gibt kein Konto mit diesem Namen.
site_unknown_account = Das Konto des Spiels gibt es auf diesem Server nicht mehr. Melde dich vom Spiel aus neu an.
site_password_length = Ein Passwort hat { $least } bis { $most } Zeichen.
site_passwords_differ = Die beiden Passwörter sind verschieden. Gib sie noch einmal ein.
site_wrong_password = Das Passwort ist falsch.
site_wrong_recovery_code = Das ist nicht der Notfallcode dieses Kontos. Nur der neueste gilt.
site_bad_code = Ein Code besteht aus acht Konsonanten, etwa BCDF-GHJK.
site_unknown_code = Der Code ist falsch, schon benutzt oder abgelaufen. Prüfe ihn oder hol dir im Spiel einen neuen.
site_too_many_codes = Zu viele falsche Codes.
site_too_many_accounts = Zu viele neue Konten von dieser Adresse.
site_too_many_sign_ins = Zu viele Anmeldeversuche von dieser Adresse.
site_too_many_passwords = Zu viele falsche Passwörter.
site_too_many_passwords_for_account = Zu viele falsche Passwörter für dieses Konto.
site_too_many_recovery_codes = Zu viele falsche Notfallcodes.
site_try_again =
    { $minutes ->
        [one] Versuch es in einer Minute wieder.
       *[other] Versuch es in { $minutes } Minuten wieder.
    }

## Files and storage

file_damaged = { $what } ist beschädigt, das Spiel läuft ohne diese Datei weiter. Sonst geht nichts verloren. Für eine mögliche Reparatur liegt sie als { $kept } in { FORM($place, "dative") }.
file_newer = { $what } stammt aus einer neueren Version des Spiels. Die Datei liegt als { $kept } in { FORM($place, "dative") }. Um sie zu nutzen, aktualisiere das Spiel und benenne sie in { $file } um.
storage_failed = Partien und Optionen lassen sich in { FORM($place, "dative") } nicht speichern: { $why }. Spielen kannst du trotzdem, und das Spiel versucht es weiter, solange es offen ist.
storage_unreadable = Ein Teil der Daten in { FORM($place, "dative") } lässt sich nicht öffnen: { $why }. Er bleibt unverändert, und das Spiel läuft ohne ihn weiter.
storage_full = Der Speicher ist voll
storage_blocked = Der Speicher ist gesperrt
this_browser = dieser Browser
    .dative = diesem Browser
file_kind_records = Partiedateien
file_kind_all = Alle Dateien
no_file_dialog = Dieses System hat keinen Dateidialog (installiere unter Linux xdg-desktop-portal oder zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Vollbild, oder zurück zum Fenster
file_window = Die Angabe zur Fenstergröße
desktop_no_graphics = Das Spiel kann nicht starten, weil es keinen passenden Grafiktreiber gefunden hat. Es braucht { $needs }. Installiere oder aktualisiere den Treiber deiner Grafikkarte und versuch es noch einmal.
desktop_graphics_of_windows = Direct3D 12 oder Vulkan
desktop_no_window = Das Spiel kann nicht starten, weil es kein Fenster öffnen konnte.
app_crash = Etwas ist schiefgegangen, und das Spiel wurde beendet. Partien werden nach jedem Zug gespeichert: Starte es neu und spiel weiter.
desktop_log_kept = Die Einzelheiten stehen in { $place }
desktop_log_not_kept = Die Einzelheiten konnten nicht in { $place } gespeichert werden: { $why }.

## Trouble with the server

server_no_connection = Die Rangliste ist nicht erreichbar. Prüfe deine Verbindung.
server_host_error = Die Rangliste ist nicht erreichbar: Ihr Host meldet Fehler { $status }.
server_foreign_page = Die Rangliste ist nicht erreichbar: Stattdessen hat eine Webseite geantwortet. Hat dieses Netzwerk eine Anmeldeseite, öffne sie zuerst.
server_no_leaderboard = Unter dieser Adresse gibt es keine Rangliste.
server_code_denied = Der Code wurde im Browser abgelehnt.
server_code_expired = Der Code ist abgelaufen.
server_busy = Die Rangliste ist ausgelastet. Versuch es in ein paar Minuten wieder.
server_error = Bei der Rangliste ist etwas schiefgelaufen. Versuch es später noch einmal.
server_refusal = Der Server hat die Anfrage abgelehnt. Vielleicht verlangt er eine neuere Version des Spiels.
win_unchecked = Der Server hat eine andere Version des Computergegners oder der Regeln und kann die Partie nicht nachspielen.
win_refused = Die Partie hat die Prüfung des Servers nicht bestanden.

## Phones

no_file_chooser = Dieses Gerät hat keine App zum Auswählen von Dateien
file_not_written = Das System konnte die Datei nicht schreiben

## Controls

ok = OK
back = Zurück
close = Schließen
cancel = Abbrechen
try_again = Noch einmal
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, Schaltfläche.
spoken_slider = { $words }, Regler, { $value } von { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, ein.
       *[no] { $words }, aus.
    }

## The board

board_name = Brett. Pfeiltasten wählen, Enter zieht
board_name_editable = Brett. Pfeiltasten wählen, Enter setzt oder entfernt
whole_board = Ganzes Brett
leave_board = Brett verlassen
dismiss = Ausblenden
moved_out_of_view = { $colour } zog von { $from } nach { $to }, außerhalb des Bildes.
cell_yours =
    { $game ->
        [star] deine Kugel
       *[halma] dein Stein
    }
cell_piece =
    { $game ->
        [star] Kugel von { $colour }
       *[halma] Stein von { $colour }
    }
cell_empty = leer
cell_at_best = bestenfalls { $progress }
cell_in_target = im Ziel
way_step = ein Schritt
way_unmarked = nicht markiert
hops =
    { $hops ->
        [one] { $hops } Sprung
       *[other] { $hops } Sprünge
    }
gain_none = seitwärts
gain_forward = { $gain } vorwärts
gain_back = { $loss } zurück

## A game in words

seat_name =
    { $you ->
        [yes] Du
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Du bist dran
       *[no] { $colour } ist dran
    }
thinking = { $colour } überlegt
moving = { $colour } zieht
you_are_moving = Du ziehst
replay_move = Letzten Zug von { $colour } noch einmal zeigen, { $route }
draw = Unentschieden
game_over = Spielende
wins = { $colour } gewinnt
played_by_computer = { $colour } ist der Computer ({ $level }).
team_wins = Team { $colour } siegt
partners_win = { $colour } und { $partner } gewinnen
nth = { $place }.
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Du hast den { $place } Platz erreicht.
       *[no] { $colour } hat den { $place } Platz erreicht.
    }
finished_before_partner =
    { $you ->
        [yes] Du bist im Ziel. Jetzt kommt es auf { $partner } an.
       *[no] { $colour } ist im Ziel. Jetzt kommt es auf { $partner } an.
    }
finished_by_anti_block = Das Ziel war voll, und nach der Anti-Blockade-Regel zählen auch andere Farben.
partner_is_home = Im Ziel
reason_partners = { $colour } und { $partner } sind beide im Ziel.
you_win =
    { $heading ->
        [yes] Gewonnen!
       *[no] Gewonnen
    }
across =
    { $heading ->
        [yes] Geschafft!
       *[no] Geschafft
    }
reason_draw = Auch nach Runde { $round } hat niemand gewonnen.
reason_both_arrived = Beide sind in derselben Runde ins Ziel gekommen.
reason_in_camp =
    { $you ->
        [yes] Nach Runde { $round } stand noch ein Stein von dir in deiner Startecke.
       *[no] { $colour } hatte nach Runde { $round } noch einen Stein in der Startecke.
    }
reason_both_in_camp = Beide hatten nach Runde { $round } noch einen Stein in der Startecke.
reason_more_in_target = Nach Runde { $round } wurden die Steine in den Zielen gezählt: { $most } zu { $fewest }.
reason_as_many_in_target = Nach Runde { $round } wurden die Steine in den Zielen gezählt: je { $most }.
reason_resigned =
    { $you ->
        [yes] Du hast aufgegeben.
       *[no] { $colour } hat aufgegeben.
    }
reason_filled =
    { $you ->
        [yes] Du hast das Ziel gefüllt.
       *[no] { $colour } hat das Ziel gefüllt.
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Du hast das Ziel in { $moves } Zug gefüllt.
               *[other] Du hast das Ziel in { $moves } Zügen gefüllt.
            }
       *[no]
            { $moves ->
                [one] { $colour } hat das Ziel in { $moves } Zug gefüllt.
               *[other] { $colour } hat das Ziel in { $moves } Zügen gefüllt.
            }
    }
reason_anti_block =
    { $you ->
        [yes] Dein Ziel ist voll. Nach der Anti-Blockade-Regel zählen die anderen Farben darin mit.
       *[no] Das Ziel von { $colour } ist voll. Nach der Anti-Blockade-Regel zählen die anderen Farben darin mit.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] Die eingekreiste Kugel auf { $cells } zählte mit.
               *[other] Die eingekreisten Kugeln auf { $cells } zählten mit.
            }
       *[halma]
            { $count ->
                [one] Der eingekreiste Stein auf { $cells } zählte mit.
               *[other] Die eingekreisten Steine auf { $cells } zählten mit.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] Das eingekreiste Loch { $cells } ist abgeriegelt und zählte auch mit.
               *[other] Die eingekreisten Löcher { $cells } sind abgeriegelt und zählten auch mit.
            }
       *[halma]
            { $count ->
                [one] Das eingekreiste Feld { $cells } ist abgeriegelt und zählte auch mit.
               *[other] Die eingekreisten Felder { $cells } sind abgeriegelt und zählten auch mit.
            }
    }
reason_stuck =
    { $you ->
        [yes] Du kannst nicht ziehen.
       *[no] { $colour } kann nicht ziehen.
    }
round = Runde { $round }
from_to = { $from } nach { $to }
moved =
    { $you ->
        [yes] Du hast von { $route } gezogen.
       *[no] { $colour } hat von { $route } gezogen.
    }
moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
nothing = nichts
army = { $name }: { $cells }.
board_read_out = Runde { $round }. { $armies } Noch zu füllen: { $open }.
camp_rule_return = Hofregel: Ein Stein, der seinen Hof (die Startecke) verlassen hat, darf dort keinen Zug beenden.
camp_rule_leave = Hofregel: Dieser Stein kann den Hof (die Startecke) verlassen, also muss sein Zug außerhalb enden.
refused_by_closed = Zacken gesperrt: Ein Zug darf durch eine fremde Zacke führen, aber nicht dort enden.
refused_by_lock =
    { $game ->
        [star] Im Ziel bleiben: Eine Kugel im Ziel darf nur noch darin ziehen.
       *[halma] Im Ziel bleiben: Ein Stein im Ziel darf nur noch darin ziehen.
    }
piece_stuck =
    { $game ->
        [star] Diese Kugel kann nirgends hin.
       *[halma] Dieser Stein kann nirgends hin.
    }
piece_foreign =
    { $game ->
        [star] { $colour } ist dran. Wähle eine Kugel von { $colour }.
       *[halma] { $colour } ist dran. Wähle einen Stein von { $colour }.
    }

## The menu

menu = Menü
new_game = Neue Partie
restart = Neustart
resign = Aufgeben
save_as_file = Datei speichern
copy_link = Zur Analyse teilen
share_picture = Als Bild teilen
picture_position = Diese Stellung
picture_game = Ganze Partie
picture_making = Bild wird erstellt: { $percent } %
picture_ready = Dein Bild ist fertig.
picture_not_saved = Das Bild wurde nicht gespeichert: { $why }.
picture_not_made = Das Bild konnte nicht erstellt werden: { $why }.
picture_needs_network = Für das erste Bild brauchst du Internet
picture_needs_reload = Das Spiel wurde aktualisiert, also lade die Seite neu
picture_failed = Vielleicht hat dieses Gerät zu wenig Arbeitsspeicher
title_screen = Startseite

## Playing

ranked = Gewertet
unranked = Ungewertet
par = Par { $par }
ranked_meaning = Ein Sieg bringt Punkte, und das Ergebnis ändert deine Stärke. Nimmst du einen Zug zurück oder einen Tipp, zählt die Partie nicht mehr. Darum wirst du vorher gefragt.
unranked_meaning = Diese Partie bringt keine Punkte und ändert deine Stärke nicht. Punkte gibt es allein gegen eine Stufe des Computers, ohne Hausregeln, Zurücknehmen und Tipps.
par_meaning = Par ist die kleinste bekannte Zahl von Zügen, um dieses Brett zu überqueren. Wie nah kommst du heran?
looking_back = Das ist eine frühere Stellung.
back_to_present = Zur Partie
no_moves_yet = Hier stehen bald die Züge. Wähle einen, um zurückzublicken.
move_number = Zug { $number }
game_is_over = Partie beendet
pieces_arrived = { $arrived }/{ $all } im Ziel
undo = Zurück
redo = Vor
hint = Tipp
hint_is = Tipp: { $route }.
hint_piece =
    { $game ->
        [star] Tipp: Nimm die Kugel auf { $cell }.
       *[halma] Tipp: Nimm den Stein auf { $cell }.
    }
again = Nochmal
rematch = Revanche
see_the_board = Brett ansehen
end_game = Beenden
next_game_unblocked = Mit „Keine Blockade“
skip_to_end = Zum Ende
send_link = Senden
copy_move = Kopieren
paste_link = Einfügen
send_result = Ergebnis senden
advice_send_link = Link senden
evening_tally = Siege heute Abend
tally_of = { $name }: { $wins }
player_by_link = Per Link
hand_over_advice = Ein Platz lässt sich an den Computer oder eine andere Person abgeben und jederzeit zurückholen.
hand_over_question = Spieler wechseln?
hand_over = Wechseln
let_computer_play = Computer übernimmt
leaving_upshot =
    { $has_winner ->
        [yes] Aufgeben beendet die Partie für alle. Stattdessen kann der Computer den Platz übernehmen.
       *[no] Aufgeben beendet die Partie für alle, und niemand gewinnt. Stattdessen kann der Computer den Platz übernehmen.
    }
tip_goal =
    { $game ->
        [star] Bring alle deine Kugeln hierher. Beginne mit der leuchtenden.
       *[halma] Bring alle deine Steine in diese Ecke. Beginne mit dem leuchtenden.
    }
tip_zoom = Zieh zwei Finger auseinander, um das Brett zu vergrößern.
advice_pick_piece =
    { $game ->
        [star] Kugel wählen
       *[halma] Stein wählen
    }
advice_pick_destination =
    { $game ->
        [star] gelbes Loch wählen
       *[halma] gelbes Feld wählen
    }
advice_tap_again = nochmal antippen
advice_finding_hint = Tipp wird gesucht
advice_hint_again = für den Zug nochmal „Tipp“
advice_hint_shown = das ist ein guter Zug
advice_anti_block = Anti-Blockade-Regel gilt
turn_skipped =
    { $you ->
        [yes] Du kannst nicht ziehen und setzt aus.
       *[no] { $colour } kann nicht ziehen und setzt aus.
    }
anti_block_ahead =
    { $game ->
        [star] Ab Runde { $round } gilt die Anti-Blockade-Regel: Du gewinnst auch, wenn dein Ziel voll ist und mindestens eine Kugel darin dir gehört.
       *[halma] Ab Runde { $round } gilt die Anti-Blockade-Regel: Du gewinnst auch, wenn dein Ziel voll ist und mindestens ein Stein darin dir gehört.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Letzter Zug! Bring den umkreisten Stein aus deiner Ecke, sonst verlierst du.
               *[other] Bring die umkreisten Steine in { $turns } Zügen aus deiner Ecke, sonst verlierst du.
            }
       *[no]
            { $turns ->
                [one] { $colour } muss die Startecke in { $turns } Zug räumen oder verliert.
               *[other] { $colour } muss die Startecke in { $turns } Zügen räumen oder verliert.
            }
    }
deadline_missed =
    { $you ->
        [yes] Du hast einen Stein in deiner Startecke und keinen Zug mehr dafür.
       *[no] { $colour } hat einen Stein in der Startecke und keinen Zug mehr dafür.
    }
deadline_count =
    { $rounds ->
        [one] Noch { $rounds } Runde. Dann gewinnt, wer mehr Steine im Ziel hat.
       *[other] Noch { $rounds } Runden. Dann gewinnt, wer mehr Steine im Ziel hat.
    }
round_of = Runde { $round } von { $last }
return_to_camp_question = Zurück in deine Ecke?
return_to_camp_upshot = Ab Runde { $round } verliert, wer einen Stein in der eigenen Startecke hat.
move_anyway = Dorthin ziehen
last_answer =
    { $you ->
        [yes] Du hast einen letzten Zug, damit beide gleich viele hatten. Füllst du dein Ziel auch, ist es unentschieden.
       *[no] { $colour } hat einen letzten Zug, damit beide gleich viele hatten. Wird auch dieses Ziel voll, ist es unentschieden.
    }
full_too_early =
    { $you ->
        [yes] Dein Ziel ist voll, aber eine andere Farbe steht darin. Das zählt erst ab Runde { $round }, also halte es voll.
       *[no] Das Ziel von { $colour } ist voll, aber eine andere Farbe steht darin. Das zählt erst ab Runde { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] Der Rest deines Ziels ist abgeriegelt. Ab Runde { $round } gewinnst du damit.
       *[no] Der Rest des Ziels von { $colour } ist abgeriegelt. Ab Runde { $round } gewinnt { $colour } damit.
    }
blocking =
    { $yours ->
        [yes] Dein Stein blockiert das Ziel von { $colour }.
       *[no]
            { $your_target ->
                [yes] Ein Stein von { $blocker } blockiert dein Ziel.
               *[no] Ein Stein von { $blocker } blockiert das Ziel von { $colour }.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Zieh ihn heraus oder gib auf.
       *[no] Lass ihm einen Ausweg, dann geht er.
    }
game_too_long = Diese Partie hat die Höchstzahl von { $most } Zügen erreicht. Nimm Züge zurück oder beginne eine neue.
opponents_title = Gegner
players_title = Spieler
opponents = { $opponents } Gegner
leaves_people_out =
    { $people ->
        [one] { $people } Platz zu wenig
       *[other] { $people } Plätze zu wenig
    }
star2_detail = Das Duell
three_seats_detail = Ein Rennen zu dritt
star4_detail = Je zwei über Kreuz
star6_detail = Der volle Stern
level_title = Stufe
level_mixed = Gemischt
level_easy_detail = Macht Anfängerfehler
level_normal_detail = Denkt ein paar Züge voraus
level_expert_detail = Baut lange Ketten, verschenkt keinen Zug
level_1_detail = Für kleine Kinder und erste Partien
level_3_detail = Plant ein wenig, übersieht viel
level_4_detail = Übersieht manche lange Kette
level_6_detail = Plant erste Sprungketten
level_7_detail = Plant Sprungketten, übersieht manche
level_8_detail = Schenkt dir kaum Sprungketten
level_9_detail = Übersieht nichts
all_levels = Alle zehn Stufen
level_suggested = Empfohlen: { $level }
level_suggested_detail = Empfohlen: etwa 50 % Siegchance
level_suits = Auf dieser Stufe gewinnst du etwa jede zweite Partie.
level_would_suit = Gegen { $level } wäre es ausgeglichen.
try_level = { $level } testen
margin_none = Knapper geht es nicht.
margin_ahead =
    { $moves ->
        [one] Der Vorsprung betrug etwa einen Zug.
       *[other] Der Vorsprung betrug etwa { $moves } Züge.
    }
margin_behind =
    { $moves ->
        [one] Du lagst etwa einen Zug zurück.
       *[other] Du lagst etwa { $moves } Züge zurück.
    }
rating_is = Stärke
rating_guess = Stärke, vorläufig
rating_rose = Stärke (+{ $change })
rating_fell = Stärke (–{ $change })
restart_question = Neue Partie?
restart_upshot = Die laufende Partie bleibt unter „Partien“ erhalten.
start_again = Neu beginnen
resign_question =
    { $you ->
        [yes] Aufgeben?
       *[no] Für { $colour } aufgeben?
    }
resign_upshot = Die Gegenseite gewinnt.
undo_question = Zug zurücknehmen?
hint_question = Tipp ansehen?
show_hint = Tipp zeigen
unrank_upshot = Die Partie ist dann ungewertet, und ein Sieg bringt keine Punkte.
undo_after_end_upshot = Das Ergebnis bleibt. Du spielst in einer ungewerteten Kopie der Partie weiter.
crossing_hint_upshot = Dieses Solo kann dann nicht dein Rekord werden.

## How to play

how_to_play = Anleitung
game = Spiel
help_goal = Spielziel
help_goal_halma = Bring alle deine Steine aus deiner Startecke, dem Hof, in die Ecke gegenüber, dein Ziel. Wer sein Ziel zuerst füllt, gewinnt. In jedem Zug bewegst du einen Stein, geschlagen wird nie.
help_step = Schritt
help_step_halma = Ein Stein kann auf jedes freie Nachbarfeld ziehen: gerade oder schräg, vor oder zurück. Wähle einen Stein, und alle Felder, die er erreicht, werden gelb.
help_hop = Sprung
help_hop_halma = Oder er springt über einen Nachbarn beliebiger Farbe auf das freie Feld direkt dahinter. Von dort darf er weiterspringen, die Richtung wechseln und nach jedem Sprung anhalten. Ein Zug besteht aus einem Schritt oder aus Sprüngen, nie aus beidem.
help_camp_rule = Die Hofregel
help_camp_rule_halma = Ein Stein, der deinen Hof verlassen hat, darf ihn durchqueren, aber dort keinen Zug beenden. Ein Stein, der noch im Hof steht, muss seinen Zug außerhalb beenden, wenn er kann. Nur wenn das nicht geht, darf er im Hof ziehen.
help_no_move = Kein Zug
help_no_move_halma = Passen ist nicht erlaubt. Wer nicht ziehen kann, verliert im Spiel zu zweit und setzt im Spiel zu viert aus.
help_anti_block_rule = Anti-Blockade-Regel
help_anti_block_rule_halma = Diese Regel haben wir für die größeren Bretter ergänzt, auf denen ein langsamer Stein in seiner Ecke eingesperrt werden kann. Ab Runde 50 auf 10×10, ab Runde 80 auf 16×16 und ab Runde 60 zu viert gewinnst du auch, wenn dein Ziel voll ist und mindestens ein Stein darin dir gehört. Auf 8×8 gilt das nicht: Ein Stein, der im Hof bleibt, blockiert, bis er zieht.
help_build_ladders = Bau Leitern
help_build_ladders_text = Stell deine Steine in eine Reihe, mit je einer Lücke dazwischen. Dann springen die hinteren in einem einzigen Zug ganz hindurch. Auch deine Gegner können deine Leiter nutzen, und du ihre.
help_keep_together = Zusammenbleiben
help_keep_together_text = Ein Stein ohne Nachbarn hat nichts zum Überspringen und kriecht dahin. Zieh als Kolonne und lass die hinteren Steine nach vorn durchspringen.
help_leave_home_early = Brich früh auf
help_leave_home_early_text = Dein letzter Stein entscheidet das Rennen, nicht dein erster. Hol die hinteren heraus, solange sie noch etwas zum Überspringen haben.
help_fill_the_target_from_the_back = Füll das Ziel von hinten
help_fill_the_target_from_the_back_text = Schick die ersten Steine ganz nach hinten ins Ziel. Bleiben sie am Eingang stehen, kostet es dich Züge, sie aus dem Weg zu räumen.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, ein Chirurg aus Boston, erfand das Spiel 1883 für ein Brett mit 16 mal 16 Feldern. Auf den kleineren Brettern geht das Rennen schneller.
help_name = Der Name
help_name_halma = Halma ist griechisch und heißt „Sprung“. Der bekannteste Nachkomme des Spiels verlegte dieselben Sprünge auf einen Stern: Sternhalma, das auf Deutsch oft einfach Halma heißt.
help_rules = Die Regeln
help_strategy = Strategie
help_history = Geschichte
help_goal_star = Bring deine zehn Kugeln in die Zacke gegenüber, dein gestrichelt umrandetes Ziel. Wer sein Ziel zuerst füllt, gewinnt. Ihr seid im Uhrzeigersinn dran und zieht je eine Kugel. Geschlagen wird nie.
help_step_star = Eine Kugel kann in jedes der sechs Nachbarlöcher ziehen, wenn es frei ist. Sie darf jede Zacke des Sterns durchqueren und auch dort anhalten. Wähle eine Kugel, und alle Löcher, die sie erreicht, werden gelb.
help_hop_star = Oder sie springt über eine Nachbarkugel beliebiger Farbe in das freie Loch direkt dahinter. Von dort darf sie weiterspringen, die Richtung wechseln und nach jedem Sprung anhalten. Ein Zug besteht aus einem Schritt oder aus Sprüngen, nie aus beidem.
help_anti_block_rule_star = Eine Kugel, die am Start bleibt, kann die Partie nicht verderben. Ab Runde 30 gewinnst du auch, wenn alle zehn Löcher deines Ziels besetzt sind und mindestens eine Kugel darin dir gehört.
help_no_move_star = Passen ist nicht erlaubt. Wenn du aber nicht ziehen kannst, setzt du aus.
help_draw = Unentschieden
help_draw_star = Hat nach Runde 300 niemand gewonnen, endet die Partie unentschieden.
help_child_of_halma = Ein Kind des Halma
help_child_of_halma_star = Das Spiel auf dem Stern stammt vom Halma auf dem quadratischen Brett ab. Dieses erfand George Howard Monks 1883 in Boston und benannte es nach dem griechischen Wort für „Sprung“.
help_neither_chinese_nor_checkers = Weder chinesisch noch Dame
help_neither_chinese_nor_checkers_star = Sternhalma erschien zuerst in Deutschland. Den englischen Namen „Chinese Checkers“, also „chinesische Dame“, gaben ihm später amerikanische Spielzeughändler.
help_goal_ugolki = Bring alle deine Steine aus deiner Startecke in die Ecke gegenüber, dein Ziel. In jedem Zug bewegst du einen Stein, geschlagen wird nie. Gespielt wird mit 9, 10 oder 12 Steinen.
help_step_ugolki = Ein Stein kann auf ein freies Nachbarfeld ziehen: vor, zurück oder seitwärts, aber nie schräg.
help_hop_ugolki = Oder er springt über einen Nachbarn beliebiger Farbe auf das freie Feld direkt dahinter. Von dort darf er weiterspringen und die Richtung wechseln, aber nie schräg.
help_last_answer = Der letzte Zug
help_last_answer_ugolki = Füllt die erste Farbe ihr Ziel, hat die zweite noch einen Zug, damit beide gleich viele hatten. Füllt auch sie damit ihr Ziel, ist es unentschieden.
help_leave_camp = Raus bis Runde 40
help_leave_camp_ugolki = Ab dem Ende von Runde 40 verliert, wer einen Stein in der eigenen Startecke hat. Trifft das beide, ist es unentschieden. Ab Runde 30 sind diese Steine umkreist.
help_count = Zählen nach Runde 80
help_count_ugolki = Hat nach Runde 80 niemand gewonnen, gewinnt, wer mehr Steine im Ziel hat. Bei Gleichstand ist es unentschieden.
help_little_corners = Kleine Ecken
help_little_corners_ugolki = Ugolki heißt auf Russisch „kleine Ecken“. Es ist das Halma Russlands und seiner Nachbarn und braucht nur ein Schachbrett und Damesteine.
help_goal_diamond = Bring deine zehn Kugeln in die Zacke gegenüber, dein Ziel. Auf dem kleinen Stern gehören dazu die sechs Löcher der Zacke und die Viererreihe davor, daher teilen sich benachbarte Zacken ihre Ecklöcher.
help_small_star = Der kleine Stern
help_small_star_diamond = In Japan und Korea hat der Stern 73 Löcher, und das Spiel heißt Diamant. Manche Ausgaben haben einen König. Wir spielen ohne ihn, nach den Regeln des großen Sterns.

## The lessons of `assets/lessons.ron`

lesson_step_title = Schritt
lesson_step_summary = Loch für Loch
lesson_step_task_1 = Deine Kugeln wollen ins gestrichelte Ziel ganz oben. Wähle die Kugel und dann ein gelbes Loch über ihr.
lesson_step_task_2 = Das war ein Schritt: ein Loch weit, egal wohin. Mach noch einen in Richtung Ziel.
lesson_step_moral = Schritte sind sicher, aber langsam. Springen geht doppelt so schnell.
lesson_hop_title = Sprung
lesson_hop_summary = Über jeden Nachbarn
lesson_hop_task_1 = Eine Kugel kann über ihre Nachbarin ins freie Loch dahinter springen. Spring mit der unteren über die obere.
lesson_hop_task_2 = Geschlagen wird nicht. Spring jetzt mit der Kugel, die hinten geblieben ist.
lesson_hop_moral = Über die Kugeln deiner Gegner springst du ganz genauso.
lesson_chain_title = Kette
lesson_chain_summary = Viele Sprünge in einem Zug
lesson_chain_task_1 = Nach einem Sprung darfst du weiterspringen, auch um die Ecke. Schick die unterste Kugel ins oberste gelbe Loch.
lesson_chain_moral = Vier Sprünge in nur einem Zug. Du darfst auch unterwegs in jedem gelben Loch anhalten.
lesson_ladder_title = Bau eine Leiter
lesson_ladder_summary = Eigene Ketten vorbereiten
lesson_ladder_task_1 = Das ist Halma, hier geht es auch schräg. Zieh den obersten Stein ein Feld hoch, in eine Linie mit den beiden anderen.
lesson_ladder_task_2 = Stein, Lücke, Stein, Lücke: Das ist eine Leiter. Schick den hintersten Stein ganz hinauf.
lesson_ladder_moral = Ein kleiner Schritt brachte dich weit voran, und die Leiter steht noch für den nächsten Stein.
lesson_gift_title = Keine Geschenke
lesson_gift_summary = Auch Gegner überspringen dich
lesson_gift_task_1 = Bernstein will mit dem obersten Stein über deinen springen und weiter hinab. Nimm die Sprosse weg: Zieh in dein Ziel.
lesson_gift_task_2 = Spiel jetzt für Bernstein. Die Kette ist weg: Zieh den obersten Stein hinab, dorthin, wo deiner stand.
lesson_gift_moral = Du hast einen Schritt gewonnen, Bernstein hat eine Kette verloren. Schau vor jedem Zug, was er dem Gegner schenkt.
lesson_straggler_title = Lass keinen zurück
lesson_straggler_summary = Zieh von hinten nach
lesson_straggler_task_1 = Ziehen die anderen weiter, muss die unterste Kugel den ganzen Weg laufen. Schick sie die Leiter hinauf, solange die noch steht.
lesson_straggler_task_2 = Jetzt ist eine andere die letzte. Zieh sie nach links oben, an den Fuß der restlichen Leiter.
lesson_straggler_task_3 = Mit zwei Sprüngen holt sie die vorderste ein.
lesson_straggler_moral = Die Partie endet, wenn deine letzte Kugel im Ziel ist, nicht die erste. Halte alle zusammen.
lesson_camp_title = Die Hofregel
lesson_camp_summary = Halmas einzige Sonderregel
lesson_camp_task_1 = Die blauen Felder sind deine Startecke, der Hof. Wähle den Stein und versuch, ihn auf ein anderes blaues Feld zu ziehen.
lesson_camp_task_2 = Geht nicht: Kann ein Stein den Hof verlassen, darf er nur hinausziehen. Zieh ihn auf das gelbe Feld.
lesson_camp_task_3 = Versuch jetzt, ihn zurück in den Hof zu ziehen.
lesson_camp_moral = Geht auch nicht: Einmal draußen, darf ein Stein seinen Hof durchqueren, aber nie dort anhalten.
lesson_target_title = Von hinten füllen
lesson_target_summary = Ins Ziel ohne verschenkten Zug
lesson_target_task_1 = Füll zuerst das tiefste Loch, solange der Weg frei ist. Spring mit der mittleren der letzten drei Kugeln bis in die Spitze.
lesson_target_task_2 = Jetzt das zweittiefste. Die linke Kugel kann dorthin springen.
lesson_target_task_3 = Der Eingang kommt zuletzt. Ein Schritt genügt.
lesson_target_moral = Wer sein Ziel füllt, gewinnt. Jetzt weißt du alles, was du brauchst.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Nie schräg, und eine Frist
lesson_ugolki_task_1 = Bei Ugolki zieht nichts schräg. Es ist Runde 40, die letzte, um deine Ecke zu verlassen. Spring mit dem umkreisten blauen Stein so weit wie möglich.
lesson_ugolki_task_2 = Zieh jetzt für Bernstein, das zu lange gewartet hat. Mach mit dem umkreisten Stein einen Schritt nach unten.
lesson_ugolki_moral = Der Stein steht nach Runde 40 noch in seiner Ecke, also verliert Bernstein. Zurückbleiben und blockieren lohnt sich nie.

## Practice

practise = Üben
lessons = Lektionen
lesson_offer = Neu hier?
lesson_offer_detail = Lern es in neun kurzen Lektionen
start_lessons = Lektionen starten
decline_lessons = Keine Lektionen, danke
lesson_number = Lektion { $number } von { $count }
done = fertig
not_that_one = So nicht.
leave = Verlassen
show_me = Zeigen
skip = Auslassen
next_lesson = Weiter
play_a_game = Spielen
solo_crossing = Solo
solo_crossing_blurb = Bring eine Farbe in möglichst wenigen Zügen ins Ziel. Par ist die kürzeste bekannte Lösung.
not_crossed = noch kein Rekord
your_best = dein Rekord { $moves }
your_best_is = Dein Rekord: { $moves }
crossing_not_counted = Als Rekord zählt nur ein Solo, das du ganz selbst und ohne Tipp spielst.
clear_best = Rekord löschen: { $game }
clear_best_question = Rekord löschen?
clear_best_upshot = Dein Solo in { $moves } Zügen wird gelöscht, und das nächste wird dein Rekord.
clear = Löschen
file_progress = Der Stand deiner Lektionen
file_tips = Die Liste der gesehenen Tipps
file_unfinished_lessons = Der Stand deiner angefangenen Lektionen
set_up_position = Stellung aufbauen
position_how = Wähle eine Farbe oder den Radierer und tippe aufs Brett. Du kannst Steine auch verschieben.
position_brush = { $colour }, { $count } von { $most }
eraser = Radierer
position_analyse = Analyse
position_start = Grundstellung
paste_position = Stellung einfügen
copy_position = Als Text kopieren
position_who_moves = Wer ist am Zug?
position_round_matters = Manche Regeln gelten erst ab einer bestimmten Runde.
position_which_round = Welche Runde ist es?
position_bad_round = Gib eine Zahl von 1 bis { $last } ein.
position_choose_level = Wähle eine Stufe, dann geht es los. Diese Partie bringt keine Punkte.
position_copied = Die Stellung ist als Text kopiert.
position_pasted = Eingefügt: { $board }.
position_not_found = Was du kopiert hast, enthält keine Stellung.
position_not_taken = Diese Stellung lässt sich nicht einfügen. { $reason }
position_text_wrong = Ihr Text enthält einen Fehler: { $why }.
position_possible = Die Stellung ist fertig.
army_missing =
    { $game ->
        [star] { $colour } braucht mindestens eine Kugel.
       *[halma] { $colour } braucht mindestens einen Stein.
    }
army_too_large =
    { $game ->
        [star] { $colour } hat { $found } Kugeln, darf aber nur { $most } haben.
       *[halma] { $colour } hat { $found } Steine, darf aber nur { $most } haben.
    }
position_over = Diese Partie ist schon zu Ende. { $reason }
position_no_move = { $colour } kann hier nicht ziehen. Lass eine andere Farbe beginnen.
position_endless = Analysieren kannst du das. Zum Spielen braucht { $colour } alle { $most } Steine, sonst endet die Partie nie.
file_unfinished_position = Die Datei mit deiner angefangenen Stellung

## Puzzles

puzzles = Rätsel
daily_puzzle = Tagesrätsel
daily_blurb = Für alle gleich und von Montag bis Sonntag immer schwerer. Löse es am selben Tag, damit deine Serie hält.
solve_today = Heutiges Rätsel lösen
solved_today = Heute gelöst
yesterday_still_counts = Du hast das gestrige Rätsel an seinem Tag geöffnet, also zählt es noch für deine Serie.
finish_yesterday = Gestriges Rätsel lösen
streak_days =
    { $days ->
        [0] Keine Serie
        [one] { $days } Tag
       *[other] { $days } Tage
    }
streak_is =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
date_span = { $from } – { $to }
earlier_days = Frühere Tage
later_days = Spätere Tage
weekday =
    { $number ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
share = Teilen
share_result =
    { $hinted ->
        [yes] Halma-Tagesrätsel, { $date }: im { $tries }. Versuch gelöst, mit Tipp.
       *[no] Halma-Tagesrätsel, { $date }: im { $tries }. Versuch gelöst.
    }
share_over_par =
    { $hinted ->
        [yes] Halma-Tagesrätsel, { $date }: geschafft, mit Tipp.
       *[no] Halma-Tagesrätsel, { $date }: geschafft.
    }
share_streak = { $days } Tage in Folge.
line_copied = Dein Ergebnis ist kopiert. Es verrät die Lösung nicht.
puzzle_course = Der Kurs
puzzle_course_blurb = Jede Reihe beginnt leicht und endet schwer. Fang an, wo du magst.
puzzles_solved = { $solved } von { $count } gelöst
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, gelöst
       *[no] { $name }
    }
puzzle_place = { $number } von { $count } · Stufe { $grade }
moves_left =
    { $moves ->
        [one] Noch { $moves } Zug
       *[other] Noch { $moves } Züge
    }
next_puzzle = Weiter
aim_chain = Längste Kette
aim_ladder = Bau die Leiter
aim_home = Kürzester Weg
puzzle_being_made = Rätsel wird aufgebaut …
puzzle_chain_task = Finde die längste Kette. Sie hat { $hops } Sprünge und kann in jede Richtung führen.
puzzle_chain_solved = Das sind { $hops } Sprünge, und keine Kette ist länger.
puzzle_chain_missed = Es gibt eine längere. Versuch es noch einmal.
puzzle_ladder_task = Bau mit einem Zug eine Leiter, eine Reihe zum Überspringen. Spring dann auf ihr mindestens { $hops }-mal vorwärts.
puzzle_ladder_solved = Ein stiller Zug hat die ganze Kette möglich gemacht.
puzzle_ladder_missed = Das war keine Kette von { $hops } Sprüngen nach vorn. Versuch es noch einmal.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Bring alle deine Kugeln mit einem Zug ins Ziel.
               *[other] Bring alle deine Kugeln in { $par } Zügen ins Ziel.
            }
       *[halma]
            { $par ->
                [one] Bring alle deine Steine mit einem Zug ins Ziel.
               *[other] Bring alle deine Steine in { $par } Zügen ins Ziel.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Mit einem Zug im Ziel. Kürzer geht es nicht.
       *[other] In { $par } Zügen im Ziel. Kürzer geht es nicht.
    }
puzzle_home_play_on =
    { $par ->
        [one] Nach einem Zug nicht im Ziel. Spiel für weniger Sterne weiter oder nimm Züge zurück.
       *[other] Nach { $par } Zügen nicht im Ziel. Spiel für weniger Sterne weiter oder nimm Züge zurück.
    }
puzzle_home_over_par =
    { $par ->
        [one] In { $moves } Zügen im Ziel. Es geht auch mit einem.
       *[other] In { $moves } Zügen im Ziel. Es geht auch in { $par }.
    }
puzzle_chain_short = Das sind { $made } Sprünge. Möglich sind { $hops }.
puzzle_stars = { $stars } von 3 Sternen
puzzle_best_stars = Dein Rekord: { $stars } von 3 Sternen.
next_daily_in = Das nächste Tagesrätsel kommt in { $time }.
puzzle_hint_went_back = Von dort gab es keine Lösung. Das Brett steht wieder so, dass es noch eine gibt.
move_taken_back = Zug zurückgenommen.
rush = Sprint
rush_blurb = Löse in drei Minuten so viele Rätsel wie möglich. Sie werden schwerer, und ein falscher Zug kostet Zeit.
rush_start = Sprint starten
rush_clock_starts = Die Uhr läuft ab deinem ersten Zug.
rush_wrong = Der Zug war falsch und hat { $seconds } Sekunden gekostet.
rush_paused = Pause
rush_clock_waits = Die Uhr steht, bis du weitermachst.
rush_over = Die Zeit ist um
rush_new_best = Neuer Rekord!
rush_score = Gelöst
rush_best = Rekord
rush_score_is = Gelöst: { $score }
rush_best_is = Rekord: { $score }
file_rush = Die Datei mit deinem Sprint-Rekord
file_puzzles = Der Stand deiner Rätsel
file_unfinished_puzzles = Der Stand deiner angefangenen Rätsel

## The title and set-up

app_name = Halma & Sternhalma
ampersand = &
app_name_second = { game_star }
halma_blurb = Das Original, zu zweit oder viert
star_blurb = Mit Kugeln, für zwei bis sechs
ugolki_blurb = Damesteine auf dem Schachbrett
diamond_blurb = Der kleine Stern, für zwei oder drei
board = Brett
players_caption = Wer welche Farbe spielt: ein Mensch oder eine Stufe des Computers
your_colour = Deine Farbe
play_for_points = Um Punkte spielen
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] Du spielst um Punkte gegen den Computer ({ $level }).
               *[other] Du spielst um Punkte gegen { $computers } Computergegner ({ $level }).
            }
       *[no]
            { $computers ->
                [one] Du spielst zum Spaß gegen den Computer ({ $level }).
               *[other] Du spielst zum Spaß gegen { $computers } Computergegner ({ $level }).
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } Menschen spielen gegeneinander und gegen den Computer.
       *[no] { $people } Menschen spielen gegeneinander.
    }
setup_watching = Der Computer spielt gegen sich selbst, und du schaust zu.
play = Spielen
play_by_link = Aus der Ferne, per Link
edit_seat = Name, Farbe und Platz: { $name }
colour = Farbe
place = Platz
place_caption = Platz am Brett, von vorn im Uhrzeigersinn
type_name = Name eingeben
name_question = Wer spielt { $colour }?
name_not_in_font = Das Spiel kann das { $place }. Zeichen des Namens ({ $number }) nicht darstellen. Es kennt lateinische, griechische, kyrillische und koreanische Buchstaben und die gängigen chinesischen und japanischen Zeichen.
name_with_quote_and_bracket = Ein Name kann nicht " und ] zugleich enthalten. Lass eines davon weg.
name_and_mark = { $name } ({ $mark })
name_with_symbol = „{ $symbol }“: { $why }
name_not_shown = { $colour } heißt hier nach der Farbe und nicht wie in der Partiedatei. { $why }

## A fair game

head_start = Vorsprung
head_start_detail = Zu Beginn sind 1 bis 10 gute Züge schon gemacht.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Du hast einen Zug Vorsprung.
               *[other] Du hast { $moves } Züge Vorsprung.
            }
       *[no]
            { $moves ->
                [one] { $colour } hat einen Zug Vorsprung.
               *[other] { $colour } hat { $moves } Züge Vorsprung.
            }
    }
head_starts_of = Vorsprung in Zügen: { $names }.
no_head_start = Niemand hat einen Vorsprung.
head_start_short =
    { $moves ->
        [one] Vorsprung: ein Zug
       *[other] Vorsprung: { $moves } Züge
    }
helper = Zughilfe
helper_detail = Die besten Steine leuchten, und ein Stern zeigt, wohin. Ganz ohne Lesen.
helper_for = Mit Zughilfe: { $names }.
fair_unranked = Mit Vorsprung oder Zughilfe ist die Partie ungewertet.
closer_offer = Diese Partie war einseitig. So würde die nächste knapp:
closer_yes = So spielen
closer_no = Wie bisher

## House rules

house_rules = Hausregeln
no_house_rules = Keine
house_rules_unranked = Partien mit Hausregeln sind ungewertet.
rule_long_line =
    { $game ->
        [star] Spring über eine entfernte Kugel und lande ebenso weit dahinter. Der Weg muss frei sein.
       *[halma] Spring über einen entfernten Stein und lande ebenso weit dahinter. Der Weg muss frei sein.
    }
rule_fifteen_line = Zu jedem Start und jedem Ziel gehört auch die Fünferreihe.
rule_six_line =
    { $game ->
        [star] Nur je sechs Kugeln und kleinere Ziele.
       *[halma] Nur je sechs Steine und kleinere Ziele.
    }
rule_closed_line = Ein Zug darf durch die anderen Zacken des Sterns führen, aber nicht dort enden.
rule_lock_line =
    { $game ->
        [star] Eine Kugel, die ihr Ziel erreicht hat, darf nur noch darin ziehen.
       *[halma] Ein Stein, der sein Ziel erreicht hat, darf nur noch darin ziehen.
    }
rule_noblock_line =
    { $game ->
        [star] Ab Runde 30 gilt ein Loch, das andere abgeriegelt haben, als gefüllt.
       *[halma] Die Anti-Blockade-Regel gilt ab Runde 30 auch auf 8×8, und abgeriegelte Felder zählen als gefüllt. Nach Runde 300 endet die Partie unentschieden.
    }
rule_even_line = Wer nachzieht, hat einen letzten Zug. Kommen beide in einer Runde an, ist es unentschieden.
rule_places_line = Wer im Ziel ist, verlässt das Brett, und die anderen spielen weiter.
rule_teams_line = Wer sich gegenübersitzt, bildet ein Team. Das Team, das zuerst ganz im Ziel ist, gewinnt.
rule_fifteen_needs = Für zwei oder drei Spieler.
rule_six_needs = Für das 8×8-Brett.
rule_even_needs = Für zwei Spieler.
rule_places_needs = Ab drei Spielern.
rule_teams_needs = Für vier oder sechs Spieler.

## Review

review = Analyse
review_introduction = Analyse. Mit Pfeil links und rechts gehst du die Partie durch.
review_place = Runde { $round } · Zug { $now } von { $all }
analysing = Analyse …
analysing_share = Analyse: { $percent } %
turns = Züge
graph_ahead = Vorn
graph_behind = Hinten
all_moves = Alle Züge
step_back = Zurück
step_on = Weiter
mistake = Fehler
try_it = Testen
try_it_from_here = Ab hier testen
lost_moves = kostete { $loss } Züge
lost_moves_short = –{ $loss }
costliest_rounds = Die teuersten Runden
review_mistake =
    { $you ->
        [yes] Du hast hier { $played } gespielt und { $loss } Züge verloren.
       *[no] { $colour } hat hier { $played } gespielt und { $loss } Züge verloren.
    }
review_better = Besser ist { $better }.
best_moves = Beste Züge
best_move = Bester
best_move_too = Gleich gut
best_move_worse = { $loss } Züge schlechter
stop = Stopp
line_played = Gespielt
line_better = Besser
line_of_hint = möglicher Verlauf
review_no_par = Für dieses Brett ist kein Bestwert bekannt.
review_forecast = Es läuft auf { $moves } Züge hinaus. Der Bestwert ist { $par }.
review_level = Das Rennen ist ausgeglichen.
review_you_lead = Du führst mit { $margin } Zügen.
review_ahead = { $colour } liegt { $margin } Züge vorn.
review_ahead_of_you = { $colour } liegt { $margin } Züge vor dir.
review_ahead_of = { $colour } liegt { $margin } Züge vor { $behind }.
variation = Variante
to_game = Zur Partie
to_game_in_full = Zurück zur Partie
variation_invitation = Zieh einen Stein, um eine eigene Idee zu testen.
review_board_keys = Auf dem Brett wählst du mit den Pfeiltasten einen Stein. Mit Komma und Punkt gehst du die Partie durch.
variation_good = Das ist ein guter Zug.
variation_loses = Das kostet { $loss } Züge.
next_moves = Nächste Züge
notes = Notizen
mark_good = Guter Zug
mark_mistake = Schwacher Zug
mark_brilliant = Brillanter Zug
mark_blunder = Grober Fehler
mark_interesting = Interessanter Zug
mark_doubtful = Fragwürdiger Zug
mark_none = Keine Bewertung
comment = Kommentar
comment_question = Kommentar (bis zu { $most } Zeichen)
game_title = Titel
text_too_long = Es ist Platz für { $most } Zeichen, dieser Text hat { $length }.
promote_variation = Variante nach oben
delete_variation = Ab diesem Zug löschen
variation_deleted = Die Züge sind gelöscht.
starred = Favorit
study_full = In dieser Partie ist kein Platz für weitere Notizen oder Varianten.

## The coach's reasons

why_finishes = Damit ist das Ziel sofort voll.
why_sets_up_finish = Danach fehlt nur noch ein Zug: { $span }.
why_sets_up_hop = Das bereitet einen Sprung für den nächsten Zug vor: { $span }.
why_brings_up_rear = Das holt die Nachhut von { $cell } heran.
why_longer_chain =
    { $is_hint ->
        [yes] Kein Zug führt weiter als diese Kette aus { $hops } Sprüngen.
       *[no] Die längere Kette aus { $hops } Sprüngen führt weiter.
    }
why_goes_further =
    { $is_hint ->
        [yes] Kein Zug macht mehr Boden gut.
       *[no] Das macht mehr Boden gut.
    }
why_builds_ladder = Das baut eine Leiter für den nächsten Zug: { $span }.
why_opens_ladder = Das macht eine Leiter für den nächsten Zug frei: { $span }.
why_reaches_ladder = Das führt an den Fuß einer Leiter: { $span }.
why_breaks_ladder = Der gespielte Zug zerstört eine Leiter: { $span }.
why_hands_ladder = Der gespielte Zug schenkt { $rival } eine Leiter: { $span }.
why_spoils_ladder = Das verdirbt { $rival } eine Leiter: { $span }.
why_leaves_camp = Der Stein auf { $cell } muss die Startecke rechtzeitig verlassen.
why_straggler = Das holt den Nachzügler von { $cell } heran.
why_target_order = Das füllt das Ziel von hinten, auf { $cell }.
why_enters_target =
    { $game ->
        [star] Das bringt eine weitere Kugel ins Ziel.
       *[halma] Das bringt einen weiteren Stein ins Ziel.
    }
idea_plain =
    { $is_hint ->
        [yes] Ein guter Zug
       *[no] Ein besserer Zug
    }
idea_plain_text = Der Trainer würde den goldenen Zug spielen.
idea_finishes = Der letzte Zug
idea_finishes_text = Mit dem goldenen Zug ist das Ziel sofort voll.
idea_near_finish = Fast geschafft
idea_near_finish_text = Nach dem goldenen Zug fehlt nur noch einer.
idea_hop = Sprung vorbereiten
idea_hop_text = Der goldene Zug bereitet einen Sprung für den nächsten Zug vor.
idea_rear = Hinten nachziehen
idea_rear_text = Der leuchtende Stein liegt hinter den meisten anderen. Der goldene Zug holt ihn heran.
idea_chain = { $hops } Sprünge am Stück
idea_further = Boden gutmachen
idea_further_text =
    { $is_hint ->
        [yes] Kein Zug kommt weiter als der goldene.
       *[no] Der goldene Zug kommt weiter als der graue, der gespielt wurde.
    }
idea_builds = Bau eine Leiter
idea_opens = Mach den Weg frei
idea_ladder_text = Nach dem goldenen Zug kann ein anderer Stein weit springen.
idea_reaches = An die Leiter heran
idea_reaches_text = Nach dem goldenen Schritt kann derselbe Stein im nächsten Zug weit springen.
idea_breaks = Leiter zerstört
idea_breaks_text = Der graue Zug hat eine lange Sprungkette verdorben. Der goldene erhält sie.
idea_gift = Ein Geschenk
idea_gift_text = Der graue Zug hat { $rival } eine lange Sprungkette geschenkt. Der goldene tut das nicht.
idea_spoils = Verdirb eine Leiter
idea_spoils_text = Für { $rival } liegt eine lange Sprungkette bereit. Der goldene Zug verhindert sie.
idea_leaves_camp = Raus aus der Ecke
idea_leaves_camp_text = Der leuchtende Stein muss die Startecke rechtzeitig verlassen, sonst ist die Partie verloren.
idea_straggler = Hol den Nachzügler
idea_straggler_text = Der leuchtende Stein liegt weit zurück. Der goldene Zug holt ihn heran.
idea_deep = Von hinten füllen
idea_deep_text = Das hintere Ende des Ziels ist später schwer zu erreichen. Der goldene Zug geht jetzt dorthin.
idea_enters = Ab ins Ziel
idea_enters_text = Der goldene Zug bringt einen weiteren Stein ins Ziel.

## A review's summary, and retrying its mistakes

summary = Übersicht
moves_lost =
    { $you ->
        [yes] Deine verlorenen Züge
       *[no] Verlorene Züge von { $colour }
    }
moves_lost_figure = { $loss }
phase_opening = Anfang
phase_middle = Mitte
phase_finish = Schluss
longest_chain = Längste Kette: { $hops }, Runde { $round }
habit_chains = Zu kurze Züge kosteten am meisten: { $loss } Züge
habit_chains_advice = Verfolge vor dem Zug jede Kette bis zum Ende. Manche beginnen seitwärts oder rückwärts.
habit_ladders = Verpasste Leitern kosteten am meisten: { $loss } Züge
habit_ladders_advice = Eine Leiter ist eine Reihe von Steinen zum Überspringen. Sie zu bauen bringt oft mehr als ein sofortiger Sprung.
habit_gifts = Geschenke an Gegner kosteten am meisten: { $loss } Züge
habit_gifts_advice = Schau, was dein Gegner nach deinem Zug überspringen kann.
habit_stragglers = Nachzügler kosteten am meisten: { $loss } Züge
habit_stragglers_advice = Zieh von hinten nach, solange es noch etwas zu überspringen gibt.
habit_target = Das Füllen des Ziels kostete am meisten: { $loss } Züge
habit_target_advice = Füll das Ziel von hinten und halte den Eingang frei.
habit_none = Kein typischer Fehler fällt auf.
no_mistakes = Kein Zug hat auch nur einen halben Zug gekostet.
lesson_for_habit = Lektion: { $title }
step_through = Partie durchgehen
retry_mistakes =
    { $you ->
        [yes] Deine Fehler verbessern
       *[no] Fehler verbessern
    }
retry_headline = Finde den besseren Zug
retry_place = Fehler { $number } von { $count } · Runde { $round }
retry_task = Was ist besser?
retry_grey = Hier wurde der graue Zug gespielt. Er hat { $loss } Züge gekostet. Was ist besser?
retry_will_do = Das geht auch. Der Trainer spielt den goldenen Zug.
retry_best = Das ist der beste Zug.
retry_as_good = Das geht auch. Der Trainer spielt { $better }.
retry_missed = Das kostet { $loss } Züge. Probier etwas anderes.
solved = Gelöst!
finish_retrying = Fertig
file_unfinished_retries = Der Stand deiner Fehlerverbesserung
no_reviews = Spiel eine Partie zu Ende und wähle „Analyse“. Dann siehst du hier, ob du besser wirst.
trend_title = Verlorene Züge pro Partie
trend_average =
    { $games ->
        [one] Aus einer analysierten Partie
       *[other] Durchschnitt deiner letzten { $games } analysierten Partien
    }
trend_too_early =
    { $games ->
        [one] Analysiere noch eine Partie auf diesem Brett, um zu sehen, ob du besser wirst.
       *[other] Analysiere noch { $games } Partien auf diesem Brett, um zu sehen, ob du besser wirst.
    }
trend_better = Du wirst besser: Früher hast du { $loss } Züge pro Partie verloren.
trend_level = Noch kein klarer Unterschied: Früher hast du { $loss } Züge pro Partie verloren.
trend_worse = Zuletzt hast du mehr Züge verloren: Früher waren es { $loss } pro Partie.
trend_dots =
    { $games ->
        [one] Jeder Punkt steht für eine Partie.
       *[other] Jeder Punkt steht für etwa { $games } Partien.
    }
trend_figures = Verlorene Züge, von den ältesten Partien bis zu den neuesten: { $figures }
trend_habit = Zuletzt, im Schnitt pro Partie
previous_board = Voriges Brett
next_board = Nächstes Brett
mistakes_title = Aus deinen Partien
mistakes_blurb = Deine schwächsten Züge kommen hier wieder, bis du auf Anhieb einen besseren findest.
mistakes_due =
    { $count ->
        [one] { $count } Fehler wartet
       *[other] { $count } Fehler warten
    }
mistakes_not_due = Der nächste Fehler kommt am { $date } wieder
mistakes_left = Noch { $count }
mistake_comes_back = Diese Aufgabe kommt in ein paar Tagen wieder.
file_reviews = Der Stand deiner Analysen

## Settings

settings = Optionen
language = Sprache
language_of_device = Automatisch
language_not_fetched = Die Sprache { $name } konnte nicht geladen werden. Prüfe deine Verbindung und wähle sie noch einmal.
volume = Geräusche
volume_is =
    { $percent ->
        [0] Geräusche: aus
       *[other] Geräusche: { $percent } %
    }
music = Musik
music_is =
    { $percent ->
        [0] Musik: aus
       *[other] Musik: { $percent } %
    }
speed = Tempo
speed_caption = Animationstempo
speed_relaxed = Ruhig
speed_normal = Normal
speed_fast = Schnell
taps = Antippen
taps_caption = Beim Antippen eines gelben Felds
taps_at_once = Sofort ziehen
taps_route_first = Erst Weg zeigen
set = Design
set_walnut = Walnuss
set_porcelain = Porzellan
set_plain = Schlicht
setting_from_above = Ansicht direkt von oben
setting_face_mover = Brett zum Spieler am Zug drehen
setting_vibration = Vibration
setting_notifications = Mitteilungen
notifications_detail = Wenn eine Online-Partie auf dich wartet
notifications_blocked = Mitteilungen sind blockiert. Erlaube in den Browser-Einstellungen Benachrichtigungen für diese Website.
notifications_need_app = Um zu erfahren, wann du am Zug bist, füge das Spiel zum Home-Bildschirm hinzu.
setting_symbols = Symbole auf den Steinen
setting_coordinates = Koordinaten
setting_camp_nearest = Meine Ecke zu mir drehen
setting_large_text = Größerer Text
setting_reduced_motion = Weniger Bewegung
large_and_clear = Groß und deutlich
large_and_clear_detail = Möglichst große Steine, ein schlichtes Brett und viel größere Schrift.
settings_board = Das Brett
settings_sound = Ton
settings_moving = Ziehen
settings_more = Deine Daten und mehr
backup_caption = Umzug auf ein anderes Gerät. Behalte die Datei für dich: Mit ihr kann man in Online-Partien für dich spielen.
back_up = Sichern
restore = Einspielen
file_backup = Die Sicherung
backup_restored = Die Sicherung ist eingespielt. Neue Partien: { $games }. Neue Ergebnisse: { $results }.
backup_not_saved = Die Sicherung wurde nicht gespeichert: { $why }.
backup_not_made = Es wurde keine Sicherung gespeichert, weil sich die Daten hier nicht öffnen lassen: { $why }.
backup_incomplete = Die Sicherung ist unvollständig. Nicht lesbare Dateien: { $files }. Alles andere ist als { $place } gespeichert.
backup_incomplete_name = { $date }-unvollständig
backup_not_read = Die Sicherung lässt sich nicht öffnen: { $why }. Nichts wurde geändert.
backup_not_merged = Es wurde nichts eingespielt, weil sich die Daten hier nicht öffnen lassen: { $why }.
backup_not_stored = Nur ein Teil der Sicherung ließ sich speichern. Schaff Platz und spiel sie noch einmal ein: Nichts zählt doppelt.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } stammt aus einer neueren Version des Spiels. Aktualisiere zuerst das Spiel. Nichts wurde eingespielt oder geändert.
       *[no] { $what } ist beschädigt oder eine andere Art von Datei. Nichts wurde eingespielt oder geändert.
    }
file_settings = Die Datei mit den Optionen
keys = Tasten
key_arrows = Pfeiltasten
key_arrows_effect = Zwischen deinen Steinen, ihren möglichen Zügen oder den Schaltflächen wechseln
key_enter = Enter, Leertaste
key_enter_effect = Stein wählen, Zug ausführen oder Schaltfläche drücken
key_escape = Esc
key_escape_effect = Stein absetzen, zurückgehen oder das Menü öffnen
key_tab = Tab
key_tab_effect = Nächstes Bedienelement. Mit Umschalt das vorige
key_undo = Strg+Z, Strg+Y
key_undo_effect = Zug zurück und wieder vor. Am Mac mit der Befehlstaste
key_paste = Strg+V
key_paste_effect = Einen kopierten Link öffnen
key_hint = H
key_brush = 1 bis 6, 0
key_brush_effect = Beim Aufbauen einer Stellung eine Farbe oder den Radierer wählen
key_board = B
key_board_effect = Alle Steine vom Screenreader ansagen lassen
key_review = Links, Rechts, Pos1, Ende
key_review_effect = Eine Analyse durchgehen
key_review_on_board = Komma, Punkt
key_review_on_board_effect = Eine Analyse durchgehen, auch wenn die Pfeiltasten das Brett bedienen. Tab führt zum Brett
key_variations = Oben, Unten, G
key_variations_effect = In der Analyse zu einer anderen Variante oder zurück zur Partie wechseln
key_marks = !, ?, C
key_marks_effect = In der Analyse den Zug bewerten oder kommentieren. Für andere Bewertungen nochmal ! oder ? drücken
key_variation_edits = P, Entf
key_variation_edits_effect = Eine Variante nach oben schieben oder löschen
key_best_moves = E, 1, 2, 3
key_best_moves_effect = In der Analyse die besten Züge zeigen, verbergen oder einen davon spielen
key_page = Bild auf, Bild ab
key_page_effect = Blättern
key_list = ?
key_list_effect = Diese Liste

## Saved games, files and links

games = Partien
games_unfinished = Fortsetzen
games_finished = Analyse
no_games = Hier erscheinen deine Partien: offene zum Fortsetzen und beendete zur Analyse.
games_all = Alle
find_by_name = Nach Name oder Titel suchen
any_name = Alle Namen
no_games_found = Keine deiner Partien passt dazu.
loading_older_games = Ältere Partien werden geladen …
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Per Link: { $state }
continue_game = Fortsetzen
continue_detail = { $game } · Runde { $round }
delete = Löschen
delete_game = { $name } löschen
delete_question = Partie löschen?
delete_upshot = Sie lässt sich nicht zurückholen. Ihre Punkte bleiben.
copy_question = Wertung aufheben?
copy_upshot = Das ist die Kopie einer gewerteten Partie, die noch läuft. Wenn du weiterspielst, bringt das Original keine Punkte.
open_copy = Weiter
guarded_ranked = Diese Stellung stammt aus deiner gewerteten Partie, die noch läuft. Darum verrät der Computer nichts.
guarded_online = Diese Stellung stammt aus deiner Online-Partie. Der Computer hilft dir, sobald die Partie zu Ende ist.
open_file = Datei öffnen
file_game = Eine gespeicherte Partie
file_not_chosen = Es lässt sich keine Datei öffnen: { $why }.
file_not_opened = { $name } lässt sich nicht öffnen: { $why }.
file_not_saved = Die Partie wurde nicht gespeichert: { $why }.
file_saved = Gespeichert als { $place }.
link_copied = Link kopiert. Er öffnet diese Partie in der Analyse.
link_not_opened = Dieser Link wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken, oder die Partie als Datei.
move_copied =
    { $has_site ->
        [yes] Link kopiert. Schick ihn der Person, die jetzt dran ist, und öffne den Link, der zurückkommt.
       *[no] Link kopiert. Schick ihn der Person, die jetzt dran ist, zum Einfügen in ihr Spiel.
    }
local_move_copied = Link kopiert. Nur dieser Computer kann ihn öffnen, aber wer als Nächstes zieht, kann ihn im eigenen Spiel einfügen.
result_copied = Link kopiert. Schick ihn allen, die mitgespielt haben, damit sie das Ende der Partie sehen.
link_known =
    { $is_old ->
        [yes] Dieser Link ist alt. Die Partie ist inzwischen weiter und bleibt, wie sie ist.
       *[no] Dieser Link enthält keinen neuen Zug.
    }
link_disagrees = Dieser Link passt nicht zur bisherigen Partie. Du siehst seine Fassung; deine bleibt unter „Partien“ erhalten.
link_not_found = In der Zwischenablage ist kein Link zu einer Partie. Kopiere den ganzen Link und füge ihn hier ein.
link_too_new = Dieser Link stammt aus einer neueren Version des Spiels. Aktualisiere das Spiel und öffne ihn noch einmal.
no_clipboard = Nichts wurde kopiert, weil die Zwischenablage nicht erreichbar ist.
file_is_backup = { $name } ist eine Sicherung. Öffne sie unter „Optionen“ mit „Einspielen“.
link_not_a_game = Dieser Link beschreibt keine Partie: { $why }.
bad_option = { $option }: { $reason }
bad_seat_count =
    { $seats ->
        [one] Diese Partie { $variant } hat { $seats } Platz, nicht { $given }
       *[other] Diese Partie { $variant } hat { $seats } Plätze, nicht { $given }
    }
bad_seed = { $text } ist keine ganze Zahl von 0 bis { $most }

## Online tables

play_online = Online spielen
tables_waiting =
    { $tables ->
        [one] Dein Zug
       *[other] Dein Zug ({ $tables })
    }
tables_unsent = Nicht gesendet
title_waiting = ● Du bist dran · { $name }
your_tables = Online-Partien
new_table = Neue Online-Partie
new_table_advice = Du bekommst einen Link zum Verschicken. Wer ihn öffnet, spielt mit, ganz ohne Konto.
join_table = Mitspielen
type_code = Code eingeben
code_question = Wie lautet der Code?
code_malformed = Ein Code besteht aus ein paar Buchstaben. Der Gastgeber sieht sie auf seinem Bildschirm.
code_unknown = Keine Partie hat diesen Code. Vielleicht stimmt ein Buchstabe nicht, oder der Code ist abgelaufen. Der Link zur Partie gilt länger.
codes_too_many = Von hier wurden zu viele falsche Codes versucht. Warte ein paar Minuten oder nimm den Link zur Partie.
quick_match = Gegnersuche
quick_match_advice = Spiel mit jemandem, der dasselbe spielen möchte.
game_caption = Spiel
find_player = Gegner suchen
seek_looking = Gegner wird gesucht …
seek_offline = Keine Verbindung. Neuer Versuch …
seek_advice = Sobald jemand gefunden ist, öffnet sich deine Online-Partie, und die andere Partie bleibt erhalten. Schließt du die App, endet die Suche.
play_meanwhile = Solange gegen den Computer
seek_found = Jemand wurde gefunden. Deine andere Partie bleibt unter „Partien“.
seek_others = Wer sonst wartet
seek_counting = Server wird gefragt …
seek_nobody = Gerade niemand.
seek_count =
    { $people ->
        [one] { $people } Person wartet
       *[other] { $people } Personen warten
    }
called_off =
    { $you ->
        [yes] Die Partie ist abgesagt, da du nicht gezogen hast.
       *[no] Die Partie ist abgesagt, da { $name } nicht gezogen hat.
    }
leaving_calls_off = Du hast noch nicht gezogen, daher wird die Partie abgesagt.
seek_again = Neu suchen
names_title = Namen
hide_name = Verbergen
show_name = Zeigen
name_hidden = Name verborgen
hide_name_advice = Verbirgst du einen Namen, steht auf diesem Gerät stattdessen die Farbe. Die Person erfährt nichts davon.
rename = Umbenennen
rename_question = Neuer Name für { $name }
by_link_title = Per Link spielen
by_link_advice = Dafür ist kein Server nötig. Nach jedem Zug schickst du einen Link an die Person, die dann dran ist.
clock_caption = Zeit pro Zug
no_clock = Frei
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } h
length_days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
time_a_move = { $time } pro Zug
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } h { $minutes } min
clock_days = { $days } Tg. { $hours } h
time_left = noch { $time }
time_left_seconds = weniger als eine Minute übrig
last_move_now = letzter Zug gerade eben
last_move_minutes = letzter Zug vor { $minutes } min
last_move_hours = letzter Zug vor { $hours } h
last_move_days =
    { $days ->
        [one] letzter Zug vor { $days } Tag
       *[other] letzter Zug vor { $days } Tagen
    }
own_name_question = Wie heißt du?
name_needed = Die anderen sehen diesen Namen.
online_table = Online-Partie
reaching_table = Verbindung zur Partie …
waiting_for_players =
    { $players ->
        [one] Ein Spieler fehlt noch
       *[other] { $players } Spieler fehlen noch
    }
take_seat = Platz nehmen
seat_free = Freier Platz
seat_computer = Computer
change_computer = Ändern
free_for_person = Für Gäste freigeben
remove_guest = Entfernen
remove_guest_question = { $name } aus der Partie entfernen?
remove_guest_upshot = Der Platz wird frei. Solange ein Platz frei ist, kann die Person wiederkommen.
lobby_host_absent = Bleibt der Gastgeber eine Minute weg, übernimmt die nächste Person.
lobby_other_device = Du sitzt schon mit einem anderen Gerät hier? Wähle dort „Gerät wechseln“.
seat_is_yours = du
seat_is_hosts = Gastgeber
seat_is_computers = Computer
presence_connected = verbunden
presence_disconnected = nicht verbunden
presence_away = vom Computer vertreten
invite = Einladen
send_table_link = Link senden
copy_table_link = Link kopieren
table_code = Code
invitation_advice =
    { $has_code ->
        [yes] Zeig den QR-Code, schick den Link oder lass diesen Code unter „Online spielen“ eingeben.
       *[no] Zeig den QR-Code oder schick den Link.
    }
local_link = Nur dieser Computer kann diesen Link öffnen. Um andere Geräte zuzulassen, starte den Server mit --home-network.
local_link_copied = Link kopiert. Nur dieser Computer kann ihn öffnen.
others_watch = Sind alle Plätze besetzt, schauen weitere Gäste zu.
table_link_copied = Link kopiert. Schick ihn deinen Freunden.
move_seat = Gerät wechseln
seat_link_advice = Öffne diesen Link auf deinem anderen Gerät. Behalte ihn für dich: Wer ihn hat, kann auf deinem Platz spielen.
seat_link_copied = Privater Link kopiert. Öffne ihn auf deinem anderen Gerät.
seat_link_stale = Zu diesem Link gehört kein Platz mehr in dieser Partie.
seat_link_damaged = Dieser Link wurde unterwegs gekürzt. Er zeigt die Partie, gibt dir aber nicht deinen Platz.
seat_lost = Dieses Gerät hat keinen Platz mehr in dieser Partie.
online_badge = Online
watching = Zuschauer
online_meaning = Die anderen spielen an ihren eigenen Geräten, und ein Server speichert die Partie. Sie bringt keine Punkte.
watching_meaning = Du siehst jeden Zug dieser Partie sofort, spielst aber nicht mit.
claim_why_watching = Alle Plätze sind besetzt, du schaust zu.
claim_are_you = Bist du { $name }?
claim_are_you_any = Spielst du hier mit?
claim_yes = Ja
claim_no = Nein
claim_seat = Hier mitspielen
claim_i_am = Ich bin { $name }
claim_advice =
    { $is_alone ->
        [yes] Sonst spielt hier niemand, also musst du es auf deinem anderen Gerät bestätigen.
       *[no] Jemand aus der Partie muss bestätigen, dass du es bist.
    }
claim_barred = Als { $names } kann dich niemand sonst hereinlassen.
claim_other_ways = Du kannst immer auf deinem anderen Gerät „Gerät wechseln“ wählen oder dich auf beiden anmelden.
claim_waiting =
    { $is_alone ->
        [yes] Deine Nummer ist { $number }. Wähle auf dem anderen Gerät im Menü „Gerät zulassen“.
       *[no] Deine Nummer ist { $number }. Nenne sie jemandem aus der Partie, der im Menü „Gerät zulassen“ wählt.
    }
claim_not_granted = Du wurdest nicht zugelassen. Sprich mit jemandem aus der Partie und frag dann noch einmal.
claim_asked = Ein anderes Gerät möchte als { $name } spielen.
claim_question = Ist das wirklich { $name }?
claim_upshot = Alle mit dem Link können fragen. Lass das Gerät nur zu, wenn { $name } darauf die Nummer { $number } sieht. Es kann dann für diesen Platz ziehen und aufgeben.
claim_let_in = Gerät zulassen
claim_admitted = Ein anderes Gerät kann jetzt für dich spielen. Im Menü kannst du es sperren.
shut_out = Gerät sperren
shut_out_question = Das andere Gerät sperren?
shut_out_upshot = Ein Gerät, das für deinen Platz zugelassen wurde, verliert ihn, und kein anderes kann mehr darum bitten.
take_back = Rücknahme
takeback_asked = { $name } möchte einen Zug zurücknehmen.
takeback_waiting = Die anderen müssen der Rücknahme noch zustimmen.
takeback_done = Der Zug wurde zurückgenommen.
takeback_declined = Der Zug bleibt.
allow = Erlauben
refuse = Ablehnen
react = Reagieren
reaction_hello = Hallo!
reaction_good_move = Guter Zug!
reaction_oops = Hoppla!
reaction_thinking = Mal überlegen …
reaction_thanks = Danke!
reaction_good_game = Gut gespielt!
reaction_of = { $name }: „{ $words }“
reactions_too_many = Das waren viele Reaktionen auf einmal. Warte ein paar Sekunden bis zur nächsten.
person_away =
    { $is_away ->
        [yes] Der Computer übernimmt, bis { $name } zurück ist.
       *[no] { $name } ist zurück.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } ist verbunden.
       *[no] { $name } ist nicht verbunden.
    }
person_absent = { $name } ist gerade nicht da.
may_close = Du kannst das Spiel schließen: Die Partie bleibt unter „Partien“.
remind = Erinnern
reminder_sent = { $name } wird erinnert.
reminder_question = Nachricht an { $name } senden?
reminder_unreachable = Diese Person bekommt keine Mitteilungen vom Spiel.
reminder_spent = Diese Person wurde in den letzten 24 Stunden schon erinnert.
reminder_message = Du bist in unserer Partie am Zug.
alert =
    { $kind ->
        [start] Die Partie hat begonnen.
        [first_move] Die Partie hat begonnen, und du bist am Zug.
        [hurry] Deine Zeit für diesen Zug ist fast um.
        [reminder] Zur Erinnerung: Die Partie wartet auf deinen Zug.
        [takeback] Jemand bittet dich um eine Rücknahme.
        [rematch] Du bist zu einer Revanche eingeladen.
       *[move] Du bist am Zug.
    }
notifications_question = Möchtest du eine Mitteilung, wenn du am Zug bist?
notifications_yes = Ja, gern
notifications_no = Nein, danke
stand_in = Computer spielen lassen
stand_in_question = Soll der Computer für { $name } spielen?
stand_in_upshot =
    { $needs_others ->
        [yes] Alle anderen müssen zustimmen. Der Computer zieht für diese Person, bis sie zurück ist.
       *[no] Der Computer zieht für diese Person, bis sie zurück ist.
    }
stand_in_asked = Soll der Computer spielen, bis { $name } zurück ist?
stand_in_waiting = Die anderen müssen noch zustimmen, dass der Computer spielt.
stand_in_declined = Der Computer übernimmt nicht, und die Partie wartet.
played_for_you = Der Computer spielt für dich.
come_back = Bin zurück
move_too_late = Die Partie ging weiter, bevor dein Zug ankam. Er wurde daher nicht gespielt.
act_too_late = Die Partie ging weiter, bevor deine Entscheidung ankam. Sie blieb daher ohne Wirkung.
move_waits = Dein Zug wird gesendet, sobald der Server antwortet.
act_waits = Deine Entscheidung wird gesendet, sobald der Server antwortet.
trying_again = Neuer Versuch …
rematch_waiting = Für die Revanche fehlt noch das Ja von { $names }.
rematch_wanted =
    { $count ->
        [one] { $names } möchte eine Revanche.
       *[other] { $names } möchten eine Revanche.
    }
rematch_begun = Die Revanche hat begonnen.
rematch_deserted = Alle anderen haben die Partie verlassen.
table_asks_you = Bittet dich um eine Rücknahme
table_asks_stand_in = Fragt, ob der Computer übernehmen darf
table_played_for_you = Der Computer spielt für dich
table_move_unsent = Dein Zug ist noch nicht gesendet
table_act_unsent = Deine Entscheidung ist noch nicht gesendet
table_leaving_unsent = Partie verlassen. Der Server weiß es noch nicht
leave_table = Partie verlassen
leave_table_question = Partie verlassen?
leave_table_upshot = Der Computer spielt für dich, bis du zurück bist. Die Partie bleibt unter „Partien“.
leave_table_for_good =
    { $has_begun ->
        [yes] Die Partie verschwindet von diesem Gerät. Der Computer spielt für dich, außer du hast den Platz auch auf einem anderen Gerät.
       *[no] Die Partie verschwindet von diesem Gerät. Dein Platz wird frei, außer du hast ihn auch auf einem anderen Gerät.
    }
seat_stays = Dein Platz bleibt dir auf deinem anderen Gerät erhalten.
table_full = Jemand anderes hat den letzten Platz genommen. Du kannst zuschauen.
table_unknown = Diese Partie gibt es auf dem Server nicht. Ungenutzte Partien werden gelöscht.
table_missing = Der Server kennt diese Partie nicht. Falls sie zurückkommt, bleibt dein Platz noch { $time } erhalten.
table_cleared = Eine verlassene Online-Partie wurde vom Server gelöscht. Ihre Züge bleiben unter „Partien“ erhalten.
table_link_damaged = Dieser Link zu einer Online-Partie wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken oder frag nach dem Code.
seat_not_yours = Der Server ordnet dir diesen Platz nicht mehr zu.
tables_no_server = Diese Ausgabe des Spiels hat keinen Server für Online-Partien.
tables_no_connection = Der Server ist nicht erreichbar.
tables_silent = Der Server antwortet nicht.
tables_host_error = Der Server ist nicht erreichbar: Sein Host meldet Fehler { $status }.
tables_foreign_page = Statt des Servers hat etwas anderes geantwortet. Hat dieses Netzwerk eine Anmeldeseite, öffne sie zuerst.
tables_busy = Der Server ist überlastet oder hat von hier zu viele Anfragen bekommen.
tables_server_error = Auf dem Server ist etwas schiefgelaufen.
table_not_started = Die Partie hat noch nicht begonnen, weil Plätze frei sind.
table_game_over = Die Partie ist zu Ende.
table_not_your_turn = Du bist nicht dran.
table_illegal_move = Der Server erlaubt diesen Zug nicht.
table_bad_name = Dieser Name geht nicht. Er braucht ein sichtbares Zeichen und darf keine Steuerzeichen enthalten.
table_not_allowed = Das geht in dieser Partie gerade nicht.
file_seek = Der Stand einer Gegnersuche
file_table = Der Stand einer Online-Partie
room = Clubraum
rooms = Clubräume
room_new = Raum eröffnen
room_advice = Ein Turnier für einen Verein oder eine Klasse. Bis zu 64 Personen spielen mit, ohne Konto.
room_rounds = Runden
room_odd_one = Wer ohne Gegner bleibt
room_odd_bye = Gewinnt
room_reaching = Verbindung zum Raum …
room_unknown = Diesen Raum gibt es auf dem Server nicht. Räume werden nach 30 Tagen gelöscht.
room_people =
    { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }
room_round = Runde { $round } von { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
room_round_robin = jeder gegen jeden
room_over = Endstand
room_standings = Tabelle
room_scoring = Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Bei Gleichstand liegt vorn, wer die stärkeren Gegner hatte.
room_computer = Computer ({ $level })
room_bye_of = { $name } setzt aus und erhält einen Sieg
room_waiting = Die Turnierleitung startet jede Runde. Deine Partie öffnet sich dann von selbst.
room_how_to_join = Zum Mitspielen scanne den QR-Code oder gib den Code unter „Online spielen“ ein, auf
room_needs_two = Für eine Runde braucht es mindestens zwei Personen.
room_start = Runde { $round } starten
room_play_too = Mitspielen
room_to_game = Zu deiner Partie
room_game_waits = Deine Partie im Clubraum hat begonnen.
room_back = Zurück zum Raum
room_playing = Läuft
room_by_lead = Nach Führung gewertet
room_by_forfeit = Aufgegeben
room_has_left = gegangen
room_call = Nach Führung werten
room_call_now = Jetzt werten
room_call_upshot = Wer weniger Schritte bis ins Ziel braucht, gewinnt. Wer nicht mehr weiterspielt, verliert.
room_finish = Turnier beenden
room_finish_upshot = Es folgen keine Runden mehr. In offenen Partien gewinnt, wer führt.
room_leave = Raum verlassen
room_leave_upshot = Eine laufende Partie gilt als aufgegeben. Die Punkte bleiben für eine Rückkehr erhalten.
room_forget = Vom Gerät entfernen
room_forget_upshot = Du verlierst deinen Platz in diesem Raum und jedes Recht, ihn zu leiten. Der Raum selbst bleibt.
room_rename = Umbenennen
room_projector = Am Beamer zeigen
room_download = Partien herunterladen
room_name_taken = In diesem Raum heißt schon jemand so. Bitte wähle einen anderen Namen.
room_full = Dieser Raum ist voll.
file_room = Der Stand eines Clubraums

## Scores

scores = Punkte
this_device = Dieses Gerät
account_points = Dein Konto hat { $points }, von allen deinen Geräten.
account_points_unknown = Diese hast du auf diesem Gerät gewonnen. Die Punkte deines Kontos stehen in der Rangliste.
leaderboard = Rangliste
points_rule = Ein Sieg ohne Rücknahme und ohne Tipp bringt gegen Leicht { $easy } Punkte, gegen Normal { $normal } und gegen Profi { $expert }. Die übrigen Stufen zählen je nach Stärke.
points_gained =
    { $points ->
        [one] +{ $points } Punkt
       *[other] +{ $points } Punkte
    }
points_in_all = { $points } gesamt
points_on_device = { $points } auf diesem Gerät
no_points_unranked = Die Partie war ungewertet und bringt daher keine Punkte.
no_points_same_moves = Mit genau diesen Zügen hast du schon einmal gewonnen, daher gibt es keine Punkte.
no_points_same_opening = Die ersten { $rounds } Runden gleichen denen eines früheren Siegs, daher gibt es keine Punkte.
rating_of = Stärke im { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Eine erste Schätzung nach einer gewerteten Partie.
               *[other] Eine erste Schätzung nach { $games } gewerteten Partien.
            } Gegen { $level } dürfte es ausgeglichen sein.
       *[no] Aus { $games } gewerteten Partien. Gegen { $level } gewinnst du etwa jede zweite.
    }
tally_games = Partien
tally_wins = Siege
tally_streak = Serie
tally_fewest =
    Zug-
    rekord
no_figure = –
no_leaderboard_here = Diese Ausgabe des Spiels ist mit keiner Rangliste verbunden. Deine Punkte bleiben auf diesem Gerät.
fetching_leaderboard = Rangliste wird geladen …
leaderboard_empty = Hier hat noch niemand gewonnen.
overall = Gesamt
previous_page = Vorige Seite
next_page = Nächste Seite
page_of = Seite { $page } von { $pages }
go_to_page = Zu Seite
page_numbers = Gib eine Zahl von 1 bis { $pages } ein.
best_win = Gegen { $level } in { $moves } Zügen
wins_waiting =
    { $wins ->
        [one] { $wins } Sieg muss noch gesendet und geprüft werden.
       *[other] { $wins } Siege müssen noch gesendet und geprüft werden.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } Sieg wartet, bis du dich anmeldest.
       *[other] { $wins } Siege warten, bis du dich anmeldest.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } Sieg zählt nur auf diesem Gerät.
       *[other] { $wins } Siege zählen nur auf diesem Gerät.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } Sieg auf diesem Gerät gehört zu einem anderen Konto.
       *[other] { $wins } Siege auf diesem Gerät gehören zu einem anderen Konto.
    }
claim_wins = Diesem Konto zuordnen
give_wins_question =
    { $wins ->
        [one] { $wins } Sieg für { $name }?
       *[other] { $wins } Siege für { $name }?
    }
give_wins_upshot = Auf diesem Gerät wurde zuvor ein anderes Konto benutzt. Stimm nur zu, wenn du selbst gespielt hast.
give_wins = Zuordnen
file_result = Das Ergebnis einer Partie
file_owners = Die Zuordnung der Siege zu den Konten

## The account

account = Konto
sign_in = Anmelden
sign_out = Abmelden
sign_in_offer = Melde dich an, damit deine Siege in die Rangliste kommen.
signed_in_as = Angemeldet als { $name }
signed_out_by_server = Die Rangliste hat dich abgemeldet. Deine Siege warten hier, bis du dich wieder anmeldest.
asking_for_code = Code wird angefordert …
confirm_code = Melde dich im Browser an oder erstelle dort ein Konto. Bestätige dann diesen Code.
open_page = Seite öffnen
on_another_device = Auf einem anderen Gerät: { $address }
file_account = Deine Anmeldung
file_sign_in = Der Code einer Anmeldung
file_sign_out = Der Vermerk einer Abmeldung

## Privacy

privacy = Datenschutz
privacy_summary = Das Spiel hat keine Werbung, keine Nutzungsanalyse und kein Tracking. Allein oder an einem Gerät spielst du ohne Konto und ohne Netz.
privacy_device = Partien, Einstellungen, Punkte und die Namen, die du eingibst, werden auf deinem Gerät gespeichert. Sie verlassen es nur, wenn du sie teilst, wenn dein System sie sichert, oder wie unten beschrieben.
privacy_account = Ein Konto ist freiwillig und braucht keine E-Mail-Adresse. Der Server speichert den Namen, Hashwerte von Passwort und Notfallcode, die Anmeldungen und die gewonnenen Partien mit Datum. Name, Punkte und beste Siege stehen für alle sichtbar in der Rangliste. Löschst du das Konto auf der Seite „Konto“, wird all das sofort entfernt, außer aus den Sicherungen des Servers. Beim Anmelden werden auch frühere Siege gesendet.
privacy_tables = Der Server speichert die Namen, Züge und Reaktionen einer Online-Partie. Wer den Link oder Code hat, kann sie sehen. Sichtbar ist auch, wer verbunden ist und wann zuletzt gezogen wurde. Bist du angemeldet, wird dein Platz mit deinem Konto verknüpft. Der Link zu einer Partie kann zu einem fremden Server führen. Eine Online-Partie wird etwa 30 Tage nach der letzten Nutzung gelöscht, bei langer Bedenkzeit später.
privacy_seeks = Während deiner Gegnersuche und bis zu drei Minuten danach speichert der Server deinen Namen und das gewünschte Spiel. Andere sehen nur, wie viele warten. Wer dir zugeteilt wird, sieht deinen Namen.
privacy_notifications = Erlaubst du Mitteilungen in einem Browser, speichert der Server dessen Adresse für Mitteilungen und deine Sprache, bis du sie ausschaltest oder die Online-Partie gelöscht wird. Sie laufen verschlüsselt über den Dienst des Browser-Herstellers, der nur sieht, wann eine gesendet wird.
privacy_rooms = Der Server speichert die Namen und Ergebnisse eines Clubraums sowie einen Hashwert der Adresse, von der aus er eröffnet wurde. Wer einen Link oder Code zum Raum oder zu einer seiner Partien hat, kann die Namen und Ergebnisse sehen. Bist du angemeldet, entfernt das Löschen deines Kontos deinen Namen daraus. Ein Raum wird 30 Tage nach der letzten Nutzung gelöscht.
privacy_server_title = Der Server
privacy_server = Wenn du den Server nutzt, sieht er deine IP-Adresse. Gegen Missbrauch speichert er einen Hashwert der Adresse für kurze Zeit sowie bei jeder Online-Partie, die du eröffnest. Sein Hoster kann Adressen protokollieren. Seine Seiten setzen Cookies nur für die Anmeldung, den Schutz der Formulare und die Sprache. Nichts wird verkauft oder weitergegeben.
privacy_contact = Kontakt
