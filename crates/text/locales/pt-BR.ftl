### Brazilian Portuguese. Model-made, and not yet read by a native speaker.
###
### Address: "você", in wording that suits any gender. Buttons are infinitives. Colours are used as proper names, with
### no article; a level in a sentence takes its `article` form where there is room. Quotation marks are “ ”.
### The plural `one` holds 0 too, so counts that can be 0 have `[0]`.
###
### Terms: Chinese Checkers = Damas chinesas (also known as xadrez chinês); marble = bolinha; piece = peça; hole = furo;
### square, cell = casa; point of the star = ponta; hop = salto; step = passo; chain = sequência; ladder = escada;
### target, "home" at the end = meta; camp, "home" at the start = base; move = jogada; turn = vez, turno; round =
### rodada; a game played = partida; seat, place = lugar; rank = posição; par = par; draw = empate; resign = desistir;
### ranked = oficial; unranked = amistosa; review = análise; table = mesa; rating = rating; streak = série; hint = dica;
### puzzle = desafio; crossing = travessia; your best = recorde; house rules = regras da casa; anti-block rule = regra
### antibloqueio; sealed = cercado; the computer = o computador; leaderboard = ranking; link = link; backup = backup;
### Games = Partidas; Scores = Pontos; Settings = Opções; the computer's program = a IA.

## The language itself

language_name = Português (Brasil)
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
game_star = Damas chinesas
game_ugolki = Ugolki
game_diamond = Diamante
board_size = { $side }×{ $side }
board_players = { $players } jogadores
board_pieces = { $pieces } peças
variant = { $game }, { $board }
player_person = Pessoa
level_easy = Fácil
    .article = o nível Fácil
level_normal = Normal
    .article = o nível Normal
level_expert = Mestre
    .article = o nível Mestre
level_number = Nível { $number }
    .article = o nível { $number }
    .unbroken = Nível { $number }
colour_pink = Rosa
colour_jade = Jade
colour_orange = Laranja
colour_blue = Azul
colour_pearl = Pérola
colour_violet = Violeta
colour_amber = Âmbar
rule_long = Saltos longos
rule_fifteen = 15 bolinhas
rule_six = Partida curta
rule_closed = Pontas fechadas
rule_lock = Chegou, ficou
rule_noblock = Sem bloqueio
rule_even = Turnos iguais
rule_places = Disputar colocações
rule_teams = Duplas
points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }

## Why a record or a position cannot be read

error_file_missing = esse arquivo não existe
error_file_forbidden = você não tem permissão de leitura
error_file_is_folder = é uma pasta, não um arquivo
error_file_unreadable = o sistema não conseguiu ler o arquivo
error_too_large = o arquivo tem mais de 1 MiB, grande demais para ser uma partida
error_file_over_limit = tem mais de { $mebibytes } MiB
error_empty = o arquivo está vazio
error_no_variant = falta a tag Variant: uma partida começa com uma linha como [Variant "star2"]
error_line = linha { $line }: { $reason }
error_moves_before_tags = as jogadas “{ $text }” vêm antes das tags
error_unclosed_comment = “{ $text }” abre um comentário que não é fechado com “{ "}" }”
error_not_a_tag = “{ $text }” não é uma tag: escreva no formato [Nome "valor"]
error_tag_after_moves = a tag { $tag } vem depois das jogadas: um arquivo contém uma só partida, com as tags no início
error_tags_disagree = a tag { $tag } diz “{ $text }”, mas a linha { $first_line } diz “{ $first_text }”
error_player_count =
    “{ $text }” indica { $found ->
        [0] { $found } jogadores
        [one] { $found } jogador
       *[other] { $found } jogadores
    }, mas { $variant } tem { $seats } lugares
error_not_a_seed = “{ $text }” não é uma semente: use um número inteiro de 0 a { $most }
error_not_a_position = “{ $text }” não é uma posição: { $reason }
error_unclosed_variation = “{ $text }” abre uma variante que não é fechada com “)”
error_unopened_variation = “{ $text }” não fecha nenhuma variante
error_follows_no_move = “{ $text }” precisa vir depois de uma jogada
error_not_a_mark = “{ $text }” não é um sinal: use !, ?, !!, ??, !? ou ?!
error_second_mark = “{ $text }” é um segundo sinal, mas uma jogada só pode ter um
error_too_deep = “{ $text }” passa do limite: as variantes têm no máximo { $most } níveis, uma dentro da outra
error_too_many_variation_moves = “{ $text }” passa do limite: as variantes têm no máximo { $most } jogadas ao todo
error_too_many_moves = “{ $text }” passa do limite: uma partida tem no máximo { $most } jogadas
error_wrong_round = “{ $text }” não é o número certo da rodada: as jogadas anteriores levam à rodada { $round }
error_result_before_end = “{ $text }” é um resultado, mas há mais texto depois dele
error_resigner_not_seated = “{ $text }” não pode desistir: não é um lugar desta partida
error_resigned_after_end = “{ $text }” não pode desistir: as jogadas já encerraram a partida
error_not_a_result = “{ $text }” não é um resultado: use a letra de um lugar, draw ou *
error_result_is_win = “{ $text }” não é o resultado: { $seat } venceu
error_result_is_open = “{ $text }” não é o resultado: a partida não terminou
error_result_is_draw = “{ $text }” não é o resultado: a partida terminou empatada
error_result_is_resignation = “{ $text }” não é o resultado: uma desistência encerrou a partida sem vencedor
error_not_a_move = “{ $text }” não é uma jogada: separe as casas com “-” ou “:”
error_unknown_cell = “{ $text }” não é uma jogada: { $variant } não tem a casa “{ $cell }”
error_illegal_move = “{ $text }” não é uma jogada válida para { $colour }: { $reason }
error_no_hop = não há salto de { $from } para { $to }
error_game_over = a partida já terminou
error_no_piece = não há peça em { $from }
error_not_your_piece = a peça em { $from } é de outro jogador
error_goes_nowhere = uma jogada precisa terminar em outra casa
error_occupied = a casa { $to } está ocupada
error_unreachable = nenhuma sequência de saltos chega até { $to }
error_returns_to_camp = uma peça que saiu da base não pode terminar uma jogada nela
error_must_leave_camp = uma peça que pode sair da base precisa sair
error_position_parts = uma posição tem três partes (as fileiras, de quem é a vez e a rodada), não { $found }
error_row_count = { $variant } tem { $expected } fileiras, não { $found }
error_row_length =
    a fileira { $row }, contando de cima, deveria ter { $expected ->
        [one] { $expected } casa
       *[other] { $expected } casas
    }, não { $found }
error_row_symbol = a fileira { $row }, contando de cima, tem { $symbol }, que não é um número nem um lugar desta partida
error_army_size = o lugar { $seat } tem { $found } peças, mas precisa ter de 1 a { $most }
error_turn = “{ $text }” não é um lugar desta partida, então a vez não pode ser dele
error_round = “{ $text }” não é uma rodada: use um número inteiro a partir de 1
error_unknown_variant = “{ $text }” não é uma variante: use { $choices }
error_unknown_seat = “{ $text }” não é um lugar: use { $choices }
error_unknown_level = “{ $text }” não é um nível: use { $choices }
error_unknown_player = “{ $text }” não é um jogador: use { $choices }
error_unknown_rule = “{ $text }” não é uma regra da casa: use { $choices }
error_unsuited_rule = { $variant } não aceita a regra da casa “{ $rule }”
error_clashing_rules = as regras da casa “{ $first }” e “{ $second }” não podem ser usadas juntas
error_finished = “{ $text }” não é uma lista de lugares que terminaram: ela deve citar uma vez cada lugar sem peças, e nenhum outro
error_locked = pela regra da casa “lock”, uma peça que está na meta precisa ficar nela
error_closed = pela regra da casa “closed”, uma jogada não pode terminar em uma ponta que não seja a base nem a meta
error_choices = { $first } ou { $last }

## The web page around the game

page_short_name = Halma
page_description = Halma e Damas chinesas (xadrez chinês), contra o computador ou com amigos.
page_loading = Carregando…
page_loading_share = Carregando… { $percent }%
page_loaded = Arrumando as bolinhas…
page_game = Este link abre uma partida.
page_invitation = Você recebeu um convite para uma partida online.
page_room_invitation = Você recebeu um convite para uma sala de clube.
page_no_script = O jogo precisa de JavaScript. Ative-o para este site e recarregue a página.
page_download = Não foi possível baixar o jogo
page_download_advice = Verifique sua conexão e tente de novo. Suas partidas salvas estão seguras.
page_no_wasm = Este navegador não roda o jogo
page_no_wasm_advice = O jogo precisa de WebAssembly, que aqui está desativado ou é antigo demais. Tente um navegador atualizado.
page_no_webgl = Este navegador não exibe o jogo
page_no_webgl_advice = O jogo precisa de WebGL 2. Ative a aceleração gráfica nas configurações ou tente outro navegador.
page_graphics_lost = Os gráficos foram interrompidos
page_graphics_lost_advice = O navegador reiniciou os gráficos. As partidas são salvas a cada jogada, então você pode continuar.
page_crash = Algo deu errado
page_crash_advice = O jogo parou. As partidas são salvas a cada jogada, então você pode continuar.
page_back_to_game = Voltar ao jogo
page_details = Detalhes
page_window_blocked = O navegador bloqueou a nova janela. Abra a página por aqui.
page_install_offer = Instale o jogo para abri-lo com um toque, até sem internet.
page_at_risk = O Safari apaga suas partidas se você ficar uma semana sem voltar.
page_keep = Proteger
page_keep_title = Proteja suas partidas
page_keep_back_up = Salve um backup. Ele contém suas partidas, pontos, série e lugares, então não o compartilhe.
page_keep_save = Salvar um backup
page_keep_home_screen = Toque em Compartilhar e depois em Adicionar à Tela de Início. O Safari não apaga nada do jogo instalado.
page_keep_dock = No menu Arquivo, escolha Adicionar ao Dock. O Safari não apaga nada do jogo instalado.
page_keep_restore = Abra o jogo instalado. Ele pede o backup e recupera tudo.
page_bring_games = Já jogou no Safari? Traga suas partidas com o backup que você salvou lá.
page_install = Instalar
page_update_ready = Uma nova versão está pronta.
page_update = Atualizar
page_not_now = Agora não
page_paste_here = Cole aqui
page_copy_by_hand = O navegador não copiou o link. Copie daqui.

## The server's pages

site_name = Halma & Damas chinesas
site_title = { $page } · { site_name }
site_play = Jogar
site_leaderboard = Ranking
site_account = Conta
site_wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }

site_points_for_winning = Pontos por vencer o computador: { $levels }.
site_level_points = { FORM($level, "unbroken") } ({ $points })
site_boards = Tabuleiros
site_overall = Geral
site_nobody_has_won = Ninguém venceu aqui ainda. Que tal inaugurar o ranking?
site_column_rank = Nº
site_column_player = Jogador e melhor vitória
site_column_points = Pontos
site_you = Você
site_best_win =
    { $moves ->
        [one] { $level } em { $moves } jogada
       *[other] { $level } em { $moves } jogadas
    }
site_pages = Páginas
site_previous = Anterior
site_next = Próxima
site_page_of = Página { $page } de { $pages }
site_sign_in_for_rank = Entre para ver sua posição

site_sign_in = Entrar
site_player_name = Nome
site_name_hint = Fica visível para todos. Até { $most } caracteres.
site_password = Senha
site_password_hint = Pelo menos { $least } caracteres.
site_show_password = Mostrar senha
site_hide_password = Ocultar senha
site_repeat_password = Digite de novo, para garantir (opcional)
site_new_here = Primeira vez?
site_have_account = Já tem conta?
site_create_an_account = Criar uma conta
site_create_account = Criar conta
site_create_from_game = Primeira vez? Crie uma conta pelo jogo.

site_enter_code = Digite o código que aparece no jogo.
site_code = Código
site_continue = Continuar
site_compare_code = Só continue se o seu próprio jogo mostrar este código.
site_confirm_code = Confirme o código
site_will_sign_in_as = O jogo vai entrar como { $name }
site_not_you = Não é você?
site_use_another_account = Usar outra conta
site_confirm = Confirmar
site_deny = Negar
site_signed_in = Você entrou
site_welcome = Olá, { $name }
site_back_to_game = Feche esta página e volte ao jogo. Ele envia suas vitórias sozinho.
site_denied = Acesso negado
site_denied_hint = O jogo não entrou na conta. Você pode fechar esta página.

