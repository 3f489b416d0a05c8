name: science
keywords: [
  physics, chemistry, radioactivity, radioactive, periodic table, atom, molecule, photosynthesis, quantum,
  black hole, scientific method, biology, isotope, electron, radium, dark matter, big bang, relativity,
  thermodynamics, neutron, proton, natural selection, chemical reaction
  ]
hints: [
  science, experiment, element, scientist, laboratory, gravity, energy, chemical, radiation, planet, dna
  ]
examples:
  - how does radioactivity work
  - why is the sky blue
  - explain what an atom is made of
  - what is a chemical bond
  - how do black holes form
  - ideas for a science fair experiment
  - how do plants turn sunlight into energy
  - what is the theory of relativity
  - how were the elements discovered
  - what does DNA do
  - why does ice float on water
  - how do I become a research scientist
  - explain evolution by natural selection
  - how do magnets work
  - what is nuclear fission
  - what happens when an acid meets a base
  - how fast does light travel
  - why do stars glow
  - what is entropy and thermodynamics
  - what are protons and neutrons
  - how does gravity work
  - what is uranium used for
  - how does electricity flow
  - how did the universe begin
