# It links a library that the program does not use, and that few computers have.
circle: circle.cpp
	g++ circle.cpp -o circle -lcourse_helpers
