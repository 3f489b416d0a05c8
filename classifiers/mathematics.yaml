name: mathematics
keywords: [
  mathematics, algebra, calculus, geometry, theorem, prime number, fibonacci, trigonometry, quadratic, turing machine,
  integral, logarithm, golden ratio, arithmetic, polynomial, factorization, set theory, topology, chain rule,
  vector space, eigenvalue, hypotenuse, monty hall, linear algebra, number theory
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
  - how do I factor this polynomial
  - what's a limit
  - why is a negative times a negative positive
  - explain sine and cosine
  - what's the birthday paradox
  - how do I find the area under a curve
  - what is a group in abstract algebra
  - how do I solve simultaneous equations
  - what is Euler's identity
  - what's a standard deviation
  - explain Godel's incompleteness
  - what is a fractal
  - how do permutations differ from combinations
  - what's Fermat's last theorem
  - how does modular arithmetic work
  - what's the slope of a line
  - what is a differential equation
  - how do I complete the square
  - what's P versus NP
  - why is the area of a circle pi r squared
  - what's a Fourier transform
  - what is graph theory
  - how do I get better at proofs
  - what are Bernoulli numbers
  - what did Ada Lovelace and Babbage build
  - does this series converge
  - what is a Mobius strip
  - explain the Collatz conjecture
  - how do I multiply matrices
  - what's a normal distribution
  - why does dividing fractions mean flipping
  - what's a function's domain and range
  - is zero even
  - what's a proof by contradiction
  - how does binary work
  - what are the odds of two sixes and how do I work it out
  - what's non Euclidean geometry
  - who was Ramanujan or Gauss
  - what's a dot product
  - help me understand integration by parts
  - why does 0.999 repeating equal 1
  - i dont get the chain rule
  - how do you prove something by induction
  - whats the monty hall problem
  - explain what a vector space is
  - why is the sum of angles in a triangle 180
  - whats so important about the riemann hypothesis
