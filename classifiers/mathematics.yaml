name: mathematics
keywords: [
  mathematics, algebra, calculus, geometry, theorem, prime number, fibonacci, trigonometry, quadratic,
  turing machine
  ]
hints: [
  math, maths, equation, proof, algorithm, probability, integral, derivative, infinity
  ]
