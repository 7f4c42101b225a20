### Swedish (Svenska). Model-made, and not yet read by a native speaker.
###
### Address: "du". Quotation marks: ”…”. A no-break space comes before % and units, and after "Nivå".
### Colours and names never take the genitive s, as a name may end in one: "målet för Blå".
###
### Terms: Chinese Checkers = Kinaschack; Diamond = Diamant; a game played = parti; the program = spel; marble = kula;
### piece = pjäs (also where both are meant); hole = hål; square, cell = ruta; point of the star = spets;
### hop = hopp; step = steg; chain = kedja; ladder = stege; target = mål; home (finished) = i mål; camp = starthörn;
### move = drag; turn = tur; round = runda; seat, place = plats; rank = placering; ranked = rankat;
### unranked = orankat; review = analys; rating = styrka; streak = svit; level = nivå (Lätt, Normal, Expert);
### puzzle = pussel; crossing = solo; hint = tips; draw = oavgjort; anti-block rule = antiblockregeln;
### sealed off = instängd; leaderboard = topplista; Settings = Alternativ; backup = backup; Restore = Återställ;
### recovery code = reservkod.

## The language itself

language_name = Svenska
language_font = Inter
language_games = halma star ugolki diamond
thousands_mark = { "\u00A0" }
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } och { $last }

## Names

game_halma = Halma
game_star = Kinaschack
game_ugolki = Ugolki
game_diamond = Diamant
board_size = { $side }×{ $side }
board_players = { $players } spelare
board_pieces = { $pieces } pjäser
variant = { $game }, { $board }
player_person = Person
level_easy = Lätt
level_normal = Normal
level_expert = Expert
level_number = Nivå { $number }
colour_pink = Rosa
colour_jade = Jade
colour_orange = Orange
colour_blue = Blå
colour_pearl = Pärla
colour_violet = Lila
colour_amber = Bärnsten
rule_long = Långa hopp
rule_fifteen = 15 kulor
rule_six = Kort parti
rule_closed = Stängda spetsar
rule_lock = Stanna i mål
rule_noblock = Ingen blockad
rule_even = Lika många drag
rule_places = Spela klart
rule_teams = Lag
points = { $points } poäng

## Why a record or a position cannot be read

error_file_missing = filen finns inte
error_file_forbidden = du har inte behörighet att läsa den
error_file_is_folder = det är en mapp, inte en fil
error_file_unreadable = systemet kunde inte läsa den
error_too_large = filen är över 1 MiB, för stor för att vara ett parti
error_file_over_limit = den är över { $mebibytes } MiB
error_empty = filen är tom
error_no_variant = taggen Variant saknas: en partifil börjar med en rad som [Variant "star2"]
error_line = rad { $line }: { $reason }
error_moves_before_tags = dragen ”{ $text }” står före taggarna
error_unclosed_comment = ”{ $text }” inleder en kommentar som inte avslutas med ”{ "}" }”
error_not_a_tag = ”{ $text }” är ingen tagg: skriv den som [Namn "värde"]
error_tag_after_moves = taggen { $tag } står efter dragen: en fil innehåller ett parti, med taggarna först
error_tags_disagree = i taggen { $tag } står det ”{ $text }”, men på rad { $first_line } står det ”{ $first_text }”
error_player_count = ”{ $text }” anger { $found } spelare, men { $variant } har { $seats } platser
error_not_a_seed = ”{ $text }” är inget startvärde: använd ett heltal från 0 till { $most }
error_not_a_position = ”{ $text }” är ingen ställning: { $reason }
error_unclosed_variation = ”{ $text }” inleder en variant som inte avslutas med ”)”
error_unopened_variation = ”{ $text }” avslutar ingen variant
error_follows_no_move = ”{ $text }” måste stå efter ett drag
error_not_a_mark = ”{ $text }” är inget värderingstecken: använd !, ?, !!, ??, !? eller ?!
error_second_mark = ”{ $text }” är ett andra värderingstecken, men ett drag kan bara ha ett
error_too_deep = ”{ $text }” är en undervariant för mycket: varianter kan ha högst { $most } nivåer
error_too_many_variation_moves = ”{ $text }” är ett drag för mycket: varianterna har högst { $most } drag sammanlagt
error_too_many_moves = ”{ $text }” är ett drag för mycket: ett parti har högst { $most } drag
error_wrong_round = ”{ $text }” är fel nummer på rundan: dragen före leder till runda { $round }
error_result_before_end = ”{ $text }” är ett resultat, men det står mer efter det
error_resigner_not_seated = ”{ $text }” kan inte ge upp: den platsen finns inte i partiet
error_resigned_after_end = ”{ $text }” kan inte ge upp: dragen har redan avslutat partiet
error_not_a_result = ”{ $text }” är inget resultat: använd bokstaven för en plats, draw eller *
error_result_is_win = ”{ $text }” är inte resultatet: { $seat } har vunnit
error_result_is_open = ”{ $text }” är inte resultatet: partiet är inte slut
error_result_is_draw = ”{ $text }” är inte resultatet: partiet är oavgjort
error_result_is_resignation = ”{ $text }” är inte resultatet: någon gav upp, och partiet slutade utan vinnare
error_not_a_move = ”{ $text }” är inget drag: skriv ”-” eller ”:” mellan rutorna
error_unknown_cell = ”{ $text }” är inget drag: { $variant } har ingen ruta ”{ $cell }”
error_illegal_move = ”{ $text }” är inte tillåtet för { $colour }: { $reason }
error_no_hop = det finns inget hopp från { $from } till { $to }
error_game_over = partiet är slut
error_no_piece = det står ingen pjäs på { $from }
error_not_your_piece = pjäsen på { $from } tillhör någon annan
error_goes_nowhere = ett drag måste sluta på en annan ruta
error_occupied = { $to } är upptagen
error_unreachable = ingen kedja av hopp når { $to }
error_returns_to_camp = en pjäs som har lämnat sitt starthörn får inte avsluta ett drag där
error_must_leave_camp = en pjäs som kan lämna sitt starthörn måste göra det
error_position_parts = en ställning har tre delar (raderna, vems tur det är och rundan), inte { $found }
error_row_count = { $variant } har { $expected } rader, inte { $found }
error_row_length =
    { $expected ->
        [one] rad { $row } uppifrån ska ha { $expected } ruta, inte { $found }
       *[other] rad { $row } uppifrån ska ha { $expected } rutor, inte { $found }
    }
