name: mathematics
keywords: [
  mathematics, algebra, calculus, geometry, theorem, prime number, fibonacci, trigonometry, quadratic,
  turing machine, integral, logarithm, golden ratio, arithmetic, polynomial, factorization, set theory, topology
  ]
hints: [
  math, maths, equation, proof, algorithm, probability, derivative, infinity
  ]
examples:
  - why are there infinitely many primes
  - explain the Pythagorean theorem
  - what is a derivative in calculus
  - how do I solve a quadratic equation
  - what is an imaginary number
  - how do mathematical proofs work
  - what is the Fibonacci sequence
  - explain Bayes theorem
  - who wrote the first algorithm
  - are some infinities bigger than others
  - what is an eigenvalue
  - why can't you divide by zero
  - how do logarithms and exponents work
  - prove that this number is irrational
  - where does the number e come from
  - what is a matrix
  - what is pi
  - what is an integral
