lexicon 2

# Lexemes: a phrase, its family of templates, its meaning and its weight.
180 degrees := direction : back
90 degrees := adverb : \x.len(x,1)
a := NP/N : an @ 0.08
a step := adverb : \x.len(x,1)
aesal := noun : gravel @ 1.57
after := relation : after @ 1.05
ahead := bearing : forward @ 0.26
all the way := adverb : \x.to(x,iota y.end(y)) @ 3.78
along := path : along @ 1.08
an := NP/N : an @ -0.8
and := (NP\NP)/NP : \x y.both(y,x) @ 0.26
and := (St\St)/St : \x y.(x & y) @ 0.16
and := sequence : then @ -0.11
around := direction : back @ 0.41
as := path : pass @ -0.14
at := stance : at @ 1
at := setting : pre @ 0.79
at := relation : at @ 0.16
at := path : pre @ -0.16
away from := path : from @ 1.78
back := bearing : back @ -0.34
back := direction : back @ -0.49
bare := noun : concrete @ -0.51
barstool := noun : barstool @ 1
barstools := noun : barstool @ 1
before := relation : before @ 1.42
behind := bearing : back @ 1.23
bench := noun : sofa @ 1.85
black := noun : gravel @ 1.38
blue := noun : blue @ 1.78
blues := noun : blue @ 1
brick := noun : brick @ 2.37
bricks := noun : brick @ 1.91
butterflies := noun : butterfly @ 0.98
butterfly := noun : butterfly @ 1.39
can := St/Route : can @ 0.08
can not := St/Route : \x.-can(x)
cannot := St/Route : \x.-can(x)
chair := noun : chair @ 0.33
chairs := noun : chair @ 0.42
coat := noun : hatrack @ -1.34
concrete := noun : concrete @ -0.14
concretes := noun : concrete @ 0.24
continue := verb : move @ 0.96
corner := noun : corner @ 0.7
corridor := noun : hall @ 0.5
dead end := noun : deadend @ 1.41
down := path : along @ 0.15
easel := noun : easel @ 2.11
easels := noun : easel @ 1.74
east := direction : east
eiffel := noun : tower @ -1.19
empty := noun : empty @ -0.88
end := noun : end @ 0.48
face := facing : front @ 0.18
facing := stance : front @ 0.28
far := noun : hatrack @ -0.77
first := ordinal : 1 @ 1.28
fish := noun : fish @ 1.38
fishes := noun : fish @ 1
flower := noun : flower @ 0.34
flowered := noun : flower @ -0.44
flowers := noun : flower @ 0.06
follow := transitive : along @ 0.55
forward := direction : forward @ 0.26
fourth := ordinal : 4 @ -0.89
foward := verb : move @ -2.78
go := verb : move @ 1.46
grass := noun : grass @ 2.06
grasses := noun : grass @ 1.84
grassy := noun : grass @ 1.67
gravel := noun : gravel @ 1
gravels := noun : gravel @ 1
green := noun : grass @ -0.57
grey := noun : gravel @ 1.95
hall := noun : hall @ 0.31
hallway := noun : hall @ 1.11
hallways := noun : hall @ 1.29
hat := noun : hatrack @ -0.77
hatrack := noun : hatrack @ 1.92
hatracks := noun : hatrack @ 1.61
immediate := noun : butterfly @ -1.32
in front := bearing : forward @ 0.26
interesection := noun : intersection @ -0.34
intersection := noun : intersection @ -1.31
into := path : along @ 0.76
junction := noun : intersection @ 0.15
keep := verb : move @ 0.67
lamp := noun : lamp @ 1.26
lamps := noun : lamp @ 1
last := noun : last @ 0.95
left := direction : left @ 0.66
long := noun : long @ 1.21
make := verb : turn @ 0.6
meets := link : at @ -1.87
move := verb : move @ 1.3
next := ordinal : 1 @ 0.43
north := direction : north
not := St/St : \x.-x @ -0.67
octagon := noun : yellow @ 1.24
of := relation : at @ 0.03
once := adverb : \x.len(x,1) @ 1.45
once := premise : pre @ -0.52
onto := path : along @ 0.53
p := verb : move @ -0.61
pass := transitive : pass @ -0.21
passing := path : pass @ -1.81
past := path : pass @ 1.13
path := noun : hall @ 0.71
pink := noun : flower @ 2.37
proceed := verb : move
rack := noun : hatrack @ 1.68
reach := stance : at @ 1.55
red := noun : brick @ 1.07
right := direction : right @ 0.79
road := noun : lamp @ -1.31
rose := noun : flower @ 1.9
second := ordinal : 2 @ 0.59
section := noun : butterfly @ 1.54
see := stance : see @ -0.34
short := noun : short @ 0.45
so := clause : post @ 0.64
sofa := noun : sofa @ 2.26
sofas := noun : sofa @ 1
south := direction : south
step := unit : len
steps := unit : len @ 0.06
stone := noun : gravel @ -0.02
stool := noun : barstool @ 1.62
straight := direction : forward @ 0.72
t := noun : tee @ -1.74
take := transitive : along @ 0.9
the := NP/N : \x.the(x) @ 0.39
then := sequence : then @ 1.18
there := stance : see @ -1.39
third := ordinal : 3 @ -1.07
times := unit : len @ 0.51
to := path : to @ -0.25
to face := facing : front @ 1.26
toward := path : toward @ 0.99
towards := path : toward @ 1.05
tower := noun : tower @ -0.52
towers := noun : tower @ -0.61
turn := verb : turn @ 0.78
twice := adverb : \x.len(x,2) @ 1.19
until := clause : post @ 1.4
walk := verb : move @ 1.18
wall := noun : wall @ 0.18
walled := noun : hatrack @ -0.42
west := direction : west
when := clause : pre @ 0.81
when := premise : pre @ 0.67
when := setting : pre @ -0.83
winding := noun : fish @ 1.26
with := premise : pre @ 0.24
with := relation : at @ -0.81
wood := noun : wood @ 2.56
wooden := noun : wood @ 1.02
woods := noun : wood @ 1
yellow := noun : yellow @ 2.01
yellows := noun : yellow @ 1.67
your := side : lies @ 0.07

# Words that may be left out without raising a doubt.
skip "%" @ 0.01
skip 's @ 0.09
skip "/" @ 0.05
skip 1 @ 0.04
skip a @ 0.51
skip able @ 0.05
skip about @ 0.07
skip aesal @ -0.25
skip after @ -0.45
skip again @ 0.16
skip against @ 0.09
skip ahead @ -0.06
skip ahllway @ 0.02
skip aisle @ 0.07
skip all @ -0.04
skip alley @ 0.33
skip alleys @ 0.14
skip almost @ 0.03
skip along @ -0.28
skip also @ 0.02
skip although @ 0.01
skip am @ 0.01
skip amek @ 0.01
skip an @ 0.68
skip and @ 0.36
skip anopther
skip another @ 0.11
skip antoher @ 0.01
skip any @ 0.01
skip appears @ 0.03
skip are @ 1.86
skip area @ 0.26
skip areas @ 0.01
skip as @ -0.24
skip at @ 0.19
skip away @ -0.47
skip back @ 0.54
skip bar @ 0.01
skip bare @ 0.53
skip be @ 1.81
skip before @ -0.6
skip behind @ -0.36
skip believe @ 0.04
skip bench @ -0.4
skip between @ 0.15
skip beyond @ 0.02
skip black @ 0.03
skip blank @ 0.05
skip block @ 0.18
skip blocks @ 0.05
skip blue @ -0.27
skip both @ 0.04
skip branch @ 0.04
skip branches @ 0.02
skip brick @ -0.29
skip bricked @ 0.01
skip brings @ 0.01
skip brown @ 0.13
skip but @ 0.06
skip buterfly @ 0.01
skip butterflies @ 0.31
skip butterfly @ -0.14
skip butterflys @ 0.05
skip butterlfy @ 0.01
skip bvlue @ 0.01
skip by @ 0.04
skip came @ 0.03
skip can @ 0.22
skip carpet @ 0.32
skip carpeted @ 0.03
skip carpeting @ 0.02
skip cement @ 0.23
skip certain @ 0.01
skip chair @ 0.72
skip chairs @ 0.14
skip charred
skip choice @ 0.01
skip click @ 0.01
skip closer @ 0.02
skip coat @ 0.75
skip colored @ 0.01
skip come @ 0.19
skip conataining
skip conatains @ 0.01
skip conatins @ 0.01
skip concrete @ 0.62
skip contain @ 0.06
skip contained @ 0.01
skip containg @ 0.01
skip containing @ 0.16
skip contains @ 0.19
skip continuing @ 0.01
skip corner @ -0.21
skip couple @ 0.03
skip course @ 0.01
skip covered @ 0.01
skip crosses @ 0.01
skip crossing @ 0.03
skip dead @ -0.38
skip deadend @ 0.01
skip direction @ 0.11
skip directions @ 0.01
skip directly @ 0.02
skip distance @ 0.02
skip do @ 0.01
skip doen @ 0.01
skip does @ 0.02
skip down @ 0.37
skip dthat @ 0.01
skip each @ 0.02
skip easel @ -0.24
skip efficient
skip eiffel @ 0.7
skip either @ 0.12
skip empty @ 0.53
skip end @ 0.04
skip ending @ 0.02
skip ends @ 0.09
skip enter @ 0.01
skip epink
skip exit
skip expanse @ 0.02
skip face @ 0.08
skip faces
skip facing @ 0.07
skip fail @ 0.01
skip far @ 0.47
skip farther @ 0.03
skip farthest @ 0.04
skip fave @ 0.01
skip few @ 0.02
skip finally @ 0.01
skip find @ 0.13
skip finding @ 0.01
skip first @ -0.47
skip fish @ 0.06
skip fishy
skip floor @ 0.35
skip floord
skip floored @ 0.36
skip flooring @ 0.23
skip floors @ 0.28
skip flor @ 0.01
skip florr @ 0.01
skip flowerd @ 0.01
skip flowered @ 0.62
skip flowers @ 0.3
skip follow @ 0.24
skip followed @ 0.01
skip following @ 0.01
skip foored @ 0.01
skip for @ 0.08
skip form @ 0.02
skip forward @ 0.14
skip fourth @ 0.45
skip foward @ 0.66
skip from @ -0.3
skip front @ 0.1
skip furniture @ 0.11
skip furnitute @ 0.01
skip futon @ 0.01
skip fwd
skip get @ 0.28
skip go @ -0.63
skip goi @ 0.01
skip goin @ 0.04
skip going @ 0.1
skip grass @ -0.06
skip grassy @ -0.21
skip gray @ 0.08
skip green @ 0.57
skip grey @ -0.23
skip hal
skip halfway @ 0.01
skip hall @ 0.53
skip halllway @ 0.01
skip halls @ 0.14
skip hallway @ 0.08
skip hallwyas @ 0.01
skip hang @ 0.01
skip hanging @ 0.01
skip hangings @ 0.01
skip has @ 0.16
skip hat @ 0.54
skip hatrack @ -0.07
skip have @ 0.12
skip having @ 0.02
skip he @ 0.02
skip head @ 0.05
skip here @ 0.2
skip hexagonal @ 0.02
skip hexagonally
skip hit @ 0.08
skip honeycomb @ 0.02
skip however @ 0.01
skip i @ 0.05
skip id @ 0.01
skip if @ 0.09
skip images
skip immediate @ 0.63
skip immediately @ 0.01
skip in @ 0.35
skip inersection @ 0.01
skip interection @ 0.02
skip interesction @ 0.01
skip interesects
skip interseciton @ 0.01
skip intersect @ 0.11
skip intersected @ 0.02
skip intersecting @ 0.03
skip intersectino @ 0.01
skip intersection @ 1.03
skip intersections @ 0.03
skip intersects @ 0.11
skip intesection @ 0.01
skip into @ -0.02
skip is @ 1.82
skip it @ 1.78
skip its @ 0.05
skip juncture @ 0.03
skip just @ 0.05
skip key
skip laft
skip lamp @ 0.33
skip lampl @ 0.01
skip lampshade @ 0.01
skip leading @ 0.04
skip leads @ 0.02
skip left @ 0.05
skip locate @ 0.01
skip located @ 0.02
skip long @ -0.44
skip longer @ 0.13
skip longetr @ 0.02
skip look @ 0.11
skip looking @ 0.08
skip lovely @ 0.02
skip make @ -0.38
skip many
skip may @ 0.01
skip maybe @ 0.03
skip meet @ 0.04
skip meets @ 0.64
skip middle @ 0.11
skip more @ 0.01
skip most
skip move @ -0.4
skip movement @ 0.16
skip movements @ 0.01
skip moving @ 0.01
skip near @ 0.05
skip next @ 0.02
skip no @ 0.09
skip normal @ 0.02
skip not @ 0.38
skip nothing @ 0.01
skip now @ 0.11
skip object
skip objects @ 0.03
skip octagons @ 0.01
skip of @ 0.49
skip off @ 0.02
skip oine @ 0.02
skip on @ 1.85
skip once @ -0.14
skip only @ 0.19
skip onto @ 0.37
skip opening
skip opens @ 0.01
skip opposite @ 0.07
skip or @ 0.14
skip orange
skip orient @ 0.11
skip ot @ 0.03
skip other @ 0.1
skip out @ 0.02
skip over @ 0.04
skip p @ -0.09
skip painting @ 0.03
skip pass @ 0.17
skip passing @ 0.4
skip past @ -0.14
skip patch @ 0.04
skip path @ 0.48
skip paths @ 0.02
skip pcitures
skip perpendicular @ 0.04
skip perspective @ 0.01
skip pics @ 0.02
skip pictures @ 0.29
skip pieaces @ 0.01
skip piece @ 0.01
skip pieces @ 0.04
skip pink @ -0.64
skip place @ 0.18
skip placed @ 0.01
skip plain @ 0.23
skip please @ 1.5
skip pnk @ 0.01
skip point @ 0.03
skip pole @ 0.03
skip portion @ 0.04
skip pos @ 0.15
skip position @ 0.36
skip possible @ 0.01
skip possibly
skip postion @ 0.04
skip postition @ 0.01
skip previous @ 0.01
skip probably @ 0.01
skip pst
skip put @ 0.04
skip quite @ 0.02
skip rack @ -0.31
skip reach @ -0.22
skip reached @ 0.01
skip rech
skip red @ 0.29
skip regardless @ 0.01
skip regular @ 0.01
skip resume @ 0.01
skip right @ 0.03
skip roack
skip road @ 0.65
skip rock @ 0.03
skip room @ 0.03
skip rose @ -0.31
skip roses
skip route
skip rt @ 0.06
skip same @ 0.01
skip second @ -0.23
skip sections @ 0.04
skip see @ 0.45
skip segements @ 0.01
skip segment @ 0.18
skip segments @ 0.13
skip segmentsm
skip several @ 0.01
skip short @ -0.15
skip shorter @ 0.06
skip should @ 1.79
skip side @ 0.21
skip sides @ 0.05
skip simply @ 0.01
skip single @ 0.01
skip so @ -0.03
skip sofa @ -0.29
skip solid @ 0.01
skip some @ 0.03
skip sort
skip space @ 0.11
skip spaces @ 0.06
skip spce @ 0.01
skip spot @ 0.1
skip square @ 0.04
skip st @ 0.04
skip stand @ 0.03
skip standing @ 0.05
skip start @ 0.01
skip stay @ 0.01
skip stem
skip still @ 0.01
skip stone @ 0.45
skip stool @ -0.29
skip stop @ 0.12
skip straight @ -0.04
skip street @ 0.03
skip streets @ 0.03
skip such
skip sure @ 0.01
skip t @ 0.73
skip taek @ 0.01
skip take @ 0.28
skip teh @ 0.05
skip th @ 0.01
skip than @ 0.01
skip that @ 1.71
skip the @ 0.69
skip their @ 0.02
skip then @ 0.1
skip there @ 0.87
skip these @ 0.01
skip they @ 0.03
skip thing
skip think
skip third @ 0.55
skip this @ 1.86
skip those @ 0.03
skip though @ 0.02
skip thre @ 0.02
skip through @ 0.01
skip ti
skip tiems @ 0.01
skip til @ 0.04
skip tile @ 0.02
skip tiled @ 0.28
skip tiles @ 0.03
skip till @ 0.21
skip tilll
skip times @ 0.01
skip tinto @ 0.01
skip tke @ 0.01
skip to @ 0.53
skip together @ 0.01
skip too @ 0.01
skip top
skip tot @ 0.01
skip towad @ 0.01
skip toward @ -0.12
skip towards @ -0.02
skip towars @ 0.01
skip tower @ 0.49
skip towers @ 0.55
skip travel @ 0.01
skip tunr
skip turn @ -0.06
skip turning @ 0.05
skip turns @ 0.03
skip tward @ 0.02
skip twice @ -0.29
skip unitl @ 0.03
skip unti @ 0.03
skip until @ -0.25
skip untill
skip up @ 0.08
skip upon @ 0.01
skip util @ 0.01
skip vacant @ 0.01
skip very @ 0.25
skip view @ 0.01
skip visible @ 0.04
skip w @ 0.05
skip walk @ -0.47
skip walked @ 0.01
skip walkway
skip wall @ 0.31
skip walled @ 0.36
skip walls @ 0.25
skip was @ 0.01
skip wawya @ 0.02
skip way @ 0.08
skip ways @ 0.02
skip well
skip whe @ 0.01
skip when @ -0.21
skip where @ 0.25
skip which @ 0.11
skip white @ 0.05
skip whne @ 0.01
skip whose @ 0.01
skip wiht @ 0.02
skip wil @ 0.01
skip will @ 1.84
skip with @ 0.66
skip within @ 0.01
skip witht @ 0.02
skip wlak @ 0.01
skip wood @ -0.43
skip wooden @ 0.05
skip wth
skip yellow @ 0.04
skip you @ 1.92
skip your @ 0.25
skip yourself @ 0.12

# Templates
template verb = S : \x.x @ 0.41
template transitive = S/NP : \P x y.(P(y,x) & move(y)) @ 0.23
template facing = S/NP : \P x y.(post(y,P(you,x)) & turn(y)) @ 0.31
template facing = AP/NP : \P x y.post(y,P(you,x)) @ -0.16
template facing = S/Dir : \x y z.(dir(z,y) & turn(z)) @ -0.29
template path = AP/NP : \P x y.P(y,x) @ 0.09
template clause = AP/St : \P x y.P(y,x) @ 0.51
template setting = (S/S)/NP : \P x Q y.(P(y,x) & Q(y)) @ 0.31
template premise = (S/S)/St : \P x Q y.(P(y,x) & Q(y)) @ 0.06
template adverb = AP : \x.x @ 0.39
template unit = AP\Num : \P x y.P(y,x) @ 0.17
template sequence = (Route/Route)\S : \x.x @ 0.01
template direction = Dir : \x.x @ 0.14
template bearing = St\NP : \x y.lies(y,x) @ 0.66
template bearing = St/NP : \x y.lies(y,x) @ -0.06
template bearing = N\N : \x P y.(P(y) & lies(y,x)) @ -0.78
template side = (St\NP)/Dir : \P x y.P(y,x) @ 0.17
template side = (St/NP)/Dir : \P x y.P(y,x) @ -0.17
template side = (N\N)/Dir : \P x Q y.(P(y,x) & Q(y)) @ -0.46
template stance = St/NP : \P.P(you) @ 0.09
template relation = (N\N)/NP : \P x Q y.(P(y,x) & Q(y)) @ -0.02
template link = (St\NP)/NP : \P x y.P(y,x) @ -0.62
template noun = N : \x.x @ 0.3
template ordinal = N/N : \x P y.(P(y) & order(y,x)) @ 0.44
template ordinal = AP/Dir : \x y z.(dir(z,y) & pre(z,iota w.(opens(w,y) & order(w,x)))) @ -0.1
template value = Num : \x.x @ 0.32
template value = NP : \x.iota y.place(y) @ -1.43

