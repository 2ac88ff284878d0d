### Knight's Tour, in Spanish. Model-translated. The notes to translators are in en.ftl.

language-name = Español
number-thousands = { "." }
number-point = { "," }

list-comma = { $list }, { $next }
list-and = { $list } y { $next }
list-or = { $list } o { $next }
list-sentences = { $list } { $next }
verbatim = { $text }

activity-checking = Revisando la pregunta
activity-walking = Recorriendo el tablero
activity-mending = Reparando el camino
activity-searching = Buscando
activity-choosing-another = Eligiendo otro recorrido
activity-laying-pattern = Trazando el patrón
activity-joining-loops = Uniendo los ciclos
activity-smoothing = Suavizando el recorrido
activity-improving = Mejorando
activity-counting = Contando
activity-writing = Escribiendo

time-limit = el tiempo límite de { $seconds } s
time-limit-reached = No se sabe: se alcanzó { $limit }. Un --time-limit mayor podría resolverlo.
time-limit-unreadable = escribe un número de segundos que no sea negativo, como 30 o 0.5

squares-and-more = { $squares } y { $more ->
    [one] { $more } casilla más
   *[other] { $more } casillas más
    }
proof-alternation = El caballo cambia de color en cada movimiento.
proof-colours-differ = Este tablero tiene { $dark ->
    [one] { $dark } casilla oscura
   *[other] { $dark } casillas oscuras
    } y { $light ->
    [one] { $light } clara
   *[other] { $light } claras
    }, y ningún recorrido puede compensar una diferencia de más de una.
proof-colours-unequal = Este tablero tiene { $dark ->
    [one] { $dark } casilla oscura
   *[other] { $dark } casillas oscuras
    } y { $light ->
    [one] { $light } clara
   *[other] { $light } claras
    }, pero un recorrido cerrado necesita tantas de un color como del otro.
proof-colour-of-ends = Este tablero tiene { $dark ->
    [one] { $dark } casilla oscura
   *[other] { $dark } casillas oscuras
    } y { $light ->
    [one] { $light } clara
   *[other] { $light } claras
    }, así que un recorrido debe empezar y terminar en casillas { $ends_dark ->
    [yes] oscuras
   *[no] claras
    }.
proof-colour-of-step = Por eso el paso { $step } cae en una casilla { $dark ->
    [yes] oscura
   *[no] clara
    }.
proof-colour-of-square = { $square } es { $dark ->
    [yes] oscura
   *[no] clara
    }.
proof-colour-after = El paso { $earlier } está en { $from }, una casilla { $from_dark ->
    [yes] oscura
   *[no] clara
    }, así que { $later } cae en una casilla { $dark ->
    [yes] oscura
   *[no] clara
    }.
proof-too-far = El caballo necesita al menos { $fewest ->
    [one] { $fewest } movimiento
   *[other] { $fewest } movimientos
    } para ir de { $from } a { $to }, pero { $later } llega solo { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
    } después del paso { $earlier }.
proof-later-step = el paso { $step }
proof-later-last = el último paso, el { $step },
proof-later-return = el regreso al inicio
proof-step-on-two-squares = El paso { $step } no puede estar a la vez en { $one } y en { $other }.
proof-pin-missed = El paso { $step } debe estar en { $square }, pero está en { $made }.
proof-square-at-two-steps = Un recorrido visita cada casilla una sola vez, así que { $square } no puede ser a la vez el paso { $earlier } y el paso { $step }.
proof-one-across = El caballo no puede moverse en un tablero con un lado de una casilla.
proof-two-across = En un tablero con un lado de dos casillas, cada movimiento se desplaza dos casillas a lo largo, así que el caballo nunca puede llegar a las casillas contiguas a la de inicio.
proof-lone-centre = Ningún salto de caballo llega a { $square }, el centro de un tablero de 3x3, ni sale de ahí.
proof-cramped = Un tablero de { $size } es tan reducido que no tiene recorrido desde ninguna casilla: se han probado todas las posibilidades.
proof-never-an-end = Ningún recorrido de un tablero de { $size } empieza ni termina en { $square }: se han probado todas las posibilidades.
proof-schwenk-odd = Por el teorema de Schwenk, no hay recorrido cerrado si los dos lados son impares. El caballo cambia de color en cada movimiento, así que tras { $squares } movimientos no puede estar otra vez en el color del inicio.
proof-schwenk-four = Por el teorema de Schwenk, no hay recorrido cerrado si un lado mide 4.
proof-schwenk-three-by-eight = Por el teorema de Schwenk, no hay recorrido cerrado si los lados miden 3 y 8.
proof-four-lines = En un tablero con un lado de cuatro casillas, la mitad de las casillas está en las dos líneas exteriores, y desde ellas el caballo solo puede llegar a las dos interiores. Si las casillas exteriores e interiores se alternaran todo el tiempo, como los colores, el caballo pisaría casillas exteriores de un solo color.
proof-four-lines-closed = En un recorrido cerrado no tendrían más remedio que alternarse.
proof-four-lines-end = Por tanto, debe haber dos casillas interiores seguidas, lo que deja el inicio y el final en líneas exteriores. { $square } está en una línea interior.
proof-four-lines-step = Por tanto, un recorrido empieza en una línea exterior, y exteriores e interiores se alternan salvo justo a la mitad. { $outer ->
    [yes] Por eso el paso { $step } cae en una línea interior, pero { $square } está en una exterior.
   *[no] Por eso el paso { $step } cae en una línea exterior, pero { $square } está en una interior.
    }
proof-two-groups = En un tablero con un lado de cuatro casillas, desde una línea exterior el caballo solo puede llegar a las dos interiores. Así se forman dos grupos: uno con { $dark_outer ->
    [one] { $dark_outer } casilla exterior oscura
   *[other] { $dark_outer } casillas exteriores oscuras
    } y { $light_inner ->
    [one] { $light_inner } interior clara
   *[other] { $light_inner } interiores claras
    }, y otro con { $light_outer ->
    [one] { $light_outer } casilla exterior clara
   *[other] { $light_outer } casillas exteriores claras
    } y { $dark_inner ->
    [one] { $dark_inner } interior oscura
   *[other] { $dark_inner } interiores oscuras
    }. Solo un movimiento entre casillas interiores cambia de grupo, así que en cada estancia en un grupo las interiores usadas superan en una a las exteriores, salvo que el recorrido empiece o termine ahí en una línea exterior.
proof-stays-miss-ends = { $pins ->
    [yes] Eso fija el número de estancias en cada grupo, y ningún orden de ellas encaja a la vez con los dos extremos de este recorrido y con las anclas.
   *[no] Eso fija el número de estancias en cada grupo, y ningún orden de ellas encaja con los dos extremos de este recorrido.
    }
proof-stays-miss-moves = { $pins ->
    [yes] Eso fija el número de estancias en cada grupo, y ningún orden de ellas encaja a la vez con los movimientos hechos y con las anclas.
   *[no] Eso fija el número de estancias en cada grupo, y ningún orden de ellas encaja con los movimientos hechos.
    }
proof-isolated = Ningún salto de caballo llega a { $square } ni sale de ahí.
proof-no-move-from = El caballo no puede moverse desde { $square }.
proof-no-move-to = Ningún salto de caballo llega a { $square }.
proof-no-move-left-to = Ya no queda ningún movimiento que llegue a { $square }.
proof-dead-end = A { $square } solo se llega desde { $only }, y no hay por dónde seguir.
proof-not-the-end = Tendría que ser la última casilla, pero el recorrido debe terminar en { $end }.
proof-not-beside-start = Tendría que ser la última casilla, pero un recorrido cerrado termina a un salto de caballo de su inicio.
proof-not-last-colour = Tendría que ser la última casilla, pero los colores se alternan y la última casilla será { $dark ->
    [yes] oscura
   *[no] clara
    }.
proof-two-dead-ends = { $squares } tienen cada una una sola entrada y ninguna salida. Solo una de ellas puede ser la última casilla.
proof-three-dead-ends = { $squares } se unen cada una con una sola casilla, así que cada una tendría que ser el inicio o el final.
proof-no-way-back = Un recorrido cerrado debe regresar a { $start }, y ya no queda por dónde volver.
proof-overloaded = { $squares } tienen tan pocas entradas y salidas que cada una necesita su movimiento hacia o desde { $square }.
proof-one-move-from-start = Pero de { $square } solo puede salir un movimiento.
proof-one-move-to-end = Pero a la última casilla solo llega un movimiento.
proof-two-moves-each = Pero un recorrido solo entra una vez en esa casilla y sale una vez.
proof-one-colour = { $squares } son todas { $dark ->
    [yes] oscuras
   *[no] claras
    }, así que ningún movimiento une dos de ellas.
proof-shortage = Un recorrido debe hacer { $needed ->
    [one] { $needed } movimiento
   *[other] { $needed } movimientos
    } hacia o desde ellas, pero sus vecinas solo pueden participar en { $offered }: dos cada una como máximo.
proof-no-start-among = En { $squares } no hay suficientes entradas y salidas, salvo que un recorrido empiece o termine ahí. Un recorrido hecho al revés también es un recorrido, así que podría empezar ahí. Se probó, y no existe tal recorrido.
proof-split = Ningún salto de caballo une { $squares } con el resto del tablero.
proof-cut-off-by-start = Una vez que el caballo sale de { $start }, ningún movimiento une { $squares } con el resto del tablero.
proof-cut-off-by-force = Cada casilla necesita una entrada y una salida, lo que obliga a hacer unos movimientos y descarta otros. Ninguno de los que quedan une { $squares } con el resto del tablero.
proof-exhausted = { $pins ->
    [yes] Se probaron todas las posibilidades, y cada una deja fuera alguna casilla o incumple algún ancla.
   *[no] Se probaron todas las posibilidades, y cada una deja fuera alguna casilla.
    }
proof-exhausted-from = { $pins ->
    [yes] Se probaron todas las posibilidades desde { $square }, y cada una deja fuera alguna casilla o incumple algún ancla.
   *[no] Se probaron todas las posibilidades desde { $square }, y cada una deja fuera alguna casilla.
    }
proof-exhausted-from-every-start = { $pins ->
    [yes] Se probaron todas las posibilidades desde todos los inicios, y cada una deja fuera alguna casilla o incumple algún ancla.
   *[no] Se probaron todas las posibilidades desde todos los inicios, y cada una deja fuera alguna casilla.
    }
proof-trouble = El problema está en { $squares }.
proof-any-start-of-loop = Un recorrido cerrado podría empezar en cualquiera de sus casillas, así que supongamos que empieza en { $start }.
proof-backwards = Hecho al revés, un recorrido que termina en { $end } es un recorrido desde { $end }, y no hay ninguno.

motion-quarter-turn = la rotación de 90°
motion-half-turn = la rotación de 180°
motion-mirror = el espejo
asymmetry-not-square = Como { $motion } convierte las filas en columnas, necesita un tablero cuadrado, no uno de { $size }.
asymmetry-holes = Los huecos también deben tener la simetría, pero { $motion } lleva el hueco { $hole } a { $image }, que no es un hueco.
asymmetry-odd-loop = Ningún recorrido de { $squares } casillas es cerrado, porque el caballo cambia de color en cada movimiento.
asymmetry-must-slide = Para conservar un recorrido cerrado, la rotación de 90° debe deslizarlo sobre sí mismo un cuarto de su longitud.
asymmetry-must-slide-or-reverse = Para conservar un recorrido cerrado, { $motion } debe deslizarlo sobre sí mismo la mitad de su longitud, o invertirlo.
asymmetry-slide-fixes = Al deslizarlo se mueven todas las casillas, pero { $motion } deja { $square } en su sitio.
asymmetry-even-slide = Deslizarlo { $moves } movimientos, un número par, conserva el color de cada casilla, pero { $motion } lo cambia.
asymmetry-odd-slide = Deslizarlo { $moves } movimientos, un número impar, cambia el color de cada casilla, pero { $motion } lo conserva.
asymmetry-reversed-loop = Al invertirlo quedan en su sitio exactamente dos elementos del recorrido, sean casillas o movimientos, pero { $stays }.
asymmetry-reversed-path = Para conservar un recorrido abierto, { $motion } debe invertirlo. Eso deja en su sitio solo su casilla central o su movimiento central, pero { $stays }.
asymmetry-leaves-nothing = { $motion } no deja en su sitio ninguna casilla ni ningún movimiento
asymmetry-leaves-moves = { $motion } solo deja en su sitio { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
    }
