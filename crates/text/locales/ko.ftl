### Korean (한국어). Model-made, and not yet read by a native speaker.
###
### Sentences are in 해요체, and buttons are nouns. The player is 나 or 내, and is left out where possible. No particle
### that depends on a final consonant follows a placeholder: a name or a colour takes 님, and anything else a noun, a
### counter or an invariant particle. Keep each text on one line: Fluent keeps a line break.
###
### Games: Halma 할마, Chinese Checkers (the large star) 차이니즈 체커, Diamond 다이아몬드 게임, Ugolki 우골키.
### Board: marble and piece 말, hole and square 칸, point of the star 뿔, camp 출발지, target 도착지.
### Play: step 걷기, hop 점프, chain 연속 점프, ladder 징검다리, move 수, turn 차례, round 라운드, seat 자리, undo and
### take back 무르기, resign 기권, anti-block rule 방해 방지 규칙, house rules 특별 규칙, game record 기보.
### Learning: lesson 수업, solo crossing 혼자 건너기, par 목표, review 복기, mistake 실수, to lose moves 손해.
### Scores: ranked 순위전, unranked 친선전, level 난이도 (단계 after a number), points 점수, rating 실력 지수.
### Online: host 방장, a game's code 참가 코드, sign-in code 인증 코드, recovery code 복구 코드, reaction 한마디.
### Screens: Games 게임 목록, Scores 성적, Leaderboard 순위표, Play online 온라인 대전.
###
### Attributes: `.spoken` is a route in words. A route's `.gender` only tells it from a single cell.

## The language itself

language_name = 한국어
language_font = NotoSansKR
language_games = diamond star halma ugolki
thousands_mark = ,
decimal_mark = .

## Joining

verbatim = { $text }
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
list_comma = { $first }, { $second }
list_and = { $first }, { $last }

## Names

game_halma = 할마
game_star = 차이니즈 체커
game_ugolki = 우골키
game_diamond = 다이아몬드 게임
board_size = { $side }×{ $side }
board_players = { $players }인
board_pieces = 말 { $pieces }개
variant = { $game } { $board }
player_person = 사람
level_easy = 초급
level_normal = 중급
level_expert = 고급
level_number = { $number }단계
colour_pink = 분홍
colour_jade = 초록
colour_orange = 주황
colour_blue = 파랑
colour_pearl = 하양
colour_violet = 보라
colour_amber = 노랑
rule_long = 멀리 점프
rule_fifteen = 말 15개
rule_six = 짧은 게임
rule_closed = 다른 뿔은 통과만
rule_lock = 도착하면 못 나감
rule_noblock = 방해 금지
rule_even = 같은 차례 수
rule_places = 끝까지 등수 내기
rule_teams = 2인 1팀
points = { $points }점

## Why a record or a position cannot be read

error_file_missing = 그런 파일이 없어요
error_file_forbidden = 읽을 권한이 없어요
error_file_is_folder = 파일이 아니라 폴더예요
error_file_unreadable = 시스템이 파일을 읽지 못했어요
error_too_large = 파일이 1 MiB를 넘어서 기보라기에는 너무 커요
error_file_over_limit = 크기가 { $mebibytes } MiB를 넘어요
error_empty = 파일이 비어 있어요
error_no_variant = Variant 태그가 없어요. 기보는 [Variant "star2"] 같은 줄로 시작해요
error_line = { $line }번째 줄: { $reason }
error_moves_before_tags = “{ $text }” 수순이 태그보다 앞에 있어요
error_unclosed_comment = “{ $text }”에서 시작한 주석을 닫는 “{ "}" }” 기호가 없어요
error_not_a_tag = “{ $text }” 부분은 태그가 아니에요. [Name "value"] 형식으로 써 주세요
error_tag_after_moves = { $tag } 태그가 수순 뒤에 있어요. 한 파일에는 한 판만 담고 태그를 먼저 써야 해요
error_tags_disagree = { $tag } 태그의 값(“{ $text }”)이 { $first_line }번째 줄의 값(“{ $first_text }”)과 달라요
error_player_count = “{ $text }”에는 { $found }명이 적혀 있지만 { $variant }의 자리는 { $seats }개예요
error_not_a_seed = “{ $text }” 부분은 시드가 아니에요. 0부터 { $most }까지의 정수를 써 주세요
error_not_a_position = “{ $text }” 부분은 올바른 배치가 아니에요: { $reason }
error_unclosed_variation = “{ $text }”에서 시작한 변화도를 닫는 “)” 기호가 없어요
error_unopened_variation = “{ $text }” 기호로 닫을 변화도가 없어요
error_follows_no_move = “{ $text }” 부분은 수 뒤에 와야 해요
error_not_a_mark = “{ $text }” 부분은 평가 기호가 아니에요. !, ?, !!, ??, !?, ?! 중 하나를 써 주세요
error_second_mark = “{ $text }” 부분은 두 번째 평가 기호예요. 한 수에는 하나만 붙일 수 있어요
error_too_deep = “{ $text }”에서 변화도가 너무 깊어졌어요. { $most }겹까지만 넣을 수 있어요
error_too_many_variation_moves = “{ $text }”에서 한도를 넘었어요. 변화도는 모두 합쳐 { $most }수까지예요
error_too_many_moves = “{ $text }”에서 한도를 넘었어요. 한 판은 { $most }수까지예요
error_wrong_round = 라운드 번호(“{ $text }”)가 틀렸어요. 앞의 수순대로라면 { $round }라운드예요
error_result_before_end = 결과(“{ $text }”) 뒤에 내용이 더 있어요
error_resigner_not_seated = “{ $text }” 자리는 이 게임에 없어서 기권할 수 없어요
error_resigned_after_end = 수순대로라면 게임이 이미 끝나서 “{ $text }” 자리는 기권할 수 없어요
error_not_a_result = “{ $text }” 부분은 결과가 아니에요. 자리 문자, draw, * 중 하나를 써 주세요
error_result_is_win = 결과(“{ $text }”)가 틀렸어요. { $seat } 자리가 이겼어요
error_result_is_open = 결과(“{ $text }”)가 틀렸어요. 게임이 아직 끝나지 않았어요
error_result_is_draw = 결과(“{ $text }”)가 틀렸어요. 이 게임은 무승부예요
error_result_is_resignation = 결과(“{ $text }”)가 틀렸어요. 기권으로 승자 없이 끝났어요
error_not_a_move = “{ $text }” 부분은 수가 아니에요. 칸 사이에 “-” 또는 “:” 기호를 써 주세요
error_unknown_cell = “{ $text }” 부분은 수가 아니에요. { $variant }에는 “{ $cell }” 칸이 없어요
error_illegal_move = { $colour } 님은 “{ $text }” 수를 둘 수 없어요: { $reason }
error_no_hop = { $from }에서 { $to }까지는 점프할 수 없어요
error_game_over = 게임이 끝났어요
error_no_piece = { $from }에는 말이 없어요
error_not_your_piece = { $from }의 말은 다른 자리의 말이에요
error_goes_nowhere = 제자리가 아닌 칸에서 멈춰야 해요
error_occupied = { $to }에는 이미 말이 있어요
error_unreachable = 어떻게 점프해도 { $to }까지 갈 수 없어요
error_returns_to_camp = 출발지를 떠난 말은 다시 그 안에 멈출 수 없어요
error_must_leave_camp = 출발지를 나갈 수 있는 말은 나가야 해요
error_position_parts = 배치는 { $found }개가 아니라 세 부분(각 줄, 둘 차례인 자리, 라운드)으로 되어 있어요
error_row_count = { $variant }의 줄은 { $found }개가 아니라 { $expected }개예요
error_row_length = 위에서 { $row }번째 줄은 { $found }칸이 아니라 { $expected }칸이어야 해요
error_row_symbol = 위에서 { $row }번째 줄의 { $symbol } 문자는 숫자도, 이 게임의 자리도 아니에요
error_army_size = { $seat } 자리의 말이 { $found }개인데, 1개에서 { $most }개 사이여야 해요
error_turn = “{ $text }” 자리는 이 게임에 없어서 둘 차례가 될 수 없어요
error_round = “{ $text }” 부분은 라운드가 아니에요. 1 이상의 정수를 써 주세요
error_unknown_variant = “{ $text }” 게임 종류는 없어요. { $choices } 중에서 골라 주세요
error_unknown_seat = “{ $text }” 자리는 없어요. { $choices } 중에서 골라 주세요
error_unknown_level = “{ $text }” 난이도는 없어요. { $choices } 중에서 골라 주세요
error_unknown_player = “{ $text }” 참가자는 없어요. { $choices } 중에서 골라 주세요
error_unknown_rule = “{ $text }” 특별 규칙은 없어요. { $choices } 중에서 골라 주세요
error_unsuited_rule = { $variant }에는 “{ $rule }” 특별 규칙을 쓸 수 없어요
error_clashing_rules = “{ $first }” 규칙과 “{ $second }” 규칙은 함께 쓸 수 없어요
error_finished = “{ $text }” 부분은 도착한 자리의 목록이 아니에요. 말이 없는 자리만 모두 한 번씩 적어야 해요
error_locked = “lock” 특별 규칙에서는 도착지에 들어간 말이 나올 수 없어요
error_closed = “closed” 특별 규칙에서는 출발지도 도착지도 아닌 뿔에 멈출 수 없어요
error_choices = { $first } 또는 { $last }

## The web page around the game

page_short_name = 할마
page_description = 할마와 차이니즈 체커를 컴퓨터나 친구와 함께 즐겨 보세요.
page_loading = 불러오는 중…
page_loading_share = 불러오는 중… { $percent }%
page_loaded = 말을 놓는 중…
page_game = 이 링크로 게임이 열려요.
page_invitation = 온라인 게임에 초대받았어요.
page_room_invitation = 클럽 방에 초대받았어요.
page_no_script = 게임에는 JavaScript가 필요해요. 이 사이트에서 허용한 뒤 새로고침해 주세요.
page_download = 게임을 내려받지 못했어요
page_download_advice = 인터넷 연결을 확인하고 다시 해 보세요. 저장한 게임은 그대로 있어요.
page_no_wasm = 이 브라우저에서는 게임을 실행할 수 없어요
page_no_wasm_advice = 게임에 필요한 WebAssembly가 꺼져 있거나 너무 오래됐어요. 최신 브라우저를 써 보세요.
page_no_webgl = 이 브라우저에서는 게임 화면을 그릴 수 없어요
page_no_webgl_advice = 게임에는 WebGL 2가 필요해요. 설정에서 그래픽 가속을 켜거나 다른 브라우저를 써 보세요.
page_graphics_lost = 화면이 끊겼어요
page_graphics_lost_advice = 브라우저가 그래픽을 초기화했어요. 한 수마다 저장되니 이어서 할 수 있어요.
page_crash = 문제가 생겼어요
page_crash_advice = 게임이 멈췄어요. 한 수마다 저장되니 이어서 할 수 있어요.
page_back_to_game = 게임으로 돌아가기
page_details = 자세히
page_window_blocked = 브라우저가 새 창을 막았어요. 여기에서 페이지를 열어 주세요.
page_install_offer = 게임을 설치하면 한 번 눌러 바로 시작하고, 인터넷 없이도 할 수 있어요.
page_at_risk = 일주일 동안 들어오지 않으면 Safari가 게임 기록을 지워요.
page_keep = 기록 지키기
page_keep_title = 게임 기록 지키기
page_keep_back_up = 백업을 저장하세요. 게임과 점수, 연속 기록이 들어 있고 온라인에서 나 대신 둘 수도 있으니 남에게 주지 마세요.
page_keep_save = 백업 저장
page_keep_home_screen = ‘공유’를 누르고 ‘홈 화면에 추가’를 고르세요. 설치한 게임은 Safari가 지우지 않아요.
page_keep_dock = ‘파일’ 메뉴에서 ‘Dock에 추가’를 고르세요. 설치한 게임은 Safari가 지우지 않아요.
page_keep_restore = 설치한 게임을 여세요. 안내에 따라 백업을 고르면 모두 옮겨져요.
page_bring_games = Safari에서 해 본 적이 있나요? 거기서 저장한 백업으로 게임을 가져오세요.
page_install = 설치
page_update_ready = 새 버전이 준비됐어요.
page_update = 업데이트
page_not_now = 나중에
page_paste_here = 여기에 붙여 넣으세요
page_copy_by_hand = 브라우저가 링크를 복사하지 못했어요. 여기에서 직접 복사해 주세요.

## The server's pages

site_name = 할마 & 차이니즈 체커
site_title = { $page } · { site_name }
site_play = 게임하기
site_leaderboard = 순위표
site_account = 계정
site_wins = { $wins }승

site_points_for_winning = 컴퓨터를 이기면 받는 점수: { $levels }.
site_level_points = { $level } { $points }점
site_boards = 게임판
site_overall = 종합
site_nobody_has_won = 아직 이긴 사람이 없어요. 첫 주인공이 되어 보세요.
site_column_rank = 순위
site_column_player = 이름과 최고 기록
site_column_points = 점수
site_you = 나
site_best_win = { $level } 상대 { $moves }수
site_pages = 페이지
site_previous = 이전
site_next = 다음
site_page_of = { $page }/{ $pages } 페이지
site_sign_in_for_rank = 로그인하고 내 순위 보기