site_save_recovery_code = Guarde seu código de recuperação
site_save_recovery_code_hint = É o único jeito de voltar à conta se você esquecer a senha, e ele só aparece desta vez.
site_forgot_password = Esqueceu a senha?
site_remember_password = Lembrou a senha?
site_reset_your_password = Redefina sua senha
site_recovery_code = Código de recuperação
site_recovery_code_hint = As 20 letras que você recebeu para guardar.
site_reset_password = Redefinir senha
site_get_recovery_code =
    { $has_code ->
        [yes] Renove seu código de recuperação
       *[no] Gere um código de recuperação
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] Um código de recuperação redefine uma senha esquecida. Ao gerar um novo, o antigo deixa de valer.
       *[no] Você ainda não tem um. Sem ele, não dá para redefinir uma senha esquecida.
    }
site_make_recovery_code = Gerar código

site_your_account = Sua conta
site_games_account = A conta do jogo é { $name }
site_browser_has_other = Este navegador está em outra conta. Entre aqui para mudar para a do jogo.
site_browser_has_none = Este navegador ainda não entrou nela.
site_standing = Posição { $rank } · { $points } · { $wins }
site_no_wins = Nenhuma vitória ainda. Vença o computador para ganhar pontos.
site_sign_out = Sair neste navegador
site_sign_out_everywhere = Sair de tudo
site_sign_out_hint = Os jogos que entraram por este navegador saem junto com ele.
site_signed_out = Este navegador saiu da conta, assim como os jogos que entraram por ele.
site_signed_out_everywhere = Todos os jogos e navegadores saíram da conta.
site_change_your_name = Altere seu nome
site_new_name = Novo nome
site_change_name = Alterar nome
site_renamed = Nome alterado. De agora em diante, entre com o novo.
site_change_your_password = Altere sua senha
site_change_password_hint = Seus jogos e outros navegadores saem da conta, e você recebe um novo código de recuperação.
site_your_password = Sua senha
site_current_password = Senha atual
site_new_password = Nova senha
site_change_password = Alterar senha
site_password_changed = Senha alterada. Seus jogos precisam entrar de novo, e os códigos de recuperação anteriores não valem mais.
site_delete_your_account = Exclua sua conta
site_delete_hint = Isso apaga para sempre seu nome, suas vitórias e sua posição. Os pontos nos seus aparelhos são mantidos.
site_delete_account = Excluir conta
site_deleted = A conta e as vitórias dela foram excluídas.

site_trouble = Não deu certo
site_not_found = Nada por aqui
site_to_leaderboard = Ir para o ranking
site_no_such_page = Não há página neste endereço. Ele pode estar errado ou desatualizado.
site_wrong_method = Este endereço não pode ser aberto desse jeito.
site_bad_address = Parte deste endereço está errada ou incompleta.
site_unknown_board = Não existe tabuleiro chamado “{ $name }”.
site_page_size = Uma página mostra de 1 a { $most } jogadores. Altere “per_page” no endereço.
site_bad_form = Não foi possível ler o formulário. Volte, recarregue a página e tente de novo.
site_form_cut_off = O formulário não chegou inteiro. Verifique sua conexão e tente de novo.
site_form_too_large = O formulário tem texto demais. Volte e encurte o texto.
site_stale_form = O formulário expirou ou os cookies estão bloqueados. Nada foi alterado; tente de novo.
site_busy = Há muita gente entrando agora. Tente de novo em instantes.
site_database_busy = O servidor está ocupado. Tente de novo em instantes.
site_fault = Houve uma falha no servidor. Tente de novo mais tarde.
site_sign_in_first = Entre na conta primeiro.
site_name_empty = Escolha um nome.
site_name_too_long = Um nome pode ter até { $most } caracteres, e este tem { $length }.
site_name_invisible = O nome tem um caractere invisível, { $number }. Digite de novo.
site_name_not_in_font = O jogo não consegue exibir “{ $symbol }” ({ $number }). Ele tem letras latinas, gregas, cirílicas e coreanas, e os caracteres chineses e japoneses mais comuns.
site_name_taken = Esse nome já está em uso. Escolha outro ou, se for o seu, entre na conta.
site_unknown_name = Não há conta com esse nome.
site_unknown_account = A conta do jogo não está mais neste servidor. Entre de novo pelo jogo.
site_password_length = A senha deve ter de { $least } a { $most } caracteres.
site_passwords_differ = As duas senhas são diferentes. Digite de novo.
site_wrong_password = A senha está errada.
site_wrong_recovery_code = Esse não é o código de recuperação desta conta. Só vale o mais recente.
site_bad_code = Um código tem oito consoantes, como BCDF-GHJK.
site_unknown_code = Esse código está errado, já foi usado ou expirou. Confira ou peça outro no jogo.
site_too_many_codes = Muitos códigos errados.
site_too_many_accounts = Muitas contas novas vindas deste endereço.
site_too_many_sign_ins = Muitas tentativas de entrar vindas deste endereço.
site_too_many_passwords = Muitas senhas erradas.
site_too_many_passwords_for_account = Muitas senhas erradas para esta conta.
site_too_many_recovery_codes = Muitos códigos de recuperação errados.
site_try_again =
    { $minutes ->
        [one] Tente de novo em um minuto.
       *[other] Tente de novo em { $minutes } minutos.
    }

## Files and storage

file_damaged = { $what } tem dados corrompidos, então o jogo segue sem esse arquivo. Nada mais se perdeu. Para o caso de ter conserto, ele fica guardado como { $kept } em { $place }.
file_newer = { $what } vem de uma versão mais nova do jogo. O arquivo fica guardado como { $kept } em { $place }. Para usá-lo, atualize o jogo e renomeie o arquivo para { $file }.
storage_failed = Não é possível salvar partidas e opções em { $place }: { $why }. Você ainda pode jogar, e o jogo continua tentando enquanto estiver aberto.
storage_unreadable = Não é possível abrir parte do que está salvo em { $place }: { $why }. Esses dados ficam como estão, e o jogo segue sem eles.
storage_full = o armazenamento está cheio
storage_blocked = o armazenamento está bloqueado
this_browser = seu navegador
file_kind_records = Partidas
file_kind_all = Todos os arquivos
no_file_dialog = este sistema não tem seletor de arquivos (no Linux, instale xdg-desktop-portal ou zenity)

## The desktop

key_full_screen = F11
key_full_screen_effect = Tela cheia, ou voltar à janela
file_window = O arquivo do tamanho da janela
desktop_no_graphics = O jogo não pode iniciar, pois não encontrou um driver de vídeo que possa usar. Ele precisa de { $needs }. Instale ou atualize o driver da sua placa de vídeo e tente de novo.
desktop_graphics_of_windows = Direct3D 12 ou Vulkan
desktop_no_window = O jogo não pode iniciar, pois não conseguiu abrir uma janela.
app_crash = Algo deu errado, e o jogo parou. As partidas são salvas a cada jogada, então é só abri-lo de novo e continuar.
desktop_log_kept = Os detalhes estão em { $place }
desktop_log_not_kept = Não foi possível salvar os detalhes em { $place }: { $why }.

## Trouble with the server

server_no_connection = Não foi possível acessar o ranking. Verifique sua conexão.
server_host_error = Não foi possível acessar o ranking: o servidor respondeu com o erro { $status }.
server_foreign_page = Não foi possível acessar o ranking: uma página da web respondeu no lugar dele. Se esta rede tem uma página de login, passe por ela primeiro.
server_no_leaderboard = Não há ranking neste endereço.
server_code_denied = O código foi negado no navegador.
server_code_expired = O código expirou.
server_busy = O ranking está sobrecarregado. Tente de novo em alguns minutos.
server_error = Algo deu errado no ranking. Tente de novo mais tarde.
server_refusal = O servidor recusou o pedido. Talvez ele exija uma versão mais nova do jogo.
win_unchecked = O servidor tem outra versão da IA ou das regras e não consegue reproduzir a partida.
win_refused = A partida não passou na verificação do servidor.

## Phones

no_file_chooser = este aparelho não tem um app para escolher arquivos
file_not_written = o sistema não conseguiu gravar o arquivo

## Controls

ok = OK
back = Voltar
close = Fechar
cancel = Cancelar
try_again = De novo
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, botão.
spoken_slider = { $words }, controle deslizante, { $value } de { $most }.
spoken_switch =
    { $on ->
        [yes] { $words }, ativado.
       *[no] { $words }, desativado.
    }

## The board

board_name = Tabuleiro. Escolha com as setas e jogue com Enter
board_name_editable = Tabuleiro. Escolha com as setas e ponha ou tire com Enter
whole_board = Tabuleiro todo
leave_board = Sair do tabuleiro
dismiss = Fechar
moved_out_of_view = { $colour } jogou de { $from } para { $to }, fora da tela.
cell_yours =
    { $game ->
        [star] sua bolinha
       *[halma] sua peça
    }
cell_piece =
    { $game ->
        [star] bolinha { $colour }
       *[halma] peça { $colour }
    }
cell_empty = livre
cell_at_best = na melhor jogada { $progress }
cell_in_target = na meta
way_step = um passo
way_unmarked = sem marcação
hops =
    { $hops ->
        [0] { $hops } saltos
        [one] { $hops } salto
       *[other] { $hops } saltos
    }
gain_none = vai de lado
gain_forward = avança { $gain }
gain_back = recua { $loss }

## A game in words

seat_name =
    { $you ->
        [yes] Você
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] Sua vez
       *[no] Vez de { $colour }
    }
thinking = { $colour } pensando
moving = { $colour } jogando
you_are_moving = Você está jogando
replay_move = Rever a última jogada de { $colour }, { $route }
draw = Empate
game_over = Fim de jogo
wins = { $colour } venceu
played_by_computer = { $colour } é o computador ({ $level }).
team_wins = Dupla de { $colour } vence
partners_win = { $colour } e { $partner } venceram
nth = { $place }º
placed = { $place } { $name }
finished =
    { $you ->
        [yes] Você terminou em { $place } lugar.
       *[no] { $colour } terminou em { $place } lugar.
    }
finished_before_partner =
    { $you ->
        [yes] Você chegou. Agora é com { $partner }.
       *[no] { $colour } chegou. Agora é com { $partner }.
    }
finished_by_anti_block = A meta estava cheia e, pela regra antibloqueio, as outras cores também contam.
partner_is_home = Chegou
reason_partners = { $colour } e { $partner } chegaram à meta.
you_win =
    { $heading ->
        [yes] Você venceu!
       *[no] Você venceu
    }
across =
    { $heading ->
        [yes] Chegou!
       *[no] Chegou
    }
reason_draw = A rodada { $round } terminou sem vencedor.
reason_both_arrived = Os dois lados chegaram à meta na mesma rodada.
reason_in_camp =
    { $you ->
        [yes] A rodada { $round } terminou com uma peça sua na sua base.
       *[no] { $colour } tinha uma peça na base ao fim da rodada { $round }.
    }
reason_both_in_camp = Os dois lados tinham uma peça na base ao fim da rodada { $round }.
reason_more_in_target = Após a rodada { $round }, as peças nas metas foram contadas: { $most } a { $fewest }.
reason_as_many_in_target = Após a rodada { $round }, as peças nas metas foram contadas: { $most } em cada.
reason_resigned =
    { $you ->
        [yes] Você desistiu.
       *[no] { $colour } desistiu.
    }
reason_filled =
    { $you ->
        [yes] Você preencheu a meta.
       *[no] { $colour } preencheu a meta.
    }
reason_filled_in =
    { $you ->
        [yes]
            { $moves ->
                [one] Você preencheu a meta em { $moves } jogada.
               *[other] Você preencheu a meta em { $moves } jogadas.
            }
       *[no]
            { $moves ->
                [one] { $colour } preencheu a meta em { $moves } jogada.
               *[other] { $colour } preencheu a meta em { $moves } jogadas.
            }
    }
reason_anti_block =
    { $you ->
        [yes] Sua meta está cheia. Pela regra antibloqueio, as outras cores que estão nela também contam.
       *[no] A meta de { $colour } está cheia. Pela regra antibloqueio, as outras cores que estão nela também contam.
    }
counted_pieces =
    { $game ->
        [star]
            { $count ->
                [one] A bolinha marcada em { $cells } contou.
               *[other] As bolinhas marcadas em { $cells } contaram.
            }
       *[halma]
            { $count ->
                [one] A peça marcada em { $cells } contou.
               *[other] As peças marcadas em { $cells } contaram.
            }
    }
