name: science
keywords: [
  physics, chemistry, radioactivity, radioactive, periodic table, atom, molecule, photosynthesis, quantum,
  black hole, scientific method, biology, isotope, electron, radium
  ]
hints: [
  science, experiment, element, scientist, laboratory, gravity, energy, chemical, radiation, planet, dna
  ]