site_sign_in = 로그인
site_player_name = 이름
site_name_hint = 모두에게 보여요. { $most }자까지 쓸 수 있어요.
site_password = 비밀번호
site_password_hint = { $least }자 이상 입력하세요.
site_show_password = 비밀번호 보기
site_hide_password = 비밀번호 숨기기
site_repeat_password = 확인을 위해 한 번 더 입력(선택)
site_new_here = 처음이세요?
site_have_account = 계정이 있나요?
site_create_an_account = 계정 만들기
site_create_account = 계정 만들기
site_create_from_game = 처음이세요? 게임에서 계정을 만들어 주세요.

site_enter_code = 게임에 나온 인증 코드를 입력하세요.
site_code = 인증 코드
site_continue = 계속
site_compare_code = 내 게임에 이 코드가 보일 때만 계속하세요.
site_confirm_code = 인증 코드 확인
site_will_sign_in_as = 게임에 { $name } 계정으로 로그인해요
site_not_you = 내 계정이 아닌가요?
site_use_another_account = 다른 계정 사용
site_confirm = 확인
site_deny = 거절
site_signed_in = 로그인했어요
site_welcome = { $name } 님, 환영해요
site_back_to_game = 이 페이지를 닫고 게임으로 돌아가세요. 승리 기록은 게임이 알아서 보내요.
site_denied = 로그인을 거절했어요
site_denied_hint = 게임에 로그인하지 않았어요. 이 페이지는 닫아도 돼요.

site_save_recovery_code = 복구 코드를 보관하세요
site_save_recovery_code_hint = 비밀번호를 잊었을 때 계정을 되찾는 유일한 방법이에요. 지금 한 번만 보여 드려요.
site_forgot_password = 비밀번호를 잊으셨나요?
site_remember_password = 다시 생각나셨나요?
site_reset_your_password = 비밀번호 재설정
site_recovery_code = 복구 코드
site_recovery_code_hint = 보관해 두시라고 드린 영문 20자예요.
site_reset_password = 비밀번호 재설정
site_get_recovery_code =
    { $has_code ->
        [yes] 복구 코드 새로 받기
       *[no] 복구 코드 받기
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] 비밀번호를 잊으면 복구 코드로 재설정해요. 새로 만들면 이전 코드는 쓸 수 없어요.
       *[no] 아직 복구 코드가 없어요. 코드가 없으면 비밀번호를 잊었을 때 재설정할 수 없어요.
    }
site_make_recovery_code = 코드 만들기

site_your_account = 내 계정
site_games_account = 게임의 계정: { $name }
site_browser_has_other = 이 브라우저는 다른 계정으로 로그인되어 있어요. 게임의 계정으로 바꾸려면 여기에서 로그인하세요.
site_browser_has_none = 이 브라우저는 아직 그 계정으로 로그인하지 않았어요.
site_standing = { $rank }위 · { $points } · { $wins }
site_no_wins = 아직 승리가 없어요. 컴퓨터를 이기고 점수를 받아 보세요.
site_sign_out = 이 브라우저에서 로그아웃
site_sign_out_everywhere = 모든 곳에서 로그아웃
site_sign_out_hint = 이 브라우저로 로그인한 게임도 함께 로그아웃돼요.
site_signed_out = 이 브라우저와, 여기에서 로그인한 게임이 모두 로그아웃됐어요.
site_signed_out_everywhere = 모든 게임과 브라우저에서 로그아웃했어요.
site_change_your_name = 이름 바꾸기
site_new_name = 새 이름
site_change_name = 이름 바꾸기
site_renamed = 이름을 바꿨어요. 이제부터 새 이름으로 로그인하세요.
site_change_your_password = 비밀번호 바꾸기
site_change_password_hint = 게임과 다른 브라우저에서 로그아웃되고, 새 복구 코드를 받아요.
site_your_password = 내 비밀번호
site_current_password = 현재 비밀번호
site_new_password = 새 비밀번호
site_change_password = 비밀번호 바꾸기
site_password_changed = 비밀번호를 바꿨어요. 게임에서 다시 로그인해야 하고, 이전 복구 코드는 쓸 수 없어요.
site_delete_your_account = 계정 삭제
site_delete_hint = 이름, 승리 기록, 순위가 영구히 지워져요. 기기에 있는 성적은 남아요.
site_delete_account = 계정 삭제
site_deleted = 계정과 승리 기록을 삭제했어요.

site_trouble = 처리하지 못했어요
site_not_found = 페이지가 없어요
site_to_leaderboard = 순위표로 가기
site_no_such_page = 이 주소에는 페이지가 없어요. 잘못 입력했거나 예전 주소일 수 있어요.
site_wrong_method = 이 주소는 그런 방식으로 열 수 없어요.
site_bad_address = 주소의 일부가 틀렸거나 잘렸어요.
site_unknown_board = “{ $name }” 게임판은 없어요.
site_page_size = 한 페이지에는 1명부터 { $most }명까지 나와요. 주소의 “per_page” 값을 바꿔 주세요.
site_bad_form = 입력한 내용을 읽지 못했어요. 뒤로 가서 새로고침한 뒤 다시 해 보세요.
site_form_cut_off = 입력한 내용이 다 전달되지 않았어요. 인터넷 연결을 확인하고 다시 해 보세요.
site_form_too_large = 입력한 내용이 너무 길어요. 뒤로 가서 줄여 주세요.
site_stale_form = 입력 화면이 만료됐거나 쿠키가 차단되어 있어요. 바뀐 것은 없으니 다시 해 보세요.
site_busy = 로그인하는 사람이 너무 많아요. 잠시 뒤에 다시 해 보세요.
site_database_busy = 서버가 혼잡해요. 잠시 뒤에 다시 해 보세요.
site_fault = 서버에 문제가 생겼어요. 나중에 다시 해 보세요.
site_sign_in_first = 먼저 로그인해 주세요.
site_name_empty = 이름을 정해 주세요.
site_name_too_long = 이름은 { $most }자까지인데, 이 이름은 { $length }자예요.
site_name_invisible = 이름에 보이지 않는 문자({ $number })가 있어요. 새로 입력해 주세요.
site_name_not_in_font = “{ $symbol }”({ $number }) 문자는 게임에 표시할 수 없어요. 한글, 흔히 쓰는 한자와 일본 문자, 로마자, 그리스 문자, 키릴 문자를 쓸 수 있어요.
site_name_taken = 이미 있는 이름이에요. 다른 이름을 고르거나, 내 이름이라면 로그인하세요.
site_unknown_name = 그런 이름의 계정이 없어요.
site_unknown_account = 게임의 계정이 이제 이 서버에 없어요. 게임에서 다시 로그인해 주세요.
site_password_length = 비밀번호는 { $least }자 이상 { $most }자 이하여야 해요.
site_passwords_differ = 두 비밀번호가 달라요. 다시 입력해 주세요.
site_wrong_password = 비밀번호가 틀렸어요.
site_wrong_recovery_code = 이 계정의 복구 코드가 아니에요. 가장 최근 코드만 쓸 수 있어요.
site_bad_code = 인증 코드는 BCDF-GHJK 같은 영문 자음 여덟 자예요.
site_unknown_code = 틀렸거나, 이미 썼거나, 만료된 코드예요. 다시 확인하거나 게임에서 새로 받으세요.
site_too_many_codes = 인증 코드를 너무 많이 틀렸어요.
site_too_many_accounts = 이 주소에서 계정을 너무 많이 만들었어요.
site_too_many_sign_ins = 이 주소에서 로그인을 너무 많이 시도했어요.
site_too_many_passwords = 비밀번호를 너무 많이 틀렸어요.
site_too_many_passwords_for_account = 이 계정의 비밀번호를 너무 많이 틀렸어요.
site_too_many_recovery_codes = 복구 코드를 너무 많이 틀렸어요.
site_try_again = { $minutes }분 뒤에 다시 해 보세요.

## Files and storage

file_damaged = { $what }에 손상이 있어 빼고 진행해요. 다른 것은 그대로예요. 고칠 수 있을지도 몰라 { $place }에 { $kept } 파일로 남겨 뒀어요.
file_newer = { $what }: 더 새로운 버전의 게임에서 만든 것이라 { $place }에 { $kept } 파일로 남겨 뒀어요. 쓰려면 게임을 업데이트하고 이름을 이렇게 바꿔 주세요: { $file }
storage_failed = { $place }에 게임과 설정을 저장할 수 없어요: { $why }. 게임은 계속할 수 있고, 켜져 있는 동안 저장을 다시 시도해요.
storage_unreadable = { $place }에 저장된 내용 일부를 열 수 없어요: { $why }. 그 내용은 그대로 두고, 빼고 진행해요.
storage_full = 저장 공간이 가득 찼어요
storage_blocked = 저장 공간이 차단되어 있어요
this_browser = 이 브라우저
file_kind_records = 기보
file_kind_all = 모든 파일
no_file_dialog = 이 시스템에는 파일 선택 창이 없어요(Linux에서는 xdg-desktop-portal 또는 zenity를 설치하세요)

## The desktop

key_full_screen = F11
key_full_screen_effect = 전체 화면과 창 화면 바꾸기
file_window = 창 크기 기록
desktop_no_graphics = 쓸 수 있는 그래픽 드라이버가 없어 게임을 시작할 수 없어요. { $needs } 지원이 필요해요. 그래픽 카드 드라이버를 설치하거나 업데이트한 뒤 다시 해 보세요.
desktop_graphics_of_windows = Direct3D 12 또는 Vulkan
desktop_no_window = 창을 열지 못해 게임을 시작할 수 없어요.
app_crash = 문제가 생겨 게임이 멈췄어요. 한 수마다 저장되니 다시 켜서 이어 할 수 있어요.
desktop_log_kept = 자세한 내용: { $place }
desktop_log_not_kept = 자세한 내용을 { $place }에 저장하지 못했어요: { $why }.

## Trouble with the server

server_no_connection = 순위표에 연결할 수 없어요. 인터넷 연결을 확인해 주세요.
server_host_error = 순위표에 연결할 수 없어요. 호스트가 { $status } 오류를 보냈어요.
server_foreign_page = 순위표 대신 다른 웹 페이지가 응답했어요. 로그인이 필요한 네트워크라면 먼저 로그인해 주세요.
server_no_leaderboard = 이 주소에는 순위표가 없어요.
server_code_denied = 브라우저에서 인증 코드를 거절했어요.
server_code_expired = 인증 코드가 만료됐어요.
server_busy = 순위표가 혼잡해요. 몇 분 뒤에 다시 해 보세요.
server_error = 순위표에 문제가 생겼어요. 나중에 다시 해 보세요.
server_refusal = 서버가 요청을 거절했어요. 게임을 업데이트해야 할 수도 있어요.
win_unchecked = 서버의 컴퓨터 상대나 규칙 버전이 달라서 이 게임을 재현할 수 없어요.
win_refused = 이 게임은 서버의 확인을 통과하지 못했어요.

## Phones

no_file_chooser = 이 기기에는 파일을 고르는 앱이 없어요
file_not_written = 시스템이 파일을 쓰지 못했어요

## Controls

ok = 확인
back = 뒤로
close = 닫기
cancel = 취소
try_again = 다시 하기
option = { $group }: { $option }
sentence = { $words }.
spoken_button = { $words }, 버튼.
spoken_slider = { $words }, 슬라이더, { $most } 중 { $value }.
spoken_switch =
    { $on ->
        [yes] { $words }, 켜짐.
       *[no] { $words }, 꺼짐.
    }

## The board

board_name = 게임판. 방향키로 고르고 Enter 키로 움직여요
board_name_editable = 게임판. 방향키로 고르고 Enter 키로 놓거나 치워요
whole_board = 판 전체
leave_board = 판에서 나가기
dismiss = 닫기
moved_out_of_view = { $colour } 님이 화면 밖에서 뒀어요. { $from }에서 { $to }까지예요.
cell_yours = 내 말
cell_piece = { $colour } 말
cell_empty = 빈칸
cell_at_best = 최대 { $progress }
cell_in_target = 도착지 안
way_step = 걷기
way_unmarked = 표시 없음
hops = 점프 { $hops }번
gain_none = 옆으로
gain_forward = 앞으로 { $gain }칸
gain_back = 뒤로 { $loss }칸

## A game in words

seat_name =
    { $you ->
        [yes] 나
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] 내 차례
       *[no] { $colour } 차례
    }
thinking = { $colour } 생각 중
moving = { $colour } 두는 중
you_are_moving = 내 말 이동 중
replay_move = { $colour } 님의 마지막 수 다시 보기, { FORM($route, "spoken") }
draw = 무승부
game_over = 게임 끝
wins = { $colour } 승리
played_by_computer = { $colour } 님은 컴퓨터({ $level })예요.
team_wins = { $colour } 팀 승리
partners_win = { $colour }, { $partner } 승리
nth = { $place }등
placed = { $place } { $name }
finished =
    { $you ->
        [yes] { $place } 확정이에요.
       *[no] { $colour } 님은 { $place } 확정이에요.
    }
finished_before_partner =
    { $you ->
        [yes] 내 말이 다 도착했어요. 이제 { $partner } 님에게 달렸어요.
       *[no] { $colour } 님이 도착했어요. 이제 { $partner } 님에게 달렸어요.
    }
finished_by_anti_block = 도착지가 가득 찼어요. 방해 방지 규칙에 따라 다른 색 말도 인정돼요.
partner_is_home = 도착
reason_partners = { $colour } 님과 { $partner } 님이 모두 도착했어요.
you_win =
    { $heading ->
        [yes] 이겼어요!
       *[no] 이겼어요
    }
across =
    { $heading ->
        [yes] 다 건넜어요!
       *[no] 다 건넜어요
    }
