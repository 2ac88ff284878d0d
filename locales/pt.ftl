### Knight's Tour, in Portuguese. Model-translated. The notes to translators are in en.ftl.

language-name = Português
number-thousands = { "." }
number-point = { "," }

list-comma = { $list }, { $next }
list-and = { $list } e { $next }
list-or = { $list } ou { $next }
list-sentences = { $list } { $next }
verbatim = { $text }

activity-checking = Conferindo o problema
activity-walking = Percorrendo o tabuleiro
activity-mending = Consertando o caminho
activity-searching = Buscando
activity-choosing-another = Escolhendo outro passeio
activity-laying-pattern = Traçando o padrão
activity-joining-loops = Unindo os ciclos
activity-smoothing = Suavizando o passeio
activity-improving = Melhorando
activity-counting = Contando
activity-writing = Escrevendo

time-limit = o tempo limite de { $seconds } s
time-limit-reached = Indeterminado: parou ao atingir { $limit }. Um --time-limit maior pode decidir.
time-limit-unreadable = escreva um número de segundos que não seja negativo, como 30 ou 0.5

squares-and-more = { $squares } e mais { $more ->
    [1] { $more } casa
   *[other] { $more } casas
    }
proof-alternation = O cavalo muda de cor a cada movimento.
proof-colours-differ = Este tabuleiro tem { $dark ->
    [1] { $dark } casa escura
   *[other] { $dark } casas escuras
    } e { $light ->
    [1] { $light } casa clara
   *[other] { $light } casas claras
    }, e nenhum passeio compensa uma diferença de mais de uma casa.
proof-colours-unequal = Este tabuleiro tem { $dark ->
    [1] { $dark } casa escura
   *[other] { $dark } casas escuras
    } e { $light ->
    [1] { $light } casa clara
   *[other] { $light } casas claras
    }, mas um passeio fechado precisa do mesmo número de cada cor.
proof-colour-of-ends = Este tabuleiro tem { $dark ->
    [1] { $dark } casa escura
   *[other] { $dark } casas escuras
    } e { $light ->
    [1] { $light } casa clara
   *[other] { $light } casas claras
    }, então um passeio tem de começar e terminar em casas { $ends_dark ->
    [yes] escuras
   *[no] claras
    }.
proof-colour-of-step = Com isso, o passo { $step } cai em uma casa { $dark ->
    [yes] escura
   *[no] clara
    }.
proof-colour-of-square = A casa { $square } é { $dark ->
    [yes] escura
   *[no] clara
    }.
proof-colour-after = O passo { $earlier } fica em { $from }, uma casa { $from_dark ->
    [yes] escura
   *[no] clara
    }, então { $later } cai em uma casa { $dark ->
    [yes] escura
   *[no] clara
    }.
proof-too-far = O cavalo precisa de pelo menos { $fewest ->
    [1] { $fewest } movimento
   *[other] { $fewest } movimentos
    } para ir de { $from } até { $to }, mas { $later } vem só { $moves ->
    [1] { $moves } movimento
   *[other] { $moves } movimentos
    } depois do passo { $earlier }.
proof-later-step = o passo { $step }
proof-later-last = o último passo, { $step },
proof-later-return = o retorno ao início
proof-step-on-two-squares = O passo { $step } não pode ficar em { $one } e em { $other } ao mesmo tempo.
proof-pin-missed = O passo { $step } tem de ficar em { $square }, mas está em { $made }.
proof-square-at-two-steps = Um passeio visita cada casa uma só vez, então { $square } não pode ser o passo { $earlier } e também o passo { $step }.
proof-one-across = O cavalo não tem como se mover em um tabuleiro de uma só fileira.
proof-two-across = Em um tabuleiro de duas fileiras, todo movimento anda duas casas ao longo delas, então o cavalo nunca alcança as casas ao lado do início.
proof-lone-centre = Nenhum movimento de cavalo entra em { $square }, o centro de um tabuleiro 3x3, nem sai de lá.
proof-cramped = Um tabuleiro { $size } é apertado demais para ter um passeio, seja qual for o início: todas as possibilidades foram testadas.
proof-never-an-end = Nenhum passeio em um tabuleiro { $size } começa ou termina em { $square }: todas as possibilidades foram testadas.
proof-schwenk-odd = Pelo teorema de Schwenk, não há passeio fechado quando os dois lados são ímpares. O cavalo muda de cor a cada movimento, então, após { $squares } movimentos, não pode estar de volta à cor do início.
proof-schwenk-four = Pelo teorema de Schwenk, não há passeio fechado quando um lado mede 4.
proof-schwenk-three-by-eight = Pelo teorema de Schwenk, não há passeio fechado quando os lados medem 3 e 8.
proof-four-lines = Em um tabuleiro de quatro fileiras, metade das casas fica nas duas fileiras externas, e delas o cavalo só alcança as duas internas. Se casas externas e internas se alternassem do início ao fim, como as cores, o cavalo só passaria por casas externas de uma única cor.
proof-four-lines-closed = Em um passeio fechado, elas teriam de se alternar assim.
proof-four-lines-end = Logo, tem de haver duas casas internas seguidas, o que deixa o início e o fim em fileiras externas. A casa { $square } fica em uma fileira interna.
proof-four-lines-step = Logo, um passeio começa em uma fileira externa, e externas e internas se alternam, exceto bem na metade do caminho. { $outer ->
    [yes] Com isso, o passo { $step } cai em uma fileira interna, mas { $square } fica em uma externa.
   *[no] Com isso, o passo { $step } cai em uma fileira externa, mas { $square } fica em uma interna.
    }
proof-two-groups = Em um tabuleiro de quatro fileiras, de uma fileira externa o cavalo só alcança as duas internas. Isso forma dois grupos: um com { $dark_outer ->
    [1] { $dark_outer } casa externa escura
   *[other] { $dark_outer } casas externas escuras
    } e { $light_inner ->
    [1] { $light_inner } interna clara
   *[other] { $light_inner } internas claras
    }, e outro com { $light_outer ->
    [1] { $light_outer } casa externa clara
   *[other] { $light_outer } casas externas claras
    } e { $dark_inner ->
    [1] { $dark_inner } interna escura
   *[other] { $dark_inner } internas escuras
    }. Só um movimento entre casas internas muda de grupo, então cada passagem por um grupo usa uma casa interna a mais que as externas, a menos que o passeio comece ou termine ali, em uma fileira externa.
proof-stays-miss-ends = { $pins ->
    [yes] Isso determina o número de passagens por cada grupo, e nenhuma ordem delas combina com as duas pontas deste passeio e também respeita os passos fixos.
   *[no] Isso determina o número de passagens por cada grupo, e nenhuma ordem delas combina com as duas pontas deste passeio.
    }
proof-stays-miss-moves = { $pins ->
    [yes] Isso determina o número de passagens por cada grupo, e nenhuma ordem delas combina com os movimentos feitos e também respeita os passos fixos.
   *[no] Isso determina o número de passagens por cada grupo, e nenhuma ordem delas combina com os movimentos feitos.
    }
proof-isolated = Nenhum movimento de cavalo entra em { $square } nem sai de lá.
proof-no-move-from = O cavalo não tem como sair de { $square }.
proof-no-move-to = Nenhum movimento de cavalo leva até { $square }.
proof-no-move-left-to = Não resta nenhum movimento que leve até { $square }.
proof-dead-end = A casa { $square } só tem entrada por { $only }, e depois não tem saída.
proof-not-the-end = Ela teria de ser a última casa, mas o passeio tem de terminar em { $end }.
proof-not-beside-start = Ela teria de ser a última casa, mas um passeio fechado termina a um movimento de cavalo do início.
proof-not-last-colour = Ela teria de ser a última casa, mas as cores se alternam, e a última casa será { $dark ->
    [yes] escura
   *[no] clara
    }.
proof-two-dead-ends = As casas { $squares } têm, cada uma, uma entrada e nenhuma saída. Só uma delas pode ser a última.
proof-three-dead-ends = As casas { $squares } se ligam, cada uma, a uma só casa, então cada uma teria de ser o início ou o fim.
proof-no-way-back = Um passeio fechado tem de voltar para { $start }, e não resta nenhum caminho de volta.
proof-overloaded = As casas { $squares } têm tão poucas entradas e saídas que cada uma precisa do movimento que a liga com { $square }.
proof-one-move-from-start = Mas só um movimento pode sair de { $square }.
proof-one-move-to-end = Mas só um movimento leva à última casa.
proof-two-moves-each = Mas um passeio só entra nessa casa uma vez e só sai uma vez.
proof-one-colour = As casas { $squares } são todas { $dark ->
    [yes] escuras
   *[no] claras
    }, então nenhum movimento liga duas delas.
proof-shortage = Um passeio tem de fazer { $needed ->
    [1] { $needed } movimento
   *[other] { $needed } movimentos
    } para entrar nelas ou sair delas, mas as vizinhas só podem participar de { $offered }: no máximo dois cada uma.
proof-no-start-among = Faltam entradas e saídas em { $squares }, a menos que um passeio comece ou termine ali. Um passeio de trás para a frente também é um passeio, então ele poderia começar ali. Isso foi testado, e não existe tal passeio.
proof-split = Nenhum movimento de cavalo liga { $squares } ao resto do tabuleiro.
proof-cut-off-by-start = Depois que o cavalo sai de { $start }, nenhum movimento liga { $squares } ao resto do tabuleiro.
proof-cut-off-by-force = Toda casa precisa de uma entrada e de uma saída, o que força alguns movimentos e descarta outros. Nenhum dos que restam liga { $squares } ao resto do tabuleiro.
proof-exhausted = { $pins ->
    [yes] Todas as possibilidades foram testadas, e cada uma deixa alguma casa de fora ou descumpre um passo fixo.
   *[no] Todas as possibilidades foram testadas, e cada uma deixa alguma casa de fora.
    }
proof-exhausted-from = { $pins ->
    [yes] Todas as possibilidades a partir de { $square } foram testadas, e cada uma deixa alguma casa de fora ou descumpre um passo fixo.
   *[no] Todas as possibilidades a partir de { $square } foram testadas, e cada uma deixa alguma casa de fora.
    }
proof-exhausted-from-every-start = { $pins ->
    [yes] Todas as possibilidades, de todos os inícios, foram testadas, e cada uma deixa alguma casa de fora ou descumpre um passo fixo.
   *[no] Todas as possibilidades, de todos os inícios, foram testadas, e cada uma deixa alguma casa de fora.
    }
proof-trouble = O obstáculo está em { $squares }.
proof-any-start-of-loop = Um passeio fechado poderia começar em qualquer uma de suas casas, então suponha que comece em { $start }.
proof-backwards = De trás para a frente, um passeio que termina em { $end } é um passeio a partir de { $end }, e não existe nenhum.

motion-quarter-turn = o quarto de volta
motion-half-turn = a meia-volta
motion-mirror = o espelho
asymmetry-not-square = Como { $motion } transforma linhas em colunas, o tabuleiro tem de ser quadrado, e não { $size }.
asymmetry-holes = Os buracos também têm de ter a simetria, mas { $motion } leva o buraco { $hole } para { $image }, que não é um buraco.
asymmetry-odd-loop = Nenhum passeio de { $squares } casas é fechado, porque o cavalo muda de cor a cada movimento.
asymmetry-must-slide = Para preservar um passeio fechado, o quarto de volta tem de deslizá-lo sobre si mesmo por um quarto do comprimento.
asymmetry-must-slide-or-reverse = Para preservar um passeio fechado, { $motion } tem de deslizá-lo sobre si mesmo por metade do comprimento, ou inverter seu sentido.
asymmetry-slide-fixes = Deslizar tira todas as casas do lugar, mas { $motion } deixa { $square } no lugar.
asymmetry-even-slide = Deslizar por { $moves } movimentos, um número par, mantém a cor de cada casa, mas { $motion } troca a cor.
asymmetry-odd-slide = Deslizar por { $moves } movimentos, um número ímpar, troca a cor de cada casa, mas { $motion } mantém a cor.
asymmetry-reversed-loop = Inverter o sentido deixa no lugar exatamente dois elementos do passeio (casas ou movimentos), mas { $stays }.
asymmetry-reversed-path = Para preservar um passeio aberto, { $motion } tem de inverter seu sentido. Isso deixa no lugar só a casa do meio ou o movimento do meio, mas { $stays }.
asymmetry-leaves-nothing = { $motion } não deixa nenhuma casa e nenhum movimento no lugar
asymmetry-leaves-moves = { $motion } deixa só { $moves ->
    [1] { $moves } movimento
   *[other] { $moves } movimentos
    } no lugar
