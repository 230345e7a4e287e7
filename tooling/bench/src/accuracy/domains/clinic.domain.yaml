version: 1
data: clinic.tsv
types:
  animal: animal, pet, patient
  vet: vet, doctor
  condition: condition, illness
properties:
  spp: species, kind
  wt: weight, weighs
  dob: birth date, born
  client: owner, owned by, belongs to
  vax: vaccinated
  dvm: treated by, sees
  dx: diagnosis, suffers from, diagnosed with
  site: branch, works at
  yrs: years of experience, experience
