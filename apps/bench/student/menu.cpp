#include "menu.hpp"

#include <cstdlib>
#include <iostream>
#include <sstream>

std::string askLine(const std::string& prompt) {
  std::cout << prompt;
  std::string line;
  if (!std::getline(std::cin, line)) std::exit(0);
  return line;
}

int askNumber(const std::string& prompt, int most) {
  for (;;) {
    int number = 0;
    std::istringstream(askLine(prompt)) >> number;
    if (number >= 1 && number <= most) return number;
    std::cout << "That is not valid." << std::endl;
  }
}

int choose(const std::vector<std::string>& options) {
  for (size_t at = 0; at < options.size(); at++) std::cout << at + 1 << ". " << options[at] << std::endl;
  return askNumber("> ", options.size()) - 1;
}
