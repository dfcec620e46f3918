#pragma once
#include <string>
#include <vector>

std::string askLine(const std::string& prompt);
int askNumber(const std::string& prompt, int most);
// Gives the index of the option that is chosen.
int choose(const std::vector<std::string>& options);
