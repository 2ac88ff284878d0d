### Knight's Tour, in simplified Chinese. Model-translated. The notes to translators are in en.ftl.

language-name = 简体中文
number-thousands = { "," }
number-point = { "." }

list-comma = { $list }、{ $next }
list-and = { $list }、{ $next }
list-or = { $list } 或 { $next }
list-sentences = { $list }{ $next }
verbatim = { $text }

activity-checking = 正在检查问题
activity-walking = 正在遍历棋盘
activity-mending = 正在修补路径
activity-searching = 正在搜索
activity-choosing-another = 正在另选巡游
activity-laying-pattern = 正在铺设图案
activity-joining-loops = 正在连接回路
activity-smoothing = 正在理顺巡游
activity-improving = 正在优化
activity-counting = 正在计数
activity-writing = 正在写入

time-limit = { $seconds } 秒的时限
time-limit-reached = 未知：已达 { $limit }，搜索停止。加大 --time-limit 也许能得出结论。
time-limit-unreadable = 请写一个非负的秒数，如 30 或 0.5

squares-and-more = { $squares } 及另外 { $more } 格
proof-alternation = 骑士每跳一次，所在格的颜色就变一次。
proof-colours-differ = 这个棋盘有 { $dark } 个深色格、{ $light } 个浅色格，而任何巡游中两种格子最多只能相差一个。
proof-colours-unequal = 这个棋盘有 { $dark } 个深色格、{ $light } 个浅色格，而闭合巡游要求两种格子一样多。
proof-colour-of-ends = 这个棋盘有 { $dark } 个深色格、{ $light } 个浅色格，所以巡游的起点和终点都必须是{ $ends_dark ->
        [yes] 深色格
       *[no] 浅色格
    }。
proof-colour-of-step = 因此第 { $step } 步在{ $dark ->
        [yes] 深色格
       *[no] 浅色格
    }上。
proof-colour-of-square = { $square } 是{ $dark ->
        [yes] 深色格
       *[no] 浅色格
    }。
proof-colour-after = 第 { $earlier } 步在{ $from_dark ->
        [yes] 深色格
       *[no] 浅色格
    } { $from } 上，所以{ $later }在{ $dark ->
        [yes] 深色格
       *[no] 浅色格
    }上。
proof-too-far = 骑士从 { $from } 到 { $to } 至少要跳 { $fewest } 次，但从第 { $earlier } 步到{ $later }只跳 { $moves } 次。
proof-later-step = 第 { $step } 步
proof-later-last = 最后一步（第 { $step } 步）
proof-later-return = 返回起点的那一步
proof-step-on-two-squares = 第 { $step } 步不能既在 { $one } 又在 { $other }。
proof-pin-missed = 第 { $step } 步必须在 { $square }，实际却在 { $made }。
proof-square-at-two-steps = 巡游中每格只经过一次，所以 { $square } 不能既是第 { $earlier } 步又是第 { $step } 步。
proof-one-across = 在只有一格宽的棋盘上，骑士无路可走。
proof-two-across = 在只有两格宽的棋盘上，每一跳都沿长边移动两格，所以骑士永远到不了紧挨起点的格子。
proof-lone-centre = { $square } 是 3x3 棋盘的中心，走马步既进不去，也出不来。
proof-cramped = { $size } 棋盘太小，从哪一格出发都没有巡游：所有可能都已试过。
proof-never-an-end = { $size } 棋盘上没有以 { $square } 为起点或终点的巡游：所有可能都已试过。
proof-schwenk-odd = 根据 Schwenk 定理，两边长都是奇数时不存在闭合巡游。骑士每跳一次，所在格的颜色就变一次，所以跳 { $squares } 次后不可能回到与起点同色的格子。
proof-schwenk-four = 根据 Schwenk 定理，有一边长为 4 时不存在闭合巡游。
proof-schwenk-three-by-eight = 根据 Schwenk 定理，两边长为 3 和 8 时不存在闭合巡游。
proof-four-lines = 在四格宽的棋盘上，一半格子在两条外线上，而骑士从外线只能跳到两条内线。如果外线格和内线格像颜色那样全程交替，骑士就只能经过一种颜色的外线格。
proof-four-lines-closed = 而在闭合巡游中，内外线格只能全程交替。
proof-four-lines-end = 所以必有两个内线格前后相连，于是起点和终点都在外线上。而 { $square } 在内线上。
proof-four-lines-step = 所以巡游从外线出发，除了恰在半程的那一处，内外线格始终交替。{ $outer ->
        [yes] 因此第 { $step } 步在内线上，但 { $square } 在外线上。
       *[no] 因此第 { $step } 步在外线上，但 { $square } 在内线上。
    }
proof-two-groups = 在四格宽的棋盘上，骑士从外线只能跳到两条内线。于是格子分成两组：一组是 { $dark_outer } 个深色外线格和 { $light_inner } 个浅色内线格，另一组是 { $light_outer } 个浅色外线格和 { $dark_inner } 个深色内线格。只有在内线格之间跳才会换组，所以每在一组中停留一段，用掉的内线格就比外线格多一个，除非巡游在这一段从外线出发或在外线结束。
proof-stays-miss-ends = { $pins ->
        [yes] 这就确定了在每组停留的段数，而这些段无论怎样排列，都不能既符合这条巡游的两端，又满足固定点。
       *[no] 这就确定了在每组停留的段数，而这些段无论怎样排列，都不符合这条巡游的两端。
    }
proof-stays-miss-moves = { $pins ->
        [yes] 这就确定了在每组停留的段数，而这些段无论怎样排列，都不能既符合已走的路径，又满足固定点。
       *[no] 这就确定了在每组停留的段数，而这些段无论怎样排列，都不符合已走的路径。
    }
proof-isolated = 没有哪个马步能进入或离开 { $square }。
proof-no-move-from = 骑士在 { $square } 无路可走。
proof-no-move-to = 没有哪个马步能到达 { $square }。
proof-no-move-left-to = 已经没有走法能到达 { $square }。
proof-dead-end = { $square } 只能从 { $only } 进入，进去后就无路可走。
proof-not-the-end = 它只能是最后一格，但巡游必须在 { $end } 结束。
proof-not-beside-start = 它只能是最后一格，但闭合巡游的终点必须与起点相隔一个马步。
proof-not-last-colour = 它只能是最后一格，但颜色是交替的，最后一格应是{ $dark ->
        [yes] 深色格
       *[no] 浅色格
    }。
proof-two-dead-ends = { $squares } 各自只有一条路可进，进去后都无路可走。它们当中只能有一个是最后一格。
proof-three-dead-ends = { $squares } 各自只与一个格子相连，所以每一个都必须是起点或终点。
proof-no-way-back = 闭合巡游必须回到 { $start }，但已经没有回去的路。
proof-overloaded = { $squares } 的进出通路太少，每一格都必须用上它与 { $square } 之间的那一跳。
proof-one-move-from-start = 但从 { $square } 只能跳出一次。
proof-one-move-to-end = 但最后一格只能跳入一次。
proof-two-moves-each = 但巡游只跳入该格一次、跳出一次。
proof-one-colour = 这些格子（{ $squares }）都是{ $dark ->
        [yes] 深色格
       *[no] 浅色格
    }，所以其中任意两格之间都没有马步相连。
proof-shortage = 巡游进出这些格子必须跳 { $needed } 次，但它们的邻格只能承担 { $offered } 次：每格最多两次。
proof-no-start-among = 这些格子（{ $squares }）的进出通路太少，除非巡游以其中某格为起点或终点。巡游倒过来走仍是巡游，所以不妨设起点在其中。这已经试过，不存在这样的巡游。
proof-split = 这些格子（{ $squares }）与棋盘其余部分之间没有马步相连。
proof-cut-off-by-start = 骑士离开 { $start } 后，这些格子（{ $squares }）与棋盘其余部分之间就没有走法相连。
proof-cut-off-by-force = 每格都需要一进一出，因此有些走法非走不可，另一些则被排除。剩下的走法都不能把这些格子（{ $squares }）与棋盘其余部分连起来。
proof-exhausted = { $pins ->
        [yes] 所有可能都已试过，每一种都会漏掉格子或错过固定点。
       *[no] 所有可能都已试过，每一种都会漏掉格子。
    }
proof-exhausted-from = { $pins ->
        [yes] 从 { $square } 出发的所有可能都已试过，每一种都会漏掉格子或错过固定点。
       *[no] 从 { $square } 出发的所有可能都已试过，每一种都会漏掉格子。
    }
proof-exhausted-from-every-start = { $pins ->
        [yes] 从每个起点出发的所有可能都已试过，每一种都会漏掉格子或错过固定点。
       *[no] 从每个起点出发的所有可能都已试过，每一种都会漏掉格子。
    }
proof-trouble = 问题出在 { $squares }。
proof-any-start-of-loop = 闭合巡游可以从其中任何一格出发，不妨设起点为 { $start }。
proof-backwards = 在 { $end } 结束的巡游倒过来走，就是从 { $end } 出发的巡游，而这样的巡游不存在。

