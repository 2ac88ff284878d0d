### Knight's Tour, in French. Model-translated. The notes to translators are in en.ftl.

language-name = Français
number-thousands = { "\u202F" }
number-point = { "," }

list-comma = { $list }, { $next }
list-and = { $list } et { $next }
list-or = { $list } ou { $next }
list-sentences = { $list } { $next }
verbatim = { $text }

activity-checking = Vérification de la question
activity-walking = Tracé d’un chemin
activity-mending = Réparation du chemin
activity-searching = Recherche
activity-choosing-another = Choix d’un autre parcours
activity-laying-pattern = Pose du motif
activity-joining-loops = Raccord des boucles
activity-smoothing = Lissage du parcours
activity-improving = Amélioration
activity-counting = Comptage
activity-writing = Écriture

time-limit = la limite de temps de { $seconds } s
time-limit-reached = Inconnu : arrêt à { $limit }. Un --time-limit plus long permettra peut-être de conclure.
time-limit-unreadable = écrivez un nombre de secondes positif ou nul, comme 30 ou 0.5

squares-and-more = { $squares } et { $more ->
    [one] { $more } autre case
   *[other] { $more } autres cases
    }
proof-alternation = Le cavalier change de couleur à chaque coup.
proof-colours-differ = Cet échiquier a { $dark ->
    [one] { $dark } case foncée
   *[other] { $dark } cases foncées
    } et { $light ->
    [one] { $light } case claire
   *[other] { $light } cases claires
    }, or aucun parcours ne peut combler un écart de plus d’une case.
proof-colours-unequal = Cet échiquier a { $dark ->
    [one] { $dark } case foncée
   *[other] { $dark } cases foncées
    } et { $light ->
    [one] { $light } case claire
   *[other] { $light } cases claires
    }, or un parcours fermé en demande autant de chaque couleur.
proof-colour-of-ends = Cet échiquier a { $dark ->
    [one] { $dark } case foncée
   *[other] { $dark } cases foncées
    } et { $light ->
    [one] { $light } case claire
   *[other] { $light } cases claires
    }, donc un parcours doit commencer et finir sur des cases { $ends_dark ->
    [yes] foncées
   *[no] claires
    }.
proof-colour-of-step = L’étape { $step } tombe donc sur une case { $dark ->
    [yes] foncée
   *[no] claire
    }.
proof-colour-of-square = La case { $square } est { $dark ->
    [yes] foncée
   *[no] claire
    }.
proof-colour-after = L’étape { $earlier } est en { $from }, une case { $from_dark ->
    [yes] foncée
   *[no] claire
    }, donc { $later } tombe sur une case { $dark ->
    [yes] foncée
   *[no] claire
    }.
proof-too-far = Il faut au cavalier au moins { $fewest ->
    [one] { $fewest } coup
   *[other] { $fewest } coups
    } pour aller de { $from } à { $to }, mais { $later } vient seulement { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
    } après l’étape { $earlier }.
proof-later-step = l’étape { $step }
proof-later-last = l’étape { $step }, la dernière,
proof-later-return = le retour au départ
proof-step-on-two-squares = L’étape { $step } ne peut pas être à la fois en { $one } et en { $other }.
proof-pin-missed = L’étape { $step } doit être en { $square }, mais elle est en { $made }.
proof-square-at-two-steps = Un parcours visite chaque case une seule fois, donc { $square } ne peut pas être à la fois l’étape { $earlier } et l’étape { $step }.
proof-one-across = Le cavalier n’a aucun coup sur un échiquier large d’une case.
proof-two-across = Sur un échiquier large de deux cases, chaque coup fait deux cases dans la longueur, donc le cavalier ne peut jamais atteindre les cases qui touchent son départ.
proof-lone-centre = Aucun coup de cavalier ne mène en { $square }, le centre d’un échiquier 3x3, ni n’en part.
proof-cramped = Un échiquier { $size } est trop petit pour avoir un parcours, quel que soit le départ : toutes les possibilités ont été essayées.
proof-never-an-end = Aucun parcours d’un échiquier { $size } ne commence ni ne finit en { $square } : toutes les possibilités ont été essayées.
proof-schwenk-odd = D’après le théorème de Schwenk, il n’y a pas de parcours fermé quand les deux côtés sont impairs. Le cavalier change de couleur à chaque coup, donc après { $squares } coups il ne peut pas être revenu sur la couleur de son départ.
proof-schwenk-four = D’après le théorème de Schwenk, il n’y a pas de parcours fermé quand un côté vaut 4.
proof-schwenk-three-by-eight = D’après le théorème de Schwenk, il n’y a pas de parcours fermé quand les côtés valent 3 et 8.
proof-four-lines = Sur un échiquier large de quatre cases, la moitié des cases sont sur les deux rangées extérieures, d’où le cavalier ne peut atteindre que les deux rangées intérieures. Si cases extérieures et intérieures alternaient tout du long, comme les couleurs, les cases extérieures visitées seraient toutes de la même couleur.
proof-four-lines-closed = Dans un parcours fermé, elles seraient forcées d’alterner ainsi.
proof-four-lines-end = Deux cases intérieures doivent donc se suivre, ce qui place le départ et l’arrivée sur des rangées extérieures. Or { $square } est sur une rangée intérieure.
proof-four-lines-step = Un parcours commence donc sur une rangée extérieure, et l’alternance ne se rompt qu’à mi-chemin exactement. { $outer ->
    [yes] L’étape { $step } tombe alors sur une rangée intérieure, mais { $square } est sur une rangée extérieure.
   *[no] L’étape { $step } tombe alors sur une rangée extérieure, mais { $square } est sur une rangée intérieure.
    }
proof-two-groups = Sur un échiquier large de quatre cases, un cavalier placé sur une rangée extérieure ne peut atteindre que les deux rangées intérieures. Cela forme deux groupes : d’une part { $dark_outer ->
    [one] { $dark_outer } case extérieure foncée
   *[other] { $dark_outer } cases extérieures foncées
    } et { $light_inner ->
    [one] { $light_inner } case intérieure claire
   *[other] { $light_inner } cases intérieures claires
    }, d’autre part { $light_outer ->
    [one] { $light_outer } case extérieure claire
   *[other] { $light_outer } cases extérieures claires
    } et { $dark_inner ->
    [one] { $dark_inner } case intérieure foncée
   *[other] { $dark_inner } cases intérieures foncées
    }. Seul un coup entre cases intérieures fait changer de groupe, donc chaque séjour dans un groupe utilise une case intérieure de plus que de cases extérieures, sauf si le parcours y commence ou y finit sur une rangée extérieure.
proof-stays-miss-ends = { $pins ->
    [yes] Cela fixe le nombre de séjours dans chaque groupe, et aucun ordre de ces séjours ne respecte à la fois les deux extrémités de ce parcours et les jalons.
   *[no] Cela fixe le nombre de séjours dans chaque groupe, et aucun ordre de ces séjours ne respecte les deux extrémités de ce parcours.
    }
proof-stays-miss-moves = { $pins ->
    [yes] Cela fixe le nombre de séjours dans chaque groupe, et aucun ordre de ces séjours ne respecte à la fois les coups joués et les jalons.
   *[no] Cela fixe le nombre de séjours dans chaque groupe, et aucun ordre de ces séjours ne respecte les coups joués.
    }
proof-isolated = Aucun coup de cavalier ne mène en { $square } ni n’en part.
proof-no-move-from = Le cavalier n’a aucun coup depuis { $square }.
proof-no-move-to = Aucun coup de cavalier ne mène en { $square }.
proof-no-move-left-to = Plus aucun coup ne mène en { $square }.
proof-dead-end = La case { $square } n’a qu’une entrée, depuis { $only }, et aucune sortie.
proof-not-the-end = Il faudrait que ce soit la dernière case, mais le parcours doit finir en { $end }.
proof-not-beside-start = Il faudrait que ce soit la dernière case, mais un parcours fermé finit à un coup de cavalier de son départ.
proof-not-last-colour = Il faudrait que ce soit la dernière case, mais les couleurs alternent, et la dernière case sera { $dark ->
    [yes] foncée
   *[no] claire
    }.
proof-two-dead-ends = Les cases { $squares } ont chacune une seule entrée et aucune sortie. Une seule d’entre elles peut être la dernière case.
proof-three-dead-ends = Les cases { $squares } ne sont reliées chacune qu’à une seule case, donc chacune devrait être le départ ou l’arrivée.
proof-no-way-back = Un parcours fermé doit revenir en { $start }, et il ne reste aucun moyen d’y revenir.
proof-overloaded = Les cases { $squares } ont si peu d’entrées et de sorties que chacune a besoin du coup qui la relie à { $square }.
proof-one-move-from-start = Mais on ne peut jouer qu’un coup depuis { $square }.
proof-one-move-to-end = Mais un seul coup mène à la dernière case.
proof-two-moves-each = Mais un parcours ne fait qu’un coup pour y arriver et un pour en repartir.
proof-one-colour = Les cases { $squares } sont toutes { $dark ->
    [yes] foncées
   *[no] claires
    }, donc aucun coup ne relie deux d’entre elles.
proof-shortage = Un parcours doit faire { $needed ->
    [one] { $needed } coup
   *[other] { $needed } coups
    } pour y entrer ou en sortir, mais leurs voisines ne peuvent en assurer que { $offered } : deux chacune au plus.
proof-no-start-among = Il y a trop peu d’entrées et de sorties en { $squares }, sauf si un parcours y commence ou y finit. Un parcours pris à l’envers est encore un parcours, donc il pourrait y commencer. Cela a été essayé, et un tel parcours n’existe pas.
proof-split = Aucun coup de cavalier ne relie { $squares } au reste de l’échiquier.
proof-cut-off-by-start = Une fois que le cavalier a quitté { $start }, aucun coup ne relie { $squares } au reste de l’échiquier.
proof-cut-off-by-force = Il faut à chaque case une entrée et une sortie, ce qui impose certains coups et en exclut d’autres. Aucun des coups restants ne relie { $squares } au reste de l’échiquier.
proof-exhausted = { $pins ->
    [yes] Toutes les possibilités ont été essayées, et chacune omet une case ou manque un jalon.
   *[no] Toutes les possibilités ont été essayées, et chacune omet une case.
    }
proof-exhausted-from = { $pins ->
    [yes] Toutes les possibilités depuis { $square } ont été essayées, et chacune omet une case ou manque un jalon.
   *[no] Toutes les possibilités depuis { $square } ont été essayées, et chacune omet une case.
    }
proof-exhausted-from-every-start = { $pins ->
    [yes] Toutes les possibilités depuis chaque départ ont été essayées, et chacune omet une case ou manque un jalon.
   *[no] Toutes les possibilités depuis chaque départ ont été essayées, et chacune omet une case.
    }
proof-trouble = Le problème se situe en { $squares }.
proof-any-start-of-loop = Un parcours fermé pourrait commencer sur n’importe laquelle de ses cases : faisons-le donc commencer en { $start }.
proof-backwards = Pris à l’envers, un parcours qui finit en { $end } est un parcours depuis { $end }, et il n’y en a aucun.

motion-quarter-turn = le quart de tour
motion-half-turn = le demi-tour
motion-mirror = le miroir
asymmetry-not-square = Comme { $motion } change les lignes en colonnes, il lui faut un échiquier carré, et non { $size }.
asymmetry-holes = Les trous doivent eux aussi avoir la symétrie, mais { $motion } envoie le trou { $hole } en { $image }, qui n’est pas un trou.
asymmetry-odd-loop = Aucun parcours de { $squares } cases n’est fermé, car le cavalier change de couleur à chaque coup.
asymmetry-must-slide = Pour conserver un parcours fermé, le quart de tour doit le décaler le long de lui-même d’un quart de sa longueur.
asymmetry-must-slide-or-reverse = Pour conserver un parcours fermé, { $motion } doit le décaler le long de lui-même de la moitié de sa longueur, ou en inverser le sens.
asymmetry-slide-fixes = Un décalage déplace toutes les cases, mais { $motion } laisse { $square } en place.
asymmetry-even-slide = Un décalage de { $moves } coups, un nombre pair, conserve la couleur de chaque case, mais { $motion } la change.
asymmetry-odd-slide = Un décalage de { $moves } coups, un nombre impair, change la couleur de chaque case, mais { $motion } la conserve.
asymmetry-reversed-loop = Inverser le sens laisse en place exactement deux éléments du parcours, cases ou coups, mais { $stays }.
asymmetry-reversed-path = Pour conserver un parcours ouvert, { $motion } doit en inverser le sens. Cela ne laisse en place que la case ou le coup du milieu, mais { $stays }.
asymmetry-leaves-nothing = { $motion } ne laisse en place aucune case ni aucun coup
asymmetry-leaves-moves = { $motion } ne laisse en place que { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
    }