error_row_symbol = på rad { $row } uppifrån står { $symbol }, som varken är ett tal eller en plats i partiet
error_army_size = plats { $seat } har { $found } pjäser, men ska ha 1 till { $most }
error_turn = ”{ $text }” är ingen plats i partiet och kan därför inte stå på tur
error_round = ”{ $text }” är ingen runda: använd ett heltal från 1 och uppåt
error_unknown_variant = ”{ $text }” är ingen variant: använd { $choices }
error_unknown_seat = ”{ $text }” är ingen plats: använd { $choices }
error_unknown_level = ”{ $text }” är ingen nivå: använd { $choices }
error_unknown_player = ”{ $text }” är ingen spelare: använd { $choices }
error_unknown_rule = ”{ $text }” är ingen husregel: använd { $choices }
error_unsuited_rule = { $variant } kan inte spelas med husregeln ”{ $rule }”
error_clashing_rules = husreglerna ”{ $first }” och ”{ $second }” går inte ihop
error_finished = ”{ $text }” är ingen lista över dem som är i mål: den ska nämna varje plats utan pjäser en gång, och inga andra
error_locked = med husregeln ”lock” måste en pjäs i sitt mål stanna där
error_closed = med husregeln ”closed” får ett drag inte sluta i en spets som varken är start eller mål
error_choices = { $first } eller { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma och Kinaschack, mot datorn eller med vänner.
page_loading = Laddar…
page_loading_share = Laddar… { $percent } %
page_loaded = Lägger ut kulorna…
page_game = Länken öppnar ett parti.
page_invitation = Du är inbjuden till ett parti online.
page_room_invitation = Du är inbjuden till ett klubbrum.
page_no_script = Spelet behöver JavaScript. Tillåt det för den här webbplatsen och ladda om sidan.
page_download = Spelet gick inte att hämta
page_download_advice = Kontrollera anslutningen och försök igen. Dina sparade partier finns kvar.
page_no_wasm = Webbläsaren kan inte köra spelet
page_no_wasm_advice = Spelet behöver WebAssembly, som är avstängt eller för gammalt här. Prova en nyare webbläsare.
page_no_webgl = Webbläsaren kan inte visa spelet
page_no_webgl_advice = Spelet behöver WebGL 2. Slå på grafikacceleration i inställningarna, eller prova en annan webbläsare.
page_graphics_lost = Grafiken avbröts
page_graphics_lost_advice = Webbläsaren har startat om grafiken. Partier sparas efter varje drag, så du kan spela vidare.
page_crash = Något gick fel
page_crash_advice = Spelet har stannat. Partier sparas efter varje drag, så du kan spela vidare.
page_back_to_game = Åter till spelet
page_details = Detaljer
page_window_blocked = Webbläsaren har blockerat det nya fönstret. Öppna sidan härifrån.
page_install_offer = Installera spelet, så startar du det med ett tryck, även utan internet.
page_at_risk = Safari raderar dina partier om du är borta en vecka.
page_keep = Skydda dem
page_keep_title = Skydda dina partier
page_keep_back_up = Spara en backup. Den innehåller dina partier, dina poäng och din svit. Den som har den kan spela i ditt namn online, så behåll den för dig själv.
page_keep_save = Spara en backup
page_keep_home_screen = Tryck på ”Dela” och sedan på ”Lägg till på hemskärmen”. Safari låter ett installerat spel vara i fred.
page_keep_dock = Välj ”Lägg till i Dock” i menyn ”Arkiv”. Safari låter ett installerat spel vara i fred.
page_keep_restore = Öppna det installerade spelet. Det frågar efter backupen och för över allt.
page_bring_games = Har du spelat i Safari? Hämta hit dina partier med backupen som du sparade där.
page_install = Installera
page_update_ready = En ny version är klar.
page_update = Uppdatera
page_not_now = Inte nu
page_paste_here = Klistra in här
page_copy_by_hand = Webbläsaren ville inte kopiera länken. Kopiera den härifrån.

## The server's pages

site_name = Halma & Kinaschack
site_title = { $page } · { site_name }
site_play = Spela
site_leaderboard = Topplista
site_account = Konto
site_wins =
    { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }

site_points_for_winning = Poäng för att slå datorn: { $levels }.
site_level_points = { $points } för { $level }
site_boards = Bräden
site_overall = Totalt
site_nobody_has_won = Ingen har vunnit här än. Bli först!
site_column_rank = Plats
site_column_player = Spelare och bästa vinst
site_column_points = Poäng
site_you = Du
site_best_win = { $level } på { $moves } drag
site_pages = Sidor
site_previous = Förra
site_next = Nästa
site_page_of = Sida { $page } av { $pages }
site_sign_in_for_rank = Logga in och se din placering

site_sign_in = Logga in
site_player_name = Namn
site_name_hint = Alla kan se det. Högst { $most } tecken.
site_password = Lösenord
site_password_hint = Minst { $least } tecken.
site_show_password = Visa lösenord
site_hide_password = Dölj lösenord
site_repeat_password = Skriv det en gång till (valfritt)
site_new_here = Ny här?
site_have_account = Har du ett konto?
site_create_an_account = Skapa ett konto
site_create_account = Skapa konto
site_create_from_game = Ny här? Skapa ett konto från spelet.

site_enter_code = Skriv koden som spelet visar.
site_code = Kod
site_continue = Fortsätt
site_compare_code = Fortsätt bara om ditt eget spel visar den här koden.
site_confirm_code = Bekräfta koden
site_will_sign_in_as = Spelet loggas in som { $name }
site_not_you = Inte du?
site_use_another_account = Använd ett annat konto
site_confirm = Bekräfta
site_deny = Neka
site_signed_in = Du är inloggad
site_welcome = Välkommen, { $name }
site_back_to_game = Stäng sidan och gå tillbaka till spelet. Det skickar dina vinster av sig självt.
site_denied = Inloggning nekad
site_denied_hint = Spelet loggades inte in. Du kan stänga sidan.

site_save_recovery_code = Spara din reservkod
site_save_recovery_code_hint = Den är enda vägen in om du glömmer ditt lösenord, och den visas bara den här gången.
site_forgot_password = Glömt lösenordet?
site_remember_password = Kom du på det ändå?
site_reset_your_password = Återställ lösenordet
site_recovery_code = Reservkod
site_recovery_code_hint = De 20 bokstäverna som du fick att spara.
site_reset_password = Återställ
site_get_recovery_code =
    { $has_code ->
        [yes] Förnya din reservkod
       *[no] Skaffa en reservkod
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Med en reservkod återställer du ett glömt lösenord. Skapar du en ny slutar den gamla att gälla.
       *[no] Du har ingen än. Utan den går ett glömt lösenord inte att återställa.
    }
site_make_recovery_code = Skapa en kod

site_your_account = Ditt konto
site_games_account = Spelets konto är { $name }
site_browser_has_other = Webbläsaren är inloggad på ett annat konto. Logga in här för att byta till spelets.
site_browser_has_none = Webbläsaren är inte inloggad på det än.
site_standing = Plats { $rank } · { $points } · { $wins }
site_no_wins = Inga vinster än. Slå datorn så får du poäng.
site_sign_out = Logga ut i webbläsaren
site_sign_out_everywhere = Logga ut överallt
site_sign_out_hint = Spel som loggades in från den här webbläsaren loggas också ut.
site_signed_out = Webbläsaren är utloggad, liksom de spel som loggades in från den.
site_signed_out_everywhere = Alla spel och webbläsare är utloggade.
site_change_your_name = Byt namn
site_new_name = Nytt namn
site_change_name = Byt namn
site_renamed = Namnet är bytt. Logga in med det nya från och med nu.
site_change_your_password = Byt lösenord
site_change_password_hint = Dina spel och andra webbläsare loggas ut, och du får en ny reservkod.
site_your_password = Ditt lösenord
site_current_password = Nuvarande lösenord
site_new_password = Nytt lösenord
site_change_password = Byt lösenord
site_password_changed = Lösenordet är bytt. Dina spel måste logga in igen, och tidigare reservkoder gäller inte längre.
site_delete_your_account = Radera ditt konto
site_delete_hint = Ditt namn, dina vinster och din placering försvinner för gott. Poängen på dina enheter finns kvar.
site_delete_account = Radera konto
site_deleted = Kontot och dess vinster är raderade.

site_trouble = Det gick inte
site_not_found = Här finns inget
site_to_leaderboard = Till topplistan
site_no_such_page = Det finns ingen sida på den här adressen. Den kan vara felskriven eller gammal.
site_wrong_method = Adressen går inte att öppna på det sättet.
site_bad_address = En del av adressen är felskriven eller avklippt.
site_unknown_board = Det finns inget bräde som heter ”{ $name }”.
site_page_size = En sida visar 1 till { $most } spelare. Ändra ”per_page” i adressen.
site_bad_form = Formuläret gick inte att läsa. Gå tillbaka, ladda om det och försök igen.
site_form_cut_off = Hela formuläret kom inte fram. Kontrollera anslutningen och försök igen.
site_form_too_large = Formuläret innehåller alldeles för mycket text. Gå tillbaka och korta den.
site_stale_form = Formuläret var för gammalt, eller så är kakor blockerade. Inget ändrades. Försök igen.
site_busy = För många loggar in just nu. Försök igen om en stund.
site_database_busy = Servern är upptagen. Försök igen om en stund.
site_fault = Det har blivit fel på servern. Försök igen senare.
site_sign_in_first = Logga in först.
site_name_empty = Välj ett namn.
site_name_too_long = Ett namn får ha högst { $most } tecken, och det här har { $length }.
site_name_invisible = Namnet innehåller ett osynligt tecken, { $number }. Skriv namnet på nytt.
site_name_not_in_font = Spelet kan inte visa ”{ $symbol }” ({ $number }). Det har latinska, grekiska, kyrilliska och koreanska bokstäver och de vanliga kinesiska och japanska tecknen.
site_name_taken = Namnet är upptaget. Välj ett annat, eller logga in om det är ditt.
site_unknown_name = Inget konto har det namnet.
site_unknown_account = Spelets konto finns inte längre på den här servern. Logga in igen från spelet.
site_password_length = Ett lösenord ska ha { $least } till { $most } tecken.
site_passwords_differ = Lösenorden är olika. Skriv dem igen.
site_wrong_password = Lösenordet är fel.
site_wrong_recovery_code = Det är inte kontots reservkod. Bara den nyaste gäller.
site_bad_code = En kod består av åtta konsonanter, till exempel BCDF-GHJK.
site_unknown_code = Koden är felskriven, använd eller för gammal. Kontrollera den, eller hämta en ny i spelet.
site_too_many_codes = För många felaktiga koder.
site_too_many_accounts = För många nya konton från den här adressen.
site_too_many_sign_ins = För många försök att logga in från den här adressen.
site_too_many_passwords = För många felaktiga lösenord.
site_too_many_passwords_for_account = För många felaktiga lösenord för det här kontot.
site_too_many_recovery_codes = För många felaktiga reservkoder.
site_try_again =
    { $minutes ->
        [one] Försök igen om en minut.
       *[other] Försök igen om { $minutes } minuter.
    }

## Files and storage

file_damaged = { $what } har skadats, så spelet fortsätter utan den filen. Inget annat har gått förlorat. Ifall den går att laga finns den kvar som { $kept } i { $place }.
file_newer = { $what } kommer från en nyare version av spelet. Filen finns kvar som { $kept } i { $place }. Vill du använda den, uppdatera spelet och döp om den till { $file }.
storage_failed = Partier och inställningar går inte att spara i { $place }: { $why }. Du kan spela ändå, och spelet fortsätter att försöka så länge det är öppet.
storage_unreadable = En del av det som är sparat i { $place } går inte att öppna: { $why }. Det lämnas som det är, och spelet fortsätter utan det.
storage_full = lagringen är full
storage_blocked = lagringen är blockerad
this_browser = den här webbläsaren
file_kind_records = Partifiler
file_kind_all = Alla filer
no_file_dialog = systemet har inget fönster för att välja filer (på Linux: installera xdg-desktop-portal eller zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Helskärm, eller tillbaka till fönster
file_window = Uppgiften om fönstrets storlek
desktop_no_graphics = Spelet kan inte starta, eftersom det inte hittar någon grafikdrivrutin som fungerar. Det behöver { $needs }. Installera eller uppdatera drivrutinen för ditt grafikkort och försök igen.
desktop_graphics_of_windows = Direct3D 12 eller Vulkan
desktop_no_window = Spelet kan inte starta, eftersom det inte kunde öppna något fönster.
app_crash = Något gick fel och spelet har stannat. Partier sparas efter varje drag, så du kan starta det igen och spela vidare.
desktop_log_kept = Detaljerna finns i { $place }
desktop_log_not_kept = Detaljerna gick inte att spara i { $place }: { $why }.

## Trouble with the server

server_no_connection = Topplistan går inte att nå. Kontrollera anslutningen.
server_host_error = Topplistan går inte att nå: dess webbvärd svarade med fel { $status }.
server_foreign_page = Topplistan går inte att nå: en webbsida svarade i stället. Om nätverket har en inloggningssida, gå dit först.
server_no_leaderboard = Det finns ingen topplista på den här adressen.
server_code_denied = Koden nekades i webbläsaren.
server_code_expired = Koden har gått ut.
server_busy = Topplistan är upptagen. Försök igen om några minuter.
server_error = Något gick fel hos topplistan. Försök igen senare.
server_refusal = Servern har nekat begäran. Den kan kräva en nyare version av spelet.
win_unchecked = Servern har en annan version av datorspelaren eller reglerna och kan inte spela upp partiet.
win_refused = Partiet klarade inte serverns kontroll.

## Phones

no_file_chooser = enheten har ingen app för att välja filer
file_not_written = systemet kunde inte skriva filen

## Controls

ok = OK
back = Tillbaka
close = Stäng
cancel = Avbryt
try_again = Försök igen
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, knapp.
spoken_slider = { $words }, reglage, { $value } av { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, på.
       *[no] { $words }, av.
    }

## The board

board_name = Bräde. Välj med piltangenterna, flytta med Enter
board_name_editable = Bräde. Välj med piltangenterna, sätt ut eller ta bort med Enter
whole_board = Hela brädet
leave_board = Lämna brädet
dismiss = Dölj
moved_out_of_view = { $colour } flyttade från { $from } till { $to }, utanför bild.
cell_yours =
    { $game ->
        [star] din kula
       *[halma] din pjäs
    }
cell_piece =
    { $game ->
        [star] kula, { $colour }
       *[halma] pjäs, { $colour }
    }
cell_empty = tomt
cell_at_best = som bäst { $progress }
cell_in_target = i målet
way_step = ett steg
way_unmarked = inte markerat
hops = { $hops } hopp
gain_none = åt sidan
gain_forward = { $gain } framåt
gain_back = { $loss } bakåt

## A game in words

seat_name =
    { $you ->
        [yes] Du
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Din tur
       *[no] { $colour } på tur
    }
thinking = { $colour } tänker
moving = { $colour } flyttar
you_are_moving = Du flyttar
replay_move = Visa igen hur { $colour } flyttade senast, { $route }
draw = Oavgjort
game_over = Slutspelat
wins = { $colour } vinner
played_by_computer = { $colour } är datorn ({ $level }).
team_wins = Lag { $colour } vinner
partners_win = { $colour } och { $partner } vinner
nth =
    { $place ->
        [1] 1:a
        [2] 2:a
       *[other] { $place }:e
    }
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Du kom på { $place } plats.
       *[no] { $colour } kom på { $place } plats.
    }
finished_before_partner =
    { $you ->
        [yes] Du är i mål. Nu hänger det på { $partner }.
       *[no] { $colour } är i mål. Nu hänger det på { $partner }.
    }
finished_by_anti_block = Målet var fullt, och enligt antiblockregeln räknas även andra färger.
partner_is_home = I mål
reason_partners = Både { $colour } och { $partner } är i mål.
you_win =
    { $heading ->
        [yes] Du vann!
       *[no] Du vann
    }
across =
    { $heading ->
        [yes] Framme!
       *[no] Framme
    }
reason_draw = Runda { $round } slutade utan vinnare.
reason_both_arrived = Båda kom i mål i samma runda.
reason_in_camp =
    { $you ->
        [yes] Du hade en pjäs i ditt starthörn när runda { $round } tog slut.
       *[no] { $colour } hade en pjäs i sitt starthörn när runda { $round } tog slut.
    }
reason_both_in_camp = Båda hade en pjäs i sitt starthörn när runda { $round } tog slut.
reason_more_in_target = Efter runda { $round } räknades pjäserna i målen: { $most } mot { $fewest }.
reason_as_many_in_target = Efter runda { $round } räknades pjäserna i målen: { $most } var.
reason_resigned =
    { $you ->
        [yes] Du gav upp.
       *[no] { $colour } gav upp.
    }
reason_filled =
    { $you ->
        [yes] Du fyllde målet.
       *[no] { $colour } fyllde målet.
    }
reason_filled_in =
    { $you ->
        [yes] Du fyllde målet på { $moves } drag.
       *[no] { $colour } fyllde målet på { $moves } drag.
    }
reason_anti_block =
    { $you ->
        [yes] Ditt mål är fullt. Enligt antiblockregeln räknas även de andra färgerna i det.
       *[no] Målet för { $colour } är fullt. Enligt antiblockregeln räknas även de andra färgerna i det.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] Den inringade kulan på { $cells } räknades.
               *[other] De inringade kulorna på { $cells } räknades.
            }
       *[halma]
            { $count ->
                [one] Den inringade pjäsen på { $cells } räknades.
               *[other] De inringade pjäserna på { $cells } räknades.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] Det inringade hålet { $cells } är instängt och räknades också.
               *[other] De inringade hålen { $cells } är instängda och räknades också.
            }
       *[halma]
            { $count ->
                [one] Den inringade rutan { $cells } är instängd och räknades också.
               *[other] De inringade rutorna { $cells } är instängda och räknades också.
            }
    }