asymmetry-leaves-squares = { $motion } deixa { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
    } no lugar
asymmetry-open-quarter-turn = Para preservar um passeio aberto, o quarto de volta tem de inverter seu sentido, mas inverter duas vezes não move nada, e dois quartos de volta movem o passeio.
asymmetry-end-stays = Para preservar um passeio aberto, { $motion } tem de inverter seu sentido, então { $end }, que fica no lugar, é o meio do passeio, e não uma ponta.
asymmetry-wrong-end = Para preservar um passeio aberto, { $motion } tem de inverter seu sentido, então um passeio a partir de { $start } termina em { $image }, e não em { $end }.
asymmetry-quarter-turn-sides = O quarto de volta exige um lado de 6, 10, 14 e assim por diante.
asymmetry-left-right-sides = Este espelho exige uma largura de 6, 10, 14 e assim por diante, e uma altura ímpar.
asymmetry-top-bottom-sides = Este espelho exige uma altura de 6, 10, 14 e assim por diante, e uma largura ímpar.
asymmetry-open-case = Um passeio aberto a partir de { $start } tem de terminar em { $end }, para onde { $motion } leva o início.
asymmetry-slid-case = Suponha que o passeio seja fechado e que { $motion } o deslize sobre si mesmo.
asymmetry-clockwise-case = Suponha que cada quarto do passeio seja o anterior girado no sentido horário. O início e cada passo fixo têm, então, três correspondentes.
asymmetry-anticlockwise-case = Suponha que cada quarto do passeio seja o anterior girado no sentido anti-horário. O início e cada passo fixo têm, então, três correspondentes.
asymmetry-closed-case = Suponha que o passeio seja fechado.
asymmetry-partners = O início e cada passo fixo têm, então, um correspondente do lado oposto.
asymmetry-exhausted = Cada movimento de um passeio simétrico traz consigo o movimento em que { $motion } o transforma. Uma busca testou todas as formas de escolher esses movimentos, e nenhuma dá um passeio.

size-unreadable = "{ $text }" não é um tamanho: escreva números inteiros, como 8 ou 8x5.
size-side = O tamanho { $text } está fora dos limites: um lado vai de 1 a { $most }.
size-area = O tamanho { $text } tem { $squares } casas: o limite é { $most }.
square-unreadable = "{ $text }" não é uma casa: escreva algo como e4.
square-past-limit = "{ $text }" fica fora de qualquer tabuleiro: um lado tem no máximo { $most } casas.
square-off-board = "{ $text }" fica fora do tabuleiro { $size }: linhas e colunas são contadas a partir de 0.
square-not-a-pin = "{ $text }" não é um passo fixo: escreva um passo a partir de 1 e uma casa, como 10:e5.
square-off-board-from-one = "{ $text }" fica fora do tabuleiro { $size }: linhas e colunas são contadas a partir de 1.
problem-off-board = { $role ->
    [start] O início { $square } fica fora do tabuleiro { $size }.
    [end] O fim { $square } fica fora do tabuleiro { $size }.
    [hole] O buraco { $square } fica fora do tabuleiro { $size }.
    [pin] O passo fixo em { $square } fica fora do tabuleiro { $size }.
   *[square] A casa { $square } fica fora do tabuleiro { $size }.
    }
problem-on-hole = { $role ->
    [start] O início { $square } é um buraco.
    [end] O fim { $square } é um buraco.
   *[pin] O passo fixo em { $square } cai em um buraco.
    }
problem-no-such-step = O passo fixo { $step }:{ $square } está fora do intervalo: um passeio neste tabuleiro tem { $steps ->
    [1] { $steps } passo
   *[other] { $steps } passos
    }.
problem-no-squares = Todas as casas do tabuleiro são buracos.
tour-length = O caminho tem { $steps ->
    [1] { $steps } passo
   *[other] { $steps } passos
    }, mas o tabuleiro tem { $squares ->
    [1] { $squares } casa
   *[other] { $squares } casas
    }.
tour-not-free = O passo { $step } não está em uma casa livre.
tour-not-a-leap = O passo { $step } não é um movimento de cavalo.
tour-missed = O passo { $step } não está em { $square }.
tour-not-closed = O passeio não é fechado.
tour-not-symmetric = O passeio não é simétrico.

name-quarter-turn = Quarto de volta
name-half-turn = Meia-volta
name-left-right = Espelho esquerda-direita
name-top-bottom = Espelho cima-baixo
name-falling-diagonal = Espelho na diagonal descendente
name-rising-diagonal = Espelho na diagonal ascendente

score-turns = { $count ->
    [1] { $count } curva
   *[other] { $count } curvas
    }
score-crossings = { $count ->
    [1] { $count } cruzamento
   *[other] { $count } cruzamentos
    }
fact-kind = Tipo
fact-closed = { $closed ->
    [yes] Fechado
   *[no] Aberto
    }
fact-symmetry = Simetria
fact-crossings = Cruzamentos
fact-turns = Curvas
fact-angles = Ângulos
fact-angle = { $count } de { $degrees }°
fact-straight-on = { $count } em linha reta
fact-magic = Semimágico
fact-magic-yes = Sim: cada linha e cada coluna soma { $sum }
fact-magic-both = Não, mas as linhas somam { $row } e as colunas, { $column }
fact-magic-rows = Não, mas cada linha soma { $sum }
fact-magic-columns = Não, mas cada coluna soma { $sum }
fact-magic-no = Não
fact-list = { $list }; { $next }
fact-none = Não há

link-damaged = O link está danificado: foi cortado ou alterado. Peça-o de novo, ou peça um arquivo.
link-newer = O link exige uma versão mais nova do Passeio do cavalo, a menos que tenha sido alterado.
link-not-a-link = Este não é um link de passeio do cavalo, que tem a forma #size=8x8&start=a1.
link-no-tour = O link não contém um passeio.
link-bad-choice = "{ $value }" não é um valor para { $key }: escreva { $names }.
link-bad-number = "{ $value }" não é um valor para { $key }: escreva um número inteiro até { $most }.
link-bad-long-number = "{ $value }" não é um valor para { $key }: escreva um número inteiro.
link-bad-code = "{ $value }" não é um valor para { $key }: escreva-o como foi gerado, para o mesmo tamanho.
link-repeated = O link dá dois valores para { $key }.

gallery-title = { $name }, { $year }
gallery-caption = { $name }: { $remark }
gallery-history-source = { $source } (para a história)
gallery-adli = al-Adli
gallery-adli-remark = Fechado, a partir de um canto: 13 passos na metade de cima, depois 16 na de baixo.
gallery-rudrata = Rudrata
gallery-rudrata-remark = Meio tabuleiro de xadrez. Só um movimento, de { $from } para { $to }, liga as duas linhas internas.
gallery-de-moivre = De Moivre
gallery-de-moivre-remark = Contorna a borda por 50 passos, entrando duas vezes no centro, e termina com 14 passos nele.
gallery-euler-halves = Euler, uma metade por vez
gallery-euler-halves-remark = Primeiro a metade de baixo, depois o mesmo caminho girado: casas opostas diferem em 32.
gallery-euler-small = Euler, 6x6
gallery-euler-small-remark = Faz curva em todas as casas e fica igual de cabeça para baixo: casas opostas diferem em 18.
gallery-vandermonde = Vandermonde
gallery-vandermonde-remark = Quatro emaranhados: fica dez passos seguidos ou mais em cada quadrante do tabuleiro.
gallery-roget = Roget, uma metade por vez
gallery-roget-remark = Primeiro a metade de baixo, depois a de cima, e cada grupo de quatro passos fica em um só quadrante.
gallery-beverley = Beverley
gallery-beverley-remark = { $first ->
    [0] Cada linha e cada coluna soma 252, e cada metade delas, 126.
   *[other] Cada linha e cada coluna soma 260, e cada metade delas, 130.
    }
gallery-wenzelides = Wenzelides
gallery-wenzelides-remark = { $first ->
    [0] Cada linha e cada coluna soma 252, e o traçado fica igual de cabeça para baixo.
   *[other] Cada linha e cada coluna soma 260, e o traçado fica igual de cabeça para baixo.
    }
gallery-jaenisch = Jaenisch
gallery-jaenisch-remark = { $first ->
    [0] Fechado, e cada linha e cada coluna soma 252, embora o traçado não tenha simetria.
   *[other] Fechado, e cada linha e cada coluna soma 260, embora o traçado não tenha simetria.
    }

count-too-large = Este tabuleiro tem passeios parciais demais para contar: tente um menor ou mais estreito.
count-published-closed = Valor publicado, não contado aqui: o 8x8 tem { $tours } passeios fechados, como ciclos sem início nem sentido ({ $source }).
count-published-open = Valor publicado, não contado aqui: o 8x8 tem { $tours } passeios orientados, somando todos os inícios ({ $source }).
count-refused = Não contado. { $cause }
count-unknown = Indeterminado. { $cause }
count-fault = A busca gerou um caminho que não é um passeio. Isso é um bug: por favor, relate-o. { $fault }
listing-so-far = { $tours ->
    [1] { $tours } passeio
   *[other] { $tours } passeios
    }
listing-complete = { $tours ->
    [1] { $tours } passeio listado. Não há outros.
   *[other] { $tours } passeios listados. Não há outros.
    }
listing-at-limit = { $tours ->
    [1] { $tours } passeio listado, que é o limite.
   *[other] { $tours } passeios listados, que é o limite.
    }
listing-stopped = { $tours ->
    [1] Incompleto: parou ao atingir { $limit }, após { $tours } passeio.
   *[other] Incompleto: parou ao atingir { $limit }, após { $tours } passeios.
    }
listing-faulty = { $tours ->
    [1] Incompleto: parou após { $tours } passeio. { $cause }
   *[other] Incompleto: parou após { $tours } passeios. { $cause }
    }
listing-none = Não há passeio. { $reason }
listing-exhausted = Todas as possibilidades foram testadas.
listing-no-pictures = Uma lista não contém imagens: use grid, moves, csv, json, link ou none.

styling-no-room = É um passeio comum: as condições não deixaram margem para o estilo { $style }.
styling-no-time = É um passeio comum: { $limit } acabou antes de o estilo { $style } ser aplicado.
styling-score = Tem { $score }, o melhor resultado encontrado.
styling-stopped = Tem { $score }, o melhor resultado encontrado até atingir { $limit }.
styling-so-far = Melhor até agora: { $score }
styling-needs-score = --keep-improving exige --style few-turns ou --style few-crossings.
styling-needs-solver = --keep-improving exige --method auto.

typed-not-a-square = "{ $text }" não é uma casa: escreva algo como e4, ou na forma { $x_y ->
    [yes] (x,y)
   *[no] (linha,coluna)
    }.

flag-error = erro: { $cause }
solve-tour = { $closed ->
    [yes] Um passeio fechado no tabuleiro { $size }, de { $start } até { $end }.
   *[no] Um passeio aberto no tabuleiro { $size }, de { $start } até { $end }.
    }
flag-count-from-one = Com --counted-from 1, fica dentro do tabuleiro.
flag-pair-is = { $pair } é { $square }
flag-pairs = { $list }; { $next }
flag-pairs-read = Lido como linha,coluna, contando a partir de { $first } no canto superior esquerdo: { $examples }{ $more ->
    [yes] ; e assim por diante.
   *[no] .
    }
