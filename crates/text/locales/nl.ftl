### Dutch (Nederlands). Model-made, and not yet read by a native speaker.
###
### Address: "je", or "jij" for stress. Quotation marks: “…”. A no-break space comes before units, and after "Niveau".
### Colours and names are never declined: "het doel van Blauw".
###
### Terms: Chinese Checkers = Chinees dammen; Diamond = Diamant; a game played = partij; the program = spel;
### marble = knikker; piece = pion (also where both are meant); hole = gaatje; square, cell = vakje;
### point of the star = punt; hop = sprong; step = stap; chain = ketting; ladder = ladder; target = doel;
### home (finished) = binnen; camp = starthoek; move = zet; turn = beurt; round = ronde; seat, place = plaats;
### rank = positie; ranked = telt mee; unranked = telt niet (mee); review = analyse; rating = sterkte;
### streak = reeks; level = niveau (Makkelijk, Normaal, Expert); puzzle = puzzel; crossing = oversteek; hint = hint;
### draw = gelijkspel; anti-block rule = antiblokregel; sealed off = ingesloten; host = organisator;
### leaderboard = ranglijst; Settings = Opties; backup = back-up; Restore = Herstellen; recovery code = herstelcode.

## The language itself

language_name = Nederlands
language_font = Inter
language_games = halma star ugolki diamond
thousands_mark = .
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } en { $last }

## Names

game_halma = Halma
game_star = Chinees dammen
game_ugolki = Ugolki
game_diamond = Diamant
board_size = { $side }×{ $side }
board_players = { $players } spelers
board_pieces = { $pieces } pionnen
variant = { $game }, { $board }
player_person = Mens
level_easy = Makkelijk
level_normal = Normaal
level_expert = Expert
level_number = Niveau { $number }
colour_pink = Roze
colour_jade = Jade
colour_orange = Oranje
colour_blue = Blauw
colour_pearl = Parel
colour_violet = Paars
colour_amber = Amber
rule_long = Ver springen
rule_fifteen = 15 knikkers
rule_six = Korte partij
rule_closed = Gesloten punten
rule_lock = Binnen blijven
rule_noblock = Geen blokkade
rule_even = Gelijke beurten
rule_places = Uitspelen
rule_teams = Teams
points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }

## Why a record or a position cannot be read

error_file_missing = dat bestand bestaat niet
error_file_forbidden = je hebt geen toestemming om het te lezen
error_file_is_folder = het is een map, geen bestand
error_file_unreadable = het systeem kon het niet lezen
error_too_large = het bestand is groter dan 1 MiB, te groot voor een partij
error_file_over_limit = het is groter dan { $mebibytes } MiB
error_empty = het bestand is leeg
error_no_variant = de tag Variant ontbreekt: een partijbestand begint met een regel zoals [Variant "star2"]
error_line = regel { $line }: { $reason }
error_moves_before_tags = de zetten “{ $text }” staan vóór de tags
error_unclosed_comment = “{ $text }” opent een opmerking die niet met “{ "}" }” wordt gesloten
error_not_a_tag = “{ $text }” is geen tag: schrijf die als [Naam "waarde"]
error_tag_after_moves = de tag { $tag } staat na de zetten: een bestand bevat één partij, met de tags voorop
error_tags_disagree = in de tag { $tag } staat “{ $text }”, maar op regel { $first_line } staat “{ $first_text }”
error_player_count = “{ $text }” noemt { $found } spelers, maar { $variant } heeft { $seats } plaatsen
error_not_a_seed = “{ $text }” is geen startwaarde: gebruik een heel getal van 0 tot en met { $most }
error_not_a_position = “{ $text }” is geen stelling: { $reason }
error_unclosed_variation = “{ $text }” opent een variant die niet met “)” wordt gesloten
error_unopened_variation = “{ $text }” sluit geen variant
error_follows_no_move = “{ $text }” moet na een zet staan
error_not_a_mark = “{ $text }” is geen waarderingsteken: gebruik !, ?, !!, ??, !? of ?!
error_second_mark = “{ $text }” is een tweede waarderingsteken, maar een zet heeft er maar één
error_too_deep = “{ $text }” is één subvariant te veel: varianten gaan hooguit { $most } niveaus diep
error_too_many_variation_moves = “{ $text }” is één zet te veel: de varianten hebben samen hooguit { $most } zetten
error_too_many_moves = “{ $text }” is één zet te veel: een partij heeft hooguit { $most } zetten
error_wrong_round = “{ $text }” is het verkeerde rondenummer: de zetten ervoor leiden naar ronde { $round }
error_result_before_end = “{ $text }” is een uitslag, maar daarna volgt nog meer
error_resigner_not_seated = “{ $text }” kan niet opgeven: die plaats bestaat niet in deze partij
error_resigned_after_end = “{ $text }” kan niet opgeven: de zetten hebben de partij al beëindigd
error_not_a_result = “{ $text }” is geen uitslag: gebruik de letter van een plaats, draw of *
error_result_is_win = “{ $text }” is niet de uitslag: { $seat } heeft gewonnen
error_result_is_open = “{ $text }” is niet de uitslag: de partij is niet afgelopen
error_result_is_draw = “{ $text }” is niet de uitslag: het is gelijkspel
error_result_is_resignation = “{ $text }” is niet de uitslag: iemand gaf op, en de partij eindigde zonder winnaar
error_not_a_move = “{ $text }” is geen zet: schrijf “-” of “:” tussen de vakjes
error_unknown_cell = “{ $text }” is geen zet: { $variant } heeft geen vakje “{ $cell }”
error_illegal_move = “{ $text }” is niet toegestaan voor { $colour }: { $reason }
error_no_hop = er is geen sprong van { $from } naar { $to }
error_game_over = de partij is afgelopen
error_no_piece = er staat geen pion op { $from }
error_not_your_piece = de pion op { $from } is van iemand anders
error_goes_nowhere = een zet moet op een ander vakje eindigen
error_occupied = { $to } is bezet
error_unreachable = geen enkele ketting van sprongen komt op { $to }
error_returns_to_camp = een pion die zijn starthoek heeft verlaten, mag daar geen zet eindigen
error_must_leave_camp = een pion die zijn starthoek kan verlaten, moet dat ook doen
error_position_parts = een stelling heeft drie delen (de rijen, wie aan zet is en de ronde), niet { $found }
error_row_count = { $variant } heeft { $expected } rijen, niet { $found }
error_row_length =
    { $expected ->
        [one] rij { $row } van boven moet { $expected } vakje hebben, niet { $found }
       *[other] rij { $row } van boven moet { $expected } vakjes hebben, niet { $found }
    }