counted_sealed =
    { $game ->
        [star]
            { $count ->
                [one] O furo marcado, { $cells }, está cercado e também contou.
               *[other] Os furos marcados, { $cells }, estão cercados e também contaram.
            }
       *[halma]
            { $count ->
                [one] A casa marcada, { $cells }, está cercada e também contou.
               *[other] As casas marcadas, { $cells }, estão cercadas e também contaram.
            }
    }
reason_stuck =
    { $you ->
        [yes] Você não tem jogada possível.
       *[no] { $colour } não tem jogada possível.
    }
round = Rodada { $round }
from_to = { $from } para { $to }
moved =
    { $you ->
        [yes] Você jogou de { $route }.
       *[no] { $colour } jogou de { $route }.
    }
moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
nothing = nada
army = { $name }: { $cells }.
board_read_out = Rodada { $round }. { $armies } Falta preencher: { $open }.
camp_rule_return = Regra da base: uma peça que saiu do canto inicial não pode terminar uma jogada nele.
camp_rule_leave = Regra da base: esta peça pode sair do canto inicial, então a jogada precisa terminar fora.
refused_by_closed = Pontas fechadas: uma jogada pode passar por outra ponta da estrela, mas não terminar nela.
refused_by_lock =
    { $game ->
        [star] Chegou, ficou: uma bolinha que está na meta só pode se mover dentro dela.
       *[halma] Chegou, ficou: uma peça que está na meta só pode se mover dentro dela.
    }
piece_stuck =
    { $game ->
        [star] Essa bolinha não tem para onde ir.
       *[halma] Essa peça não tem para onde ir.
    }
piece_foreign =
    { $game ->
        [star] É a vez de { $colour }. Escolha uma bolinha de { $colour }.
       *[halma] É a vez de { $colour }. Escolha uma peça de { $colour }.
    }

## The menu

menu = Menu
new_game = Nova partida
restart = Reiniciar
resign = Desistir
save_as_file = Salvar arquivo
copy_link = Enviar análise
share_picture = Enviar imagem
picture_position = Esta posição
picture_game = Partida inteira
picture_making = Criando a imagem, { $percent }%
picture_ready = Sua imagem está pronta.
picture_not_saved = A imagem não foi salva: { $why }.
picture_not_made = Não foi possível criar a imagem: { $why }.
picture_needs_network = a primeira precisa de internet
picture_needs_reload = o jogo foi atualizado, então recarregue a página
picture_failed = pode estar faltando memória neste aparelho
title_screen = Tela inicial

## Playing

ranked = Oficial
unranked = Amistosa
par = Par { $par }
ranked_meaning = A vitória vale pontos, e o resultado muda seu rating. Se você desfizer uma jogada ou pedir uma dica, a partida deixa de contar; por isso o jogo pergunta antes.
unranked_meaning = Esta partida não vale pontos nem muda seu rating. Os pontos são para uma pessoa contra um só nível do computador, sem regras da casa, sem desfazer e sem dicas.
par_meaning = O par é o menor número de jogadas que se conhece para atravessar este tabuleiro. Veja se você chega perto.
looking_back = Esta é uma posição anterior.
back_to_present = Voltar ao jogo
no_moves_yet = As jogadas aparecerão aqui. Escolha uma para revê-la.
move_number = Jogada { $number }
game_is_over = A partida terminou
pieces_arrived = { $arrived } de { $all }
undo = Desfazer
redo = Refazer
hint = Dica
hint_is = Dica: { $route }.
hint_piece =
    { $game ->
        [star] Dica: mova a bolinha de { $cell }.
       *[halma] Dica: mova a peça de { $cell }.
    }
again = De novo
rematch = Revanche
see_the_board = Ver tabuleiro
end_game = Encerrar
next_game_unblocked = Usar “Sem bloqueio”
skip_to_end = Pular para o fim
send_link = Enviar
copy_move = Copiar
paste_link = Colar link
send_result = Enviar resultado
advice_send_link = envie o link
evening_tally = Vitórias de hoje
tally_of = { $name }: { $wins }
player_by_link = Por link
hand_over_advice = Um lugar pode passar para o computador ou para outra pessoa, e ser retomado a qualquer hora.
hand_over_question = Trocar quem joga?
hand_over = Trocar
let_computer_play = Deixar com o computador
leaving_upshot =
    { $has_winner ->
        [yes] Desistir encerra a partida para todos. Em vez disso, o computador pode assumir o lugar.
       *[no] Desistir encerra a partida para todos, sem vencedor. Em vez disso, o computador pode assumir o lugar.
    }
tip_goal =
    { $game ->
        [star] Traga todas as suas bolinhas para cá. Comece pela que está brilhando.
       *[halma] Traga todas as suas peças para este canto. Comece pela que está brilhando.
    }
tip_zoom = Afaste dois dedos sobre o tabuleiro para ampliá-lo.
advice_pick_piece =
    { $game ->
        [star] escolha a bolinha
       *[halma] escolha a peça
    }
advice_pick_destination =
    { $game ->
        [star] vá a um furo amarelo
       *[halma] vá a uma casa amarela
    }
advice_tap_again = toque para confirmar
advice_finding_hint = buscando dica
advice_hint_again = outra Dica mostra a jogada
advice_hint_shown = esta é uma boa jogada
advice_anti_block = vale a regra antibloqueio
turn_skipped =
    { $you ->
        [yes] Você não tem jogada possível, então perde a vez.
       *[no] { $colour } não tem jogada possível, então perde a vez.
    }
anti_block_ahead =
    { $game ->
        [star] A partir da rodada { $round } vale a regra antibloqueio: você vence com a meta cheia de bolinhas de qualquer cor, se ao menos uma for sua.
       *[halma] A partir da rodada { $round } vale a regra antibloqueio: você vence com a meta cheia de peças de qualquer cor, se ao menos uma for sua.
    }
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [one] Última jogada! Tire da base a peça marcada, ou você perde.
               *[other] Você tem { $turns } jogadas para tirar da base as peças marcadas, ou perde.
            }
       *[no]
            { $turns ->
                [one] { $colour } tem { $turns } jogada para esvaziar a base, ou perde.
               *[other] { $colour } tem { $turns } jogadas para esvaziar a base, ou perde.
            }
    }
deadline_missed =
    { $you ->
        [yes] Você tem uma peça na base e nenhuma jogada para tirá-la.
       *[no] { $colour } tem uma peça na base e nenhuma jogada para tirá-la.
    }
deadline_count =
    { $rounds ->
        [one] Falta { $rounds } rodada. Depois, vence quem tiver mais peças na meta.
       *[other] Faltam { $rounds } rodadas. Depois, vence quem tiver mais peças na meta.
    }
round_of = Rodada { $round } de { $last }
return_to_camp_question = Voltar para a sua base?
return_to_camp_upshot = A partir da rodada { $round }, uma peça na sua base faz você perder.
move_anyway = Mover para lá
last_answer =
    { $you ->
        [yes] Você tem uma última jogada, para igualar os turnos. Se também preencher a meta, é empate.
       *[no] { $colour } tem uma última jogada, para igualar os turnos. Se também preencher a meta, é empate.
    }
full_too_early =
    { $you ->
        [yes] Sua meta está cheia, mas há outra cor nela. Isso só dá a vitória a partir da rodada { $round }, então mantenha a meta cheia.
       *[no] A meta de { $colour } está cheia, mas há outra cor nela. Isso só dá a vitória a partir da rodada { $round }.
    }
sealed_too_early =
    { $you ->
        [yes] O resto da sua meta está cercado. Com isso, você vence a partir da rodada { $round }.
       *[no] O resto da meta de { $colour } está cercado. Com isso, { $colour } vence a partir da rodada { $round }.
    }
blocking =
    { $yours ->
        [yes] Sua peça bloqueia a meta de { $colour }.
       *[no]
            { $your_target ->
                [yes] Uma peça de { $blocker } bloqueia sua meta.
               *[no] Uma peça de { $blocker } bloqueia a meta de { $colour }.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] Tire-a ou desista.
       *[no] Abra caminho, e ela sai.
    }
game_too_long = Esta partida chegou a { $most } jogadas, o máximo permitido. Desfaça jogadas ou comece outra partida.
opponents_title = Adversários
players_title = Jogadores
opponents =
    { $opponents ->
        [one] { $opponents } adversário
       *[other] { $opponents } adversários
    }
leaves_people_out =
    { $people ->
        [one] Deixa { $people } pessoa de fora
       *[other] Deixa { $people } pessoas de fora
    }
star2_detail = Um contra um
three_seats_detail = Corrida de três
star4_detail = Duelos cruzados
star6_detail = A estrela toda
level_title = Nível
level_mixed = Misto
level_easy_detail = Comete erros de iniciante
level_normal_detail = Prevê algumas jogadas
level_expert_detail = Monta sequências longas e não perde tempo
level_1_detail = Para crianças e iniciantes
level_3_detail = Planeja pouco e deixa passar muito
level_4_detail = Não vê certas sequências longas
level_6_detail = Começa a planejar saltos seguidos
level_7_detail = Planeja saltos, mas perde alguns
level_8_detail = Evita dar saltos seguidos a você
level_9_detail = Não deixa passar nada
all_levels = Os dez níveis
level_suggested = Sugestão: { $level }
level_suggested_detail = Sugestão: chances meio a meio
level_suits = Neste nível, você venceria metade das vezes.
level_would_suit = Seu rival ideal seria { FORM($level, "article") }.
try_level = Tentar { $level }
margin_none = Não podia ter sido mais apertado.
margin_ahead =
    { $moves ->
        [one] A vantagem foi de cerca de uma jogada.
       *[other] A vantagem foi de cerca de { $moves } jogadas.
    }
margin_behind =
    { $moves ->
        [one] Faltou cerca de uma jogada para você.
       *[other] Faltaram cerca de { $moves } jogadas para você.
    }
rating_is = Rating
rating_guess = Rating, provisório
rating_rose = Rating (+{ $change })
rating_fell = Rating (–{ $change })
restart_question = Nova partida?
restart_upshot = A partida atual fica guardada em Partidas.
start_again = Recomeçar
resign_question =
    { $you ->
        [yes] Desistir?
       *[no] Desistir por { $colour }?
    }
resign_upshot = O outro lado vence.
undo_question = Desfazer a jogada?
hint_question = Usar uma dica?
show_hint = Ver dica
unrank_upshot = A partida passa a ser amistosa, e a vitória não vale pontos.
undo_after_end_upshot = O resultado é mantido. Você continua em uma cópia amistosa da partida.
crossing_hint_upshot = Esta travessia não poderá mais ser seu recorde.

## How to play

