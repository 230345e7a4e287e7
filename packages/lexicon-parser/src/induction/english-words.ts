/** Lines to add to `QUESTION_SEED` for English. They name no constant, and so hold in every domain. */
export const ENGLISH_FUNCTION_WORDS: string = String.raw`
most | greatest | highest | largest | biggest | maximum := extreme : \P f.argmax(P,f) @ 2
least | fewest | lowest | smallest | minimum := extreme : \P f.argmin(P,f) @ 2
how many | number of | count := counter : \P.count(P) @ 2
total | sum | combined := statistic : \V f.sum(V,f) @ 2
average | mean := statistic : \V f.mean(V,f) @ 2
maximum | highest | greatest := statistic : \V f.max(V,f) @ 0.5
minimum | lowest := statistic : \V f.min(V,f) @ 0.5
not := modifier : \P x.-member(x,P) @ 3
no := determiner : \R P.-exists y.(member(y,R) & P(y)) @ 3
or := connective : \p q.(p | q) @ 2
except | excluding | other than := relation : \x y.(x != y) @ 2
more than | greater than | over | above := comparison : \v w.(v > w) @ 2
less than | fewer than | under | below := comparison : \v w.(v < w) @ 2
at least := comparison : \v w.(v >= w) @ 3
at most := comparison : \v w.(v <= w) @ 3
skip a | an | the | is | are | do | does | what | which | that | there | me | all
`;