error_row_symbol = in rij { $row } van boven staat { $symbol }, en dat is geen getal en geen plaats in deze partij
error_army_size = plaats { $seat } heeft { $found } pionnen, maar moet er 1 tot { $most } hebben
error_turn = “{ $text }” is geen plaats in deze partij en kan dus niet aan zet zijn
error_round = “{ $text }” is geen ronde: gebruik een heel getal vanaf 1
error_unknown_variant = “{ $text }” is geen variant: gebruik { $choices }
error_unknown_seat = “{ $text }” is geen plaats: gebruik { $choices }
error_unknown_level = “{ $text }” is geen niveau: gebruik { $choices }
error_unknown_player = “{ $text }” is geen speler: gebruik { $choices }
error_unknown_rule = “{ $text }” is geen huisregel: gebruik { $choices }
error_unsuited_rule = de huisregel “{ $rule }” past niet bij { $variant }
error_clashing_rules = de huisregels “{ $first }” en “{ $second }” gaan niet samen
error_finished = “{ $text }” is geen lijst van wie binnen is: die noemt elke plaats zonder pionnen één keer, en geen andere
error_locked = met de huisregel “lock” moet een pion in zijn doel daar blijven
error_closed = met de huisregel “closed” mag een zet niet eindigen in een punt die geen start of doel is
error_choices = { $first } of { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma en Chinees dammen, tegen de computer of met vrienden.
page_loading = Laden…
page_loading_share = Laden… { $percent }%
page_loaded = Knikkers klaarleggen…
page_game = Deze link opent een partij.
page_invitation = Je bent uitgenodigd voor een online partij.
page_room_invitation = Je bent uitgenodigd voor een clubzaal.
page_no_script = Het spel heeft JavaScript nodig. Sta dat toe voor deze site en laad de pagina opnieuw.
page_download = Het spel kon niet worden gedownload
page_download_advice = Controleer je verbinding en probeer het opnieuw. Je opgeslagen partijen zijn veilig.
page_no_wasm = Het spel werkt niet in deze browser
page_no_wasm_advice = Het spel heeft WebAssembly nodig, maar dat staat hier uit of is te oud. Probeer een nieuwere browser.
page_no_webgl = Deze browser kan het spel niet tonen
page_no_webgl_advice = Het spel heeft WebGL 2 nodig. Zet grafische versnelling aan in de instellingen, of probeer een andere browser.
page_graphics_lost = Het beeld is onderbroken
page_graphics_lost_advice = De browser heeft het beeld opnieuw gestart. Partijen worden na elke zet opgeslagen, dus je kunt gewoon verder.
page_crash = Er ging iets mis
page_crash_advice = Het spel is gestopt. Partijen worden na elke zet opgeslagen, dus je kunt gewoon verder.
page_back_to_game = Terug naar het spel
page_details = Details
page_window_blocked = De browser heeft het nieuwe venster geblokkeerd. Open de pagina vanaf hier.
page_install_offer = Installeer het spel en start het met één tik, ook offline.
page_at_risk = Safari wist je partijen als je een week wegblijft.
page_keep = Veilig bewaren
page_keep_title = Bewaar je partijen veilig
page_keep_back_up = Sla een back-up op. Daarin staan je partijen, punten en reeks. Wie hem heeft, kan online voor jou spelen, dus houd hem voor jezelf.
page_keep_save = Back-up opslaan
page_keep_home_screen = Tik op “Deel” en dan op “Zet op beginscherm”. Safari laat een geïnstalleerd spel met rust.
page_keep_dock = Kies “Voeg toe aan Dock” in het menu “Archief”. Safari laat een geïnstalleerd spel met rust.
page_keep_restore = Open het geïnstalleerde spel. Het vraagt om de back-up en neemt alles over.
page_bring_games = Al in Safari gespeeld? Haal je partijen hierheen met de back-up die je daar hebt opgeslagen.
page_install = Installeren
page_update_ready = Er staat een nieuwe versie klaar.
page_update = Bijwerken
page_not_now = Niet nu
page_paste_here = Plak het hier
page_copy_by_hand = De browser wilde de link niet kopiëren. Kopieer hem hier.

## The server's pages

site_name = Halma & Chinees dammen
site_title = { $page } · { site_name }
site_play = Spelen
site_leaderboard = Ranglijst
site_account = Account
site_wins = { $wins } keer gewonnen

site_points_for_winning = Punten als je van de computer wint: { $levels }.
site_level_points = { $points } voor { $level }
site_boards = Borden
site_overall = Totaal
site_nobody_has_won = Hier heeft nog niemand gewonnen. Word jij de eerste?
site_column_rank = Nr.
site_column_player = Speler en beste winst
site_column_points = Punten
site_you = Jij
site_best_win =
    { $moves ->
        [one] { $level }, { $moves } zet
       *[other] { $level }, { $moves } zetten
    }
site_pages = Pagina’s
site_previous = Vorige
site_next = Volgende
site_page_of = Pagina { $page } van { $pages }
site_sign_in_for_rank = Log in om je positie te zien

site_sign_in = Inloggen
site_player_name = Naam
site_name_hint = Iedereen kan hem zien. Hooguit { $most } tekens.
site_password = Wachtwoord
site_password_hint = Minstens { $least } tekens.
site_show_password = Toon wachtwoord
site_hide_password = Verberg wachtwoord
site_repeat_password = Nog eens, voor de zekerheid (hoeft niet)
site_new_here = Nieuw hier?
site_have_account = Al een account?
site_create_an_account = Maak een account
site_create_account = Account maken
site_create_from_game = Nieuw hier? Maak een account vanuit het spel.

site_enter_code = Typ de code die het spel laat zien.
site_code = Code
site_continue = Verder
site_compare_code = Ga alleen verder als je eigen spel deze code laat zien.
site_confirm_code = Bevestig de code
site_will_sign_in_as = Het spel wordt ingelogd als { $name }
site_not_you = Ben jij dit niet?
site_use_another_account = Ander account gebruiken
site_confirm = Bevestigen
site_deny = Weigeren
site_signed_in = Je bent ingelogd
site_welcome = Welkom, { $name }
site_back_to_game = Sluit deze pagina en ga terug naar het spel. Dat verstuurt je overwinningen vanzelf.
site_denied = Inloggen geweigerd
site_denied_hint = Het spel is niet ingelogd. Je kunt deze pagina sluiten.

site_save_recovery_code = Bewaar je herstelcode
site_save_recovery_code_hint = Alleen hiermee kom je weer in je account als je je wachtwoord vergeet. Je ziet de code maar één keer.
site_forgot_password = Wachtwoord vergeten?
site_remember_password = Weet je het toch weer?
site_reset_your_password = Herstel je wachtwoord
site_recovery_code = Herstelcode
site_recovery_code_hint = De 20 letters die je moest bewaren.
site_reset_password = Herstellen
site_get_recovery_code =
    { $has_code ->
        [yes] Vernieuw je herstelcode
       *[no] Maak een herstelcode
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Met een herstelcode vervang je een vergeten wachtwoord. Maak je een nieuwe code, dan vervalt de oude.
       *[no] Je hebt er nog geen. Zonder code kun je een vergeten wachtwoord niet vervangen.
    }
site_make_recovery_code = Code maken

site_your_account = Je account
site_games_account = Het account in het spel is { $name }
site_browser_has_other = Deze browser is ingelogd op een ander account. Log hier in om naar dat van het spel te wisselen.
site_browser_has_none = Deze browser is daar nog niet op ingelogd.
site_standing = Positie { $rank } · { $points } · { $wins }
site_no_wins = Nog niet gewonnen. Versla de computer om punten te verdienen.
site_sign_out = Uitloggen in deze browser
site_sign_out_everywhere = Overal uitloggen
site_sign_out_hint = Spellen die via deze browser zijn ingelogd, worden ook uitgelogd.
site_signed_out = Deze browser is uitgelogd, net als de spellen die ermee waren ingelogd.
site_signed_out_everywhere = Alle spellen en browsers zijn uitgelogd.
site_change_your_name = Wijzig je naam
site_new_name = Nieuwe naam
site_change_name = Wijzig naam
site_renamed = De naam is gewijzigd. Log voortaan in met de nieuwe.
site_change_your_password = Wijzig je wachtwoord
site_change_password_hint = Je spellen en andere browsers worden uitgelogd, en je krijgt een nieuwe herstelcode.
site_your_password = Je wachtwoord
site_current_password = Huidig wachtwoord
site_new_password = Nieuw wachtwoord
site_change_password = Wijzig wachtwoord
site_password_changed = Het wachtwoord is gewijzigd. Je spellen moeten opnieuw inloggen, en eerdere herstelcodes werken niet meer.
site_delete_your_account = Wis je account
site_delete_hint = Je naam, overwinningen en positie verdwijnen voorgoed. De scores op je apparaten blijven.
site_delete_account = Account wissen
site_deleted = Het account en de overwinningen zijn gewist.

site_trouble = Dat is niet gelukt
site_not_found = Hier is niets
site_to_leaderboard = Naar de ranglijst
site_no_such_page = Op dit adres staat geen pagina. Misschien is het verkeerd getypt of verouderd.
site_wrong_method = Dit adres kan zo niet worden geopend.
site_bad_address = Een deel van dit adres is verkeerd getypt of afgebroken.
site_unknown_board = Er is geen bord dat “{ $name }” heet.
site_page_size = Een pagina toont 1 tot { $most } spelers. Wijzig “per_page” in het adres.
site_bad_form = Het formulier was niet te lezen. Ga terug, laad het opnieuw en probeer het nog eens.
site_form_cut_off = Het formulier is niet helemaal aangekomen. Controleer je verbinding en probeer het opnieuw.
site_form_too_large = Er staat veel te veel tekst in het formulier. Ga terug en kort die in.
site_stale_form = Het formulier was verouderd, of cookies zijn geblokkeerd. Er is niets gewijzigd; probeer het opnieuw.
site_busy = Er loggen te veel mensen tegelijk in. Probeer het zo nog eens.
site_database_busy = De server heeft het druk. Probeer het zo nog eens.
site_fault = De server heeft een storing. Probeer het later opnieuw.
site_sign_in_first = Log eerst in.
site_name_empty = Kies een naam.
site_name_too_long = Een naam heeft hooguit { $most } tekens, en deze heeft er { $length }.
site_name_invisible = In de naam staat een onzichtbaar teken, { $number }. Typ de naam opnieuw.
site_name_not_in_font = Het spel kan “{ $symbol }” ({ $number }) niet tonen. Het kent Latijnse, Griekse, cyrillische en Koreaanse letters, en de gangbare Chinese en Japanse tekens.
site_name_taken = Die naam is al bezet. Kies een andere, of log in als hij van jou is.
site_unknown_name = Er is geen account met die naam.
site_unknown_account = Het account van het spel staat niet meer op deze server. Log opnieuw in vanuit het spel.
site_password_length = Een wachtwoord heeft { $least } tot { $most } tekens.
site_passwords_differ = De twee wachtwoorden zijn niet gelijk. Typ ze opnieuw.
site_wrong_password = Het wachtwoord klopt niet.
site_wrong_recovery_code = Dat is niet de herstelcode van dit account. Alleen de nieuwste werkt.
site_bad_code = Een code bestaat uit acht medeklinkers, zoals BCDF-GHJK.
site_unknown_code = Die code is verkeerd getypt, al gebruikt of verlopen. Controleer hem, of vraag in het spel een nieuwe.
site_too_many_codes = Te veel verkeerde codes.
site_too_many_accounts = Te veel nieuwe accounts vanaf dit adres.
site_too_many_sign_ins = Te veel inlogpogingen vanaf dit adres.
site_too_many_passwords = Te veel verkeerde wachtwoorden.
site_too_many_passwords_for_account = Te veel verkeerde wachtwoorden voor dit account.
site_too_many_recovery_codes = Te veel verkeerde herstelcodes.
site_try_again =
    { $minutes ->
        [one] Probeer het over een minuut opnieuw.
       *[other] Probeer het over { $minutes } minuten opnieuw.
    }

## Files and storage

file_damaged = { $what } is beschadigd, dus het spel gaat zonder verder. Al het andere is er nog. Voor het geval dat het te repareren is, blijft het bestand bewaard als { $kept } in { $place }.
file_newer = { $what } komt uit een nieuwere versie van het spel. Het bestand blijft bewaard als { $kept } in { $place }. Wil je het gebruiken, werk dan het spel bij en verander de naam in { $file }.
storage_failed = Partijen en opties kunnen niet worden opgeslagen in { $place }: { $why }. Je kunt wel spelen, en het spel blijft het proberen zolang het open is.
storage_unreadable = Een deel van wat in { $place } is opgeslagen, kan niet worden geopend: { $why }. Het blijft zoals het is, en het spel gaat zonder verder.
storage_full = de opslag is vol
storage_blocked = de opslag is geblokkeerd
this_browser = deze browser
file_kind_records = Partijbestanden
file_kind_all = Alle bestanden
no_file_dialog = dit systeem heeft geen venster om bestanden te kiezen (installeer op Linux xdg-desktop-portal of zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Volledig scherm, of terug naar een venster
file_window = Het bestand met de venstergrootte
desktop_no_graphics = Het spel kan niet starten, want het vindt geen geschikt grafisch stuurprogramma. Het heeft { $needs } nodig. Installeer het stuurprogramma van je videokaart of werk het bij, en probeer het opnieuw.
desktop_graphics_of_windows = Direct3D 12 of Vulkan
desktop_no_window = Het spel kan niet starten, want het kon geen venster openen.
app_crash = Er ging iets mis en het spel is gestopt. Partijen worden na elke zet opgeslagen, dus start het opnieuw en speel verder.
desktop_log_kept = De details staan in { $place }
desktop_log_not_kept = De details konden niet worden opgeslagen in { $place }: { $why }.

## Trouble with the server

server_no_connection = De ranglijst is niet bereikbaar. Controleer je verbinding.
server_host_error = De ranglijst is niet bereikbaar: de host meldt fout { $status }.
server_foreign_page = De ranglijst is niet bereikbaar: er kwam een webpagina terug. Heeft dit netwerk een inlogpagina, ga daar dan eerst heen.
server_no_leaderboard = Op dit adres staat geen ranglijst.
server_code_denied = De code is in de browser geweigerd.
server_code_expired = De code is verlopen.
server_busy = Het is druk bij de ranglijst. Probeer het over een paar minuten opnieuw.
server_error = Er ging iets mis bij de ranglijst. Probeer het later opnieuw.
server_refusal = De server heeft het verzoek geweigerd. Misschien is er een nieuwere versie van het spel nodig.
win_unchecked = De server heeft een andere versie van de computerspeler of de regels, en kan de partij niet naspelen.
win_refused = De partij is niet door de controle van de server gekomen.

## Phones

no_file_chooser = dit apparaat heeft geen app om bestanden te kiezen
file_not_written = het systeem kon het bestand niet schrijven

## Controls

ok = OK
back = Terug
close = Sluiten
cancel = Annuleren
try_again = Opnieuw
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, knop.
spoken_slider = { $words }, schuifregelaar, { $value } van { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, aan.
       *[no] { $words }, uit.
    }

## The board

board_name = Bord. Kies met de pijltjes, zet met Enter
board_name_editable = Bord. Kies met de pijltjes, plaats of verwijder met Enter
whole_board = Heel het bord
leave_board = Bord verlaten
dismiss = Sluiten
moved_out_of_view = { $colour } ging van { $from } naar { $to }, buiten beeld.
cell_yours =
    { $game ->
        [star] jouw knikker
       *[halma] jouw pion
    }
cell_piece =
    { $game ->
        [star] knikker van { $colour }
       *[halma] pion van { $colour }
    }
cell_empty = leeg
cell_at_best = op zijn best { $progress }
cell_in_target = in het doel
way_step = een stap
way_unmarked = niet gemarkeerd
hops =
    { $hops ->
        [one] { $hops } sprong
       *[other] { $hops } sprongen
    }
gain_none = opzij
gain_forward = { $gain } vooruit
gain_back = { $loss } terug

## A game in words

seat_name =
    { $you ->
        [yes] Jij
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Jouw beurt
       *[no] { $colour } aan zet
    }
thinking = { $colour } denkt na
moving = { $colour } zet
you_are_moving = Jij zet
replay_move = Toon de laatste zet van { $colour } nog eens, { $route }
draw = Gelijkspel
game_over = Afgelopen
wins = { $colour } wint
played_by_computer = { $colour } is de computer ({ $level }).
team_wins = Team { $colour } wint
partners_win = { $colour } en { $partner } winnen
nth = { $place }e
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Je bent { $place } geworden.
       *[no] { $colour } is { $place } geworden.
    }
finished_before_partner =
    { $you ->
        [yes] Je bent binnen. Nu komt het op { $partner } aan.
       *[no] { $colour } is binnen. Nu komt het op { $partner } aan.
    }
finished_by_anti_block = Het doel was vol, en door de antiblokregel tellen andere kleuren ook mee.
partner_is_home = Binnen
reason_partners = { $colour } en { $partner } zijn allebei binnen.
you_win =
    { $heading ->
        [yes] Jij wint!
       *[no] Jij wint
    }
across =
    { $heading ->
        [yes] Gehaald!
       *[no] Gehaald
    }
reason_draw = Na ronde { $round } is er geen winnaar.
reason_both_arrived = Beiden bereikten hun doel in dezelfde ronde.
reason_in_camp =
    { $you ->
        [yes] Na ronde { $round } stond er nog een pion van jou in je starthoek.
       *[no] { $colour } had na ronde { $round } nog een pion in de starthoek.
    }
reason_both_in_camp = Beiden hadden na ronde { $round } nog een pion in hun starthoek.
reason_more_in_target = Na ronde { $round } zijn de pionnen in de doelen geteld: { $most } tegen { $fewest }.
reason_as_many_in_target = Na ronde { $round } zijn de pionnen in de doelen geteld: ieder { $most }.
reason_resigned =
    { $you ->
        [yes] Je hebt opgegeven.
       *[no] { $colour } heeft opgegeven.
    }
reason_filled =
    { $you ->
        [yes] Je hebt het doel gevuld.
       *[no] { $colour } heeft het doel gevuld.
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Je hebt het doel in { $moves } zet gevuld.
               *[other] Je hebt het doel in { $moves } zetten gevuld.
            }
       *[no]
            { $moves ->
                [one] { $colour } heeft het doel in { $moves } zet gevuld.
               *[other] { $colour } heeft het doel in { $moves } zetten gevuld.
            }
    }
