### Simplified Chinese (zh-Hans), in mainland usage. Model-made, and not yet read by a native speaker.
###
### The player is 你. Punctuation is full-width, with “ ” for quotation, and no space between sentences. A space
### separates Chinese from digits and Latin text, except in dates. Names and colours take none. Keep each text on
### one line: Fluent keeps a line break. The spaces in `level_number` and `site_level_points` are no-break ones.
###
### Games: Chinese Checkers 跳棋, Halma 正方跳棋. The app's short name is 跳棋. Colours are sides: 蓝方, 黄方 (Amber).
### Board: marble and piece 棋子, hole 棋孔, square 格子, point of the star 角, camp 营地, target 终点, destination 落点.
### Play: step 平移, hop 跳, long hop 空跳, chain 连跳, ladder 桥 (build one 搭桥), move 步, round 回合, seat 座位,
### undo and take back 悔棋, hint 提示, resign 认输, a skipped turn 轮空, anti-block rule 防堵规则, house rules 自选规则.
### Learning: lesson 课 (the lessons 教程), puzzle 谜题, daily puzzle 每日一题, solo crossing 单人挑战, par 标准步数,
### review 复盘, mistake 失误, to lose moves 亏.
### Scores: ranked 排位, unranked 非排位, level 难度, points 积分, rating 等级分, win 胜局, streak 连胜 (of wins) or
### 连续天数 (of days).
### Online: table 房间, host 房主, table's code 房间码, reaction 快捷语, account 账号, sign-in code 验证码, recovery code 恢复码.
### Screens: Games 棋局, Scores 战绩, Settings 设置, Practise 练习, Play online 在线对战.

## The language itself

language_name = 简体中文
language_font = NotoSansSC
language_games = star halma diamond ugolki
thousands_mark = ,
decimal_mark = .

## Joining

verbatim = { $text }
two_sentences = { $first }{ $second }
two_facts = { $first } · { $second }
list_comma = { $first }、{ $second }
list_and = { $first }和{ $last }

## Names

game_halma = 正方跳棋
game_star = 跳棋
game_ugolki = 角落跳棋
game_diamond = 钻石跳棋
board_size = { $side }×{ $side }
board_players = { $players } 人
board_pieces = { $pieces } 枚棋子
variant = { $game } { $board }
player_person = 真人
level_easy = 简单
level_normal = 普通
level_expert = 专家
level_number = 第 { $number } 级
colour_pink = 粉方
colour_jade = 绿方
colour_orange = 橙方
colour_blue = 蓝方
colour_pearl = 白方
colour_violet = 紫方
colour_amber = 黄方
rule_long = 空跳
rule_fifteen = 15 枚棋子
rule_six = 短局
rule_closed = 借道不停
rule_lock = 只进不出
rule_noblock = 禁止堵营
rule_even = 步数相同
rule_places = 决出名次
rule_teams = 对家组队
points = { $points } 分

## Why a record or a position cannot be read

error_file_missing = 找不到这个文件
error_file_forbidden = 你没有读取它的权限
error_file_is_folder = 这是文件夹，不是文件
error_file_unreadable = 系统无法读取它
error_too_large = 文件超过 1 MiB，棋谱不会这么大
error_file_over_limit = 文件超过 { $mebibytes } MiB
error_empty = 文件是空的
error_no_variant = 缺少 Variant 标签，棋谱的第一行应类似 [Variant "star2"]
error_line = 第 { $line } 行：{ $reason }
error_moves_before_tags = 走法“{ $text }”写在了标签前面
error_unclosed_comment = 以“{ $text }”开头的注释缺少结尾的“{ "}" }”
error_not_a_tag = “{ $text }”不是标签，请写成 [Name "value"] 的形式
error_tag_after_moves = { $tag } 标签写在了走法后面，一个文件只能存一局棋，且标签须在最前
error_tags_disagree = { $tag } 标签写的是“{ $text }”，第 { $first_line } 行写的却是“{ $first_text }”
error_player_count = “{ $text }”列出了 { $found } 位玩家，但 { $variant } 有 { $seats } 个座位
error_not_a_seed = “{ $text }”不是随机种子，请用 0 到 { $most } 的整数
error_not_a_position = “{ $text }”不是有效的局面：{ $reason }
error_unclosed_variation = 以“{ $text }”开头的变着缺少结尾的“)”
error_unopened_variation = “{ $text }”前面没有可结束的变着
error_follows_no_move = “{ $text }”必须写在一步棋后面
error_not_a_mark = “{ $text }”不是评注符号，请用 !、?、!!、??、!? 或 ?!
error_second_mark = “{ $text }”是第二个评注符号，但一步棋只能有一个
error_too_deep = “{ $text }”超出了层数上限，变着最多嵌套 { $most } 层
error_too_many_variation_moves = “{ $text }”超出了步数上限，变着总共最多 { $most } 步
error_too_many_moves = “{ $text }”超出了步数上限，一局最多 { $most } 步
error_wrong_round = 回合数“{ $text }”不对，按前面的走法应是第 { $round } 回合
error_result_before_end = “{ $text }”是对局结果，但后面还有内容
error_resigner_not_seated = “{ $text }”不能认输，本局没有这个座位
error_resigned_after_end = “{ $text }”不能认输，按前面的走法，对局已经结束
error_not_a_result = “{ $text }”不是对局结果，请用座位字母、draw 或 *
error_result_is_win = 结果不应是“{ $text }”，{ $seat } 已经获胜
error_result_is_open = 结果不应是“{ $text }”，对局还没结束
error_result_is_draw = 结果不应是“{ $text }”，本局是和棋
error_result_is_resignation = 结果不应是“{ $text }”，本局因认输而结束，没有胜者
error_not_a_move = “{ $text }”不是走法，坐标之间请用“-”或“:”连接
error_unknown_cell = “{ $text }”不是走法，{ $variant } 没有坐标“{ $cell }”
error_illegal_move = { $colour }不能走“{ $text }”：{ $reason }
error_no_hop = 从 { $from } 跳不到 { $to }
error_game_over = 对局已经结束
error_no_piece = { $from } 上没有棋子
error_not_your_piece = { $from } 上是别人的棋子
error_goes_nowhere = 棋子不能落回原位
error_occupied = { $to } 上已有棋子
error_unreachable = 怎么连跳都到不了 { $to }
error_returns_to_camp = 已出营的棋子不能再停在自己的营地里
error_must_leave_camp = 能出营的棋子必须出营
error_position_parts = 局面应有三部分（各行棋子、走棋方和回合数），这里却有 { $found } 部分
error_row_count = { $variant } 有 { $expected } 行，而不是 { $found } 行
error_row_length = 从上数第 { $row } 行应有 { $expected } 个位置，而不是 { $found } 个
error_row_symbol = 从上数第 { $row } 行的 { $symbol } 既不是数字，也不是本局的座位
error_army_size = 座位 { $seat } 有 { $found } 枚棋子，应为 1 到 { $most } 枚
error_turn = “{ $text }”不是本局的座位，不能作为走棋方
error_round = “{ $text }”不是回合数，请用不小于 1 的整数
error_unknown_variant = “{ $text }”不是有效的棋种，请用 { $choices }
error_unknown_seat = “{ $text }”不是有效的座位，请用 { $choices }
error_unknown_level = “{ $text }”不是有效的难度，请用 { $choices }
error_unknown_player = “{ $text }”不是有效的玩家，请用 { $choices }
error_unknown_rule = “{ $text }”不是有效的自选规则，请用 { $choices }
error_unsuited_rule = { $variant } 不能使用自选规则“{ $rule }”
error_clashing_rules = 自选规则“{ $first }”和“{ $second }”不能同时使用
error_finished = “{ $text }”不是有效的已完成座位列表，应把没有棋子的座位各列一次，不含其他座位
error_locked = 按自选规则“lock”，进了终点的棋子不能再出来
error_closed = 按自选规则“closed”，棋子不能停在自己的营地和终点以外的角里
error_choices = { $first } 或 { $last }

## The web page around the game

page_short_name = 跳棋
page_description = 正方跳棋和跳棋，可以挑战电脑，也可以和朋友一起玩。
page_loading = 加载中…
page_loading_share = 加载中… { $percent }%
page_loaded = 正在摆棋子…
page_game = 此链接将打开一局棋。
page_invitation = 有人邀请你在线下棋。
page_room_invitation = 有人邀请你加入俱乐部赛场。
page_no_script = 游戏需要 JavaScript。请允许本网站使用，然后刷新页面。
page_download = 游戏下载失败
page_download_advice = 请检查网络后重试。已保存的棋局不受影响。
page_no_wasm = 此浏览器无法运行游戏
page_no_wasm_advice = 游戏需要 WebAssembly，但它已被关闭或版本太旧。请换用新版浏览器。
page_no_webgl = 此浏览器无法显示游戏画面
page_no_webgl_advice = 游戏需要 WebGL 2。请在浏览器设置中开启图形加速，或换一个浏览器。
page_graphics_lost = 画面中断了
page_graphics_lost_advice = 浏览器重置了图形显示。棋局每走一步都会保存，你可以接着下。
page_crash = 出错了
page_crash_advice = 游戏已停止运行。棋局每走一步都会保存，你可以接着下。
page_back_to_game = 返回游戏
page_details = 详情
page_window_blocked = 浏览器拦截了新窗口。请从这里打开页面。
page_install_offer = 安装游戏后，轻点一下即可开始，离线也能玩。
page_at_risk = 如果一周没有访问，Safari 会删除你的棋局。
page_keep = 保住棋局
page_keep_title = 保住你的棋局
page_keep_back_up = 保存一份备份。其中有你的棋局、积分、连续天数和座位，请勿交给别人。
page_keep_save = 保存备份
page_keep_home_screen = 轻点“共享”，再选“添加到主屏幕”。安装后的游戏不会被 Safari 清除。
page_keep_dock = 在“文件”菜单中选择“添加到程序坞”。安装后的游戏不会被 Safari 清除。
page_keep_restore = 打开安装好的游戏，按提示选择备份，所有内容就会迁移过来。
page_bring_games = 在 Safari 里下过棋吗？用在那里保存的备份把棋局迁移过来。
page_install = 安装
page_update_ready = 新版本已就绪。
page_update = 更新
page_not_now = 以后再说
page_paste_here = 请粘贴到这里
page_copy_by_hand = 浏览器没能复制链接，请从这里手动复制。

## The server's pages

site_name = 正方跳棋 & 跳棋
site_title = { $page } · { site_name }
site_play = 去下棋
site_leaderboard = 排行榜
site_account = 账号
site_wins = { $wins } 胜

site_points_for_winning = 战胜电脑可得积分：{ $levels }。
site_level_points = { $level } { $points } 分
site_boards = 棋盘
site_overall = 总榜
site_nobody_has_won = 这里还没有人赢过，来当第一个吧。
site_column_rank = 排名
site_column_player = 玩家及最佳胜局
site_column_points = 积分
site_you = 你
site_best_win = { $moves } 步战胜“{ $level }”
site_pages = 分页
site_previous = 上一页
site_next = 下一页
site_page_of = 第 { $page }/{ $pages } 页
site_sign_in_for_rank = 登录后查看你的排名