flag-mask-read = Máscara lida como: { $reading }.
flag-size-not-mask = O tamanho é { $size }, mas a máscara desenha { $drawn }.

question-from = { $size } a partir de { $start }
question-to = { $size } terminando em { $end }
question-from-to = { $size } de { $start } até { $end }
question-with = { $board } com { $conditions }
question-tour = { $closed ->
    [yes] passeio fechado em { $board }
   *[no] passeio em { $board }
    }
question-holes = { $holes ->
    [1] { $holes } buraco
   *[other] { $holes } buracos
    }
question-pins = { $pins ->
    [1] { $pins } passo fixo
   *[other] { $pins } passos fixos
    }
question-pin = { $step }:{ $square }
question-end-in-brief = até { $end }
question-a-symmetry = simetria de { $symmetry }
question-symmetry = { $symmetry ->
    [quarter-turn] quarto de volta
   *[half-turn] meia-volta
    [left-right] espelho esquerda-direita
    [top-bottom] espelho cima-baixo
    [falling-diagonal] espelho na diagonal descendente
    [rising-diagonal] espelho na diagonal ascendente
    }

change-size = O tabuleiro agora é { $size }.
change-holes = { $holes ->
    [1] { $holes } buraco foi removido.
   *[other] { $holes } buracos foram removidos.
    }
change-cut-again = Os buracos foram refeitos, para manter a forma.
change-start-fails = O início { $start } foi removido, pois não tem passeio aqui.
change-start-gone = O início { $start } foi removido: essa casa não existe mais.
change-end = O fim { $end } foi removido.
change-closed = A opção Fechado foi desmarcada.
change-pin = O passo fixo { $pin } foi removido.
change-pins = { $pins ->
    [1] { $pins } passo fixo foi removido.
   *[other] { $pins } passos fixos foram removidos.
    }
change-symmetry = A simetria de { $symmetry } foi removida.
change-style = O estilo não é mais { $style ->
   *[spiral] Espiral
    [random] Aleatório
    [star] Estrela
    [few-turns] Poucas curvas
    [few-crossings] Poucos cruzamentos
    }.
change-last-square = Um tabuleiro precisa de pelo menos uma casa.

origin-text-gone = { $name } não está mais no tabuleiro. Use Desfazer para recuperá-lo.
origin-path-gone = Seu caminho não está mais no tabuleiro. Use Desfazer para recuperá-lo.
origin-improved-gone = Seu passeio melhorado não está mais no tabuleiro. Use Desfazer para recuperá-lo.
origin-tour-gone = O passeio que você abriu não está mais no tabuleiro. Use Desfazer para recuperá-lo.
origin-renumbered = Este é o mesmo ciclo, numerado a partir de { $start }.
origin-moves-kept = { $steps ->
    [1] Seu primeiro passo foi mantido.
   *[other] Seus { $steps } primeiros passos foram mantidos.
    }

verdict-tour = { $closed ->
    [yes] Passeio fechado em { $size } a partir de { $start }
   *[no] Passeio aberto em { $size } a partir de { $start }
    }
verdict-checked = { $squares ->
    [1] { $squares } casa, conferida. Termina em { $end }.
   *[other] { $squares } casas, conferidas. Termina em { $end }.
    }
verdict-turns = { $count ->
    [1] Tem { $count } curva.
   *[other] Tem { $count } curvas.
    }
verdict-crossings = { $count ->
    [1] Tem { $count } cruzamento.
   *[other] Tem { $count } cruzamentos.
    }
verdict-plain = O estilo não foi aplicado, então este é um passeio comum.
verdict-no-other-tour = Nenhum outro passeio apareceu desta vez. Talvez não haja outro.
verdict-take-over = Assumir daqui
verdict-take-over-start = Assumir desde o início
verdict-none = { $closed ->
    [yes] Não há passeio fechado em { $board }
   *[no] Não há passeio em { $board }
    }
verdict-solving = Resolvendo { $size }…
verdict-opening = Abrindo o link…
verdict-draft = O tabuleiro mostra o melhor passeio até agora.
verdict-cancel = Cancelar
verdict-undo = Desfazer
verdict-unknown = Ainda não se sabe
verdict-cancelled = Você parou a busca.
verdict-failed = O resolvedor não terminou.
verdict-timed-out = A busca atingiu o limite de { $seconds } segundos.
verdict-maybe = { $closed ->
    [yes] Ainda pode haver um passeio fechado em { $board }.
   *[no] Ainda pode haver um passeio em { $board }.
    }
verdict-keep-trying = Tentar mais
verdict-not-opened = Não foi aberto
verdict-link-kept = O link ainda guarda o passeio.
verdict-open-again = Abrir
verdict-not-read = Não foi lido
verdict-text-kept = { $name } continua guardado.
verdict-read-again = Ler
verdict-bad-link = Não é possível abrir este link
verdict-solve-instead = Resolver { $size }
verdict-unfinished = Válido até aqui, mas incompleto
verdict-dead-end = Válido até aqui, mas sem saída
verdict-visited = Casas visitadas: { $steps } de { $squares }.
verdict-last-good = Ainda daria para completar a partir do passo { $step }.
verdict-finish-from = Completar desde o passo { $step }
verdict-finish = { $closed ->
    [yes] Completar e fechar o passeio
   *[no] Completar com o resolvedor
    }
verdict-continue = Continuar em Jogar

review-reading = Lendo { $name }…
review-read = Como foi lido { $name }: { $reading }.
review-not-a-tour = Não é um passeio
review-faults = { $count ->
    [1] Tem { $count } erro.
   *[other] Tem { $count } erros.
    }
review-first-faults = A lista mostra os { $listed } primeiros.
review-legal-part = O link e os botões usam a parte válida.
review-not-read = { $name } não foi lido
review-earlier-text = O tabuleiro ainda mostra o texto conferido antes dele.
review-box-unread = Isto não se refere ao texto da caixa. Pressione Conferir para lê-lo.

improve-begin = Melhorar mais
improve-stop = Parar
improve-no-room = As condições não deixam margem para melhorar este passeio.
improve-gained = { $turns ->
    [yes] Melhorou de { $before } curvas para { $after }, ou seja, { $gain } a menos.
   *[no] Melhorou de { $before } cruzamentos para { $after }, ou seja, { $gain } a menos.
    }
improve-gained-nothing = { $turns ->
    [yes] Nada melhor foi encontrado: não apareceu nenhum passeio com menos curvas.
   *[no] Nada melhor foi encontrado: não apareceu nenhum passeio com menos cruzamentos.
    }

fix-remove-pin = { $first ->
    [yes] Remover o passo fixo { $pin }
   *[no] remover o passo fixo { $pin }
    }
fix-remove-pins = { $first ->
    [yes] Remover os passos fixos
   *[no] remover os passos fixos
    }
fix-remove-faulty-pins = { $first ->
    [yes] Remover os { $count } passos fixos em conflito
   *[no] remover os { $count } passos fixos em conflito
    }
fix-move-pin = { $first ->
    [yes] Fixar { $square } no passo { $step }
   *[no] fixar { $square } no passo { $step }
    }
fix-open = { $first ->
    [yes] Buscar um passeio aberto
   *[no] buscar um passeio aberto
    }
fix-end = { $first ->
    [yes] Terminar em { $square }
   *[no] terminar em { $square }
    }
fix-any-end = { $first ->
    [yes] Deixar o fim livre
   *[no] deixar o fim livre
    }
fix-start = { $first ->
    [yes] Começar em { $square }
   *[no] começar em { $square }
    }
fix-any-start = { $first ->
    [yes] Deixar o início livre
   *[no] deixar o início livre
    }
fix-fill-hole = { $first ->
    [yes] Tapar o buraco { $square }
   *[no] tapar o buraco { $square }
    }
fix-move-hole = { $first ->
    [yes] Mover o buraco { $from } para { $to }
   *[no] mover o buraco { $from } para { $to }
    }
fix-fill-holes = { $first ->
    [yes] Tapar os buracos
   *[no] tapar os buracos
    }
fix-cut-hole = { $first ->
    [yes] Abrir um buraco em { $square }
   *[no] abrir um buraco em { $square }
    }
fix-cut-images = { $first ->
    [yes] Abrir os { $count } buracos que a simetria exige
   *[no] abrir os { $count } buracos que a simetria exige
    }
fix-size = { $first ->
    [yes] Usar { $size }
   *[no] usar { $size }
    }
fix-drop-symmetry = { $first ->
    [yes] Remover a simetria
   *[no] remover a simetria
    }

facts-row-sums = Somas por linha
facts-column-sums = Somas por coluna
facts-sums = { $more ->
    [0] { $sums }
   *[other] { $sums } · e mais { $more }
    }
counting-all = { $closed ->
    [yes] Contar os fechados
   *[no] Contar todos
    }
counting-from = Contar desde { $start }
counting-stopped = Parou antes de concluir a contagem.
counting-timed-out = Não contado: o tempo acabou. Tente um tabuleiro menor ou mais estreito.
counting-loops = { $count ->
    [1] { $count } passeio fechado em { $board }, contando cada ciclo uma vez.
   *[other] { $count } passeios fechados em { $board }, contando cada ciclo uma vez.
    }
counting-from-start = { $count ->
    [1] { $count } passeio em { $board }.
   *[other] { $count } passeios em { $board }.
    }
counting-every-start = { $count ->
    [1] { $count } passeio em { $board }, contando todos os inícios e sentidos.
   *[other] { $count } passeios em { $board }, contando todos os inícios e sentidos.
    }

field-not-a-side = { $is_width ->
    [yes] A largura "{ $text }" não é um número inteiro.
   *[no] A altura "{ $text }" não é um número inteiro.
    }
field-not-a-step = "{ $text }" não é um passo de { $first } a { $last }.
field-not-a-seed = "{ $text }" não é uma semente de { $first } a { $last }.
field-no-such-step = Esse passo não existe: o último até agora é { $last }.
field-off-board = A casa { $square } fica fora do tabuleiro { $size }.
field-still-refused = { $cause } Corrija, ou dispense este aviso para manter o valor anterior.

address-reload = Recarregue a página para obter a versão mais nova.
address-nothing-to-share = Não há o que compartilhar: não foi possível abrir este link.
address-text-not-kept = Este navegador não guarda um texto tão grande no histórico. Ao recarregar ou usar Voltar, você terá os movimentos válidos, mas não o relatório.
title-page = { $subject } · Passeio do cavalo
title-watching = Busca em { $size } a partir de { $start }
view-own-numbering = Um texto com erros é mostrado com sua própria numeração.
notice-no-memory = Este aparelho ficou sem memória para um tabuleiro tão grande. Tente um menor.

square-with-step = { $square }, passo { $step }
square-hole = buraco
square-no-start = nenhum passeio começa aqui
square-start = início
square-end = fim
square-pin = fixada no passo
square-pinned-to = fixada no passo { $step }
square-fault = com erro
square-move = movimento válido
square-next = próximo movimento
square-tried = já testada
square-retreat = recém-abandonada
square-hint = movimento da dica
square-selected = selecionada
square-evidence = a dica se baseia nesta casa
square-onward = { $mark }, { $count ->
    [1] { $count } saída
   *[other] { $count } saídas
    }

grade-straight = Sem retrocessos
grade-few = 1 a 99 retrocessos
grade-many = 100 a 9.999 retrocessos
grade-vast = 10.000 retrocessos ou mais
grade-gave-up = Desistiu: pode haver passeio
grade-impossible = Impossível

picture-of-board = Um tabuleiro { $size }
picture-of-numbers = Casas numeradas em { $size }
picture-of-path = Caminho do cavalo em { $size } a partir de { $start }: { $length } de { $squares } casas
picture-of-tour = { $closed ->
    [yes] Passeio do cavalo fechado em { $size } a partir de { $start }
   *[no] Passeio do cavalo aberto em { $size } a partir de { $start }
    }
