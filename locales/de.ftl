### Knight's Tour, in German. Model-translated. The notes to translators are in en.ftl.

language-name = Deutsch
number-thousands = { "." }
number-point = { "," }

list-comma = { $list }, { $next }
list-and = { $list } und { $next }
list-or = { $list } oder { $next }
list-sentences = { $list } { $next }
verbatim = { $text }

activity-checking = Frage wird geprüft
activity-walking = Brett wird durchlaufen
activity-mending = Pfad wird ausgebessert
activity-searching = Suche läuft
activity-choosing-another = Andere Tour wird gewählt
activity-laying-pattern = Muster wird gelegt
activity-joining-loops = Rundwege werden verbunden
activity-smoothing = Tour wird geglättet
activity-improving = Wird verbessert
activity-counting = Wird gezählt
activity-writing = Wird geschrieben

time-limit = Zeitlimit von { $seconds } s
time-limit-reached = Unbekannt: beim { $limit } gestoppt. Ein längeres --time-limit klärt es vielleicht.
time-limit-unreadable = schreibe eine nicht negative Zahl von Sekunden, etwa 30 oder 0.5

squares-and-more = { $squares } und { $more ->
    [one] { $more } weiteres Feld
   *[other] { $more } weitere Felder
    }
proof-alternation = Ein Springer wechselt bei jedem Zug die Farbe.
proof-colours-differ = Dieses Brett hat { $dark ->
    [one] { $dark } dunkles Feld
   *[other] { $dark } dunkle Felder
    } und { $light ->
    [one] { $light } helles Feld
   *[other] { $light } helle Felder
    }, und einen Unterschied von mehr als eins kann keine Tour ausgleichen.
proof-colours-unequal = Dieses Brett hat { $dark ->
    [one] { $dark } dunkles Feld
   *[other] { $dark } dunkle Felder
    } und { $light ->
    [one] { $light } helles Feld
   *[other] { $light } helle Felder
    }, eine geschlossene Tour braucht aber von beiden gleich viele.
proof-colour-of-ends = Dieses Brett hat { $dark ->
    [one] { $dark } dunkles Feld
   *[other] { $dark } dunkle Felder
    } und { $light ->
    [one] { $light } helles Feld
   *[other] { $light } helle Felder
    }, also muss eine Tour auf { $ends_dark ->
    [yes] dunklen
   *[no] hellen
    } Feldern beginnen und enden.
proof-colour-of-step = Damit fällt Schritt { $step } auf ein { $dark ->
    [yes] dunkles
   *[no] helles
    } Feld.
proof-colour-of-square = { $square } ist { $dark ->
    [yes] dunkel
   *[no] hell
    }.
proof-colour-after = Schritt { $earlier } liegt auf { $from }, einem { $from_dark ->
    [yes] dunklen
   *[no] hellen
    } Feld, also fällt { $later } auf ein { $dark ->
    [yes] dunkles
   *[no] helles
    } Feld.
proof-too-far = Ein Springer braucht von { $from } nach { $to } mindestens { $fewest ->
    [one] { $fewest } Zug
   *[other] { $fewest } Züge
    }, aber { $later } kommt schon { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
    } nach Schritt { $earlier }.
proof-later-step = Schritt { $step }
proof-later-last = Schritt { $step }, der letzte,
proof-later-return = die Rückkehr zum Start
proof-step-on-two-squares = Schritt { $step } kann nicht zugleich auf { $one } und auf { $other } liegen.
proof-pin-missed = Schritt { $step } muss auf { $square } liegen, liegt aber auf { $made }.
proof-square-at-two-steps = Eine Tour besucht jedes Feld einmal, also kann { $square } nicht zugleich Schritt { $earlier } und Schritt { $step } sein.
proof-one-across = Auf einem Brett, das ein Feld breit ist, hat ein Springer keinen Zug.
proof-two-across = Auf einem Brett, das zwei Felder breit ist, geht jeder Zug zwei Felder in Längsrichtung. Der Springer erreicht also nie die Felder neben seinem Start.
proof-lone-centre = Kein Springerzug führt nach { $square }, in die Mitte eines 3x3-Bretts, oder von dort weg.
proof-cramped = Ein { $size }-Brett ist zu eng für eine Tour, egal von welchem Feld aus: Alle Möglichkeiten wurden probiert.
proof-never-an-end = Keine Tour auf einem { $size }-Brett beginnt oder endet auf { $square }: Alle Möglichkeiten wurden probiert.
proof-schwenk-odd = Nach dem Satz von Schwenk gibt es keine geschlossene Tour, wenn beide Seitenlängen ungerade sind. Ein Springer wechselt bei jedem Zug die Farbe, kann also nach { $squares } Zügen nicht wieder auf der Farbe seines Starts stehen.
proof-schwenk-four = Nach dem Satz von Schwenk gibt es keine geschlossene Tour, wenn eine Seite die Länge 4 hat.
proof-schwenk-three-by-eight = Nach dem Satz von Schwenk gibt es keine geschlossene Tour, wenn die Seiten die Längen 3 und 8 haben.
proof-four-lines = Auf einem Brett, das vier Felder breit ist, liegt die Hälfte der Felder in den zwei äußeren Reihen, und von dort erreicht ein Springer nur die zwei inneren. Würden sich äußere und innere Felder durchgehend abwechseln, so wie die Farben, hätten alle äußeren Felder, die der Springer besucht, dieselbe Farbe.
proof-four-lines-closed = In einer geschlossenen Tour müssten sie sich aber so abwechseln.
proof-four-lines-end = Also müssen zwei innere Felder aufeinander folgen, und damit liegen Start und Ende in äußeren Reihen. { $square } liegt in einer inneren Reihe.
proof-four-lines-step = Also beginnt eine Tour in einer äußeren Reihe, und außen und innen wechseln sich ab, außer genau auf halbem Weg. { $outer ->
    [yes] Damit fällt Schritt { $step } in eine innere Reihe, aber { $square } liegt in einer äußeren.
   *[no] Damit fällt Schritt { $step } in eine äußere Reihe, aber { $square } liegt in einer inneren.
    }
proof-two-groups = Auf einem Brett, das vier Felder breit ist, erreicht ein Springer von einer äußeren Reihe aus nur die zwei inneren. Das ergibt zwei Gruppen: { $dark_outer ->
    [one] { $dark_outer } dunkles äußeres Feld
   *[other] { $dark_outer } dunkle äußere Felder
    } mit { $light_inner ->
    [one] { $light_inner } hellen inneren Feld
   *[other] { $light_inner } hellen inneren Feldern
    } sowie { $light_outer ->
    [one] { $light_outer } helles äußeres Feld
   *[other] { $light_outer } helle äußere Felder
    } mit { $dark_inner ->
    [one] { $dark_inner } dunklen inneren Feld
   *[other] { $dark_inner } dunklen inneren Feldern
    }. Nur ein Zug zwischen inneren Feldern wechselt die Gruppe. Jeder Aufenthalt in einer Gruppe verbraucht also ein inneres Feld mehr als äußere, außer die Tour beginnt oder endet dort in einer äußeren Reihe.
proof-stays-miss-ends = { $pins ->
    [yes] Das legt die Zahl der Aufenthalte je Gruppe fest, und keine Reihenfolge davon passt zugleich zu den beiden Enden dieser Tour und zu den Pins.
   *[no] Das legt die Zahl der Aufenthalte je Gruppe fest, und keine Reihenfolge davon passt zu den beiden Enden dieser Tour.
    }
proof-stays-miss-moves = { $pins ->
    [yes] Das legt die Zahl der Aufenthalte je Gruppe fest, und keine Reihenfolge davon passt zugleich zu den bisherigen Zügen und zu den Pins.
   *[no] Das legt die Zahl der Aufenthalte je Gruppe fest, und keine Reihenfolge davon passt zu den bisherigen Zügen.
    }
proof-isolated = Kein Springerzug führt nach { $square } oder von dort weg.
proof-no-move-from = Der Springer hat von { $square } aus keinen Zug.
proof-no-move-to = Kein Springerzug führt nach { $square }.
proof-no-move-left-to = Kein Zug führt mehr nach { $square }.
proof-dead-end = Das Feld { $square } ist nur von { $only } aus erreichbar, und danach geht es nicht weiter.
proof-not-the-end = Es müsste das letzte Feld sein, aber die Tour muss auf { $end } enden.
proof-not-beside-start = Es müsste das letzte Feld sein, aber eine geschlossene Tour endet einen Springerzug von ihrem Start entfernt.
proof-not-last-colour = Es müsste das letzte Feld sein, aber die Farben wechseln sich ab, und das letzte Feld wird { $dark ->
    [yes] dunkel
   *[no] hell
    } sein.
proof-two-dead-ends = { $squares } haben je einen Eingang und keinen Ausgang. Nur eines davon kann das letzte Feld sein.
proof-three-dead-ends = { $squares } sind jeweils mit nur einem Feld verbunden, also müsste jedes davon Start oder Ende sein.
proof-no-way-back = Eine geschlossene Tour muss nach { $start } zurückkehren, und dorthin führt kein Weg mehr.
proof-overloaded = { $squares } haben so wenige Ein- und Ausgänge, dass jedes davon seinen Zug von oder nach { $square } braucht.
proof-one-move-from-start = Aber von { $square } aus kann nur ein Zug folgen.
proof-one-move-to-end = Aber zum letzten Feld führt nur ein Zug.
proof-two-moves-each = Aber eine Tour macht nur einen Zug dorthin und einen von dort weg.
proof-one-colour = { $squares } sind alle { $dark ->
    [yes] dunkel
   *[no] hell
    }, also verbindet kein Zug zwei von ihnen.
proof-shortage = Eine Tour muss { $needed ->
    [one] { $needed } Zug
   *[other] { $needed } Züge
    } zu ihnen hin oder von ihnen weg machen, aber ihre Nachbarn können nur an { $offered } beteiligt sein: jeder an höchstens zwei.
proof-no-start-among = Für { $squares } gibt es zu wenige Ein- und Ausgänge, außer eine Tour beginnt oder endet dort. Auch rückwärts ist eine Tour eine Tour, also könnte sie dort beginnen. Das wurde probiert, und es gibt keine solche Tour.
proof-split = Kein Springerzug verbindet { $squares } mit dem Rest des Bretts.
proof-cut-off-by-start = Sobald der Springer { $start } verlassen hat, verbindet kein Zug mehr { $squares } mit dem Rest des Bretts.
proof-cut-off-by-force = Jedes Feld braucht einen Eingang und einen Ausgang. Das erzwingt manche Züge und schließt andere aus. Keiner der übrigen Züge verbindet { $squares } mit dem Rest des Bretts.
proof-exhausted = { $pins ->
    [yes] Alle Möglichkeiten wurden probiert, und jede lässt ein Feld aus oder verfehlt einen Pin.
   *[no] Alle Möglichkeiten wurden probiert, und jede lässt ein Feld aus.
    }
proof-exhausted-from = { $pins ->
    [yes] Alle Möglichkeiten ab { $square } wurden probiert, und jede lässt ein Feld aus oder verfehlt einen Pin.
   *[no] Alle Möglichkeiten ab { $square } wurden probiert, und jede lässt ein Feld aus.
    }
proof-exhausted-from-every-start = { $pins ->
    [yes] Von jedem Start aus wurden alle Möglichkeiten probiert, und jede lässt ein Feld aus oder verfehlt einen Pin.
   *[no] Von jedem Start aus wurden alle Möglichkeiten probiert, und jede lässt ein Feld aus.
    }
proof-trouble = Das Problem betrifft { $squares }.
proof-any-start-of-loop = Eine geschlossene Tour könnte auf jedem ihrer Felder beginnen. Lassen wir sie also auf { $start } beginnen.
proof-backwards = Eine Tour, die auf { $end } endet, ist rückwärts eine Tour ab { $end }, und eine solche gibt es nicht.

motion-quarter-turn = die Vierteldrehung
motion-half-turn = die Halbdrehung
motion-mirror = die Spiegelung
asymmetry-not-square = Weil { $motion } aus Zeilen Spalten macht, braucht sie ein quadratisches Brett, nicht { $size }.
asymmetry-holes = Auch die Löcher müssen die Symmetrie haben, aber { $motion } bringt das Loch { $hole } nach { $image }, und dort ist kein Loch.
asymmetry-odd-loop = Keine Tour mit { $squares } Feldern ist geschlossen, weil ein Springer bei jedem Zug die Farbe wechselt.
asymmetry-must-slide = Damit eine geschlossene Tour gleich bleibt, muss die Vierteldrehung sie um ein Viertel ihrer Länge in sich verschieben.
asymmetry-must-slide-or-reverse = Damit eine geschlossene Tour gleich bleibt, muss { $motion } sie um ihre halbe Länge in sich verschieben oder sie umkehren.
asymmetry-slide-fixes = Das Verschieben bewegt jedes Feld, aber { $motion } lässt { $square } an Ort und Stelle.
asymmetry-even-slide = Beim Verschieben um { $moves } Züge, eine gerade Zahl, bleibt die Farbe jedes Felds gleich, aber { $motion } ändert sie.
asymmetry-odd-slide = Beim Verschieben um { $moves } Züge, eine ungerade Zahl, ändert sich die Farbe jedes Felds, aber { $motion } lässt sie gleich.
asymmetry-reversed-loop = Beim Umkehren bleiben von den Feldern und Zügen der Tour insgesamt genau zwei an Ort und Stelle, aber { $stays }.
asymmetry-reversed-path = Damit eine offene Tour gleich bleibt, muss { $motion } sie umkehren. Dabei bleibt nur ihr mittleres Feld oder ihr mittlerer Zug an Ort und Stelle, aber { $stays }.
asymmetry-leaves-nothing = { $motion } lässt kein Feld und keinen Zug an Ort und Stelle
asymmetry-leaves-moves = { $motion } lässt nur { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
    } an Ort und Stelle