motion-quarter-turn = 90° 旋转
motion-half-turn = 180° 旋转
motion-mirror = 镜像
asymmetry-not-square = { $motion }会把行变成列，所以棋盘必须是正方形，不能是 { $size }。
asymmetry-holes = 洞也必须具有这种对称性。然而，{ $motion }把洞 { $hole } 移到 { $image }，那里却不是洞。
asymmetry-odd-loop = { $squares } 格的巡游不可能闭合，因为骑士每跳一次，所在格的颜色就变一次。
asymmetry-must-slide = 要使闭合巡游不变，90° 旋转必须让它沿自身滑动全长的四分之一。
asymmetry-must-slide-or-reverse = 要使闭合巡游不变，{ $motion }必须让它沿自身滑动全长的一半，或者让它反向。
asymmetry-slide-fixes = 滑动会移动每一格。然而，{ $motion }使 { $square } 留在原位。
asymmetry-even-slide = 滑动 { $moves } 跳（偶数）时，每格的颜色不变。然而，{ $motion }会改变颜色。
asymmetry-odd-slide = 滑动 { $moves } 跳（奇数）时，每格的颜色都会改变。然而，{ $motion }不改变颜色。
asymmetry-reversed-loop = 反向时，巡游的格子和连线中合计恰有两个留在原位。然而，{ $stays }。
asymmetry-reversed-path = 要使开放巡游不变，{ $motion }必须让它反向。这样恰好只有正中的一格或正中的一条连线留在原位。然而，{ $stays }。
asymmetry-leaves-nothing = { $motion }后没有任何格子或连线留在原位
asymmetry-leaves-moves = { $motion }后只有 { $moves } 条连线留在原位
asymmetry-leaves-squares = { $motion }后有 { $squares } 格留在原位
asymmetry-open-quarter-turn = 要使开放巡游不变，90° 旋转必须让它反向。但反向两次等于没动，两次 90° 旋转却会移动它。
asymmetry-end-stays = 要使开放巡游不变，{ $motion }必须让它反向，所以留在原位的 { $end } 是它的中点，而不是端点。
asymmetry-wrong-end = 要使开放巡游不变，{ $motion }必须让它反向，所以从 { $start } 出发的巡游在 { $image } 结束，而不是 { $end }。
asymmetry-quarter-turn-sides = 90° 旋转要求边长为 6、10、14，依此类推。
asymmetry-left-right-sides = 这种镜像要求宽度为 6、10、14，依此类推，且高度为奇数。
asymmetry-top-bottom-sides = 这种镜像要求高度为 6、10、14，依此类推，且宽度为奇数。
asymmetry-open-case = { $motion }把起点移到 { $end }，所以从 { $start } 出发的开放巡游必须在那里结束。
asymmetry-slid-case = 假设巡游是闭合的，{ $motion }让它沿自身滑动。
asymmetry-clockwise-case = 假设巡游四等分后，每一段都由前一段顺时针旋转得到。那么起点和每个固定点都各有三个对应点。
asymmetry-anticlockwise-case = 假设巡游四等分后，每一段都由前一段逆时针旋转得到。那么起点和每个固定点都各有三个对应点。
asymmetry-closed-case = 假设巡游是闭合的。
asymmetry-partners = 那么起点和每个固定点都各有一个与之相对的对应点。
asymmetry-exhausted = 对称的巡游每含一条连线，{ $motion }后得到的那条连线也必在其中。搜索已试遍这类连线的所有选法，没有一种能构成巡游。

size-unreadable = “{ $text }”不是尺寸：请写整数，如 8 或 8x5。
size-side = 尺寸 { $text } 超出限制：边长须为 1 到 { $most }。
size-area = 尺寸 { $text } 有 { $squares } 格，上限是 { $most } 格。
square-unreadable = “{ $text }”不是格子：请写成 e4 这样的形式。
square-past-limit = “{ $text }”不在任何棋盘上：每边最多 { $most } 格。
square-off-board = “{ $text }”不在 { $size } 棋盘上：行和列从 0 数起。
square-not-a-pin = “{ $text }”不是固定点：请写步号（从 1 数起）和格子，如 10:e5。
square-off-board-from-one = “{ $text }”不在 { $size } 棋盘上：行和列从 1 数起。
problem-off-board = { $role ->
        [start] 起点 { $square } 不在 { $size } 棋盘上。
        [end] 终点 { $square } 不在 { $size } 棋盘上。
        [hole] 洞 { $square } 不在 { $size } 棋盘上。
        [pin] 固定点 { $square } 不在 { $size } 棋盘上。
       *[square] 格子 { $square } 不在 { $size } 棋盘上。
    }
problem-on-hole = { $role ->
        [start] 起点 { $square } 是洞。
        [end] 终点 { $square } 是洞。
       *[pin] 固定点 { $square } 是洞。
    }
problem-no-such-step = 固定点 { $step }:{ $square } 超出范围：这个棋盘的巡游共 { $steps } 步。
problem-no-squares = 棋盘的每一格都是洞。
tour-length = 路径有 { $steps } 步，但棋盘有 { $squares } 格。
tour-not-free = 第 { $step } 步不在空格上。
tour-not-a-leap = 第 { $step } 步不是马步。
tour-missed = 第 { $step } 步不在 { $square }。
tour-not-closed = 巡游不闭合。
tour-not-symmetric = 巡游不对称。

name-quarter-turn = 90° 旋转
name-half-turn = 180° 旋转
name-left-right = 左右镜像
name-top-bottom = 上下镜像
name-falling-diagonal = 主对角线镜像
name-rising-diagonal = 副对角线镜像

score-turns = { $count } 处转弯
score-crossings = { $count } 处交叉
fact-kind = 类型
fact-closed = { $closed ->
        [yes] 闭合
       *[no] 开放
    }
fact-symmetry = 对称
fact-crossings = 交叉
fact-turns = 转弯
fact-angles = 夹角
fact-angle = { $count } 处 { $degrees }°
fact-straight-on = { $count } 处直行
fact-magic = 半幻方
fact-magic-yes = 是：每行、每列之和都是 { $sum }
fact-magic-both = 否，但每行之和都是 { $row }，每列之和都是 { $column }
fact-magic-rows = 否，但每行之和都是 { $sum }
fact-magic-columns = 否，但每列之和都是 { $sum }
fact-magic-no = 否
fact-list = { $list }；{ $next }
fact-none = 无

link-damaged = 链接已损坏：它被截断或改动过。请对方重发，或改发文件。
link-newer = 如果链接没被改动过，那么它需要更新版本的骑士巡游。
link-not-a-link = 这不是骑士巡游的链接：链接应形如 #size=8x8&start=a1。
link-no-tour = 链接中没有巡游。
link-bad-choice = “{ $value }”不是 { $key } 的有效值：请写 { $names }。
link-bad-number = “{ $value }”不是 { $key } 的有效值：请写不超过 { $most } 的整数。
link-bad-long-number = “{ $value }”不是 { $key } 的有效值：请写整数。
link-bad-code = “{ $value }”不是 { $key } 的有效值：请照生成时的原样写，尺寸也要相同。
link-repeated = 链接为 { $key } 给出了两个值。

gallery-title = { $name }，{ $year }年
gallery-caption = { $name }：{ $remark }
gallery-history-source = { $source }（史料出处）
gallery-adli = 阿德利
gallery-adli-remark = 闭合，从角上出发：先在上半盘走 13 步，再在下半盘走 16 步。
gallery-rudrata = 楼陀罗吒
gallery-rudrata-remark = 半个国际象棋棋盘。只有从 { $from } 到 { $to } 的一跳连接中间两行。
gallery-de-moivre = 棣莫弗
gallery-de-moivre-remark = 先沿外围绕行 50 步，其间两次进入中央，最后 14 步都在中央。
gallery-euler-halves = 欧拉，分两个半盘
gallery-euler-halves-remark = 先走下半盘，再把同一路径转 180° 走一遍：相对两格的数字相差 32。
gallery-euler-small = 欧拉，6x6
gallery-euler-small-remark = 每一格都转弯，倒过来看图形不变：相对两格的数字相差 18。
gallery-vandermonde = 范德蒙德
gallery-vandermonde-remark = 四个线团：在棋盘的每个象限里都连走十步或更多。
gallery-roget = 罗热，分两个半盘
gallery-roget-remark = 先走下半盘，再走上半盘，每四步都在同一象限内。
gallery-beverley = 贝弗利
gallery-beverley-remark = { $first ->
        [0] 每行、每列之和都是 252，每半行、每半列之和都是 126。
       *[other] 每行、每列之和都是 260，每半行、每半列之和都是 130。
    }
gallery-wenzelides = 文策利德斯
gallery-wenzelides-remark = { $first ->
        [0] 每行、每列之和都是 252，倒过来看图形不变。
       *[other] 每行、每列之和都是 260，倒过来看图形不变。
    }
gallery-jaenisch = 耶尼施
gallery-jaenisch-remark = { $first ->
        [0] 闭合，连线虽不对称，每行、每列之和却都是 252。
       *[other] 闭合，连线虽不对称，每行、每列之和却都是 260。
    }

count-too-large = 这个棋盘的中间状态太多，无法计数：请换个更小或更窄的棋盘。
count-published-closed = 文献数据，并非在此算出：8x8 有 { $tours } 条闭合巡游，按回路计，不分起点和方向（{ $source }）。
count-published-open = 文献数据，并非在此算出：8x8 有 { $tours } 条有向巡游，为所有起点的总和（{ $source }）。
count-refused = 未计数。{ $cause }
count-unknown = 未知。{ $cause }
count-fault = 搜索得出的路径不是巡游。这是程序缺陷，请向我们报告。{ $fault }
listing-so-far = { $tours } 条巡游
listing-complete = 已列出 { $tours } 条巡游，没有其他的了。
listing-at-limit = 已列出 { $tours } 条巡游，达到上限。
listing-stopped = 未完成：列出 { $tours } 条巡游后，因达到 { $limit }而停止。
listing-faulty = 未完成：列出 { $tours } 条巡游后停止。{ $cause }
listing-none = 不存在巡游。{ $reason }
listing-exhausted = 所有可能都已试过。
listing-no-pictures = 列表不能包含图片：请用 grid、moves、csv、json、link 或 none。

styling-no-room = 这是普通巡游：受条件所限，无法应用样式 { $style }。
styling-no-time = 这是普通巡游：还没应用样式 { $style }，就已达到 { $limit }。
styling-score = 它有 { $score }，是找到的最佳结果。
styling-stopped = 它有 { $score }，是在 { $limit }内找到的最佳结果。
styling-so-far = 目前最佳：{ $score }
styling-needs-score = --keep-improving 需要 --style few-turns 或 --style few-crossings。
styling-needs-solver = --keep-improving 需要 --method auto。

typed-not-a-square = “{ $text }”不是格子：请写成 e4 或 { $x_y ->
        [yes] (x,y)
       *[no] (行,列)
    } 的形式。

flag-error = 错误：{ $cause }
solve-tour = { $closed ->
        [yes] { $size } 棋盘的一条闭合巡游，从 { $start } 到 { $end }。
       *[no] { $size } 棋盘的一条开放巡游，从 { $start } 到 { $end }。
    }
flag-count-from-one = 加上 --counted-from 1，它就在棋盘上。
flag-pair-is = { $pair } 即 { $square }
flag-pairs = { $list }；{ $next }
flag-pairs-read = 按“行,列”读取，左上角从 { $first } 数起：{ $examples }{ $more ->
        [yes] ；依此类推。
       *[no] 。
    }
flag-mask-read = 棋盘图读作：{ $reading }。
flag-size-not-mask = 尺寸是 { $size }，但棋盘图画的是 { $drawn }。

question-from = { $size }，起点 { $start }
question-to = { $size }，终点 { $end }
question-from-to = { $size }，从 { $start } 到 { $end }
question-with = { $board }，{ $conditions }
question-tour = { $closed ->
        [yes] 闭合巡游（{ $board }）
       *[no] 巡游（{ $board }）
    }
