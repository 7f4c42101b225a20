### Spanish, neutral between Spain and Latin America. Model-made, and not yet read by a native speaker.
###
### Address: "tú", in wording that suits any gender. Buttons are infinitives. Colours are used as proper names, with
### no article; a level in a sentence takes its `article` form where there is room. Quotation marks are « ». Avoid
### regional words (ordenador, computadora, coger, vosotros, armar), and "no tiene par", which means "is peerless".
###
### Terms: Chinese Checkers = Damas chinas; marble = canica; piece = ficha; hole = hoyo; square, cell = casilla;
### point of the star = punta; hop = salto; step = paso; chain = cadena; ladder = escalera; target, "home" at the end
### = meta; camp, "home" at the start = base; move = jugada; turn = turno; round = ronda; a game played = partida;
### seat = asiento; place at the table = lugar; place at the finish, rank = puesto (posición after an ordinal);
### par = par; draw = empate; build (a ladder) = crear; the computer's program = la IA;
### resign = rendirse; ranked = oficial; unranked = amistosa; review = análisis; table = mesa; rating = fuerza;
### streak = racha; hint = pista; puzzle = reto; crossing = travesía; your best = récord; house rules = reglas
### caseras; anti-block rule = regla antibloqueo; sealed = encerrado; the computer = la máquina; leaderboard =
### clasificación; link = enlace; backup = copia de seguridad; Games = Partidas; Scores = Puntos; Settings = Ajustes.

## The language itself

language_name = Español
language_font = Inter
language_games = halma star ugolki diamond
thousands_mark = { "\u00A0" }
decimal_mark = ,

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first } y { $last }

## Names

game_halma = Halma
game_star = Damas chinas
game_ugolki = Ugolki
game_diamond = Diamante
board_size = { $side }×{ $side }
board_players = { $players } jugadores
board_pieces = { $pieces } fichas
variant = { $game }, { $board }
player_person = Persona
level_easy = Fácil
    .article = el nivel Fácil
level_normal = Normal
    .article = el nivel Normal
level_expert = Experto
    .article = el nivel Experto
level_number = Nivel { $number }
    .article = el nivel { $number }
    .unbroken = Nivel { $number }
colour_pink = Rosa
colour_jade = Jade
colour_orange = Naranja
colour_blue = Azul
colour_pearl = Perla
colour_violet = Violeta
colour_amber = Ámbar
rule_long = Saltos largos
rule_fifteen = 15 canicas
rule_six = Partida corta
rule_closed = Puntas cerradas
rule_lock = Meta sin salida
rule_noblock = Sin bloqueos
rule_even = Turnos iguales
rule_places = Jugar por los puestos
rule_teams = Parejas
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

## Why a record or a position cannot be read

error_file_missing = ese archivo no existe
error_file_forbidden = no tienes permiso para leerlo
error_file_is_folder = es una carpeta, no un archivo
error_file_unreadable = el sistema no pudo leerlo
error_too_large = el archivo ocupa más de 1 MiB, demasiado para ser una partida
error_file_over_limit = ocupa más de { $mebibytes } MiB
error_empty = el archivo está vacío
error_no_variant = falta la etiqueta Variant: una partida empieza con una línea como [Variant "star2"]
error_line = línea { $line }: { $reason }
error_moves_before_tags = las jugadas «{ $text }» están antes de las etiquetas
error_unclosed_comment = «{ $text }» abre un comentario que no se cierra con «{ "}" }»
error_not_a_tag = «{ $text }» no es una etiqueta: escríbela como [Nombre "valor"]
error_tag_after_moves = la etiqueta { $tag } está después de las jugadas: un archivo contiene una sola partida, con las etiquetas al principio
error_tags_disagree = la etiqueta { $tag } dice «{ $text }», pero la línea { $first_line } dice «{ $first_text }»
error_player_count =
    «{ $text }» nombra a { $found ->
        [one] { $found } jugador
       *[other] { $found } jugadores
    }, pero { $variant } tiene { $seats } asientos
error_not_a_seed = «{ $text }» no es una semilla: usa un número entero de 0 a { $most }
error_not_a_position = «{ $text }» no es una posición: { $reason }
error_unclosed_variation = «{ $text }» abre una variante que no se cierra con «)»
error_unopened_variation = «{ $text }» no cierra ninguna variante
error_follows_no_move = «{ $text }» debe ir después de una jugada
error_not_a_mark = «{ $text }» no es un signo de valoración: usa !, ?, !!, ??, !? o ?!
error_second_mark = «{ $text }» es un segundo signo, pero una jugada solo lleva uno
error_too_deep = «{ $text }» es una subvariante de más: las variantes tienen como máximo { $most } niveles
error_too_many_variation_moves = «{ $text }» es una jugada de más: las variantes tienen como máximo { $most } jugadas en total
error_too_many_moves = «{ $text }» es una jugada de más: una partida tiene como máximo { $most } jugadas
error_wrong_round = «{ $text }» no es el número de ronda correcto: las jugadas anteriores llevan a la ronda { $round }
error_result_before_end = «{ $text }» es un resultado, pero hay más texto después
error_resigner_not_seated = «{ $text }» no puede rendirse: no es un asiento de esta partida
error_resigned_after_end = «{ $text }» no puede rendirse: las jugadas ya pusieron fin a la partida
error_not_a_result = «{ $text }» no es un resultado: usa la letra de un asiento, draw o *
error_result_is_win = «{ $text }» no es el resultado: ganó { $seat }
error_result_is_open = «{ $text }» no es el resultado: la partida no ha terminado
error_result_is_draw = «{ $text }» no es el resultado: la partida terminó en empate
error_result_is_resignation = «{ $text }» no es el resultado: alguien se rindió y la partida terminó sin ganador
error_not_a_move = «{ $text }» no es una jugada: separa las casillas con «-» o «:»
error_unknown_cell = «{ $text }» no es una jugada: en { $variant } no existe la casilla «{ $cell }»
error_illegal_move = «{ $text }» no es una jugada válida para { $colour }: { $reason }
error_no_hop = no hay salto de { $from } a { $to }
error_game_over = la partida ya terminó
error_no_piece = no hay ninguna ficha en { $from }
error_not_your_piece = la ficha de { $from } es de otro asiento
error_goes_nowhere = una jugada debe terminar en otra casilla
error_occupied = la casilla { $to } está ocupada
error_unreachable = ninguna cadena de saltos llega hasta { $to }
error_returns_to_camp = una ficha que salió de su base no puede terminar una jugada en ella
error_must_leave_camp = una ficha que puede salir de su base debe salir
error_position_parts = una posición tiene tres partes (las filas, el asiento que juega y la ronda), no { $found }
error_row_count = { $variant } tiene { $expected } filas, no { $found }
error_row_length =
    la fila { $row } desde arriba debería tener { $expected ->
        [one] { $expected } casilla
       *[other] { $expected } casillas
    }, no { $found }
error_row_symbol = la fila { $row } desde arriba contiene { $symbol }, que no es un número ni un asiento de esta partida
error_army_size = el asiento { $seat } tiene { $found } fichas, pero necesita de 1 a { $most }
error_turn = «{ $text }» no es un asiento de esta partida, así que no puede tener el turno
error_round = «{ $text }» no es una ronda: usa un número entero a partir de 1
error_unknown_variant = «{ $text }» no es una variante: usa { $choices }
error_unknown_seat = «{ $text }» no es un asiento: usa { $choices }
error_unknown_level = «{ $text }» no es un nivel: usa { $choices }
error_unknown_player = «{ $text }» no es un jugador: usa { $choices }
error_unknown_rule = «{ $text }» no es una regla casera: usa { $choices }
error_unsuited_rule = { $variant } no admite la regla casera «{ $rule }»
error_clashing_rules = las reglas caseras «{ $first }» y «{ $second }» no se pueden combinar
error_finished = «{ $text }» no es una lista de asientos que terminaron: debe nombrar una vez cada asiento sin fichas, y ningún otro
error_locked = con la regla casera «lock», una ficha que está en su meta debe quedarse en ella
error_closed = con la regla casera «closed», una jugada no puede terminar en una punta que no sea la base ni la meta
error_choices = { $first } o { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma y Damas chinas, contra la máquina o con amigos.
page_loading = Cargando…
page_loading_share = Cargando… { $percent } %
page_loaded = Colocando las canicas…
page_game = Este enlace abre una partida.
page_invitation = Te han invitado a una partida en línea.
page_room_invitation = Te han invitado a una sala de club.
page_no_script = El juego necesita JavaScript. Permítelo en este sitio y recarga la página.
page_download = No se pudo descargar el juego
page_download_advice = Revisa tu conexión y vuelve a intentarlo. Tus partidas guardadas están a salvo.
page_no_wasm = Este navegador no puede abrir el juego
page_no_wasm_advice = El juego necesita WebAssembly, que aquí está desactivado o es muy antiguo. Prueba con un navegador actualizado.
page_no_webgl = Este navegador no puede mostrar el juego
page_no_webgl_advice = El juego necesita WebGL 2. Activa la aceleración gráfica en la configuración o prueba con otro navegador.
page_graphics_lost = Se interrumpieron los gráficos
page_graphics_lost_advice = El navegador reinició sus gráficos. Las partidas se guardan tras cada jugada, así que puedes continuar.
page_crash = Algo salió mal
page_crash_advice = El juego se detuvo. Las partidas se guardan tras cada jugada, así que puedes continuar.
page_back_to_game = Volver al juego
page_details = Detalles
page_window_blocked = El navegador bloqueó la ventana nueva. Abre la página desde aquí.
page_install_offer = Instala el juego para abrirlo con un toque, también sin conexión.
page_at_risk = Safari borra tus partidas si pasas una semana sin volver.
page_keep = Ponerlas a salvo
page_keep_title = Pon a salvo tus partidas
page_keep_back_up = Guarda una copia de seguridad. Contiene tus partidas, puntos, racha y accesos a partidas en línea, así que no la compartas.
page_keep_save = Guardar una copia
page_keep_home_screen = Toca Compartir y luego Añadir a pantalla de inicio. Safari no borra nada del juego instalado.
page_keep_dock = En el menú Archivo, elige Añadir al Dock. Safari no borra nada del juego instalado.
page_keep_restore = Abre el juego instalado. Te pedirá la copia y lo recuperará todo.
page_bring_games = ¿Ya jugaste en Safari? Trae tus partidas con la copia de seguridad que guardaste allí.
page_install = Instalar
page_update_ready = Hay una versión nueva lista.
page_update = Actualizar
page_not_now = Ahora no
page_paste_here = Pégalo aquí
page_copy_by_hand = El navegador no copió el enlace. Cópialo de aquí.

## The server's pages

site_name = Halma & Damas chinas
site_title = { $page } · { site_name }
site_play = Jugar
site_leaderboard = Clasificación
site_account = Cuenta
site_wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }

site_points_for_winning = Puntos por vencer a la máquina: { $levels }.
site_level_points = { FORM($level, "unbroken") } ({ $points })
site_boards = Tableros
site_overall = General
site_nobody_has_won = Nadie ha ganado aquí todavía. ¡Estrena la lista!
site_column_rank = N.º
site_column_player = Jugador y mejor victoria
site_column_points = Puntos
site_you = Tú
site_best_win =
    { $moves ->
        [one] { $level } en { $moves } jugada
       *[other] { $level } en { $moves } jugadas
    }
site_pages = Páginas
site_previous = Anterior
site_next = Siguiente
site_page_of = Página { $page } de { $pages }
site_sign_in_for_rank = Inicia sesión para ver tu puesto

site_sign_in = Entrar
site_player_name = Nombre
site_name_hint = Todo el mundo lo verá. Hasta { $most } caracteres.
site_password = Contraseña
site_password_hint = Al menos { $least } caracteres.
site_show_password = Ver contraseña
site_hide_password = Ocultar contraseña
site_repeat_password = Repítela, por si acaso (opcional)
site_new_here = ¿Primera vez?
site_have_account = ¿Ya tienes cuenta?
site_create_an_account = Crear una cuenta
site_create_account = Crear cuenta
site_create_from_game = ¿Primera vez? Crea una cuenta desde el juego.