reason_anti_block =
    { $you ->
        [yes] Je doel is vol. Door de antiblokregel tellen de andere kleuren erin ook mee.
       *[no] Het doel van { $colour } is vol. Door de antiblokregel tellen de andere kleuren erin ook mee.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] De omcirkelde knikker op { $cells } telde mee.
               *[other] De omcirkelde knikkers op { $cells } telden mee.
            }
       *[halma]
            { $count ->
                [one] De omcirkelde pion op { $cells } telde mee.
               *[other] De omcirkelde pionnen op { $cells } telden mee.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] Het omcirkelde gaatje { $cells } is ingesloten en telde ook mee.
               *[other] De omcirkelde gaatjes { $cells } zijn ingesloten en telden ook mee.
            }
       *[halma]
            { $count ->
                [one] Het omcirkelde vakje { $cells } is ingesloten en telde ook mee.
               *[other] De omcirkelde vakjes { $cells } zijn ingesloten en telden ook mee.
            }
    }
reason_stuck =
    { $you ->
        [yes] Je kunt geen zet doen.
       *[no] { $colour } kan geen zet doen.
    }
round = Ronde { $round }
from_to = { $from } naar { $to }
moved =
    { $you ->
        [yes] Je ging van { $route }.
       *[no] { $colour } ging van { $route }.
    }
moves =
    { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
nothing = niets
army = { $name }: { $cells }.
board_read_out = Ronde { $round }. { $armies } Nog te vullen: { $open }.
camp_rule_return = Hoekregel: een pion die zijn starthoek heeft verlaten, mag daar niet meer stoppen.
camp_rule_leave = Hoekregel: deze pion kan zijn starthoek uit, dus zijn zet moet erbuiten eindigen.
refused_by_closed = Gesloten punten: je mag door een andere punt van de ster heen, maar er niet stoppen.
refused_by_lock =
    { $game ->
        [star] Binnen blijven: een knikker in zijn doel mag alleen daarbinnen bewegen.
       *[halma] Binnen blijven: een pion in zijn doel mag alleen daarbinnen bewegen.
    }
piece_stuck =
    { $game ->
        [star] Die knikker kan nergens heen.
       *[halma] Die pion kan nergens heen.
    }
piece_foreign =
    { $game ->
        [star] { $colour } is aan zet. Kies een knikker van { $colour }.
       *[halma] { $colour } is aan zet. Kies een pion van { $colour }.
    }

## The menu

menu = Menu
new_game = Nieuwe partij
restart = Opnieuw
resign = Opgeven
save_as_file = Bestand opslaan
copy_link = Deel voor analyse
share_picture = Deel als plaatje
picture_position = Deze stelling
picture_game = Hele partij
picture_making = Plaatje maken: { $percent }%
picture_ready = Je plaatje is klaar.
picture_not_saved = Het plaatje is niet opgeslagen: { $why }.
picture_not_made = Het plaatje kon niet worden gemaakt: { $why }.
picture_needs_network = de eerste keer is er internet nodig
picture_needs_reload = het spel is bijgewerkt, dus laad de pagina opnieuw
picture_failed = dit apparaat heeft misschien te weinig geheugen
title_screen = Beginscherm

## Playing

ranked = Telt mee
unranked = Telt niet
par = Par { $par }
ranked_meaning = Winnen levert punten op, en de uitslag verandert je sterkte. Neem je een zet terug of vraag je een hint, dan telt de partij niet meer mee. Daarom krijg je eerst een vraag.
unranked_meaning = Deze partij levert geen punten op en verandert je sterkte niet. Punten krijg je in je eentje tegen één niveau van de computer, zonder huisregels, terugnemen of hints.
par_meaning = Par is het kleinste bekende aantal zetten waarin iemand dit bord is overgestoken. Hoe dichtbij kom jij?
looking_back = Dit is een eerdere stelling.
back_to_present = Terug naar nu
no_moves_yet = Hier komen de zetten. Kies er een om terug te kijken.
move_number = Zet { $number }
game_is_over = Partij afgelopen
pieces_arrived = { $arrived }/{ $all } binnen
undo = Terug
redo = Vooruit
hint = Hint
hint_is = Hint: { $route }.
hint_piece =
    { $game ->
        [star] Hint: pak de knikker op { $cell }.
       *[halma] Hint: pak de pion op { $cell }.
    }
again = Nog eens
rematch = Revanche
see_the_board = Bekijk bord
end_game = Stoppen
next_game_unblocked = Met “Geen blokkade”
skip_to_end = Naar het eind
send_link = Stuur link
copy_move = Kopiëren
paste_link = Plak link
send_result = Stuur de uitslag
advice_send_link = stuur de link
evening_tally = Vanavond gewonnen
tally_of = { $name }: { $wins }
player_by_link = Via link
hand_over_advice = Je kunt elke kleur aan de computer of aan iemand anders geven, en altijd weer terugnemen.
hand_over_question = Speler wisselen?
hand_over = Wisselen
let_computer_play = Computer neemt over
leaving_upshot =
    { $has_winner ->
        [yes] Als je opgeeft, stopt de partij voor iedereen. De computer kan deze kleur ook overnemen.
       *[no] Als je opgeeft, stopt de partij voor iedereen, zonder winnaar. De computer kan deze kleur ook overnemen.
    }
tip_goal =
    { $game ->
        [star] Breng al je knikkers hierheen. Begin met de knikker die oplicht.
       *[halma] Breng al je pionnen naar deze hoek. Begin met de pion die oplicht.
    }
tip_zoom = Spreid twee vingers op het bord om in te zoomen.
advice_pick_piece =
    { $game ->
        [star] kies een knikker
       *[halma] kies een pion
    }
advice_pick_destination =
    { $game ->
        [star] kies een geel gaatje
       *[halma] kies een geel vakje
    }
advice_tap_again = tik nog een keer
advice_finding_hint = hint zoeken
advice_hint_again = nog eens Hint voor de zet
advice_hint_shown = dit is een goede zet
advice_anti_block = antiblokregel geldt
turn_skipped =
    { $you ->
        [yes] Je kunt geen zet doen en slaat een beurt over.
       *[no] { $colour } kan geen zet doen en slaat een beurt over.
    }
anti_block_ahead =
    { $game ->
        [star] Vanaf ronde { $round } geldt de antiblokregel: je wint ook als je doel vol is en minstens één knikker erin van jou is.
       *[halma] Vanaf ronde { $round } geldt de antiblokregel: je wint ook als je doel vol is en minstens één pion erin van jou is.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Laatste beurt! Haal de omcirkelde pion uit je hoek, anders verlies je.
               *[other] Je hebt { $turns } beurten om de omcirkelde pionnen uit je hoek te halen, anders verlies je.
            }
       *[no]
            { $turns ->
                [one] { $colour } moet de starthoek in { $turns } beurt leegmaken, of verliest.
               *[other] { $colour } moet de starthoek in { $turns } beurten leegmaken, of verliest.
            }
    }
deadline_missed =
    { $you ->
        [yes] Je hebt een pion in je starthoek, en geen beurt meer om hem te verzetten.
       *[no] { $colour } heeft een pion in de starthoek, en geen beurt meer om hem te verzetten.
    }
deadline_count =
    { $rounds ->
        [one] Nog { $rounds } ronde. Dan wint wie de meeste pionnen in het doel heeft.
       *[other] Nog { $rounds } rondes. Dan wint wie de meeste pionnen in het doel heeft.
    }
round_of = Ronde { $round } van { $last }
return_to_camp_question = Terug je hoek in?
return_to_camp_upshot = Vanaf ronde { $round } verlies je met een pion in je starthoek.
move_anyway = Toch zetten
last_answer =
    { $you ->
        [yes] Je hebt een laatste zet, zodat beiden er evenveel hadden. Vul jij je doel ook, dan is het gelijkspel.
       *[no] { $colour } heeft een laatste zet, zodat beiden er evenveel hadden. Raakt dat doel ook vol, dan is het gelijkspel.
    }
full_too_early =
    { $you ->
        [yes] Je doel is vol, maar er staat een andere kleur in. Daarmee win je pas vanaf ronde { $round }, dus houd het gevuld.
       *[no] Het doel van { $colour } is vol, maar er staat een andere kleur in. Dat telt pas vanaf ronde { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] De rest van je doel is ingesloten. Daarmee win je vanaf ronde { $round }.
       *[no] De rest van het doel van { $colour } is ingesloten. Daarmee wint { $colour } vanaf ronde { $round }.
    }