question-holes = { $holes } 个洞
question-pins = { $pins } 个固定点
question-pin = { $step }:{ $square }
question-end-in-brief = 终点 { $end }
question-a-symmetry = { $symmetry }
question-symmetry = { $symmetry ->
        [quarter-turn] 90° 旋转对称
       *[half-turn] 180° 旋转对称
        [left-right] 左右镜像对称
        [top-bottom] 上下镜像对称
        [falling-diagonal] 主对角线镜像对称
        [rising-diagonal] 副对角线镜像对称
    }

change-size = 棋盘已改为 { $size }。
change-holes = 已去掉 { $holes } 个洞。
change-cut-again = 已重新挖洞，以保持形状。
change-start-fails = 已去掉起点 { $start }：这里没有从它出发的巡游。
change-start-gone = 已去掉起点 { $start }：该格已不存在。
change-end = 已去掉终点 { $end }。
change-closed = 已取消勾选“闭合”。
change-pin = 已去掉固定点 { $pin }。
change-pins = 已去掉 { $pins } 个固定点。
change-symmetry = 已去掉条件“{ $symmetry }”。
change-style = 样式不再是“{ $style ->
       *[spiral] 螺旋
        [random] 随机
        [star] 星形
        [few-turns] 少转弯
        [few-crossings] 少交叉
    }”。
change-last-square = 棋盘至少要有一格。

origin-text-gone = “{ $name }”已不在棋盘上。按“撤销”可恢复。
origin-path-gone = 你的路径已不在棋盘上。按“撤销”可恢复。
origin-improved-gone = 你优化过的巡游已不在棋盘上。按“撤销”可恢复。
origin-tour-gone = 你打开的巡游已不在棋盘上。按“撤销”可恢复。
origin-renumbered = 这是同一条回路，改从 { $start } 开始编号。
origin-moves-kept = { $steps ->
        [1] 已保留你的第一步。
       *[other] 已保留你的前 { $steps } 步。
    }

verdict-tour = { $closed ->
        [yes] { $size } 闭合巡游，起点 { $start }
       *[no] { $size } 开放巡游，起点 { $start }
    }
verdict-checked = 共 { $squares } 格，已验证。终点是 { $end }。
verdict-turns = 有 { $count } 处转弯。
verdict-crossings = 有 { $count } 处交叉。
verdict-plain = 未能应用样式，所以这是普通巡游。
verdict-no-other-tour = 这次没找到别的巡游，也可能并不存在。
verdict-take-over = 从这里接手
verdict-take-over-start = 从起点接手
verdict-none = { $closed ->
        [yes] 不存在闭合巡游（{ $board }）
       *[no] 不存在巡游（{ $board }）
    }
verdict-solving = 正在求解 { $size }…
verdict-opening = 正在打开链接…
verdict-draft = 棋盘上是目前最好的巡游。
verdict-cancel = 取消
verdict-undo = 撤销
verdict-unknown = 尚无结论
verdict-cancelled = 你停止了搜索。
verdict-failed = 求解器未能完成。
verdict-timed-out = 搜索已达 { $seconds } 秒的时限。
verdict-maybe = { $closed ->
        [yes] 仍可能存在闭合巡游（{ $board }）。
       *[no] 仍可能存在巡游（{ $board }）。
    }
verdict-keep-trying = 继续尝试
verdict-not-opened = 未打开
verdict-link-kept = 巡游仍保存在链接中。
verdict-open-again = 打开
verdict-not-read = 未读取
verdict-text-kept = “{ $name }”已保留。
verdict-read-again = 读取
verdict-bad-link = 无法打开此链接
verdict-solve-instead = 改为求解 { $size }
verdict-unfinished = 目前合法，但未走完
verdict-dead-end = 目前合法，但是死路
verdict-visited = 共 { $squares } 格，已走 { $steps } 格。
verdict-last-good = 从第 { $step } 步起仍可走完。
verdict-finish-from = 从第 { $step } 步走完
verdict-finish = { $closed ->
        [yes] 走完并闭合
       *[no] 用求解器走完
    }
verdict-continue = 到“游戏”继续

review-reading = 正在读取“{ $name }”…
review-read = “{ $name }”读作：{ $reading }。
review-not-a-tour = 不是巡游
review-faults = 有 { $count } 处错误。
review-first-faults = 这里列出前 { $listed } 处。
review-legal-part = 链接和按钮只使用合法的部分。
review-not-read = 未读取“{ $name }”
review-earlier-text = 棋盘上仍是此前检查的文本。
review-box-unread = 此结果与框中的文本无关。按“检查”读取该文本。

improve-begin = 继续优化
improve-stop = 停止
improve-no-room = 受条件所限，这条巡游没有优化的余地。
improve-gained = { $turns ->
        [yes] 转弯从 { $before } 处减到 { $after } 处，少了 { $gain } 处。
       *[no] 交叉从 { $before } 处减到 { $after } 处，少了 { $gain } 处。
    }
improve-gained-nothing = { $turns ->
        [yes] 没有改进：未找到转弯更少的巡游。
       *[no] 没有改进：未找到交叉更少的巡游。
    }

fix-remove-pin = { $first ->
        [yes] 去掉固定点 { $pin }
       *[no] 去掉固定点 { $pin }
    }
fix-remove-pins = { $first ->
        [yes] 去掉固定点
       *[no] 去掉固定点
    }
fix-remove-faulty-pins = { $first ->
        [yes] 去掉 { $count } 个出错的固定点
       *[no] 去掉 { $count } 个出错的固定点
    }
fix-move-pin = { $first ->
        [yes] 把 { $square } 固定为第 { $step } 步
       *[no] 把 { $square } 固定为第 { $step } 步
    }
fix-open = { $first ->
        [yes] 改找开放巡游
       *[no] 改找开放巡游
    }
fix-end = { $first ->
        [yes] 终点改为 { $square }
       *[no] 终点改为 { $square }
    }
fix-any-end = { $first ->
        [yes] 不限终点
       *[no] 不限终点
    }
fix-start = { $first ->
        [yes] 起点改为 { $square }
       *[no] 起点改为 { $square }
    }
fix-any-start = { $first ->
        [yes] 不限起点
       *[no] 不限起点
    }
fix-fill-hole = { $first ->
        [yes] 填上洞 { $square }
       *[no] 填上洞 { $square }
    }
fix-move-hole = { $first ->
        [yes] 把洞从 { $from } 移到 { $to }
       *[no] 把洞从 { $from } 移到 { $to }
    }
fix-fill-holes = { $first ->
        [yes] 填上所有洞
       *[no] 填上所有洞
    }
fix-cut-hole = { $first ->
        [yes] 在 { $square } 挖洞
       *[no] 在 { $square } 挖洞
    }
fix-cut-images = { $first ->
        [yes] 挖出对称所需的 { $count } 个洞
       *[no] 挖出对称所需的 { $count } 个洞
    }
fix-size = { $first ->
        [yes] 改用 { $size }
       *[no] 改用 { $size }
    }
fix-drop-symmetry = { $first ->
        [yes] 不要求对称
       *[no] 不要求对称
    }

facts-row-sums = 各行之和
facts-column-sums = 各列之和
facts-sums = { $more ->
        [0] { $sums }
       *[other] { $sums } · 还有 { $more } 个
    }
counting-all = { $closed ->
        [yes] 闭合巡游计数
       *[no] 全部计数
    }
counting-from = 从 { $start } 计数
counting-stopped = 还没得出总数就已停止。
counting-timed-out = 未计数：时间已到。请换个更小或更窄的棋盘。
counting-loops = 共 { $count } 条闭合巡游（{ $board }），每条回路只计一次。
counting-from-start = 共 { $count } 条巡游（{ $board }）。
counting-every-start = 共 { $count } 条巡游（{ $board }），不同起点和方向分别计数。

field-not-a-side = { $is_width ->
        [yes] 宽度“{ $text }”不是整数。
       *[no] 高度“{ $text }”不是整数。
    }
field-not-a-step = “{ $text }”不是 { $first } 到 { $last } 之间的步号。
field-not-a-seed = “{ $text }”不是 { $first } 到 { $last } 之间的种子。
field-no-such-step = 没有这一步：目前只到第 { $last } 步。
field-off-board = 格子 { $square } 不在 { $size } 棋盘上。
field-still-refused = { $cause }请改正，或忽略此消息以保留原值。

address-reload = 请刷新页面以获取最新版本。
address-nothing-to-share = 没有可分享的内容：此链接未能打开。
address-text-not-kept = 此浏览器的历史记录存不下这么大的文本。刷新或后退之后，合法的走法还在，但检查报告会丢失。
title-page = { $subject } · 骑士巡游
title-watching = 观看 { $size }，起点 { $start }
view-own-numbering = 有错误的文本按它自己的编号显示。
notice-no-memory = 棋盘太大，设备内存不足。请换个小一些的。

square-with-step = { $square }，第 { $step } 步
square-hole = 洞
square-no-start = 没有从这里出发的巡游
square-start = 起点
square-end = 终点
square-pin = 固定点
square-pinned-to = 固定为第 { $step } 步
square-fault = 有错误
square-move = 合法走法
square-next = 下一步
square-tried = 已试过
square-retreat = 刚从这里退回
square-hint = 提示的走法
square-selected = 已选中
square-evidence = 提示的依据
square-onward = { $mark }，{ $count } 种后续走法

grade-straight = 无需回溯
grade-few = 回溯 1 到 99 次
grade-many = 回溯 100 到 9,999 次
grade-vast = 回溯至少 10,000 次
grade-gave-up = 已放弃：可能存在巡游
grade-impossible = 无解

picture-of-board = { $size } 棋盘
picture-of-numbers = 标有数字的 { $size } 棋盘
picture-of-path = { $size } 棋盘上从 { $start } 出发的骑士路径：经过 { $squares } 格中的 { $length } 格
picture-of-tour = { $closed ->
        [yes] { $size } 棋盘上从 { $start } 出发的闭合骑士巡游
       *[no] { $size } 棋盘上从 { $start } 出发的开放骑士巡游
    }
picture-tikz-comment = { $title }。需要 \usepackage{ "{" }tikz{ "}" }。
picture-too-many-squares = { $format } 最多支持 { $most } 格的棋盘，而 { $size } 有 { $squares } 格。SVG 不限尺寸。
picture-width = { $format } 的宽度须为 { $least } 到 { $most } 像素。
picture-too-tall = 按这个宽度，{ $format } 将高达 { $height } 像素，而上限是 { $most } 像素。
picture-too-tall-on-paper = 按这个宽度，图片将高达 { $millimetres } 毫米，而上限是 { $most } 毫米。
picture-out-of-memory = 内存不足，无法绘制这个棋盘。
sheet-grade = { $grade }：{ $count }
sheet-more-faults = 还有 { $count } 处错误。
export-no-room = 文件太大，设备空间不足。
format-animated-svg = SVG 动画

