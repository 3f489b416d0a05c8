name: everyday talk
examples:
  - good morning