picture-tikz-comment = { $title }. Requer \usepackage{ "{" }tikz{ "}" }.
picture-too-many-squares = { $format } aceita tabuleiros de até { $most } casas, e { $size } tem { $squares }. SVG aceita qualquer tamanho.
picture-width = Um { $format } pode ter de { $least } a { $most } pixels de largura.
picture-too-tall = Com essa largura, o { $format } teria { $height } pixels de altura, e o limite é { $most }.
picture-too-tall-on-paper = Com essa largura, a imagem teria { $millimetres } mm de altura, e o limite é { $most }.
picture-out-of-memory = Não há memória suficiente para desenhar este tabuleiro.
sheet-grade = { $grade }: { $count }
sheet-more-faults = { $count ->
    [1] E mais { $count } erro.
   *[other] E mais { $count } erros.
    }
export-no-room = Este aparelho não tem espaço para um arquivo tão grande.
format-animated-svg = SVG animado

output-failed = Não foi possível gravar o resultado: { $cause }.
output-file-failed = Não foi possível gravar { $file }: { $cause }.
output-not-for-terminal = Um terminal não exibe um { $format }. Indique um arquivo com --output.
output-unknown-extension = Nenhum formato corresponde a ".{ $extension }". Escolha um com --format: { $formats }.

share-title = Compartilhar
share-format = Formato
share-preview = Prévia
share-making-preview = Gerando a prévia
share-writing = Gerando o arquivo
share-writing-files = { $count ->
    [1] Gerando { $count } arquivo
   *[other] Gerando { $count } arquivos
    }
share-cancel = Cancelar
share-copy = Copiar
share-download = Baixar
share-send = Enviar link
share-print = Imprimir
share-embed-copied = Código para incorporar copiado
share-open-at-step = Abrir no passo { $step }
share-in-language = Abrir em { $language }
share-with-entries = Com meus números
share-stretch = Trecho
share-stretch-steps = { $count ->
    [1] { $count } passo
   *[other] { $count } passos
    }
share-pixels = Largura em pixels
share-dark = Escuro
share-no-background = Sem fundo
share-own-design = Cores e tamanho
share-line-colour = Cor do traço
share-end-colour = Cor final
share-background = Cor do fundo
share-line-width = Traço, % da casa
share-millimetres = Largura em mm
share-reset = Redefinir
share-not-pixels = "{ $text }" não é uma largura em pixels de { $least } a { $most }.
share-not-millimetres = "{ $text }" não é uma largura em milímetros de { $least } a { $most }.
share-not-a-line-width = "{ $text }" não é uma espessura de traço de { $least } a { $most } por cento de uma casa.
format-link = Link
format-embed = Incorporar
format-grid = Grade numérica
format-moves = Movimentos
format-embed-purpose = Põe o tabuleiro e sua animação na página de um curso.
format-png-purpose = Uma imagem para conversas, slides e cartazes.
format-gif-purpose = Uma animação contínua que roda em qualquer lugar.
format-svg-purpose = Uma imagem nítida em qualquer tamanho. Em Tinta e sem fundo, é um só traço para plotter.
format-animated-svg-purpose = Uma animação nítida e contínua para a web.
format-tikz-purpose = Uma figura para LaTeX.
format-grid-purpose = O passo de cada casa, em colunas.
format-moves-purpose = As casas na ordem em que são visitadas.
format-csv-purpose = A grade, para uma planilha.
format-json-purpose = O tabuleiro e suas casas, para um programa.
export-no-moves = Não há movimentos no tabuleiro para animar.
export-no-path = Não há caminho válido no tabuleiro para exportar. Uma imagem o mostra como está.
export-json-needs-tour = JSON exige um passeio completo. Os outros textos aceitam um incompleto.
export-cannot-copy-gif = Navegadores não copiam GIF. Baixe o arquivo.
export-too-large-to-copy = Um tabuleiro { $size } tem { $squares } casas, demais para copiar: o limite é { $most }. É possível baixá-lo.
export-not-made = O navegador não conseguiu gerar o arquivo.
clipboard-copied = Copiado
clipboard-refused = O navegador bloqueou a área de transferência. Copie manualmente.
clipboard-refused-file = O navegador bloqueou a área de transferência. Baixe o arquivo.

link-gives-board = Mostra exatamente este tabuleiro, para sempre.
link-gives-question = Propõe o mesmo problema e o resolve de novo.
link-gives-search = Abre esta busca, pronta para rodar.
link-gives-game = Abre estes movimentos como um jogo, para continuar dali.
link-gives-puzzle = Abre este desafio em branco, só com as pistas.
link-gives-entries = Abre este desafio com seus números, o que pode revelar a resposta.
link-gives-legal-part = Abre só os movimentos anteriores ao primeiro erro, como um jogo. Para mostrar os erros, envie uma imagem ou o texto.
link-copied = Link copiado
link-copied-blank = Link copiado: abre o desafio em branco
link-copied-legal-part = Link copiado: contém só os movimentos anteriores ao primeiro erro
link-copied-too-long = Link copiado, mas, com { $length } caracteres, é longo demais para alguns navegadores
link-being-made = Gerando o link…
link-not-made-yet = O link ainda está sendo gerado.
link-long = O link tem { $length } caracteres. Ele funciona, mas alguns aplicativos cortam links longos: um arquivo é mais seguro.
link-too-long = O link tem { $length } caracteres, e alguns navegadores não abrem links com mais de { $most }. Salve-o como arquivo, que esta página consegue abrir.
link-save = Salvar arquivo
embed-open = Abrir no Passeio do cavalo
present-stop = Parar de apresentar

start-no-wasm = Esta página precisa de WebAssembly, que este navegador não tem ou desativou. Seu link continua valendo em qualquer outro.
start-too-old = Este navegador é antigo demais para a página. Ela exige Chrome 108, Firefox 121, Safari 16.4 ou mais recente. Seu link continua valendo em qualquer um deles.
start-not-loaded = Não foi possível carregar o aplicativo. Verifique sua conexão e recarregue.
start-sandboxed = O sandbox deste quadro impede o tabuleiro de funcionar. A página que o contém precisa permitir "allow-scripts allow-same-origin".
start-from-disk = Navegadores não rodam esta página direto do disco. Coloque-a em um servidor web.
app-stopped = O Passeio do cavalo parou. Recarregue: o endereço ainda guarda seu tabuleiro.
worker-stopped = O processo do resolvedor parou, talvez por falta de memória. Tente de novo, ou use um tabuleiro menor.
worker-not-loaded = Não foi possível carregar o resolvedor. Recarregue a página: o endereço guarda seu tabuleiro.
language-picker = Idioma
language-not-loaded = Não foi possível carregar esse idioma. Verifique sua conexão e recarregue.

method-name =
    { $method ->
       *[backtracking] Backtracking
        [order] Warnsdorff, ordem fixa
        [farthest] Warnsdorff, longe do centro
        [look-ahead] Warnsdorff, antecipação (Pohl)
        [random] Warnsdorff, aleatório
        [accessibility] Tabela de acessibilidade
    }
search-exhausted =
    { $placements ->
        [1] Todas as possibilidades foram testadas: a busca terminou após { $placements } colocação, sem passeio.
       *[other] Todas as possibilidades foram testadas: a busca terminou após { $placements } colocações, sem passeio.
    }

why-start = O cavalo começa em { $here }.
why-tour = O cavalo visita { $here }, a última casa: o passeio está completo.
why-exhausted = Todos os movimentos a partir do início, { $here }, falharam: não há passeio.
why-no-first-move = Não há passeio, porque o cavalo não tem como sair de { $here }.
why-forbidden-start = Não há passeio, porque as condições não permitem nenhum movimento a partir de { $here }.
why-dead-end = Volta para { $here }, porque { $left } é um beco sem saída.
why-all-failed = Volta para { $here }, porque todos os movimentos a partir de { $left } falharam.
why-lopsided = Volta para { $here }, porque o movimento para { $left } quebra a simetria.
why-no-way-home = Volta para { $here }, porque { $left } era o último caminho de volta ao início.
why-out-of-reach = Volta para { $here }, porque, saindo de { $left }, o cavalo não consegue estar em { $pinned } no passo { $step }.
why-reserved = Volta para { $here }, porque as casas a um movimento de { $left } estão reservadas para outros passos.
why-pinned = Segue para { $here }, onde o passo { $step } tem de cair.
why-only =
    { $retried ->
        [yes] Segue para { $here }, o único movimento não testado.
       *[no] Segue para { $here }, o único movimento disponível.
    }
why-first =
    { $retried ->
        [yes] Segue para { $here }, o primeiro movimento não testado na ordem fixa.
       *[no] Segue para { $here }, o primeiro movimento disponível na ordem fixa.
    }
why-least-accessible =
    { $retried ->
        [yes] Segue para { $here }, a primeira casa não testada com a menor acessibilidade ({ $count }).
       *[no] Segue para { $here }, a primeira casa disponível com a menor acessibilidade ({ $count }).
    }
why-fewest =
    { $retried ->
        [yes] Segue para { $here }, a casa não testada com menos saídas ({ $count }).
       *[no] Segue para { $here }, a casa disponível com menos saídas ({ $count }).
    }
why-tied =
    Segue para { $here }: entre as { $tied } { $retried ->
        [yes] casas não testadas
       *[no] casas disponíveis
    } com menos saídas ({ $count }), { $winner ->
       *[order] é a primeira na ordem dos movimentos
        [random] foi a sorteada
        [farthest] é a mais distante do centro
        [farthest-then-order] é a primeira, na ordem dos movimentos, das mais distantes do centro
        [look-ahead] é a mais cercada um movimento adiante
        [look-ahead-then-order] é a primeira, na ordem dos movimentos, das mais cercadas um movimento adiante
    }.

order-unreadable = "{ $text }" não é um número: escreva names, ou oito saltos como "2,1 1,2 -1,2 ...".
order-length = Oito saltos são 16 números, e não { $count }.
order-uneven = Há { $rows } números para as linhas e { $columns } para as colunas. Cada lista precisa de 8.
order-not-a-leap = { $leap } não é um movimento de cavalo.
order-repeated = O salto { $leap } aparece duas vezes.
order-missing =
    { $count ->
        [1] Falta o salto { $leaps }.
       *[other] Faltam os saltos { $leaps }.
    }

program-comment = Passeio do cavalo: { $method }. Uma casa é (linha, coluna), a partir de 0 no canto superior esquerdo.
program-pins-comment = Cada passo fixo é um passo, contado a partir de 1, e a casa em que ele tem de cair.

doom-since = Condenada desde o passo { $step }
doom-from-start = Condenada desde o início
doom-start = Nenhum passeio começa em { $start }.
doom-turn = O passo { $step }, em { $good }, é o último a partir do qual um passeio era possível. O movimento para { $fatal } acabou com essa chance.
doom-spent =
    { $spent ->
        [1] Desde então, foi gasta { $spent } colocação.
       *[other] Desde então, foram gastas { $spent } colocações.
    }
doom-show = Ver o movimento
square-last-good = último passo com passeio possível
square-fatal = o movimento fatal

flags-seed = --seed exige --ties random.
flags-ties = --ties e --seed exigem --method warnsdorff.
flags-textbook = { $flag } exige --method backtracking, warnsdorff ou accessibility.
flags-until = Escreva dead-end, end ou um número de colocações a partir de 1.
search-choosing-start = Escolhendo um início
search-made =
    A busca fez { $placements } { $placements ->
        [1] colocação
       *[other] colocações
    } e { $backtracks } { $backtracks ->
        [1] retrocesso
       *[other] retrocessos
    }.
search-no-style = É um passeio comum: um método clássico não deixa margem para estilo.
search-doomed = A busca estava condenada. { $turn } { $reason }
search-stopped-at-dead-end =
    Indeterminado: parou no primeiro beco sem saída, em { $square }, após { $moves } { $moves ->
        [1] movimento
       *[other] movimentos
    }. O caminho tem { $visited } das { $squares } casas.
search-stopped-as-asked = Indeterminado: parou como pede --until, em { $square }. O caminho tem { $visited } das { $squares } casas.