site_enter_code = Escribe el código que muestra el juego.
site_code = Código
site_continue = Continuar
site_compare_code = Continúa solo si tu propio juego muestra este código.
site_confirm_code = Confirma el código
site_will_sign_in_as = El juego iniciará sesión como { $name }
site_not_you = ¿No eres tú?
site_use_another_account = Usar otra cuenta
site_confirm = Confirmar
site_deny = Rechazar
site_signed_in = Sesión iniciada
site_welcome = Hola, { $name }
site_back_to_game = Cierra esta página y vuelve al juego. Tus victorias se enviarán solas.
site_denied = Acceso rechazado
site_denied_hint = El juego no inició sesión. Puedes cerrar esta página.

site_save_recovery_code = Guarda tu código de recuperación
site_save_recovery_code_hint = Es la única forma de volver a entrar si olvidas tu contraseña, y solo se muestra esta vez.
site_forgot_password = ¿Olvidaste tu contraseña?
site_remember_password = ¿Ya la recuerdas?
site_reset_your_password = Restablece tu contraseña
site_recovery_code = Código de recuperación
site_recovery_code_hint = Las 20 letras que recibiste para guardar.
site_reset_password = Restablecer
site_get_recovery_code =
    { $has_code ->
        [yes] Renueva tu código de recuperación
       *[no] Obtén un código de recuperación
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Un código de recuperación permite restablecer una contraseña olvidada. Al crear uno nuevo, el anterior deja de servir.
       *[no] Aún no tienes ninguno. Sin él, no se puede restablecer una contraseña olvidada.
    }
site_make_recovery_code = Crear código

site_your_account = Tu cuenta
site_games_account = La cuenta del juego es { $name }
site_browser_has_other = Este navegador tiene abierta otra cuenta. Inicia sesión aquí para cambiar a la del juego.
site_browser_has_none = Este navegador aún no ha iniciado sesión en ella.
site_standing = Puesto { $rank } · { $points } · { $wins }
site_no_wins = Aún no tienes victorias. Vence a la máquina para ganar puntos.
site_sign_out = Cerrar sesión en este navegador
site_sign_out_everywhere = Cerrar todas las sesiones
site_sign_out_hint = También se cierra la sesión de los juegos que la iniciaron desde este navegador.
site_signed_out = Se cerró la sesión en este navegador y en los juegos que la iniciaron desde él.
site_signed_out_everywhere = Se cerró la sesión en todos los juegos y navegadores.
site_change_your_name = Cambia tu nombre
site_new_name = Nombre nuevo
site_change_name = Cambiar nombre
site_renamed = Nombre cambiado. A partir de ahora, inicia sesión con el nuevo.
site_change_your_password = Cambia tu contraseña
site_change_password_hint = Se cerrará la sesión en tus juegos y en otros navegadores, y recibirás un nuevo código de recuperación.
site_your_password = Tu contraseña
site_current_password = Contraseña actual
site_new_password = Contraseña nueva
site_change_password = Cambiar contraseña
site_password_changed = Contraseña cambiada. Tus juegos deben volver a iniciar sesión, y los códigos de recuperación anteriores ya no sirven.
site_delete_your_account = Elimina tu cuenta
site_delete_hint = Tu nombre, tus victorias y tu puesto se borran para siempre. Los puntos de tus dispositivos se conservan.
site_delete_account = Eliminar cuenta
site_deleted = Se eliminaron la cuenta y sus victorias.

site_trouble = Eso no funcionó
site_not_found = Aquí no hay nada
site_to_leaderboard = Ir a la clasificación
site_no_such_page = No hay ninguna página en esta dirección. Puede que esté mal escrita o que sea antigua.
site_wrong_method = Esta dirección no se puede abrir de esa forma.
site_bad_address = Parte de esta dirección está mal escrita o incompleta.
site_unknown_board = No hay ningún tablero llamado «{ $name }».
site_page_size = Una página muestra de 1 a { $most } jugadores. Cambia «per_page» en la dirección.
site_bad_form = No se pudo leer el formulario. Vuelve atrás, recárgalo e inténtalo de nuevo.
site_form_cut_off = El formulario no llegó completo. Revisa tu conexión y vuelve a intentarlo.
site_form_too_large = El formulario tiene demasiado texto. Vuelve atrás y acórtalo.
site_stale_form = El formulario había caducado o las cookies están bloqueadas. No se cambió nada; vuelve a intentarlo.
site_busy = Hay demasiada gente iniciando sesión. Vuelve a intentarlo en un momento.
site_database_busy = El servidor está ocupado. Vuelve a intentarlo en un momento.
site_fault = Hubo un error en el servidor. Vuelve a intentarlo más tarde.
site_sign_in_first = Primero inicia sesión.
site_name_empty = Elige un nombre.
site_name_too_long = Un nombre puede tener hasta { $most } caracteres, y este tiene { $length }.
site_name_invisible = El nombre contiene un carácter invisible, { $number }. Escríbelo de nuevo.
site_name_not_in_font = El juego no puede mostrar «{ $symbol }» ({ $number }). Tiene letras latinas, griegas, cirílicas y coreanas, y los caracteres chinos y japoneses habituales.
site_name_taken = Ese nombre ya está en uso. Elige otro o, si es tuyo, inicia sesión.
site_unknown_name = No hay ninguna cuenta con ese nombre.
site_unknown_account = La cuenta del juego ya no está en este servidor. Vuelve a iniciar sesión desde el juego.
site_password_length = La contraseña debe tener de { $least } a { $most } caracteres.
site_passwords_differ = Las dos contraseñas no coinciden. Escríbelas de nuevo.
site_wrong_password = La contraseña es incorrecta.
site_wrong_recovery_code = Ese no es el código de recuperación de esta cuenta. Solo sirve el más reciente.
site_bad_code = Un código tiene ocho consonantes, como BCDF-GHJK.
site_unknown_code = Ese código está mal escrito, ya se usó o caducó. Revísalo o pide otro en el juego.
site_too_many_codes = Demasiados códigos incorrectos.
site_too_many_accounts = Demasiadas cuentas nuevas desde esta dirección.
site_too_many_sign_ins = Demasiados intentos de iniciar sesión desde esta dirección.
site_too_many_passwords = Demasiadas contraseñas incorrectas.
site_too_many_passwords_for_account = Demasiadas contraseñas incorrectas para esta cuenta.
site_too_many_recovery_codes = Demasiados códigos de recuperación incorrectos.
site_try_again =
    { $minutes ->
        [one] Vuelve a intentarlo en un minuto.
       *[other] Vuelve a intentarlo en { $minutes } minutos.
    }

## Files and storage

file_damaged = { $what } se dañó, así que el juego sigue sin ese archivo. No se perdió nada más. Por si se puede reparar, se conserva como { $kept } en { $place }.
file_newer = { $what } viene de una versión más reciente del juego. Se conserva como { $kept } en { $place }. Para usar ese archivo, actualiza el juego y cámbiale el nombre a { $file }.
storage_failed = No se pueden guardar partidas ni ajustes en { $place }: { $why }. Aun así, puedes jugar, y el juego lo seguirá intentando mientras esté abierto.
storage_unreadable = No se puede abrir parte de lo guardado en { $place }: { $why }. Se deja como está, y el juego sigue sin ello.
storage_full = su almacenamiento está lleno
storage_blocked = su almacenamiento está bloqueado
this_browser = este navegador
file_kind_records = Partidas
file_kind_all = Todos los archivos
no_file_dialog = este sistema no tiene selector de archivos (en Linux, instala xdg-desktop-portal o zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Pantalla completa, o volver a la ventana
file_window = El archivo del tamaño de la ventana
desktop_no_graphics = El juego no puede iniciarse porque no encontró un controlador gráfico que pueda usar. Necesita { $needs }. Instala o actualiza el controlador de tu tarjeta gráfica y vuelve a intentarlo.
desktop_graphics_of_windows = Direct3D 12 o Vulkan
desktop_no_window = El juego no puede iniciarse porque no pudo abrir una ventana.
app_crash = Algo salió mal y el juego se detuvo. Las partidas se guardan tras cada jugada, así que puedes abrirlo de nuevo y continuar.
desktop_log_kept = Los detalles están en { $place }
desktop_log_not_kept = No se pudieron guardar los detalles en { $place }: { $why }.

## Trouble with the server

server_no_connection = No se puede acceder a la clasificación. Revisa tu conexión.
server_host_error = No se puede acceder a la clasificación: su servidor respondió con el error { $status }.
server_foreign_page = No se puede acceder a la clasificación: en su lugar respondió una página web. Si esta red tiene una página de acceso, pasa primero por ella.
server_no_leaderboard = No hay ninguna clasificación en esta dirección.
server_code_denied = El código se rechazó en el navegador.
server_code_expired = El código caducó.
server_busy = La clasificación está saturada. Vuelve a intentarlo en unos minutos.
server_error = Algo salió mal en la clasificación. Vuelve a intentarlo más tarde.
server_refusal = El servidor rechazó la solicitud. Puede que necesite una versión más reciente del juego.
win_unchecked = El servidor tiene otra versión de la IA o de las reglas, y no puede reproducir la partida.
win_refused = La partida no pasó la comprobación del servidor.

## Phones

no_file_chooser = este dispositivo no tiene una aplicación para elegir archivos
file_not_written = el sistema no pudo escribir el archivo

## Controls

ok = OK
back = Atrás
close = Cerrar
cancel = Cancelar
try_again = Reintentar
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, botón.
spoken_slider = { $words }, control deslizante, { $value } de { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, activado.
       *[no] { $words }, desactivado.
    }

## The board

board_name = Tablero. Elige con las flechas y mueve con Enter
board_name_editable = Tablero. Elige con las flechas y pon o quita con Enter
whole_board = Ver todo
leave_board = Salir del tablero
dismiss = Cerrar
moved_out_of_view = { $colour } movió de { $from } a { $to }, fuera de la vista.
cell_yours =
    { $game ->
        [star] tu canica
       *[halma] tu ficha
    }
cell_piece =
    { $game ->
        [star] canica { $colour }
       *[halma] ficha { $colour }
    }
cell_empty = libre
cell_at_best = con su mejor jugada { $progress }
cell_in_target = en la meta
way_step = un paso
way_unmarked = sin marcar
hops =
    { $hops ->
        [one] { $hops } salto
       *[other] { $hops } saltos
    }
gain_none = va de lado
gain_forward = avanza { $gain }
gain_back = retrocede { $loss }

## A game in words

seat_name =
    { $you ->
        [yes] Tú
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Tu turno
       *[no] Turno de { $colour }
    }
thinking = { $colour } piensa
moving = { $colour } mueve
you_are_moving = Estás moviendo
replay_move = Repetir la última jugada de { $colour }, de { $route }
draw = Empate
game_over = Se acabó
wins = Gana { $colour }
played_by_computer = { $colour } es la máquina ({ $level }).
team_wins = Gana el dúo de { $colour }
partners_win = Ganan { $colour } y { $partner }
nth = { $place }.º
    .feminine = { $place }.ª
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Terminaste en { FORM($place, "feminine") } posición.
       *[no] { $colour } terminó en { FORM($place, "feminine") } posición.
    }
finished_before_partner =
    { $you ->
        [yes] Ya llegaste. Ahora todo depende de { $partner }.
       *[no] { $colour } ya llegó. Ahora todo depende de { $partner }.
    }
finished_by_anti_block = La meta estaba llena y, por la regla antibloqueo, los otros colores también cuentan.
partner_is_home = Llegó
reason_partners = { $colour } y { $partner } ya están en la meta.
you_win =
    { $heading ->
        [yes] ¡Ganaste!
       *[no] Ganaste
    }
across =
    { $heading ->
        [yes] ¡En la meta!
       *[no] En la meta
    }
reason_draw = La ronda { $round } terminó sin ganador.
reason_both_arrived = Ambos llegaron a su meta en la misma ronda.
reason_in_camp =
    { $you ->
        [yes] La ronda { $round } terminó con una ficha tuya en tu base.
       *[no] { $colour } tenía una ficha en su base al terminar la ronda { $round }.
    }