reason_draw = { $round }라운드까지 승부가 나지 않았어요.
reason_both_arrived = 둘 다 같은 라운드에 도착했어요.
reason_in_camp =
    { $you ->
        [yes] { $round }라운드가 끝났을 때 내 말이 출발지에 남아 있었어요.
       *[no] { $round }라운드가 끝났을 때 { $colour } 님의 말이 출발지에 남아 있었어요.
    }
reason_both_in_camp = { $round }라운드가 끝났을 때 둘 다 출발지에 말이 남아 있었어요.
reason_more_in_target = { $round }라운드가 끝나 도착지의 말을 셌어요. { $most }개 대 { $fewest }개예요.
reason_as_many_in_target = { $round }라운드가 끝나 도착지의 말을 셌어요. 둘 다 { $most }개예요.
reason_resigned =
    { $you ->
        [yes] 기권했어요.
       *[no] { $colour } 님이 기권했어요.
    }
reason_filled =
    { $you ->
        [yes] 도착지를 다 채웠어요.
       *[no] { $colour } 님이 도착지를 다 채웠어요.
    }
reason_filled_in =
    { $you ->
        [yes] { $moves }수 만에 도착지를 다 채웠어요.
       *[no] { $colour } 님이 { $moves }수 만에 도착지를 다 채웠어요.
    }
reason_anti_block =
    { $you ->
        [yes] 내 도착지가 가득 찼어요. 방해 방지 규칙에 따라 그 안의 다른 색 말도 인정돼요.
       *[no] { $colour } 님의 도착지가 가득 찼어요. 방해 방지 규칙에 따라 그 안의 다른 색 말도 인정돼요.
    }
counted_pieces = 동그라미 친 말 { $count }개({ $cells })가 인정됐어요.
counted_sealed = 동그라미 친 { $count }칸({ $cells })은 완전히 막혀 있어서 함께 인정됐어요.
reason_stuck =
    { $you ->
        [yes] 둘 수 있는 수가 없어요.
       *[no] { $colour } 님은 둘 수 있는 수가 없어요.
    }
round = { $round }라운드
from_to = { $from }→{ $to }
    .gender = route
    .spoken =
        { GENDER($from) ->
            [route] { FORM($from, "spoken") }, 이어서 { $to }
           *[other] { $from }에서 { $to }
        }
moved =
    { $you ->
        [yes] 내 말을 { FORM($route, "spoken") }까지 옮겼어요.
       *[no] { $colour } 님이 { FORM($route, "spoken") }까지 옮겼어요.
    }
moves = { $moves }수
nothing = 없음
army = { $name }: { $cells }.
board_read_out = { $round }라운드. { $armies } 더 채울 칸: { $open }.
camp_rule_return = 출발지 규칙: 출발지를 떠난 말은 다시 그 안에 멈출 수 없어요.
camp_rule_leave = 출발지 규칙: 이 말은 출발지를 나갈 수 있으니 밖에서 멈춰야 해요.
refused_by_closed = 다른 뿔은 통과만: 별의 다른 뿔은 지나갈 수 있지만 멈출 수는 없어요.
refused_by_lock = 도착하면 못 나감: 도착지에 들어간 말은 그 안에서만 움직일 수 있어요.
piece_stuck = 그 말은 갈 곳이 없어요.
piece_foreign = { $colour } 님 차례예요. { $colour } 님의 말을 고르세요.

## The menu

menu = 메뉴
new_game = 새 게임
restart = 다시 시작
resign = 기권
save_as_file = 파일로 저장
copy_link = 복기 링크 공유
share_picture = 그림으로 공유
picture_position = 지금 배치
picture_game = 게임 전체
picture_making = 그림 만드는 중, { $percent }%
picture_ready = 그림이 준비됐어요.
picture_not_saved = 그림을 저장하지 못했어요: { $why }.
picture_not_made = 그림을 만들지 못했어요: { $why }.
picture_needs_network = 처음 만들 때는 인터넷이 필요해요
picture_needs_reload = 게임이 업데이트되었으니 페이지를 새로고침하세요
picture_failed = 이 기기의 메모리가 부족할 수 있어요
title_screen = 처음 화면

## Playing

ranked = 순위전
unranked = 친선전
par = 목표 { $par }수
ranked_meaning = 이기면 점수를 받고, 결과에 따라 실력 지수가 바뀌어요. 무르기나 힌트를 쓰면 반영되지 않으니 쓰기 전에 먼저 물어봐요.
unranked_meaning = 이 게임은 점수가 없고 실력 지수도 그대로예요. 점수는 혼자서 한 가지 난이도의 컴퓨터와 특별 규칙, 무르기, 힌트 없이 겨룰 때 받아요.
par_meaning = 목표는 이 판을 건넌 기록 중 지금까지 알려진 가장 적은 수예요. 얼마나 가까이 갈 수 있는지 도전해 보세요.
looking_back = 지나간 장면이에요.
back_to_present = 현재로
no_moves_yet = 둔 수가 여기에 나와요. 하나를 고르면 그 장면을 볼 수 있어요.
move_number = { $number }수째
game_is_over = 게임이 끝났어요
pieces_arrived = { $arrived }/{ $all } 도착
undo = 무르기
redo = 되살리기
hint = 힌트
hint_is = 힌트: { $route }.
hint_piece = 힌트: { $cell }의 말을 움직여 보세요.
again = 다시
rematch = 한 판 더
see_the_board = 판 보기
end_game = 끝내기
next_game_unblocked = ‘방해 금지’로 하기
skip_to_end = 바로 결과 보기
send_link = 링크 보내기
copy_move = 링크 복사
paste_link = 링크 붙여넣기
send_result = 결과 보내기
advice_send_link = 링크를 보내세요
evening_tally = 오늘의 승수
tally_of = { $name }: { $wins }
player_by_link = 링크
hand_over_advice = 어느 색이든 컴퓨터나 다른 사람에게 맡겼다가 언제든 되돌릴 수 있어요.
hand_over_question = 두는 사람을 바꿀까요?
hand_over = 바꾸기
let_computer_play = 컴퓨터에게 맡기기
leaving_upshot =
    { $has_winner ->
        [yes] 기권하면 모두의 게임이 끝나요. 대신 이 색을 컴퓨터에게 맡길 수도 있어요.
       *[no] 기권하면 승자 없이 모두의 게임이 끝나요. 대신 이 색을 컴퓨터에게 맡길 수도 있어요.
    }
tip_goal =
    { $game ->
        [star] 내 말을 모두 여기로 옮기세요. 빛나는 말부터 시작해요.
       *[halma] 내 말을 모두 이 구석으로 옮기세요. 빛나는 말부터 시작해요.
    }
tip_zoom = 판 위에서 두 손가락을 벌리면 크게 보여요.
advice_pick_piece = 말을 고르세요
advice_pick_destination = 노란 칸을 고르세요
advice_tap_again = 한 번 더 누르면 이동
advice_finding_hint = 힌트 찾는 중
advice_hint_again = 힌트를 또 누르면 수가 보여요
advice_hint_shown = 좋은 수를 표시했어요
advice_anti_block = 방해 방지 규칙 적용 중
turn_skipped =
    { $you ->
        [yes] 둘 수 있는 수가 없어 차례를 건너뛰어요.
       *[no] { $colour } 님은 둘 수 있는 수가 없어 차례를 건너뛰어요.
    }
anti_block_ahead = { $round }라운드부터 방해 방지 규칙이 적용돼요. 누구의 말로든 도착지가 가득 차고 그중 내 말이 하나라도 있으면 이겨요.
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [1] 마지막 차례예요! 동그라미 친 말을 출발지에서 빼지 않으면 져요.
               *[other] { $turns }수 안에 동그라미 친 말을 출발지에서 빼지 않으면 져요.
            }
       *[no] { $colour } 님은 { $turns }수 안에 출발지를 비우지 않으면 져요.
    }
deadline_missed =
    { $you ->
        [yes] 내 말이 출발지에 있는데 움직일 차례가 남지 않았어요.
       *[no] { $colour } 님의 말이 출발지에 있는데 움직일 차례가 남지 않았어요.
    }
deadline_count = { $rounds }라운드 남았어요. 그 뒤에는 도착지에 말이 더 많은 쪽이 이겨요.
round_of = { $round }/{ $last }라운드
return_to_camp_question = 출발지로 돌아갈까요?
return_to_camp_upshot = { $round }라운드부터는 내 말이 출발지에 있으면 져요.
move_anyway = 그래도 이동
last_answer =
    { $you ->
        [yes] 차례 수를 맞추는 마지막 한 수가 남았어요. 나도 도착지를 채우면 무승부예요.
       *[no] { $colour } 님에게 차례 수를 맞추는 마지막 한 수가 남았어요. 도착지를 채우면 무승부예요.
    }
full_too_early =
    { $you ->
        [yes] 내 도착지가 가득 찼지만 다른 색 말이 있어요. { $round }라운드부터 승리로 인정되니 가득 찬 채로 두세요.
       *[no] { $colour } 님의 도착지가 가득 찼지만 다른 색 말이 있어요. { $round }라운드부터 승리로 인정돼요.
    }
sealed_too_early =
    { $you ->
        [yes] 내 도착지의 남은 칸이 완전히 막혔어요. { $round }라운드부터는 내 승리로 인정돼요.
       *[no] { $colour } 님 도착지의 남은 칸이 완전히 막혔어요. { $round }라운드부터는 { $colour } 님의 승리로 인정돼요.
    }
blocking =
    { $yours ->
        [yes] 내 말이 { $colour } 님의 도착지를 막고 있어요.
       *[no]
            { $your_target ->
                [yes] { $blocker } 님의 말이 내 도착지를 막고 있어요.
               *[no] { $blocker } 님의 말이 { $colour } 님의 도착지를 막고 있어요.
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] 말을 빼거나 기권하세요.
       *[no] 나갈 길을 열어 주면 비켜 줄 거예요.
    }
game_too_long = 한 판의 한도인 { $most }수가 됐어요. 수를 무르거나 새 게임을 시작하세요.
opponents_title = 상대
players_title = 참가자
opponents = 상대 { $opponents }명
leaves_people_out = { $people }명은 빠져요
star2_detail = 일대일 맞대결
three_seats_detail = 셋이서 경주
star4_detail = 두 쌍이 엇갈려 건너요
star6_detail = 별을 가득 채워서
level_title = 난이도
level_mixed = 혼합
level_easy_detail = 초보 같은 실수를 해요
level_normal_detail = 몇 수 앞을 내다봐요
level_expert_detail = 길게 점프하고 한 수도 안 버려요
level_1_detail = 어린이와 처음 하는 분께
level_3_detail = 조금 계획하고 많이 놓쳐요
level_4_detail = 긴 연속 점프를 가끔 놓쳐요
level_6_detail = 연속 점프를 노리기 시작해요
level_7_detail = 연속 점프를 노리지만 가끔 놓쳐요
level_8_detail = 연속 점프 기회를 주지 않아요
level_9_detail = 아무것도 놓치지 않아요
all_levels = 열 단계 모두
level_suggested = 추천: { $level }
level_suggested_detail = 추천: 절반쯤 이길 수 있어요
level_suits = 이 난이도라면 절반쯤 이길 거예요.
level_would_suit = { $level } 정도면 좋은 맞수예요.
try_level = { $level } 도전
margin_none = 정말 아슬아슬했어요.
margin_ahead = 약 { $moves }수 앞섰어요.
margin_behind = 약 { $moves }수 뒤졌어요.
rating_is = 실력 지수
rating_guess = 실력 지수(임시)
rating_rose = 실력 지수(+{ $change })
rating_fell = 실력 지수(–{ $change })
restart_question = 새 게임을 시작할까요?
restart_upshot = 지금 게임은 ‘게임 목록’에 남아요.
start_again = 다시 시작
resign_question =
    { $you ->
        [yes] 기권할까요?
       *[no] { $colour } 님, 기권할까요?
    }
resign_upshot = 상대가 이기게 돼요.
undo_question = 한 수 무를까요?
hint_question = 힌트를 볼까요?
show_hint = 힌트 보기
unrank_upshot = 친선전으로 바뀌어서 이겨도 점수를 받지 못해요.
undo_after_end_upshot = 결과는 그대로 남아요. 게임을 복사해 친선전으로 이어서 둬요.
crossing_hint_upshot = 그러면 이번 건너기는 최고 기록이 될 수 없어요.

## How to play