how_to_play = Como jogar
game = Jogo
help_goal = O objetivo
help_goal_halma = Leve todas as suas peças do seu canto inicial, a base, até o canto oposto, a sua meta. Vence quem a preencher primeiro. Na sua vez, você move uma peça, e nenhuma é capturada.
help_step = Passo
help_step_halma = Uma peça pode dar um passo para qualquer casa vizinha vazia: em linha reta ou na diagonal, para a frente ou para trás. Escolha uma peça, e as casas aonde ela pode ir ficam amarelas.
help_hop = Salto
help_hop_halma = A peça também pode saltar sobre uma vizinha de qualquer cor, até a casa vazia logo atrás. Dali pode saltar de novo, na direção que quiser, e parar depois de qualquer salto. Em cada jogada, ou você dá um passo ou salta, nunca as duas coisas.
help_camp_rule = A regra da base
help_camp_rule_halma = Uma peça que saiu da sua base pode passar por ela, mas não terminar a jogada ali. Uma peça que ainda está dentro precisa terminar a jogada fora, se puder; só se não puder é que ela pode se mover dentro da base.
help_no_move = Sem jogada
help_no_move_halma = Não vale passar a vez. Com dois jogadores, quem não tem jogada possível perde a partida. Com quatro, só perde a vez.
help_anti_block_rule = A regra antibloqueio
help_anti_block_rule_halma = É um acréscimo nosso, para os tabuleiros maiores, onde uma peça atrasada pode ficar cercada no canto. A partir da rodada 50 no 10×10, 80 no 16×16 e 60 com quatro jogadores, você também vence quando sua meta está cheia e pelo menos uma peça nela é sua. O 8×8 não tem essa regra: uma peça deixada na base bloqueia até sair.
help_build_ladders = Monte escadas
help_build_ladders_text = Deixe suas peças em fila, com um espaço entre uma e outra, e as de trás percorrem a fila inteira em uma só jogada. Seus adversários também podem usar a sua escada, e você, as deles.
help_keep_together = Avance em grupo
help_keep_together_text = Uma peça sem vizinhas não tem o que saltar e se arrasta. Avance em coluna e deixe as peças de trás saltarem por ela até a frente.
help_leave_home_early = Saia cedo da base
help_leave_home_early_text = Quem decide a corrida é a sua última peça, não a primeira. Tire as de trás enquanto elas ainda têm o que saltar.
help_fill_the_target_from_the_back = Preencha a meta pelo fundo
help_fill_the_target_from_the_back_text = Mande para o fundo as primeiras que chegarem. Se elas pararem na entrada, você vai gastar jogadas para tirá-las do caminho.
help_boston_1883 = Boston, 1883
help_boston_1883_halma = George Howard Monks, um cirurgião de Boston, inventou o jogo em 1883 para um tabuleiro de 16 por 16 casas. Nos tabuleiros menores, a corrida é mais rápida.
help_name = O nome
help_name_halma = Halma quer dizer “salto” em grego. Seu descendente mais famoso levou os mesmos saltos para uma estrela: as Damas chinesas, também chamadas de xadrez chinês ou Sternhalma.
help_rules = As regras
help_strategy = Estratégia
help_history = História
help_goal_star = Leve suas dez bolinhas até a ponta oposta da estrela, a sua meta, que tem um contorno tracejado. Vence quem a preencher primeiro. Joga-se no sentido horário, uma bolinha por vez, e nenhuma é capturada.
help_step_star = Uma bolinha pode dar um passo para qualquer um dos seis furos vizinhos, se estiver vazio. Pode atravessar qualquer ponta da estrela e parar nela. Escolha uma bolinha, e os furos aonde ela pode ir ficam amarelos.
help_hop_star = A bolinha também pode saltar sobre uma vizinha de qualquer cor, até o furo vazio logo atrás. Dali pode saltar de novo, na direção que quiser, e parar depois de qualquer salto. Em cada jogada, ou você dá um passo ou salta, nunca as duas coisas.
help_anti_block_rule_star = Uma bolinha deixada na base não estraga a partida. A partir da rodada 30, você também vence quando os dez furos da sua meta estão ocupados e pelo menos uma bolinha ali é sua.
help_no_move_star = Não vale passar a vez, mas, se você não tiver jogada possível, perde a vez.
help_draw = Empate
help_draw_star = Se a rodada 300 terminar e ninguém tiver vencido, a partida acaba empatada.
help_child_of_halma = Filho do Halma
help_child_of_halma_star = O jogo da estrela descende do Halma, que George Howard Monks inventou em Boston, em 1883, e batizou com a palavra grega para “salto”.
help_neither_chinese_nor_checkers = Nem damas, nem chinesas
help_neither_chinese_nor_checkers_star = O jogo surgiu na Alemanha, onde até hoje se chama Sternhalma, “Halma de estrela”. “Damas chinesas” vem do inglês Chinese Checkers, nome criado depois por vendedores de brinquedos dos Estados Unidos. No Brasil, também é conhecido como xadrez chinês.
help_goal_ugolki = Leve todas as suas peças do seu canto inicial, a base, até o canto oposto, a sua meta. Na sua vez, você move uma peça, e nenhuma é capturada. Dá para jogar com 9, 10 ou 12 peças.
help_step_ugolki = Uma peça pode dar um passo para uma casa vizinha vazia: para a frente, para trás ou para o lado, mas nunca na diagonal.
help_hop_ugolki = A peça também pode saltar sobre uma vizinha de qualquer cor, até a casa vazia logo atrás. Dali pode saltar de novo e mudar de direção, mas nunca na diagonal.
help_last_answer = A última jogada
help_last_answer_ugolki = Se quem começou preencher a meta, o outro lado ainda tem uma jogada, para igualar os turnos. Se também preencher a sua, é empate.
help_leave_camp = Saia até a rodada 40
help_leave_camp_ugolki = A partir do fim da rodada 40, perde quem tiver uma peça na própria base. Se os dois tiverem, é empate. A partir da rodada 30, um anel marca essas peças.
help_count = A contagem da rodada 80
help_count_ugolki = Se ninguém vencer até o fim da rodada 80, vence quem tiver mais peças na meta. Com o mesmo número, é empate.
help_little_corners = Cantinhos
help_little_corners_ugolki = Ugolki quer dizer “cantinhos” em russo. É o Halma da Rússia e dos países vizinhos, e só precisa de um tabuleiro de xadrez e peças de damas.
help_goal_diamond = Leve suas dez bolinhas até a ponta oposta da estrela pequena, a sua meta. Ela inclui a ponta, onde cabem seis, e a fileira de quatro ao lado, por isso pontas vizinhas dividem os cantos.
help_small_star = A estrela pequena
help_small_star_diamond = No Japão e na Coreia, a estrela tem 73 furos e o jogo se chama Diamante. Algumas versões têm um rei. Aqui jogamos sem ele, com as regras da estrela grande.

## The lessons of `assets/lessons.ron`

lesson_step_title = Passo
lesson_step_summary = Um furo de cada vez
lesson_step_task_1 = Suas bolinhas correm para a meta tracejada, lá em cima. Escolha a bolinha e depois um furo amarelo acima dela.
lesson_step_task_2 = Isso foi um passo: um furo, em qualquer direção. Dê mais um rumo à meta.
lesson_step_moral = Passo a passo você chega lá, mas devagar. Saltar é duas vezes mais rápido.
lesson_hop_title = Salto
lesson_hop_summary = Sobre qualquer vizinha
lesson_hop_task_1 = Uma bolinha pode saltar sobre uma vizinha até o furo vazio atrás dela. Salte com a de baixo sobre a de cima.
lesson_hop_task_2 = Nada é capturado. Agora salte com a que ficou para trás.
lesson_hop_moral = Você pode saltar sobre as bolinhas dos adversários do mesmo jeito.
lesson_chain_title = Sequência
lesson_chain_summary = Vários saltos de uma vez
lesson_chain_task_1 = Depois de um salto, você pode dar outro e mudar de direção. Escolha a bolinha de baixo e vá até o furo amarelo mais alto.
lesson_chain_moral = Quatro saltos em uma só jogada. Você também pode parar em qualquer furo amarelo do caminho.
lesson_ladder_title = Monte uma escada
lesson_ladder_summary = Prepare suas sequências
lesson_ladder_task_1 = Este é o Halma, que também tem diagonais. Suba uma casa com a peça de cima, para alinhá-la com as outras duas.
lesson_ladder_task_2 = Peça, espaço, peça, espaço: isso é uma escada. Suba a escada inteira com a peça de trás.
lesson_ladder_moral = Um simples passo rendeu um grande avanço, e a escada continua lá para a próxima peça.
lesson_gift_title = Não empreste escadas
lesson_gift_summary = Seu rival também pode usá-las
lesson_gift_task_1 = A peça de cima de Âmbar vai saltar sobre a sua e seguir tabuleiro abaixo. Tire esse degrau: dê um passo para dentro da sua meta.
lesson_gift_task_2 = Agora jogue por Âmbar. A sequência sumiu: desça um passo com a peça de cima, até onde estava a sua.
lesson_gift_moral = Você ganhou um passo, e Âmbar perdeu uma sequência. Antes de cada jogada, veja o que ela dá ao adversário.
lesson_straggler_title = Ninguém fica para trás
lesson_straggler_summary = Mova as de trás
lesson_straggler_task_1 = Se as outras seguirem, a última bolinha terá de ir passo a passo. Suba a escada com ela enquanto dá tempo.
lesson_straggler_task_2 = Agora a última é outra. Dê um passo com ela para cima e à esquerda, até o pé do que sobrou da escada.
lesson_straggler_task_3 = Com dois saltos, ela alcança a primeira.
lesson_straggler_moral = A partida termina quando chega a sua última bolinha, não a primeira. Mantenha todas juntas.
lesson_camp_title = A regra da base
lesson_camp_summary = A regra especial do Halma
lesson_camp_task_1 = As casas azuis são a sua base. Escolha a peça e tente movê-la para outra casa azul.
lesson_camp_task_2 = Não pode: se você mover uma peça que pode sair da base, ela precisa sair. Leve a peça até a casa amarela.
lesson_camp_task_3 = Agora tente voltar com ela para a base.
lesson_camp_moral = Também não pode: depois de sair, a peça pode passar pela base, mas nunca parar nela.
lesson_target_title = Preencha pelo fundo
lesson_target_summary = Termine sem gastar jogadas
lesson_target_task_1 = Preencha primeiro o furo do fundo, enquanto há passagem. Das três últimas bolinhas, salte com a do meio até a pontinha.
lesson_target_task_2 = Siga preenchendo pelo fundo. A bolinha da esquerda pode saltar até lá.
lesson_target_task_3 = A entrada fica por último. Entre com um passo.
lesson_target_moral = Quem preenche a meta vence. Você já sabe tudo de que precisa.
lesson_ugolki_title = Ugolki
lesson_ugolki_summary = Sem diagonais e com prazo
lesson_ugolki_task_1 = No Ugolki, nada anda na diagonal. É a rodada 40, a última para sair da base. Salte com a peça azul marcada o mais longe que puder.
lesson_ugolki_task_2 = Agora jogue por Âmbar, que esperou demais. Dê um passo para baixo com a peça marcada.
lesson_ugolki_moral = A peça de Âmbar continua na base após a rodada 40, então Âmbar perde. Ficar para trás para bloquear nunca compensa.

## Practice

practise = Treinar
lessons = Lições
lesson_offer = Primeira vez?
lesson_offer_detail = Aprenda em nove lições curtas
start_lessons = Começar as lições
decline_lessons = Pular as lições
lesson_number = Lição { $number } de { $count }
done = feita
not_that_one = Ops, não.
leave = Sair
show_me = Mostrar
skip = Pular
next_lesson = Próxima
play_a_game = Jogar
solo_crossing = Travessia solo
solo_crossing_blurb = Atravesse o tabuleiro com todas as suas peças no menor número possível de jogadas. O par é a travessia mais curta que se conhece.
not_crossed = ainda não feita
your_best = seu recorde: { $moves }
your_best_is = Seu recorde: { $moves }
crossing_not_counted = Só uma travessia inteira, feita por você e sem dicas, pode ser seu recorde.
clear_best = Apagar seu recorde: { $game }
clear_best_question = Apagar seu recorde?
clear_best_upshot = Sua travessia em { $moves } jogadas será apagada, e a próxima vira seu recorde.
clear = Apagar
file_progress = O registro das suas lições
file_tips = O registro das dicas que você já viu
file_unfinished_lessons = O registro das suas lições em andamento
set_up_position = Montar posição
position_how = Escolha uma cor ou a borracha e toque no tabuleiro. Você também pode arrastar as peças.
position_brush = { $colour }, { $count } de { $most }
eraser = Borracha
position_analyse = Analisar
position_start = Posição inicial
paste_position = Colar posição
copy_position = Copiar como texto
position_who_moves = De quem é a vez?
position_round_matters = Algumas regras só valem a partir de certa rodada.
position_which_round = Qual é a rodada?
position_bad_round = Digite um número de 1 a { $last }.
position_choose_level = Escolha um nível para começar. Esta partida não vale pontos.
position_copied = Posição copiada como texto.
position_pasted = Posição colada: { $board }.
position_not_found = Não há posição no que você copiou.
position_not_taken = Não é possível colar essa posição. { $reason }
position_text_wrong = O texto dela tem um erro: { $why }.
position_possible = A posição está pronta.
army_missing =
    { $game ->
        [star] { $colour } precisa de pelo menos uma bolinha.
       *[halma] { $colour } precisa de pelo menos uma peça.
    }
army_too_large =
    { $game ->
        [star] { $colour } tem { $found } bolinhas, mas só pode ter { $most }.
       *[halma] { $colour } tem { $found } peças, mas só pode ter { $most }.
    }
position_over = Esta partida já terminou. { $reason }
position_no_move = { $colour } não tem jogada possível aqui. Passe a vez para outra cor.
position_endless = Você pode analisar esta posição. Para jogá-la, { $colour } precisa de todas as { $most } peças, ou a partida nunca terminaria.
file_unfinished_position = A posição que você estava montando

## Puzzles