reason_both_in_camp = Ambos tenían una ficha en su base al terminar la ronda { $round }.
reason_more_in_target = Tras la ronda { $round } se contaron las fichas en las metas: { $most } contra { $fewest }.
reason_as_many_in_target = Tras la ronda { $round } se contaron las fichas en las metas: { $most } en cada una.
reason_resigned =
    { $you ->
        [yes] Te rendiste.
       *[no] { $colour } se rindió.
    }
reason_filled =
    { $you ->
        [yes] Llenaste la meta.
       *[no] { $colour } llenó la meta.
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Llenaste la meta en { $moves } jugada.
               *[other] Llenaste la meta en { $moves } jugadas.
            }
       *[no]
            { $moves ->
                [one] { $colour } llenó la meta en { $moves } jugada.
               *[other] { $colour } llenó la meta en { $moves } jugadas.
            }
    }
reason_anti_block =
    { $you ->
        [yes] Tu meta está llena. Por la regla antibloqueo, los otros colores que hay en ella también cuentan.
       *[no] La meta de { $colour } está llena. Por la regla antibloqueo, los otros colores que hay en ella también cuentan.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] La canica marcada en { $cells } contó.
               *[other] Las canicas marcadas en { $cells } contaron.
            }
       *[halma]
            { $count ->
                [one] La ficha marcada en { $cells } contó.
               *[other] Las fichas marcadas en { $cells } contaron.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] El hoyo marcado, { $cells }, está encerrado y también contó.
               *[other] Los hoyos marcados, { $cells }, están encerrados y también contaron.
            }
       *[halma]
            { $count ->
                [one] La casilla marcada, { $cells }, está encerrada y también contó.
               *[other] Las casillas marcadas, { $cells }, están encerradas y también contaron.
            }
    }
reason_stuck =
    { $you ->
        [yes] No tienes jugadas posibles.
       *[no] { $colour } no tiene jugadas posibles.
    }
round = Ronda { $round }
from_to = { $from } a { $to }
moved =
    { $you ->
        [yes] Moviste de { $route }.
       *[no] { $colour } movió de { $route }.
    }
moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
nothing = nada
army = { $name }: { $cells }.
board_read_out = Ronda { $round }. { $armies } Falta llenar: { $open }.
camp_rule_return = Regla de la base: una ficha que salió de su esquina inicial no puede terminar una jugada en ella.
camp_rule_leave = Regla de la base: esta ficha puede salir de su esquina inicial, así que su jugada debe terminar fuera.
refused_by_closed = Puntas cerradas: una jugada puede pasar por otra punta de la estrella, pero no terminar en ella.
refused_by_lock =
    { $game ->
        [star] Meta sin salida: una canica que está en su meta solo puede moverse dentro de ella.
       *[halma] Meta sin salida: una ficha que está en su meta solo puede moverse dentro de ella.
    }
piece_stuck =
    { $game ->
        [star] Esa canica no tiene adónde ir.
       *[halma] Esa ficha no tiene adónde ir.
    }
piece_foreign =
    { $game ->
        [star] Es el turno de { $colour }. Elige una de sus canicas.
       *[halma] Es el turno de { $colour }. Elige una de sus fichas.
    }

## The menu

menu = Menú
new_game = Nueva partida
restart = Reiniciar
resign = Rendirse
save_as_file = Guardar archivo
copy_link = Compartir análisis
share_picture = Compartir imagen
picture_position = Esta posición
picture_game = Toda la partida
picture_making = Creando la imagen, { $percent } %
picture_ready = Tu imagen está lista.
picture_not_saved = No se guardó la imagen: { $why }.
picture_not_made = No se pudo crear la imagen: { $why }.
picture_needs_network = la primera vez hace falta internet
picture_needs_reload = el juego se ha actualizado, así que recarga la página
picture_failed = puede que a este dispositivo le falte memoria
title_screen = Inicio

## Playing

ranked = Oficial
unranked = Amistosa
par = Par { $par }
ranked_meaning = Ganar da puntos, y el resultado cambia tu fuerza. Si deshaces una jugada o pides una pista, la partida deja de contar; por eso se te pregunta antes.
unranked_meaning = Esta partida no da puntos ni cambia tu fuerza. Los puntos son para una persona contra un solo nivel de la máquina, sin reglas caseras, sin deshacer y sin pistas.
par_meaning = El par es el menor número de jugadas con que se sabe cruzar este tablero. A ver cuánto te acercas.
looking_back = Esta es una posición anterior.
back_to_present = Volver al juego
no_moves_yet = Aquí aparecerán las jugadas. Elige una para volver a verla.
move_number = Jugada { $number }
game_is_over = La partida terminó
pieces_arrived = { $arrived } de { $all }
undo = Deshacer
redo = Rehacer
hint = Pista
hint_is = Pista: de { $route }.
hint_piece =
    { $game ->
        [star] Pista: mueve la canica de { $cell }.
       *[halma] Pista: mueve la ficha de { $cell }.
    }
again = Otra vez
rematch = Revancha
see_the_board = Ver tablero
end_game = Terminar
next_game_unblocked = Probar «Sin bloqueos»
skip_to_end = Ir al final
send_link = Enviar
copy_move = Copiar
paste_link = Pegar
send_result = Enviar resultado
advice_send_link = envía el enlace
evening_tally = Victorias de hoy
tally_of = { $name }: { $wins }
player_by_link = Enlace
hand_over_advice = Cualquier color puede pasar a la máquina o a otra persona, y recuperarse en cualquier momento.
hand_over_question = ¿Cambiar quién juega?
hand_over = Cambiar
let_computer_play = Que siga la máquina
leaving_upshot =
    { $has_winner ->
        [yes] Rendirse pone fin a la partida para todos. Otra opción es dejarle este color a la máquina.
       *[no] Rendirse pone fin a la partida para todos, sin ganador. Otra opción es dejarle este color a la máquina.
    }
tip_goal =
    { $game ->
        [star] Trae aquí todas tus canicas. Empieza por la que brilla.
       *[halma] Trae todas tus fichas a esta esquina. Empieza por la que brilla.
    }
tip_zoom = Separa dos dedos sobre el tablero para ampliarlo.
advice_pick_piece =
    { $game ->
        [star] elige una canica
       *[halma] elige una ficha
    }
advice_pick_destination =
    { $game ->
        [star] elige un hoyo amarillo
       *[halma] elige casilla amarilla
    }
advice_tap_again = otro toque para mover
advice_finding_hint = buscando pista
advice_hint_again = otra Pista revela la jugada
advice_hint_shown = esta es una buena jugada
advice_anti_block = rige la regla antibloqueo
turn_skipped =
    { $you ->
        [yes] No tienes jugadas posibles, así que pierdes el turno.
       *[no] { $colour } no tiene jugadas posibles, así que pierde el turno.
    }
anti_block_ahead =
    { $game ->
        [star] Desde la ronda { $round } rige la regla antibloqueo: ganas con la meta llena, sean de quien sean las canicas, si al menos una es tuya.
       *[halma] Desde la ronda { $round } rige la regla antibloqueo: ganas con la meta llena, sean de quien sean las fichas, si al menos una es tuya.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] ¡Último turno! Saca de tu base la ficha marcada, o pierdes.
               *[other] Tienes { $turns } turnos para sacar de tu base las fichas marcadas, o pierdes.
            }
       *[no]
            { $turns ->
                [one] { $colour } tiene { $turns } turno para vaciar su base, o pierde.
               *[other] { $colour } tiene { $turns } turnos para vaciar su base, o pierde.
            }
    }
deadline_missed =
    { $you ->
        [yes] Tienes una ficha en tu base y no te quedan turnos para sacarla.
       *[no] { $colour } tiene una ficha en su base y no le quedan turnos para sacarla.
    }
deadline_count =
    { $rounds ->
        [one] Queda { $rounds } ronda. Luego gana quien tenga más fichas en la meta.
       *[other] Quedan { $rounds } rondas. Luego gana quien tenga más fichas en la meta.
    }
round_of = Ronda { $round } de { $last }
return_to_camp_question = ¿Volver a tu base?
return_to_camp_upshot = Desde la ronda { $round }, una ficha en tu base te hace perder.
move_anyway = Mover ahí
last_answer =
    { $you ->
        [yes] Tienes una última jugada, para igualar los turnos. Si también llenas tu meta, es empate.
       *[no] { $colour } tiene una última jugada, para igualar los turnos. Si también llena su meta, es empate.
    }
full_too_early =
    { $you ->
        [yes] Tu meta está llena, pero hay otro color en ella. Así solo se gana desde la ronda { $round }: mantenla llena.
       *[no] La meta de { $colour } está llena, pero hay otro color en ella. Así solo se gana desde la ronda { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] El resto de tu meta está encerrado. Eso te da la victoria desde la ronda { $round }.
       *[no] El resto de la meta de { $colour } está encerrado. Eso le da la victoria desde la ronda { $round }.
    }