# Rules
rule S => Route : \x.x @ 0.25
rule S => Route/Route : then @ -1.41
rule AP => S\S : \P Q x.(P(x) & Q(x)) @ 0.35
rule AP => S : \x.x @ -1.05
rule St => S : \x y.expect(y,x) @ -0.39
rule NP => St : at(you) @ -0.86
rule NP => AP : \x y.to(y,x) @ -1.95
rule NP => AP : \x y.along(y,x) @ -1.73
rule Dir => AP : \x y.dir(y,x) @ 0.21
rule Num => AP : \x y.len(y,x) @ -1.16
rule N => NP : \x.the(x) @ -0.26
rule N => N/N : \P Q x.(P(x) & Q(x)) @ -0.22

# Categories and combinators
category S : <event,t>
category Route : <event,t>
category AP : <event,t>
category St : t
category NP : thing
category N : <thing,t>
category Dir : direction
category Num : number
constant chair : <thing,t>
constant barstool : <thing,t>
constant sofa : <thing,t>
constant hatrack : <thing,t>
constant easel : <thing,t>
constant lamp : <thing,t>
constant blue : <thing,t>
constant brick : <thing,t>
constant concrete : <thing,t>
constant yellow : <thing,t>
constant grass : <thing,t>
constant flower : <thing,t>
constant wood : <thing,t>
constant gravel : <thing,t>
constant fish : <thing,t>
constant butterfly : <thing,t>
constant tower : <thing,t>
root Route
combinator application off
combinator forward application on @ 0.52
combinator backward application on @ 0.36

# What may be added if this lexicon is the seed for more learning.
guess noun = hall
guess noun = intersection
guess noun = deadend
guess noun = tee
guess verb : <event,t> @ -1
guess transitive = along @ -1
guess facing = front @ -1
guess path = to @ -1
guess path = toward @ -1
guess path = along @ -1
guess path = pass @ -1
guess path = from @ -1
guess setting = pre @ -1
guess premise = pre @ -1
guess clause = post @ -1
guess adverb = \x.len(x,1) @ 1
guess unit = len
guess direction = left @ -1
guess direction = right @ -1
guess bearing = back @ -1
guess stance = at
guess stance = front
guess relation = at
guess link = at
guess noun = chair
guess noun = barstool
guess noun = sofa
guess noun = hatrack
guess noun = easel
guess noun = lamp
guess noun = blue
guess noun = brick
guess noun = concrete
guess noun = yellow
guess noun = grass
guess noun = flower
guess noun = wood
guess noun = gravel
guess noun = fish
guess noun = butterfly
guess noun = tower