asymmetry-leaves-squares = { $motion } deja en su sitio { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
    }
asymmetry-open-quarter-turn = Para conservar un recorrido abierto, la rotación de 90° debe invertirlo, pero invertirlo dos veces no mueve nada, y dos rotaciones de 90° sí lo mueven.
asymmetry-end-stays = Para conservar un recorrido abierto, { $motion } debe invertirlo, así que { $end }, que queda en su sitio, es su casilla central y no un extremo.
asymmetry-wrong-end = Para conservar un recorrido abierto, { $motion } debe invertirlo, así que uno que empieza en { $start } termina en { $image }, no en { $end }.
asymmetry-quarter-turn-sides = La rotación de 90° necesita un lado de 6, 10, 14, etc.
asymmetry-left-right-sides = Este espejo necesita un ancho de 6, 10, 14, etc., y un alto impar.
asymmetry-top-bottom-sides = Este espejo necesita un alto de 6, 10, 14, etc., y un ancho impar.
asymmetry-open-case = Un recorrido abierto desde { $start } debe terminar en { $end }, adonde { $motion } lleva su inicio.
asymmetry-slid-case = Supongamos que el recorrido es cerrado y que { $motion } lo desliza sobre sí mismo.
asymmetry-clockwise-case = Supongamos que cada cuarto del recorrido es el anterior, rotado en sentido horario. Entonces el inicio y cada ancla tienen tres casillas homólogas.
asymmetry-anticlockwise-case = Supongamos que cada cuarto del recorrido es el anterior, rotado en sentido antihorario. Entonces el inicio y cada ancla tienen tres casillas homólogas.
asymmetry-closed-case = Supongamos que el recorrido es cerrado.
asymmetry-partners = Entonces el inicio y cada ancla tienen una casilla homóloga, en la posición opuesta.
asymmetry-exhausted = Cada movimiento de un recorrido simétrico trae consigo el movimiento en que { $motion } lo transforma. Una búsqueda probó todas las formas de elegir esos movimientos, y ninguna da un recorrido.

size-unreadable = «{ $text }» no es un tamaño: escribe números enteros, como 8 o 8x5.
size-side = El tamaño { $text } está fuera de los límites: un lado mide de 1 a { $most }.
size-area = El tamaño { $text } tiene { $squares } casillas: el límite es { $most }.
square-unreadable = «{ $text }» no es una casilla: escribe algo como e4.
square-past-limit = «{ $text }» queda fuera de cualquier tablero: un lado tiene como máximo { $most } casillas.
square-off-board = «{ $text }» queda fuera del tablero de { $size }: las filas y columnas se cuentan desde 0.
square-not-a-pin = «{ $text }» no es un ancla: escribe un paso, contado desde 1, y una casilla, como 10:e5.
square-off-board-from-one = «{ $text }» queda fuera del tablero de { $size }: las filas y columnas se cuentan desde 1.
problem-off-board = { $role ->
    [start] El inicio { $square } queda fuera del tablero de { $size }.
    [end] El final { $square } queda fuera del tablero de { $size }.
    [hole] El hueco { $square } queda fuera del tablero de { $size }.
    [pin] El ancla { $square } queda fuera del tablero de { $size }.
   *[square] La casilla { $square } queda fuera del tablero de { $size }.
    }
problem-on-hole = { $role ->
    [start] El inicio { $square } es un hueco.
    [end] El final { $square } es un hueco.
   *[pin] El ancla { $square } está en un hueco.
    }
problem-no-such-step = El ancla { $step }:{ $square } está fuera de rango: un recorrido de este tablero tiene { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
    }.
problem-no-squares = Todas las casillas del tablero son huecos.
tour-length = El camino tiene { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
    }, pero el tablero tiene { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
    }.
tour-not-free = El paso { $step } no está en una casilla libre.
tour-not-a-leap = El paso { $step } no es un salto de caballo.
tour-missed = El paso { $step } no está en { $square }.
tour-not-closed = El recorrido no es cerrado.
tour-not-symmetric = El recorrido no es simétrico.

name-quarter-turn = Rotación de 90°
name-half-turn = Rotación de 180°
name-left-right = Espejo izquierda-derecha
name-top-bottom = Espejo arriba-abajo
name-falling-diagonal = Espejo en la diagonal descendente
name-rising-diagonal = Espejo en la diagonal ascendente

score-turns = { $count ->
    [one] { $count } giro
   *[other] { $count } giros
    }
score-crossings = { $count ->
    [one] { $count } cruce
   *[other] { $count } cruces
    }
fact-kind = Tipo
fact-closed = { $closed ->
    [yes] Cerrado
   *[no] Abierto
    }
fact-symmetry = Simetría
fact-crossings = Cruces
fact-turns = Giros
fact-angles = Ángulos
fact-angle = { $count } de { $degrees }°
fact-straight-on = { $count } en línea recta
fact-magic = Semimágico
fact-magic-yes = Sí: cada fila y cada columna suma { $sum }
fact-magic-both = No, pero las filas suman { $row } y las columnas, { $column }
fact-magic-rows = No, pero cada fila suma { $sum }
fact-magic-columns = No, pero cada columna suma { $sum }
fact-magic-no = No
fact-list = { $list }; { $next }
fact-none = No tiene

link-damaged = El enlace está dañado: se cortó o se alteró. Pídelo de nuevo o pide un archivo.
link-newer = El enlace necesita una versión más reciente de Problema del caballo, a menos que se haya alterado.
link-not-a-link = Esto no es un enlace del problema del caballo: debería parecerse a #size=8x8&start=a1.
link-no-tour = El enlace no contiene un recorrido.
link-bad-choice = «{ $value }» no es un valor de { $key }: escribe { $names }.
link-bad-number = «{ $value }» no es un valor de { $key }: escribe un número entero no mayor que { $most }.
link-bad-long-number = «{ $value }» no es un valor de { $key }: escribe un número entero.
link-bad-code = «{ $value }» no es un valor de { $key }: escríbelo tal como se generó, para el mismo tamaño.
link-repeated = El enlace da dos valores para { $key }.

gallery-title = { $name }, { $year }
gallery-caption = { $name }: { $remark }
gallery-history-source = { $source } (para la historia)
gallery-adli = al-Adli
gallery-adli-remark = Cerrado, desde una esquina: 13 pasos en la mitad superior y luego 16 en la inferior.
gallery-rudrata = Rudrata
gallery-rudrata-remark = Medio tablero de ajedrez. Solo un movimiento, de { $from } a { $to }, une las dos filas interiores.
gallery-de-moivre = De Moivre
gallery-de-moivre-remark = Rodea el borde durante 50 pasos, con dos entradas al centro, y termina allí con 14 más.
gallery-euler-halves = Euler, por mitades
gallery-euler-halves-remark = Primero la mitad inferior y luego el mismo camino rotado: las casillas opuestas difieren en 32.
gallery-euler-small = Euler, 6x6
gallery-euler-small-remark = Gira en todas las casillas y se ve igual cabeza abajo: las casillas opuestas difieren en 18.
gallery-vandermonde = Vandermonde
gallery-vandermonde-remark = Cuatro marañas: se queda en cada cuarto del tablero diez pasos seguidos o más.
gallery-roget = Roget, por mitades
gallery-roget-remark = Primero la mitad inferior y luego la superior; cada grupo de cuatro pasos se queda en un cuarto del tablero.
gallery-beverley = Beverley
gallery-beverley-remark = { $first ->
    [0] Cada fila y cada columna suma 252, y cada una de sus mitades, 126.
   *[other] Cada fila y cada columna suma 260, y cada una de sus mitades, 130.
    }
gallery-wenzelides = Wenzelides
gallery-wenzelides-remark = { $first ->
    [0] Cada fila y cada columna suma 252, y se ve igual cabeza abajo.
   *[other] Cada fila y cada columna suma 260, y se ve igual cabeza abajo.
    }
gallery-jaenisch = Jaenisch
gallery-jaenisch-remark = { $first ->
    [0] Es cerrado, y cada fila y cada columna suma 252, aunque su trazado no tiene simetría.
   *[other] Es cerrado, y cada fila y cada columna suma 260, aunque su trazado no tiene simetría.
    }

count-too-large = Este tablero tiene demasiados recorridos parciales para contarlos: prueba con uno más pequeño o más estrecho.
count-published-closed = Dato publicado, no contado aquí: 8x8 tiene { $tours } recorridos cerrados, como ciclos sin inicio ni sentido de marcha ({ $source }).
count-published-open = Dato publicado, no contado aquí: 8x8 tiene { $tours } recorridos dirigidos, sumando todos los inicios ({ $source }).
count-refused = Sin contar. { $cause }
count-unknown = No se sabe. { $cause }
count-fault = La búsqueda produjo un camino que no es un recorrido. Es un fallo del programa: avísanos, por favor. { $fault }
listing-so-far = { $tours ->
    [one] { $tours } recorrido
   *[other] { $tours } recorridos
    }
listing-complete = { $tours ->
    [one] Se listó { $tours } recorrido. No hay más.
   *[other] Se listaron { $tours } recorridos. No hay más.
    }
listing-at-limit = { $tours ->
    [one] Se listó { $tours } recorrido, que es el límite.
   *[other] Se listaron { $tours } recorridos, que es el límite.
    }
listing-stopped = { $tours ->
    [one] Sin terminar: se alcanzó { $limit } tras { $tours } recorrido.
   *[other] Sin terminar: se alcanzó { $limit } tras { $tours } recorridos.
    }
listing-faulty = { $tours ->
    [one] Sin terminar: se detuvo tras { $tours } recorrido. { $cause }
   *[other] Sin terminar: se detuvo tras { $tours } recorridos. { $cause }
    }
listing-none = No hay recorrido. { $reason }
listing-exhausted = Se probaron todas las posibilidades.
listing-no-pictures = Una lista no admite imágenes: usa grid, moves, csv, json, link o none.

styling-no-room = Es un recorrido normal: las condiciones no dejaron margen para el estilo { $style }.
styling-no-time = Es un recorrido normal: se alcanzó { $limit } antes de lograr el estilo { $style }.
styling-score = Tiene { $score }, lo mejor que se encontró.
styling-stopped = Tiene { $score }, lo mejor que se encontró en { $limit }.
styling-so-far = Mejor resultado: { $score }
styling-needs-score = --keep-improving necesita --style few-turns o --style few-crossings.
styling-needs-solver = --keep-improving necesita --method auto.

typed-not-a-square = «{ $text }» no es una casilla: escríbela como e4 o como { $x_y ->
    [yes] (x,y)
   *[no] (fila,columna)
    }.

flag-error = error: { $cause }
solve-tour = { $closed ->
    [yes] Un recorrido cerrado del tablero de { $size }, de { $start } a { $end }.
   *[no] Un recorrido abierto del tablero de { $size }, de { $start } a { $end }.
    }
flag-count-from-one = Con --counted-from 1 sí está en el tablero.
flag-pair-is = { $pair } es { $square }
flag-pairs = { $list }; { $next }
flag-pairs-read = Leído como fila,columna, contando desde { $first } arriba a la izquierda: { $examples }{ $more ->
    [yes] ; etc.
   *[no] .
    }
flag-mask-read = Máscara leída como: { $reading }.
flag-size-not-mask = El tamaño es { $size }, pero la máscara dibuja { $drawn }.

question-from = { $size } desde { $start }
question-to = { $size } hasta { $end }
question-from-to = { $size } desde { $start } hasta { $end }
question-with = { $board } con { $conditions }
question-tour = { $closed ->
    [yes] recorrido cerrado de { $board }
   *[no] recorrido de { $board }
    }