blocking =
    { $yours ->
        [yes] Tu ficha bloquea la meta de { $colour }.
       *[no]
            { $your_target ->
                [yes] Una ficha de { $blocker } bloquea tu meta.
               *[no] Una ficha de { $blocker } bloquea la meta de { $colour }.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Sácala o ríndete.
       *[no] Déjale una salida y se irá.
    }
game_too_long = Esta partida llegó a { $most } jugadas, el máximo permitido. Deshaz jugadas o empieza otra partida.
opponents_title = Rivales
players_title = Jugadores
opponents =
    { $opponents ->
        [one] { $opponents } rival
       *[other] { $opponents } rivales
    }
leaves_people_out =
    { $people ->
        [one] Deja fuera a { $people } persona
       *[other] Deja fuera a { $people } personas
    }
star2_detail = Cara a cara
three_seats_detail = Carrera de tres
star4_detail = Duelos cruzados
star6_detail = Toda la estrella
level_title = Nivel
level_mixed = Mixto
level_easy_detail = Comete errores de principiante
level_normal_detail = Prevé algunas jugadas
level_expert_detail = Crea cadenas largas y no pierde tiempo
level_1_detail = Para niños y principiantes
level_3_detail = Planea poco y se le escapa mucho
level_4_detail = No ve algunas cadenas largas
level_6_detail = Empieza a planear cadenas de saltos
level_7_detail = Planea cadenas, pero se le van algunas
level_8_detail = Evita darte cadenas de saltos
level_9_detail = No se le escapa nada
all_levels = Los diez niveles
level_suggested = Sugerido: { $level }
level_suggested_detail = Sugerido: ganarías una de cada dos
level_suits = En este nivel ganarías una de cada dos partidas.
level_would_suit = Tu rival ideal sería { FORM($level, "article") }.
try_level = Probar { $level }
margin_none = No pudo estar más reñido.
margin_ahead =
    { $moves ->
        [one] La ventaja fue de una jugada, más o menos.
       *[other] La ventaja fue de unas { $moves } jugadas.
    }
margin_behind =
    { $moves ->
        [one] Te faltó una jugada, más o menos.
       *[other] Te faltaron unas { $moves } jugadas.
    }
rating_is = Fuerza
rating_guess = Fuerza, provisional
rating_rose = Fuerza (+{ $change })
rating_fell = Fuerza (–{ $change })
restart_question = ¿Nueva partida?
restart_upshot = La partida actual se guarda en Partidas.
start_again = Empezar otra
resign_question =
    { $you ->
        [yes] ¿Te rindes?
       *[no] ¿Se rinde { $colour }?
    }
resign_upshot = Gana el rival.
undo_question = ¿Deshacer tu jugada?
hint_question = ¿Usar pista?
show_hint = Ver pista
unrank_upshot = La partida pasa a ser amistosa, y ganarla no da puntos.
undo_after_end_upshot = El resultado se mantiene. Sigues jugando en una copia amistosa de la partida.
crossing_hint_upshot = Esta travesía ya no podrá ser tu récord.

## How to play

how_to_play = Cómo jugar
game = Juego
help_goal = El objetivo
help_goal_halma = Lleva todas tus fichas desde tu esquina de salida, la base, hasta la esquina opuesta, tu meta. Gana quien la llene primero. En cada turno mueves una ficha, y nunca se captura ninguna.
help_step = Paso
help_step_halma = Una ficha puede dar un paso a cualquier casilla vecina vacía: en línea recta o en diagonal, hacia adelante o hacia atrás. Elige una ficha y verás en amarillo adónde puede ir.
help_hop = Salto
help_hop_halma = También puede saltar sobre una vecina de cualquier color, hasta la casilla vacía que hay justo detrás. Desde ahí puede seguir saltando, en la dirección que quiera, y parar tras cualquier salto. En un turno se da un paso o se salta, nunca ambas cosas.
help_camp_rule = Regla de la base
help_camp_rule_halma = Una ficha que salió de tu base puede pasar por ella, pero no terminar ahí la jugada. Una ficha que sigue dentro debe terminar su jugada fuera si puede; solo si no puede se le permite moverse dentro de la base.
help_no_move = Sin jugada
help_no_move_halma = No se puede pasar. Con dos jugadores, quien no tenga jugadas posibles pierde la partida. Con cuatro, solo pierde el turno.
help_anti_block_rule = La regla antibloqueo
help_anti_block_rule_halma = La añadimos nosotros para los tableros grandes, donde una ficha lenta puede quedar encerrada en su esquina. Desde la ronda 50 en 10×10, la 80 en 16×16 y la 60 con cuatro jugadores, también ganas si tu meta está llena y al menos una de sus fichas es tuya. En 8×8 no hay tal regla: una ficha que se queda en su base bloquea hasta que se mueve.
help_build_ladders = Crea escaleras
help_build_ladders_text = Deja tus fichas en fila, con un hueco entre una y otra, y las de atrás podrán recorrerla entera en un solo turno. Tus rivales también pueden usarla, y tú las suyas.
help_keep_together = Avanza en grupo
help_keep_together_text = Una ficha sin vecinas no tiene sobre qué saltar y va a paso de tortuga. Avanza en columna y deja que las de atrás salten por ella hasta el frente.
help_leave_home_early = Sal pronto de la base
help_leave_home_early_text = La carrera la decide tu última ficha, no la primera. Saca las de atrás mientras aún tengan sobre qué saltar.
help_fill_the_target_from_the_back = Llena la meta desde el fondo
help_fill_the_target_from_the_back_text = Manda al fondo las primeras que lleguen. Si se quedan en la entrada, gastarás turnos en apartarlas.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, un cirujano de Boston, inventó el juego en 1883 para un tablero de 16 por 16 casillas. En los tableros más pequeños, la carrera es más rápida.
help_name = El nombre
help_name_halma = Halma significa «salto» en griego. Su descendiente más conocido llevó los mismos saltos a una estrella: las Damas chinas, también llamadas Sternhalma.
help_rules = Las reglas
help_strategy = Estrategia
help_history = Historia
help_goal_star = Lleva tus diez canicas a la punta opuesta de la estrella, tu meta, rodeada por una línea discontinua. Gana quien la llene primero. Se juega en sentido horario, una canica por turno, y nunca se captura ninguna.
help_step_star = Una canica puede dar un paso a cualquiera de los seis hoyos vecinos, si está vacío. Puede cruzar cualquier punta de la estrella y parar en ella. Elige una canica y verás en amarillo adónde puede ir.
help_hop_star = También puede saltar sobre una vecina de cualquier color, hasta el hoyo vacío que hay justo detrás. Desde ahí puede seguir saltando, en la dirección que quiera, y parar tras cualquier salto. En un turno se da un paso o se salta, nunca ambas cosas.
help_anti_block_rule_star = Una canica que se queda en su base no puede arruinar la partida. Desde la ronda 30, también ganas si los diez hoyos de tu meta están llenos y al menos una de esas canicas es tuya.
help_no_move_star = No se puede pasar, pero si no tienes jugadas posibles, pierdes el turno.
help_draw = Empate
help_draw_star = Si termina la ronda 300 y nadie ha ganado, la partida queda en empate.
help_child_of_halma = Hijas del Halma
help_child_of_halma_star = Las Damas chinas descienden del Halma, que George Howard Monks inventó en Boston en 1883 y bautizó con la palabra griega para «salto».
help_neither_chinese_nor_checkers = Ni damas ni chinas
help_neither_chinese_nor_checkers_star = El juego nació en Alemania, donde aún se llama Sternhalma, «Halma de estrella». «Damas chinas» viene del inglés Chinese Checkers, el nombre que le pusieron después unos vendedores de juguetes de Estados Unidos.
help_goal_ugolki = Lleva todas tus fichas desde tu esquina de salida, la base, hasta la esquina opuesta, tu meta. En cada turno mueves una ficha, y nunca se captura ninguna. Se juega con 9, 10 o 12 fichas.
help_step_ugolki = Una ficha puede dar un paso a una casilla vecina vacía: hacia adelante, hacia atrás o de lado, pero nunca en diagonal.
help_hop_ugolki = También puede saltar sobre una vecina de cualquier color, hasta la casilla vacía que hay justo detrás. Desde ahí puede seguir saltando y girar, pero nunca en diagonal.
help_last_answer = La última jugada
help_last_answer_ugolki = Si quien empezó llena su meta, al rival aún le queda una jugada, para igualar los turnos. Si con ella llena la suya, es empate.
help_leave_camp = Fuera en 40 rondas
help_leave_camp_ugolki = Desde el final de la ronda 40, pierde quien tenga una ficha en su propia base. Si les pasa a ambos, es empate. Desde la ronda 30, un aro marca esas fichas.
help_count = Recuento en la ronda 80
help_count_ugolki = Si nadie ha ganado al terminar la ronda 80, gana quien tenga más fichas en la meta. Con las mismas, es empate.
help_little_corners = Esquinitas
help_little_corners_ugolki = Ugolki significa «esquinitas» en ruso. Es el Halma de Rusia y sus vecinos, y solo necesita un tablero de ajedrez y fichas de damas.
help_goal_diamond = Lleva tus diez canicas a la punta opuesta de la estrella pequeña, tu meta. Abarca la punta, donde caben seis, y la fila de cuatro contigua, así que las puntas vecinas comparten sus esquinas.
help_small_star = La estrella pequeña
help_small_star_diamond = En Japón y Corea, la estrella tiene 73 hoyos y el juego se llama Diamante. Algunas ediciones traen un rey. Aquí se juega sin él, con las reglas de la estrella grande.

## The lessons of `assets/lessons.ron`

lesson_step_title = Paso
lesson_step_summary = De hoyo en hoyo
lesson_step_task_1 = Tus canicas corren hacia la meta de arriba, de borde discontinuo. Elige la canica y luego un hoyo amarillo más arriba.
lesson_step_task_2 = Eso fue un paso: un hoyo, en cualquier dirección. Da otro hacia la meta.
lesson_step_moral = Paso a paso se llega, pero despacio. Saltar es el doble de rápido.
lesson_hop_title = Salto
lesson_hop_summary = Sobre cualquier vecina
lesson_hop_task_1 = Una canica puede saltar sobre una vecina hasta el hoyo vacío de detrás. Salta con la de abajo sobre la de arriba.
lesson_hop_task_2 = No se captura nada. Ahora salta con la que quedó atrás.
lesson_hop_moral = Del mismo modo puedes saltar sobre las canicas de tus rivales.
lesson_chain_title = Cadena
lesson_chain_summary = Muchos saltos en un turno
lesson_chain_task_1 = Tras un salto puedes dar otro, y cambiar de dirección. Elige la canica de más abajo y llévala al hoyo amarillo más alto.
lesson_chain_moral = Cuatro saltos en un solo turno. También puedes parar en cualquier hoyo amarillo del camino.
lesson_ladder_title = Crea una escalera
lesson_ladder_summary = Prepara tus cadenas
lesson_ladder_task_1 = Esto es Halma, que también tiene diagonales. Sube la ficha de arriba una casilla para alinearla con las otras dos.
lesson_ladder_task_2 = Ficha, hueco, ficha, hueco: eso es una escalera. Súbela entera con la ficha de atrás.
lesson_ladder_moral = Un simple paso te dio un gran avance, y la escalera sigue ahí para la próxima ficha.
lesson_gift_title = No prestes escaleras
lesson_gift_summary = Tus rivales también las usan
lesson_gift_task_1 = La ficha de Ámbar de más arriba va a saltar sobre la tuya y seguir tablero abajo. Quítale ese peldaño: da un paso hasta tu meta.
lesson_gift_task_2 = Ahora juega por Ámbar. Ya no hay cadena: baja un paso la ficha de arriba, hasta donde estaba la tuya.
lesson_gift_moral = Tú ganaste un paso y Ámbar perdió una cadena. Antes de cada jugada, mira qué le regalas a tu rival.
lesson_straggler_title = No dejes a nadie atrás
lesson_straggler_summary = Mueve las de atrás
lesson_straggler_task_1 = Si las demás siguen, la canica de más abajo tendrá que ir paso a paso. Súbela por la escalera mientras siga en pie.
lesson_straggler_task_2 = Ahora la última es otra. Da un paso con ella hacia arriba y a la izquierda, al pie de lo que queda de la escalera.
lesson_straggler_task_3 = Con dos saltos alcanza a la primera.
lesson_straggler_moral = La partida termina cuando llega tu última canica, no la primera. Mantenlas juntas.
lesson_camp_title = Regla de la base
lesson_camp_summary = La regla especial del Halma
lesson_camp_task_1 = Las casillas azules son tu esquina de salida, la base. Elige la ficha e intenta moverla a otra casilla azul.
lesson_camp_task_2 = No se puede: si mueves una ficha que puede salir de la base, debe salir. Llévala a la casilla amarilla.
lesson_camp_task_3 = Ahora intenta devolverla a la base.
lesson_camp_moral = Tampoco se puede: una vez fuera, una ficha puede pasar por su base, pero nunca parar en ella.
lesson_target_title = Llena desde el fondo
lesson_target_summary = Termina sin jugadas de más
lesson_target_task_1 = Llena primero el hoyo del fondo, mientras haya paso. De las tres últimas canicas, salta con la del medio hasta el extremo de la punta.
lesson_target_task_2 = Sigue llenando desde el fondo. La canica de la izquierda puede saltar hasta ahí.
lesson_target_task_3 = La entrada queda para el final. Entra con un paso.
lesson_target_moral = Con la meta llena, ganas la partida. Ya sabes todo lo necesario.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Sin diagonales y con plazo
lesson_ugolki_task_1 = En Ugolki nada se mueve en diagonal. Es la ronda 40, la última para salir de tu base. Salta con la ficha azul marcada lo más lejos que puedas.
lesson_ugolki_task_2 = Ahora juega por Ámbar, que esperó demasiado. Da un paso hacia abajo con la ficha marcada.
lesson_ugolki_moral = La ficha de Ámbar sigue en su base tras la ronda 40, así que Ámbar pierde. Quedarse atrás para bloquear nunca compensa.

## Practice

practise = Practicar
lessons = Lecciones
lesson_offer = ¿Primera vez?
lesson_offer_detail = Aprende en nueve lecciones cortas
start_lessons = Empezar las lecciones
decline_lessons = Sin lecciones, gracias
lesson_number = Lección { $number } de { $count }
done = hecha
not_that_one = Esa no.
leave = Salir
show_me = Ver cómo
skip = Omitir
next_lesson = Siguiente
play_a_game = A jugar
solo_crossing = Travesía a solas
solo_crossing_blurb = Cruza el tablero con todas tus fichas en el menor número posible de jugadas. El par es la travesía más corta que se conoce.
not_crossed = aún sin cruzar
your_best = tu récord: { $moves }
your_best_is = Tu récord: { $moves }
crossing_not_counted = Solo una travesía completa, hecha por ti y sin pistas, puede ser tu récord.
clear_best = Borrar tu récord: { $game }
clear_best_question = ¿Borrar tu récord?
clear_best_upshot = Se borra tu travesía de { $moves } jugadas, y la próxima será tu récord.
clear = Borrar
file_progress = El registro de tus lecciones
file_tips = El registro de los consejos que has visto
file_unfinished_lessons = El registro de tus lecciones sin terminar
set_up_position = Crear una posición
position_how = Elige un color o el borrador y toca el tablero. También puedes arrastrar las fichas.
position_brush = { $colour }, { $count } de { $most }
eraser = Borrador
position_analyse = Analizar
position_start = Posición inicial
paste_position = Pegar posición
copy_position = Copiar como texto
position_who_moves = ¿A quién le toca?
position_round_matters = Algunas reglas solo rigen a partir de cierta ronda.
position_which_round = ¿Qué ronda es?
position_bad_round = Escribe un número del 1 al { $last }.
position_choose_level = Elige un nivel para empezar. Esta partida no da puntos.
position_copied = Posición copiada como texto.
position_pasted = Posición pegada: { $board }.
position_not_found = Lo que copiaste no contiene ninguna posición.
position_not_taken = No se puede pegar esa posición. { $reason }
position_text_wrong = El texto tiene un error: { $why }.
position_possible = La posición está lista.
army_missing =
    { $game ->
        [star] { $colour } necesita al menos una canica.
       *[halma] { $colour } necesita al menos una ficha.
    }
army_too_large =
    { $game ->
        [star] { $colour } tiene { $found } canicas, pero solo puede tener { $most }.
       *[halma] { $colour } tiene { $found } fichas, pero solo puede tener { $most }.
    }
position_over = Esta partida ya terminó. { $reason }
position_no_move = { $colour } no tiene jugadas posibles aquí. Dale el turno a otro color.
position_endless = Puedes analizar esta posición. Para jugarla, { $colour } necesita sus { $most } fichas, o la partida no terminaría nunca.
file_unfinished_position = La posición que estabas creando

## Puzzles

puzzles = Retos
daily_puzzle = Reto diario
daily_blurb = Es el mismo para todos, y se complica de lunes a domingo. Resuélvelo en su día para mantener tu racha.
solve_today = Resolver el reto de hoy
solved_today = Resuelto hoy
yesterday_still_counts = Abriste el reto de ayer en su día, así que aún cuenta para tu racha.
finish_yesterday = Terminar el reto de ayer
streak_days =
    { $days ->
        [0] Sin racha
        [one] { $days } día
       *[other] { $days } días
    }
streak_is =
    { $days ->
        [one] Llevas una racha de { $days } día.
       *[other] Llevas una racha de { $days } días.
    }
date_span = { $from } – { $to }
earlier_days = Días anteriores
later_days = Días siguientes
weekday =
    { $number ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
share = Compartir
share_result =
    { $hinted ->
        [yes] Reto diario de Halma, { $date }: resuelto en el intento { $tries }, con pista.
       *[no] Reto diario de Halma, { $date }: resuelto en el intento { $tries }.
    }
share_over_par =
    { $hinted ->
        [yes] Reto diario de Halma, { $date }: terminado, con pista.
       *[no] Reto diario de Halma, { $date }: terminado.
    }
share_streak = { $days } días seguidos.
line_copied = Resultado copiado. No revela la solución.
puzzle_course = El recorrido
puzzle_course_blurb = Cada serie empieza fácil y termina difícil. Hazlas en el orden que quieras.
puzzles_solved = { $solved } de { $count } resueltos
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, resuelto
       *[no] { $name }
    }
puzzle_place = { $number } de { $count } · dificultad { $grade }
moves_left =
    { $moves ->
        [one] Queda { $moves } jugada
       *[other] Quedan { $moves } jugadas
    }
next_puzzle = Otro reto
aim_chain = Cadena más larga
aim_ladder = Crea la escalera
aim_home = Mínimo de jugadas
puzzle_being_made = Preparando el reto…
puzzle_chain_task = Encuentra la cadena más larga. Tiene { $hops } saltos y puede ir en cualquier dirección.
puzzle_chain_solved = Son { $hops } saltos, y no hay cadena más larga.
puzzle_chain_missed = Hay una más larga. Vuelve a intentarlo.
puzzle_ladder_task = Forma en una jugada una escalera: una fila de fichas para ir saltando. Luego avanza por ella con al menos { $hops } saltos.
puzzle_ladder_solved = Una simple jugada te dio toda la cadena.
puzzle_ladder_missed = Esa no fue una cadena de { $hops } saltos hacia adelante. Vuelve a intentarlo.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Lleva todas tus canicas a la meta en { $par } jugada.
               *[other] Lleva todas tus canicas a la meta en { $par } jugadas.
            }
       *[halma]
            { $par ->
                [one] Lleva todas tus fichas a la meta en { $par } jugada.
               *[other] Lleva todas tus fichas a la meta en { $par } jugadas.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Llegaste en { $par } jugada. No hay camino más corto.
       *[other] Llegaste en { $par } jugadas. No hay camino más corto.
    }