site_sign_in = 登录
site_player_name = 名字
site_name_hint = 所有人都能看到。最多 { $most } 个字符。
site_password = 密码
site_password_hint = 至少 { $least } 个字符。
site_show_password = 显示密码
site_hide_password = 隐藏密码
site_repeat_password = 再输一遍，以防输错（选填）
site_new_here = 第一次来？
site_have_account = 已有账号？
site_create_an_account = 注册账号
site_create_account = 注册
site_create_from_game = 第一次来？请从游戏里注册账号。

site_enter_code = 请输入游戏显示的验证码。
site_code = 验证码
site_continue = 继续
site_compare_code = 请确认你自己的游戏显示的正是这个验证码，否则不要继续。
site_confirm_code = 确认验证码
site_will_sign_in_as = 游戏将登录账号：{ $name }
site_not_you = 不是你？
site_use_another_account = 换一个账号
site_confirm = 确认
site_deny = 拒绝
site_signed_in = 你已登录
site_welcome = 欢迎你，{ $name }
site_back_to_game = 请关闭本页，回到游戏。游戏会自动上传你的胜局。
site_denied = 已拒绝登录
site_denied_hint = 游戏没有登录。你可以关闭本页。

site_save_recovery_code = 请保存好恢复码
site_save_recovery_code_hint = 忘记密码时，只有靠它才能找回账号。它只显示这一次。
site_forgot_password = 忘记密码？
site_remember_password = 又想起来了？
site_reset_your_password = 重置密码
site_recovery_code = 恢复码
site_recovery_code_hint = 就是之前请你保存的那 20 个字母。
site_reset_password = 重置密码
site_get_recovery_code =
    { $has_code ->
        [yes] 更换恢复码
       *[no] 获取恢复码
    }
site_get_recovery_code_hint =
    { $has_code ->
        [yes] 忘记密码时，可以用恢复码重置。生成新码后，旧码就会失效。
       *[no] 你还没有恢复码。没有它，忘记密码就无法重置。
    }
site_make_recovery_code = 生成恢复码

site_your_account = 你的账号
site_games_account = 游戏登录的账号：{ $name }
site_browser_has_other = 此浏览器登录的是另一个账号。在这里登录，即可换成游戏里的账号。
site_browser_has_none = 此浏览器还没有登录这个账号。
site_standing = 第 { $rank } 名 · { $points } · { $wins }
site_no_wins = 还没有胜局。战胜电脑就能获得积分。
site_sign_out = 在此浏览器退出登录
site_sign_out_everywhere = 在所有设备退出登录
site_sign_out_hint = 通过此浏览器登录的游戏也会一并退出登录。
site_signed_out = 此浏览器和通过它登录的游戏都已退出登录。
site_signed_out_everywhere = 所有游戏和浏览器都已退出登录。
site_change_your_name = 修改名字
site_new_name = 新名字
site_change_name = 修改名字
site_renamed = 名字已修改，以后请用新名字登录。
site_change_your_password = 修改密码
site_change_password_hint = 修改后，你的游戏和其他浏览器都会退出登录，你会得到一个新的恢复码。
site_your_password = 你的密码
site_current_password = 当前密码
site_new_password = 新密码
site_change_password = 修改密码
site_password_changed = 密码已修改。游戏需要重新登录，以前的恢复码均已失效。
site_delete_your_account = 删除账号
site_delete_hint = 你的名字、胜局和排名将被永久删除。你设备上的战绩仍会保留。
site_delete_account = 删除账号
site_deleted = 账号及其胜局已删除。

site_trouble = 操作没有成功
site_not_found = 找不到页面
site_to_leaderboard = 前往排行榜
site_no_such_page = 这个网址没有对应的页面，可能是输错了，或者已经失效。
site_wrong_method = 这个网址不能用这种方式打开。
site_bad_address = 网址有一部分输错了，或者不完整。
site_unknown_board = 没有叫“{ $name }”的棋盘。
site_page_size = 每页可列出 1 到 { $most } 位玩家。请修改网址中的“per_page”。
site_bad_form = 无法读取表单。请返回并刷新后重试。
site_form_cut_off = 表单没有完整送达。请检查网络后重试。
site_form_too_large = 表单里的文字太多了。请返回并删减一些。
site_stale_form = 表单已过期，或者 Cookie 被禁用了。没有做任何更改，请重试。
site_busy = 正在登录的人太多了，请稍后再试。
site_database_busy = 服务器繁忙，请稍后再试。
site_fault = 服务器出了故障，请晚些时候再试。
site_sign_in_first = 请先登录。
site_name_empty = 请起一个名字。
site_name_too_long = 名字最多 { $most } 个字符，这个名字有 { $length } 个。
site_name_invisible = 名字里有不可见字符 { $number }，请重新输入。
site_name_not_in_font = 游戏无法显示“{ $symbol }”（{ $number }）。可以使用常用汉字、日文和韩文字符，以及拉丁、希腊和西里尔字母。
site_name_taken = 这个名字已经有人用了。请换一个；如果是你自己的，请直接登录。
site_unknown_name = 没有叫这个名字的账号。
site_unknown_account = 游戏登录的账号已不在这台服务器上。请从游戏里重新登录。
site_password_length = 密码须为 { $least } 到 { $most } 个字符。
site_passwords_differ = 两次输入的密码不一致，请重新输入。
site_wrong_password = 密码不对。
site_wrong_recovery_code = 这不是该账号的恢复码。只有最新的恢复码才有效。
site_bad_code = 验证码是八个辅音字母，例如 BCDF-GHJK。
site_unknown_code = 验证码有误、已用过或已过期。请核对，或在游戏里重新获取。
site_too_many_codes = 验证码输错的次数太多。
site_too_many_accounts = 这个网络地址注册的账号太多。
site_too_many_sign_ins = 这个网络地址尝试登录的次数太多。
site_too_many_passwords = 密码输错的次数太多。
site_too_many_passwords_for_account = 这个账号的密码输错次数太多。
site_too_many_recovery_codes = 恢复码输错的次数太多。
site_try_again = 请在 { $minutes } 分钟后重试。

## Files and storage

file_damaged = { $what }已损坏，游戏将跳过它继续运行，其他内容都没有丢失。为了方便修复，它已保留为 { $kept }（位置：{ $place }）。
file_newer = { $what }来自较新版本的游戏，已保留为 { $kept }（位置：{ $place }）。如需使用，请更新游戏，再把它改名为 { $file }。
storage_failed = 无法保存棋局和设置（位置：{ $place }）：{ $why }。你仍然可以下棋，只要游戏开着就会继续尝试保存。
storage_unreadable = 部分已保存的内容无法打开（位置：{ $place }）：{ $why }。这些内容会原样保留，游戏将跳过它们继续运行。
storage_full = 存储空间已满
storage_blocked = 存储功能被禁用
this_browser = 此浏览器
file_kind_records = 棋谱
file_kind_all = 所有文件
no_file_dialog = 系统没有文件对话框（Linux 上请安装 xdg-desktop-portal 或 zenity）

## The desktop

key_full_screen = F11
key_full_screen_effect = 全屏，或回到窗口
file_window = 窗口大小的记录
desktop_no_graphics = 游戏无法启动，因为没有找到可用的显卡驱动。游戏需要 { $needs }。请安装或更新显卡驱动，然后重试。
desktop_graphics_of_windows = Direct3D 12 或 Vulkan
desktop_no_window = 游戏无法启动，因为无法打开窗口。
app_crash = 出了点问题，游戏已停止。棋局每走一步都会保存，重新启动即可继续。
desktop_log_kept = 详情见 { $place }
desktop_log_not_kept = 无法将详情保存到 { $place }：{ $why }。

## Trouble with the server

server_no_connection = 连不上排行榜，请检查网络。
server_host_error = 连不上排行榜：主机返回了错误 { $status }。
server_foreign_page = 连不上排行榜：返回的是另一个网页。如果当前网络需要登录认证，请先完成认证。
server_no_leaderboard = 这个地址上没有排行榜。
server_code_denied = 验证码已在浏览器中被拒绝。
server_code_expired = 验证码已过期。
server_busy = 排行榜繁忙，请过几分钟再试。
server_error = 排行榜出了点问题，请晚些时候再试。
server_refusal = 服务器拒绝了请求，可能需要更新游戏。
win_unchecked = 服务器的电脑棋手或规则版本不同，无法重放这局棋。
win_refused = 这局棋没有通过服务器的核验。

## Phones

no_file_chooser = 此设备没有可用来选择文件的应用
file_not_written = 系统无法写入该文件

## Controls

ok = 确定
back = 返回
close = 关闭
cancel = 取消
try_again = 重试
option = { $group }：{ $option }
sentence = { $words }。
spoken_button = { $words }，按钮。
spoken_slider = { $words }，滑块，当前 { $value }，最大 { $most }。
spoken_switch =
    { $on ->
        [yes] { $words }，已开启。
       *[no] { $words }，已关闭。
    }

## The board

board_name = 棋盘。用方向键选择，按回车键走棋
board_name_editable = 棋盘。用方向键选择，按回车键放上或拿走棋子
whole_board = 整个棋盘
leave_board = 离开棋盘
dismiss = 关闭
moved_out_of_view = { $colour }从 { $from } 走到了画面外的 { $to }。
cell_yours = 你的棋子
cell_piece = { $colour }的棋子
cell_empty = 空位
cell_at_best = 最好的走法是{ $progress }
cell_in_target = 在终点内
way_step = 平移
way_unmarked = 未标出
hops = { $hops } 跳
gain_none = 横向移动
gain_forward = 前进 { $gain } 格
gain_back = 后退 { $loss } 格

## A game in words

seat_name =
    { $you ->
        [yes] 你
       *[no] { $colour }
    }
to_move =
    { $you ->
        [yes] 轮到你了
       *[no] 轮到{ $colour }
    }
thinking = { $colour }思考中
moving = { $colour }走棋中
you_are_moving = 你正在走棋
replay_move = 回放{ $colour }的上一步，{ $route }
draw = 和棋
game_over = 对局结束
wins = { $colour }获胜
played_by_computer = { $colour }是电脑（{ $level }）。
team_wins = { $colour }队获胜
partners_win = { $colour }和{ $partner }获胜
nth = 第 { $place } 名
placed = { $place } { $name }
finished =
    { $you ->
        [yes] 你获得{ $place }。
       *[no] { $colour }获得{ $place }。
    }
finished_before_partner =
    { $you ->
        [yes] 你已到达终点，接下来就看{ $partner }的了。
       *[no] { $colour }已到达终点，接下来就看{ $partner }的了。
    }
finished_by_anti_block = 终点已满，按防堵规则，其他颜色的棋子也算数。
partner_is_home = 到达
reason_partners = { $colour }和{ $partner }都到达了终点。
you_win =
    { $heading ->
        [yes] 你赢了！
       *[no] 你赢了
    }