blocking =
    { $yours ->
        [yes] Jouw pion blokkeert het doel van { $colour }.
       *[no]
            { $your_target ->
                [yes] Een pion van { $blocker } blokkeert jouw doel.
               *[no] Een pion van { $blocker } blokkeert het doel van { $colour }.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Haal hem weg, of geef op.
       *[no] Laat een uitweg vrij, dan gaat hij weg.
    }
game_too_long = Deze partij heeft het maximum van { $most } zetten bereikt. Neem zetten terug, of begin een nieuwe partij.
opponents_title = Tegenstanders
players_title = Spelers
opponents =
    { $opponents ->
        [one] { $opponents } rivaal
       *[other] { $opponents } rivalen
    }
leaves_people_out =
    { $people ->
        [one] { $people } plaats te weinig
       *[other] { $people } plaatsen te weinig
    }
star2_detail = Eén tegen één
three_seats_detail = Een race met drie
star4_detail = Twee paren kruisen
star6_detail = De volle ster
level_title = Niveau
level_mixed = Gemengd
level_easy_detail = Maakt beginnersfouten
level_normal_detail = Denkt een paar zetten vooruit
level_expert_detail = Bouwt lange kettingen, verspilt geen zet
level_1_detail = Voor jonge kinderen en de eerste keer
level_3_detail = Plant een beetje, mist veel
level_4_detail = Mist soms een lange ketting
level_6_detail = Begint kettingen te plannen
level_7_detail = Plant kettingen, maar mist er een paar
level_8_detail = Gunt jou geen kettingen
level_9_detail = Ziet alles
all_levels = Alle tien niveaus
level_suggested = Advies: { $level }
level_suggested_detail = Advies: je wint ongeveer de helft
level_suits = Op dit niveau win je ongeveer de helft.
level_would_suit = Tegen { $level } zou het gelijk opgaan.
try_level = Probeer { $level }
margin_none = Spannender kon het niet.
margin_ahead =
    { $moves ->
        [one] De voorsprong was ongeveer één zet.
       *[other] De voorsprong was ongeveer { $moves } zetten.
    }
margin_behind =
    { $moves ->
        [one] Je lag ongeveer één zet achter.
       *[other] Je lag ongeveer { $moves } zetten achter.
    }
rating_is = Sterkte
rating_guess = Sterkte, geschat
rating_rose = Sterkte (+{ $change })
rating_fell = Sterkte (–{ $change })
restart_question = Nieuwe partij?
restart_upshot = De partij op het bord blijft bewaard bij Partijen.
start_again = Begin opnieuw
resign_question =
    { $you ->
        [yes] Opgeven?
       *[no] Opgeven voor { $colour }?
    }
resign_upshot = De tegenstander wint.
undo_question = Zet terugnemen?
hint_question = Wil je een hint?
show_hint = Toon hint
unrank_upshot = De partij telt dan niet meer mee, en winnen levert geen punten op.
undo_after_end_upshot = De uitslag blijft staan. Je speelt verder in een kopie die niet meetelt.
crossing_hint_upshot = Deze oversteek kan dan niet je record worden.

## How to play

how_to_play = Uitleg
game = Spel
help_goal = Doel van het spel
help_goal_halma = Breng al je pionnen van je starthoek naar de hoek ertegenover, je doel. Wie het doel als eerste vult, wint. Elke beurt verzet je één pion, en er wordt nooit geslagen.
help_step = Stap
help_step_halma = Een pion mag naar elk leeg vakje ernaast stappen: recht of schuin, vooruit of achteruit. Kies een pion, en overal waar hij heen kan wordt het geel.
help_hop = Sprong
help_hop_halma = Of hij springt over een pion ernaast, van welke kleur ook, naar het lege vakje er recht achter. Van daar mag hij verder springen, van richting veranderen en na elke sprong stoppen. In één beurt stap je of spring je, nooit allebei.
help_camp_rule = De hoekregel
help_camp_rule_halma = Een pion die je starthoek heeft verlaten, mag erdoorheen, maar er niet stoppen. Een pion die er nog in staat, moet zijn zet erbuiten eindigen als dat kan. Kan dat niet, dan mag hij binnen de hoek bewegen.
help_no_move = Geen zet
help_no_move_halma = Passen mag niet. Met twee spelers verlies je als je geen zet kunt doen. Met vier sla je dan een beurt over.
help_anti_block_rule = De antiblokregel
help_anti_block_rule_halma = Deze regel hebben wij toegevoegd voor de grotere borden, waar een trage pion in zijn hoek ingesloten kan raken. Vanaf ronde 50 op 10×10, 80 op 16×16 en 60 met vier spelers win je ook als je doel vol is en minstens één pion erin van jou is. Op 8×8 geldt dat niet: een pion die in zijn starthoek blijft, blokkeert tot hij weggaat.
help_build_ladders = Bouw ladders
help_build_ladders_text = Een ladder is een rij pionnen met steeds één lege plek ertussen. Een pion erachter springt in één beurt de hele ladder op. Je tegenstanders kunnen jouw ladder ook gebruiken, en jij die van hen.
help_keep_together = Blijf bij elkaar
help_keep_together_text = Een pion zonder buren kan nergens overheen springen en kruipt vooruit. Trek op in een lange rij, en laat de achterste pionnen erdoorheen naar voren springen.
help_leave_home_early = Vertrek op tijd
help_leave_home_early_text = Je laatste pion beslist de race, niet je eerste. Haal de achterste eruit zolang ze nog ergens overheen kunnen springen.
help_fill_the_target_from_the_back = Vul het doel van achteren
help_fill_the_target_from_the_back_text = Stuur de eerste pionnen helemaal naar achteren. Blijven ze bij de ingang staan, dan kost het je beurten om ze opzij te schuiven.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, chirurg in Boston, bedacht het spel in 1883 voor een bord van 16 bij 16 vakjes. Op de kleinere borden gaat de race sneller.
help_name = De naam
help_name_halma = Halma is Grieks voor “sprong”. De bekendste nakomeling van het spel bracht dezelfde sprongen naar een ster: Chinees dammen, ook wel sterhalma genoemd.
help_rules = De regels
help_strategy = Strategie
help_history = Geschiedenis
help_goal_star = Breng je tien knikkers naar de punt aan de overkant van de ster: je doel, met een stippellijn eromheen. Wie het doel als eerste vult, wint. Je speelt met de klok mee, één knikker per beurt, en er wordt nooit geslagen.
help_step_star = Een knikker mag naar elk van de zes gaatjes ernaast stappen, als dat leeg is. Hij mag door elke punt van de ster, en er ook stoppen. Kies een knikker, en overal waar hij heen kan wordt het geel.
help_hop_star = Of hij springt over een knikker ernaast, van welke kleur ook, naar het lege gaatje er recht achter. Van daar mag hij verder springen, van richting veranderen en na elke sprong stoppen. In één beurt stap je of spring je, nooit allebei.
help_anti_block_rule_star = Een knikker die bij de start blijft liggen, kan de partij niet bederven. Vanaf ronde 30 win je ook als alle tien gaatjes van je doel vol zijn en minstens één knikker daar van jou is.
help_no_move_star = Passen mag niet, maar als je geen zet kunt doen, sla je een beurt over.
help_draw = Gelijkspel
help_draw_star = Heeft na ronde 300 niemand gewonnen, dan is het gelijkspel.
help_child_of_halma = Een kind van Halma
help_child_of_halma_star = Het spel op de ster stamt af van Halma. George Howard Monks bedacht dat in 1883 in Boston en noemde het naar het Griekse woord voor “sprong”.
help_neither_chinese_nor_checkers = Niet Chinees, geen dammen
help_neither_chinese_nor_checkers_star = Het spel verscheen het eerst in Duitsland, waar het nog altijd Sternhalma heet, “sterhalma”. De naam Chinese Checkers, Chinees dammen, kwam later van Amerikaanse speelgoedverkopers.
help_goal_ugolki = Breng al je pionnen van je starthoek naar de hoek ertegenover, je doel. Elke beurt verzet je één pion, en er wordt nooit geslagen. Je speelt met 9, 10 of 12 pionnen.
help_step_ugolki = Een pion mag naar een leeg vakje ernaast stappen: vooruit, achteruit of opzij, maar nooit schuin.
help_hop_ugolki = Of hij springt over een pion ernaast, van welke kleur ook, naar het lege vakje er recht achter. Van daar mag hij verder springen en van richting veranderen, maar nooit schuin.
help_last_answer = De laatste zet
help_last_answer_ugolki = Vult de eerste speler het doel, dan heeft de tweede nog één zet, zodat beiden er evenveel hadden. Raakt het andere doel dan ook vol, dan is het gelijkspel.
help_leave_camp = Eruit in 40 rondes
help_leave_camp_ugolki = Vanaf het eind van ronde 40 verlies je met een pion in je eigen starthoek. Hebben beiden er een, dan is het gelijkspel. Vanaf ronde 30 zijn die pionnen omcirkeld.
help_count = Tellen na ronde 80
help_count_ugolki = Is er na ronde 80 geen winnaar, dan wint wie de meeste pionnen in het doel heeft. Evenveel is gelijkspel.
help_little_corners = Hoekjes
help_little_corners_ugolki = Ugolki is Russisch voor “hoekjes”. Het is het Halma van Rusland en zijn buurlanden, en je hebt alleen een schaakbord en damschijven nodig.
help_goal_diamond = Breng je tien knikkers naar de punt aan de overkant van de kleine ster, je doel. Dat zijn de zes gaatjes van de punt en de rij van vier ernaast, dus buurpunten delen hun hoekgaatjes.
help_small_star = De kleine ster
help_small_star_diamond = In Japan en Korea heeft de ster 73 gaatjes en heet het spel Diamant. Sommige uitgaven hebben een koning. Wij spelen zonder, met de regels van de grote ster.

## The lessons of `assets/lessons.ron`

lesson_step_title = Stap
lesson_step_summary = Gaatje voor gaatje
lesson_step_task_1 = Je knikkers racen naar het doel met de stippellijn bovenaan. Kies de knikker, en dan een geel gaatje erboven.
lesson_step_task_2 = Dat was een stap: één gaatje, welke kant je maar wilt. Doe er nog een richting het doel.
lesson_step_moral = Stappen gaat langzaam maar zeker. Springen gaat twee keer zo snel.
lesson_hop_title = Sprong
lesson_hop_summary = Over je buren heen
lesson_hop_task_1 = Een knikker kan over een andere springen, naar het lege gaatje erachter. Spring met de onderste over de bovenste.
lesson_hop_task_2 = Er wordt niet geslagen. Spring nu met de knikker die achterbleef.
lesson_hop_moral = Over de knikkers van je tegenstanders spring je net zo.
lesson_chain_title = Ketting
lesson_chain_summary = Veel sprongen in één beurt
lesson_chain_task_1 = Na een sprong mag je verder springen, ook de hoek om. Stuur de onderste knikker naar het hoogste gele gaatje.
lesson_chain_moral = Vier sprongen in maar één beurt. Je mag ook onderweg in elk geel gaatje stoppen.
lesson_ladder_title = Bouw een ladder
lesson_ladder_summary = Maak je eigen kettingen
lesson_ladder_task_1 = Dit is Halma, hier mag je ook schuin. Zet de bovenste pion één vakje omhoog, op één lijn met de andere twee.
lesson_ladder_task_2 = Pion, leeg, pion, leeg: dat is een ladder. Stuur de achterste pion helemaal naar boven.
lesson_ladder_moral = Eén stapje bracht je een heel eind verder, en de ladder staat er nog voor de volgende pion.
lesson_gift_title = Geef niets cadeau
lesson_gift_summary = Anderen springen ook over jou
lesson_gift_task_1 = De bovenste pion van Amber wil over de jouwe springen, en verder omlaag. Haal die trede weg: stap je doel in.
lesson_gift_task_2 = Speel nu voor Amber. De ketting is weg: zet de bovenste pion een stap omlaag, waar de jouwe stond.
lesson_gift_moral = Jij won een stap, en Amber verloor een ketting. Kijk voor elke zet wat je de ander cadeau geeft.
lesson_straggler_title = Laat niemand achter
lesson_straggler_summary = De achterste eerst
lesson_straggler_task_1 = Als de rest doorgaat, moet de onderste knikker het hele eind lopen. Stuur hem de ladder op nu die er nog staat.
lesson_straggler_task_2 = Nu is een andere de laatste. Zet hem een stap naar linksboven, onder aan wat er van de ladder over is.
lesson_straggler_task_3 = Met twee sprongen komt hij naast de voorste.
lesson_straggler_moral = De partij is pas uit als je laatste knikker binnen is, niet je eerste. Houd ze bij elkaar.
lesson_camp_title = De hoekregel
lesson_camp_summary = De speciale regel van Halma
lesson_camp_task_1 = De blauwe vakjes zijn je starthoek. Kies de pion, en probeer hem op een ander blauw vakje te zetten.
lesson_camp_task_2 = Dat mag niet: een pion die de hoek uit kan, mag alleen naar buiten. Zet hem op het gele vakje.
lesson_camp_task_3 = Probeer hem nu terug in de hoek te zetten.
lesson_camp_moral = Dat mag ook niet: eenmaal buiten mag een pion wel door zijn starthoek heen, maar er nooit stoppen.
lesson_target_title = Vul van achteren
lesson_target_summary = Binnen zonder verspilde beurt
lesson_target_task_1 = Vul eerst het diepste gaatje, nu de weg nog vrij is. Spring met de middelste van de laatste drie tot in het puntje.
lesson_target_task_2 = Nu het op een na diepste. De linkerknikker kan erheen springen.
lesson_target_task_3 = De ingang komt als laatste. Stap naar binnen.
lesson_target_moral = Met een vol doel win je. Nu weet je alles wat je nodig hebt.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Nooit schuin, en op tijd weg
lesson_ugolki_task_1 = Bij Ugolki gaat niets schuin. Het is ronde 40, de laatste om je hoek te verlaten. Spring zo ver mogelijk met de omcirkelde blauwe pion.
lesson_ugolki_task_2 = Speel nu voor Amber, die te lang heeft gewacht. Zet de omcirkelde pion een stap omlaag.
lesson_ugolki_moral = De pion van Amber staat na ronde 40 nog in de hoek, dus Amber verliest. Achterblijven om te blokkeren loont nooit.

## Practice

practise = Oefenen
lessons = Lessen
lesson_offer = Nieuw hier?
lesson_offer_detail = Leer het in negen korte lessen
start_lessons = Start de lessen
decline_lessons = Geen lessen, bedankt
lesson_number = Les { $number } van { $count }
done = klaar
not_that_one = Die niet.
leave = Verlaten
show_me = Doe voor
skip = Overslaan
next_lesson = Volgende
play_a_game = Spelen
solo_crossing = Oversteek
solo_crossing_blurb = Breng je pionnen in je eentje naar de overkant, in zo min mogelijk zetten. Par is het kleinste bekende aantal.
not_crossed = nog geen record
your_best = je record { $moves }
your_best_is = Je record: { $moves }
crossing_not_counted = Alleen een oversteek die je helemaal zelf doet, zonder hint, telt als record.
clear_best = Record wissen: { $game }
clear_best_question = Record wissen?
clear_best_upshot = Je oversteek in { $moves } zetten wordt gewist, en de volgende wordt je record.
clear = Wissen
file_progress = Het bestand met je lessen
file_tips = Het bestand met de tips die je hebt gezien
file_unfinished_lessons = Het bestand met je begonnen lessen
set_up_position = Stelling opzetten
position_how = Kies een kleur of de gum, en tik op het bord. Je kunt pionnen ook slepen.
position_brush = { $colour }, { $count } van { $most }
eraser = Gum
position_analyse = Analyseer
position_start = Beginstelling
paste_position = Stelling plakken
copy_position = Kopieer als tekst
position_who_moves = Wie is aan zet?
position_round_matters = Sommige regels gelden pas vanaf een bepaalde ronde.
position_which_round = Welke ronde is het?
position_bad_round = Typ een getal van 1 tot en met { $last }.
position_choose_level = Kies een niveau om te beginnen. Deze partij levert geen punten op.
position_copied = De stelling is als tekst gekopieerd.
position_pasted = Geplakt: { $board }.
position_not_found = In wat je hebt gekopieerd, staat geen stelling.
position_not_taken = Die stelling kan niet worden geplakt. { $reason }
position_text_wrong = Er staat een fout in de tekst: { $why }.
position_possible = De stelling is klaar.
army_missing =
    { $game ->
        [star] { $colour } heeft minstens één knikker nodig.
       *[halma] { $colour } heeft minstens één pion nodig.
    }
army_too_large =
    { $game ->
        [star] { $colour } heeft { $found } knikkers, maar mag er hooguit { $most } hebben.
       *[halma] { $colour } heeft { $found } pionnen, maar mag er hooguit { $most } hebben.
    }
position_over = Deze partij is al afgelopen. { $reason }
position_no_move = { $colour } kan hier geen zet doen. Geef een andere kleur de beurt.
position_endless = Analyseren kan wel. Om te spelen heeft { $colour } alle { $most } pionnen nodig, anders eindigt de partij nooit.
file_unfinished_position = Het bestand met de stelling die je aan het opzetten was

## Puzzles

puzzles = Puzzels
daily_puzzle = Dagpuzzel
daily_blurb = Voor iedereen dezelfde, en van maandag tot zondag steeds moeilijker. Los hem op de dag zelf op om je reeks te houden.
solve_today = Los de dagpuzzel op
solved_today = Vandaag opgelost
yesterday_still_counts = Je hebt de puzzel van gisteren op de dag zelf geopend, dus hij telt nog voor je reeks.
finish_yesterday = Maak die van gisteren af
streak_days =
    { $days ->
        [0] Geen reeks
        [one] { $days } dag
       *[other] { $days } dagen
    }
streak_is =
    { $days ->
        [one] Je reeks is { $days } dag.
       *[other] Je reeks is { $days } dagen.
    }
date_span = { $from } – { $to }
earlier_days = Eerdere dagen
later_days = Latere dagen
weekday =
    { $number ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    }
share = Delen
share_result =
    { $hinted ->
        [yes] Halma-dagpuzzel, { $date }: opgelost bij poging { $tries }, met een hint.
       *[no] Halma-dagpuzzel, { $date }: opgelost bij poging { $tries }.
    }
share_over_par =
    { $hinted ->
        [yes] Halma-dagpuzzel, { $date }: afgemaakt, met een hint.
       *[no] Halma-dagpuzzel, { $date }: afgemaakt.
    }
share_streak = { $days } dagen op rij.
line_copied = Je resultaat is gekopieerd. Het verklapt niets.
puzzle_course = De cursus
puzzle_course_blurb = Elke serie begint makkelijk en eindigt moeilijk. Kies zelf de volgorde.
puzzles_solved = { $solved } van { $count } opgelost
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, opgelost
       *[no] { $name }
    }