puzzle_home_play_on =
    { $par ->
        [one] No llegaste en { $par } jugada. Sigue, con menos estrellas, o deshaz jugadas.
       *[other] No llegaste en { $par } jugadas. Sigue, con menos estrellas, o deshaz jugadas.
    }
puzzle_home_over_par = Llegaste en { $moves } jugadas. Se puede en { $par }.
puzzle_chain_short = Son { $made } saltos. Se pueden dar { $hops }.
puzzle_stars = { $stars } de 3 estrellas
puzzle_best_stars = Tu récord es { $stars } de 3 estrellas.
next_daily_in = El reto de mañana llega en { $time }.
puzzle_hint_went_back = Desde ahí no había solución. El tablero ha vuelto a donde todavía la hay.
move_taken_back = Jugada deshecha.
rush = Relámpago
rush_blurb = Resuelve todos los retos que puedas en tres minutos. Se van complicando, y cada error resta tiempo.
rush_start = Jugar Relámpago
rush_clock_starts = El reloj arranca cuando muevas.
rush_wrong = Esa jugada no era, y costó { $seconds } segundos.
rush_paused = En pausa
rush_clock_waits = El reloj espera hasta que continúes.
rush_over = Se acabó el tiempo
rush_new_best = ¡Nuevo récord!
rush_score = Aciertos
rush_best = Récord
rush_score_is = Aciertos: { $score }
rush_best_is = Récord: { $score }
file_rush = Tu récord en Relámpago
file_puzzles = El registro de tus retos
file_unfinished_puzzles = El registro de tus retos sin terminar

## The title and set-up

app_name = Halma & Damas chinas
ampersand = &
app_name_second = { game_star }
halma_blurb = El original, para dos o cuatro
star_blurb = Con canicas, de dos a seis
ugolki_blurb = Fichas en tablero de ajedrez
diamond_blurb = Estrella pequeña, para dos o tres
board = Tablero
players_caption = Quién lleva cada color: una persona o un nivel de la máquina
your_colour = Tu color
play_for_points = Jugar por puntos
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] Juegas contra la máquina ({ $level }), por puntos.
               *[other] Juegas contra { $computers } rivales de la máquina ({ $level }), por puntos.
            }
       *[no]
            { $computers ->
                [one] Juegas contra la máquina ({ $level }), por diversión.
               *[other] Juegas contra { $computers } rivales de la máquina ({ $level }), por diversión.
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } personas juegan entre sí y contra la máquina.
       *[no] { $people } personas juegan entre sí.
    }
setup_watching = La máquina juega contra sí misma, y tú miras.
play = Jugar
play_by_link = A distancia, por enlace
edit_seat = Nombre, color y lugar: { $name }
colour = Color
place = Lugar
place_caption = Lugar, en sentido horario desde el más cercano
type_name = Poner nombre
name_question = ¿Quién es { $colour }?
name_not_in_font = El juego no puede mostrar el carácter { $place } del nombre, { $number }. Tiene letras latinas, griegas, cirílicas y coreanas, y los caracteres chinos y japoneses habituales.
name_with_quote_and_bracket = Un nombre no puede llevar " y ] a la vez. Quita uno de los dos.
name_and_mark = { $name } ({ $mark })
name_with_symbol = «{ $symbol }»: { $why }
name_not_shown = { $colour } aparece con su color, y no con el nombre guardado en la partida. { $why }

## A fair game

head_start = Ventaja
head_start_detail = Empieza con entre 1 y 10 buenas jugadas ya hechas.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Tienes una jugada de ventaja.
               *[other] Tienes { $moves } jugadas de ventaja.
            }
       *[no]
            { $moves ->
                [one] { $colour } tiene una jugada de ventaja.
               *[other] { $colour } tiene { $moves } jugadas de ventaja.
            }
    }
head_starts_of = Jugadas de ventaja: { $names }.
no_head_start = Nadie tiene ventaja.
head_start_short =
    { $moves ->
        [one] Ventaja: una jugada
       *[other] Ventaja: { $moves } jugadas
    }
helper = Guía
helper_detail = Las mejores fichas brillan y una estrella indica adónde ir. No hace falta leer.
helper_for = Con guía: { $names }.
fair_unranked = Con ventaja o guía, la partida es amistosa.
closer_offer = La partida fue desigual. Así la próxima sería reñida:
closer_yes = Jugar así
closer_no = Jugar como antes

## House rules

house_rules = Reglas caseras
no_house_rules = Ninguna
house_rules_unranked = Con cualquiera de ellas, la partida es amistosa.
rule_long_line =
    { $game ->
        [star] Salta sobre una canica lejana y cae a la misma distancia detrás de ella. El camino debe estar libre.
       *[halma] Salta sobre una ficha lejana y cae a la misma distancia detrás de ella. El camino debe estar libre.
    }
rule_fifteen_line = Cada base y cada meta incluyen también la fila de cinco.
rule_six_line =
    { $game ->
        [star] Solo seis canicas por color, y metas más pequeñas.
       *[halma] Solo seis fichas por color, y metas más pequeñas.
    }
rule_closed_line = Una jugada puede pasar por las otras puntas de la estrella, pero no terminar en ellas.
rule_lock_line =
    { $game ->
        [star] Una canica que llegó a su meta solo puede moverse dentro de ella.
       *[halma] Una ficha que llegó a su meta solo puede moverse dentro de ella.
    }
rule_noblock_line =
    { $game ->
        [star] Desde la ronda 30, un hoyo encerrado por otros cuenta como lleno.
       *[halma] La regla antibloqueo rige también en 8×8, desde la ronda 30, y las casillas encerradas cuentan como llenas. Al terminar la ronda 300 hay empate.
    }
rule_even_line = Quien mueve después tiene una última jugada. Si ambos llegan en la misma ronda, es empate.
rule_places_line = Quien llega deja el tablero, y los demás siguen la carrera.
rule_teams_line = Los colores opuestos forman pareja. Gana la primera que llene sus dos metas.
rule_fifteen_needs = Para dos o tres jugadores.
rule_six_needs = Para el tablero de 8×8.
rule_even_needs = Para dos jugadores.
rule_places_needs = Para tres jugadores o más.
rule_teams_needs = Para cuatro o seis jugadores.

## Review

review = Análisis
review_introduction = Análisis. Recorre la partida con las flechas izquierda y derecha.
review_place = Ronda { $round } · turno { $now } de { $all }
analysing = Analizando…
analysing_share = Analizando, { $percent } %
turns = Turnos
graph_ahead = Delante
graph_behind = Detrás
all_moves = Jugadas
step_back = Atrás
step_on = Avanzar
mistake = Error
try_it = Probar
try_it_from_here = Probar desde aquí
lost_moves = costó { $loss } jugadas
lost_moves_short = –{ $loss }
costliest_rounds = Las rondas que más costaron
review_mistake =
    { $you ->
        [yes] Aquí moviste de { $played } y perdiste { $loss } jugadas.
       *[no] Aquí { $colour } movió de { $played } y perdió { $loss } jugadas.
    }
review_better = Es mejor mover de { $better }.
best_moves = Mejores jugadas
best_move = Mejor
best_move_too = Igual
best_move_worse = Pierde { $loss } jugadas
stop = Parar
line_played = Se jugó
line_better = Mejor
line_of_hint = cómo podría seguir
review_no_par = Aquí no se conoce un récord.
review_forecast = A este ritmo, { $moves } jugadas. El récord es { $par }.
review_level = La carrera está igualada.
review_you_lead = Llevas { $margin } jugadas de ventaja.
review_ahead = { $colour } lleva { $margin } jugadas de ventaja.
review_ahead_of_you = { $colour } te lleva { $margin } jugadas de ventaja.
review_ahead_of = { $colour } le lleva { $margin } jugadas de ventaja a { $behind }.
variation = Variante
to_game = Partida
to_game_in_full = Volver a la partida
variation_invitation = Mueve una ficha para probar una idea tuya.
review_board_keys = En el tablero, elige una ficha con las flechas y recorre la partida con la coma y el punto.
variation_good = Esa es una buena jugada.
variation_loses = Con esa pierdes { $loss } jugadas.
next_moves = Jugadas siguientes
notes = Notas
mark_good = Buena jugada
mark_mistake = Mala jugada
mark_brilliant = Jugada brillante
mark_blunder = Error grave
mark_interesting = Jugada interesante
mark_doubtful = Jugada dudosa
mark_none = Sin signo
comment = Comentario
comment_question = Comentario (hasta { $most } caracteres)
game_title = Título
text_too_long = Caben { $most } caracteres, y este texto tiene { $length }.
promote_variation = Subir esta variante
delete_variation = Eliminar desde esta jugada
variation_deleted = Jugadas eliminadas.
starred = Favorita
study_full = En esta partida no caben más notas ni variantes.