across =
    { $heading ->
        [yes] 全部到达！
       *[no] 全部到达
    }
reason_draw = 下满 { $round } 回合，未分胜负。
reason_both_arrived = 双方在同一回合到达终点。
reason_in_camp =
    { $you ->
        [yes] 第 { $round } 回合结束时，你还有棋子留在营地。
       *[no] 第 { $round } 回合结束时，{ $colour }还有棋子留在营地。
    }
reason_both_in_camp = 第 { $round } 回合结束时，双方都有棋子留在营地。
reason_more_in_target = 第 { $round } 回合后清点终点里的棋子：{ $most } 比 { $fewest }。
reason_as_many_in_target = 第 { $round } 回合后清点终点里的棋子：各 { $most } 枚。
reason_resigned =
    { $you ->
        [yes] 你认输了。
       *[no] { $colour }认输了。
    }
reason_filled =
    { $you ->
        [yes] 你填满了终点。
       *[no] { $colour }填满了终点。
    }
reason_filled_in =
    { $you ->
        [yes] 你用 { $moves } 步填满了终点。
       *[no] { $colour }用 { $moves } 步填满了终点。
    }
reason_anti_block =
    { $you ->
        [yes] 你的终点已满。按防堵规则，里面其他颜色的棋子也算数。
       *[no] { $colour }的终点已满。按防堵规则，里面其他颜色的棋子也算数。
    }
counted_pieces = 圈出的 { $count } 枚棋子（{ $cells }）已计入。
counted_sealed =
    { $game ->
        [star] 圈出的 { $count } 个棋孔（{ $cells }）被封死了，也已计入。
       *[halma] 圈出的 { $count } 个格子（{ $cells }）被封死了，也已计入。
    }
reason_stuck =
    { $you ->
        [yes] 你无棋可走。
       *[no] { $colour }无棋可走。
    }
round = 第 { $round } 回合
from_to = { $from } 到 { $to }
moved =
    { $you ->
        [yes] 你走了 { $route }。
       *[no] { $colour }走了 { $route }。
    }
moves = { $moves } 步
nothing = 无
army = { $name }：{ $cells }。
board_read_out = 第 { $round } 回合。{ $armies }待填的位置：{ $open }。
camp_rule_return = 营地规则：已出营的棋子不能再停在自己的营地（出发的一角）里。
camp_rule_leave = 营地规则：这枚棋子能出营，所以必须走到营地（出发的一角）外。
refused_by_closed = 借道不停：棋子可以经过其他的角，但不能停在那里。
refused_by_lock = 只进不出：进了终点的棋子只能在终点内移动。
piece_stuck = 这枚棋子无路可走。
piece_foreign = 现在轮到{ $colour }，请选{ $colour }的棋子。

## The menu

menu = 菜单
new_game = 新对局
restart = 重新开始
resign = 认输
save_as_file = 保存为文件
copy_link = 分享复盘
share_picture = 分享为图片
picture_position = 当前局面
picture_game = 整局棋
picture_making = 正在生成图片 { $percent }%
picture_ready = 图片已生成。
picture_not_saved = 图片未能保存：{ $why }。
picture_not_made = 无法生成图片：{ $why }。
picture_needs_network = 第一次生成需要联网
picture_needs_reload = 游戏已更新，请刷新页面
picture_failed = 此设备可能内存不足
title_screen = 回到首页

## Playing

ranked = 排位
unranked = 非排位
par = 标准 { $par } 步
ranked_meaning = 获胜可得积分，胜负会影响等级分。悔棋或看提示后本局不再计分，所以会先问你。
unranked_meaning = 本局没有积分，也不影响等级分。只有一人对战同一级别的电脑，且不用自选规则、悔棋和提示，才有积分。
par_meaning = 标准步数是目前已知走完这种棋盘的最少步数。看看你能有多接近。
looking_back = 这是之前的局面。
back_to_present = 回到当前
no_moves_yet = 走过的棋会列在这里。选择一步即可回看。
move_number = 第 { $number } 步
game_is_over = 对局已结束
pieces_arrived = 到达 { $arrived }/{ $all }
undo = 悔棋
redo = 重做
hint = 提示
hint_is = 提示：{ $route }。
hint_piece = 提示：走 { $cell } 上的棋子。
again = 再来
rematch = 再来一局
see_the_board = 查看棋盘
end_game = 结束对局
next_game_unblocked = 试试“禁止堵营”
skip_to_end = 直接看结果
send_link = 发送链接
copy_move = 复制链接
paste_link = 粘贴链接
send_result = 发送结果
advice_send_link = 请发送链接
evening_tally = 本场胜局
tally_of = { $name }：{ $wins }
player_by_link = 链接
hand_over_advice = 座位可以交给电脑或别人，随时都能换回来。
hand_over_question = 要换人吗？
hand_over = 换人
let_computer_play = 让电脑接着下
leaving_upshot =
    { $has_winner ->
        [yes] 认输后，整局棋就此结束。你也可以让电脑接手。
       *[no] 认输后，整局棋就此结束，且没有胜者。你也可以让电脑接手。
    }
tip_goal =
    { $game ->
        [star] 把你的棋子全部走到这里。先走发光的那一枚。
       *[halma] 把你的棋子全部走到这个角。先走发光的那一枚。
    }
tip_zoom = 在棋盘上张开两指即可放大。
advice_pick_piece = 选一枚棋子
advice_pick_destination = 选一个黄色落点
advice_tap_again = 再点一下走棋
advice_finding_hint = 正在找提示
advice_hint_again = 再按“提示”看走法
advice_hint_shown = 已标出一步好棋
advice_anti_block = 防堵规则已生效
turn_skipped =
    { $you ->
        [yes] 你无棋可走，本回合轮空。
       *[no] { $colour }无棋可走，本回合轮空。
    }
anti_block_ahead = 从第 { $round } 回合起，防堵规则生效：不论里面是谁的棋子，只要你的终点已满，且至少有一枚是你的，你就获胜。
deadline_leave_camp =
    { $you ->
        [yes]
            { $turns ->
                [1] 最后一步！把带圈的棋子走出营地，否则判负。
               *[other] 你要在 { $turns } 步内把带圈的棋子走出营地，否则判负。
            }
       *[no] { $colour }要在 { $turns } 步内全部离开营地，否则判负。
    }
deadline_missed =
    { $you ->
        [yes] 你还有棋子留在营地，已经来不及走出了。
       *[no] { $colour }还有棋子留在营地，已经来不及走出了。
    }
deadline_count = 还剩 { $rounds } 回合，之后终点里棋子多的一方获胜。
round_of = 第 { $round }/{ $last } 回合
return_to_camp_question = 要走回自己的营地吗？
return_to_camp_upshot = 从第 { $round } 回合起，有棋子留在自己的营地就判负。
move_anyway = 仍走这步
last_answer =
    { $you ->
        [yes] 你还有最后一步，这样双方步数相同。你也填满终点，就是和棋。
       *[no] { $colour }还有最后一步，这样双方步数相同。若也填满终点，就是和棋。
    }
full_too_early =
    { $you ->
        [yes] 你的终点已满，但里面有其他颜色的棋子。从第 { $round } 回合起，这才算获胜，别留出空位。
       *[no] { $colour }的终点已满，但里面有其他颜色的棋子。从第 { $round } 回合起，这才算获胜。
    }
sealed_too_early =
    { $you ->
        [yes] 你的终点里，剩下的空位都被封死了。从第 { $round } 回合起，这就算你获胜。
       *[no] { $colour }的终点里，剩下的空位都被封死了。从第 { $round } 回合起，这就算{ $colour }获胜。
    }
blocking =
    { $yours ->
        [yes] 你的棋子堵住了{ $colour }的终点。
       *[no]
            { $your_target ->
                [yes] { $blocker }的棋子堵住了你的终点。
               *[no] { $blocker }的棋子堵住了{ $colour }的终点。
            }
    }
blocking_advice =
    { $can_concede ->
        [yes] 请把它走出来，或者认输。
       *[no] 给它留条出路，它就会走。
    }
game_too_long = 本局已达到 { $most } 步的上限。请悔棋，或者另开一局。
opponents_title = 对手
players_title = 玩家
opponents = { $opponents } 个对手
leaves_people_out = 有 { $people } 人坐不下
star2_detail = 一对一较量
three_seats_detail = 三人赛跑
star4_detail = 两两相对，交叉前进
star6_detail = 六个角全坐满
level_title = 难度
level_mixed = 混合
level_easy_detail = 会犯新手的错误
level_normal_detail = 会提前想几步
level_expert_detail = 擅长连跳，一步也不浪费
level_1_detail = 适合小朋友和初学者
level_3_detail = 略有计划，但常常看漏
level_4_detail = 有时会看漏长连跳
level_6_detail = 开始懂得准备连跳
level_7_detail = 会准备连跳，偶有遗漏
level_8_detail = 不给你连跳的机会
level_9_detail = 滴水不漏
all_levels = 全部十级难度
level_suggested = 推荐：{ $level }
level_suggested_detail = 推荐：你的胜率约为一半
level_suits = 在这个难度下，你大约能赢一半。
level_would_suit = “{ $level }”应该和你旗鼓相当。
try_level = 试试“{ $level }”
margin_none = 双方只差一点点。
margin_ahead = 领先约 { $moves } 步。
margin_behind = 你落后约 { $moves } 步。
rating_is = 等级分
rating_guess = 等级分（暂定）
rating_rose = 等级分（+{ $change }）
rating_fell = 等级分（–{ $change }）
restart_question = 要开新的一局吗？
restart_upshot = 当前这一局会保存在“棋局”里。
start_again = 重新开始
resign_question =
    { $you ->
        [yes] 要认输吗？
       *[no] { $colour }要认输吗？
    }
resign_upshot = 对方将获胜。
undo_question = 要悔棋吗？
hint_question = 要看提示吗？
show_hint = 看提示
unrank_upshot = 本局将变为非排位，赢了也没有积分。
undo_after_end_upshot = 本局结果不变。你将在一份非排位的副本里接着下。
crossing_hint_upshot = 这次挑战将不能计入你的最佳纪录。

## How to play