question-holes = { $holes ->
    [one] { $holes } hueco
   *[other] { $holes } huecos
    }
question-pins = { $pins ->
    [one] { $pins } ancla
   *[other] { $pins } anclas
    }
question-pin = { $step }:{ $square }
question-end-in-brief = hasta { $end }
question-a-symmetry = simetría de { $symmetry }
question-symmetry = { $symmetry ->
    [quarter-turn] rotación de 90°
   *[half-turn] rotación de 180°
    [left-right] espejo izquierda-derecha
    [top-bottom] espejo arriba-abajo
    [falling-diagonal] espejo en la diagonal descendente
    [rising-diagonal] espejo en la diagonal ascendente
    }

change-size = Ahora el tablero es de { $size }.
change-holes = { $holes ->
    [one] Se quitó { $holes } hueco.
   *[other] Se quitaron { $holes } huecos.
    }
change-cut-again = Se rehicieron los huecos para conservar la forma.
change-start-fails = Se quitó el inicio { $start }, que aquí no tiene recorrido.
change-start-gone = Se quitó el inicio { $start }: esa casilla ya no existe.
change-end = Se quitó el final { $end }.
change-closed = Se desactivó «Cerrado».
change-pin = Se quitó el ancla { $pin }.
change-pins = { $pins ->
    [one] Se quitó { $pins } ancla.
   *[other] Se quitaron { $pins } anclas.
    }
change-symmetry = Se quitó la simetría de { $symmetry }.
change-style = El estilo ya no es { $style ->
   *[spiral] «Espiral»
    [random] «Al azar»
    [star] «Estrella»
    [few-turns] «Pocos giros»
    [few-crossings] «Pocos cruces»
    }.
change-last-square = Un tablero necesita al menos una casilla.

origin-text-gone = { $name } ya no está en el tablero. «Deshacer» lo recupera.
origin-path-gone = Tu camino ya no está en el tablero. «Deshacer» lo recupera.
origin-improved-gone = Tu recorrido mejorado ya no está en el tablero. «Deshacer» lo recupera.
origin-tour-gone = El recorrido que abriste ya no está en el tablero. «Deshacer» lo recupera.
origin-renumbered = Es el mismo ciclo, numerado desde { $start }.
origin-moves-kept = { $steps ->
    [one] Se conserva tu primer paso.
   *[other] Se conservan tus primeros { $steps } pasos.
    }

verdict-tour = { $closed ->
    [yes] Recorrido cerrado de { $size } desde { $start }
   *[no] Recorrido abierto de { $size } desde { $start }
    }
verdict-checked = { $squares ->
    [one] { $squares } casilla, revisada. Termina en { $end }.
   *[other] { $squares } casillas, revisadas. Termina en { $end }.
    }
verdict-turns = { $count ->
    [one] Tiene { $count } giro.
   *[other] Tiene { $count } giros.
    }
verdict-crossings = { $count ->
    [one] Tiene { $count } cruce.
   *[other] Tiene { $count } cruces.
    }
verdict-plain = No se aplicó el estilo, así que es un recorrido normal.
verdict-no-other-tour = Esta vez no apareció otro recorrido. Puede que no lo haya.
verdict-take-over = Jugar desde aquí
verdict-take-over-start = Jugar desde el inicio
verdict-none = { $closed ->
    [yes] No hay recorrido cerrado de { $board }
   *[no] No hay recorrido de { $board }
    }
verdict-solving = Resolviendo { $size }…
verdict-opening = Abriendo el enlace…
verdict-draft = El tablero muestra el mejor recorrido hasta ahora.
verdict-cancel = Cancelar
verdict-undo = Deshacer
verdict-unknown = Aún no se sabe
verdict-cancelled = Detuviste la búsqueda.
verdict-failed = El solucionador no terminó.
verdict-timed-out = La búsqueda alcanzó su límite de { $seconds } segundos.
verdict-maybe = { $closed ->
    [yes] Aún puede haber un recorrido cerrado de { $board }.
   *[no] Aún puede haber un recorrido de { $board }.
    }
verdict-keep-trying = Seguir buscando
verdict-not-opened = Sin abrir
verdict-link-kept = El enlace aún contiene su recorrido.
verdict-open-again = Abrirlo
verdict-not-read = Sin leer
verdict-text-kept = { $name } se conserva.
verdict-read-again = Leerlo
verdict-bad-link = Este enlace no se puede abrir
verdict-solve-instead = Resolver { $size }
verdict-unfinished = Válido hasta aquí, pero incompleto
verdict-dead-end = Válido hasta aquí, pero sin salida
verdict-visited = Casillas visitadas: { $steps } de { $squares }.
verdict-last-good = Aún se podía completar desde el paso { $step }.
verdict-finish-from = Completar desde el paso { $step }
verdict-finish = { $closed ->
    [yes] Completar como cerrado
   *[no] Completar automáticamente
    }
verdict-continue = Seguir en «Jugar»

review-reading = Leyendo { $name }…
review-read = Se leyó { $name } como: { $reading }.
review-not-a-tour = No es un recorrido
review-faults = { $count ->
    [one] Tiene { $count } error.
   *[other] Tiene { $count } errores.
    }
review-first-faults = Se muestran los primeros { $listed }.
review-legal-part = El enlace y los botones usan la parte válida.
review-not-read = { $name } no se leyó
review-earlier-text = El tablero sigue mostrando el texto que se revisó antes.
review-box-unread = Esto no se refiere al texto del cuadro. Pulsa «Revisar» para leerlo.

improve-begin = Seguir mejorando
improve-stop = Parar
improve-no-room = Las condiciones no dejan margen para mejorar este recorrido.
improve-gained = { $turns ->
    [yes] Los giros bajaron de { $before } a { $after }: { $gain } menos.
   *[no] Los cruces bajaron de { $before } a { $after }: { $gain } menos.
    }
improve-gained-nothing = { $turns ->
    [yes] No se encontró nada mejor: no apareció ningún recorrido con menos giros.
   *[no] No se encontró nada mejor: no apareció ningún recorrido con menos cruces.
    }

fix-remove-pin = { $first ->
    [yes] Quitar el ancla { $pin }
   *[no] quitar el ancla { $pin }
    }
fix-remove-pins = { $first ->
    [yes] Quitar las anclas
   *[no] quitar las anclas
    }
fix-remove-faulty-pins = { $first ->
    [yes] Quitar las { $count } anclas que fallan
   *[no] quitar las { $count } anclas que fallan
    }
fix-move-pin = { $first ->
    [yes] Anclar { $square } al paso { $step }
   *[no] anclar { $square } al paso { $step }
    }
fix-open = { $first ->
    [yes] Buscar un recorrido abierto
   *[no] buscar un recorrido abierto
    }
fix-end = { $first ->
    [yes] Terminar en { $square }
   *[no] terminar en { $square }
    }
fix-any-end = { $first ->
    [yes] Terminar donde sea
   *[no] terminar donde sea
    }
fix-start = { $first ->
    [yes] Empezar en { $square }
   *[no] empezar en { $square }
    }
fix-any-start = { $first ->
    [yes] Empezar donde sea
   *[no] empezar donde sea
    }
fix-fill-hole = { $first ->
    [yes] Tapar el hueco { $square }
   *[no] tapar el hueco { $square }
    }
fix-move-hole = { $first ->
    [yes] Mover el hueco de { $from } a { $to }
   *[no] mover el hueco de { $from } a { $to }
    }
fix-fill-holes = { $first ->
    [yes] Tapar los huecos
   *[no] tapar los huecos
    }
fix-cut-hole = { $first ->
    [yes] Abrir un hueco en { $square }
   *[no] abrir un hueco en { $square }
    }
fix-cut-images = { $first ->
    [yes] Abrir los { $count } huecos que pide la simetría
   *[no] abrir los { $count } huecos que pide la simetría
    }
fix-size = { $first ->
    [yes] Usar { $size }
   *[no] usar { $size }
    }
fix-drop-symmetry = { $first ->
    [yes] Quitar la simetría
   *[no] quitar la simetría
    }

facts-row-sums = Sumas por fila
facts-column-sums = Sumas por columna
facts-sums = { $more ->
    [0] { $sums }
   *[other] { $sums } · y { $more } más
    }
counting-all = { $closed ->
    [yes] Contar los cerrados
   *[no] Contar todos
    }
counting-from = Contar desde { $start }
counting-stopped = Se detuvo antes de conocer el total.
counting-timed-out = Sin contar: se agotó el tiempo. Prueba con un tablero más pequeño o más estrecho.
counting-loops = { $count ->
    [one] { $count } recorrido cerrado de { $board }, contando cada ciclo una vez.
   *[other] { $count } recorridos cerrados de { $board }, contando cada ciclo una vez.
    }
counting-from-start = { $count ->
    [one] { $count } recorrido de { $board }.
   *[other] { $count } recorridos de { $board }.
    }
counting-every-start = { $count ->
    [one] { $count } recorrido de { $board }, contando todos los inicios y sentidos.
   *[other] { $count } recorridos de { $board }, contando todos los inicios y sentidos.
    }

field-not-a-side = { $is_width ->
    [yes] El ancho «{ $text }» no es un número entero.
   *[no] El alto «{ $text }» no es un número entero.
    }
field-not-a-step = «{ $text }» no es un paso entre { $first } y { $last }.
field-not-a-seed = «{ $text }» no es una semilla entre { $first } y { $last }.
field-no-such-step = Ese paso no existe: por ahora el último es el { $last }.
field-off-board = La casilla { $square } queda fuera del tablero de { $size }.
field-still-refused = { $cause } Corrígelo, o descarta este aviso para conservar el valor anterior.

address-reload = Recarga la página para obtener la más reciente.
address-nothing-to-share = No hay nada que compartir: este enlace no se pudo abrir.
address-text-not-kept = Este navegador no puede guardar un texto tan grande en su historial. Si recargas o vuelves atrás, tendrás sus movimientos válidos, pero no el informe.
title-page = { $subject } · Problema del caballo
title-watching = Viendo { $size } desde { $start }
view-own-numbering = Un texto con errores se muestra con su propia numeración.
notice-no-memory = Este dispositivo se quedó sin memoria para un tablero tan grande. Prueba con uno más pequeño.

square-with-step = { $square }, paso { $step }
square-hole = hueco
square-no-start = ningún recorrido empieza aquí
square-start = inicio
square-end = final
square-pin = anclada al paso
square-pinned-to = anclada al paso { $step }
square-fault = con error
square-move = movimiento válido
square-next = siguiente movimiento
square-tried = ya probada
square-retreat = recién abandonada
square-hint = movimiento sugerido
square-selected = seleccionada
square-evidence = la pista se basa en esta
square-onward = { $mark }, { $count ->
    [one] { $count } salida
   *[other] { $count } salidas
    }

grade-straight = Sin retrocesos
grade-few = 1 a 99 retrocesos
grade-many = 100 a 9.999 retrocesos
grade-vast = 10.000 retrocesos o más
grade-gave-up = Se rindió: puede haber recorrido
grade-impossible = Imposible

picture-of-board = Un tablero de { $size }
picture-of-numbers = Casillas numeradas en { $size }
picture-of-path = Camino del caballo en { $size } desde { $start }: { $length } de { $squares } casillas
picture-of-tour = { $closed ->
    [yes] Recorrido cerrado del caballo en { $size } desde { $start }
   *[no] Recorrido abierto del caballo en { $size } desde { $start }
    }
picture-tikz-comment = { $title }. Necesita \usepackage{ "{" }tikz{ "}" }.
picture-too-many-squares = { $format } admite tableros de hasta { $most } casillas, y { $size } tiene { $squares }. SVG admite cualquier tamaño.
picture-width = Un { $format } puede tener de { $least } a { $most } píxeles de ancho.
picture-too-tall = Con ese ancho, el { $format } tendría { $height } píxeles de alto, y el límite es { $most }.
picture-too-tall-on-paper = Con ese ancho, la imagen tendría { $millimetres } mm de alto, y el límite es { $most }.
picture-out-of-memory = No hay memoria suficiente para dibujar este tablero.
sheet-grade = { $grade }: { $count }
sheet-more-faults = { $count ->
    [one] Y { $count } error más.
   *[other] Y { $count } errores más.
    }