puzzle_place = { $number } van { $count } · zwaarte { $grade }
moves_left =
    { $moves ->
        [one] Nog { $moves } zet
       *[other] Nog { $moves } zetten
    }
next_puzzle = Volgende
aim_chain = Langste ketting
aim_ladder = Bouw de ladder
aim_home = Minste zetten
puzzle_being_made = Puzzel klaarzetten…
puzzle_chain_task = Zoek de langste ketting. Die heeft { $hops } sprongen en mag alle kanten op.
puzzle_chain_solved = Dat zijn { $hops } sprongen, en langer kan niet.
puzzle_chain_missed = Er is een langere. Probeer het nog eens.
puzzle_ladder_task = Bouw in één zet een ladder, een rij om overheen te springen. Spring er dan minstens { $hops } keer over vooruit.
puzzle_ladder_solved = Eén kleine zet maakte de hele ketting mogelijk.
puzzle_ladder_missed = Dat was geen ketting van { $hops } sprongen vooruit. Probeer het nog eens.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Breng al je knikkers in één zet naar het doel.
               *[other] Breng al je knikkers in { $par } zetten naar het doel.
            }
       *[halma]
            { $par ->
                [one] Breng al je pionnen in één zet naar het doel.
               *[other] Breng al je pionnen in { $par } zetten naar het doel.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Binnen in één zet. Korter kan niet.
       *[other] Binnen in { $par } zetten. Korter kan niet.
    }
puzzle_home_play_on =
    { $par ->
        [one] Niet binnen na één zet. Speel door voor minder sterren, of neem zetten terug.
       *[other] Niet binnen na { $par } zetten. Speel door voor minder sterren, of neem zetten terug.
    }
puzzle_home_over_par = Binnen in { $moves } zetten. Het kan in { $par }.
puzzle_chain_short = Dat zijn { $made } sprongen. Het kunnen er { $hops } zijn.
puzzle_stars = { $stars } van 3 sterren
puzzle_best_stars = Je record is { $stars } van de 3 sterren.
next_daily_in = De puzzel van morgen komt over { $time }.
puzzle_hint_went_back = Van daar was er geen oplossing. Het bord staat weer zo dat het nog kan.
move_taken_back = Zet teruggenomen.
rush = Sprint
rush_blurb = Los in drie minuten zoveel mogelijk puzzels op. Ze worden moeilijker, en een foute zet kost tijd.
rush_start = Start een sprint
rush_clock_starts = De klok start bij je eerste zet.
rush_wrong = Die zet was fout en kostte { $seconds } seconden.
rush_paused = Pauze
rush_clock_waits = De klok staat stil tot je doorgaat.
rush_over = De tijd is om
rush_new_best = Nieuw record!
rush_score = Score
rush_best = Record
rush_score_is = Score: { $score }
rush_best_is = Record: { $score }
file_rush = Het bestand met je sprintrecord
file_puzzles = Het bestand met je puzzels
file_unfinished_puzzles = Het bestand met je begonnen puzzels

## The title and set-up

app_name = Halma & Chinees dammen
ampersand = &
app_name_second = { game_star }
halma_blurb = Het origineel, voor twee of vier
star_blurb = Knikkers, voor twee tot zes
ugolki_blurb = Damschijven op een schaakbord
diamond_blurb = De kleine ster, voor twee of drie
board = Bord
players_caption = Wie welke kleur speelt: een mens, of een niveau van de computer
your_colour = Jouw kleur
play_for_points = Speel om punten
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] Je speelt om punten tegen de computer ({ $level }).
               *[other] Je speelt om punten tegen { $computers } computerspelers ({ $level }).
            }
       *[no]
            { $computers ->
                [one] Je speelt voor de lol tegen de computer ({ $level }).
               *[other] Je speelt voor de lol tegen { $computers } computerspelers ({ $level }).
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } mensen spelen tegen elkaar en de computer.
       *[no] { $people } mensen spelen tegen elkaar.
    }
setup_watching = De computer speelt tegen zichzelf, en jij kijkt mee.
play = Spelen
play_by_link = Op afstand, via link
edit_seat = Naam, kleur en plaats: { $name }
colour = Kleur
place = Plaats
place_caption = Plaats aan het bord, van voren met de klok mee
type_name = Typ een naam
name_question = Wie speelt { $colour }?
name_not_in_font = Het spel kan teken { $place } van de naam ({ $number }) niet tonen. Het kent Latijnse, Griekse, cyrillische en Koreaanse letters, en de gangbare Chinese en Japanse tekens.
name_with_quote_and_bracket = In een naam kunnen niet zowel " als ] staan. Laat er één weg.
name_and_mark = { $name } ({ $mark })
name_with_symbol = “{ $symbol }”: { $why }
name_not_shown = { $colour } heet hier naar de kleur, en niet zoals in het partijbestand. { $why }

## A fair game

head_start = Voorsprong
head_start_detail = Begint met 1 tot 10 goede zetten al gedaan.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Je hebt één zet voorsprong.
               *[other] Je hebt { $moves } zetten voorsprong.
            }
       *[no]
            { $moves ->
                [one] { $colour } heeft één zet voorsprong.
               *[other] { $colour } heeft { $moves } zetten voorsprong.
            }
    }
head_starts_of = Voorsprong in zetten: { $names }.
no_head_start = Niemand heeft een voorsprong.
head_start_short =
    { $moves ->
        [one] Voorsprong: één zet
       *[other] Voorsprong: { $moves } zetten
    }
helper = Hulpje
helper_detail = De beste pionnen lichten op, en een ster wijst de weg. Lezen hoeft niet.
helper_for = Met hulpje: { $names }.
fair_unranked = Met een voorsprong of hulpje telt de partij niet mee.
closer_offer = Die partij was eenzijdig. Zo wordt de volgende spannend:
closer_yes = Zo spelen
closer_no = Zoals eerst

## House rules

house_rules = Huisregels
no_house_rules = Geen
house_rules_unranked = Een partij met huisregels telt niet mee.
rule_long_line =
    { $game ->
        [star] Spring over een knikker verderop, en land even ver erachter. De weg moet vrij zijn.
       *[halma] Spring over een pion verderop, en land even ver erachter. De weg moet vrij zijn.
    }
rule_fifteen_line = Ieder vijf knikkers extra, en één rij extra in elk doel.
rule_six_line =
    { $game ->
        [star] Ieder maar zes knikkers, en kleinere doelen.
       *[halma] Ieder maar zes pionnen, en kleinere doelen.
    }
rule_closed_line = Je mag door de andere punten van de ster heen, maar er niet stoppen.
rule_lock_line =
    { $game ->
        [star] Een knikker die in zijn doel is, mag alleen nog daarbinnen bewegen.
       *[halma] Een pion die in zijn doel is, mag alleen nog daarbinnen bewegen.
    }
rule_noblock_line =
    { $game ->
        [star] Vanaf ronde 30 telt een gaatje dat anderen hebben ingesloten als gevuld.
       *[halma] De antiblokregel geldt vanaf ronde 30 ook op 8×8, en ingesloten vakjes tellen als gevuld. Na ronde 300 is het gelijkspel.
    }
rule_even_line = Wie als tweede zet, krijgt een laatste zet. Komen beiden in één ronde aan, dan is het gelijkspel.
rule_places_line = Wie binnen is, verlaat het bord, en de rest speelt door.
rule_teams_line = Kleuren tegenover elkaar zijn een team. Het team dat als eerste beide doelen vult, wint.
rule_fifteen_needs = Voor twee of drie spelers.
rule_six_needs = Voor het bord van 8×8.
rule_even_needs = Voor twee spelers.
rule_places_needs = Vanaf drie spelers.
rule_teams_needs = Voor vier of zes spelers.

## Review

review = Analyse
review_introduction = Analyse. Met de pijltjes links en rechts loop je door de partij.
review_place = Ronde { $round } · zet { $now } van { $all }
analysing = Analyseren…
analysing_share = Analyse: { $percent }%
turns = Beurten
graph_ahead = Voor
graph_behind = Achter
all_moves = Alle zetten
step_back = Terug
step_on = Verder
mistake = Fout
try_it = Probeer
try_it_from_here = Probeer vanaf hier
lost_moves = kostte { $loss } zetten
lost_moves_short = –{ $loss }
costliest_rounds = De duurste rondes
review_mistake =
    { $you ->
        [yes] Je speelde hier { $played } en verloor { $loss } zetten.
       *[no] { $colour } speelde hier { $played } en verloor { $loss } zetten.
    }
review_better = Beter is { $better }.
best_moves = Beste zetten
best_move = Beste
best_move_too = Even goed
best_move_worse = { $loss } zetten slechter
stop = Stop
line_played = Gespeeld
line_better = Beter
line_of_hint = zo kan het verder
review_no_par = Voor dit bord is geen kortste oversteek bekend.
review_forecast = Op weg naar { $moves } zetten. Het beste bekende is { $par }.
review_level = De race gaat gelijk op.
review_you_lead = Je ligt { $margin } zetten voor.
review_ahead = { $colour } ligt { $margin } zetten voor.
review_ahead_of_you = { $colour } ligt { $margin } zetten op jou voor.
review_ahead_of = { $colour } ligt { $margin } zetten voor op { $behind }.
variation = Variant
to_game = Partij
to_game_in_full = Terug naar de partij
variation_invitation = Verzet een pion om een eigen idee te proberen.
review_board_keys = Op het bord kies je een pion met de pijltjes. Met komma en punt loop je door de partij.
variation_good = Dat is een goede zet.
variation_loses = Dat kost { $loss } zetten.
next_moves = Volgende zetten
notes = Notities
mark_good = Goede zet
mark_mistake = Zwakke zet
mark_brilliant = Briljante zet
mark_blunder = Blunder
mark_interesting = Interessante zet
mark_doubtful = Dubieuze zet
mark_none = Geen teken
comment = Opmerking
comment_question = Opmerking (hooguit { $most } tekens)
game_title = Titel
text_too_long = Er is plaats voor { $most } tekens, en dit zijn er { $length }.
promote_variation = Zet deze variant hoger
delete_variation = Wis vanaf deze zet
variation_deleted = De zetten zijn gewist.
starred = Favoriet
study_full = In deze partij is geen plaats meer voor notities of varianten.

