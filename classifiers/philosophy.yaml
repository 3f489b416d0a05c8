name: philosophy
keywords: [
  philosophy, philosopher, stoicism, stoic, free will, socrates, plato, aristotle, existentialism, utilitarianism,
  trolley problem
  ]
hints: [
  ethics, moral, virtue, wisdom, truth, justice, consciousness
  ]
