# The words of ShapeWorld's captions. Without them, the parser doubts a sentence as bare as
# "A circle is magenta."

words:
  noun: [square, rectangle, triangle, pentagon, cross, circle, semicircle, ellipse]
  adjective: [red, green, blue, yellow, magenta, cyan, gray, grey,
    leftmost, rightmost, uppermost, lowermost]