asymmetry-leaves-squares = { $motion } laisse en place { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
    }
asymmetry-open-quarter-turn = Pour conserver un parcours ouvert, le quart de tour doit en inverser le sens, mais inverser deux fois ne déplace rien, alors que deux quarts de tour déplacent le parcours.
asymmetry-end-stays = Pour conserver un parcours ouvert, { $motion } doit en inverser le sens, donc { $end }, qui reste en place, en est le milieu, et non une extrémité.
asymmetry-wrong-end = Pour conserver un parcours ouvert, { $motion } doit en inverser le sens, donc un parcours depuis { $start } finit en { $image }, et non en { $end }.
asymmetry-quarter-turn-sides = Un quart de tour demande un côté de 6, 10, 14, etc.
asymmetry-left-right-sides = Ce miroir demande une largeur de 6, 10, 14, etc., et une hauteur impaire.
asymmetry-top-bottom-sides = Ce miroir demande une hauteur de 6, 10, 14, etc., et une largeur impaire.
asymmetry-open-case = Un parcours ouvert depuis { $start } doit finir en { $end }, là où { $motion } envoie son départ.
asymmetry-slid-case = Supposons que le parcours soit fermé, et que { $motion } le décale le long de lui-même.
asymmetry-clockwise-case = Supposons que chaque quart du parcours soit le précédent, tourné dans le sens horaire. Le départ et chaque jalon ont alors trois homologues.
asymmetry-anticlockwise-case = Supposons que chaque quart du parcours soit le précédent, tourné dans le sens antihoraire. Le départ et chaque jalon ont alors trois homologues.
asymmetry-closed-case = Supposons que le parcours soit fermé.
asymmetry-partners = Le départ et chaque jalon ont alors un homologue, situé à l’opposé.
asymmetry-exhausted = Chaque coup d’un parcours symétrique impose aussi le coup sur lequel { $motion } l’envoie. Une recherche a essayé toutes les façons de choisir de tels coups, et aucune ne donne un parcours.

size-unreadable = « { $text } » n’est pas une taille : écrivez des nombres entiers, comme 8 ou 8x5.
size-side = La taille { $text } est hors limites : un côté va de 1 à { $most }.
size-area = La taille { $text } donne { $squares } cases : la limite est de { $most }.
square-unreadable = « { $text } » n’est pas une case : écrivez par exemple e4.
square-past-limit = « { $text } » est hors de tout échiquier : un côté a au plus { $most } cases.
square-off-board = « { $text } » est hors de l’échiquier { $size } : lignes et colonnes se comptent à partir de 0.
square-not-a-pin = « { $text } » n’est pas un jalon : écrivez une étape à partir de 1 et une case, comme 10:e5.
square-off-board-from-one = « { $text } » est hors de l’échiquier { $size } : lignes et colonnes se comptent à partir de 1.
problem-off-board = { $role ->
    [start] Le départ { $square } est hors de l’échiquier { $size }.
    [end] L’arrivée { $square } est hors de l’échiquier { $size }.
    [hole] Le trou { $square } est hors de l’échiquier { $size }.
    [pin] Le jalon { $square } est hors de l’échiquier { $size }.
   *[square] La case { $square } est hors de l’échiquier { $size }.
    }
problem-on-hole = { $role ->
    [start] Le départ { $square } est un trou.
    [end] L’arrivée { $square } est un trou.
   *[pin] Le jalon { $square } est un trou.
    }
problem-no-such-step = Le jalon { $step }:{ $square } est hors limites : un parcours de cet échiquier a { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
    }.
problem-no-squares = Toutes les cases de l’échiquier sont des trous.
tour-length = Le chemin a { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
    }, mais l’échiquier a { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
    }.
tour-not-free = L’étape { $step } n’est pas sur une case libre.
tour-not-a-leap = L’étape { $step } n’est pas un coup de cavalier.
tour-missed = L’étape { $step } n’est pas en { $square }.
tour-not-closed = Le parcours n’est pas fermé.
tour-not-symmetric = Le parcours n’est pas symétrique.

name-quarter-turn = Quart de tour
name-half-turn = Demi-tour
name-left-right = Miroir gauche-droite
name-top-bottom = Miroir haut-bas
name-falling-diagonal = Miroir en diagonale descendante
name-rising-diagonal = Miroir en diagonale montante

score-turns = { $count ->
    [one] { $count } virage
   *[other] { $count } virages
    }
score-crossings = { $count ->
    [one] { $count } croisement
   *[other] { $count } croisements
    }
fact-kind = Type
fact-closed = { $closed ->
    [yes] Fermé
   *[no] Ouvert
    }
fact-symmetry = Symétrie
fact-crossings = Croisements
fact-turns = Virages
fact-angles = Angles
fact-angle = { $count } de { $degrees }°
fact-straight-on = { $count } tout droit
fact-magic = Semi-magique
fact-magic-yes = Oui : chaque ligne et chaque colonne a pour somme { $sum }
fact-magic-both = Non, mais les lignes ont pour somme { $row } et les colonnes { $column }
fact-magic-rows = Non, mais chaque ligne a pour somme { $sum }
fact-magic-columns = Non, mais chaque colonne a pour somme { $sum }
fact-magic-no = Non
fact-list = { $list } ; { $next }
fact-none = Néant

link-damaged = Le lien est endommagé : il a été tronqué ou modifié. Redemandez-le, ou demandez un fichier.
link-newer = Le lien demande une version plus récente de Problème du cavalier, à moins qu’il n’ait été modifié.
link-not-a-link = Ce n’est pas un lien du problème du cavalier : un tel lien ressemble à #size=8x8&start=a1.
link-no-tour = Le lien ne contient pas de parcours.
link-bad-choice = « { $value } » ne convient pas pour { $key } : écrivez { $names }.
link-bad-number = « { $value } » ne convient pas pour { $key } : écrivez un nombre entier jusqu’à { $most }.
link-bad-long-number = « { $value } » ne convient pas pour { $key } : écrivez un nombre entier.
link-bad-code = « { $value } » ne convient pas pour { $key } : écrivez la valeur telle qu’elle a été créée, pour la même taille.
link-repeated = Le lien donne deux valeurs pour { $key }.

gallery-title = { $name }, { $year }
gallery-caption = { $name } : { $remark }
gallery-history-source = { $source } (pour l’historique)
gallery-adli = al-Adli
gallery-adli-remark = Fermé, depuis un coin : 13 étapes dans la moitié haute, puis 16 dans la moitié basse.
gallery-rudrata = Rudrata
gallery-rudrata-remark = Un demi-échiquier. Un seul coup, de { $from } à { $to }, relie les deux lignes intérieures.
gallery-de-moivre = De Moivre
gallery-de-moivre-remark = Il longe le bord pendant 50 étapes, en entrant deux fois au centre, où il fait les 14 dernières.
gallery-euler-halves = Euler, moitié par moitié
gallery-euler-halves-remark = D’abord la moitié basse, puis le même chemin tourné d’un demi-tour : les cases opposées diffèrent de 32.
gallery-euler-small = Euler, 6x6
gallery-euler-small-remark = Il tourne à chaque case, et reste le même la tête en bas : les cases opposées diffèrent de 18.
gallery-vandermonde = Vandermonde
gallery-vandermonde-remark = Quatre entrelacs : il reste dans chaque quart de l’échiquier au moins dix étapes de suite.
gallery-roget = Roget, moitié par moitié
gallery-roget-remark = D’abord la moitié basse, puis la haute, et chaque groupe de quatre étapes reste dans un même quart.
gallery-beverley = Beverley
gallery-beverley-remark = { $first ->
    [0] Chaque ligne et chaque colonne a pour somme 252, et chacune de leurs moitiés 126.
   *[other] Chaque ligne et chaque colonne a pour somme 260, et chacune de leurs moitiés 130.
    }
gallery-wenzelides = Wenzelides
gallery-wenzelides-remark = { $first ->
    [0] Chaque ligne et chaque colonne a pour somme 252, et il reste le même la tête en bas.
   *[other] Chaque ligne et chaque colonne a pour somme 260, et il reste le même la tête en bas.
    }
gallery-jaenisch = Jaenisch
gallery-jaenisch-remark = { $first ->
    [0] Fermé, et chaque ligne et chaque colonne a pour somme 252, bien que son tracé n’ait aucune symétrie.
   *[other] Fermé, et chaque ligne et chaque colonne a pour somme 260, bien que son tracé n’ait aucune symétrie.
    }

count-too-large = Cet échiquier a trop de parcours partiels pour un comptage : essayez-en un plus petit ou plus étroit.
count-published-closed = Valeur publiée, non calculée ici : 8x8 a { $tours } parcours fermés, comptés comme des boucles sans départ ni sens ({ $source }).
count-published-open = Valeur publiée, non calculée ici : 8x8 a { $tours } parcours orientés, tous départs confondus ({ $source }).
count-refused = Pas de comptage. { $cause }
count-unknown = Inconnu. { $cause }
count-fault = La recherche a produit un chemin qui n’est pas un parcours. C’est un bug : merci de le signaler. { $fault }
listing-so-far = { $tours } parcours
listing-complete = { $tours ->
    [one] { $tours } parcours listé. Il n’y en a pas d’autre.
   *[other] { $tours } parcours listés. Il n’y en a pas d’autres.
    }
listing-at-limit = { $tours ->
    [one] { $tours } parcours listé : la limite est atteinte.
   *[other] { $tours } parcours listés : la limite est atteinte.
    }
listing-stopped = Inachevé : arrêt à { $limit }, après { $tours } parcours.
listing-faulty = Inachevé : arrêt après { $tours } parcours. { $cause }
listing-none = Aucun parcours. { $reason }
listing-exhausted = Toutes les possibilités ont été essayées.
listing-no-pictures = Une liste ne contient pas d’images : utilisez grid, moves, csv, json, link ou none.

styling-no-room = C’est un parcours ordinaire : les conditions ne laissaient pas de place au style { $style }.
styling-no-time = C’est un parcours ordinaire : { $limit } a été atteinte avant l’application du style { $style }.
styling-score = Il a { $score }, le meilleur résultat trouvé.
styling-stopped = Il a { $score }, le meilleur résultat trouvé dans { $limit }.
styling-so-far = Meilleur résultat : { $score }
styling-needs-score = --keep-improving nécessite --style few-turns ou --style few-crossings.
styling-needs-solver = --keep-improving nécessite --method auto.

typed-not-a-square = « { $text } » n’est pas une case : écrivez par exemple e4, ou utilisez la forme { $x_y ->
    [yes] (x,y)
   *[no] (ligne,colonne)
    }.

flag-error = erreur : { $cause }
solve-tour = { $closed ->
    [yes] Un parcours fermé de l’échiquier { $size }, de { $start } à { $end }.
   *[no] Un parcours ouvert de l’échiquier { $size }, de { $start } à { $end }.
    }
flag-count-from-one = Avec --counted-from 1, cette case est sur l’échiquier.
flag-pair-is = { $pair } désigne { $square }
flag-pairs = { $list } ; { $next }
flag-pairs-read = Lu comme ligne,colonne, à partir de { $first } en haut à gauche : { $more ->
    [yes] { $examples } ; etc.
   *[no] { $examples }.
    }
flag-mask-read = Lecture du masque : { $reading }.
flag-size-not-mask = La taille est { $size }, mais le masque dessine { $drawn }.

question-from = { $size } depuis { $start }
question-to = { $size } finissant en { $end }
question-from-to = { $size } de { $start } à { $end }
question-with = { $board } avec { $conditions }
question-tour = { $closed ->
    [yes] parcours fermé sur { $board }
   *[no] parcours sur { $board }
    }
question-holes = { $holes ->
    [one] { $holes } trou
   *[other] { $holes } trous
    }
question-pins = { $pins ->
    [one] { $pins } jalon
   *[other] { $pins } jalons
    }
