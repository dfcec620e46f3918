#pragma once
#include <memory>

#include "character.hpp"

// Linked nodes, which serve as a lineup or as the pile.
class Line {
 public:
  bool isEmpty() const { return !front; }
  void addFront(std::unique_ptr<Character> fighter);
  void addBack(std::unique_ptr<Character> fighter);
  std::unique_ptr<Character> removeFront();
  void print() const;

 private:
  struct Node {
    std::unique_ptr<Character> fighter;
    std::unique_ptr<Node> next;
  };
  std::unique_ptr<Node> front;
};