watch-ready = Pronto para buscar
watch-searching = Buscando…
watch-catching-up = Atualizando…
watch-paused = Em pausa
watch-stuck = Parou no primeiro beco sem saída
watch-found = Passeio encontrado
watch-none = Não há { $tour }
watch-wanted = Objetivo: um { $tour }.
watch-too-large = Grande demais para assistir
watch-limit = É possível assistir a uma busca em até { $most } casas.
watch-exhausted =
    { $placements ->
        [1] Todas as possibilidades foram testadas, em { $placements } colocação.
       *[other] Todas as possibilidades foram testadas, em { $placements } colocações.
    }
watch-still-run = Você ainda pode rodar a busca.
watch-result =
    { $method }: { $placements } { $placements ->
        [1] colocação
       *[other] colocações
    }, { $backtracks } { $backtracks ->
        [1] retrocesso
       *[other] retrocessos
    }.
watch-gave-up =
    { $method }: sem saída em { $square } após { $moves } { $moves ->
        [1] movimento
       *[other] movimentos
    }, tendo visitado { $visited } das { $squares } casas.
watch-no-symmetry = Uma busca clássica ignora a simetria.
watch-begun-again = A busca recomeçou. Use Desfazer para voltar à anterior.
watch-open-in-solve = Abrir em Resolver
search-effort =
    { $placements } { $placements ->
        [1] colocação
       *[other] colocações
    } · { $backtracks } { $backtracks ->
        [1] retrocesso
       *[other] retrocessos
    }

watch-method = Método
watch-seed = Semente
watch-race = Corrida
watch-race-hint = Roda um segundo método ao lado do primeiro.
watch-rival = Rival
watch-rival-seed = Semente do rival
method-rule =
    { $method ->
       *[backtracking] Teste os movimentos em uma ordem fixa. Em um beco sem saída, desfaça um.
        [order] Vá para a casa com menos saídas. No empate, escolha a primeira em uma ordem fixa.
        [farthest] Vá para a casa com menos saídas. No empate, escolha a mais distante do centro.
        [look-ahead] Vá para a casa com menos saídas. No empate, escolha a mais cercada um movimento adiante.
        [random] Vá para a casa com menos saídas. No empate, escolha qualquer uma.
        [accessibility] Vá para a casa com menos vizinhas no tabuleiro vazio. A tabela nunca muda.
    }
watch-key-last-good = Último passo com passeio possível
watch-key-fatal = O movimento fatal

map-switch = Mapa de inícios
map-hint = Mostra quanto o método retrocede a partir de cada casa.
map-progress = Mapeando os inícios
map-too-large = O mapa de inícios cobre tabuleiros de até { $most } casas.
map-title = Mapa de inícios: { $method }
map-summary =
    { $straight } de { $all } { $all ->
        [1] início
       *[other] inícios
    } { $straight ->
        [1] dispensa
       *[other] dispensam
    } retrocessos.
map-limit = O método desiste de um início após { $placements } colocações.

chart-axes = Profundidade × colocações
chart-doomed = Condenada
chart-slider = Posição na busca: { $method }

program-title = O código
program-copy = Copiar programa
program-copied = Programa copiado
program-hint = Programa completo em Python para este tabuleiro, início e ordem. Imprime o mesmo passeio e as mesmas contagens.

order-title = Suas regras
order-hint = Os saltos são testados nesta ordem. Arraste um para outro lugar, ou pressione o salto e depois o novo lugar.
order-list = Ordem dos saltos
order-leap = Salto { $place }: { $leap }
order-paste = Ou cole a tabela de movimentos do seu programa
order-use = Usar esta tabela
order-swap = Trocar linhas e colunas
order-reset = Ordem padrão
order-own = ordem própria
order-stop = Parar no primeiro beco sem saída
order-stop-hint = O cavalo nunca desfaz um movimento.
order-stops = parada no primeiro beco

lesson-begin = Por que meu programa trava? Uma breve lição
lesson-place = { $step } de { $steps }
lesson-back = Anterior
lesson-next = Próximo
lesson-end = Sair da lição
lesson-restore = Redefinir tabuleiro
lesson-title =
    { $step ->
       *[1] Backtracking
        [2] O travamento
        [3] O movimento culpado
        [4] A ordem importa
        [5] A regra de Warnsdorff
        [6] Alguns inícios não têm passeio
    }
lesson-text =
    { $step ->
       *[1] O cavalo vai para a primeira casa livre da lista e, em um beco sem saída, retrocede um movimento e testa o seguinte: pressione Rodar, e ele completa o 5x5 em 8.840 colocações.
        [2] No 8x8, a partir de { $start }, o mesmo programa parece travar: ele não tem bug, mas fica rearranjando os últimos movimentos, quando o erro está muito antes deles.
        [3] Aqui está esse erro no momento em que acontece, bem antes de qualquer beco sem saída: o programa não o percebe, e tem de testar todas as continuações antes de desfazer este movimento.
        [4] Com o mesmo programa e o mesmo início, mas os oito saltos em outra ordem, o passeio sai após 2.478 colocações: uma ordem rápida é pura sorte, então teste a sua.
        [5] A regra de Warnsdorff vai primeiro aonde há menos saídas, e assim visita as casas difíceis enquanto ainda pode: ela já terminou, e o backtracking já está condenado.
        [6] O cavalo muda de cor a cada movimento, então no 5x5 um passeio tem de começar na cor que tem uma casa a mais: a partir de { $start }, nenhum método dá certo, por mais tempo que rode.
    }