how_to_play = 게임 방법
game = 게임
help_goal = 이기려면
help_goal_halma = 내 말을 모두 출발지에서 맞은편 구석인 도착지로 옮기세요. 먼저 다 채우는 사람이 이겨요. 차례마다 말 하나를 움직이고, 말을 잡는 일은 없어요.
help_step = 걷기
help_step_halma = 말은 바로 옆 빈칸으로 한 칸 걸을 수 있어요. 가로, 세로, 대각선, 앞뒤 어디든 돼요. 말을 고르면 갈 수 있는 칸이 모두 노랗게 바뀌어요.
help_hop = 점프
help_hop_halma = 바로 옆의 말을 색에 상관없이 뛰어넘어 그 뒤 빈칸으로 갈 수도 있어요. 거기서 방향을 바꿔 가며 계속 점프해도 되고, 언제든 멈춰도 돼요. 한 차례에 걷기와 점프를 섞을 수는 없어요.
help_camp_rule = 출발지 규칙
help_camp_rule_halma = 출발지를 떠난 말은 그곳을 지나갈 수는 있어도 멈출 수는 없어요. 아직 안에 있는 말은 나갈 수 있다면 밖에서 멈춰야 해요. 나갈 수 없을 때는 출발지 안에서 움직여도 돼요.
help_no_move = 갈 곳이 없을 때
help_no_move_halma = 차례를 그냥 넘길 수는 없어요. 둘이 할 때는 둘 수 있는 수가 없는 쪽이 져요. 넷이 할 때는 그 차례를 건너뛰어요.
help_anti_block_rule = 방해 방지 규칙
help_anti_block_rule_halma = 큰 판에서는 늦은 말이 구석에 갇힐 수 있어서 저희가 덧붙인 규칙이에요. 10×10은 50라운드, 16×16은 80라운드, 4인 게임은 60라운드부터 도착지가 가득 차고 그중 내 말이 하나라도 있으면 이겨요. 8×8에는 이 규칙이 없어서, 출발지에 남은 말은 움직일 때까지 자리를 막아요.
help_build_ladders = 징검다리를 놓으세요
help_build_ladders_text = 징검다리는 한 칸씩 띄워 늘어선 말이에요. 그 뒤에 있는 말은 한 차례에 끝까지 건널 수 있어요. 상대도 내 징검다리를 쓸 수 있고, 나도 상대 것을 쓸 수 있어요.
help_keep_together = 함께 움직이세요
help_keep_together_text = 혼자 떨어진 말은 뛰어넘을 것이 없어 느릿느릿 걸어야 해요. 줄지어 가면서 뒤쪽 말이 앞으로 뛰어나오게 하세요.
help_leave_home_early = 출발지를 일찍 떠나세요
help_leave_home_early_text = 승부는 첫 말이 아니라 마지막 말이 갈라요. 뛰어넘을 말이 남아 있을 때 뒤쪽 말을 데리고 나오세요.
help_fill_the_target_from_the_back = 도착지는 안쪽부터 채우세요
help_fill_the_target_from_the_back_text = 먼저 온 말은 가장 깊은 곳으로 보내세요. 입구에 멈추면 나중에 길을 비켜 주느라 차례를 쓰게 돼요.
help_boston_1883 = 1883년 보스턴
help_boston_1883_halma = 보스턴의 외과 의사 조지 하워드 몽크스가 1883년에 가로세로 16칸짜리 판으로 이 게임을 만들었어요. 작은 판에서는 더 빨리 승부가 나요.
help_name = 이름의 유래
help_name_halma = 할마는 그리스어로 ‘뛰기’라는 뜻이에요. 같은 점프를 별 모양 판으로 옮긴 것이 널리 알려진 차이니즈 체커로, 슈테른할마라고도 해요.
help_rules = 규칙
help_strategy = 전략
help_history = 역사
help_goal_star = 내 말 열 개를 별의 맞은편 뿔로 옮기세요. 점선으로 둘러싼 그곳이 도착지예요. 먼저 다 채우는 사람이 이겨요. 시계 방향으로 돌아가며 말을 하나씩 움직이고, 말을 잡는 일은 없어요.
help_step_star = 말은 둘레의 여섯 칸 중 빈칸으로 한 칸 걸을 수 있어요. 별의 어느 뿔이든 지나가거나 멈춰도 돼요. 말을 고르면 갈 수 있는 칸이 모두 노랗게 바뀌어요.
help_hop_star = 바로 옆의 말을 색에 상관없이 뛰어넘어 그 뒤 빈칸으로 갈 수도 있어요. 거기서 방향을 바꿔 가며 계속 점프해도 되고, 언제든 멈춰도 돼요. 한 차례에 걷기와 점프를 섞을 수는 없어요.
help_anti_block_rule_star = 말을 출발지에 남겨 둬도 게임을 망칠 수는 없어요. 30라운드부터는 도착지 열 칸이 가득 차고 그중 내 말이 하나라도 있으면 이겨요.
help_no_move_star = 차례를 그냥 넘길 수는 없지만, 둘 수 있는 수가 없으면 차례를 건너뛰어요.
help_draw = 무승부
help_draw_star = 300라운드가 끝나도 이긴 사람이 없으면 무승부예요.
help_child_of_halma = 할마에서 나온 게임
help_child_of_halma_star = 이 별 모양 게임은 할마에서 나왔어요. 할마는 1883년 보스턴에서 조지 하워드 몽크스가 만들고, 그리스어로 ‘뛰기’라는 뜻의 이름을 붙였어요.
help_neither_chinese_nor_checkers = 중국 것도, 체커도 아니에요
help_neither_chinese_nor_checkers_star = 처음 나온 곳은 독일이고, 거기서는 지금도 ‘별 할마’라는 뜻의 슈테른할마라고 불러요. 차이니즈 체커라는 이름은 나중에 미국 장난감 상인들이 붙였어요.
help_goal_ugolki = 내 말을 모두 출발지에서 맞은편 구석인 도착지로 옮기세요. 차례마다 말 하나를 움직이고, 말을 잡는 일은 없어요. 말은 9개, 10개, 12개 중에서 고를 수 있어요.
help_step_ugolki = 말은 바로 옆 빈칸으로 한 칸 걸을 수 있어요. 앞뒤와 양옆은 되지만 대각선은 안 돼요.
help_hop_ugolki = 바로 옆의 말을 색에 상관없이 뛰어넘어 그 뒤 빈칸으로 갈 수도 있어요. 거기서 방향을 바꿔 가며 계속 점프해도 되지만 대각선은 안 돼요.
help_last_answer = 마지막 한 수
help_last_answer_ugolki = 먼저 둔 쪽이 도착지를 채워도, 차례 수를 맞추려고 상대가 한 수를 더 둬요. 그 수로 상대도 도착지를 채우면 무승부예요.
help_leave_camp = 40라운드까지 나가기
help_leave_camp_ugolki = 40라운드가 끝날 때부터는 내 말이 내 출발지에 있으면 져요. 둘 다 있으면 무승부예요. 30라운드부터 그런 말에 동그라미가 생겨요.
help_count = 80라운드에 말 세기
help_count_ugolki = 80라운드가 끝나도 승부가 나지 않으면 도착지에 말이 더 많은 쪽이 이겨요. 같으면 무승부예요.
help_little_corners = 작은 구석
help_little_corners_ugolki = 우골키는 러시아어로 “작은 구석들”이라는 뜻이에요. 러시아와 이웃 나라의 할마로, 체스판과 체커 말만 있으면 돼요.
help_goal_diamond = 말 열 개를 작은 별의 맞은편 뿔인 도착지로 옮기세요. 도착지는 뿔의 여섯 칸과 그 옆 네 칸짜리 줄이라, 이웃한 뿔끼리 모서리 칸을 함께 써요.
help_small_star = 작은 별
help_small_star_diamond = 한국과 일본에서는 73칸짜리 별 판을 쓰고 다이아몬드 게임이라고 불러요. 왕이 있는 세트도 있지만, 여기서는 왕 없이 큰 별의 규칙으로 해요.

## The lessons of `assets/lessons.ron`

lesson_step_title = 걷기
lesson_step_summary = 한 번에 한 칸씩
lesson_step_task_1 = 위쪽 점선 안의 도착지까지 가는 경주예요. 말을 고른 다음 그 위의 노란 칸을 고르세요.
lesson_step_task_2 = 이게 걷기예요. 어느 쪽으로든 한 칸 가요. 도착지 쪽으로 한 칸 더 가 보세요.
lesson_step_moral = 걷기는 확실하지만 느려요. 점프는 두 배 빨라요.
lesson_hop_title = 점프
lesson_hop_summary = 옆의 말을 뛰어넘기
lesson_hop_task_1 = 옆의 말을 뛰어넘어 그 뒤 빈칸으로 갈 수 있어요. 아래쪽 말로 위쪽 말을 넘어 보세요.
lesson_hop_task_2 = 넘어도 말은 잡히지 않아요. 이제 뒤에 남은 말로 점프하세요.
lesson_hop_moral = 상대의 말도 똑같이 뛰어넘을 수 있어요.
lesson_chain_title = 연속 점프
lesson_chain_summary = 한 차례에 여러 번 점프
lesson_chain_task_1 = 점프한 뒤 또 점프할 수 있고 방향도 바꿀 수 있어요. 맨 아래 말을 맨 위 노란 칸으로 보내세요.
lesson_chain_moral = 네 번 점프해도 한 차례예요. 가는 길의 노란 칸 어디서든 멈춰도 돼요.
lesson_ladder_title = 징검다리 놓기
lesson_ladder_summary = 연속 점프를 직접 만들기
lesson_ladder_task_1 = 이번에는 대각선으로도 가는 할마예요. 맨 위 말을 한 칸 올려 다른 두 말과 줄을 맞추세요.
lesson_ladder_task_2 = 말, 빈칸, 말, 빈칸. 이게 징검다리예요. 맨 뒤 말로 끝까지 건너 보세요.
lesson_ladder_moral = 작은 한 걸음이 먼 길을 열었어요. 징검다리는 다음 말도 쓸 수 있어요.
lesson_gift_title = 길을 내주지 않기
lesson_gift_summary = 상대도 내 말을 뛰어넘어요
lesson_gift_task_1 = 노랑의 맨 위 말이 내 말을 넘어 쭉 내려가려 해요. 내 말을 도착지로 한 칸 옮겨 디딤돌을 치우세요.
lesson_gift_task_2 = 이제 노랑이 되어 보세요. 연속 점프가 사라졌으니 맨 위 말을 내 말이 있던 칸으로 내리세요.
lesson_gift_moral = 나는 한 칸 나아갔고 노랑은 연속 점프를 잃었어요. 두기 전에 상대에게 무엇을 내주는지 살펴보세요.
lesson_straggler_title = 모두 데려가기
lesson_straggler_summary = 뒤쪽 말부터 움직이기
lesson_straggler_task_1 = 다른 말이 먼저 가면 맨 아래 말은 끝까지 걸어야 해요. 징검다리가 있을 때 올려 보내세요.
lesson_straggler_task_2 = 이제 다른 말이 꼴찌예요. 왼쪽 위로 한 칸, 남은 징검다리 앞까지 옮기세요.
lesson_straggler_task_3 = 두 번 점프하면 맨 앞 말과 나란해져요.
lesson_straggler_moral = 첫 말이 아니라 마지막 말이 들어가야 끝나요. 함께 움직이세요.
lesson_camp_title = 출발지 규칙
lesson_camp_summary = 할마에만 있는 규칙 하나
lesson_camp_task_1 = 파란 칸이 내 출발지예요. 말을 골라 다른 파란 칸으로 옮겨 보세요.
lesson_camp_task_2 = 안 되지요? 출발지를 나갈 수 있는 말은 움직이려면 나가야 해요. 노란 칸으로 옮기세요.
lesson_camp_task_3 = 이제 출발지로 다시 넣어 보세요.
lesson_camp_moral = 이번에도 안 돼요. 한번 나온 말은 출발지를 지나갈 수만 있고 멈출 수는 없어요.
lesson_target_title = 안쪽부터 채우기
lesson_target_summary = 한 수도 버리지 않고 끝내기
lesson_target_task_1 = 길이 열려 있을 때 가장 깊은 칸부터 채워요. 남은 세 말 중 가운데 말로 맨 끝까지 점프하세요.
lesson_target_task_2 = 이제 그다음 깊은 칸이에요. 왼쪽 말이 점프해 갈 수 있어요.
lesson_target_task_3 = 입구는 맨 나중이에요. 걸어 들어가세요.
lesson_target_moral = 도착지를 다 채우면 이겨요. 이제 필요한 건 다 배웠어요.
lesson_ugolki_title = 우골키
lesson_ugolki_summary = 대각선은 없고 기한은 있어요
lesson_ugolki_task_1 = 우골키에서는 대각선으로 못 가요. 지금은 출발지를 떠날 마지막 기회인 40라운드예요. 동그라미 친 파란 말로 최대한 멀리 점프하세요.
lesson_ugolki_task_2 = 이제 너무 오래 기다린 노랑을 움직여 보세요. 동그라미 친 말을 아래로 한 칸 옮기세요.
lesson_ugolki_moral = 40라운드가 끝나도 말이 출발지에 있어서 노랑이 졌어요. 남아서 길을 막으면 손해예요.

## Practice