## The coach's reasons

why_finishes = Termina de inmediato.
why_sets_up_finish = Deja el final a una sola jugada: de { $span }.
why_sets_up_hop = Prepara un salto para el próximo turno: de { $span }.
why_brings_up_rear = Adelanta la retaguardia, desde { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes] Ninguna jugada llega más lejos que esta cadena de { $hops } saltos.
       *[no] Esa cadena más larga, de { $hops } saltos, llega más lejos.
    }
why_goes_further =
    { $is_hint ->
        [yes] Ninguna jugada gana más terreno.
       *[no] Gana más terreno.
    }
why_builds_ladder = Crea una escalera para el próximo turno: de { $span }.
why_opens_ladder = Despeja una escalera para el próximo turno: de { $span }.
why_reaches_ladder = Llega al pie de una escalera: de { $span }.
why_breaks_ladder = La jugada que se hizo rompe una escalera: de { $span }.
why_hands_ladder = La jugada que se hizo le regala una escalera a { $rival }: de { $span }.
why_spoils_ladder = Le rompe la escalera a { $rival }: de { $span }.
why_leaves_camp = La ficha de { $cell } debe salir de la base a tiempo.
why_straggler = Rescata a la rezagada de { $cell }.
why_target_order = Llena la meta desde el fondo, en { $cell }.
why_enters_target =
    { $game ->
        [star] Lleva otra canica a la meta.
       *[halma] Lleva otra ficha a la meta.
    }
idea_plain =
    { $is_hint ->
        [yes] Una buena jugada
       *[no] Una jugada mejor
    }
idea_plain_text = El entrenador haría la jugada dorada.
idea_finishes = La jugada final
idea_finishes_text = La jugada dorada termina de inmediato.
idea_near_finish = Ya casi
idea_near_finish_text = Tras la jugada dorada, basta una más para terminar.
idea_hop = Prepara un salto
idea_hop_text = La jugada dorada prepara un salto para el próximo turno.
idea_rear = Mueve las de atrás
idea_rear_text = La ficha iluminada va detrás de casi todas. La jugada dorada la adelanta.
idea_chain = { $hops } saltos seguidos
idea_further = Gana terreno
idea_further_text =
    { $is_hint ->
        [yes] Ninguna jugada avanza más que la dorada.
       *[no] La jugada dorada avanza más que la gris, que fue la que se hizo.
    }
idea_builds = Crea una escalera
idea_opens = Despeja el camino
idea_ladder_text = Con la jugada dorada, otra ficha podrá saltar lejos el próximo turno.
idea_reaches = Ve a la escalera
idea_reaches_text = Tras el paso dorado, esa misma ficha podrá saltar lejos el próximo turno.
idea_breaks = Una escalera rota
idea_breaks_text = La jugada gris rompió una larga cadena de saltos. La dorada la conserva.
idea_gift = Un regalo al rival
idea_gift_text = La jugada gris le dio a { $rival } una larga cadena de saltos. La dorada, no.
idea_spoils = Rompe una escalera
idea_spoils_text = { $rival } tiene lista una larga cadena de saltos. La jugada dorada se la quita.
idea_leaves_camp = Sal de tu base
idea_leaves_camp_text = La ficha iluminada debe salir de la base a tiempo, o se pierde la partida.
idea_straggler = Trae a la rezagada
idea_straggler_text = La ficha iluminada se quedó muy atrás. La jugada dorada la adelanta.
idea_deep = Primero el fondo
idea_deep_text = Después cuesta llegar al fondo de la meta. La jugada dorada va allí ahora.
idea_enters = A la meta
idea_enters_text = La jugada dorada lleva otra ficha a la meta.

## A review's summary, and retrying its mistakes

summary = Resumen
moves_lost =
    { $you ->
        [yes] Jugadas que perdiste
       *[no] Jugadas que perdió { $colour }
    }
moves_lost_figure = { $loss }
phase_opening = Apertura
phase_middle = Medio
phase_finish = Final
longest_chain = Cadena más larga: { $hops }, en la ronda { $round }
habit_chains = Lo peor: no ver avances largos (–{ $loss } jugadas)
habit_chains_advice = Antes de mover, sigue cada cadena hasta el final. Algunas empiezan de lado o hacia atrás.
habit_ladders = Lo peor: no usar escaleras (–{ $loss } jugadas)
habit_ladders_advice = Una escalera es una fila de fichas para ir saltando. Crearla suele rendir más que saltar ya.
habit_gifts = Lo peor: ayudar al rival (–{ $loss } jugadas)
habit_gifts_advice = Mira sobre qué podrá saltar tu rival después de tu jugada.
habit_stragglers = Lo peor: dejar fichas atrás (–{ $loss } jugadas)
habit_stragglers_advice = Mueve las de atrás mientras aún tengan sobre qué saltar.
habit_target = Lo peor: llenar mal la meta (–{ $loss } jugadas)
habit_target_advice = Llena primero el fondo y deja libre la entrada.
habit_none = No destaca ningún hábito.
no_mistakes = Ningún movimiento llegó a costar media jugada.
lesson_for_habit = Lección: { $title }
step_through = Recorrer la partida
retry_mistakes =
    { $you ->
        [yes] Corregir tus errores
       *[no] Corregir los errores
    }
retry_headline = Mejora la jugada
retry_place = Error { $number } de { $count } · ronda { $round }
retry_task = ¿Qué sería mejor?
retry_grey = Aquí se hizo la jugada gris, que perdió { $loss } jugadas. ¿Qué sería mejor?
retry_will_do = Esa sirve. El entrenador haría la jugada dorada.
retry_best = Esa es la mejor jugada.
retry_as_good = Esa sirve. El entrenador movería de { $better }.
retry_missed = Con esa pierdes { $loss } jugadas. Prueba otra.
solved = ¡Resuelto!
finish_retrying = Listo
file_unfinished_retries = El registro de los errores que estás corrigiendo
no_reviews = Juega una partida hasta el final y elige «Análisis». Aquí verás si vas mejorando.
trend_title = Jugadas perdidas por partida
trend_average =
    { $games ->
        [one] Según una partida analizada
       *[other] Promedio de tus últimas { $games } partidas analizadas
    }
trend_too_early =
    { $games ->
        [one] Analiza una partida más en este tablero para ver si vas mejorando.
       *[other] Analiza { $games } partidas más en este tablero para ver si vas mejorando.
    }
trend_better = Vas mejorando: antes perdías { $loss } jugadas por partida.
trend_level = Aún no hay un cambio claro: antes perdías { $loss } jugadas por partida.
trend_worse = Últimamente pierdes más jugadas: antes eran { $loss } por partida.
trend_dots =
    { $games ->
        [one] Cada punto representa una partida.
       *[other] Cada punto representa unas { $games } partidas.
    }
trend_figures = Jugadas perdidas, de las partidas más antiguas a las más recientes: { $figures }
trend_habit = Últimamente, en promedio por partida
previous_board = Tablero anterior
next_board = Tablero siguiente
mistakes_title = De tus propias partidas
mistakes_blurb = Tus peores jugadas vuelven aquí hasta que encuentres una mejor al primer intento.
mistakes_due =
    { $count ->
        [one] Te espera { $count } error
       *[other] Te esperan { $count } errores
    }
mistakes_not_due = El próximo error vuelve el { $date }
mistakes_left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
mistake_comes_back = Esta posición volverá en unos días.
file_reviews = El registro de tus análisis

## Settings

settings = Ajustes
language = Idioma
language_of_device = El del dispositivo
language_not_fetched = No se pudo descargar el idioma { $name }. Revisa tu conexión y vuelve a elegirlo.
volume = Sonidos
volume_is =
    { $percent ->
        [0] Sonidos: apagados
       *[other] Sonidos: { $percent } %
    }
music = Música
music_is =
    { $percent ->
        [0] Música: apagada
       *[other] Música: { $percent } %
    }
speed = Velocidad
speed_caption = Velocidad del juego
speed_relaxed = Lenta
speed_normal = Normal
speed_fast = Rápida
taps = Toques
taps_caption = Al tocar un destino con el dedo
taps_at_once = Mover ya
taps_route_first = Ver ruta antes
set = Estilo
set_walnut = Nogal
set_porcelain = Porcelana
set_plain = Simple
setting_from_above = Vista desde arriba
setting_face_mover = Girar el tablero hacia quien juega
setting_vibration = Vibración
setting_notifications = Notificaciones
notifications_detail = Cuando te espera una partida en línea
notifications_blocked = Las notificaciones están bloqueadas. Permítelas para este sitio en los ajustes del navegador.
notifications_need_app = Para recibir un aviso cuando te toque, añade el juego a tu pantalla de inicio.
setting_symbols = Símbolos en las fichas
setting_coordinates = Coordenadas
setting_camp_nearest = Girar mi esquina hacia mí
setting_large_text = Texto grande
setting_reduced_motion = Menos movimiento
large_and_clear = Grande y claro
large_and_clear_detail = Las fichas más grandes que caben, un tablero simple y letras mucho mayores.
settings_board = El tablero
settings_sound = Sonido
settings_moving = Al mover
settings_more = Tus datos y más
backup_caption = Copia para otro dispositivo. No compartas el archivo: permite jugar por ti en las partidas en línea.
back_up = Guardar
restore = Restaurar
file_backup = La copia de seguridad
backup_restored = Copia de seguridad restaurada. Partidas añadidas: { $games }. Resultados añadidos: { $results }.
backup_not_saved = No se guardó la copia de seguridad: { $why }.
backup_not_made = No se guardó ninguna copia de seguridad, porque no se puede abrir lo guardado aquí: { $why }.
backup_incomplete = La copia de seguridad está incompleta. Archivos que no se pudieron leer: { $files }. Todo lo demás se guardó como { $place }.
backup_incomplete_name = { $date }-incompleta
backup_not_read = No se puede abrir la copia de seguridad: { $why }. No se cambió nada.
backup_not_merged = No se restauró nada, porque no se puede abrir lo guardado aquí: { $why }.
backup_not_stored = Solo se pudo guardar parte de la copia de seguridad. Libera espacio y restáurala de nuevo: nada contará dos veces.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } viene de una versión más reciente del juego. Actualízalo primero. No se restauró ni se cambió nada.
       *[no] { $what } se dañó o es otro tipo de archivo. No se restauró ni se cambió nada.
    }
file_settings = El archivo de ajustes
keys = Teclas
key_arrows = Flechas
key_arrows_effect = Recorrer tus fichas, los destinos de una ficha o los botones
key_enter = Enter, Espacio
key_enter_effect = Elegir la ficha, hacer la jugada o activar el botón
key_escape = Esc
key_escape_effect = Soltar la ficha, volver o abrir el menú
key_tab = Tab
key_tab_effect = Control siguiente. Con Mayús, el anterior
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Deshacer y rehacer. En Mac, con Comando
key_paste = Ctrl+V
key_paste_effect = Abrir un enlace que hayas copiado
key_hint = H
key_brush = 1 a 6, 0
key_brush_effect = Elegir un color o el borrador al crear una posición
key_board = B
key_board_effect = Oír en el lector de pantalla dónde está cada ficha
key_review = Izq., Der., Inicio, Fin
key_review_effect = Recorrer un análisis
key_review_on_board = Coma, Punto
key_review_on_board_effect = Recorrer un análisis, aunque las flechas controlen el tablero. Tab lleva al tablero
key_variations = Arriba, Abajo, G
key_variations_effect = En un análisis, ir a otra variante o volver a la partida
key_marks = !, ?, C
key_marks_effect = En un análisis, valorar o comentar la jugada. Repite ! o ? para otros signos
key_variation_edits = P, Supr
key_variation_edits_effect = Subir una variante o eliminarla
key_best_moves = E, 1, 2, 3
key_best_moves_effect = En un análisis, ver u ocultar las mejores jugadas, o hacer una
key_page = Re Pág, Av Pág
key_page_effect = Desplazar
key_list = ?
key_list_effect = Esta lista