reason_stuck =
    { $you ->
        [yes] Du kan inte flytta.
       *[no] { $colour } kan inte flytta.
    }
round = Runda { $round }
from_to = { $from } till { $to }
moved =
    { $you ->
        [yes] Du flyttade från { $route }.
       *[no] { $colour } flyttade från { $route }.
    }
moves = { $moves } drag
nothing = inget
army = { $name }: { $cells }.
board_read_out = Runda { $round }. { $armies } Kvar att fylla: { $open }.
camp_rule_return = Hörnregeln: en pjäs som har lämnat sitt starthörn får inte stanna där igen.
camp_rule_leave = Hörnregeln: pjäsen kan lämna sitt starthörn, så draget måste sluta utanför.
refused_by_closed = Stängda spetsar: ett drag får gå genom en annan spets på stjärnan, men inte sluta där.
refused_by_lock =
    { $game ->
        [star] Stanna i mål: en kula i sitt mål får bara flytta inom det.
       *[halma] Stanna i mål: en pjäs i sitt mål får bara flytta inom det.
    }
piece_stuck =
    { $game ->
        [star] Den kulan kommer ingenstans.
       *[halma] Den pjäsen kommer ingenstans.
    }
piece_foreign =
    { $game ->
        [star] { $colour } står på tur. Välj en kula som tillhör { $colour }.
       *[halma] { $colour } står på tur. Välj en pjäs som tillhör { $colour }.
    }

## The menu

menu = Meny
new_game = Nytt parti
restart = Börja om
resign = Ge upp
save_as_file = Spara som fil
copy_link = Dela för analys
share_picture = Dela som bild
picture_position = Ställningen
picture_game = Hela partiet
picture_making = Skapar bilden: { $percent } %
picture_ready = Din bild är klar.
picture_not_saved = Bilden sparades inte: { $why }.
picture_not_made = Bilden gick inte att skapa: { $why }.
picture_needs_network = första gången behövs internet
picture_needs_reload = spelet har uppdaterats, så ladda om sidan
picture_failed = enheten kan ha för lite minne
title_screen = Startsida

## Playing

ranked = Rankat
unranked = Orankat
par = Par { $par }
ranked_meaning = En vinst ger poäng, och resultatet påverkar din styrka. Om du ångrar ett drag eller tar ett tips räknas inte partiet längre, så du får en fråga först.
unranked_meaning = Det här partiet ger inga poäng och påverkar inte din styrka. Poäng får du när du spelar ensam mot datorn på en och samma nivå, utan husregler, ångrade drag eller tips.
par_meaning = Par är det minsta kända antalet drag för att ta sig över det här brädet. Hur nära kommer du?
looking_back = Det här är en tidigare ställning.
back_to_present = Till partiet
no_moves_yet = Här kommer dragen att visas. Välj ett för att titta tillbaka.
move_number = Drag { $number }
game_is_over = Partiet är slut
pieces_arrived = { $arrived }/{ $all } i mål
undo = Ångra
redo = Gör om
hint = Tips
hint_is = Tips: { $route }.
hint_piece =
    { $game ->
        [star] Tips: flytta kulan på { $cell }.
       *[halma] Tips: flytta pjäsen på { $cell }.
    }
again = Igen
rematch = Revansch
see_the_board = Se brädet
end_game = Avsluta
next_game_unblocked = Med ”Ingen blockad”
skip_to_end = Till slutet
send_link = Skicka
copy_move = Kopiera
paste_link = Klistra in
send_result = Skicka resultat
advice_send_link = skicka länken
evening_tally = Vinster i kväll
tally_of = { $name }: { $wins }
player_by_link = Via länk
hand_over_advice = Varje färg kan lämnas över till datorn eller någon annan, och tas tillbaka när som helst.
hand_over_question = Byta spelare?
hand_over = Byt
let_computer_play = Låt datorn ta över
leaving_upshot =
    { $has_winner ->
        [yes] Om du ger upp tar partiet slut för alla. Datorn kan spela den här färgen i stället.
       *[no] Om du ger upp tar partiet slut för alla, utan vinnare. Datorn kan spela den här färgen i stället.
    }
tip_goal =
    { $game ->
        [star] Flytta alla dina kulor hit. Börja med den som lyser.
       *[halma] Flytta alla dina pjäser till det här hörnet. Börja med den som lyser.
    }
tip_zoom = Dra isär två fingrar på brädet för att zooma in.
advice_pick_piece =
    { $game ->
        [star] välj en kula
       *[halma] välj en pjäs
    }
advice_pick_destination =
    { $game ->
        [star] välj ett gult hål
       *[halma] välj en gul ruta
    }
advice_tap_again = tryck en gång till
advice_finding_hint = letar efter tips
advice_hint_again = Tips igen visar draget
advice_hint_shown = ett bra drag visas
advice_anti_block = antiblockregeln gäller
turn_skipped =
    { $you ->
        [yes] Du kan inte flytta och får stå över.
       *[no] { $colour } kan inte flytta och får stå över.
    }
anti_block_ahead =
    { $game ->
        [star] Från runda { $round } gäller antiblockregeln: du vinner också om ditt mål är fullt och minst en kula i det är din.
       *[halma] Från runda { $round } gäller antiblockregeln: du vinner också om ditt mål är fullt och minst en pjäs i det är din.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Sista draget! Flytta ut den inringade pjäsen ur ditt hörn, annars förlorar du.
               *[other] Du har { $turns } drag på dig att få ut de inringade pjäserna ur ditt hörn, annars förlorar du.
            }
       *[no] { $colour } måste tömma starthörnet på { $turns } drag för att inte förlora.
    }
deadline_missed =
    { $you ->
        [yes] Du har en pjäs i ditt starthörn och inget drag kvar att flytta den med.
       *[no] { $colour } har en pjäs i sitt starthörn och inget drag kvar att flytta den med.
    }
deadline_count =
    { $rounds ->
        [one] { $rounds } runda kvar. Sedan vinner den som har flest pjäser i mål.
       *[other] { $rounds } rundor kvar. Sedan vinner den som har flest pjäser i mål.
    }
round_of = Runda { $round } av { $last }
return_to_camp_question = Flytta tillbaka till ditt hörn?
return_to_camp_upshot = Från runda { $round } förlorar du om du har en pjäs i ditt starthörn.
move_anyway = Flytta dit
last_answer =
    { $you ->
        [yes] Du har ett sista drag, så att båda får lika många. Fyller du också ditt mål blir det oavgjort.
       *[no] { $colour } har ett sista drag, så att båda får lika många. Fylls det målet också blir det oavgjort.
    }
full_too_early =
    { $you ->
        [yes] Ditt mål är fullt, men en annan färg står i det. Det ger vinst först från runda { $round }, så håll det fullt.
       *[no] Målet för { $colour } är fullt, men en annan färg står i det. Det ger vinst först från runda { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] Resten av ditt mål är instängt. Det ger dig vinsten från runda { $round }.
       *[no] Resten av målet för { $colour } är instängt. Det ger { $colour } vinsten från runda { $round }.
    }