asymmetry-leaves-squares = { $motion } lässt { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Felder
    } an Ort und Stelle
asymmetry-open-quarter-turn = Damit eine offene Tour gleich bleibt, muss die Vierteldrehung sie umkehren. Doch zweimaliges Umkehren bewegt nichts, zwei Vierteldrehungen dagegen bewegen die Tour.
asymmetry-end-stays = Damit eine offene Tour gleich bleibt, muss { $motion } sie umkehren. Also ist { $end }, das an Ort und Stelle bleibt, ihre Mitte und keines ihrer Enden.
asymmetry-wrong-end = Damit eine offene Tour gleich bleibt, muss { $motion } sie umkehren. Also endet eine solche Tour ab { $start } auf { $image }, nicht auf { $end }.
asymmetry-quarter-turn-sides = Eine Vierteldrehung braucht eine Seitenlänge von 6, 10, 14 und so weiter.
asymmetry-left-right-sides = Diese Spiegelung braucht eine Breite von 6, 10, 14 und so weiter und eine ungerade Höhe.
asymmetry-top-bottom-sides = Diese Spiegelung braucht eine Höhe von 6, 10, 14 und so weiter und eine ungerade Breite.
asymmetry-open-case = Eine offene Tour ab { $start } muss auf { $end } enden, denn dorthin bringt { $motion } den Start.
asymmetry-slid-case = Angenommen, die Tour ist geschlossen und { $motion } verschiebt sie in sich.
asymmetry-clockwise-case = Angenommen, jedes Viertel der Tour ist das vorige, im Uhrzeigersinn gedreht. Der Start und jeder Pin haben dann je drei Partner.
asymmetry-anticlockwise-case = Angenommen, jedes Viertel der Tour ist das vorige, gegen den Uhrzeigersinn gedreht. Der Start und jeder Pin haben dann je drei Partner.
asymmetry-closed-case = Angenommen, die Tour ist geschlossen.
asymmetry-partners = Der Start und jeder Pin haben dann je einen Partner, der ihnen gegenüberliegt.
asymmetry-exhausted = Mit jedem Zug enthält eine symmetrische Tour auch den Zug, den { $motion } aus ihm macht. Eine Suche hat jede Auswahl solcher Züge probiert, und keine ergibt eine Tour.

size-unreadable = „{ $text }“ ist keine Größe: Schreibe ganze Zahlen, etwa 8 oder 8x5.
size-side = Die Größe { $text } liegt außerhalb der Grenzen: Eine Seite hat 1 bis { $most } Felder.
size-area = Die Größe { $text } hat { $squares } Felder: Die Grenze ist { $most }.
square-unreadable = „{ $text }“ ist kein Feld: Schreibe es wie e4.
square-past-limit = „{ $text }“ liegt auf keinem Brett: Eine Seite hat höchstens { $most } Felder.
square-off-board = „{ $text }“ liegt nicht auf dem { $size }-Brett: Zeilen und Spalten zählen ab 0.
square-not-a-pin = „{ $text }“ ist kein Pin: Schreibe einen Schritt ab 1 und ein Feld, etwa 10:e5.
square-off-board-from-one = „{ $text }“ liegt nicht auf dem { $size }-Brett: Zeilen und Spalten zählen ab 1.
problem-off-board = { $role ->
    [start] Der Start { $square } liegt nicht auf dem { $size }-Brett.
    [end] Das Ende { $square } liegt nicht auf dem { $size }-Brett.
    [hole] Das Loch { $square } liegt nicht auf dem { $size }-Brett.
    [pin] Der Pin { $square } liegt nicht auf dem { $size }-Brett.
   *[square] Das Feld { $square } liegt nicht auf dem { $size }-Brett.
    }
problem-on-hole = { $role ->
    [start] Der Start { $square } ist ein Loch.
    [end] Das Ende { $square } ist ein Loch.
   *[pin] Der Pin { $square } liegt auf einem Loch.
    }
problem-no-such-step = Der Pin { $step }:{ $square } liegt außerhalb des Bereichs: Eine Tour auf diesem Brett hat { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
    }.
problem-no-squares = Jedes Feld des Bretts ist ein Loch.
tour-length = Der Pfad hat { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
    }, aber das Brett hat { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Felder
    }.
tour-not-free = Schritt { $step } liegt nicht auf einem freien Feld.
tour-not-a-leap = Schritt { $step } ist kein Springerzug.
tour-missed = Schritt { $step } liegt nicht auf { $square }.
tour-not-closed = Die Tour ist nicht geschlossen.
tour-not-symmetric = Die Tour ist nicht symmetrisch.

name-quarter-turn = Vierteldrehung
name-half-turn = Halbdrehung
name-left-right = Spiegelung links-rechts
name-top-bottom = Spiegelung oben-unten
name-falling-diagonal = Spiegelung an der fallenden Diagonale
name-rising-diagonal = Spiegelung an der steigenden Diagonale

score-turns = { $count ->
    [one] { $count } Knick
   *[other] { $count } Knicke
    }
score-crossings = { $count ->
    [one] { $count } Kreuzung
   *[other] { $count } Kreuzungen
    }
fact-kind = Art
fact-closed = { $closed ->
    [yes] Geschlossen
   *[no] Offen
    }
fact-symmetry = Symmetrie
fact-crossings = Kreuzungen
fact-turns = Knicke
fact-angles = Winkel
fact-angle = { $count }-mal { $degrees }°
fact-straight-on = { $count }-mal geradeaus
fact-magic = Halbmagisch
fact-magic-yes = Ja: Jede Zeile und Spalte hat die Summe { $sum }
fact-magic-both = Nein, aber jede Zeile hat die Summe { $row } und jede Spalte { $column }
fact-magic-rows = Nein, aber jede Zeile hat die Summe { $sum }
fact-magic-columns = Nein, aber jede Spalte hat die Summe { $sum }
fact-magic-no = Nein
fact-list = { $list }; { $next }
fact-none = Keine

link-damaged = Der Link ist beschädigt: Er wurde abgeschnitten oder verändert. Bitte noch einmal um den Link oder um eine Datei.
link-newer = Der Link braucht eine neuere Version von „Springerproblem“, falls er nicht verändert wurde.
link-not-a-link = Das ist kein Link zu einer Springertour: Ein solcher sieht aus wie #size=8x8&start=a1.
link-no-tour = Der Link enthält keine Tour.
link-bad-choice = „{ $value }“ ist kein Wert für { $key }: Schreibe { $names }.
link-bad-number = „{ $value }“ ist kein Wert für { $key }: Schreibe eine ganze Zahl bis { $most }.
link-bad-long-number = „{ $value }“ ist kein Wert für { $key }: Schreibe eine ganze Zahl.
link-bad-code = „{ $value }“ ist kein Wert für { $key }: Schreibe ihn so, wie er erzeugt wurde, für dieselbe Größe.
link-repeated = Der Link nennt zwei Werte für { $key }.

gallery-title = { $name }, { $year }
gallery-caption = { $name }: { $remark }
gallery-history-source = { $source } (zur Geschichte)
gallery-adli = al-Adli
gallery-adli-remark = Geschlossen, aus einer Ecke: 13 Schritte in der oberen Hälfte, dann 16 in der unteren.
gallery-rudrata = Rudrata
gallery-rudrata-remark = Ein halbes Schachbrett. Nur ein Zug, von { $from } nach { $to }, verbindet die zwei inneren Zeilen.
gallery-de-moivre = De Moivre
gallery-de-moivre-remark = Sie kreist 50 Schritte lang am Rand, betritt dabei zweimal die Mitte und endet dort mit 14 Schritten.
gallery-euler-halves = Euler, Hälfte für Hälfte
gallery-euler-halves-remark = Erst die untere Hälfte, dann derselbe Pfad gedreht: Gegenüberliegende Felder unterscheiden sich um 32.
gallery-euler-small = Euler, 6x6
gallery-euler-small-remark = Sie knickt auf jedem Feld ab und sieht auf dem Kopf gleich aus: Gegenüberliegende Felder unterscheiden sich um 18.
gallery-vandermonde = Vandermonde
gallery-vandermonde-remark = Vier Knäuel: Sie bleibt in jedem Viertel des Bretts mindestens zehn Schritte am Stück.
gallery-roget = Roget, Hälfte für Hälfte
gallery-roget-remark = Erst die untere Hälfte, dann die obere, und je vier Schritte bleiben in einem Viertel.
gallery-beverley = Beverley
gallery-beverley-remark = { $first ->
    [0] Jede Zeile und Spalte hat die Summe 252, jede Hälfte davon 126.
   *[other] Jede Zeile und Spalte hat die Summe 260, jede Hälfte davon 130.
    }
gallery-wenzelides = Wenzelides
gallery-wenzelides-remark = { $first ->
    [0] Jede Zeile und Spalte hat die Summe 252, und die Tour sieht auf dem Kopf gleich aus.
   *[other] Jede Zeile und Spalte hat die Summe 260, und die Tour sieht auf dem Kopf gleich aus.
    }
gallery-jaenisch = Jaenisch
gallery-jaenisch-remark = { $first ->
    [0] Geschlossen, und jede Zeile und Spalte hat die Summe 252, obwohl die Linien keine Symmetrie haben.
   *[other] Geschlossen, und jede Zeile und Spalte hat die Summe 260, obwohl die Linien keine Symmetrie haben.
    }

count-too-large = Dieses Brett hat zu viele Teiltouren zum Zählen: Nimm ein kleineres oder schmaleres.
count-published-closed = Veröffentlicht, nicht hier gezählt: 8x8 hat { $tours } geschlossene Touren, als Rundwege ohne Start und Richtung ({ $source }).
count-published-open = Veröffentlicht, nicht hier gezählt: 8x8 hat { $tours } gerichtete Touren, von allen Startfeldern zusammen ({ $source }).
count-refused = Nicht gezählt. { $cause }
count-unknown = Unbekannt. { $cause }
count-fault = Die Suche ergab einen Pfad, der keine Tour ist. Das ist ein Programmfehler: Bitte melde ihn. { $fault }
listing-so-far = { $tours ->
    [one] { $tours } Tour
   *[other] { $tours } Touren
    }
listing-complete = { $tours ->
    [one] { $tours } Tour aufgelistet. Weitere gibt es nicht.
   *[other] { $tours } Touren aufgelistet. Weitere gibt es nicht.
    }
listing-at-limit = { $tours ->
    [one] { $tours } Tour aufgelistet, das ist die Grenze.
   *[other] { $tours } Touren aufgelistet, das ist die Grenze.
    }
listing-stopped = { $tours ->
    [one] Unvollständig: beim { $limit } gestoppt, nach { $tours } Tour.
   *[other] Unvollständig: beim { $limit } gestoppt, nach { $tours } Touren.
    }
listing-faulty = { $tours ->
    [one] Unvollständig: nach { $tours } Tour gestoppt. { $cause }
   *[other] Unvollständig: nach { $tours } Touren gestoppt. { $cause }
    }
listing-none = Keine Tour. { $reason }
listing-exhausted = Alle Möglichkeiten wurden probiert.
listing-no-pictures = Eine Liste enthält keine Bilder: Nimm grid, moves, csv, json, link oder none.

styling-no-room = Es ist eine einfache Tour: Die Bedingungen ließen keinen Spielraum für den Stil { $style }.
styling-no-time = Es ist eine einfache Tour: Das { $limit } war erreicht, bevor der Stil { $style } fertig war.
styling-score = Sie hat { $score }, der beste gefundene Wert.
styling-stopped = Sie hat { $score }, der beste im { $limit } gefundene Wert.
styling-so-far = Bester Fund: { $score }
styling-needs-score = --keep-improving braucht --style few-turns oder --style few-crossings.
styling-needs-solver = --keep-improving braucht --method auto.

typed-not-a-square = „{ $text }“ ist kein Feld: Schreibe es wie e4 oder als { $x_y ->
    [yes] (x,y)
   *[no] (Zeile,Spalte)
    }.

flag-error = Fehler: { $cause }
solve-tour = { $closed ->
    [yes] Eine geschlossene Tour auf dem { $size }-Brett, von { $start } nach { $end }.
   *[no] Eine offene Tour auf dem { $size }-Brett, von { $start } nach { $end }.
    }
flag-count-from-one = Mit --counted-from 1 liegt das Feld auf dem Brett.
flag-pair-is = { $pair } ist { $square }
flag-pairs = { $list }; { $next }
flag-pairs-read = Gelesen als Zeile,Spalte, ab { $first } von oben links gezählt: { $examples }{ $more ->
    [yes] ; und so weiter.
   *[no] .
    }
flag-mask-read = Maske gelesen als: { $reading }.
flag-size-not-mask = Die Größe ist { $size }, aber die Maske zeigt { $drawn }.