puzzles = Desafios
daily_puzzle = Desafio do dia
daily_blurb = É o mesmo para todos e fica mais difícil de segunda a domingo. Resolva no próprio dia para manter sua série.
solve_today = Resolver o de hoje
solved_today = Resolvido hoje
yesterday_still_counts = Você abriu o desafio de ontem no próprio dia, então ele ainda conta para sua série.
finish_yesterday = Terminar o de ontem
streak_days =
    { $days ->
        [0] Sem série
        [one] { $days } dia
       *[other] { $days } dias
    }
streak_is =
    { $days ->
        [0] Sua série é de { $days } dias.
        [one] Sua série é de { $days } dia.
       *[other] Sua série é de { $days } dias.
    }
date_span = { $from } – { $to }
earlier_days = Dias anteriores
later_days = Dias seguintes
weekday =
    { $number ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
share = Enviar
share_result =
    { $hinted ->
        [yes] Desafio do dia do Halma, { $date }: resolvido na { $tries }ª tentativa, com dica.
       *[no] Desafio do dia do Halma, { $date }: resolvido na { $tries }ª tentativa.
    }
share_over_par =
    { $hinted ->
        [yes] Desafio do dia do Halma, { $date }: concluído, com dica.
       *[no] Desafio do dia do Halma, { $date }: concluído.
    }
share_streak = { $days } dias seguidos.
line_copied = Resultado copiado. Ele não entrega a solução.
puzzle_course = A trilha
puzzle_course_blurb = Cada grupo começa fácil e termina difícil. Faça na ordem que quiser.
puzzles_solved = { $solved } de { $count } resolvidos
puzzle_name = { $aim }, { $game }, { $number }
puzzle_state =
    { $solved ->
        [yes] { $name }, resolvido
       *[no] { $name }
    }
puzzle_place = { $number } de { $count } · dificuldade { $grade }
moves_left =
    { $moves ->
        [0] Restam { $moves } jogadas
        [one] Resta { $moves } jogada
       *[other] Restam { $moves } jogadas
    }
next_puzzle = Próximo
aim_chain = Maior sequência
aim_ladder = Monte a escada
aim_home = Mínimo de jogadas
puzzle_being_made = Preparando o desafio…
puzzle_chain_task = Encontre a maior sequência. Ela tem { $hops } saltos e pode ir em qualquer direção.
puzzle_chain_solved = São { $hops } saltos, e não há sequência maior.
puzzle_chain_missed = Existe uma maior. Tente de novo.
puzzle_ladder_task = Monte em uma jogada uma escada: uma fila de peças para saltar. Depois avance por ela com pelo menos { $hops } saltos.
puzzle_ladder_solved = Uma simples jogada rendeu a sequência inteira.
puzzle_ladder_missed = Essa não foi uma sequência de { $hops } saltos para a frente. Tente de novo.
puzzle_home_task =
    { $game ->
        [star]
            { $par ->
                [one] Leve todas as suas bolinhas à meta em { $par } jogada.
               *[other] Leve todas as suas bolinhas à meta em { $par } jogadas.
            }
       *[halma]
            { $par ->
                [one] Leve todas as suas peças à meta em { $par } jogada.
               *[other] Leve todas as suas peças à meta em { $par } jogadas.
            }
    }
puzzle_home_solved =
    { $par ->
        [one] Você chegou em { $par } jogada. Não há caminho mais curto.
       *[other] Você chegou em { $par } jogadas. Não há caminho mais curto.
    }
puzzle_home_play_on =
    { $par ->
        [one] Você não chegou em { $par } jogada. Continue, valendo menos estrelas, ou desfaça jogadas.
       *[other] Você não chegou em { $par } jogadas. Continue, valendo menos estrelas, ou desfaça jogadas.
    }
puzzle_home_over_par =
    { $moves ->
        [one] Você chegou em { $moves } jogada. Dá para chegar em { $par }.
       *[other] Você chegou em { $moves } jogadas. Dá para chegar em { $par }.
    }
puzzle_chain_short = São { $made } saltos. Dá para fazer { $hops }.
puzzle_stars = { $stars } de 3 estrelas
puzzle_best_stars = Seu recorde é { $stars } de 3 estrelas.
next_daily_in = O desafio de amanhã chega em { $time }.
puzzle_hint_went_back = Dali não havia solução. O tabuleiro voltou até onde ainda há uma.
move_taken_back = Jogada desfeita.
rush = Relâmpago
rush_blurb = Resolva quantos desafios puder em três minutos. Eles vão ficando mais difíceis, e cada jogada errada custa tempo.
rush_start = Jogar Relâmpago
rush_clock_starts = O relógio começa a contar quando você joga.
rush_wrong = Essa jogada estava errada e custou { $seconds } segundos.
rush_paused = Em pausa
rush_clock_waits = O relógio fica parado até você continuar.
rush_over = Acabou o tempo
rush_new_best = Novo recorde!
rush_score = Acertos
rush_best = Recorde
rush_score_is = Acertos: { $score }
rush_best_is = Recorde: { $score }
file_rush = Seu recorde no Relâmpago
file_puzzles = O registro dos seus desafios
file_unfinished_puzzles = O registro dos seus desafios em andamento

## The title and set-up

app_name = Halma & Damas chinesas
ampersand = &
app_name_second = { game_star }
halma_blurb = O original, para dois ou quatro
star_blurb = Com bolinhas, de dois a seis
ugolki_blurb = Peças no tabuleiro de xadrez
diamond_blurb = Estrela pequena, para dois ou três
board = Tabuleiro
players_caption = Quem joga com cada cor: uma pessoa ou um nível do computador
your_colour = Sua cor
play_for_points = Jogar valendo pontos
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [one] Você joga contra o computador ({ $level }), valendo pontos.
               *[other] Você joga contra { $computers } computadores ({ $level }), valendo pontos.
            }
       *[no]
            { $computers ->
                [one] Você joga contra o computador ({ $level }), só por diversão.
               *[other] Você joga contra { $computers } computadores ({ $level }), só por diversão.
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } pessoas jogam entre si e contra o computador.
       *[no] { $people } pessoas jogam entre si.
    }
setup_watching = O computador joga contra si mesmo, e você assiste.
play = Jogar
play_by_link = Jogar a distância, por link
edit_seat = Nome, cor e lugar: { $name }
colour = Cor
place = Lugar
place_caption = Lugar, em sentido horário desde o mais próximo
type_name = Dar um nome
name_question = Quem é { $colour }?
name_not_in_font = O jogo não consegue exibir o { $place }º caractere do nome, { $number }. Ele tem letras latinas, gregas, cirílicas e coreanas, e os caracteres chineses e japoneses mais comuns.
name_with_quote_and_bracket = Um nome não pode ter " e ] ao mesmo tempo. Tire um dos dois.
name_and_mark = { $name } ({ $mark })
name_with_symbol = “{ $symbol }”: { $why }
name_not_shown = { $colour } aparece pela cor, e não pelo nome salvo na partida. { $why }

## A fair game

head_start = Vantagem
head_start_detail = Começa com 1 a 10 boas jogadas já feitas.
head_start_of =
    { $you ->
        [yes]
            { $moves ->
                [one] Você tem uma jogada de vantagem.
               *[other] Você tem { $moves } jogadas de vantagem.
            }
       *[no]
            { $moves ->
                [one] { $colour } tem uma jogada de vantagem.
               *[other] { $colour } tem { $moves } jogadas de vantagem.
            }
    }
head_starts_of = Jogadas de vantagem: { $names }.
no_head_start = Ninguém tem vantagem.
head_start_short =
    { $moves ->
        [one] Vantagem: uma jogada
       *[other] Vantagem: { $moves } jogadas
    }
helper = Guia
helper_detail = As melhores peças brilham, e uma estrela mostra aonde ir. Não precisa saber ler.
helper_for = Com guia: { $names }.
fair_unranked = Com vantagem ou guia, a partida é amistosa.
closer_offer = Essa partida foi desigual. Assim, a próxima seria disputada:
closer_yes = Jogar assim
closer_no = Jogar como antes

## House rules

house_rules = Regras da casa
no_house_rules = Nenhuma
house_rules_unranked = Com qualquer uma delas, a partida é amistosa.
rule_long_line =
    { $game ->
        [star] Salte sobre uma bolinha distante e caia à mesma distância atrás dela. O caminho precisa estar livre.
       *[halma] Salte sobre uma peça distante e caia à mesma distância atrás dela. O caminho precisa estar livre.
    }
rule_fifteen_line = Cada base e cada meta incluem também a fileira de cinco.
rule_six_line =
    { $game ->
        [star] Só seis bolinhas por cor, e metas menores.
       *[halma] Só seis peças por cor, e metas menores.
    }
rule_closed_line = Uma jogada pode passar pelas outras pontas da estrela, mas não terminar nelas.
rule_lock_line =
    { $game ->
        [star] Uma bolinha que chegou à meta só pode se mover dentro dela.
       *[halma] Uma peça que chegou à meta só pode se mover dentro dela.
    }
rule_noblock_line =
    { $game ->
        [star] A partir da rodada 30, um furo cercado pelos outros conta como preenchido.
       *[halma] A regra antibloqueio vale também no 8×8, a partir da rodada 30, e casas cercadas contam como preenchidas. No fim da rodada 300, dá empate.
    }
rule_even_line = Quem joga depois tem uma última jogada. Se os dois chegarem na mesma rodada, é empate.
rule_places_line = Quem chega sai do tabuleiro, e os outros continuam a corrida.
rule_teams_line = Lugares opostos formam uma dupla. Vence a primeira que preencher suas duas metas.
rule_fifteen_needs = Para dois ou três jogadores.
rule_six_needs = Para o tabuleiro 8×8.
rule_even_needs = Para dois jogadores.
rule_places_needs = Para três jogadores ou mais.
rule_teams_needs = Para quatro ou seis jogadores.

## Review

review = Análise
review_introduction = Análise. Percorra a partida com as setas para a esquerda e para a direita.
review_place = Rodada { $round } · turno { $now } de { $all }
analysing = Analisando…
analysing_share = Analisando, { $percent }%
turns = Turnos
graph_ahead = À frente
graph_behind = Atrás
all_moves = Jogadas
step_back = Voltar
step_on = Avançar
mistake = Erro
try_it = Testar
try_it_from_here = Testar daqui
lost_moves =
    { $loss ->
        [one] custou { $loss } jogada
       *[other] custou { $loss } jogadas
    }
lost_moves_short = –{ $loss }
costliest_rounds = As rodadas que mais custaram
review_mistake =
    Aqui { $you ->
        [yes] você
       *[no] { $colour }
    } jogou de { $played } e perdeu { $loss ->
        [one] { $loss } jogada
       *[other] { $loss } jogadas
    }.
review_better = É melhor jogar de { $better }.
best_moves = Melhores jogadas
best_move = Melhor
best_move_too = Igual
best_move_worse =
    { $loss ->
        [one] Custa { $loss } jogada
       *[other] Custa { $loss } jogadas
    }
stop = Parar
line_played = Na partida
line_better = Melhor
line_of_hint = como pode continuar
review_no_par = Aqui não há recorde conhecido.
review_forecast = Neste ritmo, { $moves } jogadas. O recorde é { $par }.
review_level = A corrida está empatada.
review_you_lead =
    { $margin ->
        [one] Você lidera por { $margin } jogada.
       *[other] Você lidera por { $margin } jogadas.
    }
review_ahead =
    { $margin ->
        [one] { $colour } está { $margin } jogada à frente.
       *[other] { $colour } está { $margin } jogadas à frente.
    }
review_ahead_of_you =
    { $margin ->
        [one] { $colour } está { $margin } jogada à sua frente.
       *[other] { $colour } está { $margin } jogadas à sua frente.
    }
review_ahead_of =
    { $margin ->
        [one] { $colour } está { $margin } jogada à frente de { $behind }.
       *[other] { $colour } está { $margin } jogadas à frente de { $behind }.
    }
variation = Variante
to_game = Partida
to_game_in_full = Voltar à partida
variation_invitation = Mova uma peça para testar uma ideia sua.
review_board_keys = No tabuleiro, as setas escolhem uma peça, e a vírgula e o ponto percorrem as jogadas.
variation_good = Essa é uma boa jogada.
variation_loses =
    { $loss ->
        [one] Essa custa { $loss } jogada.
       *[other] Essa custa { $loss } jogadas.
    }