output-failed = 无法写出结果：{ $cause }。
output-file-failed = 无法写入 { $file }：{ $cause }。
output-not-for-terminal = 终端无法显示 { $format }。请用 --output 指定文件。
output-unknown-extension = 没有与“.{ $extension }”对应的格式。请用 --format 选择：{ $formats }。

share-title = 分享
share-format = 格式
share-preview = 预览
share-making-preview = 正在生成预览
share-writing = 正在写入文件
share-writing-files = 正在写入 { $count } 个文件
share-cancel = 取消
share-copy = 复制
share-download = 下载
share-send = 发送链接
share-print = 打印
share-embed-copied = 嵌入代码已复制
share-open-at-step = 打开到第 { $step } 步
share-in-language = 用{ $language }打开
share-with-entries = 含我填的数字
share-stretch = 长度
share-stretch-steps = { $count } 步
share-pixels = 宽度（像素）
share-dark = 深色
share-no-background = 无背景
share-own-design = 颜色和大小
share-line-colour = 线条颜色
share-end-colour = 渐变到
share-background = 背景颜色
share-line-width = 线宽（格宽 %）
share-millimetres = 宽度/毫米
share-reset = 重置
share-not-pixels = “{ $text }”不是 { $least } 到 { $most } 像素之间的宽度。
share-not-millimetres = “{ $text }”不是 { $least } 到 { $most } 毫米之间的宽度。
share-not-a-line-width = “{ $text }”不是有效线宽：须为格宽的 { $least }% 到 { $most }%。
format-link = 链接
format-embed = 嵌入代码
format-grid = 数字网格
format-moves = 走法列表
format-embed-purpose = 把棋盘和回放放进课程网页。
format-png-purpose = 图片，适合聊天、幻灯片和海报。
format-gif-purpose = 循环动画，到处都能播放。
format-svg-purpose = 任意缩放都清晰的图片。选“墨线”且无背景时，绘图仪可一笔画成。
format-animated-svg-purpose = 清晰的循环动画，适合网页。
format-tikz-purpose = 用于 LaTeX 的插图。
format-grid-purpose = 每格的步号，按列对齐。
format-moves-purpose = 按经过的顺序列出格子。
format-csv-purpose = 数字网格，用于电子表格。
format-json-purpose = 棋盘及其格子，供程序读取。
export-no-moves = 棋盘上没有可做成动画的走法。
export-no-path = 棋盘上没有可写出的合法路径。图片可以照原样显示。
export-json-needs-tour = JSON 需要完整的巡游。其他文本格式也接受未走完的。
export-cannot-copy-gif = 浏览器无法复制 GIF，请下载。
export-too-large-to-copy = { $size } 棋盘有 { $squares } 格，超过 { $most } 格的复制上限，但可以下载。
export-not-made = 浏览器未能生成文件。
clipboard-copied = 已复制
clipboard-refused = 浏览器不允许使用剪贴板，请手动复制。
clipboard-refused-file = 浏览器不允许使用剪贴板，请下载。

link-gives-board = 原样显示这个棋盘，永久不变。
link-gives-question = 提出同一个问题，并重新求解。
link-gives-search = 打开这次搜索，随时可以运行。
link-gives-game = 把这些走法作为棋局打开，可以接着走。
link-gives-puzzle = 打开这道谜题的空白版，只含已知数。
link-gives-entries = 打开这道谜题并带上你填的数字，可能会泄露答案。
link-gives-legal-part = 只把第一处错误之前的走法作为棋局打开。要展示错误，请发送图片或文本。
link-copied = 链接已复制
link-copied-blank = 链接已复制：打开后是空白谜题
link-copied-legal-part = 链接已复制：只含第一处错误之前的走法
link-copied-too-long = 链接已复制，但有 { $length } 个字符，对某些浏览器来说太长
link-being-made = 正在生成链接…
link-not-made-yet = 链接仍在生成中。
link-long = 链接有 { $length } 个字符。它可以使用，但有些应用会截断长链接，用文件更稳妥。
link-too-long = 链接有 { $length } 个字符，而有些浏览器打不开超过 { $most } 个字符的链接。请存为文件，本页面可以打开它。
link-save = 存为文件
embed-open = 在骑士巡游中打开
present-stop = 退出演示

start-no-wasm = 本页面需要 WebAssembly，但此浏览器不支持或已将其关闭。你的链接在其他浏览器中仍然有效。
start-too-old = 此浏览器版本太旧。本页面需要 Chrome 108、Firefox 121、Safari 16.4 或更高版本。你的链接在这些浏览器中仍然有效。
start-not-loaded = 应用加载失败。请检查网络后刷新。
start-sandboxed = 此框架的沙盒使棋盘无法运行。所在页面必须允许“allow-scripts allow-same-origin”。
start-from-disk = 浏览器不能直接从磁盘运行本页面。请把它放到 Web 服务器上。
app-stopped = 骑士巡游已停止运行。请刷新，棋盘仍保存在网址中。
worker-stopped = 负责求解的后台线程已停止，可能是内存不足。请重试，或换个小一些的棋盘。
worker-not-loaded = 页面的求解部分加载失败。请刷新页面，棋盘仍保存在网址中。
language-picker = 语言
language-not-loaded = 该语言加载失败。请检查网络后刷新。

method-name = { $method ->
       *[backtracking] 回溯法
        [order] Warnsdorff，按跳法顺序
        [farthest] Warnsdorff，离中心最远
        [look-ahead] Warnsdorff，前瞻（Pohl）
        [random] Warnsdorff，随机
        [accessibility] 可达度表
    }
search-exhausted = 所有可能都已试过：搜索在落子 { $placements } 次后结束，没有找到巡游。

why-start = 骑士从 { $here } 出发。
why-tour = 骑士到达最后一格 { $here }，巡游完成。
why-exhausted = 从起点 { $here } 出发的走法全部失败：不存在巡游。
why-no-first-move = 不存在巡游，因为骑士在 { $here } 无路可走。
why-forbidden-start = 不存在巡游，因为条件不允许从 { $here } 出发的任何走法。
why-dead-end = 退回 { $here }，因为 { $left } 是死路。
why-all-failed = 退回 { $here }，因为从 { $left } 出发的走法全部失败。
why-lopsided = 退回 { $here }，因为走到 { $left } 会破坏对称。
why-no-way-home = 退回 { $here }，因为 { $left } 是返回起点的最后一条路。
why-out-of-reach = 退回 { $here }，因为骑士从 { $left } 出发，无法在第 { $step } 步到达 { $pinned }。
why-reserved = 退回 { $here }，因为从 { $left } 能跳到的格子都要留给其他步。
why-pinned = 走到 { $here }，第 { $step } 步必须落在这里。
why-only = { $retried ->
        [yes] 走到 { $here }，这是唯一没试过的走法。
       *[no] 走到 { $here }，这是唯一可走的走法。
    }
why-first = { $retried ->
        [yes] 走到 { $here }，这是既定顺序中第一个没试过的走法。
       *[no] 走到 { $here }，这是既定顺序中第一个可走的走法。
    }
why-least-accessible = { $retried ->
        [yes] 走到 { $here }，它是没试过的格子中第一个可达度最低（{ $count }）的。
       *[no] 走到 { $here }，它是可走的格子中第一个可达度最低（{ $count }）的。
    }
why-fewest = { $retried ->
        [yes] 走到 { $here }，在没试过的格子中它的后续走法最少（{ $count } 种）。
       *[no] 走到 { $here }，在可走的格子中它的后续走法最少（{ $count } 种）。
    }
why-tied = 走到 { $here }：{ $retried ->
        [yes] 没试过的格子
       *[no] 可走的格子
    }中有 { $tied } 个后续走法并列最少（{ $count } 种），{ $winner ->
       *[order] 其中它的跳法顺序最靠前
        [random] 从中随机抽到了它
        [farthest] 其中它离中心最远
        [farthest-then-order] 在其中离中心最远的几个里，它的跳法顺序最靠前
        [look-ahead] 往前多看一步，其中它的出口最少
        [look-ahead-then-order] 往前多看一步，在其中出口最少的几个里，它的跳法顺序最靠前
    }。

order-unreadable = “{ $text }”不是数字：请写 names，或八种跳法，如“2,1 1,2 -1,2 ...”。
order-length = 八种跳法应是 16 个数，而不是 { $count } 个。
order-uneven = 行有 { $rows } 个数，列有 { $columns } 个数。两个列表都应有 8 个。
order-not-a-leap = { $leap } 不是马步。
order-repeated = 跳法 { $leap } 出现了两次。
order-missing = { $count ->
        [1] 缺少跳法 { $leaps }。
       *[other] 缺少 { $count } 种跳法：{ $leaps }。
    }

program-comment = 骑士巡游：{ $method }。格子用 (行, 列) 表示，左上角从 0 数起。
program-pins-comment = 每个固定点包含一个步号（从 1 数起）和该步必须落到的格子。

doom-since = 从第 { $step } 步起注定失败
doom-from-start = 从起点就注定失败
doom-start = 没有从 { $start } 出发的巡游。
doom-turn = 第 { $step } 步（{ $good }）是最后一个仍能完成巡游的位置。走到 { $fatal } 后就不可能了。
doom-spent = 此后已耗费 { $spent } 次落子。
doom-show = 转到那一步
square-last-good = 仍能完成巡游的最后一步
square-fatal = 导致失败的一步

flags-seed = --seed 需要 --ties random。
flags-ties = --ties 和 --seed 需要 --method warnsdorff。
flags-textbook = { $flag } 需要 --method backtracking、warnsdorff 或 accessibility。
flags-until = 请写 dead-end、end，或不小于 1 的落子次数。
search-choosing-start = 正在选择起点
search-made = 搜索共落子 { $placements } 次，回溯 { $backtracks } 次。
search-no-style = 这是普通巡游：教科书方法无法应用样式。
search-doomed = 这次搜索已注定失败。{ $turn }{ $reason }
search-stopped-at-dead-end = 未知：跳了 { $moves } 次后首次遇到死路，停在 { $square }。路径经过 { $squares } 格中的 { $visited } 格。
search-stopped-as-asked = 未知：已按 --until 的要求停在 { $square }。路径经过 { $squares } 格中的 { $visited } 格。