blocking =
    { $yours ->
        [yes] Din pjäs blockerar målet för { $colour }.
       *[no]
            { $your_target ->
                [yes] { $blocker } har en pjäs som blockerar ditt mål.
               *[no] { $blocker } har en pjäs som blockerar målet för { $colour }.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Flytta ut den, eller ge upp.
       *[no] Lämna en väg ut, så flyttar den sig.
    }
game_too_long = Partiet har nått { $most } drag, och längre får det inte bli. Ångra några drag, eller börja ett nytt parti.
opponents_title = Motståndare
players_title = Spelare
opponents = { $opponents } motståndare
leaves_people_out =
    { $people ->
        [one] { $people } plats för lite
       *[other] { $people } platser för få
    }
star2_detail = En mot en
three_seats_detail = Ett lopp för tre
star4_detail = Två par möts i kors
star6_detail = Hela stjärnan
level_title = Nivå
level_mixed = Blandat
level_easy_detail = Gör nybörjarfel
level_normal_detail = Tänker några drag framåt
level_expert_detail = Bygger långa kedjor, slösar inga drag
level_1_detail = För små barn och första partiet
level_3_detail = Planerar lite, missar mycket
level_4_detail = Missar en del långa kedjor
level_6_detail = Börjar planera kedjor
level_7_detail = Planerar kedjor, men missar några
level_8_detail = Undviker att ge dig kedjor
level_9_detail = Missar ingenting
all_levels = Alla tio nivåer
level_suggested = Förslag: { $level }
level_suggested_detail = Förslag: du vinner ungefär hälften
level_suits = På den här nivån bör du vinna ungefär hälften.
level_would_suit = Mot { $level } skulle det bli jämnt.
try_level = Prova { $level }
margin_none = Jämnare kunde det inte bli.
margin_ahead =
    { $moves ->
        [one] Försprånget var ungefär ett drag.
       *[other] Försprånget var ungefär { $moves } drag.
    }
margin_behind =
    { $moves ->
        [one] Du låg ungefär ett drag efter.
       *[other] Du låg ungefär { $moves } drag efter.
    }
rating_is = Styrka
rating_guess = Styrka, preliminär
rating_rose = Styrka (+{ $change })
rating_fell = Styrka (–{ $change })
restart_question = Nytt parti?
restart_upshot = Partiet på brädet finns kvar under Partier.
start_again = Börja om
resign_question =
    { $you ->
        [yes] Ge upp?
       *[no] Ska { $colour } ge upp?
    }
resign_upshot = Motståndaren vinner.
undo_question = Ångra ditt drag?
hint_question = Vill du ha ett tips?
show_hint = Visa tips
unrank_upshot = Partiet blir orankat, och en vinst ger inga poäng.
undo_after_end_upshot = Resultatet står fast. Du spelar vidare i en orankad kopia av partiet.
crossing_hint_upshot = Då kan det här solot inte bli ditt rekord.

## How to play

how_to_play = Spelregler
game = Spel
help_goal = Spelets mål
help_goal_halma = Flytta alla dina pjäser från ditt starthörn till hörnet mitt emot, ditt mål. Den som först fyller sitt mål vinner. Du flyttar en pjäs varje tur, och ingen slås någonsin ut.
help_step = Steg
help_step_halma = En pjäs kan ta ett steg till vilken tom ruta som helst intill: rakt eller snett, framåt eller bakåt. Välj en pjäs, så blir alla rutor den kan nå gula.
help_hop = Hopp
help_hop_halma = Den kan också hoppa över en granne, oavsett färg, till den tomma rutan rakt bakom. Därifrån får den hoppa vidare, byta riktning och stanna efter vilket hopp som helst. Ett drag är ett steg eller hopp, aldrig både och.
help_camp_rule = Hörnregeln
help_camp_rule_halma = En pjäs som har lämnat ditt starthörn får passera genom det, men inte stanna där. En pjäs som står kvar måste avsluta sitt drag utanför om den kan. Kan den inte det får den flytta inom hörnet.
help_no_move = Inget drag
help_no_move_halma = Du får inte passa. Med två spelare förlorar den som inte kan flytta. Med fyra får den stå över.
help_anti_block_rule = Antiblockregeln
help_anti_block_rule_halma = Den här regeln har vi lagt till för de större brädena, där en långsam pjäs kan bli instängd i sitt hörn. Från runda 50 på 10×10, 80 på 16×16 och 60 med fyra spelare vinner du också när ditt mål är fullt och minst en pjäs i det är din. På 8×8 finns ingen sådan regel: en pjäs som står kvar i sitt starthörn blockerar tills den flyttas.
help_build_ladders = Bygg stegar
help_build_ladders_text = En stege är en rad pjäser med en lucka mellan varje. En pjäs bakom kan hoppa längs hela stegen i ett enda drag. Dina motståndare kan också använda den, och du kan använda deras.
help_keep_together = Håll ihop
help_keep_together_text = En pjäs utan grannar har inget att hoppa över och kryper fram. Gå fram på led, och låt de bakre pjäserna hoppa igenom och ta täten.
help_leave_home_early = Lämna hörnet tidigt
help_leave_home_early_text = Det är din sista pjäs som avgör loppet, inte din första. Få ut de bakre medan de fortfarande har något att hoppa över.
help_fill_the_target_from_the_back = Fyll målet inifrån
help_fill_the_target_from_the_back_text = Skicka de första pjäserna längst in. Om de stannar vid ingången kostar det drag att flytta undan dem.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, kirurg i Boston, uppfann spelet 1883 för ett bräde med 16 gånger 16 rutor. På de mindre brädena går loppet fortare.
help_name = Namnet
help_name_halma = Halma är grekiska för ”hopp”. Spelets mest kända ättling flyttade samma hopp till en stjärna: Kinaschack, som också kallas stjärnhalma.
help_rules = Reglerna
help_strategy = Strategi
help_history = Historia
help_goal_star = Flytta dina tio kulor till stjärnans spets mitt emot, ditt mål, som har en streckad ring. Den som först fyller sitt mål vinner. Turen går medsols, en kula i taget, och ingen slås någonsin ut.
help_step_star = En kula kan ta ett steg till något av de sex hålen intill, om det är tomt. Den får passera och stanna i alla stjärnans spetsar. Välj en kula, så blir alla hål den kan nå gula.
help_hop_star = Den kan också hoppa över en granne, oavsett färg, till det tomma hålet rakt bakom. Därifrån får den hoppa vidare, byta riktning och stanna efter vilket hopp som helst. Ett drag är ett steg eller hopp, aldrig både och.
help_anti_block_rule_star = En kula som blir kvar vid starten kan inte förstöra partiet. Från runda 30 vinner du också när alla tio hål i ditt mål är fyllda och minst en kula där är din.
help_no_move_star = Du får inte passa, men om du inte kan flytta får du stå över.
help_draw = Oavgjort
help_draw_star = Om ingen har vunnit efter runda 300 blir partiet oavgjort.
help_child_of_halma = Ett barn till Halma
help_child_of_halma_star = Spelet på stjärnan härstammar från Halma, som George Howard Monks uppfann i Boston 1883 och döpte efter det grekiska ordet för ”hopp”.
help_neither_chinese_nor_checkers = Varken Kina eller schack
help_neither_chinese_nor_checkers_star = Spelet dök först upp i Tyskland, där det fortfarande heter Sternhalma, ”stjärnhalma”. Kina kom in i namnet senare, när amerikanska leksakshandlare kallade det Chinese Checkers.
help_goal_ugolki = Flytta alla dina pjäser från ditt starthörn till hörnet mitt emot, ditt mål. Du flyttar en pjäs varje tur, och ingen slås någonsin ut. Du kan spela med 9, 10 eller 12 pjäser.
help_step_ugolki = En pjäs kan ta ett steg till en tom ruta intill: framåt, bakåt eller åt sidan, men aldrig snett.
help_hop_ugolki = Den kan också hoppa över en granne, oavsett färg, till den tomma rutan rakt bakom. Därifrån får den hoppa vidare och byta riktning, men aldrig snett.
help_last_answer = Sista draget
help_last_answer_ugolki = Om den första spelaren fyller sitt mål har den andra ett drag kvar, så att båda får lika många. Fylls då även det andra målet blir det oavgjort.
help_leave_camp = Ut senast runda 40
help_leave_camp_ugolki = Från slutet av runda 40 förlorar den som har en pjäs i sitt eget starthörn. Har båda det blir det oavgjort. Från runda 30 är de pjäserna inringade.
help_count = Räkning efter runda 80
help_count_ugolki = Om ingen har vunnit efter runda 80 vinner den som har flest pjäser i mål. Lika många ger oavgjort.
help_little_corners = Små hörn
help_little_corners_ugolki = Ugolki betyder ”små hörn” på ryska. Det är Halma som det spelas i Ryssland och grannländerna, och kräver bara ett schackbräde och dambrickor.
help_goal_diamond = Flytta dina tio kulor till den lilla stjärnans motsatta spets, ditt mål. Det är spetsens sex hål och raden med fyra intill, så grannspetsar delar sina hörnhål.
help_small_star = Lilla stjärnan
help_small_star_diamond = I Japan och Korea har stjärnan 73 hål, och spelet kallas Diamant. Vissa utgåvor har en kung. Vi spelar utan, med den stora stjärnans regler.

## The lessons of `assets/lessons.ron`

lesson_step_title = Steg
lesson_step_summary = Ett hål i taget
lesson_step_task_1 = Dina kulor ska till det streckade målet högst upp. Välj kulan och sedan ett gult hål ovanför den.
lesson_step_task_2 = Det var ett steg: ett hål, åt vilket håll som helst. Ta ett till mot målet.
lesson_step_moral = Med steg går det sakta men säkert. Med hopp går det dubbelt så fort.
lesson_hop_title = Hopp
lesson_hop_summary = Över alla grannar
lesson_hop_task_1 = En kula kan hoppa över en granne till det tomma hålet bakom. Hoppa med den nedre över den övre.
lesson_hop_task_2 = Ingen slås ut. Hoppa nu med den som blev efter.
lesson_hop_moral = Du kan hoppa över motståndarnas kulor på precis samma sätt.
lesson_chain_title = Kedja
lesson_chain_summary = Många hopp i ett drag
lesson_chain_task_1 = Efter ett hopp får du hoppa igen, och svänga. Välj den nedersta kulan och skicka den till det översta gula hålet.
lesson_chain_moral = Fyra hopp i ett enda drag. Du får också stanna i vilket gult hål som helst på vägen.
lesson_ladder_title = Bygg en stege
lesson_ladder_summary = Förbered egna kedjor
lesson_ladder_task_1 = Det här är Halma, där du också får gå snett. Flytta den översta pjäsen en ruta upp, i linje med de andra två.
lesson_ladder_task_2 = Pjäs, lucka, pjäs, lucka: det är en stege. Skicka den bakersta pjäsen hela vägen upp.
lesson_ladder_moral = Ett litet steg öppnade en lång väg, och stegen står kvar åt nästa pjäs.
lesson_gift_title = Bjud inte på stegar
lesson_gift_summary = Andra hoppar också över dig
lesson_gift_task_1 = Bärnstens översta pjäs ska just hoppa över din och vidare nedåt. Ta bort den pinnen ur stegen: gå in i ditt mål.
lesson_gift_task_2 = Spela nu för Bärnsten. Kedjan är borta: flytta den översta pjäsen ett steg ner, till rutan där din stod.
lesson_gift_moral = Du vann ett steg, och Bärnsten förlorade en kedja. Se efter före varje drag vad det ger motståndaren.
lesson_straggler_title = Lämna ingen kvar
lesson_straggler_summary = Flytta de bakersta först
lesson_straggler_task_1 = Om de andra fortsätter får den nedersta kulan gå hela vägen. Skicka den uppför stegen medan den står kvar.
lesson_straggler_task_2 = Nu är en annan sist. Flytta den ett steg upp åt vänster, till foten av det som är kvar av stegen.
lesson_straggler_task_3 = Med två hopp är den ikapp den främsta.
lesson_straggler_moral = Partiet är slut när din sista kula är i mål, inte din första. Håll ihop dem.
lesson_camp_title = Hörnregeln
lesson_camp_summary = Halmas enda specialregel
lesson_camp_task_1 = De blå rutorna är ditt starthörn. Välj pjäsen och försök flytta den till en annan blå ruta.
lesson_camp_task_2 = Det går inte: en pjäs som kan lämna hörnet måste göra det, om den flyttas. Ta den till den gula rutan.
lesson_camp_task_3 = Försök nu flytta tillbaka den in i hörnet.
lesson_camp_moral = Det går inte heller: väl ute får en pjäs passera genom sitt starthörn, men aldrig stanna där.
lesson_target_title = Fyll inifrån
lesson_target_summary = I mål utan att slösa drag
lesson_target_task_1 = Fyll det innersta hålet först, medan vägen är fri. Hoppa med den mittersta av de tre sista kulorna ända ut i spetsen.
lesson_target_task_2 = Nu det näst innersta. Kulan till vänster kan hoppa dit.
lesson_target_task_3 = Ingången kommer sist. Kliv in.
lesson_target_moral = Med fullt mål vinner du. Nu kan du allt du behöver.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Aldrig snett, och ut i tid
lesson_ugolki_task_1 = I Ugolki flyttar man aldrig snett. Det är runda 40, den sista för att lämna ditt hörn. Hoppa så långt det går med den inringade blå pjäsen.
lesson_ugolki_task_2 = Spela nu för Bärnsten, som har väntat för länge. Ta ett steg nedåt med den inringade pjäsen.
lesson_ugolki_moral = Pjäsen står kvar i sitt hörn efter runda 40, så Bärnsten förlorar. Det lönar sig aldrig att stanna kvar och blockera.

## Practice

practise = Öva
lessons = Lektioner
lesson_offer = Ny här?
lesson_offer_detail = Lär dig på nio korta lektioner
start_lessons = Börja lektionerna
decline_lessons = Inga lektioner, tack
lesson_number = Lektion { $number } av { $count }
done = klar
not_that_one = Inte den.
leave = Lämna
show_me = Visa mig
skip = Gå vidare
next_lesson = Nästa
play_a_game = Spela
solo_crossing = Solo
solo_crossing_blurb = Ta dina pjäser över brädet på egen hand, på så få drag som möjligt. Par är det minsta kända antalet.
not_crossed = inget rekord än
your_best = ditt rekord { $moves }
your_best_is = Ditt rekord: { $moves }
crossing_not_counted = Bara ett solo som du spelar helt själv, utan tips, kan bli ditt rekord.
clear_best = Radera rekord: { $game }
clear_best_question = Radera ditt rekord?
clear_best_upshot = Ditt solo på { $moves } drag glöms bort, och nästa blir ditt rekord.
clear = Radera
file_progress = Filen med dina lektioner
file_tips = Filen med tips som du har sett
file_unfinished_lessons = Filen med dina påbörjade lektioner
set_up_position = Skapa en ställning
position_how = Välj en färg eller suddet och tryck på brädet. Du kan också dra pjäserna.
position_brush = { $colour }, { $count } av { $most }
eraser = Sudd
position_analyse = Analysera
position_start = Startställning
paste_position = Klistra in ställning
copy_position = Kopiera som text
position_who_moves = Vems tur är det?
position_round_matters = Vissa regler gäller först från en viss runda.
position_which_round = Vilken runda är det?
position_bad_round = Skriv ett tal från 1 till { $last }.
position_choose_level = Välj en nivå för att börja. Det här partiet ger inga poäng.
position_copied = Ställningen är kopierad som text.
position_pasted = Inklistrat: { $board }.
position_not_found = Det du kopierade innehåller ingen ställning.
position_not_taken = Ställningen går inte att klistra in. { $reason }
position_text_wrong = Det finns ett fel i texten: { $why }.
position_possible = Ställningen är klar.
army_missing =
    { $game ->
        [star] { $colour } behöver minst en kula.
       *[halma] { $colour } behöver minst en pjäs.
    }
army_too_large =
    { $game ->
        [star] { $colour } har { $found } kulor, men får bara ha { $most }.
       *[halma] { $colour } har { $found } pjäser, men får bara ha { $most }.
    }
position_over = Partiet är redan slut. { $reason }
position_no_move = { $colour } kan inte flytta här. Låt en annan färg börja.
position_endless = Du kan analysera det här. För att spela behöver { $colour } alla { $most } pjäser, annars tar partiet aldrig slut.
file_unfinished_position = Filen med din påbörjade ställning

## Puzzles

puzzles = Pussel
daily_puzzle = Dagens pussel
daily_blurb = Samma för alla, och svårare från måndag till söndag. Lös det samma dag så håller du din svit.
solve_today = Lös dagens pussel
solved_today = Löst i dag
yesterday_still_counts = Du öppnade gårdagens pussel på rätt dag, så det räknas fortfarande för din svit.
finish_yesterday = Lös gårdagens pussel
streak_days =
    { $days ->
        [0] Ingen svit
        [one] { $days } dag
       *[other] { $days } dagar
    }
streak_is =
    { $days ->
        [one] Din svit är { $days } dag.
       *[other] Din svit är { $days } dagar.
    }
date_span = { $from } – { $to }
earlier_days = Tidigare dagar
later_days = Senare dagar
weekday =
    { $number ->
        [1] mån
        [2] tis
        [3] ons
        [4] tor
        [5] fre
        [6] lör
       *[7] sön
    }
share = Dela
share_result =
    { $hinted ->
        [yes] Dagens Halma-pussel, { $date }: löst på försök { $tries }, med tips.
       *[no] Dagens Halma-pussel, { $date }: löst på försök { $tries }.
    }
share_over_par =
    { $hinted ->
        [yes] Dagens Halma-pussel, { $date }: avklarat, med tips.
       *[no] Dagens Halma-pussel, { $date }: avklarat.
    }
share_streak = { $days } dagar i rad.
line_copied = Ditt resultat är kopierat. Det avslöjar ingenting.
puzzle_course = Kursen
puzzle_course_blurb = Varje serie börjar lätt och slutar svårt. Ta dem i vilken ordning du vill.
puzzles_solved = { $solved } av { $count } lösta
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, löst
       *[no] { $name }
    }