## Saved games, files and links

games = Partidas
games_unfinished = En curso
games_finished = Analizar
no_games = Aquí estarán tus partidas: las que están en curso, para continuarlas, y las terminadas, para analizarlas.
games_all = Todas
find_by_name = Buscar por nombre o título
any_name = Cualquier nombre
no_games_found = Ninguna de tus partidas coincide.
loading_older_games = Cargando tus partidas anteriores…
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Por enlace: { $state }
continue_game = Continuar
continue_detail = { $game } · ronda { $round }
delete = Eliminar
delete_game = Eliminar { $name }
delete_question = ¿Eliminar la partida?
delete_upshot = No se podrá recuperar. Sus puntos se conservan.
copy_question = ¿Dejarla sin puntos?
copy_upshot = Esta es una copia de una partida oficial que sigue en curso. Si continúas, la original no dará puntos.
open_copy = Seguir
guarded_ranked = Esta posición es de tu partida oficial que sigue en curso, así que la máquina no opina.
guarded_online = Esta posición es de tu partida en línea. La máquina te ayudará cuando esa partida termine.
open_file = Abrir archivo
file_game = Una partida guardada
file_not_chosen = No se puede abrir ningún archivo: { $why }.
file_not_opened = No se puede abrir { $name }: { $why }.
file_not_saved = No se guardó la partida: { $why }.
file_saved = Se guardó como { $place }.
link_copied = Enlace copiado. Sirve para abrir el análisis de esta partida.
link_not_opened = Este enlace se cortó o se alteró por el camino. Pídelo de nuevo, o pide la partida como archivo.
move_copied =
    { $has_site ->
        [yes] Enlace copiado. Envíaselo a quien le toque jugar y abre el enlace que te devuelva.
       *[no] Enlace copiado. Envíaselo a quien le toque jugar, para que lo pegue en su juego.
    }
local_move_copied = Enlace copiado. Solo se abre en este equipo, pero quien mueva ahora puede pegarlo en su juego.
result_copied = Enlace copiado. Envíaselo a quienes jugaron contigo, para que vean cómo terminó la partida.
link_known =
    { $is_old ->
        [yes] Ese enlace es antiguo. La partida ya avanzó y se queda como está.
       *[no] Ese enlace no trae ninguna jugada nueva.
    }
link_disagrees = Ese enlace no coincide con lo jugado hasta ahora. Esta es la versión del enlace; la tuya también se guarda en Partidas.
link_not_found = No hay ningún enlace a una partida en el portapapeles. Copia el enlace entero y pégalo aquí.
link_too_new = Este enlace viene de una versión más reciente del juego. Actualiza el juego y vuelve a abrirlo.
no_clipboard = No se copió nada porque no hay acceso al portapapeles.
file_is_backup = { $name } es una copia de seguridad. Ábrela con Restaurar, en Ajustes.
link_not_a_game = Este enlace no describe una partida ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    esta partida de { $variant } tiene { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }, no { $given }
bad_seed = { $text } no es un número entero de 0 a { $most }

## Online tables

play_online = Jugar en línea
tables_waiting =
    { $tables ->
        [one] Tu turno
       *[other] Tu turno en { $tables }
    }
tables_unsent = Sin enviar
title_waiting = ● Tu turno · { $name }
your_tables = Partidas en línea
new_table = Crear partida
new_table_advice = Recibes un enlace para enviar. Tus amigos lo abren y juegan, sin crear una cuenta.
join_table = Unirse
type_code = Usar código
code_question = ¿Cuál es el código?
code_malformed = El código consta de unas pocas letras: las que aparecen en la pantalla del anfitrión.
code_unknown = Ninguna partida tiene ese código. Puede que tenga una letra equivocada o que haya caducado. El enlace de la partida dura más.
codes_too_many = Se probaron demasiados códigos erróneos desde aquí. Espera unos minutos o usa el enlace de la partida.
quick_match = Rival al azar
quick_match_advice = Juega con quien busque el mismo juego.
game_caption = Juego
find_player = Buscar rival
seek_looking = Buscando rival…
seek_offline = Sin conexión. Reintentando…
seek_advice = Cuando aparezca alguien, se abrirá tu partida en línea y se guardará la otra. Si cierras la aplicación, termina la búsqueda.
play_meanwhile = Mientras, jugar con la máquina
seek_found = Ya tienes rival. Tu otra partida queda guardada en «Partidas».
seek_others = Quién más espera
seek_counting = Consultando al servidor…
seek_nobody = Nadie por ahora.
seek_count =
    { $people ->
        [one] { $people } persona espera
       *[other] { $people } personas esperan
    }
called_off =
    { $you ->
        [yes] La partida se anuló porque no hiciste ninguna jugada.
       *[no] La partida se anuló porque { $name } no hizo ninguna jugada.
    }
leaving_calls_off = Aún no has movido, así que la partida se anulará.
seek_again = Buscar más
names_title = Nombres
hide_name = Ocultar
show_name = Ver nombre
name_hidden = nombre oculto
hide_name_advice = Si ocultas el nombre de alguien, en este dispositivo aparecerá por su color. No se le avisa.
rename = Renombrar
rename_question = Nuevo nombre para { $name }
by_link_title = Jugar por enlace
by_link_advice = No hace falta servidor. Tras cada jugada, le envías un enlace a quien le toque jugar.
clock_caption = Tiempo por jugada
no_clock = Libre
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } h
length_days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
time_a_move = { $time } por jugada
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } h { $minutes } min
clock_days = { $days } d { $hours } h
time_left = tiempo restante: { $time }
time_left_seconds = queda menos de un minuto
last_move_now = última jugada hace un momento
last_move_minutes = última jugada hace { $minutes } min
last_move_hours = última jugada hace { $hours } h
last_move_days =
    { $days ->
        [one] última jugada hace { $days } día
       *[other] última jugada hace { $days } días
    }
own_name_question = ¿Cómo te llamas?
name_needed = Los demás verán este nombre.
online_table = Partida en línea
reaching_table = Conectando…
waiting_for_players =
    { $players ->
        [one] Falta un jugador
       *[other] Faltan { $players } jugadores
    }
take_seat = Participar
seat_free = Lugar libre
seat_computer = Máquina
change_computer = Cambiar
free_for_person = Dejarlo libre
remove_guest = Quitar
remove_guest_question = ¿Quitar a { $name } de la partida?
remove_guest_upshot = El lugar queda libre. Podrá volver mientras quede alguno libre.
lobby_host_absent = Si el anfitrión falta durante un minuto, lo releva la siguiente persona.
lobby_other_device = ¿Ya participas desde otro dispositivo? Elige allí «Otro dispositivo».
seat_is_yours = tú
seat_is_hosts = anfitrión
seat_is_computers = máquina
presence_connected = en línea
presence_disconnected = sin conexión
presence_away = juega la máquina
invite = Invitar
send_table_link = Enviar enlace
copy_table_link = Copiar enlace
table_code = Código
invitation_advice =
    { $has_code ->
        [yes] Muestra el QR, envía el enlace o pide que escriban este código en «Jugar en línea».
       *[no] Muestra el QR o envía el enlace.
    }
local_link = Este enlace solo se abre en este equipo. Para que entren otros dispositivos, inicia el servidor con --home-network.
local_link_copied = Enlace copiado. Solo se abre en este equipo.
others_watch = Cuando no queden lugares, quien abra el enlace podrá mirar.
table_link_copied = Enlace copiado. Envíaselo a tus amigos.
move_seat = Otro dispositivo
seat_link_advice = Abre este enlace en tu otro dispositivo. No lo compartas: quien lo tenga puede jugar por ti.
seat_link_copied = Enlace privado copiado. Ábrelo en tu otro dispositivo.
seat_link_stale = Ese enlace ya no permite jugar en esta partida.
seat_link_damaged = Este enlace se cortó por el camino. Muestra la partida, pero no te da tu lugar.
seat_lost = Este dispositivo ya no puede jugar en esta partida.
online_badge = En línea
watching = Mirando
online_meaning = Los demás juegan en sus propios dispositivos, y un servidor guarda la partida. No da puntos.
watching_meaning = Ves cada jugada de esta partida al momento, pero no juegas en ella.
claim_why_watching = No quedan lugares, así que miras.
claim_are_you = ¿Eres { $name }?
claim_are_you_any = ¿Juegas en esta partida?
claim_yes = Sí
claim_no = No
claim_seat = Jugar aquí
claim_i_am = Soy { $name }
claim_advice =
    { $is_alone ->
        [yes] Aquí no juega nadie más, así que debes confirmarlo en tu otro dispositivo.
       *[no] Otra persona de la partida debe confirmar que eres tú.
    }
claim_barred = Nadie más puede dejarte entrar como { $names }.
claim_other_ways = Siempre puedes elegir «Otro dispositivo» en el otro, o entrar con tu cuenta en los dos.
claim_waiting =
    { $is_alone ->
        [yes] Tu número es { $number }. En tu otro dispositivo, elige «Dejar entrar» en el menú.
       *[no] Tu número es { $number }. Díselo a otro jugador, que elige «Dejar entrar» en el menú.
    }
claim_not_granted = No te han dejado entrar. Habla con otro jugador y vuelve a pedirlo.
claim_asked = Otro dispositivo pide jugar como { $name }.
claim_question = ¿De verdad es { $name }?
claim_upshot = Cualquiera con el enlace puede pedirlo. Déjalo entrar solo si { $name } ve en él el número { $number }. Podrá mover y rendirse por esa persona.
claim_let_in = Dejar entrar
claim_admitted = Otro dispositivo ya puede jugar por ti. Puedes bloquearlo en el menú.
shut_out = Bloquear
shut_out_question = ¿Bloquear el otro dispositivo?
shut_out_upshot = El dispositivo al que se dejó entrar ya no podrá jugar por ti, y ningún otro podrá pedirlo.
take_back = Deshacer
takeback_asked = { $name } pide deshacer una jugada.
takeback_waiting = Esperando permiso para deshacer tu jugada.
takeback_done = Se deshizo la jugada.
takeback_declined = La jugada se mantiene.
allow = Permitir
refuse = Rechazar
react = Frases
reaction_hello = ¡Hola!
reaction_good_move = ¡Qué jugada!
reaction_oops = ¡Uy!
reaction_thinking = Déjame pensar…
reaction_thanks = ¡Gracias!
reaction_good_game = ¡Bien jugado!
reaction_of = { $name }: «{ $words }»
reactions_too_many = Son muchas frases seguidas. Espera unos segundos antes de la siguiente.
person_away =
    { $is_away ->
        [yes] La máquina juega por { $name } hasta que vuelva.
       *[no] { $name } ya volvió.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } está en línea.
       *[no] { $name } está sin conexión.
    }
person_absent = { $name } no está aquí ahora.
may_close = Puedes cerrar el juego: la partida sigue en Partidas.
remind = Avisar
reminder_sent = Enviando un recordatorio a { $name }.
reminder_question = ¿Enviar un mensaje a { $name }?
reminder_unreachable = Esta persona no recibe notificaciones del juego.
reminder_spent = Esta persona ya recibió un recordatorio en las últimas 24 horas.
reminder_message = Te toca en nuestra partida.
alert =
    { $kind ->
        [start] Ya empezó la partida.
        [first_move] Ya empezó la partida, y te toca.
        [hurry] Se te acaba el tiempo para esta jugada.
        [reminder] Recuerda: la partida espera tu jugada.
        [takeback] Te piden permiso para deshacer una jugada.
        [rematch] Te invitan a una revancha.
       *[move] Te toca.
    }