export-no-room = Este dispositivo no tiene espacio para un archivo tan grande.
format-animated-svg = SVG animado

output-failed = No se puede escribir el resultado: { $cause }.
output-file-failed = No se puede escribir { $file }: { $cause }.
output-not-for-terminal = Una terminal no puede mostrar un { $format }. Indica un archivo con --output.
output-unknown-extension = Ningún formato corresponde a «.{ $extension }». Elige uno con --format: { $formats }.

share-title = Compartir
share-format = Formato
share-preview = Vista previa
share-making-preview = Creando la vista previa
share-writing = Escribiendo el archivo
share-writing-files = { $count ->
    [one] Escribiendo { $count } archivo
   *[other] Escribiendo { $count } archivos
    }
share-cancel = Cancelar
share-copy = Copiar
share-download = Descargar
share-send = Enviar enlace
share-print = Imprimir
share-embed-copied = Código para insertar copiado
share-open-at-step = Abrir en el paso { $step }
share-in-language = { $language ->
   *[other] Abrir en español
    }
share-with-entries = Con mis números
share-stretch = Tramo
share-stretch-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
    }
share-pixels = Ancho en píxeles
share-dark = Oscuro
share-no-background = Sin fondo
share-own-design = Colores y tamaño
share-line-colour = Color de línea
share-end-colour = Color final
share-background = Color de fondo
share-line-width = Línea, % de casilla
share-millimetres = Ancho en mm
share-reset = Restaurar
share-not-pixels = «{ $text }» no es un ancho en píxeles entre { $least } y { $most }.
share-not-millimetres = «{ $text }» no es un ancho en milímetros entre { $least } y { $most }.
share-not-a-line-width = «{ $text }» no es un grosor de línea entre el { $least } y el { $most } por ciento de una casilla.
format-link = Enlace
format-embed = Insertar
format-grid = Cuadrícula
format-moves = Movimientos
format-embed-purpose = Código para poner el tablero y su animación en la página de un curso.
format-png-purpose = Una imagen para chats, diapositivas y carteles.
format-gif-purpose = Una animación en bucle que se ve en todas partes.
format-svg-purpose = Una imagen nítida a cualquier tamaño. Con «Tinta» y sin fondo, es un solo trazo para un plóter.
format-animated-svg-purpose = Una animación nítida y en bucle para la web.
format-tikz-purpose = Una figura para LaTeX.
format-grid-purpose = El paso de cada casilla, en columnas.
format-moves-purpose = Las casillas en el orden en que se visitan.
format-csv-purpose = La cuadrícula, para una hoja de cálculo.
format-json-purpose = El tablero y sus casillas, para un programa.
export-no-moves = No hay movimientos que animar en el tablero.
export-no-path = No hay en el tablero un camino válido que escribir. Una imagen lo muestra tal como está.
export-json-needs-tour = JSON necesita un recorrido completo. Los demás textos admiten uno incompleto.
export-cannot-copy-gif = Los navegadores no pueden copiar un GIF. Descárgalo.
export-too-large-to-copy = Un tablero de { $size } tiene { $squares } casillas, demasiadas para copiarlo: el límite es { $most }. Se puede descargar.
export-not-made = El navegador no pudo crear el archivo.
clipboard-copied = Copiado
clipboard-refused = El navegador no permitió usar el portapapeles. Cópialo a mano.
clipboard-refused-file = El navegador no permitió usar el portapapeles. Descarga el archivo.

link-gives-board = Muestra exactamente este tablero, para siempre.
link-gives-question = Plantea la misma pregunta y la resuelve de nuevo.
link-gives-search = Abre esta búsqueda, lista para ejecutarse.
link-gives-game = Abre estos movimientos como partida, para continuarla.
link-gives-puzzle = Abre este acertijo en blanco, solo con los números dados.
link-gives-entries = Abre este acertijo con tus números, que pueden revelar la solución.
link-gives-legal-part = Abre como partida solo los movimientos anteriores al primer error. Para mostrar los errores, envía una imagen o el texto.
link-copied = Enlace copiado
link-copied-blank = Enlace copiado: abre el acertijo en blanco
link-copied-legal-part = Enlace copiado: solo contiene los movimientos anteriores al primer error
link-copied-too-long = Enlace copiado, pero con { $length } caracteres es demasiado largo para algunos navegadores
link-being-made = Creando el enlace…
link-not-made-yet = El enlace aún se está creando.
link-long = El enlace tiene { $length } caracteres. Funciona, pero algunas aplicaciones cortan los enlaces largos: un archivo es más seguro.
link-too-long = El enlace tiene { $length } caracteres, y algunos navegadores no abren los de más de { $most }. Guárdalo como archivo: esta página podrá abrirlo.
link-save = Guardar archivo
embed-open = Abrir en Problema del caballo
present-stop = Dejar de presentar

start-no-wasm = Esta página necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Tu enlace sigue sirviendo en cualquier otro.
start-too-old = Este navegador es demasiado antiguo para la página. Se necesita Chrome 108, Firefox 121, Safari 16.4 o posterior. Tu enlace sigue sirviendo en cualquiera de ellos.
start-not-loaded = No se pudo cargar la aplicación. Revisa tu conexión y recarga.
start-sandboxed = El sandbox de este marco impide que el tablero funcione. Su página debe permitir «allow-scripts allow-same-origin».
start-from-disk = Los navegadores no ejecutan esta página desde un disco. Ponla en un servidor web.
app-stopped = La aplicación se detuvo. Recarga: la dirección aún guarda tu tablero.
worker-stopped = El proceso del solucionador se detuvo, quizá por falta de memoria. Inténtalo de nuevo o prueba con un tablero más pequeño.
worker-not-loaded = No se pudo cargar el solucionador. Recarga la página: la dirección guarda tu tablero.
language-picker = Idioma
language-not-loaded = No se pudo cargar ese idioma. Revisa tu conexión y recarga.

method-name =
    { $method ->
       *[backtracking] Backtracking
        [order] Warnsdorff, orden fijo
        [farthest] Warnsdorff, lejos del centro
        [look-ahead] Warnsdorff, anticipación (Pohl)
        [random] Warnsdorff, al azar
        [accessibility] Tabla de accesibilidad
    }
search-exhausted =
    { $placements ->
        [one] Se probaron todas las posibilidades: la búsqueda terminó sin recorrido tras { $placements } colocación.
       *[other] Se probaron todas las posibilidades: la búsqueda terminó sin recorrido tras { $placements } colocaciones.
    }

why-start = El caballo empieza en { $here }.
why-tour = El caballo visita { $here }, la última casilla: el recorrido está completo.
why-exhausted = Fallaron todos los movimientos desde el inicio, { $here }: no hay recorrido.
why-no-first-move = No hay recorrido, porque el caballo no puede moverse desde { $here }.
why-forbidden-start = No hay recorrido, porque las condiciones no permiten ningún movimiento desde { $here }.
why-dead-end = Retrocede a { $here }, porque { $left } es un callejón sin salida.
why-all-failed = Retrocede a { $here }, porque fallaron todos los movimientos desde { $left }.
why-lopsided = Retrocede a { $here }, porque el movimiento a { $left } rompe la simetría.
why-no-way-home = Retrocede a { $here }, porque { $left } era la última vía de regreso al inicio.
why-out-of-reach = Retrocede a { $here }, porque desde { $left } el caballo no puede estar en { $pinned } en el paso { $step }.
why-reserved = Retrocede a { $here }, porque las casillas a un movimiento de { $left } están reservadas para otros pasos.
why-pinned = Avanza a { $here }, donde debe caer el paso { $step }.
why-only =
    { $retried ->
        [yes] Avanza a { $here }, el único movimiento sin probar.
       *[no] Avanza a { $here }, el único movimiento disponible.
    }
why-first =
    { $retried ->
        [yes] Avanza a { $here }, el primer movimiento sin probar en el orden fijo.
       *[no] Avanza a { $here }, el primer movimiento disponible en el orden fijo.
    }
why-least-accessible =
    { $retried ->
        [yes] Avanza a { $here }, la primera casilla sin probar con la menor accesibilidad ({ $count }).
       *[no] Avanza a { $here }, la primera casilla disponible con la menor accesibilidad ({ $count }).
    }
why-fewest =
    { $retried ->
        [yes] Avanza a { $here }, la casilla sin probar con menos salidas ({ $count }).
       *[no] Avanza a { $here }, la casilla disponible con menos salidas ({ $count }).
    }
why-tied =
    Avanza a { $here }: de las { $tied } casillas { $retried ->
        [yes] sin probar
       *[no] disponibles
    } con menos salidas ({ $count }), es { $winner ->
       *[order] la primera en el orden fijo
        [random] la elegida al azar
        [farthest] la más alejada del centro
        [farthest-then-order] la primera en el orden fijo entre las más alejadas del centro
        [look-ahead] la más encerrada un movimiento después
        [look-ahead-then-order] la primera en el orden fijo entre las más encerradas un movimiento después
    }.

order-unreadable = «{ $text }» no es un número: escribe names, u ocho saltos como «2,1 1,2 -1,2 ...».
order-length = Ocho saltos son 16 números, no { $count }.
order-uneven = Hay { $rows } números para las filas y { $columns } para las columnas. Cada lista necesita 8.
order-not-a-leap = { $leap } no es un salto de caballo.
order-repeated = El salto { $leap } aparece dos veces.
order-missing =
    { $count ->
        [one] Falta el salto { $leaps }.
       *[other] Faltan los saltos { $leaps }.
    }

program-comment = Problema del caballo: { $method }. Una casilla es (fila, columna), desde 0 arriba a la izquierda.
program-pins-comment = Cada ancla es un paso, contado desde 1, y la casilla en la que debe caer.

doom-since = Sin futuro desde el paso { $step }
doom-from-start = Sin futuro desde el inicio
doom-start = Ningún recorrido empieza en { $start }.
doom-turn = El paso { $step }, en { $good }, es el último desde el que era posible un recorrido. El movimiento a { $fatal } lo echó a perder.
doom-spent =
    { $spent ->
        [one] Desde entonces se ha gastado { $spent } colocación.
       *[other] Desde entonces se han gastado { $spent } colocaciones.
    }
doom-show = Ir a ese movimiento
square-last-good = último paso con recorrido
square-fatal = el movimiento fatal

flags-seed = --seed necesita --ties random.
flags-ties = --ties y --seed necesitan --method warnsdorff.
flags-textbook = { $flag } necesita --method backtracking, warnsdorff o accessibility.
flags-until = Escribe dead-end, end o un número de colocaciones de 1 en adelante.
search-choosing-start = Eligiendo un inicio
search-made =
    La búsqueda hizo { $placements } { $placements ->
        [one] colocación
       *[other] colocaciones
    } y { $backtracks } { $backtracks ->
        [one] retroceso
       *[other] retrocesos
    }.
search-no-style = Es un recorrido normal: un método clásico no deja margen para un estilo.
search-doomed = El camino no tenía futuro. { $turn } { $reason }
search-stopped-at-dead-end =
    No se sabe: se detuvo en el primer callejón sin salida, en { $square }, tras { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    }. El camino tiene { $visited } de las { $squares } casillas.
search-stopped-as-asked = No se sabe: se detuvo en { $square }, como pide --until. El camino tiene { $visited } de las { $squares } casillas.

