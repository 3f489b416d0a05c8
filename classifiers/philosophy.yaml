name: philosophy
keywords: [
  philosophy, philosopher, stoicism, stoic, free will, socrates, plato, aristotle, existentialism, utilitarianism,
  trolley problem, descartes, kant, nietzsche, metaphysics, epistemology, nihilism
  ]
hints: [
  ethics, moral, virtue, wisdom, truth, justice, consciousness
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