question-pin = { $step }:{ $square }
question-end-in-brief = arrivée { $end }
question-a-symmetry = une symétrie par { $symmetry }
question-symmetry = { $symmetry ->
    [quarter-turn] quart de tour
   *[half-turn] demi-tour
    [left-right] miroir gauche-droite
    [top-bottom] miroir haut-bas
    [falling-diagonal] miroir en diagonale descendante
    [rising-diagonal] miroir en diagonale montante
    }

change-size = L’échiquier passe à { $size }.
change-holes = { $holes ->
    [one] { $holes } trou retiré.
   *[other] { $holes } trous retirés.
    }
change-cut-again = Les trous sont refaits pour garder la forme.
change-start-fails = Départ { $start } retiré : il n’a pas de parcours ici.
change-start-gone = Départ { $start } retiré : cette case n’existe plus.
change-end = Arrivée { $end } retirée.
change-closed = « Fermé » est maintenant décoché.
change-pin = Jalon { $pin } retiré.
change-pins = { $pins ->
    [one] { $pins } jalon retiré.
   *[other] { $pins } jalons retirés.
    }
change-symmetry = Symétrie par { $symmetry } retirée.
change-style = Le style n’est plus « { $style ->
   *[spiral] Spirale
    [random] Aléatoire
    [star] Étoile
    [few-turns] Peu de virages
    [few-crossings] Peu de croisements
    } ».
change-last-square = Un échiquier doit avoir au moins une case.

origin-text-gone = { $name } n’est plus sur l’échiquier. « Annuler » le fait revenir.
origin-path-gone = Votre chemin n’est plus sur l’échiquier. « Annuler » le fait revenir.
origin-improved-gone = Votre parcours amélioré n’est plus sur l’échiquier. « Annuler » le fait revenir.
origin-tour-gone = Le parcours que vous aviez ouvert n’est plus sur l’échiquier. « Annuler » le fait revenir.
origin-renumbered = C’est la même boucle, numérotée depuis { $start }.
origin-moves-kept = { $steps ->
    [1] Votre première étape est conservée.
   *[other] Vos { $steps } premières étapes sont conservées.
    }

verdict-tour = { $closed ->
    [yes] Parcours fermé sur { $size } depuis { $start }
   *[no] Parcours ouvert sur { $size } depuis { $start }
    }
verdict-checked = { $squares ->
    [one] { $squares } case, vérifié. Il finit en { $end }.
   *[other] { $squares } cases, vérifié. Il finit en { $end }.
    }
verdict-turns = { $count ->
    [one] Il a { $count } virage.
   *[other] Il a { $count } virages.
    }
verdict-crossings = { $count ->
    [one] Il a { $count } croisement.
   *[other] Il a { $count } croisements.
    }
verdict-plain = Le style n’a pas été appliqué : c’est un parcours ordinaire.
verdict-no-other-tour = Aucun autre parcours trouvé cette fois. Il n’y en a peut-être pas.
verdict-take-over = Prendre la main ici
verdict-take-over-start = Prendre la main au départ
verdict-none = { $closed ->
    [yes] Aucun parcours fermé sur { $board }
   *[no] Aucun parcours sur { $board }
    }
verdict-solving = Résolution de { $size }…
verdict-opening = Ouverture du lien…
verdict-draft = L’échiquier montre le meilleur parcours pour l’instant.
verdict-cancel = Arrêter
verdict-undo = Annuler
verdict-unknown = Pas encore de réponse
verdict-cancelled = Vous avez arrêté la recherche.
verdict-failed = Le solveur n’a pas terminé.
verdict-timed-out = La recherche a atteint sa limite de { $seconds } secondes.
verdict-maybe = { $closed ->
    [yes] Il existe peut-être quand même un parcours fermé sur { $board }.
   *[no] Il existe peut-être quand même un parcours sur { $board }.
    }
verdict-keep-trying = Chercher encore
verdict-not-opened = Lien non ouvert
verdict-link-kept = Le lien contient toujours son parcours.
verdict-open-again = L’ouvrir
verdict-not-read = Non lu
verdict-text-kept = { $name } est conservé.
verdict-read-again = Le lire
verdict-bad-link = Impossible d’ouvrir ce lien
verdict-solve-instead = Résoudre plutôt { $size }
verdict-unfinished = Valide jusqu’ici, mais inachevé
verdict-dead-end = Valide jusqu’ici, mais dans une impasse
verdict-visited = { $steps ->
    [one] { $steps } case visitée sur { $squares }.
   *[other] { $steps } cases visitées sur { $squares }.
    }
verdict-last-good = On pouvait encore le terminer depuis l’étape { $step }.
verdict-finish-from = Terminer depuis l’étape { $step }
verdict-finish = { $closed ->
    [yes] Terminer en parcours fermé
   *[no] Terminer avec le solveur
    }
verdict-continue = Continuer dans Jouer

review-reading = Lecture de { $name }…
review-read = Lecture de { $name } : { $reading }.
review-not-a-tour = Ce n’est pas un parcours
review-faults = { $count ->
    [one] Il y a { $count } erreur.
   *[other] Il y a { $count } erreurs.
    }
review-first-faults = Les { $listed } premières sont listées.
review-legal-part = Le lien et les boutons utilisent la partie valide.
review-not-read = { $name } n’a pas été lu
review-earlier-text = L’échiquier montre toujours le texte vérifié avant lui.
review-box-unread = Cela ne concerne pas le texte du champ. Appuyez sur « Vérifier » pour le lire.

improve-begin = Améliorer encore
improve-stop = Arrêter
improve-no-room = Les conditions ne laissent aucune marge pour améliorer ce parcours.
improve-gained = { $turns ->
    [yes] Amélioré de { $before } virages à { $after }, soit { $gain } de moins.
   *[no] Amélioré de { $before } croisements à { $after }, soit { $gain } de moins.
    }
improve-gained-nothing = { $turns ->
    [yes] Rien de mieux : aucun parcours avec moins de virages n’a été trouvé.
   *[no] Rien de mieux : aucun parcours avec moins de croisements n’a été trouvé.
    }

fix-remove-pin = { $first ->
    [yes] Retirer le jalon { $pin }
   *[no] retirer le jalon { $pin }
    }
fix-remove-pins = { $first ->
    [yes] Retirer les jalons
   *[no] retirer les jalons
    }
fix-remove-faulty-pins = { $first ->
    [yes] Retirer les { $count } jalons en cause
   *[no] retirer les { $count } jalons en cause
    }
fix-move-pin = { $first ->
    [yes] Fixer { $square } à l’étape { $step }
   *[no] fixer { $square } à l’étape { $step }
    }
fix-open = { $first ->
    [yes] Chercher un parcours ouvert
   *[no] chercher un parcours ouvert
    }
fix-end = { $first ->
    [yes] Finir en { $square }
   *[no] finir en { $square }
    }
fix-any-end = { $first ->
    [yes] Finir n’importe où
   *[no] finir n’importe où
    }
fix-start = { $first ->
    [yes] Partir de { $square }
   *[no] partir de { $square }
    }
fix-any-start = { $first ->
    [yes] Partir de n’importe où
   *[no] partir de n’importe où
    }
fix-fill-hole = { $first ->
    [yes] Boucher le trou { $square }
   *[no] boucher le trou { $square }
    }
fix-move-hole = { $first ->
    [yes] Déplacer le trou { $from } en { $to }
   *[no] déplacer le trou { $from } en { $to }
    }
fix-fill-holes = { $first ->
    [yes] Boucher les trous
   *[no] boucher les trous
    }
fix-cut-hole = { $first ->
    [yes] Percer un trou en { $square }
   *[no] percer un trou en { $square }
    }
fix-cut-images = { $first ->
    [yes] Percer les { $count } trous qu’exige la symétrie
   *[no] percer les { $count } trous qu’exige la symétrie
    }
fix-size = { $first ->
    [yes] Passer à { $size }
   *[no] passer à { $size }
    }
fix-drop-symmetry = { $first ->
    [yes] Retirer la symétrie
   *[no] retirer la symétrie
    }

facts-row-sums = Sommes des lignes
facts-column-sums = Sommes des colonnes
facts-sums = { $more ->
    [0] { $sums }
   *[other] { $sums } · et { $more } de plus
    }
counting-all = { $closed ->
    [yes] Compter les parcours fermés
   *[no] Tout compter
    }
counting-from = Compter depuis { $start }
counting-stopped = Arrêt avant la fin du comptage.
counting-timed-out = Comptage inachevé : le temps est écoulé. Essayez un échiquier plus petit ou plus étroit.
counting-loops = { $count ->
    [one] { $count } parcours fermé sur { $board }, en comptant chaque boucle une fois.
   *[other] { $count } parcours fermés sur { $board }, en comptant chaque boucle une fois.
    }
counting-from-start = { $count } parcours sur { $board }.
counting-every-start = { $count } parcours sur { $board }, en comptant chaque départ et chaque sens.

field-not-a-side = { $is_width ->
    [yes] La largeur « { $text } » n’est pas un nombre entier.
   *[no] La hauteur « { $text } » n’est pas un nombre entier.
    }
field-not-a-step = « { $text } » n’est pas une étape de { $first } à { $last }.
field-not-a-seed = « { $text } » n’est pas une graine de { $first } à { $last }.
field-no-such-step = Cette étape n’existe pas : la dernière pour l’instant est l’étape { $last }.
field-off-board = La case { $square } est hors de l’échiquier { $size }.
field-still-refused = { $cause } Corrigez, ou ignorez ce message pour garder l’ancienne valeur.

address-reload = Rechargez la page pour obtenir la plus récente.
address-nothing-to-share = Il n’y a rien à partager : ce lien n’a pas pu être ouvert.
address-text-not-kept = Ce navigateur ne peut pas garder un texte aussi long dans son historique. Après un rechargement ou un retour à la page précédente, vous aurez ses coups valides, mais pas le rapport.
title-page = { $subject } · Problème du cavalier
title-watching = Observation de { $size } depuis { $start }
view-own-numbering = Un texte qui contient des erreurs garde sa propre numérotation.
notice-no-memory = Cet appareil a manqué de mémoire pour un si grand échiquier. Essayez-en un plus petit.

square-with-step = { $square }, étape { $step }
square-hole = trou
square-no-start = aucun parcours ne commence ici
square-start = départ
square-end = arrivée
square-pin = fixée à l’étape
square-pinned-to = fixée à l’étape { $step }
square-fault = en cause
square-move = coup valide
square-next = prochain coup
square-tried = déjà essayée
square-retreat = quittée à l’instant
square-hint = coup conseillé
square-selected = sélectionnée
square-evidence = l’indice repose sur cette case
square-onward = { $mark }, { $count ->
    [one] { $count } sortie
   *[other] { $count } sorties
    }

grade-straight = Sans retour arrière
grade-few = 1 à 99 retours arrière
grade-many = 100 à 9 999 retours arrière
grade-vast = 10 000 retours arrière ou plus
grade-gave-up = Abandon : un parcours existe peut-être
grade-impossible = Impossible

picture-of-board = Un échiquier { $size }
picture-of-numbers = Cases numérotées sur { $size }
picture-of-path = Chemin du cavalier sur { $size } depuis { $start } : { $length ->
    [one] { $length } case
   *[other] { $length } cases
    } sur { $squares }
picture-of-tour = { $closed ->
    [yes] Parcours fermé du cavalier sur { $size } depuis { $start }
   *[no] Parcours ouvert du cavalier sur { $size } depuis { $start }
    }
picture-tikz-comment = { $title }. Nécessite \usepackage{ "{" }tikz{ "}" }.
picture-too-many-squares = Le format { $format } accepte jusqu’à { $most } cases, et { $size } en a { $squares }. Le format SVG accepte toutes les tailles.
picture-width = Un { $format } peut faire de { $least } à { $most } pixels de large.
picture-too-tall = À cette largeur, le { $format } ferait { $height } pixels de haut, et la limite est de { $most }.
picture-too-tall-on-paper = À cette largeur, l’image ferait { $millimetres } mm de haut, et la limite est de { $most }.
picture-out-of-memory = Il n’y a pas assez de mémoire pour dessiner cet échiquier.
sheet-grade = { $grade } : { $count }
sheet-more-faults = { $count ->
    [one] Et { $count } autre erreur.
   *[other] Et { $count } autres erreurs.
    }
