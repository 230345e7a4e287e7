fof(men_die, axiom, ![X]: (man(X) => mortal(X))).
fof(socrates_is_a_man, axiom, man(socrates)).
fof(felix_is_a_cat, axiom, cat(felix)).
fof(goal, conjecture, mortal(socrates)).