question-from = { $size } ab { $start }
question-to = { $size } mit Ende auf { $end }
question-from-to = { $size } von { $start } nach { $end }
question-with = { $board } ({ $conditions })
question-tour = { $closed ->
    [yes] geschlossene Tour auf { $board }
   *[no] Tour auf { $board }
    }
question-holes = { $holes ->
    [one] { $holes } Loch
   *[other] { $holes } Löcher
    }
question-pins = { $pins ->
    [one] { $pins } Pin
   *[other] { $pins } Pins
    }
question-pin = { $step }:{ $square }
question-end-in-brief = nach { $end }
question-a-symmetry = { $symmetry }
question-symmetry = { $symmetry ->
    [quarter-turn] Vierteldrehung
   *[half-turn] Halbdrehung
    [left-right] Spiegelung links-rechts
    [top-bottom] Spiegelung oben-unten
    [falling-diagonal] Spiegelung an der fallenden Diagonale
    [rising-diagonal] Spiegelung an der steigenden Diagonale
    }

change-size = Das Brett ist jetzt { $size }.
change-holes = { $holes ->
    [one] { $holes } Loch entfernt.
   *[other] { $holes } Löcher entfernt.
    }
change-cut-again = Die Löcher wurden neu gesetzt, damit die Form bleibt.
change-start-fails = Start { $start } entfernt: Von dort gibt es hier keine Tour.
change-start-gone = Start { $start } entfernt: Das Feld gibt es nicht mehr.
change-end = Ende { $end } entfernt.
change-closed = „Geschlossen“ ist jetzt aus.
change-pin = Pin { $pin } entfernt.
change-pins = { $pins ->
    [one] { $pins } Pin entfernt.
   *[other] { $pins } Pins entfernt.
    }
change-symmetry = { $symmetry } entfernt.
change-style = Der Stil ist nicht mehr „{ $style ->
   *[spiral] Spirale
    [random] Zufall
    [star] Stern
    [few-turns] Wenig Knicke
    [few-crossings] Wenig Kreuzungen
    }“.
change-last-square = Ein Brett braucht mindestens ein Feld.

origin-text-gone = { $name } ist nicht mehr auf dem Brett. „Rückgängig“ holt den Text zurück.
origin-path-gone = Dein Pfad ist nicht mehr auf dem Brett. „Rückgängig“ holt ihn zurück.
origin-improved-gone = Deine verbesserte Tour ist nicht mehr auf dem Brett. „Rückgängig“ holt sie zurück.
origin-tour-gone = Die Tour, die du geöffnet hast, ist nicht mehr auf dem Brett. „Rückgängig“ holt sie zurück.
origin-renumbered = Das ist derselbe Rundweg, ab { $start } nummeriert.
origin-moves-kept = { $steps ->
    [one] Dein erster Schritt bleibt erhalten.
   *[other] Deine ersten { $steps } Schritte bleiben erhalten.
    }

verdict-tour = { $closed ->
    [yes] Geschlossene Tour auf { $size } ab { $start }
   *[no] Offene Tour auf { $size } ab { $start }
    }
verdict-checked = { $squares ->
    [one] { $squares } Feld, geprüft. Sie endet auf { $end }.
   *[other] { $squares } Felder, geprüft. Sie endet auf { $end }.
    }
verdict-turns = { $count ->
    [one] Sie hat { $count } Knick.
   *[other] Sie hat { $count } Knicke.
    }
verdict-crossings = { $count ->
    [one] Sie hat { $count } Kreuzung.
   *[other] Sie hat { $count } Kreuzungen.
    }
verdict-plain = Der Stil wurde nicht angewendet, daher ist dies eine einfache Tour.
verdict-no-other-tour = Diesmal fand sich keine andere Tour. Vielleicht gibt es keine.
verdict-take-over = Ab hier übernehmen
verdict-take-over-start = Ab dem Start übernehmen
verdict-none = { $closed ->
    [yes] Keine geschlossene Tour auf { $board }
   *[no] Keine Tour auf { $board }
    }
verdict-solving = { $size } wird gelöst…
verdict-opening = Link wird geöffnet…
verdict-draft = Das Brett zeigt die bisher beste Tour.
verdict-cancel = Abbrechen
verdict-undo = Rückgängig
verdict-unknown = Noch unbekannt
verdict-cancelled = Du hast die Suche gestoppt.
verdict-failed = Der Löser wurde nicht fertig.
verdict-timed-out = Die Suche hat ihr Zeitlimit von { $seconds } Sekunden erreicht.
verdict-maybe = { $closed ->
    [yes] Vielleicht gibt es trotzdem eine geschlossene Tour auf { $board }.
   *[no] Vielleicht gibt es trotzdem eine Tour auf { $board }.
    }
verdict-keep-trying = Weiter suchen
verdict-not-opened = Nicht geöffnet
verdict-link-kept = Der Link enthält seine Tour weiterhin.
verdict-open-again = Öffnen
verdict-not-read = Nicht gelesen
verdict-text-kept = { $name } bleibt erhalten.
verdict-read-again = Lesen
verdict-bad-link = Dieser Link lässt sich nicht öffnen
verdict-solve-instead = Stattdessen { $size } lösen
verdict-unfinished = Bisher gültig, aber unfertig
verdict-dead-end = Bisher gültig, aber eine Sackgasse
verdict-visited = { $steps } von { $squares } Feldern besucht.
verdict-last-good = Ab Schritt { $step } ließe sich der Pfad noch vollenden.
verdict-finish-from = Ab Schritt { $step } vollenden
verdict-finish = { $closed ->
    [yes] Geschlossen vollenden
   *[no] Mit dem Löser vollenden
    }
verdict-continue = Weiter in „Spielen“

review-reading = Gelesen wird { $name }…
review-read = So wurde { $name } gelesen: { $reading }.
review-not-a-tour = Keine Tour
review-faults = { $count ->
    [one] Es gibt { $count } Fehler.
   *[other] Es gibt { $count } Fehler.
    }
review-first-faults = Die ersten { $listed } sind aufgelistet.
review-legal-part = Der Link und die Schaltflächen nutzen den gültigen Teil.
review-not-read = { $name } wurde nicht gelesen
review-earlier-text = Das Brett zeigt noch den zuvor geprüften Text.
review-box-unread = Das gilt nicht für den Text im Textfeld. Drücke „Prüfen“, um ihn einzulesen.

improve-begin = Weiter verbessern
improve-stop = Stopp
improve-no-room = Die Bedingungen lassen keinen Spielraum, diese Tour zu verbessern.
improve-gained = { $turns ->
    [yes] Von { $before } Knicken auf { $after } verbessert, also { $gain } weniger.
   *[no] Von { $before } Kreuzungen auf { $after } verbessert, also { $gain } weniger.
    }
improve-gained-nothing = { $turns ->
    [yes] Nichts Besseres gefunden: Es fand sich keine Tour mit weniger Knicken.
   *[no] Nichts Besseres gefunden: Es fand sich keine Tour mit weniger Kreuzungen.
    }

fix-remove-pin = { $first ->
    [yes] Pin { $pin } entfernen
   *[no] Pin { $pin } entfernen
    }
fix-remove-pins = { $first ->
    [yes] Pins entfernen
   *[no] Pins entfernen
    }
fix-remove-faulty-pins = { $first ->
    [yes] Die { $count } störenden Pins entfernen
   *[no] die { $count } störenden Pins entfernen
    }
fix-move-pin = { $first ->
    [yes] { $square } auf Schritt { $step } festlegen
   *[no] { $square } auf Schritt { $step } festlegen
    }
fix-open = { $first ->
    [yes] Offene Tour suchen
   *[no] offene Tour suchen
    }
fix-end = { $first ->
    [yes] Auf { $square } enden
   *[no] auf { $square } enden
    }
fix-any-end = { $first ->
    [yes] Beliebig enden
   *[no] beliebig enden
    }
fix-start = { $first ->
    [yes] Auf { $square } starten
   *[no] auf { $square } starten
    }
fix-any-start = { $first ->
    [yes] Beliebig starten
   *[no] beliebig starten
    }
fix-fill-hole = { $first ->
    [yes] Loch { $square } füllen
   *[no] Loch { $square } füllen
    }
fix-move-hole = { $first ->
    [yes] Loch { $from } nach { $to } verlegen
   *[no] Loch { $from } nach { $to } verlegen
    }
fix-fill-holes = { $first ->
    [yes] Löcher füllen
   *[no] Löcher füllen
    }
fix-cut-hole = { $first ->
    [yes] Loch auf { $square } setzen
   *[no] Loch auf { $square } setzen
    }
fix-cut-images = { $first ->
    [yes] Die { $count } Löcher für die Symmetrie setzen
   *[no] die { $count } Löcher für die Symmetrie setzen
    }
fix-size = { $first ->
    [yes] { $size } nehmen
   *[no] { $size } nehmen
    }
fix-drop-symmetry = { $first ->
    [yes] Symmetrie weglassen
   *[no] Symmetrie weglassen
    }

facts-row-sums = Zeilensummen
facts-column-sums = Spaltensummen
facts-sums = { $more ->
    [0] { $sums }
   *[other] { $sums } · und { $more } weitere
    }
counting-all = { $closed ->
    [yes] Geschlossene zählen
   *[no] Alle zählen
    }
counting-from = Ab { $start } zählen
counting-stopped = Gestoppt, bevor die Anzahl feststand.
counting-timed-out = Nicht gezählt: Die Zeit ist abgelaufen. Nimm ein kleineres oder schmaleres Brett.
counting-loops = { $count ->
    [one] { $count } geschlossene Tour auf { $board }, jeder Rundweg einmal gezählt.
   *[other] { $count } geschlossene Touren auf { $board }, jeder Rundweg einmal gezählt.
    }
counting-from-start = { $count ->
    [one] { $count } Tour auf { $board }.
   *[other] { $count } Touren auf { $board }.
    }
counting-every-start = { $count ->
    [one] { $count } Tour auf { $board }, jeder Start und jede Richtung gezählt.
   *[other] { $count } Touren auf { $board }, jeder Start und jede Richtung gezählt.
    }

field-not-a-side = { $is_width ->
    [yes] Die Breite „{ $text }“ ist keine ganze Zahl.
   *[no] Die Höhe „{ $text }“ ist keine ganze Zahl.
    }
field-not-a-step = „{ $text }“ ist kein Schritt von { $first } bis { $last }.
field-not-a-seed = „{ $text }“ ist kein Seed von { $first } bis { $last }.
field-no-such-step = Diesen Schritt gibt es nicht: Der bisher letzte ist { $last }.
field-off-board = Das Feld { $square } liegt nicht auf dem { $size }-Brett.
field-still-refused = { $cause } Korrigiere die Eingabe, oder blende diese Meldung aus, um den alten Wert zu behalten.

address-reload = Lade die Seite neu, um die neueste Version zu holen.
address-nothing-to-share = Es gibt nichts zu teilen: Dieser Link ließ sich nicht öffnen.
address-text-not-kept = Dieser Browser kann einen so großen Text nicht im Verlauf behalten. Nach dem Neuladen oder „Zurück“ hast du noch die gültigen Züge, aber nicht den Bericht.
title-page = { $subject } · Springerproblem
title-watching = Zusehen: { $size } ab { $start }
view-own-numbering = Ein Text mit Fehlern erscheint in seiner eigenen Nummerierung.
notice-no-memory = Für ein so großes Brett reicht der Speicher dieses Geräts nicht. Nimm ein kleineres.

square-with-step = { $square }, Schritt { $step }
square-hole = Loch
square-no-start = hier beginnt keine Tour
square-start = Start
square-end = Ende
square-pin = auf Schritt festgelegt
square-pinned-to = auf Schritt { $step } festgelegt
square-fault = fehlerhaft
square-move = gültiger Zug
square-next = nächster Zug
square-tried = schon probiert
square-retreat = gerade verlassen
square-hint = Zug laut Tipp
square-selected = ausgewählt
square-evidence = darauf beruht der Tipp
square-onward = { $mark }, Folgezüge: { $count }

grade-straight = Keine Rücknahmen
grade-few = 1 bis 99 Rücknahmen
grade-many = 100 bis 9.999 Rücknahmen
grade-vast = Ab 10.000 Rücknahmen
grade-gave-up = Aufgegeben: Tour nicht ausgeschlossen
grade-impossible = Unmöglich

picture-of-board = Ein { $size }-Brett
picture-of-numbers = Nummerierte Felder auf { $size }
picture-of-path = Springerpfad auf { $size } ab { $start }: { $length } von { $squares } Feldern
picture-of-tour = { $closed ->
    [yes] Geschlossene Springertour auf { $size } ab { $start }
   *[no] Offene Springertour auf { $size } ab { $start }
    }
picture-tikz-comment = { $title }. Braucht \usepackage{ "{" }tikz{ "}" }.
picture-too-many-squares = { $format } geht für Bretter mit bis zu { $most } Feldern, und { $size } hat { $squares }. SVG geht für jede Größe.
picture-width = Ein { $format } darf { $least } bis { $most } Pixel breit sein.
picture-too-tall = Bei dieser Breite wäre das { $format } { $height } Pixel hoch, und die Grenze ist { $most }.
picture-too-tall-on-paper = Bei dieser Breite wäre das Bild { $millimetres } mm hoch, und die Grenze ist { $most }.
picture-out-of-memory = Der Speicher reicht nicht, um dieses Brett zu zeichnen.
sheet-grade = { $grade }: { $count }
sheet-more-faults = { $count ->
    [one] Und { $count } weiterer Fehler.
   *[other] Und { $count } weitere Fehler.
    }