practise = 연습
lessons = 수업
lesson_offer = 처음이세요?
lesson_offer_detail = 짧은 수업 아홉 개로 배워요
start_lessons = 수업 시작
decline_lessons = 수업은 괜찮아요
lesson_number = 수업 { $number }/{ $count }
done = 완료
not_that_one = 그 수가 아니에요.
leave = 나가기
show_me = 보여 주기
skip = 건너뛰기
next_lesson = 다음 수업
play_a_game = 게임하기
solo_crossing = 혼자 건너기
solo_crossing_blurb = 혼자서 되도록 적은 수로 말을 모두 건너편에 옮기세요. 목표는 지금까지 알려진 가장 적은 수예요.
not_crossed = 아직 기록 없음
your_best = 내 기록 { $moves }수
your_best_is = 최고 기록: { $moves }수
crossing_not_counted = 힌트 없이 처음부터 끝까지 직접 건너야 최고 기록이 돼요.
clear_best = 최고 기록 지우기: { $game }
clear_best_question = 최고 기록을 지울까요?
clear_best_upshot = { $moves }수 기록이 지워지고, 다음에 건넌 기록이 최고 기록이 돼요.
clear = 지우기
file_progress = 수업 기록
file_tips = 이미 본 도움말 기록
file_unfinished_lessons = 끝내지 않은 수업 기록
set_up_position = 배치 만들기
position_how = 색이나 지우개를 고르고 판을 누르세요. 말을 끌어서 옮겨도 돼요.
position_brush = { $colour }, { $most }개 중 { $count }개
eraser = 지우개
position_analyse = 분석
position_start = 처음 배치
paste_position = 배치 붙여넣기
copy_position = 글자로 복사
position_who_moves = 누가 둘 차례인가요?
position_round_matters = 어떤 규칙은 정해진 라운드부터 적용돼요.
position_which_round = 몇 라운드인가요?
position_bad_round = 1부터 { $last }까지의 숫자를 입력하세요.
position_choose_level = 난이도를 고르면 시작해요. 이 게임은 점수가 없어요.
position_copied = 배치를 글자로 복사했어요.
position_pasted = 붙여 넣었어요: { $board }.
position_not_found = 복사한 내용에 배치가 없어요.
position_not_taken = 그 배치는 붙여 넣을 수 없어요. { $reason }
position_text_wrong = 내용에 틀린 곳이 있어요: { $why }.
position_possible = 배치가 준비됐어요.
army_missing = { $colour } 말이 적어도 하나는 있어야 해요.
army_too_large = { $colour } 말이 { $found }개인데, { $most }개까지만 놓을 수 있어요.
position_over = 이미 끝난 게임이에요. { $reason }
position_no_move = { $colour } 님은 여기서 둘 수 있는 수가 없어요. 다른 색 차례로 바꿔 주세요.
position_endless = 분석은 할 수 있어요. 게임을 하려면 { $colour } 말 { $most }개가 다 있어야 해요. 모자라면 게임이 끝나지 않아요.
file_unfinished_position = 만들던 배치

## Puzzles

puzzles = 퍼즐
daily_puzzle = 매일 퍼즐
daily_blurb = 모두가 같은 문제를 풀고, 월요일부터 일요일까지 점점 어려워져요. 그날 안에 풀면 연속 기록이 이어져요.
solve_today = 오늘의 퍼즐 풀기
solved_today = 오늘 풀었어요
yesterday_still_counts = 어제 퍼즐은 어제 열어 뒀으니 지금 풀어도 연속 기록에 들어가요.
finish_yesterday = 어제 퍼즐 마저 풀기
streak_days =
    { $days ->
        [0] 기록 없음
       *[other] { $days }일 연속
    }
streak_is = { $days }일 연속으로 풀었어요.
date_span = { $from } – { $to }
earlier_days = 이전 날짜
later_days = 다음 날짜
weekday =
    { $number ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
share = 공유
share_result =
    { $hinted ->
        [yes] 할마 매일 퍼즐, { $date }: 힌트를 보고 { $tries }번 만에 풀었어요.
       *[no] 할마 매일 퍼즐, { $date }: { $tries }번 만에 풀었어요.
    }
share_over_par =
    { $hinted ->
        [yes] 할마 매일 퍼즐, { $date }: 힌트를 보고 끝냈어요.
       *[no] 할마 매일 퍼즐, { $date }: 끝냈어요.
    }
share_streak = { $days }일 연속이에요.
line_copied = 결과를 복사했어요. 정답은 들어 있지 않아요.
puzzle_course = 퍼즐 코스
puzzle_course_blurb = 묶음마다 쉽게 시작해서 점점 어려워져요. 순서는 마음대로 고르세요.
puzzles_solved = { $solved }/{ $count } 완료
puzzle_name = { $aim }, { $game }, { $number }번
puzzle_state =
    { $solved ->
        [yes] { $name }, 완료
       *[no] { $name }
    }
puzzle_place = { $number }/{ $count } · 난이도 { $grade }
moves_left = { $moves }수 남음
next_puzzle = 다음 퍼즐
aim_chain = 가장 긴 점프
aim_ladder = 징검다리 놓기
aim_home = 가장 적은 수
puzzle_being_made = 퍼즐을 놓는 중…
puzzle_chain_task = 가장 긴 연속 점프를 찾으세요. 점프는 { $hops }번이고 방향은 상관없어요.
puzzle_chain_solved = 점프 { $hops }번, 이보다 긴 것은 없어요.
puzzle_chain_missed = 더 긴 것이 있어요. 다시 해 보세요.
puzzle_ladder_task = 한 수로 징검다리(이어서 뛰어넘을 말의 줄)를 놓으세요. 그다음 { $hops }번 이상 점프해 앞으로 가세요.
puzzle_ladder_solved = 작은 한 수로 긴 연속 점프가 열렸어요.
puzzle_ladder_missed = 앞으로 { $hops }번 연속 점프하지 못했어요. 다시 해 보세요.
puzzle_home_task = { $par }수 만에 말을 모두 도착지에 넣으세요.
puzzle_home_solved = { $par }수 만에 끝냈어요. 더 빠른 길은 없어요.
puzzle_home_play_on = { $par }수 안에 끝내지 못했어요. 별을 덜 받고 계속하거나 수를 무르세요.
puzzle_home_over_par = { $moves }수 만에 끝냈어요. { $par }수로도 할 수 있어요.
puzzle_chain_short = { $made }번 점프했어요. { $hops }번까지 할 수 있어요.
puzzle_stars = 별 3개 중 { $stars }개
puzzle_best_stars = 최고 기록은 별 3개 중 { $stars }개예요.
next_daily_in = 내일 퍼즐은 { $time } 뒤에 나와요.
puzzle_hint_went_back = 거기서는 풀 수 없어서, 아직 풀 수 있는 장면으로 되돌렸어요.
move_taken_back = 한 수 물렀어요.
rush = 러시
rush_blurb = 3분 동안 최대한 많이 풀어 보세요. 점점 어려워지고, 틀리면 시간이 줄어요.
rush_start = 러시 시작
rush_clock_starts = 첫 수를 두면 시간이 가기 시작해요.
rush_wrong = 틀린 수라서 { $seconds }초가 줄었어요.
rush_paused = 일시 정지
rush_clock_waits = 계속할 때까지 시간이 멈춰 있어요.
rush_over = 시간이 다 됐어요
rush_new_best = 신기록이에요!
rush_score = 정답 수
rush_best = 최고
rush_score_is = 정답 수: { $score }
rush_best_is = 최고 기록: { $score }
file_rush = 러시 최고 기록
file_puzzles = 퍼즐 기록
file_unfinished_puzzles = 끝내지 않은 퍼즐 기록

## The title and set-up

app_name = 할마 & 차이니즈 체커
ampersand = &
app_name_second = { game_star }
halma_blurb = 원조 게임, 2인 또는 4인
star_blurb = 별 모양 판, 2인부터 6인
ugolki_blurb = 체스판 위의 체커 말
diamond_blurb = 작은 별 판, 2인 또는 3인
board = 게임판
players_caption = 색마다 누가 둘까요? 사람이나 컴퓨터 난이도를 고르세요
your_colour = 내 색
play_for_points = 점수 받고 하기
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] 컴퓨터({ $level })와 겨루고, 이기면 점수를 받아요.
               *[other] 컴퓨터({ $level }) { $computers }명과 겨루고, 이기면 점수를 받아요.
            }
       *[no]
            { $computers ->
                [1] 컴퓨터({ $level })와 재미로 겨뤄요.
               *[other] 컴퓨터({ $level }) { $computers }명과 재미로 겨뤄요.
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people }명과 컴퓨터가 서로 겨뤄요.
       *[no] { $people }명이 서로 겨뤄요.
    }
setup_watching = 컴퓨터끼리 두는 것을 구경해요.
play = 시작
play_by_link = 멀리서 링크로 두기
edit_seat = 이름, 색, 자리: { $name }
colour = 색
place = 자리
place_caption = 앉을 자리(가까운 곳부터 시계 방향)
type_name = 이름 넣기
name_question = { $colour } 말은 누가 두나요?
name_not_in_font = 이름의 { $place }번째 문자({ $number })는 게임에 표시할 수 없어요. 한글, 흔히 쓰는 한자와 일본 문자, 로마자, 그리스 문자, 키릴 문자를 쓸 수 있어요.
name_with_quote_and_bracket = 이름에 " 기호와 ] 기호를 함께 쓸 수 없어요. 하나는 빼 주세요.
name_and_mark = { $name }({ $mark })
name_with_symbol = “{ $symbol }”: { $why }
name_not_shown = { $colour } 님은 기보에 적힌 이름 대신 색으로 불러요. { $why }

## A fair game

head_start = 먼저 출발
head_start_detail = 좋은 수를 1수에서 10수까지 미리 두고 시작해요.
head_start_of =
    { $you ->
        [yes] 내가 { $moves }수 앞서 출발해요.
       *[no] { $colour } 님이 { $moves }수 앞서 출발해요.
    }
head_starts_of = 미리 두는 수: { $names }.
no_head_start = 먼저 출발하는 사람이 없어요.
head_start_short = 먼저 출발: { $moves }수
helper = 도우미
helper_detail = 좋은 말이 빛나고 별이 갈 곳을 알려 줘요. 글을 몰라도 돼요.
helper_for = 도우미 사용: { $names }.
fair_unranked = 먼저 출발이나 도우미를 쓰면 친선전이 돼요.
closer_offer = 차이가 많이 났어요. 이렇게 하면 다음 게임은 팽팽할 거예요.
closer_yes = 이렇게 하기
closer_no = 그대로 하기

## House rules

house_rules = 특별 규칙
no_house_rules = 없음
house_rules_unranked = 하나라도 켜면 친선전이 돼요.
rule_long_line = 멀리 있는 말을 넘어 그 뒤로 같은 거리만큼 가요. 길은 비어 있어야 해요.
rule_fifteen_line = 말이 다섯 개씩 늘고, 도착지도 한 줄씩 늘어요.
rule_six_line = 말은 여섯 개씩만 쓰고, 도착지도 작아져요.
rule_closed_line = 별의 다른 뿔은 지나갈 수 있지만 멈출 수는 없어요.
rule_lock_line = 도착지에 들어간 말은 그 안에서만 움직일 수 있어요.
rule_noblock_line =
    { $game ->
        [star] 30라운드부터는 남이 완전히 막은 칸도 채운 것으로 쳐요.
       *[halma] 8×8에서도 30라운드부터 방해 방지 규칙을 쓰고, 완전히 막힌 칸도 채운 것으로 쳐요. 300라운드가 끝나면 무승부예요.
    }
rule_even_line = 나중에 두는 쪽에 마지막 한 수가 있어요. 같은 라운드에 둘 다 도착하면 무승부예요.
rule_places_line = 도착한 사람은 판에서 빠지고, 나머지는 계속 겨뤄요.
rule_teams_line = 마주 보는 색끼리 한 팀이에요. 두 도착지를 먼저 채운 팀이 이겨요.
rule_fifteen_needs = 2인 또는 3인용이에요.
rule_six_needs = 8×8 판용이에요.
rule_even_needs = 2인용이에요.
rule_places_needs = 3인 이상일 때 쓸 수 있어요.
rule_teams_needs = 4인 또는 6인용이에요.

## Review

review = 복기
review_introduction = 복기. 왼쪽, 오른쪽 방향키로 한 수씩 넘겨요.
review_place = { $round }라운드 · { $now }/{ $all }수
analysing = 분석 중…
analysing_share = 분석 중, { $percent }%
turns = 수순
graph_ahead = 앞섬
graph_behind = 뒤짐
all_moves = 전체 수순
step_back = 이전
step_on = 다음
mistake = 실수
try_it = 둬 보기
try_it_from_here = 여기서 둬 보기
lost_moves = { $loss }수 손해
lost_moves_short = –{ $loss }
costliest_rounds = 손해가 컸던 라운드
review_mistake =
    { $you ->
        [yes] 여기서 { $played } 수를 둬서 { $loss }수 손해 봤어요.
       *[no] { $colour } 님이 여기서 { $played } 수를 둬서 { $loss }수 손해 봤어요.
    }
review_better = 더 좋은 수: { $better }.
best_moves = 추천 수
best_move = 최선
best_move_too = 동급
best_move_worse = { $loss }수 손해
stop = 멈춤
line_played = 실제 둔 수
line_better = 더 좋은 수
line_of_hint = 예상 진행
review_no_par = 이 판은 알려진 최단 기록이 없어요.
review_forecast = 이대로면 { $moves }수예요. 알려진 최고 기록은 { $par }수예요.
review_level = 막상막하예요.
review_you_lead = 내가 { $margin }수 앞서요.
review_ahead = { $colour } 님이 { $margin }수 앞서요.
review_ahead_of_you = { $colour } 님이 나보다 { $margin }수 앞서요.
review_ahead_of = { $colour } 님이 { $behind } 님보다 { $margin }수 앞서요.
variation = 변화도
to_game = 실전으로
to_game_in_full = 실전으로 돌아가기
variation_invitation = 말을 움직여 내가 생각한 수를 둬 보세요.
review_board_keys = 판에서는 방향키로 말을 고르고, 쉼표와 마침표로 한 수씩 넘겨요.
variation_good = 좋은 수예요.
variation_loses = 그러면 { $loss }수 손해예요.
next_moves = 다음 수
notes = 메모
mark_good = 좋은 수
mark_mistake = 나쁜 수
mark_brilliant = 묘수
mark_blunder = 대악수
mark_interesting = 흥미로운 수
mark_doubtful = 의문수
mark_none = 기호 없음
comment = 주석
comment_question = 주석({ $most }자까지)
game_title = 제목
text_too_long = { $most }자까지 쓸 수 있는데, 지금은 { $length }자예요.
promote_variation = 이 변화도 위로 올리기
delete_variation = 이 수부터 삭제
variation_deleted = 수순을 삭제했어요.
starred = 즐겨찾기
study_full = 이 게임에는 메모나 변화도를 더 넣을 수 없어요.