export-no-room = Cet appareil manque de place pour un si gros fichier.
format-animated-svg = SVG animé

output-failed = Impossible d’écrire le résultat : { $cause }.
output-file-failed = Impossible d’écrire { $file } : { $cause }.
output-not-for-terminal = Un terminal ne peut pas afficher un { $format }. Indiquez un fichier avec --output.
output-unknown-extension = Aucun format ne correspond à « .{ $extension } ». Choisissez-en un avec --format : { $formats }.

share-title = Partager
share-format = Format
share-preview = Aperçu
share-making-preview = Création de l’aperçu
share-writing = Écriture du fichier
share-writing-files = { $count ->
    [one] Écriture de { $count } fichier
   *[other] Écriture de { $count } fichiers
    }
share-cancel = Annuler
share-copy = Copier
share-download = Télécharger
share-send = Envoyer le lien
share-print = Imprimer
share-embed-copied = Code d’intégration copié
share-open-at-step = Ouvrir à l’étape { $step }
share-in-language = Langue du lien : { $language }
share-with-entries = Avec mes numéros
share-stretch = Extrait
share-stretch-steps = { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
    }
share-pixels = Largeur en pixels
share-dark = Sombre
share-no-background = Sans fond
share-own-design = Couleurs et taille
share-line-colour = Couleur du trait
share-end-colour = Dégradé vers
share-background = Couleur du fond
share-line-width = Trait, % d’une case
share-millimetres = Largeur en mm
share-reset = Par défaut
share-not-pixels = « { $text } » n’est pas une largeur de { $least } à { $most } pixels.
share-not-millimetres = « { $text } » n’est pas une largeur de { $least } à { $most } millimètres.
share-not-a-line-width = « { $text } » n’est pas une épaisseur de trait de { $least } à { $most } % d’une case.
format-link = Lien
format-embed = Intégration
format-grid = Grille numérotée
format-moves = Liste de coups
format-embed-purpose = Un code qui place l’échiquier et son animation dans une page de cours.
format-png-purpose = Une image pour les messageries, diaporamas et affiches.
format-gif-purpose = Une animation en boucle, lisible partout.
format-svg-purpose = Une image nette à toute taille. En aspect Encre et sans fond, c’est un seul trait pour un traceur.
format-animated-svg-purpose = Une animation nette, en boucle, pour le web.
format-tikz-purpose = Une figure pour LaTeX.
format-grid-purpose = L’étape de chaque case, en colonnes.
format-moves-purpose = Les cases dans l’ordre de visite.
format-csv-purpose = La grille, pour un tableur.
format-json-purpose = L’échiquier et ses cases, pour un programme.
export-no-moves = Il n’y a aucun coup à animer sur l’échiquier.
export-no-path = Il n’y a aucun chemin valide à écrire. Une image montre l’échiquier tel qu’il est.
export-json-needs-tour = Le JSON demande un parcours complet. Les autres formats texte acceptent un parcours inachevé.
export-cannot-copy-gif = Les navigateurs ne peuvent pas copier un GIF. Téléchargez-le.
export-too-large-to-copy = Un échiquier { $size } a { $squares } cases, trop pour être copié : la limite est de { $most }. Vous pouvez le télécharger.
export-not-made = Le navigateur n’a pas pu créer le fichier.
clipboard-copied = Copié
clipboard-refused = Le navigateur a refusé l’accès au presse-papiers. Copiez à la main.
clipboard-refused-file = Le navigateur a refusé l’accès au presse-papiers. Téléchargez le fichier.

link-gives-board = Montre exactement cet échiquier, pour toujours.
link-gives-question = Pose la même question, et recalcule la réponse.
link-gives-search = Ouvre cette recherche, prête à être lancée.
link-gives-game = Ouvre ces coups comme une partie à poursuivre.
link-gives-puzzle = Ouvre cette énigme vierge, avec les seuls numéros donnés.
link-gives-entries = Ouvre cette énigme avec vos numéros, ce qui peut dévoiler la solution.
link-gives-legal-part = N’ouvre que les coups avant la première erreur, comme une partie. Pour montrer les erreurs, envoyez une image ou le texte.
link-copied = Lien copié
link-copied-blank = Lien copié : il ouvre l’énigme vierge
link-copied-legal-part = Lien copié : il ne contient que les coups avant la première erreur
link-copied-too-long = Lien copié, mais avec { $length } caractères il est trop long pour certains navigateurs
link-being-made = Création du lien…
link-not-made-yet = Le lien est encore en cours de création.
link-long = Le lien a { $length } caractères. Il fonctionne, mais certaines applications tronquent les liens longs : un fichier est plus sûr.
link-too-long = Le lien a { $length } caractères, et certains navigateurs n’en acceptent pas plus de { $most }. Enregistrez-le dans un fichier, que cette page pourra ouvrir.
link-save = Enregistrer en fichier
embed-open = Ouvrir dans Problème du cavalier
present-stop = Quitter la présentation

start-no-wasm = Cette page a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Votre lien reste valable dans tout autre navigateur.
start-too-old = Ce navigateur est trop ancien pour cette page. Il faut au moins Chrome 108, Firefox 121 ou Safari 16.4. Votre lien reste valable dans chacun d’eux.
start-not-loaded = L’application n’a pas pu être chargée. Vérifiez votre connexion et rechargez la page.
start-sandboxed = L’attribut sandbox de ce cadre empêche l’échiquier de fonctionner. Sa page doit autoriser « allow-scripts allow-same-origin ».
start-from-disk = Les navigateurs n’exécutent pas cette page depuis un disque. Placez-la sur un serveur web.
app-stopped = L’application s’est arrêtée. Rechargez la page : l’adresse contient toujours votre échiquier.
worker-stopped = Le processus de résolution s’est arrêté, peut-être par manque de mémoire. Réessayez, ou prenez un échiquier plus petit.
worker-not-loaded = La partie de la page qui fait la résolution n’a pas pu être chargée. Rechargez la page : l’adresse contient votre échiquier.
language-picker = Langue
language-not-loaded = Cette langue n’a pas pu être chargée. Vérifiez votre connexion et rechargez la page.

method-name =
    { $method ->
       *[backtracking] Retour arrière
        [order] Warnsdorff, ordre des coups
        [farthest] Warnsdorff, loin du centre
        [look-ahead] Warnsdorff, anticipation (Pohl)
        [random] Warnsdorff, aléatoire
        [accessibility] Table d’accessibilité
    }
search-exhausted =
    { $placements ->
        [one] Toutes les possibilités ont été essayées : la recherche s’est terminée sans parcours après { $placements } placement.
       *[other] Toutes les possibilités ont été essayées : la recherche s’est terminée sans parcours après { $placements } placements.
    }

why-start = Le cavalier part de { $here }.
why-tour = Le cavalier visite { $here }, la dernière case : le parcours est complet.
why-exhausted = Tous les coups depuis le départ, { $here }, ont échoué : il n’y a pas de parcours.
why-no-first-move = Il n’y a pas de parcours, car le cavalier n’a aucun coup depuis { $here }.
why-forbidden-start = Il n’y a pas de parcours, car les conditions ne permettent aucun coup depuis { $here }.
why-dead-end = Retour en { $here }, car { $left } est une impasse.
why-all-failed = Retour en { $here }, car tous les coups depuis { $left } ont échoué.
why-lopsided = Retour en { $here }, car le coup vers { $left } brise la symétrie.
why-no-way-home = Retour en { $here }, car { $left } était le dernier accès au départ.
why-out-of-reach = Retour en { $here }, car depuis { $left } le cavalier ne peut pas être en { $pinned } à l’étape { $step }.
why-reserved = Retour en { $here }, car les cases à un coup de { $left } sont réservées à d’autres étapes.
why-pinned = On va en { $here }, où doit tomber l’étape { $step }.
why-only =
    { $retried ->
        [yes] On va en { $here }, le seul coup non essayé.
       *[no] On va en { $here }, le seul coup possible.
    }
why-first =
    { $retried ->
        [yes] On va en { $here }, le premier coup non essayé dans l’ordre fixé.
       *[no] On va en { $here }, le premier coup possible dans l’ordre fixé.
    }
why-least-accessible =
    { $retried ->
        [yes] On va en { $here }, la première case non essayée d’accessibilité minimale ({ $count }).
       *[no] On va en { $here }, la première case libre d’accessibilité minimale ({ $count }).
    }
why-fewest =
    { $retried ->
        [yes] On va en { $here }, la case non essayée qui a le moins de sorties ({ $count }).
       *[no] On va en { $here }, la case libre qui a le moins de sorties ({ $count }).
    }
why-tied =
    On va en { $here } : parmi les { $tied } { $retried ->
        [yes] cases non essayées
       *[no] cases libres
    } qui ont le moins de sorties ({ $count }), c’est { $winner ->
       *[order] la première dans l’ordre des coups
        [random] celle tirée au sort
        [farthest] la plus éloignée du centre
        [farthest-then-order] la première, dans l’ordre des coups, des plus éloignées du centre
        [look-ahead] la plus enfermée au coup suivant
        [look-ahead-then-order] la première, dans l’ordre des coups, des plus enfermées au coup suivant
    }.

order-unreadable = « { $text } » n’est pas un nombre : écrivez names, ou huit sauts comme « 2,1 1,2 -1,2 ... ».
order-length = Huit sauts font 16 nombres, et non { $count }.
order-uneven = Il y a { $rows ->
    [one] { $rows } nombre
   *[other] { $rows } nombres
    } pour les lignes et { $columns } pour les colonnes. Il en faut 8 par liste.
order-not-a-leap = { $leap } n’est pas un coup de cavalier.
order-repeated = Le saut { $leap } est donné deux fois.
order-missing =
    { $count ->
        [1] Il manque le saut { $leaps }.
       *[other] Il manque les sauts { $leaps }.
    }

program-comment = Problème du cavalier : { $method }. Une case est (ligne, colonne), à partir de 0 en haut à gauche.
program-pins-comment = Chaque jalon est une étape, comptée à partir de 1, et la case où elle doit tomber.

doom-since = Sans espoir depuis l’étape { $step }
doom-from-start = Sans espoir dès le départ
doom-start = Aucun parcours ne commence en { $start }.
doom-turn = L’étape { $step }, en { $good }, est la dernière depuis laquelle un parcours était possible. Le coup vers { $fatal } a été fatal.
doom-spent =
    { $spent ->
        [one] { $spent } placement a été fait depuis.
       *[other] { $spent } placements ont été faits depuis.
    }
doom-show = Aller à ce coup
square-last-good = dernière étape avec un parcours possible
square-fatal = le coup fatal

flags-seed = --seed nécessite --ties random.
flags-ties = --ties et --seed nécessitent --method warnsdorff.
flags-textbook = { $flag } nécessite --method backtracking, warnsdorff ou accessibility.
flags-until = Écrivez dead-end, end, ou un nombre de placements à partir de 1.
search-choosing-start = Choix d’un départ
search-made =
    La recherche a fait { $placements } { $placements ->
        [one] placement
       *[other] placements
    } et { $backtracks } { $backtracks ->
        [one] retour arrière
       *[other] retours arrière
    }.
search-no-style = C’est un parcours ordinaire : une méthode classique ne laisse pas de place à un style.
search-doomed = La recherche était sans espoir. { $turn } { $reason }
search-stopped-at-dead-end =
    Inconnu : arrêt à la première impasse, en { $square }, après { $moves } { $moves ->
        [one] coup
       *[other] coups
    }. Le chemin couvre { $visited } des { $squares } cases.
search-stopped-as-asked = Inconnu : arrêt demandé par --until, en { $square }. Le chemin couvre { $visited } des { $squares } cases.

watch-ready = Prêt à chercher
watch-searching = Recherche…
watch-catching-up = Rattrapage…
watch-paused = En pause
watch-stuck = Arrêt à la première impasse
watch-found = Parcours trouvé
watch-none = Aucun { $tour }
watch-wanted = On cherche un { $tour }.
watch-too-large = Trop grand à observer
watch-limit = On peut observer une recherche sur { $most } cases au plus.
watch-exhausted =
    { $placements ->
        [one] Toutes les possibilités ont été essayées, en { $placements } placement.
       *[other] Toutes les possibilités ont été essayées, en { $placements } placements.
    }