export-no-room = Dieses Gerät hat keinen Platz für eine so große Datei.
format-animated-svg = Animiertes SVG

output-failed = Das Ergebnis lässt sich nicht schreiben: { $cause }.
output-file-failed = { $file } lässt sich nicht schreiben: { $cause }.
output-not-for-terminal = Ein Terminal kann kein { $format } anzeigen. Gib mit --output eine Datei an.
output-unknown-extension = Zu „.{ $extension }“ passt kein Format. Wähle eines mit --format: { $formats }.

share-title = Teilen
share-format = Format
share-preview = Vorschau
share-making-preview = Vorschau wird erstellt
share-writing = Datei wird geschrieben
share-writing-files = { $count ->
    [one] { $count } Datei wird geschrieben
   *[other] { $count } Dateien werden geschrieben
    }
share-cancel = Abbrechen
share-copy = Kopieren
share-download = Download
share-send = Link senden
share-print = Drucken
share-embed-copied = Code zum Einbetten kopiert
share-open-at-step = Bei Schritt { $step } öffnen
share-in-language = Auf { $language } öffnen
share-with-entries = Mit meinen Zahlen
share-stretch = Länge
share-stretch-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
    }
share-pixels = Breite in Pixeln
share-dark = Dunkel
share-no-background = Ohne Hintergrund
share-own-design = Farben und Größe
share-line-colour = Linienfarbe
share-end-colour = Endfarbe
share-background = Hintergrund
share-line-width = Linie, % vom Feld
share-millimetres = Breite in mm
share-reset = Standard
share-not-pixels = „{ $text }“ ist keine Breite von { $least } bis { $most } Pixeln.
share-not-millimetres = „{ $text }“ ist keine Breite von { $least } bis { $most } Millimetern.
share-not-a-line-width = „{ $text }“ ist keine Linienbreite von { $least } bis { $most } Prozent eines Felds.
format-link = Link
format-embed = Einbettung
format-grid = Zahlengitter
format-moves = Zugliste
format-embed-purpose = Bringt das Brett samt Wiedergabe auf eine Kursseite.
format-png-purpose = Ein Bild für Chats, Folien und Poster.
format-gif-purpose = Eine Endlosanimation, die überall läuft.
format-svg-purpose = Ein Bild, das in jeder Größe scharf ist. Mit „Tinte“ und ohne Hintergrund ist es ein einziger Strich für einen Plotter.
format-animated-svg-purpose = Eine scharfe Endlosanimation fürs Web.
format-tikz-purpose = Eine Abbildung für LaTeX.
format-grid-purpose = Der Schritt auf jedem Feld, in Spalten.
format-moves-purpose = Die Felder in der besuchten Reihenfolge.
format-csv-purpose = Das Gitter, für eine Tabellenkalkulation.
format-json-purpose = Das Brett und seine Felder, für ein Programm.
export-no-moves = Auf dem Brett gibt es keine Züge zum Animieren.
export-no-path = Auf dem Brett gibt es keinen gültigen Pfad zum Ausgeben. Ein Bild zeigt es, wie es ist.
export-json-needs-tour = JSON braucht eine ganze Tour. Die anderen Textformate nehmen auch eine unfertige.
export-cannot-copy-gif = Browser können kein GIF kopieren. Lade es herunter.
export-too-large-to-copy = Ein { $size }-Brett hat { $squares } Felder, zu viele zum Kopieren: Die Grenze ist { $most }. Du kannst es herunterladen.
export-not-made = Der Browser konnte die Datei nicht erstellen.
clipboard-copied = Kopiert
clipboard-refused = Der Browser sperrt die Zwischenablage. Kopiere von Hand.
clipboard-refused-file = Der Browser sperrt die Zwischenablage. Lade die Datei herunter.

link-gives-board = Zeigt genau dieses Brett, dauerhaft.
link-gives-question = Stellt dieselbe Frage und beantwortet sie neu.
link-gives-search = Öffnet diese Suche, startbereit.
link-gives-game = Öffnet diese Züge als Spiel zum Weiterspielen.
link-gives-puzzle = Öffnet dieses Rätsel leer, nur mit seinen Vorgaben.
link-gives-entries = Öffnet dieses Rätsel mit deinen Zahlen, was die Lösung verraten kann.
link-gives-legal-part = Öffnet nur die Züge vor dem ersten Fehler, als Spiel. Um die Fehler zu zeigen, sende ein Bild oder den Text.
link-copied = Link kopiert
link-copied-blank = Link kopiert: Er öffnet das Rätsel leer
link-copied-legal-part = Link kopiert: Er enthält nur die Züge vor dem ersten Fehler
link-copied-too-long = Link kopiert, aber mit { $length } Zeichen ist er für manche Browser zu lang
link-being-made = Link wird erstellt…
link-not-made-yet = Der Link wird noch erstellt.
link-long = Der Link hat { $length } Zeichen. Er funktioniert, aber manche Apps schneiden lange Links ab: Eine Datei ist sicherer.
link-too-long = Der Link hat { $length } Zeichen, und manche Browser öffnen keinen mit mehr als { $most }. Speichere ihn als Datei, die diese Seite öffnen kann.
link-save = Als Datei speichern
embed-open = In „Springerproblem“ öffnen
present-stop = Vollbild beenden

start-no-wasm = Diese Seite braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist. Dein Link funktioniert weiter in jedem anderen.
start-too-old = Dieser Browser ist zu alt für die Seite. Sie braucht Chrome 108, Firefox 121, Safari 16.4 oder neuer. Dein Link funktioniert weiter in jedem davon.
start-not-loaded = Die App konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
start-sandboxed = Die Sandbox dieses Frames blockiert das Brett. Seine Seite muss „allow-scripts allow-same-origin“ erlauben.
start-from-disk = Browser führen diese Seite nicht von einem Datenträger aus. Lege sie auf einen Webserver.
app-stopped = „Springerproblem“ läuft nicht mehr. Lade neu: Die Adresse enthält noch dein Brett.
worker-stopped = Der Löser ist stehen geblieben, vielleicht aus Speichermangel. Versuche es noch einmal oder nimm ein kleineres Brett.
worker-not-loaded = Der Löser dieser Seite konnte nicht geladen werden. Lade die Seite neu: Die Adresse enthält dein Brett.
language-picker = Sprache
language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.

method-name =
    { $method ->
       *[backtracking] Backtracking
        [order] Warnsdorff, Reihenfolge
        [farthest] Warnsdorff, fern der Mitte
        [look-ahead] Warnsdorff, Vorausschau (Pohl)
        [random] Warnsdorff, Zufall
        [accessibility] Erreichbarkeitstabelle
    }
search-exhausted =
    { $placements ->
        [one] Alle Möglichkeiten wurden probiert: Die Suche endete nach { $placements } Platzierung ohne Tour.
       *[other] Alle Möglichkeiten wurden probiert: Die Suche endete nach { $placements } Platzierungen ohne Tour.
    }

why-start = Der Springer startet auf { $here }.
why-tour = Der Springer besucht { $here }, das letzte Feld: Die Tour ist vollständig.
why-exhausted = Jeder Zug vom Start { $here } ist gescheitert: Es gibt keine Tour.
why-no-first-move = Es gibt keine Tour, denn der Springer hat von { $here } aus keinen Zug.
why-forbidden-start = Es gibt keine Tour, denn die Bedingungen erlauben von { $here } aus keinen Zug.
why-dead-end = Zurück nach { $here }, denn { $left } ist eine Sackgasse.
why-all-failed = Zurück nach { $here }, denn jeder Zug von { $left } ist gescheitert.
why-lopsided = Zurück nach { $here }, denn der Zug nach { $left } bricht die Symmetrie.
why-no-way-home = Zurück nach { $here }, denn { $left } war der letzte Weg zurück zum Start.
why-out-of-reach = Zurück nach { $here }, denn von { $left } aus kann der Springer bei Schritt { $step } nicht auf { $pinned } stehen.
why-reserved = Zurück nach { $here }, denn die Nachbarn von { $left } sind für andere Schritte reserviert.
why-pinned = Weiter nach { $here }, wo Schritt { $step } landen muss.
why-only =
    { $retried ->
        [yes] Weiter nach { $here }: der einzige unversuchte Zug.
       *[no] Weiter nach { $here }: der einzige freie Zug.
    }
why-first =
    { $retried ->
        [yes] Weiter nach { $here }: der erste unversuchte Zug in der festen Reihenfolge.
       *[no] Weiter nach { $here }: der erste freie Zug in der festen Reihenfolge.
    }
why-least-accessible =
    { $retried ->
        [yes] Weiter nach { $here }: das erste unversuchte Feld mit der geringsten Erreichbarkeit ({ $count }).
       *[no] Weiter nach { $here }: das erste freie Feld mit der geringsten Erreichbarkeit ({ $count }).
    }
why-fewest =
    { $retried ->
        [yes] Weiter nach { $here }: das unversuchte Feld mit den wenigsten Folgezügen ({ $count }).
       *[no] Weiter nach { $here }: das freie Feld mit den wenigsten Folgezügen ({ $count }).
    }
why-tied =
    Weiter nach { $here }: Von { $tied } { $retried ->
        [yes] unversuchten Feldern
       *[no] freien Feldern
    } mit den wenigsten Folgezügen ({ $count }) { $winner ->
       *[order] kommt es in der Reihenfolge zuerst
        [random] wurde es ausgelost
        [farthest] liegt es am weitesten von der Mitte
        [farthest-then-order] ist es in der Reihenfolge das erste derer, die am weitesten von der Mitte liegen
        [look-ahead] ist es einen Zug später am stärksten eingeengt
        [look-ahead-then-order] ist es in der Reihenfolge das erste derer, die einen Zug später am stärksten eingeengt sind
    }.

order-unreadable = „{ $text }“ ist keine Zahl: Schreibe names oder acht Sprünge wie „2,1 1,2 -1,2 ...“.
order-length = Acht Sprünge sind 16 Zahlen, nicht { $count }.
order-uneven = Es gibt { $rows } Zahlen für Zeilen und { $columns } für Spalten. Jede Liste braucht 8.
order-not-a-leap = { $leap } ist kein Springerzug.
order-repeated = Der Sprung { $leap } kommt zweimal vor.
order-missing =
    { $count ->
        [one] Der Sprung { $leaps } fehlt.
       *[other] Die Sprünge { $leaps } fehlen.
    }

program-comment = Springerproblem: { $method }. Ein Feld ist (Zeile, Spalte), ab 0 von oben links.
program-pins-comment = Jeder Pin ist ein Schritt, ab 1 gezählt, und das Feld, auf dem er landen muss.

doom-since = Aussichtslos seit Schritt { $step }
doom-from-start = Von Anfang an aussichtslos
doom-start = Keine Tour beginnt auf { $start }.
doom-turn = Schritt { $step } auf { $good } ist der letzte, von dem aus eine Tour möglich war. Der Zug nach { $fatal } hat sie verspielt.
doom-spent =
    { $spent ->
        [one] Seitdem wurde { $spent } Platzierung aufgewendet.
       *[other] Seitdem wurden { $spent } Platzierungen aufgewendet.
    }
doom-show = Zu diesem Zug
square-last-good = letzter Schritt mit möglicher Tour
square-fatal = der Zug, der sie verspielt hat

flags-seed = --seed braucht --ties random.
flags-ties = --ties und --seed brauchen --method warnsdorff.
flags-textbook = { $flag } braucht --method backtracking, warnsdorff oder accessibility.
flags-until = Schreibe dead-end, end oder eine Zahl von Platzierungen ab 1.
search-choosing-start = Start wird gewählt
search-made =
    Die Suche machte { $placements } { $placements ->
        [one] Platzierung
       *[other] Platzierungen
    } und { $backtracks } { $backtracks ->
        [one] Rücknahme
       *[other] Rücknahmen
    }.
search-no-style = Es ist eine einfache Tour: Eine Lehrbuchmethode lässt keinen Spielraum für einen Stil.
search-doomed = Die Suche war aussichtslos. { $turn } { $reason }
search-stopped-at-dead-end =
    Unbekannt: in der ersten Sackgasse gestoppt, auf { $square }, nach { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }. Der Pfad hat { $visited } der { $squares } Felder.
search-stopped-as-asked = Unbekannt: auf { $square } gestoppt, wie --until verlangt. Der Pfad hat { $visited } der { $squares } Felder.

watch-ready = Bereit zur Suche
watch-searching = Suche läuft…
watch-catching-up = Suche holt auf…
watch-paused = Pausiert
watch-stuck = In der ersten Sackgasse gestoppt
watch-found = Tour gefunden
watch-none = Keine { $tour }
watch-wanted = Gesucht: eine { $tour }.
watch-too-large = Zu groß zum Zusehen
watch-limit = Einer Suche kannst du auf bis zu { $most } Feldern zusehen.
watch-exhausted =
    { $placements ->
        [one] Alle Möglichkeiten wurden probiert, mit { $placements } Platzierung.
       *[other] Alle Möglichkeiten wurden probiert, mit { $placements } Platzierungen.
    }