## The coach's reasons

why_finishes = 이 수로 바로 끝나요.
why_sets_up_finish = 이제 한 수만 더 두면 끝나요: { $span }.
why_sets_up_hop = 다음 차례의 점프를 준비해요: { $span }.
why_brings_up_rear = 뒤쪽 { $cell }의 말을 끌어올려요.
why_longer_chain =
    { $is_hint ->
        [yes] 이 { $hops }번 연속 점프보다 멀리 가는 수는 없어요.
       *[no] 더 긴 { $hops }번 연속 점프로 더 멀리 가요.
    }
why_goes_further =
    { $is_hint ->
        [yes] 이보다 많이 나아가는 수는 없어요.
       *[no] 더 많이 나아가요.
    }
why_builds_ladder = 다음 차례에 쓸 징검다리를 놓아요: { $span }.
why_opens_ladder = 다음 차례에 쓸 징검다리를 터 줘요: { $span }.
why_reaches_ladder = 징검다리 바로 앞으로 가요: { $span }.
why_breaks_ladder = 실제 둔 수는 징검다리를 끊어요: { $span }.
why_hands_ladder = 실제 둔 수는 { $rival } 님에게 징검다리를 내줘요: { $span }.
why_spoils_ladder = { $rival } 님의 징검다리를 끊어요: { $span }.
why_leaves_camp = { $cell }에 있는 말은 제때 출발지를 떠나야 해요.
why_straggler = { $cell }에 뒤처진 말을 데려와요.
why_target_order = 도착지 안쪽인 { $cell }부터 채워요.
why_enters_target = 말을 하나 더 도착지에 넣어요.
idea_plain =
    { $is_hint ->
        [yes] 좋은 수
       *[no] 더 좋은 수
    }
idea_plain_text = 금색 수가 코치의 추천이에요.
idea_finishes = 끝내는 수
idea_finishes_text = 금색 수로 바로 끝나요.
idea_near_finish = 거의 다 왔어요
idea_near_finish_text = 금색 수 다음에 한 수만 더 두면 끝나요.
idea_hop = 점프 준비
idea_hop_text = 금색 수를 두면 다음 차례에 점프할 수 있어요.
idea_rear = 뒤쪽 말 챙기기
idea_rear_text = 빛나는 말은 뒤쪽에 있어요. 금색 수로 함께 데려가요.
idea_chain = 한 수에 점프 { $hops }번
idea_further = 멀리 나아가기
idea_further_text =
    { $is_hint ->
        [yes] 금색 수보다 멀리 가는 수는 없어요.
       *[no] 금색 수가 실제로 둔 회색 수보다 멀리 가요.
    }
idea_builds = 징검다리 놓기
idea_opens = 길 터 주기
idea_ladder_text = 금색 수를 두면 다음 차례에 다른 말이 멀리 갈 수 있어요.
idea_reaches = 징검다리 앞으로
idea_reaches_text = 금색 수를 두면 다음 차례에 그 말이 멀리 갈 수 있어요.
idea_breaks = 끊어진 징검다리
idea_breaks_text = 회색 수는 긴 연속 점프를 망쳤어요. 금색 수는 그 길을 지켜요.
idea_gift = 상대에게 준 선물
idea_gift_text = 회색 수는 { $rival } 님에게 긴 연속 점프를 내줬어요. 금색 수는 그렇지 않아요.
idea_spoils = 징검다리 끊기
idea_spoils_text = { $rival } 님이 긴 연속 점프를 노리고 있어요. 금색 수로 막아요.
idea_leaves_camp = 출발지 떠나기
idea_leaves_camp_text = 빛나는 말이 제때 출발지를 떠나지 않으면 져요.
idea_straggler = 뒤처진 말 데려오기
idea_straggler_text = 빛나는 말이 많이 뒤처졌어요. 금색 수로 데려와요.
idea_deep = 안쪽부터 채우기
idea_deep_text = 도착지 안쪽은 나중에 가기 어려워요. 금색 수로 지금 들어가요.
idea_enters = 도착지로
idea_enters_text = 금색 수로 말을 하나 더 도착지에 넣어요.

## A review's summary, and retrying its mistakes

summary = 요약
moves_lost =
    { $you ->
        [yes] 내가 손해 본 수
       *[no] { $colour } 님이 손해 본 수
    }
moves_lost_figure = { $loss }
phase_opening = 초반
phase_middle = 중반
phase_finish = 종반
longest_chain = 가장 긴 연속 { $hops }, { $round }라운드
habit_chains = 멀리 가는 수를 놓친 손해가 가장 커요: { $loss }수
habit_chains_advice = 두기 전에 연속 점프를 끝까지 따라가 보세요. 옆이나 뒤로 시작하는 것도 있어요.
habit_ladders = 징검다리를 안 쓴 손해가 가장 커요: { $loss }수
habit_ladders_advice = 징검다리는 이어서 뛰어넘을 말의 줄이에요. 당장 점프하기보다 다리를 놓는 게 나을 때가 많아요.
habit_gifts = 상대를 도와준 손해가 가장 커요: { $loss }수
habit_gifts_advice = 내가 둔 다음 상대가 무엇을 뛰어넘을 수 있는지 살펴보세요.
habit_stragglers = 말을 뒤에 남긴 손해가 가장 커요: { $loss }수
habit_stragglers_advice = 뛰어넘을 말이 남아 있을 때 뒤쪽 말부터 움직이세요.
habit_target = 도착지를 채울 때 손해가 가장 커요: { $loss }수
habit_target_advice = 가장 깊은 곳부터 채우고, 들어가는 길은 열어 두세요.
habit_none = 눈에 띄는 버릇은 없어요.
no_mistakes = 0.5수 이상 손해 본 수가 하나도 없어요.
lesson_for_habit = 수업: { $title }
step_through = 한 수씩 보기
retry_mistakes =
    { $you ->
        [yes] 내 실수 다시 풀기
       *[no] 실수 다시 풀기
    }
retry_headline = 더 좋은 수 찾기
retry_place = 실수 { $number }/{ $count } · { $round }라운드
retry_task = 더 좋은 수는 뭘까요?
retry_grey = 여기서 회색 수를 둬서 { $loss }수 손해 봤어요. 더 좋은 수는 뭘까요?
retry_will_do = 그 수도 좋아요. 코치의 추천은 금색 수예요.
retry_best = 가장 좋은 수예요.
retry_as_good = 그 수도 좋아요. 코치의 추천: { $better }.
retry_missed = 그러면 { $loss }수 손해예요. 다른 수를 둬 보세요.
solved = 풀었어요!
finish_retrying = 완료
file_unfinished_retries = 다시 풀고 있는 실수 기록
no_reviews = 게임을 끝까지 두고 ‘복기’를 고르세요. 그러면 실력이 늘고 있는지 여기에 나와요.
trend_title = 한 판에 손해 본 수
trend_average =
    { $games ->
        [1] 복기한 한 판 기준
       *[other] 최근 복기한 { $games }판의 평균
    }
trend_too_early = 이 게임판에서 { $games }판 더 복기하면 실력이 늘고 있는지 알 수 있어요.
trend_better = 실력이 늘고 있어요. 전에는 한 판에 { $loss }수 손해 봤어요.
trend_level = 아직 뚜렷한 변화는 없어요. 전에는 한 판에 { $loss }수 손해 봤어요.
trend_worse = 요즘 손해가 늘었어요. 전에는 한 판에 { $loss }수 손해 봤어요.
trend_dots = 점 하나는 약 { $games }판이에요.
trend_figures = 손해 본 수, 오래된 게임부터 차례로: { $figures }
trend_habit = 최근 게임들의 한 판 평균
previous_board = 이전 게임판
next_board = 다음 게임판
mistakes_title = 내 게임에서 나온 문제
mistakes_blurb = 크게 실수한 수가 여기에 다시 나와요. 더 좋은 수를 한 번에 찾을 때까지요.
mistakes_due = 다시 풀 실수가 { $count }개 있어요
mistakes_not_due = 다음 문제는 { $date }에 나와요
mistakes_left = { $count }개 남음
mistake_comes_back = 이 문제는 며칠 뒤에 다시 나와요.
file_reviews = 복기 기록

## Settings

settings = 설정
language = 언어
language_of_device = 기기 언어와 같게
language_not_fetched = { $name } 언어 파일을 내려받지 못했어요. 인터넷 연결을 확인하고 다시 골라 주세요.
volume = 효과음
volume_is =
    { $percent ->
        [0] 효과음: 끔
       *[other] 효과음: { $percent }%
    }
music = 음악
music_is =
    { $percent ->
        [0] 음악: 끔
       *[other] 음악: { $percent }%
    }
speed = 속도
speed_caption = 움직이는 속도
speed_relaxed = 느긋하게
speed_normal = 보통
speed_fast = 빠르게
taps = 누르기
taps_caption = 갈 칸을 손가락으로 누르면
taps_at_once = 바로 이동
taps_route_first = 길 먼저 보기
set = 판과 말
set_walnut = 호두나무
set_porcelain = 도자기
set_plain = 단순
setting_from_above = 바로 위에서 보기
setting_face_mover = 둘 사람 쪽으로 판 돌리기
setting_vibration = 진동
setting_notifications = 알림
notifications_detail = 온라인 게임이 나를 기다릴 때
notifications_blocked = 알림이 차단되어 있어요. 브라우저 설정에서 이 사이트의 알림을 허용하세요.
notifications_need_app = 내 차례 알림을 받으려면 이 게임을 홈 화면에 추가하세요.
setting_symbols = 말에 기호 표시
setting_coordinates = 좌표
setting_camp_nearest = 내 출발지를 내 쪽으로
setting_large_text = 큰 글씨
setting_reduced_motion = 움직임 줄이기
large_and_clear = 크고 또렷하게
large_and_clear_detail = 말은 가장 크게, 판은 단순하게, 글씨는 훨씬 크게 보여 줘요.
settings_board = 게임판
settings_sound = 소리
settings_moving = 말 옮기기
settings_more = 내 데이터와 기타
backup_caption = 다른 기기로 옮길 때 써요. 이 파일이 있으면 온라인 게임에서 나 대신 둘 수 있으니 남에게 주지 마세요.
back_up = 백업
restore = 복원
file_backup = 백업 파일
backup_restored = 백업을 복원했어요. 게임 { $games }개, 결과 { $results }개를 추가했어요.
backup_not_saved = 백업을 저장하지 못했어요: { $why }.
backup_not_made = 여기 저장된 내용을 열 수 없어 백업하지 못했어요: { $why }.
backup_incomplete = 백업이 완전하지 않아요. 파일 { $files }개를 읽지 못했어요. 나머지를 저장한 곳: { $place }
backup_incomplete_name = { $date }-일부
backup_not_read = 백업을 열 수 없어요: { $why }. 바뀐 것은 없어요.
backup_not_merged = 여기 저장된 내용을 열 수 없어 아무것도 복원하지 못했어요: { $why }.
backup_not_stored = 백업의 일부만 저장했어요. 공간을 비우고 다시 복원해 주세요. 두 번 계산되지는 않아요.
backup_unreadable =
    { $is_newer ->
        [yes] { $what }: 더 새로운 버전의 게임에서 만든 거예요. 먼저 게임을 업데이트해 주세요. 복원되거나 바뀐 것은 없어요.
       *[no] { $what }: 손상됐거나 다른 종류의 파일이에요. 복원되거나 바뀐 것은 없어요.
    }
file_settings = 설정 파일
keys = 단축키
key_arrows = 방향키
key_arrows_effect = 내 말, 말이 갈 칸, 버튼 사이를 옮겨 다니기
key_enter = Enter, Space
key_enter_effect = 말 고르기, 수 두기, 버튼 누르기
key_escape = Esc
key_escape_effect = 말 내려놓기, 뒤로 가기, 메뉴 열기
key_tab = Tab
key_tab_effect = 다음 항목. Shift와 함께 누르면 이전 항목
key_undo = Ctrl+Z, Ctrl+Y
key_undo_effect = 무르기와 되살리기. Mac에서는 Command
key_paste = Ctrl+V
key_paste_effect = 복사한 링크 열기
key_hint = H
key_brush = 1부터 6, 0
key_brush_effect = 배치를 만들 때 색이나 지우개 고르기
key_board = B
key_board_effect = 화면 낭독기로 모든 말의 위치 듣기
key_review = 왼쪽, 오른쪽, Home, End
key_review_effect = 복기에서 한 수씩 넘기기
key_review_on_board = 쉼표, 마침표
key_review_on_board_effect = 방향키로 판을 조작할 때도 복기에서 한 수씩 넘기기. 판으로 가려면 Tab
key_variations = 위, 아래, G
key_variations_effect = 복기에서 다른 변화도로 가거나 실전으로 돌아가기
key_marks = !, ?, C
key_marks_effect = 복기에서 수에 평가 기호나 주석 달기. ! 또는 ? 키를 다시 누르면 다른 기호
key_variation_edits = P, Delete
key_variation_edits_effect = 변화도를 위로 올리거나 삭제하기
key_best_moves = E, 1, 2, 3
key_best_moves_effect = 복기에서 추천 수를 보거나 숨기기, 또는 그중 하나 두기
key_page = Page Up, Page Down
key_page_effect = 스크롤
key_list = ?
key_list_effect = 이 목록