next_moves = Próximas jogadas
notes = Notas
mark_good = Boa jogada
mark_mistake = Jogada fraca
mark_brilliant = Jogada brilhante
mark_blunder = Erro grave
mark_interesting = Jogada interessante
mark_doubtful = Jogada duvidosa
mark_none = Sem sinal
comment = Comentário
comment_question = Comentário (até { $most } caracteres)
game_title = Título
text_too_long = Cabem { $most } caracteres, e este texto tem { $length }.
promote_variation = Subir esta variante
delete_variation = Excluir desta jogada em diante
variation_deleted = As jogadas foram excluídas.
starred = Nas favoritas
study_full = Não cabem mais notas nem variantes nesta partida.

## The coach's reasons

why_finishes = Termina na hora.
why_sets_up_finish = Fica faltando só uma jogada: { $span }.
why_sets_up_hop = Prepara um salto para a próxima jogada: { $span }.
why_brings_up_rear = Adianta a retaguarda, saindo de { $cell }.
why_longer_chain =
    { $is_hint ->
        [yes] Nenhuma jogada vai mais longe que esta sequência de { $hops } saltos.
       *[no] Essa sequência maior, de { $hops } saltos, vai mais longe.
    }
why_goes_further =
    { $is_hint ->
        [yes] Nenhuma jogada ganha mais terreno.
       *[no] Ganha mais terreno.
    }
why_builds_ladder = Monta uma escada para a próxima jogada: { $span }.
why_opens_ladder = Libera uma escada para a próxima jogada: { $span }.
why_reaches_ladder = Chega ao pé de uma escada: { $span }.
why_breaks_ladder = A jogada feita desmonta uma escada: { $span }.
why_hands_ladder = A jogada feita entrega uma escada para { $rival }: { $span }.
why_spoils_ladder = Estraga a escada de { $rival }: { $span }.
why_leaves_camp = A peça em { $cell } precisa sair da base a tempo.
why_straggler = Resgata a que ficou para trás, em { $cell }.
why_target_order = Preenche a meta pelo fundo, em { $cell }.
why_enters_target =
    { $game ->
        [star] Leva mais uma bolinha à meta.
       *[halma] Leva mais uma peça à meta.
    }
idea_plain =
    { $is_hint ->
        [yes] Uma boa jogada
       *[no] Uma jogada melhor
    }
idea_plain_text = O treinador faria a jogada dourada.
idea_finishes = A jogada final
idea_finishes_text = A jogada dourada termina na hora.
idea_near_finish = Quase lá
idea_near_finish_text = Depois da jogada dourada, basta mais uma para terminar.
idea_hop = Prepare um salto
idea_hop_text = A jogada dourada prepara um salto para o próximo turno.
idea_rear = Traga as de trás
idea_rear_text = A peça iluminada está atrás de quase todas. A jogada dourada a adianta.
idea_chain = { $hops } saltos seguidos
idea_further = Ganhe terreno
idea_further_text =
    { $is_hint ->
        [yes] Nenhuma jogada vai mais longe que a dourada.
       *[no] A jogada dourada vai mais longe que a cinza, que foi a feita.
    }
idea_builds = Monte uma escada
idea_opens = Abra caminho
idea_ladder_text = Com a jogada dourada, outra peça poderá saltar longe no próximo turno.
idea_reaches = Vá até a escada
idea_reaches_text = Depois do passo dourado, a mesma peça poderá saltar longe no próximo turno.
idea_breaks = Escada desfeita
idea_breaks_text = A jogada cinza estragou uma longa sequência de saltos. A dourada a mantém.
idea_gift = Presente ao rival
idea_gift_text = A jogada cinza deu a { $rival } uma longa sequência de saltos. A dourada, não.
idea_spoils = Estrague a escada
idea_spoils_text = { $rival } tem uma longa sequência de saltos pronta. A jogada dourada acaba com ela.
idea_leaves_camp = Saia da base
idea_leaves_camp_text = A peça iluminada precisa sair da base a tempo, ou a partida está perdida.
idea_straggler = Busque a atrasada
idea_straggler_text = A peça iluminada ficou muito para trás. A jogada dourada a adianta.
idea_deep = Primeiro o fundo
idea_deep_text = Depois fica difícil chegar ao fundo da meta. A jogada dourada vai para lá agora.
idea_enters = Para a meta
idea_enters_text = A jogada dourada leva mais uma peça à meta.

## A review's summary, and retrying its mistakes

summary = Resumo
moves_lost =
    { $you ->
        [yes] Jogadas que você perdeu
       *[no] Jogadas que { $colour } perdeu
    }
moves_lost_figure = { $loss }
phase_opening = Abertura
phase_middle = Meio
phase_finish = Final
longest_chain = Maior sequência: { $hops }, na rodada { $round }
habit_chains =
    Não ver avanços maiores custou mais: { $loss ->
        [one] { $loss } jogada
       *[other] { $loss } jogadas
    }
habit_chains_advice = Antes de jogar, siga cada sequência até o fim. Algumas começam para o lado ou para trás.
habit_ladders =
    Não usar escadas custou mais: { $loss ->
        [one] { $loss } jogada
       *[other] { $loss } jogadas
    }
habit_ladders_advice = Uma escada é uma fila de peças para saltar. Montá-la costuma render mais que saltar agora.
habit_gifts =
    Ajudar os rivais custou mais: { $loss ->
        [one] { $loss } jogada
       *[other] { $loss } jogadas
    }
habit_gifts_advice = Veja o que o adversário poderá saltar depois da sua jogada.
habit_stragglers =
    Deixar peças para trás custou mais: { $loss ->
        [one] { $loss } jogada
       *[other] { $loss } jogadas
    }
habit_stragglers_advice = Mova as de trás enquanto elas ainda têm o que saltar.
habit_target =
    Preencher a meta custou mais: { $loss ->
        [one] { $loss } jogada
       *[other] { $loss } jogadas
    }
habit_target_advice = Preencha primeiro o fundo e deixe a entrada livre.
habit_none = Nenhum hábito se destaca.
no_mistakes = Nenhum lance chegou a custar meia jogada.
lesson_for_habit = Lição: { $title }
step_through = Percorrer a partida
retry_mistakes =
    { $you ->
        [yes] Corrigir seus erros
       *[no] Corrigir os erros
    }
retry_headline = Melhore a jogada
retry_place = Erro { $number } de { $count } · rodada { $round }
retry_task = O que é melhor?
retry_grey =
    { $loss ->
        [one] Aqui foi feita a jogada cinza, que custou { $loss } jogada. O que é melhor?
       *[other] Aqui foi feita a jogada cinza, que custou { $loss } jogadas. O que é melhor?
    }
retry_will_do = Essa serve. O treinador faria a jogada dourada.
retry_best = Essa é a melhor jogada.
retry_as_good = Essa serve. O treinador jogaria de { $better }.
retry_missed =
    { $loss ->
        [one] Essa custa { $loss } jogada. Tente outra.
       *[other] Essa custa { $loss } jogadas. Tente outra.
    }
solved = Resolvido!
finish_retrying = Pronto
file_unfinished_retries = O registro dos erros que você está corrigindo
no_reviews = Jogue uma partida até o fim e escolha Análise. Depois, você verá aqui se está melhorando.
trend_title = Jogadas perdidas por partida
trend_average =
    { $games ->
        [one] Com base em uma partida analisada
       *[other] Média das suas últimas { $games } partidas analisadas
    }
trend_too_early =
    { $games ->
        [one] Analise mais uma partida neste tabuleiro para ver se você está melhorando.
       *[other] Analise mais { $games } partidas neste tabuleiro para ver se você está melhorando.
    }
trend_better =
    { $loss ->
        [one] Você está melhorando: antes, perdia { $loss } jogada por partida.
       *[other] Você está melhorando: antes, perdia { $loss } jogadas por partida.
    }
trend_level =
    { $loss ->
        [one] Ainda sem mudança clara: antes, você perdia { $loss } jogada por partida.
       *[other] Ainda sem mudança clara: antes, você perdia { $loss } jogadas por partida.
    }
trend_worse = Você tem perdido mais jogadas: antes, perdia { $loss } por partida.
trend_dots =
    { $games ->
        [one] Cada ponto representa uma partida.
       *[other] Cada ponto representa cerca de { $games } partidas.
    }
trend_figures = Jogadas perdidas, das partidas mais antigas às mais recentes: { $figures }
trend_habit = Ultimamente, em média por partida
previous_board = Tabuleiro anterior
next_board = Próximo tabuleiro
mistakes_title = Das suas partidas
mistakes_blurb = Suas piores jogadas voltam aqui até você achar uma melhor na primeira tentativa.
mistakes_due =
    { $count ->
        [0] { $count } erros à sua espera
        [one] { $count } erro à sua espera
       *[other] { $count } erros à sua espera
    }
mistakes_not_due = O próximo erro volta em { $date }
mistakes_left =
    { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
mistake_comes_back = Esta posição vai aparecer de novo daqui a alguns dias.
file_reviews = O registro das suas análises

## Settings

settings = Opções
language = Idioma
language_of_device = Igual ao do aparelho
language_not_fetched = Não foi possível baixar o idioma { $name }. Verifique sua conexão e escolha-o de novo.
volume = Sons
volume_is =
    { $percent ->
        [0] Sons: desligados
       *[other] Sons: { $percent }%
    }
music = Música
music_is =
    { $percent ->
        [0] Música: desligada
       *[other] Música: { $percent }%
    }
speed = Velocidade
speed_caption = Velocidade do jogo
speed_relaxed = Lenta
speed_normal = Normal
speed_fast = Rápida
taps = Toques
taps_caption = Ao tocar em um destino
taps_at_once = Jogar na hora
taps_route_first = Ver a rota antes
set = Estilo
set_walnut = Madeira
set_porcelain = Porcelana
set_plain = Simples
setting_from_above = Vista de cima
setting_face_mover = Girar o tabuleiro para quem joga
setting_vibration = Vibração
setting_notifications = Notificações
notifications_detail = Quando uma partida online espera por você
notifications_blocked = As notificações estão bloqueadas. Permita-as para este site nas configurações do navegador.
notifications_need_app = Para receber um aviso na sua vez, adicione o jogo à Tela de Início.
setting_symbols = Símbolos nas peças
setting_coordinates = Coordenadas
setting_camp_nearest = Girar meu canto para mim
setting_large_text = Texto maior
setting_reduced_motion = Menos movimento
large_and_clear = Grande e nítido
large_and_clear_detail = As maiores peças que cabem, um tabuleiro simples e letras bem maiores.
settings_board = O tabuleiro
settings_sound = Som
settings_moving = Ao mover
settings_more = Seus dados e mais
backup_caption = Mudar para outro aparelho. Não compartilhe o arquivo: ele permite jogar por você nas partidas online.
back_up = Backup
restore = Restaurar
file_backup = O backup
backup_restored = Backup restaurado. Partidas adicionadas: { $games }. Resultados adicionados: { $results }.
backup_not_saved = O backup não foi salvo: { $why }.
backup_not_made = Nenhum backup foi salvo, porque não é possível abrir o que está guardado aqui: { $why }.
backup_incomplete = O backup está incompleto. Arquivos que não puderam ser lidos: { $files }. Todo o resto foi salvo como { $place }.
backup_incomplete_name = { $date }-incompleto
backup_not_read = Não foi possível abrir o backup: { $why }. Nada foi alterado.
backup_not_merged = Nada foi restaurado, porque não é possível abrir o que está guardado aqui: { $why }.
backup_not_stored = Só parte do backup pôde ser guardada. Libere espaço e restaure de novo: nada vai contar duas vezes.
backup_unreadable =
    { $is_newer ->
        [yes] { $what } vem de uma versão mais nova do jogo. Atualize o jogo primeiro. Nada foi restaurado nem alterado.
       *[no] { $what } tem dados corrompidos ou é outro tipo de arquivo. Nada foi restaurado nem alterado.
    }
file_settings = O arquivo de opções
keys = Teclas
key_arrows = Setas
key_arrows_effect = Percorrer suas peças, os destinos de uma peça ou os botões
key_enter = Enter, Espaço
key_enter_effect = Escolher a peça, fazer a jogada ou apertar o botão
key_escape = Esc
key_escape_effect = Soltar a peça, voltar ou abrir o menu
key_tab = Tab
key_tab_effect = Próximo controle. Com Shift, o anterior
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = Desfazer e refazer. No Mac, com Command
key_paste = Ctrl+V
key_paste_effect = Abrir um link que você copiou
key_hint = H
key_brush = 1 a 6, 0
key_brush_effect = Escolher uma cor ou a borracha, ao montar uma posição
key_board = B
key_board_effect = Ouvir no leitor de tela onde está cada peça
key_review = Esq., Dir., Home, End
key_review_effect = Percorrer uma análise
key_review_on_board = Vírgula, ponto
key_review_on_board_effect = Percorrer uma análise, mesmo quando as setas controlam o tabuleiro. Tab leva ao tabuleiro
key_variations = Cima, Baixo, G
key_variations_effect = Na análise, ir para outra variante ou voltar à partida
key_marks = !, ?, C
key_marks_effect = Na análise, pôr um sinal na jogada ou comentá-la. Aperte ! ou ? de novo para outros sinais
key_variation_edits = P, Delete
key_variation_edits_effect = Subir uma variante ou excluí-la
key_best_moves = E, 1, 2, 3
key_best_moves_effect = Na análise, mostrar ou ocultar as melhores jogadas, ou fazer uma delas
key_page = Page Up, Page Down
key_page_effect = Rolar
key_list = ?
key_list_effect = Esta lista

## Saved games, files and links

games = Partidas
games_unfinished = Continuar
games_finished = Analisar
no_games = Suas partidas vão ficar aqui: as que estão em andamento, para continuar, e as terminadas, para analisar.
games_all = Todas
find_by_name = Buscar por nome ou título
any_name = Qualquer nome
no_games_found = Nenhuma das suas partidas corresponde.
loading_older_games = Carregando suas partidas mais antigas…
date =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }
date_and_time = { $date }, { $hour }:{ $minute }
by_link_state = Por link: { $state }
continue_game = Continuar
continue_detail = { $game } · rodada { $round }
delete = Excluir
delete_game = Excluir { $name }
delete_question = Excluir a partida?
delete_upshot = Ela não poderá ser recuperada. Os pontos são mantidos.
copy_question = Abrir mão dos pontos?
copy_upshot = Esta é uma cópia de uma partida oficial ainda em andamento. Se você continuar, a original não vai valer pontos.
open_copy = Seguir
guarded_ranked = Esta posição é de uma partida oficial sua ainda em andamento, então o computador não dá dicas.
guarded_online = Esta posição é de uma partida online sua. O computador ajuda quando essa partida terminar.
open_file = Abrir arquivo
file_game = Uma partida salva
file_not_chosen = Não é possível abrir arquivos: { $why }.
file_not_opened = Não foi possível abrir { $name }: { $why }.
file_not_saved = A partida não foi salva: { $why }.
file_saved = Salvo como { $place }.
link_copied = Link copiado. Ele abre a análise desta partida.
link_not_opened = Este link foi cortado ou alterado no caminho. Peça o link de novo, ou a partida em arquivo.
move_copied =
    { $has_site ->
        [yes] Link copiado. Envie para quem joga em seguida e abra o link que vier de volta.
       *[no] Link copiado. Envie para quem joga em seguida: a pessoa cola o link no jogo dela.
    }