puzzle_place = { $number } av { $count } · svårighet { $grade }
moves_left = { $moves } drag kvar
next_puzzle = Nästa
aim_chain = Längsta kedjan
aim_ladder = Bygg en stege
aim_home = Minst drag
puzzle_being_made = Ställer upp pusslet…
puzzle_chain_task = Hitta den längsta kedjan. Den har { $hops } hopp och kan gå åt vilket håll som helst.
puzzle_chain_solved = Det blev { $hops } hopp, och ingen kedja är längre.
puzzle_chain_missed = Det finns en längre. Försök igen.
puzzle_ladder_task = Bygg en stege, en rad pjäser att hoppa längs, med ett drag. Ta dig sedan framåt på den med minst { $hops } hopp.
puzzle_ladder_solved = Ett litet drag gjorde hela kedjan möjlig.
puzzle_ladder_missed = Det var ingen kedja med { $hops } hopp framåt. Försök igen.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Få alla dina kulor i mål på ett drag.
               *[other] Få alla dina kulor i mål på { $par } drag.
            }
       *[halma]
            { $par ->
                [one] Få alla dina pjäser i mål på ett drag.
               *[other] Få alla dina pjäser i mål på { $par } drag.
            }
    }
puzzle_home_solved = I mål på { $par } drag. Det finns ingen kortare väg.
puzzle_home_play_on = Inte i mål på { $par } drag. Spela vidare för färre stjärnor, eller ångra drag.
puzzle_home_over_par = I mål på { $moves } drag. Det går att klara på { $par }.
puzzle_chain_short = Det blev { $made } hopp. Det går att göra { $hops }.
puzzle_stars = { $stars } av 3 stjärnor
puzzle_best_stars = Ditt rekord är { $stars } av 3 stjärnor.
next_daily_in = Morgondagens pussel kommer om { $time }.
puzzle_hint_went_back = Därifrån fanns ingen lösning. Brädet har gått tillbaka till ett läge där det finns en.
move_taken_back = Draget är ångrat.
rush = Sprint
rush_blurb = Lös så många du hinner på tre minuter. De blir allt svårare, och ett felaktigt drag kostar tid.
rush_start = Starta en sprint
rush_clock_starts = Klockan startar när du flyttar.
rush_wrong = Draget var fel och kostade { $seconds } sekunder.
rush_paused = Paus
rush_clock_waits = Klockan står still tills du fortsätter.
rush_over = Tiden är ute
rush_new_best = Nytt rekord!
rush_score = Lösta
rush_best = Rekord
rush_score_is = Lösta: { $score }
rush_best_is = Rekord: { $score }
file_rush = Filen med ditt sprintrekord
file_puzzles = Filen med dina pussel
file_unfinished_puzzles = Filen med dina påbörjade pussel

## The title and set-up

app_name = Halma & Kinaschack
ampersand = &
app_name_second = { game_star }
halma_blurb = Originalet, för två eller fyra
star_blurb = Kulor, för två till sex
ugolki_blurb = Brickor på ett schackbräde
diamond_blurb = Lilla stjärnan, för två eller tre
board = Bräde
players_caption = Vem som spelar varje färg: en person, eller datorn på en viss nivå
your_colour = Din färg
play_for_points = Spela om poäng
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] Du spelar om poäng mot datorn ({ $level }).
               *[other] Du spelar om poäng mot { $computers } datorspelare ({ $level }).
            }
       *[no]
            { $computers ->
                [one] Du spelar för nöjes skull mot datorn ({ $level }).
               *[other] Du spelar för nöjes skull mot { $computers } datorspelare ({ $level }).
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } personer spelar mot varandra och datorn.
       *[no] { $people } personer spelar mot varandra.
    }
setup_watching = Datorn spelar mot sig själv, och du tittar på.
play = Spela
play_by_link = På avstånd, via länk
edit_seat = Namn, färg och plats: { $name }
colour = Färg
place = Plats
place_caption = Plats runt brädet, medsols från den närmaste
type_name = Skriv namn
name_question = Vem spelar { $colour }?
name_not_in_font = Spelet kan inte visa tecken { $place } i namnet, { $number }. Det har latinska, grekiska, kyrilliska och koreanska bokstäver och de vanliga kinesiska och japanska tecknen.
name_with_quote_and_bracket = Ett namn kan inte ha både " och ]. Ta bort ett av dem.
name_and_mark = { $name } ({ $mark })
name_with_symbol = ”{ $symbol }”: { $why }
name_not_shown = { $colour } kallas här vid sin färg, inte vid namnet i partifilen. { $why }

## A fair game

head_start = Försprång
head_start_detail = Börjar med 1 till 10 bra drag redan gjorda.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Du har ett drags försprång.
               *[other] Du har { $moves } drags försprång.
            }
       *[no]
            { $moves ->
                [one] { $colour } har ett drags försprång.
               *[other] { $colour } har { $moves } drags försprång.
            }
    }
head_starts_of = Försprång i drag: { $names }.
no_head_start = Ingen har försprång.
head_start_short =
    { $moves ->
        [one] Försprång: ett drag
       *[other] Försprång: { $moves } drag
    }
helper = Draghjälp
helper_detail = De bästa pjäserna lyser, och en stjärna visar vart de ska. Man behöver inte kunna läsa.
helper_for = Med draghjälp: { $names }.
fair_unranked = Med försprång eller draghjälp är partiet orankat.
closer_offer = Det partiet var ojämnt. Så här kan nästa bli jämnt:
closer_yes = Spela så
closer_no = Spela som förut

## House rules

house_rules = Husregler
no_house_rules = Inga
house_rules_unranked = Ett parti med husregler är orankat.
rule_long_line =
    { $game ->
        [star] Hoppa över en kula längre bort och landa lika långt bakom den. Vägen måste vara fri.
       *[halma] Hoppa över en pjäs längre bort och landa lika långt bakom den. Vägen måste vara fri.
    }
rule_fifteen_line = Fem kulor till var, och en rad till i varje mål.
rule_six_line =
    { $game ->
        [star] Bara sex kulor var, och mindre mål.
       *[halma] Bara sex pjäser var, och mindre mål.
    }
rule_closed_line = Ett drag får gå genom stjärnans andra spetsar, men inte sluta där.
rule_lock_line =
    { $game ->
        [star] En kula som har nått sitt mål får bara flytta inom det.
       *[halma] En pjäs som har nått sitt mål får bara flytta inom det.
    }
rule_noblock_line =
    { $game ->
        [star] Från runda 30 räknas ett hål som andra har stängt in som fyllt.
       *[halma] Antiblockregeln gäller även på 8×8, från runda 30, och instängda rutor räknas som fyllda. Efter runda 300 blir det oavgjort.
    }
rule_even_line = Den som drar sist får ett sista drag. Går båda i mål i samma runda blir det oavgjort.
rule_places_line = Den som går i mål lämnar brädet, och de andra spelar vidare.
rule_teams_line = Färger mitt emot varandra är ett lag. Det lag som först fyller båda målen vinner.
rule_fifteen_needs = För två eller tre spelare.
rule_six_needs = För 8×8-brädet.
rule_even_needs = För två spelare.
rule_places_needs = För minst tre spelare.
rule_teams_needs = För fyra eller sex spelare.

## Review

review = Analys
review_introduction = Analys. Gå igenom partiet med vänster- och högerpil.
review_place = Runda { $round } · drag { $now } av { $all }
analysing = Analyserar…
analysing_share = Analys: { $percent } %
turns = Drag
graph_ahead = Före
graph_behind = Efter
all_moves = Alla drag
step_back = Bakåt
step_on = Nästa
mistake = Misstag
try_it = Prova
try_it_from_here = Prova härifrån
lost_moves = kostade { $loss } drag
lost_moves_short = –{ $loss }
costliest_rounds = De dyraste rundorna
review_mistake =
    { $you ->
        [yes] Du spelade { $played } här och tappade { $loss } drag.
       *[no] { $colour } spelade { $played } här och tappade { $loss } drag.
    }
review_better = Bättre är { $better }.
best_moves = Bästa dragen
best_move = Bäst
best_move_too = Lika bra
best_move_worse = { $loss } drag sämre
stop = Stopp
line_played = Spelat
line_better = Bättre
line_of_hint = så kan det gå
review_no_par = Inget kortaste solo är känt för det här brädet.
review_forecast = På väg mot { $moves } drag. Det bästa kända är { $par }.
review_level = Loppet är jämnt.
review_you_lead = Du leder med { $margin } drag.
review_ahead = { $colour } leder med { $margin } drag.
review_ahead_of_you = { $colour } ligger { $margin } drag före dig.
review_ahead_of = { $colour } ligger { $margin } drag före { $behind }.
variation = Variant
to_game = Partiet
to_game_in_full = Tillbaka till partiet
variation_invitation = Flytta en pjäs för att prova ett eget drag.
review_board_keys = På brädet väljer du pjäs med piltangenterna och går igenom partiet med komma och punkt.
variation_good = Det är ett bra drag.
variation_loses = Det kostar { $loss } drag.
next_moves = Nästa drag
notes = Noteringar
mark_good = Bra drag
mark_mistake = Svagt drag
mark_brilliant = Lysande drag
mark_blunder = Grovt misstag
mark_interesting = Intressant drag
mark_doubtful = Tveksamt drag
mark_none = Inget tecken
comment = Kommentar
comment_question = Kommentar (högst { $most } tecken)
game_title = Titel
text_too_long = Det får plats { $most } tecken, och texten har { $length }.
promote_variation = Flytta upp varianten
delete_variation = Radera från och med detta drag
variation_deleted = Dragen är raderade.
starred = Favorit
study_full = Det får inte plats fler noteringar eller varianter i partiet.