watch-ready = 可以开始搜索
watch-searching = 正在搜索…
watch-catching-up = 正在追赶进度…
watch-paused = 已暂停
watch-stuck = 首遇死路，已停止
watch-found = 已找到巡游
watch-none = 不存在{ $tour }
watch-wanted = 要找：{ $tour }。
watch-too-large = 棋盘太大，无法观看
watch-limit = 最多可观看 { $most } 格棋盘上的搜索。
watch-exhausted = 所有可能都已试过，共落子 { $placements } 次。
watch-still-run = 你仍可以运行搜索。
watch-result = { $method }：落子 { $placements } 次，回溯 { $backtracks } 次。
watch-gave-up = { $method }：跳了 { $moves } 次后困在 { $square }，已走 { $squares } 格中的 { $visited } 格。
watch-no-symmetry = 教科书方法的搜索不考虑对称。
watch-begun-again = 搜索已重新开始。按“撤销”可回到上一次搜索。
watch-open-in-solve = 到“求解”打开
search-effort = 落子 { $placements } 次 · 回溯 { $backtracks } 次

watch-method = 方法
watch-seed = 种子
watch-race = 比赛
watch-race-hint = 并排运行第二种方法。
watch-rival = 对手
watch-rival-seed = 对手种子
method-rule = { $method ->
       *[backtracking] 按既定顺序尝试各种走法。遇到死路就退回一步。
        [order] 走向后续走法最少的格子。并列时，取既定顺序中的第一个。
        [farthest] 走向后续走法最少的格子。并列时，取离中心最远的。
        [look-ahead] 走向后续走法最少的格子。并列时，往前多看一步，取出口最少的。
        [random] 走向后续走法最少的格子。并列时，任取一个。
        [accessibility] 走向在空棋盘上邻格最少的格子。这张表始终不变。
    }
watch-key-last-good = 最后有解的一步
watch-key-fatal = 导致失败的一步

map-switch = 起点地图
map-hint = 显示该方法从各格出发要回溯多少次。
map-progress = 正在绘制起点地图
map-too-large = 起点地图最多支持 { $most } 格的棋盘。
map-title = 起点地图：{ $method }
map-summary = { $all } 个起点中有 { $straight } 个无需回溯。
map-limit = 每个起点落子 { $placements } 次后即放弃。

chart-axes = 深度随落子次数的变化
chart-doomed = 注定失败
chart-slider = 搜索中的位置：{ $method }

program-title = 代码
program-copy = 复制程序
program-copied = 程序已复制
program-hint = 对应当前棋盘、起点和顺序的完整 Python 程序，会输出相同的巡游和次数。

order-title = 自定义规则
order-hint = 各跳法按此顺序尝试。可以把一项拖到别处，或先按它，再按新位置。
order-list = 跳法顺序
order-leap = 跳法 { $place }：{ $leap }
order-paste = 或粘贴你程序里的跳法表
order-use = 使用此表
order-swap = 行列互换
order-reset = 默认顺序
order-own = 自定义顺序
order-stop = 首遇死路即停止
order-stop-hint = 骑士从不退回。
order-stops = 遇死路即停

lesson-begin = 我的程序为什么卡住？一堂小课
lesson-place = { $step }/{ $steps }
lesson-back = 上节
lesson-next = 下节
lesson-end = 结束课程
lesson-restore = 重置此棋盘
lesson-title = { $step ->
       *[1] 回溯法
        [2] 卡住了
        [3] 惹祸的那一步
        [4] 顺序很重要
        [5] Warnsdorff 规则
        [6] 有些起点没有巡游
    }
lesson-text = { $step ->
       *[1] 骑士总是走向列表中的第一个空格，遇到死路就退回一步，再试下一个。按“播放”，它落子 8,840 次就能走完 5x5。
        [2] 在 8x8 上从 { $start } 出发，同一个程序却像是卡住了。程序没有错，只是一直在调整最后几步，而失误早在很多步之前。
        [3] 这就是失误发生的那一刻，离遇到死路还早得很。程序看不出来，必须试遍之后的所有走法，才会退回这一步。
        [4] 程序和起点都不变，只把八种跳法换个顺序，落子 2,478 次就找到了巡游。顺序快不快全凭运气，试试你自己的顺序吧。
        [5] Warnsdorff 规则先走后续走法最少的格子，趁还来得及，把难走的格子走掉。它已经走完，而回溯法早已注定失败。
        [6] 骑士每跳一次，所在格的颜色就变一次，所以 5x5 的巡游必须从多一格的那种颜色出发。从 { $start } 出发，任何方法运行再久也不会成功。
    }