## Saved games, files and links

games = 게임 목록
games_unfinished = 이어 하기
games_finished = 복기
no_games = 내 게임이 여기에 모여요. 하던 게임은 이어 하고, 끝난 게임은 복기할 수 있어요.
games_all = 전체
find_by_name = 이름이나 제목으로 찾기
any_name = 모든 이름
no_games_found = 맞는 게임이 없어요.
loading_older_games = 예전 게임을 불러오는 중…
date = { $year }년 { $month }월 { $day }일
date_and_time = { $date } { $hour }:{ $minute }
by_link_state = 링크 대전: { $state }
continue_game = 이어 하기
continue_detail = { $game } · { $round }라운드
delete = 삭제
delete_game = { $name } 삭제
delete_question = 이 게임을 삭제할까요?
delete_upshot = 되돌릴 수 없어요. 받은 점수는 남아요.
copy_question = 원본을 친선전으로 바꿀까요?
copy_upshot = 아직 진행 중인 순위전의 복사본이에요. 계속하면 그 게임에서는 점수를 받지 못해요.
open_copy = 계속
guarded_ranked = 아직 진행 중인 내 순위전에 나온 배치라서 컴퓨터가 훈수하지 않아요.
guarded_online = 내 온라인 게임에 나온 배치예요. 그 게임이 끝나면 컴퓨터가 도와줘요.
open_file = 파일 열기
file_game = 저장한 게임
file_not_chosen = 파일을 열 수 없어요: { $why }.
file_not_opened = { $name } 파일을 열 수 없어요: { $why }.
file_not_saved = 게임을 저장하지 못했어요: { $why }.
file_saved = 저장했어요: { $place }
link_copied = 링크를 복사했어요. 열면 이 게임을 복기할 수 있어요.
link_not_opened = 링크가 오는 도중에 잘리거나 바뀌었어요. 다시 보내 달라고 하거나 파일로 받으세요.
move_copied =
    { $has_site ->
        [yes] 링크를 복사했어요. 다음에 둘 사람에게 보내고, 돌아오는 링크를 여세요.
       *[no] 링크를 복사했어요. 다음에 둘 사람에게 보내 게임에 붙여 넣으라고 하세요.
    }
local_move_copied = 링크를 복사했어요. 이 컴퓨터에서만 열리지만, 다음에 둘 사람이 자기 게임에 붙여 넣을 수 있어요.
result_copied = 링크를 복사했어요. 함께한 모두에게 보내 결과를 알려 주세요.
link_known =
    { $is_old ->
        [yes] 예전 링크예요. 그 뒤로 게임이 더 진행돼서 지금 상태로 둘게요.
       *[no] 그 링크에는 새로운 수가 없어요.
    }
link_disagrees = 링크의 내용이 지금까지의 게임과 달라요. 링크 쪽을 보여 드리고, 내 게임도 ‘게임 목록’에 남겨 뒀어요.
link_not_found = 클립보드에 게임 링크가 없어요. 링크 전체를 복사해 여기에 붙여 넣으세요.
link_too_new = 더 새로운 버전의 게임에서 만든 링크예요. 게임을 업데이트하고 다시 열어 주세요.
no_clipboard = 클립보드를 쓸 수 없어 복사하지 못했어요.
file_is_backup = { $name } 파일은 백업이에요. ‘설정’의 ‘복원’으로 열어 주세요.
link_not_a_game = 게임 링크가 아니에요({ $why }).
bad_option = { $option }: { $reason }
bad_seat_count = 이 { $variant } 게임의 자리는 { $given }개가 아니라 { $seats }개예요
bad_seed = { $text } 값은 0부터 { $most }까지의 정수가 아니에요

## Online tables

play_online = 온라인 대전
tables_waiting =
    { $tables ->
        [1] 내 차례
       *[other] 내 차례({ $tables })
    }
tables_unsent = 전송 대기
title_waiting = ● 내 차례 · { $name }
your_tables = 온라인 게임
new_table = 새 온라인 게임
new_table_advice = 보낼 링크가 생겨요. 친구는 계정 없이 링크만 열면 돼요.
join_table = 게임 참가
type_code = 코드 입력
code_question = 참가 코드가 뭔가요?
code_malformed = 참가 코드는 영문 몇 글자예요. 초대한 사람의 화면에 나와 있어요.
code_unknown = 그 코드의 게임이 없어요. 글자가 틀렸거나 만료됐을 수 있어요. 게임 링크는 더 오래 쓸 수 있어요.
codes_too_many = 여기서 코드를 너무 많이 틀렸어요. 몇 분 기다리거나 게임 링크를 쓰세요.
quick_match = 빠른 매칭
quick_match_advice = 같은 게임을 원하는 사람과 둬요.
game_caption = 게임
find_player = 상대 찾기
seek_looking = 상대를 찾는 중…
seek_offline = 연결이 안 돼요. 다시 시도하는 중…
seek_advice = 상대를 찾으면 온라인 게임이 열리고, 하던 게임은 보관돼요. 앱을 닫으면 찾기가 끝나요.
play_meanwhile = 그동안 컴퓨터와 두기
seek_found = 상대를 찾았어요. 하던 게임은 ‘게임 목록’에 있어요.
seek_others = 기다리는 다른 사람들
seek_counting = 서버에 확인하는 중…
seek_nobody = 지금은 아무도 없어요.
seek_count = { $people }명이 기다려요
called_off =
    { $you ->
        [yes] 내가 수를 두지 않아 게임이 취소됐어요.
       *[no] { $name } 님이 수를 두지 않아 게임이 취소됐어요.
    }
leaving_calls_off = 아직 한 수도 두지 않아서 게임이 취소돼요.
seek_again = 다시 찾기
names_title = 이름
hide_name = 이름 숨기기
show_name = 이름 표시
name_hidden = 이름 숨김
hide_name_advice = 이름을 숨긴 사람은 이 기기에서 색으로 표시돼요. 그 사람에게는 알리지 않아요.
rename = 이름 변경
rename_question = { $name } 님의 새 이름
by_link_title = 링크 대전
by_link_advice = 서버가 필요 없어요. 한 수 둘 때마다 다음 사람에게 링크를 보내요.
clock_caption = 한 수 제한 시간
no_clock = 없음
length_seconds = { $seconds }초
length_minutes = { $minutes }분
length_hours = { $hours }시간
length_days = { $days }일
time_a_move = 한 수에 { $time }
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours }시간 { $minutes }분
clock_days = { $days }일 { $hours }시간
time_left = { $time } 남음
time_left_seconds = 1분 미만 남음
last_move_now = 마지막 수 방금 전
last_move_minutes = 마지막 수 { $minutes }분 전
last_move_hours = 마지막 수 { $hours }시간 전
last_move_days = 마지막 수 { $days }일 전
own_name_question = 이름이 뭔가요?
name_needed = 다른 사람에게 이 이름이 보여요.
online_table = 온라인 게임
reaching_table = 게임에 연결하는 중…
waiting_for_players = { $players }명 더 기다리는 중
take_seat = 참가
seat_free = 빈자리
seat_computer = 컴퓨터
change_computer = 바꾸기
free_for_person = 사람 자리로 비우기
remove_guest = 내보내기
remove_guest_question = { $name } 님을 내보낼까요?
remove_guest_upshot = 그 자리는 비워져요. 빈자리가 있으면 다시 들어올 수 있어요.
lobby_host_absent = 방장이 1분 동안 자리를 비우면 다음 사람이 방장이 돼요.
lobby_other_device = 다른 기기로 이미 참가했나요? 그 기기에서 ‘기기 바꾸기’를 고르세요.
seat_is_yours = 나
seat_is_hosts = 방장
seat_is_computers = 컴퓨터
presence_connected = 접속 중
presence_disconnected = 접속 안 함
presence_away = 컴퓨터가 대신 두는 중
invite = 초대
send_table_link = 링크 보내기
copy_table_link = 링크 복사
table_code = 참가 코드
invitation_advice =
    { $has_code ->
        [yes] QR 코드를 보여 주거나 링크를 보내세요. 친구가 ‘온라인 대전’에 이 코드를 입력해도 돼요.
       *[no] QR 코드를 보여 주거나 링크를 보내세요.
    }
local_link = 이 링크는 이 컴퓨터에서만 열려요. 다른 기기도 들어오게 하려면 --home-network 옵션으로 서버를 시작하세요.
local_link_copied = 링크를 복사했어요. 이 컴퓨터에서만 열려요.
others_watch = 자리가 다 찬 뒤에 들어오는 사람은 구경해요.
table_link_copied = 링크를 복사했어요. 친구에게 보내세요.
move_seat = 기기 바꾸기
seat_link_advice = 다른 기기에서 이 링크를 여세요. 링크가 있으면 누구든 나 대신 둘 수 있으니 남에게 주지 마세요.
seat_link_copied = 나만의 링크를 복사했어요. 다른 기기에서 여세요.
seat_link_stale = 그 링크의 자리는 이제 이 게임에 없어요.
seat_link_damaged = 링크가 오는 도중에 잘렸어요. 게임을 볼 수는 있지만 둘 수는 없어요.
seat_lost = 이 기기의 자리는 이제 이 게임에 없어요.
online_badge = 온라인
watching = 구경 중
online_meaning = 저마다 자기 기기에서 두고, 게임은 서버에 저장돼요. 점수는 없어요.
watching_meaning = 이 게임의 모든 수를 바로바로 볼 수 있지만, 참가자는 아니에요.
claim_why_watching = 자리가 다 차서 구경하고 있어요.
claim_are_you = { $name } 님인가요?
claim_are_you_any = 내 자리가 있나요?
claim_yes = 네
claim_no = 아니요
claim_seat = 내 자리 찾기
claim_i_am = { $name } 본인이에요
claim_advice =
    { $is_alone ->
        [yes] 다른 참가자가 없으니 내 다른 기기에서 확인해야 해요.
       *[no] 이 게임의 다른 참가자가 본인임을 확인해 줘야 해요.
    }
claim_barred = { $names } 님의 자리에는 다른 사람이 들여보내 줄 수 없어요.
claim_other_ways = 언제든 다른 기기에서 ‘기기 바꾸기’를 고르거나, 두 기기에서 모두 로그인해도 돼요.
claim_waiting =
    { $is_alone ->
        [yes] 내 번호는 { $number }번이에요. 다른 기기에서 이 게임 메뉴의 ‘기기 허용’을 고르세요.
       *[no] 내 번호는 { $number }번이에요. 다른 참가자에게 알려 주고 메뉴에서 ‘기기 허용’을 골라 달라고 하세요.
    }
claim_not_granted = 허용되지 않았어요. 다른 참가자와 이야기한 뒤 다시 요청하세요.
claim_asked = 다른 기기가 { $name } 님으로 두겠다고 요청해요.
claim_question = 정말 { $name } 님인가요?
claim_upshot = 링크가 있으면 누구나 요청할 수 있어요. { $name } 님의 기기에 { $number }번이 보일 때만 허용하세요. 허용하면 그 기기가 대신 두고 기권도 할 수 있어요.
claim_let_in = 기기 허용
claim_admitted = 이제 다른 기기도 나 대신 둘 수 있어요. 메뉴에서 차단할 수 있어요.
shut_out = 기기 차단
shut_out_question = 다른 기기를 차단할까요?
shut_out_upshot = 허용했던 기기는 더 이상 나 대신 둘 수 없고, 다른 기기도 요청할 수 없어요.
take_back = 무르기
takeback_asked = { $name } 님이 한 수 물러 달라고 해요.
takeback_waiting = 무르기 허락을 기다리고 있어요.
takeback_done = 한 수 물렀어요.
takeback_declined = 무르지 않고 그대로 가요.
allow = 허락
refuse = 거절
react = 한마디
reaction_hello = 안녕하세요!
reaction_good_move = 좋은 수네요!
reaction_oops = 아차!
reaction_thinking = 생각 좀 할게요…
reaction_thanks = 고마워요!
reaction_good_game = 잘 뒀습니다!
reaction_of = { $name }: “{ $words }”
reactions_too_many = 한마디를 한꺼번에 많이 보냈어요. 몇 초 뒤에 보내 주세요.
person_away =
    { $is_away ->
        [yes] { $name } 님이 돌아올 때까지 컴퓨터가 대신 둬요.
       *[no] { $name } 님이 돌아왔어요.
    }
person_connected =
    { $is_connected ->
        [yes] { $name } 님이 접속해 있어요.
       *[no] { $name } 님이 접속해 있지 않아요.
    }
person_absent = { $name } 님은 지금 자리에 없어요.
may_close = 게임을 닫아도 ‘게임 목록’에서 다시 찾을 수 있어요.
remind = 재촉
reminder_sent = { $name } 님에게 차례를 알리고 있어요.
reminder_question = { $name } 님에게 메시지를 보낼까요?
reminder_unreachable = 이 사람은 게임 알림을 받지 않아요.
reminder_spent = 이 사람은 지난 하루 사이에 이미 재촉 알림을 받았어요.
reminder_message = 우리 게임에서 둘 차례가 됐어요.
alert =
    { $kind ->
        [start] 게임이 시작됐어요.
        [first_move] 게임이 시작됐어요. 내 차례예요.
        [hurry] 이번 수를 둘 시간이 얼마 안 남았어요.
        [reminder] 잊지 마세요. 내가 둘 차례예요.
        [takeback] 상대가 한 수 물러 달라고 해요.
        [rematch] 상대가 한 판 더 하자고 해요.
       *[move] 내 차례예요.
    }