# Other features. In those of a form, x is one thing in two places.
weight "% ~ T" @ 0.03
weight "% ~ TF" @ -0.02
weight "'s ~ F" @ 0.24
weight "'s ~ FT" @ -0.55
weight "'s ~ FTF" @ 0.76
weight "'s ~ T" @ -0.65
weight "'s ~ TF" @ -0.27
weight "'s ~ long" @ -0.29
weight "'s ~ none" @ 0.43
weight "/ ~ F" @ -0.71
weight "/ ~ FT" @ 0.8
weight "/ ~ FTF" @ -0.45
weight "/ ~ T" @ -0.58
weight "/ ~ TF" @ 0.64
weight "/ ~ TFT" @ 0.04
weight "/ ~ long" @ -0.07
weight "/ ~ none" @ 0.02
weight "1 ~ F" @ 0.94
weight "1 ~ FT" @ 0.76
weight "1 ~ FTF" @ 0.24
weight "1 ~ T" @ -1.35
weight "1 ~ TF" @ -0.03
weight "1 ~ TFT" @ -0.59
weight "1 ~ long" @ 0.27
weight "1 ~ none" @ -0.84
weight "2 ~ F" @ 0.63
weight "2 ~ FT" @ 0.33
weight "2 ~ FTF" @ -0.02
weight "2 ~ T" @ -0.7
weight "2 ~ TF" @ 0.46
weight "2 ~ TFT" @ -0.03
weight "2 ~ long" @ 0.41
weight "2 ~ none" @ -1.15
weight "3 ~ FT" @ -0.27
weight "3 ~ FTF" @ 0.61
weight "3 ~ T" @ -0.13
weight "3 ~ TF" @ -0.25
weight "3 ~ TFT" @ -0.09
weight "3 ~ long" @ -0.25
weight "3 ~ none" @ 0.36
weight "4 ~ F" @ 0.42
weight "4 ~ FT" @ -0.3
weight "4 ~ FTF" @ 0.35
weight "4 ~ T" @ -0.39
weight "4 ~ TF" @ 0.75
weight "4 ~ TFT" @ -0.2
weight "4 ~ long" @ -0.08
weight "4 ~ none" @ -0.62
weight "5 ~ F" @ 0.9
weight "5 ~ FT" @ -0.79
weight "5 ~ FTF" @ 0.99
weight "5 ~ T" @ -0.34
weight "5 ~ TF" @ -0.45
weight "5 ~ long" @ -0.08
weight "5 ~ none" @ -0.79
weight "6 ~ F" @ 0.39
weight "6 ~ FT" @ 0.07
weight "6 ~ FTF" @ 0.98
weight "6 ~ T" @ -0.18
weight "6 ~ TF" @ 0.1
weight "6 ~ long" @ -0.09
weight "6 ~ none" @ -1.03
weight "7 ~ F" @ 0.76
weight "7 ~ FT" @ -0.44
weight "7 ~ FTF" @ -0.89
weight "7 ~ T" @ -0.39
weight "7 ~ TF" @ 0.54
weight "7 ~ long" @ 0.71
weight "7 ~ none" @ -0.54
weight "90 ~ T" @ 0.03
weight "90 ~ TF" @ -0.02
weight "a ~ F" @ -0.19
weight "a ~ FT" @ 0.49
weight "a ~ FTF" @ 0.32
weight "a ~ T" @ 0.07
weight "a ~ TF" @ 0.04
weight "a ~ TFT" @ 0.37
weight "a ~ long" @ -0.17
weight "a ~ none" @ -0.14
weight "able ~ F" @ -0.26
weight "able ~ TF" @ -0.15
weight "able ~ TFT" @ -0.03
weight "able ~ none" @ 0.45
weight "about ~ F" @ 0.58
weight "about ~ FTF" @ -0.21
weight "about ~ T" @ -0.04
weight "about ~ TF" @ 0.2
weight "about ~ long" @ -0.23
weight "about ~ none" @ -0.36
weight "aesal ~ F" @ -0.11
weight "aesal ~ FT" @ 1.03
weight "aesal ~ FTF" @ 0.12
weight "aesal ~ T" @ -0.69
weight "aesal ~ TF" @ -0.17
weight "aesal ~ TFT" @ -0.06
weight "aesal ~ long" @ -0.39
weight "aesal ~ none" @ -0.06
weight "after ~ F" @ -0.62
weight "after ~ FT" @ -0.1
weight "after ~ FTF" @ 0.48
weight "after ~ T" @ -0.27
weight "after ~ TF" @ 0.35
weight "after ~ TFT" @ -0.15
weight "after ~ none" @ 0.31
weight "again ~ F" @ -0.46
weight "again ~ FT" @ 0.72
weight "again ~ FTF" @ 0.22
weight "again ~ T" @ 0.14
weight "again ~ TFT" @ 0.11
weight "again ~ long" @ -0.21
weight "again ~ none" @ -0.75
weight "against ~ F" @ -0.04
weight "against ~ T" @ 0.06
weight "against ~ none" @ 0.08
weight "ahead ~ F" @ -0.03
weight "ahead ~ FTF" @ -0.02
weight "ahead ~ T" @ -0.08
weight "ahead ~ TF" @ -0.12
weight "ahead ~ TFT" @ -0.04
weight "ahead ~ none" @ 0.29
weight "ahllway ~ F" @ 0.5
weight "ahllway ~ FT" @ -0.13
weight "ahllway ~ none" @ -0.42
weight "aisle ~ F" @ -0.5
weight "aisle ~ FT" @ -0.1
weight "aisle ~ FTF" @ -0.1
weight "aisle ~ T" @ 0.08
weight "aisle ~ TF" @ -0.2
weight "aisle ~ TFT" @ 0.59
weight "aisle ~ long" @ -0.48
weight "aisle ~ none" @ 0.6
weight "all ~ F" @ 0.16
weight "all ~ FT" @ -0.5
weight "all ~ FTF" @ 0.02
weight "all ~ T" @ -0.36
weight "all ~ TF" @ 0.37
weight "all ~ TFT" @ -0.27
weight "all ~ long" @ 0.52
weight "all ~ none" @ -0.64
weight "alley ~ F" @ 0.21
weight "alley ~ FT" @ -0.15
weight "alley ~ FTF" @ 0.07
weight "alley ~ T" @ -0.6
weight "alley ~ TF" @ 0.04
weight "alley ~ TFT" @ 0.72
weight "alley ~ long" @ -0.51
weight "alley ~ none" @ 0.41
weight "alleys ~ F" @ -0.06
weight "alleys ~ FT" @ -0.18
weight "alleys ~ FTF" @ -0.03
weight "alleys ~ TF" @ -0.49
weight "alleys ~ TFT" @ -0.31
weight "alleys ~ long" @ -0.1
weight "alleys ~ none" @ 0.96
weight "almost ~ F" @ 0.3
weight "almost ~ FT" @ -0.09
weight "almost ~ TF" @ 0.31
weight "almost ~ TFT" @ -0.03
weight "almost ~ long" @ -0.47
weight "almost ~ none" @ -0.03
weight "along hall beside" @ 0.38
weight "along thing beside" @ 0.47
weight "along ~ F" @ 0.77
weight "along ~ FT" @ -0.2
weight "along ~ FTF" @ 0.21
weight "along ~ T" @ -0.38
weight "along ~ TF" @ 0.04
weight "along ~ TFT" @ -0.21
weight "along ~ long" @ -0.13
weight "along ~ none" @ -0.32
weight "also ~ F" @ 0.66
weight "also ~ FT" @ -0.04
weight "also ~ FTF" @ -0.05
weight "also ~ none" @ -0.55
weight "although ~ T" @ 0.03
weight "although ~ TF" @ -0.02
weight "am ~ T" @ 0.03
weight "am ~ TF" @ -0.02
weight "amek ~ T" @ -0.3
weight "amek ~ TF" @ 0.59
weight "amek ~ TFT" @ -0.04
weight "amek ~ long" @ -0.1
weight "amek ~ none" @ -0.31
weight "an ~ F" @ -0.02
weight "an ~ FT" @ 0.09
weight "an ~ FTF" @ -0.12
weight "an ~ T" @ 0.06
weight "an ~ TF" @ -0.15
weight "an ~ TFT" @ -0.44
weight "an ~ long" @ -1.03
weight "an ~ none" @ 0.8
weight "and ~ F" @ 0.06
weight "and ~ FT" @ 0.35
weight "and ~ FTF" @ 0.16
weight "and ~ T" @ -0.87
weight "and ~ TF" @ 0.53
weight "and ~ long" @ 0.03
weight "and ~ none" @ 0.12
weight "anopther ~ F" @ -0.06
weight "anopther ~ FTF" @ 0.8
weight "anopther ~ T" @ -0.61
weight "anopther ~ TF" @ -0.31
weight "anopther ~ none" @ -0.09
weight "another ~ F" @ -0.16
weight "another ~ FT" @ 0.7
weight "another ~ FTF" @ 0.15
weight "another ~ T" @ -0.55
weight "another ~ long" @ -0.25
weight "another ~ none" @ -0.17
weight "antoher ~ FT" @ 0.17
weight "antoher ~ T" @ -0.13
weight "antoher ~ TF" @ -0.03
weight "any ~ F" @ -0.34
weight "any ~ none" @ 0.36
weight "appears ~ F" @ 0.9
weight "appears ~ FT" @ -0.51
weight "appears ~ FTF" @ -0.1
weight "appears ~ T" @ -0.09
weight "appears ~ TF" @ -0.37
weight "appears ~ long" @ -0.03
weight "appears ~ none" @ -0.06
weight "approach asked from open" @ 0.03
weight "approach asked from wall" @ 0.36
weight "approach needed from open" @ -0.08
weight "approach needed from wall" @ 0.36
weight "approach overshoots" @ -0.16
weight "approach steps 2" @ 0.1
weight "approach steps 3" @ 0.19
weight "approach turns about" @ -0.59
weight "approach turns aside" @ -1.2
weight "approach unasked from open" @ -0.7
weight "approach unasked from wall" @ 0.92
weight "are ~ F" @ 0.45
weight "are ~ FT" @ -1.1
weight "are ~ FTF" @ -0.09
weight "are ~ T" @ -0.64
weight "are ~ TF" @ 0.74
weight "are ~ TFT" @ 0.02
weight "are ~ none" @ 0.39
weight "area ~ F" @ -0.4
weight "area ~ FT" @ 0.46
weight "area ~ FTF" @ 0.31
weight "area ~ T" @ 0.02
weight "area ~ TF" @ -0.93
weight "area ~ TFT" @ 0.63
weight "area ~ long" @ 0.08
weight "area ~ none" @ -0.02
weight "areas ~ F" @ -0.5
weight "areas ~ FTF" @ -0.04
weight "areas ~ none" @ 0.53
weight "around ~ F" @ -0.22
weight "around ~ FT" @ -0.09
weight "around ~ FTF" @ -0.19
weight "around ~ T" @ 0.3
weight "around ~ TF" @ -0.17
weight "around ~ TFT" @ -0.16
weight "around ~ long" @ 0.46
weight "as ~ FTF" @ -0.04
weight "as ~ T" @ -0.42
weight "as ~ TF" @ -0.8
weight "as ~ TFT" @ -0.16
weight "as ~ long" @ 0.67
weight "as ~ none" @ 0.45
weight "at ~ F" @ -0.24
weight "at ~ FT" @ 0.2
weight "at ~ FTF" @ 0.37
weight "at ~ T" @ -0.09
weight "at ~ TF" @ -0.16
weight "at ~ TFT" @ 0.14
weight "at ~ long" @ 0.38
weight "at ~ none" @ -0.06
weight "away ~ F" @ -0.14
weight "away ~ FT" @ -0.14
weight "away ~ FTF" @ -0.41
weight "away ~ T" @ 0.04
weight "away ~ TF" @ 0.27
weight "away ~ long" @ 0.41
weight "away ~ none" @ 0.11
weight "back ~ F" @ -0.56
weight "back ~ FT" @ -0.43
weight "back ~ FTF" @ -0.61
weight "back ~ T" @ 0.82
weight "back ~ TF" @ -0.31
weight "back ~ TFT" @ -0.13
weight "back ~ long" @ 0.36
weight "back ~ none" @ 0.42
weight "bar ~ F" @ -0.05
weight "bar ~ none" @ 0.07
weight "bare ~ F" @ -0.24
weight "bare ~ FT" @ -0.65
weight "bare ~ FTF" @ -0.52
weight "bare ~ T" @ -0.04
weight "bare ~ TF" @ -0.58
weight "bare ~ long" @ 0.05
weight "bare ~ none" @ 1.46
weight "be ~ F" @ -0.13
weight "be ~ FT" @ -0.28
weight "be ~ FTF" @ 0.6
weight "be ~ T" @ -0.52
weight "be ~ TF" @ 0.24
weight "be ~ TFT" @ -0.59
weight "be ~ long" @ -0.06
weight "be ~ none" @ 0.42
weight "before ~ F" @ -0.18
weight "before ~ FT" @ 0.37
weight "before ~ FTF" @ -0.25
weight "before ~ T" @ -0.69
weight "before ~ TF" @ 0.26
weight "before ~ TFT" @ -0.04
weight "before ~ long" @ 0.27
weight "before ~ none" @ 0.05
weight "behind ~ F" @ 0.09
weight "behind ~ FTF" @ -0.28
weight "behind ~ T" @ 0.18
weight "behind ~ TF" @ -0.08
weight "behind ~ TFT" @ -0.05
weight "behind ~ long" @ -0.37
weight "behind ~ none" @ 0.31
weight "believe ~ F" @ 0.51
weight "believe ~ FT" @ -0.31
weight "believe ~ FTF" @ -0.33
weight "believe ~ TF" @ -0.24
weight "believe ~ TFT" @ -0.04
weight "believe ~ long" @ -0.31
weight "believe ~ none" @ 0.38
weight "bench ~ F" @ 0.68
weight "bench ~ FT" @ -0.44
weight "bench ~ FTF" @ 0.11
weight "bench ~ T" @ -0.25
weight "bench ~ TF" @ -1.11
weight "bench ~ TFT" @ -0.24
weight "bench ~ long" @ 0.08
weight "bench ~ none" @ 0.42
weight "bends 1" @ 0.67
weight "bends 2" @ -0.26
weight "bends 3" @ -0.61
weight "between ~ FT" @ 0.12
weight "between ~ FTF" @ -0.58
weight "between ~ T" @ -0.1
weight "between ~ TF" @ 0.96
weight "between ~ long" @ 0.57
weight "between ~ none" @ -1.15
weight "beyond ~ T" @ 0.44
weight "beyond ~ TF" @ -0.15
weight "beyond ~ TFT" @ -0.31
weight "beyond ~ long" @ -0.03
weight "black ~ F" @ -0.09
weight "black ~ FT" @ 0.05
weight "black ~ FTF" @ -0.44
weight "black ~ T" @ -0.55
weight "black ~ TF" @ 0.7
weight "black ~ TFT" @ -0.09
weight "black ~ long" @ -0.7
weight "black ~ none" @ 0.84
weight "blank ~ F" @ -0.89
weight "blank ~ FTF" @ 0.79
weight "blank ~ TF" @ -0.42
weight "blank ~ long" @ 0.57
weight "blank ~ none" @ -0.09
weight "block ~ F" @ -0.33
weight "block ~ FTF" @ 0.33
weight "block ~ T" @ -0.47
weight "block ~ TF" @ -0.72
weight "block ~ TFT" @ -0.04
weight "block ~ long" @ 0.54
weight "block ~ none" @ 0.53
weight "blocked" @ 0.43
weight "blocks ~ F" @ 0.24
weight "blocks ~ FTF" @ 0.15
weight "blocks ~ TF" @ -0.06
weight "blocks ~ long" @ -0.2
weight "blocks ~ none" @ -0.09
weight "blue ~ F" @ 0.11
weight "blue ~ FTF" @ -0.14
weight "blue ~ T" @ -0.41
weight "blue ~ TF" @ 0.29
weight "blue ~ TFT" @ 0.44
weight "blue ~ long" @ 0.33
weight "blue ~ none" @ -0.08
weight "both ~ T" @ -0.29
weight "both ~ TF" @ -0.11
weight "both ~ none" @ 0.41
weight "branch ~ F" @ -0.1
weight "branch ~ FT" @ -0.43
weight "branch ~ FTF" @ -0.57
weight "branch ~ TF" @ 0.31
weight "branch ~ long" @ 0.71
weight "branch ~ none" @ -0.19
weight "branches ~ F" @ -0.35
weight "branches ~ FTF" @ 0.67
weight "branches ~ none" @ -0.44
weight "brick ~ F" @ 0.56
weight "brick ~ FT" @ -0.44
weight "brick ~ FTF" @ -0.9
weight "brick ~ T" @ 0.37
weight "brick ~ TF" @ -0.11
weight "brick ~ TFT" @ -0.44
weight "brick ~ long" @ -0.49
weight "brick ~ none" @ 1.02
weight "bricked ~ F" @ 0.22
weight "bricked ~ FT" @ -0.18
weight "bricked ~ FTF" @ -0.04
weight "brings ~ F" @ 0.07
weight "brings ~ FT" @ -0.06
weight "brown ~ F" @ 0.3
weight "brown ~ T" @ -0.03
weight "brown ~ TF" @ -0.02
weight "brown ~ long" @ -0.15
weight "brown ~ none" @ 0.03
weight "but ~ F" @ -0.35
weight "but ~ FT" @ -0.08
weight "but ~ FTF" @ -0.23
weight "but ~ T" @ -0.47
weight "but ~ TF" @ -0.42
weight "but ~ none" @ 0.97
weight "buterfly ~ F" @ -0.34
weight "buterfly ~ FT" @ -0.26
weight "buterfly ~ FTF" @ -0.07
weight "buterfly ~ TF" @ -0.03
weight "buterfly ~ long" @ -0.18
weight "buterfly ~ none" @ 0.65
weight "butterflies ~ F" @ -0.25
weight "butterflies ~ FT" @ -0.54
weight "butterflies ~ FTF" @ 0.42
weight "butterflies ~ T" @ -0.08
weight "butterflies ~ TF" @ 0.59
weight "butterflies ~ TFT" @ -0.02
weight "butterflies ~ long" @ -0.24
weight "butterflies ~ none" @ -0.14
weight "butterfly ~ F" @ -0.05
weight "butterfly ~ FT" @ 0.4
weight "butterfly ~ FTF" @ -0.21
weight "butterfly ~ T" @ 0.21
weight "butterfly ~ TF" @ -0.25
weight "butterfly ~ TFT" @ -0.04
weight "butterfly ~ long" @ -0.17
weight "butterfly ~ none" @ 0.03
weight "butterflys ~ F" @ -0.07
weight "butterflys ~ FTF" @ -0.02
weight "butterflys ~ T" @ -0.13
weight "butterflys ~ TF" @ -0.13
weight "butterflys ~ none" @ 0.37
weight "butterlfy ~ F" @ -0.57
weight "butterlfy ~ FTF" @ 0.68
weight "butterlfy ~ none" @ -0.25
weight "bvlue ~ F" @ 0.08
weight "bvlue ~ FT" @ -0.04
weight "bvlue ~ FTF" @ -0.02
weight "by ~ F" @ -0.24
weight "by ~ FTF" @ 0.08
weight "by ~ TF" @ 0.45
weight "by ~ TFT" @ -0.32
weight "by ~ long" @ -0.14
weight "by ~ none" @ 0.12
weight "came ~ T" @ 0.63
weight "came ~ TF" @ -0.02
weight "came ~ TFT" @ -0.03
weight "came ~ none" @ -0.57
weight "can ~ F" @ 0.14
weight "can ~ FT" @ -0.29
weight "can ~ T" @ -0.95
weight "can ~ TF" @ -0.03
weight "can ~ TFT" @ 0.05
weight "can ~ long" @ 0.61
weight "can ~ none" @ 0.28
weight "carpet ~ F" @ -0.33
weight "carpet ~ FT" @ -0.17
weight "carpet ~ FTF" @ -0.34
weight "carpet ~ T" @ 0.52
weight "carpet ~ TF" @ -0.53
weight "carpet ~ TFT" @ -0.36
weight "carpet ~ long" @ 0.43
weight "carpet ~ none" @ 0.82
weight "carpeted ~ F" @ 1.01
weight "carpeted ~ FTF" @ -0.27
weight "carpeted ~ TF" @ 0.16
weight "carpeted ~ TFT" @ -0.17
weight "carpeted ~ long" @ -0.12
weight "carpeted ~ none" @ -0.81
weight "carpeting ~ F" @ -0.23
weight "carpeting ~ TF" @ 0.1
weight "carpeting ~ long" @ -0.08
weight "carpeting ~ none" @ 0.24
weight "cement ~ F" @ 0.29
weight "cement ~ FT" @ -0.33
weight "cement ~ FTF" @ -0.71
weight "cement ~ T" @ 0.19
weight "cement ~ TF" @ 0.13
weight "cement ~ TFT" @ -0.15
weight "cement ~ long" @ 1.09
weight "cement ~ none" @ -0.55
weight "certain ~ T" @ 0.03
weight "certain ~ TF" @ -0.02
weight "chair ~ F" @ 0.23
weight "chair ~ FT" @ -0.13
weight "chair ~ FTF" @ -0.37
weight "chair ~ T" @ -0.15
weight "chair ~ TFT" @ -0.7
weight "chair ~ long" @ -0.13
weight "chair ~ none" @ 0.86
weight "chairs ~ F" @ 0.29
weight "chairs ~ FTF" @ -0.15
weight "chairs ~ TF" @ -0.13
weight "choice ~ T" @ 0.29
weight "choice ~ TF" @ -0.11
weight "choice ~ TFT" @ -0.13
weight "choice ~ none" @ -0.05
weight "click ~ F" @ 0.24
weight "click ~ none" @ -0.22
weight "closer ~ F" @ -0.72
weight "closer ~ FT" @ -0.04
weight "closer ~ T" @ 0.32
weight "closer ~ none" @ 0.52
weight "coat ~ F" @ 0.15
weight "coat ~ FT" @ 0.29
weight "coat ~ FTF" @ 0.26
weight "coat ~ T" @ -0.65
weight "coat ~ TF" @ 0.66
weight "coat ~ TFT" @ 0.21
weight "coat ~ long" @ -1.06
weight "coat ~ none" @ 0.05
weight "colored ~ F" @ -0.56
weight "colored ~ FT" @ -0.42
weight "colored ~ TF" @ 0.8
weight "colored ~ none" @ -0.09
weight "come ~ F" @ 0.82
weight "come ~ FT" @ 0.75
weight "come ~ FTF" @ 0.35
weight "come ~ T" @ -0.06
weight "come ~ TF" @ -0.75
weight "come ~ TFT" @ 0.16
weight "come ~ long" @ -0.8
weight "come ~ none" @ -0.4
weight "conatains ~ T" @ -0.08
weight "conatains ~ none" @ 0.11
weight "conatins ~ T" @ -0.08
weight "conatins ~ none" @ 0.1
weight "concrete ~ F" @ 0.19
weight "concrete ~ FT" @ -0.65
weight "concrete ~ FTF" @ -0.54
weight "concrete ~ T" @ -0.04
weight "concrete ~ TF" @ -0.59
weight "concrete ~ long" @ 0.05
weight "concrete ~ none" @ 1.03
weight "contain ~ FT" @ -0.54
weight "contain ~ FTF" @ -0.03
weight "contain ~ T" @ 0.33
weight "contain ~ TF" @ -0.04
weight "contain ~ none" @ 0.28
weight "contained ~ T" @ 0.08
weight "contained ~ TF" @ -0.07
weight "containg ~ F" @ -0.05
weight "containg ~ none" @ 0.07
weight "containing ~ F" @ -0.17
weight "containing ~ FT" @ -0.1
weight "containing ~ FTF" @ 0.31
weight "containing ~ T" @ -0.04
weight "containing ~ long" @ -0.17
weight "contains ~ F" @ -0.18
weight "contains ~ FT" @ -0.11
weight "contains ~ FTF" @ -0.12
weight "contains ~ T" @ -0.73
weight "contains ~ TF" @ -0.06
weight "contains ~ long" @ -0.03
weight "contains ~ none" @ 1.23
weight "continue ~ F" @ -0.16
weight "continue ~ FTF" @ 0.52
weight "continue ~ TF" @ 0.2
weight "continue ~ long" @ -0.42
weight "continue ~ none" @ -0.26
weight "continuing ~ F" @ 0.11
weight "continuing ~ none" @ -0.06
weight "corner ~ F" @ 0.6
weight "corner ~ FT" @ 0.02
weight "corner ~ FTF" @ 0.12
weight "corner ~ T" @ -0.89
weight "corner ~ TF" @ 0.03
weight "corner ~ TFT" @ -0.4
weight "corner ~ long" @ 0.33
weight "corner ~ none" @ -0.28
weight "corridor ~ F" @ 0.77
weight "corridor ~ FT" @ -0.81
weight "corridor ~ FTF" @ -0.42
weight "corridor ~ T" @ 0.2
weight "corridor ~ TF" @ 0.04
weight "corridor ~ TFT" @ -0.03
weight "corridor ~ long" @ 0.66
weight "corridor ~ none" @ -0.59
weight "couple ~ F" @ -0.35
weight "couple ~ FTF" @ -0.02
weight "couple ~ TF" @ -0.07
weight "couple ~ long" @ 0.51
weight "couple ~ none" @ -0.1
weight "course ~ F" @ 0.24
weight "course ~ none" @ -0.22
weight "covered ~ FT" @ 0.37
weight "covered ~ FTF" @ -0.02
weight "covered ~ T" @ -0.23
weight "covered ~ TF" @ -0.03
weight "covered ~ TFT" @ -0.03
weight "covered ~ none" @ -0.03
weight "crosses ~ F" @ 0.12
weight "crosses ~ none" @ -0.11
weight "crossing ~ FTF" @ 0.28
weight "crossing ~ long" @ -0.26
weight "dead ~ FT" @ 0.81
weight "dead ~ FTF" @ 0.55
weight "dead ~ T" @ -1.17
weight "dead ~ TFT" @ -0.21
weight "dead ~ long" @ 1.29
weight "dead ~ none" @ -1.59
weight "deadend ~ F" @ 0.9
weight "deadend ~ T" @ -0.25
weight "deadend ~ TF" @ 0.05
weight "deadend ~ long" @ -0.04
weight "deadend ~ none" @ -0.71
weight "direction ~ F" @ -0.43
weight "direction ~ FT" @ -0.24
weight "direction ~ FTF" @ -0.26
weight "direction ~ T" @ 0.53
weight "direction ~ TF" @ -0.36
weight "direction ~ none" @ 0.68
weight "directions ~ TF" @ -0.23
weight "directions ~ none" @ 0.27
weight "directly ~ F" @ 0.09
weight "directly ~ none" @ -0.07
weight "distance ~ F" @ -0.23
weight "distance ~ TF" @ 0.8
weight "distance ~ none" @ -0.5
weight "do ~ F" @ 0.32
weight "do ~ FTF" @ -0.29
weight "do ~ TF" @ 0.03
weight "do ~ long" @ -0.05
weight "doen ~ F" @ 0.15
weight "doen ~ TF" @ -0.04
weight "doen ~ none" @ -0.07
weight "does ~ long" @ 0.05
weight "down ~ F" @ 0.04
weight "down ~ FT" @ 0.15
weight "down ~ FTF" @ -0.12
weight "down ~ T" @ -0.86
weight "down ~ TF" @ -0.16
weight "down ~ TFT" @ 0.49
weight "down ~ long" @ 0.52
weight "down ~ none" @ 0.19
weight "dthat ~ F" @ -0.12
weight "dthat ~ TF" @ -0.2
weight "dthat ~ TFT" @ -0.04
weight "dthat ~ long" @ -0.3
weight "dthat ~ none" @ 0.55
weight "each ~ F" @ 0.27
weight "each ~ FTF" @ -0.29
weight "each ~ long" @ -0.05
weight "each ~ none" @ 0.07
weight "easel ~ F" @ -0.2
weight "easel ~ FT" @ 0.35
weight "easel ~ FTF" @ 0.67
weight "easel ~ T" @ -0.18
weight "easel ~ TF" @ -0.81
weight "easel ~ TFT" @ -0.77
weight "easel ~ long" @ -0.58
weight "easel ~ none" @ 0.84
weight "eiffel ~ F" @ -0.41
weight "eiffel ~ FT" @ 0.17
weight "eiffel ~ FTF" @ 0.04
weight "eiffel ~ T" @ -0.91
weight "eiffel ~ TF" @ 0.21
weight "eiffel ~ TFT" @ -0.1
weight "eiffel ~ long" @ -0.07
weight "eiffel ~ none" @ 0.77
weight "either along approach" @ 0.33
weight "either along beside moves" @ -0.21
weight "either along beside stays" @ 0.71
weight "either along moves to wall" @ -0.3
weight "either along needless" @ 1.03
weight "either along steps 0" @ 0.99
weight "either along steps 1" @ -0.27
weight "either along steps 2" @ 0.03
weight "either along steps 3" @ 0.32
weight "either along turns" @ 0.52
weight "either aside along approach" @ -0.16
weight "either aside along moves to wall" @ -0.33
weight "either aside along needless" @ -0.48
weight "either aside along stays to wall" @ -0.07
weight "either aside along steps 0" @ 0.21
weight "either aside along steps 1" @ 0.03
weight "either aside along steps 2" @ -0.65
weight "either aside along steps 3" @ -0.7
weight "either aside bare approach" @ 0.38
weight "either aside bare moves to wall" @ -0.29
weight "either aside bare needless" @ -0.08
weight "either aside bare stays to wall" @ -0.87
weight "either aside bare steps 0" @ 0.07
weight "either aside bare steps 1" @ -0.61
weight "either aside bare steps 2" @ -0.97
weight "either aside bare steps 3" @ -0.78
weight "either aside count approach" @ 0.37
weight "either aside count needless" @ 0.13
weight "either aside count steps counted" @ -0.47
weight "either aside goal approach" @ -0.09
weight "either aside goal moves to wall" @ -0.72
weight "either aside goal needless" @ -0.17
weight "either aside goal stays to wall" @ -0.15
weight "either aside goal steps 0" @ -0.13
weight "either aside goal steps 1" @ -0.17
weight "either aside goal steps 2" @ -0.05
weight "either aside goal steps 3" @ 0.22
weight "either aside toward moves to wall" @ -0.21
weight "either aside toward needless" @ -0.08
weight "either aside toward steps 0" @ 0.16
weight "either aside toward steps 1" @ -0.1
weight "either aside toward steps 2" @ -0.14
weight "either aside toward steps 3" @ -0.07
weight "either bare moves to wall" @ -0.53
weight "either bare needless" @ 1.01
weight "either bare stays to wall" @ -0.39
weight "either bare steps 0" @ 0.93
weight "either bare steps 1" @ -0.37
weight "either bare steps 2" @ -0.34
weight "either bare steps 3" @ -0.42
weight "either bare turns" @ -0.24
weight "either count approach" @ -0.98
weight "either count needless" @ -0.71
weight "either count steps counted" @ -0.6
weight "either count turns" @ -0.68
weight "either expect along moves" @ 0.23
weight "either expect along stays" @ -0.17
weight "either expect around moves" @ -0.6
weight "either expect around stays" @ 0.68
weight "either expect beside moves" @ -1.05
weight "either expect beside stays" @ -0.37
weight "either expect crossing moves" @ -0.36
weight "either expect crossing stays" @ 0.07
weight "either expect far stays" @ 0.39
weight "either expect here moves" @ -0.73
weight "either expect here stays" @ 0.48
weight "either expect next moves" @ -0.21
weight "either expect next stays" @ 0.39
weight "either faces wall" @ -0.47
weight "either from along moves" @ 0.02
weight "either from along stays" @ -0.04
weight "either from beside moves" @ -0.33
weight "either from beside stays" @ 0.09
weight "either from far moves" @ -0.24
weight "either from far stays" @ -0.38
weight "either from next moves" @ -0.37
weight "either from next stays" @ 0.76
weight "either from open turns about" @ -0.19
weight "either from open turns aside" @ -0.1
weight "either from wall turns about" @ -0.27
weight "either from wall turns aside" @ 0.61
weight "either goal approach" @ 0.46
weight "either goal moves to wall" @ -0.57
weight "either goal needless" @ -0.02
weight "either goal stays to wall" @ -0.23
weight "either goal steps 0" @ 0.29
weight "either goal steps 1" @ 0.04
weight "either goal steps 2" @ -0.07
weight "either goal steps 3" @ 0.39
weight "either goal turns" @ 0.16
weight "either overshoots" @ -0.1
weight "either pass along moves" @ 0.39
weight "either pass here moves" @ -0.66
weight "either pass passed moves" @ 0.23
weight "either post along moves" @ 0.82
weight "either post along stays" @ -0.25
weight "either post around moves" @ -0.17
weight "either post around stays" @ -0.08
weight "either post beside moves" @ 0.27
weight "either post beside stays" @ 0.29
weight "either post crossing moves" @ -0.11
weight "either post crossing stays" @ -0.08
weight "either post far moves" @ -0.19
weight "either post far stays" @ -0.22
weight "either post here moves" @ 0.02
weight "either post here stays" @ 0.63
weight "either post next moves" @ -0.13
weight "either post next stays" @ 0.4
weight "either pre along moves" @ -0.29
weight "either pre along stays" @ -0.11
weight "either pre around moves" @ 0.89
weight "either pre around stays" @ -0.61
weight "either pre beside moves" @ -0.89
weight "either pre beside stays" @ 0.6
weight "either pre far moves" @ -0.02
weight "either pre here moves" @ -0.42
weight "either pre here stays" @ 0.64
weight "either pre next moves" @ -0.11
weight "either pre next stays" @ -0.1
weight "either then either" @ 0.29
weight "either then either idle" @ 0.15
weight "either then move" @ -0.1
weight "either then move idle" @ -0.34
weight "either then state" @ 0.17
weight "either then state idle" @ -0.05
weight "either then turn" @ -0.57
weight "either then turn idle" @ -0.08
weight "either to along stays" @ 0.28
weight "either to beside moves" @ 0.16
weight "either to beside stays" @ -0.06
weight "either to here moves" @ -0.35
weight "either to here stays" @ -0.22
weight "either toward approach" @ -0.08
weight "either toward beside moves" @ -0.54
weight "either toward beside stays" @ 0.43
weight "either toward crossing stays" @ -0.19
weight "either toward far moves" @ -0.05
weight "either toward far stays" @ -0.79
weight "either toward moves to wall" @ 0.22
weight "either toward needless" @ 0.12
weight "either toward next stays" @ 0.32
weight "either toward passed moves" @ 0.27
weight "either toward steps 0" @ 0.18
weight "either toward steps 2" @ -0.06
weight "either toward steps 3" @ -0.53
weight "either toward turns" @ -0.09
weight "either winds" @ -0.64
weight "either ~ F" @ 0.37
weight "either ~ FT" @ -0.47
weight "either ~ FTF" @ -0.34
weight "either ~ TF" @ -0.1
weight "either ~ TFT" @ 0.31
weight "either ~ long" @ 0.43
weight "either ~ none" @ -0.13
weight "empty ~ F" @ 0.65
weight "empty ~ FT" @ -0.39
weight "empty ~ FTF" @ -0.25
weight "empty ~ T" @ -0.57
weight "empty ~ TF" @ -0.06
weight "empty ~ TFT" @ -0.04
weight "empty ~ long" @ -0.65
weight "empty ~ none" @ 0.6
weight "end ~ F" @ 0.16
weight "end ~ FT" @ 0.17
weight "end ~ FTF" @ 0.34
weight "end ~ T" @ -0.92
weight "end ~ TF" @ 0.13
weight "end ~ TFT" @ -0.43
weight "end ~ long" @ -0.11
weight "end ~ none" @ 0.41
weight "ending ~ F" @ 0.5
weight "ending ~ FT" @ -0.13
weight "ending ~ none" @ -0.42
weight "ends ~ F" @ 0.6
weight "ends ~ FT" @ 1.52
weight "ends ~ FTF" @ -0.53
weight "ends ~ T" @ -0.95
weight "ends ~ TF" @ -0.35
weight "ends ~ TFT" @ -0.15
weight "ends ~ long" @ -0.37
weight "ends ~ none" @ -0.59
weight "enter ~ F" @ 0.31
weight "enter ~ FTF" @ -0.09
weight "enter ~ T" @ -0.26
weight "enter ~ TF" @ -0.34
weight "enter ~ long" @ 0.69
weight "enter ~ none" @ -0.52
weight "exit ~ F" @ -0.49
weight "exit ~ FT" @ 0.62
weight "exit ~ FTF" @ -0.07
weight "exit ~ T" @ -0.14
weight "exit ~ TF" @ -0.05
weight "expanse ~ F" @ -0.02
weight "expanse ~ none" @ 0.03
weight "expect at hall along" @ 0.23
weight "expect at hall beside" @ -0.17
weight "expect at item here" @ -0.55
weight "expect at place here" @ 0.15
weight "expect at thing along" @ -0.14
weight "expect at thing beside" @ -0.11
weight "expect at thing here" @ 0.26
weight "expect at wall beside" @ -0.56
weight "expect can here" @ -0.35
weight "expect front hall beside" @ 0.35
weight "expect front hall crossing" @ 0.22
weight "expect front item far" @ -0.16
weight "expect front item next" @ -0.09
weight "expect front place far" @ 0.09
weight "expect front place next" @ 0.19
weight "expect front thing beside" @ 0.34
weight "expect front wall beside" @ 0.14
weight "expect meet hall along" @ 0.4
weight "expect meet hall around" @ -0.17
weight "expect meet hall beside" @ -0.27
weight "expect meet place around" @ -0.44
weight "expect meet place here" @ -0.14
weight "expect meet place next" @ -0.09
weight "expect not here" @ -0.28
weight "expect see hall along" @ 0.06
weight "expect see hall around" @ -0.26
weight "expect see hall beside" @ -0.7
weight "expect see hall crossing" @ 0.49
weight "expect see item around" @ 0.31
weight "expect see item far" @ 0.94
weight "expect see item here" @ -0.23
weight "expect see item next" @ -0.22
weight "expect see place around" @ -0.42
weight "expect see place far" @ -0.03
weight "expect see place here" @ 0.27
weight "expect see place next" @ 0.31
weight "expect see thing along" @ -0.1
weight "expect see thing beside" @ 0.09
weight "expect see wall around" @ 0.12
weight "expect see wall beside" @ -0.16
weight "expect side hall beside" @ -0.18
weight "expect side hall crossing" @ -0.25
weight "expect side hall far" @ -0.2
weight "expect side item far" @ 0.23
weight "expect side item next" @ 0.82
weight "expect side place far" @ -1.4
weight "expect side place next" @ -1.47
weight "expect side wall beside" @ 1.79
weight "face ~ F" @ 0.28
weight "face ~ FT" @ 0.16
weight "face ~ FTF" @ -0.46
weight "face ~ T" @ 0.39
weight "face ~ TF" @ -0.24
weight "face ~ TFT" @ -0.63
weight "face ~ long" @ -0.42
weight "face ~ none" @ 0.35
weight "facing ~ F" @ -0.4
weight "facing ~ FT" @ -0.12
weight "facing ~ FTF" @ -0.02
weight "facing ~ T" @ -0.08
weight "facing ~ TF" @ -0.12
weight "facing ~ long" @ -0.05
weight "facing ~ none" @ 0.71
weight "fail ~ TF" @ -0.23
weight "fail ~ none" @ 0.27
weight "far ~ F" @ 0.23
weight "far ~ FT" @ -0.02
weight "far ~ FTF" @ -0.44
weight "far ~ T" @ -0.35
weight "far ~ long" @ 0.13
weight "far ~ none" @ 0.34
weight "farther ~ F" @ -0.88
weight "farther ~ none" @ 0.9
weight "farthest ~ F" @ -0.18
weight "farthest ~ TF" @ -0.23
weight "farthest ~ none" @ 0.45
weight "few ~ F" @ 0.41
weight "few ~ T" @ -0.02
weight "few ~ TF" @ -0.4
weight "few ~ TFT" @ -0.05
weight "few ~ long" @ 0.46
weight "few ~ none" @ -0.4
weight "find ~ F" @ 1.14
weight "find ~ FT" @ 0.08
weight "find ~ FTF" @ -0.74
weight "find ~ T" @ -0.12
weight "find ~ TF" @ -0.36
weight "find ~ long" @ 0.39
weight "find ~ none" @ -0.88
weight "finding ~ F" @ -0.04
weight "finding ~ none" @ 0.06
weight "first ~ F" @ 0.56
weight "first ~ FT" @ 0.83
weight "first ~ FTF" @ 0.34
weight "first ~ T" @ -0.81
weight "first ~ TF" @ -0.81
weight "first ~ long" @ -0.63
weight "first ~ none" @ -0.17
weight "fish ~ F" @ -1.11
weight "fish ~ FT" @ -0.18
weight "fish ~ FTF" @ 0.92
weight "fish ~ T" @ -0.23
weight "fish ~ TF" @ -0.17
weight "fish ~ long" @ 0.26
weight "fish ~ none" @ 0.59
weight "fishy ~ F" @ -0.05
weight "fishy ~ T" @ 0.27
weight "fishy ~ TF" @ -0.17
weight "fishy ~ none" @ -0.07
weight "five ~ F" @ 0.11
weight "floor ~ F" @ 0.28
weight "floor ~ FT" @ 0.59
weight "floor ~ FTF" @ -0.14
weight "floor ~ T" @ -0.11
weight "floor ~ TF" @ -1.21
weight "floor ~ TFT" @ -0.26
weight "floor ~ long" @ 0.11
weight "floor ~ none" @ 0.43
weight "floored ~ F" @ -0.53
weight "floored ~ FT" @ 0.31
weight "floored ~ FTF" @ -0.33
weight "floored ~ T" @ -0.46
weight "floored ~ TF" @ -0.2
weight "floored ~ TFT" @ 0.42
weight "floored ~ long" @ 0.23
weight "floored ~ none" @ 0.69
weight "flooring ~ F" @ 0.4
weight "flooring ~ FT" @ 0.61
weight "flooring ~ FTF" @ -0.73
weight "flooring ~ T" @ -0.95
weight "flooring ~ TF" @ 0.2
weight "flooring ~ TFT" @ 0.41
weight "flooring ~ long" @ -0.87
weight "flooring ~ none" @ 0.16
weight "floors ~ F" @ -0.64
weight "floors ~ FT" @ 0.79
weight "floors ~ FTF" @ 0.45
weight "floors ~ T" @ -0.5
weight "floors ~ TF" @ -0.28
weight "floors ~ TFT" @ 0.35
weight "floors ~ long" @ 0.78
weight "floors ~ none" @ -0.81
weight "florr ~ none" @ 0.02
weight "flowerd ~ F" @ 0.02
weight "flowered ~ F" @ 0.04
weight "flowered ~ FT" @ 0.47
weight "flowered ~ FTF" @ 0.25
weight "flowered ~ T" @ 0.11
weight "flowered ~ TF" @ -0.76
weight "flowered ~ TFT" @ -0.15
weight "flowered ~ long" @ -0.19
weight "flowered ~ none" @ -0.11
weight "flowers ~ F" @ 0.09
weight "flowers ~ FT" @ -0.43
weight "flowers ~ FTF" @ -0.14
weight "flowers ~ T" @ -0.02
weight "flowers ~ none" @ 0.31
weight "follow ~ F" @ 0.26
weight "follow ~ FT" @ -0.03
weight "follow ~ FTF" @ -0.65
weight "follow ~ T" @ 0.27
weight "follow ~ TF" @ 0.14
weight "follow ~ TFT" @ 0.2
weight "follow ~ long" @ 0.94
weight "follow ~ none" @ -0.58
weight "followed ~ F" @ -0.05
weight "followed ~ none" @ 0.07
weight "following ~ F" @ -0.24
weight "following ~ long" @ -0.2
weight "following ~ none" @ 0.44
weight "foored ~ FT" @ 0.04
weight "foored ~ FTF" @ -0.03
weight "for ~ FTF" @ 1.11
weight "for ~ T" @ 0.69
weight "for ~ TF" @ -0.15
weight "for ~ TFT" @ -0.09
weight "for ~ long" @ -0.46
weight "for ~ none" @ -1.43
weight "form ~ F" @ -0.42
weight "form ~ FTF" @ -0.02
weight "form ~ TF" @ 0.43
weight "form ~ none" @ 0.05
weight "forward ~ F" @ 0.54
weight "forward ~ FT" @ -0.15
weight "forward ~ FTF" @ -0.24
weight "forward ~ T" @ -0.6
weight "forward ~ TFT" @ -0.24
weight "forward ~ long" @ -0.33
weight "forward ~ none" @ -0.92
weight "four ~ F" @ 0.21
weight "four ~ FT" @ 0.77
weight "four ~ FTF" @ -0.04
weight "four ~ T" @ 0.3
weight "four ~ TF" @ -0.56
weight "four ~ TFT" @ 0.2
weight "four ~ long" @ -0.45
weight "four ~ none" @ -0.31
weight "fourth ~ F" @ 0.56
weight "fourth ~ FT" @ -0.47
weight "fourth ~ FTF" @ -0.07
weight "fourth ~ T" @ -0.07
weight "foward ~ F" @ 1.35
weight "foward ~ FT" @ 0.08
weight "foward ~ FTF" @ -0.46
weight "foward ~ T" @ -0.19
weight "foward ~ TF" @ -0.33
weight "foward ~ TFT" @ -0.04
weight "foward ~ long" @ 0.25
weight "foward ~ none" @ -0.96
weight "from hall along" @ -0.44
weight "from hall beside" @ 0.03
weight "from hall crossing" @ -0.07
weight "from item along" @ 0.12
weight "from item far" @ -0.22
weight "from item next" @ 0.75
weight "from place along" @ -0.19
weight "from place far" @ -0.54
weight "from place next" @ 0.26
weight "from ~ F" @ -0.22
weight "from ~ FT" @ -0.06
weight "from ~ FTF" @ -0.19
weight "from ~ T" @ -0.33
weight "from ~ TF" @ -0.3
weight "from ~ TFT" @ -0.07
weight "from ~ long" @ 0.36
weight "from ~ none" @ 0.69
weight "front ~ F" @ 0.59
weight "front ~ FT" @ -0.61
weight "front ~ FTF" @ -0.47
weight "front ~ T" @ 0.26
weight "front ~ TF" @ -0.58
weight "front ~ TFT" @ -0.06
weight "front ~ long" @ -0.6
weight "front ~ none" @ 0.54
weight "furniture ~ F" @ -0.23
weight "furniture ~ FT" @ -0.27
weight "furniture ~ FTF" @ -0.36
weight "furniture ~ T" @ -0.3
weight "furniture ~ TF" @ 0.24
weight "furniture ~ long" @ 0.27
weight "furniture ~ none" @ 0.21
weight "furnitute ~ F" @ -0.31
weight "furnitute ~ FTF" @ -0.02
weight "furnitute ~ TF" @ 0.55
weight "furnitute ~ long" @ 0.14
weight "furnitute ~ none" @ -0.37
weight "futon ~ F" @ -0.05
weight "futon ~ long" @ -0.03
weight "futon ~ none" @ 0.09
weight "fwd ~ F" @ 0.43
weight "fwd ~ T" @ -0.09
weight "fwd ~ TF" @ -0.09
weight "fwd ~ none" @ -0.28
weight "get ~ F" @ 0.05
weight "get ~ FT" @ 0.57
weight "get ~ FTF" @ -0.21
weight "get ~ T" @ -0.57
weight "get ~ TF" @ -0.23
weight "get ~ TFT" @ -0.08
weight "get ~ long" @ -0.04
weight "get ~ none" @ 0.48
weight "go ~ F" @ 0.04
weight "go ~ FT" @ 0.62
weight "go ~ FTF" @ 0.12
weight "go ~ TF" @ -0.53
weight "go ~ TFT" @ -0.19
weight "go ~ long" @ -0.32
weight "go ~ none" @ 0.57
weight "goal stop branch" @ 0.45
weight "goal stop first branch" @ 0.04
weight "goal stop plain" @ -0.09
weight "goin ~ F" @ 0.56
weight "goin ~ FT" @ -0.25
weight "goin ~ FTF" @ -0.07
weight "goin ~ T" @ -0.16
weight "goin ~ TF" @ -0.18
weight "going ~ F" @ 0.75
weight "going ~ FT" @ -0.73
weight "going ~ FTF" @ -0.68
weight "going ~ T" @ -0.18
weight "going ~ TF" @ 0.38
weight "going ~ TFT" @ -0.04
weight "going ~ long" @ 0.14
weight "going ~ none" @ -0.15
weight "grass ~ F" @ -0.3
weight "grass ~ FT" @ 0.32
weight "grass ~ FTF" @ 0.2
weight "grass ~ T" @ -0.5
weight "grass ~ long" @ 0.26
weight "grass ~ none" @ 0.12
weight "grassy ~ F" @ 0.14
weight "grassy ~ FT" @ -0.26
weight "grassy ~ FTF" @ 0.64
weight "grassy ~ T" @ 0.14
weight "grassy ~ TF" @ -0.05
weight "grassy ~ TFT" @ -0.13
weight "grassy ~ long" @ -0.67
weight "grassy ~ none" @ 0.24
weight "gray ~ F" @ 0.66
weight "gray ~ FT" @ -0.79
weight "gray ~ FTF" @ -0.56
weight "gray ~ T" @ -0.14
weight "gray ~ TF" @ -0.08
weight "gray ~ TFT" @ -0.14
weight "gray ~ long" @ -0.34
weight "gray ~ none" @ 0.45
weight "green ~ F" @ 0.97
weight "green ~ FT" @ 0.04
weight "green ~ FTF" @ -0.44
weight "green ~ T" @ 0.11
weight "green ~ TF" @ -0.1
weight "green ~ TFT" @ -0.42
weight "green ~ long" @ -0.06
weight "green ~ none" @ -0.21
weight "grey ~ F" @ -0.11
weight "grey ~ FT" @ 0.34
weight "grey ~ FTF" @ 0.36
weight "grey ~ T" @ -0.71
weight "grey ~ TF" @ 0.03
weight "grey ~ long" @ 0.41
weight "grey ~ none" @ -0.02
weight "hal ~ F" @ 0.26
weight "hal ~ none" @ -0.26
weight "halfway ~ F" @ 0.46
weight "halfway ~ FTF" @ -0.2
weight "halfway ~ long" @ -0.1
weight "halfway ~ none" @ -0.22
weight "hall ~ F" @ 0.03
weight "hall ~ FT" @ -0.18
weight "hall ~ FTF" @ -0.03
weight "hall ~ T" @ -0.11
weight "hall ~ TF" @ 0.1
weight "hall ~ TFT" @ -0.38
weight "hall ~ long" @ 0.78
weight "hall ~ none" @ 0.21
weight "halllway ~ F" @ -0.05
weight "halllway ~ none" @ 0.06
weight "halls ~ F" @ -0.16
weight "halls ~ FT" @ -0.16
weight "halls ~ FTF" @ -0.05
weight "halls ~ T" @ 0.59
weight "halls ~ TF" @ -0.03
weight "halls ~ TFT" @ -0.04
weight "halls ~ long" @ 0.7
weight "halls ~ none" @ -1.02
weight "hallway ~ F" @ -0.51
weight "hallway ~ FT" @ 0.17
weight "hallway ~ FTF" @ -0.3
weight "hallway ~ T" @ 0.15
weight "hallway ~ TF" @ 0.08
weight "hallway ~ TFT" @ -0.08
weight "hallway ~ long" @ 0.73
weight "hallway ~ none" @ 0.25
weight "hallways ~ F" @ 0.57
weight "hallways ~ FT" @ -0.54
weight "hallways ~ FTF" @ 0.22
weight "hallways ~ TF" @ -0.03
weight "hallways ~ long" @ 0.42
weight "hallways ~ none" @ -0.76
weight "hallwyas ~ FT" @ 0.3
weight "hallwyas ~ FTF" @ -0.29
weight "hang ~ FT" @ 0.11
weight "hang ~ FTF" @ -0.09
weight "hanging ~ F" @ 0.37
weight "hanging ~ TF" @ -0.34
weight "hangings ~ FT" @ 0.41
weight "hangings ~ FTF" @ -0.18
weight "hangings ~ none" @ -0.29
weight "has ~ F" @ -0.3
weight "has ~ FT" @ -0.51
weight "has ~ FTF" @ 0.32
weight "has ~ T" @ -0.73
weight "has ~ TF" @ 0.05
weight "has ~ TFT" @ -0.17
weight "has ~ long" @ -0.2
weight "has ~ none" @ 0.89
weight "hat ~ F" @ -0.06
weight "hat ~ FT" @ 0.13
weight "hat ~ FTF" @ 0.37
weight "hat ~ T" @ 0.06
weight "hat ~ TF" @ -0.17
weight "hat ~ TFT" @ -0.12
weight "hat ~ long" @ -0.53
weight "hat ~ none" @ 0.23
weight "hatrack ~ F" @ -0.2
weight "hatrack ~ FT" @ -0.71
weight "hatrack ~ FTF" @ 0.24
weight "hatrack ~ T" @ -0.45
weight "hatrack ~ TF" @ 0.35
weight "hatrack ~ TFT" @ -0.17
weight "hatrack ~ long" @ -0.55
weight "hatrack ~ none" @ 1.16
weight "have ~ F" @ -0.78
weight "have ~ FT" @ -0.56
weight "have ~ FTF" @ -0.07
weight "have ~ T" @ -0.44
weight "have ~ TF" @ -0.83
weight "have ~ TFT" @ -0.04
weight "have ~ long" @ 0.37
weight "have ~ none" @ 1.62
weight "having ~ F" @ 0.29
weight "having ~ FT" @ 0.37
weight "having ~ FTF" @ -0.11
weight "having ~ T" @ -0.23
weight "having ~ TF" @ -0.06
weight "having ~ TFT" @ -0.03
weight "having ~ none" @ -0.24
weight "he ~ none" @ 0.04
weight "head ~ F" @ -0.55
weight "head ~ FT" @ -0.15
weight "head ~ FTF" @ 0.35
weight "head ~ long" @ -0.18
weight "head ~ none" @ 0.49
weight "here ~ F" @ 0.2
weight "here ~ FT" @ -0.24
weight "here ~ FTF" @ 0.43
weight "here ~ T" @ 0.08
weight "here ~ TF" @ -0.88
weight "here ~ TFT" @ -0.07
weight "here ~ long" @ -0.23
weight "here ~ none" @ 0.8
weight "hexagonal ~ F" @ -0.19
weight "hexagonal ~ FT" @ -0.26
weight "hexagonal ~ T" @ 0.55
weight "hexagonal ~ TF" @ -0.03
weight "hexagonal ~ none" @ -0.16
weight "hexagonally ~ F" @ 0.3
weight "hexagonally ~ none" @ -0.3
weight "hit ~ F" @ 0.12
weight "hit ~ FT" @ -0.03
weight "hit ~ FTF" @ -0.02
weight "hit ~ T" @ 0.17
weight "hit ~ TF" @ 0.51
weight "hit ~ TFT" @ -0.25
weight "hit ~ long" @ -0.46
weight "hit ~ none" @ -0.03
weight "honeycomb ~ T" @ -0.03
weight "honeycomb ~ none" @ 0.05
weight "however ~ F" @ -0.32
weight "however ~ FT" @ -0.05
weight "however ~ T" @ -0.2
weight "however ~ none" @ 0.53
weight "i ~ F" @ 0.46
weight "i ~ FT" @ -0.31
weight "i ~ FTF" @ -0.33
weight "i ~ T" @ 0.12
weight "i ~ TF" @ 0.03
weight "i ~ TFT" @ -0.04
weight "i ~ long" @ -0.31
weight "i ~ none" @ 0.19
weight "if ~ F" @ -0.65
weight "if ~ FT" @ -0.02
weight "if ~ FTF" @ 0.31
weight "if ~ T" @ -0.06
weight "if ~ TF" @ -0.42
weight "if ~ long" @ 0.48
weight "if ~ none" @ 0.16
weight "images ~ none" @ 0.02
weight "immediate ~ F" @ -0.28
weight "immediate ~ FT" @ -0.76
weight "immediate ~ FTF" @ -0.14
weight "immediate ~ T" @ -1.16
weight "immediate ~ TF" @ 1.55
weight "immediate ~ none" @ 0.14
weight "immediately ~ F" @ 0.31
weight "immediately ~ FTF" @ -0.09
weight "immediately ~ TF" @ -0.02
weight "immediately ~ none" @ -0.21
weight "in ~ F" @ -0.21
weight "in ~ FT" @ 0.24
weight "in ~ FTF" @ 0.25
weight "in ~ T" @ -0.14
weight "in ~ TF" @ 0.12
weight "in ~ TFT" @ -0.3
weight "in ~ long" @ 0.13
weight "in ~ none" @ 0.14
weight "inersection ~ F" @ 0.04
weight "inersection ~ FTF" @ -0.03
weight "inexact name" @ -3
weight "interection ~ TF" @ 0.75
weight "interection ~ long" @ -0.1
weight "interection ~ none" @ -0.69
weight "interesction ~ F" @ -0.03
weight "interesction ~ T" @ -0.09
weight "interesction ~ none" @ 0.13
weight "interesection ~ F" @ 0.04
weight "interesection ~ T" @ -0.78
weight "interesection ~ TF" @ -0.13
weight "interesection ~ TFT" @ 0.72
weight "interesection ~ long" @ -0.07
weight "interesection ~ none" @ 0.24
weight "interesects ~ F" @ -0.06
weight "interesects ~ none" @ 0.06
weight "interseciton ~ F" @ 0.02
weight "intersect ~ F" @ -0.37
weight "intersect ~ FT" @ -0.16
weight "intersect ~ FTF" @ 0.19
weight "intersect ~ T" @ -0.06
weight "intersect ~ TF" @ -0.42
weight "intersect ~ TFT" @ 0.13
weight "intersect ~ long" @ 0.66
weight "intersected ~ F" @ -0.16
weight "intersected ~ FTF" @ 0.09
weight "intersected ~ TF" @ 0.46
weight "intersected ~ TFT" @ -0.32
weight "intersected ~ long" @ -0.14
weight "intersecting ~ F" @ -0.18
weight "intersecting ~ FT" @ -0.05
weight "intersecting ~ FTF" @ -0.09
weight "intersecting ~ T" @ -0.03
weight "intersecting ~ TF" @ -0.22
weight "intersecting ~ long" @ -0.22
weight "intersecting ~ none" @ 0.66
weight "intersectino ~ F" @ 0.26
weight "intersectino ~ none" @ -0.22
weight "intersection ~ F" @ 0.1
weight "intersection ~ FT" @ -0.33
weight "intersection ~ FTF" @ -0.55
weight "intersection ~ TF" @ 0.35
weight "intersection ~ TFT" @ -0.44
weight "intersection ~ long" @ 0.19
weight "intersection ~ none" @ 0.54
weight "intersections ~ F" @ -0.81
weight "intersections ~ FT" @ 0.19
weight "intersections ~ FTF" @ 0.71
weight "intersections ~ T" @ -0.08
weight "intersections ~ TF" @ -0.06
weight "intersections ~ none" @ 0.07
weight "intersects ~ F" @ 0.2
weight "intersects ~ FT" @ -0.62
weight "intersects ~ FTF" @ 0.93
weight "intersects ~ T" @ 0.2
weight "intersects ~ TF" @ -0.24
weight "intersects ~ TFT" @ -0.21
weight "intersects ~ long" @ -0.43
weight "intersects ~ none" @ -0.09
weight "intesection ~ F" @ 0.13
weight "intesection ~ FT" @ -0.05
weight "intesection ~ none" @ -0.06
weight "into ~ F" @ -0.35
weight "into ~ FT" @ 0.18
weight "into ~ FTF" @ 0.43
weight "into ~ T" @ 0.44
weight "into ~ TF" @ 0.14
weight "into ~ TFT" @ -0.52
weight "into ~ long" @ 0.09
weight "into ~ none" @ -0.72
weight "is ~ F" @ 0.2
weight "is ~ FT" @ -0.61
weight "is ~ FTF" @ 0.4
weight "is ~ T" @ -0.92
weight "is ~ TF" @ -0.22
weight "is ~ TFT" @ -0.79
weight "is ~ long" @ 0.56
weight "is ~ none" @ 0.49
weight "it ~ F" @ 0.43
weight "it ~ FT" @ -0.08
weight "it ~ FTF" @ 0.45
weight "it ~ T" @ -0.58
weight "it ~ TF" @ -0.49
weight "it ~ TFT" @ -0.44
weight "it ~ long" @ -0.49
weight "it ~ none" @ 0.69
weight "its ~ F" @ 0.68
weight "its ~ FT" @ -0.26
weight "its ~ TF" @ 0.13
weight "its ~ long" @ -0.11
weight "its ~ none" @ -0.49
weight "junction ~ F" @ 0.37
weight "junction ~ FT" @ 0.42
weight "junction ~ FTF" @ -0.11
weight "junction ~ T" @ -0.13
weight "junction ~ TF" @ -0.08
weight "junction ~ long" @ -0.04
weight "junction ~ none" @ -0.44
weight "juncture ~ F" @ 0.49
weight "juncture ~ FT" @ -0.03
weight "juncture ~ FTF" @ -0.35
weight "juncture ~ T" @ -0.03
weight "juncture ~ long" @ -0.04
weight "juncture ~ none" @ -0.04
weight "just ~ F" @ -0.03
weight "just ~ FT" @ 0.8
weight "just ~ T" @ 0.31
weight "just ~ TF" @ -0.04
weight "just ~ TFT" @ -0.03
weight "just ~ none" @ -0.97
weight "keep ~ F" @ 1.02
weight "keep ~ FT" @ -0.88
weight "keep ~ FTF" @ -0.72
weight "keep ~ T" @ -0.32
weight "keep ~ TF" @ 0.27
weight "keep ~ TFT" @ -0.04
weight "keep ~ long" @ 0.14
weight "keep ~ none" @ -0.16
weight "key ~ F" @ -0.22
weight "key ~ FTF" @ 0.62
weight "key ~ T" @ -0.03
weight "key ~ none" @ -0.49
weight "laft ~ F" @ -0.05
weight "laft ~ T" @ 0.27
weight "laft ~ TF" @ -0.17
weight "laft ~ none" @ -0.07
weight "lamp ~ F" @ 0.22
weight "lamp ~ FT" @ -0.04
weight "lamp ~ FTF" @ 0.35
weight "lamp ~ T" @ -0.81
weight "lamp ~ TF" @ 0.67
weight "lamp ~ TFT" @ -0.09
weight "lamp ~ long" @ -0.53
weight "lamp ~ none" @ 0.11
weight "lampl ~ F" @ 0.15
weight "lampl ~ FTF" @ -0.07
weight "lampl ~ none" @ -0.07
weight "lampshade ~ F" @ -0.48
weight "lampshade ~ FTF" @ 0.78
weight "lampshade ~ T" @ -0.02
weight "lampshade ~ TF" @ -0.06
weight "lampshade ~ none" @ -0.43
weight "last ~ F" @ -0.21
weight "last ~ FTF" @ -0.05
weight "last ~ TF" @ 0.42
weight "last ~ long" @ -0.03
weight "last ~ none" @ -0.21
weight "leading ~ FT" @ -0.28
weight "leading ~ FTF" @ -0.16
weight "leading ~ T" @ -0.45
weight "leading ~ TF" @ -0.16
weight "leading ~ none" @ 0.8
weight "leads ~ T" @ 0.52
weight "leads ~ TF" @ -0.08
weight "leads ~ none" @ -0.46
weight "left ~ F" @ -0.14
weight "left ~ FT" @ 0.4
weight "left ~ FTF" @ -0.8
weight "left ~ T" @ 0.67
weight "left ~ TF" @ -0.35
weight "left ~ TFT" @ 0.03
weight "left ~ long" @ -0.2
weight "left ~ none" @ 0.39
weight "locate ~ T" @ 0.16
weight "locate ~ TF" @ -0.06
weight "locate ~ TFT" @ -0.08
weight "located ~ F" @ -0.18
weight "located ~ FTF" @ 0.25
weight "located ~ long" @ -0.06
weight "long ~ F" @ -0.43
weight "long ~ FT" @ -0.13
weight "long ~ FTF" @ 0.21
weight "long ~ T" @ 0.1
weight "long ~ TF" @ 0.12
weight "long ~ long" @ -0.25
weight "long ~ none" @ 0.4
weight "longer ~ F" @ -1.38
weight "longer ~ FT" @ -0.3
weight "longer ~ FTF" @ 0.11
weight "longer ~ T" @ 0.1
weight "longer ~ TF" @ 0.16
weight "longer ~ none" @ 1.39
weight "longetr ~ F" @ -0.77
weight "longetr ~ FTF" @ 0.11
weight "longetr ~ none" @ 0.73
weight "look ~ F" @ -0.24
weight "look ~ FT" @ -0.18
weight "look ~ FTF" @ 0.4
weight "look ~ T" @ 0.51
weight "look ~ TF" @ -0.82
weight "look ~ TFT" @ -0.11
weight "look ~ long" @ 0.31
weight "look ~ none" @ -0.13
weight "looking ~ F" @ -0.75
weight "looking ~ FT" @ 0.06
weight "looking ~ FTF" @ 0.23
weight "looking ~ T" @ -0.05
weight "looking ~ TF" @ 0.08
weight "looking ~ TFT" @ -0.02
weight "looking ~ long" @ -0.07
weight "looking ~ none" @ 0.47
weight "lovely ~ F" @ -0.39
weight "lovely ~ FTF" @ -0.29
weight "lovely ~ none" @ 0.56
weight "make ~ F" @ -0.86
weight "make ~ FT" @ 0.56
weight "make ~ FTF" @ 0.64
weight "make ~ T" @ -0.05
weight "make ~ TF" @ -0.26
weight "make ~ TFT" @ -0.09
weight "make ~ long" @ -0.16
weight "make ~ none" @ -0.67
weight "many ~ T" @ 0.66
weight "many ~ TF" @ -0.42
weight "many ~ none" @ -0.35
weight "may ~ F" @ -0.04
weight "may ~ none" @ 0.06
weight "maybe ~ F" @ 0.08
weight "maybe ~ FT" @ 0.33
weight "maybe ~ FTF" @ -0.24
weight "maybe ~ T" @ -0.15
weight "maybe ~ none" @ -0.03
weight "meet ~ F" @ 0.04
weight "meet ~ FTF" @ 0.05
weight "meet ~ T" @ -0.34
weight "meet ~ long" @ -0.04
weight "meet ~ none" @ 0.32
weight "meets ~ F" @ -0.49
weight "meets ~ FTF" @ -0.25
weight "meets ~ T" @ -0.35
weight "meets ~ TF" @ -0.64
weight "meets ~ long" @ 1.1
weight "meets ~ none" @ 0.18
weight "middle ~ F" @ -0.11
weight "middle ~ FT" @ -0.18
weight "middle ~ FTF" @ 0.57
weight "middle ~ T" @ -0.62
weight "middle ~ TF" @ 0.04
weight "middle ~ TFT" @ -0.1
weight "middle ~ long" @ 0.48
weight "middle ~ none" @ -0.17
weight "more ~ F" @ 0.24
weight "more ~ T" @ 0.02
weight "more ~ TF" @ -0.04
weight "more ~ none" @ -0.22
weight "move along approach" @ -0.84
weight "move along beside stays" @ 0.18
weight "move along moves to wall" @ -0.74
weight "move along needless" @ 0.04
weight "move along stays to wall" @ -0.03
weight "move along steps 1" @ -0.17
weight "move along steps 2" @ 0.15
weight "move along steps 3" @ -0.72
weight "move along turns" @ -0.03
weight "move aside along approach" @ -0.1
weight "move aside along moves to wall" @ 0.77
weight "move aside along needless" @ -0.91
weight "move aside along stays to wall" @ -0.11
weight "move aside along steps 0" @ -0.16
weight "move aside along steps 1" @ 0.19
weight "move aside along steps 2" @ -0.05
weight "move aside along steps 3" @ -1.01
weight "move aside bare approach" @ 0.86
weight "move aside bare moves to wall" @ -0.2
weight "move aside bare needless" @ -0.13
weight "move aside bare stays to wall" @ 0.08
weight "move aside bare steps 0" @ 0.92
weight "move aside bare steps 1" @ -0.31
weight "move aside bare steps 2" @ -0.43
weight "move aside bare steps 3" @ -0.36
weight "move aside count approach" @ -0.21
weight "move aside count needless" @ -0.02
weight "move aside count steps counted" @ 0.21
weight "move aside goal approach" @ 0.12
weight "move aside goal moves to wall" @ -0.46
weight "move aside goal needless" @ -0.3
weight "move aside goal stays to wall" @ -0.06
weight "move aside goal steps 0" @ -0.2
weight "move aside goal steps 1" @ -0.15
weight "move aside goal steps 2" @ 0.18
weight "move aside goal steps 3" @ -0.78
weight "move aside toward approach" @ 0.27
weight "move aside toward moves to wall" @ -0.31
weight "move aside toward needless" @ -0.12
weight "move aside toward steps 0" @ 0.48
weight "move aside toward steps 1" @ -0.44
weight "move aside toward steps 2" @ -0.2
weight "move aside toward steps 3" @ -0.19
weight "move bare approach" @ -0.46
weight "move bare moves to wall" @ -0.2
weight "move bare needless" @ -0.21
weight "move bare stays to wall" @ -1.53
weight "move bare steps 0" @ -0.06
weight "move bare steps 1" @ 0.27
weight "move bare steps 2" @ -0.19
weight "move bare steps 3" @ -0.61
weight "move bare turns" @ -0.41
weight "move count approach" @ 0.05
weight "move count needless" @ -0.03
weight "move count steps counted" @ 0.99
weight "move count turns" @ -1.08
weight "move faces wall" @ -1.29
weight "move from along moves" @ -0.34
weight "move from beside moves" @ 0.28
weight "move from crossing moves" @ -0.03
weight "move from crossing stays" @ -0.04
weight "move from next moves" @ 0.73
weight "move from next stays" @ -0.37
weight "move from open turns about" @ -0.77
weight "move from open turns aside" @ -0.88
weight "move from wall turns about" @ -1.11
weight "move from wall turns aside" @ 0.54
weight "move goal approach" @ 0.31
weight "move goal moves to wall" @ -0.69
weight "move goal needless" @ -0.32
weight "move goal stays to wall" @ -0.36
weight "move goal steps 0" @ -0.6
weight "move goal steps 1" @ -0.08
weight "move goal steps 2" @ 0.28
weight "move goal steps 3" @ 0.16
weight "move goal turns" @ -0.62
weight "move overshoots" @ -0.33
weight "move pass along moves" @ -0.7
weight "move pass here moves" @ -1.12
weight "move pass passed moves" @ 0.38
weight "move post along moves" @ -0.51
weight "move post along stays" @ -0.27
weight "move post around moves" @ -1.12
weight "move post around stays" @ -0.33
weight "move post beside moves" @ 0.89
weight "move post beside stays" @ -0.07
weight "move post crossing moves" @ -0.64
weight "move post crossing stays" @ -0.28
weight "move post far moves" @ -0.44
weight "move post far stays" @ -0.47
weight "move post here moves" @ 1.13
weight "move post here stays" @ -0.76
weight "move post next moves" @ -0.38
weight "move post next stays" @ -0.08
weight "move pre along moves" @ 0.04
weight "move pre beside moves" @ -0.56
weight "move pre beside stays" @ -0.09
weight "move pre far moves" @ 0.36
weight "move pre far stays" @ -0.05
weight "move pre here moves" @ -0.76
weight "move pre here stays" @ 0.27
weight "move pre next moves" @ 0.6
weight "move pre next stays" @ -0.56
weight "move then either" @ -0.05
weight "move then either idle" @ 1.12
weight "move then move" @ -0.6
weight "move then state" @ -0.6
weight "move then state idle" @ 0.28
weight "move then turn" @ 0.85
weight "move then turn idle" @ -0.16
weight "move to beside moves" @ 0.5
weight "move to beside stays" @ -0.42
weight "move to here moves" @ 0.07
weight "move to here stays" @ -0.6
weight "move toward approach" @ -0.15
weight "move toward beside moves" @ -0.32
weight "move toward beside stays" @ -0.44
weight "move toward crossing moves" @ -0.04
weight "move toward crossing stays" @ 1.06
weight "move toward far moves" @ -0.28
weight "move toward far stays" @ 0.97
weight "move toward here moves" @ -0.37
weight "move toward moves to wall" @ -0.18
weight "move toward needless" @ 0.39
weight "move toward next stays" @ -0.21
weight "move toward passed moves" @ 0.24
weight "move toward stays to wall" @ -0.03
weight "move toward steps 0" @ 0.53
weight "move toward steps 1" @ 0.3
weight "move toward steps 2" @ -0.53
weight "move toward steps 3" @ 0.07
weight "move toward turns" @ 0.28
weight "move winds" @ -0.41
weight "move ~ F" @ 1.23
weight "move ~ FT" @ 0.53
weight "move ~ FTF" @ -0.08
weight "move ~ T" @ -0.76
weight "move ~ TF" @ 0.25
weight "move ~ TFT" @ -0.02
weight "move ~ long" @ -0.45
weight "move ~ none" @ -1.37
weight "movement ~ F" @ 0.1
weight "movement ~ FT" @ -0.59
weight "movement ~ FTF" @ 0.11
weight "movement ~ T" @ -0.48
weight "movement ~ TF" @ 0.99
weight "movement ~ TFT" @ -0.04
weight "movement ~ long" @ -0.23
weight "movement ~ none" @ -0.52
weight "movements ~ F" @ 0.28
weight "movements ~ FT" @ -0.2
weight "movements ~ FTF" @ -0.35
weight "movements ~ T" @ -0.09
weight "movements ~ TF" @ 0.65
weight "movements ~ none" @ -0.41
weight "moving ~ F" @ -0.05
weight "moving ~ FT" @ 0.58
weight "moving ~ FTF" @ -0.2
weight "moving ~ T" @ -0.24
weight "moving ~ TFT" @ -0.14
weight "moving ~ none" @ -0.1
weight "name inside a longer name" @ -2.5
weight "name with other words in it" @ -1.5
weight "near ~ F" @ -0.48
weight "near ~ T" @ -0.03
weight "near ~ TF" @ -0.79
weight "near ~ long" @ 0.67
weight "near ~ none" @ 0.49
weight "needless" @ -0.25
weight "never so in the data" @ -2
weight "next ~ F" @ 0.07
weight "next ~ FT" @ -0.61
weight "next ~ FTF" @ -0.23
weight "next ~ T" @ 0.03
weight "next ~ TF" @ -0.77
weight "next ~ TFT" @ 0.37
weight "next ~ long" @ 0.84
weight "next ~ none" @ 0.38
weight "no ~ F" @ -0.08
weight "no ~ FT" @ -0.38
weight "no ~ FTF" @ 0.15
weight "no ~ T" @ -0.13
weight "no ~ TF" @ -0.39
weight "no ~ long" @ 0.49
weight "no ~ none" @ 0.19
weight "normal ~ F" @ 0.1
weight "normal ~ none" @ -0.08
weight "not ~ F" @ -0.08
weight "not ~ FT" @ -0.19
weight "not ~ FTF" @ -0.35
weight "not ~ T" @ 0.24
weight "not ~ TF" @ 0.15
weight "not ~ long" @ -0.17
weight "not ~ none" @ 0.25
weight "nothing ~ F" @ 0.55
weight "nothing ~ FTF" @ -0.57
weight "nothing ~ TF" @ 0.13
weight "now ~ F" @ -0.73
weight "now ~ T" @ -0.09
weight "now ~ TF" @ 0.66
weight "now ~ long" @ -0.04
weight "now ~ none" @ 0.2
weight "number" @ 0.35
weight "object ~ F" @ -0.26
weight "object ~ FT" @ -0.06
weight "object ~ FTF" @ -0.05
weight "object ~ TF" @ 0.33
weight "object ~ none" @ -0.03
weight "objects ~ F" @ -0.06
weight "objects ~ FTF" @ -0.02
weight "objects ~ TF" @ -0.05
weight "objects ~ none" @ 0.13
weight "octagon ~ F" @ 0.57
weight "octagon ~ FT" @ -0.21
weight "octagon ~ FTF" @ 0.08
weight "octagon ~ T" @ 0.43
weight "octagon ~ TF" @ 0.58
weight "octagon ~ TFT" @ -0.3
weight "octagon ~ long" @ -0.68
weight "octagon ~ none" @ -0.46
weight "octagons ~ F" @ -0.32
weight "octagons ~ T" @ -0.14
weight "octagons ~ TF" @ 0.15
weight "octagons ~ long" @ -0.19
weight "octagons ~ none" @ 0.49
weight "of ~ F" @ 0.25
weight "of ~ FT" @ -0.13
weight "of ~ FTF" @ 0.29
weight "of ~ T" @ -0.09
weight "of ~ TF" @ -0.1
weight "of ~ TFT" @ -0.17
weight "of ~ long" @ 0.1
weight "of ~ none" @ 0.16
weight "off ~ F" @ -0.35
weight "off ~ FTF" @ 0.67
weight "off ~ none" @ -0.44
weight "oine ~ FTF" @ -0.22
weight "oine ~ TF" @ 0.45
weight "oine ~ TFT" @ -0.03
weight "oine ~ long" @ -0.21
weight "on ~ F" @ 0.27
weight "on ~ FT" @ 0.4
weight "on ~ FTF" @ 0.17
weight "on ~ T" @ 0.04
weight "on ~ TF" @ -0.68
weight "on ~ TFT" @ 0.05
weight "on ~ long" @ -0.36
weight "on ~ none" @ 0.15
weight "once ~ F" @ 0.63
weight "once ~ FT" @ 0.36
weight "once ~ FTF" @ 0.12
weight "once ~ T" @ 0.25
weight "once ~ TF" @ -0.35
weight "once ~ TFT" @ -0.56
weight "once ~ long" @ 0.15
weight "once ~ none" @ -0.54
weight "one ~ F" @ 0.2
weight "one ~ FT" @ -0.35
weight "one ~ FTF" @ -0.08
weight "one ~ T" @ -1.1
weight "one ~ TF" @ 0.43
weight "one ~ TFT" @ -0.32
weight "one ~ long" @ -0.68
weight "one ~ none" @ 0.45
weight "only a name" @ -2
weight "only ~ F" @ -0.85
weight "only ~ FT" @ -1.12
weight "only ~ FTF" @ 0.05
weight "only ~ T" @ -0.08
weight "only ~ TF" @ 0.63
weight "only ~ long" @ -0.65
weight "only ~ none" @ 1.59
weight "onto ~ F" @ -0.85
weight "onto ~ FT" @ 0.8
weight "onto ~ FTF" @ -0.36
weight "onto ~ T" @ 0.57
weight "onto ~ TF" @ 0.15
weight "onto ~ TFT" @ 0.33
weight "onto ~ long" @ -0.51
weight "onto ~ none" @ -0.6
weight "open stop branch" @ -0.38
weight "open stop first branch" @ -0.14
weight "open stop plain" @ -0.45
weight "opening F" @ -0.28
weight "opening FT" @ -0.18
weight "opening FTF" @ 0.11
weight "opening T" @ 0.46
weight "opening TF" @ -0.49
weight "opening either along moves" @ -0.16
weight "opening either along stays" @ 0.7
weight "opening either aside along moves" @ -0.2
weight "opening either aside along stays" @ -0.09
weight "opening either aside bare moves" @ -0.1
weight "opening either aside bare stays" @ -0.06
weight "opening either aside count moves" @ 0.29
weight "opening either aside goal moves" @ -0.4
weight "opening either aside goal stays" @ -0.22
weight "opening either aside toward moves" @ -0.02
weight "opening either bare moves" @ -0.64
weight "opening either bare stays" @ 1.09
weight "opening either goal moves" @ -0.3
weight "opening either goal stays" @ 0.3
weight "opening either toward moves" @ 0.12
weight "opening either toward stays" @ 0.1
weight "opening long" @ 0.75
weight "opening move along moves" @ -0.62
weight "opening move along stays" @ 0.63
weight "opening move aside along moves" @ -0.05
weight "opening move aside along stays" @ 0.2
weight "opening move aside bare moves" @ -0.06
weight "opening move aside bare stays" @ 0.33
weight "opening move aside count moves" @ -0.09
weight "opening move aside goal moves" @ -0.84
weight "opening move aside goal stays" @ 0.15
weight "opening move aside toward moves" @ -0.03
weight "opening move aside toward stays" @ -0.57
weight "opening move bare moves" @ 0.17
weight "opening move bare stays" @ 0.81
weight "opening move count moves" @ 1.12
weight "opening move goal moves" @ 0.24
weight "opening move goal stays" @ -0.17
weight "opening move toward moves" @ -0.06
weight "opening move toward stays" @ 0.8
weight "opening none" @ 0.33
weight "opening state bare moves" @ 0.19
weight "opening state bare stays" @ -1.08
weight "opening state goal moves" @ 0.5
weight "opening state goal stays" @ -0.58
weight "opening turn aside bare moves" @ -0.1
weight "opening turn aside bare stays" @ 0.19
weight "opening turn aside toward stays" @ 0.09
weight "opening turn bare moves" @ -0.05
weight "opening turn bare stays" @ -0.17
weight "opening turn goal moves" @ -0.39
weight "opening turn goal stays" @ 0.3
weight "opening turn toward stays" @ 0.08
weight "opening ~ F" @ 0.46
weight "opening ~ FT" @ -0.33
weight "opening ~ FTF" @ -0.08
weight "opening ~ T" @ -0.04
weight "opening ~ TF" @ -0.07
weight "opens ~ F" @ 0.05
weight "opens ~ none" @ -0.04
weight "opposite ~ F" @ 0.11
weight "opposite ~ FTF" @ -0.37
weight "opposite ~ TF" @ -0.43
weight "opposite ~ long" @ 0.46
weight "opposite ~ none" @ 0.31
weight "or ~ F" @ 0.92
weight "or ~ FT" @ -1.05
weight "or ~ FTF" @ 0.36
weight "or ~ T" @ -0.14
weight "or ~ TF" @ 0.33
weight "or ~ TFT" @ 0.03
weight "or ~ long" @ -0.12
weight "or ~ none" @ -0.54
weight "orange ~ T" @ -0.11
weight "orange ~ TF" @ -0.1
weight "orange ~ none" @ 0.2
weight "orient ~ F" @ -0.72
weight "orient ~ FTF" @ 0.06
weight "orient ~ TF" @ -0.54
weight "orient ~ none" @ 0.98
weight "ot ~ F" @ 0.23
weight "ot ~ FT" @ -0.07
weight "ot ~ FTF" @ -0.13
weight "other ~ F" @ 0.19
weight "other ~ FT" @ 0.5
weight "other ~ FTF" @ -0.37
weight "other ~ TF" @ -0.73
weight "other ~ long" @ -0.66
weight "other ~ none" @ 0.88
weight "out ~ F" @ 0.72
weight "out ~ FTF" @ 0.15
weight "out ~ none" @ -0.86
weight "outline F" @ 0.48
weight "outline FT" @ 0.18
weight "outline FTF" @ -0.14
weight "outline T" @ 0.23
weight "outline TF" @ -0.41
weight "outline TFT" @ -0.05
weight "outline long" @ -0.09
weight "outline none" @ 0.33
weight "over ~ FTF" @ 0.28
weight "over ~ T" @ 0.44
weight "over ~ TF" @ -0.15
weight "over ~ TFT" @ -0.31
weight "over ~ long" @ -0.28
weight "p ~ F" @ -0.29
weight "p ~ FT" @ -0.05
weight "p ~ FTF" @ 0.35
weight "p ~ TF" @ -0.4
weight "p ~ long" @ -0.09
weight "p ~ none" @ 0.44
weight "painting ~ F" @ -0.24
weight "painting ~ none" @ 0.26
weight "pass hall here" @ -0.67
weight "pass hall passed" @ 0.34
weight "pass item along" @ -0.26
weight "pass item here" @ -0.93
weight "pass item passed" @ 0.49
weight "pass place along" @ 0.24
weight "pass place here" @ -0.55
weight "pass place passed" @ -0.29
weight "pass ~ F" @ 0.32
weight "pass ~ FT" @ -0.11
weight "pass ~ FTF" @ 0.63
weight "pass ~ T" @ -0.23
weight "pass ~ TF" @ -0.06
weight "pass ~ long" @ -0.02
weight "pass ~ none" @ -0.8
weight "passing ~ F" @ 0.32
weight "passing ~ FT" @ -0.15
weight "passing ~ FTF" @ -0.11
weight "passing ~ TF" @ 0.06
weight "passing ~ TFT" @ -0.04
weight "passing ~ long" @ -0.02
weight "passing ~ none" @ -0.05
weight "past ~ F" @ -0.16
weight "past ~ FT" @ 0.12
weight "past ~ FTF" @ 0.1
weight "past ~ T" @ -0.02
weight "past ~ TF" @ -0.32
weight "past ~ TFT" @ -0.32
weight "past ~ long" @ -0.4
weight "past ~ none" @ 1.15
weight "patch ~ FTF" @ 0.15
weight "patch ~ T" @ -0.03
weight "patch ~ long" @ -0.14
weight "patch ~ none" @ 0.04
weight "path ~ F" @ -0.44
weight "path ~ FT" @ 0.25
weight "path ~ FTF" @ -0.04
weight "path ~ T" @ 0.44
weight "path ~ TF" @ 0.07
weight "path ~ TFT" @ 0.05
weight "path ~ long" @ -0.4
weight "path ~ none" @ 0.78
weight "paths ~ F" @ 0.11
weight "paths ~ FTF" @ -0.03
weight "paths ~ none" @ -0.05
weight "pcitures ~ F" @ -0.03
weight "pcitures ~ none" @ 0.04
weight "perpendicular ~ F" @ 0.42
weight "perpendicular ~ T" @ -0.05
weight "perpendicular ~ long" @ -0.09
weight "perpendicular ~ none" @ -0.33
weight "perspective ~ TF" @ 0.05
weight "pics ~ F" @ -0.03
weight "pics ~ T" @ -0.03
weight "pics ~ TF" @ -0.24
weight "pics ~ none" @ 0.31
weight "pictures ~ F" @ -0.75
weight "pictures ~ FT" @ -0.9
weight "pictures ~ FTF" @ 0.23
weight "pictures ~ T" @ -0.04
weight "pictures ~ TF" @ 0.55
weight "pictures ~ TFT" @ -0.09
weight "pictures ~ long" @ -0.11
weight "pictures ~ none" @ 0.46
weight "pieaces ~ F" @ -0.35
weight "pieaces ~ TF" @ 0.55
weight "pieaces ~ long" @ -0.03
weight "pieaces ~ none" @ -0.3
weight "piece ~ F" @ 0.06
weight "piece ~ T" @ -0.13
weight "piece ~ TF" @ -0.03
weight "piece ~ none" @ 0.11
weight "pieces ~ F" @ -0.11
weight "pieces ~ FTF" @ -0.05
weight "pieces ~ T" @ -0.02
weight "pieces ~ TF" @ 0.42
weight "pieces ~ long" @ 0.53
weight "pieces ~ none" @ -0.92
weight "pink ~ F" @ 0.15
weight "pink ~ FT" @ 0.19
weight "pink ~ FTF" @ 0.3
weight "pink ~ T" @ -0.77
weight "pink ~ TF" @ -0.18
weight "pink ~ TFT" @ 0.33
weight "pink ~ long" @ -0.04
weight "place ~ F" @ 0.18
weight "place ~ FT" @ -0.21
weight "place ~ FTF" @ -0.26
weight "place ~ T" @ 0.14
weight "place ~ TF" @ -0.17
weight "place ~ long" @ -0.03
weight "place ~ none" @ 0.27
weight "placed ~ F" @ -0.18
weight "placed ~ none" @ 0.19
weight "plain ~ F" @ 0.41
weight "plain ~ FT" @ 0.09
weight "plain ~ FTF" @ -0.23
weight "plain ~ T" @ -0.36
weight "plain ~ TF" @ -0.47
weight "plain ~ TFT" @ -0.07
weight "plain ~ long" @ 0.94
weight "plain ~ none" @ -0.54
weight "pnk ~ F" @ -0.35
weight "pnk ~ none" @ 0.36
weight "point ~ FT" @ -0.29
weight "point ~ FTF" @ 0.33
weight "point ~ long" @ -0.03
weight "pole ~ F" @ 0.28
weight "pole ~ FTF" @ -0.05
weight "pole ~ TF" @ -0.06
weight "pole ~ none" @ -0.15
weight "portion ~ F" @ -0.06
weight "portion ~ none" @ 0.1
weight "pos ~ F" @ 0.27
weight "pos ~ FT" @ 0.09
weight "pos ~ FTF" @ 1.14
weight "pos ~ T" @ -0.39
weight "pos ~ TF" @ 0.07
weight "pos ~ long" @ 0.31
weight "pos ~ none" @ -1.61
weight "position ~ F" @ 0.17
weight "position ~ FT" @ 0.34
weight "position ~ FTF" @ -0.26
weight "position ~ T" @ -0.98
weight "position ~ TF" @ 0.69
weight "position ~ TFT" @ -0.06
weight "position ~ long" @ 0.66
weight "position ~ none" @ -0.53
weight "possible ~ F" @ -0.73
weight "possible ~ TF" @ 0.74
weight "post at hall along" @ -0.05
weight "post at hall beside" @ 0.44
weight "post at item here" @ -0.05
weight "post at place here" @ 0.74
weight "post at thing beside" @ -0.07
weight "post at thing here" @ -0.37
weight "post at wall beside" @ -0.31
weight "post can here" @ 0.25
weight "post front hall beside" @ 0.15
weight "post front hall crossing" @ 0.03
weight "post front hall far" @ -0.11
weight "post front item far" @ 0.25
weight "post front item next" @ 0.15
weight "post front place far" @ 0.69
weight "post front place next" @ -0.65
weight "post front thing beside" @ 0.56
weight "post see hall around" @ -0.76
weight "post see hall beside" @ 0.9
weight "post see hall crossing" @ -0.49
weight "post see hall far" @ -0.22
weight "post see item around" @ -0.88
weight "post see item far" @ -0.59
weight "post see item here" @ 1.01
weight "post see item next" @ -0.03
weight "post see place around" @ -0.15
weight "post see place far" @ -0.47
weight "post see place here" @ 0.32
weight "post see place next" @ -0.3
weight "post see wall around" @ 0.4
weight "post see wall beside" @ -0.38
weight "post side hall beside" @ 1.52
weight "post side hall crossing" @ -0.57
weight "post side hall far" @ -0.5
weight "post side item next" @ 0.13
weight "post side wall beside" @ 1.02
weight "postion ~ F" @ 0.58
weight "postion ~ FT" @ -0.07
weight "postion ~ FTF" @ -0.33
weight "postion ~ TF" @ 0.23
weight "postion ~ TFT" @ -0.04
weight "postion ~ long" @ -0.39
weight "postion ~ none" @ -0.04
weight "postition ~ F" @ 0.15
weight "postition ~ FTF" @ -0.07
weight "postition ~ none" @ -0.07
weight "pre at hall beside" @ 0.61
weight "pre at item here" @ 0.13
weight "pre at place here" @ -0.22
weight "pre at thing along" @ -0.1
weight "pre at thing beside" @ -0.1
weight "pre at wall beside" @ -0.67
weight "pre can here" @ 0.02
weight "pre see hall around" @ -0.32
weight "pre side hall beside" @ -0.04
weight "pre side hall far" @ -0.02
weight "pre side item far" @ 0.26
weight "pre side item next" @ 0.06
weight "pre side place far" @ -0.03
weight "pre side place next" @ -0.1
weight "pre side wall beside" @ 0.2
weight "previous ~ F" @ -0.33
weight "previous ~ none" @ 0.36
weight "probably ~ F" @ 0.33
weight "probably ~ FTF" @ -0.03
weight "probably ~ T" @ -0.13
weight "probably ~ TF" @ -0.18
weight "probably ~ long" @ -0.02
weight "put ~ F" @ -0.52
weight "put ~ long" @ -0.11
weight "put ~ none" @ 0.69
weight "quite ~ long" @ 0.05
weight "rack ~ F" @ 0.06
weight "rack ~ FT" @ 0.35
weight "rack ~ FTF" @ 0.47
weight "rack ~ T" @ -0.54
weight "rack ~ TF" @ 0.54
weight "rack ~ TFT" @ 0.1
weight "rack ~ long" @ -1.4
weight "rack ~ none" @ 0.22
weight "reach ~ F" @ 0.57
weight "reach ~ FT" @ 0.13
weight "reach ~ FTF" @ 0.24
weight "reach ~ T" @ -0.56
weight "reach ~ TF" @ 0.18
weight "reach ~ TFT" @ -0.33
weight "reach ~ long" @ 0.2
weight "reach ~ none" @ -0.61
weight "reached ~ F" @ -0.09
weight "reached ~ none" @ 0.1
weight "red ~ F" @ 0.18
weight "red ~ FT" @ 0.13
weight "red ~ FTF" @ -0.79
weight "red ~ T" @ 0.03
weight "red ~ TF" @ 0.11
weight "red ~ TFT" @ -0.08
weight "red ~ long" @ 0.49
weight "red ~ none" @ 0.2
weight "regardless ~ T" @ 0.05
weight "regardless ~ TF" @ -0.04
weight "regular ~ F" @ 0.62
weight "regular ~ FTF" @ -0.04
weight "regular ~ none" @ -0.6
weight "resume ~ F" @ 0.24
weight "resume ~ none" @ -0.22
weight "right ~ F" @ 0.51
weight "right ~ FT" @ 0.38
weight "right ~ FTF" @ -0.42
weight "right ~ T" @ 0.42
weight "right ~ TF" @ -0.29
weight "right ~ TFT" @ 0.28
weight "right ~ long" @ -0.62
weight "right ~ none" @ 0.12
weight "roack ~ F" @ -0.11
weight "roack ~ FT" @ 0.6
weight "roack ~ FTF" @ -0.11
weight "roack ~ T" @ -0.3
weight "roack ~ TF" @ -0.16
weight "roack ~ none" @ -0.08
weight "road ~ F" @ 0.99
weight "road ~ FT" @ 1.03
weight "road ~ FTF" @ -0.54
weight "road ~ T" @ -0.62
weight "road ~ TF" @ -0.04
weight "road ~ TFT" @ -0.12
weight "road ~ long" @ -0.44
weight "road ~ none" @ -0.71
weight "rock ~ T" @ -0.18
weight "rock ~ TFT" @ -0.15
weight "rock ~ long" @ -0.4
weight "rock ~ none" @ 0.62
weight "room ~ F" @ -0.2
weight "room ~ TF" @ -0.41
weight "room ~ TFT" @ -0.1
weight "room ~ long" @ 0.56
weight "room ~ none" @ 0.06
weight "rose ~ F" @ -1.01
weight "rose ~ FT" @ 0.94
weight "rose ~ FTF" @ -0.12
weight "rose ~ T" @ 0.45
weight "rose ~ TF" @ 0.56
weight "rose ~ TFT" @ 0.04
weight "rose ~ long" @ 0.23
weight "rose ~ none" @ -0.84
weight "roses ~ F" @ -0.17
weight "roses ~ T" @ -0.11
weight "roses ~ none" @ 0.28
weight "rt ~ F" @ -0.72
weight "rt ~ FT" @ 1.06
weight "rt ~ FTF" @ 0.73
weight "rt ~ T" @ -0.35
weight "rt ~ TF" @ -0.53
weight "rt ~ none" @ -0.71
weight "same ~ F" @ -0.15
weight "same ~ T" @ -0.18
weight "same ~ TF" @ -0.11
weight "same ~ TFT" @ -0.15
weight "same ~ long" @ -0.41
weight "same ~ none" @ 0.8
weight "second ~ F" @ -0.24
weight "second ~ FTF" @ 0.43
weight "second ~ T" @ -0.19
weight "second ~ TF" @ 0.61
weight "second ~ TFT" @ -0.18
weight "second ~ long" @ -0.11
weight "second ~ none" @ -0.38
weight "section ~ F" @ 0.29
weight "section ~ FT" @ -0.83
weight "section ~ FTF" @ 0.5
weight "section ~ TF" @ 0.39
weight "section ~ TFT" @ -0.04
weight "section ~ long" @ -0.34
weight "sections ~ F" @ 0.55
weight "sections ~ FT" @ -0.12
weight "sections ~ FTF" @ -0.17
weight "sections ~ T" @ -0.04
weight "sections ~ TF" @ -0.07
weight "sections ~ none" @ -0.28
weight "see ~ F" @ -0.05
weight "see ~ FT" @ -0.64
weight "see ~ FTF" @ 0.16
weight "see ~ TF" @ -0.54
weight "see ~ TFT" @ -0.61
weight "see ~ long" @ 0.69
weight "see ~ none" @ 0.54
weight "segements ~ F" @ 0.1
weight "segements ~ long" @ -0.09
weight "segment ~ F" @ 0.35
weight "segment ~ FT" @ -0.09
weight "segment ~ FTF" @ -0.52
weight "segment ~ T" @ -0.47
weight "segment ~ TF" @ 0.38
weight "segment ~ TFT" @ -0.25
weight "segment ~ none" @ -0.4
weight "segments ~ F" @ 0.12
weight "segments ~ FT" @ -0.26
weight "segments ~ FTF" @ -0.35
weight "segments ~ T" @ -0.05
weight "segments ~ TF" @ -0.14
weight "segments ~ TFT" @ -0.09
weight "segments ~ long" @ 0.09
weight "segments ~ none" @ 0.63
weight "seven ~ F" @ -0.14
weight "seven ~ FT" @ -0.43
weight "seven ~ FTF" @ -0.03
weight "seven ~ T" @ 0.24
weight "seven ~ TF" @ 0.14
weight "seven ~ long" @ -0.12
weight "seven ~ none" @ 0.43
weight "several ~ F" @ -0.02
weight "several ~ FT" @ 0.19
weight "several ~ FTF" @ -0.06
weight "several ~ T" @ -0.04
weight "several ~ TF" @ -0.06
weight "short ~ F" @ -0.24
weight "short ~ T" @ -0.11
weight "short ~ long" @ -0.02
weight "short ~ none" @ 0.43
weight "shorter ~ F" @ -0.11
weight "shorter ~ FT" @ -0.02
weight "shorter ~ FTF" @ 0.38
weight "shorter ~ long" @ -0.36
weight "shorter ~ none" @ 0.19
weight "should ~ F" @ -0.16
weight "should ~ FT" @ -0.18
weight "should ~ FTF" @ -0.74
weight "should ~ T" @ -0.06
weight "should ~ TF" @ -0.58
weight "should ~ TFT" @ -0.78
weight "should ~ long" @ -0.11
weight "should ~ none" @ 0.97
weight "side ~ F" @ -0.28
weight "side ~ FT" @ -0.33
weight "side ~ FTF" @ -0.6
weight "side ~ T" @ -0.49
weight "side ~ TF" @ -0.38
weight "side ~ TFT" @ -0.17
weight "side ~ long" @ 0.57
weight "side ~ none" @ 1.09
weight "sides ~ F" @ -0.24
weight "sides ~ FT" @ -0.29
weight "sides ~ FTF" @ 0.78
weight "sides ~ T" @ 0.06
weight "sides ~ TF" @ -0.08
weight "sides ~ long" @ 0.08
weight "sides ~ none" @ -0.37
weight "simply ~ F" @ 0.31
weight "simply ~ FTF" @ -0.09
weight "simply ~ TF" @ -0.02
weight "simply ~ none" @ -0.21
weight "single ~ F" @ -0.02
weight "single ~ none" @ 0.03
weight "six ~ F" @ 0.15
weight "six ~ TF" @ -0.02
weight "six ~ none" @ -0.07
weight "skip any name" @ -1.05
weight "skip any word" @ -0.44
weight "skip around" @ -0.18
weight "skip continue" @ -0.29
weight "skip corridor" @ -0.06
weight "skip keep" @ -0.46
weight "skip last" @ -0.46
weight "skip octagon" @ -0.04
weight "skip section" @ -0.27
weight "skip winding" @ -0.1
weight "so ~ F" @ -0.09
weight "so ~ FT" @ -0.35
weight "so ~ FTF" @ -0.05
weight "so ~ T" @ 0.31
weight "so ~ TF" @ -0.13
weight "so ~ long" @ -0.38
weight "so ~ none" @ 0.34
weight "sofa ~ F" @ -0.73
weight "sofa ~ FT" @ -0.95
weight "sofa ~ FTF" @ 0.09
weight "sofa ~ T" @ -0.59
weight "sofa ~ TF" @ 0.14
weight "sofa ~ TFT" @ -0.09
weight "sofa ~ long" @ 0.78
weight "sofa ~ none" @ 1.23
weight "solid ~ F" @ -0.26
weight "solid ~ none" @ 0.3
weight "some ~ F" @ -0.07
weight "some ~ TF" @ 0.3
weight "some ~ none" @ -0.22
weight "sort ~ F" @ -0.07
weight "sort ~ TF" @ 0.33
weight "sort ~ none" @ -0.27
weight "space ~ F" @ 0.08
weight "space ~ FT" @ -0.04
weight "space ~ FTF" @ -0.08
weight "space ~ T" @ -0.22
weight "space ~ TF" @ 0.69
weight "space ~ TFT" @ -0.04
weight "space ~ long" @ 0.28
weight "space ~ none" @ -0.9
weight "spaces ~ F" @ 0.5
weight "spaces ~ T" @ -0.07
weight "spaces ~ TF" @ -0.15
weight "spaces ~ none" @ -0.2
weight "spce ~ F" @ 0.04
weight "spce ~ TF" @ -0.02
weight "spot ~ F" @ 0.15
weight "spot ~ FT" @ 0.45
weight "spot ~ FTF" @ 0.13
weight "spot ~ T" @ -0.26
weight "spot ~ TF" @ -0.14
weight "spot ~ TFT" @ -0.14
weight "spot ~ long" @ -0.06
weight "spot ~ none" @ -0.25
weight "square ~ F" @ 0.3
weight "square ~ FT" @ -0.05
weight "square ~ FTF" @ -0.06
weight "square ~ T" @ -0.42
weight "square ~ TF" @ -0.49
weight "square ~ TFT" @ -0.16
weight "square ~ long" @ 0.3
weight "square ~ none" @ 0.44
weight "st ~ F" @ -0.77
weight "st ~ FT" @ 0.81
weight "st ~ FTF" @ 0.78
weight "st ~ T" @ -1.02
weight "st ~ TF" @ -0.1
weight "st ~ TFT" @ -0.23
weight "st ~ long" @ -0.11
weight "st ~ none" @ -0.28
weight "stand ~ none" @ 0.04
weight "standing ~ F" @ -0.64
weight "standing ~ FT" @ 0.18
weight "standing ~ FTF" @ -0.53
weight "standing ~ TF" @ -0.19
weight "standing ~ long" @ 0.44
weight "standing ~ none" @ 0.55
weight "start ~ F" @ -0.05
weight "start ~ long" @ -0.04
weight "start ~ none" @ 0.09
weight "state bare approach" @ -0.34
weight "state bare needless" @ -0.44
weight "state bare stays to wall" @ -0.42
weight "state bare steps 0" @ -0.23
weight "state bare steps 1" @ 0.19
weight "state bare steps 2" @ -0.34
weight "state bare turns" @ -0.47
weight "state expect along moves" @ 0.04
weight "state expect along stays" @ 0.18
weight "state expect around moves" @ 0.05
weight "state expect around stays" @ -0.27
weight "state expect beside moves" @ 0.2
weight "state expect beside stays" @ 0.3
weight "state expect crossing moves" @ -0.27
weight "state expect crossing stays" @ 0.58
weight "state expect far moves" @ -0.92
weight "state expect far stays" @ 0.07
weight "state expect here moves" @ 0.27
weight "state expect here stays" @ -0.18
weight "state expect next moves" @ -0.21
weight "state expect next stays" @ -0.35
weight "state faces wall" @ -0.3
weight "state from open turns about" @ -0.51
weight "state from open turns aside" @ -0.14
weight "state from wall turns about" @ -0.13
weight "state from wall turns aside" @ 0.05
weight "state goal approach" @ 0.4
weight "state goal moves to wall" @ -0.29
weight "state goal needless" @ -0.46
weight "state goal stays to wall" @ -0.21
weight "state goal steps 0" @ -0.04
weight "state goal steps 1" @ 0.27
weight "state goal steps 2" @ -0.23
weight "state goal steps 3" @ 0.56
weight "state goal turns" @ -0.24
weight "state overshoots" @ 0.25
weight "state pre along moves" @ 0.18
weight "state pre along stays" @ 0.17
weight "state pre around moves" @ 0.13
weight "state pre around stays" @ -0.13
weight "state pre beside moves" @ 0.41
weight "state pre beside stays" @ -0.14
weight "state pre far stays" @ -0.02
weight "state pre here moves" @ -0.59
weight "state pre here stays" @ -0.08
weight "state pre next stays" @ 0.03
weight "state then either" @ 0.22
weight "state then either idle" @ 0.07
weight "state then move idle" @ 0.19
weight "state then state" @ -0.15
weight "state then state idle" @ 0.24
weight "state then turn" @ -0.11
weight "state then turn idle" @ 0.11
weight "state winds" @ 0.97
weight "stay ~ F" @ -0.22
weight "stay ~ T" @ -0.1
weight "stay ~ TF" @ -0.06
weight "stay ~ none" @ 0.36
weight "stem ~ F" @ 0.3
weight "stem ~ none" @ -0.3
weight "steps ~ TF" @ 0.11
weight "steps ~ long" @ -0.09
weight "still ~ F" @ -0.11
weight "still ~ none" @ 0.12
weight "stone ~ F" @ 0.11
weight "stone ~ FT" @ -0.44
weight "stone ~ FTF" @ -0.22
weight "stone ~ T" @ -0.25
weight "stone ~ TF" @ 0.27
weight "stone ~ TFT" @ -0.19
weight "stone ~ long" @ 0.12
weight "stone ~ none" @ 0.36
weight "stool ~ F" @ -0.29
weight "stool ~ FT" @ -0.21
weight "stool ~ FTF" @ 0.62
weight "stool ~ T" @ -0.39
weight "stool ~ TF" @ 0.36
weight "stool ~ TFT" @ -0.1
weight "stool ~ long" @ -0.46
weight "stool ~ none" @ 0.16
weight "stop ~ F" @ 0.88
weight "stop ~ FT" @ -0.75
weight "stop ~ FTF" @ 0.93
weight "stop ~ T" @ -1.34
weight "stop ~ TFT" @ -0.15
weight "stop ~ long" @ -0.06
weight "stop ~ none" @ 0.07
weight "straight ~ F" @ 0.26
weight "straight ~ FT" @ 0.24
weight "straight ~ FTF" @ -0.11
weight "straight ~ T" @ -0.53
weight "straight ~ TF" @ -0.03
weight "straight ~ long" @ -0.58
weight "straight ~ none" @ 0.33
weight "strain" @ -1
weight "street ~ F" @ -0.14
weight "street ~ FT" @ -0.52
weight "street ~ FTF" @ -0.38
weight "street ~ T" @ -0.44
weight "street ~ TF" @ 0.31
weight "street ~ long" @ -0.05
weight "street ~ none" @ 0.89
weight "streets ~ F" @ 0.71
weight "streets ~ FT" @ -0.13
weight "streets ~ FTF" @ -0.29
weight "streets ~ TF" @ 0.05
weight "streets ~ long" @ -0.05
weight "streets ~ none" @ -0.42
weight "such ~ F" @ 0.54
weight "such ~ FTF" @ -0.27
weight "such ~ long" @ -0.11
weight "such ~ none" @ -0.25
weight "sure ~ T" @ 0.03
weight "sure ~ TF" @ -0.02
weight "t ~ F" @ -0.37
weight "t ~ FT" @ -0.29
weight "t ~ FTF" @ -0.26
weight "t ~ T" @ -0.32
weight "t ~ TF" @ -0.67
weight "t ~ long" @ -0.31
weight "t ~ none" @ 1.28
weight "taek ~ F" @ -0.13
weight "taek ~ none" @ 0.14
weight "take ~ F" @ -0.66
weight "take ~ FT" @ 0.76
weight "take ~ FTF" @ -0.1
weight "take ~ T" @ 0.61
weight "take ~ TF" @ 0.06
weight "take ~ TFT" @ 0.48
weight "take ~ long" @ -0.75
weight "take ~ none" @ -0.15
weight "teh ~ F" @ -0.73
weight "teh ~ FT" @ 0.03
weight "teh ~ FTF" @ -0.15
weight "teh ~ TF" @ 0.59
weight "teh ~ none" @ 0.36
weight "th ~ FT" @ 0.26
weight "th ~ FTF" @ -0.07
weight "th ~ T" @ -0.11
weight "th ~ TFT" @ -0.09
weight "that ~ F" @ 0.14
weight "that ~ FT" @ 0.31
weight "that ~ FTF" @ -0.04
weight "that ~ T" @ -0.06
weight "that ~ TF" @ 0.2
weight "that ~ TFT" @ -0.38
weight "that ~ long" @ -0.43
weight "that ~ none" @ 0.16
weight "the ~ F" @ 0.08
weight "the ~ T" @ -0.24
weight "the ~ TF" @ -0.27
weight "the ~ TFT" @ -0.17
weight "the ~ long" @ 0.29
weight "the ~ none" @ 0.62
weight "their ~ F" @ 0.6
weight "their ~ none" @ -0.58
weight "then ~ F" @ -0.92
weight "then ~ FT" @ 0.06
weight "then ~ FTF" @ 0.33
weight "then ~ T" @ -0.68
weight "then ~ TF" @ 0.18
weight "then ~ TFT" @ 1.29
weight "then ~ long" @ 1.2
weight "then ~ none" @ -0.73
weight "there ~ F" @ 0.2
weight "there ~ FT" @ -0.77
weight "there ~ FTF" @ 0.39
weight "there ~ T" @ -0.73
weight "there ~ TF" @ -0.34
weight "there ~ TFT" @ -0.18
weight "there ~ long" @ -0.3
weight "there ~ none" @ 0.99
weight "these ~ TF" @ -0.23
weight "these ~ none" @ 0.27
weight "they ~ F" @ -0.39
weight "they ~ FTF" @ -0.29
weight "they ~ TF" @ 0.05
weight "they ~ TFT" @ -0.04
weight "they ~ none" @ 0.56
weight "thing of no kind" @ -1
weight "think ~ F" @ -0.07
weight "think ~ T" @ 0.1
weight "think ~ TF" @ 0.26
weight "think ~ none" @ -0.29
weight "third ~ FT" @ -0.61
weight "third ~ T" @ 0.64
weight "third ~ TF" @ -0.04
weight "this ~ F" @ 0.35
weight "this ~ FT" @ -0.89
weight "this ~ FTF" @ -0.18
weight "this ~ T" @ -0.15
weight "this ~ TF" @ -0.4
weight "this ~ TFT" @ 0.4
weight "this ~ long" @ 0.49
weight "this ~ none" @ 0.49
weight "those ~ F" @ -0.41
weight "those ~ FTF" @ -0.29
weight "those ~ T" @ -0.09
weight "those ~ none" @ 0.64
weight "though ~ F" @ -0.28
weight "though ~ TF" @ -0.03
weight "though ~ none" @ 0.32
weight "thre ~ F" @ 0.61
weight "thre ~ none" @ -0.6
weight "three ~ FT" @ -0.37
weight "three ~ FTF" @ 0.06
weight "three ~ T" @ -0.13
weight "three ~ TF" @ -0.04
weight "three ~ TFT" @ -0.03
weight "three ~ long" @ 0.83
weight "three ~ none" @ -0.41
weight "through ~ F" @ 0.02
weight "ti ~ F" @ 0.26
weight "ti ~ none" @ -0.26
weight "til ~ F" @ 0.32
weight "til ~ FTF" @ 0.16
weight "til ~ long" @ -0.2
weight "til ~ none" @ -0.25
weight "tile ~ F" @ -0.22
weight "tile ~ FT" @ -0.14
weight "tile ~ T" @ 0.42
weight "tile ~ TF" @ -0.05
weight "tile ~ none" @ -0.09
weight "tiled ~ F" @ 0.42
weight "tiled ~ FT" @ -0.41
weight "tiled ~ FTF" @ -0.45
weight "tiled ~ T" @ -0.04
weight "tiled ~ TF" @ -1.19
weight "tiled ~ TFT" @ -0.21
weight "tiled ~ long" @ -0.43
weight "tiled ~ none" @ 1.23
weight "tiles ~ F" @ 0.15
weight "tiles ~ FT" @ -0.13
weight "tiles ~ FTF" @ -0.38
weight "tiles ~ T" @ -0.03
weight "tiles ~ long" @ 0.62
weight "tiles ~ none" @ -0.51
weight "till ~ F" @ 1.42
weight "till ~ FT" @ -0.78
weight "till ~ FTF" @ -0.52
weight "till ~ T" @ -0.48
weight "till ~ TF" @ 0.04
weight "till ~ TFT" @ -0.13
weight "till ~ long" @ -0.15
weight "till ~ none" @ -0.19
weight "tilll ~ T" @ -0.29
weight "tilll ~ TF" @ -0.07
weight "tilll ~ none" @ 0.35
weight "times ~ F" @ 0.48
weight "times ~ FT" @ -0.07
weight "times ~ FTF" @ -0.23
weight "times ~ T" @ -0.07
weight "times ~ TF" @ -0.13
weight "times ~ TFT" @ -0.05
weight "times ~ long" @ 0.14
weight "tinto ~ T" @ 0.31
weight "tinto ~ TF" @ -0.09
weight "tinto ~ long" @ -0.24
weight "tke ~ F" @ -0.03
weight "tke ~ FT" @ -0.14
weight "tke ~ FTF" @ -0.23
weight "tke ~ T" @ -0.15
weight "tke ~ TF" @ 0.59
weight "tke ~ none" @ -0.21
weight "to hall along" @ 0.22
weight "to hall beside" @ 0.37
weight "to hall crossing" @ 0.27
weight "to hall far" @ 0.62
weight "to item far" @ -0.21
weight "to item next" @ 0.31
weight "to place far" @ -0.62
weight "to place here" @ -0.33
weight "to place next" @ -0.34
weight "to thing beside" @ -0.45
weight "to thing here" @ -0.1
weight "to wall beside" @ -0.38
weight "to ~ F" @ 0.64
weight "to ~ FT" @ -0.26
weight "to ~ FTF" @ 0.04
weight "to ~ T" @ -0.28
weight "to ~ TF" @ -0.16
weight "to ~ TFT" @ -0.46
weight "to ~ long" @ -0.72
weight "to ~ none" @ 0.5
weight "together ~ F" @ 0.07
weight "together ~ FT" @ -0.06
weight "too ~ none" @ 0.02
weight "top ~ F" @ 0.3
weight "top ~ none" @ -0.3
weight "tot ~ F" @ 0.26
weight "tot ~ FT" @ -0.1
weight "tot ~ FTF" @ -0.06
weight "tot ~ T" @ -0.29
weight "tot ~ TF" @ -0.13
weight "tot ~ none" @ 0.31
weight "towad ~ F" @ -0.75
weight "towad ~ FT" @ -0.04
weight "towad ~ FTF" @ -0.04
weight "towad ~ none" @ 0.78
weight "toward hall beside" @ -0.37
weight "toward hall crossing" @ 0.68
weight "toward hall far" @ -0.48
weight "toward hall here" @ -0.14
weight "toward hall passed" @ 0.2
weight "toward item far" @ -0.61
weight "toward item here" @ -0.45
weight "toward item next" @ 0.71
weight "toward item passed" @ 0.41
weight "toward place far" @ 0.9
weight "toward place here" @ 0.15
weight "toward place next" @ -0.82
weight "toward place passed" @ -0.19
weight "toward wall far" @ -0.19
weight "toward wall here" @ -0.02
weight "toward ~ F" @ -1.13
weight "toward ~ FT" @ -0.26
weight "toward ~ FTF" @ 0.64
weight "toward ~ T" @ 1.41
weight "toward ~ TF" @ -0.22
weight "toward ~ TFT" @ -0.04
weight "toward ~ long" @ -0.14
weight "toward ~ none" @ 0.13
weight "towards ~ F" @ -0.13
weight "towards ~ FT" @ 0.55
weight "towards ~ FTF" @ -0.32
weight "towards ~ T" @ -0.49
weight "towards ~ TF" @ -0.11
weight "towards ~ long" @ 0.07
weight "towards ~ none" @ 0.5
weight "towars ~ F" @ -0.7
weight "towars ~ FT" @ -0.2
weight "towars ~ FTF" @ -0.03
weight "towars ~ none" @ 0.79
weight "tower ~ F" @ -0.42
weight "tower ~ FT" @ -0.15
weight "tower ~ FTF" @ 0.35
weight "tower ~ T" @ -0.81
weight "tower ~ TF" @ 0.31
weight "tower ~ TFT" @ -0.1
weight "tower ~ long" @ -0.11
weight "tower ~ none" @ 0.65
weight "towers ~ F" @ -0.25
weight "towers ~ FT" @ 0.37
weight "towers ~ FTF" @ -0.39
weight "towers ~ T" @ -0.16
weight "towers ~ TF" @ -0.31
weight "towers ~ none" @ 0.56
weight "travel ~ F" @ -0.06
weight "travel ~ T" @ -0.31
weight "travel ~ TF" @ 0.56
weight "travel ~ long" @ -0.34
weight "travel ~ none" @ 0.06
weight "tunr ~ F" @ -0.07
weight "tunr ~ T" @ 0.49
weight "tunr ~ TF" @ -0.36
weight "tunr ~ none" @ -0.11
weight "turn along approach" @ 0.52
weight "turn along beside moves" @ -0.15
weight "turn along beside stays" @ 0.68
weight "turn along moves to wall" @ -0.05
weight "turn along needless" @ -0.34
weight "turn along steps 0" @ -0.44
weight "turn along steps 1" @ -0.29
weight "turn along turns" @ -0.35
weight "turn along turns none" @ -0.43
weight "turn aside along approach" @ -0.81
weight "turn aside along moves to wall" @ -0.03
weight "turn aside along needless" @ -0.6
weight "turn aside along stays to wall" @ -0.05
weight "turn aside along steps 0" @ 0.39
weight "turn aside along steps 1" @ -0.22
weight "turn aside bare approach" @ -0.65
weight "turn aside bare needless" @ 0.33
weight "turn aside bare stays to wall" @ -1.48
weight "turn aside bare steps 0" @ 1.22
weight "turn aside bare steps 1" @ -0.51
weight "turn aside count approach" @ -0.38
weight "turn aside count needless" @ -0.11
weight "turn aside count steps counted" @ -0.2
weight "turn aside goal moves to wall" @ 0.18
weight "turn aside goal needless" @ -0.67
weight "turn aside goal stays to wall" @ -0.27
weight "turn aside goal steps 0" @ 0.45
weight "turn aside goal steps 1" @ -0.2
weight "turn aside goal steps 2" @ -0.08
weight "turn aside goal steps 3" @ 0.21
weight "turn aside toward approach" @ -0.3
weight "turn aside toward needless" @ -0.33
weight "turn aside toward steps 0" @ 0.34
weight "turn aside toward steps 1" @ -0.21
weight "turn bare approach" @ 0.8
weight "turn bare moves to wall" @ -0.37
weight "turn bare needless" @ 0.08
weight "turn bare stays to wall" @ -0.12
weight "turn bare steps 0" @ -0.53
weight "turn bare steps 1" @ 0.41
weight "turn bare turns" @ -0.42
weight "turn bare turns none" @ 0.21
weight "turn faces wall" @ -1.03
weight "turn from along stays" @ -0.13
weight "turn from far stays" @ -0.14
weight "turn from next stays" @ 0.32
weight "turn from open turns about" @ -0.58
weight "turn from open turns aside" @ -0.12
weight "turn from open turns none" @ -0.24
weight "turn from wall turns about" @ -0.51
weight "turn from wall turns aside" @ 0.2
weight "turn from wall turns none" @ -0.14
weight "turn goal approach" @ -0.67
weight "turn goal moves to wall" @ -0.43
weight "turn goal needless" @ -0.75
weight "turn goal stays to wall" @ -0.77
weight "turn goal steps 0" @ 0.08
weight "turn goal steps 1" @ -0.36
weight "turn goal steps 3" @ -0.32
weight "turn goal turns" @ -0.24
weight "turn goal turns none" @ -0.31
weight "turn overshoots" @ -0.13
weight "turn post around moves" @ -0.07
weight "turn post around stays" @ 0.33
weight "turn post beside moves" @ -0.18
weight "turn post beside stays" @ 1.01
weight "turn post crossing stays" @ 0.03
weight "turn post far moves" @ -0.03
weight "turn post far stays" @ 0.33
weight "turn post here moves" @ -0.19
weight "turn post next moves" @ -0.17
weight "turn post next stays" @ -0.21
weight "turn pre along stays" @ -0.11
weight "turn pre around moves" @ -0.15
weight "turn pre around stays" @ -0.64
weight "turn pre beside moves" @ 0.3
weight "turn pre beside stays" @ 0.98
weight "turn pre far stays" @ -0.04
weight "turn pre here moves" @ 0.28
weight "turn pre here stays" @ -0.08
weight "turn pre next stays" @ 0.04
weight "turn then either" @ -0.53
weight "turn then either idle" @ 0.39
weight "turn then move" @ 1.07
weight "turn then move idle" @ -0.36
weight "turn then state" @ -0.24
weight "turn then state idle" @ 0.15
weight "turn then turn" @ -0.88
weight "turn then turn idle" @ 1.18
weight "turn to beside moves" @ -0.34
weight "turn to beside stays" @ 0.53
weight "turn to crossing stays" @ 0.27
weight "turn to far stays" @ -0.1
weight "turn to here moves" @ 0.11
weight "turn to next stays" @ -0.03
weight "turn toward beside stays" @ 0.25
weight "turn toward far moves" @ -0.39
weight "turn toward far stays" @ -0.17
weight "turn toward here moves" @ -0.19
weight "turn toward needless" @ -0.31
weight "turn toward next stays" @ 0.73
weight "turn toward steps 0" @ 0.03
weight "turn toward steps 1" @ -0.31
weight "turn toward turns" @ 0.25
weight "turn toward turns none" @ -0.6
weight "turn ~ F" @ -0.99
weight "turn ~ FT" @ -0.18
weight "turn ~ FTF" @ -0.34
weight "turn ~ T" @ 0.82
weight "turn ~ TF" @ -0.16
weight "turn ~ TFT" @ 0.03
weight "turn ~ long" @ -0.07
weight "turn ~ none" @ -0.13
weight "turning ~ F" @ -0.05
weight "turning ~ FT" @ -0.41
weight "turning ~ T" @ 1.1
weight "turning ~ TF" @ -0.57
weight "turning ~ TFT" @ -0.04
weight "turning ~ none" @ -0.48
weight "turns ~ F" @ -0.35
weight "turns ~ FTF" @ -0.02
weight "turns ~ TF" @ -0.07
weight "turns ~ long" @ 0.51
weight "turns ~ none" @ -0.1
weight "tward ~ F" @ 0.17
weight "tward ~ FT" @ -0.31
weight "tward ~ FTF" @ -0.2
weight "tward ~ T" @ -0.03
weight "tward ~ TF" @ 0.55
weight "tward ~ TFT" @ -0.23
weight "tward ~ long" @ -0.04
weight "tward ~ none" @ -0.05
weight "twice ~ F" @ 0.53
weight "twice ~ FTF" @ -0.03
weight "twice ~ T" @ -0.18
weight "twice ~ TF" @ -0.22
weight "twice ~ long" @ -0.06
weight "twice ~ none" @ -0.26
weight "two kinds that exclude each other" @ -5
weight "two ~ FT" @ -0.77
weight "two ~ FTF" @ -0.06
weight "two ~ T" @ 0.03
weight "two ~ TF" @ 0.1
weight "two ~ TFT" @ -0.41
weight "two ~ long" @ 0.81
weight "two ~ none" @ 0.2
weight "unitl ~ F" @ 0.56
weight "unitl ~ FT" @ -0.25
weight "unitl ~ FTF" @ 0.29
weight "unitl ~ T" @ -0.09
weight "unitl ~ TF" @ -0.39
weight "unitl ~ long" @ -0.25
weight "unmet along" @ 0.32
weight "unmet expect" @ 0.14
weight "unmet from" @ 0.52
weight "unmet pass" @ 1
weight "unmet post" @ -0.3
weight "unmet pre" @ 0.13
weight "unmet to" @ -0.04
weight "unmet toward" @ -0.19
weight "unti ~ FTF" @ 0.28
weight "unti ~ long" @ -0.26
weight "until ~ F" @ 0.57
weight "until ~ FT" @ 0.03
weight "until ~ FTF" @ 0.32
weight "until ~ T" @ -1.02
weight "until ~ TF" @ 0.49
weight "until ~ TFT" @ -0.29
weight "until ~ long" @ 0.15
weight "until ~ none" @ -1.02
weight "up ~ F" @ -0.84
weight "up ~ FT" @ -0.09
weight "up ~ FTF" @ -0.55
weight "up ~ T" @ -0.12
weight "up ~ TF" @ 0.52
weight "up ~ long" @ 1.09
weight "up ~ none" @ -0.05
weight "upon ~ FT" @ -0.18
weight "upon ~ T" @ 0.74
weight "upon ~ none" @ -0.66
weight "util ~ F" @ 0.03
weight "vacant ~ F" @ -0.03
weight "vacant ~ TF" @ -0.03
weight "vacant ~ none" @ 0.07
weight "very ~ F" @ 1.15
weight "very ~ FT" @ -0.32
weight "very ~ FTF" @ 0.56
weight "very ~ T" @ -0.06
weight "very ~ TF" @ -0.25
weight "very ~ long" @ -0.3
weight "very ~ none" @ -0.87
weight "view ~ T" @ -0.09
weight "view ~ TFT" @ -0.03
weight "view ~ none" @ 0.15
weight "visible ~ F" @ -0.36
weight "visible ~ T" @ 0.06
weight "visible ~ TF" @ -0.11
weight "visible ~ none" @ 0.44
weight "w ~ F" @ -0.62
weight "w ~ FT" @ 0.39
weight "w ~ FTF" @ -0.07
weight "w ~ T" @ -0.58
weight "w ~ TF" @ 0.64
weight "w ~ TFT" @ 0.04
weight "w ~ long" @ -0.04
weight "w ~ none" @ 0.1
weight "walk ~ F" @ 0.68
weight "walk ~ FT" @ 0.7
weight "walk ~ FTF" @ 0.23
weight "walk ~ T" @ -0.76
weight "walk ~ TF" @ -0.04
weight "walk ~ TFT" @ -0.84
weight "walk ~ long" @ -0.66
weight "walk ~ none" @ -1.34
weight "walked ~ F" @ 0.31
weight "walked ~ FTF" @ -0.09
weight "walked ~ TF" @ -0.02
weight "walked ~ none" @ -0.21
weight "wall ~ F" @ -0.25
weight "wall ~ FT" @ -0.16
weight "wall ~ FTF" @ -0.45
weight "wall ~ T" @ 0.37
weight "wall ~ TF" @ 0.31
weight "wall ~ TFT" @ -0.34
weight "wall ~ long" @ -0.7
weight "wall ~ none" @ 0.41
weight "walled ~ F" @ -1.14
weight "walled ~ FT" @ 0.3
weight "walled ~ FTF" @ 0.6
weight "walled ~ T" @ 0.3
weight "walled ~ TF" @ -0.78
weight "walled ~ long" @ -0.27
weight "walled ~ none" @ 0.75
weight "walls ~ F" @ -0.04
weight "walls ~ FT" @ -0.09
weight "walls ~ FTF" @ -0.15
weight "walls ~ T" @ 0.14
weight "walls ~ TF" @ 0.51
weight "walls ~ TFT" @ -0.05
weight "walls ~ long" @ -0.3
weight "walls ~ none" @ 0.06
weight "was ~ T" @ -0.21
weight "was ~ TF" @ -0.02
weight "was ~ none" @ 0.25
weight "wawya ~ F" @ -0.57
weight "wawya ~ TF" @ 0.59
weight "way ~ F" @ -0.12
weight "way ~ FT" @ -0.22
weight "way ~ FTF" @ -0.12
weight "way ~ T" @ -0.37
weight "way ~ TF" @ 0.05
weight "way ~ TFT" @ -0.07
weight "way ~ long" @ 0.49
weight "way ~ none" @ 0.3
weight "ways ~ TF" @ 0.05
weight "ways ~ TFT" @ -0.04
weight "whe ~ F" @ -0.14
weight "whe ~ FT" @ 0.28
weight "whe ~ FTF" @ -0.03
weight "whe ~ T" @ -0.08
weight "whe ~ TF" @ -0.04
weight "whe ~ none" @ -0.03
weight "when ~ F" @ 0.58
weight "when ~ FT" @ 0.56
weight "when ~ FTF" @ 0.22
weight "when ~ T" @ -0.84
weight "when ~ TF" @ 0.9
weight "when ~ TFT" @ -0.14
weight "when ~ long" @ -0.25
weight "when ~ none" @ -1.29
weight "where ~ F" @ 0.57
weight "where ~ FT" @ -0.54
weight "where ~ FTF" @ 0.35
weight "where ~ T" @ -0.56
weight "where ~ TFT" @ -0.37
weight "where ~ long" @ 0.55
weight "where ~ none" @ -0.43
weight "which ~ F" @ 0.42
weight "which ~ FT" @ -0.22
weight "which ~ FTF" @ 0.75
weight "which ~ T" @ 0.65
weight "which ~ TF" @ -0.57
weight "which ~ TFT" @ -0.06
weight "which ~ long" @ -0.37
weight "which ~ none" @ -0.56
weight "white ~ F" @ -0.42
weight "white ~ FT" @ -0.61
weight "white ~ T" @ 0.51
weight "white ~ TF" @ 0.52
weight "white ~ none" @ -0.05
weight "whne ~ T" @ -0.08
weight "whne ~ TF" @ -0.4
weight "whne ~ none" @ 0.46
weight "whose ~ F" @ 0.12
weight "whose ~ FT" @ -0.11
weight "whose ~ FTF" @ -0.12
weight "whose ~ T" @ 0.12
weight "wiht ~ F" @ -0.21
weight "wiht ~ FT" @ -0.14
weight "wiht ~ none" @ 0.34
weight "wil ~ F" @ -0.17
weight "wil ~ FT" @ -0.02
weight "wil ~ FTF" @ 0.28
weight "wil ~ long" @ -0.13
weight "will ~ F" @ 0.09
weight "will ~ FT" @ -0.23
weight "will ~ FTF" @ 0.76
weight "will ~ T" @ -0.05
weight "will ~ TF" @ 0.11
weight "will ~ TFT" @ -0.34
weight "will ~ long" @ 0.44
weight "will ~ none" @ -0.46
weight "winding ~ F" @ -1.56
weight "winding ~ FT" @ -0.88
weight "winding ~ FTF" @ -1.03
weight "winding ~ TF" @ -0.38
weight "winding ~ long" @ 2.46
weight "winding ~ none" @ -0.4
weight "with ~ FT" @ 0.04
weight "with ~ T" @ 0.31
weight "with ~ TF" @ 0.15
weight "with ~ TFT" @ 0.26
weight "with ~ long" @ -0.11
weight "with ~ none" @ -0.09
weight "within ~ T" @ -0.08
weight "within ~ TF" @ -0.4
weight "within ~ none" @ 0.46
weight "witht ~ none" @ 0.04
weight "wlak ~ F" @ 0.18
weight "wlak ~ TF" @ -0.13
weight "wlak ~ none" @ -0.02
weight "wood ~ F" @ -0.72
weight "wood ~ FT" @ 0.16
weight "wood ~ FTF" @ 0.6
weight "wood ~ T" @ -0.28
weight "wood ~ TF" @ -0.41
weight "wood ~ TFT" @ 0.55
weight "wood ~ long" @ 0.18
weight "wood ~ none" @ 0.19
weight "wooden ~ F" @ 0.09
weight "wooden ~ FT" @ -0.02
weight "wooden ~ FTF" @ 0.43
weight "wooden ~ T" @ -0.19
weight "wooden ~ TF" @ 0.49
weight "wooden ~ TFT" @ -0.02
weight "wooden ~ long" @ -0.3
weight "wooden ~ none" @ -0.27
weight "yellow ~ F" @ 0.45
weight "yellow ~ FT" @ -0.39
weight "yellow ~ FTF" @ -0.75
weight "yellow ~ T" @ 0.58
weight "yellow ~ TFT" @ -0.46
weight "yellow ~ long" @ 0.44
weight "yellow ~ none" @ 0.12
weight "you ~ F" @ 0.18
weight "you ~ FT" @ -0.26
weight "you ~ FTF" @ 0.21
weight "you ~ T" @ -0.55
weight "you ~ TF" @ -0.39
weight "you ~ TFT" @ -0.86
weight "you ~ long" @ 0.61
weight "you ~ none" @ 0.61
weight "your ~ F" @ 0.13
weight "your ~ FT" @ -0.76
weight "your ~ FTF" @ -0.63
weight "your ~ T" @ -0.17
weight "your ~ TF" @ -0.4
weight "your ~ TFT" @ -0.65
weight "your ~ long" @ 0.29
weight "your ~ none" @ 0.83
weight "yourself ~ F" @ -0.33
weight "yourself ~ FT" @ -0.18
weight "yourself ~ FTF" @ -0.03
weight "yourself ~ T" @ -0.12
weight "yourself ~ TF" @ -0.59
weight "yourself ~ none" @ 1.02