## The coach's reasons

why_finishes = Daarmee ben je meteen binnen.
why_sets_up_finish = Daarna is nog maar één zet nodig: { $span }.
why_sets_up_hop = Dat zet een sprong klaar voor de volgende beurt: { $span }.
why_brings_up_rear = Dat haalt de achterhoede erbij, vanaf { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes] Geen zet komt verder dan deze ketting van { $hops } sprongen.
       *[no] Die langere ketting van { $hops } sprongen komt verder.
    }
why_goes_further =
    { $is_hint ->
        [yes] Geen zet wint meer terrein.
       *[no] Dat wint meer terrein.
    }
why_builds_ladder = Dat bouwt een ladder voor de volgende beurt: { $span }.
why_opens_ladder = Dat maakt een ladder vrij voor de volgende beurt: { $span }.
why_reaches_ladder = Zo kom je onder aan een ladder: { $span }.
why_breaks_ladder = De gespeelde zet breekt een ladder af: { $span }.
why_hands_ladder = De gespeelde zet geeft { $rival } een ladder: { $span }.
why_spoils_ladder = Dat verpest de ladder van { $rival }: { $span }.
why_leaves_camp = De pion op { $cell } moet op tijd de starthoek uit.
why_straggler = Dat haalt de achterblijver op { $cell } erbij.
why_target_order = Dat vult het doel van achteren, op { $cell }.
why_enters_target =
    { $game ->
        [star] Dat brengt nog een knikker in het doel.
       *[halma] Dat brengt nog een pion in het doel.
    }
idea_plain =
    { $is_hint ->
        [yes] Een goede zet
       *[no] Een betere zet
    }
idea_plain_text = De coach zou de gouden zet kiezen.
idea_finishes = De laatste zet
idea_finishes_text = Met de gouden zet ben je meteen binnen.
idea_near_finish = Bijna binnen
idea_near_finish_text = Na de gouden zet is er nog maar één nodig.
idea_hop = Zet een sprong klaar
idea_hop_text = De gouden zet maakt in de volgende beurt een sprong mogelijk.
idea_rear = De achterste eerst
idea_rear_text = De pion die oplicht, ligt achter op de meeste andere. De gouden zet neemt hem mee.
idea_chain = { $hops } sprongen in één zet
idea_further = Win terrein
idea_further_text =
    { $is_hint ->
        [yes] Geen zet komt verder dan de gouden.
       *[no] De gouden zet komt verder dan de grijze, die gespeeld is.
    }
idea_builds = Bouw een ladder
idea_opens = Maak de weg vrij
idea_ladder_text = Na de gouden zet kan een andere pion de volgende beurt ver springen.
idea_reaches = Stap naar een ladder
idea_reaches_text = Na de gouden stap kan dezelfde pion de volgende beurt ver springen.
idea_breaks = Ladder afgebroken
idea_breaks_text = De grijze zet verpestte een lange ketting. De gouden zet houdt die heel.
idea_gift = Een cadeautje
idea_gift_text = De grijze zet gaf { $rival } een lange ketting. De gouden zet doet dat niet.
idea_spoils = Verpest een ladder
idea_spoils_text = Voor { $rival } ligt een lange ketting klaar. De gouden zet haalt die weg.
idea_leaves_camp = Verlaat je hoek
idea_leaves_camp_text = De pion die oplicht, moet op tijd de starthoek uit, anders is de partij verloren.
idea_straggler = Haal de laatste op
idea_straggler_text = De pion die oplicht, ligt ver achter. De gouden zet haalt hem erbij.
idea_deep = Vul van achteren
idea_deep_text = Achter in het doel kom je later moeilijk. De gouden zet gaat er nu heen.
idea_enters = Het doel in
idea_enters_text = De gouden zet brengt nog een pion in het doel.

## A review's summary, and retrying its mistakes

summary = Overzicht
moves_lost =
    { $you ->
        [yes] Jouw verloren zetten
       *[no] Verloren zetten van { $colour }
    }
moves_lost_figure = { $loss }
phase_opening = Begin
phase_middle = Midden
phase_finish = Slot
longest_chain = Langste ketting: { $hops }, ronde { $round }
habit_chains = Te korte zetten kostten het meest: { $loss } zetten
habit_chains_advice = Volg elke ketting tot het eind voordat je zet. Sommige beginnen opzij of achteruit.
habit_ladders = Gemiste ladders kostten het meest: { $loss } zetten
habit_ladders_advice = Een ladder is een rij pionnen om overheen te springen. Er een bouwen levert vaak meer op dan meteen springen.
habit_gifts = Anderen helpen kostte het meest: { $loss } zetten
habit_gifts_advice = Kijk waar je tegenstander na jouw zet overheen kan springen.
habit_stragglers = Achterblijvers kostten het meest: { $loss } zetten
habit_stragglers_advice = Zet de achterste eerst, zolang ze nog ergens overheen kunnen springen.
habit_target = Het doel vullen kostte het meest: { $loss } zetten
habit_target_advice = Vul eerst de diepste plekken, en houd de ingang vrij.
habit_none = Geen enkele gewoonte valt op.
no_mistakes = Geen zet kostte ook maar een halve zet.
lesson_for_habit = Les: { $title }
step_through = Partij doorlopen
retry_mistakes =
    { $you ->
        [yes] Verbeter je fouten
       *[no] Verbeter de fouten
    }
retry_headline = Zoek een betere zet
retry_place = Fout { $number } van { $count } · ronde { $round }
retry_task = Wat is beter?
retry_grey = Hier is de grijze zet gespeeld, en die kostte { $loss } zetten. Wat is beter?
retry_will_do = Dat kan ook. De coach speelt de gouden zet.
retry_best = Dat is de beste zet.
retry_as_good = Dat kan ook. De coach speelt { $better }.
retry_missed = Dat kost { $loss } zetten. Probeer een andere.
solved = Opgelost!
finish_retrying = Klaar
file_unfinished_retries = Het bestand met de fouten die je verbetert
no_reviews = Speel een partij uit en kies “Analyse”. Dan zie je hier of je beter wordt.
trend_title = Verloren zetten per partij
trend_average =
    { $games ->
        [one] Uit één geanalyseerde partij
       *[other] Het gemiddelde van je laatste { $games } geanalyseerde partijen
    }
trend_too_early =
    { $games ->
        [one] Analyseer nog één partij op dit bord om te zien of je beter wordt.
       *[other] Analyseer nog { $games } partijen op dit bord om te zien of je beter wordt.
    }
trend_better = Je wordt beter: eerst verloor je { $loss } zetten per partij.
trend_level = Nog geen duidelijk verschil: eerst verloor je { $loss } zetten per partij.
trend_worse = De laatste tijd verlies je meer zetten: eerst waren het er { $loss } per partij.
trend_dots =
    { $games ->
        [one] Elke stip staat voor één partij.
       *[other] Elke stip staat voor ongeveer { $games } partijen.
    }
trend_figures = Verloren zetten, van de oudste partijen tot de nieuwste: { $figures }
trend_habit = De laatste tijd, gemiddeld per partij
previous_board = Vorig bord
next_board = Volgend bord
mistakes_title = Uit je eigen partijen
mistakes_blurb = Je slechtste zetten komen hier terug, tot je in één keer een betere vindt.
mistakes_due =
    { $count ->
        [one] Er wacht { $count } fout
       *[other] Er wachten { $count } fouten
    }
mistakes_not_due = De volgende fout komt terug op { $date }
mistakes_left = Nog { $count } te gaan
mistake_comes_back = Deze krijg je over een paar dagen nog eens.
file_reviews = Het bestand met je analyses

## Settings

settings = Opties
language = Taal
language_of_device = Automatisch
language_not_fetched = De taal { $name } kon niet worden gedownload. Controleer je verbinding en kies hem opnieuw.
volume = Geluiden
volume_is =
    { $percent ->
        [0] Geluiden: uit
       *[other] Geluiden: { $percent }%
    }
music = Muziek
music_is =
    { $percent ->
        [0] Muziek: uit
       *[other] Muziek: { $percent }%
    }
speed = Tempo
speed_caption = Tempo van animaties
speed_relaxed = Rustig
speed_normal = Normaal
speed_fast = Snel
taps = Tikken
taps_caption = Als je op een gele plek tikt
taps_at_once = Meteen zetten
taps_route_first = Eerst de route
set = Stijl
set_walnut = Walnoot
set_porcelain = Porselein
set_plain = Simpel
setting_from_above = Recht van boven kijken
setting_face_mover = Draai bord naar wie aan zet is
setting_vibration = Trillen
setting_notifications = Meldingen
notifications_detail = Als een online partij op je wacht
notifications_blocked = Meldingen zijn geblokkeerd. Sta ze voor deze site toe in de instellingen van je browser.
notifications_need_app = Zet dit spel op je beginscherm om een melding te krijgen als je aan zet bent.
setting_symbols = Symbolen op de pionnen
setting_coordinates = Coördinaten
setting_camp_nearest = Draai mijn hoek naar mij
setting_large_text = Grotere tekst
setting_reduced_motion = Minder beweging
large_and_clear = Groot en helder
large_and_clear_detail = Zo groot mogelijke pionnen, een simpel bord en veel grotere letters.
settings_board = Het bord
settings_sound = Geluid
settings_moving = Zetten
settings_more = Je gegevens en meer
backup_caption = Verhuizen naar een ander apparaat. Houd het bestand voor jezelf: wie het heeft, kan online voor jou spelen.
back_up = Back-up
restore = Herstellen
file_backup = De back-up
backup_restored = De back-up is hersteld. Nieuwe partijen: { $games }. Nieuwe uitslagen: { $results }.
backup_not_saved = De back-up is niet opgeslagen: { $why }.
backup_not_made = Er is geen back-up opgeslagen, want de gegevens hier kunnen niet worden geopend: { $why }.
backup_incomplete = De back-up is niet compleet. Onleesbare bestanden: { $files }. De rest is opgeslagen als { $place }.
backup_incomplete_name = { $date }-onvolledig
backup_not_read = De back-up kan niet worden geopend: { $why }. Er is niets gewijzigd.
backup_not_merged = Er is niets hersteld, want de gegevens hier kunnen niet worden geopend: { $why }.
backup_not_stored = Maar een deel van de back-up kon worden opgeslagen. Maak ruimte en herstel hem opnieuw: niets telt dubbel.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } komt uit een nieuwere versie van het spel. Werk eerst het spel bij. Er is niets hersteld of gewijzigd.
       *[no] { $what } is beschadigd, of is een ander soort bestand. Er is niets hersteld of gewijzigd.
    }
file_settings = Het bestand met de opties
keys = Toetsen
key_arrows = Pijltjes
key_arrows_effect = Wissel tussen je pionnen, de plekken waar een pion heen kan, of de knoppen
key_enter = Enter, spatie
key_enter_effect = Kies de pion, doe de zet of druk op de knop
key_escape = Esc
key_escape_effect = Zet de pion neer, ga terug of open het menu
key_tab = Tab
key_tab_effect = Volgende knop. Met Shift de vorige
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Zet terug en weer vooruit. Op een Mac met Command
key_paste = Ctrl+V
key_paste_effect = Open een gekopieerde link
key_hint = H
key_brush = 1 t/m 6, 0
key_brush_effect = Kies een kleur of de gum, als je een stelling opzet
key_board = B
key_board_effect = Laat een schermlezer zeggen waar elke pion staat
key_review = Links, Rechts, Home, End
key_review_effect = Loop door een analyse
key_review_on_board = Komma, punt
key_review_on_board_effect = Loop door een analyse, ook als de pijltjes het bord bedienen. Met Tab ga je naar het bord
key_variations = Omhoog, Omlaag, G
key_variations_effect = Ga in een analyse naar een andere variant, of terug naar de partij
key_marks = !, ?, C
key_marks_effect = Geef de zet in een analyse een teken of een opmerking. Druk nog eens op ! of ? voor andere tekens
key_variation_edits = P, Delete
key_variation_edits_effect = Zet een variant hoger, of wis hem
key_best_moves = E, 1, 2, 3
key_best_moves_effect = Toon of verberg de beste zetten in een analyse, of speel er een
key_page = Page Up, Page Down
key_page_effect = Scrollen
key_list = ?
key_list_effect = Deze lijst