local_move_copied = Link copiado. Ele só abre neste computador, mas quem joga a seguir pode colá-lo no próprio jogo.
result_copied = Link copiado. Envie para quem jogou com você, para ver como a partida terminou.
link_known =
    { $is_old ->
        [yes] Esse link é antigo. A partida já avançou e fica como está.
       *[no] Esse link não tem jogada nova.
    }
link_disagrees = Esse link não bate com a partida até aqui. Esta é a versão dele, e a sua também fica guardada em Partidas.
link_not_found = Não há link de partida na área de transferência. Copie o link inteiro e cole aqui.
link_too_new = Este link vem de uma versão mais nova do jogo. Atualize o jogo e abra o link de novo.
no_clipboard = Nada foi copiado, pois não há acesso à área de transferência.
file_is_backup = { $name } é um backup. Abra com Restaurar, em Opções.
link_not_a_game = Este link não descreve uma partida ({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count =
    esta partida de { $variant } tem { $seats ->
        [one] { $seats } lugar
       *[other] { $seats } lugares
    }, não { $given }
bad_seed = { $text } não é um número inteiro de 0 a { $most }

## Online tables

play_online = Jogar online
tables_waiting =
    { $tables ->
        [one] Sua vez
       *[other] Sua vez em { $tables }
    }
tables_unsent = Não enviado
title_waiting = ● Sua vez · { $name }
your_tables = Partidas online
new_table = Criar partida
new_table_advice = Você recebe um link para enviar. Seus amigos abrem e jogam, sem precisar de conta.
join_table = Participar
type_code = Digitar código
code_question = Qual é o código?
code_malformed = O código tem poucas letras, as que aparecem na tela do anfitrião.
code_unknown = Nenhuma partida tem esse código. Ele pode ter uma letra errada ou ter expirado. O link da partida vale por mais tempo.
codes_too_many = Muitos códigos errados foram tentados daqui. Espere alguns minutos ou use o link da partida.
quick_match = Achar partida
quick_match_advice = Jogue com quem quiser o mesmo jogo.
game_caption = Jogo
find_player = Buscar alguém
seek_looking = Buscando alguém…
seek_offline = Sem conexão. Ainda tentando…
seek_advice = Quando alguém aparecer, sua partida online abre, e a outra fica guardada. Fechar o app encerra a busca.
play_meanwhile = Jogar com o computador até lá
seek_found = Alguém apareceu. Sua outra partida fica guardada em “Partidas”.
seek_others = Quem mais está esperando
seek_counting = Consultando o servidor…
seek_nobody = Ninguém no momento.
seek_count =
    { $people ->
        [0] { $people } pessoas esperando
        [one] { $people } pessoa esperando
       *[other] { $people } pessoas esperando
    }
called_off =
    { $you ->
        [yes] A partida foi cancelada, pois você não jogou.
       *[no] A partida foi cancelada, pois { $name } não jogou.
    }
leaving_calls_off = Você ainda não jogou, então a partida será cancelada.
seek_again = Nova busca
names_title = Nomes
hide_name = Ocultar
show_name = Mostrar
name_hidden = nome oculto
hide_name_advice = Se você ocultar o nome de uma pessoa, ela aparece pela cor neste aparelho. Ela não fica sabendo.
rename = Renomear
rename_question = Novo nome para { $name }
by_link_title = Jogar por link
by_link_advice = Não precisa de servidor. Depois de cada jogada, você envia um link para quem joga em seguida.
clock_caption = Tempo por jogada
no_clock = Livre
length_seconds = { $seconds } s
length_minutes = { $minutes } min
length_hours = { $hours } h
length_days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
time_a_move = { $time } por jogada
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } h { $minutes } min
clock_days = { $days } d { $hours } h
time_left = tempo restante: { $time }
time_left_seconds = resta menos de um minuto
last_move_now = última jogada agora há pouco
last_move_minutes = última jogada há { $minutes } min
last_move_hours = última jogada há { $hours } h
last_move_days =
    { $days ->
        [one] última jogada há { $days } dia
       *[other] última jogada há { $days } dias
    }
own_name_question = Qual é o seu nome?
name_needed = Os outros vão ver este nome.
online_table = Partida online
reaching_table = Conectando…
waiting_for_players =
    { $players ->
        [one] Falta um jogador
       *[other] Faltam { $players } jogadores
    }
take_seat = Sentar
seat_free = Lugar livre
seat_computer = Computador
change_computer = Mudar
free_for_person = Deixar livre
remove_guest = Remover
remove_guest_question = Remover { $name } da partida?
remove_guest_upshot = O lugar fica livre. A pessoa pode voltar enquanto houver lugar livre.
lobby_host_absent = Se o anfitrião ficar fora por um minuto, a próxima pessoa assume.
lobby_other_device = Já tem lugar em outro aparelho? Escolha “Trocar aparelho” nele.
seat_is_yours = você
seat_is_hosts = anfitrião
seat_is_computers = computador
presence_connected = online
presence_disconnected = sem conexão
presence_away = computador jogando
invite = Convidar
send_table_link = Enviar link
copy_table_link = Copiar link
table_code = Código
invitation_advice =
    { $has_code ->
        [yes] Mostre o QR code, envie o link ou peça para digitarem este código em “Jogar online”.
       *[no] Mostre o QR code ou envie o link.
    }
local_link = Este link só abre neste computador. Para outros aparelhos entrarem, inicie o servidor com --home-network.
local_link_copied = Link copiado. Ele só abre neste computador.
others_watch = Com todos os lugares ocupados, quem abrir o link assiste.
table_link_copied = Link copiado. Envie para seus amigos.
move_seat = Trocar aparelho
seat_link_advice = Abra este link no seu outro aparelho. Não mostre a ninguém: quem tiver o link pode jogar no seu lugar.
seat_link_copied = Link privado copiado. Abra no seu outro aparelho.
seat_link_stale = Esse link não permite mais jogar nesta partida.
seat_link_damaged = Este link foi cortado no caminho. Ele mostra a partida, mas não dá o seu lugar.
seat_lost = Este aparelho não pode mais jogar nesta partida.
online_badge = Online
watching = Assistindo
online_meaning = Os outros jogam nos próprios aparelhos, e um servidor guarda a partida. Ela não vale pontos.
watching_meaning = Você vê cada jogada desta partida na hora, mas não joga nela.
claim_why_watching = Não há lugar livre, então você assiste.
claim_are_you = Você é { $name }?
claim_are_you_any = Você joga nesta partida?
claim_yes = Sim
claim_no = Não
claim_seat = Jogar aqui
claim_i_am = Sou { $name }
claim_advice =
    { $is_alone ->
        [yes] Ninguém mais joga aqui, então confirme no seu outro aparelho.
       *[no] Outra pessoa da partida precisa confirmar que é você.
    }
claim_barred = Ninguém mais pode deixar você entrar como { $names }.
claim_other_ways = Você sempre pode escolher “Trocar aparelho” no outro, ou entrar na conta nos dois.
claim_waiting =
    { $is_alone ->
        [yes] Seu número é { $number }. No outro aparelho, escolha “Deixar entrar” no menu.
       *[no] Seu número é { $number }. Diga-o a outro jogador, que escolhe “Deixar entrar” no menu.
    }
claim_not_granted = Sua entrada não foi permitida. Fale com outro jogador e peça de novo.
claim_asked = Outro aparelho pede para jogar como { $name }.
claim_question = É mesmo { $name }?
claim_upshot = Qualquer pessoa com o link pode pedir. Só deixe entrar se { $name } vir nele o número { $number }. Ele poderá jogar e desistir por esse lugar.
claim_let_in = Deixar entrar
claim_admitted = Outro aparelho já pode jogar por você. Dá para bloqueá-lo no menu.
shut_out = Bloquear
shut_out_question = Bloquear o outro aparelho?
shut_out_upshot = O aparelho que entrou no seu lugar o perde, e nenhum outro poderá pedi-lo.
take_back = Desfazer
takeback_asked = { $name } pede para desfazer uma jogada.
takeback_waiting = Aguardando permissão para desfazer sua jogada.
takeback_done = A jogada foi desfeita.
takeback_declined = A jogada foi mantida.
allow = Permitir
refuse = Recusar
react = Reagir
reaction_hello = Olá!
reaction_good_move = Boa jogada!
reaction_oops = Ops!
reaction_thinking = Deixa eu pensar…
reaction_thanks = Valeu!
reaction_good_game = Bom jogo!
reaction_of = { $name }: “{ $words }”
reactions_too_many = Foram muitas reações de uma vez. Espere alguns segundos antes da próxima.
person_away =
    { $is_away ->
        [yes] O computador joga até { $name } voltar.
       *[no] { $name } voltou.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } está online.
       *[no] { $name } está sem conexão.
    }
person_absent = { $name } não está aqui agora.
may_close = Você pode fechar o jogo: a partida continua em Partidas.
remind = Avisar
reminder_sent = { $name } vai receber um lembrete.
reminder_question = Enviar mensagem para { $name }?
reminder_unreachable = Esta pessoa não recebe notificações do jogo.
reminder_spent = Esta pessoa já recebeu um lembrete nas últimas 24 horas.
reminder_message = É a sua vez na nossa partida.
alert =
    { $kind ->
        [start] A partida começou.
        [first_move] A partida começou, e é a sua vez.
        [hurry] Seu tempo para esta jogada está acabando.
        [reminder] Lembrete: a partida espera a sua jogada.
        [takeback] Alguém pede sua permissão para desfazer uma jogada.
        [rematch] Você recebeu um convite para uma revanche.
       *[move] É a sua vez.
    }
