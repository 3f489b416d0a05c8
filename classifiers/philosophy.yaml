name: philosophy
keywords: [
  philosophy, philosopher, stoicism, stoic, free will, socrates, plato, aristotle, existentialism, utilitarianism,
  trolley problem, descartes, kant, nietzsche, metaphysics, epistemology, nihilism, camus, sartre, hegel, solipsism,
  determinism, thought experiment, ship of theseus, philosophical, socratic, platonic forms, kantian, existentialist,
  utilitarian, nihilist, absurdism, stoics, epicurus, epicurean, epictetus, seneca, marcus aurelius, diogenes,
  heraclitus, zeno, aquinas, spinoza, leibniz, hume, john locke, thomas hobbes, rousseau, voltaire, schopenhauer,
  kierkegaard, heidegger, wittgenstein, foucault, derrida, beauvoir, arendt, rawls, bentham, stuart mill,
  bertrand russell, confucius, lao tzu, taoism, machiavelli, sisyphus, ontology, ontological, phenomenology,
  empiricism, rationalism, dualism, hedonism, relativism, deontology, consequentialism, compatibilism,
  categorical imperative, virtue ethics, social contract, allegory of the cave, qualia, occams razor, pascals wager,
  chinese room, brain in a vat, simulation theory, logical fallacy, syllogism, dialectic, moral dilemma,
  ethical dilemma, morality, morally, meaning of life, human nature, eudaimonia, cogito, personal identity
  ]
hints: [
  ethics, moral, virtue, wisdom, truth, justice, consciousness, ethical, immoral, unethical, evil, reality, existence,
  soul, paradox, fallacy, fate, conscious, objective, subjective, illusion, justified, virtuous, wrong
  ]
examples:
  - do we have free will
  - what is justice
  - explain stoicism
  - is it ever right to lie
  - how do we know anything is real
  - what did Plato mean by the cave
  - is morality objective
  - what makes a person virtuous
  - what is the Socratic method
  - would you pull the lever in the trolley problem
  - what is consciousness
  - what did Nietzsche believe
  - what did Aristotle and Kant say about ethics
  - how should one live a good life
  - is the self an illusion
  - could reality be a dream
  - is it wrong to steal to help someone
  - can computers think
  - why is there something rather than nothing
  - are we living in a simulation
  - what makes me the same person as yesterday
  - is it ever ok to break a promise
  - what does I think therefore I am mean
  - does anything really matter if the universe ends
  - what is truth
  - is beauty in the eye of the beholder
  - what would the Stoics say about annoying people
  - explain the categorical imperative
  - is it ethical to eat animals
  - can a machine have a mind
  - what is the good life according to Epicurus
  - why did Socrates drink the hemlock
  - what's absurdism
  - is everything determined
  - do we have duties to strangers
  - what is the veil of ignorance
  - can we prove that god exists
  - what is the problem of evil
  - are people naturally good
  - is happiness the highest goal
  - what did Sartre mean by bad faith
  - if a tree falls and nobody hears it does it make a sound
  - what's a logical fallacy
  - can you ever be truly selfless
  - what did Confucius or Lao Tzu teach
  - is time real
  - what's the mind body problem
  - give me a thought experiment
  - is it better to be just or to seem just
  - how can I be sure other people are conscious
  - are right and wrong just opinions
  - what is wisdom
  - would a teleported copy be me
  - what did Hume say about cause
  - is ignorance bliss
  - argue with me about whether luck deserves credit
  - where do I start reading philosophy
  - what is an examined life
  - is it wrong to lie for a good reason
  - is death bad for the one who dies, according to the ancients
  - if you replace every plank is it the same ship
  - can something be wrong if nobody is harmed
  - whats camus on about with the boulder
  - how do i know youre not a figment of my mind
  - was marcus aurelius a good thinker
  - do the ends ever justify the means
  - what is the difference between knowledge and belief
  - would it be right to sacrifice one person to save many
  - is killing ever justified in principle
  - do animals have rights
  - do we owe anything to future generations
  - explain Kant like I'm twelve
  - what makes an action good
  - can we ever know anything for certain
  - is there such a thing as a soul
  - does life have a meaning or do we make one
  - why be good if nobody is watching
  - is fate real or do we choose
  - would you plug into a machine that gave perfect happiness
  - what does it mean to be free
  - is a hot dog a sandwich, philosophically
  - why does truth matter
  - why should anyone care about being moral