## Saved games, files and links

games = Partijen
games_unfinished = Verder met
games_finished = Analyse
no_games = Hier komen je partijen: lopende om verder te spelen, en afgelopen om te analyseren.
games_all = Alle
find_by_name = Zoek op speler of titel
any_name = Alle namen
no_games_found = Geen van je partijen past hierbij.
loading_older_games = Oudere partijen laden…
date =
    { $day } { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Via link: { $state }
continue_game = Doorgaan
continue_detail = { $game } · ronde { $round }
delete = Wissen
delete_game = { $name } wissen
delete_question = Partij wissen?
delete_upshot = Je kunt de partij niet terughalen. De punten blijven.
copy_question = Punten laten gaan?
copy_upshot = Dit is een kopie van een lopende partij die meetelt. Als je doorgaat, levert die partij geen punten op.
open_copy = Doorgaan
guarded_ranked = Deze stelling komt uit je lopende partij die meetelt, dus de computer zegt niets.
guarded_online = Deze stelling komt uit je online partij. De computer helpt ermee zodra die partij is afgelopen.
open_file = Open bestand
file_game = Een opgeslagen partij
file_not_chosen = Er kan geen bestand worden geopend: { $why }.
file_not_opened = { $name } kan niet worden geopend: { $why }.
file_not_saved = De partij is niet opgeslagen: { $why }.
file_saved = Opgeslagen als { $place }.
link_copied = Link gekopieerd. Hij opent de analyse van deze partij.
link_not_opened = Deze link is onderweg afgebroken of veranderd. Vraag er opnieuw om, of vraag de partij als bestand.
move_copied =
    { $has_site ->
        [yes] Link gekopieerd. Stuur hem naar wie nu aan zet is, en open de link die je terugkrijgt.
       *[no] Link gekopieerd. Stuur hem naar wie nu aan zet is, om in het spel te plakken.
    }
local_move_copied = Link gekopieerd. Alleen deze computer kan hem openen, maar wie nu aan zet is, kan hem in het spel plakken.
result_copied = Link gekopieerd. Stuur hem naar iedereen die meespeelde, zodat ze zien hoe de partij afliep.
link_known =
    { $is_old ->
        [yes] Dat is een oude link. De partij is al verder, en blijft zoals ze is.
       *[no] In die link staat geen nieuwe zet.
    }
link_disagrees = Die link klopt niet met de partij tot nu toe. Je ziet de versie uit de link, en de jouwe blijft bewaard bij Partijen.
link_not_found = Er staat geen link naar een partij op het klembord. Kopieer de hele link en plak hem hier.
link_too_new = Deze link komt uit een nieuwere versie van het spel. Werk het spel bij en open hem opnieuw.
no_clipboard = Er is niets gekopieerd, want het klembord is niet bereikbaar.
file_is_backup = { $name } is een back-up. Open die met “Herstellen” bij Opties.
link_not_a_game = Deze link beschrijft geen partij ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    { $seats ->
        [one] deze partij { $variant } heeft { $seats } plaats, niet { $given }
       *[other] deze partij { $variant } heeft { $seats } plaatsen, niet { $given }
    }
bad_seed = { $text } is geen heel getal van 0 tot en met { $most }

## Online tables

play_online = Speel online
tables_waiting =
    { $tables ->
        [one] Jouw beurt
       *[other] Jouw beurt ({ $tables })
    }
tables_unsent = Niet verstuurd
title_waiting = ● Jouw beurt · { $name }
your_tables = Online partijen
new_table = Nieuwe online partij
new_table_advice = Je krijgt een link om te versturen. Vrienden openen die en spelen mee, zonder account.
join_table = Meedoen
type_code = Typ een code
code_question = Wat is de code?
code_malformed = Een code is een paar letters. Wie je heeft uitgenodigd, ziet ze op het scherm.
code_unknown = Geen partij heeft die code. Misschien klopt een letter niet, of is de code verlopen. De link naar de partij werkt langer.
codes_too_many = Er zijn vanaf hier te veel verkeerde codes geprobeerd. Wacht een paar minuten, of gebruik de link naar de partij.
quick_match = Direct spelen
quick_match_advice = Speel met iemand die hetzelfde spel wil.
game_caption = Spel
find_player = Speler zoeken
seek_looking = Speler zoeken…
seek_offline = Geen verbinding. Opnieuw proberen…
seek_advice = Zodra er iemand is gevonden, opent je online partij en blijft de andere partij bewaard. Sluit je de app, dan stopt het zoeken.
play_meanwhile = Intussen tegen de computer
seek_found = Er is een speler gevonden. Je andere partij staat bij “Partijen”.
seek_others = Wie er nog meer wacht
seek_counting = Navragen bij de server…
seek_nobody = Nu even niemand.
seek_count =
    { $people ->
        [one] { $people } persoon wacht
       *[other] { $people } mensen wachten
    }
called_off =
    { $you ->
        [yes] De partij gaat niet door, omdat je geen zet hebt gedaan.
       *[no] De partij gaat niet door, omdat { $name } geen zet heeft gedaan.
    }
leaving_calls_off = Je hebt nog geen zet gedaan, dus de partij gaat dan niet door.
seek_again = Zoek weer
names_title = Namen
hide_name = Verbergen
show_name = Toon naam
name_hidden = naam verborgen
hide_name_advice = Verberg je een naam, dan zie je op dit apparaat de kleur van die speler. Die krijgt dat niet te horen.
rename = Hernoem
rename_question = Een nieuwe naam voor { $name }
by_link_title = Speel via link
by_link_advice = Hiervoor is geen server nodig. Na elke zet stuur je een link naar wie dan aan zet is.
clock_caption = Tijd per zet
no_clock = Vrij
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } u
length_days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }
time_a_move = { $time } per zet
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } u { $minutes } min
clock_days = { $days } d { $hours } u
time_left = nog { $time }
time_left_seconds = nog minder dan een minuut
last_move_now = laatste zet zojuist
last_move_minutes = laatste zet { $minutes } min geleden
last_move_hours = laatste zet { $hours } u geleden
last_move_days =
    { $days ->
        [one] laatste zet { $days } dag geleden
       *[other] laatste zet { $days } dagen geleden
    }
own_name_question = Hoe heet je?
name_needed = De anderen zien deze naam.
online_table = Online partij
reaching_table = Verbinden met de partij…
waiting_for_players =
    { $players ->
        [one] Wachten op nog één speler
       *[other] Wachten op nog { $players } spelers
    }
take_seat = Doe mee
seat_free = Vrije plaats
seat_computer = Computer
change_computer = Wijzig
free_for_person = Maak vrij voor iemand
remove_guest = Weghalen
remove_guest_question = { $name } uit de partij halen?
remove_guest_upshot = De plaats komt vrij. Deze speler kan terugkomen zolang er een plaats vrij is.
lobby_host_absent = Blijft de organisator een minuut weg, dan neemt de volgende speler het over.
lobby_other_device = Doe je al mee op een ander apparaat? Kies daar “Wissel apparaat”.
seat_is_yours = jij
seat_is_hosts = organisator
seat_is_computers = computer
presence_connected = verbonden
presence_disconnected = niet verbonden
presence_away = de computer valt in
invite = Nodig uit
send_table_link = Stuur link
copy_table_link = Kopieer link
table_code = Code
invitation_advice =
    { $has_code ->
        [yes] Laat de QR-code scannen, stuur de link, of laat deze code typen bij “Speel online”.
       *[no] Laat de QR-code scannen, of stuur de link.
    }
local_link = Alleen deze computer kan deze link openen. Wil je andere apparaten toelaten, start de server dan met --home-network.
local_link_copied = Link gekopieerd. Alleen deze computer kan hem openen.
others_watch = Zijn alle plaatsen bezet, dan kijkt de rest mee.
table_link_copied = Link gekopieerd. Stuur hem naar je vrienden.
move_seat = Wissel apparaat
seat_link_advice = Open deze link op je andere apparaat. Houd hem voor jezelf: wie hem heeft, kan voor jou spelen.
seat_link_copied = Privélink gekopieerd. Open hem op je andere apparaat.
seat_link_stale = Bij die link hoort geen plaats meer in deze partij.
seat_link_damaged = Deze link is onderweg afgebroken. Je ziet de partij wel, maar kunt niet meespelen.
seat_lost = Dit apparaat heeft geen plaats meer in deze partij.
online_badge = Online
watching = Kijker
online_meaning = De anderen spelen op hun eigen apparaat, en een server bewaart de partij. Je krijgt er geen punten voor.
watching_meaning = Je ziet elke zet van deze partij meteen, maar je speelt zelf niet mee.
claim_why_watching = Alle plaatsen zijn bezet, dus je kijkt mee.
claim_are_you = Ben jij { $name }?
claim_are_you_any = Speel jij hier mee?
claim_yes = Ja
claim_no = Nee
claim_seat = Naar mijn plaats
claim_i_am = Ik ben { $name }
claim_advice =
    { $is_alone ->
        [yes] Hier speelt verder niemand, dus je moet het op je andere apparaat bevestigen.
       *[no] Een andere speler in deze partij moet bevestigen dat jij het bent.
    }
claim_barred = Niemand anders kan je toelaten als { $names }.
claim_other_ways = Je kunt altijd “Wissel apparaat” kiezen op je andere apparaat, of op allebei inloggen.
claim_waiting =
    { $is_alone ->
        [yes] Je nummer is { $number }. Kies op je andere apparaat “Laat apparaat toe” in het menu van deze partij.
       *[no] Je nummer is { $number }. Geef het door aan een andere speler, die in het menu “Laat apparaat toe” kiest.
    }
claim_not_granted = Je bent niet toegelaten. Overleg met een andere speler en vraag het dan opnieuw.
claim_asked = Een ander apparaat wil spelen als { $name }.
claim_question = Is het echt { $name }?
claim_upshot = Iedereen met de link kan dit vragen. Laat het apparaat alleen toe als { $name } daarop het nummer { $number } ziet. Het kan dan voor die speler zetten en opgeven.
claim_let_in = Laat apparaat toe
claim_admitted = Een ander apparaat kan nu voor jou spelen. In het menu kun je het weren.
shut_out = Apparaat weren
shut_out_question = Het andere apparaat weren?
shut_out_upshot = Een toegelaten apparaat kan dan niet meer voor jou spelen, en geen ander kan er nog om vragen.
take_back = Zet terug
takeback_asked = { $name } wil een zet terugnemen.
takeback_waiting = Even wachten of je je zet mag terugnemen.
takeback_done = De zet is teruggenomen.
takeback_declined = De zet blijft staan.
allow = Toestaan
refuse = Weigeren
react = Reageren
reaction_hello = Hallo!
reaction_good_move = Goede zet!
reaction_oops = Oeps!
reaction_thinking = Even denken…
reaction_thanks = Bedankt!
reaction_good_game = Goed gespeeld!
reaction_of = { $name }: “{ $words }”
reactions_too_many = Dat waren veel reacties tegelijk. Wacht een paar seconden met de volgende.
person_away =
    { $is_away ->
        [yes] De computer valt in tot { $name } terug is.
       *[no] { $name } is terug.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } is verbonden.
       *[no] { $name } is niet verbonden.
    }
person_absent = { $name } is er nu even niet.
may_close = Je kunt het spel sluiten, en de partij terugvinden bij Partijen.
remind = Porren
reminder_sent = { $name } krijgt een herinnering.
reminder_question = { $name } een bericht sturen?
reminder_unreachable = Deze speler krijgt geen meldingen van het spel.
reminder_spent = Deze speler heeft de afgelopen 24 uur al een herinnering gehad.
reminder_message = Jij bent aan zet in onze partij.
alert =
    { $kind ->
        [start] De partij is begonnen.
        [first_move] De partij is begonnen, en jij bent aan zet.
        [hurry] Je tijd voor deze zet is bijna om.
        [reminder] Herinnering: de partij wacht op jouw zet.
        [takeback] Iemand vraagt een zet te mogen terugnemen.
        [rematch] Je bent uitgenodigd voor een revanche.
       *[move] Jij bent aan zet.
    }