watch-ready = Listo para buscar
watch-searching = Buscando…
watch-catching-up = Poniéndose al día…
watch-paused = En pausa
watch-stuck = Se detuvo en el primer callejón sin salida
watch-found = Recorrido encontrado
watch-none = No hay { $tour }
watch-wanted = Se busca un { $tour }.
watch-too-large = Demasiado grande para verlo
watch-limit = Una búsqueda se puede ver en tableros de hasta { $most } casillas.
watch-exhausted =
    { $placements ->
        [one] Se probaron todas las posibilidades, en { $placements } colocación.
       *[other] Se probaron todas las posibilidades, en { $placements } colocaciones.
    }
watch-still-run = Aun así puedes ejecutar la búsqueda.
watch-result =
    { $method }: { $placements } { $placements ->
        [one] colocación
       *[other] colocaciones
    }, { $backtracks } { $backtracks ->
        [one] retroceso
       *[other] retrocesos
    }.
watch-gave-up =
    { $method }: se atascó en { $square } tras { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    }, habiendo visitado { $visited } de las { $squares } casillas.
watch-no-symmetry = Una búsqueda clásica ignora la simetría.
watch-begun-again = La búsqueda empezó de nuevo. «Deshacer» vuelve a la anterior.
watch-open-in-solve = Abrir en «Resolver»
search-effort =
    { $placements } { $placements ->
        [one] colocación
       *[other] colocaciones
    } · { $backtracks } { $backtracks ->
        [one] retroceso
       *[other] retrocesos
    }

watch-method = Método
watch-seed = Semilla
watch-race = Carrera
watch-race-hint = Ejecuta un segundo método junto al primero.
watch-rival = Rival
watch-rival-seed = Semilla rival
method-rule =
    { $method ->
       *[backtracking] Prueba los movimientos en un orden fijo. En un callejón sin salida, retrocede uno.
        [order] Va a la casilla con menos salidas. Si hay empate, toma la primera en un orden fijo.
        [farthest] Va a la casilla con menos salidas. Si hay empate, toma la más alejada del centro.
        [look-ahead] Va a la casilla con menos salidas. Si hay empate, toma la más encerrada un movimiento después.
        [random] Va a la casilla con menos salidas. Si hay empate, toma cualquiera.
        [accessibility] Va a la casilla que tiene menos vecinas en el tablero vacío. La tabla nunca cambia.
    }
watch-key-last-good = Último paso con recorrido
watch-key-fatal = El movimiento fatal

map-switch = Mapa de inicios
map-hint = Muestra cuánto retrocede el método desde cada casilla.
map-progress = Creando el mapa de inicios
map-too-large = El mapa de inicios cubre tableros de hasta { $most } casillas.
map-title = Mapa de inicios: { $method }
map-summary =
    { $straight } de { $all } { $all ->
        [one] inicio
       *[other] inicios
    } { $straight ->
        [one] se resuelve
       *[other] se resuelven
    } sin retrocesos.
map-limit = En cada inicio se rinde tras { $placements } colocaciones.

chart-axes = Profundidad por colocación
chart-doomed = Sin futuro
chart-slider = Posición en la búsqueda: { $method }

program-title = El código
program-copy = Copiar programa
program-copied = Programa copiado
program-hint = Programa completo en Python para este tablero, inicio y orden. Imprime el mismo recorrido y las mismas cifras.

order-title = Tus propias reglas
order-hint = Los saltos se prueban en este orden. Arrastra uno a otro lugar, o púlsalo y luego pulsa su nuevo lugar.
order-list = Orden de los saltos
order-leap = Salto { $place }: { $leap }
order-paste = O pega la tabla de movimientos de tu programa
order-use = Usar esta tabla
order-swap = Cambiar filas por columnas
order-reset = Orden usual
order-own = orden propio
order-stop = Parar en el primer callejón
order-stop-hint = El caballo nunca retrocede.
order-stops = se detiene en un callejón

lesson-begin = ¿Por qué se cuelga mi programa? Lección breve
lesson-place = { $step } de { $steps }
lesson-back = Anterior
lesson-next = Siguiente
lesson-end = Cerrar la lección
lesson-restore = Restaurar tablero
lesson-title =
    { $step ->
       *[1] Backtracking
        [2] El programa se cuelga
        [3] El movimiento culpable
        [4] El orden importa
        [5] La regla de Warnsdorff
        [6] Hay inicios sin recorrido
    }
lesson-text =
    { $step ->
       *[1] El caballo va a la primera casilla libre de su lista; en un callejón sin salida, retrocede un movimiento y prueba el siguiente. Pulsa «Reproducir» y completará 5x5 en 8.840 colocaciones.
        [2] En 8x8 desde { $start }, el mismo programa parece colgarse. No tiene ningún fallo, pero reordena sin parar sus últimos movimientos, cuando el error está mucho más atrás.
        [3] Aquí se comete ese error, mucho antes de cualquier callejón sin salida. El programa no puede verlo, y debe probar todas las formas de seguir antes de deshacer este movimiento.
        [4] Con el mismo programa y el mismo inicio, pero con los ocho saltos en otro orden, el recorrido llega tras 2.478 colocaciones. Un orden rápido es pura suerte, así que prueba el tuyo.
        [5] La regla de Warnsdorff va primero adonde hay menos salidas, y así toma las casillas difíciles mientras aún puede. Ya terminó, y el backtracking ya va por un camino sin futuro.
        [6] El caballo cambia de color en cada movimiento, así que en 5x5 un recorrido debe empezar en el color que tiene una casilla más. Desde { $start } ningún método puede lograrlo, por mucho tiempo que busque.
    }