date = { $day }/{ $month }/{ $year }
date-unreadable = "{ $text }" não é uma data: escreva ano, mês e dia, como 2026-03-14.
moment = { $date } às { $hour }:{ $minute }
moment-today = hoje às { $hour }:{ $minute }
duration-minutes = { $minutes }:{ $seconds }
duration-hours = { $hours }:{ $minutes }:{ $seconds }
calendar-month =
    { $month ->
       *[1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
        [12] Dezembro
    } de { $year }
calendar-weekday =
    { $weekday ->
       *[0] S
        [1] T
        [2] Q
        [3] Q
        [4] S
        [5] S
        [6] D
    }
calendar-label = Desafios diários
calendar-earlier = Mês anterior
calendar-later = Mês seguinte
calendar-open = Desafio de { $date }
calendar-begun = Desafio de { $date }, iniciado
calendar-solved = Desafio de { $date }, resolvido

level =
    { $level ->
       *[easy] Fácil
        [medium] Médio
        [hard] Difícil
    }
level-unreadable = "{ $text }" não é um nível: escreva easy, medium ou hard.
puzzle-numbered =
    { $level ->
       *[easy] Desafio fácil { $seed }
        [medium] Desafio médio { $seed }
        [hard] Desafio difícil { $seed }
    }
puzzle-dated =
    { $level ->
       *[easy] Desafio fácil de { $date }
        [medium] Desafio médio de { $date }
        [hard] Desafio difícil de { $date }
    }
puzzle-rule = Numere todas as casas de { $first } a { $last }, cada uma a um movimento de cavalo da anterior.
puzzle-rules = { $rule } O cavalo anda duas casas em uma direção e uma para o lado, e pode saltar buracos. Há uma só solução, e não é preciso chutar.
puzzle-answer = { $title }: a resposta
puzzle-making = Criando…
puzzle-link-clues = As pistas deste link não formam um desafio.
puzzle-link-numbers = Os números deste link não se ligam por movimentos de cavalo.
puzzle-keeps-board = O tabuleiro de um desafio não muda. No Jogo livre, vale qualquer um.
puzzle-clue-stays = Uma pista não pode ser apagada.
puzzle-choose-a-number = Toque primeiro em um número que ainda não esteja ligado dos dois lados.
puzzle-out-of-reach = O passo { $step } não pode ficar em { $square }: essa casa não está a um movimento de cavalo do { $other } em { $from }.
puzzle-joined-up = O { $chosen } já está ligado. Toque em outro número para seguir dali.
puzzle-no-room = Nenhuma casa livre aceita o { $next }, então há um número errado. Use Desfazer ou peça uma dica.
puzzle-either-way = Toque em um ponto para escrever { $next }, ou de novo no { $chosen } para escrever { $other }.
puzzle-one-way = Toque em um ponto para escrever { $next }, ou em qualquer número para seguir dali.
puzzle-filled-in = Esta é a solução. Alguns números foram preenchidos para você.
puzzle-was-shown = A solução foi mostrada, então este desafio não vale resultado.
puzzle-borrowed = Alguns números vieram em um link. Para valer resultado, escolha Reiniciar em Mais.
puzzle-result-stands = Seu resultado continua valendo. { $score }
puzzle-copy-result = Copiar resultado
puzzle-result-copied = Resultado copiado
puzzle-result =
    Passeio do cavalo: { $title }
    { $score }
    { $link }
result-timed =
    { $hints ->
        [0] Resolvido em { $time }, sem dicas.
        [1] Resolvido em { $time }, com { $hints } dica.
       *[other] Resolvido em { $time }, com { $hints } dicas.
    }
result-untimed = Resolvido.
result-streak =
    { $days ->
        [1] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }

hint-place = { $step } em { $square }
hint-route = { $route }–{ $next }
hint-one-move = O passo { $step } tem de ficar a um movimento de cavalo de { $from }. Só { $square } está livre.
hint-between = O passo { $step } tem de ficar a um movimento de cavalo de { $from } e de { $to }. Só { $square } está livre.
hint-corner = A casa { $square } precisa de uma entrada e de uma saída, e só tem { $from } e { $other }. Logo, ela se liga ao { $joined }, como passo { $step }.
hint-two-exits = A casa { $square } precisa de uma entrada e de uma saída, e só restam { $from } e { $other }. Logo, ela se liga ao { $joined }, como passo { $step }.
hint-routes =
    { $count ->
        [1] Do { $from } ao { $to } são { $moves } movimentos. A única rota livre é { $routes }, então o passo { $step } fica em { $square }.
       *[other] Do { $from } ao { $to } são { $moves } movimentos. As únicas rotas livres são { $routes }. Todas põem o passo { $step } em { $square }.
    }
hint-hemmed-in = A casa { $square } não tem vizinha livre, então fica entre dois números. Dos números vizinhos, só o { $before } e o { $after } diferem em dois, então ela é o passo { $step }.
hint-only-open = A casa { $square } tem uma só vizinha livre, então tem de se ligar a um número. Só resta ligação com { $open }, então ela é o passo { $step }.
hint-only-step = A casa { $square } tem uma só vizinha livre, então tem de se ligar a um número, como passo { $steps }. { $objections } Logo, ela é o passo { $step }.
hint-objection =
    { $moves ->
        [1] Se fosse o { $step }, ela não ficaria a um movimento de cavalo do { $goal }.
       *[other] Se fosse o { $step }, ela não teria rota até o { $goal } em { $moves } movimentos.
    }
mistake-heading = Um erro
mistake-plain = O passo { $step } não pode ficar em { $square }: nenhum passeio que respeite as pistas o põe ali.
mistake-dead-end = O passo { $step } não pode ficar em { $square }: o cavalo não conseguiria entrar em { $stranded } e também sair de lá.
mistake-no-route = O passo { $step } não pode ficar em { $square }: nenhuma rota livre vai do { $from } ao { $to } em { $moves } movimentos.
mistake-others =
    { $others ->
        [1] Há mais um número errado.
       *[other] Há mais { $others } números errados.
    }
mistake-erase =
    { $count ->
        [1] Apagar o número errado
       *[other] Apagar os { $count } números errados
    }

game-aim = Visite cada casa uma vez
game-begin = Toque em uma casa para começar e mova-se como o cavalo.
game-begin-on = Toque em { $start } para começar. Chegue a cada casa numerada no passo indicado.
game-begin-marked = Toque em uma casa com canto verde para começar. Nenhum passeio começa nas outras.
game-tap = Toque em uma casa marcada.
game-progress =
    { $all ->
        [1] { $made } de { $all } casa
       *[other] { $made } de { $all } casas
    }
game-complete = O passeio está completo. Use Reiniciar ou Desfazer para jogar mais.
game-ended = O caminho chegou ao fim, { $end }.
game-hole = { $square } é um buraco.
game-visited = A casa { $square } já foi visitada. Volte a ela com Desfazer ou com o controle deslizante.
game-no-leap = { $square } não está a um movimento de cavalo de { $here }: ande duas casas em uma direção e uma para o lado.
game-pinned = O passo { $step } tem de ficar em { $square }.
game-must-close = O passeio tem de fechar, e { $square } não está a um movimento de cavalo do início.
game-no-tour = Não há passeio aqui
game-stuck = Sem movimentos
game-stuck-after = O cavalo ficou sem saída após { $made } de { $all } casas.
game-too-long = Este jogo ficou longo demais para gerar link ou salvar.
game-no-symmetry = Um jogo não precisa ser simétrico.
game-restarted = Use Desfazer para recuperar seus movimentos.
game-is-new = Este é um jogo novo. Use Desfazer para voltar ao seu jogo { $size }.
game-rule-takes-back =
    { $steps ->
        [1] Essa regra desfaz { $steps } passo.
       *[other] Essa regra desfaz { $steps } passos.
    }
game-won = Muito bem!
game-finished = Completo!
game-whole = Um passeio completo
game-whole-detail =
    { $is_closed ->
        [yes] Este é um passeio fechado. Use Desfazer ou o controle deslizante para jogar de um ponto anterior.
       *[no] Este é um passeio aberto. Use Desfazer ou o controle deslizante para jogar de um ponto anterior.
    }
game-hints =
    { $hints ->
        [1] { $hints } dica
       *[other] { $hints } dicas
    }
game-made =
    { $is_closed ->
        [yes] Você fez um passeio fechado, com { $hints }.
       *[no] Você fez um passeio aberto, com { $hints }.
    }
game-completed =
    { $is_closed ->
        [yes] Você completou um passeio fechado, com { $hints }.
       *[no] Você completou um passeio aberto, com { $hints }.
    }
game-by-solver =
    { $is_closed ->
        [yes] Este é um passeio fechado
       *[no] Este é um passeio aberto
    }, com { $hints } e { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    } do resolvedor.
game-given = Os { $steps } primeiros passos já vieram prontos.
coach-thinking = Pensando…
coach-yes = Ainda dá para completar. Toque em uma casa marcada.
coach-lost = Não dá para completar
coach-unknown = Não se sabe se dá para completar: a busca parou.
coach-rescue = Voltar à última posição boa
coach-bad-start = Nenhum passeio começa em { $start }. { $reason }
coach-try = Tente { $square }: leva a um passeio completo.
coach-pinned = O passo { $step } está fixado em { $square }.
coach-corner-start = Só dois movimentos tocam { $square }, então é difícil encaixar essa casa depois.
coach-only-move = É o único movimento válido.
coach-last-way =
    { $is_corner ->
        [yes] O canto { $square } só tem mais uma ligação, { $exit }. Vá para o canto agora, ou ele só poderá ser a última casa.
       *[no] A casa { $square } só tem mais uma ligação, { $exit }. Vá para { $square } agora, ou ela só poderá ser a última casa.
    }
coach-fewest-exits =
    { $is_tied ->
        [yes] Nenhuma opção tem menos saídas que { $square }, que tem { $exits }. Visite casas assim antes que fiquem isoladas.
       *[no] Das suas opções, { $square } é a que tem menos saídas: { $exits }. Visite casas assim antes que fiquem isoladas.
    }

target-proven =
    { $is_closed ->
        [yes] O ciclo mais longo tem { $length } das { $all } casas. Essa é a meta.
       *[no] O caminho mais longo tem { $length } das { $all } casas. Essa é a meta.
    }
target-found =
    { $is_closed ->
        [yes] O ciclo mais longo encontrado tem { $length } das { $all } casas. Essa é a meta.
       *[no] O caminho mais longo encontrado tem { $length } das { $all } casas. Essa é a meta.
    }
target-progress = { $made } da meta de { $length }
target-yes = Ainda dá para atingir a meta. Toque em uma casa marcada.
target-try = Tente { $square }: a meta continua ao alcance.
target-unknown = Não se sabe se ainda dá para atingir a meta: a busca parou.
target-lost = A meta está fora de alcance
target-lost-why =
    { $is_closed ->
        [yes] Nenhum ciclo de { $length } casas começa com estes movimentos.
       *[no] Nenhum caminho de { $length } casas começa com estes movimentos.
    }
target-stuck-after = O cavalo ficou sem saída após { $made } das { $length } casas da meta.
target-bad-start = Não dá para atingir a meta a partir de { $start }.
target-reached = Meta atingida
target-made = Você atingiu a meta com { $hints }.
target-by-solver =
    { $steps ->
        [1] Você usou { $hints } e { $steps } passo do resolvedor.
       *[other] Você usou { $hints } e { $steps } passos do resolvedor.
    }

worksheet-heading = Desafios do passeio do cavalo
worksheet-name = Nome
worksheet-rule = Numere as casas vazias de modo que cada número fique a um movimento de cavalo do anterior: duas casas em uma direção e uma para o lado. O primeiro e o último número são dados. O cavalo pode saltar as casas pretas, mas não cair nelas. Cada desafio tem uma só solução, e não é preciso chutar.
worksheet-answers = Gabarito
worksheet-page = Página { $number } de { $count }
worksheet-rule-in-text = Troque cada ponto por um número, de modo que cada número fique a um movimento de cavalo do anterior: duas casas em uma direção e uma para o lado. O primeiro e o último número são dados. O cavalo pode saltar um #, mas não cair nele. Cada desafio tem uma só solução, e não é preciso chutar.
worksheet-title = Folha de exercícios
worksheet-choice = No papel
worksheet-aside = Desafios para a turma, com gabarito
worksheet-make = Criar uma folha
worksheet-summary =
    { $count ->
        [1] { $count } desafio
       *[other] { $count } desafios
    } em { $pages ->
        [1] { $pages } página
       *[other] { $pages } páginas
    } A4 ou Carta. O link gera a mesma folha de novo.
worksheet-failed = Não foi possível criar a folha. Use Imprimir para tentar de novo.
worksheet-level = Nível
worksheet-count = Número de desafios
worksheet-count-refused = "{ $text }" não é um número de desafios de { $first } a { $last }.
worksheet-per-page = Desafios por página
worksheet-has-answers = Gabarito
worksheet-print = Imprimir
worksheet-other = Outros desafios
worksheet-earlier = Página anterior
worksheet-later = Próxima página
worksheet-link-gives = Gera sempre estes mesmos desafios, sem o gabarito.
worksheet-link-gives-answers = Gera sempre estes mesmos desafios, com o gabarito.
worksheet-link-copied-answers = Link copiado, com o gabarito
worksheet-link-count = "{ $value }" não é um valor para { $key }: escreva um número de desafios de 1 a { $most }.

puzzle-written = { $title }: numere as casas de { $first } a { $last }, cada uma a um movimento de cavalo da anterior.
puzzle-answer-written = { $title }: a única solução.
worksheet-no-png = Uma folha de exercícios tem páginas, e um PNG não. Grave-a como SVG.
worksheet-written =
    { $count ->
        [1] { $count } desafio. O mesmo comando com --answer escreve a resposta.
       *[other] { $count } desafios. O mesmo comando com --answer escreve as respostas.
    }
worksheet-answers-written =
    { $count ->
        [1] A resposta de { $count } desafio.
       *[other] As respostas de { $count } desafios.
    }

play-title = Jogar
play-title-free = Jogando em { $size }
play-heading = Jogue o passeio do cavalo
play-aim = Visite cada casa uma vez, com movimentos de cavalo.
play-undo = Desfazer
play-redo = Refazer
play-hint = Dica
play-erase = Apagar
play-next = Outro desafio
play-all-games = Ver jogos
play-more = Mais
play-coach = Treinador
play-coach-hint = Diz após cada movimento se ainda dá para completar o passeio
play-finish = Complete por mim
play-restart = Reiniciar
play-copy-blank = Copiar desafio
play-plain-board = Tabuleiro comum
play-onward-counts = Contar saídas
play-onward-counts-hint = Mostra em cada movimento válido quantas saídas ele tem
play-replay = Rever e exportar
play-skip = Pular este desafio
play-seed = Ir ao desafio número
play-puzzles = Desafios
play-puzzles-aside = Uma só solução, sem chutes
play-by-level = Desafio por nível
play-free = Jogo livre
play-free-aside = Qualquer tabuleiro, com treinador
play-free-on = Jogo livre em { $size }
daily-today = Desafio de hoje
daily-waits = Veja o desafio de hoje
daily-new = É o mesmo para todos, e muda à meia-noite.
daily-begun = Você já começou.
best-time =
    { $hints ->
        [0] Melhor: { $time }
        [1] Melhor: { $time }, { $hints } dica
       *[other] Melhor: { $time }, { $hints } dicas
    }
best-count =
    { $count ->
        [1] { $count } resolvido
       *[other] { $count } resolvidos
    }
best-none = Nenhum resolvido

listing-unfinished = Jogos incompletos
listing-finished = Jogos completos ({ $count })
listing-older = Jogos antigos ({ $count })
listing-free = { $size }, { $made } de { $all } casas
listing-span = { $first } até { $last }
listing-on = em { $square }
listing-closed = fechado
listing-to-redo =
    { $steps ->
        [1] { $steps } passo a refazer
       *[other] { $steps } passos a refazer
    }
listing-holes =
    { $holes ->
        [1] { $holes } buraco
       *[other] { $holes } buracos
    }
listing-pins =
    { $pins ->
        [1] { $pins } passo fixo
       *[other] { $pins } passos fixos
    }
listing-left =
    { $left ->
        [1] falta { $left } casa
       *[other] faltam { $left } casas
    }
listing-number = jogo { $number }
listing-resume = Retomar { $game }
listing-open = Abrir { $game }
listing-restore = Restaurar { $game }
listing-forget = Excluir { $game }
listing-forgotten = Excluído dos seus jogos
saves-full = O armazenamento deste navegador está cheio, então seus últimos movimentos não foram salvos. Exclua alguns jogos para liberar espaço, ou salve-os em um arquivo.
saves-make-room = Escolher jogos a excluir
saves-blocked = Este navegador não está salvando jogos nem configurações. O link ainda guarda seu tabuleiro.
saves-set-aside =
    { $count ->
        [1] Um item salvo está danificado ou é de uma versão mais nova. Ele foi separado, sem alterações, e entra no arquivo.
       *[other] { $count } itens salvos estão danificados ou são de uma versão mais nova. Eles foram separados, sem alterações, e entram no arquivo.
    }
backup-heading = Guarde seus jogos
backup-aside = Jogos, resultados e configurações ficam neste navegador. Um arquivo os protege, ou os leva para outro aparelho.
backup-save = Salvar arquivo
backup-open = Abrir jogos salvos
backup-unreadable = Este não é um arquivo de jogos salvos, ou está danificado. Nada foi alterado.
backup-newer = Estes jogos foram salvos por uma versão mais nova. Recarregue a página e abra o arquivo de novo.
backup-opened =
    Foram adicionados { $games ->
        [1] { $games } jogo
       *[other] { $games } jogos
    } e { $results ->
        [1] { $results } resultado
       *[other] { $results } resultados
    }.
backup-unread =
    { $count ->
        [1] Não foi possível ler um item salvo no arquivo.
       *[other] Não foi possível ler { $count } itens salvos no arquivo.
    }

text-empty = O texto está vazio.
text-not-text = Isto é uma imagem ou outro tipo de arquivo, e não um passeio escrito em texto.
text-no-tour = Nenhum passeio foi encontrado no texto: forneça uma grade com os números dos passos, nomes de casas como a1 b3, pares como (0,0) (1,2) ou um link.
text-ragged = As linhas da grade diferem: a linha { $line } do texto tem largura { $found }, ao lado de linhas de largura { $expected }.
text-damaged = Falta um número na linha { $line } da tabela, por isso a lista não foi avaliada.
text-not-understood = O texto não foi entendido, por isso não foi avaliado. Ele tem { $items } números e nomes, e a leitura mais provável, a partir de "{ $beginning }", { $leaps ->
    [0] não encontra nenhum movimento de cavalo
    [1] encontra só { $leaps } movimento de cavalo
   *[other] encontra só { $leaps } movimentos de cavalo
    } entre eles. Forneça apenas o passeio: uma grade com os números dos passos, nomes de casas como a1 b3 ou pares como (0,0) (1,2).
text-puzzle = A grade dá só alguns dos passos, então é um desafio, e não um passeio.
text-first-step = A lista começa com "{ $written }", que não é uma casa do tabuleiro.
text-too-large = O texto passa dos limites: um lado tem no máximo 10.000 casas, e um tabuleiro, 25.000.000.
text-no-such-tour = Não há passeio { $number }: o texto tem { $count }.
text-tour-not-read = Não é possível verificar o passeio { $number }: só os primeiros { $count } passeios de um texto são lidos.
text-does-not-fit = As casas exigem um tabuleiro de pelo menos { $needed }, e não cabem em { $size }.

read-grid = grade { $size }, contada a partir de { $first }
read-names = lista de nomes de casas em { $size }
read-pairs = lista de pares em { $size }, { $order }, a partir de { $first }
read-numbers = lista de números de casas em { $size }, a partir de { $first }
read-successors = sucessores em { $size }, com as casas numeradas a partir de { $first }
read-tour-link = link para um passeio em { $size }
read-longest-link = link para um caminho mais longo em { $size }
read-game-link = link para um jogo em { $size }
read-with-markers = com uma palavra ou um sinal no primeiro ou no último passo
read-uncommented = sem a marca que inicia cada linha
read-without-labels = sem os rótulos
read-gaps-as-holes = com as lacunas como buracos
read-gaps-as-unvisited = com as lacunas como casas não visitadas
read-start-repeated = com o início repetido no fim
read-in-any-order = como movimentos em qualquer ordem

pairs-row-column = linha e depois coluna
pairs-column-row = coluna e depois linha
pairs-x-y = x e depois y

note-row-not-read = A linha { $line } do texto tem números que não se encaixam nas linhas da grade, e não foi lida.
note-several-tours = { $more ->
    [yes] O texto tem pelo menos { $count } passeios; este é o número { $number }.
   *[no] O texto tem { $count } passeios; este é o número { $number }.
    }
note-other-tours = Dos outros, { $tallies }.
others-complete = { $count ->
    [1] { $count } está completo
   *[other] { $count } estão completos
    }
others-unfinished = { $count ->
    [1] { $count } está incompleto
   *[other] { $count } estão incompletos
    }
others-faulty = { $count ->
    [1] { $count } tem erro
   *[other] { $count } têm erros
    }
others-unread = { $count ->
    [1] { $count } não foi conferido
   *[other] { $count } não foram conferidos
    }
note-on-showing-board = A lista não indica o tabuleiro, então foi lida no que está na tela.
note-on-smallest-board = A lista não indica o tabuleiro, então foi lida no menor em que ela cabe.
note-on-chessboard = A lista não indica o tabuleiro, então foi lida em um tabuleiro de xadrez.
note-fills = A lista tem um passo para cada casa do { $size }.
note-column-first = Os pares se encaixam melhor em { $size } com a coluna primeiro, e foram lidos assim.
note-other-origin = Nenhum par tem 0, então a contagem também pode começar em { $first }.
note-complete-with-holes = { $count ->
    [1] O passeio está completo se a casa não visitada for um buraco.
   *[other] O passeio está completo se as { $count } casas não visitadas forem buracos.
    }
note-zero-as-start = O 0 foi lido como o início. Pode ser uma casa não visitada.
note-zero-as-unvisited = O 0 foi lido como casa não visitada. Pode ser o início.
note-word-not-square = "{ $word }" foi lido como palavra, e não como casa.
note-stops-at = A lista termina em "{ $word }", que não é uma casa.
note-followed-by = Depois da lista vem "{ $rest }", que não foi lido.
note-first-move-stays = O primeiro movimento vai de { $square } para a mesma casa, e foi lido como a colocação do cavalo.
note-finishable = Ainda dá para completar o caminho.
doomed = O caminho é um beco sem saída: não dá para completá-lo.
doomed-from-start = O caminho é um beco sem saída desde o início, em { $square }. { $reason }
doomed-after = O caminho é um beco sem saída. O passo { $step }, em { $square }, é o último a partir do qual dava para completá-lo.
doomed-between = O caminho é um beco sem saída. Ainda dava para completá-lo a partir do passo { $step }, em { $square }, mas não mais a partir do passo { $fatal }.

reread-tour = Ler o passeio { $number }
reread-on = Ler em { $size }
reread-swapped = Trocar casas e buracos
reread-gaps-as-holes = Ler lacunas como buracos
reread-gaps-as-unvisited = Ler lacunas como não visitadas
reread-count-from = Contar desde { $first }
reread-pairs-from = Contar linhas e colunas desde { $first }
reread-column-first = { $column_first ->
    [yes] Ler a coluna primeiro
   *[no] Ler a linha primeiro
    }

fault-not-a-leap = O passo { $step } não é um movimento de cavalo: de { $from } para { $to }.
fault-revisit = O passo { $step } visita { $square } de novo: o passo { $first } já esteve lá.
fault-on-hole = O passo { $step } cai em { $square }, que é um buraco.
fault-missing = Falta o passo { $step }.
fault-missing-up-to = Faltam o passo { $step } e todos os seguintes até o { $last }.
fault-past-the-end = O passo { $step }, em { $square }, passa do fim: o tabuleiro tem { $total ->
    [1] { $total } casa
   *[other] { $total } casas
    }.
fault-shared = O passo { $step } está em { $count } casas: { $squares }{ $more ->
    [yes] {" "}e outras.
   *[no] .
    }
fault-negative = O passo { $step } fica fora do tabuleiro, então o resto não foi lido.
fault-off-board = O passo { $step } fica fora do tabuleiro, em { $written }, então o resto não foi lido.
fault-not-a-name = O passo { $step } é "{ $written }", que não é uma casa do tabuleiro.
fault-not-a-pair = O passo { $step } não é um par de linha e coluna, então o resto não foi lido.
fault-branches = O passo { $step } é ambíguo: { $count } movimentos saem de { $square }.
fault-breaks-off = Falta o passo { $step }: nenhum movimento sai de { $square }, o que deixa de fora mais { $left ->
    [1] { $left } movimento
   *[other] { $left } movimentos
    }.
fault-early-loop = O passo { $step } fecha um ciclo em { $square } cedo demais, o que deixa de fora mais { $left ->
    [1] { $left } movimento
   *[other] { $left } movimentos
    }.
fault-bad-return = O passo { $step } volta ao início, mas não por um movimento de cavalo: de { $from } para { $to }.
fault-wrong-size = O tabuleiro é { $size }, mas tem de ser { $required }.
fault-wrong-start = O início é { $square }, mas tem de ser { $required }.
fault-wrong-end = O fim é { $square }, mas tem de ser { $required }.
fault-end-off-board = O fim tem de ser { $required }, que não está no tabuleiro.
fault-not-closed = O passeio tem de ser fechado, mas ir de { $last } para { $first } não é um movimento de cavalo.
fault-unanswered = O passeio não resolve o problema proposto. { $cause }
fault-quoted-square = No texto, isso é { $written }.
fault-quoted-move = No texto, isso é de { $from } para { $to }, um deslocamento de { $offset }.

cause-wrong-entry = Provavelmente um item da tabela de movimentos está errado: { $count ->
    [1] um movimento usa
   *[other] { $count } movimentos usam
    } { $offset }, e nenhum usa { $leap }, lendo { $order }.
cause-unused-leap = Provavelmente falta { $leap } na tabela de movimentos, lendo { $order }: esse salto nunca é usado, e o caminho termina em { $square }, onde ele era necessário.
cause-not-taken-back = Provavelmente uma casa não é desmarcada no retrocesso: onde o cavalo fica preso, o caminho continua de uma casa anterior e mantém o beco sem saída.
cause-stale-numbers = Provavelmente uma casa não é desmarcada no retrocesso: os números de ramos abandonados ainda estão no tabuleiro.
cause-leaps-off = Provavelmente falta uma verificação de limites, ou ela é frouxa demais: o cavalo salta para fora da borda.
cause-edges-shunned = Provavelmente uma verificação de limites é rígida demais, como > 0 ou < N − 1: o cavalo nunca vai a uma das linhas nem a uma das colunas da borda.
cause-wraps = Provavelmente falta uma verificação de limites: o cavalo sai por uma borda e entra pela oposta, como faria um índice negativo ou grande demais.
cause-sides-swapped = Provavelmente linhas e colunas estão trocadas: a largura do tabuleiro é a altura que foi pedida.
cause-start-swapped = Provavelmente linhas e colunas estão trocadas: na casa inicial, elas aparecem ao contrário.
cause-stops-early = Provavelmente uma contagem erra por um: o caminho termina um passo antes, a um movimento de cavalo da última casa, { $square }.
cause-goes-on = Provavelmente uma contagem erra por um: o caminho faz um movimento a mais do que o tabuleiro exige.
cause-miscounted = Provavelmente uma contagem erra por um: as casas formam um passeio, mas a numeração se desloca em uma unidade.
cause-sides-off-by-one = Provavelmente uma contagem erra por um: cada lado do tabuleiro tem uma casa a mais ou a menos.
cause-start-off-by-one = Provavelmente uma contagem erra por um: o início está deslocado uma linha e uma coluna, como quando se misturam contagens a partir de 0 e de 1.

mask-empty = O desenho está vazio.
mask-symbol = A linha { $line } do desenho tem "{ $symbol }": use . para casa e # para buraco.
mask-cell = A linha { $line } do desenho tem "{ $cell }", que não é um símbolo nem um passo novo: use . para casa e # para buraco.
mask-ragged = A linha { $line } do desenho tem largura { $found }, mas a primeira tem { $expected }.
mask-misaligned = As casas do desenho não se alinham em linhas e colunas: use . para casa e # para buraco.
mask-ambiguous = O desenho é ambíguo, porque as casas podem ser "{ $one }" ou "{ $other }": use . para casa e # para buraco.
mask-several-starts = O desenho marca mais de um início.
mask-several-ends = O desenho marca mais de um fim.
mask-read = { $size }, com { $square } como casa
mask-read-with-holes = { $size }, com { $square } como casa e { $holes } como buraco
mask-quoted = "{ $symbol }"
mask-blank = um espaço
mask-ignoring-spaces = ignorando espaços
mask-starting-on = começando em { $square }
mask-ending-on = terminando em { $square }
mask-with-pins = { $count ->
    [1] com { $count } passo fixo
   *[other] com { $count } passos fixos
    }
mask-swap-flag = Se as casas forem o outro símbolo, acrescente --swap-symbols.

check-unfinished = Válido até aqui, mas incompleto: { $visited } de { $all } casas.
check-invalid = Não é um passeio.
check-more-faults = E mais { $count }.
check-read-as = Lido como: { $reading }.
check-alternative = { $label }: { $flags }
check-no-flags = sem opções
check-is-drawing = O texto é o desenho de um tabuleiro, sem passeio: tente solve --mask.
check-solve-puzzle = Para resolvê-lo, tente solve --mask.
check-fact = { $label }: { $value }
check-row-sums = Somas por linha: { $sums }
check-column-sums = Somas por coluna: { $sums }
check-nothing-to-rearrange = Só um passeio completo aceita --reverse, --begin-at, --mirror ou --turn, e não é o caso deste texto.
check-nothing-written = Nada foi gravado: para um texto com erros, só --format json dá um resultado.
check-begin-at-open = Só um passeio fechado pode começar em outra casa, e este é aberto: ir de { $last } para { $first } não é um movimento de cavalo.
check-begin-at-off-board = O passeio não pode começar em { $square }, que não é uma casa do tabuleiro.
input-standard = a entrada padrão
input-unreadable = Não foi possível ler { $name }: { $cause }.
input-too-large = Não foi possível ler { $name }: passa do limite de { $megabytes } MB de texto.

mark-more-faults = { $count ->
    [1] Há mais { $count } erro.
   *[other] Há mais { $count } erros.
    }
mark-no-tour = Nenhum passeio foi encontrado no arquivo.
mark-rightly-none = O arquivo não contém nenhum passeio, e está provado que a tarefa não tem nenhum. O arquivo começa com "{ $beginning }".
mark-too-many = O arquivo pode ter mais de { $count } passeios. Só essa quantidade foi corrigida.
mark-working = Corrigindo
mark-summary = Certos: { $right } de { $rows }, em { $files ->
    [1] { $files } arquivo
   *[other] { $files } arquivos
    }.
mark-squares-off-board = O início ou o fim exigido fica fora do { $size }.
mark-empty-folder = A pasta não tem arquivos.

class-open-folder = Corrigir pasta
class-open-folder-hint = Corrija uma turma inteira: escolha uma pasta, ou abra ou solte vários arquivos
class-heading = Correção da turma
class-download = Baixar CSV
class-close = Fechar a tabela
class-assignment = Tarefa
class-size = Tamanho
class-start = Início
class-end = Fim
class-closed = Só fechado
class-any = livre
class-name-or-size = Indique a casa pelo nome, como a1. Para indicá-la com números, informe antes o tamanho do tabuleiro.
class-past-limit = A página corrige no máximo { $files } arquivos, com { $megabytes } MB no total. Abra menos arquivos, ou use a linha de comando.
class-column-file = Arquivo
class-column-tour = Nº
class-column-answer = Resposta
class-column-size = Tam.
class-column-steps = Passos
class-column-note = Obs.
class-answer-tour = Passeio
class-answer-partial = Incompleto
class-answer-invalid = Inválido
class-answer-no-tour = Nenhum
class-show-more = Mostrar mais linhas (+{ $hidden })
class-aside = Escolha uma linha para vê-la no tabuleiro. Os arquivos nunca saem deste aparelho, e recarregar a página fecha a tabela.

text-typed = seu texto
text-typed-title = Seu texto
text-pasted = o texto colado
text-pasted-title = O texto colado
text-past-page-limit = { $title } tem { $megabytes } MB: a página lê no máximo { $most } MB.
text-file-unreadable = Não foi possível ler o arquivo { $name }.

longest-searching = Buscando o caminho mais longo
longest-with-pins = O caminho mais longo não pode manter passos fixos, pois seus passos não são os de um passeio. Remova os passos fixos para vê-lo.
shape-empty = A imagem está em branco: nada nela se destaca do fundo.
shape-damaged = Não foi possível ler a imagem: está danificada, ou é de um tipo desconhecido.
shape-too-many-pixels = A imagem é grande demais, com { $width } por { $height } pixels. O limite é 10.000 por lado e { $most } no total.
shape-too-many-squares = A forma daria um tabuleiro grande demais. O limite é 10.000 casas por lado e { $most } no total.
longest-possible = { $closed ->
    [yes] Este ciclo tem { $length } das { $squares } casas, e é o mais longo possível.
   *[no] Este caminho tem { $length } das { $squares } casas, e é o mais longo possível.
    }
longest-found = { $closed ->
    [yes] Este ciclo tem { $length } das { $squares } casas. É o mais longo encontrado; nenhum tem mais de { $most }.
   *[no] Este caminho tem { $length } das { $squares } casas. É o mais longo encontrado; nenhum tem mais de { $most }.
    }
longest-no-path = { $closed ->
    [yes] Também não há ciclo mais curto.
   *[no] Também não há caminho mais curto.
    }
longest-not-found = Nenhum caminho mais curto foi encontrado a tempo.
square-missed = fora do caminho
solve-no-tour = Não há passeio. { $reason }
solve-bug = Indeterminado: um passeio falhou na conferência final, o que é um bug. { $fault }
flag-picture-read = A imagem foi lida como um tabuleiro { $size }, cujas casas são as partes escuras.
longest-crosses = { $missed ->
    [1] Um X marca a casa que ficou de fora.
   *[other] Um X marca cada uma das { $missed } casas que ficaram de fora.
    }
longest-cut = { $missed ->
    [1] Abrir um buraco na casa que sobrou
   *[other] Abrir buracos nas casas que sobraram
    }
shape-too-many-bytes = O arquivo da imagem é grande demais. O limite é { $most } MB.
shape-no-path = A forma é pequena demais para o cavalo. Escolha mais casas.
shape-no-word = Digite antes uma palavra ou um emoji.
shape-word = Palavra ou emoji
shape-draw = Traçar
shape-open-picture = Usar imagem…
shape-fineness = Detalhe
shape-rows = { $rows } casas de altura
shape-invert = Negativo
shape-working = Traçando a forma
shape-left-out = { $count ->
    [0] O passeio cobre a forma inteira.
    [1] Uma casa da forma ficou de fora, para que haja um passeio.
   *[other] { $count } casas da forma ficaram de fora, para que haja um passeio.
    }
rearrange-title = Inverter, girar ou espelhar
rearrange-reverse = Inverter
rearrange-turn = Girar
rearrange-mirror = Espelhar
rearrange-begin = Mudar o início
rearrange-click = Clique em uma casa, e o mesmo ciclo será numerado a partir dela.

page-name = Passeio do cavalo
page-loading = Preparando o tabuleiro…
page-tabs = Modo
page-tab-solve = Resolver
page-tab-check = Conferir
page-tab-check-in-full = Conferir seu passeio
page-tab-watch = Assistir
page-tab-play = Jogar
page-help = Ajuda
page-share = Compartilhar ou exportar
page-copy-link = Copiar link
page-close = Fechar
page-dismiss = Dispensar
page-undo = Desfazer

page-intro = No passeio, o cavalo do xadrez visita cada casa uma só vez.
page-intro-check = Confira um passeio seu. Cole-o, ou solte um arquivo, aqui ou em qualquer lugar da página.
page-intro-watch = Veja um método clássico buscar um passeio.
page-prompt-click = Clique em uma casa para começar nela.
page-prompt-tap = Toque em uma casa para começar nela.
page-prompt-end = { $touch ->
    [yes] Toque na casa final.
   *[no] Clique na casa final.
    }
page-prompt-holes = { $touch ->
    [yes] Toque ou arraste para abrir ou tapar buracos.
   *[no] Clique ou arraste para abrir ou tapar buracos.
    }
page-prompt-pin = { $touch ->
    [yes] Toque na casa do passo { $step }.
   *[no] Clique na casa do passo { $step }.
    }

page-width = Largura
page-height = Altura
page-quick-sizes = Tamanhos comuns
page-closed = Fechado
page-closed-hint = Um passeio fechado termina a um movimento de cavalo do início, formando um ciclo.
page-shapes = Formas
page-no-holes = Sem buracos
page-shape-cross = Cruz
page-shape-diamond = Losango
page-shape-ring = Anel
page-style = Estilo
page-style-spiral = Espiral
page-style-random = Aleatório
page-style-star = Estrela
page-style-few-turns = Poucas curvas
page-style-few-crossings = Poucos cruzamentos
page-another-tour = Outro passeio

page-verdict = Veredito
page-faults = Erros
page-fixes = Ajustes
page-green-corners = { $exact ->
    [yes] Um canto verde marca cada início que funciona.
   *[no] Um canto verde marca cada início não descartado.
    }

page-conditions = Condições
page-tools = O que o clique define
page-tool-start = Início
page-tool-end = Fim
page-tool-holes = Buracos
page-tool-pins = Fixos
page-start-square = Casa inicial
page-end-square = Casa final
page-any-square = livre
page-step-to-pin = Passo a fixar
page-symmetry = Simetria
page-no-symmetry = Nenhuma
page-quarter-turn = Quarto de volta
page-half-turn = Meia-volta
page-left-right = Espelho esquerda-direita
page-top-bottom = Espelho cima-baixo
page-falling-diagonal = Espelho diag. descendente
page-rising-diagonal = Espelho diag. ascendente
page-clear-all = Limpar tudo
page-pin = Passo { $step } em { $square }
page-remove-pin = Remover o passo fixo { $step }:{ $square }
page-more-pins = { $unlisted ->
    [1] E mais { $unlisted } passo fixo.
   *[other] E mais { $unlisted } passos fixos.
    }
page-facts = Dados e contagem
page-facts-working = Calculando os dados
page-facts-failed = Não foi possível calcular os dados deste passeio.
page-facts-no-tour = Não há passeio no tabuleiro para descrever.
page-counting = Contagem
page-counting-limits = É possível contar em tabuleiros de até 7x7 e em faixas estreitas.
page-stop-counting = Parar
page-gallery = Galeria

page-your-tour = Seu passeio
page-your-tour-placeholder = Uma grade com os números dos passos, uma lista de casas, um link ou o desenho de um tabuleiro
page-check = Conferir
page-open-file = Abrir arquivo

page-board = Tabuleiro
page-board-picture = Imagem de um tabuleiro
page-first-step = passo { $step }
page-play = Rodar
page-pause = Pausar
page-restart = Reiniciar
page-step-back = Voltar um passo
page-step-forward = Avançar um passo
page-step = Passo
page-speed = Ritmo
page-rate = { $rate }/s
page-auto-speed = Auto
page-instant = Imediato
page-full-speed = Máximo
page-zoom-in = Ampliar
page-zoom-out = Reduzir
page-fit = Ver tudo
page-follow = Seguir o cavalo
page-see-moves = Ver movimentos
page-view = Exibir
page-look = Visual
page-look-auto = Auto
page-look-board = Tabuleiro
page-look-line = Traço
page-look-ink = Tinta
page-numbers = Números
page-path = Caminho
page-from-zero = Desde zero
page-axes = Eixos
page-axes-chess = Xadrez: e4
page-axes-row-col = Linha, coluna
page-axes-x-y = x, y
page-go-to = Ir a um passo ou casa
page-go-to-example = 12 ou { $square }
page-present = Apresentar

page-mark-start = O início
page-mark-end = O fim
page-mark-pin = Um passo fixo ou uma pista
page-mark-fault = Onde está o problema
page-mark-move = Um movimento válido
page-mark-hint = Uma dica
page-mark-onward = Tem 3 saídas
page-mark-next = O próximo movimento
page-mark-tried = Já testado
page-mark-retreat = Recém-desfeito

help-rules = O cavalo anda duas casas em uma direção e uma para o lado. Um passeio visita cada casa exatamente uma vez. Ele é fechado se termina a um movimento do início, formando um ciclo.
help-solve = Encontra um passeio a partir da casa que você escolher, ou prova que não há nenhum.
help-check = Lê o que o seu programa imprimiu e diz se é um passeio ou onde está o erro.
help-watch = Roda o backtracking ou a regra de Warnsdorff passo a passo, e explica cada movimento.
help-play = Desafios de raciocínio, um novo por dia, e jogo livre com treinador. Em um desafio, escolha um número e depois um ponto para escrever o seguinte. Escolha o número de novo para contar no outro sentido.
help-marks = Marcas
help-colours = O caminho vai do azul, no primeiro passo, ao laranja, no último.
help-keys = Teclas
help-key-arrows = Setas
help-key-enter = Enter
help-key-delete = Delete
help-key-home-end = Home, End
help-key-shift-arrows = Shift + setas
help-key-control = Ctrl + { $letter }
help-key-space = Espaço
help-move = No tabuleiro, mudar de casa
help-choose = No tabuleiro, escolher a casa
help-erase = Em um desafio, apagar a casa
help-step = Fora do tabuleiro, seguir o passeio passo a passo
help-first-or-last = Fora do tabuleiro, o primeiro ou o último passo
help-pan = Mover a vista
help-paste = Conferir um passeio colado
help-play-or-pause = Rodar ou pausar
help-zoom = Zoom
help-fit = Ver o tabuleiro todo
help-this = Esta ajuda
help-single-keys = Atalhos de uma só tecla (os cinco últimos)