## The coach's reasons

why_finishes = Det fyller målet direkt.
why_sets_up_finish = Sedan återstår bara ett drag: { $span }.
why_sets_up_hop = Det förbereder ett hopp till nästa tur: { $span }.
why_brings_up_rear = Det tar fram en av de bakersta, från { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes] Inget drag når längre än den här kedjan med { $hops } hopp.
       *[no] Den kedjan, med { $hops } hopp, når längre.
    }
why_goes_further =
    { $is_hint ->
        [yes] Inget drag vinner mer mark.
       *[no] Det vinner mer mark.
    }
why_builds_ladder = Det bygger en stege till nästa tur: { $span }.
why_opens_ladder = Det öppnar en stege till nästa tur: { $span }.
why_reaches_ladder = Det går till foten av en stege: { $span }.
why_breaks_ladder = Draget som spelades river en stege: { $span }.
why_hands_ladder = Draget som spelades ger { $rival } en stege: { $span }.
why_spoils_ladder = Det förstör en stege för { $rival }: { $span }.
why_leaves_camp = Pjäsen på { $cell } måste lämna starthörnet i tid.
why_straggler = Det hämtar eftersläntraren på { $cell }.
why_target_order = Det fyller målet inifrån, på { $cell }.
why_enters_target =
    { $game ->
        [star] Det tar ännu en kula i mål.
       *[halma] Det tar ännu en pjäs i mål.
    }
idea_plain =
    { $is_hint ->
        [yes] Ett bra drag
       *[no] Ett bättre drag
    }
idea_plain_text = Det gyllene draget är tränarens val.
idea_finishes = Sista draget
idea_finishes_text = Det gyllene draget fyller målet direkt.
idea_near_finish = Nästan framme
idea_near_finish_text = Efter det gyllene draget räcker det med ett till.
idea_hop = Förbered ett hopp
idea_hop_text = Det gyllene draget förbereder ett hopp till nästa tur.
idea_rear = Ta med de bakre
idea_rear_text = Pjäsen som lyser ligger bakom de flesta andra. Det gyllene draget tar med den.
idea_chain = { $hops } hopp i ett drag
idea_further = Vinn mark
idea_further_text =
    { $is_hint ->
        [yes] Inget drag når längre än det gyllene.
       *[no] Det gyllene draget når längre än det grå, som spelades.
    }
idea_builds = Bygg en stege
idea_opens = Öppna vägen
idea_ladder_text = Efter det gyllene draget kan en annan pjäs hoppa långt nästa tur.
idea_reaches = Fram till en stege
idea_reaches_text = Efter det gyllene steget kan samma pjäs hoppa långt nästa tur.
idea_breaks = En stege revs
idea_breaks_text = Det grå draget förstörde en lång kedja. Det gyllene draget behåller den.
idea_gift = En present
idea_gift_text = Det grå draget gav { $rival } en lång kedja. Det gör inte det gyllene.
idea_spoils = Förstör en stege
idea_spoils_text = { $rival } har en lång kedja klar. Det gyllene draget tar bort den.
idea_leaves_camp = Lämna ditt hörn
idea_leaves_camp_text = Pjäsen som lyser måste lämna starthörnet i tid, annars är partiet förlorat.
idea_straggler = Hämta den sista
idea_straggler_text = Pjäsen som lyser ligger långt efter. Det gyllene draget tar fram den.
idea_deep = Fyll inifrån
idea_deep_text = Det blir svårt att nå längst in i målet senare. Det gyllene draget går dit nu.
idea_enters = In i målet
idea_enters_text = Det gyllene draget tar ännu en pjäs i mål.

## A review's summary, and retrying its mistakes

summary = Översikt
moves_lost =
    { $you ->
        [yes] Drag som du tappade
       *[no] Drag som { $colour } tappade
    }
moves_lost_figure = { $loss }
phase_opening = Början
phase_middle = Mitten
phase_finish = Slutet
longest_chain = Längsta kedja: { $hops }, runda { $round }
habit_chains = För korta drag kostade mest: { $loss } drag
habit_chains_advice = Följ varje kedja till slutet innan du flyttar. En del börjar åt sidan eller bakåt.
habit_ladders = Missade stegar kostade mest: { $loss } drag
habit_ladders_advice = En stege är en rad pjäser att hoppa längs. Att bygga en ger ofta mer än att hoppa direkt.
habit_gifts = Att hjälpa andra kostade mest: { $loss } drag
habit_gifts_advice = Se efter vad motståndaren kan hoppa över efter ditt drag.
habit_stragglers = Eftersläntrare kostade mest: { $loss } drag
habit_stragglers_advice = Flytta de bakersta först, medan det finns något att hoppa över.
habit_target = Att fylla målet kostade mest: { $loss } drag
habit_target_advice = Fyll de innersta platserna först, och håll ingången fri.
habit_none = Ingen särskild vana sticker ut.
no_mistakes = Inget drag kostade ens ett halvt drag.
lesson_for_habit = Lektion: { $title }
step_through = Gå igenom partiet
retry_mistakes =
    { $you ->
        [yes] Rätta dina misstag
       *[no] Rätta misstagen
    }
retry_headline = Hitta ett bättre drag
retry_place = Misstag { $number } av { $count } · runda { $round }
retry_task = Vad är bättre?
retry_grey = Det grå draget spelades här och kostade { $loss } drag. Vad är bättre?
retry_will_do = Det går också bra. Tränaren spelar det gyllene draget.
retry_best = Det är det bästa draget.
retry_as_good = Det går också bra. Tränaren spelar { $better }.
retry_missed = Det kostar { $loss } drag. Prova ett annat.
solved = Löst!
finish_retrying = Klart
file_unfinished_retries = Filen med misstagen som du rättar
no_reviews = Spela klart ett parti och välj ”Analys”. Sedan ser du här om du blir bättre.
trend_title = Tappade drag per parti
trend_average =
    { $games ->
        [one] Från ett analyserat parti
       *[other] Snittet av dina { $games } senaste analyserade partier
    }
trend_too_early =
    { $games ->
        [one] Analysera ett parti till på det här brädet, så ser du om du blir bättre.
       *[other] Analysera { $games } partier till på det här brädet, så ser du om du blir bättre.
    }
trend_better = Du blir bättre: förut tappade du { $loss } drag per parti.
trend_level = Ingen tydlig skillnad än: förut tappade du { $loss } drag per parti.
trend_worse = Du har tappat mer på sistone: förut tappade du { $loss } drag per parti.
trend_dots =
    { $games ->
        [one] Varje prick står för ett parti.
       *[other] Varje prick står för ungefär { $games } partier.
    }
trend_figures = Tappade drag, från de äldsta partierna till de senaste: { $figures }
trend_habit = På sistone, i snitt per parti
previous_board = Förra brädet
next_board = Nästa bräde
mistakes_title = Från dina egna partier
mistakes_blurb = Dina sämsta drag kommer tillbaka här, tills du hittar ett bättre på första försöket.
mistakes_due = { $count } misstag väntar
mistakes_not_due = Nästa misstag kommer tillbaka den { $date }
mistakes_left = { $count } kvar
mistake_comes_back = Du får försöka igen om några dagar.
file_reviews = Filen med dina analyser

## Settings

settings = Alternativ
language = Språk
language_of_device = Som enheten
language_not_fetched = Språket { $name } gick inte att hämta. Kontrollera anslutningen och välj det igen.
volume = Effekter
volume_is =
    { $percent ->
        [0] Effekter: av
       *[other] Effekter: { $percent } %
    }
music = Musik
music_is =
    { $percent ->
        [0] Musik: av
       *[other] Musik: { $percent } %
    }
speed = Tempo
speed_caption = Animeringstempo
speed_relaxed = Lugnt
speed_normal = Lagom
speed_fast = Snabbt
taps = Tryck
taps_caption = När du trycker på en gul plats
taps_at_once = Flytta direkt
taps_route_first = Visa väg först
set = Stil
set_walnut = Valnöt
set_porcelain = Porslin
set_plain = Enkel
setting_from_above = Visa rakt uppifrån
setting_face_mover = Vänd brädet mot den som flyttar
setting_vibration = Vibration
setting_notifications = Aviseringar
notifications_detail = När ett onlineparti väntar på dig
notifications_blocked = Aviseringar är blockerade. Tillåt dem för den här webbplatsen i webbläsarens inställningar.
notifications_need_app = Lägg till spelet på hemskärmen för att få en avisering när det är din tur.
setting_symbols = Symboler på pjäserna
setting_coordinates = Koordinater
setting_camp_nearest = Vänd mitt hörn mot mig
setting_large_text = Större text
setting_reduced_motion = Mindre rörelse
large_and_clear = Stort och tydligt
large_and_clear_detail = Så stora pjäser som möjligt, ett enkelt bräde och mycket större text.
settings_board = Brädet
settings_sound = Ljud
settings_moving = Drag
settings_more = Dina data, med mera
backup_caption = Flytt till en annan enhet. Behåll filen för dig själv: den som har den kan spela i ditt namn online.
back_up = Ta backup
restore = Återställ
file_backup = Backupen
backup_restored = Backupen är återställd. Nya partier: { $games }. Nya resultat: { $results }.
backup_not_saved = Backupen sparades inte: { $why }.
backup_not_made = Ingen backup sparades, eftersom det som finns här inte går att öppna: { $why }.
backup_incomplete = Backupen är inte komplett. Filer som inte gick att läsa: { $files }. Allt annat är sparat som { $place }.
backup_incomplete_name = { $date }-ofullständig
backup_not_read = Backupen går inte att öppna: { $why }. Inget ändrades.
backup_not_merged = Inget återställdes, eftersom det som finns här inte går att öppna: { $why }.
backup_not_stored = Bara en del av backupen gick att spara. Gör plats och återställ den igen: inget räknas dubbelt.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } kommer från en nyare version av spelet. Uppdatera spelet först. Inget återställdes eller ändrades.
       *[no] { $what } har skadats, eller är en annan sorts fil. Inget återställdes eller ändrades.
    }
file_settings = Filen med inställningar
keys = Tangenter
key_arrows = Piltangenter
key_arrows_effect = Växla mellan dina pjäser, platserna en pjäs kan nå, eller knapparna
key_enter = Enter, mellanslag
key_enter_effect = Välj pjäsen, gör draget eller tryck på knappen
key_escape = Esc
key_escape_effect = Ställ ner pjäsen, gå tillbaka eller öppna menyn
key_tab = Tabb
key_tab_effect = Nästa knapp. Med Skift den förra
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Ångra och gör om. På Mac med Kommando
key_paste = Ctrl+V
key_paste_effect = Öppna en länk som du har kopierat
key_hint = H
key_brush = 1 till 6, 0
key_brush_effect = Välj en färg eller suddet när du skapar en ställning
key_board = B
key_board_effect = Låt en skärmläsare säga var alla pjäser står
key_review = Vänster, Höger, Home, End
key_review_effect = Gå igenom en analys
key_review_on_board = Komma, punkt
key_review_on_board_effect = Gå igenom en analys, även när piltangenterna styr brädet. Tabb leder till brädet
key_variations = Upp, Ner, G
key_variations_effect = Gå till en annan variant i en analys, eller tillbaka till partiet
key_marks = !, ?, C
key_marks_effect = Värdera eller kommentera draget i en analys. Tryck på ! eller ? igen för andra tecken
key_variation_edits = P, Delete
key_variation_edits_effect = Flytta upp en variant, eller radera den
key_best_moves = E, 1, 2, 3
key_best_moves_effect = Visa eller dölj de bästa dragen i en analys, eller spela ett av dem
key_page = Page Up, Page Down
key_page_effect = Rulla
key_list = ?
key_list_effect = Den här listan