date = { $day }/{ $month }/{ $year }
date-unreadable = «{ $text }» no es una fecha: escribe el año, el mes y el día, como 2026-03-14.
moment = { $date } a las { $hour }:{ $minute }
moment-today = hoy a las { $hour }:{ $minute }
duration-minutes = { $minutes }:{ $seconds }
duration-hours = { $hours }:{ $minutes }:{ $seconds }
calendar-month =
    { $month ->
       *[1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
        [12] Diciembre
    } de { $year }
calendar-weekday =
    { $weekday ->
       *[0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
        [6] Do
    }
calendar-label = Acertijos diarios
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-open = Acertijo del { $date }
calendar-begun = Acertijo del { $date }, empezado
calendar-solved = Acertijo del { $date }, resuelto

level =
    { $level ->
       *[easy] Fácil
        [medium] Medio
        [hard] Difícil
    }
level-unreadable = «{ $text }» no es un nivel: escribe easy, medium o hard.
puzzle-numbered =
    { $level ->
       *[easy] Acertijo fácil { $seed }
        [medium] Acertijo medio { $seed }
        [hard] Acertijo difícil { $seed }
    }
puzzle-dated =
    { $level ->
       *[easy] Acertijo fácil del { $date }
        [medium] Acertijo medio del { $date }
        [hard] Acertijo difícil del { $date }
    }
puzzle-rule = Numera todas las casillas del { $first } al { $last }, cada una a un salto de caballo de la anterior.
puzzle-rules = { $rule } El caballo se mueve en L: dos casillas en una dirección y una hacia un lado. Puede saltar sobre los huecos. Hay una sola solución, y no hace falta adivinar.
puzzle-answer = { $title }: la solución
puzzle-making = Creándolo…
puzzle-link-clues = Los números dados de este enlace no forman un acertijo.
puzzle-link-numbers = Los números de este enlace no están unidos por saltos de caballo.
puzzle-keeps-board = Un acertijo no cambia de tablero. En «Juego libre» puedes usar cualquiera.
puzzle-clue-stays = Un número dado no se puede borrar.
puzzle-choose-a-number = Primero toca un número que aún no esté unido por ambos lados.
puzzle-out-of-reach = El paso { $step } no puede ir en { $square }: no queda a un salto de caballo del { $other }, que está en { $from }.
puzzle-joined-up = El { $chosen } ya está unido. Toca otro número para seguir desde él.
puzzle-no-room = El { $next } no cabe en ninguna casilla libre, así que algún número está mal. Pulsa «Deshacer» o pide una pista.
puzzle-either-way = Toca un punto para escribir el { $next }, o toca otra vez el { $chosen } para escribir el { $other }.
puzzle-one-way = Toca un punto para escribir el { $next }, o cualquier número para seguir desde él.
puzzle-filled-in = Esta es la solución. Algunos números se completaron por ti.
puzzle-was-shown = Ya se mostró la solución, así que este acertijo no cuenta como resultado.
puzzle-borrowed = Algunos números venían en un enlace. Para que cuente como resultado, elige «Reiniciar» en «Más».
puzzle-result-stands = Tu resultado se mantiene. { $score }
puzzle-copy-result = Copiar resultado
puzzle-result-copied = Resultado copiado
puzzle-result =
    Problema del caballo: { $title }
    { $score }
    { $link }
result-timed =
    { $hints ->
        [0] Resuelto en { $time }, sin pistas.
        [one] Resuelto en { $time }, con { $hints } pista.
       *[other] Resuelto en { $time }, con { $hints } pistas.
    }
result-untimed = Resuelto.
result-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }

hint-place = el { $step } en { $square }
hint-route = { $route }–{ $next }
hint-one-move = El paso { $step } debe estar a un salto de caballo de { $from }. De esas casillas, solo { $square } está libre.
hint-between = El paso { $step } debe estar a un salto de caballo de { $from } y de { $to }. De esas casillas, solo { $square } está libre.
hint-corner = La casilla { $square } necesita una entrada y una salida, y solo tiene { $from } y { $other }. Por tanto, se une con { $joined } y es el paso { $step }.
hint-two-exits = La casilla { $square } necesita una entrada y una salida, y solo le quedan { $from } y { $other }. Por tanto, se une con { $joined } y es el paso { $step }.
hint-routes =
    { $count ->
        [one] Desde { $from } hasta { $to } hay { $moves } movimientos. La única ruta libre es { $routes }, así que el paso { $step } va en { $square }.
       *[other] Desde { $from } hasta { $to } hay { $moves } movimientos. Las únicas rutas libres son { $routes }. Todas ponen el paso { $step } en { $square }.
    }
hint-hemmed-in = La casilla { $square } no tiene vecinas libres, así que va entre dos números. De los números vecinos, solo el { $before } y el { $after } difieren en dos, así que es el paso { $step }.
hint-only-open = La casilla { $square } tiene una sola vecina libre, así que debe unirse a un número. Ya solo puede unirse con { $open }, así que es el paso { $step }.
hint-only-step = La casilla { $square } tiene una sola vecina libre, así que debe unirse a un número, como paso { $steps }. { $objections } Por tanto, es el paso { $step }.
hint-objection =
    { $moves ->
        [1] Si fuera el { $step }, no estaría a un salto de caballo del { $goal }.
       *[other] Si fuera el { $step }, no tendría ruta hasta el { $goal } en { $moves } movimientos.
    }
mistake-heading = Un error
mistake-plain = El paso { $step } no puede ir en { $square }: ningún recorrido que respete los números dados lo tiene ahí.
mistake-dead-end = El paso { $step } no puede ir en { $square }: el caballo no podría entrar en { $stranded } y además salir.
mistake-no-route = El paso { $step } no puede ir en { $square }: ninguna ruta libre lleva desde { $from } hasta { $to } en { $moves } movimientos.
mistake-others =
    { $others ->
        [1] Hay otro número incorrecto.
       *[other] Hay otros { $others } números incorrectos.
    }
mistake-erase =
    { $count ->
        [1] Borrar el número incorrecto
       *[other] Borrar los { $count } incorrectos
    }

game-aim = Visita cada casilla una vez
game-begin = Toca una casilla para empezar y muévete como un caballo.
game-begin-on = Toca { $start } para empezar. Llega a cada casilla numerada en ese paso.
game-begin-marked = Para empezar, toca una casilla con la esquina verde. En las demás no empieza ningún recorrido.
game-tap = Toca una casilla marcada.
game-progress =
    { $all ->
        [one] { $made } de { $all } casilla
       *[other] { $made } de { $all } casillas
    }
game-complete = El recorrido está completo. Pulsa «Reiniciar» o «Deshacer» para seguir jugando.
game-ended = El camino llegó a su final, { $end }.
game-hole = { $square } es un hueco.
game-visited = Ya visitaste { $square }. Vuelve a ella con «Deshacer» o con el deslizador.
game-no-leap = { $square } no está a un salto de caballo de { $here }: avanza dos casillas y una hacia un lado.
game-pinned = El paso { $step } debe ir en { $square }.
game-must-close = El recorrido debe cerrarse, y { $square } no está a un salto de caballo del inicio.
game-no-tour = Aquí no hay recorrido
game-stuck = No quedan movimientos
game-stuck-after = El caballo se atascó tras { $made } de { $all } casillas.
game-too-long = Esta partida ya es demasiado larga para enlazarla o guardarla.
game-no-symmetry = Una partida no tiene que ser simétrica.
game-restarted = «Deshacer» recupera tus movimientos.
game-is-new = Es una partida nueva. «Deshacer» vuelve a la de { $size }.
game-rule-takes-back =
    { $steps ->
        [one] Esa regla deshace { $steps } paso.
       *[other] Esa regla deshace { $steps } pasos.
    }
game-won = ¡Bien jugado!
game-finished = ¡Completado!
game-whole = Un recorrido completo
game-whole-detail =
    { $is_closed ->
        [yes] Es un recorrido cerrado. Usa «Deshacer» o el deslizador para jugar desde un paso anterior.
       *[no] Es un recorrido abierto. Usa «Deshacer» o el deslizador para jugar desde un paso anterior.
    }
game-hints =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
game-made =
    { $is_closed ->
        [yes] Hiciste un recorrido cerrado, con { $hints }.
       *[no] Hiciste un recorrido abierto, con { $hints }.
    }
game-completed =
    { $is_closed ->
        [yes] Completaste un recorrido cerrado, con { $hints }.
       *[no] Completaste un recorrido abierto, con { $hints }.
    }
game-by-solver =
    { $is_closed ->
        [yes] Es un recorrido cerrado
       *[no] Es un recorrido abierto
    }, con { $hints } y { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } del solucionador.
game-given = Los primeros { $steps } pasos venían dados.
coach-thinking = Pensando…
coach-yes = Aún se puede completar. Toca una casilla marcada.
coach-lost = No se puede completar
coach-unknown = No se sabe si se puede completar: la búsqueda se detuvo.
coach-rescue = Volver a la última posición buena
coach-bad-start = Ningún recorrido empieza en { $start }. { $reason }
coach-try = Prueba { $square }: lleva a un recorrido completo.
coach-pinned = El paso { $step } está anclado a { $square }.
coach-corner-start = Solo dos movimientos conectan con { $square }, así que es difícil encajarla después.
coach-only-move = Es el único movimiento válido.
coach-last-way =
    { $is_corner ->
        [yes] A la esquina { $square } le queda una sola salida, { $exit }. Ve a { $square } ahora, o solo podrá ser la última casilla.
       *[no] A la casilla { $square } le queda una sola salida, { $exit }. Ve a { $square } ahora, o solo podrá ser la última casilla.
    }
coach-fewest-exits =
    { $is_tied ->
        [yes] Ningún movimiento tiene menos salidas que { $square }, que tiene { $exits }. Visita esas casillas antes de que queden aisladas.
       *[no] De tus movimientos, { $square } es el que tiene menos salidas: { $exits }. Visita esas casillas antes de que queden aisladas.
    }

target-proven =
    { $is_closed ->
        [yes] El ciclo más largo tiene { $length } de las { $all } casillas. Esa es la meta.
       *[no] El camino más largo tiene { $length } de las { $all } casillas. Esa es la meta.
    }
target-found =
    { $is_closed ->
        [yes] El ciclo más largo que se encontró tiene { $length } de las { $all } casillas. Esa es la meta.
       *[no] El camino más largo que se encontró tiene { $length } de las { $all } casillas. Esa es la meta.
    }
target-progress = { $made } de una meta de { $length }
target-yes = Aún se puede alcanzar la meta. Toca una casilla marcada.
target-try = Prueba { $square }: mantiene la meta a tu alcance.
target-unknown = No se sabe si aún se puede alcanzar la meta: la búsqueda se detuvo.
target-lost = La meta es inalcanzable
target-lost-why =
    { $is_closed ->
        [yes] Ningún ciclo de { $length } casillas empieza con estos movimientos.
       *[no] Ningún camino de { $length } casillas empieza con estos movimientos.
    }
target-stuck-after = El caballo se atascó tras { $made } de las { $length } casillas de la meta.
target-bad-start = La meta no se puede alcanzar desde { $start }.
target-reached = Meta alcanzada
target-made = Alcanzaste la meta con { $hints }.
target-by-solver =
    { $steps ->
        [one] Se logró con { $hints } y { $steps } paso del solucionador.
       *[other] Se logró con { $hints } y { $steps } pasos del solucionador.
    }

worksheet-heading = Acertijos del problema del caballo
worksheet-name = Nombre
worksheet-rule = Numera las casillas vacías de modo que cada número quede a un salto de caballo del anterior: dos casillas en una dirección y una hacia un lado. El primer número y el último vienen dados. El caballo puede saltar sobre las casillas negras, pero no caer en ellas. Cada acertijo tiene una sola solución, y no hace falta adivinar.
worksheet-answers = Soluciones
worksheet-page = Página { $number } de { $count }
worksheet-rule-in-text = Sustituye cada punto por un número, de modo que cada número quede a un salto de caballo del anterior: dos casillas en una dirección y una hacia un lado. El primer número y el último vienen dados. El caballo puede saltar sobre un #, pero no caer en él. Cada acertijo tiene una sola solución, y no hace falta adivinar.
worksheet-title = Hoja de ejercicios
worksheet-choice = En papel
worksheet-aside = Acertijos para clase, con soluciones
worksheet-make = Crear hoja de ejercicios
worksheet-summary =
    { $count ->
        [one] { $count } acertijo
       *[other] { $count } acertijos
    } en { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    } de tamaño A4 o carta. Su enlace vuelve a dar la misma hoja.
worksheet-failed = No se pudo crear la hoja de ejercicios. «Imprimir» lo intenta de nuevo.
worksheet-level = Nivel
worksheet-count = N.º de acertijos
worksheet-count-refused = «{ $text }» no es un número de acertijos entre { $first } y { $last }.
worksheet-per-page = Acertijos por página
worksheet-has-answers = Con soluciones
worksheet-print = Imprimir
worksheet-other = Otros acertijos
worksheet-earlier = Página anterior
worksheet-later = Página siguiente
worksheet-link-gives = Da siempre estos mismos acertijos, sin sus soluciones.
worksheet-link-gives-answers = Da siempre estos mismos acertijos, con su hoja de soluciones.
worksheet-link-copied-answers = Enlace copiado, con la hoja de soluciones
worksheet-link-count = «{ $value }» no es un valor de { $key }: escribe un número de acertijos entre 1 y { $most }.

puzzle-written = { $title }: numera las casillas del { $first } al { $last }, cada una a un salto de caballo de la anterior.
puzzle-answer-written = { $title }: la única solución.
worksheet-no-png = Una hoja de ejercicios tiene páginas, y un PNG no. Escríbela como SVG.
worksheet-written =
    { $count ->
        [one] { $count } acertijo. El mismo comando con --answer escribe su solución.
       *[other] { $count } acertijos. El mismo comando con --answer escribe sus soluciones.
    }
worksheet-answers-written =
    { $count ->
        [one] La solución de { $count } acertijo.
       *[other] Las soluciones de { $count } acertijos.
    }

play-title = Jugar
play-title-free = Jugando en { $size }
play-heading = Juega al problema del caballo
play-aim = Visita cada casilla una vez, a saltos de caballo.
play-undo = Deshacer
play-redo = Rehacer
play-hint = Pista
play-erase = Borrar
play-next = Otro acertijo
play-all-games = Juegos
play-more = Más
play-coach = Tutor
play-coach-hint = Dice tras cada movimiento si aún se puede completar el recorrido
play-finish = Completar por mí
play-restart = Reiniciar
play-copy-blank = Copiar acertijo
play-plain-board = Tablero normal
play-onward-counts = Contar salidas
play-onward-counts-hint = Muestra en cada movimiento válido cuántos movimientos salen de él
play-replay = Repetir y exportar
play-skip = Omitir acertijo
play-seed = Ir al acertijo número
play-puzzles = Acertijos
play-puzzles-aside = Una sola solución, sin adivinar
play-by-level = Un acertijo por nivel
play-free = Juego libre
play-free-aside = Cualquier tablero, con tutor
play-free-on = Juego libre en { $size }
daily-today = Acertijo de hoy
daily-waits = El acertijo de hoy te espera
daily-new = El mismo para todos; cambia a medianoche.
daily-begun = Ya lo empezaste.
best-time =
    { $hints ->
        [0] Récord { $time }
        [one] Récord { $time }, { $hints } pista
       *[other] Récord { $time }, { $hints } pistas
    }
best-count =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
best-none = Ninguno resuelto

listing-unfinished = Partidas sin terminar
listing-finished = Partidas terminadas ({ $count })
listing-older = Partidas anteriores ({ $count })
listing-free = { $size }, { $made } de { $all } casillas
listing-span = de { $first } a { $last }
listing-on = en { $square }
listing-closed = cerrado
listing-to-redo =
    { $steps ->
        [one] { $steps } paso por rehacer
       *[other] { $steps } pasos por rehacer
    }
listing-holes =
    { $holes ->
        [one] { $holes } hueco
       *[other] { $holes } huecos
    }
listing-pins =
    { $pins ->
        [one] { $pins } ancla
       *[other] { $pins } anclas
    }
listing-left =
    { $left ->
        [one] queda { $left } casilla
       *[other] quedan { $left } casillas
    }
listing-number = partida { $number }
listing-resume = Continuar { $game }
listing-open = Abrir { $game }
listing-restore = Recuperar { $game }
listing-forget = Eliminar { $game }
listing-forgotten = Eliminada de tus partidas
saves-full = El almacenamiento de este navegador está lleno, así que tus últimos movimientos no se han guardado. Elimina algunas partidas para liberar espacio, o guárdalas en un archivo.
saves-make-room = Elegir partidas que eliminar
saves-blocked = Este navegador no está guardando partidas ni ajustes. El enlace aún guarda tu tablero.
saves-set-aside =
    { $count ->
        [1] Un registro guardado está dañado o es de una versión más reciente. Se aparta sin cambios y se incluye en el archivo.
       *[other] { $count } registros guardados están dañados o son de una versión más reciente. Se apartan sin cambios y se incluyen en el archivo.
    }
backup-heading = Conserva tus partidas
backup-aside = Las partidas, los resultados y los ajustes se quedan en este navegador. Un archivo los pone a salvo o los lleva a otro dispositivo.
backup-save = Guardar en archivo
backup-open = Abrir partidas
backup-unreadable = Este archivo no es de partidas guardadas, o está dañado. No se cambió nada.
backup-newer = Estas partidas se guardaron con una versión más reciente. Recarga la página y vuelve a abrir el archivo.
backup-opened =
    Se añadieron { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $results ->
        [one] { $results } resultado
       *[other] { $results } resultados
    }.
backup-unread =
    { $count ->
        [1] No se pudo leer un registro del archivo.
       *[other] No se pudieron leer { $count } registros del archivo.
    }

text-empty = El texto está vacío.
text-not-text = Esto es una imagen u otro tipo de archivo, no un recorrido escrito como texto.
text-no-tour = No se encontró ningún recorrido en el texto: escribe una cuadrícula con los números de los pasos, nombres de casillas como a1 b3, pares como (0,0) (1,2) o un enlace.
text-ragged = Las filas de la cuadrícula son desiguales: la línea { $line } tiene una fila de { $found }, junto a filas de { $expected }.
text-damaged = A la línea { $line } de la tabla le falta un número, así que la lista no se evalúa.
text-not-understood = El texto no se entendió, así que no se evalúa. Tiene { $items } números y nombres, y la lectura más probable, desde «{ $beginning }», { $leaps ->
    [0] no encuentra ningún salto de caballo
    [one] solo encuentra { $leaps } salto de caballo
   *[other] solo encuentra { $leaps } saltos de caballo
    } entre ellos. Escribe solo el recorrido: una cuadrícula con los números de los pasos, nombres de casillas como a1 b3 o pares como (0,0) (1,2).
text-puzzle = La cuadrícula solo da algunos pasos, así que es un acertijo y no un recorrido.
text-first-step = La lista empieza con «{ $written }», que no es una casilla del tablero.
text-too-large = El texto supera los límites: un lado mide como máximo 10.000, y un tablero, 25.000.000 de casillas.
text-no-such-tour = No existe el recorrido { $number }: el texto tiene { $count }.
text-tour-not-read = No se puede comprobar el recorrido { $number }: solo se leen los primeros { $count } recorridos de un texto.
text-does-not-fit = Las casillas necesitan un tablero de al menos { $needed }, y no caben en { $size }.

read-grid = cuadrícula de { $size }, contada desde { $first }
read-names = lista de nombres de casillas en { $size }
read-pairs = lista de pares en { $size }, en orden { $order } y desde { $first }
read-numbers = lista de números de casilla en { $size }, desde { $first }
read-successors = sucesoras en { $size }, con las casillas numeradas desde { $first }
read-tour-link = enlace a un recorrido en { $size }
read-longest-link = enlace a un camino más largo en { $size }
read-game-link = enlace a una partida en { $size }
read-with-markers = con una palabra o un signo como primer o último paso
read-uncommented = sin la marca que abre cada línea
read-without-labels = sin sus etiquetas
read-gaps-as-holes = con los vacíos como huecos
read-gaps-as-unvisited = con los vacíos como casillas sin visitar
read-start-repeated = con el inicio repetido al final
read-in-any-order = como movimientos en cualquier orden

pairs-row-column = fila-columna
pairs-column-row = columna-fila
pairs-x-y = x-y

note-row-not-read = La línea { $line } tiene números que no encajan en las filas de la cuadrícula, y no se leyó.
note-several-tours = { $more ->
    [yes] El texto tiene al menos { $count } recorridos; este es el número { $number }.
   *[no] El texto tiene { $count } recorridos; este es el número { $number }.
    }
note-other-tours = De los demás, { $tallies }.
others-complete = { $count ->
    [one] { $count } está completo
   *[other] { $count } están completos
    }
others-unfinished = { $count ->
    [one] { $count } está incompleto
   *[other] { $count } están incompletos
    }
others-faulty = { $count ->
    [one] { $count } tiene algún error
   *[other] { $count } tienen errores
    }
others-unread = { $count ->
    [one] { $count } no se revisó
   *[other] { $count } no se revisaron
    }
note-on-showing-board = La lista no indica su tablero, así que se lee en el que está a la vista.
note-on-smallest-board = La lista no indica su tablero, así que se lee en el más pequeño en que cabe.
note-on-chessboard = La lista no indica su tablero, así que se lee en uno de ajedrez.
note-fills = La lista tiene un paso por cada casilla de { $size }.
note-column-first = Los pares encajan mejor en { $size } con la columna primero, y así se leen.
note-other-origin = Ningún par tiene un 0, así que también podrían contarse desde { $first }.
note-complete-with-holes = { $count ->
    [one] El recorrido está completo si la casilla sin visitar es un hueco.
   *[other] El recorrido está completo si las { $count } casillas sin visitar son huecos.
    }
note-zero-as-start = El 0 se leyó como el inicio. Podría ser una casilla sin visitar.
note-zero-as-unvisited = El 0 se leyó como casilla sin visitar. Podría ser el inicio.
note-word-not-square = «{ $word }» se leyó como palabra, no como casilla.
note-stops-at = La lista se detiene en «{ $word }», que no es una casilla.
note-followed-by = Después de la lista viene «{ $rest }», que no se leyó.
note-first-move-stays = El primer movimiento va de { $square } a la misma casilla, y se leyó como la colocación del caballo.
note-finishable = El camino aún se puede completar.
doomed = El camino es un callejón sin salida: no se puede completar.
doomed-from-start = El camino es un callejón sin salida desde su inicio en { $square }. { $reason }
doomed-after = El camino es un callejón sin salida. El paso { $step }, en { $square }, es el último desde el que se podía completar.
doomed-between = El camino es un callejón sin salida. Aún se podía completar desde el paso { $step }, en { $square }, pero ya no desde el paso { $fatal }.

reread-tour = Leer el recorrido { $number }
reread-on = Leerlo en { $size }
reread-swapped = Cambiar casillas por huecos
reread-gaps-as-holes = Leer vacíos como huecos
reread-gaps-as-unvisited = Leer vacíos como no visitados
reread-count-from = Contar desde { $first }
reread-pairs-from = Contar filas y columnas desde { $first }
reread-column-first = { $column_first ->
    [yes] Leer primero la columna
   *[no] Leer primero la fila
    }

fault-not-a-leap = El paso { $step } no es un salto de caballo: de { $from } a { $to }.
fault-revisit = El paso { $step } vuelve a visitar { $square }: ahí estuvo el paso { $first }.
fault-on-hole = El paso { $step } cae en { $square }, que es un hueco.
fault-missing = Falta el paso { $step }.
fault-missing-up-to = Faltan el paso { $step } y todos los siguientes hasta el { $last }.
fault-past-the-end = El paso { $step }, en { $square }, se pasa del final: el tablero tiene { $total ->
    [one] { $total } casilla
   *[other] { $total } casillas
    }.
fault-shared = El paso { $step } está en { $count } casillas: { $squares }{ $more ->
    [yes] {" "}y otras.
   *[no] .
    }
fault-negative = El paso { $step } queda fuera del tablero, así que no se leyó el resto.
fault-off-board = El paso { $step } queda fuera del tablero, en { $written }, así que no se leyó el resto.
fault-not-a-name = El paso { $step } es «{ $written }», que no es una casilla del tablero.
fault-not-a-pair = El paso { $step } no es una fila y una columna, así que no se leyó el resto.
fault-branches = El paso { $step } es dudoso: de { $square } salen { $count } movimientos.
fault-breaks-off = Falta el paso { $step }: de { $square } no sale ningún movimiento, lo que deja fuera { $left ->
    [one] { $left } movimiento más
   *[other] { $left } movimientos más
    }.
fault-early-loop = El paso { $step } cierra un ciclo en { $square } antes de tiempo, lo que deja fuera { $left ->
    [one] { $left } movimiento más
   *[other] { $left } movimientos más
    }.
fault-bad-return = El paso { $step } regresa al inicio, pero no con un salto de caballo: de { $from } a { $to }.
fault-wrong-size = El tablero es de { $size }, pero debe ser de { $required }.
fault-wrong-start = El inicio es { $square }, pero debe ser { $required }.
fault-wrong-end = El final es { $square }, pero debe ser { $required }.
fault-end-off-board = El final debe ser { $required }, que no está en el tablero.
fault-not-closed = El recorrido debe ser cerrado, pero ir de { $last } a { $first } no es un salto de caballo.
fault-unanswered = El recorrido no responde a su pregunta. { $cause }
fault-quoted-square = En el texto es { $written }.
fault-quoted-move = En el texto es de { $from } a { $to }, un movimiento de { $offset }.

cause-wrong-entry = Probablemente hay una entrada incorrecta en la tabla de movimientos: { $count ->
    [one] un movimiento es
   *[other] { $count } movimientos son
    } de { $offset } y ninguno es de { $leap }, en orden { $order }.
cause-unused-leap = Probablemente en la tabla de movimientos falta { $leap }, en orden { $order }: ese salto no se usa nunca, y el camino se detiene en { $square }, donde hacía falta.
cause-not-taken-back = Probablemente una casilla no se desmarca al retroceder: donde el caballo se atasca, el camino sigue desde una casilla anterior y conserva el callejón sin salida.
cause-stale-numbers = Probablemente una casilla no se desmarca al retroceder: los números de las ramas abandonadas siguen en el tablero.
cause-leaps-off = Probablemente falta una comprobación de límites, o es demasiado permisiva: el caballo salta fuera del borde.
cause-edges-shunned = Probablemente una comprobación de límites es demasiado estricta, como > 0 o < N − 1: el caballo nunca salta a una de las filas ni a una de las columnas del borde.
cause-wraps = Probablemente falta una comprobación de límites: el caballo sale por un borde y vuelve a entrar por el opuesto, como pasaría con un índice negativo o demasiado grande.
cause-sides-swapped = Probablemente las filas y las columnas están intercambiadas: el ancho del tablero es el alto que se pidió.
cause-start-swapped = Probablemente las filas y las columnas están intercambiadas: el inicio las tiene al revés.
cause-stops-early = Probablemente un conteo está desfasado en uno: el camino se detiene un paso antes, a un salto de caballo de la última casilla, { $square }.
cause-goes-on = Probablemente un conteo está desfasado en uno: el camino hace un movimiento más de los que necesita el tablero.
cause-miscounted = Probablemente un conteo está desfasado en uno: las casillas forman un recorrido, pero sus números se desplazan en uno.
cause-sides-off-by-one = Probablemente un conteo está desfasado en uno: cada lado del tablero tiene una casilla de más o de menos.
cause-start-off-by-one = Probablemente un conteo está desfasado en uno: el inicio está desplazado una fila y una columna, como cuando se mezcla contar desde 0 y desde 1.

mask-empty = El dibujo está vacío.
mask-symbol = La línea { $line } del dibujo tiene «{ $symbol }»: usa . para una casilla y # para un hueco.
mask-cell = La línea { $line } del dibujo tiene «{ $cell }», que no es un símbolo ni un paso nuevo: usa . para una casilla y # para un hueco.
mask-ragged = La línea { $line } del dibujo mide { $found } de ancho, pero la primera fila mide { $expected }.
mask-misaligned = Las casillas del dibujo no se alinean en filas y columnas: usa . para una casilla y # para un hueco.
mask-ambiguous = El dibujo es ambiguo, porque sus casillas podrían ser «{ $one }» o «{ $other }»: usa . para una casilla y # para un hueco.
mask-several-starts = El dibujo marca más de un inicio.
mask-several-ends = El dibujo marca más de un final.
mask-read = { $size }, con { $square } como casilla
mask-read-with-holes = { $size }, con { $square } como casilla y { $holes } como hueco
mask-quoted = «{ $symbol }»
mask-blank = un espacio en blanco
mask-ignoring-spaces = ignorando los espacios
mask-starting-on = con inicio en { $square }
mask-ending-on = con final en { $square }
mask-with-pins = { $count ->
    [one] con { $count } ancla
   *[other] con { $count } anclas
    }
mask-swap-flag = Si las casillas son el otro símbolo, añade --swap-symbols.

check-unfinished = Válido hasta aquí, pero incompleto: { $visited } de { $all } casillas.
check-invalid = No es un recorrido.
check-more-faults = Y { $count } más.
check-read-as = Leído como: { $reading }.
check-alternative = { $label }: { $flags }
check-no-flags = sin opciones
check-is-drawing = El texto es el dibujo de un tablero, sin ningún recorrido: prueba solve --mask.
check-solve-puzzle = Para resolverlo, prueba solve --mask.
check-fact = { $label }: { $value }
check-row-sums = Sumas por fila: { $sums }
check-column-sums = Sumas por columna: { $sums }
check-nothing-to-rearrange = Solo un recorrido completo admite --reverse, --begin-at, --mirror o --turn, y este texto no lo es.
check-nothing-written = No se ha escrito nada: con un texto que tiene errores, solo --format json da un resultado.
check-begin-at-open = Solo un recorrido cerrado puede empezar en otra casilla, y este es abierto: ir de { $last } a { $first } no es un salto de caballo.
check-begin-at-off-board = El recorrido no puede empezar en { $square }, que no es una casilla de su tablero.
input-standard = la entrada estándar
input-unreadable = No se puede leer { $name }: { $cause }.
input-too-large = No se puede leer { $name }: supera el límite de { $megabytes } MB de texto.

mark-more-faults = { $count ->
    [one] Hay { $count } error más.
   *[other] Hay { $count } errores más.
    }
mark-no-tour = No se encontró ningún recorrido en el archivo.
mark-rightly-none = El archivo no contiene ningún recorrido, y está demostrado que la tarea no tiene ninguno. El archivo empieza con «{ $beginning }».
mark-too-many = Puede que el archivo tenga más de { $count } recorridos. Solo se corrigió esa cantidad.
mark-working = Corrigiendo
mark-summary = Correctos: { $right } de { $rows }, en { $files ->
    [one] { $files } archivo
   *[other] { $files } archivos
    }.
mark-squares-off-board = El inicio o el final exigido no está en { $size }.
mark-empty-folder = La carpeta no tiene archivos.

class-open-folder = Corregir carpeta
class-open-folder-hint = Corrige a toda una clase: elige una carpeta, o abre o arrastra varios archivos
class-heading = Resultados de la clase
class-download = Descargar CSV
class-close = Cerrar la tabla
class-assignment = Tarea
class-size = Tamaño
class-start = Inicio
class-end = Final
class-closed = Exigir cerrado
class-any = libre
class-name-or-size = Indica la casilla por su nombre, como a1. Para darla en números, indica antes el tamaño del tablero.
class-past-limit = La página corrige como máximo { $files } archivos, de { $megabytes } MB en total. Abre menos o usa la línea de comandos.
class-column-file = Archivo
class-column-tour = N.º
class-column-answer = Respuesta
class-column-size = Tamaño
class-column-steps = Pasos
class-column-note = Detalle
class-answer-tour = Recorrido
class-answer-partial = Incompleto
class-answer-invalid = No válido
class-answer-no-tour = Ninguno
class-show-more = Ver más filas (quedan { $hidden })
class-aside = Elige una fila para verla en el tablero. Los archivos nunca salen de este dispositivo, y al recargar se cierra la tabla.

text-typed = tu texto
text-typed-title = Tu texto
text-pasted = el texto pegado
text-pasted-title = El texto pegado
text-past-page-limit = { $title } ocupa { $megabytes } MB: la página lee como máximo { $most } MB.
text-file-unreadable = No se puede leer el archivo { $name }.

longest-searching = Buscando el camino más largo
longest-with-pins = El camino más largo no puede respetar anclas, porque sus pasos no son los de un recorrido. Quita las anclas para verlo.
shape-empty = La imagen está en blanco: nada en ella destaca sobre el fondo.
shape-damaged = No se puede leer la imagen: está dañada o es de un tipo desconocido.
shape-too-many-pixels = La imagen es demasiado grande: { $width } por { $height } píxeles. El límite es 10.000 por lado y { $most } en total.
shape-too-many-squares = La forma daría un tablero demasiado grande. El límite es 10.000 casillas por lado y { $most } en total.
longest-possible = { $closed ->
    [yes] Este ciclo tiene { $length } de las { $squares } casillas, y es el más largo posible.
   *[no] Este camino tiene { $length } de las { $squares } casillas, y es el más largo posible.
    }
longest-found = { $closed ->
    [yes] Este ciclo tiene { $length } de las { $squares } casillas. Es el más largo que se encontró; ninguno tiene más de { $most }.
   *[no] Este camino tiene { $length } de las { $squares } casillas. Es el más largo que se encontró; ninguno tiene más de { $most }.
    }
longest-no-path = { $closed ->
    [yes] Tampoco hay un ciclo más corto.
   *[no] Tampoco hay un camino más corto.
    }
longest-not-found = No se encontró un camino más corto en el tiempo disponible.
square-missed = fuera del camino
solve-no-tour = No hay recorrido. { $reason }
solve-bug = No se sabe: un recorrido no pasó la revisión final, lo que es un fallo del programa. { $fault }
flag-picture-read = La imagen se leyó como un tablero de { $size }, cuyas casillas son sus partes oscuras.
longest-crosses = { $missed ->
    [one] Una cruz marca la casilla omitida.
   *[other] Las cruces marcan las { $missed } casillas omitidas.
    }
longest-cut = { $missed ->
    [one] Convertir la omitida en hueco
   *[other] Convertir las omitidas en huecos
    }
shape-too-many-bytes = El archivo de la imagen es demasiado grande. El límite es { $most } MB.
shape-no-path = La forma es demasiado pequeña para un caballo. Elige más casillas.
shape-no-word = Escribe primero una palabra o un emoji.
shape-word = Palabra o emoji
shape-draw = Dibujar
shape-open-picture = Usar imagen…
shape-fineness = Detalle
shape-rows = { $rows } casillas de alto
shape-invert = Negativo
shape-working = Trazando la forma
shape-left-out = { $count ->
    [0] El recorrido cubre toda la forma.
    [one] Se omitió una casilla de la forma para que tenga recorrido.
   *[other] Se omitieron { $count } casillas de la forma para que tenga recorrido.
    }
rearrange-title = Invertir, rotar o reflejar
rearrange-reverse = Invertir
rearrange-turn = Rotar
rearrange-mirror = Reflejar
rearrange-begin = Cambiar inicio
rearrange-click = Elige una casilla y el mismo ciclo se numerará desde ahí.

page-name = Problema del caballo
page-loading = Preparando el tablero…
page-tabs = Modo
page-tab-solve = Resolver
page-tab-check = Revisar
page-tab-check-in-full = Revisar tu propio recorrido
page-tab-watch = Ver
page-tab-play = Jugar
page-help = Ayuda
page-share = Compartir o exportar
page-copy-link = Copiar enlace
page-close = Cerrar
page-dismiss = Descartar
page-undo = Deshacer

page-intro = Un recorrido visita cada casilla una vez, a saltos de caballo.
page-intro-check = Revisa tu propio recorrido. Pégalo o suelta un archivo, aquí o en cualquier parte de la página.
page-intro-watch = Mira cómo busca un recorrido un método clásico.
page-prompt-click = Haz clic en una casilla para empezar ahí.
page-prompt-tap = Toca una casilla para empezar ahí.
page-prompt-end = { $touch ->
    [yes] Toca la casilla final.
   *[no] Haz clic en la casilla final.
    }
page-prompt-holes = { $touch ->
    [yes] Toca o arrastra para abrir o tapar huecos.
   *[no] Haz clic o arrastra para abrir o tapar huecos.
    }
page-prompt-pin = { $touch ->
    [yes] Toca la casilla del paso { $step }.
   *[no] Haz clic en la casilla del paso { $step }.
    }

page-width = Ancho
page-height = Alto
page-quick-sizes = Tamaños comunes
page-closed = Cerrado
page-closed-hint = Un recorrido cerrado termina a un salto de caballo de su inicio, así que forma un ciclo.
page-shapes = Formas
page-no-holes = Sin huecos
page-shape-cross = Cruz
page-shape-diamond = Rombo
page-shape-ring = Anillo
page-style = Estilo
page-style-spiral = Espiral
page-style-random = Al azar
page-style-star = Estrella
page-style-few-turns = Pocos giros
page-style-few-crossings = Pocos cruces
page-another-tour = Otro recorrido

page-verdict = Veredicto
page-faults = Errores
page-fixes = Arreglos
page-green-corners = { $exact ->
    [yes] Una esquina verde marca cada inicio que funciona.
   *[no] Una esquina verde marca cada inicio no descartado.
    }

page-conditions = Condiciones
page-tools = Qué marca un clic
page-tool-start = Inicio
page-tool-end = Final
page-tool-holes = Huecos
page-tool-pins = Anclas
page-start-square = Casilla inicial
page-end-square = Casilla final
page-any-square = libre
page-step-to-pin = Paso que anclar
page-symmetry = Simetría
page-no-symmetry = Ninguna
page-quarter-turn = Rotación de 90°
page-half-turn = Rotación de 180°
page-left-right = Espejo izquierda-derecha
page-top-bottom = Espejo arriba-abajo
page-falling-diagonal = Espejo diag. descendente
page-rising-diagonal = Espejo diag. ascendente
page-clear-all = Quitar todo
page-pin = Paso { $step } en { $square }
page-remove-pin = Quitar el ancla { $step }:{ $square }
page-more-pins = { $unlisted ->
    [one] Y { $unlisted } ancla más.
   *[other] Y { $unlisted } anclas más.
    }
page-facts = Datos y conteo
page-facts-working = Calculando los datos
page-facts-failed = No se pudieron calcular los datos de este recorrido.
page-facts-no-tour = No hay en el tablero un recorrido que describir.
page-counting = Conteo
page-counting-limits = Se puede contar en tableros de hasta 7x7 y en franjas estrechas.
page-stop-counting = Parar
page-gallery = Galería

page-your-tour = Tu recorrido
page-your-tour-placeholder = Una cuadrícula con los números de los pasos, una lista de casillas, un enlace o el dibujo de un tablero
page-check = Revisar
page-open-file = Abrir archivo

page-board = Tablero
page-board-picture = Imagen de un tablero
page-first-step = paso { $step }
page-play = Reproducir
page-pause = Pausar
page-restart = Reiniciar
page-step-back = Paso anterior
page-step-forward = Paso siguiente
page-step = Paso
page-speed = Velocidad
page-rate = { $rate }/s
page-auto-speed = Auto
page-instant = Inmediata
page-full-speed = Máxima
page-zoom-in = Acercar
page-zoom-out = Alejar
page-fit = Ajustar
page-follow = Seguir al caballo
page-see-moves = Ver movimientos
page-view = Vista
page-look = Aspecto
page-look-auto = Auto
page-look-board = Tablero
page-look-line = Línea
page-look-ink = Tinta
page-numbers = Números
page-path = Camino
page-from-zero = Desde 0
page-axes = Ejes
page-axes-chess = Ajedrez: e4
page-axes-row-col = Fila, columna
page-axes-x-y = x, y
page-go-to = Ir a un paso o casilla
page-go-to-example = 12 o { $square }
page-present = Presentar

page-mark-start = El inicio
page-mark-end = El final
page-mark-pin = Un paso anclado o un número dado
page-mark-fault = Dónde está el problema
page-mark-move = Un movimiento válido
page-mark-hint = Una pista
page-mark-onward = Tiene 3 salidas
page-mark-next = El siguiente movimiento
page-mark-tried = Ya probado
page-mark-retreat = Recién deshecho

help-rules = El caballo se mueve en L: dos casillas en una dirección y una hacia un lado. Un recorrido pisa cada casilla exactamente una vez. Es cerrado si termina a un movimiento de su inicio, y así forma un ciclo.
help-solve = Encuentra un recorrido desde la casilla que elijas, o demuestra que no hay ninguno.
help-check = Lee lo que imprimió tu programa y dice si es un recorrido o dónde falla.
help-watch = Ejecuta paso a paso el backtracking o la regla de Warnsdorff, y explica cada movimiento.
help-play = Acertijos para razonar, uno nuevo cada día, y juego libre con tutor. En un acertijo, elige un número y luego un punto para escribir el siguiente. Elige el número otra vez para contar en el otro sentido.
help-marks = Marcas
help-colours = El camino va del azul, en el primer paso, al naranja, en el último.
help-keys = Teclas
help-key-arrows = Flechas
help-key-enter = Enter
help-key-delete = Supr
help-key-home-end = Inicio, Fin
help-key-shift-arrows = Mayús + flechas
help-key-control = Ctrl + { $letter }
help-key-space = Espacio
help-move = En el tablero, moverse entre casillas
help-choose = En el tablero, elegir la casilla
help-erase = En un acertijo, borrar la casilla
help-step = Fuera del tablero, ir paso a paso
help-first-or-last = Fuera del tablero, primer o último paso
help-pan = Desplazar la vista
help-paste = Revisar un recorrido pegado
help-play-or-pause = Reproducir o pausar
help-zoom = Zoom
help-fit = Ajustar el tablero
help-this = Esta ayuda
help-single-keys = Atajos de una tecla (los cinco últimos)