how_to_play = 玩法
game = 棋种
help_goal = 目标
help_goal_halma = 把你的棋子全部从自己的营地（出发的一角）走到对角的营地，那里就是你的终点。先填满终点的一方获胜。每回合走一枚棋子，不吃子。
help_step = 平移
help_step_halma = 棋子可以平移到任意一个相邻的空格，横、竖、斜都行，可进可退。选中一枚棋子，它能到的地方都会变成黄色。
help_hop = 跳跃
help_hop_halma = 棋子也可以跳过相邻的一枚棋子，不论颜色，落到它正后方的空格。接着还可以连跳，随意转弯，跳到哪里停都行。一步棋要么平移，要么跳，不能混着走。
help_camp_rule = 营地规则
help_camp_rule_halma = 已出营的棋子可以经过自己的营地，但不能停在里面。还在营地里的棋子，只要能出营，要走就必须走到营地外；出不去，才可以在营地内移动。
help_no_move = 无棋可走
help_no_move_halma = 轮到你时不能不走。两人对局中，无棋可走的一方判负；四人对局中，则这一方本回合轮空。
help_anti_block_rule = 防堵规则
help_anti_block_rule_halma = 在大棋盘上，走得慢的棋子可能被封死在角落里，所以我们加了这条规则。10×10 从第 50 回合起，16×16 从第 80 回合起，四人对局从第 60 回合起，只要你的终点已满，且其中至少有一枚是你的棋子，也算你获胜。8×8 没有这条规则：留在营地的棋子只要不走，就会一直堵着。
help_build_ladders = 学会搭桥
help_build_ladders_text = 把棋子排成一线，每两枚之间空一格，后面的棋子就能一步跳到头。对手可以借你的桥，你也可以借对手的。
help_keep_together = 抱团前进
help_keep_together_text = 孤零零的棋子没有子可跳，只能一格一格地挪。让棋子列队前进，后面的穿过队伍，跳到前面去。
help_leave_home_early = 尽早出营
help_leave_home_early_text = 决定胜负的是最后一枚棋子，而不是第一枚。趁着还有子可跳，早点把后排的棋子带出来。
help_fill_the_target_from_the_back = 终点从里往外填
help_fill_the_target_from_the_back_text = 先到的棋子要走到最里面。要是停在入口，之后还得花好几步给别的棋子让路。
help_boston_1883 = 1883 年，波士顿
help_boston_1883_halma = 1883 年，美国波士顿的外科医生乔治·霍华德·蒙克斯发明了这种棋，用的是 16×16 的方格棋盘。棋盘小一些，下起来就更快。
help_name = 名字的由来
help_name_halma = 正方跳棋原名 Halma，在希腊语里是“跳跃”的意思。后来有人把同样的跳法搬上了六角星棋盘，就成了我们熟悉的跳棋，英文叫 Chinese Checkers，德文叫 Sternhalma。
help_rules = 规则
help_strategy = 技巧
help_history = 历史
help_goal_star = 把你的十枚棋子走到六角星正对面的角里，那里用虚线圈着，就是你的终点。先填满终点的一方获胜。大家按顺时针轮流走棋，每次走一枚，不吃子。
help_step_star = 棋子周围有六个棋孔，哪个空着，就可以平移过去。六角星的每个角都可以经过，也可以停留。选中一枚棋子，它能到的地方都会变成黄色。
help_hop_star = 棋子也可以跳过相邻的一枚棋子，不论颜色，落到它正后方的空位。接着还可以连跳，随意转弯，跳到哪里停都行。一步棋要么平移，要么跳，不能混着走。
help_anti_block_rule_star = 棋子赖在营地不走，也搅不了局。从第 30 回合起，只要你终点的十个棋孔都满了，且其中至少有一枚是你的棋子，也算你获胜。
help_no_move_star = 轮到你时不能不走；如果确实无棋可走，本回合就轮空。
help_draw = 和棋
help_draw_star = 下满 300 回合仍无人获胜，就算和棋。
help_child_of_halma = 源自正方跳棋
help_child_of_halma_star = 跳棋由正方跳棋（Halma）演变而来。1883 年，乔治·霍华德·蒙克斯在美国波士顿发明了正方跳棋，并用希腊语的“跳跃”一词为它命名。
help_neither_chinese_nor_checkers = “中国跳棋”并非来自中国
help_neither_chinese_nor_checkers_star = 跳棋最早出现在德国，当地至今仍叫它 Sternhalma，意思是“星形的 Halma”。英文名 Chinese Checkers（中国跳棋）是美国玩具商后来起的。其实它既不来自中国，也不是西洋跳棋（checkers）。
help_goal_ugolki = 把你的棋子全部从自己的营地（出发的一角）走到对角，那里就是你的终点。每回合走一枚棋子，不吃子。每方可用 9、10 或 12 枚棋子。
help_step_ugolki = 棋子可以平移到相邻的空格，前后左右都行，但不能斜走。
help_hop_ugolki = 棋子也可以跳过相邻的一枚棋子，不论颜色，落到它正后方的空格。接着还可以连跳，随意转弯，但不能斜跳。
help_last_answer = 最后一步
help_last_answer_ugolki = 先手填满终点后，后手还能走一步，这样双方步数相同。如果这一步也填满了终点，就是和棋。
help_leave_camp = 40 回合内离营
help_leave_camp_ugolki = 从第 40 回合结束起，有棋子留在自己的营地就判负。双方都有则是和棋。从第 30 回合起，这些棋子会带上圆圈。
help_count = 80 回合后数子
help_count_ugolki = 下满 80 回合仍未分胜负，终点里棋子多的一方获胜。一样多则是和棋。
help_little_corners = 小角落
help_little_corners_ugolki = 角落跳棋的俄语名 Ugolki 意为“小角落”。它是俄罗斯及其邻国的正方跳棋，有国际象棋盘和一副西洋跳棋子就能玩。
help_goal_diamond = 把你的十枚棋子走到小星形棋盘的对角，那里就是你的终点。终点包括角上的六个棋孔和紧邻的一排四个，所以相邻的两个角共用一个棋孔。
help_small_star = 小星形棋盘
help_small_star_diamond = 在日本和韩国，跳棋盘有 73 个棋孔，叫作钻石跳棋。有些棋具带有王棋。这里不用王棋，规则和大棋盘相同。

## The lessons of `assets/lessons.ron`

lesson_step_title = 平移
lesson_step_summary = 一次走一格
lesson_step_task_1 = 你的棋子要赶往上方虚线圈出的终点。先选中棋子，再选它上方的一个黄色棋孔。
lesson_step_task_2 = 这就是平移：朝任意方向走一格。再朝终点走一格吧。
lesson_step_moral = 平移很稳，就是慢。跳着走要快一倍。
lesson_hop_title = 跳跃
lesson_hop_summary = 相邻的棋子都能跳
lesson_hop_task_1 = 棋子可以跳过相邻的棋子，落到它后面的空位。让下面那枚跳过上面那枚吧。
lesson_hop_task_2 = 被跳过的棋子不会被吃掉。现在让它也向前跳一次。
lesson_hop_moral = 对手的棋子也一样可以跳过去。
lesson_chain_title = 连跳
lesson_chain_summary = 一步跳好几次
lesson_chain_task_1 = 跳完一次还能接着跳，也可以转弯。选中最下面的棋子，把它送到最上面的黄色棋孔。
lesson_chain_moral = 连跳四次，只算一步。你也可以停在途中任何一个黄色棋孔上。
lesson_ladder_title = 搭桥
lesson_ladder_summary = 给自己的连跳铺路
lesson_ladder_task_1 = 这是正方跳棋，斜着也能走。把最上面的棋子向上走一格，和另外两枚排成一线。
lesson_ladder_task_2 = 一子一空，一子一空，这就是桥。让最后面的棋子顺着桥一路跳到头吧。
lesson_ladder_moral = 不起眼的一小步，换来一次长连跳，而且桥还在，下一枚棋子还能用。
lesson_gift_title = 别给对手搭桥
lesson_gift_summary = 对手也会借你的棋子跳
lesson_gift_task_1 = 黄方最上面的棋子正要跳过你的棋子，一路往下跳。拆掉这座桥：把你的棋子平移进终点。
lesson_gift_task_2 = 现在替黄方走一步。连跳没了，只好把最上面的棋子向下平移到你刚才的位置。
lesson_gift_moral = 你前进了一格，黄方却少了一次连跳。每走一步前，先看看会给对手留下什么机会。
lesson_straggler_title = 别让棋子掉队
lesson_straggler_summary = 先走后面的棋子
lesson_straggler_task_1 = 要是别的棋子先走了，最下面那枚就只能一格一格地挪。趁桥还在，让它跳上去吧。
lesson_straggler_task_2 = 现在另一枚落在最后了。把它向左上方平移，走到剩下那段桥的桥头。
lesson_straggler_task_3 = 连跳两次，它就能追平领头的棋子。
lesson_straggler_moral = 第一枚棋子到了不算，最后一枚也进了终点才算赢。让它们抱团前进吧。
lesson_camp_title = 营地规则
lesson_camp_summary = 正方跳棋唯一的特殊规则
lesson_camp_task_1 = 蓝色的格子是你的营地。选中棋子，试着把它走到另一个蓝色格子上。
lesson_camp_task_2 = 走不了：能出营的棋子，要走就必须出营。把它走到黄色格子上吧。
lesson_camp_task_3 = 现在试着把它走回营地。
lesson_camp_moral = 还是走不了：棋子一旦出营，就只能经过自己的营地，不能停在里面。
lesson_target_title = 从里往外填
lesson_target_summary = 收尾一步也不浪费
lesson_target_task_1 = 趁路还通，先填最里面的棋孔。让最后三枚棋子里中间那枚跳到角尖上。
lesson_target_task_2 = 再填第二深的棋孔。左边的棋子能跳过去。
lesson_target_task_3 = 入口留到最后。平移进去吧。
lesson_target_moral = 填满终点就赢了。该学的你都学会啦！
lesson_ugolki_title = 角落跳棋
lesson_ugolki_summary = 不能斜走，限时离营
lesson_ugolki_task_1 = 角落跳棋不能斜走。现在是第 40 回合，是离开营地的最后机会。让带圈的蓝色棋子尽量跳远。
lesson_ugolki_task_2 = 现在替等得太久的黄方走。把带圈的棋子向下平移一格。
lesson_ugolki_moral = 第 40 回合后，黄方的棋子还在营地，所以黄方输了。赖着不走来堵路，只会吃亏。

## Practice

practise = 练习
lessons = 教程
lesson_offer = 第一次玩？
lesson_offer_detail = 九节小课，轻松学会
start_lessons = 开始学习
decline_lessons = 不用了，谢谢
lesson_number = 第 { $number }/{ $count } 课
done = 已完成
not_that_one = 不是这样走。
leave = 退出
show_me = 演示
skip = 跳过
next_lesson = 下一课
play_a_game = 开始对局
solo_crossing = 单人挑战
solo_crossing_blurb = 用尽量少的步数，把一方的棋子全部走到对面。标准步数是目前已知的最少步数。
not_crossed = 还没完成过
your_best = 你的纪录 { $moves } 步
your_best_is = 最佳纪录：{ $moves } 步
crossing_not_counted = 只有自己从头走完、不用提示的挑战，才能计入最佳纪录。
clear_best = 清除最佳纪录：{ $game }
clear_best_question = 清除最佳纪录？
clear_best_upshot = 你 { $moves } 步的纪录将被清除，下一次的成绩就是新纪录。
clear = 清除
file_progress = 教程进度记录
file_tips = 已看过的提示的记录
file_unfinished_lessons = 未完成教程的记录
set_up_position = 摆局面
position_how = 选一种颜色或橡皮，再轻点棋盘。也可以拖动棋子。
position_brush = { $colour }，已摆 { $count } 枚，最多 { $most } 枚
eraser = 橡皮
position_analyse = 分析
position_start = 初始局面
paste_position = 粘贴局面
copy_position = 复制为文字
position_who_moves = 接下来谁走？
position_round_matters = 有些规则要到一定回合才生效。
position_which_round = 现在是第几回合？
position_bad_round = 请输入 1 到 { $last } 之间的数字。
position_choose_level = 选好难度即可开始。本局没有积分。
position_copied = 局面已复制为文字。
position_pasted = 已粘贴：{ $board }。
position_not_found = 你复制的内容里没有局面。
position_not_taken = 无法粘贴这个局面。{ $reason }
position_text_wrong = 文字内容有误：{ $why }。
position_possible = 局面已摆好。
army_missing = { $colour }至少要有一枚棋子。
army_too_large = { $colour }有 { $found } 枚棋子，但最多只能有 { $most } 枚。
position_over = 这局棋已经结束了。{ $reason }
position_no_move = { $colour }现在无棋可走，请让另一方先走。
position_endless = 这个局面可以分析。要想对局，{ $colour }须摆满 { $most } 枚棋子，否则永远下不完。
file_unfinished_position = 你还没摆完的局面

