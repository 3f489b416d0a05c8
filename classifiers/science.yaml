name: science
keywords: [
  physics, chemistry, radioactivity, radioactive, periodic table, atom, molecule, photosynthesis, quantum, black hole,
  scientific method, biology, isotope, electron, radium, dark matter, big bang, relativity, thermodynamics, neutron,
  proton, natural selection, chemical reaction, half life, enzyme, chromosome, supernova, entropy, quark, boson,
  higgs, photon, neutrino, lepton, antimatter, particle accelerator, hadron, string theory, spacetime, wormhole,
  event horizon, dark energy, nebula, quasar, pulsar, exoplanet, astronomy, astrophysics, cosmology, light year,
  speed of light, speed of sound, milky way, solar system, red giant, white dwarf, asteroid, comet, solar eclipse,
  lunar eclipse, northern lights, doppler, redshift, electromagnetic, magnetic field, magnetism, static electricity,
  superconductor, wavelength, refraction, inertia, kinetic energy, centrifugal, buoyancy, surface tension, fission,
  nuclear fusion, nuclear reactor, uranium, plutonium, polonium, helium, hydrogen, nitrogen, argon, carbon dioxide,
  noble gas, covalent, ionic, oxidation, electrolysis, titration, stoichiometry, molarity, catalyst, exothermic,
  endothermic, osmosis, mitosis, meiosis, mitochondria, ribosome, chlorophyll, crispr, genome, rna, genetics,
  amino acid, plate tectonics, geology, physicist, biologist, astronomer, einstein, isaac newton, darwin, curie,
  galileo, faraday, feynman, bohr, heisenberg, schrodinger, mendeleev, mendel, stephen hawking, double slit,
  uncertainty principle, time dilation, absolute zero, science fair, science experiment, science project, atomic,
  molecular, alpha particle, gamma ray, geiger, gluon, muon, positron, fermion
  ]
hints: [
  science, experiment, element, scientist, laboratory, gravity, energy, chemical, radiation, planet, dna, oxygen,
  carbon, particle, nucleus, ion, acid, evolution, evolve, gene, cell, bacteria, orbit, universe, galaxy, star, sun,
  moon, mars, jupiter, saturn, magnet, electricity, friction, velocity, laser, volcano, fossil, hypothesis, lab,
  microscope, telescope, atmosphere, evaporate, dissolve, boil, freeze, newton, nuclear
  ]
except: [
  quantum leap, quantum of solace, big bang theory show, atomic habits, helium balloon delivery, team chemistry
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
  - what's inside a nucleus
  - how does carbon dating work
  - why does salt melt ice
  - what makes fireworks different colors
  - how do x rays work
  - what did Marie Curie discover
  - why do things fall at the same speed
  - explain quantum entanglement simply
  - how does a nuclear reactor make power
  - what is a mole in chemistry
  - how do I balance a chemical equation
  - what are alpha, beta and gamma rays
  - why is the periodic table arranged that way
  - what causes the tides
  - how do rainbows form
  - what's the difference between mass and weight
  - how does a battery store energy
  - what is antimatter
  - why do we have seasons
  - how are genes passed on
  - what does the mitochondria do
  - how do I design a good experiment
  - what's it like working in a lab
  - why does bread rise, chemically
  - what is pH
  - how does sound travel
  - what happens at absolute zero
  - how old is the earth and how do we know
  - what causes earthquakes and volcanoes
  - is light a wave or a particle
  - why does iron rust
  - how far away is the nearest galaxy
  - what are Newton's laws
  - how does a microwave heat food
  - why do oil and water not mix
  - how does a Geiger counter work
  - who won Nobel prizes in physics
  - what is plasma
  - how does lightning form
  - why does the moon have phases
  - what's fusion and why is it hard
  - how do bacteria differ from viruses
  - what makes something a noble gas
  - why does water boil sooner up a mountain
  - why do some elements glow in the dark
  - eli5 half life
  - how come metal feels colder than wood
  - what actually happens inside a star
  - whats the difference between an ion and an isotope
  - how do cells copy themselves
  - a safe experiment to do in the kitchen with my 9 year old
  - what are the smallest particles made of
  - why does breathing helium change how you sound
  - how was penicillin first discovered
  - how do lasers work
  - why do planets go round the sun
  - why is mars red
  - why do things get hot when you rub them
  - what makes soap lift grease
  - why do leaves change colour in autumn
  - how did life begin on earth
  - why does a balloon stick to the wall
  - explain black holes like I'm five
  - what would happen if the sun went out
  - why can't anything go faster than light
  - what happens when you mix vinegar and bicarbonate
  - how do we know the universe is expanding
  - why does a steel ship float
  - what is fire, really
  - why is space cold
  - how do scientists test a theory
