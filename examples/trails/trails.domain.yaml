# A Denotate domain: the words that people use for this data.
# Each line is "name in the data: phrase, another phrase".
# Readings use the first phrase.
version: 1
data: trails.tsv

# A noun for each kind of thing, in the singular.
types:
  trail: trail, hike, walk, route # 12 in the data
  hut: hut, cabin, shelter # 8 in the data
  area: area, region # 4 in the data
  person: person # 4 in the data

# What can be said of them.
# Phrases read from left to right: "author", "cites", "written by".
properties:
  zone: location, located in # trail or hut -> area
  len: length, distance # trail -> number in km
  asc: ascent, elevation gain, climbs # trail -> number in m
  grade: difficulty, grade # trail -> thing
  since: opening date, opened # trail -> date
  dog_ok: allows dogs, is dog friendly # trail -> yes or no
  via: passes, goes past, stops at # trail -> hut
  cap: capacity, beds, sleeps # hut -> number
  rate: price, nightly rate, costs # hut -> number in €
  mgr: warden, run by, managed by # hut -> person
  meals: serves meals, has food # hut -> yes or no

# Other names for things or values, such as "New York: NYC".
names:
  High Fells: the Fells
  Salt Coast: the coast
  hard: difficult, tough
