name: mathematics
keywords: [
  mathematics, algebra, calculus, geometry, theorem, prime number, fibonacci, trigonometry, quadratic, turing machine,
  integral, logarithm, golden ratio, arithmetic, polynomial, factorization, set theory, topology, chain rule,
  vector space, eigenvalue, hypotenuse, monty hall, linear algebra, number theory, mathematician, math problem,
  maths problem, math homework, maths homework, solve for x, square root, cube root, exponent, factorial,
  prime factor, irrational number, rational number, imaginary number, complex number, real number, integer, numerator,
  denominator, long division, common factor, common multiple, divisible, divide by zero, sine, cosine, radians,
  unit circle, parabola, asymptote, polygon, isosceles, equilateral, circumference, pythagoras, pythagorean, euclid,
  euclidean, euler, gauss, gaussian, riemann, fermat, godel, cantor, hilbert, ramanujan, lovelace, babbage, fourier,
  laplace, taylor series, binomial, pascals triangle, combinatorics, permutation, conjecture, axiom, lemma, matrices,
  determinant, eigenvector, dot product, cross product, differential equation, linear equation,
  simultaneous equations, antiderivative, partial derivative, standard deviation, normal distribution, bell curve,
  p value, expected value, conditional probability, bayes, bayesian, fractal, mandelbrot, mobius, graph theory,
  game theory, modular arithmetic, digits of pi, trig, precalc, proof by induction, analytical engine,
  halting problem, bijection, isomorphism, tensor, manifolds
  ]
hints: [
  math, maths, equation, proof, algorithm, probability, derivative, infinity, fraction, decimal, prime, pi, prove,
  solve, formula, triangle, angle, radius, diameter, squared, matrix, vector, tangent, infinite, sequence, median,
  variance, statistics, odds, multiply, divide, differentiate, integrate, slope, calc, 2x, 3x, 4x, 5x
  ]
except: [
  integral part, integral to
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
  - solve 2x minus 7 equals 11
  - find x if x squared is 49
  - how do I add fractions with different bottoms
  - what's the chance of three heads in a row
  - how do I work out the volume of a sphere
  - is there a biggest number
  - what's the difference between mean and median
  - why is anything to the power of zero one
  - how do I find the missing side of a triangle
  - how many ways can five people stand in a row
  - is one a prime
  - explain derivatives like I'm ten
  - how do I simplify this expression
  - was maths invented or discovered