notifications_question = Wil je een melding als je aan zet bent?
notifications_yes = Ja, graag
notifications_no = Nee, dank je
stand_in = Laat computer invallen
stand_in_question = De computer laten spelen voor { $name }?
stand_in_upshot =
    { $needs_others ->
        [yes] Alle anderen moeten het goedvinden. De computer doet de zetten tot deze speler terug is.
       *[no] De computer doet de zetten tot deze speler terug is.
    }
stand_in_asked = Mag de computer invallen tot { $name } terug is?
stand_in_waiting = Even wachten of de anderen de computer laten invallen.
stand_in_declined = De computer valt niet in, en de partij wacht.
played_for_you = De computer speelt voor jou.
come_back = Ik ben terug
move_too_late = De partij was al verder toen je zet aankwam, dus die is niet gespeeld.
act_too_late = De partij was al verder toen je keuze aankwam, dus er is niets mee gedaan.
move_waits = Je zet wordt verstuurd zodra de server antwoordt.
act_waits = Je keuze wordt verstuurd zodra de server antwoordt.
trying_again = Nieuwe poging…
rematch_waiting = De revanche wacht nog op een ja van { $names }.
rematch_wanted =
    { $count ->
        [one] { $names } wil graag revanche.
       *[other] { $names } willen graag revanche.
    }
rematch_begun = De revanche is begonnen.
rematch_deserted = Alle anderen hebben de partij verlaten.
table_asks_you = Wil een zet terugnemen
table_asks_stand_in = Vraagt of de computer mag invallen
table_played_for_you = De computer speelt voor jou
table_move_unsent = Je zet is nog niet verstuurd
table_act_unsent = Je keuze is nog niet verstuurd
table_leaving_unsent = Partij verlaten. De server weet het nog niet
leave_table = Partij verlaten
leave_table_question = Partij verlaten?
leave_table_upshot = De computer speelt voor jou tot je terug bent. Je vindt de partij terug bij Partijen.
leave_table_for_good =
    { $has_begun ->
        [yes] De partij verdwijnt van dit apparaat. De computer speelt voor jou, tenzij je de partij ook op een ander apparaat hebt.
       *[no] De partij verdwijnt van dit apparaat. Je plaats komt vrij, tenzij je de partij ook op een ander apparaat hebt.
    }
seat_stays = Op je andere apparaat doe je nog steeds mee.
table_full = Iemand anders heeft de laatste plaats genomen. Je kunt meekijken.
table_unknown = Die partij staat niet op de server. Partijen die niemand speelt, worden opgeruimd.
table_missing = De server heeft deze partij niet. Voor als ze terugkomt, blijft je plaats nog { $time } bewaard.
table_cleared = Een verlaten online partij is van de server gewist. De zetten blijven bewaard bij Partijen.
table_link_damaged = Deze link naar een online partij is onderweg afgebroken of veranderd. Vraag er opnieuw om, of vraag de code.
seat_not_yours = De server kent je niet meer als speler in deze partij.
tables_no_server = Deze uitgave van het spel heeft geen server om online te spelen.
tables_no_connection = De server is niet bereikbaar.
tables_silent = De server antwoordt niet.
tables_host_error = De server is niet bereikbaar: de host meldt fout { $status }.
tables_foreign_page = Iets anders dan de server gaf antwoord. Heeft dit netwerk een inlogpagina, ga daar dan eerst heen.
tables_busy = De server heeft het te druk, of kreeg te veel verzoeken vanaf hier.
tables_server_error = Er ging iets mis op de server.
table_not_started = De partij is nog niet begonnen, want er zijn plaatsen vrij.
table_game_over = De partij is afgelopen.
table_not_your_turn = Je bent niet aan de beurt.
table_illegal_move = De server staat die zet niet toe.
table_bad_name = Die naam kan niet. Er moet een zichtbaar teken in staan, en stuurtekens mogen niet.
table_not_allowed = Dat kan nu even niet in deze partij.
file_seek = Het bestand van het zoeken naar een speler
file_table = Het bestand van een online partij
room = Clubzaal
rooms = Clubzalen
room_new = Zaal openen
room_advice = Een toernooi voor een club of een klas. Er kunnen tot 64 mensen meedoen, zonder account.
room_rounds = Rondes
room_odd_one = Wie geen tegenstander heeft
room_odd_bye = Wint
room_reaching = Verbinden met de zaal…
room_unknown = Die zaal staat niet op de server. Zalen worden na 30 dagen opgeruimd.
room_people =
    { $people ->
        [one] { $people } speler
       *[other] { $people } spelers
    }
room_round = Ronde { $round } van { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
room_round_robin = iedereen tegen iedereen
room_over = Eindstand
room_standings = Stand
room_scoring = Winst levert 2 punten op, gelijkspel 1. Bij evenveel punten gaat wie sterkere tegenstanders had voor.
room_computer = Computer ({ $level })
room_bye_of = { $name } is vrij en krijgt een overwinning
room_waiting = De organisator start elke ronde. Je gaat vanzelf naar je partij.
room_how_to_join = Meedoen? Scan de QR-code, of typ de code bij “Speel online” op
room_needs_two = Voor een ronde zijn minstens twee spelers nodig.
room_start = Start ronde { $round }
room_play_too = Speel mee
room_to_game = Naar je partij
room_game_waits = Je partij in de clubzaal is begonnen.
room_back = Terug naar de zaal
room_playing = Bezig
room_by_lead = Beslist op voorsprong
room_by_forfeit = Opgegeven
room_has_left = vertrokken
room_call = Beslis op voorsprong
room_call_now = Beslis nu
room_call_upshot = Wie de minste stappen te gaan heeft, wint. Wie is gestopt met spelen, verliest.
room_finish = Toernooi afsluiten
room_finish_upshot = Er komen geen rondes meer. In lopende partijen wint wie voorstaat.
room_leave = Zaal verlaten
room_leave_upshot = Een lopende partij wordt opgegeven. De punten blijven staan, voor een eventuele terugkeer.
room_forget = Van dit apparaat halen
room_forget_upshot = Je verliest je plaats in deze zaal, en elk recht om die te beheren. De zaal zelf blijft bestaan.
room_rename = Hernoem
room_projector = Toon op een beamer
room_download = Partijen downloaden
room_name_taken = Iemand in deze zaal heeft die naam al. Kies een andere.
room_full = Deze zaal is vol.
file_room = Het bestand van een clubzaal

## Scores

scores = Scores
this_device = Dit apparaat
account_points = Je account heeft { $points }, van al je apparaten.
account_points_unknown = Deze heb je op dit apparaat gewonnen. De punten van je account staan op de ranglijst.
leaderboard = Ranglijst
points_rule = Winnen zonder terugnemen of hint levert { $easy } punten op tegen Makkelijk, { $normal } tegen Normaal en { $expert } tegen Expert. De andere niveaus tellen naar hun sterkte.
points_gained =
    { $points ->
        [one] +{ $points } punt
       *[other] +{ $points } punten
    }
points_in_all = { $points } in totaal
points_on_device = { $points } op dit apparaat
no_points_unranked = De partij telde niet mee, dus je krijgt geen punten.
no_points_same_moves = Je hebt al eens met precies deze zetten gewonnen, dus je krijgt geen punten.
no_points_same_opening = De eerste { $rounds } rondes zijn gelijk aan die van een eerdere overwinning, dus je krijgt geen punten.
rating_of = Sterkte in { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Een eerste schatting, na één partij die meetelde.
               *[other] Een eerste schatting, na { $games } partijen die meetelden.
            } Tegen { $level } gaat het vast gelijk op.
       *[no] Na { $games } partijen die meetelden. Tegen { $level } win je ongeveer de helft.
    }
tally_games = Partijen
tally_wins = Winst
tally_streak = Reeks
tally_fewest =
    Minste
    zetten
no_figure = –
no_leaderboard_here = Deze uitgave van het spel heeft geen ranglijst. Je scores blijven op dit apparaat.
fetching_leaderboard = Ranglijst ophalen…
leaderboard_empty = Hier heeft nog niemand gewonnen.
overall = Totaal
previous_page = Vorige pagina
next_page = Volgende pagina
page_of = Pagina { $page } van { $pages }
go_to_page = Naar pagina
page_numbers = Typ een getal van 1 tot en met { $pages }.
best_win = Tegen { $level } in { $moves } zetten
wins_waiting =
    { $wins ->
        [one] { $wins } overwinning wacht op verzending en controle.
       *[other] { $wins } overwinningen wachten op verzending en controle.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } overwinning wacht tot je inlogt.
       *[other] { $wins } overwinningen wachten tot je inlogt.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } overwinning telt alleen op dit apparaat.
       *[other] { $wins } overwinningen tellen alleen op dit apparaat.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } overwinning op dit apparaat hoort bij een ander account.
       *[other] { $wins } overwinningen op dit apparaat horen bij een ander account.
    }
claim_wins = Zet op dit account
give_wins_question =
    { $wins ->
        [one] { $wins } overwinning naar { $name }?
       *[other] { $wins } overwinningen naar { $name }?
    }
give_wins_upshot = Op dit apparaat is eerder een ander account gebruikt. Zeg alleen ja als je zelf hebt gespeeld.
give_wins = Geven
file_result = De uitslag van een partij
file_owners = De lijst van wie wat heeft gewonnen

## The account

account = Account
sign_in = Inloggen
sign_out = Uitloggen
sign_in_offer = Log in om met je overwinningen op de ranglijst te komen.
signed_in_as = Ingelogd als { $name }
signed_out_by_server = De ranglijst heeft je uitgelogd. Je overwinningen wachten hier tot je weer inlogt.
asking_for_code = Code aanvragen…
confirm_code = Log in of maak een account in je browser, en bevestig daar deze code.
open_page = Open pagina
on_another_device = Ga op een ander apparaat naar { $address }
file_account = Het bestand met je inloggegevens
file_sign_in = De code om in te loggen
file_sign_out = De notitie dat je bent uitgelogd

## Privacy

privacy = Privacy
privacy_summary = Het spel heeft geen reclame, gebruiksstatistieken of tracking. Alleen of samen op één apparaat speel je zonder account en zonder netwerk.
privacy_device = Partijen, instellingen, scores en de namen die je typt, staan op je apparaat. Ze verlaten het alleen als je ze deelt, als je systeem er een back-up van maakt, of zoals hieronder beschreven.
privacy_account = Een account is niet verplicht, en er is geen e-mailadres voor nodig. De server bewaart de naam, hashes van het wachtwoord en de herstelcode, de inlogsessies en de gewonnen partijen, met hun datums. Iedereen kan de naam, punten en beste overwinningen op de ranglijst zien. Wis je het account op de pagina Account, dan verdwijnt dit alles meteen, behalve uit de back-ups van de server. Bij het inloggen worden ook eerdere overwinningen verstuurd.
privacy_tables = De server bewaart de namen, zetten en reacties van een online partij. Iedereen met de link of code kan die zien, en ook wie verbonden is en wanneer de laatste zet is gedaan. Ben je ingelogd, dan is je plaats aan je account gekoppeld. De link van een partij kan naar de server van iemand anders leiden. Een online partij wordt ongeveer 30 dagen na het laatste gebruik gewist, of later bij een lange bedenktijd.
privacy_seeks = Terwijl je een speler zoekt, en tot drie minuten daarna, bewaart de server je naam en het spel dat je wilt. Anderen zien alleen hoeveel mensen er wachten. Wie aan je wordt gekoppeld, ziet je naam.
privacy_notifications = Sta je ze toe in een browser, dan bewaart de server het meldingsadres van die browser en je taal, tot je ze uitzet of de online partij wordt gewist. Ze gaan versleuteld via de dienst van de browsermaker, die alleen ziet wanneer er een wordt verstuurd.
privacy_rooms = De server bewaart de namen en uitslagen van een clubzaal, en een hash van het adres waarvandaan die is geopend. Iedereen met een link of code van de zaal, of van een van de partijen, kan de namen en uitslagen zien. Ben je ingelogd, dan verdwijnt je naam daaruit als je je account wist. Een zaal wordt 30 dagen na het laatste gebruik gewist.
privacy_server_title = De server
privacy_server = De server ziet je IP-adres als je hem gebruikt. Tegen misbruik bewaart hij een hash van het adres, voor korte tijd en bij elke online partij die je start. Het hostingbedrijf kan adressen vastleggen. De pagina’s plaatsen alleen cookies voor het inloggen, de beveiliging van formulieren en de taal. Er wordt niets verkocht of doorgegeven.
privacy_contact = Contact
