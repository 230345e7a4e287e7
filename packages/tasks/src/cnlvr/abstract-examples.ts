/**
 * Sentences of CNLVR's training set (Suhr et al. 2017, CC BY 4.0), each followed by a model-labelled form over its slots.
 * They are the only forms that training is given. They were chosen to cover the commonest patterns, and so that many
 * differ from another in just one phrase, which is what augmentation learns its rewrites from.
 */
export const ABSTRACT_EXAMPLES = `
There are 2 yellow blocks
  count(Color1) >= Number1
There is 1 blue circle
  count(λx.(Color1(x) & Shape1(x))) >= Number1
There are at least 4 black blocks
  Compare1(count(Color1), Number1)
There is only 1 yellow circle
  count(λx.(Color1(x) & Shape1(x))) = Number1
There are 2 black circles and 1 black triangle
  count(λx.(Color1(x) & Shape1(x))) >= Number1 & count(λx.(Color2(x) & Shape2(x))) >= Number2
There is a black circle closely touching the bottom of a box.
  exists x.(Color1(x) & Shape1(x) & Touching1(x))
There is a yellow circle touching the edge
  exists x.(Color1(x) & Shape1(x) & Touching1(x))
There is a circle closely touching a corner of a box.
  exists x.(Shape1(x) & Touching1(x))
There is a black item closely touching the roof of a box.
  exists x.(Color1(x) & Touching1(x))
There is no black circle closely touching right wall of a box.
  -exists x.(Color1(x) & Shape1(x) & Touching1(x))
there is at least one blue triangle touching the bottom base
  Compare1(count(λx.(Color1(x) & Shape1(x) & Touching1(x))), Number1)
There is exactly one black circle not touching any edge
  Compare1(count(λx.(Color1(x) & Shape1(x) & -Touching1(x))), Number1)
There are exactly two black objects touching the edge
  Compare1(count(λx.(Color1(x) & Touching1(x))), Number1)
there are exactly two squares touching the edge
  Compare1(count(λx.(Shape1(x) & Touching1(x))), Number1)
there is a blue triangle not touching any edge
  exists x.(Color1(x) & Shape1(x) & -Touching1(x))
There is one blue triangle touching any edge
  count(λx.(Color1(x) & Shape1(x) & Touching1(x))) = Number1
There are two black items touching the side.
  count(λx.(Color1(x) & Touching1(x))) >= Number1
There are three items touching the side.
  count(Touching1) >= Number1
There is a big blue square touching the wall.
  exists x.(Size1(x) & Color1(x) & Shape1(x) & Touching1(x))
None of the yellow triangles are touching the edge
  -exists x.(Color1(x) & Shape1(x) & Touching1(x))
yellow square is not touching the wall.
  exists x.(Color1(x) & Shape1(x) & -Touching1(x))
There is a blue or black triangle closely touching the bottom of a box.
  exists x.((Color1(x) | Color2(x)) & Shape1(x) & Touching1(x))
There is a black block on a blue block.
  exists x.(Color1(x) & exists y.(on(x,y) & Color2(y)))
There is a yellow block over a black block.
  exists x.(Color1(x) & exists y.(above(x,y) & Color2(y)))
There is a black block underneath a yellow block
  exists x.(Color1(x) & exists y.(below(x,y) & Color2(y)))
There is a black block attached to a blue block.
  exists x.(Color1(x) & exists y.(touching(x,y) & Color2(y)))
There is at least one blue block on a black block.
  Compare1(count(λx.(Color1(x) & exists y.(on(x,y) & Color2(y)))), Number1)
There is a yellow block between a black blocks.
  exists x.(Color1(x) & exists y.(above(x,y) & Color2(y)) & exists y.(below(x,y) & Color2(y)))
There is a blue block as the top of a tower.
  exists x.(Color1(x) & top(x) & exists b.(tower(b) & inside(x,b)))
There is a blue block as the top of a tower with four blocks.
  exists x.(Color1(x) & top(x) & exists b.(tower(b) & inside(x,b) & count(λy.inside(y,b)) = Number1))
There is a blue block as the base of a tower with exactly two blocks.
  exists x.(Color1(x) & bottom(x) & exists b.(tower(b) & inside(x,b) & Compare1(count(λy.inside(y,b)), Number1)))
There is exactly one yellow block as the top of a tower.
  Compare1(count(λx.(Color1(x) & top(x) & exists b.(tower(b) & inside(x,b)))), Number1)
There are two yellow blocks as the base of a tower.
  count(λx.(Color1(x) & bottom(x) & exists b.(tower(b) & inside(x,b)))) >= Number1
There is no black block as the base of a tower.
  -exists x.(Color1(x) & bottom(x) & exists b.(tower(b) & inside(x,b)))
There is a yellow block as the base of at least two towers.
  Compare1(count(λb.(tower(b) & exists x.(Color1(x) & bottom(x) & inside(x,b)))), Number1)
one of the grey square contains exactly five objects
  count(λb.(box(b) & Compare1(count(λx.inside(x,b)), Number2))) >= Number1
One of the grey box has exactly three objects one of which is a circle
  count(λb.(box(b) & Compare1(count(λx.inside(x,b)), Number2) & count(λx.(Shape1(x) & inside(x,b))) >= Number3)) >= Number1
One of the grey box contains exactly one object which is a black circle
  count(λb.(box(b) & Compare1(count(λx.inside(x,b)), Number2) & all x.(inside(x,b) -> (Color1(x) & Shape1(x))))) >= Number1
There is a box with two items.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1)
There is a box with only 2 items.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1)
There is a box which has six items.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1)
There is a box that has six items.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1)
There is a grey box with exactly five objects
  exists b.(box(b) & Compare1(count(λx.inside(x,b)), Number1))
There is a box with one black item.
  exists b.(box(b) & count(λx.(Color1(x) & inside(x,b))) = Number1)
There are seven blocks.
  count(item) >= Number1
There is a box with exactly two yellow items.
  exists b.(box(b) & Compare1(count(λx.(Color1(x) & inside(x,b))), Number1))
There is a box with a blue circle and a black square.
  exists b.(box(b) & exists x.(Color1(x) & Shape1(x) & inside(x,b)) & exists x.(Color2(x) & Shape2(x) & inside(x,b)))
There is a box with a blue triangle and at least one black circle.
  exists b.(box(b) & exists x.(Color1(x) & Shape1(x) & inside(x,b)) & Compare1(count(λx.(Color2(x) & Shape2(x) & inside(x,b))), Number1))
There is a box with a black square and two blue squares.
  exists b.(box(b) & exists x.(Color1(x) & Shape1(x) & inside(x,b)) & count(λx.(Color2(x) & Shape2(x) & inside(x,b))) = Number1)
There is a box with a blue circle, a black circle and a black square.
  exists b.(box(b) & exists x.(Color1(x) & Shape1(x) & inside(x,b)) & exists x.(Color2(x) & Shape2(x) & inside(x,b)) & exists x.(Color3(x) & Shape3(x) & inside(x,b)))
There is a box with exactly one yellow circle and exactly one black triangle.
  exists b.(box(b) & Compare1(count(λx.(Color1(x) & Shape1(x) & inside(x,b))), Number1) & Compare2(count(λx.(Color2(x) & Shape2(x) & inside(x,b))), Number2))
There is a box with 2 yellow and 1 black item.
  exists b.(box(b) & count(λx.(Color1(x) & inside(x,b))) = Number1 & count(λx.(Color2(x) & inside(x,b))) = Number2)
There is a box with 3 blue, 2 black, and 1 yellow item.
  exists b.(box(b) & count(λx.(Color1(x) & inside(x,b))) = Number1 & count(λx.(Color2(x) & inside(x,b))) = Number2 & count(λx.(Color3(x) & inside(x,b))) = Number3)
There is a box with only black and blue items.
  exists b.(box(b) & all x.(inside(x,b) -> (Color1(x) | Color2(x))) & exists x.(Color1(x) & inside(x,b)) & exists x.(Color2(x) & inside(x,b)))
There is a box with only yellow items.
  exists b.(box(b) & all x.(inside(x,b) -> Color1(x)))
There is a box with 3 items of only black and yellow color.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1 & all x.(inside(x,b) -> (Color1(x) | Color2(x))) & exists x.(Color1(x) & inside(x,b)) & exists x.(Color2(x) & inside(x,b)))
There is a box with 3 items of which 2 are black.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1 & count(λx.(Color1(x) & inside(x,b))) = Number2)
There is a box with 5 items of 2 different colors.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1 & count(distinct(map(λx.inside(x,b), color))) = Number2)
There is a box with items of only 2 different colors.
  exists b.(box(b) & count(distinct(map(λx.inside(x,b), color))) = Number1)
There is a box with a black item on top.
  exists b.(box(b) & exists x.(Color1(x) & top(x) & inside(x,b)))
There is a box with 3 items and a black one on top.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1 & exists x.(Color1(x) & top(x) & inside(x,b)))
There is a box with a blue item touching the wall and a black item on top of it.
  exists b.(box(b) & exists x.(Color1(x) & Touching1(x) & inside(x,b) & exists y.(on(y,x) & Color2(y))))
There is a box with a yellow square touching the wall.
  exists b.(box(b) & exists x.(Color1(x) & Shape1(x) & Touching1(x) & inside(x,b)))
There is a box with 2 blue items touching each other.
  exists b.(box(b) & count(λx.(Color1(x) & inside(x,b) & exists y.(touching(x,y) & Color1(y)))) >= Number1)
There is a box with only one item that is blue.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1 & all x.(inside(x,b) -> Color1(x)))
There is a box with multiple items and the two are yellow.
  exists b.(box(b) & count(λx.inside(x,b)) > 1 & count(λx.(Color1(x) & inside(x,b))) = Number1)
There is a box with 3 items od which 2 have the same shape.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1 & count(λx.(inside(x,b) & exists y.(inside(y,b) & x != y & shape(x) = shape(y)))) >= Number2)
There is no box with only one item.
  -exists b.(box(b) & count(λx.inside(x,b)) = Number1)
There is 1 box with 5 yellow items
  count(λb.(box(b) & count(λx.(Color1(x) & inside(x,b))) = Number2)) >= Number1
There is 1 box with exactly 1 black item
  count(λb.(box(b) & Compare1(count(λx.(Color1(x) & inside(x,b))), Number2))) >= Number1
There are 2 boxes with at least 1 yellow circle
  count(λb.(box(b) & Compare1(count(λx.(Color1(x) & Shape1(x) & inside(x,b))), Number2))) >= Number1
There is 1 box with many items
  count(λb.(box(b) & count(λx.inside(x,b)) > 3)) >= Number1
There is atleast one grey box with exactly three objects
  Compare1(count(λb.(box(b) & Compare2(count(λx.inside(x,b)), Number2))), Number1)
There is only 1 box with 2 blue items
  count(λb.(box(b) & count(λx.(Color1(x) & inside(x,b))) = Number2)) = Number1
There is only one box which has no blue item.
  count(λb.(box(b) & -exists x.(Color1(x) & inside(x,b)))) = Number1
There is a box without a blue item.
  exists b.(box(b) & -exists x.(Color1(x) & inside(x,b)))
There is a box with only one item that is not black.
  exists b.(box(b) & count(λx.inside(x,b)) = Number1 & all x.(inside(x,b) -> -Color1(x)))
ll the towers have at least 1 yellow block
  all b.(tower(b) -> Compare1(count(λx.(Color1(x) & inside(x,b))), Number1))
ll black squares are touching the edge
  all x.((Color1(x) & Shape1(x)) -> Touching1(x))
There are two blue items on top.
  count(λx.(Color1(x) & top(x))) >= Number1
Two towers are the same in height.
  count(λb.(tower(b) & exists c.(tower(c) & b != c & count(λx.inside(x,b)) = count(λx.inside(x,c))))) >= Number1
Each box has at least 1 black item
  all b.(box(b) -> Compare1(count(λx.(Color1(x) & inside(x,b))), Number1))
There is a black item in every box
  all b.(box(b) -> exists x.(Color1(x) & inside(x,b)))
There are two boxes that has the same number of objects.
  count(λb.(box(b) & exists c.(box(c) & b != c & count(λx.inside(x,b)) = count(λx.inside(x,c))))) >= Number1
There is a black tower.
  exists b.(tower(b) & all x.(inside(x,b) -> Color1(x)))
There is a blue tower with only one block.
  exists b.(tower(b) & all x.(inside(x,b) -> Color1(x)) & count(λx.inside(x,b)) = Number1)
There is a tower with four blocks.
  exists b.(tower(b) & count(λx.inside(x,b)) = Number1)
there is a tower with exactly two blocks
  exists b.(tower(b) & Compare1(count(λx.inside(x,b)), Number1))
There is a tower with only one blue block.
  exists b.(tower(b) & count(λx.(Color1(x) & inside(x,b))) = Number1)
there is a tower with a yellow block at the base
  exists b.(tower(b) & exists x.(Color1(x) & bottom(x) & inside(x,b)))
there is a tower with a yellow block over a blue block
  exists b.(tower(b) & exists x.(Color1(x) & inside(x,b) & exists y.(above(x,y) & Color2(y))))
there is a tower with a blue block at the top and a black block at the base
  exists b.(tower(b) & exists x.(Color1(x) & top(x) & inside(x,b)) & exists x.(Color2(x) & bottom(x) & inside(x,b)))
There is a tower with four blocks having a black block at the top
  exists b.(tower(b) & count(λx.inside(x,b)) = Number1 & exists x.(Color1(x) & top(x) & inside(x,b)))
there is a tower with exactly one block which is of black color
  exists b.(tower(b) & Compare1(count(λx.inside(x,b)), Number1) & all x.(inside(x,b) -> Color1(x)))
There is 1 tower with a yellow block at the top
  count(λb.(tower(b) & exists x.(Color1(x) & top(x) & inside(x,b)))) >= Number1
There is 1 tower with a yellow block at the base
  count(λb.(tower(b) & exists x.(Color1(x) & bottom(x) & inside(x,b)))) >= Number1
there is exactly one tower with a blue block at the base
  Compare1(count(λb.(tower(b) & exists x.(Color1(x) & bottom(x) & inside(x,b)))), Number1)
There is 1 tower with 1 black block at the top
  count(λb.(tower(b) & count(λx.(Color1(x) & top(x) & inside(x,b))) = Number2)) >= Number1
There is 1 tower with a black block in the middle
  count(λb.(tower(b) & exists x.(Color1(x) & -top(x) & -bottom(x) & inside(x,b)))) >= Number1
There is 1 tower with at least 1 black block
  count(λb.(tower(b) & Compare1(count(λx.(Color1(x) & inside(x,b))), Number2))) >= Number1
There is 1 tower with 2 black blocks stacked together
  count(λb.(tower(b) & count(λx.(Color1(x) & inside(x,b) & exists y.(touching(x,y) & Color1(y)))) >= Number2)) >= Number1
there is one tower with exactly two blocks of same color
  count(λb.(tower(b) & Compare1(count(λx.inside(x,b)), Number2) & count(distinct(map(λx.inside(x,b), color))) = 1)) >= Number1
there is at least one tower with a single block which is yellow
  Compare1(count(λb.(tower(b) & count(λx.inside(x,b)) = 1 & all x.(inside(x,b) -> Color1(x)))), Number1)
the tower with three blocks has a blue block at the top
  exists b.(tower(b) & count(λx.inside(x,b)) = Number1 & exists x.(Color1(x) & top(x) & inside(x,b)))
The top of a four blocks tower is blue.
  exists b.(tower(b) & count(λx.inside(x,b)) = Number1 & exists x.(Color1(x) & top(x) & inside(x,b)))
The second block from the base of a tower is blue.
  exists b.(tower(b) & exists x.(Color1(x) & inside(x,b) & exists y.(on(x,y) & bottom(y))))
Two of the three towers has a blue base.
  count(λb.(tower(b) & exists x.(Color1(x) & bottom(x) & inside(x,b)))) = Number1
Two towers has the same base.
  count(λx.(bottom(x) & exists y.(bottom(y) & x != y & color(x) = color(y)))) >= Number1
There is 1 tower where the top and the bottom blocks are the same colour
  count(λb.(tower(b) & exists x.(top(x) & inside(x,b) & exists y.(bottom(y) & inside(y,b) & color(x) = color(y))))) >= Number1
The same color is on top in all 3 boxes.
  count(distinct(map(top, color))) = 1
`;