watch-still-run = Vous pouvez quand même lancer la recherche.
watch-result =
    { $method } : { $placements } { $placements ->
        [one] placement
       *[other] placements
    }, { $backtracks } { $backtracks ->
        [one] retour arrière
       *[other] retours arrière
    }.
watch-gave-up =
    { $method } : blocage en { $square } après { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, avec { $visited ->
        [one] { $visited } case visitée
       *[other] { $visited } cases visitées
    } sur { $squares }.
watch-no-symmetry = Une méthode classique ignore la symétrie.
watch-begun-again = La recherche a recommencé. « Annuler » revient à la précédente.
watch-open-in-solve = Ouvrir dans Résoudre
search-effort =
    { $placements } { $placements ->
        [one] placement
       *[other] placements
    } · { $backtracks } { $backtracks ->
        [one] retour arrière
       *[other] retours arrière
    }

watch-method = Méthode
watch-seed = Graine
watch-race = Course
watch-race-hint = Lance une seconde méthode à côté de la première.
watch-rival = Rivale
watch-rival-seed = Graine rivale
method-rule =
    { $method ->
       *[backtracking] Essayer les coups dans un ordre fixé. Dans une impasse, revenir d’un coup en arrière.
        [order] Aller là où il y a le moins de sorties. À égalité, prendre la première case dans un ordre fixé.
        [farthest] Aller là où il y a le moins de sorties. À égalité, prendre la case la plus éloignée du centre.
        [look-ahead] Aller là où il y a le moins de sorties. À égalité, prendre la case la plus enfermée au coup suivant.
        [random] Aller là où il y a le moins de sorties. À égalité, choisir au hasard.
        [accessibility] Aller sur la case qui a le moins de voisines sur l’échiquier vide. La table ne change jamais.
    }
watch-key-last-good = Dernière étape avec un parcours possible
watch-key-fatal = Le coup fatal

map-switch = Carte des départs
map-hint = Montre combien de retours arrière la méthode fait depuis chaque case.
map-progress = Calcul de la carte des départs
map-too-large = La carte des départs couvre les échiquiers de { $most } cases au plus.
map-title = Carte des départs : { $method }
map-summary =
    { $straight ->
        [0] Aucun départ sur { $all } n’aboutit sans retour arrière.
        [one] { $straight } départ sur { $all } aboutit sans retour arrière.
       *[other] { $straight } départs sur { $all } aboutissent sans retour arrière.
    }
map-limit = Un départ est abandonné après { $placements } placements.

chart-axes = Profondeur selon les placements
chart-doomed = Sans espoir
chart-slider = Position dans la recherche : { $method }

program-title = Le code
program-copy = Copier le code
program-copied = Code copié
program-hint = Un programme Python complet pour cet échiquier, ce départ et cet ordre. Il affiche le même parcours et les mêmes totaux.

order-title = Vos propres règles
order-hint = Les sauts sont essayés dans cet ordre. Faites-en glisser un ailleurs, ou appuyez dessus puis sur sa nouvelle place.
order-list = Ordre des sauts
order-leap = Saut { $place } : { $leap }
order-paste = Ou collez la table des coups de votre programme
order-use = Utiliser la table
order-swap = Échanger lignes et colonnes
order-reset = Ordre habituel
order-own = ordre personnel
order-stop = S’arrêter à la première impasse
order-stop-hint = Le cavalier ne revient jamais en arrière.
order-stops = arrêt sur impasse

lesson-begin = Pourquoi mon programme se fige-t-il ? Courte leçon
lesson-place = { $step } sur { $steps }
lesson-back = Précédent
lesson-next = Suivant
lesson-end = Quitter la leçon
lesson-restore = Rétablir l’échiquier
lesson-title =
    { $step ->
       *[1] Le retour arrière
        [2] Le programme se fige
        [3] Le coup fatal
        [4] L’ordre compte
        [5] La règle de Warnsdorff
        [6] Des départs sans parcours
    }
lesson-text =
    { $step ->
       *[1] Le cavalier prend la première case libre de sa liste ; dans une impasse, il revient d’un coup en arrière et essaie le suivant. Appuyez sur « Lecture » : il termine le 5x5 en 8 840 placements.
        [2] Sur 8x8 depuis { $start }, le même programme semble figé : il n’a pas de bug, mais il remanie sans cesse ses derniers coups, alors que l’erreur remonte à bien plus tôt.
        [3] Voici cette erreur au moment où elle est commise, bien avant toute impasse : le programme ne peut pas la voir, et doit essayer toutes les suites avant de revenir sur ce coup.
        [4] Avec le même programme et le même départ, mais les huit sauts dans un autre ordre, le parcours arrive après 2 478 placements : un ordre rapide n’est qu’une affaire de chance, alors essayez le vôtre.
        [5] La règle de Warnsdorff va d’abord là où il y a le moins de sorties, et prend donc les cases difficiles tant qu’il en est temps : elle a terminé, et le retour arrière est déjà sans espoir.
        [6] Le cavalier change de couleur à chaque coup, donc sur 5x5 un parcours doit commencer sur la couleur qui a une case de plus : depuis { $start }, aucune méthode ne peut réussir, quel que soit le temps qu’elle y passe.
    }

date = { $day }/{ $month }/{ $year }
date-unreadable = « { $text } » n’est pas une date : écrivez l’année, le mois et le jour, comme 2026-03-14.
moment = { $date } à { $hour }:{ $minute }
moment-today = aujourd’hui à { $hour }:{ $minute }
duration-minutes = { $minutes }:{ $seconds }
duration-hours = { $hours }:{ $minutes }:{ $seconds }
calendar-month =
    { $month ->
       *[1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
        [12] Décembre
    } { $year }
calendar-weekday =
    { $weekday ->
       *[0] Lu
        [1] Ma
        [2] Me
        [3] Je
        [4] Ve
        [5] Sa
        [6] Di
    }
calendar-label = Énigmes du jour
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-open = Énigme du { $date }
calendar-begun = Énigme du { $date }, commencée
calendar-solved = Énigme du { $date }, résolue

level =
    { $level ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
    }
level-unreadable = « { $text } » n’est pas un niveau : écrivez easy, medium ou hard.
puzzle-numbered =
    { $level ->
       *[easy] Énigme facile { $seed }
        [medium] Énigme moyenne { $seed }
        [hard] Énigme difficile { $seed }
    }
puzzle-dated =
    { $level ->
       *[easy] Énigme facile du { $date }
        [medium] Énigme moyenne du { $date }
        [hard] Énigme difficile du { $date }
    }
puzzle-rule = Numérotez toutes les cases de { $first } à { $last }, chacune à un coup de cavalier de la précédente.
puzzle-rules = { $rule } Le cavalier fait deux cases dans une direction et une sur le côté, et peut sauter par-dessus les trous. Il y a une seule solution, qui se trouve sans deviner.
puzzle-answer = { $title } : la solution
puzzle-making = Création…
puzzle-link-clues = Les numéros donnés de ce lien ne forment pas une énigme.
puzzle-link-numbers = Les numéros de ce lien ne sont pas reliés par des coups de cavalier.
puzzle-keeps-board = Une énigme garde son échiquier. En jeu libre, vous avez le choix.
puzzle-clue-stays = Un numéro donné ne peut pas être effacé.
puzzle-choose-a-number = Touchez d’abord un numéro qui n’est pas encore relié des deux côtés.
puzzle-out-of-reach = L’étape { $step } ne peut pas aller en { $square } : ce n’est pas à un coup de cavalier du { $other } en { $from }.
puzzle-joined-up = Le { $chosen } est déjà relié. Touchez un autre numéro pour continuer de là.
puzzle-no-room = Aucune case libre ne peut recevoir le { $next }, donc un numéro est faux. Annulez, ou demandez un indice.
puzzle-either-way = Touchez un point pour écrire { $next }, ou de nouveau le { $chosen } pour écrire { $other }.
puzzle-one-way = Touchez un point pour écrire { $next }, ou un numéro pour repartir de là.
puzzle-filled-in = Voici la solution. Certains numéros ont été placés pour vous.
puzzle-was-shown = La solution a été affichée, donc cette énigme ne compte pas dans vos résultats.
puzzle-borrowed = Certains numéros viennent d’un lien. Pour obtenir un résultat, choisissez « Recommencer » dans « Plus ».
puzzle-result-stands = Votre résultat reste acquis. { $score }
puzzle-copy-result = Copier le résultat
puzzle-result-copied = Résultat copié
puzzle-result =
    Problème du cavalier : { $title }
    { $score }
    { $link }
result-timed =
    { $hints ->
        [0] Résolue en { $time }, sans indice.
        [one] Résolue en { $time }, avec { $hints } indice.
       *[other] Résolue en { $time }, avec { $hints } indices.
    }
result-untimed = Résolue.
result-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }

hint-place = { $step } en { $square }
hint-route = { $route }–{ $next }
hint-one-move = L’étape { $step } doit être à un coup de cavalier de { $from }. Seule { $square } est libre.
hint-between = L’étape { $step } doit être à un coup de cavalier de { $from } et de { $to }. Seule { $square } est libre.
hint-corner = Il faut à la case { $square } une entrée et une sortie, et elle n’a que { $from } et { $other }. Elle est donc reliée au { $joined } : c’est l’étape { $step }.
hint-two-exits = Il faut à la case { $square } une entrée et une sortie, et il ne reste que { $from } et { $other }. Elle est donc reliée au { $joined } : c’est l’étape { $step }.
hint-routes =
    { $count ->
        [1] Du { $from } au { $to }, il y a { $moves } coups. Le seul trajet libre est { $routes }, donc l’étape { $step } est en { $square }.
       *[other] Du { $from } au { $to }, il y a { $moves } coups. Les seuls trajets libres sont { $routes }. Chacun place l’étape { $step } en { $square }.
    }
hint-hemmed-in = La case { $square } n’a aucune voisine libre, donc elle se trouve entre deux numéros. Parmi ceux qui l’entourent, seuls { $before } et { $after } diffèrent de deux : c’est donc l’étape { $step }.
hint-only-open = La case { $square } n’a qu’une voisine libre, donc elle doit être reliée à un numéro. On ne peut plus la relier qu’à { $open } : c’est donc l’étape { $step }.
hint-only-step = La case { $square } n’a qu’une voisine libre, donc elle doit être reliée à un numéro, et être l’étape { $steps }. { $objections } C’est donc l’étape { $step }.
hint-objection =
    { $moves ->
        [1] Avec le { $step }, elle ne serait pas à un coup de cavalier du { $goal }.
       *[other] Avec le { $step }, elle n’aurait aucun trajet vers le { $goal } en { $moves } coups.
    }
mistake-heading = Une erreur
mistake-plain = L’étape { $step } ne peut pas être en { $square } : aucun parcours passant par les numéros donnés ne l’y place.
mistake-dead-end = L’étape { $step } ne peut pas être en { $square } : le cavalier ne pourrait pas à la fois entrer en { $stranded } et en sortir.
mistake-no-route = L’étape { $step } ne peut pas être en { $square } : aucun trajet libre ne mène du { $from } au { $to } en { $moves } coups.
mistake-others =
    { $others ->
        [1] Un autre numéro est faux.
       *[other] { $others } autres numéros sont faux.
    }
mistake-erase =
    { $count ->
        [1] Effacer le numéro faux
       *[other] Effacer les { $count } numéros faux
    }

game-aim = Visitez chaque case une seule fois
game-begin = Touchez une case pour commencer, puis déplacez-vous comme un cavalier.
game-begin-on = Touchez { $start } pour commencer. Atteignez chaque case numérotée à l’étape indiquée.
game-begin-marked = Touchez une case à coin vert pour commencer. Aucun parcours ne part des autres.
game-tap = Touchez une case marquée.
game-progress =
    { $made ->
        [one] { $made } case sur { $all }
       *[other] { $made } cases sur { $all }
    }
game-complete = Le parcours est complet. Pour jouer encore, choisissez « Recommencer » ou « Annuler ».
game-ended = Le chemin a atteint son arrivée, { $end }.
game-hole = { $square } est un trou.
game-visited = La case { $square } est déjà visitée. « Annuler » ou le curseur permet d’y revenir.
game-no-leap = { $square } n’est pas à un coup de cavalier de { $here } : faites deux cases dans une direction, une sur le côté.
game-pinned = L’étape { $step } doit être en { $square }.
game-must-close = Le parcours doit se fermer, et { $square } n’est pas à un coup de cavalier du départ.
game-no-tour = Aucun parcours ici
game-stuck = Plus aucun coup
game-stuck-after = Le cavalier est bloqué après { $made } des { $all } cases.
game-too-long = Cette partie est devenue trop longue pour un lien ou une sauvegarde.
game-no-symmetry = Une partie n’a pas à être symétrique.
game-restarted = « Annuler » fait revenir vos coups.
game-is-new = C’est une nouvelle partie. « Annuler » revient à celle sur { $size }.
game-rule-takes-back =
    { $steps ->
        [one] Cette règle annule { $steps } étape.
       *[other] Cette règle annule { $steps } étapes.
    }
game-won = Bien joué !
game-finished = Terminé !
game-whole = Un parcours terminé
game-whole-detail =
    { $is_closed ->
        [yes] C’est un parcours fermé. Utilisez « Annuler » ou le curseur pour reprendre plus tôt.
       *[no] C’est un parcours ouvert. Utilisez « Annuler » ou le curseur pour reprendre plus tôt.
    }
game-hints =
    { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
game-made =
    { $is_closed ->
        [yes] Vous avez réalisé un parcours fermé, avec { $hints }.
       *[no] Vous avez réalisé un parcours ouvert, avec { $hints }.
    }
game-completed =
    { $is_closed ->
        [yes] Vous avez terminé un parcours fermé, avec { $hints }.
       *[no] Vous avez terminé un parcours ouvert, avec { $hints }.
    }
game-by-solver =
    { $is_closed ->
        [yes] C’est un parcours fermé
       *[no] C’est un parcours ouvert
    }, avec { $hints } et { $steps ->
        [one] { $steps } étape jouée
       *[other] { $steps } étapes jouées
    } par le solveur.
game-given = Les { $steps } premières étapes étaient données.
coach-thinking = Réflexion…
coach-yes = Vous pouvez encore terminer. Touchez une case marquée.
coach-lost = Impossible de terminer
coach-unknown = On ne sait pas s’il est possible de terminer : la recherche s’est arrêtée.
coach-rescue = Revenir à la dernière bonne position
coach-bad-start = Aucun parcours ne commence en { $start }. { $reason }
coach-try = Essayez { $square } : ce coup mène à un parcours complet.
coach-pinned = L’étape { $step } est fixée en { $square }.
coach-corner-start = Seuls deux coups touchent { $square }, donc cette case est difficile à placer plus tard.
coach-only-move = C’est le seul coup valide.
coach-last-way =
    { $is_corner ->
        [yes] Le coin { $square } n’a plus qu’une sortie, { $exit }. Jouez ce coin maintenant, sinon il ne pourra être que la dernière case.
       *[no] La case { $square } n’a plus qu’une sortie, { $exit }. Jouez { $square } maintenant, sinon elle ne pourra être que la dernière case.
    }
coach-fewest-exits =
    { $is_tied ->
        [yes] Aucun coup n’a moins de sorties que { $square }, qui en a { $exits }. Prenez ces cases avant qu’elles soient isolées.
       *[no] De tous vos coups, { $square } a le moins de sorties : { $exits }. Prenez ces cases avant qu’elles soient isolées.
    }

target-proven =
    { $is_closed ->
        [yes] La plus longue boucle couvre { $length } des { $all } cases. C’est le score à atteindre.
       *[no] Le plus long chemin couvre { $length } des { $all } cases. C’est le score à atteindre.
    }
target-found =
    { $is_closed ->
        [yes] La plus longue boucle trouvée couvre { $length } des { $all } cases. C’est le score à atteindre.
       *[no] Le plus long chemin trouvé couvre { $length } des { $all } cases. C’est le score à atteindre.
    }
target-progress = { $made } sur { $length } à atteindre
target-yes = Le score peut encore être atteint. Touchez une case marquée.
target-try = Essayez { $square } : le score reste à votre portée.
target-unknown = On ne sait pas si le score peut encore être atteint : la recherche s’est arrêtée.
target-lost = Le score est hors de portée
target-lost-why =
    { $is_closed ->
        [yes] Aucune boucle de { $length } cases ne commence par ces coups.
       *[no] Aucun chemin de { $length } cases ne commence par ces coups.
    }
target-stuck-after = Le cavalier est bloqué après { $made } des { $length } cases à atteindre.
target-bad-start = Le score ne peut pas être atteint depuis { $start }.
target-reached = Score atteint
target-made = Vous avez atteint le score avec { $hints }.
target-by-solver =
    { $steps ->
        [one] Il a fallu { $hints } et { $steps } étape jouée par le solveur.
       *[other] Il a fallu { $hints } et { $steps } étapes jouées par le solveur.
    }

worksheet-heading = Énigmes du cavalier
worksheet-name = Nom
worksheet-rule = Numérotez les cases vides pour que chaque numéro soit à un coup de cavalier du précédent : deux cases dans une direction, et une sur le côté. Le premier et le dernier numéro sont donnés. Le cavalier peut sauter par-dessus les cases noires, mais pas s’y poser. Chaque énigme a une seule solution, qui se trouve sans deviner.
worksheet-answers = Corrigé
worksheet-page = Page { $number } sur { $count }
worksheet-rule-in-text = Remplacez chaque point par un numéro, pour que chaque numéro soit à un coup de cavalier du précédent : deux cases dans une direction, et une sur le côté. Le premier et le dernier numéro sont donnés. Le cavalier peut sauter par-dessus un #, mais pas s’y poser. Chaque énigme a une seule solution, qui se trouve sans deviner.
worksheet-title = Fiche
worksheet-choice = Sur papier
worksheet-aside = Des énigmes pour la classe, avec corrigé
worksheet-make = Créer une fiche
worksheet-summary =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } A4 ou Letter. Le lien redonne la même fiche.
worksheet-failed = La fiche n’a pas pu être créée. Appuyez sur « Imprimer » pour réessayer.
worksheet-level = Niveau
worksheet-count = Nombre d’énigmes
worksheet-count-refused = « { $text } » n’est pas un nombre d’énigmes de { $first } à { $last }.
worksheet-per-page = Énigmes par page
worksheet-has-answers = Corrigé
worksheet-print = Imprimer
worksheet-other = Autres énigmes
worksheet-earlier = Page précédente
worksheet-later = Page suivante
worksheet-link-gives = Donnera toujours ces mêmes énigmes, sans leur corrigé.
worksheet-link-gives-answers = Donnera toujours ces mêmes énigmes, avec leur corrigé.
worksheet-link-copied-answers = Lien copié, avec le corrigé
worksheet-link-count = « { $value } » ne convient pas pour { $key } : écrivez un nombre d’énigmes de 1 à { $most }.

puzzle-written = { $title } : numérotez les cases de { $first } à { $last }, chacune à un coup de cavalier de la précédente.
puzzle-answer-written = { $title } : l’unique solution.
worksheet-no-png = Une fiche a des pages, et un PNG n’en a pas. Écrivez-la en SVG.
worksheet-written =
    { $count ->
        [one] { $count } énigme. La même commande avec --answer écrit sa solution.
       *[other] { $count } énigmes. La même commande avec --answer écrit leurs solutions.
    }
worksheet-answers-written =
    { $count ->
        [one] La solution de { $count } énigme.
       *[other] Les solutions de { $count } énigmes.
    }

play-title = Jouer
play-title-free = Partie sur { $size }
play-heading = Jouez au problème du cavalier
play-aim = Visitez chaque case une seule fois, par coups de cavalier.
play-undo = Annuler
play-redo = Rétablir
play-hint = Indice
play-erase = Effacer
play-next = Énigme suivante
play-all-games = Tous les jeux
play-more = Plus
play-coach = Coach
play-coach-hint = Indique après chaque coup si le parcours peut encore être terminé
play-finish = Terminer pour moi
play-restart = Recommencer
play-copy-blank = Copier l’énigme
play-plain-board = Échiquier simple
play-onward-counts = Nombre de sorties
play-onward-counts-hint = Affiche sur chaque coup valide combien de coups peuvent le suivre
play-replay = Revoir et exporter
play-skip = Passer cette énigme
play-seed = Aller à l’énigme numéro
play-puzzles = Énigmes
play-puzzles-aside = Une seule solution, sans deviner
play-by-level = Une énigme par niveau
play-free = Jeu libre
play-free-aside = Tout échiquier, avec un coach
play-free-on = Jeu libre sur { $size }
daily-today = Énigme du jour
daily-waits = L’énigme du jour vous attend
daily-new = La même pour tous, renouvelée à minuit.
daily-begun = Vous l’avez commencée.
best-time =
    { $hints ->
        [0] Record { $time }
        [one] Record { $time }, { $hints } indice
       *[other] Record { $time }, { $hints } indices
    }
best-count = { $count ->
    [one] { $count } résolue
   *[other] { $count } résolues
    }
best-none = Aucune résolue

listing-unfinished = Parties en cours
listing-finished = Parties terminées ({ $count })
listing-older = Anciennes parties ({ $count })
listing-free = { $size }, { $made ->
    [one] { $made } case
   *[other] { $made } cases
    } sur { $all }
listing-span = de { $first } à { $last }
listing-on = en { $square }
listing-closed = fermé
listing-to-redo =
    { $steps ->
        [one] { $steps } étape à rétablir
       *[other] { $steps } étapes à rétablir
    }
listing-holes =
    { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    }
listing-pins =
    { $pins ->
        [one] { $pins } jalon
       *[other] { $pins } jalons
    }
listing-left =
    { $left ->
        [one] { $left } case restante
       *[other] { $left } cases restantes
    }
listing-number = partie { $number }
listing-resume = Reprendre : { $game }
listing-open = Ouvrir : { $game }
listing-restore = Restaurer : { $game }
listing-forget = Retirer : { $game }
listing-forgotten = Retirée de vos parties
saves-full = Le stockage de ce navigateur est plein, donc vos derniers coups ne sont pas sauvegardés. Retirez des parties pour faire de la place, ou enregistrez-les dans un fichier.
saves-make-room = Choisir les parties à retirer
saves-blocked = Ce navigateur ne sauvegarde ni les parties ni les réglages. Le lien contient toujours votre échiquier.
saves-set-aside =
    { $count ->
        [1] Une sauvegarde est endommagée, ou vient d’une version plus récente. Elle est mise de côté telle quelle, et sera incluse dans le fichier.
       *[other] { $count } sauvegardes sont endommagées, ou viennent d’une version plus récente. Elles sont mises de côté telles quelles, et seront incluses dans le fichier.
    }
backup-heading = Conserver vos parties
backup-aside = Parties, résultats et réglages restent dans ce navigateur. Un fichier les met à l’abri, ou les transfère sur un autre appareil.
backup-save = Enregistrer en fichier
backup-open = Ouvrir des sauvegardes
backup-unreadable = Ce n’est pas un fichier de parties sauvegardées, ou il est endommagé. Rien n’a changé.
backup-newer = Ces parties ont été sauvegardées par une version plus récente. Rechargez la page, puis rouvrez le fichier.
backup-opened =
    Ajout de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et de { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    }.
backup-unread =
    { $count ->
        [1] Une sauvegarde du fichier n’a pas pu être lue.
       *[other] { $count } sauvegardes du fichier n’ont pas pu être lues.
    }

text-empty = Le texte est vide.
text-not-text = C’est une image ou un autre type de fichier, pas un parcours écrit sous forme de texte.
text-no-tour = Aucun parcours n’a été trouvé dans le texte : donnez une grille de numéros d’étapes, des noms de cases comme a1 b3, des couples comme (0,0) (1,2), ou un lien.
text-ragged = Les lignes de la grille sont inégales : la ligne { $line } du texte est de longueur { $found }, et ses voisines de longueur { $expected }.
text-damaged = Il manque un nombre à la ligne { $line } du tableau, donc la liste n’est pas jugée.
text-not-understood = Le texte n’a pas été compris, donc il n’est pas jugé. Il contient { $items } nombres et noms, et la lecture la plus probable, à partir de « { $beginning } », n’y trouve { $leaps ->
    [0] aucun coup de cavalier
    [one] que { $leaps } coup de cavalier
   *[other] que { $leaps } coups de cavalier
    }. Donnez seulement le parcours : une grille de numéros d’étapes, des noms de cases comme a1 b3, ou des couples comme (0,0) (1,2).
text-puzzle = La grille ne donne qu’une partie des étapes : c’est donc une énigme, et non un parcours.
text-first-step = La liste commence par « { $written } », qui n’est pas une case de l’échiquier.
text-too-large = Le texte dépasse les limites : au plus 10 000 cases par côté, et 25 000 000 par échiquier.
text-no-such-tour = Il n’y a pas de parcours { $number } : le texte en contient { $count }.
text-tour-not-read = Le parcours { $number } ne peut pas être vérifié : seuls les { $count } premiers parcours d’un texte sont lus.
text-does-not-fit = Les cases demandent un échiquier d’au moins { $needed }, et ne tiennent pas sur { $size }.

read-grid = grille { $size }, numérotée à partir de { $first }
read-names = liste de noms de cases sur { $size }
read-pairs = liste de couples sur { $size }, { $order } à partir de { $first }
read-numbers = liste de numéros de cases sur { $size }, à partir de { $first }
read-successors = successeurs sur { $size }, avec les cases numérotées à partir de { $first }
read-tour-link = lien vers un parcours sur { $size }
read-longest-link = lien vers un plus long chemin sur { $size }
read-game-link = lien vers une partie sur { $size }
read-with-markers = avec un mot ou un signe pour la première ou la dernière étape
read-uncommented = sans la marque qui commence chaque ligne
read-without-labels = sans les étiquettes
read-gaps-as-holes = avec les vides comme trous
read-gaps-as-unvisited = avec les vides comme cases non visitées
read-start-repeated = avec le départ répété à la fin
read-in-any-order = comme des coups dans un ordre quelconque

pairs-row-column = ligne puis colonne
pairs-column-row = colonne puis ligne
pairs-x-y = x puis y

note-row-not-read = La ligne { $line } du texte contient des nombres qui ne cadrent pas avec les lignes de la grille, et n’a pas été lue.
note-several-tours = { $more ->
    [yes] Le texte contient au moins { $count } parcours ; voici le numéro { $number }.
   *[no] Le texte contient { $count } parcours ; voici le numéro { $number }.
    }
note-other-tours = Parmi les autres, { $tallies }.
others-complete = { $count ->
    [one] { $count } est complet
   *[other] { $count } sont complets
    }
others-unfinished = { $count ->
    [one] { $count } est inachevé
   *[other] { $count } sont inachevés
    }
others-faulty = { $count ->
    [one] { $count } contient une erreur
   *[other] { $count } contiennent des erreurs
    }
others-unread = { $count ->
    [one] { $count } n’a pas été vérifié
   *[other] { $count } n’ont pas été vérifiés
    }
note-on-showing-board = La liste ne précise pas son échiquier : elle est lue sur celui qui est affiché.
note-on-smallest-board = La liste ne précise pas son échiquier : elle est lue sur le plus petit qui la contient.
note-on-chessboard = La liste ne précise pas son échiquier : elle est lue sur un échiquier standard.
note-fills = La liste a une étape pour chaque case de { $size }.
note-column-first = Les couples conviennent mieux à { $size } avec la colonne en premier, et sont lus ainsi.
note-other-origin = Aucun couple ne contient de 0, donc ils peuvent aussi se compter à partir de { $first }.
note-complete-with-holes = { $count ->
    [1] Le parcours est complet si la case non visitée est un trou.
   *[other] Le parcours est complet si les { $count } cases non visitées sont des trous.
    }
note-zero-as-start = Le 0 a été lu comme le départ. C’est peut-être une case non visitée.
note-zero-as-unvisited = Le 0 a été lu comme une case non visitée. C’est peut-être le départ.
note-word-not-square = « { $word } » a été lu comme un mot, et non comme une case.
note-stops-at = La liste s’arrête à « { $word } », qui n’est pas une case.
note-followed-by = La liste est suivie de « { $rest } », qui n’a pas été lu.
note-first-move-stays = Le premier coup va de { $square } à cette même case, et a été lu comme le placement du cavalier.
note-finishable = Le chemin peut encore être terminé.
doomed = Le chemin est une impasse : il ne peut pas être terminé.
doomed-from-start = Le chemin est une impasse dès son départ en { $square }. { $reason }
doomed-after = Le chemin est une impasse. L’étape { $step }, en { $square }, est la dernière depuis laquelle on pouvait le terminer.
doomed-between = Le chemin est une impasse. On pouvait encore le terminer depuis l’étape { $step }, en { $square }, mais on ne le pouvait plus depuis l’étape { $fatal }.

reread-tour = Lire le parcours { $number }
reread-on = Lire sur { $size }
reread-swapped = Échanger cases et trous
reread-gaps-as-holes = Lire les vides comme trous
reread-gaps-as-unvisited = Lire les vides comme non visités
reread-count-from = Compter à partir de { $first }
reread-pairs-from = Compter lignes et colonnes depuis { $first }
reread-column-first = { $column_first ->
    [yes] Lire la colonne d’abord
   *[no] Lire la ligne d’abord
    }

fault-not-a-leap = L’étape { $step } n’est pas un coup de cavalier : de { $from } à { $to }.
fault-revisit = L’étape { $step } repasse en { $square } : l’étape { $first } y était déjà.
fault-on-hole = L’étape { $step } tombe en { $square }, qui est un trou.
fault-missing = Il manque l’étape { $step }.
fault-missing-up-to = Il manque l’étape { $step }, et toutes les suivantes jusqu’à { $last }.
fault-past-the-end = L’étape { $step } en { $square } est de trop : l’échiquier a { $total ->
    [one] { $total } case
   *[other] { $total } cases
    }.
fault-shared = L’étape { $step } est sur { $count } cases : { $more ->
    [yes] { $squares } et d’autres.
   *[no] { $squares }.
    }
fault-negative = L’étape { $step } est hors de l’échiquier, donc la suite n’a pas été lue.
fault-off-board = L’étape { $step } est hors de l’échiquier, en { $written }, donc la suite n’a pas été lue.
fault-not-a-name = L’étape { $step } est « { $written } », qui n’est pas une case de l’échiquier.
fault-not-a-pair = L’étape { $step } n’est pas un couple de ligne et de colonne, donc la suite n’a pas été lue.
fault-branches = L’étape { $step } est ambiguë : { $count } coups partent de { $square }.
fault-breaks-off = Il manque l’étape { $step } : aucun coup ne part de { $square }, ce qui laisse de côté { $left ->
    [one] { $left } autre coup
   *[other] { $left } autres coups
    }.
fault-early-loop = L’étape { $step } ferme trop tôt une boucle en { $square }, ce qui laisse de côté { $left ->
    [one] { $left } autre coup
   *[other] { $left } autres coups
    }.
fault-bad-return = L’étape { $step } revient au départ, mais pas par un coup de cavalier : de { $from } à { $to }.
fault-wrong-size = La taille de l’échiquier est { $size }, mais doit être { $required }.
fault-wrong-start = Le départ est { $square }, mais doit être { $required }.
fault-wrong-end = L’arrivée est { $square }, mais doit être { $required }.
fault-end-off-board = L’arrivée doit être { $required }, qui n’est pas sur l’échiquier.
fault-not-closed = Le parcours doit être fermé, mais aller de { $last } à { $first } n’est pas un coup de cavalier.
fault-unanswered = Le parcours ne répond pas à sa question. { $cause }
fault-quoted-square = Dans le texte, c’est { $written }.
fault-quoted-move = Dans le texte, c’est de { $from } à { $to }, soit un déplacement de { $offset }.

cause-wrong-entry = Une entrée de la table des coups est probablement fausse : { $count ->
    [1] un coup fait
   *[other] { $count } coups font
    } { $offset }, et aucun ne fait { $leap } ({ $order }).
cause-unused-leap = La table des coups omet probablement { $leap } ({ $order }) : ce saut n’est jamais utilisé, et le chemin s’arrête en { $square }, là où il le fallait.
cause-not-taken-back = Une case reste probablement marquée après un retour arrière : là où le cavalier est bloqué, le chemin repart d’une case antérieure et garde l’impasse.
cause-stale-numbers = Une case reste probablement marquée après un retour arrière : les numéros des branches abandonnées sont encore sur l’échiquier.
cause-leaps-off = Un test de bornes est probablement absent ou trop large : le cavalier saute par-dessus le bord.
cause-edges-shunned = Un test de bornes est probablement trop strict, comme > 0 ou < N − 1 : le cavalier ne va jamais sur l’une des lignes ni sur l’une des colonnes du bord.
cause-wraps = Un test de bornes est probablement absent : le cavalier sort par un bord et rentre par l’autre, comme avec un index négatif ou trop grand.
cause-sides-swapped = Lignes et colonnes sont probablement échangées : la largeur de l’échiquier est la hauteur demandée.
cause-start-swapped = Lignes et colonnes sont probablement échangées : elles sont dans l’ordre inverse pour le départ.
cause-stops-early = Un compteur est probablement décalé de un : le chemin s’arrête une étape trop tôt, à un coup de cavalier de la dernière case, { $square }.
cause-goes-on = Un compteur est probablement décalé de un : le chemin fait un coup de plus que l’échiquier n’en demande.
cause-miscounted = Un compteur est probablement décalé de un : les cases forment un parcours, mais leurs numéros glissent d’une unité.
cause-sides-off-by-one = Un compteur est probablement décalé de un : chaque côté de l’échiquier a une case de trop ou de moins.
cause-start-off-by-one = Un compteur est probablement décalé de un : le départ est décalé d’une ligne et d’une colonne, comme quand on compte tantôt à partir de 0, tantôt à partir de 1.

mask-empty = Le dessin est vide.
mask-symbol = La ligne { $line } du dessin contient « { $symbol } » : utilisez . pour une case et # pour un trou.
mask-cell = La ligne { $line } du dessin contient « { $cell } », qui n’est ni un symbole ni une nouvelle étape : utilisez . pour une case et # pour un trou.
mask-ragged = La ligne { $line } du dessin est de largeur { $found }, mais la première est de largeur { $expected }.
mask-misaligned = Les cases du dessin ne sont pas alignées en lignes et en colonnes : utilisez . pour une case et # pour un trou.
mask-ambiguous = Le dessin est ambigu, car ses cases peuvent être « { $one } » ou « { $other } » : utilisez . pour une case et # pour un trou.
mask-several-starts = Le dessin indique plusieurs départs.
mask-several-ends = Le dessin indique plusieurs arrivées.
mask-read = { $size }, avec { $square } pour une case
mask-read-with-holes = { $size }, avec { $square } pour une case et { $holes } pour un trou
mask-quoted = « { $symbol } »
mask-blank = un blanc
mask-ignoring-spaces = en ignorant les espaces
mask-starting-on = départ en { $square }
mask-ending-on = arrivée en { $square }
mask-with-pins = { $count ->
    [one] avec { $count } jalon
   *[other] avec { $count } jalons
    }
mask-swap-flag = Si c’est l’autre symbole qui désigne les cases, ajoutez --swap-symbols.

check-unfinished = Valide jusqu’ici, mais inachevé : { $visited ->
    [one] { $visited } case
   *[other] { $visited } cases
    } sur { $all }.
check-invalid = Ce n’est pas un parcours.
check-more-faults = Et { $count } de plus.
check-read-as = Lecture : { $reading }.
check-alternative = { $label } : { $flags }
check-no-flags = aucune option
check-is-drawing = Le texte est le dessin d’un échiquier, sans parcours : essayez solve --mask.
check-solve-puzzle = Pour la résoudre, essayez solve --mask.
check-fact = { $label } : { $value }
check-row-sums = Sommes des lignes : { $sums }
check-column-sums = Sommes des colonnes : { $sums }
check-nothing-to-rearrange = Seul un parcours complet accepte --reverse, --begin-at, --mirror ou --turn, et ce texte n’en est pas un.
check-nothing-written = Rien n’a été écrit : pour un texte qui a des erreurs, seul --format json donne un résultat.
check-begin-at-open = Seul un parcours fermé peut commencer sur une autre case, et celui-ci est ouvert : aller de { $last } à { $first } n’est pas un coup de cavalier.
check-begin-at-off-board = Le parcours ne peut pas commencer en { $square }, qui n’est pas une case de son échiquier.
input-standard = l’entrée standard
input-unreadable = Impossible de lire { $name } : { $cause }.
input-too-large = Impossible de lire { $name } : la limite de { $megabytes } Mo de texte est dépassée.

mark-more-faults = { $count ->
    [one] Il y a { $count } autre erreur.
   *[other] Il y a { $count } autres erreurs.
    }
mark-no-tour = Aucun parcours n’a été trouvé dans le fichier.
mark-rightly-none = Le fichier ne contient aucun parcours, et il est prouvé qu’aucun ne respecte la consigne. Il commence par « { $beginning } ».
mark-too-many = Le fichier contient peut-être plus de { $count } parcours. La correction s’est arrêtée à ce nombre.
mark-working = Correction
mark-summary = Réponses justes : { $right } sur { $rows }, dans { $files ->
    [one] { $files } fichier
   *[other] { $files } fichiers
    }.
mark-squares-off-board = La case de départ ou d’arrivée imposée n’est pas sur { $size }.
mark-empty-folder = Le dossier ne contient aucun fichier.

class-open-folder = Corriger un dossier
class-open-folder-hint = Corrigez toute une classe : choisissez un dossier, ou bien ouvrez ou déposez plusieurs fichiers
class-heading = Résultats de la classe
class-download = Télécharger le CSV
class-close = Fermer le tableau
class-assignment = Consigne
class-size = Taille
class-start = Départ
class-end = Arrivée
class-closed = Fermé exigé
class-any = libre
class-name-or-size = Donnez la case par son nom, comme a1. Pour la donner en chiffres, indiquez d’abord la taille de l’échiquier.
class-past-limit = La page corrige au plus { $files } fichiers, de { $megabytes } Mo en tout. Ouvrez-en moins, ou utilisez la ligne de commande.
class-column-file = Fichier
class-column-tour = N°
class-column-answer = Réponse
class-column-size = Taille
class-column-steps = Étapes
class-column-note = Détail
class-answer-tour = Parcours
class-answer-partial = Inachevé
class-answer-invalid = Invalide
class-answer-no-tour = Rien trouvé
class-show-more = Plus de lignes (encore { $hidden })
class-aside = Choisissez une ligne pour la voir sur l’échiquier. Les fichiers ne quittent jamais cet appareil, et recharger la page ferme le tableau.

text-typed = votre texte
text-typed-title = Votre texte
text-pasted = votre texte collé
text-pasted-title = Le texte collé
text-past-page-limit = { $title } fait { $megabytes } Mo : la page lit au plus { $most } Mo.
text-file-unreadable = Impossible de lire le fichier { $name }.

longest-searching = Recherche du plus long chemin
longest-with-pins = Un plus long chemin ne peut pas respecter de jalons, car ses étapes ne sont pas celles d’un parcours. Retirez les jalons pour le voir.
shape-empty = L’image est vide : rien ne s’y détache du fond.
shape-damaged = Impossible de lire l’image : elle est endommagée, ou d’un type inconnu.
shape-too-many-pixels = L’image est trop grande : { $width } sur { $height } pixels. La limite est de 10 000 par côté et de { $most } en tout.
shape-too-many-squares = La forme donnerait un échiquier trop grand. La limite est de 10 000 cases par côté et de { $most } en tout.
longest-possible = { $closed ->
    [yes] Cette boucle couvre { $length } des { $squares } cases, et c’est la plus longue possible.
   *[no] Ce chemin couvre { $length } des { $squares } cases, et c’est le plus long possible.
    }
longest-found = { $closed ->
    [yes] Cette boucle couvre { $length } des { $squares } cases. C’est la plus longue trouvée ; aucune ne dépasse { $most } cases.
   *[no] Ce chemin couvre { $length } des { $squares } cases. C’est le plus long trouvé ; aucun ne dépasse { $most } cases.
    }
longest-no-path = { $closed ->
    [yes] Il n’y a pas non plus de boucle plus courte.
   *[no] Il n’y a pas non plus de chemin plus court.
    }
longest-not-found = Aucun chemin plus court n’a été trouvé dans le temps imparti.
square-missed = omise par le chemin
solve-no-tour = Aucun parcours. { $reason }
solve-bug = Inconnu : un parcours a échoué à la vérification finale, ce qui est un bug. { $fault }
flag-picture-read = L’image a été lue comme un échiquier { $size }, dont les cases sont les parties sombres.
longest-crosses = { $missed ->
    [1] Une croix marque la case omise.
   *[other] Des croix marquent les { $missed } cases omises.
    }
longest-cut = { $missed ->
    [1] Changer la case omise en trou
   *[other] Changer les cases omises en trous
    }
shape-too-many-bytes = Le fichier de l’image est trop gros. La limite est de { $most } Mo.
shape-no-path = La forme est trop petite pour un cavalier. Choisissez plus de cases.
shape-no-word = Saisissez d’abord un mot ou un émoji.
shape-word = Un mot ou un émoji
shape-draw = Tracer
shape-open-picture = Choisir une image…
shape-fineness = Finesse
shape-rows = { $rows } cases de haut
shape-invert = Négatif
shape-working = Tracé de la forme
shape-left-out = { $count ->
    [0] Le parcours couvre toute la forme.
    [1] Une case de la forme a été retirée pour qu’un parcours existe.
   *[other] { $count } cases de la forme ont été retirées pour qu’un parcours existe.
    }
rearrange-title = Inverser, pivoter ou refléter
rearrange-reverse = Inverser
rearrange-turn = Pivoter
rearrange-mirror = Refléter
rearrange-begin = Partir d’ailleurs
rearrange-click = Cliquez sur une case : la même boucle sera numérotée à partir de là.

page-name = Problème du cavalier
page-loading = Préparation de l’échiquier…
page-tabs = Mode
page-tab-solve = Résoudre
page-tab-check = Vérifier
page-tab-check-in-full = Vérifier votre parcours
page-tab-watch = Observer
page-tab-play = Jouer
page-help = Aide
page-share = Partager ou exporter
page-copy-link = Copier le lien
page-close = Fermer
page-dismiss = Ignorer
page-undo = Annuler

page-intro = Un parcours visite chaque case une seule fois, par coups de cavalier.
page-intro-check = Vérifiez votre propre parcours. Collez-le, ou déposez un fichier, ici ou n’importe où sur la page.
page-intro-watch = Observez une méthode classique chercher un parcours.
page-prompt-click = Cliquez sur une case pour partir de là.
page-prompt-tap = Touchez une case pour partir de là.
page-prompt-end = { $touch ->
    [yes] Touchez la case d’arrivée.
   *[no] Cliquez sur la case d’arrivée.
    }
page-prompt-holes = { $touch ->
    [yes] Touchez ou glissez pour percer ou boucher des trous.
   *[no] Cliquez ou glissez pour percer ou boucher des trous.
    }
page-prompt-pin = { $touch ->
    [yes] Touchez la case de l’étape { $step }.
   *[no] Cliquez sur la case de l’étape { $step }.
    }

page-width = Largeur
page-height = Hauteur
page-quick-sizes = Tailles usuelles
page-closed = Fermé
page-closed-hint = Un parcours fermé finit à un coup de cavalier de son départ, et forme donc une boucle.
page-shapes = Formes
page-no-holes = Sans trous
page-shape-cross = Croix
page-shape-diamond = Losange
page-shape-ring = Anneau
page-style = Style
page-style-spiral = Spirale
page-style-random = Aléatoire
page-style-star = Étoile
page-style-few-turns = Peu de virages
page-style-few-crossings = Peu de croisements
page-another-tour = Autre parcours

page-verdict = Verdict
page-faults = Erreurs
page-fixes = Corrections
page-green-corners = { $exact ->
    [yes] Un coin vert marque chaque départ qui convient.
   *[no] Un coin vert marque chaque départ non exclu.
    }

page-conditions = Conditions
page-tools = Effet d’un clic
page-tool-start = Départ
page-tool-end = Arrivée
page-tool-holes = Trous
page-tool-pins = Jalons
page-start-square = Case de départ
page-end-square = Case d’arrivée
page-any-square = libre
page-step-to-pin = Étape à fixer
page-symmetry = Symétrie
page-no-symmetry = Aucune
page-quarter-turn = Quart de tour
page-half-turn = Demi-tour
page-left-right = Miroir gauche-droite
page-top-bottom = Miroir haut-bas
page-falling-diagonal = Miroir diag. descendante
page-rising-diagonal = Miroir diag. montante
page-clear-all = Tout effacer
page-pin = Étape { $step } en { $square }
page-remove-pin = Retirer le jalon { $step }:{ $square }
page-more-pins = { $unlisted ->
    [one] Et { $unlisted } autre jalon.
   *[other] Et { $unlisted } autres jalons.
    }
page-facts = Propriétés et comptage
page-facts-working = Calcul des propriétés
page-facts-failed = Les propriétés de ce parcours n’ont pas pu être calculées.
page-facts-no-tour = Il n’y a aucun parcours à décrire sur l’échiquier.
page-counting = Comptage
page-counting-limits = Le comptage est possible jusqu’à 7x7, et sur des bandes étroites.
page-stop-counting = Arrêter
page-gallery = Galerie

page-your-tour = Votre parcours
page-your-tour-placeholder = Une grille de numéros d’étapes, une liste de cases, un lien ou le dessin d’un échiquier
page-check = Vérifier
page-open-file = Ouvrir un fichier

page-board = Échiquier
page-board-picture = Image d’un échiquier
page-first-step = étape { $step }
page-play = Lecture
page-pause = Pause
page-restart = Recommencer
page-step-back = Étape précédente
page-step-forward = Étape suivante
page-step = Étape
page-speed = Vitesse
page-rate = { $rate }/s
page-auto-speed = Auto
page-instant = Immédiat
page-full-speed = Maximale
page-zoom-in = Zoom avant
page-zoom-out = Zoom arrière
page-fit = Ajuster
page-follow = Suivre le cavalier
page-see-moves = Voir les coups
page-view = Vue
page-look = Aspect
page-look-auto = Auto
page-look-board = Damier
page-look-line = Trait
page-look-ink = Encre
page-numbers = Numéros
page-path = Chemin
page-from-zero = Depuis zéro
page-axes = Axes
page-axes-chess = Échecs : e4
page-axes-row-col = Ligne, colonne
page-axes-x-y = x, y
page-go-to = Aller à une étape ou une case
page-go-to-example = 12 ou { $square }
page-present = Présenter

page-mark-start = Le départ
page-mark-end = L’arrivée
page-mark-pin = Un jalon, ou un numéro donné
page-mark-fault = Là où est le problème
page-mark-move = Un coup valide
page-mark-hint = Un indice
page-mark-onward = Case à 3 sorties
page-mark-next = Le prochain coup
page-mark-tried = Coup déjà essayé
page-mark-retreat = Coup tout juste annulé

help-rules = Le cavalier se déplace de deux cases dans une direction et d’une sur le côté. Un parcours passe par chaque case exactement une fois. Il est fermé s’il finit à un coup de son départ, et forme ainsi une boucle.
help-solve = Trouve un parcours depuis la case de votre choix, ou prouve qu’il n’y en a pas.
help-check = Lit ce que votre programme a affiché, et dit si c’est un parcours ou bien où est l’erreur.
help-watch = Exécute pas à pas le retour arrière (backtracking) ou la règle de Warnsdorff, et explique chaque coup.
help-play = Des énigmes de logique, une nouvelle chaque jour, et du jeu libre avec un coach. Dans une énigme, choisissez un numéro puis un point pour écrire le suivant. Choisissez de nouveau le numéro pour compter dans l’autre sens.
help-marks = Marques
help-colours = Le chemin va du bleu, à la première étape, à l’orange, à la dernière.
help-keys = Touches
help-key-arrows = Flèches
help-key-enter = Entrée
help-key-delete = Suppr
help-key-home-end = Début, Fin
help-key-shift-arrows = Maj + flèches
help-key-control = Ctrl + { $letter }
help-key-space = Espace
help-move = Sur l’échiquier, changer de case
help-choose = Sur l’échiquier, choisir la case
help-erase = Dans une énigme, effacer la case
help-step = Hors de l’échiquier, changer d’étape
help-first-or-last = Hors de l’échiquier, première ou dernière étape
help-pan = Déplacer la vue
help-paste = Vérifier un parcours collé
help-play-or-pause = Lecture ou pause
help-zoom = Zoom
help-fit = Ajuster l’échiquier
help-this = Cette aide
help-single-keys = Raccourcis à une touche (les cinq derniers)