notifications_question = 내 차례가 되면 알림을 받을까요?
notifications_yes = 알림 받기
notifications_no = 괜찮아요
stand_in = 컴퓨터에게 맡기기
stand_in_question = { $name } 님 대신 컴퓨터가 두게 할까요?
stand_in_upshot =
    { $needs_others ->
        [yes] 다른 사람이 모두 동의해야 해요. 이 참가자가 돌아올 때까지 컴퓨터가 대신 둬요.
       *[no] 이 참가자가 돌아올 때까지 컴퓨터가 대신 둬요.
    }
stand_in_asked = { $name } 님이 돌아올 때까지 컴퓨터에게 맡길까요?
stand_in_waiting = 컴퓨터에게 맡기는 데 모두 동의하기를 기다려요.
stand_in_declined = 컴퓨터에게 맡기지 않고 기다려요.
played_for_you = 컴퓨터가 나 대신 두고 있어요.
come_back = 돌아왔어요
move_too_late = 내 수가 전달되기 전에 게임이 진행돼서 그 수는 반영되지 않았어요.
act_too_late = 내 선택이 전달되기 전에 게임이 진행돼서 반영되지 않았어요.
move_waits = 서버가 응답하면 내 수를 보낼게요.
act_waits = 서버가 응답하면 내 선택을 보낼게요.
trying_again = 다시 시도하는 중…
rematch_waiting = { $names } 님이 한 판 더 하는 데 동의하기를 기다려요.
rematch_wanted = { $names } 님이 한 판 더 하고 싶어 해요.
rematch_begun = 새 판이 시작됐어요.
rematch_deserted = 다른 사람은 모두 나갔어요.
table_asks_you = 한 수 물러 달라고 해요
table_asks_stand_in = 컴퓨터에게 맡기자고 해요
table_played_for_you = 컴퓨터가 나 대신 두는 중
table_move_unsent = 내 수 전송 대기 중
table_act_unsent = 내 선택 전송 대기 중
table_leaving_unsent = 나왔어요. 서버에 알리려고 대기 중
leave_table = 게임 나가기
leave_table_question = 이 게임에서 나갈까요?
leave_table_upshot = 돌아올 때까지 컴퓨터가 대신 둬요. ‘게임 목록’에서 다시 찾을 수 있어요.
leave_table_for_good =
    { $has_begun ->
        [yes] 이 기기에서 게임이 사라져요. 다른 기기에 이 게임이 없다면 컴퓨터가 대신 둬요.
       *[no] 이 기기에서 게임이 사라져요. 다른 기기에 이 게임이 없다면 내 자리는 비워져요.
    }
seat_stays = 다른 기기에서는 아직 이 게임에 참가 중이에요.
table_full = 다른 사람이 마지막 자리에 앉았어요. 구경은 할 수 있어요.
table_unknown = 서버에 그 게임이 없어요. 아무도 하지 않는 게임은 정리돼요.
table_missing = 서버에 이 게임이 없어요. 다시 나타날 수도 있으니 내 자리는 { $time } 동안 남겨 둘게요.
table_cleared = 아무도 하지 않는 온라인 게임이 서버에서 정리됐어요. 수순은 ‘게임 목록’에 남아 있어요.
table_link_damaged = 온라인 게임 링크가 오는 도중에 잘리거나 바뀌었어요. 링크를 다시 받거나 참가 코드를 물어보세요.
seat_not_yours = 서버에서 더 이상 이 게임의 참가자로 확인되지 않아요.
tables_no_server = 이 버전에는 온라인 대전용 서버가 없어요.
tables_no_connection = 서버에 연결할 수 없어요.
tables_silent = 서버가 응답하지 않아요.
tables_host_error = 서버에 연결할 수 없어요. 호스트가 { $status } 오류를 보냈어요.
tables_foreign_page = 서버 대신 다른 곳이 응답했어요. 로그인이 필요한 네트워크라면 먼저 로그인해 주세요.
tables_busy = 서버가 너무 바쁘거나, 여기서 보낸 요청이 너무 많아요.
tables_server_error = 서버에 문제가 생겼어요.
table_not_started = 빈자리가 있어 아직 시작하지 않았어요.
table_game_over = 게임이 끝났어요.
table_not_your_turn = 내 차례가 아니에요.
table_illegal_move = 서버가 그 수를 허용하지 않아요.
table_bad_name = 쓸 수 없는 이름이에요. 보이는 글자가 하나는 있어야 하고, 제어 문자는 넣을 수 없어요.
table_not_allowed = 지금은 이 게임에서 그렇게 할 수 없어요.
file_seek = 상대 찾기 기록
file_table = 온라인 게임 기록
room = 클럽 방
rooms = 클럽 방
room_new = 방 만들기
room_advice = 동아리나 학급을 위한 대회예요. 계정 없이 64명까지 참가할 수 있어요.
room_rounds = 라운드 수
room_odd_one = 상대가 없는 사람
room_odd_bye = 부전승
room_reaching = 방에 연결하는 중…
room_unknown = 서버에 그 방이 없어요. 방은 30일이 지나면 삭제돼요.
room_people = { $people }명
room_round = { $round }/{ $rounds }라운드
room_round_count = 총 { $rounds }라운드
room_round_robin = 모두와 한 판씩
room_over = 최종 결과
room_standings = 순위
room_scoring = 이기면 2점, 비기면 1점이에요. 동점이면 더 강한 상대와 둔 사람이 앞서요.
room_computer = 컴퓨터({ $level })
room_bye_of = { $name } 님은 부전승
room_waiting = 라운드는 주최자가 시작해요. 내 게임은 자동으로 열려요.
room_how_to_join = 참가하려면 QR 코드를 스캔하거나 다음 사이트의 ‘온라인 대전’에 코드를 입력하세요
room_needs_two = 라운드를 시작하려면 두 명 이상 필요해요.
room_start = { $round }라운드 시작
room_play_too = 나도 참가
room_to_game = 내 게임으로
room_game_waits = 클럽 방에서 내 게임이 시작됐어요.
room_back = 방으로 돌아가기
room_playing = 진행 중
room_by_lead = 형세로 판정
room_by_forfeit = 기권
room_has_left = 나감
room_call = 형세로 판정하기
room_call_now = 지금 판정
room_call_upshot = 남은 걸음이 더 적은 사람이 이겨요. 두기를 멈춘 사람은 져요.
room_finish = 대회 끝내기
room_finish_upshot = 라운드를 더 진행하지 않아요. 끝나지 않은 게임은 형세로 판정해요.
room_leave = 방 나가기
room_leave_upshot = 진행 중인 게임은 기권 처리돼요. 점수는 돌아올 때를 위해 남겨 둬요.
room_forget = 이 기기에서 삭제
room_forget_upshot = 이 방의 내 자리를 잃고, 운영 권한이 있다면 그것도 잃어요. 방은 그대로 남아요.
room_rename = 이름 변경
room_projector = 프로젝터에 띄우기
room_download = 기보 다운로드
room_name_taken = 이 방에 같은 이름이 있어요. 다른 이름을 고르세요.
room_full = 방이 가득 찼어요.
file_room = 클럽 방 기록

## Scores

scores = 성적
this_device = 이 기기
account_points = 모든 기기를 합친 내 계정 점수: { $points }.
account_points_unknown = 이 기기에서 받은 점수예요. 계정 점수는 순위표에 있어요.
leaderboard = 순위표
points_rule = 무르기와 힌트 없이 초급을 이기면 { $easy }점, 중급은 { $normal }점, 고급은 { $expert }점이에요. 다른 난이도는 강한 만큼 받아요.
points_gained = +{ $points }점
points_in_all = 모두 { $points }점
points_on_device = 이 기기에서 { $points }점
no_points_unranked = 친선전이라 점수가 없어요.
no_points_same_moves = 전에 똑같은 수순으로 이긴 적이 있어 점수가 없어요.
no_points_same_opening = 처음 { $rounds }라운드가 전에 이긴 게임과 같아서 점수가 없어요.
rating_of = { $game } 실력 지수
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes] 순위전 { $games }판으로 어림한 값이에요. { $level } 정도면 좋은 맞수예요.
       *[no] 순위전 { $games }판으로 계산했어요. { $level } 상대라면 절반쯤 이길 거예요.
    }
tally_games = 게임
tally_wins = 승리
tally_streak = 연승
tally_fewest = 최소 수
no_figure = –
no_leaderboard_here = 이 버전에는 연결할 순위표가 없어요. 성적은 이 기기에 저장돼요.
fetching_leaderboard = 순위표를 불러오는 중…
leaderboard_empty = 아직 이긴 사람이 없어요.
overall = 종합
previous_page = 이전 페이지
next_page = 다음 페이지
page_of = { $page }/{ $pages } 페이지
go_to_page = 페이지 이동
page_numbers = 1부터 { $pages }까지의 숫자를 입력하세요.
best_win = { $level } 상대 { $moves }수 승리
wins_waiting = { $wins }승이 전송과 확인을 기다려요.
wins_waiting_for_sign_in = { $wins }승이 로그인을 기다려요.
wins_on_device_only = { $wins }승은 이 기기에만 반영됐어요.
wins_of_others = 이 기기의 { $wins }승은 다른 계정 몫으로 남겨 뒀어요.
claim_wins = 이 계정에 넣기
give_wins_question = { $wins }승을 { $name } 님 계정에 넣을까요?
give_wins_upshot = 전에 이 기기에서 다른 계정을 썼어요. 직접 둔 게임일 때만 넣어 주세요.
give_wins = 넣기
file_result = 게임 결과
file_owners = 계정별 승리 목록

## The account

account = 계정
sign_in = 로그인
sign_out = 로그아웃
sign_in_offer = 로그인하면 내 승리가 순위표에 올라가요.
signed_in_as = { $name } 님으로 로그인됨
signed_out_by_server = 순위표에서 로그아웃됐어요. 승리 기록은 다시 로그인할 때까지 여기 보관돼요.
asking_for_code = 순위표에 인증 코드를 요청하는 중…
confirm_code = 브라우저에서 로그인하거나 계정을 만든 뒤, 거기서 이 코드를 확인하세요.
open_page = 페이지 열기
on_another_device = 다른 기기에서는 이 주소로 가세요: { $address }
file_account = 로그인 정보
file_sign_in = 로그인 인증 코드
file_sign_out = 로그아웃 기록

## Privacy

privacy = 개인정보
privacy_summary = 이 게임에는 광고, 이용 분석, 추적이 없어요. 혼자 하거나 한 기기에서 함께 할 때는 계정도 인터넷도 필요 없어요.
privacy_device = 게임, 설정, 성적, 입력한 이름은 내 기기에 저장돼요. 직접 공유할 때, 시스템이 백업할 때, 그리고 아래에 적힌 경우에만 기기 밖으로 나가요.
privacy_account = 계정은 만들지 않아도 되고, 이메일 주소도 필요 없어요. 서버는 계정의 이름, 비밀번호와 복구 코드의 해시값, 로그인 내역, 이긴 게임의 기보와 날짜를 보관해요. 이름, 점수, 최고 기록은 순위표에서 누구나 볼 수 있어요. ‘계정’ 페이지에서 계정을 삭제하면 서버 백업에 든 것을 빼고 모두 즉시 지워져요. 로그인하면 그전의 승리 기록도 함께 전송돼요.
privacy_tables = 서버는 온라인 게임의 이름, 수순, 한마디를 보관해요. 링크나 참가 코드가 있으면 누구나 볼 수 있고, 누가 접속해 있는지와 마지막 수를 언제 뒀는지도 보여요. 로그인한 상태라면 내 자리가 계정에 연결돼요. 게임 링크는 다른 사람의 서버로 이어질 수도 있어요. 온라인 게임은 마지막으로 쓴 지 약 30일 뒤에 삭제되고, 제한 시간이 길면 더 늦게 삭제돼요.
privacy_seeks = 상대를 찾는 동안과 그 뒤 최대 3분 동안 서버가 내 이름과 원하는 게임을 보관해요. 다른 사람에게는 기다리는 인원만 보여요. 나와 매칭된 사람에게는 내 이름이 보여요.
privacy_notifications = 브라우저에서 알림을 허용하면, 알림을 끄거나 온라인 게임이 삭제될 때까지 서버가 그 브라우저의 알림용 주소와 내 언어를 보관해요. 알림은 암호화되어 브라우저 제작사의 서비스를 거치고, 그 서비스는 언제 보냈는지만 알 수 있어요.
privacy_rooms = 서버는 클럽 방의 참가자 이름과 결과, 방을 만든 주소의 해시값을 보관해요. 방이나 그 방에 속한 게임의 링크 또는 코드가 있으면 누구나 이름과 결과를 볼 수 있어요. 로그인했다면 계정을 삭제할 때 거기서 내 이름이 지워져요. 방은 마지막으로 쓴 지 30일 뒤에 삭제돼요.
privacy_server_title = 서버
privacy_server = 서버를 이용하면 서버가 내 IP 주소를 보게 돼요. 악용을 줄이기 위해 주소의 해시값을 잠시 보관하고, 내가 만든 온라인 게임마다 함께 보관해요. 호스팅 업체가 주소를 기록할 수도 있어요. 서버의 페이지는 로그인, 입력 양식 보호, 언어 설정에만 쿠키를 써요. 어떤 정보도 팔거나 넘기지 않아요.
privacy_contact = 문의