watch-still-run = Du kannst die Suche trotzdem laufen lassen.
watch-result =
    { $method }: { $placements } { $placements ->
        [one] Platzierung
       *[other] Platzierungen
    }, { $backtracks } { $backtracks ->
        [one] Rücknahme
       *[other] Rücknahmen
    }.
watch-gave-up =
    { $method }: steckt nach { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } auf { $square } fest, { $visited } der { $squares } Felder besucht.
watch-no-symmetry = Eine Lehrbuchsuche ignoriert die Symmetrie.
watch-begun-again = Die Suche hat neu begonnen. „Rückgängig“ führt zur vorigen zurück.
watch-open-in-solve = In „Lösen“ öffnen
search-effort =
    { $placements } { $placements ->
        [one] Platzierung
       *[other] Platzierungen
    } · { $backtracks } { $backtracks ->
        [one] Rücknahme
       *[other] Rücknahmen
    }

watch-method = Methode
watch-seed = Seed
watch-race = Duell
watch-race-hint = Lässt eine zweite Methode neben der ersten laufen.
watch-rival = Gegner
watch-rival-seed = Gegner-Seed
method-rule =
    { $method ->
       *[backtracking] Probiere die Züge in fester Reihenfolge. Nimm in einer Sackgasse einen zurück.
        [order] Ziehe auf das Feld mit den wenigsten Folgezügen. Nimm bei Gleichstand das erste in einer festen Reihenfolge.
        [farthest] Ziehe auf das Feld mit den wenigsten Folgezügen. Nimm bei Gleichstand das, das am weitesten von der Mitte liegt.
        [look-ahead] Ziehe auf das Feld mit den wenigsten Folgezügen. Nimm bei Gleichstand das, das einen Zug später am stärksten eingeengt ist.
        [random] Ziehe auf das Feld mit den wenigsten Folgezügen. Nimm bei Gleichstand irgendeines.
        [accessibility] Ziehe auf das Feld, das auf dem leeren Brett die wenigsten Nachbarn hat. Die Tabelle ändert sich nie.
    }
watch-key-last-good = Letzter Schritt mit möglicher Tour
watch-key-fatal = Der Zug, der sie verspielt hat

map-switch = Karte der Starts
map-hint = Zeigt, wie viele Rücknahmen die Methode von jedem Feld aus braucht.
map-progress = Karte wird erstellt
map-too-large = Die Karte der Starts gibt es für Bretter mit bis zu { $most } Feldern.
map-title = Karte der Starts: { $method }
map-summary =
    { $straight } von { $all } { $all ->
        [one] Start
       *[other] Starts
    } { $straight ->
        [one] braucht
       *[other] brauchen
    } keine Rücknahme.
map-limit = Ein Start wird nach { $placements } Platzierungen aufgegeben.

chart-axes = Tiefe über Platzierungen
chart-doomed = Aussichtslos
chart-slider = Position in der Suche: { $method }

program-title = Der Code
program-copy = Code kopieren
program-copied = Code kopiert
program-hint = Ein vollständiges Python-Programm für dieses Brett, diesen Start und diese Reihenfolge. Es gibt dieselbe Tour und dieselben Zahlen aus.

order-title = Eigene Regeln
order-hint = Die Sprünge werden in dieser Reihenfolge probiert. Ziehe einen an eine andere Stelle, oder drücke erst ihn und dann seine neue Stelle.
order-list = Reihenfolge der Sprünge
order-leap = Sprung { $place }: { $leap }
order-paste = Oder füge die Zugtabelle deines Programms ein
order-use = Tabelle nutzen
order-swap = Zeile und Spalte tauschen
order-reset = Standard
order-own = eigene Reihenfolge
order-stop = In der ersten Sackgasse stoppen
order-stop-hint = Der Springer nimmt nie einen Zug zurück.
order-stops = stoppt in Sackgasse

lesson-begin = Warum hängt mein Programm? Eine kurze Lektion
lesson-place = { $step } von { $steps }
lesson-back = Zurück
lesson-next = Weiter
lesson-end = Lektion beenden
lesson-restore = Brett zurücksetzen
lesson-title =
    { $step ->
       *[1] Backtracking
        [2] Es hängt
        [3] Der schuldige Zug
        [4] Die Reihenfolge zählt
        [5] Die Warnsdorff-Regel
        [6] Mancher Start hat keine Tour
    }
lesson-text =
    { $step ->
       *[1] Der Springer nimmt das erste freie Feld auf seiner Liste. In einer Sackgasse nimmt er einen Zug zurück und probiert den nächsten. Drücke „Abspielen“, und er schafft 5x5 mit 8.840 Platzierungen.
        [2] Auf 8x8 ab { $start } scheint dasselbe Programm zu hängen. Es ist korrekt, stellt aber immer wieder seine letzten Züge um, obwohl der falsche Zug weit davor liegt.
        [3] Hier geschieht dieser falsche Zug, lange vor jeder Sackgasse. Das Programm kann ihn nicht erkennen und muss jede Fortsetzung probieren, bevor es ihn zurücknimmt.
        [4] Dasselbe Programm, derselbe Start, aber die acht Sprünge in anderer Reihenfolge: Die Tour steht nach 2.478 Platzierungen. Eine schnelle Reihenfolge ist reines Glück, also probiere deine eigene.
        [5] Die Warnsdorff-Regel zieht zuerst dorthin, wo es die wenigsten Folgezüge gibt, und nimmt so die heiklen Felder, solange es noch geht. Sie ist fertig, und das Backtracking ist schon aussichtslos.
        [6] Ein Springer wechselt bei jedem Zug die Farbe. Auf 5x5 muss eine Tour also auf der Farbe beginnen, die ein Feld mehr hat. Ab { $start } kann es keine Methode schaffen, egal wie lange sie läuft.
    }