notifications_question = ¿Quieres una notificación cuando te toque?
notifications_yes = Avisarme
notifications_no = No, gracias
stand_in = Que juegue la máquina
stand_in_question = ¿Que juegue la máquina por { $name }?
stand_in_upshot =
    { $needs_others ->
        [yes] Todos los demás deben aceptarlo. La máquina juega por esta persona hasta que vuelva.
       *[no] La máquina juega por esta persona hasta que vuelva.
    }
stand_in_asked = ¿Que juegue la máquina hasta que vuelva { $name }?
stand_in_waiting = Esperando a que el resto acepte que juegue la máquina.
stand_in_declined = La máquina no entra, y la partida espera.
played_for_you = La máquina está jugando por ti.
come_back = Ya volví
move_too_late = Tu jugada llegó cuando la partida ya había avanzado, así que no cuenta.
act_too_late = Tu decisión llegó cuando la partida ya había avanzado, así que no tuvo efecto.
move_waits = Tu jugada se enviará cuando el servidor responda.
act_waits = Tu decisión se enviará cuando el servidor responda.
trying_again = Reintentando…
rematch_waiting = Esperando la respuesta de { $names } para la revancha.
rematch_wanted =
    { $count ->
        [one] { $names } quiere la revancha.
       *[other] { $names } quieren la revancha.
    }
rematch_begun = Ya empezó la revancha.
rematch_deserted = Todos los demás dejaron la partida.
table_asks_you = Piden permiso para deshacer
table_asks_stand_in = Piden permiso para que juegue la máquina
table_played_for_you = La máquina está jugando por ti
table_move_unsent = Tu jugada aún no se ha enviado
table_act_unsent = Tu decisión aún no se ha enviado
table_leaving_unsent = Dejaste la partida. Falta avisar al servidor
leave_table = Dejar la partida
leave_table_question = ¿Dejar esta partida?
leave_table_upshot = La máquina juega por ti hasta que vuelvas. La partida sigue en Partidas.
leave_table_for_good =
    { $has_begun ->
        [yes] La partida desaparece de este dispositivo. La máquina juega por ti, salvo que también tengas el lugar en otro.
       *[no] La partida desaparece de este dispositivo. Tu lugar queda libre, salvo que también lo tengas en otro.
    }
seat_stays = Sigues en la partida desde tu otro dispositivo.
table_full = Otra persona ocupó el último lugar. Puedes mirar.
table_unknown = Esa partida no está en el servidor. Las partidas que nadie usa se retiran.
table_missing = El servidor no tiene esta partida. Por si vuelve, tu lugar se guarda { $time }.
table_cleared = Se retiró del servidor una partida abandonada. Sus jugadas se guardan en Partidas.
table_link_damaged = Este enlace a una partida se cortó o se alteró por el camino. Pídelo de nuevo, o pide su código.
seat_not_yours = El servidor ya no reconoce este lugar como tuyo.
tables_no_server = Esta copia del juego no tiene servidor para partidas en línea.
tables_no_connection = No se puede conectar con el servidor.
tables_silent = El servidor no responde.
tables_host_error = No se puede conectar con el servidor: su alojamiento respondió con el error { $status }.
tables_foreign_page = Otro sitio respondió en lugar del servidor. Si esta red tiene una página de acceso, pasa primero por ella.
tables_busy = El servidor está saturado o recibió demasiadas solicitudes desde aquí.
tables_server_error = Algo salió mal en el servidor.
table_not_started = La partida no ha empezado porque quedan lugares libres.
table_game_over = La partida terminó.
table_not_your_turn = No es tu turno.
table_illegal_move = El servidor no permite esa jugada.
table_bad_name = Ese nombre no se puede usar. Debe tener algún carácter visible y ningún carácter de control.
table_not_allowed = Eso no se puede hacer ahora en esta partida.
file_seek = El registro de una búsqueda de rival
file_table = El registro de una partida en línea
room = Sala de club
rooms = Salas de club
room_new = Abrir una sala
room_advice = Un torneo para un club o una clase. Participan hasta 64 personas, sin necesidad de cuenta.
room_rounds = Rondas
room_odd_one = Quien se quede sin rival
room_odd_bye = Gana
room_reaching = Conectando con la sala…
room_unknown = Esa sala no está en el servidor. Las salas se retiran a los 30 días.
room_people =
    { $people ->
        [one] { $people } participante
       *[other] { $people } participantes
    }
room_round = Ronda { $round } de { $rounds }
room_round_count =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
room_round_robin = todos contra todos
room_over = Resultado final
room_standings = Posiciones
room_scoring = Una victoria da 2 puntos, y un empate, 1. Con los mismos puntos, va delante quien tuvo rivales más fuertes.
room_computer = Máquina ({ $level })
room_bye_of = { $name } descansa y suma una victoria
room_waiting = Quien organiza inicia cada ronda. Tu partida se abrirá sola.
room_how_to_join = Para unirte, escanea el QR o escribe el código en «Jugar en línea», en
room_needs_two = Una ronda necesita al menos dos participantes.
room_start = Iniciar ronda { $round }
room_play_too = Participar
room_to_game = Ir a tu partida
room_game_waits = Ya empezó tu partida en la sala de club.
room_back = Volver a la sala
room_playing = En juego
room_by_lead = Decidida por ventaja
room_by_forfeit = Por abandono
room_has_left = se fue
room_call = Decidir por ventaja
room_call_now = Decidir ya
room_call_upshot = Gana quien esté a menos pasos de terminar. Pierde quien haya dejado de jugar.
room_finish = Terminar el torneo
room_finish_upshot = No se juegan más rondas. Las partidas sin terminar las gana quien lleve ventaja.
room_leave = Dejar la sala
room_leave_upshot = Si hay una partida en curso, se pierde por abandono. Los puntos se guardan, por si hay regreso.
room_forget = Quitar del dispositivo
room_forget_upshot = Pierdes tu lugar en esta sala y cualquier derecho a dirigirla. La sala sigue existiendo.
room_rename = Renombrar
room_projector = Ver en un proyector
room_download = Descargar partidas
room_name_taken = Alguien de esta sala ya tiene ese nombre. Elige otro.
room_full = Esta sala está llena.
file_room = El registro de una sala de club

## Scores

scores = Puntos
this_device = Mi dispositivo
account_points = Tu cuenta tiene { $points }, de todos tus dispositivos.
account_points_unknown = Estos se ganaron en este dispositivo. Los puntos de tu cuenta están en la clasificación.
leaderboard = Clasificación
points_rule = Vence sin deshacer ni usar pistas y gana { $easy } puntos contra Fácil, { $normal } contra Normal y { $expert } contra Experto. Los demás niveles dan puntos según su fuerza.
points_gained =
    { $points ->
        [one] +{ $points } punto
       *[other] +{ $points } puntos
    }
points_in_all = { $points } en total
points_on_device = { $points } en este dispositivo
no_points_unranked = La partida era amistosa, así que no da puntos.
no_points_same_moves = Ya habías ganado con estas mismas jugadas, así que no da puntos.
no_points_same_opening = Sus primeras { $rounds } rondas son las de una victoria anterior, así que no da puntos.
rating_of = Fuerza en { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Primera estimación, según una partida oficial.
               *[other] Primera estimación, según { $games } partidas oficiales.
            } Contra { FORM($level, "article") }, la partida estaría igualada.
       *[no] Según { $games } partidas oficiales. Contra { FORM($level, "article") } ganarías una de cada dos.
    }
tally_games = Partidas
tally_wins = Ganadas
tally_streak = Racha
tally_fewest =
    Mín. de
    jugadas
no_figure = –
no_leaderboard_here = Esta copia del juego no tiene una clasificación a la que conectarse. Tus puntos se guardan en este dispositivo.
fetching_leaderboard = Cargando la clasificación…
leaderboard_empty = Nadie tiene victorias aquí todavía.
overall = General
previous_page = Página anterior
next_page = Página siguiente
page_of = Página { $page } de { $pages }
go_to_page = Ir a la página
page_numbers = Escribe un número del 1 al { $pages }.
best_win = Ganó a { $level } en { $moves } jugadas
wins_waiting =
    { $wins ->
        [one] { $wins } victoria pendiente de envío y comprobación.
       *[other] { $wins } victorias pendientes de envío y comprobación.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } victoria espera a que inicies sesión.
       *[other] { $wins } victorias esperan a que inicies sesión.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } victoria cuenta solo en este dispositivo.
       *[other] { $wins } victorias cuentan solo en este dispositivo.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } victoria de este dispositivo se reserva para otra cuenta.
       *[other] { $wins } victorias de este dispositivo se reservan para otra cuenta.
    }
claim_wins = Añadir a esta cuenta
give_wins_question =
    { $wins ->
        [one] ¿Dar { $wins } victoria a { $name }?
       *[other] ¿Dar { $wins } victorias a { $name }?
    }
give_wins_upshot = Antes se usó otra cuenta en este dispositivo. Acepta solo si jugaste tú.
give_wins = Dar
file_result = El resultado de una partida
file_owners = La lista que dice de quién es cada victoria

## The account

account = Cuenta
sign_in = Entrar
sign_out = Salir
sign_in_offer = Inicia sesión para llevar tus victorias a la clasificación.
signed_in_as = Entraste como { $name }
signed_out_by_server = La clasificación cerró tu sesión. Tus victorias esperan aquí hasta que vuelvas a entrar.
asking_for_code = Pidiendo un código a la clasificación…
confirm_code = Inicia sesión o crea una cuenta en tu navegador, y confirma ahí este código.
open_page = Abrir la página
on_another_device = En otro dispositivo, ve a { $address }
file_account = El registro de tu sesión
file_sign_in = El código de un inicio de sesión
file_sign_out = El aviso de un cierre de sesión

## Privacy

privacy = Privacidad
privacy_summary = El juego no tiene publicidad, analítica ni rastreo. Para jugar a solas o en un mismo dispositivo no hacen falta cuenta ni conexión.
privacy_device = Las partidas, los ajustes, los puntos y los nombres que escribes se guardan en tu dispositivo. Solo salen de él si los compartes, si tu sistema hace una copia de seguridad o como se describe abajo.
privacy_account = La cuenta es opcional y no requiere correo electrónico. El servidor guarda el nombre de tu cuenta, hashes de tu contraseña y de tu código de recuperación, tus sesiones y las partidas ganadas, con sus fechas. Cualquiera puede ver ese nombre, tus puntos y tus mejores victorias en la clasificación. Si eliminas la cuenta en la página Cuenta, todo esto se borra al instante, salvo de las copias de seguridad del servidor. Al iniciar sesión también se envían las victorias anteriores.
privacy_tables = El servidor guarda los nombres, las jugadas y las reacciones de una partida en línea. Quien tenga su enlace o su código puede verlos. También se ve quién tiene conexión y cuándo fue la última jugada. Si iniciaste sesión, tu lugar se vincula a tu cuenta. El enlace de una partida puede llevar al servidor de otra persona. Una partida en línea se borra unos 30 días después de su último uso, o más tarde si el tiempo por jugada es largo.
privacy_seeks = Mientras buscas rival, y hasta tres minutos después, el servidor guarda tu nombre y el juego que quieres. Los demás solo ven cuántas personas esperan. Las personas con quienes se te empareja ven tu nombre.
privacy_notifications = Si las permites en un navegador, el servidor guarda la dirección de notificaciones de ese navegador y tu idioma, hasta que las desactives o se elimine la partida en línea. Viajan cifradas por el servicio del fabricante del navegador, que solo ve cuándo se envía una.
privacy_rooms = El servidor guarda los nombres y resultados de una sala de club, y un hash de la dirección que la abrió. Cualquiera con un enlace o código de la sala, o de una de sus partidas, puede ver los nombres y resultados. Si has iniciado sesión, al eliminar tu cuenta se quita de ellos tu nombre. La sala se elimina 30 días después de su último uso.
privacy_server_title = El servidor
privacy_server = El servidor ve tu dirección IP cuando lo usas. Para limitar abusos, guarda un hash de la dirección durante poco tiempo, y también junto a cada partida en línea que creas. Su proveedor de alojamiento puede registrar direcciones. Sus páginas solo usan cookies para la sesión, la protección de los formularios y el idioma. No se vende ni se cede nada.
privacy_contact = Contacto