date = { $year }年{ $month }月{ $day }日
date-unreadable = “{ $text }”不是日期：请写年、月、日，如 2026-03-14。
moment = { $date } { $hour }:{ $minute }
moment-today = 今天 { $hour }:{ $minute }
duration-minutes = { $minutes }:{ $seconds }
duration-hours = { $hours }:{ $minutes }:{ $seconds }
calendar-month = { $year }年{ $month }月
calendar-weekday = { $weekday ->
       *[0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
        [6] 日
    }
calendar-label = 每日谜题
calendar-earlier = 上个月
calendar-later = 下个月
calendar-open = { $date }的谜题
calendar-begun = { $date }的谜题，已开始
calendar-solved = { $date }的谜题，已解出

level = { $level ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
    }
level-unreadable = “{ $text }”不是难度：请写 easy、medium 或 hard。
puzzle-numbered = { $level ->
       *[easy] 简单谜题 { $seed }
        [medium] 中等谜题 { $seed }
        [hard] 困难谜题 { $seed }
    }
puzzle-dated = { $level ->
       *[easy] { $date }的简单谜题
        [medium] { $date }的中等谜题
        [hard] { $date }的困难谜题
    }
puzzle-rule = 用 { $first } 到 { $last } 填满所有格子，每个数与前一个数相隔一个马步。
puzzle-rules = { $rule }马步即直走两格再横走一格，可以越过洞。答案唯一，无需猜测。
puzzle-answer = { $title }：答案
puzzle-making = 正在出题…
puzzle-link-clues = 此链接中的已知数构不成谜题。
puzzle-link-numbers = 此链接中的数字不是按马步相连的。
puzzle-keeps-board = 谜题的棋盘不能更改。自由模式可以用任意棋盘。
puzzle-clue-stays = 已知数不能擦除。
puzzle-choose-a-number = 请先点一个前后还没都连上的数字。
puzzle-out-of-reach = 第 { $step } 步不能放在 { $square }：从 { $from } 上的 { $other } 到那里不是马步。
puzzle-joined-up = { $chosen } 已经连好。点另一个数字，从那里继续。
puzzle-no-room = 没有空格能填 { $next }，说明有数字填错了。请按“撤销”或“提示”。
puzzle-either-way = 点圆点填入 { $next }，或再点一次 { $chosen }，改填 { $other }。
puzzle-one-way = 点圆点填入 { $next }，或点任意数字，从那里继续。
puzzle-filled-in = 这就是答案。其中有些数字是替你填上的。
puzzle-was-shown = 答案已显示过，本题不计成绩。
puzzle-borrowed = 有些数字来自链接。要计成绩，请在“更多”中选“重来”。
puzzle-result-stands = 你的成绩仍然有效。{ $score }
puzzle-copy-result = 复制成绩
puzzle-result-copied = 成绩已复制
puzzle-result =
    骑士巡游：{ $title }
    { $score }
    { $link }
result-timed = { $hints ->
        [0] 用时 { $time } 解出，未用提示。
       *[other] 用时 { $time } 解出，用了 { $hints } 次提示。
    }
result-untimed = 已解出。
result-streak = 已连续 { $days } 天。

hint-place = { $square } 上的 { $step }
hint-route = { $route }–{ $next }
hint-one-move = 第 { $step } 步必须与 { $from } 相隔一个马步。这样的空格只有 { $square }。
hint-between = 第 { $step } 步必须与 { $from } 和 { $to } 都相隔一个马步。这样的空格只有 { $square }。
hint-corner = 格子 { $square } 需要一进一出，而它只通向 { $from } 和 { $other }。所以它与 { $joined } 相连，是第 { $step } 步。
hint-two-exits = 格子 { $square } 需要一进一出，而可用的只剩 { $from } 和 { $other }。所以它与 { $joined } 相连，是第 { $step } 步。
hint-routes = { $count ->
        [1] 从 { $from } 到 { $to } 要跳 { $moves } 次。走得通的路线只有 { $routes }，所以第 { $step } 步在 { $square }。
       *[other] 从 { $from } 到 { $to } 要跳 { $moves } 次。走得通的路线只有 { $routes }。无论走哪条，第 { $step } 步都在 { $square }。
    }
hint-hemmed-in = 格子 { $square } 没有空着的邻格，所以它夹在两个数字之间。邻格上的数字中，只有 { $before } 和 { $after } 相差 2，所以它是第 { $step } 步。
hint-only-open = 格子 { $square } 只有一个空着的邻格，所以它必须与某个数字相连。还能连的只有 { $open }，所以它是第 { $step } 步。
hint-only-step = 格子 { $square } 只有一个空着的邻格，所以它必须与某个数字相连，只能是第 { $steps } 步。{ $objections }所以它是第 { $step } 步。
hint-objection = { $moves ->
        [1] 若填 { $step }，它与 { $goal } 之间不是马步。
       *[other] 若填 { $step }，就没有恰好跳 { $moves } 次到达 { $goal } 的路线。
    }
mistake-heading = 填错了
mistake-plain = 第 { $step } 步不能在 { $square }：符合已知数的巡游都不会这样走。
mistake-dead-end = 第 { $step } 步不能在 { $square }：否则骑士无法既进入又离开 { $stranded }。
mistake-no-route = 第 { $step } 步不能在 { $square }：从 { $from } 到 { $to }，没有恰好跳 { $moves } 次又走得通的路线。
mistake-others = 还有 { $others } 个数字填错了。
mistake-erase = { $count ->
        [1] 擦除填错的数字
       *[other] 擦除 { $count } 个填错的数字
    }

game-aim = 每格恰好走一次
game-begin = 点一个格子开始，然后按马步走。
game-begin-on = 点 { $start } 开始。标有数字的格子须在对应的那一步到达。
game-begin-marked = 点一个带绿角的格子开始。从其他格子出发没有巡游。
game-tap = 点一个有标记的格子。
game-progress = { $made }/{ $all } 格
game-complete = 巡游已完成。按“重来”或“撤销”可继续玩。
game-ended = 路径已到达终点 { $end }。
game-hole = { $square } 是洞。
game-visited = { $square } 已经走过。用“撤销”或滑块可以回到那里。
game-no-leap = 从 { $here } 到 { $square } 不是马步：要直走两格再横走一格。
game-pinned = 第 { $step } 步必须在 { $square }。
game-must-close = 巡游必须闭合，而 { $square } 与起点之间不是马步。
game-no-tour = 这里没有巡游
game-stuck = 无路可走
game-stuck-after = 骑士被困住了：共 { $all } 格，已走 { $made } 格。
game-too-long = 这个棋局太长，无法生成链接或保存。
game-no-symmetry = 棋局不要求对称。
game-restarted = 按“撤销”可恢复你的走法。
game-is-new = 这是新棋局。按“撤销”可回到你的 { $size } 棋局。
game-rule-takes-back = 这条规则会退回 { $steps } 步。
game-won = 走得漂亮！
game-finished = 走完了！
game-whole = 已完成的巡游
game-whole-detail = { $is_closed ->
        [yes] 这是一条闭合巡游。用“撤销”或滑块可以回到前面接着玩。
       *[no] 这是一条开放巡游。用“撤销”或滑块可以回到前面接着玩。
    }
game-hints = { $hints } 次提示
game-made = { $is_closed ->
        [yes] 你走出了一条闭合巡游，用了 { $hints }。
       *[no] 你走出了一条开放巡游，用了 { $hints }。
    }
game-completed = { $is_closed ->
        [yes] 你接着走完了一条闭合巡游，用了 { $hints }。
       *[no] 你接着走完了一条开放巡游，用了 { $hints }。
    }
game-by-solver = { $is_closed ->
        [yes] 这是一条闭合巡游
       *[no] 这是一条开放巡游
    }，用了 { $hints }，求解器代走 { $steps } 步。
game-given = 前 { $steps } 步是给定的。
coach-thinking = 正在思考…
coach-yes = 仍可走完。点一个有标记的格子。
coach-lost = 已无法走完
coach-unknown = 搜索已停止，尚不知能否走完。
coach-rescue = 回到最后有解的位置
coach-bad-start = 没有从 { $start } 出发的巡游。{ $reason }
coach-try = 试试 { $square }：走这里可以完成巡游。
coach-pinned = 第 { $step } 步固定在 { $square }。
coach-corner-start = 进出 { $square } 只有两条路，留到后面很难安排。
coach-only-move = 这是唯一合法的走法。
coach-last-way = { $is_corner ->
        [yes] 角格 { $square } 只剩 { $exit } 一个出口。现在就去 { $square }，否则它只能是最后一格。
       *[no] 格子 { $square } 只剩 { $exit } 一个出口。现在就去 { $square }，否则它只能是最后一格。
    }
coach-fewest-exits = { $is_tied ->
        [yes] { $square } 有 { $exits } 个出口，没有哪种走法比它更少。这类格子要趁还没被隔断先走。
       *[no] 在可走的格子中，{ $square } 的出口最少，只有 { $exits } 个。这类格子要趁还没被隔断先走。
    }

target-proven = { $is_closed ->
        [yes] 最长的回路经过 { $all } 格中的 { $length } 格。这就是你的目标。
       *[no] 最长的路径经过 { $all } 格中的 { $length } 格。这就是你的目标。
    }
target-found = { $is_closed ->
        [yes] 已找到的最长回路经过 { $all } 格中的 { $length } 格。这就是你的目标。
       *[no] 已找到的最长路径经过 { $all } 格中的 { $length } 格。这就是你的目标。
    }
target-progress = 已走 { $made }，目标 { $length }
target-yes = 仍可达到目标。点一个有标记的格子。
target-try = 试试 { $square }：走这里仍可达到目标。
target-unknown = 搜索已停止，尚不知是否还能达到目标。
target-lost = 已无法达到目标
target-lost-why = { $is_closed ->
        [yes] 这样开头，走不出 { $length } 格的回路。
       *[no] 这样开头，走不出 { $length } 格的路径。
    }
target-stuck-after = 骑士被困住了：目标 { $length } 格，已走 { $made } 格。
target-bad-start = 从 { $start } 出发无法达到目标。
target-reached = 已达到目标
target-made = 你达到了目标，用了 { $hints }。
target-by-solver = 用了 { $hints }，求解器代走 { $steps } 步。

worksheet-heading = 骑士巡游谜题
worksheet-name = 姓名
worksheet-rule = 在空格中填数，使每个数与前一个数相隔一个马步：直走两格再横走一格。第一个数和最后一个数已经给出。骑士可以越过黑格，但不能落在上面。每题答案唯一，无需猜测。
worksheet-answers = 答案
worksheet-page = 第 { $number } 页，共 { $count } 页
worksheet-rule-in-text = 把每个点换成数字，使每个数与前一个数相隔一个马步：直走两格再横走一格。第一个数和最后一个数已经给出。骑士可以越过 #，但不能落在上面。每题答案唯一，无需猜测。
worksheet-title = 练习卷
worksheet-choice = 纸上练习
worksheet-aside = 供全班使用的谜题，附答案
worksheet-make = 生成练习卷
worksheet-summary = { $count } 道题，共 { $pages } 页，适用于 A4 或 Letter 纸。用它的链接可再次得到同一份练习卷。
worksheet-failed = 未能生成练习卷。按“打印”可重试。
worksheet-level = 难度
worksheet-count = 题数
worksheet-count-refused = “{ $text }”不是 { $first } 到 { $last } 之间的题数。
worksheet-per-page = 每页题数
worksheet-has-answers = 答案页
worksheet-print = 打印
worksheet-other = 换一批题
worksheet-earlier = 上一页
worksheet-later = 下一页
worksheet-link-gives = 始终给出这同一批谜题，不含答案。
worksheet-link-gives-answers = 始终给出这同一批谜题，附答案页。
worksheet-link-copied-answers = 链接已复制，附答案页
worksheet-link-count = “{ $value }”不是 { $key } 的有效值：请写 1 到 { $most } 之间的题数。

puzzle-written = { $title }：在格子中填入 { $first } 到 { $last }，每个数与前一个数相隔一个马步。
puzzle-answer-written = { $title }：唯一的答案。
worksheet-no-png = 练习卷是分页的，而 PNG 不能分页。请改用 SVG。
worksheet-written = 共 { $count } 道谜题。同一命令加上 --answer 可输出答案。
worksheet-answers-written = { $count } 道谜题的答案。

play-title = 游戏
play-title-free = 正在玩 { $size }
play-heading = 玩骑士巡游
play-aim = 按马步走遍棋盘，每格只走一次。
play-undo = 撤销
play-redo = 重做
play-hint = 提示
play-erase = 擦除
play-next = 下一题
play-all-games = 所有棋局
play-more = 更多
play-coach = 教练
play-coach-hint = 每走一步，都告诉你巡游是否还能走完
play-finish = 替我走完
play-restart = 重来
play-copy-blank = 复制谜题
play-plain-board = 普通棋盘
play-onward-counts = 后续走法数
play-onward-counts-hint = 在每个可走的格子上显示它有几种后续走法
play-replay = 回放和导出
play-skip = 跳过此题
play-seed = 转到题号
play-puzzles = 谜题
play-puzzles-aside = 答案唯一，无需猜测
play-by-level = 按难度选题
play-free = 自由模式
play-free-aside = 任意棋盘，有教练指导
play-free-on = { $size } 自由模式
daily-today = 今日谜题
daily-waits = 今日谜题等你来解
daily-new = 人人同题，午夜更新。
daily-begun = 你已开始解这道题。
best-time = { $hints ->
        [0] 最佳 { $time }
       *[other] 最佳 { $time }，{ $hints } 次提示
    }
best-count = 已解 { $count } 题
best-none = 尚未解出

listing-unfinished = 未完成的棋局
listing-finished = 已完成的棋局（{ $count }）
listing-older = 更早的棋局（{ $count }）
listing-free = { $size }，{ $made }/{ $all } 格
listing-span = { $first } 到 { $last }
listing-on = 位于 { $square }
listing-closed = 闭合
listing-to-redo = 可重做 { $steps } 步
listing-holes = { $holes } 个洞
listing-pins = { $pins } 个固定点
listing-left = 还剩 { $left } 格
listing-number = 第 { $number } 局
listing-resume = 继续：{ $game }
listing-open = 打开：{ $game }
listing-restore = 恢复：{ $game }
listing-forget = 删除：{ $game }
listing-forgotten = 已从你的棋局中删除
saves-full = 浏览器的存储空间已满，最近的走法未能保存。请删除一些棋局腾出空间，或把它们存为文件。
saves-make-room = 选择要删除的棋局
saves-blocked = 此浏览器未在保存棋局和设置。棋盘仍保存在链接中。
saves-set-aside = 有 { $count } 个存档已损坏，或来自更新的版本，现已原样另行保留，存为文件时会一并写入。
backup-heading = 备份棋局
backup-aside = 棋局、成绩和设置都存在此浏览器中。存为文件可以备份，也可以带到其他设备。
backup-save = 存为文件
backup-open = 打开存档
backup-unreadable = 这不是存档文件，或文件已损坏。未做任何更改。
backup-newer = 这些棋局是由更新的版本保存的。请刷新页面，再打开该文件。
backup-opened = 已添加 { $games } 个棋局和 { $results } 项成绩。
backup-unread = 文件中有 { $count } 个存档无法读取。

text-empty = 文本是空的。
text-not-text = 这是图片或其他类型的文件，不是写成文本的巡游。
text-no-tour = 文本中没有找到巡游：请提供步号网格、格名（如 a1 b3）、坐标（如 (0,0) (1,2)）或链接。
text-ragged = 网格各行长短不一：第 { $line } 行有 { $found } 项，而相邻的行有 { $expected } 项。
text-damaged = 表格第 { $line } 行缺少一个数字，因此不对列表作判定。
text-not-understood = 未能读懂文本，因此不作判定。文本中有 { $items } 个数字和格名，按最可能的读法（从“{ $beginning }”读起），其中{ $leaps ->
        [0] 没有马步
       *[other] 只有 { $leaps } 个马步
    }。请只提供巡游：步号网格、格名（如 a1 b3）或坐标（如 (0,0) (1,2)）。
text-puzzle = 网格只给出了部分步号，所以是谜题，而不是巡游。
text-first-step = 列表以“{ $written }”开头，它不是棋盘上的格子。
text-too-large = 文本超出限制：边长最多 10,000，棋盘最多 25,000,000 格。
text-no-such-tour = 没有第 { $number } 条巡游：文本中只有 { $count } 条。
text-tour-not-read = 无法检查第 { $number } 条巡游：每份文本只读取前 { $count } 条。
text-does-not-fit = 这些格子至少需要 { $needed } 的棋盘，{ $size } 放不下。

read-grid = { $size } 网格（从 { $first } 数起）
read-names = { $size } 上的格名列表
read-pairs = { $size } 上的坐标列表（{ $order }，从 { $first } 数起）
read-numbers = { $size } 上的格子编号列表（从 { $first } 数起）
read-successors = { $size } 上的后继表（格子从 { $first } 开始编号）
read-tour-link = { $size } 巡游的链接
read-longest-link = { $size } 最长路径的链接
read-game-link = { $size } 棋局的链接
read-with-markers = 第一步或最后一步用文字或符号表示
read-uncommented = 忽略每行开头的标记
read-without-labels = 忽略标签
read-gaps-as-holes = 空缺视为洞
read-gaps-as-unvisited = 空缺视为未走过
read-start-repeated = 末尾重复了起点
read-in-any-order = 视为顺序任意的走法

pairs-row-column = 先行后列
pairs-column-row = 先列后行
pairs-x-y = 先 x 后 y

note-row-not-read = 第 { $line } 行的数字与网格的各行不符，未读取。
note-several-tours = { $more ->
        [yes] 文本中至少有 { $count } 条巡游，这是第 { $number } 条。
       *[no] 文本中有 { $count } 条巡游，这是第 { $number } 条。
    }
note-other-tours = 其余的当中，{ $tallies }。
others-complete = { $count } 条完整
others-unfinished = { $count } 条未走完
others-faulty = { $count } 条有错误
others-unread = { $count } 条未检查
note-on-showing-board = 列表未指明棋盘，因此按当前显示的棋盘读取。
note-on-smallest-board = 列表未指明棋盘，因此按能容纳它的最小棋盘读取。
note-on-chessboard = 列表未指明棋盘，因此按国际象棋棋盘读取。
note-fills = 列表的步数与 { $size } 的格数相同。
note-column-first = 这些坐标按先列后行最符合 { $size }，因此照此读取。
note-other-origin = 坐标中没有 0，所以也可能是从 { $first } 数起的。
note-complete-with-holes = 如果未走过的 { $count } 格是洞，巡游就是完整的。
note-zero-as-start = 0 被读作起点，它也可能表示未走过。
note-zero-as-unvisited = 0 被读作未走过，它也可能是起点。
note-word-not-square = “{ $word }”被读作单词，而不是格子。
note-stops-at = 列表到“{ $word }”为止，它不是格子。
note-followed-by = 列表后面还有“{ $rest }”，未读取。
note-first-move-stays = 第一跳是从 { $square } 到它自身，已读作放置骑士。
note-finishable = 这条路径仍可走完。
doomed = 这条路径是死路，无法走完。
doomed-from-start = 这条路径从起点 { $square } 起就是死路。{ $reason }
doomed-after = 这条路径是死路。第 { $step } 步（{ $square }）是最后一个仍能走完的位置。
doomed-between = 这条路径是死路。在第 { $step } 步（{ $square }）时仍可走完，到第 { $fatal } 步时已无法走完。

reread-tour = 读第 { $number } 条
reread-on = 按 { $size } 读取
reread-swapped = 互换格子和洞
reread-gaps-as-holes = 把空缺读作洞
reread-gaps-as-unvisited = 把空缺读作未走过
reread-count-from = 从 { $first } 数起
reread-pairs-from = 行和列从 { $first } 数起
reread-column-first = { $column_first ->
        [yes] 按先列后行读取
       *[no] 按先行后列读取
    }

fault-not-a-leap = 第 { $step } 步不是马步：{ $from } 到 { $to }。
fault-revisit = 第 { $step } 步再次走到 { $square }：第 { $first } 步已经到过。
fault-on-hole = 第 { $step } 步落在 { $square }，那里是洞。
fault-missing = 缺少第 { $step } 步。
fault-missing-up-to = 缺少第 { $step } 步到第 { $last } 步的每一步。
fault-past-the-end = { $square } 上的第 { $step } 步超出了总步数：棋盘只有 { $total } 格。
fault-shared = 第 { $step } 步出现在 { $count } 个格子上：{ $squares }{ $more ->
        [yes] {" "}等。
       *[no] 。
    }
fault-negative = 第 { $step } 步在棋盘之外，因此其余部分未读取。
fault-off-board = 第 { $step } 步在棋盘之外的 { $written }，因此其余部分未读取。
fault-not-a-name = 第 { $step } 步是“{ $written }”，它不是棋盘上的格子。
fault-not-a-pair = 第 { $step } 步不是一对行列坐标，因此其余部分未读取。
fault-branches = 第 { $step } 步无法确定：有 { $count } 个走法从 { $square } 出发。
fault-breaks-off = 缺少第 { $step } 步：没有从 { $square } 出发的走法，还剩 { $left } 个走法接不上。
fault-early-loop = 第 { $step } 步过早地在 { $square } 形成回路，还剩 { $left } 个走法接不上。
fault-bad-return = 第 { $step } 步回到了起点，但不是马步：{ $from } 到 { $to }。
fault-wrong-size = 棋盘是 { $size }，但必须是 { $required }。
fault-wrong-start = 起点是 { $square }，但必须是 { $required }。
fault-wrong-end = 终点是 { $square }，但必须是 { $required }。
fault-end-off-board = 终点必须是 { $required }，但它不在棋盘上。
fault-not-closed = 巡游必须闭合，但从 { $last } 到 { $first } 不是马步。
fault-unanswered = 这条巡游不符合问题的要求。{ $cause }
fault-quoted-square = 文本中写作 { $written }。
fault-quoted-move = 文本中写作 { $from } 到 { $to }，位移是 { $offset }。

cause-wrong-entry = 跳法表中很可能有一项写错了：按“{ $order }”看，有 { $count } 跳的位移是 { $offset }，却没有一跳是 { $leap }。
cause-unused-leap = 跳法表很可能缺少 { $leap }（{ $order }）：这种跳法从未用到，而路径正好停在需要它的 { $square }。
cause-not-taken-back = 回溯时很可能没有清除格子的标记：骑士被困住后，路径从之前的某格继续，却仍保留着那段死路。
cause-stale-numbers = 回溯时很可能没有清除格子的标记：已放弃的分支上的数字还留在棋盘上。
cause-leaps-off = 很可能缺少边界检查，或检查太宽松：骑士跳出了棋盘边缘。
cause-edges-shunned = 边界检查很可能太严格，例如写成了 > 0 或 < N − 1：骑士从未走到最外侧的某一行和某一列。
cause-wraps = 很可能缺少边界检查：骑士从一边跳出，又从对边进来，就像下标为负或过大时那样。
cause-sides-swapped = 行和列很可能弄反了：棋盘的宽度正是所要求的高度。
cause-start-swapped = 行和列很可能弄反了：起点的行列正好颠倒。
cause-stops-early = 某处计数很可能差了 1：路径提前一步停下，离最后一格 { $square } 只差一个马步。
cause-goes-on = 某处计数很可能差了 1：路径比走遍棋盘所需的多跳了一次。
cause-miscounted = 某处计数很可能差了 1：这些格子能构成巡游，但编号错开了 1。
cause-sides-off-by-one = 某处计数很可能差了 1：棋盘的每条边都差了一格。
cause-start-off-by-one = 某处计数很可能差了 1：起点偏了一行一列，就像混用了从 0 数起和从 1 数起那样。

mask-empty = 棋盘图是空的。
mask-symbol = 棋盘图第 { $line } 行有“{ $symbol }”：请用 . 表示格子，用 # 表示洞。
mask-cell = 棋盘图第 { $line } 行有“{ $cell }”，它既不是符号，也不是新的步号：请用 . 表示格子，用 # 表示洞。
mask-ragged = 棋盘图第 { $line } 行宽 { $found } 格，但第一行宽 { $expected } 格。
mask-misaligned = 棋盘图的格子没有按行列对齐：请用 . 表示格子，用 # 表示洞。
mask-ambiguous = 棋盘图有歧义，格子可能是“{ $one }”，也可能是“{ $other }”：请用 . 表示格子，用 # 表示洞。
mask-several-starts = 棋盘图标出了不止一个起点。
mask-several-ends = 棋盘图标出了不止一个终点。
mask-read = { $size }、{ $square }表示格子
mask-read-with-holes = { $size }、{ $square }表示格子、{ $holes }表示洞
mask-quoted = “{ $symbol }”
mask-blank = 空白
mask-ignoring-spaces = 忽略空白
mask-starting-on = 起点为 { $square }
mask-ending-on = 终点为 { $square }
mask-with-pins = 有 { $count } 个固定点
mask-swap-flag = 如果表示格子的是另一个符号，请加上 --swap-symbols。

check-unfinished = 目前合法，但未走完：共 { $all } 格，已走 { $visited } 格。
check-invalid = 不是巡游。
check-more-faults = 还有 { $count } 处。
check-read-as = 读作：{ $reading }。
check-alternative = { $label }：{ $flags }
check-no-flags = 不加选项
check-is-drawing = 这段文本是棋盘图，上面没有巡游：请试试 solve --mask。
check-solve-puzzle = 要求解，请试试 solve --mask。
check-fact = { $label }：{ $value }
check-row-sums = 各行之和：{ $sums }
check-column-sums = 各列之和：{ $sums }
check-nothing-to-rearrange = 只有完整的巡游才能使用 --reverse、--begin-at、--mirror 或 --turn，而这段文本不是。
check-nothing-written = 未写入任何内容：文本有错误时，只有 --format json 会输出结果。
check-begin-at-open = 只有闭合巡游才能改从别的格子出发，而这条是开放的：从 { $last } 到 { $first } 不是马步。
check-begin-at-off-board = 巡游不能从 { $square } 出发，它不是该棋盘上的格子。
input-standard = 标准输入
input-unreadable = 无法读取“{ $name }”：{ $cause }。
input-too-large = 无法读取“{ $name }”：文本超过了 { $megabytes } MB 的上限。

mark-more-faults = 还有 { $count } 处错误。
mark-no-tour = 文件中没有找到巡游。
mark-rightly-none = 文件中没有巡游，而且已证明这道作业题不存在巡游。文件以“{ $beginning }”开头。
mark-too-many = 文件中的巡游可能多于 { $count } 条，只批改了这么多。
mark-working = 正在批改
mark-summary = { $files } 个文件，共 { $rows } 项，其中 { $right } 项正确。
mark-squares-off-board = 要求的起点或终点不在 { $size } 棋盘上。
mark-empty-folder = 文件夹中没有文件。

class-open-folder = 批改文件夹
class-open-folder-hint = 批改全班作业：选择文件夹，或者打开、拖入多个文件
class-heading = 批改结果
class-download = 下载 CSV
class-close = 关闭表格
class-assignment = 作业要求
class-size = 棋盘尺寸
class-start = 起点
class-end = 终点
class-closed = 必须闭合
class-any = 任意
class-name-or-size = 请写格名，如 a1。要用数字表示格子，请先填写棋盘尺寸。
class-past-limit = 本页面最多批改 { $files } 个文件，总计不超过 { $megabytes } MB。请减少文件，或使用命令行。
class-column-file = 文件
class-column-tour = 序号
class-column-answer = 作答
class-column-size = 尺寸
class-column-steps = 步数
class-column-note = 备注
class-answer-tour = 巡游
class-answer-partial = 未走完
class-answer-invalid = 不是巡游
class-answer-no-tour = 未找到
class-show-more = 显示更多（还剩 { $hidden } 行）
class-aside = 选择一行即可在棋盘上查看。文件不会离开此设备，刷新后表格会关闭。

text-typed = 你的文本
text-typed-title = 你的文本
text-pasted = 粘贴的文本
text-pasted-title = 粘贴的文本
text-past-page-limit = “{ $title }”有 { $megabytes } MB，本页面最多读取 { $most } MB。
text-file-unreadable = 无法读取文件 { $name }。

longest-searching = 正在寻找最长路径
longest-with-pins = 最长路径的步号与巡游不同，无法保留固定点。去掉固定点即可查看。
shape-empty = 图片是空白的：没有能与背景区分开的内容。
shape-damaged = 无法读取图片：图片已损坏，或类型未知。
shape-too-many-pixels = 图片太大，有 { $width }x{ $height } 像素。上限是每边 10,000 像素，总计 { $most } 像素。
shape-too-many-squares = 这个形状生成的棋盘太大。上限是每边 10,000 格，总计 { $most } 格。
longest-possible = { $closed ->
        [yes] 这条回路经过 { $squares } 格中的 { $length } 格，不可能有更长的了。
       *[no] 这条路径经过 { $squares } 格中的 { $length } 格，不可能有更长的了。
    }
longest-found = { $closed ->
        [yes] 这条回路经过 { $squares } 格中的 { $length } 格，是已找到的最长回路；任何回路都不会超过 { $most } 格。
       *[no] 这条路径经过 { $squares } 格中的 { $length } 格，是已找到的最长路径；任何路径都不会超过 { $most } 格。
    }
longest-no-path = { $closed ->
        [yes] 更短的回路也不存在。
       *[no] 更短的路径也不存在。
    }
longest-not-found = 在时限内没有找到更短的路径。
square-missed = 路径未经过
solve-no-tour = 不存在巡游。{ $reason }
solve-bug = 未知：巡游未通过最终检查，这是程序缺陷。{ $fault }
flag-picture-read = 图片已读作 { $size } 棋盘，深色部分是格子。
longest-crosses = 叉号标出了它未经过的 { $missed } 格。
longest-cut = { $missed ->
        [1] 把未经过的那格挖成洞
       *[other] 把未经过的格子挖成洞
    }
shape-too-many-bytes = 图片文件太大，上限是 { $most } MB。
shape-no-path = 形状太小，骑士走不开。请增加格数。
shape-no-word = 请先输入文字或表情符号。
shape-word = 文字或表情符号
shape-draw = 绘制
shape-open-picture = 使用图片…
shape-fineness = 精细度
shape-rows = 高 { $rows } 格
shape-invert = 反色
shape-working = 正在描出形状
shape-left-out = { $count ->
        [0] 巡游覆盖了整个形状。
       *[other] 为了使巡游存在，形状中略去了 { $count } 格。
    }
rearrange-title = 反向、旋转或镜像
rearrange-reverse = 反向
rearrange-turn = 旋转
rearrange-mirror = 镜像
rearrange-begin = 换个起点
rearrange-click = 点击一个格子，同一条回路将从那里开始编号。

page-name = 骑士巡游
page-loading = 正在摆放棋盘…
page-tabs = 模式
page-tab-solve = 求解
page-tab-check = 检查
page-tab-check-in-full = 检查你自己的巡游
page-tab-watch = 观看
page-tab-play = 游戏
page-help = 帮助
page-share = 分享或导出
page-copy-link = 复制链接
page-close = 关闭
page-dismiss = 忽略
page-undo = 撤销

page-intro = 骑士巡游：按马步走遍棋盘，每格只走一次。
page-intro-check = 检查你自己的巡游。在这里或页面任意位置粘贴，或拖入文件。
page-intro-watch = 观看教科书方法如何搜索巡游。
page-prompt-click = 点击任意格子，从那里出发。
page-prompt-tap = 点任意格子，从那里出发。
page-prompt-end = { $touch ->
        [yes] 点一个格子作为终点。
       *[no] 点击一个格子作为终点。
    }
page-prompt-holes = { $touch ->
        [yes] 点按或拖动，即可挖洞或填洞。
       *[no] 点击或拖动，即可挖洞或填洞。
    }
page-prompt-pin = { $touch ->
        [yes] 点一个格子作为第 { $step } 步。
       *[no] 点击一个格子作为第 { $step } 步。
    }

page-width = 宽度
page-height = 高度
page-quick-sizes = 常用尺寸
page-closed = 闭合
page-closed-hint = 闭合巡游的终点与起点相隔一个马步，因此构成回路。
page-shapes = 形状
page-no-holes = 无洞
page-shape-cross = 十字
page-shape-diamond = 菱形
page-shape-ring = 环形
page-style = 样式
page-style-spiral = 螺旋
page-style-random = 随机
page-style-star = 星形
page-style-few-turns = 少转弯
page-style-few-crossings = 少交叉
page-another-tour = 换一条巡游

page-verdict = 结论
page-faults = 错误
page-fixes = 建议
page-green-corners = { $exact ->
        [yes] 绿角标出了所有可行的起点。
       *[no] 绿角标出了所有尚未排除的起点。
    }

page-conditions = 条件
page-tools = 点击时设置
page-tool-start = 起点
page-tool-end = 终点
page-tool-holes = 洞
page-tool-pins = 固定
page-start-square = 起点格
page-end-square = 终点格
page-any-square = 任意
page-step-to-pin = 固定第几步
page-symmetry = 对称
page-no-symmetry = 无
page-quarter-turn = 90° 旋转
page-half-turn = 180° 旋转
page-left-right = 左右镜像
page-top-bottom = 上下镜像
page-falling-diagonal = 主对角线镜像
page-rising-diagonal = 副对角线镜像
page-clear-all = 清空
page-pin = 第 { $step } 步在 { $square }
page-remove-pin = 去掉固定点 { $step }:{ $square }
page-more-pins = 还有 { $unlisted } 个固定点。
page-facts = 特征与计数
page-facts-working = 正在计算特征
page-facts-failed = 未能算出这条巡游的特征。
page-facts-no-tour = 棋盘上没有可描述的巡游。
page-counting = 计数
page-counting-limits = 不超过 7x7 的棋盘和窄条棋盘可以计数。
page-stop-counting = 停止
page-gallery = 名作

page-your-tour = 你的巡游
page-your-tour-placeholder = 步号网格、格子列表、链接或棋盘图
page-check = 检查
page-open-file = 打开文件

page-board = 棋盘
page-board-picture = 棋盘的图片
page-first-step = 第 { $step } 步
page-play = 播放
page-pause = 暂停
page-restart = 重来
page-step-back = 上一步
page-step-forward = 下一步
page-step = 步号
page-speed = 速度
page-rate = { $rate }/秒
page-auto-speed = 自动
page-instant = 瞬间
page-full-speed = 全速
page-zoom-in = 放大
page-zoom-out = 缩小
page-fit = 全图
page-follow = 跟随骑士
page-see-moves = 看清走法
page-view = 视图
page-look = 外观
page-look-auto = 自动
page-look-board = 棋盘
page-look-line = 线条
page-look-ink = 墨线
page-numbers = 数字
page-path = 路径
page-from-zero = 从 0 数起
page-axes = 坐标
page-axes-chess = 棋谱：e4
page-axes-row-col = 行, 列
page-axes-x-y = x, y
page-go-to = 转到某步或某格
page-go-to-example = 12 或 { $square }
page-present = 演示

page-mark-start = 起点
page-mark-end = 终点
page-mark-pin = 固定点或已知数
page-mark-fault = 问题所在
page-mark-move = 合法走法
page-mark-hint = 提示
page-mark-onward = 有 3 种后续走法
page-mark-next = 下一步
page-mark-tried = 已试过
page-mark-retreat = 刚刚退回

help-rules = 骑士就是国际象棋里的马，走马步：直走两格再横走一格。巡游恰好经过每个格子一次。如果终点与起点相隔一个马步，从而构成回路，就是闭合巡游。
help-solve = 找出从所选格子出发的巡游，或证明它不存在。
help-check = 读取你自己程序的输出，告诉你它是不是巡游，或错在哪里。
help-watch = 逐步运行回溯法或 Warnsdorff 规则，并说明每一步为什么这样走。
help-play = 有推理谜题，每天都出新题；也有带教练的自由模式。解谜时，先选一个数字，再选一个圆点，即可填入下一个数。再选一次该数字，就改为反方向数。
help-marks = 标记
help-colours = 路径从第一步的蓝色渐变到最后一步的橙色。
help-keys = 按键
help-key-arrows = 方向键
help-key-enter = Enter
help-key-delete = Delete
help-key-home-end = Home、End
help-key-shift-arrows = Shift + 方向键
help-key-control = Ctrl + { $letter }
help-key-space = 空格键
help-move = 在棋盘内：在格子间移动
help-choose = 在棋盘内：选择该格
help-erase = 在谜题中：擦除该格
help-step = 在棋盘外：逐步查看巡游
help-first-or-last = 在棋盘外：第一步或最后一步
help-pan = 平移
help-paste = 检查粘贴的巡游
help-play-or-pause = 播放或暂停
help-zoom = 缩放
help-fit = 显示整个棋盘
help-this = 本帮助
help-single-keys = 单键快捷键（最后五项）