notifications_question = Quer uma notificação quando for a sua vez?
notifications_yes = Quero
notifications_no = Não quero
stand_in = Passar ao computador
stand_in_question = Deixar o computador jogar por { $name }?
stand_in_upshot =
    { $needs_others ->
        [yes] Todos os outros precisam concordar. O computador joga por essa pessoa até ela voltar.
       *[no] O computador joga por essa pessoa até ela voltar.
    }
stand_in_asked = Deixar o computador jogar até { $name } voltar?
stand_in_waiting = Aguardando os outros concordarem que o computador jogue.
stand_in_declined = O computador não assume, e a partida espera.
played_for_you = O computador está jogando no seu lugar.
come_back = Voltei
move_too_late = Sua jogada chegou quando a partida já tinha avançado, por isso não valeu.
act_too_late = Sua escolha chegou quando a partida já tinha avançado, por isso não teve efeito.
move_waits = Sua jogada será enviada quando o servidor responder.
act_waits = Sua escolha será enviada quando o servidor responder.
trying_again = Tentando de novo…
rematch_waiting = Aguardando a resposta de { $names } para a revanche.
rematch_wanted =
    { $count ->
        [one] { $names } quer revanche.
       *[other] { $names } querem revanche.
    }
rematch_begun = A revanche começou.
rematch_deserted = Todos os outros saíram da partida.
table_asks_you = Alguém quer desfazer a jogada
table_asks_stand_in = Alguém quer que o computador assuma
table_played_for_you = O computador joga no seu lugar
table_move_unsent = Sua jogada ainda não foi enviada
table_act_unsent = Sua escolha ainda não foi enviada
table_leaving_unsent = Você saiu. Falta avisar o servidor
leave_table = Sair da partida
leave_table_question = Sair desta partida?
leave_table_upshot = O computador joga no seu lugar até você voltar. A partida continua em Partidas.
leave_table_for_good =
    { $has_begun ->
        [yes] A partida sai deste aparelho. O computador joga no seu lugar, a menos que você também o tenha em outro aparelho.
       *[no] A partida sai deste aparelho. Seu lugar fica livre, a menos que você também o tenha em outro aparelho.
    }
seat_stays = Seu lugar continua seu no outro aparelho.
table_full = Outra pessoa ocupou o último lugar. Você pode assistir.
table_unknown = Essa partida não está no servidor. Partidas que ninguém usa são removidas.
table_missing = O servidor não tem esta partida. Caso ela volte, seu lugar fica guardado por { $time }.
table_cleared = Uma partida abandonada foi removida do servidor. As jogadas ficam guardadas em Partidas.
table_link_damaged = Este link de partida foi cortado ou alterado no caminho. Peça o link de novo, ou o código da partida.
seat_not_yours = O servidor não reconhece mais este lugar como seu.
tables_no_server = Esta cópia do jogo não tem servidor para partidas online.
tables_no_connection = Não foi possível acessar o servidor.
tables_silent = O servidor não está respondendo.
tables_host_error = Não foi possível acessar o servidor: a hospedagem respondeu com o erro { $status }.
tables_foreign_page = Outro site respondeu no lugar do servidor. Se esta rede tem uma página de login, passe por ela primeiro.
tables_busy = O servidor está sobrecarregado ou recebeu pedidos demais daqui.
tables_server_error = Algo deu errado no servidor.
table_not_started = A partida não começou, pois ainda há lugares livres.
table_game_over = A partida terminou.
table_not_your_turn = Não é a sua vez.
table_illegal_move = O servidor não permite essa jogada.
table_bad_name = Esse nome não pode ser usado. Ele precisa de um caractere visível e não pode ter caracteres de controle.
table_not_allowed = Não dá para fazer isso nesta partida agora.
file_seek = O registro de uma busca por adversário
file_table = O registro de uma partida online
room = Sala de clube
rooms = Salas de clube
room_new = Abrir sala
room_advice = Um torneio para um clube ou uma turma. Até 64 pessoas participam, sem precisar de conta.
room_rounds = Rodadas
room_odd_one = Quem ficar sem adversário
room_odd_bye = Vence
room_reaching = Conectando à sala…
room_unknown = Essa sala não está no servidor. As salas são removidas após 30 dias.
room_people =
    { $people ->
        [0] { $people } participantes
        [one] { $people } participante
       *[other] { $people } participantes
    }
room_round = Rodada { $round } de { $rounds }
room_round_count =
    { $rounds ->
        [0] { $rounds } rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
room_round_robin = todos contra todos
room_over = Resultado final
room_standings = Classificação
room_scoring = A vitória vale 2 pontos, e o empate, 1. Com os mesmos pontos, fica na frente quem teve adversários mais fortes.
room_computer = Computador ({ $level })
room_bye_of = { $name } folga e ganha uma vitória
room_waiting = Quem organiza inicia cada rodada. Sua partida vai abrir sozinha.
room_how_to_join = Para participar, leia o QR code ou digite o código em “Jogar online”, no site
room_needs_two = Uma rodada precisa de pelo menos duas pessoas.
room_start = Iniciar rodada { $round }
room_play_too = Participar
room_to_game = Ir à sua partida
room_game_waits = Sua partida na sala de clube começou.
room_back = Voltar à sala
room_playing = Em jogo
room_by_lead = Decidida por vantagem
room_by_forfeit = Desistência
room_has_left = saiu
room_call = Decidir por vantagem
room_call_now = Decidir já
room_call_upshot = Vence quem estiver a menos passos de terminar. Perde quem parou de jogar.
room_finish = Encerrar o torneio
room_finish_upshot = Não haverá mais rodadas. Nas partidas em andamento, vence quem estiver na frente.
room_leave = Sair da sala
room_leave_upshot = Uma partida em andamento conta como desistência. Os pontos ficam guardados, em caso de volta.
room_forget = Remover do aparelho
room_forget_upshot = Você perde seu lugar nesta sala e qualquer direito de administrá-la. A sala continua existindo.
room_rename = Renomear
room_projector = Mostrar no projetor
room_download = Baixar as partidas
room_name_taken = Alguém nesta sala já tem esse nome. Escolha outro.
room_full = Esta sala está cheia.
file_room = O registro de uma sala de clube

## Scores

scores = Pontos
this_device = Este aparelho
account_points = Sua conta tem { $points }, de todos os seus aparelhos.
account_points_unknown = Estes foram ganhos neste aparelho. Os pontos da sua conta estão no ranking.
leaderboard = Ranking
points_rule = Vença sem desfazer nem usar dicas e ganhe { $easy } pontos no Fácil, { $normal } no Normal e { $expert } no Mestre. Nos outros níveis, os pontos variam com a dificuldade.
points_gained =
    { $points ->
        [0] +{ $points } pontos
        [one] +{ $points } ponto
       *[other] +{ $points } pontos
    }
points_in_all = { $points } no total
points_on_device = { $points } neste aparelho
no_points_unranked = A partida era amistosa, então não vale pontos.
no_points_same_moves = Você já venceu com estas mesmas jogadas, então a partida não vale pontos.
no_points_same_opening = As primeiras { $rounds } rodadas são iguais às de uma vitória anterior, então a partida não vale pontos.
rating_of = Rating em { $game }
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes]
            { $games ->
                [one] Estimativa inicial, com base em uma partida oficial.
               *[other] Estimativa inicial, com base em { $games } partidas oficiais.
            } Contra { FORM($level, "article") }, o jogo deve ser equilibrado.
       *[no] Com base em { $games } partidas oficiais. Contra { FORM($level, "article") }, você venceria metade das vezes.
    }
tally_games = Jogos
tally_wins = Vitórias
tally_streak = Série
tally_fewest =
    Mín. de
    jogadas
no_figure = –
no_leaderboard_here = Esta cópia do jogo não tem um ranking ao qual se conectar. Seus pontos ficam guardados neste aparelho.
fetching_leaderboard = Carregando o ranking…
leaderboard_empty = Ninguém tem vitórias aqui ainda.
overall = Geral
previous_page = Página anterior
next_page = Próxima página
page_of = Página { $page } de { $pages }
go_to_page = Ir para a página
page_numbers = Digite um número de 1 a { $pages }.
best_win = Venceu { $level } em { $moves } jogadas
wins_waiting =
    { $wins ->
        [one] { $wins } vitória aguardando envio e verificação.
       *[other] { $wins } vitórias aguardando envio e verificação.
    }
wins_waiting_for_sign_in =
    { $wins ->
        [one] { $wins } vitória aguardando você entrar na conta.
       *[other] { $wins } vitórias aguardando você entrar na conta.
    }
wins_on_device_only =
    { $wins ->
        [one] { $wins } vitória conta só neste aparelho.
       *[other] { $wins } vitórias contam só neste aparelho.
    }
wins_of_others =
    { $wins ->
        [one] { $wins } vitória deste aparelho está reservada para outra conta.
       *[other] { $wins } vitórias deste aparelho estão reservadas para outra conta.
    }
claim_wins = Adicionar a esta conta
give_wins_question =
    { $wins ->
        [one] Dar { $wins } vitória a { $name }?
       *[other] Dar { $wins } vitórias a { $name }?
    }
give_wins_upshot = Outra conta já foi usada neste aparelho. Só aceite se foi você quem jogou.
give_wins = Dar
file_result = O resultado de uma partida
file_owners = A lista que diz de quem é cada vitória

## The account

account = Conta
sign_in = Entrar
sign_out = Sair
sign_in_offer = Entre na conta para colocar suas vitórias no ranking.
signed_in_as = Você entrou como { $name }
signed_out_by_server = O ranking encerrou sua sessão. Suas vitórias esperam aqui até você entrar de novo.
asking_for_code = Pedindo um código ao ranking…
confirm_code = Entre ou crie uma conta no navegador e confirme este código lá.
open_page = Abrir a página
on_another_device = Em outro aparelho, acesse { $address }
file_account = O registro da sua sessão
file_sign_in = O código para entrar na conta
file_sign_out = O aviso de saída da conta

## Privacy

privacy = Privacidade
privacy_summary = O jogo não tem anúncios, análise de uso nem rastreamento. Para jogar individualmente ou em grupo no mesmo aparelho, não é preciso conta nem internet.
privacy_device = Partidas, opções, pontos e os nomes que você digita ficam guardados no seu aparelho. Só saem dele se você os compartilhar, se o sistema fizer backup deles ou como descrito abaixo.
privacy_account = A conta é opcional e não pede e-mail. O servidor guarda o nome dela, hashes da senha e do código de recuperação, as sessões e as partidas vencidas, com as datas. Todos podem ver o nome, os pontos e as melhores vitórias no ranking. Excluí-la na página Conta apaga tudo isso na hora, exceto dos backups do servidor. Ao entrar, as vitórias anteriores também são enviadas.
privacy_tables = O servidor guarda os nomes, as jogadas e as reações de uma partida online. Quem tiver o link ou o código pode vê-los. Também se vê quem está online e quando foi a última jogada. Se você entrou na conta, seu lugar fica vinculado a ela. O link de uma partida pode levar ao servidor de outra pessoa. Uma partida online é apagada cerca de 30 dias após o último uso, ou mais tarde se o tempo por jogada for longo.
privacy_seeks = Enquanto você busca alguém para jogar, e por até três minutos depois, o servidor guarda seu nome e o jogo que você quer. Os outros só veem quantas pessoas estão esperando. Quem for jogar com você vê seu nome.
privacy_notifications = Se você as permitir em um navegador, o servidor guarda o endereço de notificações desse navegador e o seu idioma, até você desativá-las ou a partida online ser excluída. Elas passam criptografadas pelo serviço do fabricante do navegador, que só vê quando uma é enviada.
privacy_rooms = O servidor guarda os nomes e resultados de uma sala de clube, e um hash do endereço que a abriu. Qualquer pessoa com um link ou código da sala, ou de uma de suas partidas, pode ver os nomes e resultados. Se você entrou na sua conta, excluí-la tira seu nome deles. A sala é excluída 30 dias após o último uso.
privacy_server_title = O servidor
privacy_server = O servidor vê seu endereço IP quando você o usa. Para limitar abusos, guarda um hash do endereço por pouco tempo, e também junto de cada partida online que você cria. O provedor de hospedagem pode registrar endereços. As páginas só usam cookies para a sessão, a proteção dos formulários e o idioma. Nada é vendido nem repassado.
privacy_contact = Contato