date = { $day }.{ $month }.{ $year }
date-unreadable = „{ $text }“ ist kein Datum: Schreibe Jahr, Monat und Tag, etwa 2026-03-14.
moment = { $date } um { $hour }:{ $minute }
moment-today = heute um { $hour }:{ $minute }
duration-minutes = { $minutes }:{ $seconds }
duration-hours = { $hours }:{ $minutes }:{ $seconds }
calendar-month =
    { $month ->
       *[1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
        [12] Dezember
    } { $year }
calendar-weekday =
    { $weekday ->
       *[0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
        [6] So
    }
calendar-label = Tagesrätsel
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-open = Rätsel vom { $date }
calendar-begun = Rätsel vom { $date }, begonnen
calendar-solved = Rätsel vom { $date }, gelöst

level =
    { $level ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
level-unreadable = „{ $text }“ ist keine Stufe: Schreibe easy, medium oder hard.
puzzle-numbered =
    { $level ->
       *[easy] Leichtes Rätsel { $seed }
        [medium] Mittleres Rätsel { $seed }
        [hard] Schweres Rätsel { $seed }
    }
puzzle-dated =
    { $level ->
       *[easy] Leichtes Rätsel vom { $date }
        [medium] Mittleres Rätsel vom { $date }
        [hard] Schweres Rätsel vom { $date }
    }
puzzle-rule = Nummeriere alle Felder von { $first } bis { $last }, jedes einen Springerzug vom vorigen entfernt.
puzzle-rules = { $rule } Ein Springer zieht zwei Felder geradeaus und eines zur Seite und darf Löcher überspringen. Es gibt genau eine Lösung, und du musst nicht raten.
puzzle-answer = { $title }: die Lösung
puzzle-making = Wird erstellt…
puzzle-link-clues = Die Vorgaben in diesem Link ergeben kein Rätsel.
puzzle-link-numbers = Die Zahlen in diesem Link sind nicht durch Springerzüge verbunden.
puzzle-keeps-board = Ein Rätsel behält sein Brett. Im freien Spiel geht jedes.
puzzle-clue-stays = Eine Vorgabe lässt sich nicht löschen.
puzzle-choose-a-number = Tippe zuerst auf eine Zahl, die noch nicht auf beiden Seiten verbunden ist.
puzzle-out-of-reach = Schritt { $step } kann nicht auf { $square } liegen: Von der { $other } auf { $from } ist das kein Springerzug.
puzzle-joined-up = Die { $chosen } ist fertig verbunden. Tippe auf eine andere Zahl, um dort weiterzumachen.
puzzle-no-room = Die { $next } passt auf kein freies Feld, also ist eine Zahl falsch. Wähle „Rückgängig“ oder hol dir einen Tipp.
puzzle-either-way = Tippe auf einen Punkt für die { $next }, oder noch einmal auf die { $chosen } für die { $other }.
puzzle-one-way = Tippe auf einen Punkt für die { $next }, oder auf eine Zahl, um dort weiterzumachen.
puzzle-filled-in = Das ist die Lösung. Einige Zahlen wurden für dich eingetragen.
puzzle-was-shown = Die Lösung wurde gezeigt, daher wird dieses Rätsel nicht gewertet.
puzzle-borrowed = Einige Zahlen stammen aus einem Link. Damit das Rätsel gewertet wird, wähle „Neustart“ unter „Mehr“.
puzzle-result-stands = Dein Ergebnis gilt weiter. { $score }
puzzle-copy-result = Ergebnis kopieren
puzzle-result-copied = Ergebnis kopiert
puzzle-result =
    Springerproblem: { $title }
    { $score }
    { $link }
result-timed =
    { $hints ->
        [0] Gelöst in { $time }, ohne Tipps.
        [one] Gelöst in { $time }, mit { $hints } Tipp.
       *[other] Gelöst in { $time }, mit { $hints } Tipps.
    }
result-untimed = Gelöst.
result-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }

hint-place = { $step } auf { $square }
hint-route = { $route }–{ $next }
hint-one-move = Schritt { $step } muss einen Springerzug von { $from } entfernt sein. Nur { $square } ist frei.
hint-between = Schritt { $step } muss je einen Springerzug von { $from } und von { $to } entfernt sein. Nur { $square } ist frei.
hint-corner = Das Feld { $square } braucht einen Eingang und einen Ausgang und hat nur { $from } und { $other }. Also schließt es als Schritt { $step } an die { $joined } an.
hint-two-exits = Das Feld { $square } braucht einen Eingang und einen Ausgang, und nur { $from } und { $other } sind übrig. Also schließt es als Schritt { $step } an die { $joined } an.
hint-routes =
    { $count ->
        [one] Von der { $from } zur { $to } sind es { $moves } Züge. Die einzige freie Route ist { $routes }, also liegt Schritt { $step } auf { $square }.
       *[other] Von der { $from } zur { $to } sind es { $moves } Züge. Die einzigen freien Routen sind { $routes }. Bei jeder liegt Schritt { $step } auf { $square }.
    }
hint-hemmed-in = Das Feld { $square } hat keinen freien Nachbarn, liegt also zwischen zwei Zahlen. Von den benachbarten Zahlen unterscheiden sich nur { $before } und { $after } um zwei, also ist es Schritt { $step }.
hint-only-open = Das Feld { $square } hat nur einen freien Nachbarn, muss also an eine Zahl anschließen. Das geht nur noch bei { $open }, also ist es Schritt { $step }.
hint-only-step = Das Feld { $square } hat nur einen freien Nachbarn, muss also an eine Zahl anschließen, als Schritt { $steps }. { $objections } Also ist es Schritt { $step }.
hint-objection =
    { $moves ->
        [1] Als { $step } ist es nicht durch einen Springerzug mit der { $goal } verbunden.
       *[other] Als { $step } hat es keine Route, die in { $moves } Zügen zur { $goal } führt.
    }
mistake-heading = Ein Fehler
mistake-plain = Schritt { $step } kann nicht auf { $square } liegen: In keiner Tour durch die Vorgaben liegt er dort.
mistake-dead-end = Schritt { $step } kann nicht auf { $square } liegen: Der Springer könnte { $stranded } nicht sowohl betreten als auch verlassen.
mistake-no-route = Schritt { $step } kann nicht auf { $square } liegen: Keine freie Route führt in { $moves } Zügen von der { $from } zur { $to }.
mistake-others =
    { $others ->
        [1] Eine weitere Zahl ist falsch.
       *[other] { $others } weitere Zahlen sind falsch.
    }
mistake-erase =
    { $count ->
        [1] Falsche Zahl löschen
       *[other] Die { $count } falschen Zahlen löschen
    }

game-aim = Besuche jedes Feld einmal
game-begin = Tippe zum Start auf ein Feld und ziehe wie ein Springer.
game-begin-on = Tippe zum Start auf { $start }. Erreiche jedes nummerierte Feld in genau diesem Schritt.
game-begin-marked = Tippe zum Start auf ein Feld mit grüner Ecke. Auf den anderen beginnt keine Tour.
game-tap = Tippe auf ein markiertes Feld.
game-progress =
    { $all ->
        [one] { $made } von { $all } Feld
       *[other] { $made } von { $all } Feldern
    }
game-complete = Die Tour ist vollständig. Mit „Neustart“ oder „Rückgängig“ spielst du weiter.
game-ended = Der Pfad hat sein Ende { $end } erreicht.
game-hole = { $square } ist ein Loch.
game-visited = { $square } ist schon besucht. „Rückgängig“ oder der Regler führt dorthin zurück.
game-no-leap = Von { $here } nach { $square } ist kein Springerzug: Ziehe zwei geradeaus, eins zur Seite.
game-pinned = Schritt { $step } muss auf { $square } liegen.
game-must-close = Die Tour muss geschlossen sein, und von { $square } führt kein Springerzug zum Start.
game-no-tour = Hier gibt es keine Tour
game-stuck = Kein Zug mehr möglich
game-stuck-after = Der Springer steckt nach { $made } von { $all } Feldern fest.
game-too-long = Dieses Spiel ist zu lang geworden, um es zu verlinken oder zu speichern.
game-no-symmetry = Ein Spiel muss nicht symmetrisch sein.
game-restarted = „Rückgängig“ holt deine Züge zurück.
game-is-new = Das ist ein neues Spiel. „Rückgängig“ führt zu deinem Spiel auf { $size } zurück.
game-rule-takes-back =
    { $steps ->
        [one] Diese Regel nimmt { $steps } Schritt zurück.
       *[other] Diese Regel nimmt { $steps } Schritte zurück.
    }
game-won = Gut gespielt!
game-finished = Fertig!
game-whole = Eine fertige Tour
game-whole-detail =
    { $is_closed ->
        [yes] Das ist eine geschlossene Tour. Mit „Rückgängig“ oder dem Regler spielst du von einem früheren Schritt aus weiter.
       *[no] Das ist eine offene Tour. Mit „Rückgängig“ oder dem Regler spielst du von einem früheren Schritt aus weiter.
    }
game-hints =
    { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
game-made =
    { $is_closed ->
        [yes] Du hast eine geschlossene Tour geschafft, mit { $hints }.
       *[no] Du hast eine offene Tour geschafft, mit { $hints }.
    }
game-completed =
    { $is_closed ->
        [yes] Du hast eine geschlossene Tour vollendet, mit { $hints }.
       *[no] Du hast eine offene Tour vollendet, mit { $hints }.
    }
game-by-solver =
    { $is_closed ->
        [yes] Das ist eine geschlossene Tour
       *[no] Das ist eine offene Tour
    }, mit { $hints } und { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritten
    } vom Löser.
game-given = Die ersten { $steps } Schritte waren vorgegeben.
coach-thinking = Überlege…
coach-yes = Das lässt sich noch vollenden. Tippe auf ein markiertes Feld.
coach-lost = Das lässt sich nicht vollenden
coach-unknown = Ob sich das vollenden lässt, ist unbekannt: Die Suche wurde gestoppt.
coach-rescue = Zur letzten guten Stellung
coach-bad-start = Keine Tour beginnt auf { $start }. { $reason }
coach-try = Probiere { $square }: Das führt zu einer ganzen Tour.
coach-pinned = Schritt { $step } ist auf { $square } festgelegt.
coach-corner-start = Nur zwei Züge berühren { $square }, daher lässt es sich später schwer einbauen.
coach-only-move = Es ist der einzige gültige Zug.
coach-last-way =
    { $is_corner ->
        [yes] Die Ecke { $square } hat nur noch einen Ausgang, { $exit }. Ziehe jetzt nach { $square }, sonst kann es nur das letzte Feld sein.
       *[no] Das Feld { $square } hat nur noch einen Ausgang, { $exit }. Ziehe jetzt nach { $square }, sonst kann es nur das letzte Feld sein.
    }
coach-fewest-exits =
    { $is_tied ->
        [yes] Kein Zug hat weniger Ausgänge als { $square } mit { $exits }. Nimm solche Felder, bevor sie abgeschnitten sind.
       *[no] Von deinen Zügen hat { $square } die wenigsten Ausgänge, nämlich { $exits }. Nimm solche Felder, bevor sie abgeschnitten sind.
    }

target-proven =
    { $is_closed ->
        [yes] Der längste Rundweg hat { $length } der { $all } Felder. Das ist dein Ziel.
       *[no] Der längste Pfad hat { $length } der { $all } Felder. Das ist dein Ziel.
    }
target-found =
    { $is_closed ->
        [yes] Der längste gefundene Rundweg hat { $length } der { $all } Felder. Das ist dein Ziel.
       *[no] Der längste gefundene Pfad hat { $length } der { $all } Felder. Das ist dein Ziel.
    }
target-progress = { $made } von { $length } (Ziel)
target-yes = Das Ziel ist noch erreichbar. Tippe auf ein markiertes Feld.
target-try = Probiere { $square }: So bleibt das Ziel erreichbar.
target-unknown = Ob das Ziel noch erreichbar ist, ist unbekannt: Die Suche wurde gestoppt.
target-lost = Das Ziel ist unerreichbar
target-lost-why =
    { $is_closed ->
        [yes] Kein Rundweg mit { $length } Feldern beginnt mit diesen Zügen.
       *[no] Kein Pfad mit { $length } Feldern beginnt mit diesen Zügen.
    }
target-stuck-after = Der Springer steckt nach { $made } der { $length } nötigen Felder fest.
target-bad-start = Ab { $start } ist das Ziel nicht erreichbar.
target-reached = Ziel erreicht
target-made = Du hast das Ziel mit { $hints } erreicht.
target-by-solver =
    { $steps ->
        [one] Es brauchte { $hints } und { $steps } Schritt vom Löser.
       *[other] Es brauchte { $hints } und { $steps } Schritte vom Löser.
    }

worksheet-heading = Springerrätsel
worksheet-name = Name
worksheet-rule = Nummeriere die leeren Felder so, dass jede Zahl einen Springerzug von der vorigen entfernt ist: zwei Felder geradeaus und eines zur Seite. Die erste und die letzte Zahl sind vorgegeben. Der Springer darf schwarze Felder überspringen, aber nicht auf ihnen landen. Jedes Rätsel hat genau eine Lösung, und du musst nicht raten.
worksheet-answers = Lösungen
worksheet-page = Seite { $number } von { $count }
worksheet-rule-in-text = Ersetze jeden Punkt so durch eine Zahl, dass jede Zahl einen Springerzug von der vorigen entfernt ist: zwei Felder geradeaus und eines zur Seite. Die erste und die letzte Zahl sind vorgegeben. Der Springer darf ein # überspringen, aber nicht darauf landen. Jedes Rätsel hat genau eine Lösung, und du musst nicht raten.
worksheet-title = Arbeitsblatt
worksheet-choice = Auf Papier
worksheet-aside = Rätsel für eine Klasse, mit Lösungen
worksheet-make = Arbeitsblatt erstellen
worksheet-summary =
    { $count ->
        [one] { $count } Rätsel
       *[other] { $count } Rätsel
    } auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    } in A4 oder Letter. Der Link ergibt wieder dasselbe Blatt.
worksheet-failed = Das Arbeitsblatt konnte nicht erstellt werden. „Drucken“ versucht es noch einmal.
worksheet-level = Stufe
worksheet-count = Anzahl Rätsel
worksheet-count-refused = „{ $text }“ ist keine Anzahl Rätsel von { $first } bis { $last }.
worksheet-per-page = Rätsel pro Seite
worksheet-has-answers = Lösungsblatt
worksheet-print = Drucken
worksheet-other = Andere Rätsel
worksheet-earlier = Vorige Seite
worksheet-later = Nächste Seite
worksheet-link-gives = Ergibt dauerhaft dieselben Rätsel, ohne Lösungen.
worksheet-link-gives-answers = Ergibt dauerhaft dieselben Rätsel, mit Lösungsblatt.
worksheet-link-copied-answers = Link kopiert, mit Lösungsblatt
worksheet-link-count = „{ $value }“ ist kein Wert für { $key }: Schreibe eine Anzahl Rätsel von 1 bis { $most }.

puzzle-written = { $title }: Nummeriere die Felder von { $first } bis { $last }, jedes einen Springerzug vom vorigen entfernt.
puzzle-answer-written = { $title }: die einzige Lösung.
worksheet-no-png = Ein Arbeitsblatt hat Seiten, ein PNG nicht. Schreibe es als SVG.
worksheet-written =
    { $count ->
        [one] { $count } Rätsel. Derselbe Befehl mit --answer schreibt die Lösung.
       *[other] { $count } Rätsel. Derselbe Befehl mit --answer schreibt die Lösungen.
    }
worksheet-answers-written =
    { $count ->
        [one] Die Lösung zu { $count } Rätsel.
       *[other] Die Lösungen zu { $count } Rätseln.
    }

play-title = Spielen
play-title-free = Spiel auf { $size }
play-heading = Spiele eine Springertour
play-aim = Besuche mit Springerzügen jedes Feld einmal.
play-undo = Rückgängig
play-redo = Wiederholen
play-hint = Tipp
play-erase = Löschen
play-next = Nächstes Rätsel
play-all-games = Alle Spiele
play-more = Mehr
play-coach = Coach
play-coach-hint = Sagt nach jedem Zug, ob sich die Tour noch vollenden lässt
play-finish = Für mich lösen
play-restart = Neustart
play-copy-blank = Rätsel kopieren
play-plain-board = Normales Brett
play-onward-counts = Folgezüge
play-onward-counts-hint = Zeigt bei jedem gültigen Zug, wie viele Züge von dort weiterführen
play-replay = Abspielen und Export
play-skip = Rätsel auslassen
play-seed = Zu Rätsel Nummer
play-puzzles = Rätsel
play-puzzles-aside = Eine Lösung, kein Raten
play-by-level = Ein Rätsel nach Stufe
play-free = Freies Spiel
play-free-aside = Jedes Brett, mit Coach
play-free-on = Freies Spiel auf { $size }
daily-today = Rätsel des Tages
daily-waits = Das Rätsel des Tages wartet
daily-new = Für alle gleich und um Mitternacht neu.
daily-begun = Du hast es begonnen.
best-time =
    { $hints ->
        [0] Rekord { $time }
        [one] Rekord { $time }, { $hints } Tipp
       *[other] Rekord { $time }, { $hints } Tipps
    }
best-count = { $count } gelöst
best-none = Noch keins gelöst

listing-unfinished = Begonnene Spiele
listing-finished = Fertige Spiele ({ $count })
listing-older = Ältere Spiele ({ $count })
listing-free = { $size }, { $made } von { $all } Feldern
listing-span = { $first } bis { $last }
listing-on = auf { $square }
listing-closed = geschlossen
listing-to-redo =
    { $steps ->
        [one] { $steps } Schritt zum Wiederholen
       *[other] { $steps } Schritte zum Wiederholen
    }
listing-holes =
    { $holes ->
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    }
listing-pins =
    { $pins ->
        [one] { $pins } Pin
       *[other] { $pins } Pins
    }
listing-left =
    { $left ->
        [one] noch { $left } Feld
       *[other] noch { $left } Felder
    }
listing-number = Spiel { $number }
listing-resume = Fortsetzen: { $game }
listing-open = Öffnen: { $game }
listing-restore = Zurückholen: { $game }
listing-forget = Entfernen: { $game }
listing-forgotten = Aus deinen Spielen entfernt
saves-full = Der Speicher dieses Browsers ist voll, daher sind deine letzten Züge nicht gespeichert. Entferne einige Spiele, um Platz zu schaffen, oder speichere sie als Datei.
saves-make-room = Spiele zum Entfernen wählen
saves-blocked = Dieser Browser speichert keine Spiele und Einstellungen. Der Link enthält weiterhin dein Brett.
saves-set-aside =
    { $count ->
        [1] Ein Spielstand ist beschädigt oder stammt aus einer neueren Version. Er wird unverändert aufbewahrt und kommt mit in die Datei.
       *[other] { $count } Spielstände sind beschädigt oder stammen aus einer neueren Version. Sie werden unverändert aufbewahrt und kommen mit in die Datei.
    }
backup-heading = Spiele sichern
backup-aside = Spiele, Ergebnisse und Einstellungen bleiben in diesem Browser. Eine Datei sichert sie oder bringt sie auf ein anderes Gerät.
backup-save = Als Datei speichern
backup-open = Spielstände öffnen
backup-unreadable = Das ist keine Datei mit Spielständen, oder sie ist beschädigt. Es wurde nichts geändert.
backup-newer = Diese Spiele wurden von einer neueren Version gespeichert. Lade die Seite neu und öffne die Datei noch einmal.
backup-opened =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } und { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    } hinzugefügt.
backup-unread =
    { $count ->
        [1] Ein Spielstand in der Datei ließ sich nicht lesen.
       *[other] { $count } Spielstände in der Datei ließen sich nicht lesen.
    }

text-empty = Der Text ist leer.
text-not-text = Das ist ein Bild oder eine andere Art von Datei, keine Tour in Textform.
text-no-tour = Im Text wurde keine Tour gefunden: Gib ein Gitter mit Schrittnummern an, Feldnamen wie a1 b3, Paare wie (0,0) (1,2) oder einen Link.
text-ragged = Die Zeilen des Gitters sind ungleich: Textzeile { $line } hat die Länge { $found }, die Zeilen daneben haben { $expected }.
text-damaged = In Zeile { $line } der Tabelle fehlt eine Zahl, daher wird die Liste nicht bewertet.
text-not-understood = Der Text wurde nicht verstanden und wird daher nicht bewertet. Er hat { $items } Zahlen und Namen, und die wahrscheinlichste Lesart, ab „{ $beginning }“, findet darin { $leaps ->
    [0] keinen Springerzug
    [one] nur { $leaps } Springerzug
   *[other] nur { $leaps } Springerzüge
    }. Gib nur die Tour an: ein Gitter mit Schrittnummern, Feldnamen wie a1 b3 oder Paare wie (0,0) (1,2).
text-puzzle = Das Gitter nennt nur einige der Schritte, ist also ein Rätsel und keine Tour.
text-first-step = Die Liste beginnt mit „{ $written }“, und das ist kein Feld des Bretts.
text-too-large = Der Text überschreitet die Grenzen: Eine Seite hat höchstens 10.000 Felder, ein Brett höchstens 25.000.000.
text-no-such-tour = Tour { $number } gibt es nicht: Der Text hat { $count }.
text-tour-not-read = Tour { $number } lässt sich nicht prüfen: Nur die ersten { $count } Touren eines Textes werden gelesen.
text-does-not-fit = Die Felder brauchen ein Brett von mindestens { $needed } und passen nicht auf { $size }.

read-grid = { $size }-Gitter, ab { $first } gezählt
read-names = Liste von Feldnamen auf { $size }
read-pairs = Liste von Paaren auf { $size }, { $order }, ab { $first }
read-numbers = Liste von Feldnummern auf { $size }, ab { $first }
read-successors = Nachfolger auf { $size }, Felder ab { $first } nummeriert
read-tour-link = Link zu einer Tour auf { $size }
read-longest-link = Link zu einem längsten Pfad auf { $size }
read-game-link = Link zu einem Spiel auf { $size }
read-with-markers = mit einem Wort oder Zeichen für den ersten oder letzten Schritt
read-uncommented = ohne das Zeichen am Anfang jeder Zeile
read-without-labels = ohne Beschriftung
read-gaps-as-holes = mit Lücken als Löchern
read-gaps-as-unvisited = mit Lücken als unbesuchten Feldern
read-start-repeated = mit wiederholtem Start am Ende
read-in-any-order = als Züge in beliebiger Reihenfolge

pairs-row-column = Zeile vor Spalte
pairs-column-row = Spalte vor Zeile
pairs-x-y = x vor y

note-row-not-read = Textzeile { $line } hat Zahlen, die nicht zu den Zeilen des Gitters passen, und wurde nicht gelesen.
note-several-tours = { $more ->
    [yes] Der Text hat mindestens { $count } Touren; dies ist Nummer { $number }.
   *[no] Der Text hat { $count } Touren; dies ist Nummer { $number }.
    }
note-other-tours = Zu den übrigen: { $tallies }.
others-complete = { $count ->
    [one] { $count } ist vollständig
   *[other] { $count } sind vollständig
    }
others-unfinished = { $count ->
    [one] { $count } ist unfertig
   *[other] { $count } sind unfertig
    }
others-faulty = { $count ->
    [one] { $count } ist fehlerhaft
   *[other] { $count } sind fehlerhaft
    }
others-unread = { $count ->
    [one] { $count } wurde nicht geprüft
   *[other] { $count } wurden nicht geprüft
    }
note-on-showing-board = Die Liste nennt kein Brett, daher wird sie auf dem angezeigten gelesen.
note-on-smallest-board = Die Liste nennt kein Brett, daher wird sie auf dem kleinsten gelesen, auf das sie passt.
note-on-chessboard = Die Liste nennt kein Brett, daher wird sie auf einem Schachbrett gelesen.
note-fills = Die Liste hat für jedes Feld von { $size } einen Schritt.
note-column-first = Die Paare passen mit der Spalte zuerst am besten auf { $size } und werden so gelesen.
note-other-origin = Kein Paar enthält eine 0, also zählen sie vielleicht auch ab { $first }.
note-complete-with-holes = { $count ->
    [one] Die Tour ist vollständig, wenn das unbesuchte Feld ein Loch ist.
   *[other] Die Tour ist vollständig, wenn die { $count } unbesuchten Felder Löcher sind.
    }
note-zero-as-start = Die 0 wurde als Start gelesen. Sie könnte auch ein unbesuchtes Feld sein.
note-zero-as-unvisited = Die 0 wurde als unbesuchtes Feld gelesen. Sie könnte auch der Start sein.
note-word-not-square = „{ $word }“ wurde als Wort gelesen, nicht als Feld.
note-stops-at = Die Liste endet bei „{ $word }“, denn das ist kein Feld.
note-followed-by = Auf die Liste folgt „{ $rest }“, was nicht gelesen wurde.
note-first-move-stays = Der erste Zug führt von { $square } auf dasselbe Feld und wurde als Aufstellen des Springers gelesen.
note-finishable = Der Pfad lässt sich noch vollenden.
doomed = Der Pfad ist eine Sackgasse: Er lässt sich nicht vollenden.
doomed-from-start = Der Pfad ist schon ab seinem Start auf { $square } eine Sackgasse. { $reason }
doomed-after = Der Pfad ist eine Sackgasse. Schritt { $step } auf { $square } ist der letzte, von dem aus er sich vollenden ließe.
doomed-between = Der Pfad ist eine Sackgasse. Von Schritt { $step } auf { $square } aus ließe er sich noch vollenden, von Schritt { $fatal } aus nicht mehr.

reread-tour = Tour { $number } lesen
reread-on = Auf { $size } lesen
reread-swapped = Felder und Löcher tauschen
reread-gaps-as-holes = Lücken als Löcher lesen
reread-gaps-as-unvisited = Lücken als unbesucht lesen
reread-count-from = Ab { $first } zählen
reread-pairs-from = Zeilen und Spalten ab { $first } zählen
reread-column-first = { $column_first ->
    [yes] Spalte zuerst lesen
   *[no] Zeile zuerst lesen
    }

fault-not-a-leap = Schritt { $step } ist kein Springerzug: { $from } nach { $to }.
fault-revisit = Schritt { $step } besucht { $square } erneut: Dort war schon Schritt { $first }.
fault-on-hole = Schritt { $step } landet auf { $square }, einem Loch.
fault-missing = Schritt { $step } fehlt.
fault-missing-up-to = Schritt { $step } fehlt, ebenso jeder Schritt bis { $last }.
fault-past-the-end = Schritt { $step } auf { $square } liegt hinter dem Ende: Das Brett hat { $total ->
    [one] { $total } Feld
   *[other] { $total } Felder
    }.
fault-shared = Schritt { $step } liegt auf { $count } Feldern: { $squares }{ $more ->
    [yes] {" "}und weiteren.
   *[no] .
    }
fault-negative = Schritt { $step } liegt außerhalb des Bretts, daher wurde der Rest nicht gelesen.
fault-off-board = Schritt { $step } liegt außerhalb des Bretts, bei { $written }, daher wurde der Rest nicht gelesen.
fault-not-a-name = Schritt { $step } ist „{ $written }“, und das ist kein Feld des Bretts.
fault-not-a-pair = Schritt { $step } besteht nicht aus Zeile und Spalte, daher wurde der Rest nicht gelesen.
fault-branches = Schritt { $step } ist unklar: Von { $square } führen { $count } Züge weiter.
fault-breaks-off = Schritt { $step } fehlt: Von { $square } führt kein Zug weiter, daher { $left ->
    [one] bleibt { $left } Zug
   *[other] bleiben { $left } Züge
    } übrig.
fault-early-loop = Schritt { $step } schließt auf { $square } zu früh einen Rundweg, daher { $left ->
    [one] bleibt { $left } Zug
   *[other] bleiben { $left } Züge
    } übrig.
fault-bad-return = Schritt { $step } führt zum Start zurück, aber nicht mit einem Springerzug: { $from } nach { $to }.
fault-wrong-size = Das Brett ist { $size }, muss aber { $required } sein.
fault-wrong-start = Der Start ist { $square }, muss aber { $required } sein.
fault-wrong-end = Das Ende ist { $square }, muss aber { $required } sein.
fault-end-off-board = Das Ende muss { $required } sein, aber das liegt nicht auf dem Brett.
fault-not-closed = Die Tour muss geschlossen sein, aber { $last } nach { $first } ist kein Springerzug.
fault-unanswered = Die Tour beantwortet ihre Frage nicht. { $cause }
fault-quoted-square = Im Text ist das { $written }.
fault-quoted-move = Im Text ist das { $from } nach { $to }, ein Zug um { $offset }.

cause-wrong-entry = Wahrscheinlich ist ein Eintrag der Zugtabelle falsch: { $count ->
    [one] Ein Zug geht
   *[other] { $count } Züge gehen
    } um { $offset } und keiner um { $leap }, jeweils { $order }.
cause-unused-leap = Wahrscheinlich fehlt in der Zugtabelle { $leap }, { $order }: Dieser Sprung kommt nie vor, und der Pfad endet auf { $square }, wo er nötig war.
cause-not-taken-back = Wahrscheinlich wird ein Feld bei der Rücknahme nicht wieder freigegeben: Wo der Springer feststeckt, geht der Pfad von einem früheren Feld aus weiter und behält die Sackgasse.
cause-stale-numbers = Wahrscheinlich wird ein Feld bei der Rücknahme nicht wieder freigegeben: Die Zahlen aufgegebener Zweige stehen noch auf dem Brett.
cause-leaps-off = Wahrscheinlich fehlt eine Bereichsprüfung, oder sie ist zu locker: Der Springer springt über den Rand.
cause-edges-shunned = Wahrscheinlich ist eine Bereichsprüfung zu streng, etwa > 0 oder < N − 1: Der Springer zieht nie auf eine der Randzeilen und eine der Randspalten.
cause-wraps = Wahrscheinlich fehlt eine Bereichsprüfung: Der Springer springt über einen Rand und kommt am anderen wieder herein, wie bei einem negativen oder zu großen Index.
cause-sides-swapped = Wahrscheinlich sind Zeilen und Spalten vertauscht: Die Breite des Bretts ist die verlangte Höhe.
cause-start-swapped = Wahrscheinlich sind Zeilen und Spalten vertauscht: Beim Start stehen sie andersherum.
cause-stops-early = Wahrscheinlich liegt eine Zählung um eins daneben: Der Pfad endet einen Schritt zu früh, einen Springerzug vor dem letzten Feld { $square }.
cause-goes-on = Wahrscheinlich liegt eine Zählung um eins daneben: Der Pfad macht einen Zug mehr, als das Brett braucht.
cause-miscounted = Wahrscheinlich liegt eine Zählung um eins daneben: Die Felder ergeben eine Tour, aber ihre Nummern verrutschen um eins.
cause-sides-off-by-one = Wahrscheinlich liegt eine Zählung um eins daneben: Jede Seite des Bretts weicht um ein Feld ab.
cause-start-off-by-one = Wahrscheinlich liegt eine Zählung um eins daneben: Der Start weicht um eine Zeile und eine Spalte ab, wie wenn mal ab 0 und mal ab 1 gezählt wird.

mask-empty = Die Zeichnung ist leer.
mask-symbol = Zeile { $line } der Zeichnung enthält „{ $symbol }“: Nimm . für ein Feld und # für ein Loch.
mask-cell = Zeile { $line } der Zeichnung enthält „{ $cell }“, was weder ein Symbol noch ein neuer Schritt ist: Nimm . für ein Feld und # für ein Loch.
mask-ragged = Zeile { $line } der Zeichnung hat die Breite { $found }, die erste Zeile aber { $expected }.
mask-misaligned = Die Felder der Zeichnung stehen nicht in Zeilen und Spalten: Nimm . für ein Feld und # für ein Loch.
mask-ambiguous = Die Zeichnung ist mehrdeutig, denn ihre Felder könnten „{ $one }“ oder „{ $other }“ sein: Nimm . für ein Feld und # für ein Loch.
mask-several-starts = Die Zeichnung markiert mehr als einen Start.
mask-several-ends = Die Zeichnung markiert mehr als ein Ende.
mask-read = { $size }, mit { $square } als Feld
mask-read-with-holes = { $size }, mit { $square } als Feld und { $holes } als Loch
mask-quoted = „{ $symbol }“
mask-blank = einer Leerstelle
mask-ignoring-spaces = Leerzeichen ignoriert
mask-starting-on = Start auf { $square }
mask-ending-on = Ende auf { $square }
mask-with-pins = { $count ->
    [one] mit { $count } Pin
   *[other] mit { $count } Pins
    }
mask-swap-flag = Falls das andere Symbol die Felder meint, ergänze --swap-symbols.

check-unfinished = Bisher gültig, aber unfertig: { $visited } von { $all } Feldern.
check-invalid = Keine Tour.
check-more-faults = Und noch { $count } mehr.
check-read-as = Gelesen als: { $reading }.
check-alternative = { $label }: { $flags }
check-no-flags = keine Optionen
check-is-drawing = Der Text ist die Zeichnung eines Bretts, ohne Tour darauf: Probiere solve --mask.
check-solve-puzzle = Zum Lösen probiere solve --mask.
check-fact = { $label }: { $value }
check-row-sums = Zeilensummen: { $sums }
check-column-sums = Spaltensummen: { $sums }
check-nothing-to-rearrange = --reverse, --begin-at, --mirror und --turn gehen nur mit einer ganzen Tour, und dieser Text ist keine.
check-nothing-written = Es wurde nichts geschrieben: Bei einem Text mit Fehlern liefert nur --format json ein Ergebnis.
check-begin-at-open = Nur eine geschlossene Tour kann auf einem anderen Feld beginnen, und diese ist offen: { $last } nach { $first } ist kein Springerzug.
check-begin-at-off-board = Die Tour kann nicht auf { $square } beginnen, denn das ist kein Feld ihres Bretts.
input-standard = Standardeingabe
input-unreadable = { $name } lässt sich nicht lesen: { $cause }.
input-too-large = { $name } lässt sich nicht lesen: Die Grenze von { $megabytes } MB Text ist überschritten.

mark-more-faults = { $count ->
    [one] Es gibt { $count } weiteren Fehler.
   *[other] Es gibt { $count } weitere Fehler.
    }
mark-no-tour = In der Datei wurde keine Tour gefunden.
mark-rightly-none = Die Datei enthält keine Tour, und die Aufgabe hat nachweislich keine. Die Datei beginnt mit „{ $beginning }“.
mark-too-many = Die Datei hat vielleicht mehr als { $count } Touren. Nur so viele wurden bewertet.
mark-working = Wird bewertet
mark-summary = Richtig: { $right } von { $rows }, in { $files ->
    [one] { $files } Datei
   *[other] { $files } Dateien
    }.
mark-squares-off-board = Der verlangte Start oder das verlangte Ende liegt nicht auf { $size }.
mark-empty-folder = Der Ordner enthält keine Dateien.

class-open-folder = Ordner bewerten
class-open-folder-hint = Eine ganze Klasse bewerten: Wähle einen Ordner, öffne mehrere Dateien oder lege sie hier ab
class-heading = Bewertung
class-download = CSV-Download
class-close = Tabelle schließen
class-assignment = Aufgabe
class-size = Größe
class-start = Start auf
class-end = Ende auf
class-closed = Nur geschlossen
class-any = egal
class-name-or-size = Gib das Feld mit seinem Namen an, etwa a1. Für ein Feld in Zahlen gib zuerst die Größe an.
class-past-limit = Die Seite bewertet höchstens { $files } Dateien mit zusammen { $megabytes } MB. Nimm weniger oder nutze die Kommandozeile.
class-column-file = Datei
class-column-tour = Tour
class-column-answer = Antwort
class-column-size = Größe
class-column-steps = Schritte
class-column-note = Notiz
class-answer-tour = Tour
class-answer-partial = Unfertig
class-answer-invalid = Keine Tour
class-answer-no-tour = Kein Fund
class-show-more = Mehr Zeilen (noch { $hidden })
class-aside = Wähle eine Zeile, um sie auf dem Brett zu sehen. Die Dateien verlassen dieses Gerät nie, und Neuladen schließt die Tabelle.

text-typed = dein Text
text-typed-title = Dein Text
text-pasted = der eingefügte Text
text-pasted-title = Der eingefügte Text
text-past-page-limit = { $title } hat { $megabytes } MB: Die Seite liest höchstens { $most } MB.
text-file-unreadable = Die Datei { $name } lässt sich nicht lesen.

longest-searching = Längster Pfad wird gesucht
longest-with-pins = Ein längster Pfad kann keine Pins einhalten, da seine Schritte nicht die einer Tour sind. Entferne die Pins, um ihn zu sehen.
shape-empty = Das Bild ist leer: Nichts darin hebt sich vom Hintergrund ab.
shape-damaged = Das Bild lässt sich nicht lesen: Es ist beschädigt oder hat ein unbekanntes Format.
shape-too-many-pixels = Das Bild ist mit { $width } mal { $height } Pixeln zu groß. Die Grenze ist 10.000 pro Seite und { $most } insgesamt.
shape-too-many-squares = Die Form ergäbe ein zu großes Brett. Die Grenze ist 10.000 Felder pro Seite und { $most } insgesamt.
longest-possible = { $closed ->
    [yes] Dieser Rundweg hat { $length } der { $squares } Felder und ist der längste mögliche.
   *[no] Dieser Pfad hat { $length } der { $squares } Felder und ist der längste mögliche.
    }
longest-found = { $closed ->
    [yes] Dieser Rundweg hat { $length } der { $squares } Felder. Er ist der längste gefundene; keiner hat mehr als { $most }.
   *[no] Dieser Pfad hat { $length } der { $squares } Felder. Er ist der längste gefundene; keiner hat mehr als { $most }.
    }
longest-no-path = { $closed ->
    [yes] Es gibt auch keinen kürzeren Rundweg.
   *[no] Es gibt auch keinen kürzeren Pfad.
    }
longest-not-found = In der verfügbaren Zeit wurde kein kürzerer Pfad gefunden.
square-missed = vom Pfad ausgelassen
solve-no-tour = Keine Tour. { $reason }
solve-bug = Unbekannt: Eine Tour hat die letzte Prüfung nicht bestanden. Das ist ein Programmfehler. { $fault }
flag-picture-read = Das Bild wurde als { $size }-Brett gelesen, mit den dunklen Stellen als Feldern.
longest-crosses = { $missed ->
    [one] Ein Kreuz markiert das Feld, das er auslässt.
   *[other] Kreuze markieren die { $missed } Felder, die er auslässt.
    }
longest-cut = { $missed ->
    [one] Ausgelassenes Feld zum Loch machen
   *[other] Ausgelassene Felder zu Löchern machen
    }
shape-too-many-bytes = Die Bilddatei ist zu groß. Die Grenze ist { $most } MB.
shape-no-path = Die Form ist zu klein für einen Springer. Wähle mehr Felder.
shape-no-word = Gib zuerst ein Wort oder ein Emoji ein.
shape-word = Wort oder Emoji
shape-draw = Zeichnen
shape-open-picture = Bild wählen…
shape-fineness = Feinheit
shape-rows = { $rows } Felder hoch
shape-invert = Negativ
shape-working = Form wird nachgezeichnet
shape-left-out = { $count ->
    [0] Die Tour deckt die ganze Form ab.
    [one] Ein Feld der Form wurde ausgelassen, damit sie eine Tour hat.
   *[other] { $count } Felder der Form wurden ausgelassen, damit sie eine Tour hat.
    }
rearrange-title = Umkehren, drehen, spiegeln
rearrange-reverse = Umkehren
rearrange-turn = Drehen
rearrange-mirror = Spiegeln
rearrange-begin = Anderer Start
rearrange-click = Klicke auf ein Feld, und derselbe Rundweg wird ab dort nummeriert.

page-name = Springerproblem
page-loading = Brett wird aufgebaut…
page-tabs = Modus
page-tab-solve = Lösen
page-tab-check = Prüfen
page-tab-check-in-full = Prüfen: deine eigene Tour
page-tab-watch = Zusehen
page-tab-play = Spielen
page-help = Hilfe
page-share = Teilen oder Export
page-copy-link = Link kopieren
page-close = Schließen
page-dismiss = Ausblenden
page-undo = Rückgängig

page-intro = Eine Springertour besucht mit Springerzügen jedes Feld einmal.
page-intro-check = Prüfe eine eigene Tour. Füge sie ein oder lege eine Datei ab, hier oder irgendwo auf der Seite.
page-intro-watch = Sieh zu, wie eine Lehrbuchmethode eine Tour sucht.
page-prompt-click = Klicke auf ein Feld, um dort zu starten.
page-prompt-tap = Tippe auf ein Feld, um dort zu starten.
page-prompt-end = { $touch ->
    [yes] Tippe auf das Endfeld.
   *[no] Klicke auf das Endfeld.
    }
page-prompt-holes = { $touch ->
    [yes] Tippen oder Ziehen setzt oder füllt Löcher.
   *[no] Klicken oder Ziehen setzt oder füllt Löcher.
    }
page-prompt-pin = { $touch ->
    [yes] Tippe auf das Feld für Schritt { $step }.
   *[no] Klicke auf das Feld für Schritt { $step }.
    }

page-width = Breite
page-height = Höhe
page-quick-sizes = Übliche Größen
page-closed = Geschlossen
page-closed-hint = Eine geschlossene Tour endet einen Springerzug von ihrem Start entfernt und bildet so einen Rundweg.
page-shapes = Formen
page-no-holes = Ohne Löcher
page-shape-cross = Kreuz
page-shape-diamond = Raute
page-shape-ring = Ring
page-style = Stil
page-style-spiral = Spirale
page-style-random = Zufall
page-style-star = Stern
page-style-few-turns = Wenig Knicke
page-style-few-crossings = Wenig Kreuzungen
page-another-tour = Andere Tour

page-verdict = Befund
page-faults = Fehler
page-fixes = Abhilfen
page-green-corners = { $exact ->
    [yes] Eine grüne Ecke markiert jeden Start, der funktioniert.
   *[no] Eine grüne Ecke markiert jeden Start, der nicht ausgeschlossen ist.
    }

page-conditions = Bedingungen
page-tools = Was ein Klick setzt
page-tool-start = Start
page-tool-end = Ende
page-tool-holes = Löcher
page-tool-pins = Pins
page-start-square = Startfeld
page-end-square = Endfeld
page-any-square = egal
page-step-to-pin = Pin-Schritt
page-symmetry = Symmetrie
page-no-symmetry = Keine
page-quarter-turn = Vierteldrehung
page-half-turn = Halbdrehung
page-left-right = Spiegelung links-rechts
page-top-bottom = Spiegelung oben-unten
page-falling-diagonal = Fallende Spiegelachse
page-rising-diagonal = Steigende Spiegelachse
page-clear-all = Alle löschen
page-pin = Schritt { $step } auf { $square }
page-remove-pin = Pin { $step }:{ $square } entfernen
page-more-pins = { $unlisted ->
    [one] Und { $unlisted } weiterer Pin.
   *[other] Und { $unlisted } weitere Pins.
    }
page-facts = Fakten und Zählen
page-facts-working = Fakten werden ermittelt
page-facts-failed = Die Fakten zu dieser Tour ließen sich nicht ermitteln.
page-facts-no-tour = Auf dem Brett gibt es keine Tour zum Beschreiben.
page-counting = Zählung
page-counting-limits = Zählen geht für Bretter bis 7x7 und für schmale Streifen.
page-stop-counting = Stopp
page-gallery = Galerie

page-your-tour = Deine Tour
page-your-tour-placeholder = Ein Gitter mit Schrittnummern, eine Liste von Feldern, ein Link oder die Zeichnung eines Bretts
page-check = Prüfen
page-open-file = Datei öffnen

page-board = Brett
page-board-picture = Bild eines Bretts
page-first-step = Schritt { $step }
page-play = Abspielen
page-pause = Pause
page-restart = Neustart
page-step-back = Schritt zurück
page-step-forward = Schritt vor
page-step = Schritt
page-speed = Tempo
page-rate = { $rate }/s
page-auto-speed = Auto
page-instant = Sofort
page-full-speed = Maximal
page-zoom-in = Vergrößern
page-zoom-out = Verkleinern
page-fit = Einpassen
page-follow = Springer folgen
page-see-moves = Züge zeigen
page-view = Ansicht
page-look = Optik
page-look-auto = Auto
page-look-board = Brett
page-look-line = Linie
page-look-ink = Tinte
page-numbers = Zahlen
page-path = Pfad
page-from-zero = Ab null
page-axes = Achsen
page-axes-chess = Schach: e4
page-axes-row-col = Zeile, Spalte
page-axes-x-y = x, y
page-go-to = Zu Schritt oder Feld
page-go-to-example = 12 oder { $square }
page-present = Vollbild

page-mark-start = Der Start
page-mark-end = Das Ende
page-mark-pin = Ein Pin (festgelegter Schritt) oder eine Vorgabe
page-mark-fault = Hier liegt das Problem
page-mark-move = Ein gültiger Zug
page-mark-hint = Ein Tipp
page-mark-onward = Hat 3 Folgezüge
page-mark-next = Der nächste Zug
page-mark-tried = Schon probiert
page-mark-retreat = Gerade zurückgenommen

help-rules = Ein Springer zieht zwei Felder geradeaus und eines zur Seite. Eine Tour landet auf jedem Feld genau einmal. Sie ist geschlossen, wenn sie einen Zug von ihrem Start entfernt endet und so einen Rundweg bildet.
help-solve = Findet eine Tour ab dem Feld deiner Wahl oder beweist, dass es keine gibt.
help-check = Liest die Ausgabe deines Programms und sagt, ob sie eine Tour ist oder wo der Fehler liegt.
help-watch = Führt Backtracking oder die Warnsdorff-Regel Schritt für Schritt aus und begründet jeden Zug.
help-play = Rätsel zum Knobeln, jeden Tag ein neues, und freies Spiel mit Coach. Wähle im Rätsel eine Zahl und dann einen Punkt, um die nächste einzutragen. Wähle die Zahl noch einmal, um andersherum zu zählen.
help-marks = Markierungen
help-colours = Der Pfad verläuft von Blau beim ersten Schritt zu Orange beim letzten.
help-keys = Tasten
help-key-arrows = Pfeile
help-key-enter = Enter
help-key-delete = Entf
help-key-home-end = Pos1, Ende
help-key-shift-arrows = Umschalt + Pfeile
help-key-control = Strg + { $letter }
help-key-space = Leertaste
help-move = Auf dem Brett: das Feld wechseln
help-choose = Auf dem Brett: das Feld wählen
help-erase = Im Rätsel: das Feld leeren
help-step = Außerhalb des Bretts: schrittweise durch die Tour
help-first-or-last = Außerhalb des Bretts: erster oder letzter Schritt
help-pan = Ansicht verschieben
help-paste = Eingefügte Tour prüfen
help-play-or-pause = Abspielen oder Pause
help-zoom = Zoom
help-fit = Brett einpassen
help-this = Diese Hilfe
help-single-keys = Kürzel mit einer Taste (die letzten fünf)