## Saved games, files and links

games = Partier
games_unfinished = Fortsätt
games_finished = Analys
no_games = Här hamnar dina partier: påbörjade att fortsätta med, och avslutade att analysera.
games_all = Alla
find_by_name = Sök på spelare eller titel
any_name = Alla namn
no_games_found = Inget av dina partier passar.
loading_older_games = Laddar dina äldre partier…
date =
    { $day } { $month ->
        [1] jan
        [2] feb
        [3] mars
        [4] apr
        [5] maj
        [6] juni
        [7] juli
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Via länk: { $state }
continue_game = Fortsätt
continue_detail = { $game } · runda { $round }
delete = Radera
delete_game = Radera { $name }
delete_question = Radera partiet?
delete_upshot = Det går inte att få tillbaka. Poängen finns kvar.
copy_question = Göra originalet orankat?
copy_upshot = Det här är en kopia av ett rankat parti som fortfarande pågår. Om du fortsätter ger det partiet inga poäng.
open_copy = Fortsätt
guarded_ranked = Ställningen kommer från ditt rankade parti som fortfarande pågår, så datorn håller tyst.
guarded_online = Ställningen kommer från ditt onlineparti. Datorn hjälper till när det partiet är slut.
open_file = Öppna fil
file_game = Ett sparat parti
file_not_chosen = Det går inte att öppna någon fil: { $why }.
file_not_opened = { $name } går inte att öppna: { $why }.
file_not_saved = Partiet sparades inte: { $why }.
file_saved = Sparat som { $place }.
link_copied = Länken är kopierad. Den öppnar analysen av partiet.
link_not_opened = Länken har klippts av eller ändrats på vägen. Be om den igen, eller om partiet som fil.
move_copied =
    { $has_site ->
        [yes] Länken är kopierad. Skicka den till den som står på tur, och öppna länken du får tillbaka.
       *[no] Länken är kopierad. Skicka den till den som står på tur, som klistrar in den i sitt spel.
    }
local_move_copied = Länken är kopierad. Bara den här datorn kan öppna den, men den som står på tur kan klistra in den i sitt spel.
result_copied = Länken är kopierad. Skicka den till alla du spelade med, så ser de hur partiet slutade.
link_known =
    { $is_old ->
        [yes] Länken är gammal. Partiet har gått vidare sedan dess och får vara som det är.
       *[no] Länken har inget nytt drag.
    }
link_disagrees = Länken stämmer inte med partiet hittills. Det här är länkens version, och din finns kvar under Partier.
link_not_found = Det finns ingen länk till ett parti i urklipp. Kopiera hela länken och klistra in den här.
link_too_new = Länken kommer från en nyare version av spelet. Uppdatera spelet och öppna den igen.
no_clipboard = Inget kopierades, eftersom urklipp inte går att nå.
file_is_backup = { $name } är en backup. Öppna den med ”Återställ” under Alternativ.
link_not_a_game = Länken beskriver inget parti ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    { $seats ->
        [one] det här partiet { $variant } har { $seats } plats, inte { $given }
       *[other] det här partiet { $variant } har { $seats } platser, inte { $given }
    }
bad_seed = { $text } är inget heltal från 0 till { $most }

## Online tables

play_online = Spela online
tables_waiting =
    { $tables ->
        [one] Din tur
       *[other] Din tur ({ $tables })
    }
tables_unsent = Inte skickat
title_waiting = ● Din tur · { $name }
your_tables = Onlinepartier
new_table = Nytt onlineparti
new_table_advice = Du får en länk att skicka. Dina vänner öppnar den och spelar, utan konto.
join_table = Gå med
type_code = Skriv en kod
code_question = Vilken kod har partiet?
code_malformed = En kod är några bokstäver. Den som bjöd in dig ser den på sin skärm.
code_unknown = Inget parti har den koden. En bokstav kan vara fel, eller så har koden gått ut. Partiets länk gäller längre.
codes_too_many = För många felaktiga koder har provats härifrån. Vänta några minuter, eller använd partiets länk.
quick_match = Spela direkt
quick_match_advice = Spela med någon som vill spela samma spel.
game_caption = Spel
find_player = Sök spelare
seek_looking = Söker en spelare…
seek_offline = Ingen anslutning. Försöker igen…
seek_advice = När någon har hittats öppnas ditt onlineparti, och det andra partiet sparas. Stänger du appen avbryts sökningen.
play_meanwhile = Möt datorn så länge
seek_found = En spelare har hittats. Ditt andra parti finns kvar under ”Partier”.
seek_others = Andra som väntar
seek_counting = Frågar servern…
seek_nobody = Ingen just nu.
seek_count =
    { $people ->
        [one] { $people } person väntar
       *[other] { $people } personer väntar
    }
called_off =
    { $you ->
        [yes] Partiet ställs in, eftersom du inte gjorde något drag.
       *[no] Partiet ställs in, eftersom { $name } inte gjorde något drag.
    }
leaving_calls_off = Du har inte gjort något drag än, så partiet ställs in.
seek_again = Sök igen
names_title = Namn
hide_name = Dölj namn
show_name = Visa namn
name_hidden = dolt namn
hide_name_advice = Döljer du ett namn visas spelarens färg i stället på den här enheten. Spelaren får inte veta det.
rename = Byt namn
rename_question = Nytt namn för { $name }
by_link_title = Spela via länk
by_link_advice = Det här kräver ingen server. Efter varje drag skickar du en länk till den som står på tur.
clock_caption = Tid per drag
no_clock = Fri
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } tim
length_days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }
time_a_move = { $time } per drag
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } tim { $minutes } min
clock_days = { $days } d { $hours } tim
time_left = { $time } kvar
time_left_seconds = mindre än en minut kvar
last_move_now = senaste drag nyss
last_move_minutes = senaste drag: { $minutes } min sedan
last_move_hours = senaste drag: { $hours } tim sedan
last_move_days =
    { $days ->
        [one] senaste drag: { $days } dag sedan
       *[other] senaste drag: { $days } dagar sedan
    }
own_name_question = Vad heter du?
name_needed = De andra ser det här namnet.
online_table = Onlineparti
reaching_table = Ansluter till partiet…
waiting_for_players =
    { $players ->
        [one] Väntar på en spelare till
       *[other] Väntar på { $players } spelare till
    }
take_seat = Var med
seat_free = Ledig plats
seat_computer = Dator
change_computer = Ändra
free_for_person = Frigör åt en person
remove_guest = Ta bort
remove_guest_question = Ta bort { $name } från partiet?
remove_guest_upshot = Platsen blir ledig. Spelaren kan komma tillbaka så länge någon plats är ledig.
lobby_host_absent = Om värden är borta en minut tar nästa spelare över.
lobby_other_device = Är du redan med på en annan enhet? Välj ”Byt enhet” där.
seat_is_yours = du
seat_is_hosts = värd
seat_is_computers = dator
presence_connected = ansluten
presence_disconnected = inte ansluten
presence_away = spelas av datorn
invite = Bjud in
send_table_link = Skicka länk
copy_table_link = Kopiera länk
table_code = Kod
invitation_advice =
    { $has_code ->
        [yes] Visa QR-koden, skicka länken eller be dem skriva den här koden under ”Spela online”.
       *[no] Visa QR-koden, eller skicka länken.
    }
local_link = Bara den här datorn kan öppna länken. Vill du släppa in andra enheter, starta servern med --home-network.
local_link_copied = Länken är kopierad. Bara den här datorn kan öppna den.
others_watch = När alla platser är tagna får övriga titta på.
table_link_copied = Länken är kopierad. Skicka den till dina vänner.
move_seat = Byt enhet
seat_link_advice = Öppna länken på din andra enhet. Behåll den för dig själv: den som har den kan spela i ditt namn.
seat_link_copied = Din privata länk är kopierad. Öppna den på din andra enhet.
seat_link_stale = Länken ger inte längre någon plats i partiet.
seat_link_damaged = Länken har klippts av på vägen. Den visar partiet, men du kan inte spela med den.
seat_lost = Den här enheten har inte längre någon plats i partiet.
online_badge = Online
watching = Tittar på
online_meaning = De andra spelar på sina egna enheter, och en server sparar partiet. Det ger inga poäng.
watching_meaning = Du ser varje drag i partiet när det görs, men du spelar inte själv.
claim_why_watching = Alla platser är tagna, så du tittar på.
claim_are_you = Är du { $name }?
claim_are_you_any = Är någon din?
claim_yes = Ja
claim_no = Nej
claim_seat = Ta min plats
claim_i_am = Jag är { $name }
claim_advice =
    { $is_alone ->
        [yes] Ingen annan spelar här, så du måste bekräfta det på din andra enhet.
       *[no] En annan spelare i partiet måste bekräfta att det är du.
    }
claim_barred = Ingen annan kan släppa in dig som { $names }.
claim_other_ways = Du kan alltid välja ”Byt enhet” på din andra enhet, eller logga in på båda.
claim_waiting =
    { $is_alone ->
        [yes] Ditt nummer är { $number }. Välj ”Släpp in enhet” i partiets meny på din andra enhet.
       *[no] Ditt nummer är { $number }. Säg det till en annan spelare, som väljer ”Släpp in enhet” i menyn.
    }
claim_not_granted = Du blev inte insläppt. Prata med en annan spelare och fråga sedan igen.
claim_asked = En annan enhet vill spela som { $name }.
claim_question = Är det verkligen { $name }?
claim_upshot = Alla som har länken kan fråga. Släpp bara in enheten om { $name } ser numret { $number } på den. Den kan sedan flytta och ge upp åt den spelaren.
claim_let_in = Släpp in enhet
claim_admitted = En annan enhet kan nu spela åt dig. Du kan spärra den i menyn.
shut_out = Spärra enhet
shut_out_question = Spärra den andra enheten?
shut_out_upshot = En enhet som har släppts in kan inte längre spela åt dig, och ingen annan kan be om det.
take_back = Ångra
takeback_asked = { $name } vill ångra ett drag.
takeback_waiting = Väntar på lov att ångra ditt drag.
takeback_done = Draget är ångrat.
takeback_declined = Draget står fast.
allow = Tillåt
refuse = Neka
react = Reagera
reaction_hello = Hej!
reaction_good_move = Bra drag!
reaction_oops = Hoppsan!
reaction_thinking = Få se nu…
reaction_thanks = Tack!
reaction_good_game = Bra spelat!
reaction_of = { $name }: ”{ $words }”
reactions_too_many = Det var många reaktioner på en gång. Vänta några sekunder med nästa.
person_away =
    { $is_away ->
        [yes] Datorn tar över tills { $name } är tillbaka.
       *[no] { $name } är tillbaka.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } är ansluten.
       *[no] { $name } är inte ansluten.
    }
person_absent = { $name } är inte här just nu.
may_close = Du kan stänga spelet och hitta partiet igen under Partier.
remind = Påminn
reminder_sent = { $name } får en påminnelse.
reminder_question = Skicka ett meddelande till { $name }?
reminder_unreachable = Spelaren får inga aviseringar från spelet.
reminder_spent = Spelaren har redan fått en påminnelse det senaste dygnet.
reminder_message = Det är din tur i vårt parti.
alert =
    { $kind ->
        [start] Partiet har börjat.
        [first_move] Partiet har börjat, och det är din tur.
        [hurry] Din tid för det här draget är snart slut.
        [reminder] Påminnelse: partiet väntar på ditt drag.
        [takeback] Någon ber dig om lov att ångra ett drag.
        [rematch] Du är inbjuden till en revansch.
       *[move] Det är din tur.
    }
