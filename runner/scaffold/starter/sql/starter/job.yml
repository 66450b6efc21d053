description: Count the visits to each site, and how long they last.
examples:
  - --visits visits.csv --min-seconds 10

options:
  min_seconds: {type: int, default: 0, min: 0, help: Leave out visits that are shorter than this.}

inputs:
  visits:
    help: A CSV file with the columns url and seconds.
    sample: starter/generated_visits.csv
    columns:
      url: {type: string, required: true}
      seconds: int

outputs:
  sites:
    stage: starter_sites
    key: [site]
