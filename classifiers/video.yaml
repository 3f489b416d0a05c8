name: films and television
keywords: [
  movie, tv show, tv series, binge watch, binge worthy, streaming service, sitcom, documentary, should i watch,
  something to watch, what to watch, anime, rom com, romcom, miniseries, cartoon, hulu, hbo, pixar, show to watch,
  show to binge
  ]
hints: [
  watch, stream, film, series, show, episode, season, tv, binge, comedy, thriller, horror, marvel, drama,
  subscription
  ]