notifications_question = Vill du få en avisering när det är din tur?
notifications_yes = Ja tack
notifications_no = Nej tack
stand_in = Låt datorn spela
stand_in_question = Låta datorn spela åt { $name }?
stand_in_upshot =
    { $needs_others ->
        [yes] Alla de andra måste säga ja. Datorn gör dragen tills spelaren är tillbaka.
       *[no] Datorn gör dragen tills spelaren är tillbaka.
    }
stand_in_asked = Ska datorn spela tills { $name } är tillbaka?
stand_in_waiting = Väntar på att de andra går med på att datorn spelar.
stand_in_declined = Datorn tar inte över, och partiet väntar.
played_for_you = Datorn spelar åt dig.
come_back = Jag är här
move_too_late = Partiet hade gått vidare innan ditt drag kom fram, så det spelades inte.
act_too_late = Partiet hade gått vidare innan ditt val kom fram, så det ändrade ingenting.
move_waits = Ditt drag skickas när servern svarar.
act_waits = Ditt val skickas när servern svarar.
trying_again = Försöker igen…
rematch_waiting = Väntar på att { $names } säger ja till revansch.
rematch_wanted = { $names } vill ha revansch.
rematch_begun = Revanschen har börjat.
rematch_deserted = Alla andra har lämnat partiet.
table_asks_you = Ber att få ångra ett drag
table_asks_stand_in = Frågar om datorn får ta över
table_played_for_you = Datorn spelar åt dig
table_move_unsent = Ditt drag är inte skickat än
table_act_unsent = Ditt val är inte skickat än
table_leaving_unsent = Du har gått ur. Servern vet det inte än
leave_table = Lämna partiet
leave_table_question = Lämna partiet?
leave_table_upshot = Datorn spelar åt dig tills du är tillbaka. Du hittar partiet igen under Partier.
leave_table_for_good =
    { $has_begun ->
        [yes] Partiet försvinner från den här enheten. Datorn spelar åt dig, om du inte har partiet på en annan enhet också.
       *[no] Partiet försvinner från den här enheten. Din plats blir ledig, om du inte har partiet på en annan enhet också.
    }
seat_stays = Du är fortfarande med i partiet på din andra enhet.
table_full = Någon annan tog den sista platsen. Du kan titta på.
table_unknown = Partiet finns inte på servern. Partier som ingen spelar rensas bort.
table_missing = Servern har inte det här partiet. Ifall det kommer tillbaka sparas din plats i { $time }.
table_cleared = Ett övergivet onlineparti har rensats bort från servern. Dragen finns kvar under Partier.
table_link_damaged = Länken till onlinepartiet har klippts av eller ändrats på vägen. Be om den igen, eller om koden.
seat_not_yours = Servern känner inte längre igen dig som spelare i partiet.
tables_no_server = Den här utgåvan av spelet har ingen server för spel online.
tables_no_connection = Servern går inte att nå.
tables_silent = Servern svarar inte.
tables_host_error = Servern går inte att nå: dess webbvärd svarade med fel { $status }.
tables_foreign_page = Något annat svarade i stället för servern. Om nätverket har en inloggningssida, gå dit först.
tables_busy = Servern har för mycket att göra, eller har fått för många anrop härifrån.
tables_server_error = Något gick fel på servern.
table_not_started = Partiet har inte börjat, eftersom det finns lediga platser.
table_game_over = Partiet är slut.
table_not_your_turn = Det är inte din tur.
table_illegal_move = Servern tillåter inte det draget.
table_bad_name = Det namnet går inte att använda. Det måste ha ett synligt tecken och får inte innehålla styrtecken.
table_not_allowed = Det går inte i det här partiet just nu.
file_seek = Filen med en sökning efter spelare
file_table = Filen med ett onlineparti
room = Klubbrum
rooms = Klubbrum
room_new = Öppna ett rum
room_advice = En turnering för en klubb eller en klass. Upp till 64 personer kan vara med, utan konto.
room_rounds = Ronder
room_odd_one = Den som blir utan motståndare
room_odd_bye = Får vinst
room_reaching = Ansluter till rummet…
room_unknown = Rummet finns inte på servern. Rum rensas bort efter 30 dagar.
room_people = { $people } spelare
room_round = Rond { $round } av { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } rond
       *[other] { $rounds } ronder
    }
room_round_robin = alla möter alla
room_over = Slutresultat
room_standings = Tabell
room_scoring = Vinst ger 2 poäng och oavgjort 1. Vid lika poäng går den före som har haft starkare motstånd.
room_computer = Dator ({ $level })
room_bye_of = { $name } står över och får en vinst
room_waiting = Arrangören startar varje rond. Du kommer automatiskt till ditt parti.
room_how_to_join = Gå med genom att skanna QR-koden, eller skriv koden under ”Spela online” på
room_needs_two = En rond kräver minst två spelare.
room_start = Starta rond { $round }
room_play_too = Spela med
room_to_game = Till ditt parti
room_game_waits = Ditt parti i klubbrummet har börjat.
room_back = Till rummet
room_playing = Pågår
room_by_lead = Den som ledde vann
room_by_forfeit = Uppgivet
room_has_left = har gått
room_call = Låt ledningen avgöra
room_call_now = Avgör nu
room_call_upshot = Den som har färre steg kvar vinner. Den som har slutat spela förlorar.
room_finish = Avsluta turneringen
room_finish_upshot = Inga fler ronder spelas. I pågående partier vinner den som leder.
room_leave = Lämna rummet
room_leave_upshot = Ett pågående parti räknas som uppgivet. Poängen finns kvar vid en återkomst.
room_forget = Ta bort från enheten
room_forget_upshot = Du förlorar din plats i rummet, och all rätt att leda det. Själva rummet finns kvar.
room_rename = Byt namn
room_projector = Visa på projektor
room_download = Ladda ner partierna
room_name_taken = Någon i rummet har redan det namnet. Välj ett annat.
room_full = Rummet är fullt.
file_room = Filen med ett klubbrum

## Scores

scores = Poäng
this_device = Denna enhet
account_points = Ditt konto har { $points }, från alla dina enheter.
account_points_unknown = De här har du vunnit på den här enheten. Kontots poäng står på topplistan.
leaderboard = Topplista
points_rule = En vinst utan ångrade drag eller tips ger { $easy } poäng mot Lätt, { $normal } mot Normal och { $expert } mot Expert. Övriga nivåer ger poäng efter sin styrka.
points_gained = +{ $points } poäng
points_in_all = { $points } totalt
points_on_device = { $points } på denna enhet
no_points_unranked = Partiet var orankat, så det ger inga poäng.
no_points_same_moves = Du har vunnit med exakt de här dragen förut, så det ger inga poäng.
no_points_same_opening = De första { $rounds } rundorna är desamma som i en tidigare vinst, så det ger inga poäng.
rating_of = Styrka i { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] En första gissning, efter ett rankat parti.
               *[other] En första gissning, efter { $games } rankade partier.
            } Mot { $level } bör det bli jämnt.
       *[no] Efter { $games } rankade partier. Mot { $level } skulle du vinna ungefär hälften.
    }
tally_games = Partier
tally_wins = Vinster
tally_streak = Svit
tally_fewest =
    Minst
    drag
no_figure = –
no_leaderboard_here = Den här utgåvan av spelet har ingen topplista att ansluta till. Dina poäng sparas på den här enheten.
fetching_leaderboard = Hämtar topplistan…
leaderboard_empty = Ingen har vunnit här än.
overall = Totalt
previous_page = Förra sidan
next_page = Nästa sida
page_of = Sida { $page } av { $pages }
go_to_page = Gå till sida
page_numbers = Skriv ett tal från 1 till { $pages }.
best_win = Slog { $level } på { $moves } drag
wins_waiting =
    { $wins ->
        [one] { $wins } vinst väntar på att skickas och kontrolleras.
       *[other] { $wins } vinster väntar på att skickas och kontrolleras.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } vinst väntar tills du loggar in.
       *[other] { $wins } vinster väntar tills du loggar in.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } vinst räknas bara på den här enheten.
       *[other] { $wins } vinster räknas bara på den här enheten.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } vinst på den här enheten hör till ett annat konto.
       *[other] { $wins } vinster på den här enheten hör till ett annat konto.
    }
claim_wins = Lägg på detta konto
give_wins_question =
    { $wins ->
        [one] Ge { $wins } vinst till { $name }?
       *[other] Ge { $wins } vinster till { $name }?
    }
give_wins_upshot = Ett annat konto har använts på den här enheten tidigare. Säg bara ja om det var du som spelade.
give_wins = Ge
file_result = Resultatet av ett parti
file_owners = Listan över vem som har vunnit vad

## The account

account = Konto
sign_in = Logga in
sign_out = Logga ut
sign_in_offer = Logga in så kommer dina vinster med på topplistan.
signed_in_as = Inloggad som { $name }
signed_out_by_server = Topplistan har loggat ut dig. Dina vinster väntar här tills du loggar in igen.
asking_for_code = Hämtar en kod…
confirm_code = Logga in eller skapa ett konto i webbläsaren, och bekräfta den här koden där.
open_page = Öppna sidan
on_another_device = På en annan enhet: gå till { $address }
file_account = Din inloggning
file_sign_in = Koden för en inloggning
file_sign_out = Uppgiften om en utloggning

## Privacy

privacy = Integritet
privacy_summary = Spelet har ingen reklam, användningsstatistik eller spårning. Ensam eller tillsammans vid samma enhet spelar du utan konto och utan nätverk.
privacy_device = Partier, inställningar, poäng och namnen du skriver sparas på din enhet. De lämnar den bara när du delar dem, när ditt system tar backup på dem, eller så som beskrivs nedan.
privacy_account = Ett konto är frivilligt och kräver ingen e-postadress. Servern sparar kontots namn, hashvärden av lösenordet och reservkoden, inloggningarna och de vunna partierna, med datum. Alla kan se namnet, poängen och de bästa vinsterna på topplistan. Om du raderar kontot på sidan Konto tas allt detta bort direkt, utom från serverns backuper. När du loggar in skickas också tidigare vinster.
privacy_tables = Servern sparar namn, drag och reaktioner i ett onlineparti. Alla som har länken eller koden kan se dem. De ser också vem som är ansluten och när det senaste draget gjordes. Om du är inloggad knyts din plats till ditt konto. Partiets länk kan leda till någon annans server. Ett onlineparti raderas ungefär 30 dagar efter att det senast användes, eller senare om betänketiden är lång.
privacy_seeks = Medan du söker en spelare, och i upp till tre minuter efteråt, sparar servern ditt namn och vilket spel du vill spela. Andra ser bara hur många som väntar. De som du paras ihop med ser ditt namn.
privacy_notifications = Om du tillåter dem i en webbläsare sparar servern webbläsarens adress för aviseringar och ditt språk, tills du stänger av dem eller onlinepartiet raderas. De går krypterade via webbläsartillverkarens tjänst, som bara ser när de skickas.
privacy_rooms = Servern sparar namnen och resultaten i ett klubbrum, och ett hashvärde av adressen som öppnade det. Alla som har en länk eller kod till rummet, eller till något av dess partier, kan se namnen och resultaten. Är du inloggad tas ditt namn bort från dem när du raderar kontot. Ett rum raderas 30 dagar efter att det senast användes.
privacy_server_title = Servern
privacy_server = Servern ser din IP-adress när du använder den. För att begränsa missbruk sparar den ett hashvärde av adressen en kort tid, och med varje onlineparti som du startar. Dess webbvärd kan logga adresser. Sidorna använder kakor bara för inloggning, för att skydda formulär och för språket. Inget säljs eller lämnas vidare.
privacy_contact = Kontakt