## Puzzles

puzzles = 谜题
daily_puzzle = 每日一题
daily_blurb = 所有人做同一道题，从周一到周日越来越难。当天解出，连续天数就不会中断。
solve_today = 挑战今日谜题
solved_today = 今日已解出
yesterday_still_counts = 昨天的谜题是你当天打开的，现在解出仍会计入连续天数。
finish_yesterday = 继续昨天的谜题
streak_days =
    { $days ->
        [0] 连续 0 天
       *[other] 连续 { $days } 天
    }
streak_is = 你已连续解题 { $days } 天。
date_span = { $from } – { $to }
earlier_days = 之前的日期
later_days = 之后的日期
weekday =
    { $number ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
share = 分享
share_result =
    { $hinted ->
        [yes] 跳棋每日一题（{ $date }）：第 { $tries } 次尝试，以标准步数完成，用了提示。
       *[no] 跳棋每日一题（{ $date }）：第 { $tries } 次尝试，以标准步数完成。
    }
share_over_par =
    { $hinted ->
        [yes] 跳棋每日一题（{ $date }）：已完成，用了提示。
       *[no] 跳棋每日一题（{ $date }）：已完成。
    }
share_streak = 已连续解题 { $days } 天。
line_copied = 成绩已复制，不会泄露答案。
puzzle_course = 闯关
puzzle_course_blurb = 每组题都由易到难，先做哪道都可以。
puzzles_solved = 已解出 { $solved }/{ $count }
puzzle_name = { $aim }，{ $game }，第 { $number } 题
puzzle_state =
    { $solved ->
        [yes] { $name }，已解出
       *[no] { $name }
    }
puzzle_place = 第 { $number }/{ $count } 题 · 难度 { $grade }
moves_left = 还剩 { $moves } 步
next_puzzle = 下一题
aim_chain = 最长连跳
aim_ladder = 巧搭桥
aim_home = 限步收尾
puzzle_being_made = 正在出题…
puzzle_chain_task = 找出最长的连跳。一共 { $hops } 跳，方向不限。
puzzle_chain_solved = 正好 { $hops } 跳，没有比这更长的了。
puzzle_chain_missed = 还有更长的，再试试。
puzzle_ladder_task = 先走一步搭好桥（一串可以连着跳过的棋子），再顺着桥向前连跳至少 { $hops } 次。
puzzle_ladder_solved = 不起眼的一步，换来一整串连跳。
puzzle_ladder_missed = 没能向前连跳 { $hops } 次，再试试。
puzzle_home_task = 用 { $par } 步把你的棋子全部走进终点，这就是标准步数。
puzzle_home_solved = { $par } 步全部到达，没有更快的走法了。
puzzle_home_play_on = 没能在 { $par } 步内全部到达。可以接着走，少得几颗星，也可以悔棋。
puzzle_home_over_par = 用了 { $moves } 步全部到达，最少只要 { $par } 步。
puzzle_chain_short = 这次是 { $made } 跳，最长有 { $hops } 跳。
puzzle_stars = { $stars } 颗星，满分 3 颗
puzzle_best_stars = 你的最佳纪录是 { $stars } 颗星，满分 3 颗。
next_daily_in = 离明天的谜题还有 { $time }。
puzzle_hint_went_back = 从那里已经无解。棋盘已退回到还有解的位置。
move_taken_back = 已悔一步棋。
rush = 限时冲刺
rush_blurb = 三分钟内，看你能解出几道题。题目越来越难，走错会扣时间。
rush_start = 开始冲刺
rush_clock_starts = 你一走棋就开始计时。
rush_wrong = 这步走错了，扣 { $seconds } 秒。
rush_paused = 已暂停
rush_clock_waits = 等你继续时再接着计时。
rush_over = 时间到
rush_new_best = 新纪录！
rush_score = 成绩
rush_best = 最佳
rush_score_is = 成绩：{ $score }
rush_best_is = 最佳纪录：{ $score }
file_rush = 限时冲刺的最佳纪录
file_puzzles = 解题记录
file_unfinished_puzzles = 未完成谜题的记录

## The title and set-up

app_name = 正方跳棋 & 跳棋
ampersand = &
app_name_second = { game_star }
halma_blurb = 跳棋鼻祖，二人或四人同玩
star_blurb = 弹珠赛跑，二至六人同玩
ugolki_blurb = 在国际象棋盘上对弈
diamond_blurb = 小星形棋盘，两三人同玩
board = 棋盘
players_caption = 每种颜色由谁来下：真人，或某一级别的电脑
your_colour = 你的颜色
play_for_points = 计积分
setup_alone =
    { $for_points ->
        [yes]
            { $computers ->
                [1] 你对战电脑（{ $level }），计积分。
               *[other] 你对战 { $computers } 个电脑玩家（{ $level }），计积分。
            }
       *[no]
            { $computers ->
                [1] 你对战电脑（{ $level }），不计积分。
               *[other] 你对战 { $computers } 个电脑玩家（{ $level }），不计积分。
            }
    }
setup_together =
    { $has_computer ->
        [yes] { $people } 人和电脑同场对战。
       *[no] { $people } 人互相对战。
    }
setup_watching = 电脑自己对战，你来观战。
play = 开始
play_by_link = 互发链接，异地对战
edit_seat = 名字、颜色和位置：{ $name }
colour = 颜色
place = 位置
place_caption = 座位（从最近处顺时针数）
type_name = 起个名字
name_question = 谁来下{ $colour }？
name_not_in_font = 游戏无法显示名字的第 { $place } 个字符（{ $number }）。可以使用常用汉字、日文和韩文字符，以及拉丁、希腊和西里尔字母。
name_with_quote_and_bracket = 名字里不能同时有 " 和 ]，请去掉一个。
name_and_mark = { $name }（{ $mark }）
name_with_symbol = “{ $symbol }”：{ $why }
name_not_shown = { $colour }改用颜色称呼，不用棋谱里的名字。{ $why }

## A fair game

head_start = 让先
head_start_detail = 开局时已先走好 1 至 10 步好棋。
head_start_of =
    { $you ->
        [yes] 你开局先走 { $moves } 步。
       *[no] { $colour }开局先走 { $moves } 步。
    }
head_starts_of = 先走的步数：{ $names }。
no_head_start = 没有让先。
head_start_short = 先走 { $moves } 步
helper = 小帮手
helper_detail = 最好的棋子会发光，星星会指出落点。不识字也能用。
helper_for = 使用小帮手：{ $names }。
fair_unranked = 使用让先或小帮手，对局不计入排位。
closer_offer = 这局差距较大。这样下一局会更接近：
closer_yes = 就这样下
closer_no = 照旧

## House rules

house_rules = 自选规则
no_house_rules = 无
house_rules_unranked = 启用任何一条，对局都不计入排位。
rule_long_line = 可以跳过远处的一枚棋子，落在它后方等距的位置，途中不能有其他棋子。
rule_fifteen_line = 每方多摆一排五枚棋子，终点也相应多一排。
rule_six_line = 每方只有六枚棋子，终点也更小。
rule_closed_line = 棋子可以经过六角星的其他角，但不能停在那里。
rule_lock_line = 进了终点的棋子只能在终点内移动。
rule_noblock_line =
    { $game ->
        [star] 从第 30 回合起，被别人封死的棋孔也算已填上。
       *[halma] 8×8 也从第 30 回合起适用防堵规则；被封死的格子也算已填上。下满 300 回合算和棋。
    }
rule_even_line = 后手有最后一步。双方在同一回合到达，就是和棋。
rule_places_line = 全部到达终点的一方撤下棋子，其他人接着比。
rule_teams_line = 面对面的两家为一队。哪一队的两家先全部到达终点，哪一队就获胜。
rule_fifteen_needs = 限两人或三人对局。
rule_six_needs = 限 8×8 棋盘。
rule_even_needs = 限两人对局。
rule_places_needs = 至少需要三人。
rule_teams_needs = 限四人或六人对局。

## Review

review = 复盘
review_introduction = 复盘。按左右方向键逐步查看棋局。
review_place = 第 { $round } 回合 · 第 { $now }/{ $all } 步
analysing = 分析中…
analysing_share = 分析中 { $percent }%
turns = 步数
graph_ahead = 领先
graph_behind = 落后
all_moves = 全部走法
step_back = 上一步
step_on = 下一步
mistake = 失误
try_it = 试下
try_it_from_here = 从这里试下
lost_moves = 亏了 { $loss } 步
lost_moves_short = –{ $loss }
costliest_rounds = 损失最大的回合
review_mistake =
    { $you ->
        [yes] 你在这里走了 { $played }，亏了 { $loss } 步。
       *[no] { $colour }在这里走了 { $played }，亏了 { $loss } 步。
    }
review_better = 更好的走法是 { $better }。
best_moves = 最佳走法
best_move = 最佳
best_move_too = 一样好
best_move_worse = 亏 { $loss } 步
stop = 停止
line_played = 实战
line_better = 推荐
line_of_hint = 后续可能的走法
review_no_par = 这种棋盘还没有最少步数的纪录。
review_forecast = 预计 { $moves } 步完成，已知最少是 { $par } 步。
review_level = 目前不相上下。
review_you_lead = 你领先 { $margin } 步。
review_ahead = { $colour }领先 { $margin } 步。
review_ahead_of_you = { $colour }领先你 { $margin } 步。
review_ahead_of = { $colour }领先{ $behind } { $margin } 步。
variation = 变着
to_game = 回到实战
to_game_in_full = 回到实战走法
variation_invitation = 走一步棋，试试你自己的想法。
review_board_keys = 在棋盘上，用方向键选棋子，用逗号和句号键逐步查看。
variation_good = 这是一步好棋。
variation_loses = 这样会亏 { $loss } 步。
next_moves = 后续走法
notes = 笔记
mark_good = 好棋
mark_mistake = 坏棋
mark_brilliant = 妙着
mark_blunder = 严重失误
mark_interesting = 有趣的走法
mark_doubtful = 疑问手
mark_none = 不加符号
comment = 注释
comment_question = 注释（最多 { $most } 个字符）
game_title = 标题
text_too_long = 最多可写 { $most } 个字符，现在有 { $length } 个。
promote_variation = 上移这路变着
delete_variation = 从这步起删除
variation_deleted = 这些走法已删除。
starred = 已收藏
study_full = 这局棋存不下更多笔记或变着了。

## The coach's reasons

why_finishes = 这样走就能直接填满终点。
why_sets_up_finish = 这样走，只差一步就能完成：{ $span }。
why_sets_up_hop = 这样走，下回合就能跳：{ $span }。
why_brings_up_rear = 这样走能让 { $cell } 上殿后的棋子跟上来。
why_longer_chain =
    { $is_hint ->
        [yes] 这样连跳 { $hops } 次，走得最远。
       *[no] 那条连跳更长，有 { $hops } 跳，走得更远。
    }
why_goes_further =
    { $is_hint ->
        [yes] 这样走前进得最多。
       *[no] 这样走前进得更多。
    }
why_builds_ladder = 这样走能为下回合搭好桥：{ $span }。
why_opens_ladder = 这样走能为下回合腾出一座桥：{ $span }。
why_reaches_ladder = 这样走正好来到桥头：{ $span }。
why_breaks_ladder = 实战这步拆掉了一座桥：{ $span }。
why_hands_ladder = 实战这步给{ $rival }搭了桥：{ $span }。
why_spoils_ladder = 这样走能破坏{ $rival }的桥：{ $span }。
why_leaves_camp = { $cell } 的棋子必须及时离开营地。
why_straggler = 这样走能接应 { $cell } 上掉队的棋子。
why_target_order = 这样走先占 { $cell }，从里往外填终点。
why_enters_target = 这样走能再送一枚棋子进终点。
idea_plain =
    { $is_hint ->
        [yes] 一步好棋
       *[no] 更好的走法
    }
idea_plain_text = 教练会选金色这步。
idea_finishes = 一步完成
idea_finishes_text = 金色这步能直接填满终点。
idea_near_finish = 就快到了
idea_near_finish_text = 走了金色这步，再走一步就能完成。
idea_hop = 为跳做准备
idea_hop_text = 走了金色这步，下回合就能跳。
idea_rear = 后面的跟上
idea_rear_text = 发亮的棋子落在多数棋子后面。金色这步让它跟上来。
idea_chain = 一步连跳 { $hops } 次
idea_further = 多走一程
idea_further_text =
    { $is_hint ->
        [yes] 金色这步前进得最多。
       *[no] 金色这步比实战的灰色那步前进得更多。
    }
idea_builds = 搭桥
idea_opens = 让出通路
idea_ladder_text = 走了金色这步，下回合另一枚棋子就能跳得很远。
idea_reaches = 走到桥头
idea_reaches_text = 走了金色这步，下回合这枚棋子就能跳得很远。
idea_breaks = 桥被拆了
idea_breaks_text = 灰色那步破坏了一串长连跳。金色这步能保住它。
idea_gift = 便宜了对手
idea_gift_text = 灰色那步送给{ $rival }一串长连跳。金色这步不会。
idea_spoils = 破坏对手的桥
idea_spoils_text = { $rival }已备好一串长连跳。金色这步能破坏它。
idea_leaves_camp = 离开营地
idea_leaves_camp_text = 发亮的棋子必须及时离开营地，否则会判负。
idea_straggler = 接应掉队的棋子
idea_straggler_text = 发亮的棋子落后很远。金色这步把它带上来。
idea_deep = 从里往外填
idea_deep_text = 终点最里面以后很难进去。金色这步现在就占住它。
idea_enters = 进入终点
idea_enters_text = 金色这步能再送一枚棋子进终点。

## A review's summary, and retrying its mistakes

summary = 总结
moves_lost =
    { $you ->
        [yes] 你亏掉的步数
       *[no] { $colour }亏掉的步数
    }
moves_lost_figure = { $loss }
phase_opening = 开局
phase_middle = 中局
phase_finish = 收尾
longest_chain = 最长连跳：{ $hops }，第 { $round } 回合
habit_chains = 看漏更远的走法最吃亏：{ $loss } 步
habit_chains_advice = 走棋前，把每条连跳都看到头。有些连跳要先横着跳，甚至往回跳。
habit_ladders = 没借桥最吃亏：{ $loss } 步
habit_ladders_advice = 桥是一串可以连着跳过的棋子。先搭桥，往往比马上就跳更划算。
habit_gifts = 帮了对手最吃亏：{ $loss } 步
habit_gifts_advice = 想一想，你走完后对手能借哪些棋子跳。
habit_stragglers = 棋子掉队最吃亏：{ $loss } 步
habit_stragglers_advice = 趁着还有子可跳，先走后面的棋子。
habit_target = 填终点时最吃亏：{ $loss } 步
habit_target_advice = 先填最里面的位置，别把入口堵上。
habit_none = 没有特别明显的坏习惯。
no_mistakes = 每一步亏的都不到半步。
lesson_for_habit = 教程：{ $title }
step_through = 逐步查看棋局
retry_mistakes =
    { $you ->
        [yes] 改正你的失误
       *[no] 改正这些失误
    }
retry_headline = 找出更好的走法
retry_place = 失误 { $number }/{ $count } · 第 { $round } 回合
retry_task = 怎么走更好？
retry_grey = 实战走了灰色那步，亏了 { $loss } 步。怎么走更好？
retry_will_do = 这样也不错。教练会走金色这步。
retry_best = 这就是最佳走法。
retry_as_good = 这样也不错。教练会走 { $better }。
retry_missed = 这样会亏 { $loss } 步，换一种试试。
solved = 解出来了！
finish_retrying = 完成
file_unfinished_retries = 改正失误的进度记录
no_reviews = 下完一局棋，再选择“复盘”，这里就会显示你有没有进步。
trend_title = 每局亏的步数
trend_average =
    { $games ->
        [1] 根据复盘过的一局棋
       *[other] 最近复盘的 { $games } 局的平均值
    }
trend_too_early = 在这种棋盘上再复盘 { $games } 局，就能看出你有没有进步。
trend_better = 你在进步：以前每局亏 { $loss } 步。
trend_level = 还没有明显变化：以前每局亏 { $loss } 步。
trend_worse = 最近亏得多了些：以前每局亏 { $loss } 步。
trend_dots = 每个点大约代表 { $games } 局。
trend_figures = 亏的步数，从最早的棋局到最近的：{ $figures }
trend_habit = 最近平均每局
previous_board = 上一种棋盘
next_board = 下一种棋盘
mistakes_title = 你的实战错题
mistakes_blurb = 你最吃亏的几步会在这里反复出现，直到你一次就找到更好的走法。
mistakes_due = 有 { $count } 个失误等你改正
mistakes_not_due = 下一道错题将在{ $date }出现
mistakes_left = 还剩 { $count } 个
mistake_comes_back = 这道题过几天还会再出现。
file_reviews = 你的复盘记录

## Settings

settings = 设置
language = 语言
language_of_device = 跟随系统
language_not_fetched = 未能下载“{ $name }”的语言包。请检查网络，然后重新选择。
volume = 音效
volume_is =
    { $percent ->
        [0] 音效：关
       *[other] 音效：{ $percent }%
    }
music = 音乐
music_is =
    { $percent ->
        [0] 音乐：关
       *[other] 音乐：{ $percent }%
    }
speed = 速度
speed_caption = 动画速度
speed_relaxed = 悠闲
speed_normal = 正常
speed_fast = 快速
taps = 轻触
taps_caption = 手指轻触落点时
taps_at_once = 直接走棋
taps_route_first = 先显示路线
set = 棋具
set_walnut = 胡桃木
set_porcelain = 陶瓷
set_plain = 简约
setting_from_above = 从正上方俯视
setting_face_mover = 棋盘转向走棋的一方
setting_vibration = 振动
setting_notifications = 通知
notifications_detail = 有在线棋局等着你时
notifications_blocked = 通知已被屏蔽。请在浏览器设置中允许本网站发送通知。
notifications_need_app = 想在轮到你时收到通知，请把游戏添加到主屏幕。
setting_symbols = 棋子上显示符号
setting_coordinates = 显示坐标
setting_camp_nearest = 我的营地朝向我
setting_large_text = 大号文字
setting_reduced_motion = 减少动态效果
large_and_clear = 大而清晰
large_and_clear_detail = 棋子尽量放大，棋盘简约，文字大得多。
settings_board = 棋盘
settings_sound = 声音
settings_moving = 走棋
settings_more = 你的数据及其他
backup_caption = 迁移到其他设备。请勿把文件交给别人：有了它就能在在线房间里替你走棋。
back_up = 备份
restore = 恢复
file_backup = 备份文件
backup_restored = 备份已恢复。新增棋局 { $games } 局，新增战绩 { $results } 条。
backup_not_saved = 备份未能保存：{ $why }。
backup_not_made = 无法打开本机保存的内容，因此没有保存备份：{ $why }。
backup_incomplete = 备份不完整，有 { $files } 个文件无法读取。其余内容已保存为 { $place }。
backup_incomplete_name = { $date }-不完整
backup_not_read = 无法打开备份：{ $why }。没有做任何更改。
backup_not_merged = 无法打开本机保存的内容，因此没有恢复任何内容：{ $why }。
backup_not_stored = 备份只存下了一部分。请腾出空间后再恢复一次，不会重复计算。
backup_unreadable =
    { $is_newer ->
        [yes] { $what }来自较新版本的游戏，请先更新游戏。没有恢复或更改任何内容。
       *[no] { $what }已损坏，或者是别的类型的文件。没有恢复或更改任何内容。
    }
file_settings = 设置文件
keys = 按键
key_arrows = 方向键
key_arrows_effect = 在你的棋子、棋子的落点或按钮之间切换
key_enter = 回车、空格
key_enter_effect = 选中棋子、走棋或按下按钮
key_escape = Esc
key_escape_effect = 放下棋子、返回或打开菜单
key_tab = Tab
key_tab_effect = 下一个控件；同时按 Shift 则是上一个
key_undo = Ctrl+Z、Ctrl+Y
key_undo_effect = 悔棋和重做。Mac 上用 Command 键
key_paste = Ctrl+V
key_paste_effect = 打开已复制的链接
key_hint = H
key_brush = 1 到 6、0
key_brush_effect = 摆局面时选择颜色或橡皮
key_board = B
key_board_effect = 让读屏软件读出每枚棋子的位置
key_review = 左、右、Home、End
key_review_effect = 复盘时逐步查看
key_review_on_board = 逗号、句号
key_review_on_board_effect = 复盘时逐步查看，方向键用于棋盘时也能用。按 Tab 进入棋盘
key_variations = 上、下、G
key_variations_effect = 复盘时切换变着，或回到实战
key_marks = !、?、C
key_marks_effect = 复盘时给这步棋加符号或注释。再按 ! 或 ? 可换成其他符号
key_variation_edits = P、Delete
key_variation_edits_effect = 上移或删除变着
key_best_moves = E、1、2、3
key_best_moves_effect = 复盘时显示或隐藏最佳走法，或走出其中一步
key_page = Page Up、Page Down
key_page_effect = 滚动
key_list = ?
key_list_effect = 显示本列表

## Saved games, files and links

games = 棋局
games_unfinished = 接着下
games_finished = 复盘
no_games = 你的棋局会保存在这里：没下完的可以接着下，下完的可以复盘。
games_all = 全部
find_by_name = 按名字或标题查找
any_name = 不限名字
no_games_found = 没有符合条件的棋局。
loading_older_games = 正在载入较早的棋局…
date = { $year }年{ $month }月{ $day }日
date_and_time = { $date } { $hour }:{ $minute }
by_link_state = 链接对战：{ $state }
continue_game = 继续对局
continue_detail = { $game } · 第 { $round } 回合
delete = 删除
delete_game = 删除{ $name }
delete_question = 删除这局棋？
delete_upshot = 删除后无法找回，已得的积分会保留。
copy_question = 原局改为非排位？
copy_upshot = 这是一场排位对局的副本，原局还没下完。如果继续，原局将不能获得积分。
open_copy = 继续
guarded_ranked = 这个局面来自你还没下完的排位对局，所以电脑不会支招。
guarded_online = 这个局面来自你的在线棋局。等那局结束后，电脑才会帮你分析。
open_file = 打开文件
file_game = 一份棋局存档
file_not_chosen = 无法打开文件：{ $why }。
file_not_opened = 无法打开“{ $name }”：{ $why }。
file_not_saved = 棋局未能保存：{ $why }。
file_saved = 已保存为 { $place }。
link_copied = 链接已复制，打开它就能复盘这局棋。
link_not_opened = 这个链接在传送中被截断或改动了。请对方重发，或者把棋局存成文件发来。
move_copied =
    { $has_site ->
        [yes] 链接已复制。把它发给下一个走棋的人，再打开对方发回的链接。
       *[no] 链接已复制。把它发给下一个走棋的人，让对方粘贴到游戏里。
    }
local_move_copied = 链接已复制。它只能在这台电脑上打开，但下一个走棋的人可以把它粘贴到自己的游戏里。
result_copied = 链接已复制。把它发给一起下棋的人，对方就能看到结果。
link_known =
    { $is_old ->
        [yes] 这是个旧链接。之后又走过棋了，当前棋局保持不变。
       *[no] 这个链接里没有新的走法。
    }
link_disagrees = 这个链接和之前的棋局对不上。现在显示的是链接里的版本，你的版本也保存在“棋局”里。
link_not_found = 剪贴板里没有棋局链接。请复制完整的链接，再粘贴到这里。
link_too_new = 这个链接来自较新版本的游戏。请更新游戏后再打开。
no_clipboard = 无法访问剪贴板，未能复制。
file_is_backup = “{ $name }”是备份文件，请用“设置”里的“恢复”打开。
link_not_a_game = 这个链接的内容不是棋局（{ $why }）。
bad_option = { $option }：{ $reason }
bad_seat_count = 这局 { $variant } 有 { $seats } 个座位，而不是 { $given } 个
bad_seed = { $text } 不是 0 到 { $most } 的整数

## Online tables

play_online = 在线对战
tables_waiting =
    { $tables ->
        [1] 轮到你了
       *[other] { $tables } 局轮到你
    }
tables_unsent = 等待发送
title_waiting = ● 轮到你了 · { $name }
your_tables = 在线房间
new_table = 创建房间
new_table_advice = 你会得到一个链接。发给朋友，打开就能玩，不用注册。
join_table = 加入房间
type_code = 输入房间码
code_question = 房间码是什么？
code_malformed = 房间码是几个字母，就显示在房主的屏幕上。
code_unknown = 没有房间使用这个房间码，可能是输错了字母，或者已经过期。房间链接的有效期更长。
codes_too_many = 输错房间码的次数太多了。请等几分钟，或者使用房间链接。
quick_match = 快速匹配
quick_match_advice = 和想下同一种棋的人对战。
game_caption = 游戏
find_player = 寻找对手
seek_looking = 正在寻找对手…
seek_offline = 没有连接，仍在重试…
seek_advice = 找到对手后会打开在线棋局，另一局棋会保留。关闭应用就会停止寻找。
play_meanwhile = 先和电脑下一局
seek_found = 找到对手了。另一局棋保留在“棋局”里。
seek_others = 其他正在等待的人
seek_counting = 正在询问服务器…
seek_nobody = 暂时没有人。
seek_count = { $people } 人正在等待
called_off =
    { $you ->
        [yes] 你没有走棋，这局已取消。
       *[no] { $name }没有走棋，这局已取消。
    }
leaving_calls_off = 你还没有走棋，所以这局会被取消。
seek_again = 重新寻找
names_title = 名字
hide_name = 隐藏名字
show_name = 显示名字
name_hidden = 名字已隐藏
hide_name_advice = 在这台设备上，被你隐藏名字的玩家会以颜色称呼。对方不会知道。
rename = 改名
rename_question = 给{ $name }起个新名字
by_link_title = 链接对战
by_link_advice = 不需要服务器。每走一步，就把链接发给下一个走棋的人。
clock_caption = 每步限时
no_clock = 不限
length_seconds = { $seconds } 秒
length_minutes = { $minutes } 分钟
length_hours = { $hours } 小时
length_days = { $days } 天
time_a_move = 每步 { $time }
clock_minutes = { $minutes }:{ $seconds }
clock_hours = { $hours } 小时 { $minutes } 分
clock_days = { $days } 天 { $hours } 时
time_left = 还剩 { $time }
time_left_seconds = 还剩不到一分钟
last_move_now = 上一步在刚才
last_move_minutes = 上一步在 { $minutes } 分钟前
last_move_hours = 上一步在 { $hours } 小时前
last_move_days = 上一步在 { $days } 天前
own_name_question = 你叫什么名字？
name_needed = 其他人会看到这个名字。
online_table = 在线房间
reaching_table = 正在进入房间…
waiting_for_players = 还差 { $players } 位玩家
take_seat = 入座
seat_free = 空座位
seat_computer = 电脑
change_computer = 更改
free_for_person = 空出来给别人
remove_guest = 移出
remove_guest_question = 把{ $name }移出房间吗？
remove_guest_upshot = 这个座位会空出来。只要还有空座位，对方就可以再回来。
lobby_host_absent = 房主离开一分钟后，由下一位玩家接任。
lobby_other_device = 已经在另一台设备上入座了？请在那台设备上选择“更换设备”。
seat_is_yours = 你
seat_is_hosts = 房主
seat_is_computers = 电脑
presence_connected = 在线
presence_disconnected = 离线
presence_away = 电脑托管中
invite = 邀请
send_table_link = 发送链接
copy_table_link = 复制链接
table_code = 房间码
invitation_advice =
    { $has_code ->
        [yes] 让朋友扫码或打开链接，也可在“在线对战”里输入房间码。
       *[no] 让朋友扫码，或打开你发的链接。
    }
local_link = 这个链接只能在这台电脑上打开。要让其他设备加入，请用 --home-network 启动服务器。
local_link_copied = 链接已复制，只能在这台电脑上打开。
others_watch = 坐满以后，再进来的人可以观战。
table_link_copied = 链接已复制，发给朋友吧。
move_seat = 更换设备
seat_link_advice = 请在你的另一台设备上打开这个链接。不要给别人：谁拿到它，谁就能替你走棋。
seat_link_copied = 私人链接已复制，请在你的另一台设备上打开。
seat_link_stale = 这个链接在房间里已经没有对应的座位了。
seat_link_damaged = 这个链接在传送中被截断了。它能打开房间，但不能让你回到座位。
seat_lost = 这台设备在这个房间里已经没有座位了。
online_badge = 在线
watching = 观战中
online_meaning = 其他人在各自的设备上下棋，对局保存在服务器上。本局没有积分。
watching_meaning = 你能实时看到本局的每一步，但不是其中的玩家。
claim_why_watching = 座位已满，你正在观战。
claim_are_you = 你是{ $name }吗？
claim_are_you_any = 你是其中一位玩家吗？
claim_yes = 是
claim_no = 不是
claim_seat = 回到座位
claim_i_am = 我是{ $name }
claim_advice =
    { $is_alone ->
        [yes] 这里没有其他玩家，请在你的另一台设备上确认。
       *[no] 需要房间里的另一位玩家确认是你本人。
    }
claim_barred = { $names }的座位不能由别人确认进入。
claim_other_ways = 你随时可以在另一台设备上选择“更换设备”，或者在两台设备上都登录。
claim_waiting =
    { $is_alone ->
        [yes] 你的号码是 { $number }。请在另一台设备的菜单里选择“允许设备”。
       *[no] 你的号码是 { $number }。请告诉另一位玩家，让对方在菜单里选择“允许设备”。
    }
claim_not_granted = 你的请求没有通过。请先联系另一位玩家，然后再试一次。
claim_asked = 另一台设备请求以{ $name }的身份下棋。
claim_question = 确定是{ $name }本人吗？
claim_upshot = 任何有链接的人都能发出请求。只有{ $name }在那台设备上看到号码 { $number } 时才允许。之后它可以替这个座位走棋和认输。
claim_let_in = 允许设备
claim_admitted = 另一台设备现在也能替你走棋。可以在菜单里移除它。
shut_out = 移除设备
shut_out_question = 移除另一台设备吗？
shut_out_upshot = 获准使用你座位的设备将失去座位，其他设备也不能再请求。
take_back = 悔棋
takeback_asked = { $name }请求悔棋。
takeback_waiting = 正在等待对方同意悔棋。
takeback_done = 已悔棋。
takeback_declined = 悔棋未获同意。
allow = 同意
refuse = 拒绝
react = 快捷语
reaction_hello = 你好！
reaction_good_move = 好棋！
reaction_oops = 哎呀！
reaction_thinking = 让我想想…
reaction_thanks = 谢谢！
reaction_good_game = 这局真精彩！
reaction_of = { $name }：“{ $words }”
reactions_too_many = 快捷语发得太快了，请等几秒再发。
person_away =
    { $is_away ->
        [yes] { $name }回来之前，由电脑托管。
       *[no] { $name }回来了。
    }
person_connected =
    { $is_connected ->
        [yes] { $name }已上线。
       *[no] { $name }已离线。
    }
person_absent = { $name }暂时不在房间里。
may_close = 你可以先关掉游戏，房间会保留在“棋局”里。
remind = 提醒
reminder_sent = 正在提醒{ $name }。
reminder_question = 给{ $name }发条消息吗？
reminder_unreachable = 这位玩家收不到游戏的通知。
reminder_spent = 这位玩家在过去一天内已收到过提醒。
reminder_message = 我们那局棋轮到你走了。
alert =
    { $kind ->
        [start] 棋局开始了。
        [first_move] 棋局开始了，轮到你走。
        [hurry] 你这一步的时间快用完了。
        [reminder] 提醒：这局棋正等你走。
        [takeback] 有人请求悔棋。
        [rematch] 有人邀请你再来一局。
       *[move] 轮到你走了。
    }
notifications_question = 轮到你走时，要通知你吗？
notifications_yes = 通知我
notifications_no = 不用了
stand_in = 让电脑托管
stand_in_question = 要让电脑替{ $name }走棋吗？
stand_in_upshot =
    { $needs_others ->
        [yes] 需要其他人都同意。这位玩家回来之前，由电脑托管。
       *[no] 这位玩家回来之前，由电脑托管。
    }
stand_in_asked = { $name }回来之前，让电脑托管吗？
stand_in_waiting = 正在等待其他人同意由电脑托管。
stand_in_declined = 不由电脑托管，对局继续等待。
played_for_you = 电脑正在替你走棋。
come_back = 我回来了
move_too_late = 你这步棋送达时，对局已经往下进行了，所以没有生效。
act_too_late = 你的操作送达时，对局已经往下进行了，所以没有生效。
move_waits = 连上以后，你这步棋会自动发出。
act_waits = 连上以后，你的操作会自动发出。
trying_again = 正在重试…
rematch_waiting = 正在等待{ $names }同意再来一局。
rematch_wanted =
    { $count ->
        [1] { $names }想再来一局。
       *[other] { $names }都想再来一局。
    }
rematch_begun = 新的一局开始了。
rematch_deserted = 其他人都离开房间了。
table_asks_you = 有人请求悔棋
table_asks_stand_in = 有人请求让电脑托管
table_played_for_you = 电脑正在替你走棋
table_move_unsent = 你这步棋还在等待发送
table_act_unsent = 你的操作还在等待发送
table_leaving_unsent = 你已离开，正在等待通知服务器
leave_table = 离开房间
leave_table_question = 要离开房间吗？
leave_table_upshot = 你回来之前，由电脑替你走棋。房间会保留在“棋局”里。
leave_table_for_good =
    { $has_begun ->
        [yes] 房间会从这台设备上移除。如果你的其他设备上没有这个座位，电脑会替你走棋。
       *[no] 房间会从这台设备上移除。如果你的其他设备上没有这个座位，座位会空出来。
    }
seat_stays = 你的座位仍保留在你的另一台设备上。
table_full = 最后一个座位已经有人坐了，你可以观战。
table_unknown = 服务器上没有这个房间。没人用的房间会被清理掉。
table_missing = 服务器上找不到这个房间。以防它恢复，你的座位还会保留 { $time }。
table_cleared = 服务器清理了一个闲置的房间，那局棋已保存在“棋局”里。
table_link_damaged = 这个房间链接在传送中被截断或改动了。请对方重发，或者问一下房间码。
seat_not_yours = 服务器上，这个座位已经不属于你了。
tables_no_server = 此版本没有配置在线对战的服务器。
tables_no_connection = 连不上服务器。
tables_silent = 服务器没有响应。
tables_host_error = 连不上服务器：主机返回了错误 { $status }。
tables_foreign_page = 收到的回应不是来自游戏服务器。如果当前网络需要登录认证，请先完成认证。
tables_busy = 服务器太忙，或者从这里发出的请求太多了。
tables_server_error = 服务器出了点问题。
table_not_started = 还有空座位，对局尚未开始。
table_game_over = 对局已经结束。
table_not_your_turn = 还没轮到你。
table_illegal_move = 服务器不允许这样走。
table_bad_name = 这个名字不能用。名字里至少要有一个可见字符，且不能含有控制字符。
table_not_allowed = 现在不能在这个房间里这样做。
file_seek = 寻找对手的记录
file_table = 一份在线房间记录
room = 俱乐部赛场
rooms = 俱乐部赛场
room_new = 创建赛场
room_advice = 为俱乐部或班级办一场比赛。最多 64 人参加，无需账号。
room_rounds = 轮数
room_odd_one = 没有对手的人
room_odd_bye = 直接获胜
room_reaching = 正在连接赛场…
room_unknown = 服务器上没有这个赛场。赛场会在 30 天后清除。
room_people = { $people } 位玩家
room_round = 第 { $round }/{ $rounds } 轮
room_round_count = 共 { $rounds } 轮
room_round_robin = 循环赛
room_over = 最终成绩
room_standings = 排名
room_scoring = 胜一局得 2 分，和棋得 1 分。同分时，对手更强的人排在前面。
room_computer = 电脑（{ $level }）
room_bye_of = { $name }本轮轮空，直接获胜
room_waiting = 每一轮由组织者开始，届时会自动进入你的棋局。
room_how_to_join = 扫码即可加入，也可打开以下网址，在“在线对战”里输入房间码
room_needs_two = 每轮至少需要两位玩家。
room_start = 开始第 { $round } 轮
room_play_too = 我也参赛
room_to_game = 进入你的棋局
room_game_waits = 你在俱乐部赛场的棋局开始了。
room_back = 返回赛场
room_playing = 对局中
room_by_lead = 按领先判定
room_by_forfeit = 弃权
room_has_left = 已离开
room_call = 按领先判胜负
room_call_now = 立即判定
room_call_upshot = 剩余路程较短的一方获胜。已停止走棋的一方判负。
room_finish = 结束比赛
room_finish_upshot = 不再进行下一轮。没下完的棋局判领先的一方获胜。
room_leave = 离开赛场
room_leave_upshot = 进行中的棋局算作弃权。积分会保留，回来后仍然有效。
room_forget = 从这台设备移除
room_forget_upshot = 你会失去在这个赛场的席位，如有管理权也会一并失去。赛场本身会保留。
room_rename = 改名
room_projector = 投影显示
room_download = 下载棋谱
room_name_taken = 赛场里已经有人用这个名字了，请换一个。
room_full = 这个赛场已满员。
file_room = 一份俱乐部赛场记录

## Scores

scores = 战绩
this_device = 本机
account_points = 你的账号在所有设备上共有 { $points }。
account_points_unknown = 这些是在本机赢得的积分。账号的积分请看排行榜。
leaderboard = 排行榜
points_rule = 不悔棋、不用提示，战胜简单难度得 { $easy } 分，普通得 { $normal } 分，专家得 { $expert } 分。其他难度按强弱计分。
points_gained = +{ $points } 分
points_in_all = 共 { $points } 分
points_on_device = 本机共 { $points } 分
no_points_unranked = 本局是非排位对局，没有积分。
no_points_same_moves = 你以前用完全相同的走法赢过，所以本局没有积分。
no_points_same_opening = 前 { $rounds } 回合和你以前赢过的一局相同，所以本局没有积分。
rating_of = { $game }等级分
rating_value = { $rating }
rating_advice =
    { $is_provisional ->
        [yes] 根据 { $games } 场排位对局初步估算。“{ $level }”应该和你旗鼓相当。
       *[no] 根据 { $games } 场排位对局算出。对阵“{ $level }”，你大约能赢一半。
    }
tally_games = 局数
tally_wins = 胜局
tally_streak = 连胜
tally_fewest = 最少步数
no_figure = –
no_leaderboard_here = 此版本没有可连接的排行榜。你的战绩保存在本机。
fetching_leaderboard = 正在加载排行榜…
leaderboard_empty = 这里还没有人赢过。
overall = 总榜
previous_page = 上一页
next_page = 下一页
page_of = 第 { $page }/{ $pages } 页
go_to_page = 跳到第几页
page_numbers = 请输入 1 到 { $pages } 之间的数字。
best_win = { $moves } 步战胜“{ $level }”
wins_waiting = 有 { $wins } 场胜局等待上传和核验。
wins_waiting_for_sign_in = 有 { $wins } 场胜局等你登录后上传。
wins_on_device_only = 有 { $wins } 场胜局只计入本机战绩。
wins_of_others = 本机有 { $wins } 场胜局属于另一个账号。
claim_wins = 计入此账号
give_wins_question = 把 { $wins } 场胜局计给{ $name }？
give_wins_upshot = 本机以前登录过另一个账号。只有这些棋确实是你下的，才请选“计入”。
give_wins = 计入
file_result = 一份对局结果
file_owners = 胜局归属列表

## The account

account = 账号
sign_in = 登录
sign_out = 退出登录
sign_in_offer = 登录后，你的胜局就能上排行榜。
signed_in_as = 已登录：{ $name }
signed_out_by_server = 你在排行榜的登录已失效。胜局会先留在本机，等你重新登录。
asking_for_code = 正在向排行榜获取验证码…
confirm_code = 请在浏览器里登录或注册账号，然后在那里确认这个验证码。
open_page = 打开网页
on_another_device = 在其他设备上，请访问 { $address }
file_account = 你的登录信息
file_sign_in = 登录验证码
file_sign_out = 退出登录的记录

## Privacy

privacy = 隐私
privacy_summary = 本游戏没有广告、统计分析或跟踪。单人或同机对战无需账号，也无需联网。
privacy_device = 棋局、设置、战绩和你输入的名字都保存在你的设备上。只有在你主动分享、系统备份，或出现下述情况时，它们才会离开设备。
privacy_account = 是否注册账号由你决定，注册也不需要电子邮箱。服务器会保存账号的名字、登录状态、胜局的棋谱和日期；密码和恢复码只保存哈希值。所有人都能在排行榜上看到名字、积分和最佳胜局。在“账号”页面删除账号后，这些内容会立即清除，服务器备份中的除外。登录后，之前的胜局也会一并上传。
privacy_tables = 服务器会保存房间里的名字、走法和快捷语。持有链接或房间码的人都能看到。他们也能看到谁在线，以及上一步的时间。如果你已登录，你的座位会与账号关联。房间链接可能指向别人的服务器。房间在最后一次使用约 30 天后删除，每步限时较长的会更晚。
privacy_seeks = 在你寻找对手期间及之后最多三分钟内，服务器会保存你的名字和你想玩的游戏。其他人只能看到等待的人数。与你匹配成功的人会看到你的名字。
privacy_notifications = 如果你在浏览器中允许通知，服务器会保存该浏览器的通知地址和你的语言，直到你关闭通知或在线房间被删除。通知经加密后由浏览器厂商的服务转发，该服务只知道发送的时间。
privacy_rooms = 服务器会保存俱乐部赛场里的名字和成绩，以及创建者地址的哈希值。任何人只要有赛场或其中一局棋的链接或房间码，就能看到这些名字和成绩。如果你已登录，删除账号会从中去掉你的名字。赛场会在最后一次使用的 30 天后删除。
privacy_server_title = 服务器
privacy_server = 你使用服务器时，它会看到你的 IP 地址。为防止滥用，它会短暂保存地址的哈希值，并随你创建的每个房间保存一份。主机服务商可能会记录地址。服务器的页面只为登录、保护表单和记住语言而使用 Cookie。任何数据都不会出售或转交他人。
privacy_contact = 联系方式
